hypothyroidism:
  name: Hypothyroidism
  common: Underactive thyroid
  synonyms: [primary hypothyroidism]
  icd10: E03.9
  snomed: 40930008
  prevalence: common
  severity: moderate
  acuteness: chronic
  ages: {3-17: rare, 18-29: possible, 30-: typical}
  sex: {male: 0.2}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Book a thyroid blood test.
  risks: {thyroid_disease: 5, family_thyroid_disease: 3, autoimmune_disease: 2.5, lithium: 5, amiodarone: 8,
    postpartum: 2, neck_surgery: 8, down_syndrome_history: 4, radiotherapy: 2, antithyroid_drugs: 3,
    high_cholesterol: 1.5, type_1_diabetes: 2, coeliac_history: 2, thyroid_hormone: 3, missed_medicine: 1.5,
    family_autoimmune_disease: 2, pituitary_disease: 3, bipolar_history: 2, rheumatoid_arthritis_history: 1.5,
    cancer_immunotherapy: 6}
  findings:
    most: [weight_gain, cold_intolerance, dry_skin, fatigue]
    often: [constipation, low_mood, poor_concentration, slow_relaxing_reflexes, high_tsh, hair_loss,
      generalized_weakness, fatigue.worsening]
    sometimes: [goitre, bradycardia, brittle_hair, heavy_periods, irregular_periods, face_swelling, eyelid_swelling,
      hoarseness, muscle_aches, muscle_cramps, daytime_sleepiness, memory_loss, eyebrow_loss, non_pitting_oedema,
      brittle_nails, oversleeping, neck_swelling, hair_shedding, cold_extremities, psychomotor_slowing, hyporeflexia,
      joint_pain, loss_of_appetite, muscle_weakness, drowsiness, hand_tingling, constipation.worsening, low_libido,
      peripheral_oedema, pallor, headache, muscle_stiffness, apathy, hearing_loss]
    rarely: [median_nerve_symptoms, infertility, large_tongue, proximal_weakness, galactorrhoea,
      exertional_breathlessness, joint_stiffness, reduced_sweating, snoring, anhedonia, high_blood_pressure, itching,
      infrequent_periods, bloating, hand_numbness, dizziness, missed_period, insomnia, irritability,
      difficulty_swallowing, leg_swelling, malaise, prolonged_periods, absent_periods, erectile_difficulty, anxiety,
      exercise_intolerance, confusion, slurred_speech, hand_swelling, tingling, numbness, foot_tingling,
      unsteady_gait, polyarthralgia, ankle_swelling, unrefreshing_sleep, lightheadedness, neck_lump,
      lump_in_throat_feeling, abdominal_distension, short_stature, declining_performance, nausea, shortness_of_breath,
      leg_cramps, tearfulness, social_withdrawal, easy_bruising, chills, scaly_rash, high_cholesterol_on_test,
      low_sodium, raised_creatine_kinase]
