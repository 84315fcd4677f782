atrial_fibrillation:
  name: Atrial fibrillation
  common: Irregular heart rhythm
  synonyms: [af, afib, a fib, paroxysmal atrial fibrillation]
  icd10: I48.91
  snomed: 49436004
  prevalence: common
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {18-34: rare, 35-59: possible, 60-: typical}
  sex: {female: 0.7}
  course: hours-months
  triage: consultation_24
  raise_to: {emergency: [chest_pain, fainting, very_fast_pulse, shortness_of_breath, low_blood_pressure]}
  specialist: cardiologist
  hint: Have a heart tracing today, and call an ambulance for chest pain, fainting or signs of a stroke.
  risks: {atrial_fibrillation_history: 15, hypertension: 2, heart_disease: 2.5, valve_disease: 3, heavy_drinking: 2.5,
    thyroid_disease: 2, sleep_apnoea_history: 2, obesity: 1.5, diabetes: 1.4, alcohol_binge: 5, coronary_disease: 2.5,
    copd_history: 1.5, caffeine: 1.3, heart_surgery: 3, earlier_stroke: 2, sport: 1.3, heart_failure_history: 3,
    rheumatic_fever_history: 2, recent_surgery: 2, kidney_disease: 1.3, thyroid_hormone: 2, ever_smoked: 1.3,
    anticoagulants: 2, stimulant_use: 2, running: 1.3, recent_pneumonia: 2}
  findings:
    most: [irregular_heartbeat, tachycardia, palpitations]
    often: [racing_heart, fatigue, shortness_of_breath, lightheadedness, palpitations.sudden,
      exertional_breathlessness, palpitations.episodic, palpitations.lasts_hours, dizziness.episodic]
    sometimes: [very_fast_pulse, exercise_intolerance, chest_pain, chest_tightness, generalized_weakness, anxiety,
      high_blood_pressure, palpitations.alcohol, skipped_beats, palpitations.constant, palpitations.at_rest,
      chest_pressure, dizziness, palpitations.at_night, shortness_of_breath.episodic, shortness_of_breath.sudden,
      chest_pain.mild, palpitations.exertion, sweating, shortness_of_breath.exertion, palpitations.worsening,
      fatigue.exertion]
    rarely: [fainting, peripheral_oedema, low_blood_pressure, polyuria, nausea, orthopnoea, pallor, confusion,
      malaise, insomnia, ankle_swelling, paroxysmal_nocturnal_dyspnoea, neck_pounding, frequent_urination, headache,
      chest_pain.pressing, cough, leg_swelling, blurred_vision, tremor, fall, poor_concentration, central_chest_pain,
      resolved_deficit, hungover]
atrial_flutter:
  name: Atrial flutter
  synonyms: [auricular flutter]
  icd10: I48.92
  snomed: 5370000
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {30-59: possible, 60-: typical}
  sex: {female: 0.4}
  course: hours-weeks
  triage: emergency
  specialist: cardiologist
  hint: Have a heart tracing today at an emergency department.
  risks: {heart_disease: 3, copd_history: 3, hypertension: 1.5, atrial_fibrillation_history: 4, recent_surgery: 2,
    valve_disease: 3, thyroid_disease: 2, heart_surgery: 5, recent_heart_procedure: 3, alcohol_binge: 2,
    congenital_heart_disease: 4, sleep_apnoea_history: 1.5}
  findings:
    most: [racing_heart, tachycardia]
    often: [very_fast_pulse, fatigue, shortness_of_breath, lightheadedness, palpitations.sudden]
    sometimes: [exercise_intolerance, chest_pain, irregular_heartbeat, exertional_breathlessness,
      palpitations.constant, palpitations.episodic, chest_tightness, generalized_weakness]
    rarely: [fainting, low_blood_pressure, peripheral_oedema, anxiety, sweating, neck_pounding, malaise, nausea,
      orthopnoea, ankle_swelling]
