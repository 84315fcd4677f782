cerebral_palsy:
  name: Cerebral palsy
  synonyms: [spastic diplegia, spastic cerebral palsy]
  icd10: G80.9
  snomed: 128188000
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {4m-4: typical, 5-12: possible}
  course: months-years
  triage: consultation
  specialist: paediatrician
  hint: See a doctor for a developmental assessment, as early therapy helps.
  risks: {born_premature: 8, difficult_birth: 6, infection_at_birth: 3, breech_birth: 1.5, earlier_brain_injury: 4,
    jaundice_as_newborn: 3}
  findings:
    most: [spasticity, hyperreflexia, motor_delay]
    often: [toe_walking, early_hand_preference, muscle_stiffness, unsteady_gait, speech_delay, developmental_delay]
    sometimes: [floppy_baby, poor_feeding, one_sided_weakness, both_legs_weak, seizure, learning_difficulty, drooling,
      involuntary_movements, squint, head_lag, dystonia, constipation, chokes_on_feeds, difficulty_swallowing,
      failure_to_thrive, incoordination, recurrent_falls, limp, leg_weakness, arm_weakness, hand_weakness,
      not_using_limb, speech_difficulty, irritability, rigidity, back_arching]
    rarely: [small_head, tremor, ataxia, chorea, hearing_loss, vision_loss, spinal_curve, urinary_incontinence,
      muscle_cramps, joint_stiffness, spitting_up, recurrent_chest_infections, excessive_crying, weak_suck, hip_pain]
duchenne_muscular_dystrophy:
  name: Duchenne muscular dystrophy
  synonyms: [dmd, muscular dystrophy, becker muscular dystrophy]
  icd10: G71.01
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {2-7: typical, 8-18: possible}
  sex: {female: 0.01}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: paediatrician
  hint: See a doctor soon for an examination and a muscle enzyme blood test.
  risks: {family_same_problem: 8}
  findings:
    most: [proximal_weakness, gowers_sign, large_calves, recurrent_falls, unsteady_gait, both_legs_weak,
      muscle_weakness.worsening, muscle_weakness]
    often: [motor_delay, toe_walking, muscle_weakness.stairs, fatigue, hyporeflexia, raised_creatine_kinase]
    sometimes: [learning_difficulty, speech_delay, leg_pain, spinal_curve, muscle_wasting, incoordination,
      exercise_intolerance, fall, muscle_cramps, leg_weakness, limp, calf_swelling, calf_pain, generalized_weakness,
      developmental_delay, raised_liver_enzymes]
    rarely: [shortness_of_breath, arm_weakness, muscle_aches, leg_cramps, poor_concentration, constipation,
      failure_to_thrive, short_stature, floppy_baby, muscle_stiffness, malaise]
spinal_muscular_atrophy:
  name: Spinal muscular atrophy
  synonyms: [sma, werdnig-hoffmann disease]
  icd10: G12.9
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {0-18m: typical, 19m-12: rare}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  raise_to: {emergency: [respiratory_distress]}
  specialist: paediatrician
  hint: Have your baby seen promptly, as treatment works best when started early.
  risks: {related_parents: 4, family_same_problem: 6}
  findings:
    always: [floppy_baby, muscle_weakness]
    most: [hyporeflexia, head_lag, motor_delay]
    often: [muscle_twitching, weak_cry, weak_suck, poor_feeding, proximal_weakness, generalized_weakness, tongue_wasting]
    sometimes: [muscle_wasting, respiratory_distress, recurrent_chest_infections, failure_to_thrive,
      difficulty_swallowing, both_legs_weak, tachypnoea, chest_deformity, shortness_of_breath, chokes_on_feeds,
      drooling, constipation, arm_weakness]
    rarely: [tremor, cough, spinal_curve, recurrent_falls, developmental_regression, loss_of_appetite]
