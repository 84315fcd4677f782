giant_cell_arteritis:
  name: Giant cell arteritis
  common: Inflamed arteries of the temple
  synonyms: [temporal arteritis]
  icd10: M31.6
  snomed: 400130008
  prevalence: rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {50-59: possible, 60-: typical}
  sex: {male: 0.4}
  course: days-months
  triage: emergency
  specialist: emergency_medicine
  hint: Get seen today, as prompt treatment prevents loss of sight.
  risks: {polymyalgia_history: 15, ever_smoked: 1.3, asian_ancestry: 0.3, east_asian_ancestry: 0.3}
  findings:
    most: [headache, temporal_headache, raised_inflammatory_markers]
    often: [scalp_tenderness, jaw_pain, jaw_pain.chewing, headache.one_side, fatigue, malaise, weight_loss,
      shoulder_pain, headache.severe, vision_change.one_side, loss_of_appetite, headache.throbbing, muscle_aches, fever,
      headache.constant, headache.worsening, vision_change.sudden, jaw_pain.one_side, jaw_claudication]
    sometimes: [low_grade_fever, girdle_pain, morning_stiffness, vision_loss, transient_vision_loss, blurred_vision,
      hip_pain, night_sweats, anaemia_on_test, shoulder_stiffness, headache.both_sides, headache.dull, headache.touch,
      neck_stiffness, prolonged_morning_stiffness, hip_stiffness, joint_pain.both_sides, sudden_sight_loss,
      vision_change.painless, double_vision, neck_pain, dry_cough, facial_pain, generalized_weakness,
      muscle_stiffness, prolonged_fever, headache.sharp, headache.burning, headache.at_night, headache.sudden,
      headache.gradual, headache.to_jaw, vision_loss.episodic, shoulder_pain.morning, muscle_aches.both_sides,
      muscle_aches.morning]
    rarely: [afferent_pupil_defect, arm_claudication, dizziness, sore_tongue, sore_throat, low_mood, ear_pain,
      curtain_over_vision, flu_like_symptoms, occipital_headache, frontal_headache, eye_pain, trismus, chills, nausea,
      toothache, difficulty_swallowing, hoarseness, vertigo, hearing_loss, insomnia, photophobia, ptosis, confusion,
      proximal_weakness, arm_pain, thigh_pain, pallor, face_swelling, scalp_lump, skin_pain, pain_on_biting, back_pain,
      polyarthralgia, good_steroid_response]
granulomatosis_with_polyangiitis:
  name: Granulomatosis with polyangiitis
  synonyms: [wegener granulomatosis, anca associated vasculitis]
  icd10: M31.30
  snomed: 195353004
  prevalence: very_rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {15-34: possible, 35-: typical}
  course: weeks-years
  triage: consultation_24
  raise_to:
    emergency: [haemoptysis, shortness_of_breath]
  specialist: rheumatologist
  hint: See a doctor within a day for blood and urine tests and a chest X-ray.
  risks: {recent_ear_or_sinus_infection: 5, antibiotics: 3, earlier_ear_infections: 2}
  findings:
    most: [fatigue, nasal_congestion, cough]
    often: [sinus_pain, nosebleed, nasal_crusting, haemoptysis, blood_in_urine, fever, weight_loss, joint_pain,
      shortness_of_breath, raised_creatinine, thick_nasal_discharge, raised_inflammatory_markers, malaise, runny_nose,
      loss_of_appetite, microscopic_haematuria]
    sometimes: [saddle_nose, hearing_loss, ear_pain, red_eye, palpable_purpura, night_sweats, proteinuria, mouth_ulcers,
      muscle_aches, chest_pain, facial_pain, headache, recurrent_nosebleeds, polyarthralgia, low_grade_fever,
      exertional_breathlessness, hoarseness, dark_urine, rash, ear_fullness, generalized_weakness, dry_cough,
      productive_cough, migratory_joint_pain, cough.worsening, nasal_congestion.constant, nasal_congestion.both_sides,
      joint_pain.both_sides, ear_discharge, eye_pain, ear_fullness.both_sides, hearing_loss.both_sides,
      fluid_behind_eardrum, sectoral_red_eye]
    rarely: [foot_drop, peripheral_oedema, stridor, bulging_eye, numbness, skin_ulcer, wheeze, nose_pain,
      cola_coloured_urine, foamy_urine, pleuritic_pain, loss_of_smell, leg_rash, high_blood_pressure, foot_numbness,
      joint_swelling, reduced_urine_output, nausea, chills, knee_pain, ankle_pain, tinnitus, vertigo, watery_eyes,
      double_vision, blurred_vision, sore_throat, gum_swelling, tingling, skin_lump, pallor, postnasal_drip,
      smelly_nasal_discharge, ankle_swelling, abdominal_pain, facial_droop, petechiae, crooked_nose,
      good_steroid_response, conductive_hearing_loss]
