epilepsy:
  name: Epilepsy
  common: Epileptic seizure
  synonyms: [epilepsy, generalized tonic clonic seizure, seizure disorder, generalised seizure, grand mal epilepsy, first seizure]
  icd10: G40.909
  snomed: 84757009
  prevalence: moderate
  severity: severe
  acuteness: chronic_with_exacerbations
  course: hours-years
  onset: sudden
  pattern: episodic
  triage: emergency
  specialist: emergency_medicine
  hint: Keep the person safe on their side, time the fit, and get emergency care for a first fit or one over five minutes.
  raise_to: {emergency_ambulance: [prolonged_seizure, unresponsive, pregnant]}
  risks: {epilepsy_history: 20, anticonvulsants: 4, missed_medicine: 3, family_epilepsy: 3, sleep_deprivation: 2, earlier_stroke: 3,
    neurological_disability: 3, alcohol_binge: 1.5, family_same_problem: 1.5, stress: 1.3, heavy_drinking: 1.5, difficult_birth: 2,
    earlier_brain_injury: 5, dementia_history: 2, earlier_febrile_seizure: 3}
  findings:
    always: [seizure]
    most: [tonic_clonic_seizure, postictal_state]
    often: [fainting, tongue_biting, urinary_incontinence, confusion, amnesia, fall, drowsiness, unresponsive, headache, fatigue, fainting.sudden, fainting.episodic, seizure.lasts_minutes]
    sometimes: [muscle_aches, daytime_sleepiness, epileptic_aura, drooling, cyanosis, rigidity, myoclonus, reduced_consciousness, seizure.episodic, involuntary_movements, tremor, muscle_stiffness, staring_spells, automatisms, fainting.lasts_minutes, seizure.at_night, confusion.episodic, confusion.lasts_minutes, vomiting]
    rarely: [head_injury, one_sided_weakness, nausea, faecal_incontinence, muscle_twitching, dizziness, bedwetting, focal_seizure, syncope_without_warning, memory_loss, speech_difficulty, tingling, numbness, anxiety, sweating, pallor, noisy_breathing, breathing_pauses, generalized_weakness, behaviour_change, vision_change, lightheadedness, trismus, agitation, wound, shoulder_pain, grunting, sudden_confusion, sore_tongue, back_pain, bruising, poor_concentration, irritability, palpitations, knocked_out, mouth_pain]
focal_epilepsy:
  name: Focal epilepsy
  common: Focal seizures
  synonyms: [temporal lobe epilepsy, complex partial seizures, focal impaired awareness seizures, partial seizures]
  icd10: G40.209
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  course: weeks-years
  pattern: episodic
  triage: consultation_24
  specialist: neurologist
  hint: See a doctor within a day, and do not drive, swim alone or climb until assessed.
  risks: {epilepsy_history: 8, earlier_stroke: 3, family_epilepsy: 2, sleep_deprivation: 1.5, earlier_brain_injury: 6,
    difficult_birth: 2, earlier_febrile_seizure: 8}
  findings:
    most: [staring_spells, automatisms, epileptic_aura, postictal_state]
    often: [focal_seizure, confusion, amnesia, staring_spells.lasts_minutes, seizure]
    sometimes: [tonic_clonic_seizure, anxiety, nausea, depersonalisation, speech_difficulty, dystonia, muscle_twitching, tingling, headache, memory_loss, fatigue, drowsiness, hallucinations, unresponsive, involuntary_movements, bad_taste, nausea.episodic, confusion.episodic, confusion.lasts_minutes, tingling.one_side, tingling.episodic, reduced_consciousness, palpitations, muscle_twitching.one_side, muscle_twitching.episodic, muscle_twitching.lasts_minutes, seizure.lasts_minutes]
    rarely: [sweating, flushing, dizziness, behaviour_change, fainting, one_sided_weakness, tremor, numbness, flashes, epigastric_pain, fall, urinary_incontinence, tongue_biting, sense_of_doom, drooling, poor_concentration, abdominal_pain, vomiting, panic_attacks, visual_hallucinations, aphasia, declining_performance, low_mood, pallor, myoclonus, rigidity, arm_weakness]
