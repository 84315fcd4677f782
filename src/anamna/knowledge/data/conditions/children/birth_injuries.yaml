erb_palsy:
  name: Neonatal brachial plexus palsy
  common: Arm nerve injury at birth
  synonyms: [erb palsy, erb duchenne palsy, obstetric brachial plexus injury]
  icd10: P14.0
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {0-2m: typical, 3m-1: possible}
  course: hours-months
  triage: consultation_24
  raise_to: {emergency: [fever, tachypnoea, shortness_of_breath]}
  specialist: paediatrician
  hint: Support the arm when lifting the baby, and see a doctor within a day to check the nerves and collarbone.
  risks: {difficult_birth: 15, large_baby: 10, diabetes_before_birth: 4, breech_birth: 3}
  findings:
    always: [arm_weakness]
    most: [waiters_tip_arm, not_using_limb, arm_weakness.one_side]
    often: [hyporeflexia, cannot_raise_arm]
    sometimes: [hand_weakness, limited_joint_movement, paralysis]
    rarely: [horner_syndrome, ptosis, head_tilt, tachypnoea, muscle_wasting, bruising]
cephalhaematoma:
  name: Cephalhaematoma
  common: Birth bruise over a skull bone
  synonyms: [cephalohematoma, cephalhematoma, subperiosteal haematoma of the newborn]
  icd10: P12.0
  prevalence: rare
  severity: mild
  acuteness: acute
  ages: {0-28d: typical, 1m-2m: possible}
  course: hours-weeks
  triage: consultation_24
  raise_to: {emergency: [pallor, drowsiness, fever, floppy_baby, scalp_lump.growing, skin_redness]}
  specialist: paediatrician
  hint: Do not press or drain the swelling, and have the baby checked within a day, also for jaundice.
  risks: {difficult_birth: 8, large_baby: 2.5}
  findings:
    always: [scalp_lump]
    most: [swelling_within_sutures, scalp_lump.one_side]
    often: [scalp_lump.soft, scalp_lump.painless, scalp_bump]
    sometimes: [jaundice, scalp_lump.hard, skin_swelling]
    rarely: [anaemia_on_test, irritability, bruising, scalp_lump.growing]
