duration:
  one_of: true
  ask: "How long {have you} had the {symptom}?"
onset:
  one_of: true
  ask: "How did the {symptom} start?"
severity:
  one_of: true
  ask: "How bad is the {symptom}?"
pattern:
  one_of: true
  ask: "Is the {symptom} there all the time, or does it come and go?"
spell:
  one_of: true
  ask: "How long does each spell of the {symptom} last?"
sides:
  one_of: true
  ask: "Is the {symptom} on one side or both?"
side:
  one_of: true
  ask: "Which side is the {symptom} on?"
trend:
  ask: "How is the {symptom} changing?"
character:
  ask: "What does the {symptom} feel like?"
timing:
  ask: "When is the {symptom} most noticeable?"
activity:
  ask: "Which activities bring on the {symptom} or make it worse?"
posture:
  ask: "Which positions make the {symptom} worse?"
trigger:
  ask: "What makes the {symptom} worse?"
food:
  ask: "How do food and drink affect the {symptom}?"
relief:
  ask: "What eases the {symptom}?"
spread:
  ask: "Where does the {symptom} spread to?"
feel:
  ask: "What is the {symptom} like?"
