arm_pain:
  name: Dolor de brazo
  noun: el dolor de brazo
  means: Dolor en cualquier parte del brazo.
  ask: ¿Le duele un brazo?
  synonyms: [me duele el brazo, braquialgia, dolor en miembro superior]
forearm_pain:
  name: Dolor de antebrazo
  noun: el dolor de antebrazo
  means: Dolor entre el codo y la muñeca.
  ask: ¿Le duele el antebrazo?
  synonyms: [me duele el antebrazo]
hand_pain:
  name: Dolor de mano
  noun: el dolor de mano
  means: Dolor en cualquier parte de la mano.
  ask: ¿Le duele una mano?
  synonyms: [me duele la mano, dolor metacarpiano]
finger_pain:
  name: Dolor en los dedos de la mano
  noun: el dolor del dedo
  means: Dolor en uno o más dedos de la mano.
  ask: ¿Le duele algún dedo de la mano?
  synonyms: [me duele el dedo, me duele el meñique]
thumb_pain:
  name: Dolor de pulgar
  noun: el dolor de pulgar
  means: Dolor en el pulgar o en su base.
  ask: ¿Le duele el pulgar o su base?
  synonyms: [dolor en la base del pulgar, me duele el dedo gordo de la mano]
leg_pain:
  name: Dolor de pierna
  noun: el dolor de pierna
  means: Dolor en cualquier parte de la pierna.
  ask: ¿Le duele una pierna?
  synonyms: [me duele la pierna, dolor en miembro inferior]
thigh_pain:
  name: Dolor de muslo
  noun: el dolor de muslo
  means: Dolor entre la cadera y la rodilla.
  ask: ¿Le duele el muslo?
  synonyms: [me duele el muslo, dolor de cuádriceps]
hamstring_pain:
  name: Dolor posterior del muslo
  common: Dolor detrás del muslo
  noun: el dolor detrás del muslo
  means: Dolor en los músculos de atrás del muslo.
  ask: ¿El dolor está en la parte de atrás del muslo?
  synonyms: [dolor de isquiotibiales]
calf_pain:
  name: Dolor de pantorrilla
  noun: el dolor de pantorrilla
  means: Dolor en el músculo de atrás de la pierna, bajo la rodilla.
  ask: ¿Le duele la pantorrilla?
  synonyms: [me duele la pantorrilla, dolor de gemelo, me duele el chamorro, me duele la batata]
shin_pain:
  name: Dolor de espinilla
  noun: el dolor de espinilla
  means: Dolor por delante de la pierna, bajo la rodilla.
  ask: ¿Le duele la espinilla o canilla?
  synonyms: [dolor de canilla, dolor en la tibia]
foot_pain:
  name: Dolor de pie
  noun: el dolor de pie
  means: Dolor en cualquier parte del pie.
  ask: ¿Le duele un pie?
  synonyms: [me duelen los pies, dolor de empeine]
heel_pain:
  name: Dolor de talón
  noun: el dolor de talón
  means: Dolor debajo o alrededor del talón.
  ask: ¿Le duele el talón?
  synonyms: [talalgia, me duele el talón]
achilles_pain:
  name: Dolor del tendón de Aquiles
  common: Dolor en el tendón sobre el talón
  noun: el dolor del tendón de Aquiles
  means: Dolor en el tendón grueso detrás del tobillo.
  ask: ¿Le duele el tendón de atrás del tobillo?
  synonyms: [me duele el tendón de aquiles, dolor aquíleo]
first_step_pain:
  name: Dolor con los primeros pasos
  noun: el dolor con los primeros pasos
  means: Dolor de pie que es peor en los primeros pasos tras el descanso.
  ask: ¿El dolor del pie es peor en los primeros pasos al levantarse?
  synonyms: [primeros pasos de la mañana, primeros pasos al levantarme]
