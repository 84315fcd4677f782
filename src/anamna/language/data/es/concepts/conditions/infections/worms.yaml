threadworms:
  name: Oxiuriasis
  common: Oxiuros
  hint: Pida en la farmacia tratamiento para toda la casa y lave bien las manos, las sábanas y las toallas.
  synonyms: [pidulles, enterobiasis]
roundworm_infection:
  name: Ascariasis
  common: Lombrices intestinales
  hint: Pida un análisis de heces, pues se cura con un tratamiento corto de pastillas.
hookworm_infection:
  name: Uncinariasis
  hint: Pida un análisis de heces y un hemograma.
  synonyms: [anquilostomiasis]
tapeworm_infection:
  name: Teniasis
  common: Infección por tenia
  hint: Pida un análisis de heces y lleve una muestra de lo que haya expulsado.
  synonyms: [lombriz solitaria]
schistosomiasis:
  name: Esquistosomiasis
  hint: Pida análisis de orina, heces y sangre, y diga dónde nadó.
trichinellosis:
  name: Triquinosis
  hint: Consulte en menos de un día y diga qué carne comió.
hydatid_disease:
  name: Hidatidosis
  hint: Pida cita para un estudio de imagen del hígado.
  synonyms: [quiste hidatídico]
lymphatic_filariasis:
  name: Filariasis linfática
  hint: Mantenga la piel limpia, pida una cita y diga dónde ha vivido.
  synonyms: [elefantiasis]
strongyloidiasis:
  name: Estrongiloidiasis
  common: Infección por la lombriz Strongyloides
  hint: Consulte y diga dónde ha vivido, sobre todo antes de tomar corticoides.
neurocysticercosis:
  name: Neurocisticercosis
  common: Quistes de tenia en el cerebro
  hint: Consulte en menos de un día y vaya a urgencias tras una primera convulsión.
  synonyms: [cisticercosis]
