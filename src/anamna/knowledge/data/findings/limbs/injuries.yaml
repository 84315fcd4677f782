injury:
  name: Injury
  is: [injury]
  means: Harm to the body from a knock, fall or other accident.
  ask: "Did this start with an injury or accident?"
  synonyms: [trauma, injured, got hurt, had an accident, traumatic injury]
  background: occasional
  snomed: 417746004
fall:
  name: Fall
  noun: fall
  common: A fall
  parent: injury
  means: Falling to the ground.
  ask: "{Have you} had a fall?"
  synonyms: [fell, fell over, fell down, tripped, slipped, took a tumble, had a fall, slipped on ice, mechanical fall, fell off bike, fell out of bed,
    ground level fall, lost footing, had fall, came off bike, stumbled and fell, found on the bathroom floor, found on the kitchen floor,
    found lying on the floor, found at the bottom of the stairs, went flying on the ice, went flying on the stairs, went flying on the pavement,
    came a cropper, wiped out on my skateboard, wiped out skiing, wiped out on the ice, came off his scooter, missed a step and landed,
    slid off the chair, slid off the bed, toppled over, tripped on a rug, tripped over the dog, came off the skateboard, fell off monkey bars,
    slipped in the shower, slipped in the bath, slid on a wet floor]
  snomed: 1912002
fall_on_outstretched_hand:
  name: Fall on an outstretched hand
  parent: fall
  means: Landing on the hand while trying to break a fall.
  ask: "Did {you} land on an outstretched hand?"
  synonyms: [foosh, outstretched hand, outstretched arm, landed on hand, landed on wrist, fell on wrist, put hand out to break fall,
    tried to catch herself with hand, tried to catch himself with hand, broke fall with hand, fell onto hand, fell on palm,
    caught myself with my hand when i fell, put my hand out to break my fall, saved himself with the palm, saved herself with the palm,
    landed on the palm, landed on both hands, stuck out a hand to break the fall, broke the fall with the palm, fell with the arm out,
    took the fall on the hand]
  background: rare
fall_from_height:
  name: Fall from a height
  parent: fall
  means: A fall from more than a metre or five stairs.
  ask: "Did {you} fall from higher than a metre, or down five or more stairs?"
  synonyms: [fell off ladder, fell from ladder, fell off roof, fell from roof, fell down stairs, fell from tree, fell out of window, fell off horse, fell from scaffolding, fell from balcony, thrown from horse]
  background: rare
road_crash:
  name: Road traffic collision
  common: Road crash
  parent: injury
  means: Being in a crash involving a vehicle.
  ask: "{Were you} in a road crash?"
  synonyms: [car accident, car crash, motor vehicle accident, motor vehicle collision, mva, mvc, rta, rtc, car wreck, road traffic accident,
    motorcycle accident, motorbike crash, crashed car, went over the handlebars, came off his motorbike, had a prang, knocked off my bike by a car,
    knocked off my bike by a van, knocked off my bike by a lorry, knocked off my bike by a truck, knocked off my motorbike by a car,
    knocked off my motorbike by a van, knocked off my motorbike by a lorry, knocked off my motorbike by a truck, knocked off my scooter by a car,
    knocked off my scooter by a van, knocked off my scooter by a lorry, knocked off my scooter by a truck, accident on scooter, accident on motorbike,
    accident on two wheeler, scooter accident, two wheeler accident]
  background: rare
  snomed: 214031005
rear_end_collision:
  name: Rear-end collision
  parent: road_crash
  means: A crash from behind that jerks the head back and forth.
  ask: "Was {your} vehicle hit from behind?"
  synonyms: [rear ended, hit from behind, fender bender, rear end shunt]
  background: rare
high_speed_crash:
  name: High-energy collision
  common: High-speed crash or hit by a vehicle
  parent: road_crash
  means: A crash at speed, or being struck by a vehicle.
  ask: "Was the crash at high speed, or {were you} struck by a vehicle?"
  synonyms: [high speed collision, hit by car, run over, struck by car, head on collision, ejected from vehicle, rollover, thrown from motorcycle, knocked down by car, unrestrained driver, hit by bus, high speed motor vehicle]
  background: rare
