# Lay ways of telling of an injury, a poisoning or a crisis.
sayings:
  heavy_bleeding: >-
    so_much|lots_of|loads_of|a_lot_of blood +cut|wound|gash|sliced|knife|glass|saw;
    blood|bleeding ~1 {pouring}|everywhere !the_stream|nose|period|nosebleed|gums|vagina|pregnant|birth|{bottom}; {pouring} ~1 blood !nose|period|urine|vagina;
    blood pissing out|everywhere|down +cut|wound|gash|leg|arm|head|neck|hand;
    cut|gash|wound|sliced|slashed|vein|artery +spurting|squirting|pumping|gushing|pouring;
    soaked|soaking|bleeding|bled through ~1 towel|towels|bandage|bandages|dressing|dressings|shirt|cloth|jeans|trousers|clothes !sweat|sweating|period|night;
    soaked|drenched red|in_blood|with_blood !period|pad|pads;
    blood ~1 soaking through !period|pad|pads;
    {cant}|not stop|stopping bleeding|blood !nose|period|gums|shaving|paper|spot|mole|vagina|nosebleed; bleeding|blood will_not|not stop|stopping !nose|period|gums|shaving|paper|spot|mole|vagina|nosebleed;
    bleeding heavily|badly|profusely +cut|wound|saw|chainsaw|knife|glass|leg|arm|head|neck|hand !period; losing|lost {lots} blood !period|periods|{long_ago}; pool|puddle of blood;
    too_much|so_much|lots_of blood coming +{limb}|head|neck|not_stop !period; tourniquet !blood_test; tied ~1 belt round|around +cut|blood|bleeding|chainsaw|saw|thigh; chainsaw|grinder|axe|machete ~2 into|through {limb}|thigh|neck|shin;
    coming|shooting out in jets|spurts +cut|glass|knife|wrist|blood|wound;
    squirting|spurting|pumping|spraying|gushing out|everywhere +glass|window|knife|saw|blade|{limb}|neck|wrist|towel|towels|pulses !water|milk|pus|nose|diarrhoea|cream|sweat|tap|pipe|soap|blister;
    soaked|gone_through|went_through|filled #|several towels +still|blood|cut|wound|bleeding !sweat|sweating|period|water|night|sanitary;
    so_much_blood|blood_everywhere +dog|bite|face|head|neck|hanging_open !nose|period|nosebleed;
    soaked|gone_through|filled #|several ~1 towels|cloths|bandages +still_coming|still_bleeding|still_going !sweat|period|water|sanitary;
    vein|veins ~6 shooting_out|spraying|squirting|spurting|gushing|fountain|jet|hosepipe +knocked|caught|burst|popped|bumped|scratched|nicked|banged|cut|blood !pain|pains;
    ? varicose vein ~2 burst|popped|ruptured|bleeding !stopped|bruise|{long_ago};
    blood|bleeding ~3 like fountain|hose|hosepipe|geyser !nose|period|nosebleed
  unstoppable_nosebleed: >-
    nose|nosebleed +bleeding|gushing|pouring|blood|nosebleed +will_not_stop|not_stopping|cannot_stop|30_minutes|40_minutes|45_minutes|half_an_hour|an_hour !stopped|ago|running;
    nose ~1 pouring|gushing|streaming|running +pinching|pinched|{thinners} +minutes|hour|hours !stopped|cold|hay|snot|sneezing|pollen|clear;
    nosebleed|nose_bleed|bleeding_nose ~3 20|25|30|35|40|45|50|60|90 minutes|mins|min !stopped|ago|yesterday|lasted|last;
    nose ~1 bleeding ~2 20|25|30|35|40|45|50|60|90 minutes|mins|min !stopped|ago|yesterday|lasted|last
  bleeding_after_throat_surgery: tonsils|tonsil|tonsillectomy +out|removed|tonsillectomy|operation|surgery +blood|bleeding !{long_ago}
  stab_wound: >-
    stabbed|knifed {them} !{simile}|pencil|finger|toe;
    been|got|was|just stabbed|knifed !{simile}|pencil|finger; knife|blade|nail_gun|spike|arrow|screwdriver|pole|rod ~2 in|into|through chest|{belly}|neck|back|side|head|thigh !{simile}|pain;
    ? knife +hole|wound|pulled|took_out;
    see|showing ~1 insides|intestines|guts +stitches|wound|cut|open; insides|intestines|guts hanging|sticking|poking out +stitches|wound|cut;
    stuck|shoved|rammed bottle|glass|knife|blade|screwdriver in|into neck|chest|{belly}|back !{simile};
    been|got|was|just shanked|shivved|chibbed|impaled|glassed !{simile}|golf|ball;
    stuck|put|plunged|drove knife|blade|machete|screwdriver|scissors in|into {trunk}|leg|thigh !{simile};
    impaled on|by
  gunshot_wound: >-
    been|got|was shot !flu|vaccine|covid|tetanus|steroid|cortisone|nerves|allergy|b|pain|my_shot|a_shot|shot_of; shot myself|him|her|me; bullet ~1 in|through|hit;
    {gun} ~4 went_off|fired|discharged +{limb}|{trunk}|thigh|head|shoulder|hit|blood|bleeding !nerf|toy|water|glue|ears|ringing|massage|staple;
    someone|somebody|they|he shot {them} !look|glance|text|message|down|photo|video
  amputation_injury: >-
    cut|chopped|sliced|sawed|took|ripped|torn|tore|blown|bitten ~2 finger|fingers|thumb|toe|toes|hand|arm|leg|foot|ear off !nail|skin|ring|bandage|plaster|weight;
    cut|chopped|sliced|sawed|ripped|blown off ~1 finger|fingers|thumb|toe|hand|arm|leg|foot|ear !nail|skin; hanging by skin|thread +finger|thumb|toe|hand|ear; finger|thumb|toe|hand hanging|come|came off !nail|skin; severed;
    lost ~1 finger|fingers|thumb|toe|toes|hand in|to ~2 saw|mower|splitter|machine|blade|press|grinder|chipper !{long_ago}|feeling;
    took|taken|cut|sliced ~2 finger|fingers|thumb|toe|toes|hand clean|right|straight off !nail|skin|ring|plaster|bandage
  bone_through_skin: >-
    bone ~1 sticking|poking|showing|came|coming out|through +broke|broken|fell|skin|arm|leg|blood|snapped !bunion|years|months; poking|sticking through skin +bone|snapped|broke; see bone +cut|wound|broke|gash;
    white ~2 poking|sticking|coming|showing through|out ~1 skin +bent|broke|broken|snapped|fell|fall|came_off|landed|crash !spot|pus|hair|stitch|worm;
    bone ~1 sticking|poking out|through ~1 ankle|wrist|shin|elbow|forearm|thigh|finger !always|years|months|shoes|bunion|weight
  limb_deformity: >-
    {limb}|ankle|wrist|knee|elbow|shin|finger ~1 pointing|facing|bent|bending|sticking ~1 wrong_way|wrong_direction|backwards|funny_angle|weird_angle|odd_angle|sideways; arm|leg|shin|bone snapped;
    arm|forearm|leg|shin|wrist|thigh ~1 bent ~2 should_not|middle|banana|in_half|s_shape|z_shape|wrong_place !{long_ago}|always|born
  deep_wound: >-
    torn|ripped|split|sliced|slashed|gashed open +face|{limb}|head|neck|scalp; cut|sliced|gashed ~2 deep|deeply;
    cheek|face|lip|scalp|{limb}|wound|cut ~3 hanging|gaping|flapping open !mouth|jaw|sleep
  burst_wound: >-
    {stitches} ~1 gave_way|burst|popped|split|came_apart|come_apart|opened|came_open|come_undone|ripped +coming_out|poking_out|sticking_out|bulging|hanging_out|spilling +pink|shiny|sausage|bowel|gut|guts|intestine|intestines|insides|loop !pus|thread;
    ? stitches|staples|sutures|incision ~1 gave_way|burst|came_apart|come_apart|split_open|come_open|came_open|wide_open !laughing|jeans|trousers|dress|seam;
    wound|scar ~1 burst|split|came|come wide? open|apart +operation|surgery|caesarean|c_section|laparotomy !little|tiny|slightly|corner|bit|small
  serious_crush: >-
    wall|tree|roof|ceiling|beam|wardrobe ~1 fell|came_down|collapsed on|onto top? {them};
    pinned|trapped|crushed under|by|between|beneath ~1 {vehicle}|machine|machinery|wall|rubble|tree|beam; {vehicle} rolled|fell|ran on|over|onto {them}; mangled;
    {limb}|hair caught|stuck|pulled|dragged in|into ~1 machine|machinery|mower|auger|press|lathe|conveyor;
    dog ~1 mauled|savaged;
    crushed|pinned {them} against +{vehicle}|digger|machine|cow|horse;
    {vehicle}|quad|digger|trailer tipped|flipped|overturned|rolled|fell +underneath|under_it|trapped|pinned !toy
  high_speed_crash: >-
    hit|struck|knocked_down|knocked_over|run_over|ran_over|run_down|mowed_down by ~1 {vehicle} !{simile}|door|{long_ago}; been|got|was run_over !{simile};
    {vehicle} hit|struck|ran_over|knocked {them} !door|{simile};
    {vehicle} flipped|overturned|rolled_over; came|thrown|flew|knocked off|from motorbike|motorcycle|quad|moped !{long_ago}; head_on crash|collision;
    crashed|crash|wrote_off|totalled|totaled|hit|rolled|smashed ~4 at|doing 40|45|50|55|60|65|70|75|80|90|100|110|120 mph|kph|km|kmh|miles !{long_ago}|ball|serve;
    rolled|flipped the_car|my_car|his_car|her_car|the_truck|my_truck|the_van !window|toy|{long_ago}
  road_crash: "{vehicle}|traffic|bike|bicycle|road|auto|automobile crash|accident|smash; rear_ended|t_boned; crashed {vehicle}"
  fall_from_height: >-
    fell|fall|fallen|falling|came|thrown|jumped|dropped off|from|out|through ~1 {height} !{long_ago}; fell|fall|fallen 8|9|10|12|15|20|25|30|40|50 feet|ft; fell|fall|fallen 3|4|5|6|7|8|9|10 metres|meters|m;
    fell|fall|fallen down ~1 flight
  neck_injury: landed|fell|dived|landing on|onto neck; dived|dove ~1 shallow
  head_injury: >-
    {hit} ~1 head !{simile}|cold|headache; fell|fall|landed|dropped|rolled ~5 on|onto head; {hit}|fell|fall|rolled +lump|bump|egg +head !headache
  knocked_out: "{hit}|fell|fall|came_off|tackle +was_out_for|out_cold|knocked_out|unconscious !tooth|teeth"
  amnesia: "{cant}|not remember|recall ~2 event|events|accident|crash|fall|happened|getting_home|anything +{hit}|fell|fall|accident|crash|slipped|head; gap|gaps|blank in memory"
  worrying_head_injury: >-
    head +{hit}|fell|fall +been_sick|being_sick|throwing_up|threw_up|same_question|repeating|sleepy|drowsy|squishy|boggy|not_acting_right|not_himself|not_herself|not_remember|cannot_remember !{simile}|weeks|months;
    {hit}|fell|fall +gap_in_my_memory; shook|shaken|shaking baby; pupil|pupils bigger|larger|unequal|uneven|different +{hit}|fall|fell|head;
    rolled|fell off ~1 table|bed|sofa|couch +squishy|boggy|soft_lump|soft_swelling +vomiting|dozing|sleepy|drowsy;
    shook|shaken him|her +crying|temper|lost_it|angry|snapped|hard|violently +baby|months|weeks|boyfriend|partner|babysitter|crying|husband !wake|awake|hand|not_shook;
    pupil|pupils|black_of_1_eye|black_part|black_bit ~2 bigger|larger|huge|blown|unequal +{hit}|ball|fell|fall|temple|mumbling|dozing|drowsy !drops|optician|always;
    ball|bat|blow|kick|punch|stick to temple|head +mumbling|dozing|drowsy|sleepy|vomiting|confused;
    shook|shaken him|her +months|weeks|baby +drowsy|floppy|limp|vomiting|quiet|fit !wake|awake|hand
  skull_base_signs: >-
    ? water|fluid|liquid ~2 nose|ear +head_injury|hit_my_head|hit_his_head|hit_her_head;
    blood|fluid|liquid ~2 from|out ~1 ear|ears +{hit}|fell|fall|crash !cotton|bud; clear fluid|liquid ~2 nose|ear +{hit}|fell|fall|crash;
    clear|watery fluid|liquid ~2 running|dripping|leaking|coming +nose +{hit}|fell|fall|crash !cold|wound|cut|graze
  abdominal_injury: kicked|punched|kneed|stamped ~1 in|on {belly} !{simile}|baby
  strangled: >-
    strangled|throttled|choked {them} !{simile}; been|was|got strangled|throttled !{simile}; hands round|around neck|throat +he|partner|husband|boyfriend|his !{simile};
    cord|rope|string|strap ~1 round|around neck +marks|drowsy|blue|limp !born|birth;
    found|caught {them} ~3 {ligature} round|around neck !playing|dress|warm|wearing|born;
    {ligature} round|around neck +got_him_down|got_her_down|cut_him_down|cut_her_down|hanging|hoarse|tight|tangled|purple !born|birth|{simile}|scan|wearing|warm;
    {ligature} tied|wrapped|tight|twisted|caught round|around neck !born|birth|{simile}|scan|wearing|warm|scarf
  large_burn: >-
    burnt|burned|burns|scalded|scald|blistered ~2 both_arms|both_legs|all_over|whole +fire|water|kettle|petrol|oil|flames|scalded|bbq|tea|coffee|pan;
    hot|boiling oil|water|fat|tea|coffee ~1 down|all_over ~1 front|chest|face|back|legs|him|her;
    badly|severely burnt|burned|scalded !sun|sunburn|tongue|finger|mouth;
    clothes|gown|shirt|dress|hair|sleeve|trousers caught|on fire; big|large|huge|massive|bad burns +fire|water|kettle|oil|back|chest|legs|arms !sun|sunburn;
    pulled|tipped|spilled|spilt|knocked|poured ~1 kettle|boiling|pan|pot|fryer ~2 on|over|onto myself|him|her|chest|face|baby;
    pyjamas|pajamas|nightie|nightdress|jumper|coat|clothes caught +burned|burnt|burns|flames
  burn_on_delicate_area: >-
    burnt|scalded ~3 throat +boiling|steam|drooling;
    burnt|burned|scalded ~1 face|genitals|eyes|neck +fire|flames|petrol|oil|boiling|steam|bbq|flared|exploded; firework|fireworks ~2 face|{eye}|hand;
    flashed|flared|blew_up|exploded|went_up in face +petrol|gas|gasoline|bonfire|grill|fire|bbq|barbecue|lighter|fuel|stove|flames !{simile}
  electric_shock: >-
    shock|shocked|zapped|jolt +mains|socket|outlet|wire|wires|cable|plug|electric|electrical|volts|power_line|fuse !{simile}|static|pain|pains|fence|sensation|sensations;
    touched|grabbed|bit|chewed|cut ~1 live wire|cable|rail; struck|hit by lightning !{simile}; stuck|put|poked ~2 in|into socket|outlet +fork|knife|key|finger|metal;
    drilled|sawed|cut into|through ~1 cable|wire|mains +shock|stuck|thrown|jolt|bang;
    got current|electrocuted +line|wire|pole|socket|switch|thrown|motor|board;
    touched|hit|grabbed|contacted ~1 power_line|overhead_line|high_voltage|pylon|third_rail !{simile}
  chemical_in_eye: >-
    {caustic} ~3 in|into {eye}; {eye} +{caustic} +splashed|splash|squirted|sprayed|spilled;
    {caustic} ~2 in|into face +{eye} +burning|blurry|on_fire|stinging|cannot_see
  pierced_eye: >-
    metal|glass|nail|hook|wire|shard|dart|pellet|knife|needle|thorn|pencil|scissors|splinter|screwdriver ~2 in|into|through {eye} !{simile};
    {eye} +{hit}|poked|stabbed|shot|stick|ball +cannot_see|pupil|leaking|coloured_part|blood_in|lost_sight !{simile};
    something|spark|bit|piece|chip|fragment ~3 in|into|hit {eye} +grinding|grinder|hammering|drilling|chiselling|strimming|strimmer|nail_gun|lathe !{simile}
  near_drowning: >-
    pulled|fished|dragged|found|got {them} ~2 pool|pond|lake|river|sea|canal|bath|water|tub +under|not_moving|face_down|coughing|blue|limp|bottom|floating|unconscious;
    face_down ~1 pool|pond|bath|water|lake|tub; nearly|almost drowned;
    pool|pond|bath|lake|tub face_down +he|she|{kin};
    pulled|dragged|fished|lifted {them} out|from ~1 pool|pond|lake|river|sea|tub|bath|water +not_moving|not_breathing|blue|limp|unconscious
  smoke_inhalation: >-
    breathed|inhaled|breathing ~1 smoke +fire|burning|blaze; house|flat|kitchen|building fire +smoke|coughing|soot|hoarse;
    spitting|coughing up? black|soot +fire|bonfire|flames|smoke|burnt|blistering|singed !smoker|smoking|cigarettes;
    nose_hair|nose_hairs|nostril_hair ~1 singed|burnt|burned
  fume_inhalation: >-
    mixed|mixing ~1 bleach +ammonia|vinegar|cleaner|acid +chest|coughing|choking|breath|dizzy|burns; monoxide|co alarm|detector ~1 going|went|beeping|sounding|ringing;
    generator|boiler|heater|furnace|engine|stove|barbecue +faulty|garage|indoors|leaking|leak|tent|fumes +dizzy|confused|sleepy|drowsy|headache|headaches|sick|awake; gas_leak|smell_gas|smell_of_gas +dizzy|sick|headache|drowsy|faint;
    all_of_us|everyone|whole_family +headache|headaches|drowsy|dizzy +boiler|heater|furnace|generator|gas_fire;
    generator|charcoal|barbecue|bbq|engine ~2 inside|indoors|basement|cellar|garage|caravan|cabin +all_of_us|everyone|we|both +{vomit}|fainted|dizzy|drowsy|headache|splitting|confused
  snake_bite: >-
    snake|adder|rattler|rattlesnake|viper|cobra|copperhead|cottonmouth +bit|bite|bitten|struck|got_me;
    snake|adder|rattler|rattlesnake|viper got {them}
  overdose: >-
    {took} ~1 {dozens} ~1 {drugs} !mg|mcg|week|month|days; ate|eaten|swallowed|chewed some|1|2|3|few ~1 {kin} ~1 {drugs};
    {took} every {drugs} +find|house|had|have; {took}|taken something +not_want_to_wake|die|end_it;
    {took} whole|entire|handful|handfuls|box|packet|strip|dozens|20|25|30|40|50|60|100 ~2 {drugs} !mg|mcg|ml|units|course|week|month|minutes|hours|days;
    {took} {many} ~2 {drugs} !usual|in_the_morning|breakfast|bedtime|prescribed|as_directed|course|mg|daily|every|day|days|week|weeks|months|years|helped|helping|not_help|but|tried|mcg|ml|units|minutes|hours;
    {took} ~1 too_much|too_many|overdose|whole_bottle|whole_box|whole_pack|whole_packet ~2 {drugs};
    {took} ~1 #|half bottle|bottles|box|boxes|pack|packs|packet|packets|strips ~1 {drugs} !week|month|months;
    {took} ~4 {drugs} at_once|in_1_go|all_together +whole|all|week; {took} everything ~2 cabinet|cupboard;
    got_into|got_hold_of|been_at|been_into ~2 {drugs}; found|caught {them} chewing|eating|swallowing|with ~3 {drugs};
    empty ~1 packets|packet|bottles|bottle|boxes|strips|blister +found|next_to|beside|lying +{drugs}|groggy|drowsy|sleepy|unconscious;
    od|oded +think|has|he_is|she_is +pupils|breathing|heroin|drugs|snoring; odd +think +breathing;
    odd +think|has|he_is|she_is +pupils|heroin|drugs|snoring; ? taken|took something +goodbye|note|die|texted;
    ? {took} ~3 {drugs} +by_mistake|by_accident|accidentally|sweets|candy|wrong|grandmas|not_his|not_hers;
    had {dozens} of {drugs} !mg|mcg|ml|left|week|month;
    had ~1 half|whole bottle of {drugs} !week|month|days|since|over;
    {drugs} box|bottle|packet|pot|organiser open +gone|missing|empty +found|he|she;
    took|swallowed|taken|downed whole|entire bottle|packet|pack|box|strip of ~2 ones !sweets|mints|chocolate|week|month|course;
    ? aspirin|ibuprofen|painkillers ~1 every_hour|like_sweets|like_candy
  opioid_overdose_taken: heroin|fentanyl|smack|shot_up|oxy|methadone|opioids +lips|response|barely|blue|snoring|unconscious|wake|pupils|slumped|gurgling +he|she|{kin} !stopped|withdrawal|quit
  too_much_insulin: >-
    injected|took|taken|gave|given|jabbed|dosed ~5 {insulin} ~2 instead_of +long|night|basal|lantus|levemir|tresiba|slow|background|bedtime !doctor|switched|told;
    injected|took|taken|gave|given|jabbed|dosed ~1 double|twice|too_much|wrong ~2 {insulin} !not_sure|day|daily;
    ? injected|took|taken|gave|given|jabbed|dosed ~3 {insulin} ~1 twice|again +mistake|accident|accidentally|forgot|think;
    ? mixed_up|muddled|swapped|confused ~2 {insulin} +pens|pen|injected|took|dose|doses
  swallowed_chemical: >-
    {poison} and drank|swallowed it; {mouthed} ~2 {poison} !folic|reflux|stomach_acid|food|tablets|tranexamic|mefenamic|valproic|ivy|oak|heartburn|acid_in|acid_came;
    drank|drunk|swallowed|consumed|sipped ~2 spray|liquid|medicine|stuff|powder|chemical ~3 {farm_poison} !for_my|allergy|bites|stomach_bug|tummy_bug;
    drank|drunk|swallowed|consumed|sipped ~1 crop|weed|bug|insect|fly|garden|farm|rat|ant spray|killer|medicine|powder;
    drank|swallowed|consumed ~1 roundup|paraquat|organophosphate|glyphosate|herbicide|fungicide|sheep_dip|celphos|phenyl
  ate_wild_plant: ate|eaten|eating ~1 mushrooms|mushroom|berries|toadstools|fungi +picked|wild|woods|forest|garden|foraged|found|yard
  swallowed_battery_or_magnet: >-
    {mouthed} ~4 battery|batteries|magnet|magnets; battery|magnet|magnets +missing +drooling|throat|mouth|gagging|swallowed;
    battery|batteries|coin_cell|button_cell|magnet|magnets ~3 gone|missing +mouth|dribbling|drooling|gagging|toddler|baby|found_him|found_her|chewing !flat|dead|monitor|thermometer|charge;
    {mouthed} ~2 coin_cell|button_cell;
    round|button|coin|disc|silver|lithium ~1 battery|batteries ~2 missing|gone +{small_child}|got_hold_of|playing_with !charge|monitor;
    ? battery|batteries|magnet|magnets ~2 missing +{small_child}|got_hold_of|playing_with;
    cannot_find|lost ~3 battery|batteries|magnet|magnets +his_mouth|her_mouth|their_mouth|chewing|sucking;
    ? cannot_find ~3 battery|batteries|magnet|magnets +{small_child}|got_hold_of|playing_with
  collapse_after_drugs: >-
    ecstasy|mdma|molly|rave|cocaine|coke|meth|ketamine|spice|ghb +boiling|rigid|overheating|collapsed|fitting|burning_up|unconscious
  stimulant_use: did|took|snorted|had|done ~1 coke|speed|lines|meth !drink|can|diet|glass|bottle
  heat_exposure: >-
    in sun|heat all day; heatwave|heat_wave; hot car; left in ~1 car +hot;
    in this heat +working|laying|digging|running|walking|outside
  heat_collapse: >-
    hot_car|heatwave|heat_wave|in_the_sun|marathon|in_the_heat +limp|floppy|confused|nonsense|collapsed|unconscious|not_sweating !into_bed|on_the_sofa|on_the_couch;
    marathon|race|in_the_sun|in_the_heat +red_hot|burning_hot|boiling|stopped_sweating +staggering|not_know|confused|rambling;
    left|forgot|forgotten|locked ~1 in car +sun|hot|boiling|heat +limp|floppy|not_open|drowsy|not_wake|unconscious;
    quit|stopped sweating +crazy|gibberish|nonsense|confused|went_down|collapsed|staggering +heat|hot|sun|degrees|roofing
  suicide_attempt: >-
    tried|attempted|trying to kill|hang|drown|suffocate|gas|poison|shoot|top {self}; tried|attempted to end|take ~1 life|it_all; cut|slit|slashed|sliced|slitting|cutting wrists; slit|slashed wrist|throat; hanged|hung {self}; found {them} hanging;
    cut|got|took him|her down +{ligature}|hanging +neck|used|hanging|found !swing|climbing|tree_house
  suicide_plan: >-
    know|decided|planned|planning|worked_out|figured_out how|when|where ~1 do|end it +end|die|life|alive|live|suicide|suicidal|here|kill|dead|myself;
    thinking|thought|going|planning|plan|want|about|tempted|threatening ~1 take|swallow all ~2 {drugs};
    thinking_of|thinking_about|thought_of|thought_about|thoughts_of|going_to|planning|plan|want|about_to|threatening overdose|overdosing;
    thinking|thought|going|planning|plan|want|about|threatening|urge jump|jumping|step|stepping|drive|driving|throw|throwing|walk|crash|crashing ~2 bridge|roof|building|cliff|train|traffic|balcony|wall|tracks +off|into|in_front|under;
    want|going|about|ready to jump +bridge|roof|ledge|cliff|edge|platform|tracks|balcony;
    going|planning|plan|about|decided|ready|want|intend|will|threatening|need kill|hang|shoot|drown|top|off|unalive {self};
    going|planning|plan|about|decided|ready|want|intend|will|threatening end|ending|take|taking|finish own? life|it_all|everything|things !relationship|tablets|course|work;
    ? thinking|thought ~1 kill|unalive|unaliving|topping {self} +tonight|today|now|how;
    going|planning|about|decided|ready|want to commit suicide; end|ending it|things|it_all +tonight|today !relationship|with;
    written|wrote|left|writing|texted|said ~1 suicide|goodbye|farewell note|notes|letter|letters; said|saying my goodbyes;
    saving|saved|stockpiling|stockpiled|hoarding|collected|counted up|out? ~1 {drugs} !money; {drugs} lined_up|laid_out|in_front_of_me +die|end|goodbye|enough|anymore|all;
    got|have|holding ~1 gun|pistol|shotgun|rope out|ready|loaded; made|tied|got noose;
    got|have|bought|holding|loaded|tied ~1 rope|noose|gun|pistol|shotgun +anymore|end|die|enough|place|ready|tonight|myself|head|do_it|over;
    going|about to do it +die|dead|here_anymore|live|life|suicide|suicidal; have|got|made plan +die|dead|suicide|suicidal|kill|end_it;
    not safe ~2 own|myself|alone +myself|hurt|harm; not|cannot keep myself safe; ? do something to {self}; ? do something stupid;
    standing|sitting|sat|stood|parked on|at|by ~1 bridge|ledge|tracks|cliff|roof|railway|edge +not_want_to_be_here|not_want_to_live|end_it|to_die|jump|goodbye; ? by|on|at tracks|railway +waiting +train !late|work|delayed;
    have|got rope|noose +letters|note|goodbye|tonight !climbing|skipping|burn;
    doing|do it +tonight|today|tomorrow|decided|when +cannot_be_alive|not_want_to_live|not_want_to_be_alive|want_to_die; will|going_to|threatening_to jump +balcony|bridge|roof|ledge|window|cliff !bungee|trampoline|pool;
    {gun} ~1 on|in|next_to|beside|against|to ~1 lap|me|mouth|head|temple +better_off|enough|end|die|goodbye|anymore|sitting|loaded !toy|nerf|massage|hunting|cleaning|thermometer;
    climbed|climbing|stepped over rail|railing|railings|barrier|parapet +bridge|overpass|roof|balcony|ledge|cliff;
    wrong|other|far side of rail|railing|railings|barrier +bridge|overpass|roof|balcony|cliff;
    ? jump out ~1 window +going|about|want|will
  self_harm: cut|cutting|burnt|burned|hurt ~3 on_purpose|deliberately
  suicidal_thoughts: >-
    thinking|thought|thoughts|urges|urge|want|feel_like ~1 hurt|harm|kill|cut|cutting|unalive|unaliving|top|topping {self}; not want to live|be_alive|exist|go_on|wake_up_again !with|there|alone|holiday;
    no point|reason ~1 living|going_on|carrying_on|to_live|to_go_on; better off dead|without_me; wish|hope|pray ~2 not wake_up; wish|wishes ~1 dead|never_born|could_die; want|wants to die !not_want;
    cannot be_alive|stay_alive|go_on_living|keep_living|bear_to_live !without|with|like_this|there; done|finished with life|living !in|there|alone; tired|sick of living|being_alive !in|with|there|like
  thoughts_of_harming_others: >-
    going|want|thinking|thoughts|urge|urges|planning|should|might ~1 kill|stab|shoot|strangle|drown|smother|murder {kin}|him|her|them|someone|somebody|people|everyone|neighbour|neighbor|boss !pain|it_is|this_is|gave_me|lol|haha|cold|cough|snoring|germs|lice;
    baby is devil|evil|possessed|demon +birth|postpartum|rid !lol|little
  command_hallucinations: >-
    voices|voice ~1 telling|tell|tells|say|saying|ordering ~1 hurt|kill|harm|jump|die|stab;
    voices want|wants ~1 hurt|kill|harm|cut|stab|jump|die
  violent_now: >-
    attacking|threatening|fighting|hitting|punching us|me|everyone|people|staff|police +he|she|{kin} +smashing|control|confused|sense|knife|know|violent|wild;
    violent|combative|aggressive +out_of_control|cannot_control|restrain|restrained|police|right_now; combative; smashing things|everything|up_the_house
  hallucinations: >-
    seeing ~1 bugs|spiders|insects|people|things ~2 walls|not_there|crawling; seeing people|things who|that not there;
    picking|seeing|swatting|talking_to ~1 bugs|spiders|insects|people|things|rats|snakes ~1 not there
  stopped_drinking: >-
    days off drink|booze|alcohol; stopped|quit|gave_up drinking|alcohol|booze +days|yesterday|shaking !water|milk|coffee|fluids;
    not had a_drink +days|since|yesterday +shaking|shakes|sweating|alcoholic|withdrawal !water|baby|milk;
    quit|stopped|gave_up|came_off ~3 bottle|vodka|whisky|whiskey|gin|rum|wine|beer|spirits +cold_turkey|shaking|shakes|seeing|sweating +days|yesterday !baby|milk|formula
  frozen_skin: >-
    fingers|toes|hands|feet|nose|ears ~4 white|grey|waxy and hard|solid|wooden !lump|skin_is|nail|nails|spot|callus
  paracetamol_overdose: >-
    ? paracetamol|acetaminophen|tylenol|panadol|calpol ~1 every_hour|every_2_hours|every_couple_of_hours|like_sweets|like_candy
  cannot_open_eye: >-
    {cant}|unable open {eye}|it +{eye} +{hit}|trauma|injury|injured|punched|poked|fight|blow|ball;
    {eye} ~1 swollen shut|closed +{hit}|trauma|injury|injured|punched|poked|fight|blow|ball
