contractions:
  name: Uterine contractions
  common: Contractions
  means: The womb tightens and relaxes in waves during pregnancy.
  ask: "{Are you} having contractions or tightenings of the bump?"
  synonyms: [tightenings, belly tightening, bump going hard, having contractions, abdominal tightening, stomach keeps tightening, uterine tightening, womb tightening, bump tightening]
  background: rare
  ages: 10-55
  sex: female
regular_contractions:
  name: Regular contractions
  common: Regular, strengthening contractions
  parent: contractions
  excludes: [irregular_contractions]
  means: Tightenings that come at steady intervals and grow stronger.
  ask: "Are the contractions regular and getting stronger?"
  synonyms: [labour pains, labor pains, contractions every 5 minutes, contractions every few minutes, contractions getting closer,
    regular uterine contractions, painful contractions, in labour, in labor, going into labor, going into labour, frequent contractions,
    contractions every, regular tightenings, tightenings every, contractions are regular, contractions getting stronger, contractions minutes apart,
    rhythmic contractions, strong uterine contractions, having strong contractions, strong contractions, timing the contractions,
    labour pains every five minutes, labour pains every ten minutes, bump tightening every ten minutes]
  background: rare
  ages: 10-55
  sex: female
irregular_contractions:
  name: Irregular contractions
  common: Irregular, mild tightenings
  parent: contractions
  excludes: [regular_contractions]
  means: Tightenings with no pattern that fade with rest.
  ask: "Are the tightenings irregular, and do they fade with rest?"
  synonyms: [practice contractions, occasional tightenings, sporadic contractions, painless tightenings, irregular uterine contractions, contractions are irregular, tightenings come and go, contractions go away with rest, mild tightenings]
  background: rare
  ages: 10-55
  sex: female
urge_to_push:
  name: Urge to push
  common: Feeling the baby is coming
  noun: urge
  implies: [pregnant]
  means: A strong need to bear down, which means birth is near.
  ask: "{Do you} feel a strong urge to push, or can the baby be seen?"
  synonyms: [baby is coming, baby is crowning, can see the babys head, giving birth right now, need to push the baby]
  background: rare
  ages: 10-55
  sex: female
waters_broken:
  name: Leaking amniotic fluid
  common: Waters have broken
  noun: leak
  means: A gush or steady trickle of fluid from the vagina in pregnancy.
  ask: "Has there been a gush or trickle of fluid from the vagina?"
  synonyms: [water broke, waters broke, waters have gone, gush of fluid, leaking fluid from vagina, ruptured membranes, rupture of membranes,
    gush of clear fluid, water has broken, loss of amniotic fluid, membranes ruptured, fluid leaking from the vagina, water breaking, broke my water,
    waters went, leaking fluid down legs, gush of water, fluid running down legs, vaginal fluid leakage, watery gush, loss of fluid from the vagina,
    leaking clear fluid from the vagina, waters leaking, fluid trickling down legs, watery fluid from vagina, clear fluid from vagina, leaking liquor,
    draining liquor, bag of water broke, leaking per vagina, water ran down her legs, fluid ran down her legs, fluid running down her legs,
    fluid trickling from the vagina, vaginal leakage of fluid, trickle of fluid down the legs, trickle of fluid from the vagina,
    pooling of fluid in the vagina, pregnant and leaking fluid, leaking fluid down there, leaking fluid down my legs, leakage of fluid,
    leaking of fluid, water bag burst, water bag broke, pooling on speculum, nitrazine positive]
  background: rare
  ages: 10-55
  sex: female
bloody_show:
  name: Bloody show
  common: Loss of the mucus plug
  means: A blob of sticky, pink or bloody mucus from the vagina late in pregnancy.
  ask: "{Have you} passed a plug of sticky, blood-streaked mucus?"
  synonyms: [lost my mucus plug, mucus plug came out, passed mucus plug, cervical mucus plug, mucus plug, mucous plug, had a show,
    passed blood streaked mucus, blood stained mucus from the vagina, bloody mucus from the vagina]
  background: rare
  ages: 10-55
  sex: female
