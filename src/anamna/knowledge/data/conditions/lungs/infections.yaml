common_cold:
  name: Common cold
  synonyms: [viral upper respiratory infection, upper respiratory tract infection, urti, uri, head cold, acute nasopharyngitis, coryza]
  icd10: J00
  snomed: 82272006
  prevalence: very_common
  severity: mild
  acuteness: acute
  ages: {0-: typical}
  course: days
  onset: gradual
  triage: self_care
  raise_to: {consultation: [cough.months], consultation_24: [shortness_of_breath, prolonged_fever]}
  specialist: pharmacist
  remote: true
  hint: Rest and drink plenty, as a cold clears by itself in one to two weeks.
  risks: {sick_contact: 2.5, daycare: 2}
  findings:
    most: [runny_nose, nasal_congestion, cough]
    often: [sore_throat, sneezing, watery_nasal_discharge, malaise, dry_cough, sore_throat.mild, cough.mild]
    sometimes: [headache, fatigue, low_grade_fever, postnasal_drip, productive_cough, thick_nasal_discharge,
      hoarseness, red_throat, itchy_throat, watery_eyes, muscle_aches, loss_of_appetite, broken_sleep]
    rarely: [chills, ear_fullness, sinus_pain, loss_of_smell, cervical_lymphadenopathy, chest_congestion,
      purulent_sputum, irritability, poor_feeding, ear_pain, loss_of_taste, painful_swallowing, itchy_nose,
      generalized_weakness, red_eye, dry_throat, mouth_breathing, throat_clearing, insomnia, frontal_headache]
influenza:
  name: Influenza
  common: Flu
  synonyms: [the flu, seasonal influenza, grippe]
  icd10: J11.1
  snomed: 6142004
  prevalence: very_common
  severity: moderate
  acuteness: acute
  ages: {0-5m: possible, 6m-: typical}
  course: days
  onset: sudden
  triage: self_care
  raise_to: {consultation_24: [pregnant, immunosuppressed, lung_disease, heart_disease, diabetes, kidney_disease, frail, shortness_of_breath], emergency: [confusion, low_oxygen]}
  specialist: general_practitioner
  remote: true
  hint: Rest, drink plenty and stay at home, and call a doctor early if you are in a risk group.
  risks: {sick_contact: 3, unvaccinated: 1.5, crowded_living: 1.5}
  findings:
    always: [fever]
    most: [cough, muscle_aches, fatigue, malaise, headache, chills]
    often: [high_fever, dry_cough, sore_throat, runny_nose, nasal_congestion, generalized_weakness, loss_of_appetite, flu_like_symptoms]
    sometimes: [sweating, joint_pain, tachycardia, nausea, rigors, red_throat, productive_cough, pain_behind_eye,
      headache.severe, fever.severe, chest_pain.coughing, dizziness, chest_pain]
    rarely: [vomiting, diarrhoea, shortness_of_breath, sneezing, cervical_lymphadenopathy, back_pain, photophobia,
      red_eye, watery_eyes, hoarseness, abdominal_pain, flushing, chest_tightness, irritability, poor_feeding,
      drowsiness, leg_pain, ear_pain, eye_pain, purulent_sputum, painful_swallowing, chest_congestion, night_sweats,
      wheeze, lower_back_pain, frontal_headache, gritty_eye]
covid_19:
  name: COVID-19
  synonyms: [covid, coronavirus disease 2019, sars-cov-2 infection]
  icd10: U07.1
  prevalence: very_common
  severity: moderate
  acuteness: acute
  ages: {0-11: possible, 12-: typical}
  course: days
  triage: self_care
  raise_to: {consultation_24: [shortness_of_breath, immunosuppressed, pregnant, lung_disease, heart_disease, diabetes, frail], emergency: [low_oxygen, confusion]}
  specialist: general_practitioner
  remote: true
  hint: Rest, take a test and keep away from others, and call a doctor early if you are in a risk group.
  risks: {covid_contact: 15, sick_contact: 2, unvaccinated: 1.5}
  findings:
    most: [cough, fatigue]
    often: [fever, dry_cough, sore_throat, headache, muscle_aches, malaise, nasal_congestion, runny_nose]
    sometimes: [loss_of_smell, loss_of_taste, shortness_of_breath, chills, diarrhoea, loss_of_appetite, nausea, sneezing, chest_tightness, flu_like_symptoms, productive_cough, generalized_weakness, low_grade_fever, exertional_breathlessness]
    rarely: [low_oxygen, tachypnoea, high_fever, hoarseness, vomiting, chest_pain, crackles, tachycardia, dizziness, abdominal_pain, joint_pain, sweating, red_eye, poor_concentration, back_pain]
