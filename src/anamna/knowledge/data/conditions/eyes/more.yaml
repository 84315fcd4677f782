amblyopia:
  name: Amblyopia
  common: Lazy eye
  synonyms: [refractive amblyopia, strabismic amblyopia]
  icd10: H53.009
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {1-10: typical, 11-17: possible, 18-: rare}
  course: months-years
  triage: consultation
  snomed: 387742006
  specialist: optometrist
  hint: Book an eye test soon, as treatment works best in early childhood.
  risks: {long_sighted: 4, short_sighted: 2, born_premature: 3, family_same_problem: 3}
  findings:
    always: [vision_change]
    most: [blurred_vision, vision_change.one_side]
    often: [squint, vision_loss, blurred_distance_vision]
    sometimes: [eye_strain, head_tilt, incoordination, blurred_near_vision, declining_performance]
    rarely: [headache, ptosis]
posterior_uveitis:
  name: Posterior uveitis
  common: Inflammation at the back of the eye
  synonyms: [chorioretinitis, retinitis, choroiditis]
  icd10: H30.90
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {5-17: possible, 18-59: typical, 60-: possible}
  course: days-weeks
  triage: consultation_24
  snomed: 43363007
  specialist: ophthalmologist
  hint: See an eye doctor today, as early treatment protects your sight.
  risks: {hiv: 25, immunosuppressed: 10, autoimmune_disease: 4, cat_contact: 3, tuberculosis_history: 4, undercooked_meat: 2}
  findings:
    always: [vision_change]
    most: [floaters, blurred_vision]
    often: [vision_loss, vision_change.one_side, vision_change.painless, vision_change.worsening]
    sometimes: [flashes, central_vision_loss, peripheral_vision_loss, photophobia, distorted_vision, retinal_haemorrhages]
    rarely: [red_eye, eye_pain, colour_vision_loss, night_blindness, headache]
congenital_glaucoma:
  name: Congenital glaucoma
  common: Glaucoma in a baby
  synonyms: [infantile glaucoma, buphthalmos]
  icd10: Q15.0
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-2: typical, 3-4: rare}
  course: days-months
  triage: consultation_24
  specialist: ophthalmologist
  hint: Have your child seen by an eye doctor today.
  risks: {related_parents: 8, family_glaucoma: 5, family_same_problem: 5}
  findings:
    most: [watery_eyes, photophobia, corneal_opacity]
    often: [bulging_eye, irritability, raised_eye_pressure, watery_eyes.both_sides]
    sometimes: [red_eye, excessive_crying, vision_change, optic_disc_cupping, poor_feeding, eyelid_twitch]
    rarely: [squint, nystagmus, port_wine_stain]
macular_hole:
  name: Macular hole
  icd10: H35.349
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {45-59: possible, 60-: typical}
  sex: {male: 0.4}
  course: weeks-months
  triage: consultation_24
  specialist: ophthalmologist
  hint: Have your eyes examined within a day for new distortion or a gap in the centre of your sight.
  risks: {short_sighted: 3, eye_surgery: 1.5}
  findings:
    always: [vision_change]
    most: [distorted_vision, central_vision_loss, blurred_vision, vision_change.one_side, vision_change.painless]
    often: [blurred_near_vision, vision_change.gradual]
    rarely: [floaters, flashes, eye_injury]
trachoma:
  name: Trachoma
  icd10: A71.9
  prevalence: very_rare
  severity: moderate
  acuteness: acute_potentially_chronic
  course: weeks-years
  triage: consultation
  raise_to: {consultation_24: [eye_pain, vision_change]}
  specialist: ophthalmologist
  hint: Book an eye examination, as antibiotics or a small lid operation can protect sight.
  risks: {travel_africa: 20, travel_south_asia: 5, travel_middle_east: 5, crowded_living: 4, unsafe_water: 4}
  findings:
    most: [red_eye, gritty_eye, red_eye.both_sides]
    often: [eye_discharge, watery_eyes, itchy_eyes, eyelid_turned_in]
    sometimes: [eyelid_swelling, photophobia, eye_pain, blurred_vision, corneal_opacity, dry_eyes]
    rarely: [vision_loss, runny_nose]
