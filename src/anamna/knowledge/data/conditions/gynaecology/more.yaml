endometrial_hyperplasia:
  name: Endometrial hyperplasia
  common: Thickened womb lining
  synonyms: [hyperplasia of endometrium]
  icd10: N85.00
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {25-39: possible, 40-69: typical, 70-: possible}
  sex: {male: 0}
  course: weeks-years
  triage: consultation
  snomed: 237072009
  specialist: gynaecologist
  hint: See a doctor within two weeks, as unusual bleeding needs a check of the womb lining.
  risks: {obesity: 4, pcos_history: 5, tamoxifen: 5, hormone_therapy: 4, never_given_birth: 2, diabetes: 2,
    hypertension: 1.5, hysterectomy: 0.02, long_menstrual_life: 2.5, postmenopausal: 1.5, pregnant: 0.02,
    postpartum: 0.2}
  findings:
    most: [vaginal_bleeding]
    often: [heavy_periods, prolonged_periods, irregular_periods, intermenstrual_bleeding, postmenopausal_bleeding, vaginal_spotting]
    sometimes: [frequent_periods, infrequent_periods, vaginal_clots, heavy_vaginal_bleeding, fatigue,
      bloody_vaginal_discharge, infertility, vaginal_bleeding.painless, vaginal_bleeding.episodic,
      watery_vaginal_discharge]
    rarely: [pelvic_pain, pallor, lightheadedness, absent_periods, enlarged_uterus, dizziness, generalized_weakness,
      abdominal_cramps, excess_hair, weight_gain, missed_period]
cervical_polyp:
  name: Cervical polyp
  synonyms: [endocervical polyp, polyp of cervix]
  icd10: N84.1
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {20-34: possible, 35-59: typical, 60-: possible}
  sex: {male: 0}
  course: weeks-months
  triage: consultation
  specialist: gynaecologist
  hint: See a doctor, who can look at the cervix and remove a polyp simply.
  risks: {several_births: 2, pregnant: 1.3, earlier_sti: 1.5}
  findings:
    most: [vaginal_bleeding]
    often: [postcoital_bleeding, intermenstrual_bleeding, vaginal_spotting, cervical_growth,
      vaginal_bleeding.painless, vaginal_bleeding.mild, vaginal_bleeding.episodic]
    sometimes: [vaginal_discharge, postmenopausal_bleeding, heavy_periods, bloody_vaginal_discharge]
    rarely: [infertility, vaginal_bulge]
pelvic_congestion_syndrome:
  name: Pelvic congestion syndrome
  common: Varicose veins in the pelvis
  synonyms: [pelvic venous insufficiency, pelvic varices]
  icd10: I86.2
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {25-48: typical, 49-55: possible}
  sex: {male: 0}
  course: months-years
  triage: consultation
  snomed: 39402007
  specialist: gynaecologist
  hint: See a doctor about pelvic pain that has lasted for months.
  risks: {several_births: 4, never_given_birth: 0.15, standing_work: 2, postmenopausal: 0.2}
  findings:
    always: [pelvic_pain]
    most: [pelvic_pain.dull, pelvic_pain.long_standing, pelvic_pressure]
    often: [painful_sex, deep_dyspareunia, pelvic_pain.evening, pelvic_pain.better_lying, varicose_veins,
      lower_back_pain]
    sometimes: [leg_heaviness, leg_pain, bloating, vulval_swelling, frequent_urination, fatigue, pelvic_pain.one_side,
      pelvic_pain.with_periods, painful_periods, premenstrual_symptoms, pelvic_pressure.long_standing,
      pelvic_pressure.evening, pelvic_pressure.better_lying, urinary_urgency, pelvic_pain.left]
    rarely: [heavy_periods, vaginal_discharge, low_mood, buttock_pain, thigh_pain, blood_in_urine, anal_lump]
labial_adhesions:
  name: Labial adhesions
  common: Inner vaginal lips stuck together
  synonyms: [labial synechiae, vulvar synechiae]
  icd10: N90.89
  prevalence: rare
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {3m-5: typical, 6-10: possible, 60-: rare}
  sex: {male: 0}
  course: days-months
  triage: consultation
  raise_to: {consultation_24: [fever, painful_urination], emergency: [urinary_retention]}
  specialist: general_practitioner
  hint: Do not pull the skin apart, and see a doctor, as it usually opens by itself or with a cream.
  risks: {earlier_uti: 2}
  findings:
    always: [fused_labia]
    sometimes: [urine_dribbling, vulval_redness, vulval_pain, painful_urination, split_urine_stream]
    rarely: [vulval_itch, vaginal_discharge, urinary_incontinence, difficulty_urinating, urinary_retention]
