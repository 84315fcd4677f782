dizziness:
  name: Dizziness
  ages: 2-
  means: Feeling light-headed, off balance or as if things are spinning.
  ask: "{Do you} feel dizzy?"
  synonyms: [dizzy, dizzy spells, giddy, giddiness, woozy, swimmy head, wooziness, funny turn, dizzyness, head is swimming, swaying sensation,
    rocking sensation, like being on a boat, floating sensation, swimmy, feel off kilter, spinny, floaty head]
  background: common
  snomed: 404640003
vertigo:
  name: Vertigo
  common: Spinning feeling
  parent: dizziness
  means: A false feeling that you or the room are moving.
  ask: "Does it feel as if the room is spinning?"
  synonyms: [room is spinning, everything is spinning, head is spinning, spinning sensation, world is spinning, vertiginous, room going round,
    whirling sensation, rotatory dizziness, the spins, room spins, surroundings spinning, sensation of rotation, rotational dizziness, merry go round,
    everything going round, floor is tilting, sudden spinning, spinning dizziness, spinning attacks, episodes of spinning, spinning, brief spinning,
    continuous spinning, attacks of spinning, severe spinning, room whirls, room rotates, things spin, objects moving around, surroundings rotate,
    feels the environment moving, room tilts, whirling, feels like she is spinning, feels like he is spinning, world turns around, head is rotating,
    head going round, room tumbling, everything is moving around me, everything is rotating, room is tilting, floor feels like its tilting,
    room feels like its tilting, walls are going round and round, walls are spinning]
  snomed: 399153001
positional_vertigo:
  name: Positional vertigo
  follows_from: [vertigo.head_movement]
  restates: [head_movement]
  common: Spinning on turning in bed
  parent: vertigo
  means: Brief spinning set off by a change in the position of the head.
  ask: "Does the spinning start when {you} {roll|rolls} over in bed or {look|looks} up?"
  synonyms: [dizzy when i roll over in bed, dizzy turning over in bed, room spins when i turn over, dizzy when looking up, positive dix hallpike,
    vertigo when rolling over in bed, vertigo on turning in bed, vertigo on rolling over, spinning when rolling over, spinning when i lie down,
    vertigo when looking up, vertigo with change in head position, dizziness on turning in bed, positional dizziness,
    dizziness when tilting the head back, vertigo on getting out of bed, room spins whenever she rolls over, spins on turning over in bed,
    dizzy on rolling over, dizziness when turning over in bed, vertigo on lying down, vertigo triggered by head position, vertigo when bending over,
    spinning on looking up, dizziness when reaching for a shelf, dizziness with changes in head position, vertigo provoked by turning the head,
    vertigo when turning the head in bed, spinning when turning in bed, vertigo on tilting the head, spinning precipitated by rolling over,
    vertigo precipitated by rolling over, spinning sensation when rolling over, spinning when tilting the head back,
    dizziness on changing head position, vertigo on changing position, vertigo with position change, dizzy when hanging out washing,
    dizzy on looking up, spinning when rolls over in bed, spinning on rolling over, dizzy reaching a top shelf, vertigo when reaching up,
    spins when lying back, spins when reaching up, sleeps propped up to avoid spinning, avoids lying on one side because of spinning]
  background: rare
  snomed: 103284002
lightheadedness:
  name: Light-headedness
  common: Feeling faint
  parent: dizziness
  means: Feeling as if about to pass out.
  ask: "{Do you} feel light-headed or about to faint?"
  synonyms: [lightheaded, light headed, feel faint, presyncope, near syncope, nearly fainted, almost passed out, about to pass out, going to pass out,
    going to faint, nearly passed out, almost fainted, head rush, near fainting, pre syncope, presyncopal, about to faint, might faint, might pass out,
    nearly blacked out, almost blacked out, like passing out, nearly collapsed, feeling of faintness, vision greys, greying out, graying out,
    feels he will pass out, feels she will pass out, feels about to pass out, nearly lost consciousness, almost lost consciousness,
    sees black on standing, sees black when getting up, vision goes dark on standing, thought i was going to keel over,
    felt like i was going to keel over, everything goes black when i get up, everything goes black when i stand, see stars when i stand]
  background: occasional
  noun: light-headedness
  snomed: 386705008
