migraine:
  name: Migraine
  synonyms: [migraine without aura, common migraine, migraine headache, sick headache, menstrual migraine]
  icd10: G43.909
  snomed: 37796009
  prevalence: very_common
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {4-11: possible, 12-54: typical, 55-69: possible, 70-: rare}
  sex: {male: 0.35}
  course: hours-years
  pattern: episodic
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Rest in a dark, quiet room, take a pain reliever early, and see a doctor about attacks that keep coming back.
  raise_to: {emergency: [thunderclap_headache, one_sided_weakness, confusion]}
  risks: {migraine_history: 10, family_migraine: 3.5, stress: 1.5, sleep_deprivation: 1.5, contraceptive_pill: 1.3, family_same_problem: 2.5, caffeine: 1.3, fasting: 1.5, late_pregnancy: 0.5}
  findings:
    always: [headache]
    most: [headache.throbbing, headache.one_side, headache.lasts_hours, nausea, photophobia, phonophobia]
    often: [headache.severe, headache.moderate, headache.movement, headache.better_rest, headache.better_lying, vomiting, temporal_headache, frontal_headache, fatigue, headache.episodic, headache.both_sides, headache.with_periods, headache.gradual, loss_of_appetite]
    sometimes: [headache.stress, headache.exertion, pain_behind_eye, osmophobia, dizziness, neck_pain, blurred_vision, visual_aura, poor_concentration, irritability, headache.dull, headache.sunlight, lightheadedness, insomnia, headache.worsening, headache.morning, headache.head_movement, headache.alcohol, occipital_headache, headache.sharp, headache.empty_stomach, neck_stiffness, headache.constant, pallor, headache.pressing, headache.evening, headache.at_night, headache.bending, headache.sudden, headache.stairs, nausea.episodic, vomiting.episodic, photophobia.episodic, eye_pain.one_side, motion_sickness, eye_pain.both_sides, eye_pain.throbbing, facial_pain, nasal_congestion, yawning]
    rarely: [scalp_tenderness, watery_eyes, abdominal_pain, allodynia, vertigo, sweating, anxiety, flashes, eye_pain, malaise, eyelid_pain, generalized_weakness, tingling, numbness, hand_tingling, low_mood, drowsiness, diarrhoea, tinnitus, runny_nose, sinus_pain, muscle_tension, feeling_overwhelmed, painful_periods, declining_performance, premenstrual_symptoms, nausea.with_periods, ptosis]
migraine_with_aura:
  name: Migraine with aura
  synonyms: [classic migraine, ocular migraine, visual migraine, migraine aura]
  icd10: G43.109
  snomed: 4473006
  prevalence: common
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {5-11: possible, 12-54: typical, 55-: possible}
  sex: {male: 0.4}
  course: hours-years
  pattern: episodic
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Rest until the aura passes, do not drive during it, and see a doctor, especially if you take the contraceptive pill.
  raise_to: {emergency_ambulance: [one_sided_weakness, facial_droop, speech_difficulty]}
  risks: {migraine_history: 10, family_migraine: 3.5, stress: 1.5, contraceptive_pill: 1.3, family_same_problem: 2.5, sleep_deprivation: 1.5}
  findings:
    most: [visual_aura, headache, headache.throbbing, headache.one_side, headache.lasts_hours, photophobia, nausea, vision_change.lasts_minutes]
    often: [flashes, phonophobia, headache.severe, blurred_vision, vision_change.episodic, headache.episodic, headache.gradual]
    sometimes: [vomiting, central_vision_loss, hand_tingling, arm_tingling, perioral_tingling, numbness, dizziness, temporal_headache, frontal_headache, fatigue, peripheral_vision_loss, headache.movement, headache.better_rest, headache.better_lying, facial_numbness, hand_numbness, arm_numbness, osmophobia, tingling.lasts_minutes, numbness.lasts_minutes, tingling.one_side, numbness.one_side, vision_change.both_sides, headache.stress, headache.with_periods, headache.moderate, distorted_vision, headache.both_sides, headache.dull, headache.worsening, vision_change.one_side, vision_change.gradual, vision_change.sudden, tingling.episodic, tingling.gradual, vision_change.painless, speech_difficulty.lasts_minutes]
    rarely: [aphasia, transient_vision_loss, one_sided_weakness, pain_behind_eye, resolved_deficit, occipital_headache, neck_pain, poor_concentration, vertigo, slurred_speech, irritability, hemianopia, loss_of_appetite, one_sided_numbness, arm_weakness, floaters, halos, vision_loss, word_finding_difficulty, confusion, lightheadedness, eye_pain, pallor, anxiety, malaise, insomnia, yawning, sweating, generalized_weakness, speech_difficulty, unsteady_gait, tinnitus, motion_sickness, facial_droop]
