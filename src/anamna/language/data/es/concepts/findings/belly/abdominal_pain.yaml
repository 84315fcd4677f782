abdominal_pain:
  name: Dolor abdominal
  common: Dolor de barriga
  noun: el dolor abdominal
  means: Dolor en cualquier punto entre las costillas y las caderas.
  ask: ¿Le duele el abdomen?
  synonyms: [dolor de estómago, dolor de panza, dolor de guata, dolor de tripa, dolor de vientre, me duele el estómago, me duele la panza, me duele la barriga, me duele la guata, le duele la pancita, le duele la barriguita, molestia abdominal, estoy mal de la panza, abdominalgia, me duelen los intestinos, malestar en la barriga, malestar en el estómago, malestar abdominal]
abdominal_cramps:
  name: Cólico abdominal
  common: Retortijones
  noun: los retortijones
  means: Dolor de barriga que aprieta y afloja en oleadas.
  ask: ¿El dolor de barriga viene en retortijones?
  synonyms: [retorcijones, cólicos estomacales, calambres abdominales, calambres en el estómago, torzón, cólicos, se me retuercen las tripas, estrujones en la panza]
upper_abdominal_pain:
  name: Dolor abdominal alto
  common: Dolor en la parte alta del abdomen
  noun: el dolor en la parte alta del abdomen
  means: Dolor entre las costillas y el ombligo.
  ask: ¿El dolor está en la parte alta del abdomen?
  synonyms: [dolor arriba del ombligo, dolor en abdomen superior, dolor en la parte superior del abdomen]
epigastric_pain:
  name: Dolor epigástrico
  common: Dolor en la boca del estómago
  noun: el dolor en la boca del estómago
  means: Dolor arriba y en el centro del abdomen, bajo el esternón.
  ask: ¿El dolor está en la boca del estómago, justo debajo del esternón?
  synonyms: [epigastralgia, dolor en epigastrio, me duele la boca del estómago, ardor en la boca del estómago, me quema la boca del estómago, hueco en la boca del estómago, dolor donde se juntan las costillas]
right_upper_abdominal_pain:
  name: Dolor en hipocondrio derecho
  common: Dolor arriba a la derecha del abdomen
  noun: el dolor bajo las costillas derechas
  means: Dolor bajo las costillas del lado derecho.
  ask: ¿El dolor está debajo de las costillas, del lado derecho?
  synonyms: [dolor en cuadrante superior derecho, dolor debajo de las costillas del lado derecho, dolor bajo las costillas derechas, me duele el hígado, dolor de vesícula, dolor en la parte superior derecha del abdomen, ataque al hígado]
left_upper_abdominal_pain:
  name: Dolor en hipocondrio izquierdo
  common: Dolor arriba a la izquierda del abdomen
  noun: el dolor bajo las costillas izquierdas
  means: Dolor bajo las costillas del lado izquierdo.
  ask: ¿El dolor está debajo de las costillas, del lado izquierdo?
  synonyms: [dolor en cuadrante superior izquierdo, dolor debajo de las costillas del lado izquierdo, dolor bajo las costillas izquierdas, dolor por el bazo]
lower_abdominal_pain:
  name: Dolor abdominal bajo
  common: Dolor en el bajo vientre
  noun: el dolor en el bajo vientre
  means: Dolor por debajo del ombligo.
  ask: ¿El dolor está en la parte baja del abdomen?
  synonyms: [dolor en la parte baja del abdomen, dolor debajo del ombligo, me duele el bajo vientre, dolor en el vientre bajo]
right_lower_abdominal_pain:
  name: Dolor en fosa ilíaca derecha
  common: Dolor abajo a la derecha del abdomen
  noun: el dolor abajo a la derecha del abdomen
  means: Dolor en la parte baja y derecha del abdomen.
  ask: ¿El dolor está en la parte baja del abdomen, del lado derecho?
  synonyms: [dolor en cuadrante inferior derecho, dolor en la parte baja derecha del abdomen, dolor en la parte inferior derecha del abdomen, dolor de barriga abajo a la derecha, dolor en el apéndice]
