tremor:
  name: Tremor
  common: Shaking
  means: Rhythmic shaking that cannot be controlled.
  ask: "{Do you} have a tremor or shaking that {you} cannot control?"
  synonyms: [trembling, tremulous, tremulousness, shaky, shakiness, the shakes, jittery, jitteriness, quivering, trembles, vibrating inside]
  is: [tremor]
  snomed: 26079004
hand_tremor:
  name: Hand tremor
  common: Shaky hands
  parent: tremor
  means: Shaking of the hands.
  ask: "Do {your} hands shake?"
  synonyms: [hands shake, trembling hands, fine tremor, unsteady hands, hands are shaking, shakiness of the hands, finger tremor, tremulous hands,
    hands wont keep still, hands wont stay still, hands shivering when i hold, cant hold a cup steady, cant keep my hands steady,
    cant hold my hands steady, hands jitter]
  is: [hand tremor, arm tremor]
resting_tremor:
  name: Resting tremor
  follows_from: [tremor.at_rest]
  restates: [at_rest]
  common: Shaking at rest
  parent: tremor
  means: A shake that is worst when the limb is relaxed.
  ask: "Is the shaking worst when {your} hand is resting?"
  synonyms: [rest tremor, pill rolling tremor, pill rolling, tremor at rest, shakes when resting, tremor improves with movement, shakes at rest,
    tremor disappears with movement, tremor stops when reaching, tremor lessens with activity, tremor when relaxed, tremor when sitting still,
    tremor decreases with voluntary movement, hand tremor at rest, hand shakes at rest, hand shakes when resting, shaking while sitting,
    tremor while sitting, shakes when it lies in the lap, hand shakes in the lap, tremor stops when using the hand, shaking stops when reaching,
    shakes while watching television, tremor while watching tv, tremor goes away with activity, shaking disappears with movement, tremor worse at rest,
    tremor subsides with movement, tremor occurs at rest, tremor improves with activity, rolling a pill, tremor noted while watching television,
    tremor while walking, shakes in his lap, tremor when sitting quietly]
  background: rare
  snomed: 25082004
action_tremor:
  name: Action tremor
  common: Shaking when using the hands
  parent: tremor
  means: A shake that shows when holding or doing something.
  ask: "Is the shaking worst when {you} {hold|holds} a cup or {write|writes}?"
  synonyms: [postural tremor, kinetic tremor, shaky handwriting, spilling drinks, shakes when holding a cup, tremor with outstretched arms,
    tremor when writing, tremor of the outstretched hands, spills soup, spills coffee, spills tea, tremor when eating, tremor when holding,
    tremor with activity, tremor on movement, shakes when writing, shakes when eating, tremor when drinking, tremor when using the hands,
    tremor worse with action, difficulty using utensils, tremor when holding a cup, hands shake when writing, hands shake when holding,
    hands shake when eating, shakes when holding, tremor disappears at rest, tremor absent at rest, tremor improves with rest, tremor resolves at rest,
    tremor goes away at rest, shaking stops at rest, trouble holding a cup steady, spills water, cup rattles, handwriting is shaky,
    large shaky writing, tremor when pouring, tremor while shaving, tremor during tasks, tremor with fine motor tasks, shakes when drinking,
    tremor noticed with writing, tremor with eating, tremor while writing, tremor while eating, tremor applying makeup, spills food when eating,
    cannot sign his name for shaking, shaky signature, cup rattles in the saucer]
  background: rare
intention_tremor:
  name: Intention tremor
  parent: tremor
  means: A shake that grows as the hand nears its target.
  synonyms: [cerebellar tremor, tremor on finger to nose, tremor when reaching]
  background: rare
  snomed: 30721006
head_tremor:
  name: Head or voice tremor
  common: Shaking head or voice
  parent: tremor
  means: A nodding shake of the head or a quiver in the voice.
  ask: "Does {your} head or voice shake?"
  synonyms: [titubation, voice tremor, shaky voice, quivering voice, vocal tremor, head nodding, head nods, voice quivers, tremulous voice,
    head shakes, voice shakes, head bobbing tremor, no no head movement, head wobbles, head bobs]
  background: rare
  is: [head tremor]
