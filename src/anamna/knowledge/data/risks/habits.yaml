ever_smoked:
  name: History of smoking
  kind: habit
  means: Having smoked, now or in the past.
  ask: "{Have you} ever smoked regularly?"
  synonyms: [smoking history, pack years, pack year history, tobacco history]
  background: very_common
smoking:
  name: Smoking
  kind: habit
  parent: ever_smoked
  means: Smoking tobacco now.
  ask: "{Do you} smoke?"
  synonyms: [smoker, smokes, cigarettes, tobacco use, ppd smoker, chain smoker, cigars, pack per day, packs a day, shisha, hookah, fags a day,
    ciggies a day, cigs a day, smokes a day, rollies a day, pack of fags, pack of smokes, bidi, beedi, hand rolled cigarettes,
    nicotine stained fingers, tar stained fingers, tobacco stained fingers, nicotine staining, pipe smoker, cheroots, rolls own cigarettes,
    rolling tobacco, smokes roll ups, packet of cigarettes a day]
  background: common
  snomed: 77176002
ex_smoker:
  name: Former smoker
  kind: habit
  parent: ever_smoked
  means: Having given up smoking.
  ask: "{Have you} given up smoking?"
  synonyms: [ex smoker, quit smoking, stopped smoking, gave up smoking, used to smoke, previous smoker]
  background: common
  snomed: 8517006
passive_smoking:
  name: Passive smoking
  kind: habit
  means: Breathing other people's smoke.
  ask: "Does anyone smoke in {your} home?"
  synonyms: [secondhand smoke, second hand smoke, parents smoke, cooked on a wood stove, biomass smoke, biomass fuel, cooking over an open fire,
    indoor wood smoke]
  background: common
vaping:
  name: Vaping
  kind: habit
  means: Using electronic cigarettes.
  ask: "{Do you} vape?"
  synonyms: [vape, e cigarettes, juul]
  background: occasional
  snomed: 816134008
chewing_tobacco:
  name: Chewing tobacco
  kind: habit
  means: Chewing tobacco or betel nut.
  ask: "{Do you} chew tobacco or betel nut?"
  synonyms: [smokeless tobacco, betel nut, paan, snuff, gutka, chews betel, betel quid, areca nut, betel leaf, supari, pan masala, khaini, naswar,
    zarda, toombak, dips tobacco, tobacco in the cheek, chews tobacco]
  background: uncommon
heavy_drinking:
  name: Heavy drinking
  kind: habit
  means: Regularly drinking more alcohol than is safe.
  ask: "{Do you} drink a lot of alcohol?"
  synonyms: [alcoholic, alcoholism, alcohol abuse, alcohol use disorder, alcohol dependence, alcohol misuse, heavy drinker, drinks heavily,
    heavy alcohol use, excessive alcohol, etoh abuse, six pack a day, bottle of wine a day, bottle of vodka, chronic alcohol use,
    heavy alcohol consumption, excessive drinking, alcohol excess, daily alcohol, beers a day, beers daily, drinks a day, drinks per day,
    pint of whiskey, vodka daily, whiskey daily, alcohol addiction, chronic drinker, long term alcohol use, heavy alcohol consumer,
    long history of alcohol, chronic alcoholic, ethanol abuse, drinks a lot of alcohol, drank heavily, drinks spirits daily, drinks whisky daily,
    drinks spirits every day, years of heavy drinking, longstanding alcohol use, heavy alcohol intake, heavy alcoholic intake,
    significant alcohol intake, drinks to excess, case of beer each day, case of beer daily, drinks every day for years, six pack daily,
    six pack every night, bottles of wine a night, bottle of whisky daily, half a bottle of spirits, cans of beer a day, cans of beer every night,
    pints every night, pints a day, bottle of wine each night, bottle of wine a night, several whiskies each night, several drinks every night,
    drinks in the morning, drink driving conviction, arrested for dui, hides bottles, drinks more than he intends, drink more than i should,
    drink way more than i should, daily drinker, secret drinking, box of wine a day, bottle of whisky a day, bottle of gin a day,
    bottle of spirits a day, years of hard drinking, alcohol detox, hides vodka bottles]
  background: common
  snomed: 86933000
