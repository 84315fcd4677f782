muscle_strain:
  name: Muscle strain
  common: Pulled muscle
  synonyms: [calf strain, groin strain, torn muscle, quadriceps strain]
  icd10: T14.8XXA
  snomed: 48532005
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {8-14: possible, 15-59: typical, 60-: possible}
  course: hours-weeks
  onset: sudden
  triage: self_care
  raise_to:
    consultation_24: [cannot_bear_weight, calf_swelling]
  specialist: physiotherapist
  remote: true
  hint: Rest, ice and raise the limb for two days, then return gently to activity.
  risks: {sport: 4, running: 4, unusual_exertion: 4, heavy_lifting: 2}
  findings:
    most: [leg_pain, leg_pain.one_side, leg_pain.movement]
    often: [injury, leg_pain.sharp, leg_pain.exertion, leg_pain.better_rest, muscle_tenderness]
    sometimes: [hamstring_pain, calf_pain, thigh_pain, groin_pain, arm_pain, limp, bruising, pop_at_injury,
      lifting_strain, muscle_stiffness, muscle_cramps, skin_swelling, shoulder_pain, could_not_play_on,
      carried_on_after_injury]
    rarely: [buttock_pain, hip_pain, pain_on_hopping]
exercise_muscle_soreness:
  name: Delayed-onset muscle soreness
  common: Sore muscles after exercise
  synonyms: [doms, post exercise myalgia]
  icd10: M79.10
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {8-: typical}
  course: hours-days
  triage: self_care
  raise_to:
    emergency: [cola_coloured_urine, dark_urine]
  specialist: general_practitioner
  remote: true
  hint: Gentle movement and fluids help, and it should fade within five days.
  risks: {unusual_exertion: 15, sport: 2, heavy_lifting: 2, running: 2}
  findings:
    most: [muscle_aches, muscle_aches.movement]
    often: [muscle_stiffness, leg_pain, muscle_tenderness, leg_pain.both_sides]
    sometimes: [leg_weakness,
      thigh_pain, arm_pain, calf_pain, shoulder_pain, back_pain, fatigue]
    rarely: [muscle_cramps, buttock_pain, shoulder_stiffness, back_stiffness, forearm_pain, lifting_strain]
benign_leg_cramps:
  name: Nocturnal leg cramps
  common: Ordinary leg cramps
  synonyms: [idiopathic leg cramps, benign muscle cramps]
  icd10: G47.62
  snomed: 102549009
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {12-44: possible, 45-: typical}
  course: days-months
  pattern: episodic
  triage: self_care
  specialist: general_practitioner
  remote: true
  hint: Stretch the calves before bed, and see a doctor if cramps often break your sleep.
  risks: {pregnant: 4, diuretics: 2, unusual_exertion: 2, low_fluid_intake: 2, dialysis: 3, statins: 1.4}
  findings:
    always: [leg_cramps]
    most: [muscle_cramps.at_night, muscle_cramps.lasts_minutes]
    often: [calf_pain, leg_pain.cramping, leg_pain.at_night]
    sometimes: [broken_sleep, foot_pain, muscle_cramps.better_movement]
    rarely: [muscle_twitching]
growing_pains:
  name: Growing pains
  synonyms: [benign nocturnal limb pain of childhood]
  icd10: R29.898
  snomed: 102482005
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {3-12: typical, 13-14: possible}
  course: weeks-years
  pattern: episodic
  triage: self_care
  raise_to:
    consultation_24: [limp, fever, joint_swelling]
  specialist: paediatrician
  remote: true
  hint: Massage and warmth help, but see a doctor if there is a limp, swelling or pain in only one leg.
  risks: {sport: 1.5}
  findings:
    always: [leg_pain]
    most: [leg_pain.both_sides, leg_pain.at_night]
    often: [leg_pain.evening, calf_pain, shin_pain, thigh_pain]
    sometimes: [back_of_knee_pain, broken_sleep]
    rarely: [headache]
