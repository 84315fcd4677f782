rash:
  name: Rash
  is: [rash, skin rash]
  means: An area of skin that has changed in colour or texture, or has come out in spots.
  ask: "{Do you} have a rash?"
  synonyms: [skin rash, eruption, skin eruption, exanthem, spots, red spots, breaking out in a rash, come out in spots, skin reaction, skin irritation,
    irritated skin, blotches, blotchy skin, skin problem, skin breaking out, skin lesions all over, cutaneous eruption, dermatosis, skin condition,
    skin flare, red splotches, skin allergy came, allergy came on skin, heat rash looking]
  background: occasional
  snomed: 271807003
red_rash:
  implies: [skin_redness]
  name: Erythematous rash
  common: Red rash
  parent: rash
  means: A rash that is red or pink, or darker than usual on dark skin.
  ask: "Is the rash red or pink?"
  synonyms: [red patches, pink patches, red blotches, pink rash, erythematous patches, erythematous eruption, erythematous lesions, erythematous base,
    red marks, angry rash, red lesions, pink lesions, pink spots, reddish patches, reddish rash, red eruption, red macules, salmon colored patches,
    load of red dots, come up in red dots, little red dots]
  background: occasional
maculopapular_rash:
  name: Maculopapular rash
  common: Flat and raised small red spots
  parent: rash
  implies: [red_rash]
  means: Many small red spots, some flat and some raised, that may run together.
  ask: "Is the rash made of many small red spots, some flat and some raised?"
  synonyms: [morbilliform, morbilliform rash, macular rash, maculopapular, measles like rash, macules and papules, erythematous macules, pink macules,
    blanching rash, rash that fades when pressed, maculopapular exanthem, flat red spots, flat and raised spots, blotchy red rash, blanchable rash,
    blanching macules, confluent macules, macular eruption, rubelliform, morbilliform eruption, rash blanches]
  snomed: 247471006
papules:
  name: Papules
  common: Small raised bumps
  parent: rash
  means: Small solid bumps on the skin.
  ask: "{Do you} have small raised bumps on the skin?"
  synonyms: [papular rash, papular eruption, bumpy rash, red bumps, little bumps, tiny bumps, small bumps,
    raised spots, raised rash, erythematous papules, bumps on skin, pink bumps, papule, itchy bumps,
    red papules, pink papules, inflammatory papules, inflamed papules, raised bumps, raised lesions,
    pimple like bumps, clusters of bumps, flesh colored bumps, skin colored bumps, skin colored papules,
    flesh colored papules, dome shaped papules, many bumps, lots of bumps]
  snomed: 271757001
plaques:
  name: Skin plaques
  common: Raised, thick patches
  parent: rash
  means: Broad, raised patches of skin with a flat top.
  ask: "{Do you} have raised, thick patches of skin?"
  synonyms: [erythematous plaques, raised patches, red plaques, well demarcated plaques, well circumscribed plaques, pink plaques, indurated plaques,
    plaque on skin, raised plaque, thick plaques, sharply demarcated plaques, well defined plaques, salmon colored plaques, salmon pink plaques,
    thickened patches, round plaques, oval plaques, well demarcated raised plaques, sharply demarcated red plaques, well demarcated red patches,
    thick red patches, thick raised patches]
scaly_rash:
  name: Scaly rash
  common: Flaky or scaly patches
  parent: rash
  means: A rash with a dry surface that flakes.
  ask: "Is the skin there flaky or scaly?"
  synonyms: [scaly, overlying scale, scaling rash, scaling patches, scaling and erythema,
    erythema and scaling, scaly skin, flaky skin, flaking, flaky patches, scaly patches, fine scale,
    dry patches, eczematous, eczematous rash, eczema like rash, flaky rash, scaling, fine scales, flaky,
    scales on skin, powdery scale, branny scale, peripheral scale, scaly border, scaly edge, scaly lesions,
    scurfy, flakes of skin]
  snomed: 271761007
silvery_scale:
  name: Silvery scale
  common: Thick patches with silvery scales
  parent: scaly_rash
  means: Thick red patches covered with silver or white scales.
  ask: "Are the patches covered with thick, silvery scales?"
  synonyms: [silver scale, silvery white scale, silvery plaques, thick white scale, auspitz sign, micaceous scale, psoriatic plaques, psoriasiform,
    silvery, bleeds when scale is removed, silver flakes, silvery flakes, white scales, thick white flakes, thick scales, whitish scales,
    silver white scale, silver colored scales, silver patches, white scaly plaques, thick scaly plaques, white scaly surface, white scaly patches,
    candle grease sign, pinpoint bleeding under the scale]
  background: rare
greasy_scale:
  name: Greasy scale
  common: Greasy yellow flakes
  parent: scaly_rash
  means: Oily, yellowish flakes on pink skin.
  ask: "Are the flakes greasy and yellowish?"
  synonyms: [greasy scaling, yellow scales, oily flakes, greasy flakes, yellow flakes, greasy yellow scale, waxy scales, greasy plaques,
    yellowish scale, greasy crusts, oily scales, yellowish flakes, greasy patches, yellow crusty scalp, yellow scaly, greasy looking scales,
    yellow waxy crusts, waxy crusts, waxy yellow scale, thick yellow scale, buttery scale, greasy yellow crusts]
  background: rare
drop_like_spots:
  name: Guttate lesions
  common: Many small drop-shaped scaly spots
  parent: scaly_rash
  means: A shower of small scaly spots shaped like drops.
  ask: "{Do you} have many small, scaly spots shaped like drops?"
  synonyms: [drop like papules, teardrop shaped spots, raindrop lesions, drop like lesions, small scaly spots, dew drop scaly papules, drop like,
    drop shaped, rain drop, guttate, droplet shaped, teardrop spots, shower of small scaly spots, drop sized scaly spots]
  background: rare
blisters:
  name: Blisters
  parent: rash
  is: [skin blister]
  means: Raised pockets of fluid in the skin.
  ask: "{Do you} have any blisters?"
  synonyms: [blistering, blistering rash, blistered skin, fluid filled bumps, fluid filled lesions, water blisters, bubbles on skin, vesiculobullous,
    blister, fluid filled sacs, blebs, water filled bumps, bubbled up skin, bumps with water in them, water filled spots, bumps filled with water,
    bumps filled with fluid]
