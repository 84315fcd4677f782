diarrhoea:
  name: Diarrhoea
  means: Loose or runny stools, more often than usual.
  ask: "{Do you} have diarrhoea?"
  synonyms: [diarrhea, loose stools, loose motions, runny poo, runny poop, the shits, loose bowel movements, loose bowels, diarrhoeal, diarrheal,
    diarhea, diarreah, diarrea, runny stools, got the runs, have the runs, the runs, the squits, loose poo, loose poop, looser stools, looser poos,
    stools are loose, poos have been looser, mushy stools, unformed stools, semi formed stools, sloppy poo, runny tummy, runny bum, diarrohea,
    diarrhoeia, dirrhea, diahrrea, diarhoea, diarrhia, diaria, loose bms, loose tummy, coming out of both ends, bowels are looser,
    soft frequent stools, got the trots, food goes straight through me, food goes right through me, food runs straight through me,
    food runs right through me, everything goes straight through me, everything goes right through me, everything runs straight through me,
    everything runs right through me, explosive nappies, explosive diapers, explosive poos, loose stomach, loose latrine, watery latrine,
    watery motion, peeing out of my butt, peeing out of my ass, runny bms, poop hasnt been solid, poop isnt solid, no solid poop, got the squirts,
    diaper blowouts, have a running stomach, poop is brown water, poop is basically brown water, stools are soft and loose]
  snomed: 62315008
  background: occasional
watery_diarrhoea:
  name: Watery diarrhoea
  snomed: 398212009
  parent: diarrhoea
  means: Stools that are almost all water.
  ask: "Are the stools like water?"
  synonyms: [watery diarrhea, watery stools, liquid stools, watery poop, watery poo, explosive diarrhea, explosive diarrhoea, watery bowel movements,
    non bloody diarrhea, nonbloody diarrhea, secretory diarrhea, watery motions, liquid poo, liquid poop, liquid diarrhea, liquid diarrhoea,
    stools like water, pooping water, pooing water, stools are watery, diarrhea is watery, non bloody diarrhoea, nonbloody diarrhoea,
    explosive stools, liquid bowel movements, diarrhea like water, motions like water, passing pure water from the bowel]
profuse_diarrhoea:
  name: Profuse diarrhoea
  noun: diarrhoea
  common: Very frequent diarrhoea
  parent: diarrhoea
  means: Large or very frequent loose stools.
  ask: "{Have you} had more than eight loose stools in a day?"
  synonyms: [profuse diarrhea, voluminous diarrhea, large volume diarrhea, copious diarrhea, nonstop diarrhea, cant get off toilet, diarrhea every hour, diarrhoea every hour, voluminous stools, large volume stools, massive diarrhea, constant diarrhea, constant diarrhoea, profuse watery diarrhea, profuse watery diarrhoea, copious diarrhoea, ten stools a day, living on toilet]
  background: rare
rice_water_stool:
  name: Rice-water stool
  parent: watery_diarrhoea
  implies: [profuse_diarrhoea]
  means: Cloudy, colourless liquid stool with white flecks.
  ask: "Do the stools look like cloudy rice water?"
  synonyms: [rice water diarrhea, rice water diarrhoea, rice water, watery stool with white flecks, stools like rice water, cloudy watery stools]
  background: rare
bloody_diarrhoea:
  name: Bloody diarrhoea
  snomed: 95545007
  parent: diarrhoea
  means: Loose stools with blood in them.
  ask: "Is there blood in the diarrhoea?"
  synonyms: [bloody diarrhea, diarrhea with blood, diarrhoea with blood, blood in diarrhea, blood in diarrhoea, bloody loose stools, diarrhea became bloody, dysenteric stools, blood tinged diarrhea, diarrhea mixed with blood, dysentery, blood stained diarrhea, blood stained diarrhoea, blood streaked diarrhea, diarrhoea mixed with blood, loose stools with blood, loose stools containing blood, diarrhea containing blood, diarrhea turned bloody, diarrhoea became bloody, bloody mucoid stools, bloody mucoid diarrhea, hemorrhagic diarrhea, diarrhea is bloody, stools with blood and mucus, stool with blood and mucus, loose bloody stool]
  background: rare
  implies: [blood_in_stool]
chronic_diarrhoea:
  name: Chronic diarrhoea
  common: Diarrhoea for over four weeks
  parent: diarrhoea
  means: Loose stools for more than four weeks.
  synonyms: [chronic diarrhea, persistent diarrhea, persistent diarrhoea, long standing diarrhea, recurrent diarrhea, recurrent diarrhoea]
  snomed: 236071009
  after_days: 28
  noun: diarrhoea
