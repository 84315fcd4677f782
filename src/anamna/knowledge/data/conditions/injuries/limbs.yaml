ankle_sprain:
  name: Ankle sprain
  common: Sprained ankle
  synonyms: [lateral ankle ligament sprain]
  icd10: S93.409
  snomed: 44465007
  prevalence: very_common
  severity: mild
  acuteness: acute
  ages: {4-9: possible, 10-55: typical, 56-: possible}
  course: hours-weeks
  onset: sudden
  triage: self_care
  raise_to:
    consultation_24: [cannot_bear_weight, ankle_bone_tenderness, ankle_pain.severe]
  specialist: physiotherapist
  remote: true
  hint: Rest, ice and raise the ankle, and get an X-ray if you cannot take four steps on it.
  risks: {sport: 3, earlier_joint_injury: 2, running: 3, tight_shoes: 1.5, alcohol_binge: 1.5}
  findings:
    always: [ankle_pain, ankle_injury]
    most: [twisted_ankle, ankle_swelling, joint_pain.one_side, joint_pain.walking]
    often: [bruising, limp, joint_swelling.one_side, joint_pain.movement, foot_swelling, carried_on_after_injury]
    sometimes: [foot_pain, fall, limited_joint_movement, pop_at_injury, joint_giving_way, joint_swelling,
      joint_stiffness, skin_swelling, joint_pain.sudden, joint_pain.touch, foot_injury, could_not_play_on,
      immediate_joint_swelling, delayed_joint_swelling]
    rarely: [cannot_bear_weight, ankle_bone_tenderness, heel_pain, pain_on_hopping]
ankle_fracture:
  name: Ankle fracture
  common: Broken ankle
  synonyms: [malleolar fracture, distal fibula fracture]
  icd10: S82.899
  snomed: 16114001
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {3-9: possible, 10-: typical}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: orthopaedist
  hint: Keep weight off the ankle and go for an X-ray today.
  risks: {osteoporosis_history: 2, sport: 2}
  findings:
    always: [ankle_pain, ankle_injury, ankle_swelling]
    most: [cannot_bear_weight, ankle_bone_tenderness, joint_pain.severe, bruising, joint_pain.one_side]
    often: [twisted_ankle, fall, limited_joint_movement, point_bone_tenderness, immediate_joint_swelling]
    sometimes: [limb_deformity, pop_at_injury, foot_pain, foot_swelling, limp, could_not_play_on, joint_pain.sudden]
    rarely: [fall_from_height, bone_through_skin, foot_numbness, road_crash, direct_blow, blisters,
      carried_on_after_injury]
foot_fracture:
  name: Foot fracture
  common: Broken foot
  synonyms: [metatarsal fracture, calcaneal fracture, jones fracture, lisfranc injury]
  icd10: S92.909
  snomed: 15574005
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {4-: typical}
  course: hours-days
  onset: sudden
  triage: consultation_24
  raise_to:
    emergency: [limb_deformity, fall_from_height]
  specialist: orthopaedist
  hint: Keep weight off the foot and have it X-rayed within a day.
  risks: {osteoporosis_history: 2, sport: 2}
  findings:
    always: [foot_pain, injury, foot_injury]
    most: [foot_swelling, bruising, point_bone_tenderness, foot_pain.walking, foot_pain.one_side]
    often: [cannot_bear_weight, limp, foot_pain.severe]
    sometimes: [twisting_injury, crush_injury, fall, forefoot_pain, heel_pain, pop_at_injury, twisted_ankle, could_not_play_on,
      direct_blow, immediate_joint_swelling]
    rarely: [fall_from_height, limb_deformity, carried_on_after_injury, ankle_pain, ankle_swelling, sole_pain, lower_back_pain,
      pain_on_hopping, blue_toes]
toe_injury_minor:
  name: Stubbed or broken toe
  synonyms: [toe fracture, toe contusion]
  icd10: S99.929
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {3-: typical}
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to:
    consultation_24: [limb_deformity, big_toe_pain, cannot_bear_weight, diabetes]
  specialist: general_practitioner
  remote: true
  hint: Tape it to the next toe and wear firm shoes, but be seen if it is crooked or is the big toe.
  findings:
    always: [toe_pain, toe_injury]
    most: [toe_swelling, bruising, foot_pain.one_side]
    often: [direct_blow, limp, foot_pain.walking]
    sometimes: [crush_injury, blood_under_nail, big_toe_pain, foot_pain.throbbing, blue_toes, carried_on_after_injury]
    rarely: [limb_deformity]
