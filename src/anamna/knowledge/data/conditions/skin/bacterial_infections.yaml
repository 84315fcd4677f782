cellulitis:
  name: Cellulitis
  common: Skin infection
  synonyms: [bacterial cellulitis, leg cellulitis]
  icd10: L03.90
  snomed: 128045006
  prevalence: common
  severity: moderate
  acuteness: acute
  ages: {18-: typical, 0-17: possible}
  course: hours-weeks
  triage: consultation_24
  specialist: general_practitioner
  hint: Mark the edge of the redness and see a doctor today for antibiotics.
  raise_to: {emergency: [rigors, high_fever, confusion, low_blood_pressure, black_skin, blood_blisters, looks_very_unwell]}
  risks: {diabetes: 2.5, obesity: 2, recent_skin_infection: 3, injecting_drugs: 3, immunosuppressed: 2,
    lymph_node_surgery: 5, vascular_disease: 1.5, heart_failure_history: 1.5, eczema_history: 1.5, heavy_drinking: 1.5,
    recent_surgery: 1.5, kidney_disease: 1.3, earlier_blood_clot: 1.5, steroids: 1.5, earlier_cellulitis: 8,
    breast_cancer_history: 2, plants_or_soil: 1.5, radiotherapy: 1.5, cirrhosis_history: 2, tattoo_or_piercing: 1.5,
    animal_contact: 1.3}
  findings:
    always: [skin_redness]
    most: [skin_warmth, skin_swelling, skin_pain, spreading_redness, skin_redness.one_side, leg_pain.one_side,
      leg_swelling.one_side, arm_pain.one_side, foot_pain.one_side]
    often: [fever, leg_pain, peripheral_oedema, malaise, red_rash, leg_swelling, skin_redness.worsening,
      skin_pain.touch, chills, leg_pain.touch, leg_pain.worsening, skin_redness.growing, skin_redness.painful,
      leg_swelling.painful, leg_swelling.worsening, arm_pain.touch, foot_pain.touch, arm_pain.worsening,
      foot_pain.worsening]
    sometimes: [red_streaks, swollen_lymph_nodes, tender_lymph_nodes, insect_bite, infected_wound_signs, foot_pain,
      arm_pain, arm_swelling, calf_pain, tachycardia, leg_rash, fatigue, graze, cracked_skin,
      inguinal_lymphadenopathy, foot_swelling, calf_swelling, low_grade_fever, shin_pain, toe_web_rash,
      ankle_swelling, wound, leg_injury, skin_lesion, rash.painful, rash.one_side, leg_pain.walking, nausea, headache,
      limp, high_fever, rigors, tight_skin, leg_pain.constant, leg_pain.dull, leg_pain.throbbing, leg_pain.burning,
      leg_pain.severe, leg_pain.gradual, red_rash.growing, red_rash.worsening, spreading_rash, arm_pain.walking,
      foot_pain.walking, arm_pain.constant, foot_pain.constant, arm_pain.dull, foot_pain.dull, arm_pain.throbbing,
      foot_pain.throbbing, arm_pain.burning, foot_pain.burning, arm_pain.severe, foot_pain.severe, arm_pain.gradual,
      foot_pain.gradual]
    rarely: [blisters, skin_pus, hand_swelling, face_swelling, animal_bite, leg_ulcer, itching, joint_redness,
      plaques, heel_pain, ankle_pain, hand_pain, vomiting, confusion, loss_of_appetite, muscle_aches, skin_ulcer,
      generalized_weakness, facial_redness, forearm_pain, thigh_pain, arm_injury, puncture_wound, foot_injury,
      cannot_bear_weight, dry_skin, axillary_lymphadenopathy, groin_pain, sweating, oedema, pitting_oedema,
      skin_erosions, weeping_skin, foot_ulcer, joint_swelling, knee_pain, toe_pain, toe_swelling, finger_swelling,
      finger_pain, eyelid_swelling, facial_pain, raised_red_edge, groin_lump, boil]
