sepsis:
  name: Sepsis
  common: Blood poisoning
  synonyms: [septic shock, septicaemia, septicemia, bacteremia, urosepsis]
  icd10: A41.9
  snomed: 91302008
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {0-1: typical, 2-59: possible, 60-: typical}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, as every hour before antibiotics counts.
  risks: {immunosuppressed: 4, chemotherapy: 6, diabetes: 2, urinary_catheter: 4, venous_line: 5, recent_surgery: 4, no_spleen: 6,
    care_home: 3, recent_infection: 3, injecting_drugs: 3, postpartum: 2, cancer: 2, dialysis: 3, cirrhosis_history: 3,
    recent_hospital_stay: 2, frail: 2, recent_ercp: 3}
  includes: {sepsis: always, shock: often}
  findings:
    most: [fever, tachycardia, tachypnoea, looks_very_unwell]
    often: [confusion, low_blood_pressure, rigors, high_white_count, fatigue, drowsiness]
    sometimes: [productive_cough, painful_urination, abdominal_pain, nausea, diarrhoea, muscle_aches, skin_redness,
      too_weak_to_stand, cloudy_urine, loss_of_appetite, frequent_urination, smelly_urine, headache, cough,
      poor_feeding, irritability, dizziness, dehydration, racing_heart]
    rarely: [non_blanching_rash, jaundice, flank_pain, slurred_speech, infected_wound_signs, cyanosis, palpitations,
      agitation, fall, back_pain, dark_urine, urinary_incontinence, behaviour_change, skin_pus, purulent_sputum]
toxic_shock_syndrome:
  name: Toxic shock syndrome
  synonyms: [tss, staphylococcal toxic shock, streptococcal toxic shock]
  icd10: A48.3
  snomed: 18504008
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {1-11: possible, 12-45: typical, 46-: possible}
  sex: {male: 0.4}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Remove any tampon or packing and call an ambulance.
  risks: {tampon_use: 40, recent_surgery: 5, postpartum: 5, recent_skin_infection: 4}
  includes: {shock: most, sepsis: often}
  findings:
    always: [fever]
    most: [high_fever, red_rash, widespread_rash, low_blood_pressure, muscle_aches, vomiting]
    often: [erythroderma, watery_diarrhoea, confusion, headache, red_eye, on_period, sore_throat, palm_sole_rash]
    sometimes: [skin_peeling, strawberry_tongue, abdominal_pain, vaginal_discharge, object_in_vagina,
      infected_wound_signs, nausea, maculopapular_rash, fatigue, skin_redness, dizziness, drowsiness, trunk_rash,
      red_throat, abdominal_cramps, palmar_erythema]
    rarely: [joint_pain, hand_swelling, face_swelling, lower_abdominal_pain, wound, burn, cough, itching,
      irritability, smelly_vaginal_discharge, leg_pain, back_pain, behaviour_change, painful_swallowing]
infectious_mononucleosis:
  name: Infectious mononucleosis
  common: Glandular fever
  synonyms: [mono, mononucleosis, epstein barr virus infection, ebv infection]
  icd10: B27.90
  snomed: 271558008
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {1-2: rare, 3-12: possible, 13-28: typical, 29-39: possible, 40-65: rare}
  course: days-weeks
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [difficulty_swallowing, left_upper_abdominal_pain], emergency: [abdominal_pain.severe, abdominal_pain.sudden, cannot_swallow_saliva]}
  specialist: general_practitioner
  hint: Rest, drink plenty, avoid contact sport and book a visit for a blood test.
  risks: {sick_contact: 2, new_sexual_partner: 2, crowded_living: 2, antibiotics: 1.5}
  findings:
    most: [sore_throat, fever, fatigue, cervical_lymphadenopathy, posterior_lymphadenopathy, malaise, swollen_tonsils,
      atypical_lymphocytes]
    often: [tonsil_exudate, splenomegaly, headache, red_throat, loss_of_appetite, tender_lymph_nodes,
      painful_swallowing, muscle_aches, sore_throat.severe, swollen_lymph_nodes.both_sides, fatigue.severe]
    sometimes: [palatal_petechiae, hepatomegaly, generalised_lymphadenopathy, maculopapular_rash,
      rash_after_amoxicillin, eyelid_swelling, chills, nausea, raised_liver_enzymes, night_sweats, neck_lump,
      difficulty_swallowing, generalized_weakness, left_upper_abdominal_pain, flu_like_symptoms,
      axillary_lymphadenopathy, neck_swelling, prolonged_fever, low_grade_fever, high_fever, sweating, rash,
      abdominal_pain, cough, nasal_congestion, widespread_rash, trunk_rash, neck_pain, daytime_sleepiness,
      sore_throat.worsening, neck_swelling.both_sides, vomiting]
    rarely: [jaundice, weight_loss, bad_breath, joint_pain, oversleeping, muffled_voice, abdominal_distension,
      right_upper_abdominal_pain, runny_nose, dark_urine, snoring, ear_pain, itching, diarrhoea, early_satiety,
      dizziness, face_swelling, drooling, hoarseness, mouth_breathing, shortness_of_breath, inguinal_lymphadenopathy,
      dehydration, poor_concentration, neck_stiffness, dry_cough, epigastric_pain, leg_pain, back_pain]
