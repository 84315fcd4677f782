hepatitis_a:
  name: Hepatitis A
  synonyms: [acute viral hepatitis, infectious hepatitis, hepatitis e, hep a]
  icd10: B15.9
  snomed: 40468003
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {1-45: typical, 46-: possible}
  course: days-weeks
  triage: consultation_24
  raise_to: {emergency: [confusion, persistent_vomiting]}
  specialist: general_practitioner
  hint: See a doctor within a day, avoid alcohol and do not prepare food for others.
  risks: {recent_travel: 6, raw_seafood: 5, unsafe_water: 5, suspect_food: 2, daycare: 3, sex_between_men: 2,
    homeless: 3, unvaccinated: 2, travel_latin_america: 12, travel_south_asia: 12, sick_contact: 3, travel_africa: 12,
    travel_middle_east: 12, travel_southeast_asia: 12, crowded_living: 2, drug_use: 2, injecting_drugs: 2,
    travel_east_asia: 5}
  findings:
    most: [jaundice, dark_urine, nausea, loss_of_appetite, fatigue, malaise, raised_liver_enzymes, abdominal_pain.right]
    often: [fever, right_upper_abdominal_pain, vomiting, hepatomegaly, right_upper_abdominal_tenderness, pale_stools]
    sometimes: [diarrhoea, itching, muscle_aches, headache, joint_pain, flu_like_symptoms, splenomegaly, weight_loss,
      cola_coloured_urine, epigastric_pain, chills, generalized_weakness, low_grade_fever, abdominal_pain.dull,
      abdominal_pain.mild, generalised_itching, abdominal_pain.constant, jaundice.worsening]
    rarely: [rash, prolonged_fever, constipation, cough, sore_throat, bad_taste, bloating, indigestion, dehydration,
      abdominal_distension, hives, abdominal_cramps, lightheadedness, generalized_abdominal_pain, swollen_lymph_nodes,
      sweating, runny_nose, high_fever]
hepatitis_b:
  name: Hepatitis B
  synonyms: [acute hepatitis b, hep b, hbv infection, serum hepatitis]
  icd10: B16.9
  snomed: 66071002
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {0-14: rare, 15-55: typical, 56-: possible}
  course: days-months
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [confusion]}
  specialist: general_practitioner
  hint: See a doctor within a day for blood tests, and avoid alcohol and unprotected sex.
  risks: {injecting_drugs: 15, unprotected_sex: 8, new_sexual_partner: 6, sex_between_men: 4, tattoo_or_piercing: 5,
    healthcare_work: 3, unvaccinated: 2, travel_east_asia: 6, dialysis: 2, blood_transfusion: 3, earlier_sti: 3, drug_use: 3,
    viral_hepatitis_history: 5, family_liver_disease: 3, sexually_active: 1.5, hiv: 3, travel_southeast_asia: 5, travel_africa: 5,
    anal_sex: 3, infected_partner: 5, recent_dental_work: 1.5, travel_south_asia: 3, asian_ancestry: 3, east_asian_ancestry: 5}
  findings:
    most: [fatigue, jaundice, loss_of_appetite, nausea, dark_urine, raised_liver_enzymes, abdominal_pain.right]
    often: [malaise, right_upper_abdominal_pain, hepatomegaly, right_upper_abdominal_tenderness, low_grade_fever]
    sometimes: [joint_pain, rash, vomiting, pale_stools, itching, muscle_aches, weight_loss, cola_coloured_urine,
      generalized_weakness, flu_like_symptoms, abdominal_pain.dull, needlestick, abdominal_pain.mild, fever, headache,
      polyarthralgia, epigastric_pain, hives]
    rarely: [splenomegaly, diarrhoea, abdominal_distension, chills, swollen_lymph_nodes, bad_taste,
      generalised_itching, peripheral_oedema, bloating, indigestion, finger_joint_pain, joint_swelling, easy_bruising,
      maculopapular_rash, lightheadedness, hand_pain, knee_pain, wrist_pain]
