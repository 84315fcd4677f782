deep_vein_thrombosis:
  name: Deep vein thrombosis
  common: Blood clot in the leg
  synonyms: [dvt, deep venous thrombosis]
  icd10: I82.409
  snomed: 128053003
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {12-17: rare, 18-39: possible, 40-: typical}
  course: hours-weeks
  pattern: constant
  triage: emergency
  raise_to: {emergency_ambulance: [shortness_of_breath, chest_pain, haemoptysis]}
  specialist: emergency_medicine
  hint: Get a scan today, and call an ambulance if you become breathless or have chest pain.
  risks: {earlier_blood_clot: 6, recent_surgery: 6, immobility: 5, long_journey: 4, cancer: 4, thrombophilia: 5,
    hormonal_contraception: 3, hormone_therapy: 2, pregnant: 4, postpartum: 5, family_blood_clots: 2.5, obesity: 1.7,
    recent_hospital_stay: 3, smoking: 1.5, recent_flight: 2, joint_replacement: 3, recent_travel: 1.5, sedentary: 1.5,
    inflammatory_bowel_disease: 2, tamoxifen: 3, lupus_history: 2, injecting_drugs: 2, chemotherapy: 4, heart_failure_history: 2,
    earlier_stroke: 2, hysterectomy: 1.5, earlier_caesarean: 1.5, earlier_miscarriage: 1.5, anabolic_steroids: 2,
    contraceptive_pill: 4, fertility_treatment: 3, venous_line: 2, cancer_immunotherapy: 2, recent_heart_procedure: 2,
    recent_fracture: 6, marrow_disorder_history: 2.5}
  findings:
    always: [leg_swelling.one_side, leg_pain.one_side, leg_swelling]
    most: [calf_swelling, calf_pain, leg_pain]
    often: [skin_warmth, skin_redness, pitting_oedema, leg_pain.dull, leg_pain.worsening, leg_pain.touch,
      leg_pain.walking, leg_pain.cramping]
    sometimes: [thigh_pain, foot_swelling, leg_heaviness, muscle_tenderness, back_of_knee_pain, tender_vein,
      ankle_swelling, varicose_veins, leg_cramps, skin_swelling, peripheral_oedema, low_grade_fever,
      leg_swelling.sudden, leg_swelling.worsening, leg_pain.sudden, leg_pain.gradual, leg_pain.severe,
      leg_pain.throbbing, leg_pain.movement, leg_pain.long_standing, leg_pain.better_elevation, limp, tight_skin,
      leg_swelling.painful, leg_swelling.gradual, leg_pain.pressing, leg_pain.left, leg_pain.right]
    rarely: [tachycardia, arm_swelling, tense_limb_swelling, groin_pain, arm_pain, leg_rash, skin_pain, knee_pain,
      cyanosis, cannot_bear_weight, leg_injury, spreading_redness, shortness_of_breath, pleuritic_pain, malaise,
      leg_numbness, leg_tingling, foot_pain, ankle_pain, knee_swelling, skin_darkening, buttock_pain, lower_back_pain,
      fatigue, shin_pain, ankle_injury]
superficial_thrombophlebitis:
  name: Superficial thrombophlebitis
  common: Inflamed surface vein
  synonyms: [phlebitis, superficial vein thrombosis]
  icd10: I80.00
  snomed: 2477008
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {18-39: possible, 40-: typical}
  sex: {male: 0.6}
  course: days-weeks
  triage: consultation_24
  raise_to: {emergency: [calf_swelling, shortness_of_breath]}
  specialist: general_practitioner
  hint: Keep moving, raise the limb and see a doctor within a day to rule out a deeper clot.
  risks: {venous_line: 8, pregnant: 2, earlier_blood_clot: 2.5, obesity: 1.5, injecting_drugs: 3, cancer: 2,
    immobility: 2, hormonal_contraception: 2, postpartum: 2, recent_hospital_stay: 3, long_journey: 2,
    standing_work: 1.5, recent_surgery: 2, thrombophilia: 3, smoking: 1.3}
  findings:
    most: [skin_redness, leg_pain, leg_pain.one_side, tender_vein, varicose_veins]
    often: [skin_warmth, skin_pain, skin_swelling, calf_pain, leg_pain.touch, skin_lump.painful]
    sometimes: [thigh_pain, arm_pain, red_streaks, leg_swelling, skin_lump, spreading_redness, leg_pain.burning,
      leg_pain.throbbing, skin_lump.hard, leg_pain.dull, leg_pain.walking, leg_pain.constant, leg_pain.worsening,
      itching]
    rarely: [low_grade_fever, leg_rash, arm_swelling, linear_rash, ankle_swelling, calf_swelling, malaise,
      inner_knee_pain, back_of_knee_pain, forearm_pain, dark_skin_patches, red_rash, lumps_along_limb, shin_pain,
      leg_heaviness, limp]
