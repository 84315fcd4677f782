eye_pain:
  name: Eye pain
  means: Pain in or around an eye.
  ask: "{Do you} have pain in or around an eye?"
  synonyms: [ocular pain, ophthalmalgia, sore eye, aching eye, painful eye, eyeball hurts, pain in the eyeball, eye is agony]
  is: [eye pain, eye tenderness]
  snomed: 41652007
pain_behind_eye:
  name: Retro-orbital pain
  common: Pain behind or around the eye
  parent: eye_pain
  means: A deep pain behind or around the eye.
  ask: "Is the pain deep behind or around {your} eye?"
  synonyms: [retroorbital pain, periorbital pain, orbital pain, pain behind my eye, headache behind my eye, retro orbital headache, periorbital headache, pressure behind my eyes, pain behind the left eye, pain behind the right eye, retro orbital pain, retrobulbar pain, headache around the eye, ache behind the eye, pain above the eye, retroocular pain]
  is: [eye pressure]
pain_on_eye_movement:
  name: Pain on eye movement
  follows_from: [eye_pain.movement]
  restates: [movement]
  parent: eye_pain
  means: It hurts to look around.
  ask: "Does it hurt to move {your} eye?"
  synonyms: [painful eye movements, hurts to move my eyes, pain with eye movement, pain with extraocular movements, hurts to look around,
    worse with eye movement, pain when moving the eye, pain on looking sideways, eye hurts when looking around, painful ocular movements,
    ache on moving the eye, eye aches on movement, ache when looking around, pain whenever she looks around, eye hurts to move,
    pain on moving the eyes, worse on moving the eye, pain on looking up and down, pain aggravated by eye movement, pain exacerbated by eye movements,
    discomfort with eye movement, pain when looking to the side]
  background: rare
red_eye:
  name: Red eye
  means: The white of the eye is red or pink.
  ask: "Is the white of {your} eye red?"
  synonyms: [bloodshot eyes, conjunctival injection, pink eye, pinkeye, injected conjunctiva, conjunctival redness, conjunctival hyperemia,
    conjunctival erythema, conjunctivitis, bloodshot, injected sclera, eyes are pink, conjunctival congestion, congested eyes, ocular redness,
    inflamed eye, eye is injected, red conjunctiva, whites of the eyes are red, eye goes red, eye turned pink, eyes get pink, reddened eye,
    redness of the conjunctiva, whites are pink, whites of the eyes are pink]
  is: [eye redness]
  snomed: 75705005
ciliary_flush:
  name: Ciliary flush
  common: Red ring around the iris
  parent: red_eye
  means: Redness that is deepest around the coloured part of the eye.
  ask: "Is the redness deepest in a ring around the coloured part of {your} eye?"
  synonyms: [circumcorneal injection, perilimbal injection, limbal flush, ciliary injection, circumlimbal redness, redness around the cornea, redness around the iris, circumcorneal redness, circumcorneal congestion]
  background: rare
sectoral_red_eye:
  name: Sectoral redness
  common: One red area on the eye
  parent: red_eye
  means: Only one part of the white of the eye is inflamed.
  ask: "Is only one part of the white of {your} eye red?"
  synonyms: [sectoral injection, localized eye redness, wedge of redness, episcleral injection, one corner of the eye is red,
    one part of the eye is red, redness in one part of the eye, localized redness of the eye, patch of redness in the eye]
  background: rare
blood_patch_on_eye:
  name: Blood on the white of the eye
  parent: red_eye
  means: A flat, bright red patch of blood on the eye.
  ask: "Is there a solid, bright red patch on the white of {your} eye?"
  synonyms: [burst blood vessel in my eye, blood in my eye, red spot on my eye, broken blood vessel in the eye, red patch on my eye,
    blood spot on the eye, popped a blood vessel in my eye, red patch on the white of the eye, blood red patch in the white of my eye,
    red patch in the sclera, bright red patch in the eye, blood under the conjunctiva, red spot on the white of the eye,
    bleeding in the white of the eye, white of the eye is bright blood red, white of the eye is blood red, bloody patch in the eye,
    white of the eye is bright red, blood in the white of the eye]
  background: rare
  is: [eye bleeding]
