heat_exhaustion:
  name: Heat exhaustion
  synonyms: [heat illness, heat cramps]
  icd10: T67.5XXA
  prevalence: moderate
  severity: moderate
  acuteness: acute
  course: hours
  triage: self_care
  raise_to:
    consultation_24: [vomiting, frail]
    emergency: [fainting, high_fever]
    emergency_ambulance: [confusion, seizure]
  specialist: general_practitioner
  hint: Move somewhere cool, drink and wet the skin, and call for emergency help if no better in thirty minutes.
  risks: {heat_exposure: 40, unusual_exertion: 3, low_fluid_intake: 3, sun_exposure: 4, diuretics: 1.5}
  findings:
    most: [sweating, fatigue, dizziness]
    often: [headache, nausea, thirst, generalized_weakness, muscle_cramps, lightheadedness, tachycardia]
    sometimes: [vomiting, pallor, cold_sweat, low_grade_fever, dehydration, dark_urine, flushing, dry_mouth,
      leg_cramps, skin_warmth]
    rarely: [fainting, shortness_of_breath, palpitations]
heat_stroke:
  name: Heat stroke
  synonyms: [heatstroke, sunstroke]
  icd10: T67.01XA
  prevalence: rare
  severity: severe
  acuteness: acute
  course: hours
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and cool the person fast with cold water and fanning.
  risks: {heat_exposure: 50, unusual_exertion: 5, frail: 3, anticholinergics: 2, antipsychotics: 2, stimulant_use: 2,
    sun_exposure: 3, diuretics: 2, low_fluid_intake: 3, running: 2, sport: 3, obesity: 1.3, heavy_drinking: 1.5,
    dementia_history: 2, schizophrenia_history: 2, beta_blockers: 1.5}
  findings:
    always: [fever]
    most: [very_high_fever, confusion, tachycardia]
    often: [reduced_sweating, reduced_consciousness, flushing, tachypnoea, headache, fainting, nausea, dizziness,
      skin_warmth, generalized_weakness]
    sometimes: [vomiting, seizure, low_blood_pressure, agitation, slurred_speech, unresponsive, sweating, ataxia,
      dehydration, dry_skin, muscle_cramps, skin_redness, drowsiness, behaviour_change, heat_collapse, fatigue,
      unsteady_gait, thirst]
    rarely: [shortness_of_breath, palpitations, diarrhoea, reduced_urine_output, irritability, dark_urine,
      hallucinations, muscle_aches, aggression, blurred_vision, fall, dry_mouth, lightheadedness]
accidental_hypothermia:
  name: Accidental hypothermia
  common: Dangerously low body temperature
  synonyms: [exposure to cold]
  icd10: T68.XXXA
  snomed: 386689009
  prevalence: rare
  severity: severe
  acuteness: acute
  course: hours
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, remove wet clothes and warm the person gently with blankets.
  risks: {cold_exposure: 50, homeless: 6, frail: 4, alcohol_binge: 3, heavy_drinking: 2, care_home: 1.3,
    dementia_history: 3, thyroid_disease: 2, antipsychotics: 2, sedatives: 2, immobility: 3}
  findings:
    always: [hypothermia]
    most: [confusion, cold_extremities]
    often: [chills, reduced_consciousness, slurred_speech, bradycardia, pallor]
    sometimes: [incoordination, slow_breathing, low_blood_pressure, cyanosis, near_drowning, fatigue, unsteady_gait,
      drowsiness, apathy, generalized_weakness, muscle_stiffness, fall, numbness]
    rarely: [unresponsive, irregular_heartbeat, behaviour_change, shortness_of_breath, weak_pulse, dilated_pupils]
frostbite:
  name: Frostbite
  icd10: T33.90XA
  prevalence: rare
  severity: moderate
  acuteness: acute
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Get out of the cold, do not rub the skin, and go to hospital for rewarming.
  risks: {cold_exposure: 60, homeless: 5, alcohol_binge: 2, high_altitude: 3}
  findings:
    most: [frozen_skin, numbness, cold_extremities]
    often: [hand_numbness, foot_numbness, finger_pain, toe_pain, blisters, tingling]
    sometimes: [skin_swelling, blood_blisters, black_skin, pale_skin_patches, cyanosis, numbness.cold, hand_pain, foot_pain,
      skin_redness, finger_swelling, toe_swelling, pallor, blue_toes]
acute_mountain_sickness:
  name: Acute mountain sickness
  common: Altitude sickness
  synonyms: [high altitude illness]
  icd10: T70.29XA
  prevalence: rare
  severity: moderate
  acuteness: acute
  course: hours-days
  triage: consultation_24
  raise_to:
    emergency_ambulance: [confusion, ataxia, respiratory_distress]
  specialist: general_practitioner
  hint: Go no higher, rest, and descend if it worsens or you become breathless or unsteady.
  risks: {high_altitude: 30, recent_travel: 2, recent_flight: 2}
  requires: [high_altitude]
  findings:
    always: [headache]
    most: [fatigue, nausea]
    often: [dizziness, loss_of_appetite, insomnia, exertional_breathlessness]
    sometimes: [vomiting, generalized_weakness, malaise, headache.throbbing, headache.morning, headache.both_sides,
      lightheadedness, broken_sleep]
    rarely: [peripheral_oedema]
