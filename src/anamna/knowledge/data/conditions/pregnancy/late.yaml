pre_eclampsia:
  name: Pre-eclampsia
  synonyms: [preeclampsia, toxaemia of pregnancy, pregnancy-induced hypertension]
  icd10: O14.90
  snomed: 398254007
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours-weeks
  triage: emergency
  raise_to: {emergency_ambulance: [seizure, confusion]}
  specialist: obstetrician
  hint: Go to your maternity unit now to have your blood pressure, urine and baby checked.
  requires: [pregnant, late_pregnancy]
  risks: {earlier_preeclampsia: 7, hypertension: 4, diabetes: 3, kidney_disease: 3, multiple_pregnancy: 3, obesity: 2,
    never_given_birth: 2, migraine_history: 1.8, lupus_history: 3, thrombophilia: 2, fertility_treatment: 1.7,
    family_hypertension: 1.5, pcos_history: 1.5, african_ancestry: 1.5, early_pregnancy: 0.02}
  findings:
    always: [high_blood_pressure]
    most: [headache, proteinuria, oedema]
    often: [peripheral_oedema, face_swelling, hand_swelling, blurred_vision, very_high_blood_pressure, weight_gain,
      headache.severe, right_upper_abdominal_pain.right, frontal_headache, headache.constant, leg_swelling.both_sides]
    sometimes: [flashes, right_upper_abdominal_pain, epigastric_pain, nausea, vomiting, hyperreflexia, pitting_oedema,
      floaters, ankle_swelling, foot_swelling, leg_swelling, skin_swelling, headache.throbbing, headache.dull,
      headache.worsening, headache.both_sides, headache.mild, headache.gradual, vision_change,
      abdominal_pain.constant, small_for_dates, raised_liver_enzymes, low_platelets]
    rarely: [shortness_of_breath, reduced_urine_output, reduced_fetal_movements, foamy_urine, confusion, dizziness,
      photophobia, visual_aura, malaise, double_vision, vision_loss, fatigue, irritability, finger_swelling, anasarca,
      drowsiness, anxiety, occipital_headache, palpitations, chest_pain, tinnitus, orthopnoea, eyelid_swelling,
      generalized_weakness, nosebleed, raised_creatinine, heartburn]
postpartum_pre_eclampsia:
  name: Postpartum pre-eclampsia
  common: High blood pressure after birth
  synonyms: [postpartum preeclampsia]
  icd10: O14.95
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours-days
  triage: emergency
  raise_to: {emergency_ambulance: [seizure, confusion]}
  specialist: obstetrician
  hint: Go to your maternity unit or an emergency department now to have your blood pressure checked.
  requires: [postpartum]
  risks: {earlier_preeclampsia: 6, hypertension: 3, obesity: 2}
  findings:
    always: [high_blood_pressure]
    most: [headache]
    often: [blurred_vision, peripheral_oedema, proteinuria, headache.severe, very_high_blood_pressure]
    sometimes: [flashes, face_swelling, hand_swelling, nausea, epigastric_pain, shortness_of_breath, hyperreflexia,
      headache.throbbing, headache.constant, frontal_headache, right_upper_abdominal_pain]
    rarely: [vomiting, confusion, drowsiness, postictal_state, dizziness, floaters, photophobia, weight_gain,
      ankle_swelling, vision_loss, occipital_headache, seizure, tonic_clonic_seizure]
eclampsia:
  name: Eclampsia
  common: Seizure in pregnancy
  synonyms: [eclamptic seizure]
  icd10: O15.9
  snomed: 15938005
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: obstetrician
  hint: Call an ambulance and lay her on her left side.
  requires: [pregnant, late_pregnancy]
  risks: {earlier_preeclampsia: 8, hypertension: 3, never_given_birth: 2, epilepsy_history: 0.3, diabetes: 2,
    multiple_pregnancy: 2, obesity: 1.5, kidney_disease: 2}
  findings:
    always: [seizure]
    most: [tonic_clonic_seizure, high_blood_pressure, headache, proteinuria, postictal_state]
    often: [very_high_blood_pressure, blurred_vision, peripheral_oedema, hyperreflexia, confusion, reduced_consciousness]
    sometimes: [face_swelling, epigastric_pain, right_upper_abdominal_pain, flashes, vomiting, tongue_biting,
      hand_swelling, headache.severe, floaters, nausea, unresponsive, leg_swelling, drowsiness, foot_swelling,
      ankle_swelling, weight_gain]
    rarely: [agitation, dizziness, urinary_incontinence, vision_loss, shortness_of_breath, photophobia, fatigue,
      reduced_fetal_movements, reduced_urine_output, double_vision, frontal_headache, fall, muscle_twitching,
      fainting]
