abdominal_pain:
  name: Abdominal pain
  common: Belly pain
  means: Pain anywhere between the ribs and the hips.
  ask: "{Do you} have pain in {your} belly?"
  synonyms: [stomach ache, stomachache, tummy ache, bellyache, belly ache, stomach pain, tummy pain, abdo pain, abd pain, abdominal discomfort,
    stomach discomfort, gut pain, sore tummy, stomach hurts, gut ache, gastralgia, abdominal ache, stomach is killing me, stomach in knots,
    belly hurts, tummy hurts, clutching stomach, holding tummy, doubled over in pain, abdominal distress, gas pains, poorly tummy,
    holding belly and crying, holding tummy and crying, holding stomach and crying, clutching belly and crying, clutching tummy and crying,
    clutching stomach and crying, clutching belly, clutching tummy, tummy owie, tummy ouchie, tummy playing up, stomach playing up,
    stomach is bothering me, tummy is bothering him, belly ouchie, my insides hurt, stabbing feeling in my stomach, mid section hurts,
    midsection hurts]
  snomed: 21522001
  background: common
  is: [abdomen pain, abdomen burning, abdomen pressure]
abdominal_cramps:
  name: Abdominal colic
  restates: [cramping]
  common: Belly cramps
  parent: abdominal_pain
  means: Gripping belly pain that builds and eases in waves.
  ask: "Does the belly pain come in gripping waves?"
  synonyms: [stomach cramps, tummy cramps, abdominal cramps, crampy abdominal pain, colicky abdominal pain, colicky pain, griping, stomach spasms,
    intestinal cramps, gut cramps, abdominal cramping, gripping abdominal pain, gripping stomach pain, spasmodic abdominal pain, belly cramping,
    bowel cramps, bowel spasms, crampy tummy, gripes, lower cramps, cramps and diarrhea, diarrhea and cramps, vomiting and cramps, cramping in abdomen,
    cramps in abdomen, cramping in side of abdomen, intestinal colic, gut in knots, tummy in knots, gut twisting, cramps and gas, gas and cramps,
    intestines being squeezed]
  snomed: 9991008
  background: occasional
  is: [abdomen cramp]
upper_abdominal_pain:
  name: Upper abdominal pain
  common: Pain in the upper belly
  parent: abdominal_pain
  means: Pain between the ribs and the belly button.
  ask: "Is the pain in the upper part of {your} belly?"
  synonyms: [upper stomach pain, pain above belly button, upper abdominal discomfort, pain under ribs, pain below ribs, pain across upper abdomen,
    pain above navel, pain above umbilicus, supraumbilical pain, upper quadrant pain, pain under rib cage, subcostal pain, hypochondrial pain,
    upper belly ache, top of my belly is sore, top of my belly hurts]
  snomed: 83132003
  background: occasional
  is: [upper_abdomen pain, upper_abdomen cramp, upper_abdomen pressure]
epigastric_pain:
  name: Epigastric pain
  common: Pain in the pit of the stomach
  parent: upper_abdominal_pain
  means: Pain high in the middle of the belly, just under the breastbone.
  ask: "Is the pain high in the middle of {your} belly, just under the breastbone?"
  synonyms: [epigastric discomfort, pain in epigastrium, epigastralgia, midepigastric pain, mid epigastric pain, pain below breastbone,
    pain below sternum, upper middle abdominal pain, solar plexus pain, gnawing stomach pain, epigastric burning, subxiphoid pain,
    pain at top of stomach, epigastric abdominal pain, epigastric ache, epigastric distress, pain in pit of stomach, pain under breastbone,
    pain in upper middle abdomen, upper central abdominal pain, central upper abdominal pain, mid upper abdominal pain, upper mid abdominal pain,
    hunger pains, gnawing in stomach, gnawing in epigastrium, stomach burning, burning in stomach, pain below xiphoid, gastric pain,
    epigastric soreness, sore epigastrium, epigastric gnawing, hunger pain, pain in epigastric region, pain in epigastric area,
    pain in upper mid abdomen, pain under xiphoid, pain in upper central abdomen, pressure in the pit of stomach, discomfort in the pit of stomach,
    ache in the pit of stomach, pain in the upper middle part of the abdomen, gnawing in the pit of my stomach, gnawing in my stomach,
    pain in the middle just below my ribs, pain at the xiphoid, pressure at the xiphoid, xiphoid pain, pain under the breastbone tip,
    raw feeling in upper abdomen, pain in the solar plexus]
  snomed: 79922009
  background: occasional
  is: [upper_abdomen burning]
