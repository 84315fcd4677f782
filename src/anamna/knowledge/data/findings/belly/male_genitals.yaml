testicular_pain:
  name: Testicular pain
  common: Pain in a testicle
  means: Pain in a testicle or the scrotum.
  ask: "{Do you} have pain in a testicle?"
  synonyms: [scrotal pain, ball pain, balls hurt, sore testicle, orchialgia, testicle ache, aching balls, pain in scrotum, nuts hurt,
    testicular discomfort, scrotal discomfort, pain in testis, testis pain, testicular ache, scrotal ache, ballache, pain in nuts, pain in my ball,
    ball hurts, hemiscrotal pain, testalgia, acute scrotum, sore balls, my nuts hurt, my nuts ache, my nuts are killing me, goolies hurt, sore nuts,
    aching nuts, ache in my sack, pain in my ball sack, ballsack hurts]
  snomed: 63901009
  sex: male
  is: [testicle pain]
testicular_tenderness:
  name: Testicular tenderness
  common: Testicle tender to touch
  parent: testicular_pain
  means: A testicle hurts when touched.
  ask: "Is the testicle tender to touch?"
  synonyms: [tender testicle, tender testis, scrotal tenderness, tender scrotum, tender hemiscrotum]
  sex: male
  background: rare
  is: [testicle tenderness]
epididymal_tenderness:
  name: Epididymal tenderness
  parent: testicular_tenderness
  means: Tenderness of the coiled tube behind a testicle.
  synonyms: [tender epididymis, swollen epididymis, tenderness behind testicle, posterior testicular tenderness, epididymal swelling, indurated epididymis, tender behind testis, tender behind testicle, pain at back of testicle, epididymis is tender, epididymal pain, thickened epididymis, enlarged epididymis, tender spermatic cord]
  sex: male
  background: rare
pain_eased_by_scrotal_lift:
  name: Prehn's sign
  common: Pain eased by lifting the scrotum
  parent: testicular_pain
  means: Testicle pain that eases when the scrotum is supported.
  ask: "Does the pain ease when the scrotum is lifted?"
  synonyms: [prehn sign, positive prehn, relieved by scrotal elevation, relieved by elevation of testicle, relieved by lifting scrotum,
    relieved by elevating scrotum, relieved by elevating testicle, relieved by elevation of scrotum, improves with scrotal elevation,
    better with scrotal support, relieved by scrotal support, relieved by lifting testicle, eases when scrotum is lifted, better with a jockstrap,
    eased by scrotal support]
  sex: male
  background: rare
scrotal_swelling:
  name: Scrotal swelling
  common: Swollen scrotum or testicle
  means: The scrotum or a testicle is bigger than usual.
  ask: "Is {your} scrotum or a testicle swollen?"
  synonyms: [testicular swelling, swollen testicle, swollen balls, swollen scrotum, enlarged testicle, scrotal enlargement, testicular enlargement,
    scrotal edema, scrotal oedema, one testicle bigger, swollen hemiscrotum, swollen testis, enlargement of scrotum, enlargement of testis,
    enlarged scrotum, testicle is bigger, ball is bigger, swollen ball, swollen nut, testicle getting bigger, swollen ballsack, extends to scrotum,
    extends into scrotum, descends into scrotum, enlargement of testicle, testicle has enlarged, testicle has grown, scrotum has grown,
    increase in size of testicle, increase in size of scrotum, swelling down to scrotum, large scrotum, testis is larger, testicle is larger,
    one testis larger than the other, enlarging scrotum, enlarging testicle, enlarged testis, hemiscrotal swelling, sack is swollen,
    ballsack is swollen, nutsack is swollen]
  snomed: 271687003
  sex: male
  background: rare
  is: [testicle swelling]
testicular_lump:
  name: Testicular mass
  common: Lump on a testicle
  implies: [scrotal_swelling]
  means: A lump on a testicle or in the scrotum.
  ask: "Can {you} feel a lump on a testicle or in the scrotum?"
  synonyms: [testicular lump, testicular nodule, scrotal mass, scrotal lump, lump on ball, lump in scrotum, mass in testis, bump on testicle,
    lump on nut, testicular growth, hard testicle, hard testis, firm area on testicle, intratesticular mass, pea on testicle, testis became bigger,
    testicle became bigger, firm testis, hardening of testicle, testicle has hardened, testicle feels hard, testicle feels firm,
    testicular induration, firmness of testicle, testis is firmer, testicle is firmer, testis feels hard, nodule on the testis, pea on my ball,
    pea on my testicle, hard bit on my nut, hard bit on my testicle, lump on my nut, pea on my nut, testicle like a stone, testicle is rock hard,
    testicle has gone hard, testicle is bigger and firmer, firm enlarged testis, stony testicle]
  snomed: 87860000
  sex: male
  background: rare
  is: [testicle lump]