hellp_syndrome:
  name: HELLP syndrome
  common: Severe pre-eclampsia affecting the liver and blood
  synonyms: [hellp]
  icd10: O14.20
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours-days
  triage: emergency
  specialist: obstetrician
  hint: Go to your maternity unit now for urgent blood tests.
  requires: [pregnant, late_pregnancy]
  risks: {earlier_preeclampsia: 6, hypertension: 2, multiple_pregnancy: 2}
  findings:
    always: [low_platelets, raised_liver_enzymes]
    most: [right_upper_abdominal_pain, high_blood_pressure, nausea, malaise, proteinuria, haemolysis_on_test,
      right_upper_abdominal_tenderness, right_upper_abdominal_pain.right]
    often: [epigastric_pain, vomiting, headache, peripheral_oedema, abdominal_pain.constant, abdominal_pain.severe]
    sometimes: [blurred_vision, fatigue, easy_bruising, anaemia_on_test, bruising, face_swelling, weight_gain,
      flu_like_symptoms, abdominal_pain.sudden, abdominal_pain.worsening]
    rarely: [jaundice, petechiae, bleeding_gums, shoulder_pain, dizziness, nosebleed, blood_in_urine, dark_urine,
      shortness_of_breath, pallor, flashes, hand_swelling, muscle_aches, generalized_weakness, loss_of_appetite,
      heartburn, chest_pain, back_pain, reduced_fetal_movements, reduced_urine_output, confusion, ankle_swelling]
acute_fatty_liver_of_pregnancy:
  name: Acute fatty liver of pregnancy
  synonyms: [aflp]
  icd10: O26.619
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {15-48: typical}
  sex: {male: 0}
  course: days-weeks
  triage: emergency
  specialist: obstetrician
  hint: Go to your maternity unit now for urgent blood tests.
  requires: [pregnant, late_pregnancy]
  risks: {multiple_pregnancy: 4, never_given_birth: 1.5}
  findings:
    most: [nausea, vomiting, jaundice, malaise, raised_liver_enzymes, upper_abdominal_pain]
    often: [right_upper_abdominal_pain, loss_of_appetite, low_blood_sugar, confusion, fatigue, epigastric_pain,
      right_upper_abdominal_pain.right]
    sometimes: [thirst, polyuria, high_blood_pressure, bleeding_tendency, headache, low_platelets, dark_urine,
      drowsiness, high_white_count, raised_creatinine, proteinuria, peripheral_oedema]
    rarely: [itching, fever, ascites, reduced_fetal_movements, asterixis]
cholestasis_of_pregnancy:
  name: Intrahepatic cholestasis of pregnancy
  common: Itching from the liver in pregnancy
  synonyms: [obstetric cholestasis, cholestasis of pregnancy]
  icd10: O26.649
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {15-48: typical}
  sex: {male: 0}
  course: days-weeks
  triage: consultation_24
  raise_to: {emergency: [reduced_fetal_movements]}
  specialist: obstetrician
  hint: Call your midwife or maternity unit today for a blood test.
  requires: [pregnant]
  risks: {late_pregnancy: 10, early_pregnancy: 0.1, multiple_pregnancy: 4, family_same_problem: 3, gallstones_history: 2,
    viral_hepatitis_history: 2.5, fertility_treatment: 1.5, contraceptive_pill: 1.5, asian_ancestry: 2}
  findings:
    always: [itching]
    most: [itchy_palms_soles, itching.at_night]
    often: [generalised_itching, scratch_marks, insomnia, raised_liver_enzymes, itching.severe, itching.worsening]
    sometimes: [dark_urine, fatigue, jaundice, jaundice.mild, broken_sleep]
    rarely: [pale_stools, nausea, right_upper_abdominal_pain, loss_of_appetite, fatty_stools, malaise, irritability,
      vomiting, low_mood, epigastric_pain, formication]