vesicles:
  name: Vesicular rash
  common: Small blisters
  parent: blisters
  means: Small blisters filled with clear fluid.
  ask: "Are the blisters small, like pinheads or lentils?"
  synonyms: [vesicles, vesicular, tiny blisters, little blisters, papulovesicular, vesicular eruption, vesicular lesions, fluid filled spots,
    pinhead blisters, tapioca like, small fluid filled, microvesicles, clear fluid filled bumps, sago like, became fluid filled,
    bumps with clear liquid, bumps with clear fluid]
grouped_blisters:
  name: Grouped vesicles
  common: Cluster of small blisters
  parent: blisters
  means: Small blisters packed together on a red patch.
  ask: "Are the blisters packed together in clusters?"
  synonyms: [clustered vesicles, cluster of blisters, clusters of vesicles, herpetiform, group of blisters,
    vesicles on an erythematous base, grouped blisters, patch of blisters, crop of blisters,
    bunch of blisters, clump of blisters, cluster of fluid filled, clusters of painful vesicles,
    clusters of small blisters, vesicles on a red base, blisters on a red base, vesicles in clusters]
  background: rare
  implies: [vesicles]
large_blisters:
  name: Bullae
  common: Large blisters
  parent: blisters
  means: Blisters wider than a fingertip.
  ask: "Are any blisters wider than a fingertip?"
  synonyms: [bulla, bullous, big blisters, bullous lesions, bullous eruption, huge blisters]
  background: rare
  snomed: 271759003
tense_blisters:
  name: Tense bullae
  common: Firm blisters that do not burst easily
  parent: blisters
  means: Large, tight blisters with a strong roof.
  ask: "Are the blisters tight and hard to burst?"
  synonyms: [tense blisters, tense bulla, firm blisters, tight blisters, tense fluid filled blisters, tense fluid filled bullae,
    blisters do not break easily, blisters do not rupture, intact bullae, firm bullae, taut blisters, negative nikolsky, tense fluid filled lesions,
    firm water blisters, dome shaped blisters, blisters stay intact, hard blisters]
  background: rare
  implies: [large_blisters]
flaccid_blisters:
  name: Flaccid bullae
  common: Slack blisters that burst easily
  parent: blisters
  means: Thin blisters that break at a touch and leave raw skin.
  ask: "Do the blisters burst easily and leave raw skin?"
  synonyms: [flaccid blisters, blisters that rupture easily, flaccid bulla, easily ruptured blisters, thin walled blisters, blisters break easily,
    blisters burst easily, blisters pop easily, fragile bullae, floppy blisters, loose blisters, superficial blisters, bullae rupture easily,
    flaccid fluid filled lesions, blisters that burst and leave erosions, fluid filled lesions that burst, blisters are fragile and burst,
    slack blisters, thin slack blisters, limp blisters, blisters break at a touch]
  background: rare
  implies: [large_blisters]
blood_blisters:
  name: Haemorrhagic bullae
  common: Dark or blood-filled blisters
  parent: blisters
  means: Blisters filled with blood or dark fluid.
  ask: "Are the blisters purple, black or filled with blood?"
  synonyms: [hemorrhagic bullae, blood blisters, purple blisters, black blisters, violaceous bullae,
    hemorrhagic blisters, blood filled blisters, blood filled bullae, dark blisters, purple bullae,
    dark fluid blisters]
  background: rare
spots_in_different_stages:
  name: Lesions in different stages
  common: Spots, blisters and scabs together
  parent: rash
  implies: [blisters]
  means: New spots keep coming while older ones blister and scab.
  ask: "Are there spots, blisters and scabs all at the same time?"
  synonyms: [various stages of healing, different stages of healing, crops of vesicles, successive crops, dew drop on a rose petal,
    lesions in various stages, different stages of development, some crusted and some new, different stages, varying stages,
    papules vesicles and crusts, blisters and scabs, new crops, lesions at different stages, spots at different stages,
    some fluid filled and some scabbed, some have crusted, some have scabbed, appear in crops, came in crops,
    new spots keep appearing while others scab, some scabbed and some new, spots blisters and scabs, bumps blisters and crusts]
  background: rare
pustules:
  name: Pustules
  common: Pus-filled spots
  parent: rash
  means: Small spots with a white or yellow head of pus.
  ask: "{Do you} have spots with pus in them?"
  synonyms: [pustular rash, pustular, pus filled bumps, papulopustular, spots with pus, yellow heads, pus spots, pustular lesions, pus filled spots,
    pus filled blisters, pus filled pimples, pus bumps, sterile pustules, lakes of pus, bumps filled with pus, spots filled with pus,
    pimples with pus, bumps with white heads, pus filled lesions, pimple wherever blood is taken, pustule at needle sites, pimple at needle sites,
    pimples after blood tests]
  snomed: 271760008
follicular_spots:
  name: Follicular papules
  common: Bumps around hairs
  parent: rash
  means: Small bumps or pus spots, each around a hair.
  ask: "Is each bump centred on a hair?"
  synonyms: [follicular pustules, perifollicular, bumps around hair follicles, folliculocentric, follicular rash,
    inflamed hair follicles, centered on a hair, around hair follicles, hair in the center, at hair follicles, follicle based, bumps after shaving,
    hair in the middle, each around a hair, pimples around hairs, pustules around hair]
acne_spots:
  name: Acne spots
  common: Pimples
  parent: rash
  means: Inflamed spots on the face, chest or back.
  ask: "{Do you} have pimples on the face, chest or back?"
  synonyms: [acne, zits, breakouts, acneiform, cystic acne, spotty face, hormonal acne, facial acne, bacne, pimple, teenage spots, acne lesions,
    acne like, nodulocystic, face breaking out, breaking out so bad on my face, spots like a teenager, breaking out like a teenager,
    spots along the jaw, spots along the jawline, spots on the jawline, blind pimples, cystic spots, lumps on the chin before periods]
  background: occasional
comedones:
  name: Comedones
  common: Blackheads or whiteheads
  parent: acne_spots
  means: Pores blocked by a dark or white plug.
  ask: "{Do you} have blackheads or whiteheads?"
  synonyms: [blackheads, whiteheads, comedo, comedonal, clogged pores, blocked pores, open comedones, closed comedones, plugged follicles,
    plugged pores, black heads, white heads, black dots on the nose, black dots on the forehead, white bumps and black dots, paired blackheads]
  snomed: 247467008
