injury:
  name: Lesión traumática
  common: Golpe o accidente
  noun: la lesión
  means: Daño en el cuerpo por un golpe, una caída u otro accidente.
  ask: ¿Esto empezó con un golpe o un accidente?
  synonyms: [traumatismo, me lastimé, me lesioné, me hice daño, se hizo daño, tuve un accidente, tuvo un accidente, me accidenté]
fall:
  name: Caída
  noun: la caída
  means: Caerse al suelo.
  ask: ¿Sufrió una caída?
  synonyms: [me caí, se cayó, me resbalé, me tropecé, se fue al suelo, se cayó al piso, resbalón, porrazo, me fui de boca, me fui de bruces, me di un costalazo, me di un azotón, me saqué la mugre, me fui al piso, me di contra el piso, me desbarranqué, me fui de espaldas, me di un sentón]
fall_on_outstretched_hand:
  name: Caída sobre la mano extendida
  noun: la caída sobre la mano
  means: Apoyar la mano al intentar frenar una caída.
  ask: ¿Cayó apoyando la mano extendida?
  synonyms: [caí sobre la mano, cayó sobre la mano, metí las manos al caer, apoyé la mano al caer]
fall_from_height:
  name: Caída de altura
  noun: la caída de altura
  means: Una caída desde más de un metro o cinco escalones.
  ask: ¿Cayó desde más de un metro de altura, o por cinco escalones o más?
  synonyms: [se cayó de la escalera, me caí de la escalera, se cayó por las escaleras, rodó por las escaleras, se cayó del techo, me caí del techo, se cayó de un árbol, se cayó del balcón, se cayó del andamio, se cayó del caballo, cayó del segundo piso, se cayó de la azotea]
road_crash:
  name: Accidente de tránsito
  noun: el accidente de tránsito
  means: Un choque en el que interviene un vehículo.
  ask: ¿Tuvo un accidente de tránsito?
  synonyms: [accidente de tráfico, accidente de auto, accidente de carro, accidente de coche, accidente de moto, accidente automovilístico, choqué el carro, chocamos, choque de autos, me caí de la moto, se cayó de la moto, percance vial, accidente vial, siniestro vial, me estrellé en el carro, me barrí en la moto, colisión vehicular, derrapé en la moto]
rear_end_collision:
  name: Choque por detrás
  noun: el choque por detrás
  means: Un choque por detrás que sacude la cabeza hacia atrás y adelante.
  ask: ¿Chocaron su vehículo por detrás?
  synonyms: [me chocaron por detrás, me chocaron de atrás, colisión por alcance, choque por alcance]
high_speed_crash:
  name: Colisión de alta energía
  common: Choque a alta velocidad o atropello
  noun: el choque a alta velocidad o el atropello
  means: Un choque a gran velocidad, o recibir el golpe de un vehículo.
  ask: ¿Fue un choque a alta velocidad o un atropello?
  synonyms: [atropello, lo atropellaron, me atropelló un carro, atropellado, lo arrolló un auto, choque a alta velocidad, volcadura, el carro volcó, salió despedido, choque frontal]
twisting_injury:
  name: Torcedura
  noun: la torcedura
  means: Una articulación se forzó o giró demasiado.
  ask: ¿Sufrió una torcedura?
  synonyms: [me lo torcí, se torció, mal giro, me falseé, me tronché, me descompuse el pie]
twisted_ankle:
  name: Torcedura de tobillo
  noun: la torcedura de tobillo
  means: El pie se dobló por debajo del tobillo.
  ask: ¿Se torció o se dobló el tobillo?
  synonyms: [me torcí el tobillo, me doblé el tobillo, me torcí el pie, me doblé el pie, se torció el tobillo, pisé mal, tobillo torcido]
twisted_knee:
  name: Torcedura de rodilla
  noun: la torcedura de rodilla
  means: La rodilla giró mientras el pie quedaba fijo.
  ask: ¿Se torció la rodilla?
  synonyms: [me torcí la rodilla, se me giró la rodilla, rodilla torcida]
