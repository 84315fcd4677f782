home_treatment_failed:
  level: consultation
  when: [treatment_failed]
  reason: When a fair try at treatment has not worked, a clinician should look again.
pregnancy_to_prevent:
  level: consultation_24
  when: [needs_emergency_contraception]
  reason: Emergency contraception works best early, and only for a few days.
uneven_pulse_in_later_life:
  level: consultation_24
  when: [irregular_heartbeat]
  ages: 60-
  reason: An uneven pulse at this age can be atrial fibrillation, which raises the risk of a stroke.
palpitations_in_later_life:
  level: consultation
  when: [palpitations]
  ages: 60-
  reason: Palpitations at this age call for a heart tracing.
fever_after_a_chest_cold:
  level: consultation_24
  when: [recent_cold, fever, purulent_sputum]
  reason: Fever and coloured phlegm after a cold or flu can be the start of pneumonia.
fluid_loss_on_kidney_medicines:
  level: consultation_24
  when: [[diarrhoea, vomiting], [diuretics, ace_inhibitors]]
  ages: 65-
  reason: These medicines can harm the kidneys while fluid is being lost, and may need a pause.
bowel_disease_flare:
  level: consultation_24
  when: [inflammatory_bowel_disease, [blood_in_stool, diarrhoea.hours, diarrhoea.days, fever]]
  reason: A flare of Crohn's disease or colitis should be treated early.
limping_young_child:
  level: consultation_24
  when: [limp]
  ages: 0-5
  reason: A young child's limp can hide a fracture or an infected joint.
severe_anal_pain:
  level: consultation_24
  when: [anal_pain.severe]
  reason: Severe pain here can be an abscess or a clotted pile, which is best treated early.
