functional_dyspepsia:
  name: Functional dyspepsia
  common: Indigestion
  synonyms: [non ulcer dyspepsia, nonulcer dyspepsia, simple indigestion]
  icd10: K30
  snomed: 3696007
  prevalence: very_common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {6-17: possible, 18-54: typical, 55-: possible}
  sex: {male: 0.7}
  course: hours-years
  pattern: episodic
  triage: self_care
  raise_to: {consultation: [weight_loss, difficulty_swallowing, vomiting, indigestion.months, indigestion.years, abdominal_pain.months, abdominal_pain.years]}
  specialist: general_practitioner
  remote: true
  hint: Eat smaller, plainer meals, cut down on coffee and alcohol, and see a doctor if it keeps returning.
  risks: {stress: 2, anxiety_history: 2, rich_meal: 3, caffeine: 1.5, ibs_history: 2, acid_suppressants: 1.5,
    smoking: 1.3, depression_history: 1.5, recent_gastroenteritis: 2, nsaids: 1.3}
  findings:
    most: [indigestion, epigastric_pain]
    often: [bloating, early_satiety, belching, nausea, abdominal_pain.burning, abdominal_pain.dull, abdominal_pain.after_meals, abdominal_pain.mild]
    sometimes: [heartburn, flatulence, abdominal_pain.stress, abdominal_pain.fatty_food, abdominal_pain.better_antacids,
      loss_of_appetite, stomach_rumbling, epigastric_tenderness, abdominal_pain.pressing, bloating.after_meals,
      abdominal_pain.empty_stomach, anxiety, nausea.after_meals, abdominal_pain.moderate]
    rarely: [vomiting, hiccups, abdominal_distension, regurgitation, fatigue, headache, insomnia, low_mood, bad_taste,
      weight_loss, left_upper_abdominal_pain, malaise, constipation, sulphur_burps, overfull]
gastritis:
  name: Gastritis
  common: Inflamed stomach lining
  synonyms: [acute gastritis, erosive gastritis, helicobacter pylori gastritis, h pylori infection, chronic gastritis]
  icd10: K29.70
  snomed: 4556007
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {6-17: possible, 18-: typical}
  course: hours-months
  triage: consultation
  raise_to: {emergency: [vomiting_blood, black_stool]}
  specialist: general_practitioner
  remote: true
  hint: Avoid alcohol and anti-inflammatory painkillers, try an antacid and book a visit with a doctor.
  risks: {nsaids: 4, heavy_drinking: 3, alcohol_binge: 5, stress: 1.5, smoking: 1.3, earlier_peptic_ulcer: 5,
    caffeine: 1.5, antiplatelets: 2, steroids: 1.5, acid_suppressants: 1.5, iron_tablets: 1.5, bisphosphonates: 2,
    frequent_painkillers: 3, autoimmune_disease: 1.5}
  findings:
    most: [epigastric_pain, nausea]
    often: [abdominal_pain.burning, abdominal_pain.after_meals, indigestion, epigastric_tenderness, loss_of_appetite,
      bloating, abdominal_pain.better_antacids, vomiting, abdominal_pain.dull, vomiting.episodic, belching]
    sometimes: [early_satiety, heartburn, abdominal_pain.empty_stomach, abdominal_pain.alcohol,
      left_upper_abdominal_pain, abdominal_pain.mild, abdominal_pain.episodic, abdominal_pain.constant,
      nausea.after_meals, abdominal_pain.better_eating, abdominal_pain.moderate, abdominal_pain.stress,
      abdominal_pain.fatty_food, abdominal_pain.worsening, abdominal_pain.sudden, vomiting.after_meals,
      abdominal_pain.pressing, nausea.morning, vomiting.morning]
    rarely: [coffee_ground_vomit, black_stool, hiccups, bad_breath, weight_loss, fatigue, regurgitation, vomiting_blood, malaise,
      flatulence, chest_pain, abdominal_pain.at_night, abdominal_distension, retching, lightheadedness, generalized_weakness, pallor,
      bad_taste, diarrhoea, headache, abdominal_cramps, periumbilical_pain, back_pain, constipation, blood_after_retching, hungover]
