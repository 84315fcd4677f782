short_term_poor_sleep:
  name: Insomnio de corta duración
  common: Unas cuantas malas noches
  synonyms: [insomnio transitorio]
  hint: Levántese a la hora de siempre, evite las siestas y la cafeína por la tarde, y no maneje con sueño.
