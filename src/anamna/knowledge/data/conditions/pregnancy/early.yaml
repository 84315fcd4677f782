normal_pregnancy:
  name: Pregnancy
  common: Early pregnancy
  synonyms: [normal pregnancy, intrauterine pregnancy]
  icd10: Z33.1
  snomed: 72892002
  prevalence: very_common
  severity: mild
  acuteness: acute
  ages: {13-16: possible, 17-40: typical, 41-50: rare}
  sex: {male: 0}
  course: days-months
  triage: consultation
  raise_to: {consultation_24: [vaginal_bleeding, pelvic_pain, flank_pain], emergency: [abdominal_pain.severe, flank_pain.severe, fainting]}
  specialist: general_practitioner
  remote: true
  hint: Do a pregnancy test, and if it is positive contact a doctor or midwife and get urgent care for pain or bleeding.
  risks: {unprotected_sex: 4, sexually_active: 2, pregnant: 4, late_pregnancy: 0.1, hormonal_contraception: 0.2,
    iud: 0.1, hysterectomy: 0.01, postmenopausal: 0.01, postpartum: 0.05, breastfeeding: 0.3,
    stopped_contraception: 3, missed_medicine: 2, fertility_treatment: 2}
  findings:
    most: [nausea, fatigue, breast_pain, missed_period]
    often: [frequent_urination, vomiting, breast_swelling, nausea.morning, bloating]
    sometimes: [absent_periods, abdominal_cramps, constipation, mood_swings, osmophobia, increased_appetite,
      weight_gain, lightheadedness, nipple_pain, enlarged_uterus, loss_of_appetite, breast_pain.both_sides,
      vomiting.morning, headache]
    rarely: [vaginal_spotting, heartburn, bad_taste, lower_back_pain, drowsiness, pelvic_pain, nocturia, vaginal_discharge,
      irritability, dark_face_patches, irregular_periods, light_periods, dizziness, fainting, daytime_sleepiness, abdominal_distension,
      pica, tearfulness, urinary_urgency, pelvic_pressure, indigestion, galactorrhoea, insomnia, malaise, retching,
      pregnancy_symptoms_gone, abnormal_fetal_lie]
morning_sickness:
  name: Nausea and vomiting of pregnancy
  common: Morning sickness
  synonyms: [pregnancy sickness]
  icd10: O21.0
  snomed: 51885006
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {14-48: typical}
  sex: {male: 0}
  course: days-weeks
  triage: self_care
  raise_to: {consultation_24: [persistent_vomiting, weight_loss, dehydration, reduced_urine_output, dark_urine, fever], emergency: [vomiting_blood]}
  specialist: general_practitioner
  remote: true
  hint: Eat small, plain snacks and sip fluids, and be seen the same day if you cannot keep drinks down.
  requires: [pregnant]
  risks: {early_pregnancy: 6, late_pregnancy: 0.1, multiple_pregnancy: 1.5}
  findings:
    always: [nausea]
    most: [vomiting]
    often: [nausea.morning, fatigue, loss_of_appetite, osmophobia, missed_period]
    sometimes: [retching, breast_pain, heartburn, bad_taste, increased_appetite, frequent_urination, vomiting.morning,
      drooling]
    rarely: [lightheadedness, constipation, belching, headache, weight_loss, dizziness, nausea.after_meals]
hyperemesis_gravidarum:
  name: Hyperemesis gravidarum
  common: Severe pregnancy sickness
  synonyms: [hyperemesis]
  icd10: O21.1
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {14-48: typical}
  sex: {male: 0}
  course: days-weeks
  triage: emergency
  specialist: obstetrician
  hint: Go to your maternity unit or an emergency department today for fluids and anti-sickness treatment.
  requires: [pregnant]
  risks: {early_pregnancy: 6, late_pregnancy: 0.1, multiple_pregnancy: 3, migraine_history: 1.5,
    never_given_birth: 1.3, earlier_molar_pregnancy: 2, antiemetics: 2, fertility_treatment: 2, thyroid_disease: 1.5,
    family_same_problem: 2.5}
  findings:
    always: [vomiting, nausea]
    most: [persistent_vomiting, weight_loss, dehydration, vomiting.severe, ketones]
    often: [lightheadedness, fatigue, dry_mouth, tachycardia, reduced_urine_output, dark_urine, generalized_weakness,
      loss_of_appetite, vomiting.constant, vomiting.worsening, dizziness.standing_up]
    sometimes: [thirst, postural_blood_pressure_drop, poor_skin_turgor, retching, missed_period, low_potassium,
      drooling, osmophobia, dizziness, nausea.morning, constipation, vomiting.after_meals, vomiting.morning,
      sunken_eyes]
    rarely: [fainting, epigastric_pain, vomiting_blood, headache, low_blood_pressure, heartburn, palpitations, insomnia, low_mood,
      pallor, muscle_cramps, malaise, abdominal_cramps, irritability, anxiety, lower_abdominal_pain, confusion, breast_pain,
      drowsiness, bad_taste, jaundice, low_tsh, raised_liver_enzymes, blood_after_retching]
