viral_gastroenteritis:
  name: Viral gastroenteritis
  common: Stomach bug
  synonyms: [gastroenteritis, acute gastroenteritis, stomach flu, norovirus, rotavirus, tummy bug, stomach virus]
  icd10: A08.4
  snomed: 111843007
  prevalence: very_common
  severity: mild
  acuteness: acute
  course: hours-days
  triage: self_care
  raise_to: {consultation: [diarrhoea.weeks], consultation_24: [persistent_vomiting, dehydration, blood_in_stool, fewer_wet_nappies, reduced_urine_output]}
  specialist: general_practitioner
  remote: true
  hint: Sip fluids often, rest and wash your hands well, as it usually passes in a few days.
  risks: {sick_contact: 4, daycare: 2.5, care_home: 2, crowded_living: 2, suspect_food: 1.3, raw_seafood: 2,
    unvaccinated: 1.5}
  includes: {dehydration: sometimes}
  findings:
    most: [diarrhoea, watery_diarrhoea, nausea, vomiting, abdominal_pain.cramping]
    often: [abdominal_cramps, loss_of_appetite, low_grade_fever, malaise, fatigue, abdominal_pain.mild, fever,
      vomiting.episodic]
    sometimes: [headache, muscle_aches, chills, stomach_rumbling, bloating, generalized_abdominal_pain, indigestion,
      generalized_weakness, poor_feeding, irritability, abdominal_tenderness, retching, lightheadedness,
      frequent_stools, epigastric_pain, periumbilical_pain, abdominal_distension, abdominal_pain.episodic,
      vomiting.sudden, diarrhoea.sudden, vomiting.after_meals, thirst]
    rarely: [persistent_vomiting, high_fever, runny_nose, green_stools, flatulence, profuse_diarrhoea,
      fewer_wet_nappies, weight_loss, cough, bowel_urgency, lower_abdominal_pain, flu_like_symptoms, sweating,
      drowsiness, foul_smelling_stools, sore_throat, excessive_crying, pallor, cracked_lips, frothy_sour_stools,
      nappy_area_rash]
food_poisoning:
  name: Food poisoning
  synonyms: [foodborne illness, staphylococcal food poisoning, bacillus cereus food poisoning, foodborne intoxication]
  icd10: A05.9
  snomed: 75258004
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {0-1: possible, 2-: typical}
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to: {consultation_24: [persistent_vomiting, dehydration, blood_in_stool]}
  specialist: general_practitioner
  remote: true
  hint: Sip fluids often and rest, as it usually passes within a day or two.
  risks: {suspect_food: 15, raw_seafood: 10, undercooked_meat: 6, sick_contact: 2, unpasteurised_dairy: 2}
  includes: {dehydration: sometimes}
  findings:
    most: [nausea, vomiting, abdominal_cramps, diarrhoea, vomiting.hours, abdominal_pain.cramping]
    often: [watery_diarrhoea, malaise, loss_of_appetite, retching, vomiting.episodic]
    sometimes: [low_grade_fever, chills, sweating, headache, generalized_weakness, stomach_rumbling, bloating,
      indigestion, abdominal_tenderness, lightheadedness, epigastric_pain, generalized_abdominal_pain, fatigue,
      abdominal_pain.after_meals, vomiting.after_meals, frequent_stools, vomiting.severe, abdominal_pain.severe,
      abdominal_pain.episodic, periumbilical_pain, diarrhoea.sudden, vomiting.sudden]
    rarely: [persistent_vomiting, muscle_aches, dizziness, fever, lower_abdominal_pain, flatulence, bowel_urgency,
      profuse_diarrhoea, abdominal_distension, projectile_vomiting, pallor, flushing]
bacterial_gastroenteritis:
  name: Bacterial gastroenteritis
  common: Bacterial gut infection
  synonyms: [dysentery, campylobacter, e coli infection, infectious colitis, bacterial enteritis, yersiniosis]
  icd10: A04.9
  snomed: 75375008
  prevalence: common
  severity: moderate
  acuteness: acute
  course: days
  triage: self_care
  raise_to: {consultation: [diarrhoea.weeks], consultation_24: [blood_in_stool, mucus_in_stool, high_fever, rigors, dehydration, persistent_vomiting, profuse_diarrhoea, abdominal_pain.severe, immunosuppressed, pregnant, frail]}
  specialist: general_practitioner
  hint: Drink plenty, and see a doctor within a day for blood in the stool, a high fever or signs of dehydration.
  risks: {undercooked_meat: 8, suspect_food: 4, unpasteurised_dairy: 4, recent_travel: 3, unsafe_water: 3,
    animal_contact: 1.5, daycare: 2, sick_contact: 1.5, raw_seafood: 3, bird_contact: 2, farm_animals: 3,
    acid_suppressants: 1.5}
  includes: {dehydration: sometimes}
  findings:
    always: [diarrhoea]
    most: [abdominal_cramps, fever, abdominal_pain.cramping]
    often: [bloody_diarrhoea, mucus_in_stool, nausea, vomiting, watery_diarrhoea, malaise, loss_of_appetite,
      abdominal_tenderness, vomiting.episodic, frequent_stools]
    sometimes: [tenesmus, high_fever, chills, headache, muscle_aches, profuse_diarrhoea, bowel_urgency,
      lower_abdominal_pain, tachycardia, stomach_rumbling, generalized_abdominal_pain, fatigue, foul_smelling_stools,
      bloating, abdominal_pain.severe, low_grade_fever, generalized_weakness, abdominal_pain.episodic,
      diarrhoea.sudden]
    rarely: [right_lower_abdominal_pain, green_stools, joint_pain, weight_loss, periumbilical_pain, rigors, sweating,
      left_lower_abdominal_pain, abdominal_distension, flatulence, flu_like_symptoms]
