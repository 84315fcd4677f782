poor_feeding:
  name: Poor feeding
  common: Feeding poorly
  noun: feeding problem
  means: A baby takes much less milk or food than usual.
  ask: "{Are you} feeding much less than usual?"
  synonyms: [not feeding, off feeds, refusing feeds, refusing the bottle, wont feed, wont nurse, feeding difficulty, decreased feeding,
    not taking bottle, not feeding well, refusing to breastfeed, feeding less, refusing milk, reduced feeding, difficulty feeding, feeding refusal,
    refuses to feed, taking less milk, feeding problems, feeds poorly, hardly feeding, barely feeding, feeding intolerance, not interested in feeding,
    uninterested in feeds, taking half his feeds, taking half his bottles, not finishing bottles, not nursing well, nursing less, wont take bottle,
    wont breastfeed, stopped feeding, trouble feeding, unable to feed, reluctant to feed, refusing formula, feeds half of usual,
    feeding less than usual, half of usual feeds, not tolerating feeds, poor oral feeding, refused feeding, refuses the breast, not sucking,
    not taking feeds, takes long to feed, slow to feed, slow feeder, sluggish feeding, not interested in the boob, not interested in feeds,
    not interested in bottle, refusing the boob, turning away from the bottle, pushes the bottle away, only feeds a couple minutes]
  background: occasional
  ages: 0-3
  snomed: 299698007
weak_suck:
  name: Weak suck
  parent: poor_feeding
  means: A baby sucks too feebly to feed well.
  ask: "Is {your} suck weak?"
  synonyms: [poor suck, poor sucking, feeble suck, difficulty sucking, poor suckling, too weak to suck, sucks poorly, sucks weakly, weak sucking reflex, weak suckling]
  background: rare
  ages: 0-3
tires_with_feeds:
  name: Tiring with feeds
  common: Sweaty or breathless when feeding
  parent: poor_feeding
  means: A baby sweats, pants or tires out during feeds.
  ask: "{Do you} get sweaty, breathless or worn out during feeds?"
  synonyms: [sweating with feeds, sweats while feeding, diaphoresis with feeding, tires during feeding, breathless when feeding, fatigue with feeding,
    takes a long time to feed, sweating during feeds, tires easily with feeds, sweaty during feeds, sweats when feeding, sweating while feeding,
    diaphoretic during feeding, tires while feeding, short of breath during feeds, pauses to breathe while feeding, falls asleep during feeds,
    pants during feeds, sweats during feeds, takes a long time to finish a bottle, sweaty head when feeding, stops feeding to breathe,
    puffs during feeds, stops for air during feeds, pauses for breath during feeds, forehead gets wet during feeds, sweaty head during feeds,
    baby tires at the breast]
  background: rare
  ages: 0-3
poor_latch:
  name: Poor latch
  common: Trouble latching on
  parent: poor_feeding
  means: A baby cannot get or keep a good hold on the breast.
  ask: "{Do you} have trouble latching on to the breast?"
  synonyms: [difficulty latching, shallow latch, slips off the breast, clicking when feeding, cant latch, bad latch, wont latch, not latching, latching problems, cant stay latched, keeps unlatching]
  ages: 0-3
tethered_tongue:
  name: Tethered tongue
  common: Tongue held down
  means: A tight band under the tongue stops it lifting or poking out.
  ask: "Does {your} tongue look tied down or heart-shaped?"
  synonyms: [heart shaped tongue, short frenulum, tight lingual frenulum, cant stick tongue out, tongue is tied down, notched tongue tip, cannot lift tongue, restricted tongue movement]
  background: rare
  ages: 0-17
chokes_on_feeds:
  name: Choking with feeds
  common: Coughing and spluttering with feeds
  means: A baby coughs, splutters or turns blue at each feed.
  ask: "{Do you} cough or splutter at every feed?"
  synonyms: [coughing with feeds, splutters when feeding, chokes during feeding, frothing at the mouth after feeds, gags with feeds,
    choking during feeds, chokes when feeding, coughs during feeds, coughs when feeding, choking on milk, coughing and choking with feeding,
    sputters with feeds, choking while feeding, coughs at each feed, chokes with every feed, turns blue when feeding, blue during feeds]
  background: rare
  ages: 0-3
