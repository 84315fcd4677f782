croup:
  name: Croup
  synonyms: [laryngotracheobronchitis, viral croup, laryngotracheitis]
  icd10: J05.0
  snomed: 71186008
  prevalence: very_common
  severity: moderate
  acuteness: acute
  ages: {3m-5m: possible, 6m-3: typical, 4-7: possible}
  sex: {female: 0.7}
  course: hours-days
  triage: consultation_24
  raise_to: {emergency: [stridor, chest_retractions], emergency_ambulance: [cyanosis, reduced_consciousness, drooling]}
  specialist: paediatrician
  hint: Keep your child calm and upright and see a doctor today, and get emergency care for noisy breathing at rest.
  risks: {recent_cold: 2.5, sick_contact: 1.5, daycare: 1.3, born_premature: 1.3}
  findings:
    always: [cough, barking_cough]
    most: [hoarseness, stridor, cough.at_night, runny_nose, fever]
    often: [low_grade_fever, nasal_congestion, noisy_breathing, shortness_of_breath, dry_cough]
    sometimes: [chest_retractions, tachypnoea, respiratory_distress, sore_throat, excessive_crying, irritability,
      poor_feeding, tachycardia, restlessness, hoarse_cry, breathless_at_rest, loss_of_appetite, agitation,
      coughing_fits, cough.sudden, shortness_of_breath.at_night, malaise, sneezing, cough.worsening,
      shortness_of_breath.sudden]
    rarely: [nasal_flaring, high_fever, wheeze, cyanosis, fatigue, vomiting_after_cough, broken_sleep, vomiting,
      low_oxygen, drowsiness, red_throat, diarrhoea, productive_cough, dehydration, pallor, red_eye]
bronchiolitis:
  name: Bronchiolitis
  synonyms: [rsv bronchiolitis, respiratory syncytial virus infection, rsv, acute viral bronchiolitis]
  icd10: J21.9
  snomed: 4120002
  prevalence: very_common
  severity: moderate
  acuteness: acute
  ages: {0-30d: possible, 1m-23m: typical, 2-2: possible}
  course: hours-days
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [chest_retractions, nasal_flaring, fewer_wet_nappies, low_oxygen], emergency_ambulance: [cyanosis, grunting, breathing_pauses]}
  specialist: paediatrician
  hint: Offer small, frequent feeds and see a doctor today, and get emergency care if breathing is hard work or feeds halve.
  risks: {born_premature: 2, passive_smoking: 1.5, sick_contact: 2, daycare: 1.5, recent_cold: 2,
    congenital_heart_disease: 2, lung_disease: 2}
  findings:
    always: [cough]
    most: [runny_nose, wheeze, tachypnoea, nasal_congestion, poor_feeding]
    often: [fever, low_grade_fever, shortness_of_breath, chest_retractions, crackles, irritability, noisy_breathing,
      respiratory_distress, cough.worsening, shortness_of_breath.worsening]
    sometimes: [nasal_flaring, low_oxygen, excessive_crying, tachycardia, fewer_wet_nappies, vomiting_after_cough,
      prolonged_expiration, fatigue, loss_of_appetite, sneezing, grunting, rhonchi, dry_cough, chest_congestion,
      productive_cough, vomiting, coughing_fits, broken_sleep, restlessness, tires_with_feeds, thick_nasal_discharge,
      watery_nasal_discharge]
    rarely: [breathing_pauses, cyanosis, dehydration, drowsiness, ear_pain, diarrhoea, red_eye, reduced_urine_output,
      high_fever, ear_tugging, pallor, eye_discharge, spitting_up, hoarseness, malaise]
