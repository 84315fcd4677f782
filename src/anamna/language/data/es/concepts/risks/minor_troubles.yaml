sleep_upset:
  name: Alteración pasajera del sueño
  common: Ruido, calor, un café tarde o un día importante
  means: Algo pasajero que estorba el sueño.
  ask: ¿Le ha quitado el sueño algo como el ruido, el calor, una siesta, un café tarde o un día importante?
  synonyms: [vecinos ruidosos, ruido de los vecinos, tomé café muy tarde, siesta muy larga, horario de verano]
held_posture:
  name: Mucho tiempo en una postura
  common: Horas con la espalda encorvada o cargando un bolso
  means: Pasar mucho tiempo ante un escritorio o un teléfono, o con peso en los hombros.
  ask: ¿Ha pasado horas con la espalda encorvada ante un escritorio o un teléfono, o cargando un bolso?
  synonyms: [mala postura, mochila pesada]
tooth_whitening:
  name: Blanqueamiento dental reciente
  means: Aclarar los dientes con tiras, gel o férulas.
  ask: ¿Se ha blanqueado los dientes últimamente?
  synonyms: [blanqueamiento dental, tiras blanqueadoras, me blanqueé los dientes]