hepatitis_c:
  name: Hepatitis C
  synonyms: [chronic hepatitis c, hep c, hcv infection, chronic viral hepatitis]
  icd10: B18.2
  snomed: 50711007
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {18-29: possible, 30-: typical}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Book a blood test, as tablets now cure most people.
  risks: {injecting_drugs: 30, blood_transfusion: 20, tattoo_or_piercing: 3, hiv: 4, dialysis: 3,
    viral_hepatitis_history: 8, drug_use: 5, healthcare_work: 2, sex_between_men: 2, homeless: 2, unprotected_sex: 1.5,
    heavy_drinking: 1.5, bleeding_disorder: 3}
  findings:
    most: [fatigue, raised_liver_enzymes]
    often: [malaise, abdominal_pain.right, loss_of_appetite, nausea]
    sometimes: [joint_pain, right_upper_abdominal_pain, muscle_aches, hepatomegaly, itching, jaundice, weight_loss,
      dark_urine, generalized_weakness, abdominal_pain.dull, jaundice.mild, abdominal_pain.mild, poor_concentration,
      low_mood, low_grade_fever]
    rarely: [palpable_purpura, spider_naevi, palmar_erythema, splenomegaly, needlestick, abdominal_distension,
      easy_bruising, peripheral_oedema, pale_stools, vomiting, dry_mouth, leg_rash, tingling, blisters, insomnia,
      ankle_swelling, headache, bloating, indigestion, dry_eyes, polyarthralgia, generalised_itching, flu_like_symptoms,
      diarrhoea, epigastric_pain, night_sweats]
alcoholic_hepatitis:
  name: Alcoholic hepatitis
  common: Liver inflammation from alcohol
  synonyms: [alcohol related liver disease, alcoholic liver disease, alcohol associated hepatitis]
  icd10: K70.10
  snomed: 235875008
  prevalence: rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {20-34: possible, 35-65: typical, 66-: possible}
  sex: {female: 0.6}
  course: days-months
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital today, and do not stop drinking suddenly without medical help.
  risks: {heavy_drinking: 50, alcohol_binge: 3, liver_disease: 3, stopped_drinking: 5, poor_diet: 2,
    earlier_pancreatitis: 2, stomach_surgery: 2, depression_history: 1.5}
  includes: {liver_failure: sometimes}
  findings:
    always: [jaundice]
    most: [hepatomegaly, loss_of_appetite, right_upper_abdominal_pain, raised_liver_enzymes, abdominal_pain.right]
    often: [right_upper_abdominal_tenderness, fever, nausea, fatigue, dark_urine, ascites, malaise, spider_naevi,
      tachycardia, abdominal_distension, low_grade_fever]
    sometimes: [vomiting, weight_loss, tremor, muscle_wasting, palmar_erythema, parotid_swelling, itching,
      generalized_weakness, epigastric_pain, bloating, abdominal_pain.dull, jaundice.worsening, nausea.morning,
      hand_tremor, abdominal_pain.constant, abdominal_distension.worsening, retching, epigastric_tenderness,
      vomiting.morning, retching.morning]
    rarely: [pale_stools, confusion, diarrhoea, vomiting_blood, black_stool, leg_swelling, chills,
      cola_coloured_urine, drowsiness, sweating, insomnia, ankle_swelling, shortness_of_breath, nosebleed,
      bleeding_gums, anxiety, early_satiety, foot_tingling, cachexia, prolonged_fever, arterial_bruit, asterixis]