constipation:
  name: Constipation
  means: Stools that are infrequent or hard to pass.
  ask: "{Are you} constipated?"
  synonyms: [constipated, cant poop, cant poo, havent pooped, backed up, infrequent bowel movements, infrequent stools, trouble pooping,
    difficulty passing stool, havent had a bowel movement, bowels not opened, havent had a poo, hasnt pooped, costive, blocked up bowels,
    no bowel movement for, not had bowel movement, hasnt had bowel movement, not opened bowels, not passed stool, hasnt passed stool, havent pooed,
    hasnt pooed, not pooped, not pooping, not pooing, struggling to poo, hard to poop, difficulty defecating, difficult defecation,
    difficulty passing stools, decreased bowel movements, fewer bowel movements, reduced stool frequency, sluggish bowels, unable to pass stool,
    unable to defecate, inability to defecate, unable to poop, constapated, bowels only twice a week, bowel movements twice a week,
    bowel movement once a week, difficulty having bowel movement, trouble having bowel movement, bowels open twice weekly, infrequent bowel motions,
    defecates once a week, without opening bowels, without a bowel movement, without passing stool, no bowel motion for, no stool for, no proper stool,
    bowel movements are less frequent, less frequent bowel movements, last bowel movement was days ago, needs laxatives to open bowels,
    opens bowel once per week, one bowel movement a week, stools once a week, needs enemas, needs suppositories, needing suppositories, daily enemas,
    goes twice a week, passes stool twice a week, passes stool once a week, bowel movement every few days, week without a motion,
    without a motion for days, has needed laxatives, dependent on laxatives, havent been for a number two, havent been for a poo, cant do a number two,
    bunged up and cant go, motion not coming, motion not clear, not passing motion, bowels havent moved, not had a dirty nappy, not had a dirty diaper,
    no bm in days, cant go number two, havent gone number two, trouble going number two, no bm since, havent had a bm, hard time pooping,
    hard time going poop, hard time having a bowel movement, stomach is not getting clear, bowels cant go, pooping is a struggle, struggling to poop,
    bowels are plugged up, bowels are bunged up]
  snomed: 14760008
  background: common
hard_stools:
  name: Hard stools
  parent: constipation
  means: Dry, lumpy or pellet-like stools.
  ask: "Are {your} stools hard or like pellets?"
  synonyms: [pellet stools, rabbit droppings, hard poop, hard poo, lumpy stools, hard bowel movements, pebble like stools, stools are hard,
    pellet like stools, dry stools, rock hard poo, poo like rocks, little hard rocks, pebbly stools, hard pellets, rabbit pellets, hard feces,
    hard faeces, hard motions, large hard stool, scybala, stools like pellets, rabbit poos, rabbit droppings poo, poo like rabbit droppings,
    poo like pellets, poo like pebbles, hard motion, poop like pebbles, poop comes out like pebbles, pooping rocks, pooping pebbles, pooping pellets,
    poop comes out in little balls, poop like rocks, dry lumpy stools, passes pellets, stools like sheep droppings, stools like goat droppings,
    stools like pebbles]
  background: occasional
straining_at_stool:
  name: Straining at stool
  common: Straining on the toilet
  parent: constipation
  means: Having to push hard to pass a stool.
  ask: "{Do you} have to strain to pass a stool?"
  synonyms: [straining to poop, straining to poo, straining with bowel movements, straining during defecation, straining to defecate,
    push hard to poop, straining on toilet, strains to pass stool, straining on defecation, straining with defecation, strain to open bowels,
    straining to have bowel movement, have to strain, excessive straining, straining with stools, straining during bowel movements,
    strains during defecation, straining to pass stool, straining to pass hard stools, lifelong straining, strains at stool, strain to evacuate,
    digital evacuation, manual evacuation of stool, straining with hard stools, has to push hard to pass stool, on the toilet forever pushing,
    pushing on the toilet, strains when he poos, effort to poop, strain when pooping, pushes hard on the toilet]
  background: occasional
