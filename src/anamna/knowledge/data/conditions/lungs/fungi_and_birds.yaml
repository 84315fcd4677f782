histoplasmosis:
  name: Histoplasmosis
  synonyms: [pulmonary histoplasmosis, cave disease]
  icd10: B39.9
  snomed: 12962009
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {5-17: possible, 18-: typical}
  course: days-weeks
  triage: consultation_24
  specialist: infectious_disease_specialist
  hint: See a doctor promptly, and mention any time in caves or near bird droppings.
  risks: {bats_or_caves: 40, travel_us_river_valleys: 25, bird_contact: 8, hiv: 6, immunosuppressed: 3}
  findings:
    most: [fever, cough, fatigue]
    often: [dry_cough, chest_pain, headache, muscle_aches, chills, shortness_of_breath, hilar_lymphadenopathy, malaise]
    sometimes: [weight_loss, night_sweats, joint_pain, swollen_lymph_nodes, hepatosplenomegaly, crackles,
      generalized_weakness, prolonged_fever, central_chest_pain, pleuritic_pain, chest_pain.breathing]
    rarely: [tender_shin_nodules, mouth_ulcers, pancytopenia, loss_of_appetite, flu_like_symptoms, haemoptysis, sweating]
coccidioidomycosis:
  name: Coccidioidomycosis
  common: Valley fever
  synonyms: [san joaquin valley fever, desert rheumatism]
  icd10: B38.9
  snomed: 60826002
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {5-17: possible, 18-: typical}
  course: days-weeks
  triage: consultation_24
  specialist: infectious_disease_specialist
  hint: See a doctor promptly, and mention any time in the desert.
  risks: {travel_us_southwest: 80, dust_exposure: 3, immunosuppressed: 3}
  findings:
    most: [fever, cough, fatigue]
    often: [pleuritic_pain, joint_pain, tender_shin_nodules, headache, night_sweats, shortness_of_breath,
      muscle_aches, chest_pain.breathing, chest_pain.sharp]
    sometimes: [weight_loss, rash, chills, eosinophilia, hilar_lymphadenopathy, crackles, malaise, loss_of_appetite]
    rarely: [generalized_weakness]
blastomycosis:
  name: Blastomycosis
  synonyms: [north american blastomycosis]
  icd10: B40.9
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {10-24: possible, 25-: typical}
  sex: {female: 0.5}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  specialist: infectious_disease_specialist
  hint: See a doctor promptly, and mention any time in woods or by rivers.
  risks: {travel_us_river_valleys: 25, outdoors: 4, plants_or_soil: 3}
  findings:
    most: [productive_cough, fever]
    often: [weight_loss, night_sweats, warty_growth, skin_ulcer, chest_pain, fatigue]
    sometimes: [bone_pain, shortness_of_breath, haemoptysis, plaques, loss_of_appetite, chills, malaise]
    rarely: [generalized_weakness]
psittacosis:
  name: Psittacosis
  common: Parrot fever
  synonyms: [ornithosis]
  icd10: A70
  prevalence: very_rare
  severity: moderate
  acuteness: acute
  ages: {10-24: possible, 25-: typical}
  course: days-weeks
  triage: consultation_24
  raise_to: {emergency: [low_oxygen, confusion]}
  specialist: general_practitioner
  hint: See a doctor today, and mention any contact with birds.
  risks: {bird_contact: 80}
  findings:
    always: [fever]
    most: [dry_cough, headache, muscle_aches, chills]
    often: [shortness_of_breath, crackles, malaise, headache.severe, high_fever]
    sometimes: [splenomegaly, photophobia, diarrhoea, sore_throat, fatigue, loss_of_appetite]
    rarely: [sweating, generalized_weakness, nausea, vomiting, chest_pain, joint_pain, confusion, rash, nosebleed,
      productive_cough]
