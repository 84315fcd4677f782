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
      abdominal_pain.walking, vomiting.episodic]
    sometimes: [tachycardia, diarrhoea, constipation, malaise, absent_bowel_sounds, chills, generalized_abdominal_pain,
      epigastric_pain, abdominal_cramps, abdominal_pain.sudden, fatigue, abdominal_pain.dull, abdominal_pain.cramping,
      abdominal_pain.gradual]
    rarely: [rigid_abdomen, frequent_urination, right_lower_abdominal_mass, high_fever, painful_urination, flank_pain,
      pelvic_pain, abdominal_distension, bloating, limp, sweating, irritability, groin_pain, testicular_pain, rigors,
      tenesmus, back_pain, indigestion, generalized_weakness, abdominal_pain.episodic]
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
  risks: {diverticular_disease: 10, low_fibre_diet: 2, obesity: 1.5, nsaids: 1.5, smoking: 1.3}
  findings:
    always: [abdominal_pain]
    most: [left_lower_abdominal_pain, left_lower_abdominal_tenderness, abdominal_pain.left, fever]
    often: [constipation, nausea, change_in_bowel_habit, loss_of_appetite, low_grade_fever, abdominal_pain.worsening,
      high_white_count, bloating, abdominal_pain.constant, abdominal_pain.cramping]
    sometimes: [diarrhoea, vomiting, chills, abdominal_guarding, abdominal_cramps, rebound_tenderness,
      frequent_urination, abdominal_mass, tachycardia, malaise, fatigue, abdominal_pain.severe, suprapubic_pain,
      pelvic_pain, flatulence, abdominal_distension, abdominal_pain.dull, abdominal_pain.sharp, abdominal_pain.episodic,
      abdominal_pain.movement, abdominal_pain.gradual]
    rarely: [blood_in_stool, painful_urination, air_in_urine, right_lower_abdominal_pain, urinary_urgency,
      mucus_in_stool, absent_bowel_sounds, back_pain, flank_pain, tenesmus, generalized_weakness, high_fever, rigors,
      hard_stools, sweating]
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
  risks: {abdominal_surgery: 10, known_hernia: 4, inflammatory_bowel_disease: 3, cancer: 2, radiotherapy: 2,
    hysterectomy: 6, earlier_caesarean: 3, appendix_removed: 6, gallbladder_removed: 4}
  includes: {dehydration: often}
  findings:
    always: [abdominal_pain]
    most: [abdominal_cramps, vomiting, nausea, abdominal_distension, obstipation, abdominal_tenderness,
      abdominal_pain.cramping]
    often: [bilious_vomiting, high_pitched_bowel_sounds, generalized_abdominal_pain, periumbilical_pain, bloating,
      loss_of_appetite, abdominal_pain.severe, tachycardia, stomach_rumbling, persistent_vomiting,
      abdominal_pain.episodic, vomiting.episodic]
    sometimes: [absent_bowel_sounds, faeculent_vomiting, epigastric_pain, belching, malaise, abdominal_pain.worsening,
      abdominal_pain.sudden, abdominal_pain.sharp, upper_abdominal_pain, lower_abdominal_pain]
    rarely: [fever, visible_peristalsis, groin_lump, abdominal_guarding, diarrhoea, hiccups, weight_loss,
      right_lower_abdominal_pain, irreducible_lump, vomiting_undigested_food, projectile_vomiting]
