parkinsons_disease:
  name: Parkinson's disease
  synonyms: [parkinson disease, parkinsons, idiopathic parkinsonism]
  icd10: G20.A1
  snomed: 49049000
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {30-44: rare, 45-59: possible, 60-: typical}
  sex: {female: 0.65}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: neurologist
  hint: Ask for a referral to a neurologist, as treatment eases the symptoms.
  risks: {family_same_problem: 1.5, chemical_exposure: 1.5, earlier_brain_injury: 1.5, long_term_constipation: 2}
  findings:
    most: [resting_tremor, hand_tremor, bradykinesia, rigidity, tremor.one_side]
    often: [shuffling_gait, cogwheel_rigidity, masked_face, micrographia, soft_voice, muscle_stiffness, constipation, unsteady_gait, tremor.at_rest, tremor.worsening, muscle_stiffness.one_side, tremor.gradual, bradykinesia.gradual, bradykinesia.worsening, unsteady_gait.gradual, unsteady_gait.worsening, fatigue]
    sometimes: [loss_of_smell, dream_enactment, recurrent_falls, low_mood, drooling, hand_weakness, insomnia, stooped_back, incoordination, anxiety, daytime_sleepiness, apathy, loss_of_daily_skills, slurred_speech, fall, tremor.better_movement, tremor.stress, psychomotor_slowing, joint_stiffness, flat_affect, generalized_weakness, memory_loss, proximal_weakness, magnetic_gait, speech_difficulty, tremor.both_sides, tremor.episodic, tremor.constant, muscle_stiffness.gradual, muscle_stiffness.both_sides, muscle_weakness.one_side, muscle_weakness.gradual, shoulder_pain, shoulder_stiffness, leg_weakness, urinary_urgency, nocturia, difficulty_swallowing, dizziness, action_tremor, broken_sleep, hand_stiffness]
    rarely: [lightheadedness, muscle_aches, weight_loss, erectile_difficulty, muscle_cramps, poor_concentration, restless_legs, back_pain, hoarseness, urinary_incontinence, sweating, nightmares, arm_weakness, leg_heaviness, limp, neck_stiffness, arm_pain, leg_pain, frequent_urination, anhedonia, head_tremor, greasy_scale, dystonia, social_withdrawal, choking_on_swallowing, loss_of_taste, visual_hallucinations, one_sided_weakness, joint_pain, confusion, tingling, loss_of_appetite, irritability, word_finding_difficulty, leg_cramps, lower_back_pain]
