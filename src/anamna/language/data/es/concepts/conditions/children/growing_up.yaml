childhood_constipation:
  name: Estreñimiento funcional en niños
  common: Estreñimiento infantil
  hint: Ofrezca líquidos, fruta y un horario para ir al baño, y consulte al médico, pues suele hacer falta un laxante suave.
  synonyms: [encopresis]
functional_abdominal_pain_of_childhood:
  name: Dolor abdominal funcional en niños
  common: Dolor de barriga recurrente
  hint: Anote los dolores, mantenga la rutina y consulte al médico, antes si su hijo baja de peso, sangra o el dolor lo despierta.
toddlers_diarrhoea:
  name: Diarrea funcional del niño pequeño
  hint: Reduzca los jugos y las bebidas azucaradas, y lleve a su hijo a un control de crecimiento.
nocturnal_enuresis:
  name: Enuresis nocturna
  common: Mojar la cama
  hint: Evite los regaños y las bebidas antes de dormir, y pregunte al médico por una alarma, antes si su hijo ya amanecía seco.
breath_holding_spells:
  name: Espasmos del sollozo
  hint: Acueste a su hijo de lado durante el episodio y, si es el primero, llévelo pronto a revisar.
faltering_growth:
  name: Falla de medro
  common: Crecimiento insuficiente
  hint: Consulte esta semana al médico o a la enfermera para medir el crecimiento y revisar la alimentación.
developmental_language_delay:
  name: Retraso del habla y del lenguaje
  common: Tardar en hablar
  hint: Pida una prueba de audición y una evaluación del habla y el lenguaje.
global_developmental_delay:
  name: Retraso global del desarrollo
  common: Retraso en varias áreas del desarrollo
  hint: Pida al médico una evaluación del desarrollo, pues el apoyo temprano ayuda.
  synonyms: [retraso psicomotor]
precocious_puberty:
  name: Pubertad precoz
  common: Pubertad adelantada
  hint: Consulte al médico para un control de crecimiento y análisis de hormonas.
constitutional_growth_delay:
  name: Retraso constitucional del crecimiento y la pubertad
  common: Desarrollo tardío
  hint: Pida un control de crecimiento, aunque la mayoría de los adolescentes alcanza a los demás sin tratamiento.