large_bowel_obstruction:
  name: Large bowel obstruction
  common: Blocked large bowel
  synonyms: [colonic obstruction, obstructed colon]
  icd10: K56.609
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {25-59: rare, 60-: typical}
  course: days-weeks
  onset: gradual
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department and do not eat or drink.
  risks: {bowel_cancer_history: 5, diverticular_disease: 3, cancer: 2, care_home: 2, abdominal_surgery: 1.5}
  includes: {dehydration: sometimes}
  findings:
    always: [abdominal_distension, constipation]
    most: [obstipation, abdominal_cramps, abdominal_distension.severe, abdominal_pain.cramping]
    often: [nausea, lower_abdominal_pain, bloating, abdominal_tenderness, vomiting, high_pitched_bowel_sounds,
      loss_of_appetite, abdominal_distension.worsening, constipation.worsening]
    sometimes: [change_in_bowel_habit, weight_loss, faeculent_vomiting, absent_bowel_sounds, tachycardia, generalized_abdominal_pain, bilious_vomiting, abdominal_pain.severe, abdominal_pain.worsening, narrow_stools]
    rarely: [blood_in_stool, fever, abdominal_mass, left_lower_abdominal_pain, diarrhoea, tenesmus, fatigue,
      hard_stools, straining_at_stool]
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
  risks: {recent_surgery: 30, opioids: 6, abdominal_surgery: 8, recent_hospital_stay: 3, anticholinergics: 2,
    stomach_surgery: 8}
  findings:
    most: [abdominal_distension, absent_bowel_sounds, obstipation, nausea]
    often: [vomiting, bloating, generalized_abdominal_pain, abdominal_pain.mild, abdominal_pain.dull, loss_of_appetite]
    sometimes: [bilious_vomiting, low_potassium, belching, abdominal_tenderness, abdominal_pain.constant]
    rarely: [hiccups]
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
  risks: {atrial_fibrillation_history: 10, vascular_disease: 8, coronary_disease: 3, recent_heart_attack: 5,
    heart_failure_history: 2, ever_smoked: 2.5, thrombophilia: 3, hypertension: 1.5, diabetes: 1.5, valve_disease: 2,
    earlier_heart_attack: 3, earlier_stroke: 2, digoxin: 2, high_cholesterol: 1.5}
  includes: {shock: sometimes}
  findings:
    always: [abdominal_pain]
    most: [abdominal_pain.severe, pain_out_of_proportion, nausea, abdominal_pain.constant]
    often: [periumbilical_pain, generalized_abdominal_pain, vomiting, diarrhoea, irregular_heartbeat, tachycardia, high_white_count, blood_in_stool]
    sometimes: [bloody_diarrhoea, occult_blood_in_stool, abdominal_distension, absent_bowel_sounds,
      abdominal_tenderness, fever, weight_loss, looks_very_unwell, writhing_in_pain, sweating, loss_of_appetite,
      bowel_urgency, palpitations, epigastric_pain, bloating, abdominal_cramps, abdominal_pain.after_meals,
      abdominal_pain.worsening, abdominal_pain.cramping, abdominal_pain.sharp]
    rarely: [rebound_tenderness, confusion, currant_jelly_stool, black_stool, constipation, food_fear,
      lower_abdominal_pain, right_lower_abdominal_pain, shortness_of_breath]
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
    earlier_peptic_ulcer: 3, abdominal_surgery: 2, cirrhosis_history: 4, kidney_disease: 2}
  includes: {sepsis: often}
  findings:
    always: [abdominal_pain, abdominal_tenderness]
    most: [generalized_abdominal_pain, abdominal_pain.severe, fever, rebound_tenderness, abdominal_guarding,
      abdominal_pain.movement, tachycardia, abdominal_pain.constant]
    often: [rigid_abdomen, abdominal_distension, absent_bowel_sounds, nausea, vomiting, loss_of_appetite, high_white_count, abdominal_pain.worsening]
    sometimes: [obstipation, chills, constipation, abdominal_pain.coughing, abdominal_pain.sudden,
      abdominal_pain.sharp, bloating]
    rarely: [diarrhoea, lightheadedness, shoulder_pain, lower_abdominal_pain, abdominal_injury, dehydration, thirst,
      fatigue, abdominal_pain.to_shoulder, epigastric_pain, right_lower_abdominal_pain]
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
  ages: {18-39: rare, 40-59: possible, 60-: typical}
  sex: {female: 0.6}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now, and do not eat, drink or take laxatives.
  risks: {care_home: 6, immobility: 3, parkinsons_history: 4, dementia_history: 3, laxatives: 3, antipsychotics: 3, neurological_disability: 3}
  includes: {dehydration: sometimes}
  findings:
    always: [abdominal_distension, constipation]
    most: [obstipation, abdominal_pain, abdominal_distension.severe]
    often: [abdominal_cramps, nausea, lower_abdominal_pain, bloating, abdominal_tenderness, abdominal_pain.sudden,
      abdominal_pain.severe, abdominal_pain.cramping, abdominal_distension.worsening, vomiting]
    sometimes: [high_pitched_bowel_sounds, absent_bowel_sounds, loss_of_appetite, generalized_abdominal_pain,
      left_lower_abdominal_pain, tachycardia, abdominal_pain.worsening]
    rarely: [fever, blood_in_stool, shortness_of_breath, rebound_tenderness, bilious_vomiting, faeculent_vomiting]
intra_abdominal_abscess:
  name: Intra-abdominal abscess
  common: Abscess inside the belly
  synonyms: [abdominal abscess, subphrenic abscess, psoas abscess, appendiceal abscess]
  icd10: K65.1
  snomed: 75100008
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {5-17: possible, 18-: typical}
  course: days-weeks
  onset: gradual
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department, as a scan is needed and the pus may have to be drained.
  risks: {recent_surgery: 30, inflammatory_bowel_disease: 6, diverticular_disease: 4, recent_hospital_stay: 3, diabetes: 2, immunosuppressed: 2}
  includes: {sepsis: sometimes}
  findings:
    always: [fever]
    most: [abdominal_pain, abdominal_tenderness, malaise, loss_of_appetite, high_white_count]
    often: [chills, recurrent_fever, nausea, tachycardia, lower_abdominal_pain, fatigue]
    sometimes: [night_sweats, weight_loss, abdominal_mass, diarrhoea, vomiting, abdominal_distension, upper_abdominal_pain, flank_pain, back_pain, constipation, prolonged_fever]
    rarely: [hiccups, shoulder_pain, tenesmus, hip_pain, limp, frequent_urination]
