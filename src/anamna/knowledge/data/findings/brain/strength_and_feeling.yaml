muscle_weakness:
  name: Muscle weakness
  means: A true loss of strength in some muscles.
  ask: "{Have you} lost strength in any part of {your} body?"
  synonyms: [loss of strength, paresis, motor weakness, motor deficit, reduced power, decreased strength, weak muscles, limb weakness, focal weakness,
    loss of power, decreased power, power loss, focal deficit, focal neurological deficit, weakness in the limbs, weakness in arms and legs,
    symmetric weakness, distal weakness, muscular weakness, weakness of all four extremities, weakness of the limbs, cannot hold the head up,
    prop up the head, neck weakness, weakness of the neck muscles, head is hard to hold up, difficulty holding the head up]
  is: [muscle weakness]
  snomed: 26544005
one_sided_weakness:
  name: Hemiparesis
  restates: [one_side]
  common: Weakness on one side of the body
  parent: muscle_weakness
  means: Loss of strength in the arm or leg on one side.
  ask: "Is one side of {your} body weak or hard to move?"
  synonyms: [hemiplegia, one sided weakness, left sided weakness, right sided weakness, unilateral weakness, weak on one side, cant move one side,
    cant move left side, cant move right side, paralysed on one side, paralyzed on one side, weakness on the left side, weakness on the right side,
    left side is weak, right side is weak, pronator drift, arm drift, weakness of the right arm and leg, weakness of the left arm and leg,
    right arm and leg weakness, left arm and leg weakness, one side has gone limp, hemiparetic, weakness of one side of the body,
    weakness of the left side of the body, weakness of the right side of the body, left sided paralysis, right sided paralysis, weakness down one side,
    half of the body is weak, cant move right arm and leg, cant move left arm and leg, cant lift right arm or leg, cant lift left arm or leg,
    weakness in the right upper and lower limbs, weakness in the left upper and lower limbs, weakness of the right upper and lower extremities,
    weakness of the left upper and lower extremities, right arm and leg gave way, left arm and leg gave way, right arm and leg heavy,
    left arm and leg heavy, left side feels weak, right side feels weak, heaviness of right side, heaviness of left side, limp right side,
    limp left side, slumped to the left, slumped to the right, floppy on one side]
  background: rare
  snomed: 20022000
arm_weakness:
  name: Arm weakness
  common: Weak arm
  parent: muscle_weakness
  means: Loss of strength in an arm.
  ask: "Is {your} arm weak?"
  synonyms: [upper limb weakness, upper extremity weakness, arm went limp, arm is floppy, arm is paralysed, arm wont work, arm hanging limp,
    arm went useless, arm is useless, arm getting weaker, no strength in my arm, lost the use of my arm, no power in my arm, arm drifts down,
    arm is limp, shoulder weakness, weak shoulder, not moving one arm as much, arm would not obey]
  is: [arm weakness]
hand_weakness:
  name: Hand weakness
  common: Weak grip
  parent: muscle_weakness
  means: Loss of strength or skill in a hand.
  ask: "Is {your} grip weak, or {do you} drop things?"
  synonyms: [dropping things, dropping objects, poor grip, reduced grip strength, decreased grip strength, cant grip, trouble opening jars,
    clumsy hands, difficulty buttoning, trouble with buttons, loss of dexterity, hand clumsiness, drops cups, weak grasp, difficulty turning keys,
    difficulty with fine motor tasks, difficulty gripping, difficulty holding objects, loss of grip, grip weakness, fumbling with buttons,
    difficulty fastening buttons, things slip from my hand, difficulty opening jars, cant open jars, difficulty turning door knobs, weak pinch,
    fumbles coins, fumbles buttons, difficulty doing up buttons, difficult to turn keys, cannot do up buttons, cannot open bottles,
    difficulty opening bottles, trouble holding a spoon, cannot hold a cup, cannot hold a pen, fork fell from his hand, cup fell from her hand,
    things slip from her hands, hand went useless, hand would not obey, cannot squeeze pegs]
  is: [hand weakness, wrist weakness]
  snomed: 299042006
wrist_drop:
  name: Wrist drop
  parent: hand_weakness
  means: The hand hangs down and cannot be lifted at the wrist.
  ask: "Does {your} hand hang down so that {you} cannot lift it at the wrist?"
  synonyms: [cant extend wrist, unable to extend the wrist, cant lift my wrist, weak wrist extension, dropped wrist, floppy wrist, wrist droops,
    cant lift wrist, hand hangs limp, wrist hangs down, cannot raise the hand at the wrist, cannot straighten the wrist and fingers]
  background: rare
