mild:
  name: leve
  option: Leve
  ask: ¿Siente {symptom} de forma leve?
  synonyms: [leve, ligero, ligeramente, un poco, poquito, suave, soportable, tolerable, no es muy fuerte, levecito, llevadero, discreto]
moderate:
  name: de intensidad moderada
  option: Moderada
  ask: ¿Siente {symptom} con intensidad moderada, como para estorbar sus actividades?
  synonyms: [moderado, moderadamente, regular, mediano, algo fuerte]
severe:
  name: fuerte
  option: Fuerte
  ask: ¿Siente {symptom} con mucha intensidad?
  synonyms: [fuerte, fuertísimo, intenso, severo, insoportable, terrible, horrible, espantoso, muchísimo, inaguantable, no aguanto, me mata, extremo, atroz, grave, bárbaro, tremendo, brutal, bravo, tenaz, de los mil demonios, de la patada, no doy más, incapacitante, de gran intensidad, a más no poder, a rabiar, que me hace llorar, el peor de mi vida, el peor dolor, lo peor que he sentido]
one_side:
  name: de un solo lado
  option: De un lado
  ask: ¿Tiene {symptom} de un solo lado?
  synonyms: [un lado, un solo lado, unilateral, solo uno, asimétrico, la mitad]
both_sides:
  name: de ambos lados
  option: De los dos lados
  ask: ¿Tiene {symptom} de los dos lados?
  synonyms: [ambos, ambas, ambos lados, los dos lados, bilateral, simétrico]
left:
  name: del lado izquierdo
  option: Izquierdo
  ask: ¿Tiene {symptom} del lado izquierdo?
  synonyms: [izquierdo, izquierda, lado izquierdo, izq]
right:
  name: del lado derecho
  option: Derecho
  ask: ¿Tiene {symptom} del lado derecho?
  synonyms: [derecho, derecha, lado derecho]
sharp:
  name: punzante
  option: Como una punzada
  ask: ¿Siente {symptom} como una punzada?
  synonyms: [punzante, agudo, punzada, como cuchillo, puñalada, pinchazo, puntada, como agujas, piquete, aguijonazo, como alfileres, como hincadas, como hincones]
dull:
  name: de tipo sordo
  option: Como una molestia sorda
  ask: ¿Siente {symptom} como una molestia sorda?
  synonyms: [sordo, apagado, difuso, vago, que carcome, gravativo]
burning:
  name: con ardor
  option: Como ardor
  ask: ¿Siente {symptom} como un ardor?
  synonyms: [ardiente, quemante, urente, que quema, con ardor, como fuego]
throbbing:
  name: pulsátil
  option: Como latidos
  ask: ¿Siente {symptom} como latidos?
  synonyms: [pulsátil, palpitante, que late, que palpita, martilleo, como latidos, me late, me palpita, me bombea]
cramping:
  name: de tipo cólico
  option: Como cólicos, en oleadas
  ask: ¿Siente {symptom} como cólicos, en oleadas?
  synonyms: [tipo cólico, en oleadas, espasmódico, como contracciones]
pressing:
  name: con opresión
  option: Como presión u opresión
  ask: ¿Siente {symptom} como presión u opresión?
  synonyms: [opresivo, aplastante, que aprieta, como un peso, como una banda, como un elefante]
shooting:
  name: como corriente
  option: Como una descarga eléctrica
  ask: ¿Siente {symptom} como una descarga eléctrica?
  synonyms: [eléctrico, como corriente, corrientazo, lancinante, como un rayo, toques, calambrazo, como electricidad, latigazo]
tearing:
  name: desgarrante
  option: Como un desgarro
  ask: ¿Siente {symptom} como un desgarro?
  synonyms: [desgarrante, desgarrador, como un desgarro, como si se rompiera]
itchy:
  name: con picazón
  option: Pica
  ask: ¿Siente picazón en {symptom}?
  synonyms: [pica, con picazón, con comezón, pruriginoso]
