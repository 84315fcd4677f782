benign_prostatic_hyperplasia:
  name: Benign prostatic hyperplasia
  common: Enlarged prostate
  synonyms: [bph, benign prostatic hypertrophy, benign prostatic enlargement]
  icd10: N40.1
  snomed: 266569009
  prevalence: very_common
  severity: mild
  acuteness: chronic
  ages: {40-49: possible, 50-: typical}
  sex: {female: 0}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [urinary_retention]}
  specialist: general_practitioner
  hint: Drink less in the evening and book a routine visit for a prostate check.
  risks: {enlarged_prostate: 4, obesity: 1.3, decongestants: 2, anticholinergics: 1.5, diabetes: 1.3, hypertension: 1.3,
    earlier_uti: 1.5, family_same_problem: 1.5}
  findings:
    most: [weak_urine_stream, nocturia, frequent_urination, urinary_hesitancy, enlarged_prostate_on_examination]
    often: [incomplete_bladder_emptying, urine_dribbling, urinary_urgency, difficulty_urinating.worsening,
      difficulty_urinating.gradual]
    sometimes: [broken_sleep, urinary_incontinence, raised_psa, leaking_with_urgency, difficulty_urinating.episodic,
      frequent_urination.at_night, frequent_urination.worsening, urinary_retention]
    rarely: [blood_in_urine, painful_urination, distended_bladder, erectile_difficulty, suprapubic_pain, fatigue,
      split_urine_stream, daytime_sleepiness, pelvic_pressure, bedwetting, reduced_urine_output, painless_haematuria,
      positional_urine_stream, clots_in_urine, constant_urine_leak, raised_creatinine]
prostate_cancer:
  name: Prostate cancer
  synonyms: [prostatic adenocarcinoma, carcinoma of the prostate]
  icd10: C61
  snomed: 93974005
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {40-54: rare, 55-: typical}
  sex: {female: 0}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [both_legs_weak, saddle_numbness, urinary_retention]}
  specialist: urologist
  hint: See a doctor within two weeks for a prostate examination and blood test.
  risks: {family_prostate_cancer: 3, prostate_cancer_history: 15, family_breast_cancer: 1.5, family_cancer: 1.5,
    african_ancestry: 2, enlarged_prostate: 1.3, family_ovarian_cancer: 1.5}
  includes: {cancer_wasting: sometimes}
  findings:
    often: [nocturia, weak_urine_stream, frequent_urination, urinary_hesitancy, prostate_nodule, raised_psa,
      lower_back_pain, fatigue]
    sometimes: [bone_pain, back_pain.at_night, weight_loss, blood_in_urine, erectile_difficulty,
      incomplete_bladder_emptying, hip_pain, spine_tenderness, urinary_urgency, urine_dribbling, pelvic_pain,
      enlarged_prostate_on_examination, back_pain.constant, back_pain.worsening, difficulty_urinating.worsening,
      back_pain.dull, bone_pain.at_night, bone_pain.constant, hip_pain.at_night, hip_pain.at_rest, back_pain.at_rest]
    rarely: [blood_in_semen, urinary_retention, perineal_pain, raised_alkaline_phosphatase, painful_urination,
      leg_weakness, leg_swelling, constipation, urinary_incontinence, leg_pain, leg_numbness, night_sweats, insomnia,
      generalized_weakness, thigh_pain, rib_pain, upper_back_pain, flank_pain, painful_ejaculation,
      painless_haematuria, suprapubic_pain, shortness_of_breath, both_legs_weak, sciatic_pain, fragile_bones,
      groin_pain, lightheadedness, nausea, blood_in_semen.painless, anaemia_on_test]
