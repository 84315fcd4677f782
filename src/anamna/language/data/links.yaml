# Where the reading rules of every language name concepts.
links:
  spread:
    to_back: back flank
    to_arm: arm
    to_jaw: jaw neck throat tooth
    to_shoulder: shoulder
    to_groin: groin genitals
    to_leg: leg buttock
    to_ear: ear
  # Sensations that stay at the site just named: "my knee hurts, with swelling".
  local_sensations: swelling redness warmth tenderness stiffness bruise deformity clicking discharge lump
  # Sensations whose words often describe something else: "red blood", "a warm shower".
  adjectival: redness warmth coldness dryness heaviness yellowness blueness pressure
  # The site of findings that are no sensation.
  homes:
    eye: vision_change photophobia watery_eyes eye_strain squint
    ear: hearing_loss tinnitus
    breast: breast_skin_dimpling
  # Where the main complaint is at one of these, so are these sensations when they have no site.
  organs: eye eyelid ear breast nipple testicle penis
  organ_sensations: pain tenderness burning pressure itch dryness
  # These come in episodes by nature, so counting them says nothing of the illness's pattern.
  counted: vomiting diarrhoea retching
  # With one of these, an adult's story may hold a baby's signs.
  nursing: postpartum breastfeeding
  # Like travel, these still matter months later.
  lingering: unprotected_sex new_sexual_partner bereavement traumatic_event
  # A pain or a colour said of one of these is not of the site: "a painful rash on the face".
  lesions: rash blister sore
  of_lesion: {redness: red_rash}
  # Said with no site, this is of the whole person: "he has a cough and feels hot".
  of_person: {warmth: fever}
  # Unless one of these findings or sensations is spoken of, which may be what is hot or may explain it.
  not_of_person: swelling redness lump rash blister sore injury bite_or_sting skin_lesion skin_pain joint_pain leg_pain arm_pain foot_pain hand_pain
    breast_pain testicular_pain flushing heat_intolerance fainting panic_attacks
  # A sensation with no site is this finding, where one of those listed is spoken of too.
  by_setting:
    vaginal_bleeding: pregnant postpartum recent_pregnancy_loss postmenopausal period_problem painful_periods pelvic_pain contractions vaginal_discharge painful_sex
    vaginal_discharge: pregnant postpartum vulval_itch vulval_pain vulval_redness genital_itch genital_sore lower_abdominal_pain painful_sex vaginal_bleeding
      painful_urination period_problem unprotected_sex new_sexual_partner
    urethral_discharge: penile_pain testicular_pain painful_urination urethral_itching genital_sore unprotected_sex new_sexual_partner
    painful_urination: frequent_urination urinary_urgency blood_in_urine cloudy_urine difficulty_urinating urethral_discharge
    vaginal_dryness: painful_sex vulval_itch hot_flushes
    vulval_itch: vaginal_discharge vaginal_dryness
    bleeding_lesion: skin_lesion
    anal_itching: anal_pain anal_lump
    pelvic_pain: pregnant vaginal_bleeding period_problem
    muscle_weakness: numbness tingling speech_difficulty unsteady_gait ptosis double_vision muscle_weakness
    muscle_cramps: muscle_weakness tingling heat_exposure
    abdominal_cramps: diarrhoea vomiting constipation bloating flatulence abdominal_pain
    abdominal_pain: diarrhoea constipation bloating abdominal_distension
    blood_in_stool: anal_pain anal_lump constipation diarrhoea
  # One side of one of these is one side of the person.
  halved: body face arm leg
  # Told with a slow onset, one of these is read as its parent, and is asked about.
  abrupt: thunderclap_headache
  # A symptom that came and went before this illness, and the finding for having had it.
  aftermath: {diarrhoea: recent_gastroenteritis, sore_throat: recent_sore_throat, painful_swallowing: recent_sore_throat, flu_like_symptoms: recent_cold, runny_nose: recent_cold,
    viral_gastroenteritis: recent_gastroenteritis, food_poisoning: recent_gastroenteritis, pneumonia: recent_pneumonia, influenza: recent_cold, covid_19: recent_infection}
  # These are still there, however long ago they began.
  lasting: heart_murmur loss_of_smell infertility scarring
    asbestos coal_mining dust_exposure tuberculosis_contact crowded_living tattoo_or_piercing
  # Having lived in one of these still matters years later. Africa is left out, as it makes any fever urgent.
  homelands: travel_south_asia travel_southeast_asia travel_east_asia travel_latin_america travel_middle_east
  # As a bare item of a history, these are no part of the present illness.
  incidental: acne_spots flat_arches toe_web_rash motion_sickness
  # "Worried about" one of these does not report it, any more than it does an illness.
  feared: infertility
  # A habit, and the finding for having given it up.
  former: {smoking: ex_smoker}
  # Once one of these is over, it is a deficit that passed.
  passing: one_sided_weakness arm_weakness one_sided_numbness arm_numbness facial_numbness facial_droop speech_difficulty vision_loss
  passed: resolved_deficit
  # These still matter once they are over.
  events: injury bite_or_sting seizure fainting poison_ingestion choking suicide_attempt abuse vomiting_blood chest_pain arm_weakness arm_numbness facial_numbness
    speech_difficulty vision_loss eye_irritant
  # Never dropped on a doubtful cue, like the findings that are an emergency by themselves.
  guarded: chest_pain shortness_of_breath suicidal_thoughts self_harm abuse
  # Like a danger sign, these make a message about someone else that person's story.
  alarming: confusion drowsiness fainting low_blood_sugar head_injury fall cannot_bear_weight too_weak_to_stand neck_stiffness floppy_baby
  # Heard without question even of someone who is not the patient.
  cannot_wait: not_breathing no_pulse unresponsive reduced_consciousness prolonged_seizure choking cyanosis respiratory_distress heavy_bleeding
    overdose opioid_overdose_taken throat_swelling facial_droop stab_wound gunshot_wound near_drowning swallowed_battery_or_magnet
  # These are asked about when the person is said to be fine again.
  fleeting: choking inhaled_object respiratory_distress heavy_bleeding bilious_vomiting
  # A laugh does not soften these.
  never_in_jest: suicidal_thoughts overdose abuse sexual_assault
  # Something may only be likened to one of these, or list it as history.
  accidents: injury bite_or_sting swallowed_object electric_shock
  # A carer's feelings do not make the carer the patient.
  feelings: anxiety excessive_worry panic_attacks feeling_overwhelmed
  contagious: fever cough diarrhoea vomiting sore_throat runny_nose rash flu_like_symptoms
  same_in_family: family_same_problem
  sick_contact: sick_contact
  early_pregnancy: early_pregnancy
  late_pregnancy: late_pregnancy
  late_from_week: 20
  postpartum: postpartum
  missed_period: missed_period
  no_periods: absent_periods
  menopause: postmenopausal
  born_early: born_premature
  gave_birth_early: earlier_preterm_birth
  no_births: never_given_birth
  several_births: several_births
  coma: unresponsive
  drowsy: reduced_consciousness
  obese: obesity
  too_much_paracetamol: paracetamol_overdose
  vague: pain
