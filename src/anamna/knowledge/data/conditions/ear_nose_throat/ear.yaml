acute_otitis_media:
  name: Acute otitis media
  common: Middle ear infection
  synonyms: [otitis media, ear infection, aom]
  icd10: H66.90
  snomed: 3110003
  prevalence: very_common
  severity: moderate
  acuteness: acute
  ages: {6m-7: typical, 8-17: possible, 0-5m: possible, 18-: rare}
  course: hours-days
  triage: consultation_24
  specialist: general_practitioner
  hint: Give pain relief and have the ear looked at within a day or so.
  raise_to: {emergency: [swelling_behind_ear, ear_pushed_forward, neck_stiffness, facial_droop]}
  risks: {recent_cold: 4, daycare: 2, earlier_ear_infections: 3, passive_smoking: 1.5}
  findings:
    most: [ear_pain, fever, bulging_eardrum, ear_pain.one_side]
    often: [ear_tugging, irritability, runny_nose, nasal_congestion, cough, hearing_loss, excessive_crying,
      broken_sleep, loss_of_appetite, ear_fullness, fluid_behind_eardrum]
    sometimes: [ear_discharge, high_fever, vomiting, poor_feeding, headache, malaise, ear_pain.at_night,
      sore_throat]
    rarely: [diarrhoea, dizziness, tinnitus, hole_in_eardrum, cervical_lymphadenopathy]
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
  course: weeks-months
  triage: consultation
  specialist: general_practitioner
  hint: Ask for an ear and hearing check, though the fluid often clears within three months.
  risks: {earlier_ear_infections: 4, recent_cold: 3, recent_ear_or_sinus_infection: 4, daycare: 1.5,
    passive_smoking: 1.5, down_syndrome_history: 4}
  findings:
    most: [hearing_loss, fluid_behind_eardrum]
    often: [ear_fullness, ear_popping, conductive_hearing_loss, hearing_loss.both_sides]
    sometimes: [speech_delay, ear_pain, ear_tugging, nasal_congestion, poor_concentration,
      declining_performance, snoring, mouth_breathing]
    rarely: [tinnitus, unsteady_gait]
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
  course: days
  triage: consultation_24
  specialist: general_practitioner
  hint: Keep the ear dry, put nothing in it and see a clinician for ear drops.
  risks: {swimming: 6, ear_cleaning: 3, eczema_history: 2, diabetes: 1.5}
  findings:
    always: [ear_pain]
    most: [ear_pain_on_pulling, ear_pain.one_side, swollen_ear_canal]
    often: [itchy_ear, ear_discharge, ear_fullness, hearing_loss, ear_pain.touch]
    sometimes: [outer_ear_swelling, ear_pain.chewing, smelly_ear_discharge, jaw_pain]
    rarely: [low_grade_fever, cervical_lymphadenopathy, tinnitus]
necrotising_otitis_externa:
  name: Necrotising otitis externa
  common: Ear canal infection spreading to bone
  synonyms: [malignant otitis externa, skull base osteomyelitis]
  icd10: H60.20
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {60-: typical, 35-59: possible, 18-34: rare}
  course: days-weeks
  triage: emergency
  specialist: ent_specialist
  hint: Go to hospital today, as this infection needs scans and antibiotics by drip.
  risks: {diabetes: 20, immunosuppressed: 6}
  findings:
    always: [ear_pain]
    most: [ear_pain.severe, ear_discharge, ear_pain.one_side, ear_canal_granulation, ear_pain.at_night]
    often: [smelly_ear_discharge, headache, hearing_loss, swollen_ear_canal, ear_pain_on_pulling,
      ear_pain.worsening, ear_pain.chewing]
    sometimes: [facial_droop, fever, jaw_pain, outer_ear_swelling, high_blood_sugar,
      raised_inflammatory_markers]
    rarely: [trismus, hoarseness]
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
  course: days-weeks
  triage: emergency
  specialist: ent_specialist
  hint: Go to an emergency department now, as the infection can spread towards the brain.
  risks: {recent_ear_or_sinus_infection: 12, earlier_ear_infections: 3}
  findings:
    always: [swelling_behind_ear]
    most: [ear_pain, fever, ear_pushed_forward, bulging_eardrum]
    often: [ear_discharge, irritability, hearing_loss, high_fever, malaise, headache]
    sometimes: [ear_tugging, loss_of_appetite, outer_ear_swelling, vomiting, runny_nose]
    rarely: [facial_droop, vertigo]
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
  course: days-weeks
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Soften the wax with ear drops from a pharmacy, and do not use cotton buds.
  raise_to: {consultation_24: [sudden_hearing_loss]}
  risks: {ear_cleaning: 4}
  findings:
    most: [ear_fullness, hearing_loss, earwax]
    often: [hearing_loss.one_side, conductive_hearing_loss]
    sometimes: [itchy_ear, tinnitus, ear_pain]
    rarely: [dizziness, cough, ear_discharge]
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
  course: days-weeks
  remote: true
  triage: self_care
  specialist: general_practitioner
  hint: Swallow, yawn or gently pop the ears, and see a doctor if it lasts over three weeks.
  risks: {recent_cold: 4, hay_fever_history: 2.5, recent_flight: 2}
  findings:
    always: [ear_fullness]
    most: [ear_popping]
    often: [hearing_loss, nasal_congestion, ear_pain]
    sometimes: [tinnitus, runny_nose, fluid_behind_eardrum, dizziness, postnasal_drip, ear_pain.mild]
