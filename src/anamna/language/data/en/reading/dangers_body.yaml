# Lay ways of telling of a danger sign in the heart, breathing, brain and belly.
sayings:
  chest_pressure: >-
    weight on|across {chest} !put|gained|gain|lost|gym;
    {squeeze} ~4 {chest} !cough|coughing|cold|phlegm|congestion|bra|lifting|gym|blood_pressure|weight_loss|bench|press|rash;
    {chest} ~3 {squeeze} !cough|coughing|cold|phlegm|congestion|lifting|gym|blood_pressure|weight_loss|bench|lost|rash;
    band|belt|vice|vise|rope|fist ~3 round|around ribs|heart|chest; heart ~4 squeeze|squeezed|crushed|crushing|vice;
    elephant|truck|anvil|boulder|tonne ~2 on ribs|me +{sweaty}|arm|breath|sick;
    tightness|pressure|weight|heaviness across my|his|her front
  heart_attack_picture: >-
    {chest} +{hurt} +jaw|throat|teeth|left_arm +sick|vomiting|nausea !cough|cold|fever|acid|burning|heartburn;
    clutching|clutched|grabbing|grabbed|gripping ~3 chest|heart;
    {chest} +{hurt}|tight|tightness +drenched|soaked|clammy|ashen|grey|sweating_buckets|white_as|cold_sweat !cough|fever|night;
    holding ~4 chest +ashen|grey|sweating|clammy|pale; {chest} +{hurt}|tight +arm +numb|tingling|heavy|dead|lead !gym|weeks|months;
    indigestion|heartburn +arm|jaw +spread|spreading|sweating|drenched|clammy;
    spray|gtn|nitro|nitroglycerin +chest|angina +still|not_working|not_helping|no_help|not_helped|not_worked|nothing;
    just had heart_attack; ? angina +minutes|hour|not_going|will_not_go|worse|at_rest;
    spray|gtn|nitro|nitroglycerin|tablet under tongue +times|twice|still|not_gone|not_helping|not_working !vitamin|b12|sore|ulcer; same|like ~5 heart_attack|stent|stents +feeling|feels|pain +last|had|before|again !not_like|nothing_like;
    holding|clutching|rubbing left arm +{sweaty}|grey; jaw +{hurt} +{sweaty} +puffed|breathless|sick|arm !tooth|teeth|fever; heart ~1 {hurt} +arm +heavy|numb|{sweaty}
  tearing_trunk_pain: >-
    tearing|ripping through {belly} +back; tear|tearing|ripping|ripped|rip ~4 chest|shoulder_blades !muscle|gym|shirt; chest ~3 tearing|ripping|ripped|torn !muscle|gym|shirt;
    tearing|ripping pain ~3 through ~1 back !muscle|gym|lifting
  defibrillator_shock: >-
    defibrillator|icd|defib ~2 shocked|fired|gone_off|went_off|zapped|firing|shock;
    device|implant|pacemaker|box|implanted ~5 shocked|zapped|fired|kicked|jolted me|him|her +heart|chest|pacemaker !static|tens
  near_faint_with_racing_heart: >-
    ? heart ~2 fast|racing|pounding +fall_down|fell|collapse|collapsed;
    nearly|almost|about_to|going_to|might black_out|blacking_out|pass_out|passing_out|passed_out|faint|fainted|collapse|collapsed|keeled_over +heart|pulse|palpitations !weeks|months|panic|anxious;
    heart|pulse ~2 180|190|200|210|220|230|240 +faint|dizzy|going_under|lightheaded|sitting|resting;
    everything|vision|room ~1 grey|black|dark +watch|fitbit|pulse|heart +170|180|190|200|210|220|racing !weeks|months
  exertional_syncope: >-
    collapsed|fainted|passed_out|blacked_out|keeled_over|dropped_to_the ~4 running|race|playing|treadmill|exercise|exercising|gym|training|swimming|match|marathon|pitch !nearly|almost
  fainting: keeled_over !nearly|almost; dropped|slumped|crumpled to floor|ground; slumped_over
  not_breathing: >-
    not|stopped|stop|quit breathing !nose|nostril|sleep|snore|snores|snoring|night|fast|well|properly|right|normally|through|hard|difficulty|problem|problems|trouble|issues|seconds|noisy;
    not think|sure|believe|know ~1 breathing +he|she|they|{kin} !well|properly|right|problem|problems;
    doing|giving|started|starting|needs|need cpr|compressions|mouth_to_mouth;
    gasping|gasp snore|snores|snoring +dropped|collapsed|floor|went_down|not_answering|not_responding !sleep|night|apnoea
  no_pulse: "{cant}|not find|feel|get pulse|heartbeat !foot|feet|leg|ankle; heart stopped|not_beating !{simile}|nearly|almost|skipped"
  respiratory_distress: >-
    so|too breathless|puffed|short_of_breath|out_of_breath ~1 cannot|to_walk|to_move|to_stand !stairs|run|running|exercise|sport|months;
    asthma|breathing|wheeze|wheezing ~1 so_bad; ? asthma ~1 really_bad|very_bad|terrible|attack !history|{long_ago};
    every|each breath ~1 battle|struggle|fight|effort;
    gasping|heaving|gulping|fighting|struggling|battling|straining ~1 for|to air|breath !nose|nostril|sleep|snore|snoring|stairs|exercise|running|months|weeks;
    {cant} get|take|draw ~1 air !nose|nostril|stairs|exercise|months|weeks; {cant} get my|his|her breath !stairs|exercise|running|months|weeks|when;
    {cant} breathe !nose|nostril|nostrils|blocked|stuffy|stairs|exercise|running|months|weeks|when|deeply|deep|lying|through|laughing;
    air not entering|going|getting|coming !nose; no air going|getting|coming !nose; breathing through straw; being|feel smothered|suffocated|strangled +air|breath;
    drowning in ~1 lungs|fluid; inhaler|puffer|pump|reliever|ventolin|albuterol|nebuliser|puffs ~2 not_working|not_helping|not_helped|not_touching|nothing|no_good|no_help|not_work|not_help;
    ? breathing +getting_worse_by|really_bad|very_bad|terrible|laboured|awful !nose;
    fighting|struggling|gasping for every|each breath; only ~1 tiny|little|small|shallow breaths +{sudden}; wheeze|wheezing|chest gone quiet|silent +sleepy|drowsy|tired|blue; copd|emphysema|asthma +{blue} +fingers|lips|nails +drowsy|sleepy|confused; am|is suffocating !{simile}|heat|relationship|work;
    pulling|hungry|starving for air; oxygen ~1 up +cannot_get_enough;
    so|too short_of_wind|winded ~1 cannot !stairs|run|running|exercise|sport|months;
    breathing funny|strangely|weird|badly +going_grey|gone_grey|turning_grey|going_blue +he|she|{kin} !hair
  breathless_at_rest: >-
    difficulty_breathing|breathless|short_of_breath|out_of_breath|shortness_of_breath|puffed ~2 sitting|sat|resting|lying_still|doing_nothing !better|eases|relieved|improves|up|upright|not;
    difficulty_breathing|breathless|short_of_breath|out_of_breath|shortness_of_breath|puffed just|even ~1 lying|in_bed|standing_still|speaking !flat|down|better|not
  cannot_speak_sentences: >-
    {cant} speak|finish|complete|say|get ~3 sentence|sentences +breath|breathless|asthma|wheezing|puff|puffs|inhaler|air|gasping|puffed;
    only speak|say|manage|get ~3 word|words +breath|breathless|asthma|wheezing|puff|inhaler|air|gasping|puffed;
    {cant} speak +breathless|wheezing|asthma|gasping|out_of_breath|short_of_breath|puffed; too breathless|puffed|wheezy to speak|feed|eat;
    only whisper|gasp +asthma|breath|breathless|wheezing;
    only speak|say|manage|get ~3 word|words +puffer|pump|ventolin|reliever
  chest_retractions: >-
    ribs|tummy|belly|chest going in and out +breath|breathing|breathes +fast|hard|deep|really;
    sucking|pulling|tugging in neck|throat|chest +breath|breathing;
    ribs|tummy|belly|chest|skin|neck|stomach ~2 sucking|sucked|pulling|tugging|caving|sinking|drawing|dipping in|inwards +breath|breathing|breathes|ribs;
    sucking|pulling|tugging|caving in ~1 ribs
  nasal_flaring: nostrils|nose flaring|flare +breath|breathing
  stridor: >-
    squeaky|squeaking|harsh|rasping|crowing|high_pitched ~4 breathing_in|breathes_in|breath_in|inhales;
    harsh|rasping|squeaky|crowing noise|sound ~1 every|each breath
  breathing_pauses: pauses|gaps|stopping|stops ~1 breathing|breaths +baby|newborn|seconds|keeps !snore|snores|snoring
  slow_breathing: >-
    breathing very|really shallow +grey|clammy|drowsy|blue|pale; barely|hardly breathing; breathing ~2 long_gaps|gaps|shallow_and_slow|really_slow|very_slow|very_slowly;
    only breathing now_and_then|every_so_often|occasionally|sometimes
  cyanosis: >-
    lips|mouth|face|tongue ~3 {blue} !bruise|bruised|sweet|lolly|ink|dye|paint|slushie|rash|spots|spot|lump|patch|patches|mark|birthmark|hair|beard;
    {blue} ~1 lips|mouth !bruise|sweet|lolly|ink|dye|slushie|rash|spots|spot|lump|patch|patches;
    he|she|baby going|turning|turned|is blue|purple|dusky !bruise|bruised|toe|finger|nail|feeling|sad|eyes|rash|spots|spot|mark|lump|vein|veins|foot|feet|hand|hands|leg|legs|inhaler|patch; {blue} and limp|floppy; dusky colour
  choking: >-
    choking|choked on !saliva|spit|water|drink|drinks|liquids|fine|ok|sometimes|often|night|yesterday|ago|when;
    stuck|lodged|swallowed|mouth +cannot_breathe|cannot_cough|cannot_cry|going_purple|going_blue|turning_blue|turning_purple|not_breathing !nose;
    {cant} cry|speak or|and cough;
    no sound|noise coming +mouth|swallowed|eating|grape|sweet|toy|coin +he|she|{kin} !voice|laryngitis|hoarse|cold;
    stuck|lodged +grape|sweet|food|sausage|toy|coin|throat|meat +cannot_make_a_sound|no_sound|no_noise|cannot_make_any_noise !voice|hoarse
  massive_haemoptysis: >-
    cough|coughing|coughed ~2 {lots} ~2 blood !streak|streaks|phlegm|mucus; {lots} ~1 blood when ~1 cough|coughing;
    red|blood ~1 coming|comes up +cough|coughing +mug|mugful|cup|cupful|mouthful|mouthfuls|bowl|pint|lots|loads !streak|streaks|rash|spots;
    cough|coughing|coughed up? cup|cupful|mug|mugful|pint|bowl|mouthfuls of bright_red|red !wine|juice|{dyes}
  tense_limb_swelling: cast|plaster +{hurt}|tight +numb|pale|blue|cold|unbearable +fingers|toes
  vomiting: "{cant} keep anything|food|fluids|water|liquids|steroids|{drugs} down"
  haemoptysis: >-
    cough|coughing|coughed up ~3 blood !pressure|nose|stool|urine|test|tests;
    hacking|coughing|coughed up ~1 bright_red|red_stuff;
    blood in hanky|handkerchief|tissue +cough|coughs|coughing|coughed !nose|wipe;
    bright_red|red_stuff ~1 coming|comes|came up +cough|coughing !rash|spots|cheeks|face
  frothy_sputum: >-
    pink ~1 froth|foam|frothy|foamy|bubbles +cough|coughing|mouth|breath|gasping|phlegm|spit;
    bringing_up|brought_up|spitting ~1 pink froth|foam; chest|lungs bubbling|gurgling +gasping|cannot_lie
  throat_swelling: >-
    throat|airway|windpipe ~3 close|closing|closed|tightening|shut|shutting|narrow|narrowing|constricting !anxious|stress|stressed|weeks|months|upset;
    throat +{swollen}|tight +allergic|allergy|nuts|peanut|peanuts|stung|sting|shellfish|prawns|hives|welts|injection|face|lips|tongue;
    throat ~1 tight +rash|itchy|itching|blotchy|wheezing
  sore_throat: throat ~1 swollen|swelling +sore|cold|hoarse|tonsils|glands|laryngitis !closing|breathe|breathing|allergic|stung|tongue|lips
  tongue_swelling: >-
    tongue ~1 {swollen} !spot|lump|ulcer|bit|bitten|weeks|months|glands|tonsils;
    tongue ~1 doubled|twice_the_size|twice_its_size|filling_my_mouth|filling_his_mouth|filling_her_mouth !spot|lump|ulcer|weeks|months|years;
    tongue ~3 not fit in mouth !always|born|years|months
  lip_swelling: lips ~2 ballooned|ballooning|blown_up|blowing_up|puffed_up|huge
  severe_allergic_reaction: >-
    stung|sting|wasp|bee|hornet ~2 in|inside|on mouth|throat|tongue;
    ? throat|neck ~3 squeezed|tight +itching|itchy|tingling +ate|eating;
    stung|sting|bee|wasp|hornet|hornets|allergic|allergy|peanut|peanuts|nuts|cashews|shellfish|prawns|shrimp|egg|sesame|hives|welts
    +hard_to_swallow|cannot_swallow|difficulty_swallowing|floppy|collapsed|pass_out|passing_out|going_dark|hard_to_breathe|struggling_to_breathe|difficulty_breathing|voice_has_gone|feel_faint !hay|months|years|history;
    swollen|swelling|swelled|puffy|ballooned +lips|face|eyes +floppy|collapsed|cannot_swallow|wheezing|struggling_to_breathe;
    {trigger} +wheezy|wheezing +faint|lightheaded|dizzy|itching|hives|rash !hay|months|years|history|cough;
    lips|face|tongue ~1 {swollen} +chest_is_tight|tight_chest|chest_tight +{trigger}|ate|eating;
    puffed_up|swollen|welts|hives +pale|white|grey +limp|floppy +gave|ate|had|first_time|after
  adrenaline_pen_used: >-
    used|gave|given|jabbed|injected|took|needed|had_to_use|just_use|administered ~3 epipen|epi_pen|epi|adrenaline|epinephrine|auto_injector|autoinjector|jext|emerade|auvi !{long_ago};
    jabbed|stabbed|injected|used|gave ~2 pen +nut|nuts|{trigger}|reaction|allergic|allergy !insulin|ozempic|wegovy|mounjaro|{long_ago}|expired|bite_pen
  unresponsive: >-
    {cant}|not wake|rouse|waken {them} !in_the_morning|alarm|school;
    he|she|{kin} ~1 will_not|not|cannot wake|waking|rouse !in_the_morning|at_night|alarm|school|nursery|feeds; will_not|no wake up !in_the_morning|alarm|school|nursery|i_will_not|wish|hope;
    {cant}|not ~2 come|coming round|around|to +passed_out|collapsed|fainted|fit|fits|seizure|drank|unconscious|knocked|fell|still !visit|work;
    not|will_not|stopped responding|reacting|respond|react !treatment|antibiotics|medication|medicine|tablets|cream|name|therapy|painkillers|steroids|pupil|pupils|sounds|texts|messages|inhaler|light|drugs|well;
    not|will_not answer|answering|moving|move|open_her_eyes|getting_up +collapsed|slumped|found_him|found_her|on_the_floor|on_the_ground|to_the_floor|passed_out|fainted !arm|leg|hip;
    {cant}|not bring|get {them} round|around|to_wake|to_respond; {cant}|no get? response +he|she|him|her; he|she not moving +pool|water|bath|floor|ground;
    out_cold; shake|shook|shaking {them} +only|nothing|no_response|groans; collapsed|slumped +gurgling|snoring|grey|blue;
    he|she not answer|answering +fall_down|fell_down|eyes !phone|texts|door;
    {cant} get {them} to stir +he|she|her|him !school|morning|mornings;
    he|she|{kin} just? dropped|went_down|keeled +not_answering|not_responding|not_respond|not_moving|not_waking !phone|texts|call|calls|off|out
  reduced_consciousness: >-
    {hard}|barely|hardly wake|rouse|waking|keep_awake|stay_awake !morning|mornings|alarm|school|work|day|daytime|driving|class|night|afternoon|i;
    {cant}|{hard} keep {them} awake; barely|hardly conscious|responsive|with_it|responding; drifting|slipping|going in and out +consciousness|he|she !tummy|belly|ribs|chest|breathes;
    too sleepy|drowsy to drink|feed|stand|speak; not waking for feeds|feed; ? very|really|extremely drowsy|groggy +he|she;
    barely|hardly {awake} +he|she|her|him|{kin} !phone|texts|morning|school; {cant} get {them} stay awake;
    {cant} keep {them} up +he|she +patch|pills|tablets|sleepy;
    only opens|opening eyes if|when ~1 shout|shake|pinch|yell|call; only groaning|groans|moaning|moans|grunts +he|she !sleep|teenager|when|about;
    nodding|drifting|dozing off mid|in_the_middle_of sentence +he|she|{kin} +oxygen|lungs|clip|purple|blue|breathing|copd|pills|hit|head;
    not open eyes +he|she|baby +boiling|limp|floppy|hot|fever|pale !sticky|gunk|crust|stuck|swollen|light|conjunctivitis|shampoo|soap;
    ? gone|went|is pale|white|grey and limp|floppy !leg|knee|hip|ankle|foot|walk|walking|limping|hair|penis
  seizure: >-
    ? brief|short fit !coughing|giggles|rage|temper;
    bitten|bit tongue +wet_myself|wet_himself|came_round|came_to;
    jerking|shaking|twitching|convulsing|thrashing|stiff +foaming|frothing|eyes_rolled|eyes_rolling|eyes_are_rolling|eyes_roll|not_responding|unconscious;
    having|had|has|having_a ~1 fit|fits !giggles|laughter|laughing|coughing|sneezing|rage|temper|anger|crying|hissy|good|tight|shoes|cough;
    been|is|keeps|started seizing !up|engine|back|knee|muscles|neck; ? jerking all over; ? arms and legs jerking;
    body shaking|jerking +eyes_go_up|eyes_went_up|eyes_turned_up; thrashing|jerking +bit_his_tongue|bit_her_tongue|bitten_his_tongue;
    on floor twitching|jerking|convulsing !laughing;
    arms and legs twitching|jerking|shaking|stiff +eyes +stuck|rolled|fixed|staring|not_look|to_1_side !sleep|asleep;
    arms and legs twitching|jerking +not_look|not_responding|not_answering|minutes +he|she|hot !sleep|asleep|dream
  prolonged_seizure: >-
    fitting|seizing|seizure|convulsing|jerking|fit ~1 for|over|lasted|lasting 5|6|7|8|9|10|15|20|25|30 minutes|mins|min !coughing|sneezing;
    will_not|not stop|stopping|stopped fitting|seizing|convulsing; fits|seizures ~1 1_after_another|back_to_back|in_a_row !coughing|sneezing; still fitting|seizing|convulsing
  facial_droop: >-
    {cant} smile properly|straight|evenly !pain|hurts|tooth|sore; mouth|smile not straight; face ~1 {odd} +arm|hand|speech|leg !rash|swollen|spots;
    face|mouth|smile|lip ~1 {askew} !teeth|tooth|age|always|{long_ago}|skin|tone|open|dentist|swelling|rash; {askew} face|mouth|smile !fell|fall|fallen|slipped|dropped|always|teeth|skin;
    face|mouth ~1 pulling|pulled|is to 1_side|left|right !pain|hurts|always|teeth|jaw|rash|spot|lump|ulcer|sore;
    mouth|face|smile ~1 sideways|tedha|skew|skewed|to_1_side +arm|hand|speech|{sudden} !pain|rash|swollen|tooth
  one_sided_weakness: >-
    not move left|right hand|arm|leg|side +not_speak|speech|face;
    {side} side|arm|leg|hand ~3 {useless} !pain|hurts|sore|slept|tired|gym|injury|fell|shoulder|knee|ankle|limping|walk|{long_ago};
    {cant} move|lift|use|raise|control ~1 {side} side|body !pain|hurts|sore|neck|head|shoulder;
    {cant} move|lift|use|raise|control left|right|1 arm|leg|hand !pain|hurts|sore|painful|fell|fall|injury|injured|shoulder|agony|swollen|broke|twisted|weeks|months;
    side|half of body|me|him|her ~1 {useless}|weak; {limb} ~1 no_power|no_strength|stopped_working|will_not_work|useless +{sudden}|woke|just|face|speech|lip !pain;
    ? leaning|falling|listing|veering|slumping to left|right|1_side; ? dragging ~1 foot|leg; ? {cant} hold|grip +{sudden}; ? {cant} raise|lift both arms;
    {cant} lift|raise|pick_up|move left|right hand|arm|leg +mouth|face|speech|{sudden} !pain|hurts|sore|injury|shoulder|broke
  one_sided_numbness: half|side ~1 face|body ~1 dead|numb !dentist|dental|filling|injection|tooth
  aphasia: >-
    {cant} get ~1 words out; words|speech|speaking|sentences ~2 jumbled|garbled|muddled|scrambled|mixed_up|nonsense|gibberish|wrong !child|years|months;
    words|say ~2 will_not|not come|coming out; using|saying wrong words; {cant} speak +{sudden}|face|arm|hand|side !throat|voice|hoarse|pain|breath|english;
    ? {cant} understand ~2 word|saying +he|she; ? mumbling|babbling +{sudden};
    {cant} find ~1 words +{sudden};
    word_salad|in_a_jumble|wrong_names|wrong_words +{sudden}|started|halfway|minutes|just_now !months|years|schizophrenia|voices;
    {cant} get sentence out +he|she !breath|asthma|wheezing|stammer|stutter|crying|laughing
  suspected_stroke: just had stroke; think|might_have|may_have ~1 had stroke !{long_ago}|months|history
  speech_difficulty: speech|speaking ~1 {odd} !voice|nose|cold; not speaking right|properly !years|months|yet|age
  slurred_speech: >-
    speech|words|speaking|voice ~2 slurry|slurred|slurring|drunk; sound|sounds|sounding drunk;
    words|speech ~1 slushy|mushy|thick|mush !always|cold|accent
  thunderclap_headache: >-
    head|headache|skull like gunshot|gun|bomb|firework;
    head|headache ~3 exploded|explosion|thunderbolt|thunderclap|lightning_bolt !going_to|like_it|feels|could;
    popped|burst|exploded|snapped in|inside head; headache|head +{sudden} +{awful}|10_out_of_10 !{long_ago};
    worst ~1 headache +life|ever; like ~3 {hit} ~2 head +headache|bat|hammer|pain; never had|felt ~1 headache like|this|so
  sudden_sight_loss: >-
    gone|went|going blind !almost|nearly|{long_ago}|scared|worried|afraid|slowly; lost ~1 sight|vision +{sudden}|minutes|hour|today|this_morning|just_lost !{long_ago}|gradually|slowly;
    eye|vision|sight ~1 went|gone black|dark|blank !stand|stood|standing|bruise|punched|second|seconds|under;
    {cant} see ~1 anything|out_of|at_all +eye|eyes|{sudden}; ? {sudden} +cannot_see;
    everything|all went|gone black|dark in {eye} !stand|stood|standing|second|seconds
  curtain_over_vision: curtain|shadow|veil|shade|shutter|a_blind ~4 eye|vision|sight !under|eyeshadow; shadow|curtain +floaters|flashes
  hemianopia: half ~3 see|look|vision|sight|visual ~2 gone|vanished|missing|black|disappeared|blank; only see half
  sudden_imbalance: "{cant}|no walk_straight|balance|stand_straight +{sudden} !drunk|turn|turning|roll|rolling"
  neck_stiffness: "{cant} bend|move|turn neck|head +fever|temperature|temp|hot|burning|rash; neck will_not move|bend; {cant} ~2 chin ~1 chest"
  photophobia: "{cant} stand|bear|look_at|tolerate light|lights"
  confusion: >-
    speaking|talk nonsense|rubbish|gibberish; not make|making sense +he|she|{kin}; not recognise|know ~1 me|us|where_he|where_she|what_day|who_we|who_i +he|she|client|resident|{kin};
    rambling +he|she|{kin};
    mumbling|incoherent +stopped_shivering|freezing|icy|diabetic|sugar|hypo +he|she|{kin};
    speaking crazy|irrelevant|out_of_his_head|out_of_her_head|gibberish +he|she|{kin}|sweating|sugar !always|sleep|ideas;
    barely|hardly making sense +he|she|{kin};
    slow and mumbling +he|she|{kin};
    thinks it_is|year_is 1940|1950|1960|1970|1980|1990|the_war +he|she|{kin}
  sudden_confusion: >-
    confused|muddled|disoriented|delirious|nonsense|rambling|not_making_sense|not_recognise|what_day +{sudden}|this_morning|fine_yesterday|normal_yesterday|today|infection|feverish +he|she|client|resident|{kin} !months|years|gradually;
    not know|remember own? name +he|she +{sudden}|hot|today|now !years|months|yet|dementia
  saddle_numbness: >-
    numb|numbness|dead|no_feeling|cannot_feel|lost_feeling ~2 {crotch} !sitting|sat|cycling|bike; {crotch} ~2 numb|no_feeling !sitting|sat|cycling|bike;
    {cant}|not feel|tell ~3 toilet_seat|wipe|wiping|peeing|toilet_paper|pooing; ? saddle area|region
  urinary_incontinence: wet|wetting|peed|peeing myself
  faecal_incontinence: >-
    pooing|pooed|pooping|pooped|soiled|soiling|messed|shit myself;
    messed|soiled pants|trousers|underwear +back|spine
  both_legs_weak: legs ~2 giving_way|gave_way|buckling|wobbly|jelly|will_not_work|not_working|stopped_working|will_not_hold +back|both|spine
  paralysis: >-
    {cant} feel|move anything ~1 below|chest_down|waist_down|neck_down; {cant} feel|move ~1 chest|waist|neck down;
    {cant} feel|move legs|arms|anything_below +fell|fall|dived|crash|accident|back|neck|thrown|landed|hit|tackle|{sudden} !gym|workout|pain
  ascending_weakness: >-
    ascended|ascending ~2 thighs|arms|trunk|knees|hands +feet|legs|toes !pain|rash|redness|swelling;
    weakness|numbness|tingling|weak ~2 climbing|creeping|spreading|moving|rising up ~1 legs|body +weak|weakness|stand|walk;
    legs ~1 weak +creeping_upward|creeping_up|spreading_up|moving_up|climbing;
    creeping|climbing|spreading|moving up|into|to ~1 hands|arms|knees|thighs +legs|knees +not_hold|weak|buckle|buckling|giving_way +tingly|tingling|numb|numbness !months|years|rash;
    ? numbness|tingling started in toes|feet +buckle|buckling|weak|giving_way +breath|breathing|days
  urinary_retention: >-
    {cant} pee|urinate|pass_water|pass_urine +at_all|hours|burst|bursting|since|agony|back|full !without|properly|sleep;
    {cant} pass water|urine +hours|since|painful;
    bursting|desperate ~2 pee|urinate|toilet +nothing|cannot
  no_urine_output: >-
    not|no peed|weed|urinated|wee|pee|passed_urine|wet_nappy|wet_nappies|wet_diaper|wet_diapers ~1 all_day|since_yesterday|12_hours|18_hours|24_hours|2_days;
    no susu|urine|wet_nappy|wet_diaper since yesterday|last_night !pain|blood|leak|leaks|problem|accident|accidents
  vomiting_blood: >-
    ? red in {vomit}|sick;
    {vomit} black stuff|liquid|gunk|bits !stool;
    {vomit} ~2 blood !pressure|diarrhoea|stool|test|sugar|tests|urine|cough|coughing|phlegm|thinners; blood in|with {vomit}|sick;
    vomit|sick|puke ~1 red|black +clots|dark|bright|blood; {vomit} +coffee_grounds|coffee_granules;
    {vomit} {lots} red !wine|sauce|juice|drink|beetroot|jelly;
    vomited|vomiting|puked|threw_up something black;
    bringing_up|brought_up|{vomit} bright_red|dark_red !cough|coughing|rash|face|cheeks|spots|{dyes}|sauce|juice|drink|phlegm;
    {vomit} ~1 like ~1 wet_coffee|coffee_dregs|ground_coffee|soil
  bilious_vomiting: "{vomit} ~1 green !phlegm|sputum|chest|mucus|snot|stool|diarrhoea|cough; sick is green|dark_green|bright_green"
  black_stool: "{stool} ~2 tar|tarry|treacle|jet_black|pitch_black"
  heavy_rectal_bleeding: >-
    blood|bleeding ~2 {bottom}|toilet +{pouring}|clots|loads|full_of|lots !little|wipe|paper; toilet|bowl|pan full of blood; {stool} ~1 pure|just|only|loads_of blood;
    {lots} ~1 red ~1 from {bottom} !spots|rash;
    loo|toilet ~2 just|only|pure blood;
    toilet|bowl|pan|loo ~1 full|filled of|with ~1 red|maroon +clots|lumps|liver|time|times|{thinners}|lightheaded|dizzy !period|beetroot|beets|urine
  currant_jelly_stool: red|redcurrant|currant|strawberry|bloody jelly|jam +nappy|diaper|{stool}
  rigid_abdomen: "{belly} ~2 hard|rigid|solid ~1 board|rock +{hurt} !pregnant|weeks|bump|constipated"
  unbearable_belly_pain: >-
    {belly} +{hurt} +unbearable|excruciating|agonising|agony|screaming|doubled_over|worst|cannot_move|cannot_stand_up|cannot_walk|writhing !period|periods|months|years|worst_in|worst_after|worst_when|worst_at
  irreducible_lump: >-
    will_not|cannot|not push|go|pop|going ~1 back +hernia|rupture|lump|bulge; hernia|rupture ~2 stuck|hard|purple|trapped;
    lump|bulge +groin|belly_button|navel +stuck|purple|vomiting|screaming
  obstipation: not|no|cannot pass|passed|passing wind|gas; not|cannot fart|farted; neither stool|stools|faeces nor gas|flatus|wind; not|cannot pass|passed stool|stools or|nor gas|flatus|wind
  pulsatile_abdominal_mass: throbbing|pulsing|pulsating|beating lump|mass|bulge ~1 {belly}
  acute_testicle_pain: >-
    {testicle} +{hurt} +{awful}|{sudden}|sick|throw_up|vomiting|woke !a_ball|the_ball|toe|finger|head|face|foot|feet|eye|ate|eating|allergy|football|tennis|golf|cricket|hit|kicked|weeks|months|thumb|hand|hip|shoulder|heel|driving|throat;
    {testicle} ~1 twisted|sitting_high !ankle|knee|foot|kicking|kicked|wrist;
    1 of {testicle} +{swollen} +cannot_stand|cannot_walk;
    testicle|testicles|balls ~4 riding_high|sitting_higher|higher_than +{swollen} +{vomit}|sick|crying|woke|{hurt} !weeks|months|always
  prolonged_erection: >-
    erection|hard_on|boner|stiffy +hours|will_not_go|not_going|not_go_down|since_last_night;
    stayed|been|still hard|up|erect ~1 4|5|6|7|8|9|10|12 hours +viagra|cialis|sildenafil|tadalafil|penis|dick|took_something|embarrassing|injection !awake|sleep|night_with|stool|belly|tummy|been_up
  limb_gone_cold: >-
    leg|foot|arm|hand +white|pale|blue|mottled|grey +cold|freezing|icy +{sudden}|{awful}|cannot_feel|no_feeling|hour|hours|like_hell !hands|feet|fingers|toes|winter|weather|both;
    leg|foot|arm went|gone|turned cold and white|pale|blue +{sudden} !winter|weather; leg|foot|arm is blue|white and freezing|icy|cold +{hurt} !winter|weather|both|months;
    leg|foot|arm|hand ~4 gone|went|turned white|pale|blue|grey|waxy|mottled +cold|freezing|icy +{hurt}|numb|dead|cannot_move|not_move|not_wiggle|cannot_wiggle !hands|feet|winter|weather|both|when|whenever|months|years|snow|gloves;
    ? leg|foot|arm ~4 gone|went|turned cold|freezing|icy|stone_cold|ice_cold +white|pale|blue|grey|waxy|mottled !feet|winter|weather|both|when|whenever|months|years|snow;
    ? leg|foot|arm ~4 gone|went|turned white|pale|blue|grey|waxy|mottled +cold|freezing|icy !feet|winter|weather|both|when|whenever|months|years|snow
  non_blanching_rash: >-
    ? dark|purple|black ~1 dots|spots|pinpricks +hot|fever|temperature;
    not|will_not fade|fading|disappear|blanch|go_away +glass|tumbler|press|pressed|pressing +rash|spots|dots|marks|pricks|blotches|patches|freckles|bruises; rash|spots|dots ~2 stays|stay +glass|tumbler|press;
    rash|spots|dots ~1 not go|disappear|fade ~1 push|press|pressed|pushed;
    not|will_not fade +rash|spots|dots|pricks !weeks|months|acne|brown|scar|scars|dark; rash|spots like ~1 bruises;
    glass|tumbler on|over|against ~1 them|it|spots|rash|dots|marks +still_see|still_there|still_show|still_visible|stay|stayed +rolled|pressed|pushed|held|put !cut|splinter|table|water;
    see|seen|show|showing|visible|there ~2 through|under glass|tumbler +dots|spots|rash|marks|pricks|blotches !cut|splinter;
    ? dark|purple|black ~1 dots|pinpricks +more|spreading|dozy|sleepy|drowsy|cold|freezing !eye|eyes|vision|nose;
    still see ~1 through|under glass|tumbler +dots|spots|rash|marks|them !cut|splinter
  mottled_skin: skin ~2 marble|marbled|marbling; skin +patchy|blotchy +purple|blue|grey +fever|burning_up|shivering|shaking|temperature
  pain_beyond_appearance: >-
    spreading|racing|spread +black|purple +by_the_hour|fast|quickly|blisters|outwards|rapidly +cut|wound|skin|patch|leg|arm;
    skin ~3 turning|going|gone purple? black +blisters|fever|dreadful|spreading !bruise|nail|mole;
    purple|black|dusky +blisters|blistered|blistering +crackles|crackly|crackling|crunchy +pain|fever|feverish|hours !chest|lungs
  genital_skin_necrosis: >-
    black|blackened|blackening|dusky patch|patches|area|skin +scrotum|sack|ballsack|balls|testicles|perineum|taint|vulva|labia +spreading|stinks|smell|foul|fever|{swollen} !years|months|mole;
    ? black|blackened|dusky|purple patch|patches|area|skin +scrotum|sack|ballsack|balls|testicles|perineum|taint|vulva|labia !years|months|mole|always;
    scrotum|sack|ballsack|perineum ~3 going|gone|turning|turned black|dusky !hair|years|months
  skin_sloughing: >-
    skin ~1 coming|peeling|falling|sliding off|away +sheets|blisters|mouth !sunburn|sunburnt|feet|fingers;
    skin ~3 sliding|peeling|coming off|away +raw +mouth|lips|eyes !sunburn|sunburnt|chapped|windburn|peel|retinol;
    skin ~1 peeling|coming|sliding away +raw|blisters +new|started !sunburn|retinol|cream|peel|shoes|soap
  very_high_blood_sugar: >-
    sugar|glucose|meter|glucometer ~1 reads|says|reading|showing hi;
    ? meter|glucometer|monitor|sensor ~1 says|reads|showing|reading {low_or_high} !drenched|sweaty|sweating|clammy|shaking|shaky|hypo|low
  ketones: ketones are|is|of|at? 2|3|4|5|6|7|high
  fruity_breath: >-
    breath ~2 pear_drops|nail_polish|nail_varnish|acetone|fruity;
    smells|smelling ~1 pear_drops|acetone|nail_varnish +he|she|breath|diabetic
  stubborn_low_sugar: >-
    dropping|falling|not_coming_up|not_come_up|not_going_up|not_go_up|not_rising|still_low ~2 after|despite|with ~2 juice|glucose|sugar|sweets|dextrose|gel|glucagon|lucozade +reading|sugar|sugars|glucose|meter|hypo|{insulin} !weight|hair|asleep|energy|things|diet|metformin|nicely
  low_blood_sugar: >-
    having|had hypo;
    sugar|sugars|glucose|meter ~1 reads|says|say|reading|showing lo;
    meter|glucometer|monitor|sensor ~1 says|reads|showing|reading {low_or_high} +drenched|sweaty|sweating|clammy|shaking|shaky|groaning|hypo|low;
    ? meter|glucometer|monitor|sensor ~1 says|reads|showing|reading {low_or_high} !high|thirsty|ketones
  fever: >-
    i feel|felt hot|warm !flush|flushes|flash|flashes|weather|always|when|room|time|faint|fainted|others|face;
    , temperature|temp and|, !normal;
    and|with|has|have|got|running a temperature|temp !normal|of|is|was; he|she|baby|newborn|old ~1 boiling|roasting|burning_up|burning_hot|hot_to_touch|very_hot; hot and shivery;
    raging|roaring temperature|temp;
    {kin}|boy|girl|i #? days|weeks|months|years? old? feels hot !weather|sun|blanket|flush|flushes|flash|flashes|running|always|night|skin;
    he|she|baby is_hot|is_so_hot|is_really_hot|feels_hot|feels_warm|feels_really_hot|feels_very_warm !weather|sun|blanket|flush|flushes|running|always; he_hot|she_hot|baby_hot;
    and a_temperature|the_temperature !normal|room|outside|weather|took|checked|fine
  looks_very_unwell: >-
    he|she|baby ~2 grey|ashen colour|color !hair|eyes|stool|patch;
    pale|white|grey and limp|floppy|lifeless +he|she|{kin} !leg|knee|hip|ankle|foot|walk|walking|limping|hair|penis
  tachypnoea: breathing deeply|heavily|deep +diabetic|diabetes|vomiting
  poor_feeding: not fed|feed|feeding since|all|for
  floppy_baby: >-
    rag_doll|ragdoll; he|she|baby gone|went|is|all ~1 limp|floppy !leg|walk|walking|walks|foot|knee|hip|has_a;
    pale|white|grey|blue|hot|cold|quiet and limp|floppy +he|she|baby|toddler|child|son|daughter !leg|knee|hip|ankle|foot|walk|walking|limping|hair|penis
  bulging_fontanelle: >-
    soft_spot|fontanelle|top_of_her_head ~2 bulging|sticking_out|swollen|raised|puffed|popping;
    soft bit|part|patch|place ~3 head|skull ~1 bulging|sticking_up|sticking_out|swollen|raised|puffed
  reduced_fetal_movements: >-
    {baby} ~1 stopped|not|barely|hardly|less moving|kicking|moved|kicked|wriggling +{expecting}|wks; not|cannot|no ~1 feel|felt ~1 kicks|kick|baby|movement|movements +{expecting}|baby; not|cannot feel him|her|it move|kick|moving|kicking +{expecting};
    baby|bump ~1 quieter|quiet +{expecting}; no|fewer|less kicks|kicking|movements +{expecting};
    {baby}|bump gone still +{expecting}|wks; no wriggles|wriggling|flutters +{expecting}|wks;
    nothing from {baby}|bump +all_day|today|since|hours !poo|stool|nappy|diaper|monitor
  waters_broken: >-
    ? felt gush +weeks|pregnant;
    waters|water went|gone|broke|broken|burst +{expecting}|baby|labour|contractions|waters; gush|gushing ~1 water|fluid +{expecting}
  regular_contractions: >-
    tightenings|contractions|pains ~1 every #|few minutes|mins|min +{expecting}|contractions|tightenings
  urge_to_push: baby coming +push|now|head|help; see|feel ~1 baby|babys head +coming|push|can_see|out; just gave|given birth +floor|home|car|bathroom|toilet; giving birth now
  cord_visible: cord ~1 hanging|out|sticking +waters|{expecting}|vagina
  late_pregnancy: "? 24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41 weeks !ago|old|for|born|after|since|past|last|deliveries|delivered; third trimester; due next|this week +baby"
  no_spleen: no|without|lost spleen; spleen removed|taken_out
  brain_shunt: has|have|got shunt
  pregnant: positive pregnancy? test +period|bleeding|fainted|cramping|cramps|spotting !covid|flu|strep
  postpartum: had baby last|this week|month; had baby ~1 days|weeks ago; after c_section|caesarean +days|week; gave birth yesterday|today|last_week
  heavy_vaginal_bleeding: >-
    soaking|soaked|flooding|filling through? ~1 pad|pads|tampon|tampons !period|periods|urine|leak;
    blood|bleeding +{pouring}|heavily|running_down|heavy|much_blood|puddle|pool +pregnant|expecting|gave_birth|given_birth; clots ~2 fist|orange|lemon|tennis|plum|egg;
    just had baby +so_much_blood|lots_of_blood|loads_of_blood;
    bleeding like tap|faucet|river +baby|birth|pregnant|miscarriage !nose
  rigid_uterus: bump ~1 rock_hard|hard|rigid|solid +{hurt} +{expecting} !head|lump|skin
  cold_exposure: >-
    icy|freezing|frozen lake|river|water|sea|pond +pulled|fell|fallen|rescued; through ice +fell|fallen|went; stopped shivering +cold|icy|freezing|snow
  rigors: >-
    got|have|has shakes +chemo|chemotherapy|fever|temperature|infection; shaking|shivering uncontrollably +fever|temperature|wound|infection|hot;
    shivering +chemo|chemotherapy !not_shivering
  cannot_bear_weight: >-
    on floor +cannot_get_up +leg|hip;
    {cant} get up +leg +shorter|rolled_outwards|turned_out
  fall: >-
    on floor +cannot_get_up !sit|sitting|when;
    on ~1 floor since|all +cannot_get_up|found !sleeping|slept|mattress;
    {cant} get up +leg +shorter +rolled_outwards|turned_out|outwards
  constipation: >-
    not pooped|pooed ~1 #|days|week; no bowel motion|motions|movement|movements for|in|since
  skin_crepitus: >-
    skin|redness ~9 crackles|crackly|crunchy when ~1 press|touch
  penile_snap: >-
    broke|broken|snapped|fractured penis !skin|blister|blisters|spot|spots|rash
  vision_change: >-
    vision|sight|eyesight ~1 spotty|sparkly|patchy|starry
  high_pitched_cry: >-
    high|shrill ~1 screechy|screeching|squealing|squeaky cry
  sunken_eyes: >-
    eyes gone inside
  hypothermia: >-
    like_ice|cold_as_ice|ice_cold|stone_cold +mumbling|not_shivering|barely_speaking|very_slow|slurring|confused|drowsy +he|she|{kin} !hands|feet|fingers|toes|drink|water
