low_mood:
  name: Ánimo deprimido
  common: Ánimo bajo
  noun: el ánimo bajo
  means: Sentir tristeza, desánimo o vacío.
  ask: ¿Se ha sentido triste o deprimid{o/a}?
  synonyms: [triste, tristeza, deprimido, desanimado, bajoneado, depre, agüitado, me siento vacío, bajo de ánimo, achantado, apachurrado, alicaído, acongojado, cabizbajo, ando de capa caída, con la moral baja, hipotimia, tengo una pena muy grande, melancólico]
hopelessness:
  name: Desesperanza
  noun: la desesperanza
  means: Sentir que nada va a mejorar.
  ask: ¿Ve el futuro sin esperanza?
  synonyms: [sin esperanza, no veo salida, nada tiene sentido, nada va a mejorar, no veo futuro, todo lo veo negro]
anhedonia:
  name: Anhedonia
  common: Pérdida de interés o placer
  noun: la pérdida de interés
  means: Ya no disfrutar de las cosas.
  ask: ¿Ha perdido el interés o el gusto por lo que antes disfrutaba?
  synonyms: [ya no disfruto, perdí el interés, nada me interesa, pérdida de interés, nada me llama la atención, nada me ilusiona, nada me motiva, nada me divierte, le perdí el gusto a todo, ya no gozo nada, nada me entusiasma]
worthlessness:
  name: Sentimientos de inutilidad o culpa
  noun: los sentimientos de inutilidad o culpa
  means: Culparse con dureza o tener muy mala opinión de uno mismo.
  ask: ¿Siente que no vale nada o que tiene la culpa de todo?
  synonyms: [me siento inútil, no valgo nada, me siento culpable, no sirvo para nada, baja autoestima, soy un fracaso, soy un inútil, todo es mi culpa, me siento poca cosa, ideas de minusvalía, soy un estorbo]
tearfulness:
  name: Llanto fácil
  noun: el llanto fácil
  means: Llorar con facilidad o a menudo.
  ask: ¿Llora con más facilidad que de costumbre?
  synonyms: [lloro por todo, ganas de llorar, lloro sin motivo, lloro por cualquier cosa, lloro de la nada, ando muy chillona, me la paso llorando, lloradera, se me salen las lágrimas por todo]
apathy:
  name: Apatía
  common: Falta de motivación
  noun: la falta de motivación
  means: No tener ganas de hacer nada.
  ask: ¿Ha perdido las ganas de hacer cosas?
  synonyms: [apático, sin ganas de nada, no tengo ganas de nada, desmotivado, desgano, abulia, no me nace hacer nada, no tengo ánimos de nada, me da flojera todo]
psychomotor_slowing:
  name: Enlentecimiento psicomotor
  means: El pensamiento, el habla y el movimiento se vuelven lentos.
  synonyms: [retardo psicomotor, bradipsiquia]
grief:
  name: Proceso de duelo
  common: Pena por una pérdida
  noun: el duelo
  means: Pena profunda tras perder a alguien.
  ask: ¿Está de duelo por alguien que falleció?
  synonyms: [de luto, no supero su muerte]
feeling_overwhelmed:
  name: Agobio
  noun: el agobio
  means: Sentir más presión de la que se puede manejar.
  ask: ¿Se ha sentido agobiad{o/a} o incapaz de seguir el ritmo?
  synonyms: [agobiado, abrumado, no doy abasto, todo me rebasa, estoy sobrepasado, todo se me viene encima]
irritability:
  name: Irritabilidad
  noun: la irritabilidad
  means: Molestarse o alterarse con facilidad.
  ask: ¿Está más irritable que de costumbre?
  synonyms: [irritable, de mal humor, me enojo por todo, malgeniado, todo me da coraje, todo me da rabia, exploto por todo, corajudo, enojón, cascarrabias, todo me fastidia, tengo la mecha corta, ando saltón, irascible, anda muy chípil, todo me saca de quicio, mal genio, genio terrible, humor de perros]
mood_swings:
  name: Labilidad emocional
  common: Cambios de humor
  noun: los cambios de humor
  means: Ánimo que cambia con rapidez e intensidad.
  ask: ¿Tiene cambios de humor fuertes?
  synonyms: [cambios de ánimo, altibajos emocionales, altibajos de ánimo, paso de la risa al llanto, cambio de genio, montaña rusa emocional, un rato bien y al rato de mal humor]
uncontrolled_laughing:
  name: Afecto seudobulbar
  means: Risa o llanto que no corresponde a lo que se siente.
  synonyms: [risa inapropiada, risa incontrolable]
