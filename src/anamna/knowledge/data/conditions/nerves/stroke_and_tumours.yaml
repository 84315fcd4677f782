ischaemic_stroke:
  name: Ischaemic stroke
  common: Stroke
  synonyms: [ischemic stroke, cerebral infarction, cerebrovascular accident, cva, acute stroke, middle cerebral artery stroke, lacunar stroke]
  icd10: I63.9
  snomed: 422504002
  prevalence: common
  severity: severe
  acuteness: acute
  ages: {0-34: rare, 35-54: possible, 55-: typical}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now and note the time the symptoms began.
  risks: {family_stroke: 1.5, hypertension: 3, atrial_fibrillation_history: 5, earlier_stroke: 5, diabetes: 2, smoking: 2,
    high_cholesterol: 1.5, vascular_disease: 2, coronary_disease: 1.5, sickle_cell: 6, artificial_valve: 2, ever_smoked: 1.5,
    earlier_heart_attack: 2, obesity: 1.3, heart_failure_history: 2, valve_disease: 2, missed_medicine: 1.5, contraceptive_pill: 1.5,
    heavy_drinking: 1.3, stimulant_use: 2, thrombophilia: 2, recent_heart_attack: 3, recent_heart_procedure: 4,
    marrow_disorder_history: 2}
  findings:
    most: [one_sided_weakness, speech_difficulty, muscle_weakness.one_side, muscle_weakness.sudden]
    often: [facial_droop, slurred_speech, aphasia, arm_weakness, leg_weakness, one_sided_numbness, high_blood_pressure, unsteady_gait, muscle_weakness.constant, numbness.one_side, facial_droop.one_side, speech_difficulty.sudden, numbness.sudden, facial_droop.sudden]
    sometimes: [confusion, hemianopia, neglect_of_one_side, arm_numbness, facial_numbness, hand_weakness, paralysis, headache, dizziness, irregular_heartbeat, hyperreflexia, difficulty_swallowing, incoordination, fall, arterial_bruit, hand_numbness, leg_numbness, word_finding_difficulty, tingling, blurred_vision, generalized_weakness, vision_loss, drooling, ataxia, vision_change.sudden, sudden_confusion, sudden_imbalance, headache.mild, headache.dull, muscle_weakness.worsening, muscle_weakness.morning, tingling.one_side, vision_change.one_side, drowsiness, numbness.constant]
    rarely: [reduced_consciousness, urinary_incontinence, seizure, nausea, vomiting, double_vision, vertigo, memory_loss, behaviour_change, arm_tingling, spasticity, leg_heaviness, agitation, fainting, too_weak_to_stand, hand_tingling, leg_tingling, foot_drop, peripheral_vision_loss, choking_on_swallowing, palpitations, lightheadedness, fatigue, unresponsive, perioral_tingling, limp, sudden_sight_loss, not_using_limb, loss_of_daily_skills, cannot_raise_arm, cannot_bear_weight, amnesia, foot_numbness, neck_pain, irritability, hoarseness]
posterior_circulation_stroke:
  name: Posterior circulation stroke
  common: Stroke at the back of the brain
  synonyms: [cerebellar stroke, brainstem stroke, vertebrobasilar stroke, lateral medullary syndrome, wallenberg syndrome, cerebellar infarction]
  icd10: I63.50
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {18-49: possible, 50-: typical}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now and note the time the symptoms began.
  risks: {hypertension: 3, atrial_fibrillation_history: 4, earlier_stroke: 4, diabetes: 2, smoking: 2, high_cholesterol: 1.5,
    coronary_disease: 1.5, vascular_disease: 2, recent_heart_procedure: 3}
  findings:
    most: [vertigo, ataxia]
    often: [nausea, vomiting, nystagmus, slurred_speech, incoordination, headache, double_vision, high_blood_pressure, dizziness.constant, sudden_imbalance, unsteady_gait, dizziness.sudden]
    sometimes: [difficulty_swallowing, facial_numbness, horner_syndrome, hoarseness, hemianopia, one_sided_weakness, one_sided_numbness, occipital_headache, pain_temperature_loss, facial_droop, ophthalmoplegia, hiccups, blurred_vision, arm_weakness, leg_weakness, fall, choking_on_swallowing, vision_loss, dizziness.severe, headache.sudden, headache.severe, headache.one_side, numbness.one_side]
    rarely: [reduced_consciousness, intention_tremor, hearing_loss, neck_pain, confusion, tinnitus, tingling, fainting, drowsiness, ptosis, generalized_weakness, too_weak_to_stand, peripheral_vision_loss, drooling, sudden_sight_loss, sudden_confusion, sweating, lightheadedness, arm_numbness, hand_numbness, perioral_tingling, unresponsive, memory_loss, paralysis]
