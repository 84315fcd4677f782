joint_swelling:
  name: Joint swelling
  is: [joint swelling]
  means: A joint that looks puffy or larger than usual.
  ask: "Is any joint swollen?"
  synonyms: [joint effusion, synovitis, puffy joints, swollen joints, fluid in joint, boggy joint, monoarthritis]
  snomed: 271771009
knee_swelling:
  name: Knee swelling
  parent: joint_swelling
  is: [knee swelling]
  means: A knee that looks puffy or full of fluid.
  ask: "Is {your} knee swollen?"
  synonyms: [knee effusion, water on knee, fluid on knee, knee ballooned, patellar tap, knee has blown up, knee blew up, knee puffed up,
    knee is twice the size]
  snomed: 248491001
kneecap_swelling:
  name: Prepatellar swelling
  common: Soft swelling on the kneecap
  parent: knee_swelling
  means: A squashy swelling lying on top of the kneecap.
  ask: "Is there a soft swelling right on top of {your} kneecap?"
  synonyms: [swelling over kneecap, swelling over patella, swollen kneecap, lump on kneecap, swelling in front of knee, swelling over front of kneecap, swelling in front of patella]
  background: rare
lump_behind_knee:
  name: Popliteal swelling
  common: Lump behind the knee
  implies: [knee_swelling]
  means: A bulge in the hollow at the back of the knee.
  ask: "Is there a bulge behind {your} knee?"
  synonyms: [popliteal mass, swelling behind knee, bulge behind knee, lump on back of knee, mass in popliteal fossa, fullness behind knee,
    swelling in popliteal fossa, fullness in back of knee, popliteal fullness, swelling at back of knee, bulge at back of knee,
    bulge and tightness at back of knee, mass behind knee, lump at back of knee, swelling on posterior knee]
  background: rare
wrist_swelling:
  name: Wrist swelling
  parent: joint_swelling
  is: [wrist swelling]
  means: A wrist that looks puffy.
  ask: "Is {your} wrist swollen?"
  synonyms: [wrist synovitis, puffy wrist, wide wrists, widened wrists, wrists look thick]
  background: rare
elbow_swelling:
  name: Elbow swelling
  parent: joint_swelling
  is: [elbow swelling]
  means: An elbow that looks puffy.
  ask: "Is {your} elbow swollen?"
  synonyms: [elbow effusion, puffy elbow]
  background: rare
elbow_tip_swelling:
  name: Olecranon swelling
  common: Soft swelling on the tip of the elbow
  parent: elbow_swelling
  is: [elbow lump]
  means: A squashy, egg-like swelling on the point of the elbow.
  ask: "Is there a soft swelling on the tip of {your} elbow?"
  synonyms: [swelling over olecranon, golf ball on elbow, egg on elbow, fluid on elbow, swelling at back of elbow, posterior elbow swelling,
    swelling at tip of elbow, swelling on point of elbow, swelling at point of elbow, egg at point of elbow, lump on tip of elbow,
    swelling over back of elbow]
  background: rare
shoulder_swelling:
  name: Shoulder swelling
  parent: joint_swelling
  is: [shoulder swelling]
  means: A shoulder that looks puffy.
  ask: "Is {your} shoulder swollen?"
  synonyms: [shoulder effusion, swollen collarbone, swelling over clavicle]
  background: rare
finger_joint_swelling:
  name: Finger joint swelling
  common: Swollen knuckles
  parent: joint_swelling
  implies: [finger_swelling]
  means: Soft swelling of the knuckles or small finger joints.
  ask: "Are {your} knuckles or finger joints swollen?"
  synonyms: [swollen finger joints, mcp swelling, pip swelling, swelling of small joints, swollen hand joints, knuckle swelling, boggy knuckles,
    swelling of finger joints, puffy knuckles]
  background: rare
toe_swelling:
  name: Toe swelling
  is: [toe swelling, big_toe swelling]
  implies: [joint_swelling]
  means: A toe that looks puffy.
  ask: "Is a toe swollen?"
  synonyms: [puffy toe, swollen great toe]
  background: rare
  snomed: 277890004
hand_swelling:
  name: Hand swelling
  is: [hand swelling]
  means: A hand that looks puffy.
  ask: "Is {your} hand swollen?"
  synonyms: [puffy hands, hand oedema, hand edema, rings are tight, rings feel tight]
  snomed: 299037003
finger_swelling:
  name: Finger swelling
  parent: hand_swelling
  is: [finger swelling, thumb swelling]
  means: One or more puffy fingers.
  ask: "Are any of {your} fingers swollen?"
  synonyms: [puffy fingers, rings too tight, cant get ring off, fusiform swelling, cant get my rings on, had to have her ring cut off]
  snomed: 299060006