long_covid:
  name: Post-COVID-19 condition
  common: Long COVID
  synonyms: [post covid syndrome, long haul covid]
  icd10: U09.9
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {10-24: possible, 25-65: typical, 66-: possible}
  sex: {male: 0.6}
  course: months
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Pace your activity and book a check to rule out other causes.
  risks: {covid_contact: 20, recent_infection: 8}
  findings:
    always: [fatigue]
    often: [poor_concentration, exertional_breathlessness, post_exertional_malaise, exercise_intolerance]
    sometimes: [loss_of_smell, loss_of_taste, palpitations, headache, muscle_aches, insomnia, dry_cough, chest_tightness, memory_loss, lightheadedness, joint_pain, anxiety, generalized_weakness]
    rarely: [malaise]
acute_bronchitis:
  name: Acute bronchitis
  common: Chest cold
  synonyms: [bronchitis, viral bronchitis, tracheobronchitis]
  icd10: J20.9
  snomed: 10509002
  prevalence: very_common
  severity: mild
  acuteness: acute
  ages: {0-4: possible, 5-: typical}
  course: days-weeks
  triage: self_care
  raise_to: {consultation: [chronic_cough, cough.months], consultation_24: [shortness_of_breath, high_fever, haemoptysis, lung_disease, immunosuppressed, frail, prolonged_fever]}
  specialist: general_practitioner
  remote: true
  hint: Rest and drink plenty, and see a doctor if the cough lasts over three weeks or you get breathless.
  risks: {recent_cold: 3, smoking: 1.7, sick_contact: 1.5, recent_sore_throat: 2, passive_smoking: 1.3, vaping: 1.5}
  findings:
    always: [cough]
    most: [productive_cough]
    often: [purulent_sputum, chest_congestion, malaise, fatigue, chest_pain.coughing]
    sometimes: [rhonchi, low_grade_fever, sore_throat, runny_nose, nasal_congestion, chest_tightness, chest_pain,
      dry_cough, cough.at_night, headache, muscle_aches, coughing_fits, central_chest_pain, chest_pain.burning,
      cough.worsening, insomnia, cough.constant, shortness_of_breath, shortness_of_breath.mild, wheeze, cough.severe,
      cough.episodic]
    rarely: [hoarseness, chills, haemoptysis, chest_wall_tenderness, sneezing, postnasal_drip, noisy_breathing,
      exertional_breathlessness, pleuritic_pain, vomiting_after_cough, loss_of_appetite, generalized_weakness,
      rib_pain, throat_clearing, broken_sleep, retching, flu_like_symptoms, nausea, itchy_throat, red_throat]
post_viral_cough:
  name: Post-infectious cough
  common: Lingering cough after a cold
  synonyms: [post viral cough, subacute cough]
  icd10: R05.2
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {1-: typical}
  course: weeks
  triage: self_care
  raise_to: {consultation: [chronic_cough, cough.months, ever_smoked]}
  specialist: general_practitioner
  remote: true
  hint: This usually fades by itself, but see a doctor if it goes on past three weeks.
  risks: {recent_cold: 10, recent_infection: 3}
  requires: [recent_infection]
  findings:
    always: [cough]
    most: [dry_cough]
    sometimes: [cough.at_night, itchy_throat, throat_clearing, postnasal_drip, coughing_fits]
    rarely: [hoarseness, chest_pain, fatigue]
upper_airway_cough_syndrome:
  name: Upper airway cough syndrome
  common: Cough from post-nasal drip
  synonyms: [postnasal drip syndrome]
  icd10: R09.82
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {3-17: possible, 18-: typical}
  course: weeks-months
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Try salt-water nose rinses and book a routine check if the cough goes on.
  risks: {hay_fever_history: 3, recent_cold: 2}
  findings:
    always: [cough]
    most: [postnasal_drip, throat_clearing]
    often: [chronic_cough, nasal_congestion, cough.at_night, cough.lying_down, runny_nose, dry_cough]
    sometimes: [itchy_throat, hoarseness, lump_in_throat_feeling, productive_cough, sore_throat]
