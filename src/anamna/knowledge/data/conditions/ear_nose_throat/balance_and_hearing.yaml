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
  course: hours-years
  pattern: episodic
  sex: {male: 0.5}
  triage: consultation
  specialist: general_practitioner
  hint: Move slowly and see a clinician, who can often cure it with a simple head manoeuvre.
  risks: {migraine_history: 1.5, osteoporosis_history: 1.5, recent_cold: 1.2, earlier_brain_injury: 2, recent_dental_work: 1.5, immobility: 1.5}
  findings:
    always: [vertigo]
    most: [positional_vertigo, dizziness.head_movement, dizziness.lasts_seconds, dizziness.episodic]
    often: [nausea, nystagmus, dizziness.lying_down, dizziness.sudden, unsteady_gait, dizziness.bending, dizziness.standing_up, dizziness.movement]
    sometimes: [vomiting, dizziness.morning, lightheadedness, dizziness.better_rest, dizziness.lasts_minutes, dizziness.severe, dizziness.at_night, blurred_vision, dizziness.overhead, nausea.episodic, dizziness.better_lying]
    rarely: [head_injury, fall, anxiety, headache, sweating, pallor, recurrent_falls, palpitations, fatigue, head_tilt, retching, generalized_weakness, neck_pain]
menieres_disease:
  name: Meniere's disease
  synonyms: [meniere disease, endolymphatic hydrops, menieres syndrome]
  icd10: H81.09
  snomed: 13445001
  prevalence: moderate
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {30-64: typical, 18-29: possible, 65-: possible}
  course: days-years
  pattern: episodic
  triage: consultation
  specialist: ent_specialist
  hint: Lie still during attacks, do not drive when dizzy and ask for a hearing test.
  risks: {migraine_history: 1.5, family_same_problem: 2, stress: 1.3, caffeine: 1.3, thyroid_disease: 1.3, autoimmune_disease: 1.5}
  findings:
    always: [vertigo]
    most: [tinnitus, hearing_loss, ear_fullness, nausea, dizziness.episodic, dizziness.lasts_hours, hearing_loss.one_side]
    often: [vomiting, fluctuating_hearing, sensorineural_hearing_loss, unsteady_gait, tinnitus.one_side, dizziness.sudden, dizziness.severe, tinnitus.episodic, ear_fullness.one_side, vomiting.episodic, nausea.episodic, hearing_loss.episodic]
    sometimes: [nystagmus, sweating, dizziness.lasts_minutes, phonophobia, lightheadedness, dizziness.head_movement, hearing_loss.worsening, tinnitus.constant, tinnitus.worsening, ear_fullness.episodic, dizziness.movement]
    rarely: [fall, headache, ear_pain, anxiety, pallor, diarrhoea, fatigue, blurred_vision, recurrent_falls, ataxia, trouble_hearing_in_noise, retching, poor_concentration, ear_popping, generalized_weakness, palpitations, drowsiness, sudden_hearing_loss]
vestibular_neuritis:
  name: Vestibular neuritis
  common: Inflamed balance nerve
  synonyms: [vestibular neuronitis, acute unilateral vestibulopathy]
  icd10: H81.20
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {25-64: typical, 13-24: possible, 65-: possible}
  course: hours-weeks
  onset: sudden
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor today, as sudden lasting vertigo must be told apart from a stroke.
  risks: {recent_cold: 5, recent_infection: 3, recent_sore_throat: 3}
  findings:
    always: [vertigo]
    most: [nausea, vomiting, unsteady_gait, nystagmus, dizziness.constant, dizziness.head_movement, dizziness.severe]
    often: [dizziness.sudden]
    sometimes: [sweating, blurred_vision, malaise, pallor, lightheadedness, dizziness.movement, dizziness.walking, ataxia, retching, too_weak_to_stand, sudden_imbalance, dizziness.better_rest, dizziness.better_lying, dizziness.standing_up, dizziness.worsening, vomiting.sudden]
    rarely: [headache, fatigue, fall, runny_nose, sore_throat, anxiety, loss_of_appetite, generalized_weakness, nasal_congestion, cough, positional_vertigo, poor_concentration, flu_like_symptoms, fever, persistent_vomiting, dehydration, palpitations]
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
  course: hours-weeks
  onset: sudden
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor today, as vertigo with hearing loss needs prompt treatment.
  risks: {recent_cold: 5, recent_ear_or_sinus_infection: 4, recent_infection: 2}
  findings:
    always: [vertigo]
    most: [hearing_loss, nausea, unsteady_gait, tinnitus, dizziness.constant, hearing_loss.one_side]
    often: [vomiting, nystagmus, dizziness.head_movement, ear_fullness, sensorineural_hearing_loss, dizziness.sudden, dizziness.severe, tinnitus.one_side]
    sometimes: [ear_pain, low_grade_fever, headache, malaise, sudden_hearing_loss, runny_nose, dizziness.movement, sudden_imbalance, hearing_loss.sudden, dizziness.better_rest, ear_fullness.one_side]
    rarely: [ear_discharge, sweating, blurred_vision, fatigue, nasal_congestion, fever, ataxia, retching, sore_throat, cough, fall, positional_vertigo, pallor, flu_like_symptoms, loss_of_appetite, muscle_aches, too_weak_to_stand, lightheadedness]
