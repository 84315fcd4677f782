itching:
  name: Pruritus
  common: Itching
  is: [itch, skin itch]
  means: A feeling that makes one want to scratch.
  ask: "Is {your} skin itchy?"
  synonyms: [itchy, itch, itchy skin, itchiness, pruritic, scratching a lot, cant stop scratching, itches like crazy, keeps scratching, itchy rash all,
    scratches constantly, constantly scratching, urge to scratch, pruritis, scratches a lot, scratches all night, scratches her legs,
    scratches his legs, clawing at skin]
  background: occasional
  snomed: 418290006
generalised_itching:
  name: Generalised pruritus
  common: Itching all over
  parent: itching
  is: [body itch]
  means: Itching over most of the body.
  ask: "{Are you} itchy all over?"
  synonyms: [generalized pruritus, itchy everywhere, whole body itches, diffuse pruritus, generalized itching, widespread itching, itch all over body,
    itching everywhere, whole body itching, total body itching, itches from head to toe]
  snomed: 276444007
itching_after_bathing:
  name: Aquagenic pruritus
  common: Itching after a warm bath
  parent: itching
  means: Itching brought on by contact with water.
  ask: "{Do you} itch after a warm bath or shower?"
  synonyms: [itchy after shower, itching after hot shower, pruritus after bathing, itchy after bath, pruritus after a hot bath,
    itching after warm shower, prickling of the skin after bathing, prickling after a shower, stinging after a bath, itching after contact with water,
    itch after showering, itching after bathing, itch after a bath, itching after showers, itchy after bathing, itching worse after a shower,
    itching in warm water, pruritus after showering, prickling after every shower, itching after every shower, itch on contact with water,
    water makes skin itch, avoids showers because of itch, itch when drying off, skin crawls after a shower, prickles after bathing]
  background: rare
itchy_scalp:
  name: Scalp pruritus
  common: Itchy scalp
  parent: itching
  is: [scalp itch, head itch]
  means: Itching of the skin under the hair.
  ask: "Is {your} scalp itchy?"
  synonyms: [scratching head, itchy head, scalp itching, head wont stop itching, scratches head]
  snomed: 277799005
itchy_palms_soles:
  name: Palmoplantar pruritus
  common: Itchy hands or feet
  parent: itching
  is: [palm itch, sole itch, hand itch, foot itch, toe itch]
  means: Itching of the hands or feet.
  ask: "Are {your} hands or feet itchy?"
  synonyms: [itchy palms and soles, itchy hands and feet, pruritus of palms and soles, itchy feet, itchy palms, itch on palms and soles,
    itching worst on palms and soles, itch worst on the palms and soles, itching of palms and soles, itching especially on palms and soles,
    itchy soles, pruritus of the palms, palms and soles itch, hands and feet itch]
others_itching:
  name: Itching in close contacts
  noun: itching
  common: Others at home are itchy too
  means: People who live with the person have the same itch.
  ask: "Is anyone else at home itchy too?"
  synonyms: [family members are itching, partner is itchy too, similar itching in family, whole family is itching, household members with itching,
    roommate has similar rash, similar rash in family, sibling has similar itching, similar itching, others are itchy, same itchy rash,
    contacts with itching, has a similar rash, household itch, family also itchy, brothers are itching, siblings are itching, family has similar itch,
    partner is itching, boyfriend is itching, girlfriend is itching, wife is itching, husband is itching, roommate is itching, flatmate is itching,
    family is itching, brother is itching, sister is itching, other residents itching, everyone at home is itching, girlfriend has started scratching,
    partner has started scratching, other residents are scratching, family members scratching, scratching too, classmates are itchy,
    also complains of itching at home, mother is also itching, siblings are also itching, girlfriend started scratching, boyfriend started scratching,
    wife started scratching, husband started scratching, partner started scratching, partner is scratching, children are scratching too,
    carers are itching, other residents are itching, other residents have a rash, everyone at home is scratching]
  background: rare
scratch_marks:
  name: Excoriations
  common: Scratch marks
  implies: [itching]
  means: Marks left on the skin by scratching.
  ask: "{Do you} have marks on the skin from scratching?"
  synonyms: [excoriated, scratched raw, scratch until it bleeds, excoriated papules, linear excoriations,
    scratched open, scratches from itching, picked scabs]
  snomed: 53181008
