rotator_cuff_tendinopathy:
  name: Rotator cuff tendinopathy
  common: Shoulder impingement
  synonyms: [subacromial impingement syndrome, rotator cuff tendinitis, supraspinatus tendinitis]
  icd10: M75.40
  snomed: 359532006
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {15-29: possible, 30-74: typical, 75-: possible}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: physiotherapist
  remote: true
  hint: Ease off overhead work, keep the shoulder moving and see a physiotherapist.
  risks: {throwing_sport: 4, repetitive_work: 3, swimming: 2, heavy_lifting: 2, unusual_exertion: 2, sport: 2,
    diabetes: 1.5}
  findings:
    always: [shoulder_pain]
    most: [shoulder_pain.overhead, painful_arc, shoulder_pain.one_side, shoulder_pain.movement, arm_pain.overhead,
      arm_pain.one_side, arm_pain.movement]
    often: [shoulder_pain.at_night, shoulder_pain.dull, shoulder_pain.lifting, shoulder_pain.lying_down,
      shoulder_pain.gradual, shoulder_pain.worsening, arm_pain.at_night, arm_pain.dull, arm_pain.lifting,
      arm_pain.lying_down, arm_pain.gradual, arm_pain.worsening, arm_pain]
    sometimes: [shoulder_stiffness, limited_joint_movement, front_of_shoulder_pain, joint_clicking,
      shoulder_pain.to_arm, insomnia, shoulder_pain.touch, cannot_raise_arm, broken_sleep, shoulder_pain.better_rest,
      shoulder_pain.exertion, shoulder_pain.sharp, top_of_shoulder_pain, shoulder_pain.episodic, shoulder_pain.moderate,
      shoulder_pain.mild, arm_pain.to_arm, arm_pain.touch, arm_pain.better_rest, arm_pain.exertion, arm_pain.sharp,
      arm_pain.episodic, arm_pain.moderate, arm_pain.mild]
    rarely: [arm_weakness, neck_pain, muscle_aches, joint_grinding, shoulder_swelling, lifting_strain,
      upper_back_pain]
rotator_cuff_tear:
  name: Rotator cuff tear
  common: Torn shoulder tendon
  synonyms: [supraspinatus tear, rotator cuff injury]
  icd10: M75.100
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {20-44: possible, 45-: typical}
  course: days-months
  triage: consultation
  raise_to:
    consultation_24: [shoulder_injury]
  specialist: orthopaedist
  hint: See a doctor soon, as a fresh tear is best repaired early.
  risks: {heavy_lifting: 2, throwing_sport: 3, repetitive_work: 2, smoking: 1.4, diabetes: 1.3, sport: 1.5,
    earlier_dislocation: 4, joint_injection: 2}
  findings:
    always: [shoulder_pain]
    most: [arm_weakness, shoulder_pain.overhead, shoulder_pain.one_side, shoulder_pain.at_night, arm_pain.overhead,
      arm_pain.one_side, arm_pain.at_night]
    often: [cannot_raise_arm, painful_arc, shoulder_injury, fall, shoulder_pain.movement, shoulder_pain.lifting,
      shoulder_pain.dull, shoulder_pain.lying_down, limited_joint_movement, shoulder_pain.worsening,
      muscle_weakness.one_side, muscle_weakness.overhead, arm_pain.movement, arm_pain.lifting, arm_pain.dull,
      arm_pain.lying_down, arm_pain.worsening, arm_pain]
    sometimes: [pop_at_injury, lifting_strain, shoulder_stiffness, fall_on_outstretched_hand, joint_clicking,
      shoulder_pain.to_arm, shoulder_pain.constant, shoulder_pain.touch, insomnia, muscle_weakness,
      shoulder_pain.sudden, shoulder_pain.sharp, shoulder_pain.severe, broken_sleep, joint_grinding,
      shoulder_pain.gradual, shoulder_pain.at_rest, shoulder_pain.exertion, arm_pain.to_arm, arm_pain.constant,
      arm_pain.touch, arm_pain.sudden, arm_pain.sharp, arm_pain.severe, arm_pain.gradual, arm_pain.at_rest,
      arm_pain.exertion]
    rarely: [muscle_wasting, muscle_aches, neck_pain, generalized_weakness, shoulder_swelling, proximal_weakness,
      bruising, upper_back_pain]
