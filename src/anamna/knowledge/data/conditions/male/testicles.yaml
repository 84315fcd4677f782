testicular_torsion:
  name: Testicular torsion
  common: Twisted testicle
  synonyms: [torsion of the testis, spermatic cord torsion]
  icd10: N44.00
  snomed: 81996005
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {0-9: possible, 10-25: typical, 26-40: possible, 41-: rare}
  sex: {female: 0}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department now, as the testicle can be lost within hours.
  risks: {undescended_testicle_history: 4, sport: 1.5, contact_sport: 1.5, unusual_exertion: 1.5, cold_exposure: 1.5}
  findings:
    always: [testicular_pain.one_side, testicular_pain]
    most: [testicular_pain.severe, testicular_tenderness, scrotal_swelling, nausea, absent_cremasteric_reflex,
      high_riding_testicle, scrotal_swelling.one_side]
    often: [vomiting, lower_abdominal_pain, scrotal_redness, groin_pain, testicular_pain.constant]
    sometimes: [testicular_pain.at_night, sweating, tachycardia, testicular_pain.to_groin, testicular_pain.sharp,
      testicular_pain.worsening, abdominal_pain.sudden, abdominal_pain.severe, abdominal_pain.one_side,
      testicular_pain.exertion, scrotal_swelling.painful, scrotal_swelling.sudden, testicular_pain.episodic, limp,
      abdominal_pain.at_night, left_lower_abdominal_pain, right_lower_abdominal_pain]
    rarely: [low_grade_fever, testicular_lump, restlessness, flank_pain, injury, loss_of_appetite, pallor, retching,
      scrotal_heaviness, direct_blow, excessive_crying, periumbilical_pain]
testicular_appendage_torsion:
  name: Torsion of a testicular appendage
  common: Twisted tag on a testicle
  synonyms: [torsion of the appendix testis, torsion of hydatid of morgagni]
  icd10: N44.03
  snomed: 198047009
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {3-6: possible, 7-14: typical, 15-20: rare}
  sex: {female: 0}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department, as only an examination can rule out a twisted testicle.
  findings:
    always: [testicular_pain, testicular_pain.one_side]
    most: [testicular_tenderness]
    often: [blue_dot_sign, scrotal_swelling, testicular_pain.moderate]
    sometimes: [scrotal_redness, testicular_lump]
epididymitis:
  name: Epididymitis
  common: Infection behind the testicle
  synonyms: [epididymo orchitis, acute epididymitis]
  icd10: N45.1
  snomed: 31070006
  prevalence: common
  severity: moderate
  acuteness: acute
  ages: {5-15: rare, 16-: typical}
  sex: {female: 0}
  course: days-weeks
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [testicular_pain.sudden, testicular_pain.severe]}
  specialist: general_practitioner
  hint: See a doctor today, and go to the emergency department if the pain is sudden or severe.
  risks: {unprotected_sex: 4, new_sexual_partner: 3, earlier_sti: 2, enlarged_prostate: 2, urinary_catheter: 3,
    earlier_uti: 2, sexually_active: 1.5, anal_sex: 3, prostate_procedure: 4, heavy_lifting: 1.3, amiodarone: 2,
    infected_partner: 4}
  findings:
    always: [testicular_pain]
    most: [testicular_pain.one_side, scrotal_swelling, epididymal_tenderness, painful_urination.burning,
      scrotal_swelling.one_side]
    often: [painful_urination, scrotal_redness, fever, pain_eased_by_scrotal_lift, frequent_urination,
      testicular_pain.worsening, testicular_pain.constant]
    sometimes: [urethral_discharge, urinary_urgency, groin_pain, chills, scrotal_heaviness, cloudy_urine,
      testicular_lump, lower_abdominal_pain, testicular_pain.to_groin, malaise, low_grade_fever, testicular_tenderness,
      testicular_pain.dull, testicular_pain.severe, skin_warmth, pelvic_pain, testicular_pain.moderate,
      testicular_pain.movement, testicular_pain.walking, testicular_pain.better_elevation, testicular_pain.sharp,
      testicular_pain.throbbing, testicular_pain.mild, scrotal_swelling.worsening, scrotal_swelling.painful]
    rarely: [blood_in_semen, painful_ejaculation, nausea, blood_in_urine, flank_pain, inguinal_lymphadenopathy,
      vomiting, fatigue, purulent_urethral_discharge, back_pain, high_fever, nocturia, perineal_pain, smelly_urine,
      weak_urine_stream, muscle_aches, painful_sex, rigors, lump_separate_from_testicle, headache, loss_of_appetite,
      generalized_weakness, sterile_urine_cultures]
