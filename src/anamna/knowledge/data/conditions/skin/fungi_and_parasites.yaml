tinea_corporis:
  name: Tinea corporis
  common: Ringworm
  synonyms: [ringworm of the body, dermatophytosis]
  icd10: B35.4
  snomed: 84849002
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {2-39: typical, 40-: possible}
  course: days-months
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Use an antifungal cream from a pharmacy, and see a doctor if it has not improved in two weeks.
  risks: {animal_contact: 3, cat_contact: 3, contact_sport: 4, diabetes: 1.5, communal_showers: 2, steroid_cream: 2,
    farm_animals: 3, sick_contact: 2, sport: 1.5, immunosuppressed: 1.5, heat_exposure: 1.5}
  findings:
    always: [rash]
    most: [ring_shaped_rash, scaly_rash, itching, rash.itchy, red_rash, skin_lesion.itchy]
    often: [plaques, arm_rash, trunk_rash, skin_lesion, spreading_rash, rash.one_side, coin_shaped_patches,
      rash.growing, skin_lesion.growing, skin_lesion.one_side]
    sometimes: [leg_rash, neck_rash, facial_rash, papules, skin_redness, rash.worsening, rash.gradual, itching.mild,
      raised_red_edge, skin_lesion.worsening, skin_lesion.gradual, worse_with_steroid_cream]
    rarely: [pustules, vesicles, others_itching, dry_skin, crusting, skin_peeling, hand_rash, buttock_rash,
      dark_skin_patches, pale_skin_patches, skin_swelling, groin_rash, toe_web_rash, thick_nails, scratch_marks]
tinea_pedis:
  name: Tinea pedis
  common: Athlete's foot
  synonyms: [foot fungus]
  icd10: B35.3
  snomed: 6020002
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {13-: typical, 5-12: possible}
  course: weeks-months
  sex: {female: 0.6}
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Keep the feet dry and use an antifungal cream from a pharmacy.
  raise_to: {consultation: [diabetes]}
  risks: {communal_showers: 4, sport: 2, swimming: 2, tight_shoes: 2, diabetes: 1.5}
  findings:
    always: [foot_rash]
    most: [toe_web_rash, itching, itchy_palms_soles, scaly_rash]
    often: [skin_peeling, cracked_skin, rash.itchy, red_rash, skin_lesion.itchy]
    sometimes: [body_odour, rash.burning, vesicles, dry_skin, thick_nails, palm_sole_rash, weeping_skin, burning_feet,
      discoloured_nails, skin_lesion, skin_redness, blisters, rash.both_sides, skin_erosions, skin_lesion.burning,
      skin_lesion.both_sides, smelly_feet]
    rarely: [foot_pain, skin_pain, toe_pain, worse_with_steroid_cream, hand_rash]
tinea_cruris:
  name: Tinea cruris
  common: Jock itch
  synonyms: [groin ringworm]
  icd10: B35.6
  snomed: 399029005
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {15-59: typical, 60-: possible}
  course: weeks-months
  sex: {female: 0.25}
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Keep the groin dry and use an antifungal cream from a pharmacy.
  risks: {sport: 2.5, obesity: 2, diabetes: 2, communal_showers: 2, steroid_cream: 3, heat_exposure: 2,
    long_journey: 1.5}
  findings:
    always: [groin_rash]
    most: [itching, rash.itchy, red_rash, scaly_rash, skin_lesion.itchy]
    often: [ring_shaped_rash, plaques, rash.both_sides, skin_lesion.both_sides]
    sometimes: [genital_itch, buttock_rash, toe_web_rash, skin_fold_rash, rash.burning, leg_rash, dark_skin_patches,
      sweating, spreading_rash, skin_peeling, skin_lesion, skin_redness, skin_lesion.burning, worse_with_steroid_cream,
      thick_nails, discoloured_nails, papules, rash.growing, raised_red_edge, rubbed_skin]
    rarely: [skin_pain, pustules]
