acute_lymphoblastic_leukaemia:
  name: Acute lymphoblastic leukaemia
  synonyms: [acute lymphoblastic leukemia, acute lymphocytic leukemia, childhood leukaemia]
  icd10: C91.00
  snomed: 91857003
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {0-11m: possible, 1-14: typical, 15-29: possible, 30-: rare}
  course: days-months
  onset: gradual
  triage: emergency
  specialist: haematologist
  hint: Have a blood count at hospital today.
  risks: {down_syndrome_history: 15}
  includes: {anaemia: most}
  findings:
    most: [fatigue, pallor, easy_bruising, fever]
    often: [petechiae, bone_pain, swollen_lymph_nodes, hepatosplenomegaly, leg_pain, loss_of_appetite, low_platelets]
    sometimes: [limp, weight_loss, nosebleed, bleeding_gums, frequent_infections, generalised_lymphadenopathy,
      cervical_lymphadenopathy, painless_lymph_nodes, joint_pain, night_sweats, irritability, high_white_count,
      purpura, recurrent_fever, prolonged_fever, leg_pain.at_night, cannot_bear_weight, abdominal_distension,
      inguinal_lymphadenopathy, neck_lump, abdominal_pain, low_grade_fever, fever.episodic, dizziness,
      bone_pain.at_night, leg_pain.both_sides, bleeding_tendency, shin_pain, broken_sleep]
    rarely: [scrotal_swelling, pancytopenia, axillary_lymphadenopathy, vomiting, cough, back_pain, leg_rash,
      sore_throat, neck_swelling, rash, chills, red_rash, nausea, arm_pain, knee_pain, hip_pain, joint_swelling,
      side_neck_lump, mouth_ulcers, heavy_periods, early_satiety, muscle_aches, poor_feeding, testicular_lump,
      sweating, face_swelling, excessive_crying, headache]
acute_myeloid_leukaemia:
  name: Acute myeloid leukaemia
  synonyms: [acute myeloid leukemia, acute myelogenous leukemia, aml, acute promyelocytic leukemia]
  icd10: C92.00
  snomed: 91861009
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {0-17: rare, 18-54: possible, 55-: typical}
  course: days-months
  onset: gradual
  triage: emergency
  specialist: haematologist
  hint: Have a blood count at hospital today.
  risks: {chemotherapy: 5, radiotherapy: 3, blood_cancer_history: 6, down_syndrome_history: 6, chemical_exposure: 2,
    smoking: 1.5, cancer: 2, earlier_chemotherapy: 8, marrow_disorder_history: 40}
  includes: {anaemia: always}
  findings:
    most: [easy_bruising]
    often: [fever, petechiae, bleeding_gums, frequent_infections, low_platelets, nosebleed,
      shortness_of_breath.exertion, loss_of_appetite, bruising]
    sometimes: [gum_swelling, weight_loss, bone_pain, night_sweats, splenomegaly, purpura, high_white_count,
      pancytopenia, bleeding_tendency, heavy_periods, shortness_of_breath, dizziness, prolonged_fever,
      low_grade_fever, sore_throat, chills, fatigue.worsening, sweating, gum_swelling.worsening]
    rarely: [hepatomegaly, swollen_lymph_nodes, mouth_ulcers, leg_rash, joint_pain, cough, early_satiety,
      prolonged_bleeding, abdominal_pain, left_upper_abdominal_pain, blurred_vision, skin_lump, recurrent_fever, rash,
      prolonged_periods, chest_pain, red_rash, nausea, vomiting, back_pain, muscle_aches, gum_pain, leg_pain,
      confusion, flu_like_symptoms, recurrent_nosebleeds, blood_in_urine, black_stool, cervical_lymphadenopathy,
      bloating, boil, slow_healing, anal_pain, perianal_redness, papules, purple_growths, trunk_rash, rib_pain,
      wound_bleeding, retinal_haemorrhages, oozing_from_many_sites, blood_blisters]
