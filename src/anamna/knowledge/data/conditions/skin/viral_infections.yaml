shingles:
  name: Herpes zoster
  common: Shingles
  synonyms: [zoster]
  icd10: B02.9
  snomed: 4740000
  prevalence: common
  severity: moderate
  acuteness: acute
  ages: {2-17: rare, 18-44: possible, 45-: typical}
  course: hours-weeks
  remote: true
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor within a day, as antiviral tablets work best in the first three days.
  raise_to: {emergency: [red_eye, eye_pain, vision_change, facial_droop]}
  risks: {immunosuppressed: 4, earlier_chickenpox: 1.5, stress: 1.3, cancer: 2, diabetes: 1.3, steroids: 2,
    chemotherapy: 3, hiv: 5, immunosuppressants: 3, rheumatoid_arthritis_history: 1.7, bereavement: 1.3,
    organ_transplant: 5, blood_cancer_history: 4}
  findings:
    most: [rash, dermatomal_rash, vesicles, rash.painful, rash.one_side, skin_pain, pain_before_rash, red_rash,
      skin_lesion.painful, skin_lesion.one_side]
    often: [grouped_blisters, trunk_rash, rash.burning, nerve_pain, itching, tingling, crusting, skin_redness,
      blisters, skin_lesion, malaise, allodynia, skin_pain.burning, chest_pain.burning, chest_pain.one_side,
      back_pain.burning, back_pain.one_side, flank_pain.burning, flank_pain.one_side, skin_pain.one_side,
      skin_lesion.burning]
    sometimes: [chest_pain, back_pain, flank_pain, headache, facial_rash, low_grade_fever, fatigue, papules,
      chest_wall_tenderness, rib_pain, upper_back_pain, pustules, skin_lump, abdominal_pain, fever,
      maculopapular_rash, facial_pain, skin_pain.severe, skin_pain.sharp, rash.itchy, chest_pain.sharp,
      chest_pain.to_back, chest_pain.touch, abdominal_pain.one_side, abdominal_pain.burning, headache.one_side,
      nausea, insomnia, skin_pain.constant, skin_pain.shooting, skin_pain.touch, chest_pain.constant,
      chest_pain.severe, chest_pain.shooting, flank_pain.sharp, flank_pain.touch, flank_pain.constant,
      flank_pain.severe, skin_lesion.itchy]
    rarely: [leg_rash, arm_rash, neck_rash, numbness, swollen_lymph_nodes, scalp_rash, buttock_rash, chills,
      linear_rash, leg_pain, arm_pain, shoulder_pain, neck_pain, muscle_aches, scalp_tenderness, frontal_headache,
      ear_pain, skin_ulcer, spots_in_different_stages, loss_of_appetite, eye_pain, red_eye, eyelid_swelling,
      photophobia, lower_back_pain, thigh_pain, buttock_pain, groin_pain, right_upper_abdominal_pain, flu_like_symptoms,
      generalized_weakness, weeping_skin, skin_swelling, breast_pain, insect_bite]
eczema_herpeticum:
  name: Eczema herpeticum
  common: Herpes infection of eczema
  synonyms: [kaposi varicelliform eruption]
  icd10: B00.0
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {3m-12: typical, 13-44: possible, 45-: rare}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital today, as this needs antiviral treatment straight away.
  risks: {eczema_history: 40, cold_sore_history: 4}
  findings:
    always: [rash]
    most: [vesicles, skin_erosions, rash.painful, fever, spreading_rash, facial_rash]
    often: [crusting, grouped_blisters, malaise, swollen_lymph_nodes, itching, neck_rash]
    sometimes: [dimpled_bumps, irritability, weeping_skin, flexural_rash, eyelid_swelling, lip_blisters,
      pustules, fatigue, skin_pain, red_rash, high_fever, widespread_rash, skin_ulcer, skin_lesion,
      rash.sudden, rash.worsening]
    rarely: [loss_of_appetite, worse_with_steroid_cream]
