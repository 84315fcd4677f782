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
