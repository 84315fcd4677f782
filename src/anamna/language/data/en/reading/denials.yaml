# Denials that hold no name of the finding. The patterns have the form of sayings, and must fill their phrase.
denials:
  # Something is said to be normal.
  high_blood_pressure low_blood_pressure: bp|blood_pressure normal|fine
  dark_urine: urine normal colour; urine clear|pale
  crackles: chest|lungs clear today?
  poor_feeding: feeding|feeds well|normally
  loss_of_appetite: appetite good|normal|fine; eating|eats well|normally
  weight_loss weight_gain: weight stable|steady|unchanged; no weight change
  insomnia: sleeps|sleeping well
  orthopnoea: lies|sleeps flat comfortably?
  diarrhoea constipation: bowels|stools normal|regular
  # A word that names the finding only when it is denied.
  recent_travel: no|denies foreign? travel|travelling|trips abroad|history?
  swollen_lymph_nodes: no|denies lymph? nodes|glands
  drug_use: no|denies drug use
  auditory_hallucinations: no|denies voices
  flashes: no|denies flashes
  watery_eyes: no|denies tearing +eye|eyes|nose|nasal|nostril|photophobia|eyelid
  knee_locking: no|denies locking
  frequent_urination: no|denies frequency
  painful_urination frequent_urination urinary_urgency: no|denies urinary|urine symptoms|complaints|problems
  animal_contact: no|denies animal contact|exposure; no|denies contact with animals
