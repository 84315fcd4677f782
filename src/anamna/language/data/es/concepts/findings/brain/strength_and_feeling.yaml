muscle_weakness:
  name: Debilidad muscular
  noun: la debilidad muscular
  means: Pérdida real de fuerza en algunos músculos.
  ask: ¿Ha perdido fuerza en alguna parte del cuerpo?
  synonyms: [pérdida de fuerza, paresia, músculos débiles, no me dan los músculos, fuerza disminuida]
one_sided_weakness:
  name: Hemiparesia
  common: Debilidad en un lado del cuerpo
  noun: la debilidad en un lado del cuerpo
  means: Pérdida de fuerza en el brazo o la pierna de un lado.
  ask: ¿Tiene un lado del cuerpo débil o le cuesta moverlo?
  synonyms: [hemiplejia, no puede mover un lado del cuerpo, no puede mover el lado derecho, no puede mover el lado izquierdo, debilidad del lado derecho, debilidad del lado izquierdo, medio cuerpo paralizado, se le paralizó un lado, no mueve la mitad del cuerpo, sin fuerza en un lado, no tiene fuerza en el lado derecho, no tiene fuerza en el lado izquierdo, déficit motor hemicorporal, debilidad de hemicuerpo]
arm_weakness:
  name: Debilidad del brazo
  common: Brazo débil
  noun: la debilidad del brazo
  means: Pérdida de fuerza en un brazo.
  ask: ¿Tiene el brazo débil?
  synonyms: [no tengo fuerza en el brazo, se le cae el brazo, no le responde el brazo, perdió fuerza en el brazo, debilidad de miembro superior]
hand_weakness:
  name: Debilidad de la mano
  common: Poca fuerza para agarrar
  noun: la debilidad de la mano
  means: Pérdida de fuerza o destreza en una mano.
  ask: ¿Agarra con poca fuerza o se le caen las cosas?
  synonyms: [se me caen las cosas, no tengo fuerza en la mano, no puedo abrir un frasco, no puedo exprimir, no tengo agarre, se me sueltan las cosas, no puedo empuñar]
wrist_drop:
  name: Mano caída
  noun: la mano caída
  means: La mano cuelga y no se puede levantar desde la muñeca.
  ask: ¿La mano le cuelga sin que pueda levantarla desde la muñeca?
  synonyms: [mano péndula, muñeca caída]
leg_weakness:
  name: Debilidad de la pierna
  common: Pierna débil
  noun: la debilidad de la pierna
  means: Pérdida de fuerza en una pierna.
  ask: ¿Tiene la pierna débil?
  synonyms: [no tengo fuerza en la pierna, arrastra la pierna, no me responde la pierna, piernas de trapo, piernas de gelatina, se me aflojan las piernas, no me dan las piernas, piernas aguadas, se me aguadan las piernas, me flaquean las piernas]
both_legs_weak:
  name: Paraparesia
  common: Debilidad en ambas piernas
  noun: la debilidad en ambas piernas
  means: Pérdida de fuerza en las dos piernas a la vez.
  ask: ¿Tiene débiles las dos piernas?
  synonyms: [paraplejia, debilidad en las dos piernas, las dos piernas débiles, no puedo mover las dos piernas, debilidad bilateral de miembros inferiores]
foot_drop:
  name: Pie caído
  noun: el pie caído
  means: No se puede levantar la punta del pie.
  ask: ¿Se le arrastra o se le cae la punta del pie al caminar?
  synonyms: [no puedo levantar la punta del pie, marcha en estepaje, pie péndulo, se me cae la punta del pie, chancleteo al caminar]
ascending_weakness:
  name: Debilidad ascendente
  common: Debilidad que sube desde los pies
  noun: la debilidad que sube desde los pies
  means: Debilidad que empieza en las piernas y va subiendo.
  ask: ¿La debilidad empezó en los pies o las piernas y fue subiendo?
  synonyms: [parálisis ascendente, la debilidad va subiendo]
descending_weakness:
  name: Debilidad descendente
  common: Debilidad que baja desde la cara
  noun: la debilidad que baja desde la cara
  means: Debilidad que empieza en la cara y va bajando.
  ask: ¿La debilidad empezó en la cara y fue bajando?
  synonyms: [parálisis descendente, la debilidad va bajando]
proximal_weakness:
  name: Debilidad muscular proximal
  common: Caderas y hombros débiles
  noun: la debilidad de caderas y hombros
  means: Debilidad de los músculos grandes cercanos al tronco.
  ask: ¿Le cuesta levantarse de una silla o alzar los brazos por debilidad?
  synonyms: [debilidad proximal, me cuesta levantarme de la silla, debilidad de cinturas, no puedo pararme de la silla sin ayuda, no tengo fuerza para peinarme]
