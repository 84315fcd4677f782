viral_conjunctivitis:
  name: Viral conjunctivitis
  common: Pink eye
  synonyms: [conjunctivitis, adenoviral conjunctivitis, acute conjunctivitis]
  icd10: B30.9
  snomed: 45261009
  prevalence: very_common
  severity: mild
  acuteness: acute
  course: hours-weeks
  triage: self_care
  specialist: pharmacist
  remote: true
  hint: Bathe the eyes with clean water, wash your hands often, and do not share towels.
  raise_to: {consultation_24: [contact_lenses, photophobia, vision_loss, eye_pain.severe]}
  risks: {sick_contact: 3, recent_cold: 3, daycare: 2, swimming: 1.5}
  findings:
    always: [red_eye]
    most: [watery_eyes, gritty_eye]
    often: [eye_discharge, red_eye.both_sides, runny_nose, itchy_eyes, red_eye.one_side, gritty_eye.burning, gritty_eye.both_sides]
    sometimes: [sore_throat, eyelid_swelling, swollen_lymph_nodes, eyelid_crusting, nasal_congestion, cough, low_grade_fever, sticky_eye, fever, tender_lymph_nodes, eye_pain.burning, eye_discharge.both_sides, watery_eyes.both_sides, watery_eyes.one_side, eye_discharge.morning, eye_discharge.one_side, red_eye.sudden, gritty_eye.one_side, eye_pain]
    rarely: [photophobia, blurred_vision, chemosis, malaise, headache, sneezing, eyelid_redness, itching, fatigue, cervical_lymphadenopathy, ear_pain, dry_eyes, crusting, muscle_aches, blood_patch_on_eye, eyelid_pain]
bacterial_conjunctivitis:
  name: Bacterial conjunctivitis
  common: Sticky eye infection
  synonyms: [purulent conjunctivitis, mucopurulent conjunctivitis]
  icd10: H10.029
  snomed: 128350005
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {0-12: typical, 13-: possible}
  course: hours-weeks
  triage: self_care
  specialist: pharmacist
  remote: true
  hint: Bathe the lids with cooled boiled water and ask a pharmacist, and see a doctor if it lasts a week or a newborn has it.
  raise_to: {consultation_24: [contact_lenses, photophobia, vision_loss, eye_pain.severe]}
  risks: {sick_contact: 2, daycare: 2, contact_lenses: 1.5, recent_cold: 1.5, contact_lens_misuse: 2}
  findings:
    always: [red_eye, eye_discharge]
    most: [sticky_eye]
    often: [gritty_eye, eyelid_crusting, eye_discharge.morning, red_eye.one_side, red_eye.both_sides, eyelid_crusting.morning]
    sometimes: [eyelid_swelling, watery_eyes, itchy_eyes, eyelid_redness, eye_pain, gritty_eye.burning, eye_discharge.both_sides, eye_discharge.one_side, eye_pain.burning, red_eye.sudden, gritty_eye.one_side, eye_discharge.constant]
    rarely: [blurred_vision, ear_pain, chemosis, runny_nose, low_grade_fever, photophobia, crusting, nasal_congestion, skin_pus, eyelid_pain, itching, fever, cough, sore_throat, irritability]
allergic_conjunctivitis:
  name: Allergic conjunctivitis
  common: Eye allergy
  synonyms: [seasonal allergic conjunctivitis, hay fever eyes]
  icd10: H10.10
  prevalence: common
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {2-49: typical, 50-: possible}
  course: days-years
  triage: self_care
  specialist: pharmacist
  remote: true
  hint: Use cool compresses and allergy eye drops, and try not to rub.
  risks: {hay_fever_history: 5, atopy: 3, allergen_exposure: 4, animal_contact: 1.5, family_atopy: 2.5, eczema_history: 3, asthma_history: 3, cat_contact: 2, outdoors: 1.5}
  findings:
    always: [itchy_eyes]
    most: [red_eye, watery_eyes, red_eye.both_sides, itchy_eyes.both_sides]
    often: [sneezing, runny_nose, eyelid_swelling, itchy_eyes.seasonal, watery_eyes.both_sides]
    sometimes: [chemosis, nasal_congestion, gritty_eye, eye_discharge, itchy_nose, itching, red_eye.episodic, gritty_eye.burning, red_eye.seasonal, eye_pain.burning, eyelid_swelling.both_sides, itchy_eyes.episodic, itchy_eyes.severe, watery_eyes.seasonal]
    rarely: [eyelid_redness, photophobia, blurred_vision, dry_eyes, skin_swelling, cough, itchy_throat, eye_pain, wheeze, eyelid_crusting, watery_nasal_discharge, headache, postnasal_drip, eyelid_rash, fatigue]
