new_medicine:
  name: New medicine
  kind: drug
  means: A medicine started or changed in the last two months.
  ask: "{Have you} started or changed a medicine lately?"
  synonyms: [new medication, new drug, new tablets, new pills, new prescription, new meds, started taking, recently prescribed, recently started on,
    dose increased, newly prescribed, after initiation of, doctor changed my tablets, doctor changed my meds, doctor changed my medication,
    gp changed my tablets, gp changed my meds, gp changed my medication]
  background: common
missed_medicine:
  name: Missed or stopped medicine
  kind: drug
  means: A regular medicine that was not taken.
  ask: "{Have you} missed or stopped a regular medicine?"
  synonyms: [ran out of medication, stopped taking, missed doses, noncompliant, non compliant, nonadherent, poor adherence, off meds, missed insulin,
    ran out of pills, ran out of insulin, non adherent, poor compliance, skipped insulin, stopped insulin, omitted insulin, forgot insulin,
    insulin pump failure, stopped thyroid tablets, stopped levothyroxine, ran out of methimazole, stopped steroids, stopped prednisone,
    does not take tablets, takes medication irregularly, irregular with medication, not compliant with medication, poorly compliant,
    stopped medication, discontinued medication, stopped his tablets, stopped his pressure tablets, not taking his tablets,
    noncompliant with medication, pump stopped working, insulin pump failed, ran out of her tablets, not been able to take her usual,
    not been able to take his usual, not taking her tablets, does not take medication regularly, not taking medication as prescribed,
    havent been taking my meds, havent been taking my tablets, havent been taking my medication, havent been taking my medicine,
    ran out of his medication, ran out of levetiracetam, ran out of tablets]
  background: occasional
anticoagulants:
  name: Anticoagulants
  common: Blood thinners
  kind: drug
  means: Medicines that slow clotting.
  ask: "{Do you} take blood thinners?"
  synonyms: [anticoagulation, warfarin, coumadin, apixaban, eliquis, rivaroxaban, xarelto, dabigatran, pradaxa, edoxaban, heparin, enoxaparin, lovenox,
    clexane, doac, tablets to thin my blood, blood thinning tablets, blood thinning medicine, blood thinning injections, inr checked]
  background: occasional
antiplatelets:
  name: Antiplatelet drugs
  kind: drug
  means: Medicines that make platelets less sticky.
  ask: "{Do you} take aspirin or clopidogrel?"
  synonyms: [aspirin, clopidogrel, plavix, ticagrelor, brilinta, prasugrel, ecosprin]
  background: common
nsaids:
  name: Anti-inflammatory painkillers
  kind: drug
  means: Painkillers such as ibuprofen.
  ask: "{Do you} often take ibuprofen or a similar painkiller?"
  synonyms: [nsaid, ibuprofen, advil, motrin, nurofen, naproxen, aleve, diclofenac, voltaren, indomethacin, meloxicam, celecoxib, ketorolac,
    nonsteroidal anti inflammatory, brufen, combiflam, voveran, meftal, mefenamic acid, ponstan, ponstel, etoricoxib, arcoxia, celebrex, mobic,
    piroxicam, feldene, aceclofenac, ketoprofen, dexketoprofen, etodolac, nabumetone, nimesulide, naprosyn, indometacin, toradol, goodys powder,
    bc powder, anti inflammatory tablets]
  background: common
paracetamol:
  name: Paracetamol
  kind: drug
  means: A common medicine for pain and fever.
  ask: "{Have you} been taking paracetamol (acetaminophen)?"
  synonyms: [acetaminophen, tylenol, panadol, calpol, dolo, crocin]
  background: very_common
