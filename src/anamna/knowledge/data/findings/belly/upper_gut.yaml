nausea:
  name: Nausea
  ages: 2-
  common: Feeling sick
  means: The feeling of being about to vomit.
  ask: "{Do you} feel sick, as if {you} might vomit?"
  synonyms: [nauseous, nauseated, queasy, queasiness, sick to my stomach, feel like throwing up, feel like vomiting, want to throw up, want to puke,
    feel like im going to be sick, nausia, stomach churning, going to throw up, feel sick, felt sick, feeling nauseous, nauseas, naseous, nausous,
    nautious, nauseating, urge to vomit, about to throw up, about to be sick, might throw up, feel like puking, feel like i could throw up,
    sick feeling in stomach, waves of sickness, sick to stomach, feel like im gonna hurl, feel like im gonna puke, feel like im gonna spew,
    feel like im gonna barf, vomiting sensation, vomiting feeling, stomach keeps turning, pukey, green around the gills, feel sicky,
    feel like i could be sick, feel like i might be sick, smell turns my stomach, food turns my stomach, feel like barfing, stomach feels icky,
    tummy feels yucky, stomach feels yucky, feel like hurling, verge of throwing up, verge of vomiting, verge of puking,
    sight of food turns the stomach]
  snomed: 422587007
  background: common
  noun: nausea
vomiting:
  name: Vomiting
  means: Bringing up what is in the stomach.
  ask: "{Have you} been vomiting?"
  synonyms: [throwing up, threw up, thrown up, puking, emesis, vomit, being sick, barfing, upchucking, spewing, chucking up, vomitting, vomitus,
    bringing up food, was sick once, was sick twice, keeps being sick, throw up, throws up, puked, vomited, vommiting, vomitted, hurling, sicked up,
    brought up dinner, episodes of emesis, non bilious vomiting, nonbilious emesis, sickness and diarrhoea, lost my lunch, throwing up bile,
    puking bile, yellow vomit, been sick three times, been sick twice, chunder, brought dinner back up, brought food back up, brought lunch back up,
    brought breakfast back up, brought tea back up, everything i eat comes back up, hugging the toilet, sick all over the floor, sick all over the car,
    cant hold water down, cant hold food down, up all night being sick, keeps bringing everything back up]
  snomed: 422400008
  background: occasional
persistent_vomiting:
  name: Persistent vomiting
  common: Cannot keep fluids down
  parent: vomiting
  means: Vomiting so often that even drinks do not stay down.
  ask: "{Are you} vomiting so much that even drinks will not stay down?"
  synonyms: [cant keep anything down, cant keep water down, cant keep food down, unable to keep anything down, unable to tolerate oral intake,
    unable to tolerate fluids, intractable vomiting, cant stop vomiting, cant stop throwing up, vomiting nonstop, profuse vomiting,
    throwing up everything, constant vomiting, cant hold anything down, cannot tolerate oral intake, cant keep liquids down,
    unable to keep fluids down, unable to keep food down, nothing stays down, not keeping anything down, not keeping fluids down, continuous vomiting,
    incessant vomiting, uncontrollable vomiting, relentless vomiting, vomits everything, vomiting every hour, throwing up nonstop,
    cant stop being sick, cant stop puking, cant even keep water down, wont stop vomiting, protracted vomiting, cannot keep down even water,
    cannot keep down water, vomiting many times daily, even water comes back, even water comes up, vomits even water, brings everything back up,
    vomiting round the clock, vomiting all day long, keeps nothing down]
  snomed: 196746003
  noun: vomiting
vomiting_blood:
  name: Haematemesis
  common: Vomiting blood
  parent: vomiting
  means: Vomit with red or dark blood in it.
  ask: "{Have you} vomited blood, or something like coffee grounds?"
  synonyms: [hematemesis, blood in vomit, bloody vomit, bloody emesis, throwing up blood, threw up blood, puking blood, vomited bright red blood,
    vomiting fresh blood, blood in my sick, vomit with blood, vomited blood, blood in emesis, blood in vomitus, bloody vomiting, blood stained vomit,
    blood tinged vomit, vomiting of blood, vomit contained blood, vomited large amount of blood, bringing up blood from stomach,
    being sick with blood, blood when i throw up, blood in puke, emesis of blood, hematemisis, bloody vomitus,
    vomits contained streaks of bright red blood, blood stained vomitus, brought up fresh blood, threw up a bowl of blood, vomited a cupful of blood,
    vomited clots, blood came in vomit, blood coming in vomit, red streaks in my puke, streaks of blood in vomit]
  snomed: 8765009
  background: rare
