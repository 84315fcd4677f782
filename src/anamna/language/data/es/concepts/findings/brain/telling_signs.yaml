tongue_wasting:
  name: Atrofia y fasciculaciones de la lengua
  noun: la atrofia de la lengua
  means: Una lengua que ha adelgazado y ondula en reposo.
  ask: ¿Su lengua se ve más delgada, o tiembla cuando está quieta?
  synonyms: [atrofia lingual]
inner_emptiness:
  name: Sensación crónica de vacío
  noun: la sensación de vacío
  means: Una sensación duradera de estar hueco por dentro o de no saber quién se es.
  ask: ¿Lleva años sintiendo un vacío por dentro?
  synonyms: [vacío crónico]
distress_at_reminders:
  name: Angustia ante recordatorios de un trauma
  noun: la angustia
  means: Miedo o una reacción del cuerpo ante sonidos, olores o lugares que recuerdan un suceso aterrador.
  ask: ¿Le alteran los sonidos, olores o lugares que recuerdan un suceso aterrador?
gives_up_on_questions:
  name: Rendirse ante las preguntas de memoria
  noun: la falta de esfuerzo
  means: Esforzarse poco en las preguntas de memoria, pero acertar cuando se le anima.
unaware_of_decline:
  name: Falta de conciencia del deterioro
  noun: la falta de conciencia
  means: No notar un cambio de memoria o de conducta que es evidente para los demás.
  synonyms: [anosognosia]