right_upper_abdominal_pain:
  name: Right upper quadrant pain
  restates: [right, one_side]
  common: Pain in the upper right belly
  parent: upper_abdominal_pain
  means: Pain under the ribs on the right.
  ask: "Is the pain under {your} ribs on the right?"
  synonyms: [ruq pain, ruq discomfort, right upper quadrant discomfort, right upper quadrant abdominal pain, right hypochondrial pain,
    right subcostal pain, pain under right ribs, pain under right rib cage, liver pain, gallbladder pain, right upper abdominal pain,
    right sided upper abdominal pain, upper right quadrant pain, pain in right hypochondrium, pain below right ribs, pain beneath right ribs,
    pain below right costal margin, pain under ribs on right, pain in upper right part of abdomen, pain in right upper part of abdomen,
    pain over liver, hepatic pain, biliary pain, upper abdominal pain on right, pain in right upper side of abdomen,
    pain under the right costal margin, ache under right ribs, right upper quadrant heaviness, heaviness in right upper abdomen,
    right upper quadrant fullness, dragging in right upper abdomen, heaviness in right hypochondrium, right side below the ribs aches,
    hurts where my liver is, pain beneath right rib cage, ache over the liver]
  snomed: 301717006
  is: [right_upper_abdomen pain, right_upper_abdomen cramp, right_upper_abdomen pressure, right_upper_abdomen heaviness]
left_upper_abdominal_pain:
  name: Left upper quadrant pain
  restates: [left, one_side]
  common: Pain in the upper left belly
  parent: upper_abdominal_pain
  means: Pain under the ribs on the left.
  ask: "Is the pain under {your} ribs on the left?"
  synonyms: [luq pain, luq discomfort, left upper quadrant discomfort, left upper quadrant fullness, left hypochondrial pain, pain under left ribs,
    pain under left rib cage, spleen pain, left sided upper abdominal pain, upper left quadrant pain, pain below left ribs, pain under ribs on left,
    pain in left upper part of abdomen, pain in upper left part of abdomen, left subcostal pain, splenic tenderness, tender spleen,
    pain in left upper side of abdomen, heavy feeling beneath the left ribs, heaviness under the left ribs, dragging under the left ribs,
    fullness under the left ribs, discomfort under the left rib cage]
  snomed: 301715003
  is: [left_upper_abdomen pain, left_upper_abdomen tenderness, left_upper_abdomen pressure, left_upper_abdomen heaviness]
lower_abdominal_pain:
  name: Lower abdominal pain
  common: Pain in the lower belly
  parent: abdominal_pain
  means: Pain below the belly button.
  ask: "Is the pain in the lower part of {your} belly?"
  synonyms: [lower stomach pain, low abdominal pain, lower abdominal discomfort, pain below belly button, lower tummy pain, lower quadrant pain,
    iliac fossa pain, pain low in abdomen, pain in lower part of abdomen, pain below navel, pain below umbilicus, infraumbilical pain,
    pain low down in tummy, pain at bottom of stomach, ache low in the abdomen, discomfort low in the abdomen, crampy lower pain, crampy down low,
    cramping down low]
  snomed: 54586004
  background: occasional
  is: [lower_abdomen pain, lower_abdomen cramp, lower_abdomen pressure]
