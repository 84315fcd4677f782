pregnant:
  name: Embarazo
  means: Estar esperando un bebé.
  ask: ¿Está embarazada?
  synonyms: [embarazada, encinta, gestante, prueba de embarazo positiva, esperando un bebé, estoy preñada, estoy esperando familia, voy a ser mamá, estoy esperando guagua, en la dulce espera]
early_pregnancy:
  name: Embarazo de menos de 20 semanas
  means: La primera mitad del embarazo.
  ask: ¿Tiene menos de 20 semanas de embarazo?
  synonyms: [primer trimestre, primeras semanas de embarazo, primeros meses de embarazo, recién embarazada]
late_pregnancy:
  name: Embarazo de 20 semanas o más
  means: La segunda mitad del embarazo.
  ask: ¿Tiene 20 semanas de embarazo o más?
  synonyms: [tercer trimestre, a término, me falta poco para dar a luz, estoy por aliviarme, último mes de embarazo, a punto de parir]
multiple_pregnancy:
  name: Embarazo múltiple
  means: Esperar más de un bebé.
  ask: ¿Espera gemelos o más bebés?
  synonyms: [embarazo gemelar, espero mellizos, espero gemelos, embarazada de gemelos, embarazada de mellizos, embarazada de cuates, espero trillizos, embarazada de morochos]
postpartum:
  name: Parto reciente
  means: Haber dado a luz en los últimos tres meses.
  ask: ¿Ha dado a luz en los últimos tres meses?
  synonyms: [posparto, postparto, puerperio, acabo de dar a luz, recién parida, después del parto, me acabo de aliviar, acabo de tener a mi bebé, estoy en la dieta del parto, puérpera, mi bebé nació hace poco, recién aliviada]
breastfeeding:
  name: Lactancia
  means: Dar el pecho a un bebé.
  ask: ¿Está amamantando?
  synonyms: [amamantando, dando pecho, lactando]
postmenopausal:
  name: Posmenopausia
  means: Llevar más de un año sin regla por la edad.
  ask: ¿Ya pasó la menopausia?
  synonyms: [posmenopáusica, menopáusica, se me retiró la regla, ya no reglo, ya pasé el cambio de vida]
never_given_birth:
  name: Sin partos previos
  means: No haber dado a luz nunca.
  ask: ¿Es cierto que nunca ha dado a luz?
  synonyms: [nulípara, primer embarazo, primeriza, nunca he parido, nunca he dado a luz]
several_births:
  name: Varios partos
  means: Haber dado a luz más de una vez.
  ask: ¿Ha dado a luz más de una vez?
  synonyms: [multípara, varios partos naturales, he parido varias veces, gran multípara]
fertility_treatment:
  name: Tratamiento de fertilidad
  means: Hormonas o técnicas para lograr un embarazo.
  ask: ¿Ha seguido últimamente un tratamiento de fertilidad?
  synonyms: [fecundación in vitro, clomifeno, inseminación artificial, fertilización in vitro, estimulación ovárica]
recent_pregnancy_loss:
  name: Pérdida o aborto reciente
  means: Un embarazo que terminó en las últimas semanas.
  ask: ¿Ha tenido una pérdida o un aborto en las últimas semanas?
  synonyms: [tuve un aborto, perdí el embarazo, tuve una pérdida hace poco, me hicieron un legrado, me hicieron un raspado, me hicieron un curetaje]
