irritable_bowel_syndrome:
  name: Irritable bowel syndrome
  synonyms: [ibs, spastic colon, irritable colon]
  icd10: K58.9
  snomed: 10743008
  prevalence: very_common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {6-14: possible, 15-50: typical, 51-62: possible, 63-: rare}
  sex: {male: 0.5}
  course: months-years
  pattern: episodic
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Keep a food and symptom diary and book a routine visit to confirm the cause.
  risks: {ibs_history: 15, stress: 2.5, anxiety_history: 2, depression_history: 1.5, recent_gastroenteritis: 4, migraine_history: 1.5,
    mental_illness: 1.5, traumatic_event: 1.5, long_term_constipation: 2, childhood_adversity: 1.5}
  findings:
    always: [abdominal_pain]
    most: [abdominal_cramps, bloating, abdominal_pain.better_stool, change_in_bowel_habit, lower_abdominal_pain,
      abdominal_pain.cramping]
    often: [alternating_bowel_habit, diarrhoea, constipation, flatulence, abdominal_pain.stress,
      abdominal_pain.after_meals, mucus_in_stool, tenesmus, bowel_urgency, abdominal_distension, diarrhoea.morning,
      diarrhoea.stress, bloating.evening]
    sometimes: [chronic_diarrhoea, frequent_stools, hard_stools, straining_at_stool, nausea, fatigue,
      left_lower_abdominal_pain, stomach_rumbling, anxiety, lower_abdominal_tenderness, indigestion,
      generalized_abdominal_pain, periumbilical_pain, watery_diarrhoea, belching, diarrhoea.after_meals,
      abdominal_pain.left, abdominal_pain.fatty_food, abdominal_pain.mild, abdominal_pain.dull, bloating.after_meals,
      bloating.better_stool, bloating.stress, abdominal_pain.moderate, abdominal_pain.sharp,
      abdominal_pain.with_periods, diarrhoea.episodic, constipation.episodic, abdominal_distension.evening,
      abdominal_pain.morning, bowel_urgency.morning, frequent_stools.morning]
    rarely: [back_pain, headache, frequent_urination, heartburn, narrow_stools, insomnia, early_satiety, low_mood,
      painful_sex, urinary_urgency, loss_of_appetite, right_lower_abdominal_pain, upper_abdominal_pain, pelvic_pain,
      generalized_weakness, malaise, muscle_aches, lower_back_pain, epigastric_pain]
functional_constipation:
  name: Constipation
  synonyms: [functional constipation, chronic constipation, simple constipation]
  icd10: K59.00
  snomed: 14760008
  prevalence: very_common
  severity: mild
  acuteness: chronic_with_exacerbations
  sex: {male: 0.6}
  course: days-years
  triage: self_care
  raise_to: {consultation: [blood_in_stool, weight_loss, constipation.months, constipation.years], consultation_24: [vomiting, obstipation]}
  specialist: pharmacist
  remote: true
  hint: Drink more, eat more fibre, keep active and ask a pharmacist about a laxative.
  risks: {low_fibre_diet: 3, low_fluid_intake: 2, opioids: 5, anticholinergics: 2, iron_tablets: 3, pregnant: 2, sedentary: 1.5,
    immobility: 2, laxatives: 2, calcium_blockers: 1.5, tricyclics: 2, poor_diet: 2, antipsychotics: 2, calcium_supplements: 2,
    parkinsons_history: 2, care_home: 1.5, postpartum: 1.5, long_term_constipation: 6, glp1_drugs: 2, slimming_diet: 1.5}
  ages: {0-5m: possible, 6m-: typical}
  findings:
    always: [constipation]
    most: [hard_stools, straining_at_stool]
    often: [bloating, abdominal_cramps, tenesmus, abdominal_pain.mild, abdominal_pain.better_stool,
      abdominal_pain.cramping]
    sometimes: [lower_abdominal_pain, left_lower_abdominal_pain, flatulence, painful_defecation, abdominal_distension,
      loss_of_appetite, faecal_loading, stool_withholding, change_in_bowel_habit, abdominal_pain.left,
      abdominal_pain.dull, abdominal_pain.episodic, generalized_abdominal_pain, nausea, constipation.worsening,
      constipation.gradual]
    rarely: [blood_on_wiping, faecal_incontinence, fatigue, anal_pain, abdominal_tenderness, headache, malaise,
      anal_tear, early_satiety, back_pain, periumbilical_pain, indigestion, frequent_urination, irritability,
      narrow_stools, anal_lump, obstipation, right_lower_abdominal_pain, bad_breath, vomiting, generalized_weakness,
      urinary_incontinence, low_mood]
