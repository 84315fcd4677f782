long_journey:
  name: Recent long journey
  kind: travel
  means: Sitting for over four hours while travelling.
  ask: "{Have you} been on a journey of over four hours lately?"
  synonyms: [long flight, long haul flight, long car ride, long drive, road trip, transatlantic flight, long bus ride, hour flight, truck driver,
    overseas flight, long bus trip, prolonged travel, flying home from australia, long distance travel, long distance flight, intercontinental flight,
    cross country flight, cross country drive, hour car ride, hour bus ride, long train journey, long plane trip, long car trip, lorry driver,
    long distance driver, long coach trip, long coach journey, overnight coach, overnight bus, hours on a plane, drove across the country,
    long haul trucker, redeye flight]
  background: occasional
recent_flight:
  name: Recent flight
  kind: travel
  means: Air travel in the last few days.
  ask: "{Have you} flown in the last few days?"
  synonyms: [air travel, after flying, plane ride, on a plane]
  background: occasional
recent_travel:
  name: Recent travel abroad
  kind: travel
  means: Time in another country in recent months.
  ask: "{Have you} been abroad in the last few months?"
  synonyms: [recent travel, travelled abroad, traveled abroad, foreign travel, overseas, returned from a trip, returning traveler, back from holiday,
    back from vacation, backpacking, recently immigrated, back from travel, returned from travel, from the tropics, in the tropics, to the tropics,
    been abroad]
  background: occasional
travel_africa:
  name: Travel to sub-Saharan Africa
  kind: travel
  parent: recent_travel
  means: Time in Africa south of the Sahara.
  ask: "{Have you} been in Africa south of the Sahara lately?"
  synonyms: [africa, nigeria, ghana, kenya, tanzania, uganda, ethiopia, somalia, sudan, congo, cameroon, senegal, gambia, mali, liberia, sierra leone,
    ivory coast, malawi, zambia, zimbabwe, mozambique, angola, rwanda, madagascar, safari, lagos, accra, nairobi, kampala, kinshasa, zanzibar,
    burkina faso, togo, benin, niger, gabon, eritrea, burundi, botswana, namibia, lake victoria, kruger park]
  background: rare
travel_south_asia:
  name: Travel to South Asia
  kind: travel
  parent: recent_travel
  means: Time in India or its neighbours.
  ask: "{Have you} been in India or a neighbouring country lately?"
  synonyms: [south asia, india, pakistan, bangladesh, nepal, sri lanka, afghanistan, bihar, kerala, punjab, tamil nadu, dhaka, karachi, lahore,
    mumbai, kolkata, chennai, goa, kathmandu, gujarat, kabul, colombo, bhutan]
  background: rare
travel_southeast_asia:
  name: Travel to South-East Asia
  kind: travel
  parent: recent_travel
  means: Time in South-East Asia or the Pacific islands.
  ask: "{Have you} been in South-East Asia lately?"
  synonyms: [southeast asia, thailand, vietnam, cambodia, laos, myanmar, indonesia, bali, malaysia, philippines, singapore, papua new guinea, fiji,
    phuket, hanoi, manila, jakarta, borneo, sumatra, saigon, chiang mai, mekong]
  background: rare
travel_east_asia:
  name: Travel to East Asia
  kind: travel
  parent: recent_travel
  means: Time in China or its eastern neighbours.
  ask: "{Have you} been in East Asia lately?"
  synonyms: [china, japan, korea, taiwan, hong kong, mongolia, guangdong, cantonese, southern china]
  background: rare
travel_latin_america:
  name: Travel to Latin America or the Caribbean
  kind: travel
  parent: recent_travel
  means: Time in the Americas south of the United States.
  ask: "{Have you} been in Latin America or the Caribbean lately?"
  synonyms: [south america, central america, latin america, caribbean, mexico, brazil, peru, bolivia, colombia, venezuela, ecuador, argentina,
    guatemala, honduras, el salvador, nicaragua, costa rica, panama, haiti, dominican republic, cuba, jamaica, puerto rico, amazon region,
    amazon jungle, amazon basin, cancun, belize, guyana, suriname, paraguay, rio de janeiro, trinidad, barbados, yucatan]
  background: rare
travel_middle_east:
  name: Travel to the Middle East or North Africa
  kind: travel
  parent: recent_travel
  means: Time in the Middle East or North Africa.
  ask: "{Have you} been in the Middle East or North Africa lately?"
  synonyms: [middle east, north africa, egypt, morocco, tunisia, algeria, iraq, iran, syria, yemen, saudi arabia, lebanon, hajj, eastern turkey,
    anatolia, kuwait, oman, libya, palestine, baghdad, kurdistan]
  background: rare
travel_europe:
  name: Travel to southern or eastern Europe
  kind: travel
  parent: recent_travel
  means: Time around the Mediterranean or in eastern Europe.
  ask: "{Have you} been in southern or eastern Europe lately?"
  synonyms: [eastern europe, spain, italy, greece, portugal, romania, ukraine, russia]
  background: uncommon
travel_us_southwest:
  name: Time in the south-western United States
  kind: travel
  means: Time in the American desert states.
  ask: "{Have you} been in the south-western United States lately?"
  synonyms: [arizona, new mexico, nevada, san joaquin valley, southwestern united states]
  background: rare
travel_us_river_valleys:
  name: Time in the Ohio or Mississippi valley
  kind: travel
  means: Time in the central American river valleys.
  ask: "{Have you} been in the Ohio or Mississippi valley lately?"
  synonyms: [ohio, mississippi, missouri, kentucky, tennessee, arkansas, north carolina, ozarks]
  background: uncommon
travel_us_northeast:
  name: Time in the north-eastern United States
  kind: travel
  means: Time where Lyme disease is common in America.
  ask: "{Have you} been in the north-eastern United States lately?"
  synonyms: [new england, connecticut, massachusetts, cape cod, nantucket, vermont, rhode island, long island, state of maine, coastal maine,
    rural maine, marthas vineyard, hudson valley, upstate new york, new hampshire, pennsylvania, block island]
  background: uncommon
