shortness_of_breath:
  name: Dyspnoea
  common: Shortness of breath
  means: Feeling that it is hard to get enough air.
  ask: "{Are you} short of breath?"
  synonyms: [dyspnea, dyspneic, dyspnoeic, short of breath, breathless, breathlessness, sob, out of breath, difficulty breathing, trouble breathing,
    breathing difficulty, breathing problems, hard to breathe, cant catch my breath, cant get enough air, winded, puffed out, air hunger,
    cant take a deep breath, cant get a full breath, hard time breathing, difficulty in breathing, trouble catching breath, difficult breathing,
    difficult to breathe, breath shortness, shortness of breathe, short winded, lack of air, not getting enough air, breathing trouble, out of puff,
    trouble getting air, cant breathe properly, cant breathe well, cant breathe right, cant get my breath, need to catch my breath,
    respiratory difficulty, breathing issues, losing my breath, run out of breath, dyspnoe, hungry for air, smothering feeling, feel smothered,
    huffing and puffing, keep having to take deep breaths, run out of air when i talk, run out of air when i walk, breathing heavy]
  background: occasional
  snomed: 267036007
exertional_breathlessness:
  name: Exertional dyspnoea
  follows_from: [shortness_of_breath.exertion, shortness_of_breath.walking, shortness_of_breath.stairs]
  restates: [exertion]
  common: Breathless on effort
  parent: shortness_of_breath
  means: Getting short of breath with less effort than before.
  ask: "{Do you} get short of breath with less effort than before?"
  synonyms: [dyspnea on exertion, dyspnoea on exertion, exertional dyspnea, soboe, shortness of breath on exertion, exertional shortness of breath,
    breathless on exertion, breathless on stairs, out of breath climbing stairs, easily winded, dyspnea with exertion, effort dyspnea,
    dyspnea on effort, dyspnea with activity, breathless when walking, short of breath walking, short of breath on stairs,
    short of breath with activity, winded on stairs, exertional breathlessness, gets out of breath easily, dyspnea on climbing stairs,
    dyspnea on walking, short of breath with exercise, breathless with exercise, exercise induced dyspnea, puffed going upstairs,
    out of breath walking, has to stop half way up the stairs, stops to catch breath, winded walking, breathless with minimal activities,
    dyspnea with daily activities, sob on exertion, shortness of breath while climbing, dyspneic on exertion, dyspnea on minimal effort,
    short of breath on effort, breathless on hills, breathless going uphill, stops for breath, pauses for breath, stop to get breath back,
    gets puffed, nyha class, breathless when dressing, breathless on the flat, winded with activity, exertion dyspnea, activity related dyspnea,
    short of breath after one flight, short of breath after a few steps, winded making the bed, breathless doing housework,
    short of breath doing housework, breathless with chores, breathless carrying shopping, stops on hills, has to stop on hills,
    out of breath sooner than, stop to get my breath, stairs to get my breath, gasping after a few steps, huffing and puffing on hills,
    huffing and puffing on stairs, cant walk a block without gasping, short of breath on slopes, breathless on slopes, puffed on hills,
    avoids the stairs because of breath, breathless tying shoelaces, breathless in the shower]
  background: occasional
  noun: breathlessness
  snomed: 60845006
orthopnoea:
  name: Orthopnoea
  follows_from: [shortness_of_breath.lying_down]
  restates: [lying_down]
  common: Breathless lying flat
  parent: shortness_of_breath
  means: Shortness of breath on lying flat that eases on sitting up.
  ask: "{Do you} get short of breath when lying flat?"
  synonyms: [orthopnea, cant lie flat, unable to lie flat, sleeps propped up, extra pillows, three pillows, two pillows, several pillows,
    sleeps in a recliner, sleeps sitting up, sleeps in a chair, cant breathe lying down, 2 pillows, 3 pillows, 4 pillows, four pillows, more pillows,
    multiple pillows, pillow orthopnea, propped up to sleep, sleep upright, sit up to breathe, short of breath lying down, short of breath lying flat,
    dyspnea when supine, dyspnea lying flat, breathless lying down, cant lie down flat, cant sleep flat, difficulty breathing lying down,
    difficulty lying flat, sleeping in an armchair, sleeps upright in a chair, raises the head of the bed to breathe, difficulty breathing when flat,
    breathless when flat, dyspnea in recumbency, dyspnea on lying supine, cannot lie supine, unable to lie supine, five pillows, stack of pillows,
    additional pillows, orthopneic, has to sit up to catch breath, smothered when recumbent, sit on the edge of the bed to breathe,
    cannot lie down because of breathlessness, dozes in the armchair rather than bed, sleeps in the armchair, props himself up on pillows,
    props himself up to breathe, props herself up on pillows]
  noun: breathlessness
  snomed: 62744007
