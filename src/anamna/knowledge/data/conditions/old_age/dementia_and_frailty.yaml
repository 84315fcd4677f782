alzheimers_disease:
  name: Alzheimer's disease
  synonyms: [alzheimer disease, alzheimers dementia, dementia, major neurocognitive disorder]
  icd10: G30.9
  snomed: 26929004
  prevalence: common
  severity: severe
  acuteness: chronic
  ages: {45-54: rare, 55-64: possible, 65-: typical}
  sex: {male: 0.75}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: geriatrician
  hint: Book a memory assessment, and bring someone who knows the person well.
  risks: {family_dementia: 2.5, down_syndrome_history: 15, dementia_history: 5, family_same_problem: 2, hypertension: 1.2}
  findings:
    always: [memory_loss]
    most: [short_term_memory_loss, loss_of_daily_skills, memory_loss.worsening, memory_loss.gradual]
    often: [getting_lost, word_finding_difficulty, confusion, apathy, behaviour_change, confusion.gradual, confusion.worsening, unaware_of_decline]
    sometimes: [irritability, social_withdrawal, self_neglect, low_mood, anxiety, paranoia, agitation, poor_concentration, insomnia, disorganisation, mood_swings, declining_performance, anhedonia, aphasia, restlessness, delusions, speech_difficulty, weight_loss, confusion.at_night, confusion.evening, confusion.episodic, behaviour_change.gradual, broken_sleep]
    rarely: [aggression, urinary_incontinence, hallucinations, confabulation, incoordination, fall, disinhibition, shifted_sleep, loss_of_appetite, fluctuating_confusion, daytime_sleepiness, fatigue, visual_hallucinations, unsteady_gait, tearfulness, flat_affect, amnesia, disorganised_thinking, recurrent_falls, poor_feeding, road_crash, psychomotor_slowing, repetitive_behaviour, oversleeping, difficulty_swallowing]
vascular_dementia:
  name: Vascular dementia
  synonyms: [multi infarct dementia, vascular cognitive impairment]
  icd10: F01.50
  snomed: 429998004
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {50-64: possible, 65-: typical}
  course: months-years
  triage: consultation
  specialist: geriatrician
  hint: Book a memory assessment and a check of blood pressure and other stroke risks.
  risks: {earlier_stroke: 8, hypertension: 3, diabetes: 2, atrial_fibrillation_history: 2, smoking: 1.5, vascular_disease: 2, high_cholesterol: 1.5, coronary_disease: 1.5, earlier_heart_attack: 1.5, ever_smoked: 1.5}
  findings:
    always: [memory_loss]
    most: [loss_of_daily_skills]
    often: [unsteady_gait, poor_concentration, confusion, apathy, low_mood, short_term_memory_loss, stepwise_decline, memory_loss.worsening]
    sometimes: [one_sided_weakness, urinary_incontinence, hyperreflexia, mood_swings, slurred_speech, behaviour_change, recurrent_falls, getting_lost, word_finding_difficulty, uncontrolled_laughing, high_blood_pressure, irritability, tearfulness, psychomotor_slowing, shuffling_gait, bradykinesia, disorganisation, speech_difficulty, memory_loss.sudden, memory_loss.gradual, confusion.worsening, confusion.at_night, confusion.episodic, urinary_urgency, fall, insomnia, unaware_of_decline]
    rarely: [agitation, hallucinations, dizziness, arm_weakness, leg_weakness, facial_droop, aphasia, resolved_deficit, social_withdrawal, anhedonia, self_neglect, paranoia, difficulty_swallowing, incoordination, disinhibition, fluctuating_confusion, aggression, anxiety, headache, fatigue, frequent_urination, nocturia, loss_of_appetite, weight_loss, numbness, generalized_weakness, delusions, flat_affect, vision_change]
lewy_body_dementia:
  name: Dementia with Lewy bodies
  synonyms: [lewy body dementia, dlb]
  icd10: G31.83
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {50-64: possible, 65-: typical}
  sex: {female: 0.6}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: geriatrician
  hint: Book a memory assessment, and mention any visions, as some calming medicines are unsafe.
  risks: {parkinsons_history: 6, antipsychotics: 1.5}
  findings:
    most: [memory_loss, visual_hallucinations, fluctuating_confusion]
    often: [dream_enactment, rigidity, shuffling_gait, recurrent_falls, daytime_sleepiness, poor_concentration, loss_of_daily_skills, bradykinesia, memory_loss.worsening, confusion.episodic, memory_loss.gradual]
    sometimes: [resting_tremor, cogwheel_rigidity, masked_face, delusions, staring_spells, getting_lost, low_mood, fainting, constipation, lightheadedness, behaviour_change, apathy, anxiety, short_term_memory_loss, agitation, muscle_stiffness, paranoia, fall, tremor, unsteady_gait, drowsiness, broken_sleep, confusion.worsening, confusion.at_night, hallucinations.episodic, hallucinations.at_night, dizziness.standing_up, hand_tremor]
    rarely: [urinary_incontinence, auditory_hallucinations, insomnia, loss_of_smell, restless_legs, nightmares, disorganised_thinking, dizziness, soft_voice, micrographia, word_finding_difficulty, irritability, aggression, stooped_back, social_withdrawal, fatigue, speech_difficulty, psychomotor_slowing, oversleeping, incoordination, difficulty_swallowing, drooling, urinary_urgency, erectile_difficulty, weight_loss, anhedonia, unaware_of_decline]
