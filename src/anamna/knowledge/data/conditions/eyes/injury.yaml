corneal_abrasion:
  name: Corneal abrasion
  common: Scratched eye
  synonyms: [scratched cornea, corneal scratch]
  icd10: S05.00
  snomed: 85848002
  prevalence: moderate
  severity: mild
  acuteness: acute
  course: hours-days
  onset: sudden
  triage: consultation_24
  specialist: optometrist
  hint: Do not rub the eye or wear lenses, and have it examined today.
  raise_to: {emergency: [vision_loss]}
  risks: {contact_lenses: 3, plants_or_soil: 2, dust_exposure: 2, contact_lens_misuse: 5}
  findings:
    always: [eye_pain]
    most: [eye_injury, gritty_eye, watery_eyes, red_eye, photophobia, eye_pain.one_side]
    often: [corneal_staining, blurred_vision, eye_pain.sharp, eye_pain.sudden, eye_pain.severe, red_eye.one_side, watery_eyes.one_side, gritty_eye.one_side, vision_change.one_side]
    sometimes: [eyelid_pain, eyelid_swelling, object_in_eye, direct_blow, eye_pain.burning, headache, eye_pain.constant, eye_pain.movement]
    rarely: [eye_discharge, eyelid_twitch, pain_on_eye_movement, vision_loss, eyelid_redness, runny_nose, itchy_eyes, forced_eye_closure, excessive_crying, nausea,
      eye_irritant]
eye_foreign_body:
  name: Foreign body in the eye
  common: Something in the eye
  synonyms: [corneal foreign body, conjunctival foreign body]
  icd10: T15.90
  prevalence: moderate
  severity: mild
  acuteness: acute
  sex: {female: 0.4}
  course: hours-days
  onset: sudden
  triage: consultation_24
  specialist: optometrist
  hint: Rinse with clean water without rubbing, and be seen today if it does not come out.
  raise_to: {emergency: [vision_loss, abnormal_pupil]}
  risks: {dust_exposure: 3}
  findings:
    most: [gritty_eye, eye_pain, watery_eyes, red_eye, eye_pain.one_side, object_in_eye]
    often: [photophobia, eye_injury, red_eye.one_side, gritty_eye.one_side]
    sometimes: [blurred_vision, corneal_staining, eyelid_pain, eye_pain.sudden, eye_pain.sharp, watery_eyes.one_side]
    rarely: [eyelid_swelling, eye_discharge, itchy_eyes, headache, eyelid_redness, eye_irritant]
chemical_eye_injury:
  name: Chemical eye injury
  common: Chemical in the eye
  synonyms: [ocular chemical burn, alkali eye burn]
  icd10: T26.90
  prevalence: rare
  severity: severe
  acuteness: acute
  course: hours
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Rinse the eye with running water for at least twenty minutes, then go to an emergency department.
  risks: {chemical_exposure: 5}
  findings:
    always: [chemical_in_eye]
    most: [eye_pain, red_eye, watery_eyes]
    often: [blurred_vision, gritty_eye, photophobia, eyelid_swelling, eye_pain.burning, eye_pain.severe, eye_pain.sudden]
    sometimes: [corneal_opacity, chemosis, vision_loss, eyelid_redness, forced_eye_closure, burn]
photokeratitis:
  name: Photokeratitis
  common: Sunburn of the eye
  synonyms: [arc eye, welders flash, snow blindness, ultraviolet keratitis]
  icd10: H16.139
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {12-: typical}
  sex: {female: 0.4}
  course: hours-days
  triage: consultation_24
  specialist: optometrist
  hint: Rest the eyes in dim light without lenses, and have them checked today.
  risks: {sun_exposure: 5, high_altitude: 4, chemical_exposure: 3}
  findings:
    always: [eye_pain]
    most: [uv_flash_to_eyes, eye_pain.both_sides, photophobia, watery_eyes, red_eye, gritty_eye]
    often: [blurred_vision, eye_pain.severe]
    sometimes: [eyelid_swelling, facial_redness, headache, corneal_staining]
serious_eye_injury:
  name: Open globe injury or hyphaema
  common: Serious eye injury
  synonyms: [globe rupture, penetrating eye injury, traumatic hyphema, blunt eye trauma]
  icd10: S05.90
  prevalence: rare
  severity: severe
  acuteness: acute
  sex: {female: 0.3}
  course: hours
  onset: sudden
  triage: emergency
  specialist: ophthalmologist
  hint: Shield the eye without pressing on it, remove nothing, and go to an emergency department now.
  risks: {contact_sport: 2}
  findings:
    always: [eye_injury]
    most: [eye_pain, blurred_vision, red_eye, eye_pain.one_side, vision_change.one_side]
    often: [vision_loss, blood_in_front_of_iris, abnormal_pupil, eyelid_swelling]
    sometimes: [photophobia, nausea, blood_patch_on_eye, bruising, object_in_eye, double_vision, direct_blow, watery_eyes, floaters, headache, vomiting, face_injury]
