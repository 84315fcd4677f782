medicine_side_effect:
  name: Side effect of a medicine
  synonyms: [adverse drug reaction, medication side effect]
  icd10: T88.7XXA
  snomed: 62014003
  prevalence: common
  severity: mild
  acuteness: acute
  course: days-weeks
  triage: consultation
  specialist: pharmacist
  remote: true
  hint: Ask a pharmacist or your prescriber before you stop or change the medicine.
  risks: {new_medicine: 6, ssris: 2, antibiotics: 1.5, blood_pressure_drugs: 1.5, glp1_drugs: 3, opioids: 2, iron_tablets: 2,
    cancer_immunotherapy: 4}
  requires: [new_medicine]
  findings:
    often: [nausea]
    sometimes: [dizziness, headache, fatigue, diarrhoea, constipation, dry_mouth, daytime_sleepiness, insomnia, indigestion, loss_of_appetite]
    rarely: [vomiting, abdominal_pain, low_libido, sweating, tremor, bad_taste, weight_gain, flushing, anxiety, palpitations, bloating]
single_extra_dose:
  name: Accidental extra dose of a medicine
  synonyms: [therapeutic dosing error]
  icd10: T50.901
  prevalence: rare
  severity: mild
  acuteness: acute
  course: hours
  triage: consultation_24
  raise_to:
    emergency: [insulin, sulfonylureas, opioids, digoxin, beta_blockers, calcium_blockers, lithium]
  specialist: pharmacist
  remote: true
  hint: Ring a pharmacist or poisons centre now with the name and strength of the medicine.
  findings:
    always: [extra_dose]
    sometimes: [nausea, dizziness, anxiety]
    rarely: [headache, daytime_sleepiness]
vaccine_reaction:
  name: Common reaction to a vaccine
  synonyms: [post vaccination reaction]
  icd10: T50.Z95
  prevalence: moderate
  severity: mild
  acuteness: acute
  course: hours-days
  triage: self_care
  specialist: pharmacist
  remote: true
  hint: Rest and drink plenty, and get advice if it lasts over two days.
  risks: {recent_vaccination: 20}
  requires: [recent_vaccination]
  findings:
    often: [arm_pain, fatigue, low_grade_fever, muscle_aches, headache]
    sometimes: [skin_redness, skin_swelling, chills, malaise, irritability, shoulder_pain]
    rarely: [axillary_lymphadenopathy, nausea, joint_pain, loss_of_appetite]
statin_myopathy:
  name: Statin-associated muscle symptoms
  common: Muscle pain from a statin
  synonyms: [statin myopathy, statin induced myalgia]
  icd10: G72.0
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {30-44: possible, 45-: typical}
  course: weeks-months
  triage: consultation
  raise_to:
    emergency: [cola_coloured_urine]
  specialist: general_practitioner
  remote: true
  hint: Ask your doctor for a blood test and whether to change the statin.
  risks: {statins: 6, new_medicine: 3, thyroid_disease: 1.5}
  requires: [statins]
  findings:
    always: [muscle_aches]
    most: [muscle_aches.both_sides]
    often: [leg_pain, thigh_pain, muscle_cramps, fatigue, generalized_weakness, muscle_aches.dull,
      leg_pain.both_sides]
    sometimes: [proximal_weakness, muscle_tenderness, raised_creatine_kinase, calf_pain, shoulder_pain,
      muscle_stiffness, arm_pain, leg_cramps, muscle_aches.exertion, proximal_weakness.both_sides]
    rarely: [dark_urine, back_pain, joint_pain, malaise]
serotonin_syndrome:
  name: Serotonin syndrome
  synonyms: [serotonin toxicity]
  icd10: T43.225
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {12-: typical}
  course: hours-days
  onset: sudden
  triage: emergency
  raise_to:
    emergency_ambulance: [high_fever, seizure]
  specialist: emergency_medicine
  hint: Take no more of the medicine and go to hospital now.
  risks: {ssris: 25, antidepressants: 6, new_medicine: 4, triptans: 3, opioids: 2, stimulant_use: 3, herbal_remedies: 2,
    depression_history: 4, anxiety_history: 2, lithium: 2, antiemetics: 2, tricyclics: 4, appetite_suppressants: 3}
  findings:
    most: [agitation, sweating, tremor, hyperreflexia, tachycardia]
    often: [fever, confusion, myoclonus, dilated_pupils, diarrhoea, high_blood_pressure, restlessness, anxiety,
      muscle_twitching, nausea, chills, palpitations]
    sometimes: [rigidity, flushing, vomiting, overdose, muscle_stiffness, headache, racing_heart, high_fever,
      involuntary_movements]
    rarely: [seizure, insomnia, unsteady_gait, hallucinations, abdominal_pain, dizziness, nystagmus, tachypnoea,
      muscle_cramps, irritability, drowsiness, low_mood, generalized_weakness, behaviour_change, blurred_vision,
      dry_mouth, goosebumps, tingling]
