arm_pain:
  name: Arm pain
  is: [arm pain, arm tenderness, arm burning, upper_arm pain]
  means: Pain anywhere along the arm.
  ask: "{Do you} have pain in an arm?"
  synonyms: [upper limb pain, upper extremity pain, brachialgia, bicep pain, tricep pain]
  background: occasional
  snomed: 102556003
forearm_pain:
  name: Forearm pain
  parent: arm_pain
  is: [forearm pain, forearm tenderness]
  means: Pain between the elbow and the wrist.
  ask: "Does {your} forearm hurt?"
  synonyms: [pain below elbow]
  snomed: 444899003
hand_pain:
  name: Hand pain
  is: [hand pain, hand tenderness, palm pain]
  means: Pain anywhere in the hand.
  ask: "{Do you} have pain in a hand?"
  synonyms: [metacarpal pain, metacarpal tenderness, achy hands]
  snomed: 53057004
finger_pain:
  name: Finger pain
  parent: hand_pain
  is: [finger pain, finger tenderness, finger burning, thumb burning]
  means: Pain in one or more fingers.
  ask: "Do any of {your} fingers hurt?"
  synonyms: [fingertip pain, pinky hurts, digit pain]
  snomed: 18876004
thumb_pain:
  name: Thumb pain
  parent: hand_pain
  is: [thumb pain, thumb tenderness]
  means: Pain in the thumb or at its base.
  ask: "Does {your} thumb or its base hurt?"
  synonyms: [base of thumb, thumb base pain, first carpometacarpal joint, thenar pain]
  snomed: 300955002
leg_pain:
  name: Leg pain
  is: [leg pain, leg tenderness]
  means: Pain anywhere along the leg.
  ask: "{Do you} have pain in a leg?"
  synonyms: [lower limb pain, lower extremity pain, achy legs, bad leg, limb pain, legs are throbbing]
  background: occasional
  snomed: 10601006
thigh_pain:
  name: Thigh pain
  parent: leg_pain
  is: [thigh pain, thigh tenderness]
  means: Pain between the hip and the knee.
  ask: "Does {your} thigh hurt?"
  synonyms: [upper leg pain, quad pain, quadriceps pain, anterior thigh pain]
  snomed: 78514002
hamstring_pain:
  name: Posterior thigh pain
  common: Pain at the back of the thigh
  parent: thigh_pain
  means: Pain in the muscles behind the thigh.
  ask: "Is the pain at the back of {your} thigh?"
  synonyms: [hamstring pain, sore hamstring, hamstring hurts, tight hamstring, pain in back of thigh, pulled hamstring]
  background: rare
calf_pain:
  name: Calf pain
  parent: leg_pain
  is: [calf pain, calf tenderness, calf pressure]
  means: Pain in the muscle at the back of the lower leg.
  ask: "Does {your} calf hurt?"
  synonyms: [sore calves, calves hurt, pain in calves, tight calf, homans sign, pain in back of lower leg, pulled my calf,
    like i got kicked in the calf]
  snomed: 300954003
shin_pain:
  name: Shin pain
  parent: leg_pain
  is: [shin pain, shin tenderness]
  means: Pain along the front of the lower leg.
  ask: "Does {your} shin hurt?"
  synonyms: [tibial pain, tibial tenderness, pain along tibia, pain in front of lower leg, posteromedial tibia, pretibial pain]
  background: rare
foot_pain:
  name: Foot pain
  is: [foot pain, foot tenderness]
  means: Pain anywhere in the foot.
  ask: "{Do you} have pain in a foot?"
  synonyms: [sore feet, feet hurt, aching feet, midfoot pain, pain on top of foot, like walking on glass, like walking on broken glass]
  background: occasional
  snomed: 47933007
