acne_vulgaris:
  name: Acne vulgaris
  common: Acne
  synonyms: [common acne, nodulocystic acne]
  icd10: L70.0
  snomed: 11381005
  prevalence: very_common
  severity: mild
  acuteness: chronic
  ages: {12-24: typical, 25-44: possible, 8-11: possible, 45-: rare}
  course: weeks-years
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Wash gently and try a pharmacy acne gel; see a doctor if it scars or has not improved in two months.
  raise_to: {consultation: [scarring, skin_lump]}
  risks: {pcos_history: 3, anabolic_steroids: 5, steroids: 2, lithium: 2, family_same_problem: 2, stress: 1.3,
    hormonal_contraception: 1.3, iud: 1.5, stopped_contraception: 2}
  findings:
    always: [acne_spots]
    most: [comedones, facial_rash, pustules, papules]
    often: [oily_skin, trunk_rash, skin_lesion, skin_lump, red_rash]
    sometimes: [scarring, dark_skin_patches, rash.with_periods, rash.painful, facial_redness, skin_pain, skin_pus,
      skin_redness, skin_lump.painful, rash.stress, rash.worsening, acne_spots.gradual, acne_spots.both_sides,
      acne_spots.episodic, skin_lesion.with_periods, skin_lump.with_periods, skin_lesion.painful, skin_lesion.stress,
      skin_lump.stress, skin_lesion.worsening, skin_lump.worsening, skin_lesion.gradual, skin_lump.gradual,
      skin_lesion.both_sides, skin_lump.both_sides, skin_lesion.episodic, skin_lump.episodic, premenstrual_symptoms]
    rarely: [itching, low_mood, neck_rash, boil, lesion_on_sun_exposed_skin, anxiety, social_withdrawal, facial_pain, lump_with_pore,
      crusting, irregular_periods, excess_hair, follicular_spots, bleeding_lesion, skin_swelling, arm_rash, tiny_white_bumps,
      rash_around_mouth, appearance_preoccupation, jaw_swelling, worse_with_steroid_cream, better_in_sun]
rosacea:
  name: Rosacea
  synonyms: [acne rosacea]
  icd10: L71.9
  snomed: 398909004
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {30-64: typical, 65-: possible, 18-29: possible}
  course: weeks-years
  sex: {male: 0.5}
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: Use sunscreen, avoid what makes the face flush and see a doctor about treatment.
  risks: {fair_skin: 3, sun_exposure: 1.5, steroid_cream: 2, heavy_drinking: 1.5, family_same_problem: 1.7, stress: 1.3,
    migraine_history: 1.5}
  findings:
    most: [facial_redness, flushing, facial_rash, telangiectasia]
    often: [papules, pustules, red_rash, flushing.alcohol, flushing.heat, rash.sunlight, rash.burning, skin_redness,
      rash.episodic, facial_redness.alcohol, facial_redness.sunlight, facial_redness.heat, facial_redness.episodic,
      facial_redness.both_sides, facial_rash.both_sides]
    sometimes: [acne_spots, gritty_eye, dry_eyes, bulbous_nose, red_eye, flushing.stress, rash.alcohol,
      sun_exposed_rash, skin_pain, itching, face_swelling, skin_lesion, skin_warmth, facial_pain, rash.heat,
      flushing.episodic, flushing.sunlight, facial_redness.constant, facial_redness.stress, rash.stress, dry_skin,
      facial_redness.burning, facial_redness.worsening, facial_redness.cold, facial_redness.after_meals,
      facial_rash.worsening, facial_rash.cold, worse_with_steroid_cream, eyelid_redness, watery_eyes, eyelid_lump,
      skin_lump]
    rarely: [malar_rash, scaly_rash, hot_flushes, itchy_eyes, nose_swelling, skin_swelling, eye_pain, rash_beside_nose,
      photophobia, tight_skin, blurred_vision, oily_skin, anxiety, eyelid_crusting, plaques, headache]
perioral_dermatitis:
  name: Perioral dermatitis
  common: Bumpy rash around the mouth
  synonyms: [periorificial dermatitis]
  icd10: L71.0
  snomed: 238751002
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {16-45: typical, 2-15: possible, 46-64: possible}
  course: weeks-months
  sex: {male: 0.15}
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: Stop heavy face creams, and see a doctor before stopping any prescribed steroid cream.
  risks: {steroids: 4, inhaled_steroids: 3, new_skin_product: 3, steroid_cream: 12}
  findings:
    always: [rash_around_mouth]
    most: [papules, red_rash]
    often: [pustules, rash.burning, scaly_rash, rash_beside_nose, worse_with_steroid_cream]
    sometimes: [itching, eyelid_rash, dry_skin, acne_spots, facial_redness, skin_pain, skin_lump, vesicles,
      skin_lesion, skin_redness]
miliaria:
  name: Miliaria
  common: Heat rash
  synonyms: [prickly heat, miliaria rubra, sweat rash]
  icd10: L74.3
  snomed: 63951004
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {0-3: typical, 4-: possible}
  course: hours-days
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Keep the skin cool and wear loose cotton; it clears in a few days.
  risks: {heat_exposure: 12}
  findings:
    always: [rash]
    most: [papules, red_rash]
    often: [itching, trunk_rash, neck_rash, rash.heat, sweating, skin_fold_rash]
    sometimes: [vesicles, rash.burning, facial_rash, skin_lump, skin_pain, rash.itchy, skin_redness, skin_lesion]
    rarely: [groin_rash, arm_rash]
primary_hyperhidrosis:
  name: Primary focal hyperhidrosis
  common: Excessive sweating
  synonyms: [hyperhidrosis]
  icd10: L74.519
  snomed: 427794001
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {13-34: typical, 35-59: possible, 6-12: possible}
  course: years
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: Try a strong antiperspirant at night, and see a doctor if sweating disrupts daily life.
  risks: {family_same_problem: 3}
  findings:
    always: [sweating]
    most: [sweaty_palms]
    often: [sweating.stress]
    sometimes: [body_odour, social_anxiety]
pseudofolliculitis_barbae:
  name: Pseudofolliculitis barbae
  common: Razor bumps from ingrown hairs
  synonyms: [shaving bumps]
  icd10: L73.1
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {16-45: typical, 46-: possible}
  course: weeks-years
  sex: {female: 0.2}
  triage: self_care
  snomed: 399205006
  specialist: pharmacist
  hint: Stop shaving for a few weeks, or use clippers and shave with the grain.
  risks: {shaving: 20, african_ancestry: 8}
  findings:
    always: [papules]
    most: [ingrown_hairs]
    often: [facial_rash, neck_rash, itching, dark_skin_patches, pustules]
    sometimes: [skin_lump, skin_pain, scarring, groin_rash, red_rash, skin_lesion, razor_rash]
