primary_dysmenorrhoea:
  name: Primary dysmenorrhoea
  common: Period pain
  synonyms: [primary dysmenorrhea, dysmenorrhea, menstrual cramps]
  icd10: N94.4
  snomed: 65754002
  prevalence: very_common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {10-24: typical, 25-39: possible, 40-50: rare}
  sex: {male: 0}
  course: hours-years
  pattern: episodic
  triage: self_care
  raise_to: {consultation: [pelvic_pain.severe, heavy_periods, deep_dyspareunia], consultation_24: [fever, missed_period]}
  specialist: general_practitioner
  remote: true
  hint: Use a heat pad and a pharmacy pain reliever, and see a doctor if the pain disrupts daily life or keeps getting worse.
  risks: {pregnant: 0.02, postmenopausal: 0.02, never_given_birth: 1.5, smoking: 1.3, contraceptive_pill: 0.5, nsaids: 1.5,
    several_births: 0.4, stopped_contraception: 2}
  findings:
    always: [painful_periods, pelvic_pain]
    most: [pelvic_pain.cramping, pelvic_pain.with_periods, abdominal_cramps, on_period]
    often: [lower_back_pain, nausea, fatigue, bloating, suprapubic_pain, pelvic_pain.episodic, pelvic_pain.severe,
      pelvic_pain.to_back, painful_periods.severe]
    sometimes: [headache, diarrhoea, thigh_pain, vomiting, irritability, lightheadedness, breast_pain,
      pelvic_pain.to_leg, dizziness, declining_performance, pelvic_pain.dull, pelvic_pain.lasts_hours,
      pelvic_pain.moderate]
    rarely: [heavy_periods, fainting, sweating, premenstrual_symptoms, loss_of_appetite, pallor, anxiety, mood_swings,
      insomnia, malaise, generalized_weakness, leg_pain, low_mood]
premenstrual_syndrome:
  name: Premenstrual syndrome
  common: PMS
  synonyms: [premenstrual tension, pmt]
  icd10: N94.3
  snomed: 82639001
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {13-19: possible, 20-45: typical, 46-52: possible}
  sex: {male: 0}
  course: days-years
  pattern: episodic
  triage: self_care
  raise_to: {emergency: [suicide_plan]}
  specialist: general_practitioner
  remote: true
  hint: Keep a symptom diary for two cycles, keep up sleep and exercise, and see a doctor if it affects daily life.
  risks: {pregnant: 0.02, postmenopausal: 0.02, stress: 1.5, depression_history: 1.5, stopped_contraception: 2}
  findings:
    always: [premenstrual_symptoms]
    most: [bloating, breast_pain, irritability, mood_swings]
    often: [fatigue, headache, increased_appetite, anxiety, tearfulness, low_mood, breast_pain.both_sides,
      premenstrual_symptoms.episodic, irritability.episodic, breast_pain.with_periods]
    sometimes: [breast_swelling, insomnia, weight_gain, acne_spots, poor_concentration, abdominal_cramps,
      lower_back_pain, peripheral_oedema, aggression, muscle_aches, pelvic_pain, feeling_overwhelmed,
      social_withdrawal, restlessness, ankle_swelling, low_mood.episodic, low_mood.with_periods,
      irritability.with_periods, mood_swings.with_periods, bloating.with_periods, headache.with_periods,
      anxiety.with_periods]
    rarely: [nausea, constipation, joint_pain, oversleeping, low_libido, diarrhoea, painful_periods, dizziness,
      palpitations, hot_flushes, anhedonia, hand_swelling, abdominal_distension, behaviour_change, hopelessness,
      declining_performance, binge_eating, lumpy_breasts, foot_swelling, finger_swelling, memory_loss, sweating]
