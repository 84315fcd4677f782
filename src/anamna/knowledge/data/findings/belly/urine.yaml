painful_urination:
  name: Dysuria
  common: Pain on passing urine
  means: Burning, stinging or pain on passing urine.
  ask: "Does it burn or sting when {you} {pass|passes} urine?"
  synonyms: [painful urination, burning urination, burning on urination, burning with urination, burns when i pee, hurts to pee, stings when i wee,
    pain when peeing, burning micturition, burning when urinating, pain with urination, stinging when peeing, burning pee, peeing razor blades,
    pain on urination, hurts when i pee, burning sensation when urinating, burning when passing urine, painful micturition, pain on micturition,
    pain during urination, pain while urinating, pain when urinating, pain passing urine, burning during urination, burning while urinating,
    burning on micturition, burning on passing urine, burning on voiding, painful voiding, stinging on passing urine, stinging on urination,
    stinging urine, burning urine, urinary burning, burns when i wee, stings when i pee, burns to pee, hurts to wee, hurts when i wee, painful peeing,
    pain when weeing, discomfort on urination, discomfort when urinating, scalding urine, burning and frequency, frequency and burning,
    cries when urinating, strangury, disuria, burns when i urinate, hurts to urinate, stung when she passed water, stings when passing water,
    pain when i make pipi, hurts to make pipi, stinging on passing water, burning on passing water, discomfort at end of micturition,
    pain at end of urination, scalding on passing urine, discomfort on voiding, stung to pass urine, stings to pass urine, stinging on voiding,
    pain at the end of voiding, burning at the end of micturition, discomfort during micturition, difficult burning urination, stings when wees,
    stings when pees, stings when weeing, burns when wees, burns when pees, burns when weeing, hurts when wees, hurts when pees, hurts when weeing,
    nips when wees, nips when pees, nips when weeing, nips when i wee, nips when i pee, stings when i go for a wee, stings when i go for a pee,
    burns when i go for a wee, burns when i go for a pee, hurts when i go for a wee, hurts when i go for a pee, nips when i go for a wee,
    nips when i go for a pee, cries when weeing, cries when wees, cries when pees, screams when weeing, screams when wees, screams when pees,
    cries every time he does a wee, stingy wee, sore when i pee, sore when i wee, wee feels stingy, wee feels hot and stingy,
    willy hurts when goes toilet, pain while passing water, pain when passing water, burning while passing water, burning when passing water,
    stings while passing water, stings after ive had a wee, stings after weeing, stings after peeing, cries when she goes pee, cries when peeing,
    screams when peeing, cries when she pees, screams when he pees, burns when i go to the bathroom to pee, pinches when i pee,
    pinches at the end of peeing, kills when i wee, uncomfortable when i urinate, uncomfortable to pee, burning while doing toilet,
    burning sensation while doing toilet, hurts to tinkle, burns when i tinkle, pain when i go potty to pee, like peeing glass,
    like passing broken glass, urine feels like razors]
  snomed: 49650001
  background: occasional
  is: [bladder burning]
frequent_urination:
  name: Urinary frequency
  common: Passing urine often
  means: Needing to pass urine more often than usual.
  ask: "{Are you} passing urine more often than usual?"
  synonyms: [frequent urination, peeing a lot, peeing all the time, weeing a lot, frequency of urination, frequency of micturition,
    increased urination, urinating frequently, urinating more often, keep needing to pee, always need to wee, peeing more than usual,
    peeing every hour, peeing constantly, frequent voiding, urinary frequency and urgency, increased frequency of urination, frequent micturition,
    pollakiuria, passing urine frequently, passing urine more often, peeing more often, peeing often, weeing more often, weeing all the time,
    urinating a lot, urinates every hour, voids frequently, voiding more often, keep needing to wee, constantly need to pee, need to pee all the time,
    frequent trips to bathroom to urinate, frequent need to urinate, daytime frequency, dysuria and frequency, frequency and dysuria,
    frequency and nocturia, with frequency, urinates many times a day, peeing more, urinate every hour, urine frequency, urinates frequently,
    voiding every hour, goes to bathroom frequently, going to toilet often, going to the bathroom often, going every half hour, voids every hour,
    voids every two hours, urinates every two hours, passes water frequently, passing water more often, frequent small voids,
    voids small amounts frequently, frequent trips to urinate, needing to urinate hourly, urinates hourly, voids hourly,
    increased frequency of passing urine, frequent trips to the toilet to urinate, frequent trips to the bathroom, voids times a day,
    passes urine times a day, need to pass urine more often, voids every few minutes, frequency and hesitancy, hesitancy and frequency,
    nocturia and frequency, increased frequency of micturition, increased voiding frequency, urinates very often, urinates a lot, pees a lot,
    keep having to go pee, never off the loo for a wee, urine coming again and again, urinating again and again, weeing more than normal,
    weeing more than usual, wees more than normal, wees more than usual, pees more than normal, pees more than usual, weeing way more, pee every hour,
    pee every half hour, pee every few minutes, pee every five minutes, pee every 10 minutes, pee every 20 minutes, pee every 20 mins,
    weeing every hour, weeing every half hour, weeing every few minutes, weeing every five minutes, weeing every 10 minutes, weeing every 20 minutes,
    weeing every 20 mins, always needing a wee, in and out for a wee, peeing nonstop, peeing non stop, weeing nonstop, weeing non stop,
    constantly running to pee, cant stop peeing, always in the bathroom peeing, little and often to pee, always in the toilet to pee,
    voids many times a day, pees every half hour]
  snomed: 162116003
  background: occasional