sole_pain:
  name: Dolor plantar
  common: Dolor en la planta o el arco
  noun: el dolor de la planta del pie
  means: Dolor por debajo del pie.
  ask: ¿Le duele la planta o el arco del pie?
  synonyms: [me duele la planta del pie, dolor en el arco del pie]
forefoot_pain:
  name: Dolor del antepié
  common: Dolor en la almohadilla del pie
  noun: el dolor en la parte delantera del pie
  means: Dolor en la parte delantera del pie, justo detrás de los dedos.
  ask: ¿Le duele la planta justo detrás de los dedos?
  synonyms: [dolor en el metatarso, dolor en la bola del pie]
pebble_in_shoe_feeling:
  name: Sensación de piedra en el zapato
  noun: la sensación de pisar una piedra
  means: Sensación de pisar una piedrita, con dolor entre los dedos.
  ask: ¿Siente como si caminara sobre una piedrita?
  synonyms: [piedra en el zapato, como pisar una canica]
toe_pain:
  name: Dolor en los dedos del pie
  noun: el dolor del dedo del pie
  means: Dolor en uno o más dedos del pie.
  ask: ¿Le duele algún dedo del pie?
  synonyms: [me duele el dedo del pie, dolor en los ortejos]
buttock_pain:
  name: Dolor glúteo
  common: Dolor en la nalga
  noun: el dolor de nalga
  means: Dolor profundo en una nalga.
  ask: ¿Le duele una nalga?
  synonyms: [me duele el glúteo, me duele la pompa]
muscle_aches:
  name: Mialgias
  common: Dolores musculares
  noun: los dolores musculares
  means: Dolor en los músculos o en todo el cuerpo.
  ask: ¿Le duelen los músculos?
  synonyms: [dolor de cuerpo, me duele todo el cuerpo, me duelen los músculos, cuerpo adolorido, cuerpo molido, dolores corporales, agujetas, como si me hubieran dado una paliza, apaleado, me duelen las carnes, macurca]
muscle_tenderness:
  name: Dolor muscular a la palpación
  common: Músculos que duelen al tocarlos
  noun: el dolor al tocar los músculos
  means: Músculos que duelen al presionarlos o apretarlos.
  ask: ¿Le duelen los músculos al tocarlos?
  synonyms: [músculos sensibles al tacto]
widespread_pain:
  name: Dolor generalizado
  common: Dolor duradero en todo el cuerpo
  noun: el dolor generalizado
  means: Dolor en ambos lados del cuerpo, por encima y por debajo de la cintura.
  ask: ¿Tiene dolor duradero en muchas partes del cuerpo?
  synonyms: [dolor crónico generalizado, dolor musculoesquelético difuso]
girdle_pain:
  name: Dolor de cinturas escapular y pélvica
  common: Dolor en ambos hombros y caderas
  noun: el dolor de hombros y caderas
  means: Dolor y rigidez en ambos hombros y ambas caderas.
  ask: ¿Le duelen ambos hombros y ambas caderas?
  synonyms: [cintura escapular, dolor de hombros y caderas]
muscle_cramps:
  name: Calambres musculares
  noun: los calambres
  means: Contracción repentina y dolorosa de un músculo.
  ask: ¿Le dan calambres musculares?
  synonyms: [calambres, espasmos musculares, me acalambro, se me engarrotan los músculos, se me encogen los músculos, se me sube el músculo]
leg_cramps:
  name: Calambres en las piernas
  noun: los calambres en las piernas
  means: Contracción repentina y dolorosa de la pantorrilla, el muslo o el pie.
  ask: ¿Le dan calambres en las piernas o los pies?
  synonyms: [calambres en las pantorrillas, calambres en los pies, se me sube el gemelo, se me engarrota la pierna, se me sube la pantorrilla, se me engarrotan los dedos de los pies]