tension_headache:
  name: Tension-type headache
  common: Tension headache
  synonyms: [stress headache, muscle contraction headache]
  icd10: G44.209
  snomed: 398057008
  prevalence: very_common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {5-11: possible, 12-64: typical, 65-: possible}
  sex: {male: 0.75}
  course: hours-years
  onset: gradual
  triage: self_care
  specialist: general_practitioner
  remote: true
  hint: Rest, drink water and take a simple pain reliever, on no more than two or three days a week.
  raise_to: {consultation_24: [headache.severe]}
  risks: {stress: 2.5, sleep_deprivation: 2, screen_use: 1.5, anxiety_history: 1.5, depression_history: 1.5, caffeine: 1.3,
    fasting: 1.3, jaw_overuse: 1.3, held_posture: 3}
  findings:
    always: [headache]
    most: [headache.both_sides, headache.dull, headache.pressing]
    often: [band_like_headache, frontal_headache, headache.mild, headache.moderate, headache.stress, headache.evening, headache.lasts_hours, headache.episodic, muscle_tension, neck_pain, feeling_overwhelmed, occipital_headache, temporal_headache, headache.constant, headache.gradual]
    sometimes: [fatigue, scalp_tenderness, insomnia, poor_concentration, headache.better_rest, shoulder_pain, muscle_tenderness, anxiety, headache.worsening, headache.morning, low_mood, headache.to_shoulder, neck_stiffness, neck_pain.dull, neck_pain.both_sides, nausea.mild, dizziness, teeth_grinding]
    rarely: [photophobia, phonophobia, eye_strain, irritability, nausea, pain_behind_eye, jaw_pain, loss_of_appetite, muscle_aches, upper_back_pain, lightheadedness, excessive_worry, facial_pain, muscle_stiffness, blurred_vision, broken_sleep, widespread_pain, tinnitus, unrefreshing_sleep, daytime_sleepiness, trouble_falling_asleep, back_pain]
cluster_headache:
  name: Cluster headache
  synonyms: [trigeminal autonomic cephalalgia, histamine headache, hortons headache]
  icd10: G44.009
  snomed: 193031009
  prevalence: rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {12-19: possible, 20-54: typical, 55-: possible}
  sex: {female: 0.3}
  course: days-years
  onset: sudden
  pattern: episodic
  triage: consultation_24
  specialist: neurologist
  hint: See a doctor promptly, as oxygen and prescription treatments work where ordinary pain relievers do not.
  risks: {smoking: 2.5, heavy_drinking: 1.5, ever_smoked: 2, family_same_problem: 2, alcohol_binge: 1.5}
  findings:
    always: [headache, headache.one_side, headache.severe]
    most: [pain_behind_eye, watery_eyes, red_eye, restlessness, headache.sharp]
    often: [nasal_congestion, runny_nose, ptosis, temporal_headache, headache.at_night, headache.lasts_minutes, headache.lasts_hours, eye_pain.one_side, eye_pain.severe, eyelid_pain, eye_pain.sharp, eye_pain.at_night, eye_pain.lasts_minutes, nasal_congestion.one_side, runny_nose.one_side, watery_eyes.one_side, red_eye.one_side, ptosis.one_side, agitation, eye_pain, headache.sudden, headache.episodic, eye_pain.episodic, eye_pain.sudden, headache.alcohol, facial_pain, facial_pain.one_side, facial_pain.severe]
    sometimes: [horner_syndrome, pinpoint_pupils, eyelid_swelling, sweating, headache.seasonal, headache.burning, photophobia, nausea, flushing, broken_sleep, frontal_headache, headache.throbbing, headache.shooting, eye_pain.lasts_hours, eye_pain.burning, eye_pain.alcohol, one_blocked_nostril, watery_nasal_discharge, facial_redness, headache.to_jaw, headache.morning, headache.evening, eye_pain.dull, eye_pain.throbbing, headache.dull, jaw_pain, toothache, facial_pain.lasts_minutes, facial_pain.lasts_hours, facial_pain.episodic, facial_pain.alcohol, facial_pain.at_night, jaw_pain.one_side, jaw_pain.severe, runny_nose.episodic, nasal_congestion.episodic, eye_pain.seasonal]
    rarely: [phonophobia, vomiting, insomnia, face_swelling, neck_pain, ear_fullness, blurred_vision, anxiety, ear_pain, sinus_pain, writhing_in_pain, scalp_tenderness, irritability, fatigue, suicidal_thoughts, low_mood, occipital_headache, pallor]
