minor_head_injury:
  name: Minor head injury
  common: Bump on the head
  synonyms: [scalp contusion, minor head trauma]
  icd10: S09.90XA
  snomed: 274164006
  prevalence: common
  severity: mild
  acuteness: acute
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to:
    emergency: [anticoagulants, bleeding_disorder, knocked_out, vomiting, amnesia, confusion]
  specialist: general_practitioner
  hint: Use a cold pack, have an adult stay nearby for a day, and go to hospital with vomiting or drowsiness.
  risks: {contact_sport: 2}
  findings:
    always: [head_injury]
    often: [scalp_bump, fall, headache, headache.mild, direct_blow]
    sometimes: [bruising, graze, scalp_tenderness, scalp_lump, excessive_crying, carried_on_after_injury]
    rarely: [wound, nausea, dizziness]
concussion:
  name: Concussion
  synonyms: [mild traumatic brain injury]
  icd10: S06.0X0
  snomed: 110030002
  prevalence: common
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {1-7: possible, 8-40: typical, 41-: possible}
  course: hours-weeks
  triage: consultation_24
  raise_to:
    emergency: [knocked_out, vomiting, anticoagulants, amnesia, confusion, headache.severe]
  specialist: general_practitioner
  hint: Stop sport, rest and be checked today, going to hospital if symptoms get worse.
  risks: {contact_sport: 5, sport: 2}
  findings:
    always: [head_injury]
    most: [headache]
    often: [dizziness, nausea, poor_concentration, confusion, fatigue, amnesia, photophobia, direct_blow, fall,
      drowsiness, headache.dull]
    sometimes: [knocked_out, vomiting, blurred_vision, phonophobia, memory_loss, irritability, unsteady_gait,
      scalp_bump, neck_pain, daytime_sleepiness, road_crash, fainting, short_term_memory_loss, lightheadedness,
      headache.constant, tinnitus, insomnia, headache.worsening, headache.mild, headache.throbbing, headache.exertion,
      headache.pressing, could_not_play_on, carried_on_after_injury]
    rarely: [low_mood, anxiety, double_vision, vertigo, slurred_speech, mood_swings, incoordination, behaviour_change,
      flashes, oversleeping, bruising, graze, eye_strain, declining_performance, excessive_crying, loss_of_appetite,
      generalized_weakness, neck_stiffness, tearfulness]
epidural_haematoma:
  name: Epidural haematoma
  common: Bleeding inside the skull after a blow
  synonyms: [extradural haematoma, epidural hematoma, traumatic intracranial haemorrhage]
  icd10: S06.4X0
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {0-1: possible, 2-45: typical, 46-: possible}
  sex: {female: 0.4}
  course: hours
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance now and keep the person still.
  risks: {anticoagulants: 3, contact_sport: 2, alcohol_binge: 2, sport: 2}
  findings:
    always: [head_injury]
    most: [reduced_consciousness, headache, knocked_out, headache.worsening]
    often: [lucid_interval, vomiting, confusion, fixed_dilated_pupil, headache.severe, scalp_bump, nausea, direct_blow, drowsiness,
      fainting, fall, scalp_lump.soft]
    sometimes: [one_sided_weakness, seizure, unresponsive, bradycardia, high_blood_pressure, road_crash, temporal_headache,
      slurred_speech, carried_on_after_injury, arm_weakness, scalp_lump]
    rarely: [dizziness, blurred_vision, agitation, unsteady_gait, amnesia, ear_bleeding, speech_difficulty, leg_weakness, pallor,
      irritability, could_not_play_on]
skull_fracture:
  name: Skull fracture
  synonyms: [basilar skull fracture, base of skull fracture]
  icd10: S02.91XA
  snomed: 71642004
  prevalence: rare
  severity: severe
  acuteness: acute
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, and do not plug any fluid coming from the ear or nose.
  risks: {alcohol_binge: 2}
  findings:
    always: [head_injury]
    most: [skull_base_signs, headache]
    often: [knocked_out, scalp_bump, vomiting, confusion, fall, bruising]
    sometimes: [ear_bleeding, ear_discharge, watery_nasal_discharge, hearing_loss, reduced_consciousness, road_crash, fall_from_height, direct_blow, dizziness, wound]
    rarely: [facial_droop, loss_of_smell, seizure, swelling_within_sutures]
