alcohol_use_disorder:
  name: Alcohol use disorder
  common: Alcohol dependence
  synonyms: [alcoholism, alcohol abuse, alcohol addiction]
  icd10: F10.20
  snomed: 66590003
  prevalence: common
  severity: moderate
  acuteness: chronic
  ages: {14-19: possible, 20-69: typical, 70-: possible}
  sex: {female: 0.5}
  course: months-years
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Ask a doctor for help to cut down, as stopping suddenly can be dangerous.
  raise_to: {emergency: [seizure, hallucinations, confusion]}
  risks: {heavy_drinking: 25, depression_history: 1.5, alcohol_binge: 8, smoking: 2, family_same_problem: 2, stress: 1.5,
    childhood_adversity: 2}
  findings:
    most: [alcohol_craving]
    often: [insomnia, declining_performance, anxiety, low_mood, tremor, raised_liver_enzymes, fatigue]
    sometimes: [amnesia, irritability, nausea, sweating, epigastric_pain, high_blood_pressure, hepatomegaly, macrocytosis, withdrawal_symptoms, recurrent_falls, behaviour_change, memory_loss, hand_tremor, heartburn, diarrhoea, vomiting, loss_of_appetite, weight_loss, fall, headache, aggression, unstable_relationships]
    rarely: [palmar_erythema, spider_naevi, erectile_difficulty, palpitations, worthlessness, social_withdrawal, self_neglect, mood_swings, poor_concentration, unsteady_gait, slurred_speech, foot_tingling, reckless_behaviour, fainting, retching, indigestion, abdominal_pain, injury, road_crash, easy_bruising, foot_numbness, facial_redness, broken_sleep, early_waking, anhedonia, low_libido, night_sweats, jaundice, suicidal_thoughts, seizure]
alcohol_withdrawal:
  name: Alcohol withdrawal
  synonyms: [alcohol withdrawal syndrome, delirium tremens, dts]
  icd10: F10.239
  snomed: 191480000
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {16-24: possible, 25-69: typical, 70-: possible}
  sex: {female: 0.4}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Get medical care now, as alcohol withdrawal can cause fits.
  raise_to: {emergency_ambulance: [seizure, confusion]}
  risks: {heavy_drinking: 30, stopped_drinking: 30, recent_hospital_stay: 2, recent_surgery: 2, cirrhosis_history: 2, homeless: 2, liver_disease: 2, earlier_pancreatitis: 3}
  findings:
    most: [tremor, sweating, anxiety, tachycardia]
    often: [hand_tremor, agitation, nausea, insomnia, high_blood_pressure, restlessness, palpitations]
    sometimes: [vomiting, headache, visual_hallucinations, formication, confusion, tonic_clonic_seizure, fever, irritability, alcohol_craving, withdrawal_symptoms, auditory_hallucinations, loss_of_appetite, hallucinations, seizure, tremor.both_sides, confusion.sudden, low_grade_fever]
    rarely: [dilated_pupils, hyperreflexia, flushing, abdominal_pain, diarrhoea, paranoia, nightmares, tachypnoea, fatigue, dizziness, racing_heart, fluctuating_confusion, poor_concentration, generalized_weakness, unsteady_gait, aggression, delusions, chills, photophobia, itching, retching, behaviour_change, malaise, sudden_confusion, epigastric_pain, fall, tingling, disorganised_thinking, broken_sleep, muscle_cramps, postictal_state]
opioid_use_disorder:
  name: Opioid use disorder
  common: Opioid addiction
  synonyms: [opioid dependence, heroin addiction, opiate abuse]
  icd10: F11.20
  snomed: 75544000
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {15-19: possible, 20-54: typical, 55-: possible}
  course: months-years
  triage: consultation
  specialist: general_practitioner
  hint: Ask about treatment that eases craving, and keep naloxone at hand.
  risks: {opioids: 15, injecting_drugs: 15, drug_use: 6, back_problems: 1.5, childhood_adversity: 2}
  findings:
    most: [opioid_craving]
    often: [constipation, daytime_sleepiness, pinpoint_pupils, declining_performance, withdrawal_symptoms]
    sometimes: [low_mood, weight_loss, social_withdrawal, behaviour_change, low_libido, itching, self_neglect, insomnia, irritability, anxiety, fatigue, mood_swings, drowsiness]
    rarely: [back_pain, nausea, sweating, muscle_aches, slurred_speech, erectile_difficulty, irregular_periods, poor_concentration, loss_of_appetite]
