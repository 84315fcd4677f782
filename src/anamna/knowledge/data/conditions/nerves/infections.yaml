bacterial_meningitis:
  name: Bacterial meningitis
  synonyms: [meningitis, acute bacterial meningitis, meningococcal meningitis, pneumococcal meningitis]
  icd10: G00.9
  prevalence: rare
  severity: severe
  acuteness: acute
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now, as antibiotics are needed without delay.
  risks: {crowded_living: 3, unvaccinated: 4, no_spleen: 6, immunosuppressed: 3, recent_ear_or_sinus_infection: 6, brain_shunt: 5, heavy_drinking: 2, recent_cold: 1.5, recent_infection: 2, sick_contact: 1.5, recent_pneumonia: 3, spinal_procedure: 4, diabetes: 1.5, antibiotics: 1.5, born_premature: 2, recent_sore_throat: 1.5, earlier_brain_injury: 3}
  findings:
    always: [fever]
    most: [headache, neck_stiffness, high_fever, headache.severe, looks_very_unwell]
    often: [meningism, photophobia, confusion, nausea, reduced_consciousness, tachycardia, irritability, drowsiness, vomiting, fever.sudden, headache.worsening, headache.constant, headache.both_sides, malaise]
    sometimes: [non_blanching_rash, petechiae, purpura, seizure, chills, neck_pain, muscle_aches, bulging_fontanelle, poor_feeding, fatigue, low_blood_pressure, loss_of_appetite, tachypnoea, excessive_crying, rash, headache.sudden, generalized_weakness, agitation, restlessness, sudden_confusion, sweating, behaviour_change, headache.throbbing, headache.head_movement, confusion.worsening, confusion.sudden, rash.sudden, drowsiness.worsening, inconsolable_crying]
    rarely: [high_pitched_cry, floppy_baby, one_sided_weakness, papilloedema, phonophobia, cold_extremities, hearing_loss, joint_pain, back_pain, sore_throat, leg_pain, ear_pain, double_vision, pallor, rigors, diarrhoea, cough, runny_nose, dizziness, unresponsive, tonic_clonic_seizure, speech_difficulty, flu_like_symptoms, mottled_skin, blurred_vision, abdominal_pain, ear_discharge, fewer_wet_nappies, projectile_vomiting, occipital_headache, frontal_headache, nasal_congestion, weak_suck, back_arching, grunting, breathing_pauses, jaundice, hypothermia, low_grade_fever, productive_cough, leg_rash, trunk_rash, spreading_rash, maculopapular_rash, facial_droop, dehydration, shortness_of_breath, head_injury, focal_seizure, unsteady_gait, sinus_pain, psychomotor_slowing, weak_cry, staring_spells]
viral_meningitis:
  name: Viral meningitis
  synonyms: [aseptic meningitis, enteroviral meningitis]
  icd10: A87.9
  snomed: 58170007
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {0-44: typical, 45-: possible}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now, as only tests can tell this from bacterial meningitis.
  risks: {sick_contact: 2, recent_infection: 2, daycare: 1.5, swimming: 1.5, crowded_living: 2}
  findings:
    always: [headache]
    most: [fever, neck_stiffness, photophobia]
    often: [nausea, vomiting, malaise, meningism, headache.severe, muscle_aches, low_grade_fever, fatigue, headache.both_sides, headache.constant]
    sometimes: [neck_pain, sore_throat, maculopapular_rash, diarrhoea, runny_nose, irritability, loss_of_appetite, chills, phonophobia, pain_on_eye_movement, drowsiness, frontal_headache, rash, flu_like_symptoms, headache.worsening, headache.throbbing, headache.gradual, headache.sudden, headache.dull, headache.head_movement, headache.moderate]
    rarely: [cough, abdominal_pain, back_pain, dizziness, pain_behind_eye, high_fever, generalized_weakness, poor_feeding, excessive_crying, occipital_headache, nasal_congestion, red_eye, mouth_ulcers, sweating, sneezing, swollen_lymph_nodes, parotid_swelling, genital_blisters, vesicles, joint_pain, lightheadedness, blurred_vision, insect_bite]
cryptococcal_meningitis:
  name: Cryptococcal meningitis
  common: Fungal meningitis
  synonyms: [cryptococcosis, cryptococcal meningoencephalitis]
  icd10: B45.1
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {10-19: rare, 20-: typical}
  course: weeks
  onset: gradual
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department today, and mention anything that weakens the immune system.
  risks: {hiv: 60, immunosuppressed: 15, organ_transplant: 8, steroids: 3, bird_contact: 2}
  findings:
    always: [headache]
    most: [fever, headache.worsening]
    often: [confusion, malaise, nausea, vomiting, neck_stiffness, fatigue, headache.constant, headache.gradual]
    sometimes: [photophobia, blurred_vision, double_vision, papilloedema, behaviour_change, weight_loss, reduced_consciousness, memory_loss, headache.severe, headache.dull, headache.both_sides, low_grade_fever, drowsiness, irritability]
    rarely: [seizure, dimpled_bumps, cough, night_sweats, loss_of_appetite, hearing_loss, dizziness, unsteady_gait, white_mouth_patches]
