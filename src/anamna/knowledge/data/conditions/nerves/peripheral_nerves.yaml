bells_palsy:
  name: Bell's palsy
  synonyms: [bell palsy, idiopathic facial nerve palsy, idiopathic facial paralysis]
  icd10: G51.0
  snomed: 193093009
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {2-14: possible, 15-: typical}
  course: hours-weeks
  onset: sudden
  triage: consultation_24
  raise_to: {emergency_ambulance: [one_sided_weakness, arm_weakness, aphasia, double_vision, ataxia]}
  specialist: emergency_medicine
  hint: Be seen today, to rule out a stroke and because treatment works best within three days.
  risks: {pregnant: 3, diabetes: 2, recent_cold: 2, recent_infection: 2, cold_sore_history: 1.5, postpartum: 2, hypertension: 1.2, cold_exposure: 2, obesity: 1.3}
  findings:
    always: [facial_droop, facial_droop.one_side]
    most: [whole_side_facial_palsy]
    often: [drooling, ear_pain, loss_of_taste, dry_eyes, facial_droop.sudden, facial_numbness, facial_numbness.one_side]
    sometimes: [phonophobia, watery_eyes, slurred_speech, ptosis, gritty_eye, bad_taste, facial_pain, speech_difficulty, facial_droop.worsening, ear_pain.one_side, headache, watery_eyes.one_side, dry_eyes.one_side, ptosis.one_side, facial_droop.morning, facial_droop.painless, facial_droop.constant, muscle_weakness.one_side, muscle_weakness.sudden, numbness.sudden, eye_pain]
    rarely: [jaw_pain, difficulty_swallowing, tinnitus, dry_mouth, perioral_tingling, red_eye, blurred_vision, muscle_twitching, numbness, tingling, hearing_loss, muscle_weakness, face_swelling, ear_fullness, neck_pain, runny_nose, dizziness, eye_discharge, one_sided_weakness, one_sided_numbness, facial_spasms, sore_throat, fatigue, malaise, eyelid_turned_out, photophobia, anxiety]
peripheral_neuropathy:
  name: Peripheral neuropathy
  common: Nerve damage in the feet and hands
  synonyms: [polyneuropathy, alcoholic neuropathy, chemotherapy induced neuropathy, sensory neuropathy]
  icd10: G62.9
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {18-44: possible, 45-: typical}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Ask a doctor for blood tests to find the cause, and check your feet every day.
  risks: {heavy_drinking: 5, chemotherapy: 10, kidney_disease: 2.5, tuberculosis_drugs: 5, hiv: 3, diabetes: 2, vegan_diet: 2,
    thyroid_disease: 1.5, poor_diet: 2, cancer: 2.5, amiodarone: 2, stomach_surgery: 2, lead_exposure: 3, chemical_exposure: 2,
    sjogren_history: 3, nitrous_oxide_use: 8, earlier_chemotherapy: 4}
  findings:
    most: [foot_numbness, foot_tingling, numbness.both_sides, tingling.both_sides]
    often: [burning_feet, glove_and_stocking, hyporeflexia, position_sense_loss, hand_tingling, hand_numbness, numbness.gradual, numbness.constant, tingling.constant, tingling.gradual, unsteady_gait]
    sometimes: [nerve_pain, foot_pain, leg_numbness, leg_tingling, allodynia, leg_weakness, leg_cramps, leg_pain, pain_temperature_loss, numbness.worsening, tingling.at_night, burning_feet.at_night, foot_pain.burning, foot_pain.both_sides, leg_pain.burning, fatigue, hand_weakness, tingling.worsening, tingling.burning, foot_pain.at_night, foot_pain.shooting, leg_pain.both_sides, leg_pain.at_night, muscle_weakness.both_sides, incoordination]
    rarely: [foot_drop, muscle_wasting, recurrent_falls, insomnia, fall, both_legs_weak, hand_pain, generalized_weakness, muscle_cramps, foot_ulcer, restless_legs, lightheadedness, pebble_in_shoe_feeling, arm_tingling, constipation, erectile_difficulty, weight_loss, dizziness, cold_extremities, toe_pain, sole_pain, finger_pain, calf_pain, ataxia, arm_numbness, broken_sleep]
