lyme_disease:
  name: Lyme disease
  synonyms: [lyme borreliosis, erythema migrans, borrelia burgdorferi infection]
  icd10: A69.20
  snomed: 23502006
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {1-: typical}
  course: days-months
  triage: consultation_24
  raise_to: {emergency: [fainting, very_slow_pulse]}
  specialist: general_practitioner
  hint: Photograph any rash and see a doctor within a day or two, as early antibiotics cure it.
  risks: {outdoors: 8, travel_us_northeast: 8, travel_europe: 2, plants_or_soil: 2, animal_contact: 1.5,
    wild_animals: 2, antibiotics: 1.3}
  findings:
    most: [rash]
    often: [tick_bite, ring_shaped_rash, spreading_rash, red_rash, headache, muscle_aches, joint_pain, fever, malaise,
      bullseye_rash, fatigue]
    sometimes: [chills, neck_stiffness, swollen_lymph_nodes, flu_like_symptoms, knee_swelling, knee_pain,
      migratory_joint_pain, target_lesions, facial_droop, insect_bite, leg_rash, skin_redness, skin_lesion,
      joint_swelling, neck_pain, trunk_rash, arm_rash, low_grade_fever, rash.growing, spreading_redness,
      rash.painless, sweating, generalized_weakness, joint_stiffness, polyarthralgia, skin_warmth, itching,
      rash.burning, joint_pain.episodic, joint_swelling.one_side, facial_droop.one_side, palpitations, rash.itchy]
    rarely: [bradycardia, tingling, poor_concentration, lightheadedness, whole_side_facial_palsy, numbness, memory_loss,
      shortness_of_breath, fainting, sore_throat, nausea, chest_pain, back_pain, dizziness, nerve_pain, muscle_weakness,
      leg_pain, shoulder_pain, hip_pain, ankle_pain, elbow_pain, joint_warmth, limp, loss_of_appetite, photophobia,
      red_eye, night_sweats, insomnia, double_vision, flexural_rash, groin_rash, widespread_rash, skin_swelling,
      facial_numbness, irritability, plaques, vomiting, exercise_intolerance, facial_droop.both_sides]
rocky_mountain_spotted_fever:
  name: Rocky Mountain spotted fever
  synonyms: [rmsf, spotted fever, rickettsiosis, tick typhus]
  icd10: A77.0
  snomed: 186772009
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: days
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department now, as antibiotics must start early.
  risks: {outdoors: 15, animal_contact: 4, travel_us_river_valleys: 4, travel_us_southwest: 4, antibiotics: 1.5}
  findings:
    always: [fever]
    most: [headache, high_fever, muscle_aches, rash, headache.severe, malaise]
    often: [tick_bite, rash_spreading_inward, palm_sole_rash, wrist_rash, petechiae, maculopapular_rash, nausea,
      vomiting, chills, low_platelets, non_blanching_rash]
    sometimes: [abdominal_pain, confusion, red_eye, low_sodium, photophobia, leg_rash, loss_of_appetite, spreading_rash,
      trunk_rash, red_rash, fatigue, prolonged_fever, arm_rash, hand_rash, foot_rash, purpura, widespread_rash,
      joint_pain, cough, diarrhoea, generalized_weakness, flu_like_symptoms, insect_bite, irritability, drowsiness,
      hand_swelling]
    rarely: [neck_stiffness, low_blood_pressure, calf_pain, eyelid_swelling, foot_swelling, sore_throat, seizure,
      shortness_of_breath, dizziness, back_pain, jaundice, swollen_lymph_nodes, rigors, leg_pain, sweating,
      thunderclap_headache, agitation, unsteady_gait]
ehrlichiosis:
  name: Ehrlichiosis or anaplasmosis
  synonyms: [ehrlichiosis, anaplasmosis, human granulocytic anaplasmosis]
  icd10: A77.40
  prevalence: very_rare
  severity: moderate
  acuteness: acute
  ages: {5-39: possible, 40-: typical}
  course: days
  triage: consultation_24
  raise_to: {emergency: [confusion]}
  specialist: general_practitioner
  hint: See a doctor today and mention any tick bite.
  risks: {outdoors: 12, travel_us_northeast: 4, travel_us_river_valleys: 4}
  findings:
    always: [fever]
    most: [headache, muscle_aches, malaise, chills, low_white_count, low_platelets, raised_liver_enzymes]
    often: [tick_bite, fatigue]
    sometimes: [nausea, vomiting, joint_pain, confusion, cough, rash, diarrhoea, loss_of_appetite, abdominal_pain,
      generalized_weakness, rigors, high_fever, sweating]
    rarely: [shortness_of_breath, neck_stiffness, dizziness, leg_pain, back_pain]
