malaria:
  name: Malaria
  synonyms: [falciparum malaria, plasmodium infection, vivax malaria]
  icd10: B54
  snomed: 61462000
  prevalence: rare
  severity: severe
  acuteness: acute
  course: hours-weeks
  triage: emergency
  raise_to: {emergency_ambulance: [confusion, seizure, reduced_consciousness]}
  specialist: emergency_medicine
  hint: Go to hospital today for a malaria test and say where you have travelled.
  risks: {recent_travel: 10, travel_africa: 1000, travel_south_asia: 30, travel_southeast_asia: 20,
    travel_latin_america: 15, pregnant: 1.5, no_spleen: 2}
  findings:
    always: [fever]
    most: [chills, headache, high_fever, sweating, malaise, fatigue]
    often: [rigors, recurrent_fever, fever.episodic, muscle_aches, nausea, vomiting, splenomegaly, anaemia_on_test,
      low_platelets, tachycardia, loss_of_appetite]
    sometimes: [jaundice, pallor, diarrhoea, abdominal_pain, hepatomegaly, joint_pain, dark_urine, cough, insect_bite,
      night_sweats, flu_like_symptoms, generalized_weakness, back_pain, prolonged_fever, dry_cough, dizziness,
      confusion, drowsiness, lightheadedness, watery_diarrhoea, headache.severe, chills.episodic, fever.at_night,
      sweating.at_night, frontal_headache]
    rarely: [seizure, reduced_consciousness, shortness_of_breath, left_upper_abdominal_pain, sore_throat,
      reduced_urine_output, dehydration, palpitations, irritability, poor_feeding, weight_loss, tachypnoea,
      cola_coloured_urine, epigastric_pain, right_upper_abdominal_pain, lower_back_pain, bone_pain, chest_pain,
      fainting, low_blood_pressure, bad_taste, constipation, runny_nose, leg_pain]
dengue:
  name: Dengue fever
  synonyms: [dengue, breakbone fever, dengue hemorrhagic fever]
  icd10: A90
  snomed: 38362002
  prevalence: rare
  severity: moderate
  acuteness: acute
  course: days-weeks
  onset: sudden
  triage: consultation_24
  raise_to: {emergency: [bleeding_gums, abdominal_pain.severe, persistent_vomiting, non_blanching_rash]}
  specialist: general_practitioner
  hint: See a doctor today, drink plenty and avoid aspirin and ibuprofen.
  risks: {recent_travel: 10, travel_southeast_asia: 60, travel_latin_america: 60, travel_south_asia: 40,
    travel_africa: 15}
  findings:
    always: [fever]
    most: [high_fever, headache, muscle_aches, joint_pain, fatigue]
    often: [maculopapular_rash, nausea, vomiting, chills, bone_pain, low_platelets, low_white_count, loss_of_appetite,
      muscle_aches.severe, insect_bite, pain_behind_eye, malaise, headache.severe]
    sometimes: [petechiae, positive_tourniquet_test, bleeding_gums, nosebleed, abdominal_pain, flushing, back_pain,
      swollen_lymph_nodes, red_eye, easy_bruising, widespread_rash, generalized_weakness, itching, red_rash, eye_pain,
      frontal_headache, diarrhoea, sore_throat, cough, dizziness, trunk_rash, arm_rash, leg_rash, flu_like_symptoms,
      lower_back_pain, bad_taste, pain_on_eye_movement, joint_pain.severe, rash.itchy]
    rarely: [hepatomegaly, low_blood_pressure, heavy_periods, vaginal_bleeding, black_stool, vomiting_blood,
      blood_in_urine, purpura, epigastric_pain, right_upper_abdominal_pain, persistent_vomiting, drowsiness,
      restlessness, itchy_palms_soles, photophobia, sweating, rigors, runny_nose, fainting, shortness_of_breath,
      facial_redness, abdominal_distension, cold_extremities, leg_pain]
chikungunya:
  name: Chikungunya
  synonyms: [chikungunya fever, chikungunya virus disease]
  icd10: A92.0
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  course: days-weeks
  onset: sudden
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor today to rule out malaria and dengue.
  risks: {recent_travel: 12, travel_latin_america: 72, travel_south_asia: 72, travel_africa: 36, travel_southeast_asia: 36}
  findings:
    always: [fever, joint_pain]
    most: [polyarthralgia, joint_pain.severe, joint_pain.both_sides, high_fever]
    often: [maculopapular_rash, joint_swelling, muscle_aches, headache, fatigue, finger_joint_pain, wrist_pain,
      ankle_pain, insect_bite, hand_pain, knee_pain]
    sometimes: [joint_stiffness, red_eye, nausea, chills, back_pain, swollen_lymph_nodes, generalized_weakness,
      hand_swelling, ankle_swelling, morning_stiffness, itching, rash.itchy, foot_pain, shoulder_pain, elbow_pain,
      malaise, vomiting, loss_of_appetite, trunk_rash, widespread_rash]
    rarely: [pain_behind_eye, photophobia, diarrhoea, mouth_ulcers, limp, tingling, red_rash, leg_pain]
