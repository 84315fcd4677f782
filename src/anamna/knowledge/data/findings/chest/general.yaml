fever:
  name: Fever
  means: A body temperature of 38 °C (100.4 °F) or more, or feeling hot with illness.
  ask: "{Do you} have a fever?"
  synonyms: [febrile, pyrexia, pyrexial, feverish, high temperature, high temp, running a temperature, running a temp, has a temperature,
    have a temperature, got a temperature, raised temperature, elevated temperature, temperature is elevated, temperature is up, spiking a temperature,
    febrile illness, subjective fever, tactile fever, burning with fever, temperature spikes, temp is up, raised temp, increased temperature,
    increased body temperature, elevated body temperature, high body temperature, feaver, fevers, feverishness, hot forehead, forehead feels hot,
    hotness of body, pyretic, febrile episodes, temp, a temp, had a temperature, evening temperatures, like a little radiator, having temperature,
    forehead feels warm, running hot since, temperature is not coming down, temperature wont come down, temperature wont go down]
  background: common
  readings: [{of: temperature, from: 38.0}]
  snomed: 386661006
low_grade_fever:
  name: Low-grade fever
  restates: [mild]
  common: Slight fever
  parent: fever
  means: A temperature only a little above normal.
  ask: "Is the fever only slight, below 38.5 °C (101.3 °F)?"
  synonyms: [low fever, mild fever, slight temperature, bit of a temperature, subfebrile, low grade temperature, low grade pyrexia, slightly feverish, light fever, small fever, mildly febrile, mildly elevated temperature, slightly raised temperature, mild temperature, mild pyrexia, low grade temp, slight temp, feeling a bit feverish]
  background: occasional
  noun: fever
  excludes: [high_fever]
  readings: [{of: temperature, from: 37.8, below: 38.5}]
  snomed: 304213008
high_fever:
  name: High fever
  parent: fever
  means: A temperature of 39 °C (102.2 °F) or more.
  ask: "Has {your} temperature reached 39 °C (102.2 °F) or more?"
  synonyms: [high grade fever, burning up, raging fever, very high temperature, spiking fever, highly febrile, hot as a furnace, really high temperature, high spiking fevers, fever is high, roasting with fever]
  background: occasional
  noun: fever
  excludes: [low_grade_fever]
  readings: [{of: temperature, from: 39.0}]
very_high_fever:
  name: Hyperpyrexia
  common: Fever of 40 °C or more
  parent: high_fever
  means: A temperature of 40 °C (104 °F) or more.
  ask: "Has {your} temperature reached 40 °C (104 °F) or more?"
  synonyms: [hyperthermia, hyperthermic, extremely high fever, dangerously high temperature]
  background: rare
  noun: fever
  readings: [{of: temperature, from: 40.0}]
prolonged_fever:
  name: Prolonged fever
  common: Fever for five days or more
  parent: fever
  means: A fever that has lasted five days or longer.
  ask: "Has the fever lasted five days or more?"
  synonyms: [persistent fever, fever wont go away, fever wont break, fever of unknown origin, pyrexia of unknown origin, puo, fuo, unremitting fever,
    continuous fever, ongoing fever, long lasting fever, fever not responding to antibiotics, fever despite antibiotics,
    fever not responding to antipyretics, fever persisted despite, fever unresponsive to antibiotics, fever has persisted]
  noun: fever
  after_days: 5
recurrent_fever:
  name: Recurrent fever
  restates: [episodic]
  common: Fever that keeps coming back
  parent: fever
  means: Bouts of fever with normal temperatures in between.
  ask: "Does the fever go away and come back in bouts?"
  synonyms: [cyclical fever, cyclic fever, periodic fever, relapsing fever, undulating fever, intermittent fever, tertian fever,
    fever every other day, swinging fever, biphasic fever, quotidian fever, episodic fever, on and off fever, fever comes and goes, fever on and off,
    bouts of fever, episodes of fever, recurring fever, remittent fever, fever keeps returning, evening fevers, evening rise of temperature,
    pel ebstein fever, paroxysms of fever, fever every third day, fever every second day, fever each second day, fever on alternate days,
    chills every other day, chills each second day, fever every 48 hours, fever spikes, fever in waves, well between bouts of fever,
    fever comes for a week and goes, swinging temperature, on off temperature, on and off temperature, temperature comes and goes,
    fever every evening, evening fever spikes]
  noun: fever