varicose_veins:
  name: Varicose veins
  synonyms: [varicosities, varicose veins of the legs]
  icd10: I83.90
  snomed: 72866009
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {18-29: possible, 30-: typical}
  sex: {male: 0.5}
  course: months-years
  onset: gradual
  triage: self_care
  raise_to: {consultation: [leg_pain, leg_swelling, itching, brown_ankle_staining, leg_ulcer], consultation_24: [tender_vein]}
  specialist: general_practitioner
  hint: Raise your legs when you rest, keep walking and book a routine check if they ache.
  risks: {standing_work: 4, pregnant: 3, several_births: 3, obesity: 2, family_same_problem: 2, earlier_blood_clot: 2,
    sedentary: 1.3, hormonal_contraception: 1.3}
  findings:
    always: [varicose_veins]
    often: [leg_heaviness, leg_pain, leg_pain.dull, leg_pain.long_standing, leg_pain.better_elevation,
      leg_pain.evening, ankle_swelling, leg_pain.mild, leg_pain.both_sides, leg_heaviness.evening,
      leg_heaviness.long_standing]
    sometimes: [leg_swelling, itching, leg_cramps, calf_pain, leg_pain.throbbing, leg_pain.burning, peripheral_oedema,
      leg_swelling.evening, leg_swelling.better_elevation, leg_swelling.long_standing, leg_cramps.at_night,
      leg_heaviness.better_elevation, leg_pain.one_side, leg_pain.cramping, leg_pain.at_night,
      leg_pain.better_movement, restless_legs]
    rarely: [brown_ankle_staining, dry_skin, telangiectasia, dark_skin_patches, skin_darkening, leg_ulcer, skin_lump,
      foot_swelling, leg_tingling, leg_numbness, fatigue, thigh_pain, leg_rash, burning_feet, tender_vein,
      skin_redness, calf_swelling, bruising]
chronic_venous_insufficiency:
  name: Chronic venous insufficiency
  common: Poor vein drainage in the legs
  synonyms: [venous insufficiency, venous stasis, post-thrombotic syndrome]
  icd10: I87.2
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {25-49: possible, 50-: typical}
  sex: {male: 0.7}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Raise your legs, walk daily and ask whether compression stockings suit you.
  risks: {earlier_blood_clot: 4, obesity: 2.5, standing_work: 2.5, several_births: 1.5, heart_failure_history: 1.2, sedentary: 1.5,
    immobility: 2, smoking: 1.3, family_same_problem: 1.5, hypertension: 1.3, earlier_cellulitis: 2}
  findings:
    always: [leg_swelling]
    most: [peripheral_oedema, leg_swelling.evening, leg_swelling.better_elevation, leg_heaviness]
    often: [ankle_swelling, brown_ankle_staining, pitting_oedema, leg_pain, leg_pain.dull, leg_pain.long_standing,
      leg_swelling.long_standing, varicose_veins, leg_swelling.both_sides, leg_pain.better_elevation,
      leg_pain.evening]
    sometimes: [itching, foot_swelling, leg_cramps, leg_rash, dry_skin, inner_ankle_ulcer, skin_darkening,
      dark_skin_patches, skin_redness, scaly_rash, leg_ulcer, leg_pain.both_sides, leg_pain.burning,
      leg_pain.cramping, leg_swelling.one_side, leg_swelling.worsening, calf_swelling, weeping_skin, tight_skin,
      skin_redness.both_sides, rash.both_sides]
    rarely: [restless_legs, lichenification, leg_tingling, calf_pain, slow_healing, telangiectasia, fatigue, red_rash,
      non_healing_sore, skin_pain, leg_numbness, ankle_pain, skin_lesion, skin_warmth, shin_pain, pale_skin_patches,
      crusting]
