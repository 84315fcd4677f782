obstructive_sleep_apnoea:
  name: Obstructive sleep apnoea
  synonyms: [obstructive sleep apnea, sleep apnea, osa]
  icd10: G47.33
  prevalence: common
  severity: moderate
  acuteness: chronic
  ages: {2-34: possible, 35-: typical}
  sex: {female: 0.5}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: pulmonologist
  remote: true
  hint: Ask for a sleep study, and do not drive when sleepy.
  risks: {obesity: 6, sleep_apnoea_history: 8, hypertension: 2, type_2_diabetes: 1.5, heavy_drinking: 1.5,
    sedatives: 1.5, smoking: 1.3, atrial_fibrillation_history: 2, reflux_history: 1.3, down_syndrome_history: 4,
    thyroid_disease: 1.3, diabetes: 1.5, high_cholesterol: 1.3, sedentary: 1.3, earlier_gout: 1.5,
    postmenopausal: 1.5, earlier_stroke: 2, pcos_history: 2}
  findings:
    most: [daytime_sleepiness, sleep_apnoeas, unrefreshing_sleep, fatigue, snoring]
    often: [headache, headache.morning, poor_concentration, broken_sleep, high_blood_pressure, dry_mouth.morning,
      nocturia, thick_neck, dry_mouth]
    sometimes: [irritability, weight_gain, breathing_pauses, low_libido, memory_loss, low_mood, mouth_breathing,
      swollen_tonsils, paroxysmal_nocturnal_dyspnoea, insomnia, choking, resistant_high_blood_pressure, headache.dull,
      headache.both_sides, snoring.at_night, fatigue.morning, central_obesity, night_sweats, erectile_difficulty]
    rarely: [bedwetting, sore_throat, heartburn, sleep_attacks, hyperactivity, declining_performance, palpitations,
      anxiety, road_crash, dry_throat, mood_swings, generalized_weakness, malaise, dizziness,
      exertional_breathlessness, nasal_congestion, frequent_urination, teeth_grinding, nightmares, restlessness,
      oversleeping, ankle_swelling, noisy_breathing, drooling, frontal_headache, racing_heart]
