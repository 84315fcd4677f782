skin_lesion:
  name: Skin lesion
  common: Spot, mark or growth on the skin
  means: A patch or growth that differs from the skin around it.
  ask: "{Do you} have a spot, mark or growth on the skin?"
  synonyms: [lesion, skin growth, growth on skin, mark on skin, weird spot, strange mark, cutaneous lesion, blemish, macule, new growth, skin mark,
    birthmark, solitary lesion, single lesion, growth on face, patch on skin, brown growth, skin colored growth, flesh colored growth,
    skin discoloration, discolored skin, discolored patches]
  background: occasional
  snomed: 95324001
mole:
  name: Pigmented lesion
  common: Mole or dark spot
  parent: skin_lesion
  means: A brown or black spot on the skin.
  ask: "Is it a mole or a brown or black spot?"
  synonyms: [mole, nevus, naevus, beauty mark, brown spot, black spot on skin, pigmented macule, pigmented papule, dark lesion, brown lesion,
    black lesion, pigmented nodule, black spot, brown mark on skin, black mark, pigmented spot, pigmented growth, pigmented plaque, black nodule,
    black papule, dark brown spot, black macule, brown papule, nevi, naevi, dark growth, brown macule, pigmented skin lesion, age spots, liver spots,
    dark lump on skin, bluish black lesion, bluish black nodule, black lump, black bump, dark freckle, new freckle, freckle has changed, new dark spot,
    dark spot on skin, dark spot has changed]
  snomed: 201340008
changing_mole:
  name: Changing mole
  parent: mole
  means: A mole that is changing in size, shape or colour.
  ask: "Has the mole changed in size, shape or colour?"
  synonyms: [mole has changed, mole getting bigger, mole is growing, mole got darker, evolving lesion, enlarging mole, change in mole,
    mole looks different, mole changed color, changed in size and color, mole got bigger, mole has got darker, mole became larger, mole has grown,
    mole increased in size, mole darkened, mole changing, bigger and darker, larger and darker, changing in shape and color, changed shape and color,
    change in size and shape, changed in color and size, lesion has changed, spot has changed, lesion changed color, spot changed color,
    lesion became darker, spot getting darker, new mole, darkening mole, mole doubled in size, ugly duckling, mole became raised, spot has grown,
    lesion became raised, dark spot growing, pigmented lesion enlarging, growing dark spot, spot got darker, spot has enlarged and darkened,
    lesion has doubled in size, dark lesion increased in size, black lesion getting bigger, pigmented lesion increased in size,
    mole is darker than before, freckle gone darker, freckle getting bigger, freckle changed shape, freckle gotten darker,
    mole didnt use to look like, old mole has started to change, mole different from old photos, mole bigger than in old photos]
  background: rare
irregular_mole:
  name: Irregular border
  common: Spot with an uneven shape or edge
  parent: mole
  means: A dark spot that is lopsided or has a ragged edge.
  ask: "Does the spot have an uneven shape or a ragged edge?"
  synonyms: [irregular borders, asymmetric lesion, asymmetrical mole, irregular mole, jagged edges, uneven edges, notched border,
    irregularly shaped mole, irregular edges, asymmetric pigmented lesion, ragged edge, ragged border, ragged outline, uneven border, jagged border,
    blurred border, scalloped border, lopsided mole, asymmetric mole, asymmetric macule, asymmetric shape, asymmetric spot, irregular pigmented lesion,
    odd shaped mole, spot with irregular margins, lesion with irregular margins, lesion with irregular outline, asymmetric pigmented patch,
    asymmetric dark patch, asymmetrical pigmented, irregular dark patch, irregular brown patch, irregular black patch, edge is not even,
    borders are not regular, ill defined pigmented]
  background: rare
