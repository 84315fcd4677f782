primary_hyperparathyroidism:
  name: Hiperparatiroidismo primario
  common: Paratiroides demasiado activa
  hint: Pida un análisis de calcio y beba mucho líquido.
hypercalcaemia:
  name: Hipercalcemia
  common: Calcio alto en la sangre
  hint: Hágase hoy un análisis de sangre en el hospital.
hypocalcaemia:
  name: Hipocalcemia
  common: Calcio bajo en la sangre
  hint: Hágase hoy un análisis de calcio.
hypokalaemia:
  name: Hipopotasemia
  common: Potasio bajo en la sangre
  hint: Hágase hoy un análisis de sangre.
hyperkalaemia:
  name: Hiperpotasemia
  common: Potasio alto en la sangre
  hint: Vaya ahora al hospital para un análisis de sangre y un electrocardiograma.
mild_dehydration:
  name: Deshidratación
  hint: Beba poco y a menudo, y busque ayuda si no retiene líquidos o deja de orinar.
vitamin_d_deficiency:
  name: Deficiencia de vitamina D
  hint: Pida un análisis de sangre y pregunte por un suplemento.
rickets:
  name: Raquitismo
  common: Huesos blandos en la infancia
  hint: Consulte pronto para un análisis de sangre y una radiografía.
scurvy:
  name: Escorbuto
  common: Falta de vitamina C
  hint: Consulte esta semana y coma frutas y verduras todos los días.
pellagra:
  name: Pelagra
  common: Falta de niacina
  hint: Consulte pronto, pues el tratamiento con la vitamina actúa rápido.
beriberi:
  name: Beriberi
  common: Falta de tiamina
  hint: Consulte hoy, pues el tratamiento con la vitamina no debe esperar.
vitamin_a_deficiency:
  name: Deficiencia de vitamina A
  hint: Consulte esta semana, pues tratarla a tiempo protege la vista.
zinc_deficiency:
  name: Deficiencia de zinc
  hint: Pida un análisis de sangre y una revisión de su dieta.
protein_energy_malnutrition:
  name: Desnutrición proteico-calórica
  common: Desnutrición
  hint: Consulte pronto, pues la alimentación debe aumentarse con cuidado.
refeeding_syndrome:
  name: Síndrome de realimentación
  hint: Vaya hoy al hospital para hacerse análisis de sangre.
everyday_tiredness:
  name: Cansancio por el ritmo de vida o la falta de sueño
  common: Cansancio cotidiano
  hint: Duerma a horas regulares y consulte si el cansancio dura más de un mes.
hyponatraemia:
  name: Hiponatremia
  common: Sodio bajo en la sangre
  hint: Hágase hoy un análisis de sangre, y vaya al hospital ante confusión, somnolencia o convulsiones.
hypomagnesaemia:
  name: Hipomagnesemia
  common: Magnesio bajo en la sangre
  hint: Hágase un análisis de magnesio, potasio y calcio en un día.
