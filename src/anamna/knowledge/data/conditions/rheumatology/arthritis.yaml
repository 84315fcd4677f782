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
  risks: {earlier_gout: 20, heavy_drinking: 2.5, alcohol_binge: 3, diuretics: 3, kidney_disease: 3, obesity: 2, rich_meal: 3,
    hypertension: 1.6, earlier_kidney_stones: 2, high_cholesterol: 1.5, heart_failure_history: 2, diabetes: 1.3, recent_surgery: 2,
    organ_transplant: 3, chemotherapy: 2, psoriasis_history: 1.5, family_same_problem: 2, recent_hospital_stay: 2, low_fluid_intake: 2,
    raw_seafood: 2, antiplatelets: 1.3, tuberculosis_drugs: 3, blood_cancer_history: 2, coronary_disease: 1.3, allopurinol: 8,
    fasting: 1.5, lead_exposure: 2, immunosuppressants: 1.5, nsaids: 1.7, family_gout: 3, dialysis: 2, parathyroid_disease: 1.5,
    stomach_surgery: 1.5, slimming_diet: 1.5, high_triglycerides: 2}
  findings:
    always: [joint_pain]
    most: [joint_swelling, joint_redness, joint_warmth, joint_pain.severe, joint_pain.one_side, big_toe_pain,
      joint_pain.sudden, joint_swelling.one_side, foot_pain.one_side, foot_pain.severe, foot_pain.sudden,
      hand_pain.severe, hand_pain.one_side, hand_pain.sudden]
    often: [joint_pain.at_night, joint_pain.touch, limp, toe_swelling, toe_pain, foot_pain, knee_pain,
      joint_pain.throbbing, skin_redness, joint_pain.episodic, joint_pain.movement, joint_pain.walking,
      foot_pain.at_night, foot_pain.touch, joint_swelling.sudden, joint_swelling.painful, hand_pain.at_night,
      hand_pain.touch, foot_pain.throbbing, hand_pain.throbbing, foot_pain.episodic, hand_pain.episodic,
      foot_pain.movement, hand_pain.movement, foot_pain.walking, hand_pain.walking, ankle_pain, ankle_swelling,
      joint_swelling.episodic, leg_swelling.one_side, leg_swelling.painful, hand_swelling.one_side,
      hand_swelling.painful]
    sometimes: [foot_swelling, joint_stiffness, cannot_bear_weight, limited_joint_movement, skin_warmth,
      knee_swelling, skin_pain, joint_pain.morning, joint_pain.burning, joint_pain.sharp, joint_pain.worsening,
      joint_pain.alcohol, skin_swelling, broken_sleep, fever, tophi, finger_joint_pain, malaise, low_grade_fever,
      forefoot_pain, joint_pain.constant, joint_pain.at_rest, foot_pain.morning, hand_pain.morning, foot_pain.burning,
      hand_pain.burning, foot_pain.sharp, hand_pain.sharp, foot_pain.worsening, hand_pain.worsening,
      foot_pain.alcohol, hand_pain.alcohol, foot_pain.constant, hand_pain.constant, foot_pain.at_rest,
      hand_pain.at_rest, wrist_pain, skin_lump, hand_swelling, fatigue, finger_joint_swelling, finger_swelling]
    rarely: [elbow_pain, chills, wrist_swelling, elbow_swelling, skin_peeling, leg_swelling, finger_pain,
      polyarthralgia, heel_pain, insomnia, early_waking, allodynia, joint_deformity, leg_pain, hand_pain, thumb_pain,
      nausea, sweating, tachycardia, bone_lump, elbow_tip_swelling, spreading_redness, sole_pain, achilles_pain,
      headache, loss_of_appetite, tight_skin, ankle_bone_tenderness, wrist_lump, flank_pain,
      fingertip_joint_involvement, bony_finger_nodes, weeping_skin, skin_ulcer, dactylitis, good_steroid_response,
      relief_with_anti_inflammatories, kneecap_swelling]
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
  course: hours-years
  onset: sudden
  triage: consultation_24
  raise_to:
    emergency: [fever]
  specialist: general_practitioner
  hint: See a doctor within a day, as a hot joint must be checked for infection.
  risks: {osteoarthritis_history: 3, recent_surgery: 6, recent_hospital_stay: 5, diuretics: 1.5, recent_infection: 2,
    thyroid_disease: 2, earlier_joint_injury: 2, recent_pneumonia: 3, kidney_disease: 1.5, bisphosphonates: 1.5,
    haemochromatosis_history: 20, neck_surgery: 3, parathyroid_disease: 12, earlier_kidney_stones: 1.5,
    acid_suppressants: 1.3, joint_injection: 2}
  findings:
    always: [joint_pain, joint_swelling]
    most: [joint_warmth, joint_pain.one_side, joint_swelling.one_side, knee_pain, knee_swelling]
    often: [joint_redness, limited_joint_movement, joint_pain.severe, joint_stiffness, joint_pain.sudden,
      joint_pain.episodic, joint_pain.movement, wrist_pain, wrist_swelling, joint_swelling.sudden,
      joint_swelling.episodic, joint_swelling.painful]
    sometimes: [limp, low_grade_fever, high_calcium, raised_inflammatory_markers, polyarthralgia, shoulder_pain,
      ankle_pain, fever, malaise, joint_pain.at_night, joint_pain.touch, morning_stiffness, joint_pain.walking,
      joint_pain.worsening, cannot_bear_weight, skin_warmth, joint_pain.both_sides, joint_pain.constant,
      knee_stiffness]
    rarely: [elbow_pain, hip_pain, finger_joint_pain, chills, fatigue, skin_redness, ankle_swelling, hand_swelling,
      skin_swelling, elbow_swelling, shoulder_swelling, hand_pain, confusion, neck_pain, neck_stiffness, joint_grinding,
      leg_swelling, leg_pain, foot_pain, finger_joint_swelling, big_toe_pain, fall, constipation, thirst,
      good_steroid_response, relief_with_anti_inflammatories]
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
    family_same_problem: 2, autoimmune_disease: 1.7, thyroid_disease: 1.5, ever_smoked: 1.7, nsaids: 1.5, obesity: 1.2,
    dust_exposure: 1.5, poor_dental_care: 1.5}
  findings:
    always: [joint_pain]
    most: [polyarthralgia, finger_joint_pain, joint_pain.both_sides, joint_swelling, morning_stiffness,
      prolonged_morning_stiffness, hand_stiffness, fatigue, joint_swelling.both_sides, hand_pain.both_sides,
      hand_swelling.both_sides, foot_pain.both_sides]
    often: [wrist_pain, finger_joint_swelling, joint_pain.morning, joint_pain.better_movement, wrist_swelling,
      raised_inflammatory_markers, joint_warmth, hand_swelling, joint_pain.gradual, joint_pain.worsening, hand_pain,
      joint_stiffness.both_sides, joint_deformity, malaise, finger_pain, finger_swelling, hand_pain.morning,
      joint_pain.constant, joint_stiffness.better_movement, hand_pain.better_movement, hand_pain.worsening,
      hand_pain.gradual, joint_pain.dull, morning_stiffness.morning, joint_swelling.gradual, joint_swelling.painful,
      foot_pain.morning, foot_pain.better_movement, foot_pain.gradual, foot_pain.worsening, hand_pain.constant,
      foot_pain.constant, hand_pain.dull, foot_pain.dull, hand_swelling.gradual, hand_swelling.painful, hand_weakness,
      hand_pain.gripping, joint_pain.gripping]
    sometimes: [foot_pain, knee_pain, rheumatoid_nodules, ulnar_drift, weight_loss, low_grade_fever, shoulder_pain,
      ankle_pain, anaemia_on_test, limited_joint_movement, muscle_aches, loss_of_appetite, knee_swelling,
      ankle_swelling, generalized_weakness, fever, forefoot_pain, joint_pain.touch, joint_pain.at_rest,
      joint_pain.at_night, joint_pain.episodic, skin_lump, dry_eyes, joint_redness, elbow_pain, neck_pain,
      hand_tingling, low_mood, foot_swelling, toe_pain, hand_numbness, muscle_stiffness, joint_pain.movement,
      joint_pain.walking, joint_pain.moderate, joint_pain.throbbing, joint_pain.cold, hand_pain.touch, foot_pain.touch,
      hand_pain.at_rest, foot_pain.at_rest, hand_pain.at_night, foot_pain.at_night, hand_pain.episodic,
      foot_pain.episodic, hand_pain.movement, foot_pain.movement, hand_pain.walking, foot_pain.walking,
      hand_pain.moderate, foot_pain.moderate, hand_pain.throbbing, foot_pain.throbbing, hand_pain.cold, foot_pain.cold,
      good_steroid_response, median_nerve_symptoms, hand_tingling.both_sides, hand_numbness.both_sides,
      pebble_in_shoe_feeling, relief_with_anti_inflammatories]
    rarely: [dry_mouth, hip_pain, pallor, insomnia, night_sweats, gritty_eye, red_eye, shortness_of_breath, knee_stiffness,
      shoulder_stiffness, neck_stiffness, limp, flu_like_symptoms, thumb_pain, dry_cough, exertional_breathlessness, sole_pain,
      heel_pain, pleuritic_pain, chest_pain, swollen_lymph_nodes, raynaud_phenomenon, broken_sleep, loss_of_daily_skills, arm_pain,
      leg_pain, elbow_swelling, lump_behind_knee, muscle_wasting, migratory_joint_pain, hoarseness, eye_pain, sweating,
      finger_contracture, big_toe_pain, skin_warmth, peripheral_oedema, back_pain, headache, finger_locking, pleural_fluid]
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
  risks: {psoriasis_history: 30, family_psoriasis: 6, obesity: 1.5, family_same_problem: 2, nsaids: 1.5,
    steroid_cream: 3, earlier_uveitis: 4, family_spondylitis: 3}
  findings:
    always: [joint_pain]
    most: [joint_swelling, morning_stiffness]
    often: [finger_joint_pain, fingertip_joint_involvement, dactylitis, nail_pitting, scaly_rash, plaques,
      silvery_scale, polyarthralgia, prolonged_morning_stiffness, fatigue, finger_swelling, joint_pain.one_side,
      joint_pain.better_movement, nail_changes, joint_pain.morning, finger_pain, hand_pain, joint_pain.gradual,
      joint_swelling.one_side, hand_pain.one_side, foot_pain.one_side, hand_pain.better_movement,
      foot_pain.better_movement, hand_pain.morning, foot_pain.morning, hand_pain.gradual, foot_pain.gradual,
      hand_swelling.one_side]
    sometimes: [nail_lifting, heel_pain, tendon_insertion_pain, lower_back_pain, knee_pain, toe_pain, toe_swelling,
      extensor_rash, scalp_rash, hand_stiffness, joint_deformity, ankle_pain, knee_swelling, finger_joint_swelling,
      itching, back_stiffness, limited_joint_movement, joint_warmth, joint_redness, hand_swelling, foot_pain,
      wrist_pain, red_rash, rash, joint_pain.both_sides, skin_lesion, joint_pain.worsening, joint_pain.episodic,
      sacroiliac_pain, achilles_pain, back_pain.morning, dandruff, buttock_pain, thick_nails, discoloured_nails,
      joint_swelling.both_sides, rash.itchy, joint_pain.dull, joint_pain.constant, joint_pain.at_rest,
      lower_back_pain.better_movement, hand_pain.both_sides, foot_pain.both_sides, hand_pain.worsening,
      foot_pain.worsening, hand_pain.episodic, foot_pain.episodic, hand_pain.dull, foot_pain.dull, hand_pain.constant,
      foot_pain.constant, hand_pain.at_rest, foot_pain.at_rest, hand_swelling.both_sides]
    rarely: [red_eye, eye_pain, neck_pain, skin_redness, hip_pain, shoulder_pain, elbow_pain, ankle_swelling,
      foot_swelling, itchy_scalp, dry_skin, wrist_swelling, sole_pain, limp, brief_stiffness, malaise, low_mood,
      hand_weakness, brittle_nails, skin_peeling, trunk_rash, leg_rash, arm_rash, neck_stiffness, first_step_pain,
      gritty_eye, low_grade_fever, weight_loss, knee_stiffness, thumb_pain, big_toe_pain,
      relief_with_anti_inflammatories, better_in_sun]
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
    family_autoimmune_disease: 2, nsaids: 2.5, family_psoriasis: 2, family_ibd: 2, smoking: 1.3, earlier_uveitis: 20,
    family_spondylitis: 15}
  findings:
    always: [back_pain]
    most: [lower_back_pain, back_stiffness, morning_stiffness, back_pain.better_movement, back_pain.morning,
      joint_pain.morning, joint_pain.better_movement, buttock_pain.better_movement, neck_pain.better_movement,
      buttock_pain.morning, neck_pain.morning]
    often: [prolonged_morning_stiffness, back_pain.at_night, buttock_pain, sacroiliac_pain, fatigue,
      back_pain.at_rest, relief_with_anti_inflammatories, raised_inflammatory_markers, back_pain.dull,
      back_pain.gradual, back_pain.worsening, hip_pain, broken_sleep, back_pain.constant,
      joint_stiffness.better_movement, morning_stiffness.morning, back_pain.both_sides, buttock_pain.at_night,
      hip_pain.at_night, neck_pain.at_night, buttock_pain.at_rest, hip_pain.at_rest, neck_pain.at_rest,
      buttock_pain.dull, hip_pain.dull, neck_pain.dull, buttock_pain.gradual, hip_pain.gradual, neck_pain.gradual,
      buttock_pain.worsening, hip_pain.worsening, neck_pain.worsening, buttock_pain.constant, hip_pain.constant,
      neck_pain.constant, buttock_pain.both_sides, hip_pain.both_sides, neck_pain.both_sides]
    sometimes: [heel_pain, neck_pain, red_eye, eye_pain, tendon_insertion_pain, stooped_back, limited_joint_movement,
      upper_back_pain, hip_stiffness, neck_stiffness, back_pain.episodic, back_pain.sitting, limited_neck_turning,
      achilles_pain, photophobia, chest_pain, knee_pain, weight_loss, blurred_vision, shoulder_pain, early_waking,
      rib_pain, malaise, groin_pain, back_pain.to_leg, back_pain.bending, back_pain.lying_down, back_pain.moderate,
      red_eye.one_side, red_eye.episodic, buttock_pain.episodic, hip_pain.episodic, neck_pain.episodic,
      buttock_pain.sitting, hip_pain.sitting, neck_pain.sitting, buttock_pain.to_leg, hip_pain.to_leg, neck_pain.to_leg,
      buttock_pain.bending, hip_pain.bending, neck_pain.bending, buttock_pain.lying_down, hip_pain.lying_down,
      neck_pain.lying_down, buttock_pain.moderate, hip_pain.moderate, neck_pain.moderate, fever, back_pain.severe,
      back_pain.standing_up]
    rarely: [low_grade_fever, ankle_pain, exertional_breathlessness, joint_swelling, loss_of_appetite, insomnia,
      diarrhoea, leg_pain, muscle_aches, thigh_pain, chest_tightness, muscle_stiffness, knee_swelling,
      spine_tenderness, chest_wall_tenderness, pleuritic_pain, night_sweats, sciatic_pain, sole_pain, first_step_pain,
      dactylitis, ankle_swelling, limp, back_spasm, height_loss, spinal_curve, watery_eyes, polyarthralgia,
      abdominal_pain, low_mood, hamstring_pain, shortness_of_breath, pelvic_pain]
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
    recent_travel: 2, suspect_food: 3, hiv: 3, sexually_active: 1.5, earlier_uti: 2, antibiotics: 1.7,
    undercooked_meat: 3, recent_sore_throat: 1.5, earlier_uveitis: 4, family_spondylitis: 5, infected_partner: 6,
    tetracyclines: 2, spondylitis_history: 5}
  findings:
    always: [joint_pain]
    most: [joint_swelling, knee_pain]
    often: [red_eye, painful_urination, ankle_pain, knee_swelling, joint_pain.one_side, polyarthralgia, heel_pain,
      joint_stiffness, fever, malaise, ankle_swelling, joint_swelling.one_side, joint_swelling.sudden,
      foot_pain.one_side, diarrhoea]
    sometimes: [urethral_discharge, lower_back_pain, dactylitis, fatigue, mouth_ulcers, palm_sole_rash, eye_discharge,
      joint_warmth, tendon_insertion_pain, raised_inflammatory_markers, gritty_eye, morning_stiffness, toe_swelling,
      toe_pain, scaly_rash, joint_redness, limp, limited_joint_movement, foot_pain, low_grade_fever, watery_eyes,
      joint_pain.sudden, achilles_pain, red_eye.both_sides, painful_urination.burning, sacroiliac_pain, genital_sore,
      eye_pain, frequent_urination, abdominal_pain, muscle_aches, itchy_eyes, sole_pain, joint_pain.both_sides,
      joint_pain.morning, joint_pain.movement, joint_pain.walking, joint_pain.severe, joint_pain.worsening,
      joint_swelling.both_sides, sticky_eye, rash, mouth_ulcers.painless, foot_pain.sudden, foot_pain.both_sides,
      foot_pain.morning, foot_pain.movement, foot_pain.walking, foot_pain.severe, foot_pain.worsening, back_stiffness,
      foot_swelling, foot_rash, penile_redness]
    rarely: [weight_loss, photophobia, bloody_diarrhoea, hip_pain, wrist_pain, buttock_pain, skin_lesion, vaginal_discharge,
      urinary_urgency, finger_swelling, pustules, nail_changes, blurred_vision, chills, elbow_pain, shoulder_pain, cannot_bear_weight,
      rough_scaly_spot, migratory_joint_pain, skin_peeling, tender_shin_nodules, nail_lifting, purulent_urethral_discharge, nausea,
      vomiting, loss_of_appetite, headache, finger_pain, finger_joint_pain, leg_pain, big_toe_pain, pelvic_pain, testicular_pain,
      skin_ulcer, vesicles, plaques, night_sweats, skin_erosions, crusting, papules, painless_genital_ulcer,
      relief_with_anti_inflammatories, sterile_urine_cultures]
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
  risks: {family_autoimmune_disease: 2.5, family_psoriasis: 2, earlier_uveitis: 10, family_spondylitis: 3}
  findings:
    always: [joint_swelling]
    most: [joint_pain, morning_stiffness]
    often: [limp, knee_swelling, knee_pain, limited_joint_movement, joint_warmth, fatigue, joint_pain.morning,
      raised_inflammatory_markers, joint_stiffness, joint_pain.one_side, joint_swelling.one_side, fever,
      joint_swelling.gradual, joint_stiffness.morning, leg_pain.morning, hand_pain.morning, leg_pain.one_side,
      hand_pain.one_side]
    sometimes: [polyarthralgia, ankle_pain, wrist_pain, finger_joint_pain, recurrent_fever, fleeting_rash,
      swollen_lymph_nodes, joint_pain.better_movement, knee_stiffness, rash, joint_pain.both_sides,
      joint_swelling.both_sides, ankle_swelling, wrist_swelling, prolonged_morning_stiffness, limp.morning, leg_pain,
      weight_loss, irritability, loss_of_appetite, malaise, finger_joint_swelling, high_fever, joint_pain.dull,
      joint_pain.episodic, joint_pain.constant, fever.evening, fever.episodic, rash.episodic, hand_pain,
      limp.one_side, joint_stiffness.better_movement, leg_pain.better_movement, hand_pain.better_movement,
      leg_pain.both_sides, hand_pain.both_sides, leg_pain.dull, hand_pain.dull, leg_pain.episodic, hand_pain.episodic,
      leg_pain.constant, hand_pain.constant]
    rarely: [red_eye, hepatosplenomegaly, failure_to_thrive, blurred_vision, hip_pain, muscle_aches, neck_pain,
      hand_swelling, finger_swelling, back_pain, maculopapular_rash, trunk_rash, pallor, eye_pain, photophobia,
      joint_redness, cannot_bear_weight, short_stature, elbow_pain, neck_stiffness, jaw_pain, prolonged_fever,
      red_rash, splenomegaly, generalized_weakness, chest_pain, abdominal_pain, sore_throat, foot_pain,
      joint_deformity, not_using_limb, muscle_wasting, hand_stiffness]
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
  risks: {antibiotics: 2}
  findings:
    always: [fever, joint_pain]
    most: [high_fever, recurrent_fever, fleeting_rash, polyarthralgia, sore_throat, muscle_aches, high_white_count,
      raised_inflammatory_markers]
    often: [fever.evening, swollen_lymph_nodes, joint_swelling, trunk_rash, maculopapular_rash, fatigue, wrist_pain,
      knee_pain, raised_liver_enzymes, malaise, prolonged_fever, fleeting_rash.episodic, fever.episodic,
      joint_pain.both_sides]
    sometimes: [splenomegaly, weight_loss, pleuritic_pain, hepatomegaly, red_rash, chills, ankle_pain, night_sweats,
      cervical_lymphadenopathy, loss_of_appetite, morning_stiffness, fleeting_rash.evening, arm_rash, leg_rash,
      sweating, generalized_weakness, rigors, chest_pain]
    rarely: [abdominal_pain, nausea, headache, itching, cough, shortness_of_breath, hair_loss, hand_pain, wrist_swelling,
      knee_swelling, shoulder_pain, elbow_pain, vomiting, good_steroid_response]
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
  course: days-months
  triage: consultation
  raise_to:
    emergency: [vision_loss, transient_vision_loss]
    consultation_24: [temporal_headache, scalp_tenderness]
  specialist: general_practitioner
  hint: See a doctor this week, and at once if you get a headache or any change in sight.
  risks: {polymyalgia_history: 20, steroids: 1.5, cancer_immunotherapy: 3}
  findings:
    most: [joint_pain.both_sides, morning_stiffness, prolonged_morning_stiffness, raised_inflammatory_markers,
      shoulder_pain, joint_stiffness, girdle_pain, muscle_aches.both_sides, leg_pain.both_sides, neck_pain.both_sides,
      arm_pain.both_sides]
    often: [hip_pain, shoulder_stiffness, hip_stiffness, neck_pain, fatigue, muscle_stiffness, cannot_raise_arm,
      malaise, joint_pain.morning, muscle_aches, muscle_aches.morning, joint_stiffness.both_sides, thigh_pain,
      arm_pain, neck_stiffness, joint_pain.movement, joint_pain.dull, neck_pain.morning, leg_pain.morning,
      joint_stiffness.morning, arm_pain.morning, muscle_aches.movement, arm_pain.movement, thigh_pain.movement,
      neck_pain.movement, muscle_aches.dull, arm_pain.dull, thigh_pain.dull, neck_pain.dull]
    sometimes: [weight_loss, low_grade_fever, low_mood, proximal_weakness, anaemia_on_test, joint_pain.at_night,
      generalized_weakness, limited_joint_movement, loss_of_appetite, wrist_pain, muscle_aches.at_night, broken_sleep,
      joint_pain.better_movement, joint_pain.overhead, joint_pain.sudden, joint_pain.severe, lower_back_pain,
      hand_swelling, night_sweats, headache, back_pain, buttock_pain, insomnia, wrist_swelling, knee_pain, fever,
      upper_back_pain, muscle_tenderness, proximal_weakness.both_sides, proximal_weakness.standing_up,
      proximal_weakness.overhead, shoulder_pain.worsening, shoulder_pain.constant, shoulder_pain.gradual,
      shoulder_pain.standing_up, arm_pain.at_night, thigh_pain.at_night, neck_pain.at_night,
      muscle_aches.better_movement, arm_pain.better_movement, thigh_pain.better_movement, neck_pain.better_movement,
      muscle_aches.overhead, arm_pain.overhead, thigh_pain.overhead, neck_pain.overhead, muscle_aches.sudden,
      arm_pain.sudden, thigh_pain.sudden, neck_pain.sudden, muscle_aches.severe, arm_pain.severe, thigh_pain.severe,
      neck_pain.severe, muscle_aches.worsening, arm_pain.worsening, thigh_pain.worsening, neck_pain.worsening,
      muscle_aches.constant, arm_pain.constant, thigh_pain.constant, neck_pain.constant, muscle_aches.gradual,
      arm_pain.gradual, thigh_pain.gradual, neck_pain.gradual, muscle_aches.standing_up, arm_pain.standing_up,
      thigh_pain.standing_up, neck_pain.standing_up, good_steroid_response, loss_of_daily_skills]
    rarely: [finger_joint_pain, finger_joint_swelling, hand_stiffness, flu_like_symptoms, back_stiffness, arm_weakness,
      leg_weakness, widespread_pain, polyarthralgia, pelvic_pain, brief_stiffness, hand_pain, knee_swelling,
      hand_tingling, ankle_swelling, foot_swelling, groin_pain, scalp_tenderness, jaw_pain, unsteady_gait, pallor,
      sweating, hand_weakness, apathy]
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
  risks: {depression_history: 2.5, anxiety_history: 2, ibs_history: 3, migraine_history: 2, stress: 1.7, traumatic_event: 2,
    rheumatoid_arthritis_history: 2, family_same_problem: 2, lupus_history: 2, sedentary: 1.3, antidepressants: 1.5, obesity: 1.3,
    childhood_adversity: 2}
  findings:
    always: [muscle_aches]
    most: [widespread_pain, fatigue, unrefreshing_sleep, muscle_tenderness]
    often: [poor_concentration, insomnia, headache, neck_pain, back_pain, muscle_stiffness, morning_stiffness,
      joint_pain, low_mood, anxiety, muscle_aches.both_sides, polyarthralgia, memory_loss, broken_sleep,
      muscle_aches.dull, muscle_aches.constant, joint_pain.both_sides, back_pain.both_sides, neck_pain.both_sides,
      leg_pain.both_sides, arm_pain.both_sides, joint_pain.dull, back_pain.dull, neck_pain.dull, leg_pain.dull,
      arm_pain.dull, joint_pain.constant, back_pain.constant, neck_pain.constant, leg_pain.constant,
      arm_pain.constant]
    sometimes: [shoulder_pain, tingling, allodynia, abdominal_pain, bloating, leg_pain, arm_pain,
      post_exertional_malaise, hip_pain, generalized_weakness, hand_tingling, joint_stiffness, muscle_aches.stress,
      thigh_pain, upper_back_pain, lower_back_pain, muscle_aches.cold, muscle_aches.exertion, muscle_aches.touch,
      muscle_aches.burning, malaise, daytime_sleepiness, neck_stiffness, dizziness, restless_legs, numbness,
      constipation, diarrhoea, muscle_cramps, jaw_pain, irritability, chest_pain, frequent_urination, knee_pain,
      hand_pain, muscle_weakness, exercise_intolerance, skin_pain, alternating_bowel_habit, foot_pain,
      muscle_aches.morning, muscle_aches.worsening, muscle_aches.severe, muscle_aches.episodic, joint_pain.stress,
      back_pain.stress, neck_pain.stress, leg_pain.stress, arm_pain.stress, joint_pain.cold, back_pain.cold,
      neck_pain.cold, leg_pain.cold, arm_pain.cold, joint_pain.exertion, back_pain.exertion, neck_pain.exertion,
      leg_pain.exertion, arm_pain.exertion, joint_pain.touch, back_pain.touch, neck_pain.touch, leg_pain.touch,
      arm_pain.touch, joint_pain.burning, back_pain.burning, neck_pain.burning, leg_pain.burning, arm_pain.burning,
      joint_pain.morning, back_pain.morning, neck_pain.morning, leg_pain.morning, arm_pain.morning,
      joint_pain.worsening, back_pain.worsening, neck_pain.worsening, leg_pain.worsening, arm_pain.worsening,
      joint_pain.severe, back_pain.severe, neck_pain.severe, leg_pain.severe, arm_pain.severe, joint_pain.episodic,
      back_pain.episodic, neck_pain.episodic, leg_pain.episodic, arm_pain.episodic]
    rarely: [chest_wall_tenderness, palpitations, pelvic_pain, nausea, dry_mouth, hand_numbness, foot_tingling,
      dry_eyes, painful_periods, anhedonia, cold_intolerance, road_crash, hand_swelling, urinary_urgency, photophobia,
      phonophobia, lightheadedness, tinnitus, heartburn, weight_gain, elbow_pain, buttock_pain, bone_pain,
      shortness_of_breath, low_libido, tearfulness, raynaud_phenomenon, muscle_twitching, abdominal_cramps,
      muscle_tension, blurred_vision, painful_sex]
