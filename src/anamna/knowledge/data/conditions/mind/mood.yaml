depression:
  name: Major depressive disorder
  common: Depression
  synonyms: [major depression, clinical depression, depressive episode, mdd, unipolar depression]
  icd10: F32.9
  snomed: 370143000
  prevalence: very_common
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {7-12: possible, 13-: typical}
  sex: {male: 0.55}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Talk to a doctor or counsellor soon, and get help at once if you think of ending your life.
  raise_to: {consultation_24: [suicidal_thoughts], emergency: [suicide_plan]}
  risks: {depression_history: 6, family_mental_illness: 2, stress: 2, bereavement: 1.5, traumatic_event: 1.5, anxiety_history: 2,
    heavy_drinking: 1.5, earlier_suicide_attempt: 3, earlier_heart_attack: 1.3, earlier_stroke: 1.5, postpartum: 1.5, cancer: 1.3,
    parkinsons_history: 2, childhood_adversity: 2, family_bipolar_disorder: 2.5}
  findings:
    most: [anhedonia, fatigue, insomnia, poor_concentration, low_mood]
    often: [worthlessness, hopelessness, loss_of_appetite, apathy, social_withdrawal, tearfulness, anxiety, irritability, early_waking]
    sometimes: [suicidal_thoughts, weight_loss, weight_gain, oversleeping, psychomotor_slowing, low_libido, declining_performance, memory_loss, flat_affect, self_neglect, headache, restlessness, feeling_overwhelmed, increased_appetite, trouble_falling_asleep, broken_sleep, daytime_sleepiness, excessive_worry, mood_swings, behaviour_change, generalized_weakness, muscle_aches, low_mood.constant, low_mood.morning, low_mood.worsening, unrefreshing_sleep, fatigue.constant, constipation, back_pain, fatigue.morning]
    rarely: [self_harm, suicide_plan, delusions, abdominal_pain, aggression, agitation, erectile_difficulty, nausea, dizziness, auditory_hallucinations, palpitations, chest_pain, joint_pain, pain, bradykinesia, malaise, neck_pain, indigestion, grief, suicide_attempt, soft_voice, panic_attacks, paranoia, short_term_memory_loss, loss_of_daily_skills, muscle_tension, drowsiness, racing_thoughts, confusion, irregular_periods, bloating, shortness_of_breath, chest_tightness, lightheadedness, widespread_pain, shoulder_pain, leg_pain, epigastric_pain, painful_sex, thoughts_of_harming_others, gives_up_on_questions, inner_emptiness, loss_of_taste, word_finding_difficulty, dry_mouth]
persistent_depressive_disorder:
  name: Persistent depressive disorder
  common: Long-term low mood
  synonyms: [dysthymia, dysthymic disorder]
  icd10: F34.1
  snomed: 78667006
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {10-17: possible, 18-: typical}
  sex: {male: 0.55}
  course: years
  onset: gradual
  pattern: constant
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Talk to a doctor or counsellor, as even years of low mood can be treated.
  raise_to: {emergency: [suicide_plan]}
  risks: {depression_history: 3, family_mental_illness: 2, childhood_adversity: 2}
  findings:
    always: [low_mood]
    most: [low_mood.years, fatigue, worthlessness]
    often: [poor_concentration, hopelessness, insomnia, low_mood.mild, low_mood.constant]
    sometimes: [anhedonia, oversleeping, loss_of_appetite, increased_appetite, irritability, social_withdrawal, apathy, tearfulness, inner_emptiness]
    rarely: [generalized_weakness, anxiety, weight_gain, headache, low_libido, declining_performance, suicidal_thoughts]
