low_back_strain:
  name: Mechanical low back pain
  common: Lower back strain
  synonyms: [lumbar strain, lumbosacral strain, back strain, nonspecific low back pain, musculoskeletal back pain, lumbar sprain, acute low back pain]
  icd10: S39.012
  snomed: 279040009
  prevalence: very_common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {10-17: possible, 18-69: typical, 70-: possible}
  course: hours-months
  triage: self_care
  raise_to:
    consultation: [back_pain.months, back_pain.years]
    consultation_24: [cancer, back_pain.severe]
  specialist: physiotherapist
  remote: true
  hint: Keep gently active, use heat and simple pain relief, and see a doctor if it is no better in two weeks.
  risks: {heavy_lifting: 4, back_problems: 3, unusual_exertion: 2.5, obesity: 1.4, sedentary: 1.4, pregnant: 2,
    standing_work: 1.5, sport: 1.5, repetitive_work: 1.5, long_journey: 1.3, plants_or_soil: 1.3, held_posture: 3}
  findings:
    always: [back_pain]
    most: [lower_back_pain, back_pain.movement, back_pain.bending]
    often: [lifting_strain, back_spasm, back_stiffness, back_pain.dull, back_pain.better_rest, back_pain.lifting,
      back_pain.sudden, back_pain.sitting, back_pain.standing_up, back_pain.constant, back_pain.moderate,
      back_pain.better_lying, back_pain.worsening]
    sometimes: [buttock_pain, back_pain.sharp, back_pain.long_standing, back_injury, twisting_injury,
      muscle_stiffness, back_pain.severe, back_pain.one_side, limited_joint_movement, back_pain.episodic,
      back_pain.to_leg, back_pain.walking, back_pain.exertion, back_pain.touch, back_pain.both_sides,
      muscle_tenderness, muscle_cramps, back_pain.pressing, back_pain.cramping, back_pain.morning, back_pain.coughing,
      back_pain.mild, back_pain.gradual]
    rarely: [thigh_pain, hip_pain, slept_awkwardly, insomnia, pain_on_back_extension, fall, muscle_aches, limp,
      sacroiliac_pain, flank_pain, morning_stiffness, broken_sleep, leg_pain, spine_tenderness, upper_back_pain,
      pop_at_injury, road_crash, cannot_bear_weight, stooped_back]
upper_back_strain:
  name: Thoracic back strain
  common: Upper back strain
  synonyms: [thoracic strain, postural back pain, myofascial upper back pain]
  icd10: S29.012
  snomed: 66540002
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {10-17: possible, 18-64: typical, 65-: possible}
  course: days-weeks
  triage: self_care
  raise_to:
    consultation: [back_pain.months]
  specialist: physiotherapist
  remote: true
  hint: Keep moving, change position often and use heat and simple pain relief.
  risks: {screen_use: 2, heavy_lifting: 2.5, unusual_exertion: 2.5, sedentary: 1.5, held_posture: 3}
  findings:
    always: [upper_back_pain]
    most: [back_pain.movement]
    often: [back_spasm, back_pain.dull, back_stiffness, back_pain.sitting]
    sometimes: [neck_pain, shoulder_pain, lifting_strain, slept_awkwardly, muscle_tenderness, muscle_tension, back_pain.breathing]
    rarely: [headache, rib_pain]
