wound:
  name: Wound
  common: Cut or wound
  parent: injury
  is: [cut]
  means: A break in the skin from an injury.
  ask: "Is the skin cut or broken?"
  synonyms: [laceration, gash, sliced, open wound, cut finger, paper cut, split open, cut with knife, cut on glass, cut shin, cut leg, cut arm,
    cut hand, cut foot, cut knee, sliced arm, sliced hand, sliced finger, sliced leg, broke skin, nicked myself, nicked my finger, split chin open,
    split lip open, split forehead open, split eyebrow open, split knee open, gashed my leg, gashed my arm, gashed my hand, gashed my knee,
    busted my lip, busted my chin, took a chunk out of my thumb, took a chunk out of my finger, took a chunk out of my leg]
  snomed: 416462003
head_wound:
  name: Head wound
  common: Cut on the head
  parent: wound
  implies: [head_injury]
  is: [head cut, scalp cut, forehead cut, temple cut]
  means: A cut on the scalp or forehead.
  ask: "{Do you} have a cut on {your} head?"
  synonyms: [scalp laceration, split head open, cracked head open]
  background: rare
  snomed: 38354005
graze:
  name: Abrasion
  common: Graze or scrape
  parent: wound
  means: The top layer of skin has been scraped off.
  ask: "Is it only a shallow graze or scrape?"
  synonyms: [graze, scrape, scraped knee, road rash, carpet burn, rug burn, shallow cut, small cut, superficial cut, took the skin off my elbow,
    took the skin off my knee, took the skin off my shin, took the skin off my knuckles, scuffed knees, scuffed elbow, skinned my knee falling,
    fell and skinned,
    tiny cut, tiny nick, small nick, little nick, shaving cut, shaving nick, cut myself shaving, nicked myself shaving, minor cut, surface scratch]
  snomed: 399963005
deep_wound:
  name: Deep wound
  common: Deep or gaping cut
  parent: wound
  means: A cut whose edges gape or that shows fat or muscle.
  ask: "Is the cut deep or gaping open?"
  synonyms: [deep cut, gaping wound, deep gash, needs stitches, can see fat, deep laceration, can see tendon, wide open cut, cut is deep, sliced open, sliced arm open, sliced hand open, sliced leg open, cut to bone, wound is deep, edges wont close]
  background: rare
puncture_wound:
  name: Puncture wound
  parent: wound
  means: A narrow, deep hole made by something pointed.
  ask: "Did something pointed go into the skin?"
  synonyms: [stepped on nail, rusty nail, trod on nail, punctured skin, pricked by thorn, fish hook, stood on nail, pricked my finger, pricked finger,
    thorn in my finger, nail went through my shoe, nail went through my boot, nail went through my foot, foot puncture, punctured foot, nail puncture,
    thorn prick, stepped on a thorn, garden fork went into, punctured by barbed wire]
  background: rare
dirty_wound:
  name: Contaminated wound
  common: Dirty wound
  parent: wound
  means: A wound with soil, rust or grit in it.
  ask: "Is there dirt or rust in the wound?"
  synonyms: [dirt in wound, gravel in wound, rusty metal, soil in wound, dirty cut, manure in the wound, wound packed with mud,
    wound dressed with ash, wound dressed with dung, soil got into the cut, cut in a farmyard]
  background: rare
object_in_skin:
  name: Foreign body in the skin
  common: Splinter or object in the skin
  means: Something is stuck in or under the skin.
  ask: "Is something stuck in the skin?"
  synonyms: [splinter, glass in foot, sliver of wood, thorn stuck, glass in wound, stuck under skin, glass stuck in my foot, glass stuck in my hand,
    glass stuck in my finger, thorn stuck in my finger, fish hook stuck in]
  background: rare
  snomed: 93458008
stab_wound:
  name: Stab wound
  parent: wound
  means: A deep wound from a blade or spike driven into the body.
  ask: "{Were you} stabbed or impaled?"
  synonyms: [stabbed, knifed, impaled, penetrating trauma, penetrating injury, knife wound, stabbed with knife]
  background: rare
  snomed: 425322008