premenstrual_dysphoric_disorder:
  name: Premenstrual dysphoric disorder
  common: Severe premenstrual mood disorder
  synonyms: [pmdd]
  icd10: F32.81
  snomed: 596004
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {14-19: possible, 20-45: typical, 46-54: possible}
  sex: {male: 0}
  course: months-years
  pattern: episodic
  triage: consultation
  raise_to: {emergency: [suicide_plan]}
  specialist: general_practitioner
  remote: true
  hint: Track your mood against your cycle and see a doctor, as effective treatments exist.
  risks: {pregnant: 0.02, postmenopausal: 0.02, depression_history: 2.5, anxiety_history: 2,
    stopped_contraception: 2.5, traumatic_event: 1.5, stress: 1.5}
  findings:
    always: [premenstrual_symptoms]
    most: [irritability, mood_swings, low_mood, anxiety, fatigue]
    often: [tearfulness, hopelessness, anhedonia, poor_concentration, bloating, breast_pain, increased_appetite,
      insomnia, declining_performance, low_mood.episodic, irritability.episodic, irritability.severe, aggression,
      feeling_overwhelmed, low_mood.with_periods, irritability.with_periods, mood_swings.with_periods,
      anxiety.episodic]
    sometimes: [oversleeping, social_withdrawal, headache, worthlessness, suicidal_thoughts, muscle_aches,
      weight_gain, unstable_relationships, binge_eating, behaviour_change, restlessness, breast_swelling,
      anxiety.with_periods]
    rarely: [joint_pain, panic_attacks, abdominal_cramps, self_harm, palpitations]
abnormal_uterine_bleeding:
  name: Abnormal uterine bleeding
  common: Heavy or irregular periods
  synonyms: [dysfunctional uterine bleeding, anovulatory bleeding, heavy menstrual bleeding, menorrhagia]
  icd10: N93.9
  snomed: 44991000119100
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {10-55: typical}
  sex: {male: 0}
  course: weeks-years
  triage: consultation
  raise_to: {consultation_24: [lightheadedness, shortness_of_breath], emergency: [heavy_vaginal_bleeding, fainting]}
  specialist: general_practitioner
  remote: true
  hint: Do a pregnancy test if there is any chance, note the bleeding days, and see a doctor for a blood count.
  risks: {pregnant: 0.02, postmenopausal: 0.05, obesity: 2, pcos_history: 3, thyroid_disease: 2, anticoagulants: 3,
    bleeding_disorder: 3, iud: 1.5, stress: 1.3, anaemia_history: 2, iron_tablets: 2, postpartum: 0.2,
    fibroids_history: 0.5, stopped_contraception: 1.5}
  findings:
    most: [heavy_periods, period_problem, vaginal_bleeding]
    often: [irregular_periods, prolonged_periods, vaginal_clots, fatigue]
    sometimes: [intermenstrual_bleeding, frequent_periods, infrequent_periods, painful_periods, pallor,
      lightheadedness, anaemia_on_test, on_period, missed_period, generalized_weakness, dizziness, abdominal_cramps,
      heavy_vaginal_bleeding, vaginal_bleeding.painless, vaginal_spotting, vaginal_bleeding.episodic,
      vaginal_bleeding.severe]
    rarely: [exertional_breathlessness, palpitations, headache, weight_gain, hot_flushes, absent_periods, fainting,
      lower_back_pain, bloating, light_periods, pica, pelvic_pain]
contraceptive_bleeding:
  name: Breakthrough bleeding on contraception
  common: Spotting from hormonal contraception
  synonyms: [unscheduled bleeding, breakthrough bleeding]
  icd10: N92.1
  snomed: 56169002
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {14-45: typical, 46-54: possible}
  sex: {male: 0}
  course: days-months
  triage: self_care
  raise_to: {consultation: [postcoital_bleeding, pelvic_pain, heavy_periods, vaginal_bleeding.months], consultation_24: [pregnant, heavy_vaginal_bleeding]}
  specialist: general_practitioner
  remote: true
  hint: Keep taking your contraception, test for pregnancy if doses were missed, and see a clinician if it lasts over three months.
  requires: [hormonal_contraception]
  risks: {missed_medicine: 3, new_medicine: 3, smoking: 1.5, pregnant: 0.05}
  findings:
    most: [intermenstrual_bleeding, vaginal_spotting]
    often: [irregular_periods]
    sometimes: [bloody_vaginal_discharge, prolonged_periods, light_periods, missed_period, breast_pain, abdominal_cramps]
    rarely: [nausea, headache, mood_swings]
