# Everyday mishaps and nuisances. What their words must not be taken for is in misreadings.yaml.
word_classes:
  knocked: banged bumped knocked bashed whacked smacked clipped bonked clonked hit
  furniture: >-
    door doorframe doorway doorknob handle table desk counter countertop worktop cupboard cabinet shelf drawer wall bed bedpost chair
    sofa dresser wardrobe radiator banister railing sink corner furniture dishwasher fridge gate post bench
  nipped: caught pinched nipped trapped shut closed squashed squished
  light_thing: book paperback phone remote mug cup can tin jar bottle toy spoon plate shoe keys tablet laptop
  # With one of these, a bitten tongue may belong to a seizure.
  attack: >-
    seizure fit fits fitting convulsion convulsing epilepsy epileptic blackout blacked passed_out fainted collapsed unconscious jerking jerked
    shaking twitching thrashing stiff rigid came_round came_to woke wake waking asleep sleep pillow overnight during_the_night in_the_night
    wet_myself wet_himself wet_herself confused remember episode attack floor
  at_table: >-
    eating ate chewing lunch dinner breakfast supper meal food sandwich toast gum apple steak pizza snack talking accidentally by_accident sneezed
  hot_fare: >-
    tea coffee soup pizza cheese pie cocoa chocolate latte drink food noodles chips fries potato porridge oatmeal stew toastie dinner lunch sip eating hot
  # With one of these, a burnt mouth is no simple scald.
  harsh_burn: "{caustic} battery fire flame flames smoke steam electric cord cable vape exploded firework boiling throat face"
  mild_irritant: >-
    shampoo conditioner soap suds bubble_bath shower_gel body_wash face_wash sunscreen suncream sun_cream sunblock sun_lotion moisturiser lotion
    face_cream mascara eyeliner makeup make_up eyeshadow toothpaste sweat seawater sea_water salt_water pool_water bath_water lemon_juice orange_juice onion
  harsh_irritant: "{caustic} dishwasher laundry oven drain toilet industrial sugar_soap carpet dye relaxer pod battery flea lice"
  speck: eyelash lash dust sand grit gnat fly midge bug insect fluff speck crumb hair dirt something
  got_out: >-
    rinsed_it_out washed_it_out flushed_it_out blinked_it_out got_it_out wiped_it_out rinsed_out washed_out flushed_out came_out it_is_out
    it_is_gone gone_now out_now removed_it
  not_out: >-
    metal glass wood rust grinding drilling hammering welding sawing strimming mowing {caustic} still stuck tried trying cannot will_not not_sure
    some_of most_of worse blurry blurred blood
  rubs: >-
    shoe shoes sandals flip_flops flops boots trainers sneakers heels strap straps bra collar waistband label seam wetsuit backpack rucksack glasses
    spectacles mask helmet headphones earbuds earphones watch shorts jeans shirt saddle
  ride: >-
    car bus coach boat ferry ship cruise plane train taxi back_seat backseat ride rides rollercoaster roller_coaster roundabout teacups sailing vr
  drinks: beer beers wine cocktails pints shots vodka gin whisky tequila prosecco champagne cider booze alcohol drinks pub
  morning_after: last_night yesterday_evening morning_after night_before night_out
  # With one of these, sleepiness after drink is not put down to a hangover.
  not_just_drink: >-
    he she {kin} {drugs} {hit} rouse to_wake not_wake cannot_wake stay_awake keep_awake eyes_open confused slurring fell fall head_injury breathing
    {vomit} spiked drugs remember diabetic diabetes still_drinking very really extremely worse
  pinprick: sewing tiny little small slightly clean
  bad_prick: used dirty rusty syringe someone deep stuck broke swollen pus spreading lumps weeks
  loose_speck: eyelash dust sand gnat fly midge fluff
  # A list without its comma: "got a cold sore throat and cough".
  cold_then_sore: >-
    cold_sore_throat cold_sore_head cold_sore_ear cold_sore_chest cold_sore_eyes cold_sore_nose cold_sore_neck cold_sore_back cold_sore_muscles
    cold_sore_body cold_sore_joints cold_sore_tummy cold_sore_stomach cold_sore_feet cold_sore_hands cold_sore_fingers cold_sore_toes cold_sore_leg
    cold_sore_arm cold_sore_sinuses cold_sore_glands cold_sore_all_over cold_sore_and_numb cold_sore_and_pale is_cold_sore are_cold_sore
