goitre:
  name: Goitre
  common: Swollen thyroid
  implies: [neck_swelling]
  means: A swelling of the thyroid gland at the front of the neck.
  ask: "Is there a swelling low at the front of {your} neck that moves on swallowing?"
  synonyms: [goiter, enlarged thyroid, thyromegaly, thyroid enlargement, thyroid swelling, diffusely enlarged thyroid, thyroid is enlarged,
    thyroid gland is enlarged, diffuse goiter, swelling at the front of the neck, thyroid gland is diffusely enlarged, big thyroid, palpable thyroid,
    prominent thyroid, thyroid fullness, smooth goiter, anterior neck swelling, swollen thyroid gland, fullness in front of neck,
    swelling at base of neck, enlarged thyroid gland, firm thyroid, swelling in front of the neck, swelling in the lower neck,
    front of neck is swollen, thyroid is swollen, fullness at the base of the neck]
  snomed: 3716002
thyroid_nodule:
  name: Thyroid lump
  parent: goitre
  implies: [neck_lump]
  means: A distinct lump in the thyroid gland.
  ask: "Is there a distinct lump at the front of {your} neck that moves on swallowing?"
  synonyms: [thyroid nodule, thyroid mass, nodular thyroid, nodule in the thyroid, lump that moves with swallowing, multinodular thyroid,
    nodular goiter, lump near adams apple, moves on swallowing, moves with swallowing, moves when swallowing, moves with deglutition, lumpy goiter,
    lumpy thyroid, nodule in front of the neck, solitary nodule in thyroid, thyroid lobe nodule, multinodular goiter, lump in thyroid,
    goes up and down when swallows, moves up and down with swallowing, rises on swallowing, moves up on swallowing, lump low in the front of the neck,
    lump on the thyroid, lump beside the windpipe, lump next to the trachea]
  background: rare
  snomed: 237495005
tender_thyroid:
  name: Tender thyroid
  parent: goitre
  implies: [neck_pain]
  means: Pain in the thyroid gland at the front of the neck.
  ask: "Is the front of {your} neck, below the Adam's apple, sore to touch?"
  synonyms: [thyroid tenderness, painful thyroid, anterior neck pain, thyroid pain, thyroid is tender, tender goiter, anterior neck tenderness,
    pain in the front of the neck, thyroid gland is tender, painful goiter, pain over the thyroid, front of neck is tender, sore thyroid,
    sore below the adams apple, tender below the adams apple, pain below the adams apple, discomfort below adams apple,
    tender low in the front of neck]
  background: rare
thyroid_bruit:
  name: Thyroid bruit
  parent: goitre
  means: A whoosh heard over an overactive thyroid.
  synonyms: [bruit over the thyroid, thyroid thrill]
  background: rare
pretibial_myxoedema:
  name: Pretibial myxoedema
  means: Thick, waxy patches on the shins.
  synonyms: [pretibial myxedema, thyroid dermopathy, thyroid acropachy, thickened skin over shins, waxy plaques on shins, orange peel skin on shins]
  background: rare
slow_relaxing_reflexes:
  name: Slow-relaxing reflexes
  means: Tendon reflexes that are slow to let go.
  synonyms: [delayed relaxation of reflexes, delayed deep tendon reflexes, hung up reflexes, delayed relaxation phase, delayed ankle reflexes, delayed reflexes, reflexes relax slowly, slow reflexes, sluggish reflexes, slow ankle jerks, delayed ankle jerk, woltman sign, delayed reflex relaxation]
  background: rare
moon_face:
  name: Moon face
  common: Rounded face
  means: A face that has become round and full.
  ask: "Has {your} face become much rounder?"
  synonyms: [moon facies, round face, cushingoid, facial rounding, moon shaped face, rounder face, face has become round, full round face, moonface,
    moon like face, rounding of the face, cushingoid appearance, face is round, face has become rounder, face has filled out, face got fuller,
    fuller face, round red face, steroid face]
  background: rare
