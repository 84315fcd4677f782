primary_hyperparathyroidism:
  name: Primary hyperparathyroidism
  common: Overactive parathyroid gland
  synonyms: [hyperparathyroidism, parathyroid adenoma]
  icd10: E21.0
  snomed: 36348003
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {18-49: possible, 50-: typical}
  sex: {male: 0.35}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: endocrinologist
  hint: Book a calcium blood test and drink plenty.
  risks: {earlier_kidney_stones: 10, osteoporosis_history: 3, lithium: 4, postmenopausal: 1.5, hypertension: 1.5,
    earlier_peptic_ulcer: 2, earlier_pancreatitis: 3, radiotherapy: 2, diuretics: 1.5, kidney_disease: 1.5,
    family_endocrine_tumours: 8, parathyroid_disease: 15}
  findings:
    most: [high_calcium, fatigue]
    often: [constipation, bone_pain, polyuria, thirst, low_mood, generalized_weakness]
    sometimes: [abdominal_pain, nausea, poor_concentration, memory_loss, flank_pain, muscle_aches, joint_pain,
      loss_of_appetite, fragile_bones, high_blood_pressure, muscle_weakness, frequent_urination, nocturia,
      loin_to_groin_pain, abdominal_pain.dull, bone_pain.dull, back_pain, heartburn]
    rarely: [confusion, proximal_weakness, blood_in_urine, anxiety, irritability, vomiting, insomnia, headache,
      weight_loss, palpitations, epigastric_pain, itching, leg_pain, muscle_cramps, dry_mouth, indigestion, fall,
      height_loss, apathy, malaise, drowsiness, lower_back_pain, hip_pain, knee_pain, polyarthralgia, widespread_pain,
      dizziness, gravel_in_urine, bone_lump, behaviour_change, bloating, unsteady_gait, mood_swings, shin_pain]
hypercalcaemia:
  name: Hypercalcaemia
  common: High blood calcium
  synonyms: [hypercalcemia, hypercalcemia of malignancy, milk-alkali syndrome]
  icd10: E83.52
  snomed: 66931009
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {18-49: possible, 50-: typical}
  course: days-weeks
  onset: gradual
  triage: emergency
  specialist: emergency_medicine
  hint: Have a blood test at hospital today.
  risks: {cancer: 12, lung_cancer_history: 12, breast_cancer_history: 12, calcium_supplements: 5, diuretics: 2,
    blood_cancer_history: 6, lithium: 3, immobility: 2, ever_smoked: 1.5, earlier_kidney_stones: 2, kidney_disease: 1.5,
    parathyroid_disease: 15, family_endocrine_tumours: 4}
  includes: {dehydration: often}
  findings:
    most: [high_calcium, constipation, fatigue, nausea]
    often: [confusion, polyuria, thirst, loss_of_appetite, generalized_weakness, vomiting, abdominal_pain]
    sometimes: [bone_pain, reduced_consciousness, weight_loss, hyporeflexia, drowsiness, muscle_weakness,
      frequent_urination, nocturia, abdominal_pain.dull, generalized_abdominal_pain]
    rarely: [low_mood, palpitations, back_pain, flank_pain, poor_concentration, behaviour_change, sudden_confusion,
      headache, muscle_aches, malaise, irritability, cough, unsteady_gait, fall, lower_back_pain, itching, dizziness,
      hallucinations, memory_loss, anxiety, epigastric_pain, joint_pain]