travellers_diarrhoea:
  name: Traveller's diarrhoea
  synonyms: [travelers diarrhea, enterotoxigenic e coli, etec, turista]
  icd10: A09
  snomed: 11840006
  prevalence: common
  severity: mild
  acuteness: acute
  course: hours-days
  triage: self_care
  raise_to: {consultation: [diarrhoea.weeks], consultation_24: [blood_in_stool, fever, dehydration, persistent_vomiting]}
  specialist: general_practitioner
  remote: true
  hint: Drink rehydration fluids, and see a doctor if there is blood, fever or no improvement in three days.
  requires: [recent_travel]
  risks: {travel_latin_america: 4, travel_south_asia: 4, travel_africa: 3, travel_southeast_asia: 3,
    travel_middle_east: 3, unsafe_water: 3, suspect_food: 3, travel_east_asia: 1.5}
  includes: {dehydration: sometimes}
  findings:
    always: [diarrhoea]
    most: [watery_diarrhoea, abdominal_cramps, abdominal_pain.cramping]
    often: [nausea, bowel_urgency, malaise, loss_of_appetite]
    sometimes: [vomiting, low_grade_fever, bloating, flatulence, stomach_rumbling, headache, frequent_stools, fatigue,
      chills, abdominal_pain.mild, diarrhoea.sudden, generalized_weakness]
    rarely: [blood_in_stool, mucus_in_stool, muscle_aches, tenesmus, belching, lower_abdominal_pain]
c_difficile_colitis:
  name: Clostridioides difficile colitis
  common: Bowel infection after antibiotics
  synonyms: [c diff, clostridium difficile infection, pseudomembranous colitis, c difficile infection]
  icd10: A04.72
  snomed: 423590009
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {2-49: possible, 50-: typical}
  course: days-weeks
  triage: consultation_24
  raise_to: {emergency: [abdominal_distension, low_blood_pressure, confusion]}
  specialist: general_practitioner
  hint: See a doctor within a day for a stool test, and avoid medicines that stop diarrhoea.
  risks: {antibiotics: 30, recent_hospital_stay: 8, care_home: 4, acid_suppressants: 2, immunosuppressed: 2,
    inflammatory_bowel_disease: 2, recent_pneumonia: 3, chemotherapy: 2, recent_surgery: 3, kidney_disease: 1.5,
    fluoroquinolones: 30, earlier_uti: 1.5, earlier_c_difficile: 25, recent_dental_work: 2, recent_infection: 2,
    healthcare_work: 1.5}
  includes: {dehydration: sometimes}
  findings:
    always: [diarrhoea]
    most: [watery_diarrhoea, abdominal_pain.cramping, abdominal_pain]
    often: [fever, foul_smelling_stools, profuse_diarrhoea, lower_abdominal_pain, abdominal_tenderness,
      loss_of_appetite, high_white_count, nausea, abdominal_cramps, low_grade_fever, frequent_stools]
    sometimes: [mucus_in_stool, abdominal_distension, malaise, tachycardia, green_stools, generalized_abdominal_pain,
      fatigue, bloating, chills, weight_loss, bowel_urgency, left_lower_abdominal_pain, generalized_weakness,
      diarrhoea.worsening, watery_diarrhoea.severe]
    rarely: [bloody_diarrhoea, vomiting, dizziness, confusion, tenesmus, faecal_incontinence, high_fever, flatulence,
      prolonged_fever, low_blood_pressure, peripheral_oedema]
giardiasis:
  name: Giardiasis
  synonyms: [giardia, giardia lamblia infection, beaver fever]
  icd10: A07.1
  snomed: 58265007
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  course: days-months
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Drink plenty and book a visit for a stool test, as it clears with treatment.
  risks: {unsafe_water: 12, fresh_water: 5, outdoors: 4, recent_travel: 3, daycare: 3, swimming: 2,
    travel_south_asia: 5, travel_latin_america: 5, travel_africa: 5, sex_between_men: 2, travel_southeast_asia: 5,
    travel_middle_east: 5, sick_contact: 1.5, immunosuppressed: 2}
  findings:
    always: [diarrhoea]
    most: [bloating, flatulence, foul_smelling_stools, abdominal_cramps, abdominal_pain.cramping]
    often: [fatty_stools, watery_diarrhoea, nausea, fatigue, belching, loss_of_appetite, diarrhoea.episodic]
    sometimes: [chronic_diarrhoea, abdominal_distension, stomach_rumbling, malaise, vomiting, diarrhoea.dairy,
      epigastric_pain, frequent_stools, pale_stools, bowel_urgency, indigestion, abdominal_pain.after_meals,
      abdominal_pain.mild, diarrhoea.after_meals, weight_loss, sulphur_burps, frothy_sour_stools]
    rarely: [low_grade_fever, failure_to_thrive, headache, bad_breath, constipation, generalized_weakness,
      periumbilical_pain, generalized_abdominal_pain, dehydration, hives, green_stools, alternating_bowel_habit,
      bad_taste]