alcohol_binge:
  name: Recent drinking binge
  kind: habit
  means: A lot of alcohol in the last day or two.
  ask: "{Have you} drunk a lot of alcohol in the last two days?"
  synonyms: [binge drinking, drank too much, night of drinking, got drunk, drinking last night, alcohol binge, drank a lot last night, bender,
    weekend of heavy drinking, drank a lot, drinking spree, heavy night out, after drinking heavily, after a week of drinking,
    after a night of drinking, smells of alcohol, drank bottle of vodka, drank heavily at a wedding, drank heavily at a party,
    drank heavily at the weekend, holiday drinking, weekend binge, heavy drinking weekend, is drunk, was drunk, very drunk, while drunk,
    drunk and fell, intoxicated with alcohol, inebriated, smell of alcohol on breath, bottle of whisky, bottle of whiskey, bottle of gin,
    bottle of rum, bottle of spirits, had too much to drink, too many drinks, too many beers, morning after a party, morning after a wedding party,
    after a weekend of drinking, after a stag party, after a binge, playing drinking games, had a skinful, got hammered, got sloshed, got bladdered,
    pub crawl, bar crawl, boozy holiday, lots of vodka, keg party, boozy weekend, weekend of partying, drank a case of beer, drank crates of beer,
    drank alcohol all weekend, drank a lot of wine, drank lots of beer]
  background: occasional
stopped_drinking:
  name: Recently stopped drinking
  kind: habit
  implies: [heavy_drinking]
  means: Stopping alcohol after heavy use.
  ask: "{Have you} just stopped or cut down heavy drinking?"
  synonyms: [quit drinking, last drink was, gave up alcohol, since my last drink, abrupt alcohol cessation, stopped drinking alcohol,
    hasnt had alcohol since, last alcoholic drink, stopped drinking abruptly, ran out of alcohol, no alcohol since admission, suddenly stopped alcohol,
    has not had a drink for days]
  background: rare
drug_use:
  name: Recreational drug use
  kind: habit
  means: Using street drugs.
  ask: "{Do you} use recreational drugs?"
  synonyms: [illicit drugs, street drugs, recreational drugs, substance abuse, drug abuse, drug addict, lsd, ketamine, pcp, magic mushrooms,
    left rehab, drug rehab, out of rehab]
  background: occasional
injecting_drugs:
  name: Injecting drug use
  kind: habit
  parent: drug_use
  means: Injecting street drugs.
  ask: "{Do you} inject drugs?"
  synonyms: [iv drug use, intravenous drug use, ivdu, ivda, iv drugs, intravenous drugs, injects drugs, shares needles, shooting up, heroin,
    syringe beside him, syringe beside her, needle marks, injected heroin, needle exchange, track marks on arms, injects heroin, groin injecting,
    injects methamphetamine, injects fentanyl, person who injects drugs, pwid]
  background: rare
stimulant_use:
  name: Cocaine or amphetamine use
  kind: habit
  parent: drug_use
  means: Using stimulant street drugs.
  ask: "{Have you} used cocaine or amphetamines?"
  synonyms: [cocaine, crack cocaine, methamphetamine, meth, amphetamine, mdma, ecstasy]
  background: uncommon
cannabis:
  name: Cannabis use
  kind: habit
  parent: drug_use
  means: Using marijuana.
  ask: "{Do you} use cannabis?"
  synonyms: [cannabis, marijuana, weed, smokes pot, smokes weed, smokes marijuana, thc, cannabis edibles, takes edibles, ate edibles, smoke a spliff,
    bong, dab pen, thc vape, spliff, ganja, hashish]
  background: occasional
caffeine:
  name: High caffeine intake
  kind: habit
  means: A lot of coffee, tea or energy drinks.
  ask: "{Do you} drink a lot of coffee or energy drinks?"
  synonyms: [energy drinks, lots of coffee, too much coffee, excessive caffeine, red bull, pre workout, cups of coffee, coffee intake, drinks coffee, coffee drinker, lot of coffee]
  background: common
