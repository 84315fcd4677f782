dental_caries:
  name: Dental caries
  common: Tooth decay
  synonyms: [cavity, dental cavities]
  icd10: K02.9
  snomed: 80967001
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {3-: typical, 1-2: possible}
  course: weeks-months
  triage: consultation
  specialist: dentist
  hint: Book a dentist, cut down on sugar and brush with fluoride toothpaste.
  risks: {poor_dental_care: 4, poor_diet: 1.5, sjogren_history: 3}
  findings:
    most: [tooth_decay, toothache, tooth_sensitivity]
    often: [toothache.mild, toothache.episodic]
    sometimes: [pain_on_biting, bad_breath, broken_tooth, bad_taste, mouth_pain]
    rarely: [facial_pain, gum_pain, ear_pain, jaw_pain]
pulpitis:
  name: Pulpitis
  common: Inflamed tooth nerve
  synonyms: [irreversible pulpitis]
  icd10: K04.02
  snomed: 32620007
  prevalence: common
  severity: moderate
  acuteness: acute
  ages: {6-: typical}
  course: days-weeks
  triage: consultation_24
  specialist: dentist
  hint: Use pain relief and see a dentist within a day or so.
  risks: {poor_dental_care: 3, recent_dental_work: 2}
  findings:
    always: [toothache]
    most: [tooth_sensitivity, toothache.throbbing]
    often: [tooth_decay, toothache.severe, toothache.at_night, toothache.cold, toothache.heat, pain_on_biting, toothache.one_side]
    sometimes: [jaw_pain, ear_pain, broken_tooth, headache, facial_pain, insomnia, toothache.lying_down, toothache.sharp, toothache.constant, toothache.episodic, toothache.to_ear, toothache.worsening, toothache.lasts_minutes, broken_sleep]
dental_abscess:
  name: Dental abscess
  common: Tooth abscess
  synonyms: [periapical abscess, tooth infection, dentoalveolar abscess]
  icd10: K04.7
  snomed: 299709002
  prevalence: common
  severity: moderate
  acuteness: acute
  ages: {6-: typical, 2-5: possible}
  course: hours-months
  triage: consultation_24
  specialist: dentist
  hint: See a dentist today, as the abscess needs draining.
  raise_to: {emergency: [trismus, raised_floor_of_mouth, difficulty_swallowing, neck_swelling, eyelid_swelling]}
  risks: {poor_dental_care: 4, diabetes: 1.5, recent_dental_work: 2, smoking: 1.3}
  findings:
    most: [toothache.severe, toothache.throbbing, pain_on_biting, gum_swelling, toothache]
    often: [face_swelling, jaw_swelling, tooth_decay, gum_boil, jaw_pain, gum_pain, bad_taste, tooth_sensitivity, toothache.one_side, toothache.constant, toothache.worsening]
    sometimes: [bad_breath, cervical_lymphadenopathy, facial_pain, ear_pain, loose_teeth, malaise, headache, broken_tooth, mouth_pain, toothache.at_night, toothache.chewing, insomnia, fever, face_swelling.one_side, jaw_swelling.one_side, jaw_pain.one_side, jaw_pain.throbbing, jaw_pain.severe, toothache.heat, toothache.cold, toothache.to_ear, toothache.to_jaw, toothache.sharp, low_grade_fever]
    rarely: [trismus, chills, skin_pus, neck_pain, difficulty_swallowing, facial_redness, neck_swelling, swelling_under_jaw, loss_of_appetite, bleeding_gums, sinus_pain, fatigue, tender_lymph_nodes, mouth_lump, sinus_tracts]
ludwig_angina:
  name: Ludwig's angina
  common: Spreading infection under the tongue
  synonyms: [ludwig angina, submandibular space infection]
  icd10: K12.2
  prevalence: rare
  severity: severe
  acuteness: acute
  ages: {20-: typical, 8-19: possible}
  course: hours-weeks
  triage: emergency_ambulance
  specialist: emergency_medicine
  hint: Call an ambulance and stay sitting up, as the swelling can close the airway.
  risks: {poor_dental_care: 5, recent_dental_work: 8, diabetes: 3, immunosuppressed: 2}
  findings:
    most: [swelling_under_jaw, neck_swelling, raised_floor_of_mouth, fever, difficulty_swallowing]
    often: [toothache, drooling, trismus, muffled_voice, neck_pain, mouth_pain, painful_swallowing, tongue_swelling, tooth_decay, chills, neck_swelling.painful, neck_swelling.worsening]
    sometimes: [stridor, shortness_of_breath, sore_throat, skin_redness, bad_breath, tachycardia, looks_very_unwell, jaw_swelling, skin_crepitus, unable_to_swallow, malaise, cannot_swallow_saliva, speech_difficulty, face_swelling, jaw_pain, neck_swelling.hard, neck_swelling.both_sides, slurred_speech, hoarseness, high_fever]
    rarely: [neck_stiffness, ear_pain, headache, fatigue, noisy_breathing, anxiety, neck_lump]
