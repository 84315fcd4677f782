chest_pain:
  name: Dolor torácico
  common: Dolor de pecho
  noun: el dolor de pecho
  means: Dolor o molestia en cualquier parte del pecho.
  ask: ¿Tiene dolor o molestia en el pecho?
  synonyms: [me duele el pecho, molestia en el pecho, dolor precordial, precordialgia, dolor en el tórax, me duele el corazón, dolor en el corazón, punzadas en el pecho, piquetes en el pecho, puntada en el pecho, se agarra el pecho, piquetes en el corazón, me punza el corazón, hincadas en el pecho, toracalgia, pinchazos en el pecho, puntada en el corazón, clavadas en el pecho]
central_chest_pain:
  name: Dolor retroesternal
  common: Dolor en el centro del pecho
  noun: el dolor en el centro del pecho
  means: Dolor en medio del pecho, detrás del esternón.
  ask: ¿El dolor está en el centro del pecho?
  synonyms: [dolor en medio del pecho, dolor centrotorácico, dolor detrás del esternón, me duele el centro del pecho]
chest_pressure:
  name: Dolor torácico opresivo
  common: Presión en el pecho
  noun: la presión en el pecho
  means: Sensación de peso o de algo que aplasta el pecho.
  ask: ¿Siente como un peso o algo que le aplasta el pecho?
  synonyms: [peso en el pecho, opresión en el pecho, me aplasta el pecho, me oprime el pecho, dolor de pecho opresivo, elefante en el pecho, pesadez en el pecho, opresión torácica, opresión precordial, dolor que aprieta el pecho, pecho oprimido]
pleuritic_pain:
  name: Dolor pleurítico
  common: Dolor de pecho al respirar
  noun: el dolor de pecho al respirar
  means: Dolor punzante en el pecho al respirar hondo o toser.
  ask: ¿Le da una punzada en el pecho al respirar hondo?
  synonyms: [me duele al respirar, dolor al respirar, dolor al inspirar, me duele respirar, puntada de costado, dolor torácico pleurítico, me duele el pulmón al respirar, dolor de costado al respirar, me clava al respirar hondo]
chest_wall_tenderness:
  name: Dolor a la palpación torácica
  common: Pecho que duele al presionarlo
  noun: el dolor al presionar el pecho
  means: Un punto del pecho que duele al presionarlo.
  ask: ¿Al presionar el pecho aparece el mismo dolor?
  synonyms: [me duele el pecho al tocarlo, dolor reproducible a la palpación, duele al apretar el esternón]
rib_pain:
  name: Dolor costal
  common: Dolor de costillas
  noun: el dolor de costillas
  means: Dolor en las costillas o a un lado del pecho.
  ask: ¿El dolor está en las costillas?
  synonyms: [me duelen las costillas, dolor intercostal, dolor en la parrilla costal]
chest_tightness:
  name: Pecho apretado
  noun: la sensación de pecho apretado
  means: Sensación de pecho cerrado que no deja respirar con soltura.
  ask: ¿Siente el pecho apretado?
  synonyms: [pecho cerrado, se me cierra el pecho, se me aprieta el pecho, pecho trancado, apretazón de pecho, tirantez en el pecho, pecho tapado]
relief_with_nitrate:
  name: Alivio con nitroglicerina
  common: Mejora con la medicina para la angina
  noun: el alivio con nitroglicerina
  means: Dolor que cede en minutos con el aerosol o la pastilla para la angina.
  ask: ¿El dolor se calma en minutos con un aerosol o una pastilla para la angina?
  synonyms: [cede con nitroglicerina, mejora con nitratos, se quita con la pastilla debajo de la lengua]
palpitations:
  name: Palpitaciones
  noun: las palpitaciones
  means: Sentir que el corazón se acelera, golpea o aletea.
  ask: ¿Siente que el corazón se acelera, golpea fuerte o aletea?
  synonyms: [me palpita el corazón, el corazón me late fuerte, latidos fuertes, aleteo en el pecho, se me sale el corazón, me brinca el corazón, me retumba el corazón, siento el corazón en la garganta, me aletea el corazón, brincos en el pecho, me galopa el corazón, golpeteo en el pecho, siento los latidos, me zapatea el corazón, pálpitos, el corazón se me quiere salir, el corazón me hace pum, el corazón me golpea]
racing_heart:
  name: Palpitaciones rápidas
  common: Corazón acelerado
  noun: los latidos acelerados
  means: Sentir que el corazón late muy rápido.
  ask: ¿Se le acelera el corazón?
  synonyms: [se me acelera el corazón, corazón a mil, el corazón late muy rápido, latidos rápidos, latidos acelerados, corazón desbocado, corazón a todo lo que da, se me dispara el corazón, corazón a millón, corazón agitado]
