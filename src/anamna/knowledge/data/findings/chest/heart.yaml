chest_pain:
  name: Chest pain
  ages: 2-
  means: Pain or discomfort anywhere in the chest.
  ask: "{Do you} have pain or discomfort in {your} chest?"
  synonyms: [chest discomfort, chest hurts, thoracic pain, precordial pain, heart pain, heart hurts, pain in my heart, chest ache, pain over the heart,
    clutching his chest, lung pain, lungs hurt, twinges in chest, chest soreness, sore chest, chest twinges, stabbing in chest, pain in the thorax,
    precordial discomfort, cardiac pain, chest aching, discomfort in chest, anterior chest pain, chestpain, pain under left breast, parasternal pain,
    sore pecs, pectoral pain, pain under the left breast, inframammary pain, pain in the lower chest, pain in the hemithorax, pinch in my chest,
    stitch in my chest]
  background: occasional
  is: [chest pain, chest burning, chest cramp]
  snomed: 29857009
central_chest_pain:
  name: Central chest pain
  parent: chest_pain
  means: Pain in the middle of the chest, behind the breastbone.
  ask: "Is the pain in the middle of {your} chest?"
  synonyms: [substernal chest pain, retrosternal chest pain, retrosternal pain, substernal pain, pain behind the breastbone, midsternal chest pain, pain in the middle of my chest, pain in the centre of the chest, pain in the center of the chest, substernal discomfort, retrosternal discomfort, substernal, retrosternal, behind the breastbone, behind the sternum, sternal pain, breastbone pain, mid chest pain, midchest pain, centre of my chest, center of my chest, middle of the chest, midsternal]
  noun: chest pain
  snomed: 4568003
chest_pressure:
  name: Crushing chest pain
  restates: [pressing]
  common: Pressure on the chest
  parent: chest_pain
  means: A heavy, squeezing or crushing feeling in the chest.
  ask: "Does it feel like a heavy weight or squeezing on {your} chest?"
  synonyms: [chest pressure, chest heaviness, elephant on my chest, elephant sitting on my chest, weight on my chest, squeezing chest pain,
    band around chest, vice like chest pain, someone sitting on my chest, substernal pressure, chest being crushed, anginal pain, heavy chest,
    crushing chest, squeezing in chest, chest squeezing, band round my chest, band across chest, tight band around chest, pressure like chest pain,
    constricting chest pain, gripping chest pain, oppressive chest pain, chest oppression, retrosternal pressure, retrosternal heaviness,
    crushing substernal pain, crushing retrosternal pain, squeezing behind the breastbone, ton of bricks on my chest, chest in a vice, chest in a vise,
    levine sign, heavy feeling in chest, precordial pressure, heaviness in chest, heaviness in lower chest, weight on chest,
    tight band across the chest, pressure behind the breastbone, pressure behind the sternum, retrosternal squeezing, substernal squeezing,
    substernal heaviness, substernal tightness, retrosternal tightness, fist over the sternum, clenched fist over chest, strangling chest pain,
    choking chest pain, anginal chest pain, brick on chest, precordial oppression, precordial heaviness]
  is: [chest pressure, chest heaviness]
  noun: chest pain
pleuritic_pain:
  name: Pleuritic chest pain
  follows_from: [chest_pain.breathing]
  restates: [breathing]
  common: Chest pain on breathing in
  parent: chest_pain
  means: Sharp chest pain that catches with a deep breath or cough.
  ask: "Does the chest pain catch when {you} {take|takes} a deep breath?"
  synonyms: [pleuritic pain, pleuritic, hurts to breathe, pain on inspiration, pain with deep breaths, painful breathing, hurts when i breathe in,
    pain when breathing in, pain on deep breathing, hurts to take a deep breath, pain on breathing, pain with breathing, pain when inhaling,
    pain with each breath, pain on deep inspiration, inspiratory chest pain, stabs when i breathe, catches when i breathe, painful to breathe,
    painful inspiration, respirophasic, chest pain with inspiration, hurts when i inhale, hurts to inhale, catch in side when inhaling,
    pain increases with respiration, pain aggravated by deep inspiration, pain with respiration, stitch on breathing, stitch when breathing in,
    knife on breathing in, pain catches on each breath]
  noun: chest pain
  snomed: 2237002
