haemorrhoids:
  name: Haemorrhoids
  common: Piles
  synonyms: [hemorrhoids, internal hemorrhoids, external hemorrhoids, hemorrhoidal disease]
  icd10: K64.9
  snomed: 70153002
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {12-24: possible, 25-: typical}
  course: days-years
  pattern: episodic
  triage: self_care
  raise_to: {consultation: [blood_in_stool]}
  specialist: general_practitioner
  hint: Eat more fibre, avoid straining, ask a pharmacist about a cream, and have any bleeding checked.
  risks: {pregnant: 3, postpartum: 4, low_fibre_diet: 2, obesity: 1.5, heavy_lifting: 1.5, sedentary: 1.5,
    several_births: 1.5, long_journey: 1.5, cirrhosis_history: 1.5, anal_sex: 1.5, laxatives: 1.5,
    low_fluid_intake: 1.5, long_term_constipation: 2.5}
  findings:
    most: [blood_on_wiping, blood_in_stool]
    often: [anal_itching, anal_lump, constipation, straining_at_stool, blood_in_stool.painless, anal_pain,
      anal_pain.mild, rectal_protrusion, blood_in_stool.episodic, blood_in_stool.mild]
    sometimes: [hard_stools, painful_defecation, tenesmus, anal_pain.sitting, anal_lump.soft, reducible_lump,
      perianal_redness, anal_discharge, anal_pain.burning, anal_lump.painful, anal_lump.painless, anal_lump.itchy,
      anal_lump.lifting, anal_pain.dull, anal_pain.episodic, anal_pain.throbbing, anal_lump.growing,
      anal_itching.at_night]
    rarely: [faecal_incontinence, fatigue, anaemia_on_test, itching, pallor, lightheadedness, diarrhoea, bloating,
      change_in_bowel_habit, generalized_weakness, buttock_pain, perineal_pain, mucus_in_stool]
thrombosed_haemorrhoid:
  name: Thrombosed external haemorrhoid
  common: Blood clot in a pile
  synonyms: [thrombosed hemorrhoid, perianal haematoma, thrombosed pile]
  icd10: K64.5
  snomed: 26373009
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {15-24: possible, 25-: typical}
  course: hours-days
  onset: sudden
  triage: consultation_24
  specialist: general_practitioner
  hint: Take warm baths and see a doctor within a day, as early treatment eases the pain.
  risks: {pregnant: 3, postpartum: 4, heavy_lifting: 2, long_term_constipation: 2, long_journey: 2,
    unusual_exertion: 2}
  findings:
    always: [anal_lump, anal_pain]
    most: [anal_lump.painful, anal_pain.sitting, anal_pain.severe]
    often: [painful_defecation, anal_lump.hard, constipation, straining_at_stool, anal_lump.sudden,
      anal_lump.one_side]
    sometimes: [blood_on_wiping, anal_itching, lifting_strain, perianal_redness, hard_stools, anal_pain.throbbing,
      anal_pain.walking, anal_pain.constant]
anal_fissure:
  name: Anal fissure
  common: Tear in the anus
  synonyms: [fissure in ano]
  icd10: K60.2
  snomed: 30037006
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {0-14: possible, 15-55: typical, 56-: possible}
  course: days-months
  triage: self_care
  raise_to: {consultation: [blood_in_stool, anal_pain.weeks, anal_pain.months], consultation_24: [fever]}
  specialist: general_practitioner
  remote: true
  hint: Keep stools soft with fibre and fluids and take warm baths, and see a doctor if it bleeds or is no better in a week.
  risks: {low_fibre_diet: 2, postpartum: 3, anal_sex: 2, inflammatory_bowel_disease: 2, pregnant: 2, opioids: 2,
    iron_tablets: 2, low_fluid_intake: 1.5, laxatives: 2, long_term_constipation: 3}
  findings:
    always: [painful_defecation]
    most: [blood_on_wiping, anal_pain.sharp, anal_tear]
    often: [constipation, hard_stools, straining_at_stool, anal_pain.severe, anal_pain.tearing, anal_pain.burning,
      anal_pain.episodic, blood_in_stool.mild, anal_pain.lasts_hours]
    sometimes: [anal_itching, anal_lump, stool_withholding, anal_pain.sitting, anal_pain.lasts_minutes,
      anal_pain.throbbing, anal_pain.sudden, anal_pain.cramping, anal_pain.shooting, blood_in_stool.episodic]
    rarely: [anal_discharge, diarrhoea, excessive_crying, tenesmus, bloating, perineal_pain, buttock_pain,
      perianal_redness, abdominal_pain, painful_urination]
