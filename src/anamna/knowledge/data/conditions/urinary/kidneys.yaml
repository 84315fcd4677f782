acute_kidney_injury:
  name: Acute kidney injury
  common: Sudden kidney failure
  synonyms: [acute renal failure, aki, acute tubular necrosis, prerenal azotemia]
  icd10: N17.9
  snomed: 14669001
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {0-17: rare, 18-59: possible, 60-: typical}
  course: hours-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department and bring a list of all medicines.
  risks: {kidney_disease: 8, nsaids: 3, ace_inhibitors: 2, diuretics: 2.5, recent_surgery: 4, recent_gastroenteritis: 4,
    recent_hospital_stay: 3, diabetes: 2, heart_failure_history: 2, ototoxic_drugs: 5, antibiotics: 1.5, hypertension: 1.5,
    low_fluid_intake: 3, enlarged_prostate: 2, contrast_dye: 30, chemotherapy: 2, cirrhosis_history: 3, blood_pressure_drugs: 1.5,
    heat_exposure: 2, heart_surgery: 4, immobility: 1.5, recent_infection: 2, recent_pneumonia: 2, liver_disease: 2,
    recent_heart_attack: 3, coronary_disease: 1.5, scleroderma_history: 3, recent_heart_procedure: 5}
  includes: {dehydration: often}
  findings:
    most: [reduced_urine_output, raised_creatinine]
    often: [nausea, fatigue, peripheral_oedema, loss_of_appetite, dark_urine, generalized_weakness]
    sometimes: [vomiting, confusion, shortness_of_breath, no_urine_output, high_potassium, low_blood_pressure,
      daytime_sleepiness, weight_gain, diarrhoea, basal_crackles, drowsiness, ankle_swelling, leg_swelling, malaise,
      reduced_urine_output.sudden, reduced_urine_output.worsening, leg_swelling.both_sides, bad_taste,
      eyelid_swelling, hiccups]
    rarely: [asterixis, itching, flank_pain, pericardial_rub, blood_in_urine, muscle_cramps, high_blood_pressure,
      seizure, chest_pain, palpitations, face_swelling, foamy_urine, cola_coloured_urine, difficulty_urinating,
      urinary_retention, orthopnoea, muscle_aches, abdominal_pain, back_pain, muscle_twitching, foot_swelling, fever,
      muscle_weakness, tremor, constipation, bloating]
chronic_kidney_disease:
  name: Chronic kidney disease
  synonyms: [ckd, chronic renal failure, uraemia, uremia, end stage renal disease]
  icd10: N18.9
  snomed: 709044004
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {10-29: rare, 30-49: possible, 50-: typical}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [confusion, pericardial_rub, no_urine_output]}
  specialist: general_practitioner
  hint: Book blood and urine tests, and avoid anti-inflammatory painkillers.
  risks: {diabetes: 5, hypertension: 4, kidney_disease: 10, family_kidney_disease: 2, nsaids: 1.5, vascular_disease: 2,
    earlier_gout: 2, lithium: 3, lupus_history: 3, heart_failure_history: 1.5, frequent_painkillers: 3,
    earlier_kidney_stones: 2, earlier_uti: 1.5, coronary_disease: 1.5, obesity: 1.3, smoking: 1.3,
    enlarged_prostate: 1.5, anaemia_history: 2, african_ancestry: 2}
  includes: {anaemia: often}
  findings:
    most: [fatigue, raised_creatinine, high_blood_pressure]
    often: [peripheral_oedema, nocturia, loss_of_appetite, generalised_itching, nausea, proteinuria,
      generalized_weakness, leg_swelling.both_sides]
    sometimes: [foamy_urine, bad_taste, muscle_cramps, restless_legs, pitting_oedema, weight_loss, shortness_of_breath,
      dry_skin, insomnia, eyelid_swelling, vomiting, high_potassium, leg_swelling, ankle_swelling, foot_swelling,
      leg_cramps, malaise, face_swelling, frequent_urination, poor_concentration, weight_gain, nausea.morning,
      reduced_urine_output, drowsiness, itching.at_night]
    rarely: [uraemic_signs, hiccups, confusion, asterixis, easy_bruising, bone_pain, pericardial_rub, foot_numbness,
      skin_darkening, bad_breath, blood_in_urine, scratch_marks, low_libido, polyuria, flank_pain, chest_pain,
      erectile_difficulty, foot_tingling, blurred_vision, muscle_twitching, dark_urine, orthopnoea, constipation,
      diarrhoea, nosebleed, thirst, low_mood, memory_loss, muscle_weakness, joint_pain, back_pain, irregular_periods,
      dry_mouth, hand_swelling, burning_feet, seizure, abdominal_pain, indigestion, dilute_urine, short_stature]