obstipation:
  name: Obstipation
  noun: constipation
  common: Cannot pass stool or wind
  parent: constipation
  means: Neither stool nor gas is coming out.
  ask: "{Have you} stopped passing both stool and wind?"
  synonyms: [absolute constipation, cant pass gas, unable to pass gas, unable to pass flatus, not passed flatus, not passing wind, cant fart,
    no flatus, inability to pass flatus, hasnt passed gas, not passed gas, failure to pass flatus, not passed stool or flatus,
    no bowel movement or flatus, cant pass wind, not passing gas, not passing flatus, not passed wind, cannot pass flatus, unable to pass wind,
    unable to pass stool or gas, unable to pass stool or flatus, inability to pass gas, inability to pass stool or gas, not passed stool or gas,
    not passed stool or wind, absence of flatus, no passage of flatus, no passage of gas, no passage of stool or flatus, stopped passing gas,
    cant poo or fart, cant poop or fart, cant even fart, havent passed gas, havent farted, complete constipation, no bowel movements or gas,
    failure to pass gas, no stool or gas, neither feces nor gas, neither stool nor flatus, nothing passed from below, neither stool nor gas,
    neither flatus nor stool, neither gas nor stool, neither feces nor flatus, neither wind nor stool, stopped passing flatus, stopped passing wind]
  background: rare
faecal_loading:
  name: Faecal loading
  parent: constipation
  means: A mass of hard stool felt in the belly or rectum.
  synonyms: [fecal loading, impacted stool, stool in rectal vault, palpable stool, hard stool in rectum, palpable fecal mass, loaded rectum,
    hard stool is felt in rectum, stool filled rectum, rectum full of stool, fecal mass, faecal mass, fecaloma, rectum is packed,
    rectum packed with stool, rectum full of hard stool, rock hard stool in the rectum, stool felt through the abdomen]
  background: rare
change_in_bowel_habit:
  name: Change in bowel habit
  means: A lasting change in how often stools come or what they are like.
  ask: "Has there been a lasting change in {your} bowel habit?"
  synonyms: [altered bowel habit, bowel habits have changed, irregular bowel movements, change in bowel movements, bowel changes, change in stool frequency, changed bowel habit, bowel habit change, altered bowel movements, irregular bowel habits, irregular bowels, erratic bowels, change in stool consistency, change in stools, change in stool form, change in bowel pattern, change in bowels, altered stool pattern]
alternating_bowel_habit:
  name: Alternating diarrhoea and constipation
  parent: change_in_bowel_habit
  implies: [diarrhoea, constipation]
  means: Spells of loose stools and spells of constipation.
  ask: "{Do you} swing between diarrhoea and constipation?"
  synonyms: [alternating constipation and diarrhea, alternating diarrhea and constipation, alternating constipation and diarrhoea,
    diarrhea alternating with constipation, constipation alternating with diarrhea, alternating bowel habit,
    alternates between diarrhea and constipation, alternates between constipation and diarrhea, alternates between constipation and diarrhoea,
    alternates between diarrhoea and constipation, alternates between loose stools and constipation, constipation alternating with diarrhoea,
    diarrhoea alternating with constipation, alternating loose and hard stools, bowel habit alternates, alternating stools,
    alternating bowel movements, sometimes diarrhea sometimes constipation, either constipated or diarrhea,
    constipated one day and diarrhoea the next, alternating episodes of diarrhea and constipation, alternating episodes of constipation and diarrhea,
    swing between pellets and mush, sometimes constipated and sometimes loose, swings between constipation and diarrhea, hard and loose stools,
    loose and hard stools, constipation followed by diarrhea, periods of constipation and diarrhea, bouts of constipation and diarrhea,
    episodes of diarrhea and constipation, some days hard and some days loose, loose one day and hard the next, swings from hard to loose,
    constipated then loose, stools hard then loose]
narrow_stools:
  name: Narrow stools
  parent: change_in_bowel_habit
  means: Stools that have become thin like a pencil.
  ask: "Have {your} stools become thin like a pencil?"
  synonyms: [pencil thin stools, thin stools, ribbon stools, ribbon like stools, decreased stool caliber, change in stool caliber, skinny poop,
    narrow caliber stools, thinner stools, narrower stools, pencil like stools, pencil stools, stools are thin, stools are narrow, narrowing of stool,
    reduced stool caliber, reduced stool calibre, small caliber stools, flat stools, stringy stools, caliber of stool has decreased,
    motions getting thinner, stools getting thinner, stools have become thinner, stools became thin, thinner motions, stools thin as a pencil,
    stools flat like tape]
  background: rare
frequent_stools:
  name: Frequent stools
  snomed: 300381009
  means: Opening the bowels more often than usual.
  ask: "{Are you} opening {your} bowels more often than usual?"
  synonyms: [frequent bowel movements, increased stool frequency, hyperdefecation, pooping a lot, pooing more often, increased bowel movements,
    frequent defecation, increased frequency of bowel movements, increased frequency of stools, more bowel movements, opening bowels more often,
    frequent motions, multiple bowel movements a day, keep needing to poo, pooping all the time, frequent bowel motions, increased bowel motions,
    opens bowels more often, passes stool more often, stools are more frequent, several stools a day, multiple stools daily, many stools a day,
    opens bowels three times a day, opens bowels several times a day, bowels open more often, more frequent stools, more frequent bowel movements,
    pooping 4 times a day, pooping 5 times a day, pooping 6 times a day, number two more often, number two way more often, pooping more often,
    poop after every meal, cant stop pooping, opens bowels many times]