supraventricular_tachycardia:
  name: Supraventricular tachycardia
  common: Attacks of very fast heartbeat
  synonyms: [svt, psvt, paroxysmal supraventricular tachycardia, avnrt]
  icd10: I47.10
  snomed: 6456007
  prevalence: moderate
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {0-11m: typical, 1-11: possible, 12-55: typical, 56-: possible}
  sex: {male: 0.5}
  course: hours-years
  onset: sudden
  pattern: episodic
  triage: consultation_24
  raise_to: {emergency: [very_fast_pulse, chest_pain, fainting, shortness_of_breath, palpitations.constant, low_blood_pressure]}
  specialist: cardiologist
  hint: See a doctor for a heart tracing, and go to an emergency department if an attack does not stop.
  risks: {caffeine: 1.5, stimulant_use: 2, pregnant: 1.5, stress: 1.3, decongestants: 2, bronchodilators: 1.5,
    alcohol_binge: 1.5, sleep_deprivation: 1.5, congenital_heart_disease: 3, thyroid_disease: 1.3,
    anxiety_history: 1.3}
  findings:
    most: [palpitations.sudden, tachycardia, racing_heart]
    often: [very_fast_pulse, stops_with_vagal_manoeuvre, lightheadedness, shortness_of_breath,
      palpitations.lasts_minutes, chest_tightness, anxiety, dizziness.sudden, dizziness.episodic,
      palpitations.at_rest]
    sometimes: [neck_pounding, sweating, fatigue, palpitations.lasts_hours, palpitations.stress,
      palpitations.exertion, chest_pressure, chest_pain, dizziness, nausea, generalized_weakness,
      palpitations.bending]
    rarely: [fainting, low_blood_pressure, polyuria, pallor, poor_feeding, tremor, blurred_vision, frequent_urination,
      cold_sweat, sense_of_doom, throat_swelling, lump_in_throat_feeling, headache, flushing, irritability, vomiting,
      tingling, tachypnoea, excessive_crying, tires_with_feeds, hepatomegaly, mottled_skin, panic_attacks, drowsiness]
wolff_parkinson_white:
  name: Wolff-Parkinson-White syndrome
  synonyms: [wpw, pre-excitation syndrome]
  icd10: I45.6
  prevalence: very_rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {0-9: possible, 10-35: typical, 36-60: possible}
  sex: {female: 0.6}
  course: days-years
  onset: sudden
  pattern: episodic
  triage: consultation_24
  raise_to: {emergency: [fainting, very_fast_pulse]}
  specialist: cardiologist
  hint: Avoid sport until you have had a heart tracing.
  risks: {family_sudden_death: 3, congenital_heart_disease: 4, sport: 1.5}
  findings:
    always: [racing_heart]
    often: [lightheadedness, stops_with_vagal_manoeuvre, very_fast_pulse, palpitations.exertion, shortness_of_breath]
    sometimes: [fainting, exertional_syncope, chest_pain, anxiety, sweating, chest_tightness, fatigue,
      palpitations.lasts_minutes]
    rarely: [pallor, nausea, irregular_heartbeat]
ventricular_tachycardia:
  name: Ventricular tachycardia
  common: Dangerous fast heart rhythm
  synonyms: [vt, v tach, ventricular arrhythmia]
  icd10: I47.20
  snomed: 25569003
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {12-49: possible, 50-: typical}
  sex: {female: 0.5}
  course: hours-weeks
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now and lie down.
  risks: {earlier_heart_attack: 12, heart_failure_history: 8, coronary_disease: 3, family_sudden_death: 3,
    stimulant_use: 2, heart_surgery: 2, pacemaker: 3, hypertension: 1.3, diuretics: 1.5, amiodarone: 4, digoxin: 2,
    family_cardiomyopathy: 4, valve_disease: 2, recent_heart_attack: 12, congenital_heart_disease: 3}
  findings:
    most: [racing_heart, very_fast_pulse, lightheadedness]
    often: [shortness_of_breath, fainting, low_blood_pressure, chest_pain, sweating, palpitations.episodic,
      palpitations.sudden, chest_pain.pressing, dizziness.sudden]
    sometimes: [syncope_without_warning, pallor, neck_pounding, generalized_weakness, anxiety, weak_pulse,
      chest_tightness, quick_recovery, chest_pressure, dizziness.episodic, fainting.episodic, nausea, fatigue,
      palpitations.exertion, palpitations.lasts_minutes, exertional_syncope]
    rarely: [confusion, unresponsive, cold_sweat, fall, blurred_vision, defibrillator_shock, vomiting, seizure]
