haemothorax:
  name: Haemothorax
  common: Blood around the lung
  synonyms: [hemothorax, traumatic haemothorax]
  icd10: S27.1
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {5-14: rare, 15-: typical}
  course: hours-days
  triage: emergency_ambulance
  snomed: 31892009
  specialist: emergency_medicine
  hint: Call an ambulance and stay sitting up if you can.
  risks: {anticoagulants: 5, recent_surgery: 2, recent_heart_procedure: 4}
  findings:
    always: [shortness_of_breath, chest_injury]
    most: [chest_pain]
    often: [pleuritic_pain, tachycardia, reduced_breath_sounds, dull_percussion, pallor, tachypnoea, lightheadedness,
      chest_pain.severe, chest_pain.one_side, chest_pain.breathing, chest_pain.sharp]
    sometimes: [road_crash, stab_wound, fall, rib_pain, bruising, low_blood_pressure, cold_sweat, anxiety, chest_wall_tenderness,
      cough, direct_blow, low_oxygen, cold_extremities, pleural_fluid]
    rarely: [haemoptysis, gunshot_wound, fall_from_height, confusion, palpitations, chest_tightness]
exercise_induced_bronchoconstriction:
  name: Exercise-induced bronchoconstriction
  common: Exercise-induced asthma
  synonyms: [exercise induced bronchospasm]
  icd10: J45.990
  prevalence: rare
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {6-35: typical, 36-60: possible}
  course: weeks-years
  triage: consultation
  snomed: 31387002
  specialist: general_practitioner
  hint: Book a breathing test, since an inhaler before exercise usually controls this.
  risks: {sport: 4, running: 4, atopy: 3, family_asthma: 3, asthma_history: 1.5, cold_exposure: 3}
  pattern: episodic
  findings:
    always: [shortness_of_breath.exertion]
    most: [exertional_breathlessness, cough, wheeze, cough.exertion, wheeze.exertion]
    often: [chest_tightness, dry_cough, shortness_of_breath.cold, shortness_of_breath.better_rest, exercise_intolerance, cough.cold, chest_tightness.exertion]
    sometimes: [fatigue, chest_pain]
coal_workers_pneumoconiosis:
  name: Coal workers' pneumoconiosis
  common: Black lung
  synonyms: [pneumoconiosis, anthracosis]
  icd10: J60
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {35-49: possible, 50-: typical}
  course: months-years
  triage: consultation
  specialist: pulmonologist
  hint: Book a chest X-ray and breathing tests, and tell the doctor about your work.
  risks: {dust_exposure: 12, coal_mining: 300}
  sex: {female: 0.1}
  findings:
    most: [exertional_breathlessness, cough, shortness_of_breath.gradual]
    often: [productive_cough, shortness_of_breath.worsening, fatigue]
    sometimes: [chest_tightness, wheeze, crackles, dry_cough, weight_loss, exercise_intolerance,
      shortness_of_breath.exertion]
    rarely: [peripheral_oedema, cyanosis, clubbing, haemoptysis, generalized_weakness, malaise]
bronchial_carcinoid:
  name: Bronchial carcinoid tumour
  common: Slow-growing airway tumour
  synonyms: [bronchial carcinoid, lung carcinoid]
  icd10: C7A.090
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {15-34: possible, 35-: typical}
  course: months-years
  triage: consultation
  specialist: pulmonologist
  hint: Book a chest scan for a lasting cough or pneumonia that keeps returning.
  risks: {family_endocrine_tumours: 3}
  findings:
    most: [cough]
    often: [haemoptysis, wheeze, recurrent_chest_infections, shortness_of_breath]
    sometimes: [chest_pain, flushing, fever, wheeze.one_side, fatigue]
    rarely: [diarrhoea, weight_loss, palpitations]
chronic_bronchitis:
  name: Chronic bronchitis
  common: Long-term cough with phlegm
  synonyms: [simple chronic bronchitis]
  icd10: J42
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {25-39: possible, 40-: typical}
  course: months-years
  triage: consultation
  snomed: 63480004
  specialist: general_practitioner
  hint: Book a breathing test and chest X-ray, and ask for help to stop smoking.
  risks: {ever_smoked: 5, smoking: 10, dust_exposure: 3, passive_smoking: 2}
  findings:
    always: [productive_cough, chronic_cough]
    often: [cough.morning]
    sometimes: [exertional_breathlessness, wheeze, purulent_sputum, chest_congestion, fatigue, chest_tightness,
      rhonchi, throat_clearing, cough.seasonal, copious_sputum, cough.cold, recurrent_chest_infections]
    rarely: [haemoptysis, chest_pain, hoarseness]
