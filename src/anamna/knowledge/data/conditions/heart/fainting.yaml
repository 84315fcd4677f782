vasovagal_syncope:
  name: Vasovagal syncope
  common: Simple faint
  synonyms: [reflex syncope, neurocardiogenic syncope, situational syncope]
  icd10: R55
  snomed: 398665005
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {3-9: possible, 10-39: typical, 40-: possible}
  sex: {male: 0.7}
  course: hours-days
  pattern: episodic
  triage: consultation
  raise_to: {emergency: [exertional_syncope, chest_pain, heart_disease, head_injury, shortness_of_breath], consultation_24: [pregnant, family_sudden_death, syncope_without_warning, palpitations]}
  specialist: general_practitioner
  hint: Lie down with your legs raised when you feel faint, and have a first faint checked by a doctor.
  risks: {heat_exposure: 2.5, low_fluid_intake: 2, fasting: 2, pregnant: 2, stress: 1.5, recent_vaccination: 3,
    sleep_deprivation: 1.5, standing_work: 1.5, family_same_problem: 1.5}
  findings:
    always: [fainting]
    most: [quick_recovery, reflex_faint, lightheadedness, fainting.lasts_seconds]
    often: [nausea, pallor, sweating, fainting.long_standing, blurred_vision, fainting.sudden, dizziness.sudden]
    sometimes: [cold_sweat, generalized_weakness, fatigue, fainting.heat, fainting.stress, flushing, fall, tinnitus,
      peripheral_vision_loss, transient_vision_loss, fainting.standing_up, dizziness.long_standing,
      fainting.lasts_minutes, dizziness.standing_up, dizziness.heat, myoclonus, palpitations, headache.mild]
    rarely: [bradycardia, low_blood_pressure, vomiting, yawning, hearing_loss, headache, heat_intolerance, anxiety,
      hot_flushes, abdominal_cramps, head_injury, muscle_twitching, skin_warmth, vision_loss, cloudy_vision, tingling,
      tremor, shortness_of_breath, abdominal_pain, malaise, urinary_incontinence, confusion, racing_heart,
      cold_extremities, drowsiness, straining_at_stool, leg_weakness, unresponsive]
carotid_sinus_syndrome:
  name: Carotid sinus syndrome
  synonyms: [carotid sinus hypersensitivity, carotid sinus syncope]
  icd10: G90.01
  prevalence: very_rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {45-64: possible, 65-: typical}
  sex: {female: 0.4}
  course: days-months
  onset: sudden
  pattern: episodic
  triage: consultation_24
  specialist: cardiologist
  hint: Avoid tight collars, do not drive, and have a heart tracing within a day.
  risks: {vascular_disease: 3, neck_surgery: 3, shaving: 8, radiotherapy: 2, hypertension: 1.5, coronary_disease: 2}
  findings:
    most: [fainting, fainting.head_movement, quick_recovery, lightheadedness]
    often: [dizziness.head_movement, syncope_without_warning, recurrent_falls]
    sometimes: [bradycardia, pallor, low_blood_pressure, fall]
    rarely: [generalized_weakness, blurred_vision, head_injury, amnesia]
