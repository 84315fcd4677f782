acute_otitis_media:
  name: Acute otitis media
  common: Middle ear infection
  synonyms: [otitis media, ear infection, aom]
  icd10: H66.90
  snomed: 3110003
  prevalence: very_common
  severity: moderate
  acuteness: acute
  ages: {0-5m: possible, 6m-9: typical, 10-: possible}
  course: hours-weeks
  triage: consultation_24
  specialist: general_practitioner
  hint: Give pain relief and have the ear looked at within a day or so.
  raise_to: {emergency: [swelling_behind_ear, ear_pushed_forward, neck_stiffness, facial_droop]}
  risks: {recent_cold: 4, daycare: 2, earlier_ear_infections: 3, passive_smoking: 1.5, formula_fed: 1.3, sick_contact: 1.3, recent_sore_throat: 2}
  findings:
    most: [ear_pain, fever, bulging_eardrum, ear_pain.one_side]
    often: [ear_tugging, irritability, runny_nose, nasal_congestion, cough, hearing_loss, excessive_crying, broken_sleep, loss_of_appetite, ear_fullness, fluid_behind_eardrum, low_grade_fever, ear_pain.sudden]
    sometimes: [ear_discharge, high_fever, vomiting, poor_feeding, headache, malaise, ear_pain.at_night, sore_throat, ear_pain.throbbing, fatigue, restlessness, insomnia, ear_pain.severe, ear_pain.sharp, ear_pain.worsening, ear_pain.lying_down, ear_pain.constant, ear_pain.both_sides, ear_pain.dull, ear_pain.moderate, hearing_loss.one_side, ear_discharge.one_side, excessive_crying.at_night, diarrhoea, worse_after_improving, excessive_crying.lying_down, inconsolable_crying]
    rarely: [dizziness, tinnitus, hole_in_eardrum, cervical_lymphadenopathy, ear_popping, red_eye, nausea, chills, abdominal_pain, drowsiness, eye_discharge, unsteady_gait, vertigo, sneezing, thick_nasal_discharge, ear_bleeding, sticky_eye, dry_cough, productive_cough, fewer_wet_nappies, jaw_pain, neck_pain]
otitis_media_with_effusion:
  name: Otitis media with effusion
  common: Glue ear
  synonyms: [serous otitis media, secretory otitis media]
  icd10: H65.90
  snomed: 80327007
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {1-8: typical, 9-17: possible, 18-: rare}
  course: weeks-years
  triage: consultation
  specialist: general_practitioner
  hint: Ask for an ear and hearing check, though the fluid often clears within three months.
  risks: {earlier_ear_infections: 4, recent_cold: 3, recent_ear_or_sinus_infection: 4, daycare: 1.5, passive_smoking: 1.5, down_syndrome_history: 4, hay_fever_history: 1.5}
  findings:
    most: [hearing_loss, fluid_behind_eardrum]
    often: [ear_fullness, ear_popping, conductive_hearing_loss, hearing_loss.both_sides]
    sometimes: [speech_delay, ear_pain, ear_tugging, nasal_congestion, poor_concentration, declining_performance, snoring, mouth_breathing, frequent_infections, runny_nose, speech_difficulty, hearing_loss.gradual, hearing_loss.mild, hearing_loss.episodic, hearing_loss.one_side]
    rarely: [tinnitus, unsteady_gait, irritability, behaviour_change, broken_sleep, cough, slurred_speech, learning_difficulty, dizziness, nasal_voice, incoordination, fluctuating_hearing, defiance, sneezing]