coffee_ground_vomit:
  name: Coffee-ground vomit
  parent: vomiting_blood
  means: Dark, grainy vomit made of old blood.
  ask: "Does the vomit look dark and grainy, like coffee grounds?"
  synonyms: [coffee ground emesis, coffee grounds, coffee ground, black vomit, dark brown grainy vomit, like coffee grounds, coffee ground material,
    coffee colored vomit, dark granular vomit, vomiting black stuff, like coffee granules, black specks in vomit, vomit like soil,
    vomit like tea leaves, brown granules in vomit]
  snomed: 40835002
  background: rare
bilious_vomiting:
  name: Bilious vomiting
  common: Green vomit
  parent: vomiting
  means: Vomit that is dark green with bile.
  ask: "Is the vomit dark green?"
  synonyms: [bilious emesis, bilious, bile stained vomit, vomiting bile, greenish vomit, throwing up green, vomit is green, vomiting green,
    green vomiting, green emesis, greenish emesis, yellow green vomit, bile stained emesis, bile in vomit, green sick, vomited green fluid,
    vomiting is bilious, brings up bile, greenish vomitus, vomit was greenish, vomit turned green, green colored vomitus, spinach coloured vomit,
    spinach colored vomit, grass green vomit, vomit like pesto, dark green vomit, green spit up, vomiting green fluid]
  background: rare
faeculent_vomiting:
  name: Faeculent vomiting
  common: Vomit that smells of stool
  parent: vomiting
  means: Brown vomit that smells like stool.
  ask: "Does the vomit smell like stool?"
  synonyms: [feculent vomiting, feculent emesis, fecal vomiting, faecal vomiting, vomit smells like poop, vomit smells of feces,
    vomit smells like poo, vomiting feces, vomiting stool, vomited brown foul fluid, foul brown vomit, foul smelling vomit, vomit smells like stool,
    vomit smells of stool, vomit smells like feces]
  background: rare
projectile_vomiting:
  name: Projectile vomiting
  common: Forceful vomiting
  parent: vomiting
  means: Vomit that shoots out with force.
  ask: "Does the vomit shoot out with force?"
  synonyms: [projectile, projectile emesis, vomit shoots across room, vomit shoots out, vomits across room, projectile vomit, vomit hits the wall,
    vomits getting more forceful, increasingly forceful vomiting, vomits like a fountain, vomit flies out, vomit shoots across the room]
  background: rare
vomiting_undigested_food:
  name: Vomiting of undigested food
  parent: vomiting
  means: Bringing up food that was eaten hours before.
  ask: "{Do you} vomit food that was eaten hours before?"
  synonyms: [vomiting undigested food, vomits food eaten hours earlier, vomiting old food, throwing up undigested food,
    vomiting partially digested food, vomiting of food eaten hours earlier, vomit contains undigested food, vomiting of old food,
    food eaten day before, food eaten hours earlier, vomiting stale food, undigested food in vomit, vomiting food eaten a day earlier,
    vomiting food eaten hours earlier, vomits stale food, vomits old food, recognizable food in vomit, vomits curdled milk, vomiting curdled milk,
    vomits recognisable food, vomits recognizable food, vomits food from the day before, vomits yesterdays food, vomits food eaten hours before,
    brings up stale food, vomit of stale food]
  background: rare
vomiting_eased_by_hot_showers:
  name: Vomiting eased by hot showers
  parent: vomiting
  means: Sickness that eases only in hot water.
  ask: "Do hot showers or baths ease the sickness?"
  synonyms: [relieved by hot showers, hot showers help, compulsive hot showers, compulsive bathing, better with hot showers, relieved by hot baths,
    hot showers relieve, only hot showers, hot baths help, eased by hot showers, improves with hot showers, frequent hot showers,
    relief from hot showers, only hot showers help the vomiting, hot bath stops the vomiting]
  background: rare
retching:
  name: Retching
  common: Dry heaving
  means: Heaving as if to vomit.
  ask: "{Have you} been retching or heaving?"
  synonyms: [dry heaves, dry retching, forceful retching, gagging, wretching, forceful emesis, vomited forcefully, violent vomiting, violent retching,
    retched, trying to throw up and nothing comes, heaving over the sink, heaving over the toilet]
  snomed: 84480002
