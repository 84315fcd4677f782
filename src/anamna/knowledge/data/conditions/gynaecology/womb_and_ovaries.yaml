endometriosis:
  name: Endometriosis
  synonyms: [endometrioma, chocolate cyst]
  icd10: N80.9
  snomed: 129103003
  prevalence: common
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {14-19: possible, 20-40: typical, 41-50: possible}
  sex: {male: 0}
  course: weeks-years
  pattern: episodic
  triage: consultation
  specialist: gynaecologist
  hint: Keep a diary of the pain against your cycle and see a doctor, as treatment can ease it.
  risks: {never_given_birth: 2, endometriosis_history: 20, family_same_problem: 3, postmenopausal: 0.05,
    pregnant: 0.1, long_menstrual_life: 1.5, several_births: 0.5, ibs_history: 1.5, ovarian_cyst_history: 2,
    nsaids: 1.5, earlier_caesarean: 1.3, stopped_contraception: 3}
  findings:
    always: [pelvic_pain]
    most: [painful_periods, pelvic_pain.with_periods]
    often: [infertility, painful_defecation, lower_back_pain, fatigue, pelvic_pain.cramping, pelvic_pain.worsening,
      pelvic_pain.severe, pelvic_pain.dull, painful_sex, deep_dyspareunia, pelvic_pain.episodic, abdominal_cramps,
      back_pain.dull, painful_periods.severe, painful_periods.worsening]
    sometimes: [heavy_periods, uterosacral_nodularity, painful_urination, bloating, intermenstrual_bleeding,
      adnexal_tenderness, pelvic_mass, nausea, constipation, diarrhoea, premenstrual_symptoms, irregular_periods,
      pelvic_pain.constant, pelvic_pain.to_back, suprapubic_pain, vaginal_spotting, right_lower_abdominal_pain,
      left_lower_abdominal_pain, prolonged_periods, pelvic_pressure, pelvic_pain.one_side,
      painful_defecation.with_periods, pelvic_pain.sharp, pelvic_pain.left, pelvic_pain.right, pelvic_pain.both_sides,
      pelvic_pain.gradual, pelvic_pain.to_leg, declining_performance, vaginal_bleeding, back_pain.with_periods,
      back_pain.episodic, painful_urination.with_periods, blood_in_urine.with_periods, blood_in_stool.with_periods]
    rarely: [blood_in_stool, blood_in_urine, cervical_motion_tenderness, vomiting, anal_pain, leg_pain, postcoital_bleeding,
      frequent_urination, low_mood, dizziness, vaginal_clots, abdominal_distension, flank_pain, tenesmus, headache, urinary_urgency,
      thigh_pain, anxiety, groin_pain, buttock_pain, sciatic_pain, insomnia, loss_of_appetite, alternating_bowel_habit,
      pain_with_full_bladder, abdominal_mass, periumbilical_pain, mid_cycle_pain, frequent_periods, irritability, generalized_weakness,
      navel_bulge, skin_lump.with_periods, sterile_urine_cultures]
