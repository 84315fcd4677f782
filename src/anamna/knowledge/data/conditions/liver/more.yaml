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
  risks: {cirrhosis_history: 12, thrombophilia: 12, blood_cancer_history: 8, earlier_pancreatitis: 5, contraceptive_pill: 3, earlier_blood_clot: 4, cancer: 3}
  findings:
    most: [abdominal_pain]
    often: [upper_abdominal_pain, abdominal_distension, nausea, splenomegaly]
    sometimes: [fever, ascites, right_upper_abdominal_pain, vomiting_blood, black_stool, diarrhoea, vomiting, loss_of_appetite, fatigue, bloating]
    rarely: [jaundice, back_pain]