tinea_capitis:
  name: Tinea capitis
  common: Scalp ringworm
  icd10: B35.0
  snomed: 5441008
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {2-11: typical, 12-17: possible, 18-: rare}
  course: weeks-months
  triage: consultation
  specialist: general_practitioner
  hint: See a doctor, as scalp ringworm needs antifungal medicine by mouth.
  risks: {animal_contact: 2, daycare: 2, crowded_living: 2, sick_contact: 3, cat_contact: 2}
  findings:
    most: [patchy_hair_loss, dandruff, scalp_rash, itchy_scalp, scaly_rash]
    often: [broken_hairs, posterior_lymphadenopathy]
    sometimes: [boggy_scalp_swelling, pustules, crusting, ring_shaped_rash, red_rash, skin_lesion,
      cervical_lymphadenopathy, rash.itchy]
    rarely: [neck_lump, skin_redness, fever, scalp_tenderness, skin_pus, scalp_lump, plaques, worse_with_steroid_cream]
onychomycosis:
  name: Onychomycosis
  common: Fungal nail infection
  synonyms: [tinea unguium, nail fungus, toenail fungus]
  icd10: B35.1
  snomed: 414941008
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {40-: typical, 15-39: possible}
  course: months-years
  onset: gradual
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Keep the nails short and dry, and ask a pharmacist or doctor about antifungal treatment.
  raise_to: {consultation: [diabetes]}
  risks: {diabetes: 2, communal_showers: 2, vascular_disease: 2, immunosuppressed: 2, swimming: 1.5, tight_shoes: 1.5,
    psoriasis_history: 1.5, sport: 1.3}
  findings:
    always: [nail_changes]
    most: [thick_nails, discoloured_nails]
    often: [brittle_nails, nail_lifting, nail_changes.gradual, nail_changes.painless]
    sometimes: [toe_web_rash, foot_rash, scaly_rash]
    rarely: [toe_pain]
tinea_versicolor:
  name: Pityriasis versicolor
  common: Tinea versicolor
  icd10: B36.0
  snomed: 56454009
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {14-35: typical, 36-59: possible, 8-13: possible}
  course: weeks-years
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Use an antifungal shampoo on the skin; the colour takes months to even out.
  risks: {sun_exposure: 3, heat_exposure: 2, sport: 1.5}
  findings:
    most: [pale_skin_patches, trunk_rash, scaly_rash]
    often: [dark_skin_patches, skin_lesion, itching.mild]
    sometimes: [itching, arm_rash, neck_rash, red_rash, oily_skin, sweating, coin_shaped_patches, widespread_rash,
      spreading_rash, white_skin_patches, rash.painless, pale_skin_patches.growing, pale_skin_patches.painless,
      skin_lesion.painless]
    rarely: [facial_rash, plaques, skin_darkening, dry_skin, papules, skin_redness]
candidal_intertrigo:
  name: Candidal intertrigo
  common: Yeast rash in skin folds
  synonyms: [intertrigo, cutaneous candidiasis]
  icd10: B37.2
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {40-: typical, 0-39: possible}
  course: days-weeks
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Keep the folds clean and dry, and use an antifungal cream from a pharmacy.
  risks: {obesity: 5, diabetes: 3, antibiotics: 2, immunosuppressed: 2}
  findings:
    always: [rash]
    most: [skin_fold_rash, red_rash, itching]
    often: [satellite_spots, groin_rash, rash.burning, weeping_skin, rash.itchy, skin_pain]
    sometimes: [cracked_skin, body_odour, pustules, plaques, skin_erosions, skin_redness, papules, skin_peeling,
      scaly_rash, skin_lesion, trunk_rash, rash.both_sides, rash.painful, skin_lesion.itchy, rubbed_skin]
    rarely: [sweating, breast_redness, breast_pain, worse_with_steroid_cream]
sporotrichosis:
  name: Sporotrichosis
  common: Rose gardener's disease
  synonyms: [lymphocutaneous sporotrichosis]
  icd10: B42.1
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {18-: typical, 5-17: possible}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: dermatologist
  hint: See a doctor, as it needs a long course of antifungal tablets.
  risks: {plants_or_soil: 30, cat_contact: 2, antibiotics: 3, heavy_drinking: 1.5, farm_animals: 2}
  findings:
    always: [skin_lump]
    most: [lumps_along_limb, skin_ulcer, skin_lump.painless]
    often: [puncture_wound, arm_rash, hand_rash, papules, skin_lesion]
    sometimes: [skin_redness, non_healing_sore, axillary_lymphadenopathy, skin_pus, red_streaks,
      arm_swelling, crusted_nodule, finger_injury, finger_swelling, crusting]
