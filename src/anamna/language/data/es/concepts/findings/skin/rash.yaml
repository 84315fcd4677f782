rash:
  name: Erupción cutánea
  common: Sarpullido
  noun: el sarpullido
  means: Una zona de piel que cambió de color o textura, o en la que salieron granitos.
  ask: ¿Tiene sarpullido o una erupción en la piel?
  synonyms: [erupción, salpullido, exantema, rash, brote en la piel, me broté, está brotado, manchitas en la piel, manchas en la piel, erupción en la piel, sarpullido de calor, dermatosis, alergia en la piel]
red_rash:
  name: Erupción eritematosa
  common: Sarpullido rojo
  noun: el sarpullido rojo
  means: Una erupción roja o rosada, o más oscura de lo normal en piel morena.
  ask: ¿El sarpullido es rojo o rosado?
  synonyms: [manchas rojas, manchitas rojas, erupción roja, manchas rosadas, parches rojos, exantema eritematoso, pintas rojas, rosetas rojas]
maculopapular_rash:
  name: Exantema maculopapular
  common: Manchitas rojas planas y con relieve
  noun: el sarpullido de manchitas rojas
  means: Muchas manchitas rojas, unas planas y otras con relieve, que pueden unirse.
  ask: ¿El sarpullido son muchas manchitas rojas, unas planas y otras con relieve?
  synonyms: [maculopapular, morbiliforme]
papules:
  name: Pápulas
  common: Granitos con relieve
  noun: los granitos
  means: Bultitos sólidos en la piel.
  ask: ¿Tiene granitos con relieve en la piel?
  synonyms: [granitos, granitos rojos, erupción papular, bolitas rojas en la piel, lesiones papulares]
plaques:
  name: Placas cutáneas
  common: Zonas de piel gruesa y elevada
  noun: las placas en la piel
  means: Zonas amplias y elevadas de piel, de superficie plana.
  ask: ¿Tiene zonas de piel gruesa y elevada?
  synonyms: [placas eritematosas, placas en la piel, placas rojas]
scaly_rash:
  name: Erupción descamativa
  common: Zonas con escamas
  noun: las escamas de la piel
  means: Una erupción de superficie seca que suelta escamas.
  ask: ¿La piel de esa zona tiene escamas?
  synonyms: [piel escamosa, escamas, manchas escamosas, parches que se descaman, lesiones descamativas]
silvery_scale:
  name: Escama plateada
  common: Placas gruesas con escamas plateadas
  noun: las escamas plateadas
  means: Placas rojas y gruesas cubiertas de escamas plateadas o blancas.
  ask: ¿Las placas están cubiertas de escamas gruesas y plateadas?
  synonyms: [escamas nacaradas, escamas blancas gruesas]
greasy_scale:
  name: Escama grasosa
  common: Escamas amarillas y grasosas
  noun: las escamas grasosas
  means: Escamas aceitosas y amarillentas sobre piel rosada.
  ask: ¿Las escamas son grasosas y amarillentas?
  synonyms: [escamas amarillentas, escamas untuosas]
drop_like_spots:
  name: Lesiones en gota
  common: Muchas manchitas escamosas en forma de gota
  noun: las manchitas en forma de gota
  means: Un brote de manchitas escamosas con forma de gota.
  ask: ¿Tiene muchas manchitas escamosas con forma de gota?
  synonyms: [manchas como gotas, pápulas en gota]
blisters:
  name: Ampollas
  noun: las ampollas
  means: Bolsas de líquido que sobresalen de la piel.
  ask: ¿Tiene ampollas?
  synonyms: [ámpulas, se me ampolló, bombas de agua en la piel, vejigas en la piel, bombas de agua]
vesicles:
  name: Erupción vesicular
  common: Ampollas pequeñas
  noun: las ampollitas
  means: Ampollas pequeñas llenas de líquido claro.
  ask: ¿Las ampollas son pequeñas, como cabezas de alfiler o lentejas?
  synonyms: [ampollitas, granitos con agua, granitos con líquido, vesículas en la piel, bolsitas de líquido transparente, bolsitas de agua en la piel]
grouped_blisters:
  name: Vesículas agrupadas
  common: Racimo de ampollitas
  noun: las ampollas en racimo
  means: Ampollitas muy juntas sobre una zona roja.
  ask: ¿Las ampollas están agrupadas en racimos?
  synonyms: [ampollas agrupadas, vesículas en ramillete, ampollas en racimo]
