cyclothymia:
  name: Cyclothymic disorder
  common: Long-term mood ups and downs
  synonyms: [cyclothymia]
  icd10: F34.0
  prevalence: very_rare
  severity: mild
  acuteness: chronic
  ages: {14-45: typical, 46-: possible}
  course: years
  triage: consultation
  snomed: 76105009
  specialist: psychiatrist
  hint: Book a visit and keep a daily mood diary until then.
  risks: {family_mental_illness: 3, family_bipolar_disorder: 6}
  pattern: episodic
  raise_to: {emergency: [suicide_plan]}
  findings:
    always: [mood_swings]
    most: [low_mood, low_mood.mild]
    often: [irritability, reduced_need_for_sleep, fatigue, low_mood.episodic, elevated_mood]
    sometimes: [insomnia, poor_concentration, impulsivity, pressured_speech, oversleeping, racing_thoughts, anhedonia, unstable_relationships, social_withdrawal]
paranoid_personality_disorder:
  name: Paranoid personality disorder
  icd10: F60.0
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {18-: typical}
  course: years
  triage: consultation
  snomed: 13601005
  specialist: psychiatrist
  hint: Book a visit to talk about how mistrust is affecting your life.
  risks: {family_mental_illness: 2, childhood_adversity: 2, family_schizophrenia: 3}
  findings:
    always: [paranoia]
    often: [irritability, unstable_relationships, social_withdrawal, hypervigilance]
    sometimes: [aggression, anxiety, prefers_solitude]
    rarely: [insomnia, low_mood]
avoidant_personality_disorder:
  name: Avoidant personality disorder
  synonyms: [anxious personality disorder]
  icd10: F60.6
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {18-: typical}
  course: years
  triage: consultation
  snomed: 37746008
  specialist: psychologist
  hint: Book a visit to ask about talking therapy.
  risks: {childhood_adversity: 2}
  findings:
    most: [social_anxiety, social_withdrawal, worthlessness]
    often: [anxiety, low_mood]
    sometimes: [excessive_worry, declining_performance, dependence_on_others]
    rarely: [panic_attacks]
intermittent_explosive_disorder:
  name: Intermittent explosive disorder
  common: Outbursts of anger
  icd10: F63.81
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {8-40: typical, 41-60: possible}
  course: months-years
  triage: consultation
  snomed: 40987004
  specialist: psychologist
  hint: Book a visit to ask about therapy for anger.
  sex: {female: 0.5}
  raise_to: {emergency: [thoughts_of_harming_others]}
  risks: {childhood_adversity: 2.5}
  findings:
    always: [aggression]
    most: [irritability, impulsivity, aggression.episodic]
    often: [aggression.sudden]
    sometimes: [unstable_relationships, worthlessness, mood_swings, palpitations]
    rarely: [low_mood, tremor, chest_tightness]
specific_learning_disorder:
  name: Specific learning disorder
  common: Dyslexia and related difficulties
  synonyms: [dyslexia, dyscalculia]
  icd10: F81.9
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {6-16: typical, 17-25: possible}
  course: months-years
  triage: consultation
  specialist: psychologist
  hint: Ask the school for a learning assessment, and have sight and hearing checked.
  risks: {family_same_problem: 3, born_premature: 2}
  findings:
    always: [learning_difficulty]
    often: [declining_performance]
    sometimes: [poor_concentration, anxiety, worthlessness, speech_delay]
    rarely: [irritability, low_mood, defiance]
avoidant_restrictive_food_intake:
  name: Avoidant restrictive food intake disorder
  common: Extremely limited eating
  synonyms: [arfid]
  icd10: F50.82
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {3-18: typical, 19-35: possible}
  course: months-years
  triage: consultation
  specialist: general_practitioner
  hint: Book a visit to check weight, growth and vitamin levels.
  risks: {anxiety_history: 3}
  raise_to: {emergency: [fainting, dehydration]}
  findings:
    always: [food_restriction]
    often: [weight_loss, loss_of_appetite, anxiety, failure_to_thrive]
    sometimes: [early_satiety, fatigue, abdominal_pain, constipation, nausea, retching, poor_feeding]
    rarely: [dizziness, pallor]
cannabis_use_disorder:
  name: Cannabis use disorder
  common: Cannabis dependence
  synonyms: [marijuana addiction]
  icd10: F12.20
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {13-40: typical, 41-: possible}
  course: months-years
  triage: consultation
  specialist: general_practitioner
  hint: Book a visit or contact a drug service for help to cut down.
  requires: [cannabis]
  sex: {female: 0.5}
  risks: {childhood_adversity: 2}
  findings:
    often: [substance_craving, declining_performance, apathy, poor_concentration, irritability, red_eye, increased_appetite]
    sometimes: [memory_loss, anxiety, insomnia, social_withdrawal, behaviour_change, low_mood, withdrawal_symptoms, dry_mouth, paranoia, cough, fatigue]
    rarely: [tachycardia, weight_gain]
histrionic_personality_disorder:
  name: Histrionic personality disorder
  icd10: F60.4
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {18-59: typical, 60-: possible}
  sex: {male: 0.5}
  course: years
  triage: consultation
  specialist: psychologist
  hint: Book an assessment, as talking therapy can make relationships steadier.
  findings:
    always: [attention_seeking]
    often: [mood_swings, unstable_relationships]
    sometimes: [impulsivity, disinhibition, tearfulness, need_for_admiration, appearance_preoccupation, reckless_behaviour, low_mood]
    rarely: [anxiety, dependence_on_others]
dependent_personality_disorder:
  name: Dependent personality disorder
  icd10: F60.7
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {18-: typical}
  sex: {male: 0.6}
  course: years
  triage: consultation
  specialist: psychologist
  hint: Book an assessment, as talking therapy can build confidence in your own decisions.
  findings:
    always: [dependence_on_others]
    often: [anxiety, worthlessness, separation_fear]
    sometimes: [low_mood, unstable_relationships, excessive_worry, tearfulness, poor_concentration]
    rarely: [partner_abuse, insomnia, panic_attacks]
selective_mutism:
  name: Selective mutism
  icd10: F94.0
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {3-9: typical, 10-17: possible}
  course: months-years
  triage: consultation
  specialist: psychologist
  hint: Book an assessment, and do not press the child to speak in the meantime.
  risks: {family_mental_illness: 2}
  findings:
    always: [silent_outside_home]
    often: [social_anxiety, social_withdrawal]
    sometimes: [separation_fear, declining_performance, speech_difficulty, speech_delay, social_communication_difficulty]
idiopathic_hypersomnia:
  name: Idiopathic hypersomnia
  common: Excessive sleepiness of unknown cause
  synonyms: [hypersomnolence disorder]
  icd10: G47.11
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {12-39: typical, 40-: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: neurologist
  remote: true
  hint: Book a visit about a sleep study, and do not drive when sleepy.
  risks: {family_same_problem: 3}
  findings:
    always: [daytime_sleepiness]
    most: [oversleeping, unrefreshing_sleep]
    often: [fatigue, poor_concentration, drowsiness.constant]
    sometimes: [declining_performance, headache, memory_loss, sleep_attacks, irritability]
    rarely: [low_mood, lightheadedness, sleep_paralysis, confusion]
