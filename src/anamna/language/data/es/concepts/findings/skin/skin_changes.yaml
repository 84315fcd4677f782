itching:
  name: Prurito
  common: Picazón
  noun: la picazón
  means: Una sensación que da ganas de rascarse.
  ask: ¿Le pica la piel?
  synonyms: [comezón, picor, rasquiña, piquiña, me pica la piel, me rasco, picazón en la piel, que pica, rascadera, necesito rascarme, no paro de rascarme, me come la piel]
generalised_itching:
  name: Prurito generalizado
  common: Picazón en todo el cuerpo
  noun: la picazón en todo el cuerpo
  means: Picazón en la mayor parte del cuerpo.
  ask: ¿Le pica todo el cuerpo?
  synonyms: [me pica todo el cuerpo, comezón en todo el cuerpo, picor por todo el cuerpo]
itching_after_bathing:
  name: Prurito acuagénico
  common: Picazón tras un baño caliente
  noun: la picazón tras el baño
  means: Picazón provocada por el contacto con el agua.
  ask: ¿Le pica la piel después de un baño o una ducha caliente?
  synonyms: [picazón después de bañarme, comezón después de bañarme, picor tras la ducha]
itchy_scalp:
  name: Prurito del cuero cabelludo
  common: Picazón en la cabeza
  noun: la picazón en la cabeza
  means: Picazón de la piel bajo el pelo.
  ask: ¿Le pica el cuero cabelludo?
  synonyms: [me pica la cabeza, comezón en la cabeza, se rasca la cabeza]
itchy_palms_soles:
  name: Prurito palmoplantar
  common: Picazón en manos o pies
  noun: la picazón en manos o pies
  means: Picazón en las manos o los pies.
  ask: ¿Le pican las manos o los pies?
  synonyms: [me pican las manos, me pican los pies, comezón en las palmas, picazón en palmas y plantas]
others_itching:
  name: Picazón en los convivientes
  common: Otros en casa también tienen picazón
  noun: la picazón de otros en casa
  means: Quienes viven con la persona tienen la misma picazón.
  ask: ¿Alguien más en casa tiene picazón?
  synonyms: [toda la familia se rasca, mi pareja también tiene comezón, todos en la casa se rascan, a mi pareja también le pica, toda la familia con comezón]
scratch_marks:
  name: Excoriaciones
  common: Marcas de rascado
  noun: las marcas de rascado
  means: Marcas que deja el rascado en la piel.
  ask: ¿Tiene marcas en la piel por rascarse?
  synonyms: [lesiones por rascado, me rasco hasta sangrar, me saco sangre de rascarme, huellas de rascado, me arañé de tanto rascarme]
dry_skin:
  name: Xerosis
  common: Piel seca
  noun: la piel seca
  means: Piel áspera, tirante y sin humedad.
  ask: ¿Tiene la piel seca?
  synonyms: [piel reseca, resequedad en la piel, piel áspera, piel de lagarto]
cracked_skin:
  name: Fisuras cutáneas
  common: Piel agrietada
  noun: las grietas en la piel
  means: Grietas en la piel seca o gruesa.
  ask: ¿Tiene la piel agrietada o partida?
  synonyms: [piel partida, manos agrietadas, talones agrietados, piel cuarteada, talones partidos, manos partidas, talones rajados, dedos rajados, se me abren los dedos]
fish_scale_skin:
  name: Piel ictiósica
  common: Piel como escamas de pescado
  noun: la piel como escamas de pescado
  means: Piel muy seca que forma escamas planas, como baldosas.
  ask: ¿La piel seca parece escamas de pescado?
  synonyms: [escamas de pescado]
oily_skin:
  name: Seborrea
  common: Piel grasa
  noun: la piel grasa
  means: Piel brillante por la grasa.
  ask: ¿Tiene la piel grasa?
  synonyms: [piel grasosa, cutis graso, cara grasosa, cutis grasoso]
skin_redness:
  name: Eritema
  common: Zona de piel roja
  noun: el enrojecimiento de la piel
  means: Una zona de piel más roja que la de alrededor.
  ask: ¿Tiene alguna zona de la piel enrojecida?
  synonyms: [piel roja, enrojecimiento, rojez, piel colorada, piel enrojecida, piel irritada, irritación en la piel]