viral_wheeze:
  name: Viral-induced wheeze
  common: Wheezing with a cold
  synonyms: [episodic viral wheeze, preschool wheeze, reactive airway disease]
  icd10: J98.01
  prevalence: common
  severity: moderate
  acuteness: acute
  ages: {10m-5: typical}
  course: hours-days
  triage: consultation_24
  raise_to: {emergency: [chest_retractions, respiratory_distress], emergency_ambulance: [cyanosis, cannot_speak_sentences]}
  specialist: paediatrician
  hint: See a doctor today, use a prescribed inhaler as directed, and get emergency care if breathing is hard work.
  risks: {recent_cold: 3, passive_smoking: 2, born_premature: 2, bronchodilators: 3, daycare: 1.5, sick_contact: 1.5}
  findings:
    always: [wheeze]
    most: [cough, runny_nose, shortness_of_breath]
    often: [tachypnoea, nasal_congestion, fever, cough.at_night]
    sometimes: [chest_retractions, low_grade_fever, chest_tightness, fatigue, loss_of_appetite, prolonged_expiration,
      noisy_breathing, dry_cough, wheeze.episodic, respiratory_distress, poor_feeding]
    rarely: [vomiting_after_cough, irritability, sneezing, sore_throat, productive_cough]
bacterial_tracheitis:
  name: Bacterial tracheitis
  common: Bacterial windpipe infection
  synonyms: [membranous croup]
  icd10: J04.10
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {6m-8: typical, 9-15: possible}
  course: days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and keep your child upright and calm.
  risks: {recent_cold: 4}
  findings:
    most: [stridor, high_fever, barking_cough, looks_very_unwell, respiratory_distress]
    often: [hoarseness, chest_retractions, purulent_sputum, tachypnoea, worse_after_improving, tachycardia,
      shortness_of_breath, noisy_breathing, productive_cough]
    sometimes: [sore_throat, runny_nose, cyanosis, low_oxygen]
    rarely: [drooling, painful_swallowing, neck_pain, drowsiness, agitation, wheeze, poor_feeding]
chickenpox:
  name: Chickenpox
  synonyms: [varicella, chicken pox, primary varicella]
  icd10: B01.9
  snomed: 38907003
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {0-11m: possible, 1-10: typical, 11-35: possible, 36-: rare}
  course: hours-days
  triage: self_care
  raise_to: {consultation_24: [pregnant, immunosuppressed, spreading_redness, dehydration, prolonged_fever], emergency: [shortness_of_breath, confusion, ataxia, seizure, neck_stiffness]}
  specialist: general_practitioner
  remote: true
  hint: Ease the itch, avoid ibuprofen, and stay away from pregnant or frail people until every spot has crusted.
  risks: {chickenpox_contact: 20, unvaccinated: 4, sick_contact: 3, daycare: 1.5, earlier_chickenpox: 0.05,
    immunosuppressed: 2}
  findings:
    always: [rash]
    most: [vesicles, rash.itchy, itching, fever, widespread_rash, spots_in_different_stages, trunk_rash, red_rash]
    often: [crusting, facial_rash, papules, malaise, spreading_rash, loss_of_appetite, low_grade_fever, fatigue,
      scalp_rash, blisters, generalised_itching, papules.itchy]
    sometimes: [headache, sore_throat, mouth_ulcers, pustules, irritability, arm_rash, leg_rash, runny_nose,
      muscle_aches, scratch_marks, skin_redness, skin_lesion, flu_like_symptoms, neck_rash, mouth_pain, cough, chills,
      rash.growing, itching.severe, itching.at_night]
    rarely: [abdominal_pain, swollen_lymph_nodes, high_fever, nausea, vomiting, back_pain, joint_pain, dry_cough,
      shortness_of_breath, itchy_scalp, poor_feeding, excessive_crying, broken_sleep, insomnia, diarrhoea, red_eye,
      nasal_congestion, cervical_lymphadenopathy, genital_sore, buttock_rash, groin_rash, hand_rash, skin_erosions,
      skin_pus, generalized_weakness, painful_swallowing, unsteady_gait, rash.painful, skin_lump, facial_redness,
      acne_spots]