encephalitis:
  name: Encephalitis
  common: Inflammation of the brain
  synonyms: [viral encephalitis, herpes simplex encephalitis, hsv encephalitis, meningoencephalitis]
  icd10: G04.90
  snomed: 45170000
  prevalence: rare
  severity: severe
  acuteness: acute
  course: hours-weeks
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now for fever with confusion, odd behaviour or a fit.
  risks: {immunosuppressed: 2, recent_infection: 1.5, cold_sore_history: 2, recent_travel: 1.5, outdoors: 1.5}
  findings:
    most: [fever, confusion, headache]
    often: [behaviour_change, seizure, reduced_consciousness, vomiting, nausea, drowsiness, confusion.worsening, confusion.sudden, malaise, fatigue]
    sometimes: [aphasia, memory_loss, hallucinations, focal_seizure, one_sided_weakness, agitation, neck_stiffness, photophobia, epileptic_aura, high_fever, daytime_sleepiness, hyperreflexia, irritability, tonic_clonic_seizure, muscle_aches, flu_like_symptoms, word_finding_difficulty, speech_difficulty, disorganised_thinking, sudden_confusion, headache.severe, headache.worsening, headache.constant, confusion.gradual, behaviour_change.sudden, low_grade_fever, short_term_memory_loss, tremor, insect_bite]
    rarely: [ataxia, paranoia, slurred_speech, chills, loss_of_appetite, arm_weakness, facial_droop, disinhibition, aggression, amnesia, dizziness, fainting, unresponsive, automatisms, staring_spells, generalized_weakness, unsteady_gait, rash, sore_throat, restlessness, delusions, prolonged_seizure, urinary_incontinence, myoclonus, anxiety, insomnia, mood_swings, diarrhoea, cough, runny_nose, lip_blisters, poor_feeding, neck_pain, poor_concentration, apathy, fluctuating_confusion, double_vision, blurred_vision, leg_weakness, involuntary_movements, loss_of_smell, sweating, tick_bite, animal_bite]
autoimmune_encephalitis:
  name: Autoimmune encephalitis
  synonyms: [anti nmda receptor encephalitis, limbic encephalitis]
  icd10: G04.81
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {2-11: possible, 12-39: typical, 40-: possible}
  sex: {male: 0.3}
  course: days-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now for fast changes in behaviour with fits or odd movements.
  risks: {recent_infection: 2, cancer: 2, ovarian_cyst_history: 3, cancer_immunotherapy: 5}
  findings:
    most: [behaviour_change, memory_loss, seizure, confusion]
    often: [hallucinations, paranoia, agitation, orofacial_dyskinesia, insomnia, headache, speech_difficulty]
    sometimes: [catatonia, fever, reduced_consciousness, tachycardia, labile_blood_pressure, anxiety, dystonia, delusions, aggression, disorganised_thinking, short_term_memory_loss, involuntary_movements, focal_seizure, flu_like_symptoms, drowsiness, mood_swings, auditory_hallucinations, rigidity]
    rarely: [fainting, drooling, sweating, tonic_clonic_seizure]
brain_abscess:
  name: Brain abscess
  synonyms: [cerebral abscess, intracranial abscess]
  icd10: G06.0
  snomed: 60404007
  prevalence: very_rare
  severity: severe
  acuteness: acute
  sex: {female: 0.5}
  course: days-weeks
  onset: gradual
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now for a brain scan.
  risks: {recent_ear_or_sinus_infection: 10, immunosuppressed: 5, hiv: 5, congenital_heart_disease: 8, injecting_drugs: 4,
    recent_dental_work: 4, earlier_ear_infections: 5, poor_dental_care: 3, diabetes: 2, recent_pneumonia: 2, earlier_brain_injury: 4}
  findings:
    most: [headache, headache.worsening]
    often: [fever, one_sided_weakness, confusion, vomiting, nausea, headache.severe, headache.one_side, headache.constant, drowsiness]
    sometimes: [seizure, papilloedema, aphasia, reduced_consciousness, neck_stiffness, ataxia, behaviour_change, ear_pain, ear_discharge, sinus_pain, hemianopia, arm_weakness, leg_weakness, focal_seizure, malaise, fatigue, blurred_vision, slurred_speech, prolonged_fever, low_grade_fever, headache.dull, headache.gradual, headache.morning, frontal_headache, temporal_headache, muscle_weakness.one_side, muscle_weakness.gradual, muscle_weakness.worsening, tonic_clonic_seizure, unsteady_gait, ear_discharge.one_side]
    rarely: [chills, facial_droop, numbness, photophobia, smelly_ear_discharge, hand_weakness, toothache, hearing_loss, dizziness, vertigo, double_vision, memory_loss, loss_of_appetite, weight_loss, irritability, nasal_congestion, thick_nasal_discharge, incoordination, night_sweats, cough, head_injury, generalized_weakness]
