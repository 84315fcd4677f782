pain:
  name: Pain
  is: [pain]
  means: Pain, with no place in the body given.
  synonyms: [painful, hurts, aching, in agony, discomfort, soreness]
  background: common
  snomed: 22253000
joint_pain:
  name: Joint pain
  is: [joint pain, joint tenderness, joint burning]
  means: Pain in one or more joints.
  ask: "{Do you} have pain in any joint?"
  synonyms: [arthralgia, achy joints, sore joints, articular pain, arthritic pain, rheumatic pain, joints ache]
  background: occasional
  snomed: 57676002
polyarthralgia:
  name: Polyarthralgia
  common: Pain in several joints
  parent: joint_pain
  means: Pain in many joints at the same time.
  ask: "Do several of {your} joints hurt?"
  synonyms: [polyarthritis, multiple joint pains, pain in multiple joints, all my joints hurt, many joints hurt, diffuse joint pain, generalized joint pain, widespread joint pain, oligoarthritis, symmetric arthritis, polyarticular, several joints, multiple joints, many joints, symmetrical arthritis, aches in joints all over, polyarticular pain]
  snomed: 35678005
migratory_joint_pain:
  name: Migratory joint pain
  common: Pain that moves from joint to joint
  parent: joint_pain
  implies: [polyarthralgia]
  means: Pain that settles in one joint and then turns up in another.
  ask: "Does the pain move from one joint to another?"
  synonyms: [migratory arthritis, migratory polyarthritis, migratory arthralgia, flitting joint pain, fleeting joint pain, migrating joint pain, wandering joint pain]
  background: rare
finger_joint_pain:
  name: Finger joint pain
  parent: joint_pain
  means: Pain in the knuckles or the small joints of the fingers.
  ask: "Do the knuckles or small joints of {your} fingers hurt?"
  synonyms: [knuckle pain, sore knuckles, knuckles hurt, pain in small joints of hands, small joint pain, hand joint pain, mcp pain, pip pain,
    metacarpophalangeal joints, proximal interphalangeal joints, pain in joints of hands, mcp joints, pip joints, small joints of hands,
    finger joints hurt, pain in finger joints, pain in knuckles, interphalangeal joints, small joints of fingers, pain in small joints,
    metacarpal joints pain, pain in joints of fingers, aching knuckles, proximal finger joints]
  implies: [hand_pain, finger_pain]
fingertip_joint_involvement:
  name: Distal finger joint pain
  common: Pain in the joints nearest the fingertips
  parent: finger_joint_pain
  means: Pain or swelling of the last joint of the fingers, next to the nail.
  ask: "Are the joints nearest {your} fingertips sore or swollen?"
  synonyms: [distal interphalangeal joints, dip joint pain, dip joint swelling, dip joints, end joints of fingers, distal finger joints,
    distal joints, last joint of finger, pain in the joint next to the nail, pain in the joint nearest the nail,
    pain in the last joints of the fingers, pain in the top joints of the fingers]
  background: rare
shoulder_pain:
  name: Shoulder pain
  parent: joint_pain
  is: [shoulder pain, shoulder tenderness, shoulder burning]
  means: Pain in or around the shoulder.
  ask: "Does it hurt in or around {your} shoulder?"
  synonyms: [bad shoulder, omalgia, deltoid pain, rotator cuff pain, cant lie on shoulder, cant sleep on shoulder, shoulder acting up,
    shoulder playing up, shoulder giving me jip, shoulder giving me gyp, shoulder giving me grief, shoulder is bothering me]
  background: occasional
  snomed: 45326000
painful_arc:
  name: Painful arc
  common: Shoulder pain when lifting the arm sideways
  parent: shoulder_pain
  means: Shoulder pain part of the way up as the arm is raised to the side.
  ask: "Does {your} shoulder hurt as {you} {lift|lifts} the arm out to the side?"
  synonyms: [pain on abduction, pain with abduction, hurts to raise arm, hurts to lift arm, pain raising arm, pain lifting arm, impingement sign,
    positive neer test, positive hawkins test, positive empty can test, pain on raising arm, pain with arm elevation, positive jobe test,
    hurts between 60 and 120 degrees, shoulder catches halfway up, shoulder pain reaching a high shelf]
  background: rare
top_of_shoulder_pain:
  name: Acromioclavicular pain
  common: Pain on the bony top of the shoulder
  parent: shoulder_pain
  means: Pain where the collarbone meets the top of the shoulder.
  ask: "Is the pain right on the bony top of {your} shoulder?"
  synonyms: [ac joint pain, ac joint tenderness, acromioclavicular joint tenderness, pain on top of shoulder, pain reaching across body, positive scarf test]
  background: rare
  snomed: 202479004
front_of_shoulder_pain:
  name: Anterior shoulder pain
  common: Pain at the front of the shoulder
  parent: shoulder_pain
  means: Pain at the front of the shoulder, where the biceps tendon runs.
  ask: "Is the pain at the front of {your} shoulder?"
  synonyms: [bicipital groove tenderness, biceps tendon pain, pain in front of shoulder]
  background: rare