nephrotic_syndrome:
  name: Nephrotic syndrome
  common: Kidneys leaking protein
  synonyms: [minimal change disease, membranous nephropathy, focal segmental glomerulosclerosis, nephrosis]
  icd10: N04.9
  snomed: 52254009
  prevalence: rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {1-10: typical, 11-17: possible, 18-: typical}
  course: days-months
  onset: gradual
  triage: consultation_24
  specialist: nephrologist
  hint: See a doctor within a day for urine and blood tests.
  risks: {recent_cold: 2, diabetes: 3, lupus_history: 5, nsaids: 2, viral_hepatitis_history: 3, hiv: 3, cancer: 2,
    atopy: 1.5, injecting_drugs: 3, rheumatoid_arthritis_history: 2, recent_infection: 2, sickle_cell: 3,
    high_cholesterol: 1.5, obesity: 1.3, earlier_blood_clot: 2}
  findings:
    always: [proteinuria, oedema]
    most: [peripheral_oedema, eyelid_swelling, foamy_urine, pitting_oedema, leg_swelling.both_sides]
    often: [weight_gain, face_swelling, fatigue, anasarca, leg_swelling, high_cholesterol_on_test,
      eyelid_swelling.morning, eyelid_swelling.both_sides, ankle_swelling, leg_swelling.worsening]
    sometimes: [ascites, scrotal_swelling, loss_of_appetite, reduced_urine_output, shortness_of_breath,
      high_blood_pressure, abdominal_pain, pallor, foot_swelling, abdominal_distension, malaise, hand_swelling,
      face_swelling.morning, face_swelling.worsening, leg_swelling.evening, generalized_weakness, bloating,
      exertional_breathlessness, tired_puffy_eyes]
    rarely: [diarrhoea, irritability, nausea, dark_urine, vomiting, frequent_infections, xanthomas, headache, blood_in_urine,
      flank_pain, cloudy_urine, frequent_urination, nocturia, vulval_swelling, penile_swelling, orthopnoea, cough, lightheadedness,
      nail_changes, runny_nose, calf_pain, muscle_cramps, arm_swelling, discoloured_nails, pleural_fluid]
poststreptococcal_glomerulonephritis:
  name: Post-streptococcal glomerulonephritis
  common: Kidney inflammation after an infection
  synonyms: [acute glomerulonephritis, nephritic syndrome, postinfectious glomerulonephritis, psgn]
  icd10: N00.9
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {2-35: typical, 36-: possible}
  sex: {female: 0.6}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [shortness_of_breath, very_high_blood_pressure, seizure]}
  specialist: nephrologist
  hint: See a doctor today to check the blood pressure, urine and kidneys.
  risks: {recent_sore_throat: 20, recent_skin_infection: 20, strep_contact: 3, recent_infection: 4, recent_cold: 2,
    antibiotics: 2}
  findings:
    most: [cola_coloured_urine, blood_in_urine, eyelid_swelling, high_blood_pressure, microscopic_haematuria, oedema]
    often: [face_swelling, reduced_urine_output, peripheral_oedema, proteinuria, malaise, fatigue,
      eyelid_swelling.morning, leg_swelling, leg_swelling.both_sides, eyelid_swelling.both_sides]
    sometimes: [headache, nausea, loss_of_appetite, flank_pain, weight_gain, raised_creatinine, foamy_urine,
      sore_throat, honey_crusts, ankle_swelling, pallor, pitting_oedema, face_swelling.morning, generalized_weakness,
      low_grade_fever, vomiting, painless_haematuria, shortness_of_breath, flank_pain.both_sides]
    rarely: [seizure, abdominal_pain, cough, joint_pain, back_pain, blurred_vision, confusion, orthopnoea,
      lightheadedness, foot_swelling, hand_swelling, drowsiness, irritability, abdominal_distension, nosebleed,
      very_high_blood_pressure, scratch_marks, crusting]
