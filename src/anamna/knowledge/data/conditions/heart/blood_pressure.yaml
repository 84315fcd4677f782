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
    family_heart_disease: 1.5, african_ancestry: 1.5}
  findings:
    always: [high_blood_pressure]
    sometimes: [occipital_headache, headache.morning, headache.dull, headache.episodic, headache.throbbing,
      headache.both_sides, headache]
    rarely: [very_high_blood_pressure, nosebleed, palpitations, resistant_high_blood_pressure, tinnitus,
      lightheadedness, exertional_breathlessness, dizziness, blurred_vision, fatigue, weight_gain]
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
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, as very high blood pressure with symptoms can damage the brain and heart.
  risks: {hypertension: 8, missed_medicine: 6, kidney_disease: 3, stimulant_use: 5}
  findings:
    always: [very_high_blood_pressure]
    most: [headache]
    often: [blurred_vision, headache.severe, nausea, dizziness, shortness_of_breath]
    sometimes: [confusion, vomiting, chest_pain, papilloedema, retinal_haemorrhages, occipital_headache, raised_creatinine, anxiety, drowsiness, headache.throbbing]
    rarely: [seizure, nosebleed, reduced_consciousness, blood_in_urine, reduced_urine_output, basal_crackles,
      proteinuria, vision_loss, palpitations, sweating, fatigue, agitation, tachycardia, orthopnoea,
      generalized_weakness, peripheral_oedema]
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
    ace_inhibitors: 3, blood_pressure_drugs: 3, diabetes: 1.5, kidney_disease: 3}
  findings:
    always: [high_blood_pressure]
    most: [resistant_high_blood_pressure]
    often: [abdominal_bruit, raised_creatinine, very_high_blood_pressure]
    sometimes: [headache, arterial_bruit, low_potassium, shortness_of_breath, exertional_breathlessness]
    rarely: [pulsatile_tinnitus, peripheral_oedema, claudication, dizziness, fatigue, blurred_vision, proteinuria, basal_crackles, flank_pain, foamy_urine, reduced_urine_output, orthopnoea, leg_swelling, nausea, nocturia, chest_pain]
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
  risks: {blood_pressure_drugs: 3, diuretics: 2.5, vasodilators: 6, new_medicine: 4, parkinsons_history: 4, diabetes: 2, low_fluid_intake: 2.5, tricyclics: 2, immobility: 2, enlarged_prostate: 2, hypertension: 1.5, antidepressants: 1.5}
  findings:
    always: [dizziness.standing_up]
    most: [dizziness.lasts_seconds, lightheadedness, postural_blood_pressure_drop]
    often: [dizziness.better_lying, fainting.standing_up]
    sometimes: [quick_recovery, blurred_vision, generalized_weakness, low_blood_pressure, recurrent_falls, fatigue,
      dizziness.morning, fall, dizziness.long_standing, fainting.at_night, dizziness.heat, fainting]
    rarely: [nausea, palpitations, poor_concentration, pallor, neck_pain, unsteady_gait, transient_vision_loss,
      headache, vision_loss, sweating, confusion, head_injury, peripheral_vision_loss]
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
  risks: {recent_infection: 2, marfan_or_ehlers_danlos: 8}
  findings:
    always: [lightheadedness]
    most: [dizziness.standing_up, racing_heart, palpitations.standing_up, tachycardia, fatigue]
    often: [poor_concentration, exercise_intolerance, dizziness.better_lying, headache, dizziness.long_standing]
    sometimes: [fainting, nausea, tremor, blurred_vision, shortness_of_breath, sweating, anxiety,
      generalized_weakness, hypermobile_joints, palpitations.better_lying, palpitations.long_standing]
    rarely: [chest_pain, insomnia, bloating, cold_extremities, unrefreshing_sleep, abdominal_pain, chest_tightness,
      mottled_skin, malaise]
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
