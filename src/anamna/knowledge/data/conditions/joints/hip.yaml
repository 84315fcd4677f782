hip_osteoarthritis:
  name: Osteoarthritis of the hip
  common: Wear-and-tear arthritis of the hip
  synonyms: [coxarthrosis, hip arthritis]
  icd10: M16.9
  snomed: 239872002
  prevalence: common
  severity: moderate
  acuteness: chronic
  ages: {40-54: possible, 55-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Stay active and see a doctor about exercise, weight and pain relief.
  risks: {osteoarthritis_history: 3, obesity: 2, earlier_joint_injury: 2, heavy_lifting: 1.7,
    family_same_problem: 1.5, nsaids: 1.5, paracetamol: 1.5, farm_animals: 1.5}
  findings:
    always: [hip_pain]
    most: [hip_stiffness, hip_pain.walking, groin_pain, hip_pain.one_side, groin_pain.walking, groin_pain.one_side,
      leg_pain.one_side, leg_pain.walking]
    often: [limp, brief_stiffness, hip_pain.better_rest, hip_pain.dull, limited_joint_movement, hip_pain.stairs,
      hip_pain.exertion, hip_pain.worsening, hip_pain.movement, hip_pain.gradual, groin_pain.better_rest,
      leg_pain.better_rest, groin_pain.dull, leg_pain.dull, groin_pain.stairs, leg_pain.stairs, groin_pain.exertion,
      leg_pain.exertion, groin_pain.worsening, leg_pain.worsening, groin_pain.movement, leg_pain.movement,
      groin_pain.gradual, leg_pain.gradual]
    sometimes: [thigh_pain, buttock_pain, knee_pain, morning_stiffness, joint_grinding, hip_pain.at_night,
      hip_pain.to_groin, hip_pain.to_leg, leg_pain, joint_clicking, hip_pain.both_sides, hip_pain.evening,
      hip_pain.long_standing, hip_pain.bending, hip_pain.episodic, lower_back_pain, hip_pain.constant,
      hip_pain.morning, hip_pain.standing_up, hip_pain.sitting, hip_pain.moderate, hip_stiffness.morning,
      groin_pain.at_night, leg_pain.at_night, groin_pain.to_groin, leg_pain.to_groin, groin_pain.to_leg,
      leg_pain.to_leg, groin_pain.both_sides, leg_pain.both_sides, groin_pain.evening, leg_pain.evening,
      groin_pain.long_standing, leg_pain.long_standing, groin_pain.bending, leg_pain.bending, groin_pain.episodic,
      leg_pain.episodic, groin_pain.constant, leg_pain.constant, groin_pain.morning, leg_pain.morning,
      groin_pain.standing_up, leg_pain.standing_up, groin_pain.sitting, leg_pain.sitting, groin_pain.moderate,
      leg_pain.moderate]
    rarely: [insomnia, unsteady_gait, leg_weakness, outer_hip_pain, broken_sleep, joint_giving_way, muscle_wasting,
      proximal_weakness, knee_stiffness, hand_pain, loss_of_daily_skills, leg_turned_out]
trochanteric_pain_syndrome:
  name: Greater trochanteric pain syndrome
  common: Hip bursitis
  synonyms: [trochanteric bursitis, gluteal tendinopathy]
  icd10: M70.60
  snomed: 7674000
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {20-39: possible, 40-: typical}
  sex: {male: 0.3}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: physiotherapist
  remote: true
  hint: Avoid lying on that side and see a physiotherapist for strengthening.
  risks: {obesity: 2, running: 2, back_problems: 1.5, osteoarthritis_history: 1.5, unusual_exertion: 2}
  findings:
    always: [hip_pain]
    most: [outer_hip_pain, hip_pain.one_side, hip_pain.lying_down, leg_pain.one_side, thigh_pain.lying_down]
    often: [hip_pain.at_night, hip_pain.stairs, hip_pain.walking, thigh_pain, hip_pain.touch, thigh_pain.at_night,
      thigh_pain.stairs, thigh_pain.walking, thigh_pain.touch]
    sometimes: [buttock_pain, limp, hip_pain.long_standing, insomnia, hip_pain.to_leg, hip_pain.exertion,
      hip_pain.dull, hip_pain.burning, hip_pain.standing_up, hip_pain.sitting, hip_pain.movement, broken_sleep,
      hip_pain.sharp, hip_pain.worsening, hip_pain.episodic, hip_pain.better_rest, thigh_pain.long_standing,
      thigh_pain.to_leg, thigh_pain.exertion, thigh_pain.dull, thigh_pain.burning, thigh_pain.standing_up,
      thigh_pain.sitting, thigh_pain.movement, thigh_pain.sharp, thigh_pain.worsening, thigh_pain.episodic,
      thigh_pain.better_rest]
    rarely: [lower_back_pain, knee_pain, hip_stiffness, joint_clicking, fall, skin_swelling, limited_joint_movement,
      leg_weakness]
hip_avascular_necrosis:
  name: Avascular necrosis of the hip
  common: Loss of blood supply to the hip bone
  synonyms: [osteonecrosis of femoral head, avascular necrosis, osteonecrosis]
  icd10: M87.059
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {15-24: possible, 25-60: typical, 61-: possible}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: orthopaedist
  hint: Keep weight off the hip and see a doctor this week for a scan.
  risks: {steroids: 15, heavy_drinking: 8, sickle_cell: 20, lupus_history: 5, organ_transplant: 4, hiv: 2,
    earlier_joint_injury: 2, chemotherapy: 3, radiotherapy: 3, diving: 3, smoking: 1.5, earlier_pancreatitis: 3,
    high_cholesterol: 1.5, earlier_dislocation: 4, bone_hardware: 3, blood_cancer_history: 4,
    inflammatory_bowel_disease: 2, thrombophilia: 2}
  findings:
    always: [hip_pain]
    most: [groin_pain, hip_pain.walking, hip_pain.worsening, groin_pain.walking, groin_pain.worsening,
      thigh_pain.walking, thigh_pain.worsening]
    often: [limp, hip_stiffness, limited_joint_movement, thigh_pain, hip_pain.one_side, hip_pain.movement,
      groin_pain.one_side, hip_pain.dull, leg_pain.one_side, hip_pain.gradual, groin_pain.movement,
      thigh_pain.movement, groin_pain.dull, thigh_pain.dull, groin_pain.gradual, thigh_pain.gradual]
    sometimes: [hip_pain.at_night, hip_pain.at_rest, buttock_pain, hip_pain.both_sides, hip_pain.severe,
      hip_pain.to_groin, hip_pain.stairs, hip_pain.throbbing, hip_pain.better_rest, hip_pain.to_leg, hip_pain.constant,
      hip_pain.exertion, hip_pain.long_standing, groin_pain.at_night, thigh_pain.at_night, groin_pain.at_rest,
      thigh_pain.at_rest, groin_pain.both_sides, thigh_pain.both_sides, groin_pain.severe, thigh_pain.severe,
      groin_pain.to_groin, thigh_pain.to_groin, groin_pain.stairs, thigh_pain.stairs, groin_pain.throbbing,
      thigh_pain.throbbing, groin_pain.better_rest, thigh_pain.better_rest, groin_pain.to_leg, thigh_pain.to_leg,
      groin_pain.constant, thigh_pain.constant, groin_pain.exertion, thigh_pain.exertion, groin_pain.long_standing,
      thigh_pain.long_standing, groin_pain.sudden, hip_pain.sudden, thigh_pain.sudden, buttock_pain.one_side]
    rarely: [knee_pain, joint_clicking, cannot_bear_weight, shoulder_pain, lower_back_pain, leg_weakness,
      muscle_wasting, unsteady_gait]
hip_impingement:
  name: Femoroacetabular impingement
  common: Hip impingement or labral tear
  synonyms: [hip labral tear, acetabular labral tear]
  icd10: M25.859
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {14-45: typical, 46-55: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: physiotherapist
  hint: Cut back on deep squatting and see a physiotherapist.
  risks: {sport: 4, contact_sport: 5, running: 2}
  findings:
    always: [hip_pain]
    most: [groin_pain, hip_pain.one_side]
    often: [joint_clicking, hip_stiffness, hip_pain.sitting, hip_pain.exertion, groin_pain.sitting, groin_pain.exertion,
      groin_pain.one_side, hip_pain.bending, hip_pain.movement]
    sometimes: [limited_joint_movement, joint_giving_way, buttock_pain, hip_pain.sharp, groin_pain.sharp,
      groin_pain.bending, hip_pain.dull, outer_hip_pain]
    rarely: [limp, thigh_pain, lower_back_pain]
transient_synovitis:
  name: Transient synovitis of the hip
  common: Irritable hip
  synonyms: [toxic synovitis]
  icd10: M67.359
  snomed: 301864002
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {1-2: possible, 3-9: typical, 10-13: possible}
  sex: {female: 0.5}
  course: hours-weeks
  triage: consultation_24
  raise_to:
    emergency: [fever, cannot_bear_weight]
  specialist: paediatrician
  hint: A limping child should be seen today to rule out a joint infection.
  risks: {recent_cold: 6, recent_infection: 4, recent_sore_throat: 4, recent_gastroenteritis: 3}
  findings:
    always: [limp]
    most: [hip_pain, hip_pain.one_side, leg_pain.one_side, groin_pain.one_side]
    often: [hip_stiffness, thigh_pain, groin_pain, limp.one_side, hip_pain.sudden, hip_pain.walking, leg_pain.sudden,
      groin_pain.sudden, leg_pain.walking, groin_pain.walking, cannot_bear_weight]
    sometimes: [knee_pain, low_grade_fever, limited_joint_movement, runny_nose, leg_pain, fever, hip_pain.movement, hip_pain.mild,
      hip_pain.morning, nasal_congestion, leg_pain.movement, groin_pain.movement, leg_pain.mild, groin_pain.mild, leg_pain.morning,
      groin_pain.morning]
    rarely: [leg_turned_out, cough, irritability, sore_throat, malaise, loss_of_appetite, excessive_crying]
perthes_disease:
  name: Legg-Calvé-Perthes disease
  common: Perthes disease
  synonyms: [legg calve perthes disease]
  icd10: M91.10
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {2-3: possible, 4-10: typical, 11-13: possible}
  sex: {female: 0.25}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: orthopaedist
  hint: Stop running and jumping and have the child's hip X-rayed this week.
  risks: {passive_smoking: 2}
  findings:
    always: [limp]
    most: [hip_stiffness, hip_pain]
    often: [knee_pain, thigh_pain, groin_pain, limited_joint_movement, hip_pain.exertion, hip_pain.one_side, limp.painless,
      limp.one_side, leg_pain.one_side, leg_pain.exertion, groin_pain.exertion, groin_pain.one_side, knee_pain.exertion,
      knee_pain.one_side]
    sometimes: [muscle_wasting, short_stature, hip_pain.better_rest, limp.episodic, leg_pain, hip_pain.walking,
      hip_pain.mild, hip_pain.episodic, hip_pain.dull, hip_pain.to_leg, limp.worsening, hip_pain.movement,
      leg_pain.better_rest, groin_pain.better_rest, leg_pain.walking, groin_pain.walking, leg_pain.mild,
      groin_pain.mild, leg_pain.episodic, groin_pain.episodic, leg_pain.dull, groin_pain.dull, leg_pain.to_leg,
      groin_pain.to_leg, leg_pain.movement, groin_pain.movement]
    rarely: [leg_turned_out, uneven_leg_creases, hyperactivity, unsteady_gait, leg_weakness]
slipped_femoral_epiphysis:
  name: Slipped capital femoral epiphysis
  common: Slipped growth plate of the hip
  synonyms: [scfe, slipped upper femoral epiphysis, sufe]
  icd10: M93.003
  snomed: 26460006
  prevalence: rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {8-9: possible, 10-16: typical, 17-18: rare}
  sex: {female: 0.6}
  course: days-months
  triage: emergency
  specialist: orthopaedist
  hint: Do not walk on the leg, and go to hospital today for an X-ray.
  risks: {obesity: 8, thyroid_disease: 3, sport: 1.3, pituitary_disease: 5, kidney_disease: 3, radiotherapy: 3,
    down_syndrome_history: 3, african_ancestry: 2, thyroid_hormone: 3}
  findings:
    most: [hip_stiffness, leg_turned_out, joint_pain.one_side, leg_pain.one_side, groin_pain.one_side, limp]
    often: [knee_pain, thigh_pain, groin_pain, limited_joint_movement, hip_pain.dull, hip_pain.exertion, limp.one_side,
      hip_pain.walking, thigh_pain.dull, groin_pain.dull, thigh_pain.exertion, groin_pain.exertion, thigh_pain.walking,
      groin_pain.walking, hip_pain, knee_pain.exertion, knee_pain.dull, knee_pain.walking]
    sometimes: [cannot_bear_weight, hip_pain.worsening, hip_pain.movement, hip_pain.to_leg, hip_pain.better_rest,
      hip_pain.both_sides, thigh_pain.worsening, groin_pain.worsening, thigh_pain.movement, groin_pain.movement,
      thigh_pain.to_leg, groin_pain.to_leg, thigh_pain.better_rest, groin_pain.better_rest, thigh_pain.both_sides,
      groin_pain.both_sides, unsteady_gait]
    rarely: [fall, injury, weight_gain, short_stature, delayed_puberty, tall_stature, lifting_strain]
hip_dysplasia:
  name: Developmental dysplasia of the hip
  common: Unstable hip in a baby
  synonyms: [congenital hip dislocation, ddh]
  icd10: Q65.89
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {0-1: typical, 2-4: possible}
  sex: {male: 0.2}
  course: weeks-months
  triage: consultation
  specialist: paediatrician
  hint: See a doctor soon, as early treatment in a harness works best.
  risks: {breech_birth: 8, family_same_problem: 5, multiple_pregnancy: 1.5, large_baby: 1.5}
  findings:
    most: [unstable_infant_hip]
    often: [uneven_leg_creases, hip_stiffness, joint_clicking]
    sometimes: [limp, leg_turned_out, toe_walking, limited_joint_movement, unsteady_gait, limp.painless]
    rarely: [motor_delay]
