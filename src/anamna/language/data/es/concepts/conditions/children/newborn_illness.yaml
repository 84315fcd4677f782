meconium_aspiration_syndrome:
  name: Síndrome de aspiración de meconio
  hint: Llame a una ambulancia y mantenga abrigado al bebé.
congenital_diaphragmatic_hernia:
  name: Hernia diafragmática congénita
  hint: Llame a una ambulancia y mantenga abrigado al bebé.
neonatal_conjunctivitis:
  name: Conjuntivitis neonatal
  common: Infección de los ojos en un recién nacido
  hint: Lleve al bebé al hospital hoy, pues algunas de estas infecciones dañan la vista rápidamente.
neonatal_herpes:
  name: Herpes neonatal
  hint: Lleve al bebé a urgencias ahora.
neonatal_hypoglycaemia:
  name: Hipoglucemia neonatal
  common: Azúcar baja en un recién nacido
  hint: Ofrezca una toma, abrigue al bebé y vaya al hospital ahora.
congenital_infection:
  name: Infección congénita
  common: Infección adquirida en el vientre
  hint: Lleve al bebé al médico en menos de un día, pues el tratamiento temprano puede proteger el oído y la vista.
umbilical_granuloma:
  name: Granuloma umbilical
  hint: Mantenga el ombligo limpio y seco, y muéstreselo a la enfermera o al médico.
neonatal_acne:
  name: Acné neonatal
  common: Acné del bebé
  hint: Lave la cara solo con agua y no use cremas, pues los granitos se quitan solos.
congenital_torticollis:
  name: Tortícolis muscular congénita
  common: Músculo del cuello tenso en un bebé
  hint: Consulte a un médico o fisioterapeuta, pues los estiramientos tempranos suelen corregirla.
craniosynostosis:
  name: Craneosinostosis
  common: Huesos del cráneo unidos antes de tiempo
  hint: Consulte pronto, pues el tratamiento funciona mejor en el primer año.
