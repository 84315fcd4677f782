epidermoid_cyst:
  name: Epidermoid cyst
  common: Skin cyst
  synonyms: [sebaceous cyst, epidermal inclusion cyst, pilar cyst]
  icd10: L72.0
  snomed: 419893006
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {18-: typical, 8-17: possible}
  course: weeks-years
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Do not squeeze it, and see a doctor if it grows, reddens or hurts.
  raise_to: {consultation: [skin_lump.growing], consultation_24: [skin_redness, boil]}
  findings:
    always: [skin_lump]
    most: [skin_lump.mobile, skin_lump.painless, lump_with_pore]
    often: [skin_lump.hard, skin_lump.one_side, skin_swelling, skin_lump.growing, skin_lump.gradual,
      skin_swelling.painless, skin_swelling.mobile, skin_swelling.one_side]
    sometimes: [scalp_lump, neck_lump, skin_lesion, skin_pus, skin_lump.soft, skin_lump.painful]
    rarely: [skin_redness, body_odour, skin_pain, neck_swelling, swelling_behind_ear, face_swelling, groin_lump,
      genital_lump]
lipoma:
  name: Lipoma
  common: Fatty lump
  icd10: D17.9
  snomed: 93163002
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {35-: typical, 15-34: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: It is usually harmless, but have any new lump examined once.
  risks: {family_same_problem: 2, obesity: 1.3}
  findings:
    always: [skin_lump]
    most: [rubbery_lump, skin_lump.soft, skin_lump.mobile, skin_lump.painless, skin_lump.one_side]
    often: [skin_swelling, skin_lump.growing, skin_swelling.painless, skin_swelling.soft, skin_swelling.mobile,
      skin_swelling.gradual, skin_swelling.growing, skin_swelling.one_side, skin_lump.gradual]
    sometimes: [skin_lesion]
    rarely: [neck_lump, scalp_lump, shoulder_swelling, skin_pain, arm_swelling, neck_swelling, leg_swelling,
      abdominal_mass, groin_lump]
dermatofibroma:
  name: Dermatofibroma
  common: Harmless firm skin bump
  synonyms: [benign fibrous histiocytoma]
  icd10: D23.9
  snomed: 427186000
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {20-54: typical, 55-: possible}
  course: months-years
  sex: {male: 0.5}
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: It is harmless; have it checked if it grows or changes.
  raise_to: {consultation: [changing_mole, bleeding_lesion]}
  findings:
    most: [skin_lump, dimpling_nodule, skin_lump.hard, skin_lump.painless]
    often: [mole, papules, leg_rash]
    sometimes: [itching, insect_bite, skin_lesion]
skin_tags:
  name: Acrochordon
  common: Skin tags
  synonyms: [fibroepithelial polyp]
  icd10: L91.8
  snomed: 201091002
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {35-: typical, 18-34: possible}
  course: months-years
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: They are harmless, and a clinician can remove any that catch or bleed.
  risks: {obesity: 3, diabetes: 2, pregnant: 2}
  findings:
    always: [stalked_growth]
    most: [skin_lesion.soft, skin_lesion.painless]
    sometimes: [skin_fold_rash, neck_rash, papules, skin_lump]
    rarely: [bleeding_lesion, acanthosis]
cherry_angioma:
  name: Cherry angioma
  common: Harmless red spots
  synonyms: [campbell de morgan spots, cherry hemangioma]
  icd10: D18.01
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {35-: typical, 20-34: possible}
  course: months-years
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: They are harmless; have one checked if it changes or keeps bleeding.
  findings:
    always: [red_growth]
    most: [skin_lesion.painless]
    often: [papules, trunk_rash]
    sometimes: [skin_lesion]
    rarely: [bleeding_lesion]
pyogenic_granuloma:
  name: Pyogenic granuloma
  common: Red growth that bleeds easily
  synonyms: [lobular capillary hemangioma]
  icd10: L98.0
  snomed: 200722003
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {2-39: typical, 40-: possible}
  course: weeks
  triage: consultation
  specialist: general_practitioner
  hint: Press on it if it bleeds, and see a doctor to have it checked and removed.
  risks: {pregnant: 5, retinoids: 3}
  findings:
    always: [skin_lesion]
    most: [red_growth, bleeding_lesion, skin_lesion.growing]
    often: [skin_lump, skin_lesion.painless, skin_redness, wound_bleeding]
    sometimes: [stalked_growth, wound, gum_swelling, mouth_lump, crusting, papules, graze]
    rarely: [heavy_bleeding, skin_ulcer]
keloid:
  name: Keloid
  common: Overgrown scar
  synonyms: [keloid scar, hypertrophic scar]
  icd10: L91.0
  snomed: 33659008
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {10-39: typical, 40-: possible}
  course: months-years
  onset: gradual
  remote: true
  triage: consultation
  specialist: dermatologist
  hint: It is harmless; a doctor can offer treatment to flatten it.
  risks: {tattoo_or_piercing: 6, recent_surgery: 3, family_same_problem: 2, african_ancestry: 6}
  findings:
    always: [raised_scar]
    often: [itching, skin_lump, skin_lesion.growing, skin_lesion.hard, scarring, skin_lesion, skin_lesion.itchy,
      skin_lump.hard, skin_lump.growing, skin_lump.itchy]
    sometimes: [skin_pain, plaques, dark_skin_patches, skin_redness, lesion_on_sun_exposed_skin, outer_ear_swelling]
    rarely: [itchy_ear, sore_in_old_scar]
milia:
  name: Milia
  common: Milk spots
  icd10: L72.0
  snomed: 254679001
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {0-2m: typical, 3m-: possible}
  course: days-months
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: They are harmless and usually clear by themselves; do not squeeze them.
  findings:
    always: [tiny_white_bumps]
    often: [facial_rash, papules, skin_lesion.painless, skin_lesion.hard]
    sometimes: [eyelid_rash, skin_lesion]
corns_and_calluses:
  name: Corns and calluses
  synonyms: [corn, callus, clavus]
  icd10: L84
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {40-: typical, 13-39: possible}
  course: weeks-years
  remote: true
  triage: self_care
  specialist: podiatrist
  hint: Wear roomy shoes, file the hard skin and use cushioning pads.
  raise_to: {consultation: [diabetes, vascular_disease]}
  risks: {tight_shoes: 4, standing_work: 2, running: 2}
  findings:
    always: [hard_skin_patch]
    often: [foot_pain, toe_pain, foot_pain.walking]
    sometimes: [forefoot_pain, pebble_in_shoe_feeling, cracked_skin, dry_skin, skin_lump]
friction_blister:
  name: Friction blister
  common: Blister from rubbing
  icd10: T14.8
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {5-: typical}
  course: hours-days
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Cover it with a padded plaster and leave it unbroken.
  raise_to: {consultation_24: [diabetes, skin_pus, spreading_redness]}
  risks: {tight_shoes: 10, running: 5, unusual_exertion: 4, repetitive_work: 3, plants_or_soil: 2}
  findings:
    always: [blisters]
    most: [foot_rash]
    often: [skin_pain, foot_pain]
    sometimes: [heel_pain, toe_pain, hand_rash, skin_redness, skin_lesion, rubbed_skin, palm_sole_rash]
    rarely: [blood_blisters]
venous_leg_ulcer:
  name: Venous leg ulcer
  synonyms: [venous stasis ulcer, varicose ulcer, venous ulcer]
  icd10: I83.009
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {60-: typical, 40-59: possible}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Cover it, raise the leg and see a clinician about compression.
  raise_to: {consultation_24: [fever, spreading_redness]}
  risks: {earlier_blood_clot: 4, obesity: 2, standing_work: 2, immobility: 2, several_births: 1.5,
    earlier_cellulitis: 2, injecting_drugs: 3}
  findings:
    always: [leg_ulcer]
    most: [inner_ankle_ulcer, peripheral_oedema, brown_ankle_staining, non_healing_sore, skin_ulcer.one_side]
    often: [varicose_veins, weeping_skin, leg_pain, itching, leg_pain.better_elevation, leg_swelling, leg_heaviness,
      leg_swelling.evening]
    sometimes: [scaly_rash, skin_redness, leg_pain.long_standing, wound, leg_injury, ankle_swelling, skin_pus,
      dark_skin_patches, leg_rash, skin_ulcer.painful, leg_pain.dull, leg_pain.one_side,
      leg_swelling.better_elevation, skin_lesion, leg_swelling.both_sides, leg_swelling.one_side, leg_ulcer.painless,
      leg_ulcer.growing]
    rarely: [dry_skin, skin_pain, body_odour, leg_cramps, ankle_pain, slow_healing, skin_darkening, tight_skin,
      wound_pus]
diabetic_foot_ulcer:
  name: Diabetic foot ulcer
  synonyms: [neuropathic foot ulcer, diabetic foot infection]
  icd10: E11.621
  prevalence: moderate
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {50-: typical, 25-49: possible}
  course: days-months
  requires: [diabetes]
  triage: consultation_24
  specialist: podiatrist
  hint: Keep weight off the foot and have it seen within a day.
  raise_to: {emergency: [fever, black_skin, spreading_redness]}
  risks: {vascular_disease: 3, kidney_disease: 2, smoking: 1.5, tight_shoes: 2, dialysis: 3, walking_barefoot: 2,
    antibiotics: 1.5}
  findings:
    always: [foot_ulcer]
    most: [foot_numbness, skin_ulcer.painless, skin_ulcer.one_side]
    often: [non_healing_sore, hard_skin_patch, skin_redness, foot_tingling, wound]
    sometimes: [skin_pus, skin_swelling, skin_warmth, slow_healing, high_blood_sugar, absent_limb_pulses, burning_feet,
      foot_swelling, foot_pain, foot_injury, weeping_skin, wound_pus, skin_lesion, bone_felt_in_ulcer, toe_swelling]
    rarely: [fever, black_skin, body_odour, dry_skin, tingling, chills, leg_swelling, forefoot_pain, wound_bleeding, blisters,
      object_in_skin, puncture_wound, joint_deformity, blue_toes]
pressure_ulcer:
  name: Pressure ulcer
  common: Bedsore
  synonyms: [decubitus ulcer, pressure injury, pressure sore]
  icd10: L89.90
  snomed: 399912005
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {70-: typical, 18-69: possible}
  course: days-months
  triage: consultation_24
  specialist: general_practitioner
  hint: Keep pressure off the area and have a nurse or doctor see it within a day.
  raise_to: {emergency: [fever, confusion]}
  risks: {immobility: 20, care_home: 5, frail: 5, neurological_disability: 8, dementia_history: 3, recent_hospital_stay: 3,
    earlier_stroke: 3, diabetes: 1.5, recent_fracture: 3}
  findings:
    always: [skin_ulcer]
    most: [pressure_point_sore]
    often: [skin_redness, skin_pain, non_healing_sore, wound]
    sometimes: [foot_ulcer, skin_pus, eschar, black_skin, urinary_incontinence, tailbone_pain, blisters, skin_lesion,
      buttock_pain, heel_pain, weeping_skin, wound_pus]
    rarely: [fever, body_odour, lower_back_pain, faecal_incontinence, buttock_rash, bone_felt_in_ulcer]
pyoderma_gangrenosum:
  name: Pyoderma gangrenosum
  icd10: L88
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {25-64: typical, 65-: possible}
  course: days-months
  triage: consultation_24
  specialist: dermatologist
  hint: See a doctor within a day, as this ulcer grows fast and needs specialist treatment.
  risks: {inflammatory_bowel_disease: 30, rheumatoid_arthritis_history: 8, blood_cancer_history: 6, antibiotics: 3,
    recent_surgery: 2}
  findings:
    always: [skin_ulcer]
    most: [purple_edged_ulcer, leg_ulcer, skin_ulcer.painful, skin_ulcer.growing]
    often: [pustules, skin_pus, non_healing_sore, leg_pain, skin_pain]
    sometimes: [fever, joint_pain, wound, black_skin, diarrhoea, malaise, skin_redness, skin_swelling, skin_lump,
      papules, leg_injury, shin_pain, skin_lesion]
    rarely: [acne_spots, fatigue, abdominal_pain, weight_loss, scarring, blisters, wound_bleeding,
      good_steroid_response, wound_reopened]
senile_purpura:
  name: Actinic purpura
  common: Easy bruising of ageing skin
  synonyms: [senile purpura, solar purpura]
  icd10: D69.2
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {65-: typical, 50-64: possible}
  course: weeks-years
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: Protect the arms from knocks and sun, and have new bruising checked once.
  risks: {steroids: 3, anticoagulants: 3, antiplatelets: 2, sun_exposure: 2}
  findings:
    always: [bruising]
    most: [easy_bruising, thin_skin]
    often: [purpura, arm_rash]
    sometimes: [hand_rash, dark_skin_patches]
necrobiosis_lipoidica:
  name: Necrobiosis lipoidica
  synonyms: [necrobiosis lipoidica diabeticorum]
  icd10: L92.1
  prevalence: very_rare
  severity: mild
  acuteness: chronic
  ages: {20-59: typical, 60-: possible, 10-19: possible}
  course: months-years
  sex: {male: 0.3}
  onset: gradual
  triage: consultation
  snomed: 9418005
  specialist: dermatologist
  hint: Protect the shins from knocks, and see a doctor for treatment and a blood sugar test.
  risks: {diabetes: 20}
  findings:
    most: [plaques, leg_rash, thin_skin, telangiectasia]
    often: [dark_skin_patches, rash.both_sides, skin_lesion, red_rash, rash.painless]
    sometimes: [leg_ulcer, itching, ring_shaped_rash, xanthomas, skin_redness]
soft_tissue_sarcoma:
  name: Soft tissue sarcoma
  synonyms: [liposarcoma, synovial sarcoma, leiomyosarcoma]
  icd10: C49.9
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {45-: typical, 20-44: possible, 0-19: rare}
  course: weeks-months
  onset: gradual
  triage: consultation
  snomed: 424952003
  specialist: general_practitioner
  hint: Have it examined within two weeks, as a deep lump that keeps growing needs a scan.
  risks: {radiotherapy: 6, sarcoma_predisposition: 30, lymph_node_surgery: 2}
  findings:
    always: [skin_lump]
    most: [skin_lump.growing, skin_lump.hard, skin_lump.painless, skin_lump.one_side, leg_swelling.one_side]
    often: [skin_lump.fixed, leg_swelling]
    sometimes: [thigh_pain, arm_swelling, weight_loss, fatigue, skin_swelling, skin_lump.painful]
    rarely: [numbness, limp, skin_warmth, direct_blow, abdominal_mass]