perianal_abscess:
  name: Perianal abscess
  common: Abscess beside the anus
  synonyms: [anorectal abscess, anal abscess, perirectal abscess, ischiorectal abscess]
  icd10: K61.0
  snomed: 82127005
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {0-17: rare, 18-60: typical, 61-: possible}
  sex: {female: 0.5}
  course: days-weeks
  pattern: constant
  triage: consultation_24
  raise_to: {emergency: [fever, diabetes, immunosuppressed]}
  specialist: surgeon
  hint: See a doctor today, as the abscess needs to be drained.
  risks: {diabetes: 2.5, inflammatory_bowel_disease: 5, immunosuppressed: 2, smoking: 1.5, obesity: 1.5, anal_sex: 2,
    hiv: 3, chemotherapy: 3, earlier_anal_abscess: 6}
  findings:
    always: [anal_pain]
    most: [anal_lump, anal_lump.painful, anal_pain.sitting, anal_pain.worsening, perianal_redness]
    often: [fever, anal_pain.throbbing, anal_pain.severe, painful_defecation, anal_pain.constant, anal_lump.growing]
    sometimes: [anal_discharge, chills, malaise, buttock_pain, constipation, skin_warmth, skin_pus, skin_lump,
      skin_redness, skin_swelling, perineal_pain, anal_pain.walking, low_grade_fever, anal_pain.dull,
      anal_pain.gradual, anal_pain.movement, anal_pain.coughing, anal_pain.at_night, anal_pain.sharp, fatigue,
      tender_rectal_swelling, tenesmus, anal_pain.pressing, buttock_pain.one_side, skin_lump.painful,
      anal_lump.one_side, anal_lump.soft]
    rarely: [difficulty_urinating, blood_on_wiping, anal_itching, loss_of_appetite, night_sweats, insomnia, boil,
      urinary_retention, spreading_redness, rigors, high_fever, nausea, lower_abdominal_pain, lower_back_pain,
      painful_urination, diarrhoea, scrotal_swelling, generalized_weakness, high_blood_sugar, rectal_mass,
      pelvic_pain, weak_urine_stream, urinary_hesitancy, high_white_count, tachycardia, inguinal_lymphadenopathy]
anal_fistula:
  name: Anal fistula
  synonyms: [fistula in ano, anorectal fistula]
  icd10: K60.30
  snomed: 72779005
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {18-60: typical, 61-: possible}
  sex: {female: 0.5}
  course: weeks-years
  triage: consultation
  raise_to: {consultation_24: [fever]}
  specialist: surgeon
  hint: Keep the area clean and book a visit, as it rarely heals without a procedure.
  risks: {inflammatory_bowel_disease: 10, recent_skin_infection: 3, diabetes: 1.5, smoking: 1.5, radiotherapy: 2,
    earlier_anal_abscess: 30, tuberculosis_history: 2, hiv: 2}
  findings:
    always: [anal_discharge]
    most: [perianal_opening]
    often: [anal_pain, anal_itching, perianal_redness, anal_lump]
    sometimes: [blood_on_wiping, painful_defecation, anal_pain.sitting, skin_pus, sinus_tracts, anal_discharge.episodic,
      anal_pain.episodic, anal_pain.throbbing, itching, perineal_pain, boil, anal_lump.painful, anal_lump.episodic,
      anal_pain.dull, anal_pain.mild, skin_lump, buttock_pain]
    rarely: [fever, faecal_incontinence, malaise, diarrhoea, skin_redness, mucus_in_stool, non_healing_sore,
      constipation, low_grade_fever, abdominal_pain]
rectal_prolapse:
  name: Rectal prolapse
  synonyms: [procidentia of the rectum, prolapsed rectum]
  icd10: K62.3
  snomed: 57773001
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {1-4: possible, 5-49: rare, 50-: typical}
  sex: {male: 0.3}
  course: weeks-years
  triage: consultation
  raise_to: {emergency: [irreducible_lump]}
  specialist: surgeon
  hint: Avoid straining and book a visit, or get emergency care if it will not go back in.
  risks: {several_births: 3, cystic_fibrosis_history: 5, hysterectomy: 2, laxatives: 2, dementia_history: 2,
    care_home: 2, copd_history: 1.5, postmenopausal: 1.5, long_term_constipation: 4}
  findings:
    always: [rectal_protrusion]
    often: [faecal_incontinence, mucus_in_stool, constipation, straining_at_stool, tenesmus, reducible_lump,
      blood_on_wiping, anal_lump.lifting]
    sometimes: [anal_pain, anal_discharge, anal_itching, pelvic_pressure, urinary_incontinence, anal_lump,
      blood_in_stool, anal_lump.painless, anal_lump.soft, anal_lump.coughing, anal_lump.standing_up, anal_lump.walking,
      anal_lump.episodic, anal_lump.growing, anal_pain.dull, vaginal_bulge, bowel_urgency]
    rarely: [abdominal_pain, diarrhoea, flatulence, hard_stools, painful_defecation, change_in_bowel_habit,
      lower_back_pain, perianal_redness, skin_lump]