high_altitude_oedema:
  name: High-altitude pulmonary or cerebral oedema
  common: Severe altitude sickness
  synonyms: [high altitude pulmonary edema, high altitude cerebral edema]
  icd10: T70.29XA
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Descend at once, with oxygen if there is any, and call for rescue.
  risks: {high_altitude: 30}
  requires: [high_altitude]
  findings:
    most: [shortness_of_breath, fatigue, cough, headache]
    often: [tachycardia, tachypnoea, low_oxygen, crackles, cyanosis, shortness_of_breath.at_rest]
    sometimes: [frothy_sputum, confusion, ataxia, reduced_consciousness, vomiting, chest_tightness, low_grade_fever]
decompression_sickness:
  name: Decompression sickness
  common: The bends
  synonyms: [caisson disease]
  icd10: T70.3XXA
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {10-: typical}
  course: hours
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, lie flat and breathe oxygen if there is any.
  risks: {diving: 40, recent_flight: 2}
  requires: [diving]
  findings:
    most: [joint_pain]
    often: [shoulder_pain, elbow_pain, tingling, numbness, fatigue]
    sometimes: [dizziness, muscle_weakness, itching, mottled_skin, headache, vertigo, leg_weakness, back_pain, rash,
      knee_pain, unsteady_gait, joint_pain.dull]
    rarely: [shortness_of_breath, confusion, urinary_retention, chest_pain, hearing_loss, tinnitus, cough,
      blurred_vision, nausea]
drowning_injury:
  name: Non-fatal drowning
  synonyms: [submersion injury]
  icd10: T75.1XXA
  snomed: 212962007
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: hours
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, and start rescue breaths and chest compressions if the person is not breathing.
  risks: {swimming: 8}
  findings:
    always: [near_drowning]
    most: [cough, shortness_of_breath]
    often: [tachypnoea, reduced_consciousness, vomiting, cyanosis]
    sometimes: [confusion, frothy_sputum, hypothermia, not_breathing, unresponsive, crackles, low_oxygen]
electrical_injury:
  name: Electrical injury
  common: Injury from an electric shock
  synonyms: [lightning injury]
  icd10: T75.4XXA
  prevalence: rare
  severity: severe
  acuteness: acute
  course: hours
  onset: sudden
  triage: emergency
  raise_to:
    emergency_ambulance: [fainting, chest_pain, unresponsive]
  specialist: emergency_medicine
  hint: Switch off the power before touching the person, then get emergency care.
  findings:
    always: [electric_shock]
    often: [burn, tingling, muscle_aches]
    sometimes: [palpitations, numbness, arm_pain, hand_pain, fainting, muscle_cramps, headache, confusion, chest_pain,
      muscle_weakness, amnesia, fall, deep_burn]
    rarely: [seizure, unresponsive, dark_urine, hearing_loss, tinnitus, irregular_heartbeat, shoulder_pain,
      shortness_of_breath, dizziness]
airway_foreign_body:
  name: Foreign body aspiration
  common: Choking or an inhaled object
  synonyms: [inhaled foreign body, airway obstruction by foreign body]
  icd10: T17.908
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {6m-5: typical, 6-14: possible, 15-69: rare, 70-: possible}
  course: hours-months
  onset: sudden
  triage: emergency
  raise_to:
    emergency_ambulance: [choking, stridor, cyanosis, respiratory_distress]
  specialist: emergency_medicine
  hint: If the person cannot cough or breathe, give back blows and call an ambulance, and otherwise go to hospital now.
  risks: {neurological_disability: 3, dementia_history: 2}
  findings:
    most: [cough, inhaled_object, cough.sudden]
    often: [wheeze, shortness_of_breath, reduced_breath_sounds, wheeze.one_side, coughing_fits, choking, retching,
      shortness_of_breath.sudden]
    sometimes: [stridor, cyanosis, tachypnoea, drooling, chest_retractions, noisy_breathing, respiratory_distress,
      dry_cough, cough.constant]
    rarely: [hoarseness, fever, recurrent_chest_infections, vomiting, chest_pain, haemoptysis, productive_cough, excessive_crying,
      facial_redness, flushing, recurrent_fever, bad_breath, chronic_cough, purulent_sputum]
swallowed_foreign_body:
  name: Swallowed foreign body
  synonyms: [foreign body ingestion, button battery ingestion]
  icd10: T18.9XXA
  snomed: 14448006
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {6m-6: typical, 7-: rare}
  course: hours-days
  onset: sudden
  triage: consultation_24
  raise_to:
    emergency: [swallowed_battery_or_magnet, drooling, difficulty_swallowing, vomiting, abdominal_pain, chest_pain]
  specialist: paediatrician
  hint: Get advice today, and go to hospital at once for a battery, a magnet or anything sharp.
  findings:
    always: [swallowed_object]
    sometimes: [swallowed_battery_or_magnet, drooling, difficulty_swallowing, retching, vomiting, poor_feeding, sore_throat, lump_in_throat_feeling, loss_of_appetite]
    rarely: [chest_pain, abdominal_pain, cough]