hives:
  name: Wheals
  common: Hives
  parent: rash
  means: Raised, itchy swellings like nettle stings that come and go.
  ask: "{Do you} have raised, itchy welts like nettle stings?"
  synonyms: [urticaria, welts, weals, urticarial rash, nettle rash, urticarial, urticarial plaques, raised itchy welts, wheal and flare, wheal,
    raised welts, like nettle stings, swollen itchy patches, raised itchy blotches, edematous plaques, edematous papules, pale centers, hive like,
    elevated itchy lesions, raised itchy lesions with pale centre, itchy lesions with pale center, raised itchy patches that come and go,
    itchy swellings that come and go, raised red patches of different sizes, itchy raised patches that disappear, itchy skin elevations,
    raised itchy swellings, itchy wheals, itchy elevated patches, raised patches that come and go, looks like mosquito bites all over,
    map shaped welts, like mosquito bites that join up, hive like plaques]
  snomed: 126485001
fleeting_rash:
  name: Evanescent rash
  common: Rash that comes and goes within hours
  parent: rash
  means: Each patch fades within a day while others may appear elsewhere.
  ask: "Does each patch fade within a day?"
  synonyms: [transient rash, migratory rash, rash moves around, fleeting rash, rash appears with fever, lesions resolve within 24 hours,
    salmon colored rash, salmon pink rash, evanescent, fade within hours, show up in other places, come and go in different places, leaves no mark,
    without leaving marks, lesions move around, migratory lesions, patches change location, lesions change location, lesions disappear within hours,
    patches move around, rash disappears and reappears, new ones appear elsewhere, spots move around, patches changing place, wheals move around,
    fading within few hours, each lesion lasts few hours, resolve without a mark, disappear without trace, individual lesions last less than 24 hours,
    last less than a day and reappear, lesions change their place, rash changes place, change their place, appear and disappear, welts fade in hours,
    spots fade in hours, welts are gone by morning, rash is gone by morning, spots come and go within hours, welts vanish and reappear elsewhere,
    each welt fades within a day]
  background: rare
dermographism:
  name: Dermographism
  common: Welts where the skin is scratched
  parent: hives
  means: Raised lines that appear minutes after the skin is stroked.
  ask: "Does scratching the skin leave raised lines?"
  synonyms: [dermatographism, dermatographia, skin writing, darier sign, scratches turn into welts, scratching raises lines, welts after scratching,
    raised lines when scratched, wheal on stroking, strap leaves a swollen line, scratch leaves a raised line, welts under the waistband,
    welts where straps press, scratch comes up in a ridge]
  background: rare
ring_shaped_rash:
  name: Annular rash
  common: Ring-shaped rash
  parent: rash
  means: A round patch with a stronger edge and a clearer middle.
  ask: "Is the rash shaped like a ring?"
  synonyms: [annular, circular rash, central clearing, red ring, ring like rash, raised border, annular plaque, advancing border, red circle,
    clear in the middle, erythema marginatum, circular patch, circular lesion, ring like, clear center, clears in the center, clearing in the center,
    paler in the middle, advancing edge, active border, raised scaly border, circle shaped, forms a ring, arcuate, polycyclic, central sparing,
    center looks normal, normal skin in the middle, normal skin in center, round red patch, raised flaky edge, periphery is more red,
    edge is redder than center, expanding outwards with clear center, red scaly periphery, pink rings, ring shaped patch, ring shaped lesion,
    ring shaped mark, ring shaped spot, ring shaped plaque, ring shaped red, rash spreads outward from the edge, middle of the rash has cleared,
    rash is healing in the middle, centre of the rash is clearing]
bullseye_rash:
  name: Erythema migrans
  common: Spreading bullseye rash
  parent: ring_shaped_rash
  implies: [red_rash]
  means: One red patch that widens over days, often like a bullseye.
  ask: "Is there one red patch that has widened over days, like a bullseye?"
  synonyms: [bulls eye rash, bullseye, expanding red ring, erythema chronicum migrans, expanding annular lesion, expanding circular rash, bulls eye,
    bull eye, target like rash, expanding red oval, ring getting wider each day]
  background: rare
target_lesions:
  name: Target lesions
  common: Many small target-shaped spots
  parent: rash
  means: Round spots with a dark or blistered centre and rings around it.
  ask: "{Do you} have several spots that look like small targets?"
  synonyms: [targetoid, targetoid lesions, iris lesions, concentric rings, dusky center, dusky centre, target like lesions, target shaped,
    target lesion, target spots, like targets, target appearance, three zones, concentric circles, concentric zones, spots with dark center,
    lesions with dark center, rings with a dark center, bulls eye lesions, bullseye lesions, bulls eye spots, blistered center, pale ring,
    purple center, central blister, lesions with purple middle, spots with purple middle, lesions with darker middle, rings within rings,
    spots like archery targets, spots like a dartboard]
  background: rare
coin_shaped_patches:
  name: Nummular lesions
  common: Coin-shaped patches
  parent: rash
  means: Round, solid patches the size of coins.
  ask: "Are the patches round like coins?"
  synonyms: [coin shaped, coin like lesions, discoid lesions, discoid rash, discoid plaques, disc shaped patches, coin sized patches, coin like,
    nummular, round itchy patches, round scaly plaques, disc shaped]
  background: rare
herald_patch:
  name: Herald patch
  common: One larger patch before the rest
  parent: rash
  means: A single oval patch that comes days before a wider rash.
  ask: "Did one larger patch appear days before the rest?"
  synonyms: [mother patch, started with a single patch, began as one large patch, single larger lesion, preceded by a larger patch,
    started as one patch, initial larger patch, single large patch, one large patch, one bigger patch, single oval patch, initial patch,
    large oval patch, first patch, solitary patch, larger patch first, followed by many smaller, single large patch first, one large patch first,
    began as one big spot, started as one large spot, began as a single patch, followed by smaller similar lesions,
    later multiple small similar lesions, large scaly lesion followed by, one larger spot, single larger patch, one big patch first,
    larger patch appeared first, began with a single patch, single scaly patch followed by, single lesion followed by smaller lesions,
    one big patch then, one bigger patch came first, single patch mistaken for ringworm, began with one ringworm like patch]
  background: rare
