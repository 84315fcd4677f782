atopic_dermatitis:
  name: Atopic dermatitis
  common: Eczema
  synonyms: [atopic eczema, infantile eczema]
  icd10: L20.9
  snomed: 24079001
  prevalence: very_common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {1m-29: typical, 30-: possible}
  course: days-years
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Moisturise often, avoid soap and see a clinician about a steroid cream for flares.
  raise_to: {consultation: [widespread_rash, rash.severe, itching.severe, weeping_skin, insomnia], consultation_24: [fever, honey_crusts, skin_pus]}
  risks: {eczema_history: 8, atopy: 3, family_atopy: 3, asthma_history: 3, hay_fever_history: 4,
    food_allergy_history: 4, steroid_cream: 2.5, family_asthma: 3, family_same_problem: 2, stress: 1.3,
    bronchodilators: 2, inhaled_steroids: 2}
  findings:
    always: [itching, rash]
    most: [dry_skin, red_rash, rash.itchy, flexural_rash, scaly_rash, skin_lesion.itchy]
    often: [scratch_marks, lichenification, facial_rash, itching.at_night, rash.episodic, rash.both_sides,
      skin_redness, itching.severe, skin_lesion.episodic, skin_lesion.both_sides]
    sometimes: [hand_rash, neck_rash, arm_rash, leg_rash, papules, plaques, weeping_skin, crusting, cracked_skin,
      broken_sleep, extensor_rash, wrist_rash, trunk_rash, eyelid_rash, skin_lesion, insomnia, rash.cold, rash.seasonal,
      rash.stress, generalised_itching, irritability, rash.at_night, itching.episodic, itching.seasonal, rash.heat,
      itching.heat, dark_skin_patches, excessive_crying, skin_peeling, rash.worsening, itching.cold, itching.stress,
      itching.worsening, itching.constant, skin_lesion.cold, skin_lesion.seasonal, skin_lesion.stress,
      skin_lesion.at_night, skin_lesion.heat, skin_lesion.worsening, better_in_sun, itching.exertion]
    rarely: [vesicles, widespread_rash, scalp_rash, tight_skin, facial_redness, pale_skin_patches, foot_rash, sneezing,
      itchy_palms_soles, skin_swelling, rough_scaly_spot, skin_lump, coin_shaped_patches, rough_bumps, wound_bleeding,
      runny_nose, wheeze, itchy_eyes, nasal_congestion, poor_feeding, fatigue, skin_pain, skin_erosions, cracked_lips,
      honey_crusts, skin_fold_rash, rash_around_mouth, restlessness, skin_darkening, spreading_rash, nipple_rash,
      sweating, worse_with_steroid_cream]
allergic_contact_dermatitis:
  name: Allergic contact dermatitis
  common: Skin allergy
  synonyms: [contact dermatitis, nickel allergy, contact allergy]
  icd10: L23.9
  snomed: 238575004
  prevalence: very_common
  severity: mild
  acuteness: acute
  ages: {13-: typical, 2-12: possible}
  course: hours-months
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Avoid what set it off and use a mild steroid cream; see a doctor if it is widespread or on the face.
  raise_to: {consultation: [widespread_rash, face_swelling, large_blisters]}
  risks: {new_skin_product: 10, allergen_exposure: 3, chemical_exposure: 2, tattoo_or_piercing: 2,
    eczema_history: 1.5, wet_work: 2, healthcare_work: 2, plants_or_soil: 2, steroid_cream: 1.5}
  findings:
    always: [rash, itching]
    most: [red_rash, rash.itchy, contact_pattern_rash, skin_lesion.itchy]
    often: [vesicles, scaly_rash, hand_rash, papules, skin_redness, rash.both_sides, skin_lesion.both_sides]
    sometimes: [weeping_skin, skin_swelling, facial_rash, eyelid_rash, neck_rash, wrist_rash, arm_rash, trunk_rash,
      plaques, crusting, rash.burning, dry_skin, blisters, facial_redness, cracked_skin, skin_lesion, itchy_palms_soles,
      rash.one_side, itchy_scalp, eyelid_swelling, itching.severe, rash.sudden, rash.episodic, rash.worsening,
      spreading_rash, skin_lesion.burning, skin_lesion.one_side, skin_lesion.sudden, skin_lesion.episodic,
      skin_lesion.worsening, better_away_from_home]
    rarely: [lichenification, foot_rash, skin_fold_rash, leg_rash, face_swelling, scalp_rash, skin_pain, skin_peeling, ear_blisters,
      hand_swelling, grouped_blisters, hives, skin_warmth, scratch_marks, foot_swelling, itchy_eyes, itchy_ear, eyelid_redness,
      outer_ear_swelling, lip_swelling, linear_rash, insomnia, skin_erosions, finger_swelling, dark_skin_patches,
      worse_with_steroid_cream]
