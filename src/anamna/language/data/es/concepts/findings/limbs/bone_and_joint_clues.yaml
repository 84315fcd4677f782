immediate_joint_swelling:
  name: Hinchazón inmediata tras la lesión
  common: La articulación se hinchó justo tras la lesión
  means: Una articulación que se hincha una o dos horas después de lesionarse.
  ask: ¿Se hinchó la articulación en la primera o segunda hora tras la lesión?
  synonyms: [la rodilla se hinchó enseguida, la rodilla se hinchó de inmediato]
delayed_joint_swelling:
  name: Hinchazón tardía tras la lesión
  common: La articulación se hinchó al día siguiente
  means: Una articulación que se hincha despacio, al día siguiente de lesionarse.
  synonyms: [la rodilla se hinchó al día siguiente]
could_not_play_on:
  name: Lesión que obligó a dejar de jugar
  common: Tuvo que parar justo tras la lesión
  means: Una lesión tan fuerte que no se pudo seguir con el juego o la actividad.
  synonyms: [no pudo seguir jugando, tuvo que salir del campo, salió en camilla]
carried_on_after_injury:
  name: Actividad mantenida tras la lesión
  common: Siguió con la actividad tras la lesión
  means: Una lesión tan leve al principio que la persona siguió con lo que hacía.
  synonyms: [terminó el partido, pudo seguir jugando]
shoulder_locked_inward:
  name: Brazo bloqueado en rotación interna
  common: Brazo atascado contra el cuerpo
  means: Un brazo que queda trabado y girado hacia dentro sobre el cuerpo.
  synonyms: [bloqueado en rotación interna, brazo trabado contra el cuerpo]
pain_on_hopping:
  name: Prueba del salto positiva
  common: Dolor al saltar sobre una pierna
  means: Dolor en la pierna o la ingle que impide saltar sobre ese lado.
  synonyms: [no puede saltar a la pata coja, dolor al saltar en un pie]
bone_felt_in_ulcer:
  name: Contacto óseo en la úlcera
  common: Se toca hueso en el fondo de una llaga
  means: Hueso que se ve o se toca en el fondo de una llaga abierta.
  synonyms: [úlcera hasta el hueso, la sonda toca hueso, secuestro óseo]
jaw_claudication:
  name: Claudicación mandibular
  common: La mandíbula se cansa y duele al masticar
  means: Un dolor en los músculos de la mandíbula que crece al masticar y cede al parar.
  ask: ¿Le duele más la mandíbula cuanto más mastica, hasta tener que parar?
  synonyms: [claudicación de la mandíbula, se le cansa la mandíbula al masticar]
good_steroid_response:
  name: Respuesta rápida a los corticoides
  common: Mucho mejor con pastillas de corticoides
  means: Dolor y rigidez que desaparecieron pronto al tomar pastillas de corticoides.
  synonyms: [el dolor desapareció con prednisona, la rigidez desapareció con corticoides]
