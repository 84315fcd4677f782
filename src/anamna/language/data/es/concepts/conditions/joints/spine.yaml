low_back_strain:
  name: Lumbalgia mecánica
  common: Lumbago
  hint: Mantenga una actividad suave, use calor y un analgésico común, y consulte si no mejora en dos semanas.
upper_back_strain:
  name: Distensión dorsal
  common: Tirón en la parte alta de la espalda
  hint: Siga moviéndose, cambie de postura a menudo y use calor y un analgésico común.
lumbar_disc_herniation:
  name: Hernia de disco lumbar con ciática
  common: Hernia de disco con ciática
  hint: Siga moviéndose y consulte, pero vaya al hospital de inmediato si se le duerme la entrepierna o no controla la orina.
  synonyms: [ciática, hernia discal]
lumbar_spinal_stenosis:
  name: Estenosis del canal lumbar
  common: Canal de la columna estrecho
  hint: Consulte sobre ejercicios terapéuticos y si hace falta un estudio de imagen.
lumbar_spondylosis:
  name: Espondilosis lumbar
  common: Desgaste de la columna baja
  hint: Lo que más ayuda es el ejercicio regular; un médico o fisioterapeuta puede planearlo con usted.
cauda_equina_syndrome:
  name: Síndrome de cola de caballo
  common: Nervios comprimidos en la base de la columna
  hint: Vaya a urgencias ahora, pues la demora puede dejar daño permanente en la vejiga y las piernas.
  synonyms: [cauda equina]
spondylolysis:
  name: Espondilólisis y espondilolistesis
  common: Fisura o desplazamiento de una vértebra
  hint: Suspenda los deportes que arquean la espalda y consulte al médico.
vertebral_compression_fracture:
  name: Fractura vertebral por compresión
  common: Vértebra aplastada
  hint: Consulte en menos de un día para aliviar el dolor y hacerse una radiografía.
spinal_infection:
  name: Osteomielitis vertebral
  common: Infección de la columna
  hint: El dolor de espalda con fiebre requiere un estudio de imagen en el hospital hoy.
  synonyms: [espondilodiscitis]
neck_strain:
  name: Distensión cervical
  common: Cuello contracturado o tieso
  hint: Mueva el cuello con suavidad y use calor y un analgésico común.
  synonyms: [contractura cervical]
cervical_spondylosis:
  name: Espondilosis cervical
  common: Desgaste del cuello
  hint: El ejercicio suave ayuda, y un médico debe revisar cualquier debilidad o torpeza.
  synonyms: [artrosis cervical]
cervical_radiculopathy:
  name: Radiculopatía cervical
  common: Nervio comprimido en el cuello
  hint: Consulte al médico, antes si pierde fuerza en el brazo o la mano.
scoliosis:
  name: Escoliosis
  common: Columna desviada
  hint: Consulte para que midan la curva mientras dure el crecimiento.
sacroiliac_joint_pain:
  name: Disfunción sacroilíaca
  common: Articulación resentida detrás de la pelvis
  hint: Un fisioterapeuta puede enseñarle ejercicios para estabilizar la pelvis.
coccydynia:
  name: Coccigodinia
  common: Coxis golpeado o adolorido
  hint: Siéntese en un cojín en cuña, tome un analgésico común y consulte si dura varias semanas.
piriformis_syndrome:
  name: Síndrome del piriforme
  common: Dolor de un músculo profundo del glúteo
  hint: Evite pasar mucho tiempo en una silla y pida estiramientos a un fisioterapeuta.
