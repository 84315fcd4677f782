edwards_syndrome:
  name: Edwards syndrome
  synonyms: [trisomy 18]
  icd10: Q91.3
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-3m: typical, 4m-1: rare}
  course: days-months
  triage: consultation_24
  raise_to: {emergency_ambulance: [cyanosis, breathing_pauses]}
  specialist: paediatrician
  hint: Have the baby seen by a children's doctor within a day.
  risks: {excess_amniotic_fluid: 4}
  findings:
    always: [dysmorphic_features]
    most: [overlapping_fingers, rocker_bottom_feet, heart_murmur, poor_feeding]
    often: [small_head, failure_to_thrive, weak_cry]
    sometimes: [floppy_baby, breathing_pauses, cleft_palate, navel_bulge, cyanosis, loss_of_appetite]
    rarely: [weight_loss]
patau_syndrome:
  name: Patau syndrome
  synonyms: [trisomy 13]
  icd10: Q91.7
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-3m: typical, 4m-1: rare}
  course: days-months
  triage: consultation_24
  raise_to: {emergency_ambulance: [cyanosis, breathing_pauses, seizure]}
  specialist: paediatrician
  hint: Have the baby seen by a children's doctor within a day.
  findings:
    most: [dysmorphic_features, cleft_palate, extra_digits, small_head, heart_murmur]
    often: [poor_feeding, rocker_bottom_feet, floppy_baby, failure_to_thrive]
    sometimes: [seizure, breathing_pauses, navel_bulge, cyanosis]
    rarely: [loss_of_appetite, generalized_weakness, muscle_weakness, weight_loss]
noonan_syndrome:
  name: Noonan syndrome
  synonyms: [noonans syndrome]
  icd10: Q87.19
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {0-17: typical}
  course: years
  triage: consultation
  specialist: paediatrician
  hint: Ask for a children's doctor to check growth and the heart.
  risks: {family_same_problem: 4}
  findings:
    most: [short_stature, dysmorphic_features, heart_murmur]
    often: [webbed_neck, chest_deformity, ptosis, empty_scrotum, ejection_murmur]
    sometimes: [easy_bruising, shield_chest, learning_difficulty, delayed_puberty, poor_feeding, developmental_delay]
    rarely: [hearing_loss]
sturge_weber_syndrome:
  name: Sturge-Weber syndrome
  synonyms: [encephalotrigeminal angiomatosis]
  icd10: Q85.89
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-5: typical, 6-17: possible}
  course: months-years
  triage: consultation
  raise_to: {emergency: [seizure, one_sided_weakness]}
  specialist: paediatrician
  hint: Ask for a children's doctor to check the eyes and brain.
  findings:
    always: [port_wine_stain]
    most: [seizure]
    often: [focal_seizure, developmental_delay, raised_eye_pressure, one_sided_weakness, learning_difficulty]
    sometimes: [headache, facial_redness, hemianopia]
wiskott_aldrich_syndrome:
  name: Wiskott-Aldrich syndrome
  synonyms: [wiskott aldrich]
  icd10: D82.0
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-3: typical, 4-10: rare}
  sex: {female: 0.01}
  course: months
  triage: consultation_24
  raise_to: {emergency: [fever, non_blanching_rash]}
  specialist: paediatrician
  hint: Have the child seen within a day for a blood count.
  risks: {eczema_history: 10, earlier_ear_infections: 4, family_same_problem: 5}
  findings:
    most: [frequent_infections, low_platelets, petechiae, rash]
    often: [easy_bruising, bloody_diarrhoea, recurrent_chest_infections, scaly_rash, prolonged_bleeding, itching]
    sometimes: [nosebleed, failure_to_thrive, fever, red_rash, rash.itchy]
    rarely: [splenomegaly]
