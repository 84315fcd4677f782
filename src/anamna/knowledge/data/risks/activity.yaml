sport:
  name: Regular sport
  kind: habit
  means: Playing sport or training often.
  ask: "{Do you} play sport or train regularly?"
  synonyms: [athlete, plays sports, gymnast, dancer, ballet, cyclist, avid sportsman, keen athlete, playing squash, plays squash, playing badminton,
    plays badminton]
  background: common
running:
  name: Regular running
  kind: habit
  parent: sport
  means: Running for sport.
  ask: "{Do you} run regularly?"
  synonyms: [runner, jogger, jogging, marathon, cross country, long distance running, runs track, cross country runner, track athlete]
  background: occasional
contact_sport:
  name: Contact or pivoting sport
  kind: habit
  parent: sport
  means: Sport with tackles, jumps or quick turns.
  ask: "{Do you} play a sport with tackles, jumps or quick turns?"
  synonyms: [football, soccer, rugby, basketball, hockey, wrestling, skiing, netball, martial arts, boxing, wrestler, amateur boxer, kickboxer, judo,
    sparring]
  background: occasional
throwing_sport:
  name: Racket or throwing sport
  kind: habit
  parent: sport
  means: Sport that swings the arm again and again.
  ask: "{Do you} play a racket or throwing sport?"
  synonyms: [tennis, golf, golfer, baseball, pitcher, badminton, volleyball, cricket, pickleball, works with arms overhead, working above head,
    javelin, fast bowler, handball, water polo, padel, softball]
  background: occasional
unusual_exertion:
  name: Recent hard exercise
  kind: habit
  means: Harder exercise than usual in the last few days.
  ask: "{Have you} exercised much harder than usual lately?"
  synonyms: [strenuous exercise, new workout, after the gym, overtraining, vigorous exercise, boot camp, spinning class, spin class, army recruit,
    basic training, increased mileage, increased training, stepped up training, new exercise program, doubled her mileage, doubled his mileage,
    doubled the mileage, upped mileage, ramped up training, first crossfit, first spin class, pre season training, started running recently]
  background: occasional
heavy_lifting:
  name: Heavy lifting
  kind: habit
  means: Lifting heavy loads.
  ask: "{Have you} been lifting heavy things?"
  synonyms: [lifting boxes, weightlifting, lifting weights, deadlift, manual labor, manual labour, construction worker, warehouse worker,
    lifts heavy objects, lifting heavy objects, moving furniture, heavy loads, labourer, laborer, porter, manual laborer, weight lifter, heavy squats,
    removal man, furniture mover, hod carrier]
  background: common
repetitive_work:
  name: Repetitive hand or arm use
  kind: habit
  means: Making the same movement many times a day.
  ask: "{Do you} repeat the same hand or arm movements all day?"
  synonyms: [repetitive motion, overuse, typist, assembly line, carpenter, knitting, vibrating tools, painting ceilings, uses a screwdriver,
    types all day, works as a plumber, house painter, works as a carpenter, assembly line worker, works as a typist, typing all day, lot of typing,
    when typing, while typing, data entry, checkout operator, seamstress, meat packer, fruit picker, crochet, factory packer, dental hygienist]
  background: common
kneeling_work:
  name: Frequent kneeling
  kind: habit
  means: Spending long periods on the knees.
  ask: "{Do you} kneel a lot?"
  synonyms: [carpet layer, tiler, roofer, works on knees, prolonged kneeling, tile layer, tile setter, floor layer, carpet fitter, carpet installer,
    flooring installer, lays tiles, lays carpet, kneels at work, kneels all day, scrubs floors, squats all day]
  background: uncommon
standing_work:
  name: Standing at work
  kind: habit
  means: Being on one's feet for most of the day.
  ask: "{Are you} on {your} feet for most of the day?"
  synonyms: [on feet all day, stands all day, waitress, hairdresser, stands for long hours, security guard, long day on feet, works as cashier,
    works as a barber, works as a hairdresser, works as a waitress]
  background: common
voice_overuse:
  name: Heavy voice use
  kind: habit
  means: A lot of shouting, singing or speaking.
  ask: "{Have you} been shouting, singing or talking a lot?"
  synonyms: [singer, voice overuse, voice strain, vocal abuse, shouting at a match, after shouting, after yelling, cheering at a game,
    sings in a choir, talks all day at work, call centre, cheerleader, public speaker, lecturing all day, excessive use of the voice,
    aerobics instructor, auctioneer, call centre worker, sports coach, preacher, tour guide, drill sergeant]
  background: occasional
immobility:
  name: Immobility
  kind: habit
  means: Being unable to move about for days.
  ask: "{Have you} been in bed or unable to move about for days?"
  synonyms: [bedridden, bed bound, bedbound, bed rest, immobilized, immobilised, leg cast, plaster cast, wheelchair bound, stays in bed,
    confined to bed, in a cast, lay on floor for hours, lying on the floor overnight, lay on the floor all night, mostly in bed, laid up in bed,
    lying in bed for days, prolonged immobility, prolonged immobilization, has not been walking since, leg in plaster, non weight bearing cast,
    chair bound, cast was put on, in a plaster cast, leg in a cast, mostly on the sofa, confined to the sofa, confined to a chair, barely moved since,
    off his feet since, off her feet since, long lie on the floor, moon boot, air cast, aircast, fracture boot, cam boot, knee immobilizer,
    leg in a splint, hardly left the bed, lay on the floor for a day, lay on the floor for two days]
  background: occasional
stress:
  name: Life stress
  kind: habit
  means: Pressure from work, money or relationships.
  ask: "{Have you} been under a lot of stress?"
  synonyms: [under stress, under a lot of stress, stressful job, work stress, exam stress, divorce, lost job, breakup, financial problems,
    stressful event, stressed, under a lot of pressure, after a quarrel, after an argument, family conflict, losing his job, losing her job,
    under pressure at work, marital problems, called off the wedding, custody battle, broke up with, moving away to college, laid off, made redundant,
    failed an exam, fight with her boyfriend, fight with her husband, quarrel with, after an argument with, taking tension, too much tension at work,
    too much tension at home, deadlines at work]
  background: very_common
bereavement:
  name: Bereavement
  kind: habit
  parent: stress
  means: The recent death of someone close.
  ask: "{Have you} lost someone close lately?"
  synonyms: [bereaved, recently widowed, death of spouse, wife died, husband died, lost a loved one, husband passed away, wife passed away,
    death of a loved one, husband had been killed, wife had been killed, son was killed, news of the death, death of her husband, death of his wife,
    death of her son, at the funeral, sudden death of her husband, learning of the death, after husbands funeral, after wifes funeral,
    after the funeral]
  background: occasional
traumatic_event:
  name: Traumatic experience
  kind: habit
  parent: stress
  means: Having lived through a terrifying event.
  ask: "{Have you} been through a terrifying event?"
  synonyms: [traumatic event, combat veteran, war veteran, childhood trauma, psychological trauma, military deployment, returned from war,
    witnessed a death, returning from combat, returned from deployment, served in iraq, served in afghanistan, combat exposure, was assaulted,
    was mugged, robbed at gunpoint, held at gunpoint, survived an earthquake, survived a fire, saw his friend die, saw her friend die,
    witnessed a murder, witnessed a shooting, abused as a child, childhood abuse, was tortured, life threatening event, traumatic incident, ex soldier,
    army veteran, being mugged, at knifepoint, at gunpoint, held hostage, passenger died, armed robbery, fatal blaze, fatal fire, fatal accident,
    fatal crash]
  background: occasional
