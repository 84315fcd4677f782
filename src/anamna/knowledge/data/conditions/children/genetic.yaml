down_syndrome:
  name: Down syndrome
  synonyms: [trisomy 21, downs syndrome]
  icd10: Q90.9
  snomed: 41040004
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {0-1: typical, 2-12: possible}
  course: days-years
  triage: consultation
  specialist: paediatrician
  hint: See a paediatrician for a chromosome test and checks of the heart, hearing and thyroid.
  findings:
    always: [dysmorphic_features]
    most: [upslanting_eyes, floppy_baby, developmental_delay]
    often: [single_palmar_crease, large_tongue, heart_murmur, learning_difficulty, short_stature, poor_feeding,
      motor_delay, speech_delay]
    sometimes: [small_head, hypermobile_joints, constipation, hearing_loss, weak_suck, frequent_infections,
      failure_to_thrive, snoring, drooling, head_lag, recurrent_chest_infections, tires_with_feeds, dry_skin,
      generalized_weakness, muscle_weakness]
    rarely: [jaundice, squint, webbed_neck, vomiting, nasal_congestion, noisy_breathing, cyanosis, tachypnoea,
      navel_bulge, seizure, weight_gain, nystagmus, weak_cry, drowsiness, fatigue, sweating, declining_performance,
      loss_of_appetite]
turner_syndrome:
  name: Turner syndrome
  synonyms: [monosomy x, turners syndrome]
  icd10: Q96.9
  snomed: 38804009
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {0-7: possible, 8-19: typical, 20-35: possible}
  sex: {male: 0}
  course: years
  triage: consultation
  specialist: endocrinologist
  hint: See a doctor for a chromosome test and checks of growth, heart and hormones.
  risks: {earlier_ear_infections: 3, congenital_heart_disease: 5, thyroid_disease: 2}
  findings:
    most: [delayed_puberty, primary_amenorrhoea, short_stature]
    often: [webbed_neck, shield_chest, absent_periods, infertility]
    sometimes: [heart_murmur, high_blood_pressure, radiofemoral_delay, hand_swelling, foot_swelling, hearing_loss,
      blood_pressure_difference, dysmorphic_features, missed_period, failure_to_thrive, learning_difficulty,
      irregular_periods, infrequent_periods, weight_gain, hot_flushes, withdrawal_bleed_absent]
    rarely: [spinal_curve, nail_changes, declining_performance, mole, fatigue, ptosis, squint, poor_concentration,
      chest_deformity, peripheral_oedema, poor_feeding, anxiety, social_withdrawal, vaginal_dryness, neck_swelling]
klinefelter_syndrome:
  name: Klinefelter syndrome
  synonyms: [xxy syndrome, klinefelters syndrome]
  icd10: Q98.4
  snomed: 22053006
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {13-40: typical, 41-55: rare}
  sex: {female: 0}
  course: years
  triage: consultation
  specialist: endocrinologist
  hint: See a doctor for hormone and chromosome tests.
  risks: {undescended_testicle_history: 4, osteoporosis_history: 3}
  findings:
    most: [tall_stature, infertility, small_testicles]
    often: [gynaecomastia, body_hair_loss, delayed_puberty, learning_difficulty, low_libido]
    sometimes: [erectile_difficulty, fatigue, speech_delay, central_obesity, breast_swelling, muscle_weakness,
      declining_performance, poor_concentration, weight_gain, low_mood, social_withdrawal, generalized_weakness]
    rarely: [behaviour_change, anxiety, breast_pain, breast_lump, tremor, incoordination, fragile_bones,
      varicose_veins, developmental_delay]
fragile_x_syndrome:
  name: Fragile X syndrome
  synonyms: [martin-bell syndrome]
  icd10: Q99.2
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {2-16: typical, 17-30: rare}
  sex: {female: 0.3}
  course: years
  triage: consultation
  specialist: paediatrician
  hint: See a doctor for a developmental assessment and a genetic test.
  risks: {family_same_problem: 5, earlier_ear_infections: 2, family_early_menopause: 5}
  findings:
    most: [learning_difficulty, speech_delay, long_face_large_ears, developmental_delay]
    often: [hyperactivity, social_communication_difficulty, repetitive_behaviour, large_testes, poor_concentration,
      hypermobile_joints, anxiety]
    sometimes: [large_head, motor_delay, seizure, flat_arches, aggression, floppy_baby, impulsivity,
      declining_performance, irritability, social_anxiety, social_withdrawal, behaviour_change, speech_difficulty,
      insomnia, restlessness]
    rarely: [squint, heart_murmur, incoordination, self_harm, spinal_curve, chest_deformity]