frequent_painkillers:
  name: Frequent painkiller use
  kind: drug
  means: Painkillers on ten or more days a month.
  ask: "{Do you} take painkillers on ten or more days a month?"
  synonyms: [daily painkillers, painkillers every day, daily analgesics, analgesic overuse, triptan overuse, medication overuse, rebound headache,
    long term painkiller use, chronic analgesic use, analgesic abuse, takes painkillers daily, painkillers most days, ibuprofen almost every day,
    paracetamol almost every day, analgesics almost daily, triptans most days, increasing amounts of painkillers, excedrin daily,
    years of painkillers, painkillers for years, analgesics for years, chronic nsaid use, long term nsaid use, regular use of painkillers,
    long term analgesics, more and more painkillers, over the counter pills for arthritis, increasing doses of painkillers, boxes of co-codamol,
    analgesics most days, painkillers every day for years, box of painkillers a week, painkillers like sweets, headache tablets every day,
    headache pills daily, tablets for headache most days]
  background: occasional
opioids:
  name: Opioid medicines
  kind: drug
  means: Strong painkillers related to morphine.
  ask: "{Do you} take strong painkillers such as codeine or morphine?"
  synonyms: [opioid, opiate, morphine, codeine, oxycodone, oxycontin, percocet, hydrocodone, vicodin, norco, tramadol, fentanyl, methadone,
    buprenorphine, suboxone, co codamol, narcotics, endone, panadeine, methadone program, methadone programme, methadone clinic]
  background: occasional
steroids:
  name: Corticosteroids
  common: Steroid tablets
  kind: drug
  means: Medicines that damp down inflammation.
  ask: "{Do you} take steroid tablets?"
  synonyms: [steroids, prednisone, prednisolone, dexamethasone, methylprednisolone, glucocorticoids, pred, high dose cortisone, steroid bursts,
    steroid pulses, pulse methylprednisolone, cortisone tablets, hydrocortisone tablets, medrol, deflazacort, betamethasone tablets]
  background: occasional
inhaled_steroids:
  name: Steroid inhaler
  kind: drug
  means: A preventer inhaler for the airways.
  ask: "{Do you} use a steroid inhaler?"
  synonyms: [inhaled corticosteroid, inhaled steroid, fluticasone, budesonide, beclomethasone, symbicort, advair, seretide, brown inhaler,
    brown puffer, purple inhaler, purple puffer, preventer inhaler, preventer puffer, on a preventer]
  background: occasional
bronchodilators:
  name: Reliever inhaler
  kind: drug
  implies: [lung_disease]
  means: An inhaler that opens the airways.
  ask: "{Do you} use a reliever inhaler?"
  synonyms: [albuterol, salbutamol, ventolin, ipratropium, tiotropium, spiriva, theophylline, rescue inhaler, blue inhaler, using his inhaler,
    using her inhaler, my puffer, blue puffer, asthma puffer, asthma pump, on my reliever, blue pump, asthalin]
  background: common
immunosuppressants:
  name: Immunosuppressant drugs
  kind: drug
  parent: immunosuppressed
  means: Medicines that hold back the immune system.
  ask: "{Do you} take medicines that suppress the immune system?"
  synonyms: [immunosuppressants, methotrexate, azathioprine, mycophenolate, tacrolimus, cyclosporine, ciclosporin, infliximab, adalimumab, humira,
    etanercept, rituximab, tnf inhibitor, anti tnf, biologic therapy, on a biologic, on biologics, biologic drug, tofacitinib, baricitinib,
    upadacitinib, xeljanz, rinvoq, leflunomide, tocilizumab, abatacept, certolizumab, golimumab, ustekinumab, secukinumab, enbrel]
  background: uncommon
chemotherapy:
  name: Chemotherapy
  kind: drug
  parent: immunosuppressed
  implies: [cancer]
  means: Drug treatment for cancer.
  ask: "{Are you} having chemotherapy?"
  synonyms: [chemo, cisplatin, carboplatin, doxorubicin, cyclophosphamide, paclitaxel, vincristine, third cycle of treatment, cycle of chop,
    cyclophosphamide and doxorubicin, cycle of treatment for cancer, docetaxel, oxaliplatin, gemcitabine, etoposide, folfox, r chop, bleomycin,
    bortezomib, taxol, adriamycin, epirubicin, daunorubicin, capecitabine, cytarabine, abvd, folfiri, irinotecan, pemetrexed, taxotere,
    fluorouracil infusion, anthracycline, red chemotherapy, red chemo, alkylating agents]
  background: rare