polymorphic_eruption_of_pregnancy:
  name: Polymorphic eruption of pregnancy
  common: Itchy rash of late pregnancy
  synonyms: [puppp, pruritic urticarial papules and plaques of pregnancy]
  icd10: O26.86
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {15-48: typical}
  sex: {male: 0}
  course: days-weeks
  triage: consultation
  raise_to: {consultation_24: [itchy_palms_soles, blisters]}
  specialist: obstetrician
  remote: true
  hint: Use cool baths and moisturiser, and tell your midwife or doctor so that other causes of itching are ruled out.
  requires: [pregnant, late_pregnancy]
  risks: {multiple_pregnancy: 4, never_given_birth: 2}
  findings:
    always: [rash, itching]
    most: [rash.itchy, trunk_rash, papules, red_rash, stretch_marks]
    often: [hives, plaques, leg_rash, spreading_rash]
    sometimes: [buttock_rash, arm_rash, insomnia, skin_redness]
gestational_diabetes:
  name: Gestational diabetes
  common: Diabetes in pregnancy
  synonyms: [gdm, gestational diabetes mellitus]
  icd10: O24.419
  snomed: 11687002
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {16-50: typical}
  sex: {male: 0}
  course: days-months
  onset: gradual
  triage: consultation
  raise_to: {emergency: [very_high_blood_sugar]}
  specialist: obstetrician
  hint: Ask your midwife or doctor for a blood sugar test in the next few days.
  requires: [pregnant]
  risks: {late_pregnancy: 6, early_pregnancy: 0.3, obesity: 3, family_diabetes: 2.5, pcos_history: 2.5, prediabetes: 4,
    earlier_miscarriage: 1.3, excess_amniotic_fluid: 3, hypertension: 1.5, large_baby: 4, multiple_pregnancy: 1.5, steroids: 2,
    asian_ancestry: 2.5}
  findings:
    most: [high_blood_sugar]
    often: [thirst, polyuria, fatigue, large_for_dates]
    sometimes: [frequent_urination, nocturia, weight_gain, dry_mouth, increased_appetite]
    rarely: [blurred_vision, vulval_itch, nausea, frequent_infections, dizziness, curdy_discharge, headache,
      generalized_weakness]
placental_abruption:
  name: Placental abruption
  common: Placenta coming away early
  synonyms: [abruptio placentae, abruption]
  icd10: O45.90
  snomed: 415105001
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours
  onset: sudden
  triage: emergency_ambulance
  specialist: obstetrician
  hint: Call an ambulance and lie on your left side.
  requires: [pregnant, late_pregnancy]
  risks: {hypertension: 3, stimulant_use: 6, smoking: 2, earlier_preeclampsia: 2, multiple_pregnancy: 2,
    several_births: 1.5, thrombophilia: 2, earlier_caesarean: 1.3, excess_amniotic_fluid: 2, blood_pressure_drugs: 2}
  findings:
    most: [vaginal_bleeding, abdominal_pain, uterine_tenderness, abdominal_pain.severe, abdominal_pain.constant,
      bleeding_in_pregnancy, abdominal_pain.sudden]
    often: [rigid_uterus, contractions, back_pain, fetal_distress, reduced_fetal_movements, tachycardia,
      lower_abdominal_pain, abdominal_tenderness, vaginal_bleeding.painful]
    sometimes: [heavy_vaginal_bleeding, high_blood_pressure, low_blood_pressure, abdominal_injury, road_crash,
      lightheadedness, pallor, vaginal_clots, regular_contractions, lower_back_pain, pelvic_pain, vomiting,
      vaginal_spotting, abdominal_cramps, abdominal_pain.sharp, abdominal_pain.cramping, abdominal_pain.worsening,
      abdominal_pain.to_back, back_pain.constant, back_pain.sudden, vaginal_bleeding.sudden, vaginal_bleeding.mild,
      abdominal_guarding, cold_sweat, rigid_abdomen]
    rarely: [fall, oozing_from_many_sites, nausea, sweating, fainting, palpitations, waters_broken, dizziness,
      headache, generalized_weakness, anxiety, generalized_abdominal_pain, direct_blow, partner_abuse, blurred_vision,
      small_for_dates, proteinuria, fetal_heartbeat_absent]