right_lower_abdominal_pain:
  name: Right lower quadrant pain
  restates: [right, one_side]
  common: Pain in the lower right belly
  parent: lower_abdominal_pain
  means: Pain low down on the right of the belly.
  ask: "Is the pain low down on the right of {your} belly?"
  synonyms: [rlq pain, rif pain, right iliac fossa pain, right lower quadrant abdominal pain, appendix pain, pain in lower right side,
    lower right side hurts, right sided lower abdominal pain, lower right quadrant pain, right iliac pain, pain in right lower part of abdomen,
    pain in lower right part of abdomen, lower abdominal pain on right, pain low down on right, pain in bottom right of stomach,
    pain in right lower side of abdomen, pain between my belly button and right hip, belly ache low on the right, belly pain low on the right,
    abdominal pain low in right side, abdominal pain low on right, abdominal pain low down on right]
  snomed: 301754002
  is: [right_lower_abdomen pain, right_lower_abdomen cramp]
left_lower_abdominal_pain:
  name: Left lower quadrant pain
  restates: [left, one_side]
  common: Pain in the lower left belly
  parent: lower_abdominal_pain
  means: Pain low down on the left of the belly.
  ask: "Is the pain low down on the left of {your} belly?"
  synonyms: [llq pain, lif pain, left iliac fossa pain, left lower quadrant abdominal pain, pain in lower left side, lower left side hurts,
    left sided lower abdominal pain, lower left quadrant pain, left iliac pain, pain in left lower part of abdomen,
    pain in lower left part of abdomen, lower abdominal pain on left, pain low down on left, pain in bottom left of stomach,
    pain in left lower side of abdomen, stabbing by my left ovary, left side of my belly near the hip hurts, belly ache low on the left,
    belly pain low on the left, abdominal pain low in left side, abdominal pain low on left, abdominal pain low down on left]
  snomed: 301716002
  is: [left_lower_abdomen pain, left_lower_abdomen cramp]
suprapubic_pain:
  name: Suprapubic pain
  common: Pain over the bladder
  parent: lower_abdominal_pain
  means: Pain or pressure just above the pubic bone.
  ask: "{Do you} have pain or pressure just above the pubic bone?"
  synonyms: [bladder pain, suprapubic discomfort, suprapubic tenderness, suprapubic pressure, bladder pressure, bladder spasms, hypogastric pain,
    pain above pubic bone, suprapubic ache, suprapubic cramps, suprapubic heaviness, pain over bladder, pain over pubic bone, pain above pubis,
    bladder discomfort, retropubic pain, tender suprapubic area, pressure above pubic bone, pressure over bladder, discomfort above pubic bone,
    ache above pubic bone, pain in hypogastrium, pain in bladder area, ache behind the pubic bone, pain behind the pubic bone,
    pressure behind the pubic bone, heaviness above the pubis, heaviness over the bladder, ache over the bladder]
  snomed: 162053006
  is: [bladder pain, bladder pressure, bladder tenderness, bladder cramp]
periumbilical_pain:
  name: Periumbilical pain
  common: Pain around the belly button
  parent: abdominal_pain
  means: Pain in the centre of the belly.
  ask: "Is the pain around {your} belly button?"
  synonyms: [central abdominal pain, umbilical pain, mid abdominal pain, midabdominal pain, pain around navel, pain in middle of stomach,
    periumbilical abdominal pain, pain around umbilicus, pain around belly button, paraumbilical pain, peri umbilical pain, pain in center of abdomen,
    pain in centre of abdomen, pain in middle of abdomen, pain in middle of tummy, central tummy pain, mid abdominal discomfort,
    started around umbilicus, began around umbilicus, started around belly button, started around navel, central abdominal ache, ache around the navel,
    discomfort around the umbilicus]
  snomed: 443503005
  is: [navel pain, navel tenderness, navel cramp]
