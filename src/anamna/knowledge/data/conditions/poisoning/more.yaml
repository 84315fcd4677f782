cyanide_poisoning:
  name: Cyanide poisoning
  icd10: T65.0X1
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {1-: typical}
  course: hours
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Get into fresh air and call an ambulance.
  risks: {chemical_exposure: 20}
  onset: sudden
  findings:
    most: [headache, confusion, shortness_of_breath]
    often: [dizziness, nausea, vomiting, tachypnoea, reduced_consciousness, smoke_inhalation, poison_ingestion]
    sometimes: [seizure, cherry_red_skin, flushing, anxiety, palpitations, low_blood_pressure, abdominal_pain,
      chest_tightness, generalized_weakness]
    rarely: [fume_inhalation, unresponsive, tachycardia, agitation, bradycardia, dilated_pupils, drowsiness]
mushroom_poisoning:
  name: Mushroom poisoning
  synonyms: [amanita poisoning, death cap poisoning]
  icd10: T62.0X1
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {1-: typical}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department, and take a sample or photo of the mushroom.
  risks: {sick_contact: 3, outdoors: 3}
  findings:
    always: [ate_wild_plant]
    most: [vomiting, nausea, abdominal_pain, diarrhoea]
    often: [abdominal_cramps, watery_diarrhoea]
    sometimes: [sweating, dehydration, jaundice, confusion, dizziness, generalized_weakness, drooling]
    rarely: [hallucinations, reduced_urine_output, seizure, bloody_diarrhoea, dark_urine, drowsiness,
      raised_liver_enzymes, right_upper_abdominal_pain, watery_eyes, blurred_vision, muscle_cramps, low_blood_sugar]
scombroid_poisoning:
  name: Scombroid poisoning
  common: Histamine fish poisoning
  synonyms: [scombroid fish poisoning]
  icd10: T61.11
  prevalence: very_rare
  severity: mild
  acuteness: acute
  ages: {3-: typical}
  course: hours
  triage: consultation_24
  specialist: general_practitioner
  hint: Get medical advice today, and call an ambulance for any trouble breathing.
  risks: {raw_seafood: 30, suspect_food: 10, dark_fleshed_fish: 80, sick_contact: 3, tuberculosis_drugs: 3}
  onset: sudden
  raise_to: {emergency_ambulance: [wheeze, shortness_of_breath, throat_swelling, fainting]}
  findings:
    most: [flushing, headache]
    often: [facial_redness, palpitations, nausea, diarrhoea, abdominal_cramps, red_rash, sweating]
    sometimes: [burning_mouth, dizziness, itching, vomiting, bad_taste, tachycardia]
    rarely: [wheeze, hives, perioral_tingling, red_eye, chest_tightness, anxiety, racing_heart, skin_warmth, trunk_rash,
      headache.throbbing]
methanol_poisoning:
  name: Methanol poisoning
  common: Wood alcohol poisoning
  icd10: T51.1X1
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {1-17: rare, 18-: typical}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now, as early treatment can save sight and life.
  risks: {heavy_drinking: 6, alcohol_binge: 6, homeless: 3}
  findings:
    most: [swallowed_toxic_alcohol, blurred_vision, vomiting, nausea]
    often: [headache, abdominal_pain, tachypnoea, confusion, vision_loss, dizziness, drowsiness, vision_change.both_sides]
    sometimes: [shortness_of_breath, kussmaul_breathing, reduced_consciousness, photophobia, generalized_weakness,
      dilated_pupils, unsteady_gait]
    rarely: [seizure, unresponsive, slurred_speech, chest_pain, colour_vision_loss, double_vision]
