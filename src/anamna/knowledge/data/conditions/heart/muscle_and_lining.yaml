heart_failure:
  name: Heart failure
  synonyms: [congestive heart failure, chf, chronic heart failure, cardiac failure, congestive cardiac failure, left ventricular failure]
  icd10: I50.9
  snomed: 84114007
  prevalence: common
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {18-44: rare, 45-59: possible, 60-: typical}
  course: days-years
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [shortness_of_breath.at_rest, low_oxygen, chest_pain, fainting, confusion], emergency_ambulance: [respiratory_distress, frothy_sputum]}
  specialist: cardiologist
  hint: See a doctor within a day, and call an ambulance if you are breathless at rest.
  risks: {heart_failure_history: 15, earlier_heart_attack: 5, coronary_disease: 3, hypertension: 2.5, diabetes: 2,
    valve_disease: 3, atrial_fibrillation_history: 2.5, obesity: 1.5, kidney_disease: 2, diuretics: 2,
    missed_medicine: 2, high_cholesterol: 1.5, ever_smoked: 1.5, heavy_drinking: 1.5, heart_surgery: 2,
    sleep_apnoea_history: 1.5, nsaids: 1.3, chemotherapy: 2, poor_diet: 1.5, rheumatic_fever_history: 2, pacemaker: 2,
    copd_history: 1.3, thyroid_disease: 1.3, anaemia_history: 1.3, earlier_chemotherapy: 4, radiotherapy: 2,
    cancer: 1.3, stimulant_use: 2, family_cardiomyopathy: 3, recent_heart_attack: 5}
  includes: {heart_failure: always}
  findings:
    most: [peripheral_oedema, orthopnoea]
    often: [shortness_of_breath.worsening, shortness_of_breath.lying_down, leg_swelling.both_sides, weight_gain,
      cough, leg_swelling, ankle_swelling, shortness_of_breath.exertion, exercise_intolerance, leg_swelling.gradual]
    sometimes: [foot_swelling, cough.at_night, dry_cough, shortness_of_breath.at_night, shortness_of_breath.at_rest,
      high_blood_pressure, generalized_weakness, pansystolic_murmur, abdominal_distension, wheeze, nocturia,
      productive_cough, palpitations, bloating, fatigue.worsening, chest_tightness, early_satiety, broken_sleep,
      insomnia, shortness_of_breath.stairs, shortness_of_breath.walking, leg_swelling.worsening, leg_swelling.evening,
      racing_heart, shortness_of_breath.better_rest, shortness_of_breath.episodic, loss_of_appetite, dizziness,
      chest_pain, frothy_sputum, nausea, abdominal_distension.worsening, right_upper_abdominal_pain,
      abdominal_pain.dull, hepatomegaly]
    rarely: [irregular_heartbeat, dull_percussion, reduced_breath_sounds, cold_extremities, anasarca, cyanosis,
      confusion, reduced_urine_output, pallor, weight_loss, haemoptysis, jaundice, leg_heaviness, scrotal_swelling,
      chest_pressure, frequent_urination, malaise, sweating, anxiety, chest_congestion, abdominal_pain,
      upper_abdominal_pain, fainting, poor_concentration, low_mood, constipation, daytime_sleepiness,
      respiratory_distress, vomiting, muscle_wasting, memory_loss, pleural_fluid, cachexia, breathing_pauses]
