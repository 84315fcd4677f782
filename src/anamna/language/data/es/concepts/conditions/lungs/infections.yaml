common_cold:
  name: Resfriado común
  hint: Descanse y beba mucho líquido, pues un resfriado se quita solo en una o dos semanas.
  synonyms: [resfriado, resfrío, catarro]
influenza:
  name: Influenza
  common: Gripe
  hint: Descanse, beba mucho líquido y quédese en casa; si es de un grupo de riesgo, llame pronto al médico.
  synonyms: [gripa]
covid_19:
  name: COVID-19
  hint: Descanse, hágase una prueba y aíslese; si es de un grupo de riesgo, llame pronto al médico.
  synonyms: [covid, coronavirus]
long_covid:
  name: Afección posterior a la COVID-19
  common: COVID prolongada
  hint: Dosifique su actividad y pida una revisión para descartar otras causas.
acute_bronchitis:
  name: Bronquitis aguda
  hint: Descanse y beba mucho líquido, y consulte si la tos dura más de tres semanas o le falta el aire.
  synonyms: [bronquitis]
post_viral_cough:
  name: Tos posinfecciosa
  common: Tos que queda tras un resfriado
  hint: Suele irse sola, pero consulte si pasa de tres semanas.
upper_airway_cough_syndrome:
  name: Síndrome de tos de la vía aérea superior
  common: Tos por goteo posnasal
  hint: Pruebe lavados nasales con agua salina y pida una revisión si la tos sigue.
pneumonia:
  name: Neumonía adquirida en la comunidad
  common: Neumonía
  hint: Consulte hoy, y vaya al hospital si le cuesta respirar o hay confusión.
  synonyms: [pulmonía]
atypical_pneumonia:
  name: Neumonía atípica
  hint: Consulte en menos de un día, pues puede necesitar antibióticos.
legionnaires_disease:
  name: Enfermedad del legionario
  hint: Vaya hoy al hospital y mencione cualquier estancia reciente en un hotel, crucero o balneario.
aspiration_pneumonia:
  name: Neumonía por aspiración
  common: Infección pulmonar por comida o líquido aspirados
  hint: Vaya hoy al hospital y mencione si se atraganta o le cuesta tragar.
pneumocystis_pneumonia:
  name: Neumonía por Pneumocystis
  hint: Vaya hoy al hospital y diga que sus defensas pueden estar bajas.
lung_abscess:
  name: Absceso pulmonar
  hint: Vaya hoy al hospital para una radiografía de tórax.
empyema:
  name: Empiema pleural
  common: Pus alrededor del pulmón
  hint: Vaya hoy al hospital, pues quizá haya que drenar el líquido.
pulmonary_tuberculosis:
  name: Tuberculosis pulmonar
  common: Tuberculosis
  hint: Llame hoy a un médico para una radiografía de tórax y use mascarilla cerca de otras personas.
whooping_cough:
  name: Tos ferina
  hint: Llame hoy a un médico y aléjese de bebés y embarazadas.
  synonyms: [coqueluche, tos convulsa]
pulmonary_aspergillosis:
  name: Aspergilosis pulmonar
  common: Infección del pulmón por hongos
  hint: Consulte hoy para una tomografía de tórax.