spreading_redness:
  name: Eritema en expansión
  common: Enrojecimiento que se extiende
  noun: el enrojecimiento que se extiende
  means: Una zona roja que crece en horas o días.
  ask: ¿La zona roja está creciendo?
  synonyms: [lo rojo se extiende, lo rojo va creciendo, la zona roja crece, el enrojecimiento avanza]
raised_red_edge:
  name: Eritema bien delimitado
  common: Zona roja de borde nítido y elevado
  noun: la zona roja de borde elevado
  means: Una zona muy roja e hinchada con un escalón claro en el borde.
  ask: ¿La zona roja tiene un borde nítido y elevado?
  synonyms: [placa roja bien delimitada, borde rojo elevado]
red_streaks:
  name: Trayecto linfangítico
  common: Línea roja que sube por una extremidad
  noun: la línea roja
  means: Una línea roja que va de una herida hacia la axila o la ingle.
  ask: ¿Tiene una línea roja que sube por el brazo o la pierna?
  synonyms: [raya roja que sube, línea roja que sube, líneas rojas desde la herida, camino rojo en el brazo, cordón rojo]
skin_warmth:
  name: Calor local
  common: Zona de piel caliente
  noun: el calor en la zona
  means: Una zona de piel más caliente que el resto.
  ask: ¿La zona se siente caliente al tocarla?
  synonyms: [piel caliente al tacto]
skin_pain:
  name: Dolor cutáneo
  common: Piel dolorida o sensible
  noun: el dolor de la piel
  means: Piel que duele, escuece o arde.
  ask: ¿Le duele o le arde la piel misma?
  synonyms: [me arde la piel, me duele la piel, ardor en la piel]
pain_before_rash:
  name: Dolor cutáneo prodrómico
  common: Dolor u hormigueo antes del sarpullido
  noun: el ardor previo al sarpullido
  means: Ardor u hormigueo donde luego salieron las lesiones.
  ask: ¿Sintió ardor u hormigueo en la zona antes de que saliera algo?
  synonyms: [ardor antes de las ampollas, hormigueo antes de las ampollas]
pain_beyond_appearance:
  name: Dolor desproporcionado
  common: Duele mucho más de lo que aparenta
  noun: el dolor desproporcionado
  means: Dolor mucho más fuerte de lo que explicaría el aspecto de la zona.
  ask: ¿El dolor es mucho peor de lo que aparenta la zona?
  synonyms: [duele más de lo que parece, dolor fuera de proporción]
skin_swelling:
  name: Hinchazón local
  common: Zona hinchada
  noun: la hinchazón
  means: Una zona abultada.
  ask: ¿La zona está hinchada?
  synonyms: [induración, tumefacción]
skin_crepitus:
  name: Crepitación subcutánea
  common: Crujido bajo la piel
  noun: el crujido bajo la piel
  means: Un crujido al tacto por gas bajo la piel.
  ask: ¿La piel cruje al presionarla?
  synonyms: [enfisema subcutáneo, burbujas bajo la piel, la piel cruje]
black_skin:
  name: Necrosis cutánea
  common: Piel que se pone negra
  noun: el ennegrecimiento de la piel
  means: Una zona de piel que se está muriendo y se pone gris, morada o negra.
  ask: ¿Alguna zona de piel se está poniendo negra, gris o morada oscura?
  synonyms: [gangrena, piel necrótica, la piel se puso negra, dedo negro, se está poniendo negro el pie, herida negra, piel necrosada, tejido necrótico]
eschar:
  name: Escara necrótica
  common: Llaga con costra negra
  noun: la llaga con costra negra
  means: Una llaga cubierta por una costra negra y seca.
  ask: ¿Tiene una llaga con una costra negra?
  synonyms: [costra negra, escara negra]
skin_pus:
  name: Supuración cutánea
  common: Pus que sale de la piel
  noun: el pus
  means: Sale de la piel un líquido espeso amarillo o verde.
  ask: ¿Le sale pus?
  synonyms: [pus, supura, sale pus]
