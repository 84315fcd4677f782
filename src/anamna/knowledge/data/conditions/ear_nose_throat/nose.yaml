allergic_rhinitis:
  name: Allergic rhinitis
  common: Hay fever
  synonyms: [seasonal allergies, seasonal allergic rhinitis, perennial allergic rhinitis, pollen allergy,
    nasal allergies]
  icd10: J30.9
  snomed: 61582004
  prevalence: very_common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {5-49: typical, 50-: possible, 2-4: possible}
  course: days-years
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Avoid the trigger and ask a pharmacist about an antihistamine or steroid nose spray.
  risks: {hay_fever_history: 5, atopy: 3, allergen_exposure: 5, family_atopy: 2, asthma_history: 2, animal_contact: 1.5, eczema_history: 3, cat_contact: 2, dust_exposure: 2, family_asthma: 2, mould_exposure: 2, plants_or_soil: 1.5}
  findings:
    most: [sneezing, runny_nose, watery_nasal_discharge, nasal_congestion, itchy_nose]
    often: [watery_eyes, postnasal_drip, itchy_throat, pale_nasal_lining, runny_nose.seasonal, sneezing.seasonal, nasal_congestion.seasonal, itchy_eyes, sneezing.episodic, runny_nose.episodic, nasal_congestion.episodic, nasal_congestion.both_sides]
    sometimes: [red_eye, cough, throat_clearing, fatigue, sinus_pain, loss_of_smell, ear_fullness, mouth_breathing, eyelid_swelling, itchy_ear, dry_cough, itching, headache, sneezing.morning, nasal_congestion.at_night, cough.at_night, runny_nose.morning, runny_nose.constant, runny_nose.both_sides, nasal_congestion.constant, nasal_congestion.morning, sneezing.constant, itchy_eyes.both_sides]
    rarely: [sore_throat, snoring, wheeze, nosebleed, broken_sleep, ear_popping, insomnia, irritability, poor_concentration, facial_pain, hoarseness, loss_of_taste, nasal_voice, frontal_headache, daytime_sleepiness, malaise, gritty_eye, bad_breath, dry_mouth, ear_pain, frequent_infections, dry_throat, nasal_crusting]
nonallergic_rhinitis:
  name: Non-allergic rhinitis
  synonyms: [vasomotor rhinitis, idiopathic rhinitis]
  icd10: J30.0
  snomed: 8229003
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {30-: typical, 13-29: possible}
  course: months-years
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Rinse the nose with salt water and avoid the smells or temperature changes that set it off.
  risks: {pregnant: 2, smoking: 1.5, blood_pressure_drugs: 1.5, chemical_exposure: 2}
  findings:
    most: [nasal_congestion, watery_nasal_discharge]
    often: [postnasal_drip, runny_nose.cold, runny_nose.episodic, nasal_congestion.episodic, nasal_congestion.both_sides]
    sometimes: [sneezing, throat_clearing, runny_nose.after_meals, cough, sinus_pain, runny_nose.alcohol, runny_nose.morning]
    rarely: [loss_of_smell, headache]
rhinitis_medicamentosa:
  name: Rhinitis medicamentosa
  common: Rebound blocked nose from sprays
  synonyms: [rebound congestion]
  icd10: J31.0
  snomed: 95239003
  prevalence: rare
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {18-: typical}
  course: weeks-years
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: Stop the decongestant spray and ask about a steroid spray to ease the change.
  risks: {decongestants: 60, stimulant_use: 3}
  findings:
    always: [nasal_congestion]
    often: [nasal_congestion.worsening, nasal_congestion.constant, nasal_congestion.both_sides]
    sometimes: [mouth_breathing, snoring, nasal_crusting, loss_of_smell, nasal_congestion.at_night, broken_sleep, dry_mouth]
    rarely: [nosebleed, runny_nose, headache]
acute_viral_sinusitis:
  name: Acute viral rhinosinusitis
  common: Sinus congestion with a cold
  synonyms: [viral sinusitis, acute rhinosinusitis]
  icd10: J01.90
  snomed: 444814009
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {13-: typical, 4-12: possible}
  course: days
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Use salt-water rinses and pain relief, and see a doctor if it lasts ten days or worsens again.
  raise_to: {consultation_24: [high_fever, facial_pain.severe, facial_pain.worsening, worse_after_improving], emergency: [double_vision, bulging_eye]}
  risks: {recent_cold: 3, sick_contact: 1.5}
  findings:
    always: [nasal_congestion]
    most: [sinus_pain, runny_nose]
    often: [headache, thick_nasal_discharge, postnasal_drip, cough, facial_pain, sinus_pain.mild]
    sometimes: [frontal_headache, low_grade_fever, sore_throat, loss_of_smell, ear_fullness, fatigue,
      sneezing, sinus_pain.bending, pain_behind_eye, malaise]
    rarely: [toothache, muscle_aches, ear_pain]
