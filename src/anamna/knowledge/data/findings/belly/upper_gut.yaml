nausea:
  name: Nausea
  common: Feeling sick
  means: The feeling of being about to vomit.
  ask: "{Do you} feel sick, as if {you} might vomit?"
  synonyms: [nauseous, nauseated, queasy, queasiness, sick to my stomach, feel like throwing up, feel like vomiting, want to throw up, want to puke, feel like im going to be sick, nausia, stomach churning, going to throw up]
  snomed: 422587007
  background: common
  noun: nausea
vomiting:
  name: Vomiting
  means: Bringing up what is in the stomach.
  ask: "{Have you} been vomiting?"
  synonyms: [throwing up, threw up, thrown up, puking, emesis, vomit, being sick, barfing, upchucking, spewing, chucking up, vomitting, vomitus, bringing up food]
  snomed: 422400008
  background: occasional
persistent_vomiting:
  name: Persistent vomiting
  common: Cannot keep fluids down
  parent: vomiting
  means: Vomiting so often that even drinks do not stay down.
  ask: "{Are you} vomiting so much that even drinks will not stay down?"
  synonyms: [cant keep anything down, cant keep water down, cant keep food down, unable to keep anything down, unable to tolerate oral intake, unable to tolerate fluids, intractable vomiting, cant stop vomiting, cant stop throwing up, vomiting nonstop, profuse vomiting, repeated vomiting, throwing up everything, constant vomiting, cant hold anything down]
  snomed: 196746003
  noun: vomiting
vomiting_blood:
  name: Haematemesis
  common: Vomiting blood
  parent: vomiting
  means: Vomit with red or dark blood in it.
  ask: "{Have you} vomited blood, or something like coffee grounds?"
  synonyms: [hematemesis, blood in vomit, bloody vomit, bloody emesis, throwing up blood, threw up blood, puking blood, vomited bright red blood, blood streaked vomit, vomiting fresh blood, blood in my sick, vomit with blood]
  snomed: 8765009
  background: rare
coffee_ground_vomit:
  name: Coffee-ground vomit
  parent: vomiting_blood
  means: Dark, grainy vomit made of old blood.
  ask: "Does the vomit look dark and grainy, like coffee grounds?"
  synonyms: [coffee ground emesis, coffee grounds, coffee ground, black vomit, dark brown grainy vomit]
  snomed: 40835002
  background: rare
bilious_vomiting:
  name: Bilious vomiting
  common: Green vomit
  parent: vomiting
  means: Vomit that is dark green with bile.
  ask: "Is the vomit dark green?"
  synonyms: [bilious emesis, bilious, bile stained vomit, vomiting bile, throwing up bile, greenish vomit, throwing up green, vomit is green]
  background: rare
faeculent_vomiting:
  name: Faeculent vomiting
  common: Vomit that smells of stool
  parent: vomiting
  means: Brown vomit that smells like stool.
  ask: "Does the vomit smell like stool?"
  synonyms: [feculent vomiting, feculent emesis, fecal vomiting, faecal vomiting, vomit smells like poop]
  background: rare
projectile_vomiting:
  name: Projectile vomiting
  common: Forceful vomiting
  parent: vomiting
  means: Vomit that shoots out with force.
  ask: "Does the vomit shoot out with force?"
  synonyms: [projectile, projectile emesis, vomit shoots across room, forceful emesis]
  background: rare
vomiting_undigested_food:
  name: Vomiting of undigested food
  parent: vomiting
  means: Bringing up food that was eaten hours before.
  ask: "{Do you} vomit food that was eaten hours before?"
  synonyms: [vomiting undigested food, vomits food eaten hours earlier, vomiting old food, throwing up undigested food, vomiting partially digested food]
  background: rare
vomiting_eased_by_hot_showers:
  name: Vomiting eased by hot showers
  parent: vomiting
  means: Sickness that eases only in hot water.
  ask: "Do hot showers or baths ease the sickness?"
  synonyms: [relieved by hot showers, hot showers help, compulsive hot showers, compulsive bathing, better with hot showers, relieved by hot baths]
  background: rare
retching:
  name: Retching
  common: Dry heaving
  means: Heaving as if to vomit.
  ask: "{Have you} been retching or heaving?"
  synonyms: [dry heaves, dry retching, forceful retching, gagging, wretching]
  snomed: 84480002
heartburn:
  name: Heartburn
  means: A burning feeling that rises behind the breastbone.
  ask: "{Do you} have a burning feeling that rises behind the breastbone?"
  synonyms: [pyrosis, heart burn, retrosternal burning, substernal burning, acid reflux, reflux, acid indigestion, acidity, burning behind breastbone]
  snomed: 16331000
  background: occasional
regurgitation:
  name: Regurgitation
  common: Food or acid coming back up
  means: Stomach contents come back into the mouth without heaving.
  ask: "Does food or sour fluid come back up into {your} mouth?"
  synonyms: [acid regurgitation, sour taste, acid taste, acid in throat, acid coming up, waterbrash, water brash, food comes back up, sour burps, regurgitating]
