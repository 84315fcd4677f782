biliary_colic:
  name: Biliary colic
  common: Gallstones
  synonyms: [cholelithiasis, symptomatic gallstones, gallstone attack, gallbladder attack]
  icd10: K80.20
  snomed: 37389005
  prevalence: common
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {12-24: possible, 25-: typical}
  sex: {male: 0.4}
  course: hours-years
  pattern: episodic
  triage: consultation
  raise_to: {consultation_24: [abdominal_pain.severe], emergency: [fever, jaundice]}
  specialist: general_practitioner
  hint: Avoid fatty meals and book a scan, and get urgent care if the pain lasts over six hours.
  risks: {gallstones_history: 8, obesity: 2.5, pregnant: 1.5, several_births: 1.5, rich_meal: 3,
    gallbladder_removed: 0.05, sickle_cell: 3, glp1_drugs: 1.5, contraceptive_pill: 1.5, high_cholesterol: 1.3,
    diabetes: 1.3, stomach_surgery: 2, hormone_therapy: 1.5, postpartum: 2, family_same_problem: 2,
    cirrhosis_history: 1.5, inflammatory_bowel_disease: 1.5, fasting: 1.5, slimming_diet: 4}
  findings:
    always: [upper_abdominal_pain]
    most: [right_upper_abdominal_pain, abdominal_pain.after_meals, abdominal_pain.fatty_food, nausea,
      abdominal_pain.lasts_hours, abdominal_pain.right]
    often: [epigastric_pain, abdominal_pain.to_shoulder, abdominal_pain.to_back, vomiting, abdominal_pain.severe,
      abdominal_cramps, abdominal_pain.cramping, abdominal_pain.sudden, abdominal_pain.constant]
    sometimes: [bloating, indigestion, belching, abdominal_pain.at_night, sweating, right_upper_abdominal_tenderness,
      abdominal_pain.dull, shoulder_pain, abdominal_pain.sharp, flatulence, abdominal_pain.lasts_minutes,
      upper_back_pain, abdominal_pain.pressing, abdominal_pain.moderate, heartburn, abdominal_pain.evening,
      chest_pain, chest_pain.to_back, chest_pain.right, chest_pain.at_night, chest_pain.after_meals,
      chest_pain.lasts_hours, chest_pain.at_rest, chest_pain.fatty_food, chest_pain.pressing, restlessness]
    rarely: [back_pain, loss_of_appetite, diarrhoea, writhing_in_pain, retching, early_satiety, flank_pain,
      abdominal_distension, central_chest_pain, periumbilical_pain, left_upper_abdominal_pain, weight_loss, fatigue,
      malaise, constipation, chest_pressure, overfull]