seasonal_affective_disorder:
  name: Seasonal affective disorder
  common: Winter depression
  synonyms: [seasonal depression, winter blues]
  icd10: F33.9
  snomed: 247803002
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {12-17: possible, 18-54: typical, 55-: possible}
  sex: {male: 0.4}
  course: weeks-years
  pattern: episodic
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Get outdoor light early each day, and ask a doctor about light and talking therapy.
  raise_to: {emergency: [suicide_plan]}
  risks: {depression_history: 3}
  findings:
    always: [low_mood, low_mood.seasonal]
    most: [fatigue, oversleeping, anhedonia]
    often: [increased_appetite, weight_gain, hyperorality, poor_concentration, apathy, social_withdrawal]
    sometimes: [irritability, daytime_sleepiness, tearfulness]
bipolar_disorder:
  name: Bipolar disorder
  synonyms: [mania, manic episode, bipolar i disorder, manic depression, bipolar affective disorder, hypomania]
  icd10: F31.9
  snomed: 13746004
  prevalence: moderate
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {12-15: possible, 16-44: typical, 45-: possible}
  course: days-years
  triage: consultation_24
  specialist: psychiatrist
  hint: See a doctor or mental health team today, and put off big decisions and spending.
  raise_to: {emergency: [delusions, hallucinations, aggression, suicide_plan]}
  risks: {bipolar_history: 30, depression_history: 3, family_mental_illness: 3, lithium: 4, antidepressants: 2, missed_medicine: 2, drug_use: 1.5, family_same_problem: 2, ssris: 2, postpartum: 2, stress: 1.3, steroids: 1.5, family_bipolar_disorder: 10, sleep_deprivation: 1.5}
  findings:
    most: [elevated_mood, reduced_need_for_sleep, pressured_speech, racing_thoughts, mood_swings]
    often: [grandiosity, reckless_behaviour, irritability, poor_concentration, insomnia, behaviour_change, low_mood, agitation, hyperactivity, restlessness, fatigue]
    sometimes: [delusions, aggression, disinhibition, paranoia, disorganised_thinking, declining_performance, auditory_hallucinations, impulsivity, anxiety, oversleeping, anhedonia, low_mood.episodic, mood_swings.episodic, elevated_mood.episodic, weight_loss, behaviour_change.sudden, suicidal_thoughts, hopelessness, increased_appetite]
    rarely: [loss_of_appetite, worthlessness, social_withdrawal, low_libido, tearfulness, suicide_attempt, excessive_exercise, gambling, hallucinations, apathy, weight_gain, unstable_relationships, antisocial_behaviour, self_neglect, psychomotor_slowing, confusion, self_harm, disorganisation, headache, palpitations, visual_hallucinations, early_waking, road_crash, inner_emptiness, leg_heaviness]
adjustment_disorder:
  name: Adjustment disorder
  common: Stress reaction
  synonyms: [situational depression, burnout, reaction to stress]
  icd10: F43.20
  snomed: 17226007
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {6-12: possible, 13-: typical}
  course: weeks-months
  triage: consultation
  specialist: psychologist
  remote: true
  hint: Talk to someone you trust, keep a daily routine, and see a doctor or counsellor if you cannot cope.
  raise_to: {emergency: [suicide_plan]}
  risks: {stress: 10, bereavement: 1.5}
  findings:
    most: [feeling_overwhelmed, low_mood, anxiety]
    often: [tearfulness, insomnia, poor_concentration, irritability, declining_performance, excessive_worry]
    sometimes: [fatigue, social_withdrawal, headache, loss_of_appetite, muscle_tension, apathy]
    rarely: [aggression, hopelessness, suicidal_thoughts, palpitations, restlessness, anhedonia, abdominal_pain, weight_loss,
      behaviour_change, worthlessness, nausea, chest_tightness, dizziness, mood_swings, defiance, broken_sleep, trouble_falling_asleep,
      self_harm, low_libido, distress_at_reminders]
