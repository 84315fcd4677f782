hip_osteoarthritis:
  name: Artrosis de cadera
  common: Desgaste de la cadera
  hint: Siga haciendo actividad y consulte sobre ejercicio, peso y alivio del dolor.
  synonyms: [coxartrosis]
trochanteric_pain_syndrome:
  name: Síndrome doloroso del trocánter mayor
  common: Bursitis de cadera
  hint: Evite acostarse sobre ese lado y acuda a un fisioterapeuta para fortalecer la zona.
hip_avascular_necrosis:
  name: Necrosis avascular de cadera
  common: Falta de riego del hueso de la cadera
  hint: No cargue peso sobre la cadera y consulte esta semana para un estudio de imagen.
hip_impingement:
  name: Pinzamiento femoroacetabular
  common: Pinzamiento de cadera o desgarro del labrum
  hint: Reduzca las sentadillas profundas y acuda a un fisioterapeuta.
transient_synovitis:
  name: Sinovitis transitoria de cadera
  common: Cadera irritable
  hint: Un niño que cojea debe ser revisado hoy para descartar una infección de la articulación.
perthes_disease:
  name: Enfermedad de Legg-Calvé-Perthes
  common: Enfermedad de Perthes
  hint: Evite que el niño corra y salte, y llévelo esta semana a una radiografía de cadera.
slipped_femoral_epiphysis:
  name: Epifisiólisis de la cabeza femoral
  common: Deslizamiento del cartílago de crecimiento de la cadera
  hint: No apoye la pierna y vaya al hospital hoy para una radiografía.
hip_dysplasia:
  name: Displasia del desarrollo de la cadera
  common: Cadera inestable en un bebé
  hint: Consulte pronto, pues el tratamiento temprano con arnés funciona mejor.
  synonyms: [displasia de cadera]
