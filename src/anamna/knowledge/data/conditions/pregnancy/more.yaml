cervical_insufficiency:
  name: Cervical insufficiency
  common: Weak cervix
  synonyms: [cervical incompetence, incompetent cervix]
  icd10: O34.30
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours-weeks
  triage: emergency
  requires: [pregnant]
  snomed: 17382005
  specialist: obstetrician
  hint: Call your maternity unit now and go in to be checked.
  risks: {earlier_miscarriage: 3, earlier_preterm_birth: 6, womb_procedure: 4, multiple_pregnancy: 2,
    marfan_or_ehlers_danlos: 4}
  findings:
    most: [pelvic_pressure]
    often: [vaginal_discharge, watery_vaginal_discharge, vaginal_spotting, open_cervix]
    sometimes: [lower_back_pain, abdominal_cramps, abdominal_pain.mild, bleeding_in_pregnancy, bloody_show, waters_broken]
    rarely: [vaginal_bulge, frequent_urination, irregular_contractions]
polyhydramnios:
  name: Polyhydramnios
  common: Too much fluid around the baby
  synonyms: [hydramnios]
  icd10: O40.9
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: days-weeks
  triage: consultation_24
  requires: [pregnant]
  snomed: 86203003
  specialist: obstetrician
  hint: Call your midwife or maternity unit today to arrange a scan.
  risks: {late_pregnancy: 8, early_pregnancy: 0.05, diabetes: 6, multiple_pregnancy: 5, excess_amniotic_fluid: 30}
  findings:
    most: [large_for_dates, abdominal_distension]
    often: [shortness_of_breath, peripheral_oedema, heartburn, abdominal_pain]
    sometimes: [orthopnoea, weight_gain, constipation, irregular_contractions, pelvic_pressure, back_pain,
      early_satiety, reduced_fetal_movements, abnormal_fetal_lie]
    rarely: [vulval_swelling, reduced_urine_output, frequent_urination]
choriocarcinoma:
  name: Choriocarcinoma
  common: Cancer of placental tissue
  synonyms: [gestational choriocarcinoma, gestational trophoblastic neoplasia]
  icd10: C58
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {16-50: typical}
  sex: {male: 0}
  course: weeks-months
  triage: consultation_24
  raise_to: {emergency: [heavy_vaginal_bleeding, haemoptysis, seizure]}
  snomed: 188188009
  specialist: gynaecologist
  hint: See a doctor today and ask for a pregnancy hormone test.
  risks: {recent_pregnancy_loss: 40, postpartum: 20, earlier_miscarriage: 4, earlier_molar_pregnancy: 150}
  findings:
    most: [vaginal_bleeding]
    often: [enlarged_uterus, pelvic_pain, cough, shortness_of_breath, fatigue, irregular_periods, bleeding_after_birth]
    sometimes: [haemoptysis, chest_pain, weight_loss, headache, nausea, vomiting, pelvic_mass, missed_period, heavy_vaginal_bleeding, pallor]
    rarely: [seizure, dizziness, palpitations, vaginal_discharge, breast_pain]
stillbirth:
  name: Intrauterine fetal death
  common: Loss of the baby in the womb
  synonyms: [fetal demise, intrauterine fetal demise, intrauterine death]
  icd10: O36.4
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {14-50: typical}
  sex: {male: 0}
  course: hours-weeks
  triage: emergency
  specialist: obstetrician
  hint: Go to the maternity unit now, as only a scan can show how the baby is.
  requires: [pregnant, late_pregnancy]
  risks: {diabetes: 3, hypertension: 2.5, smoking: 2, obesity: 2, multiple_pregnancy: 3, lupus_history: 3,
    thrombophilia: 2, earlier_preeclampsia: 2, stimulant_use: 2}
  findings:
    always: [fetal_heartbeat_absent]
    most: [reduced_fetal_movements]
    often: [small_for_dates]
    sometimes: [pregnancy_symptoms_gone, vaginal_bleeding, bloody_vaginal_discharge, abdominal_pain, contractions]
    rarely: [waters_broken, fever, malaise, high_blood_pressure, galactorrhoea, bruising]