acute_pulmonary_oedema:
  name: Acute pulmonary oedema
  common: Fluid flooding the lungs
  synonyms: [acute heart failure, acute decompensated heart failure, cardiogenic pulmonary edema, flash pulmonary edema, pulmonary edema]
  icd10: I50.1
  snomed: 40541001
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {18-44: rare, 45-59: possible, 60-: typical}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now and sit upright while you wait.
  risks: {heart_failure_history: 12, earlier_heart_attack: 4, coronary_disease: 3, hypertension: 2.5,
    valve_disease: 3, kidney_disease: 3, missed_medicine: 3, recent_heart_attack: 6, diuretics: 2, diabetes: 1.5,
    dialysis: 4, atrial_fibrillation_history: 2, blood_transfusion: 3, poor_diet: 1.5, stimulant_use: 2, nsaids: 1.5,
    recent_surgery: 2}
  findings:
    always: [shortness_of_breath]
    most: [respiratory_distress, orthopnoea, basal_crackles, tachypnoea, low_oxygen, tachycardia, shortness_of_breath.severe, shortness_of_breath.at_rest]
    often: [frothy_sputum, cough, sweating, paroxysmal_nocturnal_dyspnoea, raised_jvp, peripheral_oedema,
      gallop_rhythm, high_blood_pressure, very_low_oxygen, anxiety, shortness_of_breath.worsening,
      shortness_of_breath.at_night, shortness_of_breath.lying_down, leg_swelling.both_sides]
    sometimes: [wheeze, cyanosis, cold_sweat, pallor, chest_tightness, cannot_speak_sentences, pitting_oedema,
      very_high_blood_pressure, exertional_breathlessness, fatigue, noisy_breathing, restlessness, palpitations,
      agitation, leg_swelling, productive_cough, ankle_swelling, foot_swelling, chest_pain, chest_pressure, dry_cough,
      generalized_weakness]
    rarely: [confusion, low_blood_pressure, weight_gain, sense_of_doom, cold_extremities, haemoptysis, dizziness,
      nausea, racing_heart, chest_congestion, drowsiness, reduced_urine_output, vomiting, irregular_heartbeat,
      pansystolic_murmur, ejection_murmur, mottled_skin]
cardiogenic_shock:
  name: Cardiogenic shock
  common: Heart too weak to keep up blood pressure
  synonyms: [pump failure]
  icd10: R57.0
  snomed: 89138009
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {18-49: possible, 50-: typical}
  course: hours
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now.
  risks: {recent_heart_attack: 30, heart_failure_history: 8, coronary_disease: 4}
  includes: {shock: always}
  findings:
    most: [shortness_of_breath, cold_extremities, raised_jvp, basal_crackles, very_low_blood_pressure]
    often: [chest_pain, confusion, reduced_urine_output, low_oxygen, gallop_rhythm, heart_damage_on_test]
    sometimes: [cyanosis, pansystolic_murmur, orthopnoea, peripheral_oedema, palpitations, fatigue]
    rarely: [ankle_swelling, foot_swelling, racing_heart, chest_tightness]
dilated_cardiomyopathy:
  name: Dilated cardiomyopathy
  common: Enlarged, weak heart
  synonyms: [dcm, alcoholic cardiomyopathy, congestive cardiomyopathy]
  icd10: I42.0
  snomed: 399020009
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {0-19: possible, 20-59: typical, 60-: possible}
  sex: {female: 0.5}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [fainting, shortness_of_breath.at_rest]}
  specialist: cardiologist
  hint: See a doctor within a day for a heart tracing and scan, and avoid alcohol.
  risks: {heavy_drinking: 6, chemotherapy: 6, stimulant_use: 3, family_heart_disease: 2, family_sudden_death: 3,
    recent_infection: 2, recent_cold: 2, family_cardiomyopathy: 15, thyroid_disease: 1.5, hiv: 2,
    anabolic_steroids: 4, family_same_problem: 2, earlier_chemotherapy: 12, postpartum: 3, travel_latin_america: 2,
    haemochromatosis_history: 5, appetite_suppressants: 2}
  includes: {heart_failure: always}
  findings:
    often: [displaced_apex, gallop_rhythm, shortness_of_breath.worsening, leg_swelling.both_sides]
    sometimes: [pansystolic_murmur, irregular_heartbeat, lightheadedness, leg_swelling, bloating,
      abdominal_distension, chest_pain, dizziness]
    rarely: [fainting, chest_tightness, failure_to_thrive, poor_feeding, sweating, right_upper_abdominal_pain,
      early_satiety, racing_heart, malaise, weight_loss, abdominal_pain, chest_pressure, cold_extremities,
      skipped_beats, chronic_cough, tires_with_feeds]
