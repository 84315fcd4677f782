threadworms:
  name: Threadworms
  common: Pinworms
  synonyms: [pinworm infection, enterobiasis, enterobius vermicularis]
  icd10: B80
  snomed: 266162007
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {1-12: typical, 13-: possible}
  course: days-weeks
  triage: self_care
  raise_to: {consultation: [pregnant, breastfeeding]}
  specialist: pharmacist
  remote: true
  hint: Ask a pharmacist to treat the whole household, and wash hands, bedding and towels well.
  risks: {daycare: 3, sick_contact: 2, crowded_living: 2}
  findings:
    always: [anal_itching]
    most: [anal_itching.at_night]
    often: [worms_in_stool, broken_sleep, perianal_redness]
    sometimes: [irritability, vulval_itch, others_itching, scratch_marks, insomnia, restlessness, itching.at_night,
      abdominal_pain]
    rarely: [bedwetting, loss_of_appetite, vaginal_discharge, painful_urination, vulval_redness, nausea,
      teeth_grinding, anal_pain, poor_concentration, fatigue, excessive_crying, genital_itch, weight_loss]
roundworm_infection:
  name: Intestinal roundworm infection
  synonyms: [ascariasis, ascaris infection, whipworm infection, intestinal worms]
  icd10: B77.9
  prevalence: very_rare
  severity: mild
  acuteness: chronic
  ages: {1-15: typical, 16-: possible}
  course: weeks-months
  triage: consultation
  raise_to: {emergency: [obstipation, bilious_vomiting]}
  snomed: 2435008
  specialist: general_practitioner
  hint: Book a stool test, as a short course of tablets clears it.
  risks: {recent_travel: 10, plants_or_soil: 3, unsafe_water: 4, travel_africa: 20, travel_south_asia: 20, travel_latin_america: 20}
  findings:
    most: [abdominal_pain, eosinophilia]
    often: [worms_in_stool, loss_of_appetite, nausea]
    sometimes: [dry_cough, wheeze, diarrhoea, abdominal_distension, weight_loss, vomiting, failure_to_thrive, hives,
      low_grade_fever, periumbilical_pain, abdominal_cramps, constipation]
    rarely: [shortness_of_breath, fatigue, bloating, pallor, obstipation, bilious_vomiting,
      right_upper_abdominal_pain, jaundice, malaise, irritability]
