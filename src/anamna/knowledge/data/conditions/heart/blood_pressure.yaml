essential_hypertension:
  name: Essential hypertension
  common: High blood pressure
  synonyms: [hypertension, primary hypertension, htn]
  icd10: I10
  snomed: 59621000
  prevalence: very_common
  severity: moderate
  acuteness: chronic
  ages: {12-24: rare, 25-39: possible, 40-: typical}
  course: weeks-years
  triage: consultation
  raise_to: {consultation_24: [very_high_blood_pressure, pregnant]}
  specialist: general_practitioner
  remote: true
  hint: Keep a record of home readings and book a routine appointment.
  risks: {hypertension: 5, obesity: 2.5, family_hypertension: 2.5, diabetes: 1.5, heavy_drinking: 1.5, sedentary: 1.5,
    missed_medicine: 2, high_cholesterol: 1.5, poor_diet: 2, smoking: 1.3, stress: 1.3, kidney_disease: 2,
    family_heart_disease: 1.5, african_ancestry: 1.5, blood_pressure_drugs: 2, nsaids: 1.3, sleep_apnoea_history: 2,
    family_stroke: 1.5, ever_smoked: 1.3, earlier_preeclampsia: 2, liquorice: 3, contraceptive_pill: 1.5}
  findings:
    always: [high_blood_pressure]
    often: [headache.dull, headache.episodic, headache.morning, headache.mild, headache.both_sides,
      dizziness.episodic]
    sometimes: [very_high_blood_pressure, occipital_headache, headache.throbbing, headache, dizziness, fatigue, headache.stress,
      headache.pressing]
    rarely: [nosebleed, palpitations, resistant_high_blood_pressure, tinnitus,
      lightheadedness, exertional_breathlessness, blurred_vision, weight_gain, floaters, vision_change, chest_pain,
      chest_tightness, flushing, facial_redness, sweating, anxiety, insomnia, nocturia, snoring, neck_pain, nausea,
      blood_patch_on_eye, ankle_swelling, erectile_difficulty, pulsatile_tinnitus, frontal_headache,
      retinal_haemorrhages, irritability, central_obesity, poor_concentration]
hypertensive_emergency:
  name: Hypertensive emergency
  common: Dangerously high blood pressure
  synonyms: [hypertensive crisis, malignant hypertension, hypertensive encephalopathy]
  icd10: I16.1
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {15-39: possible, 40-: typical}
  course: hours-days
  triage: emergency
  raise_to: {emergency_ambulance: [chest_pain, confusion, seizure, shortness_of_breath, headache.severe, vision_change]}
  specialist: emergency_medicine
  hint: Call an ambulance, as very high blood pressure with symptoms can damage the brain and heart.
  risks: {hypertension: 8, missed_medicine: 6, kidney_disease: 3, stimulant_use: 5, blood_pressure_drugs: 5, african_ancestry: 2,
    decongestants: 2, smoking: 1.5, diabetes: 1.3, obesity: 1.3, appetite_suppressants: 3, liquorice: 2, scleroderma_history: 5}
  findings:
    always: [very_high_blood_pressure]
    most: [headache]
    often: [blurred_vision, headache.severe, nausea, dizziness, shortness_of_breath, headache.worsening,
      headache.constant, headache.both_sides, vision_change.both_sides, vomiting]
    sometimes: [confusion, chest_pain, papilloedema, retinal_haemorrhages, occipital_headache, raised_creatinine,
      anxiety, drowsiness, headache.throbbing, headache.sudden, headache.morning, fatigue, exertional_breathlessness,
      chest_pressure, seizure]
    rarely: [nosebleed, reduced_consciousness, blood_in_urine, reduced_urine_output, basal_crackles, proteinuria,
      vision_loss, palpitations, sweating, agitation, tachycardia, orthopnoea, generalized_weakness,
      peripheral_oedema, chest_tightness, tinnitus, floaters, double_vision, numbness, tingling, neck_pain, flushing,
      restlessness, unsteady_gait, foamy_urine, leg_swelling, malaise, paroxysmal_nocturnal_dyspnoea, slurred_speech,
      weight_loss, photophobia]
