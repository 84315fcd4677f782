shortness_of_breath:
  name: Disnea
  common: Falta de aire
  noun: la falta de aire
  means: Sensación de que cuesta tomar suficiente aire.
  ask: ¿Le falta el aire?
  synonyms: [me falta el aire, falta de aliento, sin aliento, dificultad para respirar, cuesta respirar, cuesta trabajo respirar, me ahogo, ahogo, sensación de ahogo, me quedo sin aire, no me llega el aire, batallo para respirar, respiro mal, no puedo respirar bien, problemas para respirar, disneico, falta de respiración, corto de respiración, no me alcanza el aire, no lleno los pulmones, me canso al respirar, me deja sin aire, se me va el aire, me falta el resuello, acezando, hambre de aire, sofocación, me falta el oxígeno, batallo para jalar aire]
exertional_breathlessness:
  name: Disnea de esfuerzo
  common: Falta de aire con el esfuerzo
  noun: la falta de aire con el esfuerzo
  means: Quedarse sin aire con menos esfuerzo que antes.
  ask: ¿Se queda sin aire con menos esfuerzo que antes?
  synonyms: [me ahogo al caminar, me falta el aire al caminar, falta de aire al subir escaleras, me agito al caminar, me agito al subir escaleras, disnea de medianos esfuerzos, disnea de pequeños esfuerzos, me fatigo al subir, me canso al subir escaleras, me agito con nada, llego sin aire, me bofeo, quedo jadeando al caminar, me ahogo a la media cuadra]
orthopnoea:
  name: Ortopnea
  common: Falta de aire al acostarse
  noun: la falta de aire al acostarse
  means: Falta de aire al acostarse que mejora al sentarse.
  ask: ¿Le falta el aire al acostarse?
  synonyms: [me ahogo al acostarme, me ahogo acostado, duermo sentado, duermo con varias almohadas, tres almohadas, intolerancia al decúbito, no tolero el decúbito, duermo semisentado]
paroxysmal_nocturnal_dyspnoea:
  name: Disnea paroxística nocturna
  common: Despertar sin aire
  noun: la falta de aire durante el sueño
  means: Despertar de noche y tener que sentarse para respirar.
  ask: ¿Se despierta de noche con sensación de ahogo?
  synonyms: [despierto sin aire, despierto ahogado, me despierta la falta de aire, disnea nocturna, me levanto de noche a buscar aire]
respiratory_distress:
  name: Dificultad respiratoria grave
  common: Gran esfuerzo para respirar
  noun: el gran esfuerzo para respirar
  means: Tener que esforzarse mucho en cada respiración.
  ask: ¿Tiene que hacer un gran esfuerzo en cada respiración?
  synonyms: [no puedo respirar, no puede respirar, casi no puede respirar, apenas puede respirar, se está asfixiando, me asfixio, lucha por respirar, mucha dificultad para respirar, no le entra aire, distrés respiratorio, respiración trabajosa, uso de músculos accesorios]
cannot_speak_sentences:
  name: Habla entrecortada por disnea
  common: Sin aire para hablar
  noun: la falta de aire al hablar
  means: No poder terminar una frase sin parar a respirar.
  ask: ¿Le falta tanto el aire que no puede terminar una frase?
  synonyms: [no puede terminar una frase, no puedo terminar una frase, no puede decir frases completas, no puede hablar por falta de aire, no puedo hablar del ahogo, me ahogo al hablar, no le alcanza el aire para hablar]
chest_retractions:
  name: Tiraje
  common: Piel que se hunde entre las costillas
  noun: el hundimiento de la piel entre las costillas
  means: La piel se hunde entre las costillas o debajo de ellas al respirar.
  ask: ¿Se le hunde la piel entre las costillas o debajo de ellas al respirar?
  synonyms: [tiraje intercostal, tiraje subcostal, retracciones, se le hunden las costillas, se le marcan las costillas al respirar, se le hunde el pecho, se le sumen las costillas, tiros intercostales]
nasal_flaring:
  name: Aleteo nasal
  common: Nariz que se abre al respirar
  noun: el aleteo de la nariz
  means: Las fosas nasales se ensanchan con cada respiración.
  ask: ¿Se le abren las fosas nasales con cada respiración?
  synonyms: [le aletea la nariz, se le abren las fosas nasales, abre mucho la nariz al respirar]
