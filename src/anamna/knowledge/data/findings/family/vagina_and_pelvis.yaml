vaginal_bleeding:
  name: Vaginal bleeding
  common: Unexpected bleeding from the vagina
  noun: bleeding
  is: [vagina bleeding, vulva bleeding]
  means: Blood from the vagina that is not a normal period.
  ask: "{Do you} have any bleeding from the vagina that is not a normal period?"
  synonyms: [pv bleeding, bleeding per vagina, bleeding per vaginam, uterine bleeding, abnormal uterine bleeding, abnormal vaginal bleeding,
    bleeding down there, blood from vagina, blood in my knickers, vaginal blood loss, bleeding from the womb, blood in the vaginal vault,
    vaginal bleed, bleeding from down there, bleeding down below, per vaginal bleeding, blood on my underwear, blood in my panties, bleeding vaginally,
    genital bleeding, bleeding like a period, bleeding heavier than a period, loss per vagina, bleeding per vaginum, bled like a period,
    bleeding from the vagina, bright red vaginal bleeding, dark red vaginal bleeding, dark vaginal bleeding, bright red blood per vagina, bleeding pv]
  sex: female
  snomed: 301822002
vaginal_spotting:
  name: Vaginal spotting
  restates: [mild]
  common: Light spotting of blood
  noun: spotting
  parent: vaginal_bleeding
  means: A few drops or streaks of blood from the vagina.
  ask: "Is the bleeding just light spotting?"
  synonyms: [light spotting, light vaginal bleeding, brown spotting, pink spotting, scant vaginal bleeding, spotting blood, some spotting,
    started spotting, been spotting, spotting, dark spotting, spots of blood in underwear, slight vaginal bleeding, mild vaginal bleeding,
    pink blood when i wipe, light bleed, pink when i wipe down there]
  sex: female
heavy_vaginal_bleeding:
  name: Heavy vaginal bleeding
  common: Soaking a pad an hour
  noun: bleeding
  parent: vaginal_bleeding
  means: Bleeding from the vagina that soaks a pad or tampon every hour.
  ask: "{Are you} soaking through a pad or tampon every hour?"
  synonyms: [profuse vaginal bleeding, vaginal haemorrhage, vaginal hemorrhage, soaking through pads, pad every hour, tampon every hour, pad an hour,
    gushing blood from vagina, bleeding through pads, soaked through pads, massive vaginal bleeding, brisk vaginal bleeding, saturating pads,
    soaking pads, soaking a pad, soaking a tampon, changing pads every hour, pad every half hour, filling a pad, blood running down my legs,
    pouring blood from vagina, severe vaginal bleeding, two pads an hour, woke in a pool of blood, pool of bright blood]
  background: rare
  sex: female
vaginal_clots:
  name: Vaginal blood clots
  common: Passing clots from the vagina
  means: Lumps of thickened blood come out of the vagina.
  ask: "{Are you} passing blood clots from the vagina?"
  synonyms: [period clots, menstrual clots, passing large clots, clots in my period, passage of clots, periods with clots, bleeding with clots,
    blood clots in period, clots during periods, clots during menses, menses with clots, passing clots vaginally, golf ball sized clots,
    vaginal bleeding with clots, clots per vagina, clots from the vagina, vaginal passage of clots, flooding and clots, menstrual flow with clots,
    period has chunks, chunky period blood, globs of blood on my pad, clots on my pad]
  sex: female
intermenstrual_bleeding:
  name: Intermenstrual bleeding
  common: Bleeding between periods
  parent: vaginal_bleeding
  means: Bleeding or spotting when a period is not due.
  ask: "{Do you} bleed between periods?"
  synonyms: [metrorrhagia, spotting between periods, breakthrough bleeding, mid cycle bleeding, intermenstrual spotting, bleeding between menses,
    irregular vaginal bleeding, bleeding between cycles, irregular spotting, irregular bleeding, bleeding in between periods, spotting between menses,
    spotting in between periods, spotting between cycles, bleeding outside of periods, midcycle spotting, mid cycle spotting, unscheduled bleeding,
    bleeding between menstrual periods, bleeding but not my period, between menses, between her periods, acyclic bleeding, bleeds between periods,
    bleeding between menstrual cycles, spotting between menstrual cycles, erratic vaginal bleeding, bleeding in the middle of the cycle,
    spotting in the middle of the cycle, bleeding outside menses, bleeding between otherwise regular periods, spotting between, spotting in between,
    bleeds in between, spotting mid month, spotting mid cycle, bleeding a week after my period ended, bleeding when im not on my period]
  ages: 8-60
  sex: female
  snomed: 237130006