acute_bacterial_sinusitis:
  name: Acute bacterial sinusitis
  common: Sinus infection
  synonyms: [acute sinusitis, sinusitis, acute bacterial rhinosinusitis, maxillary sinusitis]
  icd10: J01.90
  prevalence: very_common
  severity: moderate
  acuteness: acute
  ages: {1-4: possible, 5-: typical}
  course: days-weeks
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: See a doctor in the next few days, as sinusitis that lasts or worsens may need antibiotics.
  raise_to: {consultation_24: [fever, worse_after_improving], emergency: [eyelid_swelling, double_vision, bulging_eye, neck_stiffness]}
  risks: {recent_cold: 5, hay_fever_history: 2, smoking: 1.5, asthma_history: 1.3, recent_dental_work: 1.5, daycare: 1.3}
  findings:
    most: [nasal_congestion, thick_nasal_discharge, sinus_pain, headache, facial_pain]
    often: [postnasal_drip, cough, frontal_headache, sinus_pain.bending, loss_of_smell, fatigue, worse_after_improving, nasal_congestion.weeks, fever, runny_nose, facial_pain.pressing, sinus_pain.pressing, headache.dull]
    sometimes: [toothache, bad_breath, ear_fullness, sore_throat, malaise, sinus_pain.one_side, headache.bending, pain_behind_eye, ear_pain, low_grade_fever, productive_cough, cough.at_night, facial_pain.bending, headache.pressing, facial_pain.one_side, facial_pain.touch, headache.constant, headache.throbbing, headache.worsening, headache.morning, headache.one_side, headache.both_sides, facial_pain.dull, facial_pain.both_sides, facial_pain.constant, facial_pain.worsening, sinus_pain.both_sides, sinus_pain.worsening, nasal_congestion.worsening, nasal_congestion.both_sides, nasal_congestion.one_side, toothache.dull, toothache.one_side, toothache.bending, cough.lying_down, bad_taste, eyelid_swelling, runny_nose.both_sides]
    rarely: [face_swelling, high_fever, chills, loss_of_taste, muscle_aches, loss_of_appetite, dizziness, nasal_voice, eye_pain, irritability, vomiting, sneezing, nausea, mouth_breathing, jaw_pain, nosebleed, hoarseness, throat_clearing, watery_eyes, smelly_nasal_discharge, purulent_sputum, dry_cough, insomnia, photophobia, cervical_lymphadenopathy, ear_popping, generalized_weakness]