dry_eye_disease:
  name: Dry eye disease
  common: Dry eyes
  synonyms: [keratoconjunctivitis sicca, dry eye syndrome]
  icd10: H04.129
  snomed: 302896008
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {15-39: possible, 40-: typical}
  sex: {male: 0.55}
  course: weeks-years
  triage: self_care
  specialist: optometrist
  remote: true
  hint: Use lubricating drops and take screen breaks, and see an optometrist if it persists.
  risks: {screen_use: 2.5, contact_lenses: 2, postmenopausal: 1.5, autoimmune_disease: 2, anticholinergics: 2, eye_surgery: 2,
    rheumatoid_arthritis_history: 3, retinoids: 3, antidepressants: 1.5, tricyclics: 2, diabetes: 1.3, thyroid_disease: 1.5,
    sjogren_history: 10}
  findings:
    most: [dry_eyes, gritty_eye, gritty_eye.both_sides]
    often: [red_eye, eye_strain, watery_eyes, gritty_eye.burning, dry_eyes.both_sides, red_eye.both_sides]
    sometimes: [blurred_vision, itchy_eyes, photophobia, eye_pain, gritty_eye.evening, vision_change.episodic, eye_pain.burning, eye_pain.both_sides, gritty_eye.gradual, gritty_eye.episodic, gritty_eye.constant, watery_eyes.both_sides, vision_change.both_sides, vision_change.evening, eye_strain.evening]
    rarely: [eye_discharge, eyelid_crusting, headache, dry_mouth, glare, eyelid_redness, itching, eyelid_pain, eyelid_twitch, fatigue]
subconjunctival_haemorrhage:
  name: Subconjunctival haemorrhage
  common: Burst blood vessel in the eye
  synonyms: [subconjunctival hemorrhage]
  icd10: H11.30
  snomed: 78768009
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {0-17: possible, 18-: typical}
  course: hours-days
  onset: sudden
  triage: self_care
  specialist: optometrist
  remote: true
  hint: It clears by itself in about two weeks, but have your blood pressure checked.
  raise_to: {consultation_24: [eye_injury, anticoagulants, eye_pain, vision_change]}
  risks: {anticoagulants: 3, antiplatelets: 2, hypertension: 2, heavy_lifting: 2}
  findings:
    always: [red_eye, red_eye.one_side]
    most: [blood_patch_on_eye, red_eye.painless]
    sometimes: [gritty_eye, cough]
    rarely: [sneezing, vomiting, lifting_strain, eye_injury, constipation, watery_eyes]
episcleritis:
  name: Episcleritis
  synonyms: [simple episcleritis, nodular episcleritis]
  icd10: H15.109
  snomed: 815008
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {12-19: possible, 20-54: typical, 55-: possible}
  sex: {male: 0.5}
  course: days-weeks
  triage: consultation
  specialist: optometrist
  hint: Use lubricating drops, and have the eye checked if it hurts or does not settle.
  risks: {autoimmune_disease: 2.5, inflammatory_bowel_disease: 4}
  findings:
    always: [red_eye]
    most: [sectoral_red_eye, red_eye.one_side]
    often: [gritty_eye, watery_eyes, eye_pain.mild, red_eye.mild]
    sometimes: [eye_pain, red_eye.episodic, red_eye.painless, red_eye.sudden, eye_pain.one_side, eye_pain.dull]
    rarely: [photophobia, joint_pain, itchy_eyes]
scleritis:
  name: Scleritis
  synonyms: [anterior scleritis]
  icd10: H15.009
  snomed: 78370002
  prevalence: rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {18-34: possible, 35-: typical}
  sex: {male: 0.6}
  course: days-weeks
  onset: gradual
  triage: emergency
  specialist: ophthalmologist
  hint: See an eye doctor today for a deep, severe ache in a red eye.
  risks: {rheumatoid_arthritis_history: 20, autoimmune_disease: 6}
  findings:
    always: [eye_pain, red_eye]
    most: [eye_pain.severe, eye_pain.dull, eye_pain.at_night]
    often: [pain_on_eye_movement, watery_eyes, photophobia, headache, sectoral_red_eye, eye_pain.one_side, red_eye.one_side, eye_pain.gradual, eye_pain.worsening, eye_pain.constant]
    sometimes: [blurred_vision, facial_pain, joint_pain, eye_pain.to_jaw, eye_pain.touch, broken_sleep, pain_behind_eye]
    rarely: [gritty_eye, vision_loss, eyelid_swelling, joint_swelling, nausea, joint_stiffness, hand_stiffness, morning_stiffness, finger_joint_pain, jaw_pain, fatigue, frontal_headache, temporal_headache, insomnia]