chest_wall_tenderness:
  name: Chest wall tenderness
  follows_from: [chest_pain.touch]
  common: Chest sore to press
  parent: chest_pain
  means: A spot on the chest that hurts when pressed.
  ask: "Does pressing on {your} chest bring on the same pain?"
  synonyms: [reproducible chest pain, reproducible on palpation, reproduced by palpation, costochondral tenderness, tender ribs, sternal tenderness,
    tender costochondral junctions, reproducible with palpation, chest wall pain, chest tender to touch, chest hurts to press,
    chest hurts when pressed, pressing reproduces the pain, palpation reproduces the pain, tender sternum, tender breastbone, parasternal tenderness,
    costosternal tenderness, tender rib junctions, costal cartilage tenderness, pain on pressing the chest, pain on chest palpation,
    pressing on the chest brings on the pain, breastbone sore to press, sore to press on the chest, pain on pressing the ribs,
    pain is reproducible on palpation]
  is: [chest tenderness, rib tenderness]
  noun: chest pain
rib_pain:
  name: Rib pain
  parent: chest_pain
  means: Pain in the ribs or the side of the chest.
  ask: "Is the pain in {your} ribs?"
  synonyms: [rib cage pain, ribcage pain, sore ribs, lateral chest pain, intercostal pain]
  is: [rib pain]
  snomed: 297217002
chest_tightness:
  name: Chest tightness
  ages: 2-
  means: A tight feeling in the chest that makes breathing feel restricted.
  ask: "Does {your} chest feel tight?"
  synonyms: [tight chest, chest feels tight, tightness in chest, tight chested, chest constriction, chest is tight, tightening in chest,
    chest tightens, constricted chest, tightness across chest, chest feels restricted, cant expand chest, chest is closing up]
  background: occasional
  snomed: 23924001
relief_with_nitrate:
  name: Relief with nitroglycerin
  common: Eased by angina spray
  means: Pain that settles within minutes of an angina spray or tablet.
  ask: "Does an angina spray or tablet ease the pain within minutes?"
  synonyms: [relieved by nitroglycerin, relieved by gtn, relieved with sublingual nitroglycerin, responds to nitrates, better with gtn spray,
    relieved by nitrates, eased by gtn, relieved by nitro, improves with nitroglycerin, resolves with nitroglycerin, needing more nitroglycerin,
    relieved by sublingual tablet, settles with spray, goes away with nitroglycerin, responded to nitroglycerin, nitroglycerin helps, gtn helps,
    nitroglycerin relieves, subsides with nitroglycerin, relieved by glyceryl trinitrate, relieved by rest or nitroglycerin,
    relieved by rest and nitroglycerin, relieved by rest and gtn, tablet under the tongue relieves, relieved by isosorbide]
  background: rare
palpitations:
  name: Palpitations
  ages: 2-
  means: Feeling the heart race, pound or flutter.
  ask: "Can {you} feel {your} heart racing, pounding or fluttering?"
  synonyms: [heart pounding, pounding heart, heart thumping, heart fluttering, fluttering in chest, heart flutters, aware of heartbeat,
    heart beating out of my chest, heart hammering, pounding in chest, heart beating hard, pounding heartbeat, awareness of heartbeat,
    awareness of the heart, forceful heartbeat, thumping in chest, heart is thudding, heart banging, heart jumping, butterflies in chest,
    feel my heart beating, heart quivering, chest fluttering, funny heartbeat, weird heartbeat, strong heartbeat, palps, abnormal heartbeat,
    heart pounds, strong heart beats, forceful heart beats, awareness of the heart beating, heart beating out of chest, heart doing flips,
    heart doing somersaults, fluttery chest, fluttery heart, fluttery feeling in my chest, feel my heartbeat in my chest, heart feels funny,
    can feel every heartbeat]
  background: occasional
  snomed: 80313002
racing_heart:
  name: Rapid palpitations
  common: Racing heart
  parent: palpitations
  means: Feeling the heart beat very fast.
  ask: "Does {your} heart race?"
  synonyms: [heart racing, heart is racing, rapid heartbeat, fast heartbeat, heart beating fast, heart beats really fast, racing pulse,
    heart going a mile a minute, racing heartbeat, heart races, heart beats fast, heart beating quickly, heart beating rapidly, quick heartbeat,
    rapid heart beat, fast heart beat, heart going fast, heart speeds up, heart galloping, accelerated heartbeat, heart is going crazy,
    rapid thumping, rapid pounding, fast palpitations, rapid regular palpitations, heart takes off, rapid fluttering, rapid heart action,
    fast regular heartbeat, regular fast heartbeat, regular rapid heartbeat, heart beats too fast to count, very fast heartbeat, pounding fast heart,
    heart going like the clappers, heart going ten to the dozen, pulse is through the roof, heart rate is through the roof, heart like a hummingbird,
    heart like a machine gun]
  background: occasional