postcoital_bleeding:
  name: Postcoital bleeding
  common: Bleeding after sex
  parent: vaginal_bleeding
  means: Bleeding from the vagina during or after sex.
  ask: "{Do you} bleed after sex?"
  synonyms: [post coital bleeding, spotting after sex, bleeding after intercourse, postcoital spotting, spotting after intercourse,
    bleeding during sex, contact bleeding, bleeding after sexual intercourse, blood after sex, bleeds after sex, bleeding following intercourse,
    bleeding with intercourse, bleeding during intercourse, post coital spotting, bleeding after coitus, spotting following intercourse,
    bleeding after having sex, bled after sex, bleeding after sexual activity, spotting after sexual activity, bleeding after sexual contact,
    blood stained discharge after intercourse, bleeding on intercourse, blood on the sheets after sex, blood after we had sex,
    blood on the sheets after we had sex, pink when i wipe after sex, pink smear after sex, smear of blood after sex, bleeds after making love,
    bleeds after relations, bleeding after intimacy]
  ages: 13-
  sex: female
  snomed: 48880000
postmenopausal_bleeding:
  name: Postmenopausal bleeding
  follows_from: [[vaginal_bleeding, postmenopausal]]
  common: Bleeding after the menopause
  parent: vaginal_bleeding
  implies: [postmenopausal]
  means: Any bleeding from the vagina a year or more after the last period.
  ask: "{Have you} had any bleeding since the menopause?"
  synonyms: [pmb, post menopausal bleeding, postmenopausal spotting, spotting after menopause, postmenopausal vaginal bleeding,
    period came back after menopause, bleeding since menopause, bleeding years after menopause, bleeding years after last period,
    periods came back after years, post menopause bleeding, started bleeding again after menopause, bleeding after menopause,
    bleeding after the change, periods have restarted after menopause, vaginal bleeding after menopause]
  background: rare
  ages: 40-
  sex: female
  snomed: 76742009
vaginal_discharge:
  name: Vaginal discharge
  common: Unusual vaginal discharge
  noun: discharge
  is: [vagina discharge, vulva discharge]
  means: Fluid from the vagina that differs from usual in amount, colour or smell.
  ask: "{Do you} have an unusual discharge from the vagina?"
  synonyms: [leukorrhea, leucorrhoea, pv discharge, abnormal vaginal discharge, discharge down there, discharge in my underwear,
    increased vaginal discharge, vaginal secretions, discharge from down there, discharge down below, discharge staining underwear,
    discharge in my knickers, white vaginal discharge, fluid discharge from vagina, white stuff in my knickers, white stuff in my panties,
    yellow stuff in my knickers, yellow stuff in my panties, white water from private part, white water coming from private part,
    more discharge than usual down there, white discharge problem, stuff coming out down there, more discharge than usual, goopy stuff in my underwear,
    white stuff in my underwear, gunk in my underwear]
  background: occasional
  sex: female
  snomed: 271939006
curdy_discharge:
  name: Thick white vaginal discharge
  common: Thick white discharge
  parent: vaginal_discharge
  means: A white, lumpy discharge like cottage cheese.
  ask: "Is the discharge thick and white, like cottage cheese?"
  synonyms: [cottage cheese discharge, curd like discharge, clumpy discharge, curdy white discharge, cheesy discharge, chunky discharge,
    like cottage cheese, white clumps, curd like vaginal discharge, cottage cheese like, lumpy white discharge, curd like, curdy,
    white thick discharge, thick whitish discharge, cheese like discharge, white cheesy vaginal discharge, clumpy white discharge,
    discharge is white and thick, discharge is thick and white, white and thick discharge, discharge is curd like, white clumpy discharge,
    cottage cheese stuff down below, cottage cheese stuff down there, white clumpy stuff down there, chunky white discharge,
    chunky discharge down there, discharge like ricotta, discharge like curds, discharge like wet toilet paper]
  sex: female
