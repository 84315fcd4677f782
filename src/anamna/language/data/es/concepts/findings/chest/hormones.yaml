goitre:
  name: Bocio
  common: Tiroides hinchada
  noun: el bocio
  means: Hinchazón de la glándula tiroides en la parte delantera del cuello.
  ask: ¿Tiene una hinchazón abajo y delante del cuello que se mueve al tragar?
  synonyms: [tiroides agrandada, tiroides crecida, tiromegalia, güegüecho, tiroides inflamada]
thyroid_nodule:
  name: Bulto en la tiroides
  noun: el bulto en la tiroides
  means: Un bulto definido en la glándula tiroides.
  ask: ¿Tiene un bulto definido delante del cuello que se mueve al tragar?
  synonyms: [nódulo tiroideo, nódulo en la tiroides]
tender_thyroid:
  name: Tiroides dolorosa
  noun: el dolor en la tiroides
  means: Dolor en la glándula tiroides, delante del cuello.
  ask: ¿Le duele al tocar la parte delantera del cuello, bajo la nuez?
  synonyms: [me duele la tiroides, tiroides sensible]
thyroid_bruit:
  name: Soplo tiroideo
  means: Un soplido sobre una tiroides hiperactiva.
  synonyms: [frémito tiroideo]
pretibial_myxoedema:
  name: Mixedema pretibial
  means: Placas gruesas y cerosas en la parte delantera de las piernas.
  synonyms: [dermopatía tiroidea]
slow_relaxing_reflexes:
  name: Reflejos de relajación lenta
  means: Reflejos que tardan en relajarse.
  synonyms: [reflejos enlentecidos, signo de woltman]
moon_face:
  name: Cara de luna llena
  common: Cara redondeada
  noun: la cara redondeada
  means: Cara que se ha vuelto redonda y llena.
  ask: ¿Se le ha puesto la cara mucho más redonda?
  synonyms: [facies de luna llena, cara redonda]
buffalo_hump:
  name: Giba dorsocervical
  common: Joroba de grasa en la nuca
  noun: la joroba de grasa
  means: Acumulación de grasa entre los hombros.
  ask: ¿Se le ha acumulado grasa en la base del cuello?
  synonyms: [joroba de búfalo, giba de búfalo]
central_obesity:
  name: Aumento de peso central
  noun: la acumulación de grasa en el tronco
  means: Grasa que se acumula en el tronco más que en las extremidades.
  ask: ¿Se le ha acumulado grasa en la cintura mientras los brazos y las piernas siguen delgados?
  synonyms: [obesidad central, obesidad troncal]
enlarging_hands_feet:
  name: Crecimiento de manos y pies
  noun: el crecimiento de manos y pies
  means: Manos y pies que crecen en la edad adulta.
  ask: ¿Le han crecido las manos o los pies y ya no le quedan los anillos o los zapatos?
  synonyms: [me crecieron los pies, me crecieron las manos, aumento de la talla de zapatos]
coarse_features:
  name: Rasgos faciales más toscos
  noun: el engrosamiento de los rasgos
  means: La frente, la nariz y la mandíbula se han vuelto más gruesas.
  ask: ¿Le han crecido la frente, la nariz o la mandíbula?
  synonyms: [rasgos toscos, facies tosca, prognatismo]
tetany:
  name: Tetania
  common: Manos agarrotadas
  noun: el agarrotamiento de las manos
  means: Calambres que dejan las manos o los pies en una postura fija.
  ask: ¿Se le agarrotan las manos o los pies?
  synonyms: [espasmo carpopedal, se me engarrotan las manos, signo de trousseau, chvostek]
fruity_breath:
  name: Aliento cetónico
  common: Aliento con olor a fruta
  noun: el aliento con olor a fruta
  means: Aliento que huele a fruta o a quitaesmalte.
  ask: ¿El aliento le huele a fruta o a quitaesmalte?
  synonyms: [aliento a acetona, aliento afrutado, aliento a manzana, el aliento huele a acetona]
ketones:
  name: Cetonas elevadas
  noun: las cetonas elevadas
  means: Cetonas en la sangre o la orina.
  ask: ¿Alguna prueba ha mostrado cetonas en la sangre o la orina?
  synonyms: [cetonas, cetonuria, cuerpos cetónicos]
relief_with_sugar:
  name: Síntomas que mejoran con azúcar
  noun: el alivio con azúcar
  means: Episodios de temblor o confusión que ceden poco después de comer.
  ask: ¿Los episodios se pasan en minutos al comer o beber algo dulce?
  synonyms: [mejora con azúcar, se me pasa al comer algo dulce]
body_hair_loss:
  name: Pérdida de vello corporal
  noun: la pérdida de vello
  means: Disminución del vello de las axilas, el pubis o la barba.
  ask: ¿Ha perdido vello de las axilas, el pubis o la barba?
  synonyms: [pérdida de vello axilar, pérdida de vello púbico]
perifollicular_bleeds:
  name: Sangrado alrededor del vello
  means: Vellos enroscados con puntitos de sangre en la raíz.
  synonyms: [hemorragias perifoliculares, pelos en sacacorchos]
high_calcium:
  name: Calcio alto
  means: Análisis de sangre con exceso de calcio.
  synonyms: [hipercalcemia, calcio elevado]
low_calcium:
  name: Calcio bajo
  means: Análisis de sangre con poco calcio.
  synonyms: [hipocalcemia]
low_sodium:
  name: Sodio bajo
  means: Análisis de sangre con poco sodio.
  synonyms: [hiponatremia]
low_potassium:
  name: Potasio bajo
  means: Análisis de sangre con poco potasio.
  synonyms: [hipopotasemia, hipokalemia]
high_potassium:
  name: Potasio alto
  means: Análisis de sangre con exceso de potasio.
  synonyms: [hiperpotasemia, hiperkalemia]
high_cholesterol_on_test:
  name: Colesterol muy alto
  means: Análisis de sangre con muchísimo colesterol.
  synonyms: [ldl muy elevado]
low_tsh:
  name: Tiroides hiperactiva en los análisis
  means: Análisis con exceso de hormona tiroidea.
  synonyms: [tsh baja, tsh suprimida, t4 elevada]
high_tsh:
  name: Tiroides poco activa en los análisis
  means: Análisis con poca hormona tiroidea.
  synonyms: [tsh alta, tsh elevada, t4 baja]
heart_damage_on_test:
  name: Daño cardíaco en los estudios
  means: Un electrocardiograma o análisis que muestra lesión del músculo del corazón.
  synonyms: [elevación del st, supradesnivel del st, troponina elevada]
hilar_lymphadenopathy:
  name: Adenopatías hiliares
  means: Ganglios agrandados en la raíz de los pulmones en una radiografía.
  synonyms: [linfadenopatía hiliar]
height_loss:
  name: Pérdida de estatura
  noun: la pérdida de estatura
  means: Perder altura en la edad adulta.
  ask: ¿Ha perdido estatura de forma notable?
  synonyms: [pérdida de talla, me he encogido, me estoy achicando, he bajado de estatura]
dilute_urine:
  name: Orina diluida
  common: Orina clara como el agua
  noun: la orina clara como el agua
  means: Orina que siempre es casi incolora.
  ask: ¿La orina es siempre clara como el agua?
  synonyms: [orina transparente, orina incolora]