dactylitis:
  name: Dactylitis
  common: Sausage-like finger or toe
  implies: [joint_swelling]
  means: A whole finger or toe swollen along its length.
  ask: "Is a whole finger or toe swollen like a sausage?"
  synonyms: [sausage digit, sausage finger, sausage toe, sausage shaped digit, sausage shaped finger, swollen like sausage, sausage shaped toe,
    sausage like, whole finger swollen, entire finger swollen, entire toe swollen, diffusely swollen finger, diffusely swollen toe,
    diffuse swelling of finger, diffuse swelling of toe, swelling of entire finger, swelling of whole toe, swelling of entire digit,
    swollen along whole length, toe like a sausage, finger like a sausage, toe looks like a sausage, finger looks like a sausage,
    whole toe is swollen, toe is swollen from base to tip, finger is swollen from base to tip, uniformly swollen finger, uniformly swollen toe]
  background: rare
arm_swelling:
  name: Arm swelling
  is: [arm swelling, forearm swelling]
  means: An arm that looks puffy or larger than the other.
  ask: "Is {your} arm swollen?"
  synonyms: [arm oedema, arm edema, upper extremity swelling, upper limb swelling, arm is bigger than the other, arm bigger than usual,
    arm looks thicker]
  background: rare
tense_limb_swelling:
  name: Tense limb swelling
  common: Tight, hard swollen limb
  means: A limb so swollen that the muscle feels hard.
  ask: "Does the swollen limb feel tight and rock hard?"
  synonyms: [tense compartment, tense swelling, firm compartments, tense calf, tense forearm, tense and swollen, cast feels tight, tight and wooden,
    rock hard calf, hard and tense, swollen and hard forearm, forearm is swollen and hard, calf is swollen and hard, leg is swollen and hard,
    leg is tight and hard, forearm is tight and hard, calf is woody hard, forearm is rock hard, shin is tight as a drum, calf is tight as a drum,
    calf is hard as wood]
  background: rare
bone_lump:
  name: Bony mass
  common: Hard lump on a bone
  is: [bone lump, bone swelling]
  means: A hard, fixed swelling that grows out of a bone.
  ask: "Is there a hard lump that seems to be part of a bone?"
  synonyms: [bony lump, bony swelling, mass over distal femur, mass on distal thigh, mass over proximal tibia, bony growth, bony bump, mass on femur,
    mass on tibia, mass fixed to bone, firm swelling above knee, hard swelling on thigh, hard mass above knee, hard swelling over bone,
    hard lump on shin, hard mass near shoulder, hard mass near knee, hard mass around knee, hard growing mass on bone, bone feels thicker,
    lump fixed to the bone, hard thickening of the bone]
  background: rare
wrist_lump:
  name: Wrist lump
  is: [wrist lump]
  implies: [wrist_swelling]
  means: A smooth, round lump on the wrist.
  ask: "Is there a lump on {your} wrist?"
  synonyms: [dorsal wrist mass, cyst on wrist, lump on back of hand, mass on dorsum of wrist, bump on back of wrist, swelling on dorsum of wrist,
    lump on back of wrist, round swelling on wrist, round swelling over back of wrist, swelling over back of wrist, cystic swelling on wrist,
    smooth swelling on wrist, bump on wrist, nodule on wrist, mass on wrist]
  background: rare
joint_redness:
  name: Joint redness
  is: [joint redness, knee redness, elbow redness, ankle redness, wrist redness, big_toe redness, shoulder redness]
  implies: [skin_redness]
  means: Red skin over a joint.
  ask: "Is the skin over the joint red?"
  synonyms: [erythematous joint, erythema over joint, inflamed joint, angry looking joint]
  background: rare
joint_warmth:
  name: Joint warmth
  common: Hot joint
  is: [joint warmth, knee warmth, elbow warmth, ankle warmth, wrist warmth, big_toe warmth, shoulder warmth, hip warmth]
  implies: [skin_warmth]
  means: A joint that feels hotter than the skin around it.
  ask: "Does the joint feel hot to the touch?"
  synonyms: [warm joint, joint hot to touch, knee is big and hot, knee is hot and swollen, hot swollen joint]
  background: rare
joint_stiffness:
  name: Joint stiffness
  is: [joint stiffness, elbow stiffness, ankle stiffness, wrist stiffness, foot stiffness]
  means: Joints that feel tight and slow to move.
  ask: "Do any of {your} joints feel stiff?"
  synonyms: [stiff joints, creaky joints, joints seize up, articular stiffness, joints feel rigid, joints feel rusty, stiffness improves with activity,
    like the tin man]
  background: occasional
  snomed: 84445001
morning_stiffness:
  name: Morning stiffness
  follows_from: [joint_stiffness.morning, back_stiffness.morning, muscle_stiffness.morning]
  restates: [morning]
  parent: joint_stiffness
  means: Stiffness on getting up.
  ask: "{Are you} stiff when {you} {get|gets} up in the morning?"
  synonyms: [stiff in morning, stiffness in morning, stiff on waking, stiff when i wake up, early morning stiffness, stiffness on waking,
    stiffness upon awakening, stiff on getting up, stiff each morning, stiffness on rising, needs time to loosen up in morning, stiff upon waking,
    wakes up stiff, stiffness after waking, stiffness worse in morning, stiffness when getting out of bed, hard to get going in morning,
    difficulty getting out of bed because of stiffness, hot water on the hands to loosen, needs a hot shower to loosen up, seized up every morning,
    hands do not work in the morning, cannot do buttons in the morning, hands are like claws in the morning]
  snomed: 40144003