transient_ischaemic_attack:
  name: Transient ischaemic attack
  common: Mini-stroke
  synonyms: [transient ischemic attack, tia]
  icd10: G45.9
  snomed: 266257000
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {25-54: possible, 55-: typical}
  course: hours-weeks
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Get emergency care now even if the symptoms have gone, because a stroke can follow.
  risks: {hypertension: 3, atrial_fibrillation_history: 4, earlier_stroke: 4, diabetes: 2, smoking: 2, high_cholesterol: 2,
    vascular_disease: 2.5, coronary_disease: 1.5, ever_smoked: 1.5, earlier_heart_attack: 2, family_stroke: 1.5, obesity: 1.3,
    artificial_valve: 2, valve_disease: 1.5, missed_medicine: 1.5, sickle_cell: 3, antiplatelets: 1.3, recent_heart_procedure: 3}
  findings:
    most: [resolved_deficit, muscle_weakness.lasts_minutes, muscle_weakness.one_side, speech_difficulty.lasts_minutes]
    often: [one_sided_weakness, slurred_speech, arm_weakness, facial_droop, aphasia, high_blood_pressure, numbness.lasts_minutes, speech_difficulty, numbness.one_side, transient_vision_loss, vision_change.lasts_minutes, numbness.sudden, muscle_weakness.sudden, arm_numbness, speech_difficulty.episodic, muscle_weakness.episodic, vision_change.one_side, vision_change.painless, vision_change.episodic, speech_difficulty.sudden]
    sometimes: [curtain_over_vision, one_sided_numbness, facial_numbness, hand_weakness, leg_weakness, arterial_bruit, dizziness, unsteady_gait, tingling, irregular_heartbeat, hand_numbness, arm_tingling, incoordination, blurred_vision, word_finding_difficulty, quick_recovery, dizziness.lasts_minutes, numbness.episodic, muscle_weakness.lasts_hours, tingling.lasts_minutes, tingling.one_side, facial_droop.lasts_minutes, facial_droop.one_side, vision_loss, sudden_sight_loss, speech_difficulty.lasts_hours, numbness.lasts_hours, hand_tingling, perioral_tingling, dizziness.episodic, dizziness.sudden, vision_change.sudden, tingling.episodic]
    rarely: [double_vision, vertigo, hemianopia, confusion, headache, leg_numbness, ataxia, difficulty_swallowing, fall, nausea, generalized_weakness, paralysis, lightheadedness, drooling, palpitations, amnesia, leg_tingling, sudden_confusion, sudden_imbalance, leg_heaviness, anxiety, memory_loss, fainting, cloudy_vision, fatigue, tinnitus]