multicoloured_mole:
  name: Colour variegation
  common: Spot with several colours
  parent: mole
  means: A dark spot with a mix of browns, black, red or blue.
  ask: "Does the spot have more than one colour?"
  synonyms: [variegated, color variation, multicolored mole, uneven color, different shades of brown, variable pigmentation, irregular pigmentation,
    two tone mole, shades of brown, varying colors, color variegation, non uniform color, uneven pigmentation, heterogeneous color, multicolored,
    brown and black mole, brown and black lesion, mole with different colors, more than one color, lesion with multiple colors, mole with two colors,
    spot with several colors, mole with several colors, black and pink mole, black and blue mole, mole with a black part, mole with a pale part,
    patchy colour in the mole]
  background: rare
bleeding_lesion:
  name: Bleeding skin lesion
  common: Spot that bleeds easily
  parent: skin_lesion
  is: [skin bleeding]
  means: A spot or growth that bleeds by itself or at a light touch.
  ask: "Does the spot bleed easily?"
  synonyms: [bleeding mole, mole bleeds, friable lesion, lesion bleeds, spot keeps bleeding, occasionally bleeds, bleeds with minor trauma,
    bleeds when shaving, friable papule, friable nodule, bleeds and scabs, bleeds and crusts, scabs and bleeds, bleeds when picked,
    bleeds when scratched, spot bleeds, bump bleeds, growth bleeds, nodule bleeds, itches and bleeds, bleeds with slight touch, ulcer sometimes bleeds,
    bleeds when knocked, bleeds on contact, bleeds when washing, bleeds easily when touched, lump bleeds, lesion sometimes bleeds,
    spot bleeds when touched, bleeds when knocked or touched]
  background: rare
lesion_on_sun_exposed_skin:
  is: [nose lump, ear lump]
  name: Lesion on sun-exposed skin
  common: Spot on the face, ear, scalp or back of the hand
  parent: skin_lesion
  means: A spot or growth where the skin gets the most sun.
  ask: "Is it on {your} face, ear, scalp or the back of a hand?"
  synonyms: [lesion on nose, lesion on ear, lesion on cheek, lesion on forehead, nodule on nose,
    spot on nose, lesion on lower lip, sun damaged skin, sun exposed skin, lesion on temple, bald scalp,
    lesion on dorsum of the hand, lesion on back of hand, sore on back of hand, papule on nose,
    nodule on cheek, nodule on forehead, nodule on ear, growth on ear, growth on cheek, sore on cheek,
    sore on forehead, nasal ala, helix of ear, photodamaged skin, actinic damage, sun exposed area,
    lesion on lip, lip lesion, lesions on backs of hands]
pearly_nodule:
  name: Pearly papule
  common: Shiny, pearly bump
  parent: skin_lesion
  implies: [skin_lump]
  means: A smooth, shiny bump that looks slightly see-through.
  ask: "Is it a shiny, pearly bump?"
  synonyms: [pearly, pearly nodule, rolled border, rolled edges, translucent papule, waxy nodule, rodent ulcer, translucent nodule, pearl like,
    shiny nodule, rolled margins, translucent bump, translucent lesion, glistening nodule, waxy bump, raised pearly border, ulcer with raised edge,
    ulcer with rolled edge, raised rolled edge, border is shiny, shiny border, shiny edge, shiny pink bump, shiny pearly bump, pearly rim,
    raised shiny rim, glassy bump, shiny bump, shiny lump on the face, pearl coloured bump]
  background: rare
rough_scaly_spot:
  name: Keratotic macule
  common: Small rough, gritty spot
  parent: skin_lesion
  means: A small dry spot that is easier to feel than to see.
  ask: "Is it a small, rough spot that feels gritty?"
  synonyms: [rough spot, rough scaly patch, gritty patch, rough scaly papules, rough scaly lesions, crusty spot, scaly spot, rough papules,
    rough lesion, rough macules, gritty papules, gritty texture, rough to the touch, scaly macules, sandpaper like patch, sandpaper like lesions,
    adherent scale, crusty lesion, rough flat patches, dry rough patch, easier felt than seen, rough reddish scaly spots, rough dry spots,
    gritty spots, rough sandpapery patch]