placenta_praevia:
  name: Placenta praevia
  common: Low-lying placenta
  synonyms: [placenta previa]
  icd10: O44.10
  snomed: 36813001
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {16-50: typical}
  sex: {male: 0}
  course: hours-weeks
  onset: sudden
  triage: emergency_ambulance
  specialist: obstetrician
  hint: Call an ambulance or go straight to your maternity unit, and put nothing in the vagina.
  requires: [pregnant, late_pregnancy]
  risks: {earlier_caesarean: 3.5, several_births: 2, multiple_pregnancy: 2, smoking: 1.7, fertility_treatment: 2,
    womb_procedure: 3, earlier_miscarriage: 1.5, fibroids_history: 1.5, stimulant_use: 2, low_lying_placenta: 30}
  findings:
    always: [vaginal_bleeding]
    most: [vaginal_bleeding.painless, bleeding_in_pregnancy]
    often: [vaginal_bleeding.sudden, abnormal_fetal_lie, vaginal_bleeding.episodic]
    sometimes: [heavy_vaginal_bleeding, postcoital_bleeding, vaginal_spotting, vaginal_clots, lightheadedness,
      tachycardia, vaginal_bleeding.at_night, vaginal_bleeding.mild, contractions]
    rarely: [low_blood_pressure, pallor, pelvic_pressure, pelvic_pain, fatigue, dizziness, generalized_weakness,
      palpitations, anxiety, irregular_contractions, anaemia_on_test]
uterine_rupture:
  name: Uterine rupture
  common: Tear of the womb
  synonyms: [ruptured uterus]
  icd10: O71.1
  snomed: 34430009
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {18-50: typical}
  sex: {male: 0}
  course: hours
  onset: sudden
  triage: emergency_ambulance
  specialist: obstetrician
  hint: Call an ambulance now.
  requires: [pregnant, late_pregnancy]
  risks: {earlier_caesarean: 30, several_births: 2, womb_procedure: 6, difficult_birth: 3, large_baby: 2,
    fibroids_history: 2}
  includes: {shock: often}
  findings:
    always: [abdominal_pain]
    most: [abdominal_pain.severe, fetal_distress, tachycardia, abdominal_tenderness, abdominal_pain.sudden]
    often: [vaginal_bleeding, contractions, low_blood_pressure, abdominal_pain.tearing, reduced_fetal_movements,
      abdominal_pain.constant, abdominal_pain.sharp, regular_contractions, lower_abdominal_pain,
      fetal_parts_easily_felt]
    sometimes: [shoulder_pain, pallor, fainting, blood_in_urine, abdominal_mass, lightheadedness,
      vaginal_bleeding.mild, fetal_heartbeat_absent, abnormal_fetal_lie, uterine_tenderness]
    rarely: [nausea, vomiting, heavy_vaginal_bleeding, chest_pain, shortness_of_breath, vaginal_spotting, sweating,
      waters_broken, abdominal_distension]