diabetic_neuropathy:
  name: Diabetic neuropathy
  common: Nerve damage from diabetes
  synonyms: [diabetic peripheral neuropathy, diabetic polyneuropathy]
  icd10: E11.42
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {18-39: possible, 40-: typical}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: See your diabetes team, and check your feet every day for sores.
  raise_to: {consultation_24: [foot_ulcer]}
  requires: [diabetes]
  risks: {diabetes: 8, insulin: 6, diabetes_drugs: 6, hypertension: 1.3, obesity: 1.3, kidney_disease: 2, high_cholesterol: 1.3}
  findings:
    most: [foot_numbness, foot_tingling, numbness.both_sides, tingling.both_sides]
    often: [burning_feet, burning_feet.at_night, glove_and_stocking, hyporeflexia, position_sense_loss, foot_pain, high_blood_sugar, foot_pain.burning, foot_pain.both_sides, foot_pain.at_night, numbness.gradual, numbness.constant, tingling.gradual]
    sometimes: [nerve_pain, hand_tingling, hand_numbness, leg_numbness, leg_tingling, unsteady_gait, allodynia, foot_ulcer,
      erectile_difficulty, insomnia, leg_pain, pain_temperature_loss, numbness.worsening, tingling.at_night, leg_pain.burning,
      leg_pain.at_night, leg_pain.both_sides, foot_pain.shooting, tingling.constant, tingling.worsening, tingling.burning,
      numbness.at_night, foot_pain.sharp, foot_pain.constant, foot_pain.gradual, foot_pain.worsening, foot_pain.at_rest,
      leg_pain.shooting, leg_pain.dull, leg_cramps, dizziness.standing_up, central_obesity]
    rarely: [lightheadedness, dry_skin, leg_weakness, fatigue, recurrent_falls, muscle_wasting, thirst, frequent_urination,
      blurred_vision, fall, wound, slow_healing, muscle_cramps, constipation, diarrhoea, toe_pain, sole_pain, pebble_in_shoe_feeling,
      cold_extremities, restless_legs, weight_loss, nocturia, dizziness, generalized_weakness, hand_pain, broken_sleep, nausea,
      early_satiety, bloating, polyuria, low_mood, urinary_incontinence, foot_drop, both_legs_weak, calf_pain, cracked_skin, boil]
charcot_marie_tooth_disease:
  name: Charcot-Marie-Tooth disease
  synonyms: [hereditary motor and sensory neuropathy, cmt, peroneal muscular atrophy]
  icd10: G60.0
  snomed: 398100001
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {3-29: typical, 30-: possible}
  course: years
  onset: gradual
  triage: consultation
  specialist: neurologist
  hint: Ask for a referral to a neurologist, as splints and physiotherapy help walking.
  risks: {family_same_problem: 15}
  findings:
    most: [high_arches, foot_drop, muscle_wasting, hyporeflexia]
    often: [foot_numbness, unsteady_gait, recurrent_falls, incoordination, both_legs_weak]
    sometimes: [hand_weakness, twisted_ankle, position_sense_loss, spinal_curve, foot_pain, fall, tingling, leg_weakness, muscle_cramps, hand_numbness, glove_and_stocking, toe_walking, muscle_weakness.gradual, muscle_weakness.both_sides]
    rarely: [hand_tremor, limp]
carpal_tunnel_syndrome:
  name: Carpal tunnel syndrome
  synonyms: [carpal tunnel, median nerve entrapment, cts]
  icd10: G56.00
  snomed: 57406009
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {16-29: possible, 30-: typical}
  sex: {male: 0.4}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Wear a wrist splint at night, and see a doctor if the numbness lasts or the hand weakens.
  risks: {repetitive_work: 3, pregnant: 3, diabetes: 2, thyroid_disease: 2, obesity: 2, rheumatoid_arthritis_history: 2.5,
    screen_use: 1.5, postpartum: 1.5, dialysis: 3, postmenopausal: 1.3, earlier_joint_injury: 1.5, late_pregnancy: 6,
    recent_fracture: 2}
  findings:
    most: [hand_numbness, hand_tingling, median_nerve_symptoms, numbness.at_night, tingling.at_night]
    often: [wrist_pain, hand_pain, hand_weakness, numbness.both_sides, tingling.episodic, numbness.one_side, tingling.one_side, numbness.episodic, numbness.gradual, tingling.both_sides, tingling.gradual, wrist_pain.one_side, hand_pain.at_night, hand_pain.one_side]
    sometimes: [thenar_wasting, finger_pain, thumb_pain, forearm_pain, broken_sleep, numbness.gripping, hand_pain.burning, incoordination, wrist_pain.at_night, arm_tingling, wrist_pain.to_arm, numbness.better_movement, tingling.better_movement, tingling.gripping, numbness.morning, hand_pain.both_sides, arm_pain, numbness.worsening, wrist_pain.both_sides, wrist_pain.dull, wrist_pain.movement, wrist_pain.gripping, hand_pain.dull, hand_pain.to_arm, hand_pain.episodic, tingling.morning, tingling.worsening, forearm_pain.at_night, forearm_pain.dull, muscle_weakness.gripping, muscle_weakness.one_side, muscle_weakness.both_sides, finger_swelling, wrist_pain.burning, forearm_pain.burning, arm_pain.at_night, arm_pain.dull, shoulder_pain, elbow_pain, hand_swelling]
    rarely: [arm_numbness, nerve_pain, hand_stiffness, insomnia, muscle_wasting, wrist_swelling, morning_stiffness, cold_extremities, neck_pain]
