ectopic_pregnancy:
  level: emergency
  when: [[pregnant, missed_period], lower_abdominal_pain, [vaginal_bleeding, lightheadedness, shoulder_pain, abdominal_pain.one_side, abdominal_pain.severe, right_lower_abdominal_pain, left_lower_abdominal_pain]]
  sex: female
  reason: Low belly pain in a possible pregnancy can be an ectopic pregnancy.
pain_and_bleeding_in_pregnancy:
  level: emergency
  when: [pregnant, [abdominal_pain, flank_pain, pelvic_pain, pain], vaginal_bleeding]
  reason: Pain with bleeding in pregnancy needs a scan straight away.
collapse_in_pregnancy:
  level: emergency_ambulance
  when: [[pregnant, missed_period], [abdominal_pain, vaginal_bleeding], [fainting, cold_sweat, low_blood_pressure]]
  first_aid: lie_down
  reason: Faintness with pain or bleeding in pregnancy can mean heavy bleeding inside.
heavy_bleeding_around_pregnancy:
  level: emergency_ambulance
  when: [[pregnant, postpartum], heavy_vaginal_bleeding]
  first_aid: lie_down
  reason: Heavy bleeding in or after pregnancy can be life-threatening.
late_pregnancy_warning:
  level: emergency
  when: [late_pregnancy, [vaginal_bleeding, abdominal_pain.severe, abdominal_pain.constant, rigid_uterus]]
  reason: Bleeding or constant pain in later pregnancy can mean a problem with the placenta.
torn_womb:
  level: emergency_ambulance
  when: [fetal_parts_easily_felt, [abdominal_pain.severe, vaginal_bleeding, fetal_distress]]
  reason: These signs late in pregnancy can mean a tear in the womb.
bleeding_with_a_low_placenta:
  level: emergency
  when: [low_lying_placenta, [vaginal_bleeding, contractions]]
  reason: With a low-lying placenta, bleeding or contractions can quickly lead to heavy blood loss.
baby_moving_less:
  level: emergency
  when: [[reduced_fetal_movements, fetal_distress]]
  reason: A baby who moves less needs monitoring at the maternity unit straight away.
no_fetal_heartbeat:
  level: emergency
  when: [fetal_heartbeat_absent]
  reason: When no heartbeat is found in a pregnancy, it needs checking at the hospital straight away.
labour:
  level: emergency
  when: [[waters_broken, regular_contractions]]
  reason: Broken waters or regular contractions need the maternity unit now.
birth_is_imminent:
  level: emergency_ambulance
  when: [urge_to_push]
  reason: An urge to push means the baby is about to be born.
cord_prolapse:
  level: emergency_ambulance
  when: [cord_visible]
  first_aid: cord
  reason: A cord that comes first can cut off the baby's oxygen.
pre_eclampsia:
  level: emergency
  when: [[late_pregnancy, postpartum], [headache.severe, vision_change, high_blood_pressure, face_swelling, right_upper_abdominal_pain]]
  reason: In or just after later pregnancy, this can be pre-eclampsia.
headache_and_sight_in_pregnancy:
  level: emergency
  when: [pregnant, headache, [vision_change, high_blood_pressure, face_swelling]]
  reason: Headache with these signs in pregnancy can be pre-eclampsia.
injury_in_pregnancy:
  level: emergency
  when: [pregnant, [road_crash, fall, abdominal_injury, partner_abuse]]
  reason: Even a small crash, fall or blow in pregnancy can harm the placenta.
infection_after_birth:
  level: emergency
  when: [[postpartum, recent_pregnancy_loss], fever, [abdominal_pain, vaginal_discharge]]
  reason: Fever and pain after a birth or a loss can be an infected womb.
symptoms_in_pregnancy:
  level: consultation_24
  when: [pregnant, [vaginal_bleeding, abdominal_pain, painful_urination, persistent_vomiting, itchy_palms_soles]]
  reason: In pregnancy this should be checked the same day.
heavy_vaginal_bleeding:
  level: emergency
  when: [heavy_vaginal_bleeding, [lightheadedness, fainting, tachycardia]]
  reason: Heavy bleeding with faintness means too much blood is being lost.