prader_willi_syndrome:
  name: Prader-Willi syndrome
  synonyms: [prader willi]
  icd10: Q87.11
  snomed: 89392001
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {0-12: typical, 13-20: possible}
  course: months-years
  triage: consultation
  specialist: paediatrician
  hint: See a paediatrician for a genetic test and help with feeding and growth.
  risks: {obesity: 6}
  findings:
    most: [floppy_baby, developmental_delay, increased_appetite, weight_gain]
    often: [short_stature, learning_difficulty, weak_suck, dysmorphic_features, small_testicles, empty_scrotum,
      binge_eating]
    sometimes: [delayed_puberty, aggression, weak_cry, failure_to_thrive, daytime_sleepiness, central_obesity,
      poor_feeding, motor_delay, speech_delay, irritability, behaviour_change, defiance, drowsiness,
      generalized_weakness]
    rarely: [snoring, spinal_curve, squint, compulsions, primary_amenorrhoea, sleep_apnoeas, fatigue, muscle_weakness,
      scratch_marks, declining_performance]
angelman_syndrome:
  name: Angelman syndrome
  synonyms: [angelmans syndrome]
  icd10: Q93.51
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {1-10: typical}
  course: months-years
  triage: consultation
  specialist: paediatrician
  hint: See a paediatrician for a developmental assessment and a genetic test.
  findings:
    always: [developmental_delay]
    most: [frequent_laughter, speech_delay, ataxia, seizure, learning_difficulty]
    often: [small_head, repetitive_behaviour, hyperactivity, insomnia, motor_delay, unsteady_gait]
    sometimes: [drooling, tremor, poor_feeding, squint, floppy_baby, broken_sleep]
    rarely: [constipation, spinal_curve]
williams_syndrome:
  name: Williams syndrome
  synonyms: [williams-beuren syndrome]
  icd10: Q93.82
  snomed: 63247009
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {6m-14: typical}
  course: months-years
  triage: consultation
  specialist: paediatrician
  hint: See a paediatrician for a genetic test and a heart check.
  findings:
    most: [elfin_face, overfriendliness, learning_difficulty, developmental_delay, heart_murmur]
    often: [short_stature, ejection_murmur, failure_to_thrive]
    sometimes: [high_calcium, high_blood_pressure, constipation, anxiety, poor_concentration, poor_feeding,
      irritability, vomiting, floppy_baby, phonophobia, hyperactivity, speech_delay, declining_performance]
    rarely: [squint, hoarseness, navel_bulge, weight_loss]
digeorge_syndrome:
  name: DiGeorge syndrome
  synonyms: [22q11 deletion syndrome, velocardiofacial syndrome]
  icd10: D82.1
  snomed: 767263007
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-2: typical, 3-14: possible}
  course: days-years
  triage: consultation_24
  raise_to: {emergency: [seizure, cyanosis]}
  specialist: paediatrician
  hint: See a paediatrician promptly for checks of the heart, calcium and immune system.
  risks: {congenital_heart_disease: 15, earlier_ear_infections: 2}
  findings:
    most: [dysmorphic_features, heart_murmur]
    often: [frequent_infections, low_calcium, cleft_palate, developmental_delay, poor_feeding]
    sometimes: [seizure, tetany, cyanosis, nasal_voice, learning_difficulty, failure_to_thrive,
      recurrent_chest_infections, muscle_twitching, speech_delay, tremor, tachypnoea, wipeable_mouth_patches]
    rarely: [muscle_cramps, hearing_loss, short_stature, diarrhoea, irritability, loss_of_appetite]
fetal_alcohol_syndrome:
  name: Fetal alcohol syndrome
  synonyms: [fetal alcohol spectrum disorder, foetal alcohol syndrome, fasd]
  icd10: Q86.0
  snomed: 205788004
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {0-12: typical, 13-18: possible}
  course: months-years
  triage: consultation
  specialist: paediatrician
  hint: See a paediatrician for an assessment, as early support helps learning and behaviour.
  risks: {heavy_drinking: 10, alcohol_before_birth: 100, childhood_adversity: 5}
  findings:
    most: [smooth_philtrum, developmental_delay, learning_difficulty]
    often: [small_head, short_stature, failure_to_thrive, hyperactivity, poor_concentration]
    sometimes: [heart_murmur, impulsivity, incoordination, speech_delay, declining_performance, aggression,
      irritability, defiance, motor_delay, poor_feeding, memory_loss, behaviour_change]
    rarely: [cleft_palate, insomnia, hearing_loss, squint, seizure, tremor, weight_loss]
achondroplasia:
  name: Achondroplasia
  common: Short-limbed dwarfism
  synonyms: [achondroplastic dwarfism]
  icd10: Q77.4
  snomed: 86268005
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {0-5: typical, 6-17: possible}
  course: months-years
  triage: consultation
  specialist: paediatrician
  hint: See a paediatrician for a diagnosis and regular checks of growth, breathing and the spine.
  risks: {family_same_problem: 6}
  findings:
    always: [short_limbs, short_stature]
    most: [large_head]
    often: [bowed_legs, motor_delay, dysmorphic_features]
    sometimes: [floppy_baby, snoring, spinal_curve]
    rarely: [hearing_loss, lower_back_pain, hypermobile_joints, sleep_apnoeas]
