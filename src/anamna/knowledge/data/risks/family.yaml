family_heart_disease:
  name: Family history of heart disease
  kind: family
  means: Heart disease in a parent, brother or sister.
  ask: "Has a close relative had heart disease?"
  synonyms: [heart disease runs in family, family history of coronary artery disease, family history of heart attack, father died of mi,
    mother died of mi, father had mi, family history of cad, family history of ihd, father had bypass, father had a stent, mother had bypass,
    brother had bypass, brother had a stent]
  background: common
  of: heart_disease
family_sudden_death:
  name: Family history of sudden death
  kind: family
  means: A relative who died suddenly while young.
  ask: "Did a close relative die suddenly at a young age?"
  synonyms: [sudden cardiac death, died suddenly, sudden death in family, dropped dead, died unexpectedly, sudden unexplained death,
    unexplained death in the family, brother drowned, sister drowned, died in her sleep, died in his sleep, collapsed and died,
    cardiac arrest at a young age, unexplained drowning, died on the football field, passed away suddenly, died abruptly, sudden unexpected death,
    cousin drowned, unexplained drowning in the family]
  background: rare
  snomed: 430283008
family_hypertension:
  name: Family history of hypertension
  kind: family
  means: High blood pressure in a close relative.
  ask: "Has a close relative had high blood pressure?"
  synonyms: [high blood pressure runs in family, parents have high blood pressure, parents are hypertensive]
  background: very_common
  of: hypertension
family_high_cholesterol:
  name: Family history of high cholesterol
  kind: family
  means: High cholesterol in a close relative.
  ask: "Has a close relative had high cholesterol?"
  synonyms: [high cholesterol runs in family]
  background: common
  of: high_cholesterol
family_stroke:
  name: Family history of stroke
  kind: family
  means: A stroke in a close relative.
  ask: "Has a close relative had a stroke?"
  synonyms: [strokes run in family]
  background: common
  of: earlier_stroke
  snomed: 275104002
family_aneurysm:
  name: Family history of aneurysm
  kind: family
  means: A bulging artery in a close relative.
  ask: "Has a close relative had an aneurysm?"
  synonyms: [aneurysms run in family, family history of aortic dissection, died of brain aneurysm, died of ruptured aneurysm,
    died of subarachnoid hemorrhage, died of a brain aneurysm, family history of brain aneurysm, family history of subarachnoid hemorrhage,
    mother died of a brain bleed, father died of a brain haemorrhage]
  background: uncommon
family_blood_clots:
  name: Family history of blood clots
  kind: family
  means: A leg or lung clot in a close relative.
  ask: "Has a close relative had a blood clot in a leg or lung?"
  synonyms: [family history of dvt, clots run in family, sister had a blood clot, mother had a blood clot, father had a blood clot,
    brother had a blood clot, family history of thrombosis, family history of pulmonary embolism, family history of clots,
    family history of thrombophilia, family history of factor v leiden, mother had a dvt, sister had a dvt, father had a dvt, brother had a dvt,
    mother had a pulmonary embolism, father had a pulmonary embolism, sister had a pulmonary embolism, mother had a clot in the lung,
    sister had a clot in pregnancy, mother on warfarin for clots]
  background: uncommon
  of: earlier_blood_clot
family_bleeding_disorder:
  name: Family history of bleeding disorder
  kind: family
  means: Easy bleeding in a relative.
  ask: "Has a close relative had a bleeding disorder?"
  synonyms: [family history of bleeding, family history of hemophilia, uncle has a bleeding disorder, uncle has hemophilia, brother has hemophilia,
    mother bleeds easily, father bleeds easily, bleeders in the family, family history of von willebrand, family history of nosebleeds,
    mother bruises easily, bleeding runs in the family, was a bleeder, sister bruises easily, father bruises easily, brother bruises easily,
    sister bleeds easily, brother bleeds easily, grandfather was a bleeder, uncle needs factor injections, relatives bleed easily]
  background: rare
  of: bleeding_disorder
family_anaemia:
  name: Family history of anaemia
  kind: family
  means: An inherited anaemia in a relative.
  ask: "Has a close relative had an inherited anaemia?"
  synonyms: [family history of anemia, family history of thalassemia, mother is anemic, father is anemic, sister is anemic, brother is anemic,
    mother has anemia, father has anemia, anemia runs in the family, spleen removed for anemia, cousin needs regular transfusions,
    parents are carriers of thalassemia, father had a splenectomy, mother had a splenectomy, family history of splenectomy,
    family history of spherocytosis, family history of g6pd, father had spleen removed, mother had spleen removed, brother had a splenectomy,
    sister had a splenectomy, sibling on regular transfusions, thalassaemia in the family, parents have thalassemia trait,
    mother has thalassemia trait, father has thalassemia trait, uncle had favism]
  background: uncommon
  of: anaemia_history
