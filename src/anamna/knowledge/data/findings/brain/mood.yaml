low_mood:
  name: Depressed mood
  ages: 5-
  common: Low mood
  means: Feeling sad, down or empty.
  ask: "{Have you} been feeling down or depressed?"
  synonyms: [depressed, feeling down, feeling low, sad, sadness, unhappy, down in the dumps, feeling blue, dysphoria, depressive symptoms, despondent,
    feels depressed, felt low, mood is low, gloomy, melancholy, low spirits, downhearted, feel numb inside, feel sad, chronic emptiness,
    feel empty inside, low and empty, feeling of emptiness, feels miserable, miserable mood, mood has been down, feels blue, persistent sadness,
    dejected, morose, sad most of the day, mood is flat, feels empty and sad, emotionally empty, in a dark place mentally, im in a dark place,
    everything feels grey, everything feels pointless, fed up and miserable, mood is off, feeling so down lately, been in a funk, not happy anymore,
    black cloud over me, dark cloud over me, black cloud hanging over, dark cloud hanging over, mood has tanked, mood has plummeted,
    bad place mentally, dark place mentally, feeling flat, feel flat emotionally]
  background: occasional
  snomed: 366979004
hopelessness:
  name: Hopelessness
  parent: low_mood
  means: Feeling that nothing will get better.
  ask: "{Do you} feel hopeless about the future?"
  synonyms: [hopeless, no hope, despair, no future, nothing will get better, everything is pointless, helplessness, whats the point, no way out,
    given up on life, pessimistic, see no point, cant go on like this, cant go on anymore, cant take it anymore, says nothing matters,
    nothing matters anymore, life is meaningless, feels life is pointless, dont see things ever getting better, whats the point of anything,
    cant see a future, feel like giving up on everything]
  snomed: 307077003
anhedonia:
  name: Anhedonia
  ages: 5-
  common: Loss of interest or pleasure
  means: No longer enjoying things.
  ask: "{Have you} lost interest or pleasure in things {you} used to enjoy?"
  synonyms: [loss of interest, lost interest, no longer enjoys, dont enjoy anything, nothing is fun, no interest in anything, lack of interest,
    no pleasure, decreased interest, stopped hobbies, no joy, doesnt enjoy, loss of pleasure, no enjoyment, disinterest, gave up hobbies,
    nothing makes me happy, not interested in activities, cant enjoy, lack of enjoyment, stopped activities he used to enjoy, given up hobbies,
    given up his hobbies, no longer interested in, stopped enjoying, takes no pleasure, nothing interests, does not find joy,
    things she used to enjoy, things he used to enjoy, activities previously enjoyed, lost enthusiasm, diminished interest,
    reduced interest in activities, no desire to do anything, little interest in things, little interest in anything, little interest in activities,
    cant be bothered with things i used to love, cant be bothered with things i used to enjoy, nothing is fun any more, nothing is fun anymore,
    nothing gives her pleasure, nothing gives pleasure, gets no pleasure, dont enjoy the stuff i used to, dont enjoy the things i used to,
    dont look forward to anything, nothing excites me, nothing interests me, does not care for hobbies, enjoys nothing]
worthlessness:
  name: Feelings of worthlessness or guilt
  ages: 5-
  noun: guilt or worthlessness
  means: Harsh blame or a very low opinion of oneself.
  ask: "{Do you} feel worthless or guilty?"
  synonyms: [worthless, guilt, guilty, feel like a failure, low self esteem, hate myself, self loathing, feel like a burden, blames herself,
    blames himself, feel useless, a burden to, low self worth, feels inadequate, ashamed, self blame, not good enough, poor self esteem,
    says he is a burden, says she is a burden, she is a burden, he is a burden, feels a failure, feels like a bad mother, let everyone down,
    feels she is no good, low self confidence, self critical, self reproach, is a terrible mother, is a bad mother, feels disgusted with herself,
    feels disgusted with himself, better off with another mother, no good at anything]