measles:
  name: Measles
  synonyms: [rubeola]
  icd10: B05.9
  snomed: 14189004
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {6m-24: typical, 25-45: possible, 46-: rare}
  course: days-weeks
  triage: consultation_24
  raise_to: {emergency: [shortness_of_breath, confusion, seizure]}
  specialist: general_practitioner
  hint: Phone a doctor today before visiting, as measles spreads very easily, and keep away from babies and pregnant people.
  risks: {unvaccinated: 25, recent_travel: 4, sick_contact: 2, crowded_living: 2, daycare: 1.5, healthcare_work: 1.5,
    immunosuppressed: 2}
  findings:
    always: [fever, rash]
    most: [cough, runny_nose, red_eye, high_fever, maculopapular_rash, rash_spreading_down, facial_rash, malaise,
      red_rash, widespread_rash]
    often: [koplik_spots, trunk_rash, loss_of_appetite, watery_eyes, photophobia, irritability, fatigue,
      spreading_rash, dry_cough, nasal_congestion]
    sometimes: [sore_throat, diarrhoea, cervical_lymphadenopathy, neck_rash, looks_very_unwell, arm_rash, leg_rash,
      headache, white_mouth_patches, sneezing, muscle_aches, eye_discharge, scalp_rash, very_high_fever, skin_redness,
      poor_feeding, vomiting, facial_redness, red_eye.both_sides, chills, generalized_weakness, flu_like_symptoms,
      red_throat, swollen_lymph_nodes, eye_pain, prolonged_fever, fever.worsening, rash.growing]
    rarely: [ear_pain, itching, mouth_ulcers, eyelid_swelling, abdominal_pain, ear_tugging, ear_discharge,
      shortness_of_breath, tachypnoea, hoarseness, barking_cough, productive_cough, nausea, drowsiness, seizure,
      dehydration, skin_peeling, joint_pain, palm_sole_rash, excessive_crying, mouth_pain, watery_diarrhoea,
      sticky_eye, restlessness]
rubella:
  name: Rubella
  common: German measles
  synonyms: [three-day measles]
  icd10: B06.9
  snomed: 36653000
  prevalence: very_rare
  severity: mild
  acuteness: acute
  ages: {1-30: typical, 31-50: possible}
  course: days-weeks
  triage: consultation_24
  specialist: general_practitioner
  remote: true
  hint: Phone a doctor before visiting, and keep away from anyone who is pregnant.
  risks: {unvaccinated: 25, recent_travel: 4, sick_contact: 2}
  findings:
    always: [rash]
    most: [maculopapular_rash, posterior_lymphadenopathy, low_grade_fever, facial_rash, rash_spreading_down]
    often: [joint_pain, malaise, trunk_rash, tender_lymph_nodes, red_rash, widespread_rash]
    sometimes: [headache, red_eye, sore_throat, runny_nose, palatal_petechiae, polyarthralgia, itching,
      cervical_lymphadenopathy, arm_rash, leg_rash, spreading_rash, swelling_behind_ear, skin_redness, fatigue,
      wrist_pain, knee_pain, finger_joint_pain, neck_lump, red_eye.both_sides, muscle_aches, rash.itchy]
    rarely: [cough, loss_of_appetite, nasal_congestion, joint_swelling, joint_stiffness, finger_pain, hand_pain,
      ankle_pain, eye_pain, pain_on_eye_movement, nausea, chills, scalp_lump, neck_pain, neck_swelling,
      facial_redness, sneezing, petechiae, generalized_weakness]
roseola:
  name: Roseola
  synonyms: [roseola infantum, exanthem subitum, sixth disease, hhv-6 infection]
  icd10: B08.20
  snomed: 54385001
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {3m-5m: possible, 6m-2: typical, 3-4: possible}
  course: hours-days
  triage: self_care
  raise_to: {emergency: [seizure, non_blanching_rash]}
  specialist: paediatrician
  remote: true
  hint: Give plenty of fluids, and expect the rash to fade by itself in a few days.
  risks: {daycare: 1.5, antibiotics: 1.5, sick_contact: 1.2}
  findings:
    always: [fever]
    most: [high_fever, rash, rash_after_fever, maculopapular_rash, trunk_rash]
    often: [irritability, red_rash, spreading_rash, neck_rash]
    sometimes: [runny_nose, posterior_lymphadenopathy, diarrhoea, loss_of_appetite, excessive_crying, eyelid_swelling,
      facial_rash, cough, widespread_rash, poor_feeding, arm_rash, very_high_fever, skin_redness, fatigue,
      nasal_congestion, cervical_lymphadenopathy, malaise, rash.sudden]
    rarely: [seizure, red_throat, vomiting, red_eye, bulging_fontanelle, ear_tugging, drowsiness, leg_rash,
      broken_sleep, sore_throat, restlessness]