fatty_liver:
  name: Fatty liver disease
  synonyms: [nonalcoholic fatty liver disease, nafld, masld, nash, hepatic steatosis, steatohepatitis]
  icd10: K76.0
  snomed: 197321007
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {10-29: possible, 30-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Book a routine visit, as losing weight and drinking less can reverse it.
  risks: {obesity: 6, type_2_diabetes: 4, high_cholesterol: 2.5, hypertension: 1.5, heavy_drinking: 2, diabetes: 3, prediabetes: 3,
    pcos_history: 2.5, sleep_apnoea_history: 2, sedentary: 2, poor_diet: 1.5, tamoxifen: 2, high_triglycerides: 3}
  findings:
    most: [raised_liver_enzymes, abdominal_pain.right]
    often: [fatigue, right_upper_abdominal_pain, abdominal_pain.dull, abdominal_pain.mild, hepatomegaly,
      central_obesity, abdominal_pain.episodic]
    sometimes: [malaise, acanthosis, bloating, weight_gain, abdominal_pain.pressing, abdominal_pain.constant]
    rarely: [nausea, generalized_weakness, indigestion, daytime_sleepiness, snoring, itching, abdominal_distension,
      epigastric_pain, loss_of_appetite]
cirrhosis:
  name: Cirrhosis
  common: Scarring of the liver
  synonyms: [liver cirrhosis, chronic liver disease, decompensated cirrhosis, portal hypertension, end stage liver disease]
  icd10: K74.60
  snomed: 19943007
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {18-39: possible, 40-: typical}
  sex: {female: 0.6}
  course: weeks-years
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [confusion, vomiting_blood, black_stool, fever]}
  specialist: gastroenterologist
  hint: See a doctor promptly, and avoid alcohol and anti-inflammatory painkillers.
  risks: {heavy_drinking: 12, viral_hepatitis_history: 10, liver_disease: 8, injecting_drugs: 3, obesity: 1.5,
    diabetes: 1.5, cirrhosis_history: 15, blood_transfusion: 2, type_2_diabetes: 2, family_liver_disease: 2,
    tattoo_or_piercing: 1.5, drug_use: 2, autoimmune_disease: 1.5, stopped_drinking: 3, haemochromatosis_history: 8,
    bile_duct_disease: 5}
  findings:
    most: [fatigue, abdominal_distension]
    often: [ascites, jaundice, peripheral_oedema, spider_naevi, palmar_erythema, loss_of_appetite, splenomegaly,
      easy_bruising, generalized_weakness, muscle_wasting, abdominal_pain.right, abdominal_distension.worsening,
      leg_swelling.both_sides, abdominal_distension.gradual]
    sometimes: [gynaecomastia, caput_medusae, itching, weight_loss, weight_gain, hepatomegaly, nodular_liver,
      dark_urine, small_testicles, low_platelets, raised_liver_enzymes, nausea, abdominal_pain, pitting_oedema,
      muscle_cramps, leg_swelling, ankle_swelling, bloating, right_upper_abdominal_pain, malaise, shortness_of_breath,
      pallor, confusion, abdominal_pain.dull, generalised_itching, insomnia, early_satiety, low_libido,
      leg_swelling.worsening, abdominal_pain.mild, leg_cramps, bleeding_gums, navel_bulge]
    rarely: [asterixis, clubbing, body_hair_loss, palm_cord, fetor_hepaticus, parotid_swelling, pale_stools, nosebleed,
      erectile_difficulty, shifted_sleep, scrotal_swelling, telangiectasia, vomiting, drowsiness, memory_loss, tremor, absent_periods,
      skin_darkening, fever, trunk_rash, vomiting_blood, black_stool, foot_swelling, exertional_breathlessness, poor_concentration,
      reduced_urine_output, nail_changes, bleeding_tendency, hand_tremor, daytime_sleepiness, lightheadedness, indigestion, diarrhoea,
      blood_in_stool, skin_redness, dilated_chest_veins, breast_swelling, hair_loss, orthopnoea, irritability, low_grade_fever,
      generalized_abdominal_pain, epigastric_pain, petechiae, cachexia, irregular_periods, constipation, pleural_fluid]
hepatic_encephalopathy:
  name: Hepatic encephalopathy
  common: Confusion from liver disease
  synonyms: [portosystemic encephalopathy, hepatic coma]
  icd10: K76.82
  snomed: 13920009
  prevalence: rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {18-39: possible, 40-: typical}
  course: hours-weeks
  triage: emergency
  raise_to: {emergency_ambulance: [reduced_consciousness]}
  specialist: emergency_medicine
  hint: Take the person to the emergency department, or call an ambulance if they are hard to wake.
  risks: {cirrhosis_history: 30, liver_disease: 15, heavy_drinking: 6, viral_hepatitis_history: 10, sedatives: 2,
    diuretics: 2, missed_medicine: 3, laxatives: 2, recent_infection: 2, opioids: 2, low_fluid_intake: 2,
    injecting_drugs: 2}
  includes: {liver_failure: most}
  findings:
    always: [confusion]
    most: [asterixis]
    often: [reduced_consciousness, daytime_sleepiness, behaviour_change, shifted_sleep, jaundice, ascites, poor_concentration, drowsiness]
    sometimes: [slurred_speech, fetor_hepaticus, constipation, memory_loss, irritability, black_stool, unsteady_gait,
      tremor, agitation, insomnia, abdominal_distension, generalized_weakness, fluctuating_confusion,
      confusion.worsening, hand_tremor, confusion.episodic, confusion.gradual, malaise, muscle_twitching,
      getting_lost, psychomotor_slowing]
    rarely: [fever, nausea, vomiting, vomiting_blood, disinhibition, mood_swings, leg_swelling, aggression,
      incoordination, hallucinations, apathy, unresponsive, bad_breath, oversleeping, anxiety, low_mood,
      recurrent_falls, dehydration, diarrhoea, abdominal_pain, urinary_incontinence, self_neglect, seizure, headache,
      lightheadedness, weight_loss, myoclonus, micrographia]
