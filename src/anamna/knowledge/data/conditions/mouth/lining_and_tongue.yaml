aphthous_ulcers:
  name: Aphthous ulcers
  common: Canker sores
  synonyms: [aphthous stomatitis, recurrent aphthous stomatitis, common mouth ulcers]
  icd10: K12.0
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {10-39: typical, 40-: possible, 3-9: possible}
  course: days-years
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Use a soothing gel and avoid sharp or spicy food; have any ulcer checked that lasts three weeks.
  raise_to: {consultation: [persistent_mouth_ulcer]}
  risks: {stress: 2, coeliac_history: 2, inflammatory_bowel_disease: 2, family_same_problem: 2.5, ex_smoker: 1.5, anaemia_history: 1.5}
  findings:
    always: [mouth_ulcers]
    most: [mouth_pain, mouth_ulcers.painful]
    often: [recurrent_mouth_ulcers, mouth_ulcers.episodic, mouth_ulcers.burning]
    sometimes: [sore_tongue, mouth_pain.chewing, burning_mouth, gum_pain, lip_blisters, mouth_pain.burning, mouth_ulcers.stress]
    rarely: [sore_throat, painful_swallowing, loss_of_appetite, red_mouth_patch, white_mouth_patches, mouth_bite]
cold_sores:
  name: Herpes labialis
  common: Cold sores
  synonyms: [oral herpes, fever blisters, herpes simplex labialis]
  icd10: B00.1
  snomed: 1475003
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {10-: typical, 2-9: possible}
  course: hours-days
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Start an antiviral cream early, and avoid kissing, above all babies, until it heals.
  raise_to: {consultation_24: [immunosuppressed, eye_pain]}
  risks: {sun_exposure: 2, stress: 2, recent_cold: 2, cold_sore_history: 6}
  findings:
    always: [lip_blisters]
    often: [pain_before_rash, grouped_blisters, vesicles, crusting, same_spot_each_time, perioral_tingling,
      lip_blisters.painful]
    sometimes: [rash_around_mouth, mouth_pain, lip_swelling, itching, skin_redness, skin_pain, skin_lesion]
    rarely: [cervical_lymphadenopathy, low_grade_fever]
herpetic_gingivostomatitis:
  name: Herpetic gingivostomatitis
  common: First herpes infection of the mouth
  synonyms: [primary herpetic gingivostomatitis, herpes stomatitis]
  icd10: B00.2
  snomed: 57920007
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {6m-5: typical, 6-25: possible, 26-: rare}
  course: days
  triage: consultation_24
  specialist: general_practitioner
  hint: Give pain relief and frequent cool drinks, and see a doctor within a day.
  raise_to: {emergency: [dehydration]}
  risks: {sick_contact: 1.5, daycare: 1.5}
  findings:
    always: [mouth_ulcers]
    most: [fever, mouth_pain, gum_swelling, loss_of_appetite]
    often: [drooling, lip_blisters, bleeding_gums, irritability, cervical_lymphadenopathy, bad_breath,
      poor_feeding, high_fever, gum_ulcers, vesicles]
    sometimes: [sore_throat, rash_around_mouth, painful_swallowing, dehydration, malaise]
oral_candidiasis:
  name: Oral candidiasis
  common: Oral thrush
  synonyms: [thrush in the mouth, oropharyngeal candidiasis]
  icd10: B37.0
  snomed: 79740000
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {0-11m: typical, 1-59: possible, 60-: typical}
  course: days-weeks
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: See a clinician for an antifungal, and rinse the mouth after using a steroid inhaler.
  risks: {inhaled_steroids: 8, antibiotics: 4, dentures: 4, diabetes: 2.5, hiv: 10, immunosuppressed: 5, steroids: 3, chemotherapy: 5,
    radiotherapy: 3, smoking: 1.3, copd_history: 2.5, asthma_history: 1.5, formula_fed: 1.3, sjogren_history: 4}
  findings:
    always: [white_mouth_patches]
    most: [wipeable_mouth_patches]
    often: [mouth_pain, coated_tongue]
    sometimes: [sore_tongue, burning_mouth, loss_of_taste, bad_taste, dry_mouth, cracked_mouth_corners, red_mouth_patch, sore_throat, poor_feeding, difficulty_swallowing, painful_swallowing, nappy_area_rash, excessive_crying]
    rarely: [hoarseness, smooth_tongue, loss_of_appetite, irritability, bad_breath, fixed_mouth_patch, skin_erosions, mouth_ulcers,
      bleeding_gums, poor_latch, satellite_spots]
