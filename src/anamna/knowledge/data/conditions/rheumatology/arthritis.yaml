gout:
  name: Gout
  synonyms: [gouty arthritis, podagra, gout attack]
  icd10: M10.9
  snomed: 48440001
  prevalence: common
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {18-29: possible, 30-: typical}
  sex: {female: 0.3}
  course: hours-weeks
  onset: sudden
  triage: consultation_24
  raise_to:
    emergency: [fever]
  specialist: general_practitioner
  hint: Rest and raise the joint, and see a doctor soon, as early treatment shortens an attack.
  risks: {earlier_gout: 20, heavy_drinking: 2.5, alcohol_binge: 3, diuretics: 2.5, kidney_disease: 2.5, obesity: 2,
    rich_meal: 3, hypertension: 1.6, earlier_kidney_stones: 2, high_cholesterol: 1.5, heart_failure_history: 2,
    diabetes: 1.3, recent_surgery: 2, organ_transplant: 3, chemotherapy: 2, psoriasis_history: 1.5,
    family_same_problem: 2}
  findings:
    always: [joint_pain]
    most: [joint_swelling, joint_redness, joint_warmth, joint_pain.severe, joint_pain.one_side, big_toe_pain,
      joint_pain.sudden, joint_swelling.one_side, foot_pain.one_side]
    often: [joint_pain.at_night, joint_pain.touch, limp, toe_swelling, toe_pain, foot_pain, foot_pain.severe,
      foot_pain.sudden, knee_pain]
    sometimes: [ankle_pain, foot_swelling, joint_stiffness, cannot_bear_weight, limited_joint_movement,
      joint_pain.throbbing, skin_redness, skin_warmth, knee_swelling, ankle_swelling, joint_pain.episodic, skin_pain,
      joint_pain.movement, joint_pain.morning, joint_pain.burning, joint_pain.sharp, joint_pain.walking,
      joint_pain.worsening, joint_pain.alcohol, foot_pain.at_night, foot_pain.touch, skin_swelling, broken_sleep,
      fever]
    rarely: [wrist_pain, elbow_pain, tophi, finger_joint_pain, chills, malaise, skin_lump, wrist_swelling,
      elbow_swelling, skin_peeling, low_grade_fever, hand_swelling, leg_swelling, fatigue, finger_pain,
      polyarthralgia, finger_joint_swelling, finger_swelling, heel_pain, forefoot_pain, insomnia, early_waking,
      allodynia, joint_deformity]
pseudogout:
  name: Pseudogout
  common: Calcium crystal arthritis
  synonyms: [calcium pyrophosphate deposition disease, cppd, chondrocalcinosis]
  icd10: M11.20
  snomed: 239832006
  prevalence: moderate
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {45-59: possible, 60-: typical}
  course: hours-months
  onset: sudden
  triage: consultation_24
  raise_to:
    emergency: [fever]
  specialist: general_practitioner
  hint: See a doctor within a day, as a hot joint must be checked for infection.
  risks: {osteoarthritis_history: 3, recent_surgery: 6, recent_hospital_stay: 5, diuretics: 1.5, recent_infection: 2,
    thyroid_disease: 2, earlier_joint_injury: 2}
  findings:
    always: [joint_pain, joint_swelling]
    most: [joint_warmth, knee_pain, knee_swelling, joint_pain.one_side, joint_swelling.one_side]
    often: [joint_redness, limited_joint_movement, joint_pain.severe, joint_stiffness, joint_pain.sudden,
      joint_pain.episodic, joint_pain.movement]
    sometimes: [wrist_pain, wrist_swelling, limp, low_grade_fever, high_calcium, raised_inflammatory_markers,
      polyarthralgia, shoulder_pain, ankle_pain, fever, malaise, joint_pain.at_night, joint_pain.touch,
      morning_stiffness, joint_pain.walking, joint_pain.worsening]
    rarely: [cannot_bear_weight, elbow_pain, hip_pain, finger_joint_pain, chills, fatigue, skin_redness,
      ankle_swelling, hand_swelling, skin_warmth, skin_swelling, elbow_swelling, shoulder_swelling, hand_pain]