otitis_externa:
  name: Otitis externa
  common: Swimmer's ear
  synonyms: [outer ear infection, acute otitis externa, ear canal infection]
  icd10: H60.90
  snomed: 3135009
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {5-: typical, 1-4: possible}
  course: hours-weeks
  triage: consultation_24
  specialist: general_practitioner
  hint: Keep the ear dry, put nothing in it and see a clinician for ear drops.
  risks: {swimming: 6, ear_cleaning: 4, eczema_history: 2, diabetes: 1.5, psoriasis_history: 2, hot_tub: 2, fresh_water: 3}
  findings:
    most: [ear_pain.one_side, swollen_ear_canal, ear_discharge.one_side, ear_pain]
    often: [itchy_ear, ear_discharge, ear_fullness, hearing_loss, ear_pain.touch, ear_pain_on_pulling, ear_pain.severe, itchy_ear.one_side]
    sometimes: [outer_ear_swelling, ear_pain.chewing, smelly_ear_discharge, jaw_pain, itching, ear_pain.worsening, ear_pain.movement, ear_pain.sudden, ear_pain.constant, ear_pain.throbbing, ear_pain.gradual, ear_pain.lying_down, ear_pain.moderate, ear_pain.to_jaw, hearing_loss.one_side, ear_fullness.one_side,
      water_in_ear]
    rarely: [low_grade_fever, cervical_lymphadenopathy, tinnitus, ear_tugging, skin_swelling, skin_redness, headache, scaly_rash, crusting, insomnia, dizziness, fever, ear_bleeding, facial_pain, neck_pain, swelling_behind_ear, skin_pus, tender_lymph_nodes, malaise, trismus, irritability, broken_sleep, earwax]
necrotising_otitis_externa:
  name: Necrotising otitis externa
  common: Ear canal infection spreading to bone
  synonyms: [malignant otitis externa, skull base osteomyelitis]
  icd10: H60.20
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {60-: typical, 35-59: possible, 18-34: rare}
  course: days-months
  triage: emergency
  specialist: ent_specialist
  hint: Go to hospital today, as this infection needs scans and antibiotics by drip.
  risks: {diabetes: 20, immunosuppressed: 6, antibiotics: 2, swimming: 2, ear_cleaning: 2}
  findings:
    always: [ear_pain]
    most: [ear_pain.severe, ear_discharge, ear_pain.one_side, ear_canal_granulation, ear_pain.at_night]
    often: [smelly_ear_discharge, headache, hearing_loss, swollen_ear_canal, ear_pain_on_pulling, ear_pain.worsening, ear_pain.chewing, ear_pain.constant]
    sometimes: [facial_droop, fever, jaw_pain, outer_ear_swelling, high_blood_sugar, raised_inflammatory_markers, insomnia, ear_pain.throbbing, ear_pain.to_jaw, ear_fullness, temporal_headache, ear_discharge.one_side, malaise]
    rarely: [trismus, hoarseness, itchy_ear, difficulty_swallowing, dizziness, weight_loss, facial_pain]
mastoiditis:
  name: Acute mastoiditis
  common: Infection of the bone behind the ear
  synonyms: [mastoiditis]
  icd10: H70.009
  snomed: 386034005
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {6m-12: typical, 13-: possible}
  course: hours-weeks
  triage: emergency
  specialist: ent_specialist
  hint: Go to an emergency department now, as the infection can spread towards the brain.
  risks: {recent_ear_or_sinus_infection: 12, earlier_ear_infections: 3, antibiotics: 1.5, recent_cold: 2}
  findings:
    most: [ear_pain, fever, ear_pushed_forward, bulging_eardrum, ear_pain.one_side, swelling_behind_ear.one_side, swelling_behind_ear]
    often: [ear_discharge, irritability, hearing_loss, high_fever, malaise, headache, skin_redness, ear_discharge.one_side]
    sometimes: [ear_tugging, loss_of_appetite, outer_ear_swelling, vomiting, runny_nose, fatigue, poor_feeding, skin_swelling, skin_warmth, excessive_crying, ear_fullness, ear_pain.throbbing, ear_pain.worsening, ear_pain.severe, swelling_behind_ear.painful, ear_pain.constant, ear_pain.at_night, headache.one_side]
    rarely: [facial_droop, vertigo, neck_pain, cervical_lymphadenopathy, chills, skin_lump, neck_lump, nasal_congestion, tinnitus, smelly_ear_discharge, drowsiness, nausea, neck_stiffness, dizziness, cough, broken_sleep, spreading_redness, head_tilt, diarrhoea]
earwax_impaction:
  name: Cerumen impaction
  common: Earwax blockage
  synonyms: [impacted earwax, impacted cerumen, earwax build-up]
  icd10: H61.20
  snomed: 18070006
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {18-: typical, 1-17: possible}
  course: days-months
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Soften the wax with ear drops from a pharmacy, and do not use cotton buds.
  raise_to: {consultation_24: [sudden_hearing_loss]}
  risks: {ear_cleaning: 4, swimming: 1.5}
  findings:
    most: [ear_fullness, hearing_loss, earwax]
    often: [hearing_loss.one_side, conductive_hearing_loss, ear_fullness.one_side]
    sometimes: [itchy_ear, tinnitus, ear_pain, ear_pain.mild, hearing_loss.gradual, hearing_loss.sudden, hearing_loss.both_sides, tinnitus.one_side, ear_pain.one_side, ear_pain.dull,
      water_in_ear]
    rarely: [dizziness, cough, ear_discharge, itching, ear_popping, vertigo]
