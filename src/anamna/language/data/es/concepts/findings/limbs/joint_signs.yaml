joint_swelling:
  name: Hinchazón articular
  common: Articulación hinchada
  noun: la hinchazón de la articulación
  means: Una articulación abultada o más grande de lo habitual.
  ask: ¿Tiene hinchada alguna articulación?
  synonyms: [articulaciones inflamadas, derrame articular, sinovitis, coyunturas hinchadas]
knee_swelling:
  name: Hinchazón de rodilla
  common: Rodilla hinchada
  noun: la hinchazón de la rodilla
  means: Una rodilla abultada o llena de líquido.
  ask: ¿Tiene la rodilla hinchada?
  synonyms: [rodilla inflamada, líquido en la rodilla, derrame en la rodilla, agua en la rodilla]
kneecap_swelling:
  name: Tumefacción prerrotuliana
  common: Hinchazón blanda sobre la rótula
  noun: la hinchazón sobre la rótula
  means: Una hinchazón blanda encima de la rótula.
  ask: ¿Tiene una hinchazón blanda justo encima de la rótula?
  synonyms: [bolsa de líquido sobre la rótula]
lump_behind_knee:
  name: Masa poplítea
  common: Bulto detrás de la rodilla
  noun: el bulto detrás de la rodilla
  means: Un bulto en el hueco posterior de la rodilla.
  ask: ¿Tiene un bulto detrás de la rodilla?
  synonyms: [bola detrás de la rodilla, bulto en la corva]
wrist_swelling:
  name: Hinchazón de muñeca
  common: Muñeca hinchada
  noun: la hinchazón de la muñeca
  means: Una muñeca abultada.
  ask: ¿Tiene la muñeca hinchada?
  synonyms: [muñeca inflamada]
elbow_swelling:
  name: Hinchazón de codo
  common: Codo hinchado
  noun: la hinchazón del codo
  means: Un codo abultado.
  ask: ¿Tiene el codo hinchado?
  synonyms: [codo inflamado]
elbow_tip_swelling:
  name: Tumefacción olecraneana
  common: Hinchazón blanda en la punta del codo
  noun: la hinchazón en la punta del codo
  means: Una hinchazón blanda, como un huevo, en la punta del codo.
  ask: ¿Tiene una hinchazón blanda en la punta del codo?
  synonyms: [bola en el codo, bolsa de líquido en el codo]
shoulder_swelling:
  name: Hinchazón de hombro
  common: Hombro hinchado
  noun: la hinchazón del hombro
  means: Un hombro abultado.
  ask: ¿Tiene el hombro hinchado?
  synonyms: [hombro inflamado]
finger_joint_swelling:
  name: Hinchazón de las articulaciones de los dedos
  common: Nudillos hinchados
  noun: la hinchazón de los nudillos
  means: Hinchazón blanda de los nudillos o las articulaciones de los dedos.
  ask: ¿Tiene hinchados los nudillos o las articulaciones de los dedos?
  synonyms: [nudillos inflamados, sinovitis metacarpofalángica]
toe_swelling:
  name: Hinchazón de un dedo del pie
  noun: la hinchazón del dedo del pie
  means: Un dedo del pie abultado.
  ask: ¿Tiene hinchado algún dedo del pie?
  synonyms: [dedo del pie hinchado, dedo gordo del pie hinchado]
hand_swelling:
  name: Hinchazón de mano
  common: Mano hinchada
  noun: la hinchazón de la mano
  means: Una mano abultada.
  ask: ¿Tiene la mano hinchada?
  synonyms: [manos inflamadas, edema de manos]
finger_swelling:
  name: Hinchazón de los dedos de la mano
  common: Dedos hinchados
  noun: la hinchazón de los dedos
  means: Uno o más dedos de la mano abultados.
  ask: ¿Tiene hinchado algún dedo de la mano?
  synonyms: [dedo inflamado, me aprietan los anillos]
