# The words of triggers. ../../links.yaml holds the links that every language shares.
links:
  # Bare words that are a trigger after "worse with" or "better with".
  worse:
    exertion: exercise; exertion; activity; activities; effort; running; sport; sports; uphill; hill; hurrying; jogging; climbing
    movement: movement; moving; motion; turning; twisting; jolts; bumps
    walking: walking; standing on it
    after_meals: eating; food; meals; meal; spicy food; dinner; lunch
    fatty_food: fatty; greasy; fried
    breathing: breathing; inspiration; breath; breathes; inhaling
    coughing: coughing; sneezing; coughs; sneezes; laughing
    swallowing: swallowing
    chewing: chewing; biting
    touch: touch; palpation; touching; pressing
    cold: cold; cold weather|water|air|drinks; winter
    heat: heat; hot weather|water|shower|drinks; warmth
    sunlight: sun; sunlight
    stress: stress; emotion; exams; deadlines; anxiety
    alcohol: alcohol; wine; beer
    dairy: milk; dairy; cheese
    lying_down: lying; lies; bed
    standing_up: standing; stand; stood; rising
    sitting: sitting; sit
    bending: bending; stooping; leaning forward
    lifting: lifting; straining; lifts; lifting heavy objects|things|weights|loads
    at_night: night
    morning: morning; waking
    evening: evening
    stairs: stairs; steps; kneeling
    gripping: grip
    empty_stomach: hunger; hungry; fasting
    with_periods: menstruation; menses; periods
  better:
    better_rest: rest; resting; rests; stopping; sitting|sits|sit down; standing still
    better_movement: movement; moving; activity; exercise; walking; stretching
    better_leaning_forward: forward; forwards; sitting up; upright
    better_lying: lying; lies; supine
    better_eating: eating; food; meals; meal; milk; snack
    better_antacids: antacids; omeprazole; gaviscon; tums; ppi; ranitidine; famotidine; pantoprazole; lansoprazole
    better_stool: defecation; bowel movement; stool; passing gas|wind|flatus; opening bowels; defecating
    better_elevation: elevation; elevating; raising; legs|feet up
  # Words that name an illness only as an item of a history.
  listed:
    hypertension: blood pressure; bp; pressure
    diabetes: sugar; blood sugar
    high_cholesterol: cholesterol
    heart_disease: heart
    thyroid_disease: thyroid
    kidney_disease: kidneys
    osteoarthritis_history: arthritis
    earlier_blood_clot: blood clots; clots
