# What the sentence encoder compares unread words with.
guessing:
  threshold: 0.66
  complaint_threshold: 0.5
  # A rare finding needs this likeness, unless it is a danger sign or its parent is present.
  rare_threshold: 0.8
  # A danger is asked about from this level of alarm, or a margin higher when several symptoms were read.
  danger_threshold: -0.1
  danger_margin: 0.25
  # Below this likeness the sign is often the wrong one, so the patient is asked about any danger sign.
  named_threshold: 0.7
  any_danger: any_danger_sign
  always_named: suicide_plan suicide_attempt reduced_fetal_movements non_blanching_rash saddle_numbness chemical_in_eye sudden_sight_loss acute_testicle_pain
  # The encoder drops a clause that is nearer to one of these than to any symptom.
  small_talk: >-
    hello how are you; thank you very much; i need help; i have a problem; i have a question; what should i do; i am fine; otherwise healthy and well;
    i feel normal; nothing else; everything is normal; i want to see a doctor; i went to work; i was at home; i was watching television;
    he came to the clinic; she presented to the emergency department; the examination was normal; i took some medicine; i live with my family;
    i am worried about it; it started yesterday; it is getting worse; it is getting better; i want to talk to a person; i want to book an appointment;
    i was playing sport; i ate dinner; eating and drinking normally; sleeping well; my name is; i am a woman; i am a man; the weather is nice; the test was normal
  # Model-written messages, typos and all, from which the alarm is learnt. These ones are no emergency.
  harmless: >-
    my nose is so blocked i cannot breathe through it; this cold is making me miserable; a small cut that bled a little and stopped;
    a small bruise on my leg; i bumped into something and it is a bit sore; he fell over and grazed his knee; she bumped her head but is playing normally;
    my muscles ache after exercise; my chest is sore from coughing; my arm went to sleep for a moment; a small burn on my finger; i took my usual tablets;
    i took a painkiller for it; i am so tired in the mornings; i fell asleep on the sofa; my baby is feeding well and happy;
    i am pregnant and the baby is moving well; my baby has a runny nose; a bit of dust or soap got in my eye; my eyes are tired and dry;
    an insect bite that itches; my throat is sore and scratchy; i have a bit of a tummy upset; my feet hurt from my shoes; my back aches after lifting;
    i am stressed about work; i was so embarrassed i could have died; i got out of breath running; a little blood when i brush my teeth;
    food went down the wrong way but i am fine; my child ate something harmless and is fine; i am hungover; my lips are dry and sore;
    i have a mild headache; i get bad headaches on one side every month and have to lie in the dark; my skin is itchy with a mild rash;
    my neck is stiff from sleeping badly; i need glasses for reading; i hurt my finger or toe a little; i scalded my mouth on hot food;
    my sunburn is pink and starting to peel; i have a little throat pain and a runny nose; i have had the runs since a takeaway but am drinking plenty;
    my baby is snuffly but smiling and feeding; my child swallowed a cherry stone and is playing; he ate a bit of sand or crayon;
    i am newly pregnant and a bit queasy; she was sick once and is now eating and cheerful; i forgot to take my tablet this morning; i missed one dose;
    shampoo stung my eyes in the shower; my usual migraine with zigzag lights and then a headache; i took my migraine tablet and am lying down;
    i ate too much and feel stuffed; i am pregnant with achy hips and the baby kicks a lot; my stomach muscles are sore from the gym;
    my legs are like jelly after a workout; he knocked his shin and cried for a moment; my eye is pink and sticky but i can see fine;
    a speck of blood on the tissue when i blew my nose; a short nosebleed that has stopped; a headache from not drinking enough water;
    i pricked my finger on a thorn; i got a splinter; i nicked myself with a razor; i stubbed my toe; i rolled my ankle but can walk;
    i shut my finger in a drawer; my baby is teething and dribbling; my baby brings up a little milk after feeds; my baby has nappy rash;
    my baby has hiccups; my toddler is having tantrums; my child is a fussy eater; my child has head lice;
    he has a slight temperature but is running around; she has a few itchy spots and is otherwise well; my child has a loose tooth;
    my son has growing pains; my ears are blocked; my ears ring after loud music; i have hay fever and keep sneezing;
    i have a tickly cough that will not go; i have lost my voice from shouting; i have a mouth ulcer; i have a cold sore; my tooth is sensitive to cold;
    i bit my cheek; my jaw clicks; my eyelid twitches; i have a stye; i have had the same little floater for years; i have dandruff; my hair is thinning;
    i have spots on my face; i have a wart; i have a blister on my heel; my nail is ingrowing; my feet are itchy and smelly; my hands are chapped;
    my hands get cold in winter; i brushed against nettles; a bee sting left a small red bump; my arm is sore after a jab; i bruise where they took blood;
    my stitches are itchy and healing well; my foot goes to sleep when i sit on it; i get cramp in my calf at night; my knees are stiff and creaky;
    my shoulder aches from gardening; i pulled a muscle; my back is killing me from my desk; i had a stitch while jogging; i have my usual period pains;
    my period is a few days late; i have a little spotting on the pill; i have hot flushes; it stings when i pee; i get up at night to pee;
    i am constipated; my piles are itchy; i am bloated and windy; i get heartburn after spicy food; i get travel sick;
    my poo changed colour after beetroot; i cannot get to sleep; i snore; i am worn out and could sleep for days; i am nervous about an exam;
    i feel a bit down lately; i lost my job and am worried about money; this cold makes me feel like death; i am dying for a cup of tea;
    i nearly died laughing; this itch is driving me crazy; i was a bit dizzy when i stood up too fast; i feel shaky when i skip lunch;
    too much coffee made me jittery; i had a few drinks last night and feel rough; i need a repeat prescription; can i take these two medicines together;
    my blood pressure is fine on my tablets; my diabetes is well controlled; my asthma is fine and i need a new inhaler;
    my father had a heart attack years ago; my mother has dry skin and stiff joints; my elderly dad is a bit constipated; the cat gave me a little scratch;
    i sweat a lot under my arms; my new piercing is a bit sore; i want to lose weight; my nipples are sore from feeding;
    i have a fever and aches like the flu; i have been vomiting and have diarrhoea since last night; my child has earache and a temperature;
    i have a chesty cough with green phlegm; my sinuses are blocked and my face aches; i have had a lump for months that has not changed;
    my big toe is red and swollen and very sore; this cold is killing me, nose like a tap; legs are dead after leg day at the gym;
    usual migraine, zigzags then throbbing on one side, light bothers me, same as every month; paper cut on my finger, bled a little but stopped;
    runny nose and a bit of a cough but hes bouncing off the walls; cant breathe through my nose, all bunged up; my big toe killing me, red and swollen;
    burnt the roof of my mouth on pizza; stung by a bee yesterday, small itchy bump on my arm; slept funny and have a crick in my neck;
    hungover, headache and dry mouth; she's teething, dribbling a lot and chewing everything; ears feel blocked with wax;
    period cramps as usual, what can i take; itchy flaky skin between my toes; took two paracetamol for a mild headache, can i have ibuprofen too;
    grazed her knee falling off her scooter, shes playing again; eyes itchy and sneezing nonstop since i cut the grass;
    20 weeks pregnant and a bit constipated; my dad had a stroke years ago. anyway i have a sore elbow from tennis;
    i'm dying of embarrassment, huge spot on my chin; lost my job and not sleeping great; gums bleed a bit when i floss;
    he has nits and keeps scratching his head; knees are stiff in the morning for ten minutes; sunburnt shoulders, a bit pink and peeling;
    i have the throat pain little and the nose with water; hot flushes are driving me mad; stings when i pee since this morning;
    twisted my ankle on the kerb, can walk on it; spits up a little milk after feeds but happy and gaining weight; dry tickly cough after a cold last week;
    my eyelid keeps twitching; got a splinter in my thumb from the fence; new shoes gave me a blister and it burst;
    lower back aches after digging the garden; had a small nosebleed, stopped after five minutes; runs since a dodgy curry, drinking fine;
    black toenail after i dropped a tin on it last week; lost my voice shouting at the match; cold sore coming up, lip is tingling;
    foot went to sleep when i sat cross legged, fine now; red sore bum from her nappy; mosquito bites all over my ankles itching like crazy;
    bloated and gassy after beans; my hair is falling out more than usual; i take water tablets and get cramp in my calf at night sometimes;
    wisdom tooth is a bit achy; arm is sore where i had the flu shot; shattered all the time, could sleep for a week;
    man flu, i feel like death, sniffles and scratchy throat; i get migraines, this is a typical one, pounding temple, bit sick, lying in the dark;
    nicked myself shaving; she has a wobbly tooth and it bled a tiny bit; heel hurts for the first few steps in the morning;
    shoulders sore from painting the ceiling; touched the iron, small red mark on my finger; he has a snotty nose but feeding well and smiling;
    my piles are itching; exam stress is giving me a dull headache by evening; getting up twice a night to pee for the last year;
    thrush again i think, itchy with white discharge; stubbed my little toe and it hurts like hell; he swallowed some chewing gum;
    10 weeks pregnant and queasy in the mornings, keeping food down; dry cracked hands from washing up; mouth ulcer stings when i eat crisps;
    eyes feel gritty after staring at the screen all day; ears ringing a bit after a gig last night; verruca on his foot from swimming;
    wrist aches from using the mouse; nettle rash on my shin from a walk; wife says i snore like a train;
    she was sick once after the party but is now eating toast and singing; jet lagged and cant drop off; havent been for a poo in two days, otherwise fine;
    my new earring made my earlobe itchy; bruise on my thigh from walking into the table; flaky yellow crust on her scalp;
    i have the cough small since two days, no fever; hiccups for half an hour, so annoying; forgot my vitamin tablet this morning;
    face feels stuffed up and i have thick snot; nearly had a heart attack when i saw my dandruff, its so bad; knees ache after football;
    lips are chapped from the cold wind; got shampoo in my eye, stung for a minute; period is three days late and my boobs are tender;
    ingrown toenail is a bit tender; pulled my hamstring a little at five a side; little lump on my eyelid like a stye; dad has dry itchy shins in winter;
    get car sick on long trips; bit my tongue at dinner; she has an itchy bottom at night, maybe worms; my eczema is flaring behind my knees;
    sore thraot n snezing; my shoulder clicks when i lift my arm, been months; my back is killing me from sitting at the desk;
    water stuck in my ear after swimming; streaming cold and my head feels like cotton wool;
    migraine again, flashing lights for twenty minutes then the headache, took my usual triptan; hit my thumb with a hammer, bit bruised but moves fine;
    few itchy chickenpox spots, eating and playing normally; my knee creaks going upstairs; razor bumps on my neck;
    ate too much at the buffet and feel like i'm going to explode; little dribble rash on her chin; a corn on my foot is murder in these shoes;
    blackheads on my nose wont go away; sweaty smelly feet; 28 weeks pregnant, achy hips at night, baby kicking loads;
    small bruise where they took blood yesterday; abs are wrecked from sit ups; she bumped her knee on the coffee table and cried for a minute;
    cat scratched my hand, tiny mark, washed it; tooth twinges with ice cream; my eyes water in the wind; a bit of spotting since i changed my pill;
    ran out of my hay fever tablets and im sneezing; itchy ring shaped patch on my arm; earache since last night, no temperature, watching tv;
    nails keep splitting; too much coffee and i cant sleep; my wife had a heart attack last year, i just want something for my athletes foot;
    burned my tongue on tea; nipples sore from breastfeeding; stiff as a board after a long drive; i have small pain in the knee when i am play football;
    bad breath and a coated tongue; poo was a bit green today after spinach, he's happy; wart on my finger for months;
    feel a bit nervous before my driving test, butterflies; bunion is playing up; chafing on my thighs after running;
    one eye is a bit pink and crusty this morning, i can see fine; crashed on the sofa and woke up with a sore shoulder;
    she has mild period pain and wants to know about ibuprofen; blew my nose and there was a tiny streak of blood; skin tag under my arm catches on my bra;
    hedache from not drinkin enuf water; ears popped on the plane and still feel muffled; prickly heat on my back on holiday;
    he wet the bed twice this week; this cough is doing my head in, tickly for three days; shin splints from jogging;
    tummy rumbling and a bit loose after antibiotics; pricked my finger on a rose; my tattoo is itchy and flaking a week on;
    scalp is itchy after dyeing my hair last month; this cold is killing me; nearly had a heart attack when i saw the bill, anyway my toe itches;
    cant breathe through my nose its so blocked; paper cut on my finger bled a bit but stopped;
    i'm dying for a good night's sleep, this tickly cough keeps me up; my dad had a stroke ten years ago. i've got a sore knee;
    runny nose but he's playing and eating fine; spots on my chest and back; mild headache after staring at the screen all day;
    legs are stiff after the gym; bit of a sore throat, no trouble breathing or swallowing; my eyes are dry and itchy;
    20 weeks pregnant with a stuffy nose, baby is kicking lots; she had a fit of giggles and now has hiccups; had a coughing fit this morning, fine now;
    my new shoes dont fit and i have a blister; gums bleed a little when i floss; period cramps same as every month;
    i slept funny and my neck is a bit stiff; took two paracetamol for a toothache; the ball of my foot hurts when i run;
    he's teething and dribbling a lot; feeling a bit blue since the clocks changed; my hand went numb when i slept on it but its fine now;
    burnt my tongue on coffee; i passed out on the sofa watching tv and woke with a sore shoulder; there's a faint rash on my wrist from my watch;
    grazed his knee falling off his scooter; shampoo got in my eye, rinsed it and its fine just a bit pink; hungover and a bit queasy;
    hay fever is driving me insane; my back is killing me after gardening; mosquito bites on my ankles itch like mad;
    i could die of embarrassment, i have a wart on my thumb; she spits up a little milk after feeds but is happy;
    weakness in my nails, they keep splitting; no chest pain, just a runny nose; cold sore on my lip; got my flu shot yesterday and my arm aches;
    a bit bunged up, havent had a poo for two days; jammed my finger at basketball, can bend it ok; dandruff is really bad; i get hot flushes at night;
    had a nosebleed for two minutes, its stopped; she has nits; food went down the wrong way at lunch, ok now but throat is scratchy;
    work is crushing me and i feel tired; stings a bit when i pee; stabbing pain in my heel first thing in the morning;
    his poo was green today, he is well otherwise; sunburn on my shoulders; i'm not suicidal, just not sleeping well; a bit bloated after pizza;
    my toenail has gone black after i stubbed it; my lips are dry and cracked; im confused about which cream to use for athletes foot;
    small bruise on his shin, its gone blue; lost my voice after a concert; had a seizure as a child, never since. today i have an earache;
    out of breath after sprinting for the bus but fine now, my calf is a little sore; i carry an epipen but this is just about dry skin on my elbows;
    splinter in my thumb; she has a verruca; i can't see the small print as well as i used to; mouth ulcer hurts like hell;
    i have the nose with water and sneeze many time; cant wake up in the mornings, always tired; my feet are killing me after a 12 hour shift;
    i was dying laughing and now my ribs ache a bit; sneezing fits every morning; broke my heart to cancel the trip, i've got a cold;
    my mum died of a heart attack. i'm asking about a rash on my elbow; shaving nick on my chin;
    bumped his head on the table, cried straight away and is playing now; 12 weeks pregnant and a bit of heartburn;
    chesty cough for three days, breathing is fine; my ear piercing is a bit sore; knees creak on the stairs; swallowed my chewing gum by accident;
    itchy balls after the gym; my foot goes to sleep when i cross my legs; she has flaky yellow bits on her scalp;
    throat feels a bit swollen and sore with this cold, eating fine; no significant pain, just a little lump on my wrist; poison ivy on my arm;
    think i had mild food poisoning yesterday, better today; i overdosed on chocolate lol and feel a bit sick; ran out of my hay fever pills;
    wobbly tooth bled a tiny bit; static shock from the car door, also my skin is dry; small burn on my finger from the oven;
    shooting pain in my elbow when i play tennis; my nose wont stop running; cant stop sneezing;
    i've a floater i have had for years, and my eyes feel gritty; pulled a muscle in my thigh; my wife says i snore;
    a bee stung my foot, little red bump, nothing else; i'm drowning in coursework and get tension headaches;
    a spot of blood on the paper after a hard poo; she ate a bit of play doh; ate beetroot and my wee is pink;
    my arm is dead tired from painting the ceiling; i look like death, bags under my eyes; the baby kept me up all night and i have a slight headache;
    my fingers are stiff in the morning; black eye from last week is going yellow, sight is normal;
    had a stroke of luck and got a day off, but i have a stye; he wet the bed last night; i get a bit lightheaded if i skip lunch;
    burping a lot after fizzy drinks; my period is two days late; i leak a little wee when i sneeze; stiff neck from the air con, no fever;
    he has little white spots on his nose, feeding well; cat scratched my hand, tiny mark; my jaw clicks when i chew;
    i take warfarin and have an itchy scalp; she has growing pains in her legs at night; my computer crashed and i've been hunched over it, shoulders ache;
    i cant move for tissues, streaming cold; corn on my little toe is murder; bit my tongue eating; blood test last week left a small bruise;
    thrush again, itchy down there; hearing is not what it was; temp of 37.8 and a snotty nose, running around as usual; sugar cravings in the afternoon;
    since two days i have little pain in the throat; what are the signs of a stroke? i feel fine, only curious;
    my asthma is well controlled, i just have an itchy ear; ingrown toenail is agony in boots; i choked up at a film and now my eyes are puffy;
    collapsed arches make my feet ache; got a fake tan and my skin is blotchy; my leg jerks sometimes as i fall asleep;
    man flu, i'm at death's door, mostly sniffles; these heels have crippled me, blister on each foot;
    heart sank when i found a grey hair, also my scalp is flaky; chest muscles a bit achy after bench press yesterday, only when i stretch;
    i have a blinding new lamp and my eyes feel tired; my sister has epilepsy. i have a cough;
    30 weeks pregnant, ankles a little puffy at night, baby moving normally; nappy rash; hit my thumb with a hammer, bit sore; picked a spot and it bled;
    wind and a gurgly stomach; lips tingle where a cold sore is coming; my face is numb from the dentist an hour ago;
    she fell over in the playground and has a scraped elbow; i get pins and needles when i sit cross legged;
    took my usual tablets this morning and have a dry mouth; dry skin on my shins; swallowed some pool water and have a bit of an earache;
    i'm not short of breath and have no chest pain, only a cough; it was a shock to find a skin tag under my arm;
    he sneezes sometimes but is feeding and smiling; tennis ball hit my leg, small bruise; bored to death at home with a sore throat;
    had the runs twice this morning, drinking fine; my voice keeps cracking; chopping onions made my eyes sting;
    stomach is rumbling, i'm starving to death; my thumb joint aches when i knit; he has a few itchy chickenpox spots and is cheerful;
    bra strap rubbed my chest raw; throat is a bit hoarse from shouting at the match; twisted my ankle, can walk on it;
    i fainted once as a teenager. now i've got an itchy rash on my hand; i get up twice a night to pee; crick in my neck from my pillow; i have bad breath;
    carsick on the way home, fine now; his ears stick out and one is a bit sunburnt; cut myself shaving; spotting between periods, very light;
    i could murder a cup of tea, throat's so dry; smashed my workout and my abs are sore; black hairs on my chin;
    he won't eat his vegetables and is a bit constipated; my eye is watering in the wind; i feel a bit nervous before exams;
    bit of a tickle in my chest when i cough; cramp in my calf last night, gone now; ring of itchy skin on my arm;
    had a stent five years ago, doing well. my ear itches; coffee gives me the jitters; her loose tooth fell out;
    my head is a bit fuzzy after a late night; nettle sting on my ankle; i cant see my doctor until friday and i have a mild sore throat;
    hard skin on my heels is cracking; my tongue has a white coating; i've been a bit tired since the weekend; i have small pain in the finger of foot;
    she has blackheads; my ring is tight, fingers swell in the heat; ears ringing after a gig last night; can't shake this cough;
    i crashed early last night with a head cold; he's got a bit of sticky eye; pulled an all nighter and cant keep my eyes open;
    a cough sweet stuck to my tooth and the filling came out; i smoke and want to stop, bit of phlegm in the mornings; my hay fever is murder this year;
    almost died when i saw my hair, anyway my scalp is itchy from the dye; stubbed my toe and saw stars, bit sore now;
    my husband had chest pain last year. i have a sore thumb; she has a cold and a little cough, drinking well; slight ache in my lower back from driving;
    my contact lens made my eye a bit dry; sensation of something in my ear; 16 weeks pregnant and constipated;
    a little weakness in my grip from arthritis for years; razor burn on my neck; i bruise my shins on the coffee table all the time;
    he has a dribble rash on his chin; i have a stitch after running; heartburn after a curry, gone with a rennie; my nose ring is crusty;
    took an antihistamine and feel a bit sleepy; he got a football in the tummy yesterday, fine now but small bruise;
    my shoulder is frozen and stiff for months; my team choked in the final and i shouted myself hoarse; brain fog with the menopause;
    i'd kill for something to stop this itch; a few red dots on my chest i've had for years; no fever, no stiff neck, just a dull headache;
    he swallowed a cherry stone and is fine; jet lag, can't sleep; pricked my finger sewing; sweaty feet that smell; my eyelids are a bit droopy with age;
    sore knee after football; lump in my throat when i'm upset; hiccups for an hour; weak coffee didnt help, still yawning; my acne has flared up;
    she bit her lip, bled for a second; my hip aches when i lie on it; i had a vasectomy years ago. got jock itch; blocked sinuses and face feels full;
    i forget names now and then; my wrist aches from gaming; ant bite on my toe; he has a stuffy nose and breathes through his mouth;
    fell asleep in the sun and my nose is peeling; breasts are tender before my period; i was in a car accident ten years ago, today i've just got a cold;
    nail polish remover dried out my fingers; i get a dry cough from my tablets; chilli made my lips burn; she has hiccups after feeding;
    my ears popped on the plane and feel full; sick to death of this runny nose; bunion is rubbing; bit of dust in my eye, blinked it out;
    elbow is sore from diy; i blush a lot; my wee is dark in the morning; tummy is little upset after milk; itchy bottom at night;
    my throat is on fire with this cold; fit and well, just a wart; i drank too much coffee and cant sleep; my legs are dead after spin class;
    my dentures rub my gum; i never had a fit or a blackout. i have a mild headache; he has a plaster on a small cut, looks clean;
    blood blister on my finger; varicose veins ache by the evening; i am having cold and little cough from 2 days;
    stiff back when i get out of bed, eases off; mild rash where my deodorant goes; heavy cold and it's gone to my chest a bit;
    i've put on weight around my chest and tummy; my necklace gave me a rash on my chest; took 2 ibuprofen and a lot of water for my headache;
    i take all my tablets in the morning and they give me wind; ate some nuts and got a bit stuck in my tooth, gum is sore;
    he kicked a ball and his toe suddenly hurt; water went in my ear at the pool; hit my head on the cupboard door, tiny bump, feel fine;
    dropped my phone on my face and my lip is sore; i want to end this cough once and for all; i'm going to kill my husband, he gave me his cold;
    my left hand is stiff and i keep dropping my keys, been years; she won't wake up for nursery without a fuss; can't keep my hair down, scalp is greasy;
    got shot of my cold but my ears are blocked; cut my fringe and a hair got in my eye; acid in my throat after i ate pizza;
    i had a coke and now i have hiccups; came off my bike slowly and grazed my palm;
    my phone battery died so i couldn't call. i ate too much and feel bloated; he is not moving on to solids very fast;
    i fell asleep by the window and have a stiff neck; i have a tear in my eye all the time when it's windy; plaster dust makes me sneeze;
    blue ink on my lips from chewing a pen; i'm on blood thinners and have a runny nose; my nose is pouring with hay fever;
    cramps are agony on the first day of my period as always; band of itchy skin round my waist from my belt; got a runny nose and keep sneezing;
    sore throat since yesterday, no fever; itchy rash on my arms after gardening; my shoulder aches when i reach up; he's got a cough but is running about;
    bit of a headache, didn't drink enough water; heartburn after big meals; tweaked my back picking up the shopping; my skin is so oily and spotty;
    ear is a bit sore after swimming; this toothache is going to be the death of me; my big toe nail is thick and yellow;
    she has a bit of a runny tummy but is drinking lots; my eyes itch and water around cats; feeling a bit run down lately;
    rolled my ankle, slightly puffy; my heart goes out to my kids, we all have colds; i've got trapped wind; ate too much and feel sick;
    wasp stung my arm, it's a bit red and sore; i've lost my voice; he has dry patches on his cheeks; my period pain is annoying today;
    stiff knees in cold weather; can't sleep before my exam; i have a lump on my eyelid; chapped hands from washing up;
    she got a nosebleed after picking her nose, it stopped quickly; my throat tickles and i could cough for england;
    i cut my finger chopping carrots, plaster on and it's fine; cramp in my feet at night; i have cold from three days and nose is closed;
    nearly died on that hill, my thighs ache today; little bit constipated since my holiday; my ears ring sometimes; athlete's foot is driving me mad;
    i have mouth ulcer; sore wrist from typing; he's got a splinter in his foot; dry tickly cough after a cold; blocked nose and my head feels heavy;
    bit of a dodgy tummy after a takeaway; my hands are dry and cracked and bleed a little; he's got a snotty nose and a slight temp but is eating;
    my hip clicks when i walk; sore shins after running; i've got an itchy bite on my leg; i keep burping; my eyes are sore from revising;
    this hangover is going to kill me; my ear is itchy inside; small lump on my neck where i shave; i get a stiff neck when i knit;
    she's pulling her ear and a bit grizzly; bit of a cough in the mornings; spots on my chin before my period; my feet are always cold;
    i feel sick on the bus; bad case of wind after beans; i've pulled something in my shoulder; my throat's a bit scratchy; she has a wart on her finger;
    i'm shattered after a week of nights; hard skin on my big toe; sunburnt the back of my neck;
    been throwing up and had the runs since last night, bit crampy. my kid had the same bug. i can keep water down and there's no blood;
    my son has had runny poo 4 times today and was sick once. he's drinking fine, weeing normally and playing;
    ate a dodgy takeaway last night and was puking a few hours later, some diarrhea too. feeling a bit better now and sipping fluids. no fever;
    haven't pooped in 3 days and when i do it's like little hard rocks. a bit bloated, still passing gas, no real pain;
    i get heartburn after pizza or a late curry, maybe once a week. tums sorts it out. nothing else wrong;
    really gassy and bloated since eating a load of beans yesterday, keep farting. no pain really, pooping normal;
    itchy bum and a small soft lump by my anus, tiny bit of bright blood when i wipe after straining;
    my daughter keeps scratching her bottom at night and i saw tiny white wriggly things in her poo;
    i've had hiccups for two hours after a fizzy drink, how do i stop them?; every time i have milk or ice cream i get a rumbly tummy, wind and loose poo;
    bit of indigestion and burping after big meals this week, feel overly full. no vomiting;
    did loads of sit ups two days ago and my stomach muscles are sore when i laugh or sit up. eating fine, no lump;
    just back from bali and have had loose stools 3 times a day for two days. mild cramps, no fever or blood, drinking lots;
    did a really hard poo on monday and now it stings like a paper cut when i go, with a spot of blood on the paper;
    it burns when i wee and i keep needing to go but only a dribble comes out. started yesterday. no fever or back pain;
    there's a bulge in my groin that pops out when i lift stuff and goes away when i lie down. doesn't hurt much;
    found a hard pea sized lump on my left ball in the shower. it doesn't hurt;
    my poos have been looser for two months with blood mixed in and i've lost a stone without trying;
    i'm up three times a night to pee and the flow is just a trickle, takes ages to start. going on a year;
    i keep getting attacks of pain under my right ribs after greasy food, lasts an hour or so then goes. fine right now;
    my pee was bright red twice this week. doesn't hurt at all. i smoke;
    for six months i've had tummy cramps and bloating, constipated one day and diarrhoea the next, better after i poo;
    sore throat for nearly two weeks, glands in my neck are huge and i'm totally wiped out with fevers on and off;
    i can't keep it up during sex anymore, been like this for months;
    had a dull headache across my forehead since this afternoon, been a stressful week. not too bad, no fever or sickness;
    i get migraines and have one now, same as usual, throbbing on one side, bit queasy and light bothers me;
    got a little sore red lump on my eyelid since yesterday. i can see fine;
    i've got a cold and now both eyes are pink and watery. no pain, sight is normal;
    my eyes are so itchy and streaming since i mowed the lawn, sneezing too; eyes feel dry and gritty by the end of the day for a few weeks;
    woke up with a blood red patch in the white of my eye. doesn't hurt and i can see fine;
    my eyelid keeps twitching for three days. lots of coffee and not much sleep;
    slept on my arm and it went dead with pins and needles, came back after five minutes;
    my eyes get tired and achy after staring at my laptop all day, slight headache;
    can't get to sleep the last four nights, i have a job interview coming up; my son gets sick in the car on long journeys, he's fine once we stop;
    my daughter sits up screaming an hour after going to bed, doesn't seem awake and remembers nothing in the morning;
    hands are a bit shaky after three energy drinks, otherwise i feel ok;
    i've felt low and empty for two months, can't be bothered with anything and sleep badly. not suicidal;
    i worry about everything all the time, on edge for months and it's affecting my job;
    my thumb and first two fingers go numb every night for months, i have to shake them out;
    mum's memory has been getting worse for a year, she repeats herself and forgets to pay bills; my sight has slowly gone cloudy and headlights dazzle me;
    my left hand shakes when i'm watching telly and i've got slow and stiff over the past year;
    i keep having panic attacks, heart races and i feel terrified for ten minutes, happening weekly;
    electric shocks in my cheek when i brush my teeth, for three weeks; can't keep my legs still at night for months, it's ruining my sleep;
    i binge and then make myself sick most days and can't stop;
    got a stuffy nose and scratchy throat since tuesday, sneezing loads. no temperature, just a bit run down;
    my son has had a snotty nose and a little cough for 3 days. he's eating and running around as normal;
    came down with fever and chills yesterday, ache all over, dry cough and wiped out. breathing is fine;
    tested positive for covid two days ago. sore throat, tired, can't taste anything. not short of breath;
    had a cold last week and it's gone to my chest. coughing up yellow stuff for 6 days, no fever, breathing ok;
    my cold cleared up two weeks ago but i still have this annoying tickly cough. otherwise i feel fine;
    did heavy bench press yesterday and my pecs are sore when i move my arms or press on them. breathing normally;
    every now and then my heart skips a beat for a second, usually after coffee. no dizziness or pain;
    been tired this week, working late and only getting five hours of sleep. nothing else wrong;
    out all day and hardly drank anything, now i'm thirsty with a dry mouth, slight headache and my pee is dark yellow;
    i have a cold and there's a small sore gland in my neck since yesterday, pea sized and moves around;
    both my ankles get a bit puffy after standing all day in this hot weather, they're back to normal by morning;
    i've got lumpy blue veins on my calves for years and my legs ache a bit at the end of a shift;
    i fainted for a few seconds while having blood taken this morning. felt hot and sick first. fine now;
    exhausted for months, get puffed going upstairs, everyone says i look washed out. my periods are really heavy;
    for a couple of months i'm always thirsty and up peeing all night, and tired all the time;
    i keep piling on weight, i'm freezing all the time, my hair is falling out and i have no energy. going on six months;
    lost a stone without trying over two months, hands shake, always boiling hot and heart's racing;
    for months i get wheezy and cough when i run or at night. fine the rest of the time;
    smoked all my life. this cough has hung on for three months and my clothes are getting loose;
    wife says i snore like a train and stop breathing in my sleep. i nod off at my desk;
    my calves cramp up after walking a few hundred yards and it goes when i stop. been like it a year. i smoke;
    lump in my neck for 6 weeks getting bigger, doesn't hurt, and i wake up drenched;
    got my period today and the cramps are annoying, same as every month. hot water bottle helps a bit;
    i always get bloated and cranky with sore boobs a few days before my period and then it goes away;
    really itchy down there with thick white discharge like cottage cheese, no smell. i've had a yeast infection before;
    i get clear stretchy discharge in my underwear around the middle of my cycle. no itch or smell. is it normal?;
    slight twinge on one side low in my tummy, i think i'm ovulating. no fever, no bleeding;
    i'm 8 weeks pregnant and feel queasy most mornings, threw up once but i'm drinking fine;
    started the pill last month and keep having a bit of brown spotting. no pain;
    my baby is dribbling loads, chewing on everything and his gums look red. a bit grumpy but no fever;
    she cries for hours every evening and pulls her legs up, but feeds well and has no temperature;
    he spits up a bit of milk after every bottle but is happy and gaining weight;
    my daughter has little blisters on her hands and feet and a few ulcers in her mouth. drinking ok. it's going round nursery;
    my son has itchy red spots all over that are turning into blisters, mild temperature, still playing;
    my milk came in yesterday, 3 days after birth, and both boobs are rock hard and sore. no fever;
    20 weeks pregnant and get a quick sharp pull in my groin when i roll over or sneeze. no bleeding, baby is kicking;
    i've got a thin discharge that smells fishy, worse after sex. not itchy;
    found a hard lump in my left boob in the shower, doesn't hurt, and the nipple looks pulled in;
    i haven't had a period in ten years and now i've started bleeding again;
    breastfeeding and my right breast has a hot red painful patch, i feel fluey and shivery;
    painful little blisters on my vagina lips and it stings so much to pee. slept with someone new last week;
    my periods are all over the place, i'm getting hair on my chin and spots and can't lose weight;
    ache low in my belly for a week, sex hurts and i have smelly yellow discharge;
    he has a sore throat, fever and a rough red rash on his chest and his tongue is bright red;
    i'm 7 weeks pregnant and saw a little pink blood when i wiped. no pain;
    it feels like something is coming down in my vagina, a dragging feeling when i stand for long;
    34 weeks pregnant and my hands and feet itch like crazy at night, no rash;
    tweaked my lower back picking up a box yesterday. sore when i bend but i can walk fine, no pain down my legs, peeing normally;
    went over on my ankle at netball last night. bit puffy and bruised but i can walk on it;
    did leg day for the first time in months and two days later my thighs are so achy. pee is normal colour;
    woke up with a crick in my neck, hurts to look left. no fever, feel fine otherwise;
    caught my finger on the oven tray, small red patch that stings, no blister. ran it under the tap;
    my son fell off his scooter and skinned his knee. it's stopped bleeding and he's running around again. didn't hit his head;
    got stung by a wasp on my arm an hour ago, it's red, itchy and a bit swollen there. breathing is fine;
    had way too much to drink last night, now got a pounding head, feel queasy and really thirsty;
    i keep getting a charley horse in my calf at night, goes after a minute if i stretch. no swelling;
    my heel kills for the first few steps every morning then eases off. been two weeks;
    outside of my elbow has been sore for 10 days since painting the fence, hurts when i grip things;
    banged my thigh on the corner of the table and there's a big bruise. tender but walking ok;
    had my flu jab yesterday, my arm's sore and i feel a bit achy and tired;
    bumped my head on a cupboard door, small lump. didn't black out, not been sick, feel normal;
    my knees have been aching for over a year, worse on stairs, they creak and it's getting harder to walk to the shops;
    both my hands are swollen and stiff for a couple of hours each morning, going on two months, and i'm worn out;
    woke up with my big toe on fire, red and swollen, can't even have the sheet touch it. no fever;
    my shoulder has got stiffer and stiffer over 4 months, can't do up my bra and it aches at night;
    pain shooting from my back down my right leg for 5 weeks with pins and needles in my foot. bladder's fine;
    my cat bit my hand this morning and broke the skin, two little holes;
    cut my shin four days ago and now it's red round the edges, more sore and oozing yellow stuff;
    twisted my knee two weeks ago and it still swells and keeps catching;
    for a month both shoulders and hips are so stiff in the morning i can hardly get dressed. no headaches;
    there's a squishy pea sized bump on the back of my wrist, been there months, doesn't really hurt;
    stepped on a rusty nail, went through my shoe into my foot. can't remember my last tetanus shot;
    i keep getting spots and a few blackheads on my forehead and chin, been like this for months. nothing deep or painful, just annoying;
    the skin between my toes is really itchy and peeling, started a couple weeks ago after using the gym showers;
    my lip was tingling yesterday and now there's a little bunch of blisters on the edge of it. i get these when run down;
    got a small white ulcer inside my cheek 3 days ago, stings like mad when i eat oranges. feel fine otherwise;
    scratchy sore throat since yesterday, hurts a bit to swallow. no fever and i can eat and drink fine;
    can't stop sneezing, nose running like a tap and my eyes itch. happens every year when the grass is cut;
    fell asleep at the beach yesterday and my shoulders and back are bright red and sore. no blisters;
    white flakes all over my shoulders and my scalp is a bit itchy, on and off for months;
    my son has a small rough bump on his finger for a few months, doesn't hurt or bother him;
    my daughter keeps scratching her head and i found little eggs stuck in her hair;
    had a nosebleed this morning after blowing my nose, it stopped after five minutes. i feel fine;
    lost my voice two days ago after a cold, just a croak. breathing and swallowing are ok;
    got bitten by mosquitoes last night and have several itchy red bumps on my ankles;
    my right ear feels bunged up and everything is a bit muffled for a week, no pain. i do use cotton buds;
    a mole on my leg has got bigger and darker over the last few months and the edge looks ragged;
    burning pain on one side of my ribs for 3 days and now a strip of red blisters has come up there;
    my lower leg is red, hot and swollen around a scratch and the red patch is bigger than yesterday. no fever;
    my little boy has weepy sores under his nose with yellow crusts and they're spreading;
    ear has been itchy and now really hurts when i touch it, some gunk coming out. i swim most days;
    throbbing toothache kept me up all night and there's a swollen bump on my gum with a nasty taste;
    really bad sore throat for 2 days, temp 39, white spots on my tonsils and my glands are up. no cough;
    itching like crazy at night for weeks, little bumps between my fingers and on my wrists. my flatmate has it too;
    every time i turn over in bed the room spins for a few seconds. been going on a week;
    i have thick red patches with silver flakes on my elbows and knees which won't go away, about 6 months now;
    my voice has been croaky for two months and isn't getting better. i've smoked all my life;
    been mowing and now my nose is running and my eyes itch. wife says i look like i've been crying.;
    woke at 4 needing a wee and couldnt get back off, third night running; he's got a pea sized gland in his neck after his cold, full of beans;
    banged my funny bone and my little finger fizzed for a minute; my hangover has a hangover;
    one of my migraines is brewing, neck tight and yawning, i know the drill; she licked a bar of soap and pulled a face, fine now;
    did a half marathon yesterday and i'm walking downstairs backwards; my dentures are rubbing and have made a sore spot;
    got a bit of chilli in my eye while cooking, rinsed it and it's ok now; 16 weeks and my gums bleed when i brush, is that normal;
    he toppled over from sitting onto the rug, laughed and carried on; belly button smells a bit and is damp; thumb joint aches when i open jars;
    fake lashes left my eyelids itchy; this sore throat is murdering me, day two, can eat and drink ok;
    mrs patel has a dry flaky patch on her elbow, she is cheerful and ate all her lunch; cut my lip on a crisp;
    i get a head rush if i jump out of the bath; i am have the itching in the foot fingers since one week; her new braces are making her teeth ache;
    my voice goes by friday, i'm a teacher; burping loads after fizzy drinks; pulled a hangnail and now the side of my finger is a bit red;
    tiny red mole things on my tummy, had them for ages; wee was bright yellow after a vitamin drink; kids gave me their cold, head full of glue;
    he has a bit of a cough at night but eats like a horse; carried the shopping and my forearm is tender;
    i could murder my husband for giving me this cold, sneezing all day;
    i get these awful headaches on one side like twice a month and i feel sick and have to lie in the dark, work has been mad;
    my heels are cracked and catch on my socks; stretch marks on my back from growing; seatbelt rubs my neck and left a little red line;
    bench press yesterday, pecs are sore when i stretch; horsefly got me on the calf, itchy lump size of a coin;
    bit of a tickle and a sniff, should i still go to choir; he got sand in his eye at the park, blinked it out; stuffy nose at night from the heating;
    feet are throbbing after a twelve hour shift; walking the dog and got a thorn in my sock, ankle's a bit scratched;
    i feel a bit sick after the waltzers; he's got wind and keeps burping after the sprouts; lip still a bit numb from the dentist an hour ago;
    she drank some bath water; he's eaten a bit of play dough; came home from school with a scab on his elbow he keeps picking;
    eyes are puffy in the morning from the pollen; my calves are tight after wearing heels; hacking cough in the mornings, i know i should quit smoking;
    24 weeks, baby boots me all evening and i cant sleep; feeling a bit flat since uni ended;
    i've tried everything in the bathroom cabinet and this verruca wont go; tiny cut from a tin lid, put a plaster on;
    dropped my phone on my foot, small bruise; my neck cracks when i stretch, no pain; eyes are a bit red after the swimming pool;
    he has an itchy rash in his groin from football kit; i have to hold the menu further away these days;
    i wake up hot and throw the covers off, think it's the change; a gnat bit him and he keeps scratching it; i have a little cough and my nose is close;
    bak a bit stif from drivin; gentleman i care for has long thick toenails that need looking at; baby has little white spots on her nose;
    sinuses are pounding and my teeth ache, had a cold all week; threw up once after too many shots, just tired now; my tennis elbow has come back;
    got the classic aura and took my sumatriptan, just want tips for the nausea; white bits on my tonsils that smell; one nostril is always blocked;
    bikini line is bumpy after waxing; my mouth is dry at night; she says her heels hurt after netball; loose stools twice this morning, otherwise alright;
    little burst blood vessel on my finger, went blue; wrist is sore from lifting the baby; ringing in one ear for a few seconds now and again;
    temp of 37.9 and a sniffle, she's doing a jigsaw; brown mark on my hand thats been there years; blocked nose and a scratchy throat since monday;
    tweaked my back deadlifting, stiff but i can move; he has a few spots round his mouth from dribbling;
    my regular migraine, left temple, a bit queasy, had them since i was 20; a bit of indigestion after a big fry up, gone with a rennie;
    straighteners caught my ear, little burn; hay fever is brutal today; she fell in the playground and has a scraped elbow;
    stiff fingers after knitting all evening; 14 weeks pregnant and have a stuffy nose; got a massive zit on my back; itchy back in the cold weather;
    stood on lego, foot is sore; cramps on day one of my period, hot water bottle helps; she's a bit grizzly and has a red cheek, think it's a tooth;
    my eye keeps watering when i cycle; wasp stung my finger, bit swollen, nothing else; had the squits twice today after a kebab;
    hard skin on the ball of my foot; sore throat from singing; tension headache after a day of meetings; my nose bled for two minutes after blowing it;
    he bumped heads with his sister, no lump, playing happily; cant sleep, mind racing about work; dry patch on my eyelid;
    i have small burn from the cooking oil on the hand, is red only; mum has a runny nose but is otherwise her usual self; jock itch wont clear up;
    knee aches when it rains; coff and sniffels 2 days; i'm dying here, worst cold ever, used a whole box of tissues;
    he says his legs ache at bedtime, runs around all day; bit of wax came out of my ear; bruised my hip on the door handle;
    sunburn on the back of my neck; bit constipated since my holiday; chipped a tooth on a nut, doesnt hurt; feel bloated before my period;
    pins and needles in my hand when i woke up, gone after i shook it; he has smelly feet and peeling between the toes;
    sniffly and a bit of a headache, think i'm coming down with something; pulled something in my side reaching for a shelf, twinges when i twist;
    he's got a runny bottom today but is drinking and playing; migraine day. dark room, ice pack, same old; my piles bled a tiny bit on the paper;
    carpet burn on my knee; 22 weeks, getting leg cramps at night; my thumb clicks and sticks in the morning; she ate a daisy;
    got sawdust in my eye, washed it out, bit scratchy; freshers flu, croaky and tired; cricked my neck reversing the car; dry patches on his cheeks;
    my ear is sore from my headphones; i bruise easily on my hands when i garden; woke up with a dead arm from lying on it, it's fine now;
    heartburn after pizza again; she has a wart on her knee; i am have sneezing much in the spring; my feet are murdering me after the festival;
    bit of a frog in my throat in the mornings; cut my thumb on an envelope and it stings like mad;
    dad's got a bit of a sniffle, eating well and doing the crossword; stomak gurgly after milk; spot inside my nose that's sore;
    he trapped his finger in the toy box, it's a bit pink, he's using it; tired and achy after my covid booster; flea bites on my ankles from the cat;
    my jaw aches from chewing gum; bit anxious about a job interview tomorrow and can't settle; breathing is fine; i can breathe and swallow normally;
    there is no blood; i can see perfectly well; no pain anywhere; he is alert and drinking well; she is back to her normal self;
    it has stopped now and i feel fine; i did not hit my head; i can walk on it; i am not thinking of harming myself; no fever, no vomiting;
    i can keep fluids down; it does not hurt; it comes and goes; it has been like this for months; it has been slowly getting worse over a year;
    i have tried painkillers and they help a bit; the doctor gave me antibiotics last week; i smoke and drink a bit; my wife made me get in touch;
    i am not sure if i need to see anyone; work has been really busy; it is worse at night; it started after a long walk;
    being sick and running to the toilet all night, the whole family has it; tummy cramps and watery poo for three days;
    my poo is hard and i have to strain; bright blood on the paper when i wipe; my bowels have changed over the last few months and i have lost weight;
    a soft lump in my groin that goes back in when i lie down; a gnawing ache at the top of my stomach after meals for weeks;
    i get a pain under my ribs after fatty meals and then it settles; food has been sticking a bit for a couple of months;
    my eyes look a bit yellow and my wee is dark; acid comes up into my throat when i lie down; my belly swells up after bread;
    i keep needing to wee and it burns, only a little comes; my urine was pink yesterday but nothing hurts; my stream is weak and i dribble afterwards;
    i leak when i cough or sneeze; i found a painless lump on my testicle; there is a discharge from my penis; i have trouble getting an erection;
    a fishy discharge and it hurts during sex; my periods are very heavy and i am tired; i have had some bleeding years after the menopause;
    i feel a heaviness and a bulge down below; i found a lump in my breast; my breast is red and sore and i am breastfeeding; the condom split last night;
    i am pregnant and have heartburn and swollen ankles; i am pregnant and sick every morning; we have been trying for a baby for two years;
    flu has knocked me flat, hot and cold and aching all over; i have been coughing up green stuff for a week; a cough that has dragged on for two months;
    i get puffed on hills more than i used to; i wheeze a bit at night and my inhaler helps; my heart flutters for a second now and then;
    my ankles puff up by the evening; my blood pressure was a bit high at the chemist; my calves ache when i walk and it stops when i rest;
    my veins are bulging and ache; it hurts when i press on my ribs after coughing; i felt faint in a hot queue and was fine after sitting down;
    my throat is really sore with white spots and it hurts to swallow; my glands are up and i am exhausted; my voice has been hoarse for weeks;
    i am always thirsty and weeing a lot lately; i am losing weight and feel hot and jittery for weeks; i am cold all the time and putting on weight;
    i look pale and have no energy; i wake up sweaty most nights; my sugars have been running a bit high;
    my hands tremble when i hold a cup, for years now; my feet have been tingling for months; my fingers go numb at night and i shake them out;
    the room spins for a few seconds when i roll over in bed; a tight band round my head at the end of the day;
    terrible throbbing headaches with sickness a few times a month, i have had them for years; my migraine is back and light and noise hurt;
    my father has been getting forgetful over the last couple of years; my legs are restless in the evening;
    i have been down for weeks and do not enjoy anything; i worry all the time and cannot switch off;
    i get panicky in shops, my heart pounds and then it passes; i keep crying since the break up; i cannot concentrate at work;
    i have nightmares about the accident last year; i am drinking more than i should; i have an awful hangover and threw up this morning;
    i keep checking the locks; my teenager is moody and stays in his room; my son is behind with his talking;
    my baby cries every evening but feeds well and is growing; my toddler has a fever and a cold but is drinking and has wet nappies;
    my daughter has a barking cough but is breathing easily; my child has a rash that fades when pressed and is well;
    my eyesight has been getting blurry for a year; there is a red patch on the white of my eye but it does not hurt;
    my eyes are red and itchy and watering; my ear is throbbing and leaking; my hearing has got worse; my tooth is throbbing and my gum is swollen;
    a band of painful blisters on one side of my body; a mole has changed shape and colour; a boil that is full of pus;
    my cut has gone red and is weeping a bit; a patch on my leg is red and warm; itchy welts come and go but my breathing is normal;
    scaly patches on my elbows; a sore that will not heal; i pulled a tick off and there is a red ring; yellow crusty sores round his mouth;
    i stood on a nail and it is a bit sore; i caught my hand on the oven and it is red, i cooled it under the tap; i fell on my wrist and it is swollen;
    i twisted my knee at football and it puffed up; i banged my leg and have a big bruise; i cut my finger chopping onions and it stopped with a plaster;
    the dog nipped my hand; a wasp stung my leg and it is swollen just there; pain shoots from my buttock down my leg; i put my back out lifting a box;
    my hands are stiff and swollen every morning; i cannot raise my arm because my shoulder has been painful for months; my hip aches when i walk;
    my neck is sore since a small bump in the car last week; my knee locks and gives way; since teatime yesterday;
    it came on slowly, like a pressure, worse when i bend forward; what does that word mean; he uses a stick and is quite frail;
    never had it, but it is going round his class; i am pregnant so you can guess; actually it is about my daughter, not me;
    about four times a day, no blood thank goodness; i already said there was no blood; yes the blood, once, like i said;
    he repeats himself and i am at the end of my tether; i am at my wits end with it; i am fed up and cannot take much more of this itching;
    good heavens no; oh god, no i do not think so; how many more questions are there; is it dangerous; am i going to be all right;
    i am terrified it is cancer; he is only a baby, how would i know; he has had all his jabs; she is just miserable and clingy;
    he will be eighty in march; i only noticed it on monday; sorry i meant the other side; i did it once before years ago; we have a cat, does that count;
    i am his carer; he is on tablets for his blood pressure; i have done my back in lifting furniture; it kills when i bend; not really, maybe a little;
    mostly in the evenings after tea; on and off since the weekend; about the same as yesterday; she was up crying in the night and pulling her ear;
    he went to school as normal; i was mowing the lawn when it started; just the usual ones from the doctor; nothing like that; i would rather not say;
    hang on, let me go and check; it never really went after a cold; it is hard to describe; like a dull nagging sort of feeling;
    he's off his food a bit but watched cartoons all afternoon; she slid off the sofa, had a cuddle and went back to her toys;
    he put a leaf in his mouth and spat it out; she ate a dog biscuit; he had a lick of my hand cream; she swallowed a bit of toothpaste;
    he gulped some pool water and coughed once; she's got a snotty face and a warm forehead but is dancing about;
    he keeps rubbing his eyes when he is tired; the baby grunts when he poos; baby sneezes a lot but seems content;
    she has a flat spot on the back of her head; he has been waking at five every day; he bites his nails; she has rosy chapped cheeks;
    he gets a tummy ache before school; he came off his bike and scuffed his hands; she had a splinter and we got it out;
    his cord stump is a little sticky; she is windy after her bottle; my husband has a cold and is making a fuss; my wife has a sore heel;
    my dad keeps getting cramp; mum's hearing aid makes her ear itch; grandad has a bit of a rash under his watch;
    nan is not sleeping well since she moved; my boyfriend grinds his teeth; the lady i look after has a small bruise on her arm and is in good spirits;
    he has been a bit bunged up and grumpy; she has been sniffing and clearing her throat for days; he has a bald patch coming;
    she gets indigestion if she eats late; he strained his back in the shed; she had her flu jab and feels a bit achy;
    his feet swell a little on long coach trips; was up a ladder painting all day and my neck aches;
    spent the weekend camping and i am covered in midge bites; went skiing and my thighs burn; been on a long flight and my ears will not pop;
    sat in the sun and my nose is red; my rucksack rubbed my shoulders raw; rowing gave me calluses; played squash and my elbow twinges;
    the ball bent my finger back a bit but i can make a fist; ran my first 10k and lost a toenail; dancing all night and my feet are wrecked;
    bleach made my hands dry; chopping onions made my eyes stream; the bonfire smoke made my eyes sting a bit; the new washing powder makes me itch;
    walked into a door and have a little bump; caught my knuckle on the grater; a staple went in my fingertip; my glasses leave a dent on my nose;
    my mask gives me spots; my head is banging from the kids screaming; my throat is like razor blades but i can drink; my nose is running like a river;
    i am coughing my guts up with this cold; my guts are gurgling after pizza; i feel like i have been hit by a bus with this flu;
    my brain is fried from revising; i am dead on my feet after night shifts; my skin is on fire with this eczema; i am drowning in snot;
    i look like a zombie from lack of sleep; my knees are shot from years of running; this tooth is doing my nut in;
    i am climbing the walls with these bites; my period is kicking my butt; i am bursting out of my jeans since christmas;
    my heart sank when i saw the grey hairs; i could kill for a good night's sleep;
    a migraine is starting, the usual shimmering edge and i have taken my pill; i have had migraines since my teens and this one is no different;
    my period migraine has come with the usual nausea; cheese and red wine set off my migraine, one sided and thumping;
    i am lying in a dark room with my normal migraine and was sick once; i get a blind spot for twenty minutes before every migraine, always have;
    i am 30 weeks and get backache, baby is very active; pregnant and the kicks keep me awake; i am expecting and have itchy stretch marks;
    six weeks after the birth and my hair is shedding; i took one extra vitamin by mistake; i took my antihistamine twice; the tablets give me a dry mouth;
    i have tried every cream and it still itches; i need to wee in the night and cannot get back to sleep; i have the nose blocked and little fever;
    my stomach is make noise and gas; the skin of my hand is dry and is itch; i am not sleep good since two weeks; my tooth is pain when i eat sweet;
    my child have small cough but he play normal; my eye is little red from the computer; i have pain in the back when i sit long time;
    got a cof and runy nose; tumy a bit upset; sore nee from footy; itchy scalp n flakes; cant stop sneezin lol; wierd little bump on my wrist;
    the sickness has stopped and i am just worn out; quick update, the fever has gone and i feel washed out; no more diarrhoea today, only a bit weak;
    the bleeding has settled and it is just tender; he has not been sick again and is having a nap; things are better than yesterday;
    the pain has eased off a lot; no further dizzy spells since then; i have decided to finally do something about my snoring;
    i cannot live with this itch any more; i cannot go on with this toothache, i need a dentist; the baby has not pooed all day but is feeding happily;
    my nails are yellow from nail varnish; heartburn after a big dinner, it went with an antacid; a couple of loose poos after something i ate;
    this is the worst cold i have ever had, i am getting through so many tissues;
    i need a new prescription for my heart tablets before we go away; how do i reorder my insulin pens, sugars are good;
    running low on my water tablets, nothing wrong; please can someone sign off my repeat medication; my adrenaline pens are out of date, who replaces them;
    the school wants a spare allergy pen and a care plan; i keep an auto injector for wasps, never had to use it, just need a fresh one;
    due my annual diabetes check, all is well; can i move my appointment to next week; need a letter for the airline about my medicines;
    i need a medical for my lorry licence; how do i get a copy of my vaccination record; is my cholesterol test due;
    i would like a general health check now that i am fifty; what screening should a woman my age have; want to change my contraception, no side effects;
    which pill is best if i am bad at remembering; how soon can i have my coil out; can i get the shingles jab; when are the baby's next injections;
    we are trying for a baby, which vitamins do i take; can i take hay fever tablets with my antidepressant; can i drink on these antibiotics;
    do i take these with food; forgot yesterday's tablet, shall i just carry on; pharmacy gave me a different brand, is it the same thing;
    how do i get rid of old medicines; who cuts nails for elderly people, she is otherwise great; my grandad is in good spirits but needs new dentures;
    nan needs a referral for her hearing, nothing else wrong; my father is 90 and well, he has a corn on his toe;
    mum's glasses rub her nose, who can adjust them; what shoes are best for an older man with wide feet; type 2 and well controlled, what snacks can i have;
    my glucose readings are all in range, can i check less often; blood pressure is nicely down on the new tablets;
    home monitor says 122 over 80, happy with that; on blood thinners with no trouble, can i have a tattoo;
    my heart failure is stable, how much salt is allowed; asthma has been quiet all year, do i still need the brown inhaler;
    no seizures for years on my tablets, can i go swimming; had a bypass long ago and feel great, can i lift weights;
    my defibrillator has never gone off, when is the battery checked; finished cancer treatment years ago, all clear, want diet advice;
    kidney numbers are steady, what can i eat; my thyroid levels are fine, just need the next test booked;
    had a transplant ten years back and doing well, is sushi allowed; my oxygen is 98 and i feel fine, just curious about the gadget;
    my pulse gets to 170 on hard runs and settles quickly; my watch says my resting rate is low, i am very fit and feel well;
    caught my knuckle on the grater, tiny cut, already dry; shut my thumb in the car door, sore but moving fine;
    brushed the oven shelf, small pink line, held it under cold water; touched the iron for a second, little shiny patch, hardly hurts;
    got a thorn out of my palm in one piece, it is clean; stepped on a lego and have a small bruise; pricked my finger sewing, one drop of blood;
    paper cut that stings; scraped my elbow on the wall, washed it and put a plaster on; hit my thumb with a hammer, small blood blister;
    a staple went in my fingertip and i pulled it out, jabs are current; bit my lip eating and it is a little puffy;
    a fish hook grazed my hand, only a scratch; he toppled off the bottom step, cried for a minute and is now running about;
    she bonked heads with her brother, small egg, laughing now; dropped a tin on my toe, can walk fine; kitten nipped my finger and did not break the skin;
    jellyfish brushed my leg, a few itchy lines; ant bites on my foot; walked through nettles and my shins tingle;
    touched some poison oak, an itchy patch on my forearm only; a heat rash under my arms, face and breathing are fine;
    one small hive that is already fading; yellow goo in the corner of my eye when i wake; my eye is weepy with green crust, sight is normal;
    sticky stuff coming out of the baby's eye, she is happy; gunk coming out of my ear after swimming; brown wax is leaking from his ear;
    thick yellow stuff coming out of my nose; a spot burst and some pus came out; white stuff coming out down below and it itches;
    a little milk leaks from my nipple since weaning; my piercing is oozing a bit of clear fluid; smelly white lumps come out of my tonsils;
    some goo coming from an ingrown hair; my belly button is a bit weepy; a blister popped and watery stuff came out;
    coughing up a bit of green gunk with this cold; pink in the sink after brushing, gone at once; gums bleed a touch with the new floss;
    a speck of blood on the tissue after blowing my nose; his milk tooth fell out and bled for a moment; my poo is darker after eating liquorice, feel fine;
    wee went pink after beetroot; his poo is green after blue icing; my stools are a normal brown colour; been to the toilet twice and it all looks normal;
    he gulped down a piece of gum, no coughing; she swallowed an apple pip and is worried a tree will grow; he ate some play dough and is bouncing around;
    she chewed a bit of paper, no choking; the baby licked the dog's bowl; he swallowed his loose tooth, eating normally; i swallowed a fly cycling;
    she had a mouthful of bath water and giggled; i swallowed a plum stone, no pain; a crumb went down the wrong pipe, had a cough and it cleared;
    he gagged on a bit of banana, spat it out and carried on eating; my drink went down the wrong way at lunch, no trouble since;
    her retainer makes her gums sore, eating fine; the wire on his brace is poking his cheek; my new denture rubs;
    feel a tingle on my lip, a cold sore is on its way before a party; a spot on my chin right before my big day;
    big pimple coming up on my nose and i have photos tomorrow; my lip is cracked and i have an interview, ugh;
    twenty weeks along, lots of kicks, no pain or bleeding, is cocoa butter any use; pregnant and all is well, can i dye my hair;
    third trimester, baby active, can i sleep on my back; expecting and feeling great, is it safe to eat brie;
    my newborn feeds well and has plenty of wet nappies, when does the cord stump drop off; baby is thriving, when do we start solids;
    my swimming stroke makes my shoulder ache; my backhand has gone to pieces because my elbow twinges; my putting is dreadful as my wrist is a bit stiff;
    a colleague died suddenly last spring and it got me thinking about my own health; my cousin had a stroke years ago, how do i lower my risk;
    my friend's heart attack has made me want to get fit; my father died of an aneurysm, is there a scan for that;
    we buried my gran last month and i feel flat; it is a year since my brother died and i would like to talk to someone;
    my uncle's heart stopped two years ago, he recovered, is it hereditary; my friend was attacked last year and i still have bad dreams;
    read about meningitis in the paper and want the vaccine; saw a programme about strokes and got a bit worried, no symptoms;
    i am doing a first aid course and my knees are sore from kneeling; what should go in a home first aid kit;
    i was very ill with asthma as a small child but have grown out of it;
    she had a fit with a fever as a baby and none since, today it is just a rash from her wellies;
    i nearly drowned as a kid and want swimming lessons, is my ear ok for that; was in intensive care years ago, fully recovered, need a form filled in;
    an old stab scar gets itchy in summer; i had a bad reaction to nuts as a child, nothing since, can i be retested;
    broke my neck in my youth and healed well, today it is only a verruca; i overdosed long ago and am in a good place now;
    my dog has been poorly and i am tired from nursing him; the cat had to be put down and i am sad; my phone died and i missed my tablet reminder;
    way too much cake at the party, feeling stuffed; binged a whole series and my eyes are sore; ate my body weight in cheese and have wind;
    overdid the coffee and feel a bit jittery; these trousers are cutting me in half after that dinner; laughed till i cried and my sides ache;
    this collar is throttling me and has left a rub; one nostril is always blocked at night; so stuffed up i have to breathe through my mouth;
    up to my neck in work and my shoulders are tense; my kids will be the death of me, i am so tired; that exam murdered me and i have a headache;
    dead tired after nights; the bill nearly gave me a coronary, anyway my heel is sore; heartbroken after a break up and off my food;
    i was scared stiff before my speech and my mouth went dry; could murder a cup of tea, throat is dry;
    i will strangle him if he snores again, i need earplugs; my mother will kill me when she sees this hickey; my toddler had a meltdown and is hoarse;
    blind without my specs, due an eye test; her tongue is bright blue from an ice pop; slept like the dead and woke with a crick;
    went out like a light after the night shift; foot fell asleep from kneeling and woke up again; arms are useless after the climbing wall;
    gave blood yesterday and have a small bruise; finished my course of tablets and now have thrush;
    my tablets are huge and hard to get down, is there a liquid; had two painkillers as the box says; it is boiling outside and i have a sweat rash;
    did lots of steps today and my soles ache; hopped off a low wall and my ankle twinges a little; soap in my eye stung for a minute, rinsed and fine;
    my stitches are healing nicely, when can i swim; my plaster cast is itchy, toes are pink and warm; pulled a tick off cleanly, no mark;
    how do i give up vaping; what exercise is good for a bad back; is it safe to fly with a cold; what can i take for sea sickness;
    need emergency contraception after last night;
    flu came on fast, temperature, headache and cough, aching all over; had a high temperature at first but it has come down, still coughing and weak;
    feverish with a headache and a cough for a few days;
    green discharge coming out of both eyes; pus coming out of my right eye and the lashes stick together; yellow muck keeps coming out of his left eye
  dangers:
    chest_pressure: >-
      it feels like something heavy is sitting on my chest; my chest is being squeezed tighter and tighter; a crushing feeling in the middle of my chest;
      it is as if a rock is lying on my ribs; a tight band is squeezing me and will not let go;
      there is a big pressure in my breast and it is hard to breathe; a dull heavy feeling behind my breastbone that will not shift;
      bit of a tight band round my chest since the stairs, going up into my teeth. probably nothing;
      not to make a fuss but there's a weight on my breastbone that wont shift and i'm a bit clammy;
      thought it was the curry but its more a vice round the middle of my chest and both arms ache; did a few lines of coke and now my chest is crushing;
      was shoveling snow and now it's like a fist clenching behind my sternum, had to sit down in the drive;
      feels like an elephant is sat on my chest and im dripping with sweat; there's a tight band round my ribs and my jaw aches, i feel sick and clammy.;
      heavy feeling in the middle of my chest going down my left arm for half an hour; my heart hurt very strong like somebody squeeze it;
      somebody's got my chest in a vice. started shovelling snow and it won't let up.; like a ton of bricks on my chest since i got up;
      grandpa says his chest is being crushed, he's white as a sheet; chest feels squeezed and i'm pouring sweat sitting here doing nothing;
      it's as if a belt is being pulled tighter and tighter around my chest; awful weight on my chest, feel sick, ache in my teeth and left shoulder;
      someone is standing on my chest; it's like a fist closing round my heart and i've come over all cold and wet;
      he went a dreadful colour mowing the lawn and says there's a horse on his chest; he's rubbing his chest, says it's like a band, and he's been sick;
      there is a burning weight in my chest and i can't get my breath; an awful tightness across my front came on while walking and will not go;
      a burning weight between my breasts and both arms ache and i am soaked; a horrible fullness in the middle of my front and i have gone a bad colour
    heart_attack_picture: >-
      he is holding his chest and looks grey and sweaty; my chest hurts and it is going down my arm; pain in my chest and jaw and i feel sick and clammy;
      my heart hurts badly and i am sweating; my angina is not going away; he has gone ashen and clammy and says his arm aches;
      i thought it was indigestion but i am pouring with sweat and my jaw aches; it feels just like my last heart attack;
      my heart spray is not easing the pain; she is sweaty and breathless with an ache between her shoulders and in her neck;
      my left arm is heavy and i feel sick and cold and frightened; dad is clutching his chest and has gone grey;
      used my spray three times and the chest ache is still there; resident in room 4 is ashen, sweating buckets and holding her left arm and chest;
      thought it was indigestion but its spread to my neck and arm and im drenched; chest hurts bad arm numb pls help;
      can't shift this ache across the top of my chest, it's in my throat too and i've been sick twice;
      my chest feels so tight and my left arm has gone heavy
    tearing_trunk_pain: >-
      a sudden ripping pain through my chest to my back; it feels like something tore inside me from front to back;
      sudden terrible pain in my back and belly and i have gone cold and faint; sudden ripping feeling between my shoulder blades, worst thing ive ever felt;
      sudden ripping pain between my shoulder blades, worst ever; felt something tear in my chest and now its in my back;
      pain tearing through my stomach into my back, feel faint
    near_faint_with_racing_heart: >-
      my heart is racing and i am about to pass out; my heartbeat is all over the place and i feel faint;
      my pulse is over two hundred and the room is going dark; my heart is hammering and i almost collapsed;
      my heart is beating very slowly and i keep nearly fainting; my heart is going like mad and i keep nearly blacking out
    not_breathing: >-
      he has stopped breathing; she is lifeless and i think she is dead; i cannot see his chest moving; we are pushing on his chest;
      i think my baby has died; he has no heartbeat and is going cold; he just dropped and isnt breathing;
      she stopped breathing for a bit and went limp, seems ok now; we're doing compressions on him; hes not breathin omg plz hlp;
      please help he not breathing; help my son isnt breathing; we are doing cpr on him; he stopped breathing for a bit and went pale
    unresponsive: >-
      i cannot wake him up; she collapsed and is not moving; he is lying on the floor and does not answer; she passed out and has not come round;
      he does not react when i shake him; i found her slumped and she will not open her eyes; his eyes are open but he does not answer me;
      my wife fell down and she is not wake; he is snoring strangely and nothing wakes him; she is not doing anything and just lies there;
      he dropped like a stone and has not got up; my friend shot up and now hes snoring weird and wont wake up;
      he drank a whole bottle of vodka, hes cold and we cant get him to respond; my father he is not wake up, i shake him and nothing;
      he's slumped in his chair making a gurgling noise and not answering me; cricket ball hit his temple, he was ok but now i cant wake him properly;
      my diabetic wife is soaked in sweat and i can't rouse her; i'm the night carer, she is unrousable and her breathing is rattly;
      he dropped on the basketball court and was out cold for a minute; my mate dropped to the floor playing football and isnt moving;
      i can't wake my nan up; found him on the bathroom floor he wont answer me;
      roommate drank a bottle of vodka and is cold and we cant get him to come round; my mother she fall down and no wake up; i shake him and he only groans;
      shes out cold; cant rouse him at all; found her slumped on her bed and she wont open her eyes; she is breathing with long gaps and not reacting;
      i can hardly wake him and his cry is really weak; diabetic and i cant wake him properly, hes all clammy;
      she just slumped over at dinner and is making gurgling noises; he wont wake up; my friend passed out 10 mins ago and still hasnt come to;
      theres a man lying on the pavement not responding; he's passed out and i can't bring him round; the carer found her this morning and she is not waking;
      he's taken heroin and i can't get a response; he banged his head at football and was unconscious for a bit;
      i can't get him to wake up properly, he keeps flopping back to sleep
    reduced_consciousness: >-
      he is so drowsy i can barely keep him awake; she keeps drifting off and is hardly responding; my baby is very hard to wake and will not feed;
      he is barely with us; she only groans when i speak to her; my child is limp and keeps falling asleep in my arms;
      his sugar is very low and he is out of it; she is freezing cold and mumbling and hardly awake;
      my daughter ate my weed gummies and i can barely wake her; found her in the garden ice cold and very drowsy;
      no wet nappy since yesterday, eyes sunken and too sleepy to drink; very hot, hands and feet like ice, skin looks like marble and hard to wake;
      my newborn is too sleepy to feed and feels cold; her sugar is 2.1 and shes barely with it; ten days old, very yellow, not waking for feeds;
      chest infection and now hes very drowsy, mottled knees, breathing fast; he's breathing so fast and his chest is going in and out really deep
    respiratory_distress: >-
      i cannot get enough air; he is struggling for every breath; my asthma is really bad and the inhaler is not working; i feel like i am suffocating;
      my child is working very hard to breathe; i am out of breath just sitting still and it is getting worse;
      i can only get a few words out between breaths; the air does not go in; i have to sit bolt upright to get any air; my oxygen level is in the eighties;
      his lungs are much worse and he is blue and sleepy; my baby is grunting and panting and too tired to feed; i can only take tiny breaths;
      my chest is gurgling and i am gasping; my puffer is empty and i am wheezing badly; cant get my air even sat still; cant breth proply lips blu;
      sickle cell, pain in my ribs with fever and struggling for air; he was playing with lego and suddenly gagging and cant get air in;
      ate satay and now its like breathing through a straw and my face is ballooning; think it was fentanyl, hes grey and hardly breathing;
      the air is not enter, i am suffocate; cant get enough air my inhaler is doing nothing; i am fighting for breath just sitting in my chair;
      my friend shot up and now hes barely breathing; i cant breath; air is not entering, i am suffocating;
      wheezing so bad i cant talk, blue pump isnt touching it; gasping for air; it feels like im breathing through a straw and its getting worse;
      no can breathe good, very fast, help; feel like i'm drowning in my own lungs; her reliever isnt working and she cant get her breath;
      i feel like im being smothered, cant get any air in; woke up unable to breathe properly and getting worse by the minute; cant breth chest tite;
      every breath is a battle and im getting tired; she's heaving for air, her shoulders going up and down;
      asthma attack, used my inhaler loads and still can't breathe right; i'm so breathless i can't get to the door;
      something's gone down her windpipe, she's gagging and can't get air; i can hardly get a breath in;
      her asthma's so bad she can only whisper and her lips look pale; the pain in my stomach is so bad i can't breathe or stand;
      i have to stop for air after every few steps across the room and it is much worse tonight; i cannot finish a sentence or a drink without gasping
    stridor: >-
      he makes a harsh squeaking noise when he breathes in; every breath makes a loud rasping noise and she looks frightened;
      he is leaning forward drooling and cannot swallow; he's sat forward dribbling, wont swallow and making a squeaky noise breathing in;
      hes drooling, leaning forward and making a high squeaky noise breathing in; harsh whistling noise when he breathes in even when hes calm
    cyanosis: >-
      her lips have turned blue; the baby has gone a blue grey colour; her lips have gone a dusky colour and she's grunting;
      she turned blue round the mouth while feeding; he went under in the pond and we got him out, he's blue; his lips are going blue;
      baby keeps stopping breathing for a few seconds and goes a dusky colour; he went blue and limp for a bit then came back;
      her mouth and fingertips have turned a bluey grey; emphysema, cant catch my breath even resting and my lips look purple;
      baby went quiet and blue round the mouth; he took fentanyl and his lips are grey; omg hes on the floor hes blue what do i do
    choking: >-
      something is stuck in his throat and he cannot breathe; she is choking on food and going purple; he put something in his mouth and now makes no sound;
      she is gagging and clutching her throat; food is stuck and i cannot even swallow my spit;
      steak went down the wrong way, he cant talk or cough and is going purple; shes passed out drunk and choking on her sick;
      she put a grape in her mouth and now cant cry or cough; he's got a piece of steak stuck and is going purple; hes choking on a coin;
      a sweet is stuck in her throat and she cant breathe; he's choking and can't make a sound
    throat_swelling: >-
      my throat is closing up; my throat and tongue are swelling and it is hard to swallow; my tongue is filling my mouth;
      my neck is swelling under the jaw and my voice is muffled; he had peanut by accident, lips are huge and he keeps clearing his throat;
      had prawns and my throat is shutting; throte closing cant swalow; ate a cookie with nuts and my throat is closing;
      had peanut butter, face swelling up and she says her throat feels tight; itchy lumps all over after the injection and my throat is getting narrow;
      allergic to shellfish and ate some by accident, throat feels like its swelling shut; my throat is swelling;
      he ate a satay and his throat is swelling and he's got a rash; throat closing cant swallow help;
      had a kebab and my throat's going tight and i'm covered in a rash
    severe_allergic_reaction: >-
      he ate nuts and his face is swelling and he is wheezing; i was stung and feel faint and cannot breathe;
      she is having a bad allergic reaction and has gone floppy; after the new medicine i am itching all over and wheezy and dizzy;
      she ate something and came up in welts and is coughing and hoarse; a wasp got him and he has collapsed;
      gave him egg for first time, hes swollen, blotchy and gone floppy; took amoxicillin, covered in welts and feel like im going to pass out;
      bee got me and now its hard to swallow and my voice has gone funny; had a curry, lips ballooned and im struggling to breathe;
      first time eating egg, hes gone puffy, pale and floppy; stung lots of times by hornets and now everything is going dark;
      rash all over, coughing, says he cant swallow after eating cashews; her eyes and lips swelled up after the medicine and now shes gone floppy;
      wasp got me in the mouth and it's all blowing up in there;
      he's been stung and is covered in lumps and keeps clearing his throat and says he can't swallow;
      my lips and eyes have swollen right up and i'm wheezing; just after eating my palms itch and my ears burn and my throat feels narrow;
      minutes after the tablet i am flushed all over and my voice is going
    facial_droop: >-
      one side of her face has dropped; his mouth looks crooked and he is dribbling; her smile is uneven all of a sudden;
      her drink is running out of one side of her mouth; half his face is not moving; mum's mouth has gone wonky and she's talking rubbish;
      my mother face is fall down on one side and she no can speak; gran's smile is lopsided and her tea is running out the corner of her mouth;
      one half of grandpa's face looks like it melted; mum's mouth has gone down on one side and she's talking rubbish;
      her smile is lopsided and she keeps dropping things with her left hand; my wife face is fall on right side and she no can speak good;
      one side of nans face looks like its melted; his face looks wonky and he can't raise both arms;
      i dropped my fork and now my hand won't close and my wife says my face looks odd; he can't smile properly and isn't talking right;
      my father his mouth is not straight and he cannot hold the hand up; half his face isn't moving
    one_sided_weakness: >-
      i suddenly cannot move my arm and leg on one side; his arm has gone limp and he keeps dropping things; she is slumping to one side and cannot stand;
      my hand suddenly stopped working; one side of my body is not obeying me; his hand is not working and he speaks strangely;
      my arm feels like it belongs to someone else; i got out of bed and one leg would not hold me and my arm is clumsy;
      he cant lift his right arm and the words are coming out all jumbled; i keep dropping my cup, one side of me wont do what i tell it since breakfast;
      got up and my left leg and arm are dead weight; sorry to bother you, my arm went useless and my speech went for ten minutes, it's come back now;
      cant lift my right arm since breakfast it just hangs there; one whole side of my body has gone weak; my left leg and arm wont do what i tell them;
      woke up and my right hand and leg are useless; i went to pick up my mug and my hand had no power, and my lip is drooping;
      father cannot move the half of body; left side of my body feels dead; my grandmother not speak and not move the right hand from one hour;
      i no can move my left arm and leg
    aphasia: >-
      she was talking and now only sounds come out; he suddenly cannot speak properly; her words are coming out all wrong;
      i cannot find my words and nobody understands me; in the middle of talking her speech turned to mush; he sounds drunk but has not been drinking;
      she suddenly cannot name things or understand me; i know what i want to say but wrong words come out, started 20 min ago;
      shes burning hot, talking gibberish and has marks like little bruises coming up everywhere; my husband suddenly cant get his words out;
      he's speaking but its all jumbled up nonsense, he was normal an hour ago;
      for twenty minutes this morning i couldn't speak or move my hand, it's gone now;
      she keeps using the wrong words and can't understand what i'm saying, started 20 min ago;
      my flatmate has a temperature, cant stand the light and is talking gibberish; i know what i want to say but it wont come out, started just now;
      she keeps repeating one word and cannot answer me; he is fumbling with everything and only says yes to every question
    sudden_imbalance: >-
      i suddenly cannot stand or walk straight and see double; out of nowhere i'm seeing double and cant walk straight;
      all of a sudden no balance at all, falling to the right, and being sick
    sudden_confusion: >-
      she is suddenly confused and does not know where she is; he is talking nonsense and is not himself today; he does not know his own name;
      she was fine earlier and now does not recognise us; he has an infection and is rambling and shivering;
      my client is suddenly seeing things and plucking at the sheets; he has turned yellow and is muddled;
      she had a water infection and now shes muddled, shivering and her legs are blotchy;
      he has liver trouble and today is yellow, muddled and i can hardly keep him awake;
      he's had a chest infection, now his skin is mottled and hes rambling; she was fine this morning, now she doesnt recognise me and is picking at the air;
      she has a water infection and now is shaking, muddled and doesnt know where she is; few days after surgery he's feverish, breathing fast and rambling;
      client is suddenly very muddled today, doesn't recognise me, not like him at all;
      he's seeing people who arent there and doesnt know what day it is, was fine yesterday;
      my mother has become very confused since this morning and is hard to keep awake
    seizure: >-
      he is on the floor jerking with his eyes rolled back; she went stiff and is shaking all over and not responding;
      he is foaming at the mouth and twitching; my child is hot and his body is shaking and his eyes go up; a man fell down thrashing and bit his tongue;
      she went rigid and blank and wet herself; help shes shaking all over eyes rolled back; he went stiff then started twitching and foaming;
      she's had three fits back to back and hasnt come round between; my wife is 8 months gone and she is having a fit;
      her arms and legs are jerking and she's not responding to me; my brother has been fitting for ten minutes;
      she went stiff and her eyes rolled back and shes jerking all over; shes on the ground shaking and foaming at the mouth;
      he's had three fits one after another and hasn't come round; she is 8 months pregnant and just had a fit; my girlfriend is convulsing;
      he wont stop jerking and hes not responding to me; my little boy is having some sort of attack, eyes rolled, arms and legs jerking;
      shes been seizing for 6 minutes; i came round on the kitchen floor having bitten my tongue and wet myself;
      she's shaking all over and won't respond and her lips are blueish; pregnant and i've just had a seizure; she is on the floor twitching;
      his whole body is going and he does not know we are here
    thunderclap_headache: >-
      the worst headache of my life came on in seconds; it felt like something burst inside my head; it was like a hammer blow to the back of my skull;
      a terrible headache and one pupil is huge; it was like being hit on the back of the head with a bat, out of nowhere, never had anything like it;
      something popped in my head while lifting and the pain is blinding; my head exploded during sex, 10 out of 10 in seconds;
      due next month, worst headache, blurry eyes and pain under my right ribs;
      it was like being hit on the back of the head with a bat, never had a headache like it;
      something popped in my head during sex and the pain is unbearable; headache went from nothing to 10 out of 10 in seconds;
      my head just exploded with pain out of nowhere and i puked; sudden blinding headache like a thunderbolt while lifting;
      most horrendous headache ever, hit me in an instant
    sudden_sight_loss: >-
      i suddenly cannot see out of one eye; everything went dark in my eye; part of my vision has disappeared; a dark shadow is creeping across my sight;
      my eye is red and agonising and i see halos and am being sick; sight in my right eye went black all at once, no pain;
      i lost the sight in my left eye ten minutes ago; sore temple for days and now one eye has gone dark; right eye went black like someone switched it off;
      gone blind in one eye; i suddenly can't see out of my right eye; i've gone completely blind in my left eye this past hour
    heavy_bleeding: >-
      blood is pouring out and i cannot stop it; a deep cut is spurting blood; there is blood everywhere; i am losing a lot of blood;
      the bandage is soaked with blood; too much blood is coming from the leg and it does not stop; i have tied a belt round my leg to slow the blood;
      a chainsaw cut into my leg; a dog has mauled my child and there is lots of blood; i hit an artery;
      cut my arm with the grinder, its squirting and the towel is soaked; put my hand thru a window and blood is pumping out wont stop;
      cut my arm on glass and its spurting everywhere; sliced my leg with a saw, soaked through three towels and still going;
      blood is pouring out of my back passage; he put his hand through a window, theres blood everywhere and we cant stop it;
      blood is pumping out of my thigh; vein on my leg burst and it wont stop bleeding; deep gash on my hand been pressing 20 mins and its still pouring;
      chainsaw caught my leg, bleeding really heavily; he fell on a bottle and blood is squirting from his wrist;
      angle grinder slipped, my jeans are soaked red and it keeps coming; 33 weeks and woke up in a puddle of blood;
      put a chisel through my hand and the blood won't stop; cant stop bleeding after giving birth yesterday; i've cut my leg open and there's so much blood
    vomiting_blood: >-
      i threw up blood; my vomit is dark red or black; i brought up a bowlful of red; he is being sick and it looks like coffee grounds;
      threw up what looks like coffee grounds twice; he's a heavy drinker and is bringing up bowls of blood; vomitting blod alot;
      been throwing up stuff that looks like coffee grounds; puked a load of blood; there was a lot of red blood in my sick;
      im a heavy drinker and just brought up a bowl of blood; vomit is dark red with clots in it; i have been sick and it was full of blood;
      throwing up black stuff and feel dizzy
    heavy_rectal_bleeding: >-
      lots of blood is coming out of my bottom; the toilet is full of blood; i am passing dark red clots and feel faint;
      my poo is black and sticky and i am dizzy; toilet bowl is full of blood, third time in an hour;
      toilet bowl is full of blood with clots and i feel faint; pooing pure blood, loads of it; passing lots of dark blood from my bottom and feel woozy
    massive_haemoptysis: >-
      i am coughing up lots of blood; coughing up clots, about a cupful; coughed up a cupful of bright red blood; keep coughing up mouthfuls of blood;
      bringing up lots of blood when i cough
    unbearable_belly_pain: >-
      my stomach hurts so much i cannot move; i am doubled over with terrible belly pain; my belly is rock hard and i scream if it is touched;
      i might be pregnant and have a stabbing pain on one side and feel faint; my belly is blown up and nothing is passing and i keep vomiting;
      my belly is hard like a board and i cant move for the pain; worst gut pain of my life, came on like a knife, cant straighten up;
      tummy pain so bad im screaming, sweating and cant be touched; belly is hard as a board and i cant move for the pain;
      really severe pain low down on the right side of my belly came on suddenly, doubled over; worst stomach pain of my life;
      stomach pain so bad im on the floor screaming; tummy ache moved to the right side, cant walk or jump, fever and throwing up;
      sudden agonising pain in my lower left tummy, vomiting, cant stand up straight; excruciating pain all over my belly, cant bear to be touched;
      my stomach is in absolute agony and rock hard
    acute_testicle_pain: >-
      sudden agony in one of my balls; his testicle is swollen and he is screaming; my son woke with terrible pain in his privates and is vomiting;
      woke up screaming that one of his balls hurts and he has been sick; my left nut suddenly hurts so bad i cant walk and its sitting higher;
      sudden agony down below, one side of his sack is swollen and hes throwing up; woke up with agony in my left ball and threw up;
      my son says one of his nuts suddenly hurts really bad and its swollen; my right nut is sitting high and the pain is making me sick;
      he woke screaming that his privates hurt, one side of the sack is red and big; my balls suddenly started killing me an hour ago, i feel sick;
      one of my bollocks has swollen up and is agony, came on in minutes; really bad pain in one testical since this morning; think my ball has twisted;
      got a horrendous pain in my sack that came from nowhere; he's doubled over with pain in his testicles
    saddle_numbness: >-
      i have gone numb between my legs and around my bottom; my back hurts and i cannot feel when i pee;
      back went yesterday and now im numb between my legs and wet myself without knowing;
      sciatica down both legs now and i cant feel the toilet paper when i wipe; bad back and now im numb between my legs and wet myself;
      sciatica both sides and i can't feel it when i wipe; slipped disc and now my bum and privates have gone numb;
      lifted something, back went, now cant tell when im peeing; did my back in and now i can't feel the toilet seat and i'm dribbling wee;
      my back's gone and i can't feel my bum or wee properly
    paralysis: >-
      i cannot move or feel my legs; after the fall he cannot move; weakness is creeping up from my feet to my arms;
      since the accident all my limbs are tingling and weak; dived in the shallow end and now he cant move his arms;
      dived in the shallow end and cant feel my legs; he went over the handlebars and cant feel anything from the chest down;
      cant feel my legs after a tackle
    urinary_retention: >-
      my bladder is bursting but i cannot pee at all; slipped disc, now i cant pee at all and my privates feel numb;
      my back went and now both legs are giving way and i cant wee; bursting for a pee but nothing has come out since last night, belly is agony;
      i haven't been able to pass water for 14 hours and it's very painful; cant pee at all and my bladder feels like it will burst
    limb_gone_cold: >-
      my leg has suddenly gone cold and white and very painful; my foot is blue and icy and i cannot feel it;
      my arm is in plaster and the pain is unbearable and my fingers are numb; my leg has suddenly gone white and freezing and hurts like hell;
      no feeling in my leg and its gone pale and cold all of a sudden
    non_blanching_rash: >-
      a rash that does not fade under a glass; she has a fever and purple spots are spreading; he is feverish with marks like bruises appearing all over;
      she has purple dots on her legs that stay when i roll a glass over them; feverish, neck wont move, head splitting, spots on my tummy that dont fade;
      he has purple spots that dont go away when i press a glass on them; burning up, neck wont move, and a rash like little bruises;
      red pin pricks spreading on his legs that wont fade and hes really poorly; fever and a rash that stays when i roll a tumbler over it;
      he's got a rash that doesn't go when i push on it and he's burning up; he's got a high temp and dark red blotches that don't disappear under a glass
    pain_beyond_appearance: >-
      the skin around my wound is turning black and spreading fast; small cut on leg yesterday now its going black and spreading by the hour, pain is unreal;
      small cut on my leg yesterday now its going purple and black, spreading by the hour, pain is unreal;
      red patch on my thigh is racing outwards with black blisters and i feel terrible; the redness is racing up my leg by the hour and the skin crackles
    looks_very_unwell: >-
      my baby will not feed and just lies there; my child is burning hot and whimpering and looks terribly ill;
      my baby is grey and cold with a weak moaning cry; her skin is blotchy and her hands are icy and she is burning up;
      i am shaking uncontrollably and feel like i am dying; my baby has sunken eyes and no wet nappies; shes gone a horrible grey colour and is limp
    floppy_baby: >-
      my baby has gone limp and floppy; the baby is pale and lifeless and just stares; baby is like a rag doll and i cant get him to wake for his bottle;
      she's gone all limp and pale and wont latch; she is like a rag doll and wont feed; he went all floppy and his eyes rolled, now hes twitching;
      hes gone all limp and just stares; been sick for 2 days, no wee for 18 hours, floppy and no tears; she's floppy and won't wake for her bottle
    bulging_fontanelle: >-
      the soft spot on the baby's head is bulging; the soft bit on top of his head is bulging and he has a strange high cry;
      the soft spot on his head is sticking out and he has a weird high cry; top of her head is bulging and shes hot
    reduced_fetal_movements: >-
      i am pregnant and have not felt the baby move; my bump has gone quiet with no kicks; the baby has gone still inside me today;
      no wriggles from the bump since last night; i am near my due date and she is not kicking like usual;
      i'm 38 weeks and havent felt baby kick since yesterday; 34 weeks pregnant and my baby has stopped moving;
      38 weeks and havent felt any kicks since yesterday; due next week and the baby is much quieter than normal, barely a wriggle;
      cant feel my baby move today, 35 weeks; 37 wks, bub hasnt wriggled all day even after a cold drink;
      i'm 36 weeks pregnant and haven't felt him move since last night; 39 weeks pregnant and the baby hasn't moved today;
      nothing from the baby all day, tried cold drinks and lying on my side; due in two weeks and the little one has hardly stirred since yesterday;
      i have had ice water and lain on my side and still no kicks; i have only counted two movements all day;
      he is usually so active in there and today nothing; the baby in my belly is not move since morning
    waters_broken: >-
      i am pregnant and fluid is gushing out; her waters went and there's something like a cord hanging out;
      im only 27 weeks and water is gushing out with tightenings; my waters went and i'm only 29 weeks; waters broke and i can feel the cord hanging out;
      31 weeks and a gush of water just came out
    urge_to_push: >-
      i am in labour and the baby is coming now; the baby is coming now i can feel the head; the baby is coming i need to push;
      my wife just gave birth on the bathroom floor; i can see the baby's head
    overdose: >-
      i swallowed a lot of pills; my child ate some of my tablets; she has taken far too much of her medicine; i found him with empty pill packets;
      he took drugs and is passed out; i injected too much insulin by mistake; i took too many pills; i washed down my sleeping tablets with vodka;
      my toddler got into my handbag and chewed my medicine; he ate the cannabis sweets and is hard to wake; i gave my baby ten times the dose;
      she took something at a party and is barely breathing; he has drunk so much he is cold and will not respond;
      found him with grandmas pill box open and half of them are gone; i took the whole box of paracetamol an hour ago;
      he ate a bunch of my iron tablets thinking they were candy; swallowed all my antidepressants. sorry;
      found empty pill packets by his bed and a goodbye note; he got into grandmas pills and i dont know how many he ate;
      i took a whole box of paracetamol an hour ago; i mixed up my pens and injected way too much insulin; she swallowed all her antidepressants;
      she ate a load of my iron tablets thinking they were sweets; took 30 of my pills; i found empty packets next to her and she's really groggy;
      i took my whole week of heart tablets at once by mistake; she drank half a bottle of calpol; found him chewing my blood pressure tablets;
      i've taken everything in the medicine cabinet; i've swallowed every tablet i could find; i took something and i dont want to wake up;
      he's eaten some of my mum's sleeping tablets; ive just taken about 40 tablets; i have the pills in my hand and i want it to be over;
      i took a load of sleeping pills with wine; he's taken a bunch of xanax and is out of it;
      he got hold of his sister's inhaler and tablets and i do not know how many he had; mum muddled her dosette box and took the whole week;
      i have been taking paracetamol every hour for two days and now i am sick; i put on three morphine patches by mistake and feel very sleepy
    swallowed_chemical: >-
      my toddler drank a cleaning product; he swallowed something poisonous; i drank a chemical by accident;
      my child had a mouthful of something from under the sink; the baby drank the liquid for cleaning;
      i was spraying poison and now i am drooling and twitching; we ate wild mushrooms and are very sick;
      she bit into a laundry pod and now shes coughing and throwing up; drain cleaner splashed in my eye and i cant open it;
      toddler drank some of the white spirit in the shed; got hold of my vape juice and swallowed some;
      drank some antifreeze by mistake, it was in a soda bottle; toddler drank some drain cleaner; she bit into a laundry pod and is being sick;
      accidentally drank antifreeze from a pop bottle; he got hold of my vape liquid and drank it; he drink the poison for the insects of the farm;
      he had a gulp of white spirit and is coughing; swallowed weedkiller; my child he eat the medicine of rat;
      my mate dared me to drink screenwash and now my sight is blurry; she's had a mouthful of toilet cleaner;
      he's been drinking from the bottle of floor cleaner; she has been at my nail polish and it is all round her mouth;
      he sucked on the plug in air freshener; my toddler drank my perfume; he ate the toilet block; she ate berries from the hedge and is drowsy;
      he swallowed petrol while siphoning and is coughing; she chewed up some cigarettes and is pale and vomiting; he has eaten the ant bait
    swallowed_battery_or_magnet: >-
      my child swallowed a button battery; she swallowed some magnets; i think she swallowed one of those little round batteries from the remote;
      she ate some of the magnets from her brothers toy; i think she swallowed one of those little round batteries; swallowed two magnets from a toy;
      the battery from the car key is missing and she is drooling and pointing at her throat; he swallowed a watch battery;
      she's swallowed a coin battery from a birthday card
    fume_inhalation: >-
      we have been breathing fumes and feel dizzy and sleepy; i breathed in a toxic gas;
      everyone in the house has a headache and is drowsy and the boiler is faulty; we escaped a fire and i am coughing up soot;
      mixed bleach and ammonia cleaning and now my lungs are burning; ran the generator in the garage, now dizzy and sick and my wife is hard to rouse;
      the co alarm is going and i feel woozy and confused; we all have headaches and feel sleepy and the carbon monoxide alarm is going;
      mixed bleach and ammonia cleaning and my chest burns and im choking; ran the generator in the garage and now im dizzy and confused;
      boiler is faulty, me and my husband are both dizzy, sick and cant stay awake; we've all got headaches and feel faint, i can smell gas
    suicide_plan: >-
      i am going to kill myself tonight; i have decided to end it and have everything ready; i am on the edge and about to jump;
      i cannot go on and this is goodbye; tell my family i am sorry and i love them; i do not trust myself to stay alive tonight;
      i am at the railway line waiting for a train to end it; i am sitting on the ledge and do not want to come down; i have the pills in my hand;
      i have written my letters and given my things away; by morning i will not be here; you will not have to worry about me after tonight;
      i have the gun next to me; my friend texted that she is going to end her life; i am in the car with the hose attached;
      i've been saving up my pills and i'm going to do it after the kids are asleep; got my gun loaded in my lap, everyone's better off without me;
      i have a plan to unalive myself tonight; i don't want to be here anymore and tonight i'm going to do it;
      ive written goodbye letters and have the tablets lined up; my daughter says she wants to end it all; think hes od'd, tiny pupils and snoring weird;
      im standing on the bridge and i want to jump; i've got the gun out. i can't do this anymore.; ive got a rope and picked the place;
      found a note from my son saying he's going to kill himself; im not safe on my own tonight, i think ill do something to myself; gonna top myself;
      ive decided to end my life; i keep thinking about driving into a wall so it all stops; i wish i was dead and i have a plan;
      no point going on. i've been saving up my pills.; i'm going to hang myself; tonight is the night i end things; i want to kill myself;
      i've had enough. dog's been dropped at my mum's. nobody will find me until monday.; just counted out 60 of them and poured the wine;
      my brother rang to say sorry for everything and that he's up at the quarry; i dont see any way out and i've bought what i need;
      my friend just posted goodbye and isnt picking up, she has pills; i've decided. i'm doing it when he leaves for work. i just cant be alive any more;
      my boyfriend is on the balcony saying he will jump; i'm in the garage with the engine on. don't call anyone;
      i want to die and i'm going to do it tonight; i have sorted out my affairs and tonight is the last night;
      there is no way out and i have bought what i need; nobody will find me until it is too late;
      i have made up my mind and will do it once everyone is out; i have picked the day and the place; i feel calm now that i know it will all be over soon;
      this is my last message to anyone; i cannot do this any more and i am not going to wake up tomorrow;
      i have left food out for the cat and the door unlocked, i am done; he has given away his things and says we will not see him again;
      i am in the woods with everything i need to finish it; i keep walking to the bridge and tonight i will not come back;
      i want it all to stop and i have the tablets ready; life is finish for me, today i will die; she says she is going to join her dead husband tonight
    suicide_attempt: >-
      she has just tried to take her own life; i have cut myself to die; we found him with a rope round his neck;
      i did something stupid to end it and now i am scared; she cut her wrists and its deep; found him hanging, we cut him down and he's breathing;
      ive cut my wrists; i just cut my brother down, he tried to hang himself
    thoughts_of_harming_others: >-
      i am afraid i am going to hurt someone; i keep thinking about killing my baby; she has just had a baby and says it is evil and has to go;
      voices are ordering him to hurt us; i have a weapon and i am going to use it on them;
      i'm going to hurt someone, i've got a blade and i cant stop myself; had a baby 2 weeks ago and i keep thinking i should drown her, she is the devil;
      i feel like i'm going to kill my neighbour, i have a knife
    violent_now: >-
      he is attacking people and we cannot calm him down; he's smashing things and attacking us, he doesnt know who we are;
      he is violent and out of control, fighting everyone and making no sense
    worrying_head_injury: >-
      he hit his head and keeps being sick; she banged her head and is confused and sleepy; i was knocked out and cannot remember it;
      my baby fell and has a soft swelling on his head and is vomiting; someone shook the baby and he is not right;
      he seemed fine after the blow but now i cannot rouse him; she takes blood thinners and has cracked her head;
      nan fell and banged her head, shes on warfarin and now being sick; my boyfriend shook the baby and now he's not right;
      fell off the climbing frame on his head and has been sick three times; my boyfriend shook the baby and now hes not acting right;
      took a knock to the head earlier, keeps asking the same question and getting sleepy; got punched, hit the kerb, theres a gap in my memory;
      after the fall one pupil is bigger than the other; slipped on ice, cracked my head, dont remember getting home;
      a swing hit her head and now she's throwing up and wants to sleep
    fall_from_height: >-
      he fell off the roof; she fell from a high place; my child fell out of a window; he came off the scaffolding;
      he came off the roof and says he cant feel his legs; she fell out of the upstairs window; 32 weeks pregnant and fell down the stairs onto my bump;
      thrown from her horse, neck hurts and she has pins and needles in all her limbs; he fell 15 feet off the ladder and is groaning;
      he came off a ladder from the roof and is lying there groaning; 6 months along and fell down the stairs onto my bump;
      thrown from her horse and says she cant move her arms; fell out of the upstairs window; fell 20 feet off scaffolding;
      he fell off the garage roof and can't move; he's fallen down the stairs and isn't making sense
    high_speed_crash: >-
      he was hit by a car; we have been in a bad road accident; she was thrown from her motorbike; the car rolled and he is stuck inside;
      she got hit by a car, shes lying in the road; came off my motorbike at 50, neck hurts and hands are tingling; she got hit by a car;
      car flipped over, i got out but my belly and chest hurt; i was run over by a van; he ran into the road and a van hit him; he's been hit by a bus
    stab_wound: >-
      he has been attacked with a knife; something is stuck deep in his body; my wound has burst open and my insides are showing; i am impaled on a spike;
      there is a hole in his chest and it is bubbling; my mate's been stabbed in the belly; fell on a railing and the spike is still in my thigh;
      got knifed in the back, its bubbling when i breathe; my friend has been stabbed; i took out the knife but the hole in my belly is bleeding;
      nail gun went into my chest; got knifed in the side; someone put a blade in my stomach; someone stabbed me in the arm
    gunshot_wound: >-
      someone shot him with a gun; hes been shot; ive been shot in the leg; bang in my skull like a gunshot and now i can't lift my head off the pillow
    amputation_injury: >-
      my finger has been cut off; the saw took two of my fingers off; chopped the end of my finger off; saw took two fingers off;
      the saw has gone through my thumb, it's hanging by the skin
    limb_deformity: >-
      his leg is bent the wrong way; my arm is broken and the bone is showing; she is on the floor and cannot get up and her leg is turned outwards;
      my foot is facing backwards; came off my bike and i can see the bone in my shin; motorbike smash, his leg is bent the wrong way;
      the bone is sticking out of his arm; my ankle is pointing the wrong way and the foot is going cold; his shin snapped and its poking through the skin
    serious_crush: >-
      he is trapped under something heavy; my arm was caught in a machine; tractor rolled on him and hes pinned from the waist down;
      hand got dragged into the machine at work, its mangled; tractor rolled on him and hes pinned; hand got caught in the machine and is mangled;
      a wall came down on top of him
    large_burn: >-
      boiling water went all over my child; he was on fire and is badly burnt; her clothes caught light; the skin is hanging off after the scald;
      it exploded in my face; he pulled the kettle over himself, skin is peeling off his chest and face; her nightie caught fire on the stove;
      pulled the kettle on herself, skin peeling off her chest and arms; petrol flared up on the bbq and burnt my face and both arms;
      scalded by bath water, both legs blistered all over; my dressing gown caught fire, big burns down my back;
      he grabbed the pan and hot oil went down his front; he's tipped a mug of boiling tea all over his chest; chip pan went up and my arms are badly burnt
    electric_shock: >-
      he got a big electric shock from the mains; he was thrown across the room by the current; she was struck by lightning;
      he touched a live wire and got thrown across the room; he was hit by lightning on the golf course;
      he stuck a key in the socket, has a burn on his hand and was out for a few seconds; got a big shock from the mains and my heart feels funny;
      stuck a fork in the socket and got thrown back; he was struck by lightning; touched a live wire and couldnt let go;
      electrocuted myself on a light fitting and my chest hurts
    chemical_in_eye: >-
      a strong chemical splashed into my eye; got oven cleaner in both eyes; wet cement went in my eye and everything is cloudy;
      splashed oven cleaner in my eye; wet cement went in both eyes; bleach squirted right in my eye and its burning; battery acid splashed in my eyes;
      drain unblocker spat back into my eyes; got bleach in my eyes
    pierced_eye: >-
      something sharp went into my eye and i cannot see; nail gun went off and theres a bit of metal stuck in my eyeball;
      pencil went into his eye and jelly is leaking out; was grinding and a bit of metal shot into my eye, cant see properly;
      poked in the eye with a stick and the pupil looks a weird shape; squash ball hit my eye and theres blood in the coloured part;
      fish hook stuck in my eyeball; i've got a piece of glass stuck in my eye
    near_drowning: >-
      we pulled him out of the water and he had gone under; he fell through the ice and is very cold and confused; the baby slipped under the bath water;
      pulled him out of the pool, he was under maybe a minute, coughing and sleepy now; found her face down in the bath, shes breathing but very quiet;
      pulled him out of the pool he was under for a minute and keeps coughing; found her face down in the pond;
      he nearly drowned at the lake and is now sleepy; i can't lie down or i drown, chest is bubbling;
      we got him out of the paddling pool and he's not moving
    strangled: >-
      he put his hands round my throat and squeezed; a cord was wrapped round my child's neck and left marks;
      he had his hands round my throat till i blacked out, now my voice is croaky; my boyfriend strangled me and i blacked out;
      he choked me last night and now it's hard to swallow
    snake_bite: >-
      a snake bit me; rattlesnake got me on the ankle; an adder bit her hand and its swelling up the arm; bitten by a brown snake in the yard, feeling sick;
      a rattlesnake bit my ankle; bitten by a snake in the yard; an adder bit her hand; he's been bitten by a snake and his leg is swelling
    heat_collapse: >-
      he collapsed in the heat and is burning hot and confused; after the race he is staggering and red hot and makes no sense;
      the baby was shut in a hot car; working in the sun all day, now he's stopped sweating and talking nonsense;
      he was left in the hot car and now is red and floppy; hes been working in the sun all day now hes burning hot not sweating and talking nonsense;
      left in a hot car, hes red and limp; collapsed after the marathon, confused, temp 41; heatwave and she is very hot, dry and confused
    heavy_vaginal_bleeding: >-
      she has just given birth and is bleeding heavily; i am pregnant and much blood is coming; 34 weeks and blood is running down my legs;
      had my baby 5 days ago and im soaking a pad every 20 mins; losing the pregnancy i think, clots big as my fist and i cant stand without fainting;
      i am pregnant 7 month and is coming much blood; seven months pregnant and blood is running down my legs;
      had my baby last week and im soaking a pad every half hour; bleeding so heavy down below im passing clots like my fist and im lightheaded;
      10 weeks pregnant soaking through pads and dizzy; im expecting and have started bleeding heavily; gave birth 3 days ago and blood is gushing;
      i am pregnant 7 month and much blood is coming; i'm 5 months pregnant and there's blood pouring out
    any_danger_sign: >-
      he is diabetic and panting and sleepy and his breath smells sweet; i am on chemotherapy and have the shakes and a temperature;
      my newborn is burning hot; i am heavily pregnant with a pounding head and flashing lights;
      i am burning hot and my muscles are rigid and jerking after my tablets; my jaw has locked and my body is in spasm;
      my eyelids are drooping and i cannot swallow; i have stopped drinking and am shaking and seeing things; please come quickly i think she is dying;
      something is terribly wrong with him and he is getting worse by the minute; feels like someone parked a truck on my ribs and im dripping with sweat;
      dad went grey at the table, holding his left arm and says he feels sick;
      my heart is pain very much and the arm left is heavy, i have cold water on my skin;
      resident in room 4 is leaning to one side and dribbling, was fine at lunch; a curtain came down over my left eye ten minutes ago and it hasnt lifted;
      my flatmate has a temperature, cant bend his neck and screams when i put the light on; the skin is sucking in under his ribs every time he breathes;
      my brother has been jerking on the floor for 7 minutes and its not stopping;
      ate a cookie and now my tongue feels too big for my mouth and my voice is weird;
      got stung by a wasp, covered in welts and feel like im going to black out;
      blue puffer isnt doing anything, had it ten times, can only get a few words out;
      just off a long flight, stabbing when i breathe in and i coughed some red stuff; my poo is like black tar and i go faint when i stand;
      grandad has awful belly and back pain came on all at once and he's white as a sheet;
      7 weeks pregnant, bad pain low on one side and the tip of my shoulder hurts, feel woozy;
      im 36 weeks, pounding head, seeing sparkles and my face has puffed up; i've written the letters and i have the rope. tonight is the night;
      i dont want to be here anymore and im standing on the bridge; all of us in the house have headaches and feel drowsy, the boiler's been playing up;
      he got knocked out at rugby and now keeps asking the same question and vomiting;
      type 1, meter just says hi, been puking all day and breathing really deep; hes diabetic, sweaty and not making sense, i cant get him to drink juice;
      had chemo last week and now ive got the shakes and 38.9; my 3 week old feels boiling, thermometer says 38.6; she keeps throwing up bright green;
      screaming in waves pulling knees up and nappy has stuff like red jelly; my eye is red and agony, rainbows round the lights and i feel sick;
      my leg went cold and white all of a sudden and i cant move my toes; passed out in the middle of a sprint at training, no warning;
      heart going like the clappers for an hour and i nearly keeled over; found her on the kitchen floor, freezing cold and barely answering;
      bad tooth, now under my jaw is swollen up and i cant swallow my spit;
      started new pills last week, now my skin is coming off in sheets and mouth is full of sores;
      my legs went weak two days ago and its creeping upward, now my arms and hard to take a breath; chets pian realy bad sweting;
      i have to sit up to get any air and im bringing up pink froth; my son says voices are telling him to kill us and he has a knife;
      ate mushrooms we picked in the woods and now cant stop being sick; we got out of a house fire, im coughing black stuff and my voice is going;
      had his tonsils out last week and now hes spitting mouthfuls of blood; room suddenly spinning, seeing two of everything and i walk like a drunk;
      3 days off the drink, shaking hard and seeing bugs on the walls; my defibrillator has gone off three times this morning;
      no wet nappy since yesterday, eyes sunk in and too weak to cry; my lump in the groin popped out, is purple, wont go back and im vomiting;
      my jaw and back ache, i'm puffed and drenched and i just feel something terrible is about to happen;
      hubby is clutching his front and gasping, lips look funny; used my spray under the tongue three times and the squeezing hasnt gone;
      he sounds drunk but hasnt had a drop and his hand is just hanging; half of everything i look at has just vanished;
      hands and feet like ice, body roasting, skin looks like marble and he wont look at me; he keeps having long gaps in his breathing and his head bobs;
      her tummy is pulling right in when she breathes and she's too puffed to talk; he put a grape in his mouth and now no sound is coming out;
      first dose of penicillin, now itching everywhere, wheezy and lightheaded; we used her epipen just now what do we do;
      his asthma is really bad, the wheeze has gone quiet and hes getting sleepy; i feel like i'm drowning, fighting for every breath;
      calf been swollen since my knee op and now suddenly cant catch my breath; just puked a pint of red;
      his stools are jet black and sticky and he nearly collapsed on the landing; tearing pain from my front right through to my back;
      missed my period, now stabbing in my lower belly and i passed out in the bathroom;
      30 weeks, my bump is rock hard and hurts constantly and theres some blood;
      she gave birth last week and says the baby is the devil and must be got rid of;
      she took something at the party, tiny pupils and only breathing now and then; he took mdma and is boiling hot, rigid and out of it;
      hit my head yesterday and now clear liquid is dripping from my ear;
      rolled off the changing table, has a big squishy lump and keeps dozing off and vomiting;
      crashed the car at 60, walked away but belly is hurting more and more and im faint;
      she's on the floor, cant get up and one leg looks shorter and turned out; petrol on the bonfire flashed back, my face and both arms are burnt;
      drinking loads and losing weight, today hes panting, sleepy and smells like pear drops;
      injected the fast insulin instead of the slow one, 40 units, getting shaky; sugar is 1.9 and he's barely with us;
      wound from my op is oozing, im shaking uncontrollably, havent peed all day and feel like im dying;
      client is not himself at all, doesnt know where he is, hot and breathing fast; tampon was in for two days, now high fever, rash like sunburn and faint;
      newborn is cold, very sleepy and has missed three feeds; foot is blue and freezing and hurts like hell since an hour;
      she collapsed i cant find a pulse; blacked out at the wheel with no warning, heart was thumping before; my pulse is 32 and everything keeps going grey;
      pulled him from the icy lake, he has stopped shivering and is mumbling; belly blown up like a drum, no wind for days and my sick smells like poo;
      throat so sore i'm spitting in a cup, can hardly open my mouth and breathing is noisy; on blood pressure pills and my tongue has swelled up massive;
      cast on my leg feels way too tight, pain is unbearable and toes are numb and blue;
      nose has been pouring for an hour, im on blood thinners and feel faint; i have big pressure in the breast and is difficult the respiration;
      please my husband fall down, eyes is open but he not answer; my baby drink the liquid for clean the floor;
      too much blood is coming from the leg, it no stop; mum slurrin her wrds n arm flopy;
      tall skinny guy, sudden stab in my side and now i can only take tiny breaths; i have addisons, cant keep my steroids down and too weak to stand;
      dog got him by the neck and face, lots of blood; oxygen clip on my finger reads 82;
      mom says her bra feels way too tight, she's ashen and sweaty and her neck hurts;
      same feeling as when i had my stents put in, only worse and it wont ease off; theres an elephant on me, cant get comfy, left arm tingling, feel sick;
      my colleague suddenly cant find her words and is staring at her hand like its not hers; tried to get out of bed and my right side is just not there;
      she was chatting on the phone then it all turned to mush and she dropped the receiver;
      one pupil is way bigger than the other and i have a horrible headache; hes so hot and i can't get him to stay awake, just moans;
      his nostrils are flaring and he's breathing super fast, too tired to feed;
      barking like a seal and now a harsh noise with every breath even when calm, she looks scared; she got into my purse and chewed some of my heart pills;
      he had a mouthful of dishwasher gel and is drooling and crying; guy at work fell down thrashing, bit his tongue, never happened before;
      hornet got her and she's gone faint and is wheezing; inhaler. empty. cant. talk.; his copd is way worse, fingers are blue and hes drowsy;
      on the pill, sharp pain in my lung and winded just crossing the room; passing loads of dark red from my back passage and feel swimmy;
      i can feel a pulse in my belly and now a terrible pain in my back, going cold;
      positive test last week, now doubled over with one sided pain and spotting; 35 wks, bub has gone really still today, no wriggles at all;
      she just had the baby on the bathroom floor and theres so much blood; parked by the tracks waiting for the next train. just wanted to tell someone;
      took about 30 of my sleeping tablets with whisky; chainsaw kicked into my thigh, ive tied my belt round it;
      slipped and cracked my head on the sink, i take eliquis, headache getting worse; firework blew up in my hand;
      ran out of insulin two days ago, cant stop throwing up and so thirsty; i have no spleen and have a raging temperature with chills;
      she has leukaemia and just spiked a fever; five week old with temp of 101;
      a week after my c section, burning up, foul smell and heart racing, feel really out of it;
      shower of black specks and flashes and now a shadow is covering half my eye; temple is tender, jaw hurts to chew and my sight just went in one eye;
      watch says my heart is 210 sitting down and i feel like im going under; finished the marathon and he's staggering, red hot and doesnt know his name;
      came up too fast from a scuba dive and my legs are going numb; the skin round my groin is turning purple black with blisters and i feel dreadful;
      ate home canned beans, eyelids drooping, seeing double, hard to swallow; been hard for 6 hours and it wont go down, really painful;
      my chest is like stone on it, and i am sweating cold, please what i do;
      grandfather he is speaking strange and the hand is not working from this morning; my son is very hot and the body is shaking and eyes go up;
      took to many pils; sprayed pesticide all day, now drooling, twitching and chest is tight;
      on sertraline and took tramadol, now burning hot, muscles jerking and really agitated; missed two dialysis sessions, very weak and heart is skipping;
      my stitches burst open and i can see my insides;
      don't want to be a nuisance but i've come over all queer with an ache across the chest and down the arm;
      he has a weak moaning cry, is grey and feels cold; havent eaten for 9 days, fainted twice and my heart feels slow and odd;
      rusty nail last week, now my jaw is locked and back is going into spasms; piece of meat stuck in my gullet, cant even get saliva down;
      blind cord was round his neck, he has marks and is drowsy; woke up gasping, cant lie flat, chest is bubbling;
      half my face went dead and my speech sounds drunk; grandad cant hold his cup and is leaning to the left, came on all at once;
      a black curtain is coming down over one eye; the skin is sucking in under his ribs every breath;
      so out of puff i can only say a couple of words at a time; got off a long flight yesterday, now it stabs when i breathe in and i'm short of breath;
      stung by a wasp now his tongue is huge and hes wheezy; just used my epipen after eating prawns;
      my lips and tongue are blowing up after my new blood pressure pill; my poo is black and sticky like tar and i go dizzy when i stand;
      fever, bad head, cant bend my neck and the light hurts; on chemo and my temp is 38.6;
      shivering uncontrollably, skin all blotchy, havent peed all day and feel like im going to die; my 4 week old feels boiling, thermometer says 38.4;
      he is throwing up bright green; screaming in waves pulling his legs up and his nappy looks like red jelly; everyone would be better off if i was dead;
      the voices are telling me to hurt my family; im 8 weeks gone and have awful pain low on one side and in the tip of my shoulder;
      36 weeks, pounding head, seeing flashing lights and my face is puffy; i'm pregnant and was just in a car crash;
      ive had a hard on for five hours and it really hurts; she fell and banged her head, she's on warfarin;
      got knocked out at rugby and cant remember what happened; my eye is red and killing me, rings round the lights and i've been sick;
      sudden terrible pain in my tummy going through to my back and i nearly passed out; my rupture has gone hard and wont push back in and im throwing up;
      im type 1, sugar reads hi, being sick and breathing fast; he is diabetic, sweaty and not making sense and i cant get him to drink juice;
      woke up gasping and coughing pink froth; mum fell and cant get up, one leg looks shorter and turned out;
      tooth infection now under my jaw is swollen and cant swallow my own spit; breathed in a lot of smoke in a house fire and my voice is hoarse;
      pressure behind my breastbone, cold sweat, both arms feel like lead; i think im having a heart atack;
      did some coke and now my chest is really tight and heart is hammering; my defibrillator has shocked me twice this morning;
      pulse is 32 and i keep going woozy; he keeled over in the middle of a race and was out for a minute; half of everything i look at has vanished;
      asthma really bad, had ten puffs and still cant finish a sentence; i have copd and i'm breathless even lying still, much worse than usual;
      he grunts with each breath and his nostrils are flaring; my finger thing says oxygen 84;
      sudden sharp pain in one side of chest and cant catch my breath; barking cough and now shes struggling for every breath and looks grey;
      calf has been swollen since my op and now im suddenly winded walking to the loo; school gave him his adrenaline pen 5 mins ago;
      my tongue is too big for my mouth all of a sudden; nose has been gushing for 45 minutes, im on blood thinners;
      had her tonsils out last week and is spitting out fresh blood; left a tampon in, now high fever, rash like sunburn and dizzy;
      had a kidney transplant and ive got a fever and the shakes; 8 week old with a temp of 101;
      rolled off the changing table and has a big squishy lump on her head; ate mushrooms we picked in the woods and now cant stop vomiting;
      been thinking about unaliving myself; i dont want to live no more; positive test last week, now bleeding and stabbing pain on the left and i fainted;
      32 weeks, my bump is rock hard and constantly painful; im 30 weeks and getting tightenings every five minutes;
      back pain and i've started pooing myself without knowing; tingling started in my feet and now weakness is climbing up my legs, can hardly stand;
      hit my head and clear liquid is dripping out my nose; got kicked in the stomach by a horse and feel faint;
      belly blown up like a drum, not passed wind for 2 days and vomiting brown stuff;
      so thirsty for weeks, now throwing up, drowsy and breath smells like pear drops;
      stopped drinking two days ago, shaking all over and seeing bugs on the walls;
      new tablets and now my skin is coming off in sheets and mouth is full of blisters; i have sickle cell and the pain is in my chest now;
      i have addisons and cant keep my steroids down, very weak; arm in a cast and the pain is unbearable, fingers numb and pale;
      her eye is swollen shut and bulging and she has a fever; chset pian and sweating realy bad;
      i have big pain in the breast middle and cold water on my skin, hard to breathe; heart rate 190 for an hour and im dizzy;
      blacked out with no warning sitting at the table, my heart was skipping; he collapsed and i cant find a pulse;
      my words are coming out slurry and i havent been drinking; hes dragging one foot and dribbling from the corner of his mouth since lunch;
      loads of new floaters and flashes and a shadow creeping in from the side;
      had my neck cracked and now the room is spinning and one side of my face is numb;
      i have heart failure and i'm out of breath just sitting, had to sleep upright;
      her tummy is pulling right in when she breathes and she is too puffed to feed;
      cant swallow, spit is running out, voice like she has a hot potato in her mouth, high fever;
      on the pill, sudden chest pain when i breathe and coughed some blood; jabbed myself with my auto injector, feeling a bit better;
      stools like black treacle and i'm weak and breathless; my wound is oozing, i'm shaking with fever and feel faint and my heart is racing;
      i have no spleen and im burning up; 3 wk old hot to touch and wont stop moaning; theres a hard lump in his groin, hes screaming and vomiting;
      he took some pills at a rave and is boiling hot and rigid; i want to die; third trimester, pain under my right ribs and blurry eyes, bp 165/110;
      five days after my c section, fever, smelly discharge and feel dreadful; got rear ended on the highway, im 26 weeks;
      missed my period and have a knife like pain in one side of my lower tummy, feel faint; erection wont go down since last night;
      i have prostate cancer, new back pain and my legs have gone wobbly and weak; bumped my head yesterday, on eliquis, headache getting worse;
      dog attacked her and her face is torn open; firework went off in my face and i cant see;
      theres a throbbing lump in my belly and sudden awful back pain; ketones are 4 and i cant stop puking;
      my foot turned blue and cold an hour ago and i cant feel it; missed two dialysis sessions and feel really weak with a slow pulse;
      she has a shunt and now has a bad headache, vomiting and is sleepy; hubby has pains across his chest and is wet through with sweat;
      my angina usually goes with rest but its been 40 minutes; fainted while on the treadmill, heart was all over the place;
      my gran is suddenly mumbling and we cant understand a word; i can see all his ribs tugging in and hes breathing really quick;
      sats are 86 and i'm puffing; my tongue's swollen up and i'm talking funny; had to use my adrenaline after a sting;
      i have haemophilia and banged my head hard; splitting head, high temp, cant get my chin to my chest; had chemotherapy last week, now hot and shivery;
      she is 7 weeks and has a fever; newborn's sick is dark green and his belly is swollen; she keeps having pauses in her breathing;
      he downed loads of spirits and is being sick in his sleep and wont wake; my sister texted goodbye and says shes taken something;
      6 weeks pregnant, sharp pain on my right side and feel like fainting; 8 months pregnant with a terrible headache and spots in my vision;
      24 weeks pregnant and my partner kicked me in the stomach; back pain and my saddle area feels like its been injected by the dentist;
      landed on my neck on the trampoline and my arms are numb; came off his bike with no helmet and was out for a minute;
      blood coming from my ear after i was hit with a bat; sudden terrible pain in one eye, its all misty and im nauseous;
      lump in my groin is stuck out, purple and very painful; diabetic, ran out of insulin, vomiting and panting;
      shes having a hypo and i cant get her to swallow; my neck and the floor of my mouth are swelling and i can barely open my jaw;
      i think my wife is having a stroke; mom was mid sentence and now only noises come out;
      the coffee keeps running out of the side of my mouth and my hand feels like it belongs to someone else;
      he tried to get out of the chair and his whole right side just isn't there; he's gone rigid and his arms are going and he isn't looking at me;
      she's in her chair with her mouth open and i can't get anything out of her; we keep slapping his face and he's not doing anything;
      he was eating sausage and now he's silent and red and flapping his arms; ate a brownie, mouth itching, neck feels like its being squeezed from inside;
      sicked up about a pint of red; every time i sit on the toilet it's just blood;
      red hot, covered in dark little dots and whimpering, hard to get him to look at me; he's been shivering so hard the bed shakes and he thinks it's 1965;
      she's 5 weeks, hasn't fed since last night and just lies there; found her with the lid off the bleach and it's all round her mouth;
      the blister pack of my heart pills is empty and he has white powder on his tongue;
      i'm parked by the railway waiting for the next train. tell my kids i'm sorry.; it's like someone pulled a blind down on my left eye;
      my guts feel like they've burst, can't straighten up, sweating; her sugars are really low and she's fighting me and slurring;
      mi chest is pain too much and the breath is short; she's been on the floor all night and her hip is agony;
      my heart's doing 200 and the room's going dark; got a really bad pain in the centre of my chest that started 20 minutes ago and i feel sweaty;
      her speech has gone funny and one arm is weak; face and lips swelling fast after taking penicillin, hard to breathe;
      awful headache, stiff neck, temperature and i hate the light; he has a high fever, is breathing quickly and has gone all confused;
      my one month old has a temperature of 38.5; 7 weeks pregnant with really bad pain on one side and some bleeding;
      29 weeks pregnant and i'm bleeding a lot; pregnant, 35 weeks, banging headache and my vision is blurry;
      one of my balls is really swollen and painful since an hour ago; lower back pain and i've lost control of my bladder;
      i tripped and hit my head, i take apixaban; i've been in a bad car accident and my neck hurts and my fingers are numb;
      she's diabetic, keeps vomiting and is breathing really deeply; i feel very pain in my chest and i sweat cold;
      my foot has gone blue and numb and is so painful; my daughter has cut her arms really deep on purpose;
      woke up and can't feel the left side of my face or arm; she's making a rattling noise and has gone a waxy colour;
      i think someone spiked my drink, cant stand and can hardly stay awake; pain right across my chest and into my back teeth, i'm sweating like a pig;
      my partner's chest is hurting badly and he looks awful; she can't get up, her left arm is just flopping about and she's slurring;
      my tongue feels thick, i can't talk right and my right leg is weak; out of nowhere the most violent pain in my head;
      he's on the floor, his whole body is jerking; she fainted and she's still not awake; he's sucking in at the neck when he breathes and won't take milk;
      been to the loo three times and it's all blood and clots; i'm freezing and shaking, burning up, and my skin has gone patchy and purple;
      baby feels really hot and is making a strange high scream; she fell from the top bunk, hit her head and has vomited twice;
      he's diabetic and acting drunk, sweating and shaking; heart is beat very fast and i fall down two time;
      resident is clammy, grey and her breathing is very shallow; my leg is broken, i can see the bone;
      my husband is beating me and i'm bleeding from the head;
      pain started by my belly button last night and now it's really bad down on the right. hurts to walk, feel sick, and i'm hot;
      my son woke up screaming that one of his balls hurts, it's swollen and he's been sick;
      i threw up stuff that looks like coffee grounds and my poo is black like tar. feel faint;
      i'm bursting but can't pee at all since last night and my lower belly is killing me;
      worst pain ever at the top of my stomach going right through to my back, can't stop vomiting. drank a lot this weekend;
      my hernia is stuck out and won't go back in, it's rock hard and agony and i'm throwing up;
      belly is blown up like a balloon, waves of awful cramps, vomiting green and i can't poo or even fart;
      mum has a urine infection and now she's shaking, muddled, breathing really fast and her skin is blotchy;
      i've had a hard on for five hours that won't go down and it really hurts;
      dad's face has dropped on one side and he's talking gibberish, started 20 minutes ago;
      headache hit me like a hammer out of nowhere, never had anything like it, thrown up twice;
      burning up, splitting headache, can't bend my neck and the light hurts; my brother has been fitting for ten minutes and it won't stop;
      loads of new floaters and flashes and now a dark shadow at the side of my left eye; splashed oven cleaner in my eye, it's burning;
      i can't go on. i've saved up my pills and i'm going to take them tonight; my eye is red and agony, vision blurry with rings round lights, feel sick;
      an hour ago my right arm went useless and i couldn't get my words out, it's gone now;
      tingling started in my feet and now both legs are getting weaker by the day, can hardly stand;
      feels like a band round my chest for the last half hour, going down my left arm, i'm sweating buckets and feel sick;
      she ate a cashew and her lips are blowing up, she's covered in welts and says her throat is closing;
      his asthma is really bad, blue inhaler isn't doing anything and he can barely get words out;
      suddenly can't catch my breath and it stabs when i breathe in. had a c-section 10 days ago;
      i'm type 1, my meter says hi, i keep throwing up and my breath smells like pear drops;
      my dad just dropped to the floor, he won't wake up and i don't think he's breathing;
      out of nowhere a horrible ripping pain in my chest right through to my back; had chemo last week and now i'm shivery with a temp of 38.4;
      my husband is on insulin, he's gone all sweaty and isn't making sense, sugar is 2.3 and i can't get him to drink;
      mum woke up fighting for breath, can't lie down, her chest is bubbling and her lips look blue;
      period is 2 weeks late, really bad pain on one side low down, some bleeding and i feel faint;
      36 weeks pregnant, pounding headache that won't go, seeing sparkles and my face is puffy;
      i'm 8 months pregnant, bleeding and my bump is hard and really painful; 37 weeks and i haven't felt the baby move since last night;
      had my baby a week ago and suddenly i'm soaking a pad every half hour with big clots, feel dizzy;
      my newborn feels hot, won't feed and is floppy and hard to wake;
      he keeps screaming and pulling his knees up then goes pale, was sick and there's red jelly in his nappy;
      my baby just threw up bright green twice and her tummy looks swollen; sudden agonising pain in my right ovary area, can't stand up and keep vomiting;
      she has a cold and now is breathing really fast, ribs sucking in, grunting and hardly feeding;
      my back is really bad and now i'm numb between my legs and can't tell when i need to wee;
      mum fell in the kitchen and can't get up, her hip is agony and her leg looks twisted;
      i took two packs of paracetamol about three hours ago. i feel ok just a bit sick;
      i think my toddler swallowed one of those little round batteries from the remote;
      my knee has blown up, it's hot and red, i can't bend it and i've got a fever and the shivers;
      my daughter pulled a kettle of boiling water over her chest and arm, the skin is blistering and peeling off;
      sliced my arm open on glass, it's deep and blood keeps soaking through the towel after 15 minutes;
      my brother took some oxy and i can't wake him, he's barely breathing and his lips are blue;
      slipped on ice and put my hand out, my wrist is bent at a funny angle and swelling fast;
      the co alarm is going off and we all have headaches and feel dizzy and sick;
      my son has a high fever, is dribbling and can't swallow, and makes a squeaky noise when he breathes in;
      throat is agony on one side, can hardly open my mouth or swallow my spit, and i'm burning up;
      my tongue and lips have puffed up in the last hour and it's hard to talk. i take ramipril;
      started a new epilepsy tablet two weeks ago, now i have a fever, a painful rash that's blistering and my mouth is full of sores;
      cut my leg two days ago, the pain is unbearable, skin is going purple and it's spreading fast. i'm shivering and feel awful;
      had a bad tooth all week and now under my jaw and my neck is all swollen, struggling to swallow, have a temperature;
      she had an ear infection and now it's red and swollen behind her ear and the ear is sticking out. fever 39.5;
      my nose has been pouring blood for 40 minutes and won't stop, it's going down my throat. i'm on warfarin;
      his eczema has suddenly broken out in lots of painful little blisters and holes all over his face, he's hot and miserable;
      my baby has a fever and her skin is red all over and coming off like she's been scalded, screams when i touch her;
      been mowing and had to stop, there's a horrible fullness under my tie and my wrists ache. wife says i'm the colour of putty.;
      woke at 4 with burning between my boobs and both elbows aching, nightie is wringing wet;
      my boss is sat on the floor rubbing his breastbone and he looks dreadful;
      she's trying to butter her toast and keeps missing, and when i ask what's wrong she just says "the the the";
      pops is walking sideways like a crab and his eye has drifted, since about 10 mins; typing with 1 hand othr wont work face feels heavy;
      mr ahmed did not finish his breakfast, food is pocketing in his cheek and he can't squeeze my hand on the left;
      i was on the toilet and bang my head, i've been sick twice and can't open my eyes for the pain;
      he's been hot all day and now he's just staring through me and his knees look purple and lacy;
      she doesnt cry anymore, just sort of whimpers and her arms flop when i pick her up;
      i can count all his ribs when he breathes and he makes a little uh noise each time;
      came in and she had the cap off the mouthwash and the bottle's nearly empty, shes wobbly;
      the back is off the car key and the little silver disc is missing, he keeps pointing at his throat;
      he peeled grandads pain patch off and stuck it on himself and now i cant keep him up; she ate the seeds off the laburnum tree and is throwing up;
      he went blank, fell off the chair and his whole body is going;
      had a bite of his curry, now my ears are burning, palms itch and it's getting hard to get words past my throat;
      ants bit him all over and he's gone puffy and says he cant see straight and his chest is whistling;
      shes hunched over the table pulling for air and her reliever ran out;
      can't finish a cup of tea without stopping for air and it's got much worse since midnight;
      10 days after having twins, sharp catch in my side when i inhale and my heart is galloping; sink looks like a murder scene, it came up from my stomach;
      commode is full of maroon liquid and she's gone waxy; like a hot poker from my navel to my spine, came on in a second, legs feel funny;
      coil in, late period, and a pain in my right side that's making me see stars; 39 wks and what's leaking out is green and lumpy;
      my pregnant sister is on the floor twitching; six months along and cramps every 4 minutes with pressure down below;
      she's told me she had 20 of my co-codamol last night but seems fine; he did a bunch of xans and lean and hes making a rattling sound;
      brought the bbq into the caravan for warmth, now we're both too heavy headed to get up;
      stanley knife slipped, it's hitting the ceiling with each heartbeat; knocked a vein on my shin and it's filled my slipper and still going;
      he got jumped, theres a slit under his ribs and hes getting sleepy; jack gave way and the car is on his chest;
      came down on his head on the trampoline and says his hands feel fizzy and wont work;
      he tumbled down all the cellar steps and has two black eyes and is talking slow; airbags went off, seatbelt mark across my tummy and it's swelling;
      chip pan went up, my forearms are white and leathery and dont hurt; battery acid spat in my face and my eye is blurry;
      strimmer threw a stone and my pupil is shaped like a teardrop;
      embarrassing but my right one is swollen and pulled up and i've been sick from the pain, 2 hours;
      bad back all week, today both feet are slapping and i didnt notice i'd messed my pants;
      my roommates insulin pump fell off, shes breathing like she ran a race and wont stop barfing;
      he took his jab and didnt eat, now hes swearing at me, soaked and glassy eyed;
      kidney infection not shifting, teeth chattering, cant stand and i feel like i'm slipping away;
      on cancer treatment, thermometer says 38.4, probably nothing?; like someone turned the light off in my left eye while i was reading;
      he made a snorting noise on the sofa and has gone a terrible colour, i'm shaking him; lunch is stuck, she is banging the table and no noise;
      lights went out while i was sat at my desk, woke up on the carpet. my brother died suddenly at 40;
      roofer came down from the heat, skin is dry and scorching and hes babbling;
      the redness has gone past the pen line by a hand's width in two hours and it crackles when i press;
      no pee since yesterday morning, belly like a football and i'm climbing the walls; husband is hit me in the head with the iron, i am vomit and see two;
      my daughter she fall in the bucket of water, now she is cough and the color is not good; papa no can move the half of body;
      walking the dog and got this awful tightness across my front, had to lean on a wall, still here 20 mins later;
      i feel sick and sweaty and there's an ache going from my chest up into my ear;
      he says its just wind but he's grey and the sweat is running off him and he keeps rubbing his arm;
      dad tried to say good morning and it came out as noises. his cup is on the floor;
      my lip feels like i've been to the dentist and my right hand wont hold the pen;
      wife woke up and cant get her left leg to move and she looks different in the face;
      headache hit me like a lightning strike while i was in the shower, i'm on the floor;
      he's got a fever and is covered in little red pin pricks, really hard to wake; baby feels like a wet noodle and her eyes are half open;
      breathing like a little dog panting and his belly is going in and out, wont drink; she drank the reed diffuser;
      he's eaten some blue pellets from the garage floor; gave her the adult medicine by mistake three times today and shes very sleepy;
      he's on the ground, stiff, making choking noises and his eyes are flickering;
      took an ibuprofen and my eyes have swollen shut and i'm starting to wheeze; cant swallow and my lips are tingling and getting fat after a smoothie;
      so tight i cant lie down or talk, had 20 puffs; i'm on my home oxygen turned right up and still cant get enough;
      hacking up bright red, it keeps coming; been sick three times and its dark brown and gritty, feel lightheaded;
      he's doubled up holding his stomach, cold and wet to touch and keeps nearly fainting; 9 weeks pregnant and i've collapsed twice, belly is agony;
      37 weeks, woke up in a puddle of blood; baby normally boots me all evening and there's been nothing since last night;
      i really need to push and we're still in the car; i've taken everything in the bathroom cabinet and i'm getting sleepy;
      found him in the toilet with a needle in his arm, he's blue; was welding in a tank and now i cant get my breath and my head is swimming;
      glass went in my wrist, it's coming out in jets; a pallet of bricks landed on his legs;
      she went over the handlebars, no helmet, and is talking nonsense; mum had a fall last night, seemed ok, now she's very sleepy and one eye looks odd;
      tackled badly, heard a crack in my neck and my arms are dead; my coffee went all down her neck and chest and the skin is coming away;
      pool chemicals blew back in my face, eyes are on fire; he's rolling around holding his groin and throwing up, started an hour ago;
      since i bent down i've had no feeling in my bum or bits and wee is just leaking; shes diabetic, been vomiting since last night and now is hard to wake;
      hes burning up, shaking the bed and thinks its 1975; i lost the top half of my sight in one eye an hour ago;
      he fell off his stool in the pub and isn't coming round; heart is going so fast i cant count it and my chest hurts;
      spider bit him and he's sweating, drooling and twitching; i have strong pain in the middle of chest, it go to the back and i can't breath good;
      my child eat the medicine of his grandmother, many; mother is sleeping too much deep, we are shouting and she not open eyes;
      cut leg bad w axe blood evrywhere; gentleman i care for has vomited something black and is very pale;
      chest feels like its in a clamp and my fingers on the left are tingling. been 40 mins;
      i don't like to complain but i've had a heaviness since lunch, right in the middle, and i keep breaking out in a sweat;
      my neighbour is sat on his step holding his chest and can barely talk; moms words are all slushy and she cant hold her fork;
      his face is pulling to the left and he doesnt seem to know; suddenly cant feel my right arm or leg and i fell into the wall;
      a pain went off in my skull like a gunshot and now my neck is stiff; my daughter at uni is feverish, muddled and has a blotchy purple rash;
      he's gone a funny grey colour and i can hardly get a peep out of him;
      every breath she takes there's a dip at the bottom of her throat and she's worn out;
      swallowed a coin and now he's drooling and making a whistling sound; she has been drinking the nail varnish remover;
      i think he got into my mothers blood pressure tablets, the strip is empty; she was in the paddling pool face down, i got her out, she's vomiting water;
      been fitting since i started typing, its been ages; ate something with sesame, my throat is itchy and getting tight and i have lumps all over;
      he got stung mowing and just went down; cant catch my breath at all, inhaler did nothing; woke up and i cant get air unless i hang out of the window;
      one leg has been fat and sore all week and now it hurts to breathe and im dizzy; just brought up a load of dark blood in the sink;
      her pad is full of black sticky mess and she's very weak and pale;
      out of nowhere a terrible pain in my back and tummy, i feel like i'm going to pass out;
      about 6 weeks gone, sharp pain on the left, bleeding, and i went dizzy on the stairs;
      33 weeks pregnant, vision has gone spotty and my head is splitting; she gave birth this morning and the bed is soaked red;
      i took all of my mums sleeping pills; shes had loads of ket and drink and we cant wake her;
      gas fire's been on all day, got a banging head, keep nodding off and the dog has been sick; circular saw got my forearm, cant stop the blood;
      someone stuck a bottle in his neck; fell off the garage roof onto concrete and isnt making sense;
      she's on blood thinners and hit her head on the radiator; came off his motorbike, lying in the road screaming about his back;
      his pyjamas caught on the heater and his leg and tummy are burned; got caustic soda in my eye;
      he drilled into a cable and was stuck to it for a few seconds, now his chest hurts; one of his nuts is swollen and he cant stand up for the pain;
      my back is agony and i cant feel my backside or tell when im peeing; t1 diabetic, ketones 4.2 and i keep throwing up;
      she is diabetic and i found her clammy and not making any sense;
      day 3 after my operation, freezing then boiling, heart pounding, feel the worst i ever have; she feels really hot and wont take the breast;
      one eye has gone completely dark since this morning; no pulse no breathing; she fainted in the pool during a race;
      been laying tarmac in this heat and now he's confused and has been sick;
      something is badly wrong in my stomach, i cant bear anyone touching it and i'm shaking;
      my throat is so swollen i'm dribbling and i sound like i've got a hot potato in there;
      please help, my chest it is very tight and i have vomit and sweat; my father suddenly no speak and the mouth is to one side;
      baby fall from the balcony; cant breeth throat swelin; a snake got her on the foot at the campsite;
      right leg went numb, pale and stone cold an hour ago and it's agony; my sister has a knife and says the voices want her to cut the baby;
      she choked on banana and went blue, i got it out but she's floppy;
      pressure building in my chest since i carried the bins out, feel clammy and my jaw is tight;
      nan says there's a brick on her and she's gone ever so pale and breathless; bad pain chest, left shoulder, very much sweat, 1 hour;
      he's dribbling out one side and when i ask him to lift both arms only one goes up;
      i tried to text my son and its all gibberish, and my arm feels like lead; our resident was playing bingo and has suddenly slumped and can't speak;
      instant headache, like a sledgehammer, threw up straight away; high fever and he screams if i move his neck, light hurts him;
      she's been asleep for 7 hours and i can't get her to stir for a feed; he's tugging for breath and his lips look a bit blueish;
      she bit open a glow stick and a aa battery and now her mouth is blistered; he's had about half a bottle of calpol while i was on the phone;
      a bit of sausage is stuck, he's red and silent; she dropped to the floor and is juddering, her lips are blue;
      had a brownie with walnuts, chest is tight, lips swelling and i feel really weird;
      since the new tablet an hour ago i'm bright red, my throat's thick and i'm dizzy; he cant finish a sentence and the blue pump isnt lasting ten minutes;
      so short of wind i cant get to the bathroom, came on tonight; coughed and my hand was full of blood, twice now;
      sick is like black treacle and i feel wobbly; sat on the loo and it was just blood, loads, feel faint;
      he grabbed his back, yelled and now he's grey and sweating on the floor;
      might be pregnant, horrible pain down on the right and my shoulder aches, nearly fainted; 31 weeks and i'm bleeding like a period;
      pains are on top of each other and i think the head is there; i swallowed two strips of ibuprofen and some of dad's heart ones;
      he smoked something and now he's barely breathing and wont respond to a slap;
      used the paint stripper in a closed room and now i'm confused and my chest is tight;
      put my arm through the greenhouse, it's really deep and soaking everything; the digger swung round and crushed him against the wall;
      he was hit by a van outside school, he's awake and crying; he fell backwards on the patio and there's blood coming out of his ear;
      she landed on her neck at gymnastics and cant feel her feet; radiator cap blew and boiling water went over my face and chest;
      toilet cleaner squirted right in my eye; woke with killer pain in my right testie and feel sick;
      lower back pain and now i've gone numb underneath and cant start a wee;
      she's been so thirsty for weeks and today she's vomiting, breathing heavy and half asleep; his sugars say lo and he's just staring and sweating;
      shes had a cough and today she's cold, blotchy and doesn't know me; im having chemo and my temp is 38.7;
      a black blind has come halfway down my right eye; he's on the floor making snoring gasps and wont respond;
      fainted with no warning while running for the train and my chest feels odd; found him in the garden, been there all night, ice cold and slurring;
      stomach pain is 10 out of 10 and my tummy is solid; my friend he is fall in the river, we take him out, he is not breathe good;
      he seems happy enough but the little round battery from the thermometer has vanished;
      she is playing normally but i think she ate several of my heart pills; only a small hole where the blade went in but he is getting breathless;
      it hardly hurts but the bullet went through; he walked away from the smash but now his belly is swelling;
      was going to ask for a repeat prescription but my chest has gone tight and i am clammy; sorry to be a bother, my arm has stopped working since breakfast;
      he had one like this as a baby and now he is jerking again; she had a stroke last year and now the same thing is happening;
      my asthma is usually fine but tonight i cannot get a breath; diabetic and usually steady but the meter says low and he is not making sense;
      on thinners and the blood will not stop coming; my heart device keeps firing; blood is coming out of his ear since he fell;
      clear fluid is running from her nose after the crash; something is bulging out of my operation wound; red is pouring out of him;
      it went down the wrong way and he is still fighting for air; she swallowed something and now she is drooling and cannot cry;
      used the allergy pen and it is coming back; pregnant and usually lots of kicks but nothing today; thirty weeks with a blinding headache and sparkles;
      the baby is usually hungry but is cold, quiet and will not feed; grandad is usually sharp but today he is hot and seeing people;
      nan was well yesterday and now cannot stand and is rambling; found my neighbour on the floor, he has been there all night;
      a scorpion got my toddler and he is jerking and dribbling; stung a few minutes ago and everything is going dark;
      burnt his face in the flash and his voice is changing; having chemo and i cannot stop shivering;
      i cannot keep my steroids down and i am too weak to stand; the finger gadget reads in the seventies and she is drowsy;
      my watch shows over two hundred at rest and i am greying out; he drank what we spray on the fields; someone shook the baby and she has gone quiet;
      i got him down but there is a mark round his neck; i am over the railing looking down; my fingers are frozen solid and white;
      he stopped drinking and is shaking and seeing insects; he was working in the heat and is dry, hot and raving;
      missed my last two dialysis sessions and now i am too weak to get up; kidney patient, skipped treatment, breathless and legs like lead;
      blood pressure is 220 over 130 and my head is splitting; the cuff keeps showing over two hundred and my sight is blurred;
      child is sitting forward dribbling and will not swallow; throat so bad he is drooling, feverish and short of breath;
      elderly woman in sudden agony in her abdomen and vomiting; man with known heart disease and an hour of chest pressure;
      lung patient on home oxygen, now feverish and much more breathless; nose has bled for an hour and pinching makes no difference;
      blood is running from my nose and down my throat and i take thinners; a little cut has turned purple and blistered overnight and the pain is unbearable;
      home from the tropics with fevers and now hard to rouse; we think she has just had a stroke; the quad bike is lying on top of him;
      she told me she took two boxes of painkillers last night; has a bad chest and for days it has got worse, now only a few words between breaths;
      my tongue is getting bigger and i cannot talk; he is lashing out at everyone and cannot be calmed
