myocardial_infarction:
  name: Myocardial infarction
  common: Heart attack
  synonyms: [acute myocardial infarction, acute coronary syndrome, stemi, nstemi, mi, coronary thrombosis]
  icd10: I21.9
  snomed: 22298006
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {18-34: rare, 35-49: possible, 50-: typical}
  sex: {female: 0.6}
  course: hours-days
  onset: sudden
  pattern: constant
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now, sit still and do not drive yourself.
  risks: {coronary_disease: 5, earlier_heart_attack: 4, smoking: 3, diabetes: 2.5, hypertension: 2.3,
    high_cholesterol: 2, family_heart_disease: 2, obesity: 1.5, stimulant_use: 4, vascular_disease: 2.5,
    kidney_disease: 2, ever_smoked: 2, sedentary: 1.3, unusual_exertion: 1.5, stress: 1.3, cold_exposure: 1.3,
    postmenopausal: 1.3, erection_drugs: 1.3, antiplatelets: 1.5, earlier_stroke: 2, hormone_therapy: 1.3,
    rheumatoid_arthritis_history: 1.5, heart_surgery: 2, family_high_cholesterol: 2, asian_ancestry: 1.5,
    lupus_history: 2, hiv: 1.5, anabolic_steroids: 2, radiotherapy: 1.5, postpartum: 2, recent_heart_procedure: 3,
    dialysis: 3}
  findings:
    most: [central_chest_pain, chest_pressure, chest_pain.pressing, chest_pain.severe, sweating, chest_pain]
    often: [chest_pain.to_arm, shortness_of_breath, nausea, cold_sweat, pallor, anxiety, chest_tightness, tachycardia,
      heart_damage_on_test, chest_pain.at_rest, chest_pain.left, chest_pain.worsening, chest_pain.lasts_hours,
      fatigue]
    sometimes: [chest_pain.to_jaw, chest_pain.to_shoulder, chest_pain.exertion, arm_pain, jaw_pain, vomiting,
      lightheadedness, generalized_weakness, sense_of_doom, epigastric_pain, high_blood_pressure, low_blood_pressure,
      palpitations, basal_crackles, gallop_rhythm, tachypnoea, indigestion, chest_pain.dull, arm_pain.left,
      shoulder_pain, neck_pain, dizziness, chest_pain.lasts_minutes, upper_abdominal_pain, chest_pain.burning,
      malaise, belching, exertional_breathlessness, chest_pain.sharp, chest_pain.morning, chest_pain.at_night,
      chest_pain.episodic, restlessness, abdominal_pain.pressing, abdominal_pain.burning, abdominal_pain.sudden,
      shortness_of_breath.sudden, arm_numbness, bradycardia]
    rarely: [chest_pain.to_back, fainting, upper_back_pain, raised_jvp, confusion, low_oxygen, heartburn,
      heart_murmur, cold_extremities, back_pain, cough, orthopnoea, arm_tingling, hand_numbness, racing_heart,
      agitation, rib_pain, bloating, sore_throat, toothache, hand_tingling, headache, low_grade_fever,
      loss_of_appetite, wheeze, respiratory_distress, fall, hiccups, irregular_heartbeat, relief_with_nitrate,
      throat_swelling, abdominal_distension, muscle_weakness, sudden_confusion, high_blood_sugar, weak_pulse,
      pansystolic_murmur, too_weak_to_stand]
