melanoma:
  name: Melanoma
  synonyms: [malignant melanoma, cutaneous melanoma]
  icd10: C43.9
  snomed: 372244006
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {40-: typical, 18-39: possible, 10-17: rare}
  course: weeks-years
  triage: consultation
  specialist: dermatologist
  hint: Have the spot examined within two weeks, as melanoma is curable when removed early.
  risks: {fair_skin: 3, sun_exposure: 3, family_skin_cancer: 3, skin_cancer_history: 5, immunosuppressed: 2, outdoors: 2,
    family_cancer: 1.3, organ_transplant: 3, sarcoma_predisposition: 3, asian_ancestry: 0.2, east_asian_ancestry: 0.2}
  findings:
    always: [skin_lesion]
    most: [mole, changing_mole, irregular_mole, multicoloured_mole, skin_lesion.growing]
    often: [skin_lesion.one_side, itching, skin_lesion.painless, skin_lesion.gradual]
    sometimes: [bleeding_lesion, skin_lesion.itchy, skin_lump, skin_ulcer, lesion_on_sun_exposed_skin, crusting,
      dark_skin_patches, wound_bleeding, skin_darkening, skin_lesion.worsening, leg_rash, trunk_rash,
      skin_lump.growing, skin_lesion.hard]
    rarely: [dark_nail_streak, swollen_lymph_nodes, papules, arm_rash, facial_rash, weight_loss, non_healing_sore, plaques,
      skin_swelling, skin_pain, skin_redness, scaly_rash, foot_rash, palm_sole_rash, black_skin, fatigue, discoloured_nails,
      purple_growths, inguinal_lymphadenopathy, axillary_lymphadenopathy, red_growth, foot_ulcer, weeping_skin, scalp_lump, groin_lump,
      pigment_beyond_nail, brittle_nails, nail_lifting, pearly_nodule]
basal_cell_carcinoma:
  name: Basal cell carcinoma
  common: Basal cell skin cancer
  synonyms: [bcc, basal cell cancer]
  icd10: C44.91
  snomed: 254701007
  prevalence: common
  severity: moderate
  acuteness: chronic
  ages: {55-: typical, 35-54: possible, 20-34: rare}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: dermatologist
  hint: Have it examined soon; it grows slowly and is almost always cured by removal.
  risks: {sun_exposure: 4, fair_skin: 3, skin_cancer_history: 5, immunosuppressed: 2, radiotherapy: 2, outdoors: 2.5,
    farm_animals: 1.5, steroid_cream: 1.3, organ_transplant: 5}
  findings:
    always: [skin_lesion]
    most: [pearly_nodule, lesion_on_sun_exposed_skin, skin_lesion.growing, skin_lesion.painless]
    often: [telangiectasia, non_healing_sore, bleeding_lesion, skin_lump, papules, crusting, skin_lesion.one_side,
      skin_ulcer, skin_lesion.gradual, skin_lump.growing, skin_lump.painless, skin_lump.gradual, skin_lump.one_side]
    sometimes: [facial_rash, wound_bleeding, skin_redness, red_rash, skin_ulcer.painless, skin_ulcer.growing,
      scaly_rash, trunk_rash, plaques]
    rarely: [rough_scaly_spot, mole, itching, crater_nodule, acne_spots, red_growth, nose_swelling, skin_lesion.itchy,
      scarring, neck_rash, skin_swelling, scalp_rash, wound, eyelid_lump, dark_skin_patches, weeping_skin, thin_skin,
      sore_in_old_scar, pale_skin_patches]
