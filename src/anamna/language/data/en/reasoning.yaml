# The summary of one turn's reasoning. It is written for clinicians and audit, so it uses clinical names.
added:
  present: "Reported in this turn: {items}."
  absent: "Denied in this turn: {items}."
  unknown: "Left unsure in this turn: {items}."
nothing_added: This turn added no finding.
candidate: "{name} ({percent}%)"
leading: "Leading conditions: {conditions}."
none_leading: No condition is in play yet.
asking:
  patient: The next question is about who the patient is.
  complaint: The next question asks for the complaint.
  history: The next question asks for illnesses and medicines.
  record: The next question checks the record with the patient.
  guess: "The next question confirms an unsure reading: {items}."
  danger: "The next question confirms a possible emergency: {items}."
  duration: The next question asks how long it has lasted.
  risks: "The next question covers risk factors: {items}."
  double_check: "The next question checks what the patient may have forgotten: {items}."
  travel: "The next question covers travel: {items}."
  red_flags: "The next question screens for red flags: {items}."
  symptoms: "The next question tells the conditions apart: {items}."
  attributes: "The next question refines a symptom: {items}."
advised: "Advice: {level}."
grounds:
  red_flag: "A red-flag rule set the level. {reason}"
  differential: The conditions in play set the level.
  driver: "The level follows from the chance of {condition}."
  named: "The patient named {condition}, which set the level."
  vulnerable: The level is the floor for a vulnerable patient.
  unscreened: Not every red flag was ruled out, so self-care was not advised.
  not_understood: Part of the complaint was not understood, so self-care was not advised.
terminated:
  cancelled: The host cancelled the interview.
  minor_alone: The conversation was stopped, because a minor was using it alone.
  patient_too_young: The conversation was stopped, because the patient is too young for this service.
  patient_changed: The conversation was stopped, because the recorded age or sex was wrong.
