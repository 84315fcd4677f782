vaginal_splinting:
  name: Digital support to empty the bowel or bladder
  common: Pressing in the vagina to empty the bowel or bladder
  means: Having to press on the vaginal wall to finish passing stool or urine.
  ask: "{Do you} have to press in or near the vagina to empty {your} bowel or bladder?"
  synonyms: [splinting to defecate, vaginal digitation, presses on the back wall of the vagina, presses inside the vagina to poo,
    finger in the vagina to pass stool, presses on the perineum to pass stool, pushes the bulge back to pee, pushes the lump up to pass urine]
  sex: female
  ages: 18-
  background: rare
withdrawal_bleed_absent:
  name: Absent withdrawal bleed
  common: No bleed after hormone tablets
  means: A course of hormone tablets fails to bring on a period.
  synonyms: [negative progestin challenge, negative progesterone challenge, failed progestin challenge, tablets failed to bring on a period,
    no withdrawal bleed, no withdrawal bleeding, no bleed after progesterone, no bleeding after provera, did not bleed after progesterone]
  implies: [missed_period]
  sex: female
  ages: 13-55
  background: rare
single_duct_discharge:
  name: Single-duct nipple discharge
  common: Fluid from one point of the nipple
  means: The fluid always comes from the same opening in one nipple.
  ask: Does the fluid always come from the same point on the nipple?
  synonyms: [from a single duct, from one duct, single duct discharge, uniductal discharge, from one hole in the nipple, from one pore of the nipple,
    from one opening in the nipple, from one spot on the nipple]
  parent: nipple_discharge
  background: rare
fused_labia:
  name: Adherent labia minora
  common: Vaginal lips stuck together
  means: The inner lips of the vulva have joined in the middle.
  ask: Do the inner lips of the vulva look stuck together?
  synonyms: [labia are fused, labia stuck together, labia are stuck together, labia are joined, labial agglutination, vaginal opening looks closed,
    vagina looks sealed, vulva looks closed over, labial fusion]
  sex: female
  background: rare
