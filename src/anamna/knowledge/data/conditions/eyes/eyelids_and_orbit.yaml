stye:
  name: Stye
  synonyms: [hordeolum, sty, external hordeolum]
  icd10: H00.019
  snomed: 397513003
  prevalence: common
  severity: mild
  acuteness: acute
  course: hours-weeks
  triage: self_care
  specialist: pharmacist
  remote: true
  hint: Hold a warm compress on the lid several times a day, and do not squeeze it.
  raise_to: {consultation_24: [fever, vision_change]}
  risks: {diabetes: 1.5, contact_lenses: 1.3}
  findings:
    most: [eyelid_lump, eyelid_pain, eyelid_swelling, eyelid_redness, eyelid_lump.painful, eyelid_lump.one_side, eyelid_pain.one_side, eyelid_swelling.one_side]
    often: [eye_pain, eyelid_pain.touch, eye_pain.one_side]
    sometimes: [eyelid_rash,
      watery_eyes, gritty_eye, eye_discharge, pustules, skin_redness, skin_swelling, skin_lump, eyelid_crusting, red_eye, eyelid_lump.growing, eyelid_lump.sudden, eye_pain.mild, eye_pain.touch]
    rarely: [photophobia, itchy_eyes, ptosis, papules, crusting, skin_pus, skin_warmth, blurred_vision, acne_spots, skin_pain, boil, itching, facial_pain, face_swelling, sticky_eye]
chalazion:
  name: Chalazion
  common: Eyelid cyst
  synonyms: [meibomian cyst, tarsal cyst]
  icd10: H00.19
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  course: days-months
  onset: gradual
  triage: self_care
  specialist: optometrist
  remote: true
  hint: Use warm compresses and gentle massage, and have it checked if it stays beyond a month.
  findings:
    most: [eyelid_lump.painless, eyelid_lump, eyelid_lump.one_side, eyelid_swelling, eyelid_swelling.one_side]
    often: [eyelid_lump.hard, eyelid_swelling.painless, eyelid_lump.growing]
    sometimes: [eyelid_redness, gritty_eye, skin_lump, skin_redness, eyelid_lump.mobile, eyelid_pain, eyelid_pain.mild]
    rarely: [blurred_vision, eyelid_crusting, ptosis, skin_warmth, eye_pain, red_eye, skin_swelling, itchy_eyes, skin_lesion, watery_eyes]
blepharitis:
  name: Blepharitis
  common: Inflamed eyelid edges
  synonyms: [meibomian gland dysfunction, lid margin disease]
  icd10: H01.009
  snomed: 41446000
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {5-34: possible, 35-: typical}
  course: weeks-years
  triage: self_care
  specialist: optometrist
  remote: true
  hint: Warm, massage and clean the lid edges every day.
  risks: {eczema_history: 2, contact_lenses: 1.3}
  findings:
    most: [eyelid_crusting, eyelid_redness, gritty_eye]
    often: [itchy_eyes, eyelid_crusting.morning, eyelid_crusting.both_sides, dry_eyes, red_eye, gritty_eye.burning, gritty_eye.both_sides, eyelid_redness.both_sides, itchy_eyes.both_sides, red_eye.both_sides]
    sometimes: [eyelid_swelling, watery_eyes, dandruff, eyelid_pain, sticky_eye, facial_redness, eye_discharge, itching, gritty_eye.morning, eye_pain.burning, blurred_vision, vision_change.episodic, eyelid_redness.episodic, itchy_eyes.morning]
    rarely: [photophobia, eyelid_lump, crusting, scaly_rash, skin_redness, eye_pain, eyelid_rash, greasy_scale, eyelid_turned_in, eye_strain, hair_loss, dry_skin, itchy_scalp, skin_peeling, eyelid_twitch]
preseptal_cellulitis:
  name: Preseptal cellulitis
  common: Skin infection around the eye
  synonyms: [periorbital cellulitis]
  icd10: L03.213
  snomed: 314516007
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {0-12: typical, 13-: possible}
  course: hours-weeks
  triage: consultation_24
  specialist: general_practitioner
  hint: See a doctor today for antibiotics.
  raise_to: {emergency: [pain_on_eye_movement, double_vision, bulging_eye, vision_change]}
  risks: {recent_cold: 2, recent_skin_infection: 3, recent_ear_or_sinus_infection: 2}
  findings:
    always: [eyelid_swelling]
    most: [eyelid_redness, eyelid_pain, eyelid_swelling.one_side, eyelid_redness.one_side, eyelid_pain.one_side]
    often: [skin_warmth, fever, skin_redness]
    sometimes: [insect_bite, eye_pain, eye_discharge, watery_eyes, face_swelling, eyelid_lump, red_eye, low_grade_fever, skin_swelling, facial_redness, runny_nose, nasal_congestion, spreading_redness, eyelid_swelling.worsening, eyelid_swelling.sudden]
    rarely: [ptosis, irritability, headache, malaise, graze, cough, sinus_pain, facial_pain, eye_injury, face_injury, wound, sticky_eye, itchy_eyes, chills, loss_of_appetite]
