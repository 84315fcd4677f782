pulmonary_embolism:
  name: Pulmonary embolism
  common: Blood clot in the lung
  synonyms: [pe, pulmonary embolus, pulmonary thromboembolism]
  icd10: I26.99
  snomed: 59282003
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {12-17: rare, 18-39: possible, 40-: typical}
  course: hours-weeks
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now and do not drive yourself.
  risks: {earlier_blood_clot: 6, recent_surgery: 7, immobility: 5, long_journey: 5, cancer: 4, thrombophilia: 5,
    hormonal_contraception: 4, hormone_therapy: 2, pregnant: 4, postpartum: 6, family_blood_clots: 2.5, obesity: 1.7,
    recent_hospital_stay: 3, joint_replacement: 2, recent_flight: 2.5, recent_travel: 1.5, smoking: 1.3, contraceptive_pill: 4,
    tamoxifen: 3, lupus_history: 2, chemotherapy: 3, earlier_caesarean: 2, heart_failure_history: 2, inflammatory_bowel_disease: 2,
    earlier_stroke: 1.5, sedentary: 1.5, earlier_miscarriage: 1.5, hysterectomy: 1.5, copd_history: 1.5, venous_line: 2,
    fertility_treatment: 3, anabolic_steroids: 2, cancer_immunotherapy: 2, recent_fracture: 5}
  findings:
    most: [tachycardia, tachypnoea, chest_pain, shortness_of_breath]
    often: [pleuritic_pain, chest_pain.sharp, chest_pain.breathing, chest_pain.one_side, low_oxygen,
      shortness_of_breath.at_rest, shortness_of_breath.worsening, shortness_of_breath.exertion, cough,
      chest_pain.coughing]
    sometimes: [calf_swelling, calf_pain, leg_swelling.one_side, haemoptysis, lightheadedness, anxiety, palpitations,
      sweating, exertional_breathlessness, fainting, low_grade_fever, very_low_oxygen, respiratory_distress, leg_pain,
      racing_heart, dry_cough, chest_tightness, rib_pain, sense_of_doom, fatigue, chest_pain.severe,
      chest_pain.constant, chest_pain.left, chest_pain.right, chest_pain.pressing, central_chest_pain,
      leg_pain.one_side, fainting.sudden, generalized_weakness, orthopnoea]
    rarely: [low_blood_pressure, raised_jvp, loud_second_sound, cyanosis, pleural_rub, crackles, wheeze, pallor,
      cold_sweat, upper_back_pain, confusion, skin_warmth, skin_redness, nausea, shoulder_pain, flank_pain,
      restlessness, leg_injury, chest_pressure, exertional_syncope, syncope_without_warning, back_pain, thigh_pain,
      vomiting, upper_abdominal_pain, productive_cough, malaise, ankle_swelling, seizure, agitation, chills,
      hyperventilation, fall, ankle_injury, knee_injury, pleural_fluid, irregular_heartbeat]
pneumothorax:
  name: Spontaneous pneumothorax
  common: Collapsed lung
  synonyms: [pneumothorax, primary spontaneous pneumothorax]
  icd10: J93.9
  snomed: 80423007
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {0-13: rare, 14-39: typical, 40-59: possible, 60-: typical}
  sex: {female: 0.3}
  course: hours-days
  onset: sudden
  triage: emergency
  raise_to: {emergency_ambulance: [respiratory_distress, low_blood_pressure, cyanosis]}
  specialist: emergency_medicine
  hint: Go to an emergency department now, and do not fly or dive.
  risks: {smoking: 4, earlier_pneumothorax: 20, copd_history: 10, marfan_or_ehlers_danlos: 8,
    cystic_fibrosis_history: 5, asthma_history: 1.5, cannabis: 2, vaping: 2, heavy_lifting: 1.3, ever_smoked: 2.5,
    lung_disease: 3, recent_flight: 1.5, diving: 3, venous_line: 3, endometriosis_history: 3, tuberculosis_history: 2,
    family_same_problem: 2, recent_heart_procedure: 3, hiv: 2, stimulant_use: 2}
  findings:
    most: [shortness_of_breath, pleuritic_pain, chest_pain.one_side, chest_pain.sharp, chest_pain.breathing,
      reduced_breath_sounds, chest_pain]
    often: [hyperresonance, tachycardia, tachypnoea, chest_pain.at_rest, chest_pain.constant,
      shortness_of_breath.sudden, shortness_of_breath.worsening]
    sometimes: [dry_cough, low_oxygen, marfanoid_build, tall_stature, chest_pain.to_shoulder, chest_tightness,
      anxiety, chest_pain.severe, chest_pain.coughing, cough, rib_pain, chest_pain.sitting, shoulder_pain,
      exertional_breathlessness, shortness_of_breath.mild, chest_pain.movement, chest_pain.dull, chest_pain.worsening,
      respiratory_distress, coughing_fits, chest_pain.exertion]
    rarely: [skin_crepitus, chest_injury, upper_back_pain, sweating, palpitations, tracheal_deviation,
      chest_pain.to_back, cyanosis, lightheadedness, road_crash, stab_wound, lifting_strain, fatigue, chest_pressure,
      neck_pain, back_pain, racing_heart, pallor, very_low_oxygen, chest_pain.with_periods, collarbone_pain]
