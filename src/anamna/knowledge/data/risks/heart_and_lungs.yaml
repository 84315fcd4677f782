hypertension:
  name: Hypertension
  common: Known high blood pressure
  kind: history
  means: Blood pressure that stays too high.
  ask: "{Have you} been diagnosed with high blood pressure?"
  synonyms: [htn, hypertensive, history of high blood pressure, essential hypertension, treated for blood pressure, bp problems,
    elevated blood pressure for years, bp patient, bp problem]
  background: very_common
  snomed: 38341003
high_cholesterol:
  name: Hyperlipidaemia
  common: High cholesterol
  kind: history
  means: Too much fat in the blood.
  ask: "{Do you} have high cholesterol?"
  synonyms: [hyperlipidemia, hypercholesterolemia, hypercholesterolaemia, dyslipidemia, dyslipidaemia, hld, raised cholesterol, high lipids,
    cholesterol is up, cholesterol problem]
  background: common
  snomed: 55822004
heart_disease:
  name: Heart disease
  kind: history
  means: Any known problem with the heart.
  ask: "{Do you} have a heart condition?"
  synonyms: [heart condition, heart problems, cardiac history, cardiac disease, heart trouble, bad heart, heart patient, cardiomyopathy,
    cardiovascular disease, history of heart, dodgy ticker, bad ticker, dicky ticker]
  background: common
  snomed: 56265001
coronary_disease:
  name: Coronary artery disease
  kind: history
  parent: heart_disease
  means: Narrowed arteries in the heart.
  ask: "{Do you} have angina or narrowed heart arteries?"
  synonyms: [cad, ihd, ischemic heart disease, ischaemic heart disease, coronary heart disease, angina, cabg, heart bypass, coronary bypass,
    angioplasty, angina pectoris history, coronary disease, bypass grafting, bypass graft, coronary stent, triple bypass, three vessel disease,
    percutaneous coronary intervention, coronary revascularization, heart stent, cardiac stent, stent in my heart, has a stent, two stents,
    stents placed, stent placed, gtn spray, nitro spray, nitroglycerin spray, angina spray, carries nitroglycerin, nitrolingual, ranolazine,
    nicorandil, heart stent years ago]
  background: occasional
  snomed: 53741008
earlier_heart_attack:
  name: Previous heart attack
  kind: history
  parent: coronary_disease
  means: A heart attack in the past.
  ask: "{Have you} ever had a heart attack?"
  synonyms: [myocardial infarction, prior mi, previous mi, history of mi, had a heart attack, history of heart attack, stemi, nstemi, old mi, past mi,
    history mi, old myocardial infarction, anterior mi, inferior mi, old infarct, previous infarct, previous infarction, mi years ago,
    anterior infarction, inferior infarction, ischemic cardiomyopathy]
  background: occasional
  snomed: 399211009
heart_failure_history:
  name: Known heart failure
  kind: history
  parent: heart_disease
  means: A heart that pumps too weakly.
  ask: "{Have you} been diagnosed with heart failure?"
  synonyms: [heart failure, chf, ccf, congestive heart failure, cardiac failure, hfref, reduced ejection fraction, low ejection fraction,
    has a weak heart, heart doesnt pump well, heart doesnt pump properly]
  background: occasional
  snomed: 84114007
atrial_fibrillation_history:
  name: Known atrial fibrillation
  kind: history
  parent: heart_disease
  means: A known irregular heart rhythm.
  ask: "{Have you} been diagnosed with atrial fibrillation?"
  synonyms: [atrial fibrillation, afib, a fib, atrial flutter, paroxysmal af, history of af, known af, history af, chronic af, af on warfarin]
  background: occasional
  snomed: 49436004
valve_disease:
  name: Heart valve disease
  kind: history
  parent: heart_disease
  means: A narrow or leaking heart valve.
  ask: "{Do you} have a heart valve problem?"
  synonyms: [valvular disease, aortic stenosis, mitral valve prolapse, mitral regurgitation, mitral stenosis, bicuspid aortic valve, leaky valve,
    valve surgery, valve repair, mitral valve disease, aortic valve disease, bicuspid valve, floppy valve, floppy mitral valve, narrowed valve,
    narrow heart valve, leaking heart valve, heart valve problem]
  background: uncommon
