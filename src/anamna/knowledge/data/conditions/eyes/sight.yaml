refractive_error:
  name: Refractive error
  common: Needing glasses
  synonyms: [myopia, short sightedness, nearsightedness, astigmatism, hyperopia]
  icd10: H52.7
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {4-39: typical, 40-: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: optometrist
  hint: Book an eye test.
  risks: {short_sighted: 3, screen_use: 1.5, family_same_problem: 1.5, long_sighted: 3}
  findings:
    always: [blurred_vision]
    most: [vision_change.both_sides]
    often: [eye_strain, headache, blurred_distance_vision]
    sometimes: [blurred_near_vision, frontal_headache, declining_performance, glare, squint, vision_change.gradual, eye_pain, distorted_vision, headache.evening, headache.dull, headache.mild, headache.episodic, vision_change.painless, vision_change.worsening]
    rarely: [watery_eyes, double_vision, fatigue, night_blindness, dizziness, halos, poor_concentration]
presbyopia:
  name: Presbyopia
  common: Age-related long sight
  synonyms: [age related farsightedness]
  icd10: H52.4
  snomed: 41256004
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {38-55: typical, 56-64: possible, 65-: rare}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: optometrist
  hint: Book an eye test for reading glasses.
  findings:
    always: [blurred_near_vision]
    most: [vision_change.both_sides, vision_change.painless]
    often: [eye_strain, vision_change.gradual, headache]
    sometimes: [frontal_headache, vision_change.evening]
    rarely: [glare, watery_eyes, eye_pain, fatigue]
digital_eye_strain:
  name: Eye strain
  synonyms: [asthenopia, computer vision syndrome, digital eye strain]
  icd10: H53.149
  snomed: 70323002
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {8-: typical}
  course: days-months
  triage: self_care
  specialist: optometrist
  remote: true
  hint: Take regular breaks to look into the distance, and book an eye test if it continues.
  risks: {screen_use: 8, sleep_deprivation: 1.5}
  findings:
    most: [eye_strain]
    often: [frontal_headache, dry_eyes, blurred_vision, eye_strain.evening]
    sometimes: [gritty_eye, eye_pain, neck_pain, watery_eyes, photophobia, eyelid_twitch, red_eye]
cataract:
  name: Cataract
  synonyms: [cataracts, age related cataract, senile cataract]
  icd10: H26.9
  snomed: 193570009
  prevalence: common
  severity: moderate
  acuteness: chronic
  ages: {0-39: rare, 40-59: possible, 60-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: optometrist
  hint: Book an eye test, and avoid driving at night if lights dazzle you.
  risks: {diabetes: 3, steroids: 3, smoking: 1.5, sun_exposure: 1.3, radiotherapy: 1.5, hypertension: 1.2, ever_smoked: 1.5, heavy_drinking: 1.3, inhaled_steroids: 1.5}
  findings:
    always: [blurred_vision]
    most: [vision_change.both_sides, vision_change.painless, vision_change.gradual]
    often: [cloudy_vision, halos, white_pupil, night_blindness, blurred_distance_vision, vision_change.worsening, vision_loss, glare]
    sometimes: [colour_vision_loss, blurred_near_vision, vision_change.at_night, photophobia, vision_change.one_side, double_vision, vision_change.sunlight, vision_change.constant]
    rarely: [eye_strain, fall, floaters, distorted_vision, recurrent_falls, central_vision_loss, headache, watery_eyes, dizziness, unsteady_gait, road_crash, eye_injury]
open_angle_glaucoma:
  name: Open-angle glaucoma
  common: Glaucoma
  synonyms: [primary open angle glaucoma, chronic glaucoma]
  icd10: H40.10
  snomed: 84494001
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {30-49: possible, 50-: typical}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: ophthalmologist
  hint: Book an eye test with a pressure check, as drops can halt the damage.
  risks: {family_glaucoma: 5, glaucoma_history: 10, diabetes: 1.5, short_sighted: 2, steroids: 2, hypertension: 1.4, family_same_problem: 2, african_ancestry: 4, inhaled_steroids: 1.5, migraine_history: 1.3}
  findings:
    most: [peripheral_vision_loss, raised_eye_pressure, optic_disc_cupping, vision_change.both_sides, vision_change.painless, vision_change.gradual]
    often: [vision_change.worsening, blurred_vision, vision_loss]
    sometimes: [night_blindness, glare, vision_change.one_side, vision_change.at_night, headache.mild, fall]
    rarely: [halos, blurred_near_vision, eye_pain, eye_strain, headache, cloudy_vision, recurrent_falls, direct_blow, road_crash, central_vision_loss, blurred_distance_vision, frontal_headache, incoordination, watery_eyes, unsteady_gait]
macular_degeneration:
  name: Age-related macular degeneration
  synonyms: [amd, armd, dry macular degeneration, wet macular degeneration]
  icd10: H35.30
  snomed: 267718000
  prevalence: common
  severity: moderate
  acuteness: chronic
  ages: {50-59: possible, 60-: typical}
  course: days-years
  onset: gradual
  triage: consultation
  specialist: ophthalmologist
  hint: Have an eye examination soon, and within a day if straight lines turn wavy.
  raise_to: {consultation_24: [distorted_vision, vision_change.sudden]}
  risks: {ever_smoked: 2.5, family_same_problem: 2, hypertension: 1.3, coronary_disease: 1.3, obesity: 1.3, high_cholesterol: 1.3}
  findings:
    most: [central_vision_loss, blurred_vision, vision_change.painless, drusen]
    often: [distorted_vision, blurred_near_vision, vision_change.both_sides, vision_change.worsening, vision_change.gradual, vision_loss, vision_change.one_side]
    sometimes: [night_blindness, colour_vision_loss, cloudy_vision, vision_change.sudden, vision_change.constant]
    rarely: [visual_hallucinations, retinal_haemorrhages, glare, blurred_distance_vision, floaters, flashes, photophobia, low_mood, sudden_sight_loss, fall, eye_strain]
diabetic_retinopathy:
  name: Diabetic retinopathy
  common: Diabetic eye disease
  synonyms: [diabetic macular edema, proliferative retinopathy]
  icd10: E11.319
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {18-39: possible, 40-: typical}
  course: weeks-years
  onset: gradual
  triage: consultation
  specialist: ophthalmologist
  hint: Have a retinal examination soon, and keep blood sugar and pressure under control.
  raise_to: {emergency: [vision_loss]}
  requires: [diabetes]
  risks: {diabetes: 8, hypertension: 1.5, kidney_disease: 2, insulin: 3}
  findings:
    most: [blurred_vision, retinal_haemorrhages, vision_change.both_sides, vision_change.painless]
    often: [floaters, vision_change.gradual, vision_change.worsening, vision_loss]
    sometimes: [central_vision_loss, night_blindness, distorted_vision, foot_numbness, high_blood_sugar, cloudy_vision, vision_change.one_side, vision_change.sudden, vision_change.episodic, blurred_near_vision]
    rarely: [foot_tingling, polyuria, thirst, flashes, colour_vision_loss, nocturia, frequent_urination, fatigue, burning_feet, glare, sudden_sight_loss, peripheral_vision_loss]
retinal_detachment:
  name: Retinal detachment
  synonyms: [detached retina, retinal tear, rhegmatogenous retinal detachment]
  icd10: H33.009
  snomed: 42059000
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {12-44: possible, 45-: typical}
  course: hours-weeks
  onset: sudden
  triage: emergency
  specialist: ophthalmologist
  hint: See an eye doctor now, as prompt surgery can save sight.
  risks: {short_sighted: 6, eye_surgery: 6, diabetes: 1.5, marfan_or_ehlers_danlos: 5, family_same_problem: 1.5, contact_sport: 2, born_premature: 2}
  findings:
    always: [vision_change.one_side]
    most: [floaters, flashes, vision_change.painless, peripheral_vision_loss]
    often: [blurred_vision, vision_change.sudden, vision_loss, curtain_over_vision, vision_change.worsening, sudden_sight_loss]
    sometimes: [eye_injury, afferent_pupil_defect, central_vision_loss, cloudy_vision, vision_change.gradual, vision_change.constant, distorted_vision, vision_change.evening]
    rarely: [direct_blow, head_injury, hemianopia, colour_vision_loss, fall, face_injury]
posterior_vitreous_detachment:
  name: Posterior vitreous detachment
  common: Floaters from the eye's gel
  synonyms: [pvd, vitreous floaters]
  icd10: H43.819
  snomed: 247081001
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {25-49: possible, 50-: typical}
  course: hours-weeks
  onset: sudden
  triage: consultation_24
  specialist: optometrist
  hint: Have the retina checked within a day to rule out a tear.
  raise_to: {emergency: [vision_loss, peripheral_vision_loss]}
  risks: {short_sighted: 3, eye_surgery: 2}
  findings:
    always: [floaters]
    most: [vision_change.one_side, vision_change.painless]
    often: [flashes, vision_change.sudden]
    sometimes: [blurred_vision]
    rarely: [cloudy_vision, glare, eye_strain]
vitreous_haemorrhage:
  name: Vitreous haemorrhage
  common: Bleeding inside the eye
  synonyms: [vitreous hemorrhage]
  icd10: H43.10
  snomed: 31341008
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {18-44: possible, 45-: typical}
  course: hours-weeks
  onset: sudden
  triage: emergency
  specialist: ophthalmologist
  hint: Stay upright and see an eye doctor today.
  risks: {diabetes: 10, anticoagulants: 2, sickle_cell: 4, hypertension: 1.5, insulin: 6}
  findings:
    most: [floaters, vision_loss, vision_change.one_side, vision_change.painless]
    often: [cloudy_vision, sudden_sight_loss, blurred_vision, vision_change.sudden]
    sometimes: [flashes, eye_injury, white_pupil, vision_change.morning]
    rarely: [curtain_over_vision, peripheral_vision_loss]
retinal_artery_occlusion:
  name: Central retinal artery occlusion
  common: Stroke of the eye
  synonyms: [retinal artery occlusion, crao]
  icd10: H34.10
  snomed: 38742007
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {30-54: possible, 55-: typical}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now, as this is a kind of stroke.
  risks: {hypertension: 2.5, atrial_fibrillation_history: 3, vascular_disease: 3, high_cholesterol: 2, smoking: 2, diabetes: 2,
    earlier_stroke: 2, coronary_disease: 2, valve_disease: 2, ever_smoked: 1.5, earlier_heart_attack: 2, artificial_valve: 2,
    recent_heart_procedure: 3}
  findings:
    always: [vision_loss, vision_change.one_side, vision_change.sudden]
    most: [vision_change.painless, vision_change.severe, afferent_pupil_defect, cherry_red_spot, sudden_sight_loss]
    often: [vision_change.constant]
    sometimes: [arterial_bruit, transient_vision_loss, curtain_over_vision, high_blood_pressure, irregular_heartbeat, blurred_vision]
    rarely: [central_vision_loss, peripheral_vision_loss, cloudy_vision, headache, dizziness, palpitations, jaw_claudication]
retinal_vein_occlusion:
  name: Retinal vein occlusion
  common: Blocked vein in the eye
  synonyms: [central retinal vein occlusion, crvo, branch retinal vein occlusion]
  icd10: H34.8192
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {30-54: possible, 55-: typical}
  course: hours-weeks
  onset: sudden
  triage: emergency
  specialist: ophthalmologist
  hint: See an eye doctor today.
  risks: {hypertension: 3.5, diabetes: 2, glaucoma_history: 3, high_cholesterol: 1.5, thrombophilia: 3, smoking: 1.5, contraceptive_pill: 1.5, obesity: 1.3, coronary_disease: 1.5}
  findings:
    always: [vision_change.one_side]
    most: [blurred_vision, vision_change.painless, retinal_haemorrhages]
    often: [vision_loss, papilloedema, high_blood_pressure, sudden_sight_loss, vision_change.sudden]
    sometimes: [afferent_pupil_defect, distorted_vision, floaters, central_vision_loss, cloudy_vision, vision_change.morning, vision_change.worsening, vision_change.constant, vision_change.gradual]
    rarely: [peripheral_vision_loss, flashes, eye_pain, headache]
optic_neuritis:
  name: Optic neuritis
  common: Inflamed optic nerve
  synonyms: [retrobulbar neuritis]
  icd10: H46.9
  snomed: 66760008
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {10-17: possible, 18-45: typical, 46-59: possible}
  sex: {male: 0.33}
  course: hours-weeks
  triage: emergency
  specialist: ophthalmologist
  hint: See an eye doctor today.
  risks: {multiple_sclerosis_history: 15, recent_infection: 1.5, earlier_optic_neuritis: 8, postpartum: 2, autoimmune_disease: 1.5}
  findings:
    most: [vision_loss, blurred_vision, pain_on_eye_movement, afferent_pupil_defect, vision_change.one_side, eye_pain, eye_pain.one_side]
    often: [central_vision_loss, pain_behind_eye, vision_change.worsening, eye_pain.dull, eye_pain.movement, vision_change.gradual, colour_vision_loss]
    sometimes: [papilloedema, flashes, uhthoff_phenomenon, headache, cloudy_vision, peripheral_vision_loss, eyelid_pain, vision_change.sudden, vision_change.heat, sudden_sight_loss, eye_pain.mild, eye_pain.gradual, eye_pain.worsening, headache.one_side, headache.dull, eye_pain.moderate, vision_change.exertion]
    rarely: [fatigue, numbness, tingling, photophobia, leg_numbness, muscle_weakness, frontal_headache, nausea, dizziness, glare, double_vision, unsteady_gait, urinary_urgency, hand_numbness, lhermitte_sign]
central_serous_retinopathy:
  name: Central serous chorioretinopathy
  common: Fluid under the retina
  synonyms: [central serous retinopathy, csr]
  icd10: H35.719
  snomed: 312956001
  prevalence: very_rare
  severity: moderate
  acuteness: acute
  ages: {25-54: typical, 55-: possible}
  sex: {female: 0.2}
  course: days-weeks
  triage: consultation_24
  specialist: ophthalmologist
  hint: Have an eye examination within a day, and mention any steroid use.
  risks: {steroids: 8, stress: 3, inhaled_steroids: 3, steroid_cream: 2, pregnant: 3, sleep_apnoea_history: 2, anabolic_steroids: 3}
  findings:
    most: [blurred_vision, distorted_vision, central_vision_loss, vision_change.one_side, vision_change.painless]
    often: [vision_change.sudden]
    sometimes: [colour_vision_loss, cloudy_vision, blurred_near_vision]
    rarely: [headache]
retinitis_pigmentosa:
  name: Retinitis pigmentosa
  synonyms: [rod cone dystrophy, hereditary retinal dystrophy]
  icd10: H35.52
  snomed: 28835009
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {6-39: typical, 40-: possible}
  course: years
  onset: gradual
  triage: consultation
  specialist: ophthalmologist
  hint: Ask for a referral to an eye clinic and for genetic counselling.
  risks: {family_same_problem: 12, related_parents: 4}
  findings:
    always: [night_blindness]
    most: [peripheral_vision_loss, vision_change.both_sides]
    often: [vision_change.gradual, vision_change.worsening, vision_change.painless, vision_change.at_night, vision_loss]
    sometimes: [glare, flashes, blurred_vision, hearing_loss, recurrent_falls]
    rarely: [fall, incoordination, photophobia, colour_vision_loss, central_vision_loss]
keratoconus:
  name: Keratoconus
  common: Cone-shaped cornea
  synonyms: [corneal ectasia]
  icd10: H18.609
  snomed: 65636009
  prevalence: very_rare
  severity: moderate
  acuteness: chronic
  ages: {12-34: typical, 35-: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: optometrist
  hint: Avoid rubbing your eyes, and ask an optometrist for a scan of the cornea.
  risks: {atopy: 3, down_syndrome_history: 8, marfan_or_ehlers_danlos: 4, short_sighted: 3, family_same_problem: 3}
  findings:
    always: [blurred_vision]
    often: [glare, distorted_vision, itchy_eyes, vision_change.worsening, halos]
    sometimes: [double_vision, photophobia, eye_strain, blurred_distance_vision, night_blindness, vision_change.both_sides, vision_change.one_side]
strabismus:
  name: Strabismus and amblyopia
  common: Squint or lazy eye
  synonyms: [strabismus, esotropia]
  icd10: H50.9
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {4m-7: typical, 8-: rare}
  course: weeks-years
  triage: consultation
  snomed: 22066006
  specialist: ophthalmologist
  hint: Have the eyes tested soon, as treatment works best in early childhood.
  raise_to: {consultation_24: [white_pupil, squint.sudden]}
  risks: {born_premature: 2.5, family_same_problem: 2.5, long_sighted: 3}
  findings:
    most: [squint]
    often: [blurred_vision, vision_change.one_side]
    sometimes: [head_tilt, double_vision, eye_strain, incoordination]
    rarely: [headache, photophobia]
ischaemic_optic_neuropathy:
  name: Ischaemic optic neuropathy
  common: Loss of blood supply to the optic nerve
  synonyms: [anterior ischemic optic neuropathy, naion]
  icd10: H47.019
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {40-49: possible, 50-: typical}
  course: hours-days
  onset: sudden
  triage: emergency
  snomed: 14357004
  specialist: emergency_medicine
  hint: Get emergency eye care now, as inflamed arteries must be ruled out to protect the other eye.
  risks: {hypertension: 2.5, diabetes: 2.5, sleep_apnoea_history: 3, erection_drugs: 3, amiodarone: 3, high_cholesterol: 1.5, smoking: 1.5, recent_surgery: 2}
  findings:
    always: [vision_change.one_side]
    most: [vision_loss, vision_change.painless, papilloedema, afferent_pupil_defect, sudden_sight_loss]
    often: [blurred_vision, peripheral_vision_loss, colour_vision_loss, vision_change.morning, vision_change.sudden]
    sometimes: [curtain_over_vision, retinal_haemorrhages, jaw_claudication]
