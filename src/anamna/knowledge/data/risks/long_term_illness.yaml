diabetes:
  name: Diabetes
  kind: history
  means: A condition with too much sugar in the blood.
  ask: "{Do you} have diabetes?"
  synonyms: [diabetic, dm, diabetes mellitus, sugar diabetes, sugar problem, sugar patient, sugar disease, sugar complaint, got the sugars]
  background: common
  snomed: 73211009
type_1_diabetes:
  name: Type 1 diabetes
  kind: history
  parent: diabetes
  implies: [insulin, autoimmune_disease]
  means: Diabetes in which the body makes no insulin.
  ask: "{Do you} have type 1 diabetes?"
  synonyms: [t1dm, t1d, iddm, dm1, type 1 diabetic, type i diabetes, type one diabetes, diabetes mellitus type 1, diabetes type 1,
    insulin dependent diabetes, he is type 1, i am a type 1 diabetic]
  background: uncommon
  snomed: 46635009
type_2_diabetes:
  name: Type 2 diabetes
  kind: history
  parent: diabetes
  means: Diabetes in which insulin works poorly.
  ask: "{Do you} have type 2 diabetes?"
  synonyms: [t2dm, t2d, niddm, dm2, type 2 diabetic, type ii diabetes, type two diabetes, diabetes mellitus type 2, diabetes type 2, dm 2, dm type 2, diabetes mellitus 2]
  background: common
  snomed: 44054006
prediabetes:
  name: Prediabetes
  kind: history
  means: Blood sugar a little above normal.
  ask: "{Do you} have prediabetes?"
  synonyms: [prediabetic, borderline diabetes, insulin resistance, metabolic syndrome, impaired glucose tolerance, gestational diabetes,
    borderline high sugar, impaired fasting glucose, previous macrosomic baby, borderline sugar]
  background: occasional
obesity:
  name: Obesity
  common: Overweight
  kind: history
  means: Weighing well above the healthy range.
  ask: "{Are you} very overweight?"
  synonyms: [obese, morbidly obese, high bmi, heavyset, carrying a lot of extra weight]
  background: very_common
  snomed: 414916001
thyroid_disease:
  name: Known thyroid disease
  kind: history
  means: An over- or underactive thyroid gland.
  ask: "{Do you} have a thyroid condition?"
  synonyms: [thyroid problems, thyroid disease, hypothyroidism, hyperthyroidism, hashimotos, graves disease, underactive thyroid, overactive thyroid,
    hashimoto thyroiditis, history of thyroid, slow thyroid, sluggish thyroid, lazy thyroid, thyroid patient, hashimoto]
  background: occasional
adrenal_insufficiency_history:
  name: Known adrenal insufficiency
  kind: history
  means: Adrenal glands that make too little hormone.
  ask: "{Do you} have Addison's disease?"
  synonyms: [addisons, adrenal insufficiency, hypopituitarism, has addisons disease, known addisons disease, on hydrocortisone replacement,
    fludrocortisone]
  background: rare
kidney_disease:
  name: Chronic kidney disease
  kind: history
  means: Kidneys that work less well than they should.
  ask: "{Do you} have kidney disease?"
  synonyms: [ckd, kidney disease, renal failure, kidney failure, renal insufficiency, renal impairment, renal disease, nephropathy,
    polycystic kidney disease, kidneys dont work well, kidneys dont work properly, low kidney function, weak kidneys]
  background: occasional
  snomed: 709044004
dialysis:
  name: Dialysis
  kind: history
  parent: kidney_disease
  means: Treatment that filters the blood for failed kidneys.
  ask: "{Are you} on dialysis?"
  synonyms: [hemodialysis, haemodialysis, esrd, end stage renal disease, dialysis exchanges, capd, peritoneal catheter, tenckhoff catheter,
    kidney machine]
  background: rare
earlier_kidney_stones:
  name: Previous kidney stones
  kind: history
  means: Kidney stones in the past.
  ask: "{Have you} had kidney stones before?"
  synonyms: [history of kidney stones, had kidney stones, history of nephrolithiasis, prior kidney stone, history of renal calculi,
    previous renal colic, passed stones before, recurrent kidney stones, recurrent renal stones, lithotripsy, previous renal stones]
  background: occasional