elevated_mood:
  name: Ánimo elevado
  common: Euforia fuera de lo común
  noun: la euforia
  means: Sentir una euforia y una energía anormales durante días.
  ask: ¿Ha tenido días de euforia o de energía fuera de lo normal?
  synonyms: [euforia, eufórico, ánimo expansivo, se siente invencible, demasiado contento y acelerado, hipertimia]
grandiosity:
  name: Grandiosidad
  common: Sentir que todo lo puede
  noun: las ideas de grandeza
  means: Creencia exagerada en el propio poder o importancia.
  ask: ¿Siente que tiene poderes o una misión especial?
  synonyms: [ideas de grandeza, delirios de grandeza, cree que tiene poderes]
reduced_need_for_sleep:
  name: Menor necesidad de dormir
  noun: la menor necesidad de dormir
  means: Tener mucha energía durmiendo muy poco.
  ask: ¿Tiene mucha energía aunque duerma muy poco?
  synonyms: [no necesito dormir, disminución de la necesidad de sueño]
pressured_speech:
  name: Habla apresurada
  common: Hablar muy rápido
  noun: el habla acelerada
  means: Hablar rápido y sin parar, de forma difícil de interrumpir.
  ask: ¿Habla mucho más o más rápido que de costumbre?
  synonyms: [verborrea, habla sin parar, taquilalia]
racing_thoughts:
  name: Pensamientos acelerados
  noun: los pensamientos acelerados
  means: Pensamientos demasiado rápidos para seguirlos.
  ask: ¿Tiene los pensamientos acelerados?
  synonyms: [fuga de ideas, mente a mil, taquipsiquia]
impulsivity:
  name: Impulsividad
  common: Actuar sin pensar
  noun: la impulsividad
  means: Hacer las cosas por impulso.
  ask: ¿Suele actuar sin pensar?
  synonyms: [impulsivo, actúa sin pensar, hago las cosas sin pensar, arrebatado, no mido las consecuencias]
reckless_behaviour:
  name: Conducta temeraria
  noun: la conducta temeraria
  means: Riesgos con el dinero, el sexo o al conducir que no son habituales.
  ask: ¿Ha estado gastando sin control o corriendo riesgos inusuales?
  synonyms: [gasta sin control, gastos excesivos, compras compulsivas, gasta a lo loco, maneja como loco, se endeudó comprando, derrocha el dinero, conductas de riesgo]
anxiety:
  name: Ansiedad
  noun: la ansiedad
  means: Sentir nervios, tensión o miedo.
  ask: ¿Ha sentido ansiedad o nervios?
  synonyms: [ansioso, nervioso, nerviosismo, angustia, angustiado, con los nervios de punta, mal de los nervios, nervios de punta, zozobra, ando con los nervios alterados, sufro de los nervios, me ganan los nervios]
excessive_worry:
  name: Preocupación excesiva
  common: Preocupación constante
  noun: la preocupación constante
  means: Preocupación por muchas cosas, difícil de controlar.
  ask: ¿Se preocupa por muchas cosas y le cuesta parar?
  synonyms: [me preocupo por todo, no puedo dejar de preocuparme, sobrepienso, le doy mil vueltas a todo, le doy muchas vueltas a las cosas, me mortifico por todo, no logro dejar de preocuparme, siempre pienso lo peor, me hago la cabeza, aprensivo]
panic_attacks:
  name: Ataques de pánico
  noun: los ataques de pánico
  means: Oleadas repentinas de miedo intenso con fuertes síntomas físicos.
  ask: ¿Le dan ataques repentinos de miedo intenso?
  synonyms: [crisis de pánico, ataque de ansiedad, crisis de ansiedad, crisis de angustia, ataque de nervios, crisis de nervios, me entra el pánico, me paniqueo]
fear_of_next_attack:
  name: Ansiedad anticipatoria
  common: Miedo a otro ataque
  noun: el miedo a otro ataque
  means: Vivir con temor al próximo ataque de pánico.
  ask: ¿Vive con miedo a tener otro ataque?
  synonyms: [miedo a que me vuelva a pasar, miedo a otra crisis]
sense_of_doom:
  name: Sensación de muerte inminente
  noun: la sensación de muerte inminente
  means: Sensación intensa de estar a punto de morir.
  ask: ¿Siente que está a punto de morir?
  synonyms: [siento que me voy a morir, siento que me muero, miedo a morir, algo muy malo me va a pasar, algo terrible va a pasar, presiento que me voy a morir, angustia de muerte]
social_anxiety:
  name: Miedo a las situaciones sociales
  noun: el miedo a las situaciones sociales
  means: Miedo intenso a que le observen o le juzguen.
  ask: ¿Teme que le juzguen o pasar vergüenza delante de otros?
  synonyms: [ansiedad social, miedo a hablar en público, miedo a que me juzguen, me da pena hablar con la gente, pánico a hablar en público, vergüenza de estar con gente]
