immune_thrombocytopenia:
  name: Immune thrombocytopenia
  common: Low platelets
  synonyms: [itp, immune thrombocytopenic purpura, idiopathic thrombocytopenic purpura]
  icd10: D69.3
  snomed: 2897005
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {1-45: typical, 46-: possible}
  sex: {male: 0.7}
  course: hours-years
  triage: consultation_24
  raise_to: {emergency: [fever, headache.severe, head_injury, black_stool]}
  specialist: haematologist
  hint: Have a blood count today, and avoid aspirin, ibuprofen and contact sport.
  risks: {recent_infection: 4, recent_cold: 4, lupus_history: 4, hiv: 3, recent_vaccination: 2, autoimmune_disease: 2, pregnant: 2,
    new_medicine: 2, viral_hepatitis_history: 2, thyroid_disease: 2, blood_cancer_history: 3, cancer_immunotherapy: 3}
  findings:
    most: [petechiae, easy_bruising, low_platelets]
    often: [purpura, nosebleed, bleeding_gums, leg_rash, bleeding_tendency, rash.sudden, rash.painless,
      rash.both_sides]
    sometimes: [heavy_periods, fatigue, blood_blisters, prolonged_bleeding, widespread_rash, red_rash,
      recurrent_nosebleeds, bruising.sudden]
    rarely: [blood_in_urine, blood_in_stool, palatal_petechiae, prolonged_periods, black_stool, arm_rash, trunk_rash,
      vaginal_bleeding, headache, blood_patch_on_eye, generalized_weakness, dizziness, pallor, wound_bleeding,
      intermenstrual_bleeding, mouth_ulcers, facial_rash, heavy_vaginal_bleeding]
thrombotic_thrombocytopenic_purpura:
  name: Thrombotic thrombocytopenic purpura
  synonyms: [ttp, moschcowitz syndrome]
  icd10: M31.19
  snomed: 78129009
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {10-19: possible, 20-55: typical, 56-: possible}
  sex: {male: 0.4}
  course: hours-weeks
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, as this needs treatment within hours.
  risks: {pregnant: 3, hiv: 3, lupus_history: 3, antiplatelets: 2, african_ancestry: 3, postpartum: 3,
    recent_infection: 2, obesity: 1.5, chemotherapy: 2, earlier_plasma_exchange: 100, autoimmune_disease: 2}
  includes: {anaemia: most}
  findings:
    most: [petechiae, low_platelets, confusion, haemolysis_on_test]
    often: [fever, headache, purpura, bruising, jaundice, raised_creatinine]
    sometimes: [abdominal_pain, nausea, vomiting, dark_urine, seizure, one_sided_weakness, speech_difficulty,
      reduced_consciousness, blood_in_urine, fluctuating_confusion, leg_rash, slurred_speech, drowsiness,
      reduced_urine_output, easy_bruising, behaviour_change, resolved_deficit, dizziness, numbness,
      cola_coloured_urine]
    rarely: [blurred_vision, nosebleed, bleeding_gums, chills, sweating, red_rash, diarrhoea, heavy_periods, tingling,
      facial_droop, arm_weakness, muscle_aches, joint_pain, agitation, aphasia, chest_pain, shortness_of_breath]
disseminated_intravascular_coagulation:
  name: Disseminated intravascular coagulation
  synonyms: [dic, consumptive coagulopathy]
  icd10: D65
  snomed: 67406007
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-: typical}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now.
  risks: {recent_infection: 4, cancer: 4, postpartum: 8, recent_hospital_stay: 6, recent_surgery: 3}
  includes: {shock: often}
  findings:
    most: [oozing_from_many_sites, petechiae, bruising, low_platelets]
    often: [purpura, fever, bleeding_gums]
    sometimes: [nosebleed, blood_in_urine, black_skin, shortness_of_breath, vaginal_bleeding, haemolysis_on_test, jaundice, confusion, wound_bleeding, reduced_urine_output]
    rarely: [black_stool, blood_in_stool, haemoptysis, chills, malaise, fatigue, loss_of_appetite, leg_rash, red_rash, blue_toes]
