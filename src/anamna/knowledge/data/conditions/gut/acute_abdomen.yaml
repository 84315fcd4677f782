appendicitis:
  name: Acute appendicitis
  common: Appendicitis
  synonyms: [inflamed appendix, perforated appendix]
  icd10: K35.80
  snomed: 85189001
  prevalence: common
  severity: severe
  acuteness: acute
  ages: {1-4: rare, 5-50: typical, 51-: possible}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department and do not eat or drink on the way.
  risks: {appendix_removed: 0.01}
  findings:
    always: [abdominal_pain]
    most: [right_lower_abdominal_pain, right_lower_abdominal_tenderness, loss_of_appetite, nausea,
      abdominal_pain.worsening, abdominal_pain.movement, abdominal_pain.right, abdominal_pain.constant]
    often: [pain_moved_to_right_lower_abdomen, periumbilical_pain, vomiting, fever, low_grade_fever, rebound_tenderness,
      abdominal_guarding, abdominal_pain.sharp, abdominal_pain.severe, abdominal_pain.coughing, high_white_count,
      abdominal_pain.walking, vomiting.episodic, abdominal_pain.gradual, abdominal_pain.sudden, abdominal_pain.dull]
    sometimes: [tachycardia, diarrhoea, constipation, malaise, absent_bowel_sounds, chills, generalized_abdominal_pain,
      epigastric_pain, abdominal_cramps, fatigue, abdominal_pain.cramping, lightheadedness, abdominal_pain.moderate,
      abdominal_pain.better_lying, sweating, bloating, indigestion, pain_on_hopping]
    rarely: [rigid_abdomen, frequent_urination, right_lower_abdominal_mass, high_fever, painful_urination, flank_pain,
      pelvic_pain, abdominal_distension, limp, irritability, groin_pain, testicular_pain, rigors, tenesmus, back_pain,
      generalized_weakness, abdominal_pain.episodic, headache, retching, dehydration, right_upper_abdominal_pain,
      suprapubic_pain, urinary_urgency, bilious_vomiting, obstipation, flatulence, lower_back_pain, thigh_pain,
      hip_pain, left_lower_abdominal_pain, pallor, bad_breath, bowel_urgency, flank_pain.right, hip_stiffness,
      microscopic_haematuria, drawing_up_legs, pelvic_pressure]
diverticulitis:
  name: Diverticulitis
  synonyms: [acute diverticulitis, sigmoid diverticulitis]
  icd10: K57.32
  snomed: 307496006
  prevalence: common
  severity: moderate
  acuteness: acute
  ages: {25-44: possible, 45-: typical}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [rebound_tenderness, high_fever, abdominal_pain.severe, persistent_vomiting]}
  specialist: general_practitioner
  hint: See a doctor today, and keep to fluids until then.
  risks: {diverticular_disease: 10, low_fibre_diet: 2, obesity: 1.5, nsaids: 1.5, smoking: 1.3, steroids: 2,
    opioids: 1.5, sedentary: 1.5, immunosuppressed: 1.5, laxatives: 1.5, long_term_constipation: 2}
  findings:
    always: [abdominal_pain]
    most: [left_lower_abdominal_pain, left_lower_abdominal_tenderness, abdominal_pain.left]
    often: [constipation, nausea, change_in_bowel_habit, loss_of_appetite, low_grade_fever, abdominal_pain.worsening,
      high_white_count, bloating, abdominal_pain.constant, abdominal_pain.cramping, abdominal_pain.dull,
      abdominal_pain.gradual, fever]
    sometimes: [diarrhoea, vomiting, chills, abdominal_guarding, abdominal_cramps, rebound_tenderness,
      frequent_urination, abdominal_mass, tachycardia, malaise, fatigue, abdominal_pain.severe, suprapubic_pain,
      pelvic_pain, flatulence, abdominal_distension, abdominal_pain.sharp, abdominal_pain.episodic,
      abdominal_pain.movement, abdominal_pain.moderate, abdominal_pain.mild, abdominal_pain.sudden,
      abdominal_pain.after_meals, abdominal_pain.better_stool, generalized_weakness, urinary_urgency,
      painful_urination, hard_stools, abdominal_pain.walking, lower_abdominal_tenderness]
    rarely: [blood_in_stool, air_in_urine, right_lower_abdominal_pain, mucus_in_stool, absent_bowel_sounds, back_pain,
      flank_pain, tenesmus, high_fever, rigors, sweating, generalized_abdominal_pain, periumbilical_pain, groin_pain,
      lower_back_pain, frequent_stools, alternating_bowel_habit, narrow_stools, straining_at_stool, weight_loss,
      night_sweats, headache, lightheadedness, dehydration, obstipation, watery_diarrhoea, indigestion, pallor,
      abdominal_pain.coughing, sterile_urine_cultures, confusion]