variceal_bleeding:
  name: Oesophageal variceal bleeding
  common: Bleeding veins in the gullet
  synonyms: [esophageal varices, oesophageal varices, variceal hemorrhage, bleeding varices]
  icd10: I85.01
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {18-34: possible, 35-: typical}
  sex: {female: 0.5}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and lie on your side.
  risks: {cirrhosis_history: 15, liver_disease: 10, heavy_drinking: 8, viral_hepatitis_history: 10,
    injecting_drugs: 3, nsaids: 1.5, alcohol_binge: 2, beta_blockers: 1.5, travel_africa: 2, travel_middle_east: 2,
    fresh_water: 1.5, thrombophilia: 2}
  includes: {liver_failure: often, shock: often}
  findings:
    most: [vomiting_blood, black_stool]
    often: [lightheadedness, tachycardia, low_blood_pressure, pallor, splenomegaly, ascites, spider_naevi,
      vomiting_blood.severe, vomiting_blood.painless]
    sometimes: [fainting, coffee_ground_vomit, heavy_rectal_bleeding, caput_medusae, nausea, abdominal_distension,
      dizziness, blood_in_stool]
    rarely: [epigastric_pain, palpitations, weight_loss, retching, malaise, thirst, shortness_of_breath, ankle_swelling]
spontaneous_bacterial_peritonitis:
  name: Spontaneous bacterial peritonitis
  common: Infected fluid in the belly
  synonyms: [sbp, infected ascites]
  icd10: K65.2
  snomed: 11836002
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {18-39: possible, 40-: typical}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department now.
  risks: {cirrhosis_history: 30, liver_disease: 20, heavy_drinking: 5, viral_hepatitis_history: 10, diuretics: 2,
    acid_suppressants: 1.5, injecting_drugs: 2}
  includes: {liver_failure: most, sepsis: sometimes}
  findings:
    always: [ascites]
    most: [fever, abdominal_pain, abdominal_tenderness]
    often: [generalized_abdominal_pain, confusion, chills, abdominal_distension.worsening, abdominal_pain.mild,
      low_grade_fever, abdominal_distension]
    sometimes: [nausea, vomiting, diarrhoea, rebound_tenderness, absent_bowel_sounds, drowsiness, malaise, bloating,
      abdominal_pain.worsening, abdominal_pain.constant, abdominal_pain.dull, abdominal_pain.gradual,
      loss_of_appetite]
    rarely: [black_stool, dizziness, constipation, behaviour_change, daytime_sleepiness, weight_loss,
      lower_abdominal_pain, hypothermia]
acute_liver_failure:
  name: Acute liver failure
  synonyms: [fulminant hepatic failure, fulminant hepatitis]
  icd10: K72.00
  snomed: 197270009
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: hours-weeks
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and bring any medicines that were taken.
  risks: {paracetamol: 6, herbal_remedies: 4, viral_hepatitis_history: 3, tuberculosis_drugs: 4, heavy_drinking: 2,
    new_medicine: 3, anticonvulsants: 2, recent_travel: 2, stimulant_use: 2, late_pregnancy: 2}
  findings:
    always: [jaundice]
    most: [confusion, nausea, raised_liver_enzymes, fatigue, abdominal_pain.right]
    often: [vomiting, right_upper_abdominal_pain, asterixis, reduced_consciousness, easy_bruising, dark_urine, loss_of_appetite, drowsiness]
    sometimes: [paracetamol_overdose, bleeding_tendency, low_blood_sugar, ascites, agitation, fetor_hepaticus,
      right_upper_abdominal_tenderness, low_blood_pressure, generalized_weakness, abdominal_pain.dull, malaise]
    rarely: [abdominal_distension, fever, behaviour_change, bleeding_gums, nosebleed, vomiting_blood, slurred_speech,
      irritability, itching, lightheadedness, headache, diarrhoea, sweating, leg_swelling, low_grade_fever]