eosinophilic_granulomatosis:
  name: Eosinophilic granulomatosis with polyangiitis
  synonyms: [churg strauss syndrome, egpa]
  icd10: M30.1
  prevalence: very_rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {18-29: possible, 30-: typical}
  course: weeks-months
  triage: consultation_24
  specialist: rheumatologist
  hint: See a doctor within a day for blood tests.
  risks: {asthma_history: 25, hay_fever_history: 3, inhaled_steroids: 4, steroids: 3, bronchodilators: 3}
  findings:
    most: [wheeze, shortness_of_breath, eosinophilia]
    often: [cough, nasal_congestion, sinus_pain, foot_drop, foot_numbness, palpable_purpura, weight_loss, fever,
      fatigue]
    sometimes: [joint_pain, muscle_aches, nasal_growth, abdominal_pain, tingling, wrist_drop, skin_lump, leg_weakness,
      runny_nose, malaise, leg_rash, foot_pain, foot_tingling, generalized_weakness, numbness, rash, nerve_pain]
    rarely: [haemoptysis, chest_pain, night_sweats, diarrhoea, palpitations, good_steroid_response]
polyarteritis_nodosa:
  name: Polyarteritis nodosa
  icd10: M30.0
  snomed: 155441006
  prevalence: very_rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {18-39: possible, 40-: typical}
  sex: {female: 0.6}
  course: weeks-months
  triage: consultation_24
  specialist: rheumatologist
  hint: See a doctor within a day for blood and urine tests.
  risks: {viral_hepatitis_history: 12, injecting_drugs: 3}
  findings:
    most: [fever, weight_loss, fatigue, raised_inflammatory_markers]
    often: [muscle_aches, joint_pain, abdominal_pain, foot_drop, high_blood_pressure, livedo, foot_numbness, malaise]
    sometimes: [abdominal_pain.after_meals, testicular_pain, leg_ulcer, palpable_purpura, tender_shin_nodules,
      raised_creatinine, wrist_drop, tingling, leg_pain, leg_rash, skin_lump, leg_weakness, foot_tingling, headache,
      loss_of_appetite, night_sweats, generalized_weakness, mottled_skin, nausea, rash, skin_ulcer, numbness,
      muscle_weakness, low_grade_fever, polyarthralgia, abdominal_pain.episodic, purpura, skin_lump.painful]
    rarely: [blood_in_stool, black_stool, vomiting, blood_in_urine, hand_numbness, chest_pain, calf_pain, hand_weakness, nerve_pain,
      diarrhoea, black_skin, ankle_swelling, foot_pain, flank_pain, blurred_vision, knee_pain, ankle_pain, blue_toes]
takayasu_arteritis:
  name: Takayasu arteritis
  common: Pulseless disease
  icd10: M31.4
  snomed: 359789008
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {10-40: typical, 41-55: possible}
  sex: {male: 0.12}
  course: months-years
  onset: gradual
  triage: consultation_24
  specialist: rheumatologist
  hint: See a doctor within a day or two for blood tests and a scan of the arteries.
  risks: {anaemia_history: 2, hypertension: 3, travel_south_asia: 3, tuberculosis_history: 2, asian_ancestry: 4,
    east_asian_ancestry: 4}
  findings:
    most: [absent_limb_pulses, blood_pressure_difference, fatigue, raised_inflammatory_markers]
    often: [arm_claudication, arterial_bruit, high_blood_pressure, low_grade_fever, weight_loss, dizziness, headache,
      arm_pain, malaise, arm_pain.exertion, arm_pain.one_side]
    sometimes: [joint_pain, muscle_aches, night_sweats, fainting, blurred_vision, claudication, neck_pain, cold_limb,
      weak_pulse, arm_weakness, arm_numbness, lightheadedness, chest_pain, fever, arm_tingling, hand_numbness,
      exertional_breathlessness, cold_extremities, arm_weakness.exertion, arm_weakness.one_side, anaemia_on_test,
      resistant_high_blood_pressure, arm_pain.better_rest, arm_pain.overhead, arm_pain.left]
    rarely: [shortness_of_breath, transient_vision_loss, palpitations, loss_of_appetite, generalized_weakness, vertigo, abdominal_pain,
      back_pain, jaw_pain, shoulder_pain, raynaud_phenomenon, tender_shin_nodules, pallor, one_sided_weakness, nausea, heart_murmur,
      jaw_claudication]