faecal_impaction:
  name: Faecal impaction
  common: Bowel blocked by hard stool
  synonyms: [fecal impaction, impacted stool, overflow diarrhoea]
  icd10: K56.41
  snomed: 44635007
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {2-12: possible, 13-64: rare, 65-: typical}
  course: days-weeks
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [vomiting]}
  specialist: general_practitioner
  hint: See a doctor or nurse within a day, as this needs more than ordinary laxatives.
  risks: {opioids: 5, immobility: 5, care_home: 5, dementia_history: 3, anticholinergics: 2, parkinsons_history: 2,
    laxatives: 2, frail: 3, tricyclics: 2, antipsychotics: 2, low_fluid_intake: 2, neurological_disability: 4,
    iron_tablets: 2, earlier_stroke: 2, long_term_constipation: 6}
  findings:
    always: [constipation]
    most: [faecal_loading, abdominal_pain]
    often: [faecal_incontinence, abdominal_distension, tenesmus, straining_at_stool, hard_stools, loss_of_appetite, bloating]
    sometimes: [watery_diarrhoea, nausea, anal_pain, confusion, urinary_retention, lower_abdominal_pain, vomiting,
      abdominal_mass, abdominal_pain.cramping, obstipation, abdominal_cramps, anal_pain.pressing, restlessness]
    rarely: [urinary_incontinence, agitation, malaise, frequent_urination, blood_in_stool, fatigue, low_grade_fever,
      drowsiness]
intestinal_gas:
  name: Intestinal gas
  common: Trapped wind
  synonyms: [gas pain, functional bloating, excess wind]
  icd10: R14.1
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {1-: typical}
  course: hours-weeks
  pattern: episodic
  triage: self_care
  specialist: pharmacist
  remote: true
  hint: Eat slowly, cut down on fizzy drinks and beans, and take a gentle walk.
  risks: {rich_meal: 3, ibs_history: 2, jaw_overuse: 1.5}
  findings:
    most: [bloating, flatulence, abdominal_pain.cramping]
    often: [belching, abdominal_cramps, abdominal_pain.mild, stomach_rumbling, bloating.after_meals, abdominal_pain.better_stool]
    sometimes: [abdominal_distension, left_upper_abdominal_pain, indigestion, constipation]
lactose_intolerance:
  name: Lactose intolerance
  synonyms: [lactase deficiency, dairy intolerance, lactose malabsorption]
  icd10: E73.9
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {0-4: possible, 5-50: typical, 51-: possible}
  course: weeks-years
  pattern: episodic
  triage: self_care
  raise_to: {consultation: [weight_loss, failure_to_thrive]}
  specialist: general_practitioner
  remote: true
  hint: Leave out milk for two weeks to see if it helps, and keep up calcium from other foods.
  risks: {recent_gastroenteritis: 3, family_same_problem: 2, african_ancestry: 2, coeliac_history: 2, asian_ancestry: 3,
    east_asian_ancestry: 4}
  findings:
    most: [bloating, flatulence, diarrhoea, abdominal_cramps, diarrhoea.dairy, abdominal_pain.dairy, bloating.dairy,
      abdominal_pain]
    often: [stomach_rumbling, abdominal_pain.after_meals, diarrhoea.after_meals, flatulence.dairy, watery_diarrhoea,
      chronic_diarrhoea, abdominal_pain.cramping, bloating.after_meals, abdominal_pain.episodic, diarrhoea.episodic]
    sometimes: [abdominal_distension, bowel_urgency, periumbilical_pain, lower_abdominal_pain, nausea, nausea.dairy,
      abdominal_pain.mild, abdominal_pain.better_stool, frequent_stools, belching, generalized_abdominal_pain,
      change_in_bowel_habit, frothy_sour_stools, foul_smelling_stools, diarrhoea.morning, stomach_rumbling.dairy]
    rarely: [vomiting, fatigue, headache, constipation, indigestion, epigastric_pain, weight_loss, loss_of_appetite,
      perianal_redness, mucus_in_stool, nappy_area_rash]
