earlier_optic_neuritis:
  name: Earlier optic neuritis
  common: Past inflammation of the optic nerve
  kind: history
  means: A past spell of painful loss of sight in one eye that recovered over weeks.
  ask: "{Have you} ever had optic neuritis, a painful loss of sight in one eye that recovered?"
  synonyms: [history of optic neuritis, episode of optic neuritis, previous optic neuritis, had optic neuritis,
    prior optic neuritis, optic neuritis years ago]
  background: rare