fifth_disease:
  name: Erythema infectiosum
  common: Slapped cheek syndrome
  synonyms: [fifth disease, parvovirus b19 infection, slapped cheek disease]
  icd10: B08.3
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {1-2: possible, 3-12: typical, 13-45: possible}
  course: days-weeks
  triage: self_care
  raise_to: {consultation_24: [pregnant, sickle_cell, immunosuppressed]}
  specialist: general_practitioner
  remote: true
  hint: Rest and fluids are enough, but anyone pregnant or with a blood disorder who was exposed should call a doctor.
  risks: {daycare: 2, sick_contact: 3, recent_cold: 3}
  findings:
    most: [slapped_cheeks, red_rash, rash]
    often: [lacy_rash, facial_redness, low_grade_fever, arm_rash, trunk_rash, runny_nose, leg_rash, malaise,
      facial_rash]
    sometimes: [headache, sore_throat, joint_pain, itching, maculopapular_rash, fatigue, rash_after_fever,
      spreading_rash, nasal_congestion, muscle_aches, skin_redness, widespread_rash, flu_like_symptoms,
      polyarthralgia, livedo, rash.sunlight, slapped_cheeks.both_sides, malar_rash, rash.itchy, rash.episodic,
      fleeting_rash, rash.exertion, rash.heat]
    rarely: [nausea, diarrhoea, joint_swelling, cough, abdominal_pain, pallor, hand_pain, wrist_pain, knee_pain,
      ankle_pain, finger_joint_pain, joint_stiffness, hand_swelling, buttock_rash, chills, loss_of_appetite,
      irritability, swollen_lymph_nodes, flushing, vomiting, sneezing, generalized_weakness]
hand_foot_and_mouth_disease:
  name: Hand, foot and mouth disease
  synonyms: [hfmd, hand foot mouth, coxsackievirus infection]
  icd10: B08.4
  snomed: 266108008
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {6m-6: typical, 7-12: possible, 13-45: rare}
  course: hours-days
  triage: self_care
  raise_to: {consultation_24: [dehydration, fewer_wet_nappies]}
  specialist: general_practitioner
  remote: true
  hint: Give cool drinks and soft food, and see a doctor if your child drinks too little.
  risks: {daycare: 3, sick_contact: 2.5}
  findings:
    always: [rash]
    most: [mouth_ulcers, hand_rash, foot_rash, palm_sole_rash, fever, vesicles]
    often: [sore_throat, mouth_pain, loss_of_appetite, low_grade_fever, irritability, red_rash, malaise,
      throat_blisters, blisters]
    sometimes: [buttock_rash, drooling, poor_feeding, rash_around_mouth, excessive_crying, papules,
      painful_swallowing, runny_nose, sore_tongue, maculopapular_rash, fatigue, leg_rash, skin_redness,
      red_mouth_patch, rash.painful, facial_rash, arm_rash, nappy_area_rash, red_throat, lip_blisters]
    rarely: [diarrhoea, vomiting, dehydration, cough, itching, abdominal_pain, headache, skin_lesion,
      difficulty_swallowing, cervical_lymphadenopathy, high_fever, broken_sleep, muscle_aches, nausea, skin_peeling,
      fewer_wet_nappies, groin_rash, trunk_rash, foot_pain, hand_pain, nasal_congestion, chills, crusting,
      restlessness, generalized_weakness]