cord_visible:
  name: Prolapsed cord
  common: Umbilical cord in the vagina
  noun: cord
  implies: [pregnant]
  means: The baby's cord can be seen or felt before the birth.
  ask: "Can the cord be seen or felt in the vagina?"
  synonyms: [cord hanging out, cord coming out, can feel the umbilical cord, cord protruding from vagina, pulsating cord]
  background: rare
  ages: 10-55
  sex: female
reduced_fetal_movements:
  name: Reduced fetal movements
  common: Baby in the womb moving less
  noun: change in movements
  implies: [late_pregnancy]
  means: The unborn baby moves less than usual or not at all.
  ask: "Is the baby in the womb moving less than usual?"
  synonyms: [decreased fetal movement, baby not kicking, havent felt the baby move, fewer kicks, no fetal movement, baby stopped kicking,
    absent fetal movements, cant feel baby move, baby kicking less, reduced foetal movements, not felt the baby move, havent felt baby kick,
    baby is moving less, baby moving less, baby not moving as much, baby hasnt kicked, less fetal movement, diminished fetal movements,
    fewer fetal movements, not feeling baby move, cant feel baby kick, reduced baby movements, decreased baby movements, loss of fetal movements,
    fetus moving less, not felt any kicks, less kicks, stopped kicking, kicking less, hasnt kicked, no kicks, not felt any movements,
    baby isnt kicking, not kicking, isnt kicking, havent felt bub move, havent felt bub kick, havent felt bubs move, havent felt bubs kick,
    havent felt bubba move, havent felt bubba kick, bub not moving as much, bub not kicking as much, bubs not moving as much, bubs not kicking as much]
  background: rare
  ages: 10-55
  sex: female
  snomed: 276369006
fetal_distress:
  name: Fetal distress
  means: The unborn baby's heartbeat is abnormal on monitoring.
  synonyms: [fetal bradycardia, late decelerations, non reassuring fetal heart rate, variable decelerations, fetal tachycardia, abnormal ctg, fetal heart rate decelerations]
  background: rare
  ages: 10-55
  sex: female
rigid_uterus:
  name: Rigid uterus
  common: Bump is hard and stays hard
  noun: hardness
  implies: [pregnant]
  means: The pregnant womb is hard and painful and does not relax.
  ask: "Is the bump hard and painful all the time, without relaxing?"
  synonyms: [woody uterus, hypertonic uterus, firm tender uterus, tense uterus, uterus is rigid, tetanic contractions, woody hard uterus,
    uterine hypertonicity, bump is rock hard, hard uterus, uterus is firm and tender, uterus is hard, bump is hard, board like uterus,
    uterus is tense, uterine rigidity, womb feels hard, womb is hard, uterus feels hard, uterus does not relax, rock hard uterus,
    womb is hard like wood, belly stays hard between contractions, wooden uterus, womb does not relax, bump wont relax, baby bump stays hard,
    baby bump is hard like wood]
  background: rare
  ages: 10-55
  sex: female
passing_tissue:
  name: Passage of pregnancy tissue
  common: Passing tissue from the vagina
  implies: [vaginal_bleeding]
  means: Solid grey or pink material comes out with vaginal bleeding.
  ask: "{Have you} passed any solid tissue from the vagina?"
  synonyms: [passed tissue, passage of tissue, products of conception, passed the sac, tissue in the os, clots and tissue, passing fetal tissue,
    passed some tissue, expelled tissue, passing fleshy material, passed grayish tissue, tissue from the vagina, passed fleshy clots,
    fleshy mass per vagina, passage of fleshy mass, clots and grayish tissue, passed pieces of tissue, passed fleshy tissue,
    passage of tissue like material, something like tissue, passed fleshy material, passed a sac, something fleshy came out of the vagina,
    pregnancy sac came out]
  background: rare
  ages: 10-55
  sex: female
grape_like_vesicles:
  name: Passage of vesicles
  common: Passing grape-like sacs
  parent: passing_tissue
  means: Small fluid-filled sacs come out of the vagina in pregnancy.
  synonyms: [grape like vesicles, grape like tissue, grape like clusters, snowstorm appearance, grape like cysts]
  background: rare
  ages: 10-55
  sex: female
