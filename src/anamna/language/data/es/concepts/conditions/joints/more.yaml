shoulder_bursitis:
  name: Bursitis de hombro
  hint: Evite por un tiempo trabajar con los brazos en alto, mueva el hombro con suavidad y consulte si persiste.
degenerative_disc_disease:
  name: Enfermedad degenerativa del disco
  common: Discos de la espalda desgastados
  hint: Siga haciendo actividad, cambie de postura a menudo y pregunte por ejercicios para fortalecer la espalda.
  synonyms: [discopatía]
generalised_osteoarthritis:
  name: Artrosis generalizada
  common: Desgaste de varias articulaciones
  hint: Siga moviendo las articulaciones y consulte sobre ejercicio y alivio del dolor.
  synonyms: [osteoartritis]
spondylolisthesis:
  name: Espondilolistesis
  common: Vértebra desplazada
  hint: Evite arquear la espalda y cargar peso, y consulte para un examen.
hamstring_strain:
  name: Distensión de isquiotibiales
  common: Tirón detrás del muslo
  hint: Repose y aplique hielo en el muslo unos días; luego retome la actividad poco a poco.