anterior_uveitis:
  name: Anterior uveitis
  common: Iritis
  synonyms: [uveitis, iridocyclitis, acute iritis]
  icd10: H20.9
  snomed: 77971008
  prevalence: moderate
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {5-19: possible, 20-59: typical, 60-: possible}
  course: hours-weeks
  triage: consultation_24
  specialist: ophthalmologist
  hint: See an eye doctor today, as prescription drops prevent lasting damage.
  raise_to: {emergency: [vision_loss, eye_pain.severe]}
  risks: {spondylitis_history: 15, inflammatory_bowel_disease: 5, autoimmune_disease: 3, psoriasis_history: 2,
    rheumatoid_arthritis_history: 2, earlier_uveitis: 20, tuberculosis_history: 2, cancer_immunotherapy: 3, family_spondylitis: 4}
  findings:
    always: [red_eye]
    most: [eye_pain, photophobia, blurred_vision, red_eye.one_side, eye_pain.one_side]
    often: [ciliary_flush, watery_eyes, abnormal_pupil, eye_pain.dull, vision_change.one_side, red_eye.sudden]
    sometimes: [pinpoint_pupils, floaters, headache, lower_back_pain, hypopyon, eye_pain.sunlight, eye_pain.worsening, cloudy_vision, pain_behind_eye, eye_pain.throbbing, eye_pain.sudden, red_eye.episodic, frontal_headache, eye_pain.gradual, eye_pain.constant, eye_pain.moderate, eye_pain.severe, photophobia.one_side, watery_eyes.one_side, vision_change.sudden, vision_change.worsening, red_eye.both_sides]
    rarely: [joint_pain, vision_loss, eyelid_swelling, joint_stiffness, nausea, eyelid_pain, back_stiffness, morning_stiffness, pain_on_eye_movement, gritty_eye, mouth_ulcers, eye_injury, diarrhoea, halos, fatigue, knee_pain, heel_pain, joint_swelling, hip_pain, rash, cough, glare, sacroiliac_pain]
acute_angle_closure_glaucoma:
  name: Acute angle-closure glaucoma
  common: Sudden high pressure in the eye
  synonyms: [angle closure glaucoma, acute glaucoma, closed angle glaucoma, narrow angle glaucoma]
  icd10: H40.219
  snomed: 30041005
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {30-49: possible, 50-: typical}
  sex: {male: 0.4}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: ophthalmologist
  hint: Go to an emergency department now, as sight can be lost within hours.
  risks: {long_sighted: 4, anticholinergics: 5, family_glaucoma: 2, decongestants: 2, glaucoma_history: 3, antidepressants: 1.5,
    tricyclics: 5, anticonvulsants: 1.5, pupil_widening: 20, bronchodilators: 1.5, antiemetics: 2, asian_ancestry: 2,
    east_asian_ancestry: 3}
  findings:
    always: [eye_pain]
    most: [red_eye, blurred_vision, headache, nausea, eye_pain.severe, eye_pain.one_side, fixed_dilated_pupil, raised_eye_pressure, eye_pain.sudden]
    often: [vomiting, corneal_opacity, vision_loss, headache.one_side, headache.severe, red_eye.one_side, vision_change.one_side, vision_change.sudden, halos, cloudy_vision, frontal_headache, watery_eyes]
    sometimes: [photophobia, pain_behind_eye, ciliary_flush, dilated_pupils, eyelid_pain, temporal_headache, eye_pain.evening, eye_pain.throbbing, headache.sudden, sudden_sight_loss, eye_pain.constant, eye_pain.dull, eye_pain.worsening, eye_pain.at_night, headache.throbbing, headache.constant, headache.evening, vision_change.worsening, vision_change.episodic]
    rarely: [abdominal_pain, eyelid_swelling, sweating, facial_pain, dizziness, malaise, glare, anxiety, abnormal_pupil, epigastric_pain, loss_of_appetite, confusion, toothache, gritty_eye, retching]