chronic_sinusitis:
  name: Chronic rhinosinusitis
  common: Long-term sinusitis
  synonyms: [chronic sinusitis]
  icd10: J32.9
  snomed: 40055000
  prevalence: common
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {18-: typical, 6-17: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Rinse the nose daily with salt water and see a doctor about a steroid spray.
  risks: {hay_fever_history: 2.5, asthma_history: 2.5, smoking: 1.5, cystic_fibrosis_history: 8, antibiotics: 2, recent_ear_or_sinus_infection: 3}
  findings:
    always: [nasal_congestion]
    most: [sinus_pain, postnasal_drip, thick_nasal_discharge, loss_of_smell]
    often: [headache, fatigue, facial_pain, cough, runny_nose, sinus_pain.pressing, nasal_congestion.both_sides, nasal_congestion.constant]
    sometimes: [bad_breath, ear_fullness, throat_clearing, toothache, chronic_cough, nasal_growth, loss_of_taste, cough.at_night, frontal_headache, sore_throat, mouth_breathing, sinus_pain.bending, facial_pain.pressing, headache.dull, headache.pressing, headache.episodic, headache.bending, headache.morning, facial_pain.dull, facial_pain.both_sides, sinus_pain.both_sides, nasal_congestion.episodic]
    rarely: [snoring, ear_pain, malaise, insomnia, sneezing, dizziness, low_grade_fever, hoarseness, productive_cough, pain_behind_eye, bad_taste, nasal_voice, smelly_nasal_discharge, nosebleed, wheeze, broken_sleep, poor_concentration, low_mood, nausea, nasal_crusting, one_blocked_nostril, ear_popping, watery_eyes]
nasal_polyps:
  name: Nasal polyps
  synonyms: [nasal polyposis, chronic rhinosinusitis with nasal polyps]
  icd10: J33.9
  snomed: 736500007
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {30-: typical, 13-29: possible, 5-12: rare}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: ent_specialist
  hint: See a doctor, as a steroid spray often shrinks the polyps.
  risks: {asthma_history: 4, hay_fever_history: 2, cystic_fibrosis_history: 10, nsaids: 1.5, drug_allergy: 2.5, antiplatelets: 1.5}
  findings:
    always: [nasal_congestion]
    most: [loss_of_smell, nasal_congestion.both_sides]
    often: [runny_nose, postnasal_drip, snoring, mouth_breathing, loss_of_taste, nasal_congestion.worsening, nasal_growth, nasal_congestion.constant, nasal_congestion.gradual]
    sometimes: [sinus_pain, nasal_voice, sneezing, headache, wheeze, watery_nasal_discharge, facial_pain, headache.dull, frontal_headache]
    rarely: [cough, broken_sleep, fatigue, nosebleed, one_blocked_nostril, thick_nasal_discharge, ear_fullness, itchy_nose, shortness_of_breath, sleep_apnoeas, dry_mouth, sore_throat, bad_breath, throat_clearing, daytime_sleepiness, watery_eyes, itchy_eyes]
deviated_nasal_septum:
  name: Deviated nasal septum
  synonyms: [deviated septum]
  icd10: J34.2
  snomed: 126660000
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {13-: typical, 6-12: possible}
  course: months-years
  triage: consultation
  specialist: ent_specialist
  hint: See a doctor if the blockage disturbs sleep or exercise.
  risks: {contact_sport: 2}
  findings:
    always: [nasal_congestion]
    most: [one_blocked_nostril, crooked_nose]
    often: [snoring, mouth_breathing, nasal_congestion.one_side]
    sometimes: [nosebleed, nasal_crusting, nose_injury, sinus_pain, headache, broken_sleep, nasal_congestion.constant, nasal_congestion.at_night, nasal_congestion.exertion, recurrent_nosebleeds]
    rarely: [postnasal_drip, dry_mouth, loss_of_smell, noisy_breathing, facial_pain, sore_throat, ear_fullness, sleep_apnoeas, runny_nose, shortness_of_breath, frequent_infections]
anterior_epistaxis:
  name: Anterior epistaxis
  common: Simple nosebleed
  synonyms: [epistaxis, nosebleed]
  icd10: R04.0
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {2-: typical}
  course: hours-months
  onset: sudden
  triage: self_care
  specialist: general_practitioner
  hint: Lean forward and pinch the soft part of the nose for 15 minutes.
  raise_to: {consultation: [recurrent_nosebleeds], consultation_24: [anticoagulants, bleeding_disorder], emergency: [unstoppable_nosebleed]}
  risks: {anticoagulants: 3, antiplatelets: 2, recent_cold: 2, hay_fever_history: 1.5, nose_picking: 8, hypertension: 1.3, cold_exposure: 1.5, nsaids: 1.5, decongestants: 1.5}
  findings:
    always: [nosebleed]
    often: [nosebleed.one_side, recurrent_nosebleeds, nosebleed.lasts_minutes, nosebleed.mild, nosebleed.episodic]
    sometimes: [nasal_crusting, nasal_congestion, nosebleed.sudden, nosebleed.at_night]
    rarely: [nose_injury, unstoppable_nosebleed, lightheadedness, dizziness, runny_nose, sneezing, anxiety, headache, itchy_nose, nausea, vomiting_blood, haemoptysis, high_blood_pressure, nose_pain]
posterior_epistaxis:
  name: Posterior epistaxis
  common: Heavy nosebleed from the back of the nose
  synonyms: [posterior nosebleed]
  icd10: R04.0
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {55-: typical, 30-54: possible}
  course: hours
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Lean forward, keep pinching the nose and go to an emergency department.
  raise_to: {emergency_ambulance: [fainting, low_blood_pressure]}
  risks: {anticoagulants: 6, antiplatelets: 2.5, hypertension: 2.5, bleeding_disorder: 5}
  findings:
    always: [nosebleed]
    most: [unstoppable_nosebleed]
    often: [nosebleed.both_sides, nosebleed.severe, high_blood_pressure]
    sometimes: [lightheadedness, nausea, vomiting_blood, haemoptysis, tachycardia, pallor, postnasal_drip, dizziness, anxiety]
    rarely: [fainting, black_stool, choking]
nasal_foreign_body:
  name: Nasal foreign body
  common: Object stuck in the nose
  synonyms: [foreign body in the nose]
  icd10: T17.1
  snomed: 74699008
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {1-5: typical, 6-10: possible, 11-: rare}
  course: hours-weeks
  triage: consultation_24
  specialist: general_practitioner
  hint: Do not poke at it; have a clinician remove it today, and go at once if it is a battery or magnet.
  findings:
    most: [object_in_nose, smelly_nasal_discharge, runny_nose.one_side]
    often: [one_blocked_nostril, thick_nasal_discharge]
    sometimes: [nosebleed, bad_breath, nose_pain, sneezing]
    rarely: [nasal_crusting, fever, irritability, mouth_breathing, nose_swelling, snoring]
nasal_vestibulitis:
  name: Nasal vestibulitis
  common: Infected nostril
  synonyms: [nasal furuncle]
  icd10: J34.89
  snomed: 23714000
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {13-: typical, 3-12: possible}
  course: days
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: Do not squeeze it, and see a clinician for an antibiotic ointment.
  raise_to: {consultation_24: [fever, spreading_redness, face_swelling]}
  risks: {recent_cold: 2, diabetes: 2, nose_picking: 5}
  findings:
    always: [nose_pain]
    most: [nasal_crusting]
    often: [nose_swelling, facial_redness]
    sometimes: [pustules, boil, nosebleed, honey_crusts]
nasopharyngeal_carcinoma:
  name: Nasopharyngeal carcinoma
  common: Cancer behind the nose
  synonyms: [nasopharyngeal cancer]
  icd10: C11.9
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {35-69: typical, 15-34: possible, 70-: possible}
  course: weeks-months
  onset: gradual
  sex: {female: 0.4}
  triage: consultation
  specialist: ent_specialist
  hint: Ask for an urgent examination of the back of the nose.
  risks: {ever_smoked: 2, travel_east_asia: 8, travel_southeast_asia: 6, asian_ancestry: 4, east_asian_ancestry: 10}
  findings:
    most: [neck_lump, cervical_lymphadenopathy]
    often: [one_blocked_nostril, nosebleed, hearing_loss, hearing_loss.one_side, ear_fullness, painless_lymph_nodes, headache, fluid_behind_eardrum, nasal_congestion, neck_lump.painless, side_neck_lump, neck_lump.growing, neck_lump.one_side, ear_fullness.one_side]
    sometimes: [tinnitus, weight_loss, double_vision, facial_numbness, nasal_growth, nasal_voice, recurrent_nosebleeds, runny_nose,
      neck_lump.hard, nasal_congestion.one_side, tinnitus.one_side, headache.one_side, neck_swelling, matted_lymph_nodes]
    rarely: [ear_pain, sore_throat, fatigue, facial_pain, loss_of_appetite, postnasal_drip, haemoptysis, hoarseness,
      difficulty_swallowing, trismus, neck_pain, loss_of_smell, blurred_vision, ptosis, snoring, night_sweats, parotid_swelling,
      tongue_wasting]
juvenile_angiofibroma:
  name: Juvenile nasopharyngeal angiofibroma
  common: Blood-vessel growth behind the nose
  synonyms: [nasopharyngeal angiofibroma]
  icd10: D10.6
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {10-22: typical}
  course: months
  onset: gradual
  sex: {female: 0.02}
  triage: consultation
  specialist: ent_specialist
  hint: Ask for referral to a nose specialist, as repeated heavy nosebleeds with a blocked nostril need checking.
  raise_to: {emergency: [unstoppable_nosebleed]}
  findings:
    most: [recurrent_nosebleeds, one_blocked_nostril, nasal_growth]
    often: [runny_nose, nosebleed.one_side]
    sometimes: [headache, face_swelling, nasal_voice, loss_of_smell, unstoppable_nosebleed, hearing_loss]
rhinocerebral_mucormycosis:
  name: Rhinocerebral mucormycosis
  common: Invasive fungal sinus infection
  synonyms: [mucormycosis, zygomycosis, invasive fungal sinusitis, black fungus]
  icd10: B46.1
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {18-: typical, 5-17: possible}
  course: days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now, as this infection spreads to the eye and brain within days.
  risks: {diabetes: 30, immunosuppressed: 20, blood_cancer_history: 15, steroids: 4}
  findings:
    most: [black_patch_in_nose, facial_pain, fever, headache, nasal_congestion]
    often: [face_swelling, sinus_pain, eyelid_swelling, bulging_eye, high_blood_sugar, vision_change,
      thick_nasal_discharge, eschar, black_skin, eye_pain]
    sometimes: [double_vision, facial_numbness, nosebleed, confusion, ketones, malaise, vision_loss,
      mouth_ulcers]
