sick_contact:
  name: Contact with someone ill
  kind: exposure
  means: Being near someone with a similar illness.
  ask: "{Have you} been near anyone with a similar illness?"
  synonyms: [sick contacts, ill contacts, going around, family members sick, others are sick, classmates sick, similar symptoms at home,
    roommate has similar symptoms, outbreak, same bug, similar symptoms in family, also ill, also sick, ill as well, similar illness,
    other children are ill, coworkers are ill, coworkers are sick, colleagues are sick, classmates are sick, family members have similar symptoms,
    others have the same symptoms, friends who ate it are also ill, classmates had jaundice, others who ate are ill, classmate had similar,
    sibling had similar, brother had similar symptoms, sister had similar symptoms, brother has a cold, sister has a cold, wife has a cold,
    husband has a cold, contact with a sick child, contact with sick person, similar cases at school, similar cases in the nursery,
    cases in his school, cases in her school, neighbours also ill, dog is also unwell, son is also unwell, wife is also unwell,
    whole family is unwell, pets are also sick, colleagues are off sick, classmates are off sick, others at school are ill, has the same thing,
    had the same thing, has the same symptoms, had the same symptoms, has the same illness, had the same bug, has the same bug, others are also ill,
    others got sick, whole house has had it, whole family has had it, caught it off my son, caught it off my daughter, caught it off my wife,
    caught it off my husband, caught it off my partner, caught it off my child, caught it from my son, caught it from my daughter,
    caught it from my wife, caught it from my husband, caught it from my partner, caught it from my child, everyone at work has got it,
    everyone at school has got it, everyone at home has got it, bug going round, something going round, is going round, been going round,
    virus going round, other residents are ill, several residents fell ill, others fell ill, others have fallen ill, outbreak at school,
    others in his class are ill]
  background: common
covid_contact:
  name: Contact with COVID-19
  kind: exposure
  parent: sick_contact
  means: Being near someone with COVID-19.
  ask: "{Have you} been near someone with COVID-19?"
  synonyms: [exposed to covid, covid exposure, contact with covid, tested positive for covid, positive covid test, covid positive]
  background: occasional
tuberculosis_contact:
  name: Contact with tuberculosis
  kind: exposure
  parent: sick_contact
  means: Being near someone with TB.
  ask: "{Have you} been near someone with tuberculosis?"
  synonyms: [tb contact, exposed to tb, tb exposure, exposed to tuberculosis, contact with tb patient, roommate has tb, father had tuberculosis,
    relative with a chronic cough, household member with chronic cough, grandfather has a chronic cough, cellmate had tb, flatmate had tb,
    grandmother had tb, mother had tuberculosis, uncle had tb]
  background: rare
chickenpox_contact:
  name: Contact with chickenpox
  kind: exposure
  parent: sick_contact
  means: Being near someone with chickenpox.
  ask: "{Have you} been near someone with chickenpox?"
  synonyms: [exposed to chickenpox, varicella exposure]
  background: rare
strep_contact:
  name: Contact with strep throat
  kind: exposure
  parent: sick_contact
  means: Being near someone with strep throat.
  ask: "{Have you} been near someone with strep throat?"
  synonyms: [exposed to strep, strep exposure, strep in the class, strep going around, strep at school]
  background: uncommon
daycare:
  name: Day care or nursery
  kind: exposure
  means: Spending days among small children.
  ask: "{Do you} attend or work at a nursery or day care?"
  synonyms: [daycare, nursery, preschool, kindergarten, creche, goes to day care, attends day care, in day care, at day care]
  background: common
crowded_living:
  name: Crowded living
  kind: exposure
  means: Living closely with many people.
  ask: "{Do you} live in a dormitory, barracks or other crowded place?"
  synonyms: [dormitory, dorm, barracks, military recruit, prison, incarcerated, jail, refugee camp, summer camp, halls of residence,
    overcrowded house, released from prison, army barracks, cellmate, prisoner, inmate, detention centre, detention center, workers hostel,
    migrant hostel, shared bunk room]
  background: occasional
