bitten_mouth:
  name: Bite injury of the lip, cheek or tongue
  common: Bitten lip, cheek or tongue
  icd10: S00.572A
  prevalence: common
  severity: mild
  acuteness: acute
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to:
    consultation: [persistent_mouth_ulcer]
    consultation_24: [tongue_biting, fever, loose_teeth, broken_tooth]
    emergency: [deep_wound, heavy_bleeding]
  specialist: pharmacist
  remote: true
  hint: Press on any bleeding, hold something cold against it and rinse with salt water after meals.
  risks: {recent_dental_work: 3}
  findings:
    always: [mouth_bite]
    often: [mouth_pain, bitten_tongue, mouth_pain.mild, face_injury]
    sometimes: [lip_swelling, sore_tongue, mouth_ulcers, pain, wound_bleeding, mouth_pain.chewing, lip_swelling.mild, skin_swelling, wound]
    rarely: [mouth_lump, blood_blisters, lip_blisters, bruising]
mouth_scald:
  name: Minor thermal burn of the mouth
  common: Mouth burnt by hot food or drink
  icd10: T28.0XXA
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {3-: typical, 0-2: possible}
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to:
    consultation: [persistent_mouth_ulcer]
    consultation_24: [mouth_pain.severe, fever]
    emergency: [drooling, difficulty_swallowing, hoarseness, muffled_voice]
  specialist: pharmacist
  remote: true
  hint: Sip cool water and keep to soft, mild food for a few days.
  findings:
    always: [scalded_mouth]
    often: [mouth_pain, sore_tongue, mouth_pain.mild]
    sometimes: [burning_mouth, pain, mouth_ulcers, loss_of_taste, burn, skin_peeling, face_injury]
    rarely: [gum_pain, red_mouth_patch, numbness, facial_numbness, blisters, lip_blisters]
trapped_food_gum_irritation:
  name: Gum irritation from trapped food
  common: Sore gum from trapped food
  icd10: K06.8
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {5-: typical}
  course: hours-days
  triage: self_care
  raise_to:
    consultation: [tooth_decay, broken_tooth, food_between_teeth.weeks]
    consultation_24: [gum_boil, face_swelling, fever, toothache.severe]
  specialist: dentist
  hint: Ease it out with floss and rinse with warm salt water, and see a dentist if it is still sore after two days.
  findings:
    always: [food_between_teeth]
    often: [gum_pain, mouth_pain.mild]
    sometimes: [gum_swelling, bleeding_gums, toothache, toothache.mild, pain]
    rarely: [bad_breath, bad_taste]
