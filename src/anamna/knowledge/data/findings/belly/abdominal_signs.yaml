bloating:
  name: Abdominal bloating
  common: Bloating
  means: The belly feels full, tight or blown up.
  ask: "Does {your} belly feel bloated?"
  synonyms: [bloated, bloat, bloated stomach, abdominal fullness, trapped wind, trapped gas, stomach feels full, stomach feels tight, feeling bloated,
    bloatedness, bloted, gaseous distension, fullness in abdomen, belly feels full, puffy tummy, blown up stomach, stomach feels blown up,
    full feeling in stomach, look nine months pregnant, look five months pregnant, full and tight in my stomach, stomach full and tight,
    belly full and tight, going to pop after meals, going to burst after eating]
  snomed: 116289008
  background: common
  is: [abdomen heaviness]
abdominal_distension:
  name: Abdominal distension
  common: Swollen belly
  implies: [bloating]
  means: The belly is visibly bigger than usual.
  ask: "Is {your} belly visibly swollen?"
  synonyms: [abdominal distention, distended abdomen, abdomen is distended, distended, swollen stomach, swollen tummy, increasing abdominal girth,
    increased abdominal girth, protuberant abdomen, pot belly, tympanic abdomen, tympanitic, abdominal enlargement, belly getting bigger,
    waistband getting tighter, distension, distention, distended belly, distended stomach, abdominal girth, enlarged abdomen, enlarging abdomen,
    belly has grown, protruding abdomen, protruding belly, tympany, belly like a drum, belly like a balloon, blown up like a balloon, look pregnant,
    look six months pregnant, increase in abdominal size, increased waist size, tense abdomen, drum like abdomen, abdomen is enlarging, big abdomen,
    big belly, increased abdominal size, belly is blown up, pants became tight, belt became tight, large belly, increasing girth, increased girth,
    expanding waistline, trousers do not fasten, pants no longer button, had to loosen belt, belly has enlarged, abdomen has enlarged, looks pregnant,
    growing distension, skirts no longer button, trousers no longer button, clothes tight around the waist, waistband is tight,
    people ask if she is pregnant, skirts have become tight, trousers have become tight, waistband has become tight,
    clothes are tight around the waist, waist is getting bigger, trousers became tight at the waist, increasing abdominal size, belly has been bigger,
    belly is getting bigger, swollen tense belly, tense swollen abdomen, growing waist, increasing waist size, abdomen is more swollen,
    swelling abdomen, abdomen looks bigger, belly looks bigger, stomach is sticking out, tummy is blown up, belly blown up, abdomen getting bigger,
    waist keeps expanding]
  snomed: 60728008
  is: [abdomen swelling]
ascites:
  name: Ascites
  common: Fluid in the belly
  parent: abdominal_distension
  means: Fluid that has collected inside the belly.
  synonyms: [shifting dullness, fluid thrill, bulging flanks, fluid in abdomen, ascitic fluid, flank dullness, ascitic, abdominal fluid,
    water in belly, fluid in tummy, free fluid in abdomen, fluid tapped from abdomen, abdominal fluid drained, therapeutic paracentesis,
    large volume paracentesis, repeated paracentesis, fluid drained from belly, positive fluid wave, fluid drawn from the belly,
    fluid drawn off the abdomen, fluid taken off the belly, belly was drained, regular belly taps, abdominal taps, ascitic tap, ascitic drain,
    fluid filled abdomen, fluid filled belly, belly full of fluid, belly filled with fluid, dropsy of the belly]
  snomed: 389026000
  background: rare
flatulence:
  name: Flatulence
  common: Passing a lot of wind
  means: Passing more gas than usual.
  ask: "{Are you} passing more wind than usual?"
  synonyms: [have gas, lots of gas, bad gas, gassy, gassiness, farting, farts, excessive gas, excess wind, breaking wind, smelly farts,
    gas and bloating, bloating and gas, gas or bloating, excess gas, increased gas, gaseous, more gas, too much gas, flatulent, excessive flatus,
    increased flatus, passing a lot of gas, lots of wind, bad wind, excessive wind, smelly wind, foul smelling gas, full of gas, wind and bloating,
    bloating and wind, intestinal gas, passes gas, much gas, a lot of gas, passes a lot of wind, abdominal gas, windy down below, windy bottom,
    keep passing wind, tooting all day, tooting a lot, baby is windy]
  background: occasional
