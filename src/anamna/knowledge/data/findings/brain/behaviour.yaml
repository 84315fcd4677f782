hallucinations:
  name: Hallucinations
  ages: 5-
  means: Seeing, hearing or feeling things that are not there.
  ask: "{Do you} see or hear things that others do not?"
  synonyms: [hallucinating, psychotic, responding to internal stimuli, perceptual disturbances, sees and hears things, psychotic symptoms,
    talks to people that arent there, talks to people that arent in the room]
  background: rare
  snomed: 7011001
auditory_hallucinations:
  name: Auditory hallucinations
  common: Hearing voices
  parent: hallucinations
  means: Hearing voices or sounds that others do not.
  ask: "{Do you} hear voices that others do not?"
  synonyms: [voices in my head, hearing things, voices talking about me, talks to people who arent there, running commentary, hears voices,
    hears a voice, voices commenting, talks to himself, talks to herself, muttering to himself, voices arguing, hears people talking about,
    commenting on her actions, commenting on his actions, hears sounds that others cannot hear, hearing voices that others do not, voices criticising,
    voices calling his name, voices calling her name, derogatory voices, laughs to himself, laughs to herself, talking to unseen people,
    talking to someone who is not there, hears whispers, arguing when alone, laughing when alone, talking when alone, talks to unseen people,
    voices telling me stuff, voices telling me things, answers someone who is not there, wears headphones to block the voices]
  background: rare
command_hallucinations:
  name: Command hallucinations
  common: Voices giving orders
  parent: auditory_hallucinations
  means: Voices that tell the person to do things.
  ask: "Do the voices tell {you-object} to do things?"
  synonyms: [voices telling me to, voices tell him to, voices tell her to, voices commanding]
  background: rare
visual_hallucinations:
  name: Visual hallucinations
  common: Seeing things
  parent: hallucinations
  means: Seeing people or things that are not there.
  ask: "{Do you} see things that are not there?"
  synonyms: [seeing people who arent there, seeing things that arent there, sees small children, sees animals that arent there,
    seeing bugs on the wall, seeing insects, sees children in the house, sees people in the room, sees strangers in the house, seeing spiders,
    sees animals, seeing dead relatives, seeing visions, sees children and animals, sees people who are not there, visitors who are not there,
    sees little people, sees figures in the room, sees shadows of people, sees cats in the house, sees snakes, picking at invisible objects,
    well formed hallucinations, describes strangers sitting, sees strangers, sees rats, sees dead people, that nobody else sees,
    that no one else can see, sees figures, sees small animals, picking at the air, plucking at the bedclothes, is seeing things, been seeing things,
    am seeing things, started seeing things, keeps seeing things, saw bugs that werent there, bugs on the wall that werent there,
    sees a dog that is not there, sees faces in the curtains]
  background: rare
formication:
  name: Tactile hallucinations
  noun: crawling feeling
  common: Feeling of bugs on the skin
  parent: hallucinations
  means: A false feeling of insects crawling on or under the skin.
  ask: "{Do you} feel insects crawling on or under {your} skin?"
  synonyms: [formication, bugs crawling on my skin, bugs under my skin, insects crawling on the skin, bugs crawling on him, bugs crawling on her,
    feels bugs crawling, feels insects crawling, ants crawling on the skin, picking insects off, picks at insects]
  background: rare
  snomed: 15037002
delusions:
  name: Delusions
  common: Fixed false beliefs
  means: Firm beliefs that are plainly untrue.
  ask: "{Do you} hold strong beliefs that others say cannot be true?"
  synonyms: [delusional, bizarre beliefs, false beliefs, ideas of reference, thought insertion, thought broadcasting, messages from the tv,
    thoughts being controlled, strange beliefs, erotomania, morbid jealousy, reading my mind, inserting thoughts, stealing his thoughts,
    chip implanted, tv sends messages, controlled by aliens, fixed belief, odd beliefs, special messages, convinced partner is unfaithful,
    read his thoughts, read her thoughts, planted a chip, implanted a device in his brain, radio sends messages, television talks to him,
    television talks to her, thoughts put into his head, thoughts put into her head, others can hear his thoughts, others can hear her thoughts,
    controlled by outside forces, unshakeable belief, irrational beliefs, believes wife is an impostor, replaced by an impostor,
    thoughts are not his own, thoughts are not her own, newsreader sends her messages, television sends messages, messages from the radio,
    certain that his wife is having an affair, convinced his wife is unfaithful, neighbours are demons, hidden messages meant for,
    number plates carry messages, thinks thoughts are broadcast, believes organs are rotting, pathological jealousy, believes a celebrity loves her,
    believes a celebrity loves him]
  background: rare
  snomed: 2073000
