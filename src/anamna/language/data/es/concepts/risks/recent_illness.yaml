recent_infection:
  name: Infección reciente
  means: Cualquier infección en las últimas semanas.
  ask: ¿Ha tenido alguna infección en las últimas semanas?
  synonyms: [virosis reciente, tuve una virosis, vengo de una infección, tuve un virus, acabo de pasar un virus]
recent_cold:
  name: Resfriado o gripe reciente
  means: Una infección respiratoria en las últimas semanas.
  ask: ¿Ha tenido un resfriado o gripe en las últimas semanas?
  synonyms: [resfriado reciente, después de una gripe, tuve gripa, saliendo de una gripa, saliendo de una gripe, saliendo de un resfriado, gripe mal cuidada, gripa mal curada, anduve resfriado, estuve engripado]
recent_sore_throat:
  name: Infección de garganta reciente
  means: Amigdalitis o faringitis en las últimas semanas.
  ask: ¿Ha tenido una infección de garganta en las últimas semanas?
  synonyms: [amigdalitis reciente, acabo de salir de unas anginas, faringitis reciente]
recent_gastroenteritis:
  name: Infección intestinal reciente
  means: Diarrea o vómito infecciosos en las últimas semanas.
  ask: ¿Ha tenido una infección intestinal en las últimas semanas?
  synonyms: [gastroenteritis reciente, acabo de salir de una infección estomacal, tuve una infección intestinal, tuve una infección del estómago]
recent_skin_infection:
  name: Infección de piel reciente
  means: Impétigo o algo parecido en las últimas semanas.
  ask: ¿Ha tenido una infección de la piel en las últimas semanas?
  synonyms: [impétigo reciente]
recent_ear_or_sinus_infection:
  name: Otitis o sinusitis reciente
  means: Una infección del oído o de los senos paranasales.
  ask: ¿Ha tenido últimamente otitis o sinusitis?
  synonyms: [otitis reciente, sinusitis reciente]
recent_pneumonia:
  name: Neumonía reciente
  means: Una infección del pulmón en las últimas semanas.
  ask: ¿Ha tenido neumonía últimamente?
  synonyms: [pulmonía reciente, acabo de salir de una neumonía, saliendo de una pulmonía]
recent_heart_attack:
  name: Infarto reciente
  means: Un ataque al corazón en los últimos dos meses.
  ask: ¿Ha tenido un infarto en los últimos dos meses?
  synonyms: [posinfarto]
recent_hospital_stay:
  name: Hospitalización reciente
  means: Una estancia en el hospital en los últimos tres meses.
  ask: ¿Ha estado en el hospital en los últimos tres meses?
  synonyms: [hospitalizado, internado, me dieron de alta, acabo de salir del hospital, estuve ingresado, egresó hace poco]
recent_vaccination:
  name: Vacuna reciente
  means: Una vacuna en las últimas dos semanas.
  ask: ¿Ha recibido una vacuna en las últimas dos semanas?
  synonyms: [me vacuné, lo vacunaron, después de la vacuna]
blood_transfusion:
  name: Transfusión de sangre
  means: Haber recibido sangre de un donante.
  ask: ¿Ha recibido una transfusión de sangre?
  synonyms: [transfusión, me transfundieron, me pusieron sangre, me pasaron sangre]
radiotherapy:
  name: Radioterapia
  means: Tratamiento del cáncer con radiación.
  ask: ¿Ha recibido radioterapia alguna vez?
  synonyms: [radiaciones, sesiones de radiación, me dieron radiación, braquiterapia]