dactylitis:
  name: Dactilitis
  common: Dedo como una salchicha
  noun: el dedo hinchado como una salchicha
  means: Un dedo hinchado en toda su longitud.
  ask: ¿Tiene un dedo entero hinchado como una salchicha?
  synonyms: [dedo en salchicha]
arm_swelling:
  name: Hinchazón de brazo
  common: Brazo hinchado
  noun: la hinchazón del brazo
  means: Un brazo abultado o más grande que el otro.
  ask: ¿Tiene el brazo hinchado?
  synonyms: [brazo inflamado, edema del brazo]
tense_limb_swelling:
  name: Hinchazón a tensión de una extremidad
  common: Extremidad hinchada, tensa y dura
  noun: la hinchazón tensa
  means: Una extremidad tan hinchada que el músculo se siente duro.
  ask: ¿La extremidad hinchada se siente tensa y dura como una piedra?
  synonyms: [compartimento a tensión, pierna dura como piedra, brazo duro como piedra]
bone_lump:
  name: Masa ósea
  common: Bulto duro en un hueso
  noun: el bulto en el hueso
  means: Un bulto duro y fijo que sale de un hueso.
  ask: ¿Tiene un bulto duro que parece parte de un hueso?
  synonyms: [bulto en el hueso, sobrehueso]
wrist_lump:
  name: Bulto en la muñeca
  noun: el bulto en la muñeca
  means: Un bulto liso y redondo en la muñeca.
  ask: ¿Tiene un bulto en la muñeca?
  synonyms: [bolita en la muñeca, bola en la muñeca]
joint_redness:
  name: Eritema articular
  common: Articulación roja
  noun: el enrojecimiento de la articulación
  means: Piel roja sobre una articulación.
  ask: ¿Está roja la piel sobre la articulación?
  synonyms: [articulación enrojecida, rodilla roja]
joint_warmth:
  name: Calor articular
  common: Articulación caliente
  noun: el calor en la articulación
  means: Una articulación más caliente que la piel de alrededor.
  ask: ¿La articulación se siente caliente al tocarla?
  synonyms: [rodilla caliente, tobillo caliente]
joint_stiffness:
  name: Rigidez articular
  noun: la rigidez de las articulaciones
  means: Articulaciones tiesas y lentas para moverse.
  ask: ¿Siente rígida alguna articulación?
  synonyms: [articulaciones tiesas, articulaciones rígidas, coyunturas duras, articulaciones duras]
morning_stiffness:
  name: Rigidez matutina
  noun: la rigidez por la mañana
  means: Rigidez al levantarse.
  ask: ¿Siente rigidez al levantarse por la mañana?
  synonyms: [rigidez matinal, amanezco tieso, rigidez por la mañana, amanezco entumido, amanezco engarrotado, amanezco trabado, me cuesta arrancar en la mañana]
prolonged_morning_stiffness:
  name: Rigidez matutina prolongada
  common: Rigidez por la mañana de más de media hora
  noun: la rigidez matutina prolongada
  means: Rigidez al levantarse que tarda más de media hora en ceder.
  ask: ¿La rigidez de la mañana dura más de media hora?
  synonyms: [rigidez matutina de más de una hora, rigidez matinal prolongada]
brief_stiffness:
  name: Rigidez breve tras el reposo
  noun: la rigidez breve
  means: Rigidez tras el reposo que pasa en menos de media hora.
  ask: ¿La rigidez se le pasa en menos de media hora al moverse?
  synonyms: [rigidez de pocos minutos]
hand_stiffness:
  name: Rigidez de manos
  noun: la rigidez de las manos
  means: Dedos difíciles de doblar.
  ask: ¿Tiene rígidas las manos o los dedos?
  synonyms: [manos tiesas, dedos tiesos, no puedo cerrar el puño]
shoulder_stiffness:
  name: Rigidez de hombro
  noun: la rigidez del hombro
  means: Un hombro tieso que no se mueve del todo.
  ask: ¿Tiene el hombro rígido?
  synonyms: [hombro tieso, no alcanzo la espalda con la mano]