collarbone_pain:
  name: Collarbone pain
  means: Pain over the bone between the neck and the shoulder.
  ask: "Does {your} collarbone hurt?"
  synonyms: [clavicle pain, collar bone pain, collarbone hurts, sore collarbone, clavicular tenderness, tenderness over clavicle, pain over clavicle, pain in collarbone]
  background: rare
elbow_pain:
  name: Elbow pain
  parent: joint_pain
  is: [elbow pain, elbow tenderness, elbow burning]
  means: Pain in or around the elbow.
  ask: "Does it hurt in or around {your} elbow?"
  synonyms: [bad elbow, olecranon pain, radial head tenderness, elbow acting up, elbow playing up]
  snomed: 74323005
outer_elbow_pain:
  name: Lateral elbow pain
  common: Pain on the outside of the elbow
  parent: elbow_pain
  means: Pain at the bony bump on the outer side of the elbow.
  ask: "Is the pain on the outer side of {your} elbow?"
  synonyms: [lateral epicondyle, outer elbow pain, outside of elbow, lateral aspect of elbow, pain on resisted wrist extension,
    pain with wrist extension, outer side of elbow, outer aspect of elbow, lateral side of elbow, outer part of elbow, pain on outer side of elbow,
    pain on outside of elbow, pain at lateral elbow, pain from outer elbow, positive cozen test, pain at the bony point on the outside of the elbow,
    pain at the outer bump of the elbow, pain on the thumb side of the elbow]
  background: rare
inner_elbow_pain:
  name: Medial elbow pain
  common: Pain on the inside of the elbow
  parent: elbow_pain
  means: Pain at the bony bump on the inner side of the elbow.
  ask: "Is the pain on the inner side of {your} elbow?"
  synonyms: [medial epicondyle, inner elbow pain, medial aspect of elbow, pain on resisted wrist flexion, pain with pronation, inner side of elbow,
    inner aspect of elbow, medial side of elbow, pain at the bony point on the inside of the elbow, pain at the inner bump of the elbow,
    pain on the little finger side of the elbow]
  background: rare
wrist_pain:
  name: Wrist pain
  parent: joint_pain
  is: [wrist pain, wrist tenderness, wrist burning]
  means: Pain in or around the wrist.
  ask: "Does it hurt in or around {your} wrist?"
  synonyms: [bad wrist, carpal pain, distal radius tenderness]
  snomed: 56608008
thumb_side_wrist_pain:
  name: Radial wrist pain
  common: Pain on the thumb side of the wrist
  parent: wrist_pain
  means: Pain along the edge of the wrist below the thumb.
  ask: "Is the pain on the thumb side of {your} wrist?"
  synonyms: [radial sided wrist pain, radial styloid, thumb side of wrist, radial side of wrist, positive finkelstein test, finkelstein,
    radial aspect of wrist, lateral side of wrist, wrist near thumb, pain on thumb side of wrist, wrist pain at base of thumb, pain over radial wrist,
    hurts with the thumb tucked in the fist, pain at the edge of the wrist below the thumb, pain at the side of the wrist by the thumb,
    pain at the thumb edge of the wrist]
  background: rare
snuffbox_tenderness:
  name: Snuffbox tenderness
  common: Tender hollow at the base of the thumb
  parent: wrist_pain
  implies: [thumb_side_wrist_pain]
  means: Pain on pressing the hollow between the thumb and the wrist.
  ask: "Does it hurt to press the hollow between {your} thumb and wrist?"
  synonyms: [anatomical snuffbox, anatomic snuffbox, snuff box, snuffbox, scaphoid tenderness, hollow at base of thumb,
    tender hollow behind the thumb, tender in the dip at the base of the thumb, tender hollow between the thumb tendons]
  background: rare
hip_pain:
  name: Hip pain
  parent: joint_pain
  is: [hip pain, hip tenderness, hip burning]
  means: Pain in or around the hip.
  ask: "Does it hurt in or around {your} hip?"
  synonyms: [bad hip, coxalgia, hip girdle pain, pain on hip rotation, pain on internal rotation of hip, hip giving me jip, hip giving me gyp,
    hip giving me grief, hip acting up, hip playing up, hip is bothering me, pain on log roll, positive log roll, pain on turning the leg inward,
    turning the leg inward is painful]
  background: occasional
  snomed: 49218002
outer_hip_pain:
  name: Lateral hip pain
  common: Pain on the outside of the hip
  parent: hip_pain
  means: Pain over the bony point at the side of the hip.
  ask: "Is the pain on the outer side of {your} hip, and worse when {you} {lie|lies} on it?"
  synonyms: [greater trochanter, trochanteric pain, outer hip pain, outside of hip, side of hip hurts, cant lie on hip, lateral aspect of hip,
    outer aspect of hip, outer side of hip, lateral side of hip, cannot lie on that hip, cannot sleep on that hip, pain over the hip bone at the side,
    pain at the bony point of the hip]
  background: rare