tremor_eased_by_alcohol:
  name: Tremor eased by alcohol
  parent: tremor
  means: A shake that settles after a drink.
  ask: "Does the shaking ease after an alcoholic drink?"
  synonyms: [improves with alcohol, better after a glass of wine, relieved by alcohol, improves after drinking alcohol,
    improves after a glass of wine, improves with wine, alcohol helps, alcohol reduces the tremor, better with alcohol, eased by alcohol,
    improves after a beer, alcohol improves, better after wine, improves after a glass of whisky, steadier after a drink, alcohol steadies,
    lessens with alcohol, decreases with alcohol, subsides after alcohol, better after alcohol, improves after alcohol, wine helps the tremor,
    diminishes with alcohol, improves after a few drinks, tremor improves after a drink, shaking improves after a drink, a drink steadies,
    wine steadies, whisky steadies]
  background: rare
  noun: shaking
bradykinesia:
  name: Bradykinesia
  common: Slow movements
  means: Movements that have become slow and small.
  ask: "Have {your} movements become slow?"
  synonyms: [slowness of movement, moving slowly, slowed movements, akinesia, hypokinesia, parkinsonism, reduced arm swing, decreased arm swing,
    slow movement, slow to move, takes longer to dress, difficulty initiating movement, difficulty turning in bed, slow walking, walks slowly,
    slow gait, stiff and slow, arm doesnt swing, loss of arm swing, bradykinetic, slowness in dressing, slow in daily activities,
    trouble turning over in bed, slowing of movements, movements have slowed, slower walking, walking has slowed, trouble starting to walk,
    difficulty starting to walk, difficulty initiating gait, start hesitation, slower in getting dressed, one arm hangs still when walking]
  background: rare
masked_face:
  name: Hypomimia
  common: Expressionless face
  means: The face moves and blinks less than it did.
  ask: "Has {your} face become less expressive?"
  synonyms: [masked facies, mask like face, masked face, reduced facial expression, reduced blinking, decreased facial expression, expressionless,
    little facial expression, lack of facial expression, face shows little expression, blank expression, poker face, fixed expression,
    infrequent blinking, face looks like a mask, shows little expression, less expressive face, face is less expressive, rarely smiles or blinks,
    stone faced, loss of facial expression, face looks blank, rarely blinks]
  background: rare
micrographia:
  name: Micrographia
  common: Smaller handwriting
  means: Handwriting that has become small and cramped.
  ask: "Has {your} handwriting become smaller?"
  synonyms: [small handwriting, handwriting getting smaller, cramped handwriting, tiny handwriting, writing has become smaller, writing smaller,
    writing has become tiny, tiny writing, handwriting has shrunk, handwriting has become smaller, writing is small and cramped,
    signature has changed, signature has shrunk, writing is getting small]
  background: rare
soft_voice:
  name: Hypophonia
  common: Soft, flat voice
  means: A voice that has become quiet and flat.
  ask: "Has {your} voice become quiet and flat?"
  synonyms: [soft voice, monotone voice, monotonous speech, soft speech, quieter voice, low volume speech, speaks softly, voice is quiet,
    monotonous voice, low voice volume, voice is softer, voice has become soft, softer voice, hard to hear him speak, voice has become quiet]
  background: rare
rigidity:
  name: Muscle rigidity
  common: Rigid muscles
  implies: [muscle_stiffness]
  means: Muscles that stay tense and resist being moved.
  ask: "Are {your} limbs rigid and hard to bend?"
  synonyms: [rigidity, lead pipe rigidity, increased tone, hypertonia, increased muscle tone, muscular rigidity, axial rigidity, rigid limbs, resistance to passive movement]
  background: rare
  snomed: 16046003
cogwheel_rigidity:
  name: Cogwheel rigidity
  parent: rigidity
  means: A ratchet-like resistance when a limb is moved.
  synonyms: [cogwheeling, cog wheel rigidity, ratchety resistance]
  background: rare
spasticity:
  name: Spasticity
  parent: rigidity
  means: Tight muscles caused by damage to the brain or spinal cord.
  synonyms: [spastic, spastic gait, clasp knife, scissoring gait, spastic paraparesis, stiff legged gait, spastic legs, leg spasticity, scissor gait,
    fists are always clenched, legs cross each other, scissoring of legs]
  background: rare
  snomed: 221360009
involuntary_movements:
  name: Involuntary movements
  means: Movements that happen without being willed.
  ask: "{Do you} make movements that {you} cannot control?"
  synonyms: [abnormal movements, dyskinesia, uncontrollable movements, uncontrolled movements, purposeless movements, movements he cant control, movements she cant control, involuntary motions, unintentional movements]
  background: rare