christmas_tree_rash:
  name: Christmas tree pattern
  common: Oval patches along the lines of the ribs
  parent: rash
  implies: [trunk_rash]
  means: Oval patches that line up along the ribs.
  ask: "Are there oval patches that line up along the ribs?"
  synonyms: [christmas tree, fir tree pattern, along skin cleavage lines, langer lines, collarette scale, collarette of scale, oval scaly patches,
    oval salmon colored patches, fir tree, pine tree pattern, along skin lines, cleavage lines, skin tension lines, collar of scale, oval lesions,
    oval macules, follow the ribs, oval salmon patches, salmon colored oval patches, pink oval spots, oval patches along the ribs,
    spots run along the ribs, patches lined up along the ribs, patches parallel to the ribs]
  background: rare
dermatomal_rash:
  name: Dermatomal rash
  common: Band of rash on one side
  parent: rash
  means: A stripe of rash on one side that stops at the middle of the body.
  ask: "Is the rash in a band on just one side of the body?"
  synonyms: [dermatomal, dermatomal distribution, band like rash, stripe of blisters, strip of rash, rash wraps around one side, zosteriform,
    band of blisters, rash in a dermatome, single dermatome, thoracic dermatome, band of rash, strip of blisters, stripe of rash, stripe of vesicles,
    band of vesicles, belt like distribution, band like distribution, rash in a band, stops at the midline, rash on one side of chest,
    rash on one side of body, blisters on one side, unilateral vesicular rash, rash wraps around, strip of red blisters,
    rash does not cross the midline, vesicles do not cross the midline, rash not crossing the midline, t4 distribution, t5 distribution,
    t6 distribution, t8 distribution, t10 distribution, v1 distribution, unilateral band, rash along a nerve, blisters along a nerve,
    rash stops at the midline, blisters stop at the midline, half belt of blisters, rash like half a belt, rash from the spine round to the front]
  background: rare
linear_rash:
  name: Linear rash
  common: Rash in streaks or lines
  parent: rash
  means: Spots or blisters arranged in straight lines.
  ask: "Is the rash in streaks or lines?"
  synonyms: [linear vesicles, linear streaks, streaky rash, linear pattern, linear distribution, bumps in a row, bites in a line, linear arrangement,
    streaks of blisters, lines of blisters, rash in lines, rash in streaks, rows of three, bites in rows, linear lesions, linear papules,
    linear blisters, linear clusters, breakfast lunch and dinner pattern, bumps in lines, lines of three, groups of three bites]
  background: rare
contact_pattern_rash:
  name: Rash at a site of contact
  common: Rash where something touched the skin
  parent: rash
  means: A rash limited to where jewellery, a plant, a cream or a chemical touched.
  ask: "Is the rash just where something touched the skin, such as jewellery, a plant or a cream?"
  synonyms: [rash under watch, rash under ring, rash from necklace, rash under belt buckle, rash where the bandage was, rash from earrings,
    area of contact, geometric rash, rash from deodorant, rash from gloves, where she wears, where he wears, where i wear, site of contact,
    under the watch, under the bracelet, where the plaster was, where the cream was applied, site of application, shape of the buckle,
    rash from bracelet, rash from jewelry, rash from plaster, rash from adhesive, rash from latex, confined to exposed area, belt buckle, watch strap,
    watchband, waistband rash, changed the gloves, after wearing gloves, after wearing latex gloves, after wearing necklace, after wearing new watch,
    under adhesive tape, site of metal button, metal button, nickel jewelry, where the necklace, rash where it touched, rash under the ring]
burrows:
  name: Burrows
  common: Thin wavy lines in the skin
  parent: rash
  means: Short, thread-like grey tracks, often on the hands or wrists.
  ask: "Can {you} see short, thin, wavy lines in the skin?"
  synonyms: [linear burrows, skin burrows, mite tracks, tiny tunnels, thin grey lines, serpiginous burrows, burrow, wavy tracks, wavy lines on skin,
    thin wavy lines, tunnels in skin, thread like lines, tiny tracks, grayish lines, s shaped tracks, fine squiggly lines on the wrists,
    short wavy lines between the fingers, pencil line marks on the wrist]
  background: rare
creeping_track:
  name: Serpiginous track
  common: Winding red track that moves
  parent: rash
  means: A raised, snake-like line that lengthens day by day.
  ask: "Is there a winding red line that gets longer each day?"
  synonyms: [serpiginous, snake like rash, creeping eruption, serpiginous rash, winding track, larva currens, squiggly red line, snake like track,
    snake like, snakelike, worm like track, migrating track, wiggly line, winding red line, tortuous track, track advances, raised red track,
    red line that wanders, wandering red line, line that moves each day, itchy raised red line, serpentine track, tortuous red line]
  background: rare
sandpaper_rash:
  name: Sandpaper rash
  common: Fine rash that feels like sandpaper
  parent: rash
  means: A fine red rash that is rough to the touch.
  ask: "Does the rash feel like sandpaper?"
  synonyms: [scarlatiniform, sandpaper like, sandpaper texture, feels like sandpaper, pastia lines, fine rough rash, rough red rash,
    rash feels like goosebumps, rash like sunburn with goose pimples, rash is rough to the touch]
  background: rare
lacy_rash:
  name: Lacy rash
  common: Lace-like pink rash
  parent: rash
  means: A pink rash in a pattern like lace.
  ask: "Does the rash look like lace?"
  synonyms: [reticular rash, lace like rash, reticulated rash, lacelike, lacy reticular rash, lacy pattern, lace like pattern, lacey rash,
    reticular erythema, lacy red rash, fishnet rash, lacelike rash, rash like lace, rash like a doily]
  background: rare
purple_flat_bumps:
  name: Violaceous flat-topped papules
  common: Shiny, flat, purple bumps
  parent: papules
  means: Small purple bumps with flat, shiny tops.
  ask: "Are the bumps purple, shiny and flat on top?"
  synonyms: [polygonal papules, flat topped papules, violaceous papules, purple papules, lichenoid, purple polygonal, flat topped, purplish papules,
    purple bumps, violaceous flat papules, shiny flat papules, purplish bumps, planar papules, violet raised spots, violet bumps, itchy purple bumps,
    flat violet bumps, flat purple bumps]
  background: rare
dimpled_bumps:
  name: Umbilicated papules
  common: Small bumps with a central dimple
  parent: papules
  means: Smooth, round bumps with a tiny dent in the middle.
  ask: "Do the bumps have a tiny dent in the middle?"
  synonyms: [central umbilication, central dimple, dimple in the middle, dimpled bumps, central indentation, pearly bumps with a dent,
    central depression in papules, dimple in the center, dent in the middle, central dell, pit in the center, dimpled papules, umbilication,
    central pit, bumps with central pit, umbilicated lesions, umbilicated bumps]
  background: rare