leg_fracture:
  name: Fracture of the leg
  common: Broken leg
  synonyms: [tibial fracture, femoral shaft fracture, tibia and fibula fracture, toddlers fracture, patellar fracture]
  icd10: S82.90XA
  prevalence: rare
  severity: severe
  acuteness: acute
  course: hours-days
  onset: sudden
  triage: emergency
  raise_to:
    emergency_ambulance: [limb_deformity, bone_through_skin, high_speed_crash]
  specialist: emergency_medicine
  hint: Keep the leg still and get to hospital now, by ambulance if it is bent.
  risks: {contact_sport: 3, osteoporosis_history: 3}
  findings:
    always: [injury, leg_pain, leg_injury]
    most: [cannot_bear_weight, leg_pain.severe, leg_swelling, point_bone_tenderness, leg_pain.one_side]
    often: [limb_deformity, fall, shin_pain, bruising]
    sometimes: [thigh_pain, road_crash, direct_blow, pop_at_injury, twisting_injury, knee_pain, fall_from_height, ankle_pain,
      could_not_play_on, immediate_joint_swelling]
    rarely: [bone_through_skin, foot_numbness, tachycardia, hip_pain, limp, not_using_limb, excessive_crying,
      dashboard_injury, high_speed_crash]
hip_fracture:
  name: Hip fracture
  common: Broken hip
  synonyms: [femoral neck fracture, fractured neck of femur, intertrochanteric fracture]
  icd10: S72.009
  snomed: 5913000
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {18-54: rare, 55-69: possible, 70-: typical}
  sex: {male: 0.4}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, keep the person warm and do not try to stand them up.
  risks: {osteoporosis_history: 6, frail: 4, steroids: 2, dementia_history: 2, care_home: 2, postmenopausal: 1.5,
    sedatives: 1.7, parkinsons_history: 2, earlier_stroke: 1.5, bisphosphonates: 3, smoking: 1.3,
    earlier_joint_injury: 2, cancer: 1.5, heavy_drinking: 1.5, aromatase_inhibitors: 2}
  findings:
    always: [injury, hip_pain]
    most: [fall, cannot_bear_weight, hip_injury, hip_pain.severe, hip_pain.one_side, groin_pain.severe, groin_pain.one_side,
      leg_pain.one_side, leg_pain.severe, groin_pain.movement, hip_pain.movement, leg_pain.movement]
    often: [groin_pain, limited_joint_movement, hip_pain.sudden, leg_pain, hip_pain.constant, groin_pain.sudden,
      leg_pain.sudden, groin_pain.constant, leg_pain.constant, leg_turned_out, cannot_lift_straight_leg,
      groin_pain.walking, hip_pain.walking, leg_pain.walking]
    sometimes: [thigh_pain, bruising, limb_deformity, too_weak_to_stand, hip_pain.standing_up, knee_pain, confusion,
      groin_pain.standing_up, leg_pain.standing_up, limp, groin_pain.worsening, hip_pain.worsening, leg_pain.worsening,
      groin_pain.lifting, leg_weakness, fragile_bones]
    rarely: [buttock_pain, leg_swelling, leg_injury, urinary_incontinence, dizziness, head_injury, lower_back_pain,
      pelvic_pain, agitation, dehydration, pallor, carried_on_after_injury, hip_stiffness, recurrent_falls,
      dashboard_injury, road_crash]
wrist_fracture:
  name: Distal radius fracture
  common: Broken wrist
  synonyms: [colles fracture, wrist fracture, buckle fracture of wrist]
  icd10: S52.509
  snomed: 263199001
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {2-: typical}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: orthopaedist
  hint: Support the wrist, take off any rings and go for an X-ray today.
  risks: {osteoporosis_history: 4, postmenopausal: 1.7, sport: 1.5}
  findings:
    always: [wrist_pain, injury, wrist_injury]
    most: [fall_on_outstretched_hand, wrist_swelling, limited_joint_movement, wrist_pain.severe,
      point_bone_tenderness, wrist_pain.one_side]
    often: [limb_deformity, bruising, wrist_pain.movement, wrist_pain.sudden, wrist_pain.touch,
      wrist_swelling.one_side]
    sometimes: [forearm_pain, pop_at_injury, not_using_limb, hand_swelling, hand_pain, hand_injury, arm_pain,
      finger_swelling, immediate_joint_swelling]
    rarely: [hand_tingling, hand_numbness, hand_weakness, arm_swelling, graze, road_crash, nausea, lightheadedness,
      could_not_play_on]