generalized_abdominal_pain:
  name: Generalized abdominal pain
  common: Pain all over the belly
  parent: abdominal_pain
  means: Pain spread over the whole belly.
  ask: "Is the pain all over {your} belly?"
  synonyms: [diffuse abdominal pain, generalised abdominal pain, whole stomach hurts, poorly localized abdominal pain, pain all over abdomen,
    diffuse abdominal tenderness, generalised abdominal tenderness, diffusely tender abdomen, diffuse abdominal discomfort, diffuse abdominal cramps,
    widespread abdominal pain, pain throughout abdomen, pain over entire abdomen, pain over whole abdomen, pain all over belly, pain all over stomach,
    spread over whole abdomen, spread to entire abdomen, whole belly hurts, poorly localised abdominal pain, whole abdomen pain,
    poorly localized belly ache, spread over whole belly, spread to whole abdomen, pain became generalized, pain has become generalized,
    diffuse belly pain, pain across whole abdomen, pain all over the abdomen, pain is all over the abdomen, pain spread to the whole abdomen,
    pain involving the entire abdomen, pain in the entire abdomen, diffuse abdominal ache, diffuse abdominal cramping, ache all over the belly,
    whole abdomen hurts, abdomen diffusely tender, belly tender all over]
  snomed: 102614006
pain_moved_to_right_lower_abdomen:
  name: Pain migrating to the right lower quadrant
  common: Pain that moved to the lower right belly
  parent: abdominal_pain
  means: Pain that began in the middle of the belly and settled low on the right.
  ask: "Did the pain start in the middle of the belly and then move low on the right?"
  synonyms: [migrated to right lower quadrant, moved to right lower quadrant, shifted to right lower quadrant, migrated to rlq,
    moved to right iliac fossa, migrated to right iliac fossa, localized to right lower quadrant, moved to lower right, moved down to right side,
    migratory abdominal pain, shifted to right iliac fossa, shifted to rlq, moved to rlq, localised to right iliac fossa,
    localized to right iliac fossa, localised to right lower quadrant, localized to rlq, settled in right lower quadrant, settled in right iliac fossa,
    migrated to right lower abdomen, moved to right lower abdomen, shifted to right lower abdomen, migrated to lower right, shifted to lower right,
    now in right lower quadrant, moved to bottom right, travelled to lower right, radiating to right lower quadrant, radiating to right iliac fossa,
    now in right iliac fossa, then localised to right iliac fossa, travelled to right lower abdomen]
  background: rare
  implies: [right_lower_abdominal_pain]
  noun: pain
abdominal_tenderness:
  name: Abdominal tenderness
  common: Belly tender to press
  means: The belly hurts when it is pressed.
  ask: "Does it hurt when {your} belly is pressed?"
  synonyms: [tender abdomen, tender tummy, tender stomach, abdomen tender to palpation, stomach hurts to touch, stomach hurts when pressed, abdomen is tender, pain on abdominal palpation, tender belly, hurts to press on stomach]
  snomed: 43478001
  background: occasional
  is: [abdomen tenderness]
  implies: [abdominal_pain]
epigastric_tenderness:
  name: Epigastric tenderness
  parent: abdominal_tenderness
  implies: [epigastric_pain]
  means: Tenderness high in the middle of the belly.
  synonyms: [tender epigastrium, tenderness in epigastrium, tenderness in epigastric region, tender in epigastric area, midepigastric tenderness, tender in pit of stomach, tender below breastbone]
  is: [upper_abdomen tenderness]
right_upper_abdominal_tenderness:
  name: Right upper quadrant tenderness
  parent: abdominal_tenderness
  implies: [right_upper_abdominal_pain]
  means: Tenderness under the right ribs.
  synonyms: [ruq tenderness, tender liver, liver tenderness, hepatic tenderness, tender right hypochondrium, tender liver edge,
    tender under right ribs, tender below right costal margin, tender gallbladder, liver is tender, guards below right ribs,
    guarding under right ribs, winces when pressed under right ribs, sore over the liver, intercostal tenderness over the liver,
    liver punch tenderness]
  is: [right_upper_abdomen tenderness]
