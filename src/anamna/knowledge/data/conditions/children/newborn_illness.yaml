meconium_aspiration_syndrome:
  name: Meconium aspiration syndrome
  synonyms: [meconium aspiration]
  icd10: P24.01
  snomed: 206292002
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {0-2d: typical}
  course: hours
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and keep the baby warm.
  risks: {meconium_in_waters: 100, difficult_birth: 5, born_premature: 0.1}
  findings:
    most: [tachypnoea, respiratory_distress, cyanosis, chest_retractions, grunting]
    often: [nasal_flaring, low_oxygen, crackles, rhonchi, barrel_chest, shortness_of_breath]
    sometimes: [floppy_baby, weak_cry, discoloured_nails, poor_feeding, tachycardia]
congenital_diaphragmatic_hernia:
  name: Congenital diaphragmatic hernia
  synonyms: [bochdalek hernia]
  icd10: Q79.0
  snomed: 17190001
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-3d: typical, 4d-6m: rare}
  course: hours
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and keep the baby warm.
  risks: {excess_amniotic_fluid: 6}
  findings:
    most: [respiratory_distress, tachypnoea, cyanosis, scaphoid_abdomen, reduced_breath_sounds]
    often: [chest_retractions, grunting, nasal_flaring, barrel_chest, low_oxygen, displaced_apex, shortness_of_breath]
    sometimes: [tachycardia, poor_feeding]
    rarely: [vomiting]
neonatal_conjunctivitis:
  name: Neonatal conjunctivitis
  common: Eye infection in a newborn
  synonyms: [ophthalmia neonatorum]
  icd10: P39.1
  prevalence: common
  severity: moderate
  acuteness: acute
  ages: {0-28d: typical}
  course: hours-days
  triage: emergency
  specialist: paediatrician
  hint: Have the baby seen in hospital today, as some of these infections damage sight quickly.
  risks: {infection_at_birth: 6}
  findings:
    always: [eye_discharge]
    most: [red_eye, sticky_eye, eyelid_swelling]
    often: [eye_discharge.both_sides, eyelid_redness, eyelid_crusting]
    sometimes: [chemosis, watery_eyes, irritability]
    rarely: [cough, nasal_congestion]
neonatal_herpes:
  name: Neonatal herpes
  synonyms: [neonatal herpes simplex infection]
  icd10: P35.2
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {2d-42d: typical}
  course: hours-days
  triage: emergency
  specialist: emergency_medicine
  hint: Take the baby to an emergency department now.
  risks: {infection_at_birth: 8}
  findings:
    most: [poor_feeding, vesicles]
    often: [fever, drowsiness, grouped_blisters, irritability, seizure, scalp_rash]
    sometimes: [red_eye, mouth_ulcers, hypothermia, floppy_baby, jaundice, tachypnoea, bulging_fontanelle,
      facial_rash, loss_of_appetite, blisters]
    rarely: [hepatomegaly, breathing_pauses, restlessness, involuntary_movements]
neonatal_hypoglycaemia:
  name: Neonatal hypoglycaemia
  common: Low blood sugar in a newborn
  synonyms: [neonatal hypoglycemia]
  icd10: P70.4
  snomed: 52767006
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {0-3d: typical, 4d-14d: rare}
  course: hours
  triage: emergency
  raise_to: {emergency_ambulance: [seizure, unresponsive, breathing_pauses]}
  specialist: emergency_medicine
  hint: Offer a feed, keep the baby warm and go to hospital now.
  risks: {born_premature: 4, family_diabetes: 5, diabetes_before_birth: 12, large_baby: 6, overgrowth_syndrome: 10,
    difficult_birth: 2}
  findings:
    most: [low_blood_sugar, tremor, poor_feeding]
    often: [drowsiness, floppy_baby, irritability]
    sometimes: [weak_cry, high_pitched_cry, hypothermia, seizure, tachypnoea, sweating, pallor, loss_of_appetite]
    rarely: [breathing_pauses, cyanosis, generalized_weakness, muscle_weakness, restlessness]
