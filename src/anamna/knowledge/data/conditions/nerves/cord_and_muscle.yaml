multiple_sclerosis:
  name: Multiple sclerosis
  synonyms: [relapsing remitting multiple sclerosis, demyelinating disease]
  icd10: G35
  snomed: 24700007
  prevalence: moderate
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {12-17: possible, 18-49: typical, 50-64: possible}
  sex: {male: 0.35}
  course: days-years
  triage: consultation
  specialist: neurologist
  hint: See a doctor soon to be examined and referred for a scan.
  raise_to: {consultation_24: [vision_loss, muscle_weakness, double_vision]}
  risks: {multiple_sclerosis_history: 30, family_autoimmune_disease: 1.5, smoking: 1.5, recent_infection: 1.3, postpartum: 2, earlier_optic_neuritis: 20, earlier_uveitis: 2, little_sunlight: 1.3}
  findings:
    most: [numbness, fatigue]
    often: [tingling, leg_weakness, blurred_vision, unsteady_gait, hyperreflexia, leg_numbness, numbness.episodic, muscle_weakness, vision_change.one_side, numbness.one_side, numbness.gradual, muscle_weakness.one_side, muscle_weakness.gradual, tingling.one_side, vision_change.gradual, double_vision]
    sometimes: [vision_loss, pain_on_eye_movement, lhermitte_sign, uhthoff_phenomenon, urinary_urgency, urinary_incontinence, spasticity, ataxia, vertigo, nystagmus, ophthalmoplegia, arm_weakness, arm_numbness, hand_numbness, leg_tingling, incoordination, intention_tremor, resolved_deficit, position_sense_loss, hand_tingling, arm_tingling, foot_tingling, foot_numbness, dizziness, frequent_urination, both_legs_weak, hand_weakness, muscle_cramps, muscle_stiffness, low_mood, generalized_weakness, eye_pain, numbness.heat, fatigue.heat, muscle_weakness.heat, one_sided_numbness, one_sided_weakness, leg_heaviness, facial_numbness, colour_vision_loss, poor_concentration, constipation, muscle_weakness.episodic, vision_change.episodic, tingling.episodic, numbness.both_sides, muscle_weakness.worsening, numbness.worsening, tingling.both_sides, muscle_weakness.both_sides, numbness.constant, vision_change.worsening, vision_change.sudden, eye_pain.one_side, eye_pain.movement, unsteady_gait.worsening, unsteady_gait.episodic, dizziness.episodic, slurred_speech, headache, leg_cramps, foot_drop, fall, vision_change.heat, tremor, urinary_retention]
    rarely: [afferent_pupil_defect, shock_like_facial_pain, sensory_level, erectile_difficulty, memory_loss, nerve_pain, recurrent_falls, difficulty_swallowing, facial_droop, heat_intolerance, back_pain, leg_pain, nausea, nocturia, pain_behind_eye, central_vision_loss, transient_vision_loss, cloudy_vision, difficulty_urinating, incomplete_bladder_emptying, faecal_incontinence, limp, neck_pain, arm_pain, chest_tightness, hand_tremor, anxiety, mood_swings, insomnia, lightheadedness, low_libido, paralysis, burning_feet, sudden_sight_loss, vomiting, facial_pain, muscle_aches, joint_pain, urinary_hesitancy, leaking_with_urgency, saddle_numbness, muscle_twitching, hearing_loss, tinnitus, irritability, itching, lower_back_pain, malaise, exercise_intolerance, fatigable_weakness, action_tremor]
