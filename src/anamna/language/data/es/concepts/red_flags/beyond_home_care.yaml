home_treatment_failed:
  reason: Cuando un tratamiento no funciona tras un tiempo razonable, conviene que un profesional lo revise.
pregnancy_to_prevent:
  reason: La anticoncepción de emergencia funciona mejor cuanto antes, y solo durante unos días.
uneven_pulse_in_later_life:
  reason: Un pulso irregular a esta edad puede ser fibrilación auricular, que aumenta el riesgo de un derrame cerebral.
palpitations_in_later_life:
  reason: Las palpitaciones a esta edad requieren un electrocardiograma.
fever_after_a_chest_cold:
  reason: La fiebre con flema de color después de un resfriado o una gripe puede ser el inicio de una neumonía.
fluid_loss_on_kidney_medicines:
  reason: Estos medicamentos pueden dañar los riñones mientras se pierden líquidos, y quizá haya que pausarlos.
bowel_disease_flare:
  reason: Un brote de enfermedad de Crohn o de colitis debe tratarse pronto.
limping_young_child:
  reason: La cojera en la primera infancia puede ocultar una fractura o una articulación infectada.
severe_anal_pain:
  reason: Un dolor intenso en esta zona puede ser un absceso o una hemorroide trombosada, que conviene tratar pronto.
