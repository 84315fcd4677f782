mild:
  group: severity
  name: mild
  option: Mild
  ask: "Is the {symptom} mild?"
  synonyms: [mild, mildly, slight, slightly, minor, a little, a bit, minimal, not too bad, bearable, barely noticeable, niggling]
moderate:
  group: severity
  name: moderate
  option: Moderate
  ask: "Is the {symptom} moderate, enough to get in the way of usual activities?"
  synonyms: [moderate, moderately, quite bad, fairly bad, pretty bad, medium, bothersome, considerable]
severe:
  group: severity
  name: severe
  option: Severe
  ask: "Is the {symptom} severe?"
  synonyms: [severe, severely, intense, excruciating, unbearable, agonising, agonizing, agony, terrible, horrible, awful, extreme, extremely, really bad, very bad, so bad, killing me, worst, debilitating, crippling, doubled over, exquisite, profound, profuse, violent]
one_side:
  group: sides
  name: on one side
  option: One side
  ask: "Is the {symptom} on one side only?"
  synonyms: [one side, one sided, unilateral, unilaterally, only one, just one, asymmetric, asymmetrical, ipsilateral, half of face, half of head, half of body, one eye, one ear]
both_sides:
  group: sides
  name: on both sides
  option: Both sides
  ask: "Is the {symptom} on both sides?"
  synonyms: [both, both sides, bilateral, bilaterally, symmetric, symmetrical, each side, left and right, right and left]
left:
  group: side
  name: on the left
  option: Left
  ask: "Is the {symptom} on the left?"
  synonyms: [left, left side, left sided, on the left, left hand side, lt, lhs]
  implies: one_side
right:
  group: side
  name: on the right
  option: Right
  ask: "Is the {symptom} on the right?"
  synonyms: [right, right side, right sided, on the right, right hand side, rt, rhs]
  implies: one_side
sharp:
  group: character
  name: sharp
  option: Sharp or stabbing
  ask: "Is the {symptom} sharp or stabbing?"
  synonyms: [sharp, stabbing, knife like, like a knife, piercing, jabbing, stabby, like a needle, pricking, ice pick]
dull:
  group: character
  name: dull
  option: Dull or aching
  ask: "Is the {symptom} a dull ache?"
  synonyms: [dull, dull ache, gnawing, nagging, deep ache, vague, boring, aching pain, aching in nature]
burning:
  group: character
  name: burning
  option: Burning
  ask: "Does the {symptom} feel like burning?"
  synonyms: [burning, on fire, searing, scalding, stinging, fiery, like acid, red hot]
throbbing:
  group: character
  name: throbbing
  option: Throbbing
  ask: "Is the {symptom} throbbing?"
  synonyms: [throbbing, pounding, pulsating, pulsing, pulsatile, thumping, hammering, banging]
cramping:
  group: character
  name: cramping
  option: Cramping, in waves
  ask: "Does the {symptom} come in cramping waves?"
  synonyms: [cramping, crampy, colicky, in waves, griping, spasmodic, cramp like, like contractions]
pressing:
  group: character
  name: pressing
  option: Pressing or tight
  ask: "Does the {symptom} feel like pressure or tightness?"
  synonyms: [pressing, pressure, pressure like, squeezing, crushing, tight, band like, tight band, vice like, vise like, constricting, like an elephant, like a weight]
shooting:
  group: character
  name: shooting
  option: Shooting, like a shock
  ask: "Is the {symptom} shooting, like an electric shock?"
  synonyms: [shooting, electric, electric shock, shock like, lancinating, zapping, like lightning, jolts]
tearing:
  group: character
  name: tearing
  option: Tearing or ripping
  ask: "Does the {symptom} feel like tearing or ripping?"
  synonyms: [tearing, ripping, torn apart, ripped apart, like something tore, like something ripped, shearing]
itchy:
  group: feel
  name: itchy
  option: Itchy
  ask: "Is the {symptom} itchy?"
  synonyms: [itchy, itches, itching, pruritic, intensely itchy, keeps scratching, want to scratch]
painful:
  group: feel
  name: painful
  option: Painful
  ask: "Is the {symptom} painful?"
  synonyms: [painful, tender, sore, hurts, sore to touch, tender to touch, tender to palpation]
painless:
  group: feel
  name: painless
  option: Painless
  ask: "Is the {symptom} painless?"
  synonyms: [painless, nontender, non tender, not painful, doesnt hurt, not tender, pain free, without pain, not sore]
hard:
  group: feel
  name: hard
  option: Hard
  ask: "Does the {symptom} feel hard?"
  synonyms: [hard, firm, rock hard, stony, indurated, solid, like a marble, woody]
soft:
  group: feel
  name: soft
  option: Soft
  ask: "Does the {symptom} feel soft?"
  synonyms: [soft, squishy, doughy, fluctuant, spongy, compressible, squashy, boggy]
mobile:
  group: feel
  name: movable
  option: Moves under the skin
  ask: "Does the {symptom} move under the skin when pushed?"
  synonyms: [mobile, movable, moveable, moves around, freely moving, moves under the skin, rolls around, slips under fingers]
fixed:
  group: feel
  name: fixed in place
  option: Fixed in place
  ask: "Is the {symptom} fixed in place?"
  synonyms: [fixed, immobile, immovable, non mobile, nonmobile, doesnt move, tethered, adherent, matted, not mobile, immobile mass, immobile lump]
growing:
  group: feel
  name: growing
  option: Getting bigger
  ask: "Is the {symptom} getting bigger?"
  synonyms: [growing, getting bigger, enlarging, increasing in size, increased in size, grown, expanding, getting larger, spreading, doubled in size]