lump_separate_from_testicle:
  name: Lump separate from the testis
  common: Lump above or behind a testicle
  parent: testicular_lump
  means: A smooth lump that is apart from the testicle itself.
  ask: "Is the lump above or behind the testicle, and separate from it?"
  synonyms: [separate from testis, separate from testicle, lump above testicle, lump behind testicle, epididymal mass, head of epididymis,
    above testis, behind testis and separate, mass above testicle, cyst above testicle, distinct from testis, lump on top of testicle, third testicle,
    marble above the testicle, lump sitting above the testicle]
  sex: male
  background: rare
bag_of_worms:
  name: Dilated scrotal veins
  common: Scrotum like a bag of worms
  implies: [scrotal_swelling]
  means: Soft, twisted veins above a testicle.
  ask: "Does the scrotum feel like a bag of worms?"
  synonyms: [bag of worms, enlarged veins in scrotum, veins above testicle, tortuous scrotal veins, dilated pampiniform plexus, like worms,
    sack of worms, dilated veins in scrotum, scrotal varicosities, varicose veins in scrotum, twisted veins in scrotum, like spaghetti in scrotum,
    worm like mass, squishy veins above the testicle, ropey veins in scrotum, scrotum feels like spaghetti, tangle of veins in the scrotum]
  sex: male
  background: rare
scrotal_transillumination:
  name: Scrotal transillumination
  implies: [scrotal_swelling]
  means: A swelling that glows when a light is held behind it.
  synonyms: [transilluminates, transillumination, transilluminant, transilluminable, fluid filled scrotum, fluid around testicle,
    glows when light is shone, light passes through, lights up with torch, transmits light, translucent scrotal swelling, glows when torch is held,
    glows with flashlight, light shines through scrotum, light shines through the swelling, light shines through the scrotum,
    scrotum glows with a torch, torch shines through the scrotum]
  sex: male
  background: rare
scrotal_heaviness:
  name: Scrotal heaviness
  means: A heavy or dragging feeling in the scrotum.
  ask: "Does {your} scrotum feel heavy or dragging?"
  synonyms: [heavy scrotum, dragging in scrotum, testicular heaviness, heavy testicle, scrotal fullness, dragging sensation in scrotum,
    dragging feeling in testicle, heavy feeling in scrotum, balls feel heavy, testicle feels heavy, testis feels heavy, heaviness in testicle,
    heaviness of scrotum, scrotum feels heavy, weight in scrotum, dragging in the testicle]
  sex: male
  background: rare
  is: [testicle heaviness, testicle pressure]
scrotal_redness:
  name: Scrotal erythema
  common: Red scrotum
  means: The skin of the scrotum is red or hot.
  ask: "Is the skin of {your} scrotum red or hot?"
  synonyms: [scrotal redness, erythematous scrotum, warm scrotum, erythematous hemiscrotum]
  sex: male
  background: rare
  is: [testicle redness, testicle warmth]
high_riding_testicle:
  name: High-riding testis
  common: Testicle sitting high or sideways
  means: A testicle sits higher than usual or lies on its side.
  ask: "Is one testicle sitting higher than usual, or lying sideways?"
  synonyms: [high riding testicle, high riding, horizontal lie, transverse lie of testis, elevated testicle, retracted testicle, bell clapper,
    testicle pulled up, lies horizontally, horizontally lying testis, horizontal testis, testis lies transversely, testicle is higher,
    high lying testis, elevated testis, retracted testis, testicle sitting higher, testicle sits higher, sits higher than the other,
    testicle is drawn up, testis is pulled up, testis is drawn up, testicle drawn up, testicle is hitched up, testicle lies sideways,
    testicle lying crosswise, one testicle is up high]
  sex: male
  background: rare
absent_cremasteric_reflex:
  name: Absent cremasteric reflex
  means: The testicle does not rise when the thigh is stroked.
  synonyms: [cremasteric reflex is absent, loss of cremasteric reflex, no cremasteric reflex, negative cremasteric reflex, cremasteric reflex absent, cremasteric reflex is lost, cremasteric reflex cannot be elicited]
  sex: male
  background: rare
blue_dot_sign:
  name: Blue dot sign
  means: A small blue spot seen through the skin at the top of a testicle.
  synonyms: [blue dot, blue spot on scrotum, tender upper pole nodule]
  sex: male
  background: rare
  is: [testicle blueness]
