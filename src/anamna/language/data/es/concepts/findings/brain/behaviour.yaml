hallucinations:
  name: Alucinaciones
  noun: las alucinaciones
  means: Ver, oír o sentir cosas que no existen.
  ask: ¿Ve u oye cosas que los demás no perciben?
  synonyms: [alucinando, alucina, psicótico, ve cosas que nadie ve, habla con gente que no está, habla con los muertos, está viendo visiones]
auditory_hallucinations:
  name: Alucinaciones auditivas
  common: Oír voces
  noun: las voces
  means: Oír voces o sonidos que los demás no oyen.
  ask: ¿Oye voces que los demás no oyen?
  synonyms: [oigo voces, oye voces, escucho voces, voces en mi cabeza, me hablan dentro de la cabeza, escucho susurros, oigo que me llaman, escucha gente que no está]
command_hallucinations:
  name: Alucinaciones de mando
  common: Voces que dan órdenes
  noun: las voces que dan órdenes
  means: Voces que le dicen a la persona que haga cosas.
  ask: ¿Las voces le dicen que haga cosas?
  synonyms: [las voces me ordenan, las voces me dicen que, alucinaciones imperativas]
visual_hallucinations:
  name: Alucinaciones visuales
  common: Ver cosas que no existen
  noun: las visiones
  means: Ver personas o cosas que no están.
  ask: ¿Ve cosas que no están ahí?
  synonyms: [veo cosas que no están, ve gente que no está, ve cosas que no existen, ve sombras que no están, ve animales en el cuarto, ve gente en el cuarto, ve muertos]
formication:
  name: Alucinaciones táctiles
  common: Sensación de bichos en la piel
  noun: la sensación de bichos en la piel
  means: Falsa sensación de insectos sobre la piel o debajo de ella.
  ask: ¿Siente que le caminan insectos sobre la piel o por debajo?
  synonyms: [formicación, siento bichos en la piel, bichos debajo de la piel]
delusions:
  name: Ideas delirantes
  common: Creencias falsas y fijas
  noun: las ideas delirantes
  means: Creencias firmes que son claramente falsas.
  ask: ¿Tiene creencias firmes que, según los demás, no pueden ser ciertas?
  synonyms: [ideación delirante, creencias extrañas, se cree Dios, cree que le leen la mente, cree que tiene un chip, cree que la tele le habla, perdió el contacto con la realidad, cree cosas que no son]
paranoia:
  name: Paranoia
  noun: la paranoia
  means: Creer sin motivo que otros quieren hacerle daño.
  ask: ¿Siente que le vigilan o que conspiran en su contra?
  synonyms: [paranoico, paranoide, cree que lo persiguen, delirio de persecución, siento que me vigilan, cree que lo quieren envenenar, cree que lo siguen, desconfía de todos, anda perseguido, cree que le roban, ideas de daño]
disorganised_thinking:
  name: Trastorno del pensamiento
  common: Habla desorganizada
  noun: el habla desorganizada
  means: Hablar saltando de un tema a otro, de forma difícil de seguir.
  ask: ¿A los demás les cuesta seguir lo que dice porque es desordenado?
  synonyms: [discurso desorganizado, pensamiento desorganizado, pensamiento disgregado]
flat_affect:
  name: Afecto aplanado
  means: Mostrar poca o ninguna emoción.
  synonyms: [aplanamiento afectivo, afecto plano, no muestra emociones]
catatonia:
  name: Catatonia
  means: Quedarse sin hablar ni moverse, o en posturas extrañas.
  synonyms: [catatónico, flexibilidad cérea]
social_withdrawal:
  name: Aislamiento social
  noun: el aislamiento
  means: Alejarse de los amigos y la familia.
  ask: ¿Se ha ido alejando de los demás?
  synonyms: [me aíslo, se ha aislado, retraído, no quiero ver a nadie, no sale de su cuarto, se aparta de todos, me alejé de mis amigos, no quiero convivir, no quiere hablar con nadie, se ha vuelto huraño]