graves_disease:
  name: Graves' disease
  common: Overactive thyroid
  synonyms: [hyperthyroidism, thyrotoxicosis, graves hyperthyroidism, diffuse toxic goitre]
  icd10: E05.00
  snomed: 353295004
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {5-11: possible, 12-55: typical, 56-: possible}
  sex: {male: 0.2}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [irregular_heartbeat, pregnant], emergency: [high_fever, confusion]}
  specialist: general_practitioner
  hint: Book a thyroid blood test this week.
  risks: {family_thyroid_disease: 3, thyroid_disease: 4, autoimmune_disease: 2.5, postpartum: 2, smoking: 1.5,
    stress: 1.3, family_autoimmune_disease: 2, amiodarone: 2, type_1_diabetes: 2, atrial_fibrillation_history: 2,
    antithyroid_drugs: 5, cancer_immunotherapy: 2, contrast_dye: 2}
  findings:
    most: [weight_loss, palpitations, heat_intolerance, tachycardia, tremor, goitre, anxiety, sweating]
    often: [increased_appetite, hand_tremor, insomnia, fatigue, irritability, bulging_eye, lid_retraction,
      racing_heart, frequent_stools, low_tsh, palpitations.episodic, neck_swelling, restlessness]
    sometimes: [irregular_periods, light_periods, hyperreflexia, proximal_weakness, hair_loss, thyroid_bruit,
      exertional_breathlessness, skin_warmth, generalized_weakness, high_blood_pressure, sweaty_palms,
      infrequent_periods, muscle_weakness, poor_concentration, mood_swings, neck_lump, palpitations.at_rest,
      diarrhoea, gritty_eye, eyelid_swelling, action_tremor, palpitations.constant, tremor.both_sides,
      sweating.severe, bulging_eye.both_sides, shortness_of_breath]
    rarely: [pretibial_myxoedema, irregular_heartbeat, double_vision, nail_lifting, red_eye, watery_eyes, dry_eyes,
      absent_periods, thirst, itching, flushing, brittle_hair, hyperactivity, palmar_erythema, eye_pain,
      lightheadedness, chest_pain, night_sweats, blurred_vision, missed_period, headache, nausea,
      difficulty_swallowing, low_mood, declining_performance, hot_flushes, gynaecomastia, leg_rash, low_grade_fever,
      photophobia, fever, agitation, vomiting, infertility, low_libido, erectile_difficulty, muscle_wasting,
      peripheral_oedema, muscle_cramps, frequent_urination, loss_of_appetite, behaviour_change, panic_attacks,
      hoarseness, polyuria, chest_tightness, both_legs_weak, leg_weakness, hair_shedding, exercise_intolerance,
      ankle_swelling, dizziness, abdominal_pain, pain_behind_eye, facial_redness, white_skin_patches, hives,
      muscle_aches, malaise, nocturia, tearfulness, leg_swelling, chronic_diarrhoea]
toxic_nodular_goitre:
  name: Toxic nodular goitre
  common: Overactive thyroid lumps
  synonyms: [toxic multinodular goiter, toxic adenoma, plummer disease]
  icd10: E05.20
  snomed: 26389007
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {20-49: possible, 50-: typical}
  sex: {male: 0.3}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: endocrinologist
  hint: Book a thyroid blood test this week.
  risks: {thyroid_disease: 4, amiodarone: 3, atrial_fibrillation_history: 2, osteoporosis_history: 1.5,
    contrast_dye: 5}
  findings:
    always: [goitre]
    most: [thyroid_nodule, palpitations, weight_loss, tachycardia, low_tsh]
    often: [heat_intolerance, tremor, sweating, anxiety, neck_lump, fatigue]
    sometimes: [irregular_heartbeat, insomnia, increased_appetite, frequent_stools, difficulty_swallowing,
      neck_swelling, generalized_weakness, irritability, racing_heart, hand_tremor, exertional_breathlessness]
    rarely: [diarrhoea, hoarseness, irregular_periods, muscle_weakness, loss_of_appetite, apathy, low_mood, confusion,
      proximal_weakness, shortness_of_breath, ankle_swelling, hair_loss, cough, chest_pain, restlessness]
subacute_thyroiditis:
  name: Subacute thyroiditis
  common: Painful inflamed thyroid
  synonyms: [de quervain thyroiditis, subacute granulomatous thyroiditis, viral thyroiditis]
  icd10: E06.1
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {15-29: possible, 30-55: typical, 56-: possible}
  sex: {male: 0.25}
  course: days-months
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor within a day or two for thyroid tests.
  risks: {recent_cold: 6, recent_infection: 4, recent_sore_throat: 4, antibiotics: 2}
  findings:
    most: [neck_pain, fatigue, tender_thyroid]
    often: [fever, palpitations, malaise, tachycardia, neck_pain.to_jaw, neck_pain.to_ear, heat_intolerance, sweating,
      raised_inflammatory_markers, low_tsh, neck_pain.one_side, neck_pain.constant, neck_pain.touch, weight_loss]
    sometimes: [painful_swallowing, sore_throat, tremor, anxiety, muscle_aches, neck_swelling, jaw_pain, ear_pain,
      low_grade_fever, difficulty_swallowing, neck_pain.swallowing, goitre, neck_pain.head_movement,
      generalized_weakness, hand_tremor, racing_heart, neck_pain.severe, neck_pain.dull, neck_pain.left,
      neck_pain.right, neck_pain.worsening, prolonged_fever, fever.evening]
    rarely: [hoarseness, insomnia, irritability, diarrhoea, headache, neck_lump, chills, joint_pain, loss_of_appetite,
      recurrent_fever, night_sweats, frequent_stools, restlessness, flu_like_symptoms, cough, toothache, dizziness,
      midline_neck_lump]
