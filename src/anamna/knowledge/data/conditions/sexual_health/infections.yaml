chlamydia:
  name: Chlamydia
  synonyms: [chlamydial infection, chlamydia trachomatis, chlamydial cervicitis, chlamydial urethritis]
  icd10: A56.2
  snomed: 105629000
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {14-30: typical, 31-55: possible, 56-: rare}
  course: days-months
  triage: consultation
  raise_to: {consultation_24: [pelvic_pain, testicular_pain, pregnant, fever]}
  specialist: sexual_health_clinic
  hint: Get tested at a sexual health clinic in the next few days, and avoid sex until you and your partners are treated.
  risks: {sexually_active: 2, unprotected_sex: 4, new_sexual_partner: 4, earlier_sti: 3, infected_partner: 12,
    sex_between_men: 2}
  findings:
    often: [painful_urination, vaginal_discharge, urethral_discharge, painful_urination.burning,
      painful_urination.mild, urethral_discharge.mild]
    sometimes: [purulent_vaginal_discharge, postcoital_bleeding, intermenstrual_bleeding, friable_cervix,
      urethral_itching, painful_sex, pelvic_pain, frequent_urination, vaginal_spotting, vaginal_discharge.mild,
      urethral_discharge.morning]
    rarely: [testicular_pain, anal_discharge, anal_pain, red_eye, penile_pain, lower_back_pain, watery_vaginal_discharge,
      smelly_vaginal_discharge, purulent_urethral_discharge, scrotal_swelling, vulval_itch, urinary_urgency, sore_throat,
      penile_itching, fever, vulval_pain, penile_redness, cloudy_urine, suprapubic_pain, deep_dyspareunia, sticky_eye, blood_in_urine,
      heavy_periods, blood_in_semen, sterile_urine_cultures]
gonorrhoea:
  name: Gonorrhoea
  synonyms: [gonorrhea, gonococcal infection, gonococcal urethritis, gonococcal cervicitis, the clap]
  icd10: A54.9
  snomed: 15628003
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {14-35: typical, 36-60: possible, 61-: rare}
  sex: {female: 0.7}
  course: hours-weeks
  triage: consultation_24
  specialist: sexual_health_clinic
  hint: Go to a sexual health clinic within a day or two, and avoid sex until you and your partners are treated.
  risks: {sexually_active: 2, unprotected_sex: 5, new_sexual_partner: 5, sex_between_men: 4, earlier_sti: 3,
    infected_partner: 12, recent_travel: 1.5, anal_sex: 2, hiv: 2, drug_use: 1.5}
  findings:
    most: [painful_urination, purulent_urethral_discharge, painful_urination.burning]
    often: [purulent_vaginal_discharge, vaginal_discharge, urethral_discharge.severe, urethral_discharge.sudden]
    sometimes: [frequent_urination, penile_pain, pelvic_pain, intermenstrual_bleeding, friable_cervix, painful_sex,
      urethral_itching, postcoital_bleeding, painful_urination.severe, skin_pus, penile_redness, sore_throat,
      urinary_urgency, vaginal_spotting]
    rarely: [testicular_pain, anal_discharge, anal_pain, inguinal_lymphadenopathy, sticky_eye, fever, penile_swelling,
      smelly_vaginal_discharge, scrotal_swelling, vulval_itch, cloudy_urine, malaise, vulval_pain, blood_in_urine, suprapubic_pain,
      tenesmus, groin_pain, red_eye, penile_itching, lower_back_pain, vulval_swelling, discharge_under_foreskin, vulval_lump,
      sterile_urine_cultures]