renal_artery_stenosis:
  name: Renal artery stenosis
  common: Narrowed kidney artery
  synonyms: [renovascular hypertension, fibromuscular dysplasia]
  icd10: I70.1
  snomed: 302233006
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {15-54: possible, 55-: typical}
  course: weeks-years
  triage: consultation
  specialist: nephrologist
  hint: See a doctor soon for kidney tests and a review of your blood pressure.
  risks: {vascular_disease: 5, coronary_disease: 3, smoking: 2, hypertension: 4, high_cholesterol: 2,
    ace_inhibitors: 3, blood_pressure_drugs: 3, diabetes: 1.5, kidney_disease: 3, ever_smoked: 2, earlier_stroke: 2,
    diuretics: 2, new_medicine: 1.5}
  findings:
    always: [high_blood_pressure]
    most: [resistant_high_blood_pressure]
    often: [abdominal_bruit, raised_creatinine, very_high_blood_pressure, headache]
    sometimes: [arterial_bruit, low_potassium, shortness_of_breath, exertional_breathlessness, dizziness, fatigue,
      peripheral_oedema, shortness_of_breath.episodic, shortness_of_breath.sudden, headache.episodic]
    rarely: [pulsatile_tinnitus, claudication, blurred_vision, proteinuria, basal_crackles, flank_pain, foamy_urine,
      reduced_urine_output, orthopnoea, leg_swelling, nausea, nocturia, chest_pain, ankle_swelling, tinnitus,
      palpitations, generalized_weakness, blood_in_urine, loss_of_appetite, weight_loss, muscle_cramps,
      paroxysmal_nocturnal_dyspnoea, neck_pain, nosebleed, occipital_headache, frequent_urination, vomiting]
orthostatic_hypotension:
  name: Orthostatic hypotension
  common: Blood pressure drop on standing
  synonyms: [postural hypotension]
  icd10: I95.1
  snomed: 28651003
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {10-59: possible, 60-: typical}
  course: hours-months
  pattern: episodic
  triage: consultation
  raise_to: {consultation_24: [fainting]}
  specialist: general_practitioner
  hint: Stand up slowly, drink enough, and ask for a review of your medicines.
  risks: {blood_pressure_drugs: 3, diuretics: 2.5, vasodilators: 6, new_medicine: 4, parkinsons_history: 4, diabetes: 2,
    low_fluid_intake: 2.5, tricyclics: 2, immobility: 2, enlarged_prostate: 2, hypertension: 1.5, antidepressants: 1.5,
    antipsychotics: 2, heavy_drinking: 1.5, recent_gastroenteritis: 2, frail: 2, dialysis: 2, erection_drugs: 2, heat_exposure: 1.5,
    gliflozins: 1.5}
  findings:
    always: [dizziness.standing_up]
    most: [dizziness.lasts_seconds, lightheadedness, postural_blood_pressure_drop, dizziness.episodic]
    often: [dizziness.better_lying, fainting.standing_up, dizziness.better_rest, dizziness.sudden, fainting.sudden,
      fainting.episodic, fainting.lasts_seconds]
    sometimes: [quick_recovery, blurred_vision, generalized_weakness, low_blood_pressure, recurrent_falls, fatigue,
      dizziness.morning, fall, dizziness.long_standing, fainting.at_night, dizziness.heat, fainting, fainting.morning,
      dizziness.after_meals, dizziness.lasts_minutes, unsteady_gait, nausea]
    rarely: [palpitations, poor_concentration, pallor, neck_pain, transient_vision_loss, headache, vision_loss,
      sweating, confusion, peripheral_vision_loss, leg_weakness, cloudy_vision, cold_sweat, tinnitus, shoulder_pain,
      shortness_of_breath, tremor, racing_heart, thirst, dry_mouth, diarrhoea, vomiting, chest_pain, dehydration,
      malaise, vertigo, head_injury]
