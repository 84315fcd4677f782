overflow_incontinence:
  name: Overflow incontinence
  common: Leaking from an overfull bladder
  synonyms: [overflow urinary incontinence, chronic urinary retention]
  icd10: N39.490
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {18-54: rare, 55-: typical}
  course: weeks-years
  triage: consultation_24
  specialist: urologist
  hint: See a doctor within a day to measure how much urine stays in your bladder.
  risks: {enlarged_prostate: 10, diabetes: 3, anticholinergics: 4, prostate_cancer_history: 4, multiple_sclerosis_history: 3,
    opioids: 2, tricyclics: 3, neurological_disability: 4, decongestants: 2, parkinsons_history: 2, calcium_blockers: 1.5,
    antipsychotics: 2, long_term_constipation: 2}
  sex: {female: 0.3}
  raise_to: {emergency: [urinary_retention, saddle_numbness, fever]}
  findings:
    always: [urinary_incontinence]
    most: [difficulty_urinating, weak_urine_stream, incomplete_bladder_emptying, urine_dribbling]
    often: [constant_urine_leak, nocturia, bedwetting, frequent_urination, urinary_hesitancy, distended_bladder, urinary_incontinence.at_night, urinary_incontinence.constant, difficulty_urinating.worsening]
    sometimes: [suprapubic_pain, urinary_retention, abdominal_distension, leaking_on_effort, urinary_urgency,
      constipation, enlarged_prostate_on_examination, reduced_urine_output, pelvic_pressure,
      urinary_incontinence.worsening]
    rarely: [foot_numbness, fatigue, painful_urination, abdominal_mass, smelly_urine, broken_sleep, bloating,
      foot_tingling, nausea, leg_swelling]
urge_incontinence:
  name: Urge incontinence
  common: Leaking with a sudden need to pee
  synonyms: [urge urinary incontinence, urgency urinary incontinence]
  icd10: N39.41
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {18-44: possible, 45-: typical}
  course: months-years
  triage: consultation
  specialist: general_practitioner
  hint: Cut down on caffeine and book a visit to check your urine and start bladder training.
  risks: {caffeine: 2, obesity: 2, postmenopausal: 2, earlier_stroke: 3, parkinsons_history: 3, diabetes: 1.5,
    several_births: 1.5, dementia_history: 2, multiple_sclerosis_history: 3, diuretics: 1.5, earlier_uti: 1.5}
  sex: {male: 0.4}
  findings:
    always: [leaking_with_urgency, urinary_urgency]
    most: [frequent_urination, nocturia, urinary_urgency.sudden]
    often: [urinary_incontinence.episodic, urinary_incontinence.sudden]
    sometimes: [bedwetting, broken_sleep, urinary_incontinence.at_night, urinary_incontinence.worsening,
      urinary_incontinence.cold, urinary_incontinence.severe, frequent_urination.at_night, bladder_food_triggers]
    rarely: [leaking_on_effort, anxiety, social_withdrawal, incomplete_bladder_emptying, fatigue, low_mood, constipation,
      vaginal_dryness, sterile_urine_cultures]
urogenital_fistula:
  name: Urogenital fistula
  common: Opening between the bladder and vagina
  synonyms: [vesicovaginal fistula, ureterovaginal fistula, obstetric fistula, genitourinary fistula]
  icd10: N82.0
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {15-: typical}
  course: days-years
  triage: consultation
  specialist: gynaecologist
  hint: See a doctor soon, or call your surgical team if you had a recent operation.
  risks: {hysterectomy: 15, recent_surgery: 6, radiotherapy: 10, postpartum: 5, earlier_caesarean: 3,
    difficult_birth: 10, cancer: 3, inflammatory_bowel_disease: 2, several_births: 2}
  sex: {male: 0}
  findings:
    always: [urinary_incontinence]
    most: [constant_urine_leak, watery_vaginal_discharge, urinary_incontinence.constant, vaginal_discharge.constant]
    often: [urinary_incontinence.painless, urinary_incontinence.at_night]
    sometimes: [painful_urination, vulval_itch, vulval_redness, vulval_pain, smelly_urine, leaking_on_effort,
      bedwetting, smelly_vaginal_discharge, painful_sex, vaginal_discharge.painless, urinary_incontinence.worsening,
      urine_dribbling]
    rarely: [blood_in_urine, pelvic_pain, fever, flank_pain, frequent_urination, social_withdrawal, low_mood,
      groin_rash, suprapubic_pain, vaginal_bleeding, air_in_urine, faecal_incontinence, absent_periods, skin_pain,
      skin_redness, frequent_infections]
