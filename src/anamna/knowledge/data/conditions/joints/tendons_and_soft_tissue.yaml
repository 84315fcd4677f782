biceps_tendon_rupture:
  name: Biceps tendon rupture
  common: Torn biceps tendon
  synonyms: [torn biceps, ruptured biceps]
  icd10: S46.219
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {20-39: possible, 40-: typical}
  sex: {female: 0.2}
  course: hours-days
  onset: sudden
  triage: consultation_24
  snomed: 428883008
  specialist: orthopaedist
  hint: Rest the arm and be seen within a day, as a tear at the elbow is best repaired early.
  risks: {heavy_lifting: 5, anabolic_steroids: 5, smoking: 2, fluoroquinolones: 3}
  findings:
    most: [arm_pain, pop_at_injury, muscle_bulge, arm_pain.one_side]
    often: [lifting_strain, bruising, arm_weakness, elbow_pain, front_of_shoulder_pain, arm_pain.sharp, injury]
    sometimes: [arm_swelling, skin_lump, arm_injury, elbow_swelling, muscle_cramps]
knee_extensor_rupture:
  name: Quadriceps or patellar tendon rupture
  common: Torn tendon at the kneecap
  synonyms: [quadriceps tendon rupture, patellar tendon rupture]
  icd10: S76.119
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {16-29: possible, 30-: typical}
  sex: {female: 0.2}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: orthopaedist
  hint: Keep the leg straight and go to an emergency department, as the tendon usually needs surgery.
  risks: {sport: 3, kidney_disease: 3, steroids: 3, fluoroquinolones: 4, diabetes: 2, dialysis: 6, anabolic_steroids: 5,
    parathyroid_disease: 4, lupus_history: 2}
  findings:
    always: [knee_pain, knee_injury]
    most: [cannot_lift_straight_leg, pop_at_injury, knee_pain.one_side]
    often: [knee_swelling, cannot_bear_weight, fall, joint_giving_way, limited_joint_movement, kneecap_pain, bruising,
      knee_pain.severe, immediate_joint_swelling]
    sometimes: [knee_pain.tearing, thigh_pain, below_kneecap_pain, leg_weakness, limp, could_not_play_on]
myofascial_pain_syndrome:
  name: Myofascial pain syndrome
  common: Painful muscle knots
  synonyms: [myofascial pain]
  icd10: M79.18
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {16-24: possible, 25-60: typical, 61-: possible}
  course: months-years
  onset: gradual
  triage: consultation
  snomed: 279062009
  specialist: physiotherapist
  remote: true
  hint: Use warmth and gentle stretching, and see a physiotherapist.
  risks: {stress: 2, sedentary: 1.5, repetitive_work: 2, screen_use: 1.5}
  findings:
    most: [muscle_tenderness]
    often: [neck_pain, shoulder_pain, upper_back_pain, muscle_stiffness, muscle_aches.dull, muscle_aches.one_side]
    sometimes: [headache, lower_back_pain, muscle_tension, neck_stiffness, insomnia, back_spasm]
    rarely: [jaw_pain, buttock_pain, arm_pain, fatigue]