heel_pain:
  name: Heel pain
  parent: foot_pain
  is: [heel pain, heel tenderness]
  means: Pain under or around the heel.
  ask: "Does {your} heel hurt?"
  synonyms: [calcaneal pain, calcaneal tenderness, plantar heel pain, inferior heel pain, medial calcaneal tubercle,
    like stepping on a nail in my heel, like a nail in my heel]
  snomed: 2733002
achilles_pain:
  name: Achilles tendon pain
  common: Pain in the cord above the heel
  parent: heel_pain
  means: Pain in the thick cord at the back of the ankle.
  ask: "Does the cord at the back of {your} ankle hurt?"
  synonyms: [achilles pain, sore achilles, achilles hurts, achilles tenderness, posterior heel pain, back of heel hurts, pain in back of ankle,
    pain in back of heel, posterior ankle pain, thickened achilles, achilles tendon, pain above heel, pain at back of ankle, back of ankle hurts,
    pain at the back of ankle, pain and stiffness at the back of ankle, pain behind the ankle, kicked in back of ankle, tendon above heel,
    pain in heel cord, pain at back of heel, soreness at back of heel, pain behind heel]
  background: rare
first_step_pain:
  name: First-step pain
  follows_from: [heel_pain.morning]
  common: Foot pain on the first steps
  parent: foot_pain
  means: Foot pain that is worst on the first steps after sleep or rest.
  ask: "Is the foot pain worst on {your} first steps after getting up?"
  synonyms: [first steps in morning, first few steps, first steps out of bed, first step in morning, post static dyskinesia, first step out of bed,
    worst with first steps, worse with first steps, heel hurts on getting out of bed, heel hurts on first steps after sitting,
    heel hurts on first steps after rest, heel hurts on first steps of the day]
  background: rare
sole_pain:
  name: Sole pain
  common: Pain in the sole or arch
  parent: foot_pain
  is: [sole pain, sole tenderness]
  means: Pain along the underside of the foot.
  ask: "Does the sole or arch of {your} foot hurt?"
  synonyms: [arch pain, plantar pain, bottom of foot hurts, pain in bottom of foot, pain in arch of foot, pain under foot]
forefoot_pain:
  name: Forefoot pain
  common: Pain in the ball of the foot
  parent: foot_pain
  means: Pain in the front of the foot, just behind the toes.
  ask: "Does the ball of {your} foot hurt?"
  synonyms: [ball of foot, metatarsal pain, metatarsal tenderness, metatarsal heads, pain in forefoot, second metatarsal, pain in front of foot,
    pain over top of forefoot]
  background: rare
pebble_in_shoe_feeling:
  name: Feeling of a pebble in the shoe
  noun: pebble feeling
  parent: forefoot_pain
  means: A sense of treading on a small stone, with pain between the toes.
  ask: "Does it feel as if {you are} walking on a pebble?"
  synonyms: [walking on pebble, walking on marble, stone in shoe, pebble in shoe, rock in shoe, mulder click, mulders sign,
    between third and fourth toes, third web space, fold in sock, sock is bunched up, lump in shoe, third and fourth toes, walking on marbles,
    like walking on pebbles, like a rucked sock, like standing on a marble, like a wrinkle in the sock]
  background: rare
toe_pain:
  name: Toe pain
  parent: foot_pain
  is: [toe pain, toe tenderness]
  means: Pain in one or more toes.
  ask: "Do any of {your} toes hurt?"
  synonyms: [little toe hurts, pinky toe pain]
  snomed: 285365001
buttock_pain:
  name: Buttock pain
  is: [buttock pain, buttock tenderness]
  means: Pain deep in a buttock.
  ask: "{Do you} have pain in a buttock?"
  synonyms: [gluteal pain, glute pain, butt cheek pain, bum cheek hurts, sit bone pain, sciatic notch tenderness]
  snomed: 279043006