polyuria:
  name: Polyuria
  common: Passing large amounts of urine
  parent: frequent_urination
  means: Making much more urine than usual.
  ask: "{Are you} passing much larger amounts of urine than usual?"
  synonyms: [excessive urination, large volumes of urine, increased urine output, peeing buckets, copious urine, large amounts of dilute urine,
    urinating excessively, urinating large amounts, passing lots of urine, passing large volumes of urine, large amounts of urine, high urine output,
    excess urine, increased urine volume, peeing loads, peeing huge amounts, excessive peeing, polyuric, increased amount of urine,
    passing more urine, urinating more than usual, large volumes of pale urine, large quantities of urine, voids large volumes,
    drinking and urinating a lot more, heavy wet diapers, heavier nappies, increased urinary output, increased urination volume,
    passes litres of urine, liters of urine a day, litres of urine a day, peeing like a racehorse, nappies are very heavy, passing litres of urine]
  snomed: 28442001
nocturia:
  name: Nocturia
  follows_from: [frequent_urination.at_night]
  restates: [at_night]
  common: Getting up at night to pass urine
  implies: [frequent_urination]
  means: Waking from sleep to pass urine.
  ask: "{Do you} get up more than once a night to pass urine?"
  synonyms: [peeing at night, waking up to pee, getting up to pee, nighttime urination, wakes to urinate, urinating at night, up at night to wee,
    waking at night to urinate, nocturnal urination, gets up at night to urinate, at night to pee, at night to urinate, at night to void,
    at night to wee, a night to pee, a night to urinate, a night to void, a night to wee, a night to pass urine, at night to pass urine,
    night time urination, night time voiding, nocturnal frequency, nighttime frequency, wakes to pass urine, waking to void, up at night for toilet,
    nightly urination, nocturnal polyuria, urinates during night, per night to urinate, night awakenings to urinate, wakes from sleep to urinate,
    gets up times a night to urinate, gets up at night to use the bathroom, wakes at night to use the toilet, night time trips to the bathroom,
    nightly trips to the toilet, goes to the toilet at night, wakes up to use the bathroom, bladder wakes me, bladder keeps me up at night,
    up at night for the bathroom, up at night for the toilet, up at night for the loo, loo several times in the night, toilet several times a night,
    bathroom several times a night, times nightly to void, night urination, up in the night to pass water, getting up twice at night to pee]
  snomed: 139394000
  background: occasional