dry_skin:
  name: Xerosis
  common: Dry skin
  is: [dryness, skin dryness, hand dryness, face dryness, leg dryness, foot dryness]
  means: Skin that feels rough, tight and short of moisture.
  ask: "Is {your} skin dry?"
  synonyms: [xerotic, rough skin, coarse skin, ashy skin, dry rough skin, xeroderma, skin is dry, skin like a lizard, skin like a crocodile,
    legs are ashy, alligator skin, dry patch of skin, dry elbows, dry knees, rough elbows]
  background: occasional
  snomed: 16386004
cracked_skin:
  name: Skin fissures
  common: Cracked skin
  implies: [dry_skin]
  means: Splits in dry or thick skin.
  ask: "Is the skin cracked or split?"
  synonyms: [fissuring, chapped hands, cracked heels, cracked hands, split skin, cracks in skin, skin cracking, fissured skin, fissured,
    fissures in skin, painful cracks, cracked and bleeding, cracked fingers, cracked feet, red and cracked, split heels, splits on my fingertips,
    splits between my toes]
  snomed: 95321009
fish_scale_skin:
  name: Ichthyotic skin
  common: Skin like fish scales
  parent: dry_skin
  means: Very dry skin that forms flat, tile-like scales.
  ask: "Does the dry skin look like fish scales?"
  synonyms: [fish like scales, fish scale, plate like scales, lizard skin, hyperlinear palms,
    polygonal scales]
  background: rare
oily_skin:
  name: Seborrhoea
  common: Oily skin
  means: Skin that is shiny with grease.
  ask: "Is {your} skin oily?"
  synonyms: [greasy skin, seborrhea, oily face, greasy face, oily scalp, oily complexion,
    greasy complexion, shiny forehead, excess sebum]
skin_redness:
  name: Erythema
  common: Red area of skin
  is: [redness, skin redness, fingertip redness]
  means: An area of skin that is redder than the skin around it.
  ask: "Is there a red area of skin?"
  synonyms: [red skin, erythematous, reddened skin, inflamed skin, area of redness, skin is red,
    overlying erythema, surrounding erythema]
  background: occasional
  snomed: 247441003
spreading_redness:
  name: Spreading erythema
  common: Redness that is spreading
  parent: skin_redness
  means: A red area that grows over hours or days.
  ask: "Is the red area getting bigger?"
  synonyms: [redness spreading, expanding erythema, redness is getting bigger, expanding redness, poorly demarcated erythema, ill defined erythema,
    redness has spread, indistinct borders, red area is spreading, red patch is bigger, red area getting bigger, area is expanding,
    ill defined margins, ill defined borders, poorly defined borders, poorly demarcated, redness is growing, redness extending, erythema extending,
    redness moving up, redness creeping up, redness increasing, advancing erythema, enlarging area of redness, redness beyond the line,
    redness that is expanding, redness is climbing, redness is creeping up, redness doubled overnight, redness past the pen line,
    redness beyond the marked line, redness beyond the pen mark]
  background: rare
raised_red_edge:
  name: Sharply demarcated erythema
  common: Red area with a sharp, raised edge
  parent: skin_redness
  means: A bright red, swollen area with a clear step at its edge.
  ask: "Does the red area have a sharp, raised edge?"
  synonyms: [well demarcated erythema, sharply demarcated, raised sharply demarcated border, clear line of demarcation, fiery red plaque,
    well defined raised edge, sharply defined raised, raised well demarcated, sharply defined border, clearly demarcated, peau d orange erythema,
    well demarcated border, fiery red, well demarcated raised border, clear raised margins, raised margins and redness, clear cut edge,
    well defined raised border, sharp raised edge]
  background: rare
red_streaks:
  name: Lymphangitic streaking
  common: Red streak running up a limb
  parent: skin_redness
  means: A red line that runs from a sore towards the armpit or groin.
  ask: "Is there a red line running up the limb?"
  synonyms: [red streaks, red line going up arm, red line going up leg, red streaking, tracking redness, red line from the wound, red line up arm,
    red line up leg, streaks of redness, lymphangitic spread, red track up arm, erythematous streak, red line running toward armpit,
    red line running up, red line extending up, red line toward groin, red line spreading up]
  background: rare
