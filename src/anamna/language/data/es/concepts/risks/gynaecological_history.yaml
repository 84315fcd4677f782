earlier_preterm_birth:
  name: Parto prematuro anterior
  means: Haber dado a luz antes de las 37 semanas.
  ask: ¿Ha dado a luz alguna vez antes de las 37 semanas?
  synonyms: [parto pretérmino previo]
womb_procedure:
  name: Procedimiento previo en el útero
  means: Un legrado u otra intervención en el útero o su cuello.
  ask: ¿Le han hecho alguna intervención dentro del útero o en su cuello?
  synonyms: [legrado, conización, raspado uterino, curetaje, me hicieron un cono]
long_menstrual_life:
  name: Menstruación temprana o menopausia tardía
  means: Muchos años de vida con menstruación.
  ask: ¿Su regla empezó antes de los 12 años o siguió después de los 55?
  synonyms: [menarquia precoz]
