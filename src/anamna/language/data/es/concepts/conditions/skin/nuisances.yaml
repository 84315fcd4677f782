chafing:
  name: Dermatitis por fricción
  common: Rozadura por fricción
  hint: Lave y seque la piel, protéjala con vaselina y evite lo que la roza.
shaving_irritation:
  name: Dermatitis irritativa por afeitado
  common: Piel irritada por afeitarse
  hint: Refresque la piel, use una crema sin perfume y no se afeite hasta que mejore.
chapped_skin:
  name: Piel agrietada por la intemperie
  common: Piel partida por el viento o el frío
  hint: Aplique seguido una crema espesa sin perfume y cubra la piel cuando haya viento frío.
nettle_sting:
  name: Urticaria de contacto por ortigas
  common: Picadura de ortiga
  hint: Lave la piel, refrésquela y trate de no rascarse, pues suele pasar en un día.
hangnail:
  name: Padrastro ungueal o uña rota
  hint: Ablándelo en agua tibia, corte la parte suelta con un cortaúñas limpio y no la arranque.
weathered_nails:
  name: Síndrome de uñas frágiles
  common: Uñas resecas que se parten
  hint: Lleve las uñas cortas, hidrátelas y use guantes para lavar.
weathered_hair:
  name: Desgaste del tallo del pelo
  common: Pelo maltratado
  synonyms: [tricoptilosis]
  hint: Corte las puntas, use acondicionador y modere el calor y la decoloración.
oily_hair_and_skin:
  name: Seborrea simple
  common: Exceso de grasa en el pelo o la piel
  hint: Lávese cuando lo necesite con un producto suave, y no ponga acondicionador ni aceites en la raíz.
foot_odour:
  name: Bromhidrosis plantar
  common: Pies sudados y con mal olor
  hint: Lave y seque los pies a diario, cambie seguido de calcetines y deje secar los zapatos entre usos.
