mild_eye_irritation:
  name: Transient eye irritation
  common: Mildly irritated eye
  synonyms: [irritant conjunctivitis]
  icd10: H57.89
  prevalence: common
  severity: mild
  acuteness: acute
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to:
    consultation_24: [object_in_eye, photophobia, blurred_vision, eye_pain.moderate, eye_pain.worsening, red_eye.worsening, sticky_eye]
    emergency: [chemical_in_eye, vision_loss, eye_pain.severe]
  specialist: pharmacist
  remote: true
  hint: Rinse the eye with plenty of clean water and do not rub it, and be seen if it is not settling by tomorrow.
  risks: {swimming: 3, dust_exposure: 2, new_skin_product: 2}
  findings:
    always: [eye_irritant]
    often: [gritty_eye, watery_eyes, red_eye, red_eye.mild, gritty_eye.mild]
    sometimes: [eye_pain, eye_pain.mild, eye_pain.burning, itchy_eyes, dry_eyes, pain]
    rarely: [eyelid_redness, eyelid_swelling, skin_redness]
under_eye_bags:
  name: Physiological periorbital puffiness
  common: Tired, baggy eyes
  icd10: H02.89
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {16-: typical, 6-15: possible}
  course: hours-years
  triage: self_care
  raise_to:
    consultation_24: [leg_swelling, eyelid_redness, eye_pain, kidney_disease]
  specialist: pharmacist
  remote: true
  hint: Rest a cool flannel on closed eyes, catch up on sleep and go easy on salt and alcohol.
  risks: {sleep_deprivation: 5, sleep_upset: 3, hay_fever_history: 2, alcohol_binge: 2}
  findings:
    always: [tired_puffy_eyes]
    often: [tired_puffy_eyes.morning, tired_puffy_eyes.both_sides]
    sometimes: [fatigue, eyelid_swelling, insomnia, eye_strain]
