cushing_syndrome:
  name: Cushing's syndrome
  common: Too much cortisol
  synonyms: [cushing disease, hypercortisolism, cushing syndrome]
  icd10: E24.9
  snomed: 47270006
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {5-19: rare, 20-55: typical, 56-: possible}
  sex: {male: 0.35}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: endocrinologist
  hint: Book hormone tests, and do not stop steroid medicines suddenly.
  risks: {steroids: 12, hypertension: 2, diabetes: 2.5, osteoporosis_history: 2, obesity: 2, prediabetes: 2, inhaled_steroids: 1.5,
    rheumatoid_arthritis_history: 2, asthma_history: 1.5, depression_history: 1.5, earlier_kidney_stones: 1.5, lung_cancer_history: 3,
    pituitary_disease: 6, herbal_remedies: 2, steroid_cream: 2, pcos_history: 2, earlier_blood_clot: 1.5, joint_injection: 2,
    family_endocrine_tumours: 2}
  findings:
    most: [weight_gain, central_obesity, moon_face, high_blood_pressure]
    often: [purple_stretch_marks, easy_bruising, buffalo_hump, proximal_weakness, fatigue, thin_skin, facial_redness,
      excess_hair, irregular_periods, high_blood_sugar, stretch_marks, face_swelling]
    sometimes: [acne_spots, low_mood, irritability, insomnia, slow_healing, low_libido, generalized_weakness,
      absent_periods, peripheral_oedema, headache, frequent_infections, anxiety, mood_swings, leg_weakness,
      muscle_weakness, facial_rash, resistant_high_blood_pressure, back_pain, bruising, hair_loss, muscle_wasting,
      fragile_bones, infrequent_periods, back_pain.sudden]
    rarely: [skin_darkening, thirst, polyuria, low_potassium, poor_concentration, sweating, erectile_difficulty,
      acanthosis, increased_appetite, infertility, blurred_vision, memory_loss, frequent_urination, nocturia,
      missed_period, bone_pain, abdominal_distension, dizziness, lower_back_pain, oily_skin, muscle_aches,
      height_loss, leg_swelling, pattern_hair_loss, ankle_swelling, both_legs_weak, palpitations, short_stature,
      paranoia, peripheral_vision_loss, exertional_breathlessness, cough, neck_lump, snoring, vulval_itch,
      tearfulness, flushing, light_periods, thick_neck]
addison_disease:
  name: Addison's disease
  common: Underactive adrenal glands
  synonyms: [primary adrenal insufficiency, adrenal insufficiency, addison disease]
  icd10: E27.1
  snomed: 363732003
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {3-19: possible, 20-55: typical, 56-: possible}
  sex: {male: 0.6}
  course: weeks-years
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [vomiting, very_low_blood_pressure, confusion]}
  specialist: endocrinologist
  hint: See a doctor promptly for blood tests, and go to hospital if you vomit or feel faint.
  risks: {autoimmune_disease: 4, thyroid_disease: 3, type_1_diabetes: 3, tuberculosis_history: 4,
    family_autoimmune_disease: 2.5, hiv: 2, coeliac_history: 2, anticoagulants: 1.5, family_thyroid_disease: 1.5,
    cancer_immunotherapy: 5}
  findings:
    always: [fatigue]
    most: [skin_darkening, weight_loss, loss_of_appetite, generalized_weakness]
    often: [lightheadedness, dizziness.standing_up, salt_craving, nausea, low_blood_pressure,
      postural_blood_pressure_drop, abdominal_pain, low_sodium, vomiting, fatigue.worsening, muscle_aches]
    sometimes: [joint_pain, high_potassium, white_skin_patches, low_mood, body_hair_loss, diarrhoea,
      dark_skin_patches, muscle_weakness, malaise, dark_face_patches, abdominal_pain.dull, dizziness,
      abdominal_pain.episodic, abdominal_pain.cramping, vomiting.episodic, fainting, generalized_abdominal_pain]
    rarely: [low_blood_sugar, low_libido, absent_periods, irritability, constipation, muscle_cramps, dehydration,
      irregular_periods, headache, poor_concentration, cold_intolerance, thirst, sweating, fever, palpitations,
      confusion, back_pain, hair_loss, tremor, anxiety, apathy, missed_period, exercise_intolerance, drowsiness,
      dry_skin, pale_skin_patches, abdominal_cramps, epigastric_pain, polyarthralgia, leg_cramps, low_grade_fever,
      night_sweats, cough, insomnia, memory_loss, flank_pain, anhedonia, exertional_breathlessness,
      frequent_urination, declining_performance, pallor]