irregular_heartbeat:
  name: Irregular heartbeat
  parent: palpitations
  means: A pulse with no steady rhythm.
  ask: "Is {your} heartbeat uneven, with no steady rhythm?"
  synonyms: [irregular pulse, irregularly irregular, irregular rhythm, irregular heart rate, erratic heartbeat, uneven heartbeat, heart out of rhythm,
    heart beating irregularly, pulse is irregular, irregular palpitations, heart all over the place, irregular heart beat,
    heart beating all over the place, chaotic heartbeat, erratic pulse, uneven pulse, heart beats unevenly, heart beating erratically,
    heart out of sync, irregular beats, irregular heart rhythm, irregular fluttering, heart jumping around, fish flopping in the chest,
    beating all over the place, heart beats out of rhythm, irregular heart action, irregular pounding, pulse all over the place, irregular thumping,
    uneven thumping, pulse has no pattern, no regular rhythm, heartbeat is fast and irregular, rapid and irregular heartbeat,
    pulse is fast and irregular, erratic beating, irregular beating, heartbeat is all over the place, pulse is all over the place, pulse jumps around,
    watch shows irregular rhythm, irregular rhythm notification, irregular heartbeat symbol, heart beats at random]
  snomed: 61086009
skipped_beats:
  name: Skipped beats
  parent: palpitations
  means: Single missed or extra beats in a steady rhythm.
  ask: "Does {your} heart seem to skip or add a single beat?"
  synonyms: [heart skips a beat, missed beats, extra beats, heart skipping, heart flip flops, thud in chest, extra heartbeats, heart misses a beat,
    skipping beats, missing a beat, dropped beats, heart pauses, heart flips, heart stops for a second, extra thump, premature beats, heart stumbles,
    heavy thud, flip flop in the chest, heart turns over, heart somersaults, pause followed by a strong beat, heart jumps a beat, heart drops a beat,
    heart stops for a moment, heart seems to stop, pause followed by a thump, heart stops for a sec then thuds, heart stops for a sec then thumps,
    heart stops for a second then thuds, heart stops for a second then thumps, heart stops for a moment then thuds,
    heart stops for a moment then thumps]
neck_pounding:
  name: Pounding in the neck
  parent: palpitations
  means: Feeling the heartbeat thump in the neck.
  ask: "{Do you} feel a fast pounding in {your} neck?"
  synonyms: [neck pulsations, cannon a waves, frog sign, heartbeat in my neck, heartbeat in my throat, throbbing in the neck,
    visible pulsation in the neck, thumping in the neck, neck visibly pulsates, dancing carotids]
  background: rare
stops_with_vagal_manoeuvre:
  name: Palpitations that stop abruptly
  parent: palpitations
  means: A racing heart that switches off at once, often on straining.
  ask: "Does the racing stop all at once, like a switch?"
  synonyms: [starts and stops suddenly, terminated by valsalva, relieved by vagal maneuvers, abrupt onset and offset, stops when i bear down,
    start and stop abruptly, palpitations stop suddenly, begins and ends abruptly, begins and ends suddenly, ends as suddenly as it starts,
    bearing down stops, stops with valsalva, vagal maneuvers, carotid massage, sudden onset and offset, stop as suddenly as they start,
    stops as abruptly as it starts, stop as abruptly as they begin, on and off like a switch, ends with bearing down, stops with breath holding,
    terminated by breath holding, terminated by coughing, abrupt onset and termination, splashed ice water on face, cold water on the face stops,
    dunking face in cold water, carotid sinus massage, converted with adenosine, terminated by adenosine, ended when he held his breath,
    ended when she held her breath, stops with straining, stops with bearing down]
  background: rare
  noun: palpitations