uterine_fibroids:
  name: Uterine fibroids
  common: Fibroids
  synonyms: [uterine leiomyoma, leiomyomata, uterine myoma]
  icd10: D25.9
  snomed: 95315005
  prevalence: common
  severity: moderate
  acuteness: chronic
  ages: {22-29: possible, 30-52: typical, 53-65: rare}
  sex: {male: 0}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [heavy_vaginal_bleeding]}
  specialist: gynaecologist
  hint: See a doctor for an examination, a blood count and a scan.
  risks: {fibroids_history: 20, obesity: 1.7, never_given_birth: 1.5, family_same_problem: 2, postmenopausal: 0.2,
    earlier_miscarriage: 1.5, anaemia_history: 2.5, long_menstrual_life: 1.5, hypertension: 1.3, african_ancestry: 3,
    iron_tablets: 2, recent_pregnancy_loss: 1.5}
  findings:
    most: [heavy_periods, enlarged_uterus]
    often: [prolonged_periods, irregular_uterus, pelvic_pressure, pelvic_pain, painful_periods, vaginal_clots,
      frequent_urination, fatigue, vaginal_bleeding, heavy_periods.worsening, pelvic_pain.dull]
    sometimes: [constipation, bloating, abdominal_distension, pelvic_mass, abdominal_mass, painful_sex, infertility,
      lower_back_pain, intermenstrual_bleeding, pallor, anaemia_on_test, lightheadedness, irregular_periods,
      generalized_weakness, exertional_breathlessness, suprapubic_pain, dizziness, heavy_vaginal_bleeding,
      abdominal_mass.hard, pelvic_pain.cramping, pelvic_pain.with_periods, pelvic_pain.episodic, pelvic_pain.constant,
      abdominal_mass.growing, abdominal_mass.painless, abdominal_distension.worsening, pelvic_pain.severe,
      painful_periods.severe, pelvic_pain.pressing, pelvic_mass.hard, nocturia, urinary_urgency]
    rarely: [urinary_retention, weight_gain, incomplete_bladder_emptying, leg_pain, palpitations, headache,
      difficulty_urinating, urinary_incontinence, vaginal_discharge, abdominal_cramps, frequent_periods, leg_swelling,
      early_satiety, fainting, deep_dyspareunia, vaginal_spotting, postcoital_bleeding, flank_pain, tenesmus,
      right_lower_abdominal_pain, left_lower_abdominal_pain, nausea, vaginal_bulge, urinary_hesitancy,
      painful_urination, large_for_dates, pica]
adenomyosis:
  name: Adenomyosis
  synonyms: [uterine adenomyosis]
  icd10: N80.03
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {25-34: possible, 35-52: typical}
  sex: {male: 0}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: gynaecologist
  hint: See a doctor for an examination and a scan, as treatment can lighten periods and ease the pain.
  risks: {several_births: 3, earlier_caesarean: 2, endometriosis_history: 2, postmenopausal: 0.05,
    womb_procedure: 2.5, never_given_birth: 0.4, earlier_miscarriage: 1.5, anaemia_history: 2, fibroids_history: 1.5,
    tubal_surgery: 1.3, tamoxifen: 2}
  findings:
    most: [painful_periods, heavy_periods, pelvic_pain, boggy_uterus, pelvic_pain.with_periods]
    often: [uterine_tenderness, prolonged_periods, vaginal_clots, pelvic_pain.dull, pelvic_pain.cramping,
      pelvic_pain.worsening, enlarged_uterus, painful_periods.worsening, painful_periods.severe,
      heavy_periods.worsening, pelvic_pressure]
    sometimes: [deep_dyspareunia, fatigue, bloating, anaemia_on_test, infertility, intermenstrual_bleeding,
      lower_back_pain, abdominal_cramps, painful_sex, suprapubic_pain, vaginal_bleeding, pelvic_pain.constant,
      pelvic_pain.severe, pelvic_pain.episodic, pelvic_pain.to_back, irregular_periods, pelvic_pressure.with_periods,
      pelvic_pressure.constant, premenstrual_symptoms, pelvic_pain.pressing]
    rarely: [pallor, frequent_urination, dizziness, constipation, heavy_vaginal_bleeding, vaginal_spotting,
      abdominal_distension, generalized_weakness, nausea, lightheadedness, painful_defecation, abdominal_mass,
      pelvic_mass, painful_urination, exertional_breathlessness, headache]
endometrial_polyp:
  name: Endometrial or cervical polyp
  common: Polyp of the womb
  synonyms: [endometrial polyp, uterine polyp]
  icd10: N84.0
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {25-34: possible, 35-60: typical, 61-80: possible}
  sex: {male: 0}
  course: weeks-months
  triage: consultation
  specialist: gynaecologist
  hint: See a doctor for an examination, as polyps are usually harmless and simple to remove.
  risks: {tamoxifen: 4, obesity: 1.7, hormone_therapy: 1.7, hypertension: 1.3, hysterectomy: 0.02, pregnant: 0.05,
    postpartum: 0.3}
  findings:
    always: [vaginal_bleeding]
    most: [intermenstrual_bleeding]
    often: [vaginal_spotting, vaginal_bleeding.painless, vaginal_bleeding.episodic, vaginal_bleeding.mild]
    sometimes: [postcoital_bleeding, heavy_periods, postmenopausal_bleeding, infertility, vaginal_discharge,
      irregular_periods, prolonged_periods]
    rarely: [pelvic_pain, cervical_growth, fatigue, abdominal_cramps, vaginal_clots, painful_periods,
      bloody_vaginal_discharge, heavy_vaginal_bleeding]