rough_bumps:
  name: Follicular keratosis
  common: Rough bumps like goose flesh
  parent: papules
  means: Tiny, dry, rough bumps that stay, often on the upper arms.
  ask: "{Do you} have tiny rough bumps like permanent goose flesh?"
  synonyms: [chicken skin, keratotic follicular papules, follicular hyperkeratosis, strawberry legs,
    tiny rough bumps, permanent goosebumps]
crusting:
  name: Crusting
  common: Crusts or scabs
  means: Dried fluid or blood on the skin.
  ask: "Has the skin crusted or scabbed over?"
  synonyms: [crusted, scabs, scabbing, crusty skin, scabbed over, crusted lesions, scabby, crusty patch,
    crusts, crusted over]
honey_crusts:
  name: Honey-coloured crusts
  common: Golden crusts
  parent: crusting
  means: Sores covered by yellow or golden crusts.
  ask: "Are the crusts golden, like dried honey?"
  synonyms: [honey colored crusts, honey crusted, yellow crusts, golden yellow crust, honey colored, honey coloured, yellow scabs, yellowish crust,
    like cornflakes, golden crust, golden scabs, honey like crust, amber crust, yellow crusty sores, yellow brown crust, golden colored crust,
    honey yellow, brown crust, sticky yellow scabs, amber scabs, crusts like cornflakes, crusts like brown sugar, crusts like dried honey]
  background: rare
  implies: [rash]
weeping_skin:
  name: Weeping skin
  common: Oozing skin
  is: [skin discharge]
  means: Clear fluid seeping from raw skin.
  ask: "Is the skin weeping or oozing?"
  synonyms: [weeping rash, oozing rash, weepy skin, serous exudate, weeping patches, oozing clear fluid,
    weeping lesions, oozing patches, oozing lesions, exudative lesions, moist patches, weepy sores,
    weepy rash]
skin_erosions:
  name: Skin erosions
  common: Raw patches of skin
  means: Shallow raw areas where the top layer of skin is gone.
  ask: "{Do you} have raw, open patches of skin?"
  synonyms: [erosions, raw skin, denuded skin, punched out erosions, eroded skin, raw areas, raw patches, open raw skin, shallow erosions,
    monomorphic erosions, punched out lesions, denuded areas, raw surface, raw painful areas, leaving raw areas, leave raw skin]
  background: rare
skin_peeling:
  name: Desquamation
  common: Peeling skin
  means: The top layer of skin coming away.
  ask: "Is {your} skin peeling?"
  synonyms: [skin peeling, peeling, peeling hands, peeling feet, peeling fingertips, exfoliation, desquamating, periungual desquamation,
    skin flaking off]
  snomed: 271767006
skin_sloughing:
  name: Skin sloughing
  common: Skin coming off in sheets
  parent: skin_peeling
  implies: [skin_erosions]
  means: Skin that slides off and leaves raw areas like a burn.
  ask: "Is the skin coming off in sheets, leaving raw areas?"
  synonyms: [nikolsky sign, positive nikolsky, epidermal detachment, skin falling off, skin slides off, skin detachment, peeling in sheets,
    scalded appearance, skin coming off, nikolsky, skin sloughs, skin peels off when touched, skin rubs off, sheets of skin, skin shears off,
    epidermal necrosis, looks scalded, like been scalded, skin is coming away, coming off like wet tissue paper, skin peels at a touch,
    skin comes off in sheets, skin wrinkles and peels, skin is sloughing, sloughing off, skin slid off, skin slips when rubbed,
    sheet of skin came off]
  background: rare
lichenification:
  name: Lichenification
  common: Leathery skin from scratching
  parent: rash
  means: Skin made thick and leathery by rubbing.
  ask: "Has the skin become thick and leathery where it is scratched?"
  synonyms: [lichenified, leathery skin, lichenified plaques, accentuated skin markings, leathery patch, exaggerated skin lines,
    thickened from scratching, thick from scratching, thickened plaques from rubbing, increased skin markings, prominent skin lines, skin is leathery,
    darkened thick skin from scratching, thickened itchy skin, thick and leathery, skin is thick and dark from rubbing, skin is thick and leathery]
erythroderma:
  name: Erythroderma
  common: Red skin nearly all over
  parent: rash
  implies: [widespread_rash, red_rash]
  means: Redness of almost all the skin.
  ask: "Is nearly all of {your} skin red?"
  synonyms: [diffuse erythema, generalized erythema, sunburn like rash, diffuse macular erythroderma, whole body red, rash like sunburn,
    redness covering entire body, redness of whole body, redness over entire body, cover nearly the entire body, more than 90 percent of skin,
    skin is red all over, red all over the body, red from head to toe]
  background: rare
  snomed: 399992009
spreading_rash:
  name: Spreading rash
  parent: rash
  means: A rash that is reaching new areas.
  ask: "Is the rash spreading?"
  synonyms: [rash is spreading, rash has spread, spots are spreading, more spots appearing, rash spread,
    rash getting bigger, bumps are spreading, lesions are spreading, eruption spread,
    blisters are spreading, patches are spreading]
rash_spreading_down:
  name: Cephalocaudal rash
  common: Rash that spread down from the face
  parent: spreading_rash
  implies: [facial_rash]
  means: A rash that began on the head and moved down the body.
  ask: "Did the rash start on the face and spread down the body?"
  synonyms: [rash started on face and spread, rash began on the face, started behind the ears, began at the hairline, cephalocaudal spread,
    spread from face to trunk, spread from head to toe, from hairline downwards, started at the hairline, eruption behind the ears,
    started on the face and spread down, spread downwards from the face, from the face to the trunk, from the head downwards, craniocaudal spread,
    face and then spread to the trunk, face and spread to the body, spread from the face, started behind the ears and spread down,
    rash moved from face to body, rash went from head to toes]
  background: rare
rash_spreading_inward:
  name: Centripetal rash
  common: Rash that spread in from wrists and ankles
  parent: spreading_rash
  means: A rash that began on the wrists and ankles and moved to the trunk.
  ask: "Did the rash start on the wrists and ankles and spread inwards?"
  synonyms: [began on wrists and ankles, started on wrists and ankles, centripetal spread, spread centrally, rash on wrists and ankles,
    spreading from wrists and ankles, from the wrists toward the trunk]
  background: rare