hungry_after_vomiting:
  name: Hungry after vomiting
  implies: [vomiting]
  means: A baby wants to feed again straight after being sick.
  ask: "{Are you} hungry again straight after vomiting?"
  synonyms: [hungry vomiter, eager to feed after vomiting, wants to feed again, feeds eagerly, hungry afterwards, remains hungry, demands to be refed, feeds hungrily, eager to feed, always hungry after feeds, hungry right after, wants to feed after vomiting, still hungry after vomiting, eager to eat again, vomits and is hungry, hungry after being sick, hungry after throwing up, baby is hungry after, hungry soon after]
  background: rare
  ages: 0-3
olive_mass:
  name: Olive-shaped mass
  implies: [upper_abdominal_mass]
  means: A small firm lump in a baby's upper belly, felt on examination.
  synonyms: [palpable olive, olive like mass, olive sized mass, pyloric mass, olive shaped mass, olive shaped lump, olive in the epigastrium]
  background: rare
  ages: 0-3
spitting_up:
  name: Posseting
  common: Spitting up milk
  implies: [regurgitation]
  means: A baby brings up a little milk without effort after feeds.
  ask: "{Do you} bring up small amounts of milk after feeds?"
  synonyms: [spitting up, spits up after feeds, possetting, bringing up milk, spit up, happy spitter, milk comes back up, regurgitates feeds,
    spits up milk, spit ups, regurgitation of milk, regurgitates milk, brings up feeds, effortless regurgitation, sicks up milk, spitting up formula,
    spitting of milk, spits milk, effortless regurgitation of milk, sicky baby, spitty, curdled milk dribbles out, little sick ups,
    milk dribbles back, milk dribbles out after feeds, brings up curdled milk, wet burps, spills after feeds, brings up mouthfuls of milk]
  background: occasional
  ages: 0-3
back_arching:
  name: Back arching
  common: Arching the back
  means: A baby stiffens and bends backwards, often during or after feeds.
  ask: "{Do you} arch {your} back during or after feeds?"
  synonyms: [arches back, arching during feeds, arching after feeds, sandifer posturing, arching his back, arches backwards, stiffens and arches,
    arches and cries, arches during feeds, throws himself backward when feeding]
  ages: 0-3
excessive_crying:
  name: Excessive crying
  common: Crying more than usual
  noun: crying
  means: A baby or small child cries or fusses much more than usual.
  ask: "{Are you} crying or fussing much more than usual?"
  synonyms: [fussy, fussiness, grizzly, unsettled baby, crying baby, cranky baby, fretful, fussier than usual, baby keeps crying, colicky baby,
    irritable infant, baby cries a lot, clingy, grizzling, crying episodes, bouts of crying, episodes of crying, episodes of screaming,
    screaming fits, screaming episodes, keeps screaming, crying more than normal, hard to settle, wont settle, cries during feeds,
    paroxysms of crying, crying all the time, cries constantly, constant crying, crying a lot more, persistent crying, increased crying,
    attacks of screaming, crying spells in baby, excessive cry, frequent crying, intervals of crying, intermittent crying, crying a lot,
    crying spells at night, cries every evening, cries more than usual, sudden screaming, continuous crying, crying continuously, keeps crying,
    spells of screaming, screaming spells, screaming the house down, baby is colicky, newborn is unsettled, baby is unsettled, baby cries nonstop,
    baby is screaming her head off, baby screams nonstop, screams every evening]
  background: occasional
  ages: 0-5
  snomed: 162213003