small_bowel_obstruction:
  name: Small bowel obstruction
  common: Blocked bowel
  synonyms: [bowel obstruction, intestinal obstruction, adhesive bowel obstruction, sbo]
  icd10: K56.609
  snomed: 281255004
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {1-17: rare, 18-44: possible, 45-: typical}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department and do not eat or drink.
  risks: {abdominal_surgery: 7, known_hernia: 4, inflammatory_bowel_disease: 3, cancer: 2, radiotherapy: 2, hysterectomy: 4,
    earlier_caesarean: 3, appendix_removed: 3, gallbladder_removed: 2.5, stomach_surgery: 7, bowel_cancer_history: 5,
    ovarian_cancer_history: 5, tubal_surgery: 4, endometriosis_history: 2, recent_surgery: 3, gallstones_history: 1.5,
    bowel_resection: 10, earlier_bowel_twist: 3}
  includes: {dehydration: often}
  findings:
    always: [abdominal_pain]
    most: [abdominal_cramps, vomiting, nausea, abdominal_distension, obstipation, abdominal_tenderness,
      abdominal_pain.cramping]
    often: [bilious_vomiting, high_pitched_bowel_sounds, generalized_abdominal_pain, periumbilical_pain, bloating,
      loss_of_appetite, abdominal_pain.severe, tachycardia, stomach_rumbling, persistent_vomiting,
      abdominal_pain.episodic, vomiting.episodic, abdominal_pain.worsening, abdominal_pain.sudden]
    sometimes: [absent_bowel_sounds, faeculent_vomiting, epigastric_pain, belching, malaise, abdominal_pain.sharp,
      upper_abdominal_pain, lower_abdominal_pain, vomiting.after_meals, vomiting.severe, vomiting.worsening,
      abdominal_pain.after_meals, abdominal_pain.constant, abdominal_pain.gradual, retching,
      abdominal_distension.worsening, abdominal_distension.mild, abdominal_pain.lasts_minutes]
    rarely: [fever, visible_peristalsis, groin_lump, abdominal_guarding, diarrhoea, hiccups, weight_loss,
      right_lower_abdominal_pain, irreducible_lump, vomiting_undigested_food, projectile_vomiting, sweating,
      early_satiety, chills, left_lower_abdominal_pain, abdominal_wall_bulge, navel_bulge, shortness_of_breath,
      indigestion, writhing_in_pain, lump_below_groin_crease]