paranoia:
  name: Paranoia
  parent: delusions
  means: Believing without cause that others mean harm.
  ask: "{Do you} feel that people are watching or plotting against {you-object}?"
  synonyms: [paranoid, persecutory delusions, being spied on, out to get me, suspicious of everyone, plotting against, people are watching me,
    spying on, government is watching, government is monitoring, neighbours spy, trying to poison, trying to harm him, trying to harm her,
    conspiracy against, phone is tapped, house is bugged, persecuted, mistrustful, accuses people of stealing, cia, believes food is poisoned,
    suspicious of others, increasingly suspicious, accuses of stealing, accusing of stealing, believes people steal, food is poisoned,
    being poisoned by, out to get him, accuses the cleaner of stealing, accuses family of stealing, accuses wife of, believes people are after him,
    believes people are after her, thinks people are talking about him, thinks people are talking about her, believes neighbours are poisoning,
    convinced of being poisoned, hidden cameras, under surveillance by the government, thinks he is being followed, secret agents, distrustful,
    coworkers are conspiring, covers the windows with foil, fears others want to harm, coworkers plot, plot to kill him, plot to kill her,
    people want to kill him, people want to kill her, wants to poison him, wants to poison her, want to harm him, want to harm her,
    nurses are poisoning her, taped over the sockets, covered the windows with foil, is being followed by someone, thinks she is being followed,
    people are following me, someone is following me, believes he is being followed, believes she is being followed, feels watched,
    thinks he is being watched, thinks she is being watched, believes he is being watched, believes she is being watched, suspicious of people,
    become suspicious, suspicious of family, barricades the door, government put a device, thinks we are stealing from her,
    thinks people are stealing from her, accuses others of theft, checks for microphones, thinks the police are after]
  background: rare
disorganised_thinking:
  name: Thought disorder
  common: Disorganised speech
  means: Talk that jumps about and is hard to follow.
  ask: "Do others find {your} talk jumbled and hard to follow?"
  synonyms: [disorganized speech, disorganized thinking, tangential, loose associations, word salad, neologisms, disorganized behavior,
    rambling speech, disorganized thoughts, illogical speech, speech is hard to follow, loosening of associations, irrelevant answers,
    incoherent speech and thoughts, goes off on tangents, makes up words, disjointed speech, derailment of thought, speaking incoherently,
    invents words, made up words, answers wander off, sentences dont connect, speech jumps without logic, answers do not fit the question,
    hard to follow his talk, hard to follow her talk]
  background: rare
flat_affect:
  name: Flat affect
  means: Showing little or no emotion.
  synonyms: [blunted affect, restricted affect, constricted affect, emotionless, poverty of speech, alogia, shows no emotion, shows little emotion,
    little emotional expression, emotionally flat, lack of emotion, speaks in a monotone with no emotion, diminished emotional expression,
    have no emotions, cant cry or feel anything]
  background: rare
  snomed: 932006
catatonia:
  name: Catatonia
  means: Staying mute and motionless, or holding odd postures.
  synonyms: [catatonic, waxy flexibility, mutism, catalepsy, mute and motionless]
  background: rare
social_withdrawal:
  name: Social withdrawal
  means: Pulling away from friends and family.
  ask: "{Have you} been pulling away from other people?"
  synonyms: [withdrawn, isolating myself, socially isolated, stays in his room, stays in her room, avoiding friends, stopped seeing friends,
    reclusive, keeps to himself, keeps to herself, withdrawing from friends, social isolation, doesnt go out, stopped socializing, locks himself in,
    loner, avoids social contact, withdrawal from activities, no close friends, keeps to his room, keeps to her room, stopped going out,
    no longer sees friends, cut off from friends, shuts himself away, shuts herself away, rarely leaves the room, isolates himself, isolates herself,
    increasingly isolated, lost touch with friends, avoids family and friends, spends most of the time alone, no longer calls friends,
    stopped answering calls from friends, has become isolated, self isolation, avoids other people, avoids seeing people, wont come out of his room,
    stopped seeing my mates, stopped seeing my friends, dont want to see people, keep cancelling plans, keep canceling plans,
    stopped answering friends]
  snomed: 105411000
