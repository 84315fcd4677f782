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
spinal_tuberculosis:
  name: Tuberculosis vertebral
  common: Tuberculosis de la columna
  hint: Un dolor de espalda persistente con sudores o pérdida de peso requiere pruebas pronto; con debilidad en las piernas, vaya ya al hospital.
scheuermann_kyphosis:
  name: Cifosis de Scheuermann
  common: Espalda encorvada del adolescente
  hint: Pida que midan la curva mientras la columna aún crece, y mantenga la actividad.
osteochondroma:
  name: Osteocondroma
  common: Saliente benigno del hueso
  hint: Todo bulto duro sobre un hueso requiere una radiografía, antes si crece o duele de noche.