ectopic_pregnancy:
  name: Ectopic pregnancy
  synonyms: [tubal pregnancy, ruptured ectopic pregnancy, extrauterine pregnancy]
  icd10: O00.90
  snomed: 34801009
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {14-17: possible, 18-42: typical, 43-50: rare}
  sex: {male: 0}
  course: hours-weeks
  triage: emergency
  raise_to: {emergency_ambulance: [fainting, low_blood_pressure, shoulder_pain]}
  specialist: gynaecologist
  hint: Go to an emergency department now for a pregnancy test and a scan.
  risks: {pregnant: 25, early_pregnancy: 70, late_pregnancy: 0.01, earlier_ectopic: 8, earlier_pelvic_infection: 4,
    tubal_surgery: 5, earlier_sti: 2.5, iud: 2, fertility_treatment: 3, unprotected_sex: 2, sexually_active: 1.5,
    smoking: 1.7, hysterectomy: 0.01, postmenopausal: 0.01, endometriosis_history: 2, abdominal_surgery: 1.5,
    stopped_contraception: 1.3}
  findings:
    most: [pelvic_pain, missed_period, vaginal_bleeding, pelvic_pain.one_side, lower_abdominal_tenderness,
      adnexal_tenderness, lower_abdominal_pain]
    often: [vaginal_spotting, right_lower_abdominal_pain, left_lower_abdominal_pain, pelvic_pain.sharp,
      pelvic_pain.sudden, pelvic_pain.severe, nausea, cervical_motion_tenderness, bleeding_in_pregnancy,
      vaginal_bleeding.mild, pelvic_pain.cramping, pelvic_pain.right, pelvic_pain.left, pelvic_pain.worsening,
      pelvic_pain.constant]
    sometimes: [lightheadedness, shoulder_pain, fainting, tachycardia, low_blood_pressure, pallor, vomiting,
      breast_pain, pelvic_mass, rebound_tenderness, abdominal_guarding, bloody_vaginal_discharge, dizziness,
      pelvic_pain.dull, intermenstrual_bleeding, abdominal_cramps, suprapubic_pain, pelvic_pain.episodic,
      pelvic_pain.mild, fatigue, generalized_weakness]
    rarely: [pelvic_pain.to_shoulder, tenesmus, diarrhoea, cold_sweat, lower_back_pain, abdominal_distension,
      flank_pain, sweating, palpitations, frequent_urination, bowel_urgency, infertility, painful_defecation,
      loss_of_appetite, vaginal_clots, painful_sex, irregular_periods, generalized_abdominal_pain, reflex_faint,
      shortness_of_breath, painful_urination, bloating, heavy_vaginal_bleeding, pelvic_pressure, anal_pain,
      epigastric_pain, passing_tissue, thirst, headache, small_for_dates, pregnancy_symptoms_gone]
threatened_miscarriage:
  name: Threatened miscarriage
  common: Bleeding in early pregnancy
  synonyms: [threatened abortion]
  icd10: O20.0
  snomed: 54048003
  prevalence: common
  severity: moderate
  acuteness: acute
  ages: {14-48: typical}
  sex: {male: 0}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [heavy_vaginal_bleeding, pelvic_pain.severe, pelvic_pain.one_side, lightheadedness]}
  specialist: gynaecologist
  hint: Call an early pregnancy unit or doctor today for a scan, and go to hospital for heavy bleeding, strong pain or faintness.
  requires: [pregnant, early_pregnancy]
  risks: {earlier_miscarriage: 1.5}
  findings:
    always: [vaginal_bleeding]
    most: [vaginal_spotting, bleeding_in_pregnancy]
    often: [pelvic_pain, pelvic_pain.mild, pelvic_pain.cramping, missed_period, abdominal_cramps,
      vaginal_bleeding.mild]
    sometimes: [bloody_vaginal_discharge, lower_back_pain, nausea, pelvic_pressure, suprapubic_pain, pelvic_pain.dull,
      vaginal_bleeding.painless, vaginal_bleeding.episodic, vaginal_bleeding.sudden]
    rarely: [vaginal_clots, breast_pain, fatigue, vomiting, anxiety, vaginal_discharge, frequent_urination, postcoital_bleeding,
      pregnancy_symptoms_gone]