rhabdomyolysis:
  name: Rhabdomyolysis
  common: Muscle breakdown
  icd10: M62.82
  snomed: 240131006
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {5-14: rare, 15-: typical}
  sex: {female: 0.5}
  course: hours-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital now for blood tests and fluids to protect the kidneys.
  risks: {unusual_exertion: 12, statins: 5, stimulant_use: 5, heavy_drinking: 3, immobility: 5, heat_exposure: 3, running: 2,
    drug_use: 3, alcohol_binge: 3, low_fluid_intake: 2, recent_infection: 1.5, antipsychotics: 2, sport: 2, heavy_lifting: 3,
    opioids: 2, epilepsy_history: 2, antibiotics: 1.5, new_medicine: 2, liquorice: 2}
  findings:
    most: [muscle_aches, dark_urine, raised_creatine_kinase]
    often: [cola_coloured_urine, muscle_weakness, muscle_tenderness, generalized_weakness, muscle_aches.severe,
      thigh_pain, leg_pain, muscle_aches.both_sides, leg_pain.both_sides, nausea, malaise, fatigue, leg_pain.severe,
      arm_pain.severe, arm_pain.both_sides]
    sometimes: [reduced_urine_output, vomiting, leg_swelling, arm_swelling, arm_pain, muscle_stiffness, crush_injury,
      raised_creatinine, high_potassium, dehydration, tachycardia, muscle_cramps, blood_in_urine, leg_weakness,
      proximal_weakness, calf_pain, lower_back_pain, fever, muscle_weakness.both_sides]
    rarely: [confusion, back_pain, fall, seizure, headache, numbness, abdominal_pain, shoulder_pain, flank_pain,
      too_weak_to_stand, palpitations, drowsiness, tense_limb_swelling, buttock_pain, fainting, shortness_of_breath,
      sweating, thirst, loss_of_appetite, cannot_bear_weight, agitation, bruising, dizziness, chest_pain, leg_cramps]
septic_arthritis:
  name: Septic arthritis
  common: Infected joint
  synonyms: [infectious arthritis, bacterial arthritis, pyogenic arthritis, prosthetic joint infection]
  icd10: M00.9
  snomed: 396234004
  prevalence: rare
  severity: severe
  acuteness: acute
  course: hours-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: A hot, swollen joint needs hospital tests and treatment today.
  risks: {joint_replacement: 8, rheumatoid_arthritis_history: 4, injecting_drugs: 8, diabetes: 2.5, immunosuppressed: 3,
    recent_skin_infection: 3, recent_surgery: 2, sickle_cell: 2, osteoarthritis_history: 2, steroids: 2,
    immunosuppressants: 3, heavy_drinking: 2, earlier_gout: 1.5, unprotected_sex: 2, recent_infection: 2, dialysis: 3,
    recent_hospital_stay: 1.5, kidney_disease: 1.5, hiv: 2, cancer: 1.5, frail: 1.5, recent_cold: 2.5, bone_hardware: 3,
    joint_injection: 12}
  findings:
    always: [joint_pain]
    most: [joint_swelling, joint_warmth, limited_joint_movement, fever, joint_pain.severe, joint_pain.one_side,
      joint_pain.movement, raised_inflammatory_markers, joint_swelling.one_side, leg_pain.severe, groin_pain.severe,
      leg_pain.one_side, groin_pain.one_side, leg_pain.movement, groin_pain.movement]
    often: [knee_pain, knee_swelling, joint_redness, cannot_bear_weight, chills, malaise, high_white_count,
      joint_pain.sudden, joint_pain.worsening, joint_pain.touch, limp, skin_redness, joint_pain.at_rest,
      joint_pain.constant, joint_pain.walking, joint_swelling.sudden, joint_swelling.painful, leg_pain.sudden,
      groin_pain.sudden, leg_pain.worsening, groin_pain.worsening, leg_pain.touch, groin_pain.touch, leg_pain.at_rest,
      groin_pain.at_rest, leg_pain.constant, groin_pain.constant, leg_pain.walking, groin_pain.walking]
    sometimes: [hip_pain, high_fever, tachycardia, looks_very_unwell, not_using_limb, leg_turned_out, irritability,
      skin_warmth, joint_stiffness, fatigue, leg_swelling, joint_pain.throbbing, skin_swelling, leg_pain,
      generalized_weakness, shoulder_pain, ankle_pain, groin_pain, loss_of_appetite, nausea, sweating, rigors,
      low_grade_fever, leg_pain.throbbing, groin_pain.throbbing]
    rarely: [wrist_pain, elbow_pain, wound, poor_feeding, excessive_crying, ankle_swelling, vomiting, thigh_pain,
      confusion, elbow_swelling, wrist_swelling, hand_pain, knee_injury, night_sweats, headache, muscle_aches,
      puncture_wound, shoulder_swelling, polyarthralgia, recurrent_fever, arm_pain, cannot_raise_arm, drowsiness,
      buttock_pain, knee_stiffness, graze, insect_bite, fall, hand_swelling, foot_pain, foot_swelling, drawing_up_legs,
      animal_bite, human_bite]
