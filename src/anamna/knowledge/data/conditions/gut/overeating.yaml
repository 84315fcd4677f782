overeating_discomfort:
  name: Discomfort from overeating
  common: Overfull stomach
  icd10: R63.2
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {4-: typical}
  course: hours-days
  triage: self_care
  raise_to:
    consultation_24: [vomiting, right_upper_abdominal_pain, abdominal_pain.to_back, stomach_surgery]
    emergency: [chest_pain, abdominal_pain.severe]
  specialist: pharmacist
  remote: true
  hint: Stay upright, take a gentle walk and sip water, as it should pass in a few hours.
  risks: {rich_meal: 5}
  findings:
    always: [overfull]
    often: [bloating, belching, indigestion]
    sometimes: [nausea, nausea.mild, heartburn, flatulence, abdominal_pain, abdominal_pain.mild, bloating.after_meals, fatigue]
    rarely: [early_satiety, hiccups, abdominal_distension, drowsiness]
