wilms_tumour:
  name: Tumor de Wilms
  common: Cáncer de riñón infantil
  hint: Si su hijo tiene un bulto en el abdomen, llévelo a revisar en menos de un día.
  synonyms: [nefroblastoma]
neuroblastoma:
  name: Neuroblastoma
  hint: Si su hijo tiene un bulto en el abdomen, llévelo a revisar en menos de un día.
retinoblastoma:
  name: Retinoblastoma
  common: Cáncer de ojo infantil
  hint: Si su hijo tiene un reflejo blanco en la pupila, llévelo a revisar en menos de un día.
