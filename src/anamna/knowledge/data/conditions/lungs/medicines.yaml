drug_induced_lung_disease:
  name: Drug-induced lung disease
  common: Lung inflammation from a medicine
  synonyms: [drug induced pneumonitis, amiodarone lung, amiodarone pulmonary toxicity, methotrexate pneumonitis,
    nitrofurantoin lung, bleomycin lung]
  icd10: J70.4
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {18-49: possible, 50-: typical}
  course: days-months
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [low_oxygen, shortness_of_breath.at_rest]}
  specialist: pulmonologist
  hint: See a doctor within a day, and bring a list of every medicine that you take or have lately taken.
  risks: {amiodarone: 60, cancer_immunotherapy: 40, immunosuppressants: 12, chemotherapy: 12, earlier_chemotherapy: 4,
    rheumatoid_arthritis_history: 3, earlier_uti: 3, antibiotics: 2, new_medicine: 3, atrial_fibrillation_history: 2}
  findings:
    always: [shortness_of_breath]
    most: [dry_cough, exertional_breathlessness, shortness_of_breath.worsening]
    often: [basal_crackles, fatigue, low_oxygen, shortness_of_breath.exertion]
    sometimes: [fever, low_grade_fever, velcro_crackles, weight_loss, malaise, tachypnoea, chronic_cough,
      exercise_intolerance, pleuritic_pain]
    rarely: [eosinophilia, rash, muscle_aches, chest_tightness, loss_of_appetite, skin_darkening, cyanosis, pleural_fluid]