zika:
  name: Zika virus infection
  synonyms: [zika, zika fever]
  icd10: A92.5
  prevalence: very_rare
  severity: mild
  acuteness: acute
  course: days
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor within a day, and use condoms and avoid mosquito bites meanwhile.
  risks: {recent_travel: 12, travel_latin_america: 120, travel_southeast_asia: 24}
  findings:
    most: [maculopapular_rash, rash.itchy, low_grade_fever, red_eye, joint_pain]
    often: [headache, muscle_aches, fatigue, insect_bite]
    sometimes: [pain_behind_eye, hand_swelling, swollen_lymph_nodes, itching, malaise, trunk_rash, facial_rash,
      widespread_rash, red_rash]
    rarely: [sore_throat, nausea, diarrhoea, joint_swelling, leg_pain, back_pain, generalized_weakness]
yellow_fever:
  name: Yellow fever
  synonyms: [yellow fever virus infection]
  icd10: A95.9
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: days
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital now and say where you have travelled.
  requires: [recent_travel]
  risks: {travel_africa: 10, travel_latin_america: 10, unvaccinated: 5}
  findings:
    always: [fever]
    most: [headache, muscle_aches, jaundice, vomiting, chills]
    often: [back_pain, vomiting_blood, relative_bradycardia, bleeding_gums, abdominal_pain, red_eye, insect_bite]
    sometimes: [nosebleed, reduced_urine_output, black_stool, confusion, petechiae, fatigue, nausea, dark_urine,
      loss_of_appetite, dizziness, malaise, generalized_weakness, high_fever, coffee_ground_vomit, rigors, sweating]
    rarely: [leg_pain, abdominal_cramps]
viral_haemorrhagic_fever:
  name: Viral haemorrhagic fever
  synonyms: [ebola, ebola virus disease, lassa fever, marburg virus disease, viral hemorrhagic fever]
  icd10: A99
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Keep away from others and call an ambulance, saying where you have travelled.
  requires: [recent_travel]
  risks: {travel_africa: 15, sick_contact: 5, healthcare_work: 4, bats_or_caves: 4}
  includes: {shock: sometimes, dehydration: often}
  findings:
    always: [fever]
    most: [generalized_weakness, headache, muscle_aches, vomiting, diarrhoea]
    often: [abdominal_pain, sore_throat, red_eye, bleeding_tendency]
    sometimes: [bleeding_gums, bloody_diarrhoea, vomiting_blood, maculopapular_rash, hiccups, petechiae,
      oozing_from_many_sites, confusion, nausea]
    rarely: [leg_pain, back_pain, abdominal_cramps, painful_swallowing]
typhoid_fever:
  name: Typhoid fever
  synonyms: [enteric fever, typhoid, paratyphoid fever]
  icd10: A01.00
  snomed: 4834000
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {1-45: typical, 46-: possible}
  course: days-weeks
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [confusion, abdominal_pain.severe, black_stool]}
  specialist: infectious_disease_specialist
  hint: See a doctor today for blood cultures and say where you have travelled.
  risks: {recent_travel: 8, travel_south_asia: 80, travel_southeast_asia: 20, travel_africa: 20,
    travel_latin_america: 12, unsafe_water: 4, suspect_food: 2, unvaccinated: 2, antibiotics: 1.3, sick_contact: 1.5}
  findings:
    always: [fever]
    most: [headache, malaise, abdominal_pain, loss_of_appetite, high_fever]
    often: [stepwise_fever, prolonged_fever, constipation, diarrhoea, rose_spots, relative_bradycardia, splenomegaly,
      chills, abdominal_tenderness, fatigue, fever.constant]
    sometimes: [dry_cough, hepatomegaly, coated_tongue, nausea, vomiting, muscle_aches, abdominal_distension,
      trunk_rash, maculopapular_rash, generalized_weakness, sweating, generalized_abdominal_pain, bradycardia,
      fever.worsening, rigors, weight_loss, watery_diarrhoea, joint_pain, bloating, headache.dull, fever.evening,
      frontal_headache, abdominal_pain.dull]
    rarely: [confusion, blood_in_stool, green_stools, sore_throat, black_stool, jaundice, nosebleed, drowsiness,
      right_lower_abdominal_pain, dizziness, epigastric_pain, right_upper_abdominal_pain, periumbilical_pain,
      night_sweats, back_pain, dark_urine, apathy, pallor, insomnia, dehydration, bloody_diarrhoea, recurrent_fever,
      irritability, abdominal_cramps, left_upper_abdominal_pain]
