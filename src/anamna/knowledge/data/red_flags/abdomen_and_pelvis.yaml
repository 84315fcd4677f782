vomiting_blood:
  level: emergency_ambulance
  when: [vomiting_blood]
  reason: Blood in vomit means bleeding inside, which can become heavy without warning.
gut_bleeding:
  level: emergency
  when: [[black_stool, heavy_rectal_bleeding]]
  reason: Black stools or heavy bleeding from the bottom mean bleeding in the gut.
gut_bleeding_with_shock:
  level: emergency_ambulance
  when: [[black_stool, blood_in_stool], [fainting, cold_sweat, low_blood_pressure]]
  first_aid: lie_down
  reason: Faintness with bleeding from the gut means a lot of blood has been lost.
peritonitis:
  level: emergency
  when: [[rigid_abdomen, rebound_tenderness, abdominal_guarding, pain_out_of_proportion]]
  reason: A hard or very tender belly can mean that something has burst or lost its blood supply.
unwell_after_bile_duct_procedure:
  level: emergency
  when: [recent_ercp, [fever, rigors, vomiting, abdominal_pain.severe, abdominal_pain.worsening]]
  reason: After a bile duct procedure, these symptoms can mean an inflamed pancreas, an infection or a tear.
cloudy_dialysis_fluid:
  level: emergency
  when: [cloudy_dialysis_fluid]
  reason: Cloudy dialysis fluid can mean an infection inside the belly, which needs treatment within hours.
severe_abdominal_pain:
  level: emergency
  when: [abdominal_pain.severe, [abdominal_pain.sudden, abdominal_pain.constant, abdominal_pain.hours, abdominal_pain.worsening, vomiting, fever]]
  reason: Severe belly pain like this may need surgery.
severe_abdominal_pain_in_later_life:
  level: emergency
  when: [abdominal_pain.severe]
  ages: 60-
  reason: In later life severe belly pain is often serious.
leaking_aneurysm:
  level: emergency_ambulance
  when: [[abdominal_pain, back_pain, flank_pain], [pulsatile_abdominal_mass, fainting, cold_sweat]]
  ages: 50-
  first_aid: lie_down
  reason: Belly or back pain with faintness or a pulsing lump can be a leaking artery.
appendicitis:
  level: emergency
  when: [[right_lower_abdominal_pain, pain_moved_to_right_lower_abdomen], [fever, vomiting, pain_moved_to_right_lower_abdomen]]
  reason: Pain low on the right with fever or vomiting can be appendicitis.
blocked_bowel:
  level: emergency
  when: [vomiting, [obstipation, irreducible_lump]]
  reason: Vomiting with a stopped bowel or a stuck hernia can mean a blockage.
green_vomit:
  level: emergency
  when: [[bilious_vomiting, faeculent_vomiting]]
  reason: Green or foul vomit can mean a blocked bowel.
trapped_hernia:
  level: emergency
  when: [irreducible_lump, [groin_pain, abdominal_pain, groin_lump.painful]]
  reason: A painful hernia that won't go back can lose its blood supply.
infected_bile_duct:
  level: emergency
  when: [jaundice, [fever, confusion, rigors]]
  reason: Jaundice with fever or confusion can be an infected bile duct or a failing liver.
jaundice:
  level: consultation_24
  when: [jaundice]
  reason: Yellow skin or eyes need blood tests promptly.
severe_flank_pain:
  level: emergency
  when: [[flank_pain.severe, loin_to_groin_pain], [vomiting, fever, flank_pain.sudden, writhing_in_pain]]
  reason: Pain like this can be a stone blocking the kidney.
urinary_retention:
  level: emergency
  when: [urinary_retention]
  reason: A bladder that cannot empty has to be drained.
testicular_torsion:
  level: emergency
  when: [testicular_pain, [testicular_pain.sudden, testicular_pain.severe, testicular_pain.hours, vomiting, high_riding_testicle]]
  reason: A twisted testicle can only be saved within about six hours.