hookworm_infection:
  name: Hookworm infection
  synonyms: [ancylostomiasis, necatoriasis]
  icd10: B76.9
  prevalence: very_rare
  severity: mild
  acuteness: chronic
  ages: {2-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Book a stool test and a blood count.
  risks: {recent_travel: 10, plants_or_soil: 6, travel_africa: 20, travel_southeast_asia: 20, travel_south_asia: 20,
    travel_latin_america: 20, walking_barefoot: 8}
  includes: {anaemia: most}
  findings:
    most: [eosinophilia]
    often: [abdominal_pain, microcytosis, foot_rash, rash.itchy]
    sometimes: [diarrhoea, dry_cough, pica, weight_loss, occult_blood_in_stool, nausea, epigastric_pain,
      loss_of_appetite, itching]
    rarely: [black_stool, peripheral_oedema, failure_to_thrive, flatulence, wheeze, ankle_swelling, abdominal_cramps]
tapeworm_infection:
  name: Tapeworm infection
  synonyms: [taeniasis, diphyllobothriasis]
  icd10: B68.9
  prevalence: very_rare
  severity: mild
  acuteness: chronic
  ages: {3-: typical}
  course: weeks-months
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Book a stool test and bring a sample of anything you have passed.
  risks: {undercooked_meat: 15, raw_seafood: 6, recent_travel: 4}
  findings:
    most: [worm_segments_in_stool]
    often: [abdominal_pain, abdominal_pain.mild, nausea]
    sometimes: [weight_loss, increased_appetite, diarrhoea, anal_itching, fatigue, macrocytosis, eosinophilia,
      bloating, loss_of_appetite, epigastric_pain]
    rarely: [constipation, vomiting, dizziness, generalized_weakness, headache, flatulence, abdominal_cramps]
schistosomiasis:
  name: Schistosomiasis
  synonyms: [bilharzia, katayama fever, schistosoma infection]
  icd10: B65.9
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {5-45: typical, 46-: possible}
  course: weeks-years
  triage: consultation
  raise_to: {consultation_24: [fever]}
  specialist: infectious_disease_specialist
  hint: Book urine, stool and blood tests, and say where you swam.
  risks: {travel_africa: 90, fresh_water: 20, travel_middle_east: 15, recent_travel: 3, swimming: 4, sick_contact: 1.5}
  findings:
    most: [eosinophilia]
    often: [blood_in_urine, terminal_haematuria, abdominal_pain, fatigue]
    sometimes: [painful_urination, frequent_urination, fever, hives, dry_cough, bloody_diarrhoea, hepatosplenomegaly,
      itching, muscle_aches, anaemia_on_test, dark_urine, painless_haematuria, suprapubic_pain, diarrhoea, headache,
      malaise, rash.itchy, wheeze, prolonged_fever, cough]
    rarely: [ascites, blood_in_semen, vomiting_blood, weight_loss, abdominal_distension, generalized_weakness,
      blood_in_stool, urinary_urgency, flank_pain, night_sweats, chills, rash, pallor, loss_of_appetite,
      right_upper_abdominal_pain, abdominal_cramps, eyelid_swelling, infertility, both_legs_weak]
trichinellosis:
  name: Trichinellosis
  synonyms: [trichinosis, trichinella infection]
  icd10: B75
  prevalence: very_rare
  severity: moderate
  acuteness: acute
  ages: {5-: typical}
  course: days-weeks
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor within a day and say what meat was eaten.
  risks: {undercooked_meat: 60, wild_animals: 6, suspect_food: 3}
  findings:
    most: [muscle_aches, fever, eyelid_swelling, eosinophilia]
    often: [face_swelling, muscle_tenderness, diarrhoea, abdominal_pain, headache, generalized_weakness, fatigue]
    sometimes: [nausea, vomiting, red_eye, blood_patch_on_eye, rash, chills, joint_pain, itching, malaise, cough,
      high_fever, rash.itchy]
    rarely: [jaw_pain, difficulty_swallowing, shortness_of_breath, chest_pain, sweating, eye_pain, peripheral_oedema,
      leg_pain, back_pain, abdominal_cramps]
hydatid_disease:
  name: Hydatid disease
  synonyms: [echinococcosis, hydatid cyst]
  icd10: B67.90
  snomed: 74942003
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {8-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: infectious_disease_specialist
  hint: Book a visit for a scan of the liver.
  risks: {farm_animals: 15, animal_contact: 4, travel_middle_east: 18, recent_travel: 3}
  findings:
    most: [hepatomegaly, abdominal_pain]
    often: [upper_abdominal_mass, abdominal_pain.dull, eosinophilia, nausea, right_upper_abdominal_pain]
    sometimes: [early_satiety, jaundice, cough, hives, weight_loss, epigastric_pain, abdominal_distension, vomiting,
      chest_pain, fever, bloating]
    rarely: [itching, loss_of_appetite, shortness_of_breath, haemoptysis, fatigue, indigestion, dark_urine, malaise]
lymphatic_filariasis:
  name: Lymphatic filariasis
  synonyms: [filariasis, elephantiasis, wuchereria bancrofti infection]
  icd10: B74.0
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {12-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: infectious_disease_specialist
  hint: Keep the skin clean and book a visit, saying where you have lived.
  risks: {travel_south_asia: 60, travel_africa: 60, travel_southeast_asia: 30, recent_travel: 3, earlier_cellulitis: 3}
  findings:
    most: [leg_swelling, non_pitting_oedema]
    often: [limb_elephantiasis, scrotal_swelling, inguinal_lymphadenopathy, eosinophilia, leg_swelling.one_side]
    sometimes: [recurrent_fever, cloudy_urine, red_streaks, cough, insect_bite, leg_heaviness, leg_pain, fever,
      groin_lump]
    rarely: [testicular_pain, arm_swelling, chills, skin_redness, groin_pain, wheeze]
strongyloidiasis:
  name: Strongyloidiasis
  common: Strongyloides worm infection
  synonyms: [strongyloides, larva currens]
  icd10: B78.9
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {5-17: possible, 18-: typical}
  course: weeks-years
  triage: consultation
  raise_to: {emergency: [shortness_of_breath.severe]}
  specialist: infectious_disease_specialist
  hint: See a doctor and say where you have lived, above all before taking steroids.
  risks: {recent_travel: 8, travel_southeast_asia: 40, travel_latin_america: 20, travel_africa: 20, plants_or_soil: 5,
    steroids: 4, walking_barefoot: 5}
  findings:
    most: [eosinophilia]
    often: [epigastric_pain, diarrhoea, creeping_track, rash.itchy, bloating]
    sometimes: [hives, buttock_rash, dry_cough, wheeze, nausea, weight_loss, anal_itching, constipation,
      loss_of_appetite, foot_rash, itching, abdominal_pain]
    rarely: [fever, vomiting, shortness_of_breath, fatigue, heartburn]
neurocysticercosis:
  name: Neurocysticercosis
  common: Tapeworm cysts in the brain
  synonyms: [cysticercosis, cerebral cysticercosis]
  icd10: B69.0
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {5-14: possible, 15-50: typical, 51-: possible}
  course: hours-months
  triage: consultation_24
  raise_to: {emergency: [seizure, confusion, one_sided_weakness, papilloedema]}
  specialist: neurologist
  hint: See a doctor within a day, and go to an emergency department after a first seizure.
  risks: {travel_latin_america: 60, travel_south_asia: 40, travel_africa: 20, undercooked_meat: 5, farm_animals: 3}
  findings:
    most: [seizure]
    often: [headache, focal_seizure, tonic_clonic_seizure, postictal_state]
    sometimes: [nausea, vomiting, confusion, blurred_vision, papilloedema, one_sided_weakness, fainting]
    rarely: [skin_lump, unsteady_gait, memory_loss, dizziness, speech_difficulty, behaviour_change, numbness,
      drowsiness, double_vision, tongue_biting]
