systemic_lupus:
  name: Systemic lupus erythematosus
  common: Lupus
  synonyms: [sle]
  icd10: M32.9
  snomed: 55464009
  prevalence: rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {9-14: possible, 15-49: typical, 50-: possible}
  sex: {male: 0.12}
  course: weeks-years
  triage: consultation
  raise_to:
    consultation_24: [fever, pleuritic_pain, peripheral_oedema]
  specialist: rheumatologist
  hint: See a doctor this week for blood and urine tests.
  risks: {lupus_history: 30, family_autoimmune_disease: 3, autoimmune_disease: 2, sun_exposure: 1.7, earlier_miscarriage: 2.5,
    earlier_blood_clot: 2.5, postpartum: 1.5, family_same_problem: 2, contraceptive_pill: 1.3, pregnant: 1.3, thyroid_disease: 1.5,
    anaemia_history: 2, african_ancestry: 3, asian_ancestry: 2}
  findings:
    most: [fatigue, joint_pain, rash, polyarthralgia]
    often: [malar_rash, sun_exposed_rash, rash.sunlight, fever, mouth_ulcers, hair_loss, finger_joint_pain,
      joint_swelling, malaise, joint_pain.both_sides, anaemia_on_test, facial_rash, weight_loss, muscle_aches,
      morning_stiffness, red_rash, low_grade_fever, hand_pain, joint_pain.morning, hand_pain.both_sides,
      hand_pain.morning]
    sometimes: [raynaud_phenomenon, pleuritic_pain, wrist_pain, knee_pain, swollen_lymph_nodes, proteinuria,
      peripheral_oedema, low_platelets, low_white_count, raised_inflammatory_markers, headache, loss_of_appetite,
      hand_stiffness, generalized_weakness, facial_redness, skin_redness, chest_pain, migratory_joint_pain,
      finger_joint_swelling, hand_swelling, mouth_ulcers.painless, chest_pain.sharp, chest_pain.breathing,
      skin_lesion, finger_pain, recurrent_fever, foamy_urine, shortness_of_breath, pallor, abdominal_pain, nausea,
      eyelid_swelling, ankle_swelling, leg_swelling, face_swelling, hair_shedding, arm_rash, joint_pain.episodic,
      joint_pain.gradual, joint_pain.dull, rash.both_sides, rash.episodic, rash.painless, fever.episodic,
      joint_swelling.both_sides, leg_swelling.both_sides, recurrent_mouth_ulcers, facial_redness.sunlight,
      finger_swelling, hand_pain.episodic, hand_pain.gradual, hand_pain.dull]
    rarely: [blood_in_urine, seizure, livedo, high_blood_pressure, confusion, photophobia, dry_eyes, dry_mouth, low_mood, scaly_rash,
      easy_bruising, poor_concentration, cough, night_sweats, vomiting, dark_urine, itching, plaques, maculopapular_rash, petechiae,
      patchy_hair_loss, exertional_breathlessness, muscle_weakness, elbow_pain, ankle_pain, shoulder_pain, chills, palpitations,
      anxiety, memory_loss, trunk_rash, coin_shaped_patches, weight_gain, dizziness, irregular_periods, prolonged_fever, scalp_rash,
      lesion_on_sun_exposed_skin, widespread_pain, cervical_lymphadenopathy, hallucinations, behaviour_change, delusions, numbness,
      tingling, blurred_vision, red_eye, purpura, palpable_purpura, hives, neck_rash, hand_rash, diarrhoea, reduced_urine_output,
      heavy_periods, nosebleed, bleeding_gums, sore_throat, dry_cough, calf_swelling, cold_extremities, insomnia, nasal_crusting,
      back_pain, mouth_pain, dark_skin_patches, knee_swelling, wrist_swelling, ragged_cuticles, good_steroid_response, pleural_fluid]
