cystitis:
  name: Urinary tract infection
  common: Bladder infection
  synonyms: [cystitis, acute cystitis, uti, lower urinary tract infection, water infection, urine infection]
  icd10: N30.00
  snomed: 68566005
  prevalence: very_common
  severity: mild
  acuteness: acute
  ages: {0-14: possible, 15-: typical}
  sex: {male: 0.15}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [confusion]}
  specialist: general_practitioner
  remote: true
  hint: Drink plenty and speak to a doctor or pharmacist within a day, as you may need antibiotics.
  risks: {earlier_uti: 3, sexually_active: 2, new_sexual_partner: 2.5, pregnant: 1.5, diabetes: 1.5, urinary_catheter: 6, postmenopausal: 1.5, enlarged_prostate: 3}
  findings:
    most: [painful_urination, frequent_urination, urinary_urgency, painful_urination.burning]
    often: [suprapubic_pain, cloudy_urine, smelly_urine]
    sometimes: [blood_in_urine, nocturia, incomplete_bladder_emptying, pelvic_pain, urinary_incontinence, dark_urine,
      malaise, microscopic_haematuria, lower_abdominal_tenderness, abdominal_pain.mild, urethral_itching,
      pelvic_pressure, abdominal_pain.pressing, abdominal_pain.cramping, abdominal_pain.dull]
    rarely: [low_grade_fever, lower_back_pain, confusion, nausea, bedwetting, difficulty_urinating, fatigue,
      painful_sex, irritability, vomiting, chills, terminal_haematuria, leaking_with_urgency, urinary_hesitancy]
pyelonephritis:
  name: Acute pyelonephritis
  common: Kidney infection
  synonyms: [pyelonephritis, upper urinary tract infection, febrile uti]
  icd10: N10
  snomed: 36689008
  prevalence: common
  severity: moderate
  acuteness: acute
  ages: {0-2: typical, 3-14: possible, 15-: typical}
  sex: {male: 0.25}
  course: hours-days
  triage: consultation_24
  raise_to: {emergency: [pregnant, persistent_vomiting, confusion, low_blood_pressure, rigors, immunosuppressed]}
  specialist: general_practitioner
  hint: See a doctor today, as a kidney infection needs antibiotics without delay.
  risks: {earlier_uti: 3, pregnant: 2.5, diabetes: 2, earlier_kidney_stones: 2, urinary_catheter: 5,
    sexually_active: 1.5, enlarged_prostate: 2, immunosuppressed: 1.5, new_sexual_partner: 1.5}
  findings:
    most: [fever, flank_pain, flank_tenderness, chills, nausea, flank_pain.one_side, painful_urination.burning,
      abdominal_pain.one_side]
    often: [painful_urination, frequent_urination, urinary_urgency, high_fever, vomiting, back_pain, cloudy_urine,
      malaise, tachycardia, rigors, flank_pain.constant, vomiting.episodic]
    sometimes: [smelly_urine, blood_in_urine, suprapubic_pain, loss_of_appetite, lower_back_pain, high_white_count,
      fatigue, microscopic_haematuria, abdominal_pain, generalized_weakness, muscle_aches, sweating, flank_pain.dull,
      dark_urine, headache, low_grade_fever, upper_abdominal_pain, flank_pain.severe, flank_pain.worsening,
      back_pain.one_side, lower_abdominal_pain]
    rarely: [confusion, poor_feeding, irritability, diarrhoea, low_blood_pressure, nocturia, urinary_incontinence,
      dehydration, right_upper_abdominal_pain, flank_pain.to_groin, lightheadedness]
