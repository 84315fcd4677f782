anaemia:
  findings:
    most: [fatigue, pallor]
    often: [exertional_breathlessness, generalized_weakness, lightheadedness, conjunctival_pallor, anaemia_on_test]
    sometimes: [palpitations, tachycardia, headache, exercise_intolerance, poor_concentration, malaise]
    rarely: [cold_extremities, cold_intolerance, ejection_murmur, fainting, tinnitus, irritability, chest_pain, tachypnoea, daytime_sleepiness, loss_of_appetite]
dehydration:
  findings:
    most: [dehydration]
    often: [thirst, dry_mouth, reduced_urine_output, lightheadedness, tachycardia, fatigue, generalized_weakness]
    sometimes: [dark_urine, sunken_eyes, poor_skin_turgor, headache, low_blood_pressure, postural_blood_pressure_drop, fewer_wet_nappies]
    rarely: [confusion, muscle_cramps, slow_capillary_refill, sunken_fontanelle]
sepsis:
  findings:
    most: [fever, tachycardia, malaise]
    often: [high_fever, chills, tachypnoea, low_blood_pressure, confusion, looks_very_unwell, generalized_weakness]
    sometimes: [rigors, very_low_blood_pressure, reduced_consciousness, reduced_urine_output, mottled_skin, sweating, vomiting, high_white_count, shortness_of_breath]
    rarely: [hypothermia, slow_capillary_refill, low_oxygen, cold_extremities]
shock:
  findings:
    most: [low_blood_pressure, tachycardia]
    often: [very_low_blood_pressure, pallor, cold_sweat, lightheadedness, tachypnoea, generalized_weakness]
    sometimes: [fainting, confusion, cold_extremities, weak_pulse, slow_capillary_refill, reduced_consciousness, looks_very_unwell, reduced_urine_output, mottled_skin, very_fast_pulse, anxiety, nausea]
    rarely: [cyanosis, agitation]
heart_failure:
  findings:
    always: [shortness_of_breath]
    most: [exertional_breathlessness, fatigue]
    often: [orthopnoea, peripheral_oedema, pitting_oedema, paroxysmal_nocturnal_dyspnoea, basal_crackles, raised_jvp,
      shortness_of_breath.worsening, shortness_of_breath.lying_down, leg_swelling.both_sides]
    sometimes: [cough, weight_gain, gallop_rhythm, tachycardia, tachypnoea, exercise_intolerance, displaced_apex, low_oxygen, hepatomegaly, palpitations, generalized_weakness, ankle_swelling, foot_swelling, dry_cough, nocturia, loss_of_appetite,
      cough.at_night, cough.lying_down, shortness_of_breath.at_night, shortness_of_breath.exertion]
    rarely: [wheeze, ascites, lightheadedness, abdominal_distension, nausea, productive_cough, broken_sleep]
viral_illness:
  findings:
    most: [malaise]
    often: [fever, fatigue, headache, muscle_aches]
    sometimes: [low_grade_fever, chills, loss_of_appetite, flu_like_symptoms, generalized_weakness]
    rarely: [sweating, nausea, joint_pain, lightheadedness]
cancer_wasting:
  findings:
    most: [weight_loss]
    often: [fatigue, loss_of_appetite]
    sometimes: [generalized_weakness, malaise, cachexia, pallor]
    rarely: [night_sweats, low_grade_fever, anaemia_on_test]
