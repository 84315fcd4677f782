hashimoto_thyroiditis:
  name: Tiroiditis de Hashimoto
  hint: Pida una cita para que le revisen el cuello y las hormonas tiroideas.
hypoparathyroidism:
  name: Hipoparatiroidismo
  common: Paratiroides poco activas
  hint: Pida que le midan hoy el calcio.
osteomalacia:
  name: Osteomalacia
  common: Huesos blandos
  hint: Pida análisis de vitamina D, calcio y salud ósea.
hypernatraemia:
  name: Hipernatremia
  common: Sodio alto en la sangre
  hint: Vaya a urgencias para análisis de sangre y una reposición cuidadosa de líquidos.
craniopharyngioma:
  name: Craneofaringioma
  common: Tumor cerca de la hipófisis
  hint: Consulte en menos de un día por dolores de cabeza con cambios en la vista o el crecimiento.
multiple_endocrine_neoplasia:
  name: Neoplasia endocrina múltiple
  common: Tumores hereditarios de las glándulas
  hint: Pida una cita y cuente si hay tumores de glándulas en su familia.
drug_induced_hyperprolactinaemia:
  name: Hiperprolactinemia por medicamentos
  common: Prolactina alta por un medicamento
  hint: Pida a quien se lo recetó una revisión y un análisis, y no suspenda el medicamento por su cuenta.
idiopathic_hirsutism:
  name: Hirsutismo idiopático
  common: Exceso de vello con hormonas normales
  hint: Pida un análisis hormonal, y antes si el vello avanza rápido o la voz se vuelve más grave.
primary_polydipsia:
  name: Polidipsia primaria
  common: Consumo compulsivo de agua
  hint: Hágase un análisis de azúcar y sodio antes de intentar beber menos.