fear_of_crowds:
  name: Miedo a las multitudes o a salir
  noun: el miedo a las multitudes o a salir
  means: Miedo a lugares de los que es difícil escapar.
  ask: ¿Evita por miedo las multitudes, el transporte o salir de casa?
  synonyms: [miedo a salir de casa, miedo a las multitudes, agorafóbico]
phobic_fear:
  name: Miedo intenso a algo concreto
  noun: el miedo intenso
  means: Miedo fuerte a un objeto o una situación en particular.
  ask: ¿Tiene un miedo intenso a algo concreto, como las alturas, las agujas o volar?
  synonyms: [fobia, miedo a volar, miedo a las alturas, pánico a las agujas]
health_anxiety:
  name: Preocupación por enfermar
  noun: el miedo a tener una enfermedad
  means: Miedo duradero a una enfermedad grave aunque se haya descartado.
  ask: ¿Sigue temiendo una enfermedad grave aunque los estudios salgan normales?
  synonyms: [hipocondríaco, ansiedad por la salud]
separation_fear:
  name: Miedo a la separación
  noun: el miedo a la separación
  means: Gran angustia al separarse de los padres o del cuidador.
  ask: ¿Se angustia mucho al separarse de sus padres o de quien le cuida?
  synonyms: [ansiedad de separación, no quiere separarse de mí]
muscle_tension:
  name: Tensión muscular
  common: Músculos tensos
  noun: la tensión muscular
  means: Músculos que se sienten apretados por el estrés.
  ask: ¿Siente los músculos tensos gran parte del tiempo?
  synonyms: [hombros tensos, tensión en el cuello, hombros cargados, se me cargan los hombros, nudos en la espalda, cuello tenso]
obsessions:
  name: Obsesiones
  common: Pensamientos intrusivos
  noun: los pensamientos intrusivos
  means: Pensamientos no deseados que vuelven una y otra vez.
  ask: ¿Tiene pensamientos no deseados que vuelven una y otra vez?
  synonyms: [pensamientos obsesivos, ideas obsesivas, pensamientos que no me puedo sacar, ideas que se me repiten]
compulsions:
  name: Compulsiones
  common: Rituales o comprobaciones repetidas
  noun: las compulsiones
  means: Actos que uno siente que debe repetir.
  ask: ¿Siente la necesidad de lavarse, revisar o contar una y otra vez?
  synonyms: [rituales, reviso una y otra vez, me lavo las manos una y otra vez, me lavo las manos mil veces, tengo que contar las cosas, checo todo varias veces]
appearance_preoccupation:
  name: Preocupación por un defecto físico
  noun: la preocupación por el aspecto
  means: Horas de preocupación por un defecto que otros apenas ven.
  ask: ¿Pasa horas preocupándose por un defecto de su aspecto?
  synonyms: [obsesionado con mi apariencia, horas frente al espejo]
hair_pulling:
  name: Arrancarse el pelo
  noun: el impulso de arrancarse el pelo
  means: Impulso repetido de arrancarse el propio pelo.
  ask: ¿Se arranca el pelo?
  synonyms: [me arranco el cabello, se arranca las pestañas]
flashbacks:
  name: Reviviscencias
  common: Revivir un hecho traumático
  noun: los recuerdos que se reviven
  means: Revivir un hecho terrible como si ocurriera de nuevo.
  ask: ¿Revive un hecho aterrador como si volviera a ocurrir?
  synonyms: [flashbacks, recuerdos intrusivos, revivo el accidente]
trauma_avoidance:
  name: Evitación de recuerdos
  noun: la evitación de recuerdos
  means: Alejarse de todo lo que recuerde un hecho terrible.
  ask: ¿Evita lo que le recuerda un hecho aterrador?
  synonyms: [evita hablar de lo que pasó, evito todo lo que me lo recuerda]
hypervigilance:
  name: Hipervigilancia
  common: Sobresaltos y alerta constante
  noun: el estado de alerta constante
  means: Estar siempre pendiente del peligro y sobresaltarse con facilidad.
  ask: ¿Está siempre en guardia o se sobresalta con facilidad?
  synonyms: [hipervigilante, me sobresalto, siempre en guardia]
depersonalisation:
  name: Despersonalización
  common: Sensación de irrealidad
  noun: la sensación de irrealidad
  means: Sentir desconexión de uno mismo o del mundo.
  ask: ¿Se siente fuera de su cuerpo o como si las cosas no fueran reales?
  synonyms: [desrealización, nada parece real, me siento fuera de mi cuerpo, como en un sueño despierto, como si no fuera yo]