grunting:
  name: Quejido respiratorio
  common: Quejido al respirar
  noun: el quejido al respirar
  means: Un quejido corto cada vez que sale el aire.
  ask: ¿Hace un quejido cada vez que suelta el aire?
  synonyms: [quejido espiratorio, puja al respirar, gruñe al respirar, respira con quejido]
not_breathing:
  name: Paro respiratorio
  common: No respira
  noun: la falta de respiración
  means: La respiración se detuvo o solo hay bocanadas aisladas.
  ask: ¿Dejó de respirar?
  synonyms: [dejó de respirar, ha dejado de respirar, no está respirando, ya no respira, respiración agónica, no da señales de vida, parada respiratoria, creo que no respira]
breathing_pauses:
  name: Episodios de apnea
  common: Pausas en la respiración
  noun: las pausas en la respiración
  means: Momentos en que la respiración se detiene y vuelve a empezar.
  ask: ¿Hace pausas largas al respirar?
  synonyms: [apnea, pausas al respirar, respiración irregular, deja de respirar por momentos, deja de respirar a ratos, pausas respiratorias]
wheeze:
  name: Sibilancias
  common: Silbido en el pecho
  noun: el silbido en el pecho
  means: Un silbido que sale del pecho al soltar el aire.
  ask: ¿Le silba el pecho al soltar el aire?
  synonyms: [me silba el pecho, silbido al respirar, pitos en el pecho, pitido al respirar, me chilla el pecho, me pita el pecho, broncoespasmo, hervor de pecho, respiración sibilante, gatitos en el pecho, pecho como un gatito, me pilla el pecho, pitillo en el pecho, chiflido al respirar, le hierve el pecho, pecho con pito]
stridor:
  name: Estridor
  common: Ruido áspero al tomar aire
  noun: el ruido áspero al tomar aire
  means: Un sonido áspero y agudo de la garganta al tomar aire.
  ask: ¿Hace un ruido áspero y agudo al tomar aire?
  synonyms: [estridor inspiratorio, ruido agudo al inspirar, ruido agudo al tomar aire, chillido al tomar aire, sonido agudo al inhalar, ruido ronco al inspirar]
noisy_breathing:
  name: Respiración ruidosa
  noun: la respiración ruidosa
  means: Respiración que suena a flemas o se oye desde lejos.
  ask: ¿Hace ruido al respirar, como si tuviera flemas?
  synonyms: [ruido al respirar, le suena el pecho, le ronca el pecho, le ronronea el pecho, ronquera de pecho, respira como cafetera]
cough:
  name: Tos
  noun: la tos
  means: Expulsión brusca de aire para despejar las vías respiratorias.
  ask: ¿Tiene tos?
  synonyms: [toser, toso, tose, tosiendo, tosido, tosedera, tosecita, no paro de toser, no para de toser, no deja de toser, tos persistente]
dry_cough:
  name: Tos seca
  noun: la tos seca
  means: Tos que no saca flema.
  ask: ¿La tos es seca, sin flema?
  synonyms: [tos sin flema, tos no productiva, tos irritativa, la tos es seca, tos de cosquilleo, tos que no arranca]
productive_cough:
  name: Tos productiva
  common: Tos con flema
  noun: la tos con flema
  means: Tos que saca moco del pecho.
  ask: ¿Saca flema al toser?
  synonyms: [flema, expectoración, esputo, tos húmeda, tos con moco, gargajos, desgarro flema, tos con catarro, toso flema, tos con desgarro, tos cargada, tos floja, tos con pollos]
purulent_sputum:
  name: Esputo purulento
  common: Flema amarilla o verde
  noun: la flema amarilla o verde
  means: Moco espeso, amarillo o verde, que sale del pecho.
  ask: ¿La flema es amarilla o verde?
  synonyms: [flema verde, flema amarilla, flema verdosa, flema amarillenta, expectoración purulenta, esputo verdoso, expectoración verdosa, expectoración amarillenta, gargajos verdes, gargajos amarillos, desgarro verde, expectoración mucopurulenta]
rusty_sputum:
  name: Esputo herrumbroso
  common: Flema color óxido
  noun: la flema color óxido
  means: Moco marrón rojizo que sale del pecho.
  ask: ¿La flema es marrón o de color óxido?
  synonyms: [flema marrón, flema café, expectoración herrumbrosa, flema color ladrillo]
foul_sputum:
  name: Esputo fétido
  common: Flema con mal olor
  noun: la flema con mal olor
  means: Moco del pecho que huele o sabe a podrido.
  ask: ¿La flema huele o sabe muy mal?
  synonyms: [flema maloliente, expectoración fétida, flema apestosa]
