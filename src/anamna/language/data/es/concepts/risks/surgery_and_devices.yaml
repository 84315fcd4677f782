recent_surgery:
  name: Cirugía reciente
  means: Una operación en los últimos tres meses.
  ask: ¿Le han operado en los últimos tres meses?
  synonyms: [recién operado, después de la operación, posoperatorio, posoperado, postoperado, me acaban de operar, salí de cirugía]
abdominal_surgery:
  name: Cirugía abdominal previa
  means: Haber tenido una operación del abdomen.
  ask: ¿Le han operado alguna vez del abdomen?
  synonyms: [laparotomía, me operaron del abdomen, operado de la panza, me operaron del intestino]
appendix_removed:
  name: Apéndice extirpado
  means: Ya no tiene apéndice.
  ask: ¿Le quitaron el apéndice?
  synonyms: [apendicectomía, operado del apéndice]
gallbladder_removed:
  name: Vesícula extirpada
  means: Ya no tiene vesícula.
  ask: ¿Le quitaron la vesícula?
  synonyms: [colecistectomía, operada de la vesícula, me quitaron la vesícula, me sacaron la vesícula, no tengo vesícula]
stomach_surgery:
  name: Cirugía de estómago
  means: Una operación del estómago o para bajar de peso.
  ask: ¿Le han operado del estómago o para bajar de peso?
  synonyms: [bypass gástrico, manga gástrica, cirugía bariátrica]
hysterectomy:
  name: Útero extirpado
  means: Ya no tiene útero.
  ask: ¿Le quitaron el útero?
  synonyms: [histerectomía, me quitaron la matriz, me sacaron la matriz, me sacaron el útero, me quitaron el útero, ya no tengo matriz]
earlier_caesarean:
  name: Cesárea previa
  means: Haber dado a luz mediante una operación.
  ask: ¿Ha tenido una cesárea?
  synonyms: [cesárea]
tubal_surgery:
  name: Cirugía de trompas
  means: Una ligadura u otra operación de las trompas.
  ask: ¿Le han operado las trompas?
  synonyms: [ligadura de trompas]
neck_surgery:
  name: Cirugía de tiroides o cuello
  means: Una operación en el cuello.
  ask: ¿Le han operado de la tiroides o del cuello?
  synonyms: [tiroidectomía]
lymph_node_surgery:
  name: Ganglios extirpados
  means: Ganglios retirados en una operación.
  ask: ¿Le han quitado ganglios?
  synonyms: [mastectomía, vaciamiento ganglionar]
joint_replacement:
  name: Prótesis articular
  means: Una articulación artificial.
  ask: ¿Tiene una articulación artificial?
  synonyms: [prótesis de cadera, prótesis de rodilla]
eye_surgery:
  name: Cirugía de ojos
  means: Una operación en un ojo.
  ask: ¿Le han operado de los ojos?
  synonyms: [operado de cataratas, lasik]
spinal_procedure:
  name: Procedimiento reciente en la columna
  means: Una punción, inyección u operación en la columna.
  ask: ¿Le han hecho últimamente una inyección u operación en la columna?
  synonyms: [punción lumbar, epidural]
recent_dental_work:
  name: Tratamiento dental reciente
  means: Una extracción u otro trabajo del dentista.
  ask: ¿Le han hecho algún tratamiento dental últimamente?
  synonyms: [me sacaron una muela, extracción dental, endodoncia]
recent_endoscopy:
  name: Endoscopia reciente
  means: Un estudio con cámara dentro del cuerpo.
  ask: ¿Le han hecho una endoscopia últimamente?
  synonyms: [endoscopia, colonoscopia]
urinary_catheter:
  name: Sonda urinaria
  means: Un tubo que vacía la vejiga.
  ask: ¿Tiene una sonda urinaria?
  synonyms: [sonda vesical, sonda foley, sonda para orinar, anda con sonda, bolsa de orina]
venous_line:
  name: Catéter en una vena
  means: Un tubo colocado en una vena.
  ask: ¿Tiene un catéter o un suero en una vena?
  synonyms: [catéter central, picc]
brain_shunt:
  name: Válvula de derivación en la cabeza
  means: Un tubo que drena líquido del cerebro.
  ask: ¿Tiene una válvula de derivación en la cabeza?
  synonyms: [derivación ventriculoperitoneal]
contact_lenses:
  name: Lentes de contacto
  means: Lentes que se colocan sobre el ojo.
  ask: ¿Usa lentes de contacto?
  synonyms: [lentillas, pupilentes]
dentures:
  name: Dentadura postiza
  means: Dientes artificiales removibles.
  ask: ¿Usa dentadura postiza?
  synonyms: [prótesis dental]
iud:
  name: Dispositivo intrauterino
  means: Un anticonceptivo colocado dentro del útero.
  ask: ¿Tiene un dispositivo intrauterino (DIU)?
  synonyms: [diu, t de cobre, mirena]