nasal_fracture:
  name: Nasal fracture
  common: Broken nose
  icd10: S02.2XXA
  snomed: 263171005
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {3-12: possible, 13-45: typical, 46-: possible}
  sex: {female: 0.5}
  course: hours-days
  onset: sudden
  triage: consultation_24
  raise_to:
    emergency: [unstoppable_nosebleed, skull_base_signs, double_vision]
  specialist: ent_specialist
  hint: Use a cold pack and have the nose checked within a day.
  risks: {contact_sport: 4}
  findings:
    always: [nose_injury]
    most: [nose_pain, nose_swelling, nosebleed]
    often: [crooked_nose, nasal_congestion, bruising, direct_blow]
    sometimes: [facial_pain, fall, face_swelling, headache, pop_at_injury]
facial_fracture:
  name: Facial fracture
  common: Broken jaw, cheekbone or eye socket
  synonyms: [mandibular fracture, orbital floor fracture, blowout fracture, zygomatic fracture]
  icd10: S02.92XA
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {5-14: possible, 15-50: typical, 51-: possible}
  sex: {female: 0.35}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Go to hospital now and do not blow your nose.
  risks: {contact_sport: 3, alcohol_binge: 2}
  findings:
    always: [injury, face_injury]
    most: [face_swelling, facial_pain, bruising, direct_blow]
    often: [jaw_pain, trismus, facial_numbness, eyelid_swelling]
    sometimes: [double_vision, eye_injury, eye_pain, ophthalmoplegia, loose_teeth, nosebleed, jaw_swelling, fall, road_crash]
    rarely: [knocked_out]
whiplash:
  name: Whiplash injury
  common: Whiplash
  synonyms: [whiplash associated disorder, cervical sprain]
  icd10: S13.4XXA
  snomed: 39848009
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {8-15: possible, 16-: typical}
  course: hours-weeks
  triage: consultation_24
  raise_to:
    emergency: [spine_tenderness, arm_weakness, high_speed_crash, tingling, numbness]
  specialist: general_practitioner
  hint: Have the neck checked within a day, then keep it gently moving.
  findings:
    always: [neck_pain, injury]
    most: [road_crash, neck_stiffness, neck_pain.head_movement]
    often: [rear_end_collision, headache, limited_neck_turning, shoulder_pain, neck_injury]
    sometimes: [upper_back_pain, occipital_headache, dizziness, muscle_cramps, lower_back_pain, fatigue, neck_pain.movement,
      neck_pain.to_shoulder, neck_pain.worsening, muscle_tenderness, carried_on_after_injury]
    rarely: [arm_tingling, poor_concentration, insomnia, jaw_pain, anxiety, hand_tingling, tinnitus, arm_pain]
spinal_injury:
  name: Spinal fracture or cord injury
  common: Broken neck or back
  synonyms: [traumatic spinal cord injury, cervical spine fracture, central cord syndrome]
  icd10: T14.8XXA
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {3-14: possible, 15-: typical}
  sex: {female: 0.4}
  course: hours
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and do not move the person unless they are in danger.
  risks: {osteoporosis_history: 2, spondylitis_history: 5}
  findings:
    always: [injury]
    most: [spine_tenderness]
    often: [neck_pain, back_pain, neck_injury, back_injury, numbness, muscle_weakness, tingling, road_crash, fall]
    sometimes: [both_legs_weak, arm_weakness, paralysis, fall_from_height, high_speed_crash, sensory_level, urinary_retention, head_injury, pain_temperature_loss]
    rarely: [low_blood_pressure, bradycardia, urinary_incontinence]