leg_weakness:
  name: Leg weakness
  common: Weak leg
  parent: muscle_weakness
  means: Loss of strength in a leg.
  ask: "Is {your} leg weak?"
  synonyms: [lower limb weakness, lower extremity weakness, weakness of the lower extremities, dragging my leg, legs giving out, legs like jelly,
    leg wont work, legs getting weaker, no strength in my legs, leg drags, legs buckle, no power in my leg, legs wont hold me, rubbery legs,
    legs became rubbery, legs feel wobbly and weak, drags one leg, drags the left foot, drags the right foot, legs like noodles, noodle legs,
    legs turn rubbery, legs go rubbery]
  is: [leg weakness]
both_legs_weak:
  name: Paraparesis
  restates: [both_sides]
  common: Weakness in both legs
  parent: leg_weakness
  means: Loss of strength in the two legs together.
  ask: "Are both of {your} legs weak?"
  synonyms: [paraplegia, bilateral leg weakness, bilateral lower extremity weakness, both legs are weak, cant move my legs, legs are paralysed, legs are paralyzed, weakness in both lower extremities, both legs getting weaker, weakness of both lower limbs, bilateral lower limb weakness, paralysis of both legs, lost the use of my legs, symmetrical leg weakness]
  background: rare
foot_drop:
  name: Foot drop
  parent: leg_weakness
  means: The front of the foot cannot be lifted.
  ask: "Does {your} foot drag or slap when {you} {walk|walks}?"
  synonyms: [drop foot, footdrop, cant lift my foot, steppage gait, weak dorsiflexion, foot slaps, dragging my foot, tripping over my toes,
    high stepping gait, catches toes when walking, cant dorsiflex, slapping gait, cant lift the front of the foot, foot catches, cant walk on heels,
    trips over the foot, toes catch on the ground, scuffs the toe, catches the foot on curbs, lifts the knee high to walk]
  background: rare
  snomed: 6077001
ascending_weakness:
  name: Ascending weakness
  common: Weakness spreading up from the feet
  parent: muscle_weakness
  implies: [leg_weakness]
  means: Weakness that starts in the legs and climbs.
  ask: "Did the weakness start in {your} feet or legs and spread upwards?"
  synonyms: [ascending paralysis, weakness moving up, weakness spreading upwards, weakness started in my feet, weakness began in the legs,
    weakness progressed to the arms, weakness spread to the arms, weakness ascending, weakness moved upward, weakness climbing up,
    weakness progressing upward, weakness started in the legs, weakness spreading up the legs, weakness spread from the feet,
    weakness now involves the arms, weakness has moved upwards, weakness in the legs that moved upwards, weakness progressed from the legs,
    weakness started in the lower limbs, weakness progressed to the upper limbs, weakness crept up, weakness travelling up,
    progressed proximally from the feet, weakness extended to the upper extremities, ascending numbness and weakness]
  background: rare
descending_weakness:
  name: Descending weakness
  common: Weakness spreading down from the face
  parent: muscle_weakness
  means: Weakness that starts in the face and moves down.
  ask: "Did the weakness start in {your} face and spread downwards?"
  synonyms: [descending paralysis, descending flaccid paralysis, symmetric descending weakness]
  background: rare