tearfulness:
  name: Tearfulness
  means: Crying easily or often.
  ages: 6-
  ask: "{Do you} cry more easily than usual?"
  synonyms: [tearful, crying spells, weepy, burst into tears, cry for no reason, teary, crying myself to sleep, cries easily, close to tears,
    crying for no reason, cries daily, cries a lot, cries often, cries without reason, cries all the time for no reason, frequent crying episodes,
    cry at the drop of a hat, cry over nothing, cry over the smallest thing, tearing up over commercials, tearing up over nothing,
    tearing up over everything, cry over everything, verge of tears, breaks down in tears]
apathy:
  name: Apathy
  common: Loss of motivation
  means: Having no drive to do anything.
  ask: "{Have you} lost the drive to do things?"
  synonyms: [apathetic, no motivation, unmotivated, lack of motivation, avolition, cant be bothered, abulia, loss of initiative, lack of drive,
    indifferent, decreased motivation, doesnt care about anything, lack of initiative, cannot get out of bed in the morning, lacks motivation,
    sits all day doing nothing, hard to get going, zero motivation, dont feel like doing anything]
psychomotor_slowing:
  name: Psychomotor retardation
  means: Thought, speech and movement are all slowed.
  synonyms: [psychomotor slowing, slowed speech, speaks slowly, slow to answer, talks slowly, moves and talks slowly, long pauses before answering,
    slowed down in speech and thought, slowed down mentally, mental slowness, mentally sluggish]
  background: rare
grief:
  name: Grief
  implies: [bereavement]
  means: Deep sorrow after losing someone.
  ask: "{Are you} grieving for someone who has died?"
  synonyms: [grieving, mourning, yearning for the deceased, grief stricken, miss him so much, miss her so much, since my wife died, since my husband died, mourns, misses his wife, misses her husband, cant get over the death]
feeling_overwhelmed:
  name: Feeling overwhelmed
  means: Feeling under more pressure than one can handle.
  ask: "{Have you} been feeling overwhelmed or unable to cope?"
  synonyms: [stressed out, overwhelmed, burnt out, burned out, burnout, cant cope, at breaking point, everything is too much,
    work getting on top of me, everything getting on top of me, things getting on top of me, end of my tether, cant handle everything,
    everything is too much for me]
  background: occasional
  noun: stress
irritability:
  name: Irritability
  means: Being easily annoyed or upset.
  ask: "{Are you} more irritable than usual?"
  synonyms: [irritable, short tempered, snappy, grumpy, easily annoyed, short fuse, easily frustrated, snapping at everyone, snaps easily,
    easily angered, snaps at people, snaps at the children, loses patience easily, quick tempered, easily irritated, cranky with family,
    miserable child, miserable and irritable, short with his family, flies off the handle, snaps at everyone, snaps at family, snaps at husband,
    snaps at wife, whingy, whingey, every little thing annoys me, every little thing irritates me, every little thing bothers me, have no patience,
    get mad easily, get angry easily, get annoyed easily, so cranky, cranky all the time, been cranky, bite everyones head off,
    biting peoples heads off, grouchy, everyone gets on my nerves, everybody gets on my nerves, everything gets on my nerves, angry all the time,
    so short with my husband, so short with my wife, so short with my kids, short with everyone, everything pisses me off, everything ticks me off,
    crabby]
  background: occasional
  snomed: 55929007
mood_swings:
  name: Emotional lability
  common: Mood swings
  means: Moods that change quickly and strongly.
  ask: "{Do you} have strong mood swings?"
  synonyms: [moody, labile mood, mood lability, emotionally labile, up and down moods, mood changes, emotional rollercoaster, affective instability,
    unstable mood, moodiness, up one minute down the next, moods all over the place, moods flip, moods change within hours, emotional roller coaster,
    up and down emotionally, fine one minute and crying the next, go from happy to sad, go from happy to angry, emotions are all over the place]
  snomed: 18963009
uncontrolled_laughing:
  name: Pseudobulbar affect
  means: Laughing or crying that does not match the feelings.
  synonyms: [inappropriate laughter, uncontrollable laughing, pathological crying, emotional incontinence, laughter for no reason,
    laughs or cries for no reason, bursts into laughter, involuntary laughing, involuntary crying, inappropriate crying and laughing,
    crying or laughing for nothing, bursts of crying or laughing, laughs and cries without reason, cannot stop laughing or crying]
  background: rare