loss_of_shoulder_rotation:
  name: Pérdida de movilidad pasiva del hombro
  common: El hombro no se mueve ni con ayuda
  noun: el bloqueo del hombro
  means: El hombro sigue trabado aunque otra persona mueva el brazo.
  ask: ¿El hombro sigue trabado aunque otra persona intente moverlo?
  synonyms: [rotación externa limitada]
hip_stiffness:
  name: Rigidez de cadera
  noun: la rigidez de la cadera
  means: Una cadera que no se dobla ni gira del todo.
  ask: ¿Tiene la cadera rígida?
  synonyms: [cadera tiesa, rotación interna limitada]
knee_stiffness:
  name: Rigidez de rodilla
  noun: la rigidez de la rodilla
  means: Una rodilla tiesa y difícil de doblar.
  ask: ¿Tiene la rodilla rígida?
  synonyms: [rodilla tiesa, no puedo doblar la rodilla]
back_stiffness:
  name: Rigidez de espalda
  noun: la rigidez de la espalda
  means: Una espalda tiesa y difícil de doblar.
  ask: ¿Tiene la espalda rígida?
  synonyms: [espalda tiesa, rigidez lumbar]
limited_joint_movement:
  name: Movilidad articular limitada
  common: No puede mover del todo una articulación
  noun: la limitación del movimiento
  means: Una articulación no se dobla o estira tanto como antes.
  ask: ¿Hay alguna articulación que no pueda doblar o estirar del todo?
  synonyms: [rango de movimiento limitado, arcos de movilidad limitados, limitación funcional, no tengo el rango de movimiento, perdí movilidad, no me da para doblar, impotencia funcional]
cannot_raise_arm:
  name: Incapacidad para elevar el brazo
  common: No puede levantar el brazo
  noun: la dificultad para levantar el brazo
  means: El brazo no se puede subir desde el hombro.
  ask: ¿Le resulta imposible levantar el brazo por encima del hombro?
  synonyms: [no puedo subir el brazo, no puedo alzar el brazo, no alcanzo a abrocharme el brasier, no me sube el brazo]
not_using_limb:
  name: Rechazo a usar una extremidad
  common: No quiere usar un brazo o una pierna
  noun: el rechazo a mover la extremidad
  means: Mantiene quieto un brazo o una pierna porque moverlo duele.
  ask: ¿Mantiene quieto un brazo o una pierna y evita usarlo?
  synonyms: [no quiere mover el brazo, no usa el brazo, no quiere mover la pierna, deja el brazo colgando, no quiere apoyar la piernita]
joint_clicking:
  name: Chasquido articular
  noun: los chasquidos de la articulación
  means: Un chasquido al mover una articulación.
  ask: ¿La articulación hace un chasquido al moverla?
  synonyms: [me truena la rodilla, me truenan las articulaciones]
joint_grinding:
  name: Crepitación articular
  common: Crujido en una articulación
  noun: el crujido de la articulación
  means: Sensación o ruido de roce al mover una articulación.
  ask: ¿La articulación cruje o roza al moverla?
  synonyms: [me cruje la rodilla, me rechinan las rodillas]
knee_locking:
  name: Bloqueo de rodilla
  noun: el bloqueo de la rodilla
  means: La rodilla se traba y no se estira.
  ask: ¿Se le traba la rodilla y no puede estirarla?
  synonyms: [se me traba la rodilla, rodilla bloqueada]
joint_giving_way:
  name: Inestabilidad articular
  common: La articulación falla
  noun: la inestabilidad de la articulación
  means: Una articulación cede o parece que se va a salir.
  ask: ¿La articulación le falla o se le vence?
  synonyms: [me falla la rodilla, se me va la rodilla, rodilla inestable, se me vence la rodilla, se me afloja la rodilla, me falsea la rodilla, se me dobla sola la rodilla]
knee_laxity:
  name: Laxitud anterior de la rodilla
  means: La tibia se desliza demasiado hacia adelante al examinar la rodilla.
  synonyms: [lachman positivo, cajón anterior positivo]