cytomegalovirus_infection:
  name: Cytomegalovirus infection
  synonyms: [cmv infection, cmv mononucleosis]
  icd10: B25.9
  snomed: 28944009
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {15-50: typical, 51-: possible}
  course: days-weeks
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [immunosuppressed, pregnant]}
  specialist: general_practitioner
  hint: Rest and book a visit for blood tests.
  risks: {organ_transplant: 20, hiv: 8, immunosuppressed: 4, daycare: 2, blood_transfusion: 2}
  includes: {viral_illness: most}
  findings:
    most: [fatigue, raised_liver_enzymes, atypical_lymphocytes, fever]
    often: [prolonged_fever, night_sweats]
    sometimes: [splenomegaly, swollen_lymph_nodes, sore_throat, diarrhoea, hepatomegaly, maculopapular_rash, cough,
      abdominal_pain, nausea, weight_loss, sweating, joint_pain, cervical_lymphadenopathy]
    rarely: [floaters, blurred_vision, right_upper_abdominal_pain, jaundice, vomiting, shortness_of_breath, dry_cough,
      bloody_diarrhoea, painful_swallowing, dark_urine, vision_loss, watery_diarrhoea, abdominal_cramps,
      blood_in_stool]
acute_hiv_infection:
  name: Acute HIV infection
  synonyms: [acute retroviral syndrome, primary hiv infection, hiv seroconversion illness]
  icd10: B20
  prevalence: rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {15-50: typical, 51-: possible}
  sex: {female: 0.4}
  course: days-weeks
  triage: consultation_24
  specialist: sexual_health_clinic
  hint: Get an HIV test within a day or two, and avoid sex until you have the result.
  risks: {unprotected_sex: 10, sex_between_men: 10, injecting_drugs: 8, new_sexual_partner: 4, earlier_sti: 3,
    anal_sex: 4, drug_use: 2, sexually_active: 2}
  includes: {viral_illness: most}
  findings:
    most: [fever, fatigue, swollen_lymph_nodes, sore_throat]
    often: [maculopapular_rash, generalised_lymphadenopathy, muscle_aches, night_sweats, headache, trunk_rash,
      joint_pain, cervical_lymphadenopathy]
    sometimes: [mouth_ulcers, diarrhoea, weight_loss, nausea, genital_sore, red_throat, prolonged_fever, vomiting,
      cough, facial_rash, widespread_rash, red_rash, painful_swallowing, loss_of_appetite, high_fever,
      tender_lymph_nodes, generalized_weakness]
    rarely: [wipeable_mouth_patches, neck_stiffness, splenomegaly, abdominal_pain, pain_behind_eye, photophobia,
      palm_sole_rash, axillary_lymphadenopathy, inguinal_lymphadenopathy, neck_lump, tonsil_exudate, needlestick,
      neck_pain, leg_pain, back_pain, neck_swelling]
advanced_hiv_infection:
  name: HIV infection and AIDS
  common: Advanced HIV infection
  synonyms: [aids, hiv, hiv infection, acquired immunodeficiency syndrome]
  icd10: B20
  snomed: 86406008
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {0-17: rare, 18-60: typical, 61-: possible}
  sex: {female: 0.5}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [fever, shortness_of_breath]}
  specialist: infectious_disease_specialist
  hint: Get an HIV test in the next few days, as treatment works well.
  risks: {hiv: 30, sex_between_men: 8, injecting_drugs: 8, unprotected_sex: 5, earlier_sti: 3, travel_africa: 2,
    new_sexual_partner: 1.5, blood_transfusion: 2, drug_use: 3, tuberculosis_history: 3}
  findings:
    most: [weight_loss, fatigue]
    often: [fever, night_sweats, generalised_lymphadenopathy, wipeable_mouth_patches, chronic_diarrhoea,
      frequent_infections, loss_of_appetite]
    sometimes: [cough, painful_swallowing, purple_growths, fixed_mouth_patch, mouth_ulcers, cachexia,
      shortness_of_breath, low_white_count, greasy_scale, white_mouth_patches, diarrhoea, malaise,
      generalized_weakness, recurrent_fever, prolonged_fever, difficulty_swallowing, headache, rash,
      swollen_lymph_nodes, cervical_lymphadenopathy, recurrent_chest_infections, watery_diarrhoea, dry_cough,
      low_grade_fever, itching, sore_throat, exertional_breathlessness, pallor, muscle_wasting, rash.itchy]
    rarely: [memory_loss, dermatomal_rash, burning_feet, splenomegaly, muscle_aches, neck_lump, nausea,
      abdominal_pain, genital_sore, joint_pain, skin_lesion, chills, vomiting, confusion, blurred_vision, mouth_pain,
      productive_cough, tingling, papules, axillary_lymphadenopathy, inguinal_lymphadenopathy, recurrent_mouth_ulcers,
      hair_loss, low_mood, nail_changes]
