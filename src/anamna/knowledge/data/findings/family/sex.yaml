painful_sex:
  name: Dyspareunia
  common: Pain during sex
  means: Pain during or just after sexual intercourse.
  ask: "{Do you} have pain during sex?"
  synonyms: [painful intercourse, painful sex, sex hurts, pain with intercourse, pain during intercourse, hurts to have sex, discomfort during sex,
    pain during sexual intercourse, pain after sex, painful sexual intercourse, discomfort with intercourse, intercourse is painful,
    superficial dyspareunia, sex is painful, pain with sex, pain when having sex, pain while having sex, hurts during sex, painful penetration,
    intercourse hurts, soreness with intercourse, burning during sex, pain on intercourse, coital pain, painful coitus, pain during coitus,
    uncomfortable sex, uncomfortable intercourse, discomfort in intercourse, pain with sexual activity, pain after intercourse, pain with penetration,
    avoids sex because it hurts, avoids intercourse because of pain, sex has become painful, intercourse has become painful, pain worse with sex,
    pain worse with intercourse, pain on sexual intercourse, painful sexual activity, hurts when we make love, pain making love, hurts making love,
    pain during relations, pain during intimacy, hurts when we are intimate, penetration is uncomfortable, sex is uncomfortable, intimacy is painful,
    hurts to be intimate, pain on vaginal penetration, pain with attempted penetration, pain at penetration during sex, avoids sex because of pain,
    stops sex because of pain, avoids intimacy because it hurts, making love hurts, lovemaking is painful, relations are painful,
    painful marital relations, pain at entry during sex, pain on penetration, sex has become uncomfortable]
  ages: 12-
  snomed: 71315007
deep_dyspareunia:
  name: Deep dyspareunia
  snomed: 247419003
  common: Deep pain during sex
  parent: painful_sex
  means: Pain felt deep in the pelvis during sex.
  ask: "Is the pain during sex felt deep inside?"
  synonyms: [pain with deep penetration, deep pain during intercourse, pain deep inside during sex, pain on deep thrusting, pain on deep penetration,
    deep pelvic pain during sex, deep pain with intercourse, deep pain on intercourse, hurts deep inside during sex, hurts with deep penetration,
    hurts when he goes deep, pain with deep thrusting, deep ache after sex, pelvic ache after sex, pelvic pain after intercourse,
    aches for hours after sex, collision dyspareunia]
  ages: 12-
  sex: female
low_libido:
  name: Low libido
  common: Low sex drive
  means: Less interest in sex than before.
  ask: "{Have you} lost interest in sex?"
  synonyms: [decreased libido, loss of libido, reduced libido, no sex drive, lost interest in sex, decreased sexual desire, diminished libido,
    no interest in sex, low sexual desire, decreased sex drive, lack of sexual desire, poor libido, reduced sex drive, loss of sex drive,
    lack of libido, no libido, loss of sexual desire, reduced sexual desire, decreased interest in sex, loss of interest in sex, dont want sex,
    no desire for sex, never in the mood, decreased sexual interest, diminished sex drive, sex drive is gone, libido is low, declining sexual desire,
    declining libido, reduced sexual interest, loss of sexual interest, little interest in sex, decrease in libido, decline in libido,
    decreased sexual drive, less interest in sex, reduced interest in sex, gone off sex, zero sex drive, zero libido, no interest in being intimate,
    no interest in intimacy, killed my libido, killed my sex drive, libido tanked, sex drive tanked]
  background: occasional
  ages: 12-
  snomed: 8357008
anorgasmia:
  name: Anorgasmia
  common: Trouble reaching orgasm
  means: Orgasm is absent or much delayed.
  ask: "{Do you} have trouble reaching orgasm?"
  synonyms: [cant orgasm, unable to climax, delayed orgasm, cant climax, inability to achieve orgasm, difficulty reaching orgasm,
    cant finish during sex, takes forever to climax, takes forever to orgasm, cant cum]
  ages: 12-
