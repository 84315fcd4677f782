acute_urticaria:
  name: Acute urticaria
  common: Hives
  synonyms: [urticaria, allergic hives]
  icd10: L50.9
  snomed: 402408009
  prevalence: common
  severity: mild
  acuteness: acute
  course: hours-weeks
  onset: sudden
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Take an antihistamine, and call an ambulance if the tongue or throat swells or breathing is hard.
  raise_to: {consultation_24: [lip_swelling, face_swelling, new_medicine], emergency_ambulance: [tongue_swelling, throat_swelling, wheeze, shortness_of_breath]}
  risks: {allergen_exposure: 5, new_medicine: 3, food_allergy_history: 3, recent_cold: 2, atopy: 1.5, antibiotics: 2,
    nsaids: 1.5, recent_infection: 2, raw_seafood: 2, drug_allergy: 2}
  findings:
    always: [hives, itching]
    most: [rash.itchy, red_rash, skin_lesion.itchy]
    often: [fleeting_rash, widespread_rash, trunk_rash, skin_redness, rash.sudden, skin_lesion, generalised_itching,
      rash.episodic, itching.severe, skin_lesion.sudden, skin_lesion.episodic]
    sometimes: [arm_rash, leg_rash, plaques, lip_swelling, eyelid_swelling, facial_rash, dermographism, spreading_rash,
      skin_swelling, papules, face_swelling, hives.at_night, skin_lesion.at_night, ring_shaped_rash, runny_nose]
    rarely: [insect_sting, skin_lump, flushing, hand_swelling, skin_warmth, scratch_marks, rash.burning, insomnia,
      low_grade_fever, sore_throat, headache, anxiety, joint_pain, foot_swelling, neck_rash, abdominal_pain, nausea,
      itchy_palms_soles, target_lesions, cough, fever]
chronic_urticaria:
  name: Chronic urticaria
  common: Long-term hives
  synonyms: [chronic spontaneous urticaria, chronic idiopathic urticaria, inducible urticaria]
  icd10: L50.8
  snomed: 51611005
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {20-59: typical, 60-: possible, 5-19: possible}
  course: months-years
  pattern: episodic
  sex: {male: 0.5}
  remote: true
  triage: consultation
  specialist: allergist
  hint: Take a daily non-drowsy antihistamine and see a doctor.
  risks: {thyroid_disease: 2.5, autoimmune_disease: 2, stress: 1.5, nsaids: 1.5}
  findings:
    always: [hives, itching]
    most: [fleeting_rash, rash.episodic, rash.itchy, skin_lesion.itchy, skin_lesion.episodic]
    often: [dermographism, widespread_rash, red_rash]
    sometimes: [lip_swelling, eyelid_swelling, rash.heat, rash.cold, rash.exertion, rash.stress, insomnia, plaques,
      trunk_rash, generalised_itching, skin_swelling, skin_lesion, skin_redness, skin_lesion.heat, skin_lesion.cold,
      skin_lesion.exertion, skin_lesion.stress]
    rarely: [face_swelling, fatigue, arm_rash, leg_rash]
angioedema:
  name: Angioedema
  common: Sudden deep swelling of the lips or face
  synonyms: [ace inhibitor angioedema, allergic angioedema, angioneurotic oedema]
  icd10: T78.3
  snomed: 41291007
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {18-: typical, 1-17: possible}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Get emergency care now, and call an ambulance if the tongue or throat is swelling.
  raise_to: {emergency_ambulance: [tongue_swelling, throat_swelling, stridor, shortness_of_breath, hoarseness]}
  risks: {ace_inhibitors: 12, allergen_exposure: 4, nsaids: 2, new_medicine: 3, food_allergy_history: 2, hypertension: 2,
    blood_pressure_drugs: 3, gliptins: 2}
  findings:
    most: [lip_swelling, face_swelling]
    often: [tongue_swelling, eyelid_swelling, face_swelling.sudden, lip_swelling.sudden]
    sometimes: [hives, throat_swelling, difficulty_swallowing, hoarseness, itching, hand_swelling,
      shortness_of_breath, muffled_voice, skin_swelling, face_swelling.painless, face_swelling.one_side,
      face_swelling.episodic, lip_swelling.painless, lip_swelling.episodic, lip_swelling.worsening, speech_difficulty]
    rarely: [stridor, drooling, abdominal_pain, skin_redness, tingling, perioral_tingling, lump_in_throat_feeling,
      neck_swelling, foot_swelling, anxiety, nausea, vomiting, scrotal_swelling, sore_throat, cough, slurred_speech]