motion_sickness:
  name: Sickness when travelling
  means: Feeling sick or dizzy in a moving vehicle.
  ask: "{Do you} feel sick in cars, boats or planes?"
  synonyms: [motion sickness, car sick, carsick, seasick, sea sickness, travel sickness, airsick, sick in the car, motion intolerance]
  background: rare
  snomed: 37031009
fainting:
  name: Syncope
  common: Fainting
  means: A brief loss of consciousness, with full recovery.
  ask: "{Have you} fainted or blacked out?"
  synonyms: [fainted, passed out, blacked out, blackout, syncopal episode, loss of consciousness, lost consciousness, loc, keeled over, collapsed,
    collapse, transient loss of consciousness, swooned, faints, fainting spells, syncopal, lost awareness and fell, black out, came round on the floor,
    flaked out for a few seconds, passed clean out, went down and was out for a few seconds]
  snomed: 271594007
exertional_syncope:
  name: Exertional syncope
  follows_from: [fainting.exertion]
  restates: [exertion]
  common: Fainting during exercise
  parent: fainting
  means: Passing out in the middle of physical effort.
  ask: "Did {you} faint in the middle of exercise?"
  synonyms: [collapsed while running, passed out while exercising, syncope on exertion, effort syncope, fainted while playing sport,
    collapsed on the pitch, fainted during exercise, syncope during exercise, lost consciousness during exercise, collapsed during a game,
    collapsed while playing, fainted while running, fainted climbing stairs, collapsed during exercise, collapsed during training,
    collapsed during basketball, collapsed during football, passed out while climbing, passed out while running, passed out while playing,
    syncope while playing, fainted while playing, collapsed while sprinting, fainted while swimming, lost consciousness while swimming,
    syncope while swimming, collapsed during a race, lost consciousness during a race, collapsed on the court, collapsed on the field,
    collapsed at practice, collapsed during practice, fainted on exertion, fainting with exertion, blacked out during exercise,
    fainted while walking uphill, syncope while climbing stairs, lost consciousness while running, lost consciousness while playing,
    syncope with exercise]
  background: rare
syncope_without_warning:
  name: Syncope without warning
  common: Fainting without warning
  parent: fainting
  means: Passing out with no feeling of faintness beforehand.
  ask: "Did {you} pass out with no warning at all?"
  synonyms: [syncope without prodrome, blacked out without warning, drop attack, stokes adams attack, collapsed without warning,
    passed out with no warning, fainted without warning, passed out without warning, dropped to the floor without warning,
    fell to the ground without warning, lost consciousness without warning, sudden loss of consciousness without warning, syncope with no prodrome,
    fainted with no warning, unheralded syncope, fainted while seated, syncope while sitting, syncope while supine, fainted while lying down]
  background: rare
reflex_faint:
  name: Faint with a typical trigger
  common: Fainting after a trigger
  parent: fainting
  means: Passing out after a fright, a needle, pain or standing in the heat.
  ask: "Did {you} faint after a needle, the sight of blood, a fright or standing in the heat?"
  synonyms: [fainted at the sight of blood, fainted during a blood draw, passed out giving blood, fainted after an injection, vasovagal episode,
    micturition syncope, fainted in a hot room, situational syncope, fainted after prolonged standing, passed out after standing for a long time,
    fainted on the toilet, fainted in church, fainted when seeing a needle, passed out at the sight of blood, fainted when having blood drawn,
    fainted during venipuncture, fainted during vaccination, fainted while urinating, passed out after urinating, cough syncope, defecation syncope,
    fainted on parade, fainted in a crowded room, fainted in a queue, fainted on hearing bad news, fainted during a ceremony, fainted in assembly,
    passed out while urinating, fainted after urinating]
  background: rare