blood_in_stool:
  name: Rectal bleeding
  common: Blood in the stool
  means: Blood in or on the stool, or from the back passage.
  ask: "{Have you} seen blood in {your} stool or from the back passage?"
  synonyms: [bloody stool, red stool, haematochezia, hematochezia, blood in poop, blood in poo, pooping blood, bleeding from bottom, bleeding per rectum,
    blood per rectum, brbpr, pr bleeding, bloody bowel movements, blood when i poop, bleeding from back passage, blood in feces, blood in faeces,
    blood with stool, blood with bowel movements, blood in bowel movements, blood from rectum, blood from anus, rectal blood, passing blood rectally,
    passage of blood per rectum, bleeding with defecation, bleeding during defecation, bleeding after defecation, bleeding with bowel movements,
    bleeding when i poo, blood when i poo, bloody poop, bloody poo, stools contain blood, stools with blood, blood stained stool, blood tinged stool,
    blood in toilet bowl, blood in toilet after bowel movement, bleeding from bum, lower gi bleeding, blood in motions, shitting blood, pooing blood,
    blood and mucus in stool, red blood in stool, stool with blood, bloody bowel movement, passed fresh blood rectally, passed painless fresh blood,
    bleeding at end of defecation, bleeding on defecation, blood in the pan, bleeding after bowel movements, blood with motion, blood in motion,
    blood coming with motion, blood in my shit, blood in my number two, red in the bowl after pooping, blood in nappy poo,
    blood in the toilet after i pooped, blood in the toilet when i poop, blood in the bowl after pooping, blood in the toilet after a bowel movement,
    toilet water was red after i pooped, streaks of red in my poop, red streaks in my stool, red streaks on my poop]
  snomed: 405729008
  is: [anus bleeding]
blood_on_wiping:
  name: Bright blood on wiping
  parent: blood_in_stool
  means: A little bright blood on the paper or the outside of the stool.
  ask: "Is the blood bright red and only on the paper or the outside of the stool?"
  synonyms: [blood on toilet paper, blood when i wipe, blood on tissue, blood on toilet tissue, blood coating stool, blood streaked stool,
    streaks of blood on stool, blood on surface of stool, blood dripping into toilet, blood on paper, blood on wiping, blood after wiping,
    blood when wiping, blood on loo roll, blood on loo paper, blood on toilet roll, blood on outside of stool, blood dripping in bowl,
    drops of blood in toilet, blood at end of defecation, stool streaked with blood, bleeding when i wipe, blood on tp, blood coats stool,
    blood separate from stool, blood splashing pan, blood not mixed with stool, blood dripping into bowl, blood drips in the pan,
    blood drips into the toilet after stool, streaks of fresh blood on stool, fresh blood on the paper, red on the loo roll, red on the toilet paper,
    red on the toilet roll, blood on the loo roll, blood on the bog roll, red on the tp, blood on the tp, blood on the tissue after a motion]
blood_mixed_with_stool:
  name: Blood mixed with stool
  parent: blood_in_stool
  means: Darker blood that is mixed through the stool.
  ask: "Is the blood mixed in with the stool?"
  synonyms: [blood mixed in stool, stool mixed with blood, dark red blood in stool, dark blood in stool, blood mixed in, blood mixed with poo, blood mixed with feces, blood mixed with faeces, blood throughout stool]
  background: rare
heavy_rectal_bleeding:
  name: Heavy rectal bleeding
  parent: blood_in_stool
  means: A lot of blood or clots from the back passage.
  ask: "Is there a lot of blood, or clots, from the back passage?"
  synonyms: [toilet full of blood, massive hematochezia, large volume hematochezia, maroon stools, maroon colored stools, clots in stool,
    clots from rectum, profuse rectal bleeding, large bloody bowel movement, blood pouring from bottom, lot of blood in toilet, maroon blood,
    large amount of blood per rectum, large amount of blood from rectum, massive rectal bleeding, brisk rectal bleeding, large volume rectal bleeding,
    clots per rectum, bowl full of blood, filled toilet with blood, severe rectal bleeding, gushing blood from bottom, large amount of maroon blood,
    filled the bowl with blood, filled the bowl with red blood, passed blood and clots rectally, large amount of bright red blood per rectum,
    large maroon stool, passing clots from the back passage]
  background: rare