orbital_cellulitis:
  name: Orbital cellulitis
  common: Infection behind the eye
  synonyms: [postseptal cellulitis]
  icd10: H05.019
  snomed: 194005002
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {0-17: typical, 18-: possible}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Go to an emergency department now, as this can threaten sight.
  risks: {recent_ear_or_sinus_infection: 10, recent_cold: 2.5, diabetes: 1.5, recent_dental_work: 2, eye_surgery: 2}
  findings:
    always: [eyelid_swelling]
    most: [eyelid_redness, fever, eye_pain, bulging_eye, eyelid_swelling.one_side, eye_pain.one_side, eyelid_redness.one_side]
    often: [double_vision, blurred_vision, red_eye, chemosis, headache, pain_on_eye_movement, ophthalmoplegia, thick_nasal_discharge, nasal_congestion]
    sometimes: [sinus_pain, malaise, afferent_pupil_defect, ptosis, eyelid_pain, eye_discharge, face_swelling, vision_loss, runny_nose, chills, fatigue, skin_redness, skin_warmth, high_fever, facial_pain, pain_behind_eye, facial_redness, eye_pain.severe, eye_pain.movement, eyelid_swelling.worsening, vision_change.one_side, eye_pain.worsening, eye_pain.dull, fever.sudden]
    rarely: [vomiting, nausea, colour_vision_loss, watery_eyes, irritability, drowsiness, loss_of_appetite, photophobia, cough, toothache, insect_bite, eye_injury, skin_swelling, sticky_eye, frontal_headache, spreading_redness, sore_throat, looks_very_unwell, postnasal_drip, poor_feeding]
dacryocystitis:
  name: Dacryocystitis
  common: Infected tear sac
  synonyms: [lacrimal sac infection]
  icd10: H04.309
  snomed: 85777005
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {0-1: typical, 2-39: possible, 40-: typical}
  sex: {male: 0.5}
  course: days-weeks
  triage: consultation_24
  specialist: ophthalmologist
  hint: Use warm compresses, and see a doctor today for antibiotics.
  findings:
    always: [inner_eye_corner_swelling]
    most: [watery_eyes, inner_eye_corner_swelling.one_side, watery_eyes.one_side, eye_pain.one_side, eyelid_swelling.one_side]
    often: [sticky_eye, eyelid_redness, eye_pain, eyelid_swelling, eyelid_pain, eye_discharge]
    sometimes: [fever, red_eye, facial_pain, skin_redness, eyelid_lump, skin_swelling, nose_pain, skin_pain, skin_warmth, skin_lump, face_swelling, facial_redness, inner_eye_corner_swelling.painful]
    rarely: [skin_pus, malaise, blurred_vision, headache, nasal_congestion, low_grade_fever, nose_swelling, eyelid_crusting, spreading_redness]
blocked_tear_duct:
  name: Nasolacrimal duct obstruction
  common: Blocked tear duct
  synonyms: [dacryostenosis, congenital nasolacrimal duct obstruction]
  icd10: H04.559
  snomed: 314022009
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {0-1: typical, 2-59: rare, 60-: possible}
  course: weeks-months
  triage: self_care
  specialist: general_practitioner
  remote: true
  hint: Wipe the eye clean and massage beside the nose, and see a doctor if it turns red or swollen.
  raise_to: {consultation_24: [red_eye, fever]}
  findings:
    always: [watery_eyes]
    most: [watery_eyes.one_side]
    often: [eye_discharge, eyelid_crusting, sticky_eye]
    sometimes: [watery_eyes.constant, watery_eyes.cold, watery_eyes.both_sides, eye_discharge.one_side]
    rarely: [inner_eye_corner_swelling, eyelid_redness, blurred_vision]
entropion:
  name: Entropion
  common: In-turned eyelid
  synonyms: [trichiasis]
  icd10: H02.009
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {40-59: rare, 60-: typical}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: ophthalmologist
  hint: Use lubricating drops, and ask for a referral, as the lashes can scratch the eye.
  findings:
    always: [eyelid_turned_in]
    most: [gritty_eye, watery_eyes]
    often: [red_eye]
    sometimes: [eye_pain, eye_discharge, photophobia, itchy_eyes]
    rarely: [blurred_vision]
ectropion:
  name: Ectropion
  common: Out-turned eyelid
  synonyms: [eyelid eversion]
  icd10: H02.109
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {40-59: rare, 60-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: ophthalmologist
  hint: Use lubricating drops, and ask for a referral to an eye clinic.
  findings:
    always: [eyelid_turned_out]
    most: [watery_eyes]
    often: [gritty_eye, red_eye, dry_eyes, eyelid_redness]
    sometimes: [eye_discharge]
thyroid_eye_disease:
  name: Thyroid eye disease
  synonyms: [graves ophthalmopathy, graves orbitopathy]
  icd10: E05.00
  snomed: 276177000
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {18-29: possible, 30-64: typical, 65-: possible}
  sex: {male: 0.25}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: ophthalmologist
  hint: Stop smoking, use lubricating drops, and ask for an eye clinic referral.
  raise_to: {emergency: [vision_loss, colour_vision_loss]}
  risks: {thyroid_disease: 20, smoking: 3, antithyroid_drugs: 5, neck_surgery: 3, thyroid_hormone: 5}
  findings:
    most: [bulging_eye, lid_retraction, gritty_eye, bulging_eye.both_sides]
    often: [double_vision, eyelid_swelling, red_eye, watery_eyes, pain_behind_eye, dry_eyes]
    sometimes: [ophthalmoplegia, photophobia, chemosis, goitre, blurred_vision, eye_pain, weight_loss, palpitations, heat_intolerance, eye_pain.pressing, eye_pain.both_sides, eyelid_swelling.both_sides, red_eye.both_sides, eyelid_redness, pain_on_eye_movement, vision_change.morning, eyelid_swelling.morning]
    rarely: [vision_loss, colour_vision_loss, tremor, sweating, anxiety, headache]
