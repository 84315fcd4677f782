de_quervain_tenosynovitis:
  name: De Quervain's tenosynovitis
  common: Inflamed thumb tendons
  synonyms: [de quervain tendinopathy, de quervains disease]
  icd10: M65.4
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {18-64: typical, 65-: possible}
  sex: {male: 0.25}
  course: days-months
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Rest the thumb in a splint and see a doctor if it does not settle.
  risks: {postpartum: 4, repetitive_work: 3, pregnant: 2, breastfeeding: 2, screen_use: 1.7,
    rheumatoid_arthritis_history: 1.5}
  findings:
    always: [wrist_pain]
    most: [thumb_side_wrist_pain, thumb_pain, wrist_pain.gripping, wrist_pain.one_side, thumb_pain.one_side,
      thumb_pain.gripping, arm_pain.gripping, arm_pain.one_side]
    often: [wrist_pain.lifting, wrist_pain.movement, wrist_swelling, wrist_pain.touch, wrist_pain.to_arm,
      thumb_pain.movement, thumb_pain.to_arm, wrist_pain.gradual, hand_pain.lifting, arm_pain.lifting,
      arm_pain.movement, hand_pain.touch, arm_pain.touch, arm_pain.to_arm, hand_pain.gradual, arm_pain.gradual]
    sometimes: [forearm_pain, hand_weakness, wrist_pain.sharp, wrist_pain.worsening, hand_pain,
      limited_joint_movement, arm_pain, skin_swelling, wrist_pain.better_rest, wrist_pain.dull, tendon_insertion_pain,
      wrist_swelling.one_side, wrist_pain.both_sides, wrist_pain.constant, wrist_pain.burning, hand_pain.sharp,
      arm_pain.sharp, hand_pain.worsening, arm_pain.worsening, hand_pain.better_rest, arm_pain.better_rest,
      hand_pain.dull, arm_pain.dull, hand_pain.both_sides, arm_pain.both_sides, hand_pain.constant, arm_pain.constant,
      hand_pain.burning, arm_pain.burning]
    rarely: [joint_clicking, hand_numbness, hand_swelling, finger_swelling, joint_stiffness, hand_tingling,
      finger_locking, wrist_lump]
wrist_overuse:
  name: Wrist tendinitis
  common: Repetitive strain of the wrist or hand
  synonyms: [repetitive strain injury, wrist tendonitis, overuse tendinopathy of wrist]
  icd10: M70.839
  snomed: 423810002
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {12-17: possible, 18-64: typical, 65-: possible}
  course: hours-months
  onset: gradual
  triage: self_care
  raise_to:
    consultation: [wrist_pain.months]
  specialist: physiotherapist
  remote: true
  hint: Take breaks from the task that brings it on, and seek advice if it lasts some weeks.
  risks: {repetitive_work: 6, screen_use: 2.5, unusual_exertion: 2}
  findings:
    most: [wrist_pain, wrist_pain.movement]
    often: [forearm_pain, hand_pain, wrist_pain.better_rest, wrist_pain.gripping, wrist_pain.dull,
      wrist_pain.one_side]
    sometimes: [hand_stiffness, finger_pain, thumb_pain]
    rarely: [hand_tingling, hand_weakness, muscle_cramps, wrist_swelling]
trigger_finger:
  name: Trigger finger
  synonyms: [stenosing tenosynovitis, trigger thumb]
  icd10: M65.30
  snomed: 1539003
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {1-39: rare, 40-: typical}
  sex: {male: 0.5}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Rest the finger and see a doctor, as a splint or injection usually frees it.
  risks: {diabetes: 4, rheumatoid_arthritis_history: 2.5, repetitive_work: 2, thyroid_disease: 1.5}
  findings:
    always: [finger_locking]
    most: [finger_locking.one_side]
    often: [finger_pain, hand_stiffness, palm_cord, joint_clicking, finger_locking.morning, hand_pain.one_side,
      hand_pain.gripping, finger_contracture, finger_pain.movement, finger_joint_pain.one_side,
      finger_joint_pain.gripping, finger_joint_pain.movement]
    sometimes: [thumb_pain, skin_lump, limited_joint_movement, joint_stiffness, hand_pain, finger_joint_pain,
      finger_pain.morning, morning_stiffness, hand_weakness, finger_locking.episodic, finger_locking.painful,
      joint_stiffness.morning, finger_joint_pain.morning]
    rarely: [finger_swelling, pop_at_injury]