prolonged_morning_stiffness:
  name: Prolonged morning stiffness
  common: Morning stiffness for over half an hour
  parent: morning_stiffness
  means: Stiffness on getting up that takes more than half an hour to ease.
  ask: "Does the morning stiffness last more than half an hour?"
  synonyms: [morning stiffness lasting over an hour, morning stiffness lasting more than an hour, morning stiffness for hours,
    morning stiffness lasting hours, morning stiffness lasting an hour, stiff for over an hour, stiffness lasting more than an hour,
    takes an hour to loosen up, stiff all morning, stiff for hours, stiff for couple of hours, stiff for 2 hours, stiff for two hours,
    stiff for an hour, stiffness lasts more than an hour, stiffness for more than 30 minutes, stiffness more than 1 hour, over an hour each morning,
    stiffness lasting 2 hours, stiffness lasting 45 minutes, takes until lunchtime to ease, stiff until midday, stiff until noon,
    stiff until lunchtime, stiffness lasting most of morning, takes hours to loosen up, takes hours to get going, stiffness lasting several hours,
    stiffness lasts about an hour, stiffness lasting half the day, stiff until mid morning, stiff for most of the morning, hours to loosen up,
    an hour before the hands work, hands useless until mid morning, loosens up by lunchtime, only loosens by midday, stiffness loosens by afternoon]
  background: rare
  excludes: [brief_stiffness]
brief_stiffness:
  name: Brief stiffness after rest
  parent: joint_stiffness
  means: Stiffness after rest that wears off within half an hour.
  ask: "Does the stiffness wear off within half an hour of moving about?"
  synonyms: [gelling, start up stiffness, stiffness lasting less than 30 minutes, stiff after sitting, stiffness after inactivity,
    stiff for few minutes, brief morning stiffness, stiff for less than 30 minutes, stiffness less than 30 minutes, stiffness lasts 10 minutes,
    stiffness lasts 15 minutes, stiff for 15 minutes, stiff for 10 minutes, stiffness lasts few minutes, stiffness after rest, loosens in few minutes,
    loosens up after few minutes, stiffness wears off quickly, stiffness less than half an hour, stiffness lasting 20 minutes,
    stiffness lasting 5 minutes, stiffness resolves within 30 minutes, stiffness after periods of inactivity, stiffness after sitting,
    gelling phenomenon, stiff for the first few steps, stiff getting out of a chair, stiff getting out of the car, loosens after a few steps,
    rusty after sitting, stiff after a car ride]
  excludes: [prolonged_morning_stiffness]
hand_stiffness:
  name: Hand stiffness
  parent: joint_stiffness
  is: [hand stiffness, finger stiffness]
  means: Fingers that are hard to bend.
  ask: "Are {your} hands or fingers stiff?"
  synonyms: [cant make fist, difficulty making fist, cant close hand]
  snomed: 249915009
shoulder_stiffness:
  name: Shoulder stiffness
  parent: joint_stiffness
  is: [shoulder stiffness]
  means: A shoulder that feels tight and will not move fully.
  ask: "Is {your} shoulder stiff?"
  synonyms: [cant reach behind back, difficulty reaching behind back, trouble fastening bra, limited shoulder movement, cant fasten bra,
    cant do up bra, restricted shoulder movement, cant reach seat belt, cant reach back pocket, difficulty putting on coat,
    difficulty reaching back pocket, unable to scratch back, cannot get arm behind back]
  snomed: 249918006
loss_of_shoulder_rotation:
  name: Loss of passive shoulder movement
  common: Shoulder will not move even with help
  parent: shoulder_stiffness
  implies: [limited_joint_movement]
  means: The shoulder stays stuck even when someone else moves the arm.
  ask: "Is {your} shoulder stuck even when someone else tries to move it?"
  synonyms: [loss of external rotation, limited external rotation, restricted active and passive, limited active and passive,
    reduced active and passive, decreased active and passive, shoulder is frozen, both active and passive, loss of passive movement,
    limited passive range of motion, reduced external rotation, restricted external rotation, stiff in all directions, restricted in all directions,
    limited in all directions, global restriction of shoulder, cannot turn the arm outward, cannot rotate the arm outward, cannot rotate the shoulder,
    arm will not turn outward, shoulder does not move even passively, passive movement is equally limited, physio cannot move the shoulder]
  background: rare
hip_stiffness:
  name: Hip stiffness
  parent: joint_stiffness
  is: [hip stiffness]
  means: A hip that will not bend or turn fully.
  ask: "Is {your} hip stiff?"
  synonyms: [limited internal rotation, reduced internal rotation, decreased internal rotation, limited hip abduction, restricted hip movement,
    trouble putting on socks, loss of internal rotation, limited abduction of hip, hip movements are restricted, restricted internal rotation,
    limited hip rotation, difficulty putting on socks, hard to put on socks, difficulty tying shoes, trouble cutting toenails,
    difficulty cutting toenails, limited internal rotation of the hip, loss of hip rotation, hip wont turn in]
  snomed: 249914008