grief_reaction:
  name: Grief reaction
  common: Grief
  synonyms: [bereavement, normal grief, uncomplicated bereavement]
  icd10: Z63.4
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {5-17: possible, 18-: typical}
  course: days-months
  triage: self_care
  specialist: general_practitioner
  remote: true
  hint: Lean on people close to you, and see a doctor if you cannot manage daily life or feel hopeless.
  raise_to: {emergency: [suicide_plan], consultation: [hopelessness, worthlessness, self_neglect]}
  risks: {bereavement: 40}
  findings:
    most: [grief, low_mood, tearfulness]
    often: [insomnia, loss_of_appetite, low_mood.episodic, poor_concentration, fatigue]
    sometimes: [social_withdrawal, anxiety, worthlessness, weight_loss, anhedonia, distress_at_reminders, inner_emptiness]
    rarely: [hallucinations, irritability, headache, chest_tightness, auditory_hallucinations, visual_hallucinations, apathy, hopelessness, broken_sleep, early_waking, generalized_weakness]
suicidal_crisis:
  name: Suicidal crisis
  synonyms: [suicidal ideation, suicidality, suicidal behavior]
  icd10: R45.851
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {8-12: possible, 13-: typical}
  course: hours-weeks
  triage: consultation_24
  specialist: psychiatrist
  hint: Talk to a crisis line or a doctor today, stay with someone, and put anything dangerous out of reach.
  raise_to: {emergency: [suicide_plan], emergency_ambulance: [suicide_attempt, overdose]}
  risks: {earlier_suicide_attempt: 8, depression_history: 4, mental_illness: 3, heavy_drinking: 2, drug_use: 2, stress: 2,
    bereavement: 1.5, childhood_adversity: 2.5}
  findings:
    always: [suicidal_thoughts]
    most: [hopelessness, low_mood]
    often: [suicide_plan, worthlessness]
    sometimes: [suicide_attempt, self_harm, insomnia, social_withdrawal, agitation, anxiety, tearfulness, feeling_overwhelmed,
      overdose, inner_emptiness]
non_suicidal_self_injury:
  name: Non-suicidal self-injury
  common: Self-harm
  synonyms: [deliberate self harm, nssi]
  icd10: R45.88
  prevalence: moderate
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {10-12: possible, 13-29: typical, 30-: possible}
  sex: {male: 0.5}
  course: days-years
  pattern: episodic
  triage: consultation_24
  specialist: psychiatrist
  hint: Tell someone you trust and speak to a doctor or crisis line today, and have any deep wound treated.
  raise_to: {emergency: [deep_wound, overdose, suicide_plan]}
  risks: {mental_illness: 3, traumatic_event: 2.5, stress: 2, childhood_adversity: 2.5}
  findings:
    always: [self_harm]
    often: [low_mood, wound, scarring, anxiety, worthlessness, feeling_overwhelmed]
    sometimes: [mood_swings, social_withdrawal, depersonalisation, burn, suicidal_thoughts, tearfulness, arm_injury, inner_emptiness]
postpartum_depression:
  name: Postpartum depression
  common: Postnatal depression
  synonyms: [perinatal depression, peripartum depression]
  icd10: F53.0
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {14-50: typical}
  sex: {male: 0}
  course: weeks-months
  onset: gradual
  triage: consultation
  snomed: 58703003
  specialist: general_practitioner
  remote: true
  hint: Tell your doctor or midwife this week, and get help at once if you think of harming yourself or the baby.
  raise_to: {emergency: [thoughts_of_harming_others, suicide_plan]}
  requires: [postpartum]
  risks: {depression_history: 4, stress: 2, family_bipolar_disorder: 2}
  findings:
    always: [low_mood]
    most: [anhedonia, tearfulness, fatigue, worthlessness, insomnia]
    often: [poor_bonding, anxiety, irritability, poor_concentration, loss_of_appetite, hopelessness]
    sometimes: [social_withdrawal, suicidal_thoughts, obsessions, excessive_worry, apathy, mood_swings, weight_loss, feeling_overwhelmed]
    rarely: [thoughts_of_harming_others, headache, low_libido, panic_attacks, self_neglect, oversleeping, weight_gain, restlessness, psychomotor_slowing, generalized_weakness, broken_sleep, memory_loss]
