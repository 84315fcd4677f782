type_2_diabetes:
  name: Type 2 diabetes mellitus
  common: Type 2 diabetes
  synonyms: [diabetes, diabetes mellitus, t2dm, adult onset diabetes]
  icd10: E11.9
  snomed: 44054006
  prevalence: common
  severity: moderate
  acuteness: chronic
  ages: {10-17: rare, 18-39: possible, 40-: typical}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [very_high_blood_sugar], emergency: [confusion, ketones]}
  specialist: general_practitioner
  hint: Book a blood sugar test this week, and cut out sugary drinks.
  risks: {obesity: 4, family_diabetes: 4, prediabetes: 6, type_2_diabetes: 4, hypertension: 1.7, high_cholesterol: 1.5, sedentary: 1.5,
    pcos_history: 2, steroids: 2, earlier_uti: 2, antipsychotics: 2, coronary_disease: 1.5, african_ancestry: 1.5,
    sleep_apnoea_history: 1.5, earlier_gout: 1.3, poor_diet: 1.5, asian_ancestry: 2, family_heart_disease: 1.2, high_triglycerides: 2,
    large_baby: 1.5}
  findings:
    most: [thirst, polyuria, frequent_urination, fatigue, high_blood_sugar]
    often: [nocturia, blurred_vision]
    sometimes: [weight_loss, increased_appetite, dry_mouth, slow_healing, frequent_infections, foot_tingling,
      foot_numbness, acanthosis, central_obesity, high_blood_pressure, very_high_blood_sugar, generalized_weakness,
      dark_skin_patches, genital_itch, vulval_itch, tingling, polyuria.at_night, erectile_difficulty, burning_feet,
      boil]
    rarely: [weight_gain, itching, hand_tingling, hand_numbness, dry_skin, daytime_sleepiness, headache,
      curdy_discharge, stalked_growth, irritability, lightheadedness, foot_ulcer, leg_cramps, vaginal_discharge,
      penile_redness, skin_fold_rash, nausea, poor_concentration, skin_darkening, drowsiness, malaise,
      glove_and_stocking, non_healing_sore, penile_itching, urinary_urgency, low_libido, vulval_redness,
      recurrent_fold_lumps, numbness, dizziness, muscle_cramps, painful_urination, foot_pain, leg_pain, snoring,
      gum_swelling, bleeding_gums, wipeable_mouth_patches, tight_foreskin, low_mood, broken_sleep, sweating,
      skin_ulcer, urinary_incontinence, floaters, shoulder_stiffness]
type_1_diabetes:
  name: Type 1 diabetes mellitus
  common: Type 1 diabetes
  synonyms: [t1dm, juvenile diabetes, insulin dependent diabetes]
  icd10: E10.9
  snomed: 46635009
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {6m-2: possible, 3-25: typical, 26-45: possible, 46-: rare}
  course: days-months
  triage: consultation_24
  raise_to: {emergency: [vomiting, tachypnoea, reduced_consciousness, ketones, abdominal_pain]}
  specialist: general_practitioner
  hint: Have a blood sugar test today, and go to hospital for vomiting or fast breathing.
  risks: {family_diabetes: 2, autoimmune_disease: 3, family_autoimmune_disease: 2, coeliac_history: 3, obesity: 0.5,
    recent_infection: 1.5, thyroid_disease: 2, family_thyroid_disease: 1.3, family_coeliac: 2,
    cancer_immunotherapy: 8}
  findings:
    most: [polyuria, frequent_urination, weight_loss, fatigue, high_blood_sugar, thirst]
    often: [increased_appetite, nocturia, very_high_blood_sugar]
    sometimes: [bedwetting, blurred_vision, dry_mouth, dehydration, ketones, irritability, generalized_weakness]
    rarely: [nausea, abdominal_pain, frequent_infections, vulval_itch, headache, poor_concentration, drowsiness,
      muscle_cramps, slow_healing, fruity_breath, vomiting, genital_itch, declining_performance, nappy_area_rash,
      constipation, mood_swings, loss_of_appetite, dry_skin, malaise, daytime_sleepiness, dizziness, curdy_discharge,
      urinary_incontinence, leg_cramps, muscle_aches, itching, boil, pallor, failure_to_thrive,
      wipeable_mouth_patches, lightheadedness, behaviour_change, dilute_urine, muscle_wasting, vaginal_discharge,
      broken_sleep, vulval_redness]
