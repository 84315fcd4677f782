period_problem:
  name: Alteración menstrual
  common: Cambios en la regla
  noun: los cambios en la regla
  means: Reglas distintas de lo habitual en fechas o cantidad.
  ask: ¿Ha cambiado algo en su menstruación?
  synonyms: [problemas con la regla, trastornos menstruales, problemas con el periodo]
missed_period:
  name: Retraso menstrual
  common: Regla atrasada o ausente
  noun: el retraso de la regla
  means: La regla no ha llegado cuando tocaba.
  ask: ¿Le ha faltado la menstruación o se le ha atrasado?
  synonyms: [no me baja, no me ha bajado, no me viene la regla, no me ha llegado el periodo, no me ha venido la regla, atraso menstrual, tengo un atraso, amenorrea, retraso en la regla, no me llega la menstruación, no me he enfermado este mes, se me atrasó la regla, ando atrasada con la regla, no me ha llegado andrés]
absent_periods:
  name: Amenorrea secundaria
  common: Sin regla por tres meses o más
  noun: la falta de regla
  means: La regla ha dejado de venir durante al menos tres meses.
  ask: ¿Lleva tres meses o más sin menstruar?
  synonyms: [meses sin regla, dejé de menstruar, meses sin menstruar, dejé de reglar, se me suspendió la regla, no menstrúo, se me cortó la regla]
primary_amenorrhoea:
  name: Amenorrea primaria
  common: Nunca ha tenido la regla
  noun: la ausencia de la primera regla
  means: No haber tenido la primera regla hacia los quince años.
  ask: ¿Sigue esperando su primera menstruación?
  synonyms: [nunca he menstruado, nunca le ha bajado, sin menarquia]
irregular_periods:
  name: Menstruación irregular
  common: Reglas irregulares
  noun: las reglas irregulares
  means: El tiempo entre reglas varía mucho.
  ask: ¿Su menstruación es irregular?
  synonyms: [periodos irregulares, ciclos irregulares, soy irregular, regla descontrolada, me baja cuando quiere, se me adelanta y se me atrasa, descontrol menstrual, regla desordenada, un mes me baja y otro no, un mes sí y otro no me viene]
infrequent_periods:
  name: Oligomenorrea
  common: Reglas poco frecuentes
  noun: las reglas poco frecuentes
  means: Las reglas vienen con más de cinco semanas de separación.
  ask: ¿Suelen pasar más de cinco semanas entre una menstruación y otra?
  synonyms: [ciclos largos, me baja cada dos o tres meses, me baja cada varios meses, reglas muy espaciadas]
frequent_periods:
  name: Polimenorrea
  common: Reglas demasiado seguidas
  noun: las reglas muy seguidas
  means: Las reglas vienen con menos de tres semanas de separación.
  ask: ¿Pasan menos de tres semanas entre una menstruación y otra?
  synonyms: [me baja dos veces al mes, ciclos cortos]
heavy_periods:
  name: Menorragia
  common: Reglas abundantes
  noun: las reglas abundantes
  means: Reglas con más sangre de lo habitual o manejable.
  ask: ¿Su menstruación es abundante?
  synonyms: [menstruación abundante, periodos abundantes, hipermenorrea, me baja mucho, sangrado menstrual abundante, regla muy abundante, mancho la ropa con la regla, sangrado uterino abundante]
prolonged_periods:
  name: Menstruación prolongada
  common: Reglas largas
  noun: las reglas largas
  means: Reglas que duran más de una semana.
  ask: ¿Su menstruación dura más de una semana?
  synonyms: [no se me quita la regla, la regla no para, periodos largos, la regla me dura muchos días, no se me corta la regla, llevo días reglando]
light_periods:
  name: Hipomenorrea
  common: Reglas muy escasas
  noun: las reglas escasas
  means: Reglas con mucha menos sangre que antes.
  ask: ¿Su menstruación se ha vuelto muy escasa?
  synonyms: [menstruación escasa, me baja muy poco, regla escasa, casi no me baja, reglas muy cortas]
painful_periods:
  name: Dismenorrea
  common: Reglas dolorosas
  noun: los cólicos menstruales
  means: Cólicos o dolor en el bajo vientre con la regla.
  ask: ¿Su menstruación es dolorosa?
  synonyms: [cólicos menstruales, dolor menstrual, dolor de regla, dolor con el periodo, menstruación dolorosa, cólicos cuando me baja, cólicos cuando me viene, dolor de ovarios con la regla, me duele cuando me indispongo, cólicos de la regla, dolor cuando reglo]
premenstrual_symptoms:
  name: Síntomas premenstruales
  common: Malestar antes de la regla
  noun: el malestar premenstrual
  means: Síntomas que aumentan una o dos semanas antes de la regla y ceden al empezar.
  ask: ¿Los síntomas aparecen antes de cada menstruación y ceden cuando empieza?
  synonyms: [antes de la regla, antes de que me baje, antes del periodo]
mid_cycle_pain:
  name: Dolor a mitad del ciclo
  noun: el dolor a mitad del ciclo
  means: Dolor en el bajo vientre unas dos semanas antes de la regla.
  ask: ¿El dolor aparece más o menos a mitad del ciclo?
  synonyms: [dolor al ovular, dolor en la ovulación]
on_period:
  name: Menstruación actual
  common: Con la regla ahora
  noun: la menstruación
  means: La regla está en curso o acaba de terminar.
  ask: ¿Está menstruando o acaba de terminar?
  synonyms: [estoy con la regla, estoy menstruando, estoy en mis días, estoy con el periodo]