herpetic_whitlow:
  name: Herpetic whitlow
  common: Herpes infection of a finger
  icd10: B00.89
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {1-39: typical, 40-: possible}
  course: days-weeks
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: Cover the finger, do not burst the blisters and ask a clinician about antiviral treatment.
  risks: {healthcare_work: 6, cold_sore_history: 4, nail_biting: 2}
  findings:
    always: [finger_pain]
    most: [vesicles, grouped_blisters, hand_rash, finger_swelling]
    often: [skin_redness, pain_before_rash, finger_pain.burning]
    sometimes: [nail_fold_swelling, fever, axillary_lymphadenopathy, same_spot_each_time, lip_blisters,
      skin_lesion]
common_warts:
  name: Common warts
  common: Warts
  synonyms: [verruca vulgaris, viral warts, cutaneous warts]
  icd10: B07.8
  snomed: 57019003
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {5-29: typical, 30-: possible, 2-4: possible}
  course: weeks-years
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Most go by themselves; a pharmacy wart treatment can speed this up.
  risks: {immunosuppressed: 3, nail_biting: 2, swimming: 1.5}
  findings:
    always: [warty_growth]
    most: [skin_lesion.painless]
    often: [hand_rash, papules, black_dots_in_growth, skin_lesion.hard, skin_lump]
    sometimes: [hard_skin_patch, rough_scaly_spot, skin_lump.hard, skin_lump.painless, skin_lesion]
    rarely: [bleeding_lesion, dry_skin, foot_rash, facial_rash]
plantar_wart:
  name: Plantar wart
  common: Verruca
  synonyms: [verruca plantaris]
  icd10: B07.0
  snomed: 63440008
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {6-29: typical, 30-: possible}
  course: weeks-years
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Use a pharmacy verruca treatment, and cover it when swimming.
  raise_to: {consultation: [diabetes]}
  risks: {communal_showers: 3, swimming: 2}
  findings:
    most: [warty_growth, black_dots_in_growth, hard_skin_patch, sole_pain]
    often: [foot_pain.walking, skin_lesion.painful]
    sometimes: [pebble_in_shoe_feeling, heel_pain, skin_lump, foot_rash, palm_sole_rash, forefoot_pain,
      papules]
molluscum_contagiosum:
  name: Molluscum contagiosum
  common: Water warts
  synonyms: [molluscum]
  icd10: B08.1
  snomed: 40070004
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {1-10: typical, 11-39: possible, 40-: rare}
  course: weeks-months
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: The bumps clear by themselves over months; avoid squeezing them or sharing towels.
  risks: {eczema_history: 2, swimming: 2, hiv: 6, daycare: 1.5, sick_contact: 2}
  findings:
    most: [dimpled_bumps, rash.painless, papules, skin_lesion.painless, skin_lump.painless]
    often: [trunk_rash, skin_lesion, pearly_nodule, spreading_rash, skin_lump]
    sometimes: [itching, skin_fold_rash, arm_rash, facial_rash, leg_rash, groin_rash, flexural_rash]
    rarely: [red_rash, tiny_white_bumps, genital_lump, skin_redness]
pityriasis_rosea:
  name: Pityriasis rosea
  synonyms: [christmas tree rash]
  icd10: L42
  snomed: 77252004
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {10-35: typical, 36-54: possible, 4-9: possible}
  course: days-months
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: It fades by itself in six to eight weeks; moisturiser eases any itch.
  raise_to: {consultation_24: [pregnant]}
  risks: {recent_cold: 2.5, recent_infection: 2, recent_sore_throat: 2}
  findings:
    always: [rash]
    most: [trunk_rash, scaly_rash, christmas_tree_rash, red_rash]
    often: [itching, rash.itchy, plaques, papules, spreading_rash, skin_lesion, widespread_rash, coin_shaped_patches,
      itching.mild, skin_lesion.itchy, herald_patch]
    sometimes: [arm_rash, neck_rash, ring_shaped_rash, malaise, leg_rash, maculopapular_rash, skin_redness,
      rash.painless, headache, sore_throat, fatigue, rash.both_sides, rash.sudden, skin_lesion.painless,
      skin_lesion.both_sides, skin_lesion.sudden, skin_lesion.growing, skin_peeling]
    rarely: [fever, nausea, low_grade_fever, runny_nose, joint_pain, swollen_lymph_nodes, loss_of_appetite, dark_skin_patches,
      flu_like_symptoms, better_in_sun]
