pyloric_stenosis:
  name: Pyloric stenosis
  common: Narrowed stomach outlet in a baby
  synonyms: [hypertrophic pyloric stenosis, infantile hypertrophic pyloric stenosis]
  icd10: Q40.0
  snomed: 367403001
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {10d-2m: typical, 3m-3m: possible, 4m-6m: rare}
  sex: {female: 0.25}
  course: days-weeks
  triage: emergency
  specialist: surgeon
  hint: Take your baby to hospital today for fluids and a scan.
  risks: {family_same_problem: 4, formula_fed: 1.7, antibiotics: 3, born_premature: 1.3}
  findings:
    always: [vomiting]
    most: [projectile_vomiting, vomiting.after_meals, hungry_after_vomiting]
    often: [olive_mass, failure_to_thrive, weight_loss, dehydration, vomiting.worsening, persistent_vomiting,
      fewer_wet_nappies]
    sometimes: [visible_peristalsis, sunken_fontanelle, irritability, excessive_crying, spitting_up, low_potassium,
      fatigue, increased_appetite, upper_abdominal_mass, drowsiness, dry_mouth, reduced_urine_output, regurgitation,
      poor_feeding, vomiting_undigested_food, sunken_eyes, vomiting.episodic, vomiting.severe, constipation]
    rarely: [jaundice, restlessness, vomiting_blood, abdominal_distension, dark_urine, pallor, coffee_ground_vomit,
      hard_stools, generalized_weakness, poor_skin_turgor]
intussusception:
  name: Intussusception
  common: Telescoped bowel
  synonyms: [ileocolic intussusception]
  icd10: K56.1
  snomed: 49723003
  prevalence: moderate
  severity: severe
  acuteness: acute
  ages: {3m-2: typical, 3-6: possible, 7-: rare}
  sex: {female: 0.6}
  course: hours-days
  onset: sudden
  pattern: episodic
  triage: emergency
  raise_to: {emergency_ambulance: [reduced_consciousness, floppy_baby]}
  specialist: surgeon
  hint: Take your child to an emergency department now.
  risks: {recent_infection: 2.5, recent_cold: 2.5, recent_gastroenteritis: 3, recent_vaccination: 1.5,
    cystic_fibrosis_history: 2}
  findings:
    most: [abdominal_pain, vomiting, abdominal_pain.severe, abdominal_pain.cramping, abdominal_pain.episodic,
      excessive_crying]
    often: [currant_jelly_stool, blood_in_stool, sausage_mass, fatigue, pallor, irritability, abdominal_tenderness,
      drowsiness, abdominal_cramps, abdominal_pain.sudden, drawing_up_legs, inconsolable_crying,
      excessive_crying.episodic, abdominal_pain.lasts_minutes, excessive_crying.sudden]
    sometimes: [bilious_vomiting, reduced_consciousness, poor_feeding, abdominal_distension, mucus_in_stool,
      diarrhoea, tachycardia, dehydration, loss_of_appetite, abdominal_mass, bloody_diarrhoea, nausea, fever,
      low_grade_fever, periumbilical_pain, generalized_abdominal_pain, persistent_vomiting, constipation,
      vomiting.episodic, right_lower_abdominal_mass, upper_abdominal_mass, floppy_baby]
    rarely: [sweating, right_lower_abdominal_pain, right_upper_abdominal_pain, lower_abdominal_pain, runny_nose,
      cough, obstipation, bloating, fewer_wet_nappies, restlessness, generalized_weakness, watery_diarrhoea,
      projectile_vomiting, blood_mixed_with_stool, heavy_rectal_bleeding, writhing_in_pain, weight_loss, malaise]
midgut_volvulus:
  name: Malrotation with midgut volvulus
  common: Twisted bowel in a baby
  synonyms: [intestinal malrotation, midgut volvulus]
  icd10: Q43.3
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {0-2m: typical, 3m-12m: possible, 13m-10: rare}
  course: hours-days
  onset: sudden
  triage: emergency_ambulance
  specialist: surgeon
  hint: Green vomit in a baby is an emergency, so call an ambulance and stop feeds.
  risks: {down_syndrome_history: 2, congenital_heart_disease: 3, earlier_bowel_twist: 8}
  findings:
    always: [vomiting]
    most: [bilious_vomiting]
    often: [abdominal_distension, poor_feeding, excessive_crying, abdominal_pain, abdominal_tenderness, irritability,
      vomiting.sudden]
    sometimes: [blood_in_stool, tachycardia, reduced_consciousness, drawing_up_legs, pallor, dehydration,
      low_blood_pressure, constipation, drowsiness, fatigue, inconsolable_crying, obstipation, persistent_vomiting,
      bloating, abdominal_pain.severe, vomiting.episodic, failure_to_thrive, abdominal_pain.episodic, grunting,
      mottled_skin]
    rarely: [fever, diarrhoea, fewer_wet_nappies, tachypnoea, projectile_vomiting, weight_loss, floppy_baby,
      currant_jelly_stool, scaphoid_abdomen]