guillain_barre_syndrome:
  name: Guillain-Barré syndrome
  synonyms: [guillain barre, acute inflammatory demyelinating polyneuropathy, aidp]
  icd10: G61.0
  snomed: 40956001
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {1-14: possible, 15-: typical}
  sex: {female: 0.7}
  course: days-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now, as the weakness can spread to the breathing muscles.
  raise_to: {emergency_ambulance: [shortness_of_breath, difficulty_swallowing]}
  risks: {recent_gastroenteritis: 10, recent_infection: 5, recent_cold: 3, recent_vaccination: 1.5, recent_sore_throat: 3,
    suspect_food: 2, undercooked_meat: 2, recent_surgery: 1.5, cancer_immunotherapy: 3}
  findings:
    always: [muscle_weakness]
    most: [both_legs_weak, ascending_weakness, hyporeflexia, muscle_weakness.both_sides, muscle_weakness.worsening, tingling]
    often: [foot_tingling, hand_tingling, arm_weakness, unsteady_gait, foot_numbness, back_pain, leg_tingling, muscle_weakness.gradual, tingling.both_sides, numbness.both_sides, generalized_weakness, hand_weakness, fatigue, leg_weakness, leg_numbness, hand_numbness, tingling.worsening, numbness.worsening]
    sometimes: [facial_droop, shortness_of_breath, difficulty_swallowing, leg_pain, paralysis, glove_and_stocking, tachycardia, slurred_speech, proximal_weakness, diarrhoea, muscle_aches, too_weak_to_stand, lower_back_pain, muscle_weakness.sudden, muscle_weakness.stairs, facial_droop.both_sides, leg_pain.both_sides, recurrent_falls, fall, back_pain.dull, leg_pain.dull, thigh_pain, leg_heaviness, constipation, muscle_weakness.walking]
    rarely: [double_vision, urinary_retention, labile_blood_pressure, ophthalmoplegia, sweating, ataxia, palpitations, nerve_pain, blurred_vision, lightheadedness, arm_pain, urinary_incontinence, difficulty_urinating, drooling, ptosis, facial_numbness, orthopnoea, exertional_breathlessness, choking_on_swallowing, flu_like_symptoms, bloody_diarrhoea, watery_diarrhoea, cough, sore_throat, runny_nose, foot_drop, foot_pain, calf_pain, arm_tingling, arm_numbness, incoordination, whole_side_facial_palsy, nasal_voice, hoarseness, cannot_bear_weight, muscle_cramps, headache, neck_pain, burning_feet, malaise, fever, limp, abdominal_pain, vomiting, nausea, nasal_congestion, low_grade_fever, dizziness, high_blood_pressure, joint_giving_way, irritability, soft_voice, perioral_tingling, loss_of_taste, joint_pain, shoulder_pain]
myasthenia_gravis:
  name: Myasthenia gravis
  synonyms: [myasthenia, ocular myasthenia]
  icd10: G70.00
  snomed: 91637004
  prevalence: rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {5-17: rare, 18-: typical}
  sex: {male: 0.75}
  course: weeks-years
  triage: consultation_24
  specialist: neurologist
  hint: See a doctor within a day, and call an ambulance if breathing or swallowing becomes hard.
  raise_to: {emergency_ambulance: [shortness_of_breath]}
  risks: {autoimmune_disease: 3, thyroid_disease: 2.5, family_autoimmune_disease: 1.5, rheumatoid_arthritis_history: 2.5,
    new_medicine: 1.5, postpartum: 1.5, recent_infection: 1.3, fluoroquinolones: 3, beta_blockers: 1.5, antibiotics: 1.5,
    cancer_immunotherapy: 6}
  findings:
    most: [ptosis, double_vision, fatigable_weakness]
    often: [muscle_weakness.evening, muscle_weakness.better_rest, muscle_weakness.exertion, ptosis.evening, vision_change.evening, difficulty_swallowing, slurred_speech, fatigue, proximal_weakness, vision_change.episodic, ptosis.episodic, generalized_weakness, blurred_vision, ptosis.one_side, vision_change.gradual, muscle_weakness.gradual, muscle_weakness.both_sides, muscle_weakness.episodic, muscle_weakness.worsening, ptosis.both_sides, ptosis.worsening, fatigue.evening, difficulty_swallowing.worsening, nasal_voice, choking_on_swallowing]
    sometimes: [ophthalmoplegia, arm_weakness, leg_weakness, shortness_of_breath, facial_droop, soft_voice, hoarseness, difficulty_swallowing.evening, vision_change.better_rest, ptosis.better_rest, difficulty_swallowing.episodic, speech_difficulty.evening, fatigue.exertion, fatigue.better_rest, liquid_dysphagia, exertional_breathlessness, both_legs_weak, speech_difficulty.episodic, speech_difficulty.worsening, vision_change.worsening, weight_loss, jaw_pain, jaw_pain.chewing, difficulty_swallowing.chewing, difficulty_swallowing.gradual, solid_food_dysphagia, progressive_dysphagia, shortness_of_breath.exertion, shortness_of_breath.worsening, muscle_weakness.stairs, muscle_weakness.overhead, muscle_weakness.chewing, vision_change.both_sides, vision_change.exertion, fatigue.worsening, hand_weakness, speech_difficulty.better_rest, muscle_weakness.painless]
    rarely: [drooling, unsteady_gait, masked_face, squint, neck_pain, headache, regurgitation, recurrent_falls, orthopnoea, choking, cough, whole_side_facial_palsy, breathy_voice, eye_strain, cannot_raise_arm, exercise_intolerance, fall, leg_heaviness, dizziness, neck_stiffness, photophobia, low_mood, chest_pain, muscle_aches, malaise, dry_cough, respiratory_distress, loss_of_appetite, too_weak_to_stand]