belching:
  name: Eructation
  common: Burping
  means: Bringing up air from the stomach.
  ask: "{Are you} burping a lot?"
  synonyms: [belching, burps, burpy, bringing up wind, belch, eructations, frequent burps]
  snomed: 271834000
  background: occasional
hiccups:
  name: Hiccups
  means: Repeated jerks of the breathing muscle.
  ask: "{Do you} have hiccups?"
  synonyms: [hiccoughs, hiccuping, hiccupping, hicups, hiccough, hickups, cant stop hiccuping]
  snomed: 65958008
stomach_rumbling:
  name: Borborygmi
  common: Gurgling belly
  means: Loud gurgling noises from the gut.
  ask: "Is {your} belly gurgling loudly?"
  synonyms: [stomach rumbling, stomach gurgling, stomach noises, stomach growling, tummy rumbling, hyperactive bowel sounds, increased bowel sounds,
    bubbly guts, rumbly tummy, gurgly stomach, abdominal rumbling, noisy stomach, noisy bowels, loud bowel sounds, bowel sounds are hyperactive,
    bowel sounds are increased, borborygmus, abdominal gurgling, loud bowel noises, rumbling in abdomen, gurgling in belly, audible bowel sounds,
    rumbling and gas, rumbling belly, intestinal gurgling, stomach making noises, stomach making crazy noises, belly making noises, gut gurgles,
    belly gurgles, belly growling, tummy growling, gurgling guts, noisy guts]
  snomed: 413681009
high_pitched_bowel_sounds:
  name: High-pitched bowel sounds
  means: Tinkling gut sounds heard with a stethoscope.
  synonyms: [tinkling bowel sounds, bowel sounds are high pitched, high pitched tinkling, rushes and tinkles, bowel sounds are tinkling, metallic bowel sounds, obstructive bowel sounds]
  background: rare
absent_bowel_sounds:
  name: Absent bowel sounds
  means: A quiet gut when listened to with a stethoscope.
  synonyms: [hypoactive bowel sounds, decreased bowel sounds, diminished bowel sounds, reduced bowel sounds, silent abdomen, bowel sounds are absent,
    bowel sounds are hypoactive, bowel sounds are decreased, no bowel sounds, sluggish bowel sounds, quiet abdomen, bowel sounds are diminished,
    bowel sounds are reduced, bowel sounds absent, bowel sounds not heard, bowel sounds are quiet, silent belly, silent tummy, belly is silent,
    tummy is silent]
  background: rare
visible_peristalsis:
  name: Visible peristalsis
  means: Waves of gut movement seen through the belly wall.
  synonyms: [peristaltic waves, visible gastric peristalsis, ripples across belly, waves across abdomen, visible bowel loops, peristaltic wave,
    ripples across the abdomen, visible waves in the belly, ripples across the tummy, waves moving across the tummy, wave moving across the abdomen,
    gastric waves, visible waves across the belly]
  background: rare
succussion_splash:
  name: Succussion splash
  means: A sloshing sound from a stomach that does not empty.
  synonyms: [gastric splash, stomach sloshing, sloshing in stomach, splashing sound in stomach, succussion, splashing in stomach,
    splashing sound in abdomen, stomach sloshes]
  background: rare
abdominal_mass:
  name: Abdominal mass
  common: Lump in the belly
  means: A lump that can be felt in the belly.
  ask: "Can a lump be felt in {your} belly?"
  synonyms: [abdominal lump, lump in stomach, palpable abdominal mass, mass in abdomen, lump in tummy, abdominal tumor, abdominal tumour,
    mass felt in abdomen, hard lump in belly, feels a mass in abdomen, lump in the side of the belly, lump in the abdomen,
    firm swelling in the abdomen, mass in the belly, mass in the tummy]
  snomed: 271860004
  background: rare
  is: [abdomen lump, lower_abdomen lump, left_lower_abdomen lump, left_upper_abdomen lump]
upper_abdominal_mass:
  name: Upper abdominal mass
  parent: abdominal_mass
  means: A lump felt in the upper belly.
  synonyms: [epigastric mass, right upper quadrant mass, ruq mass, mass in epigastrium, mass under right ribs, mass in right hypochondrium,
    lump in upper abdomen, epigastric lump, lump under the ribs, hard lump under the ribs, lump below the ribs, lump below the breastbone,
    lump in the pit of the stomach, smooth swelling in the upper belly, fullness felt in the epigastrium]
  background: rare
  is: [upper_abdomen lump, right_upper_abdomen lump]
