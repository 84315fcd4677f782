major_trauma:
  level: emergency_ambulance
  when: [[stab_wound, gunshot_wound, amputation_injury, bone_through_skin, heavy_bleeding]]
  first_aid: bleeding
  reason: An injury like this can cause fatal bleeding.
high_energy_injury:
  level: emergency_ambulance
  when: [[high_speed_crash, fall_from_height]]
  first_aid: keep_still
  reason: A hard impact can cause hidden injuries to the spine and organs.
crash_with_symptoms:
  level: emergency
  when: [road_crash, [headache, chest_pain, abdominal_pain, shortness_of_breath, numbness, dizziness, vomiting, pallor]]
  reason: Symptoms after a road crash can mean a hidden injury.
spinal_injury:
  level: emergency_ambulance
  when: [[neck_injury, back_injury, road_crash, fall], [muscle_weakness, both_legs_weak, sensory_level, paralysis]]
  first_aid: keep_still
  reason: Weakness after an injury can mean that the spinal cord is damaged.
neck_injury:
  level: emergency
  when: [neck_injury, [tingling, numbness, neck_pain.severe, spine_tenderness]]
  first_aid: keep_still
  reason: After a neck injury these signs can mean a broken bone.
serious_head_injury:
  level: emergency_ambulance
  when: [[skull_base_signs, lucid_interval]]
  reason: These signs after a blow to the head can mean bleeding inside the skull.
head_injury:
  level: emergency
  when: [head_injury, [knocked_out, vomiting, anticoagulants, bleeding_disorder, amnesia, headache.severe, headache.worsening, vision_change, unsteady_gait, fainting]]
  reason: After a blow to the head, this calls for a scan or observation.
head_injury_with_alcohol:
  level: emergency
  when: [head_injury, [alcohol_binge, heavy_drinking]]
  ages: 12-
  reason: Drink can hide the signs of bleeding inside the skull.
head_injury_in_a_baby:
  level: emergency
  when: [head_injury]
  ages: 0-11m
  reason: A baby's head injury is hard to judge at home.
head_injury_in_old_age:
  level: consultation_24
  when: [head_injury]
  ages: 65-
  reason: In old age even a light blow can cause slow bleeding inside the skull.
trunk_injury:
  level: emergency
  when: [[chest_injury, abdominal_injury], [shortness_of_breath, haemoptysis, blood_in_urine, lightheadedness, abdominal_pain, vomiting]]
  reason: This can mean an injury to a lung or another organ.
broken_or_dislocated:
  level: emergency
  when: [[limb_deformity, deep_wound, jaw_stuck_open]]
  reason: An injury like this needs an X-ray or repair today.
limb_stuck_turned_in:
  level: emergency
  when: [[leg_turned_in, shoulder_locked_inward], [injury, seizure, joint_replacement]]
  reason: A limb that is stuck turned inward may be out of its socket.
broken_hip:
  level: emergency_ambulance
  when: [[fall, hip_injury], [cannot_bear_weight, leg_turned_out, leg_turned_in, too_weak_to_stand]]
  ages: 65-
  first_aid: keep_still
  reason: An older person who can't stand after a fall may have broken a hip.
cannot_use_injured_limb:
  level: consultation_24
  when: [[injury, could_not_play_on, immediate_joint_swelling], [cannot_bear_weight, not_using_limb]]
  reason: A limb that can't be used after an injury needs an X-ray.
compartment_syndrome:
  level: emergency
  when: [[pain_on_passive_stretch, tense_limb_swelling]]
  reason: A tight, very painful limb can lose its blood supply.
severe_pain_after_a_fracture:
  level: emergency
  when: [recent_fracture, [leg_pain.severe, arm_pain.severe], [leg_pain.worsening, arm_pain.worsening, numbness, tingling]]
  reason: Severe pain that grows or comes with numbness after a fracture can mean dangerous pressure in the limb.
major_burn:
  level: emergency_ambulance
  when: [large_burn]
  first_aid: burn
  reason: A large burn causes shock.
serious_burn:
  level: emergency
  when: [[deep_burn, burn_on_delicate_area]]
  first_aid: burn
  reason: A deep burn, or one on the face, hands or genitals, needs specialist care.
chemical_splash:
  level: emergency
  when: [chemical_on_skin]
  first_aid: rinse
  reason: A chemical goes on burning until it is washed off.
eye_injury:
  level: emergency
  when: [eye_injury, [vision_change, eye_pain.severe, blood_in_front_of_iris, abnormal_pupil, cannot_open_eye]]
  reason: An eye injury like this can cost the sight.