adrenal_crisis:
  name: Adrenal crisis
  synonyms: [addisonian crisis, acute adrenal insufficiency]
  icd10: E27.2
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-17: possible, 18-: typical}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Use your emergency steroid injection if you have one, and call an ambulance.
  risks: {adrenal_insufficiency_history: 150, steroids: 15, missed_medicine: 6, recent_infection: 2,
    recent_surgery: 2, recent_gastroenteritis: 3, autoimmune_disease: 2, pituitary_disease: 15, anticoagulants: 2,
    thyroid_disease: 2, type_1_diabetes: 2, tuberculosis_history: 2, cancer_immunotherapy: 8, inhaled_steroids: 1.5}
  includes: {shock: most}
  findings:
    most: [vomiting, generalized_weakness, nausea, abdominal_pain, low_blood_pressure]
    often: [fever, confusion, dehydration, skin_darkening, fatigue, low_sodium, high_potassium]
    sometimes: [low_blood_sugar, diarrhoea, weight_loss, flank_pain, drowsiness, sudden_confusion,
      abdominal_pain.severe, abdominal_pain.sudden, generalized_abdominal_pain, dizziness.standing_up]
    rarely: [muscle_aches, muscle_cramps, salt_craving, loss_of_appetite, back_pain, headache, dizziness,
      palpitations, seizure, leg_pain, too_weak_to_stand, cough, sore_throat, joint_pain, chills, sweating, malaise,
      unresponsive]
phaeochromocytoma:
  name: Phaeochromocytoma
  common: Adrenaline-making tumour
  synonyms: [pheochromocytoma, paraganglioma]
  icd10: D35.00
  snomed: 302835009
  prevalence: rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {8-24: possible, 25-55: typical, 56-: possible}
  course: weeks-years
  pattern: episodic
  triage: consultation_24
  raise_to: {emergency: [very_high_blood_pressure, chest_pain]}
  specialist: endocrinologist
  hint: See a doctor promptly, and measure your blood pressure during an attack.
  risks: {hypertension: 5, family_cancer: 1.5, blood_pressure_drugs: 2, family_thyroid_disease: 1.5, family_same_problem: 3,
    diabetes: 1.5, anxiety_history: 1.5, recent_surgery: 1.5, family_endocrine_tumours: 15, beta_blockers: 2, antiemetics: 2,
    tricyclics: 1.5, parathyroid_disease: 4}
  findings:
    most: [headache, sweating, palpitations, high_blood_pressure, headache.episodic, palpitations.episodic]
    often: [tachycardia, anxiety, pallor, tremor, very_high_blood_pressure, headache.throbbing, racing_heart,
      resistant_high_blood_pressure, sweating.episodic, labile_blood_pressure]
    sometimes: [weight_loss, nausea, sense_of_doom, chest_pain, flushing, lightheadedness, panic_attacks,
      shortness_of_breath, fatigue, headache.severe, headache.sudden, generalized_weakness,
      palpitations.lasts_minutes, headache.lasts_minutes, sweating.severe, hand_tremor, palpitations.sudden,
      palpitations.exertion, palpitations.stress, headache.both_sides, headache.exertion, anxiety.episodic,
      postural_blood_pressure_drop, dizziness.standing_up, dizziness, high_blood_sugar, headache.bending,
      palpitations.bending]
    rarely: [abdominal_pain, blurred_vision, cafe_au_lait_spots, vomiting, constipation, heat_intolerance, flank_pain,
      chest_tightness, insomnia, irritability, thirst, polyuria, night_sweats, cold_sweat, fainting, restlessness,
      hot_flushes, occipital_headache, frontal_headache, tingling, cold_extremities, back_pain, epigastric_pain,
      fever, nosebleed, seizure, diarrhoea, facial_redness]