elevated_mood:
  name: Elevated mood
  ages: 8-
  common: Unusually high mood
  means: Feeling abnormally high and full of energy for days.
  ask: "{Have you} had days of feeling abnormally high or full of energy?"
  synonyms: [euphoria, euphoric, manic, elated, hypomanic, expansive mood, on top of the world, increased energy, boundless energy,
    increased goal directed activity, mania, hypomania, manic episode, overly cheerful, extremely energetic, excessive energy, abnormally happy,
    elation, high mood, unusually energetic, full of energy, very energetic, excessively happy, starts many projects, multiple new projects,
    never felt better, feels wired, overflowing with energy, unusually cheerful, unusually happy, bursts of energy, periods of high energy,
    excitable and overactive, feels on top of the world, antidepressant made her high, antidepressant made him high, went high on antidepressants,
    weeks of high energy]
  background: rare
grandiosity:
  name: Grandiosity
  noun: sense of power
  common: Feeling all-powerful
  means: An inflated belief in one's powers or importance.
  ask: "{Do you} feel that {you have} special powers or a special mission?"
  synonyms: [grandiose, grandiose delusions, inflated self esteem, special powers, feels invincible, delusions of grandeur, chosen by god,
    special mission, believes he is destined, believes she is destined, believes he is god, thinks he is a genius, grand plans, overconfident,
    going to change the world, exaggerated self importance, believes he will be president, believes he is famous, believes she is famous,
    claims to be a prophet, has special abilities, plan to save the world, will make millions, brilliant business idea, unrealistic plans,
    inflated sense of self, god has given him a mission, god has given her a mission, on a mission from god, divine mission]
  background: rare
reduced_need_for_sleep:
  name: Decreased need for sleep
  means: Feeling full of energy on very little sleep.
  ask: "{Do you} feel full of energy on very little sleep?"
  synonyms: [doesnt need sleep, dont need to sleep, reduced need for sleep, needs little sleep, no need for sleep, not tired despite no sleep,
    doesnt feel the need to sleep, little sleep but not tired, rested after 3 hours of sleep, sleeps 2 hours and feels rested, less need for sleep,
    does not need sleep, sleeps two hours a night, sleeps only three hours, sleeps only 2 hours, sleeps only 3 hours, has not slept for days,
    not slept in days, stays up all night working on projects, little sleep yet full of energy, not tired despite little sleep,
    goes days without sleep, feels no need to sleep, needs just 3 hours of sleep, needs only a few hours of sleep, needs only 2 hours of sleep,
    needs only three hours of sleep, barely needed sleep, hardly needs sleep, works all night without tiring, fresh after two hours of sleep]
  background: rare
pressured_speech:
  name: Pressured speech
  common: Talking very fast
  means: Fast, nonstop talk that is hard to interrupt.
  ask: "{Are you} talking much more or faster than usual?"
  synonyms: [talkative, rapid speech, talking nonstop, difficult to interrupt, talks excessively, speaking rapidly, speech is pressured,
    talking a mile a minute, talks rapidly, talks fast, speaks quickly, wont stop talking, fast speech, talks constantly, hard to interrupt,
    unusually chatty, more talkative than usual, talking more than usual, talked nonstop, talks nonstop]
  background: rare
racing_thoughts:
  name: Racing thoughts
  means: Thoughts that come too fast to follow.
  ask: "Are {your} thoughts racing?"
  synonyms: [flight of ideas, mind is racing, thoughts are racing, mind wont stop, jumps from topic to topic, jumps between topics,
    jumping between ideas, thoughts going fast, mind wont switch off, brain wont shut off, brain wont shut up, brain wont shut down,
    mind wont shut off, mind wont shut up, mind wont shut down, mind is going a hundred miles, mind is going a million miles, cant turn my mind off,
    cant turn my brain off, cant shut my mind off, cant shut my brain off, thoughts spinning in my head]
impulsivity:
  name: Impulsivity
  common: Acting without thinking
  means: Doing things on the spur of the moment.
  ask: "{Do you} often act without thinking?"
  synonyms: [impulsive, interrupts others, blurts out answers, cant wait his turn, cant wait her turn, poor impulse control, difficulty waiting turn,
    blurts out, acts without thinking, impatient, interrupts conversations, interrupts the teacher, does not wait his turn, does not wait her turn,
    calls out in class, intrudes on others, cannot wait in line, interrupts people, blurts answers, cannot wait his turn, butts into conversations,
    shouts answers, shouts out answers, shouts out in class, runs into the road without looking, answers before the question ends]
