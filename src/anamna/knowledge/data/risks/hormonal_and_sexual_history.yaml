infected_partner:
  name: Sexual partner with an infection
  kind: exposure
  parent: sexually_active
  means: A sexual partner who has a sexually transmitted infection, or its symptoms.
  ask: "Has {your} sexual partner had a sexually transmitted infection lately?"
  synonyms: [partner has an sti, partner has an std, partner has chlamydia, partner has gonorrhea, partner has herpes, partner has syphilis,
    partner was treated for chlamydia, partner was treated for gonorrhea, partner was diagnosed with chlamydia, partner was diagnosed with gonorrhea,
    partner has urethral discharge, partner has penile discharge, boyfriend has penile discharge, husband has urethral discharge,
    partner has genital sores, partner has genital warts, sti contact, boyfriend was treated for urethritis, partner was treated for urethritis,
    boyfriend has chlamydia, girlfriend has chlamydia, boyfriend was treated for chlamydia, partner has similar genital symptoms,
    boyfriend has pus from penis, partner has discharge from penis, partner has a discharge, boyfriend has a discharge, husband has a discharge,
    ex told her to get tested, ex told him to get tested]
  background: rare
  ages: 13-
earlier_molar_pregnancy:
  name: Previous molar pregnancy
  kind: history
  means: An earlier pregnancy in which the placenta grew into a mass of cysts.
  ask: "{Have you} ever had a molar pregnancy?"
  synonyms: [history of molar pregnancy, history of hydatidiform mole, prior molar pregnancy, previous hydatidiform mole, evacuation of a molar pregnancy, treated for molar pregnancy]
  background: rare
  sex: female
  ages: 14-
aromatase_inhibitors:
  name: Aromatase inhibitors
  common: Oestrogen-lowering tablets
  kind: drug
  means: Breast cancer medicines that lower oestrogen.
  ask: "{Do you} take anastrozole, letrozole or exemestane?"
  synonyms: [anastrozole, letrozole, exemestane, arimidex, femara, aromasin]
  background: rare
  ages: 18-
little_sunlight:
  name: Little sunlight
  kind: habit
  means: Seldom having bare skin in the sun.
  ask: "{Do you} seldom get any sun on {your} skin?"
  synonyms: [rarely goes outdoors, rarely goes outside, seldom goes outside, stays indoors, mostly indoors, little sun exposure, limited sun exposure,
    minimal sun exposure, lack of sun exposure, inadequate sun exposure, poor sun exposure, lack of sunlight, wears a veil, burqa, niqab,
    covering clothing, spends all day indoors, kept indoors, spends most time indoors, avoids going outside, seldom goes outdoors,
    rarely leaves the house, veiled housewife, wears a burqa, wears a niqab, covers her skin for religious reasons, housebound for years,
    fully veiled, never taken outside]
  background: occasional
pituitary_disease:
  name: Known pituitary disease
  kind: history
  means: A growth in the hormone gland under the brain, or earlier treatment to that gland.
  ask: "{Have you} had a pituitary tumour or pituitary surgery?"
  synonyms: [pituitary surgery, transsphenoidal surgery, transsphenoidal resection, hypophysectomy, known pituitary adenoma,
    history of pituitary adenoma, history of pituitary tumor, pituitary irradiation, resection of pituitary adenoma, craniopharyngioma resection,
    surgery for a pituitary tumor, radiation for a pituitary tumor, surgery for pituitary adenoma, pituitary operation]
  background: rare