blood_in_front_of_iris:
  name: Blood in front of the iris
  means: Blood pools in the clear front of the eye.
  ask: "Can blood be seen in front of the coloured part of {your} eye?"
  synonyms: [blood in the anterior chamber, hyphema, hyphaema, blood over the iris]
  background: rare
  snomed: 75229002
hypopyon:
  name: Hypopyon
  implies: [red_eye]
  means: Pus or inflammatory cells collect in the front of the eye.
  synonyms: [pus in the anterior chamber, cells and flare, keratic precipitates, anterior chamber cells]
  background: rare
corneal_opacity:
  name: Corneal opacity
  common: Cloudy or white spot on the eye
  means: The clear front of the eye is hazy or has a white spot.
  ask: "Is the clear front of {your} eye hazy, or is there a white spot on it?"
  synonyms: [hazy cornea, cloudy cornea, corneal clouding, corneal infiltrate, white spot on the cornea, steamy cornea, corneal edema, corneal haze,
    white spot on the eye, white dot on the eye, cornea is opaque, corneal ulceration, white dot on the cornea, grey spot on the cornea,
    white patch on the cornea, white spot on the black of the eye, cornea looks cloudy, eye looks hazy, eye looks steamy, front of the eye is cloudy,
    white dot on the coloured part, white spot on the coloured part, white spot on the iris]
  background: rare
  snomed: 64634000
corneal_staining:
  name: Corneal staining
  means: Dye shows a break in the surface of the eye.
  synonyms: [fluorescein uptake, corneal epithelial defect, fluorescein staining]
  background: rare
dendritic_ulcer:
  name: Dendritic ulcer
  parent: corneal_staining
  means: Dye shows a branching sore on the surface of the eye.
  synonyms: [dendritic lesion, branching corneal ulcer, dendritic pattern]
  background: rare
  snomed: 193764001
eye_discharge:
  name: Eye discharge
  means: Mucus or pus comes from the eye.
  ask: "Is there discharge from {your} eye?"
  synonyms: [goopy eye, gunky eye, eye gunk, ocular discharge, eye boogers, eye drainage, stringy eye discharge, discharge from the eyes,
    eye secretions, mucus in the eye, gooey eyes, ropy discharge, stringy mucus from the eye, mucoid discharge from the eye, eye is discharging,
    gunky eyes, yellow stuff coming out of eye, green stuff coming out of eye, yellow stuff in eye, yellow gunk in eye, yellow goop in eye,
    green stuff in eye, green gunk in eye, green goop in eye]
  is: [eye discharge]
  snomed: 246679005
sticky_eye:
  name: Purulent eye discharge
  common: Sticky, pus-filled eye
  parent: eye_discharge
  means: Thick yellow or green discharge that glues the lids.
  ask: "Is there thick yellow discharge that sticks {your} eyelids together?"
  synonyms: [sticky eye, eyes stuck shut, eyes glued shut, pus from the eye, crusted shut, eyelids stuck together, yellow discharge from the eye,
    green discharge from the eye, mucopurulent eye discharge, matted eyelids, crusty eyes, lids glued shut, lids stuck together, eyelids glued,
    eyelashes stuck together, eyes matted shut, thick discharge from the eye, eyelids sticking together, cant open eyes in the morning, lashes matted,
    eye with pus, pus from eye, pus in eye, yellow matter in the eye, eyes mattered, lids stick together on waking,
    difficulty opening the eyes in the morning, purulent ocular discharge, eyelids crusted together, eye glued shut, eyes stuck together,
    yellow matter from the eye, matter in the eyes, eyes gummed up]
  background: rare
