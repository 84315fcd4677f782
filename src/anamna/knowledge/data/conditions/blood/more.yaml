pernicious_anaemia:
  name: Pernicious anaemia
  synonyms: [pernicious anemia, autoimmune b12 deficiency]
  icd10: D51.0
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {25-44: possible, 45-: typical}
  course: weeks-years
  triage: consultation
  snomed: 84027009
  specialist: general_practitioner
  hint: Book a blood test for vitamin B12, since early injections prevent lasting nerve damage.
  risks: {autoimmune_disease: 8, thyroid_disease: 6, type_1_diabetes: 5, family_autoimmune_disease: 3, family_anaemia: 3}
  sex: {male: 0.6}
  findings:
    most: [fatigue, pallor]
    often: [sore_tongue, smooth_tongue, foot_tingling, hand_tingling, foot_numbness, generalized_weakness, exertional_breathlessness, macrocytosis, anaemia_on_test]
    sometimes: [unsteady_gait, memory_loss, hand_numbness, jaundice, loss_of_appetite, weight_loss, palpitations, dizziness, low_mood, cracked_mouth_corners, position_sense_loss, irritability, poor_concentration, glove_and_stocking, indigestion]
    rarely: [diarrhoea, white_skin_patches, mouth_ulcers, confusion, headache, leg_weakness, recurrent_falls, malaise,
      nausea, constipation, tinnitus, abdominal_pain, ataxia, paranoia, burning_mouth]
burkitt_lymphoma:
  name: Burkitt lymphoma
  synonyms: [burkitts lymphoma]
  icd10: C83.70
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {2-16: typical, 17-50: possible}
  course: days-weeks
  triage: consultation_24
  specialist: oncologist
  hint: See a doctor today about any lump that is growing quickly.
  risks: {hiv: 10, travel_africa: 8, immunosuppressed: 4}
  sex: {female: 0.35}
  findings:
    often: [abdominal_mass, abdominal_pain, abdominal_distension, jaw_swelling, weight_loss, fever, swollen_lymph_nodes, jaw_swelling.growing, fatigue]
    sometimes: [face_swelling, night_sweats, vomiting, nausea, loss_of_appetite, neck_lump, loose_teeth, constipation, painless_lymph_nodes, early_satiety, pallor, generalized_weakness]
    rarely: [blood_in_stool, ascites, bulging_eye, chills, malaise, matted_lymph_nodes]
splenic_infarction:
  name: Splenic infarction
  common: Blocked blood supply to the spleen
  synonyms: [splenic infarct]
  icd10: D73.5
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {10-39: possible, 40-: typical}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department for a scan.
  risks: {atrial_fibrillation_history: 10, sickle_cell: 15, blood_cancer_history: 15, thrombophilia: 6, artificial_valve: 4}
  findings:
    most: [left_upper_abdominal_pain, abdominal_pain.sudden]
    often: [fever, nausea, abdominal_tenderness, abdominal_pain.sharp, abdominal_pain.to_shoulder, abdominal_pain.breathing, abdominal_pain.severe, abdominal_pain.left]
    sometimes: [vomiting, chills, splenomegaly, pleuritic_pain, shoulder_pain, flank_pain, chest_pain.breathing]
    rarely: [sweating, malaise, fatigue, loss_of_appetite, generalized_weakness]