proximal_weakness:
  name: Proximal muscle weakness
  common: Weak hips and shoulders
  parent: muscle_weakness
  means: Weakness of the large muscles near the trunk.
  ask: "Is it hard to rise from a chair or lift {your} arms because of weakness?"
  synonyms: [proximal weakness, proximal myopathy, difficulty rising from a chair, difficulty getting up from a chair, trouble combing hair,
    difficulty combing hair, limb girdle weakness, difficulty standing from a seated position, trouble getting out of a chair,
    too weak to climb stairs, difficulty getting out of a chair, cant rise from a chair, difficulty rising from a squat,
    difficulty standing up from sitting, weakness climbing stairs, difficulty brushing hair, shoulder and hip weakness, thigh weakness,
    difficulty raising arms above the head, pushes on arms to stand, difficulty rising from chair, difficulty getting up from chair,
    difficulty standing from sitting, needs arms to get out of a chair, cannot rise from squatting, difficulty climbing stairs and combing hair,
    hard to rise from chair, hard to get out of chair, trouble rising from chair, difficulty rising from low chair, rise from a low chair,
    push with arms to get up, uses arms to get out of chair, difficulty getting off toilet, difficulty rising from squatting,
    weakness of thighs and shoulders, weakness of hips and shoulders, cant go upstairs without holding rail, pulls herself up stairs,
    pulls himself up stairs, weakness in upper arms and thighs, arms tire when hanging washing,
    difficulty lifting objects overhead and climbing stairs, struggles to rise from a chair, hard to get up from a squat, hard to get up from a chair,
    hard to rise from a chair, difficulty getting up from squatting, difficulty getting up from the floor, struggles to get out of a chair,
    unable to stand from sitting, difficulty hanging washing, pushes on the arms of the chair to stand, difficulty getting off the toilet,
    difficulty getting out of a car, cannot get up from a low chair, struggles to get out of a low chair, difficulty drying her hair,
    needs arms to get off the toilet, pushes up from a chair with the arms, cannot rise from a squat, pulls herself up the stairs,
    pulls himself up the stairs, pulls herself upstairs, pulls himself upstairs, hauls herself up the stairs, hauls himself up the stairs,
    cant get up from a squat, thighs give out on stairs, too weak to get out of the bath]
  background: rare
  snomed: 249939004
fatigable_weakness:
  name: Fatigable weakness
  common: Weakness that grows with use
  parent: muscle_weakness
  means: Muscles that fade with use and recover with rest.
  ask: "Do {your} muscles or eyelids get weaker with use and recover with rest?"
  synonyms: [weaker as the day goes on, weakness worse at the end of the day, jaw tires when chewing, weakness with repeated use, fatigable ptosis,
    ptosis on sustained upgaze, fatigable, weakness worsens with activity, weakness improves with rest, muscles tire easily, tires when chewing,
    chewing fatigue, difficulty chewing towards the end of a meal, voice fades with talking, voice gets nasal after talking,
    weakness worse in the evening, droop worse in the evening, double vision worse in the evening, fluctuating weakness, eyelids droop by evening,
    muscle fatiguability, fatiguable weakness, arms give out but recover with rest, strength recovers with rest, strength returns after rest,
    weakness worse late in the day, strong in the morning and weak by evening, lids droop by the end of the day, double vision at the end of the day,
    voice turns nasal after talking, speech slurs after prolonged talking, has to rest while chewing, difficulty chewing as the meal goes on,
    weakness worsens throughout the day, ptosis worsens through the day, muscle fatigue with use, arms tire easily,
    speech worsens when she continues to talk, speech worsens when he continues to talk, worsens with continued talking,
    deteriorates as she continues to eat, deteriorates as he continues to eat, double vision worse when reading,
    double vision after prolonged reading, weakness after repetitive movements, symptoms improve after rest and worsen by evening,
    weakness increases at the end of the day, jaw gets tired chewing, props up his chin, tires while chewing, arms give out,
    arms tire when drying hair, arms tire when combing hair, strong in the morning, jaw tires halfway through a meal, lids fall by evening,
    eyelid drops when tired, strength better after a nap, ice improves the droop]
  background: rare
paralysis:
  name: Paralysis
  parent: muscle_weakness
  means: Complete loss of movement in part of the body.
  ask: "Is any part of {your} body paralysed?"
  synonyms: [paralysed, paralyzed, quadriplegia, quadriparesis, tetraplegia, flaccid paralysis, cant move my arms or legs]
  background: rare
  snomed: 44695005
facial_droop:
  name: Facial weakness
  common: Drooping face
  means: One side of the face sags or will not move.
  ask: "Is one side of {your} face drooping?"
  synonyms: [facial droop, facial palsy, facial paralysis, face is drooping, droopy face, lopsided smile, crooked smile, mouth drooping,
    face has dropped, facial asymmetry, face is lopsided, half my face wont move, flattened nasolabial fold, uneven smile, corner of the mouth droops,
    face looks wonky, facial nerve palsy, mouth is deviated, deviation of the mouth, deviation of the angle of the mouth, mouth pulled to one side,
    asymmetric smile, face sagging, cant smile, face is paralysed, face is paralyzed, twisted face, twisted mouth, face has fallen,
    cant move one side of the face, loss of nasolabial fold, face is uneven, facial paresis, crooked face, mouth deviation, deviated mouth,
    cannot whistle, unable to whistle, food collects in the cheek, cannot puff out the cheek, face pulled to one side, mouth shifted to one side,
    one side of the face does not move, face feels stiff and lopsided, face deviated, angle of the mouth deviated, unable to move half of the face,
    drooping of the same side of the face, drooping of one side of the face, smile is a snarl, snarling smile]
  background: rare
  is: [face weakness]
  snomed: 280816001
