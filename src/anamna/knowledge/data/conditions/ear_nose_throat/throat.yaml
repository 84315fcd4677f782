viral_pharyngitis:
  name: Viral pharyngitis
  common: Viral sore throat
  synonyms: [acute pharyngitis, pharyngitis, viral throat infection]
  icd10: J02.9
  snomed: 1532007
  prevalence: very_common
  severity: mild
  acuteness: acute
  ages: {1-39: typical, 40-: possible, 3m-11m: possible}
  course: hours-days
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Rest, drink plenty and use pain relief, as most sore throats clear within a week.
  raise_to: {consultation_24: [immunosuppressed, antithyroid_drugs], emergency: [trismus, cannot_swallow_saliva, muffled_voice]}
  risks: {sick_contact: 2, daycare: 1.5}
  findings:
    always: [sore_throat]
    most: [red_throat]
    often: [painful_swallowing, cough, runny_nose, nasal_congestion, low_grade_fever, malaise, headache, fatigue,
      sore_throat.mild, fever]
    sometimes: [hoarseness, cervical_lymphadenopathy, swollen_tonsils, muscle_aches, sneezing, dry_throat,
      itchy_throat, loss_of_appetite, difficulty_swallowing, chills, tender_lymph_nodes, sore_throat.swallowing,
      painful_swallowing.mild]
    rarely: [tonsil_exudate, red_eye, ear_pain, mouth_ulcers, diarrhoea, nausea]
streptococcal_pharyngitis:
  name: Streptococcal pharyngitis
  common: Strep throat
  synonyms: [group a streptococcal pharyngitis, bacterial pharyngitis, streptococcal tonsillitis,
    gas pharyngitis]
  icd10: J02.0
  snomed: 43878008
  prevalence: very_common
  severity: moderate
  acuteness: acute
  ages: {1-2: rare, 3-24: typical, 25-44: possible, 45-: rare}
  course: hours-days
  onset: sudden
  triage: consultation_24
  specialist: general_practitioner
  hint: See a clinician within a day for a throat check, as antibiotics may be needed.
  raise_to: {emergency: [trismus, cannot_swallow_saliva, muffled_voice]}
  risks: {strep_contact: 6, sick_contact: 1.5, daycare: 1.5}
  findings:
    always: [sore_throat]
    most: [fever, painful_swallowing, red_throat, cervical_lymphadenopathy, tender_lymph_nodes, swollen_tonsils, tonsil_exudate]
    often: [headache, malaise, high_fever, loss_of_appetite, chills, sore_throat.severe, sore_throat.sudden, difficulty_swallowing]
    sometimes: [abdominal_pain, nausea, vomiting, palatal_petechiae, bad_breath, muscle_aches, fatigue, neck_pain, ear_pain, neck_swelling, sore_throat.swallowing, sore_throat.worsening, sore_throat.constant, fever.sudden]
    rarely: [sandpaper_rash, strawberry_tongue, cough, neck_lump, rash, irritability, poor_feeding, nasal_congestion, generalized_weakness, joint_pain, sweating, drooling, hoarseness, dizziness, runny_nose, swelling_under_jaw, white_mouth_patches, jaw_pain]
acute_tonsillitis:
  name: Acute tonsillitis
  common: Tonsillitis
  synonyms: [tonsil infection]
  icd10: J03.90
  snomed: 17741008
  prevalence: common
  severity: moderate
  acuteness: acute
  ages: {1-2: possible, 3-34: typical, 35-: possible}
  course: days-weeks
  triage: consultation_24
  specialist: general_practitioner
  hint: Drink plenty, use pain relief and have the throat looked at if there is fever or pus on the tonsils.
  raise_to: {emergency: [trismus, cannot_swallow_saliva, muffled_voice]}
  risks: {sick_contact: 1.5}
  findings:
    always: [sore_throat, swollen_tonsils]
    most: [painful_swallowing, fever, red_throat, cervical_lymphadenopathy]
    often: [tonsil_exudate, tender_lymph_nodes, difficulty_swallowing, bad_breath, malaise, headache, recurrent_sore_throats, sore_throat.swallowing]
    sometimes: [ear_pain, cough, fatigue, loss_of_appetite, chills, snoring, hoarseness, nausea, high_fever, sore_throat.severe, neck_pain, irritability, sore_throat.worsening, sore_throat.sudden, sore_throat.both_sides, sore_throat.to_ear, sore_throat.constant, neck_swelling]
    rarely: [abdominal_pain, vomiting, muffled_voice, runny_nose, muscle_aches, drooling, mouth_breathing, neck_lump, poor_feeding, white_mouth_patches, nasal_congestion, throat_swelling, generalized_weakness, dehydration, sweating, bad_taste, side_neck_lump]