medication_overuse_headache:
  name: Medication-overuse headache
  common: Rebound headache
  synonyms: [analgesic rebound headache, painkiller headache, drug induced headache]
  icd10: G44.40
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {12-19: possible, 20-64: typical, 65-: possible}
  sex: {male: 0.35}
  course: months-years
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Ask a doctor to help you cut back on painkillers, which can themselves keep a headache going.
  risks: {frequent_painkillers: 30, migraine_history: 5, triptans: 5, opioids: 3, nsaids: 2, paracetamol: 2, caffeine: 1.5, depression_history: 1.5, anxiety_history: 1.5}
  findings:
    always: [headache]
    most: [headache.dull, headache.both_sides]
    often: [headache.constant, headache.morning, headache.worsening, headache.moderate, headache.gradual]
    sometimes: [nausea, irritability, poor_concentration, insomnia, anxiety, fatigue, neck_pain, photophobia, low_mood, restlessness, memory_loss, frontal_headache, headache.throbbing, headache.pressing, headache.episodic, band_like_headache, headache.one_side, headache.severe, headache.mild]
    rarely: [vomiting, dizziness, phonophobia, occipital_headache, temporal_headache, indigestion, constipation, epigastric_pain, broken_sleep, runny_nose, nasal_congestion]
cervicogenic_headache:
  name: Cervicogenic headache
  common: Headache from the neck
  synonyms: [neck related headache]
  icd10: G44.86
  snomed: 279016001
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {18-29: possible, 30-: typical}
  course: days-months
  triage: consultation
  specialist: physiotherapist
  hint: Keep the neck gently moving, use warmth, and see a physiotherapist if it does not settle.
  risks: {osteoarthritis_history: 2, screen_use: 1.5}
  findings:
    always: [headache]
    most: [occipital_headache, neck_pain, headache.one_side, headache.head_movement]
    often: [neck_stiffness, limited_neck_turning, headache.dull, headache.moderate, neck_pain.one_side, neck_pain.head_movement]
    sometimes: [headache.shooting, scalp_tenderness, shoulder_pain, pain_behind_eye, dizziness, muscle_tension, headache.constant, headache.episodic, headache.gradual, headache.morning, frontal_headache, temporal_headache, neck_injury]
    rarely: [nausea, arm_pain, blurred_vision, photophobia, rear_end_collision, arm_tingling]