thin_grey_discharge:
  name: Thin grey vaginal discharge
  common: Thin greyish-white discharge
  parent: vaginal_discharge
  means: A runny, greyish or off-white discharge from the vagina.
  ask: "Is the discharge thin and greyish-white?"
  synonyms: [grey discharge, gray discharge, grayish vaginal discharge, thin white discharge, gray white discharge, off white discharge,
    homogeneous discharge, thin vaginal discharge, gray vaginal discharge, clue cells, grayish white vaginal discharge, grayish white discharge,
    greyish white discharge, grayish discharge, greyish discharge, grey white discharge, grey vaginal discharge, thin gray discharge,
    thin milky discharge, thin whitish discharge, discharge is thin and gray, discharge is thin and grey, discharge is thin and white,
    thin and gray discharge, discharge like skimmed milk, discharge is thin and greyish, thin greyish discharge, thin grayish discharge]
  sex: female
purulent_vaginal_discharge:
  name: Purulent vaginal discharge
  common: Yellow or green vaginal discharge
  parent: vaginal_discharge
  means: A yellow, green or pus-like discharge from the vagina.
  ask: "Is the discharge from the vagina yellow or green?"
  synonyms: [yellow vaginal discharge, green vaginal discharge, mucopurulent vaginal discharge, mucopurulent cervical discharge, pus from vagina,
    purulent cervical discharge, yellowish vaginal discharge, greenish vaginal discharge, yellow green vaginal discharge, cervical discharge,
    purulent discharge from the vagina, yellow discharge from the vagina, green discharge from the vagina, mucopurulent discharge from the cervix,
    discharge from the cervix, pus from the cervix, yellow discharge down there, greenish malodorous discharge, pus like vaginal discharge,
    thick yellow vaginal discharge]
  sex: female
frothy_discharge:
  name: Frothy vaginal discharge
  common: Frothy discharge
  parent: vaginal_discharge
  means: A bubbly or foamy discharge from the vagina.
  ask: "Is the discharge frothy?"
  synonyms: [foamy discharge, bubbly discharge, frothy green discharge, frothy yellow discharge, frothy yellow green discharge,
    foamy vaginal discharge, bubbly vaginal discharge, frothy greenish discharge, frothy malodorous discharge, discharge is green and frothy,
    discharge is greenish and frothy, discharge is yellow and frothy, foamy yellow discharge, frothy yellow green, frothy and foul smelling discharge,
    frothy foul smelling discharge, foamy yellowish discharge, frothy yellowish discharge, foamy green discharge, foamy greenish discharge,
    discharge is frothy, discharge is foamy, frothy gray discharge, frothy white discharge, bubbles in the discharge, discharge is green with bubbles,
    discharge is bubbly, discharge looks like foam]
  background: rare
  sex: female
smelly_vaginal_discharge:
  name: Malodorous vaginal discharge
  common: Bad-smelling vaginal discharge
  parent: vaginal_discharge
  means: A discharge or odour from the vagina that smells unpleasant.
  ask: "Is there a bad smell from the vagina?"
  synonyms: [foul smelling vaginal discharge, vaginal odour, vaginal odor, smelly vagina, offensive vaginal discharge, vagina smells,
    bad smell down there, foul vaginal discharge, vaginal malodor, foul smelling discharge from the vagina, unpleasant vaginal odor,
    smelly down there, smells down there, smelly vaginal fluid, foul smelling amniotic fluid, offensive smelling vaginal discharge,
    odorous vaginal discharge, offensive discharge per vagina, malodorous watery discharge, discharge with unpleasant smell, discharge with bad smell,
    discharge with bad odor, smell from down below, odor from the vagina, foul odor from vagina, offensive vaginal loss,
    discharge with unpleasant odor, discharge with a foul odor, discharge that is malodorous, bad smell from my lady parts,
    bad smell from my lady bits, bad smell from my vagina, odor down there, odour down there, odor from private area, smell from private area,
    smell from her private parts, odour down below, smell down below, intimate odour, intimate odor, discharge smells bad, discharge stinks]
  sex: female
fishy_vaginal_odour:
  name: Fishy vaginal odour
  common: Fishy smell
  parent: smelly_vaginal_discharge
  means: A fish-like smell from the vagina, often stronger after sex.
  ask: "Does the discharge smell fishy?"
  synonyms: [fishy odor, fishy odour, fishy discharge, smells fishy, smells like fish, fishy smelling discharge, amine odor, positive whiff test,
    fish like odor, fish smell, fishy vaginal smell, rotten fish smell, smell after intercourse, odor after intercourse,
    smell more noticed after intercourse, odor worse after intercourse, discharge smells of old fish, vagina smells of fish, seafood smell down there]
  sex: female