opioid_withdrawal:
  name: Opioid withdrawal
  synonyms: [heroin withdrawal, opiate withdrawal]
  icd10: F11.23
  snomed: 87132004
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {15-19: possible, 20-59: typical, 60-: possible}
  course: hours-days
  triage: consultation_24
  specialist: general_practitioner
  hint: Get treatment today and drink fluids, and know that an old dose can now be an overdose.
  risks: {opioids: 20, injecting_drugs: 20, drug_use: 8, missed_medicine: 3}
  findings:
    most: [muscle_aches, sweating, restlessness, anxiety, nausea]
    often: [stopped_opioids, yawning, runny_nose, watery_eyes, dilated_pupils, diarrhoea, abdominal_cramps, vomiting, goosebumps, insomnia, chills, opioid_craving]
    sometimes: [tachycardia, tremor, irritability, high_blood_pressure, joint_pain, restless_legs, back_pain, bone_pain, sneezing, nasal_congestion, flu_like_symptoms, muscle_cramps, malaise, fatigue, abdominal_pain.cramping, watery_diarrhoea, withdrawal_symptoms]
    rarely: [palpitations, fever, loss_of_appetite, low_mood, headache, agitation, flushing, leg_pain, low_grade_fever, generalized_weakness, dehydration]
sedative_withdrawal:
  name: Benzodiazepine withdrawal
  common: Sedative withdrawal
  synonyms: [benzo withdrawal]
  icd10: F13.239
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {18-: typical}
  course: days-weeks
  triage: consultation_24
  specialist: general_practitioner
  hint: Speak to a doctor today, as these medicines must be reduced slowly.
  raise_to: {emergency_ambulance: [seizure], emergency: [confusion, hallucinations]}
  risks: {sedatives: 30, missed_medicine: 5, anxiety_history: 2}
  findings:
    most: [stopped_sedatives, anxiety, insomnia, tremor]
    often: [sweating, irritability, palpitations, restlessness, tachycardia]
    sometimes: [nausea, headache, depersonalisation, seizure, hallucinations, phonophobia, muscle_twitching, confusion, panic_attacks, agitation, poor_concentration, photophobia, nightmares, tingling, dizziness, muscle_aches, hand_tremor]
    rarely: [paranoia, vomiting, high_blood_pressure, tinnitus]
substance_use_disorder:
  name: Drug use disorder
  common: Drug addiction
  synonyms: [substance use disorder, cocaine use disorder, stimulant use disorder, substance abuse]
  icd10: F19.20
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {13-44: typical, 45-: possible}
  sex: {female: 0.5}
  course: months-years
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Talk to a doctor or a drug service, who can help in confidence.
  risks: {drug_use: 15, stimulant_use: 4, cannabis: 4, nitrous_oxide_use: 5, childhood_adversity: 3}
  findings:
    most: [substance_craving]
    often: [declining_performance, behaviour_change, mood_swings, insomnia, irritability]
    sometimes: [weight_loss, anxiety, low_mood, apathy, paranoia, red_eye, dilated_pupils, nosebleed, social_withdrawal, memory_loss, increased_appetite, withdrawal_symptoms]
    rarely: [fatigue, palpitations, agitation, aggression, poor_concentration, loss_of_appetite, self_neglect, antisocial_behaviour, runny_nose, tooth_decay, hallucinations, restlessness, chest_pain, reckless_behaviour]
nicotine_dependence:
  name: Nicotine dependence
  synonyms: [tobacco use disorder, nicotine withdrawal, smoking addiction]
  icd10: F17.200
  snomed: 56294008
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {13-: typical}
  course: days-years
  triage: self_care
  specialist: pharmacist
  remote: true
  hint: Use nicotine replacement together with a stop-smoking service for the best chance of quitting.
  risks: {ever_smoked: 10, vaping: 8}
  findings:
    always: [nicotine_craving]
    often: [irritability, anxiety, restlessness, poor_concentration]
    sometimes: [increased_appetite, insomnia, low_mood, headache, withdrawal_symptoms, weight_gain, cough]
gambling_disorder:
  name: Gambling disorder
  common: Gambling addiction
  synonyms: [pathological gambling]
  icd10: F63.0
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {16-: typical}
  sex: {female: 0.4}
  course: months-years
  triage: consultation
  specialist: psychologist
  remote: true
  hint: Block access to betting, and contact a gambling support service.
  raise_to: {emergency: [suicide_plan]}
  risks: {parkinsons_history: 5, heavy_drinking: 2}
  findings:
    always: [gambling]
    often: [anxiety, low_mood, feeling_overwhelmed, irritability]
    sometimes: [insomnia, worthlessness, declining_performance, impulsivity, reckless_behaviour, antisocial_behaviour, unstable_relationships, suicidal_thoughts]
antidepressant_discontinuation:
  name: Antidepressant discontinuation syndrome
  common: Antidepressant withdrawal
  synonyms: [ssri withdrawal, ssri discontinuation syndrome]
  icd10: T43.205
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {14-: typical}
  course: days-weeks
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Ask the prescriber about restarting and then reducing the dose slowly.
  raise_to: {emergency: [suicide_plan]}
  risks: {antidepressants: 20, missed_medicine: 10}
  findings:
    most: [stopped_antidepressant, dizziness]
    often: [brain_zaps, nausea, irritability, anxiety, insomnia, flu_like_symptoms, headache]
    sometimes: [nightmares, tingling, sweating, fatigue, tearfulness, tremor, unsteady_gait, low_mood]
    rarely: [palpitations, vomiting]