peptic_ulcer:
  name: Peptic ulcer disease
  common: Stomach or duodenal ulcer
  synonyms: [peptic ulcer, duodenal ulcer, gastric ulcer, stomach ulcer, pud]
  icd10: K27.9
  snomed: 13200003
  prevalence: common
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {12-24: possible, 25-: typical}
  course: days-years
  pattern: episodic
  triage: consultation
  raise_to: {emergency: [vomiting_blood, black_stool]}
  specialist: general_practitioner
  hint: Stop anti-inflammatory painkillers and see a doctor soon for testing and treatment.
  risks: {nsaids: 5, earlier_peptic_ulcer: 5, smoking: 2, antiplatelets: 2, heavy_drinking: 1.5, steroids: 1.5,
    caffeine: 1.3, stress: 1.3, acid_suppressants: 2, frequent_painkillers: 4, family_same_problem: 2,
    osteoarthritis_history: 1.5, rheumatoid_arthritis_history: 1.5, ssris: 1.3, bisphosphonates: 1.5,
    anticoagulants: 1.3}
  includes: {anaemia: rarely}
  findings:
    most: [epigastric_tenderness, epigastric_pain]
    often: [abdominal_pain.empty_stomach, abdominal_pain.better_eating, abdominal_pain.at_night, abdominal_pain.better_antacids, abdominal_pain.after_meals, abdominal_pain.dull, indigestion, nausea, abdominal_pain.burning]
    sometimes: [bloating, early_satiety, belching, heartburn, vomiting, loss_of_appetite, abdominal_pain.to_back,
      black_stool, occult_blood_in_stool, fatigue, weight_loss, abdominal_pain.lasts_hours, abdominal_pain.sharp,
      abdominal_pain.severe, abdominal_pain.worsening, broken_sleep, abdominal_pain.moderate, abdominal_pain.mild,
      abdominal_pain.stress, abdominal_pain.gradual, abdominal_pain.fatty_food, vomiting.after_meals]
    rarely: [coffee_ground_vomit, food_fear, right_upper_abdominal_pain, vomiting_blood, left_upper_abdominal_pain,
      regurgitation, dizziness, chest_pain, back_pain, pallor, lightheadedness, generalized_weakness,
      abdominal_pain.constant, periumbilical_pain, abdominal_cramps, hiccups, flatulence, bad_taste, constipation,
      abdominal_distension, increased_appetite, diarrhoea, weight_gain]
upper_gastrointestinal_bleeding:
  name: Upper gastrointestinal bleeding
  common: Bleeding from the stomach
  synonyms: [bleeding peptic ulcer, upper gi bleed, gastrointestinal haemorrhage, bleeding ulcer, gi bleed]
  icd10: K92.2
  snomed: 37372002
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {12-39: possible, 40-: typical}
  sex: {female: 0.6}
  course: hours-weeks
  triage: emergency
  raise_to: {emergency_ambulance: [fainting, low_blood_pressure, confusion]}
  specialist: emergency_medicine
  hint: Go to the emergency department now, and call an ambulance if you feel faint.
  risks: {nsaids: 5, anticoagulants: 4, antiplatelets: 3, earlier_peptic_ulcer: 6, heavy_drinking: 2, steroids: 1.5, liver_disease: 2,
    ssris: 1.5, frequent_painkillers: 4, alcohol_binge: 2, smoking: 1.3, kidney_disease: 2, reflux_history: 1.5,
    osteoarthritis_history: 1.5, recent_ercp: 4, oesophageal_procedure: 2}
  includes: {anaemia: often, shock: sometimes}
  findings:
    most: [black_stool]
    often: [vomiting_blood, coffee_ground_vomit, lightheadedness, epigastric_pain, tachycardia, pallor, nausea,
      generalized_weakness, fatigue]
    sometimes: [fainting, postural_blood_pressure_drop, epigastric_tenderness, indigestion, occult_blood_in_stool,
      foul_smelling_stools, weight_loss, loss_of_appetite, heartburn, sweating, abdominal_pain.burning,
      dizziness.standing_up, abdominal_pain.dull, abdominal_pain.episodic, abdominal_pain.mild]
    rarely: [heavy_rectal_bleeding, diarrhoea, blood_in_stool, thirst, bloating, retching, chest_pain, confusion, blood_after_retching]
