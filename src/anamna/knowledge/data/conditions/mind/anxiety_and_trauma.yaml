generalised_anxiety_disorder:
  name: Generalised anxiety disorder
  common: Anxiety
  synonyms: [generalized anxiety disorder, gad, anxiety disorder, chronic anxiety]
  icd10: F41.1
  snomed: 21897009
  prevalence: very_common
  severity: moderate
  acuteness: chronic
  ages: {7-15: possible, 16-64: typical, 65-: possible}
  sex: {male: 0.5}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Cut down on caffeine and alcohol, and ask a doctor about talking therapy.
  risks: {anxiety_history: 6, stress: 2.5, family_mental_illness: 1.5, depression_history: 2, caffeine: 1.3, childhood_adversity: 1.5}
  findings:
    always: [anxiety]
    most: [excessive_worry, insomnia]
    often: [restlessness, muscle_tension, fatigue, poor_concentration, irritability, trouble_falling_asleep, feeling_overwhelmed, anxiety.constant, palpitations]
    sometimes: [headache, sweating, tremor, racing_thoughts, nausea, lightheadedness, low_mood, chest_tightness, abdominal_pain, declining_performance, muscle_aches, broken_sleep, dizziness, shortness_of_breath, neck_pain, back_pain, anxiety.worsening, anxiety.stress, dry_mouth, headache.dull, headache.episodic, headache.both_sides, palpitations.episodic, palpitations.stress, anxiety.episodic, diarrhoea, hypervigilance, indigestion]
    rarely: [lump_in_throat_feeling, tingling, panic_attacks, chest_pain, loss_of_appetite, frequent_urination, memory_loss, sense_of_doom, tachycardia, racing_heart, unrefreshing_sleep, weight_loss, sweaty_palms, bloating, flushing, social_withdrawal, muscle_stiffness, muscle_twitching, nightmares, generalized_weakness, shoulder_pain, hand_tremor, health_anxiety, tearfulness, hand_tingling, numbness, epigastric_pain, heartburn, constipation, teeth_grinding, hot_flushes, early_waking, anhedonia, agitation, band_like_headache, chest_pressure, hyperventilation, low_libido, difficulty_swallowing, vomiting, daytime_sleepiness, jaw_pain, blurred_vision]
panic_disorder:
  name: Panic disorder
  common: Panic attacks
  synonyms: [panic attack, anxiety attack, hyperventilation syndrome]
  icd10: F41.0
  snomed: 371631005
  prevalence: common
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {10-15: possible, 16-44: typical, 45-64: possible, 65-: rare}
  sex: {male: 0.45}
  course: hours-years
  onset: sudden
  pattern: episodic
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: Breathe slowly until it passes, and see a doctor to rule out other causes and start treatment.
  risks: {anxiety_history: 5, stress: 2.5, caffeine: 1.5, depression_history: 1.5, cannabis: 1.5, family_mental_illness: 1.5,
    childhood_adversity: 1.5}
  findings:
    most: [anxiety, panic_attacks, palpitations, shortness_of_breath, racing_heart]
    often: [sweating, tremor, sense_of_doom, lightheadedness, chest_tightness, chest_pain, fear_of_next_attack, hyperventilation, palpitations.lasts_minutes, anxiety.lasts_minutes, hand_tingling, dizziness, tingling, palpitations.episodic, palpitations.sudden, shortness_of_breath.episodic, shortness_of_breath.sudden, shortness_of_breath.lasts_minutes, chest_pain.episodic, chest_pain.sudden, chest_pain.lasts_minutes, anxiety.episodic, anxiety.sudden, dizziness.episodic, anxiety.severe, dizziness.lasts_minutes, tremor.episodic, tingling.episodic, sweating.episodic]
    sometimes: [perioral_tingling, depersonalisation, fear_of_crowds, tachycardia, numbness, lump_in_throat_feeling, chills, flushing, feeling_overwhelmed, insomnia, excessive_worry, health_anxiety, restlessness, choking, palpitations.at_rest, chest_tightness.lasts_minutes, chest_pain.at_rest, chest_pressure, chest_pain.sharp, chest_pain.stress, chest_pain.left, shortness_of_breath.at_rest, tingling.both_sides, palpitations.at_night, palpitations.stress, nausea, hot_flushes, generalized_weakness, dizziness.sudden, chest_tightness.episodic]
    rarely: [dry_mouth, tetany, blurred_vision, abdominal_pain, headache, fatigue, low_mood, tachypnoea, diarrhoea, sweaty_palms, social_withdrawal, foot_tingling, fainting, vomiting, hand_tremor, hand_numbness, cold_sweat, poor_concentration, irritability, agitation, difficulty_swallowing, unsteady_gait, trauma_avoidance, muscle_tension, declining_performance, tearfulness, central_chest_pain, frequent_urination, tinnitus, broken_sleep, skipped_beats, pallor, muscle_cramps, throat_swelling, leg_weakness, skin_warmth]