sjogren_syndrome:
  name: Sjögren's syndrome
  synonyms: [sjogren syndrome, sicca syndrome, sjogrens disease]
  icd10: M35.00
  snomed: 83901003
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {20-39: possible, 40-: typical}
  sex: {male: 0.1}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: rheumatologist
  remote: true
  hint: Use artificial tears, see a dentist regularly and ask a doctor for blood tests.
  risks: {rheumatoid_arthritis_history: 5, lupus_history: 5, autoimmune_disease: 3, thyroid_disease: 2.5, family_autoimmune_disease: 2,
    postmenopausal: 1.5, recent_dental_work: 2, contact_lenses: 1.3, sjogren_history: 20}
  findings:
    always: [dry_mouth]
    most: [dry_eyes, fatigue]
    often: [gritty_eye, joint_pain, tooth_decay, parotid_swelling, red_eye, itchy_eyes, difficulty_swallowing, thirst,
      dry_eyes.both_sides, gritty_eye.both_sides, red_eye.both_sides, solid_food_dysphagia]
    sometimes: [vaginal_dryness, dry_skin, raynaud_phenomenon, dry_cough, painful_sex, muscle_aches, dry_throat,
      eye_pain, morning_stiffness, face_swelling, polyarthralgia, parotid_swelling.both_sides, eye_pain.burning,
      gritty_eye.burning, blurred_vision, hoarseness, photophobia, cracked_lips, loss_of_taste, bad_breath,
      burning_mouth, hand_pain, itching, malaise, joint_pain.both_sides, parotid_swelling.episodic,
      parotid_swelling.painless, parotid_swelling.one_side]
    rarely: [swollen_lymph_nodes, purpura, sore_tongue, tingling, mouth_ulcers, numbness, heartburn, joint_swelling,
      mouth_pain, fever, swelling_under_jaw, jaw_swelling, cracked_mouth_corners, smooth_tongue, nasal_crusting,
      bad_taste, low_grade_fever, weight_loss, nocturia, rash, bleeding_gums, eye_strain, speech_difficulty,
      painful_swallowing, sore_throat, neck_swelling, neck_lump, wipeable_mouth_patches, toothache, foot_tingling,
      foot_numbness, vulval_itch, poor_concentration, low_mood, constipation, nosebleed, leg_rash, finger_joint_pain,
      knee_pain, wrist_pain, generalized_weakness, exertional_breathlessness, eye_discharge, headache,
      frequent_urination, broken_sleep, facial_pain, hair_loss, broken_tooth]
systemic_sclerosis:
  name: Systemic sclerosis
  common: Scleroderma
  synonyms: [crest syndrome, limited cutaneous systemic sclerosis]
  icd10: M34.9
  snomed: 89155008
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {18-29: possible, 30-65: typical, 66-: possible}
  sex: {male: 0.22}
  course: months-years
  onset: gradual
  triage: consultation
  raise_to:
    consultation_24: [shortness_of_breath]
  specialist: rheumatologist
  hint: See a doctor for a referral and checks of the lungs, kidneys and blood pressure.
  risks: {family_autoimmune_disease: 2, dust_exposure: 2, acid_suppressants: 2.5, reflux_history: 3, autoimmune_disease: 2,
    cold_exposure: 2, calcium_blockers: 1.5, scleroderma_history: 20}
  findings:
    most: [tight_skin, heartburn, raynaud_phenomenon]
    often: [finger_swelling, difficulty_swallowing, telangiectasia, fingertip_ulcers, fatigue, joint_pain,
      hand_stiffness, exertional_breathlessness, raynaud_phenomenon.cold, finger_pain, hand_swelling,
      solid_food_dysphagia, hand_swelling.both_sides, raynaud_phenomenon.both_sides, raynaud_phenomenon.episodic,
      tight_skin.worsening, tight_skin.both_sides, dry_cough, ragged_cuticles]
    sometimes: [calcinosis, weight_loss, finger_contracture, velcro_crackles, itching, regurgitation,
      high_blood_pressure, skin_darkening, cold_extremities, joint_stiffness, skin_swelling, shortness_of_breath,
      hand_pain, finger_joint_pain, limited_joint_movement, indigestion, progressive_dysphagia, bloating,
      constipation, diarrhoea, hand_numbness, pale_skin_patches, trismus, muscle_aches, skin_ulcer, early_satiety,
      cold_intolerance, cyanosis, hand_tingling, generalized_weakness, hand_pain.cold, hand_pain.both_sides,
      joint_pain.both_sides, shortness_of_breath.worsening, shortness_of_breath.gradual,
      difficulty_swallowing.worsening, polyarthralgia, hand_numbness.cold, facial_rash, shortness_of_breath.exertion]
    rarely: [muscle_weakness, dry_mouth, dry_skin, peripheral_oedema, nausea, chest_pain, rash, skin_lesion, face_swelling,
      masked_face, hard_skin_patch, skin_lump, palpitations, hair_loss, morning_stiffness, loss_of_appetite, skin_redness, cold_limb,
      pallor, headache, vomiting, abdominal_pain, hoarseness, dry_eyes, erectile_difficulty, hand_weakness, black_skin,
      dark_skin_patches, leg_swelling, foot_swelling, faecal_incontinence, joint_swelling, malaise, epigastric_pain,
      limb_colour_temperature_change, spider_naevi, nail_changes, proximal_weakness, chronic_cough, blue_toes]