paroxysmal_nocturnal_dyspnoea:
  name: Paroxysmal nocturnal dyspnoea
  restates: [at_night]
  common: Waking up breathless
  parent: shortness_of_breath
  means: Waking in the night having to sit up for air.
  ask: "{Do you} wake in the night fighting for breath?"
  synonyms: [paroxysmal nocturnal dyspnea, pnd, nocturnal dyspnea, wakes up short of breath, wakes at night short of breath, waking breathless,
    wakes up gasping for air, wakes gasping, wakes at night gasping for air, woken by breathlessness, awakened by dyspnea, awakens short of breath,
    wakes up unable to breathe, wakes up out of breath, wakes with shortness of breath, nocturnal breathlessness, wakes up to catch breath,
    wakes during the night with a choking sensation, awakens breathless, goes to the window for air, opens the window for air,
    wakes fighting for breath, wakes up suffocating, awakens gasping, wakes at night with air hunger, nighttime awakenings with dyspnea,
    woken from sleep by shortness of breath, awakened from sleep by shortness of breath, nocturnal attacks of breathlessness,
    wakes up and opens the window, opens the window at night to breathe]
  noun: breathlessness
respiratory_distress:
  name: Respiratory distress
  common: Struggling to breathe
  parent: shortness_of_breath
  means: Having to work hard for every breath.
  ask: "{Are you} struggling or working hard for every breath?"
  synonyms: [cant breathe, unable to breathe, gasping for air, gasping for breath, fighting for breath, struggling for breath, labored breathing,
    laboured breathing, increased work of breathing, accessory muscle use, using accessory muscles, use of accessory muscles, tripod position,
    suffocating, can barely breathe, can hardly breathe, respiratory failure, struggling to breath, fighting for air, struggling for air,
    fighting to breathe, working hard to breathe, accessory muscles, labored respirations, breathing is labored, cant get any air, cant get air in,
    severe difficulty breathing, increased respiratory effort, barely able to breathe, is tripoding]
  background: rare
  noun: breathlessness
  snomed: 271825005
cannot_speak_sentences:
  name: Too breathless to speak
  parent: respiratory_distress
  means: Being unable to finish a sentence in one breath.
  ask: "{Are you} too short of breath to finish a sentence?"
  synonyms: [cant finish a sentence, unable to speak in full sentences, cant speak in full sentences, cant complete sentences,
    unable to complete sentences, speaking in single words, too breathless to talk, can only say a few words, speaks in short phrases,
    cant finish sentences, cannot talk in sentences, unable to finish sentences, one word at a time, speaks in single words,
    cant talk for breathlessness, difficulty completing sentences, difficulty speaking in full sentences, two word sentences, speak in single words,
    one word answers because of breathlessness]
  background: rare
  noun: breathlessness
chest_retractions:
  name: Chest retractions
  common: Skin sucking in at the ribs
  parent: respiratory_distress
  means: The skin pulls in between or under the ribs with each breath.
  ask: "Does the skin suck in between or under {your} ribs with each breath?"
  synonyms: [retractions, intercostal retractions, subcostal retractions, suprasternal retractions, intercostal recession, subcostal recession,
    chest indrawing, tracheal tug, ribs sucking in, ribs pulling in, chest caving in, sucking in under ribs, indrawing, sternal recession,
    chest recession, chest wall retractions, supraclavicular retractions, skin pulling in between ribs, ribs showing when breathing, chest sucking in,
    tummy sucking in, see saw breathing, tummy going in and out hard, tummy sucking in when breathes, hollow above the breastbone sucks in,
    skin sucks in between ribs, skin sucks in at the throat]
  background: rare
