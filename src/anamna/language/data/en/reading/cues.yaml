# Runs of words that change how a mention is read. Contractions are already written out.
cues:
  # Denial. `deny` governs a whole list, and `not` only the next thing said.
  deny: >-
    no; nil; without; denies|denied|deny|denying; negative for; free of|from; absence of; neither; nor; never; never had; not have|had|having|got;
    not any; not noticed|noted|seen|experienced|experiencing|reported|report|notice|experience|show|reveal|demonstrate|appear;
    not complain|complaining|suffer|suffering of|from; not associated|accompanied with|by; not been any; zero; none of; rules|ruled out;
    never noticed|experienced|been; not known; unremarkable for; not aware of
  formal: denies|denied|deny|denying; negative for; absence of; neither; no history|evidence|signs|sign of
  narrow: without
  never: never
  unable: cannot
  also: and
  excepting: except; apart from; other than
  formerly: before|previously|earlier|yesterday|ago; last week|month|year|time
  # After a denial, these limit it to one time, so that it does not undo what the story has told.
  at_one_time: now|today|currently|before|previously; at present; at the moment; when young|younger; in the past; this morning
  not: not; never; non; no longer; unrelated to; unaffected by; sparing|spares; rather than
  prefix: non
  # After "no", these make it a denial of one kind: "no deep breaths" is not "no breathing".
  of_a_kind: bad|deep|big|large|small|severe|mild|excessive|unusual|strange|weird|sudden|new|rapid|abnormally|red
  verb: has|presents|comes|develops
  unchanged: no|without change|changes in|of|to; no|any other; not recall|remember
  carrier: >-
    spread|radiate|radiating|travel|change|changed|vary|affected|influenced|aggravated|exacerbated|relieved|eased|worsened|worse|brought;
    feel|feeling|felt|getting|get|going|longer|ever|yet|currently|especially|that|associated|related|known|think|seem|run|running;
    say|said|hearing|seeing|trying|suffer|suffering|taking|take|takes|using|use|made|make|makes|cause|causes|caused|appear|as|for|with|by
  denied_after: >-
    : no|none|nope|negative|absent|denied|nil; - no|none|negative|absent; ? no; = no; is|are|was|were absent|negative|denied; is|are no problem;
    is|are|was|were not present|seen|noted|reported|identified|appreciated|detected|there; is|are|was|were|been ruled out; free; absent
  no_denial: >-
    not stop|stopped|stopping|only|just|sure|know|better|improved|improving|helping|help|helped|relieved|settle|settled|settling|eased|well|good|right|responding;
    not go|going|gone away; not get|getting|got any? better|rid; not been? able; no better|improvement|relief|change|idea|doubt|matter|wonder|reason|warning|cause|good|luck|sleep;
    no significant|interval change|changes; no rash|lesions|spots elsewhere; no similar; without fainting|collapsing|falling; no apparent|obvious|clear reason|cause; without any? warning|relief|improvement|reason|trying|success|stopping|help;
    never|not clears|cleared|clear up; never stops|stop|stopped|ends|goes|felt; never had such|this|anything|so; never had a? pain|headache|cough|rash like|this|so|as; never been|felt so|this|in|such; never known; non stop; not to mention;
    free of charge; gram negative; not be ruled; not ruled; as if
  turn: but; however; though; although; except; apart from; other than; besides; yet; whereas; because; so that; instead; just; only; aside from; until; secondary to; due to
  speaker: i; he; she; they; we; patient; there is|are|was|were|has; it is|was|has|feels|hurts|started|began; my|his|her
  affirm: >-
    positive for; reports|reported|complains|complained|complaining|presents|presented|admits|endorses|notes|describes|developed|develops;
    : yes; with a|an; and has|had|have|is|was|feels|now; , has|had|have|now|still; now has|have; still has|have; on examination; lots of; a lot of
  feels: feel|feels|felt|feeling|seems|seemed|is|am|was|been
  stated: is|are|am|was|were|has|have|feels|feel|hurts|hurt|keeps|keep|very|really|bad|terrible|severe|still|now|lots
  onset: started|starts|began|begun|developed|since|onset|appeared|noticed|worsening|worsened; came on; getting worse
  resolved: >-
    is|are|has|have|had now|all? gone; went|gone away; cleared|clears up; has|have|had cleared|resolved|settled|stopped|passed|subsided|healed;
    resolved|subsided; got better; is|are all? better now; returned to normal|baseline; no more; not any more; not anymore
  becomes: gone
  over: away; again; today; since; thanks; altogether
  doubt: not sure|certain if|whether|about; not know if|whether; unsure if|whether|about; no idea if|whether; cannot tell if|whether; wonder|wondering if|whether; could|might i|he|she be|have; am i; do i have; dunno if
  doubted_after: ": not sure; : unsure|unknown|maybe; : do not know"
  maybe: maybe; perhaps; possibly; possible; might have|be; may have|be; could be; suspected; questionable
  supposed: >-
    what if; like being|swallowing|stepping; in case; worried|scared|afraid|worry|concerned that? i|he|she|it will|might|could|may get|have|develop|catch|turn|become?;
    worry if; should i|he|she|we get|develop; if i|he|she|they get|gets|develop|develops|start|starts; watch|look out? for; to prevent|avoid; risk of; warned about; screening for; scared|afraid|fear of getting|having|catching
  fears: worried|concerned|anxious|worries|worrying about; afraid|scared|fear|frightened of
  mistaken: supposed|misdiagnosed; treated|labelled|labeled|misdiagnosed|dismissed as a|an?; worked up as; taken|mistaken for a|an?
  label: >-
    presumed|suspected|labelled|labeled; read|reading|wondered|wondering|asked|asking about; vaccinated|immunised|immunized|vaccine|vaccination|tested|screened|checked for|against
  vaccine: vaccine|vaccines|vaccinated|vaccination|immunised|immunized|immunisation|immunization|booster|jab
  simile: like; as if|though
  seems: look|looks|looked|seem|seems|seemed|sound|sounds|sounded
  if: if; whether; unless
  # Time.
  history: history :; past medical? history; medical|surgical history; known case of; background of; known to have|be; diagnosed with; history of; suffers from; treated for; chemotherapy|radiotherapy|surgery for
  had: had; was|were
  past: last year; as a child|kid|baby|teenager; in the past; used to; previously; former|formerly; years ago; in childhood; when i|he|she was young|younger|little|small; had last month; last summer|winter; once had; last month and
  bygone: lost a pregnancy; when|while i|she was last? pregnant|expecting; in|during|with my|her|a last|previous|earlier pregnancy|pregnancies; previous|prior pregnancy|pregnancies; since my|her first|second|third|last? pregnancy; after|following|of an|a uncomplicated|uneventful|normal pregnancy
  lived: lived|living|moved|immigrated|emigrated|migrated|born|raised|refugee|originally; grew up
  # Times that put even a danger sign in the past, and nearer ones that leave it in doubt.
  long_ago: >-
    last year|summer|winter|spring|autumn; years|decades|ages ago|back; a year|decade ago|back; a long time ago; long ago; back in the day; at birth;
    as a|an baby|newborn|infant|toddler|child|kid|boy|girl|lad|teen|teenager|student|youngster; in my|his|her? childhood|infancy|youth|teens|twenties|thirties|forties;
    when i|he|she was young|younger|little|small|tiny; when i|he|she was a baby|toddler|child|kid|boy|girl|teen|teenager|student;
    back in|at school|college|uni|university; in the 70|80|90|seventies|eighties|nineties
  aged: when i|he|she was; at the? age of?; aged
  a_while_ago: last month; months ago|back; a while ago|back; at|last christmas|easter|thanksgiving; in|last january|february|march|april|june|july|august|september|october|november|december
  not_since: nothing|none|never since .|,|and|but|then; not had 1|another|any since .|,|and|but|then; not had a|any|another reaction|attack|episode|problem|problems|trouble since .|,|and|but|then; never happened? again; long recovered; made a full recovery; fully recovered
  not_dating: like|since|than|from|unlike|despite; same as; as bad as
  likened: like|since|than|unlike|despite; same as; as bad as
  # The past tense of verbs that tell of a danger, or of its treatment.
  did: >-
    fell|broke|went|got|took|threw|bit|came|ate|drank|lost|stung|struck|tore|caught|knocked|closed|swelled|collapsed|fainted|passed|blacked|choked|drowned;
    vomited|coughed|bled|stopped|turned|swallowed|overdosed|crashed|dislocated|snapped|burned|burnt|scalded|stabbed|tried|attempted|convulsed|drooped|slurred;
    diagnosed|treated|fitted|placed|repaired|removed|prescribed|done|put|found|bought|given|built|started
  tense_now: am|is|are|keeps|now|today|tonight|just|still|currently; has|have been|got|gone; will not; this morning|afternoon|evening
  recurs: again|another; having 1; same thing|way|feeling|now; the same; 1 now|today|tonight; like that|then; it is back|happening
  # Frames in which a danger sign may be nobody's.
  made_up: >-
    on tv|telly|television|youtube|tiktok|netflix; on the news|tv|telly; in a|the|my|this|that film|movie|book|novel|game|story|show|documentary|video|podcast|dream|dreams|nightmare|nightmares;
    dreamt|dreamed; dream|nightmare that|where|about; my character; on a|the dummy|mannequin|manikin; first aid course|class|training; learned|learnt|learning|reading|read about; for a|an|my|his|her essay|exam|project|quiz; pretending|pretended; hypothetically; out of curiosity
  in_general: >-
    what are the signs|symptoms; is it true; can you|people|babies|children|kids|someone die|get; how do|would|can i|you know|tell|spot|recognise|recognize if|when?;
    if i|he|she ever; scared|afraid|terrified|frightened|fear|phobia of; how to prevent|avoid|spot
  jest: lol|lmao|lmfao|rofl|haha|hahaha|hehe|jk; ha ha; , ha .; just|only kidding|joking; not literally; so to speak; figuratively|metaphorically
  recovered: >-
    fine|ok|okay|good|happy|normal|grand|alright now|again|afterwards; all good|fine; back to normal; playing|laughing|eating|chatting again|now|happily; coughed it up|out; but it stopped; fine in|after|within a
  no_person: >-
    my|our|the|his|her|their old|little|pet|grans|nans|mums|moms|dads|friends|neighbours|neighbors|sisters|brothers? dog|cat|puppy|kitten|hamster|rabbit|horse|pony|parrot|budgie|goldfish|tortoise|pet;
    my|our|the|his|her|this laptop|phone|computer|app|website|printer|screen|touchscreen|portal|plant|plants
  # Clauses from which no symptom is guessed.
  request: >-
    what helps|works|cream|else; what can|should|do i|we; how do|can|should i|we; how much|long|often|many; which 1|is|cream|tablets; where do|can i|we; who do|can|should i|we; when can|should i|we;
    can|could|may i|we get|have|take|book|order|use|still|go; should i|we; is it ok|okay|safe; any tips|advice|ideas; want|need some? tips|advice; need to book|renew|order; would like
  all_well: normal|normally|fine|ok|okay|alright|healthy|comfortably; is|are|was|were clear|clean|regular; abdomen|belly|tummy is? soft; movement|movements is|are full; eats|feeds|sleeps|reads|sees|hears|walks well; on time; feel|feels|feeling|doing|eating|otherwise well; well otherwise
  still_able: can still; keeping|kept|holding water|fluids|liquids|food|drinks|everything down
  preceded: after|following a|an bout|episode|attack of; recovered|recovering|recovery from; got|getting over; preceded by a|an bout|episode of
  slow_onset: came|come|comes on slowly|gradually; came|come on very|quite|really slowly|gradually; built|building up? slowly|gradually; started|began slowly|gradually; slowly|gradually built|came; crept up|on; gradual|slow onset
  abrupt_onset: sudden|suddenly|instant|instantly|seconds|minute|minutes|thunderclap|exploded|explosion|explosive|popped|burst|snapped|bang|hit|kicked; out of nowhere; out of the blue; all at once
  usually: usually|usual|normally|always|others|migraines|headaches
  not_past: like|as|than last year|summer|winter; since|from|for|over|during|in|within the? last year|month|summer|winter; in the past day|days|week|weeks|month|months|year|years|few|2|3|4|5|6|several|24|48; previously healthy|well|fit; not there|present last year; that|as|like|than|what i|he|she|it used to
  ongoing: since; still; again; ever since; keeps|keep; has|have been; has|have had; for the last|past; now; getting; continues; feels|complains|complaining
  present: now; today; currently; tonight; this morning|afternoon|evening|week; presents|presented
  background: "history of? :; background :"
  spells: episodes|attacks|spells|bouts|episodic|intermittent|recurrent|each; comes|come and goes|go; on and off
  counts: episodes|bouts|occasional
  lately: last week|month; recently
  a_while: for minutes|hours|days
  habitual: last|lasts
  keeps: will not stop; cannot stop; never stops
  since: since
  dating: since the|last|this?; last|yesterday
  so_far: since|last|past
  span_of: of|history
  # People.
  my: my|our
  i_am: i am; he|she|patient is; sex|gender :|is
  myself: me|myself|mine|self; i am; my own
  someone_else: carer|caregiver|caring|asking for; on behalf of; someone|somebody else; another person; not me; not for me; other; someone|somebody
  family: family history; runs in the|my|his|her family; in the|my|his|her family
  reports: says|said|thinks|thought|noticed|noted|notes|reports|reported|told|tells|brought|brings|states|stated|found|saw|describes|wants|made|mentions|witnessed|observed|hears|heard|sees|notices|observes|complains|denies|called|drove
  in_role: lactating|breastfeeding|nursing|new|young|single|expectant mother|mum|mom; mother|mum|mom|father|dad of 2|3|4|5|6|7|twins; twin born
  beside: with|by|to|per|like|unlike|than|from
  visits: visit|visits|visited|visiting|burying|buried|stayed|staying|joined|accompanied|helped|helping; to see; funeral|wedding of; back from; went|travelled|traveled|flew|trip to
  upon: on|in|around|over|across|under|behind
  same: same|similar symptoms|illness|complaint|complaints|thing|problem|problems|condition|episodes|attacks|rash; has|had|have the same
  adjective: dry|heavy
  reading: temp|temps|temperature
  crop: bumps|pimples|welts|papules|pustules|plaques|patches|lesions|nodules
  which: that|which|who
  observes: felt a|an|the; recall|recalls|remembers; is|are|was|were worried|concerned
  the: the|this|that|my|his|her
  it: it|they|this|its
  symptoms: symptom|symptoms|episode|episodes|attacks|spells|bouts|problem|complaint|complaints|illness; each|the|an attack|spell|bout
  alongside: with; accompanied|followed by; plus
  spared: is|are|was|were perfectly|completely|quite? clear|spared .|,|and|but
  normal: normal|normally|unremarkable|intact|unaffected|spared; is|are|was|were perfectly|completely|quite? clear
  earlier: similar|previously; in the past .|,|that|which|but|and; previous|prior|earlier episode|episodes|attack|attacks|bouts
  # Childbearing.
  expecting: pregnant|pregnancy|midwife|twins|fetal|foetal|fetus|placenta|antenatal|prenatal|trimester|contractions|tightenings; my|her|the bump; first baby; baby is? kicking|kicks|moving|moves; dating|anomaly scan
  pregnant: pregnant|pregnancy
  pregnancy_over: lost|miscarriage|miscarried|abortion|termination|stillbirth|born|birth|delivered|delivery|afterbirth|postpartum
  first_baby: first|second|third|fourth baby ,
  baby: baby|babies|newborn|infant|son|daughter|twins
  not_her_baby: sister|sisters|brother|brothers|friend|friends|niece|nephew|cousin|neighbour|neighbours|neighbor|neighbors|grandson|granddaughter|adopted|foster|fostering|babysit|babysitting|puppy|kitten|dog|cat; daughters|sons
  born: born
  old: old; of age
  at: at
  her: my|her|our
  i: i
  # Attributes.
  spreads: radiates|radiating|radiated|radiate|radiation|spreads|spreading|spread|shoots|shooting|travels|travelling|traveling|referred|extends|extending|goes|going|moves|runs|running|moved|moving|migrated|migrates|migrating|extended|extend|travel|travelled|traveled|go|shoot|penetrating|penetrates|boring|bores|wraps|wrapping to|into|down|up|through|towards|toward|along|across|round|around|from; radiates|radiating|radiated|radiation|radiate
  origin: from
  towards: to|into|down|up|through|towards|toward|along|across|round|around
  grows: enlarging|enlarges
  worse: >-
    exacerbating|aggravate|exacerbate|worsening|increase|increasing|provokes|provoking|triggering|precipitates|precipitating|reproduced by|with|on|when|factors|factor; mainly|mostly|especially|particularly with|on|at|in;
    worse|worsens|worsened|worsen|worst|aggravated|aggravates|aggravating|exacerbated|exacerbates|triggered|triggers|provoked|precipitated|increases|increased|intensifies|induced;
    brought|brings|comes|came on; set|sets off; related to; occurs|occur|happens|starts when|with|after|during|on|while; when|whenever|while|after|during|upon
  when: when|whenever|while|after|during|upon
  only: only|just
  provoked: worse|worst|worsens|worsened|worsen|aggravated|exacerbated|triggered|provoked|precipitated|increases|increased by|with|on|when; brought on by; aggravating|exacerbating factors
  quit: quit|quitted|stopped; gave|given up
  intends: to|cannot|not|should|must|never|will|if
  gave_up: but|and|then|( he|she|i? has|have? quit|quitted|stopped; but|and gave up
  allergic: "allergic|allergy|allergies|intolerant to; allergies|allergy :; cannot have"
  compared: than the|my|his|her; compared to|with the|my|his|her
  fluids: blood|urine|stool|stools|sputum|phlegm|vomit|water|discharge is|was|are|were
  seldom: little|minimal alcohol; occasionally|occasional|socially|social|rarely|seldom|moderately|moderation
  better: better|relieved|relieves|relieve|relief|improves|improved|improve|eases|eased|alleviated|alleviates|helps|helped|resolves|subsides|settles|lessens|decreases|ease|easing|relieving|alleviating|alleviate|disappears|disappear|fades|abates|vanishes|subside|settle|lessened|soothed|soothes; goes|go|went away; reduced|decreased|reduces|diminishes|stops by|with|on|when|at; gone|goes when; most|more comfortable
  # Sayings that hold a symptom's words and do not mean it.
  idiom: >-
    blood pressure; can put weight; all his|her|my|their jabs|shots|vaccines|vaccinations; sick of; tired of; pain in the ass|arse; confused about|by; unresponsive to; not respond|responded|responding|responsive to; prolonged|long|extended|short periods; right now|away|after|before; all right; that is right; left it|work|home|untreated;
    back from|home; come|comes|came|coming|go|went|call back; cold|hot water|weather|drinks|drink|air|shower|showers|tub|food|foods; blood test|tests|work|results|thinner|thinners;
    fall|falls|falling|fell asleep; fell|fall ill|sick|pregnant; on the other hand; heat stroke; to death; dying to|for; in shock; flu shot|jab|vaccine; cough syrup|medicine|drops;
    pain killer|killers|relief|medication|medicine|meds; cut|cutting down|back; choking sensation|feeling; period|periods of; muscle contractions; blood tinged; head to toe; hand hygiene; chest x ray; burning out; weight bearing; stress test;
    fit|fits of; coughing|sneezing|laughing|giggling|crying|hissy|screaming|shouting|temper fit|fits; fit and well|healthy; stroke of luck|genius; nearly|almost had|gave me? a? heart attack; gave me a heart attack;
    signs|symptoms of a? stroke|sepsis|meningitis|anaphylaxis; signs|symptoms of a heart attack; tetanus|rabies|meningitis shot|jab|vaccine|booster|injection; drowning in work|debt|coursework|paperwork|emails|homework;
    overdosed on chocolate|sugar|sweets|candy|cake|coffee|food|tv; wake up in the morning|mornings; passed out on the sofa|couch; choked up; crushing me; poison ivy|oak; sensation|feeling of throat swelling;
    punched out; put|putting on weight; got|get shot of; my|his|her tablets|pills|meds in the morning|mornings|evening; gains|gaining weight well|normally; kicked|kicking|hit|threw|caught a|the ball; wake up for school|work|nursery|daycare; blue ink|dye|paint|slushie|lolly; woke|wake|waking|wakes up with; get|getting|become|becoming|fall pregnant; pregnancy test; full of energy|beans|life; cold sweat|sweats; nothing else wrong;
    coma scale|score; 1|this|that|same|tender|sore|exact|blind|shimmering spot|spots; spots of blood; never wakes him|her|me; it|they|and do|does not wake him|her|me up? from|at|during; every other day; shaking|shakes|shake it|them; pain|cough|headache|itch do|does not wake; power|budget cut|cuts; cut off from;
    water|drink|tea|coffee|juice|saliva|spit went|go|goes down the wrong; grades|marks|tolerance|count|weight|level|levels has|have? fell|fallen; went|go|goes|going|got|get back to work|school|office|bed|sleep|normal; went|go|goes|going|got|get back to the office|doctor|gp|clinic|hospital; hold|held|holding back; never|fully|ovaries left .|,|and; she|he|i left the|my|his|her; last|this|rainy|dry|exam|football season; every|each bump; struck by a? sudden|severe|agonising|agonizing; bile|ureteric|ureteral|biliary duct? stent;
    right|left handed; right|left hand dominant; time this year; for long|prolonged|extended periods; radiation to|of|into|down; with|noticed|developed|and a faint; hair cut; stroke|stroking|stroked the|my|a|our|his|her cat|dog|kitten|puppy|horse|rabbit|hair; growth is|was|and normal|development; normal growth;
    tilts|tilt|tilting|tilted his|her|my|the head back|backwards|up; air hunger; steroid eye|nasal|ear drops|spray; been the same; had the same last|before|in|twice|once|attack|attacks|pain|episode|symptoms;
    heart stop|stops for a moment|second|beat; not kicking in; hair has|is? gone|going|turned grey|gray; less|poorly responsive to; nose|arches has|have? collapsed;
    to|cannot swallow my|his|her|the? tablets|pills; seizure meds|medication|medicine|tablets|pills|drugs; breathe|breathes|breathing out; cut|cuts|cutting my|his|her nails|hair|toenails; cut out; wound up; few bites;
    look|looks 4|5|6|7|8|9 months pregnant; fall|falls|fell behind; golf ball|balls; weak as a kitten; pain reliever|relievers; weight loss jab|injection|drug|pills|surgery; protein shake|shakes; hot tea|coffee|poker;
    cannot stand the|it|this|that|being|noise|light; shooting|shoots up the|my|his|her; back tooth|teeth; my|his|her rear end; got|get|had|have|gave a|the|my|his|her shot; cannot shake; walk|walked|walks into a room;
    coming down with; coming up to 2|3|4|5|6|7|8|9; fitting into; slept|sleep|sleeping at a|an funny|odd|weird|awkward angle; shadows|circles under; waking|wake up refreshed; knocks me out; knee|knees|ankle collapsed;
    feeling|feel blue; blue veins; crooked tooth|teeth; taste bud|buds; stop to get|catch my|his|her breath; heart stop|stops for a sec; foot|hand will not wake; cannot pee|blink without;
    on the edge of; shakes|shake hands; hearing aids; carry|carries|carried|carrying on; labour|labor ward|room; that|who killed; aversion to cigarettes;
    electric shocks|shock in|down|through; like an? electric shock|shocks; first time in months; leg day; static shock; tin|can|jar|pan|bin|toilet lid;
    cannot stand my|his|her? cigarettes|smoke|smells|food|meat|coffee|perfume; borderline|measured pressure; pressure shot|stays|rose;
    planning|plans|plan|considering|avoid|prevent a|for|another? pregnancy; trying|hoping for a? pregnancy; in|during|with that|each|every|both pregnancy|pregnancies; cannot be pregnant; not feel pregnant;
    out in|into|of the cold; weak coffee|tea; blue murder; could|would knock out; chest of drawers;
    times a|per year; rest of the day; last year; cannot keep up with; bumps in the road; despite|of|and|is|still|was|not drinking well .|,|and|but
  # The first word of these is an adjective or a verb, and names no finding.
  not_alone: >-
    faint yellow|yellowish|pink|pinkish|pinkness|red|redness|blue|brown|purple|rash|spots|line|lines|mark|marks|bruise|bruising|murmur|smell|odour|odor|trace|tinge|sound|sounds|wheeze|crackles|streak|streaks|scar|positive;
    burn|burns easily|quickly; burns when|whenever; burns with spicy|spice|wine|sun|food|sex|urination|soap; burn|burns in the? sun; scalding tea|coffee|drinks daily|every|all
  happening: am|is|are|be having; just had; think|thinks it|this is; think|thinks i|he|she is|has|have had; is this|it; could|might|may be
  has_illness: having|have|has|got|think|thinks|is|be|suspect|suspected|like|with|diagnosed|maybe|possible|probably|in|into|suffering|had
  asks_meaning: what do you mean by; what is meant by; what does
  what: what is|are
  # Corrections.
  retract: never said|mentioned; not say|mention; remove|delete|forget|ignore; drop the|that|it|my|this; scratch that|the|off; take off|out|back; was wrong about; not mean
  "(": (
  ")": )
people:
  - {words: i me my myself, role: speaker}
  - {words: he him his himself, role: pronoun, sex: male}
  - {words: she her hers herself, role: pronoun, sex: female}
  - {words: patient, role: patient}
  - {words: man male gentleman guy bloke chap fella, role: patient, sex: male}
  - {words: woman female lady, role: patient, sex: female}
  - {words: son boy stepson, role: child, sex: male}
  - {words: daughter girl stepdaughter, role: child, sex: female}
  - {words: child kid baby toddler infant newborn teenager, role: child}
  - {words: father dad daddy brother grandfather grandpa grandad granddad uncle grandson nephew, role: relative, sex: male}
  - {words: mother mum mom mummy mommy mam sister grandmother grandma granny gran nan nana aunt auntie granddaughter niece, role: relative, sex: female}
  - {words: parent parents sibling siblings cousin relative relatives grandparent brothers sisters twin, role: relative}
  - {words: husband boyfriend hubby fiance, role: contact, sex: male}
  - {words: wife girlfriend fiancee, role: contact, sex: female}
  - {words: partner spouse friend friends neighbour neighbor colleague colleagues coworker coworkers roommate roommates flatmate housemate classmate classmates mate, role: contact}