self_neglect:
  name: Self-neglect
  ages: 8-
  means: No longer washing, eating or keeping the home safe.
  ask: "{Have you} stopped washing or looking after {yourself}?"
  synonyms: [poor hygiene, unkempt, disheveled, dishevelled, stopped showering, poor self care, not bathing, poorly groomed, neglects hygiene,
    neglects washing, doesnt shower, stopped washing, neglects appearance, poor grooming, dirty clothes, untidy appearance, stopped bathing,
    does not take care of himself, neglects himself, neglects herself, stopped caring for his appearance, stopped caring for her appearance,
    wears the same clothes for days, careless in dress, stopped shaving and washing, stopped changing clothes]
  background: rare
behaviour_change:
  name: Change in personality or behaviour
  means: Acting in ways that are out of character.
  ask: "Has {your} personality or behaviour changed?"
  synonyms: [personality change, behavioral changes, behavioural changes, acting strangely, bizarre behavior, bizarre behaviour, odd behaviour,
    strange behavior, out of character, acting weird, abnormal behavior, erratic behavior, change in behavior, change in personality,
    unusual behaviour, behaving oddly, behaving strangely, behaviour problems, behavioural problems, altered behaviour, different person,
    behavioral disturbance, not the same person, no longer the same person, personality has changed, acting differently, uncharacteristic behaviour,
    peculiar behaviour, acting oddly, not herself lately, not his usual self, acting out of character]
disinhibition:
  name: Disinhibition
  common: Socially inappropriate behaviour
  parent: behaviour_change
  means: Loss of tact and social restraint.
  ask: "{Have you} begun to say or do things that others find inappropriate?"
  synonyms: [disinhibited, inappropriate comments, inappropriate behavior, loss of empathy, lack of empathy, tactless, sexually inappropriate,
    rude remarks, socially inappropriate, inappropriate jokes, inappropriate remarks, lost social graces, undressing in public, loss of inhibition,
    lacks empathy, lewd remarks, lewd comments, sexual comments to strangers, crude jokes, offensive comments, no concern for others feelings,
    insensitive to others, touches strangers, urinates in public, takes food from others plates, loss of manners, rude to strangers,
    swearing in public, embarrassing behaviour, flirts with staff, table manners gone]
  background: rare
hyperorality:
  name: Hyperorality
  means: A new craving for sweets, or putting objects in the mouth.
  synonyms: [sweet tooth, carbohydrate craving, craving carbs, gorging on sweets, preference for sweets, eats only sweets, puts objects in the mouth,
    stuffs food into the mouth, craving for sweet foods, eating off other peoples plates]
  background: rare
restlessness:
  name: Restlessness
  means: Being unable to keep still or settle.
  ask: "{Do you} feel restless or unable to keep still?"
  synonyms: [restless, akathisia, inner restlessness, antsy, paces the room, cant stay still, cant lie still, cant settle down, pacing around,
    rocking in pain, pacing up and down, pacing the floor, cannot keep still, unable to keep still, paces the floor, paces during attacks,
    rocks back and forth in pain, unable to sit still during the attack, jumping out of my skin, pacing the house, pacing the room,
    want to crawl out of my skin, like im crawling out of my skin, shifts from foot to foot]
  snomed: 162221009
agitation:
  name: Agitation
  parent: restlessness
  means: Being very worked up and hard to calm.
  ask: "{Are you} very agitated and hard to calm?"
  synonyms: [agitated, psychomotor agitation, thrashing about, combative with staff, combative behaviour, pulls out her lines, pulling at lines,
    pulling out the cannula]
  background: rare
  snomed: 47295007
aggression:
  name: Aggression
  common: Angry outbursts
  means: Losing one's temper or lashing out.
  ask: "{Do you} have angry or violent outbursts?"
  synonyms: [aggressive, anger, rage, loses temper, temper tantrums, lashing out, anger issues, hostile, belligerent, gets into fights, meltdowns,
    violent outbursts, became violent, violent behaviour, violent behavior, tantrums, outbursts, hits other children, throws things in anger,
    physical fights, verbally abusive to, gets angry easily, throws things when mad, throws things when angry]
  snomed: 61372001