orchitis:
  name: Orchitis
  common: Inflamed testicle
  synonyms: [mumps orchitis, viral orchitis]
  icd10: N45.2
  snomed: 274718005
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {5-11: rare, 12-40: typical, 41-: possible}
  sex: {female: 0}
  course: days-weeks
  triage: consultation_24
  raise_to: {emergency: [testicular_pain.sudden, testicular_pain.severe]}
  specialist: general_practitioner
  hint: See a doctor today, and rest with the scrotum supported.
  risks: {unvaccinated: 8, recent_infection: 3, sick_contact: 2, unprotected_sex: 1.5, crowded_living: 2}
  findings:
    always: [testicular_pain, scrotal_swelling]
    most: [testicular_tenderness, fever, scrotal_swelling.one_side]
    often: [parotid_swelling, malaise, scrotal_redness, headache, muscle_aches, testicular_pain.one_side]
    sometimes: [nausea, chills, fatigue, testicular_pain.severe, jaw_swelling, face_swelling, low_grade_fever,
      high_fever, scrotal_swelling.painful, testicular_pain.gradual, testicular_pain.sudden, testicular_pain.constant,
      testicular_pain.both_sides, scrotal_heaviness]
    rarely: [vomiting, groin_pain, lower_abdominal_pain, painful_urination, loss_of_appetite, facial_pain,
      abdominal_pain, ear_pain, generalized_weakness, sore_throat, neck_swelling, joint_pain, frequent_urination]
testicular_cancer:
  name: Testicular cancer
  synonyms: [testicular tumour, testicular germ cell tumor, seminoma]
  icd10: C62.90
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {0-14: rare, 15-45: typical, 46-: possible}
  sex: {female: 0}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: urologist
  hint: See a doctor within days for an examination and a scan.
  risks: {undescended_testicle_history: 8, family_cancer: 1.5, family_same_problem: 3, cannabis: 1.5, hiv: 2}
  findings:
    most: [testicular_lump.painless, testicular_lump.hard, testicular_lump.one_side, testicular_lump,
      scrotal_swelling.painless, scrotal_swelling.one_side, scrotal_swelling, testicular_pain.one_side]
    often: [scrotal_heaviness, testicular_lump.growing, scrotal_swelling.hard, scrotal_swelling.growing,
      scrotal_swelling.gradual, testicular_pain.dull]
    sometimes: [testicular_pain, lower_abdominal_pain, testicular_lump.fixed, back_pain, groin_pain,
      abdominal_pain.dull, back_pain.dull, testicular_pain.mild, testicular_lump.gradual]
    rarely: [gynaecomastia, weight_loss, cough, supraclavicular_lymphadenopathy, abdominal_mass, infertility, fatigue,
      shortness_of_breath, haemoptysis, neck_lump, breast_pain, night_sweats, loss_of_appetite, lower_back_pain,
      breast_swelling, injury, direct_blow, flank_pain, chest_pain, headache, leg_swelling, nausea, side_neck_lump,
      generalized_weakness, inguinal_lymphadenopathy, small_testicles, malaise, nipple_pain]
hydrocele:
  name: Hydrocele
  common: Fluid around a testicle
  synonyms: [hydrocoele, communicating hydrocele]
  icd10: N43.3
  snomed: 26614003
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {0-2: typical, 3-39: possible, 40-: typical}
  sex: {female: 0}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Book a routine visit to confirm that the swelling is only fluid.
  risks: {born_premature: 2, known_hernia: 1.5, earlier_sti: 1.5, recent_cold: 1.5, abdominal_surgery: 1.5}
  findings:
    always: [scrotal_swelling]
    most: [scrotal_transillumination, scrotal_swelling.painless, scrotal_swelling.one_side, scrotal_swelling.soft]
    often: [scrotal_heaviness, scrotal_swelling.growing, scrotal_swelling.gradual]
    sometimes: [testicular_lump, scrotal_swelling.evening, scrotal_swelling.both_sides, scrotal_swelling.constant,
      testicular_pain.dull, testicular_pain.mild, scrotal_swelling.worsening, scrotal_swelling.episodic]
    rarely: [testicular_pain, groin_lump, groin_pain, injury, reducible_lump]
