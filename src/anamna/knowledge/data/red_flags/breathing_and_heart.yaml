cardiac_arrest:
  level: emergency_ambulance
  when: [[not_breathing, no_pulse]]
  first_aid: cpr
  reason: Someone who is not breathing or has no pulse needs resuscitation at once.
choking:
  level: emergency_ambulance
  when: [choking]
  first_aid: choking
  reason: A blocked airway can kill within minutes.
breathing_failure:
  level: emergency_ambulance
  when: [[respiratory_distress, shortness_of_breath.severe, slow_breathing, very_low_oxygen]]
  first_aid: breathing
  reason: This much trouble breathing means the body may be short of oxygen.
cyanosis:
  level: emergency_ambulance
  when: [cyanosis]
  reason: Blue or grey lips or skin are a sign of too little oxygen.
stridor:
  level: emergency
  when: [stridor]
  reason: A harsh noise on breathing in means the airway is narrowed.
upper_airway_blockage:
  level: emergency_ambulance
  when: [[stridor, muffled_voice], [drooling, unable_to_swallow, shortness_of_breath]]
  first_aid: keep_child_calm
  reason: A narrowed throat with drooling or breathlessness can close quickly.
cannot_swallow:
  level: emergency
  when: [[cannot_swallow_saliva, unable_to_swallow, food_impaction, raised_floor_of_mouth]]
  reason: Being unable to swallow can mean that the throat or gullet is blocked.
deep_throat_infection:
  level: emergency
  when: [[sore_throat, toothache], [trismus, muffled_voice]]
  reason: A mouth that won't open or a muffled voice can mean an abscess near the airway.
sore_throat_with_drooling:
  level: emergency
  when: [sore_throat, drooling, fever]
  reason: Drooling with a sore throat and fever can mean swelling near the airway.
child_drooling_and_not_swallowing:
  level: emergency
  when: [drooling, difficulty_swallowing]
  ages: 0-17
  reason: A child who drools and can hardly swallow may have a swelling or an object near the airway.
airway_swelling:
  level: emergency_ambulance
  when: [[throat_swelling, tongue_swelling]]
  first_aid: adrenaline
  reason: A swelling tongue or throat can block the airway.
anaphylaxis:
  level: emergency_ambulance
  when: [[hives, lip_swelling, insect_sting, allergen_exposure], [shortness_of_breath, wheeze, stridor, fainting, difficulty_swallowing, low_blood_pressure], [hives, lip_swelling, face_swelling, insect_sting, flushing, generalised_itching]]
  first_aid: adrenaline
  reason: An allergic reaction that affects breathing or circulation can be anaphylaxis.
sudden_breathlessness:
  level: emergency
  when: [[shortness_of_breath.sudden, shortness_of_breath.at_rest, breathless_at_rest]]
  reason: Breathlessness that is sudden or there at rest can come from the heart or lungs.
breathless_with_low_oxygen:
  level: emergency
  when: [low_oxygen, [shortness_of_breath, tachypnoea]]
  reason: Breathlessness with a low oxygen reading may need oxygen treatment.
lung_clot:
  level: emergency
  when: [[shortness_of_breath, pleuritic_pain], [calf_swelling, calf_pain.one_side, leg_swelling.one_side, haemoptysis, recent_surgery, recent_heart_procedure, recent_fracture, earlier_blood_clot, long_journey, postpartum]]
  reason: Breathlessness or pain on breathing, with this background, can be a clot in the lung.
coughing_much_blood:
  level: emergency_ambulance
  when: [[massive_haemoptysis, frothy_sputum]]
  reason: Coughing up a lot of blood or pink froth means the lungs are filling.
inhaled_object:
  level: emergency
  when: [inhaled_object]
  reason: Something breathed in can shift and block the airway.
breathing_pauses_in_a_baby:
  level: emergency_ambulance
  when: [breathing_pauses]
  ages: 0-1
  reason: Pauses in a baby's breathing need emergency assessment.
heart_attack:
  level: emergency_ambulance
  when: [chest_pain, [cold_sweat, sweating, chest_pain.to_arm, chest_pain.to_jaw, fainting, sense_of_doom]]
  ages: 25-
  first_aid: heart
  reason: Chest pain with sweating, faintness or spread to the arm or jaw can be a heart attack.