care_home:
  name: Care home resident
  kind: exposure
  means: Living in a nursing or care home.
  ask: "{Do you} live in a care home?"
  synonyms: [nursing home, care home, assisted living, long term care facility, old peoples home, old folks home, lives in aged care]
  background: uncommon
homeless:
  name: Homelessness
  kind: exposure
  means: Having no settled home.
  ask: "{Are you} homeless?"
  synonyms: [homeless, sleeping rough, homeless shelter, unhoused, homeless man, homeless woman, sleeping on park bench, lives in a shelter,
    night shelter, rough sleeper, lives on the street, no fixed abode, lives in a tent, lives in his car, lives in her car]
  background: rare
  snomed: 32911000
healthcare_work:
  name: Healthcare work
  kind: exposure
  means: Working with patients.
  ask: "{Do you} work with patients?"
  synonyms: [healthcare worker, works as a nurse, works in a hospital, hospital worker, lab technician, health worker]
  background: occasional
tattoo_or_piercing:
  name: Recent tattoo or piercing
  kind: exposure
  means: Skin pierced for decoration.
  ask: "{Have you} had a tattoo or piercing lately?"
  synonyms: [new tattoo, new piercing, got a tattoo, ear pierced, homemade tattoos, prison tattoos, after piercing, after ear piercing]
  background: uncommon
animal_contact:
  name: Contact with animals
  kind: exposure
  means: Handling or living with animals.
  ask: "{Have you} been in close contact with animals?"
  synonyms: [animal exposure, pet dog, new puppy, new pet, veterinarian, pet turtle, reptiles, animal shelter, kennel worker, dog groomer, vet nurse,
    vet tech, pet shop, farm dogs, keeps dogs, yard dogs]
  background: common
cat_contact:
  name: Contact with cats
  kind: exposure
  parent: animal_contact
  means: Handling cats or their litter.
  ask: "{Have you} been handling cats or cat litter?"
  synonyms: [kitten, pet cat, cat litter, litter box, has cats, stray cat, adopted a cat, plays with kittens, kitten scratch, cat shelter,
    fosters kittens, feeds stray cats, feral cats, cat rescue, cattery, scratched by a cat, litter tray]
  background: common
bird_contact:
  name: Contact with birds
  kind: exposure
  parent: animal_contact
  means: Being near birds or their droppings.
  ask: "{Have you} been near birds or their droppings?"
  synonyms: [parrot, pigeons, bird droppings, pet bird, parakeet, poultry, chicken coop, budgie, breeds pigeons, pigeon loft, pigeon fancier,
    budgerigar, cockatiel, aviary, feather duvet, racing pigeons, homing pigeons, keeps doves, dovecote, cockatoo, macaw, cage birds, bird cage,
    bird breeder, keeps birds, bird keeper, keeps hens, keeps chickens, henhouse, turkey farm, duck farm, falconer, keeps finches, pet lovebirds]
  background: uncommon
farm_animals:
  name: Contact with farm animals
  kind: exposure
  parent: animal_contact
  means: Working with or visiting livestock.
  ask: "{Have you} been near farm animals?"
  synonyms: [farmer, livestock, cattle, sheep, goats, abattoir, slaughterhouse, petting zoo, farm worker, rancher, shepherd, herder, butcher,
    raised pigs, raises pigs, keeps pigs, keeps goats, slaughterhouse worker, works in a barn, work in the barn, works in the stables, kidding season,
    delivered lambs, goats miscarried, ewes aborted, dairy farm, spreading manure, wool sorter, pig farm, lambing season, calving season,
    handles animal hides, delivers calves on the farm]
  background: uncommon