painful:
  name: con dolor
  option: Duele
  ask: ¿Siente dolor en {symptom}?
  synonyms: [doloroso, que duele, sensible]
painless:
  name: sin dolor
  option: No duele
  ask: ¿Tiene {symptom} sin nada de dolor?
  synonyms: [indoloro, sin dolor, no duele]
hard:
  name: de consistencia dura
  option: Consistencia dura
  ask: 'Al tocar {symptom}: ¿la consistencia es dura?'
  synonyms: [duro, firme, como piedra, pétreo, indurado]
soft:
  name: de consistencia blanda
  option: Consistencia blanda
  ask: 'Al tocar {symptom}: ¿la consistencia es blanda?'
  synonyms: [blando, blandito, esponjoso, fluctuante]
mobile:
  name: móvil
  option: Se mueve bajo la piel
  ask: ¿Puede mover {symptom} bajo la piel al empujar?
  synonyms: [móvil, se mueve, se desliza]
fixed:
  name: inmóvil
  option: No se mueve
  ask: 'Al empujar {symptom}: ¿se queda en su sitio?'
  synonyms: [fijo, inmóvil, adherido, no se mueve]
growing:
  name: en crecimiento
  option: Está creciendo
  ask: ¿Ha visto crecer {symptom}?
  synonyms: [creciendo, crece, ha crecido, más grande, aumenta de tamaño, se extiende]
better_rest:
  name: mejora con el reposo
  option: El reposo
  ask: ¿El reposo alivia {symptom}?
  synonyms: [mejora con reposo, se quita al descansar, cede con reposo, se alivia al descansar, mejora al descansar, se me quita cuando descanso, se me pasa al parar, se calma si me siento, se quita después de descansar]
better_movement:
  name: mejora con el movimiento
  option: Moverse
  ask: ¿Moverse alivia {symptom}?
  synonyms: [mejora con movimiento, mejora al moverme, mejora con ejercicio, mejora al caminar]
better_leaning_forward:
  name: mejora al inclinarse hacia adelante
  option: Inclinarse hacia adelante
  ask: ¿Inclinarse hacia adelante alivia {symptom}?
  synonyms: [mejora al inclinarse, mejora al sentarse hacia adelante, se alivia al inclinarse]
better_lying:
  name: mejora al acostarse
  option: Acostarse
  ask: ¿Acostarse alivia {symptom}?
  synonyms: [mejora al acostarse, mejora acostado, se alivia al acostarse]
better_eating:
  name: mejora al comer
  option: Comer
  ask: ¿Comer alivia {symptom}?
  synonyms: [mejora al comer, se calma al comer, se alivia con comida]
better_antacids:
  name: mejora con antiácidos
  option: Los antiácidos
  ask: ¿Los antiácidos alivian {symptom}?
  synonyms: [mejora con antiácidos, se quita con antiácidos, mejora con omeprazol]
better_stool:
  name: mejora al evacuar
  option: Evacuar o expulsar gases
  ask: ¿Evacuar o expulsar gases alivia {symptom}?
  synonyms: [mejora al evacuar, mejora al defecar, se quita al ir al baño, mejora al expulsar gases]
better_elevation:
  name: mejora al elevar la extremidad
  option: Elevar la extremidad
  ask: ¿Elevar la extremidad alivia {symptom}?
  synonyms: [mejora al elevar, mejora al subir las piernas, mejora con los pies en alto]
to_back:
  name: se extiende a la espalda
  option: A la espalda
  ask: ¿Siente {symptom} también hacia la espalda?
  synonyms: [irradia a la espalda, hacia la espalda, se corre a la espalda, atraviesa a la espalda]
to_arm:
  name: se extiende al brazo
  option: A un brazo
  ask: ¿Siente {symptom} también hacia un brazo?
  synonyms: [irradia al brazo, hacia el brazo, se corre al brazo, baja por el brazo]