gunshot_wound:
  name: Gunshot wound
  parent: wound
  means: A wound from a bullet or pellets.
  ask: "{Have you} been shot?"
  synonyms: [been shot, gsw, bullet wound, shot with gun, shot in chest, shot in leg, gunshot, shot in stomach]
  background: rare
  snomed: 283545005
amputation_injury:
  name: Traumatic amputation
  common: Body part cut off
  parent: wound
  means: A finger, toe or limb has been partly or wholly cut off.
  ask: "Has any part been cut off?"
  synonyms: [severed finger, cut off finger, finger cut off, severed limb, fingertip cut off, finger hanging off, chopped off finger,
    chopped off thumb, chopped off toe, chopped off hand, sliced off finger, sliced off fingertip, sliced off thumb, sliced off toe,
    sliced off the tip, chopped off the tip, chopped it off, sliced it off]
  background: rare
  snomed: 262595009
wound_bleeding:
  name: Bleeding from a wound
  is: [bleeding, finger bleeding, hand bleeding, arm bleeding, leg bleeding, foot bleeding, scalp bleeding, head bleeding]
  means: Blood coming from a cut or injury.
  ask: "Is the wound bleeding?"
  synonyms: [cut is bleeding, wound is bleeding, oozing blood]
heavy_bleeding:
  name: Uncontrolled bleeding
  common: Bleeding that will not stop
  means: Blood that spurts, pours or keeps coming despite ten minutes of firm pressure.
  ask: "Is blood spurting, or still flowing after ten minutes of firm pressure?"
  synonyms: [wont stop bleeding, cant stop bleeding, spurting blood, gushing blood, blood everywhere, losing a lot of blood, bleeding profusely, arterial bleeding, blood pouring, pool of blood, bleeding out, bleeding badly, massive hemorrhage, massive haemorrhage, blood soaking through, soaking through towel, soaking through bandage, soaked through dressing, bleeding through bandage, still bleeding after pressure, blood pumping out, blood squirting]
  background: rare
infected_wound_signs:
  name: Inflamed wound
  common: Wound turning red, hot or swollen
  means: A wound that grows redder, hotter and more sore.
  ask: "Is the wound becoming red, hot or swollen?"
  synonyms: [infected cut, wound looks infected, cut looks infected, redness around wound, red around cut, incision is red, erythema around incision,
    infected stitches, wound erythema, bite looks infected, red round edges, red around wound, incision is swollen, wound is red, wound is hot,
    red around stitches, cut gone manky, cut gone yucky, cut gone nasty, cut gone septic, graze gone manky, graze gone yucky, graze gone nasty,
    graze gone septic, wound gone manky, wound gone yucky, wound gone nasty, wound gone septic, red and puffy around the stitches,
    red around the stitches, red around the incision]
  background: rare
wound_pus:
  name: Pus from a wound
  parent: infected_wound_signs
  implies: [skin_pus]
  means: Thick yellow or green fluid coming from a wound.
  ask: "Is pus coming from the wound?"
  synonyms: [wound oozing pus, purulent wound drainage, wound discharge, pus from incision, wound smells, cut has pus, drainage from incision,
    weeping wound, pus from wound, pus from cut, wound draining pus, cut oozing yellow, wound oozing yellow, yellow gunk oozing out of the cut,
    yellow gunk oozing out of the wound, yellow gunk coming out of the cut, yellow gunk coming out of the wound, yellow stuff oozing out of the cut,
    yellow stuff oozing out of the wound, yellow stuff coming out of the cut, yellow stuff coming out of the wound, green gunk oozing out of the cut,
    green gunk oozing out of the wound, green gunk coming out of the cut, green gunk coming out of the wound, green stuff oozing out of the cut,
    green stuff oozing out of the wound, green stuff coming out of the cut, green stuff coming out of the wound]
  background: rare
wound_reopened:
  name: Wound dehiscence
  common: Wound has come open
  means: A closed or stitched wound has split apart.
  ask: "Has the wound come open?"
  synonyms: [stitches came out, stitches burst, incision opened, wound opened up, popped stitch]
  background: rare
  snomed: 225553008