chills:
  name: Chills
  means: Feeling cold and shivery while unwell.
  ask: "{Do you} have chills or shivers?"
  synonyms: [shivering, shivers, shivery, feeling chilled, chilliness, cant get warm, going hot and cold, feeling hot and cold, cold shivers,
    cold chills, shivered, feels cold and shaky, teeth wont stop chattering, cold and shaky, freezing to burning up, freezing then boiling,
    keep getting hot and cold, keep going hot and cold, bundled up and still freezing, bundled up and still cold, goosebumps and cant warm up]
  background: occasional
  snomed: 43724002
rigors:
  name: Rigors
  common: Violent shivering
  parent: chills
  means: Attacks of shaking with cold that cannot be controlled.
  ask: "{Have you} had attacks of violent shivering that {you} could not control?"
  synonyms: [shaking chills, teeth chattering, uncontrollable shivering, shivering uncontrollably, shaking with cold, shivering violently, rigor,
    rigours, shaking with fever, violent chills, bed shaking chills, chattering teeth, cant stop shivering, fever with shaking,
    bed shakes with chills, teeth chattering chills]
  snomed: 38880002
hypothermia:
  name: Low body temperature
  means: A body temperature below 35.5 °C (95.9 °F).
  ask: "Is {your} temperature below 35.5 °C (95.9 °F)?"
  synonyms: [hypothermic, abnormally low temperature, subnormal temperature, body is ice cold, low core temperature, low temperature reading, body temperature is low]
  background: rare
  readings: [{of: temperature, below: 35.5}]
  snomed: 386689009
fatigue:
  name: Fatigue
  common: Tiredness
  means: Feeling worn out or short of energy.
  ask: "{Are you} more tired than usual?"
  synonyms: [tired, exhausted, exhaustion, no energy, low energy, lack of energy, lacking energy, decreased energy, loss of energy, worn out,
    wiped out, drained, knackered, sluggish, lethargy, lethargic, lassitude, weary, tired all the time, tatt, easy fatigability, tires easily,
    listless, anergia, fatigued, easily fatigued, out of energy, little energy, less energy, reduced energy, poor energy, lack energy, energy is low,
    energy levels have dropped, zero energy, zonked, sluggishness, tiring easily, tires quickly, always exhausted, dog tired, bone tired,
    less active than usual, less playful, less energetic, lacks stamina, fatique, weariness, feel pooped, totally pooped, fatigability,
    generalized fatigability, feel run down, am run down, is run down, feel shattered, am shattered, absolutely shattered, wrecked all the time,
    no get up and go, running on empty, feel buggered, feel wrecked, hardly drag myself out of bed, dont have the energy, zaps my energy,
    saps my energy, drains my energy, energy is shot, im beat all the time, everything wears me out, shower wears me out, showering wears me out,
    takes everything i have to get out of bed, totally spent, completely spent, no pep, no gas in the tank, nothing left in the tank,
    energy level is in the toilet, just feel worn down, feel worn down, am completely spent, am totally spent]
  background: common
  snomed: 84229001
post_exertional_malaise:
  name: Post-exertional malaise
  common: Crashing after activity
  parent: fatigue
  means: Feeling much worse for a day or more after slight effort.
  ask: "Does slight effort leave {you-object} exhausted for a day or more?"
  synonyms: [post exertional fatigue, crash after exercise, crash after exertion, wiped out for days after activity, crashes after effort,
    crashes after small effort, exhausted for days after, puts her in bed for days, in bed for days after exertion, wiped out for days after]
  background: rare
