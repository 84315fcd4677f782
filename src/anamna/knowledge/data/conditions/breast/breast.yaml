breast_cancer:
  name: Breast cancer
  synonyms: [breast carcinoma, invasive ductal carcinoma, carcinoma of the breast]
  icd10: C50.919
  snomed: 254838004
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {20-29: rare, 30-39: possible, 40-: typical}
  sex: {male: 0.01}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: surgeon
  hint: See a doctor within days about any new breast lump or change, as early treatment works best.
  risks: {family_breast_cancer: 3, family_ovarian_cancer: 2, breast_cancer_history: 5, hormone_therapy: 1.5, never_given_birth: 1.4,
    postmenopausal: 1.5, obesity: 1.3, radiotherapy: 2, heavy_drinking: 1.4, long_menstrual_life: 1.6, family_cancer: 1.5,
    smoking: 1.2, contraceptive_pill: 1.1, ovarian_cancer_history: 2, blood_cancer_history: 2, sarcoma_predisposition: 4}
  findings:
    most: [breast_lump.hard, breast_lump.painless, breast_lump.one_side, breast_lump]
    often: [irregular_breast_lump, breast_lump.fixed, breast_lump.growing, axillary_lymphadenopathy,
      nipple_discharge.one_side, breast_lump.left, breast_lump.right]
    sometimes: [breast_skin_dimpling, nipple_retraction, bloody_nipple_discharge, weight_loss, painless_lymph_nodes,
      nipple_discharge, skin_lump, breast_lump.gradual]
    rarely: [breast_pain, peau_d_orange, breast_swelling, bone_pain, fatigue, back_pain, skin_ulcer, breast_redness, nipple_rash,
      loss_of_appetite, arm_swelling, supraclavicular_lymphadenopathy, skin_swelling, skin_redness, shortness_of_breath, nipple_pain,
      malaise, generalized_weakness, cough, non_healing_sore, headache, skin_lesion, arm_pain, chest_pain, jaundice, lower_back_pain,
      weeping_skin, single_duct_discharge, matted_lymph_nodes]
inflammatory_breast_cancer:
  name: Inflammatory breast cancer
  synonyms: [inflammatory breast carcinoma]
  icd10: C50.919
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {28-44: possible, 45-: typical}
  sex: {male: 0.01}
  course: weeks-months
  triage: consultation_24
  specialist: surgeon
  hint: See a doctor promptly about a red, swollen breast, above all if antibiotics have not cleared it.
  risks: {obesity: 2, family_breast_cancer: 2, antibiotics: 3, breastfeeding: 0.3}
  findings:
    always: [breast_redness, breast_swelling]
    most: [peau_d_orange, axillary_lymphadenopathy, breast_swelling.one_side, breast_redness.one_side]
    often: [breast_pain, skin_warmth, breast_lump, nipple_retraction, skin_redness]
    sometimes: [itching, weight_loss, fatigue, breast_swelling.worsening, breast_skin_dimpling]
    rarely: [nipple_discharge, skin_lump, rash, bruising, skin_swelling, arm_swelling, back_pain, bone_pain]
paget_disease_of_breast:
  name: Paget disease of the breast
  common: Cancer of the nipple
  synonyms: [pagets disease of the nipple, mammary paget disease]
  icd10: C50.019
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {30-49: possible, 50-: typical}
  sex: {male: 0.01}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: surgeon
  hint: See a doctor within days about a rash on one nipple that does not heal.
  risks: {family_breast_cancer: 2, steroid_cream: 2, eczema_history: 1.2}
  findings:
    always: [nipple_rash]
    most: [nipple_rash.one_side]
    often: [itching, crusting, nipple_pain, nipple_discharge, breast_lump, scaly_rash]
    sometimes: [bloody_nipple_discharge, nipple_retraction, non_healing_sore, weeping_skin, breast_redness,
      nipple_pain.burning, bleeding_lesion, skin_redness, skin_ulcer, skin_lesion, dry_skin, skin_peeling, rash.itchy,
      red_rash]
    rarely: [axillary_lymphadenopathy, cracked_nipple, plaques, skin_pain]
fibroadenoma:
  name: Fibroadenoma
  common: Harmless breast lump
  synonyms: [breast fibroadenoma]
  icd10: D24.9
  snomed: 254845004
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {11-12: possible, 13-35: typical, 36-50: possible}
  sex: {male: 0}
  course: weeks-years
  triage: consultation
  specialist: general_practitioner
  hint: Have any new breast lump examined within two weeks, though this kind is harmless.
  risks: {postmenopausal: 0.2, pregnant: 1.2, contraceptive_pill: 1.2, african_ancestry: 1.5}
  findings:
    always: [breast_lump]
    most: [breast_lump.mobile, breast_lump.painless, rubbery_breast_lump, breast_lump.one_side]
    often: [breast_lump.hard, breast_lump.left, breast_lump.right]
    sometimes: [breast_lump.soft, rubbery_lump, breast_lump.growing, breast_lump.gradual, breast_swelling.one_side]
    rarely: [breast_pain, premenstrual_symptoms, lumpy_breasts, skin_lump, breast_swelling, anxiety]