perforated_ulcer:
  name: Perforated peptic ulcer
  common: Burst stomach ulcer
  synonyms: [perforated ulcer, perforated viscus, gastrointestinal perforation, bowel perforation, perforated duodenal ulcer]
  icd10: K27.5
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {18-39: possible, 40-: typical}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and take nothing by mouth.
  risks: {nsaids: 6, earlier_peptic_ulcer: 10, smoking: 2, steroids: 3, heavy_drinking: 2, recent_endoscopy: 4,
    rheumatoid_arthritis_history: 1.5, antiplatelets: 2, acid_suppressants: 2, stimulant_use: 3,
    frequent_painkillers: 4, fasting: 2, diverticular_disease: 2, osteoarthritis_history: 1.5, stomach_surgery: 3}
  includes: {shock: sometimes}
  findings:
    always: [abdominal_pain, abdominal_pain.severe, abdominal_tenderness]
    most: [epigastric_pain, rigid_abdomen, abdominal_guarding, rebound_tenderness, tachycardia, abdominal_pain.movement,
      abdominal_pain.constant]
    often: [generalized_abdominal_pain, absent_bowel_sounds, nausea, vomiting, abdominal_pain.sharp, looks_very_unwell,
      fever, sweating, tachypnoea, abdominal_pain.to_shoulder, abdominal_pain.worsening]
    sometimes: [abdominal_pain.to_back, abdominal_distension, indigestion, shoulder_pain, shortness_of_breath,
      loss_of_appetite, heartburn, chest_pain, abdominal_pain.breathing, abdominal_pain.coughing,
      abdominal_pain.burning, abdominal_pain.better_lying, abdominal_pain.touch]
    rarely: [vomiting_blood, black_stool, constipation, obstipation, dizziness, right_lower_abdominal_pain,
      palpitations, chills, drawing_up_legs, bloating, right_upper_abdominal_pain, back_pain, low_grade_fever, thirst,
      retching, malaise, periumbilical_pain, left_upper_abdominal_pain, hiccups, belching]
stomach_cancer:
  name: Gastric cancer
  common: Stomach cancer
  synonyms: [gastric adenocarcinoma, gastric carcinoma]
  icd10: C16.9
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {25-39: rare, 40-54: possible, 55-: typical}
  sex: {female: 0.5}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: gastroenterologist
  hint: See a doctor within days to arrange an urgent camera test.
  risks: {ever_smoked: 2, family_cancer: 2, stomach_surgery: 3, travel_east_asia: 3, earlier_peptic_ulcer: 4, anaemia_history: 3,
    heavy_drinking: 1.5, acid_suppressants: 2, smoking: 2, reflux_history: 1.5, poor_diet: 1.5, iron_tablets: 2, barretts_history: 2,
    autoimmune_disease: 1.5, east_asian_ancestry: 3}
  includes: {cancer_wasting: most, anaemia: often}
  findings:
    most: [weight_loss, epigastric_pain, loss_of_appetite]
    often: [early_satiety, indigestion, nausea, abdominal_pain.dull, occult_blood_in_stool, vomiting,
      vomiting.after_meals, abdominal_pain.after_meals]
    sometimes: [difficulty_swallowing, black_stool, upper_abdominal_mass, supraclavicular_lymphadenopathy, bloating,
      epigastric_tenderness, heartburn, belching, abdominal_pain.constant, abdominal_pain.worsening,
      solid_food_dysphagia, abdominal_pain.burning, abdominal_pain.mild, abdominal_pain.episodic,
      abdominal_pain.to_back, abdominal_distension]
    rarely: [vomiting_blood, acanthosis, ascites, hepatomegaly, navel_bulge, vomiting_undigested_food, jaundice,
      coffee_ground_vomit, back_pain, constipation, regurgitation, neck_lump, hiccups, bad_taste, diarrhoea,
      left_upper_abdominal_pain, periumbilical_pain, leg_swelling, axillary_lymphadenopathy, progressive_dysphagia,
      bad_breath, fever, food_fear, flatulence, stuck_on_growth, pelvic_mass, tender_vein, dark_skin_patches,
      succussion_splash]
