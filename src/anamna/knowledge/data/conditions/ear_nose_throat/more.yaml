chronic_tonsillitis:
  name: Chronic tonsillitis
  common: Tonsillitis that keeps coming back
  synonyms: [recurrent tonsillitis]
  icd10: J35.01
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {3-29: typical, 30-49: possible, 50-: rare}
  course: months-years
  triage: consultation
  specialist: ent_specialist
  hint: Keep a record of each attack and ask a doctor whether the tonsils should come out.
  risks: {daycare: 1.5, recent_sore_throat: 3, antibiotics: 2, smoking: 1.5}
  findings:
    always: [sore_throat]
    most: [recurrent_sore_throats, swollen_tonsils]
    often: [bad_breath, painful_swallowing, cervical_lymphadenopathy, tonsil_debris, sore_throat.episodic, recurrent_fever]
    sometimes: [difficulty_swallowing, snoring, mouth_breathing, fatigue, tonsil_exudate, red_throat, bad_taste, ear_pain, frequent_infections]
    rarely: [sleep_apnoeas, dry_cough, loss_of_appetite, muffled_voice]