heartburn:
  name: Heartburn
  ages: 2-
  means: A burning feeling that rises behind the breastbone.
  ask: "{Do you} have a burning feeling that rises behind the breastbone?"
  synonyms: [pyrosis, heart burn, retrosternal burning, substernal burning, acid reflux, reflux, acid indigestion, burning behind breastbone,
    burning behind sternum, burning under breastbone, burning rising from stomach, burning up into throat, burning in esophagus, burning in oesophagus,
    burning in gullet, burning in food pipe, hartburn, reflux symptoms, retrosternal burning sensation, burning sensation behind breastbone,
    burning in chest after meals, burning in chest after eating, chest burning after meals, hyperacidity, have acidity, gas and acidity, eating tums,
    popping tums, living on tums, popping antacids, living on antacids, acid burps, acidic burps]
  snomed: 16331000
  background: occasional
regurgitation:
  name: Regurgitation
  common: Food or acid coming back up
  means: Stomach contents come back into the mouth without heaving.
  ask: "Does food or sour fluid come back up into {your} mouth?"
  synonyms: [acid regurgitation, sour taste, acid taste, acid in throat, acid coming up, waterbrash, water brash, food comes back up, sour burps,
    regurgitating, acid comes up, acid in mouth, sour fluid in mouth, bitter fluid in mouth, sour liquid in throat, acidic taste, acid brash,
    food coming back up, food repeats, food returns to mouth, stomach acid in throat, acid backs up, bringing up acid, acid rising, sick burps,
    regurgitate food, food coming back, food comes back, excess saliva with sour taste, bitter fluid in throat, sour fluid in throat,
    sour material in mouth, reflux of food, threw up in my mouth, sour liquid comes up, sour stuff comes up, mouth fills with sour fluid,
    mouth fills with bitter fluid, bitter liquid comes up]
regurgitation_of_undigested_food:
  name: Regurgitation of undigested food
  parent: regurgitation
  means: Swallowed food comes back unchanged.
  ask: "Does food come back up unchanged, even hours after eating?"
  synonyms: [regurgitates undigested food, undigested food on pillow, brings up undigested food, regurgitating old food, coughs up undigested food,
    undigested food comes back, spits up undigested food, regurgitation of old food, food on pillow, regurgitates food eaten hours earlier,
    brings up undigested pieces, bland regurgitation, regurgitates unchewed food, regurgitation of retained food, regurgitation of saliva and food,
    tablets on pillow, brings up tablets hours later, regurgitates pills, food particles on pillow, regurgitates food at night,
    wakes with food in the mouth, coughs up bits of food, coughs up old food, brings up whole tablets, food comes back unchanged,
    food comes back as swallowed, brings up chewed food, food returns hours later]
  background: rare
indigestion:
  name: Dyspepsia
  common: Indigestion
  means: Discomfort or fullness in the upper belly after eating.
  ask: "{Do you} have indigestion?"
  synonyms: [upset stomach, stomach upset, upset tummy, sour stomach, dyspeptic symptoms, unsettled stomach, gi upset, gastrointestinal upset,
    dyspeptic, funny tummy, dodgy tummy, dicky tummy, stomach feels off, poor digestion, food sits heavy, heavy stomach after eating, digestive upset,
    stomach trouble, flatulent dyspepsia, food sits like a brick, food sits like a stone, food just sits there, gastric problem, gastric trouble,
    food is not digesting, sits like a brick, brick in my stomach, sits like a rock in my stomach]
  snomed: 162031009
  background: occasional
early_satiety:
  name: Early satiety
  noun: early fullness
  common: Feeling full quickly
  means: Feeling full after only a little food.
  ask: "{Do you} feel full after only a few mouthfuls?"
  synonyms: [full after a few bites, get full quickly, postprandial fullness, cant finish meals, full after small meals, feel full easily,
    fills up quickly, uncomfortably full after eating, fullness after meals, fullness after eating, full quickly, full very quickly, feels full early,
    full after small amount, early fullness, overly full, unable to finish meal, full after few mouthfuls, easily full, postprandial heaviness,
    epigastric fullness, full after ordinary meals, unable to finish a normal plate, cannot finish a plate, full after normal meal,
    can only eat small amounts, can only eat small portions, feels full soon after starting, cannot finish meals, stops him from finishing meals,
    stops her from finishing meals, filling up after a few bites, fills up after a few mouthfuls, food sits in stomach,
    food stays in stomach for hours, prolonged fullness after meals, full after a small meal, bloated after a few bites, two bites and im stuffed,
    few bites and im stuffed, few bites and im full, stuffed after normal meals, stuffed after small meals, full after few spoons,
    full after a few spoonfuls, full after two bites]
  snomed: 442076002