babesiosis:
  name: Babesiosis
  synonyms: [babesia infection]
  icd10: B60.00
  prevalence: very_rare
  severity: moderate
  acuteness: acute
  ages: {10-49: possible, 50-: typical}
  course: days-weeks
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [no_spleen, jaundice]}
  specialist: general_practitioner
  hint: See a doctor today and mention any tick bite.
  risks: {travel_us_northeast: 20, outdoors: 6, no_spleen: 15, plants_or_soil: 2}
  includes: {anaemia: often}
  findings:
    most: [fever, fatigue, chills, sweating, haemolysis_on_test]
    often: [tick_bite, headache, muscle_aches, loss_of_appetite, low_platelets, malaise]
    sometimes: [dark_urine, jaundice, splenomegaly, nausea, joint_pain, dry_cough, night_sweats, rigors, high_fever,
      shortness_of_breath]
    rarely: [vomiting, abdominal_pain, weight_loss, confusion, sore_throat, leg_pain, back_pain]
typhus:
  name: Typhus
  synonyms: [scrub typhus, murine typhus, epidemic typhus]
  icd10: A75.9
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: days-weeks
  triage: consultation_24
  raise_to: {emergency: [confusion, shortness_of_breath]}
  specialist: infectious_disease_specialist
  hint: See a doctor today and say where you have been.
  risks: {travel_southeast_asia: 25, travel_south_asia: 20, travel_east_asia: 6, wild_animals: 6, homeless: 6,
    outdoors: 3, farm_animals: 3, plants_or_soil: 3, recent_travel: 4}
  findings:
    always: [fever]
    most: [headache, muscle_aches, high_fever, chills]
    often: [maculopapular_rash, trunk_rash, eschar, swollen_lymph_nodes, insect_bite, malaise]
    sometimes: [cough, nausea, confusion, red_eye, splenomegaly, relative_bradycardia, fatigue, prolonged_fever,
      vomiting, abdominal_pain, loss_of_appetite, shortness_of_breath, generalized_weakness, joint_pain,
      spreading_rash, sweating]
    rarely: [diarrhoea, photophobia, hearing_loss, petechiae, back_pain, jaundice, rigors, leg_pain, red_rash,
      widespread_rash]
leptospirosis:
  name: Leptospirosis
  synonyms: [weil disease, weils disease]
  icd10: A27.9
  snomed: 77377001
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {5-14: possible, 15-60: typical, 61-: possible}
  sex: {female: 0.4}
  course: days-weeks
  onset: sudden
  triage: consultation_24
  raise_to: {emergency: [jaundice, reduced_urine_output, haemoptysis]}
  specialist: general_practitioner
  hint: See a doctor today and mention contact with fresh water or animals.
  risks: {fresh_water: 25, wild_animals: 10, farm_animals: 5, recent_travel: 4, swimming: 3, unsafe_water: 3,
    animal_contact: 3, outdoors: 3, travel_southeast_asia: 8, travel_latin_america: 6, travel_south_asia: 6,
    sick_contact: 1.5, homeless: 3, walking_barefoot: 3}
  findings:
    always: [fever]
    most: [headache, muscle_aches, chills]
    often: [conjunctival_suffusion, calf_pain, nausea, vomiting, jaundice, high_fever, muscle_tenderness, rigors,
      red_eye, malaise]
    sometimes: [abdominal_pain, diarrhoea, cough, reduced_urine_output, dark_urine, photophobia, raised_creatinine,
      hepatomegaly, lower_back_pain, fatigue, loss_of_appetite, prolonged_fever, joint_pain, generalized_weakness,
      shortness_of_breath, leg_pain, pain_behind_eye, flu_like_symptoms, sore_throat, dry_cough, headache.severe,
      thigh_pain, recurrent_fever, graze]
    rarely: [neck_stiffness, haemoptysis, petechiae, rash, confusion, nosebleed, blood_in_urine, blood_patch_on_eye,
      no_urine_output, chest_pain, low_blood_pressure, dizziness, sweating, right_upper_abdominal_pain,
      swollen_lymph_nodes, back_pain]
