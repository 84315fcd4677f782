gastro_oesophageal_reflux:
  name: Gastro-oesophageal reflux disease
  common: Acid reflux
  synonyms: [gastroesophageal reflux disease, gerd, gord, reflux disease, reflux oesophagitis, reflux esophagitis]
  icd10: K21.9
  snomed: 235595009
  prevalence: very_common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {1-11: rare, 12-19: possible, 20-: typical}
  course: days-years
  pattern: episodic
  triage: self_care
  raise_to: {consultation: [difficulty_swallowing, weight_loss, hoarseness, heartburn.weeks, heartburn.months, heartburn.years, chest_pain.weeks, chest_pain.months, chest_pain.years, abdominal_pain.weeks, abdominal_pain.months]}
  specialist: general_practitioner
  remote: true
  hint: Eat smaller meals, stay upright afterwards, ask a pharmacist about antacids, and see a doctor if it lasts three weeks.
  risks: {obesity: 2, smoking: 1.5, pregnant: 3, reflux_history: 6, heavy_drinking: 1.5, caffeine: 1.5, rich_meal: 2,
    acid_suppressants: 2, asthma_history: 1.5, calcium_blockers: 1.3, nsaids: 1.3, stress: 1.3, sleep_apnoea_history: 1.5,
    scleroderma_history: 4}
  findings:
    most: [heartburn, heartburn.after_meals, heartburn.lying_down, heartburn.better_antacids]
    often: [regurgitation, epigastric_pain, indigestion, belching, central_chest_pain, chest_pain.burning,
      chest_pain.after_meals, chest_pain.lying_down, chest_pain.better_antacids, heartburn.at_night, heartburn.bending,
      heartburn.fatty_food, abdominal_pain.burning, abdominal_pain.after_meals, heartburn.burning]
    sometimes: [nausea, bloating, dry_cough, chronic_cough, cough.at_night, hoarseness, throat_clearing,
      lump_in_throat_feeling, bad_taste, sore_throat, bad_breath, difficulty_swallowing, broken_sleep, cough.lying_down,
      hoarseness.morning, chest_pain.at_night, heartburn.alcohol, abdominal_pain.lying_down,
      abdominal_pain.better_antacids, regurgitation.lying_down, regurgitation.at_night, regurgitation.after_meals,
      chest_pain.bending, cough.after_meals, dry_throat, chest_pain.pressing, chest_pain.fatty_food, chest_pain.at_rest,
      chest_pain.lasts_minutes, chest_pain.lasts_hours, abdominal_pain.fatty_food, abdominal_pain.at_night,
      heartburn.worsening, bad_taste.morning, sore_throat.morning, regurgitation.bending]
    rarely: [vomiting, wheeze, painful_swallowing, hiccups, worn_teeth, epigastric_tenderness, drooling,
      early_satiety, chest_tightness, chest_pressure, solid_food_dysphagia, insomnia, choking, shortness_of_breath,
      fatigue, postnasal_drip, persistent_hoarseness, coughing_fits, flatulence, loss_of_appetite, productive_cough,
      ear_pain, weight_gain]
hiatus_hernia:
  name: Hiatus hernia
  synonyms: [hiatal hernia, paraesophageal hernia, sliding hiatus hernia]
  icd10: K44.9
  snomed: 84089009
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {20-49: possible, 50-: typical}
  course: months-years
  pattern: episodic
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Eat smaller meals, raise the head of the bed and book a visit with a doctor.
  risks: {obesity: 3, reflux_history: 3, pregnant: 1.5, several_births: 1.5, heavy_lifting: 1.5, rich_meal: 2,
    acid_suppressants: 2, smoking: 1.3, anaemia_history: 1.5}
  findings:
    most: [heartburn, regurgitation, heartburn.lying_down, heartburn.after_meals]
    often: [belching, epigastric_pain, heartburn.bending, early_satiety, chest_pain, chest_pain.after_meals, abdominal_pain.after_meals]
    sometimes: [solid_food_dysphagia, bloating, nausea, hiccups, shortness_of_breath, cough, indigestion,
      difficulty_swallowing, bad_taste, chest_pain.burning, chest_pain.lying_down, chest_pain.pressing,
      regurgitation.bending, central_chest_pain, regurgitation.after_meals, regurgitation.lying_down,
      shortness_of_breath.after_meals, abdominal_pain.burning, abdominal_pain.lying_down, heartburn.better_antacids,
      heartburn.at_night, vomiting, chest_tightness]
    rarely: [anaemia_on_test, palpitations, hoarseness, fatigue, wheeze, bad_breath, sore_throat, chest_pressure,
      regurgitation_of_undigested_food, retching, pallor, exertional_breathlessness, black_stool, chronic_cough,
      lump_in_throat_feeling, weight_loss, abdominal_distension]