currant_jelly_stool:
  name: Redcurrant jelly stool
  parent: blood_in_stool
  implies: [mucus_in_stool]
  means: Stool of blood and mucus that looks like red jelly.
  ask: "Does the stool look like red jelly?"
  synonyms: [currant jelly stool, red currant jelly stool, jelly like stool, red jelly poo, red jelly in diaper, jelly like blood in nappy,
    jelly like bloody stool, strawberry jam stool, redcurrant jelly, jam like stool, like jam in the nappy, like jam in the diaper, stool like jam,
    poo like jam, raspberry jam stool, red jelly in the nappy, red slime in the nappy, stool like plum jam, stool like red jam,
    stool like strawberry jam, stool like raspberry jam]
  background: rare
black_stool:
  name: Melaena
  common: Black, tarry stool
  means: Black, sticky stool made of digested blood.
  ask: "Are {your} stools black and sticky like tar?"
  synonyms: [melena, black stools, tarry stools, black poop, black poo, dark tarry stool, melenic stool, stools are black, poop is black, poo is black,
    tar like stool, black sticky stool, black bowel movements, black diarrhea, tarry black, black and tarry, black like tar, black feces, black faeces,
    black motions, black colored stools, black coloured stools, blackish stools, jet black stool, tarry poop, tarry poo, melaena stool,
    stools were black, malena, very dark stools, stools are tarry, black diarrhoea, very dark stool, dark sticky stools, stools were dark and sticky,
    dark tarry motions, stools like tar, stools like coal, stools turned black, stools turned dark, dark colored stools, shiny black stool,
    dark tarry motion, really dark poo, very dark poo, black motion, black colour motion, black number two, black shit, black colour stool,
    motion coming black, number twos jet black]
  snomed: 2901004
  background: rare
occult_blood_in_stool:
  name: Faecal occult blood
  means: Hidden blood found by a stool test.
  synonyms: [fecal occult blood, positive fobt, guaiac positive, heme positive stool, positive fit test, occult blood, hemoccult positive]
  background: rare
mucus_in_stool:
  name: Mucus in the stool
  means: Slime in or on the stool.
  ask: "Is there slime in {your} stool?"
  synonyms: [mucus in poop, mucus in poo, slimy stools, mucoid stools, passing mucus, mucus per rectum, stool with mucus, blood and mucus,
    mucoid diarrhea, mucous in stool, diarrhea with mucus, mucus with stool, mucus on stool, mucus in feces, mucus in diarrhea, mucus in diarrhoea,
    diarrhoea with mucus, slime in stool, slimy poo, mucousy stools, passage of mucus, mucus and blood, rectal mucus, mucus from anus, jelly in poo,
    stools contain mucus, mucoid stool, passes slime, leaks mucus, stools with slime, stool covered in mucus, mucus covered stool, blood and slime,
    slimy stuff in my poop, snot like stuff in my poop, poop has snot, jelly stuff when i poo, mucusy diapers, mucusy poop, mucousy poop]
pale_stools:
  name: Pale stools
  means: Stools the colour of clay or putty.
  ask: "Are {your} stools very pale, like clay?"
  synonyms: [clay colored stools, clay coloured stools, acholic stools, light colored stools, white poop, white poo, pale poo, pale poop, grey stools,
    gray stools, chalky stools, putty coloured stools, stools are pale, light stools, light coloured stools, lighter stools, white stools,
    putty like stools, putty colored stools, clay like stools, pale feces, pale faeces, pale motions, pale colored stools, pale bowel movements,
    stools are light, chalky poo, discolored pale stools, stools have lost color, colorless stools, stool is whitish, whitish stool, clay stool,
    bowel movements are lighter, stools are lighter, stools became lighter, stools have turned pale, pale bulky stools, decolorized stools,
    hypocholic stools, cream colored stools, whitish stools, poop is almost white, grayish stools, greyish poo, whitish poop, cream colored poo,
    cream coloured poo, poo like putty, whitish poo, ivory stools]
  background: rare