herpangina:
  name: Herpangina
  common: Viral throat blisters
  synonyms: [enteroviral vesicular pharyngitis]
  icd10: B08.5
  snomed: 186659004
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {6m-10: typical, 11-18: possible}
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to: {consultation_24: [dehydration, fewer_wet_nappies]}
  specialist: general_practitioner
  remote: true
  hint: Give cool drinks and soft food, and see a doctor if your child drinks too little.
  risks: {daycare: 2, sick_contact: 2}
  findings:
    always: [fever]
    most: [throat_blisters, sore_throat, loss_of_appetite, painful_swallowing]
    often: [high_fever, mouth_ulcers, drooling, irritability, red_throat, poor_feeding]
    sometimes: [headache, vomiting, abdominal_pain, cervical_lymphadenopathy, malaise, mouth_pain,
      difficulty_swallowing, fatigue, excessive_crying, neck_pain]
    rarely: [nausea, diarrhoea, muscle_aches, back_pain, dehydration, runny_nose, cough, seizure, restlessness]
scarlet_fever:
  name: Scarlet fever
  synonyms: [scarlatina]
  icd10: A38.9
  snomed: 30242009
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {1-2: possible, 3-12: typical, 13-25: rare}
  course: hours-days
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor within a day, as antibiotics shorten it and prevent complications.
  risks: {strep_contact: 6, sick_contact: 2, recent_sore_throat: 3, recent_skin_infection: 2}
  findings:
    always: [rash, fever]
    most: [sore_throat, sandpaper_rash, red_rash, strawberry_tongue, red_throat, trunk_rash, cervical_lymphadenopathy]
    often: [tonsil_exudate, swollen_tonsils, headache, facial_redness, high_fever, widespread_rash,
      painful_swallowing, tender_lymph_nodes, malaise, skin_redness]
    sometimes: [palatal_petechiae, skin_fold_rash, vomiting, abdominal_pain, nausea, skin_peeling, neck_rash, chills,
      spreading_rash, coated_tongue, loss_of_appetite, arm_rash, leg_rash, fatigue, muscle_aches, groin_rash,
      smooth_tongue, pallor, difficulty_swallowing, papules, facial_rash, flushing, itching, flexural_rash,
      maculopapular_rash, irritability, rash.itchy]
    rarely: [tongue_swelling, cough, bad_breath, neck_pain, neck_lump, neck_swelling, joint_pain, diarrhoea,
      erythroderma, petechiae, sore_tongue, poor_feeding, runny_nose, tachycardia, hoarseness, generalized_weakness]
mumps:
  name: Mumps
  synonyms: [epidemic parotitis, viral parotitis]
  icd10: B26.9
  snomed: 36989005
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {2-25: typical, 26-50: possible}
  course: days-weeks
  triage: consultation_24
  raise_to: {emergency: [neck_stiffness, testicular_pain]}
  specialist: general_practitioner
  remote: true
  hint: Phone a doctor before visiting, and stay home for five days after the swelling began.
  risks: {unvaccinated: 12, crowded_living: 3, sick_contact: 2.5, recent_travel: 2, healthcare_work: 1.3}
  findings:
    most: [fever, malaise, parotid_swelling.both_sides, parotid_swelling]
    often: [headache, muscle_aches, jaw_pain, ear_pain, face_swelling, loss_of_appetite, jaw_swelling, fatigue,
      facial_pain]
    sometimes: [testicular_pain, scrotal_swelling, dry_mouth, painful_swallowing, neck_swelling, trismus,
      jaw_pain.chewing, low_grade_fever, sore_throat, cervical_lymphadenopathy, difficulty_swallowing, neck_lump,
      neck_pain, swelling_under_jaw, parotid_swelling.one_side, parotid_swelling.painful, face_swelling.both_sides,
      chills, nausea, vomiting, testicular_tenderness, face_swelling.painful, ear_pain.chewing]
    rarely: [neck_stiffness, abdominal_pain, hearing_loss, mouth_pain, skin_swelling, outer_ear_swelling,
      ear_pushed_forward, high_fever, cough, runny_nose, epigastric_pain, lower_abdominal_pain, photophobia,
      drowsiness, joint_pain, scrotal_redness, generalized_weakness, leg_pain, back_pain]