pneumonia:
  name: Community-acquired pneumonia
  common: Pneumonia
  synonyms: [bacterial pneumonia, lobar pneumonia, pneumococcal pneumonia, lung infection, bronchopneumonia]
  icd10: J18.9
  snomed: 385093006
  prevalence: common
  severity: severe
  acuteness: acute
  ages: {0-: typical}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [low_oxygen, tachypnoea, low_blood_pressure, immunosuppressed, shortness_of_breath.at_rest], emergency_ambulance: [respiratory_distress, confusion, cyanosis]}
  specialist: general_practitioner
  hint: See a doctor today, and go to hospital if breathing is hard or you become confused.
  risks: {smoking: 2, copd_history: 3, heavy_drinking: 2, immunosuppressed: 3, diabetes: 1.5, care_home: 2.5,
    recent_cold: 2, heart_failure_history: 2, no_spleen: 3, recent_hospital_stay: 2, sick_contact: 1.3,
    asthma_history: 1.3, dementia_history: 2, earlier_stroke: 1.5, frail: 2, hiv: 4, ever_smoked: 1.5,
    lung_disease: 2, cancer: 1.5, kidney_disease: 1.5, unvaccinated: 1.5, homeless: 2, steroids: 2, sickle_cell: 2,
    recent_surgery: 1.5, recent_aspiration: 2}
  findings:
    most: [fever, productive_cough, shortness_of_breath, crackles, fatigue, malaise, cough]
    often: [purulent_sputum, chills, high_fever, pleuritic_pain, tachypnoea, tachycardia, loss_of_appetite,
      consolidation_signs, reduced_breath_sounds, low_oxygen, chest_pain.one_side, chest_pain.breathing,
      generalized_weakness, chest_pain.sharp, chest_pain.coughing, shortness_of_breath.worsening]
    sometimes: [rusty_sputum, rigors, dull_percussion, sweating, muscle_aches, headache, rhonchi, high_white_count,
      looks_very_unwell, respiratory_distress, chest_congestion, dry_cough, exertional_breathlessness, nausea,
      vomiting, cough.worsening, prolonged_fever, low_grade_fever, confusion, rib_pain, fever.sudden, fever.constant,
      fever.episodic, fever.worsening, cough.sudden, cough.constant, shortness_of_breath.at_rest,
      shortness_of_breath.sudden, diarrhoea, haemoptysis, drowsiness, night_sweats]
    rarely: [wheeze, low_blood_pressure, abdominal_pain, chest_retractions, grunting, nasal_flaring, poor_feeding,
      pleural_rub, cyanosis, chest_tightness, joint_pain, upper_back_pain, irritability, dehydration, runny_nose,
      sore_throat, lightheadedness, flu_like_symptoms, palpitations, back_pain, weight_loss, fall,
      right_upper_abdominal_pain, shoulder_pain, urinary_incontinence, daytime_sleepiness, flank_pain,
      nasal_congestion, upper_abdominal_pain, orthopnoea, lip_blisters, noisy_breathing, reduced_urine_output,
      agitation, unsteady_gait, recurrent_fever, racing_heart, vomiting_after_cough, sudden_confusion, hypothermia,
      very_low_oxygen, reduced_consciousness, pleural_fluid]
atypical_pneumonia:
  name: Atypical pneumonia
  common: Walking pneumonia
  synonyms: [mycoplasma pneumonia, mycoplasma pneumoniae infection, chlamydial pneumonia]
  icd10: J15.7
  snomed: 233606009
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {0-4: possible, 5-39: typical, 40-: possible}
  course: days-weeks
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [low_oxygen, respiratory_distress]}
  specialist: general_practitioner
  hint: See a doctor within a day, as antibiotics may be needed.
  risks: {crowded_living: 4, sick_contact: 2, recent_cold: 2, antibiotics: 1.5}
  findings:
    always: [cough]
    most: [dry_cough, fever, malaise, fatigue]
    often: [low_grade_fever, headache, sore_throat, crackles, exertional_breathlessness, muscle_aches,
      cough.worsening, cough.constant]
    sometimes: [chills, wheeze, chest_pain, runny_nose, rhonchi, productive_cough, coughing_fits, prolonged_fever,
      loss_of_appetite, cough.at_night, shortness_of_breath.mild, chest_pain.coughing, generalized_weakness,
      nasal_congestion]
    rarely: [ear_pain, maculopapular_rash, target_lesions, cervical_lymphadenopathy, joint_pain, haemolysis_on_test,
      diarrhoea, hoarseness, pleuritic_pain, nausea, sweating, tachypnoea, red_throat, rash, chest_tightness,
      dark_urine, vomiting, purulent_sputum, night_sweats, high_fever, red_eye, mouth_ulcers, abdominal_pain,
      flu_like_symptoms, pallor, red_rash]