iga_nephropathy:
  name: IgA nephropathy
  synonyms: [berger disease, iga glomerulonephritis, synpharyngitic haematuria]
  icd10: N02.B9
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {6-14: possible, 15-40: typical, 41-: possible}
  sex: {female: 0.5}
  course: days-years
  pattern: episodic
  triage: consultation_24
  specialist: nephrologist
  hint: See a doctor within a day or two for urine and blood tests.
  risks: {recent_cold: 10, recent_sore_throat: 5, recent_gastroenteritis: 3, coeliac_history: 2, recent_infection: 4, hypertension: 2,
    cirrhosis_history: 2, family_kidney_disease: 2, unusual_exertion: 2, asian_ancestry: 1.5, east_asian_ancestry: 3}
  findings:
    always: [blood_in_urine]
    most: [microscopic_haematuria]
    often: [cola_coloured_urine, painless_haematuria, sore_throat, proteinuria, blood_in_urine.episodic,
      haematuria_with_infections, high_blood_pressure]
    sometimes: [flank_pain, runny_nose, cough, low_grade_fever, foamy_urine, raised_creatinine, malaise, fatigue,
      dark_urine, flu_like_symptoms, flank_pain.both_sides, flank_pain.dull, blood_in_urine.painless,
      blood_in_urine.exertion, headache, dark_urine.episodic]
    rarely: [peripheral_oedema, muscle_aches, abdominal_pain, eyelid_swelling, nasal_congestion, diarrhoea, back_pain,
      ankle_swelling, nausea, face_swelling, reduced_urine_output, joint_pain, lower_back_pain]
goodpasture_syndrome:
  name: Goodpasture syndrome
  synonyms: [anti gbm disease, anti glomerular basement membrane disease, rapidly progressive glomerulonephritis, pulmonary renal syndrome]
  icd10: M31.0
  snomed: 50581000
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {16-35: typical, 36-54: possible, 55-: typical}
  sex: {female: 0.6}
  course: days-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department, as the lungs and kidneys can fail quickly.
  risks: {smoking: 3, chemical_exposure: 3, recent_cold: 2, stimulant_use: 2}
  includes: {anaemia: often}
  findings:
    most: [haemoptysis, blood_in_urine, shortness_of_breath, raised_creatinine, microscopic_haematuria]
    often: [reduced_urine_output, dark_urine, peripheral_oedema, proteinuria, crackles, high_blood_pressure, malaise]
    sometimes: [fever, nausea, weight_loss, chest_pain, cough, leg_swelling, ankle_swelling, cola_coloured_urine,
      shortness_of_breath.worsening, loss_of_appetite, joint_pain]
    rarely: [foamy_urine, chills, vomiting, face_swelling, eyelid_swelling, muscle_aches, flank_pain]
alport_syndrome:
  name: Alport syndrome
  synonyms: [hereditary nephritis]
  icd10: Q87.81
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {3-30: typical, 31-50: possible}
  sex: {female: 0.3}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: nephrologist
  hint: Book a visit for urine, hearing and eye tests.
  risks: {family_kidney_disease: 30, family_same_problem: 4, recent_cold: 2}
  findings:
    always: [microscopic_haematuria]
    most: [sensorineural_hearing_loss, blood_in_urine]
    often: [proteinuria, blurred_vision, high_blood_pressure, blood_in_urine.episodic]
    sometimes: [raised_creatinine, peripheral_oedema, fatigue, dark_urine, painless_haematuria,
      hearing_loss.both_sides, face_swelling, eyelid_swelling, haematuria_with_infections]
    rarely: [foamy_urine, cola_coloured_urine, generalized_weakness, headache, ankle_swelling, flank_pain, eye_pain]
