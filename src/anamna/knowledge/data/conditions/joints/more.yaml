shoulder_bursitis:
  name: Shoulder bursitis
  synonyms: [subacromial bursitis, subdeltoid bursitis, bursitis of shoulder]
  icd10: M75.50
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {18-29: possible, 30-74: typical, 75-: possible}
  course: days-months
  triage: consultation
  raise_to: {consultation_24: [fever, joint_redness]}
  snomed: 239961006
  specialist: physiotherapist
  hint: Avoid overhead work for a while, keep the shoulder moving gently and seek advice if it lasts.
  risks: {repetitive_work: 4, unusual_exertion: 3, throwing_sport: 3, heavy_lifting: 2,
    rheumatoid_arthritis_history: 3, earlier_gout: 2, diabetes: 1.5, sport: 2}
  findings:
    always: [shoulder_pain]
    most: [shoulder_pain.movement, shoulder_pain.one_side, shoulder_pain.overhead, arm_pain.movement,
      arm_pain.one_side, arm_pain.overhead]
    often: [shoulder_pain.touch, shoulder_pain.at_night, shoulder_pain.lying_down, shoulder_pain.dull, painful_arc,
      limited_joint_movement, shoulder_swelling, shoulder_pain.at_rest, shoulder_pain.worsening,
      shoulder_pain.gradual, arm_pain.touch, arm_pain.at_night, arm_pain.lying_down, arm_pain.dull, arm_pain.at_rest,
      arm_pain.worsening, arm_pain.gradual]
    sometimes: [shoulder_stiffness, joint_warmth, shoulder_pain.to_arm, arm_pain, shoulder_pain.lifting,
      shoulder_pain.sharp, top_of_shoulder_pain, cannot_raise_arm, broken_sleep, joint_redness,
      shoulder_pain.constant, shoulder_pain.severe, shoulder_pain.better_rest, shoulder_pain.exertion,
      shoulder_pain.sudden, insomnia, arm_pain.to_arm, arm_pain.lifting, arm_pain.sharp, arm_pain.constant,
      arm_pain.severe, arm_pain.better_rest, arm_pain.exertion, arm_pain.sudden]
    rarely: [arm_weakness, shoulder_injury, joint_clicking, low_grade_fever, neck_pain, skin_swelling, skin_warmth]
degenerative_disc_disease:
  name: Degenerative disc disease
  common: Worn discs in the back
  synonyms: [lumbar disc degeneration, discogenic back pain, intervertebral disc degeneration]
  icd10: M51.360
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {18-29: rare, 30-69: typical, 70-: possible}
  course: months-years
  triage: consultation
  snomed: 77547008
  specialist: physiotherapist
  hint: Keep active, change position often and ask about exercises that strengthen your back.
  risks: {heavy_lifting: 2.5, obesity: 2, smoking: 1.8, back_problems: 3, sedentary: 1.5, repetitive_work: 1.5,
    osteoarthritis_history: 1.7, nsaids: 1.3}
  findings:
    always: [back_pain]
    most: [lower_back_pain]
    often: [back_pain.lifting, back_pain.dull, back_pain.movement, back_pain.episodic, back_pain.better_lying,
      back_stiffness, buttock_pain, back_pain.gradual, back_pain.sitting, back_pain.bending, back_pain.long_standing,
      back_pain.worsening, back_pain.constant, back_pain.better_movement, back_pain.to_leg]
    sometimes: [thigh_pain, back_spasm, sciatic_pain, leg_tingling, leg_numbness, back_pain.better_rest,
      back_pain.coughing, neck_pain, limited_joint_movement, spine_tenderness, lifting_strain, hip_pain, leg_pain,
      back_pain.sharp, back_pain.morning, back_pain.severe, back_pain.moderate, back_pain.exertion,
      back_pain.standing_up, numbness, tingling, morning_stiffness]
    rarely: [leg_weakness, foot_numbness, foot_tingling, broken_sleep, height_loss, neck_stiffness, arm_tingling,
      hand_numbness, insomnia, twisting_injury, brief_stiffness, joint_grinding]