watery_eyes:
  name: Epiphora
  common: Watery eyes
  means: Tears run from the eye without crying.
  ask: "Are {your} eyes watering?"
  synonyms: [lacrimation, eyes watering, eye tearing, excessive tearing, runny eyes, streaming eyes, teary eyes, weeping eye, watery eye discharge,
    tearing of the eye, eye tears, watering of the eye, increased tearing, tears running, ipsilateral tearing, eyes are streaming, excess tears,
    watery discharge from the eye, tearing of eye, excessive tears, tearing from eye, eye waters, tears stream, tears streaming, eye runs, eyes run,
    tears overflow, tears run down the cheek, constant tearing, tearing and redness, redness and tearing, profuse tearing, watering and redness,
    redness and watering, eyes water, eye is watering, eye keeps watering, eyes water in the wind, streaming tears, eye wont stop running,
    eye wont stop watering, water coming from eyes]
  background: occasional
  snomed: 193982009
itchy_eyes:
  name: Itchy eyes
  means: The eyes or lids itch.
  ask: "Are {your} eyes itchy?"
  synonyms: [ocular pruritus, ocular itching, rubbing eyes, itchy watery eyes, rubs eyes constantly, always rubbing his eyes]
  background: occasional
  is: [eye itch, eyelid itch]
  snomed: 74776002
dry_eyes:
  name: Dry eyes
  means: The eyes feel dry.
  ask: "Do {your} eyes feel dry?"
  synonyms: [xerophthalmia, ocular dryness, need artificial tears, eyes feel dry, unable to produce tears, uses artificial tears,
    needs lubricating eye drops, reduced tear production, cannot tolerate contact lenses, cries without tears, needs artificial tears,
    contacts feel dry, lenses feel dry]
  is: [eye dryness]
  snomed: 162290004
gritty_eye:
  name: Foreign body sensation in the eye
  common: Gritty or burning eye
  means: The eye feels scratchy, as if something is in it.
  ask: "Does {your} eye feel gritty, or as if something is in it?"
  synonyms: [gritty eyes, sand in my eyes, scratchy eyes, something in my eye, eye irritation, irritated eyes, stinging eyes, grittiness,
    gritty sensation, sandy feeling in the eyes, sandy sensation, gritty, grit in the eye, feels like sand, scratchy feeling in the eye, eyes sting,
    eye discomfort, ocular discomfort, sandy burning sensation, feels something inside eye, sand in eyes, sandy sensation in eyes,
    sandy feeling in eyes, eyes feel sandy, eyes feel as if there is sand, gravel in eyes, as though something is in the eye,
    feels something in the eye, eyelash in the eye feeling, gravel in the eyes, eyes feel scratchy, eyes feel rough,
    burning and foreign body sensation, something scratching under the lid, scratchy eye, something under the lid, eyes feel like sandpaper,
    like an eyelash stuck in my eye]
  is: [eye burning]
eyelid_swelling:
  name: Eyelid swelling
  common: Swollen eyelid
  means: A puffy or swollen eyelid.
  ask: "Is {your} eyelid swollen?"
  synonyms: [puffy eyes, periorbital edema, periorbital oedema, periorbital swelling, eyelid edema, swelling around the eye, eye swollen shut,
    puffy eyelids, periorbital puffiness, lid swelling, swelling around eyes on waking, puffiness around eyes in morning, puffiness around the eyes]
  is: [eyelid swelling, eye swelling]
  snomed: 193967004
eyelid_redness:
  name: Eyelid redness
  common: Red eyelid
  means: The eyelid or the skin around the eye is red.
  ask: "Is {your} eyelid red?"
  synonyms: [periorbital erythema, eyelid erythema, red lid margins, inflamed eyelids, red rimmed eyes, red skin around the eye]
  background: rare
  is: [eyelid redness, eyelid warmth]
eyelid_pain:
  name: Eyelid pain
  common: Sore eyelid
  means: The eyelid is sore or tender.
  ask: "Is {your} eyelid sore to touch?"
  synonyms: [tender eyelid, hurts to blink, lid tenderness]
  background: rare
  is: [eyelid pain, eyelid tenderness]