large_blisters:
  name: Bulas
  common: Ampollas grandes
  noun: las ampollas grandes
  means: Ampollas más anchas que la yema de un dedo.
  ask: ¿Alguna ampolla es más ancha que la yema de un dedo?
  synonyms: [flictenas, lesiones ampollosas]
tense_blisters:
  name: Ampollas tensas
  common: Ampollas firmes que no revientan fácilmente
  noun: las ampollas tensas
  means: Ampollas grandes, tirantes y resistentes.
  ask: ¿Las ampollas están tensas y cuesta que revienten?
  synonyms: [bulas tensas, ampollas duras]
flaccid_blisters:
  name: Ampollas flácidas
  common: Ampollas flojas que revientan fácilmente
  noun: las ampollas frágiles
  means: Ampollas finas que se rompen al tocarlas y dejan la piel en carne viva.
  ask: ¿Las ampollas revientan fácilmente y dejan la piel en carne viva?
  synonyms: [bulas flácidas, ampollas frágiles]
blood_blisters:
  name: Ampollas hemorrágicas
  common: Ampollas oscuras o con sangre
  noun: las ampollas con sangre
  means: Ampollas llenas de sangre o de líquido oscuro.
  ask: ¿Las ampollas son moradas, negras o tienen sangre?
  synonyms: [ampollas de sangre, ampollas moradas, ampollas negras, bulas hemorrágicas]
spots_in_different_stages:
  name: Lesiones en distintas fases
  common: Granitos, ampollas y costras a la vez
  noun: las lesiones en distintas fases
  means: Siguen saliendo granitos mientras los anteriores forman ampolla y costra.
  ask: ¿Tiene granitos, ampollas y costras al mismo tiempo?
  synonyms: [lesiones en distintos estadios, en cielo estrellado]
pustules:
  name: Pústulas
  common: Granitos con pus
  noun: los granitos con pus
  means: Granitos con una punta de pus blanca o amarilla.
  ask: ¿Tiene granitos con pus?
  synonyms: [granos con pus, erupción pustulosa, granos con materia, granitos con punta blanca, granos con cabeza amarilla]
follicular_spots:
  name: Pápulas foliculares
  common: Granitos alrededor de los vellos
  noun: los granitos alrededor de los vellos
  means: Granitos, con o sin pus, cada uno alrededor de un vello.
  ask: ¿Cada granito tiene un vello en el centro?
  synonyms: [pústulas foliculares, perifolicular]
acne_spots:
  name: Lesiones de acné
  common: Granos o espinillas
  noun: los granos
  means: Granos inflamados en la cara, el pecho o la espalda.
  ask: ¿Tiene granos en la cara, el pecho o la espalda?
  synonyms: [acné, barros, barritos, granos en la cara, espinillas en la cara, granos en la espalda, espinillas, cara llena de granos]
comedones:
  name: Comedones
  common: Puntos negros o blancos
  noun: los puntos negros
  means: Poros tapados por un tapón oscuro o blanco.
  ask: ¿Tiene puntos negros o blancos en los poros?
  synonyms: [puntos negros en la cara, puntos negros en la nariz, poros tapados]
hives:
  name: Habones
  common: Ronchas
  noun: las ronchas
  means: Elevaciones que pican, como de ortiga, y que van y vienen.
  ask: ¿Tiene ronchas que pican, como de ortiga?
  synonyms: [urticaria, me enronché, enronchado, ronchitas, verdugones, se llenó de ronchas, ronchones, rosetones que pican, me intoxiqué de la piel]
fleeting_rash:
  name: Exantema evanescente
  common: Sarpullido que va y viene en horas
  noun: el sarpullido que va y viene
  means: Cada mancha se borra en un día, aunque pueden salir otras.
  ask: ¿Cada mancha desaparece en menos de un día?
  synonyms: [erupción fugaz, ronchas que cambian de lugar]
dermographism:
  name: Dermografismo
  common: Ronchas donde se rasca
  noun: las ronchas al rascarse
  means: Líneas elevadas que salen minutos después de rozar la piel.
  ask: ¿Al rascarse le quedan líneas con relieve?
  synonyms: [dermatografismo, se me marca la piel al rascarme]
