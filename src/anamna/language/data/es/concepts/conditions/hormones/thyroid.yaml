hypothyroidism:
  name: Hipotiroidismo
  common: Tiroides lenta
  hint: Pida un análisis de tiroides.
graves_disease:
  name: Enfermedad de Graves
  common: Tiroides acelerada
  hint: Pida un análisis de tiroides esta semana.
toxic_nodular_goitre:
  name: Bocio nodular tóxico
  common: Nódulos de la tiroides demasiado activos
  hint: Pida un análisis de tiroides esta semana.
subacute_thyroiditis:
  name: Tiroiditis subaguda
  common: Inflamación dolorosa de la tiroides
  hint: Consulte en uno o dos días para estudios de tiroides.
postpartum_thyroiditis:
  name: Tiroiditis posparto
  common: Alteración de la tiroides tras el parto
  hint: Pida un análisis de tiroides.
thyroid_storm:
  name: Tormenta tiroidea
  hint: Llame ahora a una ambulancia.
myxoedema_coma:
  name: Coma mixedematoso
  common: Tiroides peligrosamente lenta
  hint: Llame ahora a una ambulancia.
benign_thyroid_nodule:
  name: Nódulo tiroideo o bocio benigno
  common: Crecimiento inofensivo de la tiroides
  hint: Pida un análisis de tiroides y una ecografía del cuello.
thyroid_cancer:
  name: Cáncer de tiroides
  hint: Consulte en menos de dos semanas para una ecografía del cuello.
thyroid_hormone_excess:
  name: Tirotoxicosis por hormona tiroidea
  common: Exceso de medicamento para la tiroides
  hint: Pida un análisis de tiroides y lleve todas sus pastillas y suplementos.