buffalo_hump:
  name: Dorsocervical fat pad
  common: Hump of fat at the neck
  means: A pad of fat between the shoulders.
  ask: "Has a pad of fat built up at the base of {your} neck?"
  synonyms: [buffalo hump, supraclavicular fat pads, dorsal fat pad, fat pad on upper back, interscapular fat pad, hump on back of neck,
    hump between shoulders, fat pad on neck, fatty hump, fat between the shoulders, neck hump, dorsocervical fat, supraclavicular fullness,
    pad of fat at the back of the neck, fat at the back of the neck, fat deposit on the upper back, hump on upper back,
    fatty lump at the base of the neck]
  background: rare
central_obesity:
  name: Central weight gain
  means: Fat that gathers on the trunk rather than the limbs.
  ask: "Has fat gathered around {your} middle while {your} limbs stay thin?"
  synonyms: [central obesity, truncal obesity, abdominal obesity, centripetal obesity, central adiposity, belly fat, thin arms and legs,
    weight gain around the trunk, weight around the middle, weight gain in abdomen, truncal weight gain, thin limbs, thin extremities, slender limbs,
    large waist, increased waist circumference, apple shaped, abdominal fat, arms and legs are thin, weight mostly around the trunk,
    weight mainly in the abdomen, weight around the waist, fat around the abdomen, weight gain in face and trunk, big waist, weight all on the belly,
    legs got thinner while belly grew, big belly with thin legs, beer belly]
  background: occasional
enlarging_hands_feet:
  name: Enlarging hands and feet
  means: Hands and feet that grow in adult life.
  ask: "Have {your} hands or feet grown, so that rings or shoes no longer fit?"
  synonyms: [increased shoe size, shoe size has increased, rings no longer fit, increased ring size, large hands, spade like hands, acral enlargement,
    hands getting bigger, feet getting bigger, enlarged hands, increased glove size, shoe size went up, bigger shoe size, larger shoes,
    change in shoe size, outgrown shoes, hands have grown, feet have grown, enlarged feet, large feet, big hands, rings dont fit, ring resized,
    enlargement of hands, enlargement of extremities, broad hands, hat size increased, ring no longer fits, rings do not fit, rings became tight,
    increase in shoe size, increase in ring size, bigger hands and feet, shoe size has gone up, shoe size has gone from, needs bigger shoes,
    gloves no longer fit, wedding ring cut off, increase in size of hands, increase in size of feet, growth of hands and feet, enlarging hands,
    enlarging feet, hands have become larger, feet have become larger, shoe size went from, needs larger shoes, needs bigger gloves, ring size went up,
    had his ring resized, had her ring resized, fingers have thickened]
  background: rare
coarse_features:
  name: Coarsening facial features
  means: A brow, nose and jaw that have grown heavier.
  ask: "Have {your} brow, nose or jaw grown larger?"
  synonyms: [coarse facial features, coarse facies, prognathism, protruding jaw, prominent jaw, widely spaced teeth, prominent brow, enlarged nose,
    gaps between teeth, features are coarse, coarsening of features, enlarged jaw, large jaw, jaw has grown, broad nose, thick lips, thickened lips,
    prominent supraorbital ridges, teeth spacing, teeth separating, underbite, change in facial appearance, prominent cheekbones, chipmunk facies,
    maxillary overgrowth, jaw juts forward, jaw has become prominent, features have coarsened, coarsening of the face,
    looks different from old photographs, frontal bossing and large jaw, spaces between teeth, increased spacing of teeth, nose has become bigger,
    protruding lower jaw, enlargement of the jaw, enlargement of the nose, nose and lips have become bigger, lips have become thicker,
    enlarged lips and nose, changed bite, bite has changed, old friends do not recognize her, old friends do not recognize him,
    teeth have spread apart, nose has grown, nose has enlarged, heavier brow]
  background: rare