direct_blow:
  name: Golpe directo
  common: Golpe fuerte
  noun: el golpe
  means: Recibir un golpe o chocar contra algo.
  ask: ¿Recibió un golpe o se golpeó contra algo?
  synonyms: [me golpeé, me di un golpe, recibió un golpe, golpazo, trancazo, pelotazo, traumatismo contuso, me di un guamazo, me di un totazo, me di un cantazo, me di un madrazo, me dieron un codazo, me dieron un rodillazo, me di un chingadazo]
crush_injury:
  name: Aplastamiento
  noun: el aplastamiento
  means: Una parte del cuerpo quedó aplastada debajo de algo o entre dos cosas.
  ask: ¿Alguna parte del cuerpo quedó aplastada o atrapada?
  synonyms: [quedó aplastado, quedó atrapado debajo, lo aplastó, quedó prensado, atrapado bajo escombros, me machuqué, machucón, me apachurré el dedo, me chanqué el dedo, me majé el dedo]
punching_injury:
  name: Lesión por dar un puñetazo
  noun: la lesión por dar un puñetazo
  means: La mano se lastimó al golpear algo con el puño.
  ask: ¿Se lastimó la mano al dar un puñetazo?
  synonyms: [golpeé la pared, puñetazo a la pared, le pegué a la pared, puñetazo a una puerta]
pulled_by_arm:
  name: Tirón del brazo
  noun: el tirón del brazo
  means: Se levantó, columpió o jaló a un niño de la mano.
  ask: ¿Alguien le tiró del brazo o lo usó para levantarle o columpiarle?
  synonyms: [lo jalé del brazo, le tiré del brazo, jalón del brazo, lo alcé de un brazo, lo tironeé del brazo, lo halé del brazo]
pop_at_injury:
  name: Chasquido al lesionarse
  common: Sintió un chasquido o tronido
  noun: el chasquido
  means: Se sintió u oyó un chasquido o crujido al empezar el dolor.
  ask: ¿Sintió u oyó un chasquido cuando empezó?
  synonyms: [sentí un chasquido, oí un chasquido, escuché un crujido, sentí un tronido, sentí una pedrada, sonó un crac, sentí que algo se reventó]
lifting_strain:
  name: Inicio al cargar peso o hacer fuerza
  common: Empezó al levantar algo
  noun: el dolor tras hacer fuerza
  means: Dolor que empezó al levantar algo, agacharse o tirar.
  ask: ¿Empezó al levantar algo, agacharse o tirar de algo?
  synonyms: [después de cargar peso, cargué cajas, hice una mala fuerza, levanté una caja, cargué algo pesado, hice un mal esfuerzo, me lastimé cargando, me abrí de la cintura, después de palear, cargando bultos, levanté un garrafón]
slept_awkwardly:
  name: Mala postura al dormir
  common: Durmió en mala postura
  noun: el dolor tras dormir en mala postura
  means: Despertar con dolor tras estar en una postura incómoda.
  ask: ¿Empezó después de dormir en mala postura?
  synonyms: [dormí chueco, dormí torcido, dormí en mala posición]
head_injury:
  name: Traumatismo craneal
  common: Golpe en la cabeza
  noun: el golpe en la cabeza
  means: Un golpe en la cabeza.
  ask: ¿Recibió un golpe en la cabeza?
  synonyms: [me golpeé la cabeza, se golpeó la cabeza, se pegó en la cabeza, me pegué en la cabeza, se dio en la cabeza, cayó de cabeza, caí de cabeza, se descalabró, se abrió la cabeza, cabezazo, traumatismo craneoencefálico, tce, cocazo, se dio un tope en la cabeza, se rompió la cabeza, trauma craneal]
knocked_out:
  name: Pérdida de conciencia tras un golpe
  common: Quedó inconsciente por el golpe
  noun: la pérdida de conciencia tras el golpe
  means: Quedar inconsciente, aunque sea un momento, tras un golpe.
  ask: ¿Perdió el conocimiento por el golpe, aunque fuera un momento?
  synonyms: [noqueado, lo noquearon, quedó nocaut, inconsciente tras el golpe, inconsciente por el golpe, se desmayó después del golpe, perdió el conocimiento por el golpe, perdió el conocimiento tras el golpe]
