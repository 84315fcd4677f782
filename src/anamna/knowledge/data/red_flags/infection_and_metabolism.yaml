meningococcal_rash:
  level: emergency_ambulance
  when: [non_blanching_rash, [fever, looks_very_unwell, neck_stiffness]]
  reason: A rash that doesn't fade under a glass, in someone who is ill, can be sepsis or meningitis.
non_blanching_rash:
  level: emergency
  when: [non_blanching_rash]
  ages: 0-17
  reason: In a child, a rash that doesn't fade under a glass needs urgent blood tests.
purple_spots:
  level: consultation_24
  when: [non_blanching_rash]
  reason: Spots that don't fade under pressure need a blood test within a day.
sepsis:
  level: emergency_ambulance
  when: [[fever, chills, hypothermia], [mottled_skin, slow_capillary_refill, no_urine_output, too_weak_to_stand]]
  reason: An infection with these signs can be sepsis.
sepsis_by_readings:
  level: emergency
  when: [fever, [low_blood_pressure, looks_very_unwell]]
  reason: Fever in someone this unwell can be sepsis.
fever_with_fast_pulse_and_breathing:
  level: emergency
  when: [fever, tachycardia, tachypnoea]
  ages: 12-
  reason: Fever with a fast pulse and fast breathing can be sepsis.
fever_with_weak_immunity:
  level: emergency
  when: [[fever, rigors], [chemotherapy, blood_cancer_history, organ_transplant, no_spleen, sickle_cell, low_white_count, venous_line]]
  reason: With weakened defences a fever can turn to sepsis within hours.
fever_when_vulnerable:
  level: consultation_24
  when: [fever, [immunosuppressed, pregnant, frail, recent_surgery, recent_travel, artificial_valve, injecting_drugs, cancer_immunotherapy,
    earlier_chemotherapy, recent_heart_procedure, joint_injection, recent_aspiration]]
  reason: A fever with this background should be assessed today.
unwell_on_immunotherapy:
  level: consultation_24
  when: [cancer_immunotherapy, [diarrhoea, vomiting, shortness_of_breath, chest_pain, palpitations, muscle_weakness]]
  reason: Cancer immunotherapy can inflame the bowel, lungs, heart or glands, so the cancer team should hear of this today.
fever_after_the_tropics:
  level: emergency
  when: [fever, travel_africa]
  reason: A fever after travel to Africa is malaria until a blood test shows otherwise.
very_high_or_long_fever:
  level: consultation_24
  when: [[very_high_fever, prolonged_fever]]
  reason: A fever this high or this long needs an examination.
very_unwell:
  level: consultation_24
  when: [[looks_very_unwell, too_weak_to_stand]]
  reason: Someone who is this unwell should be seen today.
flesh_eating_infection:
  level: emergency_ambulance
  when: [[skin_crepitus, pain_beyond_appearance, genital_skin_necrosis]]
  reason: Pain far worse than the skin looks, or crackling skin, can be a deep infection that spreads fast.
skin_coming_away:
  level: emergency
  when: [[skin_sloughing, erythroderma]]
  reason: When much of the skin is inflamed or coming away, it is as serious as a burn.
drug_rash_with_sores:
  level: emergency
  when: [rash, mucosal_erosions, [fever, new_medicine]]
  reason: A rash with raw sores in the mouth can be a dangerous drug reaction.
hot_joint_with_fever:
  level: emergency
  when: [fever, [joint_warmth, joint_redness]]
  reason: A hot joint with fever can be an infection that destroys the joint.
spreading_skin_infection:
  level: consultation_24
  when: [[red_streaks, spreading_redness, wound_pus]]
  reason: A spreading skin infection needs antibiotics soon.
sore_down_to_bone:
  level: consultation_24
  when: [bone_felt_in_ulcer]
  reason: A sore that reaches the bone often means that the bone is infected.
kidney_infection:
  level: consultation_24
  when: [fever, [flank_pain, painful_urination]]
  reason: Fever with urinary symptoms can be a kidney infection.
ketoacidosis:
  level: emergency
  when: [[type_1_diabetes, insulin, gliflozins, high_blood_sugar], [vomiting, ketones, fruity_breath, tachypnoea]]
  reason: Vomiting, ketones or fast breathing with diabetes can be ketoacidosis.
ketoacidosis_with_any_diabetes:
  level: emergency
  when: [[diabetes, thirst], [vomiting, abdominal_pain], [tachypnoea, fruity_breath, polyuria]]
  reason: Thirst and vomiting with fast or fruity breath can be ketoacidosis.
