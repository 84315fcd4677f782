adhd:
  name: Trastorno por déficit de atención e hiperactividad
  common: TDAH
  hint: Pida una evaluación y lleve informes de la escuela o el trabajo.
autism:
  name: Trastorno del espectro autista
  common: Autismo
  hint: Pida una evaluación del desarrollo y una prueba de audición.
oppositional_defiant_disorder:
  name: Trastorno negativista desafiante
  hint: Pregunte por un programa de crianza y una evaluación de problemas de atención o aprendizaje.
conduct_disorder:
  name: Trastorno de conducta
  hint: Pida una evaluación de salud mental infantil y apoyo para la familia.
childhood_stammer:
  name: Trastorno de la fluidez de inicio en la infancia
  common: Tartamudez
  hint: Dele tiempo para hablar y pida cita con un terapeuta del lenguaje.
anorexia_nervosa:
  name: Anorexia nerviosa
  hint: Consulte esta semana para un examen físico y una cita con un equipo de trastornos alimentarios.
bulimia_nervosa:
  name: Bulimia nerviosa
  hint: Consulte para análisis de sangre y una cita de terapia para trastornos alimentarios.
  synonyms: [bulimia]
binge_eating_disorder:
  name: Trastorno por atracón
  hint: Coma a horas regulares en vez de hacer dieta y pregunte por psicoterapia.
