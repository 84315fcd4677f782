fever:
  name: Fiebre
  noun: la fiebre
  means: Temperatura de 38 °C (100.4 °F) o más, o sentir el cuerpo caliente por una enfermedad.
  ask: ¿Tiene fiebre?
  synonyms: [calentura, febril, afiebrado, acalenturado, temperatura alta, temperatura elevada, tengo temperatura, tiene temperatura, con temperatura, alza térmica, pirexia, le subió la temperatura, alzas térmicas, calenturiento, levantó temperatura, hizo temperatura]
low_grade_fever:
  name: Febrícula
  common: Fiebre leve
  noun: la fiebre leve
  means: Temperatura apenas por encima de lo normal.
  ask: ¿La fiebre es leve, de menos de 38.5 °C (101.3 °F)?
  synonyms: [fiebre baja, poca fiebre, unas décimas, décimas de fiebre, subfebril, destemplanza, un poco de fiebre, fiebrecita, calenturita, unas líneas de fiebre]
high_fever:
  name: Fiebre alta
  noun: la fiebre alta
  means: Temperatura de 39 °C (102.2 °F) o más.
  ask: ¿La temperatura ha llegado a 39 °C (102.2 °F) o más?
  synonyms: [mucha fiebre, fiebre muy alta, fiebre elevada, ardiendo en fiebre, hirviendo en fiebre, vuela de fiebre, fiebrón, calenturón, mucha calentura, calentura alta]
very_high_fever:
  name: Hiperpirexia
  common: Fiebre de 40 °C o más
  noun: la fiebre muy alta
  means: Temperatura de 40 °C (104 °F) o más.
  ask: ¿La temperatura ha llegado a 40 °C (104 °F) o más?
  synonyms: [hipertermia, fiebre altísima, fiebre extrema]
prolonged_fever:
  name: Fiebre prolongada
  common: Fiebre de cinco días o más
  noun: la fiebre prolongada
  means: Fiebre que dura cinco días o más.
  ask: ¿Lleva cinco días o más con fiebre?
  synonyms: [fiebre persistente, fiebre de origen desconocido, síndrome febril prolongado]
recurrent_fever:
  name: Fiebre recurrente
  common: Fiebre que va y viene
  noun: la fiebre que va y viene
  means: Episodios de fiebre con temperatura normal entre ellos.
  ask: ¿La fiebre se va y vuelve por episodios?
  synonyms: [fiebre intermitente, fiebre periódica, fiebre ondulante, fiebre terciana, la fiebre baja y vuelve a subir, fiebre un día sí y otro no, fiebre por las tardes]
chills:
  name: Escalofríos
  noun: los escalofríos
  means: Sentir frío y temblar durante una enfermedad.
  ask: ¿Tiene escalofríos?
  synonyms: [calosfríos, chuchos de frío, tiritar, tiritando, calofríos, escalofriado, tengo chuchos, fríos y calenturas, se me enchina la piel de frío, frío en los huesos, erizamiento]
rigors:
  name: Escalofríos intensos
  common: Temblores fuertes de frío
  noun: los temblores fuertes de frío
  means: Ataques de temblor por frío que no se pueden controlar.
  ask: ¿Ha tenido temblores de frío tan fuertes que no podía controlarlos?
  synonyms: [tiritona, me castañetean los dientes, tiemblo de frío, temblando de frío, escalofríos incontrolables, me castañean los dientes, frío que me sacude]
hypothermia:
  name: Temperatura corporal baja
  noun: la temperatura baja
  means: Temperatura por debajo de 35.5 °C (95.9 °F).
  ask: ¿Tiene menos de 35.5 °C (95.9 °F) de temperatura?
  synonyms: [hipotérmico, hipotermia, temperatura muy baja, cuerpo helado]
fatigue:
  name: Fatiga
  common: Cansancio
  noun: el cansancio
  means: Sentir agotamiento o falta de energía.
  ask: ¿Siente más cansancio que de costumbre?
  synonyms: [cansado, agotado, agotamiento, sin energía, falta de energía, no tengo energía, exhausto, fatigado, me canso, desguanzado, rendido, hecho polvo, estoy molido, estoy fundido, no rindo nada, ando arrastrando la cobija, hecho pedazos, hecho leña, extenuado, ando arrastrándome, hecho bolsa, me pesa el cuerpo]