finger_locking:
  name: Bloqueo del dedo
  common: Dedo que se traba
  noun: el dedo que se traba
  means: Un dedo se queda doblado y luego se estira de golpe.
  ask: ¿Se le traba un dedo al doblarlo y luego se estira de golpe?
  synonyms: [se me traba el dedo, se me engancha el dedo]
finger_contracture:
  name: Contractura de los dedos
  common: Dedos que se encogen hacia la palma
  noun: el encogimiento de los dedos
  means: Dedos que se van doblando hasta no poder extenderse.
  ask: ¿Algún dedo se le va encogiendo poco a poco hacia la palma?
  synonyms: [dedos encogidos, no puedo estirar el dedo]
palm_cord:
  name: Cuerda o nódulo palmar
  common: Bulto o cordón en la palma
  noun: el bulto en la palma
  means: Un bulto o banda firme bajo la piel de la palma.
  ask: ¿Tiene un bulto o cordón firme en la palma?
  synonyms: [nódulo palmar, cordón en la palma]
drooping_fingertip:
  name: Punta del dedo caída
  noun: la punta del dedo caída
  means: La punta de un dedo cuelga y no se puede estirar.
  ask: ¿Tiene caída la punta de un dedo y no puede estirarla?
  synonyms: [no puedo estirar la punta del dedo]
joint_deformity:
  name: Deformidad articular
  common: Articulaciones deformadas
  noun: la deformidad de las articulaciones
  means: Articulaciones que han cambiado de forma poco a poco.
  ask: ¿Se le ha ido torciendo o deformando alguna articulación?
  synonyms: [dedos torcidos, dedos deformes, dedos chuecos]
bony_finger_nodes:
  name: Nódulos óseos de los dedos
  common: Dedos nudosos
  noun: los nódulos de los dedos
  means: Bultos duros en las articulaciones pequeñas de los dedos.
  ask: ¿Tiene bultos duros en las articulaciones de los dedos?
  synonyms: [nódulos de heberden, nódulos de bouchard]
ulnar_drift:
  name: Desviación cubital
  common: Dedos desviados hacia un lado
  means: Los dedos se inclinan hacia el meñique o en zigzag.
  synonyms: [dedos en ráfaga, cuello de cisne]
big_toe_bump:
  name: Desviación del dedo gordo
  common: Bulto en la base del dedo gordo
  noun: el bulto en la base del dedo gordo
  means: Un bulto de hueso donde el dedo gordo se inclina hacia los demás.
  ask: ¿Tiene un bulto de hueso en la base del dedo gordo del pie?
  synonyms: [dedo gordo desviado, dedo gordo torcido]
flat_arches:
  name: Arcos planos
  noun: los arcos planos
  means: Toda la planta toca el suelo al estar de pie.
  ask: ¿Los arcos de sus pies quedan planos al estar de pie?
  synonyms: [arco vencido, arcos caídos]
tophi:
  name: Tofos
  common: Bultos como de tiza junto a las articulaciones
  noun: los bultos blancos
  means: Bultos blancos y firmes bajo la piel de dedos, codos u orejas.
  ask: ¿Tiene bultos blancos, como de tiza, cerca de una articulación o en una oreja?
  synonyms: [tofos gotosos]
rheumatoid_nodules:
  name: Nódulos en puntos de presión
  common: Bultos firmes junto a codos o nudillos
  noun: los bultos junto a codos o nudillos
  means: Bultos firmes e indoloros bajo la piel, sobre salientes de hueso.
  ask: ¿Tiene bultos firmes que no duelen cerca de los codos o los nudillos?
  synonyms: [nódulos reumatoides]
hypermobile_joints:
  name: Hipermovilidad articular
  common: Articulaciones muy flexibles
  noun: la flexibilidad excesiva
  means: Articulaciones que se doblan mucho más de lo común.
  ask: ¿Sus articulaciones se doblan mucho más que las de otras personas?
  synonyms: [hiperlaxitud, hiperlaxo]
