iron_deficiency_anaemia:
  name: Iron deficiency anaemia
  common: Anaemia from low iron
  synonyms: [iron deficiency anemia, iron deficiency, ida]
  icd10: D50.9
  snomed: 87522002
  prevalence: common
  severity: moderate
  acuteness: chronic
  ages: {6m-: typical}
  sex: {male: 0.3}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [blood_in_stool, tachycardia], emergency: [black_stool, chest_pain, fainting, shortness_of_breath.at_rest]}
  specialist: general_practitioner
  hint: Book a blood test, as the cause of low iron also needs finding.
  risks: {anaemia_history: 4, pregnant: 3, postpartum: 2, vegan_diet: 3, poor_diet: 2.5, nsaids: 2,
    coeliac_history: 3, stomach_surgery: 3, inflammatory_bowel_disease: 2.5, fibroids_history: 3, heavy_drinking: 1.2,
    antiplatelets: 1.5, several_births: 1.5, breastfed: 1.3, earlier_peptic_ulcer: 2, anaemia_despite_iron: 0.7,
    acid_suppressants: 1.3, anticoagulants: 1.5, born_premature: 2, running: 1.5, iud: 1.5, breastfeeding: 1.5,
    kidney_disease: 1.5, bleeding_disorder: 3, eating_disorder_history: 2, earlier_birth_haemorrhage: 2,
    asian_ancestry: 1.3}
  includes: {anaemia: always}
  findings:
    most: [fatigue]
    often: [heavy_periods, microcytosis, dizziness, shortness_of_breath.exertion, fatigue.worsening]
    sometimes: [pica, brittle_nails, spoon_nails, hair_loss, restless_legs, cracked_mouth_corners, smooth_tongue,
      sore_tongue, cold_intolerance, cold_extremities, hair_shedding, irritability, prolonged_periods,
      shortness_of_breath.stairs, dizziness.standing_up, dizziness.episodic, dizziness.exertion, loss_of_appetite,
      racing_heart, palpitations.exertion, daytime_sleepiness]
    rarely: [occult_blood_in_stool, black_stool, tinnitus, dry_skin, difficulty_swallowing, brittle_hair,
      poor_feeding, blood_in_stool, insomnia, leg_cramps, declining_performance, chest_tightness, blurred_vision,
      low_mood, muscle_aches, heavy_vaginal_bleeding, vaginal_clots, epigastric_pain, nausea, weight_loss,
      constipation, abdominal_pain, heartburn, tingling, itching, easy_bruising, mouth_ulcers, anxiety, burning_mouth,
      frequent_infections, irregular_periods, ankle_swelling, developmental_delay, breath_holding, diarrhoea,
      dry_mouth, memory_loss, excessive_crying, pulsatile_tinnitus, blue_sclerae]
vitamin_b12_deficiency:
  name: Vitamin B12 deficiency
  synonyms: [cobalamin deficiency, subacute combined degeneration]
  icd10: E53.8
  snomed: 190634004
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {0-17: rare, 18-49: possible, 50-: typical}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Book a blood test soon, as early treatment protects the nerves.
  risks: {vegan_diet: 10, stomach_surgery: 10, autoimmune_disease: 2, thyroid_disease: 2, inflammatory_bowel_disease: 4,
    acid_suppressants: 2, diabetes_drugs: 2, heavy_drinking: 1.5, coeliac_history: 3, poor_diet: 3, anaemia_history: 2,
    anaemia_despite_iron: 3, type_2_diabetes: 1.5, abdominal_surgery: 1.5, family_autoimmune_disease: 1.5, drug_use: 3,
    bowel_resection: 8, asian_ancestry: 1.5, nitrous_oxide_use: 30}
  includes: {anaemia: most}
  common: Low vitamin B12
  findings:
    most: [fatigue, tingling, tingling.both_sides]
    often: [foot_tingling, hand_tingling, numbness, foot_numbness, position_sense_loss, smooth_tongue, sore_tongue,
      unsteady_gait, macrocytosis, numbness.both_sides, shortness_of_breath.exertion]
    sometimes: [memory_loss, glove_and_stocking, hand_numbness, low_mood, ataxia, leg_weakness, hyporeflexia,
      hyperreflexia, weight_loss, loss_of_appetite, irritability, leg_numbness, leg_tingling, jaundice, dizziness,
      tingling.worsening, tingling.constant, numbness.worsening, muscle_weakness, poor_concentration]
    rarely: [mouth_ulcers, cracked_mouth_corners, confusion, diarrhoea, recurrent_falls, burning_feet, burning_mouth,
      blurred_vision, constipation, behaviour_change, paranoia, incoordination, loss_of_taste, nausea, muscle_cramps,
      insomnia, erectile_difficulty, fall, both_legs_weak, skin_darkening, dark_skin_patches, indigestion, bloating,
      abdominal_pain, anxiety, hallucinations, urinary_incontinence, leg_pain, vomiting, mouth_pain, easy_bruising,
      hair_loss, lhermitte_sign, mood_swings, apathy, hand_weakness, white_skin_patches, spasticity, vision_loss,
      infertility]