scaphoid_fracture:
  name: Scaphoid fracture
  common: Broken bone at the base of the thumb
  icd10: S62.009
  prevalence: moderate
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {10-14: possible, 15-40: typical, 41-: possible}
  sex: {female: 0.5}
  course: hours-months
  onset: sudden
  triage: consultation_24
  specialist: orthopaedist
  hint: Have the wrist X-rayed within a day, as this break heals badly if missed.
  risks: {sport: 3, contact_sport: 4, earlier_joint_injury: 2, smoking: 1.3}
  findings:
    always: [wrist_pain, injury, wrist_injury]
    most: [fall_on_outstretched_hand, snuffbox_tenderness, thumb_side_wrist_pain, wrist_pain.one_side]
    often: [wrist_swelling, wrist_pain.gripping, thumb_pain, limited_joint_movement, carried_on_after_injury,
      wrist_pain.dull, wrist_pain.movement, hand_weakness]
    sometimes: [bruising, point_bone_tenderness, hand_pain, twisting_injury, joint_stiffness, wrist_pain.lifting, wrist_pain.touch,
      thumb_pain.dull, thumb_pain.gripping, thumb_pain.one_side, delayed_joint_swelling]
    rarely: [hand_swelling, finger_swelling, finger_injury, joint_clicking, direct_blow, road_crash]
wrist_sprain:
  name: Wrist sprain
  common: Sprained wrist
  icd10: S63.509
  snomed: 70704007
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {6-: typical}
  course: hours-weeks
  onset: sudden
  triage: self_care
  raise_to:
    consultation_24: [snuffbox_tenderness, wrist_pain.severe, limited_joint_movement, point_bone_tenderness]
  specialist: physiotherapist
  remote: true
  hint: Rest and ice the wrist, and get an X-ray if it is very sore or no better in a few days.
  risks: {sport: 3}
  findings:
    always: [wrist_pain, injury, wrist_injury]
    most: [wrist_pain.movement, wrist_pain.one_side]
    often: [wrist_swelling, fall, twisting_injury, wrist_pain.mild]
    sometimes: [fall_on_outstretched_hand, bruising, joint_stiffness, wrist_pain.gripping, hand_pain,
      carried_on_after_injury, delayed_joint_swelling, limited_joint_movement]
arm_fracture:
  name: Fracture of the arm or elbow
  common: Broken arm
  synonyms: [supracondylar fracture, humerus fracture, forearm fracture, radial head fracture, greenstick fracture]
  icd10: S42.309
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {1-15: typical, 16-59: possible, 60-: typical}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: orthopaedist
  hint: Support the arm in a sling and go to hospital now.
  risks: {osteoporosis_history: 3, sport: 1.5}
  findings:
    always: [injury]
    most: [fall, arm_pain, limited_joint_movement, arm_pain.severe, point_bone_tenderness, arm_pain.one_side,
      joint_pain.one_side]
    often: [arm_injury, elbow_pain, arm_swelling, limb_deformity, not_using_limb, fall_on_outstretched_hand, bruising]
    sometimes: [elbow_swelling, elbow_injury, forearm_pain, shoulder_pain, pop_at_injury, direct_blow, immediate_joint_swelling,
      could_not_play_on]
    rarely: [hand_numbness, wrist_drop, bone_through_skin, shoulder_locked_inward]