poor_diet:
  name: Poor diet
  kind: habit
  means: Eating too little or too narrow a range of food.
  ask: "Is {your} diet very limited?"
  synonyms: [malnutrition, poor nutrition, tea and toast, restricted diet, crash diet, picky eater, salty food, high salt diet, fast food diet,
    unhealthy diet, hardly ever eats vegetables, rarely eats vegetables, lives on tea and toast, few fresh vegetables, diet lacks vegetables,
    lives on junk food, eats little meat, drinks a lot of cows milk, excessive cows milk, litre of cows milk, mostly cows milk, ounces of cows milk,
    ounces of whole milk, lives on tea, tea toast, lives on toast, rarely cooks, lives on canned food, no fresh fruit or vegetables,
    low calcium intake, low calcium diet, poor calcium intake]
  background: occasional
vegan_diet:
  name: Vegan or vegetarian diet
  kind: habit
  means: Eating no meat.
  ask: "{Are you} vegan or vegetarian?"
  synonyms: [vegan, vegetarian, plant based diet, avoids animal products, avoids all animal products, plant only diet, only eats plants,
    plant based eater, meat free diet, lacto vegetarian]
  background: occasional
low_fibre_diet:
  name: Low-fibre diet
  kind: habit
  means: Eating few vegetables, fruits and whole grains.
  ask: "{Do you} eat little fruit, vegetables or whole grains?"
  synonyms: [low fiber diet, junk food, fast food, processed food, little fiber, little fibre, low in fiber, few vegetables, few fruits and vegetables, poor fiber intake, low residue diet, diet poor in fiber]
  background: common
rich_meal:
  name: Recent rich meal
  kind: habit
  means: A large, fatty or meaty meal shortly before.
  ask: "Did it start after a large, rich meal?"
  synonyms: [red meat, steak dinner, feast, overate, ate too much, heavy meal, big meal, large dinner, fizzy drink, steak and beer,
    large steak dinner, lots of red meat, high purine diet, purine rich, diet rich in red meat, meat and seafood, eats lot of meat, organ meats,
    wedding dinner, wedding feast, banquet, christmas dinner, thanksgiving dinner, huge meal, all you can eat buffet]
  background: occasional
fasting:
  name: Fasting
  common: Missed meals
  kind: habit
  means: Going without food.
  ask: "{Have you} missed meals or been fasting?"
  synonyms: [skipped meals, skipped breakfast, skipped lunch, ramadan, missed lunch, missed breakfast, missed a meal, missed dinner, skipped dinner,
    delayed meal, prolonged fast, had not eaten all day, ramadan fasting, had not eaten for days, has not eaten since yesterday]
  background: occasional
  snomed: 16985007
low_fluid_intake:
  name: Low fluid intake
  kind: habit
  means: Drinking little water.
  ask: "{Do you} usually drink little water?"
  synonyms: [doesnt drink much water, inadequate fluid intake, not enough water, drinks little water, low water intake, poor fluid intake,
    doesnt drink enough, rarely drinks water, drinking very little, drinks very little water, reduced drinking, drinks hardly any water,
    barely drinks water, forgets to drink]
  background: common
sedentary:
  name: Sedentary lifestyle
  kind: habit
  means: Taking little exercise.
  ask: "{Do you} spend most of the day sitting?"
  synonyms: [sedentary, desk job, office worker, physically inactive, does not exercise]
  background: very_common
  snomed: 415510005
sleep_deprivation:
  name: Lack of sleep or shift work
  kind: habit
  means: Too little or irregular time for sleep.
  ask: "{Have you} been working shifts or going without sleep?"
  synonyms: [sleep deprived, sleep deprivation, night shifts, shift work, all nighter, staying up all night, stayed up all night studying,
    lack of sleep, missed sleep, after a sleepless night]
  background: common
sexually_active:
  name: Sexually active
  kind: habit
  means: Having had sex in recent months.
  ask: "{Are you} sexually active?"
  synonyms: [has sex, recent intercourse, recent sex]
  background: very_common
  snomed: 228453005