chorea:
  name: Chorea
  common: Jerky, dance-like movements
  parent: involuntary_movements
  means: Flowing, fidgety movements that flit around the body.
  ask: "{Do you} have fidgety, dance-like movements that {you} cannot stop?"
  synonyms: [choreiform movements, choreoathetosis, athetosis, writhing movements, dance like movements, hemiballismus, flinging movements, choreic,
    choreiform, dancing movements, jerky purposeless movements, jerky involuntary movements, fidgety movements, irregular jerky movements,
    milkmaid grip, writhing of the limbs, fidgety jerky movements, jerky dance like movements, dance like jerks, flowing involuntary movements,
    random jerking movements, fidgeting that he cannot control, writhing and jerking, restless jerky limbs, movements flit from one limb to another,
    piano playing movement, dancing gait, dance like walk, fidgets and grimaces]
  background: rare
  snomed: 271700006
tics:
  name: Tics
  parent: involuntary_movements
  means: Sudden repeated movements, such as blinks or shrugs.
  ask: "{Do you} have repeated blinks, shrugs or other tics?"
  synonyms: [motor tics, facial tics, repetitive blinking, excessive blinking, shoulder shrugging, head jerking, facial grimacing, nervous tic,
    grimacing, tic, shrugs shoulders, nose twitching, neck jerking, premonitory urge, wrinkles his nose, blinks repeatedly, jerks his head,
    jerks her head, can suppress the movements, urge before the movement, repetitive facial movements, hard blinking, repeated blinking,
    keeps blinking, repeated eye blinking]
  background: rare
  snomed: 386783003
vocal_tics:
  name: Vocal tics
  parent: tics
  means: Sudden repeated sounds or words.
  ask: "{Do you} make sounds or say words without meaning to?"
  synonyms: [phonic tics, coprolalia, involuntary swearing, involuntary noises, blurting obscenities, repetitive grunting, involuntary sounds,
    involuntary vocalizations, shouts obscenities, repetitive sniffing, barking noises, involuntary grunting, sniffs and grunts,
    grunting and throat clearing, makes repetitive noises, utters obscenities, repeats swear words]
  background: rare
dystonia:
  name: Dystonia
  common: Twisting muscle spasms
  parent: involuntary_movements
  means: Muscles pull part of the body into a fixed, twisted position.
  ask: "Do spasms twist {your} neck, face or limbs into a fixed position?"
  synonyms: [dystonic, dystonic posturing, oculogyric crisis, head pulls to one side, eyes stuck looking up, writers cramp, involuntary head turning,
    twisted neck posture, neck twisted to one side, sustained muscle contractions, abnormal posturing of the limb, eyes deviated upward, retrocollis,
    head locked to one side, head locked to the right, head locked to the left, eyes stuck upward, head turns by itself, neck twists by itself,
    touching the chin straightens the head, foot turns in by itself]
  background: rare
  snomed: 15802004
orofacial_dyskinesia:
  name: Orofacial dyskinesia
  common: Mouth and tongue movements
  parent: involuntary_movements
  means: Constant chewing, puckering or tongue movements.
  ask: "Do {your} mouth or tongue keep moving by themselves?"
  synonyms: [tongue protrusion, tongue thrusting, lip puckering, involuntary tongue movements, involuntary mouth movements, oral dyskinesia,
    poking the tongue out, tongue darting, fly catching tongue, repetitive mouth movements, constant chewing motions, puckering of the lips,
    writhing of the tongue, chewing motions, lip pouting, tongue keeps coming out, tongue moves by itself, mouth moves constantly]
  background: rare
restless_legs:
  name: Urge to move the legs
  common: Restless legs
  means: An uncomfortable need to move the legs when resting.
  ask: "{Do you} get an urge to move {your} legs when resting?"
  synonyms: [cant keep my legs still, creepy crawly feeling in my legs, crawling sensation in the legs, jumpy legs, need to move my legs,
    fidgety legs, kicking in sleep, creepy crawly feeling, creeping sensation in the legs, crawling feeling in the calves, legs wont keep still,
    unpleasant sensation in the legs, uncomfortable sensation in the legs, restlessness in the legs, leg jerks at night, must move the legs,
    irresistible need to move the legs, compelled to move the legs, crawling in the calves, bugs crawling in the legs, fizzing in the legs,
    gets up and walks to relieve the legs, leg discomfort relieved by walking around, legs feel restless, uncomfortable feeling in the legs at night,
    pulling feeling in both legs, leg discomfort at rest relieved by movement, leg discomfort goes away when he walks,
    leg discomfort goes away when she walks, paces the bedroom, has to get out of bed and walk, cannot keep legs still in bed,
    have to keep moving my legs, creepy sensation in the shins, creepy sensation in the legs, must keep jiggling, has to keep moving her legs,
    urge to move legs, legs want to move, has to stretch and kick the legs]
  snomed: 32914008