barretts_oesophagus:
  name: Barrett's oesophagus
  synonyms: [barrett esophagus, barretts esophagus, barrett metaplasia]
  icd10: K22.70
  snomed: 302914006
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {30-49: possible, 50-: typical}
  sex: {female: 0.35}
  course: years
  triage: consultation
  specialist: gastroenterologist
  remote: true
  hint: Book a visit to talk about a camera test, as years of reflux can change the lining of the gullet.
  risks: {reflux_history: 8, obesity: 2.5, ever_smoked: 2, acid_suppressants: 3, heavy_drinking: 1.3, smoking: 2,
    barretts_history: 30}
  findings:
    most: [heartburn, heartburn.years, regurgitation]
    often: [heartburn.at_night, heartburn.lying_down, heartburn.after_meals, indigestion, heartburn.better_antacids]
    sometimes: [solid_food_dysphagia, epigastric_pain, chest_pain, chronic_cough, hoarseness, belching, central_obesity,
      heartburn.worsening, chest_pain.burning, chest_pain.after_meals, bad_taste, regurgitation.at_night]
    rarely: [nausea, sore_throat, throat_clearing, painful_swallowing, bloating, bad_breath, weight_loss,
      lump_in_throat_feeling]
oesophageal_cancer:
  name: Oesophageal cancer
  common: Cancer of the gullet
  synonyms: [esophageal cancer, esophageal carcinoma, esophageal adenocarcinoma, oesophageal carcinoma, squamous cell carcinoma of the esophagus]
  icd10: C15.9
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {35-49: rare, 50-: typical}
  sex: {female: 0.4}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  specialist: gastroenterologist
  hint: See a doctor promptly, as swallowing that keeps getting harder needs an urgent camera test.
  risks: {ever_smoked: 4, heavy_drinking: 3, reflux_history: 4, obesity: 1.5, smoking: 4, acid_suppressants: 2,
    chewing_tobacco: 4, radiotherapy: 2, poor_diet: 1.5, barretts_history: 15, earlier_caustic_injury: 10}
  includes: {cancer_wasting: most, anaemia: sometimes}
  findings:
    always: [difficulty_swallowing]
    most: [solid_food_dysphagia, weight_loss, difficulty_swallowing.worsening, progressive_dysphagia]
    often: [painful_swallowing, regurgitation, liquid_dysphagia, central_chest_pain, difficulty_swallowing.gradual]
    sometimes: [hoarseness, cough, vomiting, epigastric_pain, indigestion, regurgitation_of_undigested_food,
      choking_on_swallowing, chest_pain.swallowing, chest_pain.dull, chest_pain.after_meals, vomiting.after_meals,
      hiccups, food_impaction, difficulty_swallowing.constant, heartburn, upper_back_pain]
    rarely: [vomiting_blood, black_stool, supraclavicular_lymphadenopathy, back_pain, bad_breath,
      cervical_lymphadenopathy, nausea, drooling, shortness_of_breath, early_satiety, dehydration,
      recurrent_chest_infections, persistent_hoarseness, lump_in_throat_feeling, neck_lump, vomiting_undigested_food,
      chronic_cough, sore_throat, constipation, unable_to_swallow, haemoptysis, belching, breathy_voice,
      chest_pain.to_back]