erysipelas:
  name: Erysipelas
  synonyms: [st anthonys fire]
  icd10: A46
  snomed: 44653001
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {50-: typical, 0-49: possible}
  course: hours-days
  onset: sudden
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor today for antibiotics.
  raise_to: {emergency: [confusion, low_blood_pressure, eyelid_swelling, black_skin]}
  risks: {diabetes: 2, lymph_node_surgery: 6, obesity: 1.5, recent_sore_throat: 2, earlier_cellulitis: 8,
    breast_cancer_history: 2.5, radiotherapy: 2, heavy_drinking: 1.5, plants_or_soil: 1.3}
  findings:
    always: [skin_redness]
    most: [raised_red_edge, fever, skin_warmth, skin_pain, skin_swelling, skin_redness.one_side]
    often: [chills, malaise, facial_redness, face_swelling, spreading_redness, red_rash, facial_rash, high_fever,
      leg_swelling.one_side, leg_pain.one_side, rash.painful, rash.one_side, leg_pain, leg_swelling,
      skin_redness.sudden, leg_swelling.painful, skin_redness.painful, skin_redness.growing, skin_redness.worsening]
    sometimes: [leg_rash, plaques, swollen_lymph_nodes, headache, red_streaks, wound, nausea, rigors, facial_pain,
      fatigue, rash.burning, skin_lesion, shin_pain, tender_lymph_nodes, fever.sudden, face_swelling.one_side,
      inguinal_lymphadenopathy, vomiting, arm_swelling]
    rarely: [blisters, itching, muscle_aches, loss_of_appetite, joint_pain, eyelid_swelling, groin_pain, foot_pain,
      peau_d_orange, tight_skin, toe_web_rash, cracked_skin, insect_bite, tachycardia, generalized_weakness, confusion,
      cervical_lymphadenopathy, graze, outer_ear_swelling, flu_like_symptoms, arm_pain]
acute_lymphangitis:
  name: Acute lymphangitis
  common: Infection tracking up a limb
  synonyms: [lymphangitis]
  icd10: L03.91
  prevalence: rare
  severity: moderate
  acuteness: acute
  course: hours-days
  triage: emergency
  snomed: 1415005
  specialist: emergency_medicine
  hint: Be seen within hours, as the infection is spreading and needs antibiotics.
  risks: {diabetes: 2, recent_skin_infection: 4, earlier_cellulitis: 4}
  findings:
    always: [red_streaks]
    most: [fever, wound, tender_lymph_nodes, skin_pain]
    often: [chills, malaise, axillary_lymphadenopathy, skin_warmth, infected_wound_signs, arm_pain]
    sometimes: [inguinal_lymphadenopathy, headache, animal_bite, tachycardia, arm_swelling, leg_pain,
      skin_swelling, graze]
    rarely: [muscle_aches]