twisting_injury:
  name: Twisting injury
  parent: injury
  means: A joint was wrenched or turned too far.
  ask: "Did {you} twist or wrench it?"
  synonyms: [wrenched, landed awkwardly, sprained, pivoting injury, while pivoting, planted foot, sudden change of direction, hyperextended,
    changed direction suddenly, foot planted, awkward landing, pivoted on, i twisted it, he twisted it, she twisted it, landed and pivoted,
    studs caught in the turf]
twisted_ankle:
  name: Twisted ankle
  parent: twisting_injury
  means: The foot rolled over under the ankle.
  ask: "Did {you} roll or twist {your} ankle?"
  synonyms: [rolled ankle, turned ankle, went over on ankle, inversion injury, inverted ankle, inverted foot, twisted foot, eversion injury,
    foot turned in, foot turned inward, ankle turned inward, ankle rolled inward, stepped in a hole, ankle gave way and twisted,
    stepped off a curb wrongly, misstepped off a curb, landed on the side of the foot, foot rolled over]
  background: rare
  implies: [ankle_injury]
twisted_knee:
  name: Twisted knee
  parent: twisting_injury
  means: The knee turned while the foot stayed still.
  ask: "Did {you} twist {your} knee?"
  synonyms: [knee twisted, wrenched knee, twisting injury to knee, tweaked knee, turned on a bent knee, knee buckled inward, knee caved in,
    knee went inwards on landing, knee twisted while squatting]
  background: rare
  implies: [knee_injury]
direct_blow:
  name: Direct blow
  common: Hard knock
  parent: injury
  means: Being hit by or banging into something.
  ask: "{Were you} hit, or did {you} bang into something?"
  synonyms: [blunt trauma, got hit, got kicked, punched, assaulted, beaten up, hit by ball, collided with, collision with player, knocked into,
    banged it on, struck by a ball, struck by an object, was struck on, was struck in, walked into a door, walked into a wall, bumped into a table,
    got slapped, was slapped, was tackled, got tackled, in a tackle, during a tackle, after a tackle]
crush_injury:
  name: Crush injury
  parent: injury
  means: Part of the body was squashed under or between things.
  ask: "Was part of {your} body crushed or trapped?"
  synonyms: [crushed, trapped under, pinned under, shut in door, caught in door, dropped weight on, caught in machine, trapped in a machine,
    caught in a machine, caught in machinery, finger slammed in door, hand slammed in door, thumb slammed in door]
  background: rare
  snomed: 125665001
punching_injury:
  name: Injury from throwing a punch
  parent: injury
  implies: [hand_injury]
  means: The hand was hurt by hitting something with a fist.
  ask: "Did {you} hurt the hand by punching something?"
  synonyms: [punched wall, punched door, punching wall, clenched fist injury, fist fight]
  background: rare
pulled_by_arm:
  name: Pull on the arm
  parent: injury
  implies: [arm_injury]
  means: A child was lifted, swung or tugged by the hand.
  ask: "{Were you} pulled, lifted or swung by the arm?"
  synonyms: [pulled by arm, swung by arms, yanked arm, tugged arm, pulled by hand, pulled up by arm, axial traction, swung by hands, pulled on arm,
    grabbed by wrist, caught her by the hand, caught him by the hand, pulled her hand, pulled his hand, child was lifted by the arms,
    lifted up by one arm, swung by the arms, swung round by the arms, child was lifted by the hand, jerked up by the arm, swung between parents,
    swung between two adults, pulled up from the floor by the hand, dropped to the floor while holding hands]
  background: rare
pop_at_injury:
  name: Pop at the time of injury
  common: Felt a pop or snap
  means: A pop, snap or crack was felt or heard as the pain began.
  ask: "Did {you} feel or hear a pop or snap when it started?"
  synonyms: [heard pop, felt pop, heard snap, felt snap, heard crack, audible pop, popping sensation, popping sound, felt something tear,
    like being kicked in back of leg, something snapped, loud pop, sudden pop, hearing crack, felt crack, tearing pop, sudden snap, felt rip,
    with a snap, felt a snap, heard a snap, felt something go, felt something give, as if kicked in the back of the leg,
    felt like being shot in the heel, as if hit from behind in the calf, like a gunshot in the calf, felt a crunch, something gave with a crack,
    thought he was kicked in the calf, thought she was kicked in the calf, thought he was kicked in the heel]
  background: rare
