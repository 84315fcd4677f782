inguinal_hernia:
  name: Inguinal hernia
  common: Groin hernia
  synonyms: [indirect inguinal hernia, direct inguinal hernia]
  icd10: K40.90
  snomed: 396232000
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {0-1: typical, 2-39: possible, 40-: typical}
  sex: {female: 0.12}
  course: weeks-years
  triage: consultation
  raise_to: {emergency: [irreducible_lump, vomiting]}
  specialist: surgeon
  hint: Book a visit with a doctor, and get emergency care if the bulge becomes stuck or very painful.
  risks: {heavy_lifting: 3, known_hernia: 5, copd_history: 1.5, born_premature: 4, smoking: 1.3,
    enlarged_prostate: 1.5, obesity: 1.3, family_same_problem: 2, marfan_or_ehlers_danlos: 3, prostate_procedure: 2,
    standing_work: 1.3, sport: 1.3, long_term_constipation: 1.5}
  findings:
    always: [groin_lump]
    most: [reducible_lump, groin_lump.one_side]
    often: [groin_pain, groin_lump.coughing, groin_lump.lifting, groin_lump.standing_up, groin_lump.better_lying,
      groin_lump.soft, groin_pain.lifting, groin_pain.dull, groin_pain.coughing, groin_pain.one_side,
      scrotal_swelling.one_side, scrotal_swelling]
    sometimes: [scrotal_heaviness, groin_lump.painless, groin_lump.growing, lifting_strain, lower_abdominal_pain,
      groin_pain.exertion, groin_pain.long_standing, groin_pain.better_lying, groin_pain.burning, groin_lump.exertion,
      groin_pain.evening, groin_pain.mild, groin_pain.standing_up, groin_pain.walking, groin_lump.painful,
      groin_lump.long_standing, scrotal_swelling.standing_up, scrotal_swelling.better_lying, scrotal_swelling.coughing,
      scrotal_swelling.soft, scrotal_swelling.painless, groin_lump.episodic, groin_lump.gradual, groin_pain.episodic,
      groin_pain.bending, groin_pain.better_rest, groin_pain.sharp, groin_pain.pressing, groin_pain.worsening,
      testicular_pain, scrotal_swelling.lifting, scrotal_swelling.episodic, testicular_pain.dull,
      scrotal_swelling.exertion]
    rarely: [testicular_lump, constipation, cough, nausea, bloating, straining_at_stool, difficulty_urinating,
      chronic_cough, thigh_pain, right_lower_abdominal_pain, left_lower_abdominal_pain, pelvic_pressure,
      abdominal_mass, abdominal_wall_bulge, lower_back_pain, vomiting, irritability, excessive_crying,
      irreducible_lump, groin_lump.hard, scrotal_transillumination]
femoral_hernia:
  name: Femoral hernia
  synonyms: [crural hernia]
  icd10: K41.90
  snomed: 50063009
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {25-49: possible, 50-: typical}
  sex: {male: 0.2}
  course: days-months
  triage: consultation_24
  raise_to: {emergency: [irreducible_lump, vomiting]}
  specialist: surgeon
  hint: See a doctor promptly, as this kind of hernia easily becomes trapped.
  risks: {several_births: 2, heavy_lifting: 1.5, obesity: 1.5, copd_history: 1.5, known_hernia: 3, lung_disease: 1.5,
    long_term_constipation: 1.5}
  findings:
    always: [groin_lump]
    most: [lump_below_groin_crease, groin_lump.one_side]
    often: [groin_pain, reducible_lump]
    sometimes: [irreducible_lump, thigh_pain, lower_abdominal_pain, groin_lump.coughing, groin_lump.painless,
      groin_pain.standing_up, groin_pain.lifting, groin_pain.dull, groin_lump.standing_up, groin_lump.painful,
      groin_lump.better_lying, groin_lump.lifting, groin_pain.long_standing, groin_lump.long_standing,
      groin_lump.hard, groin_lump.right]
    rarely: [nausea, vomiting, constipation, hip_pain, cough, abdominal_distension, abdominal_cramps, weight_loss,
      leg_swelling, obstipation]