crusted_nodule:
  name: Hyperkeratotic nodule
  common: Firm, crusty growth
  parent: skin_lesion
  implies: [skin_lump]
  means: A firm raised growth with a thick, scaly or horny top.
  ask: "Is it a firm growth with a thick crust?"
  synonyms: [keratotic nodule, cutaneous horn, ulcerated nodule, scaly nodule, crusted nodule, everted edges, hyperkeratotic plaque,
    hyperkeratotic lesion, indurated nodule, crusted red nodule, indurated lesion, keratotic plaque, crusty lump, crusted growth, horny growth,
    fungating, heaped up edges, ulcerated plaque, scaly growth, crusty growth, crusted ulcer, indurated ulcer on lip, hard crusted lesion,
    scaly red lump, scaly lump, crusted lump, ulcerated lump, lump with crust]
  background: rare
crater_nodule:
  name: Crateriform nodule
  common: Dome with a central plug
  parent: skin_lesion
  implies: [skin_lump]
  means: A dome-shaped growth with a hard plug in a central crater.
  ask: "Is it a dome with a hard plug in the middle?"
  synonyms: [keratin plug, central crater, crateriform, keratin filled crater, central keratotic plug, keratin core, keratinous plug,
    crater in the middle, central keratin, cup shaped nodule, like a little volcano, volcano shaped lump]
  background: rare
stuck_on_growth:
  name: Stuck-on lesion
  common: Waxy growth that looks stuck on
  parent: skin_lesion
  means: A brown, waxy growth that seems to sit on top of the skin.
  ask: "Does it look waxy, as if stuck on the skin?"
  synonyms: [stuck on appearance, looks stuck on, waxy plaque, waxy brown, pasted on, horn cysts, greasy brown plaque, waxy papules, stuck on lesion,
    stuck on plaque, stuck on papules, appear stuck on, waxy lesion, waxy growth, waxy surface, waxy appearance, candle wax, like a barnacle]
warty_growth:
  name: Verrucous papule
  common: Rough, warty growth
  parent: skin_lesion
  means: A small, hard growth with a rough surface.
  ask: "Is it a small growth with a rough, cauliflower-like surface?"
  synonyms: [wart, verrucous, warty, verruca, cauliflower like bump, hyperkeratotic papule, rough bump, cauliflower like papules, cauliflower surface,
    rough growth, rough surfaced papules, wart like, filiform, rough skin colored papules, papillomatous, rough surface, rough raised bumps,
    rough growths, bumpy surface, rough and hard bumps, rough hard growths, cauliflower like growths on fingers, cauliflower like skin colored growths,
    rough growths on fingers]
black_dots_in_growth:
  name: Thrombosed capillaries
  common: Tiny black dots in a growth
  parent: skin_lesion
  means: Pinpoint black dots inside a patch of hard skin.
  ask: "Are there tiny black dots in it?"
  synonyms: [black dots in it, pinpoint black dots, tiny black dots, black seeds, black specks in the middle, black pinpoints, papules with black dots,
    bump with black dots, black dots in the center, black puncta, spot with dark specks, dark specks in it, small black points]
  background: rare
hard_skin_patch:
  name: Callosity
  common: Patch of hard skin
  parent: skin_lesion
  means: Thick, hard skin where there is rubbing or pressure.
  ask: "{Do you} have a patch of thick, hard skin?"
  synonyms: [callus, hard skin, corn on toe, corn on foot, calloused, hyperkeratosis, central core,
    hard thick spot, thick patch of skin on foot, hardened patch on foot, thick skin on sole,
    hard spot on sole, hard spot on toe]
  snomed: 201040000
stalked_growth:
  name: Pedunculated papule
  common: Small flap of skin on a stalk
  parent: skin_lesion
  means: A soft growth that hangs from a narrow base.
  ask: "Does it hang from a thin stalk?"
  synonyms: [skin tag, pedunculated, flap of skin, dangling growth, hanging piece of skin, fleshy tag,
    on a stalk, tags of skin, skin flap, fleshy outgrowth, acrochordons]