knee_stiffness:
  name: Knee stiffness
  parent: joint_stiffness
  is: [knee stiffness]
  means: A knee that feels tight and is hard to bend.
  ask: "Is {your} knee stiff?"
  synonyms: [cant bend knee, tight knee, difficulty bending knee]
  snomed: 249913002
back_stiffness:
  name: Back stiffness
  is: [back stiffness, lower_back stiffness, upper_back stiffness]
  means: A back that feels tight and is hard to bend.
  ask: "Is {your} back stiff?"
  synonyms: [spinal stiffness, reduced spinal mobility, limited lumbar flexion, positive schober test, cant bend over, cant straighten up,
    reduced spinal flexion, limited spinal movement, limited forward flexion, cant touch toes, unable to touch toes, difficulty bending forward,
    stiff spine, fused spine, rigid spine, loss of spinal flexibility, reduced flexibility of back]
limited_joint_movement:
  name: Reduced range of motion
  noun: stiffness
  common: Cannot move a joint fully
  means: A joint cannot be bent or straightened as far as usual.
  ask: "Is there a joint that {you} cannot bend or straighten fully?"
  synonyms: [limited range of motion, decreased range of motion, restricted range of motion, reduced range of movement, limited rom,
    restricted movement, limited movement, loss of motion, cant straighten arm, cant bend elbow, loss of movement, limitation of movement,
    restriction of movement, cant move joint, difficulty moving joint, cant bend it, cant move wrist, decreased rom, limited range of movement,
    limited motion, restricted motion, reduced motion, cannot fully bend, cannot fully straighten, unable to fully extend, unable to fully flex,
    refuses any movement, cannot put on socks, difficulty tying shoelaces, will not let anyone move the joint, will not let the knee be bent,
    any movement of the joint is agony, holds the hip flexed]
cannot_raise_arm:
  name: Inability to raise the arm
  noun: trouble lifting the arm
  common: Cannot lift the arm
  parent: limited_joint_movement
  means: The arm cannot be lifted up from the shoulder.
  ask: "{Are you} unable to lift the arm above shoulder height?"
  synonyms: [unable to raise arm, cant raise arm, unable to abduct, weakness of abduction, drop arm test, drop arm sign, cant move shoulder,
    unable to lift arm above, difficulty raising arms, cant lift arm above, cant reach overhead, unable to comb hair, difficulty washing hair,
    can hardly raise arms, cant lift arm from side, difficulty lifting arm above head, trouble raising arm, cant get arm above shoulder,
    difficulty reaching overhead, cant get my arm above my head, arm wont go above my shoulder, cant reach above my head,
    cant get my arm up to brush my hair, lifts the arm with the other hand, cannot hold the arm out, cannot hold the arm up, shrugs to lift the arm]
  background: rare
not_using_limb:
  name: Refusal to use a limb
  noun: trouble with the limb
  common: Will not use an arm or leg
  means: An arm or leg is held still because moving it hurts.
  ask: "{Are you} holding an arm or leg still and refusing to use it?"
  synonyms: [refuses to use arm, not using arm, wont move arm, wont use arm, refuses to move arm, holding arm still, pseudoparalysis, arm held at side,
    cradling arm, refuses to move leg, holds arm close to body, lets arm hang, arm hangs by side, will not reach for toys, stopped using arm,
    avoids using arm, supporting arm with the other hand, holding her arm and wont use it, wont use his arm]
  background: rare
joint_clicking:
  name: Joint clicking
  is: [clicking, joint clicking, knee clicking, shoulder clicking, hip clicking]
  means: A click or snap as a joint moves.
  ask: "Does the joint click or snap when it moves?"
  synonyms: [cracking joints, popping joints, snapping hip, clunking joint, shoulder pops when i move, knees sound like rice krispies,
    joints sound like rice krispies]
joint_grinding:
  name: Joint crepitus
  common: Grinding in a joint
  parent: joint_clicking
  means: A crunching feeling or sound as a joint moves.
  ask: "Does the joint grind or crunch when it moves?"
  synonyms: [crepitus, grating joint, knee grinding, crunching knee, bone on bone, creaking knee, grinding sensation, grating sensation, knees creak,
    crunching sensation, crackling in joint, crepitation in joint, cracking sounds, crackling in knee, sounds from joint, noises from knee,
    noise in joint, joint sounds, creaking joints, knee makes noise, crackling sound in the knee, crackling in the joint, crackling of the knee,
    grating sound in the knee]
knee_locking:
  name: Knee locking
  means: The knee gets stuck and will not straighten.
  ask: "Does {your} knee catch or lock so that it will not straighten?"
  synonyms: [locked knee, knee locks, knee catches, catching sensation, knee gets stuck, cant straighten knee, locking and catching,
    unable to fully extend knee, joint locking, clicks and locks, knee jams, knee keeps catching, knee keeps locking, cant fully straighten,
    cannot straighten knee, swelling and locking, clicking and catching, knee got stuck, could not straighten knee, episodes of locking,
    sensation of locking, locking of knee, catching of knee, knee is blocked, blocking of knee, knee gets blocked, knee seizes and has to be freed,
    has to wiggle the knee, has to jiggle the knee, something blocks the knee, something catches in the knee, knee is stuck half bent,
    knee is stuck bent, knee will not straighten, knee unlocks with a clunk, knee frees with a click]
  background: rare