hereditary_angioedema:
  name: Hereditary angioedema
  common: Inherited swelling attacks
  synonyms: [c1 esterase inhibitor deficiency, hae]
  icd10: D84.1
  prevalence: very_rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {5-34: typical, 35-: possible}
  course: hours-years
  pattern: episodic
  triage: emergency
  specialist: allergist
  hint: Get emergency care for any attack that involves the face, throat or belly.
  raise_to: {emergency_ambulance: [tongue_swelling, throat_swelling, stridor]}
  risks: {family_same_problem: 20, recent_dental_work: 5, contraceptive_pill: 2, ace_inhibitors: 3,
    stress: 1.5}
  findings:
    most: [face_swelling, lip_swelling, abdominal_pain]
    often: [hand_swelling, vomiting, nausea, abdominal_pain.episodic, face_swelling.episodic,
      abdominal_cramps, skin_swelling]
    sometimes: [throat_swelling, tongue_swelling, diarrhoea, eyelid_swelling, hoarseness, shortness_of_breath,
      peripheral_oedema]
morbilliform_drug_eruption:
  name: Morbilliform drug eruption
  common: Drug rash
  synonyms: [exanthematous drug eruption, drug eruption, drug allergy rash, amoxicillin rash]
  icd10: L27.0
  prevalence: moderate
  severity: moderate
  acuteness: acute
  course: hours-weeks
  triage: consultation_24
  specialist: general_practitioner
  hint: Speak to the prescriber today before taking the next dose.
  raise_to: {emergency: [mucosal_erosions, skin_sloughing, blisters, face_swelling, high_fever]}
  risks: {new_medicine: 15, antibiotics: 8, sulfa_drugs: 10, anticonvulsants: 4, allopurinol: 4, drug_allergy: 3, recent_infection: 2,
    recent_hospital_stay: 2, nsaids: 1.5, hiv: 3, cancer_immunotherapy: 5}
  findings:
    always: [rash]
    most: [maculopapular_rash, red_rash, widespread_rash, trunk_rash, itching]
    often: [rash.itchy, spreading_rash, arm_rash, leg_rash, papules, rash.growing, rash.both_sides, rash.sudden,
      rash.worsening]
    sometimes: [low_grade_fever, hives, skin_lesion, skin_redness, fever, skin_lesion.itchy, generalised_itching]
    rarely: [eosinophilia, skin_peeling, facial_rash, malaise, fatigue, headache, neck_rash, joint_pain,
      swollen_lymph_nodes, rash_after_amoxicillin]
fixed_drug_eruption:
  name: Fixed drug eruption
  common: Drug rash that returns to one spot
  icd10: L27.1
  snomed: 73692007
  prevalence: rare
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {13-: typical, 3-12: possible}
  course: hours-days
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: Ask the prescriber or a pharmacist which medicine to avoid.
  risks: {new_medicine: 8, nsaids: 4, sulfa_drugs: 6, tetracyclines: 5}
  findings:
    most: [same_spot_each_time, skin_lesion, coin_shaped_patches]
    often: [dark_skin_patches, plaques, red_rash, rash.burning, itching, purple_growths]
    sometimes: [blisters, genital_sore, lip_blisters, hand_rash, skin_redness]
dress_syndrome:
  name: Drug reaction with eosinophilia and systemic symptoms
  common: Severe drug reaction (DRESS)
  synonyms: [dress syndrome, drug hypersensitivity syndrome]
  icd10: D72.12
  snomed: 702809001
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {18-: typical, 2-17: possible}
  course: days-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department and take all medicines along.
  risks: {new_medicine: 15, anticonvulsants: 15, allopurinol: 20, sulfa_drugs: 8, antibiotics: 2, epilepsy_history: 3,
    earlier_gout: 3, bipolar_history: 2, tuberculosis_drugs: 5}
  findings:
    always: [rash, fever]
    most: [widespread_rash, maculopapular_rash, face_swelling, swollen_lymph_nodes, eosinophilia, malaise]
    often: [itching, raised_liver_enzymes, high_fever, generalised_lymphadenopathy, red_rash]
    sometimes: [erythroderma, skin_peeling, jaundice, hepatomegaly, sore_throat, raised_creatinine, facial_rash,
      fatigue, trunk_rash, facial_redness, spreading_rash, skin_lesion, cervical_lymphadenopathy, generalised_itching,
      rash.itchy, skin_redness]
    rarely: [dark_urine, abdominal_pain, joint_pain, nausea, cough, neck_lump, vomiting, diarrhoea, loss_of_appetite,
      muscle_aches, shortness_of_breath, mouth_ulcers, chills]