cutaneous_squamous_cell_carcinoma:
  name: Squamous cell carcinoma of the skin
  common: Squamous cell skin cancer
  synonyms: [squamous cell carcinoma, cutaneous scc, bowen disease]
  icd10: C44.92
  snomed: 254651007
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {60-: typical, 40-59: possible, 25-39: rare}
  course: weeks-years
  onset: gradual
  sex: {female: 0.5}
  triage: consultation
  specialist: dermatologist
  hint: Have it examined within two weeks, as it needs removing.
  risks: {sun_exposure: 4, fair_skin: 3, organ_transplant: 15, immunosuppressed: 4, skin_cancer_history: 4,
    ever_smoked: 1.5, outdoors: 2.5, farm_animals: 1.5, radiotherapy: 2, immunosuppressants: 4, heavy_lifting: 1.2,
    blood_cancer_history: 4, hpv_infection: 2}
  findings:
    always: [skin_lesion]
    most: [lesion_on_sun_exposed_skin, skin_lesion.growing]
    often: [crusted_nodule, non_healing_sore, bleeding_lesion, skin_lump, crusting, scaly_rash, skin_lesion.hard,
      skin_redness, skin_lump.hard, skin_lump.growing, skin_ulcer, skin_lesion.one_side]
    sometimes: [rough_scaly_spot, plaques, skin_lesion.painful, papules, lip_blisters, wound_bleeding, skin_pain,
      skin_lesion.painless, hand_rash, facial_rash, red_rash, skin_lump.painful, skin_ulcer.growing, scalp_rash,
      warty_growth]
    rarely: [swollen_lymph_nodes, itching, mouth_ulcers, skin_swelling, crater_nodule, neck_lump, arm_rash, leg_rash,
      weeping_skin, wound, hand_swelling, swelling_under_jaw, hair_loss, sore_in_old_scar, leg_ulcer, scarring,
      body_odour, skin_pus, inguinal_lymphadenopathy]
actinic_keratosis:
  name: Actinic keratosis
  common: Sun spots
  synonyms: [solar keratosis]
  icd10: L57.0
  snomed: 201101007
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {60-: typical, 40-59: possible}
  course: months-years
  sex: {female: 0.6}
  remote: true
  triage: consultation
  specialist: dermatologist
  hint: Use sunscreen and have the spots checked, as a few turn into skin cancer.
  risks: {sun_exposure: 5, fair_skin: 3, immunosuppressed: 3, skin_cancer_history: 3, outdoors: 2.5,
    farm_animals: 1.5, organ_transplant: 6}
  findings:
    always: [skin_lesion]
    most: [rough_scaly_spot, lesion_on_sun_exposed_skin, scaly_rash]
    often: [papules, red_rash, facial_rash, dry_skin]
    sometimes: [scalp_rash, hand_rash, sandpaper_rash, crusting, itching, arm_rash, plaques, skin_redness,
      skin_lesion.painless, skin_lesion.episodic, skin_lesion.gradual, skin_lesion.hard]
    rarely: [skin_pain, bleeding_lesion, dark_skin_patches, skin_peeling, hair_loss, sun_exposed_rash, skin_lump,
      dandruff, hard_skin_patch, warty_growth]
keratoacanthoma:
  name: Keratoacanthoma
  common: Fast-growing dome on the skin
  icd10: L85.8
  snomed: 254662007
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {55-: typical, 35-54: possible}
  course: weeks-months
  triage: consultation
  specialist: dermatologist
  hint: Have it examined within two weeks, as it looks like a skin cancer and is usually removed.
  risks: {sun_exposure: 3, fair_skin: 2, immunosuppressed: 3}
  findings:
    always: [skin_lesion]
    most: [crater_nodule, skin_lesion.growing, lesion_on_sun_exposed_skin, skin_lump]
    often: [skin_lump.growing]
    sometimes: [crusted_nodule, crusting, skin_lesion.painful, skin_redness, papules, skin_ulcer]
kaposi_sarcoma:
  name: Kaposi sarcoma
  synonyms: [kaposis sarcoma]
  icd10: C46.0
  snomed: 109385007
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {25-: typical}
  course: weeks-months
  sex: {female: 0.15}
  triage: consultation
  specialist: dermatologist
  hint: See a doctor soon for a skin biopsy and an HIV test.
  risks: {hiv: 80, organ_transplant: 15, sex_between_men: 5, immunosuppressed: 5}
  findings:
    always: [purple_growths]
    most: [skin_lesion.painless]
    often: [leg_rash, skin_lump, plaques, papules]
    sometimes: [red_mouth_patch, mouth_lump, peripheral_oedema, swollen_lymph_nodes, weight_loss, trunk_rash,
      facial_rash, purpura, fatigue, dark_skin_patches, leg_swelling, red_rash, skin_lesion.growing, rash.painless,
      skin_lesion]
    rarely: [fever, night_sweats, cough, shortness_of_breath, arm_rash, palpable_purpura, lesion_on_sun_exposed_skin,
      bruising, diarrhoea, blood_in_stool, loss_of_appetite, haemoptysis]