post_exertional_malaise:
  name: Malestar posesfuerzo
  common: Recaída tras la actividad
  noun: el agotamiento tras el esfuerzo
  means: Sentirse mucho peor durante un día o más tras un esfuerzo leve.
  ask: ¿Un esfuerzo leve le causa agotamiento durante un día o más?
  synonyms: [malestar post esfuerzo, fatiga posesfuerzo, agotado por días después de un esfuerzo]
malaise:
  name: Malestar general
  noun: el malestar general
  means: Sensación general de no estar bien.
  ask: ¿Siente malestar general?
  synonyms: [me siento mal, me encuentro mal, me siento enfermo, indispuesto, decaído, decaimiento, no me siento bien, me siento fatal, achicopalado, maluco, mal cuerpo, malestar en el cuerpo, me siento de la patada, me siento pésimo, ando malito, ando achacoso, me siento descompuesto, ataque al estado general, compromiso del estado general, maluquera, me siento del asco, ando pachucho, estoy hecho un asco]
flu_like_symptoms:
  name: Síntomas gripales
  common: Síntomas como de gripe
  noun: los síntomas de gripe
  means: Dolores, escalofríos y malestar en todo el cuerpo.
  ask: ¿Siente dolores y malestar en todo el cuerpo, como con una gripe?
  synonyms: [cuerpo cortado, cuadro gripal, síndrome gripal, engripado, agripado, como con gripa, como con gripe, trancazo de gripe, quebrantahuesos, cuerpo de gripa, como que me quiere dar gripa, rompehuesos, cuerpo malo]
looks_very_unwell:
  name: Aspecto tóxico
  common: Se ve muy mal
  noun: el aspecto de gravedad
  means: Tener aspecto de estar grave a ojos de los demás.
  ask: ¿Se ve muy mal, mucho peor que con una enfermedad común?
  synonyms: [se ve muy enfermo, se ve grave, mal estado general, aspecto séptico, luce tóxico, nunca lo vi tan mal, tiene muy mal aspecto]
generalized_weakness:
  name: Debilidad generalizada
  common: Debilidad
  noun: la debilidad
  means: Falta de fuerza en todo el cuerpo.
  ask: ¿Siente debilidad en todo el cuerpo?
  synonyms: [débil, sin fuerzas, no tengo fuerzas, astenia, adinamia, debilidad general, flojera en el cuerpo, desforzado, descoyuntado, lánguido, no me da el cuerpo, flojedad]
too_weak_to_stand:
  name: Postración
  common: Sin fuerzas para levantarse
  noun: la falta de fuerzas para levantarse
  means: Tanta debilidad que es imposible ponerse de pie o salir de la cama.
  ask: ¿Tiene tanta debilidad que no puede ponerse de pie ni salir de la cama?
  synonyms: [no se puede levantar de la debilidad, tan débil que no puede pararse, no tiene fuerzas para levantarse, no se sostiene en pie, no me sostengo de pie, demasiado débil para caminar, no se tiene en pie, no tiene fuerza ni para pararse, no se levanta de la cama de lo débil]
weight_loss:
  name: Pérdida de peso
  noun: la pérdida de peso
  means: Bajar de peso sin proponérselo.
  ask: ¿Ha bajado de peso sin proponérselo?
  synonyms: [bajé de peso, bajando de peso, baja de peso, perdí peso, he perdido peso, pierdo peso, adelgazado, adelgazamiento, adelgacé, enflacado, pérdida ponderal, bajé de talla, enflaquecido, me baila la ropa, baja ponderal, se me caen los pantalones]
cachexia:
  name: Caquexia
  common: Delgadez extrema
  noun: la delgadez extrema
  means: Pérdida grave de grasa y músculo.
  ask: ¿Ha adelgazado de forma extrema?
  synonyms: [caquéctico, en los huesos, emaciado, demacrado]