self_neglect:
  name: Abandono personal
  noun: el descuido personal
  means: Dejar de asearse, comer o cuidar la casa.
  ask: ¿Ha dejado de asearse o de cuidarse?
  synonyms: [dejó de bañarse, mala higiene, desaliñado, no se quiere bañar, dejó de arreglarse, no se cambia de ropa, anda todo descuidado, abandono del aseo]
behaviour_change:
  name: Cambio de personalidad o conducta
  noun: el cambio de conducta
  means: Actuar de una forma que no es la habitual.
  ask: ¿Ha cambiado su personalidad o su conducta?
  synonyms: [cambio de personalidad, cambios de comportamiento, actúa raro, se comporta extraño, parece otra persona, le cambió el carácter, se porta muy raro, está irreconocible]
disinhibition:
  name: Desinhibición
  common: Conducta inapropiada
  noun: la conducta inapropiada
  means: Pérdida del tacto y del freno social.
  ask: ¿Ha empezado a decir o hacer cosas que otros consideran inapropiadas?
  synonyms: [desinhibido, comentarios inapropiados, dice groserías a cualquiera, perdió el pudor, se desnuda en público, hace comentarios fuera de lugar]
hyperorality:
  name: Hiperoralidad
  means: Antojo nuevo de dulces, o llevarse objetos a la boca.
  synonyms: [avidez por los dulces, antojo de dulces]
restlessness:
  name: Inquietud
  noun: la inquietud
  means: No poder quedarse en calma ni sin moverse.
  ask: ¿Se siente inquiet{o/a} o no puede dejar de moverse?
  synonyms: [inquieto, acatisia, intranquilo, desasosiego, no tengo sosiego, camina de un lado a otro, desinquieto]
agitation:
  name: Agitación
  noun: la agitación
  means: Estar muy fuera de sí, sin poder calmarse.
  ask: ¿Está muy alterad{o/a} y cuesta que se calme?
  synonyms: [agitación psicomotriz, muy alterado, fuera de sí, alebrestado, muy exaltado, como loco gritando]
aggression:
  name: Agresividad
  common: Arranques de ira
  noun: los arranques de ira
  means: Perder los estribos o atacar.
  ask: ¿Tiene arranques de ira o de violencia?
  synonyms: [agresivo, ataques de ira, explosiones de enojo, se pone violento, tira golpes, avienta cosas, le pega a los demás, heteroagresividad, se pone bravo y pega, peleonero, peleador, busca pleito]
hyperactivity:
  name: Hiperactividad
  noun: la hiperactividad
  means: Estar siempre en movimiento.
  ask: ¿Está siempre en movimiento y no puede permanecer sentad{o/a}?
  synonyms: [hiperactivo, no se queda sentado, no para quieto, hiperquinético]
disorganisation:
  name: Desorganización
  common: Perder cosas y no terminar tareas
  noun: la desorganización
  means: Dificultad de toda la vida para organizar y terminar tareas.
  ask: ¿Suele perder cosas, cometer descuidos o dejar tareas a medias?
  synonyms: [no termina las tareas, errores por descuido, despistado]
declining_performance:
  name: Bajo rendimiento escolar o laboral
  noun: la baja del rendimiento
  means: Rendir menos que antes en los estudios o el trabajo.
  ask: ¿Le va peor en los estudios o en el trabajo?
  synonyms: [bajo rendimiento escolar, malas notas, bajaron sus calificaciones, bajó sus notas, va mal en la escuela, le va mal en el colegio, está reprobando, no rindo en el trabajo, bajo rendimiento]
defiance:
  name: Conducta desafiante
  noun: la conducta desafiante
  means: Discutir a menudo con los adultos y negarse a obedecer.
  ask: ¿Discute a menudo con los adultos y se niega a seguir las reglas?
  synonyms: [desafiante, desobediente, discute con los adultos]