frozen_shoulder:
  name: Adhesive capsulitis
  common: Frozen shoulder
  icd10: M75.00
  snomed: 399114005
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {30-39: possible, 40-69: typical, 70-: possible}
  sex: {male: 0.6}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: See a doctor about pain relief and exercises, as it slowly gets better.
  risks: {diabetes: 5, thyroid_disease: 2.5, immobility: 3, recent_surgery: 2, earlier_stroke: 2, parkinsons_history: 2,
    earlier_joint_injury: 2, lymph_node_surgery: 2, breast_cancer_history: 1.5, pacemaker: 3, recent_fracture: 3,
    heart_surgery: 2}
  findings:
    always: [shoulder_pain, shoulder_stiffness]
    most: [loss_of_shoulder_rotation, limited_joint_movement, shoulder_pain.one_side, shoulder_pain.at_night,
      arm_pain.one_side, arm_pain.at_night]
    often: [cannot_raise_arm, shoulder_pain.dull, shoulder_pain.movement, shoulder_pain.overhead,
      shoulder_pain.worsening, shoulder_pain.gradual, joint_stiffness.worsening, joint_stiffness.one_side,
      shoulder_pain.constant, shoulder_pain.lying_down, shoulder_stiffness.gradual, arm_pain.dull, arm_pain.movement,
      arm_pain.overhead, arm_pain.worsening, arm_pain.gradual, arm_pain.constant, arm_pain.lying_down, arm_pain]
    sometimes: [insomnia, shoulder_pain.to_arm, broken_sleep, painful_arc, shoulder_pain.severe, shoulder_pain.at_rest,
      shoulder_pain.sharp, shoulder_pain.lifting, shoulder_pain.moderate, arm_pain.to_arm, arm_pain.severe,
      arm_pain.at_rest, arm_pain.sharp, arm_pain.lifting, arm_pain.moderate, arm_pain.sudden, shoulder_pain.sudden]
    rarely: [neck_pain, arm_weakness, muscle_wasting, shoulder_injury, muscle_stiffness, proximal_weakness,
      loss_of_daily_skills, upper_back_pain, muscle_cramps, low_mood, joint_clicking, shoulder_locked_inward]
biceps_tendinopathy:
  name: Biceps tendinopathy
  common: Inflamed biceps tendon
  synonyms: [bicipital tendinitis, biceps tendinitis]
  icd10: M75.20
  snomed: 202856007
  prevalence: rare
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {18-: typical}
  course: days-months
  triage: consultation
  raise_to:
    consultation_24: [muscle_bulge]
  specialist: physiotherapist
  hint: Rest from lifting, and see a doctor promptly if the muscle has changed shape.
  risks: {heavy_lifting: 4, throwing_sport: 3, anabolic_steroids: 3, repetitive_work: 2, swimming: 2}
  findings:
    always: [shoulder_pain]
    most: [front_of_shoulder_pain, shoulder_pain.lifting, shoulder_pain.one_side]
    often: [shoulder_pain.overhead, arm_pain, shoulder_pain.gradual, shoulder_pain.movement, shoulder_pain.touch,
      shoulder_pain.to_arm, shoulder_pain.dull]
    sometimes: [lifting_strain, arm_weakness, joint_clicking, shoulder_pain.at_night, shoulder_pain.exertion]
    rarely: [elbow_pain]
tennis_elbow:
  name: Lateral epicondylitis
  common: Tennis elbow
  synonyms: [lateral epicondylalgia, lateral elbow tendinopathy]
  icd10: M77.10
  snomed: 202855006
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {18-29: possible, 30-64: typical, 65-: possible}
  course: weeks-years
  onset: gradual
  triage: self_care
  raise_to:
    consultation: [elbow_pain.months]
  specialist: physiotherapist
  remote: true
  hint: Cut down on gripping and twisting, and see a physiotherapist if it lasts six weeks.
  risks: {repetitive_work: 4, throwing_sport: 4, sport: 2, heavy_lifting: 1.5, screen_use: 1.3, smoking: 1.3,
    plants_or_soil: 1.5, unusual_exertion: 2}
  findings:
    always: [elbow_pain]
    most: [outer_elbow_pain, elbow_pain.gripping, elbow_pain.one_side, arm_pain.gripping, arm_pain.one_side]
    often: [forearm_pain, elbow_pain.lifting, elbow_pain.movement, elbow_pain.touch, elbow_pain.better_rest,
      elbow_pain.to_arm, arm_pain, elbow_pain.gradual, arm_pain.lifting, arm_pain.movement, arm_pain.touch,
      arm_pain.better_rest, arm_pain.to_arm, arm_pain.gradual]
    sometimes: [hand_weakness, elbow_pain.burning, elbow_pain.worsening, elbow_pain.exertion, elbow_pain.dull,
      elbow_pain.sharp, arm_weakness, elbow_pain.at_night, elbow_pain.episodic, arm_pain.burning, arm_pain.worsening,
      arm_pain.exertion, arm_pain.dull, arm_pain.sharp, arm_pain.at_night, arm_pain.episodic]
    rarely: [joint_stiffness, elbow_swelling, wrist_pain, hand_pain, shoulder_pain, morning_stiffness,
      limited_joint_movement, tendon_insertion_pain]