infertility:
  name: Infertility
  common: Trouble conceiving
  means: No pregnancy after a year of regular sex without contraception.
  ask: "{Have you} been trying for a baby for a year or more without success?"
  synonyms: [cant get pregnant, unable to conceive, difficulty conceiving, subfertility, inability to conceive, trouble getting pregnant,
    failure to conceive, fertility problems, not getting pregnant, unable to become pregnant, difficulty getting pregnant,
    trying to conceive without success, azoospermia, low sperm count, cannot conceive, not conceived, not been able to conceive,
    not able to get pregnant, inability to get pregnant, struggling to conceive, trouble conceiving a child, failed to conceive, infertile,
    unsuccessfully trying to conceive, trying to conceive for years, unable to have children, unable to father a child, difficulty becoming pregnant,
    failed to get pregnant, trying to get pregnant without success, never been able to get pregnant, not succeeded in getting pregnant,
    married without children, years without children, trying to conceive, trying to get pregnant, unable to get pregnant, trying for a baby,
    failed to have a child, unable to have a child, unable to fall pregnant, cannot fall pregnant, failure to become pregnant,
    not become pregnant despite, no pregnancy despite, unsuccessful attempts to conceive, attempting to conceive, attempting pregnancy,
    trying to become pregnant, trying to have a baby, trying to have a child, involuntary childlessness, fertility evaluation,
    inability to have a baby, inability to have children, trying for pregnancy, trying for a child, years with no children despite trying,
    has not been able to get pregnant, has failed to conceive, never managed to conceive, tried for a baby without success, wife has not conceived,
    cannot get his wife pregnant, tried to be pregnant without success, tried to get pregnant without success, intercourse without conception,
    years without conception, ttc with no luck, ttc for years, ttc for over a year, trying for a baby for years, trying for a child for years,
    childless despite trying, fertility workup, fertility clinic referral, subfertile, cant fall pregnant, not falling pregnant,
    trying without success to conceive]
  ages: 16-60
  snomed: 8619003
genital_itch:
  name: Genital itch
  common: Itchy genitals
  noun: itching
  is: [genitals itch]
  means: Itching of the private parts.
  ask: "{Do you} have itching around the genitals?"
  synonyms: [itchy down there, itchy private parts, genital pruritus, itching down below, itchy privates, itching of private parts, itch down there,
    itchy down below, itchy genital area, itchy lady bits, itchy private bits]
pubic_itch:
  name: Pubic itch
  common: Itching in the pubic hair
  noun: itching
  parent: genital_itch
  means: Itching where the pubic hair grows.
  ask: "Is the itching mainly in the pubic hair?"
  synonyms: [itchy pubic hair, itchy pubes, pubic pruritus, itchy pubic area, itching in the pubic region, itch in the pubic area, pubic itching, itchy pubic region]
  background: rare
  ages: 12-
lice_in_pubic_hair:
  name: Lice in pubic hair
  common: Tiny insects or eggs in the pubic hair
  means: Small crawling insects or their eggs cling to the pubic hair.
  ask: "Can {you} see tiny insects or eggs in the pubic hair?"
  synonyms: [nits in pubic hair, bugs in pubic hair, maculae ceruleae, black specks in underwear, bugs in my pubes, specks attached to pubic hair,
    eggs in pubic hair, insects in pubic hair, nits on pubic hair, crawling in pubic hair, attached to the pubic hairs, specks moving in pubic hair,
    black specks in underwear and pubic hair]
  background: rare
  ages: 12-
genital_sore:
  name: Genital ulcer
  common: Sore on the genitals
  noun: sore
  is: [genitals sore, vulva sore, vagina sore, penis sore]
  means: An open sore on the private parts.
  ask: "{Do you} have any sores or ulcers on the genitals?"
  synonyms: [genital sores, penile ulcer, vulvar ulcer, vulval ulcer, ulcer on penis, sores down there, genital ulceration, scrotal ulcer,
    labial ulcer, genital lesions, vaginal ulcers, penile lesion, ulcer on the glans, sores on labia, ulcers on labia, ulcer on the vulva,
    ulcers on scrotum, ulcer on the foreskin, ulcer on the shaft, genital erosions, open sore down there, lesion on penis, recurrent genital ulcers,
    sore on the glans, sore on the shaft of the penis, ulcer on genitals, sore on the foreskin, open sore on my penis, raw patches on the glans,
    erosions on the glans, circinate balanitis]
  background: rare