ataxia_telangiectasia:
  name: Ataxia-telangiectasia
  synonyms: [louis bar syndrome]
  icd10: G11.3
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {1-10: typical, 11-17: rare}
  course: months-years
  triage: consultation
  specialist: paediatrician
  hint: See a doctor soon about the child's balance.
  risks: {related_parents: 5, family_same_problem: 5}
  findings:
    always: [ataxia]
    most: [telangiectasia, frequent_infections, incoordination]
    often: [recurrent_chest_infections, slurred_speech, recurrent_falls, nystagmus]
    sometimes: [red_eye, drooling, short_stature, motor_delay, chorea, unsteady_gait]
lesch_nyhan_syndrome:
  name: Lesch-Nyhan syndrome
  synonyms: [hprt deficiency]
  icd10: E79.1
  snomed: 10406007
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {6m-10: typical}
  sex: {female: 0.01}
  course: months-years
  triage: consultation
  specialist: paediatrician
  hint: Ask for a children's doctor to assess development.
  risks: {family_same_problem: 5}
  findings:
    always: [developmental_delay]
    most: [self_harm, dystonia, learning_difficulty, motor_delay]
    often: [chorea, spasticity, gravel_in_urine, aggression, floppy_baby]
    sometimes: [joint_swelling, blood_in_urine, hyperreflexia]
    rarely: [tophi]
gaucher_disease:
  name: Gaucher disease
  synonyms: [glucocerebrosidase deficiency]
  icd10: E75.22
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {1-30: typical, 31-60: possible}
  course: months-years
  triage: consultation
  specialist: haematologist
  hint: See a doctor for an examination and blood tests.
  risks: {related_parents: 4, family_same_problem: 5}
  findings:
    always: [splenomegaly]
    most: [hepatomegaly, fatigue, low_platelets]
    often: [bone_pain, easy_bruising, anaemia_on_test, abdominal_distension, pallor, massive_splenomegaly]
    sometimes: [nosebleed, short_stature, fragile_bones, hip_pain, early_satiety, delayed_puberty,
      left_upper_abdominal_pain, generalized_weakness, malaise]
    rarely: [abdominal_pain, weight_loss, bleeding_gums, joint_pain, failure_to_thrive, right_upper_abdominal_pain,
      bloating]
x_linked_agammaglobulinaemia:
  name: X-linked agammaglobulinaemia
  common: Inherited lack of antibodies
  synonyms: [x linked agammaglobulinemia, bruton agammaglobulinemia, brutons disease]
  icd10: D80.0
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {6m-4: typical, 5-12: possible}
  sex: {female: 0.01}
  course: months-years
  triage: consultation
  raise_to: {consultation_24: [fever]}
  specialist: paediatrician
  hint: Book a visit for antibody tests, and have any fever checked the same day.
  risks: {family_same_problem: 8, earlier_ear_infections: 8, recent_pneumonia: 5}
  findings:
    always: [frequent_infections]
    most: [recurrent_chest_infections]
    often: [cough, recurrent_fever, thick_nasal_discharge, ear_pain]
    sometimes: [productive_cough, ear_discharge, chronic_diarrhoea, failure_to_thrive, nasal_congestion, boil, fatigue]
    rarely: [joint_swelling, joint_pain, eye_discharge, hearing_loss, shortness_of_breath, loss_of_appetite]
glycogen_storage_disease:
  name: Glycogen storage disease
  synonyms: [von gierke disease, glycogenosis, glycogen storage disease type 1]
  icd10: E74.00
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {2m-2: typical, 3-10: rare}
  course: weeks-months
  triage: consultation_24
  raise_to: {emergency_ambulance: [seizure, reduced_consciousness]}
  specialist: paediatrician
  hint: Have the child seen within a day, and do not leave long gaps between feeds.
  risks: {related_parents: 5, family_same_problem: 5, fasting: 3}
  findings:
    always: [hepatomegaly]
    most: [abdominal_distension, low_blood_sugar]
    often: [failure_to_thrive, short_stature, irritability, sweating, fatigue, relief_with_sugar]
    sometimes: [seizure, tremor, drowsiness, increased_appetite, moon_face, tachypnoea, pallor, vomiting, motor_delay]
    rarely: [nosebleed, diarrhoea, frequent_infections, floppy_baby, xanthomas]