whole_side_facial_palsy:
  name: Lower motor neurone facial palsy
  common: Cannot close one eye or raise the eyebrow
  parent: facial_droop
  means: Weakness of a whole side of the face, forehead included.
  ask: "On the weak side, {are you} unable to close the eye or raise the eyebrow?"
  synonyms: [cant close my eye, unable to close the eye, cant raise my eyebrow, unable to wrinkle forehead, incomplete eye closure, lagophthalmos,
    eye wont close, loss of forehead wrinkles, unable to close the left eye, unable to close the right eye, inability to close the eye,
    cant raise the eyebrow, eye wont shut, cant shut the eye, difficulty closing the eye, forehead doesnt wrinkle, cant blink, cant frown,
    cannot wrinkle the forehead, eye does not close fully, cannot fully close the eye, eye stays open, unable to lift the eyebrow, eyebrow droops,
    smooth forehead on one side, eye will not shut, cannot raise the eyebrow, eye rolls up when trying to close]
  background: rare
  noun: facial weakness
muscle_wasting:
  name: Muscle atrophy
  common: Muscle wasting
  means: Muscles that have visibly shrunk.
  ask: "Have any of {your} muscles visibly shrunk?"
  synonyms: [wasted muscles, muscles shrinking, loss of muscle mass, amyotrophy, muscle loss, interosseous wasting, calf atrophy, stork legs,
    muscles are wasted, wasting of the hand, atrophy of the hand, thinning of the muscles, loss of muscle bulk, wasting of the legs, muscular atrophy,
    intrinsic hand wasting, thinning of muscles, thinning of hand, shrinking muscles, arms became thin, arms have wasted, wasted arms,
    limbs have become thin, muscles have shrunk, hand looks thinner, hollowing of the hand, muscles wasting away, reduced muscle bulk,
    decreased muscle mass, thinning of the thigh, muscles melted, muscles melting away, shoulders are wasting, arms have become thin, wasted buttocks,
    wasted temples]
  background: rare
  snomed: 88092000
thenar_wasting:
  name: Thenar wasting
  parent: muscle_wasting
  means: The muscle at the base of the thumb has shrunk.
  synonyms: [thenar atrophy, wasting of the thenar eminence, flattened thenar eminence, atrophy of the thenar eminence]
  background: rare
muscle_twitching:
  name: Fasciculation
  common: Muscle twitching
  means: Small flickers of muscle under the skin.
  ask: "Do {your} muscles twitch or flicker under the skin?"
  synonyms: [twitches, twitchy muscles, tongue fasciculations, muscles flickering, muscles jumping, muscle flickering, fasciculating, rippling muscles,
    flickering under the skin, rippling under the skin, twitching under the skin, quivering of the muscles]
  is: [twitching, muscle twitching]
  snomed: 82470000
numbness:
  name: Numbness
  ages: 2-
  means: Loss of feeling in part of the body.
  ask: "Is any part of {your} body numb?"
  synonyms: [loss of sensation, loss of feeling, sensory loss, decreased sensation, reduced sensation, hypoesthesia, hypoaesthesia,
    diminished sensation, sensory deficit, sensory changes, sensory symptoms, altered sensation, impaired sensation, sensory disturbance,
    lack of sensation, reduced feeling, no feeling in, no feeling at all]
  background: occasional
  is: [numbness]
  snomed: 44077006
one_sided_numbness:
  name: Hemisensory loss
  restates: [one_side]
  common: Numbness down one side of the body
  parent: numbness
  means: Loss of feeling in the face, arm and leg on one side.
  ask: "Is one whole side of {your} body numb?"
  synonyms: [left sided numbness, right sided numbness, one sided numbness, numb on one side, left side is numb, right side is numb, hemianaesthesia,
    hemianesthesia, cant feel my left side, cant feel my right side, numbness of the left side of the body, numbness of the right side of the body,
    numbness down one side, numbness of the left arm and leg, numbness of the right arm and leg, numbness of the face arm and leg,
    dead feeling over the left face, dead feeling down one side]
  background: rare