endometrial_cancer:
  name: Endometrial cancer
  common: Womb cancer
  synonyms: [uterine cancer, endometrial carcinoma, endometrial adenocarcinoma]
  icd10: C54.1
  snomed: 254878006
  prevalence: moderate
  severity: severe
  acuteness: chronic
  ages: {30-39: rare, 40-49: possible, 50-: typical}
  sex: {male: 0}
  course: weeks-years
  triage: consultation
  specialist: gynaecologist
  hint: See a doctor within days about any bleeding after the menopause, as it needs a scan.
  risks: {postmenopausal: 4, obesity: 3.5, diabetes: 2, tamoxifen: 4, hormone_therapy: 2, never_given_birth: 2,
    pcos_history: 3, hypertension: 1.4, family_bowel_cancer: 2, hysterectomy: 0.01, long_menstrual_life: 2.5,
    breast_cancer_history: 2, pregnant: 0.02, bowel_cancer_history: 2, radiotherapy: 1.5}
  findings:
    always: [vaginal_bleeding]
    most: [postmenopausal_bleeding]
    often: [vaginal_spotting, vaginal_bleeding.episodic, vaginal_bleeding.painless, vaginal_discharge,
      bloody_vaginal_discharge]
    sometimes: [watery_vaginal_discharge, pelvic_pain, enlarged_uterus, intermenstrual_bleeding, weight_loss, fatigue,
      vaginal_bleeding.mild, vaginal_bleeding.worsening, pelvic_pain.dull, pelvic_pain.cramping, pelvic_pain.mild]
    rarely: [heavy_periods, bloating, pelvic_mass, anaemia_on_test, painful_sex, pelvic_pressure, irregular_periods,
      vaginal_clots, painful_urination, loss_of_appetite, pallor, lower_back_pain, constipation, dizziness,
      smelly_vaginal_discharge, postcoital_bleeding, abdominal_distension, abdominal_cramps, heavy_vaginal_bleeding,
      prolonged_periods, generalized_weakness, absent_periods, suprapubic_pain, frequent_urination,
      purulent_vaginal_discharge, abdominal_mass, shortness_of_breath, lightheadedness, blood_in_urine]
cervical_cancer:
  name: Cervical cancer
  synonyms: [cancer of the cervix, cervical carcinoma]
  icd10: C53.9
  snomed: 363354003
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {22-29: possible, 30-65: typical, 66-: possible}
  sex: {male: 0}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: gynaecologist
  hint: See a doctor within days for an examination of the cervix, even if your last smear was normal.
  risks: {hpv_infection: 8, smoking: 2.2, hiv: 5, earlier_sti: 2.5, new_sexual_partner: 2, several_births: 1.5,
    hysterectomy: 0.05, missed_cervical_screening: 5, unprotected_sex: 1.5, contraceptive_pill: 1.5,
    sexually_active: 1.5, immunosuppressed: 2.5, ever_smoked: 1.5}
  findings:
    most: [postcoital_bleeding, vaginal_bleeding]
    often: [intermenstrual_bleeding, bloody_vaginal_discharge, smelly_vaginal_discharge, friable_cervix, pelvic_pain,
      vaginal_spotting, cervical_growth, vaginal_discharge, vaginal_bleeding.episodic, vaginal_bleeding.painless]
    sometimes: [painful_sex, watery_vaginal_discharge, postmenopausal_bleeding, weight_loss, lower_back_pain, fatigue,
      heavy_periods, leg_pain, loss_of_appetite, pelvic_pain.dull, pelvic_pain.constant, deep_dyspareunia,
      leg_swelling.one_side]
    rarely: [flank_pain, peripheral_oedema, blood_in_urine, pelvic_mass, leg_swelling, painful_urination,
      constipation, pallor, dizziness, heavy_vaginal_bleeding, irregular_periods, frequent_urination, vaginal_clots,
      generalized_weakness, warty_genital_growths, prolonged_periods, pelvic_pressure, urinary_incontinence,
      purulent_vaginal_discharge, sciatic_pain, suprapubic_pain, reduced_urine_output, nausea, difficulty_urinating,
      lightheadedness, blood_in_stool, hip_pain, constant_urine_leak, raised_creatinine, anaemia_on_test,
      inguinal_lymphadenopathy, thin_grey_discharge]