brucellosis:
  name: Brucellosis
  synonyms: [undulant fever, malta fever]
  icd10: A23.9
  snomed: 75702008
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {5-: typical}
  course: days-months
  onset: gradual
  triage: consultation_24
  specialist: infectious_disease_specialist
  hint: See a doctor promptly and mention raw milk or work with animals.
  risks: {unpasteurised_dairy: 50, farm_animals: 15, travel_middle_east: 6, travel_latin_america: 3, animal_contact: 5,
    undercooked_meat: 3, wild_animals: 3, recent_travel: 2, family_same_problem: 3, travel_south_asia: 3,
    travel_africa: 3, travel_europe: 3, antibiotics: 1.5}
  findings:
    most: [night_sweats, joint_pain, fatigue, malaise, fever]
    often: [lower_back_pain, muscle_aches, weight_loss, headache, chills, loss_of_appetite, prolonged_fever,
      splenomegaly, sweating, recurrent_fever, generalized_weakness, fever.episodic]
    sometimes: [hepatomegaly, swollen_lymph_nodes, sacroiliac_pain, body_odour, abdominal_pain, hip_pain, knee_pain,
      fever.evening, joint_swelling, cough, nausea, polyarthralgia, low_grade_fever, high_fever, constipation,
      flu_like_symptoms, fever.at_night, joint_pain.both_sides]
    rarely: [testicular_pain, low_mood, scrotal_swelling, vomiting, diarrhoea, rigors, limp, neck_pain, bone_pain,
      leg_pain, sciatic_pain, insomnia, irritability, rash, dizziness, shoulder_pain, ankle_pain, pallor, sore_throat,
      left_upper_abdominal_pain, back_pain, buttock_pain]
q_fever:
  name: Q fever
  synonyms: [coxiella burnetii infection]
  icd10: A78
  snomed: 186788009
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {15-: typical}
  sex: {female: 0.5}
  course: days-weeks
  onset: sudden
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor today and mention contact with farm animals.
  risks: {farm_animals: 50, unpasteurised_dairy: 4, animal_contact: 4}
  findings:
    always: [fever]
    most: [high_fever, headache, fatigue, muscle_aches, chills]
    often: [dry_cough, sweating, raised_liver_enzymes, headache.severe, malaise]
    sometimes: [pleuritic_pain, nausea, hepatomegaly, pain_behind_eye, shortness_of_breath, weight_loss, crackles,
      generalized_weakness, prolonged_fever, night_sweats, joint_pain, loss_of_appetite, vomiting, rigors,
      flu_like_symptoms]
    rarely: [diarrhoea, abdominal_pain, right_upper_abdominal_pain, jaundice, rash, confusion, sore_throat,
      productive_cough, leg_pain, back_pain]
cat_scratch_disease:
  name: Cat scratch disease
  synonyms: [cat scratch fever, bartonellosis, bartonella henselae infection]
  icd10: A28.1
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {2-20: typical, 21-: possible}
  course: days-months
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Use warm compresses and book a visit to have the glands checked.
  risks: {cat_contact: 40, animal_contact: 5}
  findings:
    always: [swollen_lymph_nodes]
    most: [tender_lymph_nodes, swollen_lymph_nodes.one_side]
    often: [axillary_lymphadenopathy, papules, low_grade_fever, malaise, cat_bite, fatigue,
      swollen_lymph_nodes.painful, neck_lump]
    sometimes: [cervical_lymphadenopathy, inguinal_lymphadenopathy, headache, loss_of_appetite, wound, pustules,
      skin_redness, skin_lump, skin_lesion, graze, hand_injury, fever, neck_swelling, groin_lump, prolonged_fever,
      swollen_lymph_nodes.growing, skin_swelling, swelling_under_jaw, recurrent_fever, skin_lump.painful, crusting,
      red_eye.one_side]
    rarely: [red_eye, splenomegaly, hand_rash, arm_pain, sore_throat, muscle_aches, chills, night_sweats, weight_loss,
      abdominal_pain, nausea, vomiting, joint_pain, arm_swelling, arm_rash, groin_pain, neck_pain, blurred_vision,
      eyelid_swelling, skin_warmth, skin_pus, back_pain, generalized_weakness, elbow_pain, elbow_swelling,
      matted_lymph_nodes, watery_eyes, gritty_eye, eyelid_lump, parotid_swelling, vision_loss]