childhood_urinary_infection:
  name: Urinary tract infection in young children
  common: Urine infection in a baby or toddler
  synonyms: [pediatric urinary tract infection, infant uti]
  icd10: N39.0
  prevalence: common
  severity: moderate
  acuteness: acute
  ages: {0-4: typical, 5-7: possible}
  course: hours-days
  triage: consultation_24
  specialist: paediatrician
  hint: Have your child seen today for a urine test.
  risks: {earlier_uti: 6, uncircumcised: 3, long_term_constipation: 2.5}
  sex: {male: 0.5}
  raise_to: {emergency: [drowsiness, persistent_vomiting, looks_very_unwell]}
  findings:
    most: [fever, painful_urination.burning]
    often: [irritability, poor_feeding, vomiting, smelly_urine, painful_urination, loss_of_appetite, high_fever]
    sometimes: [abdominal_pain, frequent_urination, fatigue, cloudy_urine, urinary_incontinence, bedwetting,
      diarrhoea, fewer_wet_nappies, excessive_crying]
    rarely: [blood_in_urine, jaundice, failure_to_thrive, dark_urine, constipation, chills, nausea, drowsiness]
vesicoureteral_reflux:
  name: Vesicoureteral reflux
  common: Urine flowing back to the kidneys
  synonyms: [vesicoureteric reflux, reflux nephropathy]
  icd10: N13.70
  prevalence: very_rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {0-6: typical, 7-15: possible}
  course: weeks-years
  triage: consultation
  snomed: 197811007
  specialist: paediatrician
  hint: Ask a doctor about kidney scans if your child keeps getting urine infections.
  risks: {earlier_uti: 25, family_kidney_disease: 4, family_same_problem: 3}
  sex: {male: 0.5}
  raise_to: {consultation_24: [fever, painful_urination]}
  findings:
    most: [fever, recurrent_fever]
    often: [painful_urination, frequent_urination, smelly_urine, frequent_infections]
    sometimes: [flank_pain, abdominal_pain, bedwetting, urinary_incontinence, urinary_urgency, vomiting, failure_to_thrive, irritability, constipation, poor_feeding, cloudy_urine]
    rarely: [high_blood_pressure, blood_in_urine, chills]
diabetic_nephropathy:
  name: Diabetic nephropathy
  common: Diabetic kidney disease
  synonyms: [diabetic glomerulosclerosis]
  icd10: E11.21
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {25-44: possible, 45-: typical}
  course: months-years
  triage: consultation
  specialist: nephrologist
  hint: Book blood and urine tests for your kidneys, and have your blood pressure checked.
  risks: {hypertension: 2, insulin: 2, smoking: 1.5}
  requires: [diabetes]
  findings:
    most: [peripheral_oedema, foamy_urine]
    often: [fatigue, high_blood_pressure, proteinuria, ankle_swelling, leg_swelling, nocturia, raised_creatinine,
      pitting_oedema, leg_swelling.both_sides]
    sometimes: [blurred_vision, foot_numbness, foot_tingling, weight_gain, eyelid_swelling, face_swelling, nausea,
      loss_of_appetite, itching, shortness_of_breath, high_blood_sugar, frequent_urination, generalized_weakness,
      foot_swelling]
    rarely: [reduced_urine_output, pallor, poor_concentration]
renal_abscess:
  name: Renal abscess
  common: Pus in or around a kidney
  synonyms: [perinephric abscess, kidney abscess]
  icd10: N15.1
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {10-34: possible, 35-: typical}
  course: days-weeks
  triage: emergency
  snomed: 3321001
  specialist: emergency_medicine
  hint: Go to the emergency department for a scan and antibiotics by drip.
  risks: {diabetes: 6, earlier_uti: 5, earlier_kidney_stones: 5, antibiotics: 1.5, injecting_drugs: 5}
  findings:
    always: [fever]
    most: [flank_pain, chills, flank_tenderness, flank_pain.one_side]
    often: [prolonged_fever, malaise, fatigue, nausea, abdominal_pain, loss_of_appetite, flank_pain.constant,
      flank_pain.dull]
    sometimes: [night_sweats, weight_loss, flank_mass, painful_urination, vomiting, back_pain, rigors, frequent_urination, generalized_weakness]
    rarely: [groin_pain, hip_pain, pleuritic_pain, blood_in_urine, lower_back_pain, cough]
