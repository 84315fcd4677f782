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
