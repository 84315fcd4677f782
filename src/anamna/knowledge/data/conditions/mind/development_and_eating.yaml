adhd:
  name: Attention-deficit hyperactivity disorder
  common: ADHD
  synonyms: [attention deficit disorder, attention deficit/hyperactivity disorder, hyperkinetic disorder]
  icd10: F90.9
  snomed: 406506008
  prevalence: common
  severity: moderate
  acuteness: chronic
  ages: {3-4: possible, 5-17: typical, 18-44: possible, 45-: rare}
  sex: {female: 0.45}
  course: months-years
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Ask for an assessment, and bring reports from school or work.
  risks: {family_same_problem: 2.5, born_premature: 2, family_mental_illness: 1.3, alcohol_before_birth: 3}
  findings:
    most: [poor_concentration, hyperactivity, impulsivity, disorganisation, declining_performance]
    often: [restlessness, memory_loss, behaviour_change]
    sometimes: [pressured_speech, irritability, aggression, defiance, insomnia, learning_difficulty, staring_spells, anxiety, mood_swings, hyperactivity.constant, injury]
    rarely: [low_mood, worthlessness, reckless_behaviour, social_communication_difficulty, trouble_falling_asleep, social_withdrawal, tics, antisocial_behaviour, incoordination, racing_thoughts, unstable_relationships, speech_delay, fall, bedwetting, fatigue, broken_sleep, feeling_overwhelmed, road_crash, short_term_memory_loss]
autism:
  name: Autism spectrum disorder
  common: Autism
  synonyms: [asd, asperger syndrome, autistic disorder]
  icd10: F84.0
  snomed: 408856003
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {1-9: typical, 10-17: possible, 18-: rare}
  sex: {female: 0.3}
  course: months-years
  triage: consultation
  specialist: paediatrician
  hint: Ask for a developmental assessment and a hearing test.
  risks: {family_same_problem: 3, born_premature: 1.5}
  findings:
    always: [social_communication_difficulty]
    most: [repetitive_behaviour, speech_delay]
    often: [social_withdrawal, aggression, developmental_delay, phonophobia]
    sometimes: [developmental_regression, hyperactivity, insomnia, toe_walking, anxiety, learning_difficulty, poor_concentration, irritability, behaviour_change, food_restriction, prefers_solitude]
    rarely: [defiance, self_harm, constipation, poor_feeding, compulsions, motor_delay, excessive_crying, declining_performance, speech_difficulty, hearing_loss, flat_affect, involuntary_movements, seizure, impulsivity, incoordination, staring_spells, restlessness, pica, obsessions, broken_sleep, diarrhoea, abdominal_pain, tics, mood_swings, loss_of_appetite, perfectionism]
oppositional_defiant_disorder:
  name: Oppositional defiant disorder
  synonyms: [oppositional disorder]
  icd10: F91.3
  snomed: 18941000
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {3-14: typical, 15-17: possible}
  sex: {female: 0.65}
  course: months-years
  triage: consultation
  specialist: paediatrician
  remote: true
  hint: Ask about a parenting programme and an assessment for attention or learning problems.
  risks: {family_mental_illness: 1.5, stress: 1.5, childhood_adversity: 2}
  findings:
    always: [defiance]
    most: [aggression, irritability]
    often: [behaviour_change]
    sometimes: [declining_performance, hyperactivity, impulsivity, poor_concentration, mood_swings, unstable_relationships]
    rarely: [antisocial_behaviour, low_mood, anxiety, insomnia, restlessness, excessive_crying, disorganisation]
conduct_disorder:
  name: Conduct disorder
  synonyms: [childhood antisocial behaviour]
  icd10: F91.9
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {5-8: possible, 9-17: typical}
  sex: {female: 0.35}
  course: months-years
  triage: consultation
  specialist: psychiatrist
  hint: Ask for a child mental health assessment and family support.
  risks: {drug_use: 2.5, traumatic_event: 2, smoking: 3, cannabis: 2.5, heavy_drinking: 2.5, childhood_adversity: 4}
  findings:
    always: [antisocial_behaviour]
    most: [aggression, defiance]
    often: [declining_performance, impulsivity, behaviour_change]
    sometimes: [irritability, reckless_behaviour, hyperactivity, poor_concentration, unstable_relationships]
    rarely: [low_mood, mood_swings, injury, social_withdrawal, disinhibition, thoughts_of_harming_others, substance_craving, self_harm]
childhood_stammer:
  name: Childhood-onset fluency disorder
  common: Stammering
  synonyms: [developmental stuttering, stuttering]
  icd10: F80.81
  snomed: 39423001
  prevalence: rare
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {2-9: typical, 10-: possible}
  sex: {female: 0.35}
  course: months-years
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Give the speaker time, and ask for a referral to a speech therapist.
  risks: {family_same_problem: 3}
  findings:
    always: [stammer]
    often: [stammer.stress]
    sometimes: [social_anxiety, tics, speech_difficulty]