labour:
  name: Labour
  synonyms: [labor, onset of labour, term labor]
  icd10: O80
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours
  triage: emergency
  raise_to: {emergency_ambulance: [urge_to_push, heavy_vaginal_bleeding, cord_visible]}
  specialist: obstetrician
  hint: Call your maternity unit now, and call an ambulance if you feel the urge to push.
  requires: [pregnant, late_pregnancy]
  risks: {multiple_pregnancy: 0.5}
  findings:
    always: [contractions]
    most: [regular_contractions, open_cervix, abdominal_pain]
    often: [lower_back_pain, bloody_show, waters_broken, pelvic_pressure, abdominal_pain.cramping,
      abdominal_pain.episodic, pelvic_pressure.episodic, back_pain.episodic, contractions.worsening]
    sometimes: [urge_to_push, nausea, diarrhoea, pelvic_pain, vaginal_spotting, vaginal_discharge]
    rarely: [vomiting, abnormal_fetal_lie]
preterm_labour:
  name: Preterm labour
  common: Labour before 37 weeks
  synonyms: [preterm labor, premature labour, premature labor]
  icd10: O60.00
  snomed: 6383007
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours-days
  triage: emergency
  raise_to: {emergency_ambulance: [urge_to_push, cord_visible]}
  specialist: obstetrician
  hint: If you are under 37 weeks, go to your maternity unit now, as treatment can protect the baby.
  requires: [pregnant, late_pregnancy]
  risks: {multiple_pregnancy: 5, smoking: 1.5, earlier_uti: 1.5, earlier_preterm_birth: 8, womb_procedure: 3,
    stimulant_use: 2, excess_amniotic_fluid: 2, recent_infection: 1.5, fertility_treatment: 2,
    earlier_miscarriage: 1.5}
  findings:
    most: [regular_contractions, contractions]
    often: [pelvic_pressure, lower_back_pain, pelvic_pain, abdominal_cramps, open_cervix, abdominal_pain,
      abdominal_pain.episodic, abdominal_pain.cramping, back_pain.episodic, back_pain.dull, pelvic_pressure.episodic]
    sometimes: [watery_vaginal_discharge, vaginal_spotting, bloody_show, waters_broken, bloody_vaginal_discharge, vaginal_discharge,
      vaginal_bleeding, abdominal_pain.worsening, abdominal_pain.mild, irregular_contractions, pelvic_pressure.pressing,
      pelvic_pain.cramping, abnormal_fetal_lie]
    rarely: [diarrhoea, nausea, urge_to_push, frequent_urination, thigh_pain, vomiting, suprapubic_pain]
braxton_hicks:
  name: Braxton Hicks contractions
  common: Practice contractions
  synonyms: [false labour, false labor]
  icd10: O47.9
  snomed: 199047001
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours-weeks
  pattern: episodic
  triage: self_care
  raise_to: {emergency: [regular_contractions, vaginal_bleeding, waters_broken, reduced_fetal_movements]}
  specialist: obstetrician
  remote: true
  hint: Rest, drink water and change position, and call your maternity unit if the tightenings turn regular or painful.
  requires: [pregnant, late_pregnancy]
  findings:
    always: [contractions]
    most: [irregular_contractions]
    often: [contractions.mild, contractions.better_rest]
    sometimes: [abdominal_cramps, lower_abdominal_pain, pelvic_pressure, contractions.painless, contractions.lasts_seconds, contractions.evening]
    rarely: [lower_back_pain, anxiety]
prelabour_rupture_of_membranes:
  name: Prelabour rupture of membranes
  common: Waters breaking before labour
  synonyms: [premature rupture of membranes, prom, pprom]
  icd10: O42.90
  snomed: 44223004
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours-days
  onset: sudden
  triage: emergency
  raise_to: {emergency_ambulance: [cord_visible]}
  specialist: obstetrician
  hint: Put on a pad, note the colour of the fluid, and go to your maternity unit now.
  requires: [pregnant, late_pregnancy]
  risks: {smoking: 2, multiple_pregnancy: 2, excess_amniotic_fluid: 2, earlier_preterm_birth: 4, earlier_sti: 1.5,
    womb_procedure: 1.5}
  findings:
    always: [waters_broken]
    most: [watery_vaginal_discharge]
    often: [waters_broken.sudden, waters_broken.constant, waters_broken.painless, vaginal_discharge.constant]
    sometimes: [pelvic_pressure, irregular_contractions, vaginal_discharge.sudden, urinary_incontinence,
      constant_urine_leak, small_for_dates]
    rarely: [vaginal_spotting, abdominal_cramps, lower_back_pain, bloody_show, reduced_fetal_movements, contractions,
      fetal_parts_easily_felt, abnormal_fetal_lie]