fatigable_weakness:
  name: Debilidad fatigable
  common: Debilidad que aumenta con el uso
  noun: la debilidad que aumenta con el uso
  means: Músculos que se agotan con el uso y se recuperan con el reposo.
  ask: ¿Los músculos o los párpados se le debilitan con el uso y se recuperan al descansar?
  synonyms: [fatigabilidad, más débil al final del día]
paralysis:
  name: Parálisis
  noun: la parálisis
  means: Pérdida total del movimiento en una parte del cuerpo.
  ask: ¿Tiene paralizada alguna parte del cuerpo?
  synonyms: [paralizado, se me paralizó, plejia]
facial_droop:
  name: Debilidad facial
  common: Cara caída
  noun: la caída de un lado de la cara
  means: Un lado de la cara cuelga o no se mueve.
  ask: ¿Tiene un lado de la cara caído?
  synonyms: [boca torcida, boca chueca, cara torcida, cara chueca, se le torció la boca, se le cayó un lado de la cara, boca desviada, desviación de la comisura, parálisis facial, media cara paralizada, sonrisa torcida, se le fue la boca de lado, cara paralizada, boca caída, comisura labial desviada, asimetría facial, le dio un aire en la cara, se le fue la boca, se le jaló la boca]
whole_side_facial_palsy:
  name: Parálisis facial periférica
  common: No puede cerrar un ojo ni levantar la ceja
  noun: la parálisis de media cara
  means: Debilidad de todo un lado de la cara, incluida la frente.
  ask: Del lado débil, ¿le es imposible cerrar el ojo o levantar la ceja?
  synonyms: [no puedo cerrar el ojo, no puedo levantar la ceja, no puede arrugar la frente]
muscle_wasting:
  name: Atrofia muscular
  common: Pérdida de músculo
  noun: la pérdida de músculo
  means: Músculos que han disminuido a la vista.
  ask: ¿Algún músculo se le ha adelgazado a la vista?
  synonyms: [pérdida de masa muscular, amiotrofia, músculos atrofiados, se me está secando la pierna, se le secó el brazo, una pierna más flaca, se me consumen los músculos, hipotrofia]
thenar_wasting:
  name: Atrofia tenar
  means: El músculo de la base del pulgar ha disminuido.
  synonyms: [atrofia de la eminencia tenar]
muscle_twitching:
  name: Fasciculaciones
  common: Saltos musculares
  noun: los saltos musculares
  means: Pequeños saltos del músculo bajo la piel.
  ask: ¿Le saltan los músculos bajo la piel?
  synonyms: [me brincan los músculos, me saltan los músculos, me tiembla la carne]
numbness:
  name: Entumecimiento
  common: Adormecimiento
  noun: el adormecimiento
  means: Pérdida de sensibilidad en una parte del cuerpo.
  ask: ¿Tiene adormecida alguna parte del cuerpo?
  synonyms: [entumecido, entumido, adormecido, hipoestesia, pérdida de sensibilidad, acorchamiento, sin sensibilidad]
one_sided_numbness:
  name: Hemihipoestesia
  common: Adormecimiento de un lado del cuerpo
  noun: el adormecimiento de un lado del cuerpo
  means: Pérdida de sensibilidad en la cara, el brazo y la pierna de un lado.
  ask: ¿Tiene adormecido todo un lado del cuerpo?
  synonyms: [medio cuerpo dormido, no siento un lado del cuerpo, se me durmió el lado izquierdo, se me durmió el lado derecho, no siento el lado derecho, no siento el lado izquierdo, mitad del cuerpo dormida]
facial_numbness:
  name: Hipoestesia facial
  common: Cara adormecida
  noun: el adormecimiento de la cara
  means: Pérdida de sensibilidad en la cara.
  ask: ¿Tiene la cara adormecida?
  synonyms: [cara dormida, no siento la cara, se me durmió la cara]
arm_numbness:
  name: Hipoestesia del brazo
  common: Brazo adormecido
  noun: el adormecimiento del brazo
  means: Pérdida de sensibilidad en un brazo.
  ask: ¿Tiene el brazo adormecido?
  synonyms: [brazo dormido, se me duerme el brazo, se me durmió el brazo, no siento el brazo]
hand_numbness:
  name: Hipoestesia de la mano
  common: Mano o dedos adormecidos
  noun: el adormecimiento de la mano
  means: Pérdida de sensibilidad en la mano o los dedos.
  ask: ¿Tiene las manos o los dedos adormecidos?
  synonyms: [se me duermen las manos, mano dormida, dedos dormidos, no siento los dedos]
