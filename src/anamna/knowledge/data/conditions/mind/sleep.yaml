insomnia_disorder:
  name: Insomnia disorder
  common: Insomnia
  synonyms: [primary insomnia, chronic insomnia, psychophysiological insomnia]
  icd10: G47.00
  snomed: 193462001
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {8-17: possible, 18-: typical}
  sex: {male: 0.7}
  course: days-years
  triage: self_care
  specialist: general_practitioner
  remote: true
  hint: Keep a fixed waking time, avoid late caffeine and screens, and see a doctor if it lasts over a month.
  raise_to: {consultation: [insomnia.months, insomnia.years]}
  risks: {stress: 2.5, caffeine: 2, screen_use: 1.5, anxiety_history: 1.5, appetite_suppressants: 2}
  findings:
    always: [insomnia]
    most: [trouble_falling_asleep, fatigue]
    often: [broken_sleep, poor_concentration, irritability, unrefreshing_sleep, daytime_sleepiness, insomnia.at_night]
    sometimes: [yawning,
      early_waking, racing_thoughts, anxiety, feeling_overwhelmed, headache, low_mood, excessive_worry, insomnia.stress, drowsiness, memory_loss, insomnia.worsening, insomnia.constant, insomnia.gradual, headache.dull]
    rarely: [declining_performance, muscle_tension, restlessness, mood_swings, malaise, generalized_weakness, dizziness, palpitations, nocturia, indigestion]
circadian_rhythm_disorder:
  name: Circadian rhythm sleep disorder
  common: Body clock out of step
  synonyms: [delayed sleep phase syndrome, jet lag disorder, shift work disorder]
  icd10: G47.20
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {12-39: typical, 40-: possible}
  course: days-years
  triage: self_care
  specialist: general_practitioner
  remote: true
  hint: Get bright light on waking and keep the same sleep times every day.
  risks: {recent_flight: 6, screen_use: 2, sleep_deprivation: 2}
  findings:
    most: [shifted_sleep, daytime_sleepiness, trouble_falling_asleep]
    often: [fatigue, poor_concentration, insomnia]
    sometimes: [irritability, declining_performance, headache, oversleeping, low_mood, unrefreshing_sleep, early_waking, broken_sleep]
    rarely: [indigestion]
narcolepsy:
  name: Narcolepsy
  synonyms: [narcolepsy with cataplexy]
  icd10: G47.411
  snomed: 60380001
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {6-11: possible, 12-34: typical, 35-: possible}
  course: weeks-years
  triage: consultation
  specialist: neurologist
  hint: Ask for a sleep study, and do not drive while sleepy.
  risks: {obesity: 1.5, family_same_problem: 2}
  findings:
    always: [daytime_sleepiness]
    most: [sleep_attacks, cataplexy]
    often: [sleep_paralysis, hypnagogic_hallucinations, broken_sleep, fatigue, drowsiness.episodic, drowsiness.constant]
    sometimes: [poor_concentration, declining_performance, nightmares, weight_gain, hallucinations, muscle_weakness, drowsiness, oversleeping, muscle_weakness.episodic, muscle_weakness.sudden, muscle_weakness.lasts_seconds, muscle_weakness.lasts_minutes, muscle_weakness.both_sides, joint_giving_way, fall, recurrent_falls, cataplexy.lasts_seconds]
    rarely: [low_mood, memory_loss, irritability, slurred_speech, unrefreshing_sleep, headache, leg_weakness, generalized_weakness, fainting, insomnia, visual_hallucinations, auditory_hallucinations, road_crash, dream_enactment, paralysis, snoring, ptosis, blurred_vision, double_vision, anxiety, hand_weakness, amnesia]
sleep_terrors:
  name: Sleep terrors and sleepwalking
  common: Night terrors and sleepwalking
  synonyms: [night terrors, parasomnia, somnambulism, pavor nocturnus]
  icd10: F51.4
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {1-12: typical, 13-: possible}
  course: weeks-years
  pattern: episodic
  triage: self_care
  specialist: general_practitioner
  remote: true
  hint: Keep the bedroom safe and bedtimes regular, and do not try to wake the sleeper.
  risks: {sleep_deprivation: 2.5, family_same_problem: 3, stress: 1.5}
  findings:
    most: [night_terrors]
    often: [sleepwalking, amnesia, sweating]
    sometimes: [racing_heart, confusion, inconsolable_crying, broken_sleep, agitation, tachypnoea, excessive_crying, dilated_pupils, flushing]
    rarely: [bedwetting, injury, daytime_sleepiness]
nightmare_disorder:
  name: Nightmare disorder
  common: Recurring nightmares
  synonyms: [dream anxiety disorder]
  icd10: F51.5
  snomed: 111487009
  prevalence: rare
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {3-17: typical, 18-: possible}
  course: weeks-months
  pattern: episodic
  triage: self_care
  specialist: general_practitioner
  remote: true
  hint: Keep a calm bedtime routine, and see a doctor if the dreams follow a trauma or a new medicine.
  risks: {stress: 2.5, new_medicine: 2, childhood_adversity: 2}
  findings:
    always: [nightmares]
    often: [broken_sleep, anxiety]
    sometimes: [daytime_sleepiness, trouble_falling_asleep, sweating, fatigue]
    rarely: [palpitations]
isolated_sleep_paralysis:
  name: Isolated sleep paralysis
  synonyms: [recurrent isolated sleep paralysis]
  icd10: G47.53
  prevalence: rare
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {12-39: typical, 40-: possible}
  course: days-years
  pattern: episodic
  triage: self_care
  specialist: general_practitioner
  remote: true
  hint: It is harmless, and regular, sufficient sleep makes it less frequent.
  risks: {sleep_deprivation: 4, stress: 2}
  findings:
    always: [sleep_paralysis]
    often: [hypnagogic_hallucinations, anxiety]
    sometimes: [chest_tightness, nightmares, sense_of_doom]
    rarely: [palpitations]
rem_sleep_behaviour_disorder:
  name: REM sleep behaviour disorder
  common: Acting out dreams
  synonyms: [rem sleep behavior disorder, rbd]
  icd10: G47.52
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {25-49: rare, 50-: typical}
  sex: {female: 0.3}
  course: months-years
  pattern: episodic
  triage: consultation
  specialist: neurologist
  hint: Make the bedroom safe for both sleepers, and ask for a sleep study.
  risks: {parkinsons_history: 10, antidepressants: 2}
  findings:
    always: [dream_enactment]
    most: [nightmares]
    sometimes: [broken_sleep, bruising, daytime_sleepiness, loss_of_smell, constipation, sleepwalking, fall, injury, night_terrors, aggression]
    rarely: [tremor]