social_anxiety_disorder:
  name: Social anxiety disorder
  synonyms: [social phobia]
  icd10: F40.10
  snomed: 25501002
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {7-11: possible, 12-39: typical, 40-: possible}
  course: months-years
  triage: consultation
  specialist: psychologist
  remote: true
  hint: Ask a doctor about cognitive behavioural therapy, which works well for this.
  risks: {anxiety_history: 2.5, family_mental_illness: 1.5, heavy_drinking: 1.5}
  findings:
    always: [anxiety]
    most: [social_anxiety]
    often: [social_withdrawal, flushing, sweating, tremor, palpitations, anxiety.stress]
    sometimes: [declining_performance, worthlessness, nausea, panic_attacks, low_mood, dry_mouth, sweaty_palms, excessive_worry, stammer, racing_heart, palpitations.episodic, palpitations.stress, sweating.stress, tremor.stress, anxiety.episodic, hand_tremor]
    rarely: [dizziness, shortness_of_breath, abdominal_pain, diarrhoea, insomnia, fear_of_crowds, poor_concentration, frequent_urination, chest_tightness, head_tremor, speech_difficulty, lightheadedness, phobic_fear, trauma_avoidance, muscle_tension, facial_redness, prefers_solitude, social_communication_difficulty, silent_outside_home, headache, fatigue, tearfulness, vomiting, urinary_urgency, suicidal_thoughts, alcohol_craving, racing_thoughts]
agoraphobia:
  name: Agoraphobia
  common: Fear of going out
  synonyms: [fear of public places]
  icd10: F40.00
  snomed: 70691001
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {12-17: possible, 18-54: typical, 55-: possible}
  sex: {male: 0.45}
  course: months-years
  triage: consultation
  specialist: psychologist
  remote: true
  hint: Ask about talking therapy, which can begin by phone or video.
  risks: {anxiety_history: 4}
  findings:
    always: [fear_of_crowds]
    most: [anxiety]
    often: [panic_attacks, fear_of_next_attack, social_withdrawal, palpitations]
    sometimes: [lightheadedness, sweating, shortness_of_breath, low_mood, declining_performance, dizziness, tremor, racing_heart, excessive_worry, phobic_fear]
    rarely: [nausea, chest_tightness, chest_pain, sense_of_doom, insomnia, depersonalisation, diarrhoea, dependence_on_others, fainting]
specific_phobia:
  name: Specific phobia
  common: Phobia
  synonyms: [simple phobia]
  icd10: F40.298
  snomed: 54587008
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {4-49: typical, 50-: possible}
  sex: {male: 0.5}
  course: months-years
  pattern: episodic
  triage: consultation
  specialist: psychologist
  remote: true
  hint: Ask about exposure therapy if the fear limits your life.
  risks: {recent_flight: 2}
  findings:
    always: [phobic_fear]
    most: [anxiety]
    often: [palpitations, sweating, panic_attacks, tremor, racing_heart, anxiety.episodic]
    sometimes: [shortness_of_breath, lightheadedness, nausea, trauma_avoidance, palpitations.episodic, anxiety.sudden, anxiety.severe]
    rarely: [reflex_faint, chest_tightness, dizziness, sense_of_doom, insomnia, chest_pain, fainting, hyperventilation, tearfulness, dry_mouth, flushing, excessive_worry, nightmares, distress_at_reminders]
separation_anxiety_disorder:
  name: Separation anxiety disorder
  synonyms: [childhood separation anxiety]
  icd10: F93.0
  snomed: 11806006
  prevalence: moderate
  severity: mild
  acuteness: acute_potentially_chronic
  ages: {3-12: typical, 13-17: possible}
  course: weeks-months
  triage: consultation
  specialist: paediatrician
  remote: true
  hint: Keep goodbyes calm and brief, keep up school, and ask a doctor about therapy.
  risks: {stress: 2, bereavement: 2}
  findings:
    always: [separation_fear]
    most: [anxiety]
    often: [abdominal_pain, headache, tearfulness, nightmares, excessive_worry, insomnia]
    sometimes: [nausea, aggression, declining_performance, abdominal_pain.morning, abdominal_pain.episodic, vomiting, excessive_crying, irritability, behaviour_change, social_withdrawal]
    rarely: [dizziness, palpitations, poor_concentration, low_mood, bedwetting, loss_of_appetite]