visceral_leishmaniasis:
  name: Visceral leishmaniasis
  synonyms: [kala azar, black fever]
  icd10: B55.0
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  course: weeks-months
  onset: gradual
  triage: consultation_24
  specialist: infectious_disease_specialist
  hint: See a doctor promptly and say where you have lived or travelled.
  risks: {recent_travel: 8, travel_south_asia: 64, travel_africa: 40, travel_latin_america: 24,
    travel_middle_east: 24, hiv: 4, travel_europe: 5}
  includes: {anaemia: most}
  findings:
    always: [fever]
    most: [prolonged_fever, weight_loss, massive_splenomegaly, hepatomegaly, pancytopenia, splenomegaly]
    often: [abdominal_distension, skin_darkening, loss_of_appetite, recurrent_fever, malaise, fever.episodic]
    sometimes: [swollen_lymph_nodes, night_sweats, nosebleed, insect_bite, diarrhoea, cough, abdominal_pain,
      left_upper_abdominal_pain, chills, bloating, abdominal_mass, early_satiety]
    rarely: [bleeding_gums, bruising, jaundice, vomiting, peripheral_oedema, failure_to_thrive]
chagas_disease:
  name: Chagas disease
  synonyms: [american trypanosomiasis, trypanosoma cruzi infection]
  icd10: B57.2
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {5-24: possible, 25-: typical}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [fainting]}
  specialist: infectious_disease_specialist
  hint: Book a blood test and a heart tracing, and say where you have lived.
  risks: {travel_latin_america: 80}
  includes: {heart_failure: often}
  findings:
    often: [palpitations, difficulty_swallowing, constipation, fatigue]
    sometimes: [eyelid_swelling, fever, fainting, irregular_heartbeat, abdominal_distension,
      regurgitation_of_undigested_food, insect_bite, swollen_lymph_nodes, weight_loss, chest_pain, dizziness]
    rarely: [headache, malaise, abdominal_pain, bloating]
sleeping_sickness:
  name: African trypanosomiasis
  common: Sleeping sickness
  synonyms: [african sleeping sickness, trypanosoma brucei infection]
  icd10: B56.9
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  course: weeks-months
  onset: gradual
  triage: emergency
  specialist: infectious_disease_specialist
  hint: Go to hospital today and say where you have travelled.
  requires: [travel_africa]
  findings:
    most: [recurrent_fever, headache, swollen_lymph_nodes, daytime_sleepiness]
    often: [posterior_lymphadenopathy, insect_bite, confusion, behaviour_change, weight_loss, shifted_sleep, itching]
    sometimes: [skin_ulcer, joint_pain, tremor, unsteady_gait, splenomegaly, fatigue]
    rarely: [drowsiness]
leprosy:
  name: Leprosy
  synonyms: [hansen disease, hansens disease]
  icd10: A30.9
  snomed: 81004002
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {10-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: infectious_disease_specialist
  hint: Book a visit, as antibiotics cure it and prevent nerve damage.
  risks: {recent_travel: 5, travel_south_asia: 50, travel_africa: 25, travel_latin_america: 25, travel_southeast_asia: 20}
  findings:
    most: [pale_skin_patches, numbness]
    often: [plaques, hand_numbness, foot_numbness, pain_temperature_loss, skin_lump]
    sometimes: [eyebrow_loss, hand_weakness, foot_ulcer, foot_drop, nasal_congestion, muscle_wasting, coarse_features,
      ulnar_nerve_symptoms, tingling, red_rash, facial_rash, arm_rash, leg_rash, trunk_rash, skin_lesion, dry_skin,
      white_skin_patches, papules, reduced_sweating, hand_tingling, foot_tingling]
    rarely: [nosebleed, nerve_pain, hair_loss, fever, joint_pain, outer_ear_swelling, skin_ulcer, burn]
cutaneous_leishmaniasis:
  name: Cutaneous leishmaniasis
  common: Sandfly sore
  synonyms: [oriental sore, baghdad boil, chiclero ulcer]
  icd10: B55.1
  prevalence: very_rare
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {1-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: infectious_disease_specialist
  hint: See a doctor about the sore and say where you have travelled.
  risks: {recent_travel: 10, travel_middle_east: 80, travel_latin_america: 60, travel_south_asia: 30, travel_africa: 30,
    outdoors: 2, antibiotics: 2}
  findings:
    most: [skin_ulcer, non_healing_sore, skin_ulcer.painless]
    often: [skin_lesion, papules, crusting, insect_bite, skin_ulcer.growing]
    sometimes: [skin_lump, crusted_nodule, crater_nodule, leg_ulcer, plaques, swollen_lymph_nodes, scarring,
      facial_rash, arm_rash, leg_rash, skin_redness, slow_healing]
    rarely: [lumps_along_limb, itching, nasal_congestion, weeping_skin, skin_pus]