exercise_intolerance:
  name: Exercise intolerance
  common: Less able to exercise
  means: Being unable to do as much physical activity as before.
  ask: "{Are you} less able to exercise than {you} used to be?"
  synonyms: [reduced exercise tolerance, decreased exercise tolerance, poor exercise tolerance, reduced exercise capacity, poor stamina, no stamina,
    reduced stamina, decreased endurance, cant keep up with peers, effort intolerance, declining exercise capacity, decreased exercise capacity,
    reducing exercise tolerance, limited exercise tolerance, diminished exercise tolerance, decline in exercise tolerance, cant walk as far,
    cant exercise like before, reduced endurance, loss of stamina, tires on exertion, decreased stamina, reduced effort tolerance,
    exercise tolerance has fallen, exercise tolerance has decreased, exercise tolerance has declined, exercise tolerance has dropped,
    exercise tolerance is reduced, exercise tolerance is limited, worsening exercise tolerance, decreasing exercise tolerance,
    reduced functional capacity, declining functional capacity, cannot keep up with friends, cannot keep up with his wife,
    cannot keep up with her husband, unable to keep up with peers, cannot walk as far as before, reduced walking distance, tires with exercise,
    reduced ability to walk, falls behind friends, tires sooner than friends, cannot walk as far, lags behind on walks, falls behind on walks,
    walking distance shrinking, tires sooner than others, exhausted by a few steps, slowed down on walks]
  background: occasional
malaise:
  name: Malaise
  noun: unwell feeling
  common: Feeling unwell
  means: A general sense of being ill.
  ask: "{Do you} feel generally unwell?"
  synonyms: [unwell, generally unwell, feeling ill, under the weather, out of sorts, off colour, feel rotten, feel awful, feel terrible, feel lousy,
    feel poorly, not feeling well, feel like crap, dont feel well, constitutional symptoms, feeling crappy, feel horrible, feel dreadful, feel grotty,
    feel rubbish, not feeling right, not feeling good, not feeling myself, ill feeling, feel crummy, feel yucky, been poorly, feel like death,
    feeling crook, feel like ive been hit by a bus, feel like ive been hit by a truck, feel like ive been hit by a train, feel like i got hit by a bus,
    feel like i got hit by a truck, feel like i got hit by a train, am not keeping well]
  background: common
  snomed: 367391008
flu_like_symptoms:
  name: Flu-like symptoms
  parent: malaise
  means: Feeling achy, shivery and ill all over.
  ask: "{Do you} feel achy and ill all over, as with flu?"
  synonyms: [flu like illness, influenza like illness, influenza like symptoms, fluey, flu symptoms, feels like flu, flu like prodrome, coming down with something, flu like, flulike, flu ish, viral symptoms, viral prodrome, cold and flu symptoms]
  background: occasional
  snomed: 95891005
looks_very_unwell:
  name: Toxic appearance
  noun: illness
  common: Looks very ill
  means: Looking seriously ill to other people.
  ask: "{Do you} look seriously ill, much worse than with an ordinary illness?"
  synonyms: [toxic appearing, ill appearing, appears toxic, looks toxic, appears ill, looks very unwell, appears unwell, looks really sick,
    critically ill, moribund, gravely ill, never been this ill, looks septic, in extremis, ill looking, sick looking, toxic looking, seriously ill,
    very sick looking, appears septic, severely ill, unwell looking, looks acutely ill, appears acutely ill]
  background: rare
generalized_weakness:
  name: Generalised weakness
  common: Feeling weak
  means: A lack of strength in the whole body.
  ask: "{Do you} feel weak all over?"
  synonyms: [weak all over, generalized weakness, general weakness, asthenia, no strength, feeble, debility, weak and shaky, body feels weak,
    feels weak, overall weakness, general debility, weakness all over, profound weakness, body weakness, asthenic, physically weak, weakness,
    body feels like jello, body feels like jelly, like a wet noodle, like a limp noodle, like a wet dishrag, no power in my body, body feels like lead,
    getting weaker every day, getting weaker and weaker]
  background: occasional
  is: [body weakness, weakness]
  noun: weakness
  snomed: 13791008
