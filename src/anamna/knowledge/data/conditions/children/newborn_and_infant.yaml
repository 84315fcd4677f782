neonatal_jaundice:
  name: Neonatal jaundice
  common: Newborn jaundice
  synonyms: [physiological jaundice of the newborn, neonatal hyperbilirubinaemia, breast milk jaundice, breastfeeding jaundice]
  icd10: P59.9
  snomed: 387712008
  prevalence: very_common
  severity: mild
  acuteness: acute
  ages: {0-30d: typical, 1m-2m: possible}
  course: days-weeks
  triage: consultation_24
  raise_to: {emergency: [reduced_consciousness, floppy_baby, high_pitched_cry, fever, back_arching]}
  specialist: paediatrician
  hint: Feed often and have the jaundice level measured today.
  risks: {breastfed: 2, born_premature: 2.5, difficult_birth: 1.5, diabetes_before_birth: 2, asian_ancestry: 1.5,
    east_asian_ancestry: 2, blood_group_mismatch: 1.5}
  findings:
    always: [jaundice]
    sometimes: [poor_feeding, poor_latch, weight_loss, daytime_sleepiness, drowsiness]
    rarely: [fewer_wet_nappies, fatigue, bruising, scalp_bump, oversleeping, weak_suck, spitting_up, scalp_lump,
      swelling_within_sutures]
haemolytic_disease_of_newborn:
  name: Haemolytic disease of the newborn
  common: Blood group jaundice
  synonyms: [hemolytic disease of the newborn, rh incompatibility, abo incompatibility, erythroblastosis fetalis]
  icd10: P55.9
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {0-14d: typical}
  course: hours-days
  triage: emergency
  specialist: paediatrician
  hint: Jaundice in the first day of life needs hospital tests at once.
  risks: {blood_group_mismatch: 25}
  findings:
    always: [jaundice]
    most: [anaemia_on_test, haemolysis_on_test]
    often: [pallor, jaundice.hours, hepatosplenomegaly]
    sometimes: [poor_feeding, tachycardia, oedema, fatigue, drowsiness, dark_urine]
    rarely: [floppy_baby, high_pitched_cry, tachypnoea, irritability, abdominal_distension]
biliary_atresia:
  name: Biliary atresia
  common: Blocked bile ducts in a baby
  synonyms: [extrahepatic biliary atresia]
  icd10: Q44.2
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {10d-4m: typical}
  course: weeks-months
  onset: gradual
  triage: consultation_24
  specialist: paediatrician
  hint: Have your baby seen today for a blood test, as early surgery works best.
  findings:
    always: [jaundice]
    most: [pale_stools, dark_urine, hepatomegaly]
    often: [failure_to_thrive, raised_liver_enzymes, jaundice.worsening]
    sometimes: [splenomegaly, abdominal_distension, irritability]
    rarely: [easy_bruising, poor_feeding, itching, ascites, weight_loss, vomiting, fatty_stools, excessive_crying,
      pallor, prolonged_bleeding, wound_bleeding, bruising, bleeding_tendency]
neonatal_sepsis:
  name: Neonatal sepsis
  common: Serious infection in a young baby
  synonyms: [sepsis of the newborn, group b streptococcal sepsis]
  icd10: P36.9
  snomed: 206376005
  prevalence: common
  severity: severe
  acuteness: acute
  ages: {0-30d: typical, 1m-3m: possible}
  course: hours-days
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance, as young babies can get worse very quickly.
  risks: {born_premature: 3, infection_at_birth: 6, difficult_birth: 1.5, meconium_in_waters: 2, venous_line: 4}
  findings:
    most: [poor_feeding, fever]
    often: [irritability, tachypnoea, tachycardia, floppy_baby, looks_very_unwell, fatigue, drowsiness,
      reduced_consciousness]
    sometimes: [hypothermia, grunting, mottled_skin, jaundice, vomiting, breathing_pauses, weak_cry, excessive_crying,
      high_pitched_cry, fewer_wet_nappies, pallor, slow_capillary_refill, chest_retractions, weak_suck,
      abdominal_distension, respiratory_distress, cyanosis, nasal_flaring, shortness_of_breath, diarrhoea,
      low_grade_fever, high_fever, cold_extremities, inconsolable_crying, loss_of_appetite]
    rarely: [seizure, bulging_fontanelle, petechiae, low_blood_pressure, rash, cough, dehydration, weight_loss,
      tremor, low_blood_sugar, bradycardia, not_breathing, spitting_up, reduced_urine_output, generalized_weakness,
      nasal_congestion, restlessness, muscle_weakness]