reckless_behaviour:
  name: Reckless behaviour
  parent: impulsivity
  means: Risky spending, sex or driving that is out of character.
  ask: "{Have you} been spending wildly or taking unusual risks?"
  synonyms: [spending sprees, shopping sprees, excessive spending, reckless behavior, risky behavior, hypersexuality, promiscuity, reckless driving,
    maxed out credit cards, sexual indiscretions, spent his savings, spent her savings, impulsive spending, spending money recklessly,
    spent thousands, risky sex, reckless, lavish purchases, spending large sums, spent large amounts of money, extravagant purchases,
    buying expensive things, unusually flirtatious, sexually provocative, sex with strangers, ran up debts, giving away money, foolish investments,
    increased libido, increased sex drive, heightened sex drive, overspending, emptied his savings, spending spree, gave away his money,
    risk taking behaviour, bought a car on impulse, took out loans on impulse, bought things he cannot afford, bought things she cannot afford]
  background: rare
anxiety:
  name: Anxiety
  ages: 5-
  means: Feeling nervous, tense or afraid.
  ask: "{Have you} been feeling anxious or on edge?"
  synonyms: [anxious, nervous, nervousness, keyed up, apprehensive, apprehension, uneasy, cant relax, bundle of nerves, feeling of unease,
    highly strung, butterflies in the stomach, feels tense and nervous, anxiousness, feel on edge, always on edge, constantly on edge, am on edge,
    is on edge, been on edge, my nerves are bad, my nerves are shot, cant stop fretting, bag of nerves, in knots with worry, jittery and wound up,
    freaking out over nothing, freak out over everything, taking too much tension, knot of dread, im wound up tight, ghabrahat, scared all the time]
  background: common
  snomed: 48694002
excessive_worry:
  name: Excessive worry
  common: Constant worrying
  parent: anxiety
  means: Worry about many things that is hard to control.
  ask: "{Do you} worry about many things and find it hard to stop?"
  synonyms: [cant stop worrying, worry about everything, worries constantly, overthinking, uncontrollable worry, worries excessively, always worried,
    worrier, rumination, worry all the time, worries about finances, worries about work, worries about many things, cant control the worry,
    persistent worry, worrying a lot, worries about minor things, expects the worst, anxious about everything, worries about everyday,
    excessive anxiety, cannot switch off, frets about, worries about money, worries about her children, worries about his health and,
    worrying about everything, constant worry, cannot stop the worry, cannot switch it off, difficult to control the worry, what if thoughts,
    catastrophizing, imagines the worst, preoccupied with worries, worries about the future, worries about family, excessive worrying,
    worries over trivial things, concerned that something may happen to her family, concerned that something may happen to his family,
    worried something bad will happen, thinking too much about, thinks too much, going over things in her mind, worries about everything,
    thinking about what could go wrong, stress about every little thing, stress about everything, always fears the worst, born worrier,
    worries over everything, mind jumps from one worry to another, needs constant reassurance]
panic_attacks:
  name: Panic attacks
  parent: anxiety
  means: Sudden waves of intense fear with strong body symptoms.
  ask: "{Do you} get sudden attacks of intense fear?"
  synonyms: [anxiety attack, panicky, panicking, intense fear, sudden terror, fear of losing control, fear of going crazy, episodes of panic, panic,
    overwhelming fear, sudden fear, attacks of anxiety, surge of fear, episodes of intense anxiety, fears he is going crazy, fears she is going crazy,
    feels she is losing control, feels he is losing control, waves of fear, sudden intense anxiety, episodes of terror, sudden overwhelming anxiety,
    afraid of losing her mind, afraid of losing his mind, full blown freak out, terrified for no reason, fear out of the blue, wave of terror]
  snomed: 300895004
