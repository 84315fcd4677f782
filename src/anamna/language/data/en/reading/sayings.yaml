# Open-ended ways of saying a finding. docs/understanding.md gives their form.
sayings:
  fetal_heartbeat_absent: "{cant}|not find|hear ~1 heartbeat|heart_beat +midwife|sonographer|scan|ultrasound !{lifeless}|born|newborn|birth|delivered; no fetal|foetal heartbeat|heart_beat|heart_sounds|heart_tones"
  absent_limb_pulses: "{cant}|not find|feel|get pulse in|at foot|feet|leg|legs|ankle|ankles !{lifeless}; no pulse in|at foot|feet|leg|legs|ankle|ankles !{lifeless}"
  radiofemoral_delay: "{cant}|not find|feel|get pulse in|at groin|groins !{lifeless}"
  earlier_chemotherapy: chemotherapy|chemo ~4 year|years ago !started|since|still|now
  jaundice_as_newborn: had neonatal|newborn jaundice !still|now|since
  burn: >-
    touched|grabbed|brushed|caught ~3 straighteners|straightener|curling_wand|curling_iron|hob|hot_pan|hot_tray|oven_rack|oven_door|exhaust_pipe|glue_gun;
    splashed|spilled|spilt ~2 hot_coffee|hot_tea|hot_water|hot_soup|hot_oil|hot_fat on|over {limb}|finger|fingers|thumb|wrist|lap|thigh;
    oil|fat|grease spat|spattered|splattered|splashed on|onto {limb}|finger|fingers|thumb|wrist +cooking|frying|pan|hot;
    it burning +spilled|spilt|splashed|bleach|chemical|boiling|oven|stove|kettle|steam !eye|eyes|throat|urinating
  vegan_diet: not|no eat? animal products
  recent_surgery: had|underwent ~2 surgery|operation|op|replacement ~1 day|days|week|weeks ago; had ~2 surgery|operation|op yesterday|last_week; since|after my|his|her op
  recent_sore_throat: had tonsillitis|strep|pharyngitis ~1 week|weeks ago
  recent_cold: after ~2 week|days of cold; had cold|urti|uri|flu ~1 week|weeks ago; following a cold
  abdominal_pain: >-
    {hurt} all_over|everywhere {belly};
    stabbing in lower? {belly}
  facial_pain: "{hurt} side of face"
  hip_pain: "{hurt} side of hip"
  knee_pain: "{hurt} side of knee"
  ankle_pain: "{hurt} back of ankle"
  excessive_crying: baby|infant|newborn keeps crying
  neck_pain: "{hurt} side of neck"
  chest_pain: "{hurt} side of chest"
  limited_joint_movement: cannot straighten|move|bend ~1 it|elbow|knee|arm|finger +elbow|knee|finger +{knocked}; not have full range of motion|movement
  face_injury: bit|bitten|bitten_me|headbutted|elbowed|bumped|split my|his|her? lip !got_bitten|was_bitten|been_bitten|wasp|bee|insect|spider|ant|dog|cat|something|mosquito
  eyelid_lump: pimple|zit|whitehead|boil on|at|in|on_the_edge_of ~2 eyelid|lid|lash_line|lashes|eyelashes !forehead|blisters|rash|brown|yellow|white_spot|dark|flat
  graze: >-
    scratched {limb}|finger|knee|shin|ankle on ~2 bush|thorn|thorns|bramble|branch|fence|hedge|twig|wall|corner;
    pricked ~1 finger|fingertip|thumb on|with ~2 sewing_needle|pin|staple|cactus|thorn +{pinprick} !{bad_prick};
    paper|cardboard|staple ~1 scratched|nicked ~1 finger|thumb|hand;
    nicked|cut ~2 finger|thumb|hand|leg|chin|knuckle +shallow|superficial|tiny !deep|gaping|wrist|purpose|myself;
    cat|dog|kitten|thorn|thorns|branch|bramble|nail scratched; got|have|has|just|small|around|from a scratch; scratch on ~1 {limb}|finger|knee|shin|face !itch|itchy|itching
  spreading_redness: >-
    red|redness ~2 spreading|spread !rash|spots|eye|eyes; spreading +scratch|scratched|graze|cut|wound|bite +red|redness !rash|spots;
    red area|patch|part ~2 bigger|larger|growing +every_day|each_day|hot|painful|since_yesterday !rash|spots|eye|months|years
  painful_urination: >-
    burn|burning|sting|stinging|pain|hurt when make|do|go pipi|peepee|pee_pee|pee|urine; burn|burning|sting|pain|hurt when pipi|peepee;
    burned|burning|burns|stung|stings|stinging|hurts when|whenever pass_water|pass_urine|wee|pee|urinate
  frequent_urination: >-
    go|going to? toilet|bathroom|loo many_time|many_times|often +pipi|pee|urine|urinating; make|do pipi|pee many_time|many_times|often;
    frequency +urgency|dysuria|nocturia|hesitancy|stream|haematuria|burning|flank|suprapubic|ejaculation|urine|urinary !frequency_of|in_frequency|stool|stools|bowel|diarrhoea;
    going ~1 loads|lots|a_lot|all_the_time|constantly|every_5_minutes +wee|pee|urine|urinating !poo|diarrhoea|stool
  blood_in_stool: >-
    stool|stools|diarrhoea ~6 with|contain|contains ~2 blood !urine|vomit|nose|cough|vaginal|period;
    streaks|spots|flecks|some|bit of? blood +diarrhoea|colitis|crohns|poo|stool !urine|vomit|nose|cough|vaginal|period|phlegm
  mucus_in_stool: stool|stools|diarrhoea ~6 with|contain|contains ~2 mucus|slime !cough|nose|vaginal|discharge
  smelly_urine: urine ~3 foul|smelly|offensive|malodorous !discharge|stool|stools|breath
  alternating_bowel_habit: alternates|alternating with diarrhoea|constipation
  tinnitus: ringing|buzzing +ear|ears|hearing|dizziness|vertigo|fullness !phone|fly|insect
  watery_eyes: tearing +eye|eyes|photophobia|sneezing !chest|back|pain_is|muscle|like|sensation|feeling
  contraceptive_pill: just|only|take|takes the_pill !for
  motor_delay: walked at 18|19|20|21|22|23|24|26|28|30 months; sat up? at 10|11|12|13|14|15|16|18 months
  family_same_problem: >-
    mother|father|mum|mom|dad|brother|sister|grandmother|grandfather|uncle|aunt|cousin had|has|having similar|same ~1 problem|problems|condition|complaint|complaints|symptoms|episodes|attacks|headaches !now|week|days|yesterday|recently
  urinary_urgency: urgency !watery|stool|stools|bowel|bowels|diarrhoea|faecal|fecal|rectal|defecate|defecation|tenesmus|of_urgency|hypertensive
  bowel_urgency: urgency +stool|stools|diarrhoea|defecate|defecation|tenesmus !urine|urinary|urinating|dysuria|frequency|nocturia
  transient_vision_loss: sight|vision|eyesight|eye ~1 greying|greys|greyed|blacking|blacks|blacked|dimming|dims out
  high_blood_pressure: pressure|bp ~2 high|elevated|raised +blood|bp !eye|intraocular; high|elevated|raised bp
  low_blood_pressure: pressure|bp ~2 low +blood|bp
  missed_medicine: stopped|skipped|missed|forgot|ran_out_of|run_out_of|discontinued taking|to_take? tablets|medication|medicine|meds|insulin|prednisone|prednisolone|steroids|hydrocortisone|inhaler|inhalers|methimazole|carbimazole|levothyroxine !vitamin|ready|help|helping|helped|working
  postmenopausal_bleeding: bleeding|spotting +period_in|periods_stopped|after_the_change +years +again
  weight_loss: >-
    i am down # pounds|lbs|kg|kilos;
    lost|losing|dropped|shed ~3 # kg|kgs|kilos|kilograms|lb|lbs|pounds|stone;
    # kg|kgs|kilos|kilograms|lb|lbs|pound|pounds ~2 loss;
    clothes|trousers|pants|jeans ~3 loose|looser;
    lost|losing|dropped|shed ~2 stone +months|weeks|trying|weight
  weight_gain: >-
    gained|gaining|put ~3 # kg|kgs|kilos|kilograms|lb|lbs|pounds|stone
  blood_in_urine: >-
    urine|pee|wee|urinated|peed ~6 pink|red|bloody !eye|eyes|rash|spots|skin|swollen|vulva|vulvar|vulval
  changing_mole: >-
    mole ~9 darker|bigger|larger|grown|growing|changed|changing
  very_high_blood_pressure: >-
    pressure|bp ~4 very|extremely|dangerously|sky|really|markedly|severely high|elevated|raised;
    it very|extremely|dangerously|sky|really high +blood_pressure|bp !fever|temperature|temp|sugar|pulse
  heavy_drinking: >-
    drink|drinks|drinking most|every evening|evenings|night|nights|day|days !water|coffee|tea|milk|energy|fizzy|soft|lot; drink|drinks daily !water|coffee|tea|milk|energy|fizzy|soft;
    # beers|drinks|pints|shots|cans|bottles ~3 a|per|every|each day|night|evening;
    bottle|pint|litre|liter of wine|vodka|whisky|whiskey|gin|spirits|rum ~2 a|per|every|each|daily|most;
    4|5|6|7|8|10|12 beers|drinks|pints daily|nightly; drank|drinks|drinking heavily; 6|12 pack of beer|beers a|per|every|each|daily
  postmenopausal: >-
    menopause ~2 at|ago|years
  born_premature: >-
    born|delivered ~1 at 24|25|26|27|28|29|30|31|32|33|34|35|36 weeks
  smoking: >-
    # cigarettes|packs|pack a|per|/ day
  missed_period: >-
    i am # day|days|week|weeks late !for|to|with|paying
  nasal_congestion: >-
    {cant}|{hard} breathe|breathing through|out_of|from|in ~2 nose|nostril|nostrils !mouth|throat|chest|lips
  reduced_sweating: >-
    quit|stopped|ceased sweating !cannot|not|night|fever
  frequent_stools: >-
    diarrhoea|stool|stools|runs ~2 4|5|6|7|8|9|10|11|12|15|20 times|x !year|month|week;
    4|5|6|7|8|9|10|11|12|15|20 times|x|episodes|bouts|lots ~1 diarrhoea !year|month|week
  profuse_diarrhoea: >-
    diarrhoea|loose_stool|loose_stools|the_runs ~2 8|9|10|11|12|13|14|15|20|30 times|x !year|month|week
  hypertension: >-
    i|he|she|{kin} have|has|got blood_pressure|bp !of|#|high|low|check|checked|monitor|machine|cuff|reading|readings|test|appointment|taken|normal|fine
  runny_nose: >-
    ? have|has|got|caught|catching|contracted|picked_up|getting ~1 cold !sore|sores|sweat|sweats|feet|foot|hand|hands|nose|drink|shower|feeling|sensation|leg|arm|fingers|toes|water|weather|air|spot|patch|ago|had +a_cold|head_cold|bad_cold|common_cold|stinking_cold|heavy_cold|nasty_cold
  vertigo: >-
    head|room|everything ~1 swirling|whirling
  sweating: >-
    cannot|not stop sweating
  hair_shedding: >-
    {lots}|many|clumps|handfuls ~1 hair|hairs in|on comb|brush|hairbrush|pillow|drain|plughole !dog|cat|pet
  low_mood: >-
    nothing ~1 cheer|cheers me|him|her up
  calf_swelling: >-
    calf ~5 bigger|larger|fatter|thicker than other|right|left
  right_lower_abdominal_pain: >-
    right side down|low|bottom|below +{belly} +pain|hurts|ache !back|leg|upper|ribs|lying|lie
  black_skin: >-
    black|blackened|blackish +hole|ulcer|wound +foot|toe|heel|leg !toenail|nail|sock|shoe|scab|eye|stool|bruise|blue
  object_in_eye: >-
    something went|flew|got|blew in|into {eye} !{got_out}