unsteady_gait:
  name: Unsteady gait
  common: Poor balance
  means: Being unsteady when standing or walking.
  ask: "{Are you} unsteady on {your} feet?"
  synonyms: [unsteady, unsteadiness, off balance, imbalance, loss of balance, balance problems, gait instability, wobbly, disequilibrium,
    gait disturbance, abnormal gait, stumbling, postural instability, losing my balance, unsteady on my feet, gait difficulty, gait problem,
    gait abnormality, gait changes, gait impairment, unstable gait, balance difficulty, difficulty with balance, impaired balance, balance is off,
    balance issues, cant keep my balance, instability when walking, unbalanced, walks unsteadily, lack of balance, wobbly on feet, waddling gait,
    difficulty maintaining balance, leans to the right, leans to the left, veers to one side, waddles, holds on to furniture, holds the wall to walk,
    needs support to walk, walking has become unsteady, trouble with balance, worsening balance, walks like a duck, off his legs,
    cannot walk without help, wide stance, keep bumping into walls, hold on to things to walk, hold on to furniture to walk, hold on to walls to walk,
    not steady on my feet]
  background: occasional
  snomed: 22631008
ataxia:
  name: Ataxia
  common: Staggering walk
  parent: unsteady_gait
  implies: [incoordination]
  means: A wide, lurching walk, as if drunk.
  ask: "{Do you} stagger as if drunk?"
  synonyms: [ataxic gait, ataxic, wide based gait, broad based gait, staggering, walking like a drunk, truncal ataxia, cant walk straight,
    veering to one side, unable to tandem walk, wide based walk, broad based walk, drunken gait, veers to the left, veers to the right,
    falls to one side, leans to one side when walking, lurching, swaying when walking, legs wide apart when walking, gait ataxia, impaired tandem gait,
    walks as if drunk, walks like he is drunk, walks like she is drunk, wide steps, feet wide apart, drifts to one side when walking, staggers,
    reeling gait, reeling when he stands, lurching gait]
  background: rare
  snomed: 20262006
shuffling_gait:
  name: Shuffling gait
  common: Shuffling walk
  parent: unsteady_gait
  means: Walking with short steps that barely leave the floor.
  ask: "{Do you} shuffle with short steps?"
  synonyms: [shuffling, festinating gait, freezing of gait, short steps, parkinsonian gait, stooped posture, festination, short stepped gait,
    turns en bloc, feet freeze, drags feet, freezes in doorways, feet stick in doorways, difficulty stopping when walking, takes many steps to turn,
    shuffles feet, walks with small steps, takes small steps]
  background: rare
magnetic_gait:
  name: Magnetic gait
  parent: shuffling_gait
  means: Walking as if the feet were stuck to the floor.
  synonyms: [feet stuck to the floor, feet glued to the floor, gait apraxia, feet stuck to the ground, feet glued to the ground,
    difficulty lifting feet off the floor, feet stick to the floor, as if feet were glued, barely lifts the feet, feet feel stuck,
    cannot pick up the feet]
  background: rare
incoordination:
  name: Incoordination
  common: Clumsiness
  means: Movements that miss their mark.
  ask: "{Have you} become clumsy or uncoordinated?"
  synonyms: [clumsy, poor coordination, uncoordinated, loss of coordination, dysmetria, dysdiadochokinesia, past pointing, lack of coordination,
    cerebellar signs, coordination problems, difficulty with coordination, impaired coordination, limb ataxia, misses when reaching,
    decreased coordination, struggles with buttons, difficulty with fine movements, keep knocking things over, tripping over my own feet,
    im all thumbs]
  snomed: 281016006