knee_pain:
  name: Knee pain
  parent: joint_pain
  is: [knee pain, knee tenderness, knee burning]
  means: Pain in or around the knee.
  ask: "Does it hurt in or around {your} knee?"
  synonyms: [gonalgia, bad knee, dodgy knee, bum knee, knee giving me gyp, knee giving me grief, knee giving me hell, knee playing up, knee acting up,
    crook knee, knee is bothering me, knee is giving me trouble, knee is giving me grief]
  background: occasional
  snomed: 30989003
kneecap_pain:
  name: Anterior knee pain
  common: Pain around the kneecap
  parent: knee_pain
  means: Pain at the front of the knee, around or behind the kneecap.
  ask: "Is the pain around or behind {your} kneecap?"
  synonyms: [kneecap pain, knee cap pain, kneecap hurts, pain behind kneecap, front of knee, patellar pain, retropatellar pain, peripatellar pain,
    pain around patella, patellar tenderness, behind kneecap, around kneecap, behind patella, theatre sign, moviegoers sign, pain under the kneecap,
    pain over the kneecap, soreness around the kneecap]
  snomed: 239733006
below_kneecap_pain:
  name: Patellar tendon pain
  common: Pain just below the kneecap
  parent: knee_pain
  means: Pain in the cord that runs down from the kneecap.
  ask: "Is the pain just below {your} kneecap?"
  synonyms: [below kneecap, below knee cap, infrapatellar pain, inferior pole of patella, patellar tendon tenderness,
    pain at the lower tip of the kneecap, pain at the bottom of the kneecap, pain in the tendon under the kneecap]
  background: rare
tibial_tuberosity_pain:
  name: Tibial tuberosity pain
  common: Sore bump at the top of the shin
  parent: knee_pain
  implies: [below_kneecap_pain]
  means: A tender bony bump a little below the knee.
  ask: "Is there a sore bony bump at the top of {your} shin?"
  synonyms: [tibial tubercle, tibial tuberosity, bump below knee, lump below knee, bony lump under knee, bony prominence at top of shin,
    bump at top of shin, tender prominence below knee, painful bump below kneecap, swelling below kneecap, tender lump at the top of the shin,
    sore knob below the kneecap, sore bump under the kneecap, sore bump on the top of the shin]
  background: rare
inner_knee_pain:
  name: Medial knee pain
  common: Pain on the inner side of the knee
  parent: knee_pain
  means: Pain on the side of the knee that faces the other knee.
  ask: "Is the pain on the inner side of {your} knee?"
  synonyms: [inner knee pain, inside of knee, medial aspect of knee, medial side of knee, medial knee tenderness, pain on valgus stress, inner side of knee, inner aspect of knee, pain on inner side of knee, inner side of the knee]
  background: rare
outer_knee_pain:
  name: Lateral knee pain
  common: Pain on the outer side of the knee
  parent: knee_pain
  means: Pain on the side of the knee that faces outwards.
  ask: "Is the pain on the outer side of {your} knee?"
  synonyms: [outer knee pain, outside of knee, lateral aspect of knee, lateral side of knee, lateral femoral epicondyle, lateral femoral condyle, outer side of knee, outer aspect of knee]
  background: rare
back_of_knee_pain:
  name: Posterior knee pain
  common: Pain behind the knee
  parent: knee_pain
  means: Pain or tightness in the hollow behind the knee.
  ask: "Does it hurt behind {your} knee?"
  synonyms: [popliteal pain, back of knee hurts, pain in back of knee, tightness behind knee]
  background: rare
joint_line_tenderness:
  name: Knee joint line tenderness
  parent: knee_pain
  means: Pain on pressing the gap between the bones of the knee.
  synonyms: [joint line tenderness, joint line pain, medial joint line, lateral joint line, positive mcmurray test, mcmurray, positive thessaly test,
    pain along joint line, inner joint line]
  background: rare
ankle_pain:
  name: Ankle pain
  parent: joint_pain
  is: [ankle pain, ankle tenderness, ankle burning]
  means: Pain in or around the ankle.
  ask: "Does it hurt in or around {your} ankle?"
  synonyms: [bad ankle, lateral ankle pain, medial ankle pain]
  snomed: 202490009
ankle_bone_tenderness:
  name: Malleolar tenderness
  common: Tender ankle bone
  parent: ankle_pain
  implies: [point_bone_tenderness]
  means: Sharp pain on pressing the bony knob at either side of the ankle.
  ask: "Is it very sore to press on the bony knob of {your} ankle?"
  synonyms: [tenderness over lateral malleolus, tenderness over medial malleolus, ankle bone hurts, bony tenderness at ankle]
  background: rare
big_toe_pain:
  name: Big toe pain
  parent: joint_pain
  is: [big_toe pain, big_toe tenderness, big_toe burning]
  means: Pain in the big toe or the joint at its base.
  ask: "Does {your} big toe hurt?"
  synonyms: [great toe pain, hallux pain, first metatarsophalangeal joint, first mtp joint, first mtp pain, base of big toe, first toe pain, first metatarsal joint, first mtp]
  background: rare
  implies: [toe_pain]
  snomed: 418237007
