postpartum_haemorrhage:
  name: Postpartum haemorrhage
  common: Heavy bleeding after birth
  synonyms: [postpartum hemorrhage, pph, uterine atony, retained placenta]
  icd10: O72.1
  snomed: 47821001
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours-weeks
  triage: emergency_ambulance
  specialist: obstetrician
  hint: Call an ambulance and lie down with your legs raised.
  requires: [postpartum]
  risks: {several_births: 2, bleeding_disorder: 3, anticoagulants: 2, multiple_pregnancy: 2, difficult_birth: 3, infection_at_birth: 2,
    earlier_caesarean: 1.5, excess_amniotic_fluid: 2, fibroids_history: 2, earlier_preeclampsia: 2, obesity: 1.5, large_baby: 3,
    low_lying_placenta: 3, womb_procedure: 1.5, earlier_birth_haemorrhage: 3}
  findings:
    always: [vaginal_bleeding]
    most: [heavy_vaginal_bleeding, bleeding_after_birth, boggy_uterus]
    often: [vaginal_clots, lightheadedness, tachycardia, pallor, vaginal_bleeding.sudden, vaginal_bleeding.constant,
      vaginal_bleeding.severe, dizziness, enlarged_uterus]
    sometimes: [low_blood_pressure, pelvic_pain, generalized_weakness, cold_sweat, fainting, heavy_bleeding,
      passing_tissue, sweating, palpitations, fatigue, nausea, vaginal_bleeding.painless]
    rarely: [confusion, shortness_of_breath, thirst, drowsiness, anxiety, restlessness, blurred_vision,
      abdominal_cramps, reduced_urine_output, headache]
postpartum_endometritis:
  name: Postpartum endometritis
  common: Womb infection after birth
  synonyms: [endometritis, puerperal sepsis, puerperal fever]
  icd10: O86.12
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours-weeks
  triage: emergency
  raise_to: {emergency_ambulance: [confusion, low_blood_pressure]}
  specialist: obstetrician
  hint: Go to your maternity unit or an emergency department today, as this needs antibiotics quickly.
  requires: [postpartum]
  risks: {earlier_caesarean: 5, recent_surgery: 2, diabetes: 1.5, infection_at_birth: 5, difficult_birth: 3,
    obesity: 1.5, womb_procedure: 3}
  findings:
    always: [fever]
    most: [pelvic_pain, uterine_tenderness, foul_lochia, tachycardia]
    often: [chills, malaise, lower_abdominal_tenderness, high_white_count, purulent_vaginal_discharge,
      vaginal_discharge, pelvic_pain.constant, pelvic_pain.dull, suprapubic_pain]
    sometimes: [vaginal_bleeding, boggy_uterus, high_fever, headache, loss_of_appetite, bleeding_after_birth,
      pelvic_pain.cramping, pelvic_pain.worsening, low_grade_fever, nausea, fatigue, enlarged_uterus,
      raised_inflammatory_markers]
    rarely: [vomiting, rigors, sweating, lower_back_pain, constipation, abdominal_distension, muscle_aches,
      generalized_weakness, painful_urination, heavy_vaginal_bleeding, vaginal_clots, palpitations, flu_like_symptoms]
baby_blues:
  name: Postpartum blues
  common: Baby blues
  synonyms: [maternity blues, postnatal blues]
  icd10: O90.6
  snomed: 279225001
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: days
  triage: self_care
  raise_to: {consultation: [low_mood.weeks, low_mood.months, anhedonia, hopelessness], emergency: [thoughts_of_harming_others, hallucinations, suicide_plan]}
  specialist: general_practitioner
  remote: true
  hint: Rest and accept help, and talk to a midwife or doctor if it lasts beyond two weeks or you feel unable to cope.
  requires: [postpartum]
  findings:
    most: [tearfulness, mood_swings]
    often: [irritability, anxiety, low_mood, fatigue, insomnia, low_mood.mild]
    sometimes: [poor_concentration, loss_of_appetite, feeling_overwhelmed, broken_sleep, restlessness,
      excessive_worry, mood_swings.episodic]
    rarely: [headache, poor_bonding]
retained_products_of_conception:
  name: Retained products of conception
  common: Pregnancy tissue left in the womb
  synonyms: [retained placental tissue, rpoc]
  icd10: O72.2
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {15-48: typical}
  sex: {male: 0}
  course: days-weeks
  triage: consultation_24
  raise_to: {emergency: [heavy_vaginal_bleeding, fever, lightheadedness]}
  specialist: gynaecologist
  hint: Call your maternity unit or doctor today, as you may need a scan.
  risks: {postpartum: 20, recent_pregnancy_loss: 40, womb_procedure: 3, earlier_miscarriage: 2}
  findings:
    always: [vaginal_bleeding]
    most: [pelvic_pain]
    often: [vaginal_clots, pelvic_pain.cramping, enlarged_uterus, uterine_tenderness, bleeding_after_birth]
    sometimes: [passing_tissue, heavy_vaginal_bleeding, fever, smelly_vaginal_discharge, open_cervix, fatigue,
      vaginal_bleeding.constant, vaginal_bleeding.episodic, vaginal_spotting, abdominal_cramps]
    rarely: [low_milk_supply, pallor, lightheadedness, generalized_weakness, lower_back_pain, chills, nausea]
postpartum_eclampsia:
  name: Postpartum eclampsia
  common: Seizure after giving birth
  synonyms: [puerperal eclampsia]
  icd10: O15.2
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: obstetrician
  hint: Call an ambulance, lay her on her side and say that she has just given birth.
  requires: [postpartum]
  risks: {earlier_preeclampsia: 8, hypertension: 3, obesity: 1.5, epilepsy_history: 0.3}
  findings:
    always: [seizure]
    most: [tonic_clonic_seizure, high_blood_pressure, headache, postictal_state]
    often: [headache.severe, blurred_vision, peripheral_oedema, confusion, drowsiness, very_high_blood_pressure,
      proteinuria, hyperreflexia]
    sometimes: [flashes, nausea, vomiting, epigastric_pain, face_swelling, hand_swelling, tongue_biting,
      reduced_consciousness, unresponsive, vision_loss, headache.throbbing]
    rarely: [agitation, dizziness, urinary_incontinence, shortness_of_breath, photophobia, right_upper_abdominal_pain]