cord_prolapse:
  name: Umbilical cord prolapse
  common: Cord coming before the baby
  synonyms: [prolapsed cord]
  icd10: O69.0
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours
  onset: sudden
  triage: emergency_ambulance
  specialist: obstetrician
  hint: Call an ambulance, kneel with your chest down and bottom up, and do not push the cord back.
  requires: [pregnant, late_pregnancy]
  risks: {multiple_pregnancy: 3, excess_amniotic_fluid: 4, breech_birth: 5, several_births: 1.5}
  findings:
    always: [waters_broken]
    most: [cord_visible, fetal_distress]
    often: [contractions, abnormal_fetal_lie]
    sometimes: [reduced_fetal_movements, vaginal_bulge]
chorioamnionitis:
  name: Chorioamnionitis
  common: Infection around the baby
  synonyms: [intra-amniotic infection, intraamniotic infection]
  icd10: O41.129
  snomed: 11612004
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours-days
  triage: emergency
  specialist: obstetrician
  hint: Go to your maternity unit now, as you and the baby need antibiotics and monitoring.
  requires: [pregnant]
  risks: {late_pregnancy: 10, early_pregnancy: 0.1, infection_at_birth: 4}
  findings:
    always: [fever]
    most: [waters_broken, tachycardia, uterine_tenderness]
    often: [smelly_vaginal_discharge, fetal_distress, lower_abdominal_pain, contractions, chills, high_white_count]
    sometimes: [purulent_vaginal_discharge, malaise, reduced_fetal_movements, high_fever, sweating,
      watery_vaginal_discharge, abdominal_pain.constant, abdominal_pain.cramping, rigors]
    rarely: [nausea, vomiting, palpitations, back_pain, fatigue, muscle_aches, headache, generalized_weakness,
      vaginal_bleeding, loss_of_appetite]
fetal_compromise:
  name: Reduced fetal movements
  common: Baby moving less than usual
  synonyms: [decreased fetal movements, fetal compromise]
  icd10: O36.8190
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours-days
  triage: emergency
  specialist: obstetrician
  hint: Call your maternity unit now to have the baby's heartbeat checked, and do not wait until tomorrow.
  requires: [pregnant, late_pregnancy]
  risks: {smoking: 1.5, diabetes: 1.5, hypertension: 1.5, earlier_preeclampsia: 1.5, obesity: 1.3}
  findings:
    always: [reduced_fetal_movements]
    sometimes: [anxiety, small_for_dates]
    rarely: [fetal_distress, vaginal_spotting, high_blood_pressure]
round_ligament_pain:
  name: Round ligament pain
  common: Stretching pain of pregnancy
  synonyms: [ligament pain in pregnancy]
  icd10: O26.899
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours-weeks
  pattern: episodic
  triage: self_care
  raise_to: {consultation_24: [fever, abdominal_pain.constant], emergency: [vaginal_bleeding, abdominal_pain.severe, regular_contractions]}
  specialist: obstetrician
  remote: true
  hint: Move slowly and rest, and call your midwife if the pain persists or comes with bleeding, fever or tightenings.
  requires: [pregnant]
  findings:
    always: [lower_abdominal_pain]
    most: [abdominal_pain.movement, abdominal_pain.sharp, abdominal_pain.lasts_seconds, abdominal_pain.one_side]
    often: [groin_pain, abdominal_pain.better_rest, right_lower_abdominal_pain, abdominal_pain.coughing, pelvic_pain,
      groin_pain.sharp, groin_pain.movement, groin_pain.lasts_seconds]
    sometimes: [left_lower_abdominal_pain, abdominal_pain.to_groin, groin_pain.coughing]