hypertrophic_cardiomyopathy:
  name: Hypertrophic cardiomyopathy
  common: Thickened heart muscle
  synonyms: [hcm, hocm, hypertrophic obstructive cardiomyopathy]
  icd10: I42.2
  snomed: 233873004
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {0-11: rare, 12-55: typical, 56-: possible}
  sex: {female: 0.7}
  course: hours-years
  pattern: episodic
  triage: consultation_24
  raise_to: {emergency: [fainting]}
  specialist: cardiologist
  hint: Stop sport and hard exercise until your heart has been checked.
  risks: {family_sudden_death: 20, family_heart_disease: 2, sport: 2.5, family_cardiomyopathy: 30, running: 2.5, contact_sport: 2.5,
    family_same_problem: 2, diuretics: 1.5, vasodilators: 1.5, atrial_fibrillation_history: 2, diabetes_before_birth: 4}
  findings:
    most: [exertional_breathlessness, ejection_murmur]
    often: [exertional_syncope, murmur_louder_on_straining, chest_pain, chest_pain.exertion, palpitations,
      lightheadedness, dizziness.exertion, shortness_of_breath.exertion, fainting.sudden, fainting.exertion]
    sometimes: [fatigue, gallop_rhythm, syncope_without_warning, quick_recovery, exercise_intolerance,
      chest_tightness, racing_heart, chest_pressure, chest_pain.pressing, central_chest_pain, dizziness.standing_up,
      chest_tightness.exertion, palpitations.exertion, shortness_of_breath.worsening, fainting.lasts_seconds,
      chest_pain.better_rest, shortness_of_breath.better_rest, shortness_of_breath.after_meals, dizziness.after_meals,
      shortness_of_breath.stairs, dizziness.heat, dizziness.stairs, dizziness.alcohol, fainting]
    rarely: [orthopnoea, irregular_heartbeat, displaced_apex, paroxysmal_nocturnal_dyspnoea, pansystolic_murmur,
      chest_pain.after_meals, skipped_beats, pallor, sweating, fall, generalized_weakness, blurred_vision, nausea,
      peripheral_oedema, unresponsive]
restrictive_cardiomyopathy:
  name: Restrictive cardiomyopathy
  common: Stiff heart muscle
  synonyms: [infiltrative cardiomyopathy, cardiac amyloidosis]
  icd10: I42.5
  snomed: 415295002
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {18-54: possible, 55-: typical}
  course: months
  onset: gradual
  triage: consultation_24
  specialist: cardiologist
  hint: See a doctor promptly for a heart scan.
  risks: {radiotherapy: 4, blood_cancer_history: 2, haemochromatosis_history: 8, african_ancestry: 2, scleroderma_history: 4}
  includes: {heart_failure: always}
  findings:
    most: [raised_jvp, peripheral_oedema]
    often: [hepatomegaly, ascites]
    sometimes: [abdominal_distension, fainting, irregular_heartbeat, median_nerve_symptoms,
      postural_blood_pressure_drop, low_blood_pressure, hand_numbness, hand_tingling]
    rarely: [large_tongue, easy_bruising, proteinuria, malaise, chest_tightness, dizziness, chest_pain, weight_loss,
      early_satiety, muscle_bulge, foot_numbness]
myocarditis:
  name: Myocarditis
  common: Inflamed heart muscle
  synonyms: [viral myocarditis, myopericarditis]
  icd10: I40.9
  snomed: 50920009
  prevalence: rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {0-11: possible, 12-44: typical, 45-: possible}
  sex: {female: 0.5}
  course: days-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department today and do not exercise.
  risks: {recent_infection: 8, recent_cold: 4, recent_vaccination: 4, autoimmune_disease: 2,
    recent_gastroenteritis: 2, recent_sore_throat: 3, stimulant_use: 2, covid_contact: 2, chemotherapy: 2,
    lupus_history: 3, cancer_immunotherapy: 15, antipsychotics: 2, travel_latin_america: 2}
  findings:
    most: [shortness_of_breath, fatigue, tachycardia, chest_pain]
    often: [palpitations, fever, exertional_breathlessness, heart_damage_on_test, malaise, chest_pain.constant,
      central_chest_pain, chest_pain.sharp, chest_pain.sudden]
    sometimes: [muscle_aches, flu_like_symptoms, orthopnoea, peripheral_oedema, basal_crackles, gallop_rhythm,
      raised_jvp, pleuritic_pain, tachypnoea, low_blood_pressure, lightheadedness, exercise_intolerance,
      generalized_weakness, low_grade_fever, chest_tightness, racing_heart, paroxysmal_nocturnal_dyspnoea, cough,
      shortness_of_breath.worsening, chest_pressure, leg_swelling, dizziness, ankle_swelling, chest_pain.breathing,
      shortness_of_breath.lying_down, sore_throat, chest_pain.left, chest_pain.pressing, vomiting, nausea, pallor,
      loss_of_appetite, abdominal_pain, fainting, chest_pain.dull, chest_pain.lying_down, chest_pain.to_arm,
      runny_nose, headache, chills, diarrhoea, sweating, hepatomegaly]
    rarely: [pericardial_rub, poor_feeding, irregular_heartbeat, joint_pain, skipped_beats, weight_gain,
      foot_swelling, dry_cough, nasal_congestion, prolonged_fever, high_fever, cold_extremities, rash,
      epigastric_pain, anxiety, irritability, drowsiness, grunting, slow_capillary_refill, mottled_skin, weak_pulse,
      very_fast_pulse, bradycardia, respiratory_distress, low_oxygen, exertional_syncope, tires_with_feeds]
