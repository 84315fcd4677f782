period_problem:
  name: Menstrual disturbance
  common: Changes in periods
  means: Periods that differ from their usual timing or flow.
  ask: "Has anything changed about {your} periods?"
  synonyms: [period problems, menstrual problems, abnormal periods, abnormal menses, menstrual abnormalities, menstrual changes, period trouble, weird periods, periods have changed, menstrual dysfunction, change in menstrual cycle, menstrual disorder, cycle is off, periods are off, messed up periods, change in periods]
  background: occasional
  ages: 8-60
  sex: female
missed_period:
  name: Missed period
  common: Late or missed period
  parent: period_problem
  means: A period has not come when it was due.
  ask: "{Have you} missed a period, or is it late?"
  synonyms: [late period, period is late, amenorrhoea, amenorrhea, no period, skipped period, period hasnt come, havent had my period,
    didnt get my period, missed menses, overdue period, delayed period, period is overdue, missed my last period, late on my period,
    havent got my period, delayed menses, period didnt come, not had a period, missed two periods, weeks of amenorrhoea,
    last menstrual period was 6 weeks ago, last menstrual period was 7 weeks ago, last menstrual period was 8 weeks ago, period is 2 weeks late,
    period is a week late, period is 3 weeks late, days late for my period, no period for two months, no menses, absent period,
    missed menstrual period, late menses, menses are late, missed cycle, hasnt had a period, period has not started this month, no period this month,
    last period was 6 weeks ago, last period was 7 weeks ago, last period was 8 weeks ago, last period was 2 months ago,
    last menstrual period was 2 months ago, last menstrual period was 9 weeks ago, last menstrual period was 10 weeks ago, lmp was 6 weeks ago,
    lmp was 7 weeks ago, lmp was 8 weeks ago, absence of periods, lack of periods, missing periods, delayed menstruation, period is delayed,
    cycle was delayed, menses are delayed, delay in menses, delay in period, missed a menstrual cycle, menses overdue, last period was two months ago,
    last period was about two months ago, havent come on this month, monthlies havent arrived, monthlies havent come, period hasnt arrived,
    period hasnt turned up, period hasnt shown up, aunt flo never showed, aunt flo is late, aunt flo hasnt come, aunt flo hasnt shown,
    havent gotten my period, havent got my period yet, still waiting on my period, still waiting for my period, period is mia,
    period was supposed to come last week, no sign of my period, period should have come by now]
  ages: 8-60
  sex: female
  snomed: 14302001
absent_periods:
  name: Secondary amenorrhoea
  noun: lack of periods
  common: No periods for three months or more
  parent: missed_period
  means: Periods that used to come have stopped for at least three months.
  ask: "Have {your} periods stopped for three months or more?"
  synonyms: [secondary amenorrhea, periods have stopped, cessation of menses, absent menses, absence of menstruation, no periods for months,
    stopped menstruating, stopped having periods, lost my period, periods never came back, has not menstruated, menses have not resumed, amenorrheic,
    menses stopped, menses have ceased, periods ceased, menstruation stopped, cessation of periods, cessation of menstruation, no longer menstruates,
    no longer gets periods, no period in months, periods have not returned, absent menstruation, absence of menses, menses did not return,
    periods did not return, periods never resumed, menses ceased, periods disappeared, not had a period for months, not had menses for months,
    not had a period for a year, no menstrual periods, stopped getting periods, failure to resume menses, menstruation has not resumed,
    periods dried up, periods vanished, never saw a period again, never menstruated again, periods never returned, menses never returned,
    periods havent come back]
  ages: 8-60
  sex: female
primary_amenorrhoea:
  name: Primary amenorrhoea
  common: Periods have never started
  parent: period_problem
  means: No first period by about the age of fifteen.
  ask: "{Are you} still waiting for {your} first ever period?"
  synonyms: [primary amenorrhea, never had a period, never menstruated, not started periods, has not reached menarche, absent menarche,
    delayed menarche, not yet begun menstruating, not started menstruating, never had a menstrual period, not yet had her first period,
    not had menarche, not yet had menarche, no menarche, never had menses, hasnt started her periods, has not begun menstruating,
    not attained menarche, not yet menstruated, never got her period, failure to menstruate, not had her first period, yet to menstruate,
    not got her menses yet, no periods yet, still waiting for first period, yet to have her first period, yet to start periods, never seen a period,
    first period has not come]
  background: rare
  ages: 13-40
  sex: female