postpartum_thyroiditis:
  name: Postpartum thyroiditis
  common: Thyroid upset after childbirth
  synonyms: [painless postpartum thyroiditis]
  icd10: O90.5
  prevalence: rare
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {15-50: typical}
  sex: {male: 0}
  course: weeks-months
  triage: consultation
  specialist: general_practitioner
  hint: Book a thyroid blood test.
  risks: {postpartum: 2, type_1_diabetes: 3, family_thyroid_disease: 2, autoimmune_disease: 2, thyroid_disease: 3}
  requires: [postpartum]
  findings:
    most: [fatigue]
    often: [anxiety, goitre, heat_intolerance, irritability, weight_loss, tachycardia, palpitations]
    sometimes: [tremor, insomnia, sweating, cold_intolerance, low_mood, dry_skin, weight_gain, low_tsh, neck_swelling,
      generalized_weakness, constipation, poor_concentration, hand_tremor, racing_heart]
    rarely: [low_milk_supply, increased_appetite, frequent_stools, muscle_aches, memory_loss, restlessness, hair_loss,
      skin_warmth, mood_swings]
thyroid_storm:
  name: Thyroid storm
  synonyms: [thyrotoxic crisis]
  icd10: E05.91
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {10-19: possible, 20-: typical}
  sex: {male: 0.3}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now.
  risks: {thyroid_disease: 25, antithyroid_drugs: 10, missed_medicine: 4, recent_surgery: 3, recent_infection: 2,
    postpartum: 2, amiodarone: 3, recent_dental_work: 2, contrast_dye: 5}
  findings:
    always: [fever, tachycardia]
    most: [high_fever, very_fast_pulse, agitation, sweating, confusion, palpitations]
    often: [tremor, goitre, vomiting, diarrhoea, irregular_heartbeat, very_high_fever, weight_loss, anxiety]
    sometimes: [bulging_eye, lid_retraction, shortness_of_breath, high_blood_pressure, abdominal_pain,
      heat_intolerance, hyperreflexia, jaundice, nausea, flushing, generalized_weakness, racing_heart, restlessness,
      neck_swelling, fatigue, behaviour_change, sudden_confusion, drowsiness]
    rarely: [seizure, reduced_consciousness, hallucinations, chest_pain, insomnia, headache, night_sweats,
      peripheral_oedema, dehydration, irritability, cough, sore_throat, hand_tremor, skin_warmth, orthopnoea,
      paranoia, dizziness]
myxoedema_coma:
  name: Myxoedema coma
  common: Dangerously underactive thyroid
  synonyms: [myxedema coma, myxedema crisis]
  icd10: E03.5
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {35-59: possible, 60-: typical}
  sex: {male: 0.25}
  course: days-months
  onset: gradual
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now.
  risks: {thyroid_disease: 25, thyroid_hormone: 8, missed_medicine: 5, cold_exposure: 3, neck_surgery: 4,
    recent_infection: 2, amiodarone: 3, lithium: 3, sedatives: 2}
  findings:
    most: [reduced_consciousness, hypothermia, bradycardia, confusion, drowsiness]
    often: [low_blood_pressure, slow_breathing, non_pitting_oedema, face_swelling, dry_skin, slow_relaxing_reflexes,
      low_sodium, fatigue, cold_extremities]
    sometimes: [large_tongue, hair_loss, constipation, weight_gain, cold_intolerance, goitre, low_blood_sugar,
      generalized_weakness, eyelid_swelling, hoarseness, psychomotor_slowing, unresponsive, memory_loss]
    rarely: [seizure, pallor, peripheral_oedema, hyporeflexia, behaviour_change, shortness_of_breath,
      abdominal_distension, eyebrow_loss, leg_swelling, loss_of_appetite, fall, slurred_speech, cough, hallucinations,
      sudden_confusion]