osteomyelitis:
  name: Osteomyelitis
  common: Bone infection
  synonyms: [acute osteomyelitis, chronic osteomyelitis]
  icd10: M86.9
  snomed: 60168000
  prevalence: rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {0-15: typical, 16-49: possible, 50-: typical}
  sex: {female: 0.6}
  course: days-months
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital today, as a bone infection needs scans and antibiotics by drip.
  risks: {diabetes: 6, sickle_cell: 8, injecting_drugs: 5, recent_surgery: 3, immunosuppressed: 2,
    vascular_disease: 2.5, recent_skin_infection: 3, earlier_joint_injury: 5, joint_replacement: 3, smoking: 1.3,
    recent_infection: 2, dialysis: 3, kidney_disease: 1.5, antibiotics: 3, venous_line: 2, sport: 1.5,
    bone_hardware: 12, recent_fracture: 4}
  findings:
    most: [bone_pain, point_bone_tenderness, raised_inflammatory_markers]
    often: [leg_pain, skin_swelling, skin_redness, skin_warmth, limp, malaise, cannot_bear_weight, leg_pain.one_side,
      high_white_count, leg_pain.worsening, leg_pain.touch, leg_pain.dull, foot_pain.one_side, leg_swelling, chills,
      fatigue, joint_pain.one_side, leg_pain.severe, leg_pain.constant, foot_pain.dull, bone_pain.dull,
      bone_pain.constant, leg_pain.walking, bone_pain.worsening, bone_pain.one_side, leg_swelling.one_side,
      foot_pain.worsening, knee_pain.worsening, bone_pain.touch, foot_pain.touch, knee_pain.touch, knee_pain.dull,
      bone_pain.severe, foot_pain.severe, knee_pain.severe, foot_pain.constant, knee_pain.constant, bone_pain.walking,
      foot_pain.walking, knee_pain.walking, arm_pain.one_side, fever]
    sometimes: [shin_pain, thigh_pain, foot_pain, foot_ulcer, sinus_tracts, wound_pus, knee_pain, not_using_limb,
      injury, irritability, skin_pus, non_healing_sore, foot_swelling, limited_joint_movement, prolonged_fever,
      high_fever, skin_ulcer, joint_swelling, wound, joint_warmth, leg_pain.at_night, low_grade_fever, arm_pain,
      night_sweats, loss_of_appetite, toe_pain, hip_pain, nausea, back_pain, vomiting, ankle_pain, leg_injury,
      leg_pain.throbbing, leg_pain.gradual, leg_pain.movement, leg_pain.at_rest, fever.episodic, bone_pain.at_night,
      foot_pain.at_night, knee_pain.at_night, bone_pain.throbbing, foot_pain.throbbing, knee_pain.throbbing,
      bone_pain.gradual, foot_pain.gradual, knee_pain.gradual, bone_pain.movement, foot_pain.movement,
      knee_pain.movement, bone_pain.at_rest, foot_pain.at_rest, knee_pain.at_rest, arm_swelling, bone_felt_in_ulcer,
      toe_swelling, foot_numbness, slow_healing, skin_ulcer.painless, dactylitis, joint_redness]
    rarely: [puncture_wound, weight_loss, heel_pain, foot_injury, scarring, graze, bone_lump, muscle_aches,
      wound_reopened, fall, generalized_weakness, road_crash, rigors, headache, sweating, poor_feeding,
      excessive_crying, shoulder_pain, knee_swelling, ankle_swelling, calf_pain, direct_blow, weeping_skin, leg_ulcer,
      tachycardia, spreading_redness, boil, recurrent_fever, black_skin, pressure_point_sore]