urinary_urgency:
  name: Urinary urgency
  common: Sudden need to pass urine
  means: A sudden need to pass urine that is hard to put off.
  ask: "{Do you} get a sudden need to pass urine that cannot wait?"
  synonyms: [urge to urinate, urge to pee, urgency of urination, urgent need to pee, bursting to wee, frequency and urgency, urgency and frequency,
    rushing to pee, desperate to wee, urge to void, constant urge to pee, sudden need to urinate, urgent need to urinate, urgent urination,
    strong urge to urinate, urge to pass urine, urgency of micturition, need to pee urgently, overwhelming need to urinate, urge to wee,
    cant wait to pee, dysuria and urgency, urgency and dysuria, urinary urge, desperate to pee, sudden need to void, strong urge to void,
    overwhelming need to void, desperate urge to urinate, compelling desire to void, cannot postpone urination, must rush to pass urine,
    key in the door, strong sudden urge to urinate, toilet mapping, hurry to pass urine, rush to urinate, cannot hold urine for long,
    urge on hearing running water, hears running water, urgency and hesitancy, urgency and nocturia, intense urge to urinate, bursting for a wee,
    barely make it to the bathroom to pee, barely make it to the toilet to pee, barely make it to the loo to pee, rush to the loo to pee,
    rush to the loo for a wee, rush to the toilet to pee, rush to the toilet for a wee, rush to the bathroom to pee, rush to the bathroom for a wee,
    dash to the loo to pee, dash to the loo for a wee, dash to the toilet to pee, dash to the toilet for a wee, dash to the bathroom to pee,
    dash to the bathroom for a wee, run to the loo to pee, run to the loo for a wee, run to the toilet to pee, run to the toilet for a wee,
    run to the bathroom to pee, run to the bathroom for a wee, rush to the toilet, has to run to the bathroom to urinate, barely hold my pee,
    hardly hold my pee, gotta pee right now, barely hold my bladder, latchkey urgency]
  snomed: 75088002
  background: occasional
urinary_incontinence:
  name: Urinary incontinence
  common: Leaking urine
  means: Urine leaks out without control.
  ask: "{Do you} leak urine?"
  synonyms: [incontinence, incontinent of urine, wetting myself, wet myself, peed myself, loss of bladder control, bladder leaks, urine leakage,
    cant control bladder, involuntary loss of urine, leaking pee, weak bladder, bladder incontinence, lost control of bladder, urinary accidents,
    losing urine, loss of urine, leakage of urine, urinary leakage, involuntary urination, leaking wee, wets herself, wets himself, wetting accidents,
    cant hold urine, unable to hold urine, incontinence of urine, daytime wetting, wet my pants, urine leaks, incontinent, wears incontinence pads,
    peed my pants, peeing my pants, pads for leaks]
  snomed: 165232002
leaking_on_effort:
  name: Urine leakage on effort
  follows_from: [urinary_incontinence.coughing, urinary_incontinence.exertion, urinary_incontinence.lifting]
  common: Leaking urine on coughing or effort
  parent: urinary_incontinence
  means: Urine leaks on coughing, sneezing, laughing or lifting.
  ask: "{Do you} leak urine when {you} {cough|coughs}, {laugh|laughs} or {lift|lifts}?"
  synonyms: [leak when i cough, leak when i sneeze, pee when i laugh, pee when i sneeze, leaks urine when coughing, leaks urine when sneezing,
    loses urine with coughing, leak when i jump, leaks urine when laughing, positive cough stress test, stress incontinence, leakage with coughing,
    leakage on coughing, leaks with coughing, leaks with sneezing, leaks with exercise, leaks when laughing, leak when i run, leak when i laugh,
    urine when she coughs, urine when she sneezes, urine when she laughs, wee when i cough, wee when i sneeze, pee when i cough, leaks on exertion,
    leakage with sneezing, leakage when lifting, incontinence with coughing, leaks when she laughs, leaks when sneezing, leaks when coughing,
    loses urine when coughing, urine leakage with coughing, urine leakage with sneezing, urine loss with exercise, loses spurts of urine,
    leaks when lifting, leaks on exercise, leaks when jumping, loses urine when laughing, loses urine when sneezing, loses urine on exertion,
    wets herself when laughing, wets herself when coughing, wee comes out when i sneeze, wee comes out when i cough, wee comes out when i laugh,
    wee comes out when i jump, dribble when i laugh, dribble when i sneeze, wets herself on the trampoline, leaks on the trampoline,
    crosses legs to sneeze, leaks urine at the gym]
leaking_with_urgency:
  name: Urine leakage with urgency
  common: Leaking before reaching the toilet
  parent: urinary_incontinence
  implies: [urinary_urgency]
  means: Urine leaks after a sudden urge.
  ask: "{Do you} leak urine before {you} can reach the toilet?"
  synonyms: [cant make it to toilet in time, cant reach bathroom in time, cant hold my pee, cant hold my wee, urge leakage,
    unable to reach toilet in time, leaks on way to toilet, urge incontinence, urgency incontinence, leaks before reaching toilet,
    leaks before reaching bathroom, before i get to toilet, doesnt make it to bathroom, cannot get to toilet in time, cannot reach toilet in time,
    unable to reach bathroom in time, accidents on way to toilet, key in door leakage, leakage on way to toilet, leaks on way to bathroom,
    leakage on way to bathroom, latchkey incontinence, leaks after strong urge, wets herself before reaching toilet,
    wets herself on the way to the toilet, wets himself on the way to the toilet, wetting on the way to the bathroom, leakage preceded by urgency,
    leakage preceded by a strong urge, cannot make it to the bathroom in time]
