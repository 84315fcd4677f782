overactive_bladder:
  name: Overactive bladder
  synonyms: [detrusor overactivity, detrusor instability]
  icd10: N32.81
  snomed: 786457000
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {5-39: possible, 40-: typical}
  sex: {male: 0.6}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Cut down on caffeine, try bladder training and book a routine visit.
  risks: {caffeine: 2, postmenopausal: 2, obesity: 1.5, earlier_stroke: 2, parkinsons_history: 2,
    multiple_sclerosis_history: 3, diabetes: 1.3, diuretics: 1.5, enlarged_prostate: 2}
  findings:
    always: [urinary_urgency]
    most: [frequent_urination, nocturia]
    often: [leaking_with_urgency, urinary_urgency.sudden]
    sometimes: [broken_sleep, leaking_on_effort, incomplete_bladder_emptying, frequent_urination.at_night, fatigue,
      bladder_food_triggers, sterile_urine_cultures]
    rarely: [bedwetting, anxiety, pelvic_pressure, constipation, social_withdrawal]
stress_incontinence:
  name: Stress urinary incontinence
  common: Leaking urine on effort
  synonyms: [stress incontinence, pelvic floor weakness]
  icd10: N39.3
  snomed: 22220005
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {18-34: possible, 35-: typical}
  sex: {male: 0.05}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Start daily pelvic floor exercises and book a routine visit.
  risks: {several_births: 4, postpartum: 4, obesity: 2, postmenopausal: 2, pregnant: 2, hysterectomy: 1.5, prostate_cancer_history: 20,
    never_given_birth: 0.4, smoking: 1.3, copd_history: 2, difficult_birth: 2, prostate_procedure: 20, sport: 1.3, heavy_lifting: 1.5,
    ace_inhibitors: 1.3, long_term_constipation: 1.5, large_baby: 1.5}
  findings:
    always: [urinary_incontinence]
    most: [leaking_on_effort, urinary_incontinence.coughing]
    often: [urinary_incontinence.exertion, urinary_incontinence.lifting]
    sometimes: [frequent_urination, pelvic_pressure, vaginal_dryness, urinary_incontinence.mild,
      urinary_incontinence.standing_up, urinary_incontinence.episodic, urinary_incontinence.worsening,
      urinary_incontinence.movement, urinary_incontinence.walking, urinary_incontinence.bending]
    rarely: [urinary_urgency, nocturia, social_withdrawal, sneezing, cough, painful_sex, chronic_cough, constipation,
      anxiety, faecal_incontinence, vulval_itch, vaginal_bulge]
neurogenic_bladder:
  name: Neurogenic bladder
  common: Bladder that does not empty because of nerve damage
  synonyms: [detrusor underactivity, diabetic cystopathy]
  icd10: N31.9
  snomed: 398064005
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {18-49: possible, 50-: typical}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [saddle_numbness, both_legs_weak]}
  specialist: urologist
  hint: See a doctor soon to measure how well the bladder empties.
  risks: {diabetes: 5, multiple_sclerosis_history: 15, neurological_disability: 10, parkinsons_history: 4,
    anticholinergics: 4, earlier_stroke: 3, earlier_uti: 3, back_problems: 2, urinary_catheter: 3, spinal_procedure: 4}
  findings:
    most: [incomplete_bladder_emptying, urinary_incontinence]
    often: [constant_urine_leak, weak_urine_stream, distended_bladder, frequent_urination, nocturia, urinary_hesitancy, urine_dribbling]
    sometimes: [urinary_urgency, urinary_retention, constipation, foot_numbness, cloudy_urine, erectile_difficulty,
      leaking_with_urgency, frequent_infections, foot_tingling, bedwetting, leg_weakness]
    rarely: [suprapubic_pain, painful_urination, back_pain, faecal_incontinence, leg_numbness, smelly_urine,
      abdominal_distension, pelvic_pressure, saddle_numbness, unsteady_gait, fatigue, flank_pain, spasticity]
acute_urinary_retention:
  name: Acute urinary retention
  common: Sudden inability to pass urine
  synonyms: [urinary retention, bladder outlet obstruction]
  icd10: R33.9
  snomed: 236648008
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {18-54: rare, 55-: typical}
  sex: {female: 0.1}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department to have the bladder drained.
  risks: {enlarged_prostate: 10, anticholinergics: 5, decongestants: 4, opioids: 3, recent_surgery: 5, tricyclics: 3,
    prostate_cancer_history: 3, prostate_procedure: 3, alcohol_binge: 2, antipsychotics: 2, earlier_uti: 1.5,
    multiple_sclerosis_history: 3, postpartum: 5, diabetes: 1.3, spinal_procedure: 4, long_term_constipation: 2,
    earlier_urethral_injury: 4}
  findings:
    always: [urinary_retention]
    most: [suprapubic_pain, distended_bladder]
    often: [abdominal_pain.severe, urinary_urgency, weak_urine_stream, urinary_hesitancy,
      enlarged_prostate_on_examination, no_urine_output, lower_abdominal_tenderness, urinary_retention.sudden]
    sometimes: [restlessness, abdominal_distension, constant_urine_leak, constipation, nocturia, urine_dribbling,
      abdominal_mass, difficulty_urinating, incomplete_bladder_emptying, abdominal_pain.worsening,
      abdominal_pain.constant, abdominal_pain.pressing, reduced_urine_output, pelvic_pressure, abdominal_pain.sudden,
      abdominal_pain.dull, frequent_urination]
    rarely: [confusion, painful_urination, nausea, sweating, agitation, back_pain, urinary_incontinence,
      blood_in_urine, writhing_in_pain, pelvic_pain, bloating, anxiety, vomiting, flank_pain, penile_pain, malaise,
      loss_of_appetite, fever, periumbilical_pain]