joint_giving_way:
  name: Joint instability
  common: Joint gives way
  means: A joint buckles or feels as if it will slip out.
  ask: "Does the joint buckle or give way?"
  synonyms: [knee gives way, knee gave out, knee buckles, giving way, unstable knee, knee instability, ankle gives way, ankle instability,
    shoulder instability, wobbly knee, buckles, gives way, knee is not stable, knee feels loose, knee feels insecure, instability of knee,
    does not trust the knee, cannot trust the knee, joint feels unstable, knee feels unstable, ankle feels unstable, shoulder feels unstable,
    knee going from under me, knee giving out, ankle going from under me, ankle giving out, ankle gave out, ankle feels wobbly,
    knee feels like its going to collapse, knee collapses, knee goes from under him, knee goes from under her, knee slips when turning,
    knee shifts when pivoting, knee wobbles on turning, ankle keeps turning over, ankle keeps rolling, shoulder slips out,
    joint feels about to pop out]
  background: rare
knee_laxity:
  name: Anterior knee laxity
  parent: joint_giving_way
  means: The shin slides too far forward when a clinician tests the knee.
  synonyms: [positive lachman test, lachman, positive anterior drawer, anterior drawer, pivot shift]
  background: rare
finger_locking:
  name: Finger triggering
  common: Finger catches or locks
  means: A finger sticks when bent and then snaps straight.
  ask: "Does a finger stick when bent and then snap straight?"
  synonyms: [finger locks, finger catches, finger gets stuck, thumb locks, finger clicks, finger snaps, finger stuck bent, locking of finger,
    locked in flexion, catches when bent, finger sticks, finger stays curled, has to pull finger straight, triggering of finger, finger pops straight,
    painful snap of the finger, pull it straight with other hand, straighten it with the other hand, finger snaps straight, thumb clicks and locks,
    finger clicks and locks, finger is stuck down in the morning, has to prise the finger open, finger springs open, finger jumps when straightened]
  background: rare
finger_contracture:
  name: Finger contracture
  common: Fingers curling into the palm
  implies: [joint_deformity]
  means: Fingers slowly pulled down so that they cannot lie flat.
  ask: "Are any fingers slowly curling into {your} palm?"
  synonyms: [flexion contracture, cant straighten finger, cant lay hand flat, bent ring finger, unable to extend fingers, positive tabletop test,
    fingers pulled towards palm, unable to straighten fingers, fingers curling into palm, fingers drawing in toward palm, fingers bending toward palm,
    fingers curl into palm, fingers stuck in bent position, cant put hand flat on table, fingers are curling, fingers curl into the palm,
    cannot put hand flat, cannot lay the hand flat on the table, little finger is pulling in, ring finger is pulling down]
  background: rare
  snomed: 239737007
palm_cord:
  name: Palmar cord or nodule
  common: Lump or cord in the palm
  is: [palm lump]
  means: A firm lump or band under the skin of the palm.
  ask: "Is there a firm lump or cord in {your} palm?"
  synonyms: [palmar nodule, cord in palm, thickened palmar fascia, thickening of palm, palmar thickening, nodule at base of finger, nodule in palm,
    thickening of skin of palm, band in palm, puckering of palm, pits in the palm, dimples in the palm, string under the skin of the palm,
    hard ridge in the palm, lump in the palm]
  background: rare
drooping_fingertip:
  name: Drooping fingertip
  means: The end of a finger hangs down and cannot be straightened.
  ask: "Does the tip of a finger droop so that {you} cannot straighten it?"
  synonyms: [fingertip droops, cant straighten fingertip, cant straighten tip of finger, extensor lag, unable to extend dip,
    tip of the finger hangs down, end of the finger droops, fingertip stays bent, end joint will not straighten]
  background: rare
joint_deformity:
  name: Joint deformity
  common: Misshapen joints
  is: [joint deformity, finger deformity, hand deformity, toe deformity, foot deformity]
  means: Joints that have slowly changed shape.
  ask: "Have any joints slowly become crooked or misshapen?"
  synonyms: [crooked fingers, gnarled hands, deformed joints]
  background: rare
bony_finger_nodes:
  name: Bony finger nodes
  common: Knobbly finger joints
  parent: joint_deformity
  means: Hard bumps on the small joints of the fingers.
  ask: "Are there hard, knobbly bumps on {your} finger joints?"
  synonyms: [heberdens nodes, heberden nodes, bouchards nodes, bouchard nodes, bony enlargement, knobby knuckles, bumps on finger joints,
    squaring of thumb, knobbly fingers, nodes on fingers, bony swelling of fingers, knobby joints, knobby end joints, knobbly hands,
    hard lumps on finger joints, bony lumps on fingers, nodules on distal finger joints, enlarged finger joints, bony outgrowths on fingers]
  background: rare
ulnar_drift:
  name: Ulnar deviation
  common: Fingers drifting sideways
  parent: joint_deformity
  means: The fingers lean towards the little finger or zigzag.
  synonyms: [ulnar drift, swan neck deformity, boutonniere deformity, z thumb, ulnar deviation of fingers, swan neck, boutonniere,
    fingers slant toward little finger, fingers drift sideways, fingers deviate toward ulnar side]
  background: rare