poison_ivy_dermatitis:
  name: Poison ivy dermatitis
  common: Poison ivy rash
  synonyms: [toxicodendron dermatitis, rhus dermatitis, poison oak, plant contact dermatitis]
  icd10: L23.7
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {5-64: typical, 2-4: possible, 65-: possible}
  course: hours-weeks
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Wash the skin and clothes, and use cool compresses and a steroid cream; see a doctor if it is on the face or widespread.
  raise_to: {consultation_24: [face_swelling, widespread_rash, fever]}
  risks: {plants_or_soil: 12, outdoors: 10}
  findings:
    always: [rash, itching]
    most: [linear_rash, vesicles, red_rash, rash.itchy]
    often: [arm_rash, leg_rash, weeping_skin, itching.severe, papules]
    sometimes: [skin_swelling, large_blisters, hand_rash, spreading_rash, contact_pattern_rash, crusting, facial_rash,
      plaques, rash.burning, skin_lesion, skin_redness, skin_lesion.itchy]
    rarely: [face_swelling, neck_rash, trunk_rash]
irritant_contact_dermatitis:
  name: Irritant contact dermatitis
  common: Skin irritation
  synonyms: [hand dermatitis, irritant dermatitis]
  icd10: L24.9
  snomed: 110979008
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {16-64: typical, 65-: possible, 1-15: possible}
  course: days-months
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Protect the skin from soap, water and chemicals, and moisturise often.
  risks: {chemical_exposure: 6, healthcare_work: 4, new_skin_product: 4, eczema_history: 2, wet_work: 10}
  findings:
    always: [rash]
    most: [hand_rash, dry_skin, red_rash]
    often: [cracked_skin, rash.burning, itching, scaly_rash, contact_pattern_rash, skin_pain, skin_redness,
      skin_lesion.burning]
    sometimes: [skin_peeling, finger_web_rash, facial_rash, lichenification, rash.both_sides, skin_lesion,
      itchy_palms_soles, hand_pain, better_away_from_home, rash.itchy, rash.painful, skin_lesion.both_sides,
      skin_lesion.itchy, skin_lesion.painful]
    rarely: [vesicles, cracked_lips, skin_swelling, arm_rash, blisters, hand_swelling, weeping_skin, papules,
      skin_erosions, finger_pain]
dyshidrotic_eczema:
  name: Dyshidrotic eczema
  common: Pompholyx
  synonyms: [dyshidrosis, vesicular hand eczema]
  icd10: L30.1
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {15-44: typical, 45-: possible, 6-14: possible}
  course: days-weeks
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: Moisturise, avoid irritants and see a clinician about a steroid cream.
  risks: {atopy: 2, eczema_history: 2.5, stress: 2, wet_work: 2}
  findings:
    always: [vesicles, itching]
    most: [hand_rash, palm_sole_rash, rash.itchy]
    often: [itchy_palms_soles, skin_peeling, rash.episodic, rash.both_sides, foot_rash]
    sometimes: [cracked_skin, sweaty_palms, rash.burning, scaly_rash, red_rash, dry_skin, grouped_blisters,
      skin_lesion, skin_lesion.itchy]
    rarely: [nail_changes, skin_pain, finger_web_rash]
nummular_eczema:
  name: Nummular eczema
  common: Discoid eczema
  synonyms: [nummular dermatitis]
  icd10: L30.0
  snomed: 81418003
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {45-: typical, 15-44: possible}
  course: weeks-months
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: Moisturise often and see a clinician about a steroid cream.
  risks: {eczema_history: 2}
  findings:
    always: [rash]
    most: [coin_shaped_patches, itching, rash.itchy, scaly_rash, leg_rash]
    often: [dry_skin, plaques, red_rash, arm_rash, crusting, weeping_skin]
    sometimes: [trunk_rash, vesicles, scratch_marks, skin_lesion, skin_redness, skin_lesion.itchy]
    rarely: [better_in_sun]
