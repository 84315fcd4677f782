asthma:
  name: Asthma
  synonyms: [bronchial asthma, allergic asthma, cough variant asthma]
  icd10: J45.909
  snomed: 195967001
  prevalence: common
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {1-2: possible, 3-40: typical, 41-59: possible, 60-: possible}
  course: weeks-years
  pattern: episodic
  triage: consultation
  raise_to: {consultation_24: [shortness_of_breath.worsening], emergency: [shortness_of_breath.at_rest], emergency_ambulance: [respiratory_distress]}
  specialist: general_practitioner
  hint: Book breathing tests, and get help at once if you struggle to breathe.
  risks: {asthma_history: 6, atopy: 3, family_atopy: 2.5, family_asthma: 3, allergen_exposure: 2,
    passive_smoking: 1.5, hay_fever_history: 3, eczema_history: 3, animal_contact: 1.5, cat_contact: 2,
    recent_cold: 1.5, bronchodilators: 3, inhaled_steroids: 3, dust_exposure: 2, nsaids: 1.2, beta_blockers: 1.3,
    chemical_exposure: 1.5, mould_exposure: 1.5, obesity: 1.3, cold_exposure: 1.5, reflux_history: 1.3,
    food_allergy_history: 2, born_premature: 1.5, sport: 1.3, antiplatelets: 1.2, antibiotics: 1.3}
  findings:
    most: [wheeze, cough, shortness_of_breath]
    often: [chest_tightness, dry_cough, cough.at_night, exertional_breathlessness, wheeze.exertion, wheeze.at_night,
      shortness_of_breath.at_night, cough.exertion, shortness_of_breath.exertion, chest_tightness.episodic]
    sometimes: [chronic_cough, cough.cold, wheeze.cold, wheeze.seasonal, shortness_of_breath.cold, cough.morning,
      prolonged_expiration, exercise_intolerance, chest_tightness.exertion, shortness_of_breath.seasonal,
      broken_sleep, productive_cough, wheeze.morning, chest_tightness.at_night, chest_tightness.cold, cough.seasonal,
      fatigue, nasal_congestion, runny_nose, sneezing, coughing_fits, cough.worsening, shortness_of_breath.worsening,
      shortness_of_breath.sudden, shortness_of_breath.stress, shortness_of_breath.morning, better_away_from_home,
      chest_congestion, recurrent_chest_infections]
    rarely: [nasal_growth, chest_pain, itchy_eyes, tachypnoea, paroxysmal_nocturnal_dyspnoea, noisy_breathing,
      postnasal_drip, anxiety, insomnia, chest_pressure, loss_of_smell, sore_throat, itchy_nose, watery_eyes,
      heartburn, vomiting_after_cough, throat_clearing, palpitations, headache, itchy_throat, respiratory_distress,
      vomiting, flexural_rash, dry_skin]
asthma_attack:
  name: Acute asthma exacerbation
  common: Asthma attack
  synonyms: [asthma exacerbation, acute severe asthma, status asthmaticus, asthma flare]
  icd10: J45.901
  snomed: 708038006
  prevalence: common
  severity: severe
  acuteness: acute
  ages: {1-45: typical, 46-: possible}
  course: hours-days
  triage: emergency
  raise_to: {emergency_ambulance: [cannot_speak_sentences, cyanosis, reduced_consciousness, very_low_oxygen, respiratory_distress]}
  specialist: emergency_medicine
  hint: Sit up, use your reliever inhaler as your plan says, and get emergency care if it does not help.
  risks: {asthma_history: 25, bronchodilators: 3, atopy: 2, recent_cold: 2.5, allergen_exposure: 2.5,
    missed_medicine: 2, family_asthma: 2, family_atopy: 2, inhaled_steroids: 3, animal_contact: 1.5, cat_contact: 2,
    cold_exposure: 1.5, nsaids: 1.3, beta_blockers: 1.5, passive_smoking: 1.5, dust_exposure: 1.5}
  findings:
    always: [shortness_of_breath, wheeze]
    most: [cough, chest_tightness]
    often: [tachypnoea, tachycardia, respiratory_distress, prolonged_expiration, dry_cough,
      shortness_of_breath.worsening, shortness_of_breath.sudden, shortness_of_breath.episodic, cough.at_night]
    sometimes: [cannot_speak_sentences, chest_retractions, low_oxygen, shortness_of_breath.at_rest, anxiety,
      reduced_breath_sounds, runny_nose, nasal_congestion, shortness_of_breath.severe, fatigue, productive_cough,
      exertional_breathlessness, wheeze.at_night, wheeze.worsening, shortness_of_breath.at_night, cough.worsening]
    rarely: [cyanosis, pulsus_paradoxus, hyperresonance, sweating, nasal_flaring, chest_pain, sore_throat,
      low_grade_fever, sneezing, agitation, drowsiness, noisy_breathing, palpitations, insomnia, broken_sleep,
      orthopnoea, headache, dizziness, restlessness, vomiting_after_cough, coughing_fits, chest_pressure,
      poor_feeding]