needlestick:
  name: Needlestick
  common: Prick from a used needle
  parent: wound
  means: The skin was pierced by a needle that someone else had used.
  ask: "{Were you} pricked by a used needle?"
  synonyms: [needle stick, sharps injury, stuck by needle, pricked by needle, dirty needle, pricked by a used needle, stuck by a used syringe,
    jabbed by a used needle]
  background: rare
burn:
  name: Burn
  common: Burn or scald
  parent: injury
  means: Skin damaged by heat, flame or hot liquid.
  ask: "{Have you} been burned or scalded?"
  synonyms: [scald, scalded, burnt myself, burned myself, burned hand, burnt hand, burnt finger, spilled boiling water, boiling water,
    hot oil splashed, touched hot stove, thermal burn, spilled hot coffee, burned arm, first degree burn, touched hot pan, caught on oven,
    touched oven, touched iron, kettle spilled, hot tea spilled, steam burn, burned finger, burnt arm, burnt leg, grease splashed,
    caught finger on oven, touched oven tray, touched curling iron, pulled hot tea over, spilled hot tea, hot water spilled, cup of hot tea over,
    touched hot iron, caught arm on the oven, caught arm on the iron, caught arm on the hob, caught arm on the stove, caught hand on the oven,
    caught hand on the iron, caught hand on the hob, caught hand on the stove, caught wrist on the oven, caught wrist on the iron,
    caught wrist on the hob, caught wrist on the stove, hot oil fell on, hot oil splashed on, hot tea fell on, hot tea splashed on, hot water fell on,
    hot water splashed on, hot coffee fell on, hot coffee splashed on, kettle water went over, grease splattered on my arm,
    grease splattered on my hand, hot grease splattered, grabbed a hot pan, grabbed a hot pot, burnt my hand on the iron,
    caught my hand on the hot iron]
  background: rare
  snomed: 125666000
blistering_burn:
  name: Blistering burn
  parent: burn
  means: A burn that has raised blisters.
  ask: "Has the burn blistered?"
  synonyms: [second degree burn, partial thickness burn, burn blistered, burn with blisters]
  background: rare
  snomed: 403191005
deep_burn:
  name: Deep burn
  common: White, leathery or charred burn
  parent: burn
  means: A burn that looks white, leathery or black and may be numb.
  ask: "Does the burn look white, leathery or charred?"
  synonyms: [third degree burn, full thickness burn, charred skin, skin melted, leathery burn, severe burn, badly burned]
  background: rare
  snomed: 403192003
large_burn:
  name: Large burn
  common: Burn bigger than the hand
  parent: burn
  means: A burn that covers more skin than the person's own hand.
  ask: "Is the burn bigger than {your} hand?"
  synonyms: [extensive burns, burns all over, clothes caught fire, caught on fire, major burn, burns over body, boiling water over chest, scalded chest, pulled kettle, pulled pan of boiling water, burns to chest and arm]
  background: rare
burn_on_delicate_area:
  name: Burn of the face or genitals
  parent: burn
  means: A burn on the face, neck or private parts.
  ask: "Is the burn on {your} face, neck or genitals?"
  synonyms: [facial burns, burnt face, scalded face, genital burn, circumferential burn, boiling water on face, burned face]
  background: rare
chemical_on_skin:
  name: Chemical on the skin
  means: A harsh chemical has been in contact with the skin.
  ask: "Did a harsh chemical get on {your} skin?"
  synonyms: [acid on skin, spilled acid, acid attack, bleach on skin, drain cleaner on skin, caustic burn, acid burn, splashed with acid, wet cement burn]
  background: rare
bite_or_sting:
  name: Bite or sting
  means: Being bitten or stung by any creature.
  ask: "{Have you} been bitten or stung?"
  synonyms: [bitten, got bit, something bit me, bite mark]
animal_bite:
  name: Animal bite
  parent: bite_or_sting
  implies: [animal_contact]
  means: A bite from a dog, cat or other mammal.
  ask: "{Were you} bitten by an animal?"
  synonyms: [dog bite, bitten by dog, dog bit, bit by dog, mauled, rat bite, hamster bit, squirrel bit, puppy bit, attacked by dog,
    scratched by a stray dog, bitten by a stray dog, bitten by a monkey, dog nipped, puppy nipped, dog nipped me on, dog nipped him on,
    dog nipped her on, nipped by a dog, nipped by a puppy, dog sank its teeth, bit by a stray, street dog bit, street puppy nipped,
    nipped by a street dog, licked on broken skin by a dog, monkey scratch]
  background: rare
  snomed: 399907009