delayed_period:
  name: Occasional late period
  common: Late or irregular period
  synonyms: [irregular menstruation, menstrual irregularity]
  icd10: N92.6
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {11-50: typical}
  sex: {male: 0}
  course: days-weeks
  triage: self_care
  raise_to: {consultation: [absent_periods], consultation_24: [pelvic_pain]}
  specialist: general_practitioner
  remote: true
  hint: Do a pregnancy test if there is any chance, and see a doctor if you miss three periods in a row.
  risks: {stress: 2.5, hormonal_contraception: 2, breastfeeding: 3, recent_infection: 1.5, pregnant: 0.01, postmenopausal: 0.02,
    stopped_contraception: 4, slimming_diet: 2}
  findings:
    always: [period_problem]
    most: [missed_period]
    often: [irregular_periods]
    sometimes: [light_periods, bloating, abdominal_cramps, anxiety, vaginal_spotting]
    rarely: [breast_pain, fatigue, mood_swings, lower_back_pain]
hypothalamic_amenorrhoea:
  name: Functional hypothalamic amenorrhoea
  common: Periods stopped by low weight, exercise or stress
  synonyms: [hypothalamic amenorrhea, exercise-induced amenorrhoea, female athlete triad]
  icd10: N91.1
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {13-30: typical, 31-42: possible}
  sex: {male: 0}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Rule out pregnancy and see a doctor, as long gaps without periods weaken the bones.
  risks: {sport: 5, running: 5, stress: 3, eating_disorder_history: 6, obesity: 0.2, pregnant: 0.02, fasting: 2, poor_diet: 2,
    unusual_exertion: 3, stopped_contraception: 1.5, vegan_diet: 1.5, bereavement: 2, coeliac_history: 2, slimming_diet: 5,
    slimness_pursuit: 6}
  findings:
    always: [period_problem]
    most: [absent_periods]
    often: [excessive_exercise, weight_loss, food_restriction]
    sometimes: [infrequent_periods, fatigue, cold_intolerance, low_libido, vaginal_dryness, infertility, bradycardia,
      anxiety, irregular_periods, low_mood, cold_extremities, withdrawal_bleed_absent]
    rarely: [fragile_bones, primary_amenorrhoea, hair_loss, insomnia, constipation, dry_skin, fear_of_weight_gain,
      light_periods, lightheadedness, shin_pain, painful_sex, headache, irritability, poor_concentration, lanugo,
      generalized_weakness]
polycystic_ovary_syndrome:
  name: Polycystic ovary syndrome
  common: PCOS
  synonyms: [polycystic ovarian syndrome, polycystic ovaries, stein-leventhal syndrome]
  icd10: E28.2
  snomed: 237055002
  prevalence: common
  severity: moderate
  acuteness: chronic
  ages: {12-14: possible, 15-35: typical, 36-48: possible}
  sex: {male: 0}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: See a doctor for hormone and blood sugar tests, as treatment helps periods, skin and fertility.
  risks: {obesity: 3.5, family_diabetes: 1.8, prediabetes: 2.5, pcos_history: 15, postmenopausal: 0.05, shaving: 1.5,
    never_given_birth: 1.5, type_2_diabetes: 2, earlier_miscarriage: 1.5, family_same_problem: 2,
    high_cholesterol: 1.5, stopped_contraception: 2.5, anticonvulsants: 1.5, pregnant: 0.1}
  findings:
    always: [period_problem]
    most: [irregular_periods, excess_hair]
    often: [acne_spots, weight_gain, infertility, missed_period, infrequent_periods]
    sometimes: [acanthosis, absent_periods, oily_skin, pattern_hair_loss, central_obesity, heavy_periods, fatigue,
      hair_loss, dark_skin_patches, facial_rash, low_mood, anxiety]
    rarely: [pelvic_pain, high_blood_sugar, pelvic_mass, mood_swings, prolonged_periods, snoring, high_blood_pressure,
      intermenstrual_bleeding, bloating, brittle_hair, skin_darkening, vaginal_bleeding, light_periods, insomnia,
      primary_amenorrhoea, vaginal_spotting, hoarseness, stalked_growth, stretch_marks, headache, pustules, comedones,
      trunk_rash, heavy_vaginal_bleeding, increased_appetite, daytime_sleepiness, low_libido, galactorrhoea]