fear_of_next_attack:
  name: Anticipatory anxiety
  common: Fear of another attack
  parent: anxiety
  means: Living in dread of the next panic attack.
  ask: "{Do you} live in fear of another attack?"
  synonyms: [worried about having another attack, afraid it will happen again, fear of future attacks, worries about another episode,
    fears the next one, fear of another episode, worried about the next attack, fear of recurrence, dreads the next one, dreads the next attack,
    dreads another attack, afraid of having another, fears another attack, lives in fear of another, worries it will happen again,
    worried about future episodes]
  background: rare
  snomed: 35429005
sense_of_doom:
  name: Sense of impending doom
  means: A strong feeling that one is about to die.
  ask: "{Do you} get a feeling that {you are} about to die?"
  synonyms: [impending doom, fear of dying, feeling of doom, angor animi, sense of dread, feeling she is going to die, feeling he is going to die,
    feel like im dying, thought i was going to die, thought he was dying, thought she was dying, fear of death, feeling she will die,
    feeling he will die, feels she is going to die, feels he is going to die, sense of doom, feeling of impending death, sure she was going to die,
    sure he was going to die, afraid she is dying, afraid he is dying, convinced she is dying, convinced he is dying, feels like she is dying,
    feels like he is dying, something terrible is about to happen, feeling of imminent death, fear that he will die, fear that she will die,
    sure she will die, sure he was dying, certainty he will die, certainty she will die, certain he will die, certain she will die]
  background: rare
social_anxiety:
  name: Fear of social situations
  parent: anxiety
  means: Strong fear of being watched or judged.
  ask: "{Do you} fear being judged or embarrassed in front of others?"
  synonyms: [social anxiety, fear of public speaking, fear of embarrassment, afraid of being judged, stage fright, extremely shy,
    avoids social situations, fear of scrutiny, performance anxiety, fear of being humiliated, scared to talk to people, avoids parties,
    afraid of being embarrassed, anxious in social situations, fear of being criticized, anxious about presentations, afraid of speaking in public,
    fear of negative evaluation, anxious meeting new people, avoids social gatherings, fears being judged, fear of being judged,
    afraid of public speaking, skips parties, avoids presentations, dreads speaking in class, fear of speaking in class,
    afraid of eating in front of others, thinks he will be judged, thinks she will be judged, humiliate himself, humiliate herself, embarrass himself,
    embarrass herself, turns down parties, declines invitations, fear of being the centre of attention, nervous around strangers,
    afraid people will laugh, fear of being laughed at, anxious when speaking to strangers, painfully shy, dreads presentations,
    anxious in front of people, called on in class, called on in seminars, avoids eating in company, afraid of embarrassing himself,
    others will think her stupid, afraid people will laugh at him, cannot use public toilets, cannot eat in front of others, fear of humiliation,
    self conscious around people, avoids oral presentations, replays each conversation, rehearses phone calls, afraid of blushing, fear of blushing,
    afraid others notice the shaking, cannot write when watched, cannot urinate when others are near, avoids meetings where he must speak,
    avoids meetings where she must speak]
  background: rare
fear_of_crowds:
  name: Fear of crowds or going out
  parent: anxiety
  means: Fear of places that are hard to escape from.
  ask: "{Do you} avoid crowds, transport or leaving home out of fear?"
  synonyms: [agoraphobic, afraid to leave the house, avoids crowds, avoids public transport, scared to go outside, fear of open spaces,
    avoids public places, fear of being unable to escape, avoids malls, avoids crowded places, avoids leaving home, avoids the subway, avoids buses,
    avoids supermarkets, avoids shopping centres, will not leave the house alone, afraid to go out alone, fear of crowded places, anxious in crowds,
    housebound by fear, avoids queues, will not stand in a queue, avoids the mall, afraid to leave home alone, afraid she cannot escape,
    avoids bridges and tunnels, fears collapsing in public, afraid nobody would help outside, afraid of buses and shops]
  background: rare
phobic_fear:
  name: Intense fear of one thing
  parent: anxiety
  means: Strong fear of a particular object or situation.
  ask: "{Do you} have an intense fear of one thing, such as heights, needles or flying?"
  synonyms: [phobia, fear of flying, fear of heights, fear of needles, fear of spiders, claustrophobia, irrational fear, terrified of dogs,
    fear of enclosed spaces, afraid of flying, terrified of flying, terrified of heights, terrified of needles, terrified of spiders,
    terrified of snakes, afraid of elevators, fear of dogs, fear of blood, fear of injections, avoids flying, avoids air travel, avoids elevators,
    afraid to use lifts]
  background: rare
  snomed: 386808001