recurrent_falls:
  name: Recurrent falls
  common: Repeated falls
  means: Falling over again and again.
  ask: "{Have you} been falling over repeatedly?"
  synonyms: [frequent falls, keeps falling, multiple falls, several falls, falling a lot, falling backwards, repeated falling, falls often,
    fallen twice, fallen several times, many falls, keeps tripping, history of falls, unexplained falls, topples backwards, backward falls,
    keeps toppling, trips frequently when walking, frequent tripping over, falls every week, falls again and again, keeps falling over backwards]
  snomed: 279992002
high_arches:
  name: Pes cavus
  common: High-arched feet
  means: Feet with unusually high arches.
  ask: "{Do you} have very high arches?"
  synonyms: [high arches, cavus feet, high foot arches, cavovarus foot]
  background: rare
  snomed: 36755004
speech_difficulty:
  name: Speech disturbance
  common: Trouble speaking
  means: New trouble in getting words out or being understood.
  ask: "{Do you} have new trouble speaking?"
  synonyms: [difficulty speaking, speech problems, cant speak properly, cant talk properly, speech difficulty, trouble talking, speech changes, talking funny, abnormal speech, speech impairment, difficulty with speech, speech abnormality, struggling to speak, altered speech, speech is affected, impaired speech, suddenly cant speak, cant speak at all, cant speak clearly]
  background: rare
  snomed: 29164008
slurred_speech:
  name: Dysarthria
  common: Slurred speech
  parent: speech_difficulty
  means: Words come out thick or unclear.
  ask: "Is {your} speech slurred?"
  synonyms: [slurring, slurring words, dysarthric, thick speech, sounds drunk, scanning speech, speech is slurred, bulbar speech, slurs,
    unclear speech, indistinct speech, mumbled speech, difficulty articulating, words are slurred, words came out garbled, garbled words, heavy tongue,
    heavy speech, people think he is drunk, people think she is drunk, speech sounds drunk, difficulty pronouncing words, trouble enunciating,
    slow and slurred speech, speech is difficult to understand]
  background: rare
  snomed: 8011004
aphasia:
  name: Aphasia
  common: Jumbled or lost words
  parent: speech_difficulty
  means: Loss of the ability to produce or understand language.
  ask: "Are {your} words jumbled, or {are you} unable to understand speech?"
  synonyms: [dysphasia, aphasic, expressive aphasia, receptive aphasia, cant get words out, garbled speech, jumbled words, words coming out wrong,
    cant understand speech, gibberish, nonfluent speech, lost the ability to speak, loss of speech, cant form words, cant form sentences,
    nonsensical speech, unintelligible speech, difficulty understanding speech, difficulty getting words out, words wont come out,
    using the wrong words, paraphasia, cant express himself, cant express herself, speech is jumbled, difficulty producing speech,
    words coming out muddled, words are muddled, words made no sense, speech makes no sense, unable to find words suddenly,
    unable to understand what is said, does not understand commands, difficulty comprehending speech, cannot comprehend speech,
    unable to produce words, trouble understanding others, difficulty expressing himself, difficulty expressing herself, used the wrong words,
    difficulty comprehending spoken language, difficulty speaking and comprehending, difficulty speaking and understanding, nonsense words,
    answers with nonsense, words came out jumbled, seemed not to understand speech, cannot understand what is said, suddenly stopped talking,
    talking in wrong words, mixed up words suddenly]
  background: rare
  snomed: 87486003
word_finding_difficulty:
  name: Word-finding difficulty
  means: Often being unable to think of ordinary words.
  ask: "{Do you} often struggle to find ordinary words?"
  synonyms: [anomia, trouble finding words, forgetting words, cant find the right word, difficulty naming objects, difficulty finding words,
    word finding, struggles for words, searching for words, cant name objects, forgets names of objects, cant think of the word,
    words on the tip of my tongue, blank on simple words, cant come up with the word, cant think of common words, cant think of simple words,
    cant think of the word i want]
stammer:
  name: Stuttering
  common: Stammer
  means: Repeating or getting stuck on sounds.
  ask: "{Do you} stammer?"
  synonyms: [stutter, stammering, dysfluency, repeats syllables]
  background: rare
  snomed: 39423001
neglect_of_one_side:
  name: Hemispatial neglect
  means: Ignoring one side of the body or the world.
  synonyms: [hemineglect, left sided neglect, hemi inattention, gaze preference, gaze deviation, ignores the left side, ignores things on the left, eyes deviated to one side, unaware of the left side]
  background: rare
  snomed: 32422007