regurgitation_of_undigested_food:
  name: Regurgitation of undigested food
  parent: regurgitation
  means: Swallowed food comes back unchanged.
  ask: "Does food come back up unchanged, even hours after eating?"
  synonyms: [regurgitates undigested food, undigested food on pillow, brings up undigested food, regurgitating old food, coughs up undigested food]
  background: rare
indigestion:
  name: Dyspepsia
  common: Indigestion
  means: Discomfort or fullness in the upper belly after eating.
  ask: "{Do you} have indigestion?"
  synonyms: [upset stomach, stomach upset, upset tummy, sour stomach, dyspeptic symptoms, unsettled stomach, gi upset, gastrointestinal upset]
  snomed: 162031009
  background: occasional
early_satiety:
  name: Early satiety
  common: Feeling full quickly
  means: Feeling full after only a little food.
  ask: "{Do you} feel full after only a few mouthfuls?"
  synonyms: [full after a few bites, get full quickly, postprandial fullness, cant finish meals, full after small meals, feel full easily, fills up quickly, uncomfortably full after eating]
  snomed: 442076002
difficulty_swallowing:
  name: Dysphagia
  common: Difficulty swallowing
  means: Food or drink is hard to get down.
  ask: "{Do you} have trouble getting food or drink down?"
  synonyms: [trouble swallowing, hard to swallow, swallowing problems, swallowing difficulty, problems swallowing, struggling to swallow, difficult to swallow, difficulty in swallowing]
  snomed: 40739000
solid_food_dysphagia:
  name: Dysphagia for solids
  common: Solid food sticks
  parent: difficulty_swallowing
  means: Solid food sticks on the way down.
  ask: "Does solid food stick on the way down?"
  synonyms: [dysphagia to solids, solid food dysphagia, difficulty swallowing solids, difficulty swallowing solid food, food gets stuck, food sticking, food sticks in chest, food sticks in throat, trouble swallowing meat, trouble swallowing bread]
  background: rare
liquid_dysphagia:
  name: Dysphagia for solids and liquids
  common: Drinks are hard to swallow too
  parent: difficulty_swallowing
  means: Drinks as well as food are hard to get down.
  ask: "Are drinks hard to swallow as well as food?"
  synonyms: [dysphagia to liquids, dysphagia for liquids, difficulty swallowing liquids, both solids and liquids, solids and liquids, liquids and solids, trouble swallowing water]
  background: rare
progressive_dysphagia:
  name: Dysphagia progressing from solids to liquids
  common: Swallowing steadily getting harder
  parent: difficulty_swallowing
  means: Swallowing trouble that began with solid food and now affects softer food.
  ask: "Did the trouble start with solid food and then spread to soft food or drinks?"
  synonyms: [progressive dysphagia, solids then liquids, progressed to liquids, now liquids as well, initially to solids, can only manage soft food, progressive difficulty swallowing]
  background: rare
unable_to_swallow:
  name: Aphagia
  common: Cannot swallow at all
  parent: difficulty_swallowing
  means: No food or drink will go down.
  ask: "{Are you} unable to swallow anything at all, even water?"
  synonyms: [unable to swallow, cant swallow anything, inability to swallow, cant even swallow water]
  background: rare
choking_on_swallowing:
  name: Oropharyngeal dysphagia
  common: Coughing when swallowing
  parent: difficulty_swallowing
  means: Food or drink goes down the wrong way or up the nose.
  ask: "{Do you} cough or splutter when {you} {swallow|swallows}?"
  synonyms: [nasal regurgitation, coughing while eating, coughing when drinking, chokes on liquids, goes down wrong way, difficulty initiating swallow, liquids come out of nose]
  snomed: 71457002
  background: rare
food_impaction:
  name: Food bolus impaction
  common: Food stuck in the gullet
  parent: difficulty_swallowing
  means: A piece of food has lodged on the way to the stomach.
  ask: "Has a piece of food lodged so that it will not go down?"
  synonyms: [food impaction, food bolus, steak stuck, meat stuck in throat, food lodged, food stuck in esophagus, food stuck in oesophagus]
  background: rare
painful_swallowing:
  name: Odynophagia
  common: Pain on swallowing
  means: It hurts as food or drink goes down.
  ask: "Does it hurt when {you} {swallow|swallows}?"
  synonyms: [painful swallowing, hurts to swallow, pain with swallowing, pain when swallowing, swallowing is painful, like swallowing razor blades, like swallowing glass]
  snomed: 30233002
neck_gurgling:
  name: Gurgling in the neck
  means: A gurgle in the throat on swallowing.
  ask: "Is there a gurgling in {your} neck when {you} {swallow|swallows}?"
  synonyms: [gurgling in throat, boyce sign, gurgling when swallowing, gurgling neck mass]
  background: rare
worse_with_gluten:
  name: Symptoms after gluten
  common: Worse after bread or pasta
  means: Belly symptoms that follow wheat, barley or rye.
  ask: "Are the symptoms worse after bread, pasta or other wheat foods?"
  synonyms: [worse after eating bread, after eating gluten, after eating wheat, after eating pasta, better on gluten free diet, gluten makes it worse]