folate_deficiency:
  name: Folate deficiency anaemia
  synonyms: [folic acid deficiency, folate deficiency]
  icd10: D52.9
  snomed: 190633005
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {1-17: rare, 18-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Book a blood test before starting supplements.
  risks: {heavy_drinking: 8, poor_diet: 6, pregnant: 3, anticonvulsants: 4, coeliac_history: 4, immunosuppressants: 3,
    inflammatory_bowel_disease: 3, dialysis: 3, sulfa_drugs: 2, stomach_surgery: 3, rheumatoid_arthritis_history: 2,
    homeless: 2, psoriasis_history: 1.5, sickle_cell: 3, epilepsy_history: 2}
  includes: {anaemia: always}
  findings:
    most: [macrocytosis]
    often: [sore_tongue, smooth_tongue, shortness_of_breath.exertion]
    sometimes: [mouth_ulcers, cracked_mouth_corners, loss_of_appetite, weight_loss, diarrhoea, irritability,
      dizziness]
    rarely: [low_mood, memory_loss, nausea, jaundice, tingling, mouth_pain, abdominal_pain, vomiting,
      chronic_diarrhoea, skin_darkening, easy_bruising, painful_swallowing, loss_of_taste, confusion, insomnia]
anaemia_of_chronic_disease:
  name: Anaemia of chronic disease
  synonyms: [anemia of chronic disease, anaemia of inflammation]
  icd10: D63.8
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {18-54: possible, 55-: typical}
  course: months
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Book a blood test and a review of your long-term illness.
  risks: {rheumatoid_arthritis_history: 8, kidney_disease: 8, cancer: 5, inflammatory_bowel_disease: 4,
    lupus_history: 4, anaemia_despite_iron: 8, iron_tablets: 2, autoimmune_disease: 3, heart_failure_history: 2,
    diabetes: 1.5, hiv: 3, dialysis: 8}
  includes: {anaemia: always}
  findings:
    often: [raised_inflammatory_markers, shortness_of_breath.exertion]
    sometimes: [loss_of_appetite, joint_pain, malaise, weight_loss, dizziness]
    rarely: [microcytosis, raised_creatinine, muscle_aches, joint_swelling, morning_stiffness, low_grade_fever]
autoimmune_haemolytic_anaemia:
  name: Autoimmune haemolytic anaemia
  synonyms: [autoimmune hemolytic anemia, haemolytic anaemia, aiha, cold agglutinin disease]
  icd10: D59.10
  snomed: 413603009
  prevalence: rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {1-29: possible, 30-: typical}
  sex: {male: 0.7}
  course: days-months
  triage: consultation_24
  raise_to: {emergency: [chest_pain, fainting, shortness_of_breath.at_rest]}
  specialist: haematologist
  hint: Have a blood test today.
  risks: {lupus_history: 8, blood_cancer_history: 8, autoimmune_disease: 3, new_medicine: 2, recent_infection: 2,
    antibiotics: 2, cold_exposure: 2, blood_transfusion: 2, recent_pneumonia: 3, cancer_immunotherapy: 4}
  includes: {anaemia: always}
  findings:
    most: [jaundice, haemolysis_on_test]
    often: [dark_urine, splenomegaly, shortness_of_breath.exertion, jaundice.mild]
    sometimes: [fever, cola_coloured_urine, dizziness, low_grade_fever, fatigue.worsening]
    rarely: [raynaud_phenomenon, abdominal_pain, hepatomegaly, back_pain, chills, left_upper_abdominal_pain,
      swollen_lymph_nodes, nausea, joint_pain, bloating, early_satiety, vomiting, weight_loss, cyanosis, livedo,
      blood_in_urine, leg_swelling, sweating, blue_toes]
g6pd_deficiency:
  name: G6PD deficiency
  common: Red cell breakdown after certain drugs or broad beans
  synonyms: [glucose-6-phosphate dehydrogenase deficiency, favism]
  icd10: D55.0
  snomed: 124134002
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {0-40: typical, 41-: possible}
  sex: {female: 0.15}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital today, and take with you any medicine you started recently.
  risks: {sulfa_drugs: 12, new_medicine: 5, antibiotics: 3, broad_beans_or_antimalarials: 30, recent_infection: 2, family_anaemia: 4,
    family_same_problem: 3, travel_middle_east: 2, travel_africa: 2, african_ancestry: 5, mediterranean_ancestry: 6, earlier_uti: 1.5,
    travel_southeast_asia: 2, jaundice_as_newborn: 6, oxidant_drugs: 8, asian_ancestry: 3, east_asian_ancestry: 2}
  includes: {anaemia: most}
  findings:
    most: [jaundice, dark_urine, haemolysis_on_test]
    often: [back_pain, cola_coloured_urine]
    sometimes: [abdominal_pain, nausea, splenomegaly, fever, vomiting, shortness_of_breath, dizziness,
      jaundice.episodic, blood_in_urine]
    rarely: [flank_pain, chills, irritability, left_upper_abdominal_pain, upper_abdominal_pain, lower_back_pain,
      poor_feeding, reduced_urine_output, drowsiness]
hereditary_spherocytosis:
  name: Hereditary spherocytosis
  synonyms: [congenital spherocytosis]
  icd10: D58.0
  snomed: 55995005
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {0-20: typical, 21-50: possible}
  course: days-years
  triage: consultation
  specialist: haematologist
  hint: Book a blood test, and mention any relative who had their spleen removed.
  risks: {family_anaemia: 15, family_same_problem: 5, gallstones_history: 4, recent_infection: 2, anaemia_history: 6,
    gallbladder_removed: 4, blood_transfusion: 3, jaundice_as_newborn: 10, anaemia_despite_iron: 4}
  includes: {anaemia: most}
  findings:
    most: [jaundice, splenomegaly, haemolysis_on_test]
    often: [jaundice.episodic, jaundice.mild]
    sometimes: [right_upper_abdominal_pain, left_upper_abdominal_pain, dark_urine, abdominal_pain.episodic,
      abdominal_pain.after_meals, abdominal_pain.cramping]
    rarely: [hepatomegaly, failure_to_thrive, fever, abdominal_pain, abdominal_distension, abdominal_mass,
      early_satiety, nausea, vomiting, leg_ulcer, short_stature, poor_feeding, bloating]
thalassaemia:
  name: Thalassaemia
  synonyms: [thalassemia, beta thalassemia, alpha thalassemia, cooley anemia]
  icd10: D56.9
  snomed: 40108008
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {3m-35: typical, 36-: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: haematologist
  hint: Book a blood test, and do not take iron unless it shows you need it.
  risks: {family_anaemia: 12, related_parents: 4, blood_transfusion: 4, family_same_problem: 4, anaemia_history: 4, iron_tablets: 3,
    anaemia_despite_iron: 40, travel_middle_east: 3, travel_south_asia: 3, travel_southeast_asia: 3, mediterranean_ancestry: 8,
    african_ancestry: 1.5, asian_ancestry: 6, pregnant: 2, east_asian_ancestry: 2}
  includes: {anaemia: always}
  findings:
    most: [microcytosis]
    often: [shortness_of_breath.exertion, anaemia_on_test.mild, fatigue.mild]
    sometimes: [coarse_features, abdominal_distension, short_stature, poor_feeding, irritability, large_head,
      haemolysis_on_test, loss_of_appetite, dizziness, splenomegaly, hepatosplenomegaly, failure_to_thrive, jaundice]
    rarely: [delayed_puberty, skin_darkening, frequent_infections, bone_pain, dark_urine, abdominal_mass,
      developmental_delay, dysmorphic_features, weight_loss, abdominal_pain, diarrhoea, fever, early_satiety,
      fragile_bones, left_upper_abdominal_pain, leg_ulcer, excessive_crying]
sickle_cell_crisis:
  name: Sickle cell disease with pain crisis
  common: Sickle cell crisis
  synonyms: [sickle cell anaemia, sickle cell anemia, sickle cell disease, vaso-occlusive crisis]
  icd10: D57.00
  prevalence: rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {4m-35: typical, 36-: possible}
  course: hours-weeks
  triage: emergency
  raise_to: {emergency_ambulance: [shortness_of_breath, one_sided_weakness, chest_pain]}
  specialist: emergency_medicine
  hint: Follow your pain plan, drink plenty and go to hospital if pain is severe or you have a fever.
  risks: {sickle_cell: 200, family_sickle_cell: 25, family_anaemia: 4, recent_infection: 2, cold_exposure: 2,
    low_fluid_intake: 2, family_same_problem: 4, anaemia_history: 3, blood_transfusion: 4, travel_africa: 3,
    african_ancestry: 10, mediterranean_ancestry: 2, swimming: 1.5, high_altitude: 3, unusual_exertion: 1.5,
    stress: 1.3, related_parents: 2, opioids: 2, gallstones_history: 3, no_spleen: 3, recent_flight: 1.5}
  includes: {anaemia: often}
  findings:
    most: [bone_pain, bone_pain.severe]
    often: [back_pain, leg_pain, arm_pain, jaundice, leg_pain.severe, back_pain.severe, bone_pain.episodic,
      joint_pain, leg_pain.both_sides, leg_pain.sudden, leg_pain.episodic, back_pain.episodic, back_pain.sudden]
    sometimes: [abdominal_pain, chest_pain, dactylitis, hand_swelling, foot_swelling, fever, thigh_pain,
      haemolysis_on_test, excessive_crying, lower_back_pain, hand_pain, foot_pain, bone_pain.sudden,
      abdominal_pain.severe, arm_pain.severe, chest_pain.severe, joint_pain.severe, inconsolable_crying,
      low_grade_fever, abdominal_pain.episodic, joint_pain.episodic, shortness_of_breath, knee_pain, hip_pain,
      back_pain.constant, leg_pain.constant, leg_pain.throbbing, hand_swelling.both_sides, foot_swelling.both_sides,
      skin_pain.touch]
    rarely: [prolonged_erection, splenomegaly, leg_ulcer, frequent_infections, shoulder_pain, joint_swelling,
      dark_urine, short_stature, dehydration, vomiting, nausea, cough, limp, rib_pain, muscle_aches, blood_in_urine,
      irritability, left_upper_abdominal_pain, finger_swelling, skin_warmth, failure_to_thrive, delayed_puberty,
      polyarthralgia, chills, cannot_bear_weight, poor_feeding, pleuritic_pain, generalized_abdominal_pain,
      bedwetting, skin_pain, toe_swelling, not_using_limb]
acute_chest_syndrome:
  name: Acute chest syndrome
  common: Sickle cell lung crisis
  synonyms: [sickle chest syndrome]
  icd10: D57.01
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {1-40: typical, 41-: possible}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, and say that you have sickle cell disease.
  risks: {sickle_cell: 150}
  requires: [sickle_cell]
  findings:
    most: [chest_pain, fever, cough, shortness_of_breath, low_oxygen, tachypnoea]
    often: [tachycardia, crackles, pleuritic_pain, bone_pain, chest_pain.breathing, chest_pain.sharp]
    sometimes: [wheeze, pallor, jaundice, back_pain, leg_pain, respiratory_distress, fatigue, malaise,
      loss_of_appetite]
    rarely: [chills, rib_pain, sweating, generalized_weakness, chest_tightness]
aplastic_anaemia:
  name: Aplastic anaemia
  common: Bone marrow failure
  synonyms: [aplastic anemia]
  icd10: D61.9
  snomed: 306058006
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {2-: typical}
  course: days-months
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [fever]}
  specialist: haematologist
  hint: Have a blood test today, and go to hospital for any fever or bleeding.
  risks: {chemotherapy: 4, anticonvulsants: 4, chemical_exposure: 4, antithyroid_drugs: 3, radiotherapy: 3, viral_hepatitis_history: 2,
    new_medicine: 2, sulfa_drugs: 2, recent_infection: 1.5, autoimmune_disease: 2, marrow_disorder_history: 5}
  includes: {anaemia: always}
  findings:
    most: [easy_bruising, petechiae, pancytopenia]
    often: [bleeding_gums, nosebleed, frequent_infections, bleeding_tendency, fever, shortness_of_breath.exertion]
    sometimes: [heavy_periods, purpura, mouth_ulcers, sore_throat, dizziness, prolonged_bleeding,
      recurrent_nosebleeds, recurrent_fever]
    rarely: [recurrent_sore_throats, leg_rash, blood_in_urine, weight_loss, chills, sweating, red_rash,
      blurred_vision, blood_in_stool, black_stool, prolonged_periods, blood_blisters, cough, prolonged_fever]
paroxysmal_nocturnal_haemoglobinuria:
  name: Paroxysmal nocturnal haemoglobinuria
  synonyms: [paroxysmal nocturnal hemoglobinuria, pnh]
  icd10: D59.5
  snomed: 1963002
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {12-19: possible, 20-50: typical, 51-: possible}
  course: weeks-months
  pattern: episodic
  triage: consultation_24
  specialist: haematologist
  hint: See a doctor promptly for blood and urine tests.
  risks: {earlier_blood_clot: 8, marrow_disorder_history: 8}
  includes: {anaemia: always}
  findings:
    most: [dark_urine, dark_urine.morning, haemolysis_on_test]
    often: [cola_coloured_urine, abdominal_pain, jaundice, blood_in_urine]
    sometimes: [pancytopenia, difficulty_swallowing, erectile_difficulty, easy_bruising]
    rarely: [back_pain, calf_swelling, frequent_infections, fever, nausea, petechiae, flank_pain, painful_swallowing]
methaemoglobinaemia:
  name: Methaemoglobinaemia
  synonyms: [methemoglobinemia]
  icd10: D74.9
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-: typical}
  course: hours
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, and say which medicines or chemicals were used.
  risks: {new_medicine: 5, chemical_exposure: 6, recent_endoscopy: 15, recent_dental_work: 5, sulfa_drugs: 5,
    oxidant_drugs: 100, unsafe_water: 5, broad_beans_or_antimalarials: 5}
  findings:
    always: [cyanosis]
    most: [low_oxygen, shortness_of_breath]
    often: [headache, lightheadedness, tachycardia, fatigue, tachypnoea]
    sometimes: [confusion, anxiety, nausea]
    rarely: [palpitations, generalized_weakness, malaise, chest_tightness, drowsiness, seizure, fainting,
      irritability, poor_feeding]