eyelid_lump:
  name: Eyelid lump
  implies: [eyelid_swelling]
  means: A bump on or in the eyelid.
  ask: "Is there a lump on {your} eyelid?"
  synonyms: [bump on my eyelid, eyelid nodule, pimple on my eyelid, eyelid cyst, stye, pustule on the lid margin, nodule on the upper eyelid,
    pimple at the edge of the lid, pimple on the lid, boil on the eyelid, pustule at the base of an eyelash, lump in the lid, lid nodule,
    mass in the eyelid, pea sized lump in the eyelid, bump on the lid margin]
  background: rare
  is: [eyelid lump]
eyelid_crusting:
  name: Eyelid crusting
  common: Crusty eyelashes
  means: Flakes or crusts at the roots of the lashes.
  ask: "Are there flakes or crusts on {your} eyelashes?"
  synonyms: [flaky eyelids, dandruff on eyelashes, crusty eyelids, collarettes, scaly lid margins, crusting of the eyelashes,
    crusting of the lid margins, flakes on the lashes, crusted lashes, scales on the eyelashes, crusted eyelids, greasy lashes, scaly eyelids,
    debris on the lashes, flakes at the base of the lashes, dandruff like flakes on the lashes, scaling of the eyelids, crusts on the lashes,
    lashes falling out, morning crusts on the eyes, eye crusting, crusting of the eyes]
  background: rare
eyelid_twitch:
  name: Eyelid twitch
  parent: muscle_twitching
  means: A flicker of the eyelid.
  ask: "Does {your} eyelid twitch?"
  synonyms: [twitchy eye, eye keeps twitching, jumping eyelid, eyelid spasm]
  is: [eyelid twitching, eye twitching]
  snomed: 699377006
ptosis:
  name: Ptosis
  common: Drooping eyelid
  means: An upper eyelid hangs low.
  ask: "Is {your} eyelid drooping?"
  synonyms: [droopy eyelid, eyelid droop, blepharoptosis, lid droop, drooping of the eyelids, droopy eye, cant keep my eyelid open, eyelid sagging,
    lid is drooping, lowered eyelid, eyelids falling, heavy lids, droopy lids, drooping lids, lid sags, eyelid sags, lid droops, lids look heavy,
    hooded eye, eyes look sleepy, has to lift the eyelid with a finger, eyelid hangs, lid hangs lower, eyelid sits lower, eyelid half closed,
    eyelid hangs lower, lid covers the pupil, eyelid is lower]
  background: rare
  is: [eyelid weakness, eyelid heaviness]
  snomed: 11934000
horner_syndrome:
  name: Horner's syndrome
  parent: ptosis
  means: A drooping lid with a small pupil on the same side.
  synonyms: [ptosis and miosis, miosis and ptosis, horner sign, ptosis miosis and anhidrosis, lid is lower and pupil smaller,
    droopy lid and small pupil, drooping lid with a small pupil, small pupil and droopy eyelid]
  background: rare
eyelid_turned_in:
  name: In-turned eyelid or lashes
  means: The lid rolls inward so that lashes rub the eye.
  ask: "Do {your} lashes turn in and rub the eye?"
  synonyms: [trichiasis, eyelid turns inward, lashes rubbing the eye, ingrown eyelashes, inverted eyelid]
  background: rare
eyelid_turned_out:
  name: Out-turned eyelid
  means: The lower lid sags away from the eye.
  ask: "Does {your} lower eyelid sag away from the eye?"
  synonyms: [eyelid turns outward, sagging lower eyelid, everted eyelid]
  background: rare
bulging_eye:
  name: Proptosis
  common: Bulging eye
  means: One or both eyes stick out.
  ask: "Do one or both of {your} eyes bulge forward?"
  synonyms: [exophthalmos, protruding eyes, eyes popping out, prominent eyes, eye sticking out, proptotic, eye bulges, eye pushed forward, protrusion of the eye, eyes stick out]
  background: rare
  snomed: 18265008