quick_recovery:
  name: Quick recovery of consciousness
  common: Came round quickly
  means: Fully alert within a minute or two of passing out.
  ask: "{Were you} fully alert within a minute or two of passing out?"
  synonyms: [came round quickly, came to right away, regained consciousness quickly, rapid recovery, regained consciousness within seconds,
    regained consciousness spontaneously, quickly regained consciousness, recovered quickly, woke up within a minute, came round within seconds,
    spontaneous recovery, resumes activity, carries on as if nothing happened, immediately alert, recovered within a minute, woke up after seconds,
    recovered spontaneously, continues as nothing happened, as if nothing happened, oriented at once, immediately oriented, fully oriented on waking,
    immediately himself, immediately herself, recovered completely within minutes, came to within seconds, prompt recovery,
    back to normal within a minute, recovered on lying flat, fine afterwards]
  background: rare
  noun: faint
drowsiness:
  name: Drowsiness
  means: Feeling or seeming sleepier than usual.
  ask: "{Are you} sleepier than usual?"
  synonyms: [drowsy, sleepy, sleepiness, somnolent, somnolence, groggy, dozy, sleepier than usual, barely keep my eyes open, hardly keep my eyes open,
    feel drugged all day, doped up all day, half asleep all day]
  background: occasional
  snomed: 271782001
reduced_consciousness:
  name: Reduced consciousness
  common: Very drowsy or hard to wake
  parent: drowsiness
  means: Abnormally sleepy and slow to respond.
  ask: "{Are you} abnormally drowsy or hard to wake?"
  synonyms: [hard to wake, difficult to rouse, difficult to arouse, obtunded, obtundation, stupor, stuporous, decreased level of consciousness,
    altered level of consciousness, altered consciousness, barely responsive, less responsive, semi conscious, drifting in and out of consciousness,
    barely conscious, very drowsy, hard to keep awake, responds only to pain, impaired consciousness, decreased consciousness, depressed consciousness,
    decreased responsiveness, poorly responsive, minimally responsive, difficult to wake, difficult to awaken, hard to rouse, cant stay conscious,
    clouding of consciousness, low gcs, can barely wake, deteriorating consciousness, arousable only to pain, decreased alertness, cant keep her awake,
    cant keep him awake, cant keep them awake, harder to rouse, harder to wake, increasingly difficult to wake, progressively obtunded,
    declining level of consciousness, lapsed into stupor, barely rousable, barely arousable, hardly rousable, keeps drifting out of consciousness,
    keeps drifting off and hard to wake, keeps drifting off]
  background: rare
  noun: drowsiness
  snomed: 443371007
unresponsive:
  name: Unresponsiveness
  common: Cannot be woken
  parent: reduced_consciousness
  means: Does not wake or respond when called or shaken.
  ask: "{Are you} impossible to wake?"
  synonyms: [unresponsive, unconscious, coma, comatose, wont wake up, cant wake him, cant wake her, not waking up, out cold, unrousable, unarousable, not coming round, not responding to me, not responding to voice, isnt responding to me, not responding at all, cant be woken, cant be roused, cant wake them, will not come round, found lifeless, not regained consciousness, not responding to anything, not responding to touch, not responding to shaking, not responding when i call, not responding when i shake, collapsed and not responding, floppy and not responding, he is not responding, she is not responding]
  background: rare
  noun: unconsciousness
  snomed: 422768004
lucid_interval:
  name: Lucid interval
  means: Seeming well for a time after a head injury, then getting worse.
  synonyms: [seemed fine at first then got drowsy, initially regained consciousness, lucid period, talked and then deteriorated,
    passed out then seemed fine, regained consciousness then deteriorated, seemed fine after the blow, seemed fine after hitting head]
  background: rare