coeliac_disease:
  name: Coeliac disease
  synonyms: [celiac disease, celiac sprue, gluten sensitive enteropathy]
  icd10: K90.0
  snomed: 396331005
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {6m-50: typical, 51-: possible}
  sex: {male: 0.6}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Book a blood test, and keep eating gluten until it has been done.
  risks: {family_coeliac: 8, type_1_diabetes: 5, thyroid_disease: 2.5, autoimmune_disease: 2, down_syndrome_history: 4,
    anaemia_history: 3, osteoporosis_history: 2, coeliac_history: 20, iron_tablets: 2, family_autoimmune_disease: 2,
    ibs_history: 2, earlier_miscarriage: 1.5, anaemia_despite_iron: 10}
  includes: {anaemia: often}
  findings:
    most: [diarrhoea, bloating, fatigue]
    often: [chronic_diarrhoea, weight_loss, abdominal_pain, flatulence, fatty_stools, worse_with_gluten,
      foul_smelling_stools, abdominal_pain.episodic, diarrhoea.episodic]
    sometimes: [abdominal_distension, abdominal_cramps, recurrent_mouth_ulcers, failure_to_thrive, nausea, constipation,
      extensor_rash, grouped_blisters, rash.itchy, microcytosis, pale_stools, irritability, loss_of_appetite,
      watery_diarrhoea, frequent_stools, mouth_ulcers, abdominal_pain.after_meals, stomach_rumbling, itching,
      abdominal_pain.cramping, blisters, generalized_weakness, abdominal_pain.mild,
      abdominal_pain.dull, generalized_abdominal_pain, indigestion, change_in_bowel_habit, bloating.after_meals,
      diarrhoea.after_meals, diarrhoea.dairy]
    rarely: [short_stature, bone_pain, joint_pain, tingling, easy_bruising, infertility, cracked_mouth_corners,
      vomiting, delayed_puberty, smooth_tongue, low_mood, irregular_periods, peripheral_oedema, muscle_cramps,
      sore_tongue, hair_loss, foot_numbness, fragile_bones, muscle_aches, foot_tingling, hand_tingling, ataxia,
      absent_periods, muscle_weakness, night_blindness, alternating_bowel_habit, epigastric_pain, periumbilical_pain,
      lower_abdominal_pain, belching, anxiety, brittle_nails, spoon_nails, insomnia, hand_numbness, leg_cramps,
      back_pain, bowel_urgency, pica, ankle_swelling, nosebleed, frothy_sour_stools, buttock_rash, vesicles,
      raised_liver_enzymes, worn_teeth, muscle_wasting]