antibiotics:
  name: Recent antibiotics
  kind: drug
  means: Medicines against bacteria, taken in the last two months.
  ask: "{Have you} taken antibiotics in the last two months?"
  synonyms: [antibiotic, amoxicillin, penicillin, augmentin, co amoxiclav, ampicillin, clindamycin, cephalexin, ceftriaxone, azithromycin,
    clarithromycin, erythromycin, metronidazole, nitrofurantoin, flucloxacillin, z pack, cefixime, cefdinir, cefpodoxime, amox, amoxil, dicloxacillin,
    nafcillin, cefalexin, cefuroxime, piperacillin, meropenem, treated for a tooth infection, drip for pneumonia, treated for cellulitis]
  background: common
fluoroquinolones:
  name: Fluoroquinolones
  kind: drug
  parent: antibiotics
  means: Antibiotics such as ciprofloxacin.
  ask: "{Have you} taken ciprofloxacin or a related antibiotic lately?"
  synonyms: [ciprofloxacin, cipro, levofloxacin, levaquin, moxifloxacin]
  background: uncommon
sulfa_drugs:
  name: Sulfa antibiotics
  kind: drug
  parent: antibiotics
  means: Antibiotics such as co-trimoxazole.
  ask: "{Have you} taken a sulfa antibiotic lately?"
  synonyms: [bactrim, septra, co trimoxazole, sulfamethoxazole, tmp smx, sulfonamide, dapsone]
  background: uncommon
tetracyclines:
  name: Tetracyclines
  kind: drug
  parent: antibiotics
  means: Antibiotics such as doxycycline.
  ask: "{Have you} taken doxycycline or a related antibiotic lately?"
  synonyms: [doxycycline, minocycline, lymecycline, antibiotic for acne, antibiotics for acne, acne antibiotic, oxytetracycline]
  background: uncommon
tuberculosis_drugs:
  name: Tuberculosis drugs
  kind: drug
  implies: [tuberculosis_history]
  means: Medicines against TB.
  ask: "{Do you} take medicines for tuberculosis?"
  synonyms: [isoniazid, rifampin, rifampicin, ethambutol, pyrazinamide, treatment for tuberculosis, tuberculosis treatment, anti tuberculous therapy,
    antituberculous drugs, anti tb drugs, anti tb treatment, tb medication, tb therapy, antitubercular therapy, treatment for latent tb]
  background: rare
ototoxic_drugs:
  name: Drugs that can harm hearing
  kind: drug
  means: Medicines that can damage the inner ear.
  ask: "{Have you} been given gentamicin or quinine?"
  synonyms: [gentamicin, aminoglycoside, tobramycin, quinine]
  background: rare
blood_pressure_drugs:
  name: Blood pressure medicines
  kind: drug
  means: Medicines that lower blood pressure.
  ask: "{Do you} take medicine for blood pressure?"
  synonyms: [antihypertensives, blood pressure tablets, blood pressure pills, blood pressure medication, bp meds, losartan, valsartan, candesartan,
    irbesartan, clonidine, pressure tablets, pressure pills, tablets for blood pressure, tablets for bp, something for blood pressure,
    something for bp, medicine for blood pressure, medicine for bp, meds for blood pressure, meds for bp, tablets for my pressure, bp tablets,
    bp medicine]
  background: common
ace_inhibitors:
  name: ACE inhibitors
  kind: drug
  parent: blood_pressure_drugs
  means: Blood pressure medicines whose names end in -pril.
  ask: "{Do you} take an ACE inhibitor, such as lisinopril or ramipril?"
  synonyms: [lisinopril, ramipril, enalapril, captopril, perindopril, benazepril]
  background: common