necrotising_fasciitis:
  name: Necrotising fasciitis
  common: Flesh-eating infection
  synonyms: [necrotizing fasciitis, necrotizing soft tissue infection, gas gangrene]
  icd10: M72.6
  snomed: 52486002
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {40-: typical, 0-39: possible}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, as this infection spreads within hours and needs surgery.
  risks: {diabetes: 5, injecting_drugs: 5, immunosuppressed: 3, recent_surgery: 3, cirrhosis_history: 3,
    heavy_drinking: 2, obesity: 1.5, kidney_disease: 2, steroids: 2, nsaids: 1.5, raw_seafood: 2, vascular_disease: 2,
    abdominal_surgery: 2, postpartum: 2, recent_sore_throat: 2, chickenpox_contact: 2, cancer: 2}
  findings:
    most: [skin_pain, pain_beyond_appearance, spreading_redness, skin_swelling, fever, tachycardia, skin_pain.severe,
      leg_pain.one_side, leg_swelling.one_side, skin_redness.one_side, arm_pain.one_side]
    often: [leg_pain, leg_pain.severe, wound, looks_very_unwell, black_skin, blood_blisters, skin_crepitus,
      skin_warmth, high_fever, low_blood_pressure, peripheral_oedema, chills, leg_swelling, malaise,
      leg_pain.worsening, arm_pain.severe, leg_pain.constant, arm_pain.worsening, arm_pain.constant,
      skin_redness.worsening, spreading_redness.growing, spreading_redness.painful, infected_wound_signs,
      leg_swelling.painful, leg_swelling.worsening]
    sometimes: [confusion, large_blisters, tense_limb_swelling, arm_pain, vomiting, tachypnoea, skin_pus, numbness,
      purpura, arm_swelling, leg_injury, nausea, rigors, thigh_pain, calf_pain, blisters, generalized_weakness,
      skin_lesion, foot_pain, forearm_pain, dizziness, diarrhoea, muscle_aches, fatigue, drowsiness, leg_pain.sudden,
      arm_pain.sudden, spreading_rash]
    rarely: [scrotal_swelling, cannot_bear_weight, hand_pain, perineal_pain, insect_bite, graze, puncture_wound,
      foot_swelling, sweating, skin_ulcer, red_rash, rash.painful, foot_ulcer, dark_skin_patches, itching,
      flu_like_symptoms, loss_of_appetite, abdominal_pain, groin_pain, body_odour, wound_pus, bruising,
      reduced_urine_output, shortness_of_breath, headache, hand_swelling, wound_reopened, weeping_skin, lifting_strain,
      sense_of_doom, direct_blow, fainting]
skin_abscess:
  name: Skin abscess
  common: Boil
  synonyms: [furuncle, carbuncle, cutaneous abscess, furunculosis]
  icd10: L02.91
  prevalence: common
  severity: moderate
  acuteness: acute
  ages: {13-: typical, 0-12: possible}
  course: days-weeks
  triage: consultation_24
  specialist: general_practitioner
  hint: Use warm compresses, do not squeeze it and see a clinician, as it may need draining.
  raise_to: {emergency: [rigors, confusion]}
  risks: {diabetes: 2, injecting_drugs: 5, obesity: 1.5, recent_skin_infection: 3, shaving: 1.5, contact_sport: 1.5,
    sick_contact: 1.5, immunosuppressed: 2}
  findings:
    always: [skin_lump]
    most: [boil, skin_lump.painful, skin_redness, skin_pain, skin_lump.one_side, skin_swelling]
    often: [skin_pus, skin_warmth, skin_lump.growing, skin_lump.worsening, skin_pain.throbbing, skin_pain.touch,
      skin_redness.painful, skin_redness.one_side, skin_swelling.painful, skin_swelling.one_side,
      skin_swelling.growing, skin_swelling.worsening]
    sometimes: [fever, pustules, swollen_lymph_nodes, buttock_pain, skin_lesion, leg_swelling,
      axillary_lymphadenopathy, low_grade_fever, skin_lump.soft, skin_lump.hard, neck_swelling, skin_lump.throbbing,
      skin_lump.touch]
    rarely: [malaise, chills, spreading_redness, thigh_pain, arm_pain, leg_pain, groin_lump, neck_lump, face_swelling,
      fatigue, insect_bite, acne_spots, skin_ulcer, red_rash, neck_pain, breast_lump, groin_pain, scalp_lump,
      arm_swelling, tender_lymph_nodes]