to_jaw:
  name: se extiende a la mandíbula o al cuello
  option: A la mandíbula o al cuello
  ask: ¿Siente {symptom} también hacia la mandíbula o el cuello?
  synonyms: [irradia a la mandíbula, hacia la mandíbula, sube al cuello, se corre a la quijada]
to_shoulder:
  name: se extiende al hombro
  option: A un hombro
  ask: ¿Siente {symptom} también hacia un hombro?
  synonyms: [irradia al hombro, hacia el hombro, se corre al hombro, hacia el omóplato]
to_groin:
  name: se extiende a la ingle
  option: A la ingle
  ask: ¿Siente {symptom} también hacia la ingle?
  synonyms: [irradia a la ingle, hacia la ingle, baja a la ingle, baja al testículo]
to_leg:
  name: baja por la pierna
  option: A una pierna
  ask: ¿Siente {symptom} también hacia una pierna?
  synonyms: [irradia a la pierna, baja por la pierna, se corre a la pierna, hacia la pierna]
to_ear:
  name: se extiende al oído
  option: A un oído
  ask: ¿Siente {symptom} también hacia un oído?
  synonyms: [irradia al oído, hacia el oído, se corre al oído]
hours:
  name: desde hace menos de un día
  option: Menos de un día
  ask: ¿Tiene {symptom} desde hace menos de un día?
  synonyms: [desde hoy, hace un rato, hace rato, recién empezó]
days:
  name: desde hace menos de una semana
  option: De un día a una semana
  ask: ¿Tiene {symptom} desde hace entre un día y una semana?
  synonyms: [esta semana, el otro día]
weeks:
  name: desde hace una a cuatro semanas
  option: De una semana a un mes
  ask: ¿Tiene {symptom} desde hace entre una semana y un mes?
  synonyms: [más de una semana, subagudo]
months:
  name: desde hace meses
  option: De un mes a un año
  ask: ¿Tiene {symptom} desde hace entre un mes y un año?
  synonyms: [crónico, mucho tiempo, hace tiempo]
years:
  name: desde hace años
  option: Más de un año
  ask: ¿Tiene {symptom} desde hace más de un año?
  synonyms: [toda la vida, desde niño, desde niña, desde siempre, de larga data]
sudden:
  name: de inicio repentino
  option: De repente
  ask: 'Sobre {symptom}: ¿el comienzo fue repentino?'
  synonyms: [de repente, repentino, repentinamente, súbito, súbitamente, de pronto, de golpe, de la nada, brusco, bruscamente, de sopetón, de un día para otro, abrupto, de improviso, intempestivo]
gradual:
  name: de inicio gradual
  option: Poco a poco
  ask: 'Sobre {symptom}: ¿el comienzo fue poco a poco?'
  synonyms: [gradual, gradualmente, poco a poco, lentamente, insidioso, de a poco, paulatino, paulatinamente, de a poquito]
constant:
  name: constante
  option: Todo el tiempo
  ask: ¿Tiene {symptom} todo el tiempo?
  synonyms: [constante, continuo, todo el tiempo, todo el día, persistente, no se quita, sin parar, día y noche, a todas horas, permanente, no me suelta, no cede]
episodic:
  name: va y viene
  option: Va y viene
  ask: ¿Tiene {symptom} solo por momentos?
  synonyms: [va y viene, intermitente, a ratos, por ratos, episodios, recurrente, ocasional, de vez en cuando, se quita y vuelve, por momentos, por rachas, por temporadas, de a ratos, paroxístico, me da y se me quita, un día sí y otro no]
lasts_seconds:
  name: dura segundos
  option: Segundos
  ask: 'Sobre {symptom}: ¿cada episodio dura solo segundos?'
  synonyms: [dura segundos, dura unos segundos, momentáneo, fugaz]
lasts_minutes:
  name: dura minutos
  option: Minutos
  ask: 'Sobre {symptom}: ¿cada episodio dura minutos?'
  synonyms: [dura minutos, dura unos minutos]