anorexia_nervosa:
  name: Anorexia nervosa
  synonyms: [restrictive eating disorder]
  icd10: F50.00
  snomed: 56882008
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {9-11: possible, 12-25: typical, 26-44: possible, 45-: rare}
  sex: {male: 0.1}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: See a doctor this week for a physical check and referral to an eating disorder team.
  raise_to: {emergency: [fainting, chest_pain, very_slow_pulse, suicide_plan]}
  risks: {eating_disorder_history: 15, sport: 2, anxiety_history: 1.5, laxatives: 4, vegan_diet: 2, poor_diet: 4, running: 2,
    fasting: 4, slimness_pursuit: 6, slimming_diet: 3, appetite_suppressants: 2}
  findings:
    always: [weight_loss]
    most: [food_restriction, fear_of_weight_gain]
    often: [absent_periods, excessive_exercise, cachexia, cold_intolerance, fatigue, bradycardia, lanugo, constipation, low_mood, weight_loss.gradual, missed_period]
    sometimes: [dry_skin, hair_loss, lightheadedness, low_blood_pressure, purging, social_withdrawal, anxiety, irregular_periods, bloating, hypothermia, loss_of_appetite, cold_extremities, irritability, poor_concentration, generalized_weakness, insomnia, dizziness, perfectionism, vomiting, brittle_nails, pallor, abdominal_pain, appearance_preoccupation, fainting, palpitations, hair_shedding, early_satiety, low_libido, peripheral_oedema]
    rarely: [binge_eating, fragile_bones, headache, obsessions, nausea, delayed_puberty, muscle_cramps, easy_bruising, worthlessness,
      brittle_hair, primary_amenorrhoea, infrequent_periods, muscle_weakness, muscle_wasting, anhedonia, mood_swings, worn_teeth,
      dehydration, failure_to_thrive, declining_performance, compulsions, chills, chest_pain, heartburn, bone_pain,
      shortness_of_breath, leg_swelling, tearfulness, suicidal_thoughts, self_harm, excessive_worry, aggression,
      withdrawal_bleed_absent]
bulimia_nervosa:
  name: Bulimia nervosa
  synonyms: [bulimia, binge purge disorder]
  icd10: F50.20
  snomed: 78004001
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {12-14: possible, 15-29: typical, 30-49: possible}
  sex: {male: 0.1}
  course: months-years
  pattern: episodic
  triage: consultation
  specialist: general_practitioner
  hint: See a doctor for blood tests and referral for eating disorder therapy.
  raise_to: {emergency: [fainting, vomiting_blood], consultation_24: [palpitations]}
  risks: {eating_disorder_history: 12, depression_history: 2, laxatives: 12, diuretics: 2, fasting: 2, anxiety_history: 1.5,
    slimness_pursuit: 3, childhood_adversity: 2, slimming_diet: 3, appetite_suppressants: 3}
  findings:
    most: [binge_eating, purging, fear_of_weight_gain]
    often: [worn_teeth, parotid_swelling, knuckle_calluses, worthlessness, vomiting, low_mood, food_restriction]
    sometimes: [sore_throat, irregular_periods, excessive_exercise, heartburn, tooth_decay, low_potassium, fatigue, bloating, anxiety, lightheadedness, appearance_preoccupation, face_swelling, dizziness, vomiting.after_meals, vomiting.episodic, constipation, abdominal_pain, palpitations, generalized_weakness, weight_gain, weight_loss, muscle_cramps, face_swelling.both_sides, face_swelling.painless]
    rarely: [self_harm, fainting, diarrhoea, hoarseness, vomiting_blood, bad_breath, toothache, increased_appetite, tooth_sensitivity,
      epigastric_pain, nausea, mood_swings, impulsivity, irritability, dry_skin, dry_mouth, headache, social_withdrawal, missed_period,
      hair_loss, dehydration, tearfulness, insomnia, poor_concentration, jaw_swelling, mouth_ulcers, indigestion, chest_pain,
      peripheral_oedema, suicidal_thoughts, regurgitation, blood_patch_on_eye, abdominal_cramps, blood_after_retching]
binge_eating_disorder:
  name: Binge eating disorder
  synonyms: [compulsive overeating]
  icd10: F50.819
  snomed: 439960005
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {12-17: possible, 18-54: typical, 55-: possible}
  sex: {male: 0.55}
  course: months-years
  pattern: episodic
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Eat regular meals instead of dieting, and ask about talking therapy.
  risks: {obesity: 4, depression_history: 2, slimming_diet: 2, childhood_adversity: 2}
  findings:
    always: [binge_eating]
    most: [weight_gain, worthlessness]
    often: [low_mood, feeling_overwhelmed]
    sometimes: [anxiety, bloating, increased_appetite]
    rarely: [abdominal_pain, fatigue, heartburn, insomnia, social_withdrawal, appearance_preoccupation, nausea, fear_of_weight_gain]
