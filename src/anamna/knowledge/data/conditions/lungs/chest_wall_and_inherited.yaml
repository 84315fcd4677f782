costochondritis:
  name: Costochondritis
  common: Inflamed rib cartilage
  synonyms: [tietze syndrome, costosternal syndrome]
  icd10: M94.0
  snomed: 64109004
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {10-17: possible, 18-50: typical, 51-: possible}
  sex: {male: 0.6}
  course: days-months
  triage: consultation
  raise_to: {emergency: [shortness_of_breath, sweating, coronary_disease]}
  specialist: general_practitioner
  hint: Rest from lifting and have a doctor confirm the cause of the pain.
  risks: {unusual_exertion: 2.5, heavy_lifting: 2, recent_cold: 2, sport: 1.5, repetitive_work: 1.5,
    anxiety_history: 1.3}
  findings:
    always: [chest_pain, chest_wall_tenderness]
    most: [chest_pain.sharp, chest_pain.movement, chest_pain.touch]
    often: [chest_pain.breathing, pleuritic_pain, central_chest_pain, chest_pain.one_side, rib_pain, chest_pain.left,
      chest_pain.dull]
    sometimes: [chest_pain.coughing, chest_pain.lifting, chest_pain.exertion, chest_pain.lying_down,
      chest_pain.episodic, chest_pain.gradual, chest_pain.constant, chest_pain.pressing, chest_pain.moderate,
      chest_pain.sudden, chest_pain.better_rest, chest_pain.overhead, chest_pain.to_shoulder, chest_pain.worsening]
    rarely: [skin_swelling, anxiety, cough, chest_tightness, chest_pressure, shortness_of_breath, chest_pain.to_back,
      muscle_aches, shoulder_pain, fatigue, breast_pain, upper_back_pain, arm_pain, insomnia]
chest_wall_strain:
  name: Chest wall strain
  common: Pulled chest muscle
  synonyms: [intercostal muscle strain, musculoskeletal chest pain, pectoral strain]
  icd10: S29.011
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {10-15: possible, 16-60: typical, 61-: possible}
  course: hours-days
  triage: self_care
  raise_to: {emergency: [shortness_of_breath, sweating, coronary_disease, chest_pressure]}
  specialist: general_practitioner
  hint: Rest from lifting, and get emergency help if you become breathless or sweaty or the pain spreads.
  risks: {unusual_exertion: 6, heavy_lifting: 5, sport: 2, recent_cold: 1.5}
  findings:
    always: [chest_pain]
    most: [chest_pain.movement, chest_wall_tenderness, chest_pain.one_side]
    often: [chest_pain.sharp, rib_pain, chest_pain.breathing, lifting_strain, chest_pain.lifting, chest_pain.mild, chest_pain.better_rest]
    sometimes: [chest_pain.coughing, pleuritic_pain, chest_pain.dull, muscle_aches, chest_pain.touch,
      chest_pain.both_sides]
    rarely: [upper_back_pain, shoulder_pain, cough]
cystic_fibrosis:
  name: Cystic fibrosis
  synonyms: [cf, mucoviscidosis]
  icd10: E84.9
  snomed: 190905008
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-9: typical, 10-30: possible}
  course: months-years
  triage: consultation
  raise_to: {consultation_24: [fever, shortness_of_breath]}
  specialist: paediatrician
  hint: See a doctor soon and ask about a sweat test.
  risks: {cystic_fibrosis_history: 30, family_same_problem: 5, related_parents: 3, asian_ancestry: 0.3, east_asian_ancestry: 0.1}
  findings:
    most: [recurrent_chest_infections, chronic_cough, productive_cough, failure_to_thrive]
    often: [fatty_stools, foul_smelling_stools, salty_skin, clubbing, wheeze, chronic_diarrhoea, purulent_sputum, crackles]
    sometimes: [delayed_meconium, nasal_growth, shortness_of_breath, abdominal_distension, weight_loss, infertility, nasal_congestion, increased_appetite, short_stature, frequent_infections, fatigue]
    rarely: [rectal_protrusion, haemoptysis, delayed_puberty, abdominal_pain, constipation, flatulence, bloating, barrel_chest, sinus_pain, fever, loss_of_appetite, dehydration, vomiting, jaundice, pale_stools, runny_nose, thirst, frequent_stools]
primary_ciliary_dyskinesia:
  name: Primary ciliary dyskinesia
  synonyms: [kartagener syndrome, immotile cilia syndrome]
  icd10: Q34.8
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {0-30: typical, 31-45: possible}
  course: years
  triage: consultation
  specialist: pulmonologist
  hint: See a doctor about tests for repeated chest and sinus infections.
  risks: {earlier_ear_infections: 5, related_parents: 4}
  findings:
    most: [recurrent_chest_infections, chronic_cough, productive_cough, nasal_congestion, nasal_congestion.constant]
    often: [dextrocardia, thick_nasal_discharge, infertility, sinus_pain]
    sometimes: [hearing_loss, clubbing, crackles, nasal_growth, wheeze, copious_sputum]
precordial_catch:
  name: Precordial catch syndrome
  common: Harmless brief chest twinges
  synonyms: [texidor twinge]
  icd10: R07.2
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {6-22: typical, 23-35: possible}
  course: days-years
  pattern: episodic
  triage: self_care
  raise_to: {consultation_24: [chest_pain.exertion, chest_pain.constant, chest_pain.lasts_hours, palpitations, fever, family_sudden_death], emergency: [fainting, shortness_of_breath]}
  specialist: general_practitioner
  hint: Twinges that last seconds at rest are harmless, but see a doctor if pain lasts longer or comes with effort.
  findings:
    always: [chest_pain, chest_pain.sharp]
    most: [chest_pain.lasts_seconds, chest_pain.left, chest_pain.at_rest, chest_pain.breathing, pleuritic_pain]
    sometimes: [chest_pain.sitting, rib_pain, anxiety]