sinus_tracts:
  name: Trayectos fistulosos
  common: Agujeritos que no dejan de supurar
  noun: los agujeritos que supuran
  means: Túneles bajo la piel por los que sale líquido o pus.
  ask: ¿Tiene agujeritos en la piel que no dejan de supurar?
  synonyms: [fístulas en la piel, túneles bajo la piel]
facial_redness:
  name: Eritema facial
  common: Cara roja
  noun: el enrojecimiento de la cara
  means: Enrojecimiento duradero de las mejillas, la nariz o la frente.
  ask: ¿Tiene la cara roja a menudo o siempre?
  synonyms: [mejillas rojas, cara enrojecida, cara colorada, chapas rojas, cachetes encendidos, muy chapeado]
flushing:
  name: Rubefacción
  common: Rubor repentino
  noun: el rubor
  means: Episodios repentinos de enrojecimiento y calor en la cara y el cuello.
  ask: ¿Tiene episodios en que la cara se le pone roja y caliente?
  synonyms: [rubor facial, me ruborizo, se me enciende la cara, se me sube el color, me pongo como tomate]
telangiectasia:
  name: Telangiectasias
  common: Venitas visibles
  noun: las venitas rojas
  means: Hilos rojos y finos que se ven en la piel.
  ask: ¿Se le ven venitas rojas en la piel?
  synonyms: [venitas rojas, capilares rotos, arañitas en la piel, vasitos rotos]
bulbous_nose:
  name: Rinofima
  common: Nariz gruesa y con bultos
  noun: el engrosamiento de la nariz
  means: Piel de la nariz engrosada y con bultos.
  ask: ¿La piel de la nariz se ha vuelto gruesa y con bultos?
  synonyms: [nariz bulbosa]
bruising:
  name: Equimosis
  common: Moretones
  noun: los moretones
  means: Una marca azul, morada o amarilla por sangrado bajo la piel.
  ask: ¿Tiene moretones?
  synonyms: [moretón, moratón, hematoma, cardenales, magulladura, morete, amoratado por el golpe, morados en la piel, me salieron morados]
easy_bruising:
  name: Equimosis fáciles
  common: Moretones con poco o ningún motivo
  noun: los moretones sin motivo
  means: Moretones que salen con un golpe leve o sin golpe.
  ask: ¿Le salen moretones con facilidad o sin golpearse?
  synonyms: [moretones sin razón, moretones sin golpearme, moretones con facilidad, moretones de la nada, hematomas espontáneos, me salen morados solos, morados sin golpearme, con nada me hago moretones, me salen morados de la nada, me moreteo fácil]
livedo:
  name: Livedo reticular
  common: Red morada en la piel
  noun: la red morada en la piel
  means: Un dibujo morado y duradero, como una red, por lo general en las piernas.
  ask: ¿Tiene un dibujo morado, como una red, en la piel?
  synonyms: [livedo, livedo reticularis]
dark_skin_patches:
  name: Manchas hiperpigmentadas
  common: Manchas oscuras en la piel
  noun: las manchas oscuras
  means: Zonas de piel más oscuras que el resto.
  ask: ¿Tiene zonas de piel más oscuras que el resto?
  synonyms: [manchas oscuras, manchas marrones, manchas cafés, manchas prietas, manchas negruzcas]
dark_face_patches:
  name: Hiperpigmentación facial
  common: Manchas marrones en la cara
  noun: las manchas oscuras de la cara
  means: Manchas marrones y planas en las mejillas, la frente o sobre el labio.
  ask: ¿Las manchas oscuras están en las mejillas, la frente o sobre el labio?
  synonyms: [paño en la cara, manchas oscuras en la cara]
acanthosis:
  name: Hiperpigmentación aterciopelada
  common: Pliegues oscuros y aterciopelados
  noun: la piel oscura de los pliegues
  means: Piel gruesa, oscura y aterciopelada en el cuello o las axilas.
  ask: ¿Tiene la piel oscura y aterciopelada en el cuello o las axilas?
  synonyms: [acantosis nigricans, cuello negro, cuello oscuro, axilas oscuras]
brown_ankle_staining:
  name: Pigmentación por hemosiderina
  common: Manchas marrones en los tobillos
  noun: las manchas marrones de los tobillos
  means: Piel color óxido en la parte baja de las piernas.
  ask: ¿Tiene la piel de los tobillos manchada de marrón?
  synonyms: [dermatitis ocre, tobillos oscuros]
