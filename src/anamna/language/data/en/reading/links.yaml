# The words of triggers. ../../links.yaml holds the links that every language shares.
links:
  # Bare words that are a trigger after "worse with" or "better with".
  worse:
    exertion: exercise; exertion; activity; effort; running; sport; sports
    movement: movement; moving; motion; turning
    walking: walking; standing on it
    after_meals: eating; food; meals; meal; spicy food
    fatty_food: fatty; greasy; fried
    breathing: breathing; inspiration; breath; inhaling
    coughing: coughing; sneezing
    swallowing: swallowing
    chewing: chewing; biting
    touch: touch; palpation; touching
    cold: cold; cold weather|water|air|drinks; winter
    heat: heat; hot weather|water|shower|drinks; warmth
    sunlight: sun; sunlight
    stress: stress; emotion
    alcohol: alcohol; wine; beer
    dairy: milk; dairy; cheese
    lying_down: lying; bed
    standing_up: standing; stand
    sitting: sitting; sit
    bending: bending; stooping
    lifting: lifting; straining
    at_night: night
    with_periods: menstruation; menses; periods
  better:
    better_rest: rest; resting; stopping; sitting down
    better_movement: movement; moving; activity; exercise; walking
    better_leaning_forward: forward; sitting up
    better_lying: lying
    better_eating: eating; food; meals; milk
    better_antacids: antacids; omeprazole; gaviscon; tums; ppi
    better_stool: defecation; bowel movement; stool; passing gas|wind
    better_elevation: elevation; elevating; raising