sausage_mass:
  name: Sausage-shaped abdominal mass
  parent: abdominal_mass
  means: A long lump felt in a child's belly.
  synonyms: [sausage shaped mass, sausage like mass]
  background: rare
right_lower_abdominal_mass:
  name: Right lower quadrant mass
  parent: abdominal_mass
  means: A lump felt low on the right of the belly.
  synonyms: [rlq mass, right iliac fossa mass, appendix mass, lump in the right lower abdomen, lump in right iliac fossa,
    firm lump in right lower belly, cecal mass, caecal mass]
  background: rare
  is: [right_lower_abdomen lump]
pulsatile_abdominal_mass:
  name: Pulsatile abdominal mass
  common: Pulsing lump in the belly
  parent: abdominal_mass
  means: A lump in the belly that beats with the pulse.
  ask: "Is there a lump in {your} belly that beats like a pulse?"
  synonyms: [pulsatile mass, pulsating mass, expansile mass, pulsating abdomen, pulse in stomach, heartbeat in stomach, abdominal pulsation,
    pulsatile epigastric mass, pulsatile periumbilical mass, throbbing lump in belly, pulsing in abdomen, pulsating lump in abdomen,
    expansile abdominal mass, pulsating sensation in abdomen, widened aortic pulsation, heartbeat in belly, heartbeat in abdomen, pulsation in abdomen,
    second heartbeat, throbbing near the navel, pulsation near the navel, pulsating near the umbilicus, beating in the abdomen,
    pulsating feeling in the belly, pulsatile swelling in the abdomen, lump which beats, lump that pulsates, lump that beats,
    beating sensation in belly, pulsation in the abdomen, pulse in the belly, heartbeat in the stomach, pulsating feeling near the navel,
    pulsating sensation in the abdomen]
  background: rare
flank_mass:
  name: Flank mass
  common: Lump over a kidney
  parent: abdominal_mass
  means: A lump felt over a kidney.
  synonyms: [loin mass, renal mass, palpable kidney, enlarged kidneys, ballotable kidney, ballotable mass, palpable kidneys, kidney mass,
    mass in loin, enlarged kidney, bilateral flank masses, lump in the flank, lump in the loin, bumpy kidneys]
  background: rare
  is: [flank lump, flank swelling]
palpable_gallbladder:
  name: Palpable gallbladder
  parent: abdominal_mass
  implies: [upper_abdominal_mass]
  means: A gallbladder big enough to feel.
  synonyms: [courvoisier sign, courvoisier, distended gallbladder, enlarged gallbladder, gallbladder is palpable, nontender gallbladder,
    gallbladder mass, gallbladder can be felt, smooth swelling below the liver, round swelling below the liver, globular mass under the liver,
    tense gallbladder]
  background: rare
abdominal_bruit:
  name: Abdominal bruit
  means: A whooshing sound over an artery in the belly.
  synonyms: [renal bruit, epigastric bruit, flank bruit, renal artery bruit, bruit over abdomen, bruit in abdomen, bruit over flank,
    periumbilical bruit, bruit over renal arteries, liver bruit, hepatic bruit, bruit over the liver, liver with a bruit]
  snomed: 249590007
  background: rare
flank_bruising:
  name: Flank or periumbilical ecchymosis
  means: Bruising of the sides or around the belly button from bleeding inside.
  synonyms: [grey turner sign, cullen sign, flank ecchymosis, periumbilical ecchymosis, periumbilical bruising, grey turner, cullens sign, bruising around umbilicus, bluish discoloration of flanks, bluish discoloration around umbilicus]
  background: rare
  is: [flank bruise, navel bruise]
groin_lump:
  name: Groin lump
  means: A lump or bulge where the belly meets the thigh.
  ask: "Is there a lump or bulge in {your} groin?"
  synonyms: [groin bulge, bulge in groin, inguinal mass, inguinal bulge, inguinal swelling, groin mass, inguinal lump, inguinoscrotal swelling,
    groin protrusion, inguinal protrusion, lump in crotch, swelling in inguinal region, bulge above pubic bone, bump where my leg meets my body,
    lump where my leg meets my body, swelling in the crease of my thigh, lump in the crease of my thigh, bulge near my crotch,
    bulge going into the scrotum, lump from groin to scrotum]
  snomed: 281398003
  is: [groin lump, groin swelling]