hyperactivity:
  name: Hyperactivity
  means: Being always on the go.
  ask: "{Are you} always on the go and unable to stay seated?"
  synonyms: [hyperactive, fidgety, fidgets, cant sit still, driven by a motor, leaves seat in class, bouncing off the walls, squirms,
    disruptive in class, cant stay seated, cant remain seated, runs and climbs, gets out of seat, disrupts the class, always moving around in class,
    always on the go, cannot stay in his seat, cannot stay in her seat, never sits still, climbs on furniture, cannot play quietly,
    runs around the classroom, leaves his seat, out of his seat, climbs on everything, wanders in class, wanders around the classroom,
    cannot sit through a meal, cannot sit through dinner]
  snomed: 44548000
disorganisation:
  name: Disorganisation
  common: Losing things and not finishing tasks
  means: Lifelong trouble organising and finishing tasks.
  ask: "{Do you} often lose things, make careless mistakes or leave tasks unfinished?"
  synonyms: [careless mistakes, doesnt finish tasks, forgets homework, procrastination, loses things, poor time management, difficulty organizing,
    doesnt follow instructions, incomplete assignments, doesnt finish homework, doesnt complete tasks, difficulty completing tasks, disorganized,
    disorganised, misses deadlines, difficulty following instructions, loses homework, leaves jobs half done, leaves tasks unfinished,
    starts things and never finishes, loses school things, forgets books at school, always late and forgetful, many unfinished projects]
declining_performance:
  name: Decline at school or work
  means: Doing worse than before at school or work.
  ask: "{Have you} been doing worse at school or work?"
  synonyms: [poor school performance, failing grades, grades dropped, falling behind at school, declining grades, poor academic performance,
    poor work performance, dropped out, struggling at school, grades have slipped, bad grades, poor grades, school difficulties, problems at school,
    mistakes at work, decline in school performance, affecting my job, declining work performance, doing badly at school, dismissed for mistakes,
    fired from his job, fired from her job, cannot keep a job, making errors at work, work has suffered, schoolwork has suffered, grades have fallen,
    stopped attending classes, failing classes, quit college, deteriorating academic performance, cannot function at work, bad performance review,
    poor performance review, cannot meet deadlines, cannot hold a job, skipped classes, marks have dropped, marks are falling, grades are dropping,
    poor in school, falling behind in college, dropped out of university, dropped out of college, missing days of work, keeps missing work,
    falling grades, slipping grades, on probation at work]
defiance:
  name: Defiant behaviour
  means: Often arguing with adults and refusing to obey.
  ask: "{Do you} often argue with adults and refuse to follow rules?"
  synonyms: [defiant, argues with adults, argumentative, refuses to follow rules, talks back, deliberately annoys, blames others, vindictive,
    disobedient, oppositional behaviour, spiteful behaviour, argues with teachers, argues with parents, refuses chores, annoys others on purpose]
  background: rare
antisocial_behaviour:
  name: Antisocial behaviour
  means: Repeatedly harming others or breaking the law.
  ask: "{Have you} often been in trouble for stealing, fighting or cruelty?"
  synonyms: [cruelty to animals, fire setting, sets fires, shoplifting, truancy, vandalism, bullies others, lack of remorse, no remorse,
    multiple arrests, skipping school, antisocial behavior, stealing money, caught stealing, lies and steals, tortured cats, tortured animals,
    hurts animals, lies easily, repeated lying, cons people, repeated arrests, in and out of prison, victims deserved it, disregard for the law,
    breaks into houses, runs away from home, destroys property, criminal record, breaking into cars, set a shed alight, suspended for fights,
    suspended for fighting, bullies other children]
  background: rare
unstable_relationships:
  name: Unstable relationships and fear of abandonment
  means: Intense, stormy relationships and dread of being left.
  ask: "Are {your} relationships intense and stormy, with a strong fear of being left?"
  synonyms: [fear of abandonment, unstable relationships, intense relationships, idealization and devaluation, unstable self image,
    tumultuous relationships, fear of being abandoned, stormy relationships, fear of being left, chaotic relationships, volatile relationships,
    turbulent relationships, fears rejection, friendships are intense and short, intense short relationships, terrified of being left,
    does not know who she really is, idealises then devalues, people are all good or all bad, black and white view of people,
    frantic when partner leaves, calls partner dozens of times]
  background: rare
