renal_vein_thrombosis:
  name: Renal vein thrombosis
  common: Clot in the vein of a kidney
  synonyms: [kidney vein clot]
  icd10: I82.3
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-28d: typical, 1m-17: rare, 18-: typical}
  course: hours-weeks
  triage: emergency
  specialist: nephrologist
  hint: Go to an emergency department now for a scan, as the clot can harm the kidney or travel to the lungs.
  risks: {kidney_disease: 8, thrombophilia: 10, earlier_blood_clot: 4, lupus_history: 5, cancer: 3, contraceptive_pill: 2,
    organ_transplant: 3, postpartum: 2, diabetes_before_birth: 6}
  findings:
    most: [flank_pain, blood_in_urine, proteinuria, flank_pain.one_side]
    often: [peripheral_oedema, foamy_urine, flank_tenderness, raised_creatinine, flank_pain.constant, flank_pain.sudden,
      nausea, microscopic_haematuria]
    sometimes: [reduced_urine_output, flank_mass, vomiting, low_grade_fever, eyelid_swelling, high_blood_pressure,
      back_pain, abdominal_pain, flank_pain.dull]
    rarely: [bag_of_worms, testicular_pain, scrotal_swelling, shortness_of_breath, pleuritic_pain, dehydration,
      low_platelets]
posterior_urethral_valves:
  name: Posterior urethral valves
  common: Blocked urine tube in a baby boy
  synonyms: [posterior urethral valve, urethral valves]
  icd10: Q64.2
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-1: typical, 2-12: possible}
  sex: {female: 0}
  course: days-years
  triage: consultation_24
  raise_to: {emergency: [urinary_retention, no_urine_output, fever, drowsiness, vomiting]}
  specialist: paediatrician
  hint: Have a boy who strains or only dribbles urine seen within a day, as back pressure harms the kidneys.
  risks: {earlier_uti: 8, undescended_testicle_history: 2}
  findings:
    most: [weak_urine_stream, distended_bladder]
    often: [urine_dribbling, urinary_hesitancy, failure_to_thrive, abdominal_distension, raised_creatinine]
    sometimes: [fever, flank_mass, abdominal_mass, poor_feeding, vomiting, urinary_incontinence, bedwetting,
      urinary_retention, frequent_urination, reduced_urine_output, irritability, smelly_urine]
    rarely: [respiratory_distress, ascites, painful_urination, blood_in_urine, polyuria, high_blood_pressure]
radiation_cystitis:
  name: Radiation cystitis
  common: Bladder damage from radiotherapy
  synonyms: [irradiation cystitis]
  icd10: N30.41
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {18-49: possible, 50-: typical}
  course: days-months
  triage: consultation_24
  raise_to: {emergency: [urinary_retention, clots_in_urine, fainting]}
  specialist: urologist
  hint: See a doctor within a day, since infection and a new growth must be ruled out first.
  requires: [radiotherapy]
  risks: {prostate_cancer_history: 4, bowel_cancer_history: 2, anticoagulants: 2, breast_cancer_history: 0.1, lung_cancer_history: 0.1,
    radiotherapy: 4}
  findings:
    most: [blood_in_urine, frequent_urination]
    often: [urinary_urgency, painful_urination, nocturia, blood_in_urine.episodic, sterile_urine_cultures,
      painless_haematuria]
    sometimes: [clots_in_urine, suprapubic_pain, urinary_incontinence, painful_urination.burning, pain_with_full_bladder,
      anaemia_on_test, fatigue]
    rarely: [urinary_retention, weak_urine_stream, pelvic_pain, pallor, blood_in_stool]