tension_pneumothorax:
  name: Tension pneumothorax
  common: Collapsed lung under pressure
  synonyms: [tension pneumo]
  icd10: J93.0
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-13: possible, 14-: typical}
  sex: {female: 0.4}
  course: hours
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now.
  risks: {earlier_pneumothorax: 8, copd_history: 4, venous_line: 5, asthma_history: 2, recent_heart_procedure: 2}
  includes: {shock: most}
  findings:
    always: [shortness_of_breath, reduced_breath_sounds]
    most: [respiratory_distress, chest_pain, hyperresonance, tracheal_deviation, low_oxygen, tachypnoea, chest_pain.one_side]
    often: [raised_jvp, chest_injury, pleuritic_pain, very_low_oxygen, chest_pain.breathing]
    sometimes: [cyanosis, skin_crepitus, road_crash, stab_wound, agitation, chest_pain.sharp, chest_pain.severe, shortness_of_breath.severe, shortness_of_breath.worsening, restlessness]
    rarely: [cough, fall, rib_pain, palpitations, chest_tightness]
pleural_effusion:
  name: Pleural effusion
  common: Fluid around the lung
  synonyms: [fluid on the lung, hydrothorax]
  icd10: J90
  snomed: 60046008
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {5-44: possible, 45-: typical}
  course: days-months
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [shortness_of_breath.at_rest, low_oxygen]}
  specialist: pulmonologist
  hint: See a doctor within a day for a chest X-ray.
  risks: {cancer: 5, heart_failure_history: 3, recent_pneumonia: 5, cirrhosis_history: 3, asbestos: 2,
    kidney_disease: 2, tuberculosis_contact: 3, lupus_history: 3, rheumatoid_arthritis_history: 2, heart_surgery: 3,
    tuberculosis_history: 3, ever_smoked: 1.5, earlier_pancreatitis: 2}
  findings:
    always: [shortness_of_breath]
    most: [reduced_breath_sounds, dull_percussion, exertional_breathlessness]
    often: [dry_cough, pleuritic_pain, chest_pain.one_side, chest_pain.sharp, shortness_of_breath.worsening,
      shortness_of_breath.exertion, chest_pain.breathing, chest_pain.dull, fatigue, chest_pain, pleural_fluid]
    sometimes: [orthopnoea, tachypnoea, low_oxygen, weight_loss, chest_pressure, fever, chest_tightness,
      shortness_of_breath.lying_down, cough, exercise_intolerance, loss_of_appetite, low_grade_fever,
      chest_pain.coughing, chest_pain.pressing, chest_pain.right, chest_pain.left]
    rarely: [pleural_rub, tracheal_deviation, night_sweats, peripheral_oedema, productive_cough, malaise,
      shoulder_pain, tachycardia, rib_pain, generalized_weakness, chills, abdominal_distension, leg_swelling,
      back_pain, haemoptysis, flank_pain, paroxysmal_nocturnal_dyspnoea, hiccups, consolidation_signs, early_satiety]
pleurisy:
  name: Pleurisy
  common: Inflamed lining of the lung
  synonyms: [pleuritis, viral pleurisy, pleurodynia]
  icd10: R09.1
  snomed: 196075003
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {5-15: possible, 16-55: typical, 56-: possible}
  course: days
  triage: consultation_24
  raise_to: {emergency: [shortness_of_breath, haemoptysis, calf_swelling, tachycardia]}
  specialist: general_practitioner
  hint: See a doctor today to rule out a clot or pneumonia.
  risks: {recent_cold: 4, recent_infection: 2, lupus_history: 5, rheumatoid_arthritis_history: 2}
  findings:
    always: [pleuritic_pain]
    most: [chest_pain.sharp, chest_pain.breathing, chest_pain.one_side, chest_pain.coughing]
    often: [pleural_rub, dry_cough, chest_pain.sudden]
    sometimes: [fever, shortness_of_breath, malaise, muscle_aches, rib_pain, chest_pain.movement,
      chest_pain.to_shoulder, low_grade_fever, chest_pain.severe, chest_pain.left, chest_pain.right,
      chest_pain.to_back, fatigue]
    rarely: [chills, shoulder_pain, headache, sore_throat, sneezing, runny_nose, tachypnoea, flank_pain, upper_back_pain,
      upper_abdominal_pain, loss_of_appetite, joint_pain, nasal_congestion, flu_like_symptoms, sweating, productive_cough,
      pleural_fluid]