big_toe_bump:
  name: Big toe deviation
  common: Bump at the base of the big toe
  parent: joint_deformity
  is: [big_toe lump, big_toe deformity]
  means: A bony bump where the big toe leans towards the others.
  ask: "Is there a bony bump at the base of {your} big toe?"
  synonyms: [big toe points inwards, big toe leaning, bump on side of foot, medial eminence, crooked big toe, lateral deviation of great toe,
    bony prominence at base of big toe, big toe deviates, big toe drifted toward second toe, big toe turned toward other toes,
    bony knob at inner side of foot, bump at base of big toe, deviation of big toe]
  background: rare
flat_arches:
  name: Flat arches
  means: The whole sole touches the ground on standing.
  ask: "Are the arches of {your} feet flat when {you} {stand|stands}?"
  synonyms: [fallen arches, collapsed arch, overpronation, too many toes sign, is flat footed, am flat footed]
tophi:
  name: Tophi
  common: Chalky lumps near joints
  implies: [skin_lump]
  means: Firm white lumps under the skin of the fingers, elbows or ears.
  ask: "{Do you} have chalky white lumps near a joint or on an ear?"
  synonyms: [tophus, gouty tophi, chalky deposits, chalky nodules, chalky lumps, chalky material, white chalky discharge, chalk like deposits,
    white nodules on ear, yellowish white swellings, white deposits under skin, discharges a white paste, toothpaste like material,
    whitish nodules over the joints, white nodules over the joints, yellowish white nodules on the fingers, white spots under the skin of the fingers,
    white lumps on the ear rim, creamy lumps on the fingers]
  background: rare
  snomed: 240042004
rheumatoid_nodules:
  name: Nodules over pressure points
  common: Firm lumps near the elbows or knuckles
  implies: [skin_lump]
  means: Firm, painless lumps under the skin over bony points.
  ask: "{Do you} have firm painless lumps near the elbows or knuckles?"
  synonyms: [rheumatoid nodules, nodules on extensor surfaces, nodules over elbows, subcutaneous nodules over extensor]
  background: rare
hypermobile_joints:
  name: Joint hypermobility
  common: Very bendy joints
  means: Joints that bend much further than most people's.
  ask: "Do {your} joints bend much further than other people's?"
  synonyms: [double jointed, hypermobile, hyperextensible joints, joint laxity, loose joints, beighton score, hyperflexible, recurrent dislocations,
    frequent dislocations, flexible joints, very flexible, bendy joints, bend thumb to forearm, thumb touches forearm, joints slip out,
    joints pop out easily, unusually flexible, repeated dislocations, joints dislocate easily, can put palms flat on floor]
  background: rare
stretchy_skin:
  name: Skin hyperextensibility
  common: Very stretchy skin
  means: Soft skin that pulls out unusually far and scars thinly.
  ask: "Is {your} skin unusually stretchy?"
  synonyms: [hyperextensible skin, hyperelastic skin, velvety soft skin, cigarette paper scars, skin is stretchy, elastic skin, velvety and stretchy,
    skin pulls out far, skin stretches easily, wide thin scars, skin can be stretched far]
  background: rare
spinal_curve:
  name: Sideways spinal curve
  is: [back deformity]
  means: A spine that bends to one side, making the shoulders or waist uneven.
  ask: "Does {your} back look curved to one side, or the shoulders uneven?"
  synonyms: [curved spine, crooked spine, uneven shoulders, rib hump, uneven hips, shoulder asymmetry, one shoulder higher, prominent shoulder blade,
    curvature of spine, positive adams test, curved back, back asymmetry, shoulder blade sticks out, uneven waist, asymmetry of back,
    asymmetric shoulders, leans to one side when standing]
  background: rare
stooped_back:
  name: Kyphosis
  common: Rounded upper back
  means: An upper back that curves forward more than usual.
  ask: "Has {your} upper back become rounded or hunched?"
  synonyms: [hunchback, dowagers hump, hunched back, thoracic kyphosis, kyphotic, gibbus, become stooped, more bent than before, bent posture,
    hump on the upper back that will not straighten, round back deformity, hunched upper back, is stooped, more stooped]
  background: rare
  snomed: 414564002
bowed_legs:
  name: Bowed legs
  means: Legs that curve outwards.
  ask: "Are {your} legs bowed?"
  synonyms: [bow legs, genu varum, bowing of legs, bowing of tibia, bowlegged, varus deformity, tibial bowing, curved legs, bent legs,
    shin has become bowed, bowed shin, bowed tibia, legs curve outward, bowing of thigh, bowing deformity]
  background: rare
enlarging_skull:
  name: Skull enlargement in an adult
  common: Hats no longer fit
  means: The head has grown larger in adult life.
  ask: "Has {your} hat size gone up?"
  synonyms: [hat no longer fits, enlarged skull, hat feels tight, increasing hat size, larger hat size, head has grown, bigger hat,
    enlargement of skull, skull has enlarged, increase in hat size]
  background: rare