acute_cholecystitis:
  name: Acute cholecystitis
  common: Inflamed gallbladder
  synonyms: [cholecystitis, gallbladder infection]
  icd10: K81.0
  snomed: 65275009
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {12-19: rare, 20-29: possible, 30-: typical}
  sex: {male: 0.5}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department and do not eat on the way.
  risks: {gallstones_history: 8, obesity: 2.5, diabetes: 1.5, rich_meal: 3, several_births: 1.5, gallbladder_removed: 0.01,
    pregnant: 1.5, postpartum: 2, sickle_cell: 2, high_cholesterol: 1.3, contraceptive_pill: 1.5, hormone_therapy: 1.5,
    glp1_drugs: 1.5, recent_surgery: 1.5, stomach_surgery: 2, slimming_diet: 3, recent_hospital_stay: 2, recent_ercp: 3}
  findings:
    always: [upper_abdominal_pain]
    most: [right_upper_abdominal_pain, right_upper_abdominal_tenderness, murphy_sign, nausea, abdominal_pain.severe,
      abdominal_pain.constant, abdominal_pain.right, vomiting]
    often: [abdominal_pain.to_shoulder, abdominal_pain.to_back, abdominal_pain.fatty_food, abdominal_pain.after_meals,
      abdominal_guarding, epigastric_pain, tachycardia, high_white_count, abdominal_pain.breathing,
      abdominal_pain.worsening, vomiting.episodic, abdominal_pain.sudden, abdominal_pain.sharp, low_grade_fever,
      fever, loss_of_appetite, abdominal_pain.days]
    sometimes: [chills, palpable_gallbladder, shoulder_pain, sweating, rebound_tenderness, abdominal_pain.movement,
      malaise, bloating, back_pain, indigestion, abdominal_pain.dull, abdominal_cramps, abdominal_pain.episodic,
      abdominal_pain.cramping, upper_back_pain, abdominal_pain.gradual, abdominal_pain.coughing,
      abdominal_pain.moderate, abdominal_pain.at_night, abdominal_pain.pressing, fatigue]
    rarely: [jaundice, dark_urine, belching, high_fever, rigors, chest_pain, flank_pain, abdominal_distension,
      pleuritic_pain, generalized_weakness, heartburn, flatulence, constipation, diarrhoea, dehydration, retching,
      confusion, headache, bilious_vomiting, right_lower_abdominal_pain, shortness_of_breath, pallor, dizziness,
      high_blood_sugar, upper_abdominal_mass, low_blood_pressure, drowsiness]
bile_duct_stone:
  name: Choledocholithiasis
  common: Gallstone in the bile duct
  synonyms: [common bile duct stone, bile duct stone, obstructive jaundice]
  icd10: K80.50
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {18-39: possible, 40-: typical}
  sex: {male: 0.6}
  course: hours-months
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital today for blood tests and a scan.
  risks: {gallstones_history: 10, gallbladder_removed: 4, obesity: 2, sickle_cell: 3, several_births: 1.5,
    rich_meal: 2, slimming_diet: 2}
  findings:
    most: [right_upper_abdominal_pain, jaundice, dark_urine, nausea, abdominal_pain.right]
    often: [pale_stools, vomiting, epigastric_pain, right_upper_abdominal_tenderness, raised_alkaline_phosphatase,
      raised_liver_enzymes, abdominal_cramps, abdominal_pain.after_meals, abdominal_pain.episodic,
      abdominal_pain.cramping, abdominal_pain.severe]
    sometimes: [itching, abdominal_pain.to_back, abdominal_pain.to_shoulder, loss_of_appetite,
      abdominal_pain.fatty_food, abdominal_pain.lasts_hours, cola_coloured_urine, generalised_itching,
      abdominal_pain.constant, abdominal_pain.sudden, abdominal_pain.dull, abdominal_pain.sharp, jaundice.episodic,
      vomiting.episodic, pale_stools.episodic]
    rarely: [low_grade_fever, fatigue, back_pain, indigestion, bloating, shoulder_pain, fatty_stools, weight_loss,
      chills, malaise, sweating, upper_back_pain, generalized_weakness, heartburn]
