minor_wound:
  name: Minor cut or graze
  synonyms: [superficial wound, abrasion of skin]
  icd10: T14.8XXA
  prevalence: very_common
  severity: mild
  acuteness: acute
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to:
    consultation_24: [dirty_wound, infected_wound_signs]
    emergency: [deep_wound, heavy_bleeding]
  specialist: pharmacist
  remote: true
  hint: Rinse it well, press until the bleeding stops and cover it with a clean dressing.
  findings:
    always: [wound]
    often: [graze, wound_bleeding, pain]
    sometimes: [fall, finger_injury, finger_pain, knee_injury, hand_injury, bruising, leg_injury, arm_injury, foot_injury]
    rarely: [dirty_wound, object_in_skin, skin_redness, elbow_injury, thumb_pain, skin_pain, face_injury, ankle_injury, wrist_injury]
laceration:
  name: Laceration
  common: Deep cut
  synonyms: [open wound needing closure]
  icd10: T14.8XXA
  prevalence: common
  severity: moderate
  acuteness: acute
  course: hours
  onset: sudden
  triage: consultation_24
  raise_to: {emergency: [deep_wound, numbness, hand_weakness], emergency_ambulance: [heavy_bleeding, amputation_injury]}
  specialist: emergency_medicine
  hint: Press firmly on the cut and go to urgent care now, as it may need closing.
  risks: {anticoagulants: 1.5}
  findings:
    always: [wound]
    most: [deep_wound, wound_bleeding]
    often: [pain]
    sometimes: [hand_injury, finger_injury, head_wound, face_injury, fall, leg_injury, dirty_wound, heavy_bleeding, hand_pain, arm_injury, foot_injury]
    rarely: [numbness, object_in_skin, amputation_injury]
puncture_injury:
  name: Puncture wound or splinter
  synonyms: [retained foreign body in skin, nail puncture]
  icd10: T14.8XXA
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {1-: typical}
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to:
    consultation_24: [puncture_wound, dirty_wound, infected_wound_signs, diabetes]
  specialist: general_practitioner
  hint: Pull out a small splinter and wash the skin, but have a deep or dirty puncture seen within a day.
  risks: {outdoors: 2}
  findings:
    often: [puncture_wound, object_in_skin, pain]
    sometimes: [foot_pain, foot_injury, finger_pain, wound_bleeding, dirty_wound, skin_swelling, skin_redness]
    rarely: [limp]
wound_infection:
  name: Wound infection
  common: Infected wound
  synonyms: [surgical site infection, infected bite wound]
  icd10: L08.9
  prevalence: common
  severity: moderate
  acuteness: acute
  course: days-weeks
  triage: consultation_24
  raise_to:
    emergency: [high_fever, red_streaks, pain_beyond_appearance]
  specialist: general_practitioner
  hint: See a doctor today, as you may need antibiotics.
  risks: {recent_surgery: 8, diabetes: 2.5, immunosuppressed: 2, obesity: 1.5, recent_heart_procedure: 3, bone_hardware: 2}
  findings:
    most: [infected_wound_signs, wound, skin_redness]
    often: [wound_pus, skin_swelling, skin_warmth, skin_pain, skin_pus, pain]
    sometimes: [fever, spreading_redness, wound_reopened, malaise, slow_healing, animal_bite, dirty_wound, puncture_wound, leg_injury, hand_injury]
    rarely: [red_streaks, chills, tender_lymph_nodes, leg_pain, finger_pain, hand_pain, fatigue]
needlestick_exposure:
  name: Needlestick injury
  common: Injury from a used needle
  synonyms: [occupational blood exposure]
  icd10: Z77.21
  snomed: 10850741000119108
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {3-17: rare, 18-: typical}
  course: hours
  triage: emergency
  specialist: emergency_medicine
  hint: Wash the wound and be seen now, as medicine to prevent HIV works best within hours.
  risks: {healthcare_work: 15}
  findings:
    always: [needlestick]
    often: [puncture_wound]
    sometimes: [wound_bleeding, finger_injury, anxiety]