irregular_periods:
  name: Irregular periods
  parent: period_problem
  means: The time between periods varies a lot.
  ask: "Are {your} periods irregular?"
  synonyms: [irregular menses, irregular cycles, irregular menstrual cycles, menstrual irregularity, periods are all over the place, erratic periods,
    unpredictable periods, irregular menstruation, irregular menstrual periods, periods are irregular, menses are irregular,
    irregular menstrual bleeding, irregular intervals, erratic cycles, cycles are irregular, cycles became erratic, periods became irregular,
    menses became irregular, unpredictable menses, unpredictable cycles, variable cycle length, inconsistent periods, periods come and go,
    irregular cycle length, sporadic periods, cycles vary, cycles are skipping, periods never regular, never regular since menarche,
    periods became erratic, menses became erratic, disturbed menstrual cycle, irregularity of menses, irregularity of periods,
    cycles of varying length, menstrual cycle is irregular, periods are unpredictable, cycles were never regular, periods have never been regular,
    menses were never regular, never know when im due on, period dates are not regular, cycle is all over the place,
    never know when my period is coming, period comes whenever it wants, cycle is out of whack, periods are out of whack, periods are wonky,
    cycle is wonky]
  background: occasional
  ages: 8-60
  sex: female
  snomed: 80182007
infrequent_periods:
  name: Oligomenorrhoea
  common: Infrequent periods
  parent: irregular_periods
  means: Periods come more than five weeks apart.
  ask: "Do {your} periods usually come more than five weeks apart?"
  synonyms: [oligomenorrhea, infrequent menses, long cycles, few periods a year, period every few months, skipping periods, anovulation,
    periods far apart, infrequent menstrual periods, periods a year, periods per year, menses became infrequent, periods are infrequent,
    less frequent periods, goes months without a period, period every 2 to 3 months, menses every few months, infrequent menstruation,
    infrequent cycles, skips months, menses per year, menstruates only a few times a year, menses became sparse, sparse periods,
    periods have spaced out, periods further apart, periods every other month, prolonged cycles, lengthening cycles, menstrual cycles per year,
    menses every 2 to 3 months, cycles longer than 35 days, skipped several periods, menses come every 2 3 months, periods come every 2 3 months,
    periods every 3 months, menses every 3 months, periods every 2 months, menses every 2 months, periods are scanty and far apart,
    only two periods in the last year, only three periods in the last year, only four periods in the last year, only a few periods in the last year,
    period four or five times a year, periods a few times a year, three or four periods a year, three periods in the past year,
    cycles come every 2 to 3 months, periods every 2 to 3 months, periods every few months, periods are months apart,
    menses got less and less frequent, periods became less frequent, menses are less frequent, cycles are 2 to 3 months apart,
    cycles are months apart, periods are spacing out, cycles are getting longer, only three periods a year, only two periods a year,
    only four periods a year, only a few periods a year]
  ages: 8-60
  sex: female
  snomed: 52073004
frequent_periods:
  name: Polymenorrhoea
  common: Periods too often
  parent: irregular_periods
  means: Periods come less than three weeks apart.
  ask: "Do {your} periods come less than three weeks apart?"
  synonyms: [polymenorrhea, two periods in a month, period every two weeks, short cycles, frequent menses, period came early, period twice a month, more frequent periods, periods closer together, second period this month, frequent menstruation]
  ages: 8-60
  sex: female
  snomed: 52754008