primary_raynaud:
  name: Raynaud's disease
  synonyms: [primary raynaud phenomenon, raynaud syndrome]
  icd10: I73.00
  snomed: 195295006
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {12-40: typical, 41-: possible}
  sex: {male: 0.3}
  course: weeks-years
  pattern: episodic
  triage: self_care
  raise_to:
    consultation: [joint_pain, tight_skin, rash]
    consultation_24: [fingertip_ulcers]
  specialist: general_practitioner
  remote: true
  hint: Keep your whole body warm and avoid smoking, and see a doctor if sores appear or it starts after age 30.
  risks: {family_same_problem: 3, smoking: 1.5, beta_blockers: 2, migraine_history: 2, cold_exposure: 4, stress: 1.3,
    stimulant_medicines: 2, caffeine: 1.3, scleroderma_history: 0.1}
  findings:
    always: [raynaud_phenomenon]
    most: [raynaud_phenomenon.cold, cold_extremities, raynaud_phenomenon.both_sides]
    often: [hand_numbness, hand_tingling, finger_pain, raynaud_phenomenon.episodic, hand_numbness.cold, cyanosis,
      raynaud_phenomenon.lasts_minutes, numbness.both_sides, numbness.episodic, tingling.cold, hand_pain.cold,
      hand_pain.both_sides, pallor, limb_colour_temperature_change, hand_numbness.lasts_minutes,
      hand_tingling.episodic, hand_tingling.both_sides, hand_pain.episodic]
    sometimes: [toe_pain, foot_numbness, raynaud_phenomenon.stress, skin_redness, cold_intolerance, hand_pain.throbbing, foot_tingling,
      hand_pain.burning, raynaud_phenomenon.seasonal, hand_numbness.stress, pallor.cold, pallor.episodic, pallor.lasts_minutes,
      cyanosis.cold, cyanosis.episodic, toe_pain.cold]
    rarely: [finger_swelling, hand_pain, skin_lesion, pale_skin_patches, cold_limb, hand_stiffness, mottled_skin, hand_weakness,
      nipple_pain, blue_toes]
dermatomyositis:
  name: Dermatomyositis
  icd10: M33.10
  snomed: 396230008
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {4-15: possible, 16-39: possible, 40-: typical}
  sex: {male: 0.5}
  course: weeks-years
  onset: gradual
  triage: consultation_24
  specialist: rheumatologist
  hint: See a doctor within a day or two, and at once if swallowing or breathing is hard.
  risks: {cancer: 4, autoimmune_disease: 2, sun_exposure: 1.5, ever_smoked: 1.2, steroid_cream: 2,
    ovarian_cancer_history: 6, family_autoimmune_disease: 1.7, statins: 1.3}
  findings:
    always: [rash]
    most: [proximal_weakness, heliotrope_rash, gottron_papules, raised_creatine_kinase]
    often: [fatigue, muscle_aches, sun_exposed_rash, facial_rash, hand_rash, eyelid_swelling, arm_weakness,
      leg_weakness, muscle_weakness.worsening, muscle_weakness.both_sides, muscle_weakness.stairs, generalized_weakness,
      itching, red_rash, rash.both_sides, muscle_weakness.gradual, muscle_weakness.overhead,
      muscle_weakness.standing_up, generalized_weakness.worsening, generalized_weakness.gradual,
      generalized_weakness.stairs, ragged_cuticles, scaly_rash]
    sometimes: [difficulty_swallowing, joint_pain, weight_loss, neck_rash, trunk_rash, exertional_breathlessness,
      raynaud_phenomenon, cracked_skin, cannot_raise_arm, papules, muscle_tenderness, skin_redness, facial_redness,
      eyelid_rash, rash.sunlight, rash.itchy, plaques, purple_growths, skin_lesion, arm_rash, extensor_rash, thigh_pain,
      shoulder_pain, girdle_pain, fever, hair_loss, dry_cough, malaise, face_swelling, muscle_aches.both_sides,
      nail_fold_swelling, scalp_rash, itchy_scalp]
    rarely: [calcinosis, hoarseness, loss_of_appetite, joint_redness, skin_lump, telangiectasia, purple_flat_bumps,
      malar_rash, recurrent_falls, unsteady_gait, joint_swelling, low_grade_fever, eyelid_redness, gowers_sign,
      irritability, choking_on_swallowing, nasal_voice, dark_skin_patches, purpura, skin_ulcer, polyarthralgia,
      leg_pain, arm_pain, hand_swelling, abdominal_pain, dark_urine, finger_joint_pain, muscle_wasting, neck_pain,
      leg_rash, skin_darkening, shortness_of_breath, good_steroid_response]