murphy_sign:
  name: Murphy's sign
  parent: right_upper_abdominal_tenderness
  means: Pain that stops a breath in when the gallbladder is pressed.
  synonyms: [murphy sign, positive murphy, inspiratory arrest, arrest of inspiration, catches breath on palpation, murphys,
    catches breath on inspiration, halts inspiration, stops breathing in on palpation, inspiratory pause on palpation,
    gasps when pressed under the ribs]
  background: rare
lower_abdominal_tenderness:
  name: Lower abdominal tenderness
  parent: abdominal_tenderness
  implies: [lower_abdominal_pain]
  means: Tenderness below the belly button.
  synonyms: [lower quadrant tenderness, tender lower abdomen, iliac fossa tenderness]
  is: [lower_abdomen tenderness]
right_lower_abdominal_tenderness:
  name: Right lower quadrant tenderness
  parent: lower_abdominal_tenderness
  implies: [right_lower_abdominal_pain]
  means: Tenderness low on the right of the belly.
  synonyms: [rlq tenderness, rif tenderness, right iliac fossa tenderness, mcburney, mcburneys point, mcburney sign, rovsing, rovsing sign, psoas sign, obturator sign]
  background: rare
  is: [right_lower_abdomen tenderness]
left_lower_abdominal_tenderness:
  name: Left lower quadrant tenderness
  parent: lower_abdominal_tenderness
  implies: [left_lower_abdominal_pain]
  means: Tenderness low on the left of the belly.
  synonyms: [llq tenderness, lif tenderness, left iliac fossa tenderness, tender sigmoid]
  background: rare
  is: [left_lower_abdomen tenderness]
rebound_tenderness:
  name: Rebound tenderness
  common: Belly pain when pressure is let go
  parent: abdominal_tenderness
  means: Belly pain that is worse on letting go than on pressing.
  ask: "Does {your} belly hurt more when pressure on it is suddenly let go?"
  synonyms: [peritoneal signs, peritonism, peritoneal irritation, blumberg sign, percussion tenderness, rebound and guarding, guarding and rebound,
    guarding or rebound, hurts more when i let go, hurts when pressure is released, pain on release of pressure, signs of peritonitis, peritonitic,
    worse on letting go, tenderness with rebound, tender with rebound, pain on rebound, belly hurts when the hand is released,
    belly pain worse when pressure is released]
  background: rare
abdominal_guarding:
  name: Abdominal guarding
  parent: abdominal_tenderness
  means: The belly muscles tense when pressed.
  synonyms: [guarding, involuntary guarding, voluntary guarding, muscle guarding, localized guarding, guarded abdomen, abdominal defence,
    tenses abdomen on palpation]
  background: rare
rigid_abdomen:
  name: Abdominal rigidity
  common: Hard, rigid belly
  implies: [abdominal_guarding]
  means: The belly is hard like a board and too painful to touch.
  ask: "Is {your} belly hard like a board and too painful to touch?"
  synonyms: [rigid abdomen, board like abdomen, boardlike abdomen, board like rigidity, rock hard stomach, stomach is rock hard, belly hard as a board,
    rigid stomach, abdomen is rigid, guarding and rigidity, acute abdomen, abdominal wall rigidity, wooden abdomen, belly is rock hard,
    tummy is rock hard, hard rigid belly, abdomen became hard, belly is rigid, belly is hard, abdomen is hard and tense, hard abdomen, abdomen is hard,
    stiff abdomen, abdomen feels like a board, tummy hard as a board, stomach hard as a board, abdomen hard as a board, belly is board like,
    hard as a board]
  background: rare
  is: [abdomen stiffness]
flank_pain:
  name: Flank pain
  common: Pain in the side, below the ribs
  means: Pain in the side or back between the ribs and the hip.
  ask: "{Do you} have pain in {your} side or back, just below the ribs?"
  synonyms: [loin pain, kidney pain, pain in my side, kidneys hurt, flank discomfort, renal pain, pain over kidney, loin ache, flank ache,
    pain in side of back, back pain below ribs, back pain under ribs, pain in kidney region, renal angle pain, costovertebral angle pain,
    costovertebral pain, lumbar region pain on one side, pain between ribs and hip, pain in back and side, ache under the lower ribs at the back,
    ache under the back ribs, pain under the back ribs]
  snomed: 247355005
  is: [flank pain, flank cramp]