drug_induced_liver_injury:
  name: Drug-induced liver injury
  common: Liver damage from a medicine
  synonyms: [drug induced hepatitis, toxic hepatitis, dili]
  icd10: K71.9
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {12-29: possible, 30-: typical}
  course: days-weeks
  triage: consultation_24
  raise_to: {emergency: [confusion]}
  specialist: general_practitioner
  hint: Speak to a doctor today before the next dose, and list every medicine and supplement.
  risks: {tuberculosis_drugs: 30, new_medicine: 8, herbal_remedies: 8, anabolic_steroids: 10, antibiotics: 4, anticonvulsants: 4,
    paracetamol: 3, amiodarone: 4, statins: 1.5, heavy_drinking: 1.5, immunosuppressants: 3, antipsychotics: 2, nsaids: 1.5,
    contraceptive_pill: 1.5, tuberculosis_history: 5, slimming_diet: 2, cancer_immunotherapy: 15, appetite_suppressants: 4}
  findings:
    most: [raised_liver_enzymes, fatigue, jaundice, nausea, abdominal_pain.right]
    often: [dark_urine, loss_of_appetite, itching, right_upper_abdominal_pain]
    sometimes: [pale_stools, vomiting, rash, fever, hepatomegaly, eosinophilia, generalized_weakness,
      abdominal_pain.dull, malaise, generalised_itching, jaundice.painless]
    rarely: [joint_pain, weight_loss, epigastric_pain, muscle_aches, cola_coloured_urine, low_grade_fever, bloating]
autoimmune_hepatitis:
  name: Autoimmune hepatitis
  synonyms: [lupoid hepatitis, chronic active hepatitis]
  icd10: K75.4
  snomed: 408335007
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {5-14: possible, 15-65: typical, 66-: possible}
  sex: {male: 0.25}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [jaundice]}
  specialist: gastroenterologist
  hint: See a doctor soon for liver blood tests.
  risks: {autoimmune_disease: 8, thyroid_disease: 4, type_1_diabetes: 3, coeliac_history: 3,
    family_autoimmune_disease: 2, inflammatory_bowel_disease: 2, rheumatoid_arthritis_history: 3, lupus_history: 3,
    family_thyroid_disease: 1.5}
  findings:
    most: [fatigue, raised_liver_enzymes, abdominal_pain.right]
    often: [jaundice, joint_pain, hepatomegaly, right_upper_abdominal_pain, loss_of_appetite, malaise, nausea]
    sometimes: [itching, dark_urine, absent_periods, spider_naevi, splenomegaly, weight_loss, rash, low_grade_fever,
      generalized_weakness, abdominal_pain.dull, abdominal_pain.mild, muscle_aches, polyarthralgia, jaundice.episodic,
      acne_spots, right_upper_abdominal_tenderness]
    rarely: [vomiting, pale_stools, abdominal_distension, irregular_periods, diarrhoea, easy_bruising,
      finger_joint_pain, peripheral_oedema, generalised_itching, epigastric_pain, cola_coloured_urine, headache,
      white_skin_patches, excess_hair, ascites, chest_pain, bloating, missed_period, migratory_joint_pain, hand_pain]
liver_cancer:
  name: Hepatocellular carcinoma
  common: Liver cancer
  synonyms: [hepatoma, hcc, primary liver cancer]
  icd10: C22.0
  snomed: 95214007
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {25-49: rare, 50-: typical}
  sex: {female: 0.35}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  specialist: gastroenterologist
  hint: See a doctor promptly for blood tests and an urgent scan.
  risks: {cirrhosis_history: 15, viral_hepatitis_history: 12, heavy_drinking: 3, liver_disease: 4, travel_east_asia: 2, diabetes: 2,
    obesity: 1.5, injecting_drugs: 3, smoking: 1.3, family_liver_disease: 3, blood_transfusion: 2, travel_southeast_asia: 2,
    travel_africa: 2, haemochromatosis_history: 10, asian_ancestry: 2, east_asian_ancestry: 3}
  includes: {cancer_wasting: most, liver_failure: often}
  findings:
    most: [weight_loss, right_upper_abdominal_pain, hepatomegaly, abdominal_pain.right]
    often: [nodular_liver, ascites, jaundice, early_satiety, abdominal_pain.dull]
    sometimes: [upper_abdominal_mass, low_grade_fever, nausea, raised_liver_enzymes, bloating, itching,
      abdominal_distension, epigastric_pain, abdominal_pain.constant, abdominal_pain.worsening,
      abdominal_pain.to_shoulder, abdominal_pain.to_back, abdominal_pain.mild, abdominal_distension.worsening,
      muscle_wasting, jaundice.worsening, abdominal_bruit]
    rarely: [bone_pain, vomiting, diarrhoea, vomiting_blood, black_stool, back_pain, shoulder_pain, low_blood_sugar,
      shortness_of_breath, indigestion, hiccups, ankle_swelling, pale_stools, constipation, arterial_bruit,
      high_haemoglobin, high_calcium]
