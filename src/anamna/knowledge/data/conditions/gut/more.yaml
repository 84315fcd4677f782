angiodysplasia:
  name: Angiodysplasia of the colon
  common: Fragile blood vessels in the bowel
  synonyms: [angiodysplasia, colonic angioectasia]
  icd10: K55.21
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {50-64: possible, 65-: typical}
  course: weeks-months
  triage: consultation_24
  specialist: gastroenterologist
  hint: See a doctor within a day for a blood count and to plan a bowel test.
  risks: {valve_disease: 10, kidney_disease: 6, bleeding_disorder: 5, anticoagulants: 3, antiplatelets: 2, anaemia_history: 3,
    scleroderma_history: 4}
  raise_to: {emergency: [heavy_rectal_bleeding, black_stool, fainting]}
  findings:
    most: [blood_in_stool, blood_in_stool.painless, blood_in_stool.episodic]
    often: [fatigue, pallor, anaemia_on_test, black_stool, occult_blood_in_stool]
    sometimes: [exertional_breathlessness, lightheadedness, heavy_rectal_bleeding, generalized_weakness, palpitations, ejection_murmur, blood_mixed_with_stool]
oesophageal_candidiasis:
  name: Oesophageal candidiasis
  common: Thrush in the food pipe
  synonyms: [candida esophagitis, esophageal candidiasis, candida oesophagitis]
  icd10: B37.81
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {15-: typical}
  course: days-weeks
  triage: consultation_24
  snomed: 20639004
  specialist: general_practitioner
  hint: See a doctor within a day, as this needs antifungal tablets and a look for the cause.
  risks: {hiv: 40, immunosuppressed: 12, inhaled_steroids: 8, chemotherapy: 10, steroids: 5, diabetes: 3, antibiotics: 2}
  findings:
    most: [painful_swallowing, difficulty_swallowing]
    often: [white_mouth_patches, central_chest_pain, chest_pain.swallowing, wipeable_mouth_patches]
    sometimes: [weight_loss, heartburn, nausea, loss_of_appetite, sore_throat, epigastric_pain, chest_pain.burning, solid_food_dysphagia, bad_taste]
    rarely: [fever, vomiting, fatigue]
familial_adenomatous_polyposis:
  name: Familial adenomatous polyposis
  common: Inherited bowel polyps
  synonyms: [gardner syndrome, polyposis coli]
  icd10: D13.91
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {10-40: typical, 41-55: rare}
  course: months-years
  triage: consultation
  specialist: gastroenterologist
  hint: Book a visit and tell the doctor about bowel polyps or cancer in your family.
  risks: {family_bowel_cancer: 30, bowel_polyps: 20, family_same_problem: 5}
  findings:
    most: [blood_in_stool]
    often: [diarrhoea, abdominal_pain, change_in_bowel_habit]
    sometimes: [mucus_in_stool, fatigue, pallor, weight_loss, constipation, blood_mixed_with_stool, bone_lump,
      skin_lump, anaemia_on_test, bloody_diarrhoea]
    rarely: [abdominal_mass, bloating, jaw_swelling]
peutz_jeghers_syndrome:
  name: Peutz-Jeghers syndrome
  synonyms: [hamartomatous polyposis]
  icd10: Q85.89
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {3-35: typical}
  course: weeks-years
  triage: consultation
  specialist: gastroenterologist
  hint: Book a visit to have the dark spots and bowel symptoms looked at together.
  risks: {family_same_problem: 6, family_bowel_cancer: 6, bowel_polyps: 20}
  raise_to: {emergency: [black_stool, persistent_vomiting, abdominal_pain.severe]}
  findings:
    most: [dark_face_patches, abdominal_pain]
    often: [blood_in_stool, abdominal_cramps, abdominal_pain.episodic, fatigue, rash_around_mouth]
    sometimes: [black_stool, pallor, vomiting, anaemia_on_test]
    rarely: [rectal_protrusion, constipation]
tropical_sprue:
  name: Tropical sprue
  synonyms: [postinfective tropical malabsorption]
  icd10: K90.1
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {15-: typical}
  course: weeks-months
  triage: consultation
  specialist: gastroenterologist
  hint: Book stool and blood tests, and tell the doctor where you have lived.
  risks: {travel_south_asia: 20, travel_latin_america: 20, travel_southeast_asia: 15, recent_travel: 6}
  findings:
    always: [diarrhoea]
    most: [weight_loss, fatigue]
    often: [fatty_stools, bloating, abdominal_cramps, flatulence, sore_tongue, loss_of_appetite, foul_smelling_stools, pallor]
    sometimes: [nausea, cracked_mouth_corners, peripheral_oedema, macrocytosis, stomach_rumbling, generalized_weakness, frequent_stools]
    rarely: [fever, foot_tingling, abdominal_distension, frothy_sour_stools]