heparin_induced_thrombocytopenia:
  name: Heparin-induced thrombocytopenia
  synonyms: [heparin induced thrombocytopenia and thrombosis, hitt]
  icd10: D75.829
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {18-49: possible, 50-: typical}
  course: days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital now, and say that you have had heparin.
  risks: {anticoagulants: 20, recent_surgery: 8, recent_hospital_stay: 5, recent_heart_procedure: 3}
  requires: [anticoagulants]
  findings:
    always: [low_platelets]
    often: [calf_swelling, leg_pain, leg_swelling.one_side, leg_pain.one_side]
    sometimes: [black_skin, shortness_of_breath, cold_limb, bruising, pleuritic_pain, skin_pain, skin_redness,
      chest_pain.breathing]
    rarely: [blue_toes]
haemophilia:
  name: Haemophilia
  synonyms: [hemophilia, hemophilia a, hemophilia b, factor viii deficiency, christmas disease]
  icd10: D66
  snomed: 90935002
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-15: typical, 16-40: possible}
  sex: {female: 0.02}
  course: hours-years
  pattern: episodic
  triage: consultation_24
  raise_to: {emergency: [head_injury, bleeding_into_joints]}
  specialist: haematologist
  hint: See a doctor today for clotting tests, and avoid aspirin and ibuprofen.
  risks: {family_bleeding_disorder: 30, bleeding_disorder: 20, family_same_problem: 6, recent_dental_work: 1.5,
    recent_vaccination: 2, recent_surgery: 2}
  findings:
    most: [easy_bruising, prolonged_bleeding, bleeding_into_joints]
    often: [joint_swelling, joint_pain, knee_swelling, knee_pain, joint_swelling.one_side, joint_swelling.episodic,
      joint_pain.one_side]
    sometimes: [limited_joint_movement, joint_warmth, nosebleed, limp, bleeding_gums, blood_in_urine, wound_bleeding,
      bleeding_tendency, joint_pain.sudden, joint_pain.severe, fall, injury, recurrent_nosebleeds, thigh_pain,
      leg_swelling, leg_pain.one_side, skin_lump]
    rarely: [ankle_pain, elbow_swelling, pallor, muscle_tenderness, joint_stiffness, ankle_swelling, elbow_pain, cannot_bear_weight,
      skin_swelling, black_stool, hip_pain, abdominal_pain, excessive_crying, fatigue, irritability, joint_deformity, not_using_limb,
      purpura, headache, knee_injury, tense_limb_swelling, direct_blow, calf_pain, arm_swelling, face_injury, head_injury, groin_pain,
      scalp_bump, thigh_pain.sudden, immediate_joint_swelling]
von_willebrand_disease:
  name: Von Willebrand disease
  synonyms: [vwd, von willebrand factor deficiency]
  icd10: D68.00
  snomed: 128105004
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {1-35: typical, 36-: possible}
  sex: {male: 0.4}
  course: days-years
  pattern: episodic
  triage: consultation
  specialist: haematologist
  hint: Book clotting tests, and avoid aspirin and ibuprofen until then.
  risks: {family_bleeding_disorder: 15, bleeding_disorder: 8, family_same_problem: 4, recent_dental_work: 1.5,
    anaemia_history: 2, blood_transfusion: 2, postpartum: 2, nsaids: 1.5, antiplatelets: 2,
    earlier_birth_haemorrhage: 6, iron_tablets: 2}
  findings:
    most: [easy_bruising, bleeding_tendency, heavy_periods]
    often: [recurrent_nosebleeds, bleeding_gums, prolonged_periods, nosebleed, prolonged_bleeding]
    sometimes: [fatigue, pallor, anaemia_on_test, wound_bleeding, heavy_vaginal_bleeding, vaginal_clots,
      nosebleed.both_sides, unstoppable_nosebleed]
    rarely: [blood_in_stool, petechiae, lightheadedness, bleeding_after_birth, blood_in_urine,
      exertional_breathlessness, black_stool, painful_periods, purpura, generalized_weakness, joint_swelling,
      headache]
