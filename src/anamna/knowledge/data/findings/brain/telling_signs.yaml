tongue_wasting:
  name: Wasted, flickering tongue
  parent: muscle_wasting
  means: A tongue that has shrunk and ripples at rest.
  ask: "Does {your} tongue look shrunken, or ripple when it lies still?"
  synonyms: [tongue atrophy, atrophy of the tongue, wasted tongue, tongue wasting, tongue looks thin, thin tongue, shrunken tongue, tongue has shrunk,
    tongue like a bag of worms]
  background: rare
inner_emptiness:
  name: Lasting inner emptiness
  common: Feeling empty inside
  noun: emptiness
  parent: low_mood
  means: A long-standing sense of being hollow, or of not knowing who one is.
  ask: "{Have you} felt hollow inside for years?"
  synonyms: [hollow inside, always feels empty, chronic feelings of emptiness, void inside, identity disturbance]
  background: rare
distress_at_reminders:
  name: Distress at reminders of a trauma
  common: Upset by reminders of a frightening event
  noun: distress
  means: Fear or a bodily reaction set off by sounds, smells or places that recall a frightening event.
  ask: "Do sounds, smells or places that recall a frightening event upset {you-object}?"
  synonyms: [triggered by reminders, upset by reminders, triggered by fireworks, cannot stand fireworks, panics at fireworks, reminds him of the war,
    reminds of the accident, reminds of the attack]
  background: rare
gives_up_on_questions:
  name: Giving up on memory questions
  common: Gives up on questions without trying
  noun: giving up
  means: Making little effort at memory questions, yet answering rightly when encouraged.
  synonyms: [gives up easily on testing, poor effort on testing, correct when encouraged, answers correctly with encouragement,
    remembers when encouraged]
  background: rare
unaware_of_decline:
  name: Unawareness of mental decline
  common: Does not notice the memory or behaviour problem
  noun: lack of awareness
  means: Not seeing a change in memory or behaviour that is plain to others.
  synonyms: [anosognosia, unaware of memory problems, insists memory is fine, looks to wife for answers, looks to husband for answers,
    turns to daughter for answers, head turning sign, covers up memory lapses]
  background: rare