family_sickle_cell:
  name: Family history of sickle cell disease
  kind: family
  implies: [family_anaemia]
  means: Sickle cell disease in a relative.
  ask: "Has a close relative had sickle cell disease?"
  synonyms: [sickle cell runs in family, parents carry the sickle trait, parents have sickle cell trait, parents are sickle cell carriers,
    mother has sickle cell trait, father has sickle cell trait]
  background: rare
  of: sickle_cell
family_diabetes:
  name: Family history of diabetes
  kind: family
  means: Diabetes in a close relative.
  ask: "Has a close relative had diabetes?"
  synonyms: [diabetes runs in family]
  background: very_common
  of: diabetes
  snomed: 160303001
family_thyroid_disease:
  name: Family history of thyroid disease
  kind: family
  means: A thyroid condition in a close relative.
  ask: "Has a close relative had thyroid disease?"
  synonyms: [thyroid problems run in family, mother takes levothyroxine, mother has a goitre, family history of goiter]
  background: occasional
  of: thyroid_disease
family_autoimmune_disease:
  name: Family history of autoimmune disease
  kind: family
  means: An autoimmune illness in a close relative.
  ask: "Has a close relative had an autoimmune disease?"
  synonyms: [autoimmune disease runs in family, ra in mother, ra in aunt, ra in sister, mother ra, sister ra, mother has ra, sister has ra]
  background: occasional
  of: autoimmune_disease
family_atopy:
  name: Family history of allergies
  kind: family
  means: Allergies, hay fever or eczema in a close relative.
  ask: "Has a close relative had allergies, hay fever or eczema?"
  synonyms: [family history of atopy, allergies run in family]
  background: common
  of: atopy
family_asthma:
  name: Family history of asthma
  kind: family
  parent: family_atopy
  means: Asthma in a close relative.
  ask: "Has a close relative had asthma?"
  synonyms: [asthma runs in family]
  background: common
  of: asthma_history
family_psoriasis:
  name: Family history of psoriasis
  kind: family
  means: Psoriasis in a close relative.
  ask: "Has a close relative had psoriasis?"
  synonyms: [psoriasis runs in family]
  background: occasional
  of: psoriasis_history
family_cancer:
  name: Family history of cancer
  kind: family
  means: Cancer in a close relative.
  ask: "Has a close relative had cancer?"
  synonyms: [cancer runs in family]
  background: very_common
  of: cancer
  snomed: 275937001
family_breast_cancer:
  name: Family history of breast cancer
  kind: family
  parent: family_cancer
  means: Breast cancer in a close relative.
  ask: "Has a close relative had breast cancer?"
  synonyms: [brca, brca1, brca2]
  background: occasional
  of: breast_cancer_history
family_ovarian_cancer:
  name: Family history of ovarian cancer
  kind: family
  parent: family_cancer
  means: Ovarian cancer in a close relative.
  ask: "Has a close relative had ovarian cancer?"
  synonyms: [ovarian cancer runs in family, mother died of ovarian cancer, mother had cancer of the ovary, sister had cancer of the ovary]
  background: uncommon
  of: ovarian_cancer_history
family_bowel_cancer:
  name: Family history of bowel cancer
  kind: family
  parent: family_cancer
  means: Bowel cancer in a close relative.
  ask: "Has a close relative had bowel cancer?"
  synonyms: [family history of colon cancer, lynch syndrome, family history of colonic polyps, brother had colon polyps, father had colon polyps,
    mother had colon polyps, sister had colon polyps, family history of polyps, family history of polyposis]
  background: occasional
  of: bowel_cancer_history
family_prostate_cancer:
  name: Family history of prostate cancer
  kind: family
  parent: family_cancer
  means: Prostate cancer in a father or brother.
  ask: "Has a close relative had prostate cancer?"
  synonyms: [prostate cancer runs in family]
  background: occasional
  of: prostate_cancer_history
  snomed: 414205003
family_skin_cancer:
  name: Family history of skin cancer
  kind: family
  parent: family_cancer
  means: Skin cancer in a close relative.
  ask: "Has a close relative had skin cancer?"
  synonyms: [family history of melanoma]
  background: occasional
  of: skin_cancer_history
