paracetamol_poisoning:
  name: Paracetamol poisoning
  common: Paracetamol (acetaminophen) overdose
  synonyms: [acetaminophen toxicity, acetaminophen poisoning]
  icd10: T39.1X1
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {1-11: possible, 12-45: typical, 46-: possible}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital now even if you feel well, as the antidote works best early.
  risks: {paracetamol: 8, depression_history: 4, earlier_suicide_attempt: 6, heavy_drinking: 3, stress: 1.3,
    frequent_painkillers: 4, mental_illness: 2, fasting: 1.5}
  findings:
    always: [overdose]
    most: [paracetamol_overdose, abdominal_pain.right]
    often: [nausea, vomiting, suicide_attempt, raised_liver_enzymes, abdominal_pain, right_upper_abdominal_pain,
      malaise, loss_of_appetite]
    sometimes: [sweating, pallor, jaundice, low_mood, suicidal_thoughts, fatigue, confusion, epigastric_pain,
      abdominal_pain.dull, abdominal_pain.constant, abdominal_pain.worsening, dark_urine, drowsiness]
    rarely: [right_upper_abdominal_tenderness, easy_bruising, generalized_weakness, anxiety, headache, dizziness,
      tearfulness, hopelessness, self_harm, reduced_urine_output, bleeding_tendency, toothache]
salicylate_poisoning:
  name: Salicylate poisoning
  common: Aspirin overdose
  synonyms: [aspirin toxicity, salicylate toxicity]
  icd10: T39.011
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and bring the packet.
  risks: {antiplatelets: 3, depression_history: 3, earlier_suicide_attempt: 4, frequent_painkillers: 6, nsaids: 3,
    osteoarthritis_history: 2}
  findings:
    most: [overdose, tinnitus, nausea, vomiting, tachypnoea]
    often: [aspirin_overdose, hyperventilation, sweating, tachycardia, confusion, fever]
    sometimes: [dizziness, abdominal_pain, agitation, hearing_loss, suicide_attempt, kussmaul_breathing,
      shortness_of_breath, drowsiness, dehydration, restlessness, epigastric_pain, vertigo, low_grade_fever, fatigue,
      generalized_weakness]
    rarely: [seizure, reduced_consciousness, palpitations, headache, vomiting_blood, hallucinations, blurred_vision,
      flushing, unsteady_gait, slurred_speech, tremor, thirst, black_stool, anxiety, irritability, low_mood]
opioid_overdose:
  name: Opioid overdose
  synonyms: [opioid toxicity, opioid intoxication, opiate poisoning]
  icd10: T40.2X1
  snomed: 77721001
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {0-14: rare, 15-60: typical, 61-: possible}
  course: hours
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, give naloxone if you have it and put the person on their side.
  risks: {opioids: 15, injecting_drugs: 20, drug_use: 8, sedatives: 2, kidney_disease: 1.5, homeless: 2, cancer: 1.5,
    depression_history: 1.5}
  findings:
    always: [reduced_consciousness]
    most: [pinpoint_pupils, slow_breathing]
    often: [unresponsive, opioid_overdose_taken, cyanosis, low_oxygen, bradycardia, drowsiness]
    sometimes: [low_blood_pressure, not_breathing, hypothermia, vomiting, noisy_breathing, confusion, slurred_speech,
      absent_bowel_sounds, hyporeflexia, overdose, snoring]
    rarely: [suicide_attempt, nausea, constipation, cold_extremities, pallor, seizure, respiratory_distress,
      shortness_of_breath, fainting, itching, frothy_sputum, cold_sweat, breathing_pauses, collapse_after_drugs]
sedative_overdose:
  name: Sedative overdose
  common: Sleeping tablet overdose
  synonyms: [benzodiazepine toxicity, benzodiazepine intoxication]
  icd10: T42.4X1
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {1-14: rare, 15-: typical}
  course: hours
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and put a drowsy person on their side.
  risks: {sedatives: 15, depression_history: 3, anxiety_history: 3, alcohol_binge: 2, earlier_suicide_attempt: 4}
  findings:
    most: [reduced_consciousness, overdose, slurred_speech]
    often: [sedative_overdose_taken, confusion, ataxia, suicide_attempt, drowsiness]
    sometimes: [unresponsive, slow_breathing, amnesia, hyporeflexia, nystagmus, low_blood_pressure, unsteady_gait,
      incoordination]
    rarely: [fall, low_mood, anxiety, suicidal_thoughts, blurred_vision]