sayings:
  direct_blow: >-
    {knocked} ~3 on|against|off ~2 {furniture} !head|forehead|temple|skull|fell|fall;
    bumping|knocking|banging|bumped|walked into? ~1 {furniture} +bruise|bruised|sore|tender|hurts|ouch !keep|keeps|always|often|vision|sight|see|side
  finger_injury: >-
    {nipped} finger|fingertip|thumb|pinky|knuckle in|with|on|between ~2 drawer|cupboard|lid|zip|zipper|hinge|pliers|window|gate|clip|peg|chair|stapler|buckle;
    finger|fingertip|thumb|pinky {nipped} in ~2 drawer|cupboard|lid|zip|zipper|hinge|window|gate
  foot_injury: dropped ~1 {light_thing} on|onto foot; stepped|stood|trod on ~1 lego|toy|plug +foot|heel|sole|ouch|hurts|sore
  mouth_bite: >-
    i ~1 bitten_me own|lower|bottom|top? lip|cheek !{attack};
    i_have_bitten ~1 lip|cheek !{attack};
    bitten_me own|lower|bottom|top? lip|cheek !dog|cat|puppy|insect|wasp|bee|spider|ant|mosquito|bug|something|someone|rat|snake|tick|hamster|child|toddler|kid|he|she|they|by|{attack};
    he|she|{kin} bitten_me lip|cheek +{at_table} !dog|cat|puppy|insect|wasp|bee|spider|mosquito|{attack};
    bit_the_inside|bitten_the_inside|chewed_the_inside|bit_inside|bit_the_side of? lip|cheek|mouth !{attack}|by;
    where i bit it +lip|cheek|tongue|mouth; keep biting lip|cheek
  bitten_tongue: >-
    bitten_me own? tongue +{at_table} !{attack};
    bit|bitten|biting side|tip|edge|end? of? tongue +{at_table} !{attack}|a_bit_of;
    i ~1 bitten_me own? tongue !{attack}|he|she|{kin}|last_night
  scalded_mouth: >-
    burnt|burned|scalded|scorched ~2 tongue|mouth|palate|lip|gum|gums +{hot_fare} !{harsh_burn}|feels_like|as_if|as_though|burning|spicy|when_i|whenever;
    burnt|scalded ~2 tongue|palate|roof_of_my_mouth !{harsh_burn}|feels|feel|like|as_if|as_though|months|weeks;
    i burned ~2 tongue|palate|roof_of_my_mouth !{harsh_burn}|feels_like|as_if|as_though;
    tongue|mouth|palate burnt|burned|scalded from|by|on|after ~2 {hot_fare} !{harsh_burn}|as_if|as_though
  food_between_teeth: >-
    stuck|wedged|trapped|caught|lodged between|in|under ~2 tooth|teeth|molars|gum +food|popcorn|husk|kernel|seed|meat|chicken|steak|corn|apple|something !throat|hole|cavity
  eye_irritant: >-
    {mild_irritant} ~3 in|into {eye} !{harsh_irritant};
    {mild_irritant} ~2 stung|sting|stinging|irritated {eye} !{harsh_irritant};
    {speck} ~3 in|into {eye} +{got_out} !{not_out}|feels_like;
    {loose_speck} ~2 in|into {eye} +got|had|blew|flew !{not_out}|{simile}|{hurt}|feeling|sensation;
    {eye} ~4 sting|stingy|stinging|red|pink|sore|irritated|itchy|bloodshot +pool|swim|swimming|swam !contacts|lenses|lens|tablets|granules|powder|chemical|chemicals|splashed|acid|pus|discharge|weeks;
    onion|onions|smoke ~2 {eye} ~1 sting|water|watering|stream !fire|trapped
  tired_puffy_eyes: >-
    bags|circles under {eye}; puffy ~1 {eye} +crying|cried|late_night|no_sleep|bad_night|little_sleep !ankles|legs|lips|urine|rash|red|pregnant;
    {eye} puffy +crying|cried|late_night|no_sleep|bad_night|little_sleep !ankles|legs|lips|urine|rash|red|pregnant
  water_in_ear: >-
    water stuck|trapped|sloshing? in|inside ear !{simile}|leaking|from_my_ear|from_the_ear|head|{hit};
    water out of ear +get|getting|shake !{hit}|fell|leaking|coming;
    ear ~1 blocked|full|muffled|clogged|plugged ~3 swim|swimming|pool|shower|bath !cold|pain|hurts|diving|scuba
  rubbed_skin: >-
    {rubs} ~1 rubbed|rubbing|rubs|chafes|digging_in|dig_in|dug_in !blister|blisters|corn|callus|bunion|ulcer|lump|mole;
    sore|raw|red from rubbing +{rubs}|clothes|run|walk; thighs rub|rubbing|rubbed; rubbed raw|sore; rubbed by|from ~1 {rubs} !blister|blisters;
    sore|tender|raw from ~1 saddle|earbuds|headphones|glasses|mask|strap|straps|helmet;
    earbuds|headphones|glasses|mask|helmet made|make|left ~3 ear|ears|nose sore|tender !inside|deep|discharge
  razor_rash: >-
    rash|red|redness|sore|stings|stinging|itchy|irritated|irritation|burning|bumpy ~4 after|from|since shaving|shave|shaved|waxing|waxed|razor !cut|nick|pus|ingrown|blisters|ulcer|fever|months|boil;
    shaved|shaving|waxed ~6 rash|red|itchy|irritated|stings|stinging|bumpy +now|left|gave|made !cut|nick|pus|ingrown|blisters|ulcer|fever|months|boil|spreading
  wind_chapped_skin: >-
    sore|raw|red|chapped|dry ~2 from|after ~1 blowing|wiping +nose;
    cheeks|face|skin ~3 chapped|raw|sore|red|dry|tight ~3 from|after|in ~1 wind|cold_wind|skiing !pain|shooting|numb|white|blisters
  nettle_contact: >-
    by|against|in|into|through|on|touched|brushed|grabbed|from ~1 nettle|nettles !like|tea|soup|nettle_rash;
    nettle|nettles sting|stings|stung !like|as_if
  torn_nail_edge: >-
    broke|broken|tore|torn|snagged|chipped|cracked|split|ripped fingernail|toenail|nail !off|bed|door|hammer|crushed|blood|bleeding|keep|keeps_breaking|easily|brittle|rusty|tips;
    cut|trimmed|clipped|bitten_me fingernail|toenail|nail|nails too short|far|low;
    skin ~2 beside|by|around|next_to fingernail|nail|nails +torn|loose|picked|pulled|ripped|tore !pus|swollen;
    cuticles ~1 ragged|torn|rough|peeling +bite|biting|pick|picking|chew|dry
  greasy_hair: hair|roots greasy|oily
  smelly_feet: feet|foot ~3 smell|smelly|stink|stinky|reek !ulcer|wound|sore|pus|black|diabetic|diabetes|discharge|cut
  exercise_stitch: >-
    a_stitch|side_stitch +run|running|ran|jog|jogging|exercise|exercising|swim|swimming|sport|football|workout|gym|race !wound|cut|surgery|operation|scar|popped|burst|removed|came_out|chest|breathing|breath|like
  overfull: >-
    ate|eaten|eating way|far? too_much +full|stuffed|bloated|heavy|uncomfortable|burst|sluggish|queasy|ache !{drugs}|always|binge|every|edibles;
    overate|overeaten|pigged_out|overindulged|stuffed_myself +full|stuffed|bloated|heavy|uncomfortable|burst|sluggish|queasy|ache !always|binge|every;
    full|stuffed after|from ~2 buffet|feast|banquet|thanksgiving|christmas_dinner|big_meal|huge_meal|big_dinner|big_lunch|huge_dinner|huge_lunch|roast;
    stuffed after|from ~1 dinner|lunch|meal|eating !nose|few|small|little|normal|bites|always;
    ate way|far? too_much at|for ~1 dinner|lunch|buffet|party|christmas|thanksgiving !{drugs}|edibles|pain
  hungover: >-
    groggy|rough|fuzzy|foggy|fragile|delicate|dreadful|sluggish|worse_for_wear head? +{drinks}|drank|drinking +{morning_after} !{not_just_drink}|soft_drinks|energy_drinks|water;
    rough|fragile|delicate|worse_for_wear after ~2 party|night_out|wedding|pub|{drinks} !{not_just_drink}
  alcohol_binge: too_many|too_much|lots_of|loads_of|several|overdid ~1 {drinks} +{morning_after} !soft|energy|fizzy
  motion_sickness: >-
    queasy|nauseous|nauseated|nausea|feel_sick|get_sick|felt_sick|sick on|in|during ~2 {ride} !crash|accident|hit|chest|pregnant|blood|fever|diarrhoea|exhaust|fumes|was_sick|been_sick|got_sick|ate|headache;
    queasy|nauseous|sick after ~2 ride|rides|rollercoaster|roller_coaster|teacups|ferry|crossing|vr !crash|accident|hit|chest|bike|horse|fever|diarrhoea|headache|neck;
    {ride}|winding_roads|windy_roads|twisty_roads|bendy_roads|car_journeys|car_rides|long_drives make|makes|made me|him|her queasy|nauseous|sick !fumes|exhaust|smell|crash|diarrhoea
  sleep_upset: >-
    coffee|caffeine|espresso|energy_drink ~2 late|before_bed|after_dinner +sleep|awake|drop_off;
    nap|napped +too_long|too_late|all_afternoon|this_afternoon +sleep|awake|drop_off;
    bedroom|room ~1 hot|stuffy|noisy|bright +sleep|sleeping|awake; too hot|noisy to sleep;
    because_of|from|with noise|heat|traffic|roadworks|neighbours +sleep|sleeping|awake;
    noise|neighbour|neighbours|traffic|roadworks|dog|party|storm|fireworks|alarm ~3 kept|keeping|keeps|woke me up|awake;
    interview|exam|presentation|wedding|big_day|test|flight tomorrow +sleep|awake|drop_off|asleep
  sleep_deprivation: stayed|staying|been|was up late|too_late; late night|nights +tired|sleepy|yawning|eyes|exhausted|shattered; short on|of sleep
  trouble_falling_asleep: >-
    {hard}|struggling_to|trouble drop_off|dropping_off|nod_off|drift_off|get_to_sleep !school|kids|parcel;
    wide awake +nap|napped|coffee|caffeine|bed|bedtime|tonight !not_need|energy|days|he|she|{kin}
  shifted_sleep: >-
    waking|wake|awake ~1 at|since|from # +back_from|flew|flight|time_zone|time_difference|landed !fever|sweat|sweats|sweating|pain|cough|breath|diarrhoea|chills|itching|urinating;
    sleep off|out_of_whack|out_of_sync|all_over_the_place +clocks|flight|flew|trip|shift|shifts|time_zone
  recent_flight: since|after|during|on ~1 flight|landing +ear|ears; flight|plane landed
  lip_blisters: >-
    cold_sore|cold_sores|coldsore|coldsores !{cold_then_sore}|history|previous|frequent|recurrent|virus|after_a_cold_sore|partner|kissed|boyfriend|girlfriend|cold_sore_in_my_eye
  unusual_exertion: >-
    after|from ~2 squats|lunges|pushups|push_ups|leg_day|workout|hike|marathon|10k|5k|painting|pilates|yoga|situps|crunches|planks|decorating|digging|gardening|raking +sore|stiff|ache|achy|tight|blister !chest|breath|jaw
  repetitive_work: from|after ~1 gaming|texting|scrolling|typing|knitting|sewing|raking +thumb|wrist|hand|finger|palm|forearm
  contact_pattern_rash: >-
    itchy|red|rash ~3 after|from ~2 earrings|necklace|bracelet|watch|ring|plaster|band_aid|bandaid !pus|pierced|piercing|swollen|cast;
    itchy|red|pink|rash ~2 where ~2 plaster|band_aid|bandaid|bandage|tape|watch|ring|necklace !pus|wound|cut|cast
  wet_work: washing ~1 so_much|so_often|a_lot|all_day +hands
  screen_use: at|on computer|laptop|screen all_day|for_hours
  muscle_aches: abs|pecs|glutes|quads|lats ~1 sore|stiff|achy +gym|workout|pilates|yoga|crunches|situps|planks|class|training|lifting
  held_posture: >-
    from|after ~2 sitting|hunching|hunched|slouching|looking|staring|working ~2 desk|computer|laptop|phone|screen +neck|shoulder|shoulders|back;
    from|after carrying ~2 backpack|rucksack|bag|bags|shopping|toddler +neck|shoulder|shoulders|back|arms
  persistent_vomiting: >-
    {hard}|trouble|barely|hardly|struggling_to keep|keeping|hold|holding ~1 water|fluids|liquids|anything|food down
  abuse: >-
    husband|wife|boyfriend|girlfriend|partner|ex|stepfather|stepdad|stepmother|father|dad hit|slammed|smashed|banged|shoved my_face|my_head on|against|into !accident|accidentally