wild_animals:
  name: Contact with rodents or wild animals
  kind: exposure
  parent: animal_contact
  means: Being near wild animals or their droppings.
  ask: "{Have you} been near rats, mice or wild animals?"
  synonyms: [rodents, rats, mice, mouse droppings, rabbits, hunter, prairie dogs, raccoon, skinned a rabbit, skinning rabbits, trapper, dead squirrel,
    dead rats, rat infested, rat urine, mouse nests, cleaned out a shed with droppings, armadillo]
  background: rare
bats_or_caves:
  name: Bats or caves
  kind: exposure
  parent: animal_contact
  means: Being near bats or their droppings.
  ask: "{Have you} been in a cave or near bats?"
  synonyms: [spelunking, cave, bat droppings, bat guano, went caving, goes caving, caving trip, woke with a bat, bats in the attic, bats in the loft,
    bat flew into]
  background: rare
outdoors:
  name: Time in woods or long grass
  kind: exposure
  means: Being where ticks and stinging plants live.
  ask: "{Have you} been in woods or long grass lately?"
  synonyms: [hiking, camping, wooded area, in the woods, tall grass, forest, tick exposure, lives by the woods, lives near woods,
    walked through long grass, in long grass, deer ticks, scout camp, turkey hunting, deer hunting, berry picking, forestry worker, park ranger,
    gamekeeper, orienteering, trail running, scrubland, walked through bracken]
  background: occasional
plants_or_soil:
  name: Contact with plants or soil
  kind: exposure
  means: Gardening or touching wild plants.
  ask: "{Have you} been gardening or touching wild plants?"
  synonyms: [gardening, gardener, yard work, poison ivy, poison oak, rose thorn, landscaper, clearing brush, pulling weeds, clearing bushes,
    after weeding, was weeding, pruning roses, pruning bushes, trimming the hedge, digging in the garden, works the allotment, florist, sphagnum moss,
    potting compost]
  background: occasional
swimming:
  name: Recent swimming
  kind: exposure
  means: Time in a pool or open water.
  ask: "{Have you} been swimming lately?"
  synonyms: [swimmer, swimming, swam, swimming pool, surfing, swim team, swims]
  background: occasional
fresh_water:
  name: Contact with fresh water
  kind: exposure
  parent: swimming
  means: Being in a lake, river or flood.
  ask: "{Have you} been in a lake, river or flood water?"
  synonyms: [freshwater, swam in a lake, swimming in a lake, swam in a river, flood water, rafting, kayaking, sewage, swims in the canal,
    swimming in canal, swims in river, swimming in the nile, sewer worker, rice paddy, paddy field, waded through water, wading in water, floodwater,
    lake malawi, canoeing, stagnant water, triathlon in a lake, swim in a pond, bathing in the river, flooded house, after flooding, flood cleanup,
    mud run, fished in the river, fishing in the lake, irrigation canal, canyoning, tubing on a river, rowing on the river, flooded basement,
    waded through floods]
  background: uncommon
hot_tub:
  name: Hot tub or water mist
  kind: exposure
  means: Warm water or mist that can carry germs.
  ask: "{Have you} used a hot tub or spa lately?"
  synonyms: [hot tub, jacuzzi, whirlpool, cooling tower, air conditioning system, cruise ship, weekend at spa, spa pool, whirlpool bath]
  background: uncommon
communal_showers:
  name: Shared showers
  kind: exposure
  means: Going barefoot in shared wet places.
  ask: "{Do you} use shared showers or changing rooms?"
  synonyms: [locker room, communal showers, gym showers]
  background: occasional
unsafe_water:
  name: Untreated drinking water
  kind: exposure
  means: Drinking water that may carry germs.
  ask: "{Have you} drunk untreated water?"
  synonyms: [untreated water, well water, stream water, drank from a stream, contaminated water, unfiltered water, poor sanitation, river water,
    lake water, creek water, spring water, unboiled water, unpurified water, drank tap water abroad, dirty water, drinks untreated water,
    drinks river water, drinks water from a well, water from streams, filled his bottle from streams, drank from a creek, untreated stream water,
    drank from a mountain stream, drank from the river, ice in drinks abroad, borehole water, shallow well water, drank water from a spring]
  background: uncommon
