vaginal_thrush:
  name: Vulvovaginal candidiasis
  common: Vaginal thrush (yeast infection)
  synonyms: [vaginal yeast infection, yeast infection, vaginal candidiasis, candidal vulvovaginitis, candida vaginitis]
  icd10: B37.31
  snomed: 72605008
  prevalence: very_common
  severity: mild
  acuteness: acute
  ages: {2-13: rare, 14-50: typical, 51-: possible}
  sex: {male: 0}
  course: days-weeks
  triage: self_care
  raise_to: {consultation: [pregnant, diabetes, immunosuppressed, smelly_vaginal_discharge, genital_sore, vaginal_bleeding], consultation_24: [fever, pelvic_pain]}
  specialist: pharmacist
  remote: true
  hint: A pharmacy antifungal usually clears it, but see a clinician if it is the first time, keeps returning or you are pregnant.
  risks: {antibiotics: 4, diabetes: 3, pregnant: 2, immunosuppressed: 2, contraceptive_pill: 1.3, diabetes_drugs: 2.5, steroids: 2,
    postmenopausal: 0.5, hiv: 2, obesity: 1.3, hormone_therapy: 1.5, gliflozins: 5}
  findings:
    always: [vulval_itch]
    most: [vaginal_discharge, curdy_discharge, vulval_redness]
    often: [vulval_pain, painful_sex, itching, vulval_pain.burning, painful_urination.burning, vulval_itch.severe]
    sometimes: [painful_urination, vulval_swelling, scratch_marks, skin_redness, vulval_itch.at_night, cracked_skin,
      satellite_spots, skin_pain]
    rarely: [vaginal_dryness, watery_vaginal_discharge, groin_rash, rash, frequent_urination, frequent_infections,
      vulval_white_patches, thin_grey_discharge, anal_itching, smelly_vaginal_discharge, insomnia, perineal_pain,
      thirst, polyuria, high_blood_sugar, premenstrual_symptoms]
bacterial_vaginosis:
  name: Bacterial vaginosis
  synonyms: [bv, gardnerella vaginitis, gardnerella]
  icd10: N76.0
  snomed: 419760006
  prevalence: very_common
  severity: mild
  acuteness: acute
  ages: {14-50: typical, 51-60: possible, 61-: rare}
  sex: {male: 0}
  course: days-months
  triage: consultation
  raise_to: {consultation_24: [pregnant, fever, pelvic_pain]}
  specialist: general_practitioner
  remote: true
  hint: Avoid douching and scented washes, and see a clinician for a short course of treatment.
  risks: {douching: 3, new_sexual_partner: 2.5, sexually_active: 1.7, iud: 1.5, smoking: 1.4, unprotected_sex: 1.7,
    earlier_sti: 2, postmenopausal: 0.4}
  findings:
    always: [vaginal_discharge]
    most: [fishy_vaginal_odour, smelly_vaginal_discharge, thin_grey_discharge]
    often: [vaginal_discharge.painless]
    sometimes: [watery_vaginal_discharge, genital_itch.mild, vaginal_discharge.episodic,
      vaginal_discharge.with_periods, vaginal_discharge.mild]
    rarely: [vulval_pain, painful_urination, painful_sex, frothy_discharge, purulent_vaginal_discharge, pelvic_pain,
      itching, vaginal_spotting, body_odour, vulval_redness, postcoital_bleeding, vulval_itch]
physiological_discharge:
  name: Physiological vaginal discharge
  common: Normal vaginal discharge
  synonyms: [physiologic leukorrhea, physiological leucorrhoea]
  icd10: N89.8
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {9-48: typical}
  sex: {male: 0}
  course: days-months
  triage: self_care
  raise_to: {consultation: [smelly_vaginal_discharge, vaginal_bleeding], consultation_24: [late_pregnancy, fever]}
  specialist: general_practitioner
  remote: true
  hint: Clear or white discharge without smell, itch or pain is normal, so wash with water only and seek advice if it changes.
  risks: {pregnant: 2.5, hormonal_contraception: 1.5, postmenopausal: 0.1}
  findings:
    always: [vaginal_discharge]
    most: [watery_vaginal_discharge]
    often: [vaginal_discharge.painless]
    sometimes: [vaginal_discharge.episodic, vaginal_discharge.mild]
    rarely: [mid_cycle_pain]