too_weak_to_stand:
  name: Too weak to stand
  parent: generalized_weakness
  means: Being so weak that standing or getting out of bed is impossible.
  ask: "{Are you} too weak to stand up or get out of bed?"
  synonyms: [too weak to walk, too weak to get up, too weak to move, too weak to get out of bed, so weak i cant stand, too ill to stand,
    unable to stand up, can no longer stand]
  background: rare
  noun: weakness
weight_loss:
  name: Weight loss
  means: Losing weight without trying.
  ask: "{Have you} lost weight without trying?"
  synonyms: [losing weight, lost weight, unintentional weight loss, unexplained weight loss, involuntary weight loss, loss of weight, dropping weight,
    getting thinner, clothes are loose, clothes getting looser, lost pounds, lost kg, lost kilos, lost lbs, lost a stone, weight has dropped,
    weight falling off, lost some weight, lost a lot of weight, weight reduction, decreased weight, reduced weight, decrease in weight,
    drop in weight, weight is down, shed pounds, shedding weight, dropped pounds, dropped kg, lost kilograms, become thin, become thinner,
    looks thinner, clothes are getting loose, clothes feel looser, baggy clothes, trousers are loose, pants are loose, dropped a dress size,
    tighten my belt, weightloss, loosing weight, slimmed down, kg lost, clothes become less tight, lost few kilograms, became thinner,
    gone down a dress size, gone down two dress sizes, dropped two dress sizes, tighten his belt, extra notch in belt, clothes hang loose,
    clothes have become loose, eats well but is thinner, weight has gone down steadily, clothes hanging off, got really thin,
    trousers are falling off me, pants are falling off me, jeans are falling off me, weight is reducing day by day, weight keeps dropping off me,
    weight melting off, pounds melting off, telling me i look skinny, gone down two sizes, lost a ton of weight, lost tons of weight,
    lost loads of weight, lost a bunch of weight, clothes are too big now, clothes hang off, clothes have become baggy]
  background: occasional
  snomed: 89362005
cachexia:
  name: Cachexia
  common: Wasting away
  parent: weight_loss
  means: Severe loss of fat and muscle.
  ask: "{Have you} become extremely thin and wasted?"
  synonyms: [cachectic, emaciated, emaciation, skin and bones, temporal wasting, gaunt, wasted appearance, severely underweight, malnourished, bmi 13,
    bmi 14, bmi 15, bmi 16, bmi of 14, bmi of 15, bmi of 16]
  background: rare
  snomed: 238108007
weight_gain:
  name: Weight gain
  means: Putting on weight without meaning to.
  ask: "{Have you} put on weight without meaning to?"
  synonyms: [gaining weight, gained weight, putting on weight, put on weight, gained pounds, gained kg, gained lbs, getting fatter,
    piling on the pounds, increase in weight, weight has increased, cant lose weight, difficulty losing weight, gained a lot of weight,
    weight increase, increased weight, weight is up, weight went up, put on pounds, put on kg, putting on kilos, gained kilos, gained kilograms,
    put on a stone, gained a stone, piling on weight, packing on pounds, clothes getting tighter, unable to lose weight, weight keeps going up,
    kg gain, weight creeping up, packed on the pounds, packed on the weight, packed on the lbs, piled on the pounds, piled on the weight,
    piled on the lbs, weight keeps creeping up, cant stop gaining, jeans dont button anymore, pants dont button anymore, heaviest ive ever been,
    gone up two sizes, gone up a dress size, made me fat, making me fat, weight has shot up, weight has skyrocketed, gained a ton of weight,
    gained tons of weight, gained loads of weight, gained a bunch of weight, clothes are too tight now, cant stop gaining weight]
  background: occasional
  snomed: 8943002