intracerebral_haemorrhage:
  name: Intracerebral haemorrhage
  common: Bleed in the brain
  synonyms: [intracerebral hemorrhage, hemorrhagic stroke, haemorrhagic stroke, intracranial hemorrhage, brain bleed]
  icd10: I61.9
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {0-34: rare, 35-54: possible, 55-: typical}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now, and give nothing by mouth, including aspirin.
  risks: {hypertension: 5, anticoagulants: 5, stimulant_use: 4, heavy_drinking: 2, earlier_stroke: 2, smoking: 1.5, missed_medicine: 2, antiplatelets: 1.5, diabetes: 1.2, atrial_fibrillation_history: 1.5, dementia_history: 1.5, liver_disease: 2, bleeding_disorder: 4}
  findings:
    most: [one_sided_weakness, headache, high_blood_pressure, headache.severe, headache.worsening]
    often: [vomiting, nausea, reduced_consciousness, very_high_blood_pressure, confusion, slurred_speech, facial_droop, arm_weakness, leg_weakness, drowsiness, muscle_weakness.one_side, speech_difficulty, headache.sudden, muscle_weakness.sudden]
    sometimes: [aphasia, seizure, unresponsive, one_sided_numbness, ataxia, abnormal_pupil, hyperreflexia, neglect_of_one_side, fainting, thunderclap_headache, paralysis, dizziness, fall, generalized_weakness, unsteady_gait, muscle_weakness.worsening, occipital_headache, sudden_confusion, headache.one_side, headache.constant, drowsiness.worsening, numbness.one_side, tonic_clonic_seizure]
    rarely: [neck_stiffness, bradycardia, hemianopia, pinpoint_pupils, vertigo, blurred_vision, double_vision, difficulty_swallowing, agitation, urinary_incontinence, papilloedema, behaviour_change, numbness, tingling, vision_loss, photophobia, projectile_vomiting, sweating, noisy_breathing, incoordination, sudden_imbalance, facial_numbness, arm_numbness, hand_weakness, restlessness, drooling, too_weak_to_stand, lightheadedness, neck_pain]
subarachnoid_haemorrhage:
  name: Subarachnoid haemorrhage
  common: Bleed around the brain
  synonyms: [subarachnoid hemorrhage, sah, ruptured brain aneurysm, ruptured berry aneurysm]
  icd10: I60.9
  snomed: 21454007
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {10-29: rare, 30-39: possible, 40-69: typical, 70-: possible}
  sex: {male: 0.65}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now for a sudden, extreme headache.
  risks: {hypertension: 2.5, smoking: 2.5, family_aneurysm: 5, stimulant_use: 3, family_kidney_disease: 2, marfan_or_ehlers_danlos: 3, heavy_drinking: 1.5, heavy_lifting: 1.5, unusual_exertion: 2, kidney_disease: 1.5, anticoagulants: 1.5, family_stroke: 1.5}
  findings:
    always: [headache, headache.severe]
    most: [thunderclap_headache, nausea, headache.sudden, vomiting]
    often: [neck_stiffness, meningism, photophobia, occipital_headache, neck_pain, high_blood_pressure, headache.constant]
    sometimes: [fainting, reduced_consciousness, confusion, headache.exertion, blurred_vision, dizziness, headache.lifting, drowsiness, headache.throbbing, headache.both_sides, seizure, headache.worsening, headache.sharp, headache.dull, headache.one_side, neck_pain.sudden, sweating, fall]
    rarely: [double_vision, ptosis, fixed_dilated_pupil, one_sided_weakness, unresponsive, retinal_haemorrhages, low_grade_fever, speech_difficulty, agitation, back_pain, pain_behind_eye, phonophobia, lifting_strain, generalized_weakness, irritability, frontal_headache, temporal_headache, vision_loss, vertigo, unsteady_gait, projectile_vomiting, restlessness, eye_pain, tonic_clonic_seizure, sudden_confusion, lower_back_pain, lightheadedness, fatigue, malaise, leg_pain, urinary_incontinence, facial_droop, numbness, amnesia, shoulder_pain, head_injury]