earlier_uti:
  name: Previous urine infections
  kind: history
  means: Bladder or kidney infections in the past.
  ask: "{Have you} had urine infections before?"
  synonyms: [recurrent utis, history of uti, previous uti, frequent utis, recurrent urinary tract infections, history of urinary tract infections,
    recurrent cystitis, repeated urinary infections, frequent bladder infections, recurrent urinary infections, frequent urinary infections,
    repeated utis, previous urinary infections, repeated bladder infections, several urine infections, recurrent urine infections, multiple utis,
    prior utis, episodes of cystitis, history of recurrent urinary infections, urine infections as a child, courses of antibiotics for cystitis,
    treated twice for uti, repeated cystitis]
  background: common
enlarged_prostate:
  name: Known enlarged prostate
  kind: history
  means: A prostate gland that has grown with age.
  ask: "{Do you} have an enlarged prostate?"
  synonyms: [bph, benign prostatic hyperplasia, benign prostatic hypertrophy, prostate problems, prostate trouble, prostate problem, big prostate]
  background: occasional
  sex: male
undescended_testicle_history:
  name: Previous undescended testicle
  kind: history
  means: A testicle that had not dropped at birth.
  ask: "{Were you} born with an undescended testicle?"
  synonyms: [history of cryptorchidism, orchidopexy, orchiopexy, testicle brought down, testis brought down, operation to bring the testicle down,
    testicle came down late]
  background: rare
  sex: male
liver_disease:
  name: Chronic liver disease
  kind: history
  means: Any long-term problem with the liver.
  ask: "{Do you} have liver disease?"
  synonyms: [liver disease, liver problems, fatty liver, nafld, history of liver failure, history of hepatitis, alcoholic liver disease,
    alcohol related liver disease, bad liver, liver trouble, under the liver clinic, sees a hepatologist, steatohepatitis, masld, echogenic liver,
    fat in the liver, liver is fatty, bright liver on ultrasound]
  background: uncommon
  snomed: 328383001
cirrhosis_history:
  name: Known cirrhosis
  kind: history
  parent: liver_disease
  means: A scarred liver.
  ask: "{Do you} have cirrhosis of the liver?"
  synonyms: [cirrhosis, cirrhotic, portal hypertension, esophageal varices, oesophageal varices, scarred liver, liver scarring, scarring of the liver,
    liver is scarred, shrunken liver, hardened liver, end stage liver disease, decompensated liver disease, variceal banding, banding of varices,
    varices banded, tips shunt, transjugular shunt, liver transplant list, liver transplant waiting list, awaiting liver transplant,
    lactulose and rifaximin, rifaximin and lactulose, child pugh, previous hepatic encephalopathy, swollen veins in the gullet]
  background: rare
  snomed: 19943007
viral_hepatitis_history:
  name: Known hepatitis B or C
  kind: history
  parent: liver_disease
  means: A lasting viral infection of the liver.
  ask: "{Do you} have hepatitis B or C?"
  synonyms: [hepatitis b, hepatitis c, hep b, hep c, hbv, hcv, chronic hepatitis, hepatitis b carrier, hbsag positive, hepatitis c positive,
    hepatitis carrier, carries the hepatitis virus, hepatitis b from birth, australia antigen, entecavir, sofosbuvir,
    treated with interferon for hepatitis]
  background: uncommon
gallstones_history:
  name: Known gallstones
  kind: history
  means: Stones in the gallbladder.
  ask: "{Have you} ever had gallstones?"
  synonyms: [gallstones, gall stones, cholelithiasis, history of biliary colic, gallbladder stones, stones in the gallbladder, biliary sludge,
    previous biliary colic, silent gallstones, incidental gallstones, gallbladder attacks, awaiting cholecystectomy, waiting for gallbladder surgery,
    waiting list for gallbladder removal, gallbladder full of stones, sludge in the gallbladder, gallstone attacks]
  background: occasional