skin_warmth:
  name: Warm skin area
  common: Hot area of skin
  is: [warmth, skin warmth, fingertip warmth]
  means: One area of skin that feels hotter than the rest.
  ask: "Does the area feel hot to the touch?"
  synonyms: [warm to touch, hot to touch, local warmth, calor, area is hot, increased warmth, warm on palpation, feels warm to touch, localized warmth,
    increased localized temperature, increased local temperature, raised local temperature, warmer than the other, hotter than the other]
skin_pain:
  name: Skin pain
  common: Sore or tender skin
  is: [skin pain, skin tenderness, skin burning]
  means: Skin that hurts, stings or burns.
  ask: "Does the skin itself hurt or burn?"
  synonyms: [tender skin, skin stings, burning skin, skin hurts to touch, painful skin, skin on fire,
    clothes hurt my skin, even shirt hurts, skin is sore, stinging skin, tender erythema, tender redness,
    hurts when clothes touch, screams when touched, skin tenderness]
  snomed: 301364008
pain_before_rash:
  name: Prodromal skin pain
  common: Pain or tingling before the rash
  means: Burning or tingling in the place where spots later came.
  ask: "Did the area burn or tingle before anything appeared?"
  synonyms: [tingling before blisters, preceded by tingling, preceded by burning, burning before the rash,
    pain preceded the rash, prodromal tingling, started with a tingle, tingling before the rash,
    preceded by pain, preceded by itching and pain, before the rash appeared, pain came first,
    days before the rash]
  background: rare
pain_beyond_appearance:
  name: Pain out of proportion
  common: Pain far worse than it looks
  means: Pain much stronger than the look of the area would explain.
  ask: "Is the pain far worse than the area looks?"
  synonyms: [pain out of proportion to examination, disproportionate pain, hurts more than it looks, pain far exceeding, pain beyond the redness,
    pain worse than it looks, pain exceeds findings, tenderness beyond the erythema, pain despite morphine, pain increasing despite morphine,
    pain not relieved by opioids, out of proportion to injury, unrelieved by morphine, not responding to opioids, far worse than skin looks,
    out of proportion to appearance, increasing despite analgesics, pain despite analgesia, not controlled by analgesics,
    tender far beyond the redness, tender well beyond the red area]
  background: rare
skin_swelling:
  name: Local swelling
  snomed: 298349001
  common: Swollen area
  is: [swelling, skin swelling]
  means: One area that is puffed up.
  ask: "Is the area swollen?"
  synonyms: [localized swelling, induration, indurated, swollen skin, puffed up, soft tissue swelling]
  background: occasional
skin_crepitus:
  name: Subcutaneous crepitus
  common: Crackling under the skin
  means: A crackling feel from gas under the skin.
  ask: "Does the skin crackle when pressed?"
  synonyms: [subcutaneous emphysema, surgical emphysema, skin crackles, gas in soft tissues, like bubble wrap under skin, soft tissue crepitus,
    crackles on palpation, crepitus on palpation of skin, subcutaneous gas, crackling skin, crunchy skin, subcutaneous air,
    skin feels like bubble wrap, rice krispies under the skin, rice crispies under the skin, skin crackles under the fingers]
  background: rare
black_skin:
  name: Skin necrosis
  common: Skin turning black or dusky
  means: An area of skin that is dying and turning grey, purple or black.
  ask: "Is any skin turning black, grey or dark purple?"
  synonyms: [necrotic skin, gangrene, gangrenous, skin going black, dusky skin, blackened skin, toe turned black, necrotic tissue,
    dusky discoloration, skin going purple, skin turning purple, purplish discoloration of skin, dusky purple, skin turning gray,
    gray discoloration of skin, violaceous discoloration of skin, black toe, blackish discoloration, blackened toe, blackened fingertip,
    finger turned black, toes have become dark, toe has become dark, shrivelled toe, shriveled toe, mummified toe, blackish discoloration of toe,
    blackish discoloration of foot, blackening of the toes, black discoloration of toe, black fingertip, black tip of toe, toe tip turned black,
    digital gangrene, dry gangrene, dusky patch of skin]
  background: rare
  snomed: 95347000
eschar:
  name: Eschar
  common: Sore with a black scab
  means: A sore covered by a dry black crust.
  ask: "{Do you} have a sore with a black scab?"
  synonyms: [black eschar, black scab, tache noire, necrotic center, black crust, painless black sore, black centred sore, black scab with a red rim]
  background: rare