muscle_stiffness:
  name: Agarrotamiento muscular
  noun: el agarrotamiento muscular
  means: Músculos tensos y difíciles de mover.
  ask: ¿Siente los músculos rígidos?
  synonyms: [músculos tiesos, músculos agarrotados, cuerpo engarrotado, músculos entiesados]
bone_pain:
  name: Dolor óseo
  common: Dolor de huesos
  noun: el dolor de huesos
  means: Un dolor profundo que parece venir de un hueso.
  ask: ¿Tiene un dolor profundo que parece estar en el hueso?
  synonyms: [me duelen los huesos, ostealgia]
point_bone_tenderness:
  name: Dolor óseo localizado
  common: Un punto muy doloroso en un hueso
  noun: el punto doloroso en el hueso
  means: Dolor agudo al presionar un punto de un hueso.
  ask: ¿Hay un punto del hueso que duela mucho al presionarlo?
  synonyms: [dolor a punta de dedo, dolor a la palpación ósea]
tendon_insertion_pain:
  name: Entesitis
  common: Dolor donde los tendones se unen al hueso
  means: Dolor en los puntos donde los tendones se fijan al hueso.
  synonyms: [entesopatía]
pain_on_passive_stretch:
  name: Dolor al estiramiento pasivo
  common: Dolor intenso al estirarle los dedos
  noun: el dolor al estirar los dedos
  means: Dolor intenso en una extremidad cuando alguien le estira suavemente los dedos.
  ask: ¿El dolor empeora mucho cuando alguien le estira suavemente los dedos?
  synonyms: [dolor a la extensión pasiva]
neck_pain:
  name: Dolor de cuello
  noun: el dolor de cuello
  means: Dolor en la nuca o a los lados del cuello.
  ask: ¿Le duele el cuello?
  synonyms: [cervicalgia, dolor cervical, dolor de nuca, me duele la nuca, me duelen las cervicales, me duele el pescuezo, amanecí con tortícolis, me dio un aire en el cuello]
neck_pain_into_arm:
  name: Dolor radicular del brazo
  common: Dolor que baja del cuello al brazo
  noun: el dolor que baja del cuello al brazo
  means: Dolor que va del cuello al brazo o la mano.
  ask: ¿El dolor le baja del cuello por un brazo?
  synonyms: [cervicobraquialgia, spurling positivo]
limited_neck_turning:
  name: Rotación cervical limitada
  common: Dificultad para girar la cabeza
  noun: la dificultad para girar la cabeza
  means: La cabeza no se puede girar del todo hacia un lado.
  ask: ¿Le cuesta girar la cabeza hacia un lado?
  synonyms: [no puedo voltear la cabeza, no puedo girar la cabeza, dificultad para mover el cuello, no puedo voltear el cuello]
head_tilt:
  name: Tortícolis
  common: Cabeza inclinada hacia un lado
  noun: la tortícolis
  means: El cuello está torcido y la cabeza se inclina a un lado.
  ask: ¿Se le quedó la cabeza inclinada hacia un lado?
  synonyms: [cuello torcido, cuello chueco, cabeza ladeada]
back_pain:
  name: Dolor de espalda
  noun: el dolor de espalda
  means: Dolor en cualquier parte de la espalda.
  ask: ¿Le duele la espalda?
  synonyms: [me duele la espalda, dolor de columna, me duele la columna, me duele el lomo, me dio un aire en la espalda, me duele el espinazo]
lower_back_pain:
  name: Dolor lumbar
  common: Dolor en la espalda baja
  noun: el dolor lumbar
  means: Dolor entre las últimas costillas y las nalgas.
  ask: ¿El dolor está en la parte baja de la espalda?
  synonyms: [lumbago, lumbalgia, dolor de cintura, me duele la cintura, me duele la espalda baja, me duelen las lumbares, dolor en la parte baja de la espalda, me quedé doblado de la cintura, me quedé trabado de la cintura, jalón en la cintura, tirón en la cintura, tirón en la espalda baja]