memory_loss:
  name: Memory impairment
  ages: 5-
  common: Memory problems
  means: Forgetting more than is usual.
  ask: "{Do you} have trouble with {your} memory?"
  synonyms: [memory loss, forgetful, forgetfulness, poor memory, bad memory, forgetting things, cognitive decline, cognitive impairment, memory lapses,
    memory is getting worse, memory difficulties, cant remember things, losing my memory, memory decline, declining memory, memory issues,
    memory deficit, failing memory, worsening memory, difficulty remembering, forgets, memory trouble, cognitive problems, mental decline,
    cognitive deterioration, absent minded, memory is going, cognitive difficulties, intellectual decline, memory disturbance, thinking has declined,
    decline in thinking, mentally slower, not as sharp mentally, decline in mental function, memory complaints, does not recognise grandchildren,
    fails to recognise relatives, memory like a sieve, head like a sieve, brain like a sieve, mixes up grandchildren, mixes up names,
    cant remember anything lately, cant remember anything anymore, memory is shot, walk into a room and forget, cant remember names,
    cant remember peoples names, cant recall what i did yesterday, cant remember what i did yesterday, memory is terrible, memory is awful,
    memory is horrible, hard time remembering, cant remember names anymore, have a awful memory lately, have a horrible memory lately,
    have a terrible memory lately]
  background: occasional
  snomed: 386807006
short_term_memory_loss:
  name: Short-term memory loss
  common: Forgetting recent events
  parent: memory_loss
  means: Recent talks and events are forgotten while old ones stay.
  ask: "{Do you} forget recent events or repeat the same questions?"
  synonyms: [repeats questions, repeating the same questions, asks the same question, repetitive questioning, forgets appointments, misplacing things,
    forgets conversations, anterograde amnesia, poor recall, forgets names, cant form new memories, misplaces items, short term memory,
    repeats herself, repeats himself, repeats stories, forgets recent events, cant remember recent events, cant retain new information,
    difficulty learning new information, loses keys, missed appointments, forgets to take medication, forgets what was said, recent memory loss,
    forgets where things are, difficulty remembering names, difficulty remembering recent events, tells the same stories, left the stove on,
    struggles with names, trouble with names, forgets family members names, forgets what he ate, forgets what she ate, forgets why she entered a room,
    forgets dates, needs constant reminders, relies on notes and lists, misplaces belongings, misplaces keys, puts things in odd places,
    remote memory is preserved, remembers the distant past, cannot recall recent conversations, repetitive in conversation,
    keeps asking the same thing, kept asking the same, kept asking how she got there, kept asking how he got there, repeatedly asking where,
    keeps asking what happened, kept asking what day it is, asks the same thing again and again, kept asking how she got here, keys in the fridge,
    phones several times with the same question, forgets that relatives visited]
  background: rare
amnesia:
  name: Amnesia
  noun: gap in memory
  common: A gap in memory
  parent: memory_loss
  means: A stretch of time that cannot be remembered.
  ask: "Is there a stretch of time that {you} cannot remember?"
  synonyms: [retrograde amnesia, memory gaps, cant remember what happened, no recollection, post traumatic amnesia, doesnt remember the event,
    no memory of the event, cant recall the event, doesnt recall what happened, doesnt remember what happened, remembers nothing, gaps in memory,
    amnestic, doesnt remember it in the morning, doesnt recall the event, cannot recall the event, does not recall the event,
    cant remember the accident, no memory of the impact, lost track of hours]
  background: rare
  snomed: 48167000
confabulation:
  name: Confabulation
  parent: memory_loss
  means: Filling gaps in memory with made-up events, without meaning to lie.
  synonyms: [confabulates, makes up stories, false memories, fills gaps with stories, tells of events that never happened]
  background: rare
getting_lost:
  name: Getting lost in familiar places
  implies: [memory_loss]
  means: Losing the way on well-known routes.
  ask: "{Have you} got lost in familiar places?"
  synonyms: [getting lost, got lost, wandering off, found wandering, lost while driving, cant find the way home, visuospatial difficulties, gets lost,
    becomes lost, lost in the neighborhood, lost in familiar places, loses the way, lost on the way home, wanders at night, wanders away from home,
    trouble judging distances, cannot find the parked car, lost in own neighbourhood, disoriented in familiar places,
    brought home by police after wandering, unable to find the bathroom, taking a wrong turn, lost on a familiar route, lost in own street,
    could not find own house]
  background: rare