large_bowel_obstruction:
  name: Large bowel obstruction
  common: Blocked large bowel
  synonyms: [colonic obstruction, obstructed colon]
  icd10: K56.609
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {25-49: rare, 50-59: possible, 60-: typical}
  course: days-weeks
  onset: gradual
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department and do not eat or drink.
  risks: {bowel_cancer_history: 5, diverticular_disease: 3, cancer: 2, care_home: 2, abdominal_surgery: 1.5, laxatives: 2,
    family_bowel_cancer: 2, radiotherapy: 2, bowel_polyps: 2, long_term_constipation: 2, earlier_bowel_twist: 8}
  includes: {dehydration: sometimes}
  findings:
    always: [abdominal_distension, constipation]
    most: [obstipation, abdominal_cramps, abdominal_distension.severe, abdominal_pain.cramping]
    often: [nausea, lower_abdominal_pain, bloating, abdominal_tenderness, vomiting, high_pitched_bowel_sounds,
      loss_of_appetite, abdominal_distension.worsening, constipation.worsening, generalized_abdominal_pain,
      abdominal_pain.worsening, abdominal_pain.episodic]
    sometimes: [change_in_bowel_habit, weight_loss, faeculent_vomiting, absent_bowel_sounds, tachycardia,
      bilious_vomiting, abdominal_pain.severe, narrow_stools, left_lower_abdominal_pain, blood_in_stool,
      abdominal_pain.dull, abdominal_pain.constant, hard_stools, fatigue, constipation.gradual]
    rarely: [fever, abdominal_mass, diarrhoea, tenesmus, straining_at_stool, periumbilical_pain, shortness_of_breath,
      stomach_rumbling, malaise, pallor, belching, right_lower_abdominal_pain, alternating_bowel_habit, back_pain,
      hiccups, rectal_mass, anaemia_on_test, mucus_in_stool, right_lower_abdominal_tenderness]
paralytic_ileus:
  name: Paralytic ileus
  common: Bowel that has stopped moving
  synonyms: [ileus, postoperative ileus, colonic pseudo obstruction]
  icd10: K56.0
  snomed: 55525008
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {18-49: possible, 50-: typical}
  course: hours-days
  onset: gradual
  triage: emergency
  specialist: emergency_medicine
  hint: Contact your surgical team now or go to the emergency department.
  risks: {recent_surgery: 25, opioids: 6, abdominal_surgery: 2, recent_hospital_stay: 3, anticholinergics: 2,
    stomach_surgery: 2, joint_replacement: 6, immobility: 3, diuretics: 2, earlier_caesarean: 2, tricyclics: 2,
    antipsychotics: 2, hysterectomy: 2, spinal_procedure: 3, earlier_pancreatitis: 2, postpartum: 2}
  findings:
    always: [abdominal_distension]
    most: [absent_bowel_sounds, obstipation, nausea, vomiting]
    often: [bloating, generalized_abdominal_pain, abdominal_pain.mild, abdominal_pain.dull, loss_of_appetite,
      abdominal_pain.constant, abdominal_distension.worsening]
    sometimes: [bilious_vomiting, low_potassium, belching, abdominal_tenderness, hiccups, abdominal_cramps, malaise]
    rarely: [shortness_of_breath, low_grade_fever, generalized_weakness, fatigue, dehydration, early_satiety,
      difficulty_urinating, retching, lower_abdominal_pain]