chronic_lymphocytic_leukaemia:
  name: Chronic lymphocytic leukaemia
  synonyms: [chronic lymphocytic leukemia, cll]
  icd10: C91.10
  snomed: 92814006
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {35-59: possible, 60-: typical}
  sex: {female: 0.6}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: haematologist
  hint: Book a blood count this week.
  risks: {skin_cancer_history: 2, family_cancer: 1.5}
  includes: {anaemia: sometimes}
  findings:
    most: [swollen_lymph_nodes, painless_lymph_nodes, high_white_count, swollen_lymph_nodes.painless]
    often: [fatigue, generalised_lymphadenopathy, cervical_lymphadenopathy, splenomegaly, neck_lump,
      neck_lump.painless, neck_lump.both_sides, neck_lump.mobile, swollen_lymph_nodes.mobile,
      swollen_lymph_nodes.both_sides]
    sometimes: [weight_loss, night_sweats, frequent_infections, axillary_lymphadenopathy, hepatomegaly, early_satiety,
      easy_bruising, inguinal_lymphadenopathy, recurrent_chest_infections, loss_of_appetite, neck_swelling, malaise,
      neck_swelling.painless, neck_swelling.both_sides, rubbery_lump, groin_lump, swollen_lymph_nodes.growing,
      generalized_weakness, neck_lump.soft, swollen_lymph_nodes.soft]
    rarely: [fever, low_platelets, left_upper_abdominal_pain, petechiae, bloating, itching, nosebleed, abdominal_distension, skin_lump,
      supraclavicular_lymphadenopathy, side_neck_lump, cough, abdominal_pain, low_grade_fever, chills, jaundice, insect_bite,
      dermatomal_rash, matted_lymph_nodes]
chronic_myeloid_leukaemia:
  name: Chronic myeloid leukaemia
  synonyms: [chronic myeloid leukemia, chronic myelogenous leukemia, cml]
  icd10: C92.10
  snomed: 92818009
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {15-39: possible, 40-: typical}
  course: weeks-years
  onset: gradual
  triage: consultation_24
  specialist: haematologist
  hint: Have a blood count within a day.
  risks: {earlier_gout: 2, radiotherapy: 2}
  includes: {anaemia: often}
  findings:
    most: [fatigue, splenomegaly, high_white_count]
    often: [weight_loss, night_sweats, early_satiety, left_upper_abdominal_pain, massive_splenomegaly, malaise,
      abdominal_pain.dull, abdominal_pain.left]
    sometimes: [easy_bruising, low_grade_fever, bloating, bone_pain, hepatomegaly, loss_of_appetite, high_platelets,
      abdominal_distension, sweating, upper_abdominal_pain, generalized_weakness, fever, abdominal_mass,
      abdominal_mass.left, heat_intolerance]
    rarely: [prolonged_erection, blurred_vision, bleeding_gums, nosebleed, joint_pain, shoulder_pain, itching,
      frequent_infections, big_toe_pain, upper_abdominal_mass, chills, nausea, dizziness, petechiae,
      swollen_lymph_nodes, muscle_aches, leg_pain, hearing_loss, prolonged_bleeding, tinnitus, cloudy_vision,
      painful_erection, retinal_haemorrhages]
hairy_cell_leukaemia:
  name: Hairy cell leukaemia
  synonyms: [hairy cell leukemia]
  icd10: C91.40
  snomed: 118613001
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {30-44: possible, 45-: typical}
  sex: {female: 0.25}
  course: months
  onset: gradual
  triage: consultation
  specialist: haematologist
  hint: Book a blood count this week.
  includes: {anaemia: most}
  findings:
    always: [splenomegaly]
    most: [pancytopenia]
    often: [massive_splenomegaly, early_satiety, frequent_infections, easy_bruising]
    sometimes: [left_upper_abdominal_pain, weight_loss]
    rarely: [abdominal_distension, abdominal_mass]