health_anxiety:
  name: Preoccupation with illness
  parent: anxiety
  means: Lasting fear of serious disease despite reassurance.
  ask: "{Do you} keep fearing a serious illness even after normal tests?"
  synonyms: [health anxiety, hypochondriac, keep googling symptoms, not reassured by normal tests, doctor shopping, preoccupied with health,
    seen multiple doctors, multiple unexplained symptoms, despite reassurance, convinced she has cancer, convinced he has cancer,
    fear of having a serious illness, worried about having a serious disease, repeated normal tests, many doctor visits, constantly checks body,
    worrying about symptoms, saw many doctors, visited many doctors, convinced she has a serious disease, convinced he has a serious disease,
    seen many specialists, spends hours researching symptoms, all investigations were normal yet, extensive negative workup, insists on more tests,
    multiple negative workups, convinced something is seriously wrong, reading about her symptoms, reading on her symptoms,
    checks for lumps many times a day, checks pulse all day, checks moles daily, searches symptoms online for hours]
  background: rare
separation_fear:
  name: Fear of separation
  parent: anxiety
  means: Great distress at being apart from a parent or carer.
  ask: "{Do you} get very distressed when apart from a parent or carer?"
  synonyms: [separation anxiety, school refusal, refuses to go to school, wont sleep alone, afraid something will happen to parents]
  background: rare
  snomed: 126943008
muscle_tension:
  name: Muscle tension
  common: Tense muscles
  means: Muscles that feel tight from stress.
  ask: "Do {your} muscles feel tense much of the time?"
  synonyms: [tense shoulders, tension in my neck, tensed up, feel tense, tension in my shoulders, neck is always tense, tight shoulders,
    knotted muscles, neck muscles feel knotted, tight neck muscles, muscles feel tense, tightness in the neck and shoulders, pericranial tenderness,
    unable to unwind]
  snomed: 250069006
obsessions:
  name: Obsessions
  common: Intrusive thoughts
  means: Unwanted thoughts that keep coming back.
  ask: "{Do you} have unwanted thoughts that keep coming back?"
  synonyms: [obsessive thoughts, unwanted thoughts, fear of contamination, fear of germs, obsessional thoughts, need for symmetry, recurrent thoughts,
    intrusive images, thoughts of contamination, obsessed with cleanliness, persistent doubts, distressing thoughts, obsessing, worried about germs,
    repetitive thoughts, thoughts she cannot get rid of, thoughts he cannot get rid of, fear of dirt, fears being contaminated,
    doubts whether the door is locked, unwanted urges, blasphemous thoughts, disturbing thoughts, fear that something bad will happen unless,
    preoccupied with germs, unwanted images, otherwise something bad will happen, otherwise someone will die, afraid of having run someone over,
    horrible thoughts pop in, thoughts horrify her, thoughts horrify him, feels contaminated]
  background: rare
compulsions:
  name: Compulsions
  common: Rituals or repeated checking
  means: Acts that one feels driven to repeat.
  ask: "{Do you} feel driven to wash, check or count over and over?"
  synonyms: [rituals, compulsive behaviour, compulsive behavior, repeated hand washing, excessive hand washing, checking locks, compulsive checking,
    washes hands repeatedly, counting rituals, checks the stove, keep washing my hands, checks repeatedly, washes hands many times,
    washes hands times a day, frequent hand washing, checks the door, repeated checking, counting and arranging, excessive cleaning, compelled to,
    ritualistic, arranges things symmetrically, double checking, check the locks, checks over and over, must count, repeats actions,
    showers for hours, must arrange things, repeats prayers, has to touch things, scrubs hands, washing rituals, checking rituals,
    until it feels right, must do things a certain number of times, make sure the stove is off, returns home to check, checks the locks,
    washes until raw, has to count things, has to tap things, has to wash his hands again and again, rewrites homework, until it feels just right,
    taps the door frame, has to wash her hands again and again, prays in sets, counts in her head, bar of soap a day, bottle of soap daily,
    everything in even numbers, keeps going back to check, checks the gas repeatedly, checks the taps repeatedly]
  background: rare