loss_of_appetite:
  name: Loss of appetite
  means: Not wanting to eat as much as usual.
  ask: "{Have you} lost {your} appetite?"
  synonyms: [anorexia, poor appetite, no appetite, decreased appetite, reduced appetite, diminished appetite, low appetite, lost appetite,
    lack of appetite, appetite loss, appetite is poor, appetite has decreased, off food, not hungry, not eating, dont feel like eating, barely eating,
    poor oral intake, decreased oral intake, appetite is reduced, appetite is down, appetite gone, little appetite, less appetite, eating less,
    eats little, eating poorly, poor eating, not eating well, not eating much, hardly eating, no desire to eat, no interest in food,
    lost interest in food, doesnt want to eat, refuses to eat, refusing food, food refusal, gone off food, inappetence, reduced food intake,
    decreased food intake, reduced oral intake, bad appetite, cant face food, wont eat, picks at food, anorexic, did not want breakfast,
    did not want dinner, did not want lunch, distaste for meat, distaste for food, aversion to meat, aversion to cigarettes, distaste for cigarettes,
    lost taste for cigarettes, no desire for food, poor intake, reduced intake, gone off meat, dont fancy eating, dont fancy food, not feeling hungry,
    barely touches meals, barely touches food, barely touches dinner, hardly touches meals, hardly touches food, hardly touches dinner, off grub,
    off tucker, force myself to eat, food doesnt appeal, nothing sounds good to eat, no food sounds good, wont touch his food, wont touch his dinner,
    thought of food puts me off, zero appetite, appetite has disappeared, appetite has vanished, eating feels like a chore]
  background: common
  snomed: 79890006
increased_appetite:
  name: Increased appetite
  means: Being hungrier than usual.
  ask: "{Are you} much hungrier than usual?"
  synonyms: [polyphagia, hyperphagia, always hungry, hungry all the time, ravenous, excessive hunger, increased hunger, constantly hungry,
    eating more than usual, voracious appetite, big appetite, huge appetite, eating more, increase in appetite, appetite has increased,
    excessive appetite, constant hunger, very hungry, starving all the time, insatiable appetite, hungrier, despite good appetite, despite eating well,
    suddenly hungry, increased food intake, eats well but is losing weight, eats more than usual, craving for sweets, food cravings, craving sweets,
    overeats, eating more than ever, despite a healthy appetite, in spite of good appetite, despite eating a lot, craves chocolate,
    craving carbohydrates, feels hungry all the time, extreme hunger, intense hunger, with hunger, eat everything in sight, cant stop snacking,
    never feel full, appetite is through the roof, munchies, eating like a horse, eats a lot more than usual]
  noun: hunger
  snomed: 102608004
salt_craving:
  name: Salt craving
  means: A strong wish for salty food.
  ask: "{Do you} crave salt?"
  synonyms: [craves salt, craving salty foods, craving for salt, salt hunger, craves salty snacks, desire for salt, adds lots of salt,
    appetite for salt, wants salty food, puts salt on everything, craves pickles and salt, eats salt by the spoon, preference for salty food,
    craving salt, liking for salt, fondness for salt, taste for salty food, eats salt from the shaker, eats stock cubes, salts everything]
  background: rare
sweating:
  name: Sweating
  means: Sweating more than the heat or effort explains.
  ask: "{Are you} sweating more than usual?"
  synonyms: [sweaty, sweats, diaphoresis, diaphoretic, perspiration, perspiring, excessive sweating, profuse sweating, dripping with sweat, drenched in sweat, sweating buckets, pouring with sweat, moist skin, sweat a lot, sweats easily, increased sweating, heavy sweating, soaked in sweat, covered in sweat, broke into a sweat, breaking out in sweat, hyperhidrosis, warm moist skin, sweatiness, sweating profusely]
  background: occasional
  snomed: 415690000
night_sweats:
  name: Night sweats
  follows_from: [sweating.at_night]
  restates: [at_night]
  parent: sweating
  means: Sweating at night that soaks clothes or bedding.
  ask: "{Do you} wake up soaked in sweat?"
  synonyms: [drenching night sweats, sweating at night, nocturnal sweating, wake up drenched, wake up soaked, waking up sweating, soaking the sheets,
    nocturnal diaphoresis, nighttime sweats, sweats at night, soaks her sheets, soaks the bed with sweat, sweating in sleep, sweat through pajamas,
    wakes in a sweat, sweaty at night, nightsweats, nightly sweats, change the sheets at night, soaked nightclothes, sweating during the night,
    wakes drenched in sweat, drenching sweats, soaking sweats, soaks her nightgown, changes pajamas at night, wakes drenched, wakes up soaked,
    soaks the sheets, changes nightclothes because of sweat, wake up dripping, pillow wet with sweat, sheets wet with sweat, pajamas wet with sweat,
    pyjamas wet with sweat, sweat through my sheets, sweat through my pajamas, pjs are damp when i wake, pajamas are damp when i wake,
    pyjamas are damp when i wake, sweats in bed]
  snomed: 42984000
