# Everything that Anamna says in English, apart from the concepts' own words.
# A list holds alternatives, which are taken in turn. {you}, {do you} and {walk|walks} follow the patient.

persons:
  you: {self: you, male: he, female: she, unknown: they}
  you-object: {self: you, male: him, female: her, unknown: them}
  your: {self: your, male: his, female: her, unknown: their}
  yours: {self: yours, male: his, female: hers, unknown: theirs}
  yourself: {self: yourself, male: himself, female: herself, unknown: themselves}
  do you: {self: do you, male: does he, female: does she, unknown: do they}
  are you: {self: are you, male: is he, female: is she, unknown: are they}
  have you: {self: have you, male: has he, female: has she, unknown: have they}
  were you: {self: were you, male: was he, female: was she, unknown: were they}
  you are: {self: you are, male: he is, female: she is, unknown: they are}
  you have: {self: you have, male: he has, female: she has, unknown: they have}
# Whose verbs take the second form of {walk|walks}.
second_verb_form: [male, female]
# Names that keep their capital inside a sentence. Acronyms and possessives (Bell's) keep theirs anyway.
proper_names: [Achilles, Lyme]

list: {and: " and ", or: " or ", comma: ", ", semicolon: "; "}
# Other forms of a conjunction, by a pattern for the start of the next word.
list_before: {}
choices: {present: "Yes", absent: "No", unknown: Not sure, none: None of these}
states: {present: Present, absent: Absent, unknown: Not sure}

patient:
  male: Male
  female: Female
  someone_else: " (someone else)"
  only_someone_else: Someone else
  only_self: You
  year: {one: 1 year old, many: "{count} years old"}
  month: {one: 1 month old, many: "{count} months old"}
  week: {one: 1 week old, many: "{count} weeks old"}
  day: {one: 1 day old, many: "{count} days old"}

remarks:
  welcome: Hello. I'm Anamna, an automated symptom checker. I'll ask a few questions, then suggest what to do next.
  greeting: Hello. I'm here to help work out what to do about a health problem.
  thanks: You're welcome.
  worried: ["That sounds worrying. Let's work through it together.", "I understand that this is stressful. We'll take it a step at a time."]
  progress: Most checks take about ten questions in all. You can say "just tell me now" to stop early.
  dose: I can't advise on medicines or doses. A pharmacist can, and the leaflet in the pack gives the usual dose.
  off_topic: I'm an automated symptom checker, so I can only help with health problems.
  not_understood: ["Sorry, I didn't catch that.", "Sorry, I'm not sure I followed."]
  unmatched: I've noted that in your own words, but I couldn't match it to a symptom that I know.
  corrected: Thanks, I've corrected that.
  went_back: Of course. Let's go back.
  cannot_go_back: There's no earlier question to go back to.
  skipped: That's fine, we can skip it.
  need_more: I need just a little more before I can advise safely.
  which: Which of them? You can name them, or say "all of them".