cardiac_arrest:
  name: Cardiac arrest
  synonyms: [sudden cardiac arrest, ventricular fibrillation, cardiopulmonary arrest]
  icd10: I46.9
  snomed: 410429000
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {0-39: possible, 40-: typical}
  sex: {female: 0.5}
  course: hours
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, start chest compressions and use a defibrillator if one is near.
  risks: {coronary_disease: 5, earlier_heart_attack: 4, heart_failure_history: 5, family_sudden_death: 3}
  findings:
    always: [unresponsive, not_breathing]
    most: [no_pulse]
    often: [cyanosis, fainting, pallor]
    sometimes: [chest_pain, mottled_skin]
    rarely: [seizure, shortness_of_breath, palpitations]
ectopic_beats:
  name: Ectopic heartbeats
  common: Harmless extra beats
  synonyms: [premature ventricular contractions, pvcs, premature atrial contractions, extrasystoles, benign palpitations]
  icd10: I49.40
  snomed: 33413000
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {5-17: possible, 18-: typical}
  course: days-months
  pattern: episodic
  triage: self_care
  raise_to: {consultation: [palpitations.months, palpitations.years, palpitations.worsening, palpitations.exertion, racing_heart, irregular_heartbeat, lightheadedness, heart_disease, family_sudden_death], emergency: [fainting, chest_pain, shortness_of_breath]}
  specialist: general_practitioner
  hint: Cut down on caffeine and alcohol, and book a heart tracing if the extra beats keep coming back.
  risks: {caffeine: 3, stress: 2, sleep_deprivation: 2, smoking: 1.3, pregnant: 1.5, decongestants: 2, heavy_drinking: 1.5,
    anxiety_history: 1.5, stimulant_use: 2, bronchodilators: 1.5, appetite_suppressants: 2}
  findings:
    always: [palpitations]
    most: [skipped_beats, palpitations.lasts_seconds]
    often: [palpitations.at_rest, palpitations.at_night, palpitations.sudden]
    sometimes: [anxiety, palpitations.stress, palpitations.lying_down, irregular_heartbeat,
      palpitations.better_movement, palpitations.evening, lightheadedness, palpitations.mild]
    rarely: [neck_pounding, fatigue, chest_pain, shortness_of_breath, chest_tightness, cough, insomnia, racing_heart,
      generalized_weakness, lump_in_throat_feeling]
heart_block:
  name: Atrioventricular block
  common: Heart block
  synonyms: [complete heart block, third degree heart block, av block, stokes adams attacks]
  icd10: I44.30
  snomed: 233917008
  prevalence: rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {0-39: rare, 40-64: possible, 65-: typical}
  course: hours-months
  triage: emergency
  raise_to: {emergency_ambulance: [fainting, chest_pain, very_slow_pulse]}
  specialist: emergency_medicine
  hint: Go to an emergency department now, and do not drive.
  risks: {coronary_disease: 3, recent_heart_attack: 6, beta_blockers: 3, calcium_blockers: 3, digoxin: 4,
    earlier_heart_attack: 3, hypertension: 1.3, heart_surgery: 3, amiodarone: 3, valve_disease: 2, diabetes: 1.3,
    outdoors: 1.3, recent_heart_procedure: 12, artificial_valve: 4, autoimmune_disease: 1.5, spondylitis_history: 2,
    travel_latin_america: 2, kidney_disease: 1.5, epilepsy_history: 1.5}
  findings:
    most: [lightheadedness, fatigue, bradycardia]
    often: [very_slow_pulse, syncope_without_warning, exertional_breathlessness, quick_recovery, fainting,
      dizziness.episodic, fainting.episodic, fainting.sudden]
    sometimes: [exercise_intolerance, generalized_weakness, low_blood_pressure, neck_pounding, chest_pain, pallor,
      recurrent_falls, palpitations, chest_tightness, fall, fainting.lasts_seconds, fainting.at_rest,
      dizziness.sudden, dizziness.lasts_seconds, confusion, nausea, shortness_of_breath.exertion, dizziness.exertion,
      fatigue.exertion, flushing, muscle_twitching]
    rarely: [skipped_beats, peripheral_oedema, sweating, seizure, orthopnoea, blurred_vision, head_injury, myoclonus,
      malaise, chest_pressure, vomiting, cold_sweat, unsteady_gait, drowsiness, poor_concentration, ankle_swelling,
      cold_extremities, headache, unresponsive, tick_bite, bullseye_rash, raised_jvp, high_blood_pressure]