ear_barotrauma:
  name: Ear barotrauma
  common: Aeroplane ear
  synonyms: [otic barotrauma, barotitis media, airplane ear]
  icd10: T70.0
  prevalence: rare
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
    always: [ear_pain]
    most: [ear_fullness]
    often: [hearing_loss, ear_popping]
    sometimes: [tinnitus, nasal_congestion, fluid_behind_eardrum]
    rarely: [ear_bleeding, vertigo]
perforated_eardrum:
  name: Tympanic membrane perforation
  common: Burst eardrum
  synonyms: [perforated eardrum, ruptured eardrum]
  icd10: H72.90
  snomed: 60442001
  prevalence: moderate
  severity: moderate
  acuteness: acute
  course: hours-days
  onset: sudden
  triage: consultation_24
  specialist: general_practitioner
  hint: Keep the ear dry, use no drops and have it examined within a day.
  risks: {ear_cleaning: 6, recent_ear_or_sinus_infection: 4, diving: 4, loud_noise: 3, recent_flight: 2}
  findings:
    most: [hearing_loss, ear_pain, hole_in_eardrum, hearing_loss.one_side]
    often: [ear_discharge, ear_bleeding, tinnitus, conductive_hearing_loss]
    sometimes: [ear_fullness, direct_blow, sudden_hearing_loss, dizziness]
    rarely: [vertigo]
chronic_suppurative_otitis_media:
  name: Chronic suppurative otitis media
  common: Long-term draining ear
  synonyms: [chronic otitis media, csom]
  icd10: H66.3X9
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {1-39: typical, 40-: possible}
  course: weeks-years
  triage: consultation
  specialist: ent_specialist
  hint: Keep the ear dry and see a doctor for cleaning and treatment.
  risks: {earlier_ear_infections: 10, crowded_living: 2}
  findings:
    always: [ear_discharge]
    most: [hearing_loss, hole_in_eardrum]
    often: [conductive_hearing_loss, ear_discharge.one_side, ear_discharge.episodic]
    sometimes: [smelly_ear_discharge, tinnitus, ear_fullness]
    rarely: [ear_pain, dizziness]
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
  risks: {earlier_ear_infections: 8}
  findings:
    most: [smelly_ear_discharge, hearing_loss, hearing_loss.one_side, white_mass_behind_eardrum]
    often: [conductive_hearing_loss, ear_fullness, ear_discharge.one_side]
    sometimes: [tinnitus, ear_pain, vertigo, hole_in_eardrum]
    rarely: [facial_droop, headache, ear_canal_granulation]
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
bppv:
  name: Benign paroxysmal positional vertigo
  common: Positional vertigo
  synonyms: [bppv, benign positional vertigo]
  icd10: H81.10
  snomed: 111541001
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {45-: typical, 18-44: possible}
  course: days-weeks
  pattern: episodic
  sex: {male: 0.5}
  triage: consultation
  specialist: general_practitioner
  hint: Move slowly and see a clinician, who can often cure it with a simple head manoeuvre.
  risks: {migraine_history: 1.5, osteoporosis_history: 1.5}
  findings:
    always: [vertigo]
    most: [positional_vertigo, dizziness.head_movement, dizziness.lasts_seconds, dizziness.episodic]
    often: [nausea, nystagmus, dizziness.lying_down, dizziness.sudden, unsteady_gait]
    sometimes: [vomiting, dizziness.bending, dizziness.morning, lightheadedness, dizziness.better_rest]
    rarely: [head_injury, fall, anxiety]