ring_shaped_rash:
  name: Erupción anular
  common: Mancha en forma de anillo
  noun: la mancha en forma de anillo
  means: Una mancha redonda de borde marcado y centro más claro.
  ask: ¿La erupción tiene forma de anillo?
  synonyms: [lesión anular, mancha circular, en forma de aro, en forma de anillo, mancha en forma de rueda, rueda roja, roncha redonda con borde, rodaja roja]
bullseye_rash:
  name: Eritema migratorio
  common: Mancha creciente en forma de diana
  noun: la mancha en forma de diana
  means: Una mancha roja que se ensancha con los días, a menudo como una diana.
  ask: ¿Tiene una mancha roja que ha crecido con los días, como un tiro al blanco?
  synonyms: [eritema migrans, mancha como tiro al blanco, mancha en ojo de buey]
target_lesions:
  name: Lesiones en diana
  common: Varias manchitas como dianas
  noun: las manchas como dianas
  means: Manchas redondas con centro oscuro o ampollado y anillos alrededor.
  ask: ¿Tiene varias manchas que parecen pequeños tiros al blanco?
  synonyms: [lesiones en escarapela, lesiones en tiro al blanco]
coin_shaped_patches:
  name: Lesiones numulares
  common: Manchas en forma de moneda
  noun: las manchas en forma de moneda
  means: Placas redondas y uniformes del tamaño de una moneda.
  ask: ¿Las manchas son redondas como monedas?
  synonyms: [placas numulares, manchas como monedas]
herald_patch:
  name: Placa heráldica
  common: Una mancha más grande antes que las demás
  noun: la primera mancha grande
  means: Una sola mancha ovalada que sale días antes que el resto.
  ask: ¿Salió una mancha más grande días antes que las demás?
  synonyms: [placa madre, medallón heráldico]
christmas_tree_rash:
  name: Patrón en árbol de Navidad
  common: Manchas ovaladas que siguen las costillas
  noun: las manchas que siguen las costillas
  means: Manchas ovaladas alineadas con las costillas.
  ask: ¿Tiene manchas ovaladas que siguen la línea de las costillas?
  synonyms: [en árbol de navidad]
dermatomal_rash:
  name: Erupción en un dermatoma
  common: Franja de sarpullido en un solo lado
  noun: la franja de sarpullido
  means: Una franja de erupción en un lado que no pasa de la mitad del cuerpo.
  ask: ¿La erupción forma una franja en un solo lado del cuerpo?
  synonyms: [dermatoma, distribución metamérica, franja de ampollas, sarpullido en franja, culebrilla en un costado, ronchas como cinturón, ampollas como un cinturón]
linear_rash:
  name: Erupción lineal
  common: Sarpullido en líneas
  noun: el sarpullido en líneas
  means: Granitos o ampollas en línea recta.
  ask: ¿El sarpullido forma rayas o líneas?
  synonyms: [vesículas lineales, ampollas en línea]
contact_pattern_rash:
  name: Erupción en zona de contacto
  common: Sarpullido donde algo tocó la piel
  noun: el sarpullido por contacto
  means: Una erupción solo donde tocó una joya, planta, crema o químico.
  ask: ¿El sarpullido está solo donde algo tocó la piel, como una joya, una planta o una crema?
  synonyms: [sarpullido debajo del reloj, sarpullido debajo del anillo]
burrows:
  name: Surcos acarinos
  common: Líneas finas y onduladas en la piel
  noun: los surcos en la piel
  means: Trazos grises, cortos y finos, a menudo en manos o muñecas.
  ask: ¿Se ven líneas cortas, finas y onduladas en la piel?
  synonyms: [surcos en la piel, caminitos en la piel]
creeping_track:
  name: Trayecto serpiginoso
  common: Línea roja ondulante que avanza
  noun: la línea roja que avanza
  means: Una línea elevada, como una culebra, que se alarga día a día.
  ask: ¿Tiene una línea roja ondulante que se alarga cada día?
  synonyms: [serpiginoso, línea que avanza bajo la piel]
sandpaper_rash:
  name: Exantema en papel de lija
  common: Sarpullido áspero como lija
  noun: el sarpullido áspero
  means: Una erupción roja y fina, áspera al tacto.
  ask: ¿El sarpullido se siente como papel de lija?
  synonyms: [escarlatiniforme, piel como lija, papel de lija]
lacy_rash:
  name: Exantema reticular
  common: Sarpullido como encaje
  noun: el sarpullido como encaje
  means: Una erupción rosada con dibujo de encaje.
  ask: ¿El sarpullido parece un encaje?
  synonyms: [erupción en encaje, exantema reticulado]