sacroiliac_pain:
  name: Dolor sacroilíaco
  common: Dolor donde la columna se une a la pelvis
  noun: el dolor junto a la base de la columna
  means: Dolor a un lado de la base de la columna, cerca de los hoyuelos.
  ask: ¿El dolor está cerca del hoyuelo que hay encima de la nalga?
  synonyms: [dolor en las sacroilíacas]
upper_back_pain:
  name: Dolor dorsal
  common: Dolor en la espalda alta
  noun: el dolor en la espalda alta
  means: Dolor entre el cuello y las últimas costillas.
  ask: ¿El dolor está en la parte alta o media de la espalda?
  synonyms: [dorsalgia, dolor en la parte alta de la espalda, dolor a media espalda]
back_spasm:
  name: Espasmo muscular de la espalda
  noun: la contractura de la espalda
  means: Músculos tensos y con nudos junto a la columna.
  ask: ¿Siente los músculos de la espalda con nudos o contracturados?
  synonyms: [contractura en la espalda, nudos en la espalda, contractura paravertebral]
spine_tenderness:
  name: Dolor a la palpación vertebral
  common: Punto doloroso en la columna
  noun: el punto doloroso en la columna
  means: Dolor al presionar o golpear suavemente los huesos del centro del cuello o la espalda.
  ask: ¿Le duele mucho al presionar un punto en el centro de la columna?
  synonyms: [dolor en las apófisis espinosas, dolor a la percusión vertebral]
tailbone_pain:
  name: Dolor de coxis
  noun: el dolor de coxis
  means: Dolor en el extremo inferior de la columna.
  ask: ¿Le duele el coxis o rabadilla?
  synonyms: [dolor de cóccix, me duele la rabadilla, me duele el huesito dulce]
sciatic_pain:
  name: Dolor ciático
  common: Dolor que baja de la espalda a la pierna
  noun: el dolor que baja por la pierna
  means: Dolor que va de la espalda baja o la nalga hacia la pierna.
  ask: ¿El dolor le baja de la espalda o la nalga por una pierna?
  synonyms: [ciatalgia, lumbociatalgia, dolor que baja por la pierna, se me corre a la pierna, se irradia a la pierna, nervio ciático, lumbociática, me agarró el ciático]
positive_straight_leg_raise:
  name: Signo de Lasègue positivo
  means: Levantar la pierna estirada, en posición acostada, provoca dolor a lo largo de ella.
  synonyms: [lasègue positivo]
neurogenic_claudication:
  name: Claudicación neurógena
  common: Dolor de piernas de pie que cede al inclinarse
  noun: el dolor de piernas que cede al inclinarse
  means: Piernas doloridas y pesadas de pie o al caminar, que mejoran al sentarse o inclinarse.
  ask: ¿Le duelen las piernas al caminar y se alivian al inclinarse hacia adelante?
  synonyms: [claudicación neurogénica, seudoclaudicación]
pain_on_back_extension:
  name: Dolor con la extensión de la espalda
  common: Dolor al arquearse hacia atrás
  noun: el dolor al arquearse hacia atrás
  means: Dolor de espalda que empeora al inclinarse hacia atrás.
  ask: ¿El dolor de espalda empeora al inclinarse hacia atrás?
  synonyms: [dolor a la extensión lumbar]
relief_with_anti_inflammatories:
  name: Gran alivio con antiinflamatorios
  common: El dolor se quita con ibuprofeno o aspirina
  noun: el alivio con antiinflamatorios
  means: Dolor que desaparece casi por completo con un antiinflamatorio.
  ask: ¿El ibuprofeno o la aspirina le quitan el dolor casi por completo?
  synonyms: [cede con aines, se quita con aspirina]
raised_creatine_kinase:
  name: Creatina cinasa elevada
  means: Un análisis de sangre muestra daño muscular.
  synonyms: [cpk elevada, ck elevada]