rheumatoid_arthritis:
  name: Rheumatoid arthritis
  icd10: M06.9
  snomed: 69896004
  prevalence: moderate
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {16-29: possible, 30-: typical}
  sex: {male: 0.35}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: rheumatologist
  hint: See a doctor this week, as early treatment prevents joint damage.
  risks: {rheumatoid_arthritis_history: 20, smoking: 2, family_autoimmune_disease: 2.5, postpartum: 2,
    family_same_problem: 2, autoimmune_disease: 1.7}
  findings:
    always: [joint_pain]
    most: [polyarthralgia, finger_joint_pain, joint_pain.both_sides, joint_swelling, morning_stiffness,
      prolonged_morning_stiffness, hand_stiffness, fatigue, joint_swelling.both_sides, hand_pain.both_sides]
    often: [wrist_pain, finger_joint_swelling, joint_pain.morning, joint_pain.better_movement, wrist_swelling,
      raised_inflammatory_markers, joint_warmth, hand_swelling, joint_pain.gradual, joint_pain.worsening, hand_pain,
      joint_stiffness.both_sides, hand_swelling.both_sides, joint_deformity]
    sometimes: [foot_pain, knee_pain, hand_weakness, rheumatoid_nodules, ulnar_drift, malaise, weight_loss,
      low_grade_fever, shoulder_pain, ankle_pain, anaemia_on_test, limited_joint_movement, muscle_aches,
      loss_of_appetite, knee_swelling, finger_pain, ankle_swelling, generalized_weakness, fever, forefoot_pain,
      finger_swelling, hand_pain.morning, hand_pain.gripping, foot_pain.both_sides, joint_pain.touch,
      joint_pain.at_rest, joint_pain.at_night, joint_pain.episodic, joint_pain.constant,
      joint_stiffness.better_movement, hand_pain.better_movement, skin_lump]
    rarely: [dry_eyes, joint_redness, elbow_pain, neck_pain, hand_tingling, dry_mouth, low_mood, foot_swelling,
      hip_pain, pallor, toe_pain, insomnia, night_sweats, gritty_eye, red_eye, shortness_of_breath, hand_numbness,
      pebble_in_shoe_feeling, knee_stiffness, shoulder_stiffness, neck_stiffness, limp, flu_like_symptoms,
      muscle_stiffness, thumb_pain, relief_with_anti_inflammatories, dry_cough, exertional_breathlessness]
psoriatic_arthritis:
  name: Psoriatic arthritis
  icd10: L40.50
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {16-29: possible, 30-64: typical, 65-: possible}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: rheumatologist
  hint: See a doctor for a referral, as treatment protects the joints.
  risks: {psoriasis_history: 30, family_psoriasis: 6}
  findings:
    always: [joint_pain]
    most: [joint_swelling, morning_stiffness]
    often: [finger_joint_pain, fingertip_joint_involvement, dactylitis, nail_pitting, scaly_rash, plaques,
      silvery_scale, polyarthralgia, prolonged_morning_stiffness, fatigue, finger_swelling, joint_pain.one_side]
    sometimes: [nail_lifting, heel_pain, tendon_insertion_pain, lower_back_pain, knee_pain, toe_pain, toe_swelling,
      extensor_rash, scalp_rash, hand_stiffness, joint_pain.better_movement, joint_deformity, ankle_pain,
      knee_swelling, finger_joint_swelling, itching, back_stiffness, limited_joint_movement, joint_warmth,
      joint_redness, nail_changes, hand_swelling, foot_pain, wrist_pain, red_rash, rash, joint_pain.morning,
      joint_pain.both_sides, finger_pain, hand_pain, skin_lesion, joint_pain.worsening, joint_pain.episodic,
      sacroiliac_pain, achilles_pain, back_pain.morning]
    rarely: [red_eye, eye_pain, neck_pain, dandruff, buttock_pain, thick_nails, skin_redness, hip_pain, shoulder_pain,
      elbow_pain, ankle_swelling, foot_swelling, discoloured_nails, itchy_scalp, dry_skin, wrist_swelling, sole_pain,
      limp, brief_stiffness]
ankylosing_spondylitis:
  name: Ankylosing spondylitis
  common: Inflammatory arthritis of the spine
  synonyms: [axial spondyloarthritis]
  icd10: M45.9
  snomed: 9631008
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {12-16: possible, 17-40: typical, 41-60: possible}
  sex: {female: 0.45}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: rheumatologist
  hint: Keep exercising and see a doctor for blood tests and a scan.
  risks: {spondylitis_history: 20, inflammatory_bowel_disease: 5, psoriasis_history: 3, family_same_problem: 4,
    family_autoimmune_disease: 2, nsaids: 2}
  findings:
    always: [back_pain]
    most: [lower_back_pain, back_stiffness, morning_stiffness, back_pain.better_movement, back_pain.morning]
    often: [prolonged_morning_stiffness, back_pain.at_night, buttock_pain, sacroiliac_pain, fatigue,
      back_pain.at_rest, relief_with_anti_inflammatories, raised_inflammatory_markers, back_pain.dull,
      back_pain.gradual, back_pain.worsening, hip_pain, joint_pain.morning]
    sometimes: [heel_pain, neck_pain, red_eye, eye_pain, tendon_insertion_pain, stooped_back, limited_joint_movement,
      broken_sleep, upper_back_pain, hip_stiffness, joint_pain.better_movement, neck_stiffness, back_pain.constant,
      back_pain.episodic, back_pain.sitting, limited_neck_turning, achilles_pain, joint_stiffness.better_movement]
    rarely: [photophobia, chest_pain, knee_pain, weight_loss, low_grade_fever, blurred_vision, shoulder_pain,
      ankle_pain, exertional_breathlessness, joint_swelling, loss_of_appetite, early_waking, insomnia, rib_pain,
      malaise, diarrhoea, leg_pain, muscle_aches, thigh_pain, groin_pain, chest_tightness, muscle_stiffness,
      knee_swelling]