disseminated_gonorrhoea:
  name: Disseminated gonococcal infection
  common: Gonorrhoea spread to joints and skin
  synonyms: [gonococcal arthritis, arthritis-dermatitis syndrome]
  icd10: A54.42
  snomed: 272006008
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {15-40: typical, 41-60: rare}
  sex: {male: 0.6}
  course: days-weeks
  triage: emergency
  specialist: infectious_disease_specialist
  hint: Go to an emergency department today, as this needs antibiotics by injection.
  risks: {sexually_active: 2, unprotected_sex: 5, new_sexual_partner: 6, earlier_sti: 3, sex_between_men: 2,
    infected_partner: 6, pregnant: 2, lupus_history: 3, hiv: 2}
  findings:
    always: [joint_pain]
    most: [fever, joint_swelling, rash]
    often: [migratory_joint_pain, polyarthralgia, pustules, wrist_pain, knee_pain, chills, malaise, joint_warmth, tendon_insertion_pain]
    sometimes: [ankle_pain, knee_swelling, hand_pain, finger_swelling, hand_rash, joint_redness,
      limited_joint_movement, vaginal_discharge, urethral_discharge, painful_urination, papules, wrist_swelling,
      arm_rash, leg_rash, elbow_pain, vesicles, low_grade_fever, joint_pain.one_side, joint_pain.movement,
      joint_stiffness, finger_joint_pain]
    rarely: [sore_throat, palm_sole_rash, foot_rash, muscle_aches, fatigue, hand_swelling, ankle_swelling, limp,
      headache, pelvic_pain, purpura, petechiae, shoulder_pain, foot_pain, nausea, skin_redness, on_period]
trichomoniasis:
  name: Trichomoniasis
  synonyms: [trichomonas, trichomonas vaginitis, trich]
  icd10: A59.9
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {15-50: typical, 51-65: possible}
  sex: {male: 0.15}
  course: days-weeks
  triage: consultation
  raise_to: {consultation_24: [pregnant]}
  specialist: sexual_health_clinic
  hint: Get tested in the next few days, and avoid sex until you and your partners are treated.
  risks: {sexually_active: 2, unprotected_sex: 3, new_sexual_partner: 4, earlier_sti: 2.5, infected_partner: 6,
    douching: 1.5, hiv: 2, smoking: 1.4, drug_use: 2}
  findings:
    most: [vaginal_discharge]
    often: [frothy_discharge, vulval_itch, vulval_pain, painful_urination, painful_sex, vulval_redness,
      friable_cervix, purulent_vaginal_discharge, smelly_vaginal_discharge, painful_urination.burning,
      vaginal_discharge.severe]
    sometimes: [fishy_vaginal_odour, postcoital_bleeding, frequent_urination, urethral_discharge, thin_grey_discharge,
      itching, skin_redness, vulval_pain.burning, vulval_itch.severe, vaginal_discharge.with_periods, vulval_swelling]
    rarely: [pelvic_pain, urethral_itching, vaginal_spotting, watery_vaginal_discharge, intermenstrual_bleeding, suprapubic_pain,
      urinary_urgency, bloody_vaginal_discharge, penile_itching, sterile_urine_cultures]
genital_herpes:
  name: Genital herpes
  synonyms: [herpes genitalis, hsv-2 infection, genital herpes simplex]
  icd10: A60.00
  snomed: 33839006
  prevalence: common
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {15-40: typical, 41-: possible}
  sex: {male: 0.7}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [urinary_retention, neck_stiffness]}
  specialist: sexual_health_clinic
  hint: See a clinician within a day or two, as antiviral tablets work best early, and avoid sex until the sores heal.
  risks: {sexually_active: 2, new_sexual_partner: 4, unprotected_sex: 3, earlier_sti: 2.5, hiv: 2, stress: 1.3,
    infected_partner: 6, cold_sore_history: 1.2, sex_between_men: 1.5, immunosuppressed: 2}
  findings:
    most: [genital_blisters, genital_sore.painful, genital_sore]
    often: [painful_urination, inguinal_lymphadenopathy, tender_lymph_nodes, vulval_pain, genital_itch,
      grouped_blisters, fever, malaise, painful_urination.burning, vulval_pain.burning, vulval_pain.severe]
    sometimes: [penile_pain, tingling, muscle_aches, headache, vaginal_discharge, painful_sex, vulval_redness,
      crusting, genital_sore.episodic, pain_before_rash, genital_lump, vesicles, skin_erosions, vulval_swelling,
      flu_like_symptoms, fatigue, groin_pain, blisters, skin_redness, itching, skin_ulcer, groin_lump, groin_rash,
      skin_lesion, skin_pain, vulval_itch, painful_urination.severe, low_grade_fever, same_spot_each_time,
      genital_sore.burning, genital_sore.stress, leg_tingling]
    rarely: [urinary_retention, anal_pain, urethral_discharge, buttock_rash, chills, lower_back_pain, nausea,
      pelvic_pain, buttock_pain, leg_pain, penile_itching, penile_redness, difficulty_urinating, neck_stiffness,
      photophobia, sore_throat, constipation, frequent_urination, thigh_pain, perineal_pain, loss_of_appetite,
      penile_swelling, outer_thigh_numbness, nerve_pain, cracked_skin]