peritonsillar_abscess:
  name: Peritonsillar abscess
  common: Quinsy
  synonyms: [peritonsillar cellulitis]
  icd10: J36
  snomed: 15033003
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {13-39: typical, 40-64: possible, 6-12: possible, 65-: rare}
  course: days-weeks
  triage: emergency
  specialist: ent_specialist
  hint: Go to an emergency department now, as the abscess needs draining and can narrow the airway.
  raise_to: {emergency_ambulance: [stridor, respiratory_distress]}
  risks: {recent_sore_throat: 6, smoking: 1.5, antibiotics: 2, diabetes: 1.5}
  findings:
    always: [sore_throat]
    most: [sore_throat.severe, sore_throat.one_side, sore_throat.worsening, fever, painful_swallowing, muffled_voice, trismus, one_sided_tonsil_swelling, difficulty_swallowing, cervical_lymphadenopathy]
    often: [drooling, ear_pain, bad_breath, malaise, red_throat, tender_lymph_nodes, tonsil_exudate, sore_throat.to_ear, high_fever]
    sometimes: [neck_pain, neck_swelling, chills, headache, cannot_swallow_saliva, tachycardia, dehydration, jaw_pain, throat_swelling, unable_to_swallow, fatigue, loss_of_appetite, prolonged_fever, hoarseness, ear_pain.one_side, neck_pain.one_side, sore_throat.swallowing, sore_throat.constant, swollen_tonsils, ear_pain.swallowing, recurrent_sore_throats]
    rarely: [face_swelling, neck_stiffness, shortness_of_breath, muscle_aches, neck_lump, weight_loss, speech_difficulty, toothache, dizziness, nausea, vomiting, cough, snoring, rigors, limited_neck_turning, jaw_swelling, head_tilt, nasal_voice]
retropharyngeal_abscess:
  name: Retropharyngeal abscess
  common: Abscess behind the throat
  synonyms: [deep neck space infection, parapharyngeal abscess]
  icd10: J39.0
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {6m-6: typical, 7-: possible}
  course: days-weeks
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and keep the person sitting up, as the swelling can block the airway.
  risks: {recent_cold: 3, recent_sore_throat: 3, recent_dental_work: 2, diabetes: 2}
  findings:
    always: [fever]
    most: [sore_throat, neck_pain, difficulty_swallowing, painful_swallowing, limited_neck_turning]
    often: [drooling, neck_stiffness, muffled_voice, neck_swelling, cervical_lymphadenopathy, throat_wall_bulge, high_fever, looks_very_unwell, loss_of_appetite, head_tilt]
    sometimes: [trismus, stridor, shortness_of_breath, irritability, poor_feeding, neck_lump, tachycardia, noisy_breathing, unable_to_swallow, respiratory_distress, malaise, snoring, neck_pain.head_movement, sore_throat.severe, sore_throat.worsening, fatigue]
    rarely: [chest_pain, runny_nose, cough, headache, vomiting, nasal_congestion, chills, hoarseness, dehydration, excessive_crying, drowsiness, side_neck_lump, bad_breath, bone_stuck_in_throat, ear_pain]
epiglottitis:
  name: Epiglottitis
  common: Swollen flap over the windpipe
  synonyms: [acute epiglottitis, supraglottitis]
  icd10: J05.10
  snomed: 80384002
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {1-7: typical, 8-29: possible, 30-: typical, 0-11m: possible}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, keep the person sitting upright and do not look in the throat.
  risks: {unvaccinated: 12, diabetes: 2, immunosuppressed: 2}
  findings:
    most: [sore_throat, fever, high_fever, difficulty_swallowing, painful_swallowing, drooling, muffled_voice, sore_throat.severe, shortness_of_breath]
    often: [stridor, respiratory_distress, looks_very_unwell, cannot_swallow_saliva, shortness_of_breath.better_leaning_forward, tachycardia, tachypnoea, restlessness, noisy_breathing, unable_to_swallow, sore_throat.worsening, sore_throat.sudden, shortness_of_breath.worsening, shortness_of_breath.sudden]
    sometimes: [hoarseness, neck_pain, throat_swelling, chest_retractions, irritability, anxiety, cervical_lymphadenopathy, low_oxygen, red_throat, chills, malaise, shortness_of_breath.lying_down, ear_pain, fever.sudden]
    rarely: [cough, cyanosis, agitation, drowsiness, poor_feeding, runny_nose, neck_swelling, speech_difficulty, lump_in_throat_feeling, loss_of_appetite, vomiting, headache, orthopnoea, sweating, fatigue, pallor]