unprotected_sex:
  name: Unprotected sex
  kind: habit
  parent: sexually_active
  means: Sex without a condom.
  ask: "{Have you} had sex without a condom lately?"
  synonyms: [unprotected intercourse, without a condom, condom broke, doesnt use condoms, inconsistent condom use, uses condoms inconsistently,
    unsafe sex, does not use contraception, no condoms, without condoms, without protection, condomless, without contraception, rely on withdrawal,
    withdrawal method, coitus interruptus, rarely uses condoms, occasionally uses condoms, does not always use condoms, no barrier contraception,
    not using birth control, not using any contraception, unprotected sexual contact, unprotected sexual encounter, doesnt use protection,
    does not use protection, never uses protection, condom split, condom came off, condom slipped off]
  background: common
new_sexual_partner:
  name: New or several sexual partners
  kind: habit
  parent: sexually_active
  means: A new partner, or more than one, in recent months.
  ask: "{Have you} had a new sexual partner, or more than one, lately?"
  synonyms: [new sexual partner, new partner, multiple sexual partners, multiple partners, one night stand, casual sex, sex worker, hookup,
    new boyfriend, new girlfriend, slept with someone new, several partners, casual partner, paid sex, commercial sex, several sexual partners,
    many sexual partners, two sexual partners, three sexual partners, three male partners, multiple male partners, multiple female partners,
    several male partners, several female partners, extramarital sex, sexual encounter with a stranger, high risk sexual behavior, two partners,
    more than one partner, casual hookups, holiday fling, had a fling, paid for sex, visited a brothel, tinder hookup, grindr hookup, chemsex]
  background: occasional
sex_between_men:
  name: Sex between men
  kind: habit
  parent: sexually_active
  means: Being a man who has sex with men.
  ask: "{Do you} have sex with men?"
  synonyms: [msm, men who have sex with men, man who has sex with men, sex with men, male partners, homosexual man]
  background: uncommon
  sex: male
anal_sex:
  name: Anal sex
  kind: habit
  parent: sexually_active
  means: Receiving anal sex.
  ask: "{Have you} had anal sex lately?"
  synonyms: [anal intercourse, receptive anal]
  background: uncommon
tampon_use:
  name: Tampon use
  kind: habit
  means: Using tampons or a menstrual cup.
  ask: "{Have you} been using tampons?"
  synonyms: [tampon, menstrual cup, nasal packing, super absorbent tampons, uses a menstrual cup, leaves tampons in overnight]
  background: common
  sex: female
douching:
  name: Douching
  kind: habit
  means: Washing inside the vagina.
  ask: "{Do you} wash inside the vagina?"
  synonyms: [douche, feminine wash, washing inside the vagina, flushes the vagina, rinses inside the vagina, washes out the vagina]
  background: uncommon
  sex: female
shaving:
  name: Shaving or waxing
  kind: habit
  means: Removing hair from the affected skin.
  ask: "{Do you} shave or wax that area?"
  synonyms: [shaved, razor, after waxing, bikini wax, waxed legs]
  background: common
ear_cleaning:
  name: Putting things in the ear
  kind: habit
  means: Using cotton buds or earplugs.
  ask: "{Do you} put cotton buds or earplugs in {your} ears?"
  synonyms: [cotton buds, q tips, cotton swabs, earplugs, earbuds, hearing aid, cleans the ears with, hairpin in the ear, matchstick in the ear,
    picks the ears, hearing aids, scratched with a hairpin]
  background: occasional
poor_dental_care:
  name: Poor dental care
  kind: habit
  means: Teeth that are seldom cleaned or checked.
  ask: "{Have you} gone a long time without dental care?"
  synonyms: [poor dental hygiene, poor oral hygiene, not seen a dentist for years, never visits the dentist, rarely brushes teeth,
    does not brush teeth, does not floss, neglected teeth, rarely flosses, rarely brushes, rotten teeth, teeth in poor condition, neglected mouth]
  background: occasional
screen_use:
  name: Long screen use
  kind: habit
  means: Many hours a day at a screen.
  ask: "{Do you} spend many hours a day at a screen?"
  synonyms: [screen time, staring at a screen, computer all day, works as a secretary]
  background: very_common
tight_shoes:
  name: Tight or high-heeled shoes
  kind: habit
  means: Shoes that squeeze the foot.
  ask: "{Do you} wear tight, new or high-heeled shoes?"
  synonyms: [high heels, new shoes, ill fitting shoes, narrow shoes]
  background: occasional