sick_sinus_syndrome:
  name: Sick sinus syndrome
  common: Faulty natural pacemaker
  synonyms: [sinus node dysfunction, tachy-brady syndrome, symptomatic bradycardia]
  icd10: I49.5
  snomed: 36083008
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {40-64: possible, 65-: typical}
  course: weeks-months
  pattern: episodic
  triage: consultation_24
  raise_to: {emergency: [fainting, very_slow_pulse]}
  specialist: cardiologist
  hint: Have a heart tracing within a day, and do not drive until then.
  risks: {atrial_fibrillation_history: 3, beta_blockers: 2, coronary_disease: 2, hypertension: 1.3,
    calcium_blockers: 2, digoxin: 3, heart_surgery: 2, thyroid_disease: 1.3}
  findings:
    most: [bradycardia, lightheadedness, fatigue]
    often: [fainting, palpitations, exercise_intolerance, fainting.sudden]
    sometimes: [racing_heart, irregular_heartbeat, exertional_breathlessness, syncope_without_warning,
      recurrent_falls, very_slow_pulse, generalized_weakness, skipped_beats, quick_recovery, fall]
    rarely: [confusion, chest_pain, memory_loss, poor_concentration, malaise, blurred_vision, nausea, headache,
      irritability, insomnia, chest_tightness, pallor, peripheral_oedema, unsteady_gait]
long_qt_syndrome:
  name: Long QT syndrome
  common: Inherited heart rhythm disorder
  synonyms: [lqts, congenital long qt syndrome, torsades de pointes]
  icd10: I45.81
  snomed: 9651007
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-4: possible, 5-35: typical, 36-: possible}
  course: hours-months
  onset: sudden
  pattern: episodic
  triage: emergency
  specialist: cardiologist
  hint: Have a heart tracing today, and do not swim, drive or exercise until then.
  risks: {family_sudden_death: 25, antipsychotics: 3, antiemetics: 2, swimming: 5, sport: 1.5, family_same_problem: 4,
    antibiotics: 1.5, tricyclics: 3, antidepressants: 2, opioids: 1.5, diuretics: 2, fluoroquinolones: 3,
    amiodarone: 4, new_medicine: 2, eating_disorder_history: 3, postpartum: 2, epilepsy_history: 3, ssris: 2}
  findings:
    always: [fainting]
    most: [syncope_without_warning, quick_recovery]
    often: [exertional_syncope, palpitations]
    sometimes: [lightheadedness, seizure, fainting.stress, racing_heart, fainting.exertion, fainting.lasts_seconds,
      near_drowning, fainting.sudden]
    rarely: [sensorineural_hearing_loss, low_potassium, pallor, hearing_loss, tonic_clonic_seizure, fall,
      unresponsive, blurred_vision, myoclonus, urinary_incontinence, cyanosis]
brugada_syndrome:
  name: Brugada syndrome
  synonyms: [sudden unexplained nocturnal death syndrome]
  icd10: I49.8
  snomed: 418818005
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {10-24: possible, 25-55: typical, 56-: possible}
  sex: {female: 0.15}
  course: hours-months
  onset: sudden
  pattern: episodic
  triage: emergency
  specialist: cardiologist
  hint: Have a heart tracing today, and do not drive until then.
  risks: {family_sudden_death: 25, asian_ancestry: 6, alcohol_binge: 2, tricyclics: 2, stimulant_use: 2, rich_meal: 1.5,
    east_asian_ancestry: 4}
  findings:
    most: [fainting, syncope_without_warning, fainting.at_rest]
    often: [quick_recovery, fainting.at_night]
    sometimes: [palpitations, fever, lightheadedness, breathing_pauses]
    rarely: [seizure, fall, noisy_breathing, unresponsive, bedwetting]