toxoplasmosis:
  name: Toxoplasmosis
  synonyms: [toxoplasma gondii infection, cerebral toxoplasmosis]
  icd10: B58.9
  snomed: 187192000
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {5-: typical}
  course: days-months
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [pregnant, immunosuppressed], emergency: [seizure, confusion, one_sided_weakness]}
  specialist: general_practitioner
  hint: Book a blood test, and do so today if pregnant or if the immune system is weak.
  risks: {cat_contact: 8, hiv: 12, undercooked_meat: 4, immunosuppressed: 3}
  findings:
    most: [swollen_lymph_nodes]
    often: [cervical_lymphadenopathy, painless_lymph_nodes, fever, fatigue, headache, muscle_aches, malaise,
      neck_lump]
    sometimes: [confusion, seizure, one_sided_weakness, blurred_vision, floaters, sore_throat, night_sweats,
      neck_swelling, posterior_lymphadenopathy, low_grade_fever, generalised_lymphadenopathy, generalized_weakness,
      flu_like_symptoms, swollen_lymph_nodes.painless, prolonged_fever]
    rarely: [axillary_lymphadenopathy, maculopapular_rash, chills, joint_pain, loss_of_appetite, weight_loss, nausea,
      vomiting, drowsiness, behaviour_change, speech_difficulty, unsteady_gait, eye_pain, red_eye, photophobia,
      vision_loss, abdominal_pain, hepatosplenomegaly, arm_weakness, leg_weakness, poor_concentration, memory_loss,
      focal_seizure, leg_pain, back_pain]
tularaemia:
  name: Tularaemia
  synonyms: [tularemia, rabbit fever]
  icd10: A21.9
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {3-: typical}
  course: days-weeks
  onset: sudden
  triage: consultation_24
  specialist: infectious_disease_specialist
  hint: See a doctor today and mention contact with wild animals or ticks.
  risks: {wild_animals: 50, outdoors: 5, antibiotics: 2, plants_or_soil: 2}
  findings:
    always: [fever]
    most: [tender_lymph_nodes, skin_ulcer, chills, headache]
    often: [axillary_lymphadenopathy, tick_bite, muscle_aches, malaise]
    sometimes: [inguinal_lymphadenopathy, eschar, cough, sore_throat, red_eye, fatigue, neck_lump,
      cervical_lymphadenopathy, high_fever, loss_of_appetite, sweating, papules, rigors, skin_lesion,
      swollen_lymph_nodes.one_side, prolonged_fever]
    rarely: [joint_pain, vomiting, diarrhoea, shortness_of_breath, chest_pain, weight_loss, wound, leg_pain, back_pain,
      generalized_weakness, matted_lymph_nodes, insect_bite, cat_bite]
plague:
  name: Plague
  synonyms: [bubonic plague, yersinia pestis infection]
  icd10: A20.9
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: days
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department now and mention contact with rodents or fleas.
  risks: {wild_animals: 25, travel_us_southwest: 15, outdoors: 3, travel_africa: 3}
  includes: {sepsis: often}
  findings:
    always: [fever]
    most: [tender_lymph_nodes, high_fever, chills, headache, generalized_weakness]
    often: [inguinal_lymphadenopathy, insect_bite, muscle_aches, groin_lump]
    sometimes: [axillary_lymphadenopathy, vomiting, cough, black_skin, purpura, haemoptysis, fatigue, groin_pain,
      nausea, abdominal_pain, diarrhoea, rigors, sweating]
    rarely: [chest_pain, neck_lump, leg_pain, back_pain]