constant_urine_leak:
  name: Continuous urine leakage
  common: Constant dribbling of urine
  parent: urinary_incontinence
  means: Urine trickles out all the time.
  ask: "Does urine trickle out all the time?"
  synonyms: [constant dribbling, continuous dribbling, continuous incontinence, overflow incontinence, constantly wet with urine,
    leaking urine all the time, continuous leakage of urine, constant leakage of urine, urine leaking from vagina, always wet with urine,
    feels wet all the time, continuous leakage, constant wetness, wet day and night, leaks day and night, leaking urine day and night,
    dribbles all day, continuous urinary leakage, continuous urine leak, urine through the vagina, leakage of urine per vagina,
    continuous loss of urine, continuous dribbling of urine, dribbling of urine per vagina, urine leaking from the vagina, urine per vagina,
    continuously wet with urine]
  background: rare
difficulty_urinating:
  name: Voiding difficulty
  common: Trouble passing urine
  means: Urine is hard to pass.
  ask: "{Do you} have trouble passing urine?"
  synonyms: [difficulty urinating, trouble peeing, hard to pee, difficulty voiding, difficulty passing urine, trouble urinating, struggling to wee,
    obstructive urinary symptoms, lower urinary tract symptoms, luts, prostatism, urinary difficulty, difficulty in urination,
    difficulty with urination, difficulty peeing, difficult urination, difficulty in passing urine, voiding symptoms, voiding problems,
    struggling to pee, problems passing urine, difficulty in micturition, trouble weeing, difficult voiding, pee stops and starts,
    need to pee but cant go, want to pee but cant, presses on belly to empty, presses on the bladder to empty, pushes on the abdomen to urinate]
  snomed: 102835006
urinary_hesitancy:
  name: Urinary hesitancy
  common: Trouble starting to pass urine
  parent: difficulty_urinating
  means: Having to wait or push before urine starts.
  ask: "{Do you} have to wait or strain before the urine starts?"
  synonyms: [difficulty starting urination, difficulty initiating urination, straining to urinate, straining to void, trouble starting stream,
    takes a while to start peeing, straining to pee, difficulty initiating stream, push to start, takes ages to start peeing, takes ages to start,
    slow to start urinating, delay in starting urine, trouble starting urination, difficulty starting stream, difficulty starting to urinate,
    strains to pass urine, straining during urination, straining on urination, straining on micturition, waits for stream to start,
    hard to start peeing, trouble starting to pee, hesitation to urinate, has to wait and strain, strains to void,
    takes a long time to start urinating, needs to push to urinate, wait for flow to begin, wait for stream to start, has to wait to urinate,
    push to void, push to urinate, straining to pass water, bear down to urinate, takes long to start urinating, delay before stream starts,
    waiting for the flow to start, waits for urine to start, difficulty starting the flow, delay in initiating micturition,
    difficulty initiating micturition, has hesitancy, ages to get going when i pee, ages to start peeing, ages to start the flow,
    stands waiting to pee, runs the tap to start peeing]
weak_urine_stream:
  name: Weak urinary stream
  common: Weak flow of urine
  parent: difficulty_urinating
  means: The urine flows slowly, or stops and starts.
  ask: "Is the flow of urine weak?"
  synonyms: [weak stream, poor stream, slow stream, weak urine flow, poor urinary flow, decreased force of stream, intermittent stream,
    stream stops and starts, interrupted stream, poor urinary stream, weak urine stream, decreased urinary stream, pee trickles, weak flow, poor flow,
    slow flow of urine, thin stream, thin urine stream, feeble stream, reduced stream, diminished stream, decreased urine stream,
    decreased urine flow, reduced urine flow, stream is weak, flow is weak, flow is a trickle, flow stops and starts, stop start stream,
    urinary intermittency, slow urinary stream, weakened stream, poor urine flow, poor urine stream, narrow stream, worsening urinary stream,
    stream is poor, stream has become thin, stream is thin, stream has weakened, prolonged voiding, takes longer to urinate,
    reduced caliber of stream, flow is thin, loss of force of stream, decreased force of urination, thinning of stream, urine flow has slowed,
    trickle comes out when i wee, wee is a trickle, wee trickles out, stream isnt what it used to be, no pressure in my stream, stream has no force,
    stream has become slower, stream is slower, slow to pass urine, long time at the urinal, takes ages to empty the bladder, urine flow is slower]
  snomed: 162128006