benign_thyroid_nodule:
  name: Benign thyroid nodule or goitre
  common: Harmless thyroid swelling
  synonyms: [thyroid nodule, multinodular goiter, simple goitre, colloid nodule]
  icd10: E04.9
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {10-19: possible, 20-: typical}
  sex: {male: 0.25}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Book a thyroid blood test and a neck scan.
  risks: {family_thyroid_disease: 2.5}
  findings:
    always: [goitre]
    most: [thyroid_nodule, neck_lump, neck_lump.painless, neck_swelling]
    often: [midline_neck_lump, neck_lump.mobile, neck_swelling.gradual, goitre.painless, neck_lump.swallowing,
      neck_lump.soft, neck_lump.one_side]
    sometimes: [lump_in_throat_feeling, difficulty_swallowing, neck_swelling.painless, neck_lump.growing,
      goitre.worsening, goitre.soft, neck_lump.left, neck_lump.right, goitre.growing]
    rarely: [cough, shortness_of_breath, hoarseness, neck_pain, solid_food_dysphagia, stridor, orthopnoea,
      choking_on_swallowing, dry_cough, side_neck_lump, throat_clearing, noisy_breathing, snoring, choking,
      neck_lump.hard, facial_redness, goitre.hard]
thyroid_cancer:
  name: Thyroid cancer
  synonyms: [papillary thyroid carcinoma, thyroid carcinoma, medullary thyroid carcinoma, anaplastic thyroid carcinoma]
  icd10: C73
  snomed: 363478007
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {10-24: possible, 25-: typical}
  sex: {male: 0.35}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [stridor]}
  specialist: endocrinologist
  hint: See a doctor within two weeks for a neck scan.
  risks: {radiotherapy: 10, family_cancer: 2, family_thyroid_disease: 2, family_endocrine_tumours: 10}
  findings:
    always: [goitre]
    most: [neck_lump, neck_lump.painless, neck_lump.hard, thyroid_nodule, goitre.hard]
    often: [neck_lump.growing, cervical_lymphadenopathy, neck_lump.fixed, goitre.painless, goitre.growing,
      neck_lump.one_side]
    sometimes: [hoarseness, difficulty_swallowing, painless_lymph_nodes, neck_swelling, midline_neck_lump,
      neck_swelling.painless, side_neck_lump, neck_swelling.growing, neck_lump.swallowing, neck_lump.left,
      neck_lump.right, neck_lump.gradual, goitre.fixed]
    rarely: [weight_loss, stridor, diarrhoea, flushing, cough, shortness_of_breath, neck_pain, lump_in_throat_feeling,
      fatigue, haemoptysis, bone_pain, noisy_breathing, dry_cough, persistent_hoarseness, solid_food_dysphagia,
      ear_pain, sore_throat, throat_clearing, chronic_diarrhoea]
thyroid_hormone_excess:
  name: Thyrotoxicosis from thyroid tablets
  common: Too much thyroid medicine
  synonyms: [thyrotoxicosis factitia, exogenous hyperthyroidism, levothyroxine over-replacement]
  icd10: E05.40
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {12-24: possible, 25-: typical}
  sex: {male: 0.25}
  course: weeks-months
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [irregular_heartbeat, tachycardia], emergency: [chest_pain, confusion]}
  specialist: general_practitioner
  hint: Book a thyroid blood test, and bring all your tablets and supplements.
  requires: [thyroid_hormone]
  risks: {appetite_suppressants: 4}
  findings:
    most: [palpitations, low_tsh]
    often: [weight_loss, tremor, heat_intolerance, sweating, anxiety, insomnia, tachycardia]
    sometimes: [irritability, fatigue, frequent_stools, increased_appetite, hand_tremor, racing_heart, restlessness]
    rarely: [diarrhoea, irregular_heartbeat, hair_loss, irregular_periods, muscle_weakness, exertional_breathlessness]