reactive_arthritis:
  name: Reactive arthritis
  common: Arthritis after an infection
  synonyms: [reiter syndrome]
  icd10: M02.30
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {8-16: possible, 17-45: typical, 46-: possible}
  sex: {female: 0.4}
  course: days-months
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor within a day so that the joint and any infection are checked.
  risks: {recent_gastroenteritis: 15, earlier_sti: 6, new_sexual_partner: 4, unprotected_sex: 4, recent_infection: 3,
    recent_travel: 2, suspect_food: 3, hiv: 3, sexually_active: 1.5}
  findings:
    always: [joint_pain]
    most: [joint_swelling, knee_pain]
    often: [red_eye, painful_urination, ankle_pain, knee_swelling, joint_pain.one_side, polyarthralgia, heel_pain,
      joint_stiffness]
    sometimes: [urethral_discharge, diarrhoea, lower_back_pain, dactylitis, fever, fatigue, malaise, mouth_ulcers,
      palm_sole_rash, eye_discharge, ankle_swelling, joint_warmth, tendon_insertion_pain, raised_inflammatory_markers,
      gritty_eye, morning_stiffness, toe_swelling, toe_pain, scaly_rash, joint_redness, limp, limited_joint_movement,
      foot_pain, low_grade_fever, watery_eyes, joint_pain.sudden, joint_swelling.one_side, achilles_pain,
      red_eye.both_sides, painful_urination.burning, sacroiliac_pain]
    rarely: [genital_sore, eye_pain, weight_loss, frequent_urination, penile_redness, photophobia, bloody_diarrhoea,
      abdominal_pain, hip_pain, wrist_pain, muscle_aches, buttock_pain, skin_lesion, vaginal_discharge,
      urinary_urgency, itchy_eyes, foot_swelling, finger_swelling, pustules, nail_changes, blurred_vision, chills,
      elbow_pain, shoulder_pain, cannot_bear_weight, sole_pain, back_stiffness, rough_scaly_spot]
juvenile_idiopathic_arthritis:
  name: Juvenile idiopathic arthritis
  common: Childhood arthritis
  synonyms: [juvenile rheumatoid arthritis, jia]
  icd10: M08.90
  snomed: 410502007
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {1-15: typical, 16-17: possible}
  sex: {male: 0.5}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to:
    consultation_24: [fever]
  specialist: paediatrician
  hint: See a doctor this week, and the child will also need an eye check.
  risks: {family_autoimmune_disease: 2.5}
  findings:
    always: [joint_swelling]
    most: [joint_pain, morning_stiffness]
    often: [limp, knee_swelling, knee_pain, limited_joint_movement, joint_warmth, fatigue, joint_pain.morning,
      raised_inflammatory_markers, joint_stiffness, joint_pain.one_side, joint_swelling.one_side]
    sometimes: [polyarthralgia, ankle_pain, wrist_pain, finger_joint_pain, recurrent_fever, fleeting_rash,
      swollen_lymph_nodes, joint_pain.better_movement, knee_stiffness, fever, rash, joint_pain.both_sides,
      joint_swelling.both_sides, ankle_swelling, wrist_swelling, prolonged_morning_stiffness, limp.morning, leg_pain]
    rarely: [red_eye, hepatosplenomegaly, weight_loss, failure_to_thrive, irritability, loss_of_appetite, malaise,
      blurred_vision, hip_pain, muscle_aches, neck_pain, finger_joint_swelling, hand_swelling, finger_swelling,
      back_pain, high_fever, maculopapular_rash, trunk_rash, pallor, eye_pain, photophobia, joint_redness,
      cannot_bear_weight, short_stature, elbow_pain]