acute_laryngitis:
  name: Acute laryngitis
  common: Laryngitis
  synonyms: [viral laryngitis]
  icd10: J04.0
  snomed: 6655004
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {13-: typical, 3-12: possible}
  course: days-weeks
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Rest the voice and drink plenty, and see a doctor if hoarseness lasts over three weeks.
  raise_to: {consultation: [persistent_hoarseness], emergency: [stridor]}
  risks: {recent_cold: 4, voice_overuse: 4, smoking: 1.5, reflux_history: 1.5}
  findings:
    always: [hoarseness]
    often: [sore_throat, dry_cough, throat_clearing, dry_throat, runny_nose, cough, hoarseness.worsening]
    sometimes: [low_grade_fever, nasal_congestion, itchy_throat, malaise, painful_swallowing, breathy_voice, fatigue, red_throat, productive_cough, postnasal_drip, hoarseness.sudden, hoarseness.constant, hoarseness.evening, hoarseness.gradual, sore_throat.mild]
    rarely: [lump_in_throat_feeling, headache, cervical_lymphadenopathy, difficulty_swallowing, sneezing, muscle_aches, fever, neck_pain, speech_difficulty, soft_voice]
vocal_cord_nodules:
  name: Vocal cord nodules
  common: Singer's nodules
  synonyms: [vocal fold nodules, vocal cord polyp, vocal nodules]
  icd10: J38.2
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {18-49: typical, 5-17: possible, 50-: possible}
  course: weeks-years
  onset: gradual
  sex: {male: 0.5}
  triage: consultation
  specialist: ent_specialist
  hint: Rest the voice and ask for an examination of the vocal cords.
  risks: {voice_overuse: 15, smoking: 1.5, reflux_history: 1.5}
  findings:
    always: [hoarseness]
    most: [persistent_hoarseness, breathy_voice]
    often: [throat_clearing, hoarseness.evening, hoarseness.gradual]
    sometimes: [sore_throat, lump_in_throat_feeling, dry_throat, hoarseness.worsening, hoarseness.episodic, hoarseness.constant, hoarseness.better_rest]
    rarely: [neck_pain, dry_cough, speech_difficulty]
vocal_cord_paralysis:
  name: Vocal cord paralysis
  synonyms: [vocal fold paralysis, recurrent laryngeal nerve palsy, recurrent laryngeal nerve injury]
  icd10: J38.00
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {40-: typical, 0-39: possible}
  course: days-months
  triage: consultation
  specialist: ent_specialist
  hint: Have the vocal cords examined soon to find the cause.
  raise_to: {emergency: [stridor]}
  risks: {neck_surgery: 25, recent_surgery: 3, lung_cancer_history: 6, heart_surgery: 6, thyroid_disease: 2, ever_smoked: 1.5}
  findings:
    always: [hoarseness]
    most: [breathy_voice]
    often: [choking_on_swallowing, persistent_hoarseness, cough]
    sometimes: [difficulty_swallowing, exertional_breathlessness, throat_clearing, soft_voice, shortness_of_breath, hoarseness.sudden, hoarseness.constant]
    rarely: [stridor, noisy_breathing, speech_difficulty]
laryngeal_cancer:
  name: Laryngeal cancer
  common: Cancer of the voice box
  synonyms: [laryngeal carcinoma, squamous cell carcinoma of the larynx]
  icd10: C32.9
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {55-: typical, 40-54: possible, 25-39: rare}
  course: weeks-years
  onset: gradual
  sex: {female: 0.25}
  triage: consultation
  specialist: ent_specialist
  hint: Ask for an urgent examination of the voice box, as hoarseness for over three weeks needs checking.
  raise_to: {emergency: [stridor]}
  risks: {ever_smoked: 8, heavy_drinking: 3, asbestos: 1.5, reflux_history: 1.5, smoking: 10, copd_history: 2}
  findings:
    most: [persistent_hoarseness, hoarseness.worsening, hoarseness]
    often: [sore_throat, difficulty_swallowing, weight_loss, neck_lump, ear_pain, painful_swallowing, hoarseness.gradual, hoarseness.constant]
    sometimes: [cough, lump_in_throat_feeling, cervical_lymphadenopathy, haemoptysis, shortness_of_breath, fatigue, throat_clearing, loss_of_appetite, neck_pain, ear_pain.one_side, side_neck_lump, neck_lump.hard, neck_lump.painless, difficulty_swallowing.worsening, shortness_of_breath.worsening, dry_cough, hoarseness.painless]
    rarely: [stridor, bad_breath, choking_on_swallowing, breathy_voice, noisy_breathing, chronic_cough, exertional_breathlessness,
      solid_food_dysphagia, progressive_dysphagia, productive_cough, muffled_voice, neck_swelling, wheeze, matted_lymph_nodes]