no_pulse:
  name: Pulselessness
  common: No pulse
  means: No heartbeat can be felt in a collapsed person.
  synonyms: [cant find a pulse, cant feel a pulse, no heartbeat, heart has stopped, heart stopped beating, doing cpr, needs cpr, asystole,
    cpr was started, bystander cpr, in cardiac arrest, went into cardiac arrest, was defibrillated]
  background: rare
weak_pulse:
  name: Weak, thready pulse
  means: A pulse that is hard to feel anywhere.
  ask: "Is {your} pulse very weak and hard to feel?"
  synonyms: [thready pulse, weak pulse, faint pulse, feeble pulse, low volume pulse, narrow pulse pressure, pulse is thready, rapid weak pulse, barely palpable pulse]
  background: rare
slow_capillary_refill:
  name: Prolonged capillary refill
  means: Colour is slow to come back after the skin is pressed.
  synonyms: [delayed capillary refill, slow capillary refill, poor perfusion, poorly perfused, sluggish capillary refill, capillary refill is delayed]
  background: rare
cold_extremities:
  name: Cold hands and feet
  means: Hands and feet that are colder than the rest of the body.
  ask: "Are {your} hands and feet unusually cold?"
  synonyms: [cold extremities, cool extremities, cool peripheries, cold peripheries, cold hands, cold feet, extremities are cool,
    freezing hands and feet, poor circulation, cool hands, cool feet, cool skin, cold fingers, cold toes, icy hands, icy feet, feet are cool,
    cool limbs, peripherally cold, feet are always cold, wears gloves even in summer, wears gloves indoors, hands and feet like ice,
    toes always freezing, feet never warm up, hands never warm up, hands like ice cubes, feet like ice cubes, toes like ice cubes,
    fingers like ice cubes, hands like blocks of ice, feet like blocks of ice]
  is: [hand coldness, finger coldness, toe coldness, coldness]
cold_limb:
  name: Cold, pale limb
  implies: [cold_extremities]
  means: One arm or leg that has turned cold and pale or blue.
  ask: "Has one arm or leg turned cold and pale or blue?"
  synonyms: [cold leg, cold pale leg, cold white leg, leg is cold and pale, foot is cold and pale, cool pale foot, poikilothermia, pale and cold limb,
    one foot is cold, leg turned white, pale leg, pale foot, leg is cold, cold pale foot, cold pale arm, leg cooler than the other, cool leg,
    white leg, limb is cold, cool extremity on one side, pale cold extremity, leg cold as ice, white and cold leg, ice cold foot, ice cold leg,
    foot went cold, leg went cold, cold and pulseless, foot is white and cold, cold blue foot, cold mottled leg, cold numb leg, arm is cold and pale,
    foot colder than the other, leg colder than the other, hand colder than the other, one hand is white and cold, marble white leg,
    one hand is colder than the other, one foot is colder than the other]
  background: rare
  is: [leg coldness, arm coldness, foot coldness, leg blueness, foot blueness, arm blueness]
absent_limb_pulses:
  name: Weak or absent limb pulses
  means: Pulses in an arm or leg that are hard or impossible to feel.
  synonyms: [absent pedal pulses, diminished pedal pulses, absent distal pulses, diminished distal pulses, diminished pulses, absent pulses,
    weak foot pulses, absent dorsalis pedis, nonpalpable pulses, pulseless leg, pulseless foot, decreased peripheral pulses, low ankle brachial index,
    absent radial pulse, pulses are not palpable, pulses are diminished, weak pedal pulses, weak distal pulses, weak peripheral pulses,
    absent peripheral pulses, diminished peripheral pulses, reduced pulses, decreased pulses, absent foot pulses, no pulse in foot, no pulse in leg,
    no pedal pulses, no distal pulses, no palpable pulses in leg, impalpable pulses, absent popliteal pulse, absent posterior tibial pulse,
    weak dorsalis pedis, diminished dorsalis pedis, weak radial pulse, diminished radial pulse, weak pulse in foot, weak pulses in legs,
    pulseless limb, no pulses are felt, could not get pulse in arm, no pulse in arm, cant feel pulse at wrist, cant find foot pulses,
    foot pulses are missing, wrist pulse is missing]
  background: rare