lumbar_disc_herniation:
  name: Lumbar disc herniation with sciatica
  common: Slipped disc with sciatica
  synonyms: [sciatica, lumbar radiculopathy, herniated disc, prolapsed disc, herniated nucleus pulposus, lumbar disc herniation]
  icd10: M51.16
  snomed: 202708005
  prevalence: common
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {14-24: possible, 25-64: typical, 65-: possible}
  course: days-years
  triage: consultation
  raise_to:
    consultation_24: [leg_weakness]
    emergency: [saddle_numbness, urinary_retention, faecal_incontinence, both_legs_weak]
  specialist: general_practitioner
  remote: true
  hint: Stay active and see a doctor, but go to hospital at once if you become numb between the legs or lose bladder control.
  risks: {heavy_lifting: 3, back_problems: 3, obesity: 1.5, smoking: 1.4, sedentary: 1.3, long_journey: 1.5,
    nsaids: 1.3, healthcare_work: 1.3}
  findings:
    always: [leg_pain]
    most: [lower_back_pain, sciatic_pain, back_pain.to_leg, leg_pain.one_side, positive_straight_leg_raise,
      leg_pain.shooting, buttock_pain.to_leg]
    often: [buttock_pain, leg_tingling, leg_numbness, lifting_strain, back_pain.sitting, back_pain.coughing,
      back_pain.bending, back_pain.sharp, back_pain.severe, leg_pain.sitting, leg_pain.coughing, back_pain.shooting,
      back_pain.one_side, back_pain.lifting, leg_numbness.one_side, leg_tingling.one_side, foot_numbness,
      foot_tingling, leg_pain.burning, back_pain.sudden, back_pain.worsening, back_pain.movement, leg_pain.severe,
      leg_pain.sharp, buttock_pain.one_side, lower_back_pain.constant, buttock_pain.sitting, buttock_pain.coughing,
      buttock_pain.bending, buttock_pain.sharp, buttock_pain.severe, buttock_pain.shooting, buttock_pain.lifting,
      buttock_pain.sudden, buttock_pain.worsening, buttock_pain.movement, buttock_pain.constant]
    sometimes: [leg_weakness, hyporeflexia, back_spasm, back_stiffness, limp, calf_pain, thigh_pain,
      back_pain.better_lying, back_pain.long_standing, foot_pain, nerve_pain, leg_pain.bending, leg_pain.better_lying,
      leg_pain.walking, back_pain.walking, back_pain.better_rest, back_pain.burning, hamstring_pain,
      muscle_weakness.one_side, limited_joint_movement, hip_pain, foot_drop, lower_back_pain.episodic,
      lower_back_pain.dull, lower_back_pain.standing_up, lower_back_pain.gradual, lower_back_pain.at_night,
      buttock_pain.better_lying, buttock_pain.long_standing, buttock_pain.walking, buttock_pain.better_rest,
      buttock_pain.burning, buttock_pain.episodic, buttock_pain.dull, buttock_pain.standing_up, buttock_pain.gradual,
      buttock_pain.at_night, hip_pain.burning, hip_pain.to_leg, shin_pain, foot_drop.one_side]
    rarely: [pop_at_injury, insomnia, unsteady_gait, back_injury, toe_pain, heel_pain, cannot_tiptoe, muscle_cramps,
      spine_tenderness, twisting_injury, burning_feet, leg_cramps, big_toe_pain, groin_pain, broken_sleep,
      muscle_wasting, knee_pain, leg_heaviness, fall]