chronic_subdural_haematoma:
  name: Chronic subdural haematoma
  common: Slow bleed on the surface of the brain
  synonyms: [chronic subdural hematoma, subdural hematoma, subdural haemorrhage]
  icd10: I62.03
  snomed: 304831001
  prevalence: rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {35-64: possible, 65-: typical}
  sex: {female: 0.5}
  course: days-months
  onset: gradual
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department for a brain scan, even if the knock to the head was weeks ago.
  risks: {anticoagulants: 5, heavy_drinking: 4, antiplatelets: 2, frail: 2, dementia_history: 1.5, atrial_fibrillation_history: 1.5,
    dialysis: 2, brain_shunt: 4, earlier_brain_injury: 3}
  findings:
    most: [headache, confusion]
    often: [fall, head_injury, unsteady_gait, behaviour_change, memory_loss, one_sided_weakness, daytime_sleepiness, headache.worsening, drowsiness, confusion.gradual, confusion.worsening, headache.gradual]
    sometimes: [reduced_consciousness, fluctuating_confusion, recurrent_falls, speech_difficulty, nausea, vomiting, apathy, dizziness, arm_weakness, leg_weakness, slurred_speech, poor_concentration, fatigue, headache.dull, headache.constant, generalized_weakness, incoordination, headache.mild, headache.one_side, headache.both_sides, headache.episodic, muscle_weakness.one_side, muscle_weakness.gradual, muscle_weakness.worsening, unsteady_gait.worsening, memory_loss.worsening, urinary_incontinence, irritability]
    rarely: [seizure, papilloedema, hyperreflexia, blurred_vision, numbness, facial_droop, loss_of_daily_skills, low_mood, double_vision, loss_of_appetite, shuffling_gait, psychomotor_slowing, aphasia, word_finding_difficulty, short_term_memory_loss, oversleeping, hand_weakness, bruising, road_crash, neck_stiffness, agitation, limp, sudden_confusion, knocked_out, scalp_bump, social_withdrawal, self_neglect, tremor, difficulty_swallowing, vertigo, frontal_headache]
cerebral_venous_thrombosis:
  name: Cerebral venous sinus thrombosis
  common: Clot in a vein of the brain
  synonyms: [cerebral venous thrombosis, cvst, dural sinus thrombosis, sagittal sinus thrombosis]
  icd10: I67.6
  snomed: 192759008
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-17: possible, 18-49: typical, 50-: possible}
  sex: {male: 0.33}
  course: days-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now for a brain scan.
  risks: {contraceptive_pill: 6, postpartum: 25, pregnant: 4, thrombophilia: 8, earlier_blood_clot: 4, cancer: 3,
    hormonal_contraception: 5, lupus_history: 4, inflammatory_bowel_disease: 3, recent_ear_or_sinus_infection: 3, obesity: 1.5,
    low_fluid_intake: 2, family_blood_clots: 3, hormone_therapy: 3, marrow_disorder_history: 4}
  findings:
    always: [headache]
    most: [headache.severe, headache.worsening, headache.constant]
    often: [papilloedema, seizure, vomiting, nausea, blurred_vision, headache.gradual, headache.both_sides]
    sometimes: [one_sided_weakness, confusion, double_vision, aphasia, reduced_consciousness, headache.lying_down, headache.coughing, arm_weakness, leg_weakness, photophobia, headache.throbbing, headache.one_side, headache.sudden, headache.dull, tonic_clonic_seizure, focal_seizure, drowsiness, numbness]
    rarely: [thunderclap_headache, dizziness, pulsatile_tinnitus, vision_loss, neck_pain, fainting, tingling, arm_tingling, slurred_speech, neck_stiffness, fever, occipital_headache, frontal_headache, pain_behind_eye, transient_vision_loss, behaviour_change, ear_pain, facial_droop]
cavernous_sinus_thrombosis:
  name: Cavernous sinus thrombosis
  common: Infected clot behind the eye
  synonyms: [septic cavernous sinus thrombosis]
  icd10: G08
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: hours-weeks
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now, as this needs urgent hospital treatment.
  risks: {recent_ear_or_sinus_infection: 10, recent_skin_infection: 8, recent_dental_work: 3, diabetes: 2}
  findings:
    most: [headache, fever, eyelid_swelling, bulging_eye, ophthalmoplegia, chemosis, headache.severe]
    often: [ptosis, double_vision, pain_behind_eye, facial_numbness, papilloedema, red_eye, high_fever, eye_pain, eyelid_redness, looks_very_unwell]
    sometimes: [confusion, blurred_vision, boil, sinus_pain, vomiting, reduced_consciousness, abnormal_pupil, eyelid_swelling.both_sides, face_swelling, eyelid_pain, facial_pain, nose_swelling, nose_pain, drowsiness, facial_redness, nasal_congestion, vision_loss, pain_on_eye_movement, acne_spots, nausea]
    rarely: [chills, neck_stiffness, photophobia, seizure, toothache]