artificial_valve:
  name: Artificial heart valve
  kind: history
  parent: valve_disease
  means: A heart valve that was replaced.
  ask: "{Have you} had a heart valve replaced?"
  synonyms: [prosthetic valve, mechanical valve, valve replacement, prosthetic heart valve, tavr, tavi, new heart valve, metal valve, metallic valve,
    pig valve, tissue valve, bioprosthetic valve, bioprosthesis, heart valve replaced]
  background: rare
congenital_heart_disease:
  name: Congenital heart disease
  kind: history
  parent: heart_disease
  means: A heart defect present from birth.
  ask: "{Were you} born with a heart defect?"
  synonyms: [heart defect, hole in the heart, vsd, septal defect, born with a heart defect, heart surgery as a baby, heart operation as a baby,
    heart surgery in infancy, repaired tetralogy, fontan, hole in heart never closed, born with a hole in the heart, unrepaired heart defect]
  background: rare
  snomed: 13213009
pacemaker:
  name: Pacemaker
  kind: history
  parent: heart_disease
  means: An implanted device that steers the heartbeat.
  ask: "{Do you} have a pacemaker or implanted defibrillator?"
  synonyms: [implanted defibrillator, aicd, implantable cardioverter defibrillator]
  background: uncommon
rheumatic_fever_history:
  name: Previous rheumatic fever
  kind: history
  means: An illness after strep throat that can scar the heart.
  ask: "{Have you} ever had rheumatic fever?"
  synonyms: [rheumatic fever, rheumatic heart disease, recurrent throat infections as a child, joint pains as a child, childhood rheumatic fever,
    sydenham chorea as a child, monthly penicillin injections, swollen joints as a child, benzathine penicillin prophylaxis, st vitus dance,
    penicillin injections every month]
  background: rare
vascular_disease:
  name: Known arterial disease
  kind: history
  means: Narrowed or widened arteries outside the heart.
  ask: "{Do you} have a known disease of the arteries?"
  synonyms: [peripheral vascular disease, peripheral arterial disease, peripheral artery disease, pvd, atherosclerosis, carotid stenosis,
    known aneurysm, history of pad, aneurysm repair, leg bypass, bypass in the leg, carotid surgery, carotid endarterectomy, femoral stent,
    stents in the legs, aortic graft, aortic surgery, aortic repair]
  background: uncommon
earlier_blood_clot:
  name: Previous blood clot
  kind: history
  means: A past clot in a leg vein or lung.
  ask: "{Have you} ever had a blood clot in a leg or lung?"
  synonyms: [previous dvt, prior dvt, history of dvt, had a dvt, history of deep vein thrombosis, previous pulmonary embolism,
    history of pulmonary embolism, history of blood clots, vte, dvt in the past, had a leg clot, previous leg clot, hepatic vein thrombosis,
    portal vein thrombosis, second thrombosis, recurrent thrombosis, had a clot on the lung years back, had a clot on the lung years ago,
    had a clot in my leg years back, had a clot in my leg years ago, had a clot in the leg, previous clot in the leg]
  background: uncommon
thrombophilia:
  name: Thrombophilia
  common: Tendency to clot
  kind: history
  means: Blood that clots too easily.
  ask: "{Do you} have a condition that makes blood clot too easily?"
  synonyms: [factor v leiden, antiphospholipid syndrome, protein c deficiency, protein s deficiency, hypercoagulable]
  background: rare
  snomed: 234467004
bleeding_disorder:
  name: Known bleeding disorder
  kind: history
  means: Blood that does not clot well.
  ask: "{Do you} have a bleeding disorder?"
  synonyms: [haemophilia, hemophilia, von willebrand]
  background: rare
sickle_cell:
  name: Sickle cell disease
  kind: history
  implies: [anaemia_history]
  means: An inherited disorder of red blood cells.
  ask: "{Do you} have sickle cell disease?"
  synonyms: [sickle cell, sickle cell anemia, sickle cell anaemia, hbss, sickle crises, sickler, vaso occlusive crises]
  background: rare
anaemia_history:
  name: Previous anaemia
  kind: history
  means: Too few red blood cells in the past.
  ask: "{Have you} been treated for anaemia before?"
  synonyms: [history of anemia, history of anaemia, pernicious anemia, thalassemia, thalassaemia, g6pd deficiency, spherocytosis, known anemia, chronic anemia]
  background: occasional
