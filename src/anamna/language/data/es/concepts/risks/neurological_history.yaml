earlier_optic_neuritis:
  name: Antecedente de neuritis óptica
  common: Inflamación pasada del nervio óptico
  means: Un episodio pasado de pérdida dolorosa de visión en un ojo, que mejoró en semanas.
  ask: ¿Ha tenido neuritis óptica, una pérdida dolorosa de visión en un ojo que luego mejoró?
  synonyms: [neuritis óptica previa]