diabetic_ketoacidosis:
  name: Diabetic ketoacidosis
  synonyms: [dka, ketoacidosis]
  icd10: E10.10
  snomed: 420422005
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {6m-4: possible, 5-35: typical, 36-: possible}
  course: hours-weeks
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Get emergency care now, and do not stop your insulin.
  risks: {type_1_diabetes: 30, diabetes: 5, insulin: 4, missed_medicine: 6, recent_infection: 2, family_diabetes: 1.5,
    recent_cold: 2, recent_gastroenteritis: 2, alcohol_binge: 2, stimulant_use: 2, steroids: 1.5, recent_surgery: 2,
    gliflozins: 10, cancer_immunotherapy: 4, fasting: 1.5, pregnant: 1.5}
  includes: {dehydration: most}
  findings:
    most: [vomiting, nausea, thirst, polyuria, very_high_blood_sugar, tachycardia, tachypnoea, fatigue]
    often: [abdominal_pain, kussmaul_breathing, fruity_breath, ketones, weight_loss, frequent_urination,
      reduced_consciousness, confusion, drowsiness, generalized_weakness, shortness_of_breath,
      generalized_abdominal_pain]
    sometimes: [abdominal_tenderness, blurred_vision, loss_of_appetite, looks_very_unwell, malaise, nocturia,
      epigastric_pain, headache, abdominal_cramps, abdominal_pain.constant, abdominal_pain.dull,
      abdominal_pain.severe, abdominal_pain.cramping, abdominal_pain.worsening, persistent_vomiting, fever, dizziness]
    rarely: [bedwetting, unresponsive, increased_appetite, hyperventilation, respiratory_distress, muscle_aches,
      irritability, palpitations, sudden_confusion, dry_skin, flushing, agitation, leg_cramps, cough,
      painful_urination, sore_throat, diarrhoea, chest_pain, bad_breath, behaviour_change, periumbilical_pain, pallor,
      chills, back_pain, vulval_itch, coffee_ground_vomit, racing_heart]
hyperosmolar_hyperglycaemic_state:
  name: Hyperosmolar hyperglycaemic state
  common: Very high blood sugar with dehydration
  synonyms: [hyperosmolar hyperglycemic state, hhs, honk, hyperosmolar coma]
  icd10: E11.00
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {18-59: possible, 60-: typical}
  course: days-weeks
  onset: gradual
  triage: emergency
  raise_to: {emergency_ambulance: [confusion, drowsiness, reduced_consciousness, seizure, low_blood_pressure]}
  specialist: emergency_medicine
  hint: Call an ambulance now.
  risks: {type_2_diabetes: 15, diabetes: 4, recent_infection: 3, missed_medicine: 3, care_home: 3, diuretics: 2,
    steroids: 2, diabetes_drugs: 2, dementia_history: 2, low_fluid_intake: 2, earlier_stroke: 1.5, antipsychotics: 2,
    recent_pneumonia: 3}
  includes: {dehydration: always}
  findings:
    always: [very_high_blood_sugar]
    most: [confusion, polyuria, thirst, reduced_consciousness]
    often: [generalized_weakness, low_blood_pressure, poor_skin_turgor, drowsiness, frequent_urination]
    sometimes: [weight_loss, blurred_vision, fever, nausea, loss_of_appetite, confusion.worsening]
    rarely: [seizure, one_sided_weakness, unresponsive, vomiting, leg_cramps, agitation, nocturia, behaviour_change,
      slurred_speech, sudden_confusion, dry_skin, urinary_incontinence, cough, fall, dizziness, abdominal_pain,
      focal_seizure, hallucinations, unsteady_gait, painful_urination, malaise, speech_difficulty, muscle_twitching,
      involuntary_movements]
hypoglycaemia:
  name: Hypoglycaemia
  common: Low blood sugar
  synonyms: [hypoglycemia, hypo, insulin reaction]
  icd10: E16.2
  snomed: 302866003
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {0-: typical}
  course: hours
  onset: sudden
  triage: consultation_24
  raise_to: {emergency_ambulance: [reduced_consciousness, seizure], emergency: [confusion, sulfonylureas]}
  specialist: general_practitioner
  hint: Take something sugary now, check again in fifteen minutes and tell your doctor today.
  risks: {insulin: 25, sulfonylureas: 25, diabetes: 6, fasting: 4, unusual_exertion: 2, heavy_drinking: 3,
    kidney_disease: 2, diabetes_drugs: 4, new_medicine: 1.5, alcohol_binge: 2, stomach_surgery: 3, beta_blockers: 1.5,
    liver_disease: 2, adrenal_insufficiency_history: 3, fluoroquinolones: 2, sulfa_drugs: 2}
  findings:
    most: [sweating, tremor, low_blood_sugar, lightheadedness]
    often: [confusion, palpitations, increased_appetite, anxiety, tachycardia, generalized_weakness,
      relief_with_sugar, pallor, cold_sweat, dizziness]
    sometimes: [irritability, blurred_vision, headache, reduced_consciousness, slurred_speech, nausea,
      behaviour_change, poor_concentration, fatigue, drowsiness, racing_heart, tremor.better_eating,
      dizziness.better_eating, dizziness.empty_stomach, sweating.episodic, sudden_confusion, hand_tremor,
      confusion.episodic, tremor.episodic, seizure, unresponsive, confusion.morning]
    rarely: [perioral_tingling, fainting, aggression, extra_dose, agitation, unsteady_gait, incoordination, tingling,
      double_vision, one_sided_weakness, nightmares, vomiting, fall, night_sweats, speech_difficulty, aphasia,
      restlessness, amnesia, loss_of_appetite, tonic_clonic_seizure, chills, hand_tingling, malaise, disinhibition,
      mood_swings, too_weak_to_stand, arm_weakness, facial_droop, not_using_limb, hypothermia]