acid_breathing:
  level: emergency
  when: [kussmaul_breathing]
  reason: Deep, fast breathing can mean acid in the blood.
new_diabetes_in_a_child:
  level: emergency
  when: [thirst, [frequent_urination, bedwetting], [weight_loss, fatigue, vomiting]]
  ages: 0-17
  reason: A child with these signs may have diabetes and needs a test today.
very_high_sugar_with_symptoms:
  level: emergency
  when: [very_high_blood_sugar, [confusion, drowsiness, dehydration, abdominal_pain, nausea, generalized_weakness]]
  reason: Very high blood sugar with these symptoms needs hospital treatment.
low_sugar_affecting_the_brain:
  level: emergency_ambulance
  when: [low_blood_sugar, [confusion, seizure, reduced_consciousness, slurred_speech, agitation]]
  first_aid: sugar
  reason: Low blood sugar that affects the brain can lead to coma.
low_sugar:
  level: consultation_24
  when: [low_blood_sugar]
  reason: Low blood sugar needs sugar now, and a review of why it happened.
adrenal_crisis:
  level: emergency
  when: [adrenal_insufficiency_history, [vomiting, diarrhoea, fever, dizziness]]
  reason: With adrenal insufficiency, any such illness can bring on a crisis.
sickle_crisis:
  level: emergency
  when: [sickle_cell, [chest_pain, shortness_of_breath, bone_pain, abdominal_pain, back_pain, pain, leg_pain, arm_pain, joint_pain]]
  reason: Pain or breathlessness with sickle cell disease can be a crisis.
missed_dialysis:
  level: emergency
  when: [dialysis, [shortness_of_breath, generalized_weakness, muscle_weakness, palpitations, chest_pain]]
  reason: On dialysis, these symptoms can mean fluid overload or high potassium.
high_potassium:
  level: emergency
  when: [high_potassium]
  reason: High potassium can stop the heart without warning.
severe_dehydration:
  level: emergency
  when: [no_urine_output]
  reason: Passing no urine means severe dehydration, a blockage or kidney failure.
dehydration:
  level: consultation_24
  when: [[vomiting, diarrhoea], [dehydration, reduced_urine_output, fewer_wet_nappies, persistent_vomiting]]
  reason: Losing more fluid than can be kept down leads to dehydration.
heatstroke:
  level: emergency_ambulance
  when: [heat_exposure, [confusion, very_high_fever, seizure]]
  first_aid: cool_down
  reason: Confusion or a very high temperature in the heat is heatstroke.
hypothermia:
  level: emergency_ambulance
  when: [[hypothermia, cold_exposure], [confusion, slurred_speech, bradycardia]]
  first_aid: warm_up
  reason: Confusion or slowing down in the cold is dangerous hypothermia.
altitude_or_diving:
  level: emergency
  when: [[high_altitude, diving], [confusion, ataxia, muscle_weakness, numbness]]
  reason: These signs after height or a dive mean the brain or spinal cord is affected.
agranulocytosis:
  level: emergency
  when: [antithyroid_drugs, [fever, sore_throat, mouth_ulcers]]
  reason: On thyroid-lowering tablets, this can mean that the white blood cells have dropped dangerously.
tetanus_or_rabies:
  level: emergency
  when: [[body_spasms, hydrophobia]]
  reason: Spasms like these can be tetanus or rabies.
fever_in_old_age:
  level: consultation_24
  when: [fever]
  ages: 65-
  reason: In later life a fever is more often serious, and early treatment helps.
collapse_in_the_heat:
  level: emergency_ambulance
  when: [heat_collapse]
  first_aid: cool_down
  reason: This can be heatstroke.
eczema_herpeticum:
  level: emergency
  when: [eczema_history, [vesicles, skin_erosions], [fever, rash.painful]]
  reason: Painful blisters or sores on eczema can be a herpes infection that spreads fast.
dying_skin:
  level: emergency
  when: [black_skin, [fever, chills, spreading_redness]]
  reason: Skin that turns black with signs of infection needs urgent surgery.
ketones_and_vomiting:
  level: emergency
  when: [ketones, vomiting]
  reason: Ketones with vomiting can be ketoacidosis.
sugar_that_may_crash:
  level: emergency_ambulance
  when: [[too_much_insulin, stubborn_low_sugar]]
  first_aid: sugar
  reason: Too much insulin, or a sugar that will not come up, can lead to a seizure or a coma.