muscle_aches:
  name: Myalgia
  ages: 2-
  common: Muscle aches
  is: [muscle pain, body pain, muscle burning]
  means: Aching in the muscles or all over the body.
  ask: "{Do you} have aching muscles?"
  synonyms: [body aches, achy all over, aching all over, sore all over, everything hurts, achy, muscular pain, generalized aches, hit by a truck,
    sore muscles, general aches and pains, aches and pains all over, body aches and pains, everything aches]
  background: common
  snomed: 68962001
muscle_tenderness:
  name: Muscle tenderness
  common: Muscles sore to touch
  parent: muscle_aches
  is: [muscle tenderness]
  means: Muscles that hurt when pressed or squeezed.
  ask: "Are {your} muscles sore to the touch?"
  synonyms: [tender muscles, muscles tender to palpation, muscle knots, trigger points, multiple tender spots, tender spots in muscles,
    hurts to be hugged, sore wherever pressed]
  background: rare
widespread_pain:
  name: Widespread pain
  common: Lasting pain all over
  parent: muscle_aches
  means: Pain on both sides of the body, above and below the waist.
  ask: "{Do you} have lasting pain in many parts of the body?"
  synonyms: [chronic widespread pain, diffuse musculoskeletal pain, widespread musculoskeletal pain, generalized pain, tender points,
    multiple tender points, total body pain, diffuse body pain, generalized body pain, pain all over body, pain everywhere, pain throughout body,
    above and below waist, diffuse aches, hurt all over, pain in all four limbs, pain on both sides of body, pain in multiple sites,
    pain from head to toe, whole body pain, widespread aching, generalized musculoskeletal pain, aches in all four limbs]
girdle_pain:
  name: Shoulder and hip girdle pain
  common: Aching in both shoulders and hips
  parent: muscle_aches
  means: Aching and stiffness across both shoulders and both hips.
  ask: "{Do you} ache across both shoulders and both hips?"
  synonyms: [shoulder girdle, pelvic girdle stiffness, shoulder and hip pain, pain in shoulders and hips, stiffness in shoulders and hips,
    stiff shoulders and hips, proximal myalgia, proximal muscle pain, shoulder and pelvic girdle, hip girdle stiffness, aching in shoulders and hips,
    shoulders and hips are stiff, stiffness in both shoulders and hips, pain in hips and shoulders, upper arms and thighs ache,
    aching upper arms and thighs, pain in upper arms and thighs, shoulders and thighs ache, shoulders and buttocks ache, stiff shoulders and thighs,
    pain in neck and both shoulders and hips, pain in both shoulders and both hips]
  background: rare
muscle_cramps:
  name: Muscle cramps
  is: [muscle cramp, arm cramp, hand cramp, finger cramp, muscle pressure]
  means: Sudden painful tightening of a muscle.
  ask: "{Do you} get muscle cramps?"
  synonyms: [muscle spasms, spasms, muscles seize up, muscles locking up, cramping muscles, muscles knotting up]
  background: occasional
  snomed: 55300003
leg_cramps:
  name: Leg cramps
  parent: muscle_cramps
  is: [leg cramp, calf cramp, foot cramp, thigh cramp, toe cramp]
  means: Sudden painful tightening of the calf, thigh or foot.
  ask: "{Do you} get cramps in the legs or feet?"
  synonyms: [charley horse, charlie horse, calf spasm, leg spasms, night cramps in legs, cramps at night in calves, calves knot up,
    legs seize up at night, calves seizing up, toes curl and cramp, calf locked up]
  snomed: 449917004
muscle_stiffness:
  name: Muscle stiffness
  is: [muscle stiffness, body stiffness, leg stiffness, arm stiffness, stiffness]
  means: Muscles that feel tight and hard to move.
  ask: "Do {your} muscles feel stiff?"
  synonyms: [tight muscles, stiff all over, stiffness of the limbs]
bone_pain:
  name: Bone pain
  is: [bone pain, bone tenderness]
  means: A deep ache that seems to come from a bone.
  ask: "{Do you} have a deep ache that seems to be in the bone?"
  synonyms: [aching bones, ostealgia, skeletal pain, deep bone ache, bony pain]
  snomed: 12584003