scabies:
  name: Scabies
  synonyms: [scabies infestation, sarcoptes scabiei]
  icd10: B86
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  course: days-months
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: See a clinician or pharmacist, and treat everyone in the home on the same day.
  risks: {crowded_living: 4, care_home: 6, homeless: 4, daycare: 2, sick_contact: 2, new_sexual_partner: 1.5,
    dementia_history: 2, immunosuppressed: 1.5, family_same_problem: 4, steroid_cream: 2.5, unfamiliar_bed: 3,
    blood_cancer_history: 2, hiv: 2, healthcare_work: 1.5, neurological_disability: 2}
  findings:
    always: [itching]
    most: [itching.at_night, itching.severe, papules, rash.itchy, finger_web_rash, scratch_marks, skin_lesion.itchy]
    often: [burrows, wrist_rash, others_itching, generalised_itching, trunk_rash, skin_fold_rash, groin_rash,
      red_rash, insomnia, itching.worsening, papules.both_sides, skin_lesion.both_sides]
    sometimes: [genital_itch, buttock_rash, vesicles, crusting, widespread_rash, palm_sole_rash, arm_rash, skin_lesion,
      hand_rash, skin_lump, itchy_palms_soles, broken_sleep, skin_redness, rash.at_night, linear_rash, flexural_rash,
      leg_rash, penile_itching, itching.constant, spreading_rash, skin_lesion.at_night, irritability, foot_rash,
      excessive_crying, blisters, itchy_genital_nodules, worse_with_steroid_cream]
    rarely: [pustules, scaly_rash, genital_lump, extensor_rash, dry_skin, skin_ulcer, nipple_rash, fatigue,
      honey_crusts, poor_feeding, pubic_itch, skin_erosions, itching_after_bathing, plaques, thick_nails, nail_changes,
      scalp_rash, hard_skin_patch, cracked_skin, scrotal_redness]
head_lice:
  name: Pediculosis capitis
  common: Head lice
  synonyms: [head louse infestation]
  icd10: B85.0
  snomed: 81000006
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {3-12: typical, 13-49: possible, 1-2: possible}
  course: days-weeks
  sex: {male: 0.5}
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Comb wet hair with a fine comb or use a pharmacy treatment, and check everyone at home.
  risks: {daycare: 3, crowded_living: 2, sick_contact: 2}
  findings:
    most: [itchy_scalp, nits]
    sometimes: [scratch_marks, others_itching, scalp_rash, neck_rash, itching.at_night, itchy_ear,
      posterior_lymphadenopathy]
    rarely: [formication, insomnia, dandruff, irritability, papules, skin_redness, crusting, neck_lump, skin_ulcer,
      cervical_lymphadenopathy, broken_sleep, skin_lesion]
bedbug_bites:
  name: Bedbug bites
  synonyms: [bed bug bites, cimicosis, papular urticaria]
  icd10: B88.8
  prevalence: moderate
  severity: mild
  acuteness: acute
  course: days-weeks
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Soothe the itch with a pharmacy cream, and have the bed and room treated.
  risks: {recent_travel: 3, crowded_living: 3, homeless: 3, unfamiliar_bed: 25}
  findings:
    always: [itching]
    most: [papules, linear_rash, rash.itchy]
    often: [insect_bite, arm_rash, leg_rash, red_rash, rash.morning]
    sometimes: [others_itching, hives, neck_rash, facial_rash, scratch_marks, skin_lump, trunk_rash, skin_swelling,
      skin_lesion, skin_redness, skin_lesion.itchy]
cutaneous_larva_migrans:
  name: Cutaneous larva migrans
  common: Hookworm track in the skin
  icd10: B76.9
  snomed: 19362000
  prevalence: very_rare
  severity: mild
  acuteness: acute
  course: days-weeks
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: See a doctor, as a short course of tablets clears it.
  risks: {recent_travel: 10, travel_latin_america: 25, travel_southeast_asia: 25, plants_or_soil: 3,
    walking_barefoot: 20, sun_exposure: 3}
  findings:
    always: [creeping_track, itching]
    most: [foot_rash, itching.severe, red_rash]
    often: [itchy_palms_soles]
    sometimes: [buttock_rash, vesicles, papules, leg_rash, linear_rash, skin_lesion, skin_redness, skin_swelling]