red_growth:
  name: Vascular papule
  common: Bright red bump
  parent: skin_lesion
  means: A raised, bright red growth made of small blood vessels.
  ask: "Is it a bright red, raised growth?"
  synonyms: [cherry red papule, red mole, bright red papule, red nodule on finger, raspberry like, vascular lesion, vascular nodule, strawberry mark,
    bright red nodule, cherry red spots on skin, red growth, bright red growth, bright red lump, bright red mark, red birthmark, strawberry birthmark,
    bright red plaque, bright red lesion, ruby red papules, red moist papule, red fleshy growth, red raised soft lesion, raised red birthmark,
    raised bright red]
purple_growths:
  name: Violaceous plaques or nodules
  common: Purple patches or lumps that stay
  parent: skin_lesion
  means: Lasting purple or dark red raised marks.
  ask: "{Do you} have purple patches or lumps that do not go away?"
  synonyms: [violaceous nodules, violaceous plaques, purple lesions, violaceous lesions, purple nodules, purple plaques, reddish purple lesions,
    purplish lesions, purple patches, purplish nodules, purplish plaques, purplish patches, violaceous patches, violaceous macules, purple lumps,
    reddish purple raised spots, purple raised lesions, purplish raised lesions]
  background: rare
dimpling_nodule:
  name: Dimple sign
  common: Firm bump that dents when pinched
  parent: skin_lesion
  implies: [skin_lump]
  means: A small firm bump that sinks inwards when squeezed from the sides.
  ask: "Does the bump dent inwards when pinched?"
  synonyms: [dimples when pinched, fitzpatrick sign, buttonhole sign, dimples on lateral compression,
    dimples when squeezed]
  background: rare
raised_scar:
  name: Overgrown scar
  common: Thick, raised scar
  parent: skin_lesion
  means: A scar that has grown thick, smooth and raised.
  ask: "Is it a scar that has grown thick and raised?"
  synonyms: [raised scar, scar keeps growing, beyond the original wound, lumpy scar, thick scar,
    bump on piercing, beyond the borders of the wound, hypertrophic scar, rubbery scar,
    scar tissue growing, growth at piercing site, extends beyond the wound]
  background: rare
tiny_white_bumps:
  name: Tiny white papules
  common: Pinhead white bumps
  parent: skin_lesion
  means: Firm white bumps the size of a pinhead.
  ask: "Are they firm white bumps the size of a pinhead?"
  synonyms: [tiny white bumps, milk spots, white bumps under eyes, small white bumps on face, white papules]
xanthomas:
  name: Xanthomas
  common: Yellow fatty bumps or patches
  parent: skin_lesion
  means: Yellow deposits of fat in the eyelids, skin or tendons.
  ask: "{Do you} have yellow patches on the eyelids or yellow bumps on the skin?"
  synonyms: [xanthelasma, tendon xanthomas, eruptive xanthomas, yellow plaques on eyelids, yellow papules, xanthomata, yellow bumps around eyes,
    yellowish plaques on eyelids, yellow patches around eyes, yellow deposits around eyes, eruptive yellow bumps, yellow papules on elbows,
    yellow bumps on elbows, yellow bumps on buttocks]
  background: rare
skin_lump:
  name: Skin lump
  common: Lump in or under the skin
  is: [lump, skin lump, arm lump, thigh lump, calf lump, shin lump, face lump]
  means: A lump that can be felt in or just under the skin.
  ask: "{Do you} have a lump in or under the skin?"
  synonyms: [lump, bump under skin, nodule, subcutaneous nodule, subcutaneous mass, lump under skin, knot under skin, cyst, pea sized lump,
    ball under skin, subcutaneous lump, subcutaneous swelling, soft tissue mass, skin nodule, dermal nodule, marble under skin, cutaneous nodule,
    hard thing under the skin]
  background: occasional
  snomed: 297960002
rubbery_lump:
  name: Soft subcutaneous mass
  common: Soft, doughy lump
  parent: skin_lump
  means: A soft lump that slides under the fingers.
  ask: "Is the lump soft and doughy, and does it slide under the skin?"
  synonyms: [doughy mass, fatty lump, squishy lump, soft rubbery mass, slip sign, soft mobile mass, lobulated soft mass, slips under the fingers,
    moves under the skin, slides under the skin, soft lobulated, doughy lump, doughy consistency, soft rubbery lump, soft rubbery swelling,
    rubbery swelling]