cafe_au_lait_spots:
  name: Manchas café con leche
  common: Manchas de nacimiento color café
  noun: las manchas café con leche
  means: Manchas planas de color marrón claro presentes desde la infancia.
  ask: ¿Tiene varias manchas de nacimiento planas, color café con leche?
  synonyms: [máculas café con leche]
skin_darkening:
  name: Hiperpigmentación difusa
  common: Toda la piel se oscurece
  noun: el oscurecimiento de la piel
  means: Piel que se oscurece sin tomar sol.
  ask: ¿Se le ha oscurecido la piel sin tomar sol?
  synonyms: [hiperpigmentación, piel bronceada sin sol, piel más oscura, me estoy poniendo más moreno, se me oscureció la piel, me estoy poniendo prieto]
pale_skin_patches:
  name: Manchas hipopigmentadas
  common: Manchas claras en la piel
  noun: las manchas claras
  means: Zonas de piel más claras que el resto.
  ask: ¿Tiene zonas de piel más claras que el resto?
  synonyms: [hipopigmentación, manchas claras, manchas hipocrómicas, jiotes, manchas blanquecinas, paños blancos]
white_skin_patches:
  name: Manchas despigmentadas
  common: Manchas blancas como la leche
  noun: las manchas blancas de la piel
  means: Manchas que han perdido todo su color.
  ask: ¿Las manchas son completamente blancas?
  synonyms: [manchas blancas en la piel, despigmentación, manchas acrómicas]
tight_skin:
  name: Esclerosis cutánea
  common: Piel gruesa y tirante
  noun: el endurecimiento de la piel
  means: Piel dura, brillante y difícil de pellizcar.
  ask: ¿Se le ha puesto la piel dura, tirante o brillante?
  synonyms: [piel endurecida, piel acartonada, esclerodactilia]
thin_skin:
  name: Atrofia cutánea
  common: Piel fina y frágil
  noun: la piel frágil
  means: Piel como papel, que se rompe fácilmente.
  ask: ¿Tiene la piel fina o se le rompe con facilidad?
  synonyms: [piel delgada, piel frágil, piel como papel]
stretch_marks:
  name: Estrías
  noun: las estrías
  means: Rayas donde la piel se ha estirado.
  ask: ¿Tiene estrías nuevas?
  synonyms: [estrías en la piel]
purple_stretch_marks:
  name: Estrías violáceas
  common: Estrías anchas y moradas
  noun: las estrías moradas
  means: Estrías anchas, moradas o rojas.
  ask: ¿Las estrías son anchas y moradas?
  synonyms: [estrías moradas, estrías púrpuras]
scarring:
  name: Cicatrices
  common: Cicatrices de granos o llagas
  noun: las cicatrices
  means: Marcas duraderas donde la piel sanó.
  ask: ¿Los granos o las llagas han dejado cicatrices?
  synonyms: [cicatrices de acné, marcas de acné]
skin_ulcer:
  name: Úlcera cutánea
  common: Llaga abierta
  noun: la llaga
  means: Una rotura de la piel que deja un hueco en carne viva.
  ask: ¿Tiene una llaga abierta en la piel?
  synonyms: [llaga, úlcera en la piel, lesión ulcerada]
non_healing_sore:
  name: Llaga que no cicatriza
  common: Llaga que no sana
  noun: la llaga que no sana
  means: Una llaga que sigue abierta tras varias semanas.
  ask: ¿Tiene una llaga que no ha sanado en un mes?
  synonyms: [herida que no sana, herida que no cierra, úlcera que no cicatriza, herida que no cicatriza, llaga que no cierra, grano que no se cura, costra que no sana]
leg_ulcer:
  name: Úlcera de la pierna
  common: Llaga abierta en la pierna
  noun: la llaga de la pierna
  means: Una llaga abierta por debajo de la rodilla.
  ask: ¿Tiene una llaga abierta en la pierna, por debajo de la rodilla?
  synonyms: [llaga en la pierna, úlcera en la pierna]