nasal_flaring:
  name: Nasal flaring
  parent: respiratory_distress
  means: Nostrils that widen with each breath.
  ask: "Do {your} nostrils flare with each breath?"
  synonyms: [nostrils flaring, flaring nostrils, alar flaring, flaring of the nostrils]
  background: rare
grunting:
  name: Grunting breaths
  parent: respiratory_distress
  means: A short grunt with every breath out.
  ask: "{Do you} grunt with every breath out?"
  synonyms: [grunting, expiratory grunting, grunting respirations, grunts with each breath]
  background: rare
not_breathing:
  name: Respiratory arrest
  common: Not breathing
  means: Breathing has stopped, or comes only as odd gasps.
  ask: "Has {your} breathing stopped?"
  synonyms: [stopped breathing, isnt breathing, no breathing, agonal breathing, agonal gasps, no signs of life, not breathing normally, dont think hes breathing, dont think shes breathing, cant see him breathing, cant see her breathing, quit breathing]
  background: rare
  snomed: 87317003
breathing_pauses:
  name: Apnoeic spells
  common: Pauses in breathing
  means: Spells in which breathing stops and starts again.
  ask: "Are there long pauses in {your} breathing?"
  synonyms: [apnea, apnoea, apneic episodes, apnoeic episodes, apneic spells, breathing pauses, irregular breathing, cheyne stokes, breathing stops and starts]
  background: rare
wheeze:
  name: Wheeze
  common: Wheezing
  means: A whistling sound from the chest on breathing out.
  ask: "{Do you} wheeze or whistle when breathing out?"
  synonyms: [wheezy, expiratory wheeze, whistling in chest, whistling breathing, whistling sound when breathing, bronchospasm, polyphonic wheeze,
    chest whistles, whistle when breathing, wheezes, whistling noise in chest, musical breath sounds, high pitched sound breathing out,
    expiratory rhonchi, noisy expiration, hears whistling, whistling sound on expiration, musical sound when breathing, whistles when running,
    whistles when breathing, squeaks when breathes out, squeaky chest, chest like an accordion, breathing sounds squeaky, squeak when breathing,
    lungs squeak]
  background: occasional
  snomed: 56018004
stridor:
  name: Stridor
  common: Harsh noise breathing in
  implies: [noisy_breathing]
  means: A harsh, high sound from the throat on breathing in.
  ask: "Is there a harsh, high-pitched noise when {you} {breathe|breathes} in?"
  synonyms: [inspiratory stridor, stridulous, high pitched noise breathing in, crowing, high pitched breathing, harsh sound breathing in,
    high pitched inspiratory sound, squeaking when breathing in, high pitched sound on inspiration, noisy inspiration, harsh noise when breathing in,
    high pitched noise when inhaling, biphasic stridor, loud noise on breathing in, noise on breathing in, squeaky breathing,
    squeaky sound when breathing, harsh noise on inspiration, noisy on inspiration, inspiratory noise, crows when breathing in,
    crowing noise on breathing in]
  background: rare
  snomed: 70407001
noisy_breathing:
  name: Noisy breathing
  means: Breathing that rattles or can be heard across the room.
  ask: "Is {your} breathing noisy or rattly?"
  synonyms: [rattly breathing, rattling chest, rattle in chest, raspy breathing, gurgling breathing, ruttly, chest is bubbling, chest rattles, gurgling in chest, loud breathing, stertorous breathing, crackly breathing, crackly chest]
cough:
  name: Cough
  means: A sudden push of air out of the lungs to clear the airways.
  ask: "{Do you} have a cough?"
  synonyms: [coughing, cant stop coughing, coughing my lungs up, tussis, nagging cough, persistent cough, coughs, lingering cough, cof, coff,
    hacking away all day, hacking away all night]
  background: common
  snomed: 49727002
