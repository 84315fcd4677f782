pigment_beyond_nail:
  name: Hutchinson nail sign
  common: Dark nail stripe that widens or reaches the skin
  parent: dark_nail_streak
  background: rare
  means: A dark stripe in a nail that grows wider or spreads on to the skin beside it.
  ask: "Is the stripe getting wider, or spreading on to the skin around the nail?"
  synonyms: [periungual pigmentation, pigment on the nail fold, pigment extends to the cuticle, pigment spreading to the cuticle, stains the cuticle,
    stains the nail fold, darkening of the cuticle, widening nail streak, nail stripe getting wider, nail band is widening, triangular nail band]
sore_in_old_scar:
  name: Lesion in an old scar
  common: Sore or growth in an old scar
  parent: skin_lesion
  background: rare
  means: A sore or growth that has appeared in a burn scar or other scar of many years.
  synonyms: [marjolin ulcer, ulcer in an old scar, sore in an old scar, growth in an old scar, wound in an old scar,
    in an old burn scar, within a burn scar, on an old burn scar, at the site of an old burn, old scar has broken down,
    burn scar broke open, old scar has ulcerated]
itchy_genital_nodules:
  name: Itchy genital nodules
  common: Itchy lumps on the penis or scrotum
  parent: skin_lump
  sex: male
  background: rare
  means: Small, firm, itchy red lumps on the skin of the penis or scrotum.
  synonyms: [itchy lumps on the scrotum, itchy bumps on the scrotum, itchy nodules on the scrotum, red lumps on the scrotum,
    red bumps on the scrotum, papules on the scrotum, scrotal papules, itchy bumps on the penis, itchy lumps on the penis,
    itchy papules on the penis, nodules on the penis and scrotum]
worse_with_steroid_cream:
  name: Rash worsened by topical steroid
  common: Rash spreads or rebounds with steroid cream
  implies: [steroid_cream]
  background: rare
  means: A rash that spreads under a steroid cream or comes back worse when it is stopped.
  synonyms: [worse with steroid cream, worse with hydrocortisone, steroid cream made it worse, hydrocortisone made it worse,
    cortisone cream made it worse, spread with steroid cream, spreading despite steroid cream, rebounds when the cream is stopped,
    flares when the steroid cream is stopped, worse after betamethasone, tinea incognito]
better_in_sun:
  name: Rash improved by sunlight
  common: Rash clears in the sun
  background: rare
  means: A rash that fades in summer or with sunshine.
  synonyms: [improves with sunlight, clears in the sun, better with sun exposure, rash improves in summer, fades with sunbathing]
matted_lymph_nodes:
  name: Conglomerate lymphadenopathy
  common: Swollen glands stuck together
  parent: painless_lymph_nodes
  background: rare
  means: Swollen glands that have joined into one clump.
  synonyms: [matted glands, matted lymphadenopathy, matted mass, glands stuck together, nodes stuck together, lumps stuck together,
    lumps joined together, lumps fused together, conglomerate of nodes, clump of glands, matted nodes, matted lymph nodes]
cold_abscess:
  name: Cold abscess
  common: Soft, draining lump with no heat
  background: rare
  means: A lump that softens and leaks pus without being hot or very sore.
  synonyms: [collar stud abscess, scrofuloderma, caseous discharge, caseating node, gland has burst through the skin,
    gland softened and burst, draining neck node, painless abscess]
ragged_cuticles:
  name: Ragged cuticles with nailfold changes
  common: Ragged, red cuticles
  background: rare
  means: Overgrown, frayed cuticles with tiny visible blood vessels.
  synonyms: [ragged cuticles, overgrown cuticles, cuticular overgrowth, frayed cuticles, dilated nailfold capillaries,
    abnormal nailfold capillaries, nailfold telangiectasia, periungual telangiectasia, red dots in the cuticles, samitz sign]