widespread_rash:
  name: Generalised rash
  common: Rash all over the body
  parent: rash
  is: [body rash]
  means: A rash on many parts of the body.
  ask: "Is the rash over most of {your} body?"
  synonyms: [generalized rash, diffuse rash, widespread rash, rash all over, full body rash, rash everywhere, disseminated rash, trunk and extremities,
    trunk and limbs, widespread eruption, generalized eruption, diffuse eruption, spots all over, rash over whole body, rash from head to toe,
    covered in a rash, extensive rash, rash on entire body, bumps all over, widespread lesions, is covered in spots, covered in spots all over]
facial_rash:
  name: Facial rash
  common: Rash on the face
  parent: rash
  is: [face rash, forehead rash, cheek rash, nose rash, jaw rash, temple rash]
  means: A rash on the face.
  ask: "Is the rash on {your} face?"
  synonyms: [facial eruption, spots on face, bumps on face, facial lesions, lesions on face, papules on face,
    rash on chin]
malar_rash:
  name: Malar rash
  common: Butterfly rash on the cheeks and nose
  parent: facial_rash
  implies: [facial_redness]
  means: A red rash across both cheeks and the bridge of the nose.
  ask: "{Do you} have a rash across both cheeks and the bridge of the nose?"
  synonyms: [butterfly rash, butterfly shaped rash, malar erythema, sparing the nasolabial folds, rash on cheeks and nose,
    rash over cheeks and nasal bridge, butterfly distribution, rash over cheeks and bridge of nose, rash across cheeks and nose,
    redness across cheeks and bridge of nose, rash on nose and cheeks, butterfly pattern, butterfly like rash, redness over nose and both cheeks,
    erythema over cheeks and nose sparing]
  background: rare
slapped_cheeks:
  name: Slapped-cheek rash
  common: Bright red cheeks
  parent: facial_rash
  implies: [facial_redness]
  means: Cheeks so red that they look slapped.
  ask: "Are both cheeks bright red, as if slapped?"
  synonyms: [slapped cheek, slapped cheek appearance, looks slapped, fiery red cheeks, bright red rash on cheeks, cheeks look slapped,
    face looks slapped, cheeks as if slapped]
  background: rare
rash_around_mouth:
  name: Perioral rash
  common: Rash around the mouth
  parent: facial_rash
  is: [mouth rash, lip rash]
  means: Spots or sores on the skin around the mouth.
  ask: "Is the rash around {your} mouth?"
  synonyms: [perioral, spots around mouth, bumps around mouth, sores around mouth, around the nose and mouth, around mouth and nose, perioral papules,
    periorificial, sores under nose, sores around nose, crusting around mouth, lesions around mouth, near the nose and mouth, circumoral rash,
    sores below the nostril, rash started under the nose]
rash_beside_nose:
  name: Nasolabial rash
  common: Rash beside the nose or in the eyebrows
  parent: facial_rash
  means: A rash in the creases beside the nose or in the eyebrows.
  ask: "Is the rash beside {your} nose or in {your} eyebrows?"
  synonyms: [nasolabial scaling, flaky eyebrows, rash in eyebrows, in the nasolabial folds, eyebrows and nasolabial folds, flaking around nose,
    involving the nasolabial folds, nasolabial folds, creases of nose, scales in eyebrows, scaling of eyebrows, glabella scaling,
    scaling in nasolabial folds, flakes on sides of nose, redness in nasolabial folds, folds beside nose, sides of nose and eyebrows,
    flakes in eyebrows]
eyelid_rash:
  name: Eyelid rash
  common: Rash around the eyes
  parent: facial_rash
  is: [eyelid rash, eye rash]
  means: A rash on or around the eyelids.
  ask: "Is the rash on {your} eyelids?"
  synonyms: [periorbital rash, periocular rash, eyelid dermatitis, eyelid eczema]
heliotrope_rash:
  name: Heliotrope rash
  common: Purple rash on the eyelids
  parent: facial_rash
  implies: [eyelid_rash]
  means: A violet colour on the upper eyelids, often with puffiness.
  ask: "{Do you} have a purple rash on {your} eyelids?"
  synonyms: [heliotrope, violaceous eyelids, purple eyelids, violaceous periorbital rash, lilac rash around eyes, purple rash around eyes,
    violaceous discoloration of eyelids, purplish discoloration of eyelids, purple discoloration of eyelids, purplish eyelids,
    purplish rash on eyelids, purple rash on eyelids, violet rash on eyelids, violaceous rash on eyelids, violaceous rash around eyes,
    purplish rash around eyes, lilac discoloration of eyelids, violet discoloration around eyes, purple discoloration around eyes, violet eyelids,
    lilac eyelids]
  background: rare
gottron_papules:
  name: Gottron papules
  common: Red or purple bumps over the knuckles
  parent: rash
  implies: [hand_rash]
  means: Raised red or violet patches over the knuckles.
  ask: "{Do you} have red or purple patches over {your} knuckles?"
  synonyms: [gottron sign, gottrons papules, rash on knuckles, papules over the knuckles, violaceous papules over knuckles, mechanics hands,
    bumps over knuckles, red bumps on knuckles, scaly patches over knuckles, plaques over knuckles, rash over knuckles, lesions on knuckles,
    scaly knuckles, papules on dorsum of finger joints, rash over finger joints, scaly skin over finger joints, red patches over finger joints,
    red patches on the knuckles, pink patches over the finger joints, purple bumps on the knuckles]
  background: rare
scalp_rash:
  name: Scalp rash
  common: Rash on the scalp
  parent: rash
  is: [scalp rash, head rash, scalp sore]
  means: A rash or scaly patches under the hair.
  ask: "Is the rash on {your} scalp?"
  synonyms: [scalp lesions, plaques on scalp, patches on scalp, scalp plaques, scabs on scalp, scaly patch on scalp, crusts on top of the head,
    scales on top of the head, crusts on the scalp, crusts on the crown, spots on the scalp, blisters on the scalp, spots in the hairline]
neck_rash:
  name: Neck rash
  common: Rash on the neck
  parent: rash
  is: [neck rash]
  means: A rash on the neck.
  ask: "Is the rash on {your} neck?"
  synonyms: [spots on neck, bumps on neck, casal necklace, patches on neck]