cold_sweat:
  name: Cold sweat
  parent: sweating
  means: Skin that is cold and damp with sweat.
  ask: "{Have you} broken out in a cold, clammy sweat?"
  synonyms: [clammy, clammy skin, cold and clammy, cool and clammy, cold and sweaty, pale and sweaty, grey and sweaty, clamminess,
    cold clammy extremities, cool moist skin, cold perspiration, pale and diaphoretic, cool and diaphoretic, cold and wet skin, skin is cold and wet,
    cold and damp skin, cold wet skin, cold and moist skin]
thirst:
  name: Excessive thirst
  means: Being much thirstier than usual.
  ask: "{Are you} much thirstier than usual?"
  synonyms: [thirst, thirsty, polydipsia, increased thirst, always thirsty, drinking lots of water, drinking a lot of water, drinking more water,
    cant quench thirst, unquenchable thirst, parched, increased fluid intake, drinking excessively, craves ice water, very thirsty, drinks constantly,
    drinks all the time, drinking water constantly, drinking large amounts of water, excessive water intake, increased water intake,
    excessive drinking of water, cant stop drinking water, drinking loads of water, drinking gallons, thirstier, asking for water,
    drinking much water, drinks a lot of water, prefers ice water, drinking and urinating a lot, drinks a lot of fluids, drinks liters of water,
    drinks more than usual, drinking litres of water, carries a water bottle everywhere, craving for ice cold drinks, craving for cold water,
    wakes to drink water, gets up at night to drink, drinking large quantities of water, drinking large volumes, insatiable thirst,
    excessive fluid intake, keeps asking for drinks, always carries a bottle of water, drinks jugs of water, cant get enough water,
    cant get enough to drink, cant drink enough water to quench, drinking water like crazy, drinking gallons of water, drinking tons of water,
    cant drink enough water to satisfy, no matter how much i drink i want more, drinks from the tap at night]
  snomed: 17173007
dehydration:
  name: Signs of dehydration
  means: Signs that the body is short of water, such as a dry tongue and sunken eyes.
  ask: "{Do you} seem dried out, with a dry tongue or sunken eyes?"
  synonyms: [dehydrated, dehydration, dry mucous membranes, mucous membranes are dry, dry oral mucosa, volume depleted, volume depletion, tacky mucous membranes, hypovolaemic, hypovolemic, dry mucosa, dry mucosae, dry tongue and lips, clinically dry, no tears when crying, crying without tears, absent tears]
  snomed: 34095006
sunken_eyes:
  name: Sunken eyes
  parent: dehydration
  means: Eyes that look hollow.
  ask: "Do {your} eyes look sunken?"
  synonyms: [eyes look sunken, hollow eyes, eyes are sunken, sunken eyeballs]
  background: rare
poor_skin_turgor:
  name: Reduced skin turgor
  common: Skin stays up when pinched
  parent: dehydration
  means: Skin that is slow to flatten after a pinch.
  ask: "Does {your} skin stay up when gently pinched?"
  synonyms: [poor skin turgor, decreased skin turgor, skin tenting, tenting of skin, poor turgor, decreased turgor, reduced turgor, loss of skin turgor, skin pinch goes back slowly, reduced skin elasticity]
  background: rare
  snomed: 425244000
