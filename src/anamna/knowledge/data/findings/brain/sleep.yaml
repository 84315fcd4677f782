insomnia:
  name: Insomnia
  common: Trouble sleeping
  means: Trouble falling or staying asleep.
  ask: "{Do you} have trouble sleeping?"
  caused_by: [cough, nasal_congestion, sore_throat, fever, ear_pain, toothache, heartburn, itching]
  synonyms: [cant sleep, sleeplessness, difficulty sleeping, poor sleep, not sleeping, sleep disturbance, sleep problems, sleepless nights,
    disturbed sleep, barely sleeping, sleeping badly, tossing and turning, unable to sleep, trouble with sleep, sleeps poorly, cant sleep at night,
    sleep difficulty, ruining my sleep, keeps me awake, awake all night, up all night, hardly sleep, sleep is disrupted, decreased sleep, sleep issues,
    prevents sleep, sleep is not coming, not getting sleep, wide awake at 3am, wide awake at 2am, wide awake at 4am, rubbish sleep, crap sleep,
    not had a good nights sleep, not had a decent nights sleep, awake the whole night, impossible to get any sleep, hard time sleeping,
    hardly sleep anymore, messes with my sleep]
  background: common
  snomed: 193462001
trouble_falling_asleep:
  name: Sleep-onset insomnia
  common: Trouble falling asleep
  parent: insomnia
  means: Lying awake for long before sleep comes.
  ask: "Does it take {you-object} a long time to fall asleep?"
  synonyms: [difficulty falling asleep, cant fall asleep, lie awake for hours, cant get to sleep, initial insomnia, difficulty initiating sleep,
    takes hours to fall asleep, difficulty getting to sleep, lying awake, cant drop off, prolonged sleep latency, takes hours to drift off,
    watches the clock at night, takes a long time to fall asleep, takes over an hour to fall asleep, difficulty initiating and maintaining sleep,
    trouble dropping off, cannot drop off, cant nod off, lie wide awake, wide awake till, wide awake until, takes forever to get to sleep,
    takes ages to get to sleep, takes forever to fall asleep, takes ages to fall asleep, cant drift off, hard time falling asleep,
    hard time getting to sleep, dont fall asleep until]
  background: occasional
  snomed: 59050008
broken_sleep:
  name: Sleep-maintenance insomnia
  common: Waking often in the night
  parent: insomnia
  means: Waking again and again through the night.
  ask: "{Do you} keep waking in the night?"
  synonyms: [cant stay asleep, difficulty staying asleep, frequent awakenings, broken sleep, fragmented sleep, restless sleep, trouble staying asleep,
    wakes frequently, interrupted sleep, difficulty maintaining sleep, nighttime awakenings, wakes several times, wakes often, wakes many times,
    wakes repeatedly, wakes up multiple times, wakes through the night, wake up a bunch of times, wake up every hour, sleep in bits and pieces,
    choppy sleep, wake every couple hours, wake every few hours, hard time staying asleep]
  background: occasional
early_waking:
  name: Early morning waking
  parent: insomnia
  means: Waking hours too early and staying awake.
  ask: "{Do you} wake far too early and stay awake?"
  synonyms: [waking too early, terminal insomnia, cant get back to sleep, wakes up early, waking in the early hours, early awakening,
    wakes up too early, wakes earlier than usual, wakes before dawn, wakes early and cannot go back to sleep, wakes at 3 am and cannot,
    wakes hours before the alarm, wakes early in the morning, unable to fall back asleep, waking early, wakes early,
    wakes at 3 am and cannot get back to sleep, early morning awakenings and insomnia, wake up before my alarm and cant go back to sleep,
    wide awake at 3 am, wide awake at 4 am, wide awake at 5 am, awake from 4 am, awake from 3 am]
shifted_sleep:
  name: Shifted sleep timing
  means: Sleeping well, but at the wrong hours.
  ask: "{Do you} sleep well, but only at the wrong hours?"
  synonyms: [night owl, jet lag, jet lagged, sleep schedule is messed up, body clock is off, delayed sleep phase, day night reversal,
    sleep wake reversal, reversed sleep cycle, sleeps during day and awake at night, reversed sleep pattern, sleep inversion,
    sleeps in the day and wanders at night, sleeps all day and is up all night, sleeps by day and awake at night, day and night reversed,
    days and nights mixed up]
  background: rare