umbilical_hernia:
  name: Umbilical hernia
  common: Belly button hernia
  synonyms: [paraumbilical hernia, navel hernia]
  icd10: K42.9
  snomed: 396347007
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {0-4: typical, 5-29: possible, 30-: typical}
  course: weeks-years
  triage: consultation
  raise_to: {emergency: [irreducible_lump, vomiting]}
  specialist: general_practitioner
  hint: Show it to a doctor at a routine visit, and get emergency care if it becomes stuck or painful.
  risks: {obesity: 3, several_births: 2, pregnant: 2, born_premature: 2, cirrhosis_history: 3, heavy_lifting: 2,
    copd_history: 1.5, down_syndrome_history: 3}
  findings:
    always: [navel_bulge]
    most: [reducible_lump, navel_bulge.soft, navel_bulge.painless]
    often: [navel_bulge.coughing]
    sometimes: [periumbilical_pain, abdominal_pain.mild, abdominal_pain.lifting, abdominal_wall_bulge, abdominal_mass,
      navel_bulge.growing, abdominal_distension, navel_bulge.standing_up, navel_bulge.better_lying,
      navel_bulge.lifting, navel_bulge.episodic, abdominal_pain.dull, navel_bulge.painful, skin_lump]
    rarely: [nausea, constipation, bloating, ascites]
ventral_hernia:
  name: Incisional or ventral hernia
  common: Hernia of the belly wall
  synonyms: [incisional hernia, ventral hernia, epigastric hernia]
  icd10: K43.9
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {18-39: possible, 40-: typical}
  course: weeks-years
  onset: gradual
  triage: consultation
  raise_to: {emergency: [irreducible_lump, vomiting]}
  specialist: surgeon
  hint: Avoid heavy lifting and book a visit with a doctor.
  risks: {abdominal_surgery: 10, obesity: 3, heavy_lifting: 2, earlier_caesarean: 2, diabetes: 1.3, smoking: 1.3,
    copd_history: 1.5, steroids: 1.5}
  findings:
    always: [abdominal_wall_bulge]
    most: [reducible_lump]
    often: [abdominal_pain, abdominal_pain.dull, abdominal_pain.lifting, abdominal_wall_bulge.coughing, abdominal_mass]
    sometimes: [abdominal_wall_bulge.growing, bloating, abdominal_distension, abdominal_mass.soft,
      abdominal_wall_bulge.standing_up, abdominal_wall_bulge.better_lying, abdominal_wall_bulge.painless,
      abdominal_wall_bulge.soft, abdominal_wall_bulge.lifting, abdominal_pain.mild, epigastric_pain, scarring]
    rarely: [nausea, constipation, back_pain, periumbilical_pain]
strangulated_hernia:
  name: Incarcerated or strangulated hernia
  common: Trapped hernia
  synonyms: [strangulated hernia, incarcerated hernia, obstructed hernia, incarcerated inguinal hernia]
  icd10: K46.0
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {0-1: typical, 2-49: possible, 50-: typical}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Go to the emergency department now and do not eat or drink.
  risks: {known_hernia: 25, heavy_lifting: 2, abdominal_surgery: 2, obesity: 1.5, copd_history: 1.5,
    born_premature: 3}
  findings:
    most: [groin_lump, groin_pain, groin_lump.painful, nausea, vomiting, abdominal_pain, irreducible_lump]
    often: [groin_pain.severe, groin_lump.hard, abdominal_distension, obstipation, tachycardia, groin_lump.one_side,
      groin_pain.constant]
    sometimes: [navel_bulge, abdominal_wall_bulge, skin_redness, fever, scrotal_swelling, bilious_vomiting,
      high_pitched_bowel_sounds, lump_below_groin_crease, inconsolable_crying, abdominal_cramps, abdominal_tenderness,
      abdominal_pain.severe, testicular_pain, loss_of_appetite, bloating, abdominal_pain.cramping,
      groin_pain.worsening, abdominal_pain.constant, abdominal_pain.worsening, lifting_strain, lower_abdominal_pain,
      irritability]
    rarely: [scrotal_redness, periumbilical_pain, thigh_pain, skin_warmth, generalized_abdominal_pain, sweating,
      low_grade_fever, dehydration, cough, right_lower_abdominal_pain, left_lower_abdominal_pain, poor_feeding,
      drawing_up_legs, hip_pain]
