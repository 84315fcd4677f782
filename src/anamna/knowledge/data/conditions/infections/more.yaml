meningococcaemia:
  name: Meningococcal sepsis
  common: Meningococcal blood poisoning
  synonyms: [meningococcemia, meningococcaemia, meningococcal septicaemia]
  icd10: A39.4
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {0-25: typical, 26-: possible}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now, and do not wait for a rash to spread.
  risks: {crowded_living: 5, no_spleen: 15, unvaccinated: 4, sick_contact: 2}
  onset: sudden
  findings:
    always: [fever]
    most: [non_blanching_rash, looks_very_unwell]
    often: [petechiae, purpura, high_fever, muscle_aches, vomiting, drowsiness, cold_extremities, tachycardia,
      leg_pain, headache, chills, spreading_rash, leg_rash, malaise]
    sometimes: [confusion, low_blood_pressure, mottled_skin, tachypnoea, irritability, joint_pain, nausea, trunk_rash,
      pallor, neck_stiffness, poor_feeding, fatigue, bruising, flu_like_symptoms, sore_throat, rigors,
      reduced_consciousness, generalized_weakness, maculopapular_rash, red_rash, widespread_rash, arm_rash,
      loss_of_appetite, headache.severe, leg_pain.severe, rash.growing]
    rarely: [diarrhoea, abdominal_pain, seizure, reduced_urine_output, cough, runny_nose, photophobia,
      shortness_of_breath, dizziness, fainting, agitation, thirst, excessive_crying, floppy_baby, cyanosis,
      pain_beyond_appearance, black_skin, back_pain, sweating]
miliary_tuberculosis:
  name: Miliary tuberculosis
  common: Tuberculosis spread through the body
  synonyms: [disseminated tuberculosis]
  icd10: A19.9
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {0-: typical}
  course: weeks-months
  triage: emergency
  snomed: 47604008
  specialist: infectious_disease_specialist
  hint: Go to hospital today for a chest X-ray and tests for tuberculosis.
  risks: {hiv: 15, immunosuppressed: 10, tuberculosis_contact: 15, tuberculosis_history: 10, travel_south_asia: 4, travel_africa: 4,
    homeless: 4, steroids: 3, heavy_drinking: 2, immunosuppressants: 10, dialysis: 4, crowded_living: 3, travel_southeast_asia: 4,
    diabetes: 1.5, antibiotics: 2, asian_ancestry: 3}
  findings:
    always: [fever]
    most: [weight_loss, loss_of_appetite, fatigue, night_sweats]
    often: [dry_cough, shortness_of_breath, generalized_weakness, prolonged_fever, chills, malaise]
    sometimes: [hepatosplenomegaly, swollen_lymph_nodes, headache, abdominal_pain, pallor, confusion,
      productive_cough, recurrent_fever, low_grade_fever]
    rarely: [back_pain, jaundice, diarrhoea, pancytopenia, nausea, vomiting, chest_pain, haemoptysis, drowsiness, abdominal_distension,
      neck_stiffness, rigors, sweating, matted_lymph_nodes, cold_abscess, pleural_fluid]
onchocerciasis:
  name: Onchocerciasis
  common: River blindness
  icd10: B73.00
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {5-: typical}
  course: months-years
  triage: consultation
  specialist: infectious_disease_specialist
  hint: Book a visit and tell the doctor where you have lived or travelled.
  risks: {travel_africa: 50, fresh_water: 3}
  findings:
    most: [itching, generalised_itching]
    often: [skin_lump, papules, itching.severe, lichenification]
    sometimes: [white_skin_patches, blurred_vision, vision_loss, red_eye, inguinal_lymphadenopathy, dry_skin, photophobia, eosinophilia, insect_bite]