oral_leukoplakia:
  name: Oral leukoplakia
  common: White patch in the mouth
  synonyms: [leukoplakia]
  icd10: K13.21
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {45-: typical, 25-44: possible}
  course: months-years
  sex: {female: 0.5}
  triage: consultation
  specialist: dentist
  hint: Have the patch examined soon, as a few turn into cancer, and stop using tobacco.
  risks: {ever_smoked: 4, chewing_tobacco: 12, heavy_drinking: 2, dentures: 1.5}
  findings:
    always: [white_mouth_patches]
    most: [fixed_mouth_patch, white_mouth_patches.painless]
    rarely: [red_mouth_patch, mouth_pain, pale_skin_patches]
oral_cancer:
  name: Oral cancer
  common: Mouth cancer
  synonyms: [oral squamous cell carcinoma, tongue cancer, squamous cell carcinoma of the tongue]
  icd10: C06.9
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {50-: typical, 35-49: possible, 20-34: rare}
  course: weeks-months
  onset: gradual
  sex: {female: 0.45}
  triage: consultation
  specialist: ent_specialist
  hint: Ask for an urgent mouth examination, as an ulcer or lump that lasts three weeks needs a biopsy.
  risks: {ever_smoked: 5, chewing_tobacco: 20, heavy_drinking: 4, dentures: 1.5, poor_dental_care: 2, hpv_infection: 2,
    travel_south_asia: 2, asian_ancestry: 2}
  findings:
    most: [persistent_mouth_ulcer]
    often: [mouth_lump, mouth_pain, sore_tongue, neck_lump, cervical_lymphadenopathy, weight_loss, non_healing_sore, mouth_ulcers.painless]
    sometimes: [red_mouth_patch, fixed_mouth_patch, ear_pain, difficulty_swallowing, loose_teeth, bleeding_gums, bad_breath, painless_lymph_nodes, bleeding_lesion, painful_swallowing, wound_bleeding, jaw_pain, mouth_ulcers.growing, mouth_ulcers.hard, mouth_ulcers.painful, white_mouth_patches, ear_pain.one_side, mouth_lump.hard, mouth_lump.growing, mouth_lump.painless, side_neck_lump, trismus]
    rarely: [speech_difficulty, facial_numbness, sore_throat, drooling, jaw_swelling, swelling_under_jaw, loss_of_appetite, fatigue,
      toothache, gum_swelling, gum_pain, slurred_speech, bad_taste, face_swelling, burning_mouth, haemoptysis, lump_in_throat_feeling,
      skin_lump, matted_lymph_nodes]
oral_lichen_planus:
  name: Oral lichen planus
  icd10: L43.8
  snomed: 235049008
  prevalence: rare
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {40-: typical, 25-39: possible}
  course: months-years
  sex: {male: 0.5}
  triage: consultation
  specialist: dentist
  hint: Avoid spicy food and have the mouth examined.
  risks: {viral_hepatitis_history: 3, stress: 1.5, thyroid_disease: 1.5}
  findings:
    most: [lacy_mouth_patches, white_mouth_patches.both_sides]
    often: [burning_mouth, mouth_ulcers, red_mouth_patch, fixed_mouth_patch, mouth_pain, mouth_pain.burning, mouth_pain.both_sides]
    sometimes: [gum_pain, gum_swelling, sore_tongue, purple_flat_bumps, bleeding_gums, itching]
    rarely: [bad_taste, dry_mouth, nail_changes]
angular_cheilitis:
  name: Angular cheilitis
  common: Sore mouth corners
  synonyms: [perleche, angular stomatitis]
  icd10: K13.0
  snomed: 266429005
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {50-: typical, 2-49: possible}
  course: days-weeks
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Protect the corners with a barrier ointment and see a clinician if they do not heal in two weeks.
  risks: {dentures: 4, anaemia_history: 2, diabetes: 1.5, retinoids: 4}
  findings:
    always: [cracked_mouth_corners]
    often: [cracked_lips, crusting]
    sometimes: [mouth_pain, rash_around_mouth, cracked_skin, drooling]