trunk_rash:
  name: Truncal rash
  common: Rash on the chest, belly or back
  parent: rash
  is: [trunk rash, chest rash, back rash, abdomen rash, flank rash, shoulder rash, rib rash]
  means: A rash on the chest, belly or back.
  ask: "Is the rash on {your} chest, belly or back?"
  synonyms: [rash on torso, rash on trunk, spots on tummy, lesions on trunk, patches on back,
    patches on chest, on the trunk, lesions on back, lesions on chest, plaques on back, plaques on trunk,
    patches on trunk, truncal eruption, around the waist rash, rash on stomach]
arm_rash:
  name: Arm rash
  common: Rash on the arms
  parent: rash
  is: [arm rash]
  means: A rash on one or both arms.
  ask: "Is the rash on {your} arms?"
  synonyms: [bumps on arms, spots on arms, rash on upper extremities, patches on arms, lesions on arms]
wrist_rash:
  name: Wrist rash
  common: Rash on the wrists
  parent: arm_rash
  is: [wrist rash]
  means: A rash on the wrists.
  ask: "Is the rash on {your} wrists?"
  synonyms: [flexor wrists, volar wrists, bumps on wrists, papules on wrists, flexor surfaces of the wrists]
hand_rash:
  name: Hand rash
  common: Rash on the hands
  parent: rash
  is: [hand rash, finger rash, hand blister, finger blister]
  means: A rash on the hands or fingers.
  ask: "Is the rash on {your} hands?"
  synonyms: [spots on hands, bumps on fingers, hand eczema, lesions on hands]
finger_web_rash:
  name: Finger web rash
  common: Rash between the fingers
  parent: hand_rash
  means: Spots in the skin between the fingers.
  ask: "Is the rash between {your} fingers?"
  synonyms: [finger webs, between the fingers, web spaces, interdigital spaces, webs of fingers,
    interdigital webs, finger web spaces, webs of the hands, finger webbing, webbing of fingers,
    interdigital papules, interdigital rash]
  background: rare
palm_sole_rash:
  name: Palmoplantar rash
  common: Rash on the palms or soles
  parent: rash
  is: [palm rash, sole rash, palm blister, sole blister]
  means: A rash on the palms of the hands or soles of the feet.
  ask: "Is the rash on {your} palms or soles?"
  synonyms: [palms and soles, rash on hands and feet, spots on hands and feet, blisters on hands and feet, palmar rash, including the palms,
    keratoderma blennorrhagicum, bumps on both soles, crusty bumps on the soles, scaly patches on the soles, spots on the soles, spots on the palms,
    pustules on the soles, pustules on the palms, spots on palms, spots under the feet, coppery spots on palms, marks on palms and soles]
  background: rare
leg_rash:
  name: Leg rash
  common: Rash on the legs
  parent: rash
  is: [leg rash, shin rash, ankle rash, thigh rash]
  means: A rash on one or both legs.
  ask: "Is the rash on {your} legs?"
  synonyms: [spots on legs, bumps on legs, rash on lower extremities, lesions on legs, patches on legs,
    rash on lower limbs]
foot_rash:
  name: Foot rash
  common: Rash on the feet
  parent: rash
  is: [foot rash, toe rash, foot blister]
  means: A rash on the feet.
  ask: "Is the rash on {your} feet?"
  synonyms: [spots on feet, scaly feet, flaky feet, moccasin distribution, lesions on feet]
toe_web_rash:
  name: Toe web maceration
  common: Soggy or cracked skin between the toes
  parent: foot_rash
  means: White, peeling or split skin between the toes.
  ask: "Is the skin between {your} toes soggy, peeling or cracked?"
  synonyms: [interdigital maceration, toe webs, peeling between toes, cracks between toes, toe web spaces, skin between toes, rash between toes,
    scaling between toes, maceration between toes, soggy between toes, spaces between toes, interdigital scaling, interdigital fissures, athletes foot,
    between fourth and fifth toes, fissures between toes, itching between toes, white soggy skin, macerated skin between toes, itchy between toes]
flexural_rash:
  name: Flexural rash
  common: Rash in the elbow or knee creases
  parent: rash
  means: A rash inside the elbows or behind the knees.
  ask: "Is the rash inside {your} elbows or behind {your} knees?"
  synonyms: [flexural, flexures, antecubital fossae, antecubital and popliteal fossae, flexor surfaces, elbow creases, rash behind knees,
    crook of elbow, creases of elbows, patches behind knees, itchy behind knees, rash on inner elbows, itchy inner elbows,
    elbows and behind the knees, folds of elbows, knee creases, flexor creases, flexural areas, antecubital rash, popliteal rash,
    itchy skin behind knees, inner elbows and behind knees, elbows and backs of knees, rash in bends of elbows, itchy skin in front of elbows,
    cubital fossa rash, itching in cubital fossa, dryness at back of knees, itching at back of knees, rash at back of knees, lesions in cubital fossa,
    lesions behind the knees, itchy patches behind the knees, rash in the bends of the elbows, rash in the bends of the arms,
    rash on the backs of the knees and elbows]
extensor_rash:
  name: Extensor rash
  common: Rash on the points of the elbows or knees
  parent: rash
  is: [elbow rash, knee rash]
  means: A rash on the outer elbows or the front of the knees.
  ask: "Is the rash on the outside of {your} elbows or the front of {your} knees?"
  synonyms: [extensor surfaces, on elbows and knees, on knees and elbows, extensor distribution,
    plaques on elbows, patches on elbows, extensor aspects, extensor, plaques on knees, patches on knees,
    elbows knees and scalp, elbows knees and buttocks]
skin_fold_rash:
  name: Intertriginous rash
  common: Rash in skin folds
  parent: rash
  is: [armpit rash, breast rash]
  means: A rash where skin rubs on skin, as in the armpits or under the breasts.
  ask: "Is the rash in skin folds, such as the armpits or under the breasts?"
  synonyms: [intertriginous, rash under breasts, inframammary rash, axillary rash, skin folds, rash under belly fold, underarm rash,
    under the breasts rash, inframammary folds, abdominal folds, body folds, under the pannus, papules in armpits, bumps under breasts,
    rash in armpits, itchy under breasts, red skin beneath breasts, redness under breasts, abdominal apron, rash beneath breasts,
    redness in skin folds]