menopause:
  name: Menopause
  common: Menopause or perimenopause
  synonyms: [perimenopause, menopausal transition, climacteric, the change]
  icd10: N95.1
  snomed: 123756000
  prevalence: very_common
  severity: mild
  acuteness: chronic
  ages: {40-44: possible, 45-57: typical, 58-65: possible}
  sex: {male: 0}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Book a routine appointment to discuss treatment if the symptoms bother you, and report any bleeding after a year without periods.
  risks: {postmenopausal: 2, pregnant: 0.02, hysterectomy: 1.5, smoking: 1.3, aromatase_inhibitors: 2, tamoxifen: 2, chemotherapy: 2,
    family_early_menopause: 2}
  findings:
    most: [hot_flushes, period_problem, night_sweats]
    often: [irregular_periods, insomnia, irritability, mood_swings, vaginal_dryness, missed_period, fatigue, sweating,
      hot_flushes.episodic, hot_flushes.at_night, hot_flushes.lasts_minutes, hot_flushes.sudden]
    sometimes: [absent_periods, infrequent_periods, broken_sleep, low_libido, painful_sex, flushing, low_mood,
      anxiety, poor_concentration, weight_gain, joint_pain, palpitations, headache, heavy_periods, heat_intolerance,
      muscle_aches, skin_warmth, palpitations.episodic, facial_redness, memory_loss, tearfulness,
      night_sweats.episodic, sweating.episodic, sweating.at_night, word_finding_difficulty, short_term_memory_loss,
      chills, joint_stiffness, early_waking, trouble_falling_asleep, anxiety.episodic, palpitations.lasts_minutes,
      flushing.episodic]
    rarely: [frequent_urination, dry_skin, light_periods, urinary_urgency, urinary_incontinence, hair_loss, breast_pain, dizziness,
      vulval_itch, frequent_periods, painful_urination, vaginal_bleeding, nocturia, bloating, tingling, prolonged_periods,
      vaginal_spotting, racing_heart, nausea, cold_sweat, vulval_pain, breast_swelling, itching, lightheadedness, dry_eyes, apathy,
      hair_shedding, intermenstrual_bleeding, generalized_weakness, back_pain, leaking_on_effort, panic_attacks, restlessness,
      withdrawal_bleed_absent]