eustachian_tube_dysfunction:
  name: Eustachian tube dysfunction
  common: Blocked ear tube
  synonyms: [eustachian tube blockage]
  icd10: H69.90
  snomed: 56713002
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {13-: typical, 3-12: possible}
  course: days-months
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Swallow, yawn or gently pop the ears, and see a doctor if it lasts over three weeks.
  risks: {recent_cold: 4, hay_fever_history: 2.5, recent_flight: 2}
  findings:
    always: [ear_fullness]
    most: [ear_popping]
    often: [hearing_loss, nasal_congestion, ear_pain, ear_fullness.one_side]
    sometimes: [tinnitus, runny_nose, fluid_behind_eardrum, dizziness, postnasal_drip, ear_pain.mild, ear_fullness.both_sides, ear_fullness.episodic, hearing_loss.mild, hearing_loss.episodic]
    rarely: [sore_throat, sneezing, headache, unsteady_gait]
ear_barotrauma:
  name: Ear barotrauma
  common: Aeroplane ear
  synonyms: [otic barotrauma, barotitis media, airplane ear]
  icd10: T70.0
  prevalence: moderate
  severity: mild
  acuteness: acute
  course: hours-days
  onset: sudden
  triage: self_care
  specialist: general_practitioner
  hint: Use pain relief and avoid flying or diving until the ear clears.
  raise_to: {consultation_24: [ear_bleeding, ear_discharge, vertigo]}
  risks: {recent_flight: 30, diving: 30, recent_cold: 2}
  findings:
    most: [ear_fullness, ear_pain]
    often: [hearing_loss, ear_popping, ear_pain.sudden, ear_pain.sharp]
    sometimes: [tinnitus, nasal_congestion, fluid_behind_eardrum, dizziness, ear_pain.both_sides, ear_pain.one_side]
    rarely: [ear_bleeding, vertigo, sinus_pain, nosebleed]
perforated_eardrum:
  name: Tympanic membrane perforation
  common: Burst eardrum
  synonyms: [perforated eardrum, ruptured eardrum]
  icd10: H72.90
  snomed: 60442001
  prevalence: moderate
  severity: moderate
  acuteness: acute
  course: hours-weeks
  onset: sudden
  triage: consultation_24
  specialist: general_practitioner
  hint: Keep the ear dry, use no drops and have it examined within a day.
  risks: {ear_cleaning: 6, recent_ear_or_sinus_infection: 4, diving: 4, loud_noise: 3, recent_flight: 2}
  findings:
    most: [hearing_loss, ear_pain, hole_in_eardrum, hearing_loss.one_side]
    often: [ear_discharge, ear_bleeding, tinnitus, conductive_hearing_loss, ear_pain.sudden, ear_pain.sharp, ear_pain.one_side]
    sometimes: [ear_fullness, direct_blow, sudden_hearing_loss, dizziness, head_injury, face_injury]
    rarely: [vertigo, ear_popping, nausea, headache, fever]
chronic_suppurative_otitis_media:
  name: Chronic suppurative otitis media
  common: Long-term draining ear
  synonyms: [chronic otitis media, csom]
  icd10: H66.3X9
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {1-39: typical, 40-: possible}
  course: weeks-years
  triage: consultation
  specialist: ent_specialist
  hint: Keep the ear dry and see a doctor for cleaning and treatment.
  risks: {earlier_ear_infections: 8, crowded_living: 2, swimming: 4, recent_ear_or_sinus_infection: 4, recent_cold: 1.5}
  findings:
    always: [ear_discharge]
    most: [hole_in_eardrum, ear_discharge.painless, ear_discharge.one_side]
    often: [conductive_hearing_loss, ear_discharge.episodic, hearing_loss]
    sometimes: [smelly_ear_discharge, tinnitus, ear_fullness, hearing_loss.one_side, hearing_loss.gradual, hearing_loss.both_sides, ear_discharge.both_sides, ear_discharge.constant]
    rarely: [ear_pain, dizziness, nasal_congestion, fever, itchy_ear, irritability, speech_delay, headache, runny_nose, vertigo, ear_bleeding, declining_performance]