crohns_disease:
  name: Crohn's disease
  synonyms: [crohn disease, regional enteritis, terminal ileitis, inflammatory bowel disease]
  icd10: K50.90
  snomed: 34000006
  prevalence: moderate
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {5-9: possible, 10-40: typical, 41-: possible}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [fever, blood_in_stool]}
  specialist: gastroenterologist
  hint: See a doctor soon for blood and stool tests.
  risks: {family_ibd: 6, smoking: 2, inflammatory_bowel_disease: 15, spondylitis_history: 3,
    family_autoimmune_disease: 1.5, appendix_removed: 1.5, anaemia_history: 2, earlier_kidney_stones: 1.5,
    psoriasis_history: 1.5, nsaids: 1.5, earlier_anal_abscess: 6, bowel_resection: 5}
  includes: {anaemia: sometimes}
  findings:
    most: [abdominal_cramps, diarrhoea, chronic_diarrhoea, weight_loss, fatigue, abdominal_pain.cramping]
    often: [right_lower_abdominal_pain, right_lower_abdominal_tenderness, low_grade_fever, loss_of_appetite,
      raised_inflammatory_markers, fever, abdominal_pain.right, abdominal_pain.episodic, diarrhoea.episodic]
    sometimes: [mouth_ulcers, perianal_opening, anal_pain, anal_lump, anal_discharge, bloody_diarrhoea, mucus_in_stool,
      joint_pain, nausea, right_lower_abdominal_mass, abdominal_pain.after_meals, bloating, tender_shin_nodules,
      watery_diarrhoea, diarrhoea.at_night, occult_blood_in_stool, malaise, frequent_stools, periumbilical_pain,
      lower_abdominal_pain, recurrent_mouth_ulcers, vomiting, bowel_urgency, abdominal_pain.at_night,
      abdominal_pain.dull, abdominal_pain.worsening, abdominal_pain.better_stool, abdominal_pain.constant,
      generalized_weakness, diarrhoea.after_meals, change_in_bowel_habit]
    rarely: [red_eye, anal_tear, short_stature, delayed_puberty, clubbing, night_sweats, purple_edged_ulcer, eye_pain,
      lower_back_pain, tenesmus, constipation, joint_swelling, failure_to_thrive, abdominal_distension, flatulence,
      knee_pain, ankle_pain, leg_rash, painful_defecation, fatty_stools, chills, skin_pus, primary_amenorrhoea,
      absent_periods, recurrent_fever, shin_pain, back_stiffness, generalized_abdominal_pain, epigastric_pain,
      ankle_swelling, polyarthralgia, hip_pain, wrist_pain, blurred_vision, photophobia, left_lower_abdominal_pain,
      foul_smelling_stools, alternating_bowel_habit, early_satiety, food_fear, air_in_urine, frequent_urination,
      sacroiliac_pain, morning_stiffness, stomach_rumbling, dehydration, perianal_redness, sore_tongue, flank_pain,
      knee_swelling, boil, sinus_tracts]
ulcerative_colitis:
  name: Ulcerative colitis
  synonyms: [ulcerative proctitis, colitis ulcerosa]
  icd10: K51.90
  snomed: 64766004
  prevalence: moderate
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {5-14: possible, 15-45: typical, 46-: possible}
  course: days-years
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [high_fever, abdominal_distension, heavy_rectal_bleeding]}
  specialist: gastroenterologist
  hint: See a doctor within a day or so, as bloody diarrhoea needs tests and treatment.
  risks: {family_ibd: 6, inflammatory_bowel_disease: 15, smoking: 0.5, ex_smoker: 1.7, spondylitis_history: 3,
    nsaids: 1.5, bile_duct_disease: 6, appendix_removed: 0.5, family_autoimmune_disease: 1.5, anaemia_history: 1.5}
  includes: {anaemia: sometimes}
  findings:
    always: [blood_in_stool]
    most: [bloody_diarrhoea, bowel_urgency, abdominal_cramps, mucus_in_stool, abdominal_pain.cramping]
    often: [tenesmus, chronic_diarrhoea, lower_abdominal_pain, fatigue, frequent_stools, weight_loss,
      blood_mixed_with_stool, diarrhoea.at_night, abdominal_pain.left, diarrhoea.worsening, abdominal_pain.episodic,
      diarrhoea.episodic, blood_in_stool.episodic]
    sometimes: [left_lower_abdominal_pain, left_lower_abdominal_tenderness, low_grade_fever, joint_pain,
      loss_of_appetite, abdominal_pain.better_stool, profuse_diarrhoea, raised_inflammatory_markers, malaise,
      bloating, nausea, tachycardia, fever, abdominal_pain.mild, generalized_weakness, change_in_bowel_habit,
      watery_diarrhoea, blood_in_stool.worsening, tenesmus.constant]
    rarely: [red_eye, tender_shin_nodules, purple_edged_ulcer, mouth_ulcers, faecal_incontinence, lower_back_pain,
      eye_pain, back_stiffness, joint_swelling, anal_pain, knee_pain, vomiting, leg_rash, dehydration, flatulence,
      night_sweats, abdominal_distension, morning_stiffness, ankle_swelling, polyarthralgia, ankle_pain, hip_pain,
      sacroiliac_pain, photophobia, blurred_vision, generalized_abdominal_pain, heavy_rectal_bleeding,
      blood_on_wiping, chills, itching, leg_ulcer, right_lower_abdominal_pain, foul_smelling_stools,
      painful_defecation, knee_swelling, hard_stools, anal_discharge, constipation]