mycosis_fungoides:
  name: Mycosis fungoides
  common: Lymphoma of the skin
  synonyms: [cutaneous t-cell lymphoma, sezary syndrome]
  icd10: C84.00
  snomed: 118618005
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {50-: typical, 25-49: possible}
  course: years
  onset: gradual
  triage: consultation
  specialist: dermatologist
  hint: Ask for a skin specialist, as patches that resist treatment for years need a biopsy.
  risks: {steroid_cream: 2, eczema_history: 2, psoriasis_history: 1.5}
  findings:
    always: [rash]
    most: [scaly_rash, plaques, itching, red_rash, trunk_rash]
    often: [buttock_rash, skin_lesion]
    sometimes: [skin_lump, swollen_lymph_nodes, pale_skin_patches, thin_skin, erythroderma, skin_redness, better_in_sun]
    rarely: [weight_loss, skin_ulcer, patchy_hair_loss]
benign_mole:
  name: Melanocytic naevus
  common: Harmless mole
  synonyms: [benign nevus, common mole, melanocytic nevus]
  icd10: D22.9
  snomed: 400096001
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {5-54: typical, 55-: possible, 0-4: possible}
  course: years
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Photograph it now and then, and have it checked if it changes, itches or bleeds.
  raise_to: {consultation: [changing_mole, irregular_mole, multicoloured_mole, bleeding_lesion]}
  risks: {fair_skin: 1.5}
  findings:
    always: [mole]
    most: [skin_lesion.painless]
    sometimes: [skin_lesion.soft]
    rarely: [changing_mole, itching, irregular_mole, papules, skin_lump]
seborrhoeic_keratosis:
  name: Seborrhoeic keratosis
  common: Harmless warty age spot
  synonyms: [seborrheic keratosis, senile wart]
  icd10: L82.1
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {50-: typical, 30-49: possible}
  course: months-years
  onset: gradual
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: These are harmless, but have any new or changing dark growth looked at once.
  findings:
    always: [skin_lesion]
    most: [stuck_on_growth, mole, skin_lesion.painless]
    often: [warty_growth, trunk_rash, plaques]
    sometimes: [itching, papules, greasy_scale, lesion_on_sun_exposed_skin, skin_lesion.growing, crusting,
      dark_skin_patches, skin_lump, scaly_rash, facial_rash]
    rarely: [bleeding_lesion, changing_mole, multicoloured_mole, irregular_mole]
solar_lentigo:
  name: Solar lentigo
  common: Age spots
  synonyms: [liver spots, lentigines]
  icd10: L81.4
  snomed: 72100002
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {50-: typical, 30-49: possible}
  course: years
  onset: gradual
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Use sunscreen, and have any spot checked that grows or has uneven colour.
  raise_to: {consultation: [changing_mole, irregular_mole, multicoloured_mole]}
  risks: {sun_exposure: 4, fair_skin: 2}
  findings:
    most: [dark_skin_patches, mole, lesion_on_sun_exposed_skin, skin_lesion.painless]
    sometimes: [dark_face_patches]
bowen_disease:
  name: Bowen's disease
  synonyms: [squamous cell carcinoma in situ, intraepidermal carcinoma]
  icd10: D04.9
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {60-: typical, 40-59: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: dermatologist
  hint: Have the patch examined, as it is a very early skin cancer that is easily treated.
  risks: {sun_exposure: 3, fair_skin: 3, immunosuppressed: 4, skin_cancer_history: 3, steroid_cream: 2,
    hpv_infection: 2, organ_transplant: 6, radiotherapy: 2}
  findings:
    always: [skin_lesion]
    most: [scaly_rash, red_rash, plaques, skin_lesion.growing]
    often: [leg_rash, crusting, skin_lesion.painless, lesion_on_sun_exposed_skin]
    sometimes: [rough_scaly_spot, itching, non_healing_sore, skin_redness]
    rarely: [bleeding_lesion, irregular_mole, trunk_rash, arm_rash, hand_rash]