split_urine_stream:
  name: Spraying urinary stream
  common: Urine sprays or splits
  parent: difficulty_urinating
  means: The stream of urine sprays or forks.
  ask: "Does the stream of urine spray or split?"
  synonyms: [split stream, spraying stream, forked stream, double stream, pee sprays, spraying of urine, spraying urine, urine sprays,
    splitting of stream, splayed stream, stream sprays, sprays in two directions, stream splits, bifid stream, stream forks]
  background: rare
urine_dribbling:
  name: Terminal dribbling
  snomed: 58972000
  common: Dribbling after passing urine
  parent: difficulty_urinating
  means: Urine keeps dripping at the end.
  ask: "Does urine keep dribbling after {you} {finish|finishes}?"
  synonyms: [post void dribbling, postvoid dribbling, post micturition dribble, dribbling urine, dribble after peeing, urinary dribbling,
    dribbling afterwards, dribbling after urination, dribbling after voiding, dribbling at end of urination, drips after peeing, after dribble,
    post void dribble, post micturition dribbling, dribbling of urine, wet patch after peeing, leaks after zipping up]
incomplete_bladder_emptying:
  name: Incomplete bladder emptying
  parent: difficulty_urinating
  means: The bladder still feels full after passing urine.
  ask: "Does {your} bladder still feel full after passing urine?"
  synonyms: [incomplete emptying, incomplete voiding, bladder doesnt empty, cant empty bladder fully, still need to pee after going, double voiding,
    high post void residual, bladder never feels empty, incomplete emptying of bladder, bladder not emptying, bladder still feels full,
    not emptying bladder, cannot empty bladder, unable to empty bladder completely, sensation of residual urine, bladder is not empty,
    incomplete urination, difficulty emptying bladder, still urine left, feeling of residual urine, never feels empty, bladder is still full,
    bladder empties poorly, poor bladder emptying, has to void again soon after, still have to go right after i pee, still need to go after peeing,
    cant get all the pee out, more pee left, still have to pee after peeing]
  snomed: 249288007
urinary_retention:
  name: Urinary retention
  noun: trouble passing urine
  common: Cannot pass urine
  parent: difficulty_urinating
  means: The bladder is full but no urine will come.
  ask: "{Are you} unable to pass urine although {your} bladder feels full?"
  synonyms: [cant pee, cant wee, unable to urinate, inability to urinate, unable to void, inability to void, unable to pass urine, retention of urine,
    cant urinate, inability to pass urine, unable to pee, not able to pee, havent been able to pee, not been able to void, not been able to urinate,
    not able to urinate, not able to pass urine, cannot void, cant pass water, cant pass urine, cant pee at all, unable to wee, bursting but cant go,
    cant get any urine out, acute retention, not been able to pass urine, failure to void, passes only drops, only a few drops of urine,
    only drops come out, unable to empty bladder at all, cannot pass a drop, bladder is full and nothing comes, only dribbles despite a full bladder]
  snomed: 267064002
  background: rare
distended_bladder:
  name: Distended bladder
  means: An overfull bladder that can be felt above the pubic bone.
  synonyms: [palpable bladder, suprapubic fullness, suprapubic mass, bladder is palpable, suprapubic distension, suprapubic dullness,
    bladder distention, enlarged bladder, full bladder on palpation, bladder up to umbilicus, suprapubic swelling, bladder is distended,
    bladder up to the navel, bladder reaches the umbilicus, dull mass above the pubis]
  background: rare
  is: [bladder swelling]
