steroid_induced_adrenal_insufficiency:
  name: Steroid-induced adrenal insufficiency
  common: Low cortisol after steroid treatment
  synonyms: [secondary adrenal insufficiency, tertiary adrenal insufficiency, adrenal suppression, steroid withdrawal]
  icd10: E27.3
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {2-17: possible, 18-: typical}
  course: days-months
  onset: gradual
  triage: consultation_24
  raise_to:
    emergency: [vomiting, diarrhoea, fever, low_blood_pressure, low_blood_sugar, drowsiness]
    emergency_ambulance: [confusion, fainting]
  specialist: endocrinologist
  hint: Speak to a doctor today, and say which steroid you took, for how long, and when it was cut down or stopped.
  risks: {steroids: 40, missed_medicine: 10, inhaled_steroids: 4, polymyalgia_history: 6, rheumatoid_arthritis_history: 3,
    copd_history: 2, asthma_history: 2, inflammatory_bowel_disease: 2, herbal_remedies: 2, opioids: 2, joint_injection: 4}
  findings:
    always: [fatigue]
    most: [generalized_weakness, loss_of_appetite]
    often: [nausea, muscle_aches, joint_pain, lightheadedness, dizziness.standing_up, weight_loss, malaise]
    sometimes: [low_blood_pressure, postural_blood_pressure_drop, abdominal_pain, vomiting, low_mood, headache,
      low_sodium, pallor, moon_face, thin_skin, easy_bruising]
    rarely: [low_blood_sugar, low_grade_fever, diarrhoea, fainting, confusion, drowsiness, central_obesity, fever]
