trapped_ear_water:
  name: Water retained in the ear canal
  common: Water in the ear
  icd10: H93.8X9
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {3-: typical}
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to:
    consultation: [ear_fullness.weeks]
    consultation_24: [ear_pain, ear_discharge, fever, vertigo, hole_in_eardrum]
  specialist: pharmacist
  remote: true
  hint: Tilt that ear down and tug the lobe gently, and keep cotton buds out of it.
  risks: {swimming: 6}
  findings:
    always: [water_in_ear]
    most: [ear_fullness.one_side]
    sometimes: [hearing_loss, hearing_loss.mild, ear_popping]
    rarely: [itchy_ear, earwax, tinnitus]
dry_itchy_ear:
  name: Dry skin of the ear canal
  common: Dry, itchy ears
  icd10: L29.89
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {16-: typical, 5-15: possible}
  course: days-months
  triage: self_care
  raise_to:
    consultation: [hearing_loss, diabetes]
    consultation_24: [ear_pain, ear_discharge, outer_ear_swelling]
  specialist: pharmacist
  remote: true
  hint: Keep buds, fingers and shampoo out of the ears, and see a doctor if they hurt or leak.
  risks: {ear_cleaning: 4, eczema_history: 2, psoriasis_history: 2}
  findings:
    always: [itchy_ear]
    often: [itchy_ear.both_sides, itchy_ear.mild]
    sometimes: [dry_skin, scaly_rash]
    rarely: [dandruff, earwax]
simple_snoring:
  name: Primary snoring
  common: Simple snoring
  icd10: R06.83
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {18-: typical, 3-17: rare}
  sex: {female: 0.6}
  course: days-years
  triage: self_care
  raise_to:
    consultation: [sleep_apnoeas, daytime_sleepiness, unrefreshing_sleep, hypertension]
  specialist: general_practitioner
  remote: true
  hint: Sleep on your side and avoid alcohol late, and see a doctor if breathing pauses or you are sleepy by day.
  risks: {obesity: 2, smoking: 1.5, heavy_drinking: 2, sedatives: 1.5}
  findings:
    always: [snoring]
    often: [snoring.lying_down, snoring.at_night]
    sometimes: [snoring.alcohol, dry_mouth, mouth_breathing, nasal_congestion]
ringing_after_noise:
  name: Temporary auditory threshold shift
  common: Ringing ears after loud noise
  icd10: H93.249
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {10-: typical}
  course: hours-days
  triage: self_care
  raise_to:
    consultation: [tinnitus.weeks]
    consultation_24: [hearing_loss, ear_pain, ear_bleeding, vertigo, pulsatile_tinnitus]
  specialist: general_practitioner
  remote: true
  hint: Rest your ears from noise for two days, and be seen within a day if your hearing has dropped.
  risks: {loud_noise: 20}
  requires: [loud_noise]
  findings:
    always: [tinnitus]
    most: [tinnitus.both_sides]
    often: [tinnitus.mild]
    sometimes: [ear_fullness, hearing_loss, hearing_loss.mild]