menieres_disease:
  name: Meniere's disease
  synonyms: [meniere disease, endolymphatic hydrops, menieres syndrome]
  icd10: H81.09
  snomed: 13445001
  prevalence: moderate
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {30-64: typical, 18-29: possible, 65-: possible}
  course: weeks-years
  pattern: episodic
  triage: consultation
  specialist: ent_specialist
  hint: Lie still during attacks, do not drive when dizzy and ask for a hearing test.
  risks: {migraine_history: 1.5, family_same_problem: 2}
  findings:
    always: [vertigo]
    most: [tinnitus, hearing_loss, ear_fullness, nausea, dizziness.episodic, dizziness.lasts_hours,
      hearing_loss.one_side]
    often: [vomiting, fluctuating_hearing, sensorineural_hearing_loss, unsteady_gait, tinnitus.one_side,
      dizziness.sudden]
    sometimes: [nystagmus, sweating, dizziness.lasts_minutes, phonophobia]
    rarely: [fall, headache]
vestibular_neuritis:
  name: Vestibular neuritis
  common: Inflamed balance nerve
  synonyms: [vestibular neuronitis, acute unilateral vestibulopathy]
  icd10: H81.20
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {25-64: typical, 13-24: possible, 65-: possible}
  course: hours-days
  onset: sudden
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor today, as sudden lasting vertigo must be told apart from a stroke.
  risks: {recent_cold: 5, recent_infection: 3}
  findings:
    always: [vertigo]
    most: [nausea, vomiting, unsteady_gait, nystagmus, dizziness.constant, dizziness.head_movement,
      dizziness.severe]
    sometimes: [sweating, blurred_vision, malaise, pallor]
    rarely: [headache]
labyrinthitis:
  name: Labyrinthitis
  common: Inner ear infection
  synonyms: [viral labyrinthitis]
  icd10: H83.09
  snomed: 23919004
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {25-64: typical, 10-24: possible, 65-: possible}
  course: hours-days
  onset: sudden
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor today, as vertigo with hearing loss needs prompt treatment.
  risks: {recent_cold: 5, recent_ear_or_sinus_infection: 4, recent_infection: 2}
  findings:
    always: [vertigo]
    most: [hearing_loss, nausea, unsteady_gait, tinnitus, dizziness.constant, hearing_loss.one_side]
    often: [vomiting, nystagmus, dizziness.head_movement, ear_fullness, sensorineural_hearing_loss]
    sometimes: [ear_pain, low_grade_fever, headache, malaise, sudden_hearing_loss, runny_nose]
sudden_sensorineural_hearing_loss:
  name: Sudden sensorineural hearing loss
  common: Sudden deafness
  synonyms: [sshl, idiopathic sudden hearing loss]
  icd10: H91.20
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {40-: typical, 13-39: possible}
  course: hours-days
  onset: sudden
  triage: consultation_24
  specialist: ent_specialist
  hint: Be seen today, as treatment works best when started in the first days.
  risks: {recent_cold: 2, diabetes: 1.5}
  findings:
    always: [hearing_loss]
    most: [sudden_hearing_loss, hearing_loss.one_side, tinnitus, ear_fullness, sensorineural_hearing_loss]
    sometimes: [vertigo]
    rarely: [nausea]
