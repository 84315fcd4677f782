overactive_bladder:
  name: Vejiga hiperactiva
  hint: Reduzca la cafeína, pruebe a entrenar la vejiga y pida una cita de rutina.
stress_incontinence:
  name: Incontinencia urinaria de esfuerzo
  common: Escapes de orina al hacer fuerza
  hint: Empiece ejercicios diarios del piso pélvico y pida una cita de rutina.
neurogenic_bladder:
  name: Vejiga neurogénica
  common: Vejiga que no se vacía por daño de los nervios
  hint: Consulte pronto para medir qué tan bien se vacía la vejiga.
acute_urinary_retention:
  name: Retención urinaria aguda
  common: Imposibilidad repentina de orinar
  hint: Vaya a urgencias para que le vacíen la vejiga.
interstitial_cystitis:
  name: Cistitis intersticial
  common: Síndrome de vejiga dolorosa
  hint: Anote cuándo orina, evite las bebidas que la provocan y pida una cita.
bladder_cancer:
  name: Cáncer de vejiga
  hint: Consulte en pocos días, aunque ya no vea sangre.
urethral_stricture:
  name: Estenosis uretral
  common: Conducto de la orina estrecho
  hint: Pida cita para una prueba del flujo de orina.
bladder_fistula:
  name: Fístula vesical
  common: Abertura anormal hacia la vejiga
  hint: Consulte pronto para estudios de la vejiga.
