nappy_rash:
  name: Napkin dermatitis
  common: Nappy rash
  synonyms: [diaper dermatitis, diaper rash, irritant diaper dermatitis]
  icd10: L22
  snomed: 91487003
  prevalence: very_common
  severity: mild
  acuteness: acute
  ages: {0-2: typical, 3-4: possible}
  course: days-weeks
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Change nappies often, let the skin air and use a barrier cream.
  raise_to: {consultation: [satellite_spots], consultation_24: [fever, blisters]}
  risks: {recent_gastroenteritis: 3, antibiotics: 1.5}
  findings:
    always: [nappy_area_rash]
    most: [red_rash, skin_redness]
    often: [buttock_rash, groin_rash]
    sometimes: [irritability, excessive_crying, diarrhoea, papules, skin_erosions, perianal_redness, vulval_redness]
    rarely: [skin_peeling, skin_pain, scaly_rash, itching, broken_sleep, skin_warmth, penile_redness, scrotal_redness]
candidal_nappy_rash:
  name: Candidal napkin dermatitis
  common: Yeast nappy rash
  synonyms: [candidal diaper dermatitis, yeast diaper rash]
  icd10: B37.2
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {0-2: typical, 3-4: possible}
  course: days-weeks
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: Keep the area dry and ask a clinician for an antifungal cream.
  risks: {antibiotics: 4}
  findings:
    always: [nappy_area_rash]
    most: [satellite_spots, red_rash]
    often: [groin_rash, skin_fold_rash, papules, pustules, plaques, skin_redness]
    sometimes: [white_mouth_patches, irritability, scaly_rash, buttock_rash, excessive_crying, skin_lesion]
    rarely: [diarrhoea, vulval_redness, perianal_redness, worse_with_steroid_cream]
cradle_cap:
  name: Infantile seborrhoeic dermatitis
  common: Cradle cap
  synonyms: [infantile seborrheic dermatitis]
  icd10: L21.0
  snomed: 62742006
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {0-11m: typical, 1-2: possible}
  course: weeks-months
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Soften the scales with an emollient and brush gently; it clears by itself.
  findings:
    most: [greasy_scale, scalp_rash, dandruff]
    often: [crusting, scaly_rash]
    sometimes: [rash_beside_nose, facial_rash, red_rash, skin_fold_rash, nappy_area_rash, plaques, neck_rash,
      skin_redness]
    rarely: [honey_crusts, weeping_skin, ear_blisters, hair_loss, groin_rash, trunk_rash, skin_peeling, eyelid_crusting]
infantile_haemangioma:
  name: Infantile haemangioma
  common: Strawberry birthmark
  synonyms: [infantile hemangioma, strawberry naevus, strawberry hemangioma]
  icd10: D18.01
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {0-11m: typical, 1-4: possible}
  course: weeks-months
  sex: {male: 0.4}
  remote: true
  triage: consultation
  specialist: paediatrician
  hint: Most fade over years; have it checked early, above all if it is near the eye, nose or mouth.
  risks: {born_premature: 2}
  findings:
    always: [red_growth]
    most: [skin_lesion.growing]
    often: [skin_lesion.soft, skin_lump, plaques]
    sometimes: [skin_lesion]
    rarely: [skin_ulcer, bleeding_lesion]
staphylococcal_scalded_skin_syndrome:
  name: Staphylococcal scalded skin syndrome
  common: Scalded skin infection
  synonyms: [ssss, ritter disease]
  icd10: L00
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-5: typical, 6-12: possible, 13-: rare}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now, as this needs antibiotics by drip.
  risks: {recent_skin_infection: 5, recent_cold: 2}
  findings:
    most: [skin_sloughing, fever, skin_pain, irritability, flaccid_blisters, red_rash, widespread_rash]
    often: [erythroderma, rash_around_mouth, crusting, skin_fold_rash, poor_feeding, facial_rash, skin_peeling,
      skin_redness]
    sometimes: [malaise, dehydration, face_swelling, sandpaper_rash, skin_erosions, excessive_crying, fatigue,
      neck_rash, groin_rash]
    rarely: [red_eye, runny_nose, sticky_eye]
port_wine_birthmark:
  name: Port-wine stain
  synonyms: [naevus flammeus, nevus flammeus, capillary malformation]
  icd10: Q82.5
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {0-2: typical, 3-: possible}
  course: weeks-years
  triage: consultation
  specialist: dermatologist
  hint: Have it looked at, and early if it covers the forehead or an eyelid, as the eye and brain may need checks.
  findings:
    always: [port_wine_stain]
    often: [skin_redness, facial_redness, skin_lesion.one_side, skin_lesion.painless]
    sometimes: [facial_rash, purple_growths, red_growth]