aortic_stenosis:
  name: Aortic stenosis
  common: Narrowed aortic valve
  synonyms: [aortic valve stenosis, calcific aortic stenosis]
  icd10: I35.0
  snomed: 60573004
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {0-39: rare, 40-59: possible, 60-: typical}
  sex: {female: 0.7}
  course: weeks-years
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [fainting, chest_pain.at_rest]}
  specialist: cardiologist
  hint: Avoid hard effort and see a doctor promptly for a heart scan.
  risks: {valve_disease: 8, congenital_heart_disease: 6, rheumatic_fever_history: 3, hypertension: 1.5,
    high_cholesterol: 2, diabetes: 1.3, ever_smoked: 1.3, kidney_disease: 2, radiotherapy: 2, coronary_disease: 2}
  findings:
    always: [heart_murmur]
    most: [ejection_murmur, murmur_to_carotids, exertional_breathlessness]
    often: [chest_pain, chest_pain.exertion, exertional_syncope, lightheadedness, dizziness.exertion, fatigue,
      exercise_intolerance, chest_tightness, chest_pressure, chest_pain.episodic, dizziness.episodic, fainting.sudden,
      shortness_of_breath.exertion, shortness_of_breath.worsening, fainting.exertion]
    sometimes: [orthopnoea, gallop_rhythm, weak_pulse, quick_recovery, chest_pain.better_rest, central_chest_pain,
      fainting.episodic, chest_tightness.exertion, chest_pain.walking, chest_pain.stairs, chest_pain.pressing,
      fainting.lasts_seconds, palpitations, peripheral_oedema, paroxysmal_nocturnal_dyspnoea,
      shortness_of_breath.better_rest, shortness_of_breath.stairs]
    rarely: [basal_crackles, generalized_weakness, cough, displaced_apex, blood_in_stool, ankle_swelling, fall,
      malaise, leg_swelling, black_stool, pallor, sweating, blurred_vision, easy_bruising]
aortic_regurgitation:
  name: Aortic regurgitation
  common: Leaking aortic valve
  synonyms: [aortic insufficiency, aortic incompetence]
  icd10: I35.1
  snomed: 60234000
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {15-44: possible, 45-: typical}
  sex: {female: 0.6}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: cardiologist
  hint: See a doctor soon for a heart scan.
  risks: {marfan_or_ehlers_danlos: 12, rheumatic_fever_history: 5, valve_disease: 6, spondylitis_history: 4,
    hypertension: 1.5, congenital_heart_disease: 4, injecting_drugs: 2, rheumatoid_arthritis_history: 1.5,
    appetite_suppressants: 3, family_aneurysm: 3, earlier_sti: 1.5}
  findings:
    most: [bounding_pulse, exertional_breathlessness, diastolic_murmur]
    often: [palpitations, fatigue, displaced_apex, high_blood_pressure, shortness_of_breath.exertion,
      shortness_of_breath.worsening]
    sometimes: [orthopnoea, paroxysmal_nocturnal_dyspnoea, chest_pain, neck_pounding, gallop_rhythm,
      chest_pain.at_night, palpitations.lying_down, exercise_intolerance, peripheral_oedema, lightheadedness,
      generalized_weakness, pulsatile_tinnitus, ejection_murmur]
    rarely: [basal_crackles, head_tremor, marfanoid_build, cough, fainting, sweating, tall_stature, ankle_swelling,
      chest_pressure, malaise, chest_tightness, headache, leg_swelling, racing_heart, skipped_beats, dry_cough,
      foot_swelling]
mitral_stenosis:
  name: Mitral stenosis
  common: Narrowed mitral valve
  synonyms: [rheumatic mitral stenosis, rheumatic heart disease]
  icd10: I05.0
  snomed: 86466006
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {12-24: possible, 25-65: typical, 66-: possible}
  sex: {male: 0.4}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [haemoptysis, orthopnoea, pregnant]}
  specialist: cardiologist
  hint: See a doctor soon for a heart scan.
  risks: {rheumatic_fever_history: 40, valve_disease: 5, pregnant: 3, atrial_fibrillation_history: 2,
    travel_south_asia: 3, travel_africa: 3, travel_southeast_asia: 3, travel_middle_east: 2, travel_latin_america: 2,
    recent_travel: 2, earlier_stroke: 3, asian_ancestry: 3}
  findings:
    always: [exertional_breathlessness]
    most: [diastolic_rumble, fatigue]
    often: [orthopnoea, palpitations, irregular_heartbeat, paroxysmal_nocturnal_dyspnoea,
      shortness_of_breath.worsening, shortness_of_breath.exertion]
    sometimes: [haemoptysis, flushing, peripheral_oedema, basal_crackles, loud_second_sound, raised_jvp, tachycardia,
      facial_redness, exercise_intolerance, ankle_swelling, leg_swelling, dry_cough, racing_heart, cough.at_night,
      chest_pain, cough, shortness_of_breath.lying_down, generalized_weakness, dizziness]
    rarely: [hoarseness, difficulty_swallowing, malar_rash, frothy_sputum, hepatomegaly, lightheadedness,
      recurrent_chest_infections, ascites, weight_loss, one_sided_weakness, wheeze, foot_swelling, malaise,
      chest_tightness, fainting, productive_cough, abdominal_distension, right_upper_abdominal_pain, cyanosis,
      loss_of_appetite, persistent_hoarseness, slurred_speech, breathy_voice, recurrent_sore_throats, cold_limb]