weight_gain:
  name: Aumento de peso
  noun: el aumento de peso
  means: Subir de peso sin proponérselo.
  ask: ¿Ha subido de peso sin proponérselo?
  synonyms: [subí de peso, subiendo de peso, engordado, engordé, ganancia de peso, gané peso, embarnecí, ya no me queda la ropa, no me cierra el pantalón, subí de talla, ganancia ponderal, agarré kilos]
loss_of_appetite:
  name: Pérdida de apetito
  common: Falta de apetito
  noun: la falta de apetito
  means: Tener menos ganas de comer que de costumbre.
  ask: ¿Ha perdido el apetito?
  synonyms: [sin apetito, no tengo hambre, no tengo apetito, no me da hambre, inapetencia, inapetente, hiporexia, poco apetito, sin ganas de comer, no quiere comer, perdí el apetito, se me quitó el hambre, no me provoca comer, no se me antoja nada, desgano para comer, no me entra la comida, se me cerró el estómago, menos apetito, no prueba bocado, apetito disminuido, no le apetece nada]
increased_appetite:
  name: Aumento del apetito
  noun: el aumento del apetito
  means: Tener más hambre que de costumbre.
  ask: ¿Tiene mucha más hambre que de costumbre?
  synonyms: [polifagia, hiperfagia, mucha hambre, hambre todo el tiempo, hambre a toda hora, hambre voraz, hambre canina, ansiedad de comer]
salt_craving:
  name: Antojo de sal
  noun: el antojo de sal
  means: Deseo intenso de comida salada.
  ask: ¿Tiene muchas ganas de comer sal?
  synonyms: [avidez por la sal, ganas de comer sal, antojo de cosas saladas]
sweating:
  name: Sudoración
  noun: la sudoración
  means: Sudar más de lo que explican el calor o el esfuerzo.
  ask: ¿Suda más que de costumbre?
  synonyms: [sudor, sudando, sudo mucho, sudoroso, diaforesis, diaforético, transpiración, transpiro mucho]
night_sweats:
  name: Sudores nocturnos
  noun: los sudores nocturnos
  means: Sudor de noche que empapa la ropa o las sábanas.
  ask: ¿Se despierta empapad{o/a} en sudor?
  synonyms: [sudoración nocturna, sudo de noche, sudo por las noches, despierto empapado, diaforesis nocturna, empapo las sábanas, mojo la almohada de sudor, empapo la pijama, amanezco empapado de sudor, amanezco sudado]
cold_sweat:
  name: Sudor frío
  noun: el sudor frío
  means: Piel fría y húmeda de sudor.
  ask: ¿Tiene un sudor frío y pegajoso?
  synonyms: [sudando frío, sudo frío, sudoración fría, frío y sudoroso, pálido y sudoroso, piel fría y pegajosa, piel fría y húmeda, transpiración fría]
thirst:
  name: Sed excesiva
  common: Mucha sed
  noun: la sed
  means: Tener mucha más sed que de costumbre.
  ask: ¿Tiene mucha más sed que de costumbre?
  synonyms: [polidipsia, sediento, tengo sed, sed todo el tiempo, sed constante, tomo mucha agua, tomo agua a cada rato, me la paso tomando agua, bebe con avidez]
dehydration:
  name: Signos de deshidratación
  noun: los signos de deshidratación
  means: Señales de que al cuerpo le falta agua, como lengua seca y ojos hundidos.
  ask: ¿Tiene señales de deshidratación, como la lengua seca o los ojos hundidos?
  synonyms: [deshidratado, deshidratación, mucosas secas, se está deshidratando, llora sin lágrimas, mucosa oral seca, mal hidratado, está seco por la diarrea]
sunken_eyes:
  name: Ojos hundidos
  noun: los ojos hundidos
  means: Ojos que se ven metidos en sus cuencas.
  ask: ¿Se le ven los ojos hundidos?
  synonyms: [ojos sumidos, se le hundieron los ojos, enoftalmos]
poor_skin_turgor:
  name: Turgencia cutánea disminuida
  common: La piel queda levantada al pellizcarla
  noun: la piel poco elástica
  means: Piel que tarda en aplanarse tras un pellizco.
  ask: ¿La piel se queda levantada al pellizcarla con suavidad?
  synonyms: [signo del pliegue, signo del lienzo húmedo, turgencia disminuida]