behcet_disease:
  name: Behçet's disease
  synonyms: [behcet syndrome]
  icd10: M35.2
  snomed: 310701003
  prevalence: very_rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {15-45: typical, 46-: possible}
  course: weeks-years
  pattern: episodic
  triage: consultation
  raise_to:
    emergency: [eye_pain, blurred_vision]
  specialist: rheumatologist
  hint: See a doctor for a referral, and the same day if an eye becomes painful or blurred.
  risks: {travel_middle_east: 3, earlier_blood_clot: 3, family_same_problem: 2, earlier_uveitis: 20, mediterranean_ancestry: 4,
    east_asian_ancestry: 3}
  findings:
    always: [mouth_ulcers]
    most: [recurrent_mouth_ulcers, genital_sore]
    often: [red_eye, eye_pain, blurred_vision, joint_pain, tender_shin_nodules, pustules, fatigue,
      genital_sore.painful, mouth_ulcers.painful, mouth_pain, genital_sore.episodic, mouth_ulcers.episodic]
    sometimes: [photophobia, headache, fever, acne_spots, knee_pain, joint_swelling, skin_lump, rash, skin_lesion,
      vulval_pain, scarring, skin_lump.painful, papules, floaters, malaise, vision_loss, skin_ulcer, ankle_pain,
      leg_rash, red_eye.episodic]
    rarely: [calf_swelling, hypopyon, abdominal_pain, diarrhoea, painful_swallowing, weight_loss, muscle_aches,
      sore_throat, testicular_pain, penile_pain, skin_redness, painful_sex, follicular_spots, trunk_rash, facial_rash,
      painful_urination, calf_pain, tender_vein, knee_swelling, wrist_pain, polyarthralgia, morning_stiffness,
      blood_in_stool, watery_eyes, scrotal_swelling, low_grade_fever, double_vision, unsteady_gait, loss_of_appetite,
      difficulty_swallowing, nausea]
small_vessel_skin_vasculitis:
  name: Cutaneous small-vessel vasculitis
  common: Inflamed blood vessels in the skin
  synonyms: [leukocytoclastic vasculitis, hypersensitivity vasculitis]
  icd10: M31.0
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {16-: typical}
  course: days-weeks
  triage: consultation_24
  raise_to:
    emergency: [fever]
  specialist: dermatologist
  hint: A rash that does not fade when pressed should be seen today.
  risks: {new_medicine: 4, antibiotics: 3, recent_infection: 3, viral_hepatitis_history: 6, autoimmune_disease: 3, nsaids: 1.5,
    diuretics: 1.5, rheumatoid_arthritis_history: 3, sjogren_history: 6}
  findings:
    always: [non_blanching_rash]
    most: [palpable_purpura, leg_rash, rash.both_sides]
    often: [joint_pain, non_blanching_rash.sudden, red_rash]
    sometimes: [itching, rash.burning, ankle_swelling, fatigue, low_grade_fever, petechiae, muscle_aches,
      non_blanching_rash.painful, non_blanching_rash.itchy, non_blanching_rash.painless, fever, malaise, papules,
      skin_lesion, spreading_rash, leg_swelling]
    rarely: [leg_ulcer, blood_blisters, blood_in_urine, foot_numbness, abdominal_pain, hives, buttock_rash, arm_rash,
      knee_pain, ankle_pain, leg_pain, bruising, blisters]