inconsolable_crying:
  name: Inconsolable crying
  common: Crying that cannot be soothed
  noun: crying
  parent: excessive_crying
  means: Nothing calms the crying, not even feeding or holding.
  ask: "{Are you} crying non-stop, whatever is tried?"
  synonyms: [inconsolable, baby wont stop crying, cant be consoled, screaming nonstop, cannot be soothed, cries inconsolably, difficult to console,
    cries for hours, nothing soothes, cant be comforted, wont stop screaming, crying inconsolably, unconsolable, cannot be consoled, cannot be calmed,
    cant calm the baby, difficult to soothe, hard to console, impossible to soothe, nothing settles, crying for hours, cries over three hours,
    screams nonstop, wont stop crying, screams for hours, screaming for hours, hard to comfort, nothing calms, nothing comforts, not consolable,
    baby is difficult to comfort]
  ages: 0-5
high_pitched_cry:
  name: High-pitched cry
  parent: excessive_crying
  means: A shrill cry unlike the baby's usual one.
  ask: "Is {your} cry high-pitched or unlike the usual cry?"
  synonyms: [shrill cry, piercing cry, high pitched screaming, high pitched crying, cat like cry, screeching cry]
  background: rare
  ages: 0-3
weak_cry:
  name: Weak cry
  means: A feeble cry or moan instead of a normal cry.
  ask: "Is {your} cry weak or more like a moan?"
  synonyms: [feeble cry, too weak to cry, poor cry, whimpering cry, moaning cry, soft cry]
  background: rare
  ages: 0-3
hoarse_cry:
  name: Hoarse cry
  implies: [hoarseness]
  means: A baby's cry is low and rough.
  synonyms: [husky cry, raspy cry, hoarse crying, croaky cry]
  background: rare
  ages: 0-3
drawing_up_legs:
  name: Drawing up the legs
  common: Pulling the knees up when crying
  means: A baby pulls the knees to the belly in bouts of crying.
  ask: "{Do you} pull {your} knees up to {your} belly when crying?"
  synonyms: [draws up legs, pulls legs up, knees to chest, drawing knees up, pulls knees to chest, draws legs to abdomen, legs drawn up,
    draws knees to chest, brings knees up, pulling knees up, knees pulled to chest, legs pulled up, pulls up his legs, drawing up knees,
    pulling legs to chest, draws legs up, knees drawn up, curls legs up, legs toward the abdomen, legs to tummy, knees to tummy,
    flexes legs to the belly, scrunches her legs up, scrunches up his knees, screams and pulls knees up]
  ages: 0-3
floppy_baby:
  name: Hypotonia
  common: Floppy or limp body
  noun: floppiness
  means: A baby or child feels limp, like a rag doll.
  ask: "{Are you} floppy or limp when picked up?"
  synonyms: [floppy, floppy infant, low muscle tone, poor muscle tone, like a rag doll, gone limp, hypotonic, decreased muscle tone, decreased tone, poor tone, went limp, limp and floppy, frog leg posture, low tone, floppiness, reduced muscle tone, reduced tone, feels limp, limp baby, becomes limp, generalized hypotonia, slips through hands]
  background: rare
  ages: 0-12
  snomed: 398152000
head_lag:
  name: Head lag
  common: Poor head control
  parent: floppy_baby
  means: A baby cannot hold the head up when expected to.
  ask: "{Do you} have trouble holding {your} head up?"
  synonyms: [cant hold head up, loss of head control, unable to lift head, poor neck control, cannot hold up head, unable to hold head, no head control, head flops]
  background: rare
  ages: 0-3
bulging_fontanelle:
  name: Bulging fontanelle
  common: Bulging soft spot
  means: The soft spot on top of a baby's head is tense and raised.
  ask: "Is the soft spot on {your} head bulging?"
  synonyms: [bulging fontanel, tense fontanelle, full fontanelle, soft spot is swollen, bulging anterior fontanelle, soft spot sticking out,
    raised soft spot, soft spot is bulging, fontanelle is bulging, tense anterior fontanelle, swollen soft spot, swollen fontanelle,
    fontanel is bulging, tense fontanel, full fontanel, bulging anterior fontanel, soft spot is full, soft spot feels full, soft spot is tense,
    soft spot is tight, soft spot is raised]
  background: rare
  ages: 0-2