oropharyngeal_cancer:
  name: Oropharyngeal cancer
  common: Throat cancer
  synonyms: [tonsil cancer, oropharyngeal squamous cell carcinoma, head and neck cancer]
  icd10: C10.9
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {50-: typical, 35-49: possible}
  course: weeks-months
  onset: gradual
  sex: {female: 0.3}
  triage: consultation
  specialist: ent_specialist
  hint: Ask for an urgent throat examination, as a lasting neck lump or one-sided sore throat needs checking.
  risks: {ever_smoked: 4, heavy_drinking: 3, hpv_infection: 6, chewing_tobacco: 3}
  findings:
    most: [neck_lump, sore_throat]
    often: [cervical_lymphadenopathy, painless_lymph_nodes, difficulty_swallowing, painful_swallowing, ear_pain, weight_loss, one_sided_tonsil_swelling, sore_throat.one_side, neck_lump.hard, neck_lump.painless, side_neck_lump]
    sometimes: [lump_in_throat_feeling, muffled_voice, bad_breath, fatigue, hoarseness, ear_pain.one_side, neck_lump.growing, neck_lump.one_side, sore_throat.constant, sore_throat.worsening, difficulty_swallowing.worsening]
    rarely: [haemoptysis, trismus, solid_food_dysphagia, neck_pain, loss_of_appetite, cough, neck_swelling, persistent_mouth_ulcer,
      matted_lymph_nodes]
laryngopharyngeal_reflux:
  name: Laryngopharyngeal reflux
  common: Silent reflux
  synonyms: [reflux laryngitis, lpr]
  icd10: K21.9
  snomed: 414581006
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {30-: typical, 13-29: possible}
  course: weeks-months
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: Avoid late meals and alcohol, and see a doctor if the throat symptoms carry on.
  risks: {reflux_history: 4, obesity: 1.5, smoking: 1.5}
  findings:
    most: [throat_clearing, lump_in_throat_feeling, hoarseness]
    often: [dry_cough, chronic_cough, postnasal_drip, sore_throat, heartburn, hoarseness.morning]
    sometimes: [bad_taste, regurgitation, difficulty_swallowing, bad_breath, belching, persistent_hoarseness,
      cough.lying_down]
globus_pharyngeus:
  name: Globus pharyngeus
  common: Harmless lump-in-the-throat feeling
  synonyms: [globus hystericus, globus syndrome]
  icd10: F45.8
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {20-64: typical, 13-19: possible, 65-: possible}
  course: weeks-months
  sex: {male: 0.7}
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: See a doctor if the feeling lasts, and sooner if swallowing becomes hard or painful.
  risks: {stress: 3, anxiety_history: 3, reflux_history: 2}
  findings:
    always: [lump_in_throat_feeling]
    often: [throat_clearing, anxiety, lump_in_throat_feeling.episodic, lump_in_throat_feeling.stress]
    sometimes: [dry_throat, lump_in_throat_feeling.better_eating, postnasal_drip, heartburn]
    rarely: [hoarseness, throat_swelling]
tonsil_stones:
  name: Tonsil stones
  synonyms: [tonsilloliths, tonsillolithiasis]
  icd10: J35.8
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {13-49: typical, 50-: possible, 6-12: possible}
  course: days-months
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Gargle with salt water and keep the mouth clean.
  findings:
    most: [tonsil_debris, bad_breath]
    often: [lump_in_throat_feeling, bad_taste, tonsil_exudate]
    sometimes: [sore_throat, swollen_tonsils, recurrent_sore_throats, throat_clearing]
    rarely: [ear_pain, cough]