fibrocystic_breast_changes:
  name: Fibrocystic breast changes
  common: Lumpy, tender breasts
  synonyms: [fibrocystic breast disease, fibroadenosis, fibrocystic change]
  icd10: N60.19
  snomed: 27431007
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {18-24: possible, 25-52: typical, 53-65: rare}
  sex: {male: 0}
  course: weeks-years
  pattern: episodic
  triage: consultation
  specialist: general_practitioner
  hint: Wear a supportive bra, and have any lump that stays after your period examined.
  risks: {caffeine: 1.3, postmenopausal: 0.15, hormone_therapy: 1.5}
  findings:
    most: [lumpy_breasts, breast_pain, premenstrual_symptoms, breast_pain.both_sides, breast_lump]
    often: [breast_pain.with_periods, breast_swelling, breast_lump.painful, breast_lump.mobile,
      breast_lump.both_sides, breast_pain.dull, breast_lump.with_periods, breast_lump.episodic]
    sometimes: [rubbery_breast_lump, nipple_discharge, breast_pain.to_arm, breast_pain.touch, breast_pain.one_side,
      breast_lump.one_side, breast_lump.soft]
    rarely: [thick_nipple_discharge, nipple_pain, axillary_lymphadenopathy, skin_lump]
breast_cyst:
  name: Breast cyst
  synonyms: [simple breast cyst]
  icd10: N60.09
  snomed: 399294002
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {25-34: possible, 35-55: typical, 56-65: rare}
  sex: {male: 0}
  course: days-months
  triage: consultation
  specialist: general_practitioner
  hint: Have the lump examined within two weeks, as a scan can confirm that it is only fluid.
  risks: {hormone_therapy: 2}
  findings:
    always: [breast_lump]
    most: [breast_lump.mobile, breast_lump.one_side]
    often: [breast_pain, breast_lump.soft, breast_lump.painful, rubbery_breast_lump, breast_lump.sudden,
      premenstrual_symptoms]
    sometimes: [breast_lump.hard, breast_lump.painless]
    rarely: [breast_swelling, nipple_discharge, lumpy_breasts]
cyclical_breast_pain:
  name: Mastalgia
  common: Hormonal breast pain
  synonyms: [cyclical mastalgia, cyclic mastalgia, mastodynia]
  icd10: N64.4
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {11-52: typical, 53-70: possible}
  sex: {male: 0.02}
  course: days-months
  triage: self_care
  raise_to: {consultation: [breast_lump, nipple_discharge, breast_pain.months]}
  specialist: general_practitioner
  remote: true
  hint: Wear a well-fitting bra and use a simple pain reliever, and see a doctor for a lump or pain that stays in one spot.
  risks: {hormonal_contraception: 1.7, hormone_therapy: 2}
  findings:
    always: [breast_pain]
    most: [breast_pain.both_sides]
    often: [premenstrual_symptoms, breast_pain.with_periods, breast_pain.dull, breast_swelling, breast_pain.episodic]
    sometimes: [nipple_pain, breast_pain.one_side, breast_pain.touch]
    rarely: [breast_pain.to_arm, lumpy_breasts, bloating]
mastitis:
  name: Mastitis
  common: Breast infection
  synonyms: [lactational mastitis, puerperal mastitis, acute mastitis]
  icd10: N61.0
  snomed: 82789004
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {16-45: typical, 46-65: possible}
  sex: {male: 0.01}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [confusion, low_blood_pressure]}
  specialist: general_practitioner
  hint: Keep feeding or expressing as usual, use a cool compress, and see a doctor within a day.
  risks: {breastfeeding: 30, postpartum: 5, smoking: 1.5, diabetes: 1.5, tattoo_or_piercing: 2, milk_stasis: 60}
  findings:
    always: [breast_pain]
    most: [breast_redness, fever, breast_swelling, breast_pain.one_side]
    often: [chills, malaise, muscle_aches, flu_like_symptoms, cracked_nipple, skin_warmth, fatigue, skin_redness,
      breast_pain.left, breast_pain.right, breast_pain.worsening, breast_redness.one_side]
    sometimes: [breast_lump, nipple_pain, axillary_lymphadenopathy, tachycardia, headache, high_fever, rigors,
      skin_swelling, breast_pain.touch, breast_pain.burning, poor_latch, breast_pain.severe, breast_lump.painful,
      spreading_redness, breast_lump.hard, breast_pain.throbbing, breast_pain.sudden, breast_pain.constant,
      low_grade_fever, fever.sudden, chills.sudden]
    rarely: [thick_nipple_discharge, nausea, low_milk_supply, red_streaks, skin_pain, sweating, loss_of_appetite,
      nipple_discharge, generalized_weakness, vomiting, joint_pain, tender_lymph_nodes, dizziness, rash, chest_pain]