miscarriage:
  name: Miscarriage
  synonyms: [spontaneous abortion, incomplete abortion, inevitable abortion, early pregnancy loss]
  icd10: O03.9
  snomed: 17369002
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {14-48: typical}
  sex: {male: 0}
  course: hours-weeks
  triage: emergency
  raise_to: {emergency_ambulance: [fainting, low_blood_pressure]}
  specialist: gynaecologist
  hint: Go to an early pregnancy unit or emergency department for an examination and a scan.
  risks: {pregnant: 40, early_pregnancy: 120, late_pregnancy: 0.03, earlier_miscarriage: 2, smoking: 1.3,
    hysterectomy: 0.01, postmenopausal: 0.01, diabetes: 1.5, thrombophilia: 2, lupus_history: 2, pcos_history: 1.5,
    thyroid_disease: 1.3, fibroids_history: 1.5, fertility_treatment: 2, obesity: 1.3}
  findings:
    most: [pelvic_pain, pelvic_pain.cramping, bleeding_in_pregnancy, vaginal_bleeding]
    often: [vaginal_clots, passing_tissue, open_cervix, missed_period, abdominal_cramps, lower_back_pain,
      suprapubic_pain, heavy_vaginal_bleeding, vaginal_bleeding.worsening, pelvic_pain.episodic,
      pelvic_pain.worsening, vaginal_bleeding.sudden]
    sometimes: [lightheadedness, vaginal_spotting, pelvic_pain.severe, tachycardia, bloody_vaginal_discharge,
      lower_abdominal_tenderness, pelvic_pressure, pelvic_pain.to_back, pelvic_pain.dull, pelvic_pain.moderate,
      back_pain.dull, pregnancy_symptoms_gone, small_for_dates, fetal_heartbeat_absent, vaginal_bleeding.painless]
    rarely: [fainting, waters_broken, nausea, pallor, fatigue, generalized_weakness, contractions, breast_pain,
      vomiting, dizziness, anxiety, watery_vaginal_discharge, diarrhoea, sweating, palpitations, periumbilical_pain]
septic_miscarriage:
  name: Septic miscarriage
  common: Infection after miscarriage or abortion
  synonyms: [septic abortion]
  icd10: O03.87
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {14-48: typical}
  sex: {male: 0}
  course: hours-days
  triage: emergency
  raise_to: {emergency_ambulance: [low_blood_pressure, confusion]}
  specialist: gynaecologist
  hint: Go to an emergency department now, as this needs antibiotics through a drip.
  risks: {recent_pregnancy_loss: 200, early_pregnancy: 10, womb_procedure: 4, iud: 2}
  findings:
    always: [fever, pelvic_pain]
    most: [vaginal_bleeding, smelly_vaginal_discharge, uterine_tenderness, tachycardia, chills]
    often: [purulent_vaginal_discharge, high_fever, open_cervix, malaise, cervical_motion_tenderness,
      pelvic_pain.cramping, pelvic_pain.severe]
    sometimes: [low_blood_pressure, passing_tissue, vomiting, boggy_uterus, looks_very_unwell, missed_period, nausea,
      rigors, lower_back_pain, generalized_weakness, vaginal_clots, lightheadedness, suprapubic_pain]
    rarely: [confusion, headache, muscle_aches, diarrhoea, pallor, sweating, heavy_vaginal_bleeding]
molar_pregnancy:
  name: Molar pregnancy
  synonyms: [hydatidiform mole, gestational trophoblastic disease]
  icd10: O01.9
  snomed: 417044008
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {13-54: typical}
  sex: {male: 0}
  course: days-weeks
  triage: consultation_24
  raise_to: {emergency: [heavy_vaginal_bleeding]}
  specialist: gynaecologist
  hint: Contact an early pregnancy unit today for a scan and a blood test.
  risks: {pregnant: 40, early_pregnancy: 120, late_pregnancy: 0.2, earlier_miscarriage: 2, hysterectomy: 0.01,
    earlier_molar_pregnancy: 15, asian_ancestry: 2}
  findings:
    most: [missed_period, nausea, bleeding_in_pregnancy, vaginal_bleeding]
    often: [large_for_dates, persistent_vomiting, enlarged_uterus, vomiting, fetal_heartbeat_absent]
    sometimes: [grape_like_vesicles, bloody_vaginal_discharge, pelvic_pressure, pelvic_pain, high_blood_pressure,
      tachycardia, pelvic_mass, fatigue, vaginal_spotting, abdominal_distension, passing_tissue, vaginal_clots,
      vaginal_bleeding.painless, vaginal_bleeding.episodic, vomiting.severe, palpitations, low_tsh, anaemia_on_test]
    rarely: [hand_tremor, proteinuria, headache, sweating, heavy_vaginal_bleeding, pallor, weight_loss, anxiety,
      shortness_of_breath, dizziness, abdominal_cramps, blurred_vision, peripheral_oedema, generalized_weakness,
      lightheadedness, haemoptysis, breast_pain, small_for_dates, skin_warmth, racing_heart, reduced_fetal_movements,
      very_high_blood_pressure, cough, heat_intolerance, tremor]
