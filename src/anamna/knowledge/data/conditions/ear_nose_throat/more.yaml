chronic_tonsillitis:
  name: Chronic tonsillitis
  common: Tonsillitis that keeps coming back
  synonyms: [recurrent tonsillitis]
  icd10: J35.01
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {3-29: typical, 30-49: possible, 50-: rare}
  course: months-years
  triage: consultation
  snomed: 90979004
  specialist: ent_specialist
  hint: Keep a record of each attack and ask a doctor whether the tonsils should come out.
  risks: {daycare: 1.5, recent_sore_throat: 3, smoking: 1.5}
  findings:
    always: [sore_throat]
    most: [recurrent_sore_throats, swollen_tonsils]
    often: [bad_breath, painful_swallowing, cervical_lymphadenopathy, tonsil_debris, sore_throat.episodic, recurrent_fever]
    sometimes: [difficulty_swallowing, snoring, mouth_breathing, fatigue, tonsil_exudate, red_throat, bad_taste, ear_pain, frequent_infections]
    rarely: [sleep_apnoeas, dry_cough, loss_of_appetite, muffled_voice]
chronic_laryngitis:
  name: Chronic laryngitis
  common: Long-lasting inflamed voice box
  synonyms: [smokers laryngitis]
  icd10: J37.0
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {18-34: possible, 35-: typical}
  course: months-years
  triage: consultation
  snomed: 29951006
  specialist: ent_specialist
  hint: Have your voice box looked at if you have been hoarse for over three weeks.
  risks: {smoking: 5, voice_overuse: 3, reflux_history: 3, inhaled_steroids: 3, heavy_drinking: 2, dust_exposure: 2}
  findings:
    always: [hoarseness]
    most: [persistent_hoarseness, throat_clearing]
    often: [dry_cough, dry_throat, sore_throat, lump_in_throat_feeling, hoarseness.episodic]
    sometimes: [chronic_cough, postnasal_drip, heartburn, itchy_throat, hoarseness.morning, breathy_voice]
    rarely: [painful_swallowing, productive_cough, bad_breath]
ototoxicity:
  name: Ototoxicity
  common: Inner ear damage from a medicine
  synonyms: [ototoxic hearing loss, drug induced hearing loss]
  icd10: H91.09
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  course: days-months
  triage: consultation_24
  specialist: ent_specialist
  hint: Speak to the prescriber within a day, and do not stop a vital medicine without advice.
  risks: {ototoxic_drugs: 100, chemotherapy: 40, tuberculosis_drugs: 15, diuretics: 4, kidney_disease: 4, antibiotics: 4,
    recent_hospital_stay: 4, new_medicine: 4, earlier_chemotherapy: 5}
  findings:
    most: [tinnitus, hearing_loss, hearing_loss.both_sides, tinnitus.both_sides]
    often: [sensorineural_hearing_loss, unsteady_gait, dizziness, hearing_loss.worsening]
    sometimes: [vertigo, trouble_hearing_in_noise, ear_fullness, nausea, tinnitus.constant, hearing_loss.gradual]
    rarely: [blurred_vision, ataxia, vomiting, headache]
lemierre_syndrome:
  name: Lemierre syndrome
  common: Infected clot in a neck vein
  synonyms: [septic thrombophlebitis of the internal jugular vein]
  icd10: I80.8
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {10-13: possible, 14-30: typical, 31-: rare}
  course: days-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now, as this needs a scan and antibiotics through a vein.
  risks: {recent_sore_throat: 15, recent_dental_work: 2}
  findings:
    always: [fever]
    most: [sore_throat, neck_pain, high_fever, neck_pain.one_side]
    often: [rigors, neck_swelling, pleuritic_pain, shortness_of_breath, cough, malaise, tachycardia, looks_very_unwell]
    sometimes: [painful_swallowing, cervical_lymphadenopathy, side_neck_lump, vomiting, muscle_aches, night_sweats, neck_stiffness, joint_pain, headache, fatigue]
    rarely: [haemoptysis, trismus, abdominal_pain, jaundice, ear_pain, nausea]
sinonasal_cancer:
  name: Sinonasal cancer
  common: Cancer of the nose or sinuses
  synonyms: [maxillary sinus carcinoma, paranasal sinus cancer]
  icd10: C31.9
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {30-49: possible, 50-: typical}
  sex: {female: 0.5}
  course: months
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [vision_change, bulging_eye]}
  specialist: ent_specialist
  hint: See a doctor within two weeks, as lasting blockage or bleeding on one side of the nose needs a look inside.
  risks: {dust_exposure: 6, ever_smoked: 2, chemical_exposure: 2}
  findings:
    most: [one_blocked_nostril, nasal_congestion.one_side]
    often: [nosebleed, recurrent_nosebleeds, facial_pain, face_swelling, runny_nose, nosebleed.one_side, facial_pain.one_side, nasal_congestion.worsening]
    sometimes: [facial_numbness, loss_of_smell, smelly_nasal_discharge, toothache, loose_teeth, watery_eyes, bulging_eye, double_vision, headache, weight_loss, nasal_growth, sinus_pain]
    rarely: [neck_lump, trismus, mouth_lump, ear_fullness, fatigue]
glomus_tumour_of_ear:
  name: Jugulotympanic paraganglioma
  common: Glomus tumour of the ear
  synonyms: [glomus jugulare, glomus tympanicum]
  icd10: D44.7
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {20-39: possible, 40-: typical}
  sex: {male: 0.25}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: ent_specialist
  hint: Book an ear examination, as a pulsing noise in one ear usually needs a scan.
  risks: {family_same_problem: 3}
  findings:
    most: [pulsatile_tinnitus, tinnitus.one_side, hearing_loss, hearing_loss.one_side]
    often: [ear_fullness, conductive_hearing_loss]
    sometimes: [dizziness, ear_pain, hoarseness, ear_bleeding, tinnitus.constant]
    rarely: [difficulty_swallowing, facial_droop, vertigo, headache, ear_discharge]
chronic_pharyngitis:
  name: Chronic pharyngitis
  common: Long-lasting sore throat
  icd10: J31.2
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {13-19: possible, 20-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Avoid smoke and book a visit, as a throat that stays sore for weeks should be examined.
  risks: {smoking: 3, dust_exposure: 3, reflux_history: 2, heavy_drinking: 1.5, voice_overuse: 2}
  findings:
    always: [sore_throat]
    often: [dry_throat, throat_clearing, lump_in_throat_feeling, itchy_throat, dry_cough, sore_throat.mild, red_throat]
    sometimes: [postnasal_drip, painful_swallowing, hoarseness, bad_breath, mouth_breathing, nasal_congestion, sore_throat.morning, sore_throat.constant]
    rarely: [retching, snoring, heartburn]
