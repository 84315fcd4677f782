cerebral_aneurysm:
  name: Unruptured brain aneurysm
  common: Bulge in a brain artery
  synonyms: [cerebral aneurysm, intracranial aneurysm, berry aneurysm]
  icd10: I67.1
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {25-39: possible, 40-: typical}
  course: days-months
  triage: emergency
  snomed: 128609009
  specialist: neurologist
  hint: Go to the emergency department for a new drooping eyelid, wide pupil or double vision with headache.
  risks: {family_aneurysm: 15, hypertension: 2.5, smoking: 2.5, family_kidney_disease: 3, marfan_or_ehlers_danlos: 5}
  sex: {male: 0.6}
  findings:
    often: [pain_behind_eye, double_vision, ptosis, fixed_dilated_pupil, headache.one_side, headache]
    sometimes: [blurred_vision, ophthalmoplegia, facial_numbness, dizziness, peripheral_vision_loss, nausea]
    rarely: [seizure]
meningioma:
  name: Meningioma
  common: Growth on the lining of the brain
  icd10: D32.9
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {30-44: possible, 45-: typical}
  course: months-years
  triage: consultation_24
  specialist: neurologist
  hint: See a doctor within a day to arrange a brain scan.
  risks: {radiotherapy: 8}
  sex: {male: 0.45}
  raise_to: {emergency: [seizure, one_sided_weakness]}
  findings:
    most: [headache]
    often: [headache.gradual, headache.worsening, seizure]
    sometimes: [focal_seizure, behaviour_change, blurred_vision, one_sided_weakness, leg_weakness, memory_loss, loss_of_smell, dizziness, unsteady_gait, vision_loss, headache.morning, headache.dull, nausea]
    rarely: [hearing_loss, double_vision, bulging_eye, apathy, vomiting, papilloedema, fainting, one_sided_numbness, arm_weakness, aphasia, disinhibition, confusion, poor_concentration, low_mood, peripheral_vision_loss, tonic_clonic_seizure, urinary_incontinence]
acute_subdural_haematoma:
  name: Acute subdural haematoma
  common: Bleed over the brain after injury
  synonyms: [acute subdural hematoma, traumatic subdural haemorrhage]
  icd10: S06.5X
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {0-59: possible, 60-: typical}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and keep the person still.
  risks: {anticoagulants: 10, antiplatelets: 3, heavy_drinking: 4, dementia_history: 2}
  findings:
    always: [head_injury]
    most: [headache, confusion, drowsiness]
    often: [fall, vomiting, reduced_consciousness, headache.worsening, knocked_out, nausea, one_sided_weakness]
    sometimes: [slurred_speech, unsteady_gait, road_crash, seizure, fixed_dilated_pupil, dizziness, scalp_bump, amnesia, behaviour_change, blurred_vision, speech_difficulty, unresponsive, headache.severe, sudden_confusion]
    rarely: [lucid_interval, facial_droop, memory_loss, agitation, arm_weakness, leg_weakness, generalized_weakness, fainting, double_vision, bruising, irritability, neck_pain]
occipital_neuralgia:
  name: Occipital neuralgia
  common: Nerve pain at the back of the head
  icd10: M54.81
  prevalence: rare
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {20-: typical}
  course: weeks-months
  triage: consultation
  specialist: general_practitioner
  hint: Book a visit, and use warmth and gentle neck movement meanwhile.
  pattern: episodic
  findings:
    always: [occipital_headache]
    most: [headache.shooting, headache.one_side]
    often: [scalp_tenderness, neck_pain, headache.sharp, headache.lasts_seconds, headache.head_movement, headache.touch, headache.severe]
    sometimes: [pain_behind_eye, headache.burning, tingling, allodynia]
    rarely: [photophobia, dizziness, nausea, neck_injury]
glossopharyngeal_neuralgia:
  name: Glossopharyngeal neuralgia
  common: Nerve pain in the throat
  icd10: G52.1
  prevalence: very_rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {30-49: possible, 50-: typical}
  course: weeks-months
  triage: consultation
  specialist: neurologist
  hint: Book a visit to have your throat examined and the pain treated.
  pattern: episodic
  raise_to: {emergency: [fainting]}
  findings:
    most: [sore_throat, painful_swallowing, sore_throat.one_side, sore_throat.shooting, sore_throat.lasts_seconds]
    often: [ear_pain, sore_throat.to_ear, sore_throat.sharp, sore_throat.severe, sore_throat.swallowing, sore_throat.chewing, sore_throat.coughing]
    sometimes: [jaw_pain, sore_tongue, shock_like_facial_pain, weight_loss]
    rarely: [fainting, hoarseness]