claudication:
  name: Intermittent claudication
  follows_from: [[leg_pain.walking, leg_pain.better_rest, calf_pain], [leg_cramps.walking, leg_cramps.better_rest]]
  restates: [walking]
  common: Leg cramp on walking that stops with rest
  implies: [leg_pain]
  means: Leg pain that comes after a set distance and goes within minutes of standing still.
  ask: "{Do you} get leg pain after walking a set distance that goes when {you} {stand|stands} still?"
  synonyms: [claudication, calf claudication, buttock claudication, calf pain on walking, calf cramps when walking,
    leg pain after walking a few blocks, has to stop walking because of calf pain, calves cramp after walking, calf cramping with walking,
    leg cramps when walking, leg pain on walking relieved by rest, calf pain after walking, calf pain relieved by rest, calves ache when walking,
    thigh claudication, exertional calf pain, exertional leg pain, cramp after two blocks, claudication distance,
    pain after walking a certain distance, cramping in the calf after walking, buttock pain on walking, thigh pain on walking,
    aching in buttocks on walking, aching in calves on walking, calf tightness on walking, calf discomfort with walking, legs cramp on walking,
    calf pain with exercise, calf pain on climbing stairs, leg pain with exertion relieved by rest, window shopping disease, instep claudication,
    calf tightens at the same distance, leriche]
  noun: leg pain
  snomed: 63491006
arm_claudication:
  name: Arm claudication
  common: Arm ache on use
  implies: [arm_pain]
  means: An arm that tires and aches soon after it is used.
  ask: "Does one arm tire and ache soon after {you} {use|uses} it?"
  synonyms: [upper limb claudication, arm fatigue with use, arm tires easily, upper extremity claudication, arm aches and tires, arm tires with use]
  background: rare
ischaemic_rest_pain:
  name: Ischaemic rest pain
  restates: [at_rest]
  common: Foot pain eased by hanging it down
  implies: [foot_pain]
  means: Foot pain in bed that eases when the leg hangs down.
  ask: "{Do you} have foot pain in bed that eases when the leg hangs down?"
  synonyms: [ischemic rest pain, hangs foot out of bed, dangles leg over the bed, relieved by dangling, dependent rubor, pallor on elevation,
    rest pain in foot, dangling the foot, hanging the leg down, hangs leg off the bed, foot pale on elevation, elevation pallor, buerger test,
    hangs it out of the bed, hangs leg out of bed, hanging the foot over the bed, dangling the leg, hangs the foot over the side,
    hangs foot over the edge of the bed, dangles feet off the bed, foot pain relieved by hanging, sleeps with the leg hanging down, toes burn in bed,
    foot pain worse on elevation, forefoot pain at night, relieved by dependency]
  background: rare
shiny_hairless_legs:
  name: Shiny, hairless legs
  means: Thin, shiny skin that has lost its hair on the lower legs.
  ask: "Has the skin of {your} lower legs become shiny and hairless?"
  synonyms: [shiny skin on legs, hair loss on legs, hairless shins, shiny atrophic skin, loss of leg hair, shiny hairless skin, shiny legs,
    hairless legs, hair loss on shins, absent hair on legs, hair loss over the feet, trophic skin changes, thin shiny skin, hair on the shins has gone,
    loss of hair on the toes, lost the hair on the legs, sparse leg hair, smooth shiny legs, loss of hair over the lower legs]
  background: rare
varicose_veins:
  name: Bulging leg veins
  means: Swollen, twisted veins under the skin of the legs.
  ask: "{Do you} have bulging, twisted veins on {your} legs?"
  synonyms: [varicose veins, varicosities, tortuous veins, dilated superficial veins, ropey veins, spider veins, thread veins, bulging veins,
    prominent veins, twisted veins, lumpy veins, ropy veins, enlarged leg veins, swollen leg veins, dilated leg veins, visible leg veins,
    blue veins on legs, knotted veins, varicosity, dilated tortuous veins, veins sticking out, engorged leg veins, distended leg veins,
    reticular veins, tortuous vessels, tortuous bluish vessels, dilated veins on legs, prominent leg veins, visible veins on legs, rope like veins,
    bulging blue veins, twisted blue veins, worm like veins, snake like veins, cord like bluish veins, dilated veins over the lower limbs,
    dilated veins over both lower limbs, dilated veins over the legs, bluish cords, blue cords on the legs]
  background: occasional