generalised_osteoarthritis:
  name: Generalised osteoarthritis
  common: Wear of several joints
  synonyms: [polyosteoarthritis, generalized osteoarthritis]
  icd10: M15.9
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {40-49: possible, 50-: typical}
  sex: {male: 0.6}
  course: months-years
  triage: consultation
  onset: gradual
  snomed: 201819000
  specialist: general_practitioner
  hint: Keep the joints moving, and see a doctor about exercise and pain relief.
  risks: {obesity: 2.5, osteoarthritis_history: 6, earlier_joint_injury: 2, family_same_problem: 2,
    postmenopausal: 1.5, heavy_lifting: 1.5, nsaids: 1.5, paracetamol: 1.5}
  findings:
    always: [joint_pain, polyarthralgia]
    most: [joint_stiffness, joint_pain.movement, joint_pain.better_rest, hand_pain.movement, back_pain.movement,
      hand_pain.better_rest, back_pain.better_rest]
    often: [finger_joint_pain, hand_pain, hip_pain, joint_pain.both_sides, brief_stiffness, morning_stiffness,
      joint_pain.walking, joint_pain.exertion, joint_pain.worsening, joint_pain.dull, joint_grinding,
      limited_joint_movement, bony_finger_nodes, joint_pain.evening, knee_pain, hand_pain.both_sides,
      joint_pain.gradual, back_pain.both_sides, hand_pain.walking, back_pain.walking, hand_pain.exertion,
      back_pain.exertion, hand_pain.worsening, back_pain.worsening, hand_pain.dull, back_pain.dull, hand_pain.evening,
      back_pain.evening, hand_pain.gradual, back_pain.gradual]
    sometimes: [lower_back_pain, neck_pain, thumb_pain, fingertip_joint_involvement, knee_swelling,
      finger_joint_swelling, hand_stiffness, knee_stiffness, joint_pain.stairs, shoulder_pain, big_toe_pain, limp,
      joint_clicking, joint_deformity, joint_swelling, joint_pain.long_standing, back_pain, hip_stiffness,
      joint_pain.episodic, joint_pain.cold, joint_pain.constant, joint_pain.at_night, joint_pain.one_side,
      joint_pain.morning, joint_pain.gripping, hand_pain.stairs, back_pain.stairs, hand_pain.long_standing,
      back_pain.long_standing, hand_pain.episodic, back_pain.episodic, hand_pain.cold, back_pain.cold,
      hand_pain.constant, back_pain.constant, hand_pain.at_night, back_pain.at_night, hand_pain.one_side,
      back_pain.one_side, hand_pain.morning, back_pain.morning, hand_pain.gripping, back_pain.gripping]
    rarely: [joint_giving_way, hand_weakness, ankle_pain, foot_pain, wrist_pain, fatigue, broken_sleep,
      neck_stiffness, groin_pain, back_stiffness, finger_pain, insomnia, muscle_wasting, unsteady_gait, leg_pain,
      joint_warmth, bowed_legs, low_mood]
spondylolisthesis:
  name: Spondylolisthesis
  common: Slipped vertebra
  synonyms: [degenerative spondylolisthesis, isthmic spondylolisthesis, anterolisthesis]
  icd10: M43.16
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {10-49: possible, 50-: typical}
  sex: {male: 0.6}
  course: months-years
  triage: consultation
  snomed: 274152003
  specialist: orthopaedist
  hint: Avoid arching your back and heavy lifting, and see a doctor for an examination.
  risks: {sport: 2, heavy_lifting: 2, back_problems: 2.5, osteoarthritis_history: 2, obesity: 1.5}
  findings:
    always: [lower_back_pain]
    most: [pain_on_back_extension]
    often: [back_pain.walking, back_pain.to_leg, back_pain.better_rest, back_pain.better_leaning_forward,
      back_pain.exertion, buttock_pain, thigh_pain, back_stiffness, hamstring_pain, back_pain.long_standing,
      lower_back_pain.dull, lower_back_pain.worsening, lower_back_pain.gradual]
    sometimes: [sciatic_pain, neurogenic_claudication, leg_numbness, leg_tingling, back_spasm, spine_tenderness,
      back_pain.better_lying, lower_back_pain.bending, lower_back_pain.movement, lower_back_pain.episodic,
      lower_back_pain.lifting, leg_pain]
    rarely: [leg_weakness, foot_numbness, limp, spinal_curve, hip_pain, unsteady_gait, foot_tingling,
      limited_joint_movement]
