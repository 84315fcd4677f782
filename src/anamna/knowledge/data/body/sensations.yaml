pain:
  synonyms: [pain, painful, hurt, hurts, hurting, ache, aching, achy, achey, sore, soreness, killing me, discomfort, twinge, pang, niggle, smarting, ouch, agony, agonising, agonizing, throbs, kills, killing, playing up, bothering me, acting up, giving me gyp, giving me hell, giving me grief]
tenderness:
  like: pain
  synonyms: [tender, tenderness, sore to touch, painful to touch, hurts to touch, hurts when pressed, pain on palpation, ttp]
swelling:
  synonyms: [swelling, swollen, swelled, swells, puffy, puffiness, puffed up, edema, oedema, edematous, oedematous, enlarged, effusion, ballooned]
redness:
  synonyms: [red, redness, reddened, reddish, erythema, erythematous, inflamed, angry looking, hyperemia]
warmth:
  synonyms: [warm, warmth, hot, hot to touch, warm to touch, increased heat]
coldness:
  synonyms: [coldness, cold to touch, feels cold, cool to touch, icy, ice cold, freezing]
itch:
  synonyms: [itch, itchy, itching, itchiness, pruritus, pruritic, scratching]
burning:
  like: pain
  attribute: burning
  synonyms: [burning, on fire, stinging, stings, searing, scalding]
numbness:
  synonyms: [numb, numbness, no feeling, loss of feeling, lost feeling, loss of sensation, reduced sensation, decreased sensation, sensory loss, cant feel, gone dead, hypoesthesia]
tingling:
  like: numbness
  synonyms: [tingling, tingly, tingle, pins and needles, paresthesia, paraesthesia, paresthesias, prickling, prickly]
weakness:
  synonyms: [weak, weakness, loss of strength, reduced strength, decreased strength, no strength, paresis, paralysis, paralysed, paralyzed]
stiffness:
  synonyms: [stiff, stiffness, seized up, rigid, rigidity, limited range of motion, reduced range of motion, restricted movement]
cramp:
  like: pain
  attribute: cramping
  synonyms: [cramp, cramping, crampy, spasm, charley horse, griping]
lump:
  like: swelling
  synonyms: [lump, bump, mass, nodule, bulge, growth, knot, lumpy, cyst]
rash:
  synonyms: [rash, eruption, spots, blotches, blotchy, breakout, broken out, exanthem, macules, papules]
blister:
  like: rash
  synonyms: [blister, blistering, vesicle, vesicular, bulla, bullae, fluid filled bumps]
sore:
  synonyms: [ulcer, ulceration, ulcerated, open sore, sores, erosion]
bleeding:
  synonyms: [bleeding, bleed, bled, blood from, blood coming from, hemorrhage, haemorrhage]
discharge:
  synonyms: [discharge, oozing, weeping, leaking, pus, drainage, draining, gunk, goo, exudate, secretions, stuff coming out, stuff coming from, gunk coming out, gunge, goop, fluid coming out, liquid coming out, something oozing]
dryness:
  synonyms: [dry, dryness, dried out, parched, chapped, xerosis]
pressure:
  like: pain
  attribute: pressing
  synonyms: [pressure, tight, tightness, squeezing, constriction]
bruise:
  synonyms: [bruise, bruised, bruising, black and blue, contusion, ecchymosis, ecchymoses, hematoma, haematoma]
injury:
  synonyms: [injury, injured, trauma, banged, bumped, bashed, smashed, whacked, knocked, twisted, sprained, jammed, stubbed, crushed, landed on, blow to]
cut:
  like: injury
  synonyms: [cut, gash, laceration, lacerated, sliced, slashed, wound, graze, scrape, abrasion, split open]
deformity:
  synonyms: [deformity, deformed, misshapen, crooked, out of shape, out of place, odd angle, wrong angle, angulated]
twitching:
  synonyms: [twitch, twitching, twitchy, fasciculation, jerking, flickering]
tremor:
  synonyms: [tremor, trembling, shaking, shaky, shakes, tremulous, quivering]
heaviness:
  synonyms: [heavy, heaviness, leaden, like lead, weighed down, dragging, fullness]
blueness:
  synonyms: [blue, bluish, blueish, turning blue, cyanosis, cyanotic, cyanosed, dusky]
yellowness:
  synonyms: [yellow, yellowish, yellowing, jaundiced, icteric, icterus]
clicking:
  synonyms: [click, clicking, popping, crepitus, grinding, crunching, creaking, clunking, snapping, grating]