lifting_strain:
  name: Onset with lifting or straining
  noun: strain
  common: Started with lifting
  means: Pain that began while lifting, bending or pulling.
  ask: "Did it start while lifting, bending or pulling something?"
  synonyms: [after lifting, lifted heavy box, lifting heavy box, threw out back, put back out, pulled muscle, tweaked back, moving boxes,
    shoveling snow, while lifting, picking up heavy, picking up box, lifting heavy object, tweaked lower back, strained back, pulled back,
    sudden pull, strained muscle, deadlifting, moving a sofa, move a sofa, moving a couch, carrying heavy, lifted heavy furniture,
    lifting weights at gym and felt, bent to pick up, bending to pick up, felt a pull, after transferring a patient, after lifting a patient,
    after lifting a suitcase, after unloading a van]
slept_awkwardly:
  name: Awkward sleeping position
  common: Slept awkwardly
  means: Waking with pain after lying in an odd position.
  ask: "Did it start after sleeping in an awkward position?"
  synonyms: [slept funny, slept wrong, slept on it wrong, slept in awkward position, sleeping awkwardly, woke up with crick, partner slept on the arm,
    slept with arm over a chair]
head_injury:
  name: Head injury
  parent: injury
  is: [head injury, scalp injury, forehead injury, temple injury]
  means: A knock or blow to the head.
  ask: "{Have you} had a knock or blow to the head?"
  synonyms: [hit head, banged head, bumped head, head trauma, blow to head, struck head, landed on head, fell on head, smacked head, cracked head,
    head strike, hit on head, struck on head, clash of heads, head to head, knock to head, head knock, whacked head, hit on temple, struck on temple,
    blow to temple, hit on side of head, was concussed, since a concussion, after a concussion, bonked head, clonked head, took a ball to the head,
    took an elbow to the head, took a knee to the head]
  background: rare
  snomed: 82271004
knocked_out:
  name: Loss of consciousness after injury
  common: Knocked out
  parent: head_injury
  means: Being unconscious, even briefly, after a blow.
  ask: "{Were you} knocked out, even for a moment?"
  synonyms: [knocked unconscious, knocked out cold, blacked out after hitting head, lost consciousness after impact]
  background: rare
skull_base_signs:
  name: Signs of skull fracture
  common: Clear fluid from the ear or nose, or a dent in the skull
  parent: head_injury
  means: Leaking fluid, a dent, or bruising behind the ear or around both eyes after a head injury.
  ask: "Since the injury, is there clear fluid from an ear or the nose, or bruising behind an ear?"
  synonyms: [battle sign, battles sign, raccoon eyes, csf rhinorrhea, csf otorrhea, hemotympanum, haemotympanum, dent in skull, mastoid bruising,
    depressed skull, bruising behind ear, bruising around both eyes, clear fluid from ear, panda eyes after]
  background: rare
scalp_bump:
  name: Scalp haematoma
  common: Bump on the head after a knock
  parent: head_injury
  is: [head bruise, scalp bruise, forehead bruise]
  means: A swelling where the head was hit.
  ask: "Is there a bump where {your} head was hit?"
  synonyms: [goose egg, scalp hematoma, egg on forehead, egg on head]
  background: rare
face_injury:
  name: Facial injury
  parent: injury
  is: [face injury, jaw injury, cheek injury, lip injury, mouth injury]
  means: A blow to the face or jaw.
  ask: "{Were you} hit in the face?"
  synonyms: [facial trauma, punched in face, hit in face, fell on face, face planted, ball to the face, elbow to the face, punch to the face]
  background: rare
  snomed: 125593007
nose_injury:
  name: Nose injury
  parent: face_injury
  is: [nose injury]
  means: A blow to the nose.
  ask: "{Were you} hit on the nose?"
  synonyms: [nasal trauma, broke nose, punched in nose, hit in nose, hit on nose, busted nose]
  background: rare
  snomed: 19491003
eye_injury:
  name: Eye injury
  parent: injury
  is: [eye injury, eye cut, eyelid injury]
  means: A blow, poke or scratch to the eye.
  ask: "{Have you} injured an eye?"
  synonyms: [ocular trauma, poked in eye, hit in eye, scratched eye, punched in eye, eye trauma, poked his eye, poked her eye, poked in the eye,
    twig in the eye, twig flicked into the eye, branch hit the eye, fingernail in the eye, struck in the eye, scratched the cornea, ball hit the eye,
    jabbed in the eye, paper cut to the eye, blow to the eye, finger caught her eye, finger caught the eye, got a finger in the eye, got a shiner]
  background: rare
  snomed: 282752000
