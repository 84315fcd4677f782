lung_cancer:
  name: Lung cancer
  synonyms: [bronchogenic carcinoma, non-small cell lung cancer, small cell lung cancer, lung carcinoma, lung adenocarcinoma]
  icd10: C34.90
  snomed: 363358000
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {25-39: rare, 40-54: possible, 55-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [haemoptysis], emergency: [massive_haemoptysis, face_swelling, stridor]}
  specialist: pulmonologist
  hint: See a doctor within days and ask for a chest X-ray.
  risks: {ever_smoked: 8, asbestos: 3, copd_history: 2, family_cancer: 1.5, passive_smoking: 1.3, smoking: 10,
    radiotherapy: 2, dust_exposure: 1.5, chemical_exposure: 1.5, lung_disease: 2, tuberculosis_history: 1.5,
    antibiotics: 1.5, recent_pneumonia: 3}
  includes: {cancer_wasting: most}
  findings:
    most: [cough]
    often: [chronic_cough, haemoptysis, shortness_of_breath, chest_pain, weight_loss, cough.worsening, cough.constant,
      shortness_of_breath.worsening, chest_pain.one_side, chest_pain.dull]
    sometimes: [productive_cough, dry_cough, exertional_breathlessness, hoarseness, clubbing,
      recurrent_chest_infections, reduced_breath_sounds, wheeze, bone_pain, supraclavicular_lymphadenopathy,
      persistent_hoarseness, night_sweats, chest_pain.constant, shoulder_pain, low_grade_fever, back_pain,
      chest_pain.breathing]
    rarely: [dull_percussion, horner_syndrome, face_swelling, difficulty_swallowing, high_calcium, low_sodium, pleuritic_pain,
      hilar_lymphadenopathy, headache, cervical_lymphadenopathy, painless_lymph_nodes, joint_pain, neck_lump, fever, confusion,
      muscle_weakness, arm_pain, rib_pain, neck_swelling, purulent_sputum, chest_tightness, stridor, wrist_pain, ankle_pain,
      upper_back_pain, hip_pain, constipation, nausea, vomiting, dizziness, thirst, frequent_urination, seizure, ptosis,
      proximal_weakness, leg_weakness, arm_tingling, finger_swelling, orthopnoea, abdominal_pain, leg_pain, rusty_sputum,
      unsteady_gait, drowsiness, pleural_fluid, skin_darkening, dilated_chest_veins, matted_lymph_nodes]
pancoast_tumour:
  name: Pancoast tumour
  common: Cancer at the top of the lung
  synonyms: [superior sulcus tumor, pancoast syndrome, apical lung cancer]
  icd10: C34.10
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {35-49: possible, 50-: typical}
  course: weeks-months
  onset: gradual
  pattern: constant
  triage: consultation
  specialist: pulmonologist
  hint: See a doctor within days and ask for a chest X-ray.
  risks: {ever_smoked: 10, asbestos: 2, smoking: 12}
  includes: {cancer_wasting: often}
  findings:
    always: [shoulder_pain]
    most: [arm_pain, shoulder_pain.one_side, shoulder_pain.worsening]
    often: [horner_syndrome, ptosis, hand_weakness, ulnar_nerve_symptoms, arm_tingling, cough, shoulder_pain.to_arm,
      shoulder_pain.at_night, shoulder_pain.severe, upper_back_pain]
    sometimes: [muscle_wasting, arm_numbness, hoarseness, supraclavicular_lymphadenopathy, chest_pain, abnormal_pupil,
      reduced_sweating, hand_numbness, neck_pain, shoulder_pain.dull, hand_tingling, arm_weakness, elbow_pain]
    rarely: [haemoptysis, clubbing, face_swelling, shortness_of_breath]
mesothelioma:
  name: Pleural mesothelioma
  common: Asbestos cancer of the lung lining
  synonyms: [mesothelioma, malignant mesothelioma]
  icd10: C45.0
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {40-59: possible, 60-: typical}
  sex: {female: 0.25}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: pulmonologist
  hint: See a doctor within days, and mention any work with asbestos.
  risks: {asbestos: 60, dust_exposure: 3}
  includes: {cancer_wasting: most}
  findings:
    most: [shortness_of_breath, chest_pain, chest_pain.one_side, reduced_breath_sounds, dull_percussion]
    often: [dry_cough, chest_pain.dull, exertional_breathlessness, shortness_of_breath.worsening, chest_pain.constant,
      pleural_fluid]
    sometimes: [night_sweats, pleuritic_pain, clubbing, rib_pain, chest_wall_tenderness, sweating,
      chest_pain.worsening, chest_pain.breathing]
    rarely: [shoulder_pain, fever, hoarseness, chest_tightness, difficulty_swallowing, upper_back_pain,
      abdominal_distension, chest_pressure, orthopnoea, productive_cough, skin_lump, ascites]