duodenal_atresia:
  name: Duodenal atresia
  common: Blocked upper bowel in a newborn
  synonyms: [intestinal atresia]
  icd10: Q41.0
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-4d: typical}
  course: hours-days
  triage: emergency_ambulance
  specialist: surgeon
  hint: Green vomit in a newborn is an emergency, so call an ambulance and stop feeds.
  risks: {down_syndrome_history: 25, excess_amniotic_fluid: 20}
  findings:
    always: [vomiting]
    most: [bilious_vomiting]
    often: [poor_feeding, vomiting.after_meals]
    sometimes: [abdominal_distension, delayed_meconium, upslanting_eyes, dehydration, single_palmar_crease]
    rarely: [jaundice, weight_loss, fewer_wet_nappies, loss_of_appetite]
oesophageal_atresia:
  name: Oesophageal atresia with tracheo-oesophageal fistula
  common: Gullet not joined up at birth
  synonyms: [esophageal atresia, tracheoesophageal fistula]
  icd10: Q39.1
  prevalence: very_rare
  severity: severe
  acuteness: acute
  ages: {0-7d: typical, 8d-6m: rare}
  course: hours-days
  triage: emergency_ambulance
  specialist: surgeon
  hint: Stop feeds and call an ambulance.
  risks: {excess_amniotic_fluid: 20}
  findings:
    most: [chokes_on_feeds, drooling, cyanosis, cough]
    often: [respiratory_distress, spitting_up, poor_feeding, choking, regurgitation, shortness_of_breath]
    sometimes: [abdominal_distension, tachypnoea, crackles, vomiting, recurrent_chest_infections,
      difficulty_swallowing, choking_on_swallowing, noisy_breathing, cough.after_meals]
    rarely: [loss_of_appetite]
hirschsprung_disease:
  name: Hirschsprung disease
  synonyms: [congenital aganglionic megacolon, hirschsprungs disease, congenital megacolon]
  icd10: Q43.1
  snomed: 204739008
  prevalence: rare
  severity: severe
  acuteness: chronic
  ages: {0-3m: typical, 4m-5: possible, 6-25: rare}
  sex: {female: 0.25}
  course: days-years
  triage: consultation_24
  raise_to: {emergency: [bilious_vomiting, fever, abdominal_distension]}
  specialist: surgeon
  hint: Have your child seen today, and go to hospital at once for green vomit, fever or a tight swollen belly.
  risks: {down_syndrome_history: 12, family_same_problem: 4, laxatives: 4, born_premature: 0.6, long_term_constipation: 5}
  findings:
    always: [constipation]
    most: [delayed_meconium, abdominal_distension]
    often: [vomiting, bilious_vomiting, poor_feeding, explosive_stool_on_examination, failure_to_thrive,
      constipation.severe]
    sometimes: [irritability, obstipation, narrow_stools, abdominal_pain, bloating, straining_at_stool,
      faecal_loading, short_stature, loss_of_appetite, hard_stools, constipation.years, weight_loss,
      foul_smelling_stools, diarrhoea, excessive_crying, abdominal_distension.worsening, fever, abdominal_cramps,
      abdominal_pain.cramping]
    rarely: [fatigue, abdominal_mass, flatulence, pallor, dehydration, drowsiness, bloody_diarrhoea, nausea,
      faecal_incontinence, watery_diarrhoea, visible_peristalsis]
meckel_diverticulum:
  name: Meckel diverticulum
  common: Bleeding pouch of the small bowel
  synonyms: [meckels diverticulum]
  icd10: Q43.0
  snomed: 37373007
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {6m-5: typical, 6-18: possible, 19-40: rare}
  sex: {female: 0.5}
  course: hours-months
  triage: emergency
  specialist: surgeon
  hint: Take your child to an emergency department today to find the source of the bleeding.
  risks: {nsaids: 1.5}
  findings:
    most: [blood_in_stool.painless, blood_in_stool]
    often: [heavy_rectal_bleeding, pallor, anaemia_on_test]
    sometimes: [currant_jelly_stool, black_stool, fatigue, tachycardia, abdominal_pain, vomiting,
      blood_mixed_with_stool, periumbilical_pain, right_lower_abdominal_pain, blood_in_stool.episodic,
      generalized_weakness, dizziness, lightheadedness, fainting, abdominal_pain.episodic, blood_in_stool.sudden]
    rarely: [nausea, abdominal_distension, bloody_diarrhoea, irritability, constipation, fever, abdominal_cramps,
      abdominal_tenderness]
mesenteric_adenitis:
  name: Mesenteric adenitis
  common: Swollen glands in the belly
  synonyms: [mesenteric lymphadenitis]
  icd10: I88.0
  snomed: 44897000
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {3-14: typical, 15-20: possible}
  course: hours-days
  triage: consultation_24
  raise_to: {emergency: [rebound_tenderness, abdominal_pain.severe]}
  specialist: general_practitioner
  hint: Have your child examined today, as it can look just like appendicitis.
  risks: {recent_cold: 4, recent_sore_throat: 3, recent_gastroenteritis: 2}
  findings:
    always: [abdominal_pain]
    most: [fever, abdominal_tenderness]
    often: [right_lower_abdominal_pain, periumbilical_pain, sore_throat, cervical_lymphadenopathy, nausea, runny_nose]
    sometimes: [vomiting, diarrhoea, loss_of_appetite, malaise, headache, cough, red_throat,
      right_lower_abdominal_tenderness, low_grade_fever, fatigue, abdominal_cramps, generalized_abdominal_pain,
      abdominal_pain.episodic]
    rarely: [nasal_congestion, constipation, chills, high_fever, painful_swallowing, neck_lump, neck_swelling,
      sneezing]