reduced_urine_output:
  name: Oliguria
  common: Passing little urine
  means: Making much less urine than usual.
  ask: "{Are you} passing much less urine than usual?"
  synonyms: [decreased urine output, reduced urine output, low urine output, barely peeing, hardly weeing, peeing less, not peeing much,
    decreased urination, scanty urine, oliguric, urinating less, poor urine output, little urine, less urine, very little urine, barely urinating,
    hardly urinating, hardly peeing, barely weeing, weeing less, not weeing much, reduced urination, reduced urine, decreased urine,
    diminished urine output, drop in urine output, urine output has decreased, urine output has fallen, scant urine, not passing much urine,
    decreased urine volume, urine amount becomes less, urine is less in amount, urine becoming less, decreased amount of urine, less amount of urine,
    hardly passed urine, passing less urine, making little urine, urine is scanty, urine has become scanty, urine volume has decreased,
    passed almost no urine, hardly pees, hardly passes urine, hardly weed today, hardly weed all day, hardly peed today, hardly peed all day,
    only peed twice today, only peed once today, only peed once all day, barely a cup of urine, hardly passing water, urine has dwindled,
    urine has tailed off, hardly any urine, passed urine only once today, peed only once today, peed just once today]
  snomed: 83128009
no_urine_output:
  name: Anuria
  noun: lack of urine
  common: No urine for half a day
  parent: reduced_urine_output
  means: No urine has been made for twelve hours or more.
  ask: "Has it been twelve hours or more since {you} last passed urine?"
  synonyms: [anuric, no urine output, havent peed all day, hasnt peed all day, not passed urine all day, stopped making urine, stopped peeing, hasnt urinated, no urine for, not urinated for, not passed urine for, havent weed all day, hasnt weed all day, not peed since yesterday, no urine since]
  snomed: 2472002
  background: rare
blood_in_urine:
  name: Haematuria
  common: Blood in the urine
  means: Urine that is pink or red with blood.
  ask: "{Have you} seen blood in {your} urine?"
  synonyms: [hematuria, bloody urine, peeing blood, blood in pee, blood in wee, red urine, pink urine, gross hematuria, visible haematuria,
    frank haematuria, macroscopic haematuria, urinating blood, blood tinged urine, pee is red, urine is red, weeing blood, blood when i pee,
    reddish urine, urine is reddish, urine is pink, red colored urine, red coloured urine, blood stained urine, gross haematuria, frank hematuria,
    visible hematuria, macroscopic hematuria, passing blood in urine, blood while urinating, blood when urinating, pink pee, red pee, red wee,
    pee was red, urine turned red, bloody pee, blood in my water, pissing blood, urine with blood, blood on urination, urine is bloody, pinkish urine,
    red discoloration of urine, trace of blood in urine, traces of blood in the urine, urine was dark red, dark red urine, urine tinged with blood,
    streaks of blood in urine, rose colored urine, blood clots and red urine, toilet water red after i peed, red colour urine, peed blood, weed blood,
    pissed blood, pinkish tinge to pee, pinkish tinge to wee, wee like ribena, wee like cranberry juice, wee like red wine, red tinge to my pee,
    pink tinge to my pee, red tint to my pee]
  snomed: 34436003
  is: [bladder bleeding]
painless_haematuria:
  name: Painless haematuria
  follows_from: [blood_in_urine.painless]
  restates: [painless]
  common: Blood in the urine without pain
  parent: blood_in_urine
  means: Blood in the urine with no pain or burning.
  ask: "Does the blood in the urine come without any pain or burning?"
  synonyms: [painless hematuria, painless gross hematuria, painless visible haematuria, painless blood in urine, painless macroscopic haematuria, painless frank haematuria, painless bloody urine, painless red urine, painless visible hematuria, painless macroscopic hematuria, painless gross haematuria, blood in urine without pain, hematuria without pain, red urine with no pain, red urine without pain]
  snomed: 197938001
  background: rare
clots_in_urine:
  name: Blood clots in the urine
  parent: blood_in_urine
  means: Lumps of blood in the urine.
  ask: "Are there clots of blood in the urine?"
  synonyms: [clots in urine, peeing clots, hematuria with clots, haematuria with clots, clots in pee, clots in wee, urine with clots,
    passing clots in urine, clots when urinating, vermiform clots, worm like clots in urine, wormlike clots in urine, stringy clots in urine]
  background: rare
terminal_haematuria:
  name: Terminal haematuria
  common: Blood at the end of the stream
  parent: blood_in_urine
  means: Blood that shows only as the urine finishes.
  ask: "Does the blood come at the very end of the stream?"
  synonyms: [terminal hematuria, blood at end of urination, blood at end of micturition, blood at end of peeing, blood at end of stream,
    blood at end of voiding, last drops are bloody, drops of blood at end of urination, blood after voiding, blood in last part of urine,
    blood in the last drops, last drops of urine are bloody, red at the end of the stream, last drops of urine are red]
  background: rare
