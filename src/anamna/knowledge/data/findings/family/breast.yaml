breast_pain:
  name: Breast pain
  is: [breast pain, breast tenderness, breast burning, breast heaviness]
  means: Pain or tenderness in one or both breasts.
  ask: "{Do you} have pain or tenderness in a breast?"
  synonyms: [mastalgia, mastodynia, sore breasts, tender breasts, sore boobs, boobs hurt, breast tenderness, breast discomfort, breast soreness,
    painful breast, aching breasts, achy boobs, tender boobs, breasts are tender, breasts are sore, breast ache, pain in my boob, heavy tender breasts,
    breast heaviness, breasts feel heavy]
  ages: 8-
  snomed: 53430007
breast_lump:
  name: Breast lump
  is: [breast lump, nipple lump]
  means: A lump or thickened area in the breast.
  ask: "Can {you} feel a lump in a breast?"
  synonyms: [breast mass, lump in my boob, breast nodule, mass in the breast, breast thickening, knot in my breast, mass in the upper outer quadrant,
    subareolar mass, palpable breast mass, lump behind nipple, retroareolar mass, lump in breast, mass in the upper inner quadrant,
    lump in the upper outer quadrant, lump under nipple, disc under nipple, mass beneath the areola, lump under areola, breast tumor,
    thickening in breast, thickening under nipple, firm area in the breast, hard area in the breast, lumpiness in one breast, hard bit in breast,
    hard bit in boob, something hard in my breast, something hard in my boob, pea sized thing in my breast, hard spot in my breast]
  snomed: 89164003
rubbery_breast_lump:
  name: Rubbery breast lump
  common: Smooth, rubbery breast lump
  parent: breast_lump
  means: A smooth, well-defined lump that slips under the fingers.
  ask: "Is the breast lump smooth and rubbery, and does it slip under the fingers?"
  synonyms: [breast mouse, rubbery breast mass, well circumscribed breast mass, smooth breast lump, rubbery mobile mass, well defined breast mass,
    marble in my breast, rubbery lump in the breast, well circumscribed mass in the breast, smooth mass in the breast, round breast lump,
    discrete breast lump, oval breast mass, lump is round and rubbery, firm round rubbery lump, rubbery and mobile lump,
    well defined mobile breast lump, rubbery ball in the breast, slips under the fingers in the breast, breast lump slips away, breast lump runs away,
    like a marble in the breast, like a grape in the breast]
  background: rare
irregular_breast_lump:
  name: Irregular breast lump
  common: Hard, uneven breast lump
  parent: breast_lump
  means: A hard lump in the breast with uneven edges.
  ask: "Is the breast lump hard with uneven edges?"
  synonyms: [irregular breast mass, craggy breast lump, spiculated breast mass, poorly defined breast mass, ill defined breast mass, irregular lump in the breast, irregular mass in the breast, breast mass with irregular borders, stony hard breast lump]
  background: rare
lumpy_breasts:
  name: Breast nodularity
  common: Lumpy breasts
  parent: breast_lump
  means: Many small lumps or a rope-like feel, usually in both breasts.
  ask: "Do both breasts feel generally lumpy?"
  synonyms: [nodular breasts, multiple breast lumps, ropy breasts, cobblestone breasts, diffuse nodularity, multiple breast masses, breast lumpiness, breasts are lumpy, breasts feel lumpy, lumpy boobs, lumps in both breasts, rope like breast tissue, lumpy and tender breasts]
  sex: female
breast_swelling:
  name: Breast swelling
  is: [breast swelling]
  means: One or both breasts are swollen or unusually full.
  ask: "Is a breast swollen?"
  synonyms: [swollen breast, engorged breasts, breast fullness, swollen boobs, breast edema, breasts are rock hard, breast induration,
    breasts feel full, engorgement, boobs are rock hard, one breast is bigger, hard swollen breasts, engorged boobs, breast has become enlarged,
    breast has become swollen, increase in breast size, breast is larger than the other, breast engorgement, one boob is suddenly bigger,
    one breast is suddenly bigger, one breast became bigger, one breast has grown, one breast outgrew the other]
