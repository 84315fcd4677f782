# Where the reading rules of every language name concepts.
links:
  spread:
    to_back: back upper_back lower_back
    to_arm: arm upper_arm forearm hand elbow finger
    to_jaw: jaw neck throat
    to_shoulder: shoulder
    to_groin: groin testicle genitals vulva
    to_leg: leg thigh calf foot buttock knee
    to_ear: ear
  # Sensations that stay at the site just named: "my knee hurts, with swelling".
  local_sensations: swelling redness warmth tenderness stiffness bruise deformity clicking discharge
  # Sensations whose words often describe something else: "red blood", "a warm shower".
  adjectival: redness warmth coldness dryness heaviness yellowness blueness pressure
  # A sensation with no site is this finding, where one of those listed is spoken of too.
  by_setting:
    vaginal_bleeding: pregnant postpartum recent_pregnancy_loss postmenopausal period_problem painful_periods pelvic_pain contractions vaginal_discharge painful_sex
    vaginal_discharge: pregnant postpartum vulval_itch vulval_pain pelvic_pain painful_sex vaginal_bleeding
    urethral_discharge: penile_pain testicular_pain
    pelvic_pain: pregnant vaginal_bleeding period_problem
    abdominal_cramps: diarrhoea vomiting constipation bloating
    blood_in_stool: anal_pain anal_lump constipation diarrhoea
  # Told with a slow onset, one of these is read as its parent, and is asked about.
  abrupt: thunderclap_headache
  # A habit, and the finding for having given it up.
  former: {smoking: ex_smoker}
  # Once one of these is over, it is a deficit that passed.
  passing: one_sided_weakness arm_weakness one_sided_numbness arm_numbness facial_numbness facial_droop speech_difficulty vision_loss
  passed: resolved_deficit
  # These still matter once they are over.
  events: injury bite_or_sting seizure fainting poison_ingestion choking suicide_attempt abuse vomiting_blood chest_pain arm_weakness arm_numbness facial_numbness
    speech_difficulty vision_loss
  # Never dropped on a doubtful cue, like the findings that are an emergency by themselves.
  guarded: chest_pain shortness_of_breath suicidal_thoughts self_harm abuse
  # Like a danger sign, these make a message about someone else that person's story.
  alarming: confusion drowsiness fainting low_blood_sugar head_injury fall cannot_bear_weight too_weak_to_stand neck_stiffness floppy_baby
  # Heard without question even of someone who is not the patient.
  cannot_wait: not_breathing no_pulse unresponsive reduced_consciousness prolonged_seizure choking cyanosis respiratory_distress heavy_bleeding
    overdose opioid_overdose_taken throat_swelling facial_droop stab_wound gunshot_wound near_drowning swallowed_battery_or_magnet
  # A carer's feelings do not make the carer the patient.
  feelings: anxiety excessive_worry panic_attacks feeling_overwhelmed
  contagious: fever cough diarrhoea vomiting sore_throat runny_nose rash flu_like_symptoms
  sick_contact: sick_contact
  early_pregnancy: early_pregnancy
  late_pregnancy: late_pregnancy
  late_from_week: 20
  postpartum: postpartum
  missed_period: missed_period
  obese: obesity
  vague: pain
