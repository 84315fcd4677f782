vaginismus:
  name: Vaginismus
  common: Vaginal tightening during sex
  synonyms: [genito-pelvic pain penetration disorder]
  icd10: N94.2
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {16-35: typical, 36-60: possible}
  sex: {male: 0}
  course: months-years
  triage: consultation
  specialist: gynaecologist
  hint: See a doctor, as pelvic floor therapy and counselling help most people.
  risks: {anxiety_history: 2, traumatic_event: 3}
  findings:
    always: [painful_sex]
    most: [vaginal_tightness]
    often: [anxiety, vulval_pain]
    sometimes: [low_libido, pelvic_pain, infertility, vulval_pain.burning]
    rarely: [anorgasmia, vaginal_dryness]
low_sexual_desire:
  name: Low sexual desire or arousal
  common: Loss of interest in sex
  synonyms: [hypoactive sexual desire disorder, sexual interest and arousal disorder]
  icd10: F52.0
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {18-: typical}
  sex: {male: 0.5}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: See a doctor to review medicines, mood and hormones, and consider counselling.
  risks: {stress: 2, antidepressants: 3, depression_history: 2, postmenopausal: 2, postpartum: 2, hormonal_contraception: 1.3}
  findings:
    always: [low_libido]
    often: [anorgasmia]
    sometimes: [vaginal_dryness, fatigue, anxiety, painful_sex, erectile_difficulty, low_mood]
unexplained_infertility:
  name: Infertility
  common: Difficulty conceiving
  synonyms: [subfertility, female infertility, tubal infertility]
  icd10: N97.9
  snomed: 6738008
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {20-45: typical}
  sex: {male: 0}
  course: months-years
  triage: consultation
  specialist: gynaecologist
  remote: true
  hint: See a doctor together with your partner for tests, after six months of trying if you are over 35.
  risks: {earlier_pelvic_infection: 4, earlier_sti: 2, tubal_surgery: 3, earlier_ectopic: 3, smoking: 1.5, obesity: 1.5,
    pregnant: 0.01, earlier_chemotherapy: 0.5}
  findings:
    always: [infertility]
    sometimes: [anxiety, irregular_periods]
    rarely: [low_mood, pelvic_pain]