spinal_epidural_abscess:
  name: Spinal epidural abscess
  common: Abscess beside the spinal cord
  synonyms: [epidural abscess]
  icd10: G06.1
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {10-29: possible, 30-: typical}
  course: days-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now for back pain with fever or weakness.
  risks: {injecting_drugs: 20, spinal_procedure: 12, diabetes: 4, immunosuppressed: 3, recent_skin_infection: 3, dialysis: 4,
    heavy_drinking: 2, venous_line: 4, drug_use: 4, bone_hardware: 3}
  findings:
    always: [back_pain]
    most: [fever, spine_tenderness, back_pain.severe, back_pain.worsening]
    often: [both_legs_weak, leg_numbness, lower_back_pain, back_pain.constant, back_pain.at_night, raised_inflammatory_markers, leg_weakness, malaise]
    sometimes: [urinary_retention, urinary_incontinence, chills, sensory_level, neck_pain, hyperreflexia, sciatic_pain, saddle_numbness, upper_back_pain, faecal_incontinence, fatigue, tingling, sweating, night_sweats, difficulty_urinating, leg_tingling, leg_pain, unsteady_gait, muscle_weakness.worsening, muscle_weakness.both_sides, back_pain.to_leg, back_pain.movement, back_pain.gradual, constipation, low_grade_fever]
    rarely: [leg_heaviness, urinary_hesitancy, arm_weakness, neck_stiffness, headache, abdominal_pain, weight_loss, loss_of_appetite, rigors, boil, paralysis, confusion, generalized_weakness]
tuberculous_meningitis:
  name: Tuberculous meningitis
  synonyms: [tb meningitis]
  icd10: A17.0
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: weeks
  onset: gradual
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now, and mention any contact with tuberculosis.
  risks: {tuberculosis_contact: 20, tuberculosis_history: 20, hiv: 10, immunosuppressed: 4, travel_south_asia: 5, travel_africa: 5,
    recent_travel: 2, crowded_living: 2, homeless: 3, asian_ancestry: 3}
  findings:
    most: [headache, fever, neck_stiffness, headache.worsening]
    often: [vomiting, nausea, confusion, weight_loss, malaise, loss_of_appetite, fatigue, low_grade_fever, drowsiness, headache.gradual, headache.constant]
    sometimes: [night_sweats, cough, double_vision, ophthalmoplegia, reduced_consciousness, seizure, behaviour_change, photophobia, meningism, one_sided_weakness, prolonged_fever, irritability, headache.severe, headache.dull, fever.evening, apathy]
    rarely: [chills, blurred_vision, facial_droop, cervical_lymphadenopathy, muscle_aches, generalized_weakness, poor_feeding, back_pain, neck_pain, unsteady_gait]
neurosyphilis:
  name: Neurosyphilis
  common: Syphilis of the nervous system
  synonyms: [tabes dorsalis, tertiary syphilis]
  icd10: A52.3
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {20-34: possible, 35-: typical}
  sex: {female: 0.4}
  course: months-years
  onset: gradual
  triage: consultation_24
  snomed: 26039008
  specialist: neurologist
  hint: See a doctor promptly for blood tests, as antibiotics stop further damage.
  risks: {earlier_sti: 15, hiv: 10, sex_between_men: 5, unprotected_sex: 4}
  findings:
    often: [ataxia, position_sense_loss, nerve_pain, leg_pain, abnormal_pupil, hyporeflexia, memory_loss, behaviour_change]
    sometimes: [urinary_incontinence, foot_numbness, leg_tingling, pinpoint_pupils, recurrent_falls, headache, blurred_vision, hearing_loss, irritability, erectile_difficulty, confusion, delusions, disinhibition, unsteady_gait, dizziness, loss_of_daily_skills, leg_pain.shooting]
    rarely: [grandiosity, slurred_speech, tremor, seizure, fall, joint_swelling, abdominal_pain, vision_loss, tinnitus, paranoia,
      low_mood, urinary_retention, unaware_of_decline]