daytime_sleepiness:
  name: Daytime sleepiness
  parent: drowsiness
  means: Struggling to stay awake by day.
  ask: "{Are you} very sleepy during the day?"
  synonyms: [excessive daytime sleepiness, daytime somnolence, hypersomnolence, nodding off, dozing off, falling asleep at work,
    falling asleep while driving, falls asleep during the day, falling asleep in class, frequent naps, excessive sleepiness, sleepy during the day,
    falls asleep in class, falls asleep easily, falls asleep watching tv, daytime drowsiness, falls asleep at meals, naps during the day,
    struggle to stay awake at work, falls asleep in meetings, falls asleep at traffic lights, fell asleep at the wheel, dozes at red lights,
    falls asleep while reading, dozes during the day, naps most of the day, napping all day, cannot stay awake during the day,
    difficulty staying awake, trouble staying awake, drowsy during the day, falls asleep during lectures, dozes in class,
    cant keep my eyes open in the day, cant keep my eyes open during the day, need a nap every day, need a nap every afternoon, have to nap every day,
    cant stay awake at work, cant stay awake at school, cant stay awake during the day, hard time staying awake, nods off at the wheel,
    drifts off at red lights, fell asleep at a red light, nods off in meetings, pulls over to nap, microsleeps, high epworth score, dozes at school,
    dozes everywhere, dozes at work, sleeps in lessons, nods off in lessons]
  background: occasional
sleep_attacks:
  name: Sleep attacks
  parent: daytime_sleepiness
  means: Falling asleep suddenly in the middle of an activity.
  ask: "{Do you} fall asleep suddenly, even while talking or eating?"
  synonyms: [suddenly falls asleep, irresistible sleep, falls asleep mid conversation, irresistible urge to sleep, refreshing naps,
    fall asleep without warning, falls asleep at work, falls asleep while driving, irresistible naps, dozes off while driving,
    falls asleep irresistibly, falls asleep in the middle of meals, falls asleep while eating, falls asleep while talking, refreshed after short naps,
    waking refreshed from naps, sudden sleep episodes, uncontrollable sleep, falls asleep at inappropriate times, overwhelming urge to sleep,
    nods off while eating]
  background: rare
oversleeping:
  name: Hypersomnia
  common: Sleeping too much
  means: Sleeping much longer than usual.
  ask: "{Are you} sleeping much more than usual?"
  synonyms: [oversleeping, sleeping all day, sleeping all the time, increased sleep, sleeping more than usual, excessive sleep, sleeps all afternoon,
    sleeps most of the day, sleeps 14 hours, sleeps all day, has to be woken for feeds, sleeps much, do nothing but sleep]
  snomed: 77692006
unrefreshing_sleep:
  name: Unrefreshing sleep
  means: Waking up still tired after a full night.
  ask: "{Do you} wake up unrefreshed?"
  synonyms: [wake up tired, non restorative sleep, nonrestorative sleep, never feel rested, wake up exhausted, unrefreshed, not improved by sleep,
    not relieved by sleep, not relieved by rest or sleep, not feeling fresh in the morning, feel like i never slept, wakes as if he had not slept,
    wakes as if she had not slept]
  background: occasional
snoring:
  name: Snoring
  means: Noisy breathing during sleep.
  ask: "{Do you} snore loudly?"
  synonyms: [snores, loud snoring, snorer, heavy snoring, saw logs all night, sawing logs all night, sound like a chainsaw at night,
    snores like a train]
  background: occasional
  snomed: 72863001
sleep_apnoeas:
  name: Witnessed apnoeas
  common: Pauses in breathing during sleep
  implies: [snoring]
  means: Breathing that stops and restarts with a gasp during sleep.
  ask: "Has anyone noticed pauses or gasps in {your} breathing during sleep?"
  synonyms: [witnessed apneas, stops breathing in sleep, gasping in sleep, choking in sleep, stop breathing while asleep,
    apneic episodes during sleep, snorting in sleep, stop breathing when i sleep, pauses in breathing at night, breathing stops at night,
    wakes up gasping, wakes up choking, gasps at night, gasping during sleep, chokes in sleep, snores and gasps, stops breathing during sleep,
    seen him stop breathing, seen her stop breathing, stops breathing and then snorts, stops breathing at night, stops breathing between snores,
    snoring with pauses, snoring interrupted by pauses, snoring interrupted by silence, witnessed pauses in breathing, nocturnal choking,
    nocturnal gasping, choking at night, periods of not breathing during sleep, wake myself up snorting, snort myself awake, nudges him to breathe,
    elbows him to breathe, pokes him to breathe, holds breath in sleep, wakes with a snort, goes quiet then gasps in sleep]
  background: rare