confusion:
  name: Confusion
  ages: 2-
  means: New muddled thinking, or not knowing the time or place.
  ask: "{Are you} newly confused or muddled?"
  synonyms: [confused, disoriented, disorientated, disorientation, altered mental status, ams, delirious, muddled, not making sense, talking nonsense,
    doesnt know where he is, doesnt know where she is, mental status changes, encephalopathic, incoherent, altered mentation, altered sensorium,
    oriented only to person, not oriented, mental confusion, altered mental state, change in mental status, not knowing where, doesnt recognise family,
    doesnt recognize me, doesnt know what day it is, mixed up about time, bewildered, befuddled, talking rubbish, confusional state, clouded sensorium,
    irrelevant talk, dazed, talked nonsense, talking gibberish, did not recognise her sister, does not recognise family, did not recognize relatives,
    talking inappropriately, does not know where he is, does not know the date, away with the fairies, doolally]
  snomed: 286933003
fluctuating_confusion:
  name: Fluctuating confusion
  common: Confusion that comes and goes
  parent: confusion
  means: Alertness and clear thinking swing over hours or days.
  ask: "Does the confusion swing between clear and muddled spells?"
  synonyms: [waxing and waning mental status, fluctuating cognition, fluctuating alertness, fluctuating attention, fluctuating consciousness,
    cognitive fluctuations, lucid at times, fluctuating mental status, lucid intervals alternating, confusion fluctuates, variable alertness,
    periods of lucidity, waxing and waning confusion, waxing and waning consciousness, waxing and waning alertness, good days and bad days,
    alertness varies, confusion comes and goes, confusion varies, clear at times and confused at others, more confused at night,
    confused in the evening, alternates between agitation and drowsiness, fluctuating level of awareness, mental status fluctuates,
    waxing and waning attention, sundowning behaviour, is sundowning, fine one hour and muddled the next, confusion changes by the hour,
    in and out of confusion]
  background: rare
seizure:
  name: Seizure
  means: A fit, with jerking, stiffening or loss of awareness.
  ask: "{Have you} had a seizure or fit?"
  synonyms: [convulsion, convulsing, had a fit, having a fit, epileptic fit, seizure activity, having fits, started fitting, started seizing,
    actively seizing, is fitting, been fitting, was fitting, first seizure, seizures, convulsive episode, convulsed, two fits, epileptic attack,
    shaking and unresponsive, he is fitting, she is fitting, first ever fit, first fit]
  background: rare
  snomed: 91175000
tonic_clonic_seizure:
  name: Tonic-clonic seizure
  common: Whole-body seizure
  parent: seizure
  means: A fit in which the whole body stiffens and then jerks.
  ask: "Did {your} whole body go stiff and then jerk?"
  synonyms: [grand mal, generalized seizure, generalised seizure, generalized tonic clonic seizure, tonic clonic movements, jerking of all four limbs,
    jerking of all extremities, went stiff and started jerking, rhythmic jerking, arms and legs jerking, foaming at the mouth, frothing at the mouth,
    gtcs, tonic clonic, generalized convulsion, generalized jerking, whole body jerking, jerking all over, stiffening and jerking,
    stiffening followed by jerking, clonic movements, eyes rolled back, eyes rolling back, uprolling of the eyes, froth from the mouth,
    rhythmic shaking of the limbs, went rigid and shook, jerking and eyes rolling, jerky movements of all limbs,
    abnormal jerky movements with loss of consciousness, limbs shook, limbs were shaking, uprolling of eyes, went rigid and jerked,
    stiffened and jerked, all four limbs jerked, shaking of all four limbs, shaking of all extremities, ictal cry, convulsive movements,
    jerking of arms and legs, violent shaking of the whole body, unresponsive with shaking of arms and legs, eyes turned upward,
    upward rolling of the eyes, shaking of arms and legs with loss of consciousness, eyes rolled up, eyes rolled upwards, upward rolling of eyes,
    went stiff and jerked, stiffened and shook, whole body shook, whole body shaking and frothing, rhythmic jerking of the limbs,
    whole body went stiff, whole body stiffened, shaking all over for minutes, rigid and blue, stiffened and then jerked, went stiff and shook]
  background: rare
  snomed: 54200006