cervical_ectropion:
  name: Cervical ectropion
  common: Delicate cells on the neck of the womb
  synonyms: [cervical erosion, cervical ectopy]
  icd10: N86
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {15-40: typical}
  sex: {male: 0}
  course: weeks-months
  triage: consultation
  snomed: 79342006
  specialist: general_practitioner
  hint: Have bleeding after sex checked, though this cause is harmless and often settles by itself.
  risks: {contraceptive_pill: 3, pregnant: 2.5, postmenopausal: 0.1, hormonal_contraception: 2}
  findings:
    most: [postcoital_bleeding]
    often: [watery_vaginal_discharge, vaginal_spotting, friable_cervix, vaginal_bleeding.painless,
      vaginal_bleeding.mild, vaginal_discharge]
    sometimes: [intermenstrual_bleeding]
    rarely: [painful_sex, bloody_vaginal_discharge]
ovarian_cancer:
  name: Ovarian cancer
  synonyms: [ovarian carcinoma, epithelial ovarian cancer, cancer of the ovary]
  icd10: C56.9
  snomed: 363443007
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {20-39: rare, 40-49: possible, 50-: typical}
  sex: {male: 0}
  course: weeks-months
  onset: gradual
  pattern: constant
  triage: consultation
  specialist: gynaecologist
  hint: See a doctor within days about bloating or fullness that does not go away, and ask about a blood test and a scan.
  risks: {family_ovarian_cancer: 6, family_breast_cancer: 3, breast_cancer_history: 2.5, never_given_birth: 2,
    postmenopausal: 2, endometriosis_history: 1.7, long_menstrual_life: 1.6, ibs_history: 2.5, family_cancer: 1.5,
    family_bowel_cancer: 1.5, obesity: 1.3, hormone_therapy: 1.3, earlier_blood_clot: 2, fertility_treatment: 1.3,
    contraceptive_pill: 0.6, several_births: 0.6}
  findings:
    most: [bloating, abdominal_distension, abdominal_pain]
    often: [early_satiety, pelvic_pain, pelvic_mass, loss_of_appetite, fatigue, weight_loss, ascites,
      frequent_urination, pelvic_pressure, abdominal_distension.worsening, abdominal_pain.constant,
      abdominal_pain.dull, bloating.constant, bloating.worsening]
    sometimes: [constipation, change_in_bowel_habit, urinary_urgency, nausea, indigestion, lower_back_pain,
      abdominal_mass, weight_gain, alternating_bowel_habit, flatulence, shortness_of_breath, abdominal_pain.mild,
      abdominal_pain.episodic, abdominal_pain.worsening, generalized_abdominal_pain, exertional_breathlessness]
    rarely: [postmenopausal_bleeding, painful_sex, peripheral_oedema, diarrhoea, heartburn, vomiting, irregular_periods,
      generalized_weakness, malaise, leg_swelling, orthopnoea, vaginal_bleeding, vaginal_discharge, belching, abdominal_cramps,
      navel_bulge, right_lower_abdominal_pain, left_lower_abdominal_pain, epigastric_pain, cough, urinary_incontinence, pallor,
      groin_lump, flank_pain, night_sweats, suprapubic_pain, cachexia, calf_pain, reduced_breath_sounds,
      supraclavicular_lymphadenopathy, inguinal_lymphadenopathy, dull_percussion, pleural_fluid]