stretchy_skin:
  name: Hiperextensibilidad cutánea
  common: Piel muy elástica
  noun: la piel muy elástica
  means: Piel suave que se estira mucho y deja cicatrices finas.
  ask: ¿Su piel se estira más de lo normal?
  synonyms: [piel hiperelástica]
spinal_curve:
  name: Curvatura lateral de la columna
  noun: la curvatura de la columna
  means: Una columna que se desvía a un lado y desnivela hombros o cintura.
  ask: ¿La espalda se ve curvada hacia un lado, o los hombros desnivelados?
  synonyms: [columna desviada, columna torcida, un hombro más alto]
stooped_back:
  name: Cifosis
  common: Espalda encorvada
  noun: la espalda encorvada
  means: La parte alta de la espalda se curva hacia adelante más de lo normal.
  ask: ¿Se le ha encorvado la parte alta de la espalda?
  synonyms: [joroba, encorvado, jorobado, se está encorvando]
bowed_legs:
  name: Piernas arqueadas
  noun: las piernas arqueadas
  means: Piernas que se curvan hacia afuera.
  ask: ¿Tiene las piernas arqueadas?
  synonyms: [genu varo, piernas en paréntesis]
enlarging_skull:
  name: Crecimiento del cráneo en un adulto
  common: Los sombreros ya no le quedan
  noun: el crecimiento de la cabeza
  means: La cabeza ha crecido en la edad adulta.
  ask: ¿Ha aumentado su talla de sombrero?
  synonyms: [ya no me queda el sombrero]
fragile_bones:
  name: Fracturas por fragilidad
  common: Huesos que se rompen fácilmente
  noun: la fragilidad de los huesos
  means: Los huesos se rompen con un golpe leve o sin golpe.
  ask: ¿Se ha roto algún hueso con un golpe leve?
  synonyms: [fractura patológica, huesos frágiles]
limp:
  name: Cojera
  noun: la cojera
  means: Caminar de forma desigual para no cargar una pierna.
  ask: ¿Cojea al caminar?
  synonyms: [cojeo, cojea, renguea, renquea, camina cojo, marcha antiálgica, rengo, anda chueco al caminar, marcha claudicante, patojea]
cannot_bear_weight:
  name: Incapacidad para apoyar
  common: No puede apoyar la pierna
  noun: la imposibilidad de apoyar la pierna
  means: No poder pararse ni dar cuatro pasos sobre una pierna dolorida.
  ask: ¿Le resulta imposible apoyar el peso en la pierna?
  synonyms: [no puedo apoyar el pie, no puedo pisar, no puedo apoyar, no puedo afirmar el pie, no puedo asentar el pie, no puede poner peso, no quiere apoyar la pierna, no puedo poner el pie en el piso, no puedo dar un paso, no aguanto mi peso en la pierna, me cuesta apoyar el peso, no tolera el apoyo, no puedo plantar el pie]
leg_turned_out:
  name: Pierna en rotación externa
  common: Pierna girada hacia afuera
  noun: la pierna girada hacia afuera
  means: Una pierna queda girada hacia afuera y puede verse más corta.
  ask: ¿Una pierna se ve más corta o queda girada hacia afuera?
  synonyms: [acortamiento y rotación externa, pierna más corta y girada]
cannot_tiptoe:
  name: Pérdida del impulso del pie
  common: No puede ponerse de puntillas
  noun: la imposibilidad de ponerse de puntillas
  means: No poder impulsarse ni pararse en la punta de un pie.
  ask: ¿Le resulta imposible ponerse de puntillas con ese pie?
  synonyms: [no puedo pararme de puntitas, thompson positivo]
muscle_bulge:
  name: Músculo retraído
  common: Músculo hecho una bola
  noun: el músculo hecho una bola
  means: Un músculo roto se ha enrollado como una bola.
  ask: ¿El músculo se le ha hecho una bola?
  synonyms: [signo de popeye]