osteoporosis:
  name: Osteoporosis
  common: Thin, fragile bones
  synonyms: [postmenopausal osteoporosis]
  icd10: M81.0
  snomed: 64859006
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {40-54: rare, 55-: typical}
  sex: {male: 0.25}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Ask a doctor about a bone density scan and treatment to prevent fractures.
  risks: {postmenopausal: 4, steroids: 5, family_osteoporosis: 3, smoking: 1.7, heavy_drinking: 1.7, eating_disorder_history: 3,
    rheumatoid_arthritis_history: 2, obesity: 0.5, sedentary: 1.5, thyroid_disease: 1.5, frail: 2, anticonvulsants: 1.7,
    coeliac_history: 2, poor_diet: 1.5, hysterectomy: 1.5, immobility: 2, little_sunlight: 2, earlier_joint_injury: 2.5,
    acid_suppressants: 1.4, thyroid_hormone: 1.5, breast_cancer_history: 1.7, prostate_cancer_history: 2, copd_history: 1.7,
    inflammatory_bowel_disease: 2, stomach_surgery: 2, kidney_disease: 1.5, osteoporosis_history: 8, parathyroid_disease: 3,
    aromatase_inhibitors: 3, recent_fracture: 4, organ_transplant: 3, earlier_chemotherapy: 2}
  findings:
    most: [height_loss]
    often: [stooped_back, fragile_bones, back_pain, back_pain.dull, upper_back_pain, lower_back_pain]
    sometimes: [fall, spinal_curve, back_pain.worsening, back_pain.sudden, back_pain.movement, bone_pain, hip_pain,
      spine_tenderness, back_pain.sharp, back_pain.long_standing, back_pain.lifting, back_pain.bending,
      back_pain.gradual, back_pain.constant, back_pain.better_lying, back_pain.better_rest, back_pain.walking,
      back_pain.severe]
    rarely: [wrist_injury, hip_injury, rib_pain, wrist_pain, fall_on_outstretched_hand, fatigue, lifting_strain,
      generalized_weakness, exertional_breathlessness, back_spasm, neck_pain, early_satiety, constipation,
      recurrent_falls, unsteady_gait, limited_joint_movement]
