hallux_rigidus:
  name: Hallux rigidus
  common: Stiff, worn big toe joint
  synonyms: [hallux limitus, big toe osteoarthritis]
  icd10: M20.20
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {25-44: possible, 45-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Wear roomy shoes with a stiff sole, and see a doctor if walking stays painful.
  risks: {earlier_joint_injury: 3, osteoarthritis_history: 3, family_same_problem: 2, earlier_gout: 1.5, running: 1.5,
    tight_shoes: 1.5}
  findings:
    always: [big_toe_pain]
    most: [joint_stiffness, limited_joint_movement, joint_pain.walking, foot_pain.walking]
    often: [bone_lump, joint_pain.one_side, foot_pain.one_side, joint_pain.dull, joint_pain.better_rest,
      joint_pain.movement, joint_pain.worsening]
    sometimes: [toe_swelling, limp, joint_grinding, forefoot_pain, brief_stiffness, big_toe_bump, joint_pain.both_sides,
      joint_pain.stairs, hard_skin_patch]
    rarely: [joint_redness, foot_numbness, cannot_tiptoe]
shoulder_labral_tear:
  name: Shoulder labral tear
  common: Torn rim of the shoulder socket
  synonyms: [slap tear, slap lesion, glenoid labrum tear]
  icd10: S43.439
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {15-45: typical, 46-60: possible}
  sex: {female: 0.4}
  course: weeks-years
  triage: consultation
  specialist: general_practitioner
  hint: Rest from throwing and overhead lifting, and see a doctor about physiotherapy.
  risks: {throwing_sport: 8, earlier_dislocation: 10, swimming: 3, heavy_lifting: 3, contact_sport: 2.5}
  findings:
    always: [shoulder_pain]
    most: [shoulder_pain.one_side, shoulder_pain.overhead, shoulder_pain.movement, joint_clicking]
    often: [shoulder_injury, shoulder_pain.dull, shoulder_pain.exertion, joint_giving_way, front_of_shoulder_pain]
    sometimes: [arm_weakness, fall_on_outstretched_hand, pop_at_injury, lifting_strain, limited_joint_movement,
      shoulder_pain.sharp, shoulder_pain.lifting, shoulder_pain.at_night, joint_grinding, painful_arc, arm_pain]
    rarely: [shoulder_stiffness, arm_numbness, arm_tingling]