sixth_nerve_palsy:
  name: Sixth nerve palsy
  common: Weak outward eye movement
  synonyms: [abducens nerve palsy]
  icd10: H49.20
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {0-49: possible, 50-: typical}
  course: days-weeks
  triage: emergency
  snomed: 398760006
  specialist: ophthalmologist
  hint: Have new double vision assessed today, and do not drive.
  risks: {diabetes: 5, hypertension: 3, high_cholesterol: 1.5, cancer: 2}
  findings:
    always: [double_vision]
    most: [squint, ophthalmoplegia]
    often: [vision_change.sudden]
    sometimes: [headache, pain_behind_eye, blurred_vision, dizziness, head_tilt]
    rarely: [eye_pain, nausea]
alcoholic_cerebellar_degeneration:
  name: Alcoholic cerebellar degeneration
  common: Balance damage from alcohol
  synonyms: [cerebellar degeneration]
  icd10: G31.2
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {30-44: possible, 45-: typical}
  course: months-years
  triage: consultation
  specialist: neurologist
  hint: Book a visit for vitamin treatment and help to cut down safely.
  requires: [heavy_drinking]
  raise_to: {emergency: [confusion, double_vision]}
  findings:
    always: [unsteady_gait]
    most: [ataxia, unsteady_gait.gradual]
    often: [recurrent_falls, incoordination, unsteady_gait.worsening]
    sometimes: [slurred_speech, intention_tremor, nystagmus, foot_numbness, dizziness, fall, hand_tremor]
    rarely: [memory_loss, blurred_vision]
korsakoff_syndrome:
  name: Korsakoff syndrome
  common: Memory damage from lack of vitamin B1
  synonyms: [korsakoff psychosis, alcohol amnestic disorder]
  icd10: F10.96
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {30-44: possible, 45-: typical}
  course: weeks-years
  triage: consultation_24
  snomed: 69482004
  specialist: neurologist
  hint: See a doctor within a day, since vitamin B1 treatment should not wait.
  risks: {heavy_drinking: 40, poor_diet: 4, stomach_surgery: 4}
  findings:
    always: [memory_loss]
    most: [short_term_memory_loss, confabulation]
    often: [apathy, confusion, unsteady_gait, amnesia, unaware_of_decline]
    sometimes: [behaviour_change, self_neglect, getting_lost, foot_numbness, nystagmus, weight_loss, loss_of_daily_skills]
neuromyelitis_optica:
  name: Neuromyelitis optica
  synonyms: [devic disease, nmosd]
  icd10: G36.0
  prevalence: very_rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {10-24: possible, 25-60: typical, 61-: possible}
  course: days-weeks
  triage: emergency
  specialist: neurologist
  hint: Go to the emergency department, because quick treatment protects sight and movement.
  risks: {autoimmune_disease: 5, earlier_optic_neuritis: 30, east_asian_ancestry: 2.5, sjogren_history: 8}
  sex: {male: 0.15}
  findings:
    most: [vision_loss, both_legs_weak]
    often: [pain_on_eye_movement, leg_numbness, urinary_retention, sensory_level, vision_change.both_sides, blurred_vision]
    sometimes: [hiccups, vomiting, back_pain, arm_weakness, urinary_incontinence, colour_vision_loss, leg_tingling, constipation, hyperreflexia, unsteady_gait, nausea, eye_pain, muscle_cramps, nerve_pain, fatigue]
hypokalaemic_periodic_paralysis:
  name: Hypokalaemic periodic paralysis
  common: Attacks of weakness with low potassium
  synonyms: [periodic paralysis, thyrotoxic periodic paralysis]
  icd10: G72.3
  prevalence: very_rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {8-40: typical}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department for a potassium test and heart tracing.
  risks: {family_same_problem: 8, thyroid_disease: 6, rich_meal: 6, unusual_exertion: 5, alcohol_binge: 2, diuretics: 2,
    asian_ancestry: 4, east_asian_ancestry: 6, liquorice: 2}
  sex: {female: 0.3}
  findings:
    always: [muscle_weakness]
    most: [both_legs_weak, muscle_weakness.episodic, muscle_weakness.sudden]
    often: [proximal_weakness, paralysis, arm_weakness, muscle_weakness.morning, generalized_weakness, hyporeflexia, low_potassium, muscle_weakness.after_meals, muscle_weakness.lasts_hours]
    sometimes: [muscle_cramps, muscle_aches, palpitations, too_weak_to_stand, muscle_weakness.at_night, muscle_weakness.painless]
    rarely: [weight_loss, heat_intolerance, tremor]
hemifacial_spasm:
  name: Hemifacial spasm
  icd10: G51.39
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {25-39: possible, 40-: typical}
  sex: {male: 0.5}
  course: months-years
  pattern: episodic
  triage: consultation
  specialist: neurologist
  hint: Book an appointment, as a scan can look for the cause and injections can calm the twitching.
  risks: {hypertension: 1.5}
  findings:
    always: [muscle_twitching]
    most: [facial_spasms, eyelid_twitch, muscle_twitching.one_side]
    often: [involuntary_movements, muscle_twitching.worsening, muscle_twitching.stress, muscle_twitching.painless]
    sometimes: [forced_eye_closure, tics, facial_droop]
    rarely: [tinnitus, ear_popping, watery_eyes, hearing_loss, anxiety, insomnia]