anticoagulant_bleeding:
  name: Bleeding from anticoagulants
  common: Bleeding from blood thinners
  synonyms: [over-anticoagulation, warfarin toxicity, supratherapeutic inr]
  icd10: D68.32
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {18-59: possible, 60-: typical}
  course: hours-days
  triage: consultation_24
  raise_to: {emergency: [black_stool, vomiting_blood, head_injury, heavy_bleeding, headache.severe, unstoppable_nosebleed]}
  specialist: general_practitioner
  hint: Phone the team that manages your blood thinner today.
  risks: {anticoagulants: 20, antibiotics: 3, nsaids: 2, new_medicine: 2, recent_heart_procedure: 2}
  requires: [anticoagulants]
  findings:
    most: [bruising, easy_bruising]
    often: [bleeding_gums, nosebleed, bleeding_tendency]
    sometimes: [blood_in_urine, prolonged_bleeding, blood_in_stool, black_stool]
    rarely: [fatigue, pallor, blood_patch_on_eye, extra_dose, haemoptysis, vaginal_bleeding, heavy_periods, dizziness,
      generalized_weakness, flank_pain, back_pain, abdominal_pain, joint_swelling, vomiting_blood, headache, purpura]
vitamin_k_deficiency:
  name: Vitamin K deficiency bleeding
  synonyms: [vitamin k deficiency, haemorrhagic disease of the newborn]
  icd10: E56.1
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-6m: typical, 7m-: possible}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [black_stool, blood_in_stool, reduced_consciousness, bulging_fontanelle]}
  specialist: general_practitioner
  hint: Have clotting tests today, and take a bleeding baby to hospital at once.
  risks: {breastfed: 3, antibiotics: 3, cystic_fibrosis_history: 5, coeliac_history: 4, liver_disease: 3,
    bile_duct_disease: 5, bowel_resection: 5, poor_diet: 3, anticonvulsants: 2}
  findings:
    most: [bruising, bleeding_tendency]
    often: [prolonged_bleeding, easy_bruising]
    sometimes: [blood_in_stool, black_stool, nosebleed, bleeding_gums, pallor]
    rarely: [seizure, bulging_fontanelle, blood_in_urine, navel_discharge, vomiting_blood, vomiting, drowsiness,
      jaundice, pale_stools, fatty_stools]
hereditary_haemorrhagic_telangiectasia:
  name: Hereditary haemorrhagic telangiectasia
  synonyms: [hereditary hemorrhagic telangiectasia, osler-weber-rendu syndrome, hht]
  icd10: I78.0
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {5-19: possible, 20-: typical}
  course: years
  pattern: episodic
  triage: consultation
  specialist: haematologist
  hint: Book a blood count, and mention any relatives with frequent nosebleeds.
  risks: {family_bleeding_disorder: 10, family_same_problem: 10, earlier_stroke: 2, iron_tablets: 3,
    blood_transfusion: 2}
  includes: {anaemia: often}
  findings:
    always: [recurrent_nosebleeds]
    most: [telangiectasia]
    sometimes: [black_stool, microcytosis, occult_blood_in_stool]
    rarely: [haemoptysis, clubbing, red_mouth_patch, facial_rash, hand_rash, red_growth, low_oxygen, cyanosis,
      blood_in_stool, rash_around_mouth]
febrile_neutropenia:
  name: Febrile neutropenia
  common: Fever with low white cells
  synonyms: [neutropenic sepsis, neutropenic fever, agranulocytosis]
  icd10: D70.9
  snomed: 409089005
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {0-: typical}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital now, as antibiotics are needed within an hour.
  risks: {chemotherapy: 150, antithyroid_drugs: 25, blood_cancer_history: 8, cancer: 3, immunosuppressants: 4, antipsychotics: 3}
  includes: {sepsis: sometimes}
  findings:
    always: [fever]
    most: [malaise, low_white_count]
    often: [chills, fatigue, tachycardia, generalized_weakness]
    sometimes: [sore_throat, mouth_ulcers, cough, diarrhoea, rigors, mouth_pain, high_fever]
    rarely: [nausea, abdominal_pain, anal_pain, painful_urination, headache, muscle_aches, loss_of_appetite,
      painful_swallowing, vomiting, shortness_of_breath, dizziness, pallor, bruising, gum_pain]