empty_scrotum:
  name: Impalpable testis
  common: Testicle missing from the scrotum
  means: A testicle cannot be felt in the scrotum.
  ask: "Is a testicle missing from the scrotum?"
  synonyms: [empty scrotum, empty hemiscrotum, nonpalpable testis, testicle hasnt dropped, only one testicle, undescended testes, testis not palpable, cant feel testicle, missing testicle, testicle not descended, absent testis, testis not in scrotum, testicles havent come down]
  sex: male
  background: rare
small_testicles:
  name: Testicular atrophy
  common: Small testicles
  means: Testicles that are small or have shrunk.
  ask: "Are {your} testicles unusually small?"
  synonyms: [small testes, shrunken testicles, small firm testes, atrophic testes, shrinking balls, decreased testicular size, testicles have shrunk,
    small testis, shrunken testes, reduced testicular volume, tiny testes, testis smaller and softer, testicle has shrunk, testicles shrank,
    balls have shrunk]
  sex: male
  background: rare
penile_pain:
  name: Penile pain
  common: Pain in the penis
  means: Pain or soreness of the penis.
  ask: "{Do you} have pain in the penis?"
  synonyms: [sore penis, penis hurts, pain at tip of penis, sore foreskin, painful glans]
  snomed: 285375003
  sex: male
  background: rare
  is: [penis pain, penis tenderness, penis burning]
painful_erection:
  name: Painful erection
  parent: penile_pain
  means: Erections that hurt.
  ask: "Are erections painful?"
  synonyms: [pain with erection, erections hurt, pain during erection, hurts when erect]
  snomed: 8034008
  sex: male
  background: rare
penile_swelling:
  name: Penile swelling
  common: Swollen penis or foreskin
  means: The penis or foreskin is swollen.
  ask: "Is the penis or foreskin swollen?"
  synonyms: [swollen foreskin, swollen glans, penile edema, penile oedema, puffy foreskin, swollen penis]
  sex: male
  background: rare
  is: [penis swelling]
penile_redness:
  name: Inflamed glans
  common: Red head of the penis
  means: The head of the penis or the foreskin is red.
  ask: "Is the head of the penis red or inflamed?"
  synonyms: [red glans, red foreskin, erythema of glans, inflamed foreskin, penile erythema, red patches on glans, redness of glans,
    redness of foreskin, glans is red, red head of penis, redness at the tip of the penis, red meatus, meatal erythema]
  sex: male
  background: rare
  is: [penis redness]
penile_itching:
  name: Penile itching
  common: Itchy penis
  implies: [genital_itch]
  means: Itching of the penis or foreskin.
  ask: "Is the penis itchy?"
  synonyms: [itchy foreskin, itchy glans, penile pruritus]
  sex: male
  background: rare
  is: [penis itch]
discharge_under_foreskin:
  name: Subpreputial discharge
  common: Discharge under the foreskin
  means: Thick or smelly matter under the foreskin.
  ask: "Is there a thick or smelly discharge under the foreskin?"
  synonyms: [smegma, white stuff under foreskin, smelly foreskin, pus under foreskin, smelly penis, material under foreskin,
    discharge beneath foreskin, cheesy discharge under foreskin, white discharge under foreskin, gunk under foreskin, cheesy stuff under the foreskin,
    smelly under the foreskin]
  sex: male
  background: rare
tight_foreskin:
  name: Non-retractile foreskin
  common: Tight foreskin
  means: The foreskin will not pull back.
  ask: "Is the foreskin too tight to pull back?"
  synonyms: [cant pull back foreskin, cant retract foreskin, foreskin wont retract, unable to retract foreskin, ballooning of foreskin,
    foreskin balloons, foreskin is tight, inability to retract foreskin, cannot retract foreskin, difficulty retracting foreskin,
    foreskin cannot be retracted, foreskin wont pull back, foreskin doesnt pull back, nonretractile foreskin, narrow foreskin, tight prepuce,
    hard to pull back foreskin, foreskin cannot be drawn back, cannot draw back foreskin, foreskin puffs up, scarred foreskin,
    foreskin will not go back, pinhole foreskin, ballooning on urination, foreskin too tight to roll back, white ring on the foreskin,
    foreskin balloons when he pees]
  snomed: 198006006
  sex: male
  background: rare