legionnaires_disease:
  name: Legionnaires' disease
  synonyms: [legionella pneumonia, legionellosis]
  icd10: A48.1
  snomed: 195889001
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {18-49: possible, 50-: typical}
  sex: {female: 0.4}
  course: days-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital today, and mention any recent hotel, cruise or spa stay.
  risks: {smoking: 3, recent_travel: 4, hot_tub: 6, immunosuppressed: 3, copd_history: 2, unfamiliar_bed: 3,
    care_home: 1.3, heavy_drinking: 1.5, diabetes: 1.5, plants_or_soil: 2, organ_transplant: 4, steroids: 2,
    recent_hospital_stay: 1.5, antibiotics: 1.5}
  findings:
    always: [fever]
    most: [cough, high_fever, shortness_of_breath, malaise, crackles]
    often: [diarrhoea, headache, muscle_aches, chills, confusion, low_sodium, dry_cough, low_oxygen, fatigue]
    sometimes: [nausea, vomiting, abdominal_pain, pleuritic_pain, productive_cough, tachypnoea, raised_liver_enzymes,
      watery_diarrhoea, loss_of_appetite, rigors, generalized_weakness, tachycardia, relative_bradycardia,
      chest_pain.breathing, shortness_of_breath.worsening]
    rarely: [bradycardia, haemoptysis, sweating, drowsiness, chest_pain, joint_pain, chest_tightness, unsteady_gait,
      dark_urine, dizziness, purulent_sputum]
aspiration_pneumonia:
  name: Aspiration pneumonia
  common: Lung infection from inhaled food or fluid
  synonyms: [aspiration pneumonitis]
  icd10: J69.0
  snomed: 422588002
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {0-17: rare, 18-64: possible, 65-: typical}
  course: hours-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital today, and mention any choking or trouble swallowing.
  risks: {earlier_stroke: 6, dementia_history: 3, parkinsons_history: 5, heavy_drinking: 4, care_home: 2,
    neurological_disability: 6, sedatives: 2, epilepsy_history: 2, poor_dental_care: 2, immobility: 3,
    reflux_history: 2, alcohol_binge: 4, opioids: 2, recent_surgery: 2, recent_endoscopy: 3, frail: 3,
    multiple_sclerosis_history: 3, drug_use: 2, recent_aspiration: 30}
  findings:
    most: [cough, fever, shortness_of_breath, crackles, choking_on_swallowing]
    often: [productive_cough, difficulty_swallowing, tachypnoea, low_oxygen, tachycardia, purulent_sputum,
      chest_pain.right]
    sometimes: [foul_sputum, confusion, vomiting, reduced_consciousness, reduced_breath_sounds, consolidation_signs,
      rhonchi, malaise, dull_percussion, drowsiness, fatigue, chills, loss_of_appetite, generalized_weakness, choking,
      low_grade_fever, chest_pain, inhaled_object, shortness_of_breath.sudden, shortness_of_breath.worsening,
      cough.after_meals, cough.swallowing, chest_congestion, noisy_breathing, pleuritic_pain]
    rarely: [wheeze, bad_breath, respiratory_distress, cyanosis, drooling, heartburn, regurgitation, sweating,
      chest_tightness, weight_loss, haemoptysis, hoarseness, seizure, night_sweats, high_fever,
      recurrent_chest_infections, tooth_decay]
pneumocystis_pneumonia:
  name: Pneumocystis pneumonia
  synonyms: [pcp, pjp, pneumocystis jirovecii pneumonia]
  icd10: B59
  snomed: 415125002
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-17: possible, 18-: typical}
  course: days-months
  onset: gradual
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital today, and say that your immune system may be weak.
  risks: {hiv: 60, immunosuppressed: 10, organ_transplant: 5, steroids: 4, injecting_drugs: 3, sex_between_men: 3,
    unprotected_sex: 1.5, chemotherapy: 6, new_sexual_partner: 2, immunosuppressants: 10, blood_cancer_history: 5}
  findings:
    always: [shortness_of_breath]
    most: [dry_cough, fever, exertional_breathlessness, low_oxygen]
    often: [fatigue, weight_loss, tachypnoea, tachycardia, wipeable_mouth_patches, shortness_of_breath.worsening,
      shortness_of_breath.exertion]
    sometimes: [night_sweats, crackles, chest_tightness, chills, swollen_lymph_nodes, chest_pain, low_grade_fever,
      malaise, prolonged_fever, exercise_intolerance, diarrhoea, loss_of_appetite]
    rarely: [cyanosis, generalized_weakness, respiratory_distress, headache, productive_cough, pleuritic_pain,
      painful_swallowing, high_fever]