breast_abscess:
  name: Breast abscess
  synonyms: [lactational abscess, subareolar abscess]
  icd10: N61.1
  snomed: 28432003
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {16-50: typical, 51-70: possible}
  sex: {male: 0.02}
  course: days-weeks
  triage: consultation_24
  specialist: surgeon
  hint: Be seen today, as the pus usually needs draining as well as antibiotics.
  risks: {breastfeeding: 15, postpartum: 4, smoking: 3, diabetes: 2, antibiotics: 2, tattoo_or_piercing: 3,
    obesity: 1.5, milk_stasis: 20}
  findings:
    always: [breast_pain, breast_lump]
    most: [breast_redness, breast_lump.painful, fever, breast_swelling, breast_pain.one_side, breast_lump.one_side]
    often: [breast_lump.soft, malaise, chills, skin_warmth, axillary_lymphadenopathy, boil, skin_redness,
      breast_pain.left, breast_pain.right, breast_pain.worsening, breast_lump.left, breast_lump.right]
    sometimes: [thick_nipple_discharge, skin_pus, cracked_nipple, nipple_retraction, breast_pain.throbbing,
      high_fever, tachycardia, muscle_aches, skin_lump, skin_swelling, breast_lump.growing, nipple_discharge,
      breast_pain.severe, nipple_pain]
    rarely: [fatigue, nausea, headache, loss_of_appetite, flu_like_symptoms, poor_latch, spreading_redness, rigors,
      tender_lymph_nodes, sweating, sinus_tracts, peau_d_orange]
breast_engorgement:
  name: Breast engorgement or blocked duct
  common: Overfull breast or blocked milk duct
  synonyms: [blocked milk duct, plugged duct, clogged milk duct]
  icd10: O92.79
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {15-48: typical}
  sex: {male: 0}
  course: hours-days
  triage: self_care
  raise_to: {consultation: [breast_lump.weeks, breast_lump.months], consultation_24: [fever, breast_redness]}
  specialist: general_practitioner
  remote: true
  hint: Feed on demand and use cool packs between feeds, and see a doctor for fever, redness or a lump that stays.
  requires: [breastfeeding]
  risks: {postpartum: 2, milk_stasis: 6}
  findings:
    always: [breast_pain]
    most: [breast_swelling, breast_pain.both_sides, breast_swelling.both_sides]
    often: [breast_lump, breast_lump.painful]
    sometimes: [nipple_pain, low_milk_supply, breast_pain.throbbing, skin_warmth, poor_latch]
    rarely: [low_grade_fever, galactorrhoea, breast_redness]
sore_nipples_from_feeding:
  name: Nipple trauma from breastfeeding
  common: Sore or cracked nipples
  synonyms: [cracked nipple, nipple fissure]
  icd10: O92.13
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {15-48: typical}
  sex: {male: 0}
  course: days-weeks
  triage: self_care
  raise_to: {consultation_24: [fever, breast_redness]}
  specialist: general_practitioner
  remote: true
  hint: Ask a midwife or breastfeeding adviser to check the latch, and see a doctor for fever or a red breast.
  requires: [breastfeeding]
  risks: {postpartum: 2}
  findings:
    always: [nipple_pain]
    most: [cracked_nipple]
    often: [poor_latch]
    sometimes: [bloody_nipple_discharge, nipple_rash, nipple_pain.burning, nipple_pain.sharp, nipple_pain.both_sides]
    rarely: [crusting, blisters, low_milk_supply]
intraductal_papilloma:
  name: Intraductal papilloma
  common: Harmless growth in a milk duct
  synonyms: [duct papilloma]
  icd10: D24.9
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {20-34: possible, 35-55: typical, 56-70: possible}
  sex: {male: 0}
  course: weeks-years
  triage: consultation
  specialist: surgeon
  hint: See a doctor within days, as blood from a nipple always needs tests.
  risks: {hormone_therapy: 1.5}
  findings:
    always: [nipple_discharge]
    most: [bloody_nipple_discharge, nipple_discharge.one_side, single_duct_discharge]
    often: [nipple_discharge.left, nipple_discharge.right, nipple_discharge.episodic, nipple_discharge.painless]
    sometimes: [breast_lump]
    rarely: [breast_pain, nipple_pain, thick_nipple_discharge]