colonic_pseudo_obstruction:
  name: Acute colonic pseudo-obstruction
  common: Stalled large bowel
  synonyms: [ogilvie syndrome]
  icd10: K59.81
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {40-59: possible, 60-: typical}
  course: days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department and do not eat or take laxatives.
  risks: {recent_surgery: 8, joint_replacement: 6, recent_hospital_stay: 6, opioids: 5, immobility: 5, anticholinergics: 4,
    care_home: 3, parkinsons_history: 3, long_term_constipation: 2}
  findings:
    always: [abdominal_distension]
    most: [abdominal_pain, constipation]
    often: [nausea, vomiting, obstipation, bloating, abdominal_distension.worsening, abdominal_distension.severe]
    sometimes: [diarrhoea, loss_of_appetite, shortness_of_breath, abdominal_pain.mild, abdominal_cramps,
      generalized_abdominal_pain, abdominal_pain.dull]
    rarely: [fever]
shigellosis:
  name: Shigellosis
  common: Bacillary dysentery
  synonyms: [shigella, shigella infection]
  icd10: A03.9
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {1-10: typical, 11-: possible}
  course: hours-days
  triage: consultation_24
  snomed: 36188001
  specialist: general_practitioner
  hint: See a doctor within a day for a stool test, and keep drinking.
  risks: {daycare: 8, sex_between_men: 8, sick_contact: 3, unsafe_water: 4, recent_travel: 4, crowded_living: 4}
  raise_to: {emergency: [seizure, drowsiness, no_urine_output]}
  findings:
    always: [diarrhoea]
    most: [bloody_diarrhoea, fever, abdominal_cramps, mucus_in_stool, abdominal_pain.cramping]
    often: [tenesmus, high_fever, frequent_stools, lower_abdominal_pain, vomiting, nausea, malaise, loss_of_appetite, bowel_urgency]
    sometimes: [watery_diarrhoea, dehydration, headache, fatigue, chills, abdominal_tenderness]
    rarely: [seizure, drowsiness, rectal_protrusion]
salmonellosis:
  name: Salmonella gastroenteritis
  common: Salmonella infection
  synonyms: [salmonellosis, salmonella]
  icd10: A02.0
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {0-: typical}
  course: hours-days
  triage: consultation_24
  snomed: 302231008
  specialist: general_practitioner
  hint: Keep drinking, and speak to a doctor within a day about diarrhoea with fever.
  risks: {undercooked_meat: 10, suspect_food: 4, animal_contact: 5, unpasteurised_dairy: 5, bird_contact: 5,
    sick_contact: 2}
  raise_to: {emergency: [confusion, no_urine_output]}
  findings:
    always: [diarrhoea]
    most: [fever, abdominal_cramps, nausea, abdominal_pain.cramping]
    often: [watery_diarrhoea, vomiting, headache, chills, malaise, loss_of_appetite]
    sometimes: [bloody_diarrhoea, muscle_aches, dehydration, foul_smelling_stools, green_stools, mucus_in_stool, fatigue, periumbilical_pain, frequent_stools]
    rarely: [joint_pain, right_lower_abdominal_pain]
short_bowel_syndrome:
  name: Short bowel syndrome
  common: Poor absorption after bowel surgery
  synonyms: [short gut syndrome]
  icd10: K90.829
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  course: weeks-years
  triage: consultation
  raise_to: {consultation_24: [dehydration, reduced_urine_output], emergency: [confusion, no_urine_output]}
  specialist: gastroenterologist
  hint: Sip oral rehydration solution and contact your bowel team for blood tests and diet advice.
  requires: [abdominal_surgery]
  risks: {bowel_resection: 100, inflammatory_bowel_disease: 4, radiotherapy: 2, earlier_bowel_twist: 5}
  includes: {dehydration: often, anaemia: sometimes}
  findings:
    always: [diarrhoea]
    most: [weight_loss, chronic_diarrhoea, fatigue]
    often: [watery_diarrhoea, fatty_stools, foul_smelling_stools, frequent_stools, bloating, diarrhoea.after_meals,
      generalized_weakness]
    sometimes: [abdominal_cramps, flatulence, muscle_cramps, muscle_wasting, failure_to_thrive, heartburn,
      peripheral_oedema, abdominal_pain.cramping]
    rarely: [nausea, vomiting, tingling, easy_bruising, night_blindness, bone_pain, sore_tongue, leg_cramps, frothy_sour_stools]
rectovaginal_fistula:
  name: Rectovaginal fistula
  common: Opening between the bowel and vagina
  synonyms: [colovaginal fistula, anovaginal fistula]
  icd10: N82.3
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {15-: typical}
  sex: {male: 0}
  course: weeks-years
  triage: consultation
  raise_to: {emergency: [fever]}
  specialist: general_practitioner
  hint: Book a visit for an examination, as the opening can usually be repaired.
  risks: {difficult_birth: 10, postpartum: 6, inflammatory_bowel_disease: 15, radiotherapy: 12, hysterectomy: 4,
    diverticular_disease: 5, earlier_anal_abscess: 5, large_baby: 3}
  findings:
    always: [stool_from_vagina]
    most: [smelly_vaginal_discharge]
    often: [faecal_incontinence, vulval_pain]
    sometimes: [painful_sex, flatulence, vulval_itch, vulval_redness, perineal_pain, frequent_infections, anal_pain]
    rarely: [painful_urination, pelvic_pain, diarrhoea, fever, vaginal_bleeding, social_withdrawal]