paget_bone_disease:
  name: Paget's disease of bone
  synonyms: [osteitis deformans]
  icd10: M88.9
  snomed: 2089002
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {40-54: rare, 55-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: rheumatologist
  hint: See a doctor for a blood test and X-rays, as treatment eases the pain.
  risks: {family_same_problem: 5}
  findings:
    most: [bone_pain, raised_alkaline_phosphatase]
    often: [bowed_legs, enlarging_skull, hearing_loss, bone_pain.dull, bone_pain.at_night, hip_pain, leg_pain,
      bone_pain.constant, leg_pain.one_side, leg_pain.dull, bone_pain.at_rest, leg_pain.constant, hip_pain.dull,
      hip_pain.constant, lower_back_pain.dull, lower_back_pain.constant, leg_pain.at_night, hip_pain.at_night,
      lower_back_pain.at_night, leg_pain.at_rest, hip_pain.at_rest, lower_back_pain.at_rest]
    sometimes: [lower_back_pain, shin_pain, thigh_pain, headache, fragile_bones, skin_warmth, stooped_back, limp,
      knee_pain, leg_pain.worsening, large_head, limb_deformity, joint_stiffness, joint_pain.one_side,
      hearing_loss.worsening, tinnitus, hip_pain.worsening, hip_pain.walking, hearing_loss.gradual,
      hearing_loss.both_sides, hearing_loss.one_side]
    rarely: [height_loss, pelvic_pain, unsteady_gait, fatigue, leg_tingling, dizziness, neck_pain, loose_teeth,
      jaw_swelling, coarse_features, vertigo, exertional_breathlessness, groin_pain, shoulder_pain, arm_pain,
      leg_weakness, leg_numbness, facial_pain, vision_change, bone_lump, leg_swelling, spinal_curve]
osteosarcoma:
  name: Osteosarcoma
  common: Bone cancer
  synonyms: [osteogenic sarcoma, primary bone sarcoma]
  icd10: C41.9
  snomed: 307576001
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {5-9: possible, 10-25: typical, 26-59: rare, 60-: possible}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  specialist: orthopaedist
  hint: Bone pain at night or a growing lump on a bone needs an X-ray within two days.
  risks: {radiotherapy: 8, family_cancer: 1.5, sport: 2, sarcoma_predisposition: 100, chemotherapy: 3, earlier_chemotherapy: 3}
  findings:
    most: [bone_pain, bone_lump, leg_pain, leg_pain.one_side, leg_pain.worsening, knee_pain.worsening,
      joint_pain.one_side, bone_pain.one_side, bone_pain.worsening, leg_pain.at_night]
    often: [knee_pain, thigh_pain, limp, bone_pain.at_night, knee_swelling, raised_alkaline_phosphatase, leg_swelling,
      skin_lump, knee_pain.at_night, leg_swelling.one_side, joint_swelling.one_side, skin_lump.hard,
      skin_lump.growing, leg_pain.dull, leg_pain.constant, joint_pain.dull, knee_pain.constant, leg_pain.gradual,
      bone_pain.dull, bone_pain.constant, bone_pain.gradual, knee_pain.gradual]
    sometimes: [shin_pain, limited_joint_movement, skin_warmth, point_bone_tenderness, shoulder_pain, arm_pain,
      bone_pain.at_rest, injury, skin_swelling, leg_pain.exertion, leg_pain.at_rest, joint_pain.exertion,
      joint_pain.at_rest, broken_sleep, arm_swelling, pain.at_night, pain.at_rest, arm_pain.at_night, arm_pain.one_side,
      shoulder_swelling, weight_loss, fatigue, leg_pain.walking, leg_pain.severe, leg_pain.episodic, bone_pain.exertion,
      bone_pain.walking, knee_pain.walking, bone_pain.severe, knee_pain.severe, bone_pain.episodic, knee_pain.episodic,
      direct_blow, fragile_bones, arm_pain.worsening, arm_pain.dull, knee_pain.at_rest]
    rarely: [skin_redness, fever, hip_pain, loss_of_appetite, cough, night_sweats, cannot_bear_weight, knee_stiffness,
      muscle_wasting, fall, knee_injury, malaise, pop_at_injury, arm_injury, leg_injury, tall_stature, insomnia,
      lump_behind_knee]
ewing_sarcoma:
  name: Ewing sarcoma
  icd10: C41.9
  snomed: 307608006
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {2-4: rare, 5-20: typical, 21-35: rare}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  specialist: orthopaedist
  hint: Lasting bone pain with swelling or fever needs an X-ray within two days.
  risks: {sport: 1.7}
  findings:
    most: [bone_pain, bone_lump, leg_pain.one_side, bone_pain.one_side, hip_pain.one_side]
    often: [leg_pain, thigh_pain, fever, bone_pain.at_night, leg_swelling, limp, raised_inflammatory_markers,
      leg_pain.worsening, skin_lump, leg_pain.at_night, bone_pain.worsening, hip_pain.worsening, hip_pain.at_night]
    sometimes: [weight_loss, fatigue, hip_pain, shin_pain, skin_warmth, anaemia_on_test, point_bone_tenderness,
      skin_swelling, knee_pain, loss_of_appetite, malaise, recurrent_fever, skin_lump.painful, leg_swelling.one_side,
      low_grade_fever, skin_lump.growing, skin_lump.hard, leg_pain.episodic, leg_pain.dull, leg_pain.constant,
      bone_pain.episodic, hip_pain.episodic, bone_pain.dull, hip_pain.dull, bone_pain.constant, hip_pain.constant]
    rarely: [back_pain, rib_pain, fragile_bones, arm_pain, night_sweats, skin_redness, pallor, pelvic_pain,
      buttock_pain, arm_swelling, injury, leg_weakness, chest_pain, cough, skin_pain, generalized_weakness,
      shoulder_pain, groin_pain, direct_blow, sciatic_pain, high_white_count, shortness_of_breath]
osteoid_osteoma:
  name: Osteoid osteoma
  common: Small benign bone tumour
  icd10: D16.9
  prevalence: very_rare
  severity: mild
  acuteness: chronic
  ages: {5-25: typical, 26-40: rare}
  sex: {female: 0.4}
  course: months
  onset: gradual
  triage: consultation
  specialist: orthopaedist
  hint: See a doctor for an X-ray, as it can be cured with a small procedure.
  risks: {nsaids: 3}
  findings:
    most: [bone_pain, leg_pain, leg_pain.at_night, bone_pain.at_night, relief_with_anti_inflammatories, leg_pain.one_side]
    often: [thigh_pain, shin_pain, point_bone_tenderness, leg_pain.dull, broken_sleep]
    sometimes: [limp, hip_pain, leg_pain.worsening, leg_pain.at_rest, knee_pain]
    rarely: [back_pain, spinal_curve, muscle_wasting, leg_swelling, arm_pain]
bone_metastases:
  name: Bone metastases
  common: Cancer that has spread to bone
  synonyms: [metastatic bone disease, spinal metastases, vertebral metastases]
  icd10: C79.51
  snomed: 94222008
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {30-49: possible, 50-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  raise_to:
    emergency: [leg_weakness, urinary_retention, saddle_numbness, confusion]
  specialist: oncologist
  hint: See a doctor within a day, and go to hospital at once if the legs weaken.
  risks: {cancer: 25, breast_cancer_history: 40, prostate_cancer_history: 40, lung_cancer_history: 40,
    ever_smoked: 1.5}
  findings:
    most: [bone_pain, back_pain, back_pain.at_night, back_pain.constant, back_pain.worsening, bone_pain.at_night,
      bone_pain.constant, hip_pain.at_night, leg_pain.at_night, hip_pain.constant, leg_pain.constant,
      bone_pain.worsening, hip_pain.worsening, leg_pain.worsening]
    often: [weight_loss, fatigue, spine_tenderness, upper_back_pain, lower_back_pain, back_pain.at_rest,
      back_pain.severe, back_pain.dull, back_pain.gradual, bone_pain.at_rest, hip_pain.at_rest, leg_pain.at_rest,
      bone_pain.severe, hip_pain.severe, leg_pain.severe, bone_pain.dull, hip_pain.dull, leg_pain.dull,
      bone_pain.gradual, hip_pain.gradual, leg_pain.gradual]
    sometimes: [hip_pain, rib_pain, loss_of_appetite, fragile_bones, high_calcium, raised_alkaline_phosphatase,
      thigh_pain, anaemia_on_test, leg_pain, generalized_weakness, insomnia]
    rarely: [leg_weakness, constipation, confusion, night_sweats, shoulder_pain, neck_pain, leg_numbness, nausea,
      limp, pelvic_pain, thirst, frequent_urination, vomiting, arm_pain, chest_pain, difficulty_urinating, pallor,
      malaise, cough, unsteady_gait, cannot_bear_weight, buttock_pain, groin_pain, broken_sleep, weak_urine_stream,
      nocturia]
complex_regional_pain_syndrome:
  name: Complex regional pain syndrome
  synonyms: [crps, reflex sympathetic dystrophy, causalgia]
  icd10: G90.50
  snomed: 128200000
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {9-29: possible, 30-: typical}
  sex: {male: 0.3}
  course: weeks-years
  triage: consultation
  specialist: general_practitioner
  hint: See a doctor soon, as early physiotherapy gives the best recovery.
  risks: {earlier_joint_injury: 10, recent_surgery: 4, immobility: 3, earlier_stroke: 2, recent_fracture: 25,
    bone_hardware: 4}
  findings:
    most: [allodynia, limb_colour_temperature_change, pain_beyond_appearance, injury, hand_pain.one_side,
      foot_pain.one_side, arm_pain.one_side, leg_pain.one_side, wrist_pain.one_side]
    often: [hand_pain, foot_pain, hand_pain.burning, foot_pain.burning, hand_swelling, joint_stiffness, skin_swelling,
      limited_joint_movement, nerve_pain, skin_redness, skin_warmth, hand_pain.severe, arm_pain.burning,
      leg_pain.burning, hand_pain.touch, foot_pain.touch, hand_pain.constant, foot_pain.severe, wrist_pain.burning,
      arm_pain.severe, leg_pain.severe, wrist_pain.severe, arm_pain.touch, leg_pain.touch, wrist_pain.touch,
      foot_pain.constant, arm_pain.constant, leg_pain.constant, wrist_pain.constant]
    sometimes: [arm_pain, leg_pain, foot_swelling, sweating, nail_changes, mottled_skin, muscle_weakness, wrist_pain,
      tingling, numbness, finger_pain, skin_pain, arm_swelling, leg_swelling, hand_stiffness, hand_weakness,
      ankle_pain, cold_limb, wrist_injury, ankle_injury]
    rarely: [tremor, dystonia, muscle_aches, insomnia, sweaty_palms, cyanosis, muscle_wasting, anxiety, low_mood,
      limp, excess_hair, erythromelalgia]