facial_numbness:
  name: Facial numbness
  common: Numb face
  parent: numbness
  means: Loss of feeling in the face.
  ask: "Is {your} face numb?"
  synonyms: [cant feel my face, decreased facial sensation, loss of corneal reflex, facial sensory loss]
  background: rare
  is: [face numbness, cheek numbness, tongue numbness]
  snomed: 309557009
arm_numbness:
  name: Arm numbness
  common: Numb arm
  parent: numbness
  means: Loss of feeling in an arm.
  ask: "Is {your} arm numb?"
  synonyms: [dead arm, cant feel my arm, arm falls asleep, upper extremity numbness]
  is: [arm numbness]
hand_numbness:
  name: Hand numbness
  common: Numb hand or fingers
  parent: numbness
  means: Loss of feeling in the hand or fingers.
  ask: "Are {your} hands or fingers numb?"
  synonyms: [hands fall asleep, cant feel my fingers, cant feel my hand, numb fingertips, hands go dead, fingers going to sleep, fingers fall asleep,
    hands going to sleep, no sensation in my hand, no sensation in my fingers]
  is: [hand numbness, wrist numbness]
  snomed: 309521004
leg_numbness:
  name: Leg numbness
  common: Numb leg
  parent: numbness
  means: Loss of feeling in a leg.
  ask: "Is {your} leg numb?"
  synonyms: [cant feel my legs, leg falls asleep, lower extremity numbness, numbness in the lower extremities, leg feels dead]
  is: [leg numbness]
outer_thigh_numbness:
  name: Lateral thigh numbness
  common: Numb or burning outer thigh
  parent: leg_numbness
  means: A numb, tingling or burning patch on the outside of the thigh.
  ask: "Is there a numb or burning patch on the outside of {your} thigh?"
  synonyms: [anterolateral thigh numbness, numb patch on my thigh, burning outer thigh, numb outer thigh, outer side of the thigh is numb,
    burning on the outside of the thigh, numb patch on the outside of the thigh]
  background: rare
  is: [thigh numbness, thigh tingling, thigh burning]
foot_numbness:
  name: Foot numbness
  common: Numb feet
  parent: numbness
  means: Loss of feeling in the feet or toes.
  ask: "Are {your} feet or toes numb?"
  synonyms: [cant feel my feet, walking on cotton wool, feet feel dead, feet fall asleep, loss of monofilament sensation, walking on cotton,
    loss of sensation in the feet, decreased sensation in the feet, loss of feeling in the toes, like wearing socks, feet feel wooden,
    cannot feel the ground, cannot feel the floor, did not feel a stone in the shoe, like walking on sponge, feet feel like blocks,
    no sensation in my foot, no sensation in my toes, toes feel like wood, feet feel like wood, did not feel the blister, cannot feel the pedals,
    feels like walking on pillows, feels like walking on foam]
  is: [foot numbness]
  snomed: 309538000
saddle_numbness:
  name: Saddle anaesthesia
  common: Numbness between the legs
  parent: numbness
  means: Loss of feeling around the genitals, anus or buttocks.
  ask: "{Are you} numb around the genitals, anus or buttocks?"
  synonyms: [saddle anesthesia, saddle numbness, perineal numbness, perianal numbness, cant feel when i wipe, numb between my legs, numb down there,
    saddle paraesthesia, decreased perianal sensation, reduced anal tone, decreased rectal tone, numb bum, cannot feel the toilet paper,
    numb when wiping, cannot feel the toilet seat, numb between the legs, numb genitals, numb buttocks and genitals, cannot feel urine passing]
  background: rare
  is: [groin numbness, genitals numbness, anus numbness, buttock numbness]
glove_and_stocking:
  name: Glove and stocking sensory loss
  parent: numbness
  implies: [foot_numbness]
  means: Loss of feeling in both feet and both hands.
  ask: "Is the numbness in both feet and both hands?"
  synonyms: [stocking glove distribution, stocking distribution, glove and stocking, stocking and glove, distal symmetric sensory loss,
    numbness in hands and feet, like wearing thick socks, as if wearing gloves and socks]
  background: rare
sensory_level:
  name: Sensory level
  common: Numb below a line on the body
  parent: numbness
  implies: [leg_numbness]
  means: Loss of feeling everywhere below a level on the trunk.
  ask: "{Are you} numb everywhere below a line on {your} chest or belly?"
  synonyms: [numb from the waist down, numb from the chest down, loss of sensation below the umbilicus, loss of sensation below the nipples,
    truncal sensory level, numbness below the umbilicus, numbness below the waist, numb below the chest, numbness up to the waist,
    numb up to the waist, loss of feeling below the navel, numb below the waist, numbness climbing to the waist, numb from the ribs down,
    numb from the navel down, numbness rose to the belly, cannot feel below the waist]
  background: rare
  noun: numbness