common_variable_immunodeficiency:
  name: Common variable immunodeficiency
  common: Antibody deficiency
  synonyms: [cvid, hypogammaglobulinaemia, primary antibody deficiency]
  icd10: D83.9
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {6m-14: possible, 15-45: typical, 46-: possible}
  course: months-years
  triage: consultation
  specialist: allergist
  hint: Ask a doctor about blood tests of your immune system.
  risks: {autoimmune_disease: 3, earlier_ear_infections: 4}
  findings:
    always: [frequent_infections]
    most: [recurrent_chest_infections]
    often: [chronic_diarrhoea, productive_cough, sinus_pain, fatigue]
    sometimes: [splenomegaly, swollen_lymph_nodes, weight_loss, fever, chronic_cough, nasal_congestion]
    rarely: [ear_pain, joint_pain, thick_nasal_discharge, bloating, failure_to_thrive, shortness_of_breath,
      generalized_weakness, malaise]
severe_combined_immunodeficiency:
  name: Severe combined immunodeficiency
  synonyms: [scid]
  icd10: D81.9
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-11m: typical, 1-2: possible}
  sex: {female: 0.5}
  course: weeks-months
  triage: consultation_24
  specialist: paediatrician
  hint: Have the baby seen today, and hold off live vaccines until then.
  risks: {related_parents: 5, family_same_problem: 5}
  findings:
    always: [frequent_infections]
    most: [failure_to_thrive, chronic_diarrhoea, wipeable_mouth_patches, recurrent_chest_infections]
    often: [fever, cough]
    sometimes: [rash, poor_feeding, tachypnoea, low_white_count]
reactive_lymphadenopathy:
  name: Reactive lymphadenopathy
  common: Glands swollen by a minor infection
  synonyms: [reactive lymph nodes, swollen glands after infection]
  icd10: R59.9
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {1-35: typical, 36-: possible}
  course: days-weeks
  triage: self_care
  raise_to: {consultation: [swollen_lymph_nodes.months, swollen_lymph_nodes.hard, swollen_lymph_nodes.growing, weight_loss, night_sweats, supraclavicular_lymphadenopathy, painless_lymph_nodes]}
  specialist: general_practitioner
  remote: true
  hint: Glands usually settle within two weeks, so see a doctor if they last longer or keep growing.
  risks: {recent_cold: 5, recent_infection: 3, recent_sore_throat: 4, recent_vaccination: 3, recent_skin_infection: 3}
  findings:
    always: [swollen_lymph_nodes]
    most: [cervical_lymphadenopathy, tender_lymph_nodes, swollen_lymph_nodes.mobile]
    often: [neck_lump, swollen_lymph_nodes.soft]
    sometimes: [sore_throat, runny_nose, low_grade_fever, axillary_lymphadenopathy, inguinal_lymphadenopathy, posterior_lymphadenopathy, malaise, neck_lump.mobile, neck_lump.painful, neck_swelling]
    rarely: [neck_pain, nasal_congestion, cough, swelling_under_jaw]
transfusion_reaction:
  name: Transfusion reaction
  synonyms: [acute haemolytic transfusion reaction, febrile transfusion reaction]
  icd10: T80.92
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-: typical}
  course: hours
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Tell the transfusion team at once, or go to an emergency department.
  risks: {blood_transfusion: 150}
  requires: [blood_transfusion]
  findings:
    most: [fever, chills, tachycardia]
    often: [flank_pain, dark_urine, low_blood_pressure, shortness_of_breath]
    sometimes: [back_pain, chest_pain, nausea, flushing, jaundice, hives, anxiety]
    rarely: [palpitations, headache, abdominal_pain]