left_lower_abdominal_pain:
  name: Dolor en fosa ilíaca izquierda
  common: Dolor abajo a la izquierda del abdomen
  noun: el dolor abajo a la izquierda del abdomen
  means: Dolor en la parte baja e izquierda del abdomen.
  ask: ¿El dolor está en la parte baja del abdomen, del lado izquierdo?
  synonyms: [dolor en cuadrante inferior izquierdo, dolor en la parte baja izquierda del abdomen, dolor en la parte inferior izquierda del abdomen, dolor de barriga abajo a la izquierda]
suprapubic_pain:
  name: Dolor suprapúbico
  common: Dolor sobre la vejiga
  noun: el dolor sobre la vejiga
  means: Dolor o presión justo encima del pubis.
  ask: ¿Siente dolor o presión justo encima del pubis?
  synonyms: [dolor de vejiga, dolor en hipogastrio, presión en la vejiga, dolor arriba del pubis, dolor en el pubis, peso en la vejiga]
periumbilical_pain:
  name: Dolor periumbilical
  common: Dolor alrededor del ombligo
  noun: el dolor alrededor del ombligo
  means: Dolor en el centro del abdomen.
  ask: ¿El dolor está alrededor del ombligo?
  synonyms: [dolor en el ombligo, dolor en mesogastrio, dolor en el centro del abdomen]
generalized_abdominal_pain:
  name: Dolor abdominal generalizado
  common: Dolor en todo el abdomen
  noun: el dolor en todo el abdomen
  means: Dolor repartido por todo el abdomen.
  ask: ¿Le duele todo el abdomen?
  synonyms: [dolor abdominal difuso, me duele toda la barriga, me duele toda la panza, me duele toda la guata]
pain_moved_to_right_lower_abdomen:
  name: Dolor que migra a fosa ilíaca derecha
  common: Dolor que se pasó abajo a la derecha
  noun: el dolor que se pasó abajo a la derecha
  means: Dolor que empezó en el centro del abdomen y se fijó abajo a la derecha.
  ask: ¿El dolor empezó en el centro del abdomen y luego se pasó abajo a la derecha?
  synonyms: [migró a fosa ilíaca derecha, se movió abajo a la derecha, del ombligo al lado derecho]
abdominal_tenderness:
  name: Dolor abdominal a la palpación
  common: Abdomen que duele al presionarlo
  noun: el dolor al presionar el abdomen
  means: El abdomen duele cuando se presiona.
  ask: ¿Le duele el abdomen al presionarlo?
  synonyms: [abdomen doloroso, abdomen sensible, duele al tocar la barriga, duele al apretar la panza]
epigastric_tenderness:
  name: Dolor a la palpación en epigastrio
  means: Dolor al presionar la boca del estómago.
  synonyms: [epigastrio doloroso, sensibilidad epigástrica]
right_upper_abdominal_tenderness:
  name: Dolor a la palpación en hipocondrio derecho
  means: Dolor al presionar bajo las costillas derechas.
  synonyms: [hipocondrio derecho doloroso, hígado doloroso a la palpación]
murphy_sign:
  name: Signo de Murphy
  means: Dolor que corta la inspiración al presionar la vesícula.
  synonyms: [murphy positivo, murphy]
lower_abdominal_tenderness:
  name: Dolor a la palpación en abdomen inferior
  means: Dolor al presionar por debajo del ombligo.
  synonyms: [hipogastrio doloroso, bajo vientre sensible]
right_lower_abdominal_tenderness:
  name: Dolor a la palpación en fosa ilíaca derecha
  means: Dolor al presionar abajo a la derecha del abdomen.
  synonyms: [mcburney positivo, signo de mcburney, fosa ilíaca derecha dolorosa]