hamstring_strain:
  name: Hamstring strain
  common: Pulled hamstring
  synonyms: [hamstring tear, hamstring injury]
  icd10: S76.319
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {10-49: typical, 50-: possible}
  sex: {female: 0.6}
  course: hours-weeks
  triage: self_care
  onset: sudden
  raise_to: {consultation_24: [cannot_bear_weight]}
  specialist: physiotherapist
  hint: Rest and ice the thigh for a few days, then return to activity gradually.
  risks: {sport: 6, running: 8, unusual_exertion: 3}
  findings:
    always: [thigh_pain]
    most: [hamstring_pain, leg_pain.one_side, leg_pain.movement]
    often: [leg_pain.sharp, leg_pain.walking, leg_pain.touch, leg_injury, pop_at_injury, limp, muscle_tenderness,
      leg_pain.exertion, could_not_play_on]
    sometimes: [bruising, buttock_pain, leg_swelling, back_of_knee_pain, leg_pain.sitting, leg_pain.bending,
      muscle_stiffness]
    rarely: [cannot_bear_weight, muscle_cramps, carried_on_after_injury, leg_weakness]
spinal_tuberculosis:
  name: Spinal tuberculosis
  common: Tuberculosis of the spine
  synonyms: [pott disease, tuberculous spondylitis]
  icd10: A18.01
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {2-14: possible, 15-: typical}
  course: months-years
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [fever, leg_weakness, leg_numbness, difficulty_urinating, urinary_incontinence]}
  specialist: infectious_disease_specialist
  hint: Lasting back pain with sweats or weight loss needs a prompt scan, and weak legs need hospital now.
  risks: {tuberculosis_history: 20, tuberculosis_contact: 20, hiv: 10, travel_south_asia: 8, travel_africa: 8,
    travel_southeast_asia: 6, immunosuppressed: 3, immunosuppressants: 4, homeless: 4, crowded_living: 3, diabetes: 2,
    asian_ancestry: 4}
  findings:
    always: [back_pain]
    most: [back_pain.worsening, back_pain.constant, weight_loss, spine_tenderness]
    often: [upper_back_pain, lower_back_pain, low_grade_fever, night_sweats, fatigue, malaise, loss_of_appetite,
      back_pain.at_night, back_pain.dull, back_stiffness, leg_weakness, fever.evening]
    sometimes: [stooped_back, spinal_curve, both_legs_weak, leg_numbness, leg_tingling, unsteady_gait, cough,
      back_spasm, generalized_weakness, prolonged_fever, back_pain.at_rest, back_pain.movement, back_pain.to_leg,
      cold_abscess]
    rarely: [neck_pain, groin_lump, skin_lump, urinary_retention, urinary_incontinence, constipation, chills,
      chest_pain, hip_pain, leg_pain, limp, swollen_lymph_nodes, haemoptysis, recurrent_fever]
scheuermann_kyphosis:
  name: Scheuermann kyphosis
  common: Rounded upper back of the teenage years
  synonyms: [scheuermann disease, juvenile kyphosis]
  icd10: M42.00
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {10-18: typical, 19-30: rare}
  sex: {female: 0.5}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: orthopaedist
  hint: Have the curve measured while the spine is still growing, and keep active.
  risks: {family_same_problem: 4, sport: 1.5, heavy_lifting: 1.5}
  findings:
    always: [stooped_back]
    most: [upper_back_pain]
    often: [back_pain.dull, back_pain.exertion, back_pain.sitting, back_pain.better_rest, back_stiffness, spinal_curve]
    sometimes: [lower_back_pain, back_pain.long_standing, back_pain.bending, back_pain.evening, fatigue]
    rarely: [neck_pain, hamstring_pain, back_spasm, tall_stature]
osteochondroma:
  name: Osteochondroma
  common: Harmless bony outgrowth
  synonyms: [osteocartilaginous exostosis]
  icd10: D16.20
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {4-9: possible, 10-20: typical, 21-35: possible}
  sex: {female: 0.6}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: orthopaedist
  hint: Any hard lump on a bone needs an X-ray, sooner if it grows or hurts at night.
  risks: {family_same_problem: 4, radiotherapy: 3}
  findings:
    always: [bone_lump]
    most: [bone_lump.painless, bone_lump.hard, bone_lump.one_side]
    often: [skin_lump, skin_lump.hard, skin_lump.painless, skin_lump.fixed, skin_lump.one_side, bone_lump.fixed,
      leg_swelling, leg_swelling.painless, leg_swelling.hard, leg_swelling.one_side, knee_swelling.painless,
      knee_swelling.hard, knee_swelling.one_side]
    sometimes: [knee_swelling, knee_pain, limited_joint_movement, bone_lump.growing]
    rarely: [leg_pain, shoulder_swelling, arm_swelling, joint_clicking, limb_deformity, tingling, short_stature]