adult_still_disease:
  name: Adult-onset Still's disease
  synonyms: [adult still disease]
  icd10: M06.1
  prevalence: very_rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {16-45: typical, 46-: possible}
  course: weeks-months
  triage: consultation_24
  specialist: rheumatologist
  hint: Daily fevers with a rash and sore joints need tests within a day.
  findings:
    always: [fever, joint_pain]
    most: [high_fever, recurrent_fever, fleeting_rash, polyarthralgia, sore_throat, muscle_aches, high_white_count,
      raised_inflammatory_markers]
    often: [fever.evening, swollen_lymph_nodes, joint_swelling, trunk_rash, maculopapular_rash, fatigue, wrist_pain,
      knee_pain, raised_liver_enzymes]
    sometimes: [splenomegaly, weight_loss, pleuritic_pain, hepatomegaly, red_rash, chills, malaise, ankle_pain,
      night_sweats, prolonged_fever, cervical_lymphadenopathy, loss_of_appetite, morning_stiffness]
    rarely: [abdominal_pain, nausea, headache, itching]
polymyalgia_rheumatica:
  name: Polymyalgia rheumatica
  synonyms: [pmr]
  icd10: M35.3
  snomed: 65323003
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {50-59: possible, 60-: typical}
  sex: {male: 0.4}
  course: weeks-months
  triage: consultation
  raise_to:
    emergency: [vision_loss, transient_vision_loss]
    consultation_24: [temporal_headache, scalp_tenderness]
  specialist: general_practitioner
  hint: See a doctor this week, and at once if you get a headache or any change in sight.
  risks: {polymyalgia_history: 20}
  findings:
    most: [joint_pain.both_sides, morning_stiffness, prolonged_morning_stiffness, raised_inflammatory_markers,
      shoulder_pain, joint_stiffness, girdle_pain]
    often: [hip_pain, shoulder_stiffness, hip_stiffness, neck_pain, fatigue, muscle_stiffness, cannot_raise_arm,
      malaise, joint_pain.morning, muscle_aches, muscle_aches.both_sides, muscle_aches.morning,
      joint_stiffness.both_sides]
    sometimes: [thigh_pain, arm_pain, weight_loss, low_grade_fever, neck_stiffness, low_mood, proximal_weakness,
      anaemia_on_test, joint_pain.at_night, generalized_weakness, limited_joint_movement, loss_of_appetite,
      wrist_pain, muscle_aches.at_night, broken_sleep, joint_pain.movement, joint_pain.better_movement,
      joint_pain.overhead, joint_pain.dull, joint_pain.sudden, joint_pain.severe, arm_pain.both_sides,
      leg_pain.both_sides, neck_pain.morning, lower_back_pain, leg_pain.morning]
    rarely: [hand_swelling, night_sweats, headache, back_pain, buttock_pain, insomnia, finger_joint_pain,
      finger_joint_swelling, wrist_swelling, knee_pain, hand_stiffness, fever, flu_like_symptoms, upper_back_pain,
      back_stiffness, arm_weakness, leg_weakness, widespread_pain, muscle_tenderness, polyarthralgia,
      loss_of_daily_skills, pelvic_pain, brief_stiffness]
fibromyalgia:
  name: Fibromyalgia
  synonyms: [fibromyalgia syndrome]
  icd10: M79.7
  snomed: 95417003
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {13-24: possible, 25-60: typical, 61-: possible}
  sex: {male: 0.2}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: See a doctor to rule out other causes and plan gentle exercise and better sleep.
  risks: {depression_history: 2.5, anxiety_history: 2, ibs_history: 3, migraine_history: 2, stress: 1.7,
    traumatic_event: 2, rheumatoid_arthritis_history: 2, family_same_problem: 2}
  findings:
    always: [muscle_aches]
    most: [widespread_pain, fatigue, unrefreshing_sleep, muscle_tenderness]
    often: [poor_concentration, insomnia, headache, neck_pain, back_pain, muscle_stiffness, morning_stiffness,
      joint_pain, low_mood, anxiety, muscle_aches.both_sides]
    sometimes: [shoulder_pain, polyarthralgia, tingling, memory_loss, allodynia, abdominal_pain, bloating, leg_pain,
      arm_pain, post_exertional_malaise, hip_pain, generalized_weakness, hand_tingling, joint_stiffness, broken_sleep,
      muscle_aches.dull, muscle_aches.stress, thigh_pain, upper_back_pain, lower_back_pain, muscle_aches.constant,
      muscle_aches.cold, muscle_aches.exertion, muscle_aches.touch, muscle_aches.burning, joint_pain.both_sides,
      malaise, daytime_sleepiness, neck_stiffness]
    rarely: [dizziness, restless_legs, numbness, constipation, diarrhoea, muscle_cramps, jaw_pain, irritability,
      chest_wall_tenderness, chest_pain, palpitations, frequent_urination, pelvic_pain, nausea, dry_mouth,
      hand_numbness, foot_tingling, knee_pain, hand_pain, muscle_weakness, exercise_intolerance, dry_eyes, skin_pain,
      painful_periods, anhedonia, cold_intolerance, alternating_bowel_habit, road_crash]
