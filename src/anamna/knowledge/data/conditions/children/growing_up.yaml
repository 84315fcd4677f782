childhood_constipation:
  name: Functional constipation in children
  common: Childhood constipation
  synonyms: [stool withholding, encopresis, overflow soiling]
  icd10: K59.04
  prevalence: very_common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {6m-10: typical, 11-15: possible}
  course: days-years
  triage: consultation
  raise_to: {consultation_24: [vomiting, abdominal_distension]}
  specialist: general_practitioner
  remote: true
  hint: Offer fluids, fruit and regular toilet time, and see a doctor, as a gentle laxative is often needed.
  risks: {low_fibre_diet: 2.5, low_fluid_intake: 2, laxatives: 3, stress: 1.5, earlier_uti: 1.5, neurological_disability: 3,
    long_term_constipation: 6}
  findings:
    always: [constipation]
    most: [hard_stools]
    often: [stool_withholding, painful_defecation, abdominal_pain, straining_at_stool, faecal_incontinence,
      faecal_loading]
    sometimes: [blood_on_wiping, loss_of_appetite, bloating, irritability, anal_tear, abdominal_cramps, anal_pain,
      abdominal_distension, periumbilical_pain, lower_abdominal_pain, abdominal_pain.episodic,
      abdominal_pain.better_stool, blood_in_stool]
    rarely: [bedwetting, urinary_incontinence, nausea, abdominal_mass, flatulence, excessive_crying, vomiting,
      diarrhoea, frequent_urination, urinary_urgency, painful_urination, left_lower_abdominal_pain,
      right_lower_abdominal_pain, generalized_abdominal_pain, early_satiety, poor_feeding, foul_smelling_stools,
      anal_itching, fatigue, drawing_up_legs]
functional_abdominal_pain_of_childhood:
  name: Functional abdominal pain in children
  common: Recurrent tummy ache
  synonyms: [recurrent abdominal pain of childhood, abdominal migraine]
  icd10: R10.84
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {4-15: typical}
  course: weeks-years
  pattern: episodic
  triage: consultation
  specialist: paediatrician
  remote: true
  hint: Keep a pain diary and usual routines, and see a doctor, sooner for weight loss, blood or pain that wakes your child.
  risks: {stress: 3, family_migraine: 2, anxiety_history: 2}
  findings:
    always: [abdominal_pain]
    most: [periumbilical_pain]
    often: [abdominal_pain.stress, nausea, abdominal_pain.dull]
    sometimes: [anxiety, pallor, loss_of_appetite, vomiting, abdominal_pain.morning, fatigue,
      generalized_abdominal_pain, abdominal_cramps, headache]
    rarely: [epigastric_pain, dizziness, bloating, constipation, insomnia, leg_pain, declining_performance]
toddlers_diarrhoea:
  name: Toddler's diarrhoea
  synonyms: [chronic nonspecific diarrhea of childhood, toddler diarrhea]
  icd10: K59.1
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {10m-4: typical}
  course: weeks-months
  triage: consultation
  raise_to: {consultation_24: [blood_in_stool, weight_loss, dehydration]}
  specialist: general_practitioner
  remote: true
  hint: Cut down fruit juice and squash, and have your child's growth checked.
  findings:
    always: [diarrhoea]
    most: [chronic_diarrhoea, frequent_stools]
    sometimes: [watery_diarrhoea, mucus_in_stool, flatulence, foul_smelling_stools]
    rarely: [nappy_area_rash, abdominal_pain, bloating, frothy_sour_stools]
nocturnal_enuresis:
  name: Nocturnal enuresis
  common: Bedwetting
  synonyms: [primary nocturnal enuresis]
  icd10: N39.44
  snomed: 8009008
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {5-10: typical, 11-17: possible}
  sex: {female: 0.5}
  course: months-years
  triage: consultation
  raise_to: {consultation_24: [thirst, weight_loss, painful_urination]}
  specialist: general_practitioner
  remote: true
  hint: Avoid blame and late drinks, and ask a doctor about an alarm, sooner if your child had been dry before.
  risks: {family_same_problem: 4, stress: 1.5, sleep_apnoea_history: 2, long_term_constipation: 2}
  findings:
    always: [bedwetting]
    sometimes: [constipation, urinary_incontinence, urinary_urgency]
    rarely: [snoring, frequent_urination, nocturia, anxiety, faecal_incontinence, social_withdrawal, low_mood]