primary_ovarian_insufficiency:
  name: Primary ovarian insufficiency
  common: Early menopause
  synonyms: [premature ovarian failure, premature ovarian insufficiency, premature menopause]
  icd10: E28.310
  snomed: 237788002
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {15-24: possible, 25-39: typical, 40-42: possible}
  sex: {male: 0}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: gynaecologist
  hint: See a doctor for a pregnancy test and hormone tests, as treatment protects the bones and heart.
  risks: {chemotherapy: 8, radiotherapy: 6, autoimmune_disease: 3, thyroid_disease: 2.5, family_same_problem: 3, type_1_diabetes: 2,
    adrenal_insufficiency_history: 5, cancer: 3, pregnant: 0.02, family_early_menopause: 10, stopped_contraception: 2.5,
    coeliac_history: 1.5, smoking: 1.5, earlier_chemotherapy: 8}
  findings:
    always: [period_problem]
    most: [absent_periods]
    often: [night_sweats, vaginal_dryness, infertility, irregular_periods, painful_sex, hot_flushes,
      infrequent_periods, withdrawal_bleed_absent, missed_period]
    sometimes: [low_libido, insomnia, mood_swings, irritability, fatigue, poor_concentration, low_mood, sweating,
      light_periods, broken_sleep]
    rarely: [anxiety, dry_skin, dry_eyes, palpitations, headache, joint_pain, hair_loss, flushing, heat_intolerance,
      weight_gain, frequent_urination, memory_loss, vulval_itch, primary_amenorrhoea, white_skin_patches,
      vaginal_spotting, fragile_bones]
asherman_syndrome:
  name: Asherman syndrome
  common: Scarring inside the womb
  synonyms: [intrauterine adhesions, uterine synechiae]
  icd10: N85.6
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {20-45: typical}
  sex: {male: 0}
  course: months-years
  triage: consultation
  specialist: gynaecologist
  hint: See a gynaecologist, who can look inside the womb and treat the scarring.
  risks: {recent_pregnancy_loss: 20, earlier_miscarriage: 6, earlier_caesarean: 2, earlier_pelvic_infection: 2, postpartum: 3,
    womb_procedure: 30, tuberculosis_history: 5, pregnant: 0.05, fibroids_history: 2, earlier_birth_haemorrhage: 4}
  findings:
    always: [period_problem]
    most: [absent_periods]
    often: [light_periods, withdrawal_bleed_absent, infertility]
    sometimes: [pelvic_pain, painful_periods, abdominal_cramps, infrequent_periods, pelvic_pain.episodic,
      pelvic_pain.cramping, pelvic_pain.with_periods, premenstrual_symptoms, vaginal_spotting]
    rarely: [irregular_periods, breast_pain]
imperforate_hymen:
  name: Imperforate hymen
  common: Blocked vaginal opening
  synonyms: [haematocolpos, hematocolpos]
  icd10: Q52.3
  snomed: 65937002
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {11-18: typical}
  sex: {male: 0}
  course: weeks-years
  pattern: episodic
  triage: consultation_24
  raise_to: {emergency: [urinary_retention]}
  specialist: gynaecologist
  hint: See a doctor promptly, as a small operation lets the trapped period blood drain.
  findings:
    always: [primary_amenorrhoea]
    most: [pelvic_pain, bulging_hymen]
    often: [vaginal_bulge, abdominal_cramps, pelvic_mass, abdominal_pain.episodic, abdominal_pain.worsening,
      pelvic_pain.cramping]
    sometimes: [lower_back_pain, constipation, difficulty_urinating, abdominal_mass, painful_defecation,
      pelvic_pressure, abdominal_distension, frequent_urination, suprapubic_pain, urinary_retention,
      distended_bladder, pelvic_pain.with_periods, missed_period]
    rarely: [nausea, vomiting, painful_urination, vulval_swelling, vulval_lump]
mullerian_agenesis:
  name: Müllerian agenesis
  common: Womb absent from birth
  synonyms: [mullerian agenesis, mayer-rokitansky-kuster-hauser syndrome, mrkh syndrome]
  icd10: Q51.0
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {14-25: typical}
  sex: {male: 0}
  course: years
  triage: consultation
  specialist: gynaecologist
  hint: See a doctor for an examination and a scan if periods have not begun by fifteen.
  findings:
    always: [primary_amenorrhoea]
    most: [short_vagina]
    sometimes: [painful_sex, infertility, vaginal_tightness]
    rarely: [pelvic_pain, spinal_curve, hearing_loss, abdominal_pain.episodic, withdrawal_bleed_absent]