pressing_chest_pain:
  level: emergency_ambulance
  when: [[chest_pressure, chest_pain.pressing], [chest_pain.sudden, chest_pain.severe, chest_pain.at_rest, chest_pain.constant, chest_pain.hours, nausea, vomiting, shortness_of_breath.sudden, shortness_of_breath.at_rest]]
  ages: 25-
  first_aid: heart
  reason: Pressure or crushing in the chest can be a heart attack.
chest_tightness_like_a_heart_attack:
  level: emergency_ambulance
  when: [chest_tightness, [cold_sweat, sweating, chest_tightness.to_arm, chest_tightness.to_jaw]]
  ages: 35-
  first_aid: heart
  reason: A tight chest with sweating or spread to the arm or jaw can be a heart attack.
chest_pressure:
  level: emergency
  when: [[chest_pressure, chest_pain.pressing]]
  ages: 30-
  reason: Pressure or squeezing in the chest needs a heart tracing without delay.
severe_chest_pain:
  level: emergency_ambulance
  when: [[chest_pain.severe, chest_pain.tearing]]
  ages: 30-
  reason: Severe chest pain can come from the heart, the aorta or a lung.
sudden_chest_pain:
  level: emergency
  when: [chest_pain, [chest_pain.sudden, chest_pain.severe, stimulant_use, coronary_disease, recent_heart_procedure]]
  ages: 12-
  reason: Chest pain like this needs a heart tracing and tests today.
chest_pain_and_breathlessness:
  level: emergency
  when: [chest_pain, shortness_of_breath]
  reason: Chest pain with breathlessness can come from the heart or a lung.
unwell_after_gullet_procedure:
  level: emergency
  when: [oesophageal_procedure, [chest_pain, fever, shortness_of_breath, neck_swelling]]
  reason: After a procedure on the gullet, these symptoms can mean a tear.
torn_gullet:
  level: emergency
  when: [chest_pain_after_vomiting]
  reason: Chest pain that starts with forceful vomiting can be a tear in the gullet.
silent_heart_attack:
  level: emergency_ambulance
  when: [cold_sweat, [epigastric_pain, indigestion, shortness_of_breath, jaw_pain, arm_pain]]
  ages: 45-
  first_aid: heart
  reason: In later life a heart attack can come as a cold sweat with little or no chest pain.
unstable_rhythm:
  level: emergency
  when: [palpitations, [fainting, chest_pain]]
  reason: Palpitations with fainting or chest pain can be a dangerous heart rhythm.
extreme_pulse:
  level: emergency
  when: [[very_fast_pulse, very_slow_pulse]]
  reason: A pulse this far from normal needs a heart tracing now.
slow_pulse_with_symptoms:
  level: emergency
  when: [bradycardia, [fainting, confusion, shortness_of_breath, lightheadedness]]
  ages: 50-
  reason: A slow pulse that causes symptoms can be heart block.
cardiac_faint:
  level: emergency
  when: [[exertional_syncope, syncope_without_warning]]
  reason: Fainting on exertion or with no warning can come from the heart.
faint_with_warning_signs:
  level: emergency
  when: [fainting, [heart_disease, recent_heart_procedure, shortness_of_breath, abdominal_pain, black_stool, blood_in_stool, headache.severe, pregnant]]
  reason: A faint with this can mean a heart problem or hidden bleeding.
faint_in_later_life:
  level: emergency
  when: [fainting]
  ages: 65-
  reason: In later life a faint often comes from the heart.
shock:
  level: emergency_ambulance
  when: [[very_low_blood_pressure, weak_pulse]]
  first_aid: lie_down
  reason: Very low blood pressure or a weak pulse can mean shock.
hypertensive_emergency:
  level: emergency
  when: [very_high_blood_pressure, [headache, chest_pain, vision_change, confusion, shortness_of_breath]]
  reason: Very high blood pressure with symptoms can be harming the brain, heart or eyes.
