microscopic_polyangiitis:
  name: Microscopic polyangiitis
  synonyms: [microscopic polyarteritis]
  icd10: M31.7
  prevalence: very_rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {18-49: possible, 50-: typical}
  course: weeks-months
  triage: consultation_24
  raise_to: {emergency: [haemoptysis, reduced_urine_output]}
  specialist: rheumatologist
  hint: See a doctor today for blood and urine tests.
  risks: {autoimmune_disease: 2, antithyroid_drugs: 4, dust_exposure: 2}
  findings:
    most: [fatigue, weight_loss, microscopic_haematuria, raised_creatinine, proteinuria]
    often: [fever, malaise, muscle_aches, joint_pain, blood_in_urine, palpable_purpura, leg_rash, shortness_of_breath, cough, loss_of_appetite]
    sometimes: [haemoptysis, foot_numbness, foot_tingling, foot_drop, peripheral_oedema, high_blood_pressure, abdominal_pain, night_sweats, livedo, foamy_urine, dark_urine]
    rarely: [reduced_urine_output, red_eye, skin_ulcer, blood_in_stool]
serum_sickness:
  name: Serum sickness
  synonyms: [serum sickness like reaction]
  icd10: T80.69
  prevalence: very_rare
  severity: moderate
  acuteness: acute
  ages: {1-: typical}
  course: days-weeks
  triage: consultation_24
  raise_to: {emergency: [shortness_of_breath, mucosal_erosions]}
  specialist: general_practitioner
  hint: Speak to a doctor today, before the next dose of any new medicine.
  risks: {new_medicine: 15, antibiotics: 15, recent_vaccination: 4, immunosuppressants: 5, drug_allergy: 3}
  findings:
    always: [rash]
    most: [fever, joint_pain, polyarthralgia, hives, itching, malaise]
    often: [joint_swelling, widespread_rash, red_rash, swollen_lymph_nodes, muscle_aches, fatigue, trunk_rash]
    sometimes: [face_swelling, hand_swelling, foot_swelling, headache, maculopapular_rash, ring_shaped_rash, knee_pain, nausea, limp, skin_redness]
    rarely: [abdominal_pain, vomiting, diarrhoea, purpura, proteinuria]
viral_arthritis:
  name: Viral arthritis
  common: Joint pain from a virus
  synonyms: [parvovirus arthritis, post viral arthritis]
  icd10: M01.X0
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {5-17: possible, 18-55: typical, 56-: possible}
  sex: {male: 0.5}
  course: days-weeks
  triage: consultation
  raise_to: {consultation_24: [pregnant, high_fever, joint_redness]}
  specialist: general_practitioner
  hint: Rest the joints, and see a doctor if they are swollen or the pain lasts.
  risks: {recent_infection: 6, sick_contact: 5, daycare: 4, viral_hepatitis_history: 3}
  findings:
    always: [joint_pain]
    most: [polyarthralgia, joint_pain.both_sides, finger_joint_pain]
    often: [wrist_pain, knee_pain, joint_swelling, morning_stiffness, joint_pain.sudden, rash, low_grade_fever,
      fatigue, malaise, muscle_aches, hand_stiffness]
    sometimes: [ankle_pain, hand_swelling, headache, runny_nose, sore_throat, lacy_rash, foot_pain, finger_pain,
      hand_pain, flu_like_symptoms, wrist_swelling, ankle_swelling, finger_joint_swelling, joint_swelling.both_sides,
      hand_pain.both_sides]
    rarely: [swollen_lymph_nodes, itching, nausea, diarrhoea]
inclusion_body_myositis:
  name: Inclusion body myositis
  synonyms: [sporadic inclusion body myositis]
  icd10: G72.41
  snomed: 72315009
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {40-49: rare, 50-: typical}
  sex: {female: 0.5}
  course: years
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [choking_on_swallowing, shortness_of_breath]}
  specialist: neurologist
  hint: See a doctor about the weakness, and take care on stairs until then.
  findings:
    always: [muscle_weakness]
    most: [leg_weakness, hand_weakness, proximal_weakness, muscle_wasting, muscle_weakness.worsening]
    often: [recurrent_falls, difficulty_swallowing, joint_giving_way, muscle_weakness.stairs, raised_creatine_kinase]
    sometimes: [foot_drop, arm_weakness, unsteady_gait, fall, fatigue, hyporeflexia, generalized_weakness]
    rarely: [muscle_aches, choking_on_swallowing, weight_loss]