acute_cholangitis:
  name: Acute cholangitis
  common: Bile duct infection
  synonyms: [ascending cholangitis, cholangitis, biliary sepsis]
  icd10: K83.09
  snomed: 6215006
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {18-44: possible, 45-: typical}
  course: hours-days
  triage: emergency
  raise_to: {emergency_ambulance: [confusion, low_blood_pressure]}
  specialist: emergency_medicine
  hint: Go to the emergency department now, as this needs antibiotics and drainage.
  risks: {gallstones_history: 10, recent_endoscopy: 6, gallbladder_removed: 1.5, bile_duct_disease: 20, diabetes: 1.5,
    earlier_pancreatitis: 2, inflammatory_bowel_disease: 2, obesity: 1.5, cancer: 1.5, recent_ercp: 20}
  includes: {sepsis: sometimes}
  findings:
    most: [right_upper_abdominal_pain, jaundice, right_upper_abdominal_tenderness, chills, abdominal_pain.right,
      fever]
    often: [rigors, high_fever, dark_urine, nausea, vomiting, tachycardia, high_white_count,
      raised_alkaline_phosphatase, abdominal_pain.severe, pale_stools, loss_of_appetite, vomiting.episodic]
    sometimes: [confusion, low_blood_pressure, itching, epigastric_pain, raised_liver_enzymes,
      abdominal_pain.to_shoulder, abdominal_pain.to_back, fatigue, drowsiness, malaise, low_grade_fever,
      abdominal_pain.worsening, abdominal_pain.constant, cola_coloured_urine, abdominal_cramps, generalised_itching,
      abdominal_pain.episodic, abdominal_pain.dull, abdominal_pain.sudden, abdominal_pain.sharp,
      abdominal_pain.after_meals, recurrent_fever]
    rarely: [hepatomegaly, abdominal_guarding, sweating, diarrhoea, weight_loss, headache, back_pain, shoulder_pain,
      muscle_aches, dehydration, bloating, indigestion, night_sweats, lightheadedness, pallor]
acute_pancreatitis:
  name: Acute pancreatitis
  common: Inflamed pancreas
  synonyms: [pancreatitis, gallstone pancreatitis, alcoholic pancreatitis]
  icd10: K85.90
  snomed: 197456007
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {5-24: rare, 25-: typical}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department and do not eat or drink alcohol.
  risks: {heavy_drinking: 6, alcohol_binge: 5, gallstones_history: 8, earlier_pancreatitis: 10, recent_endoscopy: 2,
    high_cholesterol: 2, obesity: 1.5, glp1_drugs: 2, diabetes: 1.5, smoking: 1.3, hormone_therapy: 1.5, rich_meal: 2, diuretics: 1.5,
    anticonvulsants: 1.5, immunosuppressants: 2, steroids: 1.5, hiv: 2, contraceptive_pill: 1.3, recent_ercp: 40,
    high_triglycerides: 12, slimming_diet: 1.5, gliptins: 1.5, parathyroid_disease: 2}
  includes: {dehydration: sometimes, shock: rarely}
  findings:
    always: [upper_abdominal_pain]
    most: [epigastric_pain, abdominal_pain.severe, abdominal_pain.to_back, nausea, vomiting, epigastric_tenderness,
      raised_lipase, abdominal_pain.constant]
    often: [abdominal_pain.better_leaning_forward, tachycardia, loss_of_appetite, abdominal_pain.after_meals,
      abdominal_pain.lying_down, abdominal_guarding, abdominal_pain.worsening, vomiting.episodic, retching]
    sometimes: [abdominal_distension, absent_bowel_sounds, left_upper_abdominal_pain, right_upper_abdominal_pain,
      sweating, persistent_vomiting, back_pain, tachypnoea, bloating, periumbilical_pain, abdominal_pain.sharp,
      abdominal_pain.alcohol, abdominal_pain.fatty_food, low_grade_fever, high_white_count, abdominal_pain.dull,
      fever, abdominal_pain.movement, abdominal_pain.breathing, abdominal_pain.left, abdominal_pain.burning,
      abdominal_pain.pressing, abdominal_pain.gradual, generalized_abdominal_pain, back_pain.severe,
      back_pain.constant]
    rarely: [jaundice, flank_bruising, shortness_of_breath, bilious_vomiting, chills, constipation, diarrhoea, rebound_tenderness,
      restlessness, agitation, hiccups, chest_pain, flank_pain, indigestion, xanthomas, malaise, generalized_weakness, fatigue,
      dark_urine, abdominal_pain.to_shoulder, pleuritic_pain, upper_back_pain, writhing_in_pain, drawing_up_legs, confusion,
      obstipation, shoulder_pain, pale_stools, belching, abdominal_injury, pallor, high_blood_sugar, tetany, low_oxygen, pleural_fluid,
      hungover, overfull]
