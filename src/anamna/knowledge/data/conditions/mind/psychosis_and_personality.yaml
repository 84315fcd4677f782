schizophrenia:
  name: Schizophrenia
  synonyms: [paranoid schizophrenia, schizophreniform disorder, psychotic disorder]
  icd10: F20.9
  snomed: 58214004
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {12-15: possible, 16-39: typical, 40-59: possible, 60-: rare}
  sex: {female: 0.7}
  course: weeks-years
  onset: gradual
  triage: consultation_24
  specialist: psychiatrist
  hint: Contact a doctor or mental health team today, or emergency services if anyone is in danger.
  raise_to: {emergency: [command_hallucinations, thoughts_of_harming_others, catatonia, aggression, suicide_plan]}
  risks: {schizophrenia_history: 30, family_mental_illness: 3, cannabis: 2, antipsychotics: 4, missed_medicine: 2, family_same_problem: 2, drug_use: 1.3, smoking: 1.5, homeless: 2, family_schizophrenia: 8, childhood_adversity: 1.5}
  findings:
    most: [delusions, auditory_hallucinations, paranoia, social_withdrawal]
    often: [disorganised_thinking, flat_affect, self_neglect, behaviour_change, declining_performance, apathy, insomnia, agitation, behaviour_change.gradual]
    sometimes: [command_hallucinations, poor_concentration, anxiety, anhedonia, grandiosity, low_mood, irritability, psychomotor_slowing, aggression, visual_hallucinations, speech_difficulty, restlessness, uncontrolled_laughing]
    rarely: [catatonia, suicidal_thoughts, thoughts_of_harming_others, confusion, memory_loss, weight_loss, loss_of_appetite, magical_thinking, mood_swings, disorganisation, prefers_solitude, social_communication_difficulty, hypervigilance, shifted_sleep, formication, depersonalisation, pressured_speech, repetitive_behaviour, fatigue, suicide_attempt, self_harm, disinhibition, racing_thoughts, headache, food_fear, reduced_need_for_sleep, obsessions, oversleeping]
acute_psychosis:
  name: Brief psychotic disorder
  common: Sudden psychosis
  synonyms: [acute psychosis, acute and transient psychotic disorder, first episode psychosis]
  icd10: F23
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {13-17: possible, 18-44: typical, 45-: possible}
  course: days-weeks
  onset: sudden
  triage: emergency
  specialist: psychiatrist
  hint: Stay with the person, keep things calm, and get an emergency assessment today.
  risks: {stress: 4, traumatic_event: 3, bereavement: 3, sleep_deprivation: 2, family_bipolar_disorder: 2, family_schizophrenia: 5}
  findings:
    most: [delusions, behaviour_change, paranoia]
    often: [auditory_hallucinations, disorganised_thinking, agitation, insomnia]
    sometimes: [visual_hallucinations, confusion, mood_swings, anxiety, aggression, irritability, self_neglect, social_withdrawal, speech_difficulty, poor_concentration, declining_performance, grandiosity, restlessness]
    rarely: [catatonia, thoughts_of_harming_others, loss_of_appetite, low_mood, tearfulness, disinhibition, flat_affect, command_hallucinations, pressured_speech]
substance_induced_psychosis:
  name: Substance-induced psychosis
  common: Psychosis from drugs
  synonyms: [drug induced psychosis, stimulant psychosis, cannabis induced psychosis, steroid psychosis]
  icd10: F19.959
  snomed: 191483003
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {14-44: typical, 45-: possible}
  sex: {female: 0.5}
  course: hours-weeks
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Get emergency care now, and tell staff what was taken.
  risks: {stimulant_use: 25, drug_use: 8, cannabis: 6, steroids: 4, stimulant_medicines: 3, family_schizophrenia: 2,
    appetite_suppressants: 3}
  findings:
    most: [paranoia, agitation, hallucinations]
    often: [auditory_hallucinations, visual_hallucinations, insomnia, tachycardia, dilated_pupils, behaviour_change]
    sometimes: [formication, aggression, sweating, anxiety, high_blood_pressure, scratch_marks, pressured_speech, weight_loss, tooth_decay, palpitations, delusions, confusion, disorganised_thinking]