hodgkin_lymphoma:
  name: Hodgkin lymphoma
  synonyms: [hodgkins disease, hodgkins lymphoma]
  icd10: C81.90
  snomed: 118599009
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {5-14: possible, 15-39: typical, 40-: possible}
  course: weeks-months
  onset: gradual
  triage: consultation
  raise_to: {emergency: [stridor, face_swelling]}
  specialist: haematologist
  hint: See a doctor within days about any gland that stays swollen.
  risks: {hiv: 4, immunosuppressed: 2, family_cancer: 1.3, antibiotics: 1.5}
  findings:
    most: [painless_lymph_nodes, cervical_lymphadenopathy, swollen_lymph_nodes.painless, swollen_lymph_nodes]
    often: [night_sweats, weight_loss, fever, fatigue, neck_lump, supraclavicular_lymphadenopathy,
      swollen_lymph_nodes.growing, neck_lump.painless, neck_lump.growing, neck_swelling, side_neck_lump,
      swollen_lymph_nodes.one_side, neck_lump.one_side]
    sometimes: [generalised_itching, recurrent_fever, axillary_lymphadenopathy, dry_cough, shortness_of_breath, splenomegaly,
      loss_of_appetite, hilar_lymphadenopathy, rubbery_lump, chest_pain, malaise, low_grade_fever, generalised_lymphadenopathy,
      sweating, itching, cough, prolonged_fever, neck_swelling.painless, swollen_lymph_nodes.hard, neck_swelling.one_side,
      neck_swelling.growing, fever.episodic, fever.at_night, fever.evening, chest_pressure, neck_lump.hard, neck_lump.mobile,
      generalized_weakness, neck_lump.left, neck_lump.right, matted_lymph_nodes]
    rarely: [swollen_lymph_nodes.alcohol, hepatomegaly, pallor, inguinal_lymphadenopathy, chills, neck_lump.alcohol, scratch_marks,
      groin_lump, chest_tightness, abdominal_pain, bone_pain, face_swelling, chronic_cough, exertional_breathlessness, skin_lump,
      back_pain, nausea, early_satiety, difficulty_swallowing, hoarseness, neck_pain, headache, dizziness, orthopnoea, wheeze,
      bloating, pleural_fluid]
non_hodgkin_lymphoma:
  name: Non-Hodgkin lymphoma
  synonyms: [nhl, lymphoma, diffuse large b-cell lymphoma, follicular lymphoma]
  icd10: C85.90
  snomed: 118601006
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {3-49: possible, 50-: typical}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [stridor, face_swelling, leg_weakness]}
  specialist: haematologist
  hint: See a doctor within days about any gland that stays swollen.
  risks: {hiv: 8, immunosuppressed: 4, organ_transplant: 4, autoimmune_disease: 3, immunosuppressants: 3, viral_hepatitis_history: 2,
    coeliac_history: 2, chemical_exposure: 1.5, rheumatoid_arthritis_history: 2, earlier_chemotherapy: 2, sjogren_history: 10}
  includes: {cancer_wasting: often}
  findings:
    most: [swollen_lymph_nodes, painless_lymph_nodes, swollen_lymph_nodes.painless]
    often: [night_sweats, fever, fatigue, cervical_lymphadenopathy, generalised_lymphadenopathy,
      swollen_lymph_nodes.growing, abdominal_pain.dull, neck_lump.painless, neck_lump]
    sometimes: [axillary_lymphadenopathy, inguinal_lymphadenopathy, splenomegaly, abdominal_pain, abdominal_mass, early_satiety,
      hepatomegaly, groin_lump, bloating, rubbery_lump, neck_swelling, abdominal_distension, prolonged_fever, low_grade_fever,
      groin_lump.painless, neck_swelling.painless, neck_lump.growing, fever.episodic, side_neck_lump, itching, sweating, cough,
      shortness_of_breath, back_pain, leg_swelling.one_side, neck_lump.hard, neck_lump.both_sides, swollen_lymph_nodes.hard,
      matted_lymph_nodes]
    rarely: [generalised_itching, jaw_swelling, easy_bruising, supraclavicular_lymphadenopathy, chest_pain, bone_pain,
      skin_lump, chills, nausea, vomiting, difficulty_swallowing, leg_swelling, face_swelling, frequent_infections,
      constipation, headache, dry_cough, diarrhoea, upper_abdominal_pain, left_upper_abdominal_pain, recurrent_fever,
      one_sided_tonsil_swelling, sore_throat, testicular_lump, rash, dizziness, chest_pressure, swollen_tonsils,
      parotid_swelling, dry_eyes, dry_mouth, pleural_fluid]