loss_of_daily_skills:
  name: Functional decline
  common: Trouble managing daily tasks
  means: No longer coping with money, cooking, washing or dressing.
  ask: "{Do you} now need help with tasks such as bills, cooking or dressing?"
  synonyms: [difficulty managing finances, unpaid bills, leaves the stove on, needs help dressing, difficulty with activities of daily living,
    forgets to pay bills, executive dysfunction, difficulty planning, apraxia, cant look after himself, cant look after herself, cant manage bills,
    cant manage finances, difficulty paying bills, needs help with daily activities, difficulty with daily tasks, difficulty dressing,
    needs help with shopping, left the gas on, poor planning, poor judgement, poor judgment, impaired judgment, cant cook anymore,
    difficulty with familiar tasks, difficulty handling money, needs help bathing, loss of independence, no longer manages the bills,
    unable to balance the checkbook, trouble balancing the checkbook, mistakes with money, cannot follow recipes, trouble using the phone,
    cannot use the remote control, difficulty using appliances, burns pots, daughter took over the finances, needs reminders to bathe,
    wears inappropriate clothes for the weather, unable to manage medications, difficulty managing the household,
    needs assistance with daily activities, dependent for daily activities, trouble with household tasks, forgets to turn off the stove,
    difficulty performing daily activities because of memory, overdue notices, overdue bills, difficult to prepare a meal, no longer able to cook,
    left the water running, left the tap running, difficulty preparing meals, missed bill payments, pots on the stove, paid bills twice,
    cannot organise his pills, leaves the gas on, unable to dress herself, cannot manage her finances, cannot work the washing machine,
    cannot use the cash machine, cannot count change, puts clothes on wrongly]
stepwise_decline:
  name: Stepwise decline
  means: Thinking worsens in sudden steps with steady spells between.
  ask: "Has {your} memory worsened in sudden steps?"
  synonyms: [stepwise deterioration, stepwise progression, step wise decline, stepwise fashion, stepwise, step wise, step like decline,
    worsens in steps, stuttering decline, sudden drops in his thinking, declines in steps, levelled off and dropped again, plateau then decline,
    worse after each small stroke]
  background: rare
rapid_cognitive_decline:
  name: Rapidly progressive dementia
  parent: memory_loss
  means: Thinking that fails over weeks or a few months.
  synonyms: [rapid cognitive decline, rapidly progressive cognitive decline, rapidly worsening memory, rapid mental deterioration]
  background: rare
poor_concentration:
  name: Poor concentration
  ages: 5-
  means: Trouble keeping the mind on things.
  ask: "{Do you} have trouble concentrating?"
  synonyms: [difficulty concentrating, trouble concentrating, cant concentrate, cant focus, brain fog, foggy head, inattention, inattentive,
    easily distracted, distractibility, short attention span, trouble focusing, difficulty focusing, cant think straight, mental fog, slowed thinking,
    impaired concentration, difficulty paying attention, concentration problems, lack of concentration, decreased concentration, loss of concentration,
    lack of focus, hard to concentrate, hard to focus, doesnt pay attention, poor attention, attention problems, distracted, mind goes blank,
    indecisive, difficulty making decisions, mental slowing, difficulty sustaining attention, cant pay attention, cant think clearly, doesnt listen,
    fuzzy headed, mind wanders, no concentration, feels foggy, fibro fog, trouble thinking, slow in thought, slowness of thought, slow thinking,
    cannot follow a conversation, loses track of conversations, cannot keep his mind on, cannot keep her mind on, unable to stay on task,
    difficulty staying focused, does not seem to listen, loses train of thought, head full of cotton wool, brain is foggy, cannot follow a book,
    cannot follow a tv programme, rereads the same page, slower in thinking, read the same page over and over, read the same sentence over and over,
    read the same paragraph over and over, read the same line over and over, zone out in meetings, spacey, scatterbrained, brain feels like mush,
    hard time focusing, hard time concentrating, am in a fog, walking around in a fog]
  background: occasional
  snomed: 26329005
myotonia:
  name: Myotonia
  common: Grip slow to let go
  implies: [muscle_stiffness]
  means: A muscle is slow to relax after use.
  ask: "Is it hard to let go after gripping something?"
  synonyms: [difficulty releasing grip, cant let go of a handshake, delayed muscle relaxation, grip myotonia, percussion myotonia,
    difficulty releasing a doorknob, cannot let go of door handles, slow to open the hand, grip locks, cannot release the grip, hand slow to let go]
  background: rare
