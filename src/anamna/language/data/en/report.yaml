# The words of the summary PDF and the FHIR bundle, which a clinician reads as well as the patient.

title: Symptom check summary
subtitle: What the patient reported to Anamna, an automated symptom checker. Nobody has examined the patient.
patient: Patient
patient_unknown: Age and sex not given
completed: Completed
time: "%Y-%m-%d %H:%M UTC"
reference: Reference
advice: Advice given
serious: Warning signs reported
conditions: Possible causes
conditions_note: Estimates from the answers alone. None of them is a diagnosis.
no_conditions: The answers were not enough to suggest a cause.
icd10: ICD-10-CM
likelihood: Likelihood
percent: "{number}%"
under_one_percent: "<1%"
over_ninety_nine_percent: ">99%"
findings: What was reported
states: {present: Present, absent: Denied, unknown: Not sure}
unmatched: In their own words
unmatched_note: The checker did not recognise these, so they are not in the estimates above.
with_details: "{name} ({details})"
more: "and {count} more, left out for lack of room"
unprintable: "[text not printable]"
unprintable_note: Some text is in a script that this page cannot print. Please ask the patient about it.

age: Age
inferred: Follows from other answers.