heavy_periods:
  name: Menorrhagia
  common: Heavy periods
  parent: period_problem
  means: Periods with more blood than is usual or manageable.
  ask: "Are {your} periods heavy?"
  synonyms: [heavy menstrual bleeding, heavy menses, heavy flow, hypermenorrhea, excessive menstrual bleeding, heavy menstrual periods,
    periods are heavy, heavier periods, heavy menstruation, menometrorrhagia, increased menstrual flow, flooding during periods,
    periods have become heavier, menses are heavy, heavy menstrual flow, heavy bleeding during periods, heavy bleeding with periods,
    heavy bleeding during menses, heavier menses, heavier flow, excessive menstruation, profuse menses, increased menstrual bleeding,
    periods getting heavier, heavy cycles, heavy monthly bleeding, heavy and prolonged periods, heavy and painful periods, heavy painful periods,
    cycles are heavy, cycles are regular but heavy, periods are regular but heavy, changes pads every hour during menses, soaks pads during periods,
    heavy regular menses, heavy regular periods, flow is increased, flow has increased, flow is heavy, menses have become heavy,
    periods have become heavy, increasingly heavy periods, increasingly heavy menses, profuse periods, excessive menstrual flow,
    double sanitary protection, heavy menstrual loss, menstrual flooding, heavy menstrual cycles, excessive bleeding during cycles,
    excessive bleeding during periods, excessive bleeding during menstruation, heavy irregular periods, heavy and irregular periods,
    heavy irregular menses, irregular heavy periods, irregular heavy menses, flow is more than before, menses became abundant, abundant menses,
    menses are heavier, floods at night, flooding through pads on my period, periods like a flood, bleed through everything on my period,
    box of tampons every period, period flow is heavier, my flow is heavier than normal, period is like a crime scene, too much bleeding in periods,
    too much bleeding during periods, tampon and pad together, floods every month, abundant periods]
  background: occasional
  ages: 8-60
  sex: female
  snomed: 386692008
prolonged_periods:
  name: Prolonged periods
  common: Periods that go on too long
  parent: heavy_periods
  means: Periods that last more than a week.
  ask: "Do {your} periods last more than a week?"
  synonyms: [prolonged menses, prolonged menstrual bleeding, period wont stop, never ending period, periods last longer, prolonged menstruation,
    longer periods, periods last 10 days, periods last 8 days, periods last 9 days, menses last 10 days, menses last 9 days, menses last 8 days,
    prolonged menstrual periods, prolonged bleeding during periods, period hasnt stopped, period has gone on for weeks,
    periods lasting more than 7 days, periods lasting 10 days, menses lasting more than a week, prolonged and excessive bleeding during cycles,
    prolonged and heavy periods, prolonged and heavy menses, prolonged heavy menstrual bleeding, period for weeks now, periods are long,
    long menstrual periods, long heavy periods, periods last long, period just keeps going on and on, period has lasted 2 weeks,
    period has lasted 3 weeks, period has lasted 10 days, on my period for 2 weeks, on my period for 3 weeks, on my period for weeks,
    periods last more than a week, periods drag on, menses last over a week, period lasts 8 days, period lasts 9 days, period lasts 10 days,
    period lasts ten days]
  ages: 8-60
  sex: female
light_periods:
  name: Hypomenorrhoea
  noun: light bleeding
  common: Very light periods
  parent: period_problem
  means: Periods with much less blood than before.
  ask: "Have {your} periods become very light?"
  synonyms: [hypomenorrhea, scanty periods, light periods, scant menses, lighter periods, light menstrual flow, scanty menses, scanty flow,
    flow became scanty, periods are lighter, decreased menstrual flow, reduced menstrual flow, light menses, lighter menses, period only lasted a day,
    barely bled this period, less flow in periods, less bleeding in periods, periods have dwindled, periods dwindled, periods are just a stain,
    periods are only spotting, menses are only spotting, only needs a liner for periods, periods got shorter and lighter, very little menstrual flow,
    hardly bleeds at periods, scant periods]
  ages: 8-60
  sex: female
  snomed: 64206003
