# For each risk, the conditions and symptoms that mean it when they are told as someone's history.
# A condition whose id is the risk's, less `_history` or `earlier_`, need not be listed.
histories:
  hypertension: essential_hypertension high_blood_pressure
  high_cholesterol: familial_hypercholesterolaemia high_cholesterol_on_test
  heart_disease: dilated_cardiomyopathy hypertrophic_cardiomyopathy restrictive_cardiomyopathy heart_block
  coronary_disease: stable_angina unstable_angina
  earlier_heart_attack: myocardial_infarction
  atrial_fibrillation_history: atrial_flutter
  valve_disease: aortic_stenosis aortic_regurgitation mitral_stenosis mitral_regurgitation mitral_valve_prolapse tricuspid_regurgitation
  congenital_heart_disease: ventricular_septal_defect atrial_septal_defect patent_ductus_arteriosus tetralogy_of_fallot coarctation_of_aorta
  vascular_disease: peripheral_arterial_disease carotid_artery_stenosis
  earlier_blood_clot: deep_vein_thrombosis pulmonary_embolism
  thrombophilia: antiphospholipid_syndrome
  bleeding_disorder: haemophilia von_willebrand_disease bleeding_tendency
  sickle_cell: sickle_cell_crisis
  anaemia_history: anaemia_on_test iron_deficiency_anaemia pernicious_anaemia thalassaemia hereditary_spherocytosis
  lung_disease: bronchiectasis idiopathic_pulmonary_fibrosis sarcoidosis
  copd_history: chronic_bronchitis
  tuberculosis_history: pulmonary_tuberculosis
  sleep_apnoea_history: obstructive_sleep_apnoea
  hay_fever_history: allergic_rhinitis
  eczema_history: atopic_dermatitis
  earlier_anaphylaxis: severe_allergic_reaction
  thyroid_disease: hypothyroidism hashimoto_thyroiditis graves_disease toxic_nodular_goitre
  adrenal_insufficiency_history: addison_disease
  pituitary_disease: pituitary_adenoma prolactinoma hypopituitarism
  kidney_disease: chronic_kidney_disease polycystic_kidney_disease nephrotic_syndrome iga_nephropathy
  earlier_kidney_stones: kidney_stone
  earlier_uti: cystitis pyelonephritis
  enlarged_prostate: benign_prostatic_hyperplasia enlarged_prostate_on_examination
  liver_disease: fatty_liver autoimmune_hepatitis primary_biliary_cholangitis haemochromatosis wilsons_disease
  viral_hepatitis_history: hepatitis_b hepatitis_c
  gallstones_history: biliary_colic acute_cholecystitis bile_duct_stone
  bile_duct_disease: primary_sclerosing_cholangitis
  earlier_pancreatitis: acute_pancreatitis chronic_pancreatitis
  reflux_history: gastro_oesophageal_reflux heartburn barretts_oesophagus hiatus_hernia
  inflammatory_bowel_disease: crohns_disease ulcerative_colitis
  ibs_history: irritable_bowel_syndrome
  coeliac_history: coeliac_disease
  diverticular_disease: diverticulitis diverticulosis
  bowel_polyps: colorectal_polyps familial_adenomatous_polyposis
  autoimmune_disease: sjogren_syndrome systemic_sclerosis vitiligo myasthenia_gravis
  lupus_history: systemic_lupus
  polymyalgia_history: polymyalgia_rheumatica
  spondylitis_history: ankylosing_spondylitis
  psoriasis_history: plaque_psoriasis
  osteoarthritis_history: knee_osteoarthritis hip_osteoarthritis hand_osteoarthritis generalised_osteoarthritis
  earlier_joint_injury: ankle_sprain ankle_fracture wrist_fracture leg_fracture arm_fracture acl_tear meniscus_tear shoulder_dislocation
  back_problems: lumbar_disc_herniation lumbar_spondylosis degenerative_disc_disease back_pain lower_back_pain
  marfan_or_ehlers_danlos: marfan_syndrome ehlers_danlos_syndrome
  cancer: pancreatic_cancer stomach_cancer oesophageal_cancer kidney_cancer bladder_cancer liver_cancer cervical_cancer endometrial_cancer
    thyroid_cancer testicular_cancer oral_cancer laryngeal_cancer
  bowel_cancer_history: colorectal_cancer
  skin_cancer_history: melanoma basal_cell_carcinoma cutaneous_squamous_cell_carcinoma
  blood_cancer_history: hodgkin_lymphoma non_hodgkin_lymphoma multiple_myeloma chronic_lymphocytic_leukaemia chronic_myeloid_leukaemia
    acute_myeloid_leukaemia acute_lymphoblastic_leukaemia polycythaemia_vera myelodysplastic_syndrome
  earlier_stroke: ischaemic_stroke transient_ischaemic_attack intracerebral_haemorrhage suspected_stroke
  epilepsy_history: seizure focal_epilepsy absence_epilepsy
  migraine_history: migraine_with_aura
  dementia_history: alzheimers_disease vascular_dementia lewy_body_dementia
  parkinsons_history: parkinsons_disease
  neurological_disability: cerebral_palsy motor_neurone_disease
  mental_illness: post_traumatic_stress_disorder obsessive_compulsive_disorder borderline_personality_disorder
  earlier_suicide_attempt: overdose suicide_attempt
  depression_history: low_mood
  anxiety_history: anxiety generalised_anxiety_disorder panic_disorder
  bipolar_history: bipolar_disorder
  eating_disorder_history: anorexia_nervosa bulimia_nervosa
  glaucoma_history: open_angle_glaucoma
  earlier_sti: chlamydia gonorrhoea primary_syphilis genital_herpes trichomoniasis
  earlier_ear_infections: acute_otitis_media
  cold_sore_history: cold_sores
  earlier_ectopic: ectopic_pregnancy
  earlier_preeclampsia: pre_eclampsia
  earlier_pelvic_infection: pelvic_inflammatory_disease
  pcos_history: polycystic_ovary_syndrome
  fibroids_history: uterine_fibroids
  # These have no twin in the patient's own history.
  family_aneurysm: cerebral_aneurysm abdominal_aortic_aneurysm thoracic_aortic_aneurysm aortic_dissection subarachnoid_haemorrhage
  family_sudden_death: cardiac_arrest long_qt_syndrome brugada_syndrome