fatty_stools:
  name: Steatorrhoea
  snomed: 66187002
  common: Greasy, floating stools
  means: Bulky, oily stools that are hard to flush.
  ask: "Are {your} stools greasy, floating or hard to flush?"
  synonyms: [steatorrhea, greasy stools, oily stools, fatty stools, floating stools, bulky stools, hard to flush, difficult to flush,
    stools that float, greasy diarrhea, oily poop, fatty diarrhea, stools float, poop floats, floaty poo, wont flush, oil in stool,
    oil droplets in toilet, fat in stool, greasy poo, greasy poop, greasy diarrhoea, oily diarrhea, stools are greasy, stools are oily,
    stools are bulky, sticky pale stools, greasy bowel movements, oil droplets in stool, oil droplets in pan, oily film in toilet,
    oily residue in toilet, stools stick to bowl, stools stick to pan, need several flushes, porridge like stools, stools are hard to flush,
    stools that are hard to flush, stools are difficult to flush, stools leave an oily film, loose bulky stools, oil floating in the toilet,
    oil slick in the toilet, stools need flushing twice, orange oil in the toilet, stools take several flushes]
  background: rare
foul_smelling_stools:
  name: Foul-smelling stools
  means: Stools that smell far worse than usual.
  ask: "Do {your} stools smell far worse than usual?"
  synonyms: [offensive stools, malodorous stools, foul smelling diarrhea, foul smelling diarrhoea, smelly poop, smelly poo, foul stools, smelly stools, smelly diarrhea, smelly diarrhoea, malodorous diarrhea, offensive diarrhoea, stinky poop, poo stinks, stools smell, foul smelling bowel movements, foul smelling feces, stools are foul smelling, bad smelling stools, foul diarrhea, foul watery diarrhea, offensive stool]
green_stools:
  name: Green stools
  means: Stools that are green.
  ask: "Are {your} stools green?"
  synonyms: [green poop, green poo, green diarrhea, green diarrhoea, pea soup diarrhea, pea soup stool, greenish stools, stools are green,
    greenish diarrhea, pea soup stools, greenish soupy stools]
worms_in_stool:
  name: Worms in the stool
  means: Worms or pieces of worm seen in the stool or around the anus.
  ask: "{Have you} seen worms in the stool or around the anus?"
  synonyms: [worms in poop, worms in poo, passed a worm, white threads in stool, white worms, worms around anus, tiny worms, positive tape test,
    vomited a worm, wriggly things in poo, white things in poo, wriggling in poo, threads in poo, worms in nappy, worms in diaper, worms in feces,
    worms in bottom, worms on bottom, thread like worms, worm in toilet, saw worms, pinworms, passed a long worm, coughed up a worm,
    wriggly things in nappy, wriggly things in diaper, worms in motion, worms coming in motion, wiggling in my stool, wriggling in my poo,
    worms coming out of his bum, worms coming out of his butt, worms around her anus]
  background: rare
worm_segments_in_stool:
  name: Worm segments in the stool
  parent: worms_in_stool
  means: Flat, pale pieces like grains of rice or noodles in the stool.
  ask: "{Have you} seen flat pale pieces, like rice or noodles, in the stool?"
  synonyms: [proglottids, tapeworm segments, segments in stool, flat white segments, rice like segments, like grains of rice in stool,
    flat worm in stool, ribbon like worm, noodle like pieces in stool, flat white moving pieces, white moving pieces in stool, white segments in stool]
  background: rare
bowel_urgency:
  name: Faecal urgency
  common: Rushing to open the bowels
  means: A sudden need to pass stool that cannot wait.
  ask: "{Do you} have to rush to the toilet to open {your} bowels?"
  synonyms: [fecal urgency, bowel urgency, urgency to defecate, urgent bowel movements, sudden urge to poop, rectal urgency, stool urgency,
    urge to defecate, urgent need to defecate, urgent diarrhea, urgent diarrhoea, diarrhea with urgency, diarrhoea with urgency, stools with urgency,
    urgency and tenesmus, defecation urgency, rush to poo, urgent need to poop, urgency to open bowels, urgent need to have bowel movement,
    urge to have bowel movement, urgent desire to defecate, urgency before defecation, urgency of stool, urgency of defecation, rush to open bowels,
    urgent loose stools, urgent call to stool, cannot delay defecation, rushes to the toilet to defecate, rushes to open her bowels,
    has to run to the toilet with diarrhea, sudden need to defecate, run to the toilet to poop, run to the bathroom to poop, almost pooped my pants,
    nearly pooed myself, almost pooped myself, need to poop i cant wait, barely make it to the toilet for a poo, runs to the toilet to open bowels,
    dash to open bowels, urgent stools, urgent motions, sudden urge to open bowels, has to rush for a poo]
  snomed: 71820002