dependent_oedema:
  name: Dependent oedema
  common: Swollen ankles from sitting, standing or heat
  synonyms: [gravitational oedema, dependent edema, heat oedema]
  icd10: R60.0
  snomed: 248499004
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {18-49: possible, 50-: typical}
  sex: {male: 0.5}
  course: hours-weeks
  triage: self_care
  raise_to: {consultation_24: [leg_swelling.one_side, shortness_of_breath], consultation: [leg_swelling.weeks, leg_swelling.months, heart_disease, kidney_disease]}
  specialist: general_practitioner
  remote: true
  hint: Raise your legs and move about, and see a doctor if it lasts or only one leg swells.
  risks: {long_journey: 4, standing_work: 2.5, immobility: 3, pregnant: 4, calcium_blockers: 5, obesity: 2}
  findings:
    always: [leg_swelling, leg_swelling.both_sides]
    most: [peripheral_oedema, foot_swelling, ankle_swelling, leg_swelling.better_elevation, leg_swelling.mild]
    often: [leg_swelling.evening, leg_swelling.long_standing, pitting_oedema]
    sometimes: [leg_heaviness, leg_swelling.heat, leg_swelling.sitting]
lymphoedema:
  name: Lymphoedema
  synonyms: [lymphedema, lymphatic obstruction]
  icd10: I89.0
  snomed: 234097001
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {0-39: possible, 40-: typical}
  sex: {male: 0.4}
  course: months-years
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [fever, skin_redness]}
  specialist: general_practitioner
  hint: Look after the skin and see a doctor about compression treatment.
  risks: {lymph_node_surgery: 30, breast_cancer_history: 10, radiotherapy: 6, obesity: 2.5, cancer: 3, recent_skin_infection: 2,
    family_same_problem: 2, earlier_cellulitis: 5}
  findings:
    most: [non_pitting_oedema]
    often: [arm_swelling, leg_swelling, leg_swelling.one_side, arm_swelling.one_side, arm_pain.dull,
      arm_pain.one_side, leg_pain.dull, arm_swelling.gradual, leg_swelling.gradual, leg_swelling.painless,
      arm_swelling.painless, foot_swelling]
    sometimes: [hand_swelling, leg_heaviness, pitting_oedema, tight_skin, lichenification, arm_pain,
      limited_joint_movement, arm_swelling.worsening, arm_swelling.constant, leg_swelling.worsening,
      leg_swelling.both_sides, leg_swelling.constant, ankle_swelling, skin_swelling]
    rarely: [leg_pain, peripheral_oedema, dry_skin, frequent_infections, warty_growth, skin_redness, fatigue,
      tingling, numbness, arm_weakness, finger_swelling, toe_swelling, weeping_skin, itching, joint_stiffness]