interstitial_cystitis:
  name: Interstitial cystitis
  common: Bladder pain syndrome
  synonyms: [painful bladder syndrome]
  icd10: N30.10
  snomed: 197834003
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {18-24: possible, 25-60: typical, 61-: possible}
  sex: {male: 0.15}
  course: months-years
  triage: consultation
  specialist: urologist
  remote: true
  hint: Keep a bladder diary, avoid drinks that set it off and book a visit.
  risks: {ibs_history: 3, anxiety_history: 2, depression_history: 1.5, earlier_uti: 3, caffeine: 1.5,
    migraine_history: 1.5, endometriosis_history: 2, autoimmune_disease: 1.5, stress: 1.5, antibiotics: 2.5}
  findings:
    always: [frequent_urination]
    most: [suprapubic_pain, urinary_urgency, pain_with_full_bladder, nocturia, pelvic_pain, sterile_urine_cultures]
    often: [painful_sex, painful_urination, painful_urination.burning, pelvic_pressure, bladder_food_triggers]
    sometimes: [perineal_pain, abdominal_pain.stress, incomplete_bladder_emptying, broken_sleep, urethral_itching,
      abdominal_pain.pressing, abdominal_pain.burning, abdominal_pain.episodic, abdominal_pain.with_periods,
      abdominal_pain.dull, abdominal_pain.worsening, abdominal_pain.alcohol, abdominal_pain.sitting, deep_dyspareunia,
      pelvic_pain.pressing, pelvic_pain.stress]
    rarely: [lower_back_pain, fatigue, anxiety, low_mood, blood_in_urine, vulval_pain, urinary_hesitancy, bloating,
      muscle_aches, urinary_incontinence, groin_pain]
bladder_cancer:
  name: Bladder cancer
  synonyms: [urothelial carcinoma, transitional cell carcinoma of the bladder]
  icd10: C67.9
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {35-54: rare, 55-: typical}
  sex: {female: 0.3}
  course: days-months
  triage: consultation
  raise_to: {emergency: [urinary_retention]}
  specialist: urologist
  hint: See a doctor within days, even if the blood has stopped.
  risks: {ever_smoked: 4, chemical_exposure: 4, radiotherapy: 2, chemotherapy: 2, smoking: 5, earlier_uti: 2, urinary_catheter: 2,
    ex_smoker: 4, antibiotics: 2, travel_africa: 1.5, travel_middle_east: 1.5, earlier_chemotherapy: 2}
  findings:
    always: [blood_in_urine]
    most: [painless_haematuria, blood_in_urine.painless]
    often: [blood_in_urine.episodic, microscopic_haematuria]
    sometimes: [clots_in_urine, frequent_urination, urinary_urgency, painful_urination, weight_loss, nocturia,
      fatigue, painful_urination.burning, sterile_urine_cultures, terminal_haematuria]
    rarely: [pelvic_pain, flank_pain, anaemia_on_test, urinary_retention, bone_pain, suprapubic_pain, back_pain,
      loss_of_appetite, weak_urine_stream, dark_urine, pallor, leg_swelling, incomplete_bladder_emptying,
      urinary_hesitancy, cola_coloured_urine, urinary_incontinence, lower_back_pain, generalized_weakness,
      lightheadedness, malaise, urine_dribbling, tissue_in_urine]
urethral_stricture:
  name: Urethral stricture
  common: Narrowed urine passage
  synonyms: [urethral stenosis]
  icd10: N35.919
  snomed: 76618002
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {15-29: possible, 30-: typical}
  sex: {female: 0.03}
  course: months-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [urinary_retention]}
  specialist: urologist
  hint: Book a visit for a urine flow test.
  risks: {earlier_sti: 5, urinary_catheter: 6, radiotherapy: 3, earlier_urethral_injury: 30, prostate_procedure: 6,
    earlier_uti: 2, unprotected_sex: 1.5}
  findings:
    always: [weak_urine_stream]
    often: [split_urine_stream, urinary_hesitancy, incomplete_bladder_emptying, urine_dribbling]
    sometimes: [painful_urination, frequent_urination, urinary_retention, nocturia, blood_in_urine,
      weak_urine_stream.worsening, urinary_urgency]
    rarely: [suprapubic_pain, urethral_discharge, painful_ejaculation, urinary_incontinence, smelly_urine,
      cloudy_urine, perineal_pain, penile_pain, blood_in_semen, fever, reduced_urine_output, positional_urine_stream]
bladder_fistula:
  name: Bladder fistula
  common: Abnormal opening into the bladder
  synonyms: [colovesical fistula, enterovesical fistula]
  icd10: N32.2
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {20-: typical}
  course: weeks-months
  triage: consultation
  raise_to: {consultation_24: [fever]}
  specialist: urologist
  hint: See a doctor soon for tests of the bladder.
  risks: {hysterectomy: 10, radiotherapy: 10, diverticular_disease: 10, inflammatory_bowel_disease: 6, postpartum: 5,
    recent_surgery: 5, earlier_uti: 8, bowel_cancer_history: 6}
  findings:
    most: [air_in_urine]
    often: [smelly_urine, painful_urination, cloudy_urine]
    sometimes: [suprapubic_pain, frequent_urination, blood_in_urine, constant_urine_leak, frequent_infections,
      urinary_urgency]
    rarely: [watery_vaginal_discharge, fever, diarrhoea, left_lower_abdominal_pain, dark_urine, weight_loss, constipation, malaise,
      foamy_urine, testicular_pain, tissue_in_urine]