drowning:
  level: emergency_ambulance
  when: [near_drowning]
  first_aid: cpr
  reason: Water in the lungs can cause breathing failure hours later.
electric_shock:
  level: emergency
  when: [electric_shock]
  first_aid: power_off
  reason: Electricity can upset the heart's rhythm and burn deep tissue.
smoke_or_fumes:
  level: emergency
  when: [[smoke_inhalation, fume_inhalation]]
  first_aid: fresh_air
  reason: Smoke and fumes can poison the blood and swell the airway.
carbon_monoxide:
  level: emergency
  when: [faulty_heater, [headache, dizziness, nausea, confusion]]
  first_aid: fresh_air
  reason: These symptoms near a faulty heater can be carbon monoxide poisoning.
opioid_overdose:
  level: emergency_ambulance
  when: [opioid_overdose_taken]
  first_aid: naloxone
  reason: Opioids can stop the breathing.
overdose:
  level: emergency_ambulance
  when: [overdose]
  first_aid: poison
  reason: An overdose can be fatal even when the person feels well at first.
poisoning:
  level: emergency
  when: [[poison_ingestion, swallowed_battery_or_magnet]]
  first_aid: poison
  reason: Poisons, batteries and magnets can do serious harm before any symptom shows.
swallowed_object_with_symptoms:
  level: emergency
  when: [swallowed_object, [drooling, vomiting, difficulty_swallowing, chest_pain, abdominal_pain, cough]]
  reason: A swallowed object that causes symptoms may be stuck.
frostbite:
  level: emergency
  when: [frozen_skin, [numbness, blisters]]
  reason: Skin that has frozen hard and numb needs careful rewarming to save it.
scorpion_sting_in_a_small_child:
  level: emergency
  when: [scorpion_sting]
  ages: 0-5
  reason: Scorpion venom can quickly affect a small child's breathing and heart.
snake_bite:
  level: emergency_ambulance
  when: [snake_bite]
  first_aid: snake
  reason: A snake bite may need antivenom.
bite_that_may_infect:
  level: consultation_24
  when: [[animal_bite, human_bite, needlestick, dirty_wound]]
  reason: This may need antibiotics or protection against tetanus, rabies or blood-borne viruses.
rabies_risk:
  level: emergency
  when: [wild_animal_bite]
  reason: Rabies can only be prevented by prompt treatment.
nosebleed_that_will_not_stop:
  level: emergency
  when: [unstoppable_nosebleed]
  first_aid: nosebleed
  reason: A nosebleed that outlasts firm pressure needs packing.
chemical_eye_burn:
  level: emergency
  when: [chemical_in_eye]
  first_aid: rinse
  reason: A chemical can scar the eye within minutes.
serious_eye_injury:
  level: emergency
  when: [pierced_eye]
  reason: An injury like this can cost the sight of the eye. Do not press on it or pull anything out.
crushed:
  level: emergency_ambulance
  when: [serious_crush]
  first_aid: keep_still
  reason: A crush can cause hidden bleeding and damage.
crushed_and_severe:
  level: emergency
  when: [crush_injury, [numbness, pain.severe, hand_pain.severe, foot_pain.severe, leg_pain.severe, arm_pain.severe, shortness_of_breath]]
  reason: A crush with severe pain, numbness or breathlessness may have done deep damage.
crushed_part:
  level: consultation_24
  when: [crush_injury]
  reason: A crushed part may be broken.
unwell_after_a_head_injury:
  level: emergency
  when: [worrying_head_injury]
  reason: Being unwell after a head injury can be bleeding inside the skull.
numb_after_a_spine_injury:
  level: emergency_ambulance
  when: [[neck_injury, fall_from_height], [leg_numbness, arm_numbness]]
  first_aid: keep_still
  reason: Numb limbs after an injury can be damage to the spinal cord.
strangulation:
  level: emergency
  when: [strangled]
  crisis: abuse
  reason: Pressure on the neck can damage the airway and arteries, even with no mark.
drug_collapse:
  level: emergency_ambulance
  when: [collapse_after_drugs]
  first_aid: recovery_position
  reason: Some drugs overheat the body or stop the breathing.
burst_wound:
  level: emergency
  when: [burst_wound]
  reason: An operation wound that has burst open needs a surgeon now. Cover it with a clean, damp cloth and push nothing back in.
swollen_lip_despite_a_knock:
  level: emergency
  when: [lip_swelling, [mouth_bite, face_injury], [allergen_exposure, hives, ace_inhibitors, new_medicine, earlier_anaphylaxis]]
  reason: A swollen lip may be a reaction to a food or medicine, even when the lip was also bitten or knocked.