suspect_food:
  name: Suspect food
  kind: exposure
  means: Food that may have been spoiled or unclean.
  ask: "{Have you} eaten anything that may have been off?"
  synonyms: [spoiled food, bad food, street food, picnic, buffet, potato salad, leftovers, reheated rice, dodgy takeaway, ate something bad,
    expired food, potluck, takeaway, takeout, ate at a restaurant, food truck, street vendor, barbecue, ate the same food, ate the same dish,
    ate the same meal, food left out, cream filled, street stalls, food stalls, roadside food, roadside stall, roadside vendors, street vendors,
    mayonnaise left out, dodgy kebab, dodgy curry, dodgy burger, dodgy prawn, dodgy chicken, dodgy meal, ate outside food, chicken tasted off,
    chicken smelled off, meat tasted off, meat smelled off, fish tasted off, fish smelled off, milk tasted off, milk smelled off, food tasted off,
    food smelled off, reheated fried rice, food left out overnight, everyone who ate it got sick]
  background: occasional
undercooked_meat:
  name: Undercooked meat or eggs
  kind: exposure
  parent: suspect_food
  means: Meat or eggs not cooked through.
  ask: "{Have you} eaten undercooked meat or eggs?"
  synonyms: [undercooked, raw chicken, raw meat, raw eggs, undercooked pork, rare hamburger, wild game, undercooked burger, undercooked chicken,
    pink chicken, chicken was pink, half cooked chicken, rare lamb, rare steak, rare beef, rare meat, raw pork, raw beef, steak tartare, wild boar,
    bear meat, homemade sausage, poorly cooked meat, half cooked meat, game meat, ate a hamburger, undercooked hamburger]
  background: uncommon
raw_seafood:
  name: Raw seafood
  kind: exposure
  parent: suspect_food
  means: Uncooked fish or shellfish.
  ask: "{Have you} eaten raw fish or shellfish?"
  synonyms: [oysters, sushi, raw fish, raw shellfish, mussels, clams, ate oysters, shellfish meal, ceviche, sashimi, raw crab]
  background: uncommon
unpasteurised_dairy:
  name: Unpasteurised dairy
  kind: exposure
  parent: suspect_food
  means: Raw milk or cheese made from it.
  ask: "{Have you} had raw milk or unpasteurised cheese?"
  synonyms: [raw milk, unpasteurized, unpasteurised, soft cheese, homemade cheese, fresh goat cheese, unboiled milk, goat milk, home made cheese,
    raw cheese, farm cheese, camel milk, milk straight from the cow, queso fresco, raw dairy, sheep milk, non pasteurized, milk from their own goats,
    milk from their own cows, milk from a neighbours cow, milk from the farm]
  background: rare
home_canned_food:
  name: Home-canned food
  kind: exposure
  parent: suspect_food
  means: Food preserved at home.
  ask: "{Have you} eaten home-canned food?"
  synonyms: [home canned, home preserved, home bottled, bulging can, home jarred, homemade preserves, homemade garlic in oil, home fermented fish]
  background: rare
allergen_exposure:
  name: Contact with a likely allergen
  kind: exposure
  means: Eating or meeting something that often causes allergy.
  ask: "Did it start after nuts, shellfish or something else that can cause allergy?"
  synonyms: [ate peanuts, peanut butter, ate nuts, ate shrimp, ate shellfish, new food, latex, contrast dye]
  background: occasional
