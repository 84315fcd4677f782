nitrous_oxide_use:
  name: Consumo de óxido nitroso
  means: Inhalar gas de la risa por su efecto.
  ask: ¿Inhala gas de la risa de globos o cartuchos?
  synonyms: [gas de la risa, globos de óxido nitroso]