purple_flat_bumps:
  name: Pápulas violáceas planas
  common: Granitos morados, planos y brillantes
  noun: los granitos morados y planos
  means: Bultitos morados de superficie plana y brillante.
  ask: ¿Los granitos son morados, brillantes y planos por encima?
  synonyms: [pápulas poligonales, pápulas violáceas]
dimpled_bumps:
  name: Pápulas umbilicadas
  common: Granitos con un hoyito central
  noun: los granitos con un hoyito
  means: Bultitos lisos y redondos con un hoyito en el centro.
  ask: ¿Los granitos tienen un hoyito en el centro?
  synonyms: [umbilicación central, granitos con un hoyito]
rough_bumps:
  name: Queratosis folicular
  common: Granitos ásperos como piel de gallina
  noun: los granitos ásperos
  means: Granitos secos y ásperos que no se van, a menudo en los brazos.
  ask: ¿Tiene granitos ásperos, como una piel de gallina permanente?
  synonyms: [granitos ásperos, piel de pollo]
crusting:
  name: Costras
  noun: las costras
  means: Líquido o sangre secos sobre la piel.
  ask: ¿Se le han formado costras?
  synonyms: [costritas, lesiones costrosas, cascaritas en la piel, caracha, carachas]
honey_crusts:
  name: Costras melicéricas
  common: Costras doradas
  noun: las costras doradas
  means: Llagas cubiertas de costras amarillas o doradas.
  ask: ¿Las costras son doradas, como miel seca?
  synonyms: [costras color miel, costras amarillas]
weeping_skin:
  name: Piel exudativa
  common: Piel que rezuma
  noun: el líquido que sale de la piel
  means: Sale líquido claro de la piel en carne viva.
  ask: ¿Le sale líquido de la piel?
  synonyms: [la piel rezuma, lesiones exudativas, sale agüita de la piel, la piel me llora, piel que suelta agüita, rezuma, piel que destila]
skin_erosions:
  name: Erosiones cutáneas
  common: Zonas en carne viva
  noun: las zonas en carne viva
  means: Zonas superficiales que han perdido la capa externa de la piel.
  ask: ¿Tiene zonas de piel en carne viva?
  synonyms: [piel en carne viva, erosiones en la piel]
skin_peeling:
  name: Descamación
  common: Piel que se pela
  noun: la descamación
  means: La capa externa de la piel se desprende.
  ask: ¿Se le está pelando la piel?
  synonyms: [se me pela la piel, me estoy despellejando, se me descama, se me pelan las manos, descarapelando, se me levanta el pellejo, se me descascara la piel, mudando de piel]
skin_sloughing:
  name: Desprendimiento de la piel
  common: Piel que se cae en láminas
  noun: el desprendimiento de la piel
  means: La piel se desliza y deja zonas en carne viva, como una quemadura.
  ask: ¿La piel se desprende en láminas y deja zonas en carne viva?
  synonyms: [nikolsky, se le cae la piel, se le desprende la piel, la piel se cae a pedazos, la piel sale en tiras, despegamiento epidérmico]
lichenification:
  name: Liquenificación
  common: Piel como cuero por rascarse
  noun: el engrosamiento por rascado
  means: Piel gruesa y como cuero de tanto frotarla.
  ask: ¿La piel se ha puesto gruesa, como cuero, donde se rasca?
  synonyms: [piel liquenificada, piel como cuero]
erythroderma:
  name: Eritrodermia
  common: Casi toda la piel roja
  noun: el enrojecimiento de casi toda la piel
  means: Enrojecimiento de casi toda la piel.
  ask: ¿Tiene roja casi toda la piel?
  synonyms: [eritema generalizado, todo el cuerpo rojo, toda la piel roja]
spreading_rash:
  name: Erupción que se extiende
  common: Sarpullido que se extiende
  noun: el sarpullido que se extiende
  means: Una erupción que llega a zonas nuevas.
  ask: ¿El sarpullido se está extendiendo?
  synonyms: [el sarpullido se está extendiendo, las manchas se extienden, cada vez más manchas, se riega el sarpullido]
rash_spreading_down:
  name: Exantema cefalocaudal
  common: Sarpullido que bajó desde la cara
  noun: el sarpullido que bajó desde la cara
  means: Una erupción que empezó en la cabeza y bajó por el cuerpo.
  ask: ¿El sarpullido empezó en la cara y fue bajando por el cuerpo?
  synonyms: [cefalocaudal, empezó en la cara y bajó]