lung_abscess:
  name: Lung abscess
  synonyms: [pulmonary abscess, necrotising pneumonia]
  icd10: J85.2
  snomed: 73452002
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {15-39: possible, 40-: typical}
  sex: {female: 0.4}
  course: days-months
  onset: gradual
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital today for a chest X-ray.
  risks: {heavy_drinking: 8, poor_dental_care: 6, epilepsy_history: 3, injecting_drugs: 3, recent_pneumonia: 4,
    homeless: 2, earlier_stroke: 2, drug_use: 2, recent_dental_work: 3, alcohol_binge: 4, dementia_history: 2,
    smoking: 2, diabetes: 2, immunosuppressed: 2, recent_aspiration: 25, antibiotics: 2, opioids: 2,
    neurological_disability: 3}
  findings:
    always: [productive_cough]
    most: [fever, foul_sputum, purulent_sputum]
    often: [night_sweats, weight_loss, malaise, bad_breath, fatigue, chills, chest_pain.one_side, prolonged_fever]
    sometimes: [haemoptysis, pleuritic_pain, shortness_of_breath, crackles, reduced_breath_sounds, tooth_decay,
      loss_of_appetite, copious_sputum, consolidation_signs, chest_pain, low_grade_fever, high_fever,
      chest_pain.breathing, generalized_weakness, sweating, fever.episodic, cough.worsening, chest_pain.dull,
      chest_pain.sharp, recurrent_fever, bad_taste, clubbing]
    rarely: [dull_percussion, tachycardia, rigors, chronic_cough, nausea, vomiting, muscle_aches, toothache,
      choking_on_swallowing, difficulty_swallowing, pallor, shoulder_pain, seizure, upper_back_pain, back_pain,
      gum_swelling, bleeding_gums, loose_teeth]
empyema:
  name: Pleural empyema
  common: Pus around the lung
  synonyms: [empyema, pyothorax, parapneumonic effusion]
  icd10: J86.9
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {0-9: typical, 10-39: possible, 40-: typical}
  sex: {female: 0.5}
  course: days-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital today, as the fluid may need draining.
  risks: {recent_pneumonia: 25, heavy_drinking: 3, diabetes: 2, immunosuppressed: 2, antibiotics: 2, injecting_drugs: 3,
    poor_dental_care: 2, smoking: 1.5, recent_surgery: 2, recent_aspiration: 5, oesophageal_procedure: 4}
  findings:
    always: [fever]
    most: [pleuritic_pain, shortness_of_breath, cough, reduced_breath_sounds, dull_percussion, chest_pain.one_side]
    often: [prolonged_fever, malaise, productive_cough, chills, tachycardia, tachypnoea, chest_pain.breathing,
      chest_pain.sharp, fatigue, loss_of_appetite]
    sometimes: [night_sweats, weight_loss, recurrent_fever, low_oxygen, high_white_count, purulent_sputum, high_fever,
      sweating, generalized_weakness, shortness_of_breath.worsening, rigors, dry_cough, exertional_breathlessness,
      chest_pain.dull, chest_pain.coughing, chest_pain.constant, abdominal_pain, pleural_fluid]
    rarely: [foul_sputum, rib_pain, chest_tightness, shoulder_pain, upper_abdominal_pain, flank_pain, back_pain,
      nausea, vomiting, bad_breath, grunting, chest_retractions, poor_feeding]