stevens_johnson_syndrome:
  name: Stevens-Johnson syndrome
  common: Severe blistering skin reaction
  synonyms: [toxic epidermal necrolysis, sjs, sjs/ten]
  icd10: L51.1
  snomed: 73442001
  prevalence: rare
  severity: severe
  acuteness: acute
  course: hours-weeks
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Get emergency care now, take no more of any new medicine and bring all medicines along.
  risks: {new_medicine: 15, anticonvulsants: 12, sulfa_drugs: 12, allopurinol: 12, antibiotics: 3, hiv: 5, nsaids: 1.5,
    recent_infection: 1.5, bipolar_history: 2, epilepsy_history: 3, earlier_gout: 2, cancer_immunotherapy: 4}
  findings:
    always: [rash]
    most: [mucosal_erosions, fever, skin_sloughing, blisters, skin_pain, rash.painful, red_eye, malaise,
      skin_lesion.painful]
    often: [target_lesions, widespread_rash, trunk_rash, facial_rash, sore_throat, flaccid_blisters, spreading_rash,
      red_rash, painful_swallowing, flu_like_symptoms, skin_erosions, mouth_pain, skin_redness, skin_peeling,
      mouth_ulcers, rash.worsening, rash.sudden, rash.growing, skin_lesion.worsening, skin_lesion.sudden,
      skin_lesion.growing]
    sometimes: [genital_sore, purpura, eye_pain, photophobia, cough, painful_urination, tachycardia,
      looks_very_unwell, maculopapular_rash, lip_swelling, crusting, cracked_lips, lip_blisters, high_fever,
      difficulty_swallowing, joint_pain, muscle_aches, headache, fatigue, skin_lesion, gritty_eye, eye_discharge,
      loss_of_appetite, large_blisters, rash.burning, arm_rash, leg_rash, papules, skin_lesion.burning]
    rarely: [itching, palm_sole_rash, rash_around_mouth, black_skin, watery_eyes, blurred_vision, drooling, chills,
      vomiting, diarrhoea, face_swelling, facial_pain, eyelid_swelling, vulval_pain, generalized_weakness, nausea,
      runny_nose, swollen_lymph_nodes]
erythema_multiforme:
  name: Erythema multiforme
  common: Target rash
  icd10: L51.9
  snomed: 36715001
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {10-39: typical, 40-: possible, 2-9: possible}
  course: hours-weeks
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor within a day to confirm it and look for the trigger.
  raise_to: {emergency: [mucosal_erosions, skin_sloughing]}
  risks: {recent_infection: 4, recent_cold: 4, new_medicine: 2, cold_sore_history: 15, recent_pneumonia: 5,
    antibiotics: 2}
  findings:
    always: [rash]
    most: [target_lesions, hand_rash, red_rash, rash.both_sides, skin_lesion.both_sides]
    often: [palm_sole_rash, arm_rash, papules, lip_blisters, itching, leg_rash, skin_lesion, foot_rash, mouth_ulcers]
    sometimes: [blisters, ring_shaped_rash, low_grade_fever, malaise, extensor_rash, rash.burning, joint_pain,
      plaques, spreading_rash, trunk_rash, facial_rash, bullseye_rash, skin_redness, rash.itchy, rash.sudden, fever,
      mouth_pain, cough, mucosal_erosions, widespread_rash, skin_lesion.burning, skin_lesion.itchy,
      skin_lesion.sudden]
    rarely: [blood_blisters, skin_pain, headache, sore_throat, skin_lump, crusting, vesicles, fatigue, muscle_aches,
      lip_swelling, red_eye, genital_sore, painful_swallowing, hand_swelling, cracked_lips, coin_shaped_patches,
      hives, maculopapular_rash]