social_communication_difficulty:
  name: Social communication difficulty
  means: Lifelong trouble with eye contact, shared play and reading people.
  ask: "{Have you} always found eye contact and reading other people hard?"
  synonyms: [poor eye contact, avoids eye contact, doesnt respond to name, plays alone, prefers to play alone, no pretend play, misses social cues,
    doesnt point, no interest in other children, difficulty making friends, limited eye contact, does not make eye contact, poor social interaction,
    doesnt interact with others, doesnt play with other children, lack of eye contact, no eye contact, in his own world, in her own world,
    doesnt share interests, poor social skills, difficulty with social interaction, does not look at people, does not come when called,
    ignores other children, does not smile back, does not wave or point, does not like to be cuddled, does not turn when called,
    does not respond to his name, does not point, lack of joint attention, takes jokes literally, takes things literally, one sided conversations,
    leads by the hand instead of pointing, does not show toys, does not bring things to show, does not understand sarcasm]
  background: rare
repetitive_behaviour:
  name: Repetitive behaviour and narrow interests
  means: Repeated movements, fixed routines or all-absorbing interests.
  ask: "{Do you} have repeated movements, fixed routines or all-absorbing interests?"
  synonyms: [hand flapping, lines up toys, rocking back and forth, stimming, restricted interests, insistence on sameness, echolalia, stereotypies,
    upset by changes in routine, repetitive behavior, rigid routines, repetitive movements, flaps hands, lining up objects, spins wheels,
    repeats phrases, strict routine, distress when routine changes, tantrums when routine changes, narrow interests, repetitive play, head banging,
    screams if the route is changed, upset by small changes, plays with the same toy for hours, stacks objects repeatedly, spins in circles,
    repeats words, repeats the same words, fixated interests, melts down if routine changes, insists on the same route, arranges cars in rows,
    arranges toys in rows, lines up cars, opens and closes doors for hours, talks only about trains, repeats lines from cartoons]
  background: rare
binge_eating:
  name: Binge eating
  means: Eating a great deal at once with a sense of losing control.
  ask: "{Do you} have bouts of eating a great deal and feeling out of control?"
  synonyms: [eating large amounts of food, compulsive eating, cant stop eating, loss of control over eating, eats in secret, eats huge amounts,
    binge eats, eats until uncomfortably full, uncontrolled eating, consumes large quantities of food, food binges, binge on food, eating binges,
    bingeing on food, eats until painfully full, eats a whole pizza, eats a whole tub of ice cream, eats rapidly and alone, out of control eating,
    large amounts of food in a short time, piles of wrappers, hidden food wrappers, eats large amounts in secret, gorging on food, gorges on food,
    uncontrolled overeating, eats a whole cake, eats packets of biscuits at once, eats until the fridge is empty]
  background: rare
  snomed: 248122005
purging:
  name: Purging
  means: Vomiting on purpose or using laxatives to control weight.
  ask: "{Do you} make {yourself} vomit or use laxatives to control {your} weight?"
  synonyms: [self induced vomiting, make myself sick, make myself throw up, laxative abuse, induces vomiting, purges, laxative misuse,
    diuretic misuse, makes herself vomit, makes himself vomit, makes herself sick, makes herself throw up, forces vomiting, vomits on purpose,
    fingers down the throat, laxatives to lose weight, compensatory behaviours, disappears to the bathroom after meals,
    goes to the bathroom after meals, runs to the toilet after eating, sticks fingers down throat, handfuls of laxatives, laxatives after binges,
    laxatives to control weight, water pills to lose weight]
  background: rare
knuckle_calluses:
  name: Russell's sign
  means: Calluses on the knuckles from making oneself vomit.
  synonyms: [calluses on the knuckles, knuckle calluses, scars on the knuckles, calluses on the dorsum of the hand, abrasions on the knuckles]
  background: rare
food_restriction:
  name: Food restriction
  common: Eating very little on purpose
  means: Strictly limiting food in order to lose weight.
  ask: "{Do you} strictly limit what {you} {eat|eats} in order to lose weight?"
  synonyms: [restricting calories, starving myself, restrictive eating, calorie counting, strict dieting, restricts food intake, extreme dieting,
    caloric restriction, restricts eating, limits food intake, counts calories, refuses to eat to lose weight, avoids fattening foods, starves herself,
    very low calorie diet, strict diet, refuses to eat enough, skips meals to lose weight, eats only salad, avoids carbohydrates and fats, hides food,
    severely limits calories, excessive dieting, on a crash diet, watches calories, restricts calories, restrictive diet, cuts her food in tiny pieces,
    counts every calorie, pushes food around the plate]
  background: rare