ovarian_cyst:
  name: Ovarian cyst
  synonyms: [functional ovarian cyst, corpus luteum cyst, dermoid cyst of ovary]
  icd10: N83.209
  snomed: 79883001
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {12-17: possible, 18-48: typical, 49-70: rare}
  sex: {male: 0}
  course: days-months
  triage: consultation
  raise_to: {emergency: [pelvic_pain.severe]}
  specialist: gynaecologist
  hint: See a doctor for an examination and a scan, and get emergency care if the pain becomes sudden and severe.
  risks: {ovarian_cyst_history: 8, fertility_treatment: 3, contraceptive_pill: 0.6, endometriosis_history: 2,
    tamoxifen: 2}
  findings:
    most: [pelvic_pain.one_side, pelvic_pain.dull, pelvic_pain]
    often: [pelvic_pressure, bloating, pelvic_mass, adnexal_tenderness, pelvic_pain.episodic, pelvic_pain.right,
      pelvic_pain.left]
    sometimes: [right_lower_abdominal_pain, left_lower_abdominal_pain, deep_dyspareunia, irregular_periods,
      lower_back_pain, frequent_urination, painful_periods, nausea, pelvic_pain.sharp, intermenstrual_bleeding,
      painful_sex, missed_period, abdominal_distension, pelvic_pain.mild, pelvic_pain.constant, pelvic_pain.cramping,
      pelvic_pain.gradual, pelvic_pain.worsening, pelvic_pain.to_back, pelvic_pain.with_periods]
    rarely: [vaginal_spotting, early_satiety, flank_pain, constipation, vomiting, breast_pain, heavy_periods,
      abdominal_mass, urinary_urgency, painful_defecation, fatigue, weight_gain, groin_pain, thigh_pain, infertility,
      loss_of_appetite, suprapubic_pain, indigestion, incomplete_bladder_emptying]
ruptured_ovarian_cyst:
  name: Ruptured ovarian cyst
  common: Burst ovarian cyst
  synonyms: [haemorrhagic ovarian cyst, hemorrhagic ovarian cyst, ovarian cyst rupture]
  icd10: N83.209
  snomed: 95598005
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {13-17: possible, 18-40: typical, 41-50: possible}
  sex: {male: 0}
  course: hours-days
  onset: sudden
  triage: emergency
  raise_to: {emergency_ambulance: [fainting, low_blood_pressure]}
  specialist: gynaecologist
  hint: Go to an emergency department for a pregnancy test and a scan.
  risks: {ovarian_cyst_history: 6, anticoagulants: 3, sexually_active: 1.5, unusual_exertion: 2,
    contraceptive_pill: 0.5, bleeding_disorder: 3, pcos_history: 1.5, fertility_treatment: 3, sport: 1.5,
    late_pregnancy: 0.1, postmenopausal: 0.05}
  findings:
    always: [pelvic_pain]
    most: [pelvic_pain.one_side, pelvic_pain.sharp, lower_abdominal_tenderness, adnexal_tenderness,
      pelvic_pain.sudden]
    often: [pelvic_pain.severe, right_lower_abdominal_pain, left_lower_abdominal_pain, nausea, pelvic_pain.right,
      pelvic_pain.left, pelvic_pain.constant]
    sometimes: [painful_sex, vaginal_spotting, vomiting, rebound_tenderness, abdominal_guarding, lightheadedness,
      tachycardia, mid_cycle_pain, pelvic_pain.exertion, pelvic_pain.movement, pelvic_pain.worsening,
      pelvic_pain.moderate, dizziness, deep_dyspareunia, right_lower_abdominal_tenderness,
      left_lower_abdominal_tenderness, pelvic_pain.mild]
    rarely: [shoulder_pain, fainting, low_blood_pressure, pelvic_mass, cervical_motion_tenderness, bloating,
      low_grade_fever, lower_back_pain, pallor, abdominal_distension, sweating, generalized_weakness, missed_period,
      suprapubic_pain, flank_pain, generalized_abdominal_pain, pelvic_pain.to_shoulder, pelvic_pressure, tenesmus,
      palpitations, loss_of_appetite, irregular_periods, cold_sweat]