antisocial_behaviour:
  name: Conducta antisocial
  noun: la conducta antisocial
  means: Dañar a otros o violar la ley repetidamente.
  ask: ¿Ha tenido problemas a menudo por robos, peleas o crueldad?
  synonyms: [crueldad con los animales, provoca incendios, problemas con la ley, roba y miente, maltrata a los animales, se mete en peleas, problemas con la policía]
unstable_relationships:
  name: Relaciones inestables y miedo al abandono
  noun: las relaciones inestables
  means: Relaciones intensas y tormentosas, con temor al abandono.
  ask: ¿Sus relaciones son intensas y tormentosas, con mucho miedo al abandono?
  synonyms: [miedo al abandono, relaciones inestables]
social_communication_difficulty:
  name: Dificultad en la comunicación social
  noun: la dificultad para relacionarse
  means: Dificultad de toda la vida con el contacto visual, el juego compartido y entender a los demás.
  ask: ¿Siempre le ha costado mirar a los ojos y entender a los demás?
  synonyms: [no mira a los ojos, poco contacto visual, evita el contacto visual, no juega con otros niños, vive en su mundo, no voltea cuando lo llaman]
repetitive_behaviour:
  name: Conducta repetitiva e intereses restringidos
  noun: la conducta repetitiva
  means: Movimientos repetidos, rutinas fijas o intereses absorbentes.
  ask: ¿Tiene movimientos repetidos, rutinas fijas o intereses que le absorben por completo?
  synonyms: [aleteo de manos, alinea juguetes, estereotipias, pone los juguetes en fila, se mece solo, repite lo mismo todo el día, camina en círculos]
binge_eating:
  name: Atracones
  noun: los atracones
  means: Comer muchísimo de una vez, con sensación de perder el control.
  ask: ¿Tiene episodios en que come muchísimo y siente que pierde el control?
  synonyms: [como compulsivamente, comer sin control]
purging:
  name: Conductas de purga
  common: Provocarse el vómito o usar laxantes
  noun: las purgas
  means: Vomitar a propósito o usar laxantes para controlar el peso.
  ask: ¿Se provoca el vómito o usa laxantes para controlar el peso?
  synonyms: [me provoco el vómito, vómito autoinducido, laxantes para adelgazar]
knuckle_calluses:
  name: Signo de Russell
  means: Callos en los nudillos por provocarse el vómito.
  synonyms: [callos en los nudillos]
food_restriction:
  name: Restricción alimentaria
  common: Comer muy poco a propósito
  noun: la restricción de comida
  means: Limitar mucho la comida para bajar de peso.
  ask: ¿Limita mucho lo que come para bajar de peso?
  synonyms: [restringe calorías, deja de comer para adelgazar]
fear_of_weight_gain:
  name: Miedo a engordar
  noun: el miedo a engordar
  means: Terror a la gordura, o verse con sobrepeso pese a la delgadez.
  ask: ¿Tiene mucho miedo a subir de peso?
  synonyms: [miedo a subir de peso, se ve gorda, distorsión de la imagen corporal, terror a engordar, pánico a subir de peso]
excessive_exercise:
  name: Ejercicio compulsivo
  noun: el ejercicio compulsivo
  means: Sentir la obligación de hacer ejercicio para quemar lo comido.
  ask: ¿Siente la obligación de hacer ejercicio para quemar lo que come?
  synonyms: [ejercicio excesivo, se ejercita en exceso]
substance_craving:
  name: Ansia de consumo y pérdida de control
  common: No poder reducir el alcohol o las drogas
  noun: el ansia de consumir
  means: Fuerte necesidad de una sustancia, con intentos fallidos de dejarla.
  ask: ¿Siente ansias de alcohol, nicotina o alguna droga, o no logra reducir su consumo?
  synonyms: [adicto, adicción, no puedo dejar de consumir]
alcohol_craving:
  name: Pérdida de control con el alcohol
  noun: la necesidad de beber
  means: Necesitar alcohol y no poder limitarlo.
  ask: ¿Le es imposible dejar o limitar el alcohol?
  synonyms: [no puedo dejar de beber, no puedo dejar el alcohol, no puedo dejar el trago]