toxic_megacolon:
  name: Toxic megacolon
  common: Dangerously swollen, inflamed bowel
  synonyms: [fulminant colitis, acute severe colitis]
  icd10: K59.31
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {12-: typical}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, as the bowel can burst.
  risks: {inflammatory_bowel_disease: 60, antibiotics: 6, recent_hospital_stay: 3, opioids: 2, anticholinergics: 3,
    steroids: 2, earlier_c_difficile: 10}
  includes: {sepsis: often, dehydration: often}
  findings:
    always: [abdominal_distension, abdominal_pain]
    most: [fever, tachycardia, bloody_diarrhoea, abdominal_tenderness, looks_very_unwell]
    often: [generalized_abdominal_pain, absent_bowel_sounds, abdominal_pain.severe, low_blood_pressure,
      high_white_count, abdominal_pain.worsening, abdominal_distension.worsening, abdominal_pain.constant]
    sometimes: [rebound_tenderness, abdominal_guarding, confusion, vomiting, bloating, abdominal_cramps, nausea,
      frequent_stools, watery_diarrhoea, loss_of_appetite]
    rarely: [weight_loss, constipation, palpitations, obstipation, pallor, mucus_in_stool, lower_abdominal_pain,
      tenesmus]
microscopic_colitis:
  name: Microscopic colitis
  synonyms: [collagenous colitis, lymphocytic colitis]
  icd10: K52.839
  snomed: 235753003
  prevalence: rare
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {30-49: possible, 50-: typical}
  sex: {male: 0.3}
  course: weeks-years
  triage: consultation
  specialist: gastroenterologist
  remote: true
  hint: Keep up fluids and book a visit to review medicines and arrange a bowel test.
  risks: {nsaids: 3, acid_suppressants: 3, ssris: 2, autoimmune_disease: 3, smoking: 2, coeliac_history: 3, thyroid_disease: 2,
    statins: 1.3, cancer_immunotherapy: 8}
  findings:
    always: [watery_diarrhoea, chronic_diarrhoea]
    often: [bowel_urgency, diarrhoea.at_night, abdominal_cramps, fatigue, abdominal_pain.cramping, abdominal_pain.mild,
      frequent_stools]
    sometimes: [faecal_incontinence, weight_loss, bloating, joint_pain, diarrhoea.episodic, abdominal_pain.episodic,
      diarrhoea.after_meals, diarrhoea.sudden]
    rarely: [flatulence, nausea, dehydration, muscle_aches, generalized_weakness, lower_abdominal_pain,
      loss_of_appetite, mucus_in_stool]
bacterial_overgrowth:
  name: Small intestinal bacterial overgrowth
  synonyms: [sibo, blind loop syndrome]
  icd10: K63.8219
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {18-49: possible, 50-: typical}
  course: months-years
  triage: consultation
  specialist: gastroenterologist
  remote: true
  hint: Book a visit with a doctor to talk about a breath test.
  risks: {stomach_surgery: 10, abdominal_surgery: 2, diabetes: 2, acid_suppressants: 2, bowel_resection: 15, autoimmune_disease: 2,
    inflammatory_bowel_disease: 3, diverticular_disease: 2, earlier_pancreatitis: 3, ibs_history: 2, antibiotics: 1.5,
    scleroderma_history: 10}
  findings:
    most: [bloating, flatulence, diarrhoea]
    often: [chronic_diarrhoea, abdominal_distension, abdominal_pain, bloating.after_meals]
    sometimes: [fatty_stools, weight_loss, fatigue, belching, nausea, macrocytosis, stomach_rumbling, frequent_stools,
      abdominal_pain.cramping, abdominal_pain.mild, watery_diarrhoea, foul_smelling_stools, indigestion,
      frothy_sour_stools, diarrhoea.after_meals, diarrhoea.episodic]
    rarely: [generalized_weakness, foot_tingling, pallor, constipation, loss_of_appetite, sulphur_burps,
      anaemia_on_test, smooth_tongue]