painless_genital_ulcer:
  name: Painless genital ulcer
  follows_from: [genital_sore.painless]
  restates: [painless]
  common: Painless sore on the genitals
  noun: sore
  parent: genital_sore
  means: A firm sore on the private parts that does not hurt.
  ask: "Is the sore on the genitals firm and painless?"
  synonyms: [chancre, painless penile ulcer, indurated genital ulcer, painless vulvar ulcer, painless ulcer on the penis, painless sore on penis,
    clean based indurated ulcer, painless genital sore, nontender penile ulcer, non tender genital ulcer, hard chancre, painless ulcer on the labia,
    painless ulcer on the glans, painless penile sore, painless lesion on penis, indurated ulcer on the penis, painless sore on the glans,
    painless sore on the shaft, painless ulcer on the shaft, painless sore on the vulva, painless sore on the labia, painless ulcer on the foreskin,
    painless ulcer on genitals, painless sore on genitals]
  background: rare
  ages: 12-
genital_blisters:
  name: Genital vesicles
  common: Blisters on the genitals
  parent: genital_sore
  is: [genitals blister, vulva blister, vagina blister, penis blister]
  means: Small fluid-filled blisters on the private parts.
  ask: "{Do you} have small blisters on the genitals?"
  synonyms: [penile vesicles, vulvar vesicles, blisters down there, vesicles on the labia, vesicular genital lesions, blisters on labia,
    vesicles on the penile shaft, vesicles on the vulva, vesicles on the penis, blisters on private parts, blisters on vagina lips,
    fluid filled bumps on genitals, blisters on my privates, little blisters on my privates, pinhead blisters on the penis,
    tiny blisters on the shaft, cluster of blisters on the penis, cluster of sores on the penis, cluster of sores on the vulva,
    little water blisters down below, crop of sores on the genitals]
  background: rare
  ages: 12-
genital_lump:
  name: Genital lump
  common: Bumps on the genitals
  noun: lump
  is: [genitals lump]
  means: A lump or bump on the skin of the private parts.
  ask: "{Do you} have any lumps or bumps on the genitals?"
  synonyms: [bumps down there, genital bumps, genital papules, lump on private parts, pimple on genitals, lump down there,
    bumps on the shaft of the penis, bumps on the penis, growths on the penis, growths in the genital area, bumps in the genital area,
    bumps on my shaft, little bumps on my shaft, pimple on my private area, pimple on my privates, bump on my privates]
warty_genital_growths:
  name: Warty genital growths
  common: Wart-like growths on the genitals
  parent: genital_lump
  means: Small, fleshy or cauliflower-like growths on the genitals or around the anus.
  ask: "Are the bumps fleshy or rough, like small warts?"
  synonyms: [cauliflower like growths, cauliflower like lesions, warts on penis, warts on vulva, verrucous genital lesions, condylomata,
    perianal warts, warts down there, fleshy genital growths, warts around anus, cauliflower growths, warts on genitals, warty growths on vulva,
    warty lesions on the penis, verrucous papules on the penis, anogenital warts, condyloma, condylomata lata, cauliflower like growths on the penis,
    cauliflower like bumps, flesh colored bumps on penis, flesh colored genital bumps, cauliflower like genital lesions,
    wart like lesions around the anus, wart like lesions on the genitals, wart like growths on the vulva, wart like growths on the penis,
    fleshy growths around the anus, growths around the anus, anal warts, cauliflower growths around the anus, finger like growths on the genitals,
    skin coloured growths on the penis, growths on the shaft]
  background: rare
  ages: 12-
