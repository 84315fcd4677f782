# Where a finding's words mean something else. The patterns have the form of sayings.
# One that takes in a word of the finding undoes it. One marked ? leaves it unsure, wherever it stands in the sentence.
misreadings:
  recent_travel: >-
    ? going|flying|travelling|traveling|heading|off|trip|holiday|vacation to|in +next_week|next_month|next_year|next_weekend|tomorrow|planning|planned|booked !back|returned|came|was|ago|last|since
  # Breathing and the heart.
  respiratory_distress shortness_of_breath: >-
    breathe|air through|out_of|from|in|via ~1 nose|nostril|nostrils !mouth|throat|chest|lips;
    ? bunged|stuffed_up|stuffy|congested|decongestant|nostril|sinuses +cannot_breathe !chest|wheeze|asthma|lips|throat;
    ? laughed|laughing|giggling|jeans|corset|dress|waistband|so_full|smell|stink +cannot_breathe !asthma|chest|lips|throat|choking;
    ? suffocating in|under|at ~1 office|room|heat|job|mask|house|duvet|town !smoke|fire|gas;
    ? was gasping +after|sprint|run|race|class|hill !still|now|chest;
    breathe a_word;
    ? suffocating in|under ~2 paperwork|work|emails|debt|deadlines|pressure|stress|boredom !chest|asthma|lips;
    ? smell|stink|stench|laughing|laughed|giggling +gasping !asthma|chest|lips|throat|choking|gas|fumes|smoke|bleach|chemical|still
  not_breathing no_pulse: >-
    breathing a_word; heart stopped when ~1 saw|heard|read|opened|realised|realized !he|she|{kin}|cpr;
    ? practised|practising|practiced|practicing|learned|learnt|learning|course|class|certificate +cpr|compressions;
    ? pulse with|on|using ~1 watch|app|fitbit|tracker !he|she|{kin}; ? find my_pulse
  no_pulse: >-
    find|feel|get|no pulse in|at left|right? groin|groins|foot|feet|leg|legs|ankle|ankles|toes !{lifeless};
    no|find|feel|hear|get femoral|pedal|foot|distal|fetal|foetal pulse|heartbeat|heart_beat !{lifeless};
    find|hear|get|no ~1 heartbeat|heart_beat +midwife|sonographer|scan|ultrasound|fetal|foetal !{lifeless}|born|newborn|birth|delivered
  not_breathing: >-
    ? stopping to breathe +bottle|stairs|walk|walking|hill|sentence|words !{lifeless}|choking;
    ? breathing through|out_of|via ~1 nose|nostril|nostrils !mouth|blue|grey|limp|floppy|unconscious|at_all;
    ? i stopped|quit breathing_in;
    ? snore|snores|snoring +sleep|night|asleep +seconds|year|years|months !{baby}|blue|cannot_wake|{took}
  saddle_numbness: >-
    feel pulse;
    ? numb +sitting|sat|cycling|bike !back|sciatica|legs|bladder|pee|wee|wipe|wet
  tense_limb_swelling: "{belly} hard as wood"
  choking inhaled_object: >-
    went|gone|go down wrong way|hole|pipe +fine|ok|okay|good|better|cleared|settled !still|cannot|wheeze|wheezing|since|blue|but|fever;
    {clothing} ~1 choking me; choking on|with|back ~1 laughter|words|tears|emotion; choking hazard|hazards|risk !swallowed|mouth;
    choking on my|his|her own? pride|embarrassment|shame|anger|rage|guilt|debt;
    ? course|class|training|lesson|dummy|manikin|mannequin|poster|leaflet +first_aid|cpr|heimlich|practised|practiced|learned|learnt !now|blue|cannot|help;
    ? choked on ~1 coffee|tea|water|drink|juice|spit|saliva|wine|beer !blue|cannot|still
  strangled: >-
    {clothing} ~1 strangling|strangled|choking me !he|she|{kin}|with|caught|machine; choked on; could strangle|throttle;
    ? {clothing}|duvet|blanket|sheets +strangled|throttling|throttled +my_own|is_throttling|is_strangling !he|she|{kin}|with|caught|machine|marks;
    will|would strangle|throttle him|her|them
  cyanosis: >-
    lips|tongue|mouth ~2 {blue} from ~2 {dyes} !stuck|swallowed|breath|breathing|choking|limp|floppy|wheeze|cough;
    ? {dyes} !breath|breathing|choking|limp|floppy|wheeze|cough; ? pinked|warmed up; blue in face +until|arguing|argue|talking|telling|explaining;
    ? blue in face +screaming|shouting|laughing|nagging|yelling !limp|floppy|baby|breathing|choking|still|cough|coughing;
    ? face_paint|facepaint|crayon|felt_tip|chalk !breath|breathing|choking|limp|floppy|wheeze|cough|swallowed
  throat_swelling: >-
    ? public_speaking|nervous|nerves|presentation|presentations|emotional|cry|crying +when|whenever !{trigger}|rash|hives|ate|lips|tongue;
    ? tight|tightness +singing|karaoke|shouting|cheering|yelling|teaching !{trigger}|rash|hives|ate|lips|tongue|closing|breathe|swallow;
    ? tight +scratchy|tickly|this_cold|a_cold !breathe|swallow|swollen|hives|ate|sting|stung|allergic|lips|tongue|drooling|closing
  tongue_swelling: "? dentist|bitten|bit_my|bit_his|bit_her|burnt|pierced|piercing !breathe|breathing|swallow|rash|throat|{trigger}"
  adrenaline_pen_used: >-
    need|needs ~3 epipen|pen|injector refill|prescription|renewal|renewed|replacement|replaced; need|needs new|another|replacement|spare epipen|epi|auto +expired|expires|expiry|date|school|holiday|prescription|refill;
    epipen|pen trainer; ? trainer|practise|practice|demo
  chest_pressure: >-
    weight|load off chest; ? cat|kitten|dog|puppy|baby|toddler sits|sleeps|lies|sat|lying on chest !{simile}|feels|pain;
    ? {clothing} ~1 squeezing|pressing|crushing|digging !{simile}|feels|sweating|arm|jaw;
    heavy cold !feeling|pressure|weight|sweat|arm|jaw|pain
  slow_breathing: >-
    ? slow|slowly +practise|practice|exercises|meditation|yoga|calm|relax|technique !he|she|{kin}|{drugs}|drowsy
  unable_to_swallow: >-
    ? swallow ~4 pills|tablets|capsules|vitamins !water|saliva|spit|anything|food|drink|stuck|throat|drooling;
    ? swallow ~3 tablets|pills|capsules !water|spit|saliva|liquids|drooling
  weak_pulse: >-
    ? pulse in|at ~1 foot|feet|ankle|leg|toes !cold|white|blue|pale|clammy
  # The brain.
  unresponsive reduced_consciousness: >-
    ? out_cold +bottle|feed|nap|bed|bedtime|sofa|couch|asleep|slept|by_8|by_9|by_10 !cannot|not_wake|hit|fell|pills|drank|vodka|floor|found|breathing|punched;
    unresponsive when|whenever ~1 ask|mention|text|nag; ? wake ~2 before|until noon|midday|lunch|lunchtime|#; ? wake +weekends|mornings|lie_in|for_school|for_work !today|this_morning; ? last|yesterday shift;
    ? was unconscious for ~1 day|days|week|weeks !now|still|today|yesterday|found|since;
    ? cannot|not wake me !he|she|today|this_morning|{drugs};
    ? i_am hard|difficult to wake|rouse !today|{drugs}|head;
    ? drifting off +i|sofa|tv|desk|work !he|she|{kin}|{took}|head|sugar|breathing|blood;
    foot|leg|arm|hand is? hard to wake
  knocked_out: >-
    {drugs}|antihistamine|antihistamines|cold|flu|heat|jetlag knocked|knocks me out; knocked out of ~1 cup|tournament|competition|league|playoffs
  fainting exertional_syncope heat_collapse: >-
    collapsed|collapse into|onto|in|on bed|sofa|couch|armchair|giggles|laughter +after|tired|exhausted|knackered|laughing !he|she|{kin}|chest|heart|unconscious|wake;
    collapsed laughing|giggling;
    fears|afraid|scared|worried|thinks|thought ~1 would|will|might collapse|faint|pass_out;
    collapsed|collapse ~3 kicking|screaming|wailing|sobbing|howling +tantrum|tantrums|meltdown|strop|said_no !unconscious|limp|blue|pale|jerking|wake|pain;
    ? collapsed +tantrum|tantrums|meltdown|strop !unconscious|limp|blue|pale|jerking|wake;
    passed_out flyers|leaflets|sweets|drinks|papers|invitations|cards
  seizure: >-
    will_have|would_have fit when|if +sees|finds_out|hears;
    ? had|have|having fit because|about|over|when +said|told|sees|saw|finds|found_out|hears|price|bill|mess|wanted !jerking|shaking|stiff|eyes|fever|minutes|epilepsy;
    ? fit +said_no|tantrum|supermarket|toy|toys|sweets|bedtime +because|about|over !jerking|shaking|stiff|eyes|fever|minutes|epilepsy; threw|throws|pitched fit;
    ? fitting his|her|my|their whole? fist|fingers|toes|foot|everything in|into !jerking|shaking|stiff|eyes|fever|minutes|epilepsy
  ischaemic_stroke suspected_stroke: >-
    giving|give|gave me stroke;
    going_to_have|will_have|would_have stroke when|if +sees|finds_out|hears|reads
  facial_droop: >-
    face fell|dropped when ~1 saw|heard|said|told|read|opened|realised !side|arm|speech|left|right|slurring;
    ? dentist|dental +injection|numb|numbed|anaesthetic !arm|leg|speech; ? crooked|wonky|uneven|lopsided|drooping|sagging +braces|teeth|veneers|photos|born|with_age|wrinkles|jowls !{sudden}|arm|speech|today;
    ? cannot smile|whistle +photos|photo|dentures|braces|cold_sore|ulcer|chapped|teeth|embarrassed !arm|speech|side|droop|drooping|lopsided|{sudden};
    ? cannot smile +sad|depressed|unhappy|braces|ulcer|chapped|toothache|sunburn !side|arm|speech|droop
  one_sided_weakness: >-
    ? cross_legged|legs_crossed|slept_on|sat_on|lying_on_it|leaning_on !face|speech|still|hours; useless at|with|for ~1 scissors|writing|drawing|sport|throwing|catching !{sudden};
    side hangs lower|higher !face|mouth|arm|leg|lip|smile|speech; side|sided dragging ache|feeling|sensation|discomfort
  aphasia confusion slurred_speech: >-
    speak|talks nonsense|rubbish|gibberish in sleep; ? rubbish|nonsense about +always|all_day|football|politics; get a_word +edgeways|edgewise|with_my !face|arm;
    ? nerves|nervous|speechless|stage_fright|tongue_tied|interview !face|arm|{sudden}; ? was slurring +pints|beers|drinks|wine|drunk|hungover|tipsy !still|fell|head|face|arm|not_drunk;
    get a_word out_of !face|arm|mouth|{sudden};
    ? gibberish|nonsense|rubbish before|until|without ~1 coffee|caffeine|tea !face|arm|{sudden};
    ? slurring +last_night +hangover|hungover|drunk|singing !still|fell|hit|face|arm|not_drunk
  thunderclap_headache: >-
    ? brain_freeze|ice_cream|slushie|milkshake|noise|drilling|homework|revision !still|neck|vomiting|worst;
    headache of a day|week|job|client|project;
    ? is_exploding with ~2 planning|ideas|plans|information|work|stress|worry|questions !{sudden}|worst|neck|vomiting|pain;
    ? worst headache +this_week|this_month|in_a_while|in_ages !ever|life|{sudden}|neck|vomiting
  sudden_sight_loss vision_loss: >-
    blind drunk|date; blind as bat; see ~2 without glasses|contacts|lenses|specs !{sudden};
    ? blind +sun|sunlight|headlights|flash|glare +second|seconds|moment !still|eye_is|1_eye|left|right
  whole_side_facial_palsy: >-
    blink away|back;
    ? cannot frown +botox|filler !side|arm|speech|droop
  fluctuating_confusion: >-
    good_days and bad_days !confused|confusion|muddled|memory|dementia|alert|lucid|mind|forgetful|hallucinations|sees|cognition
  both_legs_weak leg_weakness: >-
    ? gym|workout|squats|lunges|leg_day|spin_class !back|numb|numbness|tingling|urine|bladder|fell|dropped
  # The belly.
  black_stool: >-
    ? dark|darker !black|tar|tarry|treacle|sticky|melaena|melena|blood; ? iron|pepto|bismuth|charcoal|liquorice|licorice|oreos|blueberries|guinness|black_pudding !tar|tarry|sticky|dizzy|faint|blood|pale|weak|pain
  bilious_vomiting vomiting_blood: "? {dyes} !blood|clots|pain|bile|screaming"
  blood_in_stool: "? {dyes} !blood|bloody|bleeding"
  rigid_abdomen: >-
    ? sit_ups|situps|crunches|abs|workout|planks;
    ? so_full|stuffed|christmas_dinner|big_meal|buffet|overate !{hurt}|tender|{vomit}|fever;
    ? hard +bloated|gassy|wind|constipated|full !board|rock|rigid|{awful}|vomiting|fever|touch
  coffee_ground_vomit: >-
    ? coffee ground|grounds !{vomit}|emesis|vomitus|sick|retching|heaving|aspirate|came_up|comes_up|coming_up|{simile}
  currant_jelly_stool: >-
    ? redcurrant jelly !{stool}|nappy|diaper|passed|blood|{simile}
  no_urine_output: >-
    ? stopped urinating at_night|in_the_night|overnight|myself|so_much|so_often|the_bed
  # Injuries.
  stab_wound: >-
    stabbed ~2 by|with|on ~2 {small_point} !eye|neck|chest|throat|{belly}|deep; ? stabbed in back +friend|colleague|boss|betrayed !knife|blood|bleeding; stabbed gum|gums|finger|thumb|toe|tongue|lip;
    ? {small_point}|fork !eye|neck|chest|throat|{belly}|deep|knife
  gunshot_wound: >-
    voice|nerves|knees|knee|memory|sleep|concentration|hearing|eyesight|confidence|joints was|is|are|been shot !gun|bullet|blood|bleeding|he|she|{kin};
    shot me ~1 look|glance|text|message|email|smile; shot ~3 nerf|paintball|water_pistol|water_gun|laser_tag|rubber_band|elastic_band !eye; ? nerf|paintball|airsoft;
    got|had 1|2|3|first|second|last|booster shot !{gun}|bullet|blood|bleeding|{trunk}|head|leg|thigh|shooting|fired|wound|hit; shoot|shot myself in_the_foot !gun|bullet|blood|bleeding|rifle|pistol|nail|accidentally;
    ? shot down !{gun}|bullet|blood|bleeding|street|police|shooting
  amputation_injury: >-
    coming|comes off in sheets|flakes|strips|layers;
    severed ~1 ties|contact|links|relations|relationship; ? ear off +talked|chewed|about|nagging !dog|blood
  bone_through_skin limb_deformity: >-
    lines|tiles|frames|edges|letters|doors look bent|crooked;
    ? bone +shoes|bunion|losing_weight|lost_weight|skinny|always !fell|broke|broken|snapped|blood|cut|skin|wound|crash;
    ? look|looks|looked deformed|wonky|bent !{limb}|wrist|ankle|elbow|knee|finger|thumb|toe|shoulder|shin|forearm|collarbone|bone|it|fell|fall|broke|broken|{hit};
    ? slept|sleeping|sat|sitting|lay|lying|growing|holding ~2 odd|funny|weird|awkward angle !fell|fall|snap|crack;
    ? bunion|arthritis|always|for_years !fell|fall|snap|crack|hit|crash|injured|now
  heavy_bleeding: >-
    blood at end|start|beginning of stream; ? shaving|razor|paper_cut|pimple|zit|hangnail|flossing !still|not_stop|cannot_stop|wrist|wrists|warfarin|thinners|minutes|hour;
    soaking|soaked through dressing|bandage +ulcer|weeping|pus|oozing|smells !blood|bleeding|bled
  fall_from_height: >-
    came off ~1 ladder|roof|scaffolding carefully|safely|slowly; ? bottom|first|lowest rung|step;
    want|going|planning|plan|about to jump|dive off|from|out;
    ? 1|2|3|couple_of|last|bottom stairs|steps !head|neck|flight|flights|unconscious|{baby}
  skull_base_signs: >-
    ? piercing|swimming|earache|infection|drops|hay_fever|cold !{hit}|fell|fall|crash|head;
    ? panda eyes +crying|mascara|makeup|tired|sleep !fall|fell|head|hit|crash
  high_speed_crash: >-
    toy car|truck|train|bus|tractor;
    run|ran|running over to|there|here !been|got|was|by|car|van|truck|bus|lorry;
    ? feel|feeling ~2 run over +flu|cold|covid|hangover|tired|aching
  electric_shock: >-
    shock|shocked +bill|bills|price|toothbrush !wire|socket|mains|plug|cable|outlet|water|bath|burn|thrown;
    ? static|carpet|doorknob|door_handle|car_door|trampoline !wire|socket|mains|plug|cable|outlet|burn|thrown
  smoke_inhalation: "? toast|candle|incense|bonfire|campfire|barbecue|bbq|cigarette|secondhand !trapped|soot|house_fire|hoarse|breathless|cannot"
  snake_bite: snake tattoo|toy|plant|piercing|piercings|print|skin !live|real|fangs
  worrying_head_injury: shook|shake|shaking baby bottle|formula|milk|rattle|toy|blanket|powder|medicine|hand; hands|legs|knees shaking +holding
  waters_broken: >-
    ? pipe|tap|sink|boiler|washing_machine|bucket|bottle|kettle +water !waters|contractions|legs;
    ? fluid ~2 blister|wound|cut|ear|nose|piercing|incision !pregnant|weeks|baby|vagina|legs
  reduced_fetal_movements: moving to|onto|on_to|into ~1 solids|cot|crib|formula|room|bed
  joint_out_of_place: >-
    nose ~1 out_of_joint
  deep_wound: >-
    ? see fat !cut|wound|gash|sliced|blood|bleeding|deep|open|bite|inside|knife|glass;
    sliced|cut|slice open {foods}|box|parcel|packet|envelope|bag !blood|bleeding|deep|finger|thumb|hand|palm|wrist;
    stitches ~1 removed|out|taken_out
  large_burn: >-
    ? pulled kettle !burn|burnt|burned|scalded|boiling|hot|water|over|down|onto|on|blister|blisters|screaming|skin|red;
    ? few_drops|drop|small_splash|tiny !fire|flames|blisters|{baby}|{small_child};
    ? boiling|hot water|tea|coffee on my forearm|hand|finger|wrist|foot !whole|both|all_over|chest|face
  waters_broken regular_contractions: >-
    ? with_my_first|with_my_last|with_my_eldest|with_my_son|with_my_daughter +was|broke !now|today|tonight|just|again|weeks|pregnant|every|ago|have|am
  # Poisons and crises.
  overdose: >-
    overdosed|overdose|od on|of christmas|easter|halloween|birthday|dark|hot|spicy|junk|leftover? {treats} !{drugs}|edibles|cannabis|weed|thc|laxative|caffeine;
    ? overdosed|overdose on +lol|haha|hehe|bloated|full|stuffed|farty|eating|binged !{drugs}|die|alcohol|drink|edibles|cannabis|weed|thc|caffeine|sleepy|drowsy;
    ? as_usual|as_normal|as_prescribed|as_directed|on_time|like_i_should !die|extra|twice|at_once|whole|then|too_many|but;
    ? take # units +needles|daily|usual|usually|prescription|every !too_much|instead|mistake|accident|accidentally|die|extra; took # minutes|hours|seconds to;
    ? bottle|glass of water|juice|milk with !whole|all|handful|many|die;
    after|since|from|keeps missing|missed {drugs} !found|bottle|box|packet|empty|some|swallowed|took|ate|are|were|die;
    ? took|taken|take all malaria|antimalarial|antibiotic|worming tablets !{at_once}|{kin}|found;
    handful of {treats}|nuts|almonds|raisins|berries !whole|bottle|box|packet|die|all|many;
    cannot|hard_to|difficulty|struggle_to|how_to|hate swallow ~3 {drugs} !took|overdose|die|whole_bottle|too_many;
    ? empty +ran_out|run_out|refill|repeat_prescription|need_more !{took}|found|die|drowsy|sleepy;
    ? can|could|should i take # !die|kill|more;
    ? bottle|box|packet|pack of {drugs} +bought|buy|keep|at_home !{took}|empty|gone|missing|found|die;
    ? swallowed pills|tablets +water|usual|stuck !whole|bottle|box|packet|die|all|many
  swallowed_chemical poison_ingestion: >-
    acid reducer|reducers|blocker|blockers|suppressant|suppressants|supplement|supplements|drops; cleaner ~1 diet|juice|food|foods|eating;
    bile|folic|fatty|amino|hyaluronic|salicylic acid !drank|swallowed|bottle
  ate_wild_plant: "? shop|supermarket|store|market|restaurant|frozen|punnet !picked|foraged"
  swallowed_battery_or_magnet: >-
    ? still inside|in|there +remote|toy|compartment !missing|gone|swallowed|throat|stomach|nose;
    ? button|coin|watch|disc battery !{mouthed}|{poisoned}|stuck|nose|ear|throat
  suicide_plan: >-
    shoot myself in_the_foot; finish everything|things on|in|at|for|before ~1 plate|list|work|office|deadline|lunch|dinner;
    ? holiday|vacation|bungee|diving|skydive|skydiving|directions|out_of_stock|afford !die|dead|kill|suicide|end|goodbye|life|anymore|myself
  suicide_attempt: >-
    ? cuffs|sleeves|bracelet|strap|handles +chafe|rub|tight|new !blood|die|knife|blade|razor|purpose;
    ? wrist on|by ~1 bush|thorn|bramble|fence|tin|can|grater|paper|cardboard|nail|accident !die|purpose|deliberately
  swallowed_chemical swallowed_toxic_alcohol: >-
    ? dishwasher|laundry|detergent|drain tablet|pod|cleaner !{mouthed}|{poisoned};
    ? antifreeze|methanol|methylated|glycol|moonshine !{mouthed}|{poisoned}
  purpura: >-
    ? {dyes}|paint !fever|hot|temperature|fade|glass|unwell|drowsy|sleepy|neck|spreading
  # Everyday findings.
  jaundice: >-
    yellow stuff|gunk|goo|pus|fluid|discharge|crust !skin|whites|turned; yellow bruise|bruises|stain|scab|scabs|crusts|plaque|plaques|phlegm|nails|teeth !{eye}|skin|whites|face|turned|gone;
    fingers|teeth|nails|bruise|stool|stools|phlegm|discharge ~1 yellow !{eye}|skin|whites|face|jaundice|baby|he|she; stained yellow +fingers|teeth|nails !{eye}|skin|whites
  choking_on_swallowing: went|gone down wrong way|hole|pipe +fine|ok|okay|no_trouble|settled !still|keeps|often|always|every|again|fever|cough|but_now
  acne_spots eyelid_rash: pimple|zit|whitehead on|at|in ~2 eyelid|lid|lash_line|lashes|eyelashes !forehead|blisters|rash
  runny_nose: nose ~1 pouring|gushing|streaming +pinching|pinched|blood|bleeding|nosebleed|{thinners} !cold|hay|snot|sneezing|pollen
  mottled_skin: everything|vision|sight|room|world|hair|beard|sky ~1 grey
  memory_loss: forget|forgetting to take|use|apply|bring|book|put !names|confused|stove|gas|memory|dementia
  wound: >-
    split ends; cut|split|tore|torn ~1 toenail|fingernail|nail|cuticle !blood|bleeding|bled|deep|knife|saw|off|through;
    cut +toenails|fingernails|nails|hair|fringe +to_cut|cannot_cut !blood|bleeding|bled|skin; cut {drugs} in half|2; cut him|her down;
    cut up? food|meat|burger|sandwich|bread|steak|label|labels|tags|grass|hedge !blood|bleeding|bled|finger|hand|thumb|myself|while|when|deep|got|on
  injury: twisting pain|ache|feeling|sensation|cramp|cramps; jam +toast|bread|sandwich|strawberry|plum|traffic !finger|thumb|toe|door
  rash: spot|spots|speck|specks of blood
  joint_clicking: >-
    like|as ice; navel|belly_button|eyes|ears|veins pop|popping; popped|pop|popping in|round|over|by|out +neighbour|neighbor|shop|shops|visit|see !knee|shoulder|hip|joint|jaw|ankle|elbow|wrist;
    grinding ~1 metal|steel|concrete|coffee|tiles
  skin_redness: >-
    red ~1 coming|comes|came up|out +cough|coughing|{vomit}|mouth; cough|coughing|bringing|{vomit} up? ~2 bright? red !rash|face|cheeks|skin|spots|eyes;
    toilet|bowl|pan|loo ~3 red
  skin_lump: red with lumps +toilet|bowl|pan
  limp: limp and pale|white|grey|blue|floppy|quiet !leg|knee|hip|ankle|foot|walk|walking|limping; pale|white|grey|blue|hot|cold|floppy|quiet and limp !leg|knee|hip|ankle|foot|walk|walking|limping
  sweating: quit|stopped|ceased sweating !cannot|not
  weight_loss: like|want|trying|need|hoping|aiming to lose
  floppy_baby: >-
    floppy ear|ears|eared|hair|hat;
    ? buggy|pram|stroller|car_seat|tantrum|bedtime +not_want|giggling|on_purpose|protest !fever|hot|pale|blue|wake|feed|vomiting
  reduced_sweating: cannot|not stop sweating
  urine_dribbling: dribbling +mouth|chin|teething|swallowed !urine|urinating|toilet|stream
  hair_shedding: cat|dog|pet hair|hairs
  fall: lens|disc|ring|tooth|crown|filling|grades|pressure|sugar|temperature slipped|fell|falls !head|floor|ground|over|down|stairs
  bite_or_sting: >-
    a_bit of|sore|red|itchy !bitten|bite|bites|stung|dog|cat|insect|mosquito|spider|tick|snake;
    bitten_me|bit|bitten ~2 lip|tongue|cheek|nail|nails +i_bit|i_have_bitten|accidentally !by|dog|cat|insect|wasp|bee|spider|ant|something;
    after|with each|every bite !itch|itchy|insect|mosquito|dog|cat|flea|swells|swollen;
    bitten_me lip|tongue|cheek +eating|chewing !dog|cat|insect|wasp|bee|spider|ant|something
  red_streaks: red streaks +{vomit}|retching|heaving|phlegm|sputum|cough|stool !arm|leg|skin|wound|cut|bite
  flushing: "# flushes +stool|stools|toilet|pan !hot; flush away|toilet; flushed|flushing out|{eye}|ear|wound|cut; flushed|flushing it with water|saline"
  tremor: on|protein|diet|slimming|replacement shakes +lost|diet|kg|protein|slimming|meal
  getting_lost: lost ~1 licence|license|job|weight
  gritty_eye: feel|feels like sand +fingers|fingertips|feet|hands|skin|joint|knee|mouth !{eye}|lids|blink; gritty +ulcer|lump|stool|urine|knee|joint|teeth !{eye}|lids|blink
  sandpaper_rash: like sandpaper +throat|tongue|eyes|sex|intercourse|entry|vagina|tips|fingertips|swallow !rash|spots|red
  ascites: dull ache|pain ~1 flank|flanks
  skin_swelling: blow|blowing|blew up? balloon|balloons
  dry_skin: blow|hair|towel|tumble dry|drying
  height_loss: leg|arm|limb|side|foot ~1 shorter
  declining_performance: dropped|drop out of|from ~1 training|programme|program|rehab|treatment|race|team|trial
  standing_work: cancelled|at|to|from|visit|visited the hairdresser|barber !work|works|job
  dialysis: work|works|cleans|nurse|cleaner|technician ~2 dialysis
  smoking: "# to # days !smoke|smoker|smoking|cigarettes; smoke from ~1 barbecue|bbq|bonfire|campfire|grill"
  vomiting_eased_by_hot_showers: hot shower|bath +stiff|stiffness|loosen|get_going|joints !{vomit}|nausea|sick
  unsteady_gait: writing|handwriting|voice|tooth|teeth ~3 wobbly !walk|walking|legs|feet
  loss_of_appetite: not eat ~1 meat|animal|dairy|fish|gluten|eggs|pork|vegetables|fruit|wheat !anymore|any_more|now|since|anything
  salt_craving: salted fish|meat|pork|cod
  malaise: flow|stream|sleep|appetite|vision|sight|hearing|memory|control|diet been poor
  bedwetting: wet bed|sheets +blood|waters|pregnant|sweat !urine
  night_sweats: sheets soaked +blood|waters|urine !sweat|sweats|sweating
  back_pain: bent|bend|bends|pushed|forced far? back +hand|wrist|finger|thumb|toe|foot|knee|head !my_back|his_back|her_back
  finger_pain: finger exam|examination|prick|test
  multiple_pregnancy: after|since having|delivering twins
  regular_contractions: injection|epidural|pethidine for labour|labor pain|pains +was|had|ago|got|after
  rigidity: rigid +tender|abdomen|belly|guarding !{limb}|muscles|neck|body
  pallor: pale middle|centre|center|halo|patch|patches|lining; lining|middle|centre|center ~1 pale
  muscle_tension: tense ~2 lump|swelling|blister|blisters
  watery_eyes: like|as ~1 in water
  looks_very_unwell: >-
    no 1 ill;
    not been ill !never|this_ill|so_ill
  paracetamol_overdose aspirin_overdose sedative_overdose_taken antidepressant_overdose_taken: >-
    ? bottle|box|packet|pack of {drugs} !{took}|empty|gone|missing|found|whole|finished|got_into|got_hold_of|die|open|overdose
  skin_sloughing: >-
    ? sunburn|sunburnt|tan|heels|athletes_foot|dry|calluses !fever|sheets|mouth|eyes|{drugs}|antibiotics|raw|blisters
  burn_on_delicate_area deep_burn large_burn: >-
    ? sun|beach|sunbathing|sunbed|tanning !fire|flames|barbecue|bbq|oil|petrol|firework|boiling|blisters
  chemical_on_skin: >-
    ? acid burn +chest|throat|stomach|reflux|meal|eating !spilled|splashed|thrown|battery|chemical|skin
  prolonged_erection: >-
    ? erection problem|problems|trouble|issues|difficulty !hours|down|painful
  frothy_sputum: >-
    ? brush|brushing|toothpaste|floss !cough|breath|breathe
  heavy_rectal_bleeding: >-
    ? beetroot|beets !clots|faint|dizzy|blood
  urinary_retention: >-
    ? others_are_around|people_are_around|in_public|urinal|urinals !hours|pain|full
  kussmaul_breathing: >-
    ? exercises|yoga|meditation !sugar|diabetic|diabetes|vomiting
  cannot_bear_weight: >-
    ? walk ~1 more pain
  hand_weakness: >-
    cannot grip +wrist|thumb|finger +fell|fall|hurt|sprain|tender|swollen !neck|back|head|both|numb
  pregnant: >-
    not want to? be|get pregnant
  burn: >-
    burned|burnt|burns when|whenever pass_water|pass_urine|wee|pee|urinate
  # Everyday mishaps.
  pain cold_extremities mouth_pain: cold_sore !{cold_then_sore}
  peripheral_vision_loss: >-
    bumped {limb}|shoulder|elbow|hip|knee|toe|head|shin|wrist|nose|funny_bone on|against|into ~1 {furniture} frame? !keep|keeps|always|often|again|vision|sight|see|side;
    bumped into ~1 {furniture} frame? +bruise|bruised|sore|tender|dark|ouch !keep|keeps|always|often|again|vision|sight|see|side
  tongue_biting: >-
    bitten_me|bit|bitten|biting ~2 tongue +{at_table} !{attack};
    i ~1 bitten_me own? tongue !{attack}|he|she|{kin}|last_night
  burn neck_injury face_injury leg_injury: razor|shaving|wind burn
  burn face_injury burn_on_delicate_area: burnt|burned|scalded ~2 tongue|mouth|palate +{hot_fare} !{harsh_burn}|around|chin|spilled|pulled
  finger_injury: cut|trimmed|clipped toenail|fingernail|nail too short
  chemical_in_eye: >-
    splashed|sprayed ~2 in|into {eye} +shampoo|conditioner|bath_water|pool_water|sea_water|seawater|tap_water|sunscreen !{harsh_irritant}
  object_in_eye: >-
    {speck} ~3 in|into {eye} +{got_out} !{not_out};
    {loose_speck} ~2 in|into {eye} +got|had|blew|flew !{not_out}|{simile}|{hurt}
  puncture_wound: pricked ~1 finger|fingertip|thumb on|with ~2 sewing_needle|pin|staple|cactus|thorn +{pinprick} !{bad_prick}
  phonophobia: noise +sleep|awake !headache|migraine|light|sensitive
  nasal_congestion: stuffed after|from ~1 dinner|lunch|meal|buffet|eating !nose
  insect_sting: >-
    stung +{eye} +{mild_irritant}|water|drops !bee|wasp|hornet|insect|something|ant|by;
    stung +nettle|nettles !bee|wasp|hornet|insect
  drowsiness: groggy +{drinks}|hungover|hangover +{morning_after}|hungover|hangover !{not_just_drink}
  ragged_cuticles: cuticles ~1 ragged +bite|biting|pick|picking|chew; ragged cuticles +bite|biting|pick|picking|chew
  itchy_ear: earlobe|earlobes|lobes ~1 itchy; itchy earlobe|earlobes|lobes
  skin_warmth: bedroom|room|house|flat|weather|office|outside ~1 hot|warm; hot soup|pizza|cheese|pie|chocolate|pan|oil|tray
  recent_fracture: put plaster on +cut|graze|scrape|scraped|blister|scratch|tiny|nick !broke|broken|fracture|cast|hospital
  motion_sickness: sick in ~1 car +crash|accident|collision|fumes|exhaust
