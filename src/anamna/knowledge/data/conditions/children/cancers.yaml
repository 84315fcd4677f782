wilms_tumour:
  name: Wilms tumour
  common: Kidney cancer of childhood
  synonyms: [wilms tumor, nephroblastoma]
  icd10: C64.9
  snomed: 302849000
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {1-5: typical, 6-10: possible}
  course: days-weeks
  onset: gradual
  triage: consultation_24
  specialist: paediatrician
  hint: Have a lump in your child's belly examined within a day.
  findings:
    always: [abdominal_mass]
    most: [flank_mass, abdominal_mass.painless, abdominal_mass.one_side]
    often: [abdominal_distension, abdominal_pain, abdominal_mass.hard, abdominal_distension.one_side]
    sometimes: [blood_in_urine, high_blood_pressure, fever, loss_of_appetite, constipation]
    rarely: [weight_loss, vomiting, pallor, fatigue, nausea, flank_pain, malaise]
neuroblastoma:
  name: Neuroblastoma
  synonyms: [adrenal neuroblastoma]
  icd10: C74.90
  snomed: 432328008
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-3: typical, 4-9: possible}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  specialist: paediatrician
  hint: Have a lump in your child's belly examined within a day.
  findings:
    most: [abdominal_mass]
    often: [weight_loss, fever, abdominal_distension, abdominal_pain, bone_pain, irritability, pallor, fatigue, loss_of_appetite, abdominal_mass.hard, mass_crossing_midline]
    sometimes: [bruising, bulging_eye, high_blood_pressure, limp, constipation, hepatomegaly, flank_mass, failure_to_thrive, opsoclonus, abdominal_mass.fixed]
    rarely: [myoclonus, nystagmus, ataxia, horner_syndrome, watery_diarrhoea, sweating, eyelid_swelling, both_legs_weak, flushing, vomiting, leg_pain]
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
    always: [white_pupil]
    most: [white_pupil.one_side]
    often: [squint]
    sometimes: [vision_loss, red_eye]
    rarely: [eye_pain, bulging_eye, nystagmus, abnormal_pupil, watery_eyes]