acute_mesenteric_ischaemia:
  name: Acute mesenteric ischaemia
  common: Blocked artery to the gut
  synonyms: [acute mesenteric ischemia, mesenteric ischemia, bowel infarction, intestinal ischemia]
  icd10: K55.059
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {30-59: rare, 60-: typical}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, as the bowel needs its blood supply back quickly.
  risks: {atrial_fibrillation_history: 10, vascular_disease: 8, coronary_disease: 3, recent_heart_attack: 5, heart_failure_history: 2,
    ever_smoked: 2.5, thrombophilia: 3, hypertension: 1.5, diabetes: 1.5, valve_disease: 2, earlier_heart_attack: 3, earlier_stroke: 2,
    digoxin: 2, high_cholesterol: 1.5, earlier_blood_clot: 3, anticoagulants: 2, missed_medicine: 2, dialysis: 3, heart_surgery: 3,
    stimulant_use: 2, artificial_valve: 3, recent_heart_procedure: 3}
  includes: {shock: sometimes}
  findings:
    always: [abdominal_pain]
    most: [abdominal_pain.severe, pain_out_of_proportion, nausea, abdominal_pain.constant]
    often: [periumbilical_pain, generalized_abdominal_pain, vomiting, diarrhoea, irregular_heartbeat, tachycardia,
      high_white_count, blood_in_stool, abdominal_pain.worsening]
    sometimes: [bloody_diarrhoea, occult_blood_in_stool, abdominal_distension, absent_bowel_sounds,
      abdominal_tenderness, fever, weight_loss, looks_very_unwell, writhing_in_pain, sweating, loss_of_appetite,
      bowel_urgency, palpitations, epigastric_pain, bloating, abdominal_cramps, abdominal_pain.after_meals,
      abdominal_pain.cramping, abdominal_pain.sharp, lightheadedness, generalized_weakness, racing_heart, food_fear]
    rarely: [rebound_tenderness, confusion, currant_jelly_stool, black_stool, constipation, lower_abdominal_pain,
      right_lower_abdominal_pain, shortness_of_breath, fatigue, malaise, chills, low_grade_fever,
      left_lower_abdominal_pain, obstipation, retching, restlessness, dehydration, claudication, back_pain,
      frequent_stools, abdominal_bruit, absent_limb_pulses, abdominal_guarding]
peritonitis:
  name: Acute peritonitis
  common: Infection of the lining of the belly
  synonyms: [peritonitis, generalized peritonitis, intra abdominal abscess, intra abdominal infection]
  icd10: K65.0
  snomed: 48661000
  prevalence: rare
  severity: severe
  acuteness: acute
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and take nothing by mouth.
  risks: {recent_surgery: 8, dialysis: 8, diverticular_disease: 3, inflammatory_bowel_disease: 2, recent_endoscopy: 4,
    earlier_peptic_ulcer: 3, abdominal_surgery: 2, cirrhosis_history: 4, kidney_disease: 2, steroids: 2, nsaids: 1.5,
    heavy_drinking: 1.5, earlier_pelvic_infection: 2, immunosuppressed: 2, liver_disease: 3, recent_ercp: 6}
  includes: {sepsis: often}
  findings:
    always: [abdominal_pain, abdominal_tenderness]
    most: [generalized_abdominal_pain, abdominal_pain.severe, fever, rebound_tenderness, abdominal_guarding,
      abdominal_pain.movement, tachycardia, abdominal_pain.constant]
    often: [rigid_abdomen, abdominal_distension, absent_bowel_sounds, nausea, vomiting, loss_of_appetite,
      high_white_count, abdominal_pain.worsening, abdominal_pain.sharp]
    sometimes: [obstipation, chills, constipation, abdominal_pain.coughing, abdominal_pain.sudden, bloating,
      abdominal_pain.breathing, abdominal_pain.better_lying, abdominal_pain.gradual, abdominal_pain.dull, diarrhoea,
      lower_abdominal_pain, fatigue, thirst, low_grade_fever, ascites, abdominal_pain.touch, drawing_up_legs]
    rarely: [lightheadedness, shoulder_pain, abdominal_injury, dehydration, abdominal_pain.to_shoulder,
      epigastric_pain, right_lower_abdominal_pain, hiccups, left_lower_abdominal_pain, periumbilical_pain,
      abdominal_cramps, bilious_vomiting, jaundice, pelvic_pain, pallor, shortness_of_breath, cloudy_dialysis_fluid]
abdominal_wall_strain:
  name: Abdominal muscle strain
  common: Pulled belly muscle
  synonyms: [abdominal wall pain, abdominal wall strain, pulled stomach muscle]
  icd10: S39.011
  snomed: 285348005
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {8-60: typical, 61-: possible}
  course: hours-weeks
  triage: self_care
  specialist: general_practitioner
  remote: true
  hint: Rest from lifting and sit-ups for a few days and use a warm pack.
  risks: {unusual_exertion: 8, heavy_lifting: 5, sport: 3}
  findings:
    always: [abdominal_pain]
    most: [abdominal_pain.movement]
    often: [abdominal_pain.coughing, abdominal_pain.lifting, abdominal_pain.bending, abdominal_pain.better_rest, abdominal_tenderness, lifting_strain, abdominal_pain.mild, abdominal_pain.one_side]
    sometimes: [abdominal_pain.sharp, muscle_aches, flank_pain]