genital_warts:
  name: Genital warts
  synonyms: [anogenital warts, condylomata acuminata, condyloma acuminatum]
  icd10: A63.0
  snomed: 240542006
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {16-35: typical, 36-65: possible}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: sexual_health_clinic
  hint: Have them checked at a sexual health clinic, and do not use wart treatments meant for hands or feet.
  risks: {sexually_active: 2, new_sexual_partner: 3, unprotected_sex: 2.5, hpv_infection: 6, earlier_sti: 2,
    immunosuppressed: 2, unvaccinated: 1.5, smoking: 1.3, infected_partner: 5, sex_between_men: 3, anal_sex: 2,
    pregnant: 1.5, organ_transplant: 4, hiv: 4, immunosuppressants: 3}
  findings:
    always: [genital_lump]
    most: [warty_genital_growths, genital_lump.painless]
    often: [genital_lump.soft, warty_growth, penile_lump, vulval_lump, papules, skin_lesion]
    sometimes: [genital_itch, anal_lump, genital_lump.growing, skin_lump, itching, groin_rash, rash, anal_itching,
      anal_lump.soft, anal_lump.painless]
    rarely: [painful_sex, bleeding_lesion, vaginal_discharge, vulval_itch, stalked_growth, penile_itching,
      genital_sore, postcoital_bleeding, blood_on_wiping, vulval_pain, painful_urination, plaques, split_urine_stream]
primary_syphilis:
  name: Primary syphilis
  common: Early syphilis
  synonyms: [syphilis, syphilitic chancre]
  icd10: A51.0
  snomed: 266127002
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {16-50: typical, 51-70: possible}
  sex: {female: 0.35}
  course: days-weeks
  triage: consultation_24
  specialist: sexual_health_clinic
  hint: Go to a sexual health clinic within a day or two even if the sore is healing, and avoid sex until treated.
  risks: {sexually_active: 2, sex_between_men: 8, unprotected_sex: 4, new_sexual_partner: 5, hiv: 5, earlier_sti: 3,
    infected_partner: 8, anal_sex: 2}
  findings:
    always: [genital_sore]
    most: [painless_genital_ulcer, genital_sore.painless, inguinal_lymphadenopathy]
    often: [painless_lymph_nodes, genital_sore.hard, groin_lump]
    sometimes: [skin_ulcer, genital_lump, penile_lump, skin_lesion, groin_lump.painless, groin_lump.both_sides]
    rarely: [mouth_ulcers, anal_lump, malaise, skin_swelling, rash, penile_redness, penile_pain, penile_swelling,
      anal_tear, anal_pain, persistent_mouth_ulcer, non_healing_sore, cervical_lymphadenopathy]
secondary_syphilis:
  name: Secondary syphilis
  synonyms: [syphilitic rash, condylomata lata]
  icd10: A51.49
  snomed: 240557004
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {16-50: typical, 51-70: possible}
  sex: {female: 0.35}
  course: days-months
  triage: consultation_24
  raise_to: {emergency: [vision_loss]}
  specialist: sexual_health_clinic
  hint: Go to a sexual health clinic within a day or two for a blood test, and avoid sex until treated.
  risks: {sexually_active: 2, sex_between_men: 8, unprotected_sex: 4, new_sexual_partner: 5, hiv: 7, earlier_sti: 3,
    infected_partner: 8, drug_use: 2, anal_sex: 2}
  findings:
    always: [rash]
    most: [palm_sole_rash, widespread_rash, maculopapular_rash, swollen_lymph_nodes, trunk_rash]
    often: [generalised_lymphadenopathy, malaise, fever, sore_throat, headache, fatigue, red_rash, papules,
      rash.painless]
    sometimes: [patchy_hair_loss, warty_genital_growths, white_mouth_patches, mouth_ulcers, muscle_aches, joint_pain,
      weight_loss, scaly_rash, painless_genital_ulcer, loss_of_appetite, low_grade_fever, hand_rash, foot_rash,
      arm_rash, leg_rash, hair_loss, genital_sore, skin_redness, skin_lesion, rash.both_sides, spreading_rash,
      painless_lymph_nodes]
    rarely: [blurred_vision, hearing_loss, itching, night_sweats, nausea, red_eye, warty_growth, anal_lump,
      flu_like_symptoms, cervical_lymphadenopathy, inguinal_lymphadenopathy, facial_rash, eyebrow_loss, tinnitus,
      floaters, neck_stiffness, hoarseness, bone_pain, chills, generalized_weakness, polyarthralgia, jaundice,
      foamy_urine, plaques, anal_tear, tender_lymph_nodes, raised_liver_enzymes, proteinuria]