fever_in_a_young_baby:
  level: emergency
  when: [[fever, hypothermia, skin_warmth]]  # A parent may put a fever as hot skin.
  ages: 0-2m
  reason: Under three months, any fever or low temperature can be a serious infection.
high_fever_in_a_baby:
  level: consultation_24
  when: [high_fever]
  ages: 3m-11m
  reason: A high fever in a baby should be assessed today.
unwell_newborn:
  level: emergency
  when: [[poor_feeding, weak_cry, tachypnoea]]
  ages: 0-2m
  reason: A newborn who feeds poorly or breathes fast can get worse very quickly.
floppy_or_bulging:
  level: emergency_ambulance
  when: [[floppy_baby, bulging_fontanelle, high_pitched_cry]]
  ages: 0-3
  reason: A floppy baby, a bulging soft spot or a shrill cry can mean meningitis or sepsis.
dehydrated_child:
  level: emergency
  when: [[vomiting, diarrhoea, poor_feeding], [sunken_fontanelle, sunken_eyes, poor_skin_turgor]]
  ages: 0-5
  reason: A young child with these signs is dehydrated and may need a drip.
intussusception:
  level: emergency
  when: [[currant_jelly_stool, sausage_mass]]
  reason: Jelly-like bloody stools in a child can mean that the bowel has folded into itself.
projectile_vomiting_in_a_baby:
  level: emergency
  when: [projectile_vomiting]
  ages: 0-4m
  reason: Forceful vomiting in a young baby can be a blocked stomach outlet.
very_unwell_child:
  level: emergency
  when: [[looks_very_unwell, mottled_skin]]
  ages: 0-11
  reason: A child who seems this unwell needs to be seen at once.
limping_child_with_fever:
  level: emergency
  when: [fever, [limp, cannot_bear_weight, not_using_limb]]
  ages: 0-15
  reason: A feverish child who won't use a limb may have an infected bone or joint.
baby_not_feeding:
  level: consultation_24
  when: [[poor_feeding, fewer_wet_nappies, inconsolable_crying]]
  ages: 0-11m
  reason: A baby who feeds less or can't be settled should be seen today.
newborn_blisters:
  level: emergency
  when: [vesicles]
  ages: 0-42d
  reason: Blisters in a newborn can be a herpes infection, which spreads fast.
jaundice_on_the_first_day:
  level: emergency
  when: [jaundice]
  ages: 0d-1d
  reason: Jaundice in the first day of life can rise to dangerous levels.
white_pupil:
  level: consultation_24
  when: [white_pupil]
  reason: A white pupil needs an urgent eye examination.
chickenpox_in_pregnancy:
  level: consultation_24
  when: [pregnant, [chickenpox_contact, vesicles]]
  reason: Chickenpox in pregnancy needs treatment promptly.
faint_with_a_missed_period:
  level: emergency
  when: [missed_period, [abdominal_pain, vaginal_bleeding], lightheadedness]
  reason: Faintness with pain or bleeding after a missed period can be an ectopic pregnancy.
scarlet_fever:
  level: consultation_24
  when: [fever, sore_throat, rash]
  ages: 1-15
  reason: Fever with a sore throat and a rash can be scarlet fever.
shoulder_tip_pain_in_early_pregnancy:
  level: emergency
  when: [early_pregnancy, shoulder_pain, [shoulder_pain.severe, abdominal_pain, lightheadedness, vaginal_bleeding]]
  reason: Shoulder pain early in pregnancy can be bleeding from an ectopic pregnancy.
one_sided_pain_in_early_pregnancy:
  level: emergency
  when: [early_pregnancy, [abdominal_pain, flank_pain, pelvic_pain], [lightheadedness, fainting]]
  reason: Pain and faintness early in pregnancy can be an ectopic pregnancy.
flooding_after_birth:
  level: emergency_ambulance
  when: [bleeding_after_birth, lightheadedness]
  first_aid: lie_down
  reason: Bleeding and faintness after a birth can be a dangerous loss of blood.