new_skin_product:
  name: New product on the skin
  kind: exposure
  means: A new soap, cosmetic or metal against the skin.
  ask: "Has a new soap, cream or piece of jewellery touched that skin?"
  synonyms: [new soap, new detergent, new lotion, new cream, new makeup, new shampoo, hair dye, nickel, new jewelry, new perfume, new deodorant,
    new watch, new necklace, new earrings, new bracelet, new ring, new belt, dyed hair, henna tattoo, new cosmetics, changed her detergent,
    changed detergent, changed washing powder, changed soap, changed her cosmetics, after dyeing her hair, had her hair coloured,
    had her hair colored, had hair dyed, colour at the salon, gel nails, acrylic nails, lash extensions, eyelash glue, new sunscreen, new face cream,
    neomycin ointment, tea tree oil]
  background: occasional
sun_exposure:
  name: Sun exposure
  kind: exposure
  means: A lot of time in the sun.
  ask: "{Have you} spent a lot of time in the sun?"
  synonyms: [sunbathing, tanning bed, sunbed, works outdoors, outdoor worker, at the beach, history of sunburns, lifeguard, uses tanning beds,
    tanning salon, asleep on beach, day at the beach, beach holiday, worked in the fields, works as roofer, works as a sailor, works as a lifeguard,
    works as a roofer, lifelong outdoor worker, many sunburns, sunburns in childhood, repeated sunburns, blistering sunburns, caught the sun,
    lifetime in the sun, years in the sun, worked outside all his life, worked outside all her life, outdoor job, lived in the tropics for years]
  background: common
heat_exposure:
  name: Heat exposure
  kind: exposure
  means: Time in a very hot place.
  ask: "{Have you} been somewhere very hot?"
  synonyms: [heat wave, heatwave, hot car, sauna, extreme heat, working in the heat, on a very hot day, hot humid day, on a hot day,
    works at a furnace, foundry worker, works in a hot kitchen, foundry heat, marching in the heat, locked in a hot car]
  background: occasional
cold_exposure:
  name: Cold exposure
  kind: exposure
  means: Time in severe cold.
  ask: "{Have you} been out in severe cold?"
  synonyms: [freezing temperatures, out in the cold, in the snow, icy water, unheated home, extreme cold, freezing night, found outside in winter,
    found in snow, unheated house, sub zero, frozen food aisle, handling frozen food, takes things from the freezer, unheated flat, unheated apartment]
  background: uncommon
  snomed: 40537000
high_altitude:
  name: High altitude
  kind: exposure
  means: Being above about 2,500 metres.
  ask: "{Have you} been at high altitude lately?"
  synonyms: [altitude, mountain climbing, mountaineering, kilimanjaro, everest, la paz, lhasa, everest base camp, ski resort at altitude, cusco,
    machu picchu, aconcagua, annapurna, ladakh]
  background: rare
diving:
  name: Recent scuba diving
  kind: exposure
  means: Breathing compressed air under water.
  ask: "{Have you} been scuba diving lately?"
  synonyms: [scuba, scuba diving, diver]
  background: rare
loud_noise:
  name: Loud noise exposure
  kind: exposure
  means: Being around very loud sound.
  ask: "{Have you} been around very loud noise?"
  synonyms: [noise exposure, loud music, concert, loud machinery, noisy workplace, gunfire, factory noise, jackhammer, without ear protection,
    without hearing protection, loud headphones, works around loud, noisy factory, rock band, sheet metal worker, works in a noisy, shipyard noise,
    occupational noise, years of loud machines, riveter, pneumatic drill, shooting range, rock musician]
  background: occasional
asbestos:
  name: Asbestos exposure
  kind: exposure
  means: Past work with asbestos.
  ask: "{Have you} ever worked with asbestos?"
  synonyms: [asbestos, shipyard, shipbuilding, insulation worker, pipe fitter, boilermaker, worked in insulation, pipe fitting, brake lining,
    boiler worker, pipe lagger, lagger, installed insulation, insulation installer, dockyard, navy boiler room, demolition worker, brake mechanic,
    worked with insulation, ship builder, shipwright, ship breaking, pipefitter, insulation work, worked on boilers, naval engine room,
    asbestos cement, asbestos roofing, asbestos sheets, lagging pipes, lagged pipes, lagged boilers, stripping lagging, boiler lagging,
    pleural plaques, vermiculite insulation, sanded artex]
  background: uncommon
