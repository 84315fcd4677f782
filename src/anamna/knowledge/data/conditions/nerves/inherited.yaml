neurofibromatosis:
  name: Neurofibromatosis type 1
  synonyms: [neurofibromatosis, nf1, von recklinghausen disease]
  icd10: Q85.01
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {0-19: typical, 20-: possible}
  course: years
  onset: gradual
  triage: consultation
  specialist: neurologist
  hint: Ask for a specialist assessment with eye and blood pressure checks.
  risks: {family_same_problem: 12}
  findings:
    always: [cafe_au_lait_spots]
    often: [skin_lump, rubbery_lump, learning_difficulty]
    sometimes: [spinal_curve, large_head, short_stature, blurred_vision, stalked_growth, high_blood_pressure, poor_concentration]
    rarely: [seizure, bowed_legs]
tuberous_sclerosis:
  name: Tuberous sclerosis complex
  synonyms: [tuberous sclerosis, bourneville disease]
  icd10: Q85.1
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-14: typical, 15-39: possible}
  course: months-years
  triage: consultation
  specialist: neurologist
  hint: Ask for a specialist assessment, and get urgent care for any fit.
  raise_to: {emergency: [seizure]}
  risks: {family_same_problem: 8}
  findings:
    most: [seizure, pale_skin_patches]
    often: [facial_rash, papules, developmental_delay, learning_difficulty, infantile_spasms, white_skin_patches]
    sometimes: [plaques, social_communication_difficulty, nail_changes, heart_murmur]
    rarely: [blood_in_urine, flank_mass]