leg_numbness:
  name: Hipoestesia de la pierna
  common: Pierna adormecida
  noun: el adormecimiento de la pierna
  means: Pérdida de sensibilidad en una pierna.
  ask: ¿Tiene la pierna adormecida?
  synonyms: [pierna dormida, se me duerme la pierna, no siento las piernas]
outer_thigh_numbness:
  name: Hipoestesia lateral del muslo
  common: Adormecimiento o ardor por fuera del muslo
  noun: el adormecimiento por fuera del muslo
  means: Una zona dormida, con hormigueo o ardor, en la cara externa del muslo.
  ask: ¿Tiene una zona adormecida o que arde en la parte de afuera del muslo?
  synonyms: [muslo dormido, ardor en la cara externa del muslo]
foot_numbness:
  name: Hipoestesia de los pies
  common: Pies adormecidos
  noun: el adormecimiento de los pies
  means: Pérdida de sensibilidad en los pies o sus dedos.
  ask: ¿Tiene los pies o los dedos de los pies adormecidos?
  synonyms: [pies dormidos, no siento los pies, se me duermen los pies, como caminar sobre algodón]
saddle_numbness:
  name: Anestesia en silla de montar
  common: Adormecimiento entre las piernas
  noun: el adormecimiento entre las piernas
  means: Pérdida de sensibilidad en los genitales, el ano o las nalgas.
  ask: ¿Tiene adormecida la zona de los genitales, el ano o las nalgas?
  synonyms: [entrepierna dormida, no siento los genitales, genitales dormidos, no siento al limpiarme, anestesia perineal, nalgas dormidas, no siento la entrepierna, hipoestesia en silla de montar]
glove_and_stocking:
  name: Hipoestesia en guante y calcetín
  noun: el adormecimiento de manos y pies
  means: Pérdida de sensibilidad en ambos pies y ambas manos.
  ask: ¿El adormecimiento está en los dos pies y las dos manos?
  synonyms: [en guante y calcetín, en guante y bota]
sensory_level:
  name: Nivel sensitivo
  common: Adormecimiento de cierta altura hacia abajo
  noun: el adormecimiento del tronco hacia abajo
  means: Pérdida de sensibilidad por debajo de una altura del tronco.
  ask: ¿Tiene todo adormecido desde cierta altura del pecho o del abdomen hacia abajo?
  synonyms: [dormido de la cintura para abajo, no siento de la cintura para abajo, no siento del pecho para abajo]
pain_temperature_loss:
  name: Pérdida de sensibilidad térmica y dolorosa
  noun: la falta de sensibilidad al dolor y al calor
  means: No se siente el calor, el frío ni los pinchazos.
  ask: ¿Se ha quemado o cortado sin sentirlo?
  synonyms: [me quemo sin sentir, disociación termoalgésica]
position_sense_loss:
  name: Pérdida del sentido de posición y vibración
  means: El cuerpo no sabe dónde están los pies sin mirarlos.
  synonyms: [hipopalestesia, alteración de la propiocepción, romberg positivo]
tingling:
  name: Parestesia
  common: Hormigueo
  noun: el hormigueo
  means: Sensación de pinchacitos en la piel.
  ask: ¿Siente hormigueo?
  synonyms: [me hormiguea, cosquilleo, siento hormiguitas, como alfileres, disestesias]
hand_tingling:
  name: Parestesia de las manos
  common: Hormigueo en las manos
  noun: el hormigueo en las manos
  means: Hormigueo en la mano o los dedos.
  ask: ¿Siente hormigueo en las manos o los dedos?
  synonyms: [hormigueo en los dedos, me hormiguean las manos]
arm_tingling:
  name: Parestesia del brazo
  common: Hormigueo en el brazo
  noun: el hormigueo en el brazo
  means: Hormigueo en un brazo.
  ask: ¿Siente hormigueo en el brazo?
  synonyms: [me hormiguea el brazo, cosquilleo en el brazo]
leg_tingling:
  name: Parestesia de la pierna
  common: Hormigueo en la pierna
  noun: el hormigueo en la pierna
  means: Hormigueo en una pierna.
  ask: ¿Siente hormigueo en la pierna?
  synonyms: [me hormiguea la pierna, cosquilleo en la pierna]
foot_tingling:
  name: Parestesia de los pies
  common: Hormigueo en los pies
  noun: el hormigueo en los pies
  means: Hormigueo en los pies o sus dedos.
  ask: ¿Siente hormigueo en los pies?
  synonyms: [me hormiguean los pies, cosquilleo en los pies]