point_bone_tenderness:
  name: Focal bone tenderness
  common: One very tender spot on a bone
  parent: bone_pain
  means: Sharp pain on pressing one spot of a bone.
  ask: "Is there one spot on the bone that is very sore to press?"
  synonyms: [point tenderness, bony tenderness, pinpoint tenderness, focal bony tenderness, localized bone tenderness, metaphyseal tenderness,
    one sore spot on the bone, tender on the bone, tender over the bone, fingertip tenderness over the bone, pain on tapping the bone]
  background: rare
tendon_insertion_pain:
  name: Enthesitis
  common: Pain where tendons join bone
  means: Soreness at the points where tendons are fixed to bone.
  synonyms: [enthesopathy, entheseal pain, tendon pain, tenosynovitis, sore tendons]
  background: rare
pain_on_passive_stretch:
  name: Pain on passive stretch
  common: Severe pain when the fingers or toes are stretched
  means: Severe pain in a limb when someone gently straightens its fingers or toes.
  ask: "Is the pain far worse when someone gently stretches {your} fingers or toes?"
  synonyms: [pain with passive stretch, pain on passive extension, pain with passive extension, pain on passive dorsiflexion,
    pain with passive dorsiflexion, stretching toes is agony, pain on stretching toes, pain on moving toes passively,
    pain when fingers are straightened, severe pain on moving fingers passively, pain on passive movement of the toes, pain on passive stretching,
    worse with passive stretching, agony when the fingers are straightened, pulling the toes up is agony]
  background: rare
neck_pain:
  name: Neck pain
  ages: 2-
  is: [neck pain, neck tenderness, neck cramp]
  means: Pain in the back or sides of the neck.
  ask: "{Do you} have neck pain?"
  synonyms: [cervicalgia, cervical spine pain, cricked neck, trapezius pain, neck spasm, nape pain, crick in neck, kink in neck, neck ache,
    neck playing up, neck acting up, tweaked my neck, cant turn my head without it hurting]
  background: occasional
  snomed: 81680005
neck_pain_into_arm:
  name: Radicular arm pain
  follows_from: [neck_pain.to_arm]
  common: Pain running from the neck down an arm
  parent: neck_pain
  implies: [arm_pain]
  means: Pain that travels from the neck into the arm or hand.
  ask: "Does pain run from {your} neck down an arm?"
  synonyms: [cervical radicular pain, positive spurling test, spurling, pain from neck down arm, shooting pain down arm, neck pain radiating down arm, neck pain radiating to arm, neck pain shooting into arm]
  background: rare
limited_neck_turning:
  name: Limited neck rotation
  common: Trouble turning the head
  means: The head cannot be turned fully to the side.
  ask: "Is it hard to turn {your} head to the side?"
  synonyms: [cant turn head, hurts to turn head, reduced neck movement, limited neck range of motion, decreased cervical range of motion,
    difficulty turning head, refuses to move neck, wont move neck, unable to move neck, reduced neck rotation, unable to turn neck, cant turn neck,
    difficulty turning neck, cant look over shoulder, difficulty looking over shoulder, has to turn whole body, will not turn his head,
    will not look up, refuses to move the neck, holds the neck stiffly]
head_tilt:
  name: Torticollis
  common: Head stuck to one side
  means: The neck is twisted so that the head tilts to one side.
  ask: "Is {your} head stuck tilted to one side?"
  synonyms: [wry neck, wryneck, head tilt, head tilted to one side, twisted neck, neck stuck]
  background: rare
  snomed: 70070008
back_pain:
  name: Back pain
  ages: 2-
  is: [back pain, back tenderness, back burning]
  means: Pain anywhere in the back.
  ask: "{Do you} have back pain?"
  synonyms: [backache, bad back, dorsalgia, spinal pain, spine hurts, back is killing me, pain in spine, done my back in, did my back in,
    put my back out, threw my back out, back has gone again, crook back, back playing up, back acting up, back giving me gyp, back giving me grief,
    back giving me hell, back is bothering me, back is giving me trouble]
  background: common
  snomed: 161891005