sunken_fontanelle:
  name: Sunken fontanelle
  common: Sunken soft spot
  implies: [dehydration]
  means: The soft spot on top of a baby's head dips inwards.
  ask: "Is the soft spot on {your} head sunken?"
  synonyms: [sunken fontanel, depressed fontanelle, soft spot dipping in, sunken anterior fontanelle, soft spot is sunken, fontanelle is sunken]
  background: rare
  ages: 0-2
large_fontanelle:
  name: Large fontanelle
  common: Unusually wide soft spot
  means: The soft spot is wider, or closes later, than expected.
  synonyms: [wide fontanelle, delayed fontanelle closure, large anterior fontanelle, enlarged fontanelle, widened sutures, open posterior fontanelle, splayed sutures]
  background: rare
  ages: 0-3
sunset_eyes:
  name: Sunsetting eyes
  common: Eyes fixed downwards
  means: A baby's eyes look downwards with white showing above.
  synonyms: [setting sun sign, sun setting eyes, sunset sign, downward deviation of the eyes, eyes look downward, eyes deviated downward,
    downward gaze of the eyes, eyes driven downwards]
  background: rare
  ages: 0-3
fewer_wet_nappies:
  name: Fewer wet nappies
  implies: [reduced_urine_output]
  means: A baby passes much less urine than usual.
  ask: "{Have you} had far fewer wet nappies than usual?"
  synonyms: [fewer wet diapers, dry nappies, dry diapers, no wet diapers, no wet nappies, decreased wet diapers, less wet diapers, only one wet diaper,
    hasnt wet a diaper, hasnt had a wet nappy, diaper has been dry, nappy has been dry, fewer diapers, less wet nappies, reduced wet nappies,
    not wetting diapers, not wetting nappies, only two wet diapers, only one wet nappy, drier nappies, decreased number of wet diapers,
    few wet diapers, few wet nappies, less urine in diapers, not as many wet diapers, not as many wet nappies, not many wet diapers,
    only 2 wet nappies, only 2 wet diapers, diapers barely wet, nappies barely wet]
  ages: 0-3
delayed_meconium:
  name: Delayed passage of meconium
  common: No first stool within two days of birth
  means: A newborn did not pass the first dark stool within two days.
  ask: "Did it take more than two days after birth to pass the first stool?"
  synonyms: [failure to pass meconium, not passed meconium, meconium ileus, delayed meconium, no meconium, did not pass meconium,
    no stool since birth, not passed stool since birth, not had a bowel movement since birth, late passage of meconium, hasnt pooped since birth,
    failed to pass meconium, meconium was delayed, passed meconium late, not opened bowels since birth, yet to pass meconium,
    delay in passing meconium, not yet had a dirty diaper, not yet had a dirty nappy, no dirty nappy since birth, has not yet passed stool,
    first dirty nappy was late, first stool on day 3, needed help to pass meconium, first poo came on day three, first stool on the third day,
    first stool after 48 hours]
  background: rare
  ages: 0-17
explosive_stool_on_examination:
  name: Explosive stool after rectal examination
  means: Gas and stool burst out when a doctor examines the back passage.
  synonyms: [squirt sign, blast sign, empty rectal vault, explosive expulsion of stool, tight anal sphincter, explosive stool after rectal exam,
    explosive release of stool, expulsion of gas and stool, gush of stool on rectal examination, empty rectum, squirt of stool on rectal exam]
  background: rare
  ages: 0-17
breath_holding:
  name: Breath holding
  common: Holding the breath when upset
  means: A small child cries, stops breathing and turns blue or pale for a moment.
  ask: "Does it happen just after crying or a fright, with the breath held?"
  synonyms: [turns blue when crying, passes out after crying, held his breath, faints during tantrums, cries then goes limp, held her breath,
    stops breathing when crying, goes blue when crying, holds breath when crying, holds breath until blue, holds breath during tantrums,
    goes blue during a tantrum, silent cry and turns blue, passes out when upset and crying, goes limp after a tantrum]
  background: rare
  ages: 0-7