irregular_heartbeat:
  name: Latido irregular
  noun: los latidos irregulares
  means: Pulso sin un ritmo constante.
  ask: ¿El corazón le late de forma irregular, sin ritmo constante?
  synonyms: [pulso irregular, ritmo irregular, pulso arrítmico, corazón descompasado, el corazón late disparejo, late sin ritmo, late desordenado, ruidos cardíacos arrítmicos, pulso disparejo]
skipped_beats:
  name: Latidos saltados
  common: Vuelcos del corazón
  noun: los vuelcos del corazón
  means: Latidos aislados que faltan o sobran en un ritmo regular.
  ask: ¿Siente que el corazón se salta un latido o da uno de más?
  synonyms: [se salta un latido, latidos extra, vuelco en el pecho, se me para un instante el corazón, me falta un latido, el corazón hace pausas]
neck_pounding:
  name: Palpitaciones en el cuello
  noun: los latidos en el cuello
  means: Sentir que el latido golpea en el cuello.
  ask: ¿Siente latidos rápidos y fuertes en el cuello?
  synonyms: [latidos en el cuello, latidos en la garganta, signo de la rana]
stops_with_vagal_manoeuvre:
  name: Palpitaciones que cesan de golpe
  noun: las palpitaciones que cesan de golpe
  means: Latidos rápidos que se detienen de repente, a menudo al pujar.
  ask: ¿Los latidos rápidos paran de golpe, como con un interruptor?
  synonyms: [cede con maniobras vagales, cede con valsalva, inicio y fin bruscos]
no_pulse:
  name: Ausencia de pulso
  common: Sin pulso
  means: No se siente el latido en una persona que se ha desplomado.
  synonyms: [no tiene pulso, no le encuentro el pulso, no le siento el pulso, no le late el corazón, se le paró el corazón, haciendo rcp, lo estamos reanimando, no tiene latido]
weak_pulse:
  name: Pulso débil y filiforme
  common: Pulso débil
  noun: el pulso débil
  means: Pulso difícil de sentir en cualquier parte.
  ask: ¿El pulso es muy débil y difícil de sentir?
  synonyms: [pulso filiforme, apenas se le siente el pulso, casi no tiene pulso]
slow_capillary_refill:
  name: Llenado capilar lento
  means: El color tarda en volver tras presionar la piel.
  synonyms: [relleno capilar lento, llenado capilar prolongado, mala perfusión, mal perfundido]
cold_extremities:
  name: Manos y pies fríos
  noun: el frío en manos y pies
  means: Manos y pies más fríos que el resto del cuerpo.
  ask: ¿Tiene las manos y los pies más fríos de lo normal?
  synonyms: [manos frías, pies fríos, extremidades frías, manos heladas, pies helados, frialdad distal, pies como hielo, manos como hielo, manos de muerto, no se me calientan los pies, pies congelados, manos congeladas]
cold_limb:
  name: Extremidad fría y pálida
  noun: la extremidad fría y pálida
  means: Un brazo o una pierna que se ha puesto frío y pálido o azulado.
  ask: ¿Se le ha puesto un brazo o una pierna fría y pálida o morada?
  synonyms: [pierna fría, pierna fría y pálida, pie frío y pálido, brazo frío y pálido, pierna helada y blanca, pie frío y morado]
absent_limb_pulses:
  name: Pulsos periféricos débiles o ausentes
  means: Pulsos de un brazo o una pierna difíciles o imposibles de sentir.
  synonyms: [pulsos pedios ausentes, pulsos distales ausentes, pulsos disminuidos, sin pulso en el pie]
claudication:
  name: Claudicación intermitente
  common: Dolor de piernas al caminar que cede al parar
  noun: el dolor de piernas al caminar
  means: Dolor de piernas que aparece tras cierta distancia y cede a los minutos de parar.
  ask: ¿Le duelen las piernas tras caminar cierta distancia y se le pasa al detenerse?
  synonyms: [dolor de pantorrillas al caminar, calambres en las pantorrillas al caminar, tengo que parar por el dolor de pantorrillas, camino una cuadra y me duelen las pantorrillas, enfermedad del escaparate]
arm_claudication:
  name: Claudicación del brazo
  common: Dolor del brazo al usarlo
  noun: el cansancio del brazo al usarlo
  means: Un brazo que se cansa y duele al poco de usarlo.
  ask: ¿Se le cansa y le duele un brazo al poco de usarlo?
  synonyms: [claudicación de miembro superior, se me cansa el brazo, fatiga del brazo]