acute_intermittent_porphyria:
  name: Acute intermittent porphyria
  synonyms: [acute porphyria, aip]
  icd10: E80.21
  prevalence: very_rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {15-45: typical, 46-: possible}
  sex: {male: 0.25}
  course: hours-days
  pattern: episodic
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital, and take a list of your medicines.
  risks: {new_medicine: 4, anticonvulsants: 4, sulfa_drugs: 3, fasting: 4, alcohol_binge: 2, family_same_problem: 5,
    hormonal_contraception: 2, poor_diet: 2, abdominal_surgery: 1.5, mental_illness: 2, tuberculosis_drugs: 3, slimming_diet: 4}
  findings:
    always: [abdominal_pain]
    most: [abdominal_pain.severe, dark_urine, tachycardia, nausea]
    often: [vomiting, constipation, anxiety, muscle_weakness, high_blood_pressure, generalized_abdominal_pain, confusion]
    sometimes: [hallucinations, tingling, numbness, agitation, insomnia, low_sodium, back_pain, leg_pain, paranoia,
      hyporeflexia, cola_coloured_urine, arm_weakness, leg_weakness, behaviour_change, abdominal_pain.with_periods,
      proximal_weakness]
    rarely: [seizure, sweating, blood_in_urine, low_mood, abdominal_distension, palpitations, urinary_retention,
      fatigue, racing_heart]
splenic_sequestration:
  name: Splenic sequestration crisis
  common: Blood trapped in the spleen in sickle cell disease
  synonyms: [acute splenic sequestration]
  icd10: D57.02
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {3m-5: typical, 6-30: possible}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, as sudden paleness with a swelling spleen needs a transfusion quickly.
  risks: {sickle_cell: 150, recent_infection: 2}
  requires: [sickle_cell]
  includes: {anaemia: always, shock: often}
  findings:
    always: [splenomegaly, pallor]
    often: [left_upper_abdominal_pain, abdominal_distension, drowsiness, irritability]
    sometimes: [fever, jaundice, vomiting, low_platelets, poor_feeding]
    rarely: [abdominal_mass, early_satiety]