beta_blockers:
  name: Beta blockers
  kind: drug
  parent: blood_pressure_drugs
  means: Medicines that slow the heart.
  ask: "{Do you} take a beta blocker?"
  synonyms: [metoprolol, atenolol, bisoprolol, propranolol, carvedilol, labetalol, timolol]
  background: occasional
calcium_blockers:
  name: Calcium channel blockers
  kind: drug
  parent: blood_pressure_drugs
  means: Medicines that relax blood vessels.
  ask: "{Do you} take amlodipine or a similar medicine?"
  synonyms: [amlodipine, norvasc, nifedipine, diltiazem, verapamil, felodipine]
  background: occasional
diuretics:
  name: Diuretics
  common: Water tablets
  kind: drug
  means: Medicines that make the body pass more water.
  ask: "{Do you} take water tablets?"
  synonyms: [water pills, furosemide, lasix, hydrochlorothiazide, hctz, thiazide, chlorthalidone, indapamide, bendroflumethiazide, bumetanide,
    spironolactone, fluid pill, fluid tablets, tablets to make me wee, tablets to make her wee, tablets to make him wee, pee pills, aldactone,
    torsemide, torasemide, metolazone, amiloride, eplerenone, co amilofruse]
  background: occasional
vasodilators:
  name: Nitrates or alpha blockers
  kind: drug
  means: Medicines that widen blood vessels.
  ask: "{Do you} take nitrates or a prostate medicine such as tamsulosin?"
  synonyms: [nitroglycerin, gtn, isosorbide, tamsulosin, flomax, doxazosin, prazosin, tablets under the tongue, spray under the tongue,
    sublingual spray]
  background: occasional
erection_drugs:
  name: Erection medicines
  kind: drug
  means: Medicines that help erections.
  ask: "{Do you} take medicine for erections?"
  synonyms: [sildenafil, viagra, tadalafil, cialis]
  background: uncommon
statins:
  name: Statins
  kind: drug
  implies: [high_cholesterol]
  means: Medicines that lower cholesterol.
  ask: "{Do you} take a statin?"
  synonyms: [atorvastatin, lipitor, simvastatin, rosuvastatin, crestor, pravastatin, cholesterol tablet, cholesterol medicine, cholesterol meds,
    cholesterol medication, tablets for cholesterol, medicine for cholesterol, something for cholesterol]
  background: common
digoxin:
  name: Digoxin
  kind: drug
  implies: [heart_disease]
  means: A medicine that slows and strengthens the heart.
  ask: "{Do you} take digoxin?"
  synonyms: [digitalis, lanoxin]
  background: rare
amiodarone:
  name: Amiodarone
  kind: drug
  implies: [heart_disease]
  means: A medicine for heart rhythm.
  ask: "{Do you} take amiodarone?"
  synonyms: [cordarone, pacerone, nexterone]
  background: rare
diabetes_drugs:
  name: Diabetes medicines
  kind: drug
  means: Medicines that lower blood sugar.
  ask: "{Do you} take medicine for diabetes?"
  synonyms: [metformin, glucophage, pioglitazone, oral hypoglycemics, tablets for my diabetes, tablets for my sugar problem, medicine for my diabetes,
    medicine for my sugar problem, meds for my diabetes, meds for my sugar problem, glycomet, diabetic tablets, tablets for blood sugar]
  background: common
insulin:
  name: Insulin
  common: Taking insulin
  kind: drug
  parent: diabetes_drugs
  implies: [diabetes]
  means: An injected hormone that lowers blood sugar.
  ask: "{Do you} use insulin?"
  synonyms: [lantus, glargine, humalog, novolog, novorapid, insulin pump, inject for my diabetes, sugar injections]
  background: occasional
sulfonylureas:
  name: Sulfonylureas
  kind: drug
  parent: diabetes_drugs
  implies: [type_2_diabetes]
  means: Diabetes tablets that can make sugar fall too low.
  ask: "{Do you} take gliclazide, glipizide or a similar tablet?"
  synonyms: [gliclazide, glipizide, glyburide, glibenclamide, glimepiride]
  background: uncommon