dry_cough:
  name: Dry cough
  parent: cough
  means: A cough that brings nothing up.
  ask: "Is the cough dry, with no phlegm?"
  synonyms: [nonproductive cough, non productive cough, unproductive cough, tickly cough, hacking cough, irritating cough, cough is dry,
    cough is nonproductive, dry hacking cough, cough without sputum, cough without phlegm, cough with no phlegm, cough with no sputum, tickle cough,
    irritative cough, not coughing anything up, nothing comes up when i cough, tickle that makes me cough]
  background: occasional
  excludes: [productive_cough]
  noun: cough
  snomed: 11833005
productive_cough:
  name: Productive cough
  common: Cough with phlegm
  parent: cough
  means: A cough that brings up mucus from the chest.
  ask: "{Are you} coughing up phlegm?"
  synonyms: [wet cough, chesty cough, sputum, expectoration, phlegm, bringing up mucus, coughing up gunk, coughing up mucus, cough productive of,
    sputum production, moist cough, loose cough, phlegmy, white sputum, clear sputum, mucoid sputum, cough is productive, coughing up stuff,
    coughing stuff up, coughing up phlegm, cough with sputum, cough with mucus, expectorating, hacking up mucus, coughing up muck, rattly cough,
    junky cough, mucousy cough, white phlegm, clear phlegm, flem, productive of sputum, coughing up catarrh, productive of clear mucus,
    productive of mucus, productive of white sputum, mucoid expectoration, brings up mucus, hacking up loogies, coughing up loogies, balgam,
    bringing up stuff off my chest, coughing up junk, coughing up crud, hacking up junk, hacking up stuff, hacking up crud, hacking up gunk]
  background: occasional
  excludes: [dry_cough]
  noun: cough
  snomed: 28743005
purulent_sputum:
  name: Purulent sputum
  common: Yellow or green phlegm
  parent: productive_cough
  means: Thick yellow or green mucus from the chest.
  ask: "Is the phlegm yellow or green?"
  synonyms: [green sputum, yellow sputum, green phlegm, yellow phlegm, mucopurulent sputum, greenish sputum, yellowish sputum, coughing up green,
    coughing up yellow, discoloured phlegm, sputum purulence, thick sputum, yellow green sputum, yellowish phlegm, greenish phlegm,
    coughing green mucus, coughing yellow mucus, cough with yellow mucus, cough with green mucus, purulent cough, purulent expectoration,
    purulent phlegm, discolored sputum, change in sputum color, sputum turned green, thick phlegm, coughing up pus, yellow expectoration,
    changed from white to green, sputum has turned yellow, phlegm has turned green, mucopurulent phlegm, mucopurulent expectoration,
    sputum has become darker, green expectoration, bringing up green stuff off my chest, bringing up yellow stuff off my chest,
    green stuff off my chest, yellow stuff off my chest, hacking up green stuff, hacking up yellow stuff]
  background: occasional
  noun: phlegm
rusty_sputum:
  name: Rusty sputum
  common: Rust-coloured phlegm
  parent: productive_cough
  means: Reddish-brown mucus from the chest.
  ask: "Is the phlegm rusty or brown?"
  synonyms: [rust colored sputum, rust coloured sputum, brown phlegm, brown sputum, rusty phlegm, currant jelly sputum, brownish mucus plugs, rust sputum, brownish sputum, reddish brown sputum, rust colored phlegm, coughing up brown, brown plugs]
  background: rare
  noun: phlegm
foul_sputum:
  name: Foul sputum
  common: Foul-smelling phlegm
  parent: productive_cough
  implies: [purulent_sputum]
  means: Mucus from the chest that smells or tastes rotten.
  ask: "Does the phlegm smell or taste foul?"
  synonyms: [foul smelling sputum, putrid sputum, fetid sputum, malodorous sputum, foul tasting sputum, smelly phlegm, offensive sputum,
    putrid smelling sputum, foul phlegm, bad smelling sputum, bad tasting sputum, foul smelling expectoration, stinking phlegm, sputum with foul odor,
    smelly sputum, putrid phlegm, foul tasting phlegm, bad tasting phlegm, rotten tasting phlegm, phlegm smells rotten, phlegm stinks,
    sputum smells like sewage, sputum smells of rotten eggs]
  background: rare
  noun: phlegm
