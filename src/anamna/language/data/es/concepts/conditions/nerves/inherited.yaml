neurofibromatosis:
  name: Neurofibromatosis tipo 1
  hint: Pida una evaluación por un especialista, con revisión de los ojos y la presión.
tuberous_sclerosis:
  name: Complejo de esclerosis tuberosa
  hint: Pida una evaluación por un especialista y busque atención urgente ante cualquier convulsión.
  synonyms: [esclerosis tuberosa]