interstitial_nephritis:
  name: Acute interstitial nephritis
  common: Allergic kidney inflammation
  synonyms: [tubulointerstitial nephritis, allergic interstitial nephritis]
  icd10: N12
  snomed: 428255004
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {12-39: possible, 40-: typical}
  course: days-months
  triage: consultation_24
  specialist: nephrologist
  hint: See a doctor today and bring a list of all medicines.
  risks: {antibiotics: 12, nsaids: 6, acid_suppressants: 5, new_medicine: 8, sulfa_drugs: 15, diuretics: 2, allopurinol: 5,
    anticonvulsants: 3, tuberculosis_drugs: 6, autoimmune_disease: 2, frequent_painkillers: 4, recent_skin_infection: 2,
    inflammatory_bowel_disease: 2, lithium: 2, sjogren_history: 5, cancer_immunotherapy: 10}
  findings:
    always: [raised_creatinine]
    often: [fever, maculopapular_rash, eosinophilia, reduced_urine_output, malaise, nausea, fatigue,
      sterile_urine_cultures]
    sometimes: [joint_pain, flank_pain, blood_in_urine, cloudy_urine, proteinuria, peripheral_oedema, vomiting,
      loss_of_appetite, muscle_aches, trunk_rash, skin_redness, dark_urine, itching, rash, low_grade_fever, red_rash,
      widespread_rash, generalized_weakness, flank_pain.both_sides, flank_pain.dull, rash.itchy, nocturia]
    rarely: [polyuria, high_blood_pressure, leg_swelling, weight_loss, confusion, chills, headache, lower_back_pain,
      ankle_swelling, face_swelling, eyelid_swelling, thirst, red_eye, eye_pain, abdominal_pain, polyarthralgia]
haemolytic_uraemic_syndrome:
  name: Haemolytic uraemic syndrome
  synonyms: [hemolytic uremic syndrome, hus]
  icd10: D59.30
  snomed: 111407006
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {6m-10: typical, 11-: rare}
  course: days-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department now.
  risks: {recent_gastroenteritis: 25, undercooked_meat: 8, farm_animals: 4, unpasteurised_dairy: 4, suspect_food: 3,
    daycare: 2, antibiotics: 1.5}
  includes: {anaemia: most}
  findings:
    most: [bloody_diarrhoea, reduced_urine_output, pallor, raised_creatinine, low_platelets, haemolysis_on_test]
    often: [abdominal_pain, vomiting, petechiae, irritability, blood_in_urine, oedema, high_blood_pressure]
    sometimes: [easy_bruising, jaundice, dark_urine, fever, daytime_sleepiness, eyelid_swelling, drowsiness,
      face_swelling, nausea, loss_of_appetite, abdominal_cramps, leg_swelling, no_urine_output, cola_coloured_urine,
      bruising]
    rarely: [seizure, confusion, nosebleed, purpura, dehydration]
