# The web page's own words in English. {name} is the service's name and {number} its emergency number.

language: English
title: "{name} symptom checker"
needs_scripts: This symptom checker needs JavaScript. In an emergency, call {number}.
emergency: In an emergency, call {number}.
close: Close
cancel: Cancel
percent_under: under {percent}

menu:
  title: Menu
  language: Language
  again: Start again
  reasoning: Show the reasoning
  erase: Delete my conversation

welcome:
  title: What's bothering you today?
  lead: Say it in your own words, for yourself or someone you care for. After a few questions you'll know what to do next, and how soon.
  examples_title: For example
  examples: [Sore throat and a fever, My child has an earache, I hurt my ankle]
  guided: Prefer to tap?
  guided_start: Pick from lists instead
  stored_title: What is stored
  stored: Your answers and the result. Names and contact details are removed first, but it is best to leave them out.
  kept: A check is erased {period} after your last answer. You can delete it sooner from the menu, while this tab is open.
  kept_for_good: A check is kept until it is deleted. You can do that from the menu, while this tab is open.
  limits_title: What this is
  erased: Your conversation has been deleted.

chat:
  title: Your conversation
  you: You
  label: Your message
  first: Describe what feels wrong
  next: Type your answer
  changed: Say what is different
  ended: This check has ended
  send: Send
  waiting: Working on it
  replies: Suggested answers
  noted: Noted
  new: New
  all: "{answer} to all"
  rest: "{answer} to the rest"
  send_answers: Send answers
  unanswered: Please answer each line, or type what you'd like to say.
  carried: This new check goes on from your last one. It keeps the symptoms, and asks the rest afresh.
  # Sent for the person after they change language. The reader must take it as a request to repeat.
  repeat: Say that again

guided:
  title: Step by step
  about: Who is this check for?
  who: {self: Me, child: My child, other: Someone else}
  age: Age
  unit: Counted in
  units: {year: Years, month: Months}
  bad_age: Please give the age as a whole number. For a baby under one year, choose months.
  start: Start the check
  next: Continue
  none: None of these
  back: Back
  to_chat: Use the chat instead
  progress: Progress
  search: Search for a symptom
  found: "Matches: {count}"
  nothing_found: Nothing matches. Try a simpler word, like "cough" or "pain".
  pick: Please choose an answer.
  pick_fewer: Please choose no more than {count}.
  tick_all: Please tick each box to go on.
  describe: Please describe the symptoms in a few words.
  too_long: Please describe the symptoms more briefly.

result:
  urgency: {self_care: Can be managed at home, consultation: Not urgent, consultation_24: Urgent, emergency: Emergency, emergency_ambulance: Emergency}
  call: Call {number}
  serious: Warning signs that you reported
  causes: Possible causes
  causes_note: The percentages are rough estimates from your answers.
  less_likely: Less likely causes
  why: Why this?
  supporting: Fits with
  not_explained: Doesn't explain
  missing: Usual, but absent here
  no_reasons: No single answer points to this. It is listed because it can't be ruled out.
  usual_care: "Typical urgency: {urgency}"
  article: Read about it
  sooner: When to get help sooner
  worse: If things get worse
  pdf: Save as PDF
  pdf_name: summary.pdf
  changed: Has something changed?
  go_on: A new check will go on from this one, so you need not start over.

reasoning:
  title: Reasoning
  note: For clinicians and integrators. The estimates move with every answer, and are not a diagnosis.
  empty: The differential appears here once age, sex and a symptom are known.
  plot: The differential, turn by turn
  plot_alt: A line for each leading condition. The table below gives the figures.
  turn: Turn
  condition: Condition
  first: First
  now: Now
  evidence: Evidence
  states: {present: Present, absent: Absent, unknown: Not sure}

erase:
  title: Delete your conversation?
  text: Every check made in this tab, with its answers and result, will be erased from the server. This can't be undone.
  confirm: Delete
again:
  title: Start a new check?
  text: You won't be able to come back to this one.

errors:
  retry: Try again
  reconnecting: The connection dropped. Trying again…
  offline: I can't reach the service. Check your connection, then try again.
  too_long: That was too long for me. Please keep a message under {limit} characters.
  busy: That was a lot at once. Please wait a moment, then try again.
  ended: This check has ended. Choose "Start again" to begin a new one.
  gone: That check is no longer stored. Please start a new one.
  other: Something went wrong on our side. Please try again.