frontotemporal_dementia:
  name: Frontotemporal dementia
  synonyms: [picks disease, ftd, behavioral variant frontotemporal dementia]
  icd10: G31.09
  snomed: 230270009
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {35-44: possible, 45-69: typical, 70-: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: neurologist
  hint: Ask for a referral to a memory clinic, and bring someone who has seen the changes.
  risks: {family_dementia: 3, family_same_problem: 2}
  findings:
    always: [behaviour_change]
    most: [disinhibition, apathy]
    often: [hyperorality, impulsivity, self_neglect, loss_of_daily_skills, declining_performance, word_finding_difficulty, repetitive_behaviour, behaviour_change.gradual, behaviour_change.worsening, unaware_of_decline]
    sometimes: [memory_loss, weight_gain, increased_appetite, compulsions, aggression, irritability, flat_affect, social_withdrawal, aphasia, reckless_behaviour, antisocial_behaviour, poor_concentration, mood_swings, binge_eating, anhedonia, disorganisation, speech_difficulty]
    rarely: [low_mood, restlessness, urinary_incontinence, confusion, agitation, short_term_memory_loss, unstable_relationships, gambling, elevated_mood, uncontrolled_laughing, pressured_speech, getting_lost, insomnia, obsessions, paranoia, anxiety, hyperactivity, bradykinesia, fatigue, oversleeping, delusions, muscle_twitching]
mild_cognitive_impairment:
  name: Mild cognitive impairment
  common: Mild memory problems
  synonyms: [mci, age related memory loss, mild neurocognitive disorder]
  icd10: G31.84
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {45-59: possible, 60-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Ask a doctor for a memory check and blood tests for treatable causes.
  findings:
    always: [memory_loss]
    most: [memory_loss.mild]
    often: [short_term_memory_loss, word_finding_difficulty, poor_concentration]
    sometimes: [anxiety, low_mood, insomnia, memory_loss.gradual, disorganisation, irritability]
    rarely: [apathy, unaware_of_decline]
delirium:
  name: Delirium
  common: Sudden confusion
  synonyms: [acute confusional state, acute encephalopathy]
  icd10: R41.0
  snomed: 2776000
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {18-49: rare, 50-64: possible, 65-: typical}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Get emergency care now, as sudden confusion usually has a physical cause.
  risks: {dementia_history: 5, recent_surgery: 5, recent_hospital_stay: 4, anticholinergics: 3, sedatives: 2.5, opioids: 2.5,
    new_medicine: 2, care_home: 2.5, frail: 3, recent_infection: 2, urinary_catheter: 2, heavy_drinking: 1.5, steroids: 1.5,
    parkinsons_history: 2, earlier_stroke: 1.5, diuretics: 1.3, cancer: 1.5, kidney_disease: 1.5, tricyclics: 2.5, low_fluid_intake: 2,
    recent_fracture: 2}
  findings:
    always: [confusion]
    most: [fluctuating_confusion, poor_concentration]
    often: [agitation, behaviour_change, visual_hallucinations, daytime_sleepiness, shifted_sleep, reduced_consciousness, memory_loss, confusion.at_night, drowsiness, sudden_confusion, confusion.sudden, confusion.episodic]
    sometimes: [paranoia, disorganised_thinking, aggression, fever, urinary_incontinence, dehydration, fall, insomnia, loss_of_appetite, tachycardia, irritability, speech_difficulty, anxiety, apathy, fatigue, restlessness, hallucinations, confusion.worsening, confusion.evening]
    rarely: [tremor, constipation, urinary_retention, unsteady_gait, auditory_hallucinations, delusions, generalized_weakness, slurred_speech, amnesia, mood_swings, low_mood, sweating, poor_feeding, psychomotor_slowing, social_withdrawal, loss_of_daily_skills, getting_lost, broken_sleep, malaise, cough, painful_urination, frequent_urination, smelly_urine, nausea, vomiting, abdominal_pain, low_grade_fever, shortness_of_breath, headache, dry_mouth, dizziness, myoclonus, formication, reduced_urine_output, disinhibition, short_term_memory_loss]
frailty:
  name: Frailty with falls
  synonyms: [frailty syndrome, sarcopenia, age related physical debility, recurrent falls in the elderly]
  icd10: R54
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {65-74: possible, 75-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: geriatrician
  hint: Ask for a falls assessment and a review of medicines, eyesight and home safety.
  risks: {frail: 6, sedatives: 2, care_home: 2, osteoarthritis_history: 1.5}
  findings:
    most: [unsteady_gait, generalized_weakness, fatigue]
    often: [recurrent_falls, loss_of_daily_skills, weight_loss, fall]
    sometimes: [loss_of_appetite, muscle_wasting, proximal_weakness, bradykinesia, dizziness, urinary_incontinence, memory_loss]