essential_tremor:
  name: Essential tremor
  synonyms: [benign essential tremor, familial tremor]
  icd10: G25.0
  snomed: 609558009
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {12-39: possible, 40-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Cut down on caffeine and see a doctor if the shaking gets in the way of daily life.
  risks: {family_same_problem: 8, caffeine: 1.3, stress: 1.5}
  findings:
    always: [tremor]
    most: [action_tremor, hand_tremor, tremor.both_sides]
    often: [tremor_eased_by_alcohol, head_tremor, tremor.stress, tremor.movement, tremor.worsening, tremor.gripping, tremor.gradual]
    sometimes: [intention_tremor, tremor.better_rest, tremor.alcohol, anxiety, hand_tremor.lifting, tremor.episodic, tremor.lifting, incoordination, tremor.exertion, tremor.one_side, tremor.constant, tremor.mild]
    rarely: [unsteady_gait, hand_weakness, social_anxiety, loss_of_daily_skills, speech_difficulty, hoarseness, hearing_loss, social_withdrawal, declining_performance, involuntary_movements, resting_tremor, fatigue, low_mood]
physiological_tremor:
  name: Enhanced physiological tremor
  common: Everyday shakiness
  synonyms: [caffeine jitters, drug induced tremor]
  icd10: G25.2
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {12-: typical}
  course: hours-weeks
  triage: self_care
  specialist: general_practitioner
  remote: true
  hint: Cut down on caffeine, eat and sleep regularly, and see a doctor if it lasts or began with a medicine.
  risks: {caffeine: 6, stress: 2.5, sleep_deprivation: 2.5, bronchodilators: 5, stimulant_medicines: 4, lithium: 4, ssris: 2,
    fasting: 2, appetite_suppressants: 3}
  findings:
    always: [tremor]
    most: [hand_tremor, tremor.both_sides, tremor.mild]
    often: [action_tremor, tremor.stress, anxiety]
    sometimes: [palpitations, restlessness, insomnia, feeling_overwhelmed]
    rarely: [sweating, fatigue]
progressive_supranuclear_palsy:
  name: Progressive supranuclear palsy
  synonyms: [psp, steele richardson olszewski syndrome]
  icd10: G23.1
  snomed: 28978003
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {45-59: possible, 60-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: neurologist
  hint: Ask for a referral to a neurologist, and make the home safe against falls.
  findings:
    most: [recurrent_falls, vertical_gaze_palsy, unsteady_gait, bradykinesia, rigidity]
    often: [slurred_speech, difficulty_swallowing, masked_face, apathy, behaviour_change, fall]
    sometimes: [blurred_vision, double_vision, memory_loss, uncontrolled_laughing, neck_stiffness, speech_difficulty, choking_on_swallowing, low_mood, shuffling_gait, photophobia, poor_concentration, disinhibition, impulsivity, soft_voice, psychomotor_slowing, lid_retraction, forced_eye_closure, drooling]
    rarely: [staring_spells, dizziness, urinary_incontinence, insomnia, hoarseness, muscle_stiffness, irritability, micrographia,
      dry_eyes, unaware_of_decline]
multiple_system_atrophy:
  name: Multiple system atrophy
  synonyms: [msa, shy drager syndrome]
  icd10: G90.3
  snomed: 230297002
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {35-49: possible, 50-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: neurologist
  hint: Ask for a referral to a neurologist, and stand up slowly to avoid faints.
  findings:
    most: [postural_blood_pressure_drop, bradykinesia, rigidity, urinary_incontinence, lightheadedness]
    often: [ataxia, erectile_difficulty, dream_enactment, slurred_speech, constipation, recurrent_falls, dizziness.standing_up, dizziness, unsteady_gait]
    sometimes: [fainting, tremor, reduced_sweating, stridor, difficulty_swallowing, incoordination, fall, urinary_urgency, urinary_retention, frequent_urination, fatigue, snoring, shuffling_gait, muscle_stiffness, masked_face, nystagmus, sleep_apnoeas, stooped_back, myoclonus]
    rarely: [nocturia, hoarseness, soft_voice, low_mood, cold_extremities, blurred_vision, neck_pain, uncontrolled_laughing]
huntingtons_disease:
  name: Huntington's disease
  synonyms: [huntington disease, huntington chorea]
  icd10: G10
  snomed: 58756001
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {10-29: possible, 30-59: typical, 60-: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: neurologist
  hint: Ask for a referral to a neurologist and for genetic counselling.
  risks: {family_same_problem: 25, family_dementia: 5, family_mental_illness: 3}
  findings:
    most: [chorea, involuntary_movements]
    often: [low_mood, unsteady_gait, incoordination, poor_concentration, aggression, declining_performance, restlessness, memory_loss, irritability, behaviour_change, mood_swings, involuntary_movements.gradual, involuntary_movements.worsening, behaviour_change.gradual]
    sometimes: [slurred_speech, impulsivity, apathy, weight_loss, tics, disinhibition, difficulty_swallowing, anxiety, recurrent_falls, social_withdrawal, loss_of_daily_skills, myoclonus, hyperactivity, involuntary_movements.both_sides, involuntary_movements.constant, memory_loss.gradual, memory_loss.worsening, fall, disorganisation, ataxia, unaware_of_decline]
    rarely: [suicidal_thoughts, delusions, dystonia, insomnia, paranoia, rigidity, self_neglect, hand_weakness, tremor, muscle_twitching, confusion, compulsions, orofacial_dyskinesia, anhedonia, fatigue, agitation, short_term_memory_loss, reckless_behaviour, bradykinesia, hallucinations, choking_on_swallowing, speech_difficulty, suicide_attempt, antisocial_behaviour, unstable_relationships, word_finding_difficulty, obsessions]
tourette_syndrome:
  name: Tourette syndrome
  common: Tic disorder
  synonyms: [tourettes, tourette disorder, chronic tic disorder]
  icd10: F95.2
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {3-4: possible, 5-17: typical, 18-39: rare}
  sex: {female: 0.3}
  course: months-years
  triage: consultation
  specialist: paediatrician
  hint: Try not to draw attention to the tics, and see a doctor if they last or cause distress.
  risks: {family_same_problem: 3, stress: 1.5, stimulant_medicines: 2, family_mental_illness: 1.3}
  findings:
    always: [tics]
    most: [vocal_tics]
    often: [throat_clearing, involuntary_movements.stress, poor_concentration, hyperactivity, involuntary_movements.episodic, involuntary_movements.sudden]
    sometimes: [compulsions, obsessions, anxiety, impulsivity, muscle_twitching, grunting, declining_performance, repetitive_behaviour, automatisms, involuntary_movements.worsening, throat_clearing.episodic, facial_spasms, forced_eye_closure, eyelid_twitch]
    rarely: [irritability, aggression, insomnia, cough, orofacial_dyskinesia, myoclonus, social_withdrawal, social_anxiety, runny_nose, disinhibition, restlessness, neck_pain, headache, sneezing, dry_cough, head_tilt, low_mood, defiance, disorganisation]
cervical_dystonia:
  name: Cervical dystonia
  common: Involuntary twisting of the neck
  synonyms: [spasmodic torticollis, focal dystonia]
  icd10: G24.3
  snomed: 74333002
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {18-29: possible, 30-: typical}
  sex: {male: 0.5}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: neurologist
  hint: Ask for a referral to a neurologist, as injections can relax the muscles.
  risks: {antipsychotics: 3, family_same_problem: 2}
  findings:
    always: [dystonia]
    most: [head_tilt, neck_pain]
    often: [head_tremor, neck_stiffness, involuntary_movements.stress]
    sometimes: [shoulder_pain, headache, muscle_cramps, neck_pain.one_side, limited_neck_turning, muscle_stiffness, tremor, social_anxiety]
tardive_dyskinesia:
  name: Tardive dyskinesia
  synonyms: [drug induced dyskinesia]
  icd10: G24.01
  snomed: 102449007
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {18-39: possible, 40-: typical}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: psychiatrist
  hint: Ask the prescriber to review your medicines, and do not stop them on your own.
  risks: {antipsychotics: 80, antiemetics: 20, schizophrenia_history: 15, bipolar_history: 4}
  findings:
    always: [involuntary_movements]
    most: [orofacial_dyskinesia]
    often: [automatisms, tics, chorea]
    sometimes: [restlessness, dystonia, slurred_speech, involuntary_movements.constant, involuntary_movements.both_sides, involuntary_movements.stress, facial_spasms]
    rarely: [difficulty_swallowing, tremor, unsteady_gait, teeth_grinding, drooling, forced_eye_closure, jaw_pain, anxiety]
restless_legs_syndrome:
  name: Restless legs syndrome
  synonyms: [willis ekbom disease, rls]
  icd10: G25.81
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {8-29: possible, 30-: typical}
  sex: {male: 0.55}
  course: months-years
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Cut down on caffeine and alcohol, and ask a doctor to check your iron level.
  risks: {pregnant: 3, anaemia_history: 3, kidney_disease: 3, family_same_problem: 3, antidepressants: 1.5, caffeine: 1.5, iron_tablets: 2, dialysis: 6, diabetes: 1.3, parkinsons_history: 2, antipsychotics: 1.5, late_pregnancy: 5, anticholinergics: 2, antiemetics: 2, stomach_surgery: 2, vegan_diet: 1.5}
  findings:
    always: [restless_legs]
    most: [restless_legs.at_night, restless_legs.at_rest, restless_legs.better_movement, insomnia]
    often: [trouble_falling_asleep, daytime_sleepiness, fatigue, restless_legs.evening, leg_tingling, restless_legs.both_sides, restless_legs.lying_down, restless_legs.sitting, leg_pain, leg_pain.better_movement, leg_pain.evening, leg_pain.at_night, leg_pain.at_rest, leg_pain.both_sides, leg_pain.dull, leg_pain.episodic, tingling.both_sides]
    sometimes: [restlessness, broken_sleep, myoclonus, calf_pain, tingling.at_night, tingling.better_movement, unrefreshing_sleep, leg_pain.lying_down, leg_pain.sitting, leg_pain.cramping, leg_pain.burning, tingling.at_rest, tingling.evening, irritability, leg_cramps]
    rarely: [itching, poor_concentration, low_mood, burning_feet, anaemia_on_test, formication, muscle_twitching, anxiety, headache, involuntary_movements, foot_tingling, leg_heaviness, foot_pain, thigh_pain, microcytosis, heavy_periods, leg_numbness, arm_tingling, nerve_pain, memory_loss]
friedreich_ataxia:
  name: Friedreich ataxia
  synonyms: [friedreichs ataxia, hereditary ataxia]
  icd10: G11.11
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {4-7: possible, 8-24: typical, 25-44: rare}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: neurologist
  hint: Ask for a referral to a neurologist and a heart check.
  risks: {related_parents: 5, family_same_problem: 5}
  findings:
    always: [ataxia]
    most: [incoordination, hyporeflexia, position_sense_loss, slurred_speech]
    often: [high_arches, spinal_curve, recurrent_falls, leg_weakness, nystagmus]
    sometimes: [intention_tremor, heart_murmur, high_blood_sugar, hearing_loss, fall, unsteady_gait.worsening, fatigue, muscle_wasting, foot_numbness, hand_weakness]
    rarely: [palpitations, exertional_breathlessness, difficulty_swallowing]
creutzfeldt_jakob_disease:
  name: Creutzfeldt-Jakob disease
  synonyms: [cjd, prion disease]
  icd10: A81.00
  snomed: 792004
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {25-49: rare, 50-: typical}
  course: weeks-months
  triage: consultation_24
  specialist: neurologist
  hint: See a doctor within a day for memory loss that is worsening from week to week.
  findings:
    most: [rapid_cognitive_decline, myoclonus, ataxia, behaviour_change]
    often: [confusion, loss_of_daily_skills, incoordination, rigidity, unsteady_gait, memory_loss.worsening]
    sometimes: [vision_change, hallucinations, insomnia, speech_difficulty, hyperreflexia, hypervigilance, catatonia, apathy, muscle_twitching, involuntary_movements, low_mood, anxiety, fatigue, blurred_vision, poor_concentration, dizziness, slurred_speech]
    rarely: [fall, headache, weight_loss, irritability, seizure, tremor, urinary_incontinence, agitation, double_vision,
      exaggerated_startle, unaware_of_decline]
wernicke_encephalopathy:
  name: Wernicke encephalopathy
  common: Brain damage from lack of vitamin B1
  synonyms: [wernicke korsakoff syndrome, wernickes encephalopathy]
  icd10: E51.2
  prevalence: rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {15-29: possible, 30-: typical}
  course: hours-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now, as vitamin injections can prevent lasting damage.
  risks: {heavy_drinking: 40, poor_diet: 5, stomach_surgery: 8, homeless: 3, eating_disorder_history: 4, pregnant: 2, cancer: 2,
    chemotherapy: 2, dialysis: 2, liver_disease: 3, fasting: 3, early_pregnancy: 4, slimming_diet: 3}
  findings:
    most: [confusion, unsteady_gait]
    often: [ophthalmoplegia, memory_loss, double_vision, short_term_memory_loss, apathy, ataxia, nystagmus, confusion.sudden, loss_of_appetite, fatigue]
    sometimes: [confabulation, weight_loss, vomiting, self_neglect, reduced_consciousness, foot_numbness, drowsiness, blurred_vision, nausea, recurrent_falls, fall, behaviour_change, generalized_weakness, dizziness, sudden_confusion, confusion.worsening, confusion.gradual, leg_numbness, unsteady_gait.worsening, slurred_speech]
    rarely: [hypothermia, low_blood_pressure, tachycardia, ptosis, agitation, tremor, hallucinations, foot_tingling, opsoclonus, incoordination, persistent_vomiting, vertigo, poor_concentration, amnesia, leg_weakness, too_weak_to_stand, irritability, squint, headache, sudden_imbalance, abdominal_pain, diarrhoea, leg_tingling, urinary_incontinence, hearing_loss, vision_loss, jaundice, cachexia, dehydration]
acute_dystonic_reaction:
  name: Acute dystonic reaction
  common: Muscle spasm from a medicine
  synonyms: [drug induced dystonia, acute dystonia, oculogyric crisis]
  icd10: G24.02
  prevalence: very_rare
  severity: moderate
  acuteness: acute
  ages: {3-39: typical, 40-: possible}
  course: hours
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Take no more of the medicine and go to an emergency department, where an injection relieves it.
  risks: {antipsychotics: 60, antiemetics: 60, new_medicine: 8, schizophrenia_history: 6}
  findings:
    always: [dystonia]
    often: [head_tilt, neck_stiffness, neck_pain, muscle_cramps]
    sometimes: [trismus, orofacial_dyskinesia, slurred_speech, anxiety, rigidity, difficulty_swallowing, jaw_pain, drooling, tongue_swelling, facial_spasms, muscle_stiffness, back_arching, jaw_stuck_open, limited_neck_turning, restlessness]
    rarely: [stridor, blurred_vision, sweating, vomiting, nausea]
travel_sickness:
  name: Motion sickness
  common: Travel sickness
  synonyms: [car sickness, seasickness, kinetosis]
  icd10: T75.3
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {2-14: typical, 15-: possible}
  course: hours-years
  pattern: episodic
  triage: self_care
  snomed: 37031009
  specialist: pharmacist
  remote: true
  hint: Look at the horizon, get fresh air, and ask a pharmacist about tablets before the next journey.
  risks: {long_journey: 4, migraine_history: 2}
  findings:
    always: [motion_sickness]
    most: [nausea]
    often: [vomiting, dizziness, pallor, cold_sweat]
    sometimes: [headache, drowsiness, malaise, yawning, nausea.mild]
sydenham_chorea:
  name: Sydenham chorea
  synonyms: [rheumatic chorea, st vitus dance]
  icd10: I02.9
  prevalence: very_rare
  severity: moderate
  acuteness: acute
  ages: {5-15: typical, 16-24: rare}
  sex: {male: 0.5}
  course: days-weeks
  triage: consultation_24
  specialist: paediatrician
  hint: Have the child seen within a day, as the heart needs checking too.
  risks: {recent_sore_throat: 10, rheumatic_fever_history: 20, strep_contact: 3}
  findings:
    always: [chorea]
    most: [incoordination, mood_swings]
    often: [restlessness, irritability, declining_performance, behaviour_change, tics]
    sometimes: [slurred_speech, unsteady_gait, hand_weakness, tearfulness, heart_murmur, joint_pain, compulsions, poor_concentration]
drug_induced_parkinsonism:
  name: Drug-induced parkinsonism
  common: Slowness and stiffness from a medicine
  icd10: G21.19
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {16-49: possible, 50-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Ask the prescriber to review your medicines, and do not stop them on your own.
  risks: {antipsychotics: 80, antiemetics: 40, schizophrenia_history: 10, new_medicine: 4, lithium: 3}
  findings:
    most: [bradykinesia, rigidity]
    often: [resting_tremor, hand_tremor, tremor.both_sides, masked_face, shuffling_gait, cogwheel_rigidity, muscle_stiffness]
    sometimes: [drooling, soft_voice, restlessness, orofacial_dyskinesia, recurrent_falls, unsteady_gait, micrographia, fatigue, flat_affect, psychomotor_slowing]
    rarely: [low_mood, difficulty_swallowing, fall]