ovarian_torsion:
  name: Ovarian torsion
  common: Twisted ovary
  synonyms: [adnexal torsion, torsion of the ovary]
  icd10: N83.519
  snomed: 13595002
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {5-11: possible, 12-42: typical, 43-65: rare}
  sex: {male: 0}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: gynaecologist
  hint: Go to an emergency department now, as quick surgery can save the ovary.
  risks: {ovarian_cyst_history: 12, fertility_treatment: 6, pregnant: 2, pcos_history: 2, unusual_exertion: 2,
    sport: 1.3, tubal_surgery: 2}
  findings:
    always: [pelvic_pain]
    most: [pelvic_pain.severe, nausea, vomiting, adnexal_tenderness, lower_abdominal_tenderness,
      pelvic_pain.one_side, pelvic_pain.sudden]
    often: [right_lower_abdominal_pain, left_lower_abdominal_pain, pelvic_pain.sharp, pelvic_mass, tachycardia,
      vomiting.episodic, pelvic_pain.right, pelvic_pain.left, pelvic_pain.episodic, pelvic_pain.constant,
      pelvic_pain.worsening]
    sometimes: [flank_pain, abdominal_guarding, rebound_tenderness, pelvic_pain.to_back, pelvic_pain.to_groin,
      low_grade_fever, writhing_in_pain, sweating, pelvic_pain.cramping, pelvic_pain.to_leg, retching,
      pelvic_pain.exertion, pelvic_pain.movement, loss_of_appetite, pelvic_pain.at_night, vomiting.sudden,
      right_lower_abdominal_tenderness, left_lower_abdominal_tenderness, unbearable_belly_pain]
    rarely: [vaginal_bleeding, cervical_motion_tenderness, pallor, lower_back_pain, groin_pain, dizziness,
      frequent_urination, infertility, abdominal_distension, abdominal_mass, bloating, diarrhoea, constipation,
      abdominal_cramps, fever, painful_urination, vaginal_spotting, lightheadedness, fainting, suprapubic_pain,
      loin_to_groin_pain, pelvic_pressure, painful_sex]
mittelschmerz:
  name: Mittelschmerz
  common: Ovulation pain
  synonyms: [mid-cycle pain]
  icd10: N94.0
  snomed: 43548008
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {13-40: typical, 41-48: possible}
  sex: {male: 0}
  course: hours-days
  pattern: episodic
  triage: self_care
  raise_to: {consultation_24: [pelvic_pain.severe, fever]}
  specialist: general_practitioner
  remote: true
  hint: Use warmth and a pharmacy pain reliever, and seek care if it is severe or lasts over two days.
  risks: {pregnant: 0.01, contraceptive_pill: 0.1, postmenopausal: 0.01, iud: 1, hormonal_contraception: 0.3,
    stopped_contraception: 2}
  findings:
    always: [pelvic_pain, mid_cycle_pain]
    most: [pelvic_pain.one_side, pelvic_pain.mild]
    often: [right_lower_abdominal_pain, left_lower_abdominal_pain, pelvic_pain.lasts_hours, pelvic_pain.right,
      pelvic_pain.left, pelvic_pain.sharp]
    sometimes: [pelvic_pain.cramping, watery_vaginal_discharge, vaginal_spotting, bloating, adnexal_tenderness,
      pelvic_pain.dull, pelvic_pain.sudden, lower_abdominal_tenderness]
    rarely: [nausea, flank_pain, intermenstrual_bleeding, breast_pain, lower_back_pain]
ovarian_hyperstimulation:
  name: Ovarian hyperstimulation syndrome
  common: Overstimulated ovaries
  synonyms: [ohss]
  icd10: N98.1
  snomed: 129635004
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {20-46: typical}
  sex: {male: 0}
  course: days
  triage: emergency
  specialist: gynaecologist
  hint: Call your fertility clinic now, or go to an emergency department if you cannot reach it.
  requires: [fertility_treatment]
  risks: {pcos_history: 4}
  onset: gradual
  findings:
    always: [abdominal_distension]
    most: [bloating, pelvic_pain, nausea]
    often: [vomiting, weight_gain, ascites, pelvic_mass, pelvic_pain.both_sides, pelvic_pain.dull, pelvic_pressure]
    sometimes: [shortness_of_breath, reduced_urine_output, diarrhoea, peripheral_oedema, tachycardia, thirst,
      infertility]
    rarely: [lightheadedness, orthopnoea, early_satiety, dark_urine, pleural_fluid]