lump_below_groin_crease:
  name: Lump below the inguinal ligament
  parent: groin_lump
  means: A lump at the very top of the inner thigh.
  synonyms: [below inguinal ligament, inferior to inguinal ligament, below and lateral to pubic tubercle, inferolateral to pubic tubercle,
    femoral canal mass, bulge in upper thigh, below groin crease, lump in upper inner thigh, lump at top of thigh, swelling in femoral triangle,
    lump in femoral region, lateral to pubic tubercle, bulge in upper inner thigh, lump below the groin]
  background: rare
navel_bulge:
  name: Umbilical bulge
  common: Bulge at the belly button
  means: A lump that pushes out at or near the belly button.
  ask: "Is there a bulge at {your} belly button?"
  synonyms: [belly button sticking out, protruding navel, umbilical swelling, umbilical mass, umbilical protrusion, belly button popped out, protruding umbilicus, outie, bulging belly button, bulging umbilicus, everted umbilicus, paraumbilical lump, belly button pokes out]
  background: rare
  is: [navel lump, navel swelling]
abdominal_wall_bulge:
  name: Abdominal wall bulge
  common: Bulge in the belly wall
  means: A bulge in the front of the belly, often under an old scar.
  ask: "Is there a bulge in the wall of {your} belly, or under a scar?"
  synonyms: [bulge at scar, bulge at incision, bulge under scar, abdominal bulge, bulge in stomach, midline bulge, bulge in belly, swelling at scar,
    swelling along scar, lump at scar, swelling at incision site, bulge along scar, bulge through scar, swelling over surgical scar,
    lump at operation site, bulge above belly button, bulge in the scar, bulge at the operation scar, bulge along old operation scar,
    ridge down the belly on sitting up]
  background: rare
reducible_lump:
  name: Reducible bulge
  follows_from: [groin_lump.better_lying]
  common: Bulge that comes and goes
  means: A bulge that shows on standing or straining and slips back in.
  ask: "Does the bulge go back in when {you} {lie|lies} down or {press|presses} on it?"
  synonyms: [reducible, cough impulse, can push it back in, can be pushed back, disappears when lying down, goes away when i lie down,
    pops out when i cough, bulges on straining, bulges with valsalva, bulges when crying, goes back by itself, goes back in, goes back on its own,
    pushed back in, reduces spontaneously, spontaneously reduces, can be reduced, reduces on lying, reduces when supine, disappears on lying,
    disappears when supine, disappears when he lies down, goes away when lying, pops back in, pops in and out, bigger on coughing,
    bigger when coughing, more prominent on straining, more prominent on standing, more prominent with coughing, appears on straining,
    appears on standing, enlarges with valsalva, expansile cough impulse, manually reduced, lump pops out, bulge pops out, decreases on lying flat,
    disappears overnight, goes back on lying down, disappears when lying flat, larger on straining, bigger on straining, push it back in,
    has to push it back in, bulge flattens at night, bulge flattens when lying, lump flattens on lying down, bulge comes out when crying,
    bulge appears when straining, bulge slips back in, lump slips back in, lump gurgles back in]
  background: rare
irreducible_lump:
  name: Irreducible bulge
  common: Bulge that will not go back in
  means: A hernia bulge that has become stuck.
  ask: "Is there a bulge that is stuck and will not go back in?"
  synonyms: [irreducible, non reducible, nonreducible, cannot be reduced, cant push it back in, wont go back in, hernia is stuck, not reducible,
    cannot be pushed back, can no longer be pushed back, no longer reducible, unable to reduce, unable to push it back, no longer goes back,
    doesnt go back in, incarcerated hernia, cant push back in, could not be reduced, hernia used to go back in, bulge used to go back in,
    hernia has stayed out, bulge has stayed out]
  background: rare
navel_discharge:
  name: Umbilical discharge
  common: Weeping belly button
  means: Fluid or pus coming from the belly button.
  ask: "Is anything oozing from {your} belly button?"
  synonyms: [smelly belly button, pus from belly button, oozing navel, draining umbilicus, red umbilical stump, infected belly button]
  snomed: 35745008
  background: rare
  is: [navel discharge, navel redness, navel bleeding]