hand_fracture:
  name: Fracture of the hand or finger
  common: Broken hand or finger
  synonyms: [boxers fracture, metacarpal fracture, finger fracture, phalangeal fracture]
  icd10: S62.90XA
  snomed: 20511007
  prevalence: common
  severity: moderate
  acuteness: acute
  ages: {3-9: possible, 10-55: typical, 56-: possible}
  sex: {female: 0.5}
  course: hours-weeks
  onset: sudden
  triage: consultation_24
  raise_to:
    emergency: [limb_deformity, deep_wound]
  specialist: orthopaedist
  hint: Take off rings, raise the hand and have it X-rayed within a day.
  risks: {contact_sport: 3, sport: 2, alcohol_binge: 2}
  findings:
    always: [hand_pain, hand_injury]
    most: [hand_swelling, bruising, point_bone_tenderness, hand_pain.one_side]
    often: [finger_pain, finger_injury, finger_swelling, limited_joint_movement, hand_pain.severe]
    sometimes: [punching_injury, crush_injury, limb_deformity, direct_blow, fall, finger_joint_pain, hand_stiffness, joint_deformity,
      finger_joint_swelling, wound, immediate_joint_swelling, carried_on_after_injury]
    rarely: [pop_at_injury, thumb_pain, could_not_play_on, human_bite]
finger_sprain:
  name: Finger or thumb sprain
  common: Jammed finger
  synonyms: [skiers thumb, sprained finger, sprained thumb]
  icd10: S63.619
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {6-55: typical, 56-: possible}
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to:
    consultation_24: [limb_deformity, joint_giving_way, drooping_fingertip, finger_locking, hand_pain.severe]
  specialist: general_practitioner
  remote: true
  hint: Ice it and tape it to the next finger, but be seen if it is crooked or will not straighten.
  risks: {sport: 4}
  findings:
    always: [finger_injury, hand_pain]
    most: [finger_pain, finger_swelling, hand_pain.one_side]
    often: [hand_stiffness, bruising]
    sometimes: [thumb_pain, finger_joint_pain, direct_blow, twisting_injury, limited_joint_movement, carried_on_after_injury,
      finger_joint_swelling, immediate_joint_swelling, delayed_joint_swelling]
    rarely: [joint_giving_way]
mallet_finger:
  name: Mallet finger
  common: Torn fingertip tendon
  icd10: M20.019
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {10-: typical}
  course: hours-weeks
  onset: sudden
  triage: consultation_24
  specialist: orthopaedist
  hint: Keep the fingertip straight and have it splinted within a day or two.
  risks: {sport: 4, contact_sport: 5, throwing_sport: 6}
  findings:
    always: [drooping_fingertip]
    most: [finger_injury, finger_pain]
    often: [finger_swelling, direct_blow]
    sometimes: [bruising, fingertip_joint_involvement, finger_pain.mild, joint_deformity]
    rarely: [blood_under_nail, carried_on_after_injury]
subungual_haematoma:
  name: Subungual haematoma
  common: Blood under a nail
  synonyms: [subungual hematoma]
  icd10: S60.10XA
  snomed: 269219004
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {1-: typical}
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to:
    consultation_24: [hand_pain.severe, foot_pain.severe]
  specialist: general_practitioner
  hint: Ice and raise it, and be seen within a day if it throbs badly, as the blood can be let out.
  risks: {running: 2}
  findings:
    always: [blood_under_nail]
    most: [injury]
    often: [crush_injury, finger_injury, finger_pain, hand_pain.throbbing, discoloured_nails]
    sometimes: [toe_injury, toe_pain, thumb_pain, finger_swelling, bruising]
clavicle_fracture:
  name: Clavicle fracture
  common: Broken collarbone
  icd10: S42.009
  snomed: 58150001
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {0-35: typical, 36-: possible}
  sex: {female: 0.5}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: orthopaedist
  hint: Support the arm in a sling and go for an X-ray today.
  risks: {contact_sport: 4, sport: 2, difficult_birth: 5, large_baby: 2}
  findings:
    always: [injury]
    most: [collarbone_pain, shoulder_pain, shoulder_injury, fall, shoulder_pain.one_side]
    often: [shoulder_swelling, cannot_raise_arm, limb_deformity, not_using_limb, point_bone_tenderness, bruising,
      shoulder_pain.severe, skin_lump]
    sometimes: [pop_at_injury, direct_blow, bone_lump, fall_on_outstretched_hand, road_crash, arm_pain,
      shoulder_pain.movement, could_not_play_on]
    rarely: [chest_pain, neck_pain, arm_tingling, graze, excessive_crying, shoulder_pain.sudden]