sympathy: [I'm sorry to hear that., Thanks for telling me.]
handoff:
  stop_intent_detected: Of course. I've passed on that you'd like other help. We can carry on here whenever you like.
  pre_triage_request_detected: That's outside what I do, so I've passed it on. If you have symptoms to check, tell me about them.

questions:
  who: Who is this for? You, your child or someone else?
  age_and_sex: How old {are you}, and {are you} female or male?
  age: How old {are you}?
  sex: What sex {were you} assigned at birth, female or male?
  complaint: What's bothering {you-object} today? Tell me in your own words.
  details: Tell me a little more. How did it start, and what else have you noticed?
  history: "{Do you} have any medical conditions, or take any medicines? Tell me which, and anything recent such as an illness, an operation or a trip."
  anything_else: Have you noticed anything else, even if it seems unrelated?
  correction: What should I change? You can add a symptom, or tell me what's wrong.
  patient_changed: "I have this recorded: {patient}. Is that wrong? If so, we'll need to start a new check."
for_a_child:
  age_and_sex: How old is your child, and are they a girl or a boy?
  sex: Is your child a girl or a boy?
again:
  who: Are the symptoms your own, your child's or someone else's?
  age_and_sex: Please tell me {your} age and sex, like "34, female".
  age: Please tell me {your} age, like "34" or "8 months".
  sex: Please say female or male. Some conditions depend on it.
  complaint: What is the main thing that feels wrong, and where? A few words will do, like "sore throat" or "pain in the knee".
  history: Which conditions or medicines? The names will do.
  anything_else: What else have you noticed?
hints:
  history: ["No"]
  anything_else: ["No"]
  who: [Me, My child, Someone else]
  sex: [Female, Male]

summary:
  lead: Here's what I have so far.
  lead_again: Here's the updated list.
  line: "{title}: {items}."
  ask: Is that right?
  unmatched_title: In your own words
  unmatched_note: I couldn't match these to a symptom that I know, so mention them to a clinician.
read_back:
  present: ["I've added {items}.", "Noted: {items}."]
  absent: "I've noted that {you} {don't|doesn't} have this: {items}."
  unknown: "I've marked this as not sure: {items}."

forms:
  guess: I want to be sure I understood. Do these apply?
  risks: ["A little background. Do any of these apply to {you-object}?", "Do any of these apply to {you-object}?"]
  travel: Do any of these apply to {your} recent travel?
  red_flags: ["To be safe, {do you} have any of these?", "A safety check: any of these?", "Are there any of these warning signs?"]
  symptoms: ["Have you noticed any of these?", "{Do you} have any of these as well?", "What about these?", "Do any of these fit?"]
  bullet: "- {item}"
  double_check: "It is easy to forget something, so just to check: does any of this apply to {you-object}?"
  double_check_one: "Just to check: {question}"
  guess_one: "Just to be sure I understood: {question}"
  danger: "{question} If so, this is an emergency: call {number} now."
  plain: "Does this apply: {item}?"
  options: "{question} {options}?"
  spoken_options: "{question} You can say: {options}."

define:
  term: "{term}: {means}"
  nothing: I can't put it much more simply. If you're unsure, just say "not sure".
why:
  patient: Age and sex change which conditions are likely, and how urgent they are.
  record: I want to be sure I've understood, because my advice rests on it.
  duration: How long it has gone on narrows down the cause a good deal.
  background: Health history and circumstances can make some causes likelier, or call for earlier care.
  red_flags: These can be signs of something that needs urgent care. I ask everyone with this complaint.
  symptoms: It helps me tell possible causes apart.
  between: It helps me tell possible causes apart, such as {conditions}.

emergency:
  any_number: your local emergency number
  emergency_ambulance: Call {number} now and ask for an ambulance.
  emergency: Go to an emergency department now. If {you} can't get there quickly and safely, call {number}.
crisis:
  self_harm: >-
    I'm really sorry that things are this hard, and I'm glad you said so. Nobody should have to face this alone.
    Please call {line} now to talk to someone. If anyone is in danger right now, call {number}.
  abuse: >-
    Thank you for telling me. Nobody deserves to be hurt or made afraid, and it is not {your} fault.
    You can talk in confidence to {line}. If anyone is in danger right now, call {number}.
  minor: >-
    I'm really glad you told me. This is not your fault, and you deserve help. Please talk to an adult you trust,
    such as a teacher, school nurse or doctor, and call {child_line}. You can also call {line}.
    If you are in danger right now, call {number}.
  lines:
    self_harm: a crisis line (findahelpline.com lists free ones by country)
    abuse: an abuse help line (findahelpline.com lists free ones by country)
    child: a child help line (childhelplineinternational.org lists them by country)

termination:
  minor_alone: >-
    Thank you for telling me, and I'm sorry you're not feeling well. I can't do this check with someone your age on
    their own. Please ask an adult you trust to help: they can start a new check for you, or call a doctor.
    If there's nobody you can ask, call {child_line}. If you feel very ill or unsafe, call {number}.
  patient_too_young: >-
    I'm sorry, this service can't assess someone so young. Please contact a doctor or nurse today.
    If {you} {seem|seems} very unwell, call {number}.
  patient_changed: >-
    Age and sex affect every question, so I have to stop here. Please start a new check with the right details.
    In an emergency, call {number}.

levels:
  self_care: {title: Self-care, advice: "This can most likely be looked after at home. A pharmacist can help too."}
  consultation: {title: See a doctor, advice: "Book an appointment, for some time in the next two weeks."}
  consultation_24: {title: See a doctor within 24 hours, advice: "{You} should be seen today or tomorrow. If the usual clinic is shut, use an urgent or out-of-hours service."}
  emergency: {title: Go to an emergency department, advice: "{You} {need|needs} to be seen now. Have someone else do the driving."}
  emergency_ambulance: {title: Call an ambulance, advice: "This can't wait. Don't drive to hospital: treatment can start on the way."}
recommendation:
  specialist: "Who to see: {specialist}."
  service: "Where: {name}."
  service_with_link: "Where: {name} ({link})."
  likely: "Most likely cause: {condition}."
  possible: "The answers don't point clearly to one cause. Best fit: {condition}."
  grave: "A doctor will want to rule out {condition}. Only tests can tell, and they often find something less serious."
  others: "Also possible: {conditions}."
  to_check: "The medical team will want to check for {conditions}. Only an examination can tell."
  cause_unknown: Only an examination can find the cause. Please don't wait, even if it seems like something minor.
  grounds:
    left_open: "It's safer to have this checked, because I couldn't rule out some things, including: {signs}."
    no_age: "Without {your} age I can't tell whether care at home is safe."
    longstanding: This has already gone on for over a month, so it's time to have it looked at.
    differential: "I advise this because {condition} needs to be ruled out."
    named: "You mentioned {condition}, which can't wait."
    vulnerable: "I'm being cautious, because {your} age or health background can let minor illnesses turn serious."
    unscreened: "I couldn't rule out all the warning signs, so it's safer to have this checked."
    not_understood: "I couldn't understand everything that's wrong, so it's safer to have a clinician look at it."
  sooner: "Get help sooner if it gets worse, or with any of these: {signs}."
  sooner_in_crisis: You can call {line} at any hour. If the thoughts grow stronger, or it no longer feels safe, call {number} straight away.
  sooner_plain: Get help sooner if it gets worse or anything new appears.
  home: See a doctor if it isn't getting better within a week or so.
  home_for_long: As it has gone on for a while, book an appointment if care at home hasn't kept it under control.
  worse: If things get worse on the way or while waiting, call {number} straight away.
  disclaimer: >-
    This is guidance and not a diagnosis. Anamna's knowledge is model-written, no clinician has reviewed it,
    and it is not a certified medical device.

terminal:
  supporting: "Why {condition}: it fits {items}."
  foreign: "It doesn't explain {items}."
  missing: "It often comes with {items}, which {you} {don't|doesn't} have."
  go_on: If something has changed, type it to go on in a new check. Press Enter to finish.
  too_long: That was too long for me. Please keep a message under {limit} characters.