mitral_regurgitation:
  name: Mitral regurgitation
  common: Leaking mitral valve
  synonyms: [mitral insufficiency, mitral incompetence]
  icd10: I34.0
  snomed: 48724000
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {15-49: possible, 50-: typical}
  course: days-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [shortness_of_breath.at_rest]}
  specialist: cardiologist
  hint: See a doctor soon for a heart scan.
  risks: {valve_disease: 8, rheumatic_fever_history: 6, earlier_heart_attack: 3, marfan_or_ehlers_danlos: 4,
    atrial_fibrillation_history: 2.5, recent_heart_attack: 5, hypertension: 1.5, coronary_disease: 2,
    heart_failure_history: 2, appetite_suppressants: 2}
  includes: {heart_failure: often}
  findings:
    most: [exertional_breathlessness, fatigue, pansystolic_murmur]
    often: [palpitations, displaced_apex, shortness_of_breath.exertion, shortness_of_breath.worsening,
      leg_swelling.both_sides, orthopnoea]
    sometimes: [irregular_heartbeat, gallop_rhythm, exercise_intolerance, palpitations.episodic, peripheral_oedema,
      ankle_swelling, foot_swelling, paroxysmal_nocturnal_dyspnoea, dry_cough, generalized_weakness, racing_heart,
      systolic_click]
    rarely: [chest_pain, lightheadedness, haemoptysis, malaise, chest_tightness, shortness_of_breath.sudden,
      frothy_sputum]
mitral_valve_prolapse:
  name: Mitral valve prolapse
  common: Floppy mitral valve
  synonyms: [mvp, barlow syndrome, click murmur syndrome]
  icd10: I34.1
  snomed: 409712001
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {10-17: possible, 18-45: typical, 46-: possible}
  sex: {male: 0.6}
  course: months-years
  pattern: episodic
  triage: consultation
  specialist: cardiologist
  hint: Book a routine check, as a heart scan can confirm it.
  risks: {marfan_or_ehlers_danlos: 12, family_same_problem: 2, valve_disease: 4, migraine_history: 1.5,
    anxiety_history: 1.5}
  findings:
    most: [systolic_click, palpitations]
    often: [heart_murmur, chest_pain, chest_pain.sharp, chest_pain.left, fatigue]
    sometimes: [anxiety, lightheadedness, shortness_of_breath, skipped_beats, racing_heart, panic_attacks,
      exertional_breathlessness, chest_pain.lasts_seconds, chest_pain.at_rest, dizziness.standing_up]
    rarely: [fainting, chest_deformity, marfanoid_build, spinal_curve, tall_stature, headache, chest_tightness,
      hypermobile_joints, insomnia, exercise_intolerance, tingling, irregular_heartbeat, generalized_weakness,
      sweating]
tricuspid_regurgitation:
  name: Tricuspid regurgitation
  common: Leaking tricuspid valve
  synonyms: [tricuspid insufficiency]
  icd10: I36.1
  snomed: 111287006
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {18-54: possible, 55-: typical}
  course: months
  onset: gradual
  triage: consultation
  specialist: cardiologist
  hint: See a doctor soon for a heart scan.
  risks: {injecting_drugs: 5, pacemaker: 4, rheumatic_fever_history: 4, heart_failure_history: 3,
    atrial_fibrillation_history: 3, valve_disease: 5, copd_history: 2}
  findings:
    most: [pansystolic_murmur, raised_jvp, peripheral_oedema, fatigue, leg_swelling.both_sides]
    often: [hepatomegaly, ascites, exertional_breathlessness, pitting_oedema]
    sometimes: [abdominal_distension, neck_pounding, irregular_heartbeat, loss_of_appetite, ankle_swelling,
      foot_swelling, right_upper_abdominal_pain, bloating, weight_gain, palpitations, exercise_intolerance]
    rarely: [generalized_weakness, malaise, jaundice, nausea, early_satiety, weight_loss, cold_extremities]
