suicide_attempt:
  level: emergency_ambulance
  when: [suicide_attempt]
  crisis: self_harm
  first_aid: stay_safe
  reason: After a suicide attempt, both body and mind need emergency care.
suicide_plan:
  level: emergency
  when: [suicide_plan]
  crisis: self_harm
  first_aid: stay_safe
  reason: Having a plan or the means to end one's life calls for help right now.
overdose_in_a_crisis:
  level: emergency_ambulance
  when: [overdose, [suicidal_thoughts, self_harm, low_mood]]
  crisis: self_harm
  first_aid: poison
  reason: An overdose can be fatal even when the person feels well at first.
suicidal_and_at_high_risk:
  level: emergency
  when: [suicidal_thoughts, [hallucinations, delusions, postpartum, earlier_suicide_attempt]]
  crisis: self_harm
  first_aid: stay_safe
  reason: Suicidal thoughts in these circumstances call for help right now.
suicidal_thoughts:
  level: consultation_24
  when: [[suicidal_thoughts, self_harm]]
  crisis: self_harm
  reason: Thoughts of suicide or self-harm deserve support today.
danger_to_others:
  level: emergency
  when: [[thoughts_of_harming_others, command_hallucinations]]
  reason: Urges or voices that push someone to cause harm call for help right now.
psychosis_after_birth:
  level: emergency
  when: [postpartum, [hallucinations, delusions, elevated_mood, confusion]]
  reason: Losing touch with reality after a birth is an emergency for mother and baby.
psychosis_with_agitation:
  level: emergency
  when: [[hallucinations, delusions, elevated_mood], [agitation, aggression]]
  reason: Someone this disturbed may not be safe.
psychosis:
  level: consultation_24
  when: [[hallucinations, delusions, catatonia]]
  reason: Losing touch with reality needs an urgent assessment.
lasting_low_mood:
  level: consultation
  when: [[low_mood.weeks, low_mood.months, low_mood.years, anhedonia.weeks, anhedonia.months, anhedonia.years]]
  reason: Low mood that has lasted for weeks may be depression, which can be treated.
alcohol_withdrawal:
  level: emergency
  when: [stopped_drinking, [hallucinations, confusion, seizure, fever]]
  reason: Severe alcohol withdrawal can be fatal.
sexual_assault:
  level: emergency
  when: [sexual_assault]
  crisis: abuse
  reason: After a sexual assault, prompt care protects health and keeps choices open.
injured_by_abuse:
  level: emergency
  when: [abuse, [wound_bleeding, head_injury, fainting, abdominal_injury, chest_injury]]
  crisis: abuse
  reason: Injuries from an attack need to be seen now, somewhere safe.
abuse:
  level: consultation_24
  when: [abuse]
  crisis: abuse
  reason: Anyone who is being hurt or threatened deserves help today.
violent:
  level: emergency_ambulance
  when: [violent_now]
  reason: Someone who is violent and cannot be calmed may be very ill. Keep yourself safe first.