polymyositis:
  name: Polymyositis
  common: Inflamed muscles
  synonyms: [inflammatory myopathy, idiopathic inflammatory myositis]
  icd10: M33.20
  snomed: 31384009
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {20-34: possible, 35-: typical}
  sex: {male: 0.5}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to:
    consultation_24: [difficulty_swallowing, shortness_of_breath]
  specialist: rheumatologist
  hint: See a doctor this week for muscle blood tests.
  risks: {autoimmune_disease: 3, statins: 1.5, cancer: 1.5, family_autoimmune_disease: 1.5, hiv: 2, cancer_immunotherapy: 6}
  findings:
    always: [proximal_weakness]
    most: [muscle_weakness.both_sides, raised_creatine_kinase, fatigue]
    often: [leg_weakness, arm_weakness, muscle_aches, muscle_weakness.worsening, muscle_weakness.gradual,
      muscle_weakness.stairs, generalized_weakness, muscle_weakness.overhead, muscle_weakness.standing_up,
      muscle_aches.both_sides, generalized_weakness.worsening, generalized_weakness.gradual,
      generalized_weakness.stairs, generalized_weakness.both_sides]
    sometimes: [difficulty_swallowing, muscle_tenderness, joint_pain, weight_loss, exertional_breathlessness,
      cannot_raise_arm, recurrent_falls, raised_inflammatory_markers, muscle_aches.mild, thigh_pain, shoulder_pain,
      leg_pain.both_sides, low_grade_fever, malaise, unsteady_gait, choking_on_swallowing, arm_pain, both_legs_weak,
      solid_food_dysphagia, girdle_pain, generalized_weakness.standing_up, generalized_weakness.overhead,
      proximal_weakness.constant, proximal_weakness.painless]
    rarely: [raynaud_phenomenon, muscle_wasting, hoarseness, dry_cough, loss_of_appetite, morning_stiffness, fall, nasal_voice,
      hip_pain, neck_pain, polyarthralgia, dark_urine, muscle_stiffness, muscle_cramps, choking, gowers_sign, exercise_intolerance,
      fever, palpitations, cracked_skin, loss_of_daily_skills, leg_heaviness, good_steroid_response]
antiphospholipid_syndrome:
  name: Antiphospholipid syndrome
  common: Sticky blood syndrome
  synonyms: [antiphospholipid antibody syndrome, hughes syndrome]
  icd10: D68.61
  snomed: 26843008
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {15-50: typical, 51-: possible}
  sex: {male: 0.25}
  course: days-years
  triage: consultation_24
  specialist: haematologist
  hint: See a doctor within a day, and go to hospital at once with breathlessness or weakness.
  risks: {earlier_miscarriage: 20, earlier_blood_clot: 12, lupus_history: 15, earlier_stroke: 4, earlier_preeclampsia: 3}
  findings:
    often: [livedo, calf_swelling, calf_pain, low_platelets, calf_swelling.one_side, calf_pain.one_side]
    sometimes: [headache, shortness_of_breath, pleuritic_pain, resolved_deficit, joint_pain, infertility,
      mottled_skin, leg_pain, leg_swelling, fatigue]
    rarely: [one_sided_weakness, leg_ulcer, heart_murmur, chest_pain, easy_bruising, seizure, transient_vision_loss, memory_loss,
      haemoptysis, raynaud_phenomenon, slurred_speech, rash, bleeding_in_pregnancy, blue_toes]
marfan_syndrome:
  name: Marfan syndrome
  icd10: Q87.40
  snomed: 19346006
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {3-35: typical, 36-: possible}
  course: years
  triage: consultation
  raise_to:
    emergency_ambulance: [chest_pain]
  specialist: cardiologist
  hint: See a doctor for a heart scan and an eye check before doing hard sport.
  risks: {family_sudden_death: 5, family_aneurysm: 6, family_same_problem: 4, short_sighted: 3, earlier_pneumothorax: 6, marfan_or_ehlers_danlos: 20}
  findings:
    most: [marfanoid_build, tall_stature]
    often: [chest_deformity, hypermobile_joints, spinal_curve, flat_arches, blurred_vision, heart_murmur]
    sometimes: [stretch_marks, systolic_click, diastolic_murmur, back_pain, joint_pain, blurred_distance_vision]
    rarely: [palpitations, chest_pain, shortness_of_breath, fatigue, exertional_breathlessness, stooped_back]