neck_injury:
  name: Neck injury
  parent: injury
  is: [neck injury]
  means: A blow, jolt or forced bend of the neck.
  ask: "{Have you} injured {your} neck?"
  synonyms: [neck trauma, landed on neck, dived into shallow water, diving accident, cervical spine injury, jarred neck, broke neck,
    chiropractic session, chiropractic manipulation, neck manipulation, chiropractic adjustment, choke hold, neck wrenched]
  background: rare
  snomed: 90460009
back_injury:
  name: Back injury
  parent: injury
  is: [back injury, lower_back injury, upper_back injury, tailbone injury]
  means: A blow or fall onto the back.
  ask: "{Have you} injured {your} back?"
  synonyms: [back trauma, landed on back, fell on back, spinal trauma, fell on tailbone, landed on bottom]
  background: rare
chest_injury:
  name: Chest injury
  parent: injury
  is: [chest injury, rib injury]
  means: A blow to the chest or ribs.
  ask: "{Have you} had a blow to the chest or ribs?"
  synonyms: [chest trauma, blunt chest trauma, hit in chest, hit in ribs, kicked in ribs, fell on ribs, hit steering wheel, landed on ribs,
    struck ribs, hit ribs on, banged ribs, fell against chest, hit chest on, thrown against the steering wheel, hit the steering wheel,
    steering wheel injury]
  background: rare
  snomed: 262525000
abdominal_injury:
  name: Abdominal injury
  common: Blow to the belly
  parent: injury
  is: [abdomen injury, flank injury]
  means: A blow to the belly or side.
  ask: "{Have you} had a blow to the belly or side?"
  synonyms: [abdominal trauma, blunt abdominal trauma, kicked in stomach, punched in stomach, handlebar injury, seat belt sign, hit in stomach]
  background: rare
  snomed: 128069005
arm_injury:
  name: Arm injury
  parent: injury
  is: [arm injury, forearm injury, upper_arm injury]
  means: An injury to the arm.
  ask: "{Have you} injured an arm?"
  synonyms: [fell on arm, landed on arm, broke arm, broken arm]
  background: rare
  snomed: 127278005
shoulder_injury:
  name: Shoulder injury
  parent: injury
  is: [shoulder injury]
  means: An injury to the shoulder or collarbone.
  ask: "{Have you} injured {your} shoulder?"
  synonyms: [fell on shoulder, landed on shoulder, fell onto shoulder, shoulder trauma, wrenched shoulder, arm was forced backwards,
    arm got forced backwards, arm was wrenched back, landed on the point of the shoulder, shoulder took the impact]
  background: rare
  snomed: 125594001
elbow_injury:
  name: Elbow injury
  parent: injury
  is: [elbow injury]
  means: An injury to the elbow.
  ask: "{Have you} injured {your} elbow?"
  synonyms: [fell on elbow, landed on elbow, banged elbow]
  background: rare
  snomed: 125596004
wrist_injury:
  name: Wrist injury
  parent: injury
  is: [wrist injury]
  means: An injury to the wrist.
  ask: "{Have you} injured {your} wrist?"
  synonyms: [twisted wrist, sprained wrist, bent wrist back, broke wrist, tweaked my wrist, hand bent back, hand was forced back, wrist forced back,
    wrist was bent back, hyperextended wrist, jarred wrist, jammed wrist, landed on the heel of the hand]
  background: rare
  snomed: 125598003
hand_injury:
  name: Hand injury
  parent: injury
  is: [hand injury]
  means: An injury to the hand.
  ask: "{Have you} injured {your} hand?"
  synonyms: [hand trauma, smashed hand, broke hand]
  background: rare
  snomed: 125599006
finger_injury:
  name: Finger injury
  parent: hand_injury
  is: [finger injury, thumb injury, nail injury]
  means: An injury to a finger or thumb.
  ask: "{Have you} injured a finger or thumb?"
  synonyms: [jammed finger, bent finger back, bent thumb back, smashed finger, jammed thumb, stubbed finger, broke finger, shut finger in the door,
    shut finger in the car door, shut thumb in the door, shut thumb in the car door, trapped finger in the door, trapped finger in the car door,
    trapped thumb in the door, trapped thumb in the car door, slammed finger in the door, slammed finger in the car door, slammed thumb in the door,
    slammed thumb in the car door, caught finger in the door, caught finger in the car door, caught thumb in the door, caught thumb in the car door]
  background: rare
  snomed: 52011008
