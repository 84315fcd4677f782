chronic_tonsillitis:
  name: Amigdalitis crónica
  common: Amigdalitis que se repite
  hint: Anote cada episodio y pregunte al médico si conviene quitar las amígdalas.
chronic_laryngitis:
  name: Laringitis crónica
  common: Inflamación duradera de la laringe
  hint: Hágase revisar la laringe si lleva más de tres semanas con ronquera.