neuroleptic_malignant_syndrome:
  name: Neuroleptic malignant syndrome
  icd10: G21.0
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {14-: typical}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and give no more of the medicine.
  risks: {antipsychotics: 50, schizophrenia_history: 8, antiemetics: 5, new_medicine: 3, parkinsons_history: 3,
    bipolar_history: 3, missed_medicine: 2, lithium: 2}
  findings:
    always: [fever]
    most: [rigidity, confusion, high_fever, sweating, tachycardia, raised_creatine_kinase]
    often: [muscle_stiffness, labile_blood_pressure, high_blood_pressure, reduced_consciousness, tremor, tachypnoea,
      drowsiness]
    sometimes: [agitation, drooling, dark_urine, high_white_count, difficulty_swallowing, urinary_incontinence,
      very_high_fever, speech_difficulty, palpitations, joint_stiffness, behaviour_change]
    rarely: [catatonia, pallor, generalized_weakness, bradykinesia, shortness_of_breath, muscle_aches, neck_stiffness,
      dystonia, unresponsive, restlessness, unsteady_gait, dehydration, nausea, seizure, loss_of_appetite]
anticholinergic_toxicity:
  name: Anticholinergic toxicity
  synonyms: [anticholinergic syndrome, antihistamine overdose]
  icd10: T44.3X1
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: hours
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital now and bring any packets or plants involved.
  risks: {anticholinergics: 25, tricyclics: 4, new_medicine: 2, antipsychotics: 3, dementia_history: 2,
    parkinsons_history: 2}
  findings:
    most: [confusion, dilated_pupils, dry_mouth, tachycardia, flushing]
    often: [reduced_sweating, fever, agitation, urinary_retention, blurred_vision, visual_hallucinations, dry_skin]
    sometimes: [overdose, absent_bowel_sounds, ate_wild_plant, constipation, palpitations, skin_redness, skin_warmth,
      hallucinations, restlessness, drowsiness, slurred_speech, unsteady_gait, thirst, distended_bladder]
    rarely: [seizure, behaviour_change, tremor, myoclonus, photophobia, suicide_attempt]
lithium_toxicity:
  name: Lithium toxicity
  synonyms: [lithium poisoning]
  icd10: T43.591
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {16-: typical}
  course: hours-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Take no more lithium and go to hospital now for a blood level.
  risks: {lithium: 30, diuretics: 3, nsaids: 3, ace_inhibitors: 2, kidney_disease: 3, bipolar_history: 2,
    recent_gastroenteritis: 3, low_fluid_intake: 3, new_medicine: 2}
  requires: [lithium]
  findings:
    most: [tremor, nausea]
    often: [confusion, vomiting, diarrhoea, ataxia, slurred_speech, hand_tremor, drowsiness, unsteady_gait]
    sometimes: [polyuria, thirst, muscle_twitching, hyperreflexia, reduced_consciousness, generalized_weakness,
      nystagmus, dizziness, fatigue, muscle_weakness, incoordination, myoclonus, sudden_confusion]
    rarely: [seizure, fall, behaviour_change, blurred_vision, abdominal_pain, agitation, dehydration,
      loss_of_appetite, frequent_urination, restlessness, headache, tinnitus, memory_loss, poor_concentration,
      rigidity, overdose]
digoxin_toxicity:
  name: Digoxin toxicity
  synonyms: [digitalis toxicity]
  icd10: T46.0X1
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {40-64: possible, 65-: typical}
  course: days-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Take no more digoxin and go to hospital now for a heart tracing and blood level.
  risks: {digoxin: 30, kidney_disease: 3, diuretics: 2, amiodarone: 3, atrial_fibrillation_history: 2,
    heart_failure_history: 2, antibiotics: 1.7, new_medicine: 2, calcium_blockers: 1.5, recent_gastroenteritis: 2}
  requires: [digoxin]
  findings:
    most: [nausea, loss_of_appetite, fatigue]
    often: [vomiting, confusion, blurred_vision, bradycardia, halos, dizziness, generalized_weakness]
    sometimes: [colour_vision_loss, palpitations, irregular_heartbeat, abdominal_pain, diarrhoea, high_potassium,
      drowsiness, lightheadedness, headache, malaise]
    rarely: [fainting, weight_loss, hallucinations, shortness_of_breath, fall, unsteady_gait, behaviour_change,
      photophobia, flashes, skipped_beats]
iron_poisoning:
  name: Iron poisoning
  common: Iron tablet overdose
  synonyms: [iron toxicity]
  icd10: T45.4X1
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {1-5: typical, 6-: rare}
  course: hours
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital now with the packet, even if the person seems to recover.
  risks: {iron_tablets: 20, pregnant: 2, anaemia_history: 2}
  findings:
    most: [overdose, vomiting, abdominal_pain]
    often: [diarrhoea, vomiting_blood, black_stool, nausea, tachycardia]
    sometimes: [reduced_consciousness, low_blood_pressure, bloody_diarrhoea, pallor, tachypnoea, fatigue, drowsiness,
      irritability]
    rarely: [excessive_crying, dehydration, jaundice, green_stools, coffee_ground_vomit, seizure]
heart_drug_overdose:
  name: Beta blocker or calcium channel blocker overdose
  common: Overdose of heart tablets
  synonyms: [beta blocker toxicity, calcium channel blocker toxicity]
  icd10: T44.7X1
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: hours
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and keep the person lying down.
  risks: {beta_blockers: 15, calcium_blockers: 12, depression_history: 2, hypertension: 3, earlier_suicide_attempt: 4,
    blood_pressure_drugs: 6}
  findings:
    most: [overdose, bradycardia, low_blood_pressure]
    often: [dizziness, confusion, reduced_consciousness, generalized_weakness]
    sometimes: [fainting, low_blood_sugar, cold_extremities, nausea, wheeze, suicide_attempt, drowsiness, vomiting,
      lightheadedness, very_slow_pulse]
    rarely: [seizure, high_blood_sugar, shortness_of_breath, pallor]