fear_of_weight_gain:
  name: Fear of gaining weight
  means: Dread of being fat, or feeling fat when thin.
  ask: "{Are you} very afraid of gaining weight?"
  synonyms: [distorted body image, thinks she is fat, thinks he is fat, feel fat, preoccupied with weight, fear of being fat,
    afraid of gaining weight, believes she is overweight, body image disturbance, obsessed with weight, terrified of gaining weight,
    believes she is fat, sees herself as overweight, preoccupied with shape, body image concerns, fear of becoming fat, wants to be thinner,
    worried about gaining weight, dissatisfied with body, feels overweight, scared of getting fat, concerned about body shape, insists she is fat,
    terrified of gaining, sees herself as fat, says she is too fat, afraid of becoming fat, wants to lose more weight,
    weighs herself several times a day, unhappy with her body, overconcerned with weight, feels she is overweight, thinks she is overweight,
    fear of putting on weight, denies being thin, does not think she is underweight, wears baggy clothes to hide, concerned about her figure,
    worried about her figure, preoccupied with her figure, thinks her thighs are huge, hates her shape, hates her body shape, thinks thighs are fat,
    weighs himself several times a day, panics if weight goes up, checks weight many times a day, weighs herself constantly]
  background: rare
excessive_exercise:
  name: Compulsive exercise
  means: Feeling driven to exercise to burn off food.
  ask: "{Do you} feel driven to exercise to burn off what {you} {eat|eats}?"
  synonyms: [excessive exercise, exercises excessively, overexercising, exercises for hours, exercises compulsively, exercises obsessively,
    over exercising, works out for hours, runs two hours daily, exercises several hours a day, goes to the gym twice a day,
    exercises to burn calories, exercises to compensate, vigorous exercise to lose weight, trains intensively, intense training,
    intensive exercise regimen, strenuous exercise regimen, trains for hours, rigorous training, exercises even when injured, sit ups in secret,
    exercises in secret, cannot miss a workout]
  background: rare
  snomed: 102533007
substance_craving:
  name: Craving and loss of control
  common: Cannot cut down drink or drugs
  means: A strong need for a substance, with failed tries to stop.
  ask: "{Do you} crave alcohol, nicotine or a drug, or find that {you} cannot cut down?"
  synonyms: [addicted, addiction, unable to cut down, drug craving, drug seeking, needs more to get the same effect, cant stop using, hooked on drugs,
    hooked on pills, hooked on painkillers]
  background: rare
  noun: craving
alcohol_craving:
  name: Loss of control over drinking
  parent: substance_craving
  implies: [heavy_drinking]
  means: Needing alcohol and being unable to limit it.
  ask: "{Do you} find that {you} cannot stop or limit {your} drinking?"
  synonyms: [craving alcohol, cant stop drinking, drinking problem, hiding bottles, drinking too much, drinking is out of control,
    cant cut down drinking, cant control drinking, guilty about drinking, drinks more than intended, dependent on alcohol, need alcohol to get going,
    alcohol in the morning, needs an eye opener, failed to cut back on alcohol, tried to cut down on drinking, driving under the influence,
    drinks in secret, drinks first thing in the morning, annoyed by criticism of drinking, needs more alcohol to feel, drinks alcohol in the morning,
    needs a drink in the morning, needs a drink to steady]
  background: rare
opioid_craving:
  name: Craving for opioids
  parent: substance_craving
  means: Needing heroin or strong painkillers.
  ask: "{Do you} crave opioid painkillers or heroin?"
  synonyms: [addicted to painkillers, addicted to heroin, early refills, craving opioids, addicted to oxycodone, hooked on pain pills]
  background: rare
nicotine_craving:
  name: Craving for nicotine
  parent: substance_craving
  implies: [ever_smoked]
  means: Needing to smoke or vape.
  ask: "{Do you} crave cigarettes or a vape?"
  synonyms: [craving cigarettes, cant quit smoking, want to quit smoking, cant stop vaping, nicotine cravings, trying to quit smoking]
  background: rare