rash_spreading_inward:
  name: Exantema centrípeto
  common: Sarpullido que avanzó desde muñecas y tobillos
  noun: el sarpullido que avanzó hacia el tronco
  means: Una erupción que empezó en muñecas y tobillos y pasó al tronco.
  ask: ¿El sarpullido empezó en las muñecas y los tobillos y avanzó hacia el tronco?
  synonyms: [erupción centrípeta, manchas que empezaron en muñecas y tobillos]
widespread_rash:
  name: Erupción generalizada
  common: Sarpullido en todo el cuerpo
  noun: el sarpullido en todo el cuerpo
  means: Una erupción en muchas partes del cuerpo.
  ask: ¿El sarpullido cubre la mayor parte del cuerpo?
  synonyms: [exantema generalizado, manchas por todo el cuerpo, granitos en todo el cuerpo, sarpullido por todo el cuerpo]
facial_rash:
  name: Erupción facial
  common: Sarpullido en la cara
  noun: el sarpullido en la cara
  means: Una erupción en la cara.
  ask: ¿El sarpullido está en la cara?
  synonyms: [erupción en la cara, manchas rojas en la cara]
malar_rash:
  name: Eritema malar
  common: Mancha en mariposa en mejillas y nariz
  noun: la mancha en mariposa
  means: Una erupción roja sobre ambas mejillas y el puente de la nariz.
  ask: ¿Tiene una erupción sobre ambas mejillas y el puente de la nariz?
  synonyms: [alas de mariposa, rash malar, mancha en forma de mariposa]
slapped_cheeks:
  name: Exantema en bofetada
  common: Mejillas muy rojas
  noun: las mejillas muy rojas
  means: Mejillas tan rojas que parecen abofeteadas.
  ask: ¿Tiene ambas mejillas muy rojas, como tras una bofetada?
  synonyms: [mejillas abofeteadas, cachetes muy rojos]
rash_around_mouth:
  name: Erupción perioral
  common: Sarpullido alrededor de la boca
  noun: el sarpullido alrededor de la boca
  means: Granitos o llagas en la piel que rodea la boca.
  ask: ¿El sarpullido está alrededor de la boca?
  synonyms: [granitos alrededor de la boca, llagas alrededor de la boca]
rash_beside_nose:
  name: Erupción nasolabial
  common: Sarpullido junto a la nariz o en las cejas
  noun: el sarpullido junto a la nariz
  means: Una erupción en los pliegues junto a la nariz o en las cejas.
  ask: ¿El sarpullido está a los lados de la nariz o en las cejas?
  synonyms: [caspa en las cejas, descamación nasogeniana]
eyelid_rash:
  name: Erupción palpebral
  common: Sarpullido alrededor de los ojos
  noun: el sarpullido en los párpados
  means: Una erupción en los párpados o a su alrededor.
  ask: ¿El sarpullido está en los párpados?
  synonyms: [sarpullido en los párpados, erupción periocular]
heliotrope_rash:
  name: Eritema en heliotropo
  common: Mancha morada en los párpados
  noun: la mancha morada en los párpados
  means: Color violeta en los párpados superiores, a menudo con hinchazón.
  ask: ¿Tiene una erupción morada en los párpados?
  synonyms: [heliotropo, párpados violáceos]
gottron_papules:
  name: Pápulas de Gottron
  common: Bultitos rojos o morados en los nudillos
  noun: las manchas en los nudillos
  means: Placas elevadas rojas o violetas sobre los nudillos.
  ask: ¿Tiene manchas rojas o moradas sobre los nudillos?
  synonyms: [gottron, manchas rojas en los nudillos]
scalp_rash:
  name: Erupción del cuero cabelludo
  common: Sarpullido en el cuero cabelludo
  noun: el sarpullido en el cuero cabelludo
  means: Erupción o placas escamosas bajo el pelo.
  ask: ¿El sarpullido está en el cuero cabelludo?
  synonyms: [placas en el cuero cabelludo, granitos en la cabeza]
neck_rash:
  name: Erupción en el cuello
  common: Sarpullido en el cuello
  noun: el sarpullido en el cuello
  means: Una erupción en el cuello.
  ask: ¿El sarpullido está en el cuello?
  synonyms: [granitos en el cuello, manchas rojas en el cuello]