postural_tachycardia_syndrome:
  name: Postural orthostatic tachycardia syndrome
  common: POTS
  synonyms: [postural tachycardia syndrome, orthostatic intolerance]
  icd10: G90.A
  snomed: 371073003
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {12-40: typical, 41-55: possible}
  sex: {male: 0.2}
  course: months-years
  pattern: episodic
  triage: consultation
  specialist: cardiologist
  hint: Drink more, rise slowly and book a check of your pulse lying and standing.
  risks: {recent_infection: 2, marfan_or_ehlers_danlos: 8, recent_cold: 2, migraine_history: 2,
    autoimmune_disease: 1.5}
  findings:
    always: [lightheadedness]
    most: [dizziness.standing_up, racing_heart, palpitations.standing_up, tachycardia, fatigue]
    often: [poor_concentration, exercise_intolerance, dizziness.better_lying, headache, dizziness.long_standing]
    sometimes: [fainting, nausea, tremor, blurred_vision, shortness_of_breath, sweating, anxiety,
      generalized_weakness, hypermobile_joints, palpitations.better_lying, palpitations.long_standing, dizziness.heat,
      dizziness.morning, dizziness.after_meals]
    rarely: [chest_pain, insomnia, bloating, cold_extremities, unrefreshing_sleep, abdominal_pain, chest_tightness,
      mottled_skin, malaise, cyanosis, tingling, constipation, diarrhoea, muscle_aches, flushing, heat_intolerance]
hypovolaemic_shock:
  name: Hypovolaemic shock
  common: Shock from loss of blood or fluid
  synonyms: [hypovolemic shock, haemorrhagic shock]
  icd10: R57.1
  snomed: 39419009
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-: typical}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, lie down with the legs raised and press on any bleeding.
  risks: {anticoagulants: 3, recent_surgery: 3}
  includes: {shock: always}
  findings:
    often: [thirst, dehydration]
    sometimes: [heavy_bleeding, injury, vomiting, profuse_diarrhoea, anxiety, palpitations, fatigue]
    rarely: [vomiting_blood, black_stool, racing_heart]
hypotension:
  name: Hypotension
  common: Persistently low blood pressure
  synonyms: [chronic hypotension, constitutional hypotension, drug-induced hypotension]
  icd10: I95.9
  snomed: 45007003
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {12-: typical}
  sex: {male: 0.7}
  course: hours-months
  triage: consultation_24
  raise_to: {emergency: [confusion, fever, black_stool, chest_pain, very_low_blood_pressure, shortness_of_breath, cold_sweat]}
  specialist: general_practitioner
  hint: Lie down with your legs raised, drink some water, and have your blood pressure and medicines checked within a day.
  risks: {blood_pressure_drugs: 4, diuretics: 4, vasodilators: 4, new_medicine: 3, low_fluid_intake: 3, fasting: 2,
    heat_exposure: 2, pregnant: 2, dialysis: 4, heart_failure_history: 2, erection_drugs: 2, immobility: 1.5,
    recent_gastroenteritis: 2, eating_disorder_history: 3}
  findings:
    always: [dizziness]
    most: [low_blood_pressure, lightheadedness]
    often: [fatigue, generalized_weakness, blurred_vision, dizziness.standing_up, dizziness.episodic,
      dizziness.better_lying]
    sometimes: [fainting, nausea, poor_concentration, pallor, cold_extremities, headache, palpitations, cold_sweat,
      thirst, dizziness.heat, dizziness.morning, dizziness.long_standing]
    rarely: [confusion, tachycardia, tachypnoea, shortness_of_breath, unsteady_gait, fall, drowsiness, tinnitus,
      low_mood, dry_mouth, malaise, weak_pulse, racing_heart, extra_dose]