viral_exanthem:
  name: Viral exanthem
  common: Viral rash
  synonyms: [nonspecific viral rash]
  icd10: B09
  snomed: 49882001
  prevalence: very_common
  severity: mild
  acuteness: acute
  ages: {3m-10: typical, 11-30: rare}
  course: hours-days
  triage: self_care
  raise_to: {consultation_24: [prolonged_fever], emergency: [non_blanching_rash]}
  specialist: general_practitioner
  remote: true
  hint: Give fluids and rest, and get emergency care if the rash does not fade under a pressed glass.
  risks: {sick_contact: 2, daycare: 1.5, recent_cold: 2.5}
  findings:
    always: [rash]
    most: [red_rash, maculopapular_rash, trunk_rash, fever]
    often: [runny_nose, widespread_rash, low_grade_fever, cough]
    sometimes: [malaise, irritability, loss_of_appetite, sore_throat, diarrhoea, itching, facial_rash, arm_rash,
      leg_rash, nasal_congestion, cervical_lymphadenopathy, fatigue, skin_redness, spreading_rash, papules,
      red_throat, poor_feeding, rash_after_fever, rash.itchy]
    rarely: [vomiting, headache, red_eye, muscle_aches, abdominal_pain, neck_rash, sneezing, joint_pain]
kawasaki_disease:
  name: Kawasaki disease
  synonyms: [mucocutaneous lymph node syndrome, kawasaki syndrome]
  icd10: M30.3
  snomed: 75053002
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {2m-5m: possible, 6m-5: typical, 6-9: possible, 10-17: rare}
  sex: {female: 0.7}
  course: days-weeks
  triage: emergency
  specialist: paediatrician
  hint: Take your child to hospital today, as early treatment protects the heart.
  risks: {antibiotics: 2.5, east_asian_ancestry: 3}
  findings:
    always: [fever]
    most: [prolonged_fever, high_fever, red_eye, rash, cracked_lips, irritability, red_eye.both_sides]
    often: [cervical_lymphadenopathy, maculopapular_rash, trunk_rash, foot_swelling, palm_sole_rash, red_rash,
      red_throat, widespread_rash, raised_inflammatory_markers, tachycardia, red_mouth_patch, skin_redness,
      strawberry_tongue, hand_swelling, fever.constant, high_white_count]
    sometimes: [skin_peeling, palmar_erythema, joint_pain, vomiting, diarrhoea, abdominal_pain, loss_of_appetite,
      lip_swelling, nappy_area_rash, high_platelets, excessive_crying, poor_feeding, fatigue, neck_lump, malaise,
      groin_rash, hand_rash, foot_rash, conjunctival_suffusion, smooth_tongue, cough, runny_nose, neck_swelling,
      cervical_lymphadenopathy.one_side, sore_throat, very_high_fever, facial_rash, arm_rash, leg_rash,
      peripheral_oedema, generalized_weakness, hand_swelling.both_sides, raised_liver_enzymes, anaemia_on_test]
    rarely: [joint_swelling, heart_murmur, photophobia, limp, jaundice, neck_pain, neck_stiffness, tender_lymph_nodes,
      head_tilt, knee_pain, ankle_pain, hip_pain, leg_pain, cannot_bear_weight, headache, drowsiness, nausea,
      painful_urination, mouth_pain, sore_tongue, tongue_swelling, chills, hand_pain, foot_pain, itching, hives,
      target_lesions, fleeting_rash, pallor, face_swelling, right_upper_abdominal_pain, restlessness]
multisystem_inflammatory_syndrome:
  name: Multisystem inflammatory syndrome in children
  common: Inflammation after COVID-19
  synonyms: [mis-c, pims-ts]
  icd10: M35.81
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {1-4: possible, 5-15: typical, 16-20: possible}
  course: days
  triage: emergency
  raise_to: {emergency_ambulance: [low_blood_pressure, confusion]}
  specialist: paediatrician
  hint: Take your child to an emergency department now.
  risks: {covid_contact: 10, recent_infection: 4}
  findings:
    always: [fever]
    most: [high_fever, abdominal_pain, vomiting, tachycardia, fatigue, raised_inflammatory_markers]
    often: [diarrhoea, rash, red_eye, prolonged_fever, low_blood_pressure, headache, cracked_lips]
    sometimes: [hand_swelling, cervical_lymphadenopathy, shortness_of_breath, confusion, strawberry_tongue,
      muscle_aches, chest_pain, nausea, loss_of_appetite, malaise, sore_throat, cough, drowsiness, irritability,
      neck_pain, generalized_weakness]
    rarely: [dizziness, joint_pain, chills, eyelid_swelling, abdominal_cramps]