trunk_rash:
  name: Erupción en el tronco
  common: Sarpullido en el pecho, el abdomen o la espalda
  noun: el sarpullido en el tronco
  means: Una erupción en el pecho, el abdomen o la espalda.
  ask: ¿El sarpullido está en el pecho, el abdomen o la espalda?
  synonyms: [sarpullido en el pecho, sarpullido en la espalda, sarpullido en la barriga, manchas en el tronco]
arm_rash:
  name: Erupción en los brazos
  common: Sarpullido en los brazos
  noun: el sarpullido en los brazos
  means: Una erupción en uno o ambos brazos.
  ask: ¿El sarpullido está en los brazos?
  synonyms: [granitos en los brazos, manchas en los brazos]
wrist_rash:
  name: Erupción en las muñecas
  common: Sarpullido en las muñecas
  noun: el sarpullido en las muñecas
  means: Una erupción en las muñecas.
  ask: ¿El sarpullido está en las muñecas?
  synonyms: [granitos en las muñecas]
hand_rash:
  name: Erupción en las manos
  common: Sarpullido en las manos
  noun: el sarpullido en las manos
  means: Una erupción en las manos o los dedos.
  ask: ¿El sarpullido está en las manos?
  synonyms: [granitos en las manos, manchas en las manos]
finger_web_rash:
  name: Erupción interdigital de las manos
  common: Sarpullido entre los dedos
  noun: el sarpullido entre los dedos
  means: Granitos en la piel entre los dedos de las manos.
  ask: ¿El sarpullido está entre los dedos de las manos?
  synonyms: [granitos entre los dedos]
palm_sole_rash:
  name: Erupción palmoplantar
  common: Sarpullido en palmas o plantas
  noun: el sarpullido en palmas o plantas
  means: Una erupción en las palmas de las manos o las plantas de los pies.
  ask: ¿El sarpullido está en las palmas o las plantas?
  synonyms: [manchas en las palmas, granitos en manos y pies, sarpullido en manos y pies, manchas en las plantas]
leg_rash:
  name: Erupción en las piernas
  common: Sarpullido en las piernas
  noun: el sarpullido en las piernas
  means: Una erupción en una o ambas piernas.
  ask: ¿El sarpullido está en las piernas?
  synonyms: [granitos en las piernas, manchas en las piernas]
foot_rash:
  name: Erupción en los pies
  common: Sarpullido en los pies
  noun: el sarpullido en los pies
  means: Una erupción en los pies.
  ask: ¿El sarpullido está en los pies?
  synonyms: [granitos en los pies, pies escamosos]
toe_web_rash:
  name: Maceración interdigital de los pies
  common: Piel blanda o agrietada entre los dedos de los pies
  noun: las grietas entre los dedos de los pies
  means: Piel blanca, pelada o partida entre los dedos de los pies.
  ask: ¿La piel entre los dedos de los pies está reblandecida, pelada o agrietada?
  synonyms: [grietas entre los dedos de los pies, maceración interdigital, se pela entre los dedos de los pies]
flexural_rash:
  name: Erupción flexural
  common: Sarpullido en los pliegues de codos o rodillas
  noun: el sarpullido en los pliegues de codos o rodillas
  means: Una erupción en el doblez de los codos o detrás de las rodillas.
  ask: ¿El sarpullido está en el doblez de los codos o detrás de las rodillas?
  synonyms: [sarpullido detrás de las rodillas, flexuras, sarpullido en las corvas]
extensor_rash:
  name: Erupción en superficies extensoras
  common: Sarpullido en codos o rodillas
  noun: el sarpullido en codos o rodillas
  means: Una erupción en la punta de los codos o delante de las rodillas.
  ask: ¿El sarpullido está en la punta de los codos o delante de las rodillas?
  synonyms: [placas en codos y rodillas, superficies extensoras]
skin_fold_rash:
  name: Erupción intertriginosa
  common: Sarpullido en los pliegues
  noun: el sarpullido en los pliegues
  means: Una erupción donde la piel roza con piel, como en las axilas o bajo los senos.
  ask: ¿El sarpullido está en pliegues, como las axilas o debajo de los senos?
  synonyms: [sarpullido debajo de los senos, sarpullido en las axilas]
