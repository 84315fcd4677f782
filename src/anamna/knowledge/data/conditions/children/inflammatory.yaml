iga_vasculitis:
  name: IgA vasculitis
  common: Henoch-Schönlein purpura
  synonyms: [henoch-schonlein purpura, hsp, anaphylactoid purpura]
  icd10: D69.0
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {2-10: typical, 11-17: possible, 18-: rare}
  course: hours-weeks
  triage: emergency
  specialist: paediatrician
  hint: Have a rash that does not fade under pressure checked at once, with urine and blood pressure tests.
  risks: {recent_cold: 4, recent_sore_throat: 3}
  findings:
    always: [rash, non_blanching_rash]
    most: [palpable_purpura, leg_rash, joint_pain, abdominal_pain]
    often: [buttock_rash, knee_pain, ankle_pain, joint_swelling, abdominal_pain.cramping, petechiae, red_rash, rash.both_sides, microscopic_haematuria, purpura, abdominal_cramps]
    sometimes: [blood_in_urine, proteinuria, vomiting, nausea, low_grade_fever, blood_in_stool, ankle_swelling, limp, bruising, arm_rash, malaise, abdominal_tenderness, foot_swelling, knee_swelling, leg_pain, fatigue, dark_urine]
    rarely: [scrotal_swelling, high_blood_pressure, headache, loss_of_appetite, diarrhoea]
pfapa_syndrome:
  name: PFAPA syndrome
  common: Periodic fever with sore throat
  synonyms: [periodic fever aphthous stomatitis pharyngitis and adenitis]
  icd10: M04.8
  prevalence: very_rare
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {1-5: typical, 6-10: possible}
  course: months-years
  triage: consultation
  specialist: paediatrician
  hint: Keep a diary of the fevers and take it to a doctor.
  findings:
    always: [recurrent_fever]
    most: [high_fever, sore_throat, cervical_lymphadenopathy, red_throat]
    often: [mouth_ulcers, tonsil_exudate, malaise]
    sometimes: [headache, abdominal_pain, chills, loss_of_appetite]
    rarely: [joint_pain, vomiting]