lower_back_pain:
  name: Low back pain
  common: Lower back pain
  parent: back_pain
  is: [lower_back pain, lower_back tenderness, lower_back burning]
  means: Pain between the lowest ribs and the buttocks.
  ask: "Is the pain in {your} lower back?"
  synonyms: [lumbago, lumbar pain, lbp, lumbosacral pain, low backache, small of back hurts, pain in lumbar region, lumbar spine pain,
    lower back is knackered, pain just above my butt, pain above my bum, hurts above my butt, pain across my belt line, bottom of my spine hurts,
    pain at the bottom of my back]
  background: occasional
  snomed: 279039007
sacroiliac_pain:
  name: Sacroiliac pain
  common: Pain where the spine meets the pelvis
  parent: lower_back_pain
  means: Pain to one side of the base of the spine, near the dimples of the back.
  ask: "Is the pain near the dimple at the top of {your} buttock?"
  synonyms: [si joint pain, sacroiliac joint tenderness, sacroiliac tenderness, sacral pain, sacroiliac joints, positive faber test,
    alternating buttock pain, buttock pain changes sides, buttock pain switches sides, pain over the dimple of the back, pain at the back dimple]
  background: rare
  snomed: 202487003
upper_back_pain:
  name: Upper back pain
  parent: back_pain
  is: [upper_back pain, upper_back tenderness, upper_back burning]
  means: Pain between the neck and the lowest ribs.
  ask: "Is the pain in {your} upper or middle back?"
  synonyms: [thoracic back pain, mid back pain, middle back pain, thoracic spine pain, interscapular pain, between shoulder blades,
    shoulder blade pain, scapular pain, pain in middle of back, pain in the interscapular area]
  snomed: 279038004
back_spasm:
  name: Back muscle spasm
  parent: back_pain
  is: [back cramp, lower_back cramp]
  means: Tight, knotted muscles beside the spine.
  ask: "Do the muscles of {your} back feel knotted or in spasm?"
  synonyms: [back spasm, paraspinal tenderness, paraspinal muscle spasm, paravertebral tenderness, paraspinal muscle tenderness, back seized up, back locked up, back went out, paraspinal muscles, paravertebral muscles, lumbar muscle spasm]
  snomed: 203095000
spine_tenderness:
  name: Midline spinal tenderness
  common: Tender spot on the spine
  means: Pain on pressing or tapping the bones down the middle of the neck or back.
  ask: "Is it very sore to press on one spot in the middle of {your} spine?"
  synonyms: [vertebral tenderness, spinal tenderness, midline tenderness, spinous process tenderness, tenderness over spine,
    percussion tenderness of spine, tenderness over vertebra, tenderness on percussion of spine, tender spinous process, tender over vertebrae,
    tender over the spine, spine tender to touch, tender spot on spine, tapping on the spine hurts, pain on tapping the spine,
    pain on pressing one vertebra, tender over one vertebra, one spot on the spine is tender, tender backbone, knocking on the spine hurts,
    tapping on the backbone hurts]
  background: rare
tailbone_pain:
  name: Tailbone pain
  is: [tailbone pain, tailbone tenderness]
  means: Pain at the very bottom of the spine.
  ask: "Does {your} tailbone hurt?"
  synonyms: [coccyx pain, coccygeal pain, tail bone pain, pain at base of spine]
  background: rare
  snomed: 34789001