bloody_vaginal_discharge:
  name: Blood-stained vaginal discharge
  common: Brown or bloody vaginal discharge
  parent: vaginal_discharge
  implies: [vaginal_bleeding]
  means: A pink, brown or blood-streaked discharge from the vagina.
  ask: "Is the discharge pink, brown or streaked with blood?"
  synonyms: [brown vaginal discharge, blood tinged vaginal discharge, pink vaginal discharge, serosanguinous vaginal discharge,
    dark brown vaginal discharge, prune juice discharge, blood stained vaginal discharge, brownish vaginal discharge, brown discharge in underwear,
    blood streaked vaginal discharge, brown discharge, pink discharge, watery blood stained discharge, pink mucous discharge, prune juice bleeding,
    blood mixed vaginal discharge, serosanguineous vaginal discharge, brown vaginal loss, pinkish brown discharge, pinkish discharge,
    rust coloured discharge, discharge like meat washings, discharge is pinkish, discharge is brownish, discharge is blood stained,
    discharge like prune juice]
  sex: female
watery_vaginal_discharge:
  name: Watery vaginal discharge
  common: Clear or watery vaginal discharge
  parent: vaginal_discharge
  means: A clear, runny or stretchy discharge from the vagina.
  ask: "Is the discharge clear or watery?"
  synonyms: [clear vaginal discharge, egg white discharge, stretchy discharge, mucoid vaginal discharge, milky vaginal discharge, clear stretchy discharge, clear discharge in my underwear, slippery discharge, transparent vaginal discharge, clear watery discharge from vagina]
  sex: female
vulval_itch:
  name: Vulval itch
  common: Itching in or around the vagina
  noun: itching
  is: [vagina itch, vulva itch]
  implies: [genital_itch]
  means: Itching of the vagina or the skin around its opening.
  ask: "{Do you} have itching in or around the vagina?"
  synonyms: [pruritus vulvae, vulvar pruritus, vaginal pruritus, vaginal itching, vulvar itching, itchy labia, vulvovaginal itching, itchy vag,
    vulvovaginal pruritus, vulval itching, vulval pruritus, itchy vagina, itching of the labia, vulvar itch, vaginal itch, vaginal itchiness,
    itching of the vulva, itch around the vulva, itching around the vagina, itching in the vaginal area, itchy foof, itchy front bottom,
    scratching front bottom, lady parts itch, lady bits itch, girl parts itch, scratches her vulva, itchy lady parts]
  sex: female
  snomed: 67882000
vulval_pain:
  name: Vulval pain
  common: Soreness in or around the vagina
  noun: soreness
  is: [vulva pain, vagina pain, vulva burning, vagina burning, vulva tenderness, vagina tenderness]
  means: Pain, burning or rawness of the vagina or the skin around it.
  ask: "Is it sore or burning in or around the vagina?"
  synonyms: [vulvar pain, vaginal soreness, vaginal burning, vulvar burning, vaginal irritation, vulvar irritation, sore labia, labial pain,
    vaginal discomfort, vulvar discomfort, vulval soreness, introital pain, vulvar soreness, vulval irritation, vulval burning, burning down there,
    sore down there, vaginal stinging, raw vulva, vestibular tenderness, vulvovaginal irritation, raw vagina, vagina feels raw, vulvar rawness,
    vaginal rawness, irritation of the vulva, irritation in the vaginal area, vulvovaginal soreness, vulvovaginal burning, genital irritation,
    raw down there, raw down below, burning down below, sore down below, soreness down below, sore front bottom]
  sex: female
  snomed: 162145001
vulval_redness:
  name: Vulval redness
  common: Redness around the vagina
  is: [vulva redness, vagina redness, vulva rash]
  means: Red, inflamed skin around the opening of the vagina.
  ask: "Is the skin around the vagina red?"
  synonyms: [vulvar erythema, vaginal erythema, red labia, inflamed vulva, vulvovaginal erythema, erythematous vulva, labial erythema, vulva is red, vulval erythema, red down there, inflamed labia, red vaginal walls, erythematous vaginal mucosa]
  sex: female
