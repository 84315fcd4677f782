hashimoto_thyroiditis:
  name: Hashimoto's thyroiditis
  synonyms: [hashimoto thyroiditis, hashimotos disease, autoimmune thyroiditis, chronic lymphocytic thyroiditis]
  icd10: E06.3
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {10-24: possible, 25-65: typical, 66-: possible}
  course: months-years
  triage: consultation
  snomed: 21983002
  specialist: general_practitioner
  hint: Book a visit to have your neck examined and your thyroid levels tested.
  risks: {family_thyroid_disease: 5, autoimmune_disease: 5, type_1_diabetes: 5, family_autoimmune_disease: 3,
    coeliac_history: 3, thyroid_disease: 3, down_syndrome_history: 4}
  sex: {male: 0.12}
  findings:
    always: [goitre]
    often: [goitre.painless, high_tsh, fatigue, neck_swelling]
    sometimes: [hair_loss, low_mood, heavy_periods, irregular_periods, muscle_aches, joint_pain, poor_concentration,
      hoarseness, face_swelling, lump_in_throat_feeling, neck_lump, daytime_sleepiness, generalized_weakness,
      brittle_hair, weight_gain, cold_intolerance, constipation, dry_skin]
    rarely: [difficulty_swallowing, bradycardia, infertility, memory_loss, brittle_nails, peripheral_oedema,
      neck_pain, anxiety, white_skin_patches, hair_shedding, palpitations, pallor, headache, low_libido]
hypoparathyroidism:
  name: Hypoparathyroidism
  common: Underactive parathyroid glands
  synonyms: [postsurgical hypoparathyroidism]
  icd10: E20.9
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {0-17: possible, 18-: typical}
  course: days-years
  triage: consultation_24
  snomed: 36976004
  specialist: endocrinologist
  hint: Have your calcium level checked today.
  risks: {neck_surgery: 40, thyroid_disease: 4, autoimmune_disease: 3, radiotherapy: 3, family_autoimmune_disease: 2,
    anticonvulsants: 2, congenital_heart_disease: 4, adrenal_insufficiency_history: 8, parathyroid_disease: 10}
  raise_to: {emergency: [tetany, seizure, stridor, palpitations]}
  findings:
    most: [perioral_tingling, hand_tingling, muscle_cramps]
    often: [tetany, foot_tingling, muscle_twitching, fatigue, low_calcium, hand_numbness]
    sometimes: [anxiety, dry_skin, brittle_nails, hair_loss, irritability, low_mood, poor_concentration, muscle_aches,
      facial_numbness, muscle_stiffness, generalized_weakness, foot_numbness, tingling.both_sides, tingling.episodic,
      seizure, facial_spasms, hand_stiffness, hand_pain]
    rarely: [hoarseness, palpitations, stridor, cloudy_vision, abdominal_cramps, confusion, leg_cramps, headache,
      foot_pain, memory_loss, tonic_clonic_seizure, tremor, difficulty_swallowing, shortness_of_breath, wheeze,
      brittle_hair, insomnia, dizziness, wipeable_mouth_patches, worn_teeth, tooth_decay, nail_changes,
      frequent_infections]
osteomalacia:
  name: Osteomalacia
  common: Soft bones
  synonyms: [adult rickets]
  icd10: M83.9
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {16-39: possible, 40-: typical}
  course: months-years
  triage: consultation
  snomed: 4598005
  specialist: general_practitioner
  hint: Book blood tests for vitamin D, calcium and bone health.
  risks: {coeliac_history: 8, stomach_surgery: 8, anticonvulsants: 5, kidney_disease: 4, vegan_diet: 3, poor_diet: 3,
    inflammatory_bowel_disease: 4, care_home: 3, little_sunlight: 8, frail: 3, epilepsy_history: 2, asian_ancestry: 4,
    african_ancestry: 2, bowel_resection: 5}
  sex: {male: 0.5}
  findings:
    always: [bone_pain]
    most: [proximal_weakness]
    often: [lower_back_pain, hip_pain, fatigue, muscle_aches, leg_pain, unsteady_gait, generalized_weakness,
      point_bone_tenderness, bone_pain.dull, raised_alkaline_phosphatase]
    sometimes: [fragile_bones, thigh_pain, rib_pain, muscle_cramps, widespread_pain, limp, joint_pain, leg_weakness,
      pelvic_pain, low_calcium, bone_pain.walking, back_pain.dull, muscle_weakness.stairs, muscle_weakness.both_sides]
    rarely: [recurrent_falls, hand_tingling, bowed_legs, height_loss, tetany, groin_pain, knee_pain, foot_pain,
      shoulder_pain, diarrhoea, weight_loss, perioral_tingling, low_mood, fall]