painful_periods:
  name: Dysmenorrhoea
  follows_from: [lower_abdominal_pain.with_periods, abdominal_cramps.with_periods]
  common: Painful periods
  noun: period pain
  implies: [pelvic_pain]
  means: Cramps or aching low in the belly around a period.
  ask: "Are {your} periods painful?"
  synonyms: [dysmenorrhea, period pain, period cramps, menstrual cramps, menstrual pain, painful menses, painful menstruation, pain with menses,
    pain during periods, pain during menstruation, painful menstrual periods, cramps with my period, periods are painful, menstrual cramping,
    cramps during period, cramps during menses, cramping with menses, cramping during menstruation, pain with periods, pain with menstruation,
    cramps on my period, painful cycles, menses are painful, cyclic pelvic pain, cyclical pelvic pain, period aches, pain around periods,
    pain on my period, cramps before and during menses, abdominal pain during periods, abdominal pain during menstruation, cramps around my period,
    pain begins before menses, pain coincides with menstruation, cramping coincides with menstruation, cramps when i get my period,
    increasingly painful menses, painful and heavy menses, painful and heavy periods, menses have become painful, periods have become painful,
    periods are crampy, crampy periods, crampy menses, pain around menstruation, pain at the time of menses, cyclic abdominal pain,
    cyclical abdominal pain, cyclic lower abdominal pain, painful menstrual cycles, menses associated with pain, periods accompanied by cramps,
    pain on the first days of each cycle, first two days of each cycle, menses are crampy, cramps with every period, time of the month is agony,
    time of the month is painful, doubled up every period, doubled over every period, periods hurt so much, curled up in bed every period,
    misses school every period, misses work every period, misses school during periods, off work with periods, in bed with every period,
    crippling periods, agonising periods, agonizing periods, periods are agony]
  background: occasional
  ages: 8-60
  sex: female
  snomed: 266599000
premenstrual_symptoms:
  name: Premenstrual symptoms
  noun: trouble before periods
  common: Feeling worse before periods
  means: Symptoms that build in the week or two before a period and ease once it starts.
  ask: "Do the symptoms come before each period and ease once it starts?"
  synonyms: [premenstrual, before my period, week before menses, luteal phase symptoms, prior to menses, before menstruation, before each period,
    leading up to my period, resolve with onset of menses, before the onset of menses, before menses, prior to menstruation, prior to her period,
    before every period, days before period, week before period, premenstrually, second half of cycle, resolves after onset of menses,
    once bleeding starts, once period starts, when period comes, run up to period, preceding menses, just before period,
    change with the menstrual cycle, varies with the menstrual cycle, fluctuates with the menstrual cycle, change in size with the menstrual cycle,
    luteal phase, days before menses, before menstrual period, before menstrual cycle, prior to menstrual period, before each menses,
    disappear with menstruation, resolves with menstruation, improves after menses, improves after period, subsides after menses,
    second half of menstrual cycle, fluctuates with cycle, size varies with cycle, changes with her cycle, clearing once her flow starts,
    clears once her period starts, resolves with the onset of menses, relieved by the onset of menses, goes away when her period starts,
    disappear when bleeding starts, in the luteal phase, bad pms, pmsing, cranky before my period, second half of every cycle,
    lifts when the period starts, lifts when bleeding starts, gone once the period starts, better once she bleeds, settles when menses begin]
  background: occasional
  ages: 8-60
  sex: female
  snomed: 10885003
mid_cycle_pain:
  name: Mid-cycle pain
  common: Pain midway between periods
  parent: pelvic_pain
  means: Low belly pain about two weeks before a period is due.
  ask: "Does the pain come about halfway between periods?"
  synonyms: [ovulation pain, pain when ovulating, midcycle pain, pain in the middle of my cycle, pain around ovulation, ovulation cramps,
    pain in the middle of each cycle, mid cycle pain, halfway through my cycle, middle of her cycle, two weeks before each period, ovulatory pain,
    think im ovulating, midway between periods, halfway between periods, midway through cycle, middle of menstrual cycle, at midcycle,
    at the time of ovulation, around day 14 of cycle, two weeks after each period, pain on day 14 of her cycle, pain exactly between periods]
  ages: 8-60
  sex: female
on_period:
  name: Currently menstruating
  common: On a period now
  noun: period
  means: A period is under way or has just ended.
  ask: "{Are you} on {your} period, or has it just ended?"
  synonyms: [on my period, menstruating now, currently on her menses, period just started, period just ended, got my period today,
    started my period today, first day of my period, day 2 of my period, having my period, period started yesterday, period started today,
    day of menses, during her current period, is menstruating, second day of her period, third day of her period, first day of her period,
    fourth day of her period]
  background: occasional
  ages: 8-60
  sex: female