polycystic_kidney_disease:
  name: Polycystic kidney disease
  synonyms: [autosomal dominant polycystic kidney disease, adpkd, pkd]
  icd10: Q61.2
  snomed: 765330003
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {15-29: possible, 30-55: typical, 56-: possible}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: nephrologist
  hint: Book a visit for a blood pressure check and a kidney scan.
  risks: {family_kidney_disease: 25, family_aneurysm: 6, hypertension: 3, earlier_uti: 3, earlier_kidney_stones: 3,
    family_stroke: 3, family_same_problem: 4, family_hypertension: 2, kidney_disease: 3, known_hernia: 1.5,
    family_sudden_death: 2, blood_pressure_drugs: 3, contact_sport: 1.5}
  findings:
    most: [high_blood_pressure]
    often: [blood_in_urine, flank_mass, flank_pain.dull, flank_pain.both_sides, flank_mass.both_sides, abdominal_pain,
      raised_creatinine, flank_pain, flank_pain.one_side, flank_pain.episodic]
    sometimes: [headache, back_pain, hepatomegaly, nocturia, bloating, abdominal_distension, fatigue, proteinuria,
      early_satiety, frequent_urination, polyuria, blood_in_urine.episodic, abdominal_mass, abdominal_pain.dull,
      flank_pain.constant, back_pain.dull, lower_back_pain, painless_haematuria, microscopic_haematuria,
      flank_pain.pressing]
    rarely: [systolic_click, heart_murmur, nausea, fever, loss_of_appetite, peripheral_oedema, thirst, dark_urine,
      painful_urination, weight_loss, ankle_swelling, malaise, cloudy_urine, foamy_urine, shortness_of_breath,
      palpitations, lightheadedness, vomiting, right_upper_abdominal_pain, left_upper_abdominal_pain, chills,
      clots_in_urine, itching, generalized_weakness, heartburn, direct_blow, abdominal_injury, injury, nodular_liver,
      navel_bulge]
kidney_cancer:
  name: Renal cell carcinoma
  common: Kidney cancer
  synonyms: [renal cancer, hypernephroma, rcc]
  icd10: C64.9
  snomed: 702391001
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {30-49: rare, 50-: typical}
  sex: {female: 0.5}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: urologist
  hint: See a doctor within days for a urine test and a scan.
  risks: {ever_smoked: 2.5, obesity: 1.7, hypertension: 1.5, dialysis: 4, family_cancer: 1.3, smoking: 2.5,
    kidney_disease: 2, chemical_exposure: 1.5, frequent_painkillers: 1.5}
  includes: {cancer_wasting: often}
  findings:
    often: [flank_pain, flank_mass, painless_haematuria, flank_pain.dull, flank_pain.one_side, weight_loss, fatigue,
      blood_in_urine]
    sometimes: [fever, night_sweats, high_blood_pressure, anaemia_on_test, back_pain, high_calcium, high_haemoglobin,
      abdominal_pain, blood_in_urine.episodic, abdominal_mass, prolonged_fever, blood_in_urine.painless,
      flank_pain.constant, abdominal_pain.dull, lower_back_pain, flank_pain.episodic, low_grade_fever, clots_in_urine,
      microscopic_haematuria]
    rarely: [bag_of_worms, bone_pain, cough, peripheral_oedema, scrotal_swelling, shortness_of_breath, dark_urine,
      haemoptysis, nausea, leg_swelling, recurrent_fever, left_upper_abdominal_pain, right_upper_abdominal_pain,
      headache, constipation, thirst, flushing, confusion, testicular_pain, scrotal_heaviness, early_satiety,
      bloating, vomiting, hip_pain, lightheadedness, facial_redness, scrotal_swelling.left]
renal_infarction:
  name: Renal infarction
  common: Blocked kidney artery
  synonyms: [renal artery embolism, kidney infarct, renal artery thrombosis]
  icd10: N28.0
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {25-54: possible, 55-: typical}
  course: hours-days
  onset: sudden
  pattern: constant
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now, as an urgent scan is needed.
  risks: {atrial_fibrillation_history: 15, valve_disease: 4, thrombophilia: 6, vascular_disease: 3, recent_heart_attack: 4,
    recent_heart_procedure: 4}
  findings:
    most: [flank_pain, flank_pain.one_side, flank_pain.severe]
    often: [nausea, vomiting, abdominal_pain, high_blood_pressure, microscopic_haematuria, flank_tenderness, irregular_heartbeat]
    sometimes: [blood_in_urine, fever, raised_creatinine, back_pain, low_grade_fever]
    rarely: [reduced_urine_output, sweating]