impetigo:
  name: Impetigo
  common: School sores
  synonyms: [impetigo contagiosa, bullous impetigo]
  icd10: L01.00
  snomed: 48277006
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {2-10: typical, 0-1: possible, 11-29: possible, 30-: rare}
  course: days-weeks
  remote: true
  triage: consultation_24
  specialist: general_practitioner
  hint: See a clinician for antibiotic treatment, and do not share towels.
  risks: {daycare: 2, eczema_history: 2.5, sick_contact: 2, contact_sport: 2, crowded_living: 2, heat_exposure: 1.5,
    recent_cold: 1.5}
  findings:
    always: [rash]
    most: [honey_crusts, facial_rash]
    often: [rash_around_mouth, weeping_skin, skin_ulcer, blisters, spreading_rash, red_rash, itching, skin_lesion,
      rash.itchy, crusting, skin_erosions, skin_lesion.itchy, skin_ulcer.itchy]
    sometimes: [pustules, vesicles, flaccid_blisters, arm_rash, leg_rash, swollen_lymph_nodes, papules,
      nasal_crusting, skin_pus, others_itching, hand_rash, skin_redness, fever, trunk_rash, rash.growing,
      skin_lesion.growing, rash.painless, facial_redness, rash.mild, itching.mild, skin_ulcer.growing,
      skin_lesion.painless, skin_ulcer.painless, skin_lesion.mild, skin_ulcer.mild, low_grade_fever, large_blisters]
    rarely: [insect_bite, skin_pain, lip_blisters, acne_spots, cervical_lymphadenopathy, malaise, nappy_area_rash, buttock_rash,
      scratch_marks, runny_nose, graze, neck_rash, skin_peeling, lesion_on_sun_exposed_skin, irritability, nose_pain, sore_throat,
      loss_of_appetite, ring_shaped_rash, scalp_rash, worse_with_steroid_cream]
folliculitis:
  name: Folliculitis
  common: Inflamed hair follicles
  synonyms: [hot tub folliculitis, bacterial folliculitis, ingrown hairs]
  icd10: L73.9
  snomed: 13600006
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {13-59: typical, 60-: possible, 2-12: possible}
  course: days-months
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Stop shaving the area, wash it gently and see a clinician if it spreads or lasts.
  raise_to: {consultation_24: [fever]}
  risks: {shaving: 5, hot_tub: 15, obesity: 1.5, diabetes: 1.5}
  findings:
    always: [rash]
    most: [follicular_spots, pustules, papules]
    often: [itching, rash.itchy, red_rash, trunk_rash, skin_lesion.itchy]
    sometimes: [skin_pain, leg_rash, buttock_rash, groin_rash, facial_rash, scalp_rash, neck_rash, skin_fold_rash,
      acne_spots, skin_lump, arm_rash, ingrown_hairs, rash.painful, skin_lesion, skin_redness, skin_pus,
      skin_lesion.painful, razor_rash]
    rarely: [low_grade_fever, boil, malaise, comedones, crusting, fever, worse_with_steroid_cream]
paronychia:
  name: Paronychia
  common: Infection beside a nail
  synonyms: [nail fold infection, acute paronychia]
  icd10: L03.019
  snomed: 71906005
  prevalence: common
  severity: mild
  acuteness: acute
  course: hours-weeks
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Soak it in warm water several times a day, and see a clinician if pus gathers or it spreads.
  raise_to: {consultation_24: [skin_pus, boil, fever, spreading_redness, red_streaks, diabetes]}
  risks: {diabetes: 1.5, nail_biting: 6, wet_work: 3}
  findings:
    always: [nail_fold_swelling]
    most: [finger_pain, skin_redness, hand_pain.one_side]
    often: [finger_swelling, skin_pus, skin_pain]
    sometimes: [toe_pain, skin_warmth, thumb_pain, finger_pain.throbbing, skin_swelling, boil, torn_nail_edge]
    rarely: [nail_changes, swollen_finger_pad, fever, toe_swelling]
erythrasma:
  name: Erythrasma
  common: Brown patches in skin folds
  icd10: L08.1
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {30-: typical, 15-29: possible}
  course: weeks-months
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: Keep the folds dry and see a clinician for an antibiotic cream.
  risks: {diabetes: 3, obesity: 3}
  findings:
    most: [skin_fold_rash, dark_skin_patches]
    often: [groin_rash, scaly_rash, red_rash]
    sometimes: [toe_web_rash, itching, body_odour, skin_lesion, skin_redness]