acute_prostatitis:
  name: Acute bacterial prostatitis
  common: Prostate infection
  synonyms: [acute prostatitis, prostatitis]
  icd10: N41.0
  snomed: 79411002
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {18-29: possible, 30-: typical}
  sex: {female: 0}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [urinary_retention, rigors, confusion]}
  specialist: general_practitioner
  hint: See a doctor today, as this needs antibiotics.
  risks: {urinary_catheter: 5, enlarged_prostate: 2, earlier_uti: 2, diabetes: 1.5, unprotected_sex: 1.5,
    recent_endoscopy: 3, new_sexual_partner: 1.5, prostate_procedure: 12, anal_sex: 2, hiv: 2, earlier_sti: 2,
    sexually_active: 1.3}
  findings:
    most: [fever, painful_urination, perineal_pain, tender_prostate, frequent_urination, chills,
      painful_urination.burning]
    often: [urinary_urgency, malaise, lower_back_pain, suprapubic_pain, weak_urine_stream, urinary_hesitancy, muscle_aches, pelvic_pain]
    sometimes: [cloudy_urine, painful_ejaculation, urinary_retention, anal_pain, testicular_pain, high_fever, nocturia,
      enlarged_prostate_on_examination, penile_pain, fatigue, rigors, incomplete_bladder_emptying, painful_defecation,
      smelly_urine, urine_dribbling, difficulty_urinating, low_grade_fever, generalized_weakness, flu_like_symptoms,
      painful_urination.sudden, perineal_pain.sitting, perineal_pain.constant]
    rarely: [blood_in_urine, blood_in_semen, nausea, urethral_discharge, vomiting, joint_pain, headache, groin_pain,
      flank_pain, constipation, sweating, tenesmus, loss_of_appetite, confusion, urinary_incontinence, painful_sex,
      erectile_difficulty, lightheadedness, pelvic_pressure, buttock_pain]
chronic_prostatitis:
  name: Chronic prostatitis
  common: Long-term prostate pain
  synonyms: [chronic pelvic pain syndrome, prostatodynia]
  icd10: N41.1
  snomed: 19905009
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {18-24: possible, 25-60: typical, 61-: possible}
  sex: {female: 0}
  course: weeks-years
  triage: consultation
  specialist: urologist
  remote: true
  hint: Warm baths can help, and book a visit to rule out infection.
  risks: {stress: 2, earlier_uti: 3, ibs_history: 2, anxiety_history: 1.5, earlier_sti: 1.5, antibiotics: 1.5,
    sedentary: 1.5}
  findings:
    most: [perineal_pain, painful_urination.burning]
    often: [painful_ejaculation, frequent_urination, painful_urination, testicular_pain, pelvic_pain, suprapubic_pain,
      penile_pain, sterile_urine_cultures]
    sometimes: [urinary_urgency, weak_urine_stream, lower_back_pain, erectile_difficulty, tender_prostate,
      perineal_pain.sitting, urinary_hesitancy, incomplete_bladder_emptying, groin_pain, perineal_pain.dull,
      perineal_pain.episodic, testicular_pain.dull, abdominal_pain.dull, abdominal_pain.episodic, nocturia,
      perineal_pain.constant, perineal_pain.burning, pelvic_pressure, bladder_food_triggers]
    rarely: [blood_in_semen, fatigue, low_mood, anal_pain, urethral_discharge, low_libido, painful_sex,
      early_ejaculation, urine_dribbling, anxiety, low_grade_fever, painful_defecation, muscle_aches, blood_in_urine,
      cloudy_urine, thigh_pain, malaise, urethral_itching, insomnia]
benign_haematospermia:
  name: Haematospermia
  common: Blood in the semen
  synonyms: [hematospermia, hemospermia]
  icd10: R36.1
  snomed: 34615008
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {16-45: typical, 46-: possible}
  sex: {female: 0}
  course: days-weeks
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: It is usually harmless, but book a routine check.
  risks: {prostate_procedure: 15, anticoagulants: 2, hypertension: 1.5}
  findings:
    always: [blood_in_semen]
    most: [blood_in_semen.painless]
    rarely: [painful_ejaculation, perineal_pain, blood_in_urine, anxiety]