left_lower_abdominal_tenderness:
  name: Dolor a la palpación en fosa ilíaca izquierda
  means: Dolor al presionar abajo a la izquierda del abdomen.
  synonyms: [fosa ilíaca izquierda dolorosa, sensibilidad en cuadrante inferior izquierdo]
rebound_tenderness:
  name: Dolor de rebote
  common: Dolor abdominal al soltar la presión
  noun: el dolor al soltar la presión
  means: Dolor abdominal que es peor al soltar que al presionar.
  ask: ¿El abdomen le duele más al soltar de golpe después de presionarlo?
  synonyms: [blumberg, rebote positivo, irritación peritoneal, duele más al soltar, duele cuando suelto, descompresión dolorosa]
abdominal_guarding:
  name: Defensa abdominal
  means: Los músculos del abdomen se tensan al presionarlos.
  synonyms: [defensa muscular, resistencia muscular abdominal, abdomen con defensa, resistencia muscular, endurece la panza al tocarla]
rigid_abdomen:
  name: Rigidez abdominal
  common: Abdomen duro y rígido
  noun: la rigidez del abdomen
  means: El abdomen está duro como una tabla y no se puede tocar del dolor.
  ask: ¿Tiene el abdomen duro como una tabla y tan doloroso que no se puede tocar?
  synonyms: [abdomen en tabla, vientre en tabla, abdomen rígido, barriga dura como una tabla, panza dura como piedra, barriga dura como piedra, estómago duro como piedra, abdomen duro como una tabla]
flank_pain:
  name: Dolor en el flanco
  common: Dolor en el costado
  noun: el dolor en el costado
  means: Dolor en el costado o la espalda, entre las costillas y la cadera.
  ask: ¿Le duele el costado o la espalda, justo debajo de las costillas?
  synonyms: [dolor de riñones, me duele el riñón, dolor en fosa renal, me duele el costado]
loin_to_groin_pain:
  name: Dolor lumbar irradiado a la ingle
  common: Dolor del costado que baja a la ingle
  noun: el dolor que baja a la ingle
  means: Oleadas de dolor que van del costado a la ingle.
  ask: ¿El dolor le baja del costado a la ingle?
  synonyms: [del costado a la ingle, se corre a la ingle, de la espalda a la ingle]
flank_tenderness:
  name: Puñopercusión renal positiva
  means: Dolor al presionar o golpear sobre un riñón.
  synonyms: [giordano positivo, puñopercusión positiva, dolor en ángulo costovertebral, puño percusión positiva]
groin_pain:
  name: Dolor inguinal
  common: Dolor en la ingle
  noun: el dolor en la ingle
  means: Dolor en el pliegue entre el abdomen y el muslo.
  ask: ¿Le duele la ingle?
  synonyms: [me duele la ingle, dolor en la entrepierna]
writhing_in_pain:
  name: Inquietud por dolor
  common: Se retuerce de dolor
  noun: el dolor que no deja estar en calma
  means: Dolor que no se alivia en ninguna postura y obliga a moverse.
  ask: ¿El dolor es tan fuerte que no puede quedarse quiet{o/a}?
  synonyms: [me retuerzo de dolor, retorciéndose de dolor, no encuentro postura, se revuelca de dolor, no hallo cómo ponerme, no encuentro acomodo, no hallo postura, ninguna posición me alivia]
food_fear:
  name: Sitofobia
  common: Evitar comer por el dolor
  noun: el miedo a comer
  means: Comer menos porque la comida provoca dolor.
  ask: ¿Evita comer porque le provoca dolor?
  synonyms: [miedo a comer, evito comer por el dolor]
pain_out_of_proportion:
  name: Dolor abdominal desproporcionado
  means: Dolor mucho peor de lo que sugiere un abdomen blando y poco sensible.
  synonyms: [dolor abdominal desproporcionado a la exploración, dolor abdominal desproporcionado al examen físico]