tetany:
  name: Tetany
  common: Hands locking in spasm
  implies: [muscle_cramps]
  means: Cramps that pull the hands or feet into a fixed position.
  ask: "Do {your} hands or feet lock in spasm?"
  synonyms: [carpopedal spasm, carpal spasm, trousseau sign, chvostek sign, hands cramping into claws, facial twitching on tapping, hand spasms,
    tapping the cheek, chvostek, trousseau, spasm with blood pressure cuff, hands locking up, claw like hands, fingers locking in spasm, carpopedal,
    hands draw into a claw, hands go into spasm, spasms of hands and feet, carpal spasms, fingers go stiff and curl, hands curl up, obstetrician hand,
    hands claw up, fingers lock in spasm, cheek twitches when tapped, face twitches when tapped, lip twitches on tapping,
    hand cramps with the blood pressure cuff, hand curls with the cuff, main daccoucheur]
  background: rare
  snomed: 10629009
fruity_breath:
  name: Ketotic breath
  common: Fruity breath
  means: Breath that smells of pear drops or nail polish remover.
  ask: "Does {your} breath smell fruity or like nail polish remover?"
  synonyms: [acetone breath, breath smells fruity, pear drop breath, fruity odor, fruity smelling breath, sweet smelling breath, breath smells of acetone, fruity odour, fruity smell, breath smells like pear drops, breath like nail polish remover, acetone smell, acetone odor, sweet breath, ketone breath]
  background: rare
ketones:
  name: Raised ketones
  means: Ketones found in the blood or urine.
  ask: "Has a test shown ketones in {your} blood or urine?"
  synonyms: [ketones, ketonuria, high ketones, ketones in urine, ketonemia, positive ketones]
  background: rare
relief_with_sugar:
  name: Symptoms eased by sugar
  means: Shaky or muddled spells that clear soon after eating.
  ask: "Do the spells clear within minutes of eating or drinking something sweet?"
  synonyms: [relieved by glucose, better after sugar, improves with juice, resolves after eating sugar, whipple triad, relieved by orange juice,
    better after a snack, improved after orange juice, better after juice, better after eating something sweet, relieved by sweets, relieved by sugar,
    improves with glucose, resolves with glucose, improves after candy, relieved by a snack, better with sugary drink, resolved after dextrose,
    resolve after eating, relieved by juice, improves after sweets, came round after orange juice, recovered after glucose, recovered after sugar,
    after glucose tablets, responds to glucose, improved with dextrose, relieved by carbohydrate, relieved by sugary drinks,
    snacks to prevent attacks, eats to prevent episodes, better after a sweet drink, after taking something sweet, go away after something sweet,
    relieved by something sweet, relieved by eating sweets, pass with juice, better with juice, resolves with juice, improves after orange juice,
    woke up after glucose, normal after breakfast, a sweet fixes it, sweets fix it, sugar fixes it, candy fixes it, a biscuit fixes it]
  background: rare
body_hair_loss:
  name: Loss of body hair
  means: Thinning of armpit, pubic or beard hair.
  ask: "Has {your} armpit, pubic or beard hair thinned?"
  synonyms: [loss of axillary hair, loss of pubic hair, sparse pubic hair, sparse axillary hair, sparse body hair, shaving less often,
    decreased body hair, sparse facial hair, decreased facial hair, lost pubic hair, lost body hair, thinning pubic hair, reduced body hair,
    scant pubic hair, scanty axillary hair, loss of armpit hair, reduced shaving, poor beard growth, little facial hair, shaves less, less body hair,
    lost pubic and axillary hair, loss of pubic and axillary hair, thinning of body hair, reduced facial hair, scanty facial hair, no need to shave,
    decreased frequency of shaving, little body hair, scanty body hair, sparse beard, scanty beard, lost chest hair, chest hair has gone,
    lost armpit hair, armpit hair has gone, pubic hair has fallen out, no longer needs to shave her armpits]
  background: rare