kidney_stone:
  name: Kidney stone
  synonyms: [nephrolithiasis, renal colic, ureteric stone, ureteral stone, urolithiasis, renal calculus, ureterolithiasis]
  icd10: N20.0
  snomed: 95570007
  prevalence: common
  severity: moderate
  acuteness: acute
  ages: {5-17: rare, 18-65: typical, 66-: possible}
  sex: {female: 0.55}
  course: hours-weeks
  onset: sudden
  triage: consultation_24
  raise_to: {emergency: [flank_pain.severe, abdominal_pain.severe, back_pain.severe, loin_to_groin_pain, writhing_in_pain, fever, chills, vomiting, reduced_urine_output, pregnant]}
  specialist: emergency_medicine
  hint: See a doctor today, and go to an emergency department if the pain is severe or comes with fever, vomiting or little urine.
  risks: {earlier_kidney_stones: 10, low_fluid_intake: 2, earlier_gout: 2, obesity: 1.5, inflammatory_bowel_disease: 2,
    calcium_supplements: 1.5, family_kidney_disease: 1.5, family_same_problem: 2, heat_exposure: 2, stomach_surgery: 2}
  findings:
    most: [flank_pain.severe, flank_pain.one_side, flank_pain.to_groin, loin_to_groin_pain, nausea, microscopic_haematuria, flank_pain.episodic, flank_pain]
    often: [blood_in_urine, vomiting, writhing_in_pain, flank_pain.sharp, flank_pain.cramping, flank_tenderness,
      back_pain, abdominal_pain, abdominal_pain.to_groin, abdominal_pain.severe, back_pain.to_groin, back_pain.severe,
      abdominal_pain.one_side, abdominal_pain.cramping, back_pain.one_side]
    sometimes: [groin_pain, testicular_pain, painful_urination, frequent_urination, urinary_urgency, sweating,
      lower_abdominal_pain, abdominal_cramps, tachycardia, restlessness, lower_back_pain, right_lower_abdominal_pain,
      left_lower_abdominal_pain, flank_pain.sudden, retching, flank_pain.dull, flank_pain.shooting, flank_pain.constant,
      abdominal_pain.sharp, abdominal_pain.episodic, abdominal_pain.to_back, painful_urination.burning]
    rarely: [gravel_in_urine, dark_urine, pallor, cloudy_urine, chills, low_grade_fever, difficulty_urinating,
      penile_pain, reduced_urine_output, smelly_urine, loss_of_appetite, incomplete_bladder_emptying,
      abdominal_distension, suprapubic_pain, vulval_pain, urinary_hesitancy]
bladder_stone:
  name: Bladder stone
  synonyms: [vesical calculus, bladder calculus]
  icd10: N21.0
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {30-49: possible, 50-: typical}
  sex: {female: 0.15}
  course: weeks-months
  triage: consultation
  raise_to: {emergency: [urinary_retention]}
  specialist: urologist
  hint: Drink plenty and book a visit for a bladder scan.
  risks: {enlarged_prostate: 8, urinary_catheter: 8, earlier_uti: 3, earlier_kidney_stones: 3}
  findings:
    most: [suprapubic_pain, painful_urination, frequent_urination]
    often: [terminal_haematuria, weak_urine_stream, urinary_urgency, painful_urination.burning]
    sometimes: [penile_pain, gravel_in_urine, cloudy_urine, nocturia, urinary_retention, abdominal_pain.movement, blood_in_urine, difficulty_urinating, incomplete_bladder_emptying, dark_urine]
hydronephrosis:
  name: Hydronephrosis
  common: Swollen, blocked kidney
  synonyms: [obstructive uropathy, ureteropelvic junction obstruction, pelviureteric junction obstruction]
  icd10: N13.30
  snomed: 43064006
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  course: days-years
  triage: consultation_24
  raise_to: {emergency: [fever, no_urine_output]}
  specialist: urologist
  hint: See a doctor promptly for a kidney scan.
  risks: {earlier_kidney_stones: 3, enlarged_prostate: 3, pregnant: 3, cancer: 3}
  findings:
    most: [flank_pain, flank_pain.one_side]
    often: [flank_pain.dull, flank_pain.episodic, nausea, flank_tenderness]
    sometimes: [flank_mass, flank_pain.alcohol, reduced_urine_output, blood_in_urine, vomiting, raised_creatinine, high_blood_pressure, difficulty_urinating]
    rarely: [fever, frequent_urination, painful_urination, back_pain, abdominal_pain, abdominal_mass,
      incomplete_bladder_emptying, polyuria, abdominal_distension, loss_of_appetite]
urethritis:
  name: Urethritis
  common: Inflamed urine passage
  synonyms: [nongonococcal urethritis, non specific urethritis, ngu]
  icd10: N34.1
  snomed: 31822004
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {15-45: typical, 46-: possible}
  sex: {female: 0.3}
  course: days-weeks
  triage: consultation
  specialist: sexual_health_clinic
  hint: Visit a sexual health clinic in the next few days and avoid sex until treated.
  risks: {unprotected_sex: 6, new_sexual_partner: 5, earlier_sti: 2, sexually_active: 2}
  findings:
    most: [painful_urination, urethral_discharge, painful_urination.burning]
    often: [urethral_itching]
    sometimes: [frequent_urination, penile_pain, penile_redness, purulent_urethral_discharge, urinary_urgency,
      penile_itching, urethral_discharge.morning, urethral_discharge.mild]
    rarely: [testicular_pain, painful_ejaculation, blood_in_urine, suprapubic_pain, cloudy_urine, painful_sex]