fragile_bones:
  name: Low-trauma fractures
  common: Bones that break easily
  means: Bones break after a minor knock or none.
  ask: "{Have you} broken a bone after only a minor knock?"
  synonyms: [fragility fracture, pathological fracture, pathologic fracture, recurrent fractures, multiple fractures, frequent fractures,
    brittle bones, fracture after minor fall, low trauma fracture, bones break easily, low impact fracture, fracture after minor trauma,
    broke a rib by coughing, fracture with minimal trauma, fracture after simple fall, broke wrist after simple fall, previous wrist fracture,
    previous vertebral fracture, fracture from standing height, repeated fractures, many broken bones, broke a rib by sneezing,
    broke a rib just by sneezing, fracture after trivial trauma, spontaneous fracture, fractured while turning in bed, fracture after a trivial fall,
    broke a bone after a minor fall, broke a vertebra, bone broke with little force, fracture through a lesion]
  background: rare
limp:
  name: Limp
  common: Limping
  means: Walking unevenly to spare one leg.
  ask: "{Are you} limping?"
  synonyms: [antalgic gait, hobbling, walks with limp, favouring one leg, favoring one leg, trendelenburg gait, walks with a hitch,
    favoring his left leg, dips to one side when walking, lurches when walking, hitches when walking]
  snomed: 16973004
cannot_bear_weight:
  name: Inability to bear weight
  noun: trouble standing
  common: Cannot put weight on a leg
  means: Being unable to stand or take four steps on a painful leg.
  ask: "Is it too painful to stand or walk on the leg?"
  synonyms: [unable to bear weight, cant bear weight, cant put weight on it, cant walk on it, cant stand on it, refuses to walk,
    refusal to bear weight, refuses to bear weight, non weight bearing, unable to weight bear, difficulty bearing weight, cant put any weight,
    refusal to walk, refuses to stand, unable to take steps, wont stand, cant weight bear, cant put foot down, unable to get up after fall,
    could not get up after falling, unable to stand after fall, unable to walk after fall, stopped walking, could not take a step,
    unable to walk due to pain, cant walk because of pain, had to be carried off, will not walk, cannot put foot down, will not put weight,
    wont step on that leg, wont step on that foot, cant step on my foot]
  background: rare
leg_turned_out:
  name: Externally rotated leg
  common: Leg lies turned outwards
  means: One leg rests rolled outwards and may look shorter.
  ask: "Does one leg look shorter or lie turned outwards?"
  synonyms: [shortened and externally rotated, externally rotated, obligatory external rotation, leg looks shorter, foot turned outward,
    shortened leg, out toeing, foot turned out, leg turned outward, leg is shortened, external rotation of leg, foot points outward,
    walks with foot out, toes pointing out, foot pointing outwards, leg rotated outward, foot splays outward, leg rolls outward,
    knee swings out when the hip is bent, foot lies turned to the outside, foot flops outward, leg lies rolled out, foot is rolled outward,
    hip rolls out on bending, drehmann sign]
  background: rare
cannot_tiptoe:
  name: Loss of push-off
  noun: trouble rising on tiptoe
  common: Cannot rise on tiptoe
  means: Being unable to push off or stand on the toes of one foot.
  ask: "{Are you} unable to stand on tiptoe on that foot?"
  synonyms: [cant stand on toes, unable to stand on tiptoe, cant push off, weak plantar flexion, unable to plantarflex, positive thompson test,
    thompson test, simmonds test, palpable gap in tendon, gap above heel, cant stand on tiptoes, weak push off, cannot push off, cannot rise on toes,
    cannot go up on toes, cannot do a heel raise]
  background: rare
muscle_bulge:
  name: Bunched-up muscle
  means: A torn muscle has rolled up into a ball.
  ask: "Has the muscle bunched up into a ball?"
  synonyms: [popeye sign, popeye deformity, bulge in biceps, bulge in upper arm, bulge like popeye, popeye muscle, biceps has bunched up,
    muscle has dropped toward the elbow, biceps rolled up]
  background: rare
raynaud_phenomenon:
  name: Raynaud's phenomenon
  common: Fingers turn white or blue in the cold
  implies: [cold_extremities]
  means: Fingers or toes go white, then blue and red, in the cold.
  ask: "Do {your} fingers turn white or blue in the cold?"
  synonyms: [raynauds, raynaud, fingers turn white, fingers go white, fingers turn blue in cold, white then blue then red, fingers change colour,
    fingers change color, blanching of fingers, dead white fingers, triphasic color change, fingers turning white, fingers blanch,
    fingertips turn white, fingers turn pale, fingers go blue, finger discoloration, fingers become white, toes turn white, white and blue in cold,
    fingers go dead white, fingers become pale in cold, fingers become blue in cold, hands turn white in cold, hands turn blue in cold,
    color change of fingers, colour change in fingers, white then blue, pallor of fingers, bluish discoloration of fingers in cold,
    fingertips turn blue, fingers turn purple in cold, fingers become bluish in winter, fingers bluish in cold, pale fingers, numb pale fingers,
    fingers go dead, blanching of the fingers, fingers become pale, fingers go pale, fingers get white, fingers lose their colour,
    fingers lose their color, digits turn white, fingers turn waxy, fingers turn red on rewarming, toes become white, white then purple,
    white then red, cold blue fingers, corpse fingers, fingers go white holding a cold drink, white fingers in cold, white fingers in winter,
    dead fingers in the cold]
  background: rare
  snomed: 266261006