erythema_nodosum:
  name: Erythema nodosum
  common: Tender red lumps on the shins
  icd10: L52
  snomed: 32861005
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {15-44: typical, 45-: possible, 5-14: possible}
  course: days-months
  sex: {male: 0.25}
  triage: consultation
  specialist: general_practitioner
  hint: Rest with the legs raised, and see a doctor to look for the cause.
  risks: {recent_sore_throat: 5, inflammatory_bowel_disease: 6, contraceptive_pill: 2.5, pregnant: 2, sulfa_drugs: 2,
    recent_infection: 3, tuberculosis_contact: 3, recent_gastroenteritis: 2, antibiotics: 2, travel_us_southwest: 5,
    autoimmune_disease: 2, strep_contact: 3, tuberculosis_history: 2}
  findings:
    always: [tender_shin_nodules]
    most: [skin_lump.painful, skin_lump.both_sides]
    often: [joint_pain, leg_rash, shin_pain, skin_redness, malaise, fever, leg_pain, fatigue, leg_pain.both_sides,
      tender_shin_nodules.touch, skin_warmth, ankle_pain]
    sometimes: [bruising, ankle_swelling, leg_swelling, low_grade_fever, skin_pain, skin_lesion, red_rash,
      skin_swelling, rash.painful, polyarthralgia, joint_pain.both_sides, leg_rash.both_sides,
      tender_shin_nodules.sudden, tender_shin_nodules.hard, leg_swelling.painful, leg_swelling.both_sides,
      bruising.both_sides]
    rarely: [sore_throat, cough, diarrhoea, abdominal_pain, weight_loss, knee_pain, joint_swelling, arm_rash, plaques,
      purple_growths, morning_stiffness, muscle_aches, headache, chills, loss_of_appetite, night_sweats, dry_cough,
      flu_like_symptoms, red_eye, mouth_ulcers, dark_skin_patches, hilar_lymphadenopathy]
polymorphic_light_eruption:
  name: Polymorphic light eruption
  common: Sun allergy
  synonyms: [polymorphous light eruption]
  icd10: L56.4
  snomed: 238525001
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {15-44: typical, 45-: possible, 5-14: possible}
  course: hours-days
  sex: {male: 0.35}
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Stay out of the sun and use strong sunscreen; it settles in about a week.
  risks: {sun_exposure: 15, fair_skin: 2}
  findings:
    always: [rash]
    most: [sun_exposed_rash, itching, papules, rash.sunlight]
    often: [arm_rash, trunk_rash, red_rash, rash.itchy, rash.seasonal]
    sometimes: [neck_rash, vesicles, plaques, rash.burning, skin_lesion, skin_redness, skin_lesion.itchy]
    rarely: [facial_rash]
bullous_pemphigoid:
  name: Bullous pemphigoid
  synonyms: [pemphigoid]
  icd10: L12.0
  snomed: 77090002
  prevalence: rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {65-: typical, 50-64: possible, 30-49: rare}
  course: weeks-months
  triage: consultation_24
  specialist: dermatologist
  hint: See a doctor within a day, and leave the blisters unbroken.
  risks: {dementia_history: 3, parkinsons_history: 3, earlier_stroke: 2, diuretics: 1.5, diabetes_drugs: 2, neurological_disability: 2,
    diabetes: 1.5, care_home: 2, gliptins: 8, multiple_sclerosis_history: 3, new_medicine: 2, kidney_disease: 1.3,
    cancer_immunotherapy: 8}
  findings:
    most: [tense_blisters, itching, rash.itchy, large_blisters, skin_lesion.itchy, blisters]
    often: [trunk_rash, leg_rash, arm_rash, red_rash, hives, widespread_rash, plaques, skin_lesion, itching.severe,
      skin_redness, blisters.both_sides, skin_lesion.both_sides]
    sometimes: [skin_fold_rash, flexural_rash, skin_erosions, crusting, groin_rash, scratch_marks, generalised_itching,
      vesicles, papules, hand_rash, foot_rash, itching.at_night]
    rarely: [mouth_ulcers, blood_blisters, eosinophilia, skin_pain, insomnia, weeping_skin, fatigue, skin_ulcer,
      dark_skin_patches, leg_swelling, wrist_rash]