vulval_swelling:
  name: Vulval swelling
  common: Swelling around the vagina
  is: [vulva swelling, vagina swelling]
  means: Puffiness of the lips around the vagina.
  ask: "Is there swelling around the opening of the vagina?"
  synonyms: [swollen labia, vulvar edema, labial swelling, vulvar swelling, vulval oedema, swollen vaginal lips, swelling on the labia, swollen down there, swelling of the labium, puffy labia]
  sex: female
vulval_lump:
  name: Vulval lump
  common: Lump by the vagina
  noun: lump
  parent: genital_lump
  is: [vulva lump, vagina lump]
  means: A lump on the lips of the vagina or beside its opening.
  ask: "Is there a lump at or beside the opening of the vagina?"
  synonyms: [vulvar mass, labial mass, lump on labia, labial lump, vulvar nodule, bump on labia, vulvar lesion, mass at the introitus, labial cyst,
    vulvar lump, mass on the labium majus, lump at the vaginal opening, mass at the vaginal opening, growth on the labia, growth on the labium,
    growth on the vulva, mass on the labia, lump near vagina, vulval mass, cyst on labia, swelling at the vaginal opening, lump on vagina lip,
    bump on vagina lip, lump on the labium, ulcerated lump on the vulva, swelling of the labium majus, lump at the entrance of the vagina,
    swelling at the entrance of the vagina, lump on one labium, lump on the vaginal lip, swelling of one labium, lump beside the vaginal opening,
    posterior introitus mass, boil on the labia]
  background: rare
  sex: female
  snomed: 289477004
vulval_white_patches:
  name: White vulval plaques
  common: White patches around the vagina
  means: Pale, shiny or crinkled skin around the vagina and anus.
  ask: "Are there white, shiny patches on the skin around the vagina?"
  synonyms: [white vulvar plaques, porcelain white plaques, figure of eight pattern, white patches on vulva, white patches on labia,
    vulvar leukoplakia, atrophic white plaques, parchment like skin, loss of labia minora, like cigarette paper, white vulvar skin,
    white plaques on the vulva, white skin on the vulva, ivory white plaques, whitening of the vulva, white plaques on the labia,
    vulvar skin is white, crinkled white skin, white crinkly skin, shiny white vulva, pale vulval skin, white vulval patches, white vulvar lesions,
    whitish shiny skin of the vulva, white shiny vulval skin, porcelain white vulva, hourglass pattern around vulva, white shiny skin on the vulva,
    vulva looks white, white skin around vulva and anus, figure of 8 around the vulva and anus]
  background: rare
  sex: female
vaginal_dryness:
  name: Vaginal dryness
  is: [vagina dryness, vulva dryness]
  means: Too little natural moisture in the vagina.
  ask: "{Do you} have vaginal dryness?"
  synonyms: [dry down there, poor lubrication, lack of lubrication, cant get wet, atrophic vaginal mucosa, pale thin vaginal mucosa,
    decreased vaginal lubrication, loss of vaginal rugae, vaginal mucosa is pale, thin vaginal mucosa, pale vaginal mucosa, dryness during sex,
    dryness during intercourse, dry during sex, thin vaginal walls, vulvovaginal dryness, dry vagina, vagina feels dry, despite lubricants,
    needs lubricant, uses lubricants, reduced lubrication, dryness of the vagina, dry as a desert down there, no natural lubrication,
    sex feels like sandpaper, like sandpaper during sex, smooth shiny vaginal walls, vaginal walls are thin, loss of rugae, vaginal atrophy,
    atrophic vagina, dry down below]
  ages: 13-
  sex: female
  snomed: 31908003
vaginal_bulge:
  name: Vaginal bulge
  common: Something coming down in the vagina
  noun: bulge
  is: [vagina pressure, vagina heaviness]
  means: A lump or dragging feeling in the vagina, as if something is coming down.
  ask: "{Do you} feel a bulge or something coming down in the vagina?"
  synonyms: [something coming down, bulge in vagina, something falling out of vagina, sitting on a ball, mass protruding from vagina,
    vaginal fullness, vaginal protrusion, womb dropping, protrusion from the vagina, something coming out of my vagina, bulging of the vaginal wall,
    bulge at the introitus, something is coming down, lump coming out of vagina, insides falling out, something dropping out, ball in my vagina,
    bulging at the vaginal opening, tissue protruding from vagina, bulge down there, something falling out, lump protruding through the vagina,
    mass protruding through the vagina, mass coming out of the vagina, press on the vaginal wall, press on the back wall of the vagina,
    finger in the vagina to defecate, push the bulge back, mass per vagina, mass descending per vagina, something protruding from the vagina,
    lump in the vagina, sitting on an egg, vaginal mass on straining, mass coming out from private parts, something coming out from private parts,
    mass coming out per vagina, feels a ball in the vagina, pushes it back into the vagina, cervix at the introitus, cervix is visible outside,
    something peeping out of the vagina]
  background: rare
  ages: 13-
  sex: female
