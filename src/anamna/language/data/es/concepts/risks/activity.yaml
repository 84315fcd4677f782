sport:
  name: Deporte habitual
  means: Practicar deporte o entrenar con regularidad.
  ask: ¿Practica deporte o entrena con regularidad?
  synonyms: [deportista, atleta, gimnasio, entrenando, hago crossfit, voy al gym, hago pesas, juego vóley, hago deporte]
running:
  name: Correr con regularidad
  means: Salir a correr varias veces por semana.
  ask: ¿Corre con regularidad?
  synonyms: [corredor, trotar, maratón, salgo a correr]
contact_sport:
  name: Deporte de contacto o de giros
  means: Un deporte con choques, saltos o cambios de dirección.
  ask: ¿Practica un deporte con choques, saltos o giros rápidos?
  synonyms: [fútbol, baloncesto, básquet, rugby, esquí, hago boxeo, practico artes marciales]
throwing_sport:
  name: Deporte de raqueta o de lanzamiento
  means: Un deporte que repite movimientos fuertes del brazo.
  ask: ¿Practica un deporte de raqueta o de lanzamiento?
  synonyms: [tenis, béisbol, voleibol, pádel, golf]
unusual_exertion:
  name: Ejercicio intenso reciente
  means: Un esfuerzo mucho mayor que el acostumbrado.
  ask: ¿Ha hecho últimamente mucho más ejercicio que de costumbre?
  synonyms: [ejercicio intenso, sobreesfuerzo, entrenamiento fuerte, me pasé en el ejercicio, más ejercicio de lo normal, me excedí entrenando, no estoy acostumbrado al ejercicio, empecé el gimnasio]
heavy_lifting:
  name: Cargar cosas pesadas
  means: Levantar o mover objetos de mucho peso.
  ask: ¿Ha estado cargando cosas pesadas?
  synonyms: [levantar pesas, cargar cajas, levanté algo pesado, mover muebles, trabajo cargando, soy cargador, soy albañil, cargo costales, soy estibador, soy cotero]
repetitive_work:
  name: Movimientos repetitivos de mano o brazo
  means: Repetir el mismo gesto durante horas.
  ask: ¿Repite todo el día los mismos movimientos de mano o brazo?
  synonyms: [trabajo repetitivo, teclear, movimientos repetitivos]
kneeling_work:
  name: Arrodillarse con frecuencia
  means: Pasar mucho tiempo de rodillas.
  ask: ¿Pasa mucho tiempo de rodillas?
  synonyms: [trabajo arrodillado]
standing_work:
  name: Trabajo de pie
  means: Estar de pie casi toda la jornada.
  ask: ¿Pasa de pie la mayor parte del día?
  synonyms: [trabajo parado, todo el día de pie, todo el día parado, muchas horas de pie, muchas horas parado]
voice_overuse:
  name: Uso intenso de la voz
  means: Forzar la voz al gritar, cantar o hablar.
  ask: ¿Ha estado gritando, cantando o hablando mucho?
  synonyms: [cantante, forzar la voz, grité mucho]
immobility:
  name: Inmovilidad
  means: Pasar días en cama o sin poder moverse.
  ask: ¿Ha pasado días en cama o sin poder moverse?
  synonyms: [encamado, postrado, reposo en cama, enyesado, no se levanta de la cama, lleva semanas en cama, lleva un mes en cama, reposo absoluto, en silla de ruedas]
stress:
  name: Estrés
  means: Tensión por el trabajo, la familia u otros problemas.
  ask: ¿Ha estado bajo mucho estrés?
  synonyms: [estresado, mucho estrés, muy presionado, mucha presión en el trabajo, ando tenso, muchos problemas en la casa, estresadísimo, muchas preocupaciones, hice un coraje]
bereavement:
  name: Duelo
  means: La muerte de un ser querido.
  ask: ¿Ha perdido hace poco a alguien cercano?
  synonyms: [luto, enviudé, pérdida de un ser querido]
traumatic_event:
  name: Experiencia traumática
  means: Un suceso aterrador, vivido o presenciado.
  ask: ¿Ha vivido un suceso aterrador?
  synonyms: [evento traumático, veterano de guerra, me asaltaron, me secuestraron, desde el terremoto, viví algo muy fuerte, desde el asalto, presencié una balacera]