bacterial_keratitis:
  name: Bacterial keratitis
  common: Corneal ulcer
  synonyms: [microbial keratitis, infectious keratitis, contact lens keratitis, keratitis]
  icd10: H16.009
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {10-14: possible, 15-: typical}
  course: hours-days
  triage: emergency
  specialist: ophthalmologist
  hint: Take out any contact lenses and see an eye doctor today.
  risks: {contact_lenses: 20, eye_surgery: 2, swimming: 1.5, steroids: 2, diabetes: 1.5, plants_or_soil: 2, contact_lens_misuse: 60, hot_tub: 2, fresh_water: 2}
  findings:
    always: [eye_pain, red_eye]
    most: [photophobia, blurred_vision, eye_pain.one_side, red_eye.one_side, corneal_opacity]
    often: [gritty_eye, watery_eyes, sticky_eye, eye_pain.severe, corneal_staining, eye_discharge, eye_pain.worsening, vision_change.one_side, eyelid_swelling, watery_eyes.one_side]
    sometimes: [hypopyon, ciliary_flush, eye_injury, vision_loss, eyelid_swelling.one_side, eye_pain.sudden, eye_pain.sharp, eye_pain.constant, vision_change.worsening]
    rarely: [headache, eyelid_redness, cloudy_vision, object_in_eye, eyelid_pain, itchy_eyes, eyelid_crusting, glare]
herpes_keratitis:
  name: Herpes simplex keratitis
  common: Cold sore virus in the eye
  synonyms: [herpetic keratitis, ocular herpes, dendritic keratitis]
  icd10: B00.52
  snomed: 9389005
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {3-17: possible, 18-: typical}
  course: hours-weeks
  triage: consultation_24
  specialist: ophthalmologist
  hint: See an eye doctor today, and do not use steroid drops unless they prescribe them.
  risks: {immunosuppressed: 2.5, steroids: 2, cold_sore_history: 8, sun_exposure: 1.5, steroid_cream: 2}
  findings:
    always: [red_eye]
    most: [eye_pain, photophobia, watery_eyes, dendritic_ulcer, red_eye.one_side]
    often: [blurred_vision, gritty_eye, eye_pain.one_side, vision_change.one_side]
    sometimes: [lip_blisters, eyelid_rash, ciliary_flush, corneal_opacity, vesicles, eye_pain.mild, red_eye.episodic]
    rarely: [eye_discharge, eyelid_swelling, vision_loss]
herpes_zoster_ophthalmicus:
  name: Herpes zoster ophthalmicus
  common: Shingles around the eye
  synonyms: [ophthalmic shingles, ophthalmic zoster]
  icd10: B02.30
  snomed: 87513003
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {18-49: possible, 50-: typical}
  course: days-weeks
  triage: emergency
  specialist: ophthalmologist
  hint: Be seen today, as antiviral treatment protects the eye.
  risks: {immunosuppressed: 4, earlier_chickenpox: 1.5}
  findings:
    most: [facial_rash, vesicles, rash.one_side, rash.painful, eye_pain, red_eye, eyelid_swelling]
    often: [dermatomal_rash, eyelid_rash, frontal_headache, pain_before_rash, watery_eyes, photophobia, facial_pain, headache.one_side, eye_pain.one_side]
    sometimes: [blurred_vision, fever, malaise, tingling, nerve_pain, crusting, scalp_rash, eyelid_pain, headache.burning, headache.sharp, facial_pain.burning, facial_pain.one_side, scalp_tenderness, facial_redness, skin_pain, face_swelling, itching, eye_discharge]
    rarely: [fatigue, gritty_eye, facial_numbness, double_vision, nausea, vision_loss, chills, pustules, papules]
endophthalmitis:
  name: Endophthalmitis
  common: Infection inside the eye
  synonyms: [postoperative endophthalmitis]
  icd10: H44.009
  snomed: 1847009
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-49: possible, 50-: typical}
  course: hours-days
  triage: emergency
  specialist: ophthalmologist
  hint: Go to an eye emergency service now.
  risks: {eye_surgery: 100, injecting_drugs: 5, diabetes: 2, recent_surgery: 8, venous_line: 4}
  findings:
    most: [eye_pain, red_eye, vision_loss, blurred_vision, hypopyon, eye_pain.one_side, vision_change.one_side, red_eye.one_side]
    often: [eyelid_swelling, photophobia, eye_pain.severe, eye_pain.worsening, vision_change.worsening]
    sometimes: [floaters, corneal_opacity, chemosis, eye_discharge, eye_injury, watery_eyes, headache, sudden_sight_loss]
    rarely: [fever]
pterygium:
  name: Pterygium
  common: Fleshy growth on the eye
  synonyms: [surfers eye, pinguecula]
  icd10: H11.009
  snomed: 77489003
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {20-34: possible, 35-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: optometrist
  hint: Wear sunglasses, use lubricating drops, and have it looked at.
  risks: {sun_exposure: 5, outdoors: 2, dust_exposure: 2}
  findings:
    always: [growth_on_eye]
    often: [gritty_eye, red_eye, dry_eyes]
    sometimes: [blurred_vision, watery_eyes, itchy_eyes, red_eye.one_side, red_eye.episodic, gritty_eye.one_side, growth_on_eye.growing, growth_on_eye.painless]
    rarely: [eye_pain, double_vision]