multiple_myeloma:
  name: Multiple myeloma
  synonyms: [myeloma, plasma cell myeloma]
  icd10: C90.00
  snomed: 109989006
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {35-59: possible, 60-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [fever, high_calcium], emergency: [leg_weakness, confusion, urinary_retention]}
  specialist: haematologist
  hint: See a doctor within days for blood and urine tests.
  risks: {blood_cancer_history: 4, kidney_disease: 2, osteoporosis_history: 1.5, african_ancestry: 2}
  includes: {anaemia: most}
  findings:
    most: [bone_pain, back_pain, fatigue]
    often: [lower_back_pain, weight_loss, high_calcium, raised_creatinine, back_pain.constant, back_pain.worsening,
      back_pain.dull, back_pain.movement]
    sometimes: [rib_pain, fragile_bones, frequent_infections, constipation, thirst, polyuria, spine_tenderness,
      back_pain.at_night, proteinuria, nausea, raised_inflammatory_markers, height_loss, upper_back_pain,
      recurrent_chest_infections, loss_of_appetite, point_bone_tenderness, bone_pain.dull, frequent_urination,
      chest_pain, confusion, back_pain.severe, back_pain.sudden, foamy_urine, hip_pain, bone_pain.movement]
    rarely: [numbness, easy_bruising, leg_weakness, tingling, peripheral_oedema, fever, nosebleed, abdominal_pain,
      vomiting, shoulder_pain, arm_pain, leg_pain, night_sweats, blurred_vision, reduced_urine_output, foot_tingling,
      foot_numbness, dizziness, drowsiness, muscle_aches, joint_pain, neck_pain, nocturia, thigh_pain, cough,
      leg_swelling, dehydration, bleeding_gums, both_legs_weak, low_mood, bone_lump, large_tongue,
      median_nerve_symptoms]
waldenstrom_macroglobulinaemia:
  name: Waldenström macroglobulinaemia
  synonyms: [waldenstrom macroglobulinemia, hyperviscosity syndrome]
  icd10: C88.00
  snomed: 190818004
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {40-59: possible, 60-: typical}
  sex: {female: 0.5}
  course: months
  onset: gradual
  triage: consultation_24
  specialist: haematologist
  hint: See a doctor promptly for blood tests.
  includes: {anaemia: most}
  findings:
    often: [blurred_vision, headache, nosebleed, weight_loss, dizziness]
    sometimes: [bleeding_gums, swollen_lymph_nodes, hepatosplenomegaly, night_sweats, foot_numbness, foot_tingling, retinal_haemorrhages, raynaud_phenomenon, tinnitus]
    rarely: [confusion, fever, easy_bruising, purpura, vertigo, hearing_loss, unsteady_gait, frequent_infections,
      diarrhoea]