unstable_angina:
  name: Unstable angina
  synonyms: [crescendo angina, preinfarction angina, angina at rest]
  icd10: I20.0
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {25-39: rare, 40-49: possible, 50-: typical}
  sex: {female: 0.6}
  course: hours-weeks
  pattern: episodic
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Chest pain that is new, worsening or comes at rest needs an ambulance now.
  risks: {coronary_disease: 10, earlier_heart_attack: 4, smoking: 2, diabetes: 2.5, hypertension: 2,
    high_cholesterol: 2, family_heart_disease: 2.5, vascular_disease: 2.5, ever_smoked: 1.8, obesity: 1.5,
    vasodilators: 2, antiplatelets: 2, missed_medicine: 1.5, heart_surgery: 3, kidney_disease: 1.5,
    earlier_stroke: 1.5, statins: 1.5, asian_ancestry: 1.5, recent_heart_procedure: 3, stimulant_use: 2}
  findings:
    always: [chest_pain]
    most: [central_chest_pain, chest_pressure, chest_pain.pressing, chest_pain.at_rest, chest_pain.worsening,
      chest_pain.lasts_minutes]
    often: [chest_pain.exertion, chest_pain.to_arm, shortness_of_breath, chest_tightness, relief_with_nitrate,
      chest_pain.left, chest_pain.severe, chest_pain.sudden, sweating, shoulder_pain.exertion, shoulder_pain.at_rest,
      shoulder_pain.worsening, arm_pain.exertion, arm_pain.at_rest, jaw_pain.exertion, jaw_pain.at_rest,
      shortness_of_breath.worsening]
    sometimes: [chest_pain.to_jaw, chest_pain.at_night, chest_pain.better_rest, nausea, exertional_breathlessness,
      fatigue, high_blood_pressure, anxiety, arm_pain, chest_pain.to_shoulder, chest_pain.walking, chest_pain.stairs,
      chest_pain.dull, dizziness, chest_pain.sitting, chest_pain.lasts_hours, shoulder_pain, chest_tightness.at_rest,
      chest_tightness.worsening, chest_tightness.exertion, chest_pain.burning, chest_pain.stress,
      chest_pain.after_meals, palpitations, lightheadedness, chest_pain.cold, exercise_intolerance,
      shoulder_pain.at_night, shortness_of_breath.at_rest]
    rarely: [jaw_pain, epigastric_pain, tachycardia, heart_damage_on_test, vomiting, neck_pain, indigestion,
      generalized_weakness, cold_sweat, arm_numbness, heartburn, arm_tingling, upper_back_pain, belching,
      hand_numbness, hand_tingling, fainting, malaise, pallor, orthopnoea, upper_abdominal_pain, back_pain,
      sense_of_doom, throat_swelling, toothache, sore_throat]
stable_angina:
  name: Stable angina
  common: Angina
  synonyms: [angina pectoris, exertional angina, coronary artery disease, stable ischaemic heart disease, chronic coronary syndrome]
  icd10: I20.89
  snomed: 233819005
  prevalence: moderate
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {25-39: rare, 40-49: possible, 50-: typical}
  sex: {female: 0.6}
  course: weeks-years
  pattern: episodic
  triage: consultation_24
  raise_to: {emergency: [chest_pain.worsening], emergency_ambulance: [chest_pain.at_rest, cold_sweat]}
  specialist: cardiologist
  hint: Avoid hard effort until a doctor has seen you, and call an ambulance if pain comes at rest or lasts over ten minutes.
  risks: {coronary_disease: 6, smoking: 2, diabetes: 2.5, hypertension: 2, high_cholesterol: 2.5,
    family_heart_disease: 2, obesity: 1.5, vascular_disease: 2.5, ever_smoked: 1.8, sedentary: 1.3,
    earlier_heart_attack: 3, kidney_disease: 1.5, statins: 1.5, antiplatelets: 1.5, rich_meal: 1.5,
    cold_exposure: 1.5, postmenopausal: 1.3, family_high_cholesterol: 2, stress: 1.3, asian_ancestry: 1.5,
    radiotherapy: 2}
  findings:
    always: [chest_pain.exertion]
    most: [chest_pain.better_rest, chest_pain.lasts_minutes, central_chest_pain, chest_pressure, chest_pain.pressing,
      chest_tightness.exertion, chest_pain, throat_swelling.exertion, jaw_pain.exertion, arm_pain.exertion,
      neck_pain.exertion, shoulder_pain.exertion, abdominal_pain.exertion, toothache.exertion, indigestion.exertion,
      heartburn.exertion, sore_throat.exertion]
    often: [chest_tightness, exertional_breathlessness, chest_pain.walking, chest_pain.stairs, relief_with_nitrate,
      chest_pain.left, chest_pain.dull, chest_pain.to_arm, shortness_of_breath.exertion, chest_tightness.better_rest,
      chest_tightness.episodic, shortness_of_breath.better_rest, throat_swelling.walking, throat_swelling.better_rest,
      neck_pain.better_rest, jaw_pain.better_rest, arm_pain.better_rest, shoulder_pain.better_rest,
      abdominal_pain.better_rest, jaw_pain.walking, arm_pain.walking, toothache.better_rest]
    sometimes: [chest_pain.to_jaw, chest_pain.cold, chest_pain.stress, fatigue, high_blood_pressure,
      exercise_intolerance, chest_pain.to_shoulder, chest_pain.after_meals, chest_pain.lifting, arm_pain,
      chest_pain.morning, jaw_pain, chest_pain.mild, chest_tightness.walking, chest_tightness.stairs,
      chest_pain.burning, chest_pain.moderate, chest_pain.gradual, chest_pain.worsening, sweating, dizziness,
      fatigue.exertion, fatigue.better_rest, chest_tightness.cold]
    rarely: [nausea, lightheadedness, xanthomas, arterial_bruit, neck_pain, shoulder_pain, palpitations, indigestion,
      epigastric_pain, arm_numbness, heartburn, anxiety, sore_throat, claudication, arm_tingling, erectile_difficulty,
      belching, hand_numbness, hand_tingling, generalized_weakness, upper_back_pain, toothache, upper_abdominal_pain,
      throat_swelling, lump_in_throat_feeling, wrist_pain]