glp1_drugs:
  name: GLP-1 medicines
  kind: drug
  means: Injections for diabetes or weight loss.
  ask: "{Do you} use semaglutide or a similar medicine?"
  synonyms: [semaglutide, ozempic, wegovy, liraglutide, tirzepatide, mounjaro, trulicity, weight loss jab, weight loss injection, weight loss shot,
    skinny jab, skinny injection, skinny shot, slimming jab, slimming injection, slimming shot]
  background: occasional
thyroid_hormone:
  name: Thyroid hormone tablets
  kind: drug
  implies: [thyroid_disease]
  means: Tablets that replace thyroid hormone.
  ask: "{Do you} take thyroid hormone?"
  synonyms: [levothyroxine, synthroid, thyroxine, thyroid tablets, thyroid medicine, thyroid meds, thyroid medication, thyronorm, eltroxin,
    tablets for underactive thyroid, tablets for my thyroid, take levo, takes thyroid medicine]
  background: occasional
antithyroid_drugs:
  name: Antithyroid drugs
  common: Medicine for an overactive thyroid
  kind: drug
  implies: [thyroid_disease]
  means: Medicines for an overactive thyroid.
  ask: "{Do you} take medicine for an overactive thyroid?"
  synonyms: [carbimazole, methimazole, propylthiouracil]
  background: rare
hormonal_contraception:
  name: Hormonal contraception
  kind: drug
  means: Birth control that uses hormones.
  ask: "{Do you} use hormonal birth control?"
  synonyms: [birth control, contraceptive implant, nexplanon, depo provera, mini pill, morning after pill, the rod in my arm, the implant in my arm,
    depo jab, depo shot, depo injection]
  background: common
  sex: female
contraceptive_pill:
  name: Combined contraceptive
  common: The contraceptive pill
  kind: drug
  parent: hormonal_contraception
  means: Birth control that contains oestrogen.
  ask: "{Do you} take the contraceptive pill?"
  synonyms: [oral contraceptive, ocp, cocp, birth control pills, combined pill, nuvaring, contraceptive patch, yasmin, microgynon, started the pill,
    combined oral contraceptive, on the pill, taking the pill, contraceptive ring, birth control patch, birth control ring, evra patch, xulane,
    dianette, diane 35, co cyprindiol, ethinylestradiol, ethinyl estradiol, rigevidon, marvelon, loestrin, sprintec,
    estrogen containing contraceptive]
  background: common
  sex: female
hormone_therapy:
  name: Hormone replacement therapy
  kind: drug
  means: Oestrogen taken as treatment.
  ask: "{Do you} take hormone replacement therapy?"
  synonyms: [hrt, estrogen, oestrogen, estradiol, premarin, unopposed estrogen, menopausal hormone therapy, estrogen replacement,
    on hormone replacement, takes hormone replacement, patches for the menopause, gel for the menopause]
  background: occasional
tamoxifen:
  name: Tamoxifen
  kind: drug
  implies: [breast_cancer_history]
  means: A hormone medicine for breast cancer.
  ask: "{Do you} take tamoxifen?"
  synonyms: [nolvadex, soltamox]
  background: rare
anabolic_steroids:
  name: Anabolic steroids
  kind: drug
  means: Male hormones taken as a drug.
  ask: "{Do you} take testosterone or anabolic steroids?"
  synonyms: [testosterone injections, testosterone therapy, trt, roids, pills for bulking, bulking pills, bulking cycle, sarms, prohormones,
    muscle building pills, muscle building injections, stanozolol, dianabol, trenbolone]
  background: rare
antidepressants:
  name: Antidepressants
  kind: drug
  means: Medicines for depression or anxiety.
  ask: "{Do you} take an antidepressant?"
  synonyms: [bupropion, wellbutrin, mirtazapine, trazodone, maoi, phenelzine, happy pills, tablets for my mood, tablets for depression,
    meds for my mood, meds for depression, medicine for my mood, medicine for depression, something for my mood, something for depression,
    anti depressants]
  background: common
