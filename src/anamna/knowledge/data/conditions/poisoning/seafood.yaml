ciguatera_poisoning:
  name: Ciguatera fish poisoning
  common: Reef fish poisoning
  synonyms: [ciguatera]
  icd10: T61.01
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {2-: typical}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [bradycardia, low_blood_pressure, fainting, shortness_of_breath, muscle_weakness]}
  specialist: general_practitioner
  hint: Drink fluids, call a poison centre and see a doctor today, or go at once if you feel faint or weak.
  risks: {reef_fish: 200, travel_latin_america: 8, travel_southeast_asia: 4, raw_seafood: 3, sick_contact: 3,
    suspect_food: 3}
  findings:
    most: [tingling, diarrhoea, hot_cold_reversal]
    often: [perioral_tingling, hand_tingling, foot_tingling, nausea, vomiting, abdominal_pain, itching, muscle_aches,
      joint_pain, fatigue, generalized_weakness, headache]
    sometimes: [bad_taste, toothache, loose_teeth, dizziness, bradycardia, sweating, numbness, abdominal_cramps, chills,
      watery_diarrhoea]
    rarely: [low_blood_pressure, painful_urination, blurred_vision, unsteady_gait, shortness_of_breath, muscle_weakness,
      fainting, insomnia, rash]