hypocalcaemia:
  name: Hypocalcaemia
  common: Low blood calcium
  synonyms: [hypocalcemia]
  icd10: E83.51
  snomed: 5291005
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {0-17: possible, 18-: typical}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [tetany, seizure, stridor]}
  specialist: endocrinologist
  hint: Have a calcium blood test today.
  risks: {neck_surgery: 40, kidney_disease: 3, recent_surgery: 2, inflammatory_bowel_disease: 2, coeliac_history: 3,
    stomach_surgery: 3, heavy_drinking: 2, bisphosphonates: 2, earlier_pancreatitis: 2, acid_suppressants: 2, anticonvulsants: 2,
    blood_transfusion: 2, little_sunlight: 3, chemotherapy: 2, parathyroid_disease: 8, diabetes_before_birth: 4}
  findings:
    most: [perioral_tingling, hand_tingling, muscle_cramps, tetany, low_calcium]
    often: [foot_tingling, muscle_twitching, numbness]
    sometimes: [fatigue, anxiety, hyperreflexia, irritability, dry_skin, hand_numbness, facial_numbness,
      tingling.both_sides, leg_cramps, foot_numbness, facial_spasms, hand_stiffness]
    rarely: [seizure, stridor, confusion, palpitations, brittle_nails, generalized_weakness, hoarseness, low_mood,
      hand_pain, muscle_stiffness, shortness_of_breath, muscle_aches, difficulty_swallowing, wheeze, abdominal_cramps,
      tremor, fainting, poor_concentration, tonic_clonic_seizure, hair_loss, diarrhoea, headache]
hypokalaemia:
  name: Hypokalaemia
  common: Low blood potassium
  synonyms: [hypokalemia, hypokalemic periodic paralysis]
  icd10: E87.6
  snomed: 43339004
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {5-39: possible, 40-: typical}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [paralysis, palpitations]}
  specialist: general_practitioner
  hint: Have a blood test today.
  risks: {diuretics: 10, laxatives: 6, recent_gastroenteritis: 4, eating_disorder_history: 6, heavy_drinking: 2, bronchodilators: 1.5,
    thyroid_disease: 2, steroids: 1.5, insulin: 1.5, hypertension: 1.5, liquorice: 15, caffeine: 1.3, asian_ancestry: 1.5,
    sjogren_history: 3}
  findings:
    most: [generalized_weakness, muscle_weakness, low_potassium, fatigue]
    often: [muscle_cramps, leg_cramps]
    sometimes: [palpitations, constipation, hyporeflexia, both_legs_weak, vomiting, diarrhoea, muscle_aches,
      proximal_weakness, muscle_weakness.both_sides, muscle_weakness.episodic, muscle_weakness.sudden,
      high_blood_pressure]
    rarely: [paralysis, polyuria, tingling, nausea, abdominal_distension, thirst, muscle_twitching, lightheadedness,
      skipped_beats, irregular_heartbeat, arm_weakness, abdominal_cramps, fall, too_weak_to_stand, numbness,
      shortness_of_breath, loss_of_appetite, dizziness, nocturia, confusion, fainting, bloating, purging,
      ascending_weakness]
hyperkalaemia:
  name: Hyperkalaemia
  common: High blood potassium
  synonyms: [hyperkalemia]
  icd10: E87.5
  snomed: 14140009
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {18-54: possible, 55-: typical}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital now for a blood test and a heart tracing.
  risks: {kidney_disease: 12, dialysis: 12, ace_inhibitors: 3, diabetes: 1.5, diuretics: 1.5, nsaids: 2,
    heart_failure_history: 2, sulfa_drugs: 3, adrenal_insufficiency_history: 3, chemotherapy: 2,
    potassium_raising_drugs: 12}
  findings:
    most: [high_potassium, generalized_weakness]
    often: [muscle_weakness, palpitations, fatigue, nausea, raised_creatinine]
    sometimes: [bradycardia, tingling, hyporeflexia, reduced_urine_output, both_legs_weak, muscle_weakness.both_sides]
    rarely: [paralysis, fainting, chest_pain, vomiting, numbness, shortness_of_breath, lightheadedness, muscle_cramps,
      diarrhoea, malaise, too_weak_to_stand, ascending_weakness, irregular_heartbeat, abdominal_cramps, muscle_aches,
      perioral_tingling, very_slow_pulse, crush_injury, low_blood_pressure]