cryoglobulinaemic_vasculitis:
  name: Cryoglobulinaemic vasculitis
  synonyms: [cryoglobulinemia, cryoglobulinaemia, mixed cryoglobulinemia]
  icd10: D89.1
  prevalence: very_rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {25-39: possible, 40-: typical}
  course: weeks-years
  triage: consultation_24
  raise_to: {emergency: [fever, black_skin, reduced_urine_output, haemoptysis]}
  specialist: rheumatologist
  hint: Keep warm, and see a doctor within a day for blood and urine tests.
  risks: {viral_hepatitis_history: 40, injecting_drugs: 6, blood_cancer_history: 8, autoimmune_disease: 3, hiv: 3, sjogren_history: 15}
  findings:
    always: [rash]
    most: [palpable_purpura, leg_rash, joint_pain, fatigue]
    often: [generalized_weakness, foot_numbness, foot_tingling, polyarthralgia, rash.episodic, rash.both_sides]
    sometimes: [raynaud_phenomenon, livedo, leg_ulcer, rash.cold, muscle_aches, peripheral_oedema, proteinuria,
      microscopic_haematuria, high_blood_pressure, raised_liver_enzymes, burning_feet, skin_lesion]
    rarely: [fever, blood_in_urine, foamy_urine, foot_drop, abdominal_pain, black_skin, dry_mouth, weight_loss, blue_toes]
sweet_syndrome:
  name: Sweet syndrome
  synonyms: [acute febrile neutrophilic dermatosis]
  icd10: L98.2
  prevalence: very_rare
  severity: moderate
  acuteness: acute
  ages: {18-29: possible, 30-69: typical, 70-: possible}
  sex: {male: 0.4}
  course: days-weeks
  onset: sudden
  triage: consultation_24
  raise_to: {emergency: [chemotherapy, skin_sloughing]}
  specialist: dermatologist
  hint: See a doctor today, as a painful rash with fever needs an examination and blood tests.
  risks: {blood_cancer_history: 20, inflammatory_bowel_disease: 6, recent_infection: 4, cancer: 3, new_medicine: 2,
    pregnant: 2}
  findings:
    always: [rash]
    most: [plaques, rash.painful, red_rash, fever, high_white_count, raised_inflammatory_markers]
    often: [arm_rash, facial_rash, neck_rash, papules, skin_lump, skin_pain, malaise, joint_pain, skin_lesion]
    sometimes: [hand_rash, trunk_rash, leg_rash, purple_growths, red_eye, headache, muscle_aches, skin_redness]
    rarely: [pustules, blisters, mouth_ulcers, good_steroid_response]
enteropathic_arthritis:
  name: Enteropathic arthritis
  common: Arthritis with inflammatory bowel disease
  synonyms: [ibd associated arthritis]
  icd10: M07.60
  prevalence: very_rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {8-14: possible, 15-50: typical, 51-: possible}
  course: weeks-years
  triage: consultation
  raise_to: {emergency: [fever], consultation_24: [eye_pain, bloody_diarrhoea]}
  specialist: rheumatologist
  hint: Tell your bowel team about your joints, and ask before taking anti-inflammatory painkillers.
  risks: {inflammatory_bowel_disease: 80, family_ibd: 3, earlier_uveitis: 8, family_spondylitis: 3}
  findings:
    always: [joint_pain]
    most: [joint_swelling]
    often: [knee_pain, ankle_pain, knee_swelling, morning_stiffness, diarrhoea, abdominal_pain, fatigue,
      lower_back_pain, joint_pain.episodic]
    sometimes: [polyarthralgia, migratory_joint_pain, ankle_swelling, bloody_diarrhoea, weight_loss, buttock_pain,
      back_stiffness, heel_pain, wrist_pain, hip_pain, joint_warmth, back_pain.better_movement, back_pain.morning]
    rarely: [red_eye, eye_pain, tender_shin_nodules, mouth_ulcers, low_grade_fever, elbow_pain, finger_joint_pain,
      good_steroid_response]