schizoaffective_disorder:
  name: Schizoaffective disorder
  synonyms: [schizoaffective psychosis]
  icd10: F25.9
  snomed: 68890003
  prevalence: rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {16-49: typical, 50-: possible}
  course: months-years
  triage: consultation_24
  specialist: psychiatrist
  hint: Contact a doctor or mental health team today.
  raise_to: {emergency: [command_hallucinations, suicide_plan]}
  risks: {schizophrenia_history: 6, depression_history: 3, bipolar_history: 4, family_mental_illness: 2, family_schizophrenia: 5, family_bipolar_disorder: 4}
  findings:
    most: [auditory_hallucinations, delusions, low_mood]
    often: [paranoia, anhedonia, insomnia, elevated_mood, social_withdrawal, worthlessness]
    sometimes: [reduced_need_for_sleep, pressured_speech, grandiosity, disorganised_thinking, suicidal_thoughts, fatigue, poor_concentration, tearfulness, behaviour_change, self_neglect, declining_performance, irritability, flat_affect, mood_swings, loss_of_appetite, agitation]
    rarely: [weight_loss, anxiety, racing_thoughts, hopelessness, visual_hallucinations, apathy, reckless_behaviour]
delusional_disorder:
  name: Delusional disorder
  synonyms: [paranoid disorder]
  icd10: F22
  snomed: 48500005
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {20-34: possible, 35-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: psychiatrist
  hint: Avoid arguing about the belief, and encourage a visit to a trusted doctor.
  raise_to: {emergency: [thoughts_of_harming_others]}
  risks: {family_schizophrenia: 2}
  findings:
    always: [delusions]
    most: [paranoia]
    sometimes: [irritability, anxiety, formication, grandiosity, social_withdrawal, aggression, behaviour_change, insomnia, unstable_relationships]
    rarely: [low_mood, itching, health_anxiety, hypervigilance, obsessions, agitation]
borderline_personality_disorder:
  name: Borderline personality disorder
  synonyms: [emotionally unstable personality disorder, bpd, eupd]
  icd10: F60.3
  snomed: 20010003
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {14-17: possible, 18-39: typical, 40-: possible}
  sex: {male: 0.4}
  course: months-years
  triage: consultation
  specialist: psychiatrist
  hint: Ask for a referral for specialist talking therapy, and make a plan for crises.
  raise_to: {emergency: [suicide_attempt, suicide_plan], consultation_24: [self_harm]}
  risks: {traumatic_event: 3, earlier_suicide_attempt: 5, drug_use: 1.5, heavy_drinking: 2, alcohol_binge: 2, depression_history: 2, eating_disorder_history: 2, smoking: 1.5, childhood_adversity: 6}
  findings:
    most: [unstable_relationships, mood_swings, impulsivity, self_harm, inner_emptiness]
    often: [aggression, low_mood, suicidal_thoughts, reckless_behaviour, irritability, suicide_attempt, scarring]
    sometimes: [depersonalisation, anxiety, worthlessness, paranoia, binge_eating, overdose, separation_fear, behaviour_change, arm_injury, wound]
    rarely: [insomnia, tearfulness, hopelessness, feeling_overwhelmed, anhedonia, panic_attacks, social_withdrawal, declining_performance, agitation, attention_seeking, dependence_on_others, auditory_hallucinations, purging, headache, poor_concentration, burn]
antisocial_personality_disorder:
  name: Antisocial personality disorder
  synonyms: [dissocial personality disorder, sociopathy]
  icd10: F60.2
  snomed: 26665006
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {18-49: typical, 50-: possible}
  sex: {female: 0.3}
  course: years
  triage: consultation
  specialist: psychiatrist
  hint: Ask for a mental health assessment, with help for anger, alcohol or drugs.
  risks: {drug_use: 3, heavy_drinking: 2, childhood_adversity: 4}
  findings:
    always: [antisocial_behaviour]
    most: [aggression, impulsivity]
    often: [reckless_behaviour, irritability]
    sometimes: [declining_performance, disinhibition, unstable_relationships, behaviour_change]
    rarely: [direct_blow, defiance, alcohol_craving, substance_craving, mood_swings, low_mood, insomnia, grandiosity, injury]
postpartum_psychosis:
  name: Postpartum psychosis
  synonyms: [puerperal psychosis, postnatal psychosis]
  icd10: F53.1
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: days-weeks
  onset: sudden
  triage: emergency
  snomed: 18260003
  specialist: psychiatrist
  hint: Get emergency care now, and do not leave the mother alone with the baby.
  requires: [postpartum]
  risks: {postpartum: 3, bipolar_history: 20, schizophrenia_history: 8, family_mental_illness: 3, family_bipolar_disorder: 8}
  findings:
    most: [delusions, insomnia, behaviour_change, agitation]
    often: [paranoia, auditory_hallucinations, confusion, mood_swings, disorganised_thinking]
    sometimes: [thoughts_of_harming_others, command_hallucinations, elevated_mood, reduced_need_for_sleep, suicidal_thoughts, low_mood, pressured_speech, poor_bonding, irritability, restlessness, anxiety, grandiosity, visual_hallucinations, tearfulness, self_neglect]
narcissistic_personality_disorder:
  name: Narcissistic personality disorder
  icd10: F60.81
  prevalence: very_rare
  severity: mild
  acuteness: chronic
  ages: {18-59: typical, 60-: possible}
  sex: {female: 0.5}
  course: years
  triage: consultation
  snomed: 80711002
  specialist: psychiatrist
  hint: Ask a doctor about talking therapy if these patterns are harming work or relationships.
  findings:
    always: [need_for_admiration]
    most: [grandiosity]
    often: [irritability, unstable_relationships, disinhibition]
    sometimes: [aggression, low_mood, declining_performance, attention_seeking, inner_emptiness]
obsessive_compulsive_personality_disorder:
  name: Obsessive-compulsive personality disorder
  synonyms: [anankastic personality disorder, ocpd]
  icd10: F60.5
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {18-59: typical, 60-: possible}
  course: years
  triage: consultation
  snomed: 1376001
  specialist: psychiatrist
  hint: Ask a doctor about talking therapy if the need for order is harming work or relationships.
  findings:
    always: [perfectionism]
    often: [irritability, anxiety, feeling_overwhelmed]
    sometimes: [declining_performance, social_withdrawal, repetitive_behaviour, compulsions, insomnia, low_mood]
schizoid_personality_disorder:
  name: Schizoid personality disorder
  icd10: F60.1
  prevalence: very_rare
  severity: mild
  acuteness: chronic
  ages: {18-59: typical, 60-: possible}
  sex: {female: 0.6}
  course: years
  triage: consultation
  snomed: 52954000
  specialist: psychiatrist
  hint: See a doctor if being apart from others troubles you, or if it is a change from before.
  risks: {family_schizophrenia: 2}
  findings:
    always: [prefers_solitude]
    most: [flat_affect]
    often: [anhedonia, apathy, low_libido]
    sometimes: [social_communication_difficulty]
schizotypal_personality_disorder:
  name: Schizotypal personality disorder
  icd10: F21
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {18-49: typical, 50-: possible}
  course: years
  triage: consultation
  specialist: psychiatrist
  hint: See a doctor for an assessment, and sooner if voices or fixed beliefs appear.
  risks: {family_mental_illness: 3, family_schizophrenia: 5}
  findings:
    most: [social_withdrawal, magical_thinking]
    often: [social_anxiety, paranoia, flat_affect]
    sometimes: [disorganised_thinking, self_neglect, depersonalisation, low_mood]