copious_sputum:
  name: Expectoración abundante
  common: Mucha flema todos los días
  noun: la flema abundante
  means: Gran cantidad de moco al toser cada día.
  ask: ¿Saca mucha flema todos los días?
  synonyms: [broncorrea, esputo abundante, flema abundante]
frothy_sputum:
  name: Esputo espumoso
  common: Flema rosada y espumosa
  noun: la flema espumosa
  means: Líquido espumoso, blanco o rosado, que sale al toser.
  ask: ¿Saca espuma rosada o blanca al toser?
  synonyms: [flema espumosa, flema rosada, espuma rosada, tose espuma, esputo asalmonado]
haemoptysis:
  name: Hemoptisis
  common: Tos con sangre
  noun: la tos con sangre
  means: Sangre que sale del pecho al toser.
  ask: ¿Ha tosido sangre?
  synonyms: [toso sangre, tose sangre, tosiendo sangre, tosí sangre, flema con sangre, sangre en la flema, sangre al toser, escupo sangre, esputo hemoptoico, expectoración con sangre, flema con rayitas de sangre, flema con pintas de sangre, gargajo con sangre, desgarro con sangre]
massive_haemoptysis:
  name: Hemoptisis masiva
  common: Tos con mucha sangre
  noun: la tos con mucha sangre
  means: Toser más de unas cucharadas de sangre.
  ask: ¿Ha tosido más de unas cucharadas de sangre?
  synonyms: [tose mucha sangre, tosiendo mucha sangre, toso coágulos, bocanadas de sangre, hemoptisis franca]
chronic_cough:
  name: Tos crónica
  common: Tos de más de ocho semanas
  noun: la tos prolongada
  means: Tos que dura más de ocho semanas.
  ask: ¿Lleva más de ocho semanas con tos?
  synonyms: [tos de fumador, tos de larga evolución, tos de larga data, tos de meses]
barking_cough:
  name: Tos perruna
  common: Tos de perro
  noun: la tos de perro
  means: Tos áspera que suena como un ladrido.
  ask: ¿La tos suena como un ladrido?
  synonyms: [tos de foca, tos como ladrido, tos metálica, tos crupal, tose como perro]
coughing_fits:
  name: Tos paroxística
  common: Ataques de tos
  noun: los ataques de tos
  means: Accesos largos de tos que no se pueden parar.
  ask: ¿La tos viene en ataques largos?
  synonyms: [accesos de tos, tos en accesos, tos quintosa, tos espasmódica, crisis de tos, golpes de tos]
whoop:
  name: Gallo inspiratorio
  common: Silbido al final de la tos
  noun: el silbido al final de la tos
  means: Una bocanada ruidosa de aire al terminar un ataque de tos.
  ask: ¿Toma aire con un silbido fuerte después de un ataque de tos?
  synonyms: [gallo al toser, tos con gallo, silbido después de toser]
vomiting_after_cough:
  name: Tos emetizante
  common: Vómito después de toser
  noun: el vómito después de toser
  means: Toser tan fuerte que provoca vómito.
  ask: ¿Tose tan fuerte que llega a vomitar?
  synonyms: [tose hasta vomitar, vomita de tanto toser, la tos me hace vomitar, vomita al toser]
chest_congestion:
  name: Congestión de pecho
  noun: la congestión de pecho
  means: Sensación de moco atorado en el pecho.
  ask: ¿Siente el pecho lleno de flemas?
  synonyms: [pecho congestionado, pecho cargado, pecho tomado, flemas en el pecho]
cyanosis:
  name: Cianosis
  common: Labios o piel azulados
  noun: el color azulado
  means: Color azul o gris por falta de oxígeno.
  ask: ¿Se le han puesto morados, azules o grises los labios, la lengua o la cara?
  synonyms: [cianótico, labios morados, labios azules, labios azulados, boca morada, cara morada, labios amoratados]
clubbing:
  name: Acropaquia
  common: Puntas de los dedos abultadas
  noun: el abultamiento de las puntas de los dedos
  means: Puntas de los dedos ensanchadas, con uñas que se curvan sobre ellas.
  ask: ¿Se le han ensanchado las puntas de los dedos, con las uñas curvadas?
  synonyms: [dedos en palillo de tambor, hipocratismo digital, uñas en vidrio de reloj]