cervical_artery_dissection:
  name: Cervical artery dissection
  common: Tear in a neck artery
  synonyms: [carotid artery dissection, vertebral artery dissection, carotid dissection]
  icd10: I77.71
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {15-24: possible, 25-54: typical, 55-: possible}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now, as a torn neck artery can cause a stroke.
  risks: {marfan_or_ehlers_danlos: 8, hypertension: 1.5, migraine_history: 1.5, contact_sport: 2, recent_infection: 1.5, heavy_lifting: 2}
  findings:
    most: [headache, neck_pain, headache.one_side, neck_pain.one_side]
    often: [horner_syndrome, neck_injury, headache.severe, dizziness]
    sometimes: [pulsatile_tinnitus, facial_pain, one_sided_weakness, vertigo, ataxia, transient_vision_loss, speech_difficulty, occipital_headache, pinpoint_pupils, nausea, facial_numbness, ptosis, unsteady_gait, vomiting, blurred_vision, headache.constant, headache.sudden, neck_pain.sudden, neck_pain.severe, slurred_speech, arm_weakness, pain_behind_eye, neck_pain.constant, one_sided_numbness, incoordination, abnormal_pupil]
    rarely: [road_crash, thunderclap_headache, double_vision, arterial_bruit, numbness, facial_droop, tinnitus, eye_pain, hoarseness, difficulty_swallowing, neck_stiffness, bad_taste, hiccups, aphasia, resolved_deficit, jaw_pain]
brain_tumour:
  name: Brain tumour
  synonyms: [brain tumor, glioblastoma, glioma, intracranial mass, astrocytoma, brain cancer]
  icd10: D49.6
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {1-39: possible, 40-: typical}
  course: weeks-years
  onset: gradual
  triage: consultation_24
  specialist: neurologist
  hint: See a doctor within a day to be examined and to arrange a brain scan.
  raise_to: {emergency: [seizure, reduced_consciousness, one_sided_weakness, confusion]}
  risks: {cancer: 5, lung_cancer_history: 3, radiotherapy: 2, breast_cancer_history: 6, skin_cancer_history: 5, family_cancer: 1.2,
    sarcoma_predisposition: 5}
  findings:
    most: [headache, headache.worsening]
    often: [headache.morning, headache.dull, nausea, vomiting, seizure, behaviour_change, papilloedema, one_sided_weakness, headache.gradual, headache.constant, headache.episodic, fatigue, headache.at_night]
    sometimes: [headache.coughing, headache.lying_down, headache.bending, focal_seizure, memory_loss, confusion, blurred_vision, double_vision, aphasia, ataxia, arm_weakness, leg_weakness, peripheral_vision_loss, poor_concentration, hyperreflexia, incoordination, irritability, drowsiness, word_finding_difficulty, hand_weakness, slurred_speech, dizziness, tonic_clonic_seizure, numbness, unsteady_gait, nausea.morning, vomiting.morning, muscle_weakness.gradual, muscle_weakness.worsening, headache.one_side, headache.severe, headache.both_sides, frontal_headache, speech_difficulty, muscle_weakness.one_side, headache.moderate, headache.throbbing, headache.pressing, behaviour_change.gradual, behaviour_change.worsening, vision_change.worsening, vision_change.gradual, numbness.one_side, speech_difficulty.worsening, memory_loss.worsening, apathy, hemianopia, declining_performance, headache.mild, vision_change.one_side]
    rarely: [disinhibition, daytime_sleepiness, weight_loss, loss_of_smell, one_sided_numbness, facial_droop, loss_of_appetite, low_mood, hearing_loss, vertigo, tingling, urinary_incontinence, generalized_weakness, vision_loss, mood_swings, tinnitus, aggression, hallucinations, fainting, recurrent_falls, fall, occipital_headache, temporal_headache, projectile_vomiting, short_term_memory_loss, reduced_consciousness, staring_spells, epileptic_aura, tremor, difficulty_swallowing, photophobia, neck_pain, anxiety, social_withdrawal, loss_of_daily_skills, transient_vision_loss, squint, neck_stiffness, arm_numbness, hand_numbness, malaise, neglect_of_one_side, getting_lost, anhedonia, insomnia, facial_numbness, leg_numbness, arm_tingling, lightheadedness, flashes, paranoia, agitation, road_crash, limp, bitemporal_hemianopia]
