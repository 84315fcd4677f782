androgenetic_alopecia:
  name: Androgenetic alopecia
  common: Pattern hair loss
  synonyms: [male pattern baldness, female pattern hair loss]
  icd10: L64.9
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {25-: typical, 17-24: possible}
  course: months-years
  onset: gradual
  sex: {female: 0.5}
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: It is harmless; a pharmacist or doctor can advise on treatments that slow it.
  risks: {family_same_problem: 4, pcos_history: 2, anabolic_steroids: 3}
  findings:
    always: [hair_loss]
    most: [pattern_hair_loss]
    often: [hair_loss.years, hair_loss.worsening]
    rarely: [hair_shedding, oily_skin]
alopecia_areata:
  name: Alopecia areata
  common: Patchy hair loss
  icd10: L63.9
  snomed: 68225006
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {5-44: typical, 45-: possible}
  course: weeks-years
  remote: true
  triage: consultation
  specialist: dermatologist
  hint: See a doctor to confirm it; the hair often grows back.
  risks: {autoimmune_disease: 3, thyroid_disease: 2.5, family_autoimmune_disease: 2, atopy: 1.5, stress: 1.5}
  findings:
    always: [patchy_hair_loss]
    most: [exclamation_mark_hairs]
    often: [hair_loss.sudden]
    sometimes: [nail_pitting, eyebrow_loss, skin_lesion, hair_loss.painless]
    rarely: [broken_hairs, scalp_rash, nail_changes, anxiety, itchy_scalp, body_hair_loss, coin_shaped_patches]
telogen_effluvium:
  name: Telogen effluvium
  common: Temporary hair shedding
  icd10: L65.0
  snomed: 39479004
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {18-64: typical, 65-: possible, 12-17: possible}
  course: weeks-months
  sex: {male: 0.25}
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: Hair usually regrows within months; ask a doctor about iron and thyroid tests.
  risks: {postpartum: 20, stress: 4, recent_surgery: 3, recent_infection: 3, fasting: 3, bereavement: 4, recent_hospital_stay: 2,
    stomach_surgery: 4, thyroid_disease: 2, new_medicine: 2, recent_pneumonia: 4, glp1_drugs: 4, anaemia_history: 2,
    recent_pregnancy_loss: 4, slimming_diet: 5, stopped_contraception: 2.5}
  findings:
    always: [hair_shedding]
    often: [hair_loss.sudden]
    sometimes: [weight_loss, hair_loss.months, anxiety]
    rarely: [fatigue, brittle_nails, brittle_hair, scalp_tenderness]
ingrown_toenail:
  name: Ingrown toenail
  synonyms: [onychocryptosis, ingrowing toenail]
  icd10: L60.0
  snomed: 400200009
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {12-39: typical, 40-: possible}
  course: days-weeks
  remote: true
  triage: self_care
  specialist: podiatrist
  hint: Soak the foot, wear roomy shoes and cut nails straight; see a clinician if there is pus.
  raise_to: {consultation: [skin_pus], consultation_24: [diabetes, fever, spreading_redness]}
  risks: {tight_shoes: 3, sport: 1.5}
  findings:
    always: [toe_pain]
    most: [nail_digging_in, nail_fold_swelling, big_toe_pain, foot_pain.one_side]
    often: [toe_swelling, skin_redness, skin_swelling]
    sometimes: [skin_pus, limp, toe_pain.walking, skin_pain]
    rarely: [wound_bleeding, foot_swelling]
vitiligo:
  name: Vitiligo
  common: Loss of skin colour in patches
  icd10: L80
  snomed: 56727007
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {8-39: typical, 40-: possible, 2-7: possible}
  course: weeks-years
  onset: gradual
  remote: true
  triage: consultation
  specialist: dermatologist
  hint: Protect the patches from the sun, and see a doctor about treatment and a thyroid test.
  risks: {thyroid_disease: 3, autoimmune_disease: 3, family_autoimmune_disease: 2, type_1_diabetes: 2, family_same_problem: 3,
    family_thyroid_disease: 2, stress: 1.3, cancer_immunotherapy: 6}
  findings:
    always: [pale_skin_patches]
    most: [white_skin_patches]
    often: [pale_skin_patches.both_sides, pale_skin_patches.growing, skin_lesion, hand_rash, facial_rash,
      pale_skin_patches.painless, skin_lesion.growing, skin_lesion.both_sides, pale_skin_patches.gradual,
      pale_skin_patches.worsening, skin_lesion.painless]
    sometimes: [koebner_phenomenon, spreading_rash]
    rarely: [rash_around_mouth, arm_rash, itching, trunk_rash, leg_rash, extensor_rash, eyelid_rash, foot_rash,
      sun_exposed_rash, low_mood, anxiety, neck_rash, groin_rash, patchy_hair_loss, widespread_rash]
