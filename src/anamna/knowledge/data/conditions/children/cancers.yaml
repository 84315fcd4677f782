wilms_tumour:
  name: Wilms tumour
  common: Kidney cancer of childhood
  synonyms: [wilms tumor, nephroblastoma]
  icd10: C64.9
  snomed: 302849000
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {3m-11m: possible, 1-5: typical, 6-10: possible, 11-17: rare}
  course: days-months
  onset: gradual
  triage: consultation_24
  specialist: paediatrician
  hint: Have a lump in your child's belly examined within a day.
  risks: {overgrowth_syndrome: 60, undescended_testicle_history: 3, large_baby: 1.5}
  findings:
    most: [abdominal_mass.painless, abdominal_mass.one_side, abdominal_mass]
    often: [abdominal_distension, abdominal_pain, abdominal_mass.hard, abdominal_distension.one_side, flank_mass]
    sometimes: [blood_in_urine, high_blood_pressure, fever, loss_of_appetite, constipation, upper_abdominal_mass,
      painless_haematuria, low_grade_fever, abdominal_mass.growing, flank_pain, vomiting, abdominal_pain.one_side]
    rarely: [weight_loss, pallor, fatigue, nausea, malaise, irritability, dark_urine, abdominal_tenderness, bloating,
      left_upper_abdominal_pain, right_upper_abdominal_pain, anaemia_on_test, headache, cough, shortness_of_breath,
      scrotal_swelling, fall, abdominal_injury, frequent_urination, bag_of_worms]
neuroblastoma:
  name: Neuroblastoma
  synonyms: [adrenal neuroblastoma]
  icd10: C74.90
  snomed: 432328008
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {0-3: typical, 4-9: possible}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  specialist: paediatrician
  hint: Have a lump in your child's belly examined within a day.
  risks: {overgrowth_syndrome: 4}
  findings:
    most: [abdominal_mass]
    often: [weight_loss, fever, abdominal_distension, abdominal_pain, bone_pain, irritability, pallor, fatigue,
      loss_of_appetite, abdominal_mass.hard, mass_crossing_midline]
    sometimes: [bruising, bulging_eye, high_blood_pressure, limp, constipation, hepatomegaly, flank_mass,
      failure_to_thrive, opsoclonus, abdominal_mass.fixed, leg_pain, recurrent_fever, prolonged_fever,
      low_grade_fever, malaise, poor_feeding, excessive_crying, generalized_weakness, anaemia_on_test,
      upper_abdominal_mass, vomiting, unsteady_gait]
    rarely: [myoclonus, nystagmus, ataxia, horner_syndrome, watery_diarrhoea, sweating, eyelid_swelling,
      both_legs_weak, flushing, back_pain, joint_pain, hip_pain, cannot_bear_weight, skin_lump, neck_lump,
      swollen_lymph_nodes, ptosis, leg_weakness, urinary_retention, cough, shortness_of_breath, night_sweats,
      chronic_diarrhoea, tachycardia, early_satiety, involuntary_movements, scalp_lump, blueberry_muffin_rash,
      insomnia, broken_sleep, tremor, bloating, abdominal_cramps, restlessness]
retinoblastoma:
  name: Retinoblastoma
  common: Eye cancer of childhood
  synonyms: [retinal tumour of childhood]
  icd10: C69.20
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-3: typical, 4-6: possible}
  course: weeks-months
  triage: consultation_24
  specialist: ophthalmologist
  hint: Have a white glow in your child's pupil examined within a day.
  risks: {family_same_problem: 10, family_cancer: 2}
  findings:
    most: [white_pupil.one_side, white_pupil]
    often: [squint]
    sometimes: [vision_loss, red_eye, vision_change, squint.one_side]
    rarely: [eye_pain, bulging_eye, nystagmus, abnormal_pupil, watery_eyes, eyelid_swelling, blurred_vision,
      dilated_pupils, irritability, photophobia, corneal_opacity]