primary_aldosteronism:
  name: Primary aldosteronism
  common: Conn's syndrome
  synonyms: [primary hyperaldosteronism, conn syndrome]
  icd10: E26.09
  snomed: 190507007
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {18-29: possible, 30-60: typical, 61-: possible}
  course: months-years
  triage: consultation
  specialist: endocrinologist
  hint: Ask for a potassium and hormone test if your blood pressure is hard to control.
  risks: {hypertension: 8, blood_pressure_drugs: 3, family_hypertension: 1.5, sleep_apnoea_history: 2,
    atrial_fibrillation_history: 2, family_stroke: 1.5, diuretics: 2, potassium_raising_drugs: 6, liquorice: 0.5}
  findings:
    always: [high_blood_pressure]
    most: [resistant_high_blood_pressure, low_potassium]
    often: [muscle_cramps, fatigue, generalized_weakness, muscle_weakness, headache]
    sometimes: [polyuria, nocturia, thirst, palpitations, tingling, very_high_blood_pressure, leg_cramps,
      frequent_urination, leg_weakness, muscle_weakness.episodic, muscle_weakness.both_sides]
    rarely: [numbness, dizziness, constipation, poor_concentration, anxiety, blurred_vision, muscle_twitching,
      irritability, muscle_aches, hand_tingling, foot_tingling, both_legs_weak, paralysis, tetany, low_mood,
      lightheadedness, nosebleed, snoring, insomnia, skipped_beats, irregular_heartbeat]
acromegaly:
  name: Acromegaly
  common: Too much growth hormone
  synonyms: [growth hormone excess, gigantism]
  icd10: E22.0
  snomed: 74107003
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {12-29: possible, 30-60: typical, 61-: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: endocrinologist
  hint: Book hormone tests, and bring some old photographs of yourself.
  risks: {sleep_apnoea_history: 3, diabetes: 2, hypertension: 2, tight_shoes: 2, bowel_polyps: 3,
    pituitary_disease: 10, osteoarthritis_history: 1.5, family_endocrine_tumours: 4, dentures: 1.5}
  findings:
    most: [coarse_features, sweating, enlarging_hands_feet]
    often: [headache, joint_pain, large_tongue, snoring, fatigue, high_blood_pressure, oily_skin, median_nerve_symptoms]
    sometimes: [bitemporal_hemianopia, hoarseness, hand_tingling, high_blood_sugar, irregular_periods,
      erectile_difficulty, stalked_growth, low_libido, enlarging_skull, hand_swelling, peripheral_vision_loss,
      weight_gain, knee_pain, hand_numbness, blurred_vision, body_odour, finger_swelling, headache.dull,
      headache.constant, polyarthralgia, back_pain, foot_swelling, daytime_sleepiness, sleep_apnoeas]
    rarely: [galactorrhoea, thirst, polyuria, goitre, tall_stature, generalized_weakness, jaw_pain, excess_hair,
      absent_periods, large_head, face_swelling, exertional_breathlessness, acanthosis, frequent_urination, nocturia,
      infertility, heat_intolerance, lip_swelling, nose_swelling, joint_stiffness, proximal_weakness, night_sweats,
      muscle_weakness, constipation, low_mood, sweaty_palms, hip_pain, shoulder_pain, hand_pain, palpitations,
      double_vision, nasal_congestion, acne_spots, tongue_swelling, jaw_swelling, missed_period, skin_darkening,
      thick_neck]
prolactinoma:
  name: Prolactinoma
  common: Prolactin-making pituitary tumour
  synonyms: [hyperprolactinaemia, hyperprolactinemia, lactotroph adenoma]
  icd10: D35.2
  snomed: 134209002
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {14-19: possible, 20-45: typical, 46-: possible}
  sex: {male: 0.3}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [vision_loss]}
  specialist: endocrinologist
  hint: Take a pregnancy test if that is possible, and book a hormone test.
  risks: {antipsychotics: 4, pituitary_disease: 8, osteoporosis_history: 2, antiemetics: 2, pregnant: 0.2, family_endocrine_tumours: 4,
    parathyroid_disease: 3}
  findings:
    most: [galactorrhoea, period_problem]
    often: [absent_periods, irregular_periods, low_libido, headache, infertility, erectile_difficulty,
      nipple_discharge.both_sides]
    sometimes: [bitemporal_hemianopia, peripheral_vision_loss, infrequent_periods, missed_period, vaginal_dryness,
      gynaecomastia, fatigue, blurred_vision, headache.dull, frontal_headache]
    rarely: [weight_gain, breast_pain, double_vision, painful_sex, hot_flushes, excess_hair, acne_spots, nausea, low_mood, dizziness,
      body_hair_loss, vision_loss, light_periods, fragile_bones, breast_swelling, anxiety, generalized_weakness, vomiting,
      delayed_puberty, primary_amenorrhoea, irritability, insomnia, withdrawal_bleed_absent]