pain_temperature_loss:
  name: Loss of pain and temperature sense
  parent: numbness
  means: Hot, cold and sharp things are not felt.
  ask: "{Have you} burned or cut {yourself} without feeling it?"
  synonyms: [cape like sensory loss, cape like distribution, painless burns, cant feel hot or cold, dissociated sensory loss,
    loss of pain and temperature sensation, decreased pain and temperature sensation, scalded without noticing, burns without noticing,
    burned her fingers without feeling it, cannot tell hot from cold, cannot feel the water temperature, burns hands without pain,
    does not feel burns]
  background: rare
position_sense_loss:
  name: Loss of position and vibration sense
  means: The body cannot tell where the feet are without looking.
  synonyms: [loss of proprioception, impaired proprioception, decreased vibration sense, loss of vibration sense, positive romberg, sensory ataxia,
    unsteady in the dark, decreased vibratory sensation, reduced vibration sense, impaired vibration sense, loss of position sense, romberg sign,
    falls in the dark, balance worse in the dark, unsteady with eyes closed, decreased proprioception, falls when he closes his eyes,
    falls when she closes her eyes, loses balance in the dark, unsteady at night in the dark, falls when closing the eyes,
    unsteady when washing the face, sways in the shower with eyes closed, must watch the feet to walk]
  background: rare
tingling:
  name: Paraesthesia
  ages: 2-
  common: Pins and needles
  means: A prickling feeling in the skin.
  ask: "{Do you} have tingling or pins and needles?"
  synonyms: [paresthesia, prickling, dysesthesia, dysaesthesia, prickly sensation, fizzy feeling in fingers, fizzy feeling in hands,
    fizzy feeling in feet, fizzy feeling in legs, fizzy feeling in arm]
  background: occasional
  is: [tingling]
  snomed: 91019004
hand_tingling:
  name: Hand paraesthesia
  common: Tingling hands or fingers
  parent: tingling
  means: Pins and needles in the hand or fingers.
  ask: "Do {your} hands or fingers tingle?"
  synonyms: [acroparaesthesia, tingling fingertips, fizzing fingers, hands are buzzing, hands keep falling asleep, little needles in my hands,
    little needles in my fingers, like little needles in my fingers, like little needles in my hands]
  is: [hand tingling, wrist tingling]
  snomed: 309086004
arm_tingling:
  name: Arm paraesthesia
  common: Tingling arm
  parent: tingling
  means: Pins and needles in an arm.
  ask: "Does {your} arm tingle?"
  synonyms: [tingling down my arm, upper extremity paresthesia, arm keeps falling asleep]
  is: [arm tingling]
leg_tingling:
  name: Leg paraesthesia
  common: Tingling leg
  parent: tingling
  means: Pins and needles in a leg.
  ask: "Does {your} leg tingle?"
  synonyms: [tingling down my leg, lower extremity paresthesia, buzzing in my legs]
  is: [leg tingling]
  snomed: 429783005
foot_tingling:
  name: Foot paraesthesia
  common: Tingling feet
  parent: tingling
  means: Pins and needles in the feet or toes.
  ask: "Do {your} feet or toes tingle?"
  synonyms: [buzzing in my feet, prickling feet, ants walking on my feet, ants crawling on my feet, feet keep falling asleep]
  is: [foot tingling]
  snomed: 309087008
perioral_tingling:
  name: Perioral paraesthesia
  common: Tingling lips or face
  parent: tingling
  means: Tingling or numbness around the mouth.
  ask: "{Do you} have tingling around {your} mouth?"
  synonyms: [perioral numbness, circumoral numbness, circumoral paresthesia, perioral paresthesia, perioral tingling, numbness around the mouth]
  background: rare
  is: [lip tingling, mouth tingling, face tingling, lip numbness, tongue tingling]
