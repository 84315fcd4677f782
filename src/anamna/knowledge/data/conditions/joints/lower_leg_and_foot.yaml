plantar_fasciitis:
  name: Plantar fasciitis
  common: Heel pain from the arch ligament
  synonyms: [plantar fasciopathy, heel spur syndrome]
  icd10: M72.2
  snomed: 202882003
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {16-29: possible, 30-69: typical, 70-: possible}
  course: weeks-years
  onset: gradual
  triage: self_care
  raise_to:
    consultation: [heel_pain.months]
  specialist: podiatrist
  remote: true
  hint: Wear cushioned shoes, stretch the calf and sole daily, and seek advice if it lasts some weeks.
  risks: {obesity: 2.5, running: 3, standing_work: 3, tight_shoes: 1.5, walking_barefoot: 2, sport: 1.5,
    unusual_exertion: 2, diabetes: 1.3}
  findings:
    always: [foot_pain]
    most: [heel_pain, first_step_pain, foot_pain.morning, foot_pain.one_side]
    often: [sole_pain, foot_pain.sharp, foot_pain.long_standing, foot_pain.walking, foot_pain.better_movement,
      foot_pain.worsening, foot_pain.touch, foot_pain.standing_up, foot_pain.gradual]
    sometimes: [limp, flat_arches, foot_pain.better_rest, foot_pain.exertion, foot_pain.both_sides, foot_pain.at_rest,
      foot_pain.evening, foot_pain.dull, foot_pain.burning, foot_pain.stairs, foot_pain.throbbing, foot_pain.episodic,
      foot_pain.severe, foot_pain.moderate]
    rarely: [foot_swelling, morning_stiffness, ankle_pain, brief_stiffness, achilles_pain, calf_pain,
      tendon_insertion_pain, foot_tingling]
achilles_tendinopathy:
  name: Achilles tendinopathy
  common: Sore Achilles tendon
  synonyms: [achilles tendinitis, achilles tendonitis]
  icd10: M76.60
  snomed: 11654001
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {15-24: possible, 25-64: typical, 65-: possible}
  course: weeks-years
  onset: gradual
  triage: self_care
  raise_to:
    consultation: [heel_pain.months]
    consultation_24: [fluoroquinolones]
  specialist: physiotherapist
  remote: true
  hint: Ease off running and jumping, and build up calf-strengthening exercises.
  risks: {running: 5, sport: 2, unusual_exertion: 2.5, fluoroquinolones: 6, obesity: 1.5}
  findings:
    always: [heel_pain]
    most: [achilles_pain, foot_pain.exertion, foot_pain.one_side, joint_pain.one_side, joint_pain.exertion,
      leg_pain.exertion, leg_pain.one_side]
    often: [morning_stiffness, ankle_pain, foot_pain.morning, foot_pain.better_rest, foot_pain.touch,
      foot_pain.walking, heel_pain.gradual, ankle_pain.morning, leg_pain.morning, ankle_pain.better_rest,
      leg_pain.better_rest, ankle_pain.touch, leg_pain.touch, ankle_pain.walking, leg_pain.walking,
      ankle_pain.gradual, leg_pain.gradual]
    sometimes: [calf_pain, ankle_swelling, first_step_pain, limp, foot_pain.stairs, joint_stiffness, foot_pain.burning,
      foot_pain.better_movement, foot_pain.dull, tendon_insertion_pain, skin_swelling, foot_pain.worsening,
      heel_pain.sharp, heel_pain.both_sides, ankle_pain.stairs, leg_pain.stairs, ankle_pain.burning, leg_pain.burning,
      ankle_pain.better_movement, leg_pain.better_movement, ankle_pain.dull, leg_pain.dull, ankle_pain.worsening,
      leg_pain.worsening, ankle_pain.sharp, leg_pain.sharp, ankle_pain.both_sides, leg_pain.both_sides, pain_on_hopping]
    rarely: [skin_lump, cannot_tiptoe, joint_warmth, joint_grinding, limited_joint_movement, leg_pain]
