hours:
  group: duration
  name: for under a day
  option: Less than a day
  ask: "Did the {symptom} start less than a day ago?"
  synonyms: [since this morning, today, since last night, tonight, few hours, several hours, couple of hours, just started, earlier today, just now, this afternoon, this morning]
days:
  group: duration
  name: for under a week
  option: One day to a week
  ask: "Did the {symptom} start between a day and a week ago?"
  synonyms: [since yesterday, few days, several days, couple of days, for days, since the weekend, this week, the other day, yesterday]
weeks:
  group: duration
  name: for one to four weeks
  option: One week to a month
  ask: "Did the {symptom} start between a week and a month ago?"
  synonyms: [for weeks, few weeks, several weeks, couple of weeks, fortnight, since last week, over a week, subacute]
months:
  group: duration
  name: for months
  option: One month to a year
  ask: "Has the {symptom} been there for between a month and a year?"
  synonyms: [for months, few months, several months, couple of months, many months, chronic, for ages, long time, since last month, over a month]
years:
  group: duration
  name: for years
  option: More than a year
  ask: "Has the {symptom} been there for more than a year?"
  synonyms: [for years, several years, many years, few years, lifelong, all my life, since childhood, longstanding, long standing, as long as i can remember, over a year]
sudden:
  group: onset
  name: sudden onset
  option: Suddenly
  ask: "Did the {symptom} start suddenly?"
  synonyms: [sudden, suddenly, abrupt, abruptly, out of the blue, all at once, acute onset, all of a sudden, out of nowhere, without warning, rapid onset, came on quickly, came on fast, instantly, acutely]
gradual:
  group: onset
  name: gradual onset
  option: Gradually
  ask: "Did the {symptom} come on gradually?"
  synonyms: [gradual, gradually, slowly, insidious, insidiously, crept up, over time, little by little, bit by bit, slow onset, built up]
constant:
  group: pattern
  name: constant
  option: All the time
  ask: "Is the {symptom} there all the time?"
  synonyms: [constant, constantly, continuous, all the time, nonstop, non stop, persistent, unremitting, unrelenting, relentless, wont go away, never goes away, all day, steady]
episodic:
  group: pattern
  name: coming and going
  option: It comes and goes
  ask: "Does the {symptom} come and go?"
  synonyms: [episodic, intermittent, intermittently, comes and goes, on and off, off and on, recurrent, recurring, episodes, attacks, bouts, spells, paroxysmal, occasional, from time to time, now and then, keeps coming back, periodic]
lasts_seconds:
  group: spell
  name: lasting seconds
  option: Seconds
  ask: "Does each spell of the {symptom} last only seconds?"
  synonyms: [lasts seconds, lasting seconds, lasts a few seconds, lasting a few seconds, split second, fleeting, momentary, less than a minute,
    seconds at a time, for half a minute, over in seconds, gone in seconds, lasts under a minute]
lasts_minutes:
  group: spell
  name: lasting minutes
  option: Minutes
  ask: "Does each spell of the {symptom} last for minutes?"
  synonyms: [lasts minutes, lasting minutes, lasts a few minutes, lasting a few minutes, lasting several minutes, lasts several minutes,
    minutes at a time, resolves within minutes, less than an hour, over in minutes, gone in minutes, for half an hour each, half an hour each time]
lasts_hours:
  group: spell
  name: lasting hours
  option: Hours
  ask: "Does each spell of the {symptom} last for hours?"
  synonyms: [lasts hours, lasting hours, lasts for hours, lasts a few hours, lasting a few hours, lasting several hours, lasts several hours, hours at a time]
worsening:
  group: trend
  name: getting worse
  option: It is getting worse
  ask: "Is the {symptom} getting worse?"
  synonyms: [worsening, getting worse, progressive, progressively, increasing, increasingly, worse and worse, deteriorating, escalating, intensifying, gotten worse, got worse, more frequent]
at_night:
  group: timing
  name: worse at night
  option: At night
  ask: "Is the {symptom} worse at night?"
  synonyms: [at night, nocturnal, nighttime, night time, during the night, wakes me up, wakes from sleep, keeps me awake, keeps me up, middle of the night, at bedtime, nightly, awakens him from sleep, awakens her from sleep, awakened from sleep, wakes him from sleep, wakes her from sleep]
morning:
  group: timing
  name: worse in the morning
  option: In the morning
  ask: "Is the {symptom} worse in the morning?"
  synonyms: [in the morning, mornings, on waking, upon awakening, first thing, when i wake up, early morning, every morning, first steps]
evening:
  group: timing
  name: worse in the evening
  option: In the evening
  ask: "Is the {symptom} worse towards the end of the day?"
  synonyms: [in the evening, evenings, end of the day, late in the day, as the day goes on, as the day progresses, after work, by evening,
    subsides overnight, toward the end of the day, late afternoons, after supper time]
at_rest:
  group: timing
  name: at rest
  option: While resting
  ask: "Does the {symptom} happen even at rest?"
  synonyms: [at rest, while resting, even when resting, sitting still, doing nothing, when relaxing, resting, watching tv]
seasonal:
  group: timing
  name: seasonal
  option: In certain seasons
  ask: "Does the {symptom} come at certain times of the year?"
  synonyms: [seasonal, every spring, in spring, springtime, every summer, every winter, pollen season, same time every year, this time of year, each spring, worse in winter]
with_periods:
  group: timing
  name: around periods
  option: Around periods
  ask: "Does the {symptom} come around {your} periods?"
  synonyms: [with periods, during period, before period, around period, during menses, with menses, during menstruation, premenstrual, cyclical,
    catamenial, time of the month, pill free week, week off the pill, placebo week, in the week of menses, in the week of her period, around menses,
    around period time, at period time, at the end of menses, during the monthlies, that time of the month, in step with her cycle, follows her cycle,
    tracks her cycle, with each cycle]