idiopathic_pulmonary_fibrosis:
  name: Idiopathic pulmonary fibrosis
  common: Lung scarring
  synonyms: [pulmonary fibrosis, ipf, interstitial lung disease, fibrosing alveolitis]
  icd10: J84.112
  snomed: 700250006
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {30-54: possible, 55-: typical}
  sex: {female: 0.6}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: pulmonologist
  hint: See a doctor soon for breathing tests and a chest scan.
  risks: {ever_smoked: 2.5, amiodarone: 3, rheumatoid_arthritis_history: 3, reflux_history: 2, dust_exposure: 1.5,
    ex_smoker: 3, smoking: 2.5, autoimmune_disease: 2, family_same_problem: 3, chemotherapy: 2, immunosuppressants: 2,
    family_lung_fibrosis: 15, bird_contact: 0.5, asbestos: 0.5}
  findings:
    always: [exertional_breathlessness]
    most: [dry_cough, chronic_cough, basal_crackles, velcro_crackles, shortness_of_breath.worsening]
    often: [clubbing, fatigue, low_oxygen, shortness_of_breath.exertion]
    sometimes: [weight_loss, exercise_intolerance, tachypnoea, shortness_of_breath.stairs, cough.worsening,
      cough.constant, cough.exertion, heartburn, coughing_fits]
    rarely: [cyanosis, loud_second_sound, peripheral_oedema, malaise, loss_of_appetite, chest_pain,
      generalized_weakness, joint_pain, productive_cough, muscle_aches, chest_tightness, nail_changes,
      finger_swelling, dizziness, ankle_swelling, raynaud_phenomenon, recurrent_chest_infections, palpitations]
asbestosis:
  name: Asbestosis
  synonyms: [asbestos lung disease]
  icd10: J61
  snomed: 22607003
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {40-54: possible, 55-: typical}
  sex: {female: 0.15}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: pulmonologist
  hint: See a doctor for a chest X-ray, and mention your work history.
  risks: {asbestos: 100, ever_smoked: 1.5, dust_exposure: 4}
  findings:
    always: [exertional_breathlessness]
    most: [basal_crackles, dry_cough]
    often: [velcro_crackles, clubbing, chronic_cough, fatigue, shortness_of_breath.worsening,
      shortness_of_breath.exertion]
    sometimes: [chest_tightness, chest_pain, low_oxygen, exercise_intolerance]
    rarely: [weight_loss, peripheral_oedema, productive_cough, wheeze, loss_of_appetite, generalized_weakness,
      malaise, pleural_fluid]
silicosis:
  name: Silicosis
  common: Dust disease of the lungs
  icd10: J62.8
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {25-44: possible, 45-: typical}
  sex: {female: 0.15}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: pulmonologist
  hint: Avoid further dust and see a doctor for a chest X-ray.
  risks: {dust_exposure: 80, coal_mining: 15, tuberculosis_history: 4, rheumatoid_arthritis_history: 2,
    autoimmune_disease: 2}
  findings:
    always: [exertional_breathlessness]
    most: [chronic_cough]
    often: [dry_cough, fatigue, crackles, shortness_of_breath.worsening, shortness_of_breath.exertion]
    sometimes: [productive_cough, weight_loss, wheeze, chest_pain, hilar_lymphadenopathy, low_oxygen,
      exercise_intolerance]
    rarely: [fever, night_sweats, chest_tightness, clubbing, cyanosis, loss_of_appetite, generalized_weakness,
      malaise]
