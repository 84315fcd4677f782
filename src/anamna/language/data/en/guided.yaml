# What the guided API says in English, beyond phrasing.yaml, whose slots work here too.

terms:
  title: Before you start
  text: >-
    This symptom checker suggests how soon to get care, and what might be causing the symptoms. It does not
    diagnose, and it does not replace a doctor or nurse. Anamna's knowledge is model-written, no clinician has
    reviewed it, and it is not a certified medical device.


    **Do not use it in an emergency. Call {number} instead.**


    Your answers are stored by whoever runs this service. Names and contact details are removed from what you
    type before it is stored, but it is best to leave them out.
  policies:
    - I understand that this is guidance and not a diagnosis.
    - I agree that my answers about health are processed and stored to run this check.

onboarding:
  age: How old is the person with the symptoms, in years?
  gender: What sex were they assigned at birth?
  initial_query: What are the symptoms?
  hint: For example, a sore throat and a fever since yesterday

stages:
  symptom_check: Your symptoms
  autocomplete_start: Your symptoms
  autocomplete_add: Your symptoms
  clarify: Checking what I understood
  duration: How long
  health_background: Health background
  questions: A few more questions
  pre_diagnosis: Your report is ready
  info_result: Finished

confirm:
  ask: Which of these {do you} have?
  hint: Select all that apply.
  detailed: "{name} ({details})"
  absent: "I've noted these as absent: {items}."
  unknown: "I've noted these as not sure: {items}."
  unmatched: "I couldn't match these words to a symptom: {items}."
more:
  ask: Would you like to add any other symptoms?
  continue_assessment: No, carry on
  add_symptoms: Yes, add symptoms
search:
  first: Which symptom bothers {you-object} most?
  not_recognised: I don't have a symptom to go on yet. Please look for it in the list.
  more: What else {do you} have?
  hint: Start typing, then pick up to three.
  skip: Skip
  other_name: other name for
  # Words that a search may hold and a symptom's name need not.
  fillers: [i, im, ive, am, is, are, have, has, having, got, a, an, the, my, his, her, their, some, very, really,
            in, on, of, at, to, and, when, while, keep, keeps]
closing:
  title: Your report is ready
  ok: OK

levels:
  emergency_ambulance: {name: Emergency, service: Ambulance, when: "For a threat to life, call {number}."}
  emergency: {name: Emergency, service: Emergency department, when: For a serious illness or injury that cannot wait.}
  consultation_24: {name: Urgent, service: Doctor or urgent care, when: For a problem that should be seen today or tomorrow.}
  consultation: {name: Non-urgent, service: Family doctor, when: "For a problem that lasts, comes back or worries you."}
  self_care: {name: Self-care, service: Pharmacy, when: For advice on minor illness and on medicines.}
  no_outcome: {name: No outcome, title: I couldn't assess this}
  information: {name: Information, title: Here is something to read}

premature:
  no_outcome: I couldn't find a symptom to assess. That doesn't mean that nothing is wrong.
  information: You asked about {topic}, so I haven't checked any symptoms.
  where: If {you} {feel|feels} unwell or you are worried, contact a doctor or nurse. In an emergency, call {number}.
  instructions_title: How to use the symptom checker
  instructions:
    - Describe what feels wrong in a few plain words, like "headache and a fever".
    - Start with the symptom that bothers you most.
    - If a symptom isn't recognised, look for it in the search box.

# A query asks for information if it is one of `before`, or none, then a topic, then one of `after`, or none.
# It must have at least one of them.
information:
  before: [what is, whats, what are, what causes, what does, tell me about, tell me more about, explain, define,
           information on, information about, info on, info about, learn about, read about, i want to know about,
           i want to learn about, id like to know about, symptoms of, signs of, causes of, treatment for,
           treatment of, what are the symptoms of, what are the signs of, how to treat, how do you treat,
           how to prevent, how do you get]
  after: [information, info, mean, meaning, causes, treatment, explained]
  articles: [a, an, the]
