normal_pregnancy:
  name: Embarazo
  common: Embarazo temprano
  hint: Hágase una prueba de embarazo; si es positiva, contacte a un médico o partera y busque atención urgente si hay dolor o sangrado.
morning_sickness:
  name: Náuseas y vómitos del embarazo
  common: Náuseas matutinas
  hint: Coma poco y ligero, tome sorbos de líquido y consulte el mismo día si vomita todo lo que bebe.
hyperemesis_gravidarum:
  name: Hiperémesis gravídica
  common: Vómitos graves del embarazo
  hint: Vaya hoy a la maternidad o a urgencias para recibir suero y tratamiento contra el vómito.
ectopic_pregnancy:
  name: Embarazo ectópico
  hint: Vaya a urgencias ahora para una prueba de embarazo y una ecografía.
  synonyms: [embarazo extrauterino]
threatened_miscarriage:
  name: Amenaza de aborto
  common: Sangrado al inicio del embarazo
  hint: Llame hoy a la maternidad o al médico para una ecografía, y vaya al hospital si hay mucho sangrado, dolor fuerte o sensación de desmayo.
miscarriage:
  name: Aborto espontáneo
  common: Pérdida del embarazo
  hint: Vaya a la maternidad o a urgencias para un examen y una ecografía.
septic_miscarriage:
  name: Aborto séptico
  common: Infección tras una pérdida o un aborto
  hint: Vaya a urgencias ahora, pues requiere antibióticos por la vena.
molar_pregnancy:
  name: Embarazo molar
  hint: Comuníquese hoy con la maternidad para una ecografía y un análisis de sangre.
  synonyms: [mola hidatiforme]
