exertion:
  group: activity
  name: on exertion
  option: Exercise or effort
  ask: "Does effort bring on the {symptom} or make it worse?"
  synonyms: [on exertion, with exertion, exertional, with exercise, during exercise, when exercising, with activity, physical activity, on effort,
    when running, walking uphill, working out, exercise induced, playing sports, shoveling snow, mows the lawn, mowing the lawn, carrying groceries,
    climbing hills, going uphill, on inclines, when hurrying, running for the bus, walking briskly, walking into the wind, pushing the mower,
    digging the garden, walking up the hill]
movement:
  group: activity
  name: worse with movement
  option: Moving
  ask: "Does moving make the {symptom} worse?"
  synonyms: [with movement, on movement, when moving, when i move, with motion, on motion, twisting, any movement, hurts to move, with use,
    over bumps, speed bumps, lies still, lying still, lies motionless, when jumping, cannot hop, bumps in the road hurt, jolts hurt,
    when the bed is bumped, hurts with every bump in the road]
walking:
  group: activity
  name: worse with walking
  option: Walking
  ask: "Does walking make the {symptom} worse?"
  synonyms: [when walking, on walking, with walking, when i walk, while walking, after walking, weight bearing, putting weight on, with ambulation, hurts to walk]
stairs:
  group: activity
  name: worse on stairs
  option: Stairs or squatting
  ask: "Do stairs make the {symptom} worse?"
  synonyms: [stairs, climbing stairs, going upstairs, going downstairs, up steps, down steps, flight of stairs, squatting]
lifting:
  group: activity
  name: worse with lifting
  option: Lifting or straining
  ask: "Does lifting or straining make the {symptom} worse?"
  synonyms: [when lifting, with lifting, when i lift, on straining, with straining, carrying, picking things up, valsalva, bearing down]
overhead:
  group: activity
  name: worse reaching overhead
  option: Reaching overhead
  ask: "Does reaching overhead make the {symptom} worse?"
  synonyms: [overhead, reaching up, raising arm, lifting arm, above head, above shoulder, on abduction, combing hair, brushing hair]
gripping:
  group: activity
  name: worse with gripping
  option: Gripping
  ask: "Does gripping make the {symptom} worse?"
  synonyms: [gripping, grasping, when i grip, opening jars, shaking hands, pinching, turning a doorknob, making a fist, wringing, wringing a cloth,
    wringing out, turning a door handle, lifting a kettle, turning a key, using scissors, pouring from a jug]
head_movement:
  group: activity
  name: with head movement
  option: Moving the head
  ask: "Does moving {your} head bring on the {symptom}?"
  synonyms: [head movement, turning head, moving head, turn my head, rolling over, turning over in bed, looking up, tilting head, head position]
lying_down:
  group: posture
  name: worse lying down
  option: Lying down
  ask: "Is the {symptom} worse when lying down?"
  synonyms: [lying down, lying flat, when lying flat, laying down, when i lie down, when i lay down, supine, recumbent, lying on back, reclining, sleep on that side, lying on that side, lying on the affected side]
standing_up:
  group: posture
  name: on standing up
  option: Standing up
  ask: "Does the {symptom} come on when standing up?"
  synonyms: [standing up, on standing, upon standing, when i stand, getting up, when i get up, on rising, getting out of bed, postural, orthostatic,
    when upright, upon rising, rising from a chair, on getting out of bed, when he stood up, when she stood up, worse when upright,
    worse on sitting up]
long_standing:
  group: posture
  name: worse with long standing
  option: Standing for long
  ask: "Is the {symptom} worse after standing for a long time?"
  synonyms: [prolonged standing, standing for long, standing all day, after standing, standing a long time, standing too long, standing in line, on feet for long]
sitting:
  group: posture
  name: worse with sitting
  option: Sitting
  ask: "Does sitting make the {symptom} worse?"
  synonyms: [when sitting, with sitting, prolonged sitting, sitting down, when i sit, after sitting, sitting for long, hurts to sit]
bending:
  group: posture
  name: worse with bending
  option: Bending over
  ask: "Does bending over make the {symptom} worse?"
  synonyms: [bending, bending over, bending forward, bending down, when i bend, stooping, leaning over, forward flexion, worse leaning forward]
breathing:
  group: trigger
  name: worse with breathing
  option: Breathing in
  ask: "Does a deep breath make the {symptom} worse?"
  synonyms: [deep breath, deep breathing, breathing in, when i breathe, with breathing, on inspiration, with inspiration, deep inspiration, inhaling, pleuritic]