hip_injury:
  name: Hip injury
  parent: injury
  is: [hip injury, pelvis injury]
  means: An injury to the hip or pelvis.
  ask: "Did {you} land on or injure {your} hip?"
  synonyms: [fell on hip, landed on hip, fell onto side, fell onto hip, pelvic trauma]
  background: rare
  snomed: 125600009
leg_injury:
  name: Leg injury
  parent: injury
  is: [leg injury, thigh injury, shin injury, calf injury]
  means: An injury to the thigh or lower leg.
  ask: "{Have you} injured a leg?"
  synonyms: [broke leg, broken leg, banged shin, kicked in shin, dead leg, leg trauma, broken tibia, fractured tibia, tibial shaft fracture]
  background: rare
  snomed: 127279002
knee_injury:
  name: Knee injury
  parent: injury
  is: [knee injury]
  means: An injury to the knee.
  ask: "{Have you} injured {your} knee?"
  synonyms: [fell on knee, banged knee, knee trauma, blow to knee, blew out knee, landed on knee, did my knee at footy, did my knee playing,
    knee went pop, landed funny on my knee, landed wrong on my knee]
  background: rare
  snomed: 125601008
ankle_injury:
  name: Ankle injury
  parent: injury
  is: [ankle injury]
  means: An injury to the ankle.
  ask: "{Have you} injured {your} ankle?"
  synonyms: [ankle trauma, sprained ankle, broke ankle, landed funny on my ankle, landed wrong on my ankle]
  background: rare
  snomed: 125603006
foot_injury:
  name: Foot injury
  parent: injury
  is: [foot injury, heel injury]
  means: An injury to the foot.
  ask: "{Have you} injured {your} foot?"
  synonyms: [dropped something on foot, foot trauma, broke foot, foot got stepped on]
  background: rare
  snomed: 125604000
toe_injury:
  name: Toe injury
  parent: foot_injury
  is: [toe injury, big_toe injury]
  means: An injury to a toe.
  ask: "{Have you} injured a toe?"
  synonyms: [stubbed toe, banged toe, broke toe, jammed toe, dropped a tin on my toe, dropped something on my toe, dropped a weight on my toe,
    dropped a brick on my toe]
  background: rare
  snomed: 282776008
limb_deformity:
  name: Limb deformity
  common: Limb looks bent or out of place
  is: [deformity, arm deformity, leg deformity, wrist deformity, ankle deformity, elbow deformity, knee deformity, shoulder deformity]
  means: A limb or joint is at the wrong angle or the wrong shape.
  ask: "Does the limb or joint look bent or out of place?"
  synonyms: [obvious deformity, visible deformity, odd angle, funny angle, weird angle, angulation, dinner fork deformity, bent wrong way,
    looks deformed, step deformity, leg looks twisted, bent out of shape, looks bent, grossly deformed, looks wonky, wrist is bent backwards,
    wrist looks bent, abnormal angle]
  background: rare
joint_out_of_place:
  name: Joint out of its socket
  parent: limb_deformity
  means: A joint has slipped out of position.
  ask: "Has a joint popped out of place?"
  synonyms: [dislocated, popped out of socket, out of socket, shoulder popped out, kneecap popped out, squared off shoulder, loss of deltoid contour,
    kneecap slid to side, out of joint, shoulder pop out, came out of socket, popped out of place, shoulder has lost round shape,
    shoulder looks square, flattened shoulder, loss of shoulder contour, shoulder is squared off, hollow below the acromion,
    ball is out of the socket]
  background: rare
bone_through_skin:
  name: Exposed bone
  common: Bone showing through the skin
  parent: limb_deformity
  implies: [wound]
  means: A broken bone can be seen in a wound.
  ask: "Can bone be seen through the skin?"
  synonyms: [bone sticking out, bone poking through, bone protruding, can see bone, compound fracture, bone is visible]
  background: rare
blood_under_nail:
  name: Blood under a nail
  is: [nail bruise, nail bleeding]
  means: A dark patch of trapped blood beneath a nail after a knock.
  ask: "Is there trapped blood under the nail?"
  synonyms: [nail turned black after injury, blood under fingernail, blood under toenail, bruised nail]
  background: rare