adenoid_hypertrophy:
  name: Adenoid hypertrophy
  common: Enlarged adenoids
  synonyms: [adenotonsillar hypertrophy, enlarged tonsils and adenoids]
  icd10: J35.2
  snomed: 111591002
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {2-8: typical, 9-14: possible, 1-1: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: ent_specialist
  hint: Ask a doctor to check the nose, throat and hearing, above all if breathing pauses in sleep.
  risks: {earlier_ear_infections: 3, atopy: 1.5, recent_ear_or_sinus_infection: 3}
  findings:
    most: [snoring, mouth_breathing, nasal_congestion]
    often: [nasal_voice, swollen_tonsils, runny_nose, broken_sleep]
    sometimes: [hearing_loss, sleep_apnoeas, daytime_sleepiness, recurrent_sore_throats, bad_breath, noisy_breathing, poor_concentration, cough, frequent_infections, nasal_congestion.constant, nasal_congestion.both_sides, nasal_congestion.at_night]
    rarely: [ear_pain, poor_feeding, postnasal_drip, bedwetting, dry_mouth, restlessness, hyperactivity, irritability, declining_performance, headache, fatigue, loss_of_smell, drooling, thick_nasal_discharge, ear_fullness, failure_to_thrive]
thyroglossal_duct_cyst:
  name: Thyroglossal duct cyst
  synonyms: [thyroglossal cyst]
  icd10: Q89.2
  snomed: 39462005
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {1-19: typical, 20-44: possible, 45-: rare}
  course: weeks-years
  triage: consultation
  specialist: ent_specialist
  hint: Have the lump examined, and sooner if it becomes red or painful.
  risks: {recent_cold: 2}
  findings:
    always: [neck_lump]
    most: [midline_neck_lump, neck_lump.painless, neck_lump.mobile]
    often: [neck_lump.soft, neck_lump.swallowing]
    sometimes: [neck_swelling, skin_lump]
    rarely: [difficulty_swallowing, neck_pain, skin_redness, fever]
branchial_cleft_cyst:
  name: Branchial cleft cyst
  synonyms: [branchial cyst]
  icd10: Q18.0
  snomed: 59857007
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {5-34: typical, 0-4: possible, 35-49: possible}
  course: weeks-years
  triage: consultation
  specialist: ent_specialist
  hint: Have the lump examined, and sooner if it becomes red or painful.
  risks: {recent_cold: 3}
  findings:
    always: [neck_lump]
    most: [side_neck_lump, neck_lump.one_side, neck_lump.soft, neck_lump.painless]
    often: [neck_lump.mobile, neck_lump.growing]
    sometimes: [neck_swelling, neck_pain, sinus_tracts, skin_lump]
    rarely: [fever, skin_redness, difficulty_swallowing]
cervical_lymphadenitis:
  name: Cervical lymphadenitis
  common: Infected neck gland
  synonyms: [acute lymphadenitis, bacterial lymphadenitis]
  icd10: L04.0
  snomed: 3502005
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {1-12: typical, 13-: possible, 1m-11m: possible}
  course: days-weeks
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor within a day, as a hot, tender gland may need antibiotics.
  risks: {recent_cold: 3, recent_sore_throat: 3, poor_dental_care: 2, cat_contact: 1.5}
  findings:
    always: [cervical_lymphadenopathy]
    most: [tender_lymph_nodes, neck_lump, fever, swollen_lymph_nodes.one_side, neck_lump.painful]
    often: [neck_pain, neck_swelling, skin_redness, skin_warmth, malaise, side_neck_lump]
    sometimes: [sore_throat, swelling_under_jaw, limited_neck_turning, loss_of_appetite, boil]
diphtheria:
  name: Diphtheria
  synonyms: [respiratory diphtheria, pharyngeal diphtheria]
  icd10: A36.0
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {1-14: typical, 15-: possible}
  course: days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now, and phone ahead so that they can isolate the patient.
  raise_to: {emergency_ambulance: [stridor, respiratory_distress]}
  risks: {unvaccinated: 30, recent_travel: 4, crowded_living: 2}
  findings:
    always: [sore_throat]
    most: [grey_throat_membrane, fever, cervical_lymphadenopathy, malaise]
    often: [neck_swelling, difficulty_swallowing, painful_swallowing, hoarseness, low_grade_fever,
      tonsil_exudate, bad_breath]
    sometimes: [stridor, barking_cough, shortness_of_breath, runny_nose, headache, tachycardia, drooling, nasal_voice, muffled_voice, looks_very_unwell, noisy_breathing]
    rarely: [choking_on_swallowing, palpitations, muscle_weakness, nosebleed]
pharyngeal_foreign_body:
  name: Foreign body in the throat
  synonyms: [pharyngeal foreign body, impacted fish bone]
  icd10: T17.208
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {13-: typical, 2-12: possible}
  course: hours-days
  onset: sudden
  raise_to: {emergency: [drooling, fever, neck_swelling, chest_pain, shortness_of_breath]}
  triage: consultation_24
  specialist: ent_specialist
  hint: Do not try to push it down with food; be seen today, and at once if swallowing or breathing is hard.
  risks: {dentures: 3}
  findings:
    always: [bone_stuck_in_throat]
    most: [sore_throat, painful_swallowing, lump_in_throat_feeling]
    often: [sore_throat.sharp, sore_throat.one_side, swallowed_object]
    sometimes: [difficulty_swallowing, throat_clearing, neck_pain, cough]
    rarely: [drooling]