skull_base_signs:
  name: Signos de fractura de cráneo
  common: Líquido claro por el oído o la nariz, o hundimiento del cráneo
  noun: los signos de fractura de cráneo
  means: Salida de líquido, hundimiento o moretón detrás de la oreja o alrededor de ambos ojos tras un golpe en la cabeza.
  ask: Desde el golpe, ¿le sale líquido claro por un oído o la nariz, o tiene un moretón detrás de una oreja?
  synonyms: [signo de battle, ojos de mapache, moretón detrás de la oreja, cráneo hundido, hundimiento en la cabeza, líquido claro por el oído, hemotímpano]
scalp_bump:
  name: Hematoma del cuero cabelludo
  common: Chichón
  noun: el chichón
  means: Una hinchazón donde se golpeó la cabeza.
  ask: ¿Tiene un chichón donde se golpeó la cabeza?
  synonyms: [chipote, cototo, chinchón, chichote]
face_injury:
  name: Traumatismo facial
  common: Golpe en la cara
  noun: el golpe en la cara
  means: Un golpe en la cara o la mandíbula.
  ask: ¿Recibió un golpe en la cara?
  synonyms: [me pegaron en la cara, puñetazo en la cara, me golpeé la cara, golpe en la mandíbula]
nose_injury:
  name: Traumatismo nasal
  common: Golpe en la nariz
  noun: el golpe en la nariz
  means: Un golpe en la nariz.
  ask: ¿Recibió un golpe en la nariz?
  synonyms: [me golpeé la nariz, me rompí la nariz, me pegaron en la nariz]
eye_injury:
  name: Traumatismo ocular
  common: Lesión en el ojo
  noun: la lesión en el ojo
  means: Un golpe, pinchazo o rasguño en el ojo.
  ask: ¿Se lastimó un ojo?
  synonyms: [golpe en el ojo, me piqué el ojo, me rasguñé el ojo, me golpeé el ojo, me lastimé el ojo]
neck_injury:
  name: Traumatismo cervical
  common: Lesión en el cuello
  noun: la lesión en el cuello
  means: Un golpe, sacudida o flexión forzada del cuello.
  ask: ¿Se lastimó el cuello?
  synonyms: [golpe en el cuello, me lastimé el cuello, cayó sobre el cuello, golpe en la nuca, se golpeó el cuello]
back_injury:
  name: Traumatismo de espalda
  common: Golpe en la espalda
  noun: el golpe en la espalda
  means: Un golpe o caída sobre la espalda.
  ask: ¿Se lastimó la espalda?
  synonyms: [caí de espaldas, cayó de espaldas, me golpeé la espalda, golpe en la columna]
chest_injury:
  name: Traumatismo torácico
  common: Golpe en el pecho
  noun: el golpe en el pecho
  means: Un golpe en el pecho o las costillas.
  ask: ¿Recibió un golpe en el pecho o las costillas?
  synonyms: [golpe en las costillas, me golpeé el pecho, me golpeé las costillas, trauma de tórax]
abdominal_injury:
  name: Traumatismo abdominal
  common: Golpe en el abdomen
  noun: el golpe en el abdomen
  means: Un golpe en el abdomen o el costado.
  ask: ¿Recibió un golpe en el abdomen o el costado?
  synonyms: [golpe en la barriga, golpe en la panza, golpe en el estómago, patada en el estómago, golpe en el vientre]
arm_injury:
  name: Lesión del brazo
  noun: la lesión del brazo
  means: Un golpe o daño en el brazo.
  ask: ¿Se lastimó un brazo?
  synonyms: [me lastimé el brazo, caí sobre el brazo, cayó sobre el brazo, me rompí el brazo, se quebró el brazo, golpe en el brazo]
shoulder_injury:
  name: Lesión del hombro
  noun: la lesión del hombro
  means: Un golpe o daño en el hombro o la clavícula.
  ask: ¿Se lastimó el hombro?
  synonyms: [me lastimé el hombro, caí sobre el hombro, golpe en el hombro]
elbow_injury:
  name: Lesión del codo
  noun: la lesión del codo
  means: Un golpe o daño en el codo.
  ask: ¿Se lastimó el codo?
  synonyms: [me lastimé el codo, caí sobre el codo, golpe en el codo]
wrist_injury:
  name: Lesión de la muñeca
  noun: la lesión de la muñeca
  means: Un golpe o daño en la muñeca.
  ask: ¿Se lastimó la muñeca?
  synonyms: [me lastimé la muñeca, me torcí la muñeca, me doblé la muñeca, me abrí la muñeca al caer]
