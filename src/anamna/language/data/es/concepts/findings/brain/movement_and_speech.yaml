tremor:
  name: Temblor
  noun: el temblor
  means: Movimiento rítmico que no se puede controlar.
  ask: ¿Tiene un temblor que no puede controlar?
  synonyms: [temblando, tiemblo, tembloroso, temblorina, tembladera, tembleque, me tirita la mano]
hand_tremor:
  name: Temblor de manos
  noun: el temblor de manos
  means: Las manos tiemblan.
  ask: ¿Le tiemblan las manos?
  synonyms: [me tiemblan las manos, manos temblorosas, tengo mal pulso, pulso de maraquero, me bailan las manos]
resting_tremor:
  name: Temblor de reposo
  noun: el temblor en reposo
  means: Temblor que es peor con la extremidad relajada.
  ask: ¿El temblor es peor con la mano en reposo?
  synonyms: [tiembla en reposo, temblor de contar monedas]
action_tremor:
  name: Temblor de acción
  common: Temblor al usar las manos
  noun: el temblor al usar las manos
  means: Temblor que aparece al sostener o hacer algo.
  ask: ¿El temblor es peor al sostener una taza o al escribir?
  synonyms: [temblor postural, temblor al escribir, temblor cinético, derramo el café por el temblor, me tiembla la cuchara]
intention_tremor:
  name: Temblor intencional
  means: Temblor que crece al acercarse la mano a su objetivo.
  synonyms: [temblor de intención, temblor cerebeloso]
head_tremor:
  name: Temblor de cabeza o de voz
  noun: el temblor de la cabeza o la voz
  means: Cabeceo involuntario o voz temblorosa.
  ask: ¿Le tiembla la cabeza o la voz?
  synonyms: [me tiembla la cabeza, voz temblorosa, temblor cefálico]
tremor_eased_by_alcohol:
  name: Temblor que mejora con alcohol
  noun: el temblor que mejora con alcohol
  means: Temblor que se calma tras una copa.
  ask: ¿El temblor mejora después de una bebida alcohólica?
  synonyms: [mejora con el alcohol, se calma con una copa]
bradykinesia:
  name: Bradicinesia
  common: Movimientos lentos
  noun: la lentitud de movimientos
  means: Movimientos que se han vuelto lentos y pequeños.
  ask: ¿Sus movimientos se han vuelto lentos?
  synonyms: [lentitud de movimientos, se mueve lento, bradiquinesia, se ha vuelto muy lento, todo lo hace lento, enlentecido, lentitud para moverse]
masked_face:
  name: Hipomimia
  common: Cara inexpresiva
  noun: la falta de expresión en la cara
  means: La cara se mueve y parpadea menos que antes.
  ask: ¿Su cara se ha vuelto menos expresiva?
  synonyms: [cara de máscara, facies inexpresiva]
micrographia:
  name: Micrografía
  common: Letra más pequeña
  noun: la letra más pequeña
  means: Letra que se ha vuelto pequeña y apretada.
  ask: ¿Su letra se ha vuelto más pequeña?
  synonyms: [escribe cada vez más pequeño, letra más chica]
soft_voice:
  name: Hipofonía
  common: Voz baja y monótona
  noun: la voz baja y monótona
  means: Voz que se ha vuelto baja y sin entonación.
  ask: ¿Su voz se ha vuelto baja y monótona?
  synonyms: [voz monótona, habla más bajito, voz apagada y plana, habla muy bajito]
rigidity:
  name: Rigidez muscular
  common: Músculos rígidos
  noun: la rigidez muscular
  means: Músculos que siguen tensos y se resisten al movimiento.
  ask: ¿Tiene las extremidades rígidas y difíciles de doblar?
  synonyms: [rigidez en tubo de plomo, cuerpo rígido, hipertonía]
cogwheel_rigidity:
  name: Rigidez en rueda dentada
  means: Resistencia a saltos al mover una extremidad.
  synonyms: [rueda dentada]
spasticity:
  name: Espasticidad
  means: Músculos tensos por daño del cerebro o la médula espinal.
  synonyms: [espástico, marcha espástica]
involuntary_movements:
  name: Movimientos involuntarios
  noun: los movimientos involuntarios
  means: Movimientos que ocurren sin querer.
  ask: ¿Hace movimientos que no puede controlar?
  synonyms: [discinesia, movimientos anormales, se le mueve solo el brazo, movimientos que no controla, hace muecas sin querer]
chorea:
  name: Movimientos coreicos
  common: Movimientos bruscos, como de baile
  noun: los movimientos como de baile
  means: Movimientos inquietos que saltan de una parte del cuerpo a otra.
  ask: ¿Tiene movimientos inquietos, como de baile, que no puede detener?
  synonyms: [coreoatetosis, baile de san vito]
tics:
  name: Tics
  noun: los tics
  means: Movimientos bruscos y repetidos, como parpadear o encoger los hombros.
  ask: ¿Parpadea, encoge los hombros o tiene otros tics repetidos?
  synonyms: [tic nervioso, tics motores]