peripheral_arterial_disease:
  name: Peripheral arterial disease
  common: Narrowed leg arteries
  synonyms: [peripheral artery disease, pad, peripheral vascular disease, intermittent claudication]
  icd10: I73.9
  snomed: 400047006
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {35-54: possible, 55-: typical}
  sex: {female: 0.7}
  course: months-years
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [ischaemic_rest_pain, foot_ulcer, cold_limb], emergency: [black_skin]}
  specialist: vascular_surgeon
  hint: Stop smoking, keep walking and book a check of the circulation in your legs.
  risks: {ever_smoked: 4, smoking: 5, diabetes: 3, hypertension: 2, high_cholesterol: 2, coronary_disease: 2.5,
    vascular_disease: 5, earlier_stroke: 2, kidney_disease: 2, obesity: 1.3, earlier_heart_attack: 2.5,
    family_heart_disease: 1.3, sedentary: 1.3, dialysis: 3}
  findings:
    most: [claudication, calf_pain, leg_pain.walking, leg_pain.better_rest, absent_limb_pulses, leg_pain,
      hip_pain.walking, buttock_pain.walking]
    often: [leg_pain.cramping, leg_pain.exertion, shiny_hairless_legs, cold_extremities, leg_cramps,
      leg_pain.episodic, leg_pain.worsening, leg_heaviness.walking, hip_pain.better_rest, leg_heaviness.better_rest,
      leg_cramps.better_rest]
    sometimes: [thigh_pain, buttock_pain, ischaemic_rest_pain, erectile_difficulty, arterial_bruit, slow_healing,
      foot_pain, foot_ulcer, cold_limb, high_blood_pressure, leg_heaviness, leg_numbness, foot_numbness, hair_loss,
      leg_weakness, leg_pain.both_sides, leg_pain.one_side, leg_pain.at_night, leg_pain.dull, forefoot_pain,
      foot_pain.at_night, foot_pain.burning, buttock_pain.better_rest, leg_pain.lasts_minutes, leg_pain.stairs,
      leg_cramps.walking, exercise_intolerance, leg_pain.burning, leg_pain.severe, foot_pain.at_rest, hip_pain]
    rarely: [black_skin, thick_nails, pallor, slow_capillary_refill, toe_pain, leg_tingling, muscle_wasting,
      leg_ulcer, foot_tingling, non_healing_sore, cyanosis, burning_feet, fatigue, brittle_nails, dry_skin, shin_pain,
      skin_ulcer, big_toe_pain, outer_thigh_numbness, skin_redness, skin_darkening, mottled_skin, limp, nail_changes,
      heel_pain, pale_skin_patches, blue_toes]
acute_limb_ischaemia:
  name: Acute limb ischaemia
  common: Blocked artery in an arm or leg
  synonyms: [acute limb ischemia, acute arterial occlusion, arterial embolism]
  icd10: I74.3
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {25-54: possible, 55-: typical}
  course: hours-days
  onset: sudden
  pattern: constant
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now, as the limb can be lost within hours.
  risks: {atrial_fibrillation_history: 10, vascular_disease: 8, smoking: 2, recent_heart_attack: 5, diabetes: 1.5,
    earlier_heart_attack: 3, coronary_disease: 2, hypertension: 1.5, missed_medicine: 3, valve_disease: 2,
    anticoagulants: 2, ever_smoked: 2, high_cholesterol: 1.5, cancer: 1.5, recent_heart_procedure: 6,
    artificial_valve: 3, heart_failure_history: 2, injecting_drugs: 2, thrombophilia: 3, contrast_dye: 3}
  findings:
    most: [leg_pain, leg_pain.severe, leg_pain.one_side, absent_limb_pulses, leg_pain.sudden, cold_limb]
    often: [leg_numbness, leg_tingling, leg_weakness, foot_pain, pallor, leg_pain.at_rest, foot_pain.sudden,
      foot_pain.one_side]
    sometimes: [foot_numbness, calf_pain, irregular_heartbeat, mottled_skin, slow_capillary_refill, arm_pain,
      claudication, cold_extremities, foot_tingling, numbness.one_side, foot_pain.severe, muscle_weakness.one_side,
      cyanosis, cannot_bear_weight, leg_pain.worsening, hand_pain, arm_pain.sudden, arm_pain.one_side,
      arm_pain.severe, blue_toes]
    rarely: [paralysis, hand_numbness, black_skin, arm_numbness, palpitations, pale_skin_patches, toe_pain,
      arm_weakness, thigh_pain, foot_drop, limp, skin_darkening, arm_tingling, hand_tingling, hand_weakness,
      leg_cramps, forearm_pain, generalized_weakness, one_sided_weakness, one_sided_numbness, finger_pain]