vasospastic_angina:
  name: Vasospastic angina
  common: Coronary artery spasm
  synonyms: [prinzmetal angina, variant angina, coronary vasospasm]
  icd10: I20.1
  snomed: 23687008
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {18-29: possible, 30-64: typical, 65-: possible}
  course: weeks-months
  pattern: episodic
  triage: emergency
  specialist: cardiologist
  hint: Chest pain at rest needs a heart tracing today, so go to an emergency department.
  risks: {smoking: 3, stimulant_use: 6, migraine_history: 2.5, triptans: 4, stress: 1.5, cannabis: 2, decongestants: 2,
    alcohol_binge: 2, chemotherapy: 2, appetite_suppressants: 3, cold_exposure: 2, east_asian_ancestry: 2.5}
  findings:
    always: [chest_pain, chest_pain.at_rest]
    most: [chest_pain.at_night, chest_pain.lasts_minutes, central_chest_pain, chest_pressure, relief_with_nitrate]
    often: [chest_pain.morning, chest_tightness, chest_pain.pressing, chest_pain.sudden, chest_pain.severe]
    sometimes: [sweating, palpitations, chest_pain.to_arm, shortness_of_breath, nausea, heart_damage_on_test,
      raynaud_phenomenon, chest_pain.to_jaw, chest_pain.cold, chest_pain.stress, chest_pain.left,
      chest_tightness.at_rest, chest_tightness.at_night, broken_sleep, chest_pain.alcohol]
    rarely: [fainting, lightheadedness, early_waking, anxiety, arm_pain, jaw_pain, vomiting, headache, fatigue,
      cold_sweat, shoulder_pain, epigastric_pain, neck_pain]
takotsubo_cardiomyopathy:
  name: Takotsubo cardiomyopathy
  common: Broken heart syndrome
  synonyms: [stress cardiomyopathy, apical ballooning syndrome]
  icd10: I51.81
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {30-54: possible, 55-: typical}
  sex: {male: 0.12}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, as only hospital tests can tell this from a heart attack.
  risks: {bereavement: 25, stress: 8, traumatic_event: 10, postmenopausal: 2, recent_surgery: 2, anxiety_history: 1.5,
    depression_history: 1.5}
  findings:
    most: [central_chest_pain, shortness_of_breath, chest_pain.stress, heart_damage_on_test, chest_pain.pressing]
    often: [chest_pressure, sweating, tachycardia, anxiety, grief, chest_pain.severe]
    sometimes: [palpitations, nausea, fainting, low_blood_pressure, basal_crackles, chest_pain.to_arm]
    rarely: [lightheadedness, generalized_weakness, chest_tightness, vomiting, orthopnoea, tearfulness, fatigue,
      dizziness, racing_heart, pallor, cold_sweat, chest_pain.to_jaw, low_oxygen]