opioid_craving:
  name: Ansia de opioides
  noun: el ansia de opioides
  means: Necesitar heroína o analgésicos fuertes.
  ask: ¿Siente ansias de analgésicos opioides o de heroína?
  synonyms: [adicto a la heroína, adicto al tramadol, adicto a los analgésicos]
nicotine_craving:
  name: Ansia de nicotina
  noun: las ganas de fumar
  means: Necesitar fumar o vapear.
  ask: ¿Siente ansias de fumar o vapear?
  synonyms: [no puedo dejar de fumar, ansias de fumar]
withdrawal_symptoms:
  name: Síntomas de abstinencia
  noun: los síntomas de abstinencia
  means: Sentirse mal al dejar algo que se tomaba con regularidad.
  ask: ¿Esto empezó después de dejar o reducir el alcohol, una droga o un medicamento?
  synonyms: [síndrome de abstinencia, la malilla]
stopped_opioids:
  name: Síntomas al dejar los opioides
  noun: el malestar al dejar los opioides
  means: Sentirse mal tras la última dosis de heroína o de un analgésico fuerte.
  ask: ¿Esto empezó después de dejar la heroína o los analgésicos opioides?
  synonyms: [dejé la heroína, dejé el tramadol, dejé el fentanilo]
stopped_sedatives:
  name: Síntomas al dejar los sedantes
  noun: el malestar al dejar los sedantes
  means: Sentirse mal al dejar tranquilizantes o pastillas para dormir.
  ask: ¿Esto empezó después de dejar tranquilizantes o pastillas para dormir?
  synonyms: [dejé el clonazepam, se me acabó el alprazolam, suspendió las benzodiacepinas]
stopped_antidepressant:
  name: Síntomas al dejar un antidepresivo
  noun: el malestar al dejar el antidepresivo
  means: Sentirse mal al dejar u olvidar un antidepresivo.
  ask: ¿Esto empezó después de dejar u olvidar un antidepresivo?
  synonyms: [dejé el antidepresivo, se me acabó el antidepresivo, dejé la sertralina]
yawning:
  name: Bostezos frecuentes
  noun: los bostezos
  means: Bostezar una y otra vez.
  ask: ¿Bosteza a cada rato?
  synonyms: [bostezo, bostezando, bostezos, bostezadera]
gambling:
  name: Juego descontrolado
  noun: las apuestas sin control
  means: Seguir apostando a pesar del daño.
  ask: ¿Le es imposible dejar de apostar?
  synonyms: [no puedo dejar de apostar, adicto al juego, deudas de juego]
lanugo:
  name: Lanugo
  common: Vello fino y suave
  noun: el vello fino
  means: Vello suave y fino que crece en un cuerpo desnutrido.
  ask: ¿Le ha salido un vello fino y suave en la cara o el cuerpo?
  synonyms: [vello fino en el cuerpo]
goosebumps:
  name: Piloerección
  common: Piel de gallina
  noun: la piel de gallina
  means: El vello de la piel se eriza.
  ask: ¿Se le pone la piel de gallina a cada rato?
  synonyms: [piel chinita, piel erizada, carne de gallina]
need_for_admiration:
  name: Necesidad de admiración
  means: Sensación duradera de importar más que los demás, con necesidad de elogios.
  synonyms: [necesita ser admirado, se cree superior]
perfectionism:
  name: Perfeccionismo rígido
  means: Necesidad duradera de orden y control que interfiere con el trabajo y las relaciones.
  synonyms: [perfeccionista, perfeccionismo]
prefers_solitude:
  name: Preferencia de siempre por la soledad
  means: Haber preferido siempre la soledad, sin deseo de relaciones cercanas.
  synonyms: [prefiere estar solo, actividades solitarias]
magical_thinking:
  name: Pensamiento mágico
  means: Creer que los pensamientos, las señales o los rituales influyen en los hechos.
  synonyms: [cree en la telepatía, sexto sentido]