atrophic_vaginitis:
  name: Atrophic vaginitis
  common: Vaginal dryness after the menopause
  synonyms: [genitourinary syndrome of menopause, vulvovaginal atrophy, vaginal atrophy]
  icd10: N95.2
  snomed: 52441000
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {25-44: rare, 45-52: possible, 53-: typical}
  sex: {male: 0}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Try a vaginal moisturiser and ask a doctor about local oestrogen, and always have any bleeding checked.
  risks: {postmenopausal: 6, breastfeeding: 5, tamoxifen: 2, hormone_therapy: 0.4, earlier_uti: 3,
    breast_cancer_history: 2, chemotherapy: 2, radiotherapy: 2, aromatase_inhibitors: 6, hysterectomy: 1.5,
    smoking: 1.3, postpartum: 2}
  findings:
    most: [vaginal_dryness, painful_sex]
    often: [vulval_itch, vulval_pain, vaginal_discharge, painful_urination.burning, vaginal_bleeding.mild,
      vulval_pain.burning]
    sometimes: [frequent_urination, postcoital_bleeding, postmenopausal_bleeding, vaginal_spotting, low_libido, hot_flushes,
      vulval_redness, itching, smelly_vaginal_discharge, watery_vaginal_discharge, dry_skin, purulent_vaginal_discharge,
      vaginal_discharge.mild, vaginal_tightness, vulval_pain.walking, vulval_pain.sitting, friable_cervix, nocturia,
      bloody_vaginal_discharge, painful_urination, urinary_urgency, sterile_urine_cultures]
    rarely: [urinary_incontinence, night_sweats, pelvic_pressure, thin_skin, absent_periods, blood_in_urine, insomnia,
      pelvic_pain, thin_grey_discharge, frequent_infections, leaking_on_effort, leaking_with_urgency,
      vulval_white_patches, suprapubic_pain, mood_swings, cracked_skin, anorgasmia, microscopic_haematuria,
      fused_labia]
irritant_vulvovaginitis:
  name: Irritant vulvovaginitis
  common: Irritation around the vagina
  synonyms: [vulvitis, vulvar dermatitis, nonspecific vulvovaginitis, prepubertal vulvovaginitis]
  icd10: N76.2
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {2-10: typical, 11-: possible}
  sex: {male: 0}
  course: days-weeks
  triage: self_care
  raise_to: {consultation_24: [vaginal_bleeding, fever]}
  specialist: general_practitioner
  remote: true
  hint: Stop soaps, wipes and bubble bath, wear loose cotton underwear, and see a doctor if it lasts over a week.
  risks: {new_skin_product: 6, shaving: 2, douching: 2, eczema_history: 2, swimming: 1.5, obesity: 1.3,
    antibiotics: 1.3}
  findings:
    most: [vulval_itch, vulval_pain, vulval_redness]
    sometimes: [painful_urination, vaginal_discharge, vulval_swelling, painful_sex, scratch_marks,
      painful_urination.burning, vulval_pain.burning, itching, skin_redness]
    rarely: [vaginal_dryness, cracked_skin, frequent_urination, smelly_vaginal_discharge, anal_itching,
      vaginal_spotting, groin_rash, bedwetting]
vaginal_foreign_body:
  name: Vaginal foreign body
  common: Retained tampon or other object
  synonyms: [retained tampon]
  icd10: T19.2
  snomed: 34124000
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {2-50: typical}
  sex: {male: 0}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [fever, rash, fainting]}
  specialist: general_practitioner
  hint: Have it removed today if you cannot easily reach it, and get emergency care for fever, a rash or faintness.
  risks: {tampon_use: 6}
  findings:
    most: [smelly_vaginal_discharge, vaginal_discharge]
    often: [bloody_vaginal_discharge, purulent_vaginal_discharge, object_in_vagina]
    sometimes: [vaginal_spotting, vulval_pain, pelvic_pain, vulval_itch, painful_urination, vulval_redness,
      vaginal_bleeding]
    rarely: [fever, painful_sex, fishy_vaginal_odour]
bartholin_cyst:
  name: Bartholin cyst or abscess
  common: Swollen gland by the vagina
  synonyms: [bartholin abscess, bartholin gland cyst, bartholin gland abscess, bartholinitis]
  icd10: N75.0
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {15-40: typical, 41-60: possible}
  sex: {male: 0}
  course: hours-months
  triage: consultation
  raise_to: {consultation_24: [vulval_pain, vulval_lump.painful, vulval_swelling.painful, vulval_lump.growing, fever]}
  specialist: gynaecologist
  hint: Soak in warm water several times a day, and be seen within a day if it is painful or growing.
  risks: {sexually_active: 1.5, earlier_sti: 1.5}
  findings:
    always: [vulval_lump]
    most: [vulval_swelling, vulval_pain, vulval_lump.one_side, vulval_lump.painful]
    often: [painful_sex, vulval_redness, vulval_pain.sitting, vulval_pain.walking, vulval_lump.growing,
      vulval_lump.soft, vulval_swelling.one_side, vulval_pain.one_side, vulval_lump.left, vulval_lump.right,
      vulval_pain.worsening, vulval_pain.severe]
    sometimes: [fever, skin_pus, boil, skin_swelling, skin_lump, skin_redness, low_grade_fever, vulval_pain.throbbing,
      limp, groin_pain, perineal_pain, vulval_swelling.growing, vulval_swelling.painful, vulval_lump.painless]
    rarely: [vaginal_discharge, painful_urination, inguinal_lymphadenopathy, chills, groin_lump, malaise,
      purulent_vaginal_discharge, pelvic_pressure, vaginal_bulge, skin_warmth]
