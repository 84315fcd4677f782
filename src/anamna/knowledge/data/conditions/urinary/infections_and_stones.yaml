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
  risks: {earlier_uti: 3, sexually_active: 2, new_sexual_partner: 2.5, pregnant: 1.5, diabetes: 1.5, urinary_catheter: 6,
    postmenopausal: 1.5, enlarged_prostate: 3, earlier_kidney_stones: 1.5, care_home: 2, low_fluid_intake: 1.5,
    multiple_sclerosis_history: 2, neurological_disability: 2, gliflozins: 1.3}
  findings:
    most: [painful_urination, frequent_urination, urinary_urgency, painful_urination.burning]
    often: [suprapubic_pain, cloudy_urine, smelly_urine]
    sometimes: [blood_in_urine, nocturia, incomplete_bladder_emptying, pelvic_pain, urinary_incontinence, dark_urine,
      malaise, microscopic_haematuria, lower_abdominal_tenderness, abdominal_pain.mild, urethral_itching,
      pelvic_pressure, abdominal_pain.pressing, abdominal_pain.cramping, abdominal_pain.dull, lower_back_pain,
      fatigue, abdominal_pain.burning, abdominal_pain.constant, painful_urination.sudden, leaking_with_urgency]
    rarely: [low_grade_fever, confusion, nausea, bedwetting, difficulty_urinating, painful_sex, irritability,
      vomiting, chills, terminal_haematuria, urinary_hesitancy, generalized_weakness, headache, loss_of_appetite,
      bloating, clots_in_urine, urine_dribbling, abdominal_cramps, recurrent_falls, drowsiness, lightheadedness,
      constipation, memory_loss, agitation]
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
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [pregnant, persistent_vomiting, confusion, low_blood_pressure, rigors, immunosuppressed]}
  specialist: general_practitioner
  hint: See a doctor today, as a kidney infection needs antibiotics without delay.
  risks: {earlier_uti: 3, pregnant: 2.5, diabetes: 2, earlier_kidney_stones: 2, urinary_catheter: 5,
    sexually_active: 1.5, enlarged_prostate: 2, immunosuppressed: 1.5, new_sexual_partner: 1.5, postpartum: 2,
    neurological_disability: 3, multiple_sclerosis_history: 2}
  findings:
    most: [fever, flank_pain, flank_tenderness, chills, nausea, flank_pain.one_side, painful_urination.burning,
      abdominal_pain.one_side]
    often: [painful_urination, frequent_urination, urinary_urgency, high_fever, vomiting, back_pain, cloudy_urine,
      malaise, tachycardia, rigors, flank_pain.constant, vomiting.episodic, flank_pain.dull, fatigue, loss_of_appetite,
      abdominal_pain]
    sometimes: [smelly_urine, blood_in_urine, suprapubic_pain, lower_back_pain, high_white_count,
      microscopic_haematuria, generalized_weakness, muscle_aches, sweating, dark_urine, headache, low_grade_fever,
      upper_abdominal_pain, flank_pain.severe, flank_pain.worsening, back_pain.one_side, lower_abdominal_pain,
      flank_pain.gradual, flank_pain.sharp, flank_pain.sudden, flank_pain.moderate, flank_pain.both_sides,
      flank_pain.throbbing, abdominal_pain.constant, abdominal_pain.dull, back_pain.constant, back_pain.dull,
      abdominal_pain.right, abdominal_pain.left]
    rarely: [confusion, poor_feeding, irritability, diarrhoea, low_blood_pressure, nocturia, urinary_incontinence,
      dehydration, right_upper_abdominal_pain, flank_pain.to_groin, lightheadedness, right_lower_abdominal_pain,
      left_lower_abdominal_pain, left_upper_abdominal_pain, pelvic_pain, groin_pain, reduced_urine_output,
      difficulty_urinating, night_sweats, drowsiness, flu_like_symptoms, incomplete_bladder_emptying, pallor]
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
    calcium_supplements: 1.5, family_kidney_disease: 1.5, family_same_problem: 2, heat_exposure: 2, stomach_surgery: 2, diabetes: 1.3,
    hypertension: 1.3, earlier_uti: 1.5, anticonvulsants: 1.3, diuretics: 1.3, sedentary: 1.3, bowel_resection: 3,
    parathyroid_disease: 4, family_gout: 1.3}
  findings:
    most: [flank_pain.severe, flank_pain.one_side, flank_pain.to_groin, loin_to_groin_pain, nausea, microscopic_haematuria, flank_pain.episodic, flank_pain]
    often: [blood_in_urine, vomiting, writhing_in_pain, flank_pain.sharp, flank_pain.cramping, flank_tenderness,
      back_pain, abdominal_pain, abdominal_pain.to_groin, abdominal_pain.severe, back_pain.to_groin, back_pain.severe,
      abdominal_pain.one_side, abdominal_pain.cramping, back_pain.one_side, abdominal_pain.sudden,
      abdominal_pain.episodic, abdominal_pain.sharp, back_pain.sudden]
    sometimes: [groin_pain, testicular_pain, painful_urination, frequent_urination, urinary_urgency, sweating,
      lower_abdominal_pain, abdominal_cramps, tachycardia, restlessness, lower_back_pain, right_lower_abdominal_pain,
      left_lower_abdominal_pain, flank_pain.sudden, retching, flank_pain.dull, flank_pain.shooting,
      flank_pain.constant, abdominal_pain.to_back, painful_urination.burning, flank_pain.to_back,
      flank_pain.worsening, flank_pain.at_night, flank_pain.moderate, back_pain.episodic, back_pain.sharp,
      back_pain.cramping, testicular_pain.one_side, testicular_pain.sharp, testicular_pain.episodic]
    rarely: [gravel_in_urine, dark_urine, pallor, cloudy_urine, chills, low_grade_fever, difficulty_urinating,
      penile_pain, reduced_urine_output, smelly_urine, loss_of_appetite, incomplete_bladder_emptying,
      abdominal_distension, suprapubic_pain, vulval_pain, urinary_hesitancy, lightheadedness,
      right_upper_abdominal_pain, left_upper_abdominal_pain, pelvic_pain, bloating, constipation, diarrhoea, anxiety,
      cola_coloured_urine, nocturia, dehydration, clots_in_urine, malaise, fatigue, generalized_weakness,
      sterile_urine_cultures]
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
  risks: {enlarged_prostate: 8, urinary_catheter: 8, earlier_uti: 3, earlier_kidney_stones: 3,
    neurological_disability: 6, multiple_sclerosis_history: 3}
  findings:
    most: [suprapubic_pain, painful_urination]
    often: [terminal_haematuria, weak_urine_stream, urinary_urgency, painful_urination.burning, frequent_urination,
      positional_urine_stream]
    sometimes: [penile_pain, gravel_in_urine, cloudy_urine, nocturia, urinary_retention, abdominal_pain.movement,
      blood_in_urine, difficulty_urinating, incomplete_bladder_emptying, dark_urine, abdominal_pain.exertion,
      abdominal_pain.episodic, urinary_hesitancy, smelly_urine, difficulty_urinating.episodic,
      blood_in_urine.exertion]
    rarely: [perineal_pain, urinary_incontinence, urine_dribbling, lower_back_pain, fever, testicular_pain,
      sterile_urine_cultures]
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
  risks: {earlier_kidney_stones: 3, enlarged_prostate: 3, pregnant: 3, cancer: 3, radiotherapy: 3, earlier_uti: 2,
    hysterectomy: 2, prostate_cancer_history: 4, alcohol_binge: 2}
  findings:
    most: [flank_pain, flank_pain.one_side]
    often: [flank_pain.dull, flank_pain.episodic, nausea, flank_tenderness]
    sometimes: [flank_mass, flank_pain.alcohol, reduced_urine_output, blood_in_urine, vomiting, raised_creatinine,
      high_blood_pressure, difficulty_urinating, back_pain, abdominal_pain, flank_pain.constant, flank_pain.both_sides,
      flank_pain.to_groin, flank_pain.worsening]
    rarely: [fever, frequent_urination, painful_urination, abdominal_mass, incomplete_bladder_emptying, polyuria,
      abdominal_distension, loss_of_appetite, fatigue, malaise, nocturia, weak_urine_stream, urinary_urgency,
      leg_swelling, chills, lower_back_pain]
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
  risks: {unprotected_sex: 6, new_sexual_partner: 5, earlier_sti: 2, sexually_active: 2, infected_partner: 5,
    sex_between_men: 2}
  findings:
    most: [painful_urination, urethral_discharge, painful_urination.burning]
    often: [urethral_itching]
    sometimes: [frequent_urination, penile_pain, penile_redness, purulent_urethral_discharge, urinary_urgency,
      penile_itching, urethral_discharge.morning, urethral_discharge.mild, painful_urination.morning,
      sterile_urine_cultures]
    rarely: [testicular_pain, painful_ejaculation, blood_in_urine, suprapubic_pain, cloudy_urine, painful_sex,
      perineal_pain, inguinal_lymphadenopathy]
