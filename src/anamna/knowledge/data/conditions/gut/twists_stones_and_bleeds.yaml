gallstone_ileus:
  name: Gallstone ileus
  common: Bowel blocked by a gallstone
  synonyms: [gallstone bowel obstruction]
  icd10: K56.3
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {45-64: rare, 65-: typical}
  sex: {male: 0.3}
  course: days
  triage: emergency
  specialist: surgeon
  hint: Go to an emergency department now, and do not eat or drink on the way.
  risks: {gallstones_history: 15, gallbladder_removed: 0.05}
  includes: {dehydration: often}
  findings:
    always: [abdominal_pain]
    most: [vomiting, nausea, abdominal_distension, abdominal_cramps, abdominal_pain.cramping, abdominal_pain.episodic]
    often: [obstipation, bilious_vomiting, high_pitched_bowel_sounds, periumbilical_pain, loss_of_appetite,
      abdominal_tenderness, vomiting.episodic]
    sometimes: [right_upper_abdominal_pain, faeculent_vomiting, bloating, generalized_abdominal_pain, epigastric_pain]
    rarely: [fever, jaundice, diarrhoea, vomiting_blood, right_lower_abdominal_pain, weight_loss]
gastric_volvulus:
  name: Gastric volvulus
  common: Twisted stomach
  synonyms: [volvulus of the stomach, strangulated paraesophageal hernia]
  icd10: K31.89
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-1: possible, 2-49: rare, 50-: typical}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: surgeon
  hint: Go to an emergency department now, as a twisted stomach can lose its blood supply.
  risks: {reflux_history: 6, rich_meal: 2, stomach_surgery: 2}
  includes: {shock: rarely}
  findings:
    most: [epigastric_pain, abdominal_pain.severe, abdominal_distension, nausea, retching]
    often: [chest_pain, vomiting, difficulty_swallowing, tachycardia, abdominal_pain.after_meals, epigastric_tenderness]
    sometimes: [shortness_of_breath, unable_to_swallow, left_upper_abdominal_pain, vomiting_blood, hiccups, bloating,
      abdominal_pain.to_back, early_satiety, sweating]
    rarely: [drooling, heartburn, upper_abdominal_mass, fever, coffee_ground_vomit]
rectus_sheath_haematoma:
  name: Rectus sheath haematoma
  common: Bleed into the belly muscles
  synonyms: [rectus sheath hematoma, abdominal wall hematoma]
  icd10: M79.81
  prevalence: very_rare
  severity: moderate
  acuteness: acute
  ages: {18-49: possible, 50-: typical}
  sex: {male: 0.5}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: surgeon
  hint: Go to an emergency department now, and bring a list of any blood thinners.
  risks: {anticoagulants: 25, antiplatelets: 2, bleeding_disorder: 6, pregnant: 3, unusual_exertion: 3, recent_surgery: 2,
    kidney_disease: 2, steroids: 2, copd_history: 2, recent_cold: 2}
  includes: {shock: rarely}
  findings:
    always: [abdominal_pain]
    most: [abdominal_mass, abdominal_tenderness, abdominal_pain.one_side, abdominal_pain.movement, abdominal_mass.painful]
    often: [lower_abdominal_pain, abdominal_pain.coughing, abdominal_pain.severe, abdominal_pain.constant, cough,
      abdominal_mass.hard, abdominal_guarding, anaemia_on_test]
    sometimes: [bruising, abdominal_wall_bulge, right_lower_abdominal_pain, left_lower_abdominal_pain, coughing_fits,
      nausea, lightheadedness, tachycardia, pallor, flank_bruising, abdominal_pain.sharp]
    rarely: [vomiting, low_grade_fever, abdominal_injury, lifting_strain, frequent_urination, abdominal_distension]