lump_with_pore:
  name: Central punctum
  common: Lump with a small central pore
  parent: skin_lump
  means: A round lump with a tiny dark opening on top.
  ask: "Does the lump have a tiny dark opening in the middle?"
  synonyms: [punctum, central pore, lump with a blackhead, cheesy material, cheese like discharge from lump, smelly white stuff comes out,
    central black pore, black pore, cheesy smelly material, cheese like material, keratinous material, central blackhead, foul smelling cheesy,
    lump with black point, central black dot, central dark pore, cheesy foul material, dark pore, cheesy discharge from lump, black point on top,
    black dot on top, black spot in center of lump]
  background: rare
boil:
  name: Fluctuant nodule
  common: Red, painful lump with pus
  parent: skin_lump
  means: A hot, tender lump that fills with pus.
  ask: "{Do you} have a red, painful lump that seems to hold pus?"
  synonyms: [boil, fluctuant, fluctuance, fluctuant mass, lump with pus, come to a head, infected lump, abscesses, furuncles, abscess, carbuncle,
    pus filled lump, pocket of pus, lump with a yellow head, tender fluctuant nodule, several openings discharging pus, painful red swelling with pus,
    swelling with pus point, lump with a white head, red lump with a white head, painful pimple full of pus]
recurrent_fold_lumps:
  name: Recurrent intertriginous nodules
  common: Repeated painful lumps in the armpits or groin
  parent: skin_lump
  means: Painful lumps that keep returning where skin rubs together.
  ask: "{Do you} keep getting painful lumps in the armpits or groin?"
  synonyms: [recurrent boils, boils in armpits, boils in groin, recurrent abscesses, nodules in the axillae, keep getting boils, axillary abscesses,
    painful axillary nodules, painful lumps in armpits, painful nodules in armpits, painful bumps in armpits, boils under arms, boils under breasts,
    nodules in groin and axillae, recurring boils, recurrent painful nodules, recurrent lumps in armpit, draining nodules, axillary nodules,
    repeated painful swellings in armpits, recurrent swellings in axilla, painful swellings in both armpits, recurrent painful swellings in groin,
    recurrent lumps in axilla, recurrent lesions in axilla, painful lumps in armpits and groin, armpit lumps keep coming back,
    armpit boils keep coming back, groin boils keep coming back]
  background: rare
tender_shin_nodules:
  name: Tender pretibial nodules
  common: Tender red lumps on the shins
  parent: skin_lump
  means: Sore, red, bruise-like lumps on the front of the legs.
  ask: "{Do you} have tender red lumps on {your} shins?"
  synonyms: [erythema nodosum, nodules on shins, tender red nodules, pretibial nodules, tender erythematous nodules, painful red bumps on shins,
    nodules on anterior legs, painful lumps on legs, painful nodules on legs, tender nodules on legs, red nodules on legs, tender lumps on legs,
    red lumps on legs, painful red nodules, tender subcutaneous nodules, nodules on lower legs, bruise like nodules, red bumps on shins,
    tender bumps on shins, red lumps on shins, painful lumps on shins, painful red swellings on legs, painful red swellings on shins,
    tender swellings on shins, painful lesions on shins, nodules on anterior aspect of legs, red swellings on anterior aspect of legs,
    painful nodules on front of legs, tender knots on the shins, red knots on the shins, hot lumps on the shins,
    lumps on the shins that fade like bruises, sore lumps on both shins, tender raised areas on the shins, lumps on front of both legs,
    bruise like lumps on the shins, painful knots on the shins, sore lumps on shins, tender lumps on shins, hot lumps on shins]
  background: rare
lumps_along_limb:
  name: Sporotrichoid nodules
  common: Line of lumps running up a limb
  parent: skin_lump
  means: Lumps that appear one after another up an arm or leg.
  ask: "Have lumps appeared in a line up the limb?"
  synonyms: [nodular lymphangitis, nodules along lymphatics, ascending nodules, sporotrichoid spread,
    chain of nodules, nodules up the forearm, line up the forearm, line up the arm, nodules in a line,
    linear nodules, nodules ascending the arm, lymphatic spread, along lymphatic channels,
    nodules spreading up arm]
  background: rare