dust_exposure:
  name: Dust at work
  kind: exposure
  means: Breathing mineral or plant dust at work.
  ask: "{Have you} worked in heavy dust?"
  synonyms: [silica, sandblasting, quarry, stonemason, foundry, wood dust, baker, grain dust, cotton mill, sandblaster, stone cutter, cutting stone,
    stone countertops, engineered stone, granite worker, rock driller, tunnel worker, pottery worker, ceramic worker, glass factory, worked in mines,
    gold mine, cement factory, stone crusher, marble worker, dusty workplace, occupational dust, cuts stone, was a miner, retired miner, former miner,
    works as a miner, gold miner, stone polishing, stone grinding, stone carver, headstone carver, gravestone engraver, slate worker,
    concrete cutting, denim sandblasting, abrasive blasting, brickworks, flour dust, sawmill, textile mill, copper mine, tin mine,
    cuts stone worktops, cuts quartz worktops, cuts quartz countertops, cuts artificial stone]
  background: uncommon
mould_exposure:
  name: Mould exposure
  kind: exposure
  means: Being around damp or mouldy material.
  ask: "{Have you} been around mould or mouldy hay?"
  synonyms: [mold, mould, moldy hay, damp house, black mold, mouldy hay, damp hay, wet hay, damp bales, musty hay, mouldy grain, mouldy straw, silage,
    mushroom farm, mushroom grower, water damaged home, mildew, damp flat, damp basement, musty basement, bagasse]
  background: uncommon
chemical_exposure:
  name: Chemicals at work
  kind: exposure
  means: Working with solvents, dyes or pesticides.
  ask: "{Do you} work with chemicals?"
  synonyms: [solvents, pesticides, insecticide, benzene, aniline dyes, dye factory, rubber industry, cleaning products, welding, welder,
    spraying crops, sprayed crops, spraying pesticides, spraying insecticide, rubber factory, tire factory, tyre factory, dye industry, textile dyes,
    dye worker, leather industry, leather tannery, paint factory, aromatic amines, chemical factory, works in a chemical plant, dyestuffs,
    hair dyes at work, printing works, industrial painter, spray painter, tannery, aluminium smelter, aluminum smelter, paraquat, chlorpyrifos,
    crop sprayer, crop duster, fumigator, electroplating, greenhouse spraying, worked at a dye works, works as a dry cleaner,
    sprays weedkiller at work]
  background: uncommon
lead_exposure:
  name: Lead exposure
  kind: exposure
  means: Contact with old paint or other sources of lead.
  ask: "{Have you} been around old paint or other sources of lead?"
  synonyms: [lead paint, old house, peeling paint, paint chips, battery factory, lead pipes, battery recycling, battery plant, radiator repair,
    stripping old paint, firing range, smelter, old house under renovation, renovating old house, house built before 1950, house built in 1930,
    house built in the 1920s, sanding old paint, house is being renovated, old home under renovation, casts bullets, melts lead, scrap metal worker,
    bridge painter, retained bullet, lead glazed pottery, makes stained glass, casts fishing sinkers, strips old paint, recycles car batteries]
  background: rare
faulty_heater:
  name: Fuel-burning heater
  kind: exposure
  means: A heater or engine that may give off fumes indoors.
  ask: "Is there a fuel-burning heater or generator where {you} {live|lives}?"
  synonyms: [gas heater, space heater, kerosene heater, faulty boiler, wood stove, generator indoors, gas water heater, gas geyser, furnace is broken,
    gas furnace, old boiler, old gas fire, paraffin heater, propane heater]
  background: uncommon
