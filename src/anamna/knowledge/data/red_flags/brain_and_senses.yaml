unresponsive:
  level: emergency_ambulance
  when: [unresponsive]
  first_aid: cpr
  reason: Someone who cannot be woken needs emergency care at once.
reduced_consciousness:
  level: emergency_ambulance
  when: [reduced_consciousness]
  first_aid: recovery_position
  reason: Being hard to wake or keep awake means the brain is affected.
stroke:
  level: emergency_ambulance
  when: [[one_sided_weakness, facial_droop, aphasia, slurred_speech, neglect_of_one_side, suspected_stroke]]
  first_aid: stroke
  reason: A drooping face, one weak side or changed speech can be a stroke, and every minute counts.
sudden_loss_of_function:
  level: emergency_ambulance
  when: [[muscle_weakness.sudden, speech_difficulty.sudden, one_sided_numbness, paralysis, unsteady_gait.sudden]]
  first_aid: stroke
  reason: Sudden weakness, numbness, unsteadiness or trouble speaking can be a stroke.
new_limb_weakness:
  level: emergency
  when: [[arm_weakness, leg_weakness], [muscle_weakness.hours, speech_difficulty]]
  reason: A limb that became weak today can be a stroke or pressure on the spinal cord.
vertigo_with_brain_signs:
  level: emergency_ambulance
  when: [vertigo, [double_vision, speech_difficulty, ataxia, facial_numbness]]
  first_aid: stroke
  reason: Vertigo with these signs can be a stroke at the back of the brain.
passing_stroke:
  level: emergency
  when: [[resolved_deficit, transient_vision_loss]]
  ages: 35-
  reason: Stroke signs that pass are a warning of a stroke to come.
thunderclap_headache:
  level: emergency_ambulance
  when: [thunderclap_headache]
  reason: A headache that peaks within moments, or is the worst ever, can be a bleed in the brain.
sudden_severe_headache:
  level: emergency_ambulance
  when: [headache.sudden, [headache.severe, neck_stiffness, fainting]]
  reason: A sudden severe headache can be a bleed in the brain.
meningism:
  level: emergency_ambulance
  when: [fever, neck_stiffness, [headache, photophobia, confusion, vomiting, rash]]
  reason: Fever with a stiff neck can be meningitis.
fever_headache_and_light:
  level: emergency
  when: [fever, headache, photophobia]
  reason: Fever and headache with a dislike of light can be meningitis.
confusion_with_illness:
  level: emergency_ambulance
  when: [confusion, [confusion.sudden, confusion.hours, fever, headache, diabetes, head_injury]]
  reason: New confusion can mean a stroke, a serious infection or a dangerous blood sugar.
confusion_for_days:
  level: emergency
  when: [[confusion.days, fluctuating_confusion]]
  reason: Confusion that came on over days is a sign of serious illness.
confusion:
  level: consultation_24
  when: [confusion]
  reason: Confusion needs a prompt medical assessment.
long_seizure:
  level: emergency_ambulance
  when: [prolonged_seizure]
  first_aid: seizure
  reason: A seizure that goes on, or comes again, can harm the brain.
seizure_with_warning_signs:
  level: emergency_ambulance
  when: [seizure, [pregnant, postpartum, head_injury, fever, diabetes, poison_ingestion]]
  first_aid: seizure
  reason: A seizure in these circumstances can have a dangerous cause.
seizure:
  level: emergency
  when: [seizure]
  first_aid: seizure
  reason: A seizure needs emergency assessment unless it fits a known pattern with an agreed plan.
spreading_weakness:
  level: emergency
  when: [[ascending_weakness, descending_weakness, sensory_level]]
  reason: Weakness or numbness that spreads can reach the breathing muscles.
cauda_equina:
  level: emergency
  when: [[back_pain, sciatic_pain], [saddle_numbness, urinary_retention, faecal_incontinence, urinary_incontinence, both_legs_weak]]
  reason: Back pain with bladder, bowel or leg changes can mean that the spinal nerves are being crushed.