ischaemic_rest_pain:
  name: Dolor isquémico en reposo
  common: Dolor del pie que mejora al colgarlo
  noun: el dolor del pie en reposo
  means: Dolor del pie en la cama que se alivia al dejar colgar la pierna.
  ask: ¿Le duele el pie en la cama y se alivia al dejar colgar la pierna?
  synonyms: [duermo con el pie colgando, mejora al colgar la pierna, rubor de declive]
shiny_hairless_legs:
  name: Piernas brillantes y sin vello
  noun: la piel brillante y sin vello en las piernas
  means: Piel fina y brillante que ha perdido el vello bajo las rodillas.
  ask: ¿La piel de las piernas se le ha vuelto brillante y sin vello?
  synonyms: [piernas brillantes, pérdida de vello en las piernas, piel atrófica brillante]
varicose_veins:
  name: Venas abultadas en las piernas
  noun: las venas abultadas
  means: Venas hinchadas y retorcidas bajo la piel de las piernas.
  ask: ¿Tiene venas abultadas y retorcidas en las piernas?
  synonyms: [várices, venas varicosas, venas saltadas, arañitas vasculares, venas brotadas, venas botadas, venas gordas en las piernas, venas como cordones, venas resaltadas, venas de las piernas saltadas]
tender_vein:
  name: Vena dura y dolorosa
  noun: la vena dura y dolorosa
  means: Una vena bajo la piel que se ha vuelto un cordón duro y doloroso.
  ask: ¿Tiene un cordón duro y doloroso a lo largo de una vena?
  synonyms: [cordón venoso, vena inflamada, vena dura, cordón palpable]
dilated_chest_veins:
  name: Circulación colateral torácica
  common: Venas hinchadas en el pecho
  noun: las venas hinchadas en el pecho
  means: Venas que resaltan en la parte alta del pecho.
  ask: ¿Se le marcan las venas en la parte alta del pecho?
  synonyms: [venas dilatadas en el tórax, venas marcadas en el pecho, signo de pemberton]
oedema:
  name: Edema
  common: Hinchazón por líquido
  noun: la hinchazón por líquido
  means: Hinchazón por líquido acumulado bajo la piel.
  ask: ¿Tiene hinchazón por retención de líquido en alguna parte?
  synonyms: [retención de líquidos, retengo líquidos, edematoso]
peripheral_oedema:
  name: Edema periférico
  common: Hinchazón de ambos tobillos o piernas
  noun: la hinchazón de las piernas
  means: Hinchazón por líquido en ambos pies, tobillos o piernas.
  ask: ¿Tiene hinchados los dos tobillos o las dos piernas?
  synonyms: [edema de miembros inferiores, edema maleolar, las dos piernas hinchadas, ambas piernas hinchadas, los dos tobillos hinchados, los dos pies hinchados, se me hinchan los pies, se me hinchan los tobillos, se me queda marcado el dedo, se me marca el calcetín, edema con fóvea, pies como tamales, piernas como de elefante, no me entran los zapatos]
pitting_oedema:
  name: Edema con fóvea
  common: Hinchazón que deja marca
  noun: la hinchazón que deja marca
  means: Hinchazón en la que el dedo deja un hoyo al presionar.
  ask: ¿Queda un hoyo al presionar la hinchazón?
  synonyms: [godet positivo, fóvea, se queda el dedo marcado, se me marcan los calcetines]
non_pitting_oedema:
  name: Edema sin fóvea
  common: Hinchazón dura que no deja marca
  noun: la hinchazón dura
  means: Hinchazón firme en la que no queda un hoyo.
  ask: ¿La hinchazón es dura y no queda un hoyo al presionarla?
  synonyms: [edema duro, mixedema, signo de stemmer]
anasarca:
  name: Anasarca
  common: Hinchazón de todo el cuerpo
  noun: la hinchazón de todo el cuerpo
  means: Hinchazón por líquido en todo el cuerpo.
  ask: ¿Tiene todo el cuerpo hinchado?
  synonyms: [edema generalizado, todo el cuerpo hinchado, hinchazón generalizada]
leg_heaviness:
  name: Piernas pesadas
  noun: la pesadez de piernas
  means: Piernas que se sienten pesadas y cansadas.
  ask: ¿Siente las piernas pesadas?
  synonyms: [pesadez de piernas, piernas cansadas, me pesan las piernas, piernas de plomo, piernas cargadas]