minor_burn:
  name: Minor burn or scald
  synonyms: [superficial burn, first degree burn of skin]
  icd10: T30.0
  prevalence: common
  severity: mild
  acuteness: acute
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to:
    consultation_24: [blistering_burn, infected_wound_signs]
    emergency: [large_burn, deep_burn, burn_on_delicate_area]
  specialist: pharmacist
  remote: true
  hint: Cool it under running water for twenty minutes, then cover it loosely with cling film.
  findings:
    always: [burn]
    most: [skin_redness, skin_pain]
    often: [pain]
    sometimes: [blistering_burn, blisters, skin_swelling, hand_pain, finger_pain, hand_injury, red_rash, pain.burning,
      arm_injury, leg_injury, excessive_crying]
    rarely: [skin_peeling, arm_pain, hand_rash, finger_injury, wrist_injury]
serious_burn:
  name: Serious burn
  synonyms: [deep partial thickness burn, major thermal burn]
  icd10: T30.0
  prevalence: rare
  severity: severe
  acuteness: acute
  course: hours
  onset: sudden
  triage: emergency
  raise_to:
    emergency_ambulance: [smoke_inhalation, large_burn, shortness_of_breath]
  specialist: emergency_medicine
  hint: Cool the burn with running water for twenty minutes, keep the person warm and get emergency care.
  findings:
    always: [burn]
    most: [blistering_burn, skin_pain]
    often: [deep_burn, large_burn, skin_redness, blisters, skin_swelling, pain]
    sometimes: [burn_on_delicate_area, skin_sloughing, smoke_inhalation, tachycardia, numbness, black_skin,
      skin_peeling, arm_injury, leg_injury, excessive_crying]
    rarely: [arm_rash, trunk_rash]
chemical_burn:
  name: Chemical burn
  synonyms: [corrosive skin injury]
  icd10: T30.4
  snomed: 426284001
  prevalence: rare
  severity: moderate
  acuteness: acute
  course: hours
  onset: sudden
  triage: emergency
  specialist: emergency_medicine
  hint: Take off soaked clothing, rinse with running water for at least twenty minutes and go to hospital.
  risks: {chemical_exposure: 6}
  findings:
    always: [chemical_on_skin]
    most: [skin_pain, skin_redness]
    often: [burn, blisters]
    sometimes: [skin_swelling, skin_peeling, numbness]
    rarely: [black_skin]
mammal_bite:
  name: Animal or human bite
  synonyms: [dog bite wound, cat bite wound]
  icd10: T14.8XXA
  prevalence: common
  severity: moderate
  acuteness: acute
  course: hours-days
  onset: sudden
  triage: consultation_24
  raise_to:
    emergency: [wild_animal_bite, deep_wound, heavy_bleeding]
  specialist: general_practitioner
  hint: Wash the bite well and be seen today about antibiotics, tetanus and rabies.
  risks: {animal_contact: 3, cat_contact: 3, wild_animals: 3}
  findings:
    always: [bite_or_sting]
    most: [animal_bite, wound]
    often: [puncture_wound, wound_bleeding, pain, skin_swelling]
    sometimes: [cat_bite, hand_injury, hand_pain, skin_redness, bruising, deep_wound, leg_injury]
    rarely: [human_bite, wild_animal_bite, face_injury]
sting_reaction:
  name: Local reaction to a sting
  common: Bee or wasp sting reaction
  synonyms: [hymenoptera sting, large local reaction]
  icd10: T63.441
  snomed: 403142004
  prevalence: common
  severity: mild
  acuteness: acute
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to:
    emergency_ambulance: [throat_swelling, tongue_swelling, shortness_of_breath, wheeze, fainting]
    emergency: [earlier_anaphylaxis]
  specialist: pharmacist
  remote: true
  hint: Scrape out the sting and use a cold pack, but call an ambulance if breathing is affected.
  risks: {outdoors: 3}
  findings:
    always: [insect_sting]
    most: [skin_swelling, skin_redness]
    often: [skin_pain, itching, pain, skin_warmth]
    sometimes: [hand_swelling, foot_swelling, arm_swelling, skin_lump]
    rarely: [face_swelling]
