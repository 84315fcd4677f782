shoulder_osteoarthritis:
  name: Osteoarthritis of the shoulder
  common: Wear-and-tear arthritis of the shoulder
  synonyms: [glenohumeral osteoarthritis, acromioclavicular arthritis]
  icd10: M19.019
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {45-59: possible, 60-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Keep the shoulder moving and see a doctor about exercises and pain relief.
  risks: {osteoarthritis_history: 4, earlier_joint_injury: 2.5, heavy_lifting: 1.5}
  findings:
    always: [shoulder_pain]
    most: [shoulder_stiffness, shoulder_pain.movement, limited_joint_movement]
    often: [joint_grinding, shoulder_pain.dull, shoulder_pain.at_night, brief_stiffness, shoulder_pain.one_side,
      shoulder_pain.worsening]
    sometimes: [top_of_shoulder_pain, loss_of_shoulder_rotation, shoulder_pain.overhead, joint_clicking,
      cannot_raise_arm, arm_pain]
    rarely: [arm_weakness, insomnia]
calcific_tendinitis:
  name: Calcific tendinitis of the shoulder
  common: Calcium deposit in a shoulder tendon
  synonyms: [calcific tendinopathy]
  icd10: M75.30
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {30-60: typical, 61-: possible}
  sex: {male: 0.6}
  course: days-months
  onset: sudden
  triage: consultation_24
  raise_to:
    emergency: [fever]
  snomed: 27741009
  specialist: general_practitioner
  hint: See a doctor within a day for pain relief and an X-ray.
  risks: {diabetes: 2, thyroid_disease: 2}
  findings:
    always: [shoulder_pain]
    most: [shoulder_pain.severe, shoulder_pain.one_side, limited_joint_movement, shoulder_pain.at_night]
    often: [cannot_raise_arm, painful_arc, shoulder_pain.movement, shoulder_pain.overhead, shoulder_pain.sudden]
    sometimes: [arm_pain, insomnia, shoulder_stiffness, shoulder_pain.touch]
osteochondritis_dissecans:
  name: Osteochondritis dissecans
  common: Loose fragment of bone and cartilage
  icd10: M93.20
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {10-20: typical, 21-35: possible}
  sex: {female: 0.4}
  course: weeks-months
  onset: gradual
  triage: consultation
  snomed: 82562007
  specialist: orthopaedist
  hint: Stop sport and see a doctor for an X-ray.
  risks: {sport: 5}
  findings:
    always: [joint_pain]
    most: [knee_pain, joint_pain.exertion, joint_pain.one_side]
    often: [knee_swelling, knee_locking, joint_clicking]
    sometimes: [joint_giving_way, limp, limited_joint_movement, elbow_pain, ankle_pain]
pes_anserine_bursitis:
  name: Pes anserine bursitis
  common: Bursitis below the inner knee
  synonyms: [anserine bursitis]
  icd10: M70.50
  prevalence: rare
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {20-44: possible, 45-: typical}
  sex: {male: 0.4}
  course: weeks-months
  onset: gradual
  triage: consultation
  snomed: 73105000
  specialist: physiotherapist
  remote: true
  hint: Use ice, ease off stairs and running, and see a physiotherapist.
  risks: {obesity: 3, osteoarthritis_history: 3, diabetes: 2, running: 2}
  findings:
    always: [knee_pain]
    most: [inner_knee_pain, knee_pain.stairs, knee_pain.one_side]
    often: [knee_pain.at_night, knee_pain.touch, knee_pain.standing_up]
    sometimes: [knee_swelling, shin_pain]
charcot_foot:
  name: Charcot foot
  common: Collapsing foot in diabetes
  synonyms: [charcot arthropathy, neuropathic arthropathy]
  icd10: M14.679
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {30-49: possible, 50-: typical}
  course: days-months
  triage: consultation_24
  raise_to:
    emergency: [fever]
  specialist: podiatrist
  hint: Keep all weight off the foot and be seen within a day.
  risks: {diabetes: 40, heavy_drinking: 2, obesity: 1.5, antibiotics: 2, kidney_disease: 2, organ_transplant: 3}
  findings:
    always: [foot_swelling]
    most: [skin_warmth, skin_redness, foot_numbness, leg_swelling.one_side]
    often: [joint_deformity, flat_arches, foot_pain, foot_pain.mild, ankle_swelling]
    sometimes: [foot_ulcer, joint_warmth, foot_injury, foot_swelling.painless, limp, twisted_ankle]
    rarely: [foot_tingling, joint_redness, bone_felt_in_ulcer]
osteogenesis_imperfecta:
  name: Osteogenesis imperfecta
  common: Brittle bone disease
  icd10: Q78.0
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-12: typical, 13-40: possible}
  course: months-years
  triage: consultation
  snomed: 78314001
  specialist: paediatrician
  hint: See a doctor about bones that break easily, and have any new injury seen the same day.
  risks: {family_same_problem: 10, recent_fracture: 4}
  findings:
    always: [fragile_bones]
    most: [blue_sclerae]
    often: [short_stature, hypermobile_joints, bowed_legs, easy_bruising]
    sometimes: [hearing_loss, spinal_curve, bone_pain, tooth_decay, limb_deformity]
thoracic_outlet_syndrome:
  name: Thoracic outlet syndrome
  common: Trapped nerves or vessels under the collarbone
  synonyms: [cervical rib syndrome]
  icd10: G54.0
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {15-50: typical, 51-: possible}
  sex: {male: 0.4}
  course: weeks-years
  triage: consultation
  raise_to:
    emergency: [arm_swelling, cold_limb]
  snomed: 128210009
  specialist: general_practitioner
  hint: See a doctor about physiotherapy, and go to hospital if the arm swells or turns cold.
  risks: {throwing_sport: 4, repetitive_work: 2.5, swimming: 2, heavy_lifting: 2, earlier_joint_injury: 2}
  findings:
    most: [arm_pain, arm_pain.overhead, arm_pain.one_side, hand_tingling]
    often: [arm_tingling, hand_numbness, ulnar_nerve_symptoms, shoulder_pain, neck_pain]
    sometimes: [hand_weakness, arm_weakness, arm_numbness, raynaud_phenomenon, hand_pain, arm_claudication,
      tingling.overhead, numbness.overhead, arm_pain.lifting, tingling.one_side]
    rarely: [arm_swelling, muscle_wasting, cold_limb, chest_pain, headache, upper_back_pain, thenar_wasting,
      collarbone_pain]