limb_without_blood:
  level: emergency
  when: [[cold_limb, absent_limb_pulses], [cold_limb.sudden, leg_pain.sudden, leg_pain.severe, arm_pain.sudden, numbness, muscle_weakness]]
  reason: A cold, painful or numb limb may have lost its blood supply.
blue_toes_without_blood:
  level: emergency
  when: [blue_toes, [cold_limb, absent_limb_pulses, black_skin, foot_pain.severe, leg_pain.severe, recent_heart_procedure]]
  reason: Blue toes with these signs can mean a blocked artery.
breathlessness:
  level: consultation
  when: [shortness_of_breath]
  reason: New breathlessness should be looked at by a clinician.
new_breathlessness:
  level: consultation_24
  when: [shortness_of_breath, [shortness_of_breath.hours, shortness_of_breath.days, fever]]
  reason: Breathlessness that began this recently should be examined within a day.
chest_pain_in_later_life:
  level: consultation_24
  when: [chest_pain]
  ages: 45-
  reason: From middle age, chest pain should be checked promptly.
coughing_blood:
  level: consultation_24
  when: [haemoptysis]
  reason: Coughing up blood always needs a prompt check.
leg_clot:
  level: consultation_24
  when: [calf_swelling, [calf_pain, leg_swelling.one_side]]
  reason: One swollen or painful calf can be a blood clot.
abnormal_readings:
  level: consultation_24
  when: [[very_high_blood_pressure, low_oxygen, very_high_blood_sugar]]
  reason: A reading this far from normal should be checked today.
lung_clot_with_risk:
  level: emergency
  when: [pleuritic_pain, [hormonal_contraception, pregnant, immobility, cancer]]
  reason: Pain on breathing, with this background, can be a clot in the lung.
looks_like_a_heart_attack:
  level: emergency_ambulance
  when: [heart_attack_picture]
  first_aid: heart
  reason: Chest pain like this can be a heart attack.
torn_artery:
  level: emergency_ambulance
  when: [tearing_trunk_pain]
  reason: A tearing pain in the chest or back can be a tear in the main artery.
defibrillator_fired:
  level: emergency_ambulance
  when: [defibrillator_shock]
  reason: A shock from the device means that the heart may have been in a dangerous rhythm.
racing_heart_and_near_faint:
  level: emergency
  when: [near_faint_with_racing_heart]
  reason: Nearly fainting while the heart races can be a dangerous rhythm.
very_slow_pulse_and_dizzy:
  level: emergency_ambulance
  when: [very_slow_pulse, [dizziness, fainting, confusion]]
  reason: A very slow pulse may not be getting enough blood to the brain.
severe_allergy:
  level: emergency_ambulance
  when: [severe_allergic_reaction]
  first_aid: adrenaline
  reason: This can be anaphylaxis, a severe allergic reaction.
after_an_adrenaline_pen:
  level: emergency_ambulance
  when: [adrenaline_pen_used]
  first_aid: lie_down
  reason: A severe reaction can come back when the adrenaline wears off.
breathless_with_heart_or_lung_disease:
  level: emergency
  when: [[heart_failure_history, copd_history], shortness_of_breath, [shortness_of_breath.at_rest, shortness_of_breath.worsening, shortness_of_breath.hours, orthopnoea, confusion]]
  first_aid: breathing
  reason: Breathing that is worse than usual with heart failure or COPD can fail quickly.
limb_suddenly_cold:
  level: emergency_ambulance
  when: [limb_gone_cold]
  reason: A blocked artery must be opened within hours to save the limb.
bleeding_tonsil_bed:
  level: emergency
  when: [bleeding_after_throat_surgery]
  reason: Bleeding after a tonsil operation can become heavy without warning.
swollen_floor_of_mouth:
  level: emergency
  when: [[swelling_under_jaw, neck_swelling], [trismus, drooling]]
  reason: Swelling under the jaw can close the airway.
danger_sign_confirmed:
  level: emergency_ambulance
  when: [any_danger_sign]
  reason: A danger sign like this needs emergency care straight away.
chest_pain_in_the_young:
  level: emergency
  when: [chest_pain, [cold_sweat, sweating, fainting, chest_pressure]]
  ages: 0-29
  reason: Chest pain like this can come from the heart, even in the young.