perioral_tingling:
  name: Parestesia peribucal
  common: Hormigueo en los labios
  noun: el hormigueo alrededor de la boca
  means: Hormigueo o adormecimiento alrededor de la boca.
  ask: ¿Siente hormigueo alrededor de la boca?
  synonyms: [labios dormidos, hormigueo alrededor de la boca, parestesia perioral]
median_nerve_symptoms:
  name: Síntomas sensitivos del nervio mediano
  common: Pulgar, índice y dedo medio adormecidos
  noun: el adormecimiento del pulgar, el índice y el dedo medio
  means: Adormecimiento u hormigueo en el lado del pulgar de la mano.
  ask: ¿El adormecimiento u hormigueo está sobre todo en el pulgar, el índice y el dedo medio?
  synonyms: [territorio del mediano, tres primeros dedos, pulgar índice y medio]
ulnar_nerve_symptoms:
  name: Síntomas sensitivos del nervio cubital
  common: Anular y meñique adormecidos
  noun: el adormecimiento del anular y el meñique
  means: Adormecimiento u hormigueo en el lado del meñique de la mano.
  ask: ¿El adormecimiento u hormigueo está sobre todo en el anular y el meñique?
  synonyms: [territorio cubital, meñique dormido, hormigueo en el meñique]
burning_feet:
  name: Ardor en los pies
  noun: el ardor en los pies
  means: Sensación de quemazón en las plantas y los dedos.
  ask: ¿Le arden los pies?
  synonyms: [me arden los pies, me queman los pies, ardor en las plantas]
nerve_pain:
  name: Dolor neuropático
  common: Dolor de nervio que quema
  noun: el dolor que quema
  means: Dolor quemante o eléctrico en una zona de la piel.
  ask: ¿Tiene un dolor quemante o eléctrico en una zona de la piel?
  synonyms: [neuralgia, me quema la piel, corrientazos, toques eléctricos, dolor como corriente]
allodynia:
  name: Alodinia
  common: La piel duele con un roce
  noun: el dolor con el roce
  means: Dolor por un contacto que no debería doler.
  ask: ¿Le duele la piel hasta con un roce leve, como el de la ropa?
  synonyms: [hiperalgesia, hiperestesia, me duele el roce de la ropa, me duele hasta el roce, no aguanto ni la sábana, me molesta el roce de la ropa]
pain_after_shingles:
  name: Dolor en la zona de un herpes zóster curado
  noun: el dolor donde estuvo la culebrilla
  means: Dolor que persiste tras desaparecer la erupción de la culebrilla.
  ask: ¿El dolor está donde tuvo la culebrilla (herpes zóster)?
  synonyms: [dolor después de la culebrilla, dolor posherpético]
lhermitte_sign:
  name: Signo de Lhermitte
  common: Corriente que baja por la espalda
  noun: la corriente que baja por la espalda
  means: Sensación eléctrica por la espalda al doblar el cuello.
  ask: ¿Siente una corriente que le baja por la espalda al doblar el cuello?
  synonyms: [lhermitte, descarga eléctrica al bajar la cabeza]
uhthoff_phenomenon:
  name: Fenómeno de Uhthoff
  common: Síntomas nerviosos que empeoran con el calor
  noun: el empeoramiento con el calor
  means: La vista o la fuerza empeoran al calentarse el cuerpo.
  ask: ¿La vista o la fuerza le empeoran después de un baño caliente?
  synonyms: [uhthoff, veo peor tras una ducha caliente]
resolved_deficit:
  name: Déficit neurológico transitorio
  common: Síntomas como de derrame que desaparecieron
  noun: los síntomas que ya desaparecieron
  means: Debilidad, adormecimiento o pérdida del habla que desapareció por completo.
  ask: ¿La debilidad, el adormecimiento o la dificultad para hablar desaparecieron por completo?
  synonyms: [recuperó el habla, recuperó la fuerza, focalidad transitoria]
brain_zaps:
  name: Descargas en la cabeza
  noun: las descargas en la cabeza
  means: Sensaciones eléctricas breves dentro de la cabeza.
  ask: ¿Siente descargas eléctricas breves dentro de la cabeza?
  synonyms: [toques eléctricos en la cabeza, corrientazos en el cerebro]
hyperreflexia:
  name: Hiperreflexia
  means: Reflejos más vivos de lo normal.
  synonyms: [reflejos exaltados, reflejos aumentados]
hyporeflexia:
  name: Hiporreflexia
  means: Reflejos débiles o ausentes.
  synonyms: [arreflexia, reflejos abolidos, reflejos disminuidos]
inconsistent_neurological_signs:
  name: Signos neurológicos incongruentes
  means: Signos que varían con la atención y no siguen ninguna vía nerviosa.
  synonyms: [signo de hoover, debilidad con cesión brusca]