trapped_foreskin:
  name: Trapped retracted foreskin
  common: Foreskin stuck behind the head of the penis
  implies: [penile_swelling]
  means: The foreskin is pulled back and will not come forward.
  ask: "Is the foreskin stuck behind the head of the penis?"
  synonyms: [foreskin stuck, foreskin wont go back, cant pull foreskin forward, foreskin trapped, constricting band behind glans,
    foreskin cannot be reduced, foreskin left retracted, foreskin cannot be pulled forward, foreskin wont go forward, foreskin stuck back,
    unable to return foreskin, unable to reduce foreskin, tight band behind glans, foreskin wont roll back down, foreskin stuck retracted,
    foreskin left pulled back, tight ring behind the glans, tight band behind the head of the penis, collar of swollen foreskin]
  sex: male
  background: rare
prolonged_erection:
  name: Prolonged erection
  common: Erection that will not go down
  means: An erection that has lasted for hours.
  ask: "{Have you} had an erection for over two hours that will not go down?"
  synonyms: [erection wont go away, persistent erection, erection for hours, erection lasting hours, erection wont go down, sustained erection,
    constant erection, erection has persisted, erection that wont go down, erection not going down, hard on wont go down, boner wont go down,
    erection will not subside, unwanted erection for hours, erection without sexual stimulation, still erect after hours, hard on that wont go down,
    penis hard for hours, hard on wont go away, erection since last night, erection lasting all night]
  snomed: 236758000
  sex: male
  background: rare
penile_curvature:
  name: Penile curvature
  common: Bent penis
  means: The penis bends when erect.
  ask: "Has the penis developed a bend when erect?"
  synonyms: [curved penis, curved erection, bend in penis, chordee, penis curves, crooked penis, curvature of penis, bend of penis, penis bends,
    penile deviation, penile angulation, bent erection, hourglass penis, penis is bent, bends upward when erect, erection bends, erection curves,
    kink in the penis, penis bends like a banana]
  sex: male
  background: rare
  is: [penis deformity]
penile_lump:
  name: Penile lump
  common: Lump on the penis
  implies: [genital_lump]
  means: A lump or hard patch on or in the penis.
  ask: "Is there a lump or hard patch on the penis?"
  synonyms: [penile plaque, penile mass, growth on penis, plaque on shaft, penile nodule, mass on glans, plaque in shaft, plaque in penis,
    hard area in penis, lesion on glans, fungating penile lesion, hard patch on the shaft, hard patch on top of the shaft, hard band in the penis]
  sex: male
  background: rare
  is: [penis lump]
penile_snap:
  name: Snap of the erect penis
  implies: [penile_pain]
  means: A crack during sex, after which the erection is lost at once.
  ask: "Was there a crack or pop in the erect penis, with sudden pain?"
  synonyms: [penis snapped, penis popped, pop during intercourse, snap during sex, rapid detumescence, immediate detumescence, eggplant deformity, cracking sound during intercourse, popping sound during sex, heard a crack during sex, penis bent during sex, penis bent and cracked]
  sex: male
  background: rare
  is: [penis injury, penis bruise]
erectile_difficulty:
  name: Erectile difficulty
  common: Trouble with erections
  means: Trouble getting or keeping an erection.
  ask: "{Do you} have trouble getting or keeping an erection?"
  synonyms: [erectile dysfunction, impotence, impotent, cant get hard, cant keep an erection, cant get an erection, weak erections, erection problems,
    difficulty maintaining erection, difficulty achieving erection, losing erection, inability to maintain erection, loss of morning erections,
    cant stay hard, cannot achieve erection, cannot maintain erection, unable to achieve erection, unable to maintain erection, unable to get erection,
    inability to achieve erection, trouble getting erection, trouble keeping erection, trouble maintaining erection, difficulty getting erection,
    difficulty with erections, poor erections, soft erections, going soft during sex, erectile problems, loss of erection, no morning erections,
    morning erections are gone, cannot achieve or maintain erection, cant sustain erection, cant get it up for sex, cant get it up in bed,
    cant get it up anymore, cant keep it up during sex, cant keep it up in bed, morning erections have gone, erections not firm enough, loses erection,
    cannot keep firm enough, not firm enough for intercourse, not hard enough for sex, not firm enough for penetration, loses his erection,
    cant stay hard during sex, cant get hard during sex, go soft during sex, cant keep it hard, cant perform in bed, cant perform in the bedroom,
    things dont work in the bedroom, trouble staying hard during sex, penis wont get hard, dick wont get hard, no more morning wood]
  snomed: 860914002
  sex: male
