headache:
  name: Cefalea
  common: Dolor de cabeza
  noun: el dolor de cabeza
  means: Dolor en cualquier parte de la cabeza.
  ask: ¿Le duele la cabeza?
  synonyms: [me duele la cabeza, jaqueca, cefalalgia, me estalla la cabeza, me va a explotar la cabeza, se me parte la cabeza, punzadas en la cabeza, me revienta la cabeza, me retumba la cabeza, me martilla la cabeza, me taladra la cabeza, me duele el cerebro, me duele el coco, me late la cabeza]
thunderclap_headache:
  name: Cefalea en trueno
  common: Dolor de cabeza súbito, el peor de la vida
  noun: el dolor de cabeza súbito e intenso
  means: Dolor de cabeza extremo que llega al máximo en cerca de un minuto.
  ask: ¿El dolor de cabeza apareció en un instante y es el peor que ha tenido?
  synonyms: [el peor dolor de cabeza de mi vida, peor dolor de cabeza que he tenido, el dolor de cabeza más fuerte de mi vida, cefalea en estallido, dolor de cabeza explosivo, dolor de cabeza súbito e intenso, dolor de cabeza repentino y muy fuerte, algo me estalló en la cabeza, nunca me había dolido tanto la cabeza]
band_like_headache:
  name: Cefalea en banda
  common: Como una banda que aprieta la cabeza
  noun: la presión alrededor de la cabeza
  means: Presión constante alrededor de toda la cabeza.
  ask: ¿Siente como una banda que le aprieta la cabeza?
  synonyms: [cefalea opresiva, como un casco, banda alrededor de la cabeza, me aprieta la cabeza]
frontal_headache:
  name: Cefalea frontal
  common: Dolor en la frente
  noun: el dolor en la frente
  means: Dolor en la parte delantera de la cabeza.
  ask: ¿El dolor está en la frente?
  synonyms: [me duele la frente, dolor de cabeza frontal]
temporal_headache:
  name: Cefalea temporal
  common: Dolor en la sien
  noun: el dolor en la sien
  means: Dolor a un lado de la cabeza, delante de la oreja.
  ask: ¿El dolor está en la sien?
  synonyms: [me duelen las sienes, cefalea bitemporal]
occipital_headache:
  name: Cefalea occipital
  common: Dolor en la parte de atrás de la cabeza
  noun: el dolor en la parte de atrás de la cabeza
  means: Dolor donde la cabeza se une con el cuello.
  ask: ¿El dolor está en la parte de atrás de la cabeza?
  synonyms: [dolor occipital, dolor en la base del cráneo, dolor detrás de la cabeza, dolor en el cerebelo, dolor atrás de la cabeza]
scalp_tenderness:
  name: Sensibilidad del cuero cabelludo
  common: Cuero cabelludo o sienes sensibles
  noun: el dolor al tocar el cuero cabelludo
  means: El cuero cabelludo o la sien duelen al tocarlos.
  ask: ¿Le duele el cuero cabelludo o la sien al tocarse o peinarse?
  synonyms: [me duele al peinarme, cuero cabelludo sensible, sien dolorosa al tacto]
facial_pain:
  name: Dolor facial
  common: Dolor en la cara
  noun: el dolor en la cara
  means: Dolor en la mejilla u otra parte de la cara.
  ask: ¿Le duele la cara?
  synonyms: [me duele la cara, dolor en la mejilla]
shock_like_facial_pain:
  name: Dolor facial lancinante
  common: Descargas eléctricas en la cara
  noun: las descargas de dolor en la cara
  means: Punzadas breves en la cara, a menudo por un roce leve.
  ask: ¿Le dan descargas de dolor en la cara con un roce, el viento o al cepillarse los dientes?
  synonyms: [toques eléctricos en la cara, corrientazos en la cara, calambrazos en la cara]
neck_stiffness:
  name: Rigidez de cuello
  common: Cuello rígido
  noun: la rigidez de cuello
  means: Cuesta doblar o girar el cuello.
  ask: ¿Tiene el cuello rígido?
  synonyms: [cuello tieso, cuello duro, no puedo mover el cuello, no puedo girar el cuello, nuca tiesa, nuca rígida]
meningism:
  name: Meningismo
  common: No puede llevar el mentón al pecho
  noun: la rigidez de nuca
  means: El cuello no se dobla hacia delante por irritación de las membranas del cerebro.
  ask: ¿Le es imposible bajar el mentón hasta el pecho?
  synonyms: [rigidez de nuca, rigidez nucal, signos meníngeos, kernig, brudzinski, no puedo tocar el pecho con la barbilla, no puede bajar la barbilla, no puede doblar el cuello]
phonophobia:
  name: Fonofobia
  common: Molestia con el ruido
  noun: la molestia con el ruido
  means: Los sonidos normales resultan demasiado fuertes.
  ask: ¿El ruido normal le molesta más que de costumbre?
  synonyms: [me molesta el ruido, sensibilidad al ruido, no soporto el ruido, sonofobia, sensibilidad al sonido, me aturde el ruido, me retumban los ruidos, me molesta la bulla, no tolero la bulla]
osmophobia:
  name: Osmofobia
  common: Molestia con los olores
  noun: la molestia con los olores
  means: Los olores normales resultan insoportables.
  ask: ¿Los olores normales le molestan más que de costumbre?
  synonyms: [me molestan los olores, sensibilidad a los olores]