earlier_pancreatitis:
  name: Previous pancreatitis
  kind: history
  means: An inflamed pancreas in the past.
  ask: "{Have you} ever had pancreatitis?"
  synonyms: [history of pancreatitis, chronic pancreatitis, recurrent pancreatitis, admitted with pancreatitis, attacks of pancreatitis,
    episodes of pancreatitis, bouts of pancreatitis, prior pancreatitis, admissions for pancreatitis, hospitalized for pancreatitis,
    episode of acute pancreatitis weeks ago, history of acute pancreatitis, recovering from pancreatitis, history of alcoholic pancreatitis,
    inflamed pancreas, pancreas attacks, attacks of the pancreas]
  background: rare
reflux_history:
  name: Known reflux disease
  kind: history
  means: Stomach acid that often rises into the gullet.
  ask: "{Have you} been diagnosed with reflux disease?"
  synonyms: [gerd, gord, gastroesophageal reflux disease, hiatus hernia, hiatal hernia, long standing reflux, chronic reflux, years of heartburn,
    decades of heartburn, lifelong heartburn, heartburn for decades, antacids for years, antacids daily, daily antacids, lives on antacids,
    eats antacids like sweets, history of heartburn, years of acid reflux, years of indigestion tablets, had a fundoplication]
  background: common
  snomed: 235595009
earlier_peptic_ulcer:
  name: Previous stomach ulcer
  kind: history
  means: A past ulcer of the stomach or duodenum.
  ask: "{Have you} ever had a stomach ulcer?"
  synonyms: [peptic ulcer, stomach ulcer, duodenal ulcer, gastric ulcer, pud, h pylori, helicobacter, recurrent peptic ulcers,
    recurrent stomach ulcers, h pylori infection, history of ulcer disease, treated for h pylori, helicobacter pylori infection, previous ulcer bleed,
    recurrent duodenal ulcers, old duodenal ulcer, stomach ulcers keep returning]
  background: uncommon
inflammatory_bowel_disease:
  name: Inflammatory bowel disease
  kind: history
  means: Crohn's disease or ulcerative colitis.
  ask: "{Do you} have Crohn's disease or ulcerative colitis?"
  synonyms: [ibd, crohns, crohn disease, ulcerative colitis, on mesalamine, on mesalazine, mesalazine, mesalamine, asacol, pentasa, lialda, octasa,
    salofalk, balsalazide, vedolizumab, entyvio, j pouch, ileoanal pouch, colectomy for colitis, long standing colitis, colitis flare,
    flare of colitis]
  background: uncommon
  snomed: 24526004
ibs_history:
  name: Known irritable bowel syndrome
  kind: history
  means: A sensitive bowel.
  ask: "{Have you} been diagnosed with irritable bowel syndrome?"
  synonyms: [ibs, irritable bowel, history of irritable bowel]
  background: occasional
  snomed: 10743008
coeliac_history:
  name: Known coeliac disease
  kind: history
  implies: [autoimmune_disease]
  means: Gut damage from gluten.
  ask: "{Do you} have coeliac disease?"
  synonyms: [celiac, coeliac, celiac disease, coeliac disease]
  background: uncommon
  snomed: 396331005
diverticular_disease:
  name: Known diverticular disease
  kind: history
  means: Small pouches in the bowel wall.
  ask: "{Do you} have diverticular disease?"
  synonyms: [diverticulosis, history of diverticulitis, diverticula, outpouchings in sigmoid, outpouchings in colon, pouches in colon,
    previous diverticulitis, episodes of diverticulitis, pockets in the bowel, pockets in the colon, pouches in the bowel, bowel pouches]
  background: occasional
  snomed: 397881000
bowel_polyps:
  name: Bowel polyps
  kind: history
  means: Small growths in the bowel lining.
  ask: "{Have you} ever had bowel polyps?"
  synonyms: [colon polyps, colonic polyps, adenomatous polyps, polyposis, polyps snared, polyps at colonoscopy, adenomas removed,
    bowel polyps removed, colon polyps removed, colonic polypectomy]
  background: uncommon
autoimmune_disease:
  name: Autoimmune disease
  kind: history
  means: An illness in which the immune system attacks the body.
  ask: "{Do you} have an autoimmune disease?"
  synonyms: [autoimmune condition, autoimmune disorder, connective tissue disease, sarcoidosis]
  background: occasional
  snomed: 85828009
