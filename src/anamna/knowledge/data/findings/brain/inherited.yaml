armpit_freckling:
  name: Axillary freckling
  common: Freckles in the armpits or groin
  means: Clusters of freckles in skin folds that get no sun.
  ask: "{Do you} have freckles in {your} armpits or groin?"
  synonyms: [inguinal freckling, crowe sign, freckles in the armpit, skinfold freckling]
  background: rare
