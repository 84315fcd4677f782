carbon_monoxide_poisoning:
  name: Carbon monoxide poisoning
  synonyms: [co poisoning]
  icd10: T58.91XA
  snomed: 17383000
  prevalence: rare
  severity: severe
  acuteness: acute
  course: hours-weeks
  triage: emergency
  raise_to:
    emergency_ambulance: [confusion, reduced_consciousness, fainting, chest_pain]
  specialist: emergency_medicine
  hint: Get everyone into fresh air at once, then go to hospital.
  risks: {faulty_heater: 30, sick_contact: 3, cold_exposure: 2, family_same_problem: 3}
  findings:
    most: [headache, dizziness, nausea]
    often: [carbon_monoxide_source, fatigue, confusion, generalized_weakness, headache.dull, fume_inhalation,
      vomiting, poor_concentration, malaise, drowsiness, lightheadedness, headache.constant, shortness_of_breath]
    sometimes: [better_away_from_home, reduced_consciousness, blurred_vision, tachycardia, daytime_sleepiness,
      flu_like_symptoms, smoke_inhalation, headache.throbbing, headache.both_sides, frontal_headache, chest_tightness,
      exertional_breathlessness, fainting, chest_pain, memory_loss, irritability, unsteady_gait, palpitations,
      muscle_aches, headache.episodic, headache.morning, headache.worsening, headache.gradual]
    rarely: [cherry_red_skin, seizure, abdominal_pain, flushing, behaviour_change, unresponsive, incoordination,
      vertigo, tachypnoea, slurred_speech, agitation, low_mood, diarrhoea, insomnia, anxiety, tinnitus,
      loss_of_appetite, urinary_incontinence, muscle_cramps, tremor]
inhalation_injury:
  name: Smoke or fume inhalation injury
  synonyms: [toxic inhalation, chemical pneumonitis]
  icd10: T59.91XA
  prevalence: rare
  severity: severe
  acuteness: acute
  course: hours
  onset: sudden
  triage: emergency
  raise_to:
    emergency_ambulance: [stridor, hoarseness, confusion, respiratory_distress]
  specialist: emergency_medicine
  hint: Get into fresh air and go to hospital, as the airway can swell hours later.
  risks: {chemical_exposure: 5}
  findings:
    most: [cough, shortness_of_breath]
    often: [smoke_inhalation, fume_inhalation, sore_throat, chest_tightness, wheeze]
    sometimes: [hoarseness, watery_eyes, headache, dizziness, burn, red_eye, tachypnoea, nausea]
    rarely: [stridor, confusion, chest_pain]
caustic_ingestion:
  name: Caustic ingestion
  common: Swallowed corrosive chemical
  synonyms: [corrosive poisoning]
  icd10: T54.91XA
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {6m-5: typical, 6-: rare}
  course: hours
  onset: sudden
  triage: emergency
  raise_to:
    emergency_ambulance: [stridor, shortness_of_breath, vomiting_blood]
  specialist: emergency_medicine
  hint: Go to hospital now with the container, and do not bring on vomiting.
  findings:
    always: [swallowed_chemical]
    often: [drooling, mouth_pain, vomiting, painful_swallowing, sore_throat]
    sometimes: [difficulty_swallowing, abdominal_pain, chest_pain, lip_swelling, cough, mouth_ulcers, excessive_crying, nausea]
    rarely: [stridor, vomiting_blood, hoarseness]
toxic_alcohol_poisoning:
  name: Methanol or ethylene glycol poisoning
  common: Antifreeze or methanol poisoning
  synonyms: [ethylene glycol poisoning]
  icd10: T51.91XA
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {1-17: rare, 18-: typical}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, as an antidote is needed quickly.
  risks: {heavy_drinking: 6, homeless: 3, depression_history: 2, earlier_suicide_attempt: 3}
  findings:
    most: [swallowed_toxic_alcohol, confusion, vomiting]
    often: [nausea, tachypnoea, blurred_vision, reduced_consciousness, headache, abdominal_pain, slurred_speech]
    sometimes: [kussmaul_breathing, vision_loss, flank_pain, reduced_urine_output, ataxia, raised_creatinine,
      drowsiness, unsteady_gait, shortness_of_breath, tachycardia]
    rarely: [seizure, blood_in_urine, suicide_attempt, tetany, low_calcium]
organophosphate_poisoning:
  name: Organophosphate poisoning
  common: Pesticide poisoning
  synonyms: [cholinergic toxicity, insecticide poisoning]
  icd10: T60.0X1
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and remove contaminated clothes without touching them with bare hands.
  risks: {chemical_exposure: 30, farm_animals: 3, plants_or_soil: 3}
  findings:
    most: [pinpoint_pupils, drooling, sweating, vomiting]
    often: [watery_eyes, diarrhoea, shortness_of_breath, wheeze, bradycardia, muscle_twitching, abdominal_cramps,
      confusion, blurred_vision, nausea, generalized_weakness, abdominal_pain]
    sometimes: [urinary_incontinence, muscle_weakness, poison_ingestion, runny_nose, reduced_consciousness, headache,
      cough, chest_tightness, dizziness, drowsiness, productive_cough, respiratory_distress, swallowed_chemical]
    rarely: [seizure, anxiety, restlessness, tremor, frequent_urination, agitation, tachycardia, suicide_attempt,
      faecal_incontinence, fatigue, muscle_cramps, slurred_speech, unsteady_gait, unresponsive, watery_diarrhoea,
      cyanosis, chest_congestion]
lead_poisoning:
  name: Lead poisoning
  synonyms: [lead toxicity, plumbism]
  icd10: T56.0X1
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {6m-6: typical, 7-: possible}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to:
    emergency: [seizure, confusion]
  specialist: general_practitioner
  hint: See a doctor for a blood lead test and stay away from the likely source.
  risks: {lead_exposure: 50, herbal_remedies: 2, chemical_exposure: 3, dust_exposure: 2}
  findings:
    most: [abdominal_pain]
    often: [constipation, fatigue, irritability, anaemia_on_test, microcytosis, loss_of_appetite, headache, pallor,
      abdominal_cramps, abdominal_pain.cramping, abdominal_pain.episodic]
    sometimes: [poor_concentration, developmental_delay, pica, memory_loss, wrist_drop, vomiting, behaviour_change,
      joint_pain, learning_difficulty, nausea, weight_loss, muscle_aches, hyperactivity, generalized_abdominal_pain,
      generalized_weakness]
    rarely: [foot_drop, seizure, high_blood_pressure, tingling, declining_performance, speech_delay, hearing_loss,
      bad_taste, low_libido, insomnia, muscle_weakness, low_mood, tremor, numbness, erectile_difficulty, infertility,
      aggression, drowsiness, unsteady_gait, failure_to_thrive, hand_weakness, dizziness, poor_feeding, hand_tingling,
      foot_numbness, confusion, mood_swings, malaise, exertional_breathlessness, bone_pain]
