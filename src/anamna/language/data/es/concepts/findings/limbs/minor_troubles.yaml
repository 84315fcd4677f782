mouth_bite:
  name: Mordedura accidental de la boca
  common: Labio, mejilla o lengua mordidos
  noun: la mordida
  means: Los propios dientes lastimaron el labio, la mejilla o la lengua.
  ask: ¿Se mordió el labio, la mejilla o la lengua?
  synonyms: [me mordí el labio, se mordió el labio, me mordí el cachete, se mordió el cachete, me mordí la mejilla, me mordí por dentro de la boca]
bitten_tongue:
  name: Mordida en la lengua
  noun: la mordida en la lengua
  means: Los propios dientes lastimaron la lengua.
  ask: ¿Se mordió la lengua?
scalded_mouth:
  name: Boca quemada con comida o bebida
  noun: la quemadura en la boca
  means: Una comida o bebida caliente quemó la lengua, el labio o el paladar.
  ask: ¿Se quemó la boca con una comida o bebida caliente?
  synonyms: [lengua escaldada, me escaldé la lengua]
food_between_teeth:
  name: Comida atorada entre los dientes
  noun: la comida atorada
  means: Un resto de comida quedó metido entre dos dientes o bajo la encía.
  ask: ¿Tiene comida atorada entre los dientes?
  synonyms: [comida entre los dientes, comida entre las muelas, empaquetamiento de comida]
eye_irritant:
  name: Irritante leve en el ojo
  noun: la irritación del ojo
  means: Entró en el ojo algo suave, como champú o agua de piscina, o una basurita que ya salió.
  ask: ¿Le entró en el ojo algo suave, como jabón, maquillaje o agua de piscina?
tired_puffy_eyes:
  name: Bolsas bajo los ojos
  noun: las bolsas bajo los ojos
  means: Hinchazón blanda o sombras oscuras debajo de ambos ojos.
  ask: ¿Tiene bolsas u ojeras debajo de ambos ojos?
  synonyms: [ojeras, bolsas en los ojos, bolsas debajo de los ojos]
water_in_ear:
  name: Agua atrapada en el oído
  noun: el agua en el oído
  means: Quedó agua dentro del oído después de nadar o bañarse.
  ask: ¿Le quedó agua en el oído después de nadar o bañarse?
  synonyms: [me entró agua al oído, me entró agua en el oído, se me metió agua en el oído, me quedó agua en el oído]
rubbed_skin:
  name: Piel rozada
  common: Piel irritada por el roce
  noun: el roce en la piel
  means: Piel adolorida por el roce de la ropa, el calzado, un objeto u otra parte del cuerpo.
  ask: ¿Algo le ha estado rozando o apretando la piel en esa zona?
  synonyms: [muslos rozados, me rozan los muslos, me rozan los zapatos, rozadura del zapato, rozadura en los muslos, muslos paspados]
razor_rash:
  name: Irritación tras el afeitado
  noun: la irritación
  means: Piel roja, con ardor o comezón poco después de afeitarse o depilarse.
  ask: ¿Se le irritó la piel justo después de afeitarse o depilarse?
  synonyms: [irritación por rasurarme, irritación por afeitarme, irritación por depilarme]
wind_chapped_skin:
  name: Piel cortada por el clima o por sonarse
  common: Cara partida por el frío
  noun: la piel partida
  means: Piel seca, tirante y adolorida tras el viento frío o por sonarse mucho la nariz.
  ask: ¿Tiene la piel partida por el viento, el frío o de tanto sonarse?
  synonyms: [cara paspada, mejillas paspadas, cachetes partidos, cara quemada por el viento, nariz irritada de tanto sonarme, nariz rozada]
nettle_contact:
  name: Contacto con ortigas
  noun: el ardor por la ortiga
  means: La piel rozó una planta que pica.
  ask: ¿Tocó ortigas con la piel?
  synonyms: [me picó una ortiga, toqué una ortiga, rocé unas ortigas, me ortigué, pringamoza, chichicaste]
torn_nail_edge:
  name: Padrastro en el dedo o borde de uña roto
  noun: el pellejito o la uña rota
  means: Se levantó una tira de piel junto a la uña, o el borde de la uña se rompió o se cortó de más.
  ask: ¿Tiene roto el borde de la uña, o un pellejito levantado al lado?
  synonyms: [padrastro en el dedo, padrastro en la uña, me arranqué un padrastro, pellejito en la uña, cuerito levantado, se me rompió una uña, se me quebró una uña]
split_ends:
  name: Puntas abiertas
  noun: las puntas abiertas
  means: Las puntas del pelo están deshilachadas.
  ask: ¿Tiene abiertas las puntas del pelo?
  synonyms: [orzuela, horquilla en el pelo, puntas florecidas]
greasy_hair:
  name: Cabello graso
  noun: el cabello graso
  means: Pelo que se engrasa poco después de lavarlo.
  ask: ¿Se le engrasa el pelo muy pronto?
  synonyms: [pelo graso, pelo grasoso, cabello grasoso, se me engrasa el pelo]
smelly_feet:
  name: Mal olor de pies
  noun: el mal olor de pies
  means: Un olor fuerte en los pies o el calzado.
  ask: ¿Le huelen mucho los pies?
  synonyms: [me huelen los pies, me apestan los pies, pecueca, olor a pata]
exercise_stitch:
  name: Punzada en el costado al hacer ejercicio
  noun: la punzada
  means: Un dolor agudo a un lado del abdomen que aparece con el ejercicio y se quita al descansar.
  ask: ¿Le da una punzada en el costado al hacer ejercicio, que se quita al descansar?
  synonyms: [dolor de caballo, flato al correr, flato cuando corro, puntada en el costado al correr]
overfull:
  name: Llenura tras una comida abundante
  common: Llenura por comer de más
  noun: la llenura
  means: Estómago demasiado lleno después de comer más de lo habitual.
  ask: ¿Empezó después de comer mucho más de lo habitual?
  synonyms: [comí de más, comí hasta reventar, me pasé comiendo, mal del puerco]
hungover:
  name: Malestar de resaca
  noun: la resaca
  means: Sentirse mal al día siguiente de beber alcohol.
  ask: ¿Se siente mal después de haber bebido alcohol anoche?
  synonyms: [resaca, tengo resaca, tengo guayabo, tengo chuchaqui, ando de goma, ando crudo, tengo cruda, enguayabado]
