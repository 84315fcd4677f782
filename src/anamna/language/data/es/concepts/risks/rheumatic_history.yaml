earlier_uveitis:
  name: Antecedente de uveítis
  common: Inflamación previa dentro del ojo
  means: Un episodio anterior de inflamación dentro del ojo, con enrojecimiento y dolor.
  ask: ¿Ha recibido tratamiento alguna vez por una inflamación dentro del ojo (iritis o uveítis)?
  synonyms: [uveítis previa, antecedente de iritis]
haemochromatosis_history:
  name: Antecedente de hemocromatosis
  common: Exceso de hierro conocido
  means: Una enfermedad ya diagnosticada en la que el cuerpo acumula demasiado hierro.
  ask: ¿Le han dicho que acumula demasiado hierro?
  synonyms: [hemocromatosis conocida]