gastroparesis:
  name: Gastroparesis
  common: Slow stomach emptying
  synonyms: [delayed gastric emptying, diabetic gastroparesis]
  icd10: K31.84
  snomed: 235675006
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {15-29: possible, 30-: typical}
  sex: {male: 0.4}
  course: weeks-years
  triage: consultation
  raise_to: {consultation_24: [persistent_vomiting]}
  specialist: gastroenterologist
  hint: Eat small, low-fat meals and book a visit with a doctor.
  risks: {diabetes: 12, glp1_drugs: 8, opioids: 3, stomach_surgery: 4, parkinsons_history: 2, insulin: 4, type_1_diabetes: 16,
    anticholinergics: 2, tricyclics: 2, thyroid_disease: 1.5, recent_gastroenteritis: 2, scleroderma_history: 4}
  findings:
    most: [nausea, early_satiety, vomiting, bloating, nausea.after_meals]
    often: [vomiting_undigested_food, epigastric_pain, abdominal_pain.after_meals, vomiting.after_meals, weight_loss, loss_of_appetite]
    sometimes: [heartburn, belching, abdominal_distension, succussion_splash, high_blood_sugar, constipation,
      foot_numbness, indigestion, bloating.after_meals, vomiting.episodic, abdominal_pain.dull,
      abdominal_pain.burning, abdominal_pain.episodic, nausea.episodic, early_satiety.after_meals, foot_tingling,
      fatigue, sulphur_burps, low_blood_sugar]
    rarely: [regurgitation, dehydration, retching, lightheadedness, diarrhoea, generalized_weakness, bad_breath,
      hiccups, burning_feet, persistent_vomiting, generalized_abdominal_pain, flatulence, blurred_vision,
      abdominal_cramps]
gastric_outlet_obstruction:
  name: Gastric outlet obstruction
  common: Blocked stomach outlet
  synonyms: [pyloric obstruction, adult pyloric stenosis]
  icd10: K31.1
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {20-44: possible, 45-: typical}
  course: days-months
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department for fluids and tests.
  risks: {earlier_peptic_ulcer: 10, cancer: 4, nsaids: 2, earlier_pancreatitis: 3, smoking: 1.5, acid_suppressants: 2,
    stomach_surgery: 4, earlier_caustic_injury: 10}
  includes: {dehydration: often}
  findings:
    always: [vomiting]
    most: [vomiting_undigested_food, vomiting.after_meals, early_satiety, weight_loss, nausea]
    often: [succussion_splash, epigastric_pain, abdominal_distension, bloating, projectile_vomiting]
    sometimes: [visible_peristalsis, upper_abdominal_mass, persistent_vomiting, low_potassium, indigestion,
      loss_of_appetite, belching, abdominal_pain.after_meals, vomiting.worsening, vomiting.episodic, vomiting.evening,
      abdominal_pain.dull, abdominal_pain.burning, generalized_weakness, constipation, fatigue, sulphur_burps]
    rarely: [heartburn, bad_breath, hiccups, regurgitation, black_stool, jaundice, muscle_cramps, retching]