copd:
  name: Chronic obstructive pulmonary disease
  common: COPD
  synonyms: [emphysema, chronic obstructive lung disease]
  icd10: J44.9
  snomed: 13645005
  prevalence: common
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {30-39: rare, 40-54: possible, 55-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  raise_to: {consultation_24: [shortness_of_breath.at_rest, low_oxygen]}
  specialist: general_practitioner
  hint: Stop smoking and book a breathing test.
  risks: {ever_smoked: 8, smoking: 12, copd_history: 5, dust_exposure: 2, bronchodilators: 2, passive_smoking: 2,
    family_emphysema: 1.5, chemical_exposure: 1.5, coal_mining: 3, asthma_history: 1.5, inhaled_steroids: 2,
    antibiotics: 1.5}
  findings:
    always: [shortness_of_breath]
    most: [exertional_breathlessness, cough, productive_cough, shortness_of_breath.worsening, chronic_cough]
    often: [wheeze, reduced_breath_sounds, barrel_chest, prolonged_expiration, fatigue, cough.morning,
      shortness_of_breath.exertion]
    sometimes: [exercise_intolerance, chest_tightness, hyperresonance, recurrent_chest_infections, low_oxygen,
      rhonchi, tachypnoea, dry_cough, shortness_of_breath.stairs, cough.episodic, cough.mild, wheeze.episodic,
      weight_loss, shortness_of_breath.walking, purulent_sputum, cough.worsening, cough.constant,
      shortness_of_breath.constant, shortness_of_breath.better_rest, wheeze.exertion, cough.seasonal]
    rarely: [cyanosis, peripheral_oedema, crackles, copious_sputum, generalized_weakness, loss_of_appetite,
      orthopnoea, muffled_heart_sounds, cachexia, respiratory_distress, chest_pain, insomnia, headache,
      ankle_swelling, haemoptysis, malaise, broken_sleep, low_mood, anxiety, chest_congestion, dizziness,
      muscle_wasting, leg_swelling, daytime_sleepiness, palpitations, paroxysmal_nocturnal_dyspnoea, noisy_breathing,
      frequent_infections]
copd_exacerbation:
  name: Acute exacerbation of COPD
  common: COPD flare-up
  synonyms: [copd exacerbation, aecopd, infective exacerbation of copd]
  icd10: J44.1
  snomed: 195951007
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {40-54: possible, 55-: typical}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [shortness_of_breath.at_rest, low_oxygen, shortness_of_breath.severe, tachypnoea], emergency_ambulance: [respiratory_distress, confusion, cyanosis, reduced_consciousness]}
  specialist: general_practitioner
  hint: Follow your flare-up plan and see a doctor today.
  risks: {copd_history: 50, ever_smoked: 5, recent_cold: 2.5, bronchodilators: 2, smoking: 6, inhaled_steroids: 3,
    sick_contact: 1.5, missed_medicine: 2}
  findings:
    always: [shortness_of_breath, cough]
    most: [productive_cough, wheeze, shortness_of_breath.worsening]
    often: [purulent_sputum, copious_sputum, tachypnoea, low_oxygen, exertional_breathlessness, prolonged_expiration,
      chest_tightness, reduced_breath_sounds, fatigue, cough.worsening]
    sometimes: [respiratory_distress, fever, tachycardia, barrel_chest, rhonchi, shortness_of_breath.at_rest,
      very_low_oxygen, chronic_cough, malaise, low_grade_fever, shortness_of_breath.severe,
      shortness_of_breath.exertion, drowsiness, chest_pain]
    rarely: [cyanosis, confusion, peripheral_oedema, cannot_speak_sentences, crackles, runny_nose, chills, orthopnoea,
      loss_of_appetite, nasal_congestion, generalized_weakness, chest_pain.coughing, sore_throat, headache, insomnia,
      ankle_swelling, haemoptysis, palpitations, anxiety, muscle_aches, sweating, chest_congestion, weight_loss]