coughing:
  group: trigger
  name: worse with coughing
  option: Coughing or sneezing
  ask: "Does coughing or sneezing make the {symptom} worse?"
  synonyms: [when coughing, with coughing, on coughing, when i cough, by coughing, when sneezing, when i sneeze, with sneezing, when laughing]
swallowing:
  group: trigger
  name: worse with swallowing
  option: Swallowing
  ask: "Does swallowing make the {symptom} worse?"
  synonyms: [when swallowing, on swallowing, with swallowing, when i swallow, by swallowing, every swallow, to swallow]
chewing:
  group: trigger
  name: worse with chewing
  option: Chewing
  ask: "Does chewing make the {symptom} worse?"
  synonyms: [chewing, when i chew, biting down, when i bite, mastication, opening mouth, yawning]
touch:
  group: trigger
  name: worse with touch
  option: Touch or pressure
  ask: "Does touch make the {symptom} worse?"
  synonyms: [to touch, when touched, light touch, when pressed, on palpation, to palpation, when i press, pressing on it, worse with pressure, even the bedsheet, worse by pressing, worse on pressing, reproduced by pressing]
cold:
  group: trigger
  name: worse with cold
  option: Cold
  ask: "Does cold bring on the {symptom} or make it worse?"
  synonyms: [in the cold, cold weather, cold air, cold water, cold drinks, with cold, exposure to cold, cold temperatures, cold wind, iced drinks,
    icy drinks, ice cold drinks]
heat:
  group: trigger
  name: worse with heat
  option: Heat
  ask: "Does heat bring on the {symptom} or make it worse?"
  synonyms: [in the heat, hot weather, hot shower, hot bath, with heat, hot drinks, warm weather, when hot, when sweating, scalding drinks,
    very hot drinks]
sunlight:
  group: trigger
  name: worse with sunlight
  option: Sunlight
  ask: "Does sunlight bring on the {symptom} or make it worse?"
  synonyms: [in the sun, sunlight, after sun, with sun exposure, after sun exposure, sunshine, sunny days, uv light]
stress:
  group: trigger
  name: worse with stress
  option: Stress
  ask: "Does stress bring on the {symptom} or make it worse?"
  synonyms: [with stress, when stressed, by stress, during stress, when anxious, when nervous, when upset, emotional stress, stress related, stressful situations]
after_meals:
  group: food
  name: after meals
  option: Worse after meals
  ask: "Is the {symptom} worse after eating?"
  synonyms: [after meals, after eating, after food, postprandial, post prandial, when i eat, with meals, with eating, after dinner, after lunch,
    after i eat, spicy food, large meals, minutes after eating, minutes after meals, after each meal, after every meal, brought on by eating,
    food brings it on, food makes it worse]
fatty_food:
  group: food
  name: after fatty food
  option: Worse after fatty food
  ask: "Is the {symptom} worse after fatty food?"
  synonyms: [fatty food, fatty meal, greasy food, fried food, rich food, oily food, high fat meal, greasy meal]
empty_stomach:
  group: food
  name: on an empty stomach
  option: Worse when hungry
  ask: "Is the {symptom} worse on an empty stomach?"
  synonyms: [empty stomach, when hungry, before meals, between meals, before eating, when fasting, if i dont eat, if i skip meals, hours after meals, hours after eating, when stomach is empty]
dairy:
  group: food
  name: after dairy
  option: Worse after dairy
  ask: "Is the {symptom} worse after milk or other dairy food?"
  synonyms: [dairy, after milk, drinking milk, ice cream, after cheese, eating cheese, milk products, lactose, with milk, have milk, milkshake, latte,
    yogurt, after a glass of milk, after yogurt, after yoghurt, after formula, after cows milk, after a bottle of formula, after milky coffee,
    after milky drinks, after a cappuccino, after a whey shake, after custard, after cream sauce]
alcohol:
  group: food
  name: after alcohol
  option: Worse after alcohol
  ask: "Does alcohol bring on the {symptom} or make it worse?"
  synonyms: [after alcohol, with alcohol, by alcohol, after drinking alcohol, after wine, red wine, after beer, after a few drinks,
    after a glass of wine, after a beer, after a pint, after a sip of wine, when drinking alcohol, on drinking alcohol, whenever he drinks alcohol,
    whenever she drinks alcohol, beer sets it off, wine sets it off, beer brings it on, after one beer, after a glass of beer]