appearance_preoccupation:
  name: Preoccupation with a flaw in appearance
  means: Hours of worry about a flaw that others barely see.
  ask: "{Do you} spend hours worrying about a flaw in {your} looks?"
  synonyms: [mirror checking, perceived defect, obsessed with my appearance, convinced i am ugly, preoccupied with appearance, body dysmorphia,
    convinced she is deformed, convinced he is deformed, hours at the mirror, hours in front of the mirror, avoids mirrors, flaw nobody else sees,
    thinks everyone stares at her nose, thinks everyone stares at his nose]
  background: rare
hair_pulling:
  name: Hair pulling
  means: A repeated urge to pull out one's own hair.
  ask: "{Do you} pull out {your} own hair?"
  synonyms: [pulls out hair, pulling my hair out, plucks eyelashes, twirls and pulls hair, urge to pull hair]
  background: rare
flashbacks:
  name: Flashbacks
  implies: [traumatic_event]
  means: Reliving a terrible event as if it were happening again.
  ask: "{Do you} have flashbacks of a frightening event?"
  synonyms: [reliving the trauma, intrusive memories, re experiencing, keep reliving it, relives the event, keep seeing the accident,
    intrusive recollections, vivid memories of the accident, memories of the trauma, replays the event, relives the accident, relives the attack,
    relives the experience, relives combat, reliving the accident, reliving the event, relives the explosion, relives the assault, relives the crash,
    unwanted images of the attack, unwanted memories, recurrent memories of the event, distressing memories, as if it were happening again,
    haunted by memories, intrusive thoughts about the accident, images of the accident, cannot stop thinking about the accident,
    cannot stop thinking about the attack, reexperiences the event, keeps seeing the scene, keeps replaying the accident, takes him right back,
    as if back in the war]
  background: rare
trauma_avoidance:
  name: Avoidance of reminders
  implies: [traumatic_event]
  means: Staying away from whatever recalls a terrible event.
  ask: "{Do you} avoid things that remind {you-object} of a frightening event?"
  synonyms: [avoids reminders, avoids talking about it, avoids driving, avoidance behaviour, avoidance behavior, avoids the place,
    avoids anything that reminds, refuses to drive, avoids thinking about it, will not go near the place, avoids the street where, avoids the scene,
    avoids news about the war, refuses to talk about the event, avoids getting into a car, has not driven since, avoids places that remind,
    avoids war movies, refuses to get in a car, avoids driving since the accident, avoids the place where it happened,
    will not talk about what happened]
  background: rare
hypervigilance:
  name: Hypervigilance
  common: Jumpy and on guard
  means: Always watching for danger and startling easily.
  ask: "{Are you} always on guard or easily startled?"
  synonyms: [hypervigilant, easily startled, jumpy, hyperarousal, always on guard, startles easily, jumps at noises, on high alert,
    startled by loud noises, constantly on guard, jumps at loud noises, sits facing the door, scans for danger, always on the lookout,
    constantly alert, watchful for danger, overreacts to noises, dives for cover, jumps at footsteps, jumps at loud sounds]
  background: rare
  noun: jumpiness
depersonalisation:
  name: Depersonalisation
  common: Feeling unreal or detached
  means: Feeling cut off from oneself or the world.
  ask: "{Do you} feel detached from {yourself}, or as if things are unreal?"
  synonyms: [depersonalization, derealization, derealisation, dissociation, dissociating, nothing feels real, outside my body, emotionally numb,
    emotional numbing, feel detached, like im in a dream, feeling unreal, detached from reality, world feels unreal, emotional detachment,
    sense of detachment, things seem unreal, surroundings seem unreal, feels cut off from others, feels cut off from his wife, feels disconnected,
    watching herself from outside, watching himself from outside, estranged from others, feels like a robot, feels numb and detached,
    feels emotionally numb, out of body experience, out of body feeling, like im not in my body, like im living in a dream, things look unreal,
    everything looks unreal, as if behind glass]
  background: rare
  noun: unreal feeling