golfers_elbow:
  name: Medial epicondylitis
  common: Golfer's elbow
  synonyms: [medial elbow tendinopathy]
  icd10: M77.00
  snomed: 53286005
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {12-29: possible, 30-64: typical, 65-: possible}
  course: weeks-months
  onset: gradual
  triage: self_care
  raise_to:
    consultation: [elbow_pain.months]
  specialist: physiotherapist
  remote: true
  hint: Rest from the movement that hurts, and see a physiotherapist if it lasts six weeks.
  risks: {repetitive_work: 3, throwing_sport: 4, sport: 2, heavy_lifting: 2}
  findings:
    always: [elbow_pain]
    most: [inner_elbow_pain, elbow_pain.gripping, elbow_pain.one_side, arm_pain.gripping, arm_pain.one_side]
    often: [forearm_pain, elbow_pain.lifting, elbow_pain.movement, arm_pain.lifting, arm_pain.movement]
    sometimes: [hand_weakness, elbow_pain.touch, elbow_pain.to_arm, elbow_pain.better_rest, elbow_pain.dull, arm_pain,
      elbow_pain.worsening, elbow_pain.burning, arm_pain.touch, arm_pain.to_arm, arm_pain.better_rest, arm_pain.dull,
      arm_pain.worsening, arm_pain.burning]
    rarely: [ulnar_nerve_symptoms, joint_stiffness, wrist_pain, hand_tingling, elbow_swelling, arm_weakness,
      hand_numbness, hand_pain]
olecranon_bursitis:
  name: Olecranon bursitis
  common: Fluid swelling on the elbow
  synonyms: [elbow bursitis, students elbow]
  icd10: M70.20
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {15-29: possible, 30-: typical}
  sex: {female: 0.4}
  course: days-months
  triage: consultation
  raise_to:
    consultation_24: [joint_redness, joint_warmth, fever]
  specialist: general_practitioner
  hint: Avoid leaning on the elbow, and be seen within a day if it turns red or hot.
  risks: {earlier_gout: 3, rheumatoid_arthritis_history: 2.5, repetitive_work: 2, dialysis: 2, heavy_drinking: 1.5,
    leaning_on_elbows: 6}
  findings:
    always: [elbow_swelling]
    most: [elbow_tip_swelling, joint_swelling.one_side]
    often: [elbow_pain, joint_swelling.soft, joint_swelling.painless, skin_lump, elbow_pain.one_side]
    sometimes: [joint_redness, joint_warmth, elbow_injury, skin_redness, skin_warmth, skin_swelling, elbow_pain.touch,
      elbow_pain.bending, elbow_pain.mild, skin_lump.soft, skin_lump.one_side, skin_lump.painless]
    rarely: [fever, graze, limited_joint_movement, direct_blow, arm_swelling, chills, fall]
pulled_elbow:
  name: Radial head subluxation
  common: Pulled elbow
  synonyms: [nursemaids elbow]
  icd10: S53.033
  snomed: 417109008
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {6m-4: typical, 5-7: possible}
  course: hours-days
  onset: sudden
  triage: consultation_24
  specialist: paediatrician
  hint: Have the child seen today, as the elbow is easily eased back into place.
  findings:
    always: [not_using_limb]
    most: [pulled_by_arm, arm_pain.one_side, joint_pain.one_side]
    often: [elbow_pain, arm_pain, excessive_crying, limited_joint_movement, arm_pain.movement, arm_pain.sudden]
    sometimes: [wrist_pain, arm_injury]
    rarely: [pop_at_injury, fall, arm_weakness]