skin_pus:
  name: Purulent skin drainage
  common: Pus coming from the skin
  means: Thick yellow or green fluid coming from the skin.
  ask: "Is pus coming out of it?"
  synonyms: [pus, draining pus, oozing pus, purulent drainage, leaking pus, full of pus, pus filled, purulent discharge from skin, pus coming out,
    expresses pus, purulent material, smelly drainage, leaks foul fluid, burst with smelly fluid, drain smelly fluid, drains foul smelling fluid,
    leak smelly fluid]
sinus_tracts:
  name: Sinus tracts
  common: Small holes that keep draining
  means: Tunnels under the skin that leak fluid or pus.
  ask: "Are there small holes in the skin that keep leaking?"
  synonyms: [draining sinuses, draining tracts, tunnels under skin, draining sinus, rope like scars, sinus tract, tunnels and scars, tracts under skin,
    sinus opening, cord like scars, tunneling wounds, opening that keeps draining, draining opening, discharging sinus, small hole draining pus,
    tunnels and rope like scars]
  background: rare
facial_redness:
  name: Facial erythema
  common: Red face
  is: [face redness, cheek redness, nose redness]
  implies: [skin_redness]
  means: Redness of the cheeks, nose or forehead that stays.
  ask: "Is {your} face often or always red?"
  synonyms: [red cheeks, rosy cheeks, ruddy complexion, facial plethora, plethoric, centrofacial erythema, red nose, ruddy face,
    cheeks and nose turn red, redness of cheeks and nose, central facial redness, persistent redness of face, pink cheeks, florid complexion,
    high colour in the face, brick red face, malar flush, mitral facies, plum coloured cheeks, dusky red cheeks]
flushing:
  name: Flushing
  means: Sudden spells of redness and warmth in the face and neck.
  ask: "{Do you} get spells when {your} face turns red and hot?"
  synonyms: [facial flushing, flushed, blushing, face goes red, flushed face, cutaneous flushing, flushes easily, blushes easily, face turns red,
    face flushes, cheeks flush, flushing episodes, face turns deep red, face goes beetroot, attacks of redness of the face, face and neck turn red]
  snomed: 238810007
telangiectasia:
  name: Telangiectasia
  common: Tiny visible blood vessels
  means: Fine red threads seen in the skin.
  ask: "Can {you} see tiny red blood vessels in the skin?"
  synonyms: [telangiectasias, telangiectases, broken capillaries, broken blood vessels on face, telangiectatic, arborizing vessels,
    visible blood vessels, tiny vessels, small blood vessels visible, dilated blood vessels, dilated capillaries, thread veins on face,
    spider veins on face, broken veins, visible capillaries, visible vessels, surface vessels, fine blood vessels, tiny blood vessels,
    prominent capillaries, fine vessels, prominent small vessels, dilated vessels on face, small red spots on the lips,
    red spots on the lips and tongue, red dots on the lips, fine veins on the cheeks, little veins on the nose, red threads on the cheeks,
    tiny red veins on the skin, fine red veins on the skin]
  snomed: 247479008
bulbous_nose:
  name: Rhinophyma
  common: Thick, bumpy nose
  implies: [nose_swelling]
  means: Thickened, lumpy skin on the nose.
  ask: "Has the skin of {your} nose become thick and bumpy?"
  synonyms: [bulbous nose, enlarged bumpy nose, phymatous, thickened nose, nose thick and bumpy, lumpy nose, thickening of nose,
    nose has become bulbous, thick and bulbous, nose is enlarged and red]
  background: rare
  snomed: 19877001
bruising:
  name: Bruising
  is: [bruise, skin bruise]
  means: A blue, purple or yellow mark from bleeding under the skin.
  ask: "{Do you} have any bruises?"
  synonyms: [bruise, ecchymosis, ecchymoses, contusion, black and blue, bruised, bruises, purple mark where i hit, purple mark where i knocked,
    purple mark where i banged]
  background: occasional
  snomed: 302227002
easy_bruising:
  name: Easy bruising
  common: Bruising for little or no reason
  parent: bruising
  implies: [bleeding_tendency]
  means: Bruises that come after a slight knock or none.
  ask: "{Do you} bruise easily or without a knock?"
  synonyms: [bruise easily, unexplained bruises, spontaneous bruising, random bruises, bruises for no reason, easy bruisability, covered in bruises,
    multiple ecchymoses, bruises easily, bruises without trauma, bruising without trauma, spontaneous bruises, multiple bruises,
    bruises with minor trauma, bruises without injury, bruises in odd places, bruises in unusual places, bruises out of proportion,
    large deep bruises, bruises after minor bumps, bruises at the slightest knock, bruises at the slightest touch, blue marks without injury,
    blue marks coming on legs, bruise like a peach, bruises i cant explain, slightest bump leaves a bruise, bruises from nothing,
    bruises out of nowhere, bruises appear by themselves, bruises with no knock, bruises without knocks, bruises she cant explain,
    bruises he cant explain, bruises at a touch, unprovoked bruising]
  snomed: 424131007