buerger_disease:
  name: Buerger disease
  synonyms: [thromboangiitis obliterans]
  icd10: I73.1
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {18-45: typical, 46-60: possible}
  sex: {female: 0.25}
  course: weeks-years
  triage: consultation_24
  specialist: vascular_surgeon
  hint: Stop all tobacco and see a doctor promptly.
  risks: {smoking: 40, cannabis: 2, ever_smoked: 15, asian_ancestry: 3, chewing_tobacco: 3}
  findings:
    most: [foot_pain, absent_limb_pulses]
    often: [claudication, fingertip_ulcers, black_skin, raynaud_phenomenon, finger_pain, toe_pain, ischaemic_rest_pain, cold_extremities, foot_ulcer]
    sometimes: [tender_vein, hand_pain, foot_numbness, hand_tingling, skin_ulcer, leg_pain, calf_pain, cold_limb,
      leg_pain.walking, foot_pain.at_rest, foot_pain.walking, cyanosis, non_healing_sore, burning_feet,
      foot_pain.burning, foot_pain.at_night, foot_pain.severe, finger_pain.cold, leg_cramps, leg_cramps.walking,
      slow_healing, sole_pain, blue_toes, foot_pain.cramping, toe_pain.severe]
    rarely: [hand_numbness, foot_tingling, arm_claudication, skin_redness, skin_darkening, pallor, finger_swelling,
      skin_lump, shin_pain, forearm_pain, red_streaks, tender_shin_nodules]
subclavian_steal:
  name: Subclavian steal syndrome
  synonyms: [subclavian artery stenosis]
  icd10: G45.8
  snomed: 15258001
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {35-54: possible, 55-: typical}
  sex: {female: 0.6}
  course: months
  pattern: episodic
  triage: consultation
  specialist: vascular_surgeon
  hint: See a doctor to have the blood pressure compared in both arms.
  risks: {ever_smoked: 3, vascular_disease: 5, high_cholesterol: 2, heart_surgery: 2, diabetes: 1.5,
    hypertension: 1.5}
  findings:
    most: [blood_pressure_difference, arm_claudication, dizziness]
    often: [dizziness.exertion, arterial_bruit, arm_pain, vertigo, absent_limb_pulses]
    sometimes: [fainting, arm_tingling, arm_numbness, blurred_vision, double_vision, unsteady_gait, arm_pain.exertion,
      arm_pain.left, arm_pain.overhead, arm_weakness, cold_limb, dizziness.overhead, cold_extremities]
    rarely: [chest_pain, tinnitus, fall, hand_numbness]
superior_vena_cava_syndrome:
  name: Superior vena cava syndrome
  common: Blocked main vein in the chest
  synonyms: [svc syndrome, superior vena cava obstruction]
  icd10: I87.1
  snomed: 63363004
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {15-49: possible, 50-: typical}
  course: days-weeks
  onset: gradual
  triage: emergency
  raise_to: {emergency_ambulance: [stridor, confusion, drowsiness]}
  specialist: emergency_medicine
  hint: Go to an emergency department today and stay sitting up.
  risks: {lung_cancer_history: 25, cancer: 5, ever_smoked: 3, venous_line: 6, pacemaker: 3, blood_cancer_history: 8,
    dialysis: 3}
  findings:
    most: [face_swelling, raised_jvp, dilated_chest_veins, shortness_of_breath]
    often: [neck_swelling, arm_swelling, facial_redness, cough, headache, shortness_of_breath.worsening]
    sometimes: [headache.bending, orthopnoea, hoarseness, weight_loss, dizziness, cyanosis, eyelid_swelling,
      face_swelling.morning, headache.pressing, face_swelling.bending, exertional_breathlessness, dry_cough, fatigue,
      chest_pain, difficulty_swallowing, face_swelling.worsening, face_swelling.lying_down, facial_redness.bending,
      facial_redness.overhead, dizziness.bending]
    rarely: [stridor, confusion, blurred_vision, nasal_congestion, flushing, haemoptysis,
      supraclavicular_lymphadenopathy, hand_swelling, chest_tightness, drowsiness, fainting, loss_of_appetite,
      night_sweats, red_eye, tongue_swelling, nosebleed]