whipples_disease:
  name: Whipple's disease
  synonyms: [whipple disease, intestinal lipodystrophy, tropheryma whipplei infection]
  icd10: K90.81
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {30-39: possible, 40-: typical}
  sex: {female: 0.2}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: gastroenterologist
  hint: See a doctor soon for tests of how the gut absorbs food.
  risks: {farm_animals: 3, plants_or_soil: 2}
  findings:
    most: [weight_loss, chronic_diarrhoea, joint_pain]
    often: [migratory_joint_pain, fatty_stools, abdominal_pain, low_grade_fever, swollen_lymph_nodes, skin_darkening, fatigue]
    sometimes: [memory_loss, confusion, ophthalmoplegia, ataxia, heart_murmur, myoclonus, anaemia_on_test,
      peripheral_oedema, generalized_weakness, loss_of_appetite, frequent_stools, polyarthralgia, joint_swelling,
      bloating, night_sweats, cough]
    rarely: [headache, malaise, pallor, behaviour_change, blurred_vision, lower_back_pain]
colorectal_cancer:
  name: Colorectal cancer
  common: Bowel cancer
  synonyms: [colon cancer, rectal cancer, colorectal carcinoma, colon adenocarcinoma]
  icd10: C18.9
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {25-39: rare, 40-54: possible, 55-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: gastroenterologist
  hint: See a doctor within days to arrange an urgent bowel test.
  risks: {family_bowel_cancer: 4, bowel_polyps: 4, inflammatory_bowel_disease: 3, bowel_cancer_history: 6,
    ever_smoked: 1.5, obesity: 1.5, low_fibre_diet: 1.3, family_cancer: 1.5, anaemia_history: 2.5, heavy_drinking: 1.5,
    laxatives: 2, type_2_diabetes: 1.3, sedentary: 1.3, iron_tablets: 2, radiotherapy: 1.5, ovarian_cancer_history: 2,
    anaemia_despite_iron: 4}
  includes: {anaemia: often, cancer_wasting: often}
  findings:
    often: [abdominal_pain, blood_mixed_with_stool, constipation, occult_blood_in_stool, fatigue, weight_loss,
      constipation.worsening, diarrhoea, abdominal_pain.dull, abdominal_pain.episodic, tenesmus,
      abdominal_pain.cramping, diarrhoea.episodic, abdominal_cramps, bloating, blood_in_stool, change_in_bowel_habit]
    sometimes: [narrow_stools, alternating_bowel_habit, abdominal_mass, rectal_mass, mucus_in_stool,
      lower_abdominal_pain, microcytosis, frequent_stools, left_lower_abdominal_pain, right_lower_abdominal_pain,
      black_stool, abdominal_distension, chronic_diarrhoea, abdominal_pain.right, blood_in_stool.painless,
      blood_in_stool.episodic, abdominal_pain.left, hard_stools, blood_on_wiping, straining_at_stool,
      blood_in_stool.mild, abdominal_pain.mild, abdominal_pain.worsening, nausea, constipation.gradual,
      bloody_diarrhoea, right_lower_abdominal_mass, abdominal_mass.hard, abdominal_mass.right]
    rarely: [hepatomegaly, anal_pain, vomiting, flatulence, jaundice, back_pain, early_satiety, bowel_urgency,
      obstipation, faecal_incontinence, pelvic_pain, heavy_rectal_bleeding, right_upper_abdominal_pain,
      generalized_abdominal_pain, periumbilical_pain, epigastric_pain, indigestion, lower_back_pain,
      painful_defecation, fever, stomach_rumbling, pica, anal_lump, pelvic_pressure, frequent_urination,
      nodular_liver, shortness_of_breath, air_in_urine]
diverticular_bleeding:
  name: Diverticular bleeding
  common: Bleeding from the large bowel
  synonyms: [lower gastrointestinal bleeding, lower gi bleed, diverticular haemorrhage]
  icd10: K57.31
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {35-54: rare, 55-: typical}
  course: hours-days
  onset: sudden
  triage: emergency
  raise_to: {emergency_ambulance: [fainting, low_blood_pressure]}
  specialist: emergency_medicine
  hint: Go to the emergency department, as the bleeding can be heavy.
  risks: {diverticular_disease: 8, anticoagulants: 3, antiplatelets: 2.5, nsaids: 2.5, low_fibre_diet: 1.5,
    hypertension: 1.5, obesity: 1.3, coronary_disease: 1.3, long_term_constipation: 1.5, laxatives: 1.5}
  includes: {anaemia: sometimes, shock: rarely}
  findings:
    always: [blood_in_stool]
    most: [heavy_rectal_bleeding, blood_in_stool.painless]
    often: [lightheadedness, bowel_urgency, blood_in_stool.sudden]
    sometimes: [tachycardia, pallor, constipation, blood_mixed_with_stool, postural_blood_pressure_drop, dizziness,
      blood_in_stool.episodic, blood_in_stool.severe, generalized_weakness, fatigue]
    rarely: [abdominal_cramps, fainting, abdominal_pain.mild, bloating, diarrhoea, black_stool,
      left_lower_abdominal_pain, nausea, sweating, bloody_diarrhoea, frequent_stools, hard_stools]
ischaemic_colitis:
  name: Ischaemic colitis
  common: Poor blood supply to the large bowel
  synonyms: [ischemic colitis, colonic ischemia]
  icd10: K55.9
  snomed: 30588004
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {35-59: rare, 60-: typical}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department.
  risks: {vascular_disease: 4, coronary_disease: 2.5, atrial_fibrillation_history: 2, hypertension: 1.5,
    diabetes: 1.5, recent_surgery: 3, dialysis: 3, ever_smoked: 1.5, heart_failure_history: 2, high_cholesterol: 1.5,
    laxatives: 2, diuretics: 1.5, running: 2, stimulant_use: 3, earlier_heart_attack: 2.5, kidney_disease: 2,
    copd_history: 1.5, ibs_history: 2, heart_surgery: 3, blood_pressure_drugs: 1.5, long_term_constipation: 2}
  findings:
    always: [abdominal_pain]
    most: [bloody_diarrhoea, abdominal_cramps, left_lower_abdominal_pain, abdominal_tenderness, abdominal_pain.cramping]
    often: [bowel_urgency, left_lower_abdominal_tenderness, nausea, abdominal_pain.left]
    sometimes: [low_grade_fever, vomiting, abdominal_distension, left_upper_abdominal_pain, tachycardia,
      high_white_count, loss_of_appetite, abdominal_pain.after_meals, blood_in_stool, diarrhoea, lower_abdominal_pain,
      frequent_stools, blood_mixed_with_stool, heavy_rectal_bleeding, abdominal_pain.severe, abdominal_pain.mild,
      abdominal_pain.moderate, abdominal_pain.constant, constipation, low_blood_pressure, fever]
    rarely: [tenesmus, bloating, lightheadedness, fatigue, sweating, generalized_abdominal_pain, periumbilical_pain,
      right_lower_abdominal_pain, generalized_weakness, malaise, mucus_in_stool, watery_diarrhoea, chills,
      dehydration, flank_pain, flank_tenderness, fainting]
chronic_mesenteric_ischaemia:
  name: Chronic mesenteric ischaemia
  common: Narrowed arteries to the gut
  synonyms: [chronic mesenteric ischemia, intestinal angina, abdominal angina]
  icd10: K55.1
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {40-54: possible, 55-: typical}
  sex: {male: 0.5}
  course: months-years
  onset: gradual
  pattern: episodic
  triage: consultation
  specialist: vascular_surgeon
  hint: See a doctor soon for a scan of the arteries, and get emergency care if the pain does not ease.
  risks: {vascular_disease: 10, ever_smoked: 4, coronary_disease: 4, high_cholesterol: 2, hypertension: 2, diabetes: 2,
    earlier_heart_attack: 4, earlier_stroke: 2, heart_surgery: 3}
  findings:
    always: [abdominal_pain, abdominal_pain.after_meals]
    most: [food_fear, weight_loss]
    often: [epigastric_pain, periumbilical_pain, abdominal_bruit, abdominal_pain.dull, abdominal_cramps,
      abdominal_pain.cramping, abdominal_pain.lasts_hours]
    sometimes: [nausea, diarrhoea, early_satiety, bloating, claudication, cachexia, vomiting, indigestion,
      abdominal_pain.worsening, abdominal_pain.severe, generalized_abdominal_pain, abdominal_pain.lasts_minutes,
      abdominal_pain.fatty_food, fatigue, loss_of_appetite]
    rarely: [constipation, flatulence, generalized_weakness, lower_abdominal_pain, chest_pain, change_in_bowel_habit]
diverticulosis:
  name: Diverticular disease
  common: Pouches in the bowel wall
  synonyms: [diverticulosis, symptomatic uncomplicated diverticular disease]
  icd10: K57.30
  snomed: 397881000
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {35-49: possible, 50-: typical}
  course: months-years
  pattern: episodic
  triage: consultation
  raise_to: {consultation_24: [fever]}
  specialist: general_practitioner
  hint: Eat more fibre, drink enough, and see a doctor to have the bowel checked.
  risks: {diverticular_disease: 10, low_fibre_diet: 3, obesity: 1.5, sedentary: 1.5, nsaids: 1.5, smoking: 1.3,
    laxatives: 1.5, long_term_constipation: 2}
  findings:
    often: [abdominal_cramps, bloating, abdominal_pain.better_stool, abdominal_pain.mild, flatulence,
      change_in_bowel_habit, abdominal_pain.left, abdominal_pain.cramping, left_lower_abdominal_pain, constipation]
    sometimes: [diarrhoea, alternating_bowel_habit, hard_stools, straining_at_stool, left_lower_abdominal_tenderness,
      abdominal_pain.after_meals, blood_in_stool, blood_in_stool.painless, lower_abdominal_pain, abdominal_pain.dull,
      blood_in_stool.episodic]
    rarely: [mucus_in_stool, nausea, lightheadedness, abdominal_distension, heavy_rectal_bleeding, tenesmus,
      narrow_stools, fatigue, generalized_abdominal_pain, blood_on_wiping, indigestion]
colorectal_polyps:
  name: Colorectal polyps
  common: Bowel polyps
  synonyms: [colonic polyps, colon polyp, adenomatous polyp, juvenile polyp]
  icd10: K63.5
  snomed: 68496003
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {2-44: possible, 45-: typical}
  course: weeks-years
  triage: consultation
  specialist: gastroenterologist
  hint: See a doctor within two weeks, as bleeding from the bowel needs a camera test.
  risks: {bowel_polyps: 10, family_bowel_cancer: 6, ever_smoked: 1.5, obesity: 1.3, family_cancer: 2,
    heavy_drinking: 1.5, low_fibre_diet: 1.5, family_same_problem: 3}
  includes: {anaemia: rarely}
  findings:
    always: [blood_in_stool]
    often: [occult_blood_in_stool, blood_in_stool.episodic, blood_in_stool.painless, blood_in_stool.mild,
      blood_on_wiping]
    sometimes: [change_in_bowel_habit, blood_mixed_with_stool, constipation, diarrhoea, mucus_in_stool]
    rarely: [abdominal_cramps, rectal_protrusion, tenesmus, abdominal_pain, pallor, bloating, lower_abdominal_pain,
      narrow_stools, black_stool, watery_diarrhoea, flatulence, fatigue]
bile_acid_diarrhoea:
  name: Bile acid diarrhoea
  synonyms: [bile acid malabsorption, bile salt diarrhea, postcholecystectomy diarrhea]
  icd10: K90.89
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {18-29: possible, 30-: typical}
  course: months-years
  triage: consultation
  specialist: gastroenterologist
  hint: Cut down on fatty food and see a doctor, as a medicine that binds bile usually helps.
  risks: {gallbladder_removed: 20, inflammatory_bowel_disease: 4, radiotherapy: 3, ibs_history: 2, bowel_resection: 15}
  findings:
    always: [chronic_diarrhoea]
    most: [watery_diarrhoea, bowel_urgency, abdominal_pain.cramping]
    often: [diarrhoea.after_meals, diarrhoea.fatty_food, frequent_stools, abdominal_cramps, bloating, flatulence]
    sometimes: [faecal_incontinence, diarrhoea.at_night, green_stools, fatigue, fatty_stools, diarrhoea.morning,
      abdominal_pain.after_meals]
    rarely: [anal_pain]