withdrawal_symptoms:
  name: Withdrawal symptoms
  means: Feeling ill after stopping something taken regularly.
  ask: "Did this start after {you} stopped or cut down alcohol, a drug or a medicine?"
  synonyms: [going cold turkey, detoxing, in withdrawal, coming off drugs, having withdrawals, going through withdrawal]
  background: rare
  snomed: 720822008
stopped_opioids:
  name: Symptoms after stopping opioids
  parent: withdrawal_symptoms
  implies: [opioids]
  means: Feeling ill after the last dose of heroin or a strong painkiller.
  ask: "Did this start after stopping heroin or opioid painkillers?"
  synonyms: [dope sick, stopped heroin, last used heroin, ran out of oxycodone, ran out of methadone, stopped opioids, ran out of pain pills,
    oxycodone ran out]
  background: rare
stopped_sedatives:
  name: Symptoms after stopping sedatives
  parent: withdrawal_symptoms
  implies: [sedatives]
  means: Feeling ill after stopping tranquillisers or sleeping pills.
  ask: "Did this start after stopping tranquillisers or sleeping pills?"
  synonyms: [ran out of xanax, stopped benzodiazepines, stopped alprazolam, ran out of alprazolam, stopped diazepam, stopped lorazepam,
    stopped clonazepam, coming off benzos, sleeping pill was not renewed, sleeping pills were stopped, ran out of sleeping pills,
    stopped sleeping tablets, stopped tranquillisers, stopped zolpidem, stopped zopiclone, stopped temazepam, ran out of diazepam,
    ran out of lorazepam, ran out of clonazepam]
  background: rare
stopped_antidepressant:
  name: Symptoms after stopping an antidepressant
  parent: withdrawal_symptoms
  implies: [antidepressants]
  means: Feeling ill after stopping or missing an antidepressant.
  ask: "Did this start after stopping or missing an antidepressant?"
  synonyms: [stopped my antidepressant, ran out of antidepressants, stopped sertraline, stopped paroxetine, stopped venlafaxine,
    coming off antidepressants, stopped my ssri, stopped duloxetine, stopped citalopram, stopped escitalopram, ran out of venlafaxine,
    ran out of sertraline, ran out of paroxetine, forgot antidepressants on holiday]
  background: rare
yawning:
  name: Frequent yawning
  means: Yawning again and again.
  ask: "{Do you} keep yawning?"
  synonyms: [yawning, yawns, excessive yawning]
  background: rare
gambling:
  name: Uncontrolled gambling
  means: Betting that carries on despite harm.
  ask: "{Do you} find that {you} cannot stop gambling?"
  synonyms: [gambling, chasing losses, gambling debts, cant stop betting, gambling problem]
  background: rare
lanugo:
  name: Lanugo
  common: Fine, downy body hair
  means: Soft, fine hair that grows on an underfed body.
  ask: "Has fine, downy hair grown on {your} face or body?"
  synonyms: [fine body hair, downy hair, lanugo hair, fine soft hair on the body]
  background: rare
goosebumps:
  name: Piloerection
  common: Goosebumps
  means: The small hairs of the skin stand on end.
  ask: "{Do you} keep getting goosebumps?"
  synonyms: [goose bumps, gooseflesh, goose pimples, hair standing on end, goose flesh]
  background: rare
need_for_admiration:
  name: Need for admiration
  means: A lasting sense of being more important than others, with a need for praise.
  synonyms: [sense of entitlement, needs admiration, demands special treatment, exploits others, arrogant, feels superior to others, belittles others]
  background: rare
perfectionism:
  name: Rigid perfectionism
  means: A lasting need for order and control that gets in the way of work and relationships.
  synonyms: [perfectionist, perfectionism, preoccupied with details, preoccupied with rules, reluctant to delegate, cant delegate, workaholic, preoccupied with orderliness]
  background: rare
prefers_solitude:
  name: Lifelong preference for solitude
  parent: social_withdrawal
  means: Having always preferred to be alone, with no wish for close relationships.
  synonyms: [prefers to be alone, prefers solitary activities, no desire for relationships, no interest in friendships, indifferent to praise, aloof]
  background: rare
magical_thinking:
  name: Magical thinking
  means: Believing that thoughts, signs or rituals have special power over events.
  synonyms: [believes in telepathy, sixth sense, clairvoyance, odd way of dressing, eccentric behaviour, eccentric beliefs]
  background: rare