obsessive_compulsive_disorder:
  name: Obsessive-compulsive disorder
  synonyms: [ocd]
  icd10: F42.9
  snomed: 191736004
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {6-11: possible, 12-44: typical, 45-: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: psychiatrist
  remote: true
  hint: Ask a doctor about exposure-based therapy and medicines, both of which help.
  risks: {family_mental_illness: 2, anxiety_history: 2, postpartum: 1.5, stress: 1.5, depression_history: 1.5, recent_sore_throat: 1.3}
  findings:
    most: [obsessions, compulsions, anxiety]
    often: [declining_performance, excessive_worry, repetitive_behaviour, insomnia]
    sometimes: [low_mood, dry_skin, cracked_skin, hand_rash, worthlessness, social_withdrawal, poor_concentration, perfectionism, anxiety.constant, anxiety.worsening, fatigue, irritability, behaviour_change, skin_redness, rash.both_sides]
    rarely: [tics, health_anxiety, restlessness, panic_attacks, suicidal_thoughts, tearfulness, itching, skin_peeling, hair_pulling, anhedonia, feeling_overwhelmed, phobic_fear, magical_thinking, racing_thoughts, skin_erosions, thoughts_of_harming_others, weight_loss, hand_pain, palpitations, trouble_falling_asleep, bleeding_gums]
body_dysmorphic_disorder:
  name: Body dysmorphic disorder
  synonyms: [dysmorphophobia, bdd]
  icd10: F45.22
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {12-39: typical, 40-: possible}
  course: months-years
  triage: consultation
  specialist: psychiatrist
  remote: true
  hint: Ask about talking therapy before considering any cosmetic treatment.
  findings:
    always: [appearance_preoccupation]
    often: [anxiety, social_withdrawal, low_mood, compulsions, worthlessness, social_anxiety]
    sometimes: [obsessions, declining_performance, suicidal_thoughts, excessive_exercise, delusions, scratch_marks, perfectionism]
    rarely: [self_harm, insomnia, acne_spots]
trichotillomania:
  name: Trichotillomania
  common: Hair-pulling disorder
  synonyms: [compulsive hair pulling]
  icd10: F63.3
  snomed: 17155009
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {4-8: possible, 9-29: typical, 30-: possible}
  sex: {male: 0.25}
  course: months-years
  triage: consultation
  specialist: psychologist
  remote: true
  hint: Ask about habit-reversal therapy.
  risks: {stress: 2.5, anxiety_history: 2, nail_biting: 3}
  findings:
    most: [hair_pulling, patchy_hair_loss, broken_hairs]
    often: [anxiety, feeling_overwhelmed]
    sometimes: [eyebrow_loss, low_mood, compulsions]
    rarely: [itchy_scalp, abdominal_pain, abdominal_mass, social_withdrawal]
post_traumatic_stress_disorder:
  name: Post-traumatic stress disorder
  synonyms: [ptsd, posttraumatic stress disorder]
  icd10: F43.10
  snomed: 47505003
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {5-15: possible, 16-: typical}
  sex: {male: 0.6}
  course: weeks-years
  triage: consultation
  specialist: psychiatrist
  remote: true
  hint: Ask a doctor about trauma-focused therapy.
  raise_to: {emergency: [suicide_plan]}
  risks: {traumatic_event: 30, heavy_drinking: 1.5, drug_use: 1.5, childhood_adversity: 3, earlier_joint_injury: 1.5}
  findings:
    most: [nightmares, hypervigilance, insomnia, anxiety, flashbacks, distress_at_reminders, trauma_avoidance]
    often: [irritability, poor_concentration, social_withdrawal, low_mood, depersonalisation, anhedonia, palpitations]
    sometimes: [aggression, worthlessness, panic_attacks, sweating, declining_performance, road_crash, sexual_assault, fear_of_crowds, fatigue, mood_swings, behaviour_change, broken_sleep, injury, trouble_falling_asleep, obsessions, restlessness, headache, night_sweats, tearfulness, flat_affect, anxiety.episodic, palpitations.episodic, palpitations.stress]
    rarely: [suicidal_thoughts, amnesia, hopelessness, memory_loss, loss_of_appetite, low_libido, tremor, agitation, reckless_behaviour, direct_blow, abuse, partner_abuse, excessive_worry, shortness_of_breath, chest_tightness, hallucinations, night_terrors, alcohol_craving, muscle_tension, apathy, grief, weight_loss, self_harm, unstable_relationships, phonophobia, paranoia, numbness, dizziness, chest_pain, abdominal_pain, back_pain, nausea, racing_heart, daytime_sleepiness, erectile_difficulty, feeling_overwhelmed, generalized_weakness]
acute_stress_disorder:
  name: Acute stress disorder
  common: Early reaction to trauma
  synonyms: [acute stress reaction]
  icd10: F43.0
  snomed: 67195008
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {5-: typical}
  course: days-weeks
  triage: consultation
  specialist: psychologist
  remote: true
  hint: Stay near people you trust, and see a doctor if the distress does not begin to ease.
  risks: {traumatic_event: 40, bereavement: 3}
  findings:
    most: [flashbacks, anxiety, insomnia, distress_at_reminders]
    often: [nightmares, hypervigilance, trauma_avoidance, depersonalisation, poor_concentration]
    sometimes: [irritability, amnesia, tearfulness, palpitations, low_mood, road_crash, sexual_assault, confusion, restlessness, social_withdrawal]
    rarely: [injury, direct_blow, sweating, panic_attacks, headache, fatigue, loss_of_appetite, worthlessness, tremor, sense_of_doom, nausea, dizziness, behaviour_change, anhedonia, flat_affect, chest_tightness, shortness_of_breath, agitation]
illness_anxiety_disorder:
  name: Illness anxiety disorder
  common: Health anxiety
  synonyms: [hypochondriasis, hypochondria]
  icd10: F45.21
  snomed: 18193002
  prevalence: rare
  severity: mild
  acuteness: chronic
  ages: {14-19: possible, 20-: typical}
  course: months-years
  triage: consultation
  specialist: general_practitioner
  remote: true
  hint: See one regular doctor, limit checking and searching, and ask about talking therapy.
  risks: {anxiety_history: 3, bereavement: 2.5, stress: 1.5, family_cancer: 1.5}
  findings:
    always: [health_anxiety]
    often: [excessive_worry]
    sometimes: [insomnia, compulsions, palpitations, low_mood, declining_performance, anxiety]
    rarely: [headache, abdominal_pain, fatigue, dizziness, chest_pain, poor_concentration, panic_attacks, obsessions, bloating, tingling]
somatic_symptom_disorder:
  name: Somatic symptom disorder
  common: Persistent physical symptoms
  synonyms: [somatization disorder, somatoform disorder]
  icd10: F45.1
  prevalence: rare
  severity: moderate
  acuteness: chronic
  ages: {12-17: possible, 18-54: typical, 55-: possible}
  sex: {male: 0.3}
  course: months-years
  triage: consultation
  specialist: general_practitioner
  hint: Arrange regular visits with one doctor, as the symptoms are real and can be eased.
  risks: {anxiety_history: 2.5, depression_history: 2.5, traumatic_event: 2, stress: 2, ibs_history: 2, childhood_adversity: 3}
  findings:
    most: [health_anxiety, fatigue]
    often: [abdominal_pain, headache, back_pain, nausea, excessive_worry, low_mood, pain, joint_pain]
    sometimes: [dizziness, bloating, chest_pain, tingling, insomnia, palpitations, declining_performance, painful_sex, muscle_aches, anxiety, shortness_of_breath, numbness, diarrhoea, constipation, pelvic_pain, generalized_weakness]
    rarely: [vomiting, painful_periods, painful_urination, difficulty_swallowing, leg_pain, blurred_vision, widespread_pain, poor_concentration, memory_loss, lump_in_throat_feeling, neck_pain, arm_pain, low_libido, muscle_weakness, frequent_urination, fainting, irregular_periods, heartburn, indigestion, itching, lightheadedness]
functional_neurological_disorder:
  name: Functional neurological disorder
  synonyms: [conversion disorder, fnd]
  icd10: F44.4
  prevalence: rare
  severity: moderate
  acuteness: acute_potentially_chronic
  ages: {8-14: possible, 15-49: typical, 50-: possible}
  sex: {male: 0.35}
  course: hours-months
  onset: sudden
  triage: consultation_24
  specialist: neurologist
  hint: Have any new weakness or loss of sight checked at once, as other causes must be ruled out first.
  risks: {stress: 5, traumatic_event: 4, mental_illness: 2.5, bereavement: 3, childhood_adversity: 4, healthcare_work: 1.5, ibs_history: 2}
  findings:
    most: [inconsistent_neurological_signs, muscle_weakness]
    often: [numbness, leg_weakness, unsteady_gait, feeling_overwhelmed, paralysis, muscle_weakness.one_side, muscle_weakness.sudden]
    sometimes: [arm_weakness, one_sided_weakness, vision_loss, tremor, speech_difficulty, anxiety, depersonalisation, fatigue, both_legs_weak, one_sided_numbness, leg_numbness, tingling, numbness.one_side, numbness.sudden, muscle_weakness.both_sides, vision_change.sudden, vision_change.both_sides, headache]
    rarely: [lump_in_throat_feeling, nonepileptic_features, seizure, double_vision, blurred_vision, dizziness, fainting, hoarseness, low_mood, difficulty_swallowing, hearing_loss, arm_numbness, dystonia, involuntary_movements, ataxia, slurred_speech, hand_weakness, hand_numbness, too_weak_to_stand, amnesia, fall, insomnia, sudden_sight_loss, back_pain, leg_pain, memory_loss, poor_concentration, tearfulness, facial_droop, stammer, urinary_retention, unresponsive, peripheral_vision_loss, limp]
dissociative_disorder:
  name: Dissociative disorder
  synonyms: [depersonalization derealization disorder, dissociative amnesia, dissociative identity disorder]
  icd10: F44.9
  snomed: 44376007
  prevalence: rare
  severity: moderate
  acuteness: chronic_with_exacerbations
  ages: {12-44: typical, 45-: possible}
  course: weeks-years
  pattern: episodic
  triage: consultation
  specialist: psychiatrist
  remote: true
  hint: See a doctor to rule out physical causes and to arrange talking therapy.
  risks: {traumatic_event: 6, stress: 2.5, cannabis: 2, childhood_adversity: 8}
  findings:
    most: [depersonalisation]
    often: [amnesia, anxiety, poor_concentration]
    sometimes: [low_mood, behaviour_change, flashbacks, self_harm, headache, getting_lost, memory_loss, confusion, staring_spells, nightmares, distress_at_reminders, auditory_hallucinations, inner_emptiness, insomnia]
    rarely: [suicidal_thoughts, dizziness, panic_attacks]
violence_or_abuse:
  name: Domestic violence or abuse
  synonyms: [intimate partner violence, domestic abuse, elder abuse, adult maltreatment]
  icd10: T74.91
  prevalence: moderate
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {13-: typical}
  sex: {male: 0.35}
  course: days-years
  triage: consultation_24
  specialist: general_practitioner
  hint: Call emergency services if you are in danger now, or contact an abuse helpline from a safe phone.
  raise_to: {emergency: [head_injury, neck_injury, pregnant, suicide_plan]}
  findings:
    always: [abuse]
    most: [partner_abuse]
    often: [bruising, anxiety, low_mood, injury]
    sometimes: [insomnia, headache, social_withdrawal, hypervigilance, face_injury, worthlessness, elder_abuse, tearfulness,
      distress_at_reminders]
    rarely: [sexual_assault, pelvic_pain, head_injury, suicidal_thoughts]
recent_sexual_assault:
  name: Sexual assault
  synonyms: [rape, sexual violence]
  icd10: T74.21
  snomed: 248110007
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {10-: typical}
  sex: {male: 0.15}
  course: hours-weeks
  triage: emergency
  specialist: emergency_medicine
  hint: Get to a safe place, then go to an emergency department or sexual assault centre for care and support.
  findings:
    always: [sexual_assault]
    often: [anxiety, tearfulness]
    sometimes: [bruising, pelvic_pain, vulval_pain, vaginal_bleeding, amnesia, insomnia, flashbacks, depersonalisation, anal_pain,
      distress_at_reminders]
child_maltreatment:
  name: Child abuse or neglect
  common: Harm to a child
  synonyms: [child abuse, non accidental injury, abusive head trauma, shaken baby syndrome]
  icd10: T76.92
  prevalence: rare
  severity: severe
  acuteness: chronic_with_exacerbations
  ages: {0-17: typical}
  course: hours-months
  triage: emergency
  specialist: paediatrician
  hint: Get the child to safety and to a doctor now, and call child protection or emergency services.
  findings:
    most: [child_abuse]
    often: [bruising, injury]
    sometimes: [burn, irritability, social_withdrawal, failure_to_thrive, retinal_haemorrhages, not_using_limb, reduced_consciousness, vomiting, head_injury, behaviour_change]
    rarely: [seizure, bulging_fontanelle, bedwetting, sexual_assault, poor_feeding, limb_deformity]