pruritus_ani:
  name: Pruritus ani
  common: Itchy bottom
  synonyms: [perianal dermatitis, anal itch]
  icd10: L29.0
  snomed: 90446007
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {5-24: possible, 25-: typical}
  course: days-months
  triage: self_care
  raise_to: {consultation: [anal_itching.months, blood_in_stool]}
  specialist: pharmacist
  remote: true
  hint: Wash gently with water, pat dry, avoid scented wipes and try not to scratch.
  risks: {eczema_history: 2, caffeine: 1.5, diabetes: 1.5}
  findings:
    always: [anal_itching]
    often: [anal_itching.at_night, perianal_redness]
    sometimes: [anal_pain, scratch_marks, blood_on_wiping]
proctalgia_fugax:
  name: Proctalgia fugax
  common: Fleeting spasm of the back passage
  synonyms: [anal spasm, levator ani syndrome]
  icd10: K59.4
  prevalence: rare
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {16-65: typical, 66-: possible}
  course: weeks-years
  pattern: episodic
  triage: self_care
  specialist: general_practitioner
  remote: true
  hint: Try a warm bath during attacks, and see a doctor if they are frequent or there is bleeding.
  risks: {stress: 2, ibs_history: 2}
  findings:
    always: [anal_pain]
    most: [anal_pain.lasts_minutes, anal_pain.sudden]
    often: [anal_pain.at_night, anal_pain.cramping, anal_pain.sharp, anal_pain.severe]
    sometimes: [tenesmus, perineal_pain, anal_pain.sitting]
proctitis:
  name: Proctitis
  common: Inflamed back passage
  synonyms: [infectious proctitis, radiation proctitis]
  icd10: K62.89
  snomed: 3951002
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {16-: typical}
  course: days-months
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor or sexual health clinic for an examination and swabs.
  risks: {anal_sex: 15, sex_between_men: 8, radiotherapy: 15, hiv: 3, unprotected_sex: 2, new_sexual_partner: 2,
    earlier_sti: 2, inflammatory_bowel_disease: 4, prostate_cancer_history: 5}
  findings:
    most: [tenesmus, anal_pain]
    often: [anal_discharge, blood_in_stool, mucus_in_stool, bowel_urgency, painful_defecation]
    sometimes: [diarrhoea, constipation, fever, inguinal_lymphadenopathy, anal_itching, lower_abdominal_pain,
      tenesmus.constant, blood_on_wiping, frequent_stools]
    rarely: [skin_pus, malaise, abdominal_cramps, genital_sore, painful_urination]
anal_cancer:
  name: Anal cancer
  synonyms: [anal carcinoma, squamous cell carcinoma of the anus]
  icd10: C21.0
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {30-49: possible, 50-: typical}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: surgeon
  hint: See a doctor within days for an examination.
  risks: {hpv_infection: 8, hiv: 10, anal_sex: 5, smoking: 2, missed_cervical_screening: 1.5, immunosuppressed: 4,
    sex_between_men: 4}
  findings:
    most: [blood_in_stool, anal_lump]
    often: [anal_pain, anal_lump.hard, anal_lump.growing, anal_itching]
    sometimes: [tenesmus, anal_discharge, weight_loss, inguinal_lymphadenopathy, faecal_incontinence,
      change_in_bowel_habit, rectal_mass, non_healing_sore, narrow_stools, constipation, painful_defecation,
      groin_lump, skin_ulcer]
    rarely: [fatigue, mucus_in_stool, bleeding_lesion]
bowel_incontinence:
  name: Faecal incontinence
  common: Poor bowel control
  synonyms: [fecal incontinence, anal incontinence, anal sphincter weakness]
  icd10: R15.9
  snomed: 72042002
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {25-59: possible, 60-: typical}
  sex: {male: 0.6}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Book a visit with a doctor, as diet changes and pelvic floor exercises often help.
  risks: {several_births: 3, postpartum: 3, diabetes: 1.5, dementia_history: 2, radiotherapy: 2, difficult_birth: 5, earlier_stroke: 2,
    multiple_sclerosis_history: 3, care_home: 2, earlier_anal_abscess: 3, long_term_constipation: 2, large_baby: 2}
  findings:
    always: [faecal_incontinence]
    often: [bowel_urgency, flatulence]
    sometimes: [diarrhoea, urinary_incontinence, anal_itching, perianal_redness]
    rarely: [constipation, social_withdrawal, anxiety, mucus_in_stool]
