liver_metastases:
  name: Liver metastases
  common: Cancer that has spread to the liver
  synonyms: [secondary liver cancer, hepatic metastases]
  icd10: C78.7
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {35-49: possible, 50-: typical}
  course: weeks-months
  triage: consultation_24
  specialist: oncologist
  hint: See a doctor or call your cancer team within a day.
  requires: [cancer]
  findings:
    most: [weight_loss, fatigue, abdominal_pain.right]
    often: [right_upper_abdominal_pain, loss_of_appetite, hepatomegaly, jaundice, abdominal_pain.dull, nausea]
    sometimes: [abdominal_distension, ascites, early_satiety, itching, dark_urine, nodular_liver, upper_abdominal_mass, night_sweats, fever, peripheral_oedema, generalized_weakness]
    rarely: [confusion, vomiting, pale_stools, shoulder_pain, change_in_bowel_habit]
portal_vein_thrombosis:
  name: Portal vein thrombosis
  common: Clot in the vein to the liver
  icd10: I81
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {5-34: possible, 35-: typical}
  course: days-weeks
  triage: emergency
  snomed: 17920008
  specialist: emergency_medicine
  hint: Go to the emergency department for a scan of the liver's blood vessels.
  risks: {cirrhosis_history: 12, thrombophilia: 12, blood_cancer_history: 8, earlier_pancreatitis: 5, contraceptive_pill: 3,
    earlier_blood_clot: 4, cancer: 3, marrow_disorder_history: 15}
  findings:
    most: [abdominal_pain]
    often: [upper_abdominal_pain, abdominal_distension, nausea, splenomegaly]
    sometimes: [fever, ascites, right_upper_abdominal_pain, vomiting_blood, black_stool, diarrhoea, vomiting, loss_of_appetite, fatigue, bloating]
    rarely: [jaundice, back_pain]
hepatorenal_syndrome:
  name: Hepatorenal syndrome
  common: Kidney failure caused by liver disease
  icd10: K76.7
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {18-39: possible, 40-: typical}
  course: days-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department now, as passing little urine with liver disease needs hospital care.
  requires: [liver_disease]
  risks: {cirrhosis_history: 10, heavy_drinking: 4, diuretics: 3, nsaids: 2, recent_infection: 2}
  includes: {liver_failure: most}
  findings:
    always: [reduced_urine_output, raised_creatinine]
    most: [ascites]
    often: [malaise, nausea, confusion, generalized_weakness, low_blood_pressure, abdominal_distension.worsening]
    sometimes: [drowsiness, weight_gain, vomiting, lightheadedness, no_urine_output, shortness_of_breath, low_sodium]
    rarely: [abdominal_pain, bad_taste, muscle_cramps, tremor]
sphincter_of_oddi_dysfunction:
  name: Sphincter of Oddi dysfunction
  common: Spasm of the bile duct valve
  synonyms: [spasm of sphincter of oddi, papillary stenosis]
  icd10: K83.4
  prevalence: very_rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {20-60: typical, 61-: possible}
  sex: {male: 0.2}
  course: months-years
  pattern: episodic
  triage: consultation
  raise_to: {emergency: [fever, jaundice, abdominal_pain.severe]}
  specialist: gastroenterologist
  hint: Book a visit for liver tests and a scan, as a stone in the bile duct must be ruled out.
  requires: [gallbladder_removed]
  risks: {opioids: 4, earlier_pancreatitis: 3, ibs_history: 2}
  findings:
    always: [upper_abdominal_pain]
    most: [right_upper_abdominal_pain, abdominal_pain.right]
    often: [epigastric_pain, nausea, abdominal_pain.to_back, abdominal_pain.after_meals, abdominal_pain.severe,
      abdominal_pain.lasts_hours]
    sometimes: [vomiting, abdominal_pain.to_shoulder, abdominal_pain.fatty_food, abdominal_pain.lasts_minutes,
      abdominal_pain.at_night, abdominal_pain.sharp, bloating, raised_liver_enzymes]
    rarely: [diarrhoea, indigestion, back_pain, sweating]