cyclic_vomiting:
  name: Cyclic vomiting syndrome
  synonyms: [cyclical vomiting syndrome]
  icd10: R11.15
  snomed: 18773000
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {2-35: typical, 36-55: possible}
  course: months-years
  pattern: episodic
  triage: consultation
  raise_to: {emergency: [persistent_vomiting]}
  specialist: general_practitioner
  hint: Sip fluids in a dark, quiet room during attacks and book a visit to plan prevention.
  risks: {migraine_history: 5, family_migraine: 5, stress: 2, anxiety_history: 2}
  includes: {dehydration: sometimes}
  findings:
    always: [vomiting, nausea]
    most: [vomiting.lasts_hours, pallor]
    often: [abdominal_pain, retching, fatigue, loss_of_appetite, vomiting.morning, periumbilical_pain,
      persistent_vomiting, vomiting.severe]
    sometimes: [headache, photophobia, sweating, bilious_vomiting, epigastric_pain, drowsiness, diarrhoea,
      vomiting.at_night, vomiting.stress]
    rarely: [drooling, low_grade_fever, weight_loss, anxiety, blood_after_retching]
cannabinoid_hyperemesis:
  name: Cannabinoid hyperemesis syndrome
  common: Vomiting from regular cannabis use
  synonyms: [cannabis hyperemesis]
  icd10: R11.2
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {14-45: typical, 46-65: possible}
  course: days-months
  pattern: episodic
  triage: consultation_24
  raise_to: {emergency: [persistent_vomiting]}
  specialist: general_practitioner
  hint: Stop cannabis, sip fluids and see a doctor within a day.
  risks: {cannabis: 100}
  includes: {dehydration: sometimes}
  findings:
    always: [vomiting, nausea]
    most: [vomiting_eased_by_hot_showers, abdominal_pain]
    often: [persistent_vomiting, retching, epigastric_pain, vomiting.morning, weight_loss, abdominal_cramps]
    sometimes: [sweating, loss_of_appetite, tachycardia, periumbilical_pain, generalized_abdominal_pain,
      abdominal_pain.severe, abdominal_pain.cramping, anxiety]
    rarely: [diarrhoea, chills, restlessness, flushing, blood_after_retching]
dumping_syndrome:
  name: Dumping syndrome
  synonyms: [rapid gastric emptying, postgastrectomy syndrome]
  icd10: K91.1
  prevalence: rare
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {18-: typical}
  course: weeks-years
  pattern: episodic
  triage: consultation
  specialist: gastroenterologist
  remote: true
  hint: Eat small meals low in sugar, drink between meals and tell your surgical team.
  requires: [stomach_surgery]
  risks: {stomach_surgery: 8}
  findings:
    most: [diarrhoea.after_meals, abdominal_pain.after_meals, abdominal_pain.cramping]
    often: [palpitations, sweating, flushing, lightheadedness, bloating, fatigue, palpitations.after_meals,
      sweating.after_meals, dizziness.after_meals, diarrhoea, abdominal_cramps, nausea, racing_heart]
    sometimes: [tachycardia, tremor, low_blood_sugar, vomiting, weight_loss, stomach_rumbling, fainting,
      generalized_weakness, early_satiety, bowel_urgency, watery_diarrhoea, epigastric_pain, relief_with_sugar,
      increased_appetite, tremor.after_meals, racing_heart.after_meals, flushing.after_meals,
      lightheadedness.after_meals, skin_warmth, drowsiness, hot_flushes, diarrhoea.dairy, hand_tremor]
    rarely: [abdominal_distension, headache, anxiety, pallor, flatulence, poor_concentration, blurred_vision,
      cold_sweat, low_blood_pressure, confusion]
simple_hiccups:
  name: Hiccups
  synonyms: [hiccoughs, singultus]
  icd10: R06.6
  snomed: 65958008
  prevalence: moderate
  severity: mild
  acuteness: acute
  course: hours-days
  triage: self_care
  raise_to: {consultation: [hiccups.weeks, hiccups.months]}
  specialist: general_practitioner
  remote: true
  hint: Sip cold water or hold your breath briefly, and see a doctor if it lasts over two days.
  risks: {rich_meal: 2, alcohol_binge: 2, reflux_history: 2}
  findings:
    always: [hiccups]
    sometimes: [belching, bloating, heartburn]
    rarely: [broken_sleep]