presbycusis:
  name: Presbycusis
  common: Age-related hearing loss
  synonyms: [presbyacusis]
  icd10: H91.10
  snomed: 49526009
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {65-: typical, 50-64: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Book a hearing test, as hearing aids help most when started early.
  risks: {loud_noise: 1.5}
  findings:
    always: [hearing_loss]
    most: [hearing_loss.both_sides, trouble_hearing_in_noise, sensorineural_hearing_loss]
    often: [tinnitus, hearing_loss.worsening]
    sometimes: [social_withdrawal]
    rarely: [phonophobia]
noise_induced_hearing_loss:
  name: Noise-induced hearing loss
  common: Hearing damage from noise
  synonyms: [acoustic trauma, occupational hearing loss]
  icd10: H83.3X9
  snomed: 73415002
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {25-69: typical, 13-24: possible, 70-: possible}
  course: days-years
  sex: {female: 0.5}
  triage: consultation
  specialist: general_practitioner
  hint: Protect the ears from noise and book a hearing test.
  risks: {loud_noise: 25}
  findings:
    always: [hearing_loss]
    most: [tinnitus, hearing_loss.both_sides, sensorineural_hearing_loss]
    often: [trouble_hearing_in_noise, hearing_loss.gradual]
    sometimes: [ear_fullness, phonophobia]
otosclerosis:
  name: Otosclerosis
  common: Stiffened middle ear bone
  synonyms: [otospongiosis]
  icd10: H80.90
  snomed: 11543004
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {20-45: typical, 46-64: possible, 13-19: possible}
  course: months-years
  onset: gradual
  sex: {male: 0.5}
  triage: consultation
  specialist: ent_specialist
  hint: Book a hearing test, as hearing aids or surgery can help.
  risks: {family_same_problem: 8, pregnant: 2, postpartum: 2}
  findings:
    always: [hearing_loss]
    most: [conductive_hearing_loss, hearing_loss.worsening, hearing_loss.both_sides]
    often: [tinnitus]
    rarely: [dizziness, ear_fullness]
vestibular_schwannoma:
  name: Vestibular schwannoma
  common: Acoustic neuroma
  synonyms: [acoustic schwannoma, cerebellopontine angle tumour]
  icd10: D33.3
  snomed: 126949007
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {40-69: typical, 18-39: possible, 70-: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: ent_specialist
  hint: Ask for a hearing test and referral, as one-sided hearing loss needs a scan.
  findings:
    always: [hearing_loss]
    most: [hearing_loss.one_side, tinnitus, tinnitus.one_side, sensorineural_hearing_loss,
      hearing_loss.worsening]
    often: [unsteady_gait, dizziness]
    sometimes: [facial_numbness, ear_fullness, headache, vertigo]
    rarely: [facial_droop, nystagmus, ear_pain]
primary_tinnitus:
  name: Primary tinnitus
  common: Ringing in the ears with no serious cause
  synonyms: [subjective tinnitus, idiopathic tinnitus]
  icd10: H93.19
  snomed: 62452009
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {40-: typical, 13-39: possible}
  course: weeks-years
  remote: true
  triage: consultation
  specialist: general_practitioner
  hint: Use gentle background sound and book a hearing check if it carries on.
  risks: {loud_noise: 4, stress: 1.5, ototoxic_drugs: 3}
  findings:
    always: [tinnitus]
    often: [tinnitus.both_sides, tinnitus.at_night, tinnitus.constant]
    sometimes: [hearing_loss, insomnia, anxiety, poor_concentration, phonophobia]
    rarely: [pulsatile_tinnitus]
ramsay_hunt_syndrome:
  name: Ramsay Hunt syndrome
  common: Shingles of the ear and facial nerve
  synonyms: [herpes zoster oticus]
  icd10: B02.21
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {50-: typical, 13-49: possible}
  course: days
  triage: emergency
  specialist: ent_specialist
  hint: Be seen now, as antiviral treatment within three days protects the facial nerve.
  risks: {immunosuppressed: 3, earlier_chickenpox: 1.5}
  findings:
    always: [facial_droop]
    most: [ear_pain, ear_blisters, whole_side_facial_palsy, ear_pain.one_side]
    often: [vesicles, hearing_loss, vertigo, tinnitus, loss_of_taste]
    sometimes: [facial_pain, dry_eyes, phonophobia, nausea, mouth_ulcers, low_grade_fever, drooling]
travel_sickness:
  name: Motion sickness
  common: Travel sickness
  synonyms: [seasickness, car sickness, kinetosis]
  icd10: T75.3
  snomed: 37031009
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {2-12: typical, 13-49: possible, 50-: rare}
  course: hours
  remote: true
  triage: self_care
  specialist: pharmacist
  hint: Look at the horizon, get fresh air and ask a pharmacist about tablets before the next trip.
  risks: {migraine_history: 2, long_journey: 4, pregnant: 1.5}
  findings:
    always: [motion_sickness, nausea]
    often: [vomiting, dizziness, pallor, cold_sweat]
    sometimes: [headache, malaise, drooling, yawning, fatigue, vertigo]