duct_ectasia:
  name: Mammary duct ectasia
  common: Widened milk ducts
  synonyms: [duct ectasia, periductal mastitis]
  icd10: N60.49
  snomed: 22049009
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {30-44: possible, 45-70: typical}
  sex: {male: 0}
  course: weeks-months
  triage: consultation
  specialist: general_practitioner
  hint: See a doctor within two weeks to have the discharge checked.
  risks: {smoking: 3, postmenopausal: 1.5, several_births: 1.5}
  findings:
    always: [nipple_discharge]
    most: [thick_nipple_discharge]
    often: [nipple_retraction, nipple_pain]
    sometimes: [breast_lump, breast_redness, nipple_discharge.both_sides, breast_pain.dull, nipple_discharge.one_side,
      nipple_discharge.episodic]
    rarely: [bloody_nipple_discharge, nipple_rash, breast_swelling, itching, single_duct_discharge]
breast_fat_necrosis:
  name: Fat necrosis of the breast
  common: Breast lump after an injury
  synonyms: [traumatic fat necrosis]
  icd10: N64.1
  snomed: 21381006
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {25-44: possible, 45-: typical}
  sex: {male: 0}
  course: weeks-months
  triage: consultation
  specialist: surgeon
  hint: Have the lump examined within two weeks, as only tests can tell it from a cancer.
  risks: {recent_surgery: 6, radiotherapy: 4, obesity: 2, anticoagulants: 2, breast_cancer_history: 3}
  findings:
    always: [breast_lump]
    most: [breast_lump.hard, breast_lump.one_side]
    often: [chest_injury, direct_blow, bruising, irregular_breast_lump, breast_lump.painless]
    sometimes: [breast_skin_dimpling, breast_pain, road_crash, breast_lump.fixed, injury]
    rarely: [nipple_retraction, breast_redness]
phyllodes_tumour:
  name: Phyllodes tumour
  common: Fast-growing breast lump
  synonyms: [phyllodes tumor, cystosarcoma phyllodes]
  icd10: D48.60
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {25-37: possible, 38-60: typical}
  sex: {male: 0}
  course: weeks-months
  triage: consultation
  specialist: surgeon
  hint: See a doctor within days about a breast lump that is growing.
  findings:
    always: [breast_lump]
    most: [breast_lump.growing, breast_lump.painless, breast_lump.mobile, breast_lump.one_side]
    often: [rubbery_breast_lump, breast_swelling, breast_lump.hard]
    sometimes: [breast_swelling.one_side, breast_lump.soft, dilated_chest_veins, thin_skin]
    rarely: [breast_pain, skin_ulcer, breast_redness]
benign_gynaecomastia:
  name: Gynaecomastia
  common: Male breast enlargement
  synonyms: [gynecomastia, pubertal gynaecomastia]
  icd10: N62
  snomed: 4754008
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {10-17: typical, 18-49: possible, 50-: typical}
  sex: {female: 0}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: See a doctor to check the cause, though in teenagers it nearly always settles by itself.
  risks: {anabolic_steroids: 8, diuretics: 2.5, liver_disease: 3, antipsychotics: 2, cannabis: 2, obesity: 2,
    prostate_cancer_history: 3, digoxin: 2, heart_failure_history: 2, kidney_disease: 2, heavy_drinking: 2,
    new_medicine: 2, acid_suppressants: 1.5, calcium_blockers: 1.5}
  findings:
    most: [gynaecomastia]
    often: [breast_pain, breast_swelling, breast_lump, nipple_pain, gynaecomastia.both_sides,
      breast_swelling.both_sides]
    sometimes: [rubbery_breast_lump, breast_lump.mobile, breast_lump.both_sides, breast_lump.painful]
    rarely: [low_libido, anxiety, nipple_discharge, erectile_difficulty, fatigue, small_testicles, weight_gain,
      social_withdrawal]
galactocele:
  name: Galactocele
  common: Milk cyst
  synonyms: [galactocoele, milk retention cyst]
  icd10: N64.89
  snomed: 42385006
  prevalence: very_rare
  severity: mild
  acuteness: acute
  ages: {17-45: typical}
  sex: {male: 0}
  course: weeks-months
  triage: consultation
  raise_to: {consultation_24: [fever, breast_redness]}
  specialist: general_practitioner
  hint: Keep feeding as usual, and have the lump checked within two weeks.
  risks: {breastfeeding: 30, postpartum: 8, milk_stasis: 50}
  findings:
    always: [breast_lump]
    most: [breast_lump.painless, breast_lump.mobile, breast_lump.soft, breast_lump.one_side]
    often: [rubbery_breast_lump]
    sometimes: [galactorrhoea, breast_swelling, breast_pain]
