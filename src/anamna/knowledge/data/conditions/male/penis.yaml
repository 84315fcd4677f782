erectile_dysfunction:
  name: Erectile dysfunction
  common: Erection problems
  synonyms: [impotence, male erectile disorder]
  icd10: N52.9
  snomed: 860914002
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {18-39: possible, 40-: typical}
  sex: {female: 0}
  course: months-years
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Book a routine visit, as it is treatable and can be an early sign of heart disease or diabetes.
  risks: {diabetes: 3, hypertension: 2, vascular_disease: 3, smoking: 2, ssris: 3, beta_blockers: 2, stress: 2,
    depression_history: 2, prostate_cancer_history: 4, obesity: 1.5, high_cholesterol: 1.5, coronary_disease: 2,
    heavy_drinking: 1.5, prostate_procedure: 8, anxiety_history: 2, diuretics: 1.5, antipsychotics: 2,
    sleep_apnoea_history: 1.5, kidney_disease: 2, multiple_sclerosis_history: 3, enlarged_prostate: 1.5, sedentary: 1.3}
  findings:
    always: [erectile_difficulty]
    sometimes: [low_libido, anxiety, low_mood, early_ejaculation, erectile_difficulty.gradual,
      erectile_difficulty.worsening, erectile_difficulty.episodic, erectile_difficulty.stress]
    rarely: [fatigue, infertility, insomnia, claudication, nocturia, anorgasmia, foot_numbness]
premature_ejaculation:
  name: Premature ejaculation
  synonyms: [rapid ejaculation, early ejaculation]
  icd10: F52.4
  snomed: 44001008
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {16-50: typical, 51-: possible}
  sex: {female: 0}
  course: months-years
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Book a routine visit, as techniques and treatments help most people.
  risks: {stress: 2, anxiety_history: 2, new_sexual_partner: 1.5}
  findings:
    always: [early_ejaculation]
    sometimes: [anxiety, erectile_difficulty, low_mood]
    rarely: [low_libido, perineal_pain]
balanitis:
  name: Balanitis
  common: Inflamed head of the penis
  synonyms: [balanoposthitis, candidal balanitis, penile thrush]
  icd10: N48.1
  snomed: 44882003
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {1-: typical}
  sex: {female: 0}
  course: days-weeks
  triage: consultation
  raise_to: {consultation_24: [discharge_under_foreskin, fever, diabetes]}
  specialist: general_practitioner
  hint: Wash gently with plain water, avoid soap and see a doctor or pharmacist if it does not settle.
  risks: {uncircumcised: 4, diabetes: 4, antibiotics: 2, new_skin_product: 2, obesity: 1.5, unprotected_sex: 1.5, urinary_catheter: 2,
    gliflozins: 5}
  findings:
    always: [penile_redness]
    most: [penile_pain]
    often: [penile_itching, discharge_under_foreskin, penile_swelling, painful_urination.burning]
    sometimes: [painful_urination, tight_foreskin, genital_sore, painful_sex, red_rash, genital_itch,
      penile_pain.burning]
    rarely: [urethral_discharge, inguinal_lymphadenopathy, difficulty_urinating, cracked_skin, papules]
phimosis:
  name: Phimosis
  common: Tight foreskin
  synonyms: [non retractile foreskin, balanitis xerotica obliterans]
  icd10: N47.1
  snomed: 449826002
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {2-20: typical, 21-: possible}
  sex: {female: 0}
  course: months-years
  triage: consultation
  raise_to: {emergency: [urinary_retention]}
  specialist: general_practitioner
  hint: Do not force the foreskin back, and book a routine visit.
  risks: {uncircumcised: 4, diabetes: 2, earlier_uti: 2}
  findings:
    always: [tight_foreskin]
    sometimes: [painful_erection, weak_urine_stream, split_urine_stream, penile_redness, painful_urination,
      discharge_under_foreskin, painful_sex, difficulty_urinating, penile_pain, penile_swelling]
    rarely: [scarring, urine_dribbling, penile_itching, blood_in_urine, urinary_retention, cracked_skin,
      erectile_difficulty]
paraphimosis:
  name: Paraphimosis
  common: Trapped foreskin
  synonyms: [trapped foreskin]
  icd10: N47.2
  snomed: 13758004
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {2-: typical}
  sex: {female: 0}
  course: hours
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department now, as the foreskin must be put back quickly.
  risks: {uncircumcised: 4, urinary_catheter: 8}
  findings:
    always: [trapped_foreskin, penile_swelling]
    most: [penile_pain]
    often: [penile_redness, penile_pain.severe]
    sometimes: [difficulty_urinating]
priapism:
  name: Priapism
  common: Erection that will not go down
  synonyms: [ischemic priapism, low flow priapism]
  icd10: N48.30
  snomed: 6273006
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {5-17: possible, 18-55: typical, 56-: possible}
  sex: {female: 0}
  course: hours
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department now, as delay can cause lasting damage.
  risks: {sickle_cell: 25, erection_drugs: 12, antipsychotics: 4, antidepressants: 3, stimulant_use: 4,
    blood_cancer_history: 4, heavy_drinking: 1.5, anticoagulants: 1.5}
  findings:
    always: [prolonged_erection]
    most: [painful_erection]
    often: [penile_pain.severe]
    sometimes: [penile_swelling, difficulty_urinating, penile_pain.constant, penile_pain.throbbing]
    rarely: [anxiety]
peyronies_disease:
  name: Peyronie's disease
  common: Bent penis from scar tissue
  synonyms: [peyronie disease, induratio penis plastica]
  icd10: N48.6
  snomed: 1335005
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {25-39: possible, 40-: typical}
  sex: {female: 0}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: urologist
  hint: Book a routine visit to talk about treatment.
  risks: {diabetes: 2, smoking: 1.5, prostate_procedure: 2}
  findings:
    always: [penile_curvature]
    most: [penile_lump]
    often: [painful_erection, erectile_difficulty, painful_sex, penile_lump.hard]
    sometimes: [palm_cord, anxiety, penile_curvature.worsening]
    rarely: [low_mood]
penile_fracture:
  name: Penile fracture
  synonyms: [ruptured corpus cavernosum, broken penis]
  icd10: S39.840
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {16-60: typical, 61-: possible}
  sex: {female: 0}
  course: hours
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department now, as this needs prompt repair.
  risks: {sexually_active: 3}
  findings:
    always: [penile_snap, penile_pain]
    most: [penile_swelling, penile_pain.severe]
    often: [bruising, penile_curvature]
    sometimes: [blood_in_urine, difficulty_urinating]
penile_cancer:
  name: Penile cancer
  synonyms: [carcinoma of the penis, squamous cell carcinoma of the penis]
  icd10: C60.9
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {35-54: possible, 55-: typical}
  sex: {female: 0}
  course: months
  onset: gradual
  triage: consultation
  specialist: urologist
  hint: See a doctor within days for an examination.
  risks: {hpv_infection: 5, uncircumcised: 4, smoking: 3, hiv: 3}
  findings:
    most: [penile_lump]
    often: [painless_genital_ulcer, non_healing_sore, inguinal_lymphadenopathy, tight_foreskin, discharge_under_foreskin, penile_lump.growing]
    sometimes: [bleeding_lesion, penile_redness, penile_pain, weight_loss]
    rarely: [matted_lymph_nodes]