sciatic_pain:
  name: Sciatic pain
  common: Pain shooting from the back down a leg
  parent: leg_pain
  means: Pain that travels from the lower back or buttock down the leg.
  ask: "Does pain shoot from {your} back or buttock down a leg?"
  synonyms: [radicular leg pain, shooting pain down leg, pain down back of leg, shoots down leg, radiates below knee, radiating down posterior thigh,
    nerve pain down leg, radiating down back of leg, radiates down leg to foot, shooting down leg, electric pain down leg,
    radiates below the knee to foot, pain running down back of thigh, pain from buttock down leg, pain from buttock to foot,
    radiates from buttock to foot, pain travels down leg, pain running down leg, radiating to calf and foot, radiates down to toes,
    pain down side of leg, trapped nerve down the leg, trapped nerve going down the leg, pain from my butt down to my foot,
    pain from my butt down my leg, runs from my back down the back of my leg, zapping pain down the back of my thigh,
    from the buttock down the back of the thigh, from buttock to foot, from the buttock to the calf, buttock down to the heel,
    down the leg to the big toe]
  snomed: 23056005
positive_straight_leg_raise:
  name: Positive straight leg raise
  means: Lifting the straight leg while lying down sends pain down it.
  synonyms: [straight leg raise positive, straight leg raise, positive slr, lasegue sign, pain on straight leg raising,
    straight leg raising is limited]
  background: rare
neurogenic_claudication:
  name: Neurogenic claudication
  common: Leg pain on standing that eases on bending forward
  parent: leg_pain
  means: Aching, heavy legs on standing or walking that ease on sitting or stooping.
  ask: "Do {your} legs ache on walking and ease when {you} {lean|leans} forward?"
  synonyms: [pseudoclaudication, leaning on shopping cart, leaning over shopping cart, leaning on shopping trolley, shopping cart sign,
    worse walking downhill, better walking uphill, uphill is easier, bending over shopping cart, leaning over shopping trolley, easier walking uphill,
    can cycle without pain, rides bicycle without trouble, relieved by stooping, relieved by sitting or bending forward, relieved by flexing spine,
    better when pushing cart, pushing a shopping cart, leaning on grocery cart, leaning over grocery cart, better pushing a trolley,
    better leaning on a trolley, has to sit down to relieve the legs, legs ease on sitting, legs recover on sitting]
  background: rare
  snomed: 303081002
pain_on_back_extension:
  name: Pain on back extension
  common: Back pain on arching backwards
  parent: back_pain
  means: Back pain that is worse on leaning backwards.
  ask: "Is the back pain worse when {you} {lean|leans} backwards?"
  synonyms: [worse with extension, pain with lumbar extension, pain on hyperextension, hurts to arch back, worse leaning back,
    worse bending backwards, arching backwards, arching back hurts, worse on arching back, worse on lumbar extension, pain on back bends,
    pain when bending backward, worse leaning backwards, worse on extension of spine, hurts on back walkovers, hurts doing backbends,
    positive stork test]
  background: rare
relief_with_anti_inflammatories:
  name: Marked relief with anti-inflammatories
  common: Pain clears with ibuprofen or aspirin
  means: Pain that goes almost completely after an anti-inflammatory tablet.
  ask: "Does ibuprofen or aspirin take the pain away almost completely?"
  synonyms: [relieved by nsaids, relieved by aspirin, relieved by ibuprofen, responds to nsaids, improves with naproxen, relieved by naproxen,
    responds to aspirin, responds to ibuprofen, improves with nsaids, responds well to naproxen, responds well to ibuprofen, responds well to nsaids,
    good response to nsaids, relieved by anti inflammatories, responds to anti inflammatories, relieved by diclofenac, dramatic relief with aspirin,
    naproxen works like magic, ibuprofen works like magic, naproxen works wonders, ibuprofen works wonders, diclofenac works wonders,
    naproxen takes it away, ibuprofen takes it away, aspirin takes it away, relieved by indomethacin, anti inflammatories help a lot,
    naproxen helps a lot]
raised_creatine_kinase:
  name: Raised creatine kinase
  means: A blood test shows that muscle is being damaged.
  synonyms: [elevated creatine kinase, elevated ck, raised ck, high ck, elevated cpk, elevated muscle enzymes]
  background: rare