anthrax:
  name: Anthrax
  synonyms: [cutaneous anthrax, bacillus anthracis infection, woolsorters disease]
  icd10: A22.9
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {12-: typical}
  course: days-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital today and mention work with animals, wool or hides.
  risks: {farm_animals: 40, injecting_drugs: 3, animal_contact: 3, travel_middle_east: 3, travel_africa: 3}
  findings:
    most: [eschar, skin_swelling]
    often: [skin_ulcer, skin_ulcer.painless, fever, malaise, swollen_lymph_nodes, vesicles, black_skin]
    sometimes: [itching, headache, shortness_of_breath, cough, chest_pain, papules, skin_lesion, skin_redness,
      arm_swelling, hand_swelling, face_swelling, fatigue, muscle_aches, chills, skin_lesion.painless,
      skin_swelling.painless]
    rarely: [nausea, vomiting, sweating, confusion, generalized_weakness, blisters]
hantavirus_infection:
  name: Hantavirus pulmonary syndrome
  synonyms: [hantavirus infection, sin nombre virus infection]
  icd10: B33.4
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {12-: typical}
  course: days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department now and mention contact with rodents.
  risks: {wild_animals: 50, travel_us_southwest: 8, outdoors: 2, farm_animals: 2}
  includes: {shock: sometimes}
  findings:
    always: [fever]
    most: [muscle_aches, shortness_of_breath, cough, low_platelets, tachypnoea]
    often: [headache, chills, nausea, vomiting, low_oxygen, crackles]
    sometimes: [diarrhoea, abdominal_pain, dizziness, fatigue, malaise, tachycardia, flu_like_symptoms,
      generalized_weakness]
    rarely: [leg_pain, back_pain, rigors, sweating, frothy_sputum, reduced_urine_output]
rabies:
  name: Rabies
  synonyms: [rabies encephalitis]
  icd10: A82.9
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: days-weeks
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and mention any animal bite, however long ago.
  risks: {bats_or_caves: 60, wild_animals: 8, recent_travel: 5, animal_contact: 3, travel_south_asia: 15,
    travel_africa: 12, travel_southeast_asia: 12}
  findings:
    most: [hydrophobia, fever, agitation, animal_bite, confusion]
    often: [drooling, difficulty_swallowing, tingling, hallucinations, anxiety, headache, wild_animal_bite]
    sometimes: [seizure, body_spasms, paralysis, aggression, malaise, insomnia, numbness, restlessness, muscle_cramps,
      sweating, fatigue, behaviour_change, arm_pain, itching, loss_of_appetite, irritability, shortness_of_breath,
      nausea, vomiting, generalized_weakness, painful_swallowing, visual_hallucinations, arm_tingling, retching,
      nerve_pain, arm_pain.burning]
    rarely: [muscle_weakness, photophobia, leg_pain, sore_throat, chills, leg_weakness, slurred_speech, drowsiness,
      tremor, involuntary_movements, leg_tingling, hand_tingling, ascending_weakness, itchy_palms_soles]
west_nile_fever:
  name: West Nile virus infection
  common: West Nile fever
  synonyms: [west nile virus, west nile encephalitis]
  icd10: A92.30
  prevalence: very_rare
  severity: moderate
  acuteness: acute
  ages: {10-49: possible, 50-: typical}
  course: days
  onset: sudden
  triage: consultation_24
  raise_to: {emergency: [confusion, neck_stiffness, muscle_weakness]}
  specialist: general_practitioner
  hint: See a doctor within a day, and go to hospital for confusion, a stiff neck or weak limbs.
  risks: {outdoors: 4, immunosuppressed: 2}
  includes: {viral_illness: most}
  findings:
    always: [fever]
    most: [headache, fatigue]
    often: [muscle_aches, insect_bite, maculopapular_rash, nausea]
    sometimes: [vomiting, neck_stiffness, confusion, tremor, muscle_weakness, pain_behind_eye, diarrhoea,
      swollen_lymph_nodes, joint_pain, photophobia, drowsiness, unsteady_gait, back_pain, generalized_weakness]
    rarely: [paralysis, hyporeflexia, myoclonus, leg_weakness, arm_weakness, seizure, abdominal_pain, sore_throat,
      leg_pain, red_rash, widespread_rash, trunk_rash]