large_for_dates:
  name: Uterus large for dates
  common: Bump bigger than expected
  means: The womb is larger than it should be at this stage of pregnancy.
  synonyms: [large for dates, size greater than dates, uterus larger than expected, measuring ahead, larger than gestational age,
    fundal height greater than expected, larger than dates, uterus large for gestational age, bigger than dates, measuring large,
    abdomen bigger than expected, abdomen is bigger than expected, abdomen larger than expected, bigger than expected for dates,
    larger than expected for dates, large for gestational age uterus, bump is bigger than expected, belly is bigger than expected,
    abdomen is growing faster than expected, showing more than her dates, too big for her dates, womb is larger than expected,
    womb bigger than expected, fundus higher than expected, bump is measuring big]
  background: rare
  ages: 10-55
  sex: female
open_cervix:
  name: Dilated cervix
  common: Open neck of the womb
  means: The neck of the womb has opened during pregnancy.
  synonyms: [open cervical os, cervical dilation, cervical os is open, cervix is dilated, cervical effacement, cervical dilatation, os is open,
    open os, cm dilated, cervix is open, neck of the womb is open, membranes are bulging, bulging membranes, cervix admits a finger]
  background: rare
  ages: 10-55
  sex: female
foul_lochia:
  name: Foul lochia
  common: Bad-smelling loss after birth
  parent: smelly_vaginal_discharge
  implies: [postpartum]
  means: The normal bleeding after a birth has begun to smell bad.
  ask: "Does the blood loss since the birth smell bad?"
  synonyms: [foul smelling lochia, malodorous lochia, purulent lochia, offensive lochia, smelly lochia, lochia smells, bad smelling lochia,
    foul odor lochia, loss smells bad since the birth, postnatal loss smells, bleeding since the birth smells]
  background: rare
  ages: 10-55
  sex: female
low_milk_supply:
  name: Failure of lactation
  common: Little or no breast milk
  noun: low milk supply
  means: The breasts make too little milk after a birth.
  ask: "{Are you} making little or no breast milk?"
  synonyms: [low milk supply, milk never came in, unable to lactate, agalactia, failure to lactate, not producing milk, inability to breastfeed,
    unable to breastfeed, milk dried up, no breast milk, not enough milk, could not breastfeed, difficulty lactating, lack of milk production,
    inability to lactate, lactation failure, failed to lactate, no milk production, poor milk supply, not able to breastfeed,
    breast milk did not come, insufficient breast milk, could not nurse, unable to nurse, not making enough milk, milk supply dropped,
    barely get anything when i pump, milk never came, milk did not come, milk didnt come in, milk never arrived]
  background: rare
  ages: 10-55
  sex: female
poor_bonding:
  name: Difficulty bonding
  common: Not feeling close to the baby
  noun: difficulty
  means: A new mother feels distant from her baby or unable to care for it.
  ask: "{Do you} find it hard to feel close to {your} baby?"
  synonyms: [not bonding with my baby, cant bond with baby, no interest in the baby, detached from the baby, feel like a bad mother,
    feel nothing for my baby, trouble bonding, unable to care for the baby, feels nothing for the baby, feels nothing for the child,
    baby feels like a stranger, avoids holding the baby, regrets having the baby, feels no love for the baby, doesnt love the baby,
    baby doesnt feel like hers, no connection with the baby, not bonded with the baby, baby deserves a better mother]
  background: rare
  ages: 10-55
  sex: female
bleeding_in_pregnancy:
  name: Bleeding in pregnancy
  parent: vaginal_bleeding
  implies: [pregnant]
  means: Blood from the vagina while pregnant.
  synonyms: [pregnant and bleeding, bleeding while pregnant, bleeding during pregnancy, antepartum bleeding, pregnant and started bleeding, pregnant with some bleeding]
  sex: female
  ages: 10-55
bleeding_after_birth:
  name: Bleeding after birth
  parent: vaginal_bleeding
  implies: [postpartum]
  means: Blood from the vagina in the weeks after having a baby.
  synonyms: [bleeding after delivery, bleeding since giving birth, bleeding after giving birth, postpartum bleeding, postnatal bleeding,
    delivery complicated by bleeding, delivery complicated by massive bleeding, delivery complicated by hemorrhage,
    birth complicated by severe bleeding, massive blood loss at delivery]
  sex: female
  ages: 10-55