lid_retraction:
  name: Lid retraction
  means: The upper lids sit high and give a staring look.
  synonyms: [lid lag, eyelid retraction, staring appearance, thyroid stare, staring look, staring eyes, wide eyed stare, startled expression,
    eyes look wide open, eyes look bigger, eyes seem to be staring, looks startled all the time, white shows above the iris,
    white above the coloured part]
  background: rare
  snomed: 14520009
chemosis:
  name: Chemosis
  means: The clear skin over the white of the eye is swollen.
  synonyms: [conjunctival swelling, conjunctival edema, jelly like swelling of the eye]
  background: rare
inner_eye_corner_swelling:
  name: Swelling over the tear sac
  common: Swelling at the inner corner of the eye
  means: A tender lump between the eye and the nose.
  ask: "Is there a swelling between the inner corner of {your} eye and {your} nose?"
  synonyms: [medial canthal swelling, lacrimal sac swelling, swelling at the medial canthus, swollen tear duct, lump by the corner of my eye,
    lump between the eye and the nose, swelling between the eye and the nose, swelling below the inner canthus, swelling on the nasal side of the eye]
  background: rare
growth_on_eye:
  name: Growth on the surface of the eye
  means: A fleshy or yellow patch on the white of the eye.
  ask: "Is there a fleshy growth on the white of {your} eye?"
  synonyms: [fleshy growth on the eye, wedge shaped growth, triangular growth on the eye, yellow bump on the white of my eye, conjunctival growth,
    wing of tissue, tissue growing onto the cornea, growth creeping onto the cornea, fleshy tissue on the eye, fleshy patch on the eye,
    fleshy patch creeping, growing toward the pupil, creeping toward the pupil, wing shaped growth]
  background: rare
  is: [eye lump]
object_in_eye:
  name: Object in the eye
  means: Grit, metal or another thing has gone into the eye.
  ask: "Did something fly or fall into {your} eye?"
  synonyms: [metal in my eye, dust in my eye, something flew into my eye, wood chip in my eye, something stuck in my eye, foreign body in the eye,
    rust ring, got something in my eye, piece of glass in my eye, shard in my eye, grinding metal without goggles, hammering metal,
    felt something enter the eye, something blew into the eye, particle entered the eye, speck of dust in the eye, speck of metal in the eye,
    speck went in my eye, got grit in my eye]
  background: rare
  noun: object in the eye
chemical_in_eye:
  name: Chemical in the eye
  means: A chemical has splashed or been sprayed into the eye.
  ask: "Did a chemical get into {your} eye?"
  synonyms: [bleach in my eye, acid in my eye, splashed in the eye, cleaner in my eye, chemical splash to the eye, lime in my eye, superglue in my eye, detergent in my eye, alkali in the eye, splashed in my eye, sprayed in my eye, chemical in my eye, cement in my eye, ammonia in my eye, solvent in my eye, battery acid in the eye,
    dishwasher soap in my eye, laundry soap in my eye, dishwasher soap squirted in my eye]
  background: rare
uv_flash_to_eyes:
  name: Ultraviolet light to the eyes
  common: Welding flash or snow glare
  means: Unprotected eyes were exposed to strong ultraviolet light.
  ask: "{Were you} near welding, a sunbed or bright snow without eye protection?"
  synonyms: [welding without a mask, welding without goggles, arc flash, skiing without goggles, tanning bed without goggles,
    welding without eye protection, watched welding, welded without a shield, on the glacier without sunglasses, snow without sunglasses]
  background: rare
cannot_open_eye:
  name: Inability to open an eye
  common: Cannot open the eye
  noun: trouble opening the eye
  means: Pain or swelling keeps the eye shut.
  ask: "Is the eye too painful or swollen to open?"
  background: rare
