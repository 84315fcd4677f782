# Word classes. Lists of words are parted by spaces, and lists of phrases by semicolons.
# In a phrase, a|b is either word and a? may be left out.
vocabulary:
  stemmer: english
  vowels: aeiouy
  abbreviations: dr mr mrs ms approx vs e g yr yrs wk wks hr hrs pt temp resp
  # What is meant, then how it is typed. A star keeps the first word.
  rewrites:
    cannot: cant|cannot|couldnt|cnt; havent|hasnt been able to; can|could not; unable|inability to; not|never been? able to; can|could no longer
    do not: dont|doesnt|didnt|dnt
    is not: isnt|arent|wasnt|werent|aint
    have not: havent|hasnt|hadnt
    will not: wont|wouldnt
    should not: shouldnt
    i am: im
    i have: ive
    i will: i'll
    he is: hes
    she is: shes
    they are: theyre
    it is: it's
    that is: thats
    there is: theres
    what is: whats
    going to: gonna
    want to: wanna
    because: cos|coz|cuz|bc
    though: tho
    and: "&; +; as well as"
    without: w / o
    history of: h / o; hx of?; pmh|pmhx of?
    family history of: fhx|fh of?
    complains of: c / o
    year old: y / o; yo; y . o .?; yrs|yr old
    nausea or vomiting: n / v
    nausea or vomiting or diarrhoea: n / v / d
    diarrhoea and vomiting: d & v
    patient: pt
    you: u
    really: rly|realy
    please: pls|plz
    too many: to many
    pills: pils
    tight: tite
    burning when urinating: burn when make|do|go? pipi|peepee|pee
    breath: breth|breeth
    overdosed: od'd|od'ed
    "* burning": eyes|lids|eyelids|soles|feet|toes|hands|palms|legs|lips|gums|lungs|fingers|they|which burn; eye|hand|foot|skin|scalp|tongue|throat|chest|stomach|vulva|rash|which|that|it|food|urine|then burns
    nsaids: non? steroidal anti? inflammatory|antiinflammatory drugs|drug|medication|medications?; nonsteroidal anti inflammatory drugs|drug?
    type 2 diabetes: non insulin dependent diabetes
    mellitus: miletus|militus|melitus|mellitis
    helicobacter pylori: h .? pylori
    after meals: half? an hour after meals|food|eating; half? an hour after a|any|each|every meal
    curettage: d & c
    difficulty: a hard|tough time
    x ray: x rayed; xrayed
    antidepressants: anti depressant|depressants
    antihistamines: anti histamine|histamines
    antibiotics: anti biotic|biotics
    e coli: e . coli
    2: a? couple of?
    bitten me: bit me|him|her|my|his|by
  spellings: {"(?<=ed)ness$": "", "(?<=.)[ao]e(?=[a-z])(?!s$|d$)": e, "(?<=[a-z]{2})our(?=$|s$|ed$|ing$|ation|less)": or, "^oe": e, "(?<=[a-z]{3})is(?=e$|ed$|ing$|ation)": iz}
  same:
    not: "no non never nil"
    foot: feet
    tooth: teeth
    calf: calves
    urine: pee wee piss
    urinating: pees wees peed pisses peeing weeing pissing urinate urinates urination micturition micturating
    stool: poo poop poos poops faeces feces motions pooh jobby bm bms
    swelling: swollen swelled
    bleeding: bled bleeds bleed
    throw: threw thrown
    feel: felt
    lose: lost losing loses loss
    fall: fell fallen
    bite: bitten
    wake: woke woken
    take: took taken
    go: goes went gone
    come: came
    sleep: slept
    eat: ate eaten
    break: broke
    lying: laying lie lay
    difficulty: trouble difficulties
    decreased: reduced diminished
    child: children kid kids
    grey: gray
    abdominal: abdomen abdo
    during: while whilst
    myself: herself himself themselves yourself
    speak: talk talking talks spoke
    full: complete
    crash: collision wreck
    tablet: pills tabs
    medication: meds medicine medicines
    toilet: loo lavatory restroom washroom dunny
    underwear: knickers panties undies
    baby: bub bubs bubba
    testicle: testical testicals
    breath: breathe
  unstemmed: hardly spotting burning sores fitting boiling piles aids hives tearing tears pressing periodic periodically growth cannot
    blinding stinging runs shakes fits dying weeping gas scaling lining cutting stabbing shooting tanning coldness numbers flushing
    scratching nursing painless hearing hardness lightly lightness bedding warts moody used wheezy stones rested patience falling choked rigorous
    tingly tearful tearfulness irritable irritability prickly faintness blindness impulsive fatigability abruption ringing fasting drained
    mains crushed drowning poisoned shaving severed pregnancies pooped winded combative stabbed knifed waters testes hanged odd fired
    pearly raging boxing several elbowed kneed lowered backed intermittency prostatism overate laborer labourer smacks smacking
    overwhelming limping monthlies footing blues overeating missing peritonism meningism radiation mucositis argumentative skinned
  never_alone: abrupt fast yellow wax drain draining pad achy achey aching us as is it am an be do go in on or so to he me my no all sad aid add men pat tip ten pots pot ed ms pe mi ra oa pd gad
    spot sick ill bad off down low high hot cold fit blue weak run sore gone mad back left right
  # Alone, these too often mean something else to decide anything, so the patient is asked.
  unsure_alone: malena fit fits crushed crushing drowning poisoned poison poisoning grunting grunt grunts crowing guarding guard sloughing cobra viper moonshine narcan naloxone
    stabbed bilious gibberish paralysed paralyzed rollover coma sundowning angulation retractions shock
  # These only share a stem with a one-word phrase: an episode is not episodic.
  false_stems: episode attack bout spell pounds pulse pulses pulsation intensity continue continues continued persisted persists
    rest rested tears tear press pressed enlarged cycle cycles full discharged
    adhesive adhesives atop automatic automatically backpack backpacks barrette confuse confuses confusing bewildering biological biologist biology erupt erupting rashly sobbed sobbing
    bronchioles butchered callous caloric caning typed types cobblestone cobblestones catastrophe catastrophic caved chilled chilli chillies chilling clubs collapsible faintly concerted
    congestive conjunction consolidate contract contracted contracts tighten crow crows glared glaring debilitating depressant depressants depressing dehydrator derail withdraw
    distracting distraction suspicious weeded erosive exhaustive tire sap shatter shattering expectorant temping shuffle mineral minerals wretched galloping nick slice slices gorge guard
    guards hamburg heroine hesitant hesitate hesitated hesitation honked honking housekeeping raven impulse impulses irradiate irradiates irradiating labored laboured lacrimal lactate
    main meninges meteor molded molding prostrate murmured murmuring overwhelmingly pasties pancreatic pant pants pivotal plagued poem poems prostatic wax waxes retract rigorously sinuses
    stroked stroking submission swimmingly tricycle ulcerative umbilical unconsciously veil tympani soils sedate sorely sadly feverishly hack hacked crook flaked
    trip trips acid acidic soil soiled club type exhaust fissure fissures mountain reduce reduces reducing
  # These may name a part of the site after them: the back of the heel is not the back.
  aspects: back backs side sides bottom base ball neck lower upper left right over
  partitive: of
  # With one of these, a condition's name is the risk of having had it.
  earlier: previous prior past earlier history known
  kinship: family runs run mother father parent brother sister relative
  # These name a finding only when no noun follows: not in "pale urine".
  qualifiers: pale
  sensation_nouns: pain pains ache aches discomfort rash rashes lump lumps blisters ulcers sores cramps discharge bleeding
  numbers: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
    thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40,
    fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100}
  articles: a an the
  possessives: her his its my our their your
  pronouns: i me he him she it they them we you that which there this these those
  copulas: am is are was were be been being
  auxiliaries: have has had having do does did will would can could
  places: in on of at to from into onto over around inside within across along near
  links: when whenever during while whilst with after upon by for as if
  # The links that may be put inside a phrase: "pain when swallowing", and not "stop for breath".
  inner_links: when whenever during while whilst with after upon
  fillers: gotten very really quite so too also just still even always often sometimes now got get gets getting become became becomes becoming
    feel feels feeling felt seem seems seemed look looks looked looking appear appears appeared keep keeps kept gone turned turning
    some any such rather pretty kind sort super bit located localized localised mainly mostly especially area region part side sided centre center middle front half aspect
    all lot lots much more started starting began
  modifiers: left right both bilateral unilateral mild moderate severe slight bad terrible horrible awful extreme intense constant
    persistent chronic acute sudden recent new recurrent intermittent occasional frequent progressive gradual significant marked
    sharp dull big small large little tiny whole entire strange weird unusual unexplained noticeable visible associated multiple several
    upper lower inner outer deep general massive huge serious excessive increasing worsening
  adverb_ending: ly
  particles: up out down off away
  negators: "no not non never nil without cannot"
  plain_negator: not
  conjunctions: and but then plus
  alternatives: or nor
  faults: problem problems issue issues symptom symptoms change changes complaint complaints difficulty abnormality abnormalities loss
    trouble disturbance disturbances urgency frequency incontinence retention difference differences deficit asymmetry irregularity
