carotid_artery_stenosis:
  name: Carotid artery stenosis
  common: Narrowed neck artery
  synonyms: [carotid artery disease, carotid stenosis]
  icd10: I65.29
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {45-59: possible, 60-: typical}
  course: days-months
  triage: emergency
  snomed: 64586002
  specialist: vascular_surgeon
  hint: Get emergency care today for any spell of lost sight, weakness or muddled speech, even if it has passed.
  risks: {smoking: 3, hypertension: 2.5, high_cholesterol: 3, vascular_disease: 5, coronary_disease: 3, diabetes: 2, earlier_stroke: 4}
  pattern: episodic
  findings:
    often: [transient_vision_loss, arterial_bruit, resolved_deficit, vision_change.one_side,
      vision_change.lasts_minutes]
    sometimes: [curtain_over_vision, one_sided_weakness, one_sided_numbness, arm_weakness, slurred_speech, pulsatile_tinnitus, hand_numbness]
    rarely: [dizziness, aphasia, facial_droop, memory_loss]
pericardial_effusion:
  name: Pericardial effusion
  common: Fluid around the heart
  icd10: I31.39
  prevalence: rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {15-39: possible, 40-: typical}
  course: days-weeks
  triage: emergency
  snomed: 373945007
  specialist: cardiologist
  hint: Go to the emergency department for a heart scan.
  risks: {cancer: 8, kidney_disease: 5, lupus_history: 8, thyroid_disease: 2, recent_heart_attack: 5, radiotherapy: 4, recent_cold: 2,
    tuberculosis_history: 4, heart_surgery: 6, earlier_pericarditis: 10, hiv: 3, autoimmune_disease: 2, dialysis: 5,
    recent_heart_procedure: 6, cancer_immunotherapy: 3, scleroderma_history: 4}
  raise_to: {emergency_ambulance: [fainting, low_blood_pressure]}
  findings:
    most: [shortness_of_breath]
    often: [chest_pressure, fatigue, orthopnoea, exertional_breathlessness, muffled_heart_sounds, tachycardia,
      chest_pain.better_leaning_forward, chest_pain.lying_down, chest_pain.pressing, shortness_of_breath.worsening,
      shortness_of_breath.gradual]
    sometimes: [cough, palpitations, lightheadedness, peripheral_oedema, raised_jvp, pleuritic_pain, low_grade_fever,
      chest_pain.dull, chest_tightness, generalized_weakness, chest_pain.breathing, shortness_of_breath.lying_down,
      displaced_apex]
    rarely: [hiccups, hoarseness, difficulty_swallowing, nausea, fainting, early_satiety, ankle_swelling,
      foot_swelling, malaise, anxiety, dry_cough, weight_loss, loss_of_appetite, abdominal_distension, night_sweats,
      leg_swelling, upper_abdominal_pain, pulsus_paradoxus, pericardial_rub, low_blood_pressure]
pulmonary_stenosis:
  name: Pulmonary valve stenosis
  common: Narrowed pulmonary valve
  synonyms: [pulmonic stenosis]
  icd10: Q22.1
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {0-30: typical, 31-: rare}
  course: months-years
  triage: consultation
  snomed: 56786000
  specialist: cardiologist
  hint: Book a visit to have the heart listened to and scanned.
  risks: {congenital_heart_disease: 10}
  findings:
    most: [ejection_murmur]
    often: [exertional_breathlessness, fatigue, exercise_intolerance]
    sometimes: [systolic_click, chest_pain, chest_pain.exertion, lightheadedness, cyanosis, palpitations]
    rarely: [exertional_syncope, peripheral_oedema, raised_jvp, tires_with_feeds, generalized_weakness, malaise]