microscopic_haematuria:
  name: Microscopic haematuria
  means: Blood in the urine that only a test can find.
  synonyms: [microscopic hematuria, microhematuria, non visible haematuria, dipstick positive for blood, red cells in urine, red cell casts,
    rbc casts, trace of blood on urine test, urine screening showed blood, blood on urine screening, blood on the dipstick, invisible blood in urine]
  snomed: 197940006
  background: rare
dark_urine:
  name: Dark urine
  means: Urine that is much darker than usual.
  ask: "Is {your} urine much darker than usual?"
  synonyms: [dark pee, dark wee, urine is dark, dark yellow urine, concentrated urine, dark colored urine, dark coloured urine, darkening of urine,
    orange urine, amber urine, pee is dark, bilirubinuria, darker urine, darkened urine, urine is darker, urine turned dark, deep yellow urine,
    high colored urine, wee is dark, urine has darkened, strong dark wee, dark amber urine, urine has become darker, urine the color of tea,
    deep colored urine, urine is deep yellow, darkish urine, port wine colored urine, urine turns port wine, urine darkens on standing,
    red brown urine, diaper stained dark, urine stains the nappy, urine stains the diaper, dark stained nappies, wee is strong and dark,
    pee is strong and dark, dark orange pee, dark orange wee, rusty colored urine, rust coloured urine]
  snomed: 39575007
cola_coloured_urine:
  name: Cola-coloured urine
  parent: dark_urine
  means: Urine as brown as cola or strong tea.
  ask: "Is the urine brown, like cola or strong tea?"
  synonyms: [cola colored urine, tea colored urine, tea coloured urine, brown urine, smoky urine, coke colored urine, black urine,
    reddish brown urine, port wine urine, myoglobinuria, hemoglobinuria, haemoglobinuria, brown pee, rust colored urine, coke coloured urine,
    urine like cola, urine like tea, urine is brown, brownish urine, cola like urine, tea like urine, coca cola urine, coffee colored urine,
    dark brown urine, brown wee, pee is brown, rusty urine, urine color of tea, urine color of cola, urine is brown like tea, cola urine,
    coke like urine, urine the color of coca cola, urine like black tea, urine like meat washings, urine like iced tea, urine like soy sauce]
  background: rare
cloudy_urine:
  name: Cloudy urine
  means: Urine that looks milky or murky.
  ask: "Is {your} urine cloudy?"
  synonyms: [turbid urine, cloudy pee, cloudy wee, murky urine, milky urine, pus in urine, urine is cloudy, pyuria, positive leukocyte esterase,
    positive nitrites, hazy urine, pee is cloudy, wee is cloudy, purulent urine, urine is turbid, urine looks cloudy, bits floating in wee,
    bits floating in urine, foggy pee, hazy pee]
smelly_urine:
  name: Malodorous urine
  common: Smelly urine
  means: Urine with a strong or foul smell.
  ask: "Does {your} urine smell strong or foul?"
  synonyms: [foul smelling urine, strong smelling urine, offensive urine, pee smells, wee smells, urine smells, stinky pee, urine odor, smelly pee, malodorous pee, foul urine, bad smelling urine, smelly wee, urine has strong odor, foul odor of urine, fishy urine, urine stinks, pungent urine, offensive smelling urine, urine is foul smelling, urine has bad odor]
  snomed: 278017001
foamy_urine:
  name: Foamy urine
  means: Urine that leaves a lasting froth.
  ask: "Is {your} urine very frothy?"
  synonyms: [frothy urine, bubbly urine, foamy pee, frothy wee, urine is foamy, urine is frothy, foam in urine, urine is bubbly, bubbles in urine,
    frothy pee, foaming urine, urine foams, froth in urine, sudsy urine, soapy urine, urine foams like beer, urine froths, froth in toilet bowl,
    foam in toilet bowl, frothy and reddish urine, frothiness of urine, froth on urination, urine froths like beer, urine like shaving foam]
  background: rare
proteinuria:
  name: Proteinuria
  means: Protein found in a urine test.
  synonyms: [protein in urine, albuminuria, dipstick positive for protein, microalbuminuria, urine protein]
  snomed: 29738008
  background: rare
