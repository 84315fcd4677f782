paroxysmal_hemicrania:
  name: Paroxysmal hemicrania
  common: Short, frequent one-sided headaches
  synonyms: [chronic paroxysmal hemicrania, episodic paroxysmal hemicrania]
  icd10: G44.039
  prevalence: very_rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {10-19: possible, 20-59: typical, 60-: possible}
  course: weeks-years
  pattern: episodic
  triage: consultation
  specialist: neurologist
  hint: Note how long each attack lasts and how many come in a day, and see a doctor, as one medicine usually stops them.
  findings:
    always: [headache, headache.one_side]
    most: [headache.severe, headache.lasts_minutes, watery_eyes, pain_behind_eye]
    often: [red_eye, runny_nose, nasal_congestion, temporal_headache, headache.sharp, ptosis, restlessness]
    sometimes: [photophobia, eyelid_swelling, headache.throbbing, headache.head_movement, nausea, flushing, facial_pain, ear_fullness]
hemiplegic_migraine:
  name: Hemiplegic migraine
  common: Migraine with weakness of one side
  synonyms: [familial hemiplegic migraine, sporadic hemiplegic migraine]
  icd10: G43.409
  prevalence: very_rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {5-9: possible, 10-39: typical, 40-54: possible}
  sex: {male: 0.4}
  course: hours-years
  pattern: episodic
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, because only a hospital can tell this from a stroke.
  risks: {migraine_history: 10, family_migraine: 8, family_same_problem: 10}
  findings:
    always: [muscle_weakness, headache]
    most: [one_sided_weakness, visual_aura, tingling, nausea, headache.throbbing, muscle_weakness.one_side]
    often: [arm_weakness, one_sided_numbness, aphasia, photophobia, phonophobia, vomiting, resolved_deficit, headache.one_side, headache.severe, muscle_weakness.episodic, muscle_weakness.gradual]
    sometimes: [facial_droop, slurred_speech, leg_weakness, hand_tingling, confusion, unsteady_gait, vertigo, blurred_vision, flashes]
    rarely: [drowsiness, fever, seizure]
spinocerebellar_ataxia:
  name: Spinocerebellar ataxia
  common: Inherited loss of balance and coordination
  synonyms: [autosomal dominant cerebellar ataxia, machado joseph disease]
  icd10: G11.8
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {10-24: possible, 25-59: typical, 60-: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: neurologist
  hint: See a doctor for a nerve examination, and say whether relatives had trouble walking.
  risks: {family_same_problem: 20}
  findings:
    always: [ataxia]
    most: [slurred_speech, incoordination, unsteady_gait.worsening]
    often: [nystagmus, intention_tremor, recurrent_falls, difficulty_swallowing]
    sometimes: [double_vision, hyperreflexia, spasticity, muscle_cramps, foot_numbness, fall, dizziness, fatigue, hand_weakness]
    rarely: [vision_loss, memory_loss, bradykinesia, urinary_urgency]
progressive_multifocal_leukoencephalopathy:
  name: Progressive multifocal leukoencephalopathy
  common: Viral brain disease of a weak immune system
  synonyms: [jc virus encephalopathy]
  icd10: A81.2
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {18-: typical}
  course: weeks-months
  onset: gradual
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now for a brain scan, and bring a list of your medicines.
  requires: [immunosuppressed]
  risks: {hiv: 10, multiple_sclerosis_history: 8, blood_cancer_history: 5, organ_transplant: 3}
  findings:
    most: [muscle_weakness, muscle_weakness.worsening]
    often: [one_sided_weakness, confusion, memory_loss, behaviour_change, ataxia, incoordination, speech_difficulty, vision_change]
    sometimes: [hemianopia, aphasia, slurred_speech, arm_weakness, leg_weakness, seizure, numbness, poor_concentration, double_vision]
    rarely: [headache, weight_loss, fatigue, tremor]