livedo:
  name: Livedo reticularis
  common: Net-like purple pattern on the skin
  means: A lasting purple pattern like a net, usually on the legs.
  ask: "{Do you} have a purple pattern like a net on the skin?"
  synonyms: [livedo, livedo racemosa, net like rash, lacy purple discoloration, reticular purple discoloration, net like purple mottling,
    net like discoloration, lace like mottling, net like pattern on legs, lacy purple pattern, purple net pattern, reticulated purple,
    lacy purple mottling]
  background: rare
  snomed: 238772004
dark_skin_patches:
  name: Hyperpigmented patches
  common: Darker patches of skin
  means: Areas of skin that are darker than the rest.
  ask: "{Do you} have patches of skin that are darker than the rest?"
  synonyms: [dark patches, brown patches, dark spots on skin, hyperpigmented macules, hyperpigmented,
    brown marks, dark marks, brown blotches, brownish patches, darker patches, tan patches, tan macules,
    pigmented patches, darkened patches, darker than surrounding skin, dark discoloration of skin,
    brown discoloration of skin]
dark_face_patches:
  name: Facial hyperpigmentation
  common: Brown patches on the face
  parent: dark_skin_patches
  means: Flat brown patches on the cheeks, forehead or upper lip.
  ask: "Are the dark patches on {your} cheeks, forehead or upper lip?"
  synonyms: [dark patches on face, brown patches on cheeks, dark patches on cheeks, facial pigmentation, hyperpigmented patches on face,
    dark upper lip, brown blotches on cheeks, brown patches on face, brown patches on forehead, mask of pregnancy, pigmentation on cheeks,
    brown discoloration on cheeks, brown discoloration of face, dark discoloration on face]
acanthosis:
  name: Velvety hyperpigmentation
  snomed: 402599005
  common: Dark, velvety skin folds
  parent: dark_skin_patches
  means: Thick, dark, velvety skin on the neck or in the armpits.
  ask: "{Do you} have dark, velvety skin on the neck or in the armpits?"
  synonyms: [acanthosis nigricans, velvety skin, velvety patches, velvety thickening, dark neck, dark armpits, velvety plaques, dirty looking neck,
    dark skin on back of neck, neck looks dirty, soft like velvet, velvet like, darkening of neck and armpits, dark skin in armpits,
    dark thick skin on neck, darkening of skin folds, dark velvety, darkened skin in the armpits, dark skin in the armpits, darkening of the neck,
    darkening of the armpits, dark skin folds, dark velvety skin, dark patches on neck and armpits]
brown_ankle_staining:
  name: Haemosiderin staining
  common: Brown staining around the ankles
  parent: dark_skin_patches
  means: Rusty brown skin on the lower legs.
  ask: "Is the skin around {your} ankles stained brown?"
  synonyms: [hemosiderin deposition, brown discoloration of lower legs, stasis changes, lipodermatosclerosis, brawny discoloration,
    brown discoloration around ankles, hemosiderin staining, brown skin around ankles, brownish discoloration of legs, brown pigmentation of legs,
    hyperpigmentation of lower legs, hyperpigmentation around ankles, hemosiderin, reddish brown discoloration, darkened skin on lower legs,
    surrounding brown skin, rust colored skin, brown staining of legs, brown staining of ankles, skin above the ankles has turned brown,
    ankles have turned brown, brown skin above the ankles, darkening around the ankles, pigmentation of the gaiter area, brownish skin on the shins,
    brown skin around the ankles, brownish skin on the lower legs, darkening of the shins, brown discoloration of the lower legs,
    pigmentation around the ankles, rusty discoloration of shins, gaiter pigmentation]
cafe_au_lait_spots:
  name: Cafe-au-lait macules
  common: Coffee-coloured birthmarks
  parent: dark_skin_patches
  means: Flat, light brown patches present from early life.
  ask: "{Do you} have several flat, coffee-coloured birthmarks?"
  synonyms: [cafe au lait, cafe au lait spots, coffee colored spots, light brown macules, axillary freckling,
    inguinal freckling]
  background: rare