loin_to_groin_pain:
  name: Loin to groin pain
  follows_from: [flank_pain.to_groin]
  restates: [to_groin]
  common: Side pain that shoots to the groin
  parent: flank_pain
  means: Waves of pain that run from the side down to the groin.
  ask: "Does the pain run from {your} side down to the groin?"
  synonyms: [loin to groin, flank to groin, ureteric colic, ureteral colic, radiating to testicle, radiating to scrotum, radiating to labia, renal colic, flank to testicle, loin to testicle, radiating to genitals, radiating to testis, radiating to vulva, radiating to tip of penis, side to groin, side down to groin, toward labia]
  background: rare
flank_tenderness:
  name: Costovertebral angle tenderness
  parent: flank_pain
  means: Tenderness over a kidney.
  synonyms: [cva tenderness, cvat, renal angle tenderness, loin tenderness, costovertebral tenderness, tender over kidney, kidney punch, renal punch,
    tender renal angle, tender loin, flank percussion tenderness, kidney tenderness, costophrenic angle tenderness,
    tender when tapped over the kidney, sore when thumped over the kidney]
  background: rare
  is: [flank tenderness]
groin_pain:
  name: Groin pain
  means: Pain in the crease where the belly meets the thigh.
  ask: "{Do you} have pain in the groin?"
  synonyms: [inguinal pain, groin ache, groin discomfort, dragging sensation in groin, pain in crotch, inguinal discomfort, pain in inguinal region, sore groin, ache in groin crease, pulling in groin]
  snomed: 102570003
  is: [groin pain, groin tenderness, groin heaviness, groin pressure]
writhing_in_pain:
  name: Writhing in pain
  noun: pain
  common: Cannot keep still for pain
  means: Pain that no position eases, so that the person keeps moving.
  ask: "Is the pain so bad that {you} cannot keep still?"
  synonyms: [writhing, cannot get comfortable, cant find comfortable position, unable to find comfortable position, unable to lie still,
    rolling around in pain, pacing in pain, cannot find comfortable position, restless with pain, cannot lie still, unable to get comfortable,
    rolling on floor, paces around room, constantly changing position, no position helps, squirming in pain, cant keep still with pain, paces about,
    cannot keep still with pain, cannot stay still because of pain, tossing and turning in pain, rolling on bed in pain, paces around in pain,
    cannot find a position of comfort, pacing with pain, paces the floor in pain]
  background: rare
food_fear:
  name: Sitophobia
  common: Avoiding food because it hurts
  means: Eating less because meals bring on pain.
  ask: "{Do you} avoid eating because it brings on pain?"
  synonyms: [fear of eating, food fear, afraid to eat, scared to eat, fear of food, avoids eating because of pain, reluctant to eat because of pain,
    food avoidance due to pain, frightened to eat, avoids eating, afraid to eat because of pain, dreads meals, eats less to avoid pain,
    stopped eating because of pain, fearful of eating, dreads eating because of pain, eats tiny meals to avoid pain, skips meals to avoid the pain]
  background: rare
pain_out_of_proportion:
  name: Abdominal pain out of proportion
  parent: abdominal_pain
  means: Belly pain far worse than a soft, barely tender belly would suggest.
  synonyms: [abdominal pain out of proportion to examination, abdominal pain out of proportion to physical findings, severe pain with soft abdomen,
    severe pain with minimal tenderness, abdomen is soft with minimal tenderness, soft abdomen despite severe pain,
    minimal tenderness despite severe pain, benign abdominal exam despite pain, not touched by morphine, not relieved by morphine,
    unrelieved by opioids, not relieved by opioids]
  background: rare
  implies: [pain_beyond_appearance]