sigmoid_volvulus:
  name: Sigmoid volvulus
  common: Twisted bowel
  synonyms: [volvulus, colonic volvulus, cecal volvulus, caecal volvulus]
  icd10: K56.2
  snomed: 197060001
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {18-39: possible, 40-: typical}
  sex: {female: 0.6}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now, and do not eat, drink or take laxatives.
  risks: {care_home: 6, immobility: 3, parkinsons_history: 4, dementia_history: 3, laxatives: 3, antipsychotics: 3,
    neurological_disability: 3, schizophrenia_history: 3, opioids: 2, anticholinergics: 2, earlier_stroke: 2,
    frail: 2, multiple_sclerosis_history: 3, pregnant: 2, earlier_bowel_twist: 30, long_term_constipation: 5}
  includes: {dehydration: sometimes}
  findings:
    always: [abdominal_distension, constipation]
    most: [obstipation, abdominal_pain, abdominal_distension.severe, lower_abdominal_pain]
    often: [abdominal_cramps, nausea, bloating, abdominal_tenderness, abdominal_pain.sudden, abdominal_pain.severe,
      abdominal_pain.cramping, abdominal_distension.worsening, vomiting, abdominal_distension.sudden]
    sometimes: [high_pitched_bowel_sounds, absent_bowel_sounds, loss_of_appetite, generalized_abdominal_pain,
      left_lower_abdominal_pain, tachycardia, abdominal_pain.worsening, abdominal_pain.episodic,
      abdominal_pain.constant, abdominal_pain.gradual, abdominal_distension.one_side, abdominal_pain.moderate]
    rarely: [fever, blood_in_stool, shortness_of_breath, rebound_tenderness, bilious_vomiting, faeculent_vomiting,
      hiccups, confusion, diarrhoea, hard_stools, periumbilical_pain, retching, malaise, visible_peristalsis]
intra_abdominal_abscess:
  name: Intra-abdominal abscess
  common: Abscess inside the belly
  synonyms: [abdominal abscess, subphrenic abscess, psoas abscess, appendiceal abscess]
  icd10: K65.1
  snomed: 75100008
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {5-17: possible, 18-: typical}
  course: days-weeks
  onset: gradual
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department, as a scan is needed and the pus may have to be drained.
  risks: {recent_surgery: 30, inflammatory_bowel_disease: 6, diverticular_disease: 4, recent_hospital_stay: 3, diabetes: 2,
    immunosuppressed: 2, appendix_removed: 5, abdominal_surgery: 4, recent_ercp: 4}
  includes: {sepsis: sometimes}
  findings:
    always: [fever]
    most: [abdominal_pain, abdominal_tenderness, malaise, loss_of_appetite, high_white_count]
    often: [chills, recurrent_fever, nausea, tachycardia, lower_abdominal_pain, fatigue, abdominal_pain.constant,
      abdominal_pain.dull]
    sometimes: [night_sweats, weight_loss, abdominal_mass, diarrhoea, vomiting, abdominal_distension,
      upper_abdominal_pain, flank_pain, back_pain, constipation, prolonged_fever, abdominal_pain.worsening,
      right_lower_abdominal_pain, left_lower_abdominal_pain, right_upper_abdominal_pain, pelvic_pain, low_grade_fever]
    rarely: [hiccups, shoulder_pain, tenesmus, hip_pain, limp, frequent_urination, left_upper_abdominal_pain, cough, pleuritic_pain,
      bloating, groin_pain, thigh_pain, mucus_in_stool, wound_pus, tender_rectal_swelling]