lumbar_spinal_stenosis:
  name: Lumbar spinal stenosis
  common: Narrowed spinal canal
  synonyms: [spinal stenosis]
  icd10: M48.062
  snomed: 18347007
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {40-54: possible, 55-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  raise_to:
    emergency: [saddle_numbness, urinary_retention]
  specialist: general_practitioner
  hint: See a doctor about exercise therapy and whether a scan is needed.
  risks: {osteoarthritis_history: 2, back_problems: 3, obesity: 1.5, joint_replacement: 1.7, spinal_procedure: 2,
    diabetes: 1.3}
  findings:
    most: [leg_pain, lower_back_pain, neurogenic_claudication, leg_pain.walking, leg_pain.both_sides,
      leg_pain.better_leaning_forward]
    often: [buttock_pain, thigh_pain, leg_numbness, leg_tingling, leg_weakness, leg_pain.long_standing,
      leg_pain.better_rest, back_pain.to_leg, back_pain.walking, back_pain.better_leaning_forward,
      pain_on_back_extension, back_pain.long_standing, back_pain.both_sides, back_pain.standing_up,
      leg_pain.standing_up, numbness.both_sides, numbness.walking, leg_heaviness, back_pain.worsening, tingling.walking,
      tingling.both_sides, back_pain.dull, leg_pain.gradual, leg_pain.worsening, leg_pain.episodic,
      lower_back_pain.gradual, numbness.long_standing, tingling.long_standing, leg_weakness.long_standing,
      leg_heaviness.walking, leg_heaviness.both_sides]
    sometimes: [calf_pain, claudication, leg_cramps, unsteady_gait, foot_numbness, sciatic_pain, back_stiffness,
      hyporeflexia, foot_tingling, back_pain.better_rest, leg_pain.burning, leg_pain.cramping, leg_pain.exertion,
      leg_pain.better_lying, back_pain.better_lying, back_pain.exertion, stooped_back, buttock_pain.both_sides,
      buttock_pain.walking, leg_pain.dull, leg_pain.one_side, leg_weakness.walking, leg_weakness.both_sides,
      numbness.better_rest, numbness.better_leaning_forward, leg_heaviness.better_rest, leg_heaviness.long_standing,
      unsteady_gait.walking, unsteady_gait.long_standing, numbness.episodic, leg_weakness.standing_up,
      leg_numbness.standing_up, leg_weakness.episodic]
    rarely: [urinary_urgency, foot_drop, hip_pain, limp, both_legs_weak, saddle_numbness, urinary_incontinence,
      recurrent_falls, back_spasm, burning_feet, frequent_urination, fatigue, generalized_weakness,
      exercise_intolerance, foot_pain, hamstring_pain, erectile_difficulty, difficulty_urinating]
lumbar_spondylosis:
  name: Lumbar spondylosis
  common: Wear and tear of the lower spine
  synonyms: [facet joint arthritis, spinal osteoarthritis]
  icd10: M47.816
  snomed: 239880009
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {30-44: possible, 45-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Regular exercise helps most, and a doctor or physiotherapist can plan it with you.
  risks: {osteoarthritis_history: 2.5, back_problems: 4, obesity: 1.7, heavy_lifting: 1.7}
  findings:
    always: [lower_back_pain]
    most: [back_stiffness, back_pain.dull, back_pain.movement]
    often: [brief_stiffness, back_pain.long_standing, pain_on_back_extension, back_pain.better_rest,
      back_pain.bending, lower_back_pain.gradual, lower_back_pain.worsening]
    sometimes: [buttock_pain, morning_stiffness, back_spasm, thigh_pain, back_pain.sitting, lower_back_pain.episodic,
      lower_back_pain.constant, lower_back_pain.morning, lower_back_pain.to_leg, lower_back_pain.walking,
      lower_back_pain.lifting, lower_back_pain.exertion]
    rarely: [leg_tingling, hip_pain, insomnia, leg_pain, leg_numbness, neck_pain, limited_joint_movement,
      joint_grinding, knee_pain, spine_tenderness]
cauda_equina_syndrome:
  name: Cauda equina syndrome
  common: Crushed nerves at the base of the spine
  synonyms: [cauda equina compression, conus medullaris syndrome]
  icd10: G83.4
  snomed: 192970008
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {15-24: possible, 25-: typical}
  course: hours-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department now, because delay can leave lasting bladder and leg damage.
  risks: {back_problems: 3, cancer: 4, heavy_lifting: 2, spinal_procedure: 5, anticoagulants: 1.5}
  findings:
    most: [lower_back_pain, saddle_numbness, sciatic_pain, leg_weakness, back_pain.severe, difficulty_urinating,
      back_pain.to_leg]
    often: [urinary_retention, urinary_incontinence, leg_numbness, both_legs_weak, leg_pain.both_sides, hyporeflexia,
      leg_tingling, back_pain.worsening, leg_weakness.both_sides, numbness.both_sides]
    sometimes: [faecal_incontinence, constipation, erectile_difficulty, foot_drop, buttock_pain, unsteady_gait,
      distended_bladder, lifting_strain, positive_straight_leg_raise, foot_numbness, back_pain.sudden,
      tingling.both_sides, leg_pain.severe, back_pain.both_sides, thigh_pain, incomplete_bladder_emptying,
      urinary_hesitancy, leg_weakness.worsening, leg_weakness.sudden, lower_back_pain.sharp, lower_back_pain.shooting,
      lower_back_pain.constant]
    rarely: [back_injury, fall, perineal_pain, suprapubic_pain, paralysis, weak_urine_stream, urine_dribbling,
      foot_tingling, frequent_urination, lower_abdominal_pain, cannot_bear_weight, anorgasmia, bedwetting, calf_pain]
spondylolysis:
  name: Spondylolysis and spondylolisthesis
  common: Stress fracture or slip of a back bone
  synonyms: [spondylolysis, pars defect, pars stress fracture]
  icd10: M43.06
  snomed: 240221008
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {8-22: typical, 23-: possible}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: orthopaedist
  hint: Stop sport that arches the back and see a doctor.
  risks: {sport: 5, unusual_exertion: 2, throwing_sport: 5, contact_sport: 4, heavy_lifting: 3}
  findings:
    always: [lower_back_pain]
    most: [pain_on_back_extension, back_pain.exertion]
    often: [back_pain.better_rest, back_spasm, spine_tenderness, back_pain.one_side, back_pain.dull, back_pain.gradual]
    sometimes: [buttock_pain, hamstring_pain, back_stiffness, sciatic_pain, back_pain.long_standing, back_pain.movement]
    rarely: [leg_tingling]
vertebral_compression_fracture:
  name: Vertebral compression fracture
  common: Collapsed back bone
  synonyms: [osteoporotic vertebral fracture, spinal compression fracture, wedge fracture]
  icd10: M80.08XA
  snomed: 42942008
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {45-59: rare, 60-: typical}
  sex: {male: 0.35}
  course: hours-months
  onset: sudden
  triage: consultation_24
  raise_to:
    emergency: [leg_weakness, urinary_retention]
  specialist: general_practitioner
  hint: See a doctor within a day for pain relief and an X-ray.
  risks: {osteoporosis_history: 10, steroids: 8, postmenopausal: 2, frail: 2, cancer: 2, smoking: 1.4, fair_skin: 1.2,
    heavy_drinking: 1.5, rheumatoid_arthritis_history: 2, family_osteoporosis: 2, copd_history: 1.7, hysterectomy: 1.3,
    bisphosphonates: 4, earlier_joint_injury: 2, organ_transplant: 3, aromatase_inhibitors: 3, parathyroid_disease: 2,
    spondylitis_history: 3, prostate_cancer_history: 2, stomach_surgery: 1.5}
  findings:
    always: [back_pain]
    most: [spine_tenderness, back_pain.movement, back_pain.severe]
    often: [upper_back_pain, lower_back_pain, height_loss, stooped_back, back_pain.sharp, back_pain.better_lying,
      back_pain.standing_up, back_pain.walking, back_pain.better_rest, back_pain.touch, back_pain.bending,
      back_pain.constant, back_pain.sudden]
    sometimes: [fall, lifting_strain, fragile_bones, back_spasm, back_pain.coughing, back_injury, point_bone_tenderness,
      back_pain.lifting, back_pain.sitting, back_stiffness, limited_joint_movement, rib_pain, back_pain.dull,
      back_pain.long_standing, back_pain.breathing, back_pain.worsening, flank_pain, flank_pain.both_sides,
      flank_pain.movement, flank_pain.sitting, rib_pain.both_sides, rib_pain.movement]
    rarely: [constipation, pop_at_injury, insomnia, chest_pain, abdominal_pain, bloating, loss_of_appetite,
      shortness_of_breath, cannot_bear_weight, unsteady_gait, hip_pain, buttock_pain, spinal_curve, bone_pain,
      chest_pressure, cough, upper_abdominal_pain]
spinal_infection:
  name: Vertebral osteomyelitis
  common: Infection of the spine
  synonyms: [discitis, spondylodiscitis]
  icd10: M46.20
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {1-29: rare, 30-49: possible, 50-: typical}
  course: days-months
  triage: emergency
  specialist: emergency_medicine
  hint: Back pain with fever needs a scan in hospital today.
  risks: {injecting_drugs: 20, diabetes: 3, spinal_procedure: 12, immunosuppressed: 3, dialysis: 4, recent_skin_infection: 3,
    venous_line: 3, tuberculosis_history: 4, heavy_drinking: 2, recent_surgery: 3, earlier_uti: 2, hiv: 3, tuberculosis_contact: 4,
    steroids: 2, travel_south_asia: 2, urinary_catheter: 2, cancer: 1.5, bone_hardware: 3}
  findings:
    always: [back_pain]
    most: [spine_tenderness, fever, back_pain.worsening, back_pain.constant, back_pain.severe,
      raised_inflammatory_markers]
    often: [lower_back_pain, back_pain.at_night, chills, malaise, leg_weakness, night_sweats, weight_loss, fatigue,
      back_pain.at_rest, back_pain.gradual]
    sometimes: [upper_back_pain, leg_numbness, both_legs_weak, urinary_retention, neck_pain, sciatic_pain, back_spasm,
      high_white_count, tachycardia, back_stiffness, loss_of_appetite, back_pain.movement, back_pain.to_leg,
      back_pain.touch, leg_tingling, leg_pain, rigors, unsteady_gait, low_grade_fever, back_pain.dull,
      generalized_weakness]
    rarely: [urinary_incontinence, faecal_incontinence, saddle_numbness, hyperreflexia, sensory_level, stooped_back,
      neck_stiffness, flank_pain, confusion, abdominal_pain, cough, nausea, headache, constipation,
      difficulty_urinating, hip_pain, limp, groin_lump, spinal_curve, chest_pain, prolonged_fever, sweating,
      buttock_pain]
neck_strain:
  name: Neck strain
  common: Strained or stiff neck
  synonyms: [cervical strain, mechanical neck pain, acute torticollis, nonspecific neck pain, neck muscle spasm]
  icd10: S16.1XXA
  snomed: 360450007
  prevalence: very_common
  severity: mild
  acuteness: acute
  ages: {4-14: possible, 15-64: typical, 65-: possible}
  course: hours-weeks
  triage: self_care
  raise_to:
    consultation: [neck_pain.months]
  specialist: physiotherapist
  remote: true
  hint: Keep the neck moving gently, with heat and simple pain relief.
  risks: {screen_use: 2, stress: 1.5, unusual_exertion: 2, heavy_lifting: 1.5, held_posture: 3}
  findings:
    always: [neck_pain]
    most: [neck_pain.head_movement, neck_pain.movement]
    often: [neck_stiffness, limited_neck_turning, neck_pain.one_side, slept_awkwardly]
    sometimes: [shoulder_pain, upper_back_pain, occipital_headache, head_tilt, muscle_tenderness, muscle_cramps, muscle_tension, neck_pain.to_shoulder, neck_pain.morning]
    rarely: [lifting_strain]
cervical_spondylosis:
  name: Cervical spondylosis
  common: Wear and tear of the neck
  synonyms: [cervical osteoarthritis, neck arthritis, degenerative cervical spine disease]
  icd10: M47.812
  snomed: 387800004
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {30-44: possible, 45-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Gentle exercise helps, and a doctor should check any weakness or clumsiness.
  risks: {osteoarthritis_history: 2.5, back_problems: 1.5, screen_use: 1.5, smoking: 1.3, heavy_lifting: 1.3}
  findings:
    always: [neck_pain]
    most: [neck_stiffness, neck_pain.head_movement]
    often: [limited_neck_turning, neck_pain.dull, occipital_headache, neck_pain.movement, neck_pain.gradual,
      joint_grinding, neck_pain.worsening]
    sometimes: [shoulder_pain, neck_pain.to_shoulder, upper_back_pain, brief_stiffness, arm_tingling, hand_tingling,
      arm_pain, neck_pain.to_arm, hand_numbness, neck_pain.episodic, neck_pain.better_rest, neck_pain.both_sides,
      joint_clicking, morning_stiffness, limited_joint_movement, muscle_tension, dizziness, arm_numbness,
      neck_pain.constant, neck_pain.morning, neck_pain.one_side, neck_pain_into_arm]
    rarely: [hand_weakness, arm_weakness, muscle_cramps, insomnia, unsteady_gait, vertigo, shoulder_stiffness,
      muscle_tenderness, tinnitus, lower_back_pain, broken_sleep]
cervical_radiculopathy:
  name: Cervical radiculopathy
  common: Pinched nerve in the neck
  synonyms: [cervical disc herniation, trapped nerve in neck, cervical nerve root compression]
  icd10: M54.12
  snomed: 54404000
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {20-34: possible, 35-69: typical, 70-: possible}
  course: days-years
  triage: consultation
  raise_to:
    consultation_24: [arm_weakness, hand_weakness]
  specialist: general_practitioner
  hint: See a doctor, sooner if the arm or hand grows weak.
  risks: {heavy_lifting: 2, osteoarthritis_history: 1.5, smoking: 1.4}
  findings:
    most: [neck_pain, arm_pain, neck_pain_into_arm, neck_pain.to_arm, arm_pain.one_side, neck_pain.head_movement]
    often: [arm_tingling, hand_tingling, hand_numbness, arm_numbness, shoulder_pain, arm_pain.shooting,
      neck_stiffness, neck_pain.one_side, neck_pain.to_shoulder, neck_pain.shooting, tingling.one_side,
      numbness.one_side, arm_pain.burning, neck_pain.sharp]
    sometimes: [arm_weakness, hand_weakness, upper_back_pain, hyporeflexia, limited_neck_turning, hand_pain,
      neck_pain.coughing, neck_pain.movement, neck_pain.burning, neck_pain.worsening, nerve_pain, arm_pain.sharp,
      shoulder_pain.to_arm, shoulder_pain.one_side, muscle_weakness.one_side, neck_pain.constant, neck_pain.at_night,
      neck_pain.severe, neck_pain.dull, arm_pain.at_night, arm_pain.severe, arm_pain.head_movement]
    rarely: [occipital_headache, forearm_pain, muscle_wasting, median_nerve_symptoms, ulnar_nerve_symptoms, insomnia,
      finger_pain, thumb_pain, elbow_pain, chest_pain, headache, neck_injury, muscle_cramps, broken_sleep]
scoliosis:
  name: Scoliosis
  common: Curved spine
  synonyms: [adolescent idiopathic scoliosis, idiopathic scoliosis]
  icd10: M41.129
  snomed: 298382003
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {3-8: possible, 9-18: typical, 19-: rare}
  sex: {male: 0.3}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: orthopaedist
  hint: See a doctor to have the curve measured while growth continues.
  risks: {family_same_problem: 4, marfan_or_ehlers_danlos: 5, neurological_disability: 4}
  findings:
    always: [spinal_curve]
    sometimes: [back_pain, back_pain.mild, limb_deformity]
    rarely: [upper_back_pain, lower_back_pain, chest_deformity, stooped_back]
sacroiliac_joint_pain:
  name: Sacroiliac joint dysfunction
  common: Strained joint at the back of the pelvis
  synonyms: [si joint dysfunction, sacroiliac strain]
  icd10: M53.3
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {18-69: typical, 70-: possible}
  sex: {male: 0.5}
  course: weeks-months
  triage: consultation
  specialist: physiotherapist
  remote: true
  hint: A physiotherapist can show you exercises that steady the pelvis.
  risks: {pregnant: 4, postpartum: 4, running: 1.5, spinal_procedure: 3}
  findings:
    always: [lower_back_pain]
    most: [sacroiliac_pain, buttock_pain, back_pain.one_side]
    often: [back_pain.stairs, back_pain.standing_up, back_pain.long_standing, buttock_pain.one_side, back_pain.dull]
    sometimes: [hip_pain, thigh_pain, groin_pain, back_pain.sitting, back_pain.walking, back_pain.to_leg,
      back_pain.movement]
    rarely: [limp, fall, back_stiffness, pelvic_pain, lifting_strain]
coccydynia:
  name: Coccydynia
  common: Bruised or painful tailbone
  synonyms: [coccygodynia, bruised coccyx]
  icd10: M53.3
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {12-: typical}
  sex: {male: 0.3}
  course: days-months
  triage: self_care
  raise_to:
    consultation: [tailbone_pain.months]
  specialist: general_practitioner
  remote: true
  hint: Sit on a wedge cushion, use simple pain relief and see a doctor if it lasts some weeks.
  risks: {postpartum: 4, obesity: 2}
  findings:
    always: [tailbone_pain]
    most: [tailbone_pain.sitting]
    often: [fall, back_injury, tailbone_pain.standing_up]
    sometimes: [lower_back_pain, buttock_pain, painful_defecation]
    rarely: [bruising, painful_sex]
piriformis_syndrome:
  name: Piriformis syndrome
  common: Deep buttock muscle pain
  synonyms: [deep gluteal syndrome]
  icd10: G57.00
  snomed: 129179000
  prevalence: rare
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {18-64: typical, 65-: possible}
  course: weeks-months
  triage: consultation
  specialist: physiotherapist
  remote: true
  hint: Avoid long spells of sitting and see a physiotherapist for stretches.
  risks: {running: 3, sedentary: 1.5, long_journey: 3, sport: 1.5}
  findings:
    always: [buttock_pain]
    most: [buttock_pain.sitting, buttock_pain.one_side]
    often: [sciatic_pain, buttock_pain.to_leg, hip_pain, buttock_pain.touch, buttock_pain.dull, leg_pain.one_side,
      leg_pain.sitting]
    sometimes: [leg_tingling, hamstring_pain, leg_numbness, buttock_pain.stairs, buttock_pain.better_movement,
      buttock_pain.burning]
    rarely: [lower_back_pain, limp, foot_tingling, painful_sex, fall]