phenylketonuria:
  name: Phenylketonuria
  synonyms: [pku]
  icd10: E70.0
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {3m-5: typical, 6-12: rare}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: paediatrician
  hint: See a doctor within days for a blood test, as a special diet prevents further harm.
  risks: {related_parents: 4, family_same_problem: 4, fair_skin: 3}
  findings:
    always: [developmental_delay]
    most: [musty_odour, learning_difficulty]
    often: [seizure, rash, dry_skin, small_head]
    sometimes: [vomiting, hyperactivity, irritability, tremor, pale_skin_patches, motor_delay, speech_delay,
      scaly_rash, body_odour, smelly_urine, itching, developmental_regression, behaviour_change, repetitive_behaviour,
      aggression, poor_feeding, failure_to_thrive, declining_performance, rash.itchy]
    rarely: [spasticity, unsteady_gait, floppy_baby, poor_concentration, self_harm, involuntary_movements]
galactosaemia:
  name: Galactosaemia
  synonyms: [galactosemia, classic galactosemia]
  icd10: E74.21
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {2d-2m: typical}
  course: days-weeks
  triage: emergency
  specialist: paediatrician
  hint: Take your baby to hospital now for blood tests.
  risks: {related_parents: 4}
  findings:
    most: [jaundice, vomiting, poor_feeding, hepatomegaly, failure_to_thrive]
    often: [diarrhoea, white_pupil, fatigue, floppy_baby, weight_loss, drowsiness]
    sometimes: [low_blood_sugar, reduced_consciousness, fever, bleeding_tendency, irritability, abdominal_distension,
      dark_urine, vomiting.after_meals, weak_suck]
    rarely: [seizure, bruising, pale_stools, dehydration, excessive_crying, ascites]
congenital_hypothyroidism:
  name: Congenital hypothyroidism
  common: Underactive thyroid from birth
  synonyms: [cretinism]
  icd10: E03.1
  snomed: 190268003
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {7d-6m: typical, 7m-2: possible}
  sex: {male: 0.5}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  specialist: paediatrician
  hint: Have your baby seen promptly for a thyroid test, as early treatment protects the brain.
  risks: {down_syndrome_history: 8, related_parents: 2}
  findings:
    most: [constipation, floppy_baby, poor_feeding, large_tongue]
    often: [jaundice, hoarse_cry, navel_bulge, large_fontanelle, dry_skin, fatigue, oversleeping, face_swelling,
      high_tsh, drowsiness]
    sometimes: [developmental_delay, abdominal_distension, mottled_skin, hypothermia, short_stature, coarse_features,
      hoarseness, weak_cry, cold_extremities, noisy_breathing, failure_to_thrive, motor_delay, pallor, weak_suck,
      head_lag]
    rarely: [goitre, bradycardia, nasal_congestion, brittle_hair, chokes_on_feeds, hard_stools, oedema,
      eyelid_swelling, drooling]
congenital_adrenal_hyperplasia:
  name: Congenital adrenal hyperplasia
  synonyms: [cah, 21-hydroxylase deficiency]
  icd10: E25.0
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-2m: typical, 3m-9: possible}
  course: days-weeks
  triage: emergency
  specialist: paediatrician
  hint: Take your child to hospital now, as salt loss can quickly become dangerous.
  risks: {related_parents: 4, family_same_problem: 5}
  findings:
    often: [ambiguous_genitalia, vomiting, dehydration, poor_feeding, low_sodium, high_potassium, weight_loss,
      failure_to_thrive]
    sometimes: [low_blood_pressure, skin_darkening, early_puberty, reduced_consciousness, low_blood_sugar, sunken_fontanelle, fatigue,
      acne_spots, tachycardia, drowsiness, fewer_wet_nappies, excess_hair, tall_stature, irritability, floppy_baby, weak_suck,
      body_odour, fused_labia]
    rarely: [diarrhoea, projectile_vomiting, seizure, pallor, sunken_eyes, hypothermia, irregular_periods, weak_cry,
      loss_of_appetite]
androgen_insensitivity_syndrome:
  name: Androgen insensitivity syndrome
  synonyms: [complete androgen insensitivity, testicular feminization]
  icd10: E34.50
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {13-25: typical}
  sex: {male: 0}
  course: years
  triage: consultation
  specialist: endocrinologist
  hint: See a doctor for an examination, a scan and hormone tests.
  findings:
    always: [primary_amenorrhoea]
    most: [body_hair_loss, short_vagina]
    often: [groin_lump, tall_stature]
    sometimes: [infertility, painful_sex, delayed_puberty]
    rarely: [withdrawal_bleed_absent]