vulval_lichen_sclerosus:
  name: Lichen sclerosus
  synonyms: [vulvar lichen sclerosus, lichen sclerosus et atrophicus]
  icd10: L90.0
  snomed: 25674000
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {2-11: possible, 12-44: possible, 45-: typical}
  sex: {male: 0.1}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: dermatologist
  hint: See a doctor for an examination, as a prescription ointment controls it and prevents scarring.
  risks: {postmenopausal: 3, autoimmune_disease: 2.5, thyroid_disease: 2, type_1_diabetes: 1.5,
    family_autoimmune_disease: 1.5}
  findings:
    always: [genital_itch]
    most: [vulval_itch, vulval_white_patches]
    often: [vulval_pain, painful_sex, thin_skin, white_skin_patches, genital_itch.at_night, itching,
      genital_itch.severe, vulval_pain.burning, painful_urination.burning]
    sometimes: [anal_itching, painful_urination, cracked_skin, painful_defecation, scarring, scratch_marks, plaques,
      vaginal_dryness, vulval_redness, pale_skin_patches, vaginal_tightness, constipation, genital_sore, bruising,
      fused_labia]
    rarely: [tight_foreskin, vaginal_spotting, skin_lesion, rash, skin_erosions, insomnia, anal_tear,
      postcoital_bleeding, weak_urine_stream, anal_pain, lichenification, low_libido, skin_pain, blood_blisters,
      stool_withholding, blood_on_wiping, vaginal_bleeding]
vulvodynia:
  name: Vulvodynia
  common: Long-lasting vulval pain
  synonyms: [vestibulodynia, vulvar vestibulitis]
  icd10: N94.819
  snomed: 238968009
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {16-55: typical, 56-: possible}
  sex: {male: 0}
  course: months-years
  triage: consultation
  specialist: gynaecologist
  hint: Avoid soaps and tight clothes, and see a doctor to rule out other causes and plan treatment.
  risks: {anxiety_history: 2, ibs_history: 2}
  findings:
    always: [vulval_pain]
    most: [vulval_pain.burning, painful_sex, vulval_pain.touch]
    often: [vulval_pain.sitting]
    sometimes: [vaginal_tightness, low_libido, anxiety, painful_urination, vulval_redness, vulval_pain.sharp, vaginal_dryness,
      vulval_pain.constant, allodynia, frequent_urination, sterile_urine_cultures]
    rarely: [vulval_itch, pelvic_pain, low_mood, perineal_pain]
vulval_cancer:
  name: Vulval cancer
  synonyms: [vulvar cancer, vulvar carcinoma, vulvar squamous cell carcinoma]
  icd10: C51.9
  snomed: 363367000
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {35-59: possible, 60-: typical}
  sex: {male: 0}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: gynaecologist
  hint: See a doctor within days about a lump, sore or itch on the vulva that does not go away.
  risks: {hpv_infection: 4, smoking: 2.5, immunosuppressed: 3, ever_smoked: 1.7, postmenopausal: 2, steroid_cream: 2}
  findings:
    most: [vulval_lump, vulval_itch]
    often: [genital_sore, vulval_pain, non_healing_sore, vulval_lump.growing, genital_lump.one_side,
      genital_lump.hard, genital_lump.growing]
    sometimes: [vaginal_bleeding, vulval_white_patches, inguinal_lymphadenopathy, painful_urination, bleeding_lesion,
      warty_genital_growths, vulval_lump.hard, groin_lump, skin_ulcer, itching, painless_lymph_nodes, skin_lump,
      vulval_pain.burning, genital_sore.painful, genital_sore.growing, painful_urination.burning, skin_lesion]
    rarely: [weight_loss, vaginal_discharge, painful_sex, wound_bleeding, vulval_swelling, plaques, dark_skin_patches,
      smelly_vaginal_discharge, bloody_vaginal_discharge, perineal_pain, postmenopausal_bleeding, vulval_redness,
      leg_swelling, fatigue]
vaginal_cancer:
  name: Vaginal cancer
  synonyms: [carcinoma of the vagina]
  icd10: C52
  snomed: 363445000
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {35-59: rare, 60-: typical}
  sex: {male: 0}
  course: months
  triage: consultation
  specialist: gynaecologist
  hint: See a doctor within two weeks for an examination.
  risks: {hpv_infection: 5, smoking: 2, radiotherapy: 2}
  findings:
    most: [vaginal_bleeding]
    often: [postmenopausal_bleeding, postcoital_bleeding, bloody_vaginal_discharge, vulval_lump]
    sometimes: [smelly_vaginal_discharge, watery_vaginal_discharge, painful_sex, pelvic_pain, painful_urination, weight_loss]
    rarely: [constipation, inguinal_lymphadenopathy, blood_in_urine]