vocal_tics:
  name: Tics vocales
  noun: los tics vocales
  means: Sonidos o palabras bruscos y repetidos.
  ask: ¿Hace sonidos o dice palabras sin querer?
  synonyms: [tics fónicos, coprolalia]
dystonia:
  name: Distonía
  common: Espasmos que tuercen el cuerpo
  noun: los espasmos que tuercen el cuerpo
  means: Los músculos dejan una parte del cuerpo torcida y fija.
  ask: ¿Tiene espasmos que le dejan el cuello, la cara o las extremidades torcidos y fijos?
  synonyms: [postura distónica, crisis oculógira]
orofacial_dyskinesia:
  name: Discinesia orofacial
  common: Movimientos de boca y lengua
  noun: los movimientos de boca y lengua
  means: Masticar, fruncir los labios o mover la lengua sin parar.
  ask: ¿La boca o la lengua se le mueven solas?
  synonyms: [saca la lengua sin querer, movimientos bucolinguales]
restless_legs:
  name: Necesidad de mover las piernas
  common: Piernas inquietas
  noun: la inquietud en las piernas
  means: Necesidad molesta de mover las piernas en reposo.
  ask: ¿Siente la necesidad de mover las piernas cuando descansa?
  synonyms: [no puedo dejar las piernas quietas, ansiedad en las piernas, inquietud en las piernas, desesperación en las piernas, necesito mover las piernas, piernas intranquilas]
unsteady_gait:
  name: Marcha inestable
  common: Falta de equilibrio
  noun: la falta de equilibrio
  means: Inestabilidad al estar de pie o caminar.
  ask: ¿Pierde el equilibrio al estar de pie o caminar?
  synonyms: [pierdo el equilibrio, pérdida de equilibrio, inestabilidad al caminar, me voy de lado, desequilibrio, problemas de equilibrio, trastabillo, camino chueco, me bamboleo, me ladeo al caminar, me agarro de las paredes, lateropulsión, camina tembeleque, piso en falso]
ataxia:
  name: Ataxia
  common: Caminar tambaleándose
  noun: el tambaleo al caminar
  means: Caminar con las piernas separadas y dando tumbos, como en una borrachera.
  ask: ¿Se tambalea al caminar, como si hubiera bebido?
  synonyms: [marcha atáxica, camina como borracho, se tambalea]
shuffling_gait:
  name: Marcha a pasos cortos
  common: Arrastrar los pies
  noun: la marcha arrastrando los pies
  means: Caminar con pasos cortos que apenas dejan el suelo.
  ask: ¿Camina a pasos cortos, arrastrando los pies?
  synonyms: [arrastra los pies, marcha festinante, pasitos cortos]
magnetic_gait:
  name: Marcha magnética
  means: Caminar como si los pies estuvieran pegados al suelo.
  synonyms: [pies pegados al suelo, pies pegados al piso]
incoordination:
  name: Incoordinación
  common: Torpeza
  noun: la torpeza
  means: Movimientos que no aciertan.
  ask: ¿Se ha vuelto torpe o le falla la coordinación?
  synonyms: [torpe, falta de coordinación, dismetría, descoordinado, no atino a agarrar, choco con todo, se me resbalan las cosas de las manos]
recurrent_falls:
  name: Caídas recurrentes
  common: Caídas repetidas
  noun: las caídas repetidas
  means: Caerse una y otra vez.
  ask: ¿Se ha estado cayendo repetidamente?
  synonyms: [caídas frecuentes, se cae a cada rato, se cae mucho, se vive cayendo, se cae seguido, lleva varias caídas, síndrome de caídas]
high_arches:
  name: Pie cavo
  common: Pies con mucho arco
  noun: el arco alto de los pies
  means: Pies con un arco más alto de lo normal.
  ask: ¿Tiene el arco de los pies muy alto?
  synonyms: [arco plantar alto, pies muy arqueados]
speech_difficulty:
  name: Alteración del habla
  common: Dificultad para hablar
  noun: la dificultad para hablar
  means: Dificultad reciente para decir las palabras o hacerse entender.
  ask: ¿Tiene una dificultad nueva para hablar?
  synonyms: [no puede hablar, no puedo hablar bien, le cuesta hablar, habla raro, problemas para hablar, no se le entiende, dejó de hablar, perdió el habla, no le salen las palabras, no puede articular, habla con trabajo]
slurred_speech:
  name: Disartria
  common: Habla arrastrada
  noun: el habla arrastrada
  means: Las palabras salen pastosas o poco claras.
  ask: ¿Arrastra las palabras al hablar?
  synonyms: [arrastra las palabras, habla como borracho, se le traba la lengua, lengua trabada, habla enredado, habla pastosa, habla traposa, no articula bien, disártrico, lengua de trapo, habla con la lengua pesada, habla balbuceando, habla como ebrio, habla estropajoso]
