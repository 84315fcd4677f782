meningococcal_rash:
  reason: En una persona enferma, las manchas que no se borran al presionar con un vaso pueden ser sepsis o meningitis.
non_blanching_rash:
  reason: En la infancia, las manchas que no se borran al presionar con un vaso requieren análisis de sangre urgentes.
purple_spots:
  reason: Las manchas que no se borran al presionar requieren un análisis de sangre en menos de un día.
sepsis:
  reason: Una infección con estas señales puede ser sepsis.
sepsis_by_readings:
  reason: La fiebre en una persona que está tan mal puede ser sepsis.
fever_with_fast_pulse_and_breathing:
  reason: La fiebre con pulso y respiración rápidos puede ser sepsis.
fever_with_weak_immunity:
  reason: Con las defensas bajas, una fiebre puede convertirse en sepsis en horas.
fever_when_vulnerable:
  reason: Con estos antecedentes, la fiebre debe valorarse hoy.
unwell_on_immunotherapy:
  reason: La inmunoterapia contra el cáncer puede inflamar el intestino, los pulmones, el corazón o las glándulas, así que el equipo de oncología debe saberlo hoy.
fever_after_the_tropics:
  reason: La fiebre tras un viaje a África se considera malaria hasta que un análisis de sangre la descarte.
very_high_or_long_fever:
  reason: Una fiebre tan alta o tan prolongada requiere una revisión.
very_unwell:
  reason: Una persona que está tan mal debe ser atendida hoy.
flesh_eating_infection:
  reason: Un dolor mucho peor de lo que aparenta la piel, o una piel que cruje, pueden ser una infección profunda que avanza rápido.
skin_coming_away:
  reason: Cuando gran parte de la piel se inflama o se desprende, es tan grave como una quemadura.
drug_rash_with_sores:
  reason: Una erupción con llagas en la boca puede ser una reacción peligrosa a un medicamento.
hot_joint_with_fever:
  reason: Una articulación caliente con fiebre puede ser una infección capaz de destruirla.
spreading_skin_infection:
  reason: Una infección de la piel que se extiende requiere antibióticos pronto.
sore_down_to_bone:
  reason: Una llaga que llega al hueso suele indicar que el hueso está infectado.
kidney_infection:
  reason: La fiebre con molestias urinarias puede ser una infección del riñón.
ketoacidosis:
  reason: Con diabetes, el vómito, las cetonas o la respiración rápida pueden ser cetoacidosis.
ketoacidosis_with_any_diabetes:
  reason: La sed y el vómito con respiración rápida o aliento afrutado pueden ser cetoacidosis.
acid_breathing:
  reason: La respiración profunda y rápida puede indicar exceso de ácido en la sangre.
new_diabetes_in_a_child:
  reason: En la infancia, estas señales pueden ser diabetes y requieren un análisis hoy.
very_high_sugar_with_symptoms:
  reason: El azúcar muy alta con estos síntomas requiere tratamiento en el hospital.
low_sugar_affecting_the_brain:
  reason: El azúcar baja que afecta al cerebro puede llevar al coma.
low_sugar:
  reason: Con el azúcar baja hay que tomar algo dulce ahora, y revisar después por qué ocurrió.
adrenal_crisis:
  reason: Con insuficiencia suprarrenal, cualquier enfermedad así puede desencadenar una crisis.
sickle_crisis:
  reason: Con anemia falciforme, el dolor o la falta de aire pueden ser una crisis.
missed_dialysis:
  reason: En diálisis, estos síntomas pueden indicar exceso de líquido o potasio alto.
high_potassium:
  reason: El potasio alto puede detener el corazón sin aviso.
severe_dehydration:
  reason: No orinar nada indica deshidratación grave, una obstrucción o una falla de los riñones.
dehydration:
  reason: Perder más líquido del que se logra retener lleva a la deshidratación.
heatstroke:
  reason: La confusión o una temperatura muy alta con el calor indican un golpe de calor.
hypothermia:
  reason: La confusión o la lentitud con el frío indican una hipotermia peligrosa.
altitude_or_diving:
  reason: Tras estar en la altura o bucear, estas señales indican que el cerebro o la médula espinal están afectados.
agranulocytosis:
  reason: Si toma medicamentos para frenar la tiroides, esto puede indicar una baja peligrosa de los glóbulos blancos.
tetanus_or_rabies:
  reason: Unos espasmos así pueden ser tétanos o rabia.
fever_in_old_age:
  reason: A edad avanzada, la fiebre es grave con más frecuencia, y tratarla pronto ayuda.
collapse_in_the_heat:
  reason: Esto puede ser un golpe de calor.
eczema_herpeticum:
  reason: Las ampollas o llagas dolorosas sobre un eccema pueden ser una infección por herpes que avanza rápido.
dying_skin:
  reason: La piel que se pone negra, con señales de infección, requiere cirugía urgente.
ketones_and_vomiting:
  reason: Las cetonas con vómito pueden ser cetoacidosis.
sugar_that_may_crash:
  reason: Demasiada insulina, o un azúcar que no sube, puede causar una convulsión o un coma.
