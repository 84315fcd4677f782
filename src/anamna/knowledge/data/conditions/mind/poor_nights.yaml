short_term_poor_sleep:
  name: Short-term insomnia
  common: A few bad nights
  synonyms: [adjustment insomnia, transient insomnia]
  icd10: F51.02
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {12-: typical, 4-11: possible}
  course: hours-weeks
  triage: self_care
  raise_to:
    consultation: [insomnia.months, insomnia.years, low_mood, sleep_apnoeas]
    consultation_24: [elevated_mood]
  specialist: pharmacist
  remote: true
  hint: Get up at your usual time, skip naps and late caffeine, and do not drive while sleepy.
  risks: {sleep_upset: 10, stress: 2, caffeine: 2, heat_exposure: 2, unfamiliar_bed: 2, sleep_deprivation: 2}
  findings:
    always: [insomnia]
    often: [trouble_falling_asleep, broken_sleep, fatigue]
    sometimes: [daytime_sleepiness, drowsiness, early_waking, irritability, poor_concentration, yawning, insomnia.mild, insomnia.at_night]
    rarely: [headache, anxiety, racing_thoughts, unrefreshing_sleep, shifted_sleep, tired_puffy_eyes]