achilles_rupture:
  name: Achilles tendon rupture
  common: Torn Achilles tendon
  icd10: S86.019
  snomed: 429513001
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {18-29: possible, 30-59: typical, 60-: possible}
  sex: {female: 0.3}
  course: hours-months
  onset: sudden
  triage: emergency
  specialist: orthopaedist
  hint: Keep weight off the leg and go to urgent care today.
  risks: {sport: 6, fluoroquinolones: 8, steroids: 3, running: 3, unusual_exertion: 3, earlier_joint_injury: 1.5,
    kidney_disease: 2, throwing_sport: 6, contact_sport: 6, organ_transplant: 3}
  findings:
    most: [pop_at_injury, achilles_pain, cannot_tiptoe, limp, leg_pain.one_side, joint_pain.one_side,
      foot_pain.one_side, injury]
    often: [calf_pain, ankle_pain, ankle_swelling, ankle_injury, foot_pain.sharp, leg_pain.sudden, joint_pain.sudden,
      leg_injury, foot_pain.sudden, bruising, calf_swelling, leg_weakness, leg_pain.severe, joint_pain.severe,
      joint_pain.sharp, leg_pain.sharp, joint_pain.walking, calf_pain.walking, achilles_pain.severe,
      achilles_pain.walking, could_not_play_on]
    sometimes: [cannot_bear_weight, heel_pain, leg_swelling, fall, limited_joint_movement, foot_swelling, direct_blow,
      skin_swelling, ankle_pain.exertion, calf_pain.exertion, achilles_pain.exertion]
    rarely: [unsteady_gait, joint_giving_way]
sever_disease:
  name: Calcaneal apophysitis
  common: Sever's disease
  icd10: M92.60
  snomed: 23890000
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {7-14: typical, 15-16: rare}
  course: weeks-months
  onset: gradual
  triage: self_care
  raise_to:
    consultation: [limp]
  specialist: podiatrist
  remote: true
  hint: Use heel cushions and cut back on running, as it settles when growth ends.
  risks: {sport: 5, running: 6, contact_sport: 6, obesity: 1.5, unusual_exertion: 3}
  findings:
    always: [heel_pain]
    most: [foot_pain.exertion]
    often: [foot_pain.both_sides, foot_pain.better_rest, limp, foot_pain.one_side, foot_pain.touch]
    sometimes: [achilles_pain, toe_walking, foot_pain.walking, foot_pain.dull, pain_on_hopping]
shin_splints:
  name: Medial tibial stress syndrome
  common: Shin splints
  icd10: S86.899
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {12-40: typical, 41-60: possible}
  course: days-months
  onset: gradual
  triage: self_care
  raise_to:
    consultation: [point_bone_tenderness, leg_pain.at_night]
  specialist: physiotherapist
  remote: true
  hint: Rest from running for a few weeks, use ice and return gradually.
  risks: {running: 10, unusual_exertion: 4, sport: 2}
  findings:
    always: [shin_pain]
    most: [leg_pain.exertion, leg_pain.better_rest]
    often: [leg_pain.both_sides, leg_pain.dull, shin_pain.touch, shin_pain.gradual]
    sometimes: [flat_arches, calf_pain, shin_pain.walking, shin_pain.one_side]
    rarely: [leg_swelling, pain_on_hopping, point_bone_tenderness]
stress_fracture:
  name: Stress fracture
  common: Hairline overuse fracture
  synonyms: [march fracture, metatarsal stress fracture, tibial stress fracture]
  icd10: M84.376
  snomed: 240197007
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {12-45: typical, 46-: possible}
  sex: {male: 0.6}
  course: days-months
  onset: gradual
  triage: consultation
  raise_to:
    consultation_24: [cannot_bear_weight, hip_pain]
  specialist: orthopaedist
  hint: Stop the activity, keep weight off the limb and see a doctor for a scan.
  risks: {running: 8, unusual_exertion: 5, sport: 2, eating_disorder_history: 4, osteoporosis_history: 3, poor_diet: 2, steroids: 2,
    vegan_diet: 2, little_sunlight: 2, bisphosphonates: 3, fasting: 2, crowded_living: 1.5, slimness_pursuit: 3}
  findings:
    most: [point_bone_tenderness, foot_pain, foot_pain.exertion, foot_pain.one_side, leg_pain.exertion,
      leg_pain.one_side]
    often: [forefoot_pain, shin_pain, foot_pain.better_rest, foot_pain.walking, foot_pain.worsening, limp,
      foot_swelling, leg_pain.better_rest, leg_pain.worsening, foot_pain.touch, foot_pain.gradual, shin_pain.walking,
      shin_pain.touch, shin_pain.gradual, pain_on_hopping]
    sometimes: [absent_periods, skin_swelling, foot_pain.dull, foot_pain.at_night, foot_pain.sharp, bone_pain,
      shin_pain.dull, shin_pain.at_night, shin_pain.sharp, groin_pain, groin_pain.exertion, groin_pain.walking,
      groin_pain.dull, groin_pain.worsening, groin_pain.one_side, groin_pain.better_rest, hip_pain.exertion,
      missed_period]
    rarely: [hip_pain, heel_pain, cannot_bear_weight, ankle_pain, irregular_periods, bruising, weight_loss,
      infrequent_periods, thigh_pain, excessive_exercise, food_restriction, buttock_pain]
