peripartum_cardiomyopathy:
  name: Peripartum cardiomyopathy
  common: Heart weakness around childbirth
  synonyms: [postpartum cardiomyopathy]
  icd10: O90.3
  snomed: 62377009
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {15-50: typical}
  sex: {male: 0}
  course: days-weeks
  onset: gradual
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital today, and say that you are pregnant or have recently given birth.
  risks: {postpartum: 80, late_pregnancy: 25, multiple_pregnancy: 3, earlier_preeclampsia: 3, african_ancestry: 3,
    hypertension: 2}
  includes: {heart_failure: always}
  findings:
    most: [orthopnoea, peripheral_oedema]
    often: [cough, tachycardia, shortness_of_breath.worsening]
    sometimes: [palpitations, chest_pain, ankle_swelling]
    rarely: [malaise, chest_tightness, dizziness, haemoptysis, abdominal_pain]