lasts_hours:
  name: dura horas
  option: Horas
  ask: 'Sobre {symptom}: ¿cada episodio dura horas?'
  synonyms: [dura horas, dura varias horas]
worsening:
  name: va empeorando
  option: Va empeorando
  ask: ¿Ha notado empeorar {symptom}?
  synonyms: [empeorando, ha empeorado, cada vez peor, progresivo, va en aumento, cada vez más, de mal en peor, peor cada día, ha ido aumentando, en aumento, se ha agravado]
at_night:
  name: peor de noche
  option: De noche
  ask: ¿Nota más {symptom} por la noche?
  synonyms: [de noche, por la noche, en las noches, nocturno, me despierta, de madrugada, en la madrugada, al anochecer, a medianoche]
morning:
  name: peor por la mañana
  option: Por la mañana
  ask: ¿Nota más {symptom} por la mañana?
  synonyms: [por la mañana, en las mañanas, al despertar, matutino, al amanecer, cuando me despierto, matinal, en la mañanita]
evening:
  name: peor al final del día
  option: Al final del día
  ask: ¿Nota más {symptom} al final del día?
  synonyms: [por la tarde, en las tardes, al final del día, vespertino]
at_rest:
  name: en reposo
  option: En reposo
  ask: ¿Tiene {symptom} incluso en reposo?
  synonyms: [en reposo, sin hacer nada, estando sentado, descansando]
seasonal:
  name: estacional
  option: En ciertas épocas del año
  ask: ¿Tiene {symptom} en ciertas épocas del año?
  synonyms: [estacional, cada primavera, en primavera, cada invierno, temporada de polen]
with_periods:
  name: con la menstruación
  option: Con la menstruación
  ask: ¿Tiene {symptom} en los días de la menstruación?
  synonyms: [con la regla, durante la regla, con la menstruación, antes del periodo, cíclico]
exertion:
  name: con el esfuerzo
  option: El ejercicio o el esfuerzo
  ask: ¿El esfuerzo provoca o empeora {symptom}?
  synonyms: [con el esfuerzo, al hacer ejercicio, de esfuerzo, al correr, con la actividad, cuesta arriba, en subida, al subir una cuesta, al apurarme, al trotar, al agitarme, al entrenar, cuando me esfuerzo]
movement:
  name: peor con el movimiento
  option: Moverse
  ask: ¿Moverse empeora {symptom}?
  synonyms: [al moverme, al moverse, con el movimiento, al mover]
walking:
  name: peor al caminar
  option: Caminar
  ask: ¿Caminar empeora {symptom}?
  synonyms: [al caminar, cuando camino, al andar, al apoyar, al pisar]
stairs:
  name: peor en las escaleras
  option: Las escaleras o ponerse en cuclillas
  ask: ¿Las escaleras empeoran {symptom}?
  synonyms: [escaleras, gradas, en cuclillas]
lifting:
  name: peor al levantar peso
  option: Levantar peso o pujar
  ask: ¿Levantar peso o pujar empeora {symptom}?
  synonyms: [al levantar peso, al cargar, al pujar, al hacer fuerza]
overhead:
  name: peor al alzar el brazo
  option: Alzar el brazo
  ask: ¿Alzar el brazo empeora {symptom}?
  synonyms: [al levantar el brazo, al alzar el brazo, sobre la cabeza, al peinarme]
gripping:
  name: peor al agarrar
  option: Agarrar cosas
  ask: ¿Agarrar cosas empeora {symptom}?
  synonyms: [al agarrar, al apretar, al abrir frascos, al cerrar el puño]
head_movement:
  name: al mover la cabeza
  option: Mover la cabeza
  ask: ¿Mover la cabeza provoca {symptom}?
  synonyms: [al mover la cabeza, al girar la cabeza, al voltear, al darme vuelta en la cama, al mirar hacia arriba, al echar la cabeza hacia atrás, al voltearme en la cama, al agachar la cabeza, con los movimientos cefálicos]