tenesmus:
  name: Tenesmus
  noun: urge to empty the bowel
  common: Feeling the bowel never empties
  means: Feeling a need to pass stool when little or nothing comes.
  ask: "{Do you} feel that {your} bowel never fully empties?"
  synonyms: [incomplete evacuation, incomplete defecation, constant urge to poop, rectal fullness, rectal pressure, feel like i still need to poop,
    incomplete bowel emptying, incomplete emptying of bowel, incomplete emptying of rectum, incomplete rectal emptying, incomplete bowel movements,
    constant urge to defecate, frequent urge to defecate, bowel never empties, never feel finished after poo,
    feel like i need to poo but nothing comes, fullness in rectum, ineffective urge to defecate, incomplete defaecation,
    incomplete emptying of bowels, feels bowels have not emptied, urge to defecate with nothing passed, ineffectual urge to defecate,
    unsatisfactory defecation, sense of incomplete evacuation, feeling of needing to defecate, persistent urge to defecate,
    constant need to open bowels, without feeling empty, feels she has not emptied her bowels, feels he has not emptied his bowels,
    rectum does not feel empty, sensation of incomplete emptying after defecation, never feel done after pooping, dont feel done after pooping,
    dont feel finished after pooping, more poop in there, feeling of needing to go but only mucus, only blood and mucus comes,
    constant urge to open bowels, keeps feeling the need to poo, feels unfinished after a motion]
  snomed: 267053000
  is: [anus pressure]
faecal_incontinence:
  name: Faecal incontinence
  common: Loss of bowel control
  means: Stool leaks out without control.
  ask: "{Have you} lost control of {your} bowels?"
  synonyms: [fecal incontinence, bowel incontinence, stool incontinence, incontinent of stool, leaking stool, pooped myself, soiled myself, soiling,
    cant control bowels, anal leakage, lost control of bowels, overflow diarrhea, bowel accidents, stool leakage, fecal leakage, faecal leakage,
    fecal soiling, leaks feces, leaking poo, pooed myself, involuntary passage of stool, incontinence of feces, incontinence of stool,
    incontinent of faeces, cant hold poo, cant hold stool, oozing liquid stool, seepage of stool, encopresis, loss of sphincter control, skid marks,
    poo accidents, doubly incontinent, stool seeps out, stool in underwear, cannot hold stool, cannot hold wind or stool, stool oozes into the pad,
    stool leaks into the pad, accidents with stool]
  snomed: 72042002
  background: rare
anal_pain:
  name: Anal pain
  common: Pain in the back passage
  means: Pain in or around the anus.
  ask: "{Do you} have pain in or around the back passage?"
  synonyms: [rectal pain, perianal pain, anorectal pain, proctalgia, sore anus, sore bum hole, butthole hurts, perianal discomfort, anal discomfort,
    perianal tenderness, pain in bum hole, pain near anus, pain up my bum, sore back passage, rectal discomfort, anal soreness, asshole hurts,
    shooting pain in rectum, throbbing near the anus, throbbing around the anus, burning in the anus, pain around the back passage,
    pain up my butthole, sharp pain up my butt, ache in the rectum, deep rectal ache, pain deep in the back passage]
  snomed: 68653001
  is: [anus pain, anus tenderness, anus burning, anus cramp]
painful_defecation:
  name: Painful defecation
  common: Pain on passing stool
  parent: anal_pain
  means: It hurts in the back passage as a stool is passed.
  ask: "Does it hurt in the back passage when {you} {pass|passes} a stool?"
  synonyms: [dyschezia, painful bowel movements, hurts to poop, hurts to poo, pain with defecation, pain on defecation, pain during bowel movements,
    pain with bowel movements, like passing glass, pain when pooping, painful defaecation, pain during defecation, pain when passing stool,
    pain passing stools, painful stools, painful pooping, pain when i poo, hurts when i poop, hurts when i poo, stings when i poo, burns when i poop,
    pain on opening bowels, pain while defecating, passing broken glass, like passing razor blades, defecation is painful,
    bowel movements are painful, painful passage of stool, pain with each bowel movement, pain during and after defecation, pain after defecation,
    pain after bowel movements, pain after passing stool, opening the bowels hurts, hurts to open her bowels, pain on opening the bowels,
    bowel movements hurt, hurts to do a number two, hurts to do a poo, pain while passing motion, bottom hurts when i go to the toilet,
    burning bum after pooping, butt burns after pooping, crying on defecation, screams when passing stool, cries when pooping, screams when pooing]
anal_itching:
  name: Pruritus ani
  common: Itchy anus
  means: Itching around the anus.
  ask: "Is it itchy around {your} anus?"
  synonyms: [itchy bottom, itchy bum, anal itch, perianal itching, perianal pruritus, anal pruritus, rectal itching, scratching bottom, itchy butthole,
    itchy butt, itchy back passage, itchy arse, itchy ass, scratching bum, scratches anus, itching around bottom, bottom itches, itchy bumhole,
    scratching butt, itching around my rear end, itchy rear end]
  snomed: 90446007
  is: [anus itch]