pericarditis:
  name: Acute pericarditis
  common: Inflamed lining of the heart
  synonyms: [pericarditis, viral pericarditis, dressler syndrome]
  icd10: I30.9
  snomed: 15555002
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {5-15: possible, 16-55: typical, 56-: possible}
  sex: {female: 0.5}
  course: hours-weeks
  pattern: constant
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department today for a heart tracing.
  risks: {recent_infection: 5, recent_cold: 3, recent_heart_attack: 10, lupus_history: 5, kidney_disease: 3,
    dialysis: 3, radiotherapy: 2, autoimmune_disease: 3, cancer: 1.5, earlier_pericarditis: 30, heart_surgery: 6,
    tuberculosis_history: 2, rheumatoid_arthritis_history: 2, recent_gastroenteritis: 2, earlier_heart_attack: 1.5,
    recent_vaccination: 2, recent_sore_throat: 2, hiv: 2, recent_heart_procedure: 6, cancer_immunotherapy: 3}
  findings:
    always: [chest_pain]
    most: [chest_pain.sharp, pleuritic_pain, chest_pain.breathing, chest_pain.better_leaning_forward, chest_pain.lying_down, central_chest_pain]
    often: [pericardial_rub, fever, low_grade_fever, chest_pain.sudden, chest_pain.left, chest_pain.coughing,
      shortness_of_breath]
    sometimes: [chest_pain.to_shoulder, chest_pain.severe, tachycardia, malaise, fatigue, muscle_aches,
      heart_damage_on_test, raised_inflammatory_markers, chest_pain.to_jaw, chest_pain.to_back, palpitations,
      chest_pain.movement, chest_pain.swallowing, dry_cough, chest_pain.worsening, chest_pain.dull, chest_pain.to_arm,
      chills, shoulder_pain, chest_pain.at_night]
    rarely: [neck_pain, sweating, anxiety, generalized_weakness, joint_pain, nausea, orthopnoea, chest_pressure, hiccups,
      flu_like_symptoms, runny_nose, sore_throat, upper_back_pain, epigastric_pain, chest_tightness, headache, night_sweats,
      loss_of_appetite, dizziness, exertional_breathlessness, racing_heart, difficulty_swallowing, nasal_congestion, diarrhoea,
      vomiting, weight_loss, leg_swelling, arm_pain, jaw_pain, pleural_fluid]
cardiac_tamponade:
  name: Cardiac tamponade
  common: Fluid squeezing the heart
  synonyms: [pericardial tamponade]
  icd10: I31.4
  snomed: 35304003
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {0-17: possible, 18-: typical}
  course: hours-weeks
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now.
  risks: {cancer: 8, recent_heart_attack: 8, recent_surgery: 3, dialysis: 5, lupus_history: 3, recent_infection: 2,
    radiotherapy: 3, kidney_disease: 3, heart_surgery: 10, earlier_pericarditis: 10, anticoagulants: 2, pacemaker: 2,
    tuberculosis_history: 3, thyroid_disease: 1.5, valve_disease: 2, artificial_valve: 3, recent_heart_procedure: 25,
    contrast_dye: 4}
  includes: {shock: often}
  findings:
    most: [shortness_of_breath, raised_jvp, tachycardia, low_blood_pressure, muffled_heart_sounds, pulsus_paradoxus]
    often: [chest_pain, tachypnoea, shortness_of_breath.worsening, fatigue]
    sometimes: [orthopnoea, peripheral_oedema, chest_injury, stab_wound, pericardial_rub, anxiety, chest_tightness,
      palpitations, pleuritic_pain, exertional_breathlessness, racing_heart, chest_pressure, restlessness,
      shortness_of_breath.better_leaning_forward, chest_pain.better_leaning_forward, chest_pain.breathing, dizziness,
      cough, shortness_of_breath.sudden, shortness_of_breath.at_rest, shortness_of_breath.lying_down,
      central_chest_pain, fainting, weak_pulse, cold_sweat]
    rarely: [hepatomegaly, fever, difficulty_swallowing, hoarseness, leg_swelling, neck_swelling, ankle_swelling,
      foot_swelling, abdominal_pain, right_upper_abdominal_pain, loss_of_appetite, vomiting, abdominal_distension,
      weight_loss, malaise, respiratory_distress, hiccups, road_crash, too_weak_to_stand, nausea, neck_pain]