morton_neuroma:
  name: Morton's neuroma
  common: Pinched nerve between the toes
  synonyms: [interdigital neuroma]
  icd10: G57.60
  snomed: 30085007
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {20-34: possible, 35-69: typical, 70-: possible}
  sex: {male: 0.25}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: podiatrist
  remote: true
  hint: Wear wide, low shoes with a soft pad and see a podiatrist.
  risks: {tight_shoes: 5, running: 2}
  findings:
    always: [foot_pain]
    most: [forefoot_pain, pebble_in_shoe_feeling, foot_pain.walking, foot_pain.one_side]
    often: [foot_pain.burning, foot_tingling, foot_numbness, toe_pain, foot_pain.shooting, foot_pain.better_rest,
      foot_pain.sharp, foot_pain.episodic]
    sometimes: [foot_pain.long_standing, foot_pain.exertion, sole_pain, nerve_pain, burning_feet, foot_pain.worsening,
      foot_numbness.one_side, foot_tingling.one_side]
    rarely: [limp, joint_clicking]
metatarsalgia:
  name: Metatarsalgia
  common: Overloaded ball of the foot
  synonyms: [forefoot overload]
  icd10: M77.40
  snomed: 10085004
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {16-: typical}
  course: days-months
  onset: gradual
  triage: self_care
  raise_to:
    consultation: [foot_pain.months]
  specialist: podiatrist
  remote: true
  hint: Rest the foot and wear cushioned, roomy shoes.
  risks: {tight_shoes: 3, running: 2.5, standing_work: 2.5, obesity: 2}
  findings:
    always: [foot_pain]
    most: [forefoot_pain, foot_pain.walking]
    often: [foot_pain.long_standing, foot_pain.better_rest, sole_pain, foot_pain.one_side]
    sometimes: [hard_skin_patch, toe_pain, foot_pain.burning]
    rarely: [pebble_in_shoe_feeling]
bunion:
  name: Hallux valgus
  common: Bunion
  icd10: M20.10
  snomed: 122480009
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {12-39: possible, 40-: typical}
  sex: {male: 0.3}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: podiatrist
  remote: true
  hint: Wear wide shoes and see a podiatrist if it hurts.
  risks: {tight_shoes: 4, family_same_problem: 3, rheumatoid_arthritis_history: 2}
  findings:
    always: [big_toe_bump]
    most: [big_toe_pain]
    often: [joint_pain.walking, joint_pain.one_side, joint_deformity]
    sometimes: [joint_redness, forefoot_pain, hard_skin_patch, toe_swelling, flat_arches, joint_stiffness, foot_pain,
      foot_pain.walking, toe_pain, bone_lump, skin_lump, skin_redness, joint_pain.both_sides, foot_swelling]
flat_foot:
  name: Symptomatic flat foot
  common: Painful fallen arches
  synonyms: [pes planus, posterior tibial tendon dysfunction]
  icd10: M21.40
  snomed: 53226007
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {3-39: possible, 40-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: podiatrist
  remote: true
  hint: Supportive shoes and insoles help, and a podiatrist can advise on them.
  risks: {obesity: 2.5, standing_work: 2}
  findings:
    always: [flat_arches]
    most: [foot_pain]
    often: [sole_pain, ankle_pain, foot_pain.long_standing, foot_pain.walking]
    sometimes: [ankle_swelling, cannot_tiptoe, shin_pain]