pallor:
  name: Pallor
  common: Pale skin
  means: Skin that has lost its usual colour.
  ask: "{Do you} look paler than usual?"
  synonyms: [pale, white as a sheet, white as a ghost, pallid, looks pale, colour drained, sallow, pale complexion, paleness, paler, pale face,
    pale appearance, no colour in face, peaky, ghostly white, palor, drained of color, looks washed out, ashen grey, grey and clammy,
    turns white as a sheet, looks pasty, pasty face, pasty skin, no colour in cheeks, colour drained from face, face lost all its color,
    color drained from face, goes deathly pale, face goes white]
  background: occasional
  snomed: 398979000
conjunctival_pallor:
  name: Conjunctival pallor
  common: Pale inner eyelids
  parent: pallor
  means: Paleness inside the lower eyelids.
  ask: "Are the insides of {your} lower eyelids pale?"
  synonyms: [pale conjunctiva, pale conjunctivae, conjunctivae are pale, pale mucous membranes, mucosal pallor, pale gums, pale nail beds, palmar pallor, pale eyelids, pale lips, pale palms, pale mucosa, pale palmar creases, pallor of conjunctiva, pallor of mucous membranes, pale nailbeds]
mottled_skin:
  name: Mottled or ashen skin
  means: Skin that has turned grey or blotchy blue from poor circulation.
  ask: "Has {your} skin turned grey, or cold and mottled?"
  synonyms: [mottled, mottling, mottled skin, ashen, looks grey, looks gray, grey in the face, skin has gone grey, skin turned grey, skin is grey,
    gone grey, turned grey, turning gray]
  background: rare
heat_intolerance:
  name: Heat intolerance
  noun: sensitivity to heat
  common: Feeling too hot
  means: Feeling too hot when others are comfortable.
  ask: "{Do you} feel too hot when others are comfortable?"
  synonyms: [cant stand the heat, cant tolerate heat, intolerance to heat, intolerant of heat, always hot, hot all the time, sensitive to heat,
    prefers cold weather, always feels warm, overheating, cant stand hot weather, cant tolerate warm weather, feels hot constantly, always boiling,
    always too warm, heat sensitivity, poor heat tolerance, hotter than others, warmer than others, hot when others are cold, dislikes hot weather,
    intolerance of warm weather, cant bear the heat, cant handle heat, hot intolerance, unusually warm, cannot tolerate hot weather,
    cannot tolerate heat, always feels hot, cannot stand warm rooms, cannot tolerate warm rooms, wears t shirts in winter, light clothes in winter,
    keeps the windows open in winter, turns down the thermostat, turning down the heating, hot when others are comfortable, warm when others are cold,
    uncomfortable in warm weather, preference for cold, prefers cooler temperatures, feels excessively hot, always feeling warm, intolerant to heat,
    intolerance to hot weather, kicks off the blankets, sleeps without covers, hot when everyone else is fine, hot when everyone else is cold,
    hot when everyone else is comfortable, hot when everybody else is fine, hot when everybody else is cold, hot when everybody else is comfortable,
    feel hot all the time]
  snomed: 69215007
cold_intolerance:
  name: Cold intolerance
  common: Always feeling cold
  means: Feeling cold when others are comfortable.
  ask: "{Do you} feel cold when others are comfortable?"
  synonyms: [always cold, cold all the time, cant stand the cold, intolerance to cold, intolerant of cold, always freezing, always feels cold,
    cant tolerate cold, wears extra layers, sensitivity to cold weather, freezing all the time, feels cold constantly, constantly cold,
    colder than others, cold when others are warm, poor cold tolerance, cant bear the cold, cant handle the cold, feels cold easily, gets cold easily,
    sweaters in summer, increased sensitivity to cold, more sensitive to cold, always chilly, unusually cold, colder than usual, dislikes cold weather,
    feels the cold more, feels the cold badly, feels cold all the time, cannot tolerate cold, prefers warm weather, turning up the heating,
    turns up the thermostat, sweater when others are warm, wears a coat indoors, needs extra blankets, cold when others are comfortable,
    cannot get warm, never feels warm, cold even in warm weather, cold even in summer, wears several layers, intolerant to cold,
    intolerance to cold weather, always wears a sweater, wears a sweater in summer, cold when everyone else is fine, cold when everyone else is warm,
    cold when everyone else is hot, cold when others are fine, wear a jacket in summer, wear a sweater in summer, wear a coat in summer]
  snomed: 80585000
  noun: sensitivity to cold