pelvic_inflammatory_disease:
  name: Pelvic inflammatory disease
  common: Pelvic infection
  synonyms: [pid, salpingitis, acute salpingitis]
  icd10: N73.9
  snomed: 237037006
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {14-39: typical, 40-55: possible}
  sex: {male: 0}
  course: hours-weeks
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [high_fever, pelvic_pain.severe, pregnant]}
  specialist: gynaecologist
  hint: See a clinician today for a pregnancy test, swabs and antibiotics, and avoid sex until you and your partner are treated.
  risks: {sexually_active: 2, unprotected_sex: 3, new_sexual_partner: 4, earlier_sti: 4, earlier_pelvic_infection: 5,
    iud: 2.5, recent_pregnancy_loss: 3, douching: 1.5, pregnant: 0.1, womb_procedure: 2, infected_partner: 8,
    postmenopausal: 0.2, hysterectomy: 0.1}
  findings:
    always: [pelvic_pain]
    most: [vaginal_discharge, cervical_motion_tenderness, adnexal_tenderness, lower_abdominal_tenderness]
    often: [fever, purulent_vaginal_discharge, painful_sex, pelvic_pain.both_sides, uterine_tenderness,
      smelly_vaginal_discharge, nausea, pelvic_pain.dull, pelvic_pain.constant, suprapubic_pain,
      pelvic_pain.worsening, raised_inflammatory_markers]
    sometimes: [deep_dyspareunia, intermenstrual_bleeding, postcoital_bleeding, painful_urination, chills, vomiting,
      malaise, lower_back_pain, friable_cervix, tachycardia, high_white_count, loss_of_appetite,
      right_lower_abdominal_pain, left_lower_abdominal_pain, fatigue, vaginal_bleeding, high_fever, low_grade_fever,
      pelvic_pain.movement, pelvic_pain.walking, pelvic_pain.severe, vaginal_spotting, abdominal_cramps,
      pelvic_pain.one_side, pelvic_pain.cramping, pelvic_pain.sharp, pelvic_pain.left, pelvic_pain.right,
      pelvic_pain.moderate, pelvic_pain.mild, pelvic_pain.episodic, pelvic_pain.to_back, frequent_urination,
      pelvic_pressure]
    rarely: [right_upper_abdominal_pain, rebound_tenderness, heavy_periods, painful_periods, abdominal_guarding,
      irregular_periods, infertility, vulval_itch, diarrhoea, flank_pain, headache, generalized_weakness,
      muscle_aches, bloating, rigors, pleuritic_pain, pelvic_pain.breathing, urinary_urgency,
      generalized_abdominal_pain, sweating, constipation, abdominal_distension, prolonged_periods,
      bloody_vaginal_discharge, lightheadedness, tenesmus, shoulder_pain, on_period]
tubo_ovarian_abscess:
  name: Tubo-ovarian abscess
  common: Abscess of the tube and ovary
  synonyms: [pelvic abscess]
  icd10: N70.93
  snomed: 58949002
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {15-45: typical, 46-60: rare}
  sex: {male: 0}
  course: days-weeks
  onset: gradual
  triage: emergency
  specialist: gynaecologist
  hint: Go to an emergency department, as this needs a scan and antibiotics through a drip.
  risks: {earlier_pelvic_infection: 8, earlier_sti: 3, new_sexual_partner: 3, unprotected_sex: 2, iud: 2,
    antibiotics: 2, sexually_active: 1.5, womb_procedure: 3, endometriosis_history: 2, diabetes: 1.5, hiv: 2}
  findings:
    always: [pelvic_pain]
    most: [fever, pelvic_mass, adnexal_tenderness, pelvic_pain.severe, cervical_motion_tenderness, high_white_count]
    often: [high_fever, chills, purulent_vaginal_discharge, nausea, vomiting, tachycardia, pelvic_pain.one_side,
      lower_abdominal_tenderness, right_lower_abdominal_pain, left_lower_abdominal_pain, malaise,
      pelvic_pain.worsening, pelvic_pain.left, pelvic_pain.right, pelvic_pain.constant, vaginal_discharge]
    sometimes: [rebound_tenderness, abdominal_guarding, looks_very_unwell, vaginal_bleeding, painful_sex, rigors,
      loss_of_appetite, smelly_vaginal_discharge, lower_back_pain, pelvic_pain.both_sides, pelvic_pain.dull,
      pelvic_pain.sharp, fatigue, diarrhoea]
    rarely: [painful_urination, bloating, weight_loss, night_sweats, abdominal_distension, abdominal_mass, flank_pain,
      constipation, frequent_urination, generalized_weakness, tenesmus, generalized_abdominal_pain, irregular_periods,
      sweating, headache]