rib_fracture:
  name: Rib fracture or contusion
  common: Broken or bruised rib
  synonyms: [rib fracture, chest wall contusion, cracked rib]
  icd10: S22.39XA
  snomed: 33737001
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {10-19: possible, 20-: typical}
  course: hours-weeks
  onset: sudden
  triage: consultation_24
  raise_to:
    emergency: [shortness_of_breath, haemoptysis, high_speed_crash, anticoagulants]
  specialist: general_practitioner
  hint: Take pain relief, breathe deeply every hour and go to hospital if you become breathless.
  risks: {osteoporosis_history: 3, contact_sport: 3, steroids: 1.5, heavy_drinking: 1.5, frail: 2, copd_history: 1.5,
    alcohol_binge: 1.5}
  findings:
    always: [chest_pain, injury, chest_injury]
    most: [rib_pain, chest_wall_tenderness, pleuritic_pain, chest_pain.movement, chest_pain.one_side]
    often: [fall, bruising, chest_pain.coughing, chest_pain.sharp, direct_blow, chest_pain.breathing,
      chest_pain.touch, chest_pain.constant, chest_pain.sudden]
    sometimes: [shortness_of_breath, road_crash, point_bone_tenderness, chest_pain.severe, chest_pain.lying_down]
    rarely: [pop_at_injury, upper_back_pain, cough, flank_pain, insomnia, back_pain, shoulder_pain, tachypnoea,
      joint_clicking, right_upper_abdominal_pain, left_upper_abdominal_pain, skin_swelling, carried_on_after_injury,
      coughing_fits]
internal_abdominal_injury:
  name: Blunt abdominal trauma with internal bleeding
  common: Ruptured spleen or other internal injury
  synonyms: [liver laceration, intra abdominal haemorrhage]
  icd10: S36.90XA
  prevalence: rare
  severity: severe
  acuteness: acute
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, lie still and have nothing to eat or drink.
  risks: {contact_sport: 3, anticoagulants: 3}
  findings:
    always: [injury, abdominal_injury]
    most: [abdominal_pain, abdominal_tenderness, tachycardia]
    often: [left_upper_abdominal_pain, road_crash, lightheadedness, low_blood_pressure, pallor, abdominal_guarding,
      abdominal_pain.severe]
    sometimes: [abdominal_pain.to_shoulder, shoulder_pain, bruising, abdominal_distension, nausea, vomiting,
      cold_sweat, fainting, flank_pain, blood_in_urine, direct_blow, fall, rib_pain, abdominal_pain.worsening,
      abdominal_pain.constant, abdominal_pain.one_side, abdominal_pain.sudden, abdominal_pain.breathing, dizziness,
      generalized_weakness]
    rarely: [flank_bruising, chest_pain, shortness_of_breath, thirst, confusion, chest_injury, back_pain,
      right_upper_abdominal_pain, restlessness]
major_trauma:
  name: Major trauma
  common: Serious or penetrating injury
  synonyms: [polytrauma, penetrating trauma, traumatic haemorrhage]
  icd10: T07.XXXA
  prevalence: rare
  severity: severe
  acuteness: acute
  sex: {female: 0.4}
  course: hours
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, press hard on any bleeding and leave any embedded object in place.
  findings:
    always: [injury]
    often: [heavy_bleeding, wound, tachycardia, high_speed_crash, pallor]
    sometimes: [stab_wound, gunshot_wound, fall_from_height, crush_injury, low_blood_pressure, reduced_consciousness, shortness_of_breath, chest_injury, abdominal_injury, head_injury, limb_deformity, confusion, cold_sweat, chest_pain, abdominal_pain]
    rarely: [amputation_injury, bone_through_skin, unresponsive, dashboard_injury, leg_turned_in]
splenic_rupture:
  name: Splenic rupture
  common: Torn spleen
  synonyms: [ruptured spleen, splenic laceration, splenic injury]
  icd10: S36.09XA
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {3-11: possible, 12-45: typical, 46-: possible}
  sex: {female: 0.5}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, lie down and have nothing to eat or drink.
  risks: {contact_sport: 4, anticoagulants: 3, recent_sore_throat: 2, blood_cancer_history: 3, no_spleen: 0.01}
  findings:
    always: [abdominal_pain, injury]
    most: [left_upper_abdominal_pain, abdominal_pain.left, abdominal_injury, abdominal_tenderness, tachycardia]
    often: [abdominal_pain.to_shoulder, shoulder_pain, shoulder_pain.left, lightheadedness, road_crash, pallor,
      low_blood_pressure, abdominal_pain.severe, abdominal_pain.worsening, abdominal_guarding]
    sometimes: [fall, direct_blow, nausea, vomiting, fainting, rib_pain, chest_injury, bruising, cold_sweat,
      abdominal_pain.breathing, generalized_weakness, dizziness.standing_up, flank_pain]
    rarely: [abdominal_distension, confusion, shortness_of_breath, restlessness, blurred_vision, fatigue,
      carried_on_after_injury, could_not_play_on]