difficulty_swallowing:
  name: Dysphagia
  common: Difficulty swallowing
  means: Food or drink is hard to get down.
  ask: "{Do you} have trouble getting food or drink down?"
  synonyms: [trouble swallowing, hard to swallow, swallowing problems, swallowing difficulty, problems swallowing, struggling to swallow,
    difficult to swallow, difficulty in swallowing, difficulty with swallowing, swallowing is difficult, cant swallow properly,
    trouble getting food down, hard time swallowing, impaired swallowing, swallowing trouble, disphagia, food wont go down, food goes down slowly,
    food feels slow going down, food will not go down, food does not go down, drinks water to force food down, washes food down with water,
    needs water to swallow food, sensation of food sticking, things get stuck on the way down, food get stuck on the way down,
    tablets keep sticking in my throat, food keep sticking in my throat, hard time getting pills down, hard time getting food down]
  snomed: 40739000
solid_food_dysphagia:
  name: Dysphagia for solids
  common: Solid food sticks
  parent: difficulty_swallowing
  means: Solid food sticks on the way down.
  ask: "Does solid food stick on the way down?"
  synonyms: [dysphagia to solids, solid food dysphagia, difficulty swallowing solids, difficulty swallowing solid food, food gets stuck,
    food sticking, food sticks in chest, food sticks in throat, trouble swallowing meat, trouble swallowing bread, food sticks, food catches,
    food hangs up, solids get stuck, solids stick, sticking of food, food getting stuck, bread gets stuck, meat gets stuck, trouble swallowing solids,
    trouble swallowing solid food, difficulty with solid food, washes food down, wash it down with water, food stuck in chest, food held up,
    dysphagia with solids, difficulty with solids, meat sticks, bread sticks behind sternum, meat and bread stick, dysphagia for steak,
    dysphagia for meat, cuts food into tiny pieces, bread hangs up, meat hangs up, meat and bread hang up, bread and steak stick,
    solids pass with difficulty, needs lots of water to get meals down, needs water to get food down, food hangs behind the breastbone,
    last to finish a meal, chews food excessively, food stops in the chest, food stops halfway, food stops behind the breastbone, dry food sticks]
  background: rare
liquid_dysphagia:
  name: Dysphagia for solids and liquids
  common: Drinks are hard to swallow too
  parent: difficulty_swallowing
  means: Drinks as well as food are hard to get down.
  ask: "Are drinks hard to swallow as well as food?"
  synonyms: [dysphagia to liquids, dysphagia for liquids, difficulty swallowing liquids, both solids and liquids, solids and liquids,
    liquids and solids, trouble swallowing water, solid and liquid food, solids as well as liquids, solids and fluids, food and liquids stick,
    trouble swallowing liquids, liquids get stuck, even liquids stick, difficulty swallowing water, both food and drink, both solid and liquid,
    food as well as drinks, neither food nor liquid will go down, drinks stick, water gets stuck, liquids hang up, both food and drinks stick,
    trouble with both food and drinks, both food and drink get stuck, even water sticks, drinks go down slowly, drinks are slow to go down,
    liquids go down slowly, food and drink both stick, drinks get stuck]
  background: rare
progressive_dysphagia:
  name: Dysphagia progressing from solids to liquids
  follows_from: [difficulty_swallowing.worsening]
  restates: [worsening]
  common: Swallowing steadily getting harder
  parent: difficulty_swallowing
  means: Swallowing trouble that began with solid food and now affects softer food.
  ask: "Did the trouble start with solid food and then spread to soft food or drinks?"
  synonyms: [progressive dysphagia, solids then liquids, progressed to liquids, now liquids as well, initially to solids, can only manage soft food,
    progressive difficulty swallowing, now even liquids, later to liquids, now also liquids, from solids to liquids, progressed to include liquids,
    initially solids, initially for solids, only able to swallow liquids, can only swallow liquids, worsening dysphagia,
    progressively worsening dysphagia, manages only soup, only tolerates liquids, only able to drink liquids, switched to liquid diet, lives on soup,
    switched to soups, switched to soft foods, can only take liquids, can only take soups, now has difficulty with liquids,
    first solids and later liquids, now only liquids go down, now even porridge sticks, now even soup sticks]
  background: rare