shoulder_dislocation:
  name: Shoulder dislocation
  common: Dislocated shoulder
  synonyms: [anterior shoulder dislocation, glenohumeral dislocation]
  icd10: S43.006
  snomed: 417076003
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {14-40: typical, 41-: possible}
  sex: {female: 0.4}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Support the arm and go to hospital now, without trying to push it back in.
  risks: {contact_sport: 4, earlier_joint_injury: 4, marfan_or_ehlers_danlos: 5, epilepsy_history: 5, throwing_sport: 2,
    sport: 2, earlier_dislocation: 25, missed_medicine: 1.5}
  findings:
    always: [shoulder_pain]
    most: [shoulder_injury, joint_out_of_place, cannot_raise_arm, shoulder_pain.severe, shoulder_pain.one_side, injury]
    often: [fall, not_using_limb, pop_at_injury, shoulder_pain.sudden, limb_deformity, limited_joint_movement,
      shoulder_pain.movement, could_not_play_on, arm_pain, arm_pain.one_side]
    sometimes: [arm_numbness, shoulder_swelling, fall_on_outstretched_hand, direct_blow, joint_giving_way, arm_injury,
      arm_pain.severe, loss_of_shoulder_rotation]
    rarely: [seizure, arm_weakness, arm_tingling, hand_numbness, hand_tingling, bruising, road_crash,
      shoulder_locked_inward, tongue_biting, postictal_state, electric_shock, tonic_clonic_seizure, shoulder_stiffness]
acromioclavicular_sprain:
  name: Acromioclavicular joint injury
  common: Separated shoulder
  synonyms: [ac joint sprain, shoulder separation]
  icd10: S43.50XA
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {14-45: typical, 46-: possible}
  sex: {female: 0.3}
  course: hours-days
  onset: sudden
  triage: consultation_24
  specialist: orthopaedist
  hint: Use a sling and ice, and have the shoulder checked within a day.
  risks: {contact_sport: 5, sport: 2}
  findings:
    always: [shoulder_pain, shoulder_injury]
    most: [top_of_shoulder_pain, fall, shoulder_pain.movement, shoulder_pain.one_side]
    often: [shoulder_swelling, shoulder_pain.overhead, direct_blow]
    sometimes: [limb_deformity, collarbone_pain, bruising, cannot_raise_arm, skin_lump, could_not_play_on]
    rarely: [carried_on_after_injury]
patellar_dislocation:
  name: Patellar dislocation
  common: Dislocated kneecap
  synonyms: [patellar instability, patellar subluxation]
  icd10: S83.006
  snomed: 263029007
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {10-25: typical, 26-45: possible}
  sex: {male: 0.6}
  course: hours-days
  onset: sudden
  triage: emergency
  specialist: orthopaedist
  hint: Keep the leg still and go to hospital, even if the kneecap has slipped back.
  risks: {sport: 3, earlier_joint_injury: 4, marfan_or_ehlers_danlos: 5, earlier_dislocation: 15}
  findings:
    always: [knee_pain]
    most: [joint_out_of_place, knee_injury, knee_swelling, kneecap_pain, knee_pain.one_side, injury]
    often: [twisted_knee, pop_at_injury, joint_giving_way, cannot_bear_weight, knee_pain.severe,
      immediate_joint_swelling, could_not_play_on, limb_deformity]
    sometimes: [limited_joint_movement, fall, inner_knee_pain, knee_pain.sudden, limp, hypermobile_joints]
    rarely: [bruising, direct_blow, knee_locking]
compartment_syndrome:
  name: Acute compartment syndrome
  common: Dangerous pressure inside a limb
  synonyms: [compartment syndrome]
  icd10: T79.A0XA
  snomed: 111245009
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {5-14: possible, 15-50: typical, 51-: possible}
  sex: {female: 0.4}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Get to hospital at once, as the limb needs an operation within hours.
  risks: {recent_surgery: 4, anticoagulants: 2, immobility: 4, opioids: 3, earlier_joint_injury: 2, contact_sport: 2,
    recent_fracture: 40, bone_hardware: 3, bleeding_disorder: 4, injecting_drugs: 3, drug_use: 2, unusual_exertion: 2}
  findings:
    most: [injury, pain_beyond_appearance, pain_on_passive_stretch, tense_limb_swelling, leg_pain, leg_pain.severe,
      leg_pain.worsening, leg_pain.one_side, arm_pain.severe, arm_pain.worsening, arm_pain.one_side]
    often: [leg_swelling, leg_injury, foot_numbness, calf_pain, arm_pain, leg_pain.constant, tingling,
      leg_pain.movement, numbness, arm_pain.constant, arm_pain.movement]
    sometimes: [crush_injury, forearm_pain, arm_swelling, road_crash, hand_numbness, leg_weakness, pallor,
      foot_tingling, leg_numbness, leg_tingling, leg_pain.burning, hand_tingling, arm_injury, tight_skin, foot_pain,
      shin_pain, calf_swelling, leg_swelling.one_side, arm_pain.burning, toe_pain, finger_pain, agitation]
    rarely: [absent_limb_pulses, cold_limb, foot_drop, bruising, cannot_bear_weight, serious_crush, anxiety,
      restlessness, sweating, dark_urine, hand_swelling, foot_swelling, hand_weakness, direct_blow, fall, burn,
      cyanosis]