absence_epilepsy:
  name: Absence epilepsy
  common: Absence seizures
  synonyms: [childhood absence epilepsy, petit mal]
  icd10: G40.A09
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {2-3: possible, 4-12: typical, 13-19: possible, 20-39: rare}
  course: weeks-years
  pattern: episodic
  triage: consultation
  specialist: paediatrician
  hint: Film a spell if you can, supervise swimming and cycling, and see a doctor.
  risks: {family_epilepsy: 4, family_same_problem: 3, earlier_febrile_seizure: 2}
  findings:
    always: [staring_spells]
    most: [staring_spells.lasts_seconds]
    often: [automatisms, declining_performance, quick_recovery, poor_concentration, amnesia, staring_spells.episodic, staring_spells.sudden, automatisms.lasts_seconds, automatisms.episodic]
    sometimes: [seizure, tics, unresponsive, learning_difficulty, eyelid_twitch, reduced_consciousness, hyperventilation]
    rarely: [confusion, behaviour_change, urinary_incontinence, fainting, memory_loss, speech_difficulty, hand_weakness, disorganisation, forced_eye_closure, hyperactivity, headache, anxiety]
juvenile_myoclonic_epilepsy:
  name: Juvenile myoclonic epilepsy
  synonyms: [janz syndrome, jme]
  icd10: G40.B09
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {8-11: possible, 12-24: typical, 25-39: possible}
  course: weeks-years
  pattern: episodic
  triage: consultation_24
  specialist: neurologist
  hint: See a doctor within a day, keep regular sleep, and avoid alcohol and driving until assessed.
  risks: {family_epilepsy: 4, sleep_deprivation: 5, alcohol_binge: 2, family_same_problem: 2, screen_use: 1.3, stress: 1.5,
    earlier_febrile_seizure: 2}
  findings:
    always: [myoclonus]
    most: [myoclonus.morning, tonic_clonic_seizure]
    often: [postictal_state, myoclonus.both_sides, myoclonus.sudden]
    sometimes: [staring_spells, tongue_biting, incoordination, hand_weakness, muscle_twitching, fainting, involuntary_movements, tremor, fall, confusion, urinary_incontinence, amnesia]
    rarely: [headache, photophobia]
status_epilepticus:
  name: Status epilepticus
  common: Seizure that does not stop
  synonyms: [convulsive status epilepticus]
  icd10: G40.901
  snomed: 230456007
  prevalence: rare
  severity: severe
  acuteness: acute
  course: hours
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now, put nothing in the mouth, and give rescue medicine if it has been prescribed.
  risks: {epilepsy_history: 15, missed_medicine: 5, anticonvulsants: 3, heavy_drinking: 2, earlier_stroke: 2,
    earlier_febrile_seizure: 2, earlier_brain_injury: 4}
  findings:
    always: [prolonged_seizure]
    most: [tonic_clonic_seizure, unresponsive]
    often: [tachycardia, urinary_incontinence, tongue_biting]
    sometimes: [cyanosis, drooling, fever, low_oxygen, confusion, fainting, reduced_consciousness, rigidity, postictal_state]
    rarely: [vomiting, noisy_breathing, fall, focal_seizure, sweating, drowsiness]
functional_seizures:
  name: Functional seizures
  common: Non-epileptic attacks
  synonyms: [psychogenic nonepileptic seizures, pnes, dissociative seizures, pseudoseizures]
  icd10: F44.5
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {8-14: possible, 15-44: typical, 45-: possible}
  sex: {male: 0.33}
  course: days-years
  pattern: episodic
  triage: consultation_24
  specialist: neurologist
  hint: Film an attack if you can and see a doctor, as these attacks are real and treatable.
  risks: {traumatic_event: 4, mental_illness: 3, stress: 2.5, childhood_adversity: 5, anticonvulsants: 3, epilepsy_history: 3, ibs_history: 2}
  findings:
    most: [seizure, nonepileptic_features]
    often: [tremor, anxiety, feeling_overwhelmed, seizure.stress, quick_recovery, seizure.episodic, seizure.lasts_minutes]
    sometimes: [fainting, tearfulness, prolonged_seizure, depersonalisation, low_mood, headache, hyperventilation, tonic_clonic_seizure, unresponsive, fatigue, amnesia, involuntary_movements, widespread_pain, fall, dizziness, poor_concentration, panic_attacks]
    rarely: [palpitations, urinary_incontinence, self_harm, abuse, tingling]
transient_global_amnesia:
  name: Transient global amnesia
  common: Sudden temporary memory loss
  synonyms: [tga]
  icd10: G45.4
  snomed: 230736007
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {40-49: possible, 50-: typical}
  course: hours
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now so that a stroke can be ruled out.
  risks: {migraine_history: 2, stress: 2, unusual_exertion: 3, swimming: 3, cold_exposure: 2, hypertension: 1.3}
  findings:
    always: [short_term_memory_loss]
    most: [amnesia, memory_loss.sudden, memory_loss.lasts_hours, confusion]
    often: [anxiety, sudden_confusion]
    sometimes: [headache, dizziness, nausea, resolved_deficit]
    rarely: [agitation, restlessness, vomiting, getting_lost]