pneumomediastinum:
  name: Pneumomediastinum
  common: Air in the middle of the chest
  synonyms: [mediastinal emphysema, hamman syndrome]
  icd10: J98.2
  snomed: 16838000
  prevalence: very_rare
  severity: moderate
  acuteness: acute
  ages: {5-13: possible, 14-35: typical, 36-: possible}
  sex: {female: 0.35}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department for a chest X-ray.
  risks: {asthma_history: 4, stimulant_use: 4, cannabis: 3, vaping: 2, diving: 4, postpartum: 3, heavy_lifting: 2,
    nitrous_oxide_use: 5, oesophageal_procedure: 10}
  findings:
    most: [central_chest_pain, skin_crepitus, shortness_of_breath]
    often: [neck_pain, pleuritic_pain, cough, chest_pain.breathing, chest_pain.sharp]
    sometimes: [painful_swallowing, neck_swelling, hoarseness, vomiting, tachycardia, nasal_voice, sore_throat, difficulty_swallowing,
      retching, coughing_fits, chest_pain_after_vomiting]
    rarely: [chest_tightness]
pulmonary_hypertension:
  name: Pulmonary hypertension
  common: High pressure in the lung arteries
  synonyms: [pulmonary arterial hypertension, pah, idiopathic pulmonary hypertension]
  icd10: I27.20
  snomed: 70995007
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {5-19: rare, 20-: typical}
  sex: {male: 0.4}
  course: months-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [fainting]}
  specialist: pulmonologist
  hint: See a doctor soon for a heart scan.
  risks: {autoimmune_disease: 4, earlier_blood_clot: 4, congenital_heart_disease: 4, hiv: 2, stimulant_use: 2, sleep_apnoea_history: 2,
    copd_history: 2, lupus_history: 4, cirrhosis_history: 3, family_same_problem: 2, lung_disease: 2, sickle_cell: 3,
    appetite_suppressants: 15, no_spleen: 2, thrombophilia: 2, family_cardiomyopathy: 2, stimulant_medicines: 3,
    scleroderma_history: 20}
  findings:
    always: [exertional_breathlessness]
    most: [fatigue, loud_second_sound]
    often: [raised_jvp, peripheral_oedema, exercise_intolerance, shortness_of_breath.worsening,
      shortness_of_breath.exertion, leg_swelling.both_sides]
    sometimes: [chest_pain, chest_pain.exertion, exertional_syncope, lightheadedness, palpitations,
      pansystolic_murmur, hepatomegaly, low_oxygen, generalized_weakness, ankle_swelling, pitting_oedema,
      chest_pressure, fainting.exertion, dizziness.exertion, chest_tightness, foot_swelling, fainting,
      raynaud_phenomenon]
    rarely: [cyanosis, ascites, hoarseness, dry_cough, abdominal_distension, haemoptysis, loss_of_appetite,
      right_upper_abdominal_pain, leg_swelling, malaise, orthopnoea, weight_gain, bloating, nausea, early_satiety,
      racing_heart, tight_skin, telangiectasia, calcinosis, fingertip_ulcers, cold_extremities, clubbing]