tetanus:
  name: Tetanus
  synonyms: [lockjaw, clostridium tetani infection]
  icd10: A35
  snomed: 76902006
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: hours-weeks
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and keep the room quiet and dim.
  risks: {unvaccinated: 15, injecting_drugs: 5, plants_or_soil: 4, farm_animals: 2, diabetes: 1.5, walking_barefoot: 3,
    recent_travel: 2, outdoors: 1.5}
  findings:
    most: [trismus, muscle_stiffness, body_spasms, neck_stiffness, wound]
    often: [puncture_wound, dirty_wound, risus_sardonicus, difficulty_swallowing, muscle_cramps, sweating,
      tachycardia, rigid_abdomen, jaw_pain, back_spasm, neck_pain, back_pain, muscle_stiffness.worsening]
    sometimes: [fever, irritability, high_blood_pressure, shortness_of_breath, drooling, hyperreflexia, foot_injury,
      headache, restlessness, rigidity, back_stiffness, muscle_cramps.painful, sore_throat, speech_difficulty,
      unsteady_gait, involuntary_movements, back_arching, dystonia, leg_cramps, muscle_aches, leg_pain, facial_pain,
      muscle_twitching, abdominal_pain, hand_injury, leg_injury, finger_injury, back_pain.cramping,
      neck_stiffness.worsening, back_spasm.episodic, muscle_cramps.episodic, muscle_cramps.lasts_seconds]
    rarely: [painful_swallowing, palpitations, seizure, animal_bite, burn, fall, infected_wound_signs, object_in_skin,
      skin_ulcer, graze, anxiety, agitation, poor_feeding, malaise, chest_tightness, urinary_retention,
      generalized_weakness, facial_droop, slurred_speech, leg_ulcer, foot_ulcer]
botulism:
  name: Botulism
  synonyms: [foodborne botulism, wound botulism]
  icd10: A05.1
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {1-: typical}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, as the breathing muscles can fail.
  risks: {home_canned_food: 100, injecting_drugs: 10, suspect_food: 3, sick_contact: 2}
  findings:
    most: [descending_weakness, double_vision, blurred_vision, ptosis, difficulty_swallowing, slurred_speech,
      dry_mouth]
    often: [dilated_pupils, constipation, nausea, vomiting, arm_weakness, shortness_of_breath, ophthalmoplegia,
      fatigue, generalized_weakness, muscle_weakness, muscle_weakness.both_sides]
    sometimes: [abdominal_cramps, hyporeflexia, dizziness, facial_droop, hoarseness, urinary_retention,
      both_legs_weak, diarrhoea, sore_throat, abdominal_pain, speech_difficulty, unsteady_gait, paralysis,
      abdominal_distension, vision_change.both_sides]
    rarely: [headache, photophobia, choking_on_swallowing, nasal_voice, bloating, dry_throat, wound,
      difficulty_urinating, lightheadedness]
listeriosis:
  name: Listeriosis
  synonyms: [listeria infection]
  icd10: A32.9
  snomed: 4241002
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {15-59: possible, 60-: typical}
  course: days
  triage: consultation_24
  raise_to: {emergency: [pregnant, neck_stiffness, confusion]}
  specialist: general_practitioner
  hint: See a doctor today, and say what was eaten.
  risks: {pregnant: 20, unpasteurised_dairy: 20, immunosuppressed: 6, suspect_food: 3, steroids: 5, cancer: 3,
    heavy_drinking: 3, cirrhosis_history: 3, organ_transplant: 8, diabetes: 1.5}
  findings:
    always: [fever]
    most: [muscle_aches]
    often: [headache, chills, diarrhoea, nausea, malaise, flu_like_symptoms]
    sometimes: [back_pain, vomiting, neck_stiffness, confusion, reduced_fetal_movements, contractions, fatigue,
      joint_pain, abdominal_pain, drowsiness, high_fever]
    rarely: [seizure, unsteady_gait, sore_throat, leg_pain, rigors, sweating, generalized_weakness]