hypopituitarism:
  name: Hypopituitarism
  common: Underactive pituitary gland
  synonyms: [panhypopituitarism, pituitary insufficiency]
  icd10: E23.0
  snomed: 74728003
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {3-24: possible, 25-: typical}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [vomiting, very_low_blood_pressure, confusion]}
  specialist: endocrinologist
  hint: See a doctor soon for hormone tests.
  risks: {radiotherapy: 6, pituitary_disease: 60, earlier_stroke: 1.5, cancer_immunotherapy: 25, earlier_birth_haemorrhage: 8,
    haemochromatosis_history: 6, earlier_brain_injury: 5}
  findings:
    always: [fatigue]
    most: [low_libido]
    often: [absent_periods, erectile_difficulty, cold_intolerance, body_hair_loss, generalized_weakness, pallor, lightheadedness, dry_skin]
    sometimes: [headache, bitemporal_hemianopia, low_blood_pressure, weight_gain, weight_loss, constipation, infertility, low_sodium, short_stature, loss_of_appetite, dizziness.standing_up, low_mood, peripheral_vision_loss]
    rarely: [nausea, polyuria, thirst, hair_loss, irregular_periods, muscle_aches, poor_concentration, blurred_vision, vaginal_dryness,
      delayed_puberty, head_injury, vomiting, dizziness, memory_loss, muscle_weakness, joint_pain, small_testicles, confusion,
      low_blood_sugar, apathy, central_obesity, fainting, malaise, galactorrhoea, cold_extremities, withdrawal_bleed_absent]
sheehan_syndrome:
  name: Sheehan syndrome
  common: Pituitary damage after childbirth
  synonyms: [postpartum hypopituitarism, postpartum pituitary necrosis]
  icd10: E23.0
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {16-50: typical, 51-70: possible}
  sex: {male: 0}
  course: weeks-years
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [low_blood_pressure, vomiting, drowsiness, confusion, low_blood_sugar]}
  specialist: endocrinologist
  hint: See a doctor promptly, and mention any heavy bleeding at the birth.
  risks: {postpartum: 40, blood_transfusion: 6, earlier_birth_haemorrhage: 60}
  findings:
    most: [low_milk_supply, absent_periods, fatigue]
    often: [cold_intolerance, body_hair_loss, lightheadedness, low_blood_pressure, generalized_weakness, dry_skin,
      bleeding_after_birth]
    sometimes: [low_libido, weight_loss, weight_gain, constipation, pallor, loss_of_appetite, low_sodium,
      missed_period, hair_loss, low_mood, dizziness.standing_up]
    rarely: [nausea, headache, poor_concentration, vaginal_dryness, infertility, muscle_aches, face_swelling, vomiting,
      low_blood_sugar, eyebrow_loss, apathy, confusion, drowsiness, withdrawal_bleed_absent]
pituitary_apoplexy:
  name: Pituitary apoplexy
  common: Bleed into the pituitary gland
  synonyms: [pituitary haemorrhage]
  icd10: E23.6
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {15-39: possible, 40-: typical}
  course: hours
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now.
  risks: {anticoagulants: 3, postpartum: 3, pituitary_disease: 60}
  findings:
    always: [headache]
    most: [headache.severe, vision_change, vomiting]
    often: [thunderclap_headache, bitemporal_hemianopia, double_vision, ophthalmoplegia, nausea, low_blood_pressure]
    sometimes: [ptosis, reduced_consciousness, neck_stiffness, pain_behind_eye, confusion, low_libido,
      sudden_sight_loss, peripheral_vision_loss, vision_loss, blurred_vision]
    rarely: [photophobia, fever, fatigue]