west_syndrome:
  name: Infantile spasms
  synonyms: [west syndrome, infantile epileptic spasms syndrome]
  icd10: G40.822
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {2m-12m: typical, 13m-2: possible}
  course: days-weeks
  pattern: episodic
  triage: emergency
  specialist: paediatrician
  hint: Film an episode and take your baby to hospital today, as early treatment protects development.
  risks: {difficult_birth: 3, down_syndrome_history: 4}
  findings:
    most: [infantile_spasms]
    often: [seizure, myoclonus, developmental_regression, developmental_delay]
    sometimes: [excessive_crying, irritability, pale_skin_patches, floppy_baby, drawing_up_legs, muscle_twitching,
      involuntary_movements, body_spasms, exaggerated_startle, muscle_stiffness]
    rarely: [poor_feeding, head_tremor, drowsiness, staring_spells, back_arching, small_head, broken_sleep]
infant_hydrocephalus:
  name: Hydrocephalus in infancy
  common: Fluid on a baby's brain
  synonyms: [congenital hydrocephalus]
  icd10: Q03.9
  snomed: 47032000
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {0-18m: typical}
  course: weeks-months
  onset: gradual
  triage: emergency
  specialist: paediatrician
  hint: Take your baby to hospital today for a scan of the head.
  risks: {born_premature: 5, brain_shunt: 10, infection_at_birth: 3}
  findings:
    most: [bulging_fontanelle, irritability, large_head]
    often: [vomiting, sunset_eyes, poor_feeding, large_fontanelle, reduced_consciousness, drowsiness]
    sometimes: [high_pitched_cry, developmental_delay, seizure, spasticity, squint, head_lag, excessive_crying,
      fatigue, motor_delay, projectile_vomiting, failure_to_thrive, hyperreflexia]
    rarely: [breathing_pauses, floppy_baby, nystagmus, restlessness, loss_of_appetite, papilloedema]
rett_syndrome:
  name: Rett syndrome
  synonyms: [retts syndrome]
  icd10: F84.2
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {6m-4: typical, 5-10: possible}
  sex: {male: 0.01}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: paediatrician
  hint: See a doctor within days about any loss of skills.
  findings:
    always: [developmental_regression]
    most: [hand_wringing, small_head, speech_delay]
    often: [unsteady_gait, social_communication_difficulty, seizure, repetitive_behaviour]
    sometimes: [hyperventilation, teeth_grinding, spinal_curve, floppy_baby, social_withdrawal, ataxia,
      breath_holding, constipation, drooling, incoordination, motor_delay, failure_to_thrive]
    rarely: [tremor, toe_walking, insomnia, irritability, excessive_crying]
tay_sachs_disease:
  name: Tay-Sachs disease
  synonyms: [gm2 gangliosidosis, hexosaminidase a deficiency]
  icd10: E75.02
  snomed: 111385000
  prevalence: very_rare
  severity: severe
  acuteness: chronic
  ages: {3m-2: typical}
  course: months
  onset: gradual
  triage: consultation_24
  specialist: paediatrician
  hint: See a doctor promptly about any loss of skills.
  risks: {related_parents: 5, family_same_problem: 5}
  findings:
    most: [developmental_regression, exaggerated_startle, cherry_red_spot, floppy_baby, muscle_weakness]
    often: [motor_delay, seizure, large_head, hyperreflexia, vision_loss, head_lag]
    sometimes: [poor_feeding, spasticity, generalized_weakness]
    rarely: [involuntary_movements]
acute_cerebellar_ataxia:
  name: Acute cerebellar ataxia
  common: Unsteadiness after an infection
  synonyms: [post infectious cerebellar ataxia, post viral cerebellitis, acute cerebellitis]
  icd10: R27.0
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {1-6: typical, 7-15: possible}
  course: hours-days
  triage: emergency
  specialist: paediatrician
  hint: Go to an emergency department now, as poisoning and brain disease must be ruled out first.
  risks: {recent_infection: 8, earlier_chickenpox: 5, recent_vaccination: 1.5}
  findings:
    always: [unsteady_gait]
    most: [ataxia, incoordination]
    often: [recurrent_falls, unsteady_gait.sudden]
    sometimes: [nystagmus, slurred_speech, intention_tremor, vomiting, irritability, dizziness, cannot_bear_weight]
    rarely: [headache, nausea, head_tremor, floppy_baby, fatigue, rash, low_grade_fever]
