better_rest:
  group: relief
  name: eased by rest
  option: Rest
  ask: "Does rest ease the {symptom}?"
  synonyms: [relieved by rest, relieved with rest, better with rest, improves with rest, resolves with rest, eases with rest, goes away with rest,
    better when i rest, stops when i stop, rest helps, settles with rest, subsides with rest, subsides when he sits down, subsides when she sits down,
    goes away when he stops, goes away when she stops, stops when resting, improves after a nap, improves after sleep, goes when he stands still,
    goes when she stands still, eases on standing still, settles on stopping, passes when he stops, passes when she stops, goes on stopping]
better_movement:
  group: relief
  name: eased by movement
  option: Moving about
  ask: "Does moving about ease the {symptom}?"
  synonyms: [better with movement, improves with activity, improves with exercise, relieved by movement, relieved by walking, better with exercise,
    better with activity, improves with movement, moving helps, loosens up, better when i move, has to get up and walk around, better on active days,
    best on active days, eases once moving, better after exercise, better once up and about]
better_leaning_forward:
  group: relief
  name: eased by leaning forward
  option: Leaning forward
  ask: "Does leaning forward ease the {symptom}?"
  synonyms: [relieved by leaning forward, better leaning forward, improves leaning forward, relieved by sitting forward, better sitting forward,
    relieved by sitting up, better sitting up, relieved by bending forward, leaning on shopping cart, leaning forward helps,
    better when leaning forward, improves on leaning forward, relieved in fetal position, better curled up, decreased by bending forward,
    better on bending forward, curls up in fetal position, improves on bending forward, curled forward eases, hunching over helps, has to sit forward,
    eases sitting forward]
better_lying:
  group: relief
  name: eased by lying down
  option: Lying down
  ask: "Does lying down ease the {symptom}?"
  synonyms: [relieved by lying down, better lying down, better when lying down, better when i lie down, improves when lying down,
    resolves when lying down, lying down helps, better lying flat, relieved when supine, gone when lying, reduces on lying, disappears on lying,
    fine when flat, gone when flat, disappears lying flat, goes away on lying flat, only comfortable flat]
better_eating:
  group: relief
  name: eased by eating
  option: Eating
  ask: "Does eating ease the {symptom}?"
  synonyms: [relieved by eating, relieved by food, better after eating, better with food, improves with meals, improves with eating,
    improves after eating, eating helps, relieved by milk, better with milk, milk settles it, milk eases it, eating settles it, food settles it,
    a snack settles it, biscuits ease it, crackers ease it, eats to ease the pain, snacks to ease the pain, goes with a glass of milk,
    goes after a snack, better with a glass of milk]
better_antacids:
  group: relief
  name: eased by antacids
  option: Antacids
  ask: "Do antacids ease the {symptom}?"
  synonyms: [relieved by antacids, relieved with antacids, better with antacids, improves with antacids, antacids help, tums help, gaviscon helps,
    responds to antacids, better with omeprazole, antacid soothes, antacids settle it, rennies help, baking soda helps, omeprazole helps]
better_stool:
  group: relief
  name: eased by passing stool
  option: Passing stool or wind
  ask: "Does passing stool or wind ease the {symptom}?"
  synonyms: [relieved by defecation, improves with defecation, relieved by bowel movement, better after bowel movement, better after pooping,
    better after a poo, relieved by passing gas, relieved by opening bowels, relieved by passing stool, relieved after defecation,
    better after defecation, relieved after passing stool, better after passing stool, improves after bowel movement, relieved after bowel movement,
    better after opening bowels, better after i poo, better after going to toilet, eases after defecation, related to defecation,
    goes after opening bowels, goes after she opens her bowels, goes after he opens his bowels, eased after toilet, eases after the toilet,
    better after the toilet, relieved by going to the toilet, settles after a motion, eased by a bowel movement, eased by opening bowels,
    goes once bowels open, eases after passing wind, gone after a poo, relief after a bowel movement, better after the loo, settles after defecation]
better_elevation:
  group: relief
  name: eased by raising the limb
  option: Raising the limb
  ask: "Does raising the limb ease the {symptom}?"
  synonyms: [relieved by elevation, better with elevation, improves with elevation, improves with leg elevation, better with legs up, better with feet up, elevating helps, goes down overnight]
to_back:
  group: spread
  name: spreading to the back
  option: The back
  ask: "Does the {symptom} spread to {your} back?"
  synonyms: [radiates to back, radiating to back, radiation to back, spreads to back, goes to back, through to back, into back, around to back, radiates between shoulder blades, bores through to back, going to back, boring to back, to mid back, penetrates to back, band like to back]
to_arm:
  group: spread
  name: spreading to the arm
  option: An arm
  ask: "Does the {symptom} spread to an arm?"
  synonyms: [radiates to arm, radiating to arm, radiates to left arm, radiating to left arm, radiates to right arm, radiation to arm, spreads to arm, down arm, down left arm, down right arm, into arm, into left arm, down both arms]
to_jaw:
  group: spread
  name: spreading to the jaw or neck
  option: The jaw or neck
  ask: "Does the {symptom} spread to {your} jaw or neck?"
  synonyms: [radiates to jaw, radiating to jaw, radiation to jaw, spreads to jaw, into jaw, up to jaw, radiates to neck, radiating to neck, spreads to neck, up into neck]
to_shoulder:
  group: spread
  name: spreading to the shoulder
  option: A shoulder
  ask: "Does the {symptom} spread to a shoulder?"
  synonyms: [radiates to shoulder, radiating to shoulder, radiates to right shoulder, radiating to right shoulder, radiates to left shoulder, radiating to left shoulder, spreads to shoulder, into shoulder, radiates to scapula, radiates to shoulder blade, referred to shoulder, to right shoulder, to left shoulder, to right scapula, to right shoulder blade, to shoulder blade, to shoulder tip, to scapula]
to_groin:
  group: spread
  name: spreading to the groin
  option: The groin
  ask: "Does the {symptom} spread to {your} groin?"
  synonyms: [radiates to groin, radiating to groin, radiation to groin, spreads to groin, into groin, down to groin, loin to groin,
    radiates to testicle, radiating to scrotum, radiates to labia, into the labia, down to the labia, down into the testicle, down to the vulva]
to_leg:
  group: spread
  name: spreading down the leg
  option: A leg
  ask: "Does the {symptom} spread down a leg?"
  synonyms: [radiates to leg, radiating to leg, radiates down leg, down leg, down left leg, down right leg, down back of leg, spreads to leg, into leg, radiates to thigh, radiates to buttock, radiates to foot, down both legs]
to_ear:
  group: spread
  name: spreading to the ear
  option: An ear
  ask: "Does the {symptom} spread to an ear?"
  synonyms: [radiates to ear, radiating to ear, radiation to ear, spreads to ear, into ear, up to ear, goes to ear, referred to ear]