trigeminal_neuralgia:
  name: Trigeminal neuralgia
  synonyms: [tic douloureux]
  icd10: G50.0
  snomed: 31681005
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {20-49: possible, 50-: typical}
  sex: {male: 0.55}
  course: days-years
  pattern: episodic
  triage: consultation
  specialist: general_practitioner
  hint: See a doctor, as specific nerve-pain medicines help where ordinary pain relievers do not.
  risks: {multiple_sclerosis_history: 10, hypertension: 1.3, recent_dental_work: 2}
  findings:
    always: [facial_pain, facial_pain.one_side]
    most: [shock_like_facial_pain, facial_pain.shooting, facial_pain.sharp, facial_pain.severe, facial_pain.lasts_seconds, facial_pain.touch, facial_pain.chewing, facial_pain.sudden]
    often: [jaw_pain, nerve_pain, facial_pain.cold, jaw_pain.one_side, jaw_pain.shooting, jaw_pain.sharp, jaw_pain.lasts_seconds, jaw_pain.chewing, jaw_pain.severe, facial_pain.lasts_minutes, nerve_pain.one_side, nerve_pain.lasts_seconds, facial_pain.episodic, jaw_pain.episodic, jaw_pain.sudden, jaw_pain.touch, jaw_pain.lasts_minutes]
    sometimes: [toothache, allodynia, gum_pain, facial_pain.right, facial_pain.burning, facial_pain.to_jaw, facial_pain.to_ear, facial_pain.worsening, toothache.sharp, toothache.one_side, toothache.episodic, toothache.severe, weight_loss, food_fear, headache.one_side, headache.sharp, headache.lasts_seconds, facial_pain.movement, toothache.lasts_seconds, toothache.shooting, toothache.touch, self_neglect]
    rarely: [anxiety, watery_eyes, muscle_twitching, facial_numbness, headache, ear_pain, tingling, low_mood, sinus_pain, insomnia, mouth_pain, eye_pain, nose_pain, loss_of_appetite, frontal_headache, tooth_sensitivity, skin_pain, facial_spasms, flushing, dehydration, poor_concentration, social_withdrawal]
idiopathic_intracranial_hypertension:
  name: Idiopathic intracranial hypertension
  common: Raised pressure around the brain
  synonyms: [pseudotumor cerebri, benign intracranial hypertension, iih]
  icd10: G93.2
  snomed: 68267002
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {8-14: possible, 15-44: typical, 45-59: rare}
  sex: {male: 0.1}
  course: weeks-years
  onset: gradual
  triage: consultation_24
  specialist: neurologist
  hint: Have your eyes and the pressure checked within a day, as sight can be damaged.
  raise_to: {emergency: [vision_loss]}
  risks: {obesity: 8, retinoids: 12, tetracyclines: 12, contraceptive_pill: 1.5, pcos_history: 2, steroids: 2, hormonal_contraception: 1.5, lithium: 2, sleep_apnoea_history: 1.5, anaemia_history: 2}
  findings:
    always: [headache]
    most: [papilloedema]
    often: [transient_vision_loss, pulsatile_tinnitus, blurred_vision, nausea, headache.morning, headache.lying_down, headache.both_sides, headache.throbbing, weight_gain, vision_change.episodic, vision_change.both_sides, headache.worsening, headache.constant, headache.severe, tinnitus, double_vision]
    sometimes: [peripheral_vision_loss, ophthalmoplegia, vomiting, pain_behind_eye, headache.coughing, headache.bending, flashes, neck_pain, dizziness, photophobia, back_pain, frontal_headache, headache.at_night, vision_loss, headache.dull, vision_change.lasts_seconds, vision_change.standing_up, headache.pressing, headache.episodic, headache.moderate, headache.gradual, headache.exertion, vision_change.worsening, vision_change.lasts_minutes, tinnitus.both_sides]
    rarely: [neck_stiffness, fatigue, occipital_headache, shoulder_pain, floaters, poor_concentration, phonophobia, squint, temporal_headache, irregular_periods, eye_pain, hearing_loss, low_mood, lightheadedness, unsteady_gait, insomnia, acne_spots]