rheumatoid_arthritis_history:
  name: Known rheumatoid arthritis
  kind: history
  parent: autoimmune_disease
  means: Long-term inflammation of the joints.
  ask: "{Do you} have rheumatoid arthritis?"
  synonyms: [rheumatoid arthritis, rheumatoid, ra on methotrexate, known ra, seropositive ra, history of ra]
  background: uncommon
  snomed: 69896004
lupus_history:
  name: Known lupus
  kind: history
  parent: autoimmune_disease
  means: An immune illness of skin, joints and organs.
  ask: "{Do you} have lupus?"
  synonyms: [lupus, sle, systemic lupus erythematosus]
  background: rare
  snomed: 55464009
polymyalgia_history:
  name: Known polymyalgia rheumatica
  kind: history
  means: Inflamed, stiff shoulders and hips in later life.
  ask: "{Have you} had polymyalgia rheumatica?"
  synonyms: [pmr]
  background: rare
  snomed: 65323003
spondylitis_history:
  name: Known ankylosing spondylitis
  kind: history
  means: Long-term inflammation of the spine.
  ask: "{Do you} have ankylosing spondylitis?"
  synonyms: [ankylosing spondylitis, hla b27, spondyloarthritis]
  background: rare
  snomed: 9631008
psoriasis_history:
  name: Known psoriasis
  kind: history
  means: A skin condition with scaly patches.
  ask: "{Do you} have psoriasis?"
  synonyms: [psoriasis]
  background: occasional
  snomed: 9014002
osteoarthritis_history:
  name: Known osteoarthritis
  kind: history
  means: Wear of the joints.
  ask: "{Do you} have osteoarthritis?"
  synonyms: [osteoarthritis, degenerative joint disease, djd, history of arthritis, wear and tear in my knees, wear and tear in my hips,
    wear and tear in my joints, wear and tear in my spine, worn knees, worn hips, worn joints, i have arthritis, knee oa, hip oa, hand oa,
    oa of the knee, oa of the hip, oa knees]
  background: common
  snomed: 396275006
osteoporosis_history:
  name: Known osteoporosis
  kind: history
  means: Thin bones that break easily.
  ask: "{Do you} have osteoporosis?"
  synonyms: [osteoporosis, osteopenia, low bone density, thin bones, crumbly bones]
  background: occasional
  snomed: 64859006
earlier_gout:
  name: Previous gout
  kind: history
  means: Attacks of gout in the past.
  ask: "{Have you} had gout before?"
  synonyms: [history of gout, had gout, hyperuricemia, high uric acid, known gout, history of gouty arthritis]
  background: occasional
  snomed: 161451004
earlier_joint_injury:
  name: Previous joint injury
  kind: history
  means: An old injury to the same joint.
  ask: "{Have you} injured that joint in the past?"
  synonyms: [old injury, old knee injury, previous fracture, previous sprain, fixed with a plate, old fracture, previous open fracture,
    internal fixation, previous meniscectomy, old sports injury, since the cast came off, after the cast was removed]
  background: occasional
back_problems:
  name: Previous back problems
  kind: history
  means: Disc or spine trouble in the past.
  ask: "{Have you} had back problems before?"
  synonyms: [history of back problems, degenerative disc disease, previous slipped disc, spondylosis]
  background: common
marfan_or_ehlers_danlos:
  name: Inherited connective tissue disorder
  kind: history
  means: An inherited weakness of the body's supporting tissue.
  ask: "{Do you} have Marfan or Ehlers-Danlos syndrome?"
  synonyms: [marfan, marfan syndrome, ehlers danlos, lens dislocation, dislocated lens, ectopia lentis]
  background: rare
down_syndrome_history:
  name: Known Down syndrome
  kind: history
  means: A condition caused by an extra chromosome 21.
  ask: "{Do you} have Down syndrome?"
  synonyms: [down syndrome, trisomy 21]
  background: rare
cancer:
  name: History of cancer
  kind: history
  means: Cancer now or in the past.
  ask: "{Have you} ever had cancer?"
  synonyms: [malignancy, cancer patient, cancer survivor, diagnosed with cancer, has cancer, had cancer, metastatic, metastases, carcinoma,
    being treated for cancer]
  background: occasional
  snomed: 266987004