pallor:
  name: Palidez
  common: Piel pálida
  noun: la palidez
  means: Piel que ha perdido su color habitual.
  ask: ¿Se ve más pálid{o/a} que de costumbre?
  synonyms: [pálido, blanco como papel, palidez cutánea, descolorido, paliducho, pajizo, sin color en la cara, jipato, labios blancos]
conjunctival_pallor:
  name: Palidez conjuntival
  common: Párpados pálidos por dentro
  noun: la palidez dentro de los párpados
  means: Palidez en el interior de los párpados inferiores.
  ask: ¿Tiene pálido el interior de los párpados de abajo?
  synonyms: [conjuntivas pálidas, mucosas pálidas, encías pálidas, palidez mucocutánea]
mottled_skin:
  name: Piel moteada o grisácea
  noun: la piel moteada o grisácea
  means: Piel gris o con manchas azuladas por mala circulación.
  ask: ¿Se le ha puesto la piel gris, o fría y con manchas moradas?
  synonyms: [piel moteada, piel marmórea, piel grisácea, se puso gris, color cenizo, piel jaspeada, piel gris]
heat_intolerance:
  name: Intolerancia al calor
  common: Demasiado calor
  noun: la intolerancia al calor
  means: Sentir demasiado calor cuando los demás están a gusto.
  ask: ¿Siente demasiado calor cuando los demás están a gusto?
  synonyms: [no soporto el calor, no aguanto el calor, siempre tengo calor, soy muy caluroso, vivo acalorado, me sofoca el calor]
cold_intolerance:
  name: Intolerancia al frío
  common: Frío todo el tiempo
  noun: la intolerancia al frío
  means: Sentir frío cuando los demás están a gusto.
  ask: ¿Siente frío cuando los demás están a gusto?
  synonyms: [siempre tengo frío, no soporto el frío, friolento, friolero, vivo con frío, no entro en calor, ando con suéter aunque haga calor, paso con frío todo el día]
hot_flushes:
  name: Sofocos
  common: Bochornos
  noun: los sofocos
  means: Oleadas repentinas de calor en la parte alta del cuerpo.
  ask: ¿Le dan oleadas repentinas de calor?
  synonyms: [calorones, oleadas de calor, fogajes, síntomas vasomotores, se me sube un calor a la cara, sofocones]
frequent_infections:
  name: Infecciones recurrentes
  common: Infecciones frecuentes
  noun: las infecciones frecuentes
  means: Infecciones que se repiten mucho o tardan en curarse.
  ask: ¿Le dan infecciones con más frecuencia de lo normal?
  synonyms: [infecciones de repetición, me enfermo seguido, se enferma a cada rato, infecciones oportunistas, agarro todo lo que anda, vive enfermo, sale de una y entra en otra, enfermizo]
recurrent_chest_infections:
  name: Infecciones respiratorias recurrentes
  noun: las infecciones respiratorias repetidas
  means: Neumonía o bronquitis que se repite.
  ask: ¿Le dan bronquitis o neumonías una y otra vez?
  synonyms: [neumonías de repetición, neumonía recurrente, bronquitis de repetición, bronquitis frecuentes]
reduced_sweating:
  name: Anhidrosis
  common: Falta de sudor
  noun: la falta de sudor
  means: Poco o nada de sudor aun con calor.
  ask: ¿Ha dejado de sudar aunque haga calor?
  synonyms: [hipohidrosis, dejó de sudar, piel caliente y seca, no puedo sudar]
salty_skin:
  name: Piel con sabor salado
  noun: el sabor salado de la piel
  means: Piel o sudor con un sabor más salado de lo normal.
  ask: ¿Su piel sabe más salada de lo normal?
  synonyms: [sudor salado, piel salada, sabe salado al besarlo]
exercise_intolerance:
  name: Intolerancia al ejercicio
  common: Menos aguante para el ejercicio
  noun: la falta de aguante para el ejercicio
  means: No poder hacer tanta actividad física como antes.
  ask: ¿Aguanta menos el ejercicio que antes?
  synonyms: [menor tolerancia al esfuerzo, ya no aguanto el ejercicio, perdí condición física]