lying_down:
  name: peor al acostarse
  option: Acostarse
  ask: ¿Acostarse empeora {symptom}?
  synonyms: [al acostarme, al acostarse, acostado, boca arriba, en decúbito]
standing_up:
  name: al ponerse de pie
  option: Ponerse de pie
  ask: ¿Ponerse de pie provoca {symptom}?
  synonyms: [al pararme, al levantarme, al ponerse de pie, ortostático, cada vez que me paro, cuando me paro, al incorporarme, cuando me levanto rápido]
long_standing:
  name: peor al estar mucho de pie
  option: Estar mucho tiempo de pie
  ask: ¿Estar mucho tiempo de pie empeora {symptom}?
  synonyms: [mucho tiempo de pie, mucho tiempo parado, todo el día de pie]
sitting:
  name: peor al sentarse
  option: Sentarse
  ask: ¿Sentarse empeora {symptom}?
  synonyms: [al sentarme, al sentarse, mucho tiempo sentado]
bending:
  name: peor al agacharse
  option: Agacharse
  ask: ¿Agacharse empeora {symptom}?
  synonyms: [al agacharme, al agacharse, al doblarme, al inclinarme, al amarrarme los zapatos]
breathing:
  name: peor al respirar
  option: Tomar aire
  ask: ¿Respirar hondo empeora {symptom}?
  synonyms: [al respirar, al inspirar, al tomar aire, respirar hondo]
coughing:
  name: peor al toser
  option: Toser o estornudar
  ask: ¿Toser o estornudar empeora {symptom}?
  synonyms: [al toser, al estornudar, cuando toso]
swallowing:
  name: peor al tragar
  option: Tragar
  ask: ¿Tragar empeora {symptom}?
  synonyms: [al tragar, al pasar saliva, cuando trago]
chewing:
  name: peor al masticar
  option: Masticar
  ask: ¿Masticar empeora {symptom}?
  synonyms: [al masticar, al morder, cuando mastico]
touch:
  name: peor al tocar
  option: Tocar o presionar
  ask: ¿Tocar la zona empeora {symptom}?
  synonyms: [al tocar, al tacto, al presionar, a la palpación]
cold:
  name: peor con el frío
  option: El frío
  ask: ¿El frío provoca o empeora {symptom}?
  synonyms: [con el frío, cuando hace frío, con cosas frías]
heat:
  name: peor con el calor
  option: El calor
  ask: ¿El calor provoca o empeora {symptom}?
  synonyms: [con el calor, cuando hace calor, con agua caliente]
sunlight:
  name: peor con el sol
  option: El sol
  ask: ¿El sol provoca o empeora {symptom}?
  synonyms: [con el sol, al asolearme, exposición al sol]
stress:
  name: peor con el estrés
  option: El estrés
  ask: ¿El estrés provoca o empeora {symptom}?
  synonyms: [con el estrés, con los nervios, cuando me estreso]
after_meals:
  name: después de comer
  option: Peor después de comer
  ask: ¿Nota más {symptom} después de comer?
  synonyms: [después de comer, tras las comidas, posprandial, al comer]
fatty_food:
  name: tras comida grasosa
  option: Peor tras comida grasosa
  ask: ¿Nota más {symptom} tras una comida grasosa?
  synonyms: [comida grasosa, con las grasas, frituras, comida frita]
empty_stomach:
  name: con el estómago vacío
  option: Peor con el estómago vacío
  ask: ¿Nota más {symptom} con el estómago vacío?
  synonyms: [en ayunas, estómago vacío, cuando tengo hambre]
dairy:
  name: tras los lácteos
  option: Peor tras los lácteos
  ask: ¿Nota más {symptom} tras tomar leche u otros lácteos?
  synonyms: [lácteos, con la leche, tras tomar leche]
alcohol:
  name: tras el alcohol
  option: Peor tras el alcohol
  ask: ¿El alcohol provoca o empeora {symptom}?
  synonyms: [con el alcohol, tras beber alcohol, después de tomar vino]