lambert_eaton_syndrome:
  name: Lambert-Eaton myasthenic syndrome
  synonyms: [lambert eaton syndrome, lems]
  icd10: G70.80
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {25-49: possible, 50-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: neurologist
  hint: See a doctor soon for nerve tests and a chest scan.
  risks: {lung_cancer_history: 30, ever_smoked: 4}
  findings:
    always: [proximal_weakness]
    most: [both_legs_weak, hyporeflexia, dry_mouth]
    often: [muscle_weakness.better_movement, fatigue, erectile_difficulty, constipation, muscle_weakness.both_sides, muscle_weakness.gradual, muscle_weakness.worsening]
    sometimes: [ptosis, weight_loss, cough, lightheadedness, double_vision, unsteady_gait, generalized_weakness, arm_weakness, muscle_weakness.stairs, muscle_weakness.standing_up, thigh_pain, dry_eyes]
    rarely: [muscle_aches, difficulty_swallowing, blurred_vision, fall, muscle_stiffness, slurred_speech, shortness_of_breath, reduced_sweating, tingling, fatigable_weakness, urinary_hesitancy, bad_taste]
motor_neurone_disease:
  name: Amyotrophic lateral sclerosis
  common: Motor neurone disease
  synonyms: [als, motor neuron disease, lou gehrigs disease, mnd]
  icd10: G12.21
  snomed: 86044005
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {25-44: rare, 45-54: possible, 55-: typical}
  sex: {female: 0.7}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: neurologist
  hint: See a doctor soon and ask for a referral to a neurologist.
  raise_to: {emergency: [shortness_of_breath]}
  risks: {family_same_problem: 2, family_dementia: 1.5}
  findings:
    always: [muscle_weakness]
    most: [muscle_wasting, muscle_twitching, hyperreflexia, muscle_weakness.worsening]
    often: [hand_weakness, arm_weakness, leg_weakness, slurred_speech, difficulty_swallowing, muscle_cramps, weight_loss, spasticity, muscle_weakness.one_side, speech_difficulty.worsening, muscle_weakness.gradual, muscle_weakness.both_sides, fatigue, speech_difficulty.gradual, tongue_wasting, choking_on_swallowing]
    sometimes: [foot_drop, recurrent_falls, unsteady_gait, drooling, uncontrolled_laughing, shortness_of_breath, muscle_stiffness, thenar_wasting, hoarseness, nasal_voice, incoordination, generalized_weakness, proximal_weakness, fall, leg_cramps, both_legs_weak, exertional_breathlessness, muscle_weakness.painless, difficulty_swallowing.worsening, difficulty_swallowing.gradual, shortness_of_breath.worsening, shortness_of_breath.lying_down, liquid_dysphagia, progressive_dysphagia, muscle_weakness.stairs, muscle_weakness.gripping, unsteady_gait.worsening, muscle_twitching.both_sides, cough, speech_difficulty.constant]
    rarely: [low_mood, behaviour_change, insomnia, choking, muscle_aches, orthopnoea, tearfulness, constipation, hand_tremor, limp, loss_of_appetite, wrist_drop, cannot_raise_arm, soft_voice, mood_swings, shoulder_pain, paralysis, one_sided_weakness, daytime_sleepiness, leg_heaviness, loss_of_daily_skills, anxiety, headache, neck_pain, leg_pain, arm_pain, back_pain, solid_food_dysphagia, joint_stiffness, hand_stiffness, broken_sleep, memory_loss, urinary_urgency, cachexia, too_weak_to_stand]
myotonic_dystrophy:
  name: Myotonic dystrophy
  synonyms: [steinert disease, dystrophia myotonica]
  icd10: G71.11
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {5-14: possible, 15-49: typical, 50-: possible}
  course: years
  onset: gradual
  triage: consultation
  specialist: neurologist
  hint: Ask for a referral to a neurologist and a heart tracing.
  risks: {family_same_problem: 12}
  findings:
    most: [myotonia, hand_weakness, muscle_wasting]
    often: [ptosis, pattern_hair_loss, daytime_sleepiness, foot_drop, cloudy_vision, muscle_stiffness, fatigue]
    sometimes: [difficulty_swallowing, slurred_speech, infertility, small_testicles, palpitations, masked_face, constipation, muscle_weakness.gradual, muscle_stiffness.cold, hand_stiffness, nasal_voice, leg_weakness, apathy, recurrent_falls, facial_droop]
    rarely: [fainting, muscle_aches, learning_difficulty, erectile_difficulty, glare]
spinal_cord_compression:
  name: Spinal cord compression
  synonyms: [metastatic spinal cord compression, malignant spinal cord compression, spinal tumor]
  icd10: G95.20
  snomed: 71286001
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {10-44: possible, 45-: typical}
  course: days-months
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now, as early treatment protects walking and bladder control.
  risks: {cancer: 20, prostate_cancer_history: 25, breast_cancer_history: 20, lung_cancer_history: 20, blood_cancer_history: 10, osteoporosis_history: 1.5}
  findings:
    most: [both_legs_weak, back_pain.worsening, back_pain]
    often: [upper_back_pain, back_pain.at_night, back_pain.severe, back_pain.lying_down, back_pain.constant, spine_tenderness, leg_numbness, unsteady_gait, hyperreflexia, sensory_level, urinary_retention, back_pain.gradual, muscle_weakness.both_sides, muscle_weakness.worsening, numbness.both_sides]
    sometimes: [urinary_incontinence, faecal_incontinence, constipation, leg_tingling, weight_loss, lower_back_pain, spasticity, saddle_numbness, back_pain.coughing, foot_numbness, paralysis, difficulty_urinating, fatigue, fall, leg_weakness, tingling, neck_pain, sciatic_pain, leg_pain, back_pain.dull, back_pain.to_leg, back_pain.movement, back_pain.sharp, back_pain.at_rest, muscle_weakness.gradual, muscle_weakness.sudden, tingling.both_sides, ataxia, leg_heaviness, generalized_weakness, too_weak_to_stand, chest_pain]
    rarely: [arm_weakness, loss_of_appetite, arm_numbness, hand_numbness, abdominal_pain, erectile_difficulty, recurrent_falls, bone_pain, foot_tingling, urinary_urgency, hand_weakness, urinary_hesitancy, joint_giving_way, rib_pain, chest_tightness, night_sweats, insomnia, incomplete_bladder_emptying, weak_urine_stream, frequent_urination, muscle_stiffness, foot_drop, shoulder_pain, arm_pain, limp, back_injury]
cervical_myelopathy:
  name: Cervical myelopathy
  common: Pressure on the spinal cord in the neck
  synonyms: [cervical spondylotic myelopathy, degenerative cervical myelopathy]
  icd10: M47.12
  snomed: 202664003
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {30-49: possible, 50-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: neurologist
  hint: See a doctor soon for a scan of the neck, and sooner if walking or bladder control worsens.
  raise_to: {emergency: [urinary_retention, faecal_incontinence]}
  risks: {osteoarthritis_history: 2, rheumatoid_arthritis_history: 3}
  findings:
    most: [hand_weakness, hand_numbness, unsteady_gait, hyperreflexia]
    often: [neck_pain, neck_stiffness, hand_tingling, spasticity, both_legs_weak, numbness.both_sides, incoordination, leg_weakness, numbness.gradual, numbness.worsening, unsteady_gait.worsening, unsteady_gait.gradual, muscle_weakness.both_sides, muscle_weakness.gradual, muscle_weakness.worsening, tingling.both_sides]
    sometimes: [lhermitte_sign, urinary_urgency, arm_weakness, arm_pain, recurrent_falls, muscle_wasting, position_sense_loss, urinary_incontinence, arm_numbness, arm_tingling, leg_numbness, shoulder_pain, muscle_stiffness, leg_heaviness, neck_pain_into_arm, limited_neck_turning, neck_pain.dull, neck_pain.gradual, neck_pain.to_arm, neck_pain.to_shoulder, neck_pain.head_movement, neck_pain.episodic, fall, foot_numbness, ataxia]
    rarely: [occipital_headache, leg_tingling, generalized_weakness, frequent_urination, foot_tingling, difficulty_urinating, upper_back_pain, constipation, headache, dizziness, leg_cramps, leg_pain, hand_stiffness, hand_pain, fatigue, faecal_incontinence, erectile_difficulty, neck_injury, lower_back_pain, urinary_hesitancy, nocturia]
transverse_myelitis:
  name: Transverse myelitis
  common: Inflammation of the spinal cord
  synonyms: [acute myelitis]
  icd10: G37.3
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {2-9: possible, 10-49: typical, 50-: possible}
  course: hours-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now for a scan of the spine.
  risks: {recent_infection: 4, multiple_sclerosis_history: 8, lupus_history: 5, recent_vaccination: 2, recent_cold: 3}
  findings:
    most: [both_legs_weak, sensory_level, leg_numbness, urinary_retention]
    often: [back_pain, leg_tingling, hyperreflexia, urinary_incontinence, constipation, unsteady_gait, muscle_weakness.worsening, numbness.both_sides, muscle_weakness.both_sides, tingling.both_sides, muscle_weakness.sudden, leg_weakness]
    sometimes: [faecal_incontinence, paralysis, arm_weakness, nerve_pain, fever, lhermitte_sign, pain_temperature_loss, difficulty_urinating, foot_numbness, ascending_weakness, foot_tingling, saddle_numbness, urinary_urgency, upper_back_pain, lower_back_pain, back_pain.sharp, back_pain.burning, back_pain.sudden, numbness.worsening, chest_tightness, urinary_hesitancy, too_weak_to_stand, chest_pressure]
    rarely: [generalized_weakness, leg_pain, neck_pain, abdominal_pain, hand_numbness, spasticity, erectile_difficulty, malaise, fatigue, headache, flu_like_symptoms, suprapubic_pain, distended_bladder, allodynia, hand_tingling, leg_heaviness, fall, muscle_cramps]
syringomyelia:
  name: Syringomyelia
  common: Cyst in the spinal cord
  synonyms: [syrinx, chiari malformation with syrinx]
  icd10: G95.0
  snomed: 111496009
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {8-19: possible, 20-49: typical, 50-: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: neurologist
  hint: Ask for a referral to a neurologist, and protect numb skin from burns.
  findings:
    most: [pain_temperature_loss, hand_weakness, numbness.both_sides]
    often: [hand_numbness, arm_numbness, muscle_wasting, neck_pain, arm_weakness, hyporeflexia]
    sometimes: [occipital_headache, headache.coughing, burn, spinal_curve, spasticity, shoulder_pain, nerve_pain, tingling, arm_pain, hand_tingling, wound]
    rarely: [horner_syndrome, tongue_wasting, both_legs_weak, urinary_urgency, hyperreflexia, unsteady_gait]