inner_ankle_ulcer:
  name: Úlcera supramaleolar interna
  common: Llaga sobre la cara interna del tobillo
  noun: la llaga del tobillo
  means: Una llaga superficial justo encima del hueso interno del tobillo.
  ask: ¿La llaga está justo encima de la cara interna del tobillo?
  synonyms: [úlcera en el maléolo interno, llaga en el tobillo]
foot_ulcer:
  name: Úlcera del pie
  common: Llaga abierta en el pie
  noun: la llaga del pie
  means: Una llaga abierta en el pie o en un dedo del pie.
  ask: ¿Tiene una llaga abierta en el pie?
  synonyms: [llaga en el pie, úlcera en el pie, úlcera plantar]
pressure_point_sore:
  name: Llaga en un punto de presión
  common: Llaga donde el cuerpo se apoya
  noun: la llaga en la zona de apoyo
  means: Piel abierta sobre el coxis, la cadera o el talón.
  ask: ¿La llaga está donde el cuerpo se apoya en la cama o la silla?
  synonyms: [úlcera sacra, llaga por estar en cama]
purple_edged_ulcer:
  name: Úlcera de borde violáceo socavado
  common: Llaga de borde morado y saliente
  noun: la llaga de borde morado
  means: Una llaga profunda con el borde morado y despegado.
  ask: ¿La llaga tiene un borde morado y despegado?
  synonyms: [borde violáceo, bordes socavados]
slow_healing:
  name: Mala cicatrización
  common: Heridas que tardan en sanar
  noun: la cicatrización lenta
  means: Los cortes y raspones tardan semanas en cerrar.
  ask: ¿Sus heridas tardan mucho en sanar?
  synonyms: [cicatrización lenta, tardo en cicatrizar, la herida no quiere sanar, mala encarnadura]
body_odour:
  name: Olor corporal
  common: Olor corporal fuerte
  noun: el olor corporal
  means: Un olor fuerte o desagradable de la piel.
  ask: ¿Tiene un olor corporal fuerte?
  synonyms: [bromhidrosis, mal olor de axilas]
sweaty_palms:
  name: Hiperhidrosis focal
  common: Mucho sudor en manos, pies o axilas
  noun: el sudor de manos, pies o axilas
  means: Sudor abundante solo en las manos, los pies o las axilas.
  ask: ¿Le sudan mucho las manos, los pies o las axilas?
  synonyms: [me sudan las manos, manos sudorosas, me sudan las axilas, me sudan los pies]
face_swelling:
  name: Edema facial
  common: Cara hinchada
  noun: la hinchazón de la cara
  means: Hinchazón de la cara.
  ask: ¿Tiene la cara hinchada?
  synonyms: [se me hinchó la cara, cara inflamada, se le está hinchando la cara, cachete hinchado, rostro hinchado, hinchazón facial, cara de luna, cara soplada, frente hinchada, cara como pelota]
lip_swelling:
  name: Edema labial
  common: Labios hinchados
  noun: la hinchazón de los labios
  means: Hinchazón de uno o ambos labios.
  ask: ¿Tiene los labios hinchados?
  synonyms: [se me hincharon los labios, labios inflamados, se le están hinchando los labios, boca hinchada, se le hinchó la boca, angioedema, trompa hinchada, labios como salchicha, se me pusieron gordos los labios]
cold_induced_swellings:
  name: Bultos rojos o morados en los dedos
  noun: los bultos rojos o morados de los dedos
  means: Bultitos rojos o morados que pican o duelen y salen horas después de pasar frío.
  ask: ¿Tiene bultitos rojos o morados que pican en los dedos de los pies o las manos?
  synonyms: [bultos morados en los dedos de los pies, ronchas en los dedos por el frío]
swollen_finger_pad:
  name: Yema del dedo hinchada y tensa
  noun: la hinchazón de la yema del dedo
  means: Hinchazón roja y tirante de la yema de un dedo.
  ask: ¿La yema del dedo está tensa e hinchada?
  synonyms: [yema del dedo hinchada, pulpejo inflamado]
pitted_soles:
  name: Hoyitos en las plantas
  noun: los hoyitos en las plantas
  means: Grupos de hoyitos en la piel húmeda y blanquecina de las plantas.
  ask: ¿Tiene grupos de hoyitos en la piel de las plantas?
  synonyms: [agujeritos en la planta del pie]