normal_pressure_hydrocephalus:
  name: Normal pressure hydrocephalus
  synonyms: [nph, adult hydrocephalus]
  icd10: G91.2
  snomed: 30753002
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {45-59: rare, 60-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: neurologist
  hint: Ask for a brain scan, as this cause of poor walking and memory can be treated.
  risks: {hypertension: 1.3, earlier_brain_injury: 2.5}
  findings:
    always: [unsteady_gait]
    most: [urinary_incontinence, memory_loss, shuffling_gait]
    often: [magnetic_gait, ataxia, recurrent_falls, urinary_urgency, apathy, poor_concentration, unsteady_gait.worsening, unsteady_gait.gradual, memory_loss.gradual, memory_loss.worsening, frequent_urination, fall, loss_of_daily_skills]
    sometimes: [confusion, psychomotor_slowing, behaviour_change, bradykinesia, short_term_memory_loss, nocturia, leaking_with_urgency, leg_heaviness, urinary_incontinence.worsening]
    rarely: [leg_weakness, low_mood, dizziness, faecal_incontinence, daytime_sleepiness, fatigue, headache, social_withdrawal,
      irritability, anhedonia, getting_lost, generalized_weakness, bedwetting, word_finding_difficulty, drowsiness, tremor,
      incoordination, muscle_stiffness, flat_affect, self_neglect, disorganisation, unaware_of_decline]
raised_pressure_hydrocephalus:
  name: Obstructive hydrocephalus
  common: Fluid build-up in the brain
  synonyms: [shunt malfunction, blocked shunt, acute hydrocephalus]
  icd10: G91.1
  snomed: 230746009
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: hours-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now, and say if there is a shunt.
  risks: {brain_shunt: 300, earlier_brain_injury: 5, born_premature: 3}
  findings:
    most: [headache, vomiting]
    often: [nausea, reduced_consciousness, papilloedema, irritability, headache.morning, headache.worsening, unsteady_gait, drowsiness]
    sometimes: [double_vision, blurred_vision, confusion, vertical_gaze_palsy, seizure, bradycardia, daytime_sleepiness, bulging_fontanelle, large_head, poor_feeding, projectile_vomiting, headache.severe, headache.lying_down, fatigue, behaviour_change]
    rarely: [high_pitched_cry, squint, neck_pain, urinary_incontinence, declining_performance]
posterior_fossa_tumour:
  name: Medulloblastoma
  common: Childhood brain tumour
  synonyms: [posterior fossa tumor, cerebellar astrocytoma, pediatric brain tumor]
  icd10: C71.6
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {1-14: typical, 15-29: rare}
  course: weeks-months
  onset: gradual
  triage: emergency
  specialist: paediatrician
  hint: Have the child seen today for morning headaches with vomiting or unsteadiness.
  findings:
    most: [headache, vomiting, ataxia, headache.morning, headache.worsening]
    often: [vomiting.morning, papilloedema, incoordination, nausea, nystagmus]
    sometimes: [double_vision, squint, head_tilt, irritability, drowsiness, recurrent_falls, declining_performance, large_head, fatigue]
    rarely: [fall]