testicular_pain:
  level: consultation_24
  when: [testicular_pain]
  reason: A painful testicle should be examined promptly.
penile_emergency:
  level: emergency
  when: [[prolonged_erection, trapped_foreskin, penile_snap]]
  reason: This can cause lasting damage unless it is treated within hours.
bloody_diarrhoea:
  level: consultation_24
  when: [bloody_diarrhoea]
  reason: Diarrhoea with blood needs testing, and sometimes treatment, promptly.
diarrhoea_with_high_fever:
  level: consultation_24
  when: [diarrhoea, high_fever]
  reason: Diarrhoea with a high fever can be a bacterial infection that needs a test or treatment.
possible_cancer_bleeding:
  level: consultation
  when: [[blood_mixed_with_stool, postmenopausal_bleeding, postcoital_bleeding, bloody_nipple_discharge]]
  reason: Bleeding like this is usually harmless, but it should always be checked.
possible_cancer_lump:
  level: consultation
  when: [[breast_lump, testicular_lump, abdominal_mass, painless_lymph_nodes, thyroid_nodule, changing_mole, non_healing_sore, persistent_mouth_ulcer, pigment_beyond_nail, sore_in_old_scar, cold_abscess]]
  reason: A new lump, a changing mole or a sore that won't heal should always be examined.
possible_cancer_symptom:
  level: consultation
  when: [[weight_loss, solid_food_dysphagia, progressive_dysphagia, persistent_hoarseness, chronic_cough, chronic_diarrhoea]]
  reason: A symptom like this needs tests to find its cause.
twisted_bowel:
  level: emergency
  when: [obstipation, abdominal_distension]
  reason: A swollen belly with no stool or wind can mean a blocked or twisted bowel.
infected_stone:
  level: emergency
  when: [flank_pain, [fever, rigors], earlier_kidney_stones]
  reason: Fever with a kidney stone can mean a blocked and infected kidney.
failing_liver:
  level: emergency
  when: [[cirrhosis_history, ascites], [fever, confusion]]
  reason: With cirrhosis, fever or confusion can be a dangerous infection or a failing liver.
pain_low_on_the_right:
  level: consultation_24
  when: [right_lower_abdominal_pain]
  reason: Pain low on the right should be examined today, in case it is early appendicitis.
blood_in_urine:
  level: consultation_24
  when: [blood_in_urine]
  reason: Blood in the urine needs a prompt test.
new_abdominal_pain_in_old_age:
  level: consultation_24
  when: [[abdominal_pain.hours, abdominal_pain.days]]
  ages: 65-
  reason: In old age, serious causes of belly pain can feel mild.
lasting_gut_change:
  level: consultation
  when: [[bloating.months, change_in_bowel_habit, indigestion.months]]
  ages: 50-
  reason: From 50, a lasting change in digestion should be investigated.
unbearable_abdominal_pain:
  level: emergency
  when: [unbearable_belly_pain]
  reason: Belly pain this bad can need an operation.
sudden_testicle_pain:
  level: emergency
  when: [acute_testicle_pain]
  reason: A twisted testicle must be untwisted within hours.
stuck_hernia:
  level: emergency
  when: [irreducible_lump, [vomiting, known_hernia, pain]]
  reason: A hernia that is stuck can cut off the blood to the bowel.
twisted_ovary_or_ectopic:
  level: emergency
  when: [[lower_abdominal_pain, pelvic_pain], [abdominal_pain.severe, pelvic_pain.severe], [abdominal_pain.one_side, pelvic_pain.one_side, right_lower_abdominal_pain, left_lower_abdominal_pain]]
  sex: female
  ages: 11-55
  reason: Severe pain low on one side can be a twisted ovary or an ectopic pregnancy.
blood_in_stool_in_later_life:
  level: consultation
  when: [blood_in_stool]
  ages: 40-
  reason: Blood in the stool at this age needs checking, to rule out bowel cancer.