uncomplicated_tick_bite:
  name: Tick bite without illness
  icd10: T14.8XXA
  prevalence: moderate
  severity: mild
  acuteness: acute
  course: hours-days
  triage: self_care
  raise_to:
    consultation_24: [bullseye_rash, fever]
  specialist: general_practitioner
  remote: true
  hint: Pull the tick straight out with fine tweezers, and see a doctor if a rash or fever follows within a month.
  risks: {outdoors: 5, travel_us_northeast: 2}
  findings:
    always: [tick_bite]
    often: [skin_redness]
    sometimes: [itching, skin_lump, skin_swelling]
snake_envenomation:
  name: Snakebite envenomation
  common: Venomous snake bite
  icd10: T63.001
  prevalence: very_rare
  severity: severe
  acuteness: acute
  course: hours
  onset: sudden
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and keep the limb still, without cutting, sucking or tying it.
  risks: {outdoors: 5}
  findings:
    always: [snake_bite]
    most: [skin_swelling, puncture_wound, pain]
    often: [bruising, nausea, skin_redness, leg_pain, leg_swelling]
    sometimes: [vomiting, tachycardia, tingling, dizziness, blisters, bleeding_tendency, hand_swelling, sweating,
      bleeding_gums, foot_swelling, arm_swelling, tender_lymph_nodes]
    rarely: [ptosis, double_vision, shortness_of_breath, low_blood_pressure, blurred_vision, muscle_weakness,
      blood_in_urine, abdominal_pain, slurred_speech, difficulty_swallowing, drooling, bad_taste, dark_urine,
      perioral_tingling, fainting, black_skin]
spider_envenomation:
  name: Venomous spider bite
  synonyms: [latrodectism, loxoscelism, black widow spider bite, brown recluse spider bite]
  icd10: T63.301
  prevalence: rare
  severity: moderate
  acuteness: acute
  course: hours-days
  triage: consultation_24
  raise_to:
    emergency: [muscle_cramps, abdominal_pain, sweating, shortness_of_breath]
  specialist: general_practitioner
  hint: Wash the bite and use a cold pack, and go to hospital if cramps or sweating start.
  risks: {outdoors: 3}
  findings:
    most: [spider_bite, skin_pain, skin_redness]
    often: [skin_swelling, muscle_cramps, pain]
    sometimes: [abdominal_pain, sweating, nausea, blisters, black_skin, skin_ulcer, rigid_abdomen, tachycardia,
      high_blood_pressure, headache, itching, back_pain, chest_pain, muscle_twitching, restlessness, eschar]
    rarely: [fever, vomiting, eyelid_swelling, malaise, dark_urine, chills]
scorpion_envenomation:
  name: Scorpion envenomation
  common: Reaction to a scorpion sting
  icd10: T63.2X1
  prevalence: very_rare
  severity: moderate
  acuteness: acute
  course: hours
  onset: sudden
  triage: consultation_24
  raise_to:
    emergency: [muscle_twitching, drooling, shortness_of_breath, agitation]
  specialist: emergency_medicine
  hint: Ring a poisons centre now, and take a child straight to hospital.
  risks: {travel_us_southwest: 5, travel_latin_america: 3}
  findings:
    always: [scorpion_sting]
    most: [skin_pain]
    often: [tingling, numbness, pain]
    sometimes: [muscle_twitching, restlessness, drooling, sweating, tachycardia]
    rarely: [nystagmus, vomiting, shortness_of_breath]
marine_envenomation:
  name: Jellyfish or fish sting
  synonyms: [marine envenomation]
  icd10: T63.621
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {2-: typical}
  course: hours
  onset: sudden
  triage: self_care
  raise_to:
    emergency_ambulance: [shortness_of_breath, chest_pain, fainting]
    consultation_24: [puncture_wound]
  specialist: pharmacist
  hint: Rinse with seawater, pick off any tentacles and soak the skin in comfortably hot water.
  risks: {swimming: 8}
  findings:
    always: [marine_sting]
    most: [skin_pain, skin_redness]
    often: [linear_rash, itching, skin_swelling, pain]
    sometimes: [hives, puncture_wound, foot_pain]
    rarely: [nausea, muscle_cramps, blisters]