cracked_tooth:
  name: Cracked tooth
  common: Cracked or broken tooth
  synonyms: [cracked tooth syndrome, tooth fracture]
  icd10: K03.81
  snomed: 109747007
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {25-: typical, 6-24: possible}
  course: hours-weeks
  triage: consultation
  specialist: dentist
  hint: Chew on the other side and book a dentist in the next few days.
  raise_to: {consultation_24: [toothache.severe]}
  risks: {jaw_overuse: 2}
  findings:
    most: [broken_tooth, toothache, pain_on_biting]
    often: [tooth_sensitivity, toothache.sharp, toothache.chewing]
    sometimes: [teeth_grinding, face_injury]
dentine_hypersensitivity:
  name: Dentine hypersensitivity
  common: Sensitive teeth
  synonyms: [dentin hypersensitivity]
  icd10: K03.89
  prevalence: moderate
  severity: mild
  acuteness: chronic_with_exacerbations
  ages: {20-59: typical, 60-: possible, 13-19: possible}
  course: days-years
  pattern: episodic
  remote: true
  triage: self_care
  specialist: dentist
  hint: Use a toothpaste for sensitive teeth and mention it at the next dental check.
  risks: {tooth_whitening: 20}
  findings:
    always: [tooth_sensitivity]
    most: [toothache.cold, toothache.lasts_seconds, toothache.sharp]
    often: [receding_gums]
    sometimes: [worn_teeth, teeth_grinding]
pericoronitis:
  name: Pericoronitis
  common: Infected gum around a wisdom tooth
  synonyms: [wisdom tooth infection, impacted wisdom tooth]
  icd10: K05.20
  snomed: 22240003
  prevalence: moderate
  severity: moderate
  acuteness: acute
  ages: {17-29: typical, 30-44: possible}
  course: days-weeks
  triage: consultation_24
  specialist: dentist
  hint: Rinse with warm salt water and see a dentist within a day or so.
  findings:
    always: [wisdom_tooth_pain]
    most: [gum_swelling, gum_pain]
    often: [jaw_pain, bad_taste, bad_breath, pain_on_biting, trismus]
    sometimes: [face_swelling, cervical_lymphadenopathy, ear_pain, painful_swallowing, gum_boil, low_grade_fever, sore_throat, jaw_swelling, swelling_under_jaw, headache, toothache.one_side]
    rarely: [malaise]
dry_socket:
  name: Alveolar osteitis
  common: Dry socket
  icd10: M27.3
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {17-: typical}
  course: days
  triage: consultation_24
  specialist: dentist
  hint: Go back to the dentist within a day to have the socket cleaned and dressed.
  risks: {recent_dental_work: 60, smoking: 3, contraceptive_pill: 1.5}
  findings:
    always: [empty_socket_pain]
    often: [jaw_pain, toothache, bad_breath, bad_taste, jaw_pain.throbbing, jaw_pain.severe, gum_pain, ear_pain, jaw_pain.to_ear, worse_after_improving]
    sometimes: [headache, facial_pain, insomnia, ear_pain.throbbing, mouth_pain]
    rarely: [trismus]
gingivitis:
  name: Gingivitis
  common: Inflamed gums
  synonyms: [gum inflammation, early gum disease]
  icd10: K05.10
  snomed: 66383009
  prevalence: common
  severity: mild
  acuteness: chronic
  ages: {13-: typical, 5-12: possible}
  course: weeks-months
  triage: consultation
  specialist: dentist
  hint: Brush and clean between the teeth every day, and book a dental check.
  risks: {poor_dental_care: 4, pregnant: 2, smoking: 1.5, diabetes: 1.5}
  findings:
    always: [bleeding_gums]
    most: [gum_swelling]
    often: [bad_breath]
    sometimes: [gum_pain, bad_taste]
periodontitis:
  name: Periodontitis
  common: Advanced gum disease
  synonyms: [periodontal disease, gum disease]
  icd10: K05.30
  snomed: 41565005
  prevalence: moderate
  severity: moderate
  acuteness: chronic
  ages: {40-: typical, 20-39: possible}
  course: months-years
  onset: gradual
  triage: consultation
  specialist: dentist
  hint: See a dentist, as treatment can stop teeth from being lost.
  risks: {smoking: 3, diabetes: 2.5, poor_dental_care: 4, chewing_tobacco: 2, vaping: 1.3}
  findings:
    most: [bleeding_gums, receding_gums, bad_breath, gum_swelling]
    often: [loose_teeth, tooth_sensitivity]
    sometimes: [gum_pain, bad_taste, pain_on_biting, gum_boil, mouth_pain, toothache]
necrotising_gingivitis:
  name: Necrotising ulcerative gingivitis
  common: Trench mouth
  synonyms: [vincent angina, anug, acute necrotizing ulcerative gingivitis]
  icd10: A69.1
  snomed: 399050001
  prevalence: rare
  severity: moderate
  acuteness: acute
  ages: {16-39: typical, 40-: possible}
  course: days
  onset: sudden
  triage: consultation_24
  specialist: dentist
  hint: See a dentist within a day for cleaning and antibiotics.
  risks: {smoking: 4, poor_dental_care: 5, hiv: 6, stress: 2, poor_diet: 2}
  findings:
    always: [gum_pain]
    most: [bleeding_gums, gum_ulcers, bad_breath, gum_swelling]
    often: [bad_taste, malaise]
    sometimes: [fever, cervical_lymphadenopathy, drooling, painful_swallowing]