pemphigus_vulgaris:
  name: Pemphigus vulgaris
  synonyms: [pemphigus]
  icd10: L10.0
  prevalence: rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {40-64: typical, 65-: possible, 20-39: possible}
  course: weeks-years
  triage: consultation_24
  specialist: dermatologist
  hint: See a doctor today, as this blistering disease needs prompt specialist treatment.
  raise_to: {emergency: [fever, dehydration]}
  risks: {autoimmune_disease: 2, ace_inhibitors: 1.5, antibiotics: 1.5, thyroid_disease: 1.5, lupus_inducing_drugs: 2,
    mediterranean_ancestry: 2}
  findings:
    most: [flaccid_blisters, mucosal_erosions, skin_erosions, mouth_pain, rash.painful]
    often: [skin_sloughing, trunk_rash, crusting, painful_swallowing, skin_pain, mouth_ulcers, mouth_ulcers.painful,
      skin_lesion.painful]
    sometimes: [scalp_rash, weight_loss, facial_rash, bleeding_gums, skin_fold_rash, hoarseness, genital_sore,
      skin_lesion, difficulty_swallowing, sore_throat, red_rash, skin_ulcer, skin_peeling, skin_redness,
      large_blisters, non_healing_sore, weeping_skin, widespread_rash, gum_pain]
    rarely: [nosebleed, itching, fatigue, loss_of_appetite, bad_breath, arm_rash, leg_rash, malaise, drooling,
      red_eye, persistent_mouth_ulcer, lip_blisters, generalized_weakness, hair_loss, fever]
dermatitis_herpetiformis:
  name: Dermatitis herpetiformis
  common: Gluten rash
  synonyms: [duhring disease]
  icd10: L13.0
  snomed: 111196000
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {20-59: typical, 60-: possible, 8-19: possible}
  course: weeks-years
  triage: consultation
  specialist: dermatologist
  hint: See a doctor for tests before cutting out gluten.
  risks: {coeliac_history: 30, family_coeliac: 5, autoimmune_disease: 2, thyroid_disease: 2}
  findings:
    always: [itching, rash]
    most: [vesicles, extensor_rash, itching.severe, rash.both_sides, rash.itchy, skin_lesion.itchy,
      skin_lesion.both_sides]
    often: [grouped_blisters, buttock_rash, papules, scratch_marks, rash.burning, rash.episodic, skin_lesion.burning,
      skin_lesion.episodic]
    sometimes: [diarrhoea, bloating, scalp_rash, weight_loss, crusting, trunk_rash, abdominal_pain, fatty_stools,
      worse_with_gluten, red_rash, fatigue, skin_erosions, skin_lesion, skin_redness]
    rarely: [anaemia_on_test, mouth_ulcers, insomnia, dark_skin_patches, hives, flatulence, pallor, arm_rash,
      leg_rash, scarring, itchy_scalp]
porphyria_cutanea_tarda:
  name: Porphyria cutanea tarda
  icd10: E80.1
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {35-: typical, 20-34: possible}
  course: weeks-years
  triage: consultation
  specialist: dermatologist
  hint: Avoid sun and alcohol, and see a doctor for blood and urine tests.
  risks: {viral_hepatitis_history: 12, heavy_drinking: 6, hormone_therapy: 3, hiv: 3, sun_exposure: 3,
    haemochromatosis_history: 15, contraceptive_pill: 2, dialysis: 4, smoking: 1.5, liver_disease: 4}
  findings:
    always: [blisters]
    most: [hand_rash, sun_exposed_rash, thin_skin]
    often: [scarring, excess_hair, dark_skin_patches, dark_urine, skin_erosions, crusting, large_blisters]
    sometimes: [tiny_white_bumps, raised_liver_enzymes, itching, skin_darkening, lesion_on_sun_exposed_skin,
      cola_coloured_urine, rash.sunlight, facial_rash, arm_rash, skin_lesion, blisters.seasonal, blisters.episodic,
      blisters.both_sides]
    rarely: [blood_in_urine, wound, flaccid_blisters, tense_blisters, fatigue]