focal_seizure:
  name: Focal seizure
  common: Seizure in one part of the body
  parent: seizure
  means: A fit that affects or starts in one part of the body.
  ask: "Did the jerking start in just one arm, leg or side of the face?"
  synonyms: [partial seizure, jacksonian march, complex partial seizure, focal jerking, jerking of one arm, focal motor seizure,
    rhythmic twitching of one side, jerking spreading up the arm, jerking of the left arm, jerking of the right arm, focal fit, one sided jerking,
    marches up the arm, jerking spreads up the arm, jerking of one arm while awake, rhythmic jerking of one hand]
  background: rare
  snomed: 29753000
prolonged_seizure:
  name: Prolonged seizure
  common: Seizure that will not stop
  parent: seizure
  means: A fit lasting over five minutes, or several without waking between.
  ask: "Has the seizure lasted over five minutes, or come back before {you} woke?"
  synonyms: [still seizing, still fitting, wont stop seizing, back to back seizures, continuous seizure, one seizure after another, seizure wont stop, seizures without regaining consciousness, fitting for ten minutes, fitting for five minutes, fitting for 10 minutes, fitting for 15 minutes, fitting for 20 minutes, fitting for over five minutes, seizing for ten minutes, seizing for 10 minutes, seizing for 20 minutes, seizure for more than five minutes, seizure for more than 5 minutes, wont stop fitting, fit wont stop, wont stop convulsing, still convulsing, ongoing seizure, seizure hasnt stopped, seizure lasted 10 minutes, seizure lasted 15 minutes, seizure lasted 20 minutes, seizure lasted 30 minutes, seizure going on for 10 minutes, seizure going on for 15 minutes, seizure is still going]
  background: rare
  noun: seizure
postictal_state:
  name: Postictal state
  common: Groggy after an attack
  means: Confusion or sleepiness for some time after a fit.
  ask: "{Were you} confused or very sleepy for a while after the attack?"
  synonyms: [postictal, post ictal, postictal confusion, confused afterwards, drowsy afterwards, groggy afterwards, confused after the episode,
    no memory of the episode, sleepy afterwards, disoriented afterwards, confused after the event, confused on coming round,
    confusion after the attack, drowsy after the episode, slow to come round, confused on regaining consciousness, post event confusion,
    did not know where she was afterwards, slept after the episode, muddled afterwards, confused for minutes afterwards, slow to recover awareness,
    gradually regained awareness, woke up confused, confused after regaining consciousness, tired and confused after the episode,
    period of confusion afterwards, sleeps after each episode, disoriented after the episode, woke up in the ambulance, came round in the ambulance,
    came to in the ambulance, did not recognise anyone afterwards, took half an hour to come round, first memory is the paramedics,
    slept for hours after the fit]
  background: rare
  noun: grogginess
tongue_biting:
  name: Tongue biting in an attack
  common: Bitten tongue
  parent: bitten_tongue
  follows_from: [[bitten_tongue, seizure], [bitten_tongue, fainting], [bitten_tongue, unresponsive], [bitten_tongue, amnesia],
    [bitten_tongue, confusion], [bitten_tongue, postictal_state], [bitten_tongue, urinary_incontinence], [bitten_tongue, bedwetting],
    [bitten_tongue, muscle_aches], [bitten_tongue, drowsiness], [bitten_tongue, fall]]
  means: The tongue was bitten during a blackout.
  ask: "Did {you} bite {your} tongue during a blackout or in {your} sleep?"
  synonyms: [bit my tongue, tongue biting, tongue bite, lateral tongue laceration, tongue laceration, bit the side of the tongue,
    bite marks on the tongue, bitten his tongue, bit the tongue, tongue was bitten, blood from a bitten tongue, sore bitten tongue,
    blood on the pillow from the tongue]
  background: rare
