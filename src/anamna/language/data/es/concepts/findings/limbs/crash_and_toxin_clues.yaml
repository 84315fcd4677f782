hot_cold_reversal:
  name: Inversión térmica
  common: Lo frío se siente muy caliente
  means: Las cosas frías se sienten calientes o queman al tocarlas.
  ask: ¿Las cosas frías le queman al tocarlas o beberlas?
  synonyms: [inversión de frío y calor, el agua fría le quema]
dashboard_injury:
  name: Lesión por salpicadero
  common: La rodilla chocó contra el tablero
  means: Un choque en el que la rodilla doblada golpeó el tablero del vehículo.
  synonyms: [rodilla contra el salpicadero, rodilla contra el tablero]
leg_turned_in:
  name: Pierna fija en rotación interna
  common: Pierna trabada, doblada y girada hacia dentro
  means: Una pierna que queda corta, doblada en la cadera y girada hacia dentro.
  synonyms: [acortada y en rotación interna, pierna girada hacia dentro]