fingertip_ulcers:
  name: Digital ulcers
  common: Sores on the fingertips
  implies: [skin_ulcer]
  means: Small, slow-healing sores or pits at the ends of the fingers.
  ask: "{Do you} have sores or pits on the fingertips?"
  synonyms: [fingertip ulcers, digital pitting, ulcers on fingertips, digital ulceration, sores on fingertips, pitting scars on fingertips,
    wounds on fingertips, ulcers on tips of fingers, pits on the fingertips]
  background: rare
calcinosis:
  name: Calcinosis
  common: Hard calcium lumps in the skin
  means: Small stony lumps under the skin.
  synonyms: [calcinosis cutis, calcium deposits in skin, subcutaneous calcifications, hard white lumps under skin, calcium lumps,
    calcified nodules in skin]
  background: rare
limb_colour_temperature_change:
  name: Vasomotor limb changes
  common: Painful limb changes colour and temperature
  means: One painful limb turns blotchy, sweaty, hot or cold compared with the other.
  ask: "Does the painful limb change colour, temperature or sweatiness?"
  synonyms: [vasomotor changes, sudomotor changes, temperature asymmetry, changes in skin color and temperature, hand changes color,
    foot changes color, limb changes colour]
  background: rare
leg_swelling:
  name: Leg swelling
  is: [leg swelling, shin swelling, thigh swelling]
  means: A leg that looks puffy or larger than usual.
  ask: "Is a leg swollen?"
  synonyms: [swollen legs, puffy leg, lower extremity swelling, lower limb swelling, leg is bigger than the other, leg larger than the other,
    limb is bigger than, legs like tree trunks, legs are holding water, legs retaining water]
  background: occasional
  snomed: 449614009
calf_swelling:
  name: Calf swelling
  common: One swollen calf or leg
  parent: leg_swelling
  is: [calf swelling]
  means: One calf or leg is larger than the other.
  ask: "Is one calf or leg bigger than the other?"
  synonyms: [unilateral leg swelling, one leg swollen, one leg bigger, unilateral leg edema, unilateral leg oedema, asymmetric leg swelling,
    increased calf circumference, calf bigger than the other, calf is larger, calf is bigger than the other, calf larger than the other,
    increased calf girth, one calf is fatter, calf is tight and swollen, one calf thicker, calf looks bigger]
  background: rare
ankle_swelling:
  name: Ankle swelling
  parent: leg_swelling
  is: [ankle swelling]
  means: An ankle that looks puffy.
  ask: "Is {your} ankle swollen?"
  synonyms: [ankle effusion, swelling over lateral malleolus, ankle ballooned, swelling around ankle bone, ankles are huge, ankle like a balloon,
    ankle is twice the size, cant see my ankle bones]
  snomed: 267039000
foot_swelling:
  name: Foot swelling
  parent: leg_swelling
  is: [foot swelling, heel swelling]
  means: A foot that looks puffy.
  ask: "Is {your} foot swollen?"
  synonyms: [swollen feet, puffy feet, puffy foot, shoes not fitting, cannot get shoes on]
  snomed: 297142003
unstable_infant_hip:
  name: Unstable infant hip
  means: A baby's hip slips in and out of its socket when examined.
  synonyms: [positive ortolani, ortolani, barlow test, positive barlow, hip clunk, clicky hip]
  background: rare
  ages: 0-4
uneven_leg_creases:
  name: Asymmetric thigh folds
  common: Uneven leg creases or leg length
  means: The skin folds or the length of a baby's legs do not match.
  ask: "Do the creases on {your} thighs look uneven, or one leg shorter?"
  synonyms: [asymmetric skin folds, asymmetric gluteal folds, uneven thigh creases, galeazzi sign, leg length discrepancy]
  background: rare
  ages: 0-4
blue_sclerae:
  name: Blue sclerae
  common: Bluish whites of the eyes
  means: The whites of the eyes have a blue or grey tint.
  ask: "Do the whites of {your} eyes look blue?"
  synonyms: [blue sclera, bluish sclera, blue tinged sclera, blue grey sclera]
  background: rare
cannot_lift_straight_leg:
  name: Loss of active knee extension
  noun: trouble lifting the leg
  common: Cannot lift the leg straight
  means: Being unable to straighten the knee by its own muscles or to hold the straight leg up.
  ask: "Lying down, {are you} unable to lift the leg with the knee straight?"
  synonyms: [unable to straight leg raise, unable to actively extend knee, gap above patella, gap below patella, gap above kneecap,
    high riding patella, suprapatellar gap, cannot lift the leg on to the bed, cannot lift the leg onto the bed, cannot lift the leg off the bed,
    cannot raise the heel off the bed, cannot lift the leg with the knee straight, cannot kick the leg out]
  background: rare