geographic_tongue:
  name: Geographic tongue
  synonyms: [benign migratory glossitis]
  icd10: K14.1
  prevalence: rare
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {4-49: typical, 50-: possible}
  course: weeks-years
  remote: true
  triage: self_care
  specialist: dentist
  hint: It is harmless; avoid foods that sting.
  risks: {psoriasis_history: 3}
  findings:
    always: [map_like_tongue]
    sometimes: [sore_tongue, burning_mouth, smooth_tongue, white_mouth_patches, coated_tongue]
burning_mouth_syndrome:
  name: Burning mouth syndrome
  synonyms: [stomatodynia]
  icd10: K14.6
  snomed: 399165002
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {50-: typical, 30-49: possible}
  course: months-years
  sex: {male: 0.2}
  triage: consultation
  specialist: dentist
  hint: See a dentist or doctor to rule out thrush and vitamin shortage.
  risks: {postmenopausal: 3, anxiety_history: 2, depression_history: 2}
  findings:
    always: [burning_mouth]
    often: [dry_mouth, bad_taste, sore_tongue, mouth_pain.evening, mouth_pain.burning, mouth_pain.constant]
    sometimes: [mouth_pain.better_eating, anxiety, loss_of_taste, perioral_tingling, low_mood, insomnia, thirst]
oral_mucocele:
  name: Oral mucocele
  common: Mucus cyst of the lip
  synonyms: [mucous cyst, ranula, mucous retention cyst]
  icd10: K11.6
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {5-34: typical, 35-: possible}
  course: days-months
  remote: true
  triage: self_care
  specialist: dentist
  hint: Avoid biting it, and see a dentist if it is still there after three weeks.
  findings:
    always: [mouth_lump]
    most: [bluish_lip_cyst, mouth_lump.painless, mouth_lump.soft]
    sometimes: [same_spot_each_time, mouth_bite]
intraoral_halitosis:
  name: Intra-oral halitosis
  common: Bad breath from the mouth
  synonyms: [oral malodour]
  icd10: R19.6
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {13-: typical, 4-12: possible}
  course: weeks-years
  remote: true
  triage: self_care
  specialist: dentist
  hint: Clean the tongue and between the teeth daily, and see a dentist if it carries on.
  risks: {poor_dental_care: 3, smoking: 2, dentures: 2}
  findings:
    always: [bad_breath]
    often: [coated_tongue, bad_taste]
    sometimes: [dry_mouth, mouth_breathing]
oral_hairy_leukoplakia:
  name: Oral hairy leukoplakia
  synonyms: [hairy leukoplakia]
  icd10: K13.3
  prevalence: very_rare
  severity: mild
  acuteness: chronic
  ages: {20-64: typical, 65-: possible}
  course: weeks-months
  triage: consultation
  specialist: general_practitioner
  hint: See a doctor soon for an HIV test, as the patches point to weakened immunity.
  risks: {hiv: 80, immunosuppressed: 15}
  findings:
    always: [white_mouth_patches]
    most: [ridged_tongue_patches, fixed_mouth_patch, white_mouth_patches.painless]
    sometimes: [weight_loss, fatigue, swollen_lymph_nodes]
oral_allergy_syndrome:
  name: Oral allergy syndrome
  synonyms: [pollen food syndrome, pollen food allergy syndrome]
  icd10: T78.1
  prevalence: rare
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {10-49: typical, 50-: possible, 4-9: possible}
  course: hours-years
  pattern: episodic
  raise_to: {emergency_ambulance: [throat_swelling, tongue_swelling, wheeze, shortness_of_breath]}
  triage: consultation
  specialist: allergist
  hint: Avoid the raw foods that set it off and see a doctor; call an ambulance if the throat swells or breathing is hard.
  risks: {hay_fever_history: 15, allergen_exposure: 5}
  findings:
    always: [itchy_throat]
    most: [mouth_itch_from_raw_fruit]
    often: [perioral_tingling, itchy_throat.after_meals]
    sometimes: [lip_swelling, itchy_ear, burning_mouth, sneezing]
chapped_lips:
  name: Cheilitis simplex
  common: Chapped lips
  synonyms: [lip lickers dermatitis, cheilitis]
  icd10: K13.0
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {2-: typical}
  course: days-weeks
  triage: self_care
  specialist: pharmacist
  hint: Use a plain lip balm often and try not to lick the lips.
  risks: {cold_exposure: 3, retinoids: 10, eczema_history: 2, sun_exposure: 1.5}
  findings:
    always: [cracked_lips]
    sometimes: [mouth_pain, rash_around_mouth, skin_peeling, dry_skin, cracked_mouth_corners, mouth_breathing]