lung_disease:
  name: Chronic lung disease
  kind: history
  means: Any long-term problem with the lungs.
  ask: "{Do you} have a long-term lung condition?"
  synonyms: [lung condition, lung disease, pulmonary fibrosis, interstitial lung disease, bronchiectasis, home oxygen, long term oxygen therapy,
    oxygen dependent]
  background: common
  snomed: 413839001
asthma_history:
  name: Known asthma
  kind: history
  parent: lung_disease
  means: Airways that tighten from time to time.
  ask: "{Do you} have asthma?"
  synonyms: [asthma, asthmatic, reactive airway disease]
  background: common
  snomed: 195967001
copd_history:
  name: Known COPD
  kind: history
  parent: lung_disease
  means: Lasting lung damage, usually from smoking.
  ask: "{Do you} have COPD or emphysema?"
  synonyms: [copd, emphysema, chronic bronchitis, chronic obstructive pulmonary disease, chronic obstructive lung disease,
    chronic obstructive airways disease, chronic airflow limitation]
  background: occasional
  snomed: 13645005
cystic_fibrosis_history:
  name: Known cystic fibrosis
  kind: history
  parent: lung_disease
  means: An inherited disease that makes mucus thick.
  ask: "{Do you} have cystic fibrosis?"
  synonyms: [cystic fibrosis]
  background: rare
  snomed: 190905008
earlier_pneumothorax:
  name: Previous collapsed lung
  kind: history
  means: A past air leak around a lung.
  ask: "{Have you} ever had a collapsed lung?"
  synonyms: [previous pneumothorax, history of pneumothorax]
  background: rare
tuberculosis_history:
  name: Previous tuberculosis
  kind: history
  means: A past or dormant TB infection.
  ask: "{Have you} ever had tuberculosis?"
  synonyms: [history of tuberculosis, history of tb, latent tb, treated for tb, positive ppd]
  background: rare
  snomed: 161414005
sleep_apnoea_history:
  name: Known sleep apnoea
  kind: history
  means: Pauses in breathing during sleep.
  ask: "{Have you} been diagnosed with sleep apnoea?"
  synonyms: [sleep apnea, sleep apnoea, osa, cpap]
  background: occasional
  snomed: 73430006
atopy:
  name: Atopy
  common: Allergies
  kind: history
  means: A tendency to allergies.
  ask: "{Do you} have allergies, hay fever or eczema?"
  synonyms: [atopic, history of allergies, allergy sufferer, has allergies]
  background: common
  snomed: 115665000
hay_fever_history:
  name: Known hay fever
  kind: history
  parent: atopy
  means: A nose allergy to pollen or dust.
  ask: "{Do you} have hay fever?"
  synonyms: [hay fever, hayfever, allergic rhinitis, seasonal allergies, pollen allergy, dust allergy, pollen sets me off]
  background: common
eczema_history:
  name: Known eczema
  kind: history
  parent: atopy
  means: A tendency to dry, itchy skin.
  ask: "{Have you} ever had eczema?"
  synonyms: [eczema, atopic dermatitis]
  background: occasional
  snomed: 43116000
food_allergy_history:
  name: Known food allergy
  kind: history
  parent: atopy
  means: An allergy to a food.
  ask: "{Do you} have a food allergy?"
  synonyms: [food allergy, peanut allergy, nut allergy, allergic to peanuts, allergic to nuts, shellfish allergy, allergic to shellfish, egg allergy]
  background: occasional
  snomed: 414285001
earlier_anaphylaxis:
  name: Previous anaphylaxis
  kind: history
  means: A past severe allergic reaction.
  ask: "{Have you} ever had a severe allergic reaction?"
  synonyms: [history of anaphylaxis, carries an epipen, allergic to bees, allergic to wasps, anaphylaxis to]
  background: rare
drug_allergy:
  name: Drug allergy
  kind: history
  means: An allergy to a medicine.
  ask: "{Are you} allergic to any medicine?"
  synonyms: [penicillin allergy, allergic to penicillin, sulfa allergy, medication allergy, penicillin brings me out in a rash, cant have penicillin,
    cant take penicillin]
  background: common
  snomed: 416098002