febrile_seizure:
  name: Febrile seizure
  common: Fever fit
  synonyms: [febrile convulsion, simple febrile seizure]
  icd10: R56.00
  snomed: 41497008
  prevalence: common
  severity: moderate
  acuteness: acute
  ages: {6m-5: typical}
  course: hours-days
  onset: sudden
  triage: emergency
  raise_to: {emergency_ambulance: [prolonged_seizure, unresponsive, neck_stiffness, non_blanching_rash]}
  specialist: paediatrician
  hint: Lay your child on their side and time the fit, call an ambulance if it passes five minutes, and have a first fit checked at once.
  risks: {family_epilepsy: 2, family_same_problem: 3, recent_cold: 2, recent_vaccination: 3, recent_infection: 2,
    daycare: 1.3, earlier_febrile_seizure: 12}
  findings:
    always: [seizure, fever]
    most: [tonic_clonic_seizure, high_fever, postictal_state]
    often: [runny_nose, cough, quick_recovery, seizure.lasts_minutes, drowsiness, unresponsive]
    sometimes: [irritability, ear_pain, ear_tugging, cyanosis, vomiting, nasal_congestion, reduced_consciousness,
      red_throat, muscle_stiffness, sore_throat, floppy_baby, muscle_twitching, myoclonus, very_high_fever,
      involuntary_movements, drooling, loss_of_appetite, poor_feeding, diarrhoea, excessive_crying, fatigue, rigidity,
      staring_spells]
    rarely: [prolonged_seizure, urinary_incontinence, fainting, confusion, pallor, tremor, body_spasms,
      breathing_pauses, not_breathing, rash, chills, malaise, fall, focal_seizure, low_grade_fever, sneezing]
reye_syndrome:
  name: Reye syndrome
  synonyms: [reyes syndrome]
  icd10: G93.7
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {2-16: typical}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and say if your child has had aspirin.
  risks: {antiplatelets: 30, recent_infection: 6, nsaids: 3}
  findings:
    always: [vomiting]
    most: [persistent_vomiting, confusion, reduced_consciousness, raised_liver_enzymes]
    often: [hepatomegaly, irritability, behaviour_change, low_blood_sugar, fatigue, drowsiness]
    sometimes: [seizure, agitation, hyperventilation, fever, unresponsive, papilloedema, aggression, nausea, headache,
      tachypnoea, loss_of_appetite, generalized_weakness]
    rarely: [cough, runny_nose, sore_throat, diarrhoea, rash, hallucinations, abdominal_pain, unsteady_gait,
      slurred_speech]
infant_botulism:
  name: Infant botulism
  synonyms: [floppy baby syndrome]
  icd10: A48.51
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {7d-11m: typical}
  course: days
  onset: gradual
  triage: emergency_ambulance
  specialist: paediatrician
  hint: Call an ambulance, as the weakness can reach the breathing muscles.
  risks: {ate_honey: 30, dust_exposure: 3}
  findings:
    most: [constipation, poor_feeding, weak_suck, weak_cry, head_lag, muscle_weakness, floppy_baby]
    often: [ptosis, descending_weakness, hyporeflexia, drooling, fatigue, generalized_weakness, drowsiness]
    sometimes: [abnormal_pupil, difficulty_swallowing, respiratory_distress, breathing_pauses, masked_face,
      chokes_on_feeds, irritability, fewer_wet_nappies, dilated_pupils, loss_of_appetite]
    rarely: [facial_droop, dehydration, shortness_of_breath, weight_loss]