discoid_lupus:
  name: Discoid lupus erythematosus
  common: Lupus of the skin
  synonyms: [cutaneous lupus, discoid lupus]
  icd10: L93.0
  snomed: 200938002
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {20-54: typical, 55-: possible}
  course: months-years
  sex: {male: 0.35}
  triage: consultation
  specialist: dermatologist
  hint: Protect the skin from the sun and see a doctor soon, as treatment prevents scars.
  risks: {lupus_history: 10, smoking: 2, sun_exposure: 2, african_ancestry: 3}
  findings:
    most: [plaques, scaly_rash, facial_rash, scarring]
    often: [coin_shaped_patches, scalp_rash, patchy_hair_loss, sun_exposed_rash, pale_skin_patches, dark_skin_patches,
      red_rash, skin_lesion]
    sometimes: [thin_skin, telangiectasia, itching, skin_redness, rash.sunlight, lesion_on_sun_exposed_skin]
granuloma_annulare:
  name: Granuloma annulare
  common: Smooth ring of bumps
  icd10: L92.0
  snomed: 65508009
  prevalence: rare
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {3-34: typical, 35-: possible}
  course: weeks-years
  sex: {male: 0.5}
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: It is harmless and often clears by itself; a doctor can confirm it.
  risks: {diabetes: 2}
  findings:
    always: [ring_shaped_rash]
    most: [papules, rash.painless]
    often: [hand_rash, foot_rash, plaques, skin_lesion]
    sometimes: [red_rash, extensor_rash]
    rarely: [itching]
sunburn:
  name: Sunburn
  synonyms: [solar erythema]
  icd10: L55.9
  snomed: 403194002
  prevalence: common
  severity: mild
  acuteness: acute
  course: hours-days
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Cool the skin, drink plenty and stay out of the sun until it heals.
  raise_to: {consultation_24: [blisters, fever, vomiting]}
  risks: {sun_exposure: 60, fair_skin: 2, tetracyclines: 3}
  findings:
    always: [skin_redness]
    most: [skin_pain, skin_warmth]
    often: [burn, sun_exposed_rash, skin_peeling, facial_redness, rash.painful]
    sometimes: [itching, blisters, skin_swelling, headache, red_rash, trunk_rash, arm_rash, skin_pain.burning]
    rarely: [chills, nausea, back_pain, shoulder_pain, fever, fatigue, dizziness, malaise, vomiting, leg_rash,
      facial_rash]
insect_bite_reaction:
  name: Insect bite reaction
  common: Insect bites
  synonyms: [mosquito bites, flea bites, bug bites]
  icd10: T14.8
  prevalence: common
  severity: mild
  acuteness: acute
  course: hours-days
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Wash the bites, use a cold compress and try an antihistamine for the itch.
  raise_to: {consultation_24: [fever, red_streaks, skin_pus]}
  risks: {outdoors: 3, animal_contact: 1.5}
  findings:
    most: [insect_bite, itching, skin_redness]
    often: [papules, skin_swelling, rash.itchy, skin_lump]
    sometimes: [leg_rash, arm_rash, hives, skin_warmth, scratch_marks, skin_pain, skin_lesion, skin_lesion.itchy]
    rarely: [blisters, leg_swelling, arm_swelling, ankle_swelling, linear_rash]
chilblains:
  name: Chilblains
  synonyms: [pernio, perniosis]
  icd10: T69.1
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {13-49: typical, 50-: possible, 3-12: possible}
  course: days-weeks
  sex: {male: 0.5}
  raise_to: {consultation: [diabetes, skin_ulcer], consultation_24: [fever, skin_pus]}
  triage: self_care
  snomed: 37869000
  specialist: pharmacist
  hint: Keep the hands and feet warm and dry, warm them slowly and see a doctor if it has not cleared in three weeks.
  risks: {cold_exposure: 15, smoking: 1.5, lupus_history: 3}
  findings:
    most: [cold_induced_swellings, itchy_palms_soles, skin_redness]
    often: [toe_pain, toe_swelling, foot_rash, papules, skin_pain, rash.cold, cold_extremities, blue_toes]
    sometimes: [finger_pain, finger_swelling, hand_rash, burning_feet, purple_growths, skin_lump, skin_lesion]
    rarely: [blisters, skin_ulcer, raynaud_phenomenon]