ulnar_neuropathy:
  name: Ulnar neuropathy
  common: Trapped nerve at the elbow
  synonyms: [cubital tunnel syndrome, ulnar nerve entrapment, ulnar nerve palsy]
  icd10: G56.20
  snomed: 359837005
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {15-29: possible, 30-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Avoid leaning on the elbow or keeping it bent, and see a doctor if the hand weakens.
  risks: {repetitive_work: 2, diabetes: 1.5, throwing_sport: 2, screen_use: 1.5, earlier_joint_injury: 2, leaning_on_elbows: 10}
  findings:
    most: [hand_numbness, hand_tingling, numbness.one_side, ulnar_nerve_symptoms]
    often: [hand_weakness, inner_elbow_pain, numbness.at_night, tingling.one_side, numbness.gradual, numbness.episodic, tingling.episodic]
    sometimes: [muscle_wasting, forearm_pain, arm_tingling, hand_pain, elbow_pain, arm_numbness, tingling.at_night, numbness.constant, numbness.worsening, muscle_weakness.one_side, muscle_weakness.gripping, elbow_pain.one_side, elbow_pain.dull]
    rarely: [elbow_injury, wrist_pain, arm_pain, incoordination, finger_pain, finger_contracture, broken_sleep, nerve_pain, hand_stiffness]
radial_nerve_palsy:
  name: Radial nerve palsy
  common: Wrist drop from a pressed nerve
  synonyms: [saturday night palsy, radial neuropathy]
  icd10: G56.30
  snomed: 16644004
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {15-: typical}
  course: hours-days
  onset: sudden
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor today to confirm the cause and to get a wrist splint.
  risks: {heavy_drinking: 4, alcohol_binge: 6, recent_fracture: 6}
  findings:
    always: [wrist_drop]
    most: [muscle_weakness.one_side, hand_numbness]
    often: [slept_awkwardly, hand_tingling, arm_weakness, hand_weakness]
    sometimes: [arm_numbness, arm_injury, muscle_weakness.morning, muscle_weakness.painless, numbness.one_side]
    rarely: [arm_pain, forearm_pain, arm_tingling]
peroneal_nerve_palsy:
  name: Peroneal nerve palsy
  common: Foot drop from a pressed nerve
  synonyms: [common peroneal neuropathy, fibular neuropathy]
  icd10: G57.30
  snomed: 399081005
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {15-: typical}
  course: days-weeks
  triage: consultation_24
  specialist: general_practitioner
  hint: Avoid crossing your legs or squatting, and see a doctor within a day.
  risks: {kneeling_work: 3, immobility: 3, diabetes: 2, recent_surgery: 2, pressure_beside_knee: 15, recent_hospital_stay: 2,
    stomach_surgery: 3, recent_fracture: 6, slimming_diet: 4}
  findings:
    always: [foot_drop]
    most: [muscle_weakness.one_side, foot_numbness]
    often: [leg_numbness, foot_tingling, unsteady_gait, leg_weakness, numbness.one_side]
    sometimes: [knee_injury, weight_loss, outer_knee_pain, limp, fall, recurrent_falls, leg_tingling]
    rarely: [leg_pain, twisted_ankle, muscle_wasting]
meralgia_paraesthetica:
  name: Meralgia paraesthetica
  common: Trapped nerve of the outer thigh
  synonyms: [meralgia paresthetica, lateral femoral cutaneous nerve entrapment]
  icd10: G57.10
  snomed: 85007004
  prevalence: rare
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {18-29: possible, 30-: typical}
  course: weeks-months
  triage: self_care
  specialist: general_practitioner
  remote: true
  hint: Wear loose belts and clothes, and see a doctor if it lasts or the leg weakens.
  risks: {obesity: 4, pregnant: 4, diabetes: 2, tight_waistband: 15, late_pregnancy: 5}
  findings:
    always: [outer_thigh_numbness]
    most: [numbness.one_side]
    often: [thigh_pain, leg_tingling, nerve_pain, numbness.long_standing, numbness.walking, thigh_pain.burning, thigh_pain.one_side, tingling.one_side]
    sometimes: [allodynia, weight_gain, thigh_pain.walking, thigh_pain.long_standing, thigh_pain.standing_up, thigh_pain.better_rest]
    rarely: [hip_pain, groin_pain, itching]
postherpetic_neuralgia:
  name: Postherpetic neuralgia
  common: Nerve pain after shingles
  synonyms: [post herpetic neuralgia, phn]
  icd10: B02.29
  snomed: 2177002
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {30-59: possible, 60-: typical}
  course: weeks-years
  pattern: constant
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: See a doctor, as nerve-pain medicines and creams can help.
  risks: {immunosuppressed: 2, earlier_chickenpox: 1.5}
  findings:
    most: [pain_after_shingles, nerve_pain, allodynia, nerve_pain.one_side, nerve_pain.burning]
    often: [skin_pain, scarring, dermatomal_rash, nerve_pain.constant, nerve_pain.severe]
    sometimes: [itching, numbness, tingling, insomnia, chest_pain, back_pain, facial_pain, flank_pain, chest_wall_tenderness, chest_pain.burning, chest_pain.one_side, back_pain.burning, back_pain.one_side, chest_pain.touch, nerve_pain.shooting, nerve_pain.touch, rash, chest_pain.sharp, chest_pain.shooting, chest_pain.constant, chest_pain.severe, back_pain.constant, back_pain.sharp, facial_pain.burning, facial_pain.one_side, facial_pain.constant, abdominal_pain.burning, abdominal_pain.one_side, abdominal_pain.constant, flank_pain.burning, flank_pain.one_side, low_mood, rash.one_side]
    rarely: [abdominal_pain, headache, fatigue, rib_pain, eye_pain, weight_loss, loss_of_appetite, anxiety, vesicles, trunk_rash, blisters, facial_rash, broken_sleep, dark_skin_patches, pale_skin_patches, frontal_headache, upper_back_pain, poor_concentration, crusting]
pressure_paraesthesia:
  name: Transient pressure paraesthesia
  common: Pins and needles from pressure
  synonyms: [limb falling asleep, positional paresthesia]
  icd10: R20.2
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {5-: typical}
  course: hours
  pattern: episodic
  triage: self_care
  specialist: general_practitioner
  remote: true
  hint: Change position and move the limb, and get help at once if it is weak or does not recover.
  risks: {leaning_on_elbows: 3, pressure_beside_knee: 3}
  findings:
    always: [tingling]
    most: [tingling.lasts_minutes, tingling.better_movement, numbness]
    often: [slept_awkwardly, hand_tingling, foot_tingling, tingling.sitting, arm_numbness, arm_tingling,
      numbness.lasts_minutes, tingling.one_side, numbness.one_side]
    sometimes: [hand_numbness, leg_numbness, foot_numbness, leg_tingling]
benign_fasciculations:
  name: Benign fasciculations
  common: Harmless muscle twitches
  synonyms: [benign fasciculation syndrome, eyelid myokymia]
  icd10: R25.3
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {12-: typical}
  course: days-months
  pattern: episodic
  triage: self_care
  specialist: general_practitioner
  remote: true
  hint: Get more sleep and less caffeine, and see a doctor if there is weakness or it lasts for weeks.
  risks: {caffeine: 3, stress: 3, sleep_deprivation: 3, unusual_exertion: 2, screen_use: 1.5}
  findings:
    always: [muscle_twitching]
    often: [eyelid_twitch, feeling_overwhelmed, muscle_twitching.at_rest]
    sometimes: [anxiety, fatigue, muscle_cramps, eye_strain, health_anxiety, muscle_twitching.both_sides, muscle_twitching.stress]
    rarely: [facial_spasms]
third_nerve_palsy:
  name: Oculomotor nerve palsy
  common: Third nerve palsy
  synonyms: [cranial nerve iii palsy, posterior communicating artery aneurysm]
  icd10: H49.00
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {18-44: possible, 45-: typical}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now, as a swollen artery in the brain must be ruled out.
  risks: {diabetes: 5, hypertension: 2.5, family_aneurysm: 3, high_cholesterol: 1.5, smoking: 1.5}
  findings:
    always: [ptosis, ophthalmoplegia]
    most: [double_vision, ptosis.one_side]
    often: [pain_behind_eye, headache, squint, fixed_dilated_pupil, eye_pain, headache.one_side]
    sometimes: [blurred_vision, eye_pain.one_side, vision_change.sudden]
    rarely: [nausea, dizziness, abnormal_pupil]
persistent_postural_dizziness:
  name: Persistent postural-perceptual dizziness
  common: Long-lasting unsteady dizziness
  synonyms: [pppd, chronic subjective dizziness]
  icd10: H81.8X9
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {16-24: possible, 25-64: typical, 65-: possible}
  sex: {male: 0.5}
  course: months-years
  triage: consultation
  specialist: general_practitioner
  hint: Keep active and ask about balance therapy.
  risks: {anxiety_history: 3, migraine_history: 2}
  findings:
    always: [dizziness]
    most: [unsteady_gait, dizziness.constant, dizziness.movement]
    often: [anxiety, dizziness.long_standing, dizziness.walking, dizziness.better_lying, lightheadedness]
    sometimes: [poor_concentration, fatigue, motion_sickness, fear_of_crowds, depersonalisation, dizziness.standing_up, dizziness.head_movement, dizziness.stress, vertigo, excessive_worry, health_anxiety]
    rarely: [nausea, headache, low_mood, neck_pain]
cidp:
  name: Chronic inflammatory demyelinating polyneuropathy
  common: Long-term inflammation of the nerves
  synonyms: [cidp]
  icd10: G61.81
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {10-39: possible, 40-: typical}
  sex: {female: 0.5}
  course: months-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [shortness_of_breath]}
  snomed: 128209004
  specialist: neurologist
  hint: See a doctor soon for nerve tests, as treatment can restore strength.
  risks: {diabetes: 2}
  findings:
    always: [muscle_weakness, hyporeflexia]
    most: [both_legs_weak, muscle_weakness.both_sides, muscle_weakness.worsening, foot_numbness]
    often: [proximal_weakness, arm_weakness, hand_weakness, foot_tingling, hand_numbness, glove_and_stocking, unsteady_gait, position_sense_loss, fatigue, numbness.both_sides, tingling.both_sides, muscle_weakness.gradual]
    sometimes: [ascending_weakness, hand_tingling, foot_drop, recurrent_falls, muscle_wasting, generalized_weakness, nerve_pain, leg_tingling, leg_numbness, muscle_weakness.stairs, muscle_weakness.episodic, incoordination]
    rarely: [fall, hand_tremor, double_vision]