breath_holding_spells:
  name: Breath-holding spells
  synonyms: [breath holding attacks, reflex anoxic seizures]
  icd10: R06.89
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {6m-3: typical, 4-6: possible}
  course: hours-months
  pattern: episodic
  triage: consultation_24
  raise_to: {emergency_ambulance: [prolonged_seizure]}
  specialist: paediatrician
  hint: Lay your child on their side during a spell, and have a first spell checked promptly.
  risks: {anaemia_history: 2, family_same_problem: 2}
  findings:
    most: [cyanosis, quick_recovery, fainting, breath_holding, excessive_crying]
    often: [floppy_baby, breathing_pauses, unresponsive]
    sometimes: [pallor, myoclonus, back_arching, irritability, not_breathing, muscle_stiffness, inconsolable_crying,
      reduced_consciousness, muscle_twitching]
    rarely: [seizure, drowsiness, aggression, involuntary_movements, fall]
faltering_growth:
  name: Failure to thrive
  common: Faltering growth
  synonyms: [growth faltering, undernutrition in childhood]
  icd10: R62.51
  snomed: 54840006
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {14d-2: typical, 3-5: possible}
  course: weeks-months
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [fewer_wet_nappies]}
  specialist: paediatrician
  hint: See a doctor or health visitor this week to have growth measured and feeding reviewed.
  risks: {poor_diet: 3, born_premature: 2}
  findings:
    always: [failure_to_thrive]
    often: [poor_feeding]
    sometimes: [irritability, loss_of_appetite, weight_loss, short_stature, developmental_delay, pallor, fatigue,
      vomiting, spitting_up]
    rarely: [diarrhoea, frequent_infections, muscle_wasting, constipation, excessive_crying, drowsiness, motor_delay,
      poor_latch, dry_skin]
developmental_language_delay:
  name: Speech and language delay
  common: Late talking
  synonyms: [developmental language disorder, expressive language delay]
  icd10: F80.9
  snomed: 280032002
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {18m-5: typical, 6-8: possible}
  sex: {female: 0.4}
  course: months-years
  triage: consultation
  specialist: paediatrician
  remote: true
  hint: Ask for a hearing test and a speech and language assessment.
  risks: {earlier_ear_infections: 2, family_same_problem: 2, born_premature: 1.5}
  findings:
    always: [speech_delay]
    sometimes: [speech_difficulty, irritability]
    rarely: [learning_difficulty, hearing_loss, social_withdrawal, aggression, poor_concentration, declining_performance]
global_developmental_delay:
  name: Global developmental delay
  common: Delay in several areas of development
  synonyms: [intellectual developmental disorder]
  icd10: F88
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {6m-6: typical, 7-17: possible}
  sex: {female: 0.7}
  course: months-years
  triage: consultation
  specialist: paediatrician
  hint: See a doctor for a developmental assessment, as early support helps.
  risks: {born_premature: 3, difficult_birth: 2, related_parents: 2}
  findings:
    always: [developmental_delay]
    most: [speech_delay, motor_delay]
    often: [learning_difficulty]
    sometimes: [floppy_baby, incoordination, hyperactivity, poor_concentration, dysmorphic_features]
    rarely: [seizure, small_head]
precocious_puberty:
  name: Precocious puberty
  common: Early puberty
  synonyms: [central precocious puberty]
  icd10: E30.1
  snomed: 400179000
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {1-4: possible, 5-9: typical}
  sex: {male: 0.2}
  course: months
  onset: gradual
  triage: consultation
  specialist: paediatrician
  hint: See a doctor for a growth check and hormone tests.
  risks: {obesity: 2, radiotherapy: 4, brain_shunt: 4}
  findings:
    always: [early_puberty]
    often: [tall_stature, body_odour, acne_spots]
    sometimes: [vaginal_bleeding, mood_swings, breast_lump, breast_swelling, vaginal_discharge, oily_skin,
      excess_hair, weight_gain]
    rarely: [headache, cafe_au_lait_spots, breast_pain, irritability, behaviour_change, aggression]
constitutional_growth_delay:
  name: Constitutional delay of growth and puberty
  common: Late bloomer
  synonyms: [constitutional growth delay]
  icd10: E30.0
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {8-12: possible, 13-18: typical}
  sex: {female: 0.4}
  course: years
  triage: consultation
  specialist: paediatrician
  hint: See a doctor for a growth check, though most teenagers catch up without treatment.
  risks: {family_same_problem: 5}
  findings:
    most: [short_stature, delayed_puberty]
    sometimes: [primary_amenorrhoea, small_testicles]
    rarely: [low_mood, anxiety, body_hair_loss]