cat_bite:
  name: Cat bite
  parent: animal_bite
  implies: [cat_contact]
  means: A bite from a cat.
  ask: "{Were you} bitten by a cat?"
  synonyms: [bitten by cat, cat bit, kitten bit, bit by cat, cat sank its teeth]
  background: rare
  snomed: 217701002
wild_animal_bite:
  name: Wild or stray animal bite
  parent: animal_bite
  implies: [wild_animals]
  means: A bite from a bat or a wild or stray animal.
  ask: "Was it a bat, or a wild or stray animal?"
  synonyms: [bat bite, bitten by bat, raccoon bite, bitten by raccoon, monkey bite, bitten by monkey, fox bite, skunk bite, stray dog bite, bitten by stray dog]
  background: rare
human_bite:
  name: Human bite
  parent: bite_or_sting
  means: A wound made by another person's teeth.
  ask: "Did another person's teeth break {your} skin?"
  synonyms: [fight bite, bitten by person, bitten by child, bitten by another child]
  background: rare
  snomed: 262555007
insect_bite:
  name: Insect bite
  parent: bite_or_sting
  means: A bite from a mosquito, flea or other insect.
  ask: "{Have you} been bitten by an insect?"
  synonyms: [bug bite, mosquito bite, flea bite, midge bite, horsefly bite, bitten by mosquitoes, gnat bite, chigger bites, ant bite, many mosquitoes,
    mosquito exposure, lots of mosquitoes, eaten alive by mozzies, eaten alive by mosquitoes, eaten alive by midges, eaten alive by bugs,
    mozzie bites, sandfly bite, tiny biting flies, bitten by sandflies, bitten by sand flies, bitten by blackflies, tsetse bite, kissing bug bite]
  snomed: 276433004
insect_sting:
  name: Bee or wasp sting
  parent: bite_or_sting
  means: A sting from a bee, wasp or hornet.
  ask: "{Were you} stung by a bee or wasp?"
  synonyms: [bee sting, wasp sting, stung, hornet sting, stung by bee, stung by wasp, yellow jacket, fire ant sting, stinger, wasp got me, bee got me,
    hornet got me, stood on a bee, stood on a wasp, stepped on a bee, stepped on a wasp, trod on a bee, trod on a wasp]
  background: rare
  snomed: 299971005
tick_bite:
  name: Tick bite
  parent: bite_or_sting
  means: A tick has attached itself to the skin.
  ask: "{Have you} had a tick bite?"
  synonyms: [bitten by tick, found tick, removed tick, tick attached, engorged tick, pulled tick off, embedded tick, covered in ticks]
  background: rare
  snomed: 95898004
spider_bite:
  name: Spider bite
  parent: bite_or_sting
  means: A bite from a spider.
  ask: "{Were you} bitten by a spider?"
  synonyms: [bitten by spider, black widow, brown recluse, redback, spider bit]
  background: rare
  snomed: 403149008
snake_bite:
  name: Snake bite
  parent: bite_or_sting
  means: A bite from a snake.
  ask: "{Were you} bitten by a snake?"
  synonyms: [snakebite, bitten by snake, rattlesnake, copperhead, adder bite, fang marks, snake bit, viper, cobra bite, bitten by cobra, cobra bit]
  background: rare
scorpion_sting:
  name: Scorpion sting
  parent: bite_or_sting
  means: A sting from a scorpion.
  ask: "{Were you} stung by a scorpion?"
  synonyms: [stung by scorpion, scorpion]
  background: rare
marine_sting:
  name: Sting from a sea creature
  parent: bite_or_sting
  means: A sting from a jellyfish, ray or spiny fish.
  ask: "{Were you} stung by something in the sea?"
  synonyms: [jellyfish, jellyfish sting, stingray, sea urchin, weever fish, man o war, stung by jellyfish]
  background: rare