mixed_incontinence:
  name: Mixed urinary incontinence
  common: Leaking urine with both effort and urgency
  synonyms: [mixed incontinence]
  icd10: N39.46
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {25-49: possible, 50-: typical}
  sex: {male: 0.05}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Start pelvic floor exercises, cut down on caffeine and see a doctor about bladder training.
  risks: {several_births: 3, obesity: 2, postmenopausal: 2, hysterectomy: 1.5, caffeine: 1.5}
  findings:
    always: [leaking_on_effort, leaking_with_urgency, urinary_urgency]
    most: [frequent_urination, urinary_incontinence.coughing]
    often: [nocturia, urinary_incontinence.exertion, urinary_incontinence.lifting]
    sometimes: [pelvic_pressure, vaginal_dryness, broken_sleep]
    rarely: [vaginal_bulge, bedwetting, social_withdrawal]
lupus_nephritis:
  name: Lupus nephritis
  common: Kidney inflammation from lupus
  synonyms: [lupus glomerulonephritis]
  icd10: M32.14
  prevalence: rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {8-14: possible, 15-50: typical, 51-: possible}
  sex: {male: 0.2}
  course: days-months
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [no_urine_output, shortness_of_breath, confusion, seizure]}
  specialist: nephrologist
  hint: Contact your lupus team or a doctor within a day for blood and urine tests.
  requires: [lupus_history]
  findings:
    always: [proteinuria]
    most: [peripheral_oedema, fatigue, microscopic_haematuria]
    often: [foamy_urine, high_blood_pressure, eyelid_swelling, face_swelling, weight_gain, joint_pain, blood_in_urine,
      raised_creatinine]
    sometimes: [malar_rash, ankle_swelling, dark_urine, cola_coloured_urine, reduced_urine_output, nocturia, fever, headache,
      malaise, loss_of_appetite]
    rarely: [mouth_ulcers, hair_loss, nausea, shortness_of_breath, flank_pain]
chronic_glomerulonephritis:
  name: Chronic glomerulonephritis
  common: Long-term inflammation of the kidney filters
  synonyms: [chronic nephritis, chronic nephritic syndrome, membranoproliferative glomerulonephritis]
  icd10: N03.9
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {8-17: possible, 18-65: typical, 66-: possible}
  course: weeks-years
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [shortness_of_breath, no_urine_output, confusion]}
  specialist: nephrologist
  hint: See a doctor within a day for a blood pressure check and urine and blood tests.
  risks: {hypertension: 2, kidney_disease: 3, viral_hepatitis_history: 4, autoimmune_disease: 2, hiv: 2}
  findings:
    always: [microscopic_haematuria, proteinuria]
    most: [high_blood_pressure, peripheral_oedema, blood_in_urine, leg_swelling.both_sides]
    often: [foamy_urine, fatigue, eyelid_swelling, cola_coloured_urine, raised_creatinine]
    sometimes: [face_swelling, ankle_swelling, headache, nocturia, reduced_urine_output, nausea, loss_of_appetite,
      weight_gain, pallor, generalized_weakness, malaise, painless_haematuria, blood_in_urine.episodic]
    rarely: [flank_pain, itching, shortness_of_breath, blurred_vision, vomiting, joint_pain, muscle_cramps]
renal_papillary_necrosis:
  name: Renal papillary necrosis
  common: Damage to the inner tips of the kidney
  synonyms: [papillary necrosis, necrotizing papillitis]
  icd10: N17.2
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {12-39: possible, 40-: typical}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [fever, flank_pain.severe, reduced_urine_output]}
  specialist: urologist
  hint: Stop anti-inflammatory painkillers and see a doctor within a day for urine tests and a scan.
  risks: {sickle_cell: 60, frequent_painkillers: 15, nsaids: 6, diabetes: 4, family_sickle_cell: 10, earlier_uti: 2,
    migraine_history: 1.5}
  findings:
    most: [blood_in_urine, flank_pain]
    often: [fever, flank_pain.one_side, flank_pain.sudden, flank_tenderness]
    sometimes: [chills, painful_urination, nausea, cloudy_urine, clots_in_urine, painless_haematuria,
      frequent_urination, nocturia, back_pain, flank_pain.cramping, flank_pain.both_sides, raised_creatinine,
      tissue_in_urine, sterile_urine_cultures]
    rarely: [vomiting, reduced_urine_output, polyuria, fatigue, abdominal_pain, dark_urine]