mild_dehydration:
  name: Dehydration
  synonyms: [volume depletion, fluid depletion]
  icd10: E86.0
  snomed: 34095006
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {0-: typical}
  course: hours-days
  triage: self_care
  raise_to: {consultation_24: [persistent_vomiting, frail, fewer_wet_nappies, sunken_eyes, kidney_disease, fainting], emergency: [confusion, no_urine_output, reduced_consciousness, low_blood_pressure, sunken_fontanelle]}
  specialist: general_practitioner
  remote: true
  hint: Drink small amounts often, and get help if you cannot keep fluids down or stop passing urine.
  risks: {low_fluid_intake: 10, heat_exposure: 4, recent_gastroenteritis: 4, diuretics: 2, unusual_exertion: 2, gliflozins: 2}
  includes: {dehydration: always}
  findings:
    most: [thirst, dry_mouth]
    often: [dark_urine, headache, dizziness.standing_up]
    sometimes: [nausea, constipation, vomiting, diarrhoea]
    rarely: [palpitations]
vitamin_d_deficiency:
  name: Vitamin D deficiency
  synonyms: [hypovitaminosis d]
  icd10: E55.9
  snomed: 34713006
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {12-: typical}
  sex: {male: 0.6}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Book a blood test, and ask about a supplement.
  risks: {poor_diet: 2, vegan_diet: 2, care_home: 3, coeliac_history: 4, stomach_surgery: 4, anticonvulsants: 3,
    kidney_disease: 2, obesity: 1.5, little_sunlight: 6, sedentary: 1.3, african_ancestry: 2,
    inflammatory_bowel_disease: 2, osteoporosis_history: 2, frail: 3, asian_ancestry: 3}
  findings:
    most: [fatigue]
    often: [muscle_aches, generalized_weakness, bone_pain, bone_pain.dull]
    sometimes: [lower_back_pain, hip_pain, leg_pain, low_mood, muscle_cramps, point_bone_tenderness,
      raised_alkaline_phosphatase, joint_pain, back_pain, leg_weakness, proximal_weakness, muscle_aches.dull,
      back_pain.dull, thigh_pain, muscle_weakness]
    rarely: [fragile_bones, unsteady_gait, low_calcium, rib_pain, pelvic_pain, shin_pain, hair_loss, widespread_pain,
      limp, insomnia, frequent_infections, knee_pain, headache, tingling, recurrent_falls, poor_concentration,
      malaise, leg_cramps, polyarthralgia, fall]
rickets:
  name: Rickets
  common: Soft bones in a child
  synonyms: [nutritional rickets, vitamin d deficiency rickets]
  icd10: E55.0
  snomed: 41345002
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {3m-4: typical, 5-14: possible}
  course: months-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [seizure, tetany]}
  specialist: paediatrician
  hint: See a doctor soon for a blood test and an X-ray.
  risks: {breastfed: 4, poor_diet: 4, vegan_diet: 3, born_premature: 2, little_sunlight: 8, african_ancestry: 4,
    asian_ancestry: 4}
  findings:
    most: [bowed_legs]
    often: [wrist_swelling, motor_delay, short_stature, failure_to_thrive, bone_pain, chest_deformity, leg_pain]
    sometimes: [large_fontanelle, large_head, irritability, unsteady_gait, floppy_baby, raised_alkaline_phosphatase, tooth_decay,
      sweating, seizure]
    rarely: [tetany, fragile_bones, muscle_weakness, limp, constipation, recurrent_chest_infections, abdominal_distension]