mpox:
  name: Mpox
  synonyms: [monkeypox]
  icd10: B04
  prevalence: very_rare
  severity: moderate
  acuteness: acute
  ages: {0-17: rare, 18-55: typical, 56-: possible}
  sex: {female: 0.3}
  course: days-weeks
  triage: consultation_24
  specialist: sexual_health_clinic
  hint: Keep away from others, cover the spots and phone a clinic before you go.
  risks: {sex_between_men: 15, new_sexual_partner: 5, travel_africa: 8, sick_contact: 2, unprotected_sex: 4, hiv: 4}
  includes: {viral_illness: most}
  findings:
    always: [rash]
    most: [pustules, fever, swollen_lymph_nodes]
    often: [vesicles, dimpled_bumps, genital_sore, rash.painful, inguinal_lymphadenopathy, facial_rash, crusting]
    sometimes: [anal_pain, palm_sole_rash, sore_throat, mouth_ulcers, back_pain, papules, genital_blisters, itching,
      trunk_rash, arm_rash, hand_rash, skin_ulcer, skin_lesion, tender_lymph_nodes, cervical_lymphadenopathy,
      genital_lump, painful_defecation, rash.itchy]
    rarely: [blood_in_stool, tenesmus, penile_swelling, cough, painful_swallowing, night_sweats, groin_pain, blisters,
      groin_lump]
tuberculous_lymphadenitis:
  name: Tuberculous lymphadenitis
  common: Tuberculosis of the glands
  synonyms: [scrofula, lymph node tuberculosis, extrapulmonary tuberculosis]
  icd10: A18.2
  snomed: 10893003
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {1-14: possible, 15-45: typical, 46-: possible}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: infectious_disease_specialist
  hint: See a doctor within two weeks, and mention any contact with tuberculosis.
  risks: {tuberculosis_contact: 20, tuberculosis_history: 10, hiv: 10, travel_south_asia: 20, travel_africa: 15,
    travel_southeast_asia: 15, immunosuppressed: 3, crowded_living: 5, homeless: 5, recent_travel: 4, immunosuppressants: 3,
    unpasteurised_dairy: 3, antibiotics: 2, asian_ancestry: 8}
  findings:
    always: [swollen_lymph_nodes]
    most: [painless_lymph_nodes, neck_lump, cervical_lymphadenopathy]
    often: [low_grade_fever, night_sweats, weight_loss, fatigue, swollen_lymph_nodes.one_side,
      swollen_lymph_nodes.growing, fever, neck_lump.growing, neck_lump.painless, neck_swelling, matted_lymph_nodes]
    sometimes: [sinus_tracts, loss_of_appetite, cough, posterior_lymphadenopathy, supraclavicular_lymphadenopathy,
      malaise, side_neck_lump, dry_cough, prolonged_fever, recurrent_fever, fever.evening, cold_abscess, neck_lump.soft,
      neck_lump.hard, neck_lump.one_side]
    rarely: [axillary_lymphadenopathy, skin_pus, haemoptysis, productive_cough, chills, generalized_weakness,
      tender_lymph_nodes, neck_pain, inguinal_lymphadenopathy, generalised_lymphadenopathy, skin_redness]
poliomyelitis:
  name: Poliomyelitis
  common: Polio
  synonyms: [paralytic polio, infantile paralysis]
  icd10: A80.9
  snomed: 398102009
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {3m-10: typical, 11-40: rare}
  course: days
  requires: [unvaccinated]
  triage: emergency
  raise_to: {emergency_ambulance: [shortness_of_breath, difficulty_swallowing]}
  specialist: emergency_medicine
  hint: Go to an emergency department now, and say which vaccines were missed.
  risks: {travel_south_asia: 10, travel_africa: 5, unsafe_water: 3}
  findings:
    most: [fever, leg_weakness, hyporeflexia, muscle_aches, leg_weakness.one_side]
    often: [paralysis, headache, neck_stiffness, malaise, vomiting, limp, leg_pain]
    sometimes: [sore_throat, back_pain, arm_weakness, muscle_twitching, muscle_wasting, diarrhoea, fatigue, nausea,
      cannot_bear_weight, generalized_weakness, irritability, unsteady_gait]
    rarely: [difficulty_swallowing, shortness_of_breath, constipation, abdominal_pain, urinary_retention,
      muscle_cramps]