ssris:
  name: SSRIs or SNRIs
  kind: drug
  parent: antidepressants
  means: Antidepressants that raise serotonin.
  ask: "{Do you} take sertraline, fluoxetine or a similar medicine?"
  synonyms: [ssri, snri, sertraline, zoloft, fluoxetine, prozac, citalopram, celexa, escitalopram, lexapro, paroxetine, paxil, venlafaxine, effexor, duloxetine, cymbalta]
  background: common
tricyclics:
  name: Tricyclic antidepressants
  kind: drug
  parent: antidepressants
  means: Older antidepressants, also used for nerve pain.
  ask: "{Do you} take amitriptyline or a similar medicine?"
  synonyms: [amitriptyline, nortriptyline, imipramine, clomipramine]
  background: uncommon
antipsychotics:
  name: Antipsychotics
  kind: drug
  means: Medicines for psychosis or mania.
  ask: "{Do you} take an antipsychotic medicine?"
  synonyms: [neuroleptic, haloperidol, haldol, risperidone, olanzapine, quetiapine, seroquel, aripiprazole, abilify, clozapine, chlorpromazine,
    fluphenazine, injection for schizophrenia, depot injection for psychosis, medication for schizophrenia, ziprasidone, paliperidone, lurasidone,
    amisulpride, trifluoperazine, flupentixol, zuclopenthixol, risperdal, zyprexa, tablets for hearing voices, medicine for hearing voices,
    injection for hearing voices]
  background: uncommon
antiemetics:
  name: Anti-sickness medicines
  kind: drug
  means: Sickness medicines that block dopamine.
  ask: "{Do you} take metoclopramide or a similar sickness medicine?"
  synonyms: [metoclopramide, reglan, prochlorperazine, compazine, domperidone, promethazine, injection for vomiting, injection for nausea,
    anti sickness injection, anti sickness tablets, anti nausea medicine, maxolon, stemetil, phenergan, droperidol]
  background: uncommon
lithium:
  name: Lithium
  kind: drug
  implies: [mental_illness]
  means: A medicine that steadies mood.
  ask: "{Do you} take lithium?"
  synonyms: [priadel, lithobid, lithium carbonate, camcolit, liskonum, eskalith]
  background: rare
sedatives:
  name: Sedatives
  common: Sleeping pills or tranquillisers
  kind: drug
  means: Medicines that calm or bring sleep.
  ask: "{Do you} take sleeping pills or tranquillisers?"
  synonyms: [benzodiazepine, benzos, diazepam, valium, lorazepam, ativan, alprazolam, xanax, clonazepam, klonopin, zolpidem, ambien, zopiclone,
    sleeping pills, sleeping tablets, take sleepers, tablets to help me sleep]
  background: occasional
anticonvulsants:
  name: Anticonvulsants
  common: Epilepsy medicines
  kind: drug
  means: Medicines for seizures or nerve pain.
  ask: "{Do you} take medicine for seizures or nerve pain?"
  synonyms: [antiepileptic, phenytoin, dilantin, carbamazepine, tegretol, lamotrigine, lamictal, valproate, valproic acid, depakote, levetiracetam,
    keppra, topiramate, gabapentin, pregabalin, lyrica, tablets for fits, medicine for fits, meds for fits]
  background: occasional
anticholinergics:
  name: Anticholinergic medicines
  kind: drug
  means: Medicines that dry the mouth and slow the bladder.
  ask: "{Do you} take a drowsy antihistamine or a bladder medicine?"
  synonyms: [anticholinergic, oxybutynin, tolterodine, diphenhydramine, benadryl, scopolamine, benztropine, hydroxyzine, over the counter sleep aid,
    otc sleep aid]
  background: occasional
stimulant_medicines:
  name: Stimulant medicines
  kind: drug
  means: Medicines that raise alertness.
  ask: "{Do you} take a stimulant medicine?"
  synonyms: [adderall, ritalin, methylphenidate, vyvanse, concerta, diet pills, phentermine]
  background: uncommon