varicocele:
  name: Varicocele
  common: Swollen veins in the scrotum
  synonyms: [varicocoele, scrotal varices]
  icd10: I86.1
  snomed: 51070004
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {12-40: typical, 41-: possible}
  sex: {female: 0}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Wear supportive underwear and book a routine visit.
  risks: {standing_work: 1.5}
  findings:
    most: [bag_of_worms]
    often: [scrotal_heaviness, testicular_pain, testicular_pain.dull, testicular_pain.left, scrotal_swelling,
      scrotal_swelling.left, testicular_lump, testicular_lump.soft, testicular_lump.left, testicular_pain.long_standing,
      testicular_pain.better_lying, infertility, testicular_pain.episodic]
    sometimes: [small_testicles, reducible_lump, testicular_lump.painless, testicular_pain.exertion,
      scrotal_swelling.standing_up, scrotal_swelling.better_lying, scrotal_swelling.painless, scrotal_swelling.soft,
      testicular_pain.evening, testicular_pain.standing_up, testicular_pain.mild, testicular_pain.lifting,
      testicular_pain.heat, testicular_pain.throbbing, scrotal_swelling.lifting, scrotal_swelling.long_standing,
      scrotal_swelling.coughing]
    rarely: [groin_pain, varicose_veins, lump_separate_from_testicle, low_libido, lower_abdominal_pain]
epididymal_cyst:
  name: Epididymal cyst
  common: Harmless cyst beside a testicle
  synonyms: [spermatocele, spermatocoele]
  icd10: N50.3
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {14-29: possible, 30-: typical}
  sex: {female: 0}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  hint: Book a visit, as any lump in the scrotum should be examined.
  findings:
    always: [testicular_lump]
    most: [lump_separate_from_testicle, testicular_lump.painless]
    often: [testicular_lump.soft, testicular_lump.mobile, scrotal_transillumination, testicular_lump.one_side]
    sometimes: [scrotal_heaviness, scrotal_swelling, testicular_pain]
undescended_testicle:
  name: Undescended testicle
  synonyms: [cryptorchidism, undescended testis, maldescended testis]
  icd10: Q53.9
  snomed: 204878001
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {0-2: typical, 3-14: possible, 15-: rare}
  sex: {female: 0}
  course: weeks-years
  triage: consultation
  raise_to: {emergency: [groin_pain]}
  specialist: paediatrician
  hint: Book a visit, as the testicle should be brought down early in life.
  risks: {born_premature: 5}
  findings:
    always: [empty_scrotum]
    most: [empty_scrotum.one_side]
    sometimes: [groin_lump, small_testicles]
    rarely: [infertility, groin_pain]
fournier_gangrene:
  name: Fournier's gangrene
  common: Flesh-destroying infection of the genitals
  synonyms: [fournier gangrene, necrotizing fasciitis of the perineum]
  icd10: N49.3
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {25-49: possible, 50-: typical}
  sex: {female: 0.1}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, as this needs surgery at once.
  risks: {diabetes: 10, heavy_drinking: 3, immunosuppressed: 4, obesity: 2, urinary_catheter: 3, cirrhosis_history: 2,
    earlier_anal_abscess: 6, diabetes_drugs: 2, gliflozins: 5}
  includes: {sepsis: most}
  findings:
    most: [scrotal_swelling, scrotal_redness, testicular_pain, perineal_pain, fever, testicular_pain.severe]
    often: [genital_skin_necrosis, skin_crepitus, pain_beyond_appearance, spreading_redness, black_skin]
    sometimes: [penile_swelling, blood_blisters, skin_pus, anal_pain, boil, testicular_pain.worsening,
      scrotal_swelling.worsening, scrotal_swelling.painful, testicular_pain.constant, skin_warmth, fatigue,
      scrotal_swelling.growing]
    rarely: [painful_urination, lower_abdominal_pain, nausea, groin_pain, buttock_pain, penile_pain,
      difficulty_urinating, itching, loss_of_appetite]
male_infertility:
  name: Male infertility
  common: Low sperm count or quality
  synonyms: [male factor infertility, azoospermia, oligospermia]
  icd10: N46.9
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {18-55: typical, 56-: rare}
  sex: {female: 0}
  course: months-years
  triage: consultation
  specialist: urologist
  hint: Book a visit to arrange a semen test, and have your partner checked at the same time.
  risks: {undescended_testicle_history: 6, anabolic_steroids: 8, chemotherapy: 6, radiotherapy: 4, cystic_fibrosis_history: 20,
    earlier_sti: 2, smoking: 1.5, obesity: 1.5, heavy_drinking: 1.5, cannabis: 1.5, heat_exposure: 1.5, earlier_chemotherapy: 6}
  findings:
    always: [infertility]
    sometimes: [anxiety]
    rarely: [low_libido, erectile_difficulty, low_mood, early_ejaculation, small_testicles]