aortic_dissection:
  name: Aortic dissection
  common: Tear in the main artery
  synonyms: [dissecting aortic aneurysm, acute aortic syndrome]
  icd10: I71.00
  snomed: 308546005
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {15-39: rare, 40-54: possible, 55-: typical}
  sex: {female: 0.5}
  course: hours-days
  onset: sudden
  pattern: constant
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now and keep still.
  risks: {hypertension: 5, marfan_or_ehlers_danlos: 40, stimulant_use: 4, smoking: 2, family_aneurysm: 4,
    valve_disease: 2, heavy_lifting: 2, heart_surgery: 4, missed_medicine: 2, vascular_disease: 2, late_pregnancy: 2,
    high_cholesterol: 1.3, ever_smoked: 1.7, recent_heart_procedure: 3, postpartum: 2, family_sudden_death: 2,
    congenital_heart_disease: 3, fluoroquinolones: 1.5}
  findings:
    most: [chest_pain, chest_pain.severe, chest_pain.tearing, chest_pain.to_back, chest_pain.sudden]
    often: [central_chest_pain, chest_pain.sharp, upper_back_pain, back_pain.severe, back_pain.tearing,
      high_blood_pressure, blood_pressure_difference, sweating, tachycardia, back_pain.sudden, abdominal_pain.sudden]
    sometimes: [very_high_blood_pressure, diastolic_murmur, abdominal_pain, shortness_of_breath, fainting,
      low_blood_pressure, absent_limb_pulses, pallor, anxiety, lightheadedness, chest_pain.to_arm, dizziness,
      chest_pressure, back_pain.sharp, abdominal_pain.severe, abdominal_pain.tearing, epigastric_pain, cold_sweat,
      chest_pain.to_jaw, chest_pain.left, chest_pain.pressing, chest_pain.to_shoulder, nausea, vomiting, back_pain,
      leg_numbness, chest_pain.worsening]
    rarely: [one_sided_weakness, cold_limb, leg_weakness, leg_pain, marfanoid_build, hoarseness, muffled_heart_sounds,
      confusion, neck_pain, numbness, slurred_speech, flank_pain, lower_back_pain, horner_syndrome, raised_jvp,
      sense_of_doom, palpitations, arm_pain, generalized_weakness, arm_weakness, arm_numbness, both_legs_weak,
      tall_stature, lifting_strain, restlessness, headache, reduced_urine_output, chest_tightness, jaw_pain,
      shoulder_pain, leg_tingling, cold_extremities, agitation, difficulty_swallowing, blurred_vision, haemoptysis,
      blood_in_urine, fatigue, cough, orthopnoea, paralysis, blood_in_stool, sudden_confusion, aphasia, facial_droop,
      ptosis]
abdominal_aortic_aneurysm:
  name: Abdominal aortic aneurysm
  synonyms: [aaa, triple a, aortic aneurysm]
  icd10: I71.40
  snomed: 233985008
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {45-59: possible, 60-: typical}
  sex: {female: 0.25}
  course: weeks-years
  onset: gradual
  triage: consultation_24
  raise_to: {emergency_ambulance: [abdominal_pain.severe, back_pain.severe, fainting, abdominal_pain.sudden, back_pain.sudden]}
  specialist: vascular_surgeon
  hint: Have the swelling scanned promptly, and call an ambulance for sudden belly or back pain.
  risks: {ever_smoked: 4, hypertension: 2, family_aneurysm: 5, vascular_disease: 3, coronary_disease: 2,
    high_cholesterol: 1.5, smoking: 5, copd_history: 2, marfan_or_ehlers_danlos: 4}
  findings:
    most: [pulsatile_abdominal_mass]
    often: [abdominal_pain, lower_back_pain, abdominal_pain.dull, back_pain.dull, back_pain.constant,
      abdominal_pain.constant, abdominal_pain.mild]
    sometimes: [abdominal_bruit, periumbilical_pain, epigastric_pain, abdominal_pain.to_back, high_blood_pressure,
      flank_pain, abdominal_pain.throbbing, lower_abdominal_pain, abdominal_mass, abdominal_pain.episodic,
      abdominal_pain.worsening]
    rarely: [early_satiety, absent_limb_pulses, claudication, groin_pain, bloating, abdominal_tenderness, nausea,
      weight_loss, leg_pain, palpitations, abdominal_distension, vomiting, loss_of_appetite, fatigue, constipation,
      cold_extremities, toe_pain, livedo, leg_swelling, testicular_pain, buttock_pain, blue_toes]
