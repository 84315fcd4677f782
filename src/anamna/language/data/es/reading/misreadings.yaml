# Where a finding's words mean something else. The patterns have the form of sayings.
# One that takes in a word of the finding undoes it. One marked ? leaves it unsure, wherever it stands in the sentence.
misreadings:
  # Breathing and the heart.
  respiratory_distress shortness_of_breath: >-
    asfixia|ahoga con|de ~1 celos|mensajes|preguntas|reclamos|deudas|atenciones; nopuede respirar por nariz|fosa !boca|garganta|pecho|labios|tampoco;
    ? nopuede respirar de risa|lleno !asma|pecho|labios|garganta; ? {clothing}|oficina|rutina|relacion asfixia !humo|gas|{baby}|morado;
    ? nopuede respirar ~1 mocos|congestion|nariz_tapada !pecho|asma|labios|garganta|silba|costillas|{baby}|morado; ? ahogo {back_then} !{now}
  not_breathing no_pulse: >-
    ? paro corazon de susto|emocion +me_dio|vi|casi|jaja !{kin}|rcp|respira; ? aprender|practicar|practicando|ensenan ~2 rcp|reanimacion|compresiones !{now}|respira|responde|pulso;
    ? reloj|smartwatch|app no ~1 pulso !{kin}|respira|responde
  choking inhaled_object: >-
    atragante de|con series|trabajo|informacion|palabras|risa; ? aprender|practicar|ensenan|curso ~3 heimlich|maniobra|atragantamiento !{now}|morado|nopuede|respira|esta_atragantando;
    ? rcp y atragantamiento; ? atragante con ~1 agua|cafe|saliva|jugo|refresco !morado|nopuede|sigo|todavia; ? riesgo de atragantamiento|asfixia
  strangled: >-
    estrangula|ahorca {clothing} !{abuser}|con|maquina|atoro; {clothing} estrangula|ahorca !{abuser}|con|maquina|atoro
  cyanosis: >-
    labios|lengua|boca ~1 {blue} por|de ~2 {dyes}|caramelo|dulce|chicle|uvas !{unwell_breath}|{drugs}; ? quedo morado +inyeccion|vacuna|piquete|analisis !{unwell_breath}|labios|cara|{baby}; ? {dyes} +labios|lengua|boca !{unwell_breath}|{drugs}|dormido|debil
  cold_limb: lengua|labios|moreton {blue} !manos|pies|dedos|pierna|brazo; ? aranitas|venitas|varices|estrias !frio|helado|dolor
  recent_travel: "? voy|vamos|viajare|viajaremos +proximo|manana|pronto|planeo !volvi|regrese|fui|estuve"
  throat_swelling: >-
    ? garganta ~2 cuando ~1 llorar|nervioso|exponer|hablar_en_publico !alergia|ronchas|labios|lengua|respirar; ? garganta {back_then} !{now}; ? {back_then} cerro garganta !{now}
  tongue_swelling: >-
    lengua blanca|sucia|pastosa ~1 anginas|amigdalas|ganglios|encias hinchado; ? mordi|queme lengua !respirar|tragar|garganta|ronchas|alergia; ? piercing lengua !respirar|tragar|garganta
  adrenaline_pen_used: >-
    necesito ~1 renovar|comprar|receta|reponer|cambiar ~2 epipen|adrenalina|epinefrina|autoinyector; ? aprender|como_se usar|usa ~1 epipen|autoinyector !{now}|garganta|respirar|hinchado|ronchas|pico
  chest_pressure: >-
    quite|quitaron peso de pecho|encima; ? brasier|sosten|corpino|faja|mochila aprieta|oprime|aplasta !{simile}|sudor|brazo|mandibula|aire
  # The brain.
  unresponsive reduced_consciousness: >-
    ? {gadget} no responde|reacciona !{kin}|desmayo|tirado|respira; ? {gadget} ~1 y no responde|reacciona +cayo_el|mojo_el|apago_el|trabo_el !{kin}|desmayo|tirado|respira|azucar|presion|fiebre|marca|ella|cabeza;
    inconsciente colectivo; de manera|forma inconsciente; ? coma|inconsciente {back_then} !{now}; ? hace_anos y quedo inconsciente !{now}
  knocked_out: >-
    ? cae|cayo|quedo|deja noqueado +sueno|siesta|bano|cama|cansancio|dormir|antihistaminico|jarabe !{hit}|cabeza|piso|suelo|pelea|no_despierta
  seizure prolonged_seizure: >-
    sacudo|sacude|sacudir cobijas|sabanas|polvo|alfombra|tapete|muebles|colchon|ropa|mantel; ? convulsion ~2 {back_then} !{now}|convulsionando; ? {back_then} convulsion !{now}|convulsionando
  suspected_stroke: >-
    ? va_a dar derrame|embolia con|de|por ~1 berrinches|coraje|corajes|rabia|susto|precios !cara|boca|brazo|habla; ? derrame|embolia +es_verdad|es_cierto|es_mito +banarse|causa|produce !cara|boca|brazo|habla|{now}
  facial_droop: >-
    ? paralisis_facial ~1 {back_then}|prepa|secundaria|primaria|universidad +recupere|recupero|cure|secuelas !{now}; ? boca|labio|cara ~2 por|de anestesia !brazo|pierna|habla
  paralysis: >-
    ? causa|produce|provoca paralisis +es_cierto|es_verdad|mito; paralisis de sueno; paralizado de|por ~1 miedo|nervios|susto|verguenza !lado|brazo|pierna|cara
  aphasia slurred_speech: >-
    ? traba|enreda lengua ~2 nervios|nervioso|exponer|en_publico|ingles !cara|boca|brazo|{sudden}; ? no salen palabras ~2 nervios|nervioso|exponer|en_publico|ingles !cara|boca|brazo|{sudden}
  sudden_sight_loss vision_loss: >-
    ciego de amor|celos|rabia|coraje; no veo ~1 sin lentes|anteojos|gafas !{sudden}; cayo ~1 quimico|polvo|jabon|champu|nada ojo !negro|veo|vista|vision|ciego
  # The belly.
  food_impaction: atorado|atascado entre|en muelas|dientes
  black_stool: >-
    ? hierro|ferroso|pepto|bismuto|carbon_activado|morcilla|moronga|arandanos|oreo !alquitran|brea|chapopote|petroleo|pegajosa|mareo|desmayo|sangre|palido|debil|dolor|sudor|anticoagulante|warfarina
  vomiting_blood bilious_vomiting: >-
    ? rojo|verde ~3 {dyes} !sangre|coagulos|dolor|bilis|grita
  rigid_abdomen: "? duro ~3 abdominales|gimnasio|planchas !vomito|fiebre|{awful}"
  urge_to_push: >-
    bebe esta_saliendo ~1 diente|muela|granos|sarpullido|salpullido|ronchas|manchas|pelo|pus|moco|sangre|bolita|liquido; bebe esta_saliendo de gripa|gripe|resfriado|catarro|infeccion|tos;
    viene bebe ~1 en_camino|meses|enero|diciembre !{labour}
  floppy_baby: hace|hizo|hacer|obra blandito|aguado|flojito
  fainting: casi da patatus|soponcio|yeyo +vio|vi|supo|entero|precio
  # Injuries.
  stab_wound: >-
    ? punalada|apunalo por espalda +amiga|amigo|jefe|traicion|contara|socio !cuchillo|navaja|sangre|herida|asalto|pelea|respira|tirado; ? corte +afeitar|rasurar !profundo|chorro|incesante|robar|asalto;
    ? tatuaje|tatuaron|tatue|dibujo|disfraz !sangre|pelea|asalto|apunalaron;
    ? apunalaron ~1 {back_then} !{now}|sangre
  gunshot_wound: >-
    dispararon precio|precios|gastos|cuenta|costo|trigliceridos|nervios|hormonas|plaquetas; ? balazo|dispararon ~1 {back_then} !{now}|sangre; ? sano|cicatrizo bien !sangre|otro|otra; ? dispararon con ~2 nerf|pistola_de_agua|gotcha|paintball !ojo|sangre
  amputation_injury: >-
    arranca|arranco calcetines|medias|zapatos|guantes|curita|padrastro|padrastros|pellejitos|pelos|vellos|callo; ? amputaron ~3 por diabetes !{now}|sangre
  bone_through_skin: "? hueso salido +siempre|juanete|zapato|empeine|nacimiento|flaco !cayo|rompio|quebro|fractura|sangre|herida|golpe|choque"
  heavy_bleeding: >-
    desangrando bolsillo|cartera|billetera|cuenta|economia; hemorragia de gastos|dinero
  fall_from_height: "? cayo de ultimo|primer escalon|peldano; ? techo|arbol|caballo|escalera {back_then} !{now}"
  high_speed_crash: >-
    atropello|arrollo ~2 juguete|triciclo|carrito; ? gato|perro la_atropellaron !{kin}|tambien|a_mi_me; ? atropellaron a gato|perro !{kin}|tambien|y_a
  road_crash: choque alergico|anafilactico|septico|cultural|electrico
  near_drowning: "? ahogo ~1 {back_then} !{now}; ? {back_then} ahogo !{now}"
  electric_shock: "? toque|corriente|descarga ~2 estatica|alfombra|sueter|perilla !enchufe|cable|quemo"
  smoke_inhalation: "? humo de cigarro|incienso|vela|asado|parrilla|fogata !incendio|hollin|ronco|encerrado|{breathless}|nopuede"
  snake_bite: "? culebra|vibora|serpiente {back_then} !{now}; ? tatuaje|juguete de culebra|vibora|serpiente"
  waters_broken: "rompio bolsa de ~1 mandado|super|basura|compras|plastico|hielo; fuente de vidrio|horno|ceramica"
  # Poisons and crises.
  overdose: >-
    sobredosis de {treats} !{drugs}|marihuana|cannabis|thc|laxante|cafeina|droga;
    ? sobredosis de +jaja|jajaja|jeje|lleno|llena|eructando|empachado|inflado !{drugs}|morir|alcohol|droga|marihuana|dormido|sueno;
    ? anos limpio|limpia|sobrio ~2 sobredosis !{now}|recai|recayo|volvi; ? murio|fallecio de|por sobredosis !{now}|creo|parece|{took}|quiero|igual|respira
  poison_ingestion: "? intoxicado|envenenado de|con|por redes|noticias|odio|rencor|celos"
  suicide_attempt: >-
    ? abrio muneca +exprimiendo|cargando|levantando|pesas|gimnasio|tenis|voleibol|esfuerzo|torci|trapeando !sangre|cuchillo|navaja|venas|morir|a_proposito|cuchilla
  suicidal_thoughts: >-
    gustaba|queria murio de|por|en|hace +que_me_gustaba|que_queria_mucho|que_yo_queria !yo_tambien|quiero|quisiera|matarme|vivir
  projectile_vomiting: >-
    chorro y vomito;
    vomito y chorro
  paracetamol_overdose: >-
    ? frasco de paracetamol|acetaminofen !{took}|vacio|falta|encontre|entero|morir|abierto
  pregnant: >-
    no quiero quedar|estar embarazada
  # Everyday mishaps.
  tongue_biting: mordi|mordio lengua +{at_table} !{attack}
  object_in_eye: basurita|algo ~2 en ojo +ya_salio|ya_me_la_saque|ya_me_lo_saque !metal|vidrio|{caustic}|todavia|sigue|borroso
  fall eye_injury: cayo ~1 {mild_irritant} ~2 en|a|al ojo !{harsh_irritant}
  hungover hangover: resaca +mar|ola|olas|arrastro|corriente