breast_redness:
  name: Breast redness
  common: Red, hot area on the breast
  is: [breast redness, breast warmth]
  implies: [skin_redness]
  means: An area of the breast is red or hot.
  ask: "Is part of the breast red or hot?"
  synonyms: [breast erythema, red patch on breast, hot breast, inflamed breast, erythematous breast, wedge shaped redness, red streaks on breast,
    warm breast, red area on breast, red wedge on breast, hot patch on breast, red boob, breast is red, breast inflammation,
    red hot swollen area in breast, red area in breast, redness of the breast, redness over the breast, reddened breast, erythema of the breast,
    pink patch on the breast, hot red area on the breast]
  background: rare
breast_skin_dimpling:
  name: Breast skin dimpling
  common: Puckered skin on the breast
  means: The skin of the breast is pulled in or pitted.
  ask: "Is the skin of the breast dimpled or puckered?"
  synonyms: [skin dimpling, breast puckering, skin tethering, dent in my breast, dimple in breast, skin retraction, change in breast shape,
    dimpled skin, skin is dimpled, puckered skin, tethered skin, breast dimpling, indentation in breast, skin is puckered, puckering of the skin,
    dimpling of the overlying skin, skin is pulled in, breast skin pulls in, pucker in the breast, breast puckers when arms are raised,
    tethered breast skin]
  background: rare
  ages: 13-
peau_d_orange:
  name: Peau d'orange
  common: Orange-peel skin on the breast
  parent: breast_skin_dimpling
  means: Thick, pitted breast skin like the peel of an orange.
  ask: "Does the skin of the breast look like orange peel?"
  synonyms: [orange peel skin, orange peel appearance, pitted breast skin, thickened breast skin, like an orange peel, orange peel texture,
    orange peel, peau dorange, pitted skin on breast, thickening of breast skin, skin like an orange, pitted like an orange, skin of an orange,
    thick pitted skin, pores on the breast look enlarged, breast skin like citrus peel, breast skin like pigskin]
  background: rare
  ages: 13-
nipple_discharge:
  name: Nipple discharge
  is: [nipple discharge, breast discharge]
  means: Fluid leaks from a nipple outside breastfeeding.
  ask: "Is any fluid coming from a nipple?"
  synonyms: [leaking nipple, fluid from nipple, discharge from the nipple, nipple leakage, breast discharge, oozing nipple, serous nipple discharge,
    stains on bra, staining of bra, nipple secretion, straw colored nipple discharge, clear fluid from nipple,
    fluid comes out when i squeeze my nipple, liquid comes out when i squeeze my nipple, wet spots in my bra]
  background: rare
  snomed: 54302000
galactorrhoea:
  name: Galactorrhoea
  common: Milky nipple discharge
  parent: nipple_discharge
  means: Milk leaks from the breasts when not breastfeeding.
  ask: "Is the fluid from the nipple milky?"
  synonyms: [galactorrhea, leaking milk, milky discharge from nipples, milky breast discharge, white nipple discharge, lactating but not pregnant,
    milky discharge from both breasts, milky fluid from nipples, milky discharge from the breasts, milky nipple secretion, milky fluid from breasts,
    breasts leaking milk, producing breast milk, white discharge from nipples, spontaneous lactation, milk secretion, milk discharge,
    milk leaking from nipples, milky secretion from breasts, expressing milk from nipples, inappropriate lactation, milk from nipples,
    milk when squeezing breasts, milk on squeezing nipples, bilateral milky discharge, milk coming from breasts, milk leaks from breasts,
    milk can be expressed from nipples]
  background: rare
  snomed: 78622004
