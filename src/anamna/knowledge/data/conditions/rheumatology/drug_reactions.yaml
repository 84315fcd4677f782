drug_induced_lupus:
  name: Drug-induced lupus
  common: Lupus-like reaction to a medicine
  synonyms: [drug induced lupus erythematosus, hydralazine lupus]
  icd10: M32.0
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {14-44: possible, 45-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [pleuritic_pain, shortness_of_breath, fever], emergency: [pericardial_rub, fainting]}
  specialist: general_practitioner
  hint: See a doctor with a list of your medicines, and do not stop a heart medicine by yourself.
  risks: {lupus_inducing_drugs: 200, tuberculosis_drugs: 10, tetracyclines: 10, immunosuppressants: 6, new_medicine: 3,
    anticonvulsants: 2, antithyroid_drugs: 4, blood_pressure_drugs: 2, heart_failure_history: 2}
  findings:
    most: [joint_pain, polyarthralgia, joint_pain.both_sides, fatigue]
    often: [muscle_aches, fever, malaise, pleuritic_pain, finger_joint_pain, wrist_pain, raised_inflammatory_markers]
    sometimes: [low_grade_fever, weight_loss, joint_swelling, morning_stiffness, knee_pain, rash, sun_exposed_rash,
      shortness_of_breath, loss_of_appetite, anaemia_on_test, chest_pain.sharp]
    rarely: [malar_rash, pericardial_rub, pleural_rub, dry_cough, swollen_lymph_nodes, splenomegaly, purpura, livedo, low_white_count,
      mouth_ulcers, shoulder_pain, night_sweats, pleural_fluid]