raised_creatinine:
  name: Raised creatinine
  means: A blood test that shows the kidneys are filtering poorly.
  synonyms: [elevated creatinine, azotemia, azotaemia, uraemia, uremia, low egfr, rising creatinine, reduced gfr, elevated bun, abnormal kidney function]
  background: rare
uraemic_signs:
  name: Uraemic frost or fetor
  means: White crystals on the skin, or breath that smells of urine.
  synonyms: [uremic frost, uraemic frost, uremic fetor, ammonia breath, breath smells of urine, urine like breath, uremic breath, ammonia smell on breath]
  background: rare
air_in_urine:
  name: Pneumaturia
  common: Air or stool in the urine
  means: Gas or bits of stool come out with the urine.
  ask: "Does air or stool come out with the urine?"
  synonyms: [air in urine, fecaluria, faecaluria, gas when urinating, stool in urine, bubbles of gas in urine, passing air in urine, feces in urine,
    poo in urine, bubbles come out when peeing, passes wind through the penis, gas from the penis, food particles in urine, vegetable matter in urine]
  background: rare
gravel_in_urine:
  name: Gravel in the urine
  means: Grit or small stones passed in the urine.
  ask: "{Have you} passed grit or a small stone in the urine?"
  synonyms: [passed a stone, sand in urine, grit in urine, crystals in urine, stones in urine, passed gravel, passing small stones, gritty urine, sandy urine]
  background: rare
pain_with_full_bladder:
  name: Pain on bladder filling
  common: Pain as the bladder fills
  parent: suprapubic_pain
  means: Pain that builds as the bladder fills and eases on emptying.
  ask: "Does the pain build as {your} bladder fills and ease once it is emptied?"
  synonyms: [relieved by voiding, relieved by urination, pain with bladder filling, worse with full bladder, better after peeing,
    relieved by urinating, improves with voiding, when bladder is full, relieved by emptying bladder, better after urinating, eases after voiding,
    relief after urination, improves after urination, pain as bladder fills, worse as bladder fills, builds as bladder fills,
    pressure builds as bladder fills, hurts to hold urine, painful to hold urine, pain when holding urine, voids to relieve the pain,
    pees to ease the pain, eases after peeing, eases after passing urine]
  background: rare
urethral_discharge:
  name: Urethral discharge
  common: Discharge from the urine opening
  means: Pus or fluid from the opening where urine comes out.
  ask: "Is there pus or fluid coming from the opening where urine comes out?"
  synonyms: [penile discharge, discharge from penis, pus from penis, drip from penis, discharge from urethra, meatal discharge,
    discharge from tip of penis, discharge at meatus, penis is leaking pus, penile drip, urethral secretion, mucoid urethral discharge,
    fluid from penis, clear drip from the penis, morning drop from the penis, discharge from the meatus, secretion from the penis,
    fluid from my pee hole, discharge from my pee hole, drip from the tip of the penis, meatus stuck together]
  snomed: 9957009
  background: rare
  is: [penis discharge]
purulent_urethral_discharge:
  name: Purulent urethral discharge
  common: Thick yellow discharge from the urine opening
  parent: urethral_discharge
  means: Thick yellow or green pus from the urine opening.
  ask: "Is the discharge thick and yellow or green?"
  synonyms: [purulent penile discharge, yellow penile discharge, yellow discharge from penis, green discharge from penis, yellow urethral discharge,
    thick penile discharge, pus from the urethra, purulent discharge from the penis, purulent discharge from the urethra, creamy urethral discharge,
    thick urethral discharge, greenish urethral discharge, yellowish urethral discharge, yellowish penile discharge, mucopurulent urethral discharge,
    creamy discharge from the penis, thick discharge from the penis, yellowish discharge from the penis, greenish discharge from the penis,
    pus coming from the penis, yellow green discharge from the urethra, pus coming out of the tip of my dick, pus coming out of the tip of my penis,
    pus drips from the penis, pus at the tip of the penis, yellow drip from the penis, dripping pus from the penis]
  background: rare
urethral_itching:
  name: Urethral irritation
  common: Itch inside the urine passage
  means: Itching or tingling inside the tube that carries urine.
  ask: "Is there an itch inside the urine passage?"
  synonyms: [urethral itching, itchy urethra, urethral pruritus, urethral discomfort, urethral pain, urethral burning, meatal irritation, itching at tip of penis, itching inside penis, itch in urethra, tingling in urethra, urethral tingling, irritation at meatus]
  background: rare
