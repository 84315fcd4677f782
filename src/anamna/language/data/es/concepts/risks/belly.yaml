known_hernia:
  name: Hernia conocida
  means: Un punto débil ya diagnosticado en la pared del abdomen.
  ask: ¿Le han dicho que tiene una hernia en la ingle o en el abdomen?
  synonyms: [antecedente de hernia, estoy herniado, estoy quebrado de la ingle]
uncircumcised:
  name: Sin circuncisión
  means: Conservar el prepucio.
  ask: ¿Conserva el prepucio?
  synonyms: [no circuncidado]