brachial_neuritis:
  name: Brachial neuritis
  common: Inflamed nerves of the shoulder
  synonyms: [parsonage turner syndrome, neuralgic amyotrophy]
  icd10: G54.5
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {12-19: possible, 20-64: typical, 65-: possible}
  sex: {female: 0.5}
  course: days-weeks
  onset: sudden
  triage: consultation_24
  snomed: 72893007
  specialist: neurologist
  hint: See a doctor within a day for severe shoulder pain that is followed by weakness.
  risks: {recent_infection: 4, recent_vaccination: 4, recent_surgery: 3, unusual_exertion: 2, postpartum: 2, recent_cold: 3}
  findings:
    always: [shoulder_pain]
    most: [arm_weakness, shoulder_pain.severe, shoulder_pain.one_side, shoulder_pain.at_night]
    often: [muscle_wasting, arm_pain, arm_numbness, cannot_raise_arm, shoulder_pain.sudden, shoulder_pain.constant, muscle_weakness.one_side]
    sometimes: [arm_tingling, neck_pain, hand_weakness, nerve_pain, insomnia, shoulder_pain.burning, shoulder_pain.sharp, shoulder_pain.to_arm, upper_back_pain]
tarsal_tunnel_syndrome:
  name: Tarsal tunnel syndrome
  common: Trapped nerve at the ankle
  icd10: G57.50
  prevalence: rare
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {18-29: possible, 30-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation
  snomed: 47374004
  specialist: general_practitioner
  hint: Wear supportive shoes, cut down on long standing, and see a doctor if it persists.
  risks: {standing_work: 2, running: 2, earlier_joint_injury: 2, diabetes: 1.5}
  findings:
    most: [foot_tingling, foot_pain, tingling.one_side]
    often: [burning_feet, foot_numbness, ankle_pain, foot_pain.long_standing, foot_pain.walking, foot_pain.better_rest, sole_pain, foot_pain.burning, foot_pain.one_side, numbness.one_side]
    sometimes: [heel_pain, foot_pain.at_night, nerve_pain, tingling.at_night, foot_pain.shooting, toe_pain]
