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
  snomed: 90979004
  specialist: ent_specialist
  hint: Keep a record of each attack and ask a doctor whether the tonsils should come out.
  risks: {daycare: 1.5, recent_sore_throat: 3, smoking: 1.5}
  findings:
    always: [sore_throat]
    most: [recurrent_sore_throats, swollen_tonsils]
    often: [bad_breath, painful_swallowing, cervical_lymphadenopathy, tonsil_debris, sore_throat.episodic, recurrent_fever]
    sometimes: [difficulty_swallowing, snoring, mouth_breathing, fatigue, tonsil_exudate, red_throat, bad_taste, ear_pain, frequent_infections]
    rarely: [sleep_apnoeas, dry_cough, loss_of_appetite, muffled_voice]
chronic_laryngitis:
  name: Chronic laryngitis
  common: Long-lasting inflamed voice box
  synonyms: [smokers laryngitis]
  icd10: J37.0
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {18-34: possible, 35-: typical}
  course: months-years
  triage: consultation
  snomed: 29951006
  specialist: ent_specialist
  hint: Have your voice box looked at if you have been hoarse for over three weeks.
  risks: {smoking: 5, voice_overuse: 3, reflux_history: 3, inhaled_steroids: 3, heavy_drinking: 2, dust_exposure: 2}
  findings:
    always: [hoarseness]
    most: [persistent_hoarseness, throat_clearing]
    often: [dry_cough, dry_throat, sore_throat, lump_in_throat_feeling, hoarseness.episodic]
    sometimes: [chronic_cough, postnasal_drip, heartburn, itchy_throat, hoarseness.morning, breathy_voice]
    rarely: [painful_swallowing, productive_cough, bad_breath]
