ate_honey:
  name: Honey given to a baby
  kind: exposure
  means: A baby under one has had honey, which can carry botulism spores.
  ask: "{Have you} been given any honey?"
  synonyms: [given honey, fed honey, raw honey, honey on the pacifier, honey on the dummy]
  ages: 0-1