hypersensitivity_pneumonitis:
  name: Hypersensitivity pneumonitis
  common: Allergic lung inflammation
  synonyms: [extrinsic allergic alveolitis, farmers lung, bird fanciers lung]
  icd10: J67.9
  snomed: 37471005
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {10-29: possible, 30-: typical}
  course: days-years
  pattern: episodic
  triage: consultation_24
  specialist: pulmonologist
  hint: Keep away from birds, hay and mould, and see a doctor promptly.
  risks: {bird_contact: 20, mould_exposure: 12, farm_animals: 8, hot_tub: 3, dust_exposure: 3, smoking: 0.5, chemical_exposure: 2,
    plants_or_soil: 2, recent_pneumonia: 2, family_lung_fibrosis: 3}
  findings:
    always: [shortness_of_breath]
    most: [dry_cough, crackles, exertional_breathlessness]
    often: [fever, malaise, fatigue, chills, chest_tightness, better_away_from_home, basal_crackles]
    sometimes: [weight_loss, muscle_aches, headache, low_oxygen, tachypnoea, flu_like_symptoms, chronic_cough,
      recurrent_fever, loss_of_appetite, shortness_of_breath.worsening, exercise_intolerance,
      shortness_of_breath.exertion, shortness_of_breath.evening, low_grade_fever, recurrent_chest_infections,
      fever.episodic, fever.evening, velcro_crackles]
    rarely: [clubbing, wheeze, productive_cough, joint_pain, chest_pain, generalized_weakness, night_sweats, sweating,
      nausea]
sarcoidosis:
  name: Sarcoidosis
  synonyms: [pulmonary sarcoidosis, sarcoid, lofgren syndrome]
  icd10: D86.9
  snomed: 31541009
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {12-19: rare, 20-55: typical, 56-: possible}
  sex: {male: 0.7}
  course: days-years
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [eye_pain, vision_change, palpitations]}
  specialist: pulmonologist
  hint: See a doctor for a chest X-ray and blood tests.
  risks: {earlier_kidney_stones: 2, smoking: 0.7, african_ancestry: 3, earlier_uveitis: 8, tattoo_or_piercing: 1.5}
  findings:
    most: [fatigue, dry_cough, exertional_breathlessness, hilar_lymphadenopathy]
    often: [tender_shin_nodules, joint_pain, chronic_cough, skin_lump.painful, shortness_of_breath.exertion]
    sometimes: [weight_loss, low_grade_fever, night_sweats, swollen_lymph_nodes, red_eye, blurred_vision, photophobia,
      eye_pain, chest_pain, ankle_pain, plaques, high_calcium, malaise, polyarthralgia, ankle_swelling, leg_rash,
      papules, skin_lump, skin_redness, rash.painful, shortness_of_breath.worsening, cervical_lymphadenopathy,
      painless_lymph_nodes, fever, chest_tightness, exercise_intolerance, skin_lump.both_sides, joint_pain.both_sides,
      joint_swelling, muscle_aches, generalized_weakness, loss_of_appetite, wheeze, chest_pain.dull,
      central_chest_pain, peripheral_oedema]
    rarely: [parotid_swelling, facial_droop, facial_rash, crackles, hepatomegaly, splenomegaly, palpitations, dry_eyes, floaters,
      knee_pain, polyuria, thirst, constipation, neck_lump, skin_lesion, headache, nasal_congestion, shin_pain, purple_growths,
      prolonged_fever, axillary_lymphadenopathy, inguinal_lymphadenopathy, joint_stiffness, skin_pain, raised_scar, dry_mouth,
      joint_redness, red_rash, wrist_pain, tingling, dizziness, fainting, frequent_urination, nausea, abdominal_pain, hoarseness,
      productive_cough, chills, dark_skin_patches, side_neck_lump, flank_pain, arm_rash, bruising, bradycardia, nocturia,
      gravel_in_urine, scarring, matted_lymph_nodes, good_steroid_response, sore_in_old_scar]
radiation_pneumonitis:
  name: Radiation pneumonitis
  common: Lung inflammation after radiotherapy
  synonyms: [radiation-induced lung injury]
  icd10: J70.0
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {18-39: possible, 40-: typical}
  course: days-months
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [fever, low_oxygen, haemoptysis, pleuritic_pain]}
  specialist: pulmonologist
  hint: Call your cancer team today, since an infection or a clot in the lung can feel the same.
  requires: [radiotherapy]
  risks: {lung_cancer_history: 6, breast_cancer_history: 3, blood_cancer_history: 2, chemotherapy: 2,
    cancer_immunotherapy: 2}
  findings:
    most: [shortness_of_breath, dry_cough, exertional_breathlessness]
    often: [fatigue, shortness_of_breath.worsening, shortness_of_breath.exertion]
    sometimes: [low_grade_fever, pleuritic_pain, chest_tightness, malaise, crackles, low_oxygen, chest_pain.one_side]
    rarely: [weight_loss, loss_of_appetite, productive_cough, haemoptysis, skin_redness, generalized_weakness]