liver_abscess:
  name: Liver abscess
  synonyms: [pyogenic liver abscess, amoebic liver abscess, amebic liver abscess, hepatic abscess]
  icd10: K75.0
  snomed: 27916005
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {5-19: rare, 20-: typical}
  sex: {female: 0.4}
  course: days-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital today for a scan and antibiotics.
  risks: {recent_travel: 8, travel_south_asia: 16, travel_latin_america: 16, diabetes: 3, gallstones_history: 2,
    recent_gastroenteritis: 4, diverticular_disease: 2, travel_africa: 10, travel_southeast_asia: 10,
    heavy_drinking: 2, abdominal_surgery: 1.5, bile_duct_disease: 10, unsafe_water: 3, immunosuppressed: 2,
    sex_between_men: 2, travel_middle_east: 8, recent_endoscopy: 2, cancer: 1.5, recent_ercp: 5}
  findings:
    always: [fever]
    most: [right_upper_abdominal_pain, right_upper_abdominal_tenderness, chills, abdominal_pain.right]
    often: [hepatomegaly, malaise, loss_of_appetite, weight_loss, night_sweats, nausea, high_fever, high_white_count,
      fatigue, abdominal_pain.constant, abdominal_pain.dull]
    sometimes: [abdominal_pain.to_shoulder, jaundice, cough, vomiting, diarrhoea, rigors, pleuritic_pain,
      raised_alkaline_phosphatase, recurrent_fever, shoulder_pain, prolonged_fever, sweating, epigastric_pain,
      abdominal_pain.breathing, abdominal_pain.worsening, dry_cough, chest_pain.right, generalized_weakness]
    rarely: [shortness_of_breath, hiccups, dark_urine, muscle_aches, headache, bloody_diarrhoea, chest_pain, abdominal_distension,
      back_pain, flank_pain, confusion, low_grade_fever, left_upper_abdominal_pain, lower_abdominal_pain, bloating, blood_in_stool,
      reduced_breath_sounds, pallor, pleural_fluid]
haemochromatosis:
  name: Haemochromatosis
  common: Iron overload
  synonyms: [hemochromatosis, hereditary hemochromatosis, bronze diabetes]
  icd10: E83.110
  snomed: 399187006
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {25-39: possible, 40-: typical}
  sex: {female: 0.3}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Book a blood test for iron levels.
  risks: {family_liver_disease: 5, diabetes: 4, family_same_problem: 2, blood_transfusion: 2, liver_disease: 3,
    heart_failure_history: 2, family_diabetes: 1.3, heavy_drinking: 1.5, osteoarthritis_history: 1.5, postmenopausal: 2,
    haemochromatosis_history: 30, asian_ancestry: 0.2, east_asian_ancestry: 0.2}
  findings:
    most: [fatigue]
    often: [joint_pain, skin_darkening, finger_joint_pain, low_libido, erectile_difficulty, hepatomegaly,
      raised_liver_enzymes, high_blood_sugar, generalized_weakness, abdominal_pain.right]
    sometimes: [right_upper_abdominal_pain, small_testicles, polyuria, thirst, weight_loss, body_hair_loss,
      joint_stiffness, malaise, hand_pain, knee_pain, abdominal_pain.dull, polyarthralgia, abdominal_pain.mild,
      abdominal_pain.episodic, joint_pain.both_sides]
    rarely: [exertional_breathlessness, palpitations, peripheral_oedema, absent_periods, jaundice, gynaecomastia,
      spider_naevi, splenomegaly, low_mood, abdominal_distension, loss_of_appetite, frequent_urination, nocturia,
      joint_swelling, hip_pain, hair_loss, infertility, memory_loss, finger_pain, finger_joint_swelling, hand_stiffness,
      dark_skin_patches, wrist_pain, ankle_pain, muscle_aches, epigastric_pain, nausea, daytime_sleepiness,
      poor_concentration, cold_intolerance, irregular_heartbeat, ankle_swelling, morning_stiffness, itching,
      irritability, blurred_vision, headache, back_pain]
