# Everyday mishaps and nuisances. Their open-ended wordings are in each language's reading/minor_troubles.yaml.
mouth_bite:
  name: Accidental bite of the mouth
  common: Bitten lip, cheek or tongue
  noun: bite
  means: The person's own teeth have caught the lip, cheek or tongue.
  ask: "{Have you} bitten {your} lip, cheek or tongue?"
  background: rare
bitten_tongue:
  name: Bite of the tongue
  noun: bite
  parent: mouth_bite
  means: The person's own teeth have caught the tongue.
  ask: "{Have you} bitten {your} tongue?"
  background: rare
scalded_mouth:
  name: Mouth scalded by food or drink
  noun: scald
  means: Hot food or drink has burnt the tongue, lip or roof of the mouth.
  ask: "Did hot food or drink burn {your} mouth?"
  synonyms: [pizza burn]
  background: rare
food_between_teeth:
  name: Food trapped between the teeth
  noun: trapped food
  means: A scrap of food is wedged between two teeth or under the gum.
  ask: "Is food stuck between {your} teeth?"
  synonyms: [food packing]
  background: rare
eye_irritant:
  name: Mild irritant in the eye
  noun: eye irritation
  means: Something mild, such as shampoo or pool water, got in the eye, or a loose speck that has since come out.
  ask: "Did something mild, such as soap, make-up or pool water, get in {your} eye?"
  background: rare
tired_puffy_eyes:
  name: Bags under the eyes
  noun: puffiness
  means: Soft puffiness or dark shadows beneath both eyes.
  ask: "{Do you} have bags or dark shadows under both eyes?"
  synonyms: [eye bags, dark circles under eyes, dark rings under eyes, puffy bags under eyes]
water_in_ear:
  name: Water trapped in the ear
  noun: blocked ear
  parent: ear_fullness
  means: Water has stayed in the ear after a swim, bath or shower.
  ask: "Did water get trapped in {your} ear after a swim or shower?"
  synonyms: [water stuck in ear, waterlogged ear]
  background: rare
rubbed_skin:
  name: Chafed skin
  common: Skin sore from rubbing
  noun: chafing
  means: Skin made sore by clothing, shoes, equipment or other skin rubbing on it.
  ask: "Has something been rubbing or pressing on the skin there?"
  synonyms: [chafing, chafed, chaffing, chub rub, joggers nipple, runners nipple, saddle sore, saddle soreness]
  background: rare
razor_rash:
  name: Irritation after shaving
  noun: irritation
  means: Red, stinging or itchy skin soon after shaving or waxing.
  ask: "Did the skin become sore just after shaving or waxing?"
  implies: [shaving]
  synonyms: [razor burn, razor rash, shaving rash, shave rash, shaving burn, shaving irritation, waxing rash]
  background: rare
wind_chapped_skin:
  name: Skin chapped by the weather or by wiping
  common: Chapped face
  noun: chapping
  means: Dry, tight, sore skin after cold wind or a lot of nose blowing.
  ask: "Is the skin chapped from wind, cold air or wiping?"
  synonyms: [windburn, windburned, windburnt, wind burn, wind burnt, chapped cheeks, chapped nose]
  background: rare
nettle_contact:
  name: Stung by nettles
  noun: sting
  means: The skin has brushed against a stinging plant.
  ask: "Did {your} skin touch stinging nettles?"
  background: rare
torn_nail_edge:
  name: Hangnail or torn nail edge
  noun: torn nail
  means: A strip of skin beside a nail, or the free edge of the nail, has torn or been cut too short.
  ask: "Is there a torn edge on the nail, or a loose strip of skin beside it?"
  synonyms: [hangnail, hang nail, torn cuticle, ripped cuticle, split cuticle, chipped nail, snagged nail]
  background: rare
split_ends:
  name: Split ends
  parent: brittle_hair
  means: The tips of the hairs have frayed.
  ask: "Are the ends of {your} hair split?"
  synonyms: [frizzy hair, heat damaged hair]
  background: rare
greasy_hair:
  name: Greasy hair
  means: Hair that turns oily soon after it is washed.
  ask: "Does {your} hair get greasy quickly?"
  synonyms: [oily hair]
smelly_feet:
  name: Foot odour
  common: Smelly feet
  noun: smell
  parent: body_odour
  means: A strong smell from the feet or shoes.
  ask: "Do {your} feet smell strongly?"
  synonyms: [foot odor, stinky feet, feet stink, cheesy feet]
  background: rare
exercise_stitch:
  name: Stitch during exercise
  noun: stitch
  means: A sharp pain in the side of the belly that comes with exercise and goes with rest.
  ask: "{Do you} get a stitch in the side during exercise that goes with rest?"
  synonyms: [runners stitch]
  background: rare
overfull:
  name: Fullness after a large meal
  common: Too full after eating a lot
  noun: fullness
  means: An uncomfortably full stomach after eating more than usual.
  ask: "Did this start after eating much more than usual?"
  implies: [rich_meal]
  synonyms: [food coma, food baby, overeaten]
  background: rare
hungover:
  name: Feeling hungover
  noun: hangover
  means: Feeling rough on the day after drinking alcohol.
  ask: "{Do you} feel rough after drinking alcohol last night?"
  implies: [alcohol_binge]
  synonyms: [hungover, hung over, hangover]