pelvic_girdle_pain:
  name: Pelvic girdle pain in pregnancy
  common: Pelvic joint pain in pregnancy
  synonyms: [symphysis pubis dysfunction, spd]
  icd10: O26.899
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {16-50: typical}
  sex: {male: 0}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: physiotherapist
  remote: true
  hint: Keep your knees together when turning or getting out of a car, and ask your midwife for physiotherapy.
  requires: [pregnant]
  risks: {late_pregnancy: 5, several_births: 1.5, back_problems: 2}
  findings:
    most: [pelvic_pain, lower_back_pain, pelvic_pain.walking]
    often: [hip_pain, groin_pain, sacroiliac_pain, pelvic_pain.stairs, pelvic_pain.movement, buttock_pain]
    sometimes: [thigh_pain, joint_clicking, limp, suprapubic_pain]
gestational_hypertension:
  name: Gestational hypertension
  common: High blood pressure in pregnancy
  synonyms: [pregnancy induced hypertension]
  icd10: O13.9
  snomed: 48194001
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: days-weeks
  triage: consultation_24
  raise_to: {emergency: [very_high_blood_pressure, headache, vision_change, upper_abdominal_pain, proteinuria]}
  specialist: obstetrician
  hint: Call your maternity unit today to have your blood pressure and urine checked.
  requires: [pregnant, late_pregnancy]
  risks: {obesity: 2, earlier_preeclampsia: 3, multiple_pregnancy: 2, never_given_birth: 1.7}
  findings:
    always: [high_blood_pressure]
    sometimes: [peripheral_oedema, ankle_swelling, foot_swelling, weight_gain]
    rarely: [headache, very_high_blood_pressure, fatigue, small_for_dates]
amniotic_fluid_embolism:
  name: Amniotic fluid embolism
  synonyms: [anaphylactoid syndrome of pregnancy]
  icd10: O88.12
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {16-50: typical}
  sex: {male: 0}
  course: hours
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now.
  risks: {late_pregnancy: 30, postpartum: 30, multiple_pregnancy: 2}
  findings:
    most: [shortness_of_breath, low_blood_pressure, low_oxygen, shortness_of_breath.sudden]
    often: [cyanosis, oozing_from_many_sites, heavy_vaginal_bleeding, tachycardia, tachypnoea, unresponsive, contractions, fetal_distress]
    sometimes: [seizure, agitation, confusion, no_pulse, sense_of_doom, crackles]
    rarely: [chills, cough]
pemphigoid_gestationis:
  name: Pemphigoid gestationis
  common: Blistering rash of pregnancy
  synonyms: [herpes gestationis, gestational pemphigoid]
  icd10: O26.40
  prevalence: very_rare
  severity: moderate
  acuteness: acute
  ages: {16-48: typical}
  sex: {male: 0}
  course: days-weeks
  triage: consultation_24
  specialist: dermatologist
  hint: Call your maternity unit today, as the rash needs treatment and the baby needs checks.
  requires: [pregnant]
  risks: {late_pregnancy: 8, early_pregnancy: 0.1}
  findings:
    always: [rash, itching]
    most: [blisters, trunk_rash, rash.itchy, red_rash]
    often: [tense_blisters, hives, plaques, vesicles, spreading_rash, papules]
    sometimes: [arm_rash, leg_rash, ring_shaped_rash, palm_sole_rash, insomnia]
late_pregnancy_discomfort:
  name: Discomforts of late pregnancy
  common: Ordinary aches and swelling of late pregnancy
  icd10: O26.893
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: days-months
  onset: gradual
  triage: consultation_24  # only a blood pressure and a urine test tell it from pre-eclampsia
  raise_to:
    emergency: [vaginal_bleeding, contractions, face_swelling, vision_change, peripheral_oedema.sudden, back_pain.sudden]
  specialist: obstetrician
  remote: true
  hint: Rest with your feet up, and ask your midwife today whether your blood pressure and urine need checking.
  requires: [pregnant, late_pregnancy]
  findings:
    often: [lower_back_pain, peripheral_oedema, fatigue, heartburn]
    sometimes: [peripheral_oedema.evening, back_pain.long_standing, frequent_urination, muscle_cramps, insomnia,
      constipation, varicose_veins]