family_ibd:
  name: Family history of inflammatory bowel disease
  kind: family
  means: Crohn's disease or colitis in a close relative.
  ask: "Has a close relative had Crohn's disease or ulcerative colitis?"
  synonyms: [family history of ibd]
  background: uncommon
  of: inflammatory_bowel_disease
family_coeliac:
  name: Family history of coeliac disease
  kind: family
  means: Coeliac disease in a close relative.
  ask: "Has a close relative had coeliac disease?"
  synonyms: [family history of celiac disease]
  background: uncommon
  of: coeliac_history
family_liver_disease:
  name: Family history of liver disease
  kind: family
  means: Liver disease in a close relative.
  ask: "Has a close relative had liver disease?"
  synonyms: [family history of hemochromatosis, died of liver failure, died of liver disease, liver disease runs in family,
    relative with iron overload, iron overload runs in family]
  background: uncommon
  of: liver_disease
family_kidney_disease:
  name: Family history of kidney disease
  kind: family
  means: Kidney disease in a close relative.
  ask: "Has a close relative had kidney disease?"
  synonyms: [kidney disease runs in family, family history polycystic kidney, family history of polycystic kidney disease, mother on dialysis,
    father on dialysis, uncle on dialysis, brother on dialysis, sister on dialysis, mother had a kidney transplant, father had a kidney transplant,
    brother had a kidney transplant, sister had a kidney transplant, father died of kidney failure, mother died of kidney failure,
    father died of renal failure, mother died of renal failure, family history of renal failure, family history of kidney cysts,
    father had kidney cysts, mother had kidney cysts, father was on a kidney machine, mother was on a kidney machine, kidney cysts run in the family,
    kidney failure in the family, aunt on dialysis, grandfather on dialysis, grandmother on dialysis]
  background: uncommon
  of: kidney_disease
family_migraine:
  name: Family history of migraine
  kind: family
  means: Migraine in a close relative.
  ask: "Has a close relative had migraine?"
  synonyms: [migraines run in family]
  background: common
  of: migraine_history
family_epilepsy:
  name: Family history of epilepsy
  kind: family
  means: Seizures in a close relative.
  ask: "Has a close relative had seizures?"
  synonyms: [family history of seizures]
  background: uncommon
  of: epilepsy_history
family_dementia:
  name: Family history of dementia
  kind: family
  means: Dementia in a close relative.
  ask: "Has a close relative had dementia?"
  synonyms: [family history of alzheimers]
  background: occasional
  of: dementia_history
family_mental_illness:
  name: Family history of mental illness
  kind: family
  means: A mental health condition in a close relative.
  ask: "Has a close relative had a mental illness?"
  synonyms: [family history of depression, family psychiatric history, family history of suicide]
  background: common
  of: mental_illness
family_glaucoma:
  name: Family history of glaucoma
  kind: family
  means: Glaucoma in a close relative.
  ask: "Has a close relative had glaucoma?"
  synonyms: [glaucoma runs in family]
  background: occasional
  of: glaucoma_history
family_osteoporosis:
  name: Family history of osteoporosis
  kind: family
  means: Thin bones or a broken hip in a parent.
  ask: "Has a close relative had osteoporosis?"
  synonyms: [parental hip fracture, mother broke hip, mother broke her hip, mother had a hip fracture, mother had a dowagers hump]
  background: occasional
  of: osteoporosis_history
  snomed: 160313009
family_same_problem:
  name: Same problem in the family
  kind: family
  means: A blood relative who has long had the same problem.
  ask: "Does the same problem run in {your} family?"
  synonyms: [runs in the family, positive family history, family history of similar symptoms, similar problem in family, had similar problem,
    father had it, mother had it, father has the same, mother has the same, similar condition in family, similar complaint in family,
    mother had similar, father had similar, father had shaky hands, mother had shaky hands, father had a tremor, mother had a tremor,
    family history of tremor, family history of hearing loss, family history of deafness, father had the same problem, brother has similar,
    sister has similar, father had similar movements, family history of huntington, maternal uncle had similar, uncle had the same,
    maternal uncle in wheelchair, sibling died in infancy, brother died in infancy, father was a late bloomer, father wet the bed, mother wet the bed,
    relative has similar problem]
  background: occasional
related_parents:
  name: Consanguinity
  common: Parents related by blood
  kind: family
  means: Parents who are blood relatives.
  ask: "Are {your} parents related by blood?"
  synonyms: [consanguineous, parents are cousins, parents are first cousins, daughter of first cousins, son of first cousins,
    parents are second cousins, cousin marriage, parents are blood relatives]
  background: rare