pilonidal_disease:
  name: Pilonidal disease
  common: Pilonidal cyst
  synonyms: [pilonidal sinus, pilonidal abscess]
  icd10: L05.91
  snomed: 47639008
  prevalence: moderate
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {15-35: typical, 36-50: possible}
  course: days-years
  sex: {female: 0.3}
  triage: consultation_24
  specialist: surgeon
  hint: Keep the area clean and see a doctor soon, as a painful swelling may need draining.
  risks: {obesity: 2, sedentary: 2, long_journey: 2, family_same_problem: 2}
  findings:
    always: [tailbone_lump]
    most: [tailbone_pain, skin_lump.painful]
    often: [skin_pus, sinus_tracts, skin_redness, boil, tailbone_pain.sitting, skin_swelling]
    sometimes: [buttock_pain, fever, lower_back_pain, skin_pain, skin_warmth, skin_lump.growing, anal_pain, skin_lesion,
      skin_lump.episodic, tailbone_lump.episodic]
    rarely: [wound_bleeding, malaise, anal_discharge, body_odour, itching, anal_lump, chills, back_pain.sitting,
      low_grade_fever]
hidradenitis_suppurativa:
  name: Hidradenitis suppurativa
  common: Repeated boils in the armpits or groin
  synonyms: [acne inversa]
  icd10: L73.2
  snomed: 59393003
  prevalence: moderate
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {16-44: typical, 45-59: possible, 11-15: possible}
  course: weeks-years
  sex: {male: 0.35}
  triage: consultation
  specialist: dermatologist
  hint: See a doctor, as early treatment limits scarring.
  risks: {obesity: 3, smoking: 3, pcos_history: 2, family_same_problem: 3, diabetes: 1.5, antibiotics: 2,
    inflammatory_bowel_disease: 2, shaving: 1.5}
  findings:
    always: [skin_lump]
    most: [recurrent_fold_lumps, skin_lump.painful, boil]
    often: [skin_pus, sinus_tracts, scarring, skin_fold_rash, skin_lump.episodic, groin_lump, skin_pain,
      axillary_lymphadenopathy]
    sometimes: [groin_rash, body_odour, comedones, skin_redness, skin_lump.with_periods, skin_lesion, skin_swelling,
      pustules, skin_lump.both_sides, papules, itching, breast_lump, acne_spots, skin_lump.hard, skin_lump.growing,
      skin_lump.worsening, axillary_lymphadenopathy.painful, axillary_lymphadenopathy.episodic,
      axillary_lymphadenopathy.both_sides, premenstrual_symptoms]
    rarely: [fatigue, low_mood, fever, groin_pain, buttock_rash, buttock_pain, genital_lump, frequent_infections,
      arm_pain, sweating, skin_ulcer, weeping_skin, anal_lump, vulval_lump, perianal_opening, malaise,
      social_withdrawal, breast_pain, skin_warmth, tender_lymph_nodes]
felon:
  name: Felon
  common: Fingertip abscess
  synonyms: [pulp space infection, finger pulp abscess]
  icd10: L03.019
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {13-: typical, 2-12: possible}
  course: days
  triage: consultation_24
  snomed: 32021005
  specialist: general_practitioner
  hint: Raise the hand and be seen today, as the fingertip may need draining.
  risks: {diabetes: 2, plants_or_soil: 2}
  findings:
    always: [finger_pain]
    most: [swollen_finger_pad, finger_pain.throbbing, skin_redness]
    often: [finger_pain.severe, skin_warmth, puncture_wound, skin_swelling]
    sometimes: [object_in_skin, thumb_pain, skin_pus, boil, finger_pain.at_night, joint_redness]
    rarely: [fever, red_streaks]
pitted_keratolysis:
  name: Pitted keratolysis
  synonyms: [keratolysis plantare sulcatum]
  icd10: L08.89
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {13-44: typical, 45-: possible}
  course: weeks-months
  sex: {female: 0.3}
  triage: consultation
  specialist: general_practitioner
  hint: Keep the feet dry, change socks often and ask a clinician about an antibiotic gel.
  risks: {tight_shoes: 3, sport: 2}
  findings:
    most: [pitted_soles, body_odour, sweaty_palms, smelly_feet]
    sometimes: [foot_rash, palm_sole_rash, itchy_palms_soles, sole_pain, skin_lesion]
