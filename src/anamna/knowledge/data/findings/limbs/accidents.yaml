choking:
  name: Choking
  means: Something is blocking the windpipe right now.
  ask: "{Are you} choking on something right now?"
  synonyms: [is choking, choking on food, clutching throat, something stuck in windpipe, airway blocked, cant cough or speak, food stuck in airway]
  background: rare
  snomed: 249489001
inhaled_object:
  name: Choking episode
  common: Choked on something earlier
  means: A sudden fit of choking while eating or playing with a small object.
  ask: "Did this start with choking on food or a small object?"
  synonyms: [choked on, inhaled peanut, went down wrong way, aspirated object, choked while eating, inhaled bead, suddenly choked,
    sudden coughing while eating, sudden coughing while playing, fit of coughing while eating, choking episode while eating, asleep in his vomit,
    asleep in her vomit, lying in vomit, inhaled vomit, coughed and gagged while playing, coughing while eating peanuts, coughing while eating nuts,
    coughing while eating popcorn, began while eating peanuts, coughing while playing with beads, coughing while playing with small toys,
    had a toy in his mouth and coughed]
  background: rare
swallowed_object:
  name: Swallowed object
  means: Something that is not food has been swallowed.
  ask: "{Have you} swallowed an object that is not food?"
  synonyms: [swallowed coin, swallowed toy, swallowed marble, swallowed lego, swallowed bead, ingested foreign body, swallowed penny, swallowed bone,
    swallowed button, swallowed ring, ate coin, swallowed stone, swallowed screw, foreign body ingestion, swallowed a 10p, swallowed a 5p,
    swallowed a 20p, swallowed a 2p, swallowed a 1p, swallowed a penny, swallowed a dime, swallowed a nickel, swallowed a marble, swallowed a lego,
    ate a marble, ate a lego, ate a coin, gulped down a marble, gulped down a lego, gulped down a coin]
  background: rare
swallowed_battery_or_magnet:
  name: Swallowed battery, magnet or sharp object
  parent: swallowed_object
  means: A battery, a magnet or something sharp may have been swallowed.
  ask: "Could it have been a battery, a magnet or something sharp?"
  synonyms: [button battery, swallowed battery, swallowed magnet, coin battery, watch battery, ate battery, swallowed needle, swallowed pin, swallowed glass, swallowed razor, ate magnets, disc battery, swallowed one of batteries, battery ingestion, magnetic balls, swallowed round battery, swallowed little round battery, swallowed one of those batteries]
  background: rare
near_drowning:
  name: Submersion
  common: Nearly drowned
  means: Being under water long enough to breathe some in.
  ask: "{Were you} under water and unable to breathe?"
  synonyms: [drowning, drowned, almost drowned, pulled from pool, pulled from water, face down in water, found in pool, inhaled water,
    found at bottom of pool, pulled from bottom of pool, lying at bottom of pool, sank to bottom of pool]
  background: rare
electric_shock:
  name: Electric shock injury
  common: Shock from electricity
  means: Electric current has passed through the body.
  ask: "{Have you} had a shock from mains electricity or lightning?"
  synonyms: [electrocuted, got electric shock, had electric shock, touched live wire, struck by lightning, shocked by outlet, electrical burn,
    shock from socket, high voltage shock, high voltage line, high voltage cable, high voltage wire]
  background: rare
smoke_inhalation:
  name: Smoke inhalation
  common: Breathed in smoke
  means: Smoke from a fire has been breathed in.
  ask: "{Have you} breathed in smoke from a fire?"
  synonyms: [house fire, inhaled smoke, burning building, soot in mouth, singed nasal hair, carbonaceous sputum, rescued from fire, soot around nose]
  background: rare
fume_inhalation:
  name: Chemical fume inhalation
  common: Breathed in fumes
  means: A harmful gas or vapour has been breathed in.
  ask: "{Have you} breathed in chemical fumes or gas?"
  synonyms: [inhaled fumes, mixed bleach and ammonia, chlorine gas, toxic fumes, gas leak, bleach fumes, inhaled chemicals, overcome by paint fumes]
  background: rare
