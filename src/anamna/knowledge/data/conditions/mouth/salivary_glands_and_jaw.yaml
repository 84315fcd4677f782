salivary_stone:
  name: Sialolithiasis
  common: Salivary gland stone
  synonyms: [salivary calculus, salivary duct stone]
  icd10: K11.5
  snomed: 28826002
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {30-64: typical, 18-29: possible, 65-: possible}
  course: days-months
  pattern: episodic
  triage: consultation
  specialist: ent_specialist
  hint: Drink plenty, suck sour sweets and see a doctor if the swelling keeps returning.
  raise_to: {consultation_24: [fever, skin_pus]}
  risks: {low_fluid_intake: 2, diuretics: 1.5, anticholinergics: 1.5}
  findings:
    most: [swelling_at_mealtimes, swelling_under_jaw]
    often: [jaw_pain, mouth_pain, swelling_under_jaw.after_meals, jaw_pain.after_meals, swelling_under_jaw.one_side, jaw_swelling, swelling_under_jaw.episodic, jaw_pain.one_side, jaw_pain.episodic]
    sometimes: [parotid_swelling, mouth_lump, dry_mouth, neck_lump, bad_taste, neck_pain, neck_swelling, face_swelling, swelling_under_jaw.painful, jaw_swelling.one_side, jaw_swelling.episodic, jaw_swelling.after_meals, neck_swelling.one_side, neck_swelling.episodic, jaw_pain.chewing]
    rarely: [painful_swallowing, ear_pain, fever, facial_pain, trismus, side_neck_lump]
bacterial_sialadenitis:
  name: Acute bacterial sialadenitis
  common: Infected salivary gland
  synonyms: [suppurative parotitis, bacterial parotitis, sialadenitis]
  icd10: K11.21
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {60-: typical, 18-59: possible}
  course: hours-days
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor today for antibiotics, and drink plenty.
  raise_to: {emergency: [difficulty_swallowing, confusion]}
  risks: {recent_surgery: 4, low_fluid_intake: 4, poor_dental_care: 2, anticholinergics: 2, frail: 3, care_home: 2,
    recent_hospital_stay: 3, diuretics: 2, diabetes: 1.5, radiotherapy: 3, sjogren_history: 5}
  findings:
    most: [parotid_swelling, parotid_swelling.one_side, parotid_swelling.painful, fever, pus_from_saliva_duct]
    often: [face_swelling, jaw_pain, facial_pain, skin_redness, dry_mouth, bad_taste, dehydration, face_swelling.one_side]
    sometimes: [swelling_under_jaw, trismus, chills, skin_warmth, swelling_at_mealtimes, ear_pain, jaw_swelling, skin_pus, malaise, mouth_pain, jaw_pain.chewing, jaw_pain.one_side]
    rarely: [neck_swelling, difficulty_swallowing, bad_breath, headache, cervical_lymphadenopathy, confusion, facial_redness]
salivary_gland_tumour:
  name: Salivary gland tumour
  synonyms: [parotid tumour, pleomorphic adenoma, warthin tumour]
  icd10: D37.030
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {40-: typical, 18-39: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: ent_specialist
  hint: Have the lump examined soon; most are benign, but it needs a scan.
  risks: {radiotherapy: 3, ever_smoked: 1.5}
  findings:
    most: [parotid_swelling, parotid_swelling.painless, parotid_swelling.one_side, parotid_swelling.growing]
    often: [jaw_swelling, parotid_swelling.mobile, parotid_swelling.hard, skin_lump]
    sometimes: [swelling_under_jaw, neck_lump, face_swelling]
    rarely: [facial_droop, facial_numbness, facial_pain]
temporomandibular_disorder:
  name: Temporomandibular disorder
  common: Jaw joint pain
  synonyms: [tmj disorder, tmj, tmd, temporomandibular joint dysfunction]
  icd10: M26.609
  snomed: 41888000
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {18-49: typical, 13-17: possible, 50-: possible}
  course: weeks-years
  sex: {male: 0.4}
  triage: consultation
  specialist: dentist
  hint: Eat soft food, avoid gum and wide yawns, and see a dentist if it carries on.
  risks: {stress: 2.5, anxiety_history: 1.5, rheumatoid_arthritis_history: 2, recent_dental_work: 1.5, depression_history: 1.3, jaw_overuse: 6, marfan_or_ehlers_danlos: 3, ibs_history: 1.5}
  findings:
    most: [jaw_pain.chewing, jaw_clicking, jaw_pain]
    often: [ear_pain, headache, trismus, teeth_grinding, facial_pain, jaw_pain.one_side, jaw_pain.dull, temporal_headache, ear_pain.one_side, ear_pain.chewing]
    sometimes: [jaw_pain.morning, jaw_pain.to_ear, neck_pain, ear_fullness, tinnitus, worn_teeth, joint_clicking, headache.morning, jaw_pain.stress, jaw_pain.movement, jaw_pain.both_sides, facial_pain.chewing, facial_pain.dull, facial_pain.one_side, ear_pain.dull, headache.dull, headache.one_side, headache.both_sides, jaw_pain.episodic, jaw_pain.constant, jaw_pain.gradual, jaw_pain.worsening, ear_popping]
    rarely: [toothache, dizziness, insomnia, shoulder_pain, jaw_swelling, yawning, muscle_tension, anxiety, neck_stiffness, jaw_stuck_open, hearing_loss, broken_sleep, vertigo, pain_behind_eye, fatigue]
bruxism:
  name: Bruxism
  common: Teeth grinding
  synonyms: [sleep bruxism]
  icd10: F45.8
  snomed: 191983006
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {5-49: typical, 50-: possible}
  course: weeks-years
  triage: consultation
  specialist: dentist
  hint: Ask a dentist about a night guard, and work on stress and sleep.
  risks: {stress: 3, caffeine: 1.5, ssris: 2, anxiety_history: 2, stimulant_use: 3, sleep_apnoea_history: 2, jaw_overuse: 2}
  findings:
    always: [teeth_grinding]
    often: [jaw_pain, jaw_pain.morning, worn_teeth, headache, headache.morning, tooth_sensitivity]
    sometimes: [broken_sleep, facial_pain, broken_tooth, jaw_clicking, ear_pain, temporal_headache, trismus, toothache, jaw_pain.both_sides]
jaw_dislocation:
  name: Jaw dislocation
  common: Dislocated jaw
  synonyms: [temporomandibular joint dislocation, mandibular dislocation]
  icd10: S03.00
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {18-: typical, 10-17: possible}
  course: hours
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Support the jaw and go to an emergency department to have it put back.
  risks: {marfan_or_ehlers_danlos: 6, recent_dental_work: 3}
  findings:
    always: [jaw_stuck_open, jaw_pain]
    often: [drooling, speech_difficulty, yawning]
    sometimes: [face_injury, jaw_clicking, ear_pain]