low_pressure_headache:
  name: Low-pressure headache
  common: Headache from a spinal fluid leak
  synonyms: [post dural puncture headache, spinal headache, intracranial hypotension, post lumbar puncture headache, csf leak]
  icd10: G96.810
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {12-17: possible, 18-59: typical, 60-: possible}
  sex: {male: 0.5}
  course: hours-weeks
  triage: consultation_24
  specialist: neurologist
  hint: Lie flat, drink fluids and contact a doctor today, or the team that did any recent spinal procedure.
  risks: {spinal_procedure: 100, postpartum: 10, marfan_or_ehlers_danlos: 5}
  findings:
    always: [headache]
    most: [headache.standing_up, headache.better_lying]
    often: [occipital_headache, frontal_headache, nausea, neck_stiffness, neck_pain, headache.severe, headache.sitting]
    sometimes: [tinnitus, photophobia, dizziness, vomiting, hearing_loss, back_pain, headache.both_sides, headache.throbbing, headache.dull, headache.coughing, ear_fullness, blurred_vision]
    rarely: [double_vision, phonophobia, shoulder_pain, lower_back_pain, vertigo]
post_concussion_syndrome:
  name: Post-concussion syndrome
  common: Lasting symptoms after a head injury
  synonyms: [postconcussive syndrome, persistent post concussion symptoms]
  icd10: F07.81
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {6-: typical}
  course: weeks-months
  triage: consultation
  specialist: general_practitioner
  hint: Build up activity step by step, and see a doctor, at once if symptoms are getting worse.
  risks: {contact_sport: 3, earlier_brain_injury: 5}
  findings:
    most: [head_injury, headache, poor_concentration, fatigue]
    often: [dizziness, irritability, insomnia, memory_loss, photophobia, headache.constant]
    sometimes: [phonophobia, anxiety, low_mood, blurred_vision, nausea, neck_pain, declining_performance, road_crash, unsteady_gait, mood_swings, daytime_sleepiness, behaviour_change, headache.dull, headache.episodic, headache.both_sides, headache.pressing, headache.exertion, headache.throbbing, dizziness.episodic]
    rarely: [psychomotor_slowing, tinnitus, vertigo, knocked_out, fall, direct_blow, amnesia, eye_strain, oversleeping, lightheadedness, vomiting, loss_of_smell, word_finding_difficulty]
vestibular_migraine:
  name: Vestibular migraine
  common: Migraine with dizziness
  synonyms: [migrainous vertigo, migraine associated vertigo]
  icd10: G43.809
  prevalence: moderate
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {8-17: possible, 18-59: typical, 60-: possible}
  sex: {male: 0.3}
  course: days-years
  pattern: episodic
  triage: consultation
  specialist: general_practitioner
  hint: Keep a diary of attacks, do not drive while dizzy, and see a doctor about prevention.
  risks: {migraine_history: 12, family_migraine: 3, stress: 1.5, sleep_deprivation: 1.5}
  findings:
    always: [dizziness]
    most: [vertigo, nausea, photophobia, headache]
    often: [phonophobia, unsteady_gait, motion_sickness, dizziness.lasts_hours, dizziness.head_movement, headache.throbbing, headache.one_side, dizziness.episodic]
    sometimes: [vomiting, visual_aura, tinnitus, ear_fullness, poor_concentration, fatigue, positional_vertigo, dizziness.lasts_minutes, dizziness.with_periods, dizziness.stress, lightheadedness, osmophobia, blurred_vision, anxiety]
    rarely: [nystagmus, neck_pain, pallor]
chiari_malformation:
  name: Chiari malformation
  synonyms: [arnold chiari malformation, chiari type 1]
  icd10: G93.5
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {3-14: possible, 15-44: typical, 45-: possible}
  sex: {male: 0.5}
  course: months-years
  triage: consultation
  snomed: 253184003
  specialist: neurologist
  hint: See a doctor about a scan for headaches that coughing or straining brings on.
  findings:
    most: [occipital_headache, headache.coughing, neck_pain]
    often: [dizziness, unsteady_gait, hand_numbness, headache.exertion, headache.lasts_minutes]
    sometimes: [hand_tingling, hand_weakness, incoordination, nystagmus, difficulty_swallowing, tinnitus, blurred_vision, hoarseness, spinal_curve, snoring, headache.lifting, headache.bending, headache.lasts_seconds, pain_temperature_loss, vertigo, fatigue]
    rarely: [sleep_apnoeas, double_vision, hyperreflexia, arm_weakness, nausea, choking_on_swallowing, tongue_wasting]