vaginal_tightness:
  name: Vaginal spasm
  common: Vagina tightens on penetration
  noun: tightening
  means: The vaginal muscles clamp shut when anything is put in.
  ask: "Does the vagina tighten up so that sex or using a tampon is difficult?"
  synonyms: [cant insert a tampon, unable to have penetration, penetration is impossible, like hitting a wall, involuntary vaginal contraction,
    unable to tolerate speculum, vagina too tight, pain with tampon insertion, cant insert tampons, unable to insert tampon,
    muscles tighten involuntarily, penetration has been impossible, unable to have intercourse, vagina clamps shut, unconsummated marriage,
    not been able to consummate, unable to consummate, muscles clamp shut, never managed to use tampons, unable to use tampons,
    penetration is not possible, vaginal muscles tighten, body clamps up during sex]
  background: rare
  ages: 13-
  sex: female
object_in_vagina:
  name: Object in the vagina
  common: Something stuck in the vagina
  noun: object
  means: A tampon, condom or other object has been left in the vagina.
  ask: "Could a tampon or anything else have been left in the vagina?"
  synonyms: [stuck tampon, lost tampon, forgotten tampon, tampon is stuck, condom stuck inside, left a tampon in, cant get tampon out, forgot to take out tampon, retained tampon, cant find my tampon, cant find tampon string, condom came off inside, menstrual cup stuck, toilet paper in the vagina]
  background: rare
  sex: female
pelvic_pain:
  name: Pelvic pain
  parent: lower_abdominal_pain
  is: [pelvis pain, pelvis cramp, pelvis tenderness]
  means: Pain deep in the lowest part of the belly, between the hips.
  ask: "{Do you} have pain deep down in {your} pelvis?"
  synonyms: [pelvic discomfort, pelvic cramping, ovary pain, ovarian pain, womb pain, uterine cramping, pain in my ovaries, uterine pain, pain in my uterus, adnexal pain, period like cramps, period type pain, chronic pelvic pain, pelvic ache, pain in ovary area, pain near my ovary, menstrual like cramps, uterine cramps, cramping in my uterus, pain on one side low down, pain low down on one side]
  snomed: 30473006
pelvic_pressure:
  name: Pelvic pressure
  common: Heaviness in the pelvis
  is: [pelvis pressure, pelvis heaviness]
  means: A heavy, full or dragging feeling low in the belly.
  ask: "{Do you} have a heavy or dragging feeling low in {your} pelvis?"
  synonyms: [pelvic heaviness, pelvic fullness, dragging sensation, pressure down below, bearing down sensation, lower abdominal heaviness,
    fullness in the pelvis, fullness in the lower abdomen, lower abdominal fullness, heavy feeling down there, dragging feeling down below,
    vaginal pressure, vaginal heaviness, heaviness in the vagina, heaviness in the lower abdomen, pressure in the lower abdomen,
    dragging in the pelvis, baby is pushing down, pressure down there, heaviness down below, dragging down below, feels the baby pressing down]
pelvic_mass:
  name: Pelvic mass
  common: Lump in the pelvis
  is: [pelvis lump]
  means: A lump that arises from the womb or an ovary.
  synonyms: [adnexal mass, ovarian mass, adnexal fullness, enlarged ovary, palpable ovary, mass in the adnexa, mass arising from the pelvis,
    mass in the lower abdomen, lower abdominal mass, abdominopelvic mass, swelling below the umbilicus, mass below the umbilicus,
    lump in the lower abdomen, lump above the pubic bone, mass above the pubis, mass beside the uterus, lump beside the womb, mass on the ovary,
    mass rising out of the pelvis]
  background: rare
  sex: female
enlarged_uterus:
  name: Enlarged uterus
  common: Enlarged womb
  means: The womb is bigger than normal on examination.
  synonyms: [bulky uterus, uterine enlargement, uterus is enlarged, uterine mass, large uterus, uterus is bulky, palpable uterus, week size uterus,
    bulky womb, womb is enlarged, womb is bulky, big womb, uterus palpable abdominally]
  background: rare
  sex: female
  snomed: 198319004