achalasia:
  name: Achalasia
  synonyms: [achalasia cardia, cardiospasm, esophageal achalasia]
  icd10: K22.0
  snomed: 48531003
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {10-24: possible, 25-65: typical, 66-: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: gastroenterologist
  hint: Eat slowly with drinks, and book a visit for tests of how the gullet works.
  risks: {travel_latin_america: 2, acid_suppressants: 2, reflux_history: 2, recent_pneumonia: 2}
  findings:
    always: [difficulty_swallowing]
    most: [liquid_dysphagia, solid_food_dysphagia, regurgitation_of_undigested_food]
    often: [weight_loss, central_chest_pain, heartburn, difficulty_swallowing.worsening, regurgitation.at_night,
      regurgitation.lying_down, cough, cough.at_night, progressive_dysphagia, difficulty_swallowing.gradual,
      regurgitation.after_meals, difficulty_swallowing.constant]
    sometimes: [vomiting, bad_breath, chest_pressure, hiccups, recurrent_chest_infections, choking_on_swallowing,
      vomiting_undigested_food, chest_pain.after_meals, difficulty_swallowing.episodic, cough.lying_down,
      difficulty_swallowing.cold, vomiting.after_meals, chest_pain.episodic, chest_pain.pressing,
      chest_pain.swallowing, difficulty_swallowing.stress, chest_pain.burning, swallowing_manoeuvres, choking]
    rarely: [painful_swallowing, lump_in_throat_feeling, epigastric_pain, fatigue, nausea, drooling, hoarseness,
      belching, loss_of_appetite, food_impaction, shortness_of_breath, chronic_cough, chest_tightness, indigestion,
      early_satiety, broken_sleep, wheeze, unable_to_swallow, bad_taste]
oesophageal_spasm:
  name: Oesophageal spasm
  common: Spasm of the gullet
  synonyms: [diffuse esophageal spasm, distal esophageal spasm, nutcracker esophagus, jackhammer esophagus]
  icd10: K22.4
  prevalence: rare
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {20-39: possible, 40-: typical}
  sex: {male: 0.7}
  course: weeks-years
  pattern: episodic
  triage: consultation
  specialist: gastroenterologist
  hint: Have the chest pain checked by a doctor, who will rule out the heart first.
  risks: {reflux_history: 2, anxiety_history: 2, stress: 2, depression_history: 1.5, acid_suppressants: 2, opioids: 2}
  findings:
    most: [central_chest_pain, difficulty_swallowing, chest_pain.swallowing, liquid_dysphagia, chest_pain.pressing]
    often: [chest_pressure, chest_pain.after_meals, chest_pain.lasts_minutes, chest_pain.cold, solid_food_dysphagia,
      painful_swallowing, chest_pain.at_rest, difficulty_swallowing.cold, difficulty_swallowing.episodic]
    sometimes: [heartburn, regurgitation, chest_pain.to_back, chest_pain.stress, relief_with_nitrate,
      lump_in_throat_feeling, chest_tightness, chest_pain.severe, chest_pain.sudden, chest_pain.heat, chest_pain.to_jaw,
      chest_pain.to_arm, chest_pain.at_night, chest_pain.sharp, chest_pain.burning, chest_pain.lasts_hours,
      difficulty_swallowing.stress, difficulty_swallowing.heat]
    rarely: [anxiety, food_impaction, unable_to_swallow, weight_loss, epigastric_pain, nausea, belching, cough, upper_back_pain,
      vomiting, swallowing_manoeuvres]
oesophageal_stricture:
  name: Oesophageal stricture
  common: Narrowing of the gullet
  synonyms: [esophageal stricture, peptic stricture, schatzki ring, esophageal ring]
  icd10: K22.2
  snomed: 63305008
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {20-44: possible, 45-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [food_impaction, unable_to_swallow]}
  specialist: gastroenterologist
  hint: Choose soft food, chew well and see a doctor soon for a camera test.
  risks: {reflux_history: 10, radiotherapy: 4, acid_suppressants: 3, nsaids: 1.5, bisphosphonates: 2, obesity: 1.3,
    earlier_caustic_injury: 40, barretts_history: 12, oesophageal_procedure: 8, autoimmune_disease: 1.5, scleroderma_history: 6}
  findings:
    always: [solid_food_dysphagia]
    most: [difficulty_swallowing.gradual]
    often: [heartburn, regurgitation, difficulty_swallowing.worsening]
    sometimes: [food_impaction, painful_swallowing, central_chest_pain, weight_loss, progressive_dysphagia,
      difficulty_swallowing.episodic, regurgitation_of_undigested_food, chest_pain.swallowing, chest_pain.burning]
    rarely: [cough, vomiting, liquid_dysphagia, indigestion, epigastric_pain, chronic_cough, belching, hoarseness, bad_taste,
      choking_on_swallowing, lump_in_throat_feeling, drooling, swallowing_manoeuvres]
eosinophilic_oesophagitis:
  name: Eosinophilic oesophagitis
  common: Allergic inflammation of the gullet
  synonyms: [eosinophilic esophagitis, eoe]
  icd10: K20.0
  snomed: 235599003
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {2-11: possible, 12-45: typical, 46-: rare}
  sex: {female: 0.35}
  course: months-years
  pattern: episodic
  triage: consultation
  raise_to: {emergency: [unable_to_swallow]}
  specialist: gastroenterologist
  hint: Chew well, drink with meals and book a visit for a camera test.
  risks: {atopy: 6, asthma_history: 6, acid_suppressants: 2, food_allergy_history: 8, eczema_history: 6,
    family_atopy: 3, hay_fever_history: 6, family_same_problem: 3, oesophageal_procedure: 4}
  findings:
    most: [solid_food_dysphagia]
    often: [food_impaction, heartburn, difficulty_swallowing.episodic]
    sometimes: [central_chest_pain, regurgitation, vomiting, epigastric_pain, painful_swallowing, eosinophilia, nausea,
      chest_pain.swallowing, chest_pain.after_meals, choking_on_swallowing]
    rarely: [weight_loss, poor_feeding, failure_to_thrive, lump_in_throat_feeling, cough, loss_of_appetite, retching,
      indigestion, throat_clearing, liquid_dysphagia, early_satiety, swallowing_manoeuvres, food_restriction]
oesophagitis:
  name: Infectious or pill oesophagitis
  common: Inflamed gullet
  synonyms: [esophagitis, oesophagitis, pill esophagitis, herpes esophagitis, cmv esophagitis]
  icd10: K20.90
  snomed: 16761005
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {12-17: possible, 18-: typical}
  course: days-weeks
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor within a day, and take any tablets upright with a full glass of water.
  risks: {hiv: 6, immunosuppressed: 6, bisphosphonates: 10, tetracyclines: 10, inhaled_steroids: 3, nsaids: 2,
    iron_tablets: 2, diabetes: 1.5, antibiotics: 3, reflux_history: 4, chemotherapy: 5, radiotherapy: 6, steroids: 2,
    heavy_drinking: 1.5, smoking: 1.3, obesity: 1.3, new_medicine: 2}
  findings:
    most: [central_chest_pain, chest_pain.swallowing, painful_swallowing]
    often: [difficulty_swallowing, heartburn, chest_pain.burning, chest_pain.after_meals]
    sometimes: [wipeable_mouth_patches, nausea, epigastric_pain, weight_loss, fever, loss_of_appetite, mouth_ulcers,
      chest_pain.sharp, sore_throat, white_mouth_patches, regurgitation, solid_food_dysphagia, chest_pain.sudden,
      chest_pain.constant, chest_pain.severe, chest_pain.to_back, chest_pain.lying_down, abdominal_pain.burning]
    rarely: [vomiting, vomiting_blood, cough, hoarseness, belching, indigestion, liquid_dysphagia,
      lump_in_throat_feeling, black_stool, hiccups, bad_taste, bloating, early_satiety, drooling]
pharyngeal_pouch:
  name: Zenker's diverticulum
  common: Pharyngeal pouch
  synonyms: [zenker diverticulum, hypopharyngeal diverticulum, esophageal diverticulum]
  icd10: K22.5
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {45-59: rare, 60-: typical}
  sex: {female: 0.6}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: ent_specialist
  hint: Eat slowly and upright, and book a visit for a swallowing test.
  risks: {recent_pneumonia: 3, reflux_history: 2}
  findings:
    most: [regurgitation_of_undigested_food, difficulty_swallowing]
    often: [neck_gurgling, choking_on_swallowing, cough, solid_food_dysphagia, lump_in_throat_feeling, bad_breath]
    sometimes: [neck_lump, weight_loss, hoarseness, recurrent_chest_infections, cough.at_night, regurgitation.at_night,
      neck_swelling, cough.after_meals, regurgitation.after_meals, regurgitation.lying_down,
      difficulty_swallowing.worsening, chronic_cough, vomiting_undigested_food, throat_clearing, side_neck_lump]
    rarely: [bad_taste, drooling, vomiting, sore_throat, fever, coughing_fits, productive_cough, heartburn, choking, liquid_dysphagia,
      belching, neck_pain, painful_swallowing, fatigue, swallowing_manoeuvres]
food_bolus_obstruction:
  name: Oesophageal food bolus obstruction
  common: Food stuck in the gullet
  synonyms: [esophageal food impaction, steakhouse syndrome, food bolus impaction]
  icd10: T18.128
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {10-29: possible, 30-: typical}
  course: hours
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Stop eating and drinking and go to the emergency department.
  risks: {reflux_history: 2, dentures: 3, atopy: 2, earlier_caustic_injury: 5, oesophageal_procedure: 4, barretts_history: 3}
  findings:
    always: [food_impaction]
    most: [unable_to_swallow]
    often: [drooling, cannot_swallow_saliva, central_chest_pain, regurgitation, retching, painful_swallowing, solid_food_dysphagia, lump_in_throat_feeling]
    sometimes: [vomiting, cough, anxiety, hiccups]
mallory_weiss_tear:
  name: Mallory-Weiss tear
  common: Tear in the gullet from vomiting
  synonyms: [mallory weiss syndrome, gastroesophageal laceration]
  icd10: K22.6
  snomed: 35265002
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {12-17: possible, 18-60: typical, 61-: possible}
  sex: {female: 0.5}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department, as blood in vomit always needs checking.
  risks: {heavy_drinking: 5, alcohol_binge: 8, eating_disorder_history: 5, pregnant: 3, nsaids: 1.5,
    recent_gastroenteritis: 4, suspect_food: 2, antiplatelets: 1.5, anticoagulants: 1.5, chemotherapy: 3,
    reflux_history: 1.5, cannabis: 2}
  findings:
    always: [vomiting_blood]
    most: [retching, nausea, blood_after_retching]
    often: [persistent_vomiting, epigastric_pain, vomiting_blood.mild]
    sometimes: [lightheadedness, black_stool, central_chest_pain, tachycardia, coffee_ground_vomit,
      epigastric_tenderness, purging, projectile_vomiting, abdominal_pain.mild, vomiting.severe, vomiting.episodic,
      abdominal_pain.sharp, abdominal_pain.burning, vomiting.morning, hungover]
    rarely: [fainting, low_blood_pressure, pallor, back_pain, sweating, painful_swallowing, generalized_weakness, palpitations,
      dizziness, diarrhoea, headache, cough, heartburn, dehydration, fatigue, sore_throat, hiccups, malaise, chest_pain_after_vomiting]
oesophageal_rupture:
  name: Oesophageal rupture
  common: Burst gullet
  synonyms: [boerhaave syndrome, esophageal perforation, esophageal rupture]
  icd10: K22.3
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {18-39: possible, 40-: typical}
  sex: {female: 0.3}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and take nothing by mouth.
  risks: {heavy_drinking: 5, alcohol_binge: 8, recent_endoscopy: 20, rich_meal: 3, eating_disorder_history: 4,
    reflux_history: 1.5, oesophageal_procedure: 100, earlier_caustic_injury: 5}
  includes: {shock: sometimes}
  findings:
    always: [chest_pain]
    most: [chest_pain.severe, central_chest_pain, tachycardia, shortness_of_breath]
    often: [skin_crepitus, epigastric_pain, fever, tachypnoea, painful_swallowing, chest_pain.to_back, sweating,
      looks_very_unwell, chest_pain.constant, chest_pain.sharp, chest_pain_after_vomiting, vomiting, retching,
      chest_pain.swallowing]
    sometimes: [neck_pain, reduced_breath_sounds, pleuritic_pain, vomiting_blood, difficulty_swallowing, back_pain, chest_pain.left,
      chest_pain.breathing, chest_pain.tearing, chest_pain.to_shoulder, chest_pain.worsening, abdominal_pain.severe, nausea,
      neck_swelling, chest_pain.sudden, pleural_fluid]
    rarely: [hoarseness, cough, cyanosis, shoulder_pain, upper_back_pain, chills, persistent_vomiting, nasal_voice,
      cannot_swallow_saliva, drooling, dull_percussion, swallowed_object, bone_stuck_in_throat, blood_after_retching]
plummer_vinson_syndrome:
  name: Plummer-Vinson syndrome
  common: Gullet web with low iron
  synonyms: [paterson brown kelly syndrome, sideropenic dysphagia, esophageal web]
  icd10: D50.1
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {20-34: possible, 35-70: typical, 71-: possible}
  sex: {male: 0.1}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: gastroenterologist
  hint: See a doctor within two weeks for a blood count and a look at the gullet.
  risks: {anaemia_history: 8, coeliac_history: 3, poor_diet: 2}
  includes: {anaemia: always}
  findings:
    always: [solid_food_dysphagia]
    often: [smooth_tongue, sore_tongue, cracked_mouth_corners, spoon_nails, microcytosis]
    sometimes: [weight_loss, brittle_nails, pica, heavy_periods, choking_on_swallowing, lump_in_throat_feeling]