hand_injury:
  name: Lesión de la mano
  noun: la lesión de la mano
  means: Un golpe o daño en la mano.
  ask: ¿Se lastimó la mano?
  synonyms: [me lastimé la mano, golpe en la mano, me machuqué la mano]
finger_injury:
  name: Lesión de un dedo de la mano
  noun: la lesión del dedo
  means: Un golpe o daño en un dedo de la mano.
  ask: ¿Se lastimó un dedo de la mano?
  synonyms: [me machuqué el dedo, me doblé el dedo, me pillé el dedo, me agarré el dedo con la puerta, me lastimé el dedo]
hip_injury:
  name: Lesión de la cadera
  noun: la lesión de la cadera
  means: Un golpe o daño en la cadera o la pelvis.
  ask: ¿Cayó sobre la cadera o se la lastimó?
  synonyms: [cayó sobre la cadera, caí sobre la cadera, golpe en la cadera, se golpeó la cadera]
leg_injury:
  name: Lesión de la pierna
  noun: la lesión de la pierna
  means: Un golpe o daño en el muslo o la pierna.
  ask: ¿Se lastimó una pierna?
  synonyms: [me lastimé la pierna, me rompí la pierna, se quebró la pierna, golpe en la pierna, pierna rota]
knee_injury:
  name: Lesión de la rodilla
  noun: la lesión de la rodilla
  means: Un golpe o daño en la rodilla.
  ask: ¿Se lastimó la rodilla?
  synonyms: [me lastimé la rodilla, caí de rodillas, golpe en la rodilla, me golpeé la rodilla]
ankle_injury:
  name: Lesión del tobillo
  noun: la lesión del tobillo
  means: Un golpe o daño en el tobillo.
  ask: ¿Se lastimó el tobillo?
  synonyms: [me lastimé el tobillo, golpe en el tobillo, me esguincé el tobillo]
foot_injury:
  name: Lesión del pie
  noun: la lesión del pie
  means: Un golpe o daño en el pie.
  ask: ¿Se lastimó el pie?
  synonyms: [me lastimé el pie, me cayó algo en el pie, golpe en el pie]
toe_injury:
  name: Lesión de un dedo del pie
  noun: la lesión del dedo del pie
  means: Un golpe o daño en un dedo del pie.
  ask: ¿Se lastimó un dedo del pie?
  synonyms: [me golpeé el dedo del pie, me pegué en el dedo chiquito, golpe en el dedo del pie]
limb_deformity:
  name: Deformidad de una extremidad
  common: Extremidad torcida o fuera de lugar
  noun: la deformidad
  means: Una extremidad o articulación tiene un ángulo o una forma anormal.
  ask: ¿La extremidad o la articulación se ve torcida o fuera de lugar?
  synonyms: [deformidad evidente, brazo deformado, pierna deformada, muñeca deformada, tobillo deformado, brazo chueco, se ve deforme, ángulo raro, hueso fuera de lugar, quedó torcida la pierna]
joint_out_of_place:
  name: Articulación fuera de su sitio
  noun: la articulación fuera de su sitio
  means: Una articulación se ha salido de su posición.
  ask: ¿Se le salió de su sitio alguna articulación?
  synonyms: [dislocado, me disloqué, se me zafó, se me salió el hombro, se salió la rótula, luxado, se me descoyuntó, se me desmontó el hombro]
bone_through_skin:
  name: Hueso expuesto
  common: Hueso que asoma por la piel
  noun: el hueso expuesto
  means: Se ve un hueso roto en una herida.
  ask: ¿Se ve el hueso a través de la piel?
  synonyms: [se ve el hueso, se le salió el hueso, hueso de fuera, hueso salido, el hueso atravesó la piel, fractura expuesta, fractura abierta]
blood_under_nail:
  name: Sangre bajo la uña
  noun: la sangre bajo la uña
  means: Una mancha oscura de sangre atrapada bajo la uña tras un golpe.
  ask: ¿Tiene sangre atrapada debajo de la uña?
  synonyms: [sangre debajo de la uña, uña morada por un golpe, uña negra por un golpe]