cataplexy:
  name: Cataplexy
  common: Going limp when laughing
  means: Sudden brief weakness set off by emotion, while awake.
  ask: "Do {your} knees or face go weak when {you} {laugh|laughs}?"
  synonyms: [knees buckle when laughing, weak when i laugh, collapses when laughing, loss of muscle tone with emotion, weakness triggered by laughter,
    loss of muscle tone, goes limp when laughing, jaw drops when laughing, weakness with strong emotion, weakness when excited, falls when laughing,
    head drops when laughing, knees give way when laughing, legs give way when laughing, weak in the knees when laughing, weakness when angry,
    weakness when telling a joke, slumps when laughing, sudden weakness with emotion, face goes slack when laughing, face goes slack when she giggles,
    jaw sags when laughing, knees give way when joking, weak when telling a joke, slumping when surprised, collapses when angry,
    knees buckle when she laughs, knees buckle when he laughs, goes floppy with jokes, avoids laughing so as not to fall, drops things when laughing]
  background: rare
  noun: weakness
sleep_paralysis:
  name: Sleep paralysis
  means: Being briefly unable to move on waking or falling asleep.
  ask: "{Are you} sometimes unable to move as {you} {wake|wakes} or {fall|falls} asleep?"
  synonyms: [cant move when i wake up, unable to move on waking, paralysed on waking, paralyzed upon awakening, awake but cant move,
    frozen in bed on waking, pinned to the bed on waking]
  background: rare
hypnagogic_hallucinations:
  name: Hypnagogic hallucinations
  common: Vivid visions at the edge of sleep
  means: Dream-like sights or sounds on falling asleep or waking.
  ask: "{Do you} see or hear things just as {you} {fall|falls} asleep?"
  synonyms: [hypnopompic hallucinations, hallucinations when falling asleep, seeing things as i fall asleep, vivid images when falling asleep,
    hallucinations on waking, hears voices when falling asleep, dream like visions at sleep onset, sees figures when drifting off,
    sees figures when falling asleep, sees people when falling asleep, vivid hallucinations at sleep onset, hallucinations just before sleep,
    hallucinations before falling asleep, strange images when falling asleep]
  background: rare
nightmares:
  name: Nightmares
  means: Frightening dreams that are remembered.
  ask: "{Do you} have frequent nightmares?"
  synonyms: [bad dreams, vivid dreams, scary dreams, distressing dreams, frightening dreams, wakes shouting from dreams, dreams are horrible,
    dreams are terrifying, dreams are disturbing, weirdest dreams, craziest dreams, intense dreams]
  snomed: 419145002
night_terrors:
  name: Night terrors
  means: Screaming in terror while asleep, with no memory of it.
  ask: "{Do you} scream in terror while asleep and not remember it?"
  synonyms: [sleep terrors, screams in sleep, wakes up screaming, screaming at night, sits up screaming]
  background: rare
sleepwalking:
  name: Sleepwalking
  means: Getting up and moving about while asleep.
  ask: "{Do you} walk in {your} sleep?"
  synonyms: [somnambulism, walks in sleep, sleep walking, sleepwalks, sleep talking]
  background: rare
dream_enactment:
  name: Dream enactment
  common: Acting out dreams
  means: Punching, kicking or shouting while dreaming.
  ask: "{Do you} punch, kick or shout while dreaming?"
  synonyms: [acts out dreams, punches in sleep, thrashing in sleep, violent movements during sleep, fights in sleep, kicks during sleep,
    punches during sleep, shouts during sleep, thrashes in sleep, acts out vivid dreams, punched and shouted in sleep, hits wife in sleep,
    yells and kicks in sleep, flails in sleep, falls out of bed while dreaming, hit wife while dreaming, jumps out of bed in dreams,
    shouts and punches at night]
  background: rare