breast_cancer_history:
  name: History of breast cancer
  kind: history
  parent: cancer
  means: Breast cancer now or in the past.
  ask: "{Have you} ever had breast cancer?"
  synonyms: [breast cancer, breast carcinoma, mastectomy, lumpectomy, breast removed for cancer, treated for breast cancer, breast cancer survivor]
  background: uncommon
lung_cancer_history:
  name: History of lung cancer
  kind: history
  parent: cancer
  means: Lung cancer now or in the past.
  ask: "{Have you} ever had lung cancer?"
  synonyms: [lung cancer, lung carcinoma, nsclc, small cell lung cancer, small cell carcinoma, oat cell carcinoma, bronchogenic carcinoma,
    bronchial carcinoma, sclc, malignant lung tumour, malignant lung tumor]
  background: rare
bowel_cancer_history:
  name: History of bowel cancer
  kind: history
  parent: cancer
  means: Bowel cancer now or in the past.
  ask: "{Have you} ever had bowel cancer?"
  synonyms: [bowel cancer, colon cancer, colorectal cancer, rectal cancer]
  background: rare
prostate_cancer_history:
  name: History of prostate cancer
  kind: history
  parent: cancer
  means: Prostate cancer now or in the past.
  ask: "{Have you} ever had prostate cancer?"
  synonyms: [prostate cancer, prostate carcinoma]
  background: uncommon
  sex: male
ovarian_cancer_history:
  name: History of ovarian cancer
  kind: history
  parent: cancer
  means: Ovarian cancer now or in the past.
  ask: "{Have you} ever had ovarian cancer?"
  synonyms: [ovarian cancer, ovarian carcinoma]
  background: rare
  sex: female
skin_cancer_history:
  name: History of skin cancer
  kind: history
  parent: cancer
  means: Skin cancer now or in the past.
  ask: "{Have you} ever had skin cancer?"
  synonyms: [skin cancer, melanoma, basal cell carcinoma, previous bcc, previous scc, had a rodent ulcer removed, mohs surgery]
  background: uncommon
blood_cancer_history:
  name: History of blood cancer
  kind: history
  parent: cancer
  means: Leukaemia, lymphoma or myeloma.
  ask: "{Have you} ever had a blood cancer?"
  synonyms: [leukemia, leukaemia, lymphoma, myeloma, cll, aml, monoclonal gammopathy, mgus, hodgkins as a teenager, imatinib, ibrutinib]
  background: rare
immunosuppressed:
  name: Immunosuppression
  common: Weakened immune system
  kind: history
  means: Lowered defences against infection.
  ask: "{Do you} have a weakened immune system?"
  synonyms: [immunosuppressed, immunocompromised, immunodeficiency, weak immune system, neutropenic, neutropenia, immune system is shot, low immunity,
    weak immunity]
  background: occasional
  vulnerable: true
  snomed: 370388006
hiv:
  name: HIV infection
  kind: history
  parent: immunosuppressed
  means: A virus that weakens the immune system.
  ask: "{Do you} have HIV?"
  synonyms: [hiv, hiv positive, human immunodeficiency virus, acquired immunodeficiency syndrome, antiretrovirals, antiretroviral therapy,
    low cd4 count]
  background: rare
  snomed: 86406008
organ_transplant:
  name: Organ transplant
  kind: history
  parent: immunosuppressed
  means: A donated organ or bone marrow.
  ask: "{Have you} had a transplant?"
  synonyms: [kidney transplant, renal transplant, liver transplant, heart transplant, lung transplant, bone marrow transplant, stem cell transplant, transplant recipient]
  background: rare
no_spleen:
  name: Asplenia
  common: Spleen removed
  kind: history
  parent: immunosuppressed
  means: Having no working spleen.
  ask: "{Have you} had {your} spleen removed?"
  synonyms: [splenectomy, asplenic]
  background: rare
frail:
  name: Frailty
  kind: history
  means: Being weak and dependent through age or illness.
  ask: "{Are you} frail, or in need of help with daily tasks?"
  synonyms: [frail, housebound, debilitated]
  ages: 60-
  background: occasional
  vulnerable: true
  snomed: 248279007