essential_blepharospasm:
  name: Benign essential blepharospasm
  common: Spasms that close the eyes
  icd10: G24.5
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {30-49: possible, 50-: typical}
  sex: {male: 0.45}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: neurologist
  hint: Book an appointment, and do not drive while your eyes close without warning.
  findings:
    most: [forced_eye_closure, forced_eye_closure.both_sides, eyelid_twitch, photophobia]
    often: [tics, dry_eyes, gritty_eye, muscle_twitching.both_sides, muscle_twitching.stress]
    sometimes: [facial_spasms, orofacial_dyskinesia, vision_change, anxiety]
    rarely: [watery_eyes, ptosis, dystonia]
drug_induced_akathisia:
  name: Drug-induced akathisia
  common: Restlessness caused by a medicine
  icd10: G25.71
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {12-: typical}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [fever, suicidal_thoughts]}
  specialist: psychiatrist
  hint: Speak to the prescriber within a day, and do not change the dose by yourself.
  risks: {antipsychotics: 80, antiemetics: 40, ssris: 5, new_medicine: 8, schizophrenia_history: 10, bipolar_history: 4}
  findings:
    always: [restlessness]
    often: [anxiety, hyperactivity, restless_legs, agitation, insomnia, irritability]
    sometimes: [involuntary_movements, poor_concentration, low_mood]
    rarely: [tremor, aggression, suicidal_thoughts]
brain_metastases:
  name: Brain metastases
  common: Cancer that has spread to the brain
  synonyms: [cerebral metastases, secondary brain tumour]
  icd10: C79.31
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {18-39: possible, 40-: typical}
  course: days-months
  onset: gradual
  triage: emergency
  specialist: oncologist
  hint: Go to an emergency department today and tell your cancer team, as you need a brain scan.
  requires: [cancer]
  risks: {lung_cancer_history: 3, breast_cancer_history: 2, skin_cancer_history: 2}
  findings:
    most: [headache, headache.worsening]
    often: [nausea, vomiting, confusion, one_sided_weakness, fatigue, headache.morning, headache.dull, behaviour_change]
    sometimes: [seizure, focal_seizure, unsteady_gait, ataxia, memory_loss, blurred_vision, speech_difficulty, aphasia, arm_weakness, leg_weakness, numbness, dizziness, drowsiness, weight_loss, loss_of_appetite, papilloedema, headache.constant, headache.at_night, muscle_weakness.one_side, incoordination, hand_weakness]
    rarely: [double_vision, hemianopia, facial_droop, cough, fall, irritability, tonic_clonic_seizure, generalized_weakness, poor_concentration]
vertebrobasilar_insufficiency:
  name: Vertebrobasilar insufficiency
  common: Poor blood flow to the back of the brain
  synonyms: [posterior circulation tia]
  icd10: G45.0
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {40-54: possible, 55-: typical}
  course: days-months
  onset: sudden
  pattern: episodic
  triage: emergency
  specialist: neurologist
  hint: Go to an emergency department now, even if the attack has passed, as it can warn of a stroke.
  risks: {hypertension: 3, diabetes: 2, ever_smoked: 2, high_cholesterol: 2, vascular_disease: 3, coronary_disease: 2, earlier_stroke: 3}
  findings:
    always: [dizziness]
    most: [vertigo, dizziness.lasts_minutes]
    often: [unsteady_gait, double_vision, blurred_vision, slurred_speech, nausea, resolved_deficit]
    sometimes: [ataxia, fall, recurrent_falls, fainting, perioral_tingling, facial_numbness, leg_weakness, transient_vision_loss, occipital_headache, vomiting, dizziness.head_movement, dizziness.standing_up, difficulty_swallowing]
    rarely: [tinnitus, hearing_loss, confusion, neck_pain, arm_numbness, lightheadedness]
spinal_cord_infarction:
  name: Spinal cord infarction
  common: Stroke of the spinal cord
  synonyms: [anterior spinal artery syndrome]
  icd10: G95.11
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {18-49: rare, 50-: typical}
  course: hours
  onset: sudden
  triage: emergency_ambulance
  specialist: neurologist
  hint: Call an ambulance now, as sudden weakness of both legs needs an urgent scan.
  risks: {recent_surgery: 8, vascular_disease: 6, hypertension: 2, ever_smoked: 2, diabetes: 1.5}
  findings:
    always: [both_legs_weak]
    most: [muscle_weakness.sudden, muscle_weakness.both_sides, back_pain, pain_temperature_loss, sensory_level]
    often: [urinary_retention, paralysis, leg_numbness, hyporeflexia, back_pain.severe, numbness.both_sides]
    sometimes: [urinary_incontinence, faecal_incontinence, arm_weakness, neck_pain, too_weak_to_stand]
    rarely: [chest_pain, leg_tingling, constipation, low_blood_pressure, fall]