early_ejaculation:
  name: Early ejaculation
  means: Ejaculating sooner than wanted.
  ask: "{Do you} ejaculate sooner than {you} would like?"
  synonyms: [premature ejaculation, come too quickly, cum too fast, finish too quickly, rapid ejaculation, dont last long in bed, ejaculates too soon,
    ejaculate too quickly, ejaculates within a minute, finish too fast, come too soon, cum too quickly, ejaculates before penetration,
    only last a minute in bed, only last seconds in bed, early discharge during sex, discharge happens early during sex]
  snomed: 44001008
  sex: male
  background: rare
painful_ejaculation:
  name: Painful ejaculation
  means: Pain during or after ejaculation.
  ask: "Does it hurt to ejaculate?"
  synonyms: [pain with ejaculation, pain on ejaculation, ejaculatory pain, hurts to ejaculate, pain after ejaculation, dysorgasmia, hurts when i cum,
    burning on ejaculation, pain during ejaculation, pain when ejaculating, ejaculation is painful, painful orgasm, discomfort after ejaculation,
    discomfort on ejaculation, post ejaculatory pain, ache after ejaculation, ache after orgasm, pain after climax, burning after ejaculation]
  snomed: 50818007
  sex: male
  background: rare
blood_in_semen:
  name: Haematospermia
  common: Blood in the semen
  means: Semen that is pink, red or brown with blood.
  ask: "{Have you} seen blood in {your} semen?"
  synonyms: [hematospermia, hemospermia, bloody semen, blood in sperm, blood in ejaculate, brown semen, ejaculating blood, blood when i ejaculate, pink semen, red semen, blood in cum, blood stained semen, bloody ejaculate]
  snomed: 34615008
  sex: male
  background: rare
perineal_pain:
  name: Perineal pain
  common: Pain between the genitals and the anus
  means: Pain in the area between the genitals and the anus.
  ask: "{Do you} have pain between the genitals and the anus?"
  synonyms: [perineal discomfort, pain in perineum, prostate pain, pain between scrotum and anus, perineal pressure, perineal ache,
    like sitting on a golf ball, perineal tenderness, perineum pain, perineal heaviness, aching in perineum, pain between testicles and anus,
    pain behind scrotum, pain behind balls, pain between balls and anus, perineal fullness, taint pain, discomfort in perineum,
    aching between scrotum and anus, ache behind the scrotum, discomfort behind the scrotum, pain in the saddle area]
  snomed: 225565007
  background: rare
enlarged_prostate_on_examination:
  name: Enlarged prostate on examination
  means: A prostate that feels large and smooth.
  synonyms: [smooth enlarged prostate, prostatomegaly, prostate is enlarged, symmetrically enlarged prostate, diffusely enlarged prostate,
    rubbery prostate, prostate is smooth and enlarged, smoothly enlarged prostate, uniformly enlarged prostate, prostatic enlargement on examination,
    firm enlarged prostate, prostate feels big, prostate is large and smooth, smooth rubbery prostate]
  snomed: 249607009
  sex: male
  background: rare
tender_prostate:
  name: Tender prostate
  means: A prostate that is sore when examined.
  synonyms: [boggy prostate, prostate tenderness, prostate is tender, prostatic tenderness, warm swollen prostate, prostate is boggy,
    painful prostate, swollen tender prostate, prostate is very tender, prostate is hot]
  sex: male
  background: rare
prostate_nodule:
  name: Prostate nodule
  means: A hard or uneven area felt in the prostate.
  synonyms: [hard prostate, nodular prostate, irregular prostate, craggy prostate, asymmetric prostate, prostatic nodule, indurated prostate,
    nodule on prostate, prostate is hard, prostate is nodular, prostate is irregular, lump on prostate, stony prostate, nodule in prostate,
    prostatic mass, prostate feels like a knuckle, hard lobe of prostate, woody prostate, firm area in the prostate, hard ridge on the prostate,
    lumpy prostate]
  sex: male
  background: rare
raised_psa:
  name: Raised prostate-specific antigen
  means: A raised blood test of the prostate.
  synonyms: [elevated psa, high psa, raised psa, rising psa, elevated prostate specific antigen]
  snomed: 396152005
  sex: male
  background: rare
genital_skin_necrosis:
  name: Perineal skin necrosis
  common: Blackening skin around the genitals
  implies: [black_skin]
  means: Skin of the genitals or crotch that turns dusky or black.
  ask: "Is the skin around the genitals turning purple or black?"
  synonyms: [scrotal necrosis, black scrotum, scrotal crepitus, perineal crepitus, necrotic scrotum, dusky scrotum, scrotal gangrene,
    black patches on scrotum, blackened scrotum, perineal necrosis, gangrene of scrotum, purple scrotum, scrotum turning black, black scrotal skin,
    black patch on scrotum, dusky patch on the scrotum, black patch on the perineum]
  background: rare