groin_rash:
  name: Groin rash
  common: Rash in the groin
  parent: rash
  is: [groin rash, genitals rash]
  means: A rash in the groin creases or on the inner thighs.
  ask: "Is the rash in {your} groin?"
  synonyms: [inguinal rash, rash on inner thighs, crotch rash, inguinal folds, rash between legs, rash on scrotum, patches in groin,
    patch on inner thighs, groin crease rash, itchy groin, groin itch, itchy crotch, crural folds, rash in inguinal creases, rash in groin folds,
    rash began at the inner thigh, rash started in the groin, rash started on the inner thigh]
buttock_rash:
  name: Buttock rash
  common: Rash on the buttocks
  parent: rash
  is: [buttock rash]
  means: A rash on the buttocks.
  ask: "Is the rash on {your} buttocks?"
  synonyms: [rash on bum, spots on bottom, gluteal rash, rash on butt, lesions on buttocks, bumps on buttocks]
nappy_area_rash:
  name: Napkin-area rash
  common: Rash under the nappy
  parent: rash
  means: A rash on the skin that a nappy covers.
  ask: "Is the rash in the nappy area?"
  synonyms: [diaper rash, nappy rash, diaper area, nappy area, rash under diaper, diaper region, red bottom, sore bottom in nappy, napkin area,
    red under nappy, red under diaper, erythema in diaper area, redness in diaper area, erythema of genital area and buttocks,
    erythema among genital area and buttocks, redness on buttocks and genital area, diaper area erythema, redness under diaper, babys bum is red raw,
    babys bottom is red raw, red where the diaper sits, red under the diaper, red under the nappy]
satellite_spots:
  name: Satellite lesions
  common: Small spots around a red patch
  parent: rash
  means: Small red spots scattered just beyond the edge of a rash.
  ask: "Are there small spots just beyond the edge of the red area?"
  synonyms: [satellite pustules, satellite papules, beefy red rash, beefy red plaques, satellite spots,
    beefy red patches, smaller spots around the edge]
  background: rare
sun_exposed_rash:
  name: Photosensitive rash
  follows_from: [rash.sunlight]
  common: Rash on skin exposed to the sun
  parent: rash
  means: A rash that comes where sunlight reaches the skin.
  ask: "Is the rash on skin that the sun reaches?"
  synonyms: [photosensitivity, photodistributed, rash after sun, sun rash, skin sensitive to sun, rash in sun exposed areas, shawl sign,
    photosensitive dermatitis, allergic to the sun, rash worse in sun, rash in sunlight, blisters after sun, sun sensitivity, photodistribution,
    v of the neck, bumps after sun, burns easily in the sun, sensitive to sunlight skin, rash after beach, rash after sunbathing,
    rash on sun exposure, breaks out in the sun, rash across upper chest and shoulders, skin is sensitive to sunlight, skin sensitivity to the sun,
    rash after every sunny day, rash stops at the collar line, rash stops at the sleeve line]
  snomed: 90128006
koebner_phenomenon:
  name: Koebner phenomenon
  common: New patches along scratches
  parent: rash
  means: New patches of a rash that appear where the skin was injured.
  synonyms: [koebnerization, koebner, isomorphic response, lesions at sites of trauma, appears where the skin was injured,
    new patches along a scratch, patches along scratch lines]
  background: rare
same_spot_each_time:
  name: Recurrence at a fixed site
  common: Comes back in the same place
  implies: [rash]
  means: A patch or sore that returns to exactly the same place.
  ask: "Does it come back in exactly the same place each time?"
  synonyms: [recurs at the same site, same spot every time, recurs in the same location, always in the same spot, comes back in the same spot,
    same place each time, same site each time, same place as before, same spot as last time, recurs in same place, come up at the same site,
    reappears at same site, same spot again, recurs at same location, returns at same spot, always comes back at the same spot]
non_blanching_rash:
  name: Non-blanching rash
  common: Rash that does not fade when pressed
  parent: rash
  means: Red or purple spots that stay visible under a pressed glass.
  ask: "Do the spots stay visible when a glass is pressed on them?"
  synonyms: [nonblanching, non blanching, non blanchable, does not blanch, doesnt fade when pressed, doesnt fade under a glass, fails the glass test,
    rash wont fade, doesnt disappear when pressed, doesnt go away when i press, tumbler test failed, hemorrhagic rash,
    spots that do not fade on pressure, do not fade on pressure, does not fade on pressure, spots dont go when i roll a glass,
    spots doesnt go when i roll a glass, spots doesnt fade when i roll a glass, rash dont go when i roll a glass, rash doesnt go when i roll a glass,
    rash doesnt fade when i roll a glass, failed the tumbler test, failed the glass test]
  background: rare
petechiae:
  name: Petechiae
  common: Pinpoint red or purple dots
  parent: non_blanching_rash
  means: Tiny dots of bleeding under the skin.
  ask: "{Do you} have flat, pinpoint red or purple dots on the skin?"
  synonyms: [petechial rash, petechial, pinprick rash, pinpoint red spots, tiny purple dots, pin prick spots, blood spots under skin, petechia,
    tiny red dots, pinpoint red dots, tiny red spots, pinpoint red rash, pinpoint rash, pinpoint spots, pinhead sized red spots,
    pinpoint purple spots, punctate red spots, fine red dots, red dots on the legs, pinpoint red non itchy rash, red freckles that dont fade,
    pinhead red dots, tiny blood spots under the skin, red pinprick dots]
  background: rare
  snomed: 271813007
purpura:
  name: Purpura
  common: Purple blotches
  parent: non_blanching_rash
  means: Purple patches of bleeding under the skin.
  ask: "{Do you} have purple blotches that were not caused by a knock?"
  synonyms: [purpuric rash, purpuric, purple rash, purple spots, bruise like rash, purpuric lesions,
    rash like bruises, dark purple spots]
  background: rare
  snomed: 423902002
palpable_purpura:
  name: Palpable purpura
  common: Raised purple spots
  parent: non_blanching_rash
  means: Purple spots that can be felt with a finger.
  ask: "Are the purple spots raised?"
  synonyms: [raised purpura, vasculitic rash, purpuric papules, raised purple rash, palpable purpuric rash]
  background: rare
  implies: [purpura]
ingrown_hairs:
  name: Ingrown hairs
  parent: rash
  implies: [follicular_spots]
  means: Shaved hairs that curl back into the skin and raise bumps.
  ask: "Can {you} see hairs curling back into the skin?"
  synonyms: [ingrowing hairs, razor bumps, bumps in beard area, papules in beard area, trapped hairs,
    hairs curling into skin]
  background: rare