sudden_sensorineural_hearing_loss:
  name: Sudden sensorineural hearing loss
  common: Sudden deafness
  synonyms: [sshl, idiopathic sudden hearing loss]
  icd10: H91.20
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {40-: typical, 13-39: possible}
  course: hours-weeks
  onset: sudden
  triage: consultation_24
  specialist: ent_specialist
  hint: Be seen today, as treatment works best when started in the first days.
  risks: {recent_cold: 2, diabetes: 1.5}
  findings:
    always: [hearing_loss]
    most: [sudden_hearing_loss, hearing_loss.one_side, tinnitus, ear_fullness, sensorineural_hearing_loss, hearing_loss.sudden]
    often: [tinnitus.one_side, ear_fullness.one_side, ear_fullness.sudden]
    sometimes: [vertigo, dizziness, unsteady_gait, hearing_loss.morning, hearing_loss.painless, hearing_loss.constant, dizziness.mild]
    rarely: [nausea, ear_pain, ear_popping, anxiety, headache, phonophobia, vomiting]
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
  risks: {loud_noise: 1.5, diabetes: 1.3, hypertension: 1.2, ototoxic_drugs: 1.5}
  findings:
    always: [hearing_loss]
    most: [hearing_loss.both_sides, trouble_hearing_in_noise, sensorineural_hearing_loss, hearing_loss.gradual]
    often: [tinnitus, hearing_loss.worsening]
    sometimes: [social_withdrawal, hearing_loss.mild, tinnitus.both_sides]
    rarely: [phonophobia, low_mood, dizziness, irritability, unsteady_gait, anxiety, memory_loss, poor_concentration, ear_fullness]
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
    often: [trouble_hearing_in_noise, hearing_loss.gradual, tinnitus.both_sides, tinnitus.gradual, tinnitus.constant]
    sometimes: [ear_fullness, phonophobia, hearing_loss.worsening, hearing_loss.painless]
    rarely: [insomnia, irritability, headache, anxiety, poor_concentration, social_withdrawal]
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
    most: [hearing_loss.worsening, hearing_loss.both_sides, hearing_loss.gradual]
    often: [tinnitus, conductive_hearing_loss, hearing_loss.one_side]
    sometimes: [trouble_hearing_in_noise, tinnitus.both_sides, dizziness, dizziness.episodic, dizziness.mild, tinnitus.one_side, tinnitus.constant, hearing_loss.painless]
    rarely: [ear_fullness, vertigo, soft_voice, unsteady_gait, lightheadedness]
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
    most: [hearing_loss.one_side, tinnitus, tinnitus.one_side, sensorineural_hearing_loss, hearing_loss.worsening, hearing_loss.gradual]
    often: [unsteady_gait, dizziness, tinnitus.gradual, trouble_hearing_in_noise, tinnitus.constant]
    sometimes: [facial_numbness, ear_fullness, headache, vertigo, dizziness.episodic, unsteady_gait.episodic, ear_fullness.one_side, numbness.one_side, unsteady_gait.gradual, unsteady_gait.worsening, dizziness.gradual, dizziness.mild, unsteady_gait.at_night, hearing_loss.mild]
    rarely: [facial_droop, nystagmus, ear_pain, ataxia, nausea, facial_pain, double_vision, loss_of_taste, tingling, sudden_hearing_loss, vomiting, blurred_vision, incoordination, recurrent_falls, dry_eyes, difficulty_swallowing, lightheadedness, occipital_headache, fatigue, fall, facial_spasms]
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
  risks: {loud_noise: 4, stress: 1.5, ototoxic_drugs: 3, earlier_brain_injury: 2}
  findings:
    always: [tinnitus]
    often: [tinnitus.both_sides, tinnitus.at_night, tinnitus.constant]
    sometimes: [hearing_loss, insomnia, anxiety, poor_concentration, phonophobia, tinnitus.one_side, tinnitus.stress]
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
  course: days-weeks
  triage: emergency
  specialist: ent_specialist
  hint: Be seen now, as antiviral treatment within three days protects the facial nerve.
  risks: {immunosuppressed: 3, earlier_chickenpox: 1.5}
  findings:
    always: [facial_droop]
    most: [ear_pain, ear_blisters, whole_side_facial_palsy, ear_pain.one_side]
    often: [vesicles, hearing_loss, vertigo, tinnitus, loss_of_taste, dizziness, facial_droop.one_side, ear_pain.severe]
    sometimes: [facial_pain, dry_eyes, phonophobia, nausea, mouth_ulcers, low_grade_fever, drooling, headache, rash, vomiting, unsteady_gait, outer_ear_swelling, ear_pain.burning, malaise, facial_numbness, crusting]
    rarely: [watery_eyes, slurred_speech, sore_throat, ear_discharge, facial_rash, hoarseness, fever]