decongestants:
  name: Decongestants
  kind: drug
  means: Medicines for a blocked nose.
  ask: "{Have you} been using a decongestant?"
  synonyms: [pseudoephedrine, sudafed, oxymetazoline, afrin, otrivine, decongestant spray, cold remedy, cold and flu remedy,
    over the counter cold medicine, cold and flu tablets, nasal spray many times a day, cannot live without nose spray, hooked on nasal spray,
    otrivin, sinex]
  background: occasional
triptans:
  name: Triptans
  kind: drug
  implies: [migraine_history]
  means: Medicines for migraine attacks.
  ask: "{Do you} take a triptan for migraine?"
  synonyms: [sumatriptan, imitrex, rizatriptan]
  background: uncommon
acid_suppressants:
  name: Acid-suppressing medicines
  kind: drug
  means: Medicines that cut stomach acid.
  ask: "{Do you} take medicine to cut stomach acid?"
  synonyms: [ppi, proton pump inhibitor, omeprazole, prilosec, pantoprazole, lansoprazole, esomeprazole, nexium, famotidine, ranitidine,
    tablets for acid, tablets for acidity, tablets for reflux, medicine for acid, medicine for acidity, medicine for reflux, something for acid,
    something for acidity, something for reflux, stomach protector, pantocid, omez, capsule for heartburn, acid blocker, rabeprazole, dexlansoprazole]
  background: common
laxatives:
  name: Laxatives
  kind: drug
  means: Medicines that loosen the bowels.
  ask: "{Do you} take laxatives?"
  synonyms: [senna, bisacodyl, lactulose, miralax, dulcolax, movicol, laxido, isabgol]
  background: occasional
iron_tablets:
  name: Iron tablets
  kind: drug
  means: Iron taken as a supplement.
  ask: "{Do you} take iron tablets?"
  synonyms: [iron supplements, ferrous sulfate, ferrous fumarate, iron pills, prenatal iron, mothers iron tablets, mothers prenatal vitamins, ferrous,
    feroglobin]
  background: occasional
calcium_supplements:
  name: Calcium or vitamin D supplements
  kind: drug
  means: Supplements taken for the bones.
  ask: "{Do you} take calcium or vitamin D?"
  synonyms: [calcium supplements, calcium carbonate, vitamin d supplements, calcium tablets]
  background: occasional
bisphosphonates:
  name: Bisphosphonates
  kind: drug
  implies: [osteoporosis_history]
  means: Medicines that strengthen bone.
  ask: "{Do you} take medicine for thin bones?"
  synonyms: [alendronate, alendronic acid, fosamax, risedronate, zoledronic acid, weekly bone tablet, weekly tablet for bones,
    weekly osteoporosis tablet, yearly bone infusion, bone strengthening tablet]
  background: uncommon
allopurinol:
  name: Allopurinol
  kind: drug
  implies: [earlier_gout]
  means: A medicine that prevents gout.
  ask: "{Do you} take allopurinol?"
  synonyms: [zyloprim, zyloric, gout prevention tablet, gout preventer, tablet to lower uric acid, urate lowering tablet]
  background: uncommon
retinoids:
  name: Retinoids
  kind: drug
  means: Vitamin A medicines, mostly for acne.
  ask: "{Do you} take isotretinoin or high-dose vitamin A?"
  synonyms: [isotretinoin, accutane, roaccutane, acitretin, vitamin a supplements]
  background: rare
herbal_remedies:
  name: Herbal remedies
  kind: drug
  means: Plant-based medicines and supplements.
  ask: "{Do you} take herbal remedies?"
  synonyms: [herbal supplements, herbal medicine, st johns wort, ayurvedic medicine, traditional chinese medicine, slimming herbs,
    herbal tea for weight loss, herbal preparation, herbal pills, green tea extract, weight loss supplements, bodybuilding supplements,
    herbal product, fat burning pills, turmeric capsules, ashwagandha, kava, kratom, black cohosh, detox tea, giloy]
  background: occasional