pityriasis_alba:
  name: Pityriasis alba
  common: Pale dry patches on a child's face
  icd10: L30.5
  snomed: 402296004
  prevalence: rare
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {3-16: typical, 17-25: rare}
  course: weeks-months
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Use moisturiser and sunscreen; the colour returns by itself.
  risks: {eczema_history: 4, atopy: 2, sun_exposure: 2}
  findings:
    always: [pale_skin_patches]
    most: [facial_rash]
    often: [scaly_rash, dry_skin]
    sometimes: [arm_rash, itching, skin_lesion]
melasma:
  name: Melasma
  common: Mask of pregnancy
  synonyms: [chloasma]
  icd10: L81.1
  snomed: 36209000
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {20-49: typical, 50-: possible}
  course: months-years
  onset: gradual
  sex: {male: 0.1}
  remote: true
  triage: self_care
  specialist: dermatologist
  hint: Use strong sunscreen daily; a doctor can offer creams that lighten it.
  risks: {pregnant: 8, contraceptive_pill: 4, sun_exposure: 3, postpartum: 3, hormonal_contraception: 3, hormone_therapy: 3,
    family_same_problem: 2, asian_ancestry: 2}
  findings:
    always: [dark_face_patches]
    most: [dark_skin_patches.both_sides]
    often: [dark_skin_patches.sunlight]
    sometimes: [facial_rash, skin_lesion, skin_darkening]
    rarely: [rash_around_mouth]
acanthosis_nigricans:
  name: Acanthosis nigricans
  common: Dark, velvety skin folds
  icd10: L83
  snomed: 402599005
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {10-59: typical, 60-: possible}
  course: months-years
  onset: gradual
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: See a doctor for a blood sugar test, as it often signals insulin resistance.
  risks: {obesity: 8, diabetes: 3, prediabetes: 4, pcos_history: 4, family_diabetes: 2}
  findings:
    always: [acanthosis]
    often: [skin_fold_rash, neck_rash, stalked_growth, skin_darkening]
    sometimes: [weight_gain, plaques, itching, tight_skin, skin_lesion]
morphoea:
  name: Morphoea
  common: Patch of hardened skin
  synonyms: [morphea, localized scleroderma]
  icd10: L94.0
  prevalence: very_rare
  severity: mild
  acuteness: chronic
  ages: {5-54: typical, 55-: possible}
  course: months-years
  onset: gradual
  sex: {male: 0.35}
  triage: consultation
  specialist: dermatologist
  hint: See a doctor, as early treatment limits the hardening.
  findings:
    always: [tight_skin]
    most: [plaques, skin_lesion]
    often: [dark_skin_patches, pale_skin_patches, trunk_rash]
    sometimes: [itching, thin_skin, linear_rash]
traction_alopecia:
  name: Traction alopecia
  common: Hair loss from tight hairstyles
  synonyms: [traumatic alopecia]
  icd10: L65.8
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {8-49: typical, 50-: possible, 3-7: possible}
  course: months-years
  sex: {male: 0.1}
  onset: gradual
  triage: self_care
  specialist: general_practitioner
  hint: Wear the hair loose, and see a doctor if it is not growing back in a few months.
  risks: {tight_hairstyle: 60}
  findings:
    always: [hair_loss]
    often: [pattern_hair_loss, broken_hairs, patchy_hair_loss]
    sometimes: [follicular_spots, itchy_scalp]
post_inflammatory_hyperpigmentation:
  name: Post-inflammatory hyperpigmentation
  common: Dark marks after spots or a rash
  synonyms: [postinflammatory pigmentation]
  icd10: L81.0
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {13-54: typical, 55-: possible, 2-12: possible}
  course: weeks-months
  triage: self_care
  snomed: 238699007
  specialist: pharmacist
  hint: Use sunscreen and do not pick; the marks fade over months.
  risks: {eczema_history: 2, recent_skin_infection: 2}
  findings:
    always: [dark_skin_patches]
    often: [acne_spots, dark_face_patches]
    sometimes: [scarring, skin_lesion, insect_bite, skin_darkening]
