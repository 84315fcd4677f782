born_premature:
  name: Nacimiento prematuro
  means: Haber nacido antes de las 37 semanas.
  ask: ¿Nació antes de tiempo?
  synonyms: [prematuro, sietemesino, ochomesino, nació antes de tiempo, estuvo en incubadora, pretérmino]
difficult_birth:
  name: Parto difícil al nacer
  means: Un nacimiento prolongado o con complicaciones.
  ask: ¿Su nacimiento fue difícil?
  synonyms: [fórceps, asfixia al nacer, parto complicado]
breech_birth:
  name: Nacimiento de nalgas
  means: Haber venido sentado al nacer.
  ask: ¿Venía de nalgas al nacer?
  synonyms: [podálico]
infection_at_birth:
  name: Riesgo de infección al nacer
  means: La madre tuvo una infección cerca del parto.
  ask: ¿Su madre tuvo una infección cerca del parto?
  synonyms: [corioamnionitis, estreptococo del grupo b]
breastfed:
  name: Bebé con lactancia materna
  means: El bebé se alimenta de leche materna.
  ask: ¿Toma leche materna?
  synonyms: [amamantado, toma leche materna]
formula_fed:
  name: Bebé alimentado con fórmula
  means: El bebé toma leche de fórmula o de vaca.
  ask: ¿Toma fórmula o leche de vaca?
  synonyms: [leche de fórmula, toma fórmula]
unvaccinated:
  name: Vacunas incompletas
  means: Faltan vacunas del calendario habitual.
  ask: ¿Le falta alguna vacuna del calendario?
  synonyms: [no vacunado, sin vacunas, no tiene sus vacunas, le faltan vacunas, vacunas atrasadas, cartilla incompleta, esquema incompleto]