dupuytren_contracture:
  name: Dupuytren's contracture
  synonyms: [dupuytren disease, palmar fibromatosis]
  icd10: M72.0
  snomed: 274142002
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {35-49: possible, 50-: typical}
  sex: {female: 0.3}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: orthopaedist
  hint: See a doctor once you cannot lay the hand flat on a table.
  risks: {family_same_problem: 4, heavy_drinking: 2, diabetes: 2.5, smoking: 1.5, epilepsy_history: 1.5}
  findings:
    always: [palm_cord]
    most: [finger_contracture, palm_cord.painless, joint_deformity]
    often: [finger_contracture.worsening, limited_joint_movement, skin_lump, finger_contracture.gradual,
      finger_contracture.painless]
    sometimes: [hand_stiffness, tight_skin, skin_lump.hard, skin_lump.painless, hand_weakness]
    rarely: [hand_pain, hard_skin_patch, skin_lesion, ulnar_nerve_symptoms, finger_locking, finger_pain]
ganglion_cyst:
  name: Ganglion cyst
  synonyms: [wrist ganglion]
  icd10: M67.40
  snomed: 445008009
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {8-14: possible, 15-50: typical, 51-: possible}
  sex: {male: 0.4}
  course: weeks-years
  triage: self_care
  raise_to:
    consultation: [wrist_pain, hand_tingling]
  specialist: general_practitioner
  remote: true
  hint: It is harmless and often goes by itself, so see a doctor only if it hurts or grows.
  risks: {repetitive_work: 1.5}
  findings:
    always: [wrist_lump]
    most: [wrist_lump.one_side]
    often: [wrist_lump.painless, wrist_lump.soft, skin_lump, skin_lump.painless, skin_lump.one_side, wrist_swelling,
      joint_swelling.painless, joint_swelling.one_side, joint_swelling.soft]
    sometimes: [wrist_pain, wrist_lump.mobile, rubbery_lump, wrist_lump.hard, wrist_lump.growing, wrist_pain.movement,
      skin_swelling, skin_lump.mobile, skin_lump.growing, skin_lump.soft, skin_lump.hard, wrist_pain.mild,
      wrist_pain.one_side, joint_swelling.growing, joint_swelling.mobile]
    rarely: [hand_tingling, hand_weakness, hand_swelling, limited_joint_movement, hand_pain]
hand_osteoarthritis:
  name: Osteoarthritis of the hand
  common: Wear-and-tear arthritis of the hands
  synonyms: [nodal osteoarthritis, thumb base arthritis]
  icd10: M19.049
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {40-49: possible, 50-: typical}
  sex: {male: 0.4}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: See a doctor about hand exercises, splints and pain-relieving gel.
  risks: {osteoarthritis_history: 3, family_same_problem: 3, repetitive_work: 1.5, postmenopausal: 1.5, obesity: 1.4,
    haemochromatosis_history: 4}
  findings:
    always: [hand_pain]
    most: [finger_joint_pain, hand_stiffness]
    often: [bony_finger_nodes, fingertip_joint_involvement, thumb_pain, brief_stiffness, hand_pain.gripping,
      joint_pain.both_sides, joint_pain.better_rest, joint_pain.movement, joint_pain.worsening, finger_pain,
      hand_pain.both_sides, hand_pain.movement, hand_pain.better_rest, finger_joint_swelling, morning_stiffness,
      hand_pain.dull, joint_pain.gripping, finger_joint_pain.dull, finger_joint_pain.gradual, hand_pain.worsening,
      hand_pain.gradual, hand_swelling, finger_swelling, hand_swelling.both_sides, hand_stiffness.morning]
    sometimes: [hand_weakness, joint_grinding, polyarthralgia, knee_pain, limited_joint_movement, joint_deformity,
      joint_pain.evening, joint_pain.exertion, bone_lump, hand_pain.morning, wrist_pain, finger_joint_pain.episodic,
      finger_joint_pain.cold, finger_joint_pain.touch, finger_joint_swelling.both_sides, finger_joint_swelling.hard,
      thumb_side_wrist_pain, hand_pain.evening, hand_pain.exertion, hand_pain.episodic, hand_pain.cold,
      hand_pain.touch]
    rarely: [skin_lump, hip_pain, joint_redness, joint_clicking, neck_pain, lower_back_pain]
flexor_sheath_infection:
  name: Infectious flexor tenosynovitis
  common: Deep infection of a finger
  synonyms: [pyogenic flexor tenosynovitis, deep hand infection]
  icd10: M65.149
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {5-17: possible, 18-: typical}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital now, as the finger may need an urgent operation.
  risks: {diabetes: 3, injecting_drugs: 4, immunosuppressed: 2, plants_or_soil: 2, cat_contact: 3}
  findings:
    always: [finger_pain, finger_swelling]
    most: [pain_on_passive_stretch, skin_redness, hand_pain.severe, hand_pain.one_side]
    often: [puncture_wound, dactylitis, skin_warmth, finger_contracture, hand_pain.throbbing, hand_stiffness,
      hand_swelling, finger_pain.movement, finger_pain.touch]
    sometimes: [fever, animal_bite, cat_bite, infected_wound_signs, wound, object_in_skin, finger_injury,
      limited_joint_movement, chills]
    rarely: [red_streaks, human_bite, malaise, wrist_pain]