omphalitis:
  name: Omphalitis
  common: Infected cord stump
  synonyms: [umbilical stump infection]
  icd10: P38.9
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {0-28d: typical}
  course: hours-days
  triage: emergency
  specialist: paediatrician
  hint: Take your baby to hospital now, as infection around the navel can spread quickly.
  findings:
    always: [navel_discharge]
    most: [navel_redness]
    often: [skin_pus, skin_swelling, spreading_redness, skin_redness]
    sometimes: [fever, poor_feeding, irritability, excessive_crying, drowsiness, abdominal_tenderness]
    rarely: [abdominal_distension]
newborn_respiratory_distress:
  name: Respiratory distress syndrome of the newborn
  common: Immature lungs
  synonyms: [neonatal respiratory distress syndrome, hyaline membrane disease, surfactant deficiency]
  icd10: P22.0
  snomed: 46775006
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {0-3d: typical}
  sex: {female: 0.7}
  course: hours
  triage: emergency_ambulance
  specialist: paediatrician
  hint: Call an ambulance now and keep the baby warm.
  risks: {born_premature: 25, diabetes_before_birth: 3, earlier_caesarean: 1.5}
  findings:
    always: [tachypnoea]
    most: [grunting, chest_retractions, nasal_flaring, respiratory_distress, cyanosis, low_oxygen]
    often: [reduced_breath_sounds, shortness_of_breath, tachycardia]
    sometimes: [breathing_pauses, poor_feeding, floppy_baby]
transient_tachypnoea_of_newborn:
  name: Transient tachypnoea of the newborn
  common: Wet lungs after birth
  synonyms: [transient tachypnea of the newborn, ttn]
  icd10: P22.1
  snomed: 7550008
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {0-3d: typical}
  course: hours
  triage: emergency
  raise_to: {emergency_ambulance: [cyanosis, grunting]}
  specialist: paediatrician
  hint: A newborn who breathes fast needs to be checked in hospital at once.
  risks: {earlier_caesarean: 4, diabetes_before_birth: 2.5, large_baby: 2}
  findings:
    always: [tachypnoea]
    often: [nasal_flaring, chest_retractions, grunting, respiratory_distress]
    sometimes: [cyanosis, low_oxygen, poor_feeding, crackles, shortness_of_breath, tachycardia]
    rarely: [barrel_chest]
necrotising_enterocolitis:
  name: Necrotising enterocolitis
  common: Inflamed bowel in a premature baby
  synonyms: [necrotizing enterocolitis, nec]
  icd10: P77.9
  snomed: 206525008
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {2d-28d: typical, 1m-2m: possible}
  course: hours-days
  triage: emergency_ambulance
  specialist: paediatrician
  hint: Call an ambulance and stop feeds until the baby has been seen.
  risks: {born_premature: 25, formula_fed: 3, congenital_heart_disease: 3, difficult_birth: 2}
  findings:
    most: [abdominal_distension, poor_feeding, blood_in_stool, vomiting]
    often: [bilious_vomiting, abdominal_tenderness, reduced_consciousness, breathing_pauses, drowsiness, fatigue]
    sometimes: [hypothermia, bradycardia, diarrhoea, absent_bowel_sounds, fever, low_blood_pressure, irritability,
      pallor, bloating, tachypnoea, loss_of_appetite]
    rarely: [skin_redness, constipation, mottled_skin, spitting_up, excessive_crying, generalized_weakness]
neonatal_abstinence_syndrome:
  name: Neonatal abstinence syndrome
  common: Drug withdrawal in a newborn
  synonyms: [neonatal opioid withdrawal]
  icd10: P96.1
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {0-14d: typical}
  course: hours-days
  triage: emergency
  specialist: paediatrician
  hint: Take your baby to hospital today for monitoring and supportive care.
  risks: {opioids: 20, drug_use: 15, drugs_before_birth: 100}
  findings:
    most: [high_pitched_cry, tremor, irritability, poor_feeding]
    often: [inconsolable_crying, sneezing, sweating, diarrhoea, yawning, tachypnoea, vomiting, hyperreflexia,
      excessive_crying]
    sometimes: [fever, nasal_congestion, mottled_skin, insomnia, broken_sleep, restlessness, muscle_stiffness,
      myoclonus, weight_loss, loss_of_appetite]
    rarely: [seizure, runny_nose, nappy_area_rash, shortness_of_breath]