scurvy:
  name: Scurvy
  common: Vitamin C deficiency
  synonyms: [vitamin c deficiency, ascorbic acid deficiency]
  icd10: E54
  snomed: 76169001
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {1-39: possible, 40-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: See a doctor this week, and eat fruit and vegetables every day.
  risks: {poor_diet: 30, heavy_drinking: 5, homeless: 5}
  findings:
    most: [bleeding_gums, easy_bruising, fatigue, gum_swelling, perifollicular_bleeds]
    often: [petechiae, brittle_hair, slow_healing, leg_pain, joint_pain, generalized_weakness, leg_rash]
    sometimes: [loose_teeth, purpura, pallor, joint_swelling, irritability, limp, dry_skin, gum_pain, bruising]
    rarely: [loss_of_appetite, weight_loss, low_mood, muscle_aches, bone_pain, leg_swelling, nosebleed, rough_bumps,
      non_healing_sore, exertional_breathlessness, cannot_bear_weight, thigh_pain]
pellagra:
  name: Pellagra
  common: Niacin deficiency
  synonyms: [niacin deficiency, vitamin b3 deficiency]
  icd10: E52
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {5-29: possible, 30-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor promptly, as vitamin treatment works quickly.
  risks: {heavy_drinking: 10, poor_diet: 12, homeless: 4, tuberculosis_drugs: 6}
  findings:
    most: [sun_exposed_rash, diarrhoea, scaly_rash]
    often: [confusion, memory_loss, neck_rash, hand_rash, sore_tongue, dark_skin_patches, weight_loss, irritability]
    sometimes: [smooth_tongue, low_mood, fatigue, cracked_mouth_corners, loss_of_appetite, insomnia, behaviour_change]
    rarely: [nausea, vomiting, abdominal_pain, generalized_weakness, skin_darkening, itching, mouth_ulcers, hallucinations]
beriberi:
  name: Beriberi
  common: Thiamine deficiency
  synonyms: [thiamine deficiency, vitamin b1 deficiency, wet beriberi, dry beriberi]
  icd10: E51.9
  snomed: 36656008
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-24: possible, 25-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [confusion, shortness_of_breath]}
  specialist: general_practitioner
  hint: See a doctor today, as vitamin treatment should not wait.
  risks: {heavy_drinking: 12, poor_diet: 10, stomach_surgery: 8}
  includes: {heart_failure: often}
  findings:
    most: [foot_numbness, both_legs_weak, fatigue]
    often: [foot_tingling, hyporeflexia, burning_feet, tachycardia]
    sometimes: [muscle_wasting, bounding_pulse, loss_of_appetite, leg_cramps, unsteady_gait]
vitamin_a_deficiency:
  name: Vitamin A deficiency
  synonyms: [xerophthalmia, hypovitaminosis a]
  icd10: E50.9
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {1-9: typical, 10-: possible}
  course: months
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: See a doctor this week, as early treatment protects sight.
  risks: {poor_diet: 10, cystic_fibrosis_history: 8, stomach_surgery: 8, coeliac_history: 4, earlier_pancreatitis: 4}
  findings:
    always: [night_blindness]
    most: [dry_eyes]
    often: [dry_skin, rough_bumps]
    sometimes: [corneal_opacity, frequent_infections, growth_on_eye, failure_to_thrive]
zinc_deficiency:
  name: Zinc deficiency
  synonyms: [acrodermatitis enteropathica]
  icd10: E60
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {0-2: typical, 3-: possible}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Book a blood test and a review of your diet.
  risks: {poor_diet: 6, heavy_drinking: 3, inflammatory_bowel_disease: 6, stomach_surgery: 6}
  findings:
    most: [rash_around_mouth, hair_loss]
    often: [diarrhoea, slow_healing, loss_of_taste, scaly_rash, hand_rash]
    sometimes: [nappy_area_rash, failure_to_thrive, frequent_infections, loss_of_smell, loss_of_appetite, irritability]
protein_energy_malnutrition:
  name: Protein-energy malnutrition
  common: Malnutrition
  synonyms: [undernutrition, kwashiorkor, marasmus]
  icd10: E46
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {3m-5: typical, 6-69: possible, 70-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor promptly, as feeding must be built up with care.
  risks: {poor_diet: 15, homeless: 4, frail: 4, dementia_history: 3, heavy_drinking: 2}
  findings:
    most: [weight_loss, cachexia, muscle_wasting, fatigue]
    often: [failure_to_thrive, generalized_weakness, loss_of_appetite, apathy, brittle_hair, peripheral_oedema, abdominal_distension]
    sometimes: [irritability, dry_skin, skin_peeling, hepatomegaly, diarrhoea, frequent_infections, pallor, pitting_oedema, slow_healing, ankle_swelling]
refeeding_syndrome:
  name: Refeeding syndrome
  synonyms: [refeeding hypophosphataemia]
  icd10: E83.39
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {10-: typical}
  course: days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital today for blood tests.
  risks: {eating_disorder_history: 40, fasting: 12, heavy_drinking: 5, poor_diet: 5, recent_hospital_stay: 4, slimming_diet: 3}
  findings:
    most: [generalized_weakness]
    often: [peripheral_oedema, confusion, palpitations, shortness_of_breath, tachycardia, low_potassium, cachexia]
    sometimes: [muscle_aches, tingling, seizure, fatigue]
everyday_tiredness:
  name: Tiredness from lifestyle or lack of sleep
  common: Everyday tiredness
  synonyms: [physiological fatigue, overtiredness]
  icd10: R53.83
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {12-60: typical, 61-: possible}
  course: days-weeks
  triage: self_care
  raise_to: {consultation: [fatigue.months, fatigue.years, weight_loss]}
  specialist: general_practitioner
  remote: true
  hint: Keep regular hours of sleep, and see a doctor if the tiredness lasts more than a month.
  risks: {sleep_deprivation: 8, stress: 3, postpartum: 2, caffeine: 1.5, sleep_upset: 4}
  findings:
    always: [fatigue]
    often: [daytime_sleepiness, fatigue.mild, fatigue.better_rest]
    sometimes: [poor_concentration, irritability, headache, yawning, unrefreshing_sleep]
    rarely: [generalized_weakness, tired_puffy_eyes]
hyponatraemia:
  name: Hyponatraemia
  common: Low blood sodium
  synonyms: [hyponatremia, water intoxication]
  icd10: E87.1
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {0-17: rare, 18-64: possible, 65-: typical}
  sex: {male: 0.7}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [confusion, drowsiness, vomiting], emergency_ambulance: [seizure, reduced_consciousness]}
  snomed: 89627008
  specialist: general_practitioner
  hint: Have a blood test today, and go to hospital for confusion, drowsiness or a fit.
  risks: {diuretics: 12, new_medicine: 3, ssris: 2, recent_gastroenteritis: 3, heart_failure_history: 3,
    cirrhosis_history: 3, running: 4, heavy_drinking: 2, schizophrenia_history: 3, unusual_exertion: 2,
    anticonvulsants: 3, antipsychotics: 2, stimulant_use: 2, recent_surgery: 2, lung_cancer_history: 3,
    kidney_disease: 1.5, cancer: 2, low_fluid_intake: 0.5}
  findings:
    most: [low_sodium, nausea, fatigue]
    often: [confusion, headache, generalized_weakness, malaise]
    sometimes: [vomiting, muscle_cramps, unsteady_gait, drowsiness, dizziness, loss_of_appetite, recurrent_falls,
      irritability, poor_concentration, behaviour_change, fall, sudden_confusion]
    rarely: [seizure, reduced_consciousness, restlessness, thirst, hyporeflexia, agitation, slurred_speech,
      hand_swelling, peripheral_oedema, tonic_clonic_seizure, lightheadedness, memory_loss, diarrhoea, hallucinations,
      hiccups, tremor, apathy, weight_gain]
hypomagnesaemia:
  name: Hypomagnesaemia
  common: Low blood magnesium
  synonyms: [hypomagnesemia, magnesium deficiency]
  icd10: E83.42
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {12-44: possible, 45-: typical}
  course: days-months
  triage: consultation_24
  raise_to: {emergency: [tetany, seizure, fainting, irregular_heartbeat, confusion]}
  specialist: general_practitioner
  hint: Have your magnesium, potassium and calcium checked within a day.
  risks: {acid_suppressants: 8, heavy_drinking: 6, diuretics: 5, chemotherapy: 5, poor_diet: 3, stomach_surgery: 4,
    inflammatory_bowel_disease: 4, recent_gastroenteritis: 3, laxatives: 3, diabetes: 1.5}
  findings:
    most: [muscle_cramps, generalized_weakness]
    often: [tremor, muscle_twitching, fatigue, tingling, low_potassium, low_calcium]
    sometimes: [palpitations, tetany, nausea, loss_of_appetite, diarrhoea, leg_cramps, muscle_weakness, numbness,
      hand_tingling, dizziness, hyperreflexia, vomiting]
    rarely: [seizure, confusion, irritability, apathy, unsteady_gait, nystagmus, irregular_heartbeat, fainting,
      perioral_tingling, insomnia]