chronic_pancreatitis:
  name: Chronic pancreatitis
  common: Long-term damage to the pancreas
  synonyms: [exocrine pancreatic insufficiency, pancreatic insufficiency]
  icd10: K86.1
  snomed: 235494005
  prevalence: rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {18-34: possible, 35-: typical}
  sex: {female: 0.4}
  course: months-years
  triage: consultation
  specialist: gastroenterologist
  hint: Stop alcohol and smoking, and book a visit for tests of the pancreas.
  risks: {heavy_drinking: 12, earlier_pancreatitis: 15, smoking: 2.5, cystic_fibrosis_history: 10, diabetes: 3,
    gallstones_history: 2, opioids: 2, insulin: 3, high_triglycerides: 4, alcohol_binge: 3, family_same_problem: 2}
  findings:
    most: [weight_loss, abdominal_pain, abdominal_pain.to_back]
    often: [fatty_stools, foul_smelling_stools, chronic_diarrhoea, abdominal_pain.after_meals, nausea,
      abdominal_pain.episodic, epigastric_tenderness, abdominal_pain.dull, flatulence, bloating, epigastric_pain]
    sometimes: [abdominal_pain.better_leaning_forward, vomiting, high_blood_sugar, loss_of_appetite, thirst, polyuria,
      pale_stools, abdominal_pain.alcohol, fatigue, abdominal_pain.fatty_food, left_upper_abdominal_pain, back_pain,
      muscle_wasting, abdominal_pain.severe, diarrhoea, frequent_stools, abdominal_pain.constant,
      abdominal_pain.lying_down, abdominal_pain.burning, abdominal_pain.sharp, abdominal_pain.worsening,
      abdominal_pain.lasts_hours, right_upper_abdominal_pain]
    rarely: [jaundice, food_fear, upper_abdominal_mass, frequent_urination, generalized_weakness, indigestion,
      early_satiety, night_blindness, easy_bruising, abdominal_distension, abdominal_cramps, periumbilical_pain,
      malaise, low_mood, bone_pain, upper_back_pain, nocturia, foot_tingling, dark_urine, blurred_vision, cachexia,
      increased_appetite, low_blood_sugar, mottled_skin, livedo, fragile_bones]