constrictive_pericarditis:
  name: Constrictive pericarditis
  common: Scarred lining of the heart
  synonyms: [pericardial constriction]
  icd10: I31.1
  snomed: 85598007
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {18-39: possible, 40-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: cardiologist
  hint: See a doctor soon for a heart scan.
  risks: {radiotherapy: 12, tuberculosis_history: 12, recent_surgery: 2, heart_surgery: 12, earlier_pericarditis: 40,
    rheumatoid_arthritis_history: 2, dialysis: 2, breast_cancer_history: 2}
  findings:
    most: [raised_jvp, peripheral_oedema, exertional_breathlessness, fatigue, leg_swelling.both_sides]
    often: [ascites, hepatomegaly, abdominal_distension, pitting_oedema, shortness_of_breath.exertion,
      shortness_of_breath.worsening]
    sometimes: [weight_gain, loss_of_appetite, pulsus_paradoxus, muffled_heart_sounds, orthopnoea, tachycardia,
      leg_swelling, ankle_swelling, bloating, exercise_intolerance, foot_swelling, muscle_wasting, pleural_fluid,
      irregular_heartbeat]
    rarely: [chest_pain, cachexia, jaundice, pericardial_rub, palpitations, cough, early_satiety, dull_percussion,
      generalized_weakness, right_upper_abdominal_pain, nausea, malaise, chest_tightness, weight_loss, dizziness]
infective_endocarditis:
  name: Infective endocarditis
  common: Infected heart valve
  synonyms: [bacterial endocarditis, subacute bacterial endocarditis, endocarditis]
  icd10: I33.0
  snomed: 233850007
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {0-17: rare, 18-: typical}
  sex: {female: 0.5}
  course: days-months
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital today for blood cultures and a heart scan.
  risks: {injecting_drugs: 25, artificial_valve: 25, valve_disease: 8, congenital_heart_disease: 6,
    recent_dental_work: 6, rheumatic_fever_history: 6, venous_line: 5, dialysis: 4, pacemaker: 3, poor_dental_care: 2,
    drug_use: 5, heart_surgery: 4, viral_hepatitis_history: 2, hiv: 2, recent_skin_infection: 2, diabetes: 1.5,
    tattoo_or_piercing: 2, recent_hospital_stay: 2, bowel_cancer_history: 2, homeless: 2, immunosuppressed: 1.5,
    opioids: 2, recent_heart_procedure: 4, urinary_catheter: 1.5, bowel_polyps: 1.5}
  findings:
    always: [fever]
    most: [heart_murmur, fatigue, malaise]
    often: [chills, night_sweats, loss_of_appetite, weight_loss, endocarditis_stigmata, pansystolic_murmur,
      tachycardia, prolonged_fever, shortness_of_breath, generalized_weakness, low_grade_fever, fever.episodic]
    sometimes: [joint_pain, muscle_aches, petechiae, splenomegaly, high_fever, rigors, diastolic_murmur, headache,
      cough, back_pain, pallor, microscopic_haematuria, raised_inflammatory_markers, anaemia_on_test,
      high_white_count, recurrent_fever, exertional_breathlessness, chest_pain, pleuritic_pain, chest_pain.breathing,
      sweating, nausea, palpitations, polyarthralgia, fever.at_night, fever.gradual, chest_pain.sharp]
    rarely: [one_sided_weakness, confusion, clubbing, retinal_haemorrhages, peripheral_oedema, basal_crackles,
      skin_lump, blood_in_urine, left_upper_abdominal_pain, haemoptysis, flank_pain, orthopnoea, flu_like_symptoms,
      hand_rash, foot_rash, skin_lesion, dark_urine, vomiting, leg_swelling, dizziness, productive_cough, finger_pain,
      palm_sole_rash, dark_nail_streak, discoloured_nails, purpura, slurred_speech, vision_loss, toe_pain,
      joint_swelling, lower_back_pain, abdominal_pain, rash, red_rash, knee_pain, shoulder_pain, foot_pain, hand_pain,
      nail_changes, dry_cough, paroxysmal_nocturnal_dyspnoea, blurred_vision, neck_pain, diarrhoea, drowsiness,
      toothache, tooth_decay, fainting, finger_swelling, blue_toes, cold_limb, aphasia, facial_droop,
      blood_patch_on_eye, arm_weakness, spine_tenderness]
rheumatic_fever:
  name: Acute rheumatic fever
  synonyms: [rheumatic fever, rheumatic carditis]
  icd10: I00
  snomed: 58718002
  prevalence: rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {3-4: possible, 5-17: typical, 18-35: possible}
  course: days-weeks
  triage: consultation_24
  raise_to: {emergency: [chest_pain, shortness_of_breath]}
  specialist: general_practitioner
  hint: See a doctor today, as the heart needs checking.
  risks: {recent_sore_throat: 20, strep_contact: 3, rheumatic_fever_history: 15, crowded_living: 2,
    recent_infection: 4, recent_cold: 1.5, travel_south_asia: 3, travel_africa: 3}
  findings:
    most: [fever, migratory_joint_pain, polyarthralgia, joint_swelling]
    often: [heart_murmur, knee_pain, ankle_pain, tachycardia, fatigue, raised_inflammatory_markers,
      pansystolic_murmur, joint_pain.both_sides]
    sometimes: [chorea, ring_shaped_rash, trunk_rash, skin_lump, chest_pain, shortness_of_breath, wrist_pain,
      elbow_pain, joint_warmth, joint_redness, knee_swelling, sore_throat, malaise, ankle_swelling,
      involuntary_movements, loss_of_appetite, exertional_breathlessness, joint_pain.severe, elbow_swelling,
      wrist_swelling, hip_pain, generalized_weakness, prolonged_fever, abdominal_pain, palpitations, red_rash,
      high_fever, joint_pain.sudden, relief_with_anti_inflammatories, fleeting_rash]
    rarely: [pericardial_rub, mood_swings, limp, nosebleed, arm_rash, incoordination, rheumatoid_nodules, weight_loss,
      cough, behaviour_change, headache, chills, sweating, shoulder_pain, cannot_bear_weight, muscle_aches, pallor,
      vomiting, nausea, pleuritic_pain, orthopnoea, irritability, slurred_speech, limited_joint_movement,
      joint_stiffness, leg_rash, declining_performance, low_grade_fever, diastolic_murmur, tearfulness,
      peripheral_oedema]
atrial_myxoma:
  name: Atrial myxoma
  common: Benign heart tumour
  synonyms: [cardiac myxoma, left atrial myxoma]
  icd10: D15.1
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {15-29: possible, 30-65: typical, 66-: possible}
  sex: {male: 0.5}
  course: weeks-months
  triage: consultation_24
  specialist: cardiologist
  hint: See a doctor promptly for a heart scan.
  risks: {earlier_stroke: 4}
  findings:
    most: [exertional_breathlessness]
    often: [fatigue, weight_loss, low_grade_fever, diastolic_rumble, dizziness]
    sometimes: [fainting, palpitations, orthopnoea, one_sided_weakness, joint_pain, malaise,
      raised_inflammatory_markers, exercise_intolerance, shortness_of_breath.exertion, shortness_of_breath.worsening,
      shortness_of_breath.lying_down, dizziness.standing_up, fainting.episodic, anaemia_on_test]
    rarely: [clubbing, night_sweats, cold_limb, arm_weakness, fever, slurred_speech, chills, loss_of_appetite, chest_tightness,
      raynaud_phenomenon, muscle_aches, haemoptysis, transient_vision_loss, cough, blue_toes]