tender_vein:
  name: Tender, hard vein
  means: A vein under the skin that has become a sore, firm cord.
  ask: "Is there a sore, hard cord along a vein?"
  synonyms: [palpable cord, tender cord, cord like vein, hard vein, red painful vein, inflamed vein, indurated vein, painful vein, hard cord,
    firm cord, cord along the vein, redness along a vein, tenderness along a vein, sore vein, thrombosed vein, rope like cord, cord like swelling,
    cordlike, hard tender vein, vein is hard, tender along a varicose vein, painful varicose vein, firm tender vein, red painful cords,
    tender red cords, migratory thrombophlebitis, migratory phlebitis, phlebitis migrans]
  background: rare
dilated_chest_veins:
  name: Dilated chest wall veins
  common: Swollen veins on the chest
  means: Veins that stand out over the upper chest.
  ask: "Do veins stand out over {your} upper chest?"
  synonyms: [distended chest veins, collateral veins on chest, prominent chest wall veins, engorged chest veins, pemberton sign,
    dilated veins over the chest, chest veins are dilated, veins over the chest wall, visible chest veins, prominent veins on chest,
    distended veins on chest, new veins on the chest, blue veins across the chest, veins standing out on the chest, map of veins on chest]
  background: rare
oedema:
  name: Oedema
  common: Fluid swelling
  means: Puffiness from fluid that has built up under the skin.
  ask: "{Do you} have puffy swelling from fluid anywhere?"
  synonyms: [edema, edematous, oedematous, fluid retention, water retention, retaining water, retaining fluid, dropsy, fluid overload]
  background: occasional
  snomed: 267038008
peripheral_oedema:
  name: Peripheral oedema
  common: Swelling of both ankles or legs
  parent: leg_swelling
  implies: [oedema]
  means: Fluid swelling of both feet, ankles or legs.
  ask: "Are both of {your} ankles or legs swollen?"
  synonyms: [peripheral edema, pedal edema, pedal oedema, ankle edema, ankle oedema, lower extremity edema, lower limb oedema, leg edema, leg oedema,
    bilateral leg swelling, swollen ankles and feet, both ankles swollen, both legs swollen, puffy ankles, dependent edema, bilateral ankle swelling,
    cankles, lower limb edema, lower leg edema, edema of the legs, edema of the ankles, edema of the feet, bilateral edema,
    bilateral lower limb swelling, bilateral lower extremity swelling, swelling in both legs, swelling of both feet, both feet swollen,
    pretibial edema, sacral edema, fluid in my legs, bipedal edema, ankles are puffy, shoes became tight, shoes feel tight, extremities swelling]
  background: occasional
  noun: swelling
  snomed: 271809000
pitting_oedema:
  name: Pitting oedema
  common: Swelling that keeps a dent
  parent: oedema
  means: Swelling in which a pressed finger leaves a dent.
  ask: "Does pressing the swelling leave a dent?"
  synonyms: [pitting edema, leaves a dent, leaves an indent, sock marks, pits on pressure, pitting swelling, indentation when pressed, dent when pressed, socks leave marks, finger leaves a pit, edema is pitting]
  noun: swelling
non_pitting_oedema:
  name: Non-pitting oedema
  common: Firm swelling that does not dent
  parent: oedema
  means: Firm swelling that does not keep a dent.
  ask: "Is the swelling firm, so that pressing leaves no dent?"
  synonyms: [nonpitting edema, non pitting edema, brawny edema, stemmer sign, woody swelling, myxedema, myxoedema, non pitting, nonpitting, swelling does not pit, doughy swelling]
  background: rare
  noun: swelling
anasarca:
  name: Anasarca
  common: Swelling all over
  parent: oedema
  implies: [peripheral_oedema]
  means: Fluid swelling of the whole body.
  ask: "{Are you} swollen all over?"
  synonyms: [generalized edema, generalised oedema, swollen all over, whole body swelling, puffy all over, generalized swelling,
    generalized body swelling, swelling all over body]
  background: rare
  is: [body swelling]
  noun: swelling
  snomed: 442433009
leg_heaviness:
  name: Heavy legs
  means: Legs that feel heavy and tired.
  ask: "Do {your} legs feel heavy?"
  synonyms: [leg heaviness, legs feel heavy, legs feel like lead, tired legs, heaviness in legs, aching heavy legs, leg fatigue, leaden legs,
    legs tire easily, heavy tired legs, heavy aching legs, tiredness in the thighs, tiredness in the calves, tiredness in the legs]
  is: [leg heaviness]
  snomed: 161873000