xerosis_cutis:
  name: Xerosis cutis
  common: Dry skin
  synonyms: [asteatotic eczema, winter itch]
  icd10: L85.3
  snomed: 16386004
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {60-: typical, 0-59: possible}
  course: weeks-months
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Take short, lukewarm showers and use a thick moisturiser every day.
  risks: {cold_exposure: 2, retinoids: 4}
  findings:
    always: [dry_skin]
    most: [itching]
    often: [scaly_rash, cracked_skin]
    sometimes: [leg_rash, generalised_itching, scratch_marks, skin_peeling, cracked_lips, itching.seasonal, itching_after_bathing,
      skin_lesion, better_in_sun]
stasis_dermatitis:
  name: Stasis dermatitis
  common: Varicose eczema
  synonyms: [venous eczema, gravitational eczema]
  icd10: I87.2
  snomed: 35498005
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {60-: typical, 40-59: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Raise the legs, moisturise and ask a clinician about compression stockings.
  risks: {obesity: 2, earlier_blood_clot: 3, standing_work: 2, heart_failure_history: 2, earlier_cellulitis: 2,
    antibiotics: 1.5}
  findings:
    always: [leg_rash]
    most: [peripheral_oedema, brown_ankle_staining, itching, scaly_rash, rash.both_sides]
    often: [varicose_veins, red_rash, dry_skin, skin_redness, leg_swelling, ankle_swelling]
    sometimes: [weeping_skin, leg_pain, inner_ankle_ulcer, crusting, lichenification, leg_heaviness, plaques,
      peripheral_oedema.both_sides, skin_lesion]
lichen_simplex_chronicus:
  name: Lichen simplex chronicus
  common: Thickened skin from scratching
  synonyms: [neurodermatitis]
  icd10: L28.0
  snomed: 53891004
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {30-64: typical, 13-29: possible, 65-: possible}
  course: months-years
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: Cover the patch to break the scratching habit, and see a clinician about a steroid cream.
  risks: {stress: 2, anxiety_history: 2, eczema_history: 3}
  findings:
    always: [itching, lichenification]
    often: [plaques, scratch_marks, itching.at_night, dark_skin_patches, scaly_rash, rash.itchy]
    sometimes: [neck_rash, leg_rash, wrist_rash, genital_itch, skin_lesion, skin_lesion.itchy]
seborrhoeic_dermatitis:
  name: Seborrhoeic dermatitis
  common: Dandruff and facial flaking
  synonyms: [seborrheic dermatitis, seborrhoeic eczema, dandruff]
  icd10: L21.9
  snomed: 50563003
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {15-: typical, 10-14: possible}
  course: weeks-years
  sex: {female: 0.7}
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Use an antifungal dandruff shampoo, and see a doctor if it has not improved in a month.
  risks: {parkinsons_history: 5, hiv: 5, stress: 1.5, heavy_drinking: 1.5, earlier_stroke: 1.5}
  findings:
    most: [dandruff, scaly_rash, greasy_scale]
    often: [itchy_scalp, rash_beside_nose, scalp_rash, red_rash, facial_rash, skin_redness, itching, rash.episodic,
      rash.itchy, skin_lesion.episodic, skin_lesion.itchy]
    sometimes: [oily_skin, plaques, trunk_rash, eyelid_crusting, itchy_ear, facial_redness, dry_skin, rash.stress,
      rash.seasonal, skin_lesion, skin_peeling, itching.mild, rash.cold, scaly_rash.both_sides, scaly_rash.burning,
      skin_lesion.stress, skin_lesion.seasonal, skin_lesion.cold, skin_lesion.both_sides, skin_lesion.burning,
      better_in_sun, greasy_hair]
    rarely: [ear_blisters, outer_ear_swelling, crusting, skin_fold_rash, hair_loss, eyelid_rash, papules, neck_rash,
      rash_around_mouth, eyelid_redness, silvery_scale, pale_skin_patches, ear_discharge, groin_rash, itchy_eyes,
      scratch_marks]
plaque_psoriasis:
  name: Plaque psoriasis
  common: Psoriasis
  synonyms: [psoriasis vulgaris, scalp psoriasis]
  icd10: L40.0
  prevalence: common
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {15-69: typical, 70-: possible, 4-14: possible}
  course: weeks-years
  remote: true
  triage: consultation
  specialist: dermatologist
  hint: Moisturise and see a doctor about treatment, mentioning any joint pain.
  raise_to: {emergency: [erythroderma]}
  risks: {family_psoriasis: 5, psoriasis_history: 20, smoking: 1.5, obesity: 1.5, lithium: 3, beta_blockers: 1.5,
    stress: 1.3, family_same_problem: 3, heavy_drinking: 1.5, steroid_cream: 2, recent_sore_throat: 1.5,
    bipolar_history: 1.7, hiv: 2, new_medicine: 1.3}
  findings:
    always: [rash]
    most: [plaques, silvery_scale, extensor_rash, red_rash]
    often: [scalp_rash, itching, nail_pitting, rash.both_sides, rash.itchy, dandruff, skin_lesion, dry_skin,
      rash.episodic, skin_lesion.itchy, scaly_rash, rash.gradual, skin_lesion.both_sides, skin_lesion.episodic,
      skin_lesion.gradual, better_in_sun]
    sometimes: [trunk_rash, nail_lifting, koebner_phenomenon, joint_pain, cracked_skin, leg_rash, arm_rash,
      bleeding_lesion, skin_redness, nail_changes, skin_peeling, rash.stress, itchy_scalp, itching.mild, rash.cold,
      rash.seasonal, rash.worsening, rash.painless, rash.growing, rash.mild, spreading_rash, skin_lesion.stress,
      skin_lesion.cold, skin_lesion.seasonal, skin_lesion.worsening, skin_lesion.painless, skin_lesion.growing,
      skin_lesion.mild]
    rarely: [skin_fold_rash, palm_sole_rash, thick_nails, wound_bleeding, joint_stiffness, buttock_rash, hand_rash,
      skin_pain, papules, discoloured_nails, finger_pain, joint_swelling, widespread_rash, scratch_marks, flexural_rash,
      coin_shaped_patches, groin_rash, raised_red_edge, crusting, knee_pain, elbow_pain, morning_stiffness,
      lower_back_pain, hair_loss, low_mood, fatigue, skin_lump, facial_rash, itchy_ear, foot_rash, heel_pain,
      dark_skin_patches, pale_skin_patches, finger_swelling, brittle_nails, insomnia, lichenification, scarring,
      worse_with_steroid_cream]
guttate_psoriasis:
  name: Guttate psoriasis
  common: Raindrop psoriasis
  icd10: L40.4
  snomed: 37042000
  prevalence: rare
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {6-30: typical, 31-54: possible}
  course: days-months
  onset: sudden
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: Moisturise and see a doctor; it often clears within a few months.
  risks: {recent_sore_throat: 15, family_psoriasis: 4, psoriasis_history: 4, recent_cold: 3, recent_infection: 3,
    strep_contact: 3, antibiotics: 2, family_same_problem: 2}
  findings:
    always: [rash]
    most: [drop_like_spots, trunk_rash, papules, red_rash]
    often: [widespread_rash, silvery_scale, itching, arm_rash, leg_rash, plaques, scaly_rash, rash.sudden]
    sometimes: [sore_throat, scalp_rash, skin_lump, spreading_rash, skin_lesion, skin_redness, itching.mild,
      rash.itchy, skin_lesion.itchy]
    rarely: [dandruff, facial_rash, fever, koebner_phenomenon, better_in_sun, nail_pitting]
pustular_psoriasis:
  name: Generalised pustular psoriasis
  synonyms: [von zumbusch psoriasis, pustular psoriasis]
  icd10: L40.1
  prevalence: very_rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {30-: typical, 10-29: possible}
  course: hours-days
  onset: sudden
  triage: emergency
  snomed: 200973000
  specialist: dermatologist
  hint: Go to an emergency department, as widespread pustules with fever need hospital care.
  risks: {psoriasis_history: 25, steroids: 3, pregnant: 2, missed_medicine: 3, new_medicine: 2, recent_infection: 2,
    family_psoriasis: 3}
  findings:
    always: [pustules]
    most: [widespread_rash, red_rash, fever, skin_pain]
    often: [chills, malaise, erythroderma, plaques]
    sometimes: [joint_pain, tachycardia, skin_peeling, itching, skin_lesion, skin_redness]
    rarely: [worse_with_steroid_cream]
exfoliative_dermatitis:
  name: Exfoliative dermatitis
  common: Red, peeling skin all over
  synonyms: [erythroderma, erythrodermic psoriasis]
  icd10: L26
  snomed: 399992009
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {45-: typical, 15-44: possible}
  course: days-weeks
  sex: {female: 0.4}
  triage: emergency
  specialist: dermatologist
  hint: Keep warm and go to an emergency department, as the skin can no longer hold heat and fluid.
  risks: {psoriasis_history: 12, eczema_history: 6, new_medicine: 4, missed_medicine: 2}
  findings:
    always: [erythroderma]
    most: [scaly_rash, skin_peeling, itching, widespread_rash, skin_redness]
    often: [chills, malaise, swollen_lymph_nodes, peripheral_oedema]
    sometimes: [fever, tachycardia, hair_loss, nail_changes, dehydration, skin_pain, spreading_redness,
      ankle_swelling, fatigue, dry_skin, skin_lesion]
lichen_planus:
  name: Lichen planus
  icd10: L43.9
  snomed: 4776004
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {30-64: typical, 65-: possible, 13-29: possible}
  course: weeks-years
  remote: true
  triage: consultation
  specialist: dermatologist
  hint: See a doctor to confirm it and for a steroid cream to ease the itch.
  risks: {viral_hepatitis_history: 4, stress: 1.3, thyroid_disease: 1.5, new_medicine: 1.5, cancer_immunotherapy: 4}
  findings:
    always: [rash]
    most: [purple_flat_bumps, itching, rash.itchy, skin_lesion.itchy]
    often: [wrist_rash, lacy_mouth_patches, leg_rash, plaques, rash.both_sides, skin_lesion, skin_lesion.both_sides]
    sometimes: [koebner_phenomenon, nail_changes, dark_skin_patches, arm_rash, mouth_ulcers, trunk_rash,
      purple_growths, scaly_rash, mouth_pain, red_rash, skin_lump, flexural_rash, itching.severe, white_mouth_patches]
    rarely: [hair_loss, genital_itch, skin_redness, scratch_marks, hand_rash, foot_rash, burning_mouth, pearly_nodule, brittle_nails,
      genital_sore, gum_pain, vulval_pain, scalp_rash, insomnia, lichenification, painful_sex, spreading_rash, widespread_rash,
      fused_labia]
keratosis_pilaris:
  name: Keratosis pilaris
  common: Chicken skin
  icd10: L85.8
  snomed: 5132005
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {3-29: typical, 30-49: possible}
  course: months-years
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: It is harmless; a moisturiser with urea or lactic acid smooths it.
  risks: {eczema_history: 3, atopy: 2}
  findings:
    always: [papules]
    most: [rough_bumps, arm_rash]
    often: [dry_skin, follicular_spots, leg_rash, rash.both_sides]
    sometimes: [red_rash, buttock_rash, facial_rash, itching, skin_lesion, better_in_sun]
ichthyosis_vulgaris:
  name: Ichthyosis vulgaris
  common: Fish-scale skin
  synonyms: [ichthyosis]
  icd10: Q80.0
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {3m-17: typical, 18-: possible}
  course: years
  remote: true
  triage: consultation
  specialist: dermatologist
  hint: Moisturise straight after bathing, and see a doctor about stronger creams.
  risks: {family_same_problem: 6, eczema_history: 3}
  findings:
    always: [dry_skin]
    most: [fish_scale_skin, scaly_rash, leg_rash]
    sometimes: [itching, cracked_skin, rough_bumps, extensor_rash, dry_skin.seasonal, skin_lesion, better_in_sun]
prurigo_nodularis:
  name: Prurigo nodularis
  synonyms: [nodular prurigo]
  icd10: L28.1
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {45-: typical, 18-44: possible}
  course: months-years
  triage: consultation
  snomed: 63501000
  specialist: dermatologist
  hint: Keep the nails short, moisturise and see a doctor, as treatment can break the cycle of itching and scratching.
  risks: {eczema_history: 4, kidney_disease: 3, hiv: 3, anxiety_history: 2}
  findings:
    always: [itching]
    most: [skin_lump, itching.severe, scratch_marks, papules]
    often: [skin_lump.hard, skin_lump.itchy, arm_rash, leg_rash, crusting, dark_skin_patches,
      rash.both_sides, skin_lesion]
    sometimes: [lichenification, scarring, insomnia, trunk_rash, extensor_rash, dry_skin]
