bruised_joint:
  name: Contusion over a joint
  common: Knocked elbow, knee or other joint
  synonyms: [elbow contusion, knee contusion, shoulder contusion]
  icd10: T14.8XXA
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {2-69: typical, 70-: possible}
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to:
    consultation_24: [cannot_bear_weight, limited_joint_movement, not_using_limb, immediate_joint_swelling, point_bone_tenderness, joint_pain.severe,
      anticoagulants, bleeding_disorder, osteoporosis_history]
    emergency: [limb_deformity]
  specialist: pharmacist
  remote: true
  hint: Hold a wrapped cold pack on it and keep it moving gently, but be seen if it will not bend or take weight.
  risks: {contact_sport: 2}
  findings:
    always: [injury]
    most: [direct_blow, joint_pain]
    often: [elbow_injury, knee_injury, joint_pain.mild, joint_pain.touch, joint_pain.one_side, bruising]
    sometimes: [elbow_pain, knee_pain, shoulder_injury, shoulder_pain, hip_injury, hip_pain, ankle_injury, ankle_pain, pain, injury.mild,
      carried_on_after_injury]
    rarely: [wrist_injury, wrist_pain, fall, graze, joint_swelling, joint_stiffness, hand_tingling, arm_tingling, skin_redness, skin_lump]
bruised_hand_or_foot:
  name: Contusion of the hand or foot
  common: Knocked or pinched hand, finger or foot
  synonyms: [hand contusion, finger contusion, foot contusion]
  icd10: T14.8XXA
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {1-: typical}
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to:
    consultation_24: [limited_joint_movement, point_bone_tenderness, cannot_bear_weight, drooping_fingertip, punching_injury, hand_pain.severe,
      foot_pain.severe, numbness, bleeding_disorder]
    emergency: [limb_deformity, deep_wound]
  specialist: pharmacist
  remote: true
  hint: Take off any rings, cool it and raise it, and be seen if it swells a lot or will not move normally.
  findings:
    always: [injury]
    often: [hand_injury, foot_injury, finger_injury, direct_blow, hand_pain, hand_pain.mild, bruising]
    sometimes: [finger_pain, foot_pain, foot_pain.mild, pain, hand_pain.throbbing, finger_swelling, skin_redness, injury.mild,
      carried_on_after_injury]
    rarely: [thumb_pain, hand_swelling, foot_swelling, blood_blisters, blood_under_nail, crush_injury, graze, hand_rash]
bruised_face:
  name: Contusion of the nose or face
  common: Knocked nose, lip or cheek
  synonyms: [nasal contusion, facial contusion]
  icd10: S00.83XA
  prevalence: common
  severity: mild
  acuteness: acute
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to:
    consultation_24: [crooked_nose, nasal_congestion, loose_teeth, broken_tooth, facial_numbness, facial_pain.severe, nose_pain.severe, anticoagulants,
      bleeding_disorder]
    emergency: [knocked_out, double_vision, trismus, unstoppable_nosebleed, skull_base_signs]
  specialist: pharmacist
  remote: true
  hint: Use a wrapped cold pack, and be seen today if the nose is bent or blocked or a tooth is loose.
  risks: {contact_sport: 2}
  findings:
    always: [face_injury]
    often: [nose_injury, direct_blow, nose_pain, bruising, nose_pain.mild]
    sometimes: [facial_pain, facial_pain.mild, pain, nose_swelling, lip_swelling, face_swelling, mouth_pain, nosebleed, injury.mild]
    rarely: [fall, graze, skin_redness, facial_redness, watery_eyes, jaw_pain]
side_stitch:
  name: Exercise-related transient abdominal pain
  common: Side stitch
  icd10: R10.9
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {6-44: typical, 45-: possible}
  course: hours-months
  pattern: episodic
  triage: self_care
  raise_to:
    consultation_24: [exercise_stitch.at_rest, exercise_stitch.constant, abdominal_pain.constant, heart_disease, fever]
    emergency: [chest_pain, fainting]
  specialist: general_practitioner
  remote: true
  hint: Slow down and breathe deeply until it passes, and leave two hours between a meal and exercise.
  risks: {running: 4, sport: 2, unusual_exertion: 2, rich_meal: 2}
  findings:
    always: [exercise_stitch]
    most: [exercise_stitch.exertion, exercise_stitch.better_rest]
    often: [exercise_stitch.after_meals, exercise_stitch.sharp, exercise_stitch.one_side, exercise_stitch.lasts_minutes]
    sometimes: [abdominal_pain, flank_pain, pain]
postural_muscle_ache:
  name: Postural myalgia of the neck and shoulders
  common: Tight neck and shoulder muscles
  synonyms: [trapezius myalgia]
  icd10: M79.18
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {12-64: typical, 65-: possible, 8-11: possible}
  course: hours-weeks
  onset: gradual
  triage: self_care
  raise_to:
    consultation: [prolonged_morning_stiffness, cannot_raise_arm, neck_pain_into_arm, hand_numbness]
    consultation_24: [fever, arm_weakness, scalp_tenderness]
  specialist: physiotherapist
  remote: true
  hint: Keep moving, use warmth and gentle stretches, and change position every half hour.
  risks: {held_posture: 15, screen_use: 2, stress: 2, heavy_lifting: 2}
  findings:
    often: [shoulder_pain, neck_pain, shoulder_stiffness, shoulder_pain.both_sides, shoulder_pain.mild]
    sometimes: [neck_stiffness, upper_back_pain, muscle_stiffness, muscle_aches, muscle_tenderness, lifting_strain, headache]