contusion:
  name: Contusion
  common: Bruise
  synonyms: [soft tissue injury, soft tissue contusion]
  icd10: T14.8XXA
  snomed: 125667009
  prevalence: very_common
  severity: mild
  acuteness: acute
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to:
    consultation_24: [anticoagulants, cannot_bear_weight, bleeding_disorder]
  specialist: general_practitioner
  remote: true
  hint: Use a cold pack and rest, and it should fade over two weeks.
  risks: {contact_sport: 3, anticoagulants: 2, sport: 1.5}
  findings:
    always: [injury]
    most: [bruising]
    often: [direct_blow, fall, skin_swelling, pain, leg_injury, leg_pain, arm_injury]
    sometimes: [arm_pain, knee_injury, knee_pain, graze, thigh_pain, shin_pain, leg_pain.mild, leg_pain.touch,
      leg_pain.one_side, arm_pain.mild, arm_pain.one_side, leg_swelling, carried_on_after_injury, bruising.mild, injury.mild]
    rarely: [lip_swelling, hand_tingling,
      hip_pain, hip_injury, shoulder_pain, shoulder_injury, elbow_pain, elbow_injury, hand_pain, hand_injury,
      foot_pain, foot_injury, face_injury, back_injury, back_pain, limp, forearm_pain, calf_pain, buttock_pain,
      chest_injury, rib_pain, could_not_play_on, finger_injury, wrist_injury, ankle_injury]
pelvic_fracture:
  name: Pelvic fracture
  common: Broken pelvis
  synonyms: [pubic ramus fracture, pelvic ring fracture]
  icd10: S32.9XXA
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {10-64: possible, 65-: typical}
  course: hours-weeks
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, and keep the person lying still and warm.
  risks: {osteoporosis_history: 5, frail: 3, steroids: 2, bisphosphonates: 3, radiotherapy: 2}
  findings:
    always: [injury]
    most: [pelvic_pain, cannot_bear_weight]
    often: [fall, groin_pain, hip_pain, hip_injury, road_crash, hip_pain.severe, hip_pain.movement, bruising]
    sometimes: [lower_back_pain, buttock_pain, fall_from_height, crush_injury, blood_in_urine, tachycardia, limp,
      groin_pain.walking, hip_pain.walking]
    rarely: [urinary_retention, perineal_pain, low_blood_pressure, lightheadedness, pallor, leg_numbness, thigh_pain,
      cannot_lift_straight_leg, fragile_bones, dashboard_injury, high_speed_crash]
elbow_dislocation:
  name: Elbow dislocation
  common: Dislocated elbow
  icd10: S53.106
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {6-9: possible, 10-35: typical, 36-: possible}
  course: hours
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Support the arm as it lies and go to hospital now, without trying to straighten it.
  risks: {sport: 3, contact_sport: 4, earlier_dislocation: 5}
  findings:
    always: [elbow_pain, injury]
    most: [elbow_injury, joint_out_of_place, elbow_swelling, limited_joint_movement, elbow_pain.severe,
      elbow_pain.one_side]
    often: [fall_on_outstretched_hand, pop_at_injury, not_using_limb, elbow_pain.movement, immediate_joint_swelling,
      limb_deformity]
    sometimes: [bruising, arm_pain, hand_tingling, hand_numbness, joint_deformity, could_not_play_on]
    rarely: [ulnar_nerve_symptoms, hand_weakness, cold_limb, road_crash]