wilsons_disease:
  name: Wilson's disease
  common: Copper overload
  synonyms: [wilson disease, hepatolenticular degeneration]
  icd10: E83.01
  snomed: 88518009
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {5-35: typical, 36-55: rare}
  course: days-years
  onset: gradual
  triage: consultation
  specialist: gastroenterologist
  hint: See a doctor soon for liver and copper tests.
  risks: {family_liver_disease: 8, related_parents: 4, family_same_problem: 3, liver_disease: 5,
    depression_history: 1.5, family_mental_illness: 1.5}
  findings:
    most: [kayser_fleischer_rings, raised_liver_enzymes]
    often: [tremor, slurred_speech, behaviour_change, jaundice, hepatomegaly, incoordination, declining_performance, fatigue]
    sometimes: [dystonia, drooling, low_mood, irritability, unsteady_gait, rigidity, bradykinesia, splenomegaly,
      mood_swings, difficulty_swallowing, involuntary_movements, abdominal_pain, haemolysis_on_test, masked_face,
      hand_tremor, poor_concentration, anxiety, tremor.worsening, tremor.both_sides, dark_urine, pallor,
      anaemia_on_test, abdominal_distension, micrographia]
    rarely: [delusions, ascites, nausea, vomiting, loss_of_appetite, easy_bruising, joint_pain, insomnia, memory_loss,
      absent_periods, aggression, peripheral_oedema, generalized_weakness, impulsivity, action_tremor, resting_tremor,
      ataxia, chorea, recurrent_falls, social_withdrawal, hallucinations, weight_loss, disinhibition,
      muscle_stiffness, headache, seizure, right_upper_abdominal_pain, apathy, uncontrolled_laughing, nosebleed,
      itching, malaise, asterixis, risus_sardonicus, spider_naevi, vomiting_blood]
gilberts_syndrome:
  name: Gilbert's syndrome
  synonyms: [gilbert syndrome, benign unconjugated hyperbilirubinaemia]
  icd10: E80.4
  snomed: 27503000
  prevalence: rare
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {12-35: typical, 36-: rare}
  sex: {female: 0.4}
  course: days-years
  pattern: episodic
  triage: consultation
  specialist: general_practitioner
  hint: Have a blood test to confirm this harmless cause of slightly yellow eyes.
  risks: {fasting: 10, stress: 3, recent_infection: 3, unusual_exertion: 3, family_same_problem: 3, sleep_deprivation: 2,
    recent_cold: 3, alcohol_binge: 2, low_fluid_intake: 2, recent_gastroenteritis: 3, sport: 1.5, recent_surgery: 2, slimming_diet: 4,
    recent_dental_work: 1.5, jaundice_as_newborn: 2}
  findings:
    always: [jaundice]
    most: [jaundice.mild]
    often: [jaundice.stress, jaundice.episodic, jaundice.painless]
    sometimes: [fatigue, jaundice.exertion, fatigue.mild]
    rarely: [nausea, abdominal_pain, malaise, loss_of_appetite, generalized_weakness, lightheadedness, headache,
      bloating, runny_nose, sore_throat]
budd_chiari_syndrome:
  name: Budd-Chiari syndrome
  common: Blocked liver veins
  synonyms: [hepatic vein thrombosis]
  icd10: I82.0
  snomed: 38739001
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {16-60: typical, 61-: possible}
  sex: {male: 0.6}
  course: days-months
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital today for a scan of the liver.
  risks: {thrombophilia: 15, blood_cancer_history: 10, contraceptive_pill: 4, postpartum: 5, pregnant: 3, earlier_blood_clot: 4,
    cancer: 2, autoimmune_disease: 2, earlier_miscarriage: 2, inflammatory_bowel_disease: 2, marrow_disorder_history: 25}
  findings:
    most: [ascites, right_upper_abdominal_pain, hepatomegaly, abdominal_pain.right]
    often: [right_upper_abdominal_tenderness, jaundice, peripheral_oedema, splenomegaly, raised_liver_enzymes,
      abdominal_distension.worsening, fatigue]
    sometimes: [caput_medusae, nausea, vomiting, high_haemoglobin, weight_gain, ankle_swelling, bloating, dark_urine,
      abdominal_pain.dull, abdominal_pain.sudden, abdominal_pain.constant, abdominal_pain.severe, loss_of_appetite,
      epigastric_pain]
    rarely: [vomiting_blood, shortness_of_breath, confusion, fever, itching, malaise, diarrhoea, leg_ulcer]
