earlier_chemotherapy:
  name: Chemotherapy in the past
  kind: history
  means: Cancer drugs given in earlier years, which can leave the heart or the marrow weakened.
  ask: "{Have you} had chemotherapy in earlier years?"
  synonyms: [trastuzumab, herceptin, cured with chemotherapy, cured by chemotherapy, chemotherapy years ago, chemo years ago, chemotherapy as a child,
    childhood chemotherapy, chemotherapy in childhood, remote chemotherapy, childhood cancer survivor]
  background: rare
recent_heart_procedure:
  name: Recent heart procedure
  kind: history
  means: A catheter, wire or valve put into the heart or its arteries in the last few weeks.
  ask: "{Have you} had a heart catheter, ablation or pacemaker in the last few weeks?"
  synonyms: [recent cardiac catheterization, recent angiogram, after angioplasty, recent angioplasty,
    catheter ablation, cardiac ablation, af ablation, pulmonary vein isolation, after pacemaker insertion,
    after pacemaker implantation, pacemaker was put in, new pacemaker, after tavi, after tavr,
    transfemoral valve replacement, transcatheter valve, after stenting, septal ablation]
  background: rare
appetite_suppressants:
  name: Appetite suppressants
  kind: drug
  means: Stimulant pills taken to lose weight.
  ask: "{Have you} taken slimming pills?"
  synonyms: [slimming pills, slimming tablets, weight loss pills, fat burners, fenfluramine, dexfenfluramine,
    fen phen, aminorex, benfluorex, sibutramine, anorexigens]
  background: rare
oxidant_drugs:
  name: Oxidising drugs or chemicals
  kind: exposure
  means: Numbing sprays, nitrites and dyes that stop the blood carrying oxygen.
  ask: "{Have you} used a numbing spray or gel, or poppers?"
  synonyms: [benzocaine, prilocaine, teething gel, anaesthetic throat spray, poppers, amyl nitrite, sodium nitrite, phenazopyridine, pyridium,
    aniline]
  background: rare
liquorice:
  name: Liquorice
  kind: habit
  means: Real liquorice, eaten or drunk often, which makes the body lose potassium.
  ask: "{Do you} often eat liquorice or drink liquorice tea?"
  synonyms: [licorice, black licorice, liquorice tea, licorice root, glycyrrhizin]
  background: rare
potassium_raising_drugs:
  name: Potassium supplements
  kind: drug
  means: Potassium taken as tablets or as a salt substitute.
  ask: "{Do you} take potassium tablets or use a salt substitute?"
  synonyms: [potassium tablets, potassium chloride, salt substitute, low sodium salt, lo salt, slow k, klor con]
  background: rare
gliflozins:
  name: Gliflozins
  kind: drug
  parent: diabetes_drugs
  means: Diabetes tablets that pass sugar into the urine.
  ask: "{Do you} take a diabetes tablet whose name ends in -gliflozin?"
  synonyms: [sglt2 inhibitor, sglt 2 inhibitor, canagliflozin, invokana, forxiga, farxiga, ertugliflozin, empagliflozin, jardiance, dapagliflozin]
  background: uncommon
cancer_immunotherapy:
  name: Cancer immunotherapy
  kind: drug
  implies: [cancer]
  means: Cancer drugs that release the immune system, which may then attack glands, lungs or heart.
  ask: "{Are you} having immunotherapy for cancer?"
  synonyms: [checkpoint inhibitor, pembrolizumab, keytruda, nivolumab, opdivo, ipilimumab, yervoy, atezolizumab,
    durvalumab, immunotherapy for melanoma, immunotherapy for cancer]
  background: rare
marrow_disorder_history:
  name: Known marrow disorder
  kind: history
  parent: blood_cancer_history
  means: A slow disorder in which the marrow makes too few or too many blood cells.
  ask: "{Have you} been told of a bone marrow disorder?"
  synonyms: [known myelodysplasia, known mds, history of mds, preleukaemia, preleukemia, lazy bone marrow, bone marrow disorder,
    myeloproliferative disorder, regular venesections, ruxolitinib, fanconi anemia, history of myelodysplasia, history of polycythemia vera,
    history of essential thrombocythemia]
  background: rare
earlier_plasma_exchange:
  name: Earlier plasma exchange
  kind: history
  means: A past illness treated by a machine that replaced the plasma of the blood.
  ask: "{Have you} ever been treated with plasma exchange?"
  synonyms: [plasma exchange, plasmapheresis, previous ttp, history of ttp, caplacizumab]
  background: rare
jaundice_as_newborn:
  name: Marked jaundice as a newborn
  kind: history
  means: Jaundice after birth that needed light treatment or a blood exchange.
  ask: "Did {you} need treatment for jaundice as a newborn?"
  synonyms: [history of neonatal jaundice, jaundiced as a baby, jaundice as a baby, jaundice as a newborn, phototherapy as a baby,
    phototherapy at birth, phototherapy as a newborn, under the lights as a baby]
  background: uncommon
asian_ancestry:
  name: South or Southeast Asian ancestry
  kind: history
  means: Family origins in South or Southeast Asia.
  ask: "Does {your} family come from South or Southeast Asia?"
  synonyms: [south asian, indian origin, indian descent, pakistani, bangladeshi, sri lankan, southeast asian, thai descent, cambodian, laotian,
    filipino, hmong, asian descent, asian origin]
  background: occasional
family_endocrine_tumours:
  name: Family history of gland tumours
  kind: family
  means: A close relative with a tumour of the parathyroid, pituitary, adrenal or thyroid gland.
  ask: "Has anyone in {your} close family had a tumour of a hormone gland?"
  synonyms: [family history of men1, family history of men2, family history of hyperparathyroidism,
    family history of high calcium, family history of pheochromocytoma, family history of thyroid cancer,
    mother had thyroid cancer, father had thyroid cancer, sister had thyroid cancer, mother had an adrenal tumor,
    father had an adrenal tumor, father had parathyroid surgery, mother had parathyroid surgery, ret mutation,
    von hippel lindau]
  background: rare
family_lung_fibrosis:
  name: Family history of lung fibrosis
  kind: family
  means: A close relative with scarring of the lungs.
  ask: "Has anyone in {your} close family had scarring of the lungs?"
  synonyms: [family history of pulmonary fibrosis, familial pulmonary fibrosis, father had pulmonary fibrosis,
    mother had pulmonary fibrosis, brother had pulmonary fibrosis, sister had pulmonary fibrosis,
    father had lung scarring, brother had lung scarring, short telomeres]
  background: rare
earlier_birth_haemorrhage:
  name: Heavy bleeding at an earlier birth
  kind: history
  means: A past delivery with severe loss of blood.
  ask: "Did {you} lose a great deal of blood at a past delivery?"
  synonyms: [history of postpartum hemorrhage, previous postpartum hemorrhage, complicated by postpartum hemorrhage,
    delivery complicated by severe bleeding, transfused after delivery, transfusion after childbirth,
    transfusion after delivery, nearly bled to death in childbirth]
  background: rare
  sex: female
recent_aspiration:
  name: Recent inhaling of vomit
  kind: history
  means: Vomit or stomach contents that may have gone into the lungs.
  ask: "Could vomit have gone into {your} lungs lately?"
  synonyms: [aspirated vomit, choked on vomit, vomited while unconscious, vomited while drunk,
    vomited during a seizure, seizure with vomiting, vomited during a fit, found lying in vomit,
    vomited under anaesthetic, vomited during intubation, witnessed aspiration, aspiration of gastric contents]
  background: rare
