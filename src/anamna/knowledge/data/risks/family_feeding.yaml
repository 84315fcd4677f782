ate_honey:
  name: Honey given to a baby
  kind: exposure
  means: A baby under one has had honey, which can carry botulism spores.
  ask: "{Have you} been given any honey?"
  synonyms: [given honey, fed honey, raw honey, honey on the pacifier, honey on the dummy, dipped in honey, sweetened with honey, taste of honey,
    honey ingestion, gave him honey, gave her honey, dummy dipped in honey, pacifier dipped in honey, honey for teething, honey water for the baby]
  ages: 0-1