infant_colic:
  name: Infantile colic
  common: Colic
  synonyms: [baby colic, three-month colic]
  icd10: R10.83
  snomed: 35363006
  prevalence: very_common
  severity: mild
  acuteness: acute
  ages: {7d-3m: typical, 4m-5m: possible}
  course: days-months
  pattern: episodic
  triage: self_care
  raise_to: {consultation_24: [poor_feeding, failure_to_thrive], emergency: [fever, bilious_vomiting, high_pitched_cry, floppy_baby]}
  specialist: paediatrician
  remote: true
  hint: Hold and soothe your baby and take breaks, and seek care for fever, vomiting, poor feeding or a changed cry.
  risks: {passive_smoking: 1.5, acid_suppressants: 2, formula_fed: 1.2}
  findings:
    always: [excessive_crying]
    most: [inconsolable_crying, excessive_crying.evening]
    often: [drawing_up_legs, flatulence, irritability, excessive_crying.lasts_hours, excessive_crying.episodic]
    sometimes: [back_arching, facial_redness, excessive_crying.at_night, spitting_up, bloating, broken_sleep,
      flushing, restlessness, high_pitched_cry, insomnia, abdominal_pain.evening, abdominal_pain.episodic,
      abdominal_distension, abdominal_pain]
    rarely: [skin_redness, poor_feeding, belching, straining_at_stool]
infant_reflux:
  name: Infant gastro-oesophageal reflux
  common: Baby reflux
  synonyms: [infant reflux, gastroesophageal reflux in infants, physiological reflux]
  icd10: K21.9
  prevalence: very_common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {0-11m: typical, 12m-18m: possible}
  course: days-months
  pattern: episodic
  triage: self_care
  raise_to: {consultation: [failure_to_thrive, poor_feeding], consultation_24: [projectile_vomiting], emergency: [bilious_vomiting, vomiting_blood]}
  specialist: paediatrician
  remote: true
  hint: Give smaller feeds and hold your baby upright after them, and see a doctor for poor weight gain or forceful vomiting.
  risks: {born_premature: 2, formula_fed: 1.3, acid_suppressants: 2, neurological_disability: 3}
  findings:
    most: [spitting_up]
    often: [vomiting, regurgitation, vomiting.after_meals, excessive_crying, back_arching, irritability,
      vomiting.lying_down, spitting_up.after_meals, spitting_up.lying_down, vomiting.mild]
    sometimes: [hiccups, poor_feeding, cough, chokes_on_feeds, broken_sleep, belching]
    rarely: [failure_to_thrive, wheeze, noisy_breathing, hoarse_cry, cough.at_night, breathing_pauses, choking,
      retching, drooling, nasal_congestion, weight_loss, loss_of_appetite, projectile_vomiting, head_tilt,
      inconsolable_crying, restlessness]
cows_milk_allergy:
  name: Cow's milk protein allergy
  common: Milk allergy in a baby
  synonyms: [cmpa, allergic proctocolitis, food protein-induced proctocolitis, milk protein intolerance]
  icd10: K52.29
  snomed: 782555009
  prevalence: common
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {7d-11m: typical, 1-2: possible}
  course: hours-months
  triage: consultation
  raise_to: {consultation_24: [blood_in_stool], emergency_ambulance: [lip_swelling, wheeze]}
  specialist: paediatrician
  hint: See a doctor before changing milk, as a supervised trial without cow's milk confirms it.
  risks: {formula_fed: 3, family_atopy: 2.5, eczema_history: 3, family_asthma: 2, acid_suppressants: 2,
    food_allergy_history: 3}
  findings:
    often: [diarrhoea, blood_in_stool, mucus_in_stool, excessive_crying, vomiting, irritability, spitting_up,
      vomiting.dairy, diarrhoea.dairy, vomiting.after_meals]
    sometimes: [rash, dry_skin, poor_feeding, failure_to_thrive, flatulence, constipation, hives, back_arching,
      drawing_up_legs, abdominal_pain, itching, scaly_rash, bloody_diarrhoea, blood_mixed_with_stool, blood_on_wiping,
      facial_rash, red_rash, frequent_stools, abdominal_distension, inconsolable_crying, rash.itchy,
      persistent_vomiting, pallor, vomiting.episodic, regurgitation]
    rarely: [bloating, nappy_area_rash, nasal_congestion, wheeze, cough, runny_nose, lip_swelling, weight_loss, broken_sleep,
      watery_diarrhoea, green_stools, perianal_redness, restlessness, floppy_baby, drowsiness, dehydration, looks_very_unwell,
      face_swelling, eyelid_swelling, frothy_sour_stools]