median_nerve_symptoms:
  name: Median nerve sensory symptoms
  common: Numb thumb, index and middle fingers
  means: Numbness or tingling on the thumb side of the hand.
  ask: "Is the numbness or tingling mainly in {your} thumb, index and middle fingers?"
  synonyms: [median nerve distribution, first three fingers, first three digits, thumb index and middle finger, positive phalen, positive tinel,
    phalen sign, shaking my hand helps, flick sign, relieved by shaking the hand, thumb and first two fingers, radial three digits,
    lateral three fingers, little finger is spared, sparing the little finger, shake my hands out, shaking the hand relieves, flicking the wrist,
    first three and a half fingers, numb index and middle fingers, tingling index and middle fingers, shakes hand for relief,
    thumb index and middle fingers, shakes the hands to get the feeling back, wakes and shakes the hands, hangs the hand out of bed,
    numb when holding the steering wheel, numbness when holding the phone, thumb and index finger numbness, thumb side of the hand is numb,
    numb fingers except the little one, numb except the little finger, tingling except the little finger, numbness spares the pinky]
  background: rare
  is: [thumb numbness, thumb tingling]
ulnar_nerve_symptoms:
  name: Ulnar nerve sensory symptoms
  common: Numb ring and little fingers
  means: Numbness or tingling on the little-finger side of the hand.
  ask: "Is the numbness or tingling mainly in {your} ring and little fingers?"
  synonyms: [ulnar nerve distribution, ulnar distribution, ring and little finger, fourth and fifth digits, fourth and fifth fingers, numb pinky,
    numb little finger, ring and pinky finger, claw hand, froment sign, tingling in the little finger, tingling pinky, last two fingers,
    4th and 5th fingers, 4th and 5th digits, clawing of the fingers, numb ulnar side of the hand, two smallest fingers, little and ring fingers,
    small and ring fingers, medial two fingers, medial one and a half fingers, fifth finger numbness, little finger goes dead]
  background: rare
burning_feet:
  name: Burning feet
  implies: [foot_pain]
  means: A burning or stinging feeling in the soles and toes.
  ask: "Do {your} feet burn or sting?"
  synonyms: [feet on fire, burning soles, feet feel like they are burning, neuropathic foot pain, soles burn, feet burn, toes burn,
    walking on hot coals, burning in the toes, hot burning feet]
  is: [foot burning]
nerve_pain:
  name: Neuropathic pain
  common: Burning nerve pain
  means: Burning or electric pain in an area of skin.
  ask: "{Do you} have a burning or electric pain in an area of skin?"
  synonyms: [nerve pain, neuralgia, electric shock like pain, lancinating pain, lightning pains, electric shock sensation, electric pain,
    shock like pain, electric shock feeling, like an electric shock, like electric shocks, electric shocks down, jolts like electricity, jolts of pain,
    like a bolt of lightning]
  snomed: 247398009
allodynia:
  name: Allodynia
  common: Skin hurts at a light touch
  parent: nerve_pain
  means: Pain from a touch that should not hurt.
  ask: "Does even a light touch, such as clothing, hurt {your} skin?"
  synonyms: [hyperalgesia, hyperesthesia, hyperaesthesia, cant bear the bedsheets, pain with light touch, clothing touching the skin hurts,
    cant bear clothes touching, skin sensitive to touch, light touch is painful, pain from the touch of clothing, cant tolerate weight of bed sheet,
    cant bear bed sheet, weight of bedclothes, weight of bed sheet, weight of blanket hurts, even a hug is painful, even light touch hurts,
    clothes touching are unbearable, touch of clothing is painful, cannot stand clothes on the skin, cannot stand the bra on the skin,
    even a breeze hurts, cannot tolerate clothing, bedsheets are painful, cannot bear clothes, cannot bear the touch of clothing,
    cannot stand clothes touching, shirt touching the skin hurts, unable to tolerate even the bedsheet, cannot tolerate the bedsheet, bed sheets hurt,
    cannot bear the bedclothes, cannot bear clothes touching, cannot bear her bra]
  background: rare
pain_after_shingles:
  name: Pain at the site of healed shingles
  parent: nerve_pain
  means: Pain that stays after a shingles rash has cleared.
  ask: "Is the pain where {you} had shingles?"
  synonyms: [pain after shingles, pain where the shingles was, pain persisted after the rash healed, pain after the rash resolved, pain since shingles,
    where she had shingles, where he had shingles, where i had shingles, after shingles, after an episode of shingles, following shingles,
    after herpes zoster, since the shingles, shingles months ago, shingles rash has healed, after a blistering rash healed,
    rash has healed but the pain, pain at the site of a previous rash, pain in the area of the healed rash, had shingles in the same area,
    history of shingles in the same area, pain continued after the blisters healed]
  background: rare