myelodysplastic_syndrome:
  name: Myelodysplastic syndrome
  synonyms: [myelodysplasia, mds]
  icd10: D46.9
  snomed: 109995007
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {40-64: possible, 65-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: haematologist
  hint: Book a blood count this week.
  risks: {chemotherapy: 5, radiotherapy: 3, anaemia_despite_iron: 10, chemical_exposure: 2, earlier_chemotherapy: 8,
    blood_transfusion: 3, marrow_disorder_history: 20}
  includes: {anaemia: always}
  findings:
    often: [easy_bruising, macrocytosis, pancytopenia, frequent_infections, shortness_of_breath.exertion]
    sometimes: [petechiae, bleeding_gums, weight_loss, dizziness, fatigue.worsening]
    rarely: [fever, nosebleed, loss_of_appetite, splenomegaly, recurrent_chest_infections, purpura, bleeding_tendency,
      night_sweats, bone_pain, joint_pain, mouth_ulcers, prolonged_bleeding, early_satiety]
polycythaemia_vera:
  name: Polycythaemia vera
  common: Too many red blood cells
  synonyms: [polycythemia vera, polycythaemia rubra vera]
  icd10: D45
  snomed: 109992005
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {25-49: possible, 50-: typical}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: haematologist
  hint: Book a blood count this week.
  risks: {earlier_blood_clot: 3, earlier_gout: 2, hypertension: 1.5, earlier_stroke: 2, earlier_peptic_ulcer: 1.5,
    marrow_disorder_history: 15}
  findings:
    most: [high_haemoglobin, facial_redness]
    often: [itching_after_bathing, dizziness, fatigue, splenomegaly, high_blood_pressure, headache, itching]
    sometimes: [blurred_vision, erythromelalgia, tinnitus, night_sweats, early_satiety, hand_tingling, high_platelets,
      generalised_itching, generalized_weakness, burning_feet, flushing, itching.heat, sweating, headache.dull,
      headache.episodic, vision_change, tingling, lightheadedness]
    rarely: [nosebleed, weight_loss, red_eye, bleeding_gums, easy_bruising, left_upper_abdominal_pain,
      shortness_of_breath, palmar_erythema, joint_pain, hepatomegaly, poor_concentration, vertigo, hand_pain,
      foot_pain, chest_pain, big_toe_pain, epigastric_pain, foot_tingling, calf_pain, transient_vision_loss, bloating,
      abdominal_distension, malaise, numbness, exertional_breathlessness, claudication, cyanosis, insomnia, bone_pain,
      leg_swelling, palpitations, indigestion, skin_redness, joint_swelling, abdominal_pain, blue_toes,
      resolved_deficit]
essential_thrombocythaemia:
  name: Essential thrombocythaemia
  common: Too many platelets
  synonyms: [essential thrombocythemia, essential thrombocytosis]
  icd10: D47.3
  snomed: 109994006
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {20-49: possible, 50-: typical}
  sex: {male: 0.6}
  course: months
  triage: consultation
  specialist: haematologist
  hint: Book a blood count this week.
  risks: {earlier_blood_clot: 4, earlier_miscarriage: 2, earlier_stroke: 2, marrow_disorder_history: 15}
  findings:
    always: [high_platelets]
    often: [headache, erythromelalgia, dizziness, fatigue]
    sometimes: [splenomegaly, easy_bruising, nosebleed, hand_tingling, vision_change, burning_feet, foot_pain,
      toe_pain, skin_redness, skin_warmth, blurred_vision, foot_pain.burning]
    rarely: [finger_pain, bleeding_gums, visual_aura, chest_pain, joint_pain, relief_with_anti_inflammatories,
      generalized_weakness, malaise, transient_vision_loss, tinnitus, foot_tingling, itching, night_sweats,
      early_satiety, resolved_deficit, livedo, fainting, blue_toes]
myelofibrosis:
  name: Primary myelofibrosis
  common: Bone marrow scarring
  synonyms: [myelofibrosis]
  icd10: D47.4
  snomed: 52967002
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {35-59: possible, 60-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: haematologist
  hint: Book a blood count this week.
  risks: {blood_cancer_history: 10, marrow_disorder_history: 40, earlier_gout: 2}
  includes: {anaemia: most}
  findings:
    always: [splenomegaly]
    most: [massive_splenomegaly, fatigue]
    often: [early_satiety, weight_loss, night_sweats, hepatomegaly, left_upper_abdominal_pain]
    sometimes: [bone_pain, low_grade_fever, easy_bruising, generalised_itching, pancytopenia, loss_of_appetite,
      cachexia, abdominal_distension, abdominal_mass, upper_abdominal_mass, bloating]
    rarely: [chills, joint_pain, petechiae, frequent_infections, leg_swelling, bleeding_tendency]
amyloidosis:
  name: Systemic amyloidosis
  synonyms: [amyloidosis, al amyloidosis]
  icd10: E85.9
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {30-54: possible, 55-: typical}
  course: months
  onset: gradual
  triage: consultation
  snomed: 17602002
  specialist: haematologist
  hint: See a doctor soon for blood, urine and heart tests.
  risks: {blood_cancer_history: 10, rheumatoid_arthritis_history: 4, dialysis: 3}
  findings:
    most: [fatigue, peripheral_oedema, proteinuria, leg_swelling.both_sides]
    often: [weight_loss, exertional_breathlessness, foamy_urine, large_tongue, easy_bruising, hepatomegaly]
    sometimes: [purpura, median_nerve_symptoms, foot_numbness, lightheadedness, postural_blood_pressure_drop,
      raised_jvp, diarrhoea, generalized_weakness, foot_tingling, dizziness.standing_up, pitting_oedema,
      ankle_swelling, loss_of_appetite, foot_swelling, hand_tingling, hand_numbness]
    rarely: [hoarseness, constipation, orthopnoea, difficulty_swallowing, erectile_difficulty, early_satiety, malaise, fainting,
      palpitations, nausea, abdominal_distension, burning_feet, tongue_swelling, jaw_claudication]
systemic_mastocytosis:
  name: Systemic mastocytosis
  synonyms: [mastocytosis, mast cell disease]
  icd10: D47.02
  prevalence: very_rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {0-19: possible, 20-: typical}
  course: months-years
  pattern: episodic
  triage: consultation
  specialist: allergist
  hint: Note what sets off attacks and ask for a referral.
  risks: {earlier_anaphylaxis: 6}
  findings:
    most: [flushing, itching]
    often: [dark_skin_patches, hives, diarrhoea, abdominal_cramps, dermographism, lightheadedness]
    sometimes: [palpitations, fainting, headache, bone_pain, fatigue, heartburn, hepatosplenomegaly]