saddle_numbness:
  level: emergency
  when: [saddle_numbness]
  reason: Numbness between the legs can mean that the spinal nerves are being crushed.
spinal_infection_or_tumour:
  level: emergency
  when: [back_pain, [cancer, earlier_chemotherapy, injecting_drugs], [fever, leg_weakness, leg_numbness]]
  reason: Back pain with this background can be an infection or a growth pressing on the spinal cord.
sudden_loss_of_sight:
  level: emergency
  when: [[vision_loss.sudden, vision_loss.hours, vision_loss.days, curtain_over_vision, hemianopia, double_vision.sudden]]
  reason: Sight that is suddenly lost or doubled can only be saved by quick treatment.
painful_eye_with_sight_change:
  level: emergency
  when: [eye_pain, red_eye, [vision_change, vomiting, fixed_dilated_pupil]]
  reason: A painful red eye with changed sight or vomiting can cause blindness within hours.
infection_behind_the_eye:
  level: emergency
  when: [eyelid_swelling, fever, [pain_on_eye_movement, bulging_eye, double_vision]]
  reason: A swollen eye with fever and painful movement can be an infection in the eye socket.
giant_cell_arteritis:
  level: emergency
  when: [[scalp_tenderness, temporal_headache, jaw_pain.chewing, jaw_claudication], vision_change]
  ages: 50-
  reason: A tender temple with changed sight can be an inflamed artery that threatens the eye.
jaw_tiring_with_chewing:
  level: consultation_24
  when: [jaw_claudication]
  ages: 50-
  reason: A jaw that aches more with each bite can be an inflamed artery, which needs treatment before it harms sight.
retinal_tear:
  level: consultation_24
  when: [floaters, [flashes, floaters.sudden, vision_change.hours, vision_change.days]]
  reason: New floaters or flashes can be a tear in the retina.
loss_of_sight:
  level: consultation_24
  when: [[vision_loss, double_vision]]
  reason: Lost or double vision needs a prompt examination.
red_eye_with_warning_signs:
  level: consultation_24
  when: [red_eye, [contact_lenses, photophobia, vision_loss]]
  reason: A red eye with this can be an infection or inflammation that scars.
sudden_deafness:
  level: consultation_24
  when: [sudden_hearing_loss]
  reason: Sudden hearing loss responds best to treatment within days.
mastoiditis:
  level: emergency
  when: [[swelling_behind_ear, ear_pushed_forward], [fever, ear_pain, ear_discharge]]
  reason: Swelling behind an infected ear can mean that the infection is in the bone.
fainting:
  level: consultation
  when: [fainting]
  reason: A faint should be followed up, with a heart tracing.
sight_gone:
  level: emergency
  when: [sudden_sight_loss]
  reason: Sudden loss of sight needs treatment within hours.
balance_gone:
  level: emergency_ambulance
  when: [sudden_imbalance]
  first_aid: stroke
  reason: A sudden loss of balance can be a stroke.
new_confusion:
  level: emergency_ambulance
  when: [sudden_confusion]
  reason: Confusion that comes on within hours can be a stroke, a serious infection or low blood sugar.
both_legs_failing:
  level: emergency
  when: [both_legs_weak, [muscle_weakness.worsening, muscle_weakness.hours, muscle_weakness.days]]
  reason: New weakness in both legs can be pressure on the spinal cord, or inflamed nerves.
sudden_headache_and_vomiting:
  level: emergency
  when: [headache.sudden, vomiting]
  reason: A sudden headache with vomiting can be bleeding around the brain.
blocked_shunt:
  level: emergency
  when: [brain_shunt, [headache, vomiting, drowsiness]]
  reason: These can be signs that the shunt is blocked.
acute_glaucoma:
  level: emergency
  when: [eye_pain, [eye_pain.severe, eye_pain.sudden], [vision_change, nausea, vomiting]]
  reason: Bad eye pain with misty sight or sickness can be a sudden rise of pressure in the eye.