ehlers_danlos_syndrome:
  name: Ehlers-Danlos syndrome
  common: Hypermobility syndrome
  synonyms: [joint hypermobility syndrome, hypermobility spectrum disorder]
  icd10: Q79.60
  snomed: 398114001
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {4-40: typical, 41-: possible}
  sex: {male: 0.3}
  course: years
  triage: consultation
  specialist: rheumatologist
  remote: true
  hint: See a doctor for an assessment, as physiotherapy protects loose joints.
  risks: {family_same_problem: 5, marfan_or_ehlers_danlos: 20}
  findings:
    always: [hypermobile_joints]
    most: [joint_pain]
    often: [stretchy_skin, easy_bruising, joint_giving_way, polyarthralgia, fatigue, joint_clicking,
      joint_out_of_place, scarring]
    sometimes: [slow_healing, flat_arches, thin_skin, lightheadedness, back_pain, spinal_curve, muscle_aches,
      widespread_pain, twisted_ankle]
    rarely: [palpitations, fainting, constipation, headache, stretch_marks, abdominal_pain]
relapsing_polychondritis:
  name: Relapsing polychondritis
  common: Inflamed cartilage
  icd10: M94.1
  snomed: 72275000
  prevalence: very_rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {20-39: possible, 40-: typical}
  course: days-months
  pattern: episodic
  triage: consultation_24
  raise_to:
    emergency: [stridor]
  specialist: rheumatologist
  hint: See a doctor within a day or two, and at once if breathing becomes noisy.
  risks: {autoimmune_disease: 3}
  findings:
    most: [outer_ear_swelling, ear_pain, joint_pain]
    often: [nose_pain, red_eye, ear_pain.both_sides]
    sometimes: [saddle_nose, hoarseness, fever, fatigue, hearing_loss, cough, chest_wall_tenderness]
    rarely: [stridor, vertigo, good_steroid_response]
familial_mediterranean_fever:
  name: Familial Mediterranean fever
  synonyms: [periodic fever syndrome]
  icd10: M04.1
  prevalence: very_rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {2-25: typical, 26-45: possible}
  course: days-years
  pattern: episodic
  triage: consultation_24
  specialist: rheumatologist
  hint: See a doctor during an attack, as daily treatment can prevent them.
  risks: {family_same_problem: 8, related_parents: 3, appendix_removed: 4, travel_middle_east: 2,
    mediterranean_ancestry: 15}
  findings:
    always: [recurrent_fever]
    most: [abdominal_pain, abdominal_pain.episodic, raised_inflammatory_markers]
    often: [joint_pain, pleuritic_pain, joint_swelling, fever.episodic, abdominal_pain.severe,
      generalized_abdominal_pain]
    sometimes: [abdominal_guarding, leg_rash, knee_pain, ankle_pain, muscle_aches, vomiting, high_fever, chills,
      nausea, constipation, chest_pain.episodic, red_rash]
    rarely: [testicular_pain, proteinuria, diarrhoea, fatigue, loss_of_appetite, ankle_swelling, knee_swelling, pleural_fluid]
mixed_connective_tissue_disease:
  name: Mixed connective tissue disease
  synonyms: [mctd, sharp syndrome]
  icd10: M35.1
  prevalence: very_rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {10-17: possible, 18-50: typical, 51-: possible}
  sex: {male: 0.15}
  course: months-years
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [shortness_of_breath, fingertip_ulcers]}
  specialist: rheumatologist
  hint: Keep the hands warm and see a doctor for blood tests.
  risks: {autoimmune_disease: 3, family_autoimmune_disease: 2}
  findings:
    most: [raynaud_phenomenon, finger_swelling, joint_pain, fatigue]
    often: [polyarthralgia, muscle_aches, proximal_weakness, heartburn, joint_swelling]
    sometimes: [difficulty_swallowing, tight_skin, malar_rash, exertional_breathlessness, low_grade_fever,
      morning_stiffness, pleuritic_pain, raised_creatine_kinase, ragged_cuticles, hand_swelling]
    rarely: [hair_loss, dry_eyes, facial_numbness, fingertip_ulcers, weight_loss, good_steroid_response]