skin_darkening:
  name: Diffuse hyperpigmentation
  common: Skin getting darker all over
  means: Skin that darkens without being in the sun.
  ask: "Has {your} skin become darker without being in the sun?"
  synonyms: [hyperpigmentation, bronze skin, bronzing, tanned without sun, darkening of skin, dark palmar creases, increased pigmentation,
    darkened gums, unusual tan, bronzed, looks tanned, darker skin, tanned skin, skin became darker, tan without sun, creases turned brown, dark gums,
    tan although he avoids the sun, permanent tan, bronze tan, slate grey skin, grayish skin, greyish brown skin, slate gray skin, comment on tan,
    tan has not faded, persistent tan, darkening of palm creases, darkened palm creases, darkening of knuckles, darkened scars, pigmentation of gums,
    skin has darkened, complexion has darkened, darker complexion, bronze colour, hyperpigmented skin, pigmented creases, tan that does not fade,
    tan without sun exposure, unusually tanned, complexion has become darker, unexplained tan, scars turned dark, scars have darkened,
    dark patches on gums, dark palm creases, dark knuckles]
  background: rare
pale_skin_patches:
  name: Hypopigmented patches
  common: Lighter patches of skin
  means: Areas of skin that are paler than the rest.
  ask: "{Do you} have patches of skin that are paler than the rest?"
  synonyms: [hypopigmented, hypopigmentation, light patches, pale patches, white spots on skin, patches that dont tan, hypopigmented macules,
    ash leaf spots, lighter spots, pale spots, white patches, lighter patches, light colored patches, pale macules, do not tan, fail to tan,
    lighter than surrounding skin, whitish patches, lighter areas of skin, white areas, lighter and darker patches, light and dark patches,
    flat white patches, white marks on skin, lighter than skin, light spots on skin, light spots on back, light spots on chest, pale areas of skin,
    pale oval patches, pale round patches, did not tan, light oval patches, white lesions on skin, white lesions on face, white lesions on hands,
    spots that stay pale after tanning, patches that stay white in summer, pale spots show up after tanning]
white_skin_patches:
  name: Depigmented patches
  common: Milk-white patches of skin
  parent: pale_skin_patches
  means: Patches that have lost all their colour.
  ask: "Are the patches completely white?"
  synonyms: [depigmented, depigmentation, loss of pigment, white patches on skin, chalk white patches, losing skin color, milky white patches,
    depigmented macules, milky white, chalky white, white macules, loss of pigmentation, completely white patches, pigment loss, ivory white patches,
    skin turning white in patches, loss of skin color, loss of skin colour, lock of white hair, white forelock, skin losing its color,
    paper white patches, porcelain white patches, milk white patches, hair in the patch turned white]
  background: rare
tight_skin:
  name: Skin sclerosis
  common: Thick, tight skin
  means: Skin that has become hard, shiny and difficult to pinch.
  ask: "Has {your} skin become hard, tight or shiny?"
  synonyms: [skin thickening, skin tightening, sclerodactyly, thickened skin, hardened skin, taut skin, tight shiny skin, bound down skin,
    sclerotic plaque, skin of fingers is thick, thick skin of fingers, thickened skin on fingers, skin is tight, skin is tight and shiny,
    tight and shiny, finger tightness, tightness of skin, tightening of skin, skin feels tight, hardening of skin, thickening of skin,
    mouth seems smaller, small mouth opening, microstomia, stiff skin, loss of wrinkles, hidebound skin, skin is getting thick, skin has become thick,
    skin has become hard, skin has become tight, cannot pinch the skin, skin cannot be pinched, fingers are tight and shiny]
  background: rare
thin_skin:
  name: Skin atrophy
  common: Thin, fragile skin
  means: Skin that is papery and tears easily.
  ask: "Is {your} skin thin or easily torn?"
  synonyms: [fragile skin, papery skin, skin fragility, atrophic skin, thinning skin, skin tears easily, cigarette paper skin,
    skin breaks at slightest knock, skin breaks easily, skin tears with plasters, skin tears with tape, tissue paper skin, paper thin skin,
    skin like paper, skin like tissue paper]