tricyclic_overdose:
  name: Tricyclic antidepressant overdose
  synonyms: [tca toxicity, tricyclic poisoning]
  icd10: T43.011
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {1-12: rare, 13-: typical}
  course: hours
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, as the heart rhythm can change without warning.
  risks: {tricyclics: 30, depression_history: 5, antidepressants: 3}
  findings:
    most: [overdose, tachycardia, reduced_consciousness, dilated_pupils]
    often: [antidepressant_overdose_taken, dry_mouth, confusion, low_blood_pressure, suicide_attempt, flushing]
    sometimes: [seizure, reduced_sweating, urinary_retention, irregular_heartbeat, fever, agitation, drowsiness,
      blurred_vision, palpitations]
    rarely: [low_mood, suicidal_thoughts, vomiting, hallucinations, racing_heart, unresponsive, slurred_speech,
      muscle_twitching]
other_poisoning:
  name: Drug overdose or poisoning
  synonyms: [poisoning by ingestion, accidental poisoning]
  icd10: T65.91XA
  prevalence: moderate
  severity: severe
  acuteness: acute
  course: hours
  triage: emergency
  raise_to:
    emergency_ambulance: [reduced_consciousness, seizure, shortness_of_breath]
  specialist: emergency_medicine
  hint: Ring a poisons centre or go to hospital now with the packet, and do not bring on vomiting.
  risks: {depression_history: 2.5, earlier_suicide_attempt: 4}
  findings:
    always: [poison_ingestion]
    often: [overdose, nausea, vomiting]
    sometimes: [abdominal_pain, dizziness, reduced_consciousness, confusion, suicide_attempt, diarrhoea, tachycardia]
    rarely: [ate_wild_plant, seizure, sweating, antidepressant_overdose_taken]
stimulant_toxicity:
  name: Stimulant intoxication
  common: Cocaine or amphetamine poisoning
  synonyms: [cocaine intoxication, amphetamine intoxication, methamphetamine toxicity, mdma toxicity]
  icd10: T43.621
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {14-50: typical, 51-: possible}
  course: hours
  triage: emergency
  raise_to:
    emergency_ambulance: [chest_pain, seizure, high_fever]
  specialist: emergency_medicine
  hint: Get emergency care, and keep the person cool and calm meanwhile.
  risks: {stimulant_use: 40, drug_use: 6, stimulant_medicines: 4, appetite_suppressants: 6}
  findings:
    most: [agitation, tachycardia, dilated_pupils, high_blood_pressure, sweating]
    often: [palpitations, anxiety, paranoia, restlessness]
    sometimes: [chest_pain, fever, tremor, hallucinations, aggression, elevated_mood, insomnia, headache,
      pressured_speech, formication, overdose, chest_tightness, shortness_of_breath, confusion, high_fever,
      racing_heart, muscle_twitching]
    rarely: [seizure, teeth_grinding, nausea, vomiting, nosebleed, muscle_stiffness, dry_mouth, dark_urine, flushing,
      scratch_marks, delusions]
alcohol_poisoning:
  name: Acute alcohol intoxication
  common: Alcohol poisoning
  synonyms: [ethanol intoxication]
  icd10: F10.929
  snomed: 25702006
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {12-15: possible, 16-50: typical, 51-: possible}
  course: hours
  triage: emergency
  raise_to:
    emergency_ambulance: [unresponsive, slow_breathing, seizure]
  specialist: emergency_medicine
  hint: Put the person on their side, stay with them and call an ambulance if they are hard to wake.
  risks: {alcohol_binge: 40, heavy_drinking: 5}
  findings:
    most: [slurred_speech, unsteady_gait, confusion]
    often: [vomiting, reduced_consciousness, incoordination, nausea, drowsiness]
    sometimes: [nystagmus, amnesia, disinhibition, flushing, unresponsive, aggression, fall]
    rarely: [slow_breathing, hypothermia, low_blood_sugar, daytime_sleepiness]
hangover:
  name: Hangover
  synonyms: [alcohol hangover]
  icd10: F10.90
  snomed: 32553006
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {15-55: typical, 56-: possible}
  course: hours-days
  triage: self_care
  specialist: pharmacist
  remote: true
  hint: Rest and drink water, and it should pass within a day.
  raise_to: {consultation_24: [persistent_vomiting, irregular_heartbeat], emergency: [confusion, vomiting_blood]}
  risks: {alcohol_binge: 20}
  requires: [alcohol_binge]
  findings:
    most: [hungover, headache, nausea, fatigue]
    often: [thirst, dry_mouth, dizziness, malaise]
    sometimes: [vomiting, photophobia, poor_concentration, anxiety, sweating, tremor,
      headache.mild, headache.throbbing, nausea.mild, indigestion, loss_of_appetite]
    rarely: [palpitations, epigastric_pain, diarrhoea, generalized_weakness]