tailbone_lump:
  name: Natal cleft swelling
  common: Lump at the top of the buttock crease
  parent: skin_lump
  is: [tailbone lump, tailbone swelling, tailbone discharge]
  means: A lump or small pit at the top of the crease between the buttocks.
  ask: "Is there a lump or pit at the top of the crease between {your} buttocks?"
  synonyms: [natal cleft, sacrococcygeal swelling, lump at top of butt crack, gluteal cleft mass, intergluteal cleft, midline pits,
    sacrococcygeal mass, gluteal cleft, swelling at top of buttocks, buttock crease, sacrococcygeal sinus, pit with hair, top of bum crack,
    top of cleft between buttocks, cleft between buttocks, swelling over tailbone, lump over tailbone, swelling near coccyx, lump at base of spine,
    between the buttocks at the top, holes at the top of the buttocks, discharge from the tailbone, discharge at the base of the spine,
    sinus over the tailbone]
  background: rare
scalp_lump:
  name: Scalp lump
  common: Lump on the head
  parent: skin_lump
  is: [scalp lump, head lump]
  means: A lump under the hair.
  ask: "Is the lump on {your} scalp?"
  synonyms: [scalp nodule, scalp mass, cyst on scalp, knot on scalp]
boggy_scalp_swelling:
  name: Kerion
  common: Soft, oozing swelling on the scalp
  parent: skin_lump
  implies: [scalp_lump]
  means: A spongy, pus-filled patch on the scalp.
  ask: "{Do you} have a spongy, oozing swelling on the scalp?"
  synonyms: [boggy mass on scalp, boggy plaque, boggy scalp, boggy swelling of scalp]
  background: rare
neck_lump:
  name: Neck mass
  common: Lump in the neck
  is: [neck lump, throat lump]
  means: A lump that can be seen or felt in the neck.
  ask: "{Do you} have a lump in {your} neck?"
  synonyms: [cervical mass, lump on neck, bump on neck, knot in neck, mass in neck, neck nodule]
  snomed: 299703001
midline_neck_lump:
  name: Midline neck mass
  common: Lump in the middle of the neck that moves with the tongue
  parent: neck_lump
  means: A lump at the front of the neck that rises when the tongue is put out.
  ask: "Is the lump in the middle, and does it rise when {you} {stick|sticks} out {your} tongue?"
  synonyms: [moves with tongue protrusion, midline neck swelling, midline cystic mass, elevates with tongue protrusion, near the hyoid, midline mass,
    rises when sticking out tongue, moves when sticking out tongue, midline neck lump, lump in middle of neck, neck lump in the midline,
    rises when she sticks out tongue, rises when he sticks out tongue, moves when he sticks out tongue, moves when she sticks out tongue,
    rises on sticking out the tongue]
  background: rare
side_neck_lump:
  name: Lateral neck mass
  common: Lump on the side of the neck
  parent: neck_lump
  means: A lump on one side of the neck.
  ask: "Is the lump on the side of {your} neck?"
  synonyms: [anterior to the sternocleidomastoid, lateral neck swelling,
    anterior border of sternocleidomastoid, lump on side of neck, in front of the sternocleidomastoid,
    mass on side of neck, lateral cervical mass, along the sternocleidomastoid, anterior triangle mass]
  background: rare
neck_swelling:
  name: Neck swelling
  common: Swollen neck
  is: [neck swelling]
  means: A broad swelling of the neck.
  ask: "Is {your} neck swollen?"
  synonyms: [bull neck, neck edema, puffy neck, neck is getting bigger, neck fullness, collar feels tight, shirt collar has become tight,
    collar size has increased, neck looks bigger, neck has become bigger, neck looks swollen, enlarging neck, tight collar, collars no longer fit,
    cannot button collar]
  background: rare
  snomed: 301777002