stretch_marks:
  name: Striae
  common: Stretch marks
  means: Streaks where the skin has been stretched.
  ask: "{Do you} have new stretch marks?"
  synonyms: [striae distensae, stretch lines, striae gravidarum, stretchmarks]
purple_stretch_marks:
  name: Violaceous striae
  common: Wide purple stretch marks
  parent: stretch_marks
  means: Broad, purple or red stretch marks.
  ask: "Are the stretch marks wide and purple?"
  synonyms: [purple striae, purple stretch marks, abdominal striae, purplish striae, red striae, violet lines, purple lines on abdomen,
    purple streaks on abdomen, reddish stretch marks, reddish marks on the abdomen, purple marks on the abdomen, violaceous marks, pink striae,
    wide red marks on abdomen, wide red stretch marks, reddish striae, violet marks on the abdomen]
  background: rare
scarring:
  name: Scarring
  common: Scars left by spots or sores
  means: Lasting marks where the skin has healed.
  ask: "Have the spots or sores left scars?"
  synonyms: [acne scars, pitted scars, heals with scarring, atrophic scars, pockmarks, leaves scars, scars from spots, left scars, healing with scars,
    ice pick scars, pitted marks, leave pitted marks, leaving scars]
skin_ulcer:
  name: Skin ulcer
  common: Open sore
  is: [sore, skin sore]
  means: A break in the skin that leaves a raw crater.
  ask: "{Do you} have an open sore on the skin?"
  synonyms: [ulcerated, ulceration, ulcerated lesion, open sores, cutaneous ulcer, skin breakdown,
    central ulceration, sores on skin]
  snomed: 46742003
non_healing_sore:
  name: Non-healing sore
  common: Sore that does not heal
  parent: skin_ulcer
  implies: [slow_healing]
  means: A sore that is still open after several weeks.
  ask: "{Do you} have a sore that has not healed in a month?"
  synonyms: [nonhealing ulcer, non healing ulcer, sore that wont heal, wound that wont heal, non healing lesion, chronic wound,
    scab that keeps coming back, never heals, nonhealing wound, has not healed, does not heal, fails to heal, never completely heals, unhealed sore,
    persistent ulcer, chronic ulcer, heals and reopens, keeps scabbing over, sore has not healed, ulcer not healing, sore not healing,
    lesion does not heal, spot will not heal, wound not healing, lesion has not healed, heals and then opens again, seems to heal and opens again,
    heals then breaks down, scabs and reopens, sore that wont clear up]
leg_ulcer:
  name: Leg ulcer
  common: Open sore on the leg
  parent: skin_ulcer
  is: [leg sore, shin sore, calf sore]
  means: An open sore below the knee.
  ask: "{Do you} have an open sore on {your} lower leg?"
  synonyms: [ulcer on leg, lower leg ulcer, ulcer on shin, lower extremity ulcer, pretibial ulcer]
  background: rare
  snomed: 95344007
inner_ankle_ulcer:
  name: Gaiter-area ulcer
  common: Open sore above the inner ankle
  parent: leg_ulcer
  is: [ankle sore]
  means: A shallow sore just above the inner ankle bone.
  ask: "Is the sore just above the inner ankle?"
  synonyms: [ulcer over medial malleolus, medial malleolar ulcer, gaiter area, ankle ulcer,
    above the medial malleolus, ulcer on ankle, ulcer near medial malleolus, ulcer on inner ankle,
    sore on inner ankle, ulcer on medial ankle, wound above ankle]
  background: rare
foot_ulcer:
  name: Foot ulcer
  common: Open sore on the foot
  parent: skin_ulcer
  is: [foot sore, toe sore, sole sore, heel sore]
  means: An open sore on the foot or a toe.
  ask: "{Do you} have an open sore on {your} foot?"
  synonyms: [ulcer on foot, plantar ulcer, toe ulcer, heel ulcer, hole in foot, ulcer on sole, ulcer over metatarsal head, ulcer on bottom of foot,
    non healing foot wound, ulcer on plantar surface, neuropathic ulcer, open sore on the toe, open sore on the sole, hole under the toe,
    open sore under the toe, open sore under the foot]
  background: rare
  snomed: 95345008