carbon_monoxide_source:
  name: Possible carbon monoxide source
  common: Near a faulty heater or exhaust
  implies: [faulty_heater]
  means: Time spent indoors with something that burns fuel badly.
  ask: "{Have you} been indoors with a faulty heater, stove, generator or running engine?"
  synonyms: [carbon monoxide alarm, co alarm, carbon monoxide detector, car running in garage, charcoal grill indoors, faulty furnace, exhaust fumes,
    old furnace, charcoal heater, coal heater, running a generator, gasoline generator, closed garage, engine running in garage, old gas furnace,
    blocked chimney, blocked flue, charcoal burning indoors, unvented heater, burning charcoal in closed room, warmed by burning coal,
    burning coal in closed room, coal stove, charcoal brazier, gas heater in closed room, found in his garage with the engine on,
    generator in the garage, barbecue in the tent, heats the house with the oven, sooty boiler, yellow boiler flame, exhaust blocked by snow,
    propane heater indoors, grilling inside the garage, generator running in the basement, exhaust is leaking, leaky exhaust]
  background: rare
better_away_from_home:
  name: Symptoms that ease away from home
  means: Feeling ill in one building and better on leaving it.
  ask: "{Do you} feel better when away from home?"
  synonyms: [better when i leave house, improves away from home, better out of house, only happens at home, improved on vacation, better on vacation,
    better on weekends, improves away from work, clears on vacation, clear when at work, come back at home, better when out of the house,
    resolves when he leaves home, improves when outdoors, clears on holiday, improves on days off, well on vacation, well on holiday,
    better on holiday, improves on holiday, improves on weekends, better on days off, resolves on vacation, returns when back at work,
    symptom free on weekends, better at the office, improves when out of the house, better when outdoors, symptoms clear when away from the house,
    clears when off work, better when staying with relatives, fine at work and ill at home]
  background: rare
cherry_red_skin:
  name: Cherry-red skin
  means: Unusually bright pink or red skin and lips.
  synonyms: [cherry red lips, cherry pink skin]
  background: rare
frozen_skin:
  name: Frozen skin
  common: Hard, waxy, numb skin
  implies: [cold_exposure]
  means: Skin that has turned hard, pale and numb in the cold.
  ask: "Has any skin turned hard, waxy and numb in the cold?"
  synonyms: [frostbitten, waxy white skin, frozen fingers, frozen toes, white and waxy, fingers went hard and white, hard white fingers,
    toes white and hard]
  background: rare
poison_ingestion:
  name: Poison or overdose
  means: Something harmful, or too much of a medicine, has been taken.
  ask: "{Have you} taken anything poisonous, or too much of a medicine?"
  synonyms: [poisoned, swallowed poison, drank poison, toxic ingestion, ate rat poison, accidental ingestion]
  background: rare
  snomed: 75478009
overdose:
  name: Overdose
  common: Took too much medicine or drug
  parent: poison_ingestion
  means: More of a medicine or drug was taken than is safe.
  ask: "{Have you} taken more of a medicine or drug than is safe?"
  synonyms: [overdosed, took too many pills, took too many tablets, whole bottle of pills, handful of pills, empty pill bottle, empty bottle of pills,
    took all my pills, got into medicine cabinet, ate grandmas pills, empty blister packs, took an od, ingested bottle, took many tablets,
    took lot of pills, took loads of tablets, took whole packet, took whole box, intentional ingestion, took all tablets, took bunch of pills,
    empty medicine bottle, empty bottle of tablets, open bottle of pills, playing with open bottle, pills are missing, empty box of tablets,
    took large amount of pills, took large number of tablets, ingested large amount, swallowed a bottle of pills, swallowed a bottle of tablets,
    took a whole bottle of pills, swallowed a handful of pills, ingested an unknown amount of pills, unknown amount of tablets,
    unknown number of pills, unknown quantity of medication, swallowed pills]
  background: rare
  snomed: 55680006
paracetamol_overdose:
  name: Too much paracetamol
  parent: overdose
  implies: [paracetamol]
  means: More paracetamol (acetaminophen) was taken than the label allows.
  ask: "{Have you} taken more paracetamol or acetaminophen than the label allows?"
  synonyms: [too much tylenol, too many tylenol, too many paracetamol, tylenol overdose, paracetamol overdose, acetaminophen overdose,
    bottle of tylenol, bottle of acetaminophen, too much acetaminophen, packet of paracetamol, too much calpol, packs of paracetamol,
    packets of paracetamol, box of paracetamol, whole pack of paracetamol, loads of paracetamol, handful of tylenol, handful of paracetamol,
    acetaminophen ingestion, bottle of paracetamol, swallowed boxes of tylenol, swallowed boxes of paracetamol, took a whole bottle of tylenol]
  background: rare
  snomed: 295124009