pancreatic_cancer:
  name: Pancreatic cancer
  synonyms: [pancreatic adenocarcinoma, carcinoma of the head of the pancreas, cancer of the pancreas]
  icd10: C25.9
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {35-54: rare, 55-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  specialist: gastroenterologist
  hint: See a doctor promptly for blood tests and an urgent scan.
  risks: {ever_smoked: 2.5, diabetes: 2, earlier_pancreatitis: 3, heavy_drinking: 1.5, family_cancer: 1.5,
    earlier_blood_clot: 2, obesity: 1.3, smoking: 3, family_breast_cancer: 1.3, family_ovarian_cancer: 1.5}
  includes: {cancer_wasting: most}
  findings:
    most: [weight_loss, loss_of_appetite, abdominal_pain]
    often: [abdominal_pain.to_back, dark_urine, pale_stools, generalised_itching, nausea, abdominal_pain.dull,
      jaundice.painless, back_pain, epigastric_pain, jaundice.worsening, fatigue, jaundice]
    sometimes: [palpable_gallbladder, fatty_stools, high_blood_sugar, upper_abdominal_mass, early_satiety, low_mood,
      vomiting, abdominal_pain.at_night, hepatomegaly, raised_alkaline_phosphatase, right_upper_abdominal_pain,
      diarrhoea, bloating, indigestion, scratch_marks, epigastric_tenderness, abdominal_pain.better_leaning_forward,
      abdominal_pain.after_meals, cola_coloured_urine, itching, abdominal_pain.constant, abdominal_pain.lying_down,
      abdominal_pain.worsening, abdominal_pain.gradual, abdominal_pain.episodic, abdominal_pain.moderate,
      back_pain.at_night, back_pain.lying_down, back_pain.constant, back_pain.dull, upper_back_pain, constipation,
      back_pain.better_leaning_forward]
    rarely: [tender_vein, ascites, supraclavicular_lymphadenopathy, thirst, polyuria, calf_swelling,
      abdominal_distension, leg_swelling, fever, left_upper_abdominal_pain, periumbilical_pain, foul_smelling_stools,
      change_in_bowel_habit, abdominal_mass, lower_back_pain, insomnia, flatulence, heartburn, belching,
      chronic_diarrhoea, bad_taste, anxiety, black_stool, leg_pain, easy_bruising]
bile_duct_cancer:
  name: Cholangiocarcinoma
  common: Bile duct cancer
  synonyms: [biliary tract cancer, klatskin tumour]
  icd10: C22.1
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {35-54: rare, 55-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  specialist: gastroenterologist
  hint: See a doctor promptly for blood tests and an urgent scan.
  risks: {inflammatory_bowel_disease: 6, liver_disease: 3, travel_southeast_asia: 4, gallstones_history: 2,
    bile_duct_disease: 30, viral_hepatitis_history: 3, smoking: 1.5, diabetes: 1.5, travel_east_asia: 3}
  includes: {cancer_wasting: often}
  findings:
    most: [jaundice, generalised_itching, dark_urine, weight_loss]
    often: [pale_stools, right_upper_abdominal_pain, abdominal_pain.dull, raised_alkaline_phosphatase,
      jaundice.painless, jaundice.worsening, loss_of_appetite, fatigue]
    sometimes: [hepatomegaly, palpable_gallbladder, fever, nausea, upper_abdominal_mass, cola_coloured_urine,
      abdominal_pain.right, abdominal_pain.constant, abdominal_pain.mild, epigastric_pain]
    rarely: [vomiting, fatty_stools, night_sweats, abdominal_distension, chills, scratch_marks, bloating, early_satiety,
      diarrhoea, indigestion, back_pain, rigors, low_grade_fever]
primary_biliary_cholangitis:
  name: Primary biliary cholangitis
  synonyms: [primary biliary cirrhosis, pbc]
  icd10: K74.3
  snomed: 31712002
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {25-34: possible, 35-70: typical, 71-: possible}
  sex: {male: 0.1}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: gastroenterologist
  hint: Book a visit for liver blood tests.
  risks: {autoimmune_disease: 4, thyroid_disease: 2.5, family_autoimmune_disease: 2, high_cholesterol: 2, osteoporosis_history: 2,
    rheumatoid_arthritis_history: 2, coeliac_history: 2, earlier_uti: 1.5, ever_smoked: 1.3, family_liver_disease: 3,
    sjogren_history: 8, scleroderma_history: 6}
  findings:
    most: [fatigue, generalised_itching, raised_alkaline_phosphatase]
    often: [itching.at_night, scratch_marks, dry_eyes, dry_mouth, hepatomegaly]
    sometimes: [xanthomas, jaundice, skin_darkening, right_upper_abdominal_pain, joint_pain, high_cholesterol_on_test,
      raised_liver_enzymes, splenomegaly, itchy_palms_soles, abdominal_pain.right, abdominal_pain.dull,
      abdominal_pain.mild, itching.worsening, malaise, daytime_sleepiness, itching.heat]
    rarely: [fatty_stools, dark_urine, pale_stools, raynaud_phenomenon, weight_loss, nausea, bone_pain,
      abdominal_distension, loss_of_appetite, diarrhoea, insomnia, dry_skin, easy_bruising, generalized_weakness,
      poor_concentration, muscle_aches, peripheral_oedema, hand_pain, finger_joint_pain, polyarthralgia, gritty_eye,
      dark_skin_patches, vaginal_dryness, lightheadedness, low_mood, memory_loss, broken_sleep, night_blindness,
      bloating, ascites, fragile_bones, height_loss]
primary_sclerosing_cholangitis:
  name: Primary sclerosing cholangitis
  synonyms: [psc, sclerosing cholangitis]
  icd10: K83.01
  snomed: 197441003
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {12-24: possible, 25-55: typical, 56-: possible}
  sex: {female: 0.5}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [fever]}
  specialist: gastroenterologist
  hint: See a doctor soon for liver tests and a scan.
  risks: {inflammatory_bowel_disease: 80, bile_duct_disease: 10, family_ibd: 3, autoimmune_disease: 2}
  findings:
    most: [fatigue, generalised_itching, raised_alkaline_phosphatase]
    often: [jaundice, right_upper_abdominal_pain, hepatomegaly]
    sometimes: [weight_loss, dark_urine, pale_stools, recurrent_fever, splenomegaly, scratch_marks, bloody_diarrhoea,
      raised_liver_enzymes, itching.at_night, jaundice.episodic, abdominal_pain.episodic, abdominal_pain.right, fever,
      abdominal_pain.dull, malaise, chills, loss_of_appetite, recurrent_fever.episodic, rigors]
    rarely: [nausea, fatty_stools, diarrhoea, night_sweats, generalized_weakness, joint_pain, abdominal_cramps,
      epigastric_pain, abdominal_distension, low_grade_fever, vomiting, insomnia, chronic_diarrhoea, skin_darkening,
      cola_coloured_urine]
gallbladder_cancer:
  name: Gallbladder cancer
  synonyms: [gallbladder carcinoma, carcinoma of the gallbladder]
  icd10: C23
  snomed: 363353009
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {40-59: possible, 60-: typical}
  sex: {male: 0.4}
  course: weeks-months
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [jaundice]}
  specialist: gastroenterologist
  hint: See a doctor soon for blood tests and a scan.
  risks: {gallstones_history: 8, obesity: 2, gallbladder_removed: 0.01, smoking: 1.3, asian_ancestry: 2}
  includes: {cancer_wasting: most}
  findings:
    most: [right_upper_abdominal_pain, abdominal_pain.right]
    often: [jaundice, nausea, upper_abdominal_mass, palpable_gallbladder, abdominal_pain.constant, abdominal_pain.dull]
    sometimes: [vomiting, dark_urine, pale_stools, generalised_itching, hepatomegaly, bloating,
      right_upper_abdominal_tenderness, abdominal_pain.worsening, abdominal_pain.to_back, indigestion, epigastric_pain]
    rarely: [ascites, fever, early_satiety]
pancreatic_pseudocyst:
  name: Pancreatic pseudocyst
  common: Fluid collection beside the pancreas
  synonyms: [pseudocyst of the pancreas, peripancreatic fluid collection]
  icd10: K86.3
  snomed: 111374002
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {18-29: possible, 30-: typical}
  sex: {female: 0.5}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [fever, abdominal_pain.severe]}
  specialist: gastroenterologist
  hint: See a doctor within a day, as lasting pain or fullness after pancreatitis needs a scan.
  risks: {earlier_pancreatitis: 80, heavy_drinking: 5, recent_hospital_stay: 3, gallstones_history: 2, recent_ercp: 4,
    high_triglycerides: 3}
  findings:
    most: [epigastric_pain]
    often: [upper_abdominal_mass, early_satiety, nausea, vomiting, abdominal_pain.to_back, abdominal_pain.dull,
      epigastric_tenderness, bloating, loss_of_appetite, raised_lipase, abdominal_pain.constant]
    sometimes: [weight_loss, abdominal_distension, left_upper_abdominal_pain, indigestion, abdominal_pain.after_meals,
      back_pain, fatigue]
    rarely: [jaundice, fever, shortness_of_breath, malaise, low_grade_fever, abdominal_injury, pleural_fluid]
