head:
  synonyms: [head, skull, cranium, occiput, occipital, back of head, top of head, noggin]
scalp:
  within: head
  synonyms: [scalp, hairline]
face:
  synonyms: [face, facial, chin]
forehead:
  within: head
  synonyms: [forehead, brow, eyebrow, frontal]
temple:
  within: head
  synonyms: [temple, temporal, side of head]
cheek:
  within: face
  synonyms: [cheek, cheekbone, malar]
eye:
  synonyms: [eye, eyeball, ocular, orbit, orbital, eye socket, conjunctiva, conjunctival, sclera, around eye]
eyelid:
  within: eye
  synonyms: [eyelid, eye lid, lid, lash line, periorbital, under eye]
ear:
  synonyms: [ear, earlobe, ear canal, eardrum, pinna, auricle, aural, lughole]
nose:
  synonyms: [nose, nostril, nasal, nares]
sinus:
  within: face
  synonyms: [sinus, sinuses, maxillary, paranasal]
mouth:
  synonyms: [mouth, oral, palate, roof of mouth, buccal, inside of cheek]
lip:
  within: mouth
  synonyms: [lip, corner of mouth, perioral]
tongue:
  within: mouth
  synonyms: [tongue, lingual]
gum:
  within: mouth
  synonyms: [gum, gingiva, gingival, gumline]
tooth:
  within: mouth
  synonyms: [tooth, teeth, dental, molar, wisdom tooth]
jaw:
  within: face
  synonyms: [jaw, jawbone, jawline, mandible, mandibular, tmj, temporomandibular]
throat:
  synonyms: [throat, pharynx, pharyngeal, oropharynx, tonsil, tonsillar, back of throat]
neck:
  synonyms: [neck, nape, cervical spine, c spine, back of neck]
shoulder:
  within: arm
  joint: true
  synonyms: [shoulder, deltoid, trapezius, collarbone, clavicle, rotator cuff, glenohumeral]
armpit:
  synonyms: [armpit, arm pit, underarm, axilla, axillae, axillary, under arm]
arm:
  synonyms: [arm, upper limb, upper extremity]
upper_arm:
  within: arm
  synonyms: [upper arm, biceps, bicep, triceps, humerus]
elbow:
  within: arm
  joint: true
  synonyms: [elbow, olecranon, epicondyle, antecubital, funny bone]
forearm:
  within: arm
  synonyms: [forearm, lower arm]
wrist:
  within: arm
  joint: true
  synonyms: [wrist, carpal, snuffbox]
hand:
  within: arm
  synonyms: [hand, back of hand, metacarpal]
palm:
  within: hand
  synonyms: [palm, palmar, thenar]
finger:
  within: hand
  joint: true
  synonyms: [finger, knuckle, pinky, pinkie, index finger, ring finger, digit, interphalangeal, mcp, metacarpophalangeal]
fingertip:
  within: finger
  synonyms: [fingertip, finger tip, tip of finger]
thumb:
  within: finger
  joint: true
  synonyms: [thumb, base of thumb]
nail:
  synonyms: [nail, fingernail, toenail, nail bed, nail fold, cuticle]
chest:
  synonyms: [chest, thorax, sternum, sternal, breastbone, substernal, retrosternal, precordial, chest wall, pecs]
rib:
  within: chest
  synonyms: [rib, rib cage, ribcage, costal, intercostal, costochondral]
breast:
  synonyms: [breast, boob, mammary, bosom]
nipple:
  within: breast
  synonyms: [nipple, nips, areola, areolar]
back:
  synonyms: [back, spine, spinal, backbone, vertebra, vertebral, paraspinal]
upper_back:
  within: back
  synonyms: [upper back, mid back, middle back, thoracic spine, shoulder blade, scapula, interscapular, between shoulder blades]
lower_back:
  within: back
  synonyms: [lower back, low back, lumbar, lumbosacral, small of back, sacroiliac, sacrum, sacral, lumbar spine]
tailbone:
  within: lower_back
  synonyms: [tailbone, tail bone, coccyx, coccygeal, natal cleft]
flank:
  synonyms: [flank, loin, kidney, kidney area, costovertebral angle, renal angle]
abdomen:
  synonyms: [abdomen, abdominal, abdo, abd, belly, tummy, stomach, gut, tum, midsection]
upper_abdomen:
  within: abdomen
  synonyms: [upper abdomen, upper abdominal, epigastrium, epigastric, upper stomach, upper belly, upper tummy, pit of stomach, top of stomach, solar plexus]