insulinoma:
  name: Insulinoma
  common: Insulin-making tumour
  synonyms: [islet cell tumour]
  icd10: D13.7
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {15-29: possible, 30-60: typical, 61-: possible}
  course: weeks-years
  pattern: episodic
  triage: consultation_24
  specialist: endocrinologist
  hint: Carry something sugary, do not drive, and see a doctor promptly.
  risks: {fasting: 4, diabetes: 0.3, parathyroid_disease: 5, family_endocrine_tumours: 10}
  findings:
    most: [relief_with_sugar, low_blood_sugar, sweating, confusion]
    often: [tremor, palpitations, weight_gain, increased_appetite, lightheadedness, blurred_vision, confusion.morning,
      confusion.empty_stomach, sweating.episodic, confusion.episodic]
    sometimes: [behaviour_change, fainting, anxiety, generalized_weakness, headache, double_vision, fatigue,
      drowsiness, irritability, dizziness.empty_stomach, dizziness.morning, dizziness.exertion, tremor.better_eating,
      sweating.better_eating, confusion.better_eating, tremor.empty_stomach, hand_tremor, cold_sweat]
    rarely: [seizure, slurred_speech, poor_concentration, amnesia, nausea, reduced_consciousness, memory_loss, pallor,
      perioral_tingling, postictal_state, aggression, tonic_clonic_seizure, unresponsive, unsteady_gait, tingling,
      agitation, racing_heart]
metabolic_syndrome:
  name: Metabolic syndrome
  synonyms: [insulin resistance syndrome, prediabetes]
  icd10: E88.810
  snomed: 237602007
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {10-34: possible, 35-: typical}
  course: years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Book a check of your blood pressure, sugar and cholesterol.
  risks: {obesity: 8, sedentary: 2, family_diabetes: 2, hypertension: 2, high_cholesterol: 3, pcos_history: 2, prediabetes: 4,
    poor_diet: 1.5, asian_ancestry: 2, high_triglycerides: 6}
  findings:
    most: [central_obesity, high_blood_pressure, weight_gain]
    often: [acanthosis, high_blood_sugar]
    sometimes: [fatigue, stalked_growth, snoring, high_cholesterol_on_test, thick_neck]
simple_obesity:
  name: Obesity
  common: Weight gain from diet and inactivity
  synonyms: [simple obesity, overweight]
  icd10: E66.9
  snomed: 414916001
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {3-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Ask your doctor about support with food, activity and sleep.
  risks: {obesity: 6, sedentary: 3, poor_diet: 2.5, antipsychotics: 3, steroids: 2}
  findings:
    always: [weight_gain]
    often: [central_obesity]
    sometimes: [fatigue, increased_appetite, exertional_breathlessness, snoring, stretch_marks, knee_pain, thick_neck]
    rarely: [lower_back_pain, daytime_sleepiness, heartburn, sweating, low_mood, acanthosis]
familial_hypercholesterolaemia:
  name: Familial hypercholesterolaemia
  common: Inherited high cholesterol
  synonyms: [familial hypercholesterolemia, hyperlipidaemia, hyperlipidemia]
  icd10: E78.019
  snomed: 398036000
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {3-19: possible, 20-55: typical, 56-: possible}
  course: years
  triage: consultation
  specialist: general_practitioner
  hint: Book a cholesterol test, and ask close relatives to have one too.
  risks: {family_high_cholesterol: 12, family_heart_disease: 6, high_cholesterol: 6, high_triglycerides: 0.7}
  findings:
    most: [xanthomas, high_cholesterol_on_test]
    rarely: [achilles_pain, chest_pain, skin_lump, arterial_bruit]