diabetes_insipidus:
  name: Diabetes insipidus
  common: Water-losing hormone disorder
  synonyms: [arginine vasopressin deficiency, central diabetes insipidus, nephrogenic diabetes insipidus]
  icd10: E23.2
  snomed: 15771004
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {0-: typical}
  course: days-years
  triage: consultation_24
  raise_to: {emergency: [confusion, vomiting, drowsiness]}
  specialist: endocrinologist
  hint: Keep drinking to thirst, and see a doctor promptly for blood and urine tests.
  risks: {lithium: 40, recent_surgery: 2, bipolar_history: 8, pituitary_disease: 30, cancer: 2, late_pregnancy: 2,
    earlier_brain_injury: 5}
  findings:
    always: [polyuria, thirst]
    most: [nocturia, dilute_urine, frequent_urination]
    often: [thirst.severe, thirst.constant, polyuria.severe]
    sometimes: [dehydration, dry_mouth, fatigue, head_injury, broken_sleep, bedwetting, headache, polyuria.sudden,
      thirst.at_night, thirst.sudden, frequent_urination.at_night]
    rarely: [lightheadedness, weight_loss, confusion, constipation, irritability, generalized_weakness, dry_skin,
      fever, peripheral_vision_loss, muscle_aches, loss_of_appetite, insomnia, nausea, dizziness, road_crash,
      urinary_incontinence, vomiting, failure_to_thrive, daytime_sleepiness, blurred_vision, poor_concentration]
siadh:
  name: Syndrome of inappropriate antidiuretic hormone secretion
  common: Low sodium from water retention
  synonyms: [siadh, inappropriate adh secretion]
  icd10: E22.2
  prevalence: rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {1-17: rare, 18-59: possible, 60-: typical}
  course: days-weeks
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [confusion], emergency_ambulance: [seizure, reduced_consciousness]}
  specialist: general_practitioner
  hint: Have a blood test today, and go to hospital for confusion or a fit.
  risks: {lung_cancer_history: 15, ssris: 4, diuretics: 1.2, anticonvulsants: 4, recent_pneumonia: 3,
    ever_smoked: 1.5, recent_surgery: 2, antipsychotics: 3, chemotherapy: 3, cancer: 3, smoking: 2}
  findings:
    most: [low_sodium, nausea, confusion, fatigue]
    often: [headache, generalized_weakness, loss_of_appetite]
    sometimes: [vomiting, muscle_cramps, unsteady_gait, reduced_consciousness, recurrent_falls, irritability,
      dizziness, drowsiness, malaise, behaviour_change, seizure, reduced_urine_output]
    rarely: [dark_urine, weight_gain, poor_concentration, cough, weight_loss, haemoptysis, fall, memory_loss,
      tonic_clonic_seizure, agitation, tremor, head_injury]
male_hypogonadism:
  name: Male hypogonadism
  common: Low testosterone
  synonyms: [testosterone deficiency, androgen deficiency, low t]
  icd10: E29.1
  snomed: 48723006
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {18-44: possible, 45-: typical}
  sex: {female: 0}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Book a morning blood test.
  risks: {obesity: 2.5, type_2_diabetes: 2, opioids: 4, anabolic_steroids: 6, chemotherapy: 2, radiotherapy: 2,
    undescended_testicle_history: 4, pituitary_disease: 8, osteoporosis_history: 3, sleep_apnoea_history: 1.5, heavy_drinking: 1.5,
    steroids: 1.5, earlier_chemotherapy: 3}
  findings:
    most: [low_libido, erectile_difficulty, fatigue]
    often: [low_mood]
    sometimes: [body_hair_loss, gynaecomastia, small_testicles, infertility, weight_gain, poor_concentration, muscle_wasting, irritability, generalized_weakness, insomnia, central_obesity]
    rarely: [hot_flushes, sweating, memory_loss, fragile_bones, night_sweats, muscle_weakness, back_pain, anhedonia,
      daytime_sleepiness, breast_swelling, breast_pain, muscle_aches, height_loss, apathy]
kallmann_syndrome:
  name: Kallmann syndrome
  synonyms: [hypogonadotropic hypogonadism with anosmia]
  icd10: E23.0
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {13-25: typical, 26-40: possible}
  sex: {female: 0.25}
  course: years
  triage: consultation
  specialist: endocrinologist
  hint: Book hormone tests, and mention the poor sense of smell.
  findings:
    always: [delayed_puberty, loss_of_smell]
    most: [small_testicles, primary_amenorrhoea, body_hair_loss]
    sometimes: [infertility, low_libido, gynaecomastia, empty_scrotum, cleft_palate]
    rarely: [withdrawal_bleed_absent]
