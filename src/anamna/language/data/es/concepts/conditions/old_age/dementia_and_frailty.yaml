alzheimers_disease:
  name: Enfermedad de Alzheimer
  hint: Pida una evaluación de la memoria y que asista alguien que conozca bien a la persona.
  synonyms: [alzhéimer]
vascular_dementia:
  name: Demencia vascular
  hint: Pida una evaluación de la memoria y un control de la presión y otros riesgos de derrame cerebral.
lewy_body_dementia:
  name: Demencia con cuerpos de Lewy
  hint: Pida una evaluación de la memoria y mencione cualquier alucinación, pues algunos tranquilizantes son peligrosos.
frontotemporal_dementia:
  name: Demencia frontotemporal
  hint: Pida cita con un especialista en memoria y vaya con alguien que haya visto los cambios.
mild_cognitive_impairment:
  name: Deterioro cognitivo leve
  common: Problemas leves de memoria
  hint: Pida al médico una prueba de memoria y análisis de sangre para buscar causas tratables.
delirium:
  name: Delirium
  common: Confusión repentina
  hint: Busque atención de urgencia ahora, pues la confusión repentina suele tener una causa física.
  synonyms: [síndrome confusional agudo]
frailty:
  name: Fragilidad con caídas
  hint: Pida una evaluación de las caídas y una revisión de los medicamentos, la vista y la seguridad de la casa.
