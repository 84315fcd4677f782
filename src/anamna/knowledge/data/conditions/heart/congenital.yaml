ventricular_septal_defect:
  name: Ventricular septal defect
  common: Hole between the heart's pumping chambers
  synonyms: [vsd]
  icd10: Q21.0
  snomed: 30288003
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {0-1: typical, 2-17: possible, 18-45: rare}
  course: weeks-months
  triage: consultation_24
  raise_to: {emergency: [respiratory_distress, cyanosis]}
  specialist: paediatrician
  hint: See a doctor promptly for a heart scan.
  risks: {down_syndrome_history: 8, congenital_heart_disease: 6, alcohol_before_birth: 3, diabetes_before_birth: 3}
  findings:
    always: [heart_murmur]
    most: [pansystolic_murmur]
    often: [poor_feeding, tires_with_feeds, failure_to_thrive, tachypnoea, sweating]
    sometimes: [recurrent_chest_infections, tachycardia, hepatomegaly, shortness_of_breath, fatigue,
      chest_retractions, exertional_breathlessness, diastolic_rumble, loud_second_sound]
    rarely: [irritability, pallor, cough, displaced_apex, crackles, exercise_intolerance, cyanosis, wheeze,
      weight_loss, vomiting]
atrial_septal_defect:
  name: Atrial septal defect
  common: Hole between the heart's upper chambers
  synonyms: [ostium secundum defect]
  icd10: Q21.10
  snomed: 70142008
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {0-45: typical, 46-: possible}
  sex: {male: 0.5}
  course: weeks-years
  triage: consultation
  specialist: cardiologist
  hint: Book a check and a heart scan.
  risks: {down_syndrome_history: 6, congenital_heart_disease: 6, earlier_stroke: 2, migraine_history: 1.5,
    atrial_fibrillation_history: 2, pregnant: 1.5, alcohol_before_birth: 3}
  findings:
    most: [fixed_split_second_sound, ejection_murmur, shortness_of_breath.exertion, exertional_breathlessness]
    often: [fatigue, exercise_intolerance, palpitations]
    sometimes: [recurrent_chest_infections, loud_second_sound, irregular_heartbeat, shortness_of_breath.worsening]
    rarely: [failure_to_thrive, peripheral_oedema, chest_pain, dizziness, cough, tachypnoea, one_sided_weakness,
      short_stature, malaise, raised_jvp, visual_aura, headache, racing_heart, slurred_speech, fainting]
patent_ductus_arteriosus:
  name: Patent ductus arteriosus
  synonyms: [pda, persistent ductus arteriosus]
  icd10: Q25.0
  snomed: 83330001
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {0-11m: typical, 1-17: possible, 18-45: rare}
  sex: {male: 0.5}
  course: days-months
  triage: consultation_24
  raise_to: {emergency: [respiratory_distress, cyanosis]}
  specialist: paediatrician
  hint: See a doctor promptly for a heart scan.
  risks: {born_premature: 10, infection_at_birth: 4, high_altitude: 2, down_syndrome_history: 3}
  findings:
    most: [continuous_murmur, bounding_pulse, heart_murmur]
    often: [tachypnoea, poor_feeding, tires_with_feeds, failure_to_thrive, tachycardia]
    sometimes: [sweating, shortness_of_breath, recurrent_chest_infections, breathing_pauses, hepatomegaly, low_oxygen,
      displaced_apex]
    rarely: [fatigue, exercise_intolerance, chest_retractions, irritability, crackles, cough, cyanosis,
      exertional_breathlessness, palpitations, wheeze]
tetralogy_of_fallot:
  name: Tetralogy of Fallot
  synonyms: [fallot tetralogy, tof, tet spells]
  icd10: Q21.3
  snomed: 86299006
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {0-4: typical, 5-15: possible}
  course: days-years
  pattern: episodic
  triage: emergency
  specialist: paediatrician
  hint: Hold the child's knees to the chest during a blue spell and get emergency care.
  risks: {congenital_heart_disease: 8, down_syndrome_history: 3, related_parents: 1.5}
  findings:
    always: [cyanosis]
    most: [ejection_murmur, low_oxygen, heart_murmur]
    often: [squatting_spells, tires_with_feeds, failure_to_thrive, shortness_of_breath, tachypnoea, poor_feeding]
    sometimes: [clubbing, fainting, irritability, excessive_crying, exertional_breathlessness, loud_second_sound,
      fatigue, short_stature, cyanosis.exertion, cyanosis.morning, floppy_baby, hyperventilation, inconsolable_crying,
      high_haemoglobin, breath_holding]
    rarely: [exercise_intolerance, drowsiness, seizure, sweating, developmental_delay, kussmaul_breathing, pallor]
transposition_of_great_arteries:
  name: Transposition of the great arteries
  synonyms: [transposition of the great vessels]
  icd10: Q20.3
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-28d: typical, 1m-3m: possible}
  sex: {female: 0.5}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance for any baby whose lips or tongue are blue.
  risks: {diabetes_before_birth: 3}
  findings:
    always: [cyanosis]
    most: [low_oxygen, very_low_oxygen, tachypnoea]
    often: [poor_feeding, loud_second_sound, tachycardia]
    sometimes: [heart_murmur, respiratory_distress, sweating]
eisenmenger_syndrome:
  name: Eisenmenger syndrome
  synonyms: [eisenmenger physiology]
  icd10: I27.83
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {5-14: possible, 15-45: typical, 46-: possible}
  course: months-years
  onset: gradual
  triage: consultation_24
  specialist: cardiologist
  hint: See a heart specialist promptly.
  risks: {congenital_heart_disease: 60, down_syndrome_history: 8, earlier_gout: 2}
  findings:
    always: [exertional_breathlessness]
    most: [cyanosis, clubbing, low_oxygen, loud_second_sound, fatigue]
    often: [heart_murmur, high_haemoglobin]
    sometimes: [haemoptysis, fainting, palpitations, peripheral_oedema, raised_jvp, chest_pain, headache,
      exercise_intolerance, shortness_of_breath.exertion, shortness_of_breath.worsening]
    rarely: [ankle_swelling, foot_swelling, generalized_weakness, malaise, chest_tightness, dizziness, blurred_vision,
      exertional_syncope, joint_pain, hoarseness]