bloody_nipple_discharge:
  name: Bloody nipple discharge
  common: Blood from the nipple
  parent: nipple_discharge
  is: [nipple bleeding, breast bleeding]
  means: Blood or blood-stained fluid comes from a nipple.
  ask: "Is there blood in the fluid from the nipple?"
  synonyms: [bleeding nipple, blood stained nipple discharge, serosanguinous nipple discharge, blood in my bra, bloody discharge from the nipple,
    blood tinged nipple discharge, blood stained discharge from the nipple, bloody fluid from nipple, bloody breast discharge, brown nipple discharge,
    sanguineous nipple discharge, blood on bra, blood stains on bra, spots of blood in bra, bleeding from the nipple, blood stained bra,
    blood coming from nipple, serosanguineous nipple discharge, rusty nipple discharge, red drop from the nipple, drop of blood from the nipple,
    rust coloured nipple discharge, blood spots in bra cup]
  background: rare
  snomed: 290113009
thick_nipple_discharge:
  name: Thick nipple discharge
  common: Thick green or creamy nipple discharge
  parent: nipple_discharge
  means: Sticky green, brown or pus-like fluid comes from a nipple.
  ask: "Is the fluid from the nipple thick, green or like pus?"
  synonyms: [green nipple discharge, pus from nipple, purulent nipple discharge, sticky nipple discharge, cheesy nipple discharge, greenish nipple discharge]
  background: rare
nipple_retraction:
  name: Nipple retraction
  common: Nipple newly pulled in
  is: [nipple deformity]
  means: A nipple has turned inwards.
  ask: "Has a nipple recently turned inwards?"
  synonyms: [inverted nipple, nipple inversion, retracted nipple, nipple turned in, sunken nipple, slit like nipple, nipple is retracted, nipple pulled in, nipple looks pulled in, nipple is inverted, nipple pointing inward, nipple has gone in, nipple indrawing, nipple became pulled in, nipple turned inward]
  background: rare
  snomed: 31845005
nipple_pain:
  name: Nipple pain
  common: Sore nipples
  parent: breast_pain
  is: [nipple pain, nipple tenderness, nipple burning]
  means: Pain or soreness of a nipple.
  ask: "Is a nipple sore?"
  synonyms: [nipple soreness, tender nipples, painful latch, nipples hurt, sensitive nipples, pain when breastfeeding, painful breastfeeding,
    nips are sore, hurts when he latches, hurts when baby latches]
  snomed: 247350000
cracked_nipple:
  name: Nipple fissure
  common: Cracked nipple
  is: [nipple cut]
  implies: [nipple_pain]
  means: A split in the skin of the nipple.
  ask: "Is the skin of a nipple cracked?"
  synonyms: [cracked nipples, fissured nipple, chapped nipples, raw nipples, nipple cracks, nipples are cracked, nipples are raw]
  background: rare
  snomed: 54220007
nipple_rash:
  name: Nipple rash
  common: Scaly or itchy nipple
  is: [nipple rash, nipple itch, nipple sore, nipple redness, nipple dryness]
  means: The nipple or the dark skin around it is scaly, crusted or itchy.
  ask: "Is the skin of a nipple scaly, crusted or itchy?"
  synonyms: [nipple eczema, crusty nipple, flaky nipple, eczematous nipple, scaly nipple, nipple crusting, nipple ulceration, rash on areola,
    nipple erosion, scaling of the nipple, crusted nipple, scaly lesion of the nipple, crusted lesion of the nipple, eczema of the areola,
    scaly areola, peeling nipple, nipple lesion, ulcerated nipple, patch on the nipple, itchy nipple, nipple itching, oozing areola]
  background: rare
gynaecomastia:
  name: Gynaecomastia
  common: Breast growth in a male
  implies: [breast_swelling]
  means: Breast tissue grows in a boy or man.
  ask: "{Have you} noticed any growth of breast tissue?"
  synonyms: [gynecomastia, man boobs, moobs, male breast enlargement, enlarged breasts, puffy nipples, breast enlargement, gyno breasts,
    breast tissue growth, enlargement of breast tissue, increased breast tissue, swelling beneath the nipples, swelling behind the nipples,
    developed breasts like a woman, is growing breasts like a woman]
  background: rare
  sex: male
  snomed: 4754008