chancroid:
  name: Chancroid
  synonyms: [haemophilus ducreyi infection, soft chancre]
  icd10: A57
  prevalence: very_rare
  severity: moderate
  acuteness: acute
  ages: {16-50: typical, 51-65: possible}
  sex: {female: 0.3}
  course: days-weeks
  triage: consultation_24
  specialist: sexual_health_clinic
  hint: Go to a sexual health clinic within a day or two, and avoid sex until the sores heal.
  risks: {unprotected_sex: 4, new_sexual_partner: 5, travel_africa: 8, recent_travel: 3, hiv: 3}
  findings:
    always: [genital_sore, genital_sore.painful]
    most: [inguinal_lymphadenopathy, tender_lymph_nodes]
    often: [skin_pus, genital_sore.soft, groin_lump, penile_pain]
    sometimes: [groin_pain, bleeding_lesion, painful_urination, skin_ulcer, painful_sex, vulval_pain]
    rarely: [fever, malaise, skin_erosions, penile_swelling, vaginal_discharge, sinus_tracts]
lymphogranuloma_venereum:
  name: Lymphogranuloma venereum
  synonyms: [lgv]
  icd10: A55
  snomed: 186946009
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {17-55: typical}
  sex: {female: 0.2}
  course: days-weeks
  triage: consultation_24
  specialist: sexual_health_clinic
  hint: Go to a sexual health clinic within a day or two, and avoid sex until treated.
  risks: {sex_between_men: 12, anal_sex: 3, hiv: 6, unprotected_sex: 3, new_sexual_partner: 3, recent_travel: 2,
    earlier_sti: 3, travel_africa: 3}
  findings:
    most: [inguinal_lymphadenopathy, tender_lymph_nodes]
    often: [groin_lump, groin_pain, fever, malaise, painless_genital_ulcer, anal_pain, anal_discharge,
      groin_lump.painful, groin_lump.one_side]
    sometimes: [tenesmus, blood_in_stool, muscle_aches, sinus_tracts, constipation, headache, chills, genital_sore]
    rarely: [joint_pain, diarrhoea, lower_abdominal_pain, lower_back_pain, skin_redness, skin_pus, mucus_in_stool,
      weight_loss, scrotal_swelling, vulval_swelling, fatigue]
donovanosis:
  name: Granuloma inguinale
  common: Donovanosis
  synonyms: [donovan bodies]
  icd10: A58
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {17-55: typical}
  sex: {female: 0.5}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: sexual_health_clinic
  hint: Go to a sexual health clinic in the next few days, and avoid sex until treated.
  risks: {travel_south_asia: 6, travel_africa: 4, recent_travel: 2, unprotected_sex: 3, new_sexual_partner: 3}
  findings:
    always: [genital_sore]
    most: [genital_sore.painless, genital_sore.growing, bleeding_lesion]
    often: [non_healing_sore, genital_lump, painless_genital_ulcer, red_growth]
    sometimes: [groin_lump, skin_ulcer]
    rarely: [vulval_swelling, penile_swelling, scarring]
pubic_lice:
  name: Pubic lice
  synonyms: [crabs, pediculosis pubis, phthiriasis]
  icd10: B85.3
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {15-45: typical, 46-70: possible}
  course: days-weeks
  triage: self_care
  specialist: pharmacist
  remote: true
  hint: Use a pharmacy lice treatment, wash bedding hot, tell partners and get checked for other infections.
  risks: {new_sexual_partner: 5, sexually_active: 2}
  findings:
    always: [genital_itch]
    most: [pubic_itch, lice_in_pubic_hair]
    often: [genital_itch.at_night, nits, scratch_marks]
    sometimes: [groin_rash, others_itching, papules, itching.at_night]
    rarely: [inguinal_lymphadenopathy, eyelid_crusting]