unable_to_swallow:
  name: Aphagia
  noun: trouble swallowing
  common: Cannot swallow at all
  parent: difficulty_swallowing
  means: No food or drink will go down.
  ask: "{Are you} unable to swallow anything at all, even water?"
  synonyms: [unable to swallow, cant swallow anything, inability to swallow, cant even swallow water, cannot swallow anything, nothing will go down,
    complete dysphagia, cant get anything down, refuses to swallow]
  background: rare
choking_on_swallowing:
  name: Oropharyngeal dysphagia
  common: Coughing when swallowing
  parent: difficulty_swallowing
  means: Food or drink goes down the wrong way or up the nose.
  ask: "{Do you} cough or splutter when {you} {swallow|swallows}?"
  synonyms: [nasal regurgitation, coughing while eating, coughing when drinking, chokes on liquids, goes down wrong way,
    difficulty initiating swallow, liquids come out of nose, chokes on food often, choking when eating, choking on drinks, coughs after swallowing,
    coughing during meals, splutters on drinks, choking during meals, food goes down wrong way, transfer dysphagia, aspirates food,
    coughs while being fed, coughs when fed, coughs while eating, coughs when drinking, coughs and splutters at meals, splutters at meals,
    coughs at mealtimes, choked on soup, chokes at meals, coughs with meals, wet voice after drinking, choking episodes while eating, chokes when fed,
    chokes on water, chokes on drinks, liquids come back through the nose, fluids come out of the nose, drinks go down the wrong way,
    choking on solids, chokes on solids, choking on liquids, fluids come down his nose, liquids come out of the nose, coughs with tea,
    coughs on liquids, coughs every time he drinks, coughs every time she drinks, coughs with every sip, drinks come out of nose,
    fluids come back through the nose, coughs on thin drinks, coughs on water, chokes on tea, chokes on own saliva,
    water comes out of nose when drinking]
  snomed: 71457002
  background: rare
food_impaction:
  name: Food bolus impaction
  common: Food stuck in the gullet
  parent: difficulty_swallowing
  implies: [solid_food_dysphagia]
  means: A piece of food has lodged on the way to the stomach.
  ask: "Has a piece of food lodged so that it will not go down?"
  synonyms: [food impaction, food bolus, steak stuck, meat stuck in throat, food lodged, food stuck in esophagus, food stuck in oesophagus,
    steak removed, food is stuck in gullet, chicken stuck in throat, meat lodged, piece of meat stuck, food bolus obstruction,
    food removed endoscopically, meat removed endoscopically, endoscopic removal of food, food disimpaction, chicken lodged, steak lodged,
    bread lodged in chest, food lodges in chest]
  background: rare
painful_swallowing:
  name: Odynophagia
  common: Pain on swallowing
  means: It hurts as food or drink goes down.
  ask: "Does it hurt when {you} {swallow|swallows}?"
  synonyms: [painful swallowing, hurts to swallow, pain with swallowing, pain when swallowing, swallowing is painful, like swallowing razor blades,
    like swallowing glass, pain on every swallow, pain during swallowing, pain while swallowing, hurts when i swallow, painful to swallow,
    sore to swallow, burning on swallowing, discomfort on swallowing, pain as food goes down, pain each time she swallows, pain each time he swallows,
    chest pain on swallowing, kills to swallow, winces when swallowing, cries when swallowing, grimaces on swallowing]
  snomed: 30233002
neck_gurgling:
  name: Gurgling in the neck
  means: A gurgle in the throat on swallowing.
  ask: "Is there a gurgling in {your} neck when {you} {swallow|swallows}?"
  synonyms: [gurgling in throat, boyce sign, gurgling when swallowing, gurgling neck mass, gurgling noise in neck, gurgling sound on swallowing,
    gurgles when drinking, gurgling on swallowing, bubbling noise when swallowing, bubbling noise when drinking, bubbling in the neck]
  background: rare
worse_with_gluten:
  name: Symptoms after gluten
  noun: reaction to bread or pasta
  common: Worse after bread or pasta
  means: Belly symptoms that follow wheat, barley or rye.
  ask: "Are the symptoms worse after bread, pasta or other wheat foods?"
  synonyms: [worse after eating bread, after eating gluten, after eating wheat, after eating pasta, better on gluten free diet, gluten makes it worse,
    after bread, after pasta, after gluten, worse with gluten, worse with wheat, worse with bread, gluten containing foods, wheat containing foods,
    wheat products, since cereals were introduced, after introduction of cereals, improves off gluten, better without gluten, gluten intolerance,
    gluten sensitivity, worse after wheat, after bread and pasta]