pulmonary_tuberculosis:
  name: Pulmonary tuberculosis
  common: Tuberculosis
  synonyms: [tb, active tuberculosis, tuberculosis of the lung]
  icd10: A15.0
  snomed: 154283005
  prevalence: rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {0-14: possible, 15-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [massive_haemoptysis]}
  specialist: pulmonologist
  hint: Phone a doctor today for a chest X-ray, and wear a mask around others.
  risks: {tuberculosis_contact: 25, hiv: 12, tuberculosis_history: 8, homeless: 8, immunosuppressed: 4,
    travel_south_asia: 6, travel_africa: 5, travel_southeast_asia: 6, travel_east_asia: 3, travel_latin_america: 3,
    crowded_living: 6, injecting_drugs: 3, heavy_drinking: 2, diabetes: 2, healthcare_work: 2, recent_travel: 2,
    poor_diet: 2, steroids: 2, smoking: 1.5, travel_middle_east: 2, immunosuppressants: 5, dust_exposure: 1.5,
    kidney_disease: 2, dialysis: 3, drug_use: 2, care_home: 1.5, unvaccinated: 1.3, asian_ancestry: 3,
    fluoroquinolones: 1.5, antibiotics: 2, stomach_surgery: 2}
  findings:
    always: [cough]
    most: [weight_loss, night_sweats, fever, productive_cough, fatigue]
    often: [haemoptysis, chronic_cough, loss_of_appetite, low_grade_fever, malaise, prolonged_fever, fever.evening,
      chest_pain]
    sometimes: [shortness_of_breath, pleuritic_pain, crackles, swollen_lymph_nodes, cervical_lymphadenopathy,
      purulent_sputum, chills, cachexia, generalized_weakness, recurrent_fever, dry_cough, fever.at_night,
      exertional_breathlessness, cough.worsening, chest_pain.breathing, fever.episodic, cough.constant,
      chest_pain.one_side, chest_pain.dull, shortness_of_breath.worsening]
    rarely: [clubbing, reduced_breath_sounds, hilar_lymphadenopathy, pallor, dull_percussion, consolidation_signs,
      hoarseness, tachycardia, failure_to_thrive, neck_lump, side_neck_lump, neck_swelling, headache, back_pain,
      muscle_aches, wheeze, joint_pain, nausea, abdominal_pain, absent_periods, massive_haemoptysis,
      tender_shin_nodules, shoulder_pain, dizziness, pleural_fluid]
whooping_cough:
  name: Pertussis
  common: Whooping cough
  synonyms: [bordetella pertussis infection, hundred day cough]
  icd10: A37.90
  snomed: 27836007
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {0-17: typical, 18-: possible}
  course: days-months
  triage: consultation_24
  raise_to: {emergency_ambulance: [cyanosis, breathing_pauses]}
  specialist: general_practitioner
  hint: Phone a doctor today, and keep away from babies and pregnant women.
  risks: {unvaccinated: 8, sick_contact: 2, recent_cold: 4, daycare: 1.5}
  findings:
    always: [cough]
    most: [coughing_fits]
    often: [whoop, vomiting_after_cough, cough.at_night, dry_cough, cough.severe, runny_nose, vomiting,
      cough.episodic, cough.worsening]
    sometimes: [fatigue, low_grade_fever, sneezing, flushing, shortness_of_breath, nasal_congestion, facial_redness,
      retching, poor_feeding, cyanosis, breathing_pauses]
    rarely: [blood_patch_on_eye, rib_pain, fainting, high_white_count, petechiae, watery_eyes, malaise, sore_throat,
      broken_sleep, choking, insomnia, urinary_incontinence, hoarseness, chest_pain, sweating, not_breathing,
      headache, weight_loss, productive_cough, nosebleed, red_eye]
pulmonary_aspergillosis:
  name: Pulmonary aspergillosis
  common: Fungal lung infection
  synonyms: [aspergilloma, invasive aspergillosis, aspergillosis]
  icd10: B44.1
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {5-29: possible, 30-: typical}
  course: days-months
  triage: consultation_24
  raise_to: {emergency: [immunosuppressed, massive_haemoptysis]}
  specialist: pulmonologist
  hint: See a doctor today for a chest scan.
  risks: {tuberculosis_history: 15, immunosuppressed: 10, chemotherapy: 5, blood_cancer_history: 5, copd_history: 2}
  findings:
    most: [cough, haemoptysis]
    often: [fever, shortness_of_breath, pleuritic_pain, weight_loss, fatigue, chest_pain.breathing, chest_pain.sharp]
    sometimes: [productive_cough, low_white_count, night_sweats, massive_haemoptysis, crackles, loss_of_appetite,
      chronic_cough]
    rarely: [chills, malaise, generalized_weakness]
