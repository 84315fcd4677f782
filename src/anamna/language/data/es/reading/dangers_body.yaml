# Lay ways of telling of a danger sign in the heart, breathing, brain and belly.
sayings:
  chest_pressure: >-
    {squeeze} ~3 {chest} !tos|gripe|flema|congestion|brasier|gimnasio|presion_alta|presion_arterial|presiono|presionar|sarpullido|bebe;
    {chest} ~3 {squeeze} !tos|gripe|flema|congestion|gimnasio|presion_alta|presion_arterial|presiono|presionar|sarpullido|bebe;
    apretar ~1 {chest} +{hurt}|{awful}|brazo|sudor|como !tos|asma|gripe|brasier; sentado|parado ~1 {chest} +como; corazon ~3 apretar|estruja|aplasta|exprime;
    {vehicle}|algo|alguien|vaca|saco|costal|bloque|tonelada encima|sobre {chest} +como|siento; apachurra|machuca|oprime|estruja|comprime +{chest} !tos|gripe|bebe|dedo;
    {chest} como si pisaran|aplastaran|apretaran|exprimieran|sentaran !tos|gripe;
    estrujan|aprietan|exprimen|oprime corazon !tristeza|pena|ver; pisan|pisaran|pisando {chest} +siente|como
  heart_attack_picture: >-
    {chest} +{hurt} +mandibula|quijada|dientes|brazo_izquierdo +nauseas|vomito|sudor !tos|gripe|fiebre|acidez|agruras;
    agarra|agarro|agarrandose|llevo_la_mano|mano ~1 {chest}|corazon +palido|gris|sudor|cayo|desplomo|dolor !tos;
    {chest} +{hurt}|apretar|opresion +empapado|sudor_frio|sudores_frios|palido|gris|cenizo|sudor_mucho|sudor_a_chorros|blanco_como !tos|fiebre|noches;
    {chest} +{hurt}|apretar +brazo +dormir|entumecido|adormecido|hormigueo|pesado !gimnasio|semanas|meses;
    indigestion|acidez|agruras +brazo|mandibula|quijada +corre|irradia|sube|sudor|empapado;
    nitroglicerina|isosorbide|debajo_de_la_lengua|bajo_la_lengua|sublingual +pecho|angina +sigue|no_se|no_me|no_le|nada|no_cede|no_funciona;
    acaba de dar|tener infarto; ? angina +pecho +minutos|hora|peor|reposo; {chest} +{hurt} +brazo +nauseas|vomito|sudor|falta_el_aire|mareo !tos|gripe|fiebre|gimnasio|pesas|semanas|meses;
    {hurt}|ardor +boca_del_estomago|mandibula|brazo_izquierdo +sudor_frio !diarrea|fiebre|regla;
    {chest} +{clammy} +{hurt}|{squeeze}|apretar|ardor|trancado|cierra|agarra !tos|fiebre|noches|gripe|sarpullido;
    {hurt}|ardor|opresion|empacho|indigestion +epigastrio|mandibula|quijada|hombro_izquierdo|brazo_izquierdo|seno_izquierdo +{clammy} !diarrea|fiebre|regla|golpe;
    {chest} +ardor|opresion +brazo +entumido|entumecido|dormido|adormecido !gimnasio|semanas|meses;
    agarra|tocandose|aprieta ~1 {chest}|corazon +doblo|cayo|{clammy};
    opresion|apreton|angina +stent|stents|bypass|infarto|nitroglicerina|debajo_de_la_lengua +volvio|no_cede|no_se_quita|no_se_me_quita|mas_fuerte|reposo|sentado;
    ? {chest} +{hurt} +helado|frio_como|nopuede_levantar !tomo|tos|gripe; ? peso|presion ~2 seno|busto +{breathless}|nauseas|asco|helada !lactancia|leche|regla
  tearing_trunk_pain: >-
    desgarra|desgarro|desgarrador|rasga|rajando ~4 pecho|omoplatos|paletas !musculo|muscular|gimnasio; pecho|omoplatos ~4 desgarra|desgarrador|rasga !musculo|muscular|gimnasio;
    desgarra|desgarrador|rasga +espalda +{sudden}|por_dentro !musculo|muscular|gimnasio;
    rompiera|rompieran|partiera|partieran|abriera|rajara|desgarrara +omoplatos|pecho|paletas +por_dentro|{sudden};
    aneurisma +aorta|abdominal +{hurt} +{awful}|{sudden} !murio|fallecio
  defibrillator_shock: >-
    corrientazo|corrientazos|descarga|descargas|toques|choques|choque +aparato|dispositivo|aparatito +corazon|pecho|implantado !tens|terapia|fisioterapia;
    desfibrilador|dai|marcapasos ~2 descarga|disparo|activo|choque;
    aparato|dispositivo +implantado|corazon +corrientazo|descarga|descargas|choques|toques !miedo|nunca
  near_faint_with_racing_heart: >-
    casi|a_punto|voy_a|va_a desmayo|desvanezco|desplomo +corazon|pulso|palpitaciones|taquicardia !semanas|meses|panico|ansiedad; a_punto_de|casi|voy_a caer +corazon|pulso|palpitaciones;
    corazon|pulso +a_mil|disparado|loco|acelerado|rapidisimo +siento_que_me_voy|se_me_apaga|veo_negro|puntitos_negros|se_me_va_la_vista !panico|ansiedad|semanas|meses
  exertional_syncope: >-
    desmayo|desplomo|desvanecio|perder_el_conocimiento ~4 educacion_fisica|corriendo|carrera|jugando|ejercicio|gimnasio|entrenando|nadando|partido|maraton|cancha !casi
  fainting: >-
    cayo redondo|redonda; se_me_fueron_las_luces; perder conocimiento|conciencia|consciencia;
    desperte|amaneci|aparecio en suelo|piso +apago|negro|no_recuerdo|no_supe|mareo !dormir|cama|borrachera; perdi nocion +cai|piso|suelo !tiempo; no supe de_mi|mas_de_mi
  not_breathing: >-
    no respira !nariz|fosa|duerme|ronca|noche|rapido|dificultad|problema|segundos|hondo|boca|dolor|quedo|estoy|yo|siento|puedo|cuando;
    dejo|paro de respirar !duerme|ronca|noche|segundos|ratos|momentos; no creo|se|estoy_seguro si|que? respira !bien;
    haciendo|dando|hacer|empezamos|necesita rcp|reanimacion|compresiones|boca_a_boca|masaje_cardiaco; no sube ni baja pecho; pecho no sube ni baja;
    no_le_sale|no_tiene aliento +se_nos_fue|tirado|no_responde|frio !mal_aliento; no_se_le_mueve|no_le_sube pecho; boqueadas +cayo|tirado|desplomo|no_responde|de_vez_en_cuando; le_dio|esta_dando|cayo_en paro !{long_ago}
  no_pulse: >-
    no|nopuede|nosiente ~1 pulso|latidos !pie|pierna|tobillo|rapido|acelerado|irregular|irregulares|medido|tomado|alto|fuertes|raros|bebe|tomar|medir;
    corazon paro|detuvo|no_late|no_le_late|dejo_de_latir !{simile}|casi|siento
  respiratory_distress: >-
    cada respiracion ~1 lucha|batalla|esfuerzo; boquea|boqueando|jadeando|luchando|peleando ~1 aire|respirar !nariz|duerme|ronca|escaleras|ejercicio|correr|meses|semanas;
    {cant} tomar|jalar|agarrar|coger|meter aire !nariz|escaleras|ejercicio|meses|semanas;
    {cant} respirar !nariz|fosa|tapada|congestion|escaleras|ejercicio|correr|meses|semanas|cuando|acostado|risa;
    no entra|pasa aire !nariz|escaleras|ejercicio; aire no entra|pasa !nariz; respira ~2 popote|pajita|pitillo|bombilla|sorbete;
    estoy ahogando|asfixiando !deudas|trabajo|calor|cuando|nariz;
    inhalador|salbutamol|ventolin|nebulizacion|puff|bombita|aerosol|spray|paf|disparos ~3 no_funciona|no_sirve|no_ayuda|no_hace|no_me_hace|no_le_hace|no_me_sirve|no_le_sirve|no_me_ayuda|no_le_ayuda|no_mejora|sin_efecto|sigue_igual;
    cuesta muchisimo_trabajo respirar; ? respira|respiracion muy_mal|fatal|horrible|muy_feo !nariz;
    estoy|esta quedando sin aire !cuando|escaleras|ejercicio; no alcanza respirar !nariz|cuando|hondo;
    falta|falte aire +muero|desesperado|desesperacion|muchisimo_y|auxilio|morado; ahogando|asfixiando +auxilio|ayuda|urgente !deudas|trabajo; respira con mucha_dificultad|mucho_esfuerzo|mucho_trabajo; no llega|entra oxigeno;
    respira +pez|pescado|bocanadas +como; desesperado ~1 buscando|por|pidiendo aire|respirar;
    nopuede con respiracion; inhalador|salbutamol +no_me_esta_haciendo|no_le_esta_haciendo +{breathless}|asma|silba;
    {cant} resollar; casi_no|apenas mueve|jala|agarra|entra aire !nariz; no jalo|jala|agarro|agarra aire !nariz|escaleras|ejercicio|correr|cuando|hondo;
    desperte|desperto asfixiandome|asfixiandose|ahogandome +no_se_me_pasa|no_se_le_pasa|sigo|sigue|espuma; empezo ~3 asfixiarse|ahogarse !cuando|agua;
    cuesta ~1 cada respiro|respiracion; tratando|intentando de? respirar +{kin}|suelo|piso|desesperado !nariz|hondo|calma|lento|ejercicio;
    puff|disparos|inhalaciones|nebulice|nebulizaciones|inhalador|salbutamol +y_nada|sigo_igual|sigue_igual|sigo_con|se_acabo +nopuede_hablar|nopuede_caminar|entrecortado|pecho_cerrado|ahogo;
    oxigeno|concentrador +no_le_alcanza|no_me_alcanza|ni_con|al_maximo +epoc|fibrosis|enfisema|{breathless}|tanque; cansado|canso|agotado de respirar; menos aire +cada_minuto|cada_vez +jalo|entra|agarro !escaleras|meses|semanas|nariz;
    ? pulmon no infla|llena|expande|abre; ? dificultad inflar|llenar pulmones; ? respira feo|raro|a_tirones|a_bocanadas !duerme|ronca|mocos|nariz; ? incesante jadear|resoplar; ? jadeando|resopla !correr|escaleras|ejercicio|perro
  breathless_at_rest: >-
    falta_el_aire|falta_de_aire|falta_aire|ahogo|sin_aire|dificultad_respirar|dificultad_para_respirar|disnea ~2 sentado|reposo|quieto|descansando !mejora|alivia|calma|cede|quita|dormir
  cannot_speak_sentences: >-
    {cant}|no hablar|terminar|completar|decir ~2 frase|oracion +aire|respirar|asma|silba|inhalador|ahogo|aliento;
    solo|apenas decir|dice ~2 palabra +aire|respirar|asma|silba|inhalador|ahogo|aliento;
    {cant} hablar +falta_de_aire|falta_el_aire|asma|silba|ahogo|sin_aire;
    {cant} hablar +{breathless}|puff|inhalador; habla entrecortado +{breathless}|pecho|asma|nebulice
  chest_retractions: >-
    hunde|mete|sume|marcan|jala ~2 costillas|pecho|pancita|cuello|piel +respira|respiracion|costillas;
    costillas|pecho|pancita|piel ~2 hunde|sume|mete +respira|respiracion|costillas;
    pecho que hunde|sume +{baby}|nino|nina|tos !nacimiento|siempre
  nasal_flaring: abre|aletea|ensancha fosas|nariz|alas +respira
  stridor: >-
    ruido|silbido|chillido|sonido|pitido ~3 tomar_aire|inspirar|inhalar|jalar_aire|meter_aire +agudo|aspero|ronco|garganta;
    ruido|sonido|canto ~1 gallo|foca +mete_aire|toma_aire|jala_aire|inspira|respira !tos;
    chillido|pitido|serrucho ~2 cuando {breathe} !nariz|pecho|duerme; cuando meter_aire|tomar_aire|jalar_aire ~2 chillido|pitido !nariz; ? chillido +{breathe} +garganta
  breathing_pauses: pausas ~1 respira|respiracion +{baby}|segundos !ronca|ronquidos; deja de respirar +{baby} +segundos|ratos|momentos
  slow_breathing: apenas|casi_no respira !nariz|puede|puedo; respira muy_lento|muy_despacio|lentisimo|muy_poco
  cyanosis: >-
    labios|boca|cara|lengua ~3 {blue} !moreton|golpe|dulce|paleta|tinta|pintura|sarpullido|mancha|bulto|lunar|pelo|ojo;
    {blue} labios|boca|alrededor !moreton|golpe|dulce|paleta|tinta|sarpullido|mancha|bulto;
    pone|poniendo|quedo|se_esta|bebe_esta|hijo_esta|hija_esta azul|morado|amoratado !llorar|moreton|golpe|dedo|unia|ojo|sarpullido|mancha|bulto|vena|pie|mano|pierna|tobillo|rodilla|brazo|herida|piel|torci|muneca;
    {blue} y flacido|aguado|desguanzado; labios ~1 negros|oscuros +puso|pusieron|poniendo +bebe|nino|respirar|tos|aire|le !manchas|sol|fumar|labial|meses|golpe;
    amanecio|sigue|esta azulado|amoratado|morado|violeta|plomizo +{breathe}|{breathless}|tos|nacio|flojito|pitos|atoro|ahogo !moreton|golpe|dedo|unia|ojo|pie|mano|pierna|brazo|herida|rodilla|tobillo;
    poniendo azul|morado|oscuro +atoro|atraganto|ahogo|no_sale|jadear|{breathe}; orejas|unias ~2 {blue} +{breathe}|{breathless} !frio|esmalte|golpe
  choking: >-
    atraganto|atoro|ahogo con ~1 comida|carne|uva|dulce|caramelo|juguete|moneda|hueso|pedazo|trozo|salchicha|mani|pan !bien|veces|seguido|ayer|hace|cuando|paso;
    atorado|atascado|atragantado|trago|boca +nopuede_respirar|nopuede_toser|nopuede_llorar|poniendo_morado|poniendo_azul|puso_morado|no_respira !nariz;
    {cant} llorar|hablar ni toser;
    atorado|atascado|atravesado|atragantado +garganta|comida|carne +morado|azul|no_respira|nopuede_hablar|nopuede_respirar|aire; fue por otro_lado|mal_camino|camino_viejo +morado|nopuede_respirar|no_respira;
    atraveso|atoro|atasco|atraganto +comida|carne|pedazo|hueso|dulce +agarra|no_le_sale|no_habla|nopuede_hablar|nopuede_toser|morado|no_respira;
    atoro|atraganto|ahogo|aspiro|atraveso +{food} +desvanecio|desmayo|no_lo_bota|no_lo_saca|no_le_sale|no_llora|no_saca|sin_voz|{blue}|cambiando_de_color|flacido|pitido;
    {food} +garganta|gaznate|la_via +pego|tapo|quedo|trabo +sin_voz|{blue}|cambiando_de_color|desguanzando|nopuede_respirar|no_habla;
    golpes|palmadas en espalda +no_sale|no_lo_bota|no_lo_saca +{food}; ? atoro|atraganto con {food} !{long_ago}|bien|veces|seguido|ayer|hace|cuando|paso
  massive_haemoptysis: >-
    tos|escupo ~2 {lots} ~1 sangre !hilos|hilitos|flema|moco|encias|dientes; {lots} ~1 sangre cuando tos; tos|escupo sangre ~1 montones|chorros|bocanadas|borbotones|cantidad;
    tos|escupo +sangre +llene|lleno|llenando +vaso|taza|balde|cubeta !encias|muela|nariz; golpe|bocanada de sangre por boca
  tense_limb_swelling: >-
    yeso|escayola +{hurt}|apretar +dormir|entumecido|palido|morado|frio|insoportable +dedos;
    yeso|enyesaron|escayola +dedos +azules|morados|dormidos|no_se_mueven +{hurt}|aprieta|grito
  vomiting: >-
    {cant}|no retener|retengo|retiene|tolera nada|comida|liquidos|agua|alimentos; devuelve todo; veces que arroja|devuelve|lanza; devolvio|arrojo|lanzo #|varias|muchas veces
  haemoptysis: tos|escupo|expectoro con? sangre !nariz|heces|orina|encias|dientes; sangre cuando tos
  frothy_sputum: espuma|espumosa ~1 rosa|rosada +tos|boca|respirar|flema|escupe|ahogo
  throat_swelling: >-
    cerrar garganta !ansiedad|estres|nervios|semanas|meses|llorar; garganta ~2 cerrar|estrechando !ansiedad|estres|nervios|semanas|meses|llorar;
    garganta +{swollen}|apretar +alergia|alergico|nueces|mani|cacahuate|abeja|avispa|mariscos|camarones|ronchas|inyeccion|cara|labios|lengua;
    cerrar traquea|via_respiratoria|vias_respiratorias|glotis|gaznate; tapando|trancando|achicando garganta +aire|respirar|alergia|ronchas !flema|moco|nervios;
    tranca|cierra|tapa galillo|guerguero|gaznate|glotis !flema|moco; glotis apretada|hinchada; campanilla|uvula +hinchada|inflamada|inflamandose +aire|respirar; ? hormiguea|pica garganta +{allergen} +acabo|comi|alergica|alergico
  sore_throat: >-
    garganta inflamada|irritada !cerrar|respirar|alergia|abeja|avispa|lengua|labios|ronchas|mani|mariscos|camarones|cara;
    inflamacion de garganta !cerrar|respirar|alergia|lengua|labios
  tongue_swelling: >-
    lengua ~1 {swollen} !grano|bulto|llaga|morder|semanas|meses|ganglios|amigdalas|anginas|encias; hinchado lengua !morder|semanas|meses|llaga;
    lengua ~2 no_cabe|no_me_cabe|no_le_cabe; lengua +no_me_cabe|no_le_cabe|casi_no_cabe; agrandar|agrando|creciendo|inflando lengua !meses|anos|bulto|grano; lengua creciendo|agrandando|inflando !meses|anos|bulto|grano
  lip_swelling: labios ~1 enormes|gigantes|inflados|como_globos
  severe_allergic_reaction: >-
    pico|picadura|abeja|avispa ~2 en|dentro boca|garganta|lengua +abeja|avispa|insecto|avispon;
    picadura|abeja|avispa|avispon|alergia|alergico|mani|cacahuate|nueces|mariscos|camarones|huevo|ronchas|urticaria|penicilina
    +dificultad_tragar|nopuede_tragar|dificultad_para_tragar|desplomo|desmayo|dificultad_respirar|dificultad_para_respirar|nopuede_respirar|respira_mal|falta_el_aire|ahogo !polen|meses|antecedentes|asma;
    hinchado +labios|cara|ojos +desplomo|nopuede_tragar|silba|dificultad_respirar|nopuede_respirar !semanas|meses|piernas;
    hinchado +boca|labios|lengua|cara +ronchas|urticaria +tos|vomito|ronco|silba|mareo|respirar|garganta;
    inyectaron|inyeccion|penicilina|antibiotico|vacuna|abeja|avispa|mani|camarones|mariscos +hinchado|ronchas +silba|ahogo|falta_el_aire|respirar|garganta !semanas|meses;
    hinchando|hincho|enroncho +camaron|mariscos|mani|cacahuate|nueces|abeja|avispa|inyeccion|penicilina +{breathless} !semanas|meses|piernas|pies;
    {allergen} +{welts}|hincho|hinchado|inflado|como_globo +{breathless}|silbando|pitos|voz_ronca|dificultad_tragar|no_le_pasa_la_saliva|desmayo|cayo_al_suelo|pecho_cerrado !semanas|meses|piernas|pies|tobillos|anginas|amigdalas|ganglios;
    {welts} +{breathless}|voz_ronca|esta_ronca|esta_ronco|silbando|dificultad_tragar +comio|comi|tomo|tome|pico|despues !semanas|meses|gripe|resfriado;
    ? {allergen} +alergico|alergica +comio|comi|pico|inyectaron +sin_saber|por_error|acabo|acaba|accidente; ? {allergen} +fue_la_voz|cambio_la_voz !gripe|resfriado|tos; ? {welts} +se_me_duerme|se_duerme|mareo +comio|comi|pico
  adrenaline_pen_used: use|usar|poner|aplique|inyecte|necesito ~2 epipen|adrenalina|epinefrina|autoinyector !{long_ago}
  unresponsive: >-
    nopuede despertar|reanimar !mananas|alarma|escuela|colegio|temprano|trabajar;
    no despierta|despertado !mananas|alarma|escuela|colegio|temprano|noche|dolor|ojala|quisiera|quiero|yo|comer|no_me_despierta;
    no reacciona !tratamiento|antibioticos|medicamento|nombre|pupila|sonidos|ruidos|luz|brazo|pierna|mano;
    no vuelve|recobra|recupera en_si|conocimiento|sentido|conciencia;
    no contesta|mueve|abre_los_ojos|levanta|habla +desplomo|encontre|encontramos|tirado|en_el_piso|en_el_suelo|desmayo !brazo|pierna|cadera;
    sacudo|sacudimos|zarandeo|muevo|hablo|grito +y_nada|no_responde|no_abre|solo_gime|no_contesta !nombre; desplomo|tirado +ronca|gris|morado|azul;
    creo|parece ~1 esta_muerto|se_murio|murio !{long_ago}|perro|gato|diente|nervio|de_cancer|de_un; no hace caso +suelo|piso|tirado|desplomo|cayo !berrinche; inerte; no da senales; no abre ojos +no_mueve|no_se_mueve|no_habla|no_contesta|hablo|llamo; desplomo|desvanecio|desmayo +no_se_levanta|no_vuelve|sigue_tirado|sigue_en_el|no_despierta|todavia_no; no vuelto en_si;
    hablo|muevo|sacudo|llamo|grito +muevo|sacudo|zarandeo|pellizco +no_hace_nada|ni_se_mueve|ni_se_inmuta|no_da_senales !dolor|brazo|pierna|rodilla|hombro|dedo|cuello;
    tirado|desmayado|desplomo|cayo +y_no_vuelve|no_vuelve_en|no_revive|no_recuerda_en_si !pelo|diente|unia|crecer|salir;
    ni con ~3 responde|reacciona|despierta|vuelve !alarma|despertador|tratamiento|pastillas; ni asi abre|despierta|reacciona|responde !alarma|despertador;
    desmayo|privo|yeyo|soponcio|patatus|desplomo|sin_sentido|ataque|convulsion +no_vuelve|sin_volver|no_regresa|no_ha_vuelto|no_se_levanta !{long_ago}|pasar|dar; cayo fulminado|como_tabla|como_muerto|como_un_costal !cama|sueno|dormir;
    nopuede ~1 espabilar|despabilar; ? no abre ojos +{kin} !luz|leganas|lagana|agua|jabon|nacido; ? no parpadea +cayo|quedo|tirado;
    sacudo|pellizco|zarandeo|echamos_agua|lo_muevo|la_muevo +cero_respuesta|sin_respuesta|y_nada|ni_parpadea !{gadget}|frasco|inhalador
  reduced_consciousness: >-
    dificultad|apenas|casi_no ~1 despertarlo !mananas|alarma|escuela|colegio|trabajo|dia|temprano|me_cuesta|noche;
    {cant}|dificultad mantener despierto !dia|trabajo|manejando|clase|tarde|me_cuesta; apenas|casi_no|medio consciente|responde|reacciona|inconsciente; semiconsciente|semiinconsciente;
    pierde y recupera conocimiento|conciencia; tan|demasiado dormido|somnoliento|adormilado ~1 nopuede|no_come|para_comer|para_tomar; no despierta ~1 para comer|mamar|tomar;
    ? muy somnoliento|adormilado|aletargado +{kin}; abre ojos y vuelve ir|dormir|cerrar +muy_dormido|sacudo|hablo|no_contesta;
    no mantiene|mantengo despierto !dia|trabajo|clase|manejando|tarde|pelicula; nopuede ~1 mantener despierto +{kin} !clase|escuela|tarde;
    ? cada_vez ~1 dormido|somnoliento|adormilado +{kin} !noche|siesta|meses; ? muy_dormido|mucho_sueno|se_me_duerme|adormeciendo +dengue|epoc|oxigeno|golpe|agua|{breathe}|cetonas
  seizure: >-
    morder lengua +orine|desperte;
    sacude|sacudidas|temblor|tieso|rigido|retuerce +espuma|ojos_en_blanco|ojos_para_atras|ojos_hacia_atras|volteo_los_ojos|voltearon_los_ojos|ojos_volteados|no_responde|inconsciente;
    ? dio|dando|tuvo un_ataque !tos|risa|panico|ansiedad|asma|nervios|llanto|corazon|cardiaco|gota|migrana|estornudos|rabia|ira|alergia|vertigo; ? sacude todo_el_cuerpo; ? sacude brazos y piernas;
    temblor|sacude|brinca|sacudidas +todo_el_cuerpo +no_responde|ojos|tieso|espuma|cayo|mirada !frio|fiebre; puso|quedo tieso|rigido +ojos|temblor|cayo|sacude !cuello|espalda|rodilla|dedo;
    voltearon|viraron|pusieron|fueron|volteo|viro ojos +duro|tieso|rigido|blanco|atras|temblor;
    puso|quedo duro|tieso|rigido +brincaban|sacudia|temblaba|jalones|ojos_en_blanco +brazos|piernas|cuerpo|ojos !calambre|musculo|frio|panza;
    dio|tuvo|hizo convulsion por|con|de fiebre|calentura !{long_ago};
    sacudidas|sacudones|espasmos|jalones|sacude|sacudia +espuma|espumarajos|babaza|no_nos_oye|mordio_la_lengua|entieso|engarrotado !cobijas|polvo|frio|perro;
    cayo y sacudia|sacude|temblaba entero|todo_el_cuerpo; brinca|sacude|tiembla medio_cuerpo +no_contesta|no_responde|minutos; ? sacude|sacudia|sacudiendose entero|enterito; ? dando|agarro|agarraron|dan ataques +{kin} !tos|risa|panico|ansiedad|asma|nervios|llanto|ira|rabia|alergia|estornudos
  prolonged_seizure: >-
    convulsion|convulsionando|sacudiendose|crisis_epileptica ~3 5|6|7|8|9|10|15|20|25|30 minutos|min !hace;
    5|6|7|8|9|10|15|20|25|30 minutos|min ~1 convulsionando|sacudiendose; convulsionando desde hace # minutos;
    incesante|sigue convulsionar|convulsionando; convulsion|convulsionando ~1 incesante; convulsiones|convulsion ~1 tras_otra|seguidas|una_tras_otra;
    ? {fit_drug} +crisis|ataque|convulsion +sigue|no_le_corto|no_cede|no_se_le_quita|incesante !ansiedad|panico|nervios;
    ? ataque|crisis|convulsion|levetiracetam|valproato|fenitoina +una_tras_otra|uno_tras_otro !ansiedad|panico|tos|estornudos|asma|migrana; sacudidas|sacude|babaza|espuma +lleva +minutos +ataque|el_mal|tieso|convulsion
  facial_droop: >-
    cara|boca|sonrisa|labio|rostro ~1 {askew} !dientes|siempre|{long_ago}|piel|dentista|hinchado|sarpullido|dolor|golpe|cai|pelo|entumecido|hormigueo;
    torcer|chueco|desvio|enchueco|ladeo|descolgo|viro|paralizo cara|boca|sonrisa|labio !dientes|siempre|{long_ago}; caer mitad|lado cara|boca|rostro; se_le_cayo|se_me_cayo|se_le_cae cara|boca|labio !verguenza|pelo;
    cara|boca|sonrisa +{side} +caido|chueco|torcido|no_mueve|no_se_mueve|paralizado|colgado !cai_de|me_cai|se_cayo_de|golpe|dientes|{long_ago}|parpado|pelo|siempre; sonrie|sonreir ~2 un_lado|un_solo_lado|chueco|torcido;
    jeta|rostro|cara torcida|corrida|derretida +habla|brazo|pierna|pata|modular|{sudden}|minutos; derritio|escurrio|colgo lado|mitad {face};
    sonria|sonrie|sonreir +sube|mueve|levanta +una_mitad|un_lado|un_solo_lado !siempre|nacimiento|dentista; babea|escurre ~1 un_lado|un_solo_lado !duerme|dormir|almohada|dentista|anestesia|diente
  one_sided_weakness: >-
    brazo|pierna|mano|lado {side} ~2 {useless} !dolor|dormi|cansado|gimnasio|lesion|cai|hombro|rodilla|tobillo|{long_ago};
    {cant}|no mover|levantar|usar|controlar lado|mitad|medio_cuerpo !dolor|cuello|cabeza|hombro;
    {cant}|no mover|levantar|alzar|controlar brazo|pierna|mano izquierdo|derecho !dolor|adolorido|vacuna|yeso|cai|caida|lesion|golpe|hombro|hinchado|fractura|torci|semanas|meses;
    lado|mitad|medio cuerpo ~1 {useless}|debil; paralizo|debilidad|sin_fuerza|perder_la_fuerza|perder_fuerza lado|mitad|medio_cuerpo !cara;
    no responde|obedece brazo|pierna|mano|lado !dolor; {limb} no responde|obedece !dolor;
    {cant}|no mover|levantar {limb} +habla|cara|boca|{sudden} !dolor|cai|golpe;
    ? va|inclina|ladea hacia|para lado|izquierda|derecha +{sudden}|camina; ? arrastra pie|pierna !los_pies; ? {cant} sostener|agarrar +{sudden};
    aflojo|murio|paralizo|debilito lado izquierdo|derecho; {sudden} +lado_izquierdo|lado_derecho|medio_cuerpo +debil|fuerza|mover|flojo|caer !dolor;
    quedo|tiene|siento muerto|paralizado|inmovil|sin_movimiento lado|mitad|medio_cuerpo !cara|dentista|anestesia;
    fuerza +no_tiene_fuerza|no_tengo_fuerza|sin_fuerza|perdio_la_fuerza +lado_izquierdo|lado_derecho|un_lado +pierna +brazo|mano !dolor|{long_ago};
    aguado|aflojo|desmayo|murio brazo y pierna +{side};
    brazo|mano y pierna|pie ~2 {useless} +{side} !dolor|{long_ago}; pierna y brazo ~3 {useless} +{side} !dolor|{long_ago}; mano|brazo {side} no sirve !dolor|escribir|yeso;
    fue|ido|perdio|perdi fuerza de lado|mitad|medio_cuerpo !dolor|{long_ago}; desguanzo|aguado|aflojo|murio medio_cuerpo; ? mueve solo un_lado !cuello|cabeza|{baby};
    no mueve ni? mano|brazo ni pie|pierna +{side}; ? mitad floja|muerta|paralizada +cuerpo|balbuceo|habla;
    ? brazo ~1 guindando|colgando|de_trapo !golpe|cayo|jale; ? mano no hace caso; ? torpe mano +{sudden}; ? desploma|cae|ladea hacia derecha|izquierda|un_lado
  one_sided_numbness: >-
    mitad|lado|medio|media cara|cuerpo ~1 dormido|muerto|entumecido|adormecido !dentista|anestesia|muela;
    durmio|entumecio|adormecio|nosiente mitad|lado|medio|media cara|cuerpo|izquierdo|derecho !dentista|anestesia|muela|duermo|acostado;
    durmio|entumecio|adormecio|nosiente ~1 cara ~1 y brazo|mano|pierna; durmio|entumecio|adormecio|nosiente brazo ~1 y cara|pierna +{side}|{sudden};
    durmio|entumio|entumecio|adormecio|amortiguo mitad izquierda|derecha !dentista|anestesia|muela|labio|dedo|lengua|mano|pie;
    hormigueo|adormecimiento +{sudden} +lado_derecho|lado_izquierdo|un_lado +labios|cara|boca +mano|brazo|pie|pierna; ? no_siente|no_siento ese_lado !dentista|anestesia|muela
  aphasia: >-
    no salen palabras; palabras no salen; palabras|frases|habla ~2 revueltas|mezcladas|cambiadas|sin_sentido|equivocadas|al_reves !nino|anos|meses;
    {cant} hablar +{sudden}|cara|boca|brazo|mano|lado !garganta|voz|ronco|dolor|aire|ingles; ? no entiende ~2 digo|decimos|palabra +{kin}; ? balbucea +{sudden};
    nopuede decir|pronunciar|articular ~1 palabra|nada !nino|anos|meses|garganta|voz|ronco|ronquera|afonico|tos|verguenza;
    dejo de hablar +{sudden} !enojo|berrinche|pelea|conmigo|nino|anos;
    palabras que no existen|entienden !nino|nina|anos|juega; no sabe|nopuede nombrar +{sudden}|minutos|estaba_normal|nada !nino|nina|anos|meses; ? quedo|desperto|amanecio ~2 mudo|sin_habla +{sudden}|mano|brazo|cara|boca|pie|senala !susto|sorpresa|cuenta|precio|chisme;
    no entiende ~1 pregunto|digo|decimos|hablamos +{sudden}|estaba_bien|estaba_normal|media_hora; no se|sabe leer|escribir|hablar +{sudden}; hace ruidos|sonidos en vez|lugar de hablar !nino|nina|anos|meses|{baby}; ? balbucea|balbuceo|balbuceando !{baby}|meses|nino|nina|hijo|hija
  suspected_stroke: >-
    acaba de dar|tener derrame|acv|ictus|embolia; creo|parece ~1 dio|tuvo|dando derrame|acv|ictus|embolia !{long_ago}|meses|ojo|rodilla;
    dando|teniendo|sufriendo derrame|acv|ictus|embolia|trombosis_cerebral !ojo|rodilla|miedo;
    sera|es|parece trombosis_cerebral|derrame_cerebral|infarto_cerebral +{sudden}|habla|brazo|cara|boca
  slurred_speech: >-
    habla ~1 arrastrado|enredado|trabado|como_borracho|mocho|traposo|como_si_estuviera_borracho; arrastra palabras|lengua; traba|enreda lengua|palabras; lengua trabada|traposa;
    no se_le entiende ~2 habla|dice !nino|anos; ? habla raro +{sudden}|{kin}; habla ~2 lengua ~1 pesada|dormida|de_trapo|enredada !dentista|anestesia;
    trabo|enredo|fue habla !nervios|susto; nopuede modular|articular !voz|tono|emociones; lengua pesada|dormida|torpe +de_lado|brazo|cara|{sudden} !dentista|anestesia; ? habla chistoso|chueco|mal|con_dificultad +{sudden}|cuerpo|brazo|cara|lado; ? no articula
  thunderclap_headache: >-
    cabeza ~3 explosion|estallido|trueno|rayo +algo|dentro|como|{sudden} !va_a|fuera_a; exploto|estallo|revento|trono|explosion ~2 cabeza +algo|dentro|{sudden} !va_a|fuera_a|grano;
    cabeza|cefalea +dolor|cefalea +{sudden} +{awful}|10_de_10 !{long_ago}; peor dolor de cabeza +vida|nunca|jamas|tenido|sentido; cabeza +el_peor +vida;
    como ~3 martillazo|batazo|hachazo ~1 cabeza|nuca; nunca ~2 dolor cabeza asi|igual|tan|tanto; senti ~1 estallido|explosion|trueno|latigazo|tronido en cabeza +{hurt};
    trueno|explosion|estallido ~1 craneo; exploto|estallo|revento dolor de cabeza +{awful}|{sudden}|orgasmo; jaqueca|cefalea explosiva
  sudden_sight_loss: >-
    quede|quedo ciego !casi|{long_ago}|miedo|poco_a_poco; perder vista|vision +{sudden}|minutos|hora|hoy|esta_manana|acabo !{long_ago}|poco_a_poco|gradualmente;
    deje de ver +ojo|{sudden}; ojo|vista|vision ~1 apago|fue|negro !levanto|pararme|pie|moreton|golpe|segundos|punto|mancha|hinchado|rojo;
    no|nopuede ver nada +ojo|{sudden} !raro|dentro|adentro; no|nopuede ver con|de|por ojo !bien; ? {sudden} +no_veo|nopuede_ver;
    veo ~1 negro|oscuro +ojo !punto|mancha|levanto|pararme|segundos|moscas; fue|apago|borro vista|vision +ojo|{sudden} !levanto|pararme|segundos;
    apago|apagar|borro ojo !levanto|pararme|segundos; fue|perdi vista|vision de un_lado|ojo +no_ha_regresado|no_regresa|no_vuelve|{sudden}|persiana|cortina
  curtain_over_vision: cortina|sombra|velo|telon|persiana ~4 ojo|vision|vista !debajo|maquillaje; sombra|cortina +moscas|destellos
  hemianopia: solo|solamente veo mitad; no veo mitad; mitad ~3 veo|vision|vista|visual ~2 desaparecio|negra|borro|falta
  sudden_imbalance: "{cant} caminar_derecho|mantenerse|sostenerse|equilibrio +{sudden} !borracho|girar|voltear"
  neck_stiffness: >-
    {cant} doblar|mover|girar|agachar cuello|cabeza +fiebre|calentura|temperatura|manchas; {cant} ~2 barbilla|menton ~1 pecho; cuello|nuca duro;
    {cant} ~2 quijada|cabeza ~1 a|al|con|hasta pecho;
    rigido|tieso de cuello|nuca
  photophobia: no aguanto|soporto|tolero luz; molesta|lastima luz; luz molesta|lastima
  confusion: >-
    dice|habla incoherencias|disparates|tonterias|sin_sentido|cosas_sin_sentido|cosas_raras; no reconoce +{kin}|familia|nadie; no sabe donde_esta|que_dia|quien_es|quienes_somos|quien_soy|ni_donde; desvaria;
    no_sabe quien_soy|quien_es|donde_esta;
    no_sabe ni? que_dia|donde_esta|como_se_llama|quien_es; {kin} esta|anda ido|perdido|trastornado !trabajo|calle|peso|apetito|pelo|mejorando|empeorando|medico|bano|escuela;
    dice|habla cosas_que_no_tienen_sentido|cosas_que_no_tienen_logica;
    contesta|responde incoherencias|disparates|pavadas|cosas_sin_sentido; desvariando; ? como_ida|como_ido|quedo_ida|quedo_ido
  sudden_confusion: >-
    confundido|confuso|desorientado|delirando|incoherencias|disparates|desvaria|no_reconoce|sin_sentido|no_sabe_donde +{sudden}|esta_manana|ayer_estaba_bien|amanecio|hoy|infeccion +{kin}|residente !meses|poco_a_poco;
    no_sabe_quien|no_sabe_donde|no_reconoce +estaba_normal|estaba_bien|hace_una_hora|hace_un_rato|{sudden}; ahora|hoy esta delirando|desvariando|desorientado|confundido +infeccion|fiebre;
    {muddled} +neumonia|sepsis|defensas|quimio|diabetico|operaron|opero|orina +{kin} +hoy|ahora|frio|tiritando|respira|{clammy}|{breathless} !meses|anos|demencia|alzheimer|dosis|receta|indicaciones
  saddle_numbness: >-
    entumecido|adormecido|dormido|nosiente|sin_sensibilidad|perder_sensibilidad|perder_la_sensibilidad ~1 {crotch} !sentado|bicicleta|bici;
    {crotch} ~2 entumecido|adormecido|dormido !sentado|bicicleta|bici; no_siento|nosiente ~2 limpio|limpiarme|papel|cuando_orino; ? anestesia|adormecimiento silla de montar;
    dormida|entumida|adormecida|amortiguada ~1 cola|poto|trasero !sentado|bicicleta|bici|pierna|inyeccion
  urinary_incontinence: >-
    orine|pipi encima|sin_querer|sin_darme_cuenta; se_me_sale|se_le_sale|se_me_esta_saliendo orina|orinar !sangre|roja|oscura|espuma|turbia
  faecal_incontinence: >-
    hice|hago popo encima|sin_querer|sin_darme_cuenta; se_me_sale|se_le_sale|se_me_esta_saliendo heces !sangre|panal|negra|verde
  both_legs_weak: >-
    piernas ~2 fallan|doblan|gelatina|no_responden|no_me_responden|no_me_sostienen +espalda|ambas|columna|las_2; fallan|doblan piernas +espalda|columna;
    piernas ~1 no_me_responden|no_le_responden|no_la_sostienen|no_lo_sostienen|no_me_sostienen !cansancio|gimnasio|correr; 2_piernas|ambas_piernas ~2 aflojando|debilitando|sin_fuerza
  paralysis: >-
    nopuede|no|nosiente sentir|mover? de cintura|cuello|pecho para|hacia abajo;
    nopuede_mover|nosiente|no_mueve|nopuede_sentir piernas|brazos +cayo|clavado|choque|accidente|espalda|cuello|golpe|{sudden} !gimnasio|dolor;
    nopuede_mover|no_mueve las_piernas|ambas_piernas|nada_del_cuerpo|el_cuerpo !dolor|gimnasio|cansancio|despertar|dormir;
    quedando|quedo|quede paralitico|tetraplejico|sin_movimiento !{long_ago}|miedo|anos; piernas ~1 muertas +cayo|choque|golpe|espalda|columna; 4_miembros|4_extremidades|brazos_y_piernas dormidos|paralizados +cuello|cayo|golpe|choque
  ascending_weakness: >-
    debilidad|entumecimiento|hormigueo ~4 sube|subiendo|asciende +piernas|pies +debil|debilidad|fuerza|caminar|pararme;
    hormigueo|debilidad|adormecimiento +empezo +pies +subio|subiendo +cintura|rodillas|muslos|pecho +dificultad|fuerza|nopuede
  urinary_retention: >-
    nopuede orinar|hacer_pipi +nada|horas|reventar|explotar|desde|llena|espalda|gota !sin|bien|dormir; ganas de orinar +no_sale|no_me_sale|no_le_sale +reventar|horas|llena|gota|nada;
    vejiga llena|reventar|explotar +no_sale|no_me_sale|no_le_sale|nopuede_orinar !bien;
    no_me_sale|no_le_sale|no_sale orina|orinar !sangre|espuma|olor|color|oscura|roja|turbia; orina|orinar no_me_sale|no_le_sale !sangre|espuma|olor|color|oscura|roja|turbia;
    no_le_sale|no_me_sale ni gota +puja|vejiga|ombligo|orinar|prostata !leche; vejiga inflada|hinchada +no_ha|no_he|nopuede
  no_urine_output: >-
    no orinado|hecho_pipi|hecho_nada_de_pipi|mojado_el_panal|moja_panales|moja_el_panal|mojado_panales ~1 todo_el_dia|desde_ayer|12_horas|18_horas|24_horas|2_dias;
    12_horas|18_horas|24_horas|2_dias|todo_el_dia sin orinar|mojar|hacer_pipi
  vomiting_blood: >-
    {vomit} ~2 sangre !diarrea|heces|orina|tos|flema|nariz; sangre en|con|cuando {vomit};
    vomito ~1 rojo|negro +coagulos|oscuro|brillante|sangre; {vomit} +posos|borra|cafe_molido|asientos_de_cafe|granos_de_cafe;
    sangre +boca +vomito !encias|dientes|nariz|labio|lengua; echo|boto|arrojo sangre por boca !encias|dientes|muela;
    {vomit} ~2 oscuro|negro|marron como cafe|borra|chocolate !tomo|comio|tome|comi;
    ? {vomit} oscuro|cafe|marron !tomo|tome|comio|comi|chocolate
  bilious_vomiting: "{vomit} ~1 verde !flema|moco|heces|diarrea|tos"
  black_stool: >-
    {stool} ~3 alquitran|brea|petroleo|chapopote; {stool} ~1 negro;
    hago|haciendo|sale|obro negro +carbon|brea|chapopote|bano|petroleo|alquitran !flujo|regla|orina|unia|ojo|humo|moco; {stool} ~3 casi|muy|bien|toda negra
  heavy_rectal_bleeding: >-
    sangre ~2 {bottom}|inodoro|excusado +{pouring}|coagulos|mucha_sangre|lleno !poca|papel|limpiarme; inodoro|taza|excusado|bano lleno|lleno_de|rojo sangre; {stool} pura|solo|mucha sangre;
    ? sangre ~1 por atras|recto|ano|cola +tanta|mucha_sangre|toallas|{fading}|como_si_orinara !poca|papel|limpiarme; pura_sangre +fui_al_bano|defecar|poceta|inodoro|excusado +coagulos|veces|{fading} !orina|regla|nariz; ? {stool} ~1 color_vino
  currant_jelly_stool: jalea|mermelada|gelatina +roja|grosella|fresa|sangre +panal|{stool}
  rigid_abdomen: >-
    {belly} ~2 duro|rigido|tieso ~1 tabla|piedra|madera +{hurt} !embarazada|semanas|estrenido; duro|rigido como tabla|piedra|madera +{belly} +{hurt} !embarazada|semanas|estrenido|heces|bulto;
    {belly} dura|tiesa|rigida como tabla|piedra|palo +no_aguanto|no_deja|no_soporta|{sudden}|roce !embarazada|semanas|estrenido; tiesa|dura como tabla +{belly} +no_deja|{sudden}|punalada !embarazada|semanas;
    {belly} +{hurt} +durisimo|como_una_piedra +{awful}|fiebre|vomito|inflado !embarazada|semanas|estrenido|heces|bulto; ? {belly} +no_deja_que_la_toquen|no_deja_que_lo_toquen|no_soporta_que|ni_el_roce
  unbearable_belly_pain: >-
    {belly} +{hurt} +revolcandose|revuelca|insoportable|inaguantable|atroz|gritando|grita|retuerce|retuerzo|doblado|el_peor|nopuede_mover|nopuede_caminar|nopuede_enderezar|no_me_deja_ni_enderezarme|no_me_deja_enderezarme|no_me_deja_caminar|no_me_deja_ni_caminar|no_aguanto|no_aguanta|no_lo_aguanto !regla|menstruacion|periodo|meses;
    {belly}|epigastrio|ovario +{hurt} +inaguantable|insoportable|feroz|bestial|10_de_10|aullando|no_me_enderezo|la_tumbo|lo_tumbo|me_tumbo|me_tiro_al_piso !regla|menstruacion|periodo|meses;
    revento|perforo apendice|ulcera|intestino +creo|parece !{long_ago}; ? {belly} +{hurt} +{clammy}|llora_del_dolor !diarrea|regla
  irreducible_lump: >-
    no|nopuede mete|entra|regresa|vuelve|reduce|meterla +hernia|bulto_en_la_ingle; hernia ~3 atorada|atascada|dura|morada|atrapada|trabada;
    bulto|bola +ingle|ombligo +atorado|morado|vomito|gritando;
    bola|pelota|bulto +ingle|ombligo +no_baja|no_regresa|no_quiso_regresar|no_entra|no_se_mete +dura|vomito|morado|amoratada|{hurt}
  obstipation: >-
    no|nopuede|ni expulsar|echar|sacar|tirar|botar|eliminar|pasar gases|pedos; ni salen|echo|boto|saco|tiro|expulso gases|pedos;
    no sale ni? pedo|gas|gases
  pulsatile_abdominal_mass: bulto|masa|bola ~3 late|palpita|pulsa|pulsatil +{belly}
  acute_testicle_pain: >-
    testiculo|escroto|los_huevos|un_huevo_me|las_bolas +{hurt} +{awful}|{sudden}|nauseas|vomito|desperto !comi|golpe|patada|semanas|meses; testiculo ~1 torcido|mas_arriba|subido;
    huevo|huevito|bola|coco|testiculo +mas_arriba_que|subido|atravesado|torcio +hinchado|{hurt} +un_huevo|una_bola|un_coco|testiculo !comi|garganta|cuello|pie|tobillo|rodilla|mano;
    un_huevo|los_huevos|un_coco +{hurt}|llora +{sudden}|vomito|desperto|doblado|duro !comi|comio|desayuno|cene|cabeza|panza|estomago; testiculos +patearon|patada|golpe +negro|naranja|enorme
  prolonged_erection: >-
    ereccion|erecto +horas|no_baja|no_se_me_baja|no_se_baja|no_se_quita|no_se_me_quita|desde_anoche;
    miembro|pene parado|duro|erecto +horas|no_baja|no_se_baja|desde_anoche
  limb_gone_cold: >-
    pierna|pie|brazo|mano +blanco|palido|azul|morado|gris +frio|helado +{sudden}|{awful}|nosiente|no_la_siento|no_lo_siento|hora !dedos|invierno|clima|ambos|las_manos|los_pies;
    ? pierna|pie|brazo|mano +como_cera|marmolada|como_de_muerto|perdio_el_color +frio|enfrio|insensible|{hurt}; pierna|brazo blanca|palida|morada y fria|helada !invierno|clima|ambos
  non_blanching_rash: >-
    ? manchas|puntos|puntitos ~1 moradas|oscuras|negras|violetas +fiebre|calentura|temperatura;
    no desaparecen|borran|quitan|aclaran|blanquean|van +vaso|presionar|presiono|apretar|aplastar +sarpullido|manchas|puntos|ronchas|erupcion|granitos; sarpullido|manchas como moretones;
    manchas|puntos|ronchas violetas|moradas|negruzcas +hirviendo|fiebre|calentura +salieron|aparecieron|prendido !golpe|piquete
  mottled_skin: >-
    piel ~2 marmol|marmoleada|moteada;
    jaspeado|marmolado +piel|piernas|{kin}
  pain_beyond_appearance: extiende|avanza|crece +negro|morado +cada_hora|rapido|rapidamente|ampollas +herida|piel|cortada|pierna|brazo
  skin_sloughing: >-
    piel ~1 desprende|cae|despega +pedazos|tiras|ampollas|boca|laminas !sol|pies|dedos; desprende|cae|despega piel +pedazos|tiras|ampollas|boca|laminas !sol|pies|dedos;
    piel|pellejo +despellejando|desprende|cae_a_pedazos|escaldada +fiebre|calentura !sol|pies|dedos
  very_high_blood_sugar: >-
    azucar|glucosa|aparato|glucometro ~1 marca|dice|sale hi;
    glucometro|meter|medidor|glicemia|glucemia ~1 marca|dice|sale hi|high
  ketones: cetonas 2|3|4|5|6|7|altas|positivas
  fruity_breath: aliento ~2 acetona|fruta|frutas|manzana|quitaesmalte
  low_blood_sugar: >-
    bajo azucar|glucosa !dieta; bajon de azucar;
    azucar|glucosa|glucemia|glicemia ~2 dice|marca lo|low !lo_que|lo_mismo|lo_normal; azucar|glucosa|glucemia sigue cayendo|bajando !dieta
  fever: >-
    ardiendo|hirviendo|vuela en|de fiebre|calentura; {kin} esta hirviendo|ardiendo|muy_caliente;
    {kin} de? #? dias|semanas|meses|anos? se_siente|esta caliente !sol|clima|bochornos|sofocos; cuerpo|frente|cabeza hirviendo|muy_caliente !sol|ejercicio|bochornos|pies;
    prendido en fiebre|calentura; arde en fiebre|calentura
  looks_very_unwell: se_ve|esta|puso gris|cenizo +{kin} !pelo|ojos|heces|mancha
  poor_feeding: >-
    no quiere|ha_querido|toma|agarra ~1 pecho|biberon|teta|mamila|mamadera|mamar|tetero;
    no lacta|mama|prende +{baby}|teta !lado|izquierdo|derecho
  floppy_baby: >-
    muneco|muneca de trapo; aguado|flacido|blandito|desguanzado|lacio|flojito +{baby} !heces|diarrea|pierna|mollera|pelo;
    quedo|puso lacio|desguanzado|desmadejado +blanco|palido|morado|vomito !pelo|cabello
  bulging_fontanelle: mollera|fontanela ~2 abultada|hinchada|salida|levantada|abombada|inflada
  reduced_fetal_movements: >-
    {baby} ~1 no|casi_no|apenas|dejo_de ~1 mueve|patea|movido|pateado +{expecting}; {baby} mueve|patea menos|poco +{expecting};
    no_siento|nosiente|no_he_sentido|no_lo_siento ~1 bebe|patadas|pataditas|movimientos|moverse +{expecting}|bebe !por_mi_bebe; no|menos patadas|pataditas|movimientos +{expecting};
    {baby} ~1 quieto|quietecito +embarazada|embarazo|gestacion; no ~1 mueve|moviendo|patea bebe +embarazada|embarazo|gestacion;
    {baby} no mueve desde ayer|anoche|manana|hace +meses|dulce|barriga|panza !brazo|pierna|cuello|mano; no_lo_siento|no_la_siento|no_lo_he_sentido|no_la_he_sentido +{baby} +patea|mueve|moverse|pataditas
  waters_broken: >-
    rompi|revento fuente|bolsa|aguas +{expecting}|bebe|contracciones|fuente; chorro de agua|liquido +{expecting};
    sale|escurre|chorrea ~1 liquido|agua +{expecting} +chorro|piernas|mucho|vagina !oido|nariz|pezon|seno|herida;
    salio|bajo|escurrio|vino ~1 agua|liquido +{expecting} +monton|bastante|moje|empape|charco !oido|nariz|pezon|seno|herida|ampolla|ojo|rodilla
  regular_contractions: >-
    contracciones|dolores ~1 cada #|pocos minutos|min +{expecting}|contracciones;
    contracciones cada minuto; dolores|contracciones ~1 1_tras_otro|una_tras_otra +{expecting}
  urge_to_push: >-
    el_bebe_esta_saliendo|el_bebe_ya_esta_saliendo|esta_saliendo_el_bebe|esta_dando_a_luz; bebe sale +{labour} +ya_sale|ya_se_sale|se_me_sale|esta_saliendo;
    bebe ya_viene|esta_naciendo; esta_naciendo bebe; tengo_que|necesito pujar +contracciones|fuente|dolores_de_parto; ya_viene bebe; ve|siento|asoma cabeza +bebe +saliendo|pujar|parto|contracciones; acabo de dar_a_luz|parir +casa|piso|carro|bano; ganas de pujar +{expecting}|contracciones; pujando +{baby} +viene +esposa|polola|mujer|hija|hermana|novia; ya corona +{labour}; esta_pariendo|esta_coronando !muela|diente|perra|gata|vaca;
    asoma|salio piernita|manito|piecito|cabecita +{labour}|viene_de_pies|semana !grano|roncha|mancha|sarpullido|bolita|dolor|le_salio; acaba de nacer en taxi|carro|casa|bano|calle
  cord_visible: cordon ~2 colgando|salio|afuera|asoma +fuente|{expecting}|vagina; salio|asoma|cuelga cordon +fuente|{expecting}|vagina
  late_pregnancy: tercer trimestre; ? 24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41 semanas !hace|nacio|nacido|desde|despues|edad
  no_spleen: no|quitaron|sacaron|extirparon bazo
  brain_shunt: valvula ~1 cabeza|cerebro|hidrocefalia
  pregnant: >-
    prueba ~2 positiva +regla|embarazo|retraso|atraso !covid|influenza;
    de_encargo +esta|estoy; test|prueba ~1 positivo +atraso|retraso|diu
  postpartum: >-
    di_a_luz|pari|tuve_a_mi_bebe ayer|hoy|anteayer|semana_pasada; despues de cesarea|parto +dias|semana; recien parida;
    semana|dias de parto|cesarea !antes|faltan|fecha|para; tuvo|tuve a bebe +a_escondidas|recien|acaba
  heavy_vaginal_bleeding: >-
    empapo|empapando|lleno|mojo ~1 toalla|compresa|tampon +sangre|sangrado +hora|minutos !regla|periodo|orina|herida|corte|nariz;
    sangre|sangrado +{pouring}|mucha_sangre|sangrando_mucho|abundante|escurre|charco +embarazada|di_a_luz|parto|pari|embarazo; coagulos ~2 puno|naranja|limon|pelota|ciruela|huevo;
    corre|escurre|chorrea sangre por piernas +{expecting}|parto|vagina|aborto;
    regla|menstruacion +traspaso|empapo|chorrea +{fading}; escurriendo|bajando|corriendo sangre por piernas !herida|corte|raspe|rodilla|rasure
  rigid_uterus: >-
    panza|barriga|vientre ~1 dura|rigida|piedra +{hurt} +{expecting};
    panza|barriga|vientre ~1 dura|piedra +no_se_afloja|sangre +{expecting}|meses !estrenido|{baby}|heces
  weak_pulse: >-
    pulso ~1 casi_no|casi_ni|apenas siente|nota|encuentra !reloj|app
  cannot_swallow_saliva: >-
    ? no|nopuede pasa|pasar|traga|tragar ni? saliva !sin_dolor|sin_que;
    no|nopuede pasa|pasar|traga|tragar ni saliva
  food_impaction: >-
    ;
    {food} ~1 atascado|atorado|atravesado +no_pasa|no_me_pasa|saliva|garganta|pecho +no_pasa|no_baja|no_me_pasa|no_me_baja !diente|muela
  raised_floor_of_mouth: >-
    lengua sube|levanta|empuja +muela|quijada|mandibula +cuello|tragar
  penile_snap: >-
    crack|crujido|trono|chasquido +pene|miembro +sexo|relaciones
  poison_ingestion: >-
    fumigo|fumigando|fumigar +babeando|pupilas|temblando|vomito|{breathless}; aguardiente|licor|trago|guaro|cleren adulterado|sin_etiqueta|clandestino +bebio|bebi|tomo|tome