hot_flushes:
  name: Hot flushes
  parent: flushing
  means: Sudden waves of heat through the upper body.
  ask: "{Do you} get sudden waves of heat?"
  synonyms: [hot flashes, hot flush, hot flash, vasomotor symptoms, waves of heat, sudden feeling of heat, sudden heat in face, sudden heat,
    sensation of heat, sudden feeling of warmth, wave of heat, heat rising to the face, rush of heat, episodes of intense heat, episodes of warmth,
    sudden warmth spreading, flashes of heat, surges of heat, coming over all hot, heat rises up from my chest, heat rushes to my face,
    heat rising from chest to face, heat rises up her neck, sudden heat in face and neck, suddenly boiling hot several times a day]
frequent_infections:
  name: Recurrent infections
  common: Frequent infections
  means: Infections that come unusually often or are slow to clear.
  ask: "{Do you} get infections unusually often?"
  synonyms: [keep getting infections, repeated infections, always getting sick, always getting ill, recurrent bacterial infections,
    opportunistic infections, recurrent skin infections, recurrent yeast infections, recurrent thrush, prone to infections, many infections,
    multiple infections, recurring infections, infections keep coming back, one infection after another, catches every bug, frequent colds,
    gets sick often, frequently ill, repeated boils, frequent yeast infections, susceptibility to infections, recurrent candidiasis,
    recurrent fungal infections, several infections, infections that will not clear, infections one after another, back to back infections,
    recurrent episodes of infection, repeated yeast infections, repeated thrush, constant colds, one cold after another]
recurrent_chest_infections:
  name: Recurrent chest infections
  parent: frequent_infections
  means: Pneumonia or bronchitis that keeps coming back.
  ask: "{Do you} keep getting chest infections?"
  synonyms: [recurrent pneumonia, recurrent respiratory infections, recurrent respiratory tract infections, frequent chest infections,
    repeated chest infections, recurrent bronchitis, recurrent sinopulmonary infections, frequent respiratory infections,
    recurrent pulmonary infections, recurrent lung infections, multiple episodes of pneumonia, repeated pneumonia, frequent pneumonia,
    several pneumonias, multiple pneumonias, bouts of pneumonia, episodes of pneumonia, pneumonia twice, frequent bronchitis, bouts of bronchitis,
    repeated respiratory infections, frequent lung infections, repeated lung infections, many chest infections, recurring chest infections,
    recurrent lower respiratory infections, two pneumonias, three pneumonias, two chest infections, three chest infections, several chest infections,
    chest infections every winter, bronchitis every winter, bronchitis each winter, pneumonia in the same lobe, recurrent episodes of bronchitis,
    chest infections several times a year, repeated courses of antibiotics for cough, frequent winter bronchitis, non resolving pneumonia,
    recurrent lower respiratory tract infections, many pneumonias, admissions for chest infections, admissions for pneumonia,
    repeated antibiotics for chest infections, repeated hospitalizations for pneumonia, several hospitalizations for pneumonia,
    every cold goes to chest, colds always settle on the chest, admitted twice with pneumonia, pneumonia keeps coming back]
reduced_sweating:
  name: Anhidrosis
  common: Not sweating
  means: Little or no sweat even when hot.
  ask: "{Have you} stopped sweating even when hot?"
  synonyms: [hypohidrosis, stopped sweating, hot dry skin, hot and dry skin, decreased sweating, unable to sweat, absent sweating,
    side of the face does not sweat, loss of sweating on one side of the face]
  background: rare
  noun: lack of sweat
salty_skin:
  name: Salty-tasting skin
  means: Skin or sweat that tastes unusually salty.
  ask: "Does {your} skin taste unusually salty?"
  synonyms: [salty sweat, salty skin, tastes salty when kissed, elevated sweat chloride, positive sweat test, skin tastes salty]
  background: rare