irregular_uterus:
  name: Irregularly enlarged uterus
  common: Lumpy womb
  parent: enlarged_uterus
  means: The womb is firm and knobbly on examination.
  synonyms: [irregular uterus, lumpy uterus, nodular uterus, irregularly shaped uterus, asymmetrically enlarged uterus, irregular uterine contour,
    uterus is irregular, firm irregular uterus, lobulated uterus, bosselated uterus, knobby uterus, knobbly uterus, knobbly womb, womb is lumpy,
    womb feels irregular, bumpy uterus, multinodular uterus, uterus is nodular, uterus is knobbly]
  background: rare
  sex: female
boggy_uterus:
  name: Boggy uterus
  common: Soft, enlarged womb
  parent: enlarged_uterus
  means: The womb is soft and evenly enlarged on examination.
  synonyms: [globular uterus, soft uterus, uniformly enlarged uterus, uterine atony, atonic uterus, diffusely enlarged uterus, uterus is boggy,
    symmetrically enlarged uterus, uterus is soft, uterus is uniformly enlarged, uterus is globular, boggy fundus, poorly contracted uterus,
    globular womb, boggy womb, womb is soft, womb feels soft, doughy uterus, flabby uterus, uterus feels soft, fundus is soft, soft fundus,
    lax uterus, womb is evenly enlarged, doughy womb, round bulky womb, uterus will not contract, womb will not contract]
  background: rare
  sex: female
uterine_tenderness:
  name: Uterine tenderness
  common: Tender womb
  implies: [pelvic_pain]
  means: The womb hurts when it is pressed.
  synonyms: [tender uterus, fundal tenderness, uterus is tender, tender fundus, painful uterus, uterus tender to palpation,
    uterus is rigid and tender, womb is tender, womb is sore to touch, womb is painful to press, tender over the uterus, tender over the womb]
  background: rare
  sex: female
cervical_motion_tenderness:
  name: Cervical motion tenderness
  implies: [pelvic_pain]
  means: Moving the neck of the womb during an examination causes pain.
  synonyms: [cervical excitation, chandelier sign, pain on moving the cervix, cmt on exam, tender cervix, pain with cervical motion, cervical excitation tenderness]
  background: rare
  sex: female
adnexal_tenderness:
  name: Adnexal tenderness
  implies: [pelvic_pain]
  means: The area of an ovary or tube hurts on internal examination.
  synonyms: [tender adnexa, tender ovary, forniceal tenderness, tenderness in the adnexa]
  background: rare
  sex: female
friable_cervix:
  name: Friable cervix
  common: Inflamed neck of the womb
  means: The neck of the womb looks raw and bleeds when touched.
  synonyms: [cervical friability, inflamed cervix, erythematous cervix, cervix bleeds easily, strawberry cervix, cervical erythema, cervix is friable, red cervix, cervix is red, cervical inflammation, cervix bleeds on contact, punctate cervical hemorrhages, cervical petechiae]
  background: rare
  sex: female
uterosacral_nodularity:
  name: Uterosacral nodularity
  means: Tender lumps behind the womb on internal examination.
  synonyms: [fixed retroverted uterus, nodularity in the posterior fornix, rectovaginal nodularity, cul de sac nodularity, nodular uterosacral ligaments, rectovaginal tenderness]
  background: rare
  sex: female
bulging_hymen:
  name: Bulging hymen
  means: A stretched, bluish membrane closes the opening of the vagina.
  synonyms: [bluish bulging membrane, bulging membrane at the introitus, bluish bulge at the introitus, bluish vaginal bulge, hematocolpos,
    haematocolpos, blue bulge at the vaginal opening, membrane covering the vagina]
  background: rare
  sex: female
short_vagina:
  name: Blind-ending vagina
  means: The vagina is short and does not lead to a womb.
  synonyms: [blind vaginal pouch, short vagina, shortened vagina, absent uterus, absent cervix, vaginal dimple]
  background: rare
  sex: female
cervical_growth:
  name: Mass on the uterine cervix
  common: Growth on the neck of the womb
  means: A lump or raw area seen on the neck of the womb.
  synonyms: [mass on the cervix, lesion on the cervix, growth on the cervix, exophytic cervical lesion, ulcerated cervix, irregular cervix]
  background: rare
  sex: female