raynaud_phenomenon:
  name: Fenómeno de Raynaud
  common: Dedos blancos o azules con el frío
  noun: el cambio de color de los dedos
  means: Los dedos se ponen blancos, luego azules y rojos, con el frío.
  ask: ¿Los dedos se le ponen blancos o azules con el frío?
  synonyms: [raynaud, dedos blancos con el frío, dedos morados con el frío]
fingertip_ulcers:
  name: Úlceras digitales
  common: Llagas en las yemas de los dedos
  noun: las llagas en las yemas
  means: Llaguitas u hoyitos que tardan en sanar en la punta de los dedos.
  ask: ¿Tiene llagas u hoyitos en las yemas de los dedos?
  synonyms: [úlceras en los pulpejos]
calcinosis:
  name: Calcinosis
  common: Bultos duros de calcio en la piel
  means: Bultitos como piedras bajo la piel.
  synonyms: [calcinosis cutánea]
limb_colour_temperature_change:
  name: Cambios vasomotores en una extremidad
  common: La extremidad dolorida cambia de color y temperatura
  noun: los cambios de color y temperatura
  means: Una extremidad dolorida se pone moteada, sudorosa, caliente o fría frente a la otra.
  ask: ¿La extremidad dolorida cambia de color, de temperatura o de sudoración?
  synonyms: [cambios vasomotores, cambios sudomotores]
leg_swelling:
  name: Hinchazón de pierna
  common: Pierna hinchada
  noun: la hinchazón de la pierna
  means: Una pierna abultada o más grande de lo habitual.
  ask: ¿Tiene hinchada alguna pierna?
  synonyms: [piernas inflamadas, se me hinchan las piernas]
calf_swelling:
  name: Hinchazón de pantorrilla
  common: Una pantorrilla o pierna hinchada
  noun: la hinchazón de la pantorrilla
  means: Una pantorrilla o pierna es más grande que la otra.
  ask: ¿Tiene una pantorrilla o una pierna más gruesa que la otra?
  synonyms: [pantorrilla hinchada, pantorrilla inflamada, una sola pierna hinchada, una pierna más hinchada que la otra, una pierna más gorda que la otra, edema unilateral, gemelo hinchado, chamorro hinchado]
ankle_swelling:
  name: Hinchazón de tobillo
  common: Tobillo hinchado
  noun: la hinchazón del tobillo
  means: Un tobillo abultado.
  ask: ¿Tiene el tobillo hinchado?
  synonyms: [tobillo inflamado, se me hinchó el tobillo]
foot_swelling:
  name: Hinchazón de pie
  common: Pie hinchado
  noun: la hinchazón del pie
  means: Un pie abultado.
  ask: ¿Tiene el pie hinchado?
  synonyms: [pies inflamados]
unstable_infant_hip:
  name: Cadera inestable del lactante
  means: La cadera del bebé entra y sale de su sitio al examinarla.
  synonyms: [ortolani positivo, barlow positivo]
uneven_leg_creases:
  name: Pliegues asimétricos de los muslos
  common: Pliegues o piernas desiguales
  noun: los pliegues desiguales
  means: Los pliegues o el largo de las piernas del bebé no coinciden.
  ask: ¿Los pliegues de los muslos se ven desiguales, o una pierna más corta?
  synonyms: [asimetría de pliegues]
blue_sclerae:
  name: Escleróticas azules
  common: Blanco de los ojos azulado
  noun: el tono azulado de los ojos
  means: El blanco de los ojos tiene un tono azul o gris.
  ask: ¿El blanco de los ojos se le ve azulado?
  synonyms: [escleras azules]
cannot_lift_straight_leg:
  name: Pérdida de la extensión activa de la rodilla
  common: No puede levantar la pierna estirada
  noun: la imposibilidad de levantar la pierna estirada
  means: No poder estirar la rodilla con sus propios músculos ni sostener la pierna recta.
  ask: Al acostarse, ¿le resulta imposible levantar la pierna con la rodilla estirada?
  synonyms: [incapacidad para extender la rodilla]