cor_pulmonale:
  name: Cor pulmonale
  common: Right heart strain from lung disease
  synonyms: [right heart failure, pulmonary heart disease]
  icd10: I27.81
  snomed: 83291003
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {30-54: possible, 55-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  specialist: pulmonologist
  hint: See a doctor within a day to check your oxygen level and heart.
  risks: {copd_history: 15, lung_disease: 3, sleep_apnoea_history: 4, ever_smoked: 2.5, earlier_blood_clot: 3,
    obesity: 2}
  findings:
    always: [shortness_of_breath]
    most: [peripheral_oedema, raised_jvp, exertional_breathlessness, fatigue, leg_swelling.both_sides]
    often: [hepatomegaly, loud_second_sound, low_oxygen, pitting_oedema, chronic_cough, cyanosis,
      shortness_of_breath.worsening]
    sometimes: [ascites, wheeze, weight_gain, pansystolic_murmur, barrel_chest, productive_cough,
      abdominal_distension, ankle_swelling, generalized_weakness, foot_swelling, exercise_intolerance,
      shortness_of_breath.exertion, right_upper_abdominal_pain, loss_of_appetite, high_haemoglobin]
    rarely: [chest_pain, lightheadedness, fainting, clubbing, palpitations, malaise, chest_tightness, orthopnoea,
      daytime_sleepiness, headache, nausea, bloating, haemoptysis, jaundice, confusion, early_satiety]
acute_respiratory_distress_syndrome:
  name: Acute respiratory distress syndrome
  common: Sudden lung failure
  synonyms: [ards, acute lung injury]
  icd10: J80
  snomed: 67782005
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-17: possible, 18-: typical}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now.
  risks: {recent_pneumonia: 10, recent_hospital_stay: 8, blood_transfusion: 8, recent_infection: 3,
    earlier_pancreatitis: 4, recent_surgery: 3, heavy_drinking: 2, recent_aspiration: 15, vaping: 3, covid_contact: 3}
  findings:
    always: [respiratory_distress, low_oxygen, tachypnoea]
    most: [very_low_oxygen, basal_crackles, tachycardia, shortness_of_breath.worsening]
    often: [cyanosis, fever, cough, shortness_of_breath.severe, shortness_of_breath.sudden]
    sometimes: [confusion, low_blood_pressure, agitation, frothy_sputum, sweating, anxiety, restlessness, dry_cough,
      productive_cough, near_drowning, fatigue]
    rarely: [chest_pain, smoke_inhalation, road_crash, racing_heart, chills, malaise, loss_of_appetite,
      generalized_weakness, chest_tightness, drowsiness, abdominal_pain, vomiting, pleuritic_pain, burn, chest_injury,
      fume_inhalation, overdose]
atelectasis:
  name: Atelectasis
  common: Partly deflated lung
  synonyms: [postoperative atelectasis, lobar collapse]
  icd10: J98.11
  snomed: 46621007
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {0-39: possible, 40-: typical}
  course: hours-days
  triage: consultation_24
  specialist: general_practitioner
  hint: Take regular deep breaths, and tell your surgical team or doctor today.
  risks: {recent_surgery: 30, immobility: 3, smoking: 2, obesity: 2, abdominal_surgery: 6, gallbladder_removed: 2, copd_history: 2,
    opioids: 2, recent_hospital_stay: 3, recent_aspiration: 3}
  findings:
    most: [shortness_of_breath, reduced_breath_sounds]
    often: [low_oxygen, tachypnoea, low_grade_fever, cough]
    sometimes: [crackles, dull_percussion, tachycardia, productive_cough, fever, shortness_of_breath.mild,
      shortness_of_breath.sudden, dry_cough]
    rarely: [tracheal_deviation, pleuritic_pain, chest_pain, cyanosis, wheeze, fatigue, generalized_weakness, anxiety,
      chest_tightness, chest_congestion]
obesity_hypoventilation:
  name: Obesity hypoventilation syndrome
  synonyms: [pickwickian syndrome, ohs]
  icd10: E66.2
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {18-39: possible, 40-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: pulmonologist
  hint: See a doctor about a sleep study, and do not drive when sleepy.
  risks: {obesity: 20, sleep_apnoea_history: 6, sedatives: 2, opioids: 2}
  findings:
    most: [daytime_sleepiness, snoring, exertional_breathlessness, fatigue, low_oxygen]
    often: [headache, headache.morning, sleep_apnoeas, peripheral_oedema, thick_neck]
    sometimes: [poor_concentration, cyanosis, high_haemoglobin, facial_redness, slow_breathing, high_blood_pressure,
      ankle_swelling, foot_swelling, pitting_oedema, exercise_intolerance, shortness_of_breath.exertion,
      shortness_of_breath.worsening, confusion.morning, unrefreshing_sleep]
    rarely: [generalized_weakness, malaise, chest_tightness]
fat_embolism:
  name: Fat embolism syndrome
  common: Fat in the bloodstream after a broken bone
  synonyms: [fat embolism, fat embolus]
  icd10: T79.1
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {12-45: typical, 46-: possible}
  sex: {female: 0.4}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance for breathlessness or confusion in the days after a broken leg or pelvis.
  risks: {recent_surgery: 10, recent_hospital_stay: 5, joint_replacement: 3, recent_fracture: 40, bone_hardware: 4}
  findings:
    always: [shortness_of_breath]
    most: [confusion, tachypnoea, low_oxygen, tachycardia, leg_injury]
    often: [petechiae, trunk_rash, fever, road_crash, drowsiness, respiratory_distress]
    sometimes: [agitation, crackles, hip_injury, neck_rash, leg_pain, low_platelets]
    rarely: [seizure, cyanosis, retinal_haemorrhages, chest_pain, headache]