squatting_spells:
  name: Squatting for breath
  common: Squatting when out of breath
  means: A child squats to ease breathlessness or blueness.
  ask: "{Do you} squat down when out of breath?"
  synonyms: [tet spells, hypercyanotic spells, squats after exercise, relieved by squatting, squats during play, improves with squatting,
    cyanotic spells, squats to catch breath, crouches when breathless]
  background: rare
  ages: 0-12
infantile_spasms:
  name: Flexor spasms
  common: Clusters of sudden body crunches
  means: A baby suddenly bends forward and flings out the arms, many times in a row.
  ask: "{Do you} have runs of sudden jerks in which the body folds forward?"
  synonyms: [salaam attacks, jackknife spasms, clusters of spasms, hypsarrhythmia, jack knife movements, sudden flexion of the trunk,
    clusters of sudden flexion, clusters of jerks, spasms in clusters, jerks in clusters, repeated head nodding, sudden flexion of the neck and arms,
    body crunches, clusters of head nodding, clusters of sudden head nodding, extensor spasms, epileptic spasms, clusters of jerky movements,
    clusters of startles, arms flung out in clusters, runs of startles on waking, arms fling out in runs, crunches forward on waking]
  background: rare
  ages: 0-3
teething_signs:
  name: Chewing and gum rubbing
  common: Chewing on everything
  means: A baby gnaws on things and rubs the gums as a tooth comes through.
  ask: "{Are you} chewing on things or rubbing {your} gums more than usual?"
  synonyms: [chewing on hands, gnawing on toys, tooth coming through, cutting a tooth, chewing fists, erupting tooth, biting on everything,
    teeth coming in, biting everything, chewing everything, gnawing on fingers, chewing on toys, teeth coming through, hands in mouth all the time,
    new tooth coming, gnawing on his fists]
  background: occasional
  ages: 0-3
rash_after_fever:
  name: Rash as fever ends
  common: Rash that came as the fever went
  noun: rash
  parent: rash
  means: A rash appears just as several days of fever come to an end.
  ask: "Did the rash appear just as the fever went away?"
  synonyms: [rash after fever broke, rash after the fever resolved, rash after defervescence, fever broke and then a rash,
    fever went away and then a rash, rash appeared after the fever, rash once the fever subsided, defervescence, fever broke and a rash,
    fever subsided and a rash, fever resolved and a rash, fever stopped and a rash, rash as the fever subsided, rash when the fever broke,
    rash after the fever went, rash following the fever, fever then rash, fever disappeared and a rash, rash after fever subsided,
    fever broke and then a pink rash, fever went down and a rash, as soon as the fever went down, fever stopped and then rash,
    rash appeared as fever resolved, rash after the fever broke, rash came after the fever broke, rash appeared after the fever ended,
    rash when the fever ended, rash once the fever had gone, spots after the fever went, spots came when the fever stopped,
    spots as the fever finished, fever ended and spots, fever dropped and a rash, rash on the day the fever stopped]
  background: rare
  ages: 0-12
bedwetting:
  name: Nocturnal enuresis
  common: Bedwetting
  means: Passing urine while asleep after the age of five.
  ask: "{Do you} wet the bed?"
  synonyms: [wets the bed, enuresis, bed wetting, peeing the bed, night time wetting, never been dry at night, wetting the bed again, nighttime accidents, wets at night, not dry at night, urinates in bed, pees in his sleep, wetting himself at night]
  ages: 5-
  snomed: 8009008
stool_withholding:
  name: Stool withholding
  common: Holding in poo
  implies: [constipation]
  means: A child stiffens, hides or crosses the legs to avoid passing stool.
  ask: "{Do you} try to hold in poo?"
  synonyms: [holding in poop, refuses to poop, afraid to poop, retentive posturing, scared to poo, withholds stool, avoids the toilet,
    holding his stool, holds in stool, stool holding, crosses legs to hold, afraid to use the toilet, hides to poop, holds poo in,
    refuses to use the potty, hides behind the sofa to poo, stiffens to hold poo]
  ages: 1-17