teething:
  name: Teething
  synonyms: [tooth eruption, teething syndrome]
  icd10: K00.7
  snomed: 8004003
  prevalence: very_common
  severity: mild
  acuteness: acute
  ages: {4m-2: typical}
  course: days
  triage: self_care
  raise_to: {consultation_24: [high_fever, fewer_wet_nappies, vomiting]}
  specialist: pharmacist
  remote: true
  hint: Offer a cool teething ring, and look for another cause if there is a true fever or your baby seems ill.
  findings:
    most: [teething_signs, drooling, excessive_crying]
    often: [irritability, gum_swelling, gum_pain]
    sometimes: [broken_sleep, loss_of_appetite, poor_feeding, facial_redness, ear_tugging, rash_around_mouth]
    rarely: [low_grade_fever, diarrhoea, nappy_area_rash, runny_nose, flushing, insomnia, restlessness]
tongue_tie:
  name: Ankyloglossia
  common: Tongue-tie
  synonyms: [tongue tie]
  icd10: Q38.1
  snomed: 67787004
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {0-6m: typical, 7m-5: rare}
  course: days-months
  triage: consultation
  raise_to: {consultation_24: [fewer_wet_nappies, weight_loss]}
  specialist: paediatrician
  hint: Ask a midwife or breastfeeding adviser to watch a feed and check the tongue.
  risks: {breastfed: 2}
  findings:
    most: [tethered_tongue, poor_latch]
    sometimes: [failure_to_thrive, excessive_crying, flatulence, irritability, tires_with_feeds]
    rarely: [speech_difficulty, weight_loss, spitting_up, chokes_on_feeds]
erythema_toxicum:
  name: Erythema toxicum neonatorum
  common: Harmless newborn rash
  synonyms: [erythema toxicum]
  icd10: P83.1
  prevalence: very_common
  severity: mild
  acuteness: acute
  ages: {0-14d: typical, 15d-28d: possible}
  course: hours-days
  triage: self_care
  raise_to: {emergency: [fever, poor_feeding, blisters]}
  specialist: paediatrician
  remote: true
  hint: It fades within two weeks without treatment, but get care at once for fever, blisters or poor feeding.
  findings:
    always: [rash]
    most: [red_rash, trunk_rash, papules]
    often: [pustules, facial_rash, maculopapular_rash]
    sometimes: [arm_rash, leg_rash, fleeting_rash, widespread_rash, buttock_rash]
positional_plagiocephaly:
  name: Positional plagiocephaly
  common: Flat head syndrome
  synonyms: [deformational plagiocephaly]
  icd10: Q67.3
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {1m-12m: typical}
  course: weeks-months
  onset: gradual
  triage: consultation
  specialist: paediatrician
  remote: true
  hint: Give supervised tummy time, keep sleeping on the back, and have the head shape checked at a routine visit.
  risks: {born_premature: 2}
  findings:
    always: [flat_head]
    sometimes: [head_tilt, limited_neck_turning]
    often: [flat_head.one_side]
    rarely: [motor_delay]
laryngomalacia:
  name: Laryngomalacia
  common: Floppy voice box
  synonyms: [congenital laryngeal stridor]
  icd10: Q31.5
  snomed: 38086007
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {7d-8m: typical, 9m-18m: possible}
  course: weeks-months
  triage: consultation
  raise_to: {emergency: [chest_retractions, breathing_pauses], emergency_ambulance: [cyanosis]}
  specialist: ent_specialist
  hint: Have the noisy breathing checked, and get emergency care if your baby turns blue or struggles to breathe.
  risks: {born_premature: 1.3, down_syndrome_history: 3}
  findings:
    most: [stridor.lying_down, stridor, noisy_breathing]
    often: [spitting_up]
    sometimes: [chokes_on_feeds, poor_feeding, stridor.after_meals, failure_to_thrive, tires_with_feeds,
      stridor.worsening, stridor.exertion, noisy_breathing.lying_down, chest_retractions]
    rarely: [breathing_pauses, snoring, cough, cyanosis, wheeze, vomiting, choking, shortness_of_breath,
      chest_deformity]
brief_resolved_unexplained_event:
  name: Brief resolved unexplained event
  common: Short frightening episode in a baby
  synonyms: [brue, apparent life-threatening event]
  icd10: R68.13
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {0-11m: typical}
  course: hours
  onset: sudden
  triage: emergency
  specialist: paediatrician
  hint: Have your baby checked in hospital now, even if they seem back to normal.
  risks: {born_premature: 2.5}
  findings:
    most: [breathing_pauses, quick_recovery]
    often: [cyanosis, floppy_baby, pallor]
    sometimes: [unresponsive, chokes_on_feeds, spitting_up, not_breathing, reduced_consciousness, choking]
    rarely: [muscle_stiffness, facial_redness]