lhermitte_sign:
  name: Lhermitte's sign
  common: Electric feeling down the spine
  means: An electric feeling down the back on bending the neck.
  ask: "Does bending {your} neck send an electric feeling down {your} back?"
  synonyms: [lhermitte, lhermitte phenomenon, electric shock down my spine, electric sensation down the spine, shock like sensation down the back,
    electric sensation on neck flexion, shock down the spine, electric feeling on bending the neck, tingling down the spine on bending the neck,
    bending the neck sends a shock, electric sensation down the back, electric current down the spine, buzzing down the spine, buzz down her back,
    shock down the back on bending the neck, zap down the back when looking down, electricity down the back, buzz in the legs on bending the head,
    electric shock when looking down]
  background: rare
uhthoff_phenomenon:
  name: Uhthoff's phenomenon
  common: Nerve symptoms worse when hot
  means: Sight or strength worsens when the body is warm.
  ask: "Does {your} sight or strength get worse after a hot bath or shower?"
  synonyms: [uhthoff, vision worse after a hot shower, weakness after a hot bath, weaker in the heat, numbness worse after a hot shower,
    weakness worse in the heat, symptoms worse after a hot bath, symptoms worse after a hot shower, symptoms worsen with heat, vision blurs when hot,
    worse after hot bath, worse after hot shower, worsen with heat, worse after a hot bath, worse after a sauna, numbness worse in the heat,
    blurs after a hot shower, blurs after a run, vision dims in the bath, vision dimmer after exercise]
  background: rare
  noun: worsening with heat
resolved_deficit:
  name: Transient neurological deficit
  common: Stroke-like symptoms that went away
  means: Weakness, numbness or loss of speech that cleared completely.
  ask: "Did the weakness, numbness or speech trouble go away completely?"
  synonyms: [deficit resolved, weakness resolved, speech returned to normal, transient weakness, weakness went away, transient aphasia,
    neurological symptoms resolved, temporary weakness, speech came back, speech recovered, droop resolved, neurologically back to baseline,
    transient slurred speech, temporary slurred speech, transient paralysis, no residual deficit, no residual weakness, weakness disappeared,
    strength returned to normal, without residual deficit, returned to neurological baseline, regained full strength, regained the use of the arm,
    speech normalised, vision returned to normal, weakness cleared, weakness passed, weakness wore off, able to speak again,
    full neurological recovery, back to normal by the time the ambulance, back to normal on arrival, symptoms had resolved on arrival,
    numbness resolved, vision came back, strength returned in the arm, strength returned in the leg, strength returned within minutes,
    strength returned after minutes, speech was normal again, speech cleared]
  background: rare
  noun: episode
brain_zaps:
  name: Brain zaps
  means: Brief electric feelings inside the head.
  ask: "{Do you} get brief electric feelings inside {your} head?"
  synonyms: [head zaps, brain shivers, electric shocks in my head, brain shocks, electric jolts in my head, electric jolts in my brain]
  background: rare
hyperreflexia:
  name: Hyperreflexia
  means: Reflexes that are brisker than normal.
  synonyms: [brisk reflexes, increased reflexes, hyperactive reflexes, clonus, exaggerated reflexes, increased deep tendon reflexes, hyperreflexic, babinski sign, extensor plantar response, upgoing plantars, upgoing toes, hoffmann sign, upper motor neuron signs]
  background: rare
  snomed: 86854008
hyporeflexia:
  name: Hyporeflexia
  means: Reflexes that are weak or missing.
  synonyms: [areflexia, absent reflexes, reduced reflexes, diminished reflexes, decreased reflexes, absent ankle jerks, absent deep tendon reflexes, decreased deep tendon reflexes, absent ankle reflexes, diminished deep tendon reflexes, areflexic, loss of reflexes, depressed reflexes, weak reflexes, absent knee jerks, hypoactive reflexes]
  background: rare
inconsistent_neurological_signs:
  name: Inconsistent neurological signs
  means: Signs that vary with attention and fit no nerve pathway.
  synonyms: [hoover sign, give way weakness, la belle indifference, non anatomical sensory loss, distractible tremor, indifferent to the symptoms,
    seems unconcerned, indifferent to her symptoms, indifferent to his symptoms, appears calm about the paralysis, unconcerned about the symptoms,
    unconcerned about the weakness, not worried by the paralysis, tremor stops when distracted, hand avoids the face when dropped,
    seen walking normally when unobserved]
  background: rare