cholesteatoma:
  name: Cholesteatoma
  common: Skin growth in the middle ear
  icd10: H71.90
  snomed: 363668000
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {5-59: typical, 60-: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: ent_specialist
  hint: Ask for referral to an ear specialist, as the growth slowly damages the ear.
  raise_to: {emergency: [facial_droop, swelling_behind_ear]}
  risks: {earlier_ear_infections: 10, antibiotics: 2, recent_ear_or_sinus_infection: 3, down_syndrome_history: 3}
  findings:
    most: [smelly_ear_discharge, hearing_loss, hearing_loss.one_side, white_mass_behind_eardrum]
    often: [conductive_hearing_loss, ear_fullness, ear_discharge.one_side, hearing_loss.worsening, ear_discharge.painless, tinnitus, hearing_loss.gradual, ear_discharge.constant]
    sometimes: [ear_pain, vertigo, hole_in_eardrum, frequent_infections, dizziness, ear_discharge.episodic, ear_pain.dull, ear_pain.mild, ear_pain.one_side, tinnitus.one_side, dizziness.episodic]
    rarely: [facial_droop, headache, ear_canal_granulation, ear_bleeding, unsteady_gait, itchy_ear, loss_of_taste, fever, nausea]
ear_foreign_body:
  name: Foreign body in the ear
  common: Object stuck in the ear
  synonyms: [aural foreign body]
  icd10: T16.9
  snomed: 75441006
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {1-8: typical, 9-: possible}
  course: hours-days
  triage: consultation_24
  specialist: general_practitioner
  hint: Do not poke at it; have a clinician remove it, and go at once if it is a battery.
  findings:
    always: [object_in_ear]
    most: [ear_pain.one_side]
    often: [ear_pain, ear_fullness]
    sometimes: [hearing_loss, ear_discharge, itchy_ear, ear_tugging, tinnitus]
    rarely: [ear_bleeding]
auricular_perichondritis:
  name: Auricular perichondritis
  common: Infection of the outer ear
  synonyms: [perichondritis, infected ear piercing]
  icd10: H61.009
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {13-39: typical, 40-: possible, 5-12: possible}
  course: days
  triage: consultation_24
  specialist: general_practitioner
  hint: Take out any earring and see a doctor today, as ear cartilage is easily damaged.
  risks: {tattoo_or_piercing: 20, diabetes: 2, contact_sport: 2}
  findings:
    always: [outer_ear_swelling, ear_pain]
    most: [ear_pain_on_pulling, ear_pain.one_side]
    often: [skin_warmth, skin_redness]
    sometimes: [skin_pus, fever, ear_discharge, crusting]
otomycosis:
  name: Otomycosis
  common: Fungal ear infection
  synonyms: [fungal otitis externa]
  icd10: B36.9
  prevalence: rare
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {13-: typical, 3-12: possible}
  course: days-weeks
  triage: consultation
  specialist: general_practitioner
  hint: Keep the ear dry and see a clinician to have it cleaned and treated with antifungal drops.
  risks: {swimming: 3, antibiotics: 3, diabetes: 2, ear_cleaning: 2, immunosuppressed: 2}
  findings:
    always: [itchy_ear]
    most: [ear_fullness, mould_in_ear]
    often: [ear_discharge, hearing_loss, swollen_ear_canal]
    sometimes: [ear_pain, tinnitus]
auricular_haematoma:
  name: Auricular haematoma
  common: Blood blister of the outer ear
  synonyms: [auricular hematoma, cauliflower ear]
  icd10: S00.439
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {13-39: typical, 40-: possible, 5-12: possible}
  course: hours-days
  sex: {female: 0.3}
  onset: sudden
  triage: consultation_24
  specialist: ent_specialist
  hint: Be seen today, as the blood must be drained to save the shape of the ear.
  risks: {contact_sport: 20, anticoagulants: 2}
  findings:
    always: [outer_ear_swelling]
    most: [ear_pain, direct_blow]
    often: [bruising]
    sometimes: [head_injury, boil]
    rarely: [hearing_loss]