cryptosporidiosis:
  name: Cryptosporidiosis
  synonyms: [cryptosporidium infection, cyclosporiasis]
  icd10: A07.2
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  course: days-months
  triage: consultation_24
  specialist: general_practitioner
  hint: Drink rehydration fluids, stay out of swimming pools and see a doctor for a stool test.
  risks: {hiv: 30, immunosuppressed: 5, swimming: 5, unsafe_water: 4, farm_animals: 4, daycare: 2}
  includes: {dehydration: often}
  findings:
    always: [watery_diarrhoea]
    often: [abdominal_cramps, weight_loss, nausea, profuse_diarrhoea, chronic_diarrhoea, loss_of_appetite, fatigue,
      abdominal_pain.cramping]
    sometimes: [low_grade_fever, vomiting, malaise, frequent_stools, bloating]
    rarely: [muscle_aches, flatulence, foul_smelling_stools, right_upper_abdominal_pain]
amoebic_dysentery:
  name: Amoebiasis
  common: Amoebic dysentery
  synonyms: [amebiasis, amebic colitis, amebic dysentery, entamoeba histolytica infection]
  icd10: A06.0
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  course: days-weeks
  onset: gradual
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor within a day for a stool test and mention any travel.
  risks: {recent_travel: 8, travel_south_asia: 20, travel_latin_america: 20, travel_africa: 20, unsafe_water: 6,
    sex_between_men: 3, travel_southeast_asia: 15, travel_middle_east: 10, suspect_food: 3, crowded_living: 2}
  findings:
    always: [diarrhoea]
    most: [bloody_diarrhoea, abdominal_cramps, mucus_in_stool, abdominal_pain.cramping]
    often: [tenesmus, weight_loss, lower_abdominal_pain, abdominal_tenderness]
    sometimes: [fever, loss_of_appetite, fatigue, nausea, flatulence, frequent_stools, chronic_diarrhoea,
      foul_smelling_stools, malaise, bloating, watery_diarrhoea, right_lower_abdominal_pain, left_lower_abdominal_pain,
      bowel_urgency, low_grade_fever, abdominal_pain.worsening]
    rarely: [right_upper_abdominal_pain, hepatomegaly, vomiting, dehydration, chills, headache, generalized_weakness,
      pallor, abdominal_distension, lightheadedness, blood_mixed_with_stool]
cholera:
  name: Cholera
  synonyms: [vibrio cholerae infection]
  icd10: A00.9
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Start rehydration fluids at once and go to the emergency department.
  risks: {recent_travel: 15, travel_south_asia: 60, travel_africa: 60, unsafe_water: 15, raw_seafood: 3,
    crowded_living: 4, travel_middle_east: 30, travel_latin_america: 20, travel_southeast_asia: 20, suspect_food: 3}
  includes: {dehydration: always, shock: sometimes}
  findings:
    always: [watery_diarrhoea]
    most: [profuse_diarrhoea, rice_water_stool, vomiting]
    often: [leg_cramps, sunken_eyes, poor_skin_turgor, tachycardia, low_blood_pressure, generalized_weakness,
      diarrhoea.severe, diarrhoea.sudden]
    sometimes: [abdominal_cramps, low_potassium, nausea, frequent_stools, diarrhoea.painless]
    rarely: [abdominal_pain, drowsiness, foul_smelling_stools, hoarseness, restlessness, irritability]
antibiotic_associated_diarrhoea:
  name: Antibiotic-associated diarrhoea
  common: Loose stools from antibiotics
  synonyms: [antibiotic associated diarrhea, antibiotic diarrhea]
  icd10: K52.1
  prevalence: common
  severity: mild
  acuteness: acute
  course: days
  requires: [antibiotics]
  triage: self_care
  raise_to: {consultation_24: [fever, blood_in_stool, profuse_diarrhoea, dehydration, recent_hospital_stay, care_home, immunosuppressed]}
  specialist: pharmacist
  hint: Drink plenty and ask a pharmacist or the prescriber before stopping the antibiotic.
  risks: {earlier_c_difficile: 1.5}
  findings:
    always: [diarrhoea]
    most: [diarrhoea.mild]
    often: [frequent_stools, bloating, abdominal_pain.mild, diarrhoea.days]
    sometimes: [abdominal_cramps, watery_diarrhoea, nausea, flatulence, stomach_rumbling, indigestion, loss_of_appetite]