copious_sputum:
  name: Copious sputum
  common: Lots of phlegm every day
  parent: productive_cough
  means: Large amounts of mucus coughed up daily.
  ask: "{Do you} cough up large amounts of phlegm every day?"
  synonyms: [large amounts of sputum, cupfuls of sputum, daily sputum production, copious purulent sputum, large volumes of sputum, bronchorrhea,
    copious amounts of sputum, increased sputum, cupful of sputum, cup of sputum, more sputum, more phlegm than usual, lots of sputum,
    abundant sputum, profuse sputum, increased sputum volume, excessive sputum, large quantities of sputum, copious phlegm, increase in sputum,
    large amount of phlegm, half a cup of sputum, cup of thick green sputum, cupful of phlegm, copious mucopurulent, copious expectoration,
    large amounts of phlegm, mouthfuls of sputum, tablespoons of sputum, voluminous sputum, three layered sputum, sputum volume has increased,
    copious thick mucus, copious mucus, half a cup of phlegm, cup of phlegm, cup of green phlegm, eggcup of phlegm, egg cup of sputum,
    fills a cup with phlegm, mug of phlegm]
  background: rare
  noun: phlegm
frothy_sputum:
  name: Frothy sputum
  common: Pink, frothy phlegm
  parent: productive_cough
  means: Foamy white or pink fluid coughed from the lungs.
  ask: "{Are you} coughing up pink or white froth?"
  synonyms: [pink frothy sputum, frothy phlegm, coughing up froth, coughing up foam, pink foam, foamy sputum, pink sputum, frothy pink phlegm,
    frothy expectoration, pink tinged froth, coughing pink froth]
  background: rare
  noun: phlegm
haemoptysis:
  name: Haemoptysis
  common: Coughing up blood
  parent: cough
  means: Blood that comes up from the chest with a cough.
  ask: "{Have you} coughed up blood?"
  synonyms: [hemoptysis, coughing blood, blood in sputum, blood in phlegm, bloody sputum, bloody phlegm, blood streaked sputum, blood tinged sputum,
    blood stained sputum, blood when i cough, streaks of blood in sputum, cough with blood, blood flecked sputum, coughed blood, blood streaked phlegm,
    blood tinged phlegm, bloody cough, sputum with blood, phlegm with blood, bloody expectoration, expectorating blood, coughing up bloody mucus,
    blood on coughing, specks of blood in phlegm, blood stained phlegm, sputum with streaks of blood, cough with streaks of blood, spitting blood,
    streaked with blood when coughing, sputum streaked with blood, phlegm streaked with blood, sputum tinged with blood, sputum mixed with blood,
    flecks of blood in sputum, coughs up clots, hemoptoic sputum, blood on the handkerchief, spoonfuls of blood, cough is blood flecked,
    cough is blood stained, cough is blood streaked, sputum occasionally with blood, red streaks in what i cough up, red streaks in phlegm,
    red streaks in mucus, red streaks in sputum]
  background: rare
  snomed: 66857006
massive_haemoptysis:
  name: Massive haemoptysis
  common: Coughing up a lot of blood
  parent: haemoptysis
  means: More than a few spoonfuls of blood coughed up.
  ask: "{Have you} coughed up more than a few spoonfuls of blood?"
  synonyms: [massive hemoptysis, coughing up lots of blood, coughing up clots, coughing up mouthfuls of blood, frank hemoptysis]
  background: rare
chronic_cough:
  name: Chronic cough
  common: Cough for over eight weeks
  parent: cough
  means: A cough that has gone on for more than eight weeks.
  ask: "Has the cough gone on for more than eight weeks?"
  synonyms: [long standing cough, longstanding cough, smokers cough, long term cough]
  after_days: 56
  noun: cough
  snomed: 68154008
barking_cough:
  name: Barking cough
  parent: cough
  means: A harsh cough that sounds like a seal.
  ask: "Does the cough sound like a bark?"
  synonyms: [barky cough, seal like cough, croupy cough, cough like a seal, brassy cough, sounds like a seal, bark like cough, seal bark,
    harsh barking, bark of a dog, cough like a dog, barks like a seal, barking all night, cough like a sea lion, sounds like a sea lion,
    cough like a dog barking]
  background: rare
  noun: cough