perifollicular_bleeds:
  name: Bleeding around hair roots
  means: Coiled body hairs with tiny bleeds at their roots.
  synonyms: [perifollicular hemorrhages, perifollicular haemorrhages, coiled hairs, perifollicular petechiae, bleeding around hair follicles,
    perifollicular purpura, swan neck hairs, red spots around hairs, red spots around curly hairs]
  background: rare
high_calcium:
  name: High calcium level
  means: A blood test that shows too much calcium.
  synonyms: [hypercalcemia, hypercalcaemia, elevated calcium, high calcium, raised calcium, elevated serum calcium]
  background: rare
  snomed: 66931009
low_calcium:
  name: Low calcium level
  means: A blood test that shows too little calcium.
  synonyms: [hypocalcemia, hypocalcaemia, low calcium, low serum calcium]
  background: rare
  snomed: 5291005
low_sodium:
  name: Low sodium level
  means: A blood test that shows too little sodium.
  synonyms: [hyponatremia, hyponatraemia, low sodium, low serum sodium]
  background: rare
  snomed: 89627008
low_potassium:
  name: Low potassium level
  means: A blood test that shows too little potassium.
  synonyms: [hypokalemia, hypokalaemia, low potassium, hypokalemic]
  background: rare
  snomed: 43339004
high_potassium:
  name: High potassium level
  means: A blood test that shows too much potassium.
  synonyms: [hyperkalemia, hyperkalaemia, high potassium, elevated potassium, peaked t waves]
  background: rare
  snomed: 14140009
high_cholesterol_on_test:
  name: Very high cholesterol result
  implies: [high_cholesterol]
  means: A blood test that shows far too much cholesterol.
  synonyms: [markedly elevated ldl, very high cholesterol, markedly elevated cholesterol]
low_tsh:
  name: Overactive thyroid on tests
  means: Blood tests that show too much thyroid hormone.
  synonyms: [low tsh, suppressed tsh, elevated free t4, high t4, undetectable tsh]
  background: rare
high_tsh:
  name: Underactive thyroid on tests
  means: Blood tests that show too little thyroid hormone.
  synonyms: [high tsh, elevated tsh, raised tsh, low free t4]
  background: rare
heart_damage_on_test:
  name: Heart damage on tests
  means: A heart tracing or blood test that shows injured heart muscle.
  synonyms: [st elevation, st segment elevation, elevated troponin, raised troponin, positive troponin, st depression, elevated cardiac enzymes]
  background: rare
hilar_lymphadenopathy:
  name: Hilar lymphadenopathy
  means: Enlarged glands at the roots of the lungs on an X-ray.
  synonyms: [bilateral hilar lymphadenopathy, hilar adenopathy, bilateral hilar adenopathy, mediastinal lymphadenopathy, mediastinal mass]
  background: rare
  snomed: 87500009
height_loss:
  name: Loss of height
  snomed: 71781005
  means: Becoming shorter in adult life.
  ask: "{Have you} become noticeably shorter?"
  synonyms: [height loss, getting shorter, lost height, shrinking in height, lost inches in height, become shorter, decrease in height,
    shorter than before, became shorter, cm shorter, inches shorter, lost cm in height, shrunk in height, is shorter and more bent,
    clothes are getting longer, trousers are too long, skirts have become too long, trousers have become too long, clothes seem longer,
    used to be taller]
  background: rare
dilute_urine:
  name: Dilute urine
  common: Urine as clear as water
  means: Urine that is always almost colourless.
  ask: "Is {your} urine always as clear as water?"
  synonyms: [colorless urine, colourless urine, very pale urine, low urine osmolality, low specific gravity, clear dilute urine, urine like water,
    water like urine, pale urine, urine is clear like water, urine looks like water, large amount of dilute urine, large volumes of dilute urine]
  background: rare
