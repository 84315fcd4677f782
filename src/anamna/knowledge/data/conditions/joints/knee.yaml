knee_osteoarthritis:
  name: Osteoarthritis of the knee
  common: Wear-and-tear arthritis of the knee
  synonyms: [osteoarthritis, gonarthrosis, degenerative joint disease, knee arthritis]
  icd10: M17.9
  snomed: 239873007
  prevalence: very_common
  severity: moderate
  acuteness: chronic
  ages: {30-39: rare, 40-49: possible, 50-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Stay active and see a doctor about exercise, weight and pain relief.
  risks: {obesity: 3, osteoarthritis_history: 3, earlier_joint_injury: 2.5, kneeling_work: 1.7, standing_work: 1.5,
    heavy_lifting: 1.5, family_same_problem: 1.5, sport: 1.3, postmenopausal: 1.3, nsaids: 1.5, paracetamol: 1.5}
  findings:
    always: [knee_pain]
    most: [joint_pain.walking, joint_pain.stairs, joint_pain.better_rest, joint_stiffness, leg_pain.walking,
      leg_pain.stairs, leg_pain.better_rest]
    often: [knee_stiffness, brief_stiffness, joint_grinding, knee_swelling, joint_pain.both_sides,
      joint_pain.exertion, joint_pain.dull, morning_stiffness, limited_joint_movement, joint_pain.worsening,
      joint_pain.one_side, joint_pain.movement, joint_clicking, joint_pain.evening, joint_pain.long_standing,
      knee_pain.gradual, leg_pain.both_sides, leg_pain.exertion, leg_pain.dull, leg_pain.worsening, leg_pain.one_side,
      leg_pain.movement, leg_pain.evening, leg_pain.long_standing, leg_pain.gradual]
    sometimes: [inner_knee_pain, limp, joint_giving_way, joint_line_tenderness, bony_finger_nodes, bowed_legs,
      hip_pain, finger_joint_pain, joint_pain.episodic, joint_pain.bending, joint_pain.standing_up,
      joint_pain.at_night, joint_pain.cold, joint_swelling.both_sides, joint_swelling.one_side, joint_pain.moderate,
      joint_deformity, knee_pain.constant, knee_pain.morning, knee_pain.mild, knee_pain.severe, knee_pain.sharp,
      knee_swelling.episodic, knee_swelling.mild, joint_stiffness.morning, joint_stiffness.both_sides,
      leg_pain.episodic, leg_pain.bending, leg_pain.standing_up, leg_pain.at_night, leg_pain.cold, leg_pain.moderate,
      leg_pain.constant, leg_pain.morning, leg_pain.mild, leg_pain.severe, leg_pain.sharp]
    rarely: [knee_locking, lump_behind_knee, polyarthralgia, joint_warmth, muscle_wasting, leg_pain, insomnia,
      leg_weakness, lower_back_pain, kneecap_pain, back_of_knee_pain, unsteady_gait, hand_pain, broken_sleep,
      bone_lump, leg_swelling, proximal_weakness, finger_pain, outer_knee_pain, thigh_pain, shin_pain, weight_gain,
      fall, recurrent_falls, exercise_intolerance, low_mood]
patellofemoral_pain:
  name: Patellofemoral pain syndrome
  common: Runner's knee
  synonyms: [chondromalacia patellae, anterior knee pain syndrome]
  icd10: M22.2X9
  snomed: 430725003
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {10-12: possible, 13-40: typical, 41-55: possible}
  sex: {male: 0.5}
  course: weeks-years
  onset: gradual
  triage: self_care
  raise_to:
    consultation: [knee_pain.months]
  specialist: physiotherapist
  remote: true
  hint: Ease off running and squatting, and strengthen the thigh and hip muscles.
  risks: {running: 4, sport: 2, unusual_exertion: 2, contact_sport: 2}
  findings:
    always: [knee_pain]
    most: [kneecap_pain, knee_pain.stairs, knee_pain.exertion]
    often: [knee_pain.sitting, knee_pain.dull, knee_pain.bending, joint_clicking, knee_pain.one_side,
      knee_pain.gradual, knee_pain.both_sides, knee_pain.better_rest]
    sometimes: [joint_grinding, joint_giving_way, knee_pain.worsening, knee_pain.walking, knee_pain.movement,
      knee_pain.episodic, knee_pain.sharp, knee_pain.standing_up, knee_pain.mild, inner_knee_pain, flat_arches,
      knee_pain.lifting]
    rarely: [knee_swelling, knee_stiffness, knee_locking, leg_weakness, limp, below_kneecap_pain, leg_pain]
meniscus_tear:
  name: Meniscal tear
  common: Torn knee cartilage
  synonyms: [torn meniscus, medial meniscus tear, meniscus injury]
  icd10: S83.209
  snomed: 239720000
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {12-15: possible, 16-64: typical, 65-: possible}
  course: hours-months
  triage: consultation
  raise_to:
    consultation_24: [knee_locking, cannot_bear_weight]
  specialist: orthopaedist
  hint: Rest, ice and see a doctor, within a day if the knee locks or will not take weight.
  risks: {sport: 3, contact_sport: 5, kneeling_work: 3, obesity: 1.3, running: 2, earlier_joint_injury: 2,
    heavy_lifting: 1.5}
  findings:
    always: [knee_pain]
    most: [knee_swelling, joint_line_tenderness, knee_pain.one_side, twisted_knee]
    often: [knee_locking, joint_clicking, inner_knee_pain, limited_joint_movement, knee_pain.bending, limp, knee_injury,
      knee_pain.movement, knee_pain.walking, joint_swelling.one_side, joint_swelling.episodic, joint_giving_way,
      knee_pain.stairs, knee_pain.sharp, knee_pain.episodic, delayed_joint_swelling, knee_swelling.mild]
    sometimes: [pop_at_injury, knee_stiffness, outer_knee_pain, skin_swelling, knee_pain.sudden, knee_pain.exertion,
      joint_swelling.gradual, knee_pain.dull, knee_pain.worsening, knee_pain.better_rest, knee_pain.touch,
      knee_pain.at_night, twisting_injury, carried_on_after_injury, could_not_play_on]
    rarely: [cannot_bear_weight, back_of_knee_pain, fall, leg_weakness, joint_grinding, direct_blow, lump_behind_knee,
      leg_pain, muscle_wasting, joint_warmth, immediate_joint_swelling]
acl_tear:
  name: Anterior cruciate ligament tear
  common: Torn cruciate ligament
  synonyms: [acl injury, acl rupture, acl tear]
  icd10: S83.519
  snomed: 239725005
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {13-45: typical, 46-65: possible}
  course: hours-months
  onset: sudden
  triage: consultation_24
  specialist: orthopaedist
  hint: Keep weight off the knee, ice it and be seen within a day.
  risks: {sport: 6, contact_sport: 10, earlier_joint_injury: 2}
  findings:
    always: [knee_pain, knee_injury]
    most: [pop_at_injury, knee_swelling, twisted_knee, joint_giving_way, knee_laxity, knee_pain.one_side,
      immediate_joint_swelling, could_not_play_on]
    often: [cannot_bear_weight, knee_pain.severe, limited_joint_movement, limp, joint_swelling.sudden, knee_pain.sudden,
      joint_swelling.one_side, knee_pain.walking, knee_pain.movement, fall, knee_swelling.painful, knee_swelling.severe]
    sometimes: [direct_blow, knee_stiffness, bleeding_into_joints, skin_swelling, knee_pain.sharp, knee_pain.exertion,
      twisting_injury, joint_clicking, knee_pain.episodic]
    rarely: [bruising, knee_locking, leg_swelling, leg_pain, unsteady_gait, outer_knee_pain, joint_warmth, leg_weakness,
      delayed_joint_swelling, carried_on_after_injury, muscle_wasting, back_of_knee_pain]
knee_sprain:
  name: Collateral ligament sprain of the knee
  common: Sprained knee
  synonyms: [medial collateral ligament injury, mcl sprain, mcl tear, knee sprain]
  icd10: S83.419
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {8-12: possible, 13-55: typical, 56-: possible}
  course: hours-weeks
  onset: sudden
  triage: self_care
  raise_to:
    consultation_24: [cannot_bear_weight, joint_giving_way, knee_locking, knee_pain.severe]
  specialist: physiotherapist
  hint: Rest, ice and support the knee, and be seen if it gives way or will not take weight.
  risks: {sport: 3, contact_sport: 4}
  findings:
    always: [knee_pain, knee_injury]
    most: [knee_pain.one_side]
    often: [inner_knee_pain, twisted_knee, direct_blow, knee_swelling, limp, knee_pain.movement]
    sometimes: [knee_stiffness, bruising, joint_giving_way, outer_knee_pain, fall, carried_on_after_injury,
      could_not_play_on, delayed_joint_swelling, knee_swelling.mild, limited_joint_movement, knee_pain.touch,
      knee_pain.walking]
    rarely: [pop_at_injury, cannot_bear_weight, immediate_joint_swelling, knee_laxity, dashboard_injury]
patellar_tendinopathy:
  name: Patellar tendinopathy
  common: Jumper's knee
  synonyms: [patellar tendinitis]
  icd10: M76.50
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {14-40: typical, 41-55: possible}
  sex: {female: 0.5}
  course: weeks-months
  onset: gradual
  triage: self_care
  raise_to:
    consultation: [knee_pain.months]
  specialist: physiotherapist
  remote: true
  hint: Cut back on jumping and build up slow strengthening exercises.
  risks: {sport: 6, running: 6, contact_sport: 6, throwing_sport: 6, unusual_exertion: 3, fluoroquinolones: 2}
  findings:
    always: [knee_pain]
    most: [below_kneecap_pain, knee_pain.exertion, knee_pain.one_side]
    often: [kneecap_pain, knee_pain.stairs, knee_pain.better_rest, knee_pain.touch, knee_pain.gradual, knee_pain.dull]
    sometimes: [knee_stiffness, knee_pain.sitting, knee_pain.bending, knee_pain.both_sides, knee_pain.sharp, pain_on_hopping]
    rarely: [knee_swelling, limp, tendon_insertion_pain]
osgood_schlatter_disease:
  name: Osgood-Schlatter disease
  common: Growth-related pain below the knee
  synonyms: [tibial tubercle apophysitis]
  icd10: M92.529
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {8-9: possible, 10-15: typical, 16-18: possible}
  sex: {female: 0.5}
  course: weeks-years
  onset: gradual
  triage: self_care
  raise_to:
    consultation: [limp, knee_pain.months]
  specialist: physiotherapist
  remote: true
  hint: Cut back on sport while it hurts and use ice afterwards, as it settles when growth ends.
  risks: {sport: 5, running: 6}
  findings:
    always: [knee_pain]
    most: [tibial_tuberosity_pain, knee_pain.exertion, leg_pain.exertion]
    often: [knee_pain.better_rest, below_kneecap_pain, kneecap_pain, knee_pain.one_side, knee_pain.touch,
      knee_swelling, bone_lump, leg_pain.better_rest, leg_pain.one_side, leg_pain.touch]
    sometimes: [limp, knee_pain.stairs, knee_pain.both_sides, skin_lump, shin_pain, knee_pain.bending, skin_swelling,
      knee_pain.episodic, knee_pain.movement, leg_pain, point_bone_tenderness, knee_pain.worsening, knee_pain.dull, knee_pain.walking,
      knee_swelling.one_side, leg_pain.stairs, leg_pain.both_sides, leg_pain.bending, leg_pain.episodic, leg_pain.movement,
      leg_pain.worsening, leg_pain.dull, leg_pain.walking, pain_on_hopping]
    rarely: [skin_redness, joint_warmth, knee_stiffness]
iliotibial_band_syndrome:
  name: Iliotibial band syndrome
  common: IT band pain
  synonyms: [it band syndrome]
  icd10: M76.30
  snomed: 423849004
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {15-55: typical, 56-: possible}
  course: weeks-months
  onset: gradual
  triage: self_care
  raise_to:
    consultation: [knee_pain.months]
  specialist: physiotherapist
  remote: true
  hint: Reduce running or cycling for a while and strengthen the hip muscles.
  risks: {running: 10, sport: 2, unusual_exertion: 2}
  findings:
    always: [knee_pain]
    most: [outer_knee_pain, knee_pain.exertion, knee_pain.one_side]
    often: [knee_pain.better_rest, knee_pain.sharp, knee_pain.episodic, knee_pain.gradual]
    sometimes: [knee_pain.stairs, knee_pain.burning, thigh_pain, outer_hip_pain, joint_clicking, knee_pain.touch,
      knee_pain.worsening]
    rarely: [knee_swelling, limp, knee_stiffness]
prepatellar_bursitis:
  name: Prepatellar bursitis
  common: Housemaid's knee
  synonyms: [knee bursitis]
  icd10: M70.40
  snomed: 17059001
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {18-: typical}
  sex: {female: 0.5}
  course: days-weeks
  triage: consultation
  raise_to:
    consultation_24: [joint_redness, joint_warmth, fever]
  specialist: general_practitioner
  hint: Avoid kneeling, and be seen within a day if the swelling turns red or hot.
  risks: {kneeling_work: 12, earlier_gout: 2}
  findings:
    always: [knee_swelling]
    most: [kneecap_swelling, knee_pain]
    often: [kneecap_pain, joint_swelling.one_side, joint_swelling.soft, knee_pain.one_side, joint_redness,
      knee_pain.bending, knee_pain.touch]
    sometimes: [joint_warmth, knee_injury, knee_stiffness, skin_redness, skin_warmth, skin_lump,
      limited_joint_movement, limp]
    rarely: [fever, direct_blow, graze, fall, skin_swelling, knee_pain.movement]
bakers_cyst:
  name: Baker's cyst
  common: Fluid cyst behind the knee
  synonyms: [popliteal cyst]
  icd10: M71.20
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {4-39: possible, 40-: typical}
  course: days-months
  triage: consultation
  raise_to:
    consultation_24: [calf_swelling, calf_pain]
  specialist: general_practitioner
  hint: See a doctor, and do so within a day if the calf swells, as a clot can look the same.
  risks: {osteoarthritis_history: 4, rheumatoid_arthritis_history: 4, earlier_joint_injury: 2}
  findings:
    most: [lump_behind_knee, lump_behind_knee.one_side]
    often: [back_of_knee_pain, knee_stiffness, knee_swelling, lump_behind_knee.soft, knee_pain.one_side,
      joint_swelling.one_side, limited_joint_movement, knee_pain.bending, leg_pain.one_side, leg_swelling.one_side]
    sometimes: [calf_pain, calf_swelling, skin_lump, leg_swelling, knee_pain.walking, knee_pain.movement,
      lump_behind_knee.painless, back_of_knee_pain.pressing, back_of_knee_pain.dull, back_of_knee_pain.long_standing,
      calf_pain.sudden, calf_pain.walking]
    rarely: [bruising, pop_at_injury, knee_locking, joint_clicking, limp, skin_warmth, skin_redness, ankle_swelling,
      leg_numbness]