coughing_fits:
  name: Paroxysmal cough
  common: Coughing fits
  parent: cough
  means: Long bursts of coughing that cannot be stopped.
  ask: "Does the cough come in long fits?"
  synonyms: [coughing spells, paroxysms of coughing, fits of coughing, coughing attacks, bouts of coughing, spasmodic cough, violent coughing,
    coughing paroxysms, staccato cough, bursts of coughing, cough bouts, fits of cough, spasms of coughing, coughing jags, uncontrollable coughing,
    prolonged coughing episodes, cough paroxysm, violent bouts of cough, attacks of cough, coughs in bouts, cough comes in bouts, cough in spasms,
    runs of coughing, coughs until red in the face, cough till i gag, cough until i gag, once i start coughing i cant stop]
whoop:
  name: Inspiratory whoop
  common: Whoop after coughing
  parent: coughing_fits
  means: A loud gasp for air at the end of a coughing fit.
  ask: "Is there a whoop or loud gasp after a fit of coughing?"
  synonyms: [whoop, whooping sound, whooping noise, gasp after coughing, gasping after coughing, high pitched intake of breath,
    cough leaves her gasping, cough leaves him gasping, gasps for air after coughing]
  background: rare
vomiting_after_cough:
  name: Post-tussive vomiting
  common: Vomiting after coughing
  parent: coughing_fits
  implies: [vomiting]
  means: Coughing so hard that it brings on vomiting.
  ask: "{Do you} cough so hard that {you} {vomit|vomits}?"
  synonyms: [posttussive emesis, post tussive emesis, posttussive vomiting, coughing until i vomit, coughs until sick, cough so hard i throw up,
    vomits after coughing, cough followed by vomiting, coughing ending in vomiting, cough induced vomiting, gagging after coughing,
    post cough vomiting, throws up from coughing, sick after coughing, cough ends in retching, coughs until retching, retching after coughing,
    gags after coughing, coughing ends in vomiting]
  background: rare
chest_congestion:
  name: Chest congestion
  means: A feeling of mucus stuck in the chest.
  ask: "Does {your} chest feel full of mucus?"
  synonyms: [congested chest, mucus in chest, chesty, chest feels congested, phlegm on my chest, chest full of mucus, chest full of phlegm,
    mucus stuck in chest, cold has gone to my chest, chest full of gunk, rattly chest, chest sounds rattly, cant get the stuff out of my chest,
    cant get the mucus out of my chest, cant get the phlegm out of my chest]
  background: occasional
cyanosis:
  name: Cyanosis
  common: Blue lips or skin
  means: A blue or grey colour from lack of oxygen.
  ask: "Have {your} lips, tongue or face turned blue or grey?"
  synonyms: [cyanotic, cyanosed, blue lips, bluish lips, lips are blue, central cyanosis, perioral cyanosis, blue around the mouth, purple lips,
    bluish skin, dusky lips, lips look blue, blue tongue, blue in the face, grey lips, bluish discoloration of lips, bluish discoloration of skin,
    blue spells, circumoral cyanosis, blue tinge to lips, turns blue, turning red then blue, fingers and ears go purple, face went dusky,
    baby went blue, dusky face, blue baby, lips go blue, lips turn purple, dusky spells, dusky episodes, slate blue skin]
  background: rare
  is: [lip blueness, face blueness, tongue blueness, mouth blueness, skin blueness]
  snomed: 3415004
clubbing:
  name: Finger clubbing
  common: Bulging fingertips
  means: Fingertips that have widened, with nails curving over them.
  ask: "Have {your} fingertips become wider, with nails that curve over them?"
  synonyms: [clubbing, digital clubbing, clubbed fingers, nail clubbing, clubbed nails, drumstick fingers, fingers are clubbed, bulbous fingertips,
    club shaped fingers, clubbed digits, rounded fingertips, finger tips became rounded, curved nails, finger ends swollen,
    swollen fingertips and curved nails, enlarged fingertips, widened fingertips, watch glass nails, hippocratic fingers, bulbous finger ends,
    fingertips are bulbous, fingers like drumsticks, fingertips like drumsticks]
  background: rare
  snomed: 4373005