alpha_1_antitrypsin_deficiency:
  name: Alpha-1 antitrypsin deficiency
  common: Inherited emphysema
  synonyms: [aatd, a1at deficiency]
  icd10: E88.01
  snomed: 30188007
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {18-29: possible, 30-50: typical, 51-: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: pulmonologist
  hint: Avoid smoke and ask for a breathing test and a blood test.
  risks: {family_liver_disease: 8, family_same_problem: 6, liver_disease: 5, ever_smoked: 1.5, family_emphysema: 25,
    smoking: 2, copd_history: 3, asthma_history: 2}
  findings:
    always: [exertional_breathlessness]
    often: [wheeze, chronic_cough, productive_cough, barrel_chest, reduced_breath_sounds, prolonged_expiration,
      raised_liver_enzymes, shortness_of_breath.worsening, shortness_of_breath.exertion]
    sometimes: [jaundice, hepatomegaly, fatigue, hyperresonance, recurrent_chest_infections, weight_loss,
      cough.morning, exercise_intolerance]
    rarely: [ascites, purulent_sputum, chest_tightness, abdominal_distension, peripheral_oedema]
bronchiectasis:
  name: Bronchiectasis
  common: Widened, mucus-filled airways
  synonyms: [non-cystic fibrosis bronchiectasis]
  icd10: J47.9
  snomed: 12295008
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {5-49: possible, 50-: typical}
  sex: {male: 0.7}
  course: weeks-years
  triage: consultation
  raise_to: {consultation_24: [fever, haemoptysis]}
  specialist: pulmonologist
  hint: See a doctor about a chest scan and exercises to clear the mucus.
  risks: {cystic_fibrosis_history: 20, tuberculosis_history: 5, rheumatoid_arthritis_history: 2.5,
    immunosuppressed: 2, recent_pneumonia: 3, antibiotics: 2, asthma_history: 1.5, copd_history: 2,
    childhood_lung_infection: 20, inflammatory_bowel_disease: 2, reflux_history: 1.5, unvaccinated: 1.5}
  findings:
    always: [productive_cough]
    most: [chronic_cough, copious_sputum, purulent_sputum, recurrent_chest_infections]
    often: [shortness_of_breath, crackles, haemoptysis, fatigue, cough.morning, exertional_breathlessness]
    sometimes: [wheeze, rhonchi, foul_sputum, clubbing, weight_loss, pleuritic_pain, fever, nasal_congestion,
      bad_breath, chest_pain, cough.lying_down, chest_tightness, chest_pain.breathing, cough.worsening,
      cough.episodic, cough.constant, low_grade_fever, malaise, shortness_of_breath.worsening, cough.bending]
    rarely: [chest_congestion, night_sweats, loss_of_appetite, sinus_pain, postnasal_drip, chills, runny_nose,
      generalized_weakness, massive_haemoptysis, rusty_sputum, urinary_incontinence, thick_nasal_discharge,
      coughing_fits, heartburn, dextrocardia, infertility]
allergic_bronchopulmonary_aspergillosis:
  name: Allergic bronchopulmonary aspergillosis
  common: Mould allergy of the lungs
  synonyms: [abpa]
  icd10: B44.81
  prevalence: very_rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {8-17: possible, 18-55: typical, 56-: possible}
  course: weeks-months
  triage: consultation
  specialist: pulmonologist
  hint: See a doctor soon if asthma is worsening despite treatment.
  risks: {asthma_history: 25, cystic_fibrosis_history: 25, mould_exposure: 3, steroids: 3, inhaled_steroids: 3,
    atopy: 3}
  findings:
    most: [wheeze, productive_cough, shortness_of_breath, eosinophilia]
    often: [rusty_sputum, low_grade_fever, malaise]
    sometimes: [haemoptysis, weight_loss, pleuritic_pain, recurrent_chest_infections, fatigue, chest_pain.breathing,
      wheeze.worsening, chronic_cough, purulent_sputum]
    rarely: [chills, sweating, loss_of_appetite, generalized_weakness, chest_tightness, clubbing, nasal_congestion]
anaphylaxis:
  name: Anaphylaxis
  common: Severe allergic reaction
  synonyms: [anaphylactic shock, anaphylactic reaction]
  icd10: T78.2
  snomed: 39579001
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {0-: typical}
  course: hours
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Use an adrenaline auto-injector if you have one, call an ambulance and lie down.
  risks: {allergen_exposure: 12, food_allergy_history: 8, earlier_anaphylaxis: 10, drug_allergy: 3, new_medicine: 3,
    antibiotics: 2, atopy: 2, asthma_history: 2}
  findings:
    most: [hives, shortness_of_breath, itching, tachycardia]
    often: [lip_swelling, face_swelling, throat_swelling, wheeze, flushing, low_blood_pressure, lightheadedness, widespread_rash, respiratory_distress, tachypnoea]
    sometimes: [tongue_swelling, stridor, hoarseness, chest_tightness, vomiting, nausea, abdominal_cramps, insect_sting, difficulty_swallowing, eyelid_swelling, very_low_blood_pressure, fainting, anxiety, cough, low_oxygen, red_rash, generalised_itching, itchy_throat, palpitations, skin_redness, skin_swelling]
    rarely: [diarrhoea, sense_of_doom, cyanosis, pallor, reduced_consciousness, perioral_tingling, runny_nose,
      sweating, sneezing, nasal_congestion, confusion, cold_sweat, generalized_weakness, chest_pain, watery_eyes,
      drooling, facial_rash, dizziness, headache, racing_heart, throat_clearing, chest_pressure, blurred_vision,
      itchy_palms_soles, itchy_eyes, noisy_breathing, abdominal_pain, restlessness, lump_in_throat_feeling]
hyperventilation_syndrome:
  name: Chronic hyperventilation
  common: Overbreathing
  synonyms: [dysfunctional breathing, breathing pattern disorder]
  icd10: F45.8
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {10-14: possible, 15-45: typical, 46-: possible}
  sex: {male: 0.4}
  course: hours-months
  pattern: episodic
  triage: consultation
  raise_to: {emergency: [chest_pain, fainting]}
  specialist: general_practitioner
  hint: Breathe slowly through your nose, and have a doctor rule out other causes.
  risks: {anxiety_history: 4, stress: 3}
  findings:
    always: [shortness_of_breath]
    most: [hyperventilation, lightheadedness, anxiety]
    often: [hand_tingling, perioral_tingling, chest_tightness, palpitations, shortness_of_breath.stress, shortness_of_breath.at_rest]
    sometimes: [tetany, hand_numbness, tachycardia, tremor, yawning, chest_pain, fatigue]
    rarely: [generalized_weakness, blurred_vision, headache, sweating, dry_mouth, belching, bloating, fainting,
      foot_tingling, poor_concentration, lump_in_throat_feeling]
vocal_cord_dysfunction:
  name: Inducible laryngeal obstruction
  common: Vocal cord dysfunction
  synonyms: [paradoxical vocal fold motion, vcd]
  icd10: J38.3
  snomed: 134290008
  prevalence: rare
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {10-40: typical, 41-: possible}
  sex: {male: 0.35}
  course: weeks-months
  onset: sudden
  pattern: episodic
  triage: consultation
  specialist: ent_specialist
  hint: Book a check of your throat and breathing, and get emergency help if an attack does not pass.
  risks: {sport: 3, anxiety_history: 2, reflux_history: 2, asthma_history: 2, bronchodilators: 2,
    chemical_exposure: 2}
  findings:
    always: [shortness_of_breath]
    most: [stridor, throat_swelling]
    often: [exertional_breathlessness, hoarseness, wheeze, shortness_of_breath.lasts_minutes]
    sometimes: [dry_cough, chest_tightness, anxiety, lump_in_throat_feeling, shortness_of_breath.stress,
      shortness_of_breath.exertion, stridor.exertion, throat_swelling.exertion, noisy_breathing]
    rarely: [throat_clearing, lightheadedness, choking]
ace_inhibitor_cough:
  name: ACE inhibitor cough
  common: Cough from blood pressure tablets
  synonyms: [ace inhibitor induced cough, drug-induced cough]
  icd10: T46.4X5
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {18-39: possible, 40-: typical}
  sex: {male: 0.6}
  course: weeks-months
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Keep taking the tablets for now, and ask your doctor about changing to another kind.
  risks: {ace_inhibitors: 20, new_medicine: 4}
  requires: [ace_inhibitors]
  findings:
    always: [dry_cough]
    often: [itchy_throat, chronic_cough]
    sometimes: [cough.at_night, throat_clearing, coughing_fits]
    rarely: [hoarseness, broken_sleep]