groin_rash:
  name: Erupción inguinal
  common: Sarpullido en la ingle
  noun: el sarpullido en la ingle
  means: Una erupción en las ingles o la cara interna de los muslos.
  ask: ¿El sarpullido está en la ingle?
  synonyms: [sarpullido en la entrepierna, manchas en la ingle]
buttock_rash:
  name: Erupción glútea
  common: Sarpullido en las nalgas
  noun: el sarpullido en las nalgas
  means: Una erupción en las nalgas.
  ask: ¿El sarpullido está en las nalgas?
  synonyms: [granitos en las nalgas, manchas en los glúteos]
nappy_area_rash:
  name: Erupción en la zona del pañal
  common: Rozadura del pañal
  noun: la rozadura del pañal
  means: Una erupción en la piel que cubre el pañal.
  ask: ¿El sarpullido está en la zona del pañal?
  synonyms: [pañalitis, colita irritada, colita paspada, colita roja, bebé rozado, culito irritado]
satellite_spots:
  name: Lesiones satélite
  common: Puntitos alrededor de una zona roja
  noun: los puntitos alrededor de la zona roja
  means: Puntitos rojos dispersos justo fuera del borde de una erupción.
  ask: ¿Hay puntitos justo por fuera del borde de la zona roja?
  synonyms: [pústulas satélite, pápulas satélite]
sun_exposed_rash:
  name: Erupción fotosensible
  common: Sarpullido donde da el sol
  noun: el sarpullido donde da el sol
  means: Una erupción que sale donde llega la luz del sol.
  ask: ¿El sarpullido está en la piel a la que le da el sol?
  synonyms: [fotosensibilidad, sarpullido con el sol, me broto con el sol]
koebner_phenomenon:
  name: Fenómeno de Koebner
  common: Placas nuevas sobre los rasguños
  means: Nuevas lesiones que salen donde la piel se lastimó.
  synonyms: [koebner, fenómeno isomórfico]
same_spot_each_time:
  name: Recurrencia en un sitio fijo
  common: Vuelve en el mismo lugar
  noun: la lesión que vuelve en el mismo lugar
  means: Una mancha o llaga que reaparece exactamente en el mismo lugar.
  ask: ¿Vuelve a salir siempre exactamente en el mismo lugar?
  synonyms: [sale siempre en el mismo lugar, reaparece en el mismo sitio]
non_blanching_rash:
  name: Erupción que no blanquea
  common: Manchas que no se borran al presionar
  noun: las manchas que no se borran al presionar
  means: Manchas rojas o moradas que siguen viéndose al presionarlas con un vaso.
  ask: ¿Las manchas se siguen viendo al presionarlas con un vaso de vidrio?
  synonyms: [no desaparecen al presionar, no se borran al presionar, no se quitan al presionar, no desaparecen al apretar, no se van al apretar, no se quitan al apretar, no se aclaran al presionar, no blanquea, no palidece a la presión, no desaparece a la vitropresión, no desaparecen con el vaso, no desaparecen a la digitopresión]
petechiae:
  name: Petequias
  common: Puntitos rojos o morados
  noun: los puntitos rojos o morados
  means: Puntos diminutos de sangrado bajo la piel.
  ask: ¿Tiene puntitos planos, rojos o morados, como de alfiler?
  synonyms: [exantema petequial, puntitos de sangre en la piel, puntitos morados, puntos rojos como de alfiler, pintitas rojas, puntitos de sangre, puntitos como de alfiler, puntilleo rojo]
purpura:
  name: Púrpura
  common: Manchas moradas
  noun: las manchas moradas
  means: Manchas moradas por sangrado bajo la piel.
  ask: ¿Tiene manchas moradas que no se deben a un golpe?
  synonyms: [manchas violáceas, manchas púrpuras, manchas color vino, exantema purpúrico, sarpullido morado, manchitas moradas]
palpable_purpura:
  name: Púrpura palpable
  common: Manchas moradas con relieve
  noun: las manchas moradas con relieve
  means: Manchas moradas que se notan con el dedo.
  ask: ¿Las manchas moradas tienen relieve?
  synonyms: [púrpura elevada, lesiones vasculíticas]
ingrown_hairs:
  name: Vellos encarnados
  noun: los vellos encarnados
  means: Vellos afeitados que se meten en la piel y forman granitos.
  ask: ¿Se ven vellos que se meten de nuevo en la piel?
  synonyms: [pelos enterrados, pelos encarnados, vellos enterrados]
