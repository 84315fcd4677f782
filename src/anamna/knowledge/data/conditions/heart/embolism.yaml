cholesterol_embolism:
  name: Cholesterol embolism
  common: Artery debris blocking small vessels
  synonyms: [atheroembolism, cholesterol crystal embolism, cholesterol embolization syndrome]
  icd10: I75.029
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {45-59: possible, 60-: typical}
  sex: {female: 0.4}
  course: days-weeks
  triage: emergency
  specialist: vascular_surgeon
  hint: Go to an emergency department now, and mention any recent artery procedure or new blood thinner.
  risks: {recent_heart_procedure: 40, contrast_dye: 20, vascular_disease: 8, coronary_disease: 3, anticoagulants: 4,
    heart_surgery: 3, ever_smoked: 3, hypertension: 2, high_cholesterol: 2, diabetes: 1.5}
  findings:
    most: [blue_toes]
    often: [livedo, toe_pain, raised_creatinine, eosinophilia, foot_pain, mottled_skin, high_blood_pressure]
    sometimes: [black_skin, purpura, foot_ulcer, leg_rash, foot_rash, calf_pain, muscle_aches, fatigue, low_grade_fever,
      reduced_urine_output, abdominal_pain, loss_of_appetite, weight_loss, malaise]
    rarely: [transient_vision_loss, confusion, blood_in_stool, nausea, headache, peripheral_oedema, cold_extremities, cyanosis]