staring_spells:
  name: Staring spells
  means: Brief spells of going blank and not responding.
  ask: "{Do you} have brief spells of staring blankly?"
  synonyms: [blank spells, absence episodes, staring into space, blank stare, staring episodes, zoning out, spacing out, vacant episodes, daydreaming,
    behavioural arrest, stares blankly, staring blankly, stares off, blanking out, stops mid sentence, vacant look, lapses of awareness,
    impaired awareness, loss of awareness, unaware of surroundings, brief lapses in consciousness, spaced out, absence attacks, absence spells,
    stops and stares, suddenly stops activity, goes blank, blank episodes, unresponsive for a few seconds, does not respond for a few seconds,
    pauses and stares, appears to daydream, stops what she is doing and stares, stops what he is doing and stares, freezes for a few seconds,
    switches off for seconds, stares into space, absent for a few seconds, tunes out for seconds, freezes and stares, goes blank for seconds]
  background: rare
automatisms:
  name: Automatisms
  common: Lip smacking or fumbling in an attack
  means: Repeated movements made without awareness.
  ask: "{Do you} smack {your} lips, blink or fumble during the spells?"
  synonyms: [eyelid fluttering, fumbling with hands, picking at clothes, chewing movements, lip smacking, smacks lips, eyes flutter,
    plucking at clothes, repetitive swallowing, fluttering of the eyelids, rapid blinking, repetitive chewing, hand fumbling, fumbles with clothes,
    picks at buttons, fidgets with clothing during the episode, lip licking movements, repetitive hand rubbing, eyelids flickering for seconds,
    eyelids flutter, smacking of lips, chews and swallows during the spell, chews and fumbles, smacks and swallows, fumbles aimlessly]
  background: rare
epileptic_aura:
  name: Epileptic aura
  common: Odd warning feeling before an attack
  means: A strange smell, feeling or sense of familiarity just before a fit.
  ask: "{Do you} get an odd smell, deja vu or a rising feeling in the stomach before an attack?"
  synonyms: [deja vu, jamais vu, rising epigastric sensation, smell of burning rubber, olfactory hallucinations, olfactory aura,
    rising feeling in my stomach, smelling odd odors, smells things that are not there, phantom smell, strange smell before, burning smell,
    epigastric aura, rising sensation in the abdomen, odd taste before the attack, smell of burnt rubber, smell of something burning,
    strange rising feeling, feeling of familiarity, unpleasant smell before the episode, welling up from the stomach, rising feeling in the stomach,
    sensation rising from the stomach, wave rising from the belly, smells burning that is not there]
  background: rare
nonepileptic_features:
  name: Features of a non-epileptic attack
  means: Shut eyes and irregular thrashing during an attack.
  synonyms: [pelvic thrusting, eyes tightly closed, resists eye opening, side to side head movements, asynchronous limb movements,
    aware during the shaking, eyes shut during the attack, eyes tightly shut during the fit, hears everything during the fit,
    head thrashing side to side]
  background: rare
myoclonus:
  name: Myoclonus
  common: Sudden muscle jerks
  means: Brief, shock-like jerks of a muscle or limb.
  ask: "{Do you} get sudden jerks of the arms or legs?"
  synonyms: [myoclonic jerks, jerking movements, muscle jerks, startle myoclonus, body jerks, involuntary jerks, jerky movements, sudden jerks,
    arm jerks, limb jerks, morning jerks, myoclonic, jerky limbs, jerks when a door slams, jerks when startled, startle jerks,
    things fly out of the hands, whole body jumps, sudden jumps of the limbs]
  background: rare
  snomed: 17450006
