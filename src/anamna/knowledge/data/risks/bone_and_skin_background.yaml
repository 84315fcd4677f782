recent_fracture:
  name: Recent fracture
  common: A bone broken in recent weeks
  kind: history
  background: rare
  means: A bone that was broken, set or put in plaster in the last few weeks.
  ask: "{Have you} broken a bone in the last few weeks?"
  synonyms: [put in plaster, put in a cast, cast was applied, new cast, tight cast, cast came off, cast was removed,
    out of plaster, fracture was reduced, fracture was fixed, fracture was nailed, broken shin, fractured shin,
    recently broke a bone, after a wrist fracture, after a tibial fracture]
bone_hardware:
  name: Metalwork in a bone
  common: Plate, rod or screws in a bone
  kind: history
  background: uncommon
  means: A plate, rod or screws put in to hold a broken bone.
  ask: "{Do you} have a plate, rod or screws in a bone?"
  synonyms: [plate and screws, metal plate in the leg, metal rod in the leg, intramedullary nail, orif, external fixator,
    pins in the bone, orthopaedic hardware, orthopedic hardware, fracture was plated, spinal hardware]
earlier_dislocation:
  name: History of dislocation
  common: A joint that has come out before
  kind: history
  parent: earlier_joint_injury
  background: rare
  means: A joint that has been dislocated in the past.
  ask: "{Have you} ever dislocated a joint before?"
  synonyms: [prior dislocation, dislocated it before, previous shoulder dislocation, previous patellar dislocation, had it put back in before,
    previous dislocation]
parathyroid_disease:
  name: History of parathyroid disease
  common: Known overactive parathyroid gland
  kind: history
  background: rare
  means: A known overactive gland in the neck that raises the blood calcium.
  ask: "{Have you} been told that {you have} an overactive parathyroid gland?"
  synonyms: [history of hyperparathyroidism, known hyperparathyroidism, parathyroid operation, overactive parathyroid,
    parathyroid problem, known parathyroid adenoma]
sarcoma_predisposition:
  name: Predisposition to sarcoma
  common: Childhood eye cancer or an inherited cancer syndrome
  kind: history
  background: rare
  means: An earlier retinoblastoma or an inherited condition that makes bone cancer likelier.
  synonyms: [history of retinoblastoma, retinoblastoma as a child, retinoblastoma as a baby, treated for retinoblastoma, eye cancer as a baby,
    eye tumour as a baby, enucleation in infancy, li fraumeni, tp53 mutation, rothmund thomson]
family_spondylitis:
  name: Family history of ankylosing spondylitis
  kind: family
  of: spondylitis_history
  background: rare
  means: A fused or inflamed spine in a close relative.
  ask: "Has a close relative had ankylosing spondylitis or a fused spine?"
  synonyms: [family history of spondyloarthritis, hla b27 in the family, father has a fused spine, brother has a fused spine, uncle has a fused spine,
    father has a bamboo spine]
family_gout:
  name: Family history of gout
  kind: family
  of: earlier_gout
  background: occasional
  means: Gout in a close relative.
  ask: "Has a close relative had gout?"
  synonyms: [gout runs in family, gout in the family]
lupus_inducing_drugs:
  name: Medicines that can cause lupus
  kind: drug
  background: rare
  means: Medicines such as hydralazine and procainamide, which can set off a lupus-like illness.
  ask: "{Do you} take hydralazine, procainamide or quinidine?"
  synonyms: [procainamide, quinidine, apresoline, bidil, pronestyl, penicillamine, hydralazine]
gliptins:
  name: DPP-4 inhibitors
  common: Gliptin diabetes tablets
  kind: drug
  parent: diabetes_drugs
  background: uncommon
  means: Diabetes tablets whose names end in gliptin.
  ask: "{Do you} take a diabetes tablet whose name ends in gliptin?"
  synonyms: [gliptin, linagliptin, vildagliptin, saxagliptin, alogliptin, janumet, trajenta, tradjenta, galvus, onglyza, sitagliptin, januvia]
earlier_cellulitis:
  name: History of cellulitis
  common: Earlier spreading skin infection
  kind: history
  background: uncommon
  means: An earlier attack of a spreading infection of the skin.
  ask: "{Have you} had a spreading skin infection (cellulitis) before?"
  synonyms: [previous cellulitis, recurrent cellulitis, prior cellulitis, cellulitis in the past, had cellulitis before,
    previous erysipelas, recurrent erysipelas, history of erysipelas]