growth_hormone_deficiency:
  name: Growth hormone deficiency
  synonyms: [pituitary dwarfism]
  icd10: E23.0
  snomed: 397827003
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {1-15: typical}
  course: years
  onset: gradual
  triage: consultation
  specialist: paediatrician
  hint: Book a growth check, and bring earlier height records.
  risks: {radiotherapy: 6, earlier_brain_injury: 3}
  findings:
    always: [short_stature]
    often: [delayed_puberty, central_obesity, failure_to_thrive]
    sometimes: [fatigue, low_blood_sugar]
carcinoid_syndrome:
  name: Carcinoid syndrome
  synonyms: [carcinoid tumour, neuroendocrine tumor]
  icd10: E34.00
  snomed: 35868009
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {25-49: possible, 50-: typical}
  course: months-years
  pattern: episodic
  triage: consultation
  specialist: endocrinologist
  hint: See a doctor soon about flushing that comes with diarrhoea.
  risks: {stress: 1.3, ibs_history: 2}
  findings:
    always: [flushing]
    most: [diarrhoea, watery_diarrhoea, chronic_diarrhoea]
    often: [wheeze, abdominal_cramps, weight_loss, palpitations, flushing.alcohol, facial_redness, flushing.episodic,
      diarrhoea.episodic]
    sometimes: [heart_murmur, shortness_of_breath, hepatomegaly, telangiectasia, peripheral_oedema, fatigue,
      flushing.stress, raised_jvp, frequent_stools, skin_redness, hot_flushes, flushing.lasts_minutes,
      flushing.after_meals]
    rarely: [nausea, lightheadedness, tachycardia, cough, loss_of_appetite, bloating, skin_warmth, sweating,
      ankle_swelling, abdominal_distension, right_upper_abdominal_pain, vomiting, generalized_weakness, dizziness,
      exertional_breathlessness, rash, leg_swelling]
zollinger_ellison_syndrome:
  name: Zollinger-Ellison syndrome
  synonyms: [gastrinoma]
  icd10: E16.4
  snomed: 53132006
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {15-29: possible, 30-60: typical, 61-: possible}
  course: months-years
  triage: consultation
  raise_to: {emergency: [black_stool, vomiting_blood]}
  specialist: gastroenterologist
  hint: See a doctor about ulcers that keep coming back despite treatment.
  risks: {earlier_peptic_ulcer: 20, acid_suppressants: 4, family_endocrine_tumours: 15, earlier_kidney_stones: 3,
    parathyroid_disease: 10}
  findings:
    most: [epigastric_pain, chronic_diarrhoea, abdominal_pain.burning]
    often: [heartburn, weight_loss, fatty_stools, epigastric_tenderness]
    sometimes: [nausea, vomiting, black_stool, high_calcium, watery_diarrhoea, indigestion]
    rarely: [vomiting_blood, loss_of_appetite, fatigue, regurgitation]
pituitary_adenoma:
  name: Pituitary adenoma
  common: Benign pituitary tumour
  synonyms: [pituitary macroadenoma, non-functioning pituitary adenoma, pituitary tumor]
  icd10: D35.2
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {15-39: possible, 40-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [vision_loss, double_vision], emergency: [headache.sudden]}
  snomed: 254956000
  specialist: endocrinologist
  hint: See a doctor soon for a test of your side vision, hormone tests and a scan.
  risks: {pituitary_disease: 15, family_endocrine_tumours: 4}
  findings:
    most: [peripheral_vision_loss, bitemporal_hemianopia, headache]
    often: [fatigue, low_libido, blurred_vision, erectile_difficulty, headache.dull]
    sometimes: [absent_periods, irregular_periods, frontal_headache, cold_intolerance, weight_gain, body_hair_loss,
      generalized_weakness, vision_loss, headache.constant, headache.worsening, vision_change.gradual,
      vision_change.both_sides, vision_change.worsening]
    rarely: [double_vision, galactorrhoea, pain_behind_eye, nausea, lightheadedness, infertility, gynaecomastia,
      dizziness, vomiting, low_mood, ptosis, constipation, dry_skin, pallor, missed_period, road_crash]