pressure_point_sore:
  name: Sore over a pressure point
  common: Sore where the body rests on a bed or chair
  parent: skin_ulcer
  is: [tailbone sore, buttock sore, hip sore]
  means: Broken skin over the tailbone, hip or heel.
  ask: "Is the sore where {your} body presses on a bed or chair?"
  synonyms: [sacral ulcer, sacral wound, ulcer over sacrum, over a bony prominence, sacral sore, ischial ulcer, bed sore, sore on sacrum,
    wound on sacrum, sacral skin breakdown, ulcer on coccyx, open area over lower back, open area over sacrum, sore over tailbone,
    sore on buttock from lying, ulcer over lower back, wound over sacrum, ulcer over buttocks]
  background: rare
purple_edged_ulcer:
  name: Ulcer with an undermined violaceous border
  common: Sore with a purple, overhanging edge
  parent: skin_ulcer
  means: A deep sore whose edge is purple and overhangs.
  ask: "Does the sore have a purple, overhanging edge?"
  synonyms: [violaceous border, undermined border, undermined edges, purple border, pathergy, violaceous undermined, purple edge, violaceous edge,
    overhanging edges, purplish border, undermined margins, gunmetal border, overhanging rim, bluish edge, bluish border, purple rim]
  background: rare
slow_healing:
  name: Poor wound healing
  common: Cuts that heal slowly
  means: Cuts and grazes take weeks to close.
  ask: "Do cuts take a long time to heal?"
  synonyms: [slow healing, delayed wound healing, slow to heal, impaired wound healing, cuts take forever to heal, wound that heals slowly,
    heals slowly, wounds heal slowly, taken weeks to heal, takes long to heal, taking a long time to heal, poorly healing, cuts do not heal,
    takes forever to heal, takes forever for cuts to heal, takes forever for scrapes to heal, takes ages to heal]
body_odour:
  name: Body odour
  common: Strong body smell
  means: A strong or unpleasant smell from the skin.
  ask: "{Do you} have a strong smell from the skin?"
  synonyms: [body odor, bromhidrosis, smelly armpits, smelly sweat, mouldy smelling sweat]
sweaty_palms:
  name: Focal hyperhidrosis
  noun: sweating
  common: Very sweaty palms, soles or armpits
  means: Heavy sweating limited to the hands, feet or armpits.
  ask: "Do {your} palms, soles or armpits sweat heavily?"
  synonyms: [sweaty hands, sweaty palms, sweaty feet, sweaty armpits, palmar hyperhidrosis, underarm sweating, axillary sweating,
    hands drip with sweat, hands are so wet, wet palms, hands always wet, palms drip]
face_swelling:
  name: Facial swelling
  common: Swollen face
  is: [face swelling, cheek swelling, forehead swelling]
  means: Puffiness or swelling of the face.
  ask: "Is {your} face swollen?"
  synonyms: [facial edema, facial oedema, puffy face, facial puffiness, face blew up, swollen cheek,
    face puffed up]
  snomed: 278528006
lip_swelling:
  name: Lip swelling
  common: Swollen lips
  is: [lip swelling, mouth swelling]
  implies: [face_swelling]
  means: Swelling of one or both lips.
  ask: "Are {your} lips swollen?"
  synonyms: [lip edema, angioedema, angio oedema, puffy lips, lips blew up, fat lip, lips puffed up,
    perioral swelling, lips are huge, lip ballooned]
  background: rare
  snomed: 699376002
cold_induced_swellings:
  name: Red or purple swellings on the toes or fingers
  means: Small itchy or sore, red or purple swellings that come up some hours after being cold.
  ask: "{Do you} have itchy red or purple swellings on {your} toes or fingers?"
  synonyms: [purple bumps on toes, red bumps on toes, swollen bumps on toes, purple patches on toes,
    violaceous papules on toes, purple bumps on fingers, itch on rewarming, burn on rewarming, covid toes]
  background: rare
swollen_finger_pad:
  name: Tense, swollen finger pad
  implies: [finger_swelling]
  means: A tight, red swelling of the soft pad at the end of a finger or thumb.
  ask: "Is the pad at the end of the finger tight and swollen?"
  synonyms: [swollen fingertip, swollen finger pulp, tense finger pad, pad of the thumb is tense,
    pad of the finger is swollen, pulp space swelling]
  background: rare
pitted_soles:
  name: Small pits in the soles
  means: Clusters of shallow holes in damp, whitish skin under the feet.
  ask: "Are there clusters of small pits in the skin of {your} soles?"
  synonyms: [pits on soles, tiny holes in soles, small holes on bottom of feet, crater like pits on feet]
  background: rare