anal_lump:
  name: Perianal lump
  common: Lump at the anus
  means: A lump or swelling at the edge of the anus.
  ask: "Is there a lump at {your} anus?"
  synonyms: [anal mass, perianal mass, perianal swelling, bump near anus, lump on bum hole, anal skin tag, perianal skin tags, sentinel pile,
    perianal nodule, lump at anal verge, swelling beside anal opening, lump near back passage, lump on butthole, grape like lump at anus,
    external piles, swollen veins around anus, anal tags, lump by bum hole, pimple beside the anus, boil near the anus, boil beside the anus,
    swelling at the anus, pea sized lump at the anus, bobble on bumhole, bobble on butthole, lump on bumhole, something sticking out of my butt,
    something sticking out of my anus, grape by my anus, something hanging out of my bum, boil next to the back passage,
    swelling beside the back passage, boil near back passage, boil by the anus, lump at the edge of the anus, lump at the anal margin,
    fleshy tags at the anus, abscess by the anus, abscess near the anus]
  is: [anus lump, anus swelling]
rectal_protrusion:
  name: Tissue protruding from the anus
  parent: anal_lump
  means: Something comes down out of the back passage.
  ask: "Does something come down out of {your} back passage?"
  synonyms: [protruding from anus, mass protruding from rectum, something coming out of anus, bulge from anus, prolapsing mass, rectum coming out,
    concentric mucosal folds, mass from anus, comes out of rectum, comes out of anus, coming out of bottom, protrudes from rectum,
    protrudes through anus, lump protrudes on straining, protrudes with defecation, protrudes during bowel movements, hanging out of anus,
    sticking out of bum, prolapses on defecation, anal protrusion, tissue from anus, something comes out on straining, mass protrudes on defecation,
    protrudes during defecation, mass coming out of anus, comes out of back passage, mass comes out of back passage,
    something comes down on defecation, lump comes down when straining, mass per rectum, mass coming out per anus, comes down from the back passage,
    hangs out of the back passage, something comes down from the anus, red mass from the anus, bowel hangs out]
  background: rare
rectal_mass:
  name: Rectal mass
  means: A lump felt inside the rectum on examination.
  synonyms: [mass on rectal exam, mass in rectum, palpable rectal mass, rectal tumour]
  snomed: 248523006
  background: rare
anal_discharge:
  name: Anal discharge
  means: Pus or fluid that leaks from or beside the anus.
  ask: "Is pus or fluid leaking from or beside {your} anus?"
  synonyms: [rectal discharge, perianal discharge, perianal drainage, pus from anus, pus near anus, purulent rectal discharge,
    discharge from back passage, pus from bottom, pus on underwear from anus, anal seepage, perianal pus, pus on the stool, pus in the stool,
    pus per rectum, moisture around the anus, dampness around the anus, wetness around the anus, foul discharge near the anus, stool stains underwear,
    pus stains near the anus, weeping beside the anus, leaks pus from the bottom]
  background: rare
  is: [anus discharge]
perianal_opening:
  name: Perianal sinus opening
  common: Small hole beside the anus
  means: A small hole near the anus that weeps.
  ask: "Is there a small weeping hole beside {your} anus?"
  synonyms: [perianal fistula, perianal sinus, opening near anus, external opening, perianal disease, fistulous tract, opening next to anus,
    opening beside anus, hole near anus, hole next to anus, draining fistula, anal fistulas, perianal fistulae, draining sinus near anus,
    spot near the anus that leaks, small hole by the back passage, hole near the back passage, opening beside the back passage]
  background: rare
anal_tear:
  name: Visible anal tear
  snomed: 30037006
  common: Split in the skin of the anus
  means: A small split at the edge of the anus.
  ask: "Is there a small split in the skin of {your} anus?"
  synonyms: [tear in anus, anal tear, posterior midline tear, crack in anus, tear in anal mucosa, split in anus, cut on anus, linear tear at anus, fissure at anus, perianal fissures, torn anus, anal fissures]
  background: rare
  is: [anus cut, anus sore]
perianal_redness:
  name: Perianal erythema
  common: Redness around the anus
  means: Red, sore skin around the anus.
  ask: "Is the skin around {your} anus red?"
  synonyms: [perianal rash, perianal excoriation, perianal irritation, perianal induration, red around the anus, red shiny skin by the anus,
    raw skin around the anus, red ring around the anus]
  background: rare
  is: [anus redness, anus rash]