ruptured_aortic_aneurysm:
  name: Ruptured abdominal aortic aneurysm
  common: Burst main artery in the belly
  synonyms: [ruptured aaa, leaking aortic aneurysm]
  icd10: I71.30
  snomed: 14336007
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {45-59: possible, 60-: typical}
  sex: {female: 0.3}
  course: hours-days
  onset: sudden
  pattern: constant
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now, lie down and take nothing by mouth.
  risks: {ever_smoked: 4, hypertension: 2, family_aneurysm: 5, vascular_disease: 3, coronary_disease: 2,
    high_cholesterol: 1.5, smoking: 5, copd_history: 2}
  includes: {shock: most}
  findings:
    most: [abdominal_pain, abdominal_pain.severe, back_pain, back_pain.severe]
    often: [pulsatile_abdominal_mass, abdominal_pain.to_back, flank_pain, lower_back_pain, fainting,
      abdominal_tenderness, flank_pain.severe, flank_pain.one_side]
    sometimes: [abdominal_pain.tearing, periumbilical_pain, abdominal_distension, nausea, vomiting, groin_pain,
      sweating, lower_abdominal_pain, epigastric_pain, flank_pain.left, abdominal_pain.to_groin,
      generalized_abdominal_pain, left_lower_abdominal_pain]
    rarely: [flank_bruising, absent_limb_pulses, abdominal_bruit, leg_pain, leg_weakness, testicular_pain,
      abdominal_guarding, shortness_of_breath, palpitations, claudication, fall, reflex_faint, restlessness, hip_pain,
      loin_to_groin_pain, blood_in_urine, bowel_urgency, leg_numbness, cold_limb]
thoracic_aortic_aneurysm:
  name: Thoracic aortic aneurysm
  synonyms: [aneurysm of the thoracic aorta, ascending aortic aneurysm]
  icd10: I71.20
  snomed: 433068007
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {18-54: possible, 55-: typical}
  sex: {female: 0.5}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  raise_to: {emergency_ambulance: [chest_pain.sudden, back_pain.sudden]}
  specialist: cardiologist
  hint: See a doctor promptly for a chest scan, and call an ambulance for sudden pain.
  risks: {hypertension: 2.5, ever_smoked: 2, marfan_or_ehlers_danlos: 30, family_aneurysm: 5, valve_disease: 3,
    vascular_disease: 3, earlier_sti: 1.5, polymyalgia_history: 3, family_sudden_death: 2}
  findings:
    often: [chest_pain, chest_pain.dull, upper_back_pain, back_pain.dull]
    sometimes: [cough, difficulty_swallowing, shortness_of_breath, diastolic_murmur, high_blood_pressure,
      chest_pain.to_back, chest_pressure, persistent_hoarseness, dry_cough, exertional_breathlessness, hoarseness]
    rarely: [stridor, marfanoid_build, haemoptysis, wheeze, neck_pain, face_swelling, tall_stature,
      solid_food_dysphagia, chronic_cough, shoulder_pain, jaw_pain, fatigue, tracheal_deviation, dilated_chest_veins,
      bounding_pulse, horner_syndrome, breathy_voice]
coarctation_of_aorta:
  name: Coarctation of the aorta
  common: Narrowed main artery
  synonyms: [aortic coarctation]
  icd10: Q25.1
  snomed: 7305005
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-29: typical, 30-55: possible}
  sex: {female: 0.6}
  course: days-years
  triage: consultation
  raise_to: {emergency: [poor_feeding, respiratory_distress, mottled_skin]}
  specialist: cardiologist
  hint: See a doctor to have the blood pressure compared in the arms and legs.
  risks: {congenital_heart_disease: 6, valve_disease: 5}
  findings:
    most: [high_blood_pressure, radiofemoral_delay, blood_pressure_difference, heart_murmur]
    often: [headache, claudication, cold_extremities, absent_limb_pulses, leg_pain.both_sides]
    sometimes: [nosebleed, exertional_breathlessness, leg_cramps, fatigue, resistant_high_blood_pressure,
      ejection_murmur, poor_feeding, tachypnoea, leg_pain, leg_pain.exertion, leg_heaviness, leg_pain.cramping,
      tires_with_feeds, cold_limb, leg_pain.better_rest]
    rarely: [webbed_neck, short_stature, chest_pain, dizziness, leg_weakness, failure_to_thrive, pallor, sweating,
      irritability, tinnitus, shortness_of_breath, palpitations, blurred_vision, leg_numbness, mottled_skin,
      fewer_wet_nappies, hepatomegaly, slow_capillary_refill, cyanosis, tachycardia, systolic_click,
      very_high_blood_pressure, exercise_intolerance, muscle_wasting, leg_tingling]
