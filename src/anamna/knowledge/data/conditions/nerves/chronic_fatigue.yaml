chronic_fatigue_syndrome:
  name: Chronic fatigue syndrome
  synonyms: [myalgic encephalomyelitis, me/cfs, cfs]
  icd10: G93.32
  snomed: 52702003
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {10-19: possible, 20-55: typical, 56-: possible}
  sex: {male: 0.35}
  course: months-years
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Pace your activity, and book blood tests to rule out other causes.
  risks: {recent_infection: 3}
  findings:
    always: [fatigue]
    most: [post_exertional_malaise, unrefreshing_sleep, poor_concentration, fatigue.severe]
    often: [muscle_aches, headache, joint_pain, exercise_intolerance, memory_loss, malaise, lightheadedness, fatigue.constant]
    sometimes: [sore_throat, tender_lymph_nodes, insomnia, oversleeping, dizziness.standing_up, generalized_weakness, low_mood, flu_like_symptoms, fatigue.exertion, swollen_lymph_nodes, daytime_sleepiness, headache.dull, muscle_weakness]
    rarely: [palpitations, nausea, anxiety, low_grade_fever, abdominal_pain, night_sweats, irritability, photophobia, tingling, bloating, chills, cervical_lymphadenopathy, word_finding_difficulty, declining_performance, weight_gain, back_pain]
