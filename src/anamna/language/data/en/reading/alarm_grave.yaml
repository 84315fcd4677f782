# Model-written emergencies for the alarm to learn from, under the sign that each tells of.
alarm:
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
      was shoveling the driveway and now it feels like somebody parked a truck on my chest. been sitting 25 min and it wont let up, shirt is soaked through;
      sorry to be a bother, its probably the fish pie, but for the last hour ive had an ache in my jaw and down both arms and ive come over all clammy and sick. cant quite get my puff either;
      papa is having gas type heaviness in chest since 40 minutes, going to left hand, full sweating even in ac. gave eno but no relief. he is sugar patient. kindly advise;
      he just dropped in the kitchen hes not answering me hes making a gasping snore every so often what do i do;
      i have 2 stents. used my spray under the tongue three times now and the tight band is still there. normally one puff shifts it. i was only watching telly;
      out of nowhere something ripped between my shoulder blades, worst thing ive ever felt and its moving down my back. i have high bp;
      watch says 192 and im lying on the couch. been like this half an hour, everything goes grey when i try to sit up;
      my son keeled over mid sprint at footy just now, out cold about a minute. says his heart went funny first. his uncle died at 24 playing sport. he reckons hes right to go back on;
      the device they put in for my heart has zapped me three times since supper. feel woozy;
      mum woke up saying shes drowning, wont lie down, sat on edge of bed bubbling and bringing up pink froth;
      my english no good. chest very squeeze like stone on top, 30 minute. cold water come from my face. want vomit;
      did a few lines of coke tonight n now my chest is crushing and left arm aches, not going away;
      we were having breakfast and one side of my wifes mouth slid down, tea is dribbling out and she sounds drunk. she doesnt drink;
      typing w left hand. right arm just stoped working 20 min ago and leg is draging;
      on the phone with dad and halfway through he started talking word salad. called the remote a tuesday. hes getting frustrated and cant get a sentence out. he was totally sharp ten minutes ago;
      mummys mouth has become tedha suddenly and she is not able to lift left hand, glass fell down. since half an hour only. should we do oil massage;
      room started spinning all at once an hour ago, im seeing two of everything and keep falling to the left. water goes down the wrong way when i sip it;
      had a funny turn an hour ago, my right hand went dead and i couldnt get my words out for about fifteen minutes. right as rain now. i take a blood thinner for my irregular heart. worth mentioning next week;
      was on the toilet and bang like a bat to the back of my skull. 0 to 10 in a second. thrown up twice. i never get headaches;
      my flatmate is on the floor jerking all over eyes rolled back its been 8 mins and not stopping;
      sister has had three fits one after another and hasnt come round in between. usually she has one and wakes up;
      had a stomach bug 2 weeks back. yesterday feet were tingly, today my legs wont hold me and now its creeping into my hands and its hard to take a full breath;
      blue puffer not working. had 12 goes. cant talk. only few words;
      he was wheezing all evening and now the wheeze has gone quiet but hes heaving with his shoulders, too tired to speak and his lips look greyish. inhaler did nothing;
      flew back from sydney on monday, calf has been fat and sore since. this morning suddenly stabbing under my ribs when i breathe in and im winded walking to the bathroom. on the pill;
      grandad has bad lungs from smoking. finger clip thing says 78, hes usually 92, and he keeps nodding off mid sentence. fingers are a purple colour;
      was just gaming and felt a pop in right side of chest, sharp af, now i cant get air in and its getting worse by the minute;
      grape stuck she cant cry no sound coming out help;
      throat got really bad over the day, now im spitting in a cup because nothing goes down, voice sounds like i have a potato in there, and i have to lean forward to get air. squeaks going in;
      coughing and bright red keeps coming up, about a mugful so far;
      aunty is having fever and cough 4 days, now saans is very fast, not able to finish one sentence, nails looking blue. oximeter showing 84;
      had a bad tooth all week, now under my jaw is swollen hard both sides, tongue is getting pushed up to the roof and i can barely swallow my own spit;
      think the curry had cashews. lips huge, throat feels like its shrinking, voice gone croaky;
      hubby got stung by a wasp ten mins ago, hes come up in welts head to toe and has slumped against the shed saying hes going to black out;
      gave him scrambled egg first time and his face has puffed up, hes been sick twice, coughing non stop and now gone pale and limp;
      woke up and my tongue is so big it doesnt fit in my mouth, still growing. cant talk properly. no itching. i take lisinopril;
      she ate a cookie with peanuts, we jabbed her thigh with the pen and she perked up, but 20 minutes on shes whistling when she breathes again and we dont have a second one;
      i take first antibiotic pill 15 minute before. now all body red and scratch, neck is close inside, air difficult;
      guy in my dorm is burning up, cant bend his head forward, screams if we turn the light on and isnt making much sense;
      hot since lunchtime and now theres little purple dots spreading up her legs. i rolled a tumbler on them and you can still see them. hands are freezing;
      nans been on tablets for a water infection. tonight shes shaking violently, doesnt know who i am, panting, and her knees have gone blotchy like marble;
      had my third round of chemo 9 days ago. thermometer says 102.4 and my teeth are chattering. can i just take tylenol and go to bed;
      nicked my shin in the garden yesterday. now its dark purple with big blisters, gone past the knee in 3 hours, crackles when pressed. pain is unreal and im feverish;
      found a tampon i forgot for 3 days. temp 39.8, red all over like sunburn, puking, and i fall over when i stand;
      husband had bowel surgery six days ago. today belly is blown up, hes boiling hot, hasnt peed since last night, and keeps saying he thinks hes dying. pulse 130;
      brother is dengue positive 5th day. fever came down but now too much stomach pain, continuous vomitings, gums are bleeding and hands legs are cold;
      my partner got back from nigeria last week, didnt take the tablets. fevers for 3 days and now his eyes are yellow and i can hardly keep him awake;
      started lamotrigine 3 weeks ago. now my skin is blistering and sliding off in patches, mouth and eyes are raw, running a temp;
      just chucked up half a sink of blood. i do like a drink. bit wobbly;
      my motions have been like sticky black tar for two days and this morning i brought up something like coffee grounds. i nearly went over getting out of the chair. i take naproxen for my knees;
      fourth time in two hours the toilet bowl is just full of red with lumps like liver. no poop. lightheaded. on eliquis;
      mate put his arm thru a window its squirting out in pulses gone through 2 towels;
      nose has been pouring for fifty minutes despite pinching, running down my throat too. im on warfarin and starting to feel faint;
      tonsils out last thursday, hes woken up with blood all over the pillow and keeps spitting out mouthfuls of it;
      period is flooding through a night pad every 20 minutes for the past 4 hrs, heart is pounding and i passed out on the bathroom floor;
      my husband got a sudden terrible pain in his belly going through to the back, hes the colour of putty and dripping. theyve been keeping an eye on a bulge in his main artery;
      started round her belly button yesterday, now low on the right and much worse. walking doubled over, threw up, 101 fever, screamed when the car hit a bump;
      stomach went from nothing to agony an hour ago, its hard as a plank and i darent move an inch;
      havent been to the loo or even passed wind for 3 days, tummy is like a drum with awful griping, and now im being sick and its brown and smells like poo;
      the lump in my groin that i usually push back in is stuck out since this morning, hard, going dusky and really painful. vomited 3 times;
      after heavy drinks at marriage function, unbearable pain in upper stomach going straight to back since 6 hours. vomited 10 times. cannot lie down only. please do the needful;
      mom has gallstones and today shes turned yellow, shaking with a 103 temp, holding her right side and kind of out of it;
      sudden twisting pain low on the left side 10/10 cant stand up cant stop puking. they told me last month i have a big cyst on that ovary;
      not been able to pass a drop of water since last night, 16 hours now. bursting, lower belly is swollen up and im pacing the floor in agony;
      ive got a stone stuck on the left and only have the one kidney. now 39.5, uncontrollable shivers and hardly any wee all day;
      positive test 2 weeks ago, no scan yet. really sharp pain low on one side, bit of brown spotting, tip of my shoulder hurts weirdly and i nearly blacked out;
      34 weeks. pounding head that paracetamol wont touch, sparkly lights, pain under right ribs and my face is all puffy. home cuff says 172/114;
      wife 8 months along, blood running down her legs and bump is rock hard and wont relax shes screaming;
      my waters just went and theres something like a slippery rope hanging out of me;
      im only 28 wks and had a big gush of fluid, tightenings every 4 mins and i feel like i need to push;
      bhabhi is carrying, ninth month. suddenly her body became stiff and shaking, froth came from mouth. now lying and not responding properly;
      had my baby 8 days ago and its suddenly gushing again, soaked three maternity pads in half an hour, clots as big as my fist. ears ringing;
      4 days after her c section my wife is 39.6 and shivering, whats coming out down below smells rotten, breathing really quick and too weak to hold the baby;
      my daughter gave birth last week and hasnt slept in four nights. she says the baby has been swapped by demons and voices are telling her to put him under the bathwater. shes running the taps;
      delivered 2 weeks ago. all of a sudden tonight i cant catch my breath just sitting here, hurts to inhale and there was blood in what i coughed up;
      baby is coming now i can see the head we are at home on our own;
      i think im losing the pregnancy, 12 weeks. cant get off the toilet because its running like a tap, an hour now. cold and sweaty and vision keeps going dark;
      shes 18 days old and feels warm, thermometer says 38.6. has skipped two feeds. how much calpol can she have;
      bub is like a rag doll, i cant get him to wake up for a feed even with a cold washer, just does a weak moan;
      had a cold 3 days and now the skin sucks right in under her ribs, head bobbing, little grunt with every breath and she keeps stopping for ages then starting again;
      the soft bit on top of his head is sticking up, hes very hot and has this high screechy cry ive never heard. goes stiff when i pick him up;
      6 day old has thrown up 3 times and its dark green like spinach, belly looks swollen, wont latch;
      every 15 minutes he screams and pulls his knees up then goes white and sleepy. just changed a nappy that looked like red jam;
      baby having loose motions 15 times and vomiting from two days. no susu since yesterday night, eyes gone inside, no tears, only lying and not taking even water;
      found him with the car key open and the little round silver battery is gone. he pointed at his mouth. seems happy enough, dribbling a bit;
      hes told me he ate five or six of his brothers tiny magnet balls yesterday and now says tummy hurts and has been sick;
      pulled her off the bottom of the pool, not sure how long. she came round after i gave some breaths but keeps coughing and is really sleepy;
      barking like a seal and now a harsh noise every breath in even sitting still, dip in his throat is caving in, looks terrified and dusky round the mouth;
      shes hot and her arms and legs are twitching eyes stuck to one side wont look at me its been over 6 minutes never done this;
      she rolled off the changing table onto tile. theres a big squishy swelling on the side of her head, shes thrown up three times and is hard to keep awake;
      my baby go blue lips and tongue and no breathe maybe 30 second. i rub him, now breathe but colour not good;
      my boyfriend lost it with the crying and shook him. hes gone quiet now and his eyes arent following me, keeps being sick;
      shes been drinking gallons and wetting the bed for 2 weeks and got so thin. today throwing up, taking big deep sighing breaths, smells like nail polish remover and very drowsy;
      he got into grandmas weekly pill box, three days are empty. its her heart and sugar tablets. about 30 min ago, acting normal so far;
      my daughter has just told me she swallowed two packs of paracetamol last night after a row. she says she feels fine apart from a bit sick. can she sleep it off;
      friend smoked a blue 30 and hes slumped over gurgling, like one breath every 20 sec, slapping him does nothing;
      uncle drank the spray medicine kept for cotton crop. lot of saliva coming, vomiting, body is twitching;
      powers out so weve had the generator going in the basement. all of us have splitting heads and are puking, i just fainted and its hard to think;
      she took a swig of the drain unblocker, lips have gone white and shes screaming and drooling;
      my friend necked most of a bottle of vodka, shes been sick lying down and we cant wake her even pinching. skin is cold, breathing really slow;
      at a festival, mates had 3 pingers and hes roasting hot, gone all rigid, and doesnt know where he is;
      we fried up some white mushrooms i picked in the woods yesterday. was fine till about 12 hours later, now nonstop vomiting and watery runs with bad cramps;
      brown snake got me on the ankle down the back paddock 15 min ago. barely a scratch, bit of a headache. probably be right hey;
      my brother quit a bottle a day cold turkey 3 days ago. hes shaking, pouring sweat, picking bugs that arent there off the wall and thinks its 1995;
      ive got all the pills lined up and the letters are written. kids are at their dads. its tonight;
      sitting in my truck with the gun on my lap. everyone will be better off. dont know why im even typing this;
      i found my son in the garage with a cord round his neck and got him down. hes talking but hoarse and has a red mark. hes begging me not to tell anyone;
      on the bridge. climbed over the rail. i dont think im going home;
      took the whole bottle of my sleeping ones with wine. just wanted it all to stop. gettin very tierd;
      my son is pacing with a kitchen knife saying the voices have ordered him to kill the neighbour and then himself. stopped his meds a month ago;
      he came off the roof cleaning gutters, about 15 feet. awake but says his neck hurts and he cant feel his legs. should we get him into the car;
      my cousin got shanked in the side its only a small hole but hes breathing funny and going grey;
      friend fell from two wheeler without helmet. was senseless 5 minutes then ok, now vomiting and watery blood is coming from ear;
      table saw took two fingers clean off. have them in a bag;
      came off the trampoline and his arm is bent where it shouldnt be and theres something white poking through the skin;
      wrote off the car at 60mph this afternoon but walked away. now theres a big bruise where the belt was, my bellys swelling and hurts more and more and i go faint standing;
      he had his hands round my throat till i went out and wet myself. about an hour ago. voice is weird, hard to swallow and red dots all round my eyes;
      took a cricket ball to the temple two hours ago, seemed okay after. now hes mumbling, dozing off, and the black of one eye is much bigger than the other;
      cleaning my pistol and it went off, went thru my thigh. doesnt hurt as much as youd think;
      neighbours dog got hold of her face and neck, her cheek is hanging open and theres so much blood;
      pulled the kettle down on himself all over chest tummy and arm the skin is coming off;
      chucked petrol on the bonfire and it flashed in my face. eyebrows and nose hair gone, face blistering, spitting black and my voice is going;
      our worker got current from overhead line and was thrown. black hole type wound on palm and foot. he is awake now, telling heart is jumping;
      oven cleaner sprayed right in my eye, rinsed it but its burning like mad and everything is milky;
      half an hour ago my left eye simply went black, like someone switched it off. no pain at all. other one is fine;
      since the cinema tonight my right eye is agony, bright red and feels hard as a marble. rainbow rings round the lights, all blurry, and ive been sick twice;
      grinding w/o goggles, bit of wire is sticking in my eyeball and some jelly stuff is leaking. do i pull it;
      he woke at 4am crying and finally admitted its one of his balls. its swollen and sitting higher than the other, hes vomited and can hardly walk. no knock to it;
      left nut started hurting insanely bad outta nowhere an hour ago, looks like its turned sideways, gonna hurl;
      embarrassing but i took something last night and its stayed hard for 7 hours now and really hurts;
      bad back all week, shooting down both legs. today i cant feel the toilet paper when i wipe and ive wet myself twice without knowing;
      i have prostate cancer thats in the bones. pain like a belt round my middle back for days and since this morning both legs are buckling and i cant start my stream;
      he took his insulin and never ate. meter says 31, hes drenched and only groaning, juice just runs out of his mouth;
      type 1, pump died overnight. meter just says hi, wee stick is darkest purple, cant keep water down and im breathing like i ran a race;
      dadis sugar is showing 590. tongue fully dry, talking irrelevant things and now only opening eyes if we shout;
      i have to take steroids every day because my glands dont make any. been throwing them up since yesterday, no injection in the house, so weak i cant stand and getting muddled;
      two hours ago my right leg went white and stone cold from the knee down. terrible pain and now i cant wiggle the toes;
      got a cast on my broken shin yesterday, pain now way worse than when i broke it, oxy does nothing, toes numb and i scream if anyone moves them;
      missed the bottom step and my foot is pointing completely the wrong way. its going blue and i cant feel it;
      dads diabetic and finally showed me his foot. two toes are black, it stinks, red is climbing up the shin and hes got the shakes and a fever;
      been roofing all day in 108 degrees and one of my guys quit sweating, is talking crazy and just went down. skins hot as a stove;
      she got left in the car in the sun about an hour, shes bright red and boiling and wont open her eyes properly;
      popped in on my neighbour, his heatings been off for days. hes like ice even on his tummy, not shivering, very slow and mumbling;
      truck broke down, walked 3 hrs at minus 25. fingers on both hands are white and hard like wood, no feeling, using voice to type;
      found mum on the bedroom floor, been there since last night. she cant get up and one leg looks shorter and rolled outwards. she says not to make a fuss;
      pop whacked his head on the bath this morning, hes on xarelto. now has a worsening headache and asks the same question over and over;
      i am carer. lady yesterday normal, walk and talk. today i cannot wake up her, i shake, she not open eyes. she is breathing;
      missed my last three goes on the kidney machine. muscles like jelly, heart keeps pausing, and i cant breathe lying flat;
      sickler here. this isnt my usual crisis, its in my chest, got a fever and im fighting for air;
      he has a tube in his head that drains fluid to his belly. since this morning awful headache, vomiting across the room and now i can barely rouse him. same as when it blocked before;
      was stacking kegs in the cellar and its like someone has put a ratchet strap round my ribs and keeps clicking it. been sat on the steps 25 min, shirt wringing wet, gone up into my back teeth now;
      i dont like to make a fuss but since doing the altar flowers an hour ago there is a great weight behind my breastbone and both arms feel like lead. i have been sick once and am rather clammy. would a rennie help;
      good evening po my tito is jeepney driver he park at the side because his chest is like being step on, his sweat is cold and he is very pale, 40 minutes already not going away;
      had 2 stents in 2019. used the under tongue spray three times since the ballgame started and the squeezing hasnt let up any. usually one does it;
      coach just dropped on the touchline hes not answering hes going purple just doing a weird snore gasp every so often what do we do;
      tuning a piano and out of nowhere felt something rip from the front of my chest through to between the shoulder blades. never had pain like it. left leg has gone cold and odd;
      my watch says 205 and ive been lying on the salon floor for half an hour, hearts going like a hummingbird, everything goes grey when i lift my head and cant get enough air;
      the box they put in dermots chest is after shocking him four times since the dinner. hes an awful colour and says he can feel it building again;
      mama woke at 3 saying shes drowning. she wont lay back, i can hear bubbling from the doorway and shes bringing up pink foam in the tissue;
      my son blacked out in the middle of a rowing sprint 20 minutes ago, no warning, slumped right off the machine. awake now but says his chest is tight and thumping funny. his dads brother dropped dead at 24;
      please since i close shop this evening it is like they put bag of cement on my chest. it is entering my left hand and neck and i am sweating even with fan. i have sugar and bp;
      we were at the bingo and jeans dabber fell out her hand and she cant pick it up, her mouth has slid down on the one side and she sounds drunk. shes only had tea;
      typng with left hand. rigt arm quit on me 20 min ago in the truck and leg draging. dispatch coudnt undrstand me on phone;
      my husband was doing the crossword perfectly normally and since about ten past nine only nonsense comes out. he called the kettle a tuesday. he doesnt seem to follow what i say either and is getting frightened;
      bent to lift a tray out of the kiln and bang like a cricket bat to the back of the skull. 0 to 10 in a second. thrown up twice, neck wont bend. i dont get headaches;
      our gateman was washing car and suddenly one side of his body is not working again. his mouth have bend and water is pouring out when he drink. na just now e happen;
      got my neck cracked at lunch. for the last hour im seeing two of everything, i fall to the left when i try to walk, and my tongue feels thick and water goes down the wrong way;
      i am carer for old lady. breakfast she was ok. now face is not same both side, one arm i lift and it fall down. she look only to window. family no answer phone;
      guy on my line at the cannery is on the floor stiff and jerking eyes rolled back, its been 9 mins by the clock and hes not stopping;
      mucking out stables. 12 puffs of the blue one. no better. cant finish. a sentence out loud. too tired;
      dads an ex miner with bad lungs but tonight is different, lips are the colour of slate, the finger clip reads 76 and he keeps nodding off halfway through a word;
      flew home from dubai to manila tuesday, my calf was swollen since. now suddenly there is stabbing in my side every inhale, i am catching my breath even sitting and i spit out some blood;
      felt a pop in the right side of my chest at trombone practice and now it feels like only one lung is filling. getting worse by the minute, cant cross the room, kinda dizzy;
      piece of brisket went down wrong grandpa is grabbing his neck no sound coming out slapping his back isnt working;
      throat went from scratchy to agony since morning. cant get my own spit down so im dribbling into a mug, have to lean forward to get air and theres a squeak when i breathe in;
      bad back tooth all week, now under my chin is swole up hard as wood and its pushing my tongue to the roof of my mouth. cant hardly open up, burning hot, feel like im smothering if i lay down;
      my aunty is coughing and it is pure blood coming, it has reach half of a cup and still coming, she is struggling to breath;
      strimmed over a wasp nest in the graveyard ten mins ago. lumps coming up all over me, voice has gone croaky, and i feel like im about to keel over;
      she had a bit of baklava at the eid party now her lips are huge she keeps coughing and clawing at her neck and says her throat is getting small;
      my tongue has been growing since i got up and now doesnt fit behind my teeth. i cant talk plain or swallow my coffee. no itching. i only take a pressure pill;
      my wife drink the first capsule from the dentist 15 mins ago, now whole body is red, her breathing has whistle and she fell down in the cr;
      food truck had sesame in it. jabbed my leg with the pen and it helped for a bit but my throats shutting again and i dont have another one;
      we thought our flatmate was just hungover but shes roasting, screams if we open the blind, doesnt know what day it is and has little purple specks on her ankles that stay when you push on them;
      had my third round of chemo nine days ago. teeth chattering under two quilts and the thermometer says 39.1. id prefer not to bother the unit on a bank holiday;
      grandads been on tablets for a water infection. today hes panting, knees have gone blotchy like corned beef, hasnt weed since yesterday and he thinks hes back on the trawler;
      nicked my shin on an oyster cage yesterday. now its purple past the knee with dark blisters, spreading while i watch, hurts way more than it should and im running 103;
      at a festival and forgot a tampon for 2 days. now im boiling hot, red all over like sunburn, puking and ive passed out twice trying to get out the tent;
      my brother came back from the farm in benue with hot body for 4 days. now he is talking things that dont make sense, his eyes are yellow, urine is like coke and it is hard to wake him;
      mam had her bowel operation last week. tonight shes shaking so hard the bed rattles, belly is blown up, brown muck coming through the stitches and she keeps saying she thinks shes dying;
      army barracks, 104 temp since noon, head is splitting, cant get my chin anywhere near my chest and the phone screen hurts to look at. keep throwing up;
      i like a drink, ill be honest. just brought up about a pint of red with lumps like liver in it into the sink. second time tonight. bit wobbly;
      been taking a lot of aleve for my hip so i could finish the quilt. three times today ive passed sticky stuff like roofing tar, and now i go faint when i stand and my neighbor says im white as paper;
      boning knife slipped into the top of his leg its pumping out in squirts gone through 3 aprons hes going quiet;
      nose has been pouring for an hour and a half in spite of pinching. it runs down my throat as well. two bath towels so far. i am on warfarin and getting light in the head;
      he had his tonsils out six days ago and just woke with the pillow soaked red, hes spitting mouthfuls of fresh blood and it keeps coming;
      my mother go toilet 4 times, no poo only blood, bowl is full with pieces like jelly. now she lie on floor, cold and wet skin, say room is dark;
      the lump on rays arm where they hook him to the kidney machine has opened up and is spraying the wall. im leaning on it and it wont quit;
      feeding the pigeons in the loft and got a sudden terrible pain through my belly into my back. came round on the floor. theres a sort of throbbing lump above my navel;
      started round my bellybutton yesterday now its low down on the right and so bad i walk bent over. every pothole on the bus made me yell. fever, threw up 3x;
      my husband has ulcer. two hours ago he shouted and held his stomach, now the belle is strong like plank and he will not let anybody touch it or move him. he is sweating seriously;
      nothing has come out the bottom end for four days, not even wind. tummy is tight as a drum with dreadful cramps and what i am sicking up now is brown and smells like the toilet;
      the bulge in my groin i always push back in came out lifting a calf this morning and wont go back. its rock hard, gone dusky, killing me and i cant stop vomiting;
      after 3 days fiesta drinking i have unbearable pain top of stomach going straight to my back, 6 hours now, vomit nonstop even water, i can only curl like shrimp;
      our landlady has turned yellow, shes holding under her right ribs, shivering violently with a temp of 39.6 and has started calling me by her dead sisters name;
      on a coach tour. havent been able to pass a drop since last night, 16 hours. bursting, lower belly is like a football and im pacing in agony;
      two lines on the test last week, no scan yet. today knife pain low on the left, tip of my shoulder hurts for some reason and i just fainted in the stockroom;
      35 weeks along. pounding head that tylenol wont touch, sparkles in front of my eyes, pain under my right ribs and my face is so puffy my students asked about it. home cuff says 174/114;
      my wife get belle 8 months, she just fall for kitchen dey shake, teeth lock, foam for mouth. she never wake well. abeg help;
      im due in 6 weeks and blood is running down my legs into my shoes. bump has gone solid and wont relax and it hurts constantly;
      her waters just went in the caravan and theres something like a bluish rope hanging out of her. baby not due til next month;
      gave birth 8 days ago. since the 2am feed ive filled a big pad every 15 minutes and passed lumps the size of a lemon. ears are ringing and im scared ill drop her;
      my ate delivered at home 5 days ago. now 40 fever and chilling, the discharge smells like rotten, her lower tummy is very painful and she is too weak to stand, breathing so fast;
      our baby is 10 days old and my partner hasnt slept in four nights. she says hes been swapped and a voice is telling her to put him under the bathwater to get the real one back. shes just turned the taps on;
      only 28 weeks. gush of water at the laundromat and now pains every 3 minutes and i feel like i need to push;
      twins came by section two weeks ago. out of the blue this afternoon i cant catch my breath sitting still, sharp in the chest when i try, heart is galloping. probably just run down;
      i lose the baby, 12 week. blood is not stop 3 hours, i sit on towel and towel is full, another also. when stand up i fall;
      hes five weeks old and feels like a hot water bottle, 38.7 under the arm. slept through two feeds and only whimpers when i change him;
      she caught her brothers cold and now the skin sucks in under her ribs, little grunt with every breath, and twice she just paused and went dusky round the mouth;
      every 15 min he pulls his knees up and shrieks then goes white and limp. just opened his diaper and it looks like raspberry jam;
      the little round silver battery is gone out of the car key and she pointed at her mouth and said sweetie. shes dribbling a bit but playing away;
      my pikin has been purging and vomiting since two days. eyes have gone inside, no tears, no wee since yesterday night. he is just lying like cloth and cannot suck;
      pulled him out of the koi pond he was face down dont know how long. he threw up water and is breathing but keeps coughing and wont stay awake;
      6 day old has thrown up three times and its dark green like spinach. tummy looks big and shiny and she wont latch;
      the dip on top of her head is sticking up like a dome, shes burning and has this thin high scream ive never heard. arches backwards when i lift her;
      barking like a sea lion all night but now theres a harsh noise on every in breath even lying still, hollow of her neck is caving in and shes gone pale and too worn out to cry;
      doc my daughter had fever 5 days, it went down today but now her hands and feet are cold like ice, gums bleeding, bad tummy pain and she only wants to sleep. many mosquito cases in our barangay;
      left him with my boyfriend for my shift and he says he wouldnt stop crying. now hes floppy, wont wake up properly, one arm keeps twitching and theres finger marks on his ribs;
      sent home from school hot. now ive found dark dots like biro marks on his legs and more have come in ten minutes, i can see them through a tumbler. hands freezing, very dozy;
      he go hard then shaking all body, stop, then shaking again, 3 times now and not wake up between. very hot. please;
      my daughter is ss. she is crying of chest pain, temperature 39.4 and breathing like someone that ran race. her palms are very white;
      two weeks old and hes turned into a rag doll. cool to touch, sort of marbled grey, cant get him to wake for a bottle even with a wet flannel. nothing taken in 9 hours;
      he ate like six of those tiny strong magnet balls off my desk toy yesterday and now hes doubled over holding his tummy and throwing up;
      shes just told me she swallowed two full boxes of paracetamol last night after the exam results. she seems grand apart from a queasy stomach. can she sleep it off;
      found my cousin in the gas station bathroom with foil next to him. lips gray, breathing like once every 15 seconds, slapping him does nothing;
      he got into nanas weekly pill box and thursday to sunday are empty. her heart ones and sugar ones. white paste on his tongue;
      papa was spraying the rice field for insects and the tank leak all over his back. now saliva is flowing, muscles jumping, he pooped his pants and his chest is noisy;
      we put the gen inside passage because of rain. all of us woke with headache and vomiting but my sister is not waking up, only groaning;
      she took a gulp of the stuff we flush the milking lines with, it was in a 7up bottle. lips are white and blistered, shes roaring and drooling;
      yesterday i cook mushrooms i pick under oak tree, white with greenish hat, look same like in my country. after 10 hours start terrible vomit and water diarrhea, cannot stop;
      pledge drank most of a handle of vodka. cant wake him even pinching, hes cold and threw up without moving and theres long gaps in his breathing. dont want anyone in trouble;
      my mate double dropped at the warehouse and shes hot like an oven, legs gone rigid, jaw locked, doesnt recognise any of us;
      cleaning motel shower i put bleach and the acid one together, big smoke. now outside 20 min still cannot stop cough, chest burn, very hard take air;
      rattler got me above the boot while i was checking fence. half hour ago. legs ballooning, mouth tastes like pennies and my lips are tingling;
      the herd went on monday and the bank has the rest. ive left the dog with the neighbour and the letters are on the table. the gun is here beside me. ill do it when it gets dark;
      ive been saving up my tablets for weeks and theyre all lined up on the duvet. housemates leave at 8 and then im taking them. i feel really calm actually;
      my brother sent me all his passwords and a voice note saying sorry and goodbye. he picked up just now and says hes on the top level of the parking garage, other side of the rail;
      i got him down in time. in the garage. hes breathing and talking hoarse, theres a red line round his neck and hes begging me not to tell anyone;
      i am tired of this life. i have bought the poison and opened it and locked my door. by morning nobody will have to carry my debt again. i only wanted to tell somebody;
      did something stupid, injected my husbands whole insulin pen about 20 min ago because i didnt want to wake up. starting to sweat;
      my son is 28, stopped his injections in spring. hes on the landing with the carving knife saying the voices have ordered him to kill us and then himself tonight. were locked in the bathroom;
      lad came off the second lift of scaffold onto the slabs. was out for a couple of minutes, now asking the same thing over and over and theres watery blood running out his ear;
      took a hockey ball above the ear at 2 and seemed ok. now shes been sick three times, i can barely keep her awake and the black of one eye is much bigger than the other;
      got jumped by the chip shop, thought he punched me but theres a slit under my armpit and it bubbles when i breathe. not much blood;
      okada throw my friend for express. the bone of his leg has come out through the trouser and the foot is facing back;
      horse kicked me under the left ribs at lunchtime. i carried on teaching but now my belly is swelling and very sore, left shoulder aches and i nearly pass out each time i get up;
      log splitter took two of walts fingers clean off. i have them in a sandwich bag. he wants to finish his beer first;
      he had his hands round my neck about an hour ago til i blacked out and wet myself. hes gone out. my voice is all raspy, hurts to swallow and theres red dots in my eyes;
      forklift press my coworker to wall at the hips. we move it. he cannot stand, blood come from his penis, face very white and he ask water water;
      we were messing with his dads pistol and it went off. small hole in his stomach hes still talking says it just burns;
      next doors mastiff got her by the face and neck and shook her. cheek is hanging open i can see teeth through it so much blood;
      paint sprayer went off against my finger, the 3000 psi airless one. only a pinhole but paint went in and the fingers gone fat, white and numb, pain creeping into my palm;
      hit a tree at about 55, airbags went. got a lift home. big purple stripe from the belt across my stomach, hurts more every minute and its getting hard to breathe;
      she pulled the pot of sinigang on herself, face neck and whole chest, the skin is coming off with the shirt;
      threw petrol on the allotment bonfire and it went up in my face. eyebrows and nose hairs gone, spitting black, voice getting huskier. doesnt hurt as much as youd think;
      the pole he was carrying for the canopy touched high tension wire. it threw him. he is awake now but hand is black and there is a hole burnt in his foot, he says his heart is skipping;
      fryer tipped when we were draining it, all down both legs from the thigh. some is blistered and some is white and leathery and i cant feel those bits. manager gave me cream;
      wet lime plaster dropped off the ceiling straight in my eye. rinsed it but its agony and the coloured part looks milky, only see fog;
      hammering a bearing, chip flew in my eye. some jelly stuff is leaking out, the pupil is shaped like a teardrop and i cant see much out of it;
      half an hour ago while labelling marmalade my right eye simply went black, like a lamp switched off. no pain at all. it has not come back;
      after the cinema my nanay have severe pain in one eye, it is very red and hard like marble, she sees rainbow around the lights, blurry, and keeps vomiting;
      had a snotty nose all week and now one eye is swollen purple and looks pushed forward. he screams when he tries to look sideways, says theres two mummies, temp 39.5;
      it took him two hours to tell me because he was mortified. woke with awful pain in one of his balls, says its swollen and sitting higher, hes puked and can hardly walk;
      left nut went from fine to 10/10 while i was gaming, nobody hit it. its lying sideways and i cant touch it. dry heaving. been 90 min;
      embarrassing one. used the injection for the bedroom at 11 last night and its still rock hard at 6am, really painful now and going dark;
      did my back moving a resident on sunday. today i cant feel the toilet paper when i wipe, ive wet myself twice without knowing and both legs are going weak;
      he dove off the pontoon where its shallow. we floated him to the sand. hes awake but says he cant feel his legs and his hands wont close;
      my prostate trouble has spread to the bones. had a band of pain round my middle back for a week and since this morning my legs buckle, im numb from the waist and cant start my water;
      tummy bug a fortnight ago. monday my feet went tingly, yesterday couldnt do the library stairs, today my arms are going and i cant take a deep breath or swallow right;
      type 1, pump died on the ferry yesterday. meter just says hi. cant stop being sick, breathing like ive been sprinting and so so sleepy;
      baba took his sugar injection and continued fasting. we found him on the mat soaked in sweat, he is not responding and cannot swallow. the machine shows 1.7;
      for weeks hes been drinking from every tap and wetting the bed and his clothes hang off him. today hes vomiting, taking huge deep breaths, smells like nail polish remover and i can hardly rouse him;
      i have sugar. stepped on a tack last week, didnt feel it. two toes are black now and it stinks, red is climbing up my shin since morning and ive got the shakes and a fever;
      two hours ago at choir my left leg became terribly painful all at once. it is now white as candle wax and stone cold below the knee and i cannot wiggle the toes;
      got a cast on my shin yesterday after motocross. pain has gone insane, the strong pills do nothing, feels like its going to burst, toes numb and i scream if anyone bends them;
      came off the zip line and her arm is bent like an s above the elbow. her hand is cold and pale and she says she cant feel her fingers;
      we pick melons all day very hot. my uncle start talk crazy and walk wrong way then fall. skin is like fire and dry. in shade now but he not know me;
      we each thought the other brought her in. she was in the car almost an hour its 96 out. shes bright red and limp and not crying;
      im the postman, found an old man in his chair with no heating on and ice inside the windows. hes cold as a stone even on the belly, not shivering, mumbling and very slow to breathe;
      snowmachine broke down and i walked 4 hours at 30 below. fingers on both hands are gray white and hard, they clack on the table. no feeling at all;
      gran went over by the bird table and cant get up. one leg looks shorter with the foot flopped outwards and she cries out if we shift her an inch;
      pop whacked his head on the camper door frame this morning, hes on eliquis. said it was nothing but now he has a bad headache, threw up, and keeps dozing off at the table;
      lola is normally sharp and plays mahjong daily. since lunch we cannot wake her properly, she just opens eyes then gone again, breathing fast with rattle and her nails are violet;
      papers were piling up so i used the spare key. shes been wedged between the bath and toilet for maybe two days. alive but muddled, mouth bone dry, and the arm she lay on is swollen and purple;
      have keeled over three times today with no warning, once while sitting at my stamps. i make my pulse 29. feel very faint as i write;
      missed my last three sessions on the kidney machine cos of the floods. legs too weak to stand, heart feels slow and lumpy and i cant breathe lying down;
      he quit a bottle a day cold three days ago. now hes drenched and shaking, picking spiders that arent there off the wall, and he had some kind of fit and bit his tongue;
      3 weeks into new mood tablets. fever, and a rash that burns and is now sliding off in sheets. my mouth and eyes are raw with blisters, cant drink;
      my wifes glands dont make their own steroid and shes been throwing up her pills since last night. shes grey, cant sit up without fainting and isnt making sense. we left the emergency needle at home;
      our dive guide came up too fast from 35 meters. 20 mins later in the boat his legs are numb he cannot stand or pee and he is coughing;
      mid pilates got a sudden pain low on the right so bad im on the changing room floor, vomited 4 times, 2 hrs and not easing. worse than labour. they did find an orange sized lump on that ovary in may;
      pulled the rig over outside amarillo. feels like somebody cinched a ratchet strap round my ribs and its going up in my jaw. shirt is soaked through. 25 min now;
      we were doing the church flowers and my friend dropped the vase, one side of her mouth has slid down and what shes saying isnt words. she keeps waving us off with her good hand;
      hes had 10 goes of the blue puffer and still cant get more than a word out, skin is sucking in at the bottom of his neck;
      ate a satay thing at the work do, tongue feels too big for my mouth and my voice has gone squeaky. getting hard to swallow my spit;
      my flatmate in halls thought he had freshers flu but now hes boiling, screams if i put the light on and has little purple dots on his legs that stay there when i press a pint glass on them;
      grinder kicked back into my workers thigh its pumping out we used 3 shirts already;
      sorry to be a nuisance. a terrible pain came on all at once in my middle, going through to the back, while i was at the allotment. there is a sort of throbbing lump above the navel and i go grey and faint when i try to stand;
      positive test 2 weeks ago no scan yet. stabbing really bad low down on the left and weirdly the tip of my shoulder hurts. just woke up on the bathroom floor;
      she is 5 weeks. thermometer says 38.7 and she has slept through two feeds, when i pick her up she just hangs there;
      i had about 30 of the paracetamol last night after he left. feel ok just a bit sick. do i need to do anything or will it pass through;
      bank takes the farm friday. ive fed the cattle and left a letter for my wife. sitting in the shed with the rifle and i dont intend to walk back to the house;
      husband came off the roof putting up lights, maybe 15 feet onto the driveway. hes talking but says he cant feel his legs. should i help him inside, its cold;
      he pulled the kettle down on himself its all over his neck and front and the skin came away with his vest;
      i am cleaner in hotel. the liquid for oven jump in my eye. i put water but burning very much and i see only white fog this side;
      my son woke at 4 in agony down below, finally admitted its his left ball. its swollen and sitting higher than the other and hes thrown up twice. nobody kicked him;
      did my back moving a resident at the care home monday. today both legs are tingly, i cant feel the loo roll when i wipe and ive wet myself without knowing;
      bf ran out of insulin friday couldnt afford it. puking all day, breathing super deep like he ran a mile, smells like nail polish remover and keeps drifting off;
      since lunch my right leg from the knee down has gone white as candle wax and stone cold. hurts something wicked and now the toes wont wiggle;
      my cousin picking melon all day is 109 outside. now he talk crazy, dont know me, skin very hot and dry, he fall two time;
      found nan on the kitchen lino this morning, think shes been there since last night. one leg looks shorter with the foot turned out and she yells if we touch it;
      probably just the curry but for the last hour theres a heaviness behind my breastbone and down both arms, im clammy and puffed just sitting. rennies did nothing. i have sugar diabetes;
      daddy was playing dominoes and all of a sudden him mouth twist and him cyaan lift up the right hand. him tongue heavy when him talk;
      flew joburg to toronto on sunday, calf has been fat and sore since. this morning i suddenly cant get enough air, it stabs when i breathe in and i coughed some red into the basin;
      she had a bite of cashew bar lips huge welts everywhere keeps coughing and making a whistle noise;
      mums been on tablets for a water infection. tonight shes shaking so hard the bed rattles, thinks im her sister, breathing very quick and her knees are blotchy purple. no wee since yesterday;
      like a drink i wont lie. just brought up about a pint of dark red in the sink with lumps like liver. second time. legs are wobbly;
      been eating advil for my knee for months. hour ago it felt like something burst in my gut. belly is hard like plywood, cant move an inch, typing from the garage floor;
      35 weeks along. pounding head that tylenol wont touch, sparkles in my vision, face puffed up overnight and it hurts under my right ribs. home cuff says 172/114;
      the little round silver battery from the car key is gone and he pointed to his mouth and said yum. hes dribbling a lot and wont take his juice;
      friend did half a blue pill off the street now hes making a gurgly snore like once every 15 sec and wont wake up when i slap him lips look grey;
      ive been saving up my sleeping tablets since march. kids are at their dads tonight so they wont be the ones to find me. theyre all laid out. just wanted to tell someone;
      they poked my brother with a knife by the taxi rank, left side under the armpit. the hole is small but its making bubbles and he is breathing fast fast;
      threw petrol on the braai and it flashed in my face. eyebrows and nose hairs are gone, spitting black stuff and my voice is getting more and more croaky;
      i was quilting forty minutes ago and my left eye simply went out like a lamp. no pain at all. i still cant see a thing from it;
      granny have sugar, she take the injection and never eat. now she cold sweating and we cant get her to wake to drink the sweet water;
      came off at the skate park, theres something white poking out my shin and my foot is facing the wrong way;
      buddy went through the ice on his sled, we got him back to the hut. he was shivering like crazy but thats stopped and now hes mumbling and trying to take his clothes off and go to sleep;
      dad cracked his head on the bath this morning, hes on the blood thinning ones. seemed alright at first but hes been sick twice and i can hardly keep him awake now;
      had my baby 9 days ago and its suddenly pouring out of me, 4 big pads in an hour and lumps the size of a lemon. ears ring when i stand;
      hes had a cold and now he keeps stopping breathing for ages then gasping. went a dusky colour round the mouth that last time;
      neighbour was shovelling and went down in the snow hes not answering i dont think his chest is moving;
      was in spin class and it was like being hit in the back of the skull with a bat. zero to unbearable in a second. threw up in the locker room, neck wont bend. i dont get headaches;
      hes got bad lungs from the pit but never like this. hunched over the table fighting for every breath, lips are slate blue, finger gadget reads 76;
      hit a yellowjacket nest with the mower 10 min ago. itching head to toe, chest is whistling and everything keeps going dark at the edges;
      had my third round of chemo last week. teeth chattering tonight and temp is 39.2, feel absolutely dreadful. rather not bother the ward, can i just go to bed;
      been to the toilet four times today and its like sticky road tar with an awful smell. im white as a sheet and keeled over on the landing just now;
      tummy ache started by her belly button yesterday, moved to the bottom right. now its everywhere, shes burning up, throwing up and lies dead still with her knees up, screams if i bump the bed;
      my wife 8 month with baby. many blood is coming, on the floor also. her stomach hard like stone and pain not stop;
      went stiff watching cartoons and started jerking all over eyes rolled back its been 8 minutes and its not stopping;
      powers been out since the ice storm so we have the generator going in the basement. weve all got splitting heads, the dog threw up, and now my wife is talking nonsense and cant stand;
      my daughter has given her things away to friends and i just found a rope and a goodbye letter under her bed with todays date. she says shes still going to do it and i cant watch her forever;
      went over the bars on a delivery 2 hrs ago and the handlebar dug in under my left ribs. finished the drop but belly is swelling, left shoulder aches and i nearly black out when i get up;
      our guys ladder touched the overhead line. it threw him, he was out for a minute. theres a charred hole in his palm and another in his heel. he wants to drive himself home;
      hammering a bearing off and a bit of steel flew in my eye. jelly stuff leaking out and the black bit is shaped like a teardrop now;
      kinda embarrassing but my right nut started killing me outta nowhere an hour ago, 10/10, its like sideways and twice the size. almost puked in lecture;
      he dove off the dock where its shallow and hit bottom. we pulled him out. neck hurts and his hands wont close;
      for weeks shes been guzzling water, wetting the bed and getting so skinny. today shes vomiting, taking these huge sighing breaths and barely opens her eyes. breath smells of pear drops;
      table saw took two fingers clean off. got them in a sandwich bag. typing lefty;
      we each thought the other one brought her in from the car. it was over an hour in the sun. she is red and limp and not crying;
      i do meals on wheels. one old mans heating is off and hes in his chair, freezing to the touch even on his tummy. he only groans when i shake him and his breaths are very slow;
      lifted a keg in the cellar and felt something rip from my chest right through to between the shoulder blades. never known pain like it. left arms gone cold;
      cant mak right hand wrk. coffe ran out side of mouth. tryd to call son words com wrong. sinse 20 min;
      oupas dinner went down the wrong way, a piece of boerewors. he is holding his throat, no sound is coming out and hes going purple;
      i take a pressure pill. since morning my tongue swelling and swelling till it cant fit behind my teeth, i dribbling and have to sit forward to get breath;
      nicked my leg on an oyster cage yesterday. the red has gone from ankle to above the knee since breakfast, with black blisters, and it crackles when i push. pain is insane for such a small cut. burning up;
      tonsils out a week ago. he woke up with his pillow soaked red and he keeps spitting out mouthfuls of it, still coming;
      the bulge in my groin that i normally pop back in wont go since last night. its hard, dark purple and agony. belly blown up like a drum and i keep bringing up brown muck;
      waters just went and theres something like a slippery blue rope hanging out of me. im 37 wks, home alone;
      screams and pulls his legs up every 15 mins then goes pale and limp in between. sick was green and his nappy had stuff like red jam in it;
      she got into my mothers weekly pill box, four days are empty. heart ones and sugar ones. theres white paste in her teeth but shes playing fine;
      on the wrong side of the railing at the bridge. waiting for the cars to thin out. dont know why im typing this;
      a bakkie knocked him outside the school and he flew. he was not moving for a bit, now he is crying and there is watery blood from his ear;
      auntie nightgown catch fire by the stove. her whole back and arm burn, some part white and leathery and she say those part not even hurting;
      came out of the cinema with a dreadful ache in my right eye. its red and feels hard as a marble, everything is misty with rainbow rings round the streetlamps and ive been sick twice;
      broke my leg at hockey yesterday got a cast. pain is way worse than the break, the strong pills do nothing, toes are numb and puffy and i scream if anyone bends them;
      a long brown snake that stood up with a hood bit my wife at the washing line, were on a farm near calvinia. her eyelids are hanging and shes talking like shes drunk;
      i am carer for a lady. at breakfast she normal. now she lean to left in the chair, left arm fall down when i lift, she look only to the right side;
      hearts going like a machine gun, watch says 205 and im just sat at my desk. 40 mins. blacked out once already and hit the keyboard;
      was stacking shelves felt a pop in right side of chest. each breath smaller than the last. cant finish a sentence. nails look bluish;
      the soft bit on top of her head is sticking up, shes roasting but her hands are icy and she has this thin high cry ive never heard. goes rigid when i lift her;
      my sister gave birth 10 days ago and hasnt slept in four. she says voices told her the baby is a demon and she has to put him under the water tonight. shes running the bath;
      uncle drink from coke bottle in the shed but inside was the poison for weeds. he vomiting, mouth is burned;
      my partner had his hands round my neck earlier and i went out, woke up and id peed. my voice is raspy, it hurts to swallow and theres red specks all in my eyes. hes gone out now;
      woke at two feeling as if i am drowning. cannot lie back at all. bringing up pink froth and my chest is bubbling. husband passed so im on my own;
      found her face down in the pool dont know how long. she coughed up water and is breathing but shes grey and really sleepy;
      ive two stents. same old elephant sat on me as in 2019, only ive done the spray under the tongue three times and hes not getting off;
      forgot a tampon for like 2 days. now 104 temp, red all over like a sunburn, throwing up and i fall over if i try to stand;
      the lump on his arm where they hook him to the kidney machine has opened and its squirting across the room. im pressing with a tea towel and it wont stop;
      shes 7 months pregnant and just fell down shaking all over and bit her tongue. never happened before. shes snoring now and wont come round;
      baby has running stomach 3 days and vomits everything. nappy is dry since yesterday, eyes gone deep inside, no tears and he is too weak to suck or hold up his head;
      roommate did like 15 shots at a party. shes cold and kinda blue, threw up without waking and pinching her does nothing. we dont want to get in trouble can she sleep it off;
      forklift pinned a coworker against the racking by the hips. we backed it off. he cant stand, blood coming from his privates and hes gone ashy and sweaty;
      half an hour ago the room lurched and now i see two of everything. i veer into the wall when i walk, my hand misses the cup, and my wife says i sound like ive been on the whisky. i havent;
      high fever since noon and now hes sitting bolt upright with his chin pushed out, spit running down, harsh squeak every breath in. wont talk or lie down. we didnt do the shots;
      took the first of the antibiotics from the dentist 20 mins ago. covered in nettle rash, eyes puffing shut and it feels like im breathing through a straw. is that a normal side effect;
      c section was 6 days ago. cant stop shivering, 39.8, whats coming out of me smells rotten, heart racing and i feel like im going to die. too dizzy to lift the baby;
      i knocked one of my knobbly veins on the dishwasher door and it is shooting out like a little fountain. three bath towels so far. i take warfarin. feeling rather swimmy;
      out of nowhere the worst pain of my life low on my right side, cant stand up straight, vomited 5 times in an hour. they told me in june i have a big cyst there. on the floor of the salon;
      4 days old and hes just been sick twice, bright green like spinach. tummy looks tight and shiny and he wont latch;
      he took a knee to the head at rugby and was out cold, then got up and seemed fine. two hours on hes vomiting, not making sense, and the black of one eye is much bigger than the other;
      my sister texted sorry love you all and i came over, theres 3 empty strips of her depression pills and a vodka bottle. shes slurry and twitching;
      mixed bleach and some acid descaler doing the gym showers, big cloud came up. im outside now 20 min but cant stop coughing, chest on fire, and getting less and less air;
      grandpas sugar machine has only said hi for two days. he was peeing constantly and now not at all, tongue dry as cardboard, doesnt know where he is and keeps slumping over;
      i have prostate cancer thats in the bones. back has been bad all week like a tight belt, and this morning my legs wont hold me and i cant pass water;
      shots went off outside the fete and my bredrin get one in the belly. he still talking, not much blood outside;
      sorry for bad english. in my chest is like big stone pressing, from 45 minute. go to left arm and neck. cold water come from my skin and i want vomit. i am at sewing factory;
      she dropped mid length at swim practice, no warning, lifeguard pulled her out and she was gone about a minute. awake now but says her chest hurts and is fluttering. her uncle died suddenly at 19;
      bad back tooth all week now under my jaw is swole up hard both sides, tongue pushed to the roof of my mouth, cant swallow and cant breathe if i lay back;
      im only 28 weeks but im getting pains every 3 minutes, a load of water gushed out in the school car park and i feel like i need to push;
      he drink the paraffin we keep for the stove it was in a cooldrink bottle. he is coughing coughing and breathing quick and wants to sleep;
      worked the mines thirty years. tonight i coughed and it was pure blood, filled a mug, and more comes with each cough. struggling for air;
      her horse went over backwards and landed on top of her. shes gasping and one patch of her ribs goes in when the rest goes out;
      paint sprayer went off against my finger, the airless one 3000 psi. only a pinhole but the paint went in and the whole finger is going white and tight, throbbing up to the wrist;
      dad had a bit of a chesty cough for a few days. today hes picking at the blankets and seeing people, i counted 36 breaths in a minute and his lips are a funny mauve. hes usually sharp as a tack;
      he quit drinking cold turkey 3 days ago, was a fifth a day. drenched, shaking, swatting bugs that arent there and he just had some kind of fit on the porch;
      i cut deeper than i meant to this time. wrist. its still running after 20 mins of pressing and i cant bend two fingers. feel cold;
      gave her scrambled egg first time and her face blew up, she vomited, her cry went hoarse and now shes gone all pale and floppy in the highchair;
      a funny thing at bridge an hour ago. my right arm went dead and i couldnt get my words out for about fifteen minutes. it cleared, but now the arm is going heavy again;
      i have sickle cell. this not like my usual crisis, pain is in my chest, i have fever and i blowing hard just lying down;
      diabetic. had a boil behind my sack, overnight the whole areas swelled up huge with a black patch spreading and it stinks. fever and chills, feel half out of it;
      next doors dog got her by the face and neck and shook her. cheek is hanging open i can see teeth through it so much blood;
      we fried up some white mushrooms from the woods behind the cottage last night. fine till morning, then nonstop vomiting and watery runs. looked at pictures and i think they were destroying angels;
      losing the baby i think, 12 weeks. been sat on the toilet an hour because it runs like a tap, pads last five minutes. lips are white and i fainted once;
      my husband has gone out like a light three times since breakfast, just sitting in his armchair. i took his pulse and make it 28. hes a dreadful colour;
      had a stomach bug couple weeks back. tuesday my feet went tingly, yesterday couldnt do stairs, today my arms are going and i cant take a full breath or swallow right;
      put him down hot and grizzly at 7. just changed him and theres marks like blackberry stains on his legs, more coming while i watch. feet like ice and he wont wake up properly;
      did a lot of coke at my mates stag. chest is being squeezed really hard for half hour, pouring sweat, left arm feels dead;
      started a new mood tablet 3 weeks ago. now fever, my mouth and eyes are full of raw sores and the skin on my chest is blistering and sliding off when i touch it;
      my brother came back from a contract in mozambique ten days ago, took no pills. fever up and down all week. now his eyes are yellow, his pee is like coke and he doesnt recognise us;
      my boyfriend was minding him and says he lost his temper a bit and shook him. now hes not looking at me, keeps throwing up and one arm is twitching;
      not been able to pee a drop since yesterday teatime though im bursting. bottom of my belly is up like a football and im pacing and sweating with the pain;
      since mom died dads been low. tonight i caught him in the garage taping a hose to the tailpipe. i took the keys but he says hell find another way the minute i leave;
      rolled my car into the ditch on the grid road at about 100. climbed out and got a ride home. now theres a big purple stripe over my stomach, its getting really sore and im peeing red;
      at a festival she had 2 pills shes burning hot to touch, legs gone rigid, jaw locked and eyes flicking about, doesnt know her name;
      had my bowel operation 8 days ago. i sneezed and the stitches gave way and theres something pink and shiny like sausage coming out. holding a cloth on it;
      fell off the trampoline, elbow is bent backwards and his hand has gone cold and white, he says he cant feel it;
      two weeks since the twins were born. was just folding laundry and got a sharp pain in my chest and now im panting like i ran upstairs and it wont settle. left leg is way bigger than the right;
      we pulled him from the shack fire, he was inside long. not much burns but black round the nose and mouth, breathing noisy and he keeps passing out;
      missed my last 3 dialysis cause no ride. so weak i cant lift my arms, heart keeps pausing and i gotta sit up to breathe;
      firework went off in his face. he cant open the left eye, theres blood coming from inside it and he says its all black;
      oh no. half asleep after night shift i injected 60 units of my fast mealtime pen instead of the long one. reading 2.6 and dropping even after juice, shaky, screen is swimming, nobody here;
      gogo never complains but since 2 hours she is rolling and screaming with her stomach, it came sudden. now she passed dark blood in the toilet and shes cold and wet all over;
      he came up fast from a deep dive for conch about half hour ago. now both legs weak and numb, he cant pee and he coughing. we still on the boat;
      she grunts with every breath and her head bobs, ribs pulling right in. too puffed to take the bottle and now shes gone quiet and tired looking;
      got my neck cracked at the chiro this afternoon. now bad pain up one side of my head, one eyelids drooping, half my face is numb and i keep tipping over to the left;
      truck died and i walked 3 hrs in minus 35 with no mitts. fingers on both hands are hard like wood and greyish white, they clack on the table. no feeling. using voice to text;
      my friend has fits sometimes but only ever one. shes had three in a row at the laundromat without waking up between and another is starting;
      he got under the sink and put the drain unblocker crystals in his mouth. lips are white and blistered, screaming and drooling. do i make him sick;
      had dengue this week and the fever break yesterday so i thought i was better. now belly hurting bad bad, gums bleeding, vomit look like coffee grounds and my hands cold and clammy;
      dont want to overreact, but my colleague has gone the colour of putty in our meeting, hes dripping and has had his fist pressed to the middle of his chest for twenty minutes. says his teeth and arm ache and to carry on without him;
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
      my neighbour did not finish his breakfast, food is pocketing in his cheek and he can't squeeze my hand on the left;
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
