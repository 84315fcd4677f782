hip_dislocation:
  name: Traumatic hip dislocation
  common: Hip forced out of its socket
  synonyms: [posterior hip dislocation, dislocated hip]
  icd10: S73.006
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {5-15: possible, 16-: typical}
  sex: {female: 0.5}
  course: hours
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, keep still and do not try to straighten the leg.
  risks: {joint_replacement: 20, earlier_dislocation: 10, contact_sport: 2}
  findings:
    always: [hip_pain]
    most: [injury, cannot_bear_weight, hip_pain.severe, hip_pain.one_side, hip_pain.sudden, leg_turned_in,
      limited_joint_movement]
    often: [road_crash, hip_injury, dashboard_injury, high_speed_crash, joint_out_of_place, buttock_pain, groin_pain]
    sometimes: [fall, pop_at_injury, knee_pain, knee_injury, leg_turned_out, foot_numbness, leg_tingling, thigh_pain]
    rarely: [foot_drop, fall_from_height, bruising, twisting_injury, tachycardia, could_not_play_on]