congenital_infection:
  name: Congenital infection
  common: Infection caught in the womb
  synonyms: [torch infection, congenital cytomegalovirus infection, congenital rubella syndrome, congenital toxoplasmosis]
  icd10: P35.9
  prevalence: very_rare
  severity: severe
  acuteness: acute_potentially_chronic
  ages: {0-3m: typical, 4m-1: possible}
  course: days-months
  triage: consultation_24
  raise_to: {emergency: [seizure, non_blanching_rash]}
  specialist: paediatrician
  hint: Have the baby seen within a day, as early treatment can protect hearing and sight.
  risks: {infection_at_birth: 5}
  findings:
    often: [jaundice, hepatosplenomegaly, petechiae, small_head, hearing_loss, failure_to_thrive,
      blueberry_muffin_rash]
    sometimes: [white_pupil, heart_murmur, seizure, poor_feeding, developmental_delay, large_head, low_platelets,
      floppy_baby]
    rarely: [runny_nose, dark_urine, abdominal_distension, red_rash, weight_loss]
umbilical_granuloma:
  name: Umbilical granuloma
  synonyms: [navel granuloma]
  icd10: P83.81
  snomed: 200724002
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {7d-3m: typical}
  course: days-weeks
  triage: consultation
  raise_to: {emergency: [fever, navel_redness, poor_feeding]}
  specialist: general_practitioner
  hint: Keep the navel clean and dry, and show it to your health visitor or doctor.
  findings:
    most: [navel_granulation, navel_discharge]
    sometimes: [red_growth]
    rarely: [bleeding_lesion, skin_lump, weeping_skin, navel_redness]
neonatal_acne:
  name: Neonatal acne
  common: Baby acne
  synonyms: [neonatal cephalic pustulosis]
  icd10: L70.4
  prevalence: very_common
  severity: mild
  acuteness: acute
  ages: {10d-2m: typical, 3m-6m: possible}
  course: days-weeks
  triage: self_care
  raise_to: {emergency: [fever, blisters, poor_feeding]}
  snomed: 49706007
  specialist: general_practitioner
  hint: Wash the face with plain water and use no creams, as the spots clear by themselves.
  findings:
    always: [rash]
    most: [facial_rash, acne_spots, papules]
    often: [pustules, red_rash]
    sometimes: [tiny_white_bumps, scalp_rash, neck_rash]
    rarely: [trunk_rash]
congenital_torticollis:
  name: Congenital muscular torticollis
  common: Tight neck muscle in a baby
  synonyms: [infant torticollis, sternomastoid tumour]
  icd10: Q68.0
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {7d-6m: typical, 7m-1: possible}
  course: weeks-months
  triage: consultation
  specialist: physiotherapist
  hint: See a doctor or physiotherapist, as early stretching usually corrects it.
  risks: {difficult_birth: 3, breech_birth: 3, large_baby: 2}
  findings:
    always: [head_tilt]
    most: [limited_neck_turning]
    often: [flat_head, side_neck_lump]
    sometimes: [poor_latch, neck_lump.hard]
craniosynostosis:
  name: Craniosynostosis
  common: Skull bones joined too soon
  synonyms: [premature suture closure]
  icd10: Q75.009
  snomed: 57219006
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {0-12m: typical, 13m-3: possible}
  course: weeks-months
  triage: consultation
  raise_to: {emergency: [bulging_fontanelle, persistent_vomiting]}
  specialist: paediatrician
  hint: See a doctor soon, as treatment works best in the first year.
  risks: {family_same_problem: 3}
  findings:
    most: [flat_head, skull_ridge]
    sometimes: [small_head, large_head, dysmorphic_features]
    rarely: [developmental_delay, irritability, squint, bulging_eye]
