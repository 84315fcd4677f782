iga_vasculitis:
  name: IgA vasculitis
  common: Henoch-Schönlein purpura
  synonyms: [henoch-schonlein purpura, hsp, anaphylactoid purpura]
  icd10: D69.0
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {1-1: possible, 2-10: typical, 11-25: possible, 26-: rare}
  course: hours-weeks
  triage: emergency
  specialist: paediatrician
  hint: Have a rash that does not fade under pressure checked at once, with urine and blood pressure tests.
  risks: {recent_cold: 4, recent_sore_throat: 3, recent_infection: 3, antibiotics: 1.5}
  findings:
    always: [rash, purpura]
    most: [palpable_purpura, leg_rash, joint_pain, abdominal_pain, non_blanching_rash]
    often: [buttock_rash, knee_pain, ankle_pain, joint_swelling, abdominal_pain.cramping, petechiae, red_rash,
      rash.both_sides, microscopic_haematuria, abdominal_cramps, abdominal_pain.episodic, joint_pain.both_sides]
    sometimes: [blood_in_urine, proteinuria, vomiting, nausea, low_grade_fever, blood_in_stool, ankle_swelling, limp,
      bruising, arm_rash, malaise, abdominal_tenderness, foot_swelling, knee_swelling, leg_pain, fatigue, dark_urine,
      papules, maculopapular_rash, foot_rash, spreading_rash, periumbilical_pain, generalized_abdominal_pain,
      polyarthralgia, peripheral_oedema, hand_swelling, cannot_bear_weight, loss_of_appetite, diarrhoea,
      abdominal_pain.severe, rash.painless]
    rarely: [scrotal_swelling, high_blood_pressure, headache, itching, hives, black_stool, bloody_diarrhoea,
      vomiting_blood, cola_coloured_urine, foamy_urine, testicular_pain, face_swelling, eyelid_swelling, sore_throat,
      cough, runny_nose, elbow_pain, wrist_pain, foot_pain, muscle_aches, trunk_rash, epigastric_pain,
      migratory_joint_pain, irritability, blisters]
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
    often: [mouth_ulcers, tonsil_exudate, malaise, fever.episodic, recurrent_sore_throats]
    sometimes: [headache, abdominal_pain, chills, loss_of_appetite, fatigue, recurrent_mouth_ulcers, swollen_tonsils,
      irritability, painful_swallowing, neck_swelling]
    rarely: [joint_pain, vomiting, nausea, muscle_aches, neck_lump, generalized_weakness, good_steroid_response]