hypernatraemia:
  name: Hypernatraemia
  common: High blood sodium
  synonyms: [hypernatremia]
  icd10: E87.0
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-1: possible, 2-64: rare, 65-: typical}
  course: days
  triage: emergency
  snomed: 771115008
  specialist: emergency_medicine
  hint: Go to the emergency department for blood tests and careful fluid replacement.
  risks: {low_fluid_intake: 10, dementia_history: 6, care_home: 6, lithium: 5, diuretics: 2, heat_exposure: 3}
  findings:
    most: [confusion, dehydration]
    often: [thirst, drowsiness, generalized_weakness, dry_mouth, irritability, reduced_urine_output, fatigue]
    sometimes: [muscle_twitching, restlessness, poor_skin_turgor, tachycardia, low_blood_pressure, fever, dark_urine, loss_of_appetite, diarrhoea, vomiting]
    rarely: [seizure, polyuria, nausea]
craniopharyngioma:
  name: Craniopharyngioma
  common: Growth near the pituitary gland
  icd10: D44.4
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {3-18: typical, 19-75: possible}
  course: months-years
  triage: consultation_24
  snomed: 189179009
  specialist: neurologist
  hint: See a doctor within a day about headaches with changes in sight or growth.
  findings:
    most: [headache]
    often: [peripheral_vision_loss, bitemporal_hemianopia, blurred_vision, short_stature, vomiting, fatigue, headache.morning, headache.worsening]
    sometimes: [polyuria, thirst, delayed_puberty, weight_gain, nausea, absent_periods, declining_performance, daytime_sleepiness, cold_intolerance, nocturia, papilloedema]
    rarely: [double_vision, low_libido, behaviour_change, bedwetting]
multiple_endocrine_neoplasia:
  name: Multiple endocrine neoplasia
  common: Inherited hormone gland tumours
  synonyms: [wermer syndrome, sipple syndrome]
  icd10: E31.20
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {10-50: typical, 51-: possible}
  course: months-years
  triage: consultation
  specialist: endocrinologist
  hint: Book a visit and tell the doctor about any gland tumours in your family.
  risks: {family_same_problem: 8, earlier_kidney_stones: 5, earlier_peptic_ulcer: 8, family_thyroid_disease: 4, family_cancer: 3,
    family_endocrine_tumours: 60, pituitary_disease: 10, parathyroid_disease: 15}
  findings:
    often: [fatigue, high_calcium, headache]
    sometimes: [epigastric_pain, diarrhoea, flank_pain, constipation, thyroid_nodule, neck_lump, palpitations, sweating, high_blood_pressure, galactorrhoea, absent_periods, heartburn, polyuria, bone_pain]
    rarely: [marfanoid_build, mouth_lump, flushing, low_blood_sugar, peripheral_vision_loss, weight_loss, low_libido]
drug_induced_hyperprolactinaemia:
  name: Drug-induced hyperprolactinaemia
  common: High prolactin from a medicine
  synonyms: [drug-induced hyperprolactinemia, drug-induced galactorrhea]
  icd10: E22.1
  prevalence: very_rare
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {12-17: possible, 18-50: typical, 51-: possible}
  sex: {male: 0.3}
  course: weeks-months
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [vision_loss]}
  specialist: general_practitioner
  hint: Ask the prescriber for a review and a blood test, and do not stop the medicine by yourself.
  risks: {antipsychotics: 40, antiemetics: 25, schizophrenia_history: 10, bipolar_history: 3, antidepressants: 2,
    opioids: 2, new_medicine: 3, pregnant: 0.1}
  findings:
    most: [galactorrhoea, period_problem, nipple_discharge.both_sides]
    often: [absent_periods, irregular_periods, low_libido]
    sometimes: [infrequent_periods, breast_pain, breast_swelling, gynaecomastia, erectile_difficulty, infertility,
      weight_gain]
    rarely: [vaginal_dryness, painful_sex, fatigue, acne_spots, anorgasmia]
idiopathic_hirsutism:
  name: Idiopathic hirsutism
  common: Excess hair with normal hormones
  synonyms: [familial hirsutism]
  icd10: L68.0
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {14-35: typical, 36-70: possible}
  sex: {male: 0}
  course: years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Ask for a hormone blood test, and sooner if the hair is spreading fast or your voice is deepening.
  risks: {family_same_problem: 4, mediterranean_ancestry: 3, shaving: 2}
  findings:
    always: [excess_hair]
    sometimes: [acne_spots, oily_skin, ingrown_hairs]
    rarely: [anxiety, low_mood]
primary_polydipsia:
  name: Primary polydipsia
  common: Compulsive water drinking
  synonyms: [psychogenic polydipsia]
  icd10: R63.1
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {12-19: possible, 20-60: typical, 61-: possible}
  course: months-years
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [vomiting, headache], emergency: [confusion, seizure, drowsiness]}
  specialist: general_practitioner
  hint: Have your blood sugar and sodium checked before you try to drink less.
  risks: {schizophrenia_history: 30, antipsychotics: 6, mental_illness: 3, anticholinergics: 2}
  findings:
    always: [thirst, polyuria]
    often: [dilute_urine, dry_mouth]
    sometimes: [anxiety, nocturia, headache, nausea, low_sodium]
    rarely: [confusion, vomiting, seizure, fatigue, bloating, bedwetting]