lipoedema:
  name: Lipoedema
  common: Painful build-up of fat in the legs
  synonyms: [lipedema]
  icd10: E88.2
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {13-19: possible, 20-60: typical, 61-: possible}
  sex: {male: 0.02}
  course: years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Keep active and book a routine check, as compression garments can ease the ache.
  risks: {family_same_problem: 5, obesity: 3}
  findings:
    always: [leg_swelling, leg_swelling.both_sides]
    most: [leg_pain, leg_pain.touch, leg_heaviness, easy_bruising]
    often: [non_pitting_oedema, weight_gain]
    sometimes: [varicose_veins, arm_swelling, thigh_pain, knee_pain]
arm_vein_thrombosis:
  name: Upper extremity deep vein thrombosis
  common: Blood clot in the arm
  synonyms: [paget-schroetter syndrome, effort thrombosis, axillary vein thrombosis, subclavian vein thrombosis]
  icd10: I82.629
  snomed: 128054009
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {12-17: possible, 18-: typical}
  course: hours-weeks
  pattern: constant
  triage: emergency
  raise_to: {emergency_ambulance: [shortness_of_breath, chest_pain, haemoptysis]}
  specialist: emergency_medicine
  hint: Get a scan today, and call an ambulance if you become breathless or have chest pain.
  risks: {venous_line: 20, pacemaker: 6, cancer: 5, throwing_sport: 6, unusual_exertion: 3, heavy_lifting: 2, thrombophilia: 5,
    earlier_blood_clot: 4, hormonal_contraception: 2, recent_hospital_stay: 3, recent_heart_procedure: 5}
  findings:
    always: [arm_swelling, arm_swelling.one_side]
    most: [arm_pain, arm_pain.one_side]
    often: [hand_swelling, dilated_chest_veins, arm_pain.dull, arm_swelling.sudden]
    sometimes: [cyanosis, skin_redness, skin_warmth, shoulder_pain, pitting_oedema, tender_vein]
    rarely: [neck_pain, neck_swelling, arm_tingling, arm_weakness, low_grade_fever]
ischaemic_gangrene:
  name: Gangrene
  common: Tissue death from poor circulation
  synonyms: [dry gangrene, wet gangrene, ischemic gangrene]
  icd10: I96
  snomed: 372070002
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {30-54: possible, 55-: typical}
  sex: {female: 0.6}
  course: days-weeks
  onset: gradual
  triage: emergency
  raise_to: {emergency_ambulance: [confusion, low_blood_pressure]}
  specialist: vascular_surgeon
  hint: Go to the emergency department now, and keep the area dry, covered and away from heat.
  risks: {diabetes: 6, vascular_disease: 10, ever_smoked: 3, smoking: 4, kidney_disease: 2, dialysis: 4, hypertension: 1.5,
    high_cholesterol: 1.5, coronary_disease: 2, atrial_fibrillation_history: 2, scleroderma_history: 6}
  findings:
    always: [black_skin]
    often: [toe_pain, foot_pain, foot_numbness, cold_limb, skin_darkening, absent_limb_pulses, foot_ulcer,
      foot_pain.one_side, foot_pain.severe, foot_pain.worsening]
    sometimes: [claudication, ischaemic_rest_pain, big_toe_pain, leg_pain, cold_extremities, cyanosis, foot_swelling,
      toe_swelling, non_healing_sore, skin_redness, skin_pus, fever, malaise, dry_skin, shiny_hairless_legs,
      foot_pain.at_night, foot_pain.at_rest, blue_toes]
    rarely: [blisters, finger_pain, chills, confusion, toe_injury, foot_injury, wound, limp, slow_healing, dark_skin_patches,
      foot_tingling, calf_pain, fatigue, body_odour, bone_felt_in_ulcer]