pelvic_organ_prolapse:
  name: Pelvic organ prolapse
  common: Prolapse of the womb or vaginal wall
  synonyms: [uterine prolapse, cystocele, rectocele, vaginal prolapse]
  icd10: N81.9
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {25-49: possible, 50-: typical}
  sex: {male: 0}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [urinary_retention]}
  specialist: gynaecologist
  hint: Start pelvic floor exercises, avoid straining, and see a doctor about a support pessary or other treatment.
  risks: {several_births: 4, postmenopausal: 2, obesity: 1.8, hysterectomy: 2, heavy_lifting: 1.5, postpartum: 2,
    never_given_birth: 0.2, difficult_birth: 3, copd_history: 1.5, earlier_uti: 1.5, marfan_or_ehlers_danlos: 3, smoking: 1.3,
    standing_work: 1.5, large_baby: 2.5, long_term_constipation: 2}
  findings:
    most: [vaginal_bulge, pelvic_pressure]
    often: [leaking_on_effort, incomplete_bladder_emptying, frequent_urination, vaginal_bulge.long_standing,
      vaginal_bulge.better_lying, pelvic_pressure.evening, pelvic_pressure.long_standing,
      pelvic_pressure.better_lying, leaking_on_effort.coughing, leaking_on_effort.exertion, constipation]
    sometimes: [straining_at_stool, lower_back_pain, painful_sex, urinary_urgency, difficulty_urinating, pelvic_pain,
      vaginal_bulge.evening, vaginal_bulge.coughing, vulval_lump, weak_urine_stream, vaginal_bulge.lifting,
      vaginal_bulge.exertion, vaginal_bulge.standing_up, reducible_lump, nocturia, leaking_with_urgency,
      back_pain.dull, back_pain.evening, back_pain.long_standing, pelvic_pain.dull, vaginal_bulge.painless,
      vaginal_bulge.worsening, vaginal_bulge.walking, vaginal_splinting, tenesmus]
    rarely: [vaginal_spotting, urinary_retention, faecal_incontinence, vaginal_discharge, painful_urination,
      urinary_hesitancy, chronic_cough, postmenopausal_bleeding, urine_dribbling, suprapubic_pain, vaginal_dryness,
      vulval_pain, groin_pain, flatulence, vaginal_bleeding, bloody_vaginal_discharge]
cervicitis:
  name: Cervicitis
  common: Inflamed neck of the womb
  synonyms: [mucopurulent cervicitis, acute cervicitis]
  icd10: N72
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {15-35: typical, 36-55: possible}
  sex: {male: 0}
  course: days-weeks
  triage: consultation
  raise_to: {consultation_24: [fever, pelvic_pain, pregnant]}
  specialist: sexual_health_clinic
  hint: Get tested for sexually transmitted infections, and avoid sex until you have the results.
  risks: {sexually_active: 2, new_sexual_partner: 3, unprotected_sex: 3, earlier_sti: 2.5, infected_partner: 8,
    contraceptive_pill: 1.3, douching: 1.5}
  findings:
    most: [vaginal_discharge, friable_cervix, purulent_vaginal_discharge]
    often: [postcoital_bleeding, painful_sex, intermenstrual_bleeding, vaginal_bleeding, vaginal_bleeding.mild]
    sometimes: [painful_urination, vulval_pain, vaginal_spotting, smelly_vaginal_discharge, pelvic_pain,
      deep_dyspareunia]
    rarely: [vulval_itch, pelvic_pressure, frequent_urination, lower_back_pain, bloody_vaginal_discharge,
      suprapubic_pain, urinary_urgency, vulval_redness]