lower_abdomen:
  within: abdomen
  synonyms: [lower abdomen, lower abdominal, lower belly, lower stomach, lower tummy, hypogastrium, hypogastric, suprapubic, supra pubic, above pubic bone, above pubis, below belly button, below umbilicus, below navel]
right_upper_abdomen:
  within: upper_abdomen
  synonyms: [right upper abdomen, right upper abdominal, right upper quadrant, ruq, right hypochondrium, upper right abdomen, upper right belly, upper right stomach, upper right tummy, under right ribs, right subcostal, liver area]
left_upper_abdomen:
  within: upper_abdomen
  synonyms: [left upper abdomen, left upper abdominal, left upper quadrant, luq, left hypochondrium, upper left abdomen, upper left belly, upper left stomach, upper left tummy, under left ribs]
right_lower_abdomen:
  within: lower_abdomen
  synonyms: [right lower abdomen, right lower abdominal, right lower quadrant, rlq, right iliac fossa, rif, lower right abdomen, lower right belly, lower right stomach, lower right tummy, lower right side, mcburneys point]
left_lower_abdomen:
  within: lower_abdomen
  synonyms: [left lower abdomen, left lower abdominal, left lower quadrant, llq, left iliac fossa, lif, lower left abdomen, lower left belly, lower left stomach, lower left tummy, lower left side]
navel:
  within: abdomen
  synonyms: [navel, belly button, bellybutton, umbilicus, umbilical, periumbilical, tummy button]
pelvis:
  synonyms: [pelvis, pelvic, womb, uterus, uterine, ovary, adnexa, adnexal]
bladder:
  within: lower_abdomen
  synonyms: [bladder]
groin:
  synonyms: [groin, inguinal, crotch, bikini line]
genitals:
  synonyms: [genitals, genital, genitalia, private parts, private area, lady parts, privates, my bits, down there, pubic, perineum, perineal]
penis:
  within: genitals
  synonyms: [penis, penile, foreskin, glans, willy, dick]
testicle:
  within: genitals
  synonyms: [testicle, testis, testes, testicular, scrotum, scrotal, balls, my nuts, goolies, nutsack, ballsack, hemiscrotum, epididymis]
vagina:
  within: genitals
  synonyms: [vagina, vaginal, vag]
vulva:
  within: genitals
  synonyms: [vulva, vulval, vulvar, labia, clitoris, vaginal lips, introitus]
anus:
  synonyms: [anus, anal, rectum, rectal, perianal, peri anal, back passage, butthole, bumhole, bum hole]
buttock:
  synonyms: [buttock, butt, bum, backside, gluteal, glutes, butt cheek]
hip:
  within: leg
  joint: true
  synonyms: [hip, trochanter, trochanteric]
leg:
  synonyms: [leg, lower limb, lower extremity, lower leg]
thigh:
  within: leg
  synonyms: [thigh, upper leg, hamstring, quadriceps, quad, femur]
knee:
  within: leg
  joint: true
  synonyms: [knee, kneecap, knee cap, patella, patellar, popliteal]
calf:
  within: leg
  synonyms: [calf, calves, back of lower leg, gastrocnemius]
shin:
  within: leg
  synonyms: [shin, shinbone, tibia, tibial, pretibial]
ankle:
  within: leg
  joint: true
  synonyms: [ankle, malleolus, malleolar]
foot:
  within: leg
  synonyms: [foot, feet, forefoot, midfoot, instep, pedal, metatarsal]
heel:
  within: foot
  synonyms: [heel, calcaneus, calcaneal, achilles]
sole:
  within: foot
  synonyms: [sole, plantar, bottom of foot, ball of foot, arch of foot, bottom of feet]
toe:
  within: foot
  joint: true
  synonyms: [toe, little toe, pinky toe]
big_toe:
  within: toe
  joint: true
  synonyms: [big toe, great toe, hallux, first toe, first mtp, first metatarsophalangeal]
joint:
  synonyms: [joint, articular]
muscle:
  synonyms: [muscle, muscular]
bone:
  synonyms: [bone, bony]
skin:
  synonyms: [skin, cutaneous]
glands:
  synonyms: [glands, lymph node, lymph gland, nodes]
trunk:
  synonyms: [trunk, torso, truncal, waist]
body:
  synonyms: [body, whole body, all over, everywhere, head to toe]