aspirin_overdose:
  name: Too much aspirin
  parent: overdose
  means: More aspirin was taken than the label allows.
  ask: "{Have you} taken more aspirin than the label allows?"
  synonyms: [aspirin overdose, bottle of aspirin, too many aspirin, salicylate ingestion, oil of wintergreen, handfuls of aspirin,
    swallowed wintergreen, too many bc powders, too many goodys powders]
  background: rare
opioid_overdose_taken:
  name: Too much opioid
  common: Too much heroin or strong painkiller
  parent: overdose
  implies: [opioids]
  means: A large amount of heroin, fentanyl or a similar painkiller was taken.
  ask: "Could {you} have taken too much heroin, fentanyl or a strong painkiller?"
  synonyms: [heroin overdose, fentanyl overdose, too much oxycodone, too much morphine, found with needle, syringe nearby, narcan, naloxone,
    found with drug paraphernalia]
  background: rare
sedative_overdose_taken:
  name: Too many sedatives
  common: Too many sleeping pills
  parent: overdose
  implies: [sedatives]
  means: A large amount of sleeping or calming tablets was taken.
  ask: "{Have you} taken too many sleeping or calming tablets?"
  synonyms: [too much xanax, too many xanax, bottle of sleeping pills, benzodiazepine overdose, too much diazepam, overdose of sleeping pills, too much valium, bottle of alprazolam, bottle of diazepam, bottle of xanax, too many sleeping tablets]
  background: rare
antidepressant_overdose_taken:
  name: Too many antidepressants
  parent: overdose
  implies: [antidepressants]
  means: A large amount of an antidepressant was taken.
  ask: "{Have you} taken too many antidepressant tablets?"
  synonyms: [amitriptyline overdose, bottle of amitriptyline, antidepressant overdose, bottle of antidepressants, bottle of nortriptyline]
  background: rare
swallowed_chemical:
  name: Swallowed household chemical
  parent: poison_ingestion
  means: A cleaning product, fuel or other chemical was swallowed.
  ask: "{Have you} swallowed a cleaning product or other chemical?"
  synonyms: [drank bleach, swallowed bleach, drain cleaner, laundry pod, detergent pod, dishwasher tablet, drank cleaning fluid, swallowed lye, drank gasoline, swallowed petrol, caustic ingestion, drank kerosene]
  background: rare
swallowed_toxic_alcohol:
  name: Swallowed antifreeze or methanol
  parent: poison_ingestion
  means: Antifreeze, screenwash or home-made spirits were drunk.
  ask: "{Have you} drunk antifreeze, screenwash or home-made spirits?"
  synonyms: [antifreeze, methanol, ethylene glycol, moonshine, windshield washer fluid, homemade liquor, methylated spirits, bootleg alcohol,
    home brewed spirits, homemade spirits, illicit liquor, home distilled, counterfeit alcohol, drank de icer, drank screenwash, drank brake fluid,
    drank coolant]
  background: rare
ate_wild_plant:
  name: Ate wild mushrooms or plants
  parent: poison_ingestion
  means: Mushrooms, berries or leaves that may be poisonous were eaten.
  ask: "{Have you} eaten wild mushrooms, berries or plants?"
  synonyms: [wild mushrooms, foraged mushrooms, toadstool, ate wild berries, death cap, poisonous berries, poisonous plant, picked mushrooms,
    foxglove tea, ate oleander, oleander tea, ate hemlock, ate nightshade berries, ate mushrooms picked in the woods, ate jimsonweed, ate datura,
    ate angels trumpet]
  background: rare
extra_dose:
  name: Accidental extra dose
  means: One dose of a usual medicine was taken twice.
  ask: "Did {you} take one extra dose of a medicine by mistake?"
  synonyms: [double dose, took it twice, took dose twice, doubled dose by mistake, extra pill by mistake]
  background: rare