aphasia:
  name: Afasia
  common: Palabras revueltas o perdidas
  noun: la dificultad con el lenguaje
  means: Pérdida de la capacidad de producir o entender el lenguaje.
  ask: ¿Se le revuelven las palabras o no entiende lo que le dicen?
  synonyms: [afásico, disfasia, no entiende lo que le digo, cambia las palabras, mezcla las palabras, dice palabras sin sentido]
word_finding_difficulty:
  name: Dificultad para encontrar palabras
  noun: la dificultad para encontrar palabras
  means: No lograr recordar a menudo palabras comunes.
  ask: ¿Le cuesta a menudo encontrar palabras comunes?
  synonyms: [anomia, no encuentro las palabras, se me olvidan las palabras]
stammer:
  name: Tartamudez
  noun: la tartamudez
  means: Repetir sonidos o atascarse en ellos.
  ask: ¿Tartamudea?
  synonyms: [tartamudea, tartamudeo, gaguea]
neglect_of_one_side:
  name: Heminegligencia
  means: Ignorar un lado del cuerpo o del entorno.
  synonyms: [negligencia espacial, ignora el lado izquierdo]
memory_loss:
  name: Deterioro de la memoria
  common: Problemas de memoria
  noun: los problemas de memoria
  means: Olvidar más de lo habitual.
  ask: ¿Tiene problemas de memoria?
  synonyms: [pérdida de memoria, olvidos, olvidadizo, se me olvidan las cosas, se le olvida todo, mala memoria, me falla la memoria, desmemoriado, se me va la onda, se me borran las cosas, no me acuerdo de las cosas, se me va el avión, no retengo las cosas]
short_term_memory_loss:
  name: Pérdida de memoria reciente
  common: Olvidar hechos recientes
  noun: el olvido de hechos recientes
  means: Se olvidan las conversaciones y hechos recientes, pero no los antiguos.
  ask: ¿Olvida hechos recientes o repite las mismas preguntas?
  synonyms: [repite las mismas preguntas, pregunta lo mismo, pérdida de memoria a corto plazo, no recuerda qué comió, olvida lo que acaba de hacer, deja la estufa prendida, repite las mismas historias]
amnesia:
  name: Amnesia
  common: Una laguna en la memoria
  noun: la laguna en la memoria
  means: Un periodo de tiempo que no se puede recordar.
  ask: ¿Hay un periodo de tiempo que no logra recordar?
  synonyms: [lagunas mentales, no recuerda lo que pasó, no me acuerdo de lo que pasó]
confabulation:
  name: Confabulación
  means: Llenar los vacíos de memoria con hechos inventados, sin intención de mentir.
  synonyms: [fabulación, inventa recuerdos]
getting_lost:
  name: Perderse en lugares conocidos
  noun: la desorientación en lugares conocidos
  means: Perder el camino en rutas bien conocidas.
  ask: ¿Se ha perdido en lugares conocidos?
  synonyms: [se pierde en la calle, no supo volver a casa, se pierde en el barrio]
loss_of_daily_skills:
  name: Deterioro funcional
  common: Dificultad con las tareas diarias
  noun: la dificultad con las tareas diarias
  means: Ya no poder manejar el dinero, cocinar, asearse o vestirse.
  ask: ¿Ahora necesita ayuda para pagar cuentas, cocinar o vestirse?
  synonyms: [ya no se vale por sí mismo, no puede manejar su dinero, necesita ayuda para vestirse, ya no sabe vestirse, ya no puede cocinar sola, ya no maneja su dinero, hay que ayudarle en todo]
stepwise_decline:
  name: Deterioro escalonado
  noun: el deterioro escalonado
  means: El pensamiento empeora a saltos, con periodos estables entre ellos.
  ask: ¿Su memoria ha empeorado a saltos repentinos?
  synonyms: [deterioro en escalones, progresión escalonada]
rapid_cognitive_decline:
  name: Demencia rápidamente progresiva
  means: El pensamiento se deteriora en semanas o pocos meses.
  synonyms: [deterioro cognitivo rápido]
poor_concentration:
  name: Falta de concentración
  noun: la falta de concentración
  means: Dificultad para mantener la atención.
  ask: ¿Le cuesta concentrarse?
  synonyms: [no me puedo concentrar, no puedo concentrarme, me cuesta concentrarme, dificultad para concentrarse, niebla mental, desconcentrado, distraído, disperso, no pongo atención, no me rinde la cabeza, se me va el hilo, mente nublada, cabeza embotada, ando en la luna, hipoprosexia]
myotonia:
  name: Miotonía
  common: La mano tarda en soltar
  noun: la dificultad para soltar la mano
  means: Un músculo tarda en relajarse después de usarlo.
  ask: ¿Le cuesta soltar algo después de agarrarlo?
  synonyms: [fenómeno miotónico, me cuesta abrir la mano después de apretar]
