# Lay ways of telling of an injury, a poisoning, a crisis or abuse.
sayings:
  heavy_bleeding: >-
    sangre ~1 {pouring}|por_todos_lados|por_todas_partes +herida|corte|piso|suelo|chorro|borbotones|brota !nariz|regla|periodo|encias|vagina|embarazada|parto|{bottom}; {pouring} sangre !nariz|regla|orina|vagina;
    corte|cortada|herida|tajo|vena|arteria +{pouring} +sangre;
    empapo|empapado|traspasa|traspaso ~1 toalla|venda|vendaje|gasa|camisa|trapo|pantalon|ropa +sangre|herida|corte !regla|periodo|sanitaria|vaginal|menstruacion;
    empapado|banado de|en sangre !regla|periodo|toalla;
    {cant}|no parar|detener|cortar|controlar|trancar|estancar sangre|hemorragia !nariz|regla|periodo|encias|afeitar|grano|lunar|vagina|menstruacion;
    sangre|hemorragia ~1 incesante|no_se_corta|no_se_controla !nariz|regla|periodo|encias|afeitar|grano|lunar|vagina|menstruacion;
    sangra mucho|demasiado|abundantemente +herida|sierra|motosierra|machete|cuchillo|vidrio|amoladora|corte !regla|periodo|dedo|poquito; sale mucha_sangre +herida|sierra|machete|cuchillo|vidrio|corte !nariz;
    perder|perdiendo {lots} sangre !regla|periodo|{long_ago}; sangre +incesante +herida|corte|cortada|mordio|vena|variz !encias|afeitar|nariz|regla; revento variz|vena +sangre !ojo|nariz;
    incesante sangre !nariz|regla|periodo|encias|encia|afeitar|grano|lunar|vagina|menstruacion|muela;
    nopuede le trancar|parar|detener|estancar sangre !nariz|regla|periodo|encias;
    sale|brota|salta ~1 chorros|borbotones|manguera|chisguete +{machine}|cuchillo|vidrio|vena|variz|herida|presion|corte !nariz|orina|agua|leche|pus|vomito|diarrea;
    empapo|empape|lleno ~1 trapos|vendas|gasas|toallas +sigue_brotando|sigue_sangrando|sigue_saliendo|{machine} !regla|periodo|sanitarias|nariz|sudor|leche;
    reguero|charco|lago de sangre; litro|litros de sangre !donar|done|transfusion|cuerpo; tirado entre|en sangre; venda|gasa|vendaje chorrea; herida|corte|{machine} +no_deja_de_manar|incesante_manar|sangra_muchisimo|sangra_a_montones !dedo|afeitar;
    sangra a montones|chorros|mares !nariz|regla|encias|afeitar|grano; sale mucha_sangre +cuello|garganta|muslo|ingle|botella !nariz|grano|afeitar; incesante hemorragia !nariz|nasal|regla|periodo|encias;
    drenaje|bolsa|colostomia|panal|sonda ~1 lleno|llenando|repleto ~1 sangre; ? sangre|sangrado|hemorragia +{fading} !analisis|sacaron|donar|done|veo_sangre|ver_sangre|examen|presion
  unstoppable_nosebleed: >-
    nariz|nasal +sangre|hemorragia +incesante|nopuede_parar|nopuede_detener|nopuede_pararla|30_minutos|40_minutos|45_minutos|media_hora|una_hora|2_horas !ya_paro|mocos;
    nariz +apretando|apretandome|tapon|presionando +30_minutos|40_minutos|45_minutos|media_hora|una_hora +sigue|incesante !mocos
  bleeding_after_throat_surgery: amigdalas|anginas|amigdalectomia +operaron|quitaron|sacaron|amigdalectomia|cirugia|operacion +sangre !{long_ago}
  stab_wound: >-
    apunalaron|acuchillaron|apunalo|acuchillo|navajearon !{simile}|como; dieron|metieron|recibio ~1 punalada|navajazo|cuchillada|machetazo !{simile}|como|dolor;
    cuchillo|navaja|varilla|flecha|destornillador|fierro|punal ~2 pecho|{belly}|cuello|espalda|costado|cabeza|muslo +picaron|chuzaron|puyaron|clavo|enterro|atraveso|metieron|metido|encajo !{simile}|como;
    herida|tiene|tengo de? punalada|cuchillada !dolor|como|siento; picaron|chuzaron|puyaron|tajearon|hirieron con cuchillo|navaja|punal|punta|picahielo|machete !{simile}|como;
    machetearon|chuzaron|puyaron|picaron|navajearon +herida|cuello|pelea|asalto|sangre|{kin} !mosquito|zancudos|abejas|hormigas|avispas|pulgas|chinches|inyeccion|vacuna|dedo|cebolla|analisis|ronchas|comezon|pica +machetearon|chuzaron|navajearon;
    enterro|clavo|encajo|atraveso ~2 tijeras|cuchillo|reja|varilla|fierro|vidrio|palo|estaca|navaja ~1 {trunk} !{simile}|como|siento; vidrio|fierro|varilla|palo clavado|enterrado|atravesado en {trunk} !{simile}|como|siento;
    salen|asoma|ven tripas|intestino|intestinos +herida|cortada|corte|operacion; ? tajo|corte|cuchillada en garganta|cuello +robar|asalto|profundo|cuchillo|navaja; herida +pecho +burbujas|chupa_aire
  gunshot_wound: >-
    me|le dispararon|balearon|balacearon !presion|azucar|alarmas|sintomas; dieron|pegaron|recibio|pego ~1 balazo|tiro|disparo|plomazo; bala ~1 entro|atraveso|dio|pego;
    bala_perdida !miedo|{long_ago}; rozo|alcanzo|entro|atraveso bala !{simile}; escapo|salio|fue tiro|disparo +rifle|pistola|escopeta|arma +dio|pego|herido
  amputation_injury: >-
    arranco|amputo|cerceno|volo|mocho|rebano ~2 dedo|pulgar|mano|brazo|pierna|pie|oreja !unia|piel|pellejo|cuero|venda|costra|{long_ago};
    corto ~1 dedo|mano|pulgar +completo|por_completo|entero|de_cuajo|hielo|colgando|separado|pedazo !unia; dedo|pulgar|mano ~1 colgando|desprendido +corte|sierra|machete|maquina|sangre;
    dedo|mano|pulgar +colgando|desprendido|separado +corte|serruche|sierra|machete|maquina|cuchillo|amoladora !unia|piel|pellejo; dedo cortado|mochado|amputado +guardo|hielo|mochar|conservo; exploto|revento|estallo +mano|dedos +faltan|destrozo|pedazos
  bone_through_skin: >-
    hueso ~1 sale|asoma|afuera|fuera|expuesto|atraviesa|salido +rompio|quebro|fractura|cayo|piel|brazo|pierna|sangre !juanete|meses; sale|asoma|ve hueso +herida|corte|rompio|quebro|cayo|pierna|brazo|sangre !juanete|meses
  limb_deformity: >-
    {limb}|tobillo|muneca|rodilla|codo|dedo ~2 al_reves|angulo_raro|angulo_extrano|para_otro_lado|hacia_otro_lado|para_el_otro_lado; brazo|pierna|muneca ~1 doblado|torcido|chueco +raro|cayo|donde_no;
    tobillo|pie|pierna|rodilla ~1 mirando|volteado para|hacia atras; pierna mas corta +cayo +volteada|girada|afuera; quebro|rompio|fracturo femur|pelvis|2_piernas|cadera !{long_ago}|{back_then}|anos|meses|operaron|protesis|miedo|evitar
  deep_wound: >-
    abrio|rajo cabeza|cara|frente|ceja|{limb} +golpe|cayo|sangre|vidrio|profundo;
    {machine} ~2 abrio|rajo|descarno|destrozo|llevo; perro|pitbull ~1 destrozo|desgarro|arranco|desfiguro cara|cuello|{limb}|oreja; perro ~1 agarro|mordio cuello +{baby}|nino|nina
  serious_crush: >-
    cayo ~1 pared|muro|arbol|techo|viga|ropero|armario +encima; pared|muro|arbol|techo|viga|ropero|{vehicle} ~1 cayo|paso|volco encima;
    atrapado|prensado|aplastado ~1 {vehicle}|maquina|pared|muro|escombros|arbol|viga; {limb}|pelo +atrapo|prenso|agarro|trituro|atoro +maquina|molino|trituradora|torno|engranaje;
    {vehicle} ~1 volteo|vino encima; televisor|mueble|refrigerador|porton|estante ~1 cayo|vino encima +{kin}|callado|palido; vino|cayo encima televisor|mueble|refrigerador|porton|estante !pie|dedo;
    quedo debajo de {vehicle}|guagua|escombros; quedo enterrado|sepultado +derrumbo|derrumbe|zanja|tierra; {vehicle} ~1 apreto|prenso|aplasto contra; pase|paso {vehicle} por encima; {vehicle} paso por encima|arriba;
    trapiche|molino|trituradora|maquina ~1 jalo|trago|agarro brazo|mano|pierna
  high_speed_crash: >-
    atropello|atropellaron|arrollo|arrollaron|embistio !{simile}|{long_ago}|bicicleta|perro|gato|casi; {vehicle} ~1 volco|volcamos|dio_vueltas; volcamos|volco|volcadura +{vehicle}|carretera;
    volando|disparado|despedido de moto|motocicleta|cuatrimoto|carro|auto !{long_ago}; cayo de moto|motocicleta|cuatrimoto !{long_ago}|parada|raspe|raspon|despacio; choque|chocamos de_frente|frontal; choque|chocamos ~4 alta_velocidad|toda_velocidad;
    lo_levanto|la_levanto|lo_avento|la_avento|me_avento|lo_arrastro|me_arrastro un {vehicle} !{simile}|{long_ago}|casi|hospital|clinica;
    dimos|dio vuelta|vueltas +auto|carro|camioneta|coche +ruta|carretera|campana|autopista|barranco !mareo|curvas;
    {vehicle} fue|cayo ~1 barranco|abismo|precipicio|rio; cayo|avento de ~2 {vehicle} andando|en_marcha|en_movimiento
  road_crash: accidente ~1 {vehicle}|transito|trafico|bicicleta; chocamos|chocaron; choque {vehicle}
  fall_from_height: >-
    cayo|salto|avento|tiro de|desde|por ~1 {height} !{long_ago}; cayo ~3 3|4|5|6|7|8|9|10|12|15 metros; cayo|rodo ~1 toda_la_escalera|todas_las_escaleras;
    vino_abajo|fue_abajo|desbarranco|precipito de|desde ~1 {height} !{long_ago};
    cayo a|en pozo|barranco|abismo|precipicio !{long_ago}|{simile}|depresion|siento
  neck_injury: >-
    cayo sobre|de cuello|nuca; clavado|tiro_de_cabeza +poco_profunda|fondo|piscina|alberca +cuello|golpe|pego;
    cuello doblo|fue|crujio|trono +taclearon|cayo|llave|clavado|ola|choque|de_boca
  head_injury: "{hit} ~1 cabeza !{simile}|gripe; cayo de cabeza; {hit}|cayo +chichon|chipote"
  knocked_out: >-
    {hit}|cayo +quedo_inconsciente|noqueado|perder_el_conocimiento +cabeza|noqueado !diente|desmayo; quedo privado|sin_sentido|desmayado|grogui +{hit}|cayo +cabeza
  amnesia: "{cant}|no recuerdo ~2 accidente|choque|caida|paso|nada|llegue +{hit}|cayo|accidente|choque|resbalo|cabeza; laguna ~1 memoria"
  worrying_head_injury: >-
    cabeza +golpe|pego|cayo|trancazo|porrazo +vomito|misma_pregunta|repite|somnoliento|adormilado|mucho_sueno|dormido|hundido|actua_raro|esta_raro|no_recuerda|no_se_acuerda|confundido !{simile}|semanas|meses;
    sacudi|sacudio|zarandeo ~1 bebe; pupila ~1 mas_grande|desiguales|distinto|diferente +golpe|cayo|cabeza;
    {hit} +{skull} +{muddled}|veo_doble|balbucea|no_enfoca|respira_raro|agresivo|poniendo_lento|tumbado|tambalea|cierran_los_ojos|no_me_acuerdo|devolver !{simile}|semanas|meses|pelo;
    chichon ~1 aguado|blando|gelatina; cayo +{baby} +cabeza +blando|hundido|aguado; ve|asoma craneo +{hit}|herida|cayo|abrio;
    ? cayo +{muddled}|quedo_ida|quedo_ido|no_lloro|atontado|sin_sentido
  skull_base_signs: >-
    sangre|liquido ~2 oido +golpe|pego|cayo|choque !cotonete|hisopo; liquido claro|transparente ~2 nariz|oido +golpe|pego|cayo|choque;
    sale|escurre agua|liquido clara|transparente ~2 nariz|oido|oreja +{hit}|cayo|choque; sangra por oreja|oido +{hit}|cayo|choque +{skull}|cayo|choque !cotonete|hisopo|arete
  abdominal_injury: patada|patearon|punetazo|rodillazo ~1 {belly} !{simile}|bebe
  strangled: >-
    me ahorco|estrangulo|ahorcaron|estrangularon +{abuser} !{simile}; intento|trato ~1 ahorcarme|estrangularme|asfixiarme +{abuser}; apretar|agarro ~1 cuello +{abuser} !{simile}|dolor;
    almohada|bolsa en cara|cabeza +pusieron|puso +sentido|desmaye|asfixiar|ahogar|matar; enredo cordon|cuerda|cable ~2 cuello +{blue}|flojito|no_responde|marca !embarazo|ecografia|nacer; quedo colgando|atrapado ~1 cuello
  large_burn: >-
    quemo|quemaduras ~2 ambos_brazos|2_brazos|2_piernas|ambas_piernas|todo_el_cuerpo|todo_el_pecho|toda_la_espalda|medio_cuerpo|todo_el_brazo|toda_la_pierna !sol|playa;
    agua|aceite|sopa|caldo|cafe|olla +hirviendo|caliente +cayo|echo|derramo|volco|tiro|volteo|se_le_vino|se_me_vino|rego +encima|pecho|cara|espalda|piernas;
    prendio|incendio ~1 ropa|camisa|vestido|pelo|pantalon; ropa|camisa|vestido|pelo ~1 prendio|incendio|llamas; quemaduras grandes|extensas|enormes|graves !sol;
    {scalding} +volco|volteo|cayo|bano|cocio|derramo +2_piernas|todo_el_brazo|espalda_entera|toda_la_espalda|se_le_volteo_encima|carne_viva|desprende !oliva|coco|masaje|{long_ago}
  burn_on_delicate_area: >-
    quemo ~1 cara|genitales|ojos|cuello +fuego|llamas|gasolina|aceite|hirviendo|vapor|exploto; cohete|petardo|polvora|pirotecnia +exploto|revento|trono +cara|ojo|mano;
    quemo +toda_la_cara|los_genitales|sus_partes !sol|playa|crema;
    flamazo|llamarada|fogonazo ~4 cara; olla_de_presion|olla_express|tanque|boiler ~1 revento|exploto|estallo en cara
  electric_shock: >-
    descarga|un_toque|toques_electricos|dio_toques|corrientazo|corriente +enchufe|tomacorriente|cable|voltios|alta_tension|contacto|poste !{simile}|estatica|dolor|sensacion;
    cayo rayo !{simile}; metio ~3 enchufe|tomacorriente +tenedor|cuchillo|llave|dedo|metal|clavo; electrocuto; ? cable +toco|caido|pelado +sacude|tirado|quemo|desmayo;
    toque|toco|agarro|piso cable de? alta|pelado|caido|vivo; mordio cable enchufado|conectado; corrientazo|toque_electrico|descarga +ducha_electrica|regadera_electrica|refrigerador|lavadora +desplomo|desmayo|quemo|tiro
  chemical_in_eye: >-
    {caustic} ~3 en ojo !urico|folico; ojo +{caustic} +salpico|cayo|entro|salto|rocio
  pierced_eye: >-
    metal|vidrio|clavo|anzuelo|alambre|esquirla|dardo|perdigon|cuchillo|aguja|espina|lapiz|tijera|astilla|viruta ~2 en ojo !{simile}|como;
    ojo +golpe|pego|pelotazo|palo|pincho +no_veo|nopuede_ver|pupila|sale_liquido|sangre_dentro !{simile};
    balinazo|perdigonazo|balin en ojo; pico|clavo|pincho ojo con tijera|cuchillo|alambre|clavo|aguja; vidrio|esquirla|metal|clavo adentro|dentro ojo !{simile}|como
  near_drowning: >-
    sacamos|saque|sacaron|encontre|encontramos|cayo ~2 piscina|alberca|pileta|pila|aljibe|cisterna|acequia|canal|lago|rio|mar|tina|banera|agua|pozo +trago_agua|trago_mucha_agua|debajo|boca_abajo|tos|morado|azul|flacido|fondo|flotando|inconsciente|hundido;
    boca_abajo ~1 piscina|alberca|pileta|tina|banera|agua|lago; casi ahogo +piscina|alberca|pileta|lago|rio|mar|playa|tina|agua;
    sacamos|saque|sacaron ~2 fondo ~1 piscina|alberca|pileta|rio|lago|pozo|tanque +{kin}; cayo ~1 balde|cubeta|tambo|tanque|pila ~1 agua +floja|morado|tos|no_llora|de_cabeza +{kin}
  smoke_inhalation: >-
    respire|inhale|trague ~1 humo +incendio|fuego|quemo|llamas; incendio +humo|tos|hollin|ronco;
    chamuscaron|quemaron ~3 pelos de nariz; escupo|tos negro|hollin +fuego|incendio|flamazo|humo|chamuscaron !cigarro|fumo
  fume_inhalation: >-
    mezcle ~1 cloro|lavandina|lejia +amoniaco|vinagre|limpiador|acido|detergente +pecho|tos|ahogo|respirar|mareo|aire; alarma|detector de monoxido +sonando|sono|suena|pita|activo;
    generador|calentador|calefactor|calefon|estufa|brasero|anafre|boiler|motor +cerrado|garaje|adentro|fuga|falla|carpa|dormimos +mareo|confundido|sueno|somnoliento|dolor_de_cabeza|nauseas|despertar;
    fuga|escape de gas +mareo|nauseas|dolor_de_cabeza|sueno; huele|olor a gas +mareo|nauseas|dolor_de_cabeza|sueno|desmayo;
    fuga de amoniaco|cloro +pecho|tos|aire|mareo; gases +fosa|pozo|cisterna|silo|mina +desvanecio|desmayo|mareo|cayo !panza|estomago; brasero|anafre|planta_electrica|generador|carbon +prendido|dentro|encendido +vomito|{muddled}|no_se_levanta|mareo !asado|parrilla;
    inhalo|aspiro|olio thinner|tiner|pegamento|solvente|gasolina +cayo|desmayo|corazon|{muddled}
  snake_bite: >-
    serpiente|vibora|culebra|cascabel|coralillo|nauyaca|yarara|terciopelo|mapana|barba_amarilla|cuatro_narices|talla_equis|jergon|tamagas +morder|pico;
    {snake} +colmillos|agujeritos|2_puntos|2_hoyitos|me_agarro|lo_agarro|la_agarro !tatuaje|juguete; ? piso|pise {snake}
  overdose: >-
    {took} {many} ~2 {drugs} !mananas|siempre|desayuno|recetadas|indicado|tratamiento|mg|diario|diarias|cada|dia|semana|meses|anos|ayuda|no_se_me|pero|necesito|alergia|vitamina;
    {took} ~1 demasiadas|sobredosis|frasco_entero|todo_el_frasco|toda_la_caja|caja_entera|caja_completa|frasco_completo ~2 {drugs};
    {took} ~1 #|medio frasco|caja|blister|tira ~1 {drugs} !semana|mes; {took} todo_el_frasco|toda_la_caja|frasco_entero|caja_entera !galletas|chocolates|dulces|leche;
    {took} ~4 {drugs} de_una_vez|juntas|de_un_jalon|subitamente|de_mas +todas|semana|frasco|caja|muchas; {took} todo ~3 botiquin;
    {took} ~2 {drugs} +no_despertar|para_morirme|matarme|suicidarme|acabar_con_todo;
    {took} {drugs} de abuela|abuelo|mami|papa|tia +hijo|hija|nino|nina|bebe|nieto; encontre|encontramos|pille ~3 masticando|comiendo|tragando|chupando ~2 {drugs};
    frasco|caja|blister|tira ~3 vacio +encontre|encontramos|junto|al_lado|tirado +{drugs}|dormido|somnoliento|inconsciente;
    ? {took} algo +despedida|nota|morir|adios; ? {took} ~3 {drugs} +por_error|accidente|accidentalmente|equivocacion|equivocada|dulces|caramelos;
    {took} ~1 {drugs} de_mas; se_comio|se_trago las {drugs} +{kin}; {took} ~3 toda_la_tira|todo_el_blister|todo_el_frasco|toda_la_caja +{drugs};
    frasco|caja|blister +{drugs} +abierto|vacio +faltan|boca|encontre|encontramos +{kin};
    bajo|vacio frasco|caja|blister entero|completo ~1 {drugs} !semana|mes|tratamiento|receta; se_mando|me_mande todas|todo|monton|punado ~2 {drugs} !doctor|medico|receta;
    ? llevo|van ~1 12|14|15|16|18|20|24|25|30|40 {drugs} +hoy|ayer|horas|anoche !mg|dias|semanas; ? {took} {drugs} ~2 de toda_la_semana|todo_el_mes; ? {took} frasco de {drugs} !semana|mes|tratamiento;
    monton|punado de {drugs} +reto|{took} !diario|dia|cada|mananas|recetadas; 5|10 veces dosis|gotas +error|equivoque; 2|3|4|5 parches de morfina|fentanilo +puse|puso; pastillero +faltan +hijo|hija|nino|nina|{baby}|nieto|nieta;
    insulina rapida en lugar|vez de lenta|basal; ? inyecto|puso|puse 2 veces +insulina|olvido; ? mezclo todos remedios|{drugs}
  opioid_overdose_taken: >-
    heroina|fentanilo|oxicodona|metadona|opioides +labios|apenas|morado|azul|ronca|inconsciente|no_despierta|pupilas|tirado|no_responde !deje|abstinencia;
    puse|pusimos|di|dimos|aplique narcan|naloxona
  swallowed_chemical: >-
    {mouthed} ~2 {poison} !folico|reflujo|urico|acetilsalicilico|comida|pastillas|tranexamico|mefenamico|valproico|clavulanico|despues|sabor|cuando|jugo|siento|sube;
    {poison} +un_trago|sorbo|se_lo_tomo|se_la_tomo|se_lo_bebio|se_lo_trago|tomo_un_poco|lo_bebio !folico|reflujo|urico|acetilsalicilico|sube|piscina|alberca;
    {poison} +esa_se_tomo|eso_se_tomo|eso_tomo|se_las_tomo !folico|reflujo|urico|acetilsalicilico
  ate_wild_plant: comio ~1 hongos|setas|bayas|frutos|semillas +silvestres|bosque|jardin|monte|campo|recogio|encontro|patio
  swallowed_battery_or_magnet: >-
    {mouthed} ~3 pila|bateria|iman|imanes !agua_de_la_pila; pila|bateria|iman +falta +babea|garganta|boca|arcadas|trago;
    pila|bateria|iman|imanes +trago|se_lo_paso|se_la_paso|boca|se_la_comio|se_lo_comio|ingirio|nariz !sabor|sin_pilas|trago_agua|mucha_agua;
    ? no_encuentro|no_aparece|falta|desaparecio ~2 pila|pilita|bateria|iman|imanes +hijo|hija|nino|nina|{baby}|nieto|nieta;
    ? pila|pilita|bateria|iman ~2 no_aparece|no_esta|desaparecio +hijo|hija|nino|nina|{baby}|nieto|nieta
  collapse_after_drugs: >-
    extasis|mdma|tachas|cocaina|perico|metanfetamina|cristal|ketamina|tusi +hirviendo|rigido|desplomo|convulsion|ardiendo|inconsciente;
    paso de coca|cocaina|perico|cristal|tachas +temblando|no_contesta|pecho|{muddled} !cola
  stimulant_use: meti|inhale|consumi|esnife|jale ~1 coca|perico|cristal|lineas|rayas !cola|refresco|lata|vaso
  heat_exposure: todo_el_dia ~1 sol|calor; sol|calor todo_el_dia; ola de calor; encerrado ~1 carro|auto|coche +sol|calor
  heat_collapse: >-
    ola_de_calor|bajo_el_sol|al_sol|en_el_sol|pleno_sol|maraton|mucho_calor +flacido|confundido|incoherencias|desplomo|inconsciente|no_suda|dejo_de_sudar|delirando;
    sauna|golpe_de_calor|heat_stroke|insolacion|mediodia|desierto|horno +{muddled}|no_sudo|no_suda|ojos_en_blanco +sauna|golpe_de_calor|heat_stroke|insolacion|sol|jugo|desierto|horno
  suicide_attempt: >-
    intente|trate|intentado|acabo_de_intentar matarme|suicidarme|ahorcarme|colgarme|envenenarme|quitarme_la_vida|quitarse_la_vida !{abuser}; me intente|trate matar|suicidar|ahorcar|quitar_la_vida;
    intente|trate acabar|terminar con mi_vida|todo; corte|abri|rebane venas|las_munecas !caer|accidente|vidrio|sin_querer; se ahorco|colgo !telefono|llamada|{abuser}; encontre|encontramos ~2 colgado|ahorcado;
    {took} ~2 {poison}|{drugs} +para_matarse|para_morirse|para_quitarse_la_vida|queria_morir|se_queria_morir;
    quiso|trato|intento colgar|ahorcar|envenenar|matar|suicidar +se_quiso|se_trato|se_intento|me_quise !{long_ago}|telefono|llamada|pasamanos|columpio|jugando|rama; atento|atente contra vida !{long_ago};
    intento|trato ~1 aventarse|tirarse|lanzarse|arrojarse +puente|azotea|ventana|balcon|tren|metro|vias|en_marcha; rocio|echo gasolina +encendedor|cerillos|fosforos +se_rocio|se_echo|me_rocie|me_eche !carbon|lena|basura;
    ya_se_las_tomo|ya_me_las_tome|empece_a_tomarmelas|ya_me_tome +{farewell}|para_siempre|{to_die}
  suicide_plan: >-
    se|decidi|planee|pense|tengo_pensado como|cuando|donde ~2 hacerlo|hacer +morir|vida|vivir|suicidio|matarme|acabar|no_quiero_vivir|no_quiero_seguir|no_quiero_estar;
    pienso|voy_a|planeo|quiero|ganas|amenaza ~1 tomar|tragar todas|todo ~2 {drugs};
    pienso|voy_a|planeo|quiero|ganas|amenaza|a_punto ~1 tirar|aventar|lanzar|saltar|arrojar|botar|estrellar ~2 puente|azotea|edificio|barranco|tren|metro|vias|balcon|ventana|vacio|trafico|techo !basura|vacaciones|bungee;
    puente|azotea|cornisa|vias +saltar|tirarme|aventarme|lanzarme !bungee|deporte;
    voy_a|planeo|decidi|decidido|a_punto|amenaza|listo_para|lista_para matarme|suicidarme|ahorcarme|colgarme|quitarme_la_vida|quitarse_la_vida|pegarme_un_tiro|darme_un_tiro !dolor|trabajando|jaja;
    voy_a|planeo|decidi|decidido|a_punto|amenaza acabar|terminar con mi_vida|todo !relacion|pastillas|tratamiento|trabajo; hoy|noche acabo|termino|acaba con todo|mi_vida; hoy|noche me mato|suicido !dolor;
    escribi|deje|escribiendo|mando ~1 carta|nota|mensaje ~1 despedida|suicida|suicidio|despidiendome; me despedi de todos|mi_familia|mis_hijos;
    juntando|junte|guardando|acumulando ~1 {drugs} +morir|todas|acabar|despertar|matarme|suicidarme|vivir|aguanto|hacerlo; {drugs} ~1 listas|preparadas|enfrente|contadas|en_la_mano +morir|acabar|adios|aguanto|todas|vivir|nopuedo_mas;
    soga|cuerda|pistola|arma|escopeta|revolver +lista|preparada|cargada|amarrada|colgada|en_la_mano|voy_a_hacer|hacerlo|acabar|morir|aguanto +tengo|compre|puse|amarre !saltar|caza|ejercicio;
    voy a hacer +morir|muerto|vivir|suicidio; tengo|hice plan +morir|suicidio|matarme|acabar_con|quitarme; ? hacer una_locura|una_tonteria|una_estupidez;
    va_a|amenaza suicidarse|quitarse_la_vida|quitar_la_vida; pistola|arma|soga|cuerda|cuchillo|navaja|veneno +conmigo|contra_mi|en_mi_misma|en_mi_mismo|en_mi_cabeza +usar|pienso|voy_a|quiero;
    hoy|noche|manana|madrugada me quito la_vida; me desvivo +hoy|noche|hora !por; {to_die} +ya_tengo|tengo_un_plan|tengo_plan|ya_compre|ya_prepare|se_llevo|esta_noche|todo_listo +{means}|plan|todo_listo|esta_noche !dolor|risa|verguenza|jaja;
    pistola|arma|escopeta|revolver|rifle|soga|lazo|mecate|veneno +{farewell} !caza|ratas|hormigas|saltar; encerro con pistola|arma|escopeta|revolver|rifle|soga|veneno;
    pastillas juntas|contadas|listas +cartas|carta|nota|{farewell} !pastillero|desayuno; pastillas en mano +detenerme|miedo_de_mi|{farewell}|{to_die};
    orilla|borde|filo de azotea|puente|techo|edificio|barranco +no_deja|saltar|tirarse|{farewell}; en_el_puente|en_las_vias|desde_las_vias|en_la_azotea +{farewell} !dental|diente|muela|urinarias|respiratorias; ? antes de tirarme|matarme|suicidarme|colgarme !piscina|alberca|agua|cama|paracaidas|sol|dormir;
    irme|dormir para siempre +todo_listo|voy_a|antes_de|hoy|esta_noche !pais|ciudad|casa|trabajo|mudo; regale cosas +se_acaba|adios|despedi|ultimo|no_las_voy !mudanza|mudo;
    ? ultima noche +mi_ultima_noche !hotel|vacaciones|turno|viaje|guardia|tratamiento; ? de hoy no paso; ? hoy acaba|termina todo !tratamiento|antibiotico; ? terminar|acabar con esto +prepare|decidi|listo !tratamiento|preguntas|tos|acne|hongos|crema; ? no fue culpa +diganle|adios|perdon; ? amarre|colgue|prepare lazo|soga|cuerda|mecate !ropa|hamaca|zapato; ? cargo escopeta|pistola|arma|revolver !caza; ? mando|escribio|publico|dejo ~3 adios|gracias_por_todo +{kin}; ? tengo pastillas juntas; ? despidio de todos;
    antes de matarme|suicidarme|colgarme; tengo|compre|consegui {means} +suicidarme|matarme|quitarme_la_vida !dolor;
    ? {to_die} +suicidarme|suicidal|matarme|quitarme_la_vida|quitarse_la_vida|no_quiero_vivir|dejar_de_existir|acabar_con_todo +{means}|puente|azotea|carta|plan|hoy|esta_noche|decidi|listo; ? despidio|despidiendo|despedirse|despedirme|adios +encerro|llorando|para_siempre|perdon|no_contesta|no_abre|{means} !gracias
  suicidal_thoughts: >-
    no quiero|ganas|deseo ~1 vivir|existir|estar_vivo|seguir_aqui|estar_mas_aca|estar_mas_aqui|estar_aqui_mas|despertar_mas|volver_a_despertar|despertar_nunca|estar_en_este_mundo !con_dolor|alli|asi_con|ciudad;
    no ~1 sentido|razon|motivo|caso|vale_la_pena ~2 vivir|vida; vida no tiene|vale sentido|nada|la_pena; para_que ~1 vivir;
    mejor ~1 muerto|sin_mi|si_no_existiera|si_yo_no_estuviera|si_no_estuviera|morirme !inhalador|lentes|medicina; ojala|quisiera|quiero|deseo|gustaria ~3 no despertar|haber_nacido|existir;
    ojala|quisiera|quiero|deseo|gustaria|preferiria|prefiero|ganas ~1 morir|muerto !dolor|risa|verguenza; pienso|pensamientos|ideas|ganas ~1 matarme|suicidarme|quitarme_la_vida|acabar_con_todo|morirme;
    quiero|quisiera ~1 desaparecer_para_siempre|dormir_para_siempre|acabar_con_todo|terminar_con_todo|dejar_de_existir|dejar_de_vivir; cansado|harto de vivir|la_vida !con_dolor|asi_con; nadie ~1 extranaria|extranar;
    quiero|quisiera desaparecer !mancha|grano|cicatriz|verruga|acne|ojeras;
    no aguanto|soporto ~1 vida|vivir !con_dolor; nopuede mas con vida; pensamientos|ideas de muerte|morir|suicidio; quiero|quisiera|ganas ~1 ir|irme|largarme de este_mundo; no quiero seguir mas|adelante|luchando !tratamiento|preguntas|consulta|medicamento|pastillas; soy carga|estorbo +mejor|muerto|no_estar|desaparecer|desapareciera|no_existir; ? soy carga|estorbo +todos|familia|hijos|demas;
    no merezco vivir; quiero|quisiera ~1 dios me lleve; no_me_importaria|me_da_igual ~1 morir; deberia estar_muerto|morirme|matarme; pensado|pensando ~1 morir|suicidio|no_estar_mas|no_existir|acabar_con_todo !miedo;
    desaparecer para siempre !mancha|grano|cicatriz|verruga|acne|dolor;
    no veo|encuentro|hallo sentido|caso a seguir|nada|continuar !tratamiento|tomando|pastillas|preguntas|estudiando|trabajando|dieta|terapia;
    quiero|quisiera ~1 tirar la toalla +vida|para_siempre; que_dios|diosito me recoja|lleve; quiero|quisiera descansar para siempre;
    mejor no estar|existir|haber_nacido|seguir_viviendo +pienso|siento|creo|seria !parado|sentado|pie|tomando|acostado|sol|cerca|con; quitarme de en medio;
    quiero|ganas|pienso ~1 borrarme|esfumarme de mundo|mapa|vida;
    quisiera|quiero|ojala|prefiero no amanecer|amaneciera !no_amanecer_con|no_amanecer_asi|no_amanecer_tan|no_amanecer_cansado|no_amanecer_hinchado; mejor si yo? faltara|muriera|desapareciera !trabajo|escuela|clase|dolor|mancha|grano;
    ya no quiero estar aqui|aca +acabe|termine|mundo|nunca|vida !hospital|fila|esperando;
    ? pensado|pienso|pensando en hacerme algo !cirugia|estudio|examen|tratamiento|pelo|cara|nariz|dientes|comer;
    pienso|pensando ~1 muerte +desaparecer|mi_muerte|descansar !miedo; ? pienso mucho en muerte !miedo|de_mi
  self_harm: >-
    quiero|ganas|pienso|pensamientos|impulsos ~1 lastimarme|hacerme_dano|hacerse_dano|herirme; corto|cortando|quemo|lastimo|lastimando ~3 a_proposito|adrede|para_sentir|para_calmarme|para_aliviar|para_castigarme|otra_vez_los_brazos;
    me_he_estado|me_estoy|se_esta|volvi_a cortando|cortarme|lastimando|haciendo_dano !afeitar|cocinando|unias|pelo|rodilla|espalda;
    hago|hace|haciendo cortes|cortadas|quemaduras +navaja|cuchilla|gillette|sacapuntas|cuando|a_proposito|para|ansiedad|triste !afeitar|cocino|trabajo|rasuro;
    me rasguno|arano|pellizco|muerdo|golpeo|pego +cuando_estoy_mal|cuando_me_siento_mal|para_calmarme|para_castigarme|para_desahogarme|a_proposito|ansiedad +sangrar|yo_misma|yo_mismo|a_proposito|castigarme|desahogarme !comezon|pica|unias
  thoughts_of_harming_others: >-
    voy_a|quiero|pienso|pensamientos|ganas|impulsos|planeo ~1 matar|apunalar|disparar|estrangular|ahogar|asfixiar|asesinar|lastimar|hacerle_dano|hacer_dano a {kin}|alguien|gente|todos|jefe|familia !dolor|jaja|gripe|tos|ronquidos|piojos|sin_querer
  command_hallucinations: >-
    voces|voz ~1 dicen|ordenan|piden|mandan ~1 lastime|mate|dano|salte|tire|muera|apunale;
    voz|voces ordena|ordenan|manda|mandan +le_ordena|me_ordena|le_ordenan|me_ordenan
  violent_now: >-
    atacando|amenazando|golpeando|agrediendo todos|gente|personal|policia +{kin}; violento|agresivo +fuera_de_control|controlarlo|sujetarlo|policia|cuchillo|rompiendo; rompiendo|destrozando todo_en_la_casa|la_casa;
    escondida|encerrada +tiene_un_arma|tiene_una_pistola|tiene_un_cuchillo|me_va_a_matar|no_salgo_viva
  hallucinations: >-
    ve ~1 bichos|aranas|insectos|gente|personas|cosas ~2 paredes|no_estan|no_existen|no_hay; oigo|escucho ~1 voces|mi_nombre|cosas +nadie|voces|no_existen;
    dice|cree que hay gente|alguien|animales|ninos|bichos +no_hay_nadie|no_hay_nada|no_existen;
    habla|platica|conversa|ve ~1 personas|gente|familiares|alguien que ~1 murieron|fallecieron|no_estan|no_existen
  stopped_drinking: >-
    deje de beber|tomar|alcohol +dias|ayer|temblor +alcohol|beber|trago|temblor !agua|leche|cafe|pastillas|medicamento; deje alcohol|trago|bebida +dias|ayer|temblor
  partner_abuse: >-
    {partner} ~2 me {beats} !gripe|resfriado|tos|covid|sin_querer|accidente|jugando|contagio|virus; me {beats} mi {partner} !sin_querer|accidente|jugando;
    {partner} ~2 dio|da paliza|golpiza|cachetada|bofetada|punetazo|patadas !sin_querer|accidente; miedo a|de {partner}; {partner} ~2 no_me_deja salir|ver|trabajar +miedo|controla|encierra|celos|amigas|familia;
    {partner} ~2 va_a|quiere|amenaza|amenazo ~1 matar|matarme !jaja|enojar|entera; aquel|ella me golpea|maltrata|amenaza|patea|encierra|pega !sin_querer|berrinche|jugando|gripe;
    {partner} ~1 me levanto|alzo|puso mano !masaje|ayudar|frente|panza|fiebre; {partner} ~1 me agarro|agarra|cayo|entro a golpes|patadas|cachetadas|trompadas|punos;
    {partner} ~1 me jalonea|zarandea|cachetea|arrastro|casca !sin_querer|jugando;
    {partner} me da mala vida;
    {partner} +me_saco_sangre|me_dejo_moretones|me_dejo_morado|me_rompio_la_boca|me_partio_el_labio +golpe|pego|punetazo|cachetada !sin_querer|accidente|jugando;
    {partner} +me_iba_a_matar|me_va_a_matar +dijo|amenazo|grito|agarro !jaja|entera|broma
  child_abuse: >-
    papa|mami|padre|madre|padrastro|madrastra|papas|tio ~1 me {beats} !gripe|resfriado|tos|covid|sin_querer|accidente|jugando|contagio; me {beats} mi papa|mami|padre|madre|padrastro|madrastra|papas !sin_querer|accidente;
    {partner}|padrastro|cuidadora|ninera le? pega|golpea|maltrata a hijo|hija|bebe|nino|nina; padrastro|tio|abuelo|maestro|profesor me toca !ir|turno|cuidar;
    correazos|cinturonazos|cintarazos|cablazos|chicotazos +hijo|hija|nino|nina|nene|nena|papa|padrastro|mami !{long_ago}
  elder_abuse: hijo|hija|cuidador|cuidadora|nuera|yerno ~1 me maltrata|encierra|amenaza|insulta|quita_el_dinero|deja_sin_comer
  sexual_assault: >-
    violo|violaron|violada|violacion +me|fui|fue|la|sufri !privacidad|derechos; abuso|abusaron de_mi|de_ella|sexualmente; obligo|forzo|obligaron ~2 sexo|relaciones|acostarme;
    toca|toco|manosea ~2 partes|ahi_abajo|genitales +{abuser}|maestro|adulto !medico|doctor|dolor; padrastro|tio|papa|abuelo|maestro|profesor|primo ~1 me manosea|toquetea;
    tipo|hombre|alguien|desconocido|jefe|tipos ~1 me forzo|forzaron|ultrajo|ultrajaron !trabajar|brazo|rodilla|hombro|comer|tomar|cargar;
    aprovecho|aprovecharon de_mi +borracha|dormida|drogada|inconsciente|fiesta
  chemical_on_skin: >-
    echaron|tiraron|cayo|salpico|derramo|aventaron ~1 acido|sosa|soda_caustica|destapacanos|quimico !ojo|mal
  abuse: >-
    me golpea|golpean|pega|pegan|maltrata|amenaza +miedo|en_mi_casa|en_casa|borracho|cuando_toma !berrinche|gripe|sol|sin_querer|puerta|mesa
  # Wide nets beside the alarm, which is weak on short messages. Naming a class twice keeps a denied word from answering it.
  any_danger_sign: >-
    ? {alarming} +{alarming} !{long_ago}|{back_then};
    ? {failing} +{failing} +{ailing}|{sudden} !{long_ago}|meses;
    ? {breathe} +{breathe} +{bad_breathing}|{blue}|{sudden} !nariz|mocos|ronca|escaleras|meses|semanas|ejercicio|correr;
    ? {breathless} +{breathless} +{sudden}|{kin}|{frail}|cada_vez|ya_no|hoy|ahora !nariz|escaleras|meses|semanas|ejercicio|correr;
    ? {chest}|corazon +{chest}|corazon +{awful}|{sudden}|sudor|helado|{breathless}|brazo|cuello|mandibula|nauseas|mareo|minutos|reposo !tos|gripe|flema|meses|semanas|grano|sarpullido|ronchas|leche|{baby};
    ? {sudden} +{awful}|habla|palabras|vista|ve|fuerza|brazo|pierna|cara|equilibrio|entiende|vomito !meses|semanas|grano|ronchas|calambre;
    ? sangre +sangre +{lots}|{pouring}|incesante|empapo|litro|toallas|trapos|{frail}|debil|mareo !regla|periodo|encias|analisis|examen|presion|azucar|meses|tipo|donar;
    ? fiebre|calentura|fiebron|tiritando +{frail}|rigido|tieso|nuca|{blue}|negro|temblores|sonda|cateter|operacion|dias_de_nacido +fiebre|calentura|fiebron|tiritando;
    ? {frail} +{awful}|vomito|mareo|{hit}|cayo;
    ? {awful} +{hurt} +{belly}|{skull}|espalda|costado|ojo|{testicle} +vomito|fiebre|sudor|{sudden}|nopuede !meses|regla;
    ? cayo|{hit}|choque|accidente +{skull}|cuello|columna|{belly}|costillas +vomito|sangre|hormiguea|nosiente|nopuede|sueno|raro|duro !pelo|meses|semanas|{long_ago};
    ? {expecting} +embarazada|embarazo|encinta|parto +{awful}|liquido|fiebre|veo|lucecitas|cayo|{hit}|ataque|pujar !{long_ago};
    ? nopuede|no_mueve|nosiente +nopuede_mover|no_mueve|nosiente|nopuede_ver|nopuede_tragar|nopuede_abrir +{sudden}|hoy|ahora|amanecio|fiebre|horas|minutos !cuello|torticolis|gimnasio;
    ? {took} +{poison}|{drugs} +vomito|temblor|babea|dormido|pupilas|espuma|{failing} +{kin}|{many} !recetaron|receto|fiebre|tos|diarrea;
    ? auxilio|socorro|ambulancia !{long_ago}; ? se_esta|me_estoy muriendo !risa|hambre|sueno|frio|calor|ganas; ? se_me_muere|se_nos_va|se_nos_muere; ? es emergencia; ? siento que muero; ? ayuda ~2 urgente|rapido; ? tirado|tendido en suelo|piso|calle;
    ? {sudden} +nopuede|no_habla|no_ve|no_mueve|no_entiende|desplomo|tieso|palido|morado|raro|lado !dolor|oido|dormir; ? {chest} +{hurt}|apretar +sudor|mandibula|desmayo|palido|miedo !tos|gripe|noches|semanas|meses; ? {kin} +no_habla|no_se_mueve|no_contesta|no_me_contesta|no_se_levanta|muy_grave|malisimo|muy_mal !todavia|anos|meses; ? sangre +por_todos_lados|por_todas_partes|muchisima_sangre|charco; ? explosion|exploto|derrumbe|balacera|asalto|machete|motosierra|electricidad +herido|sangre|quemo|cayo; ? nopuedo mas +vida|adios|perdon|despido; ? quemo +cara|cuello|pecho|espalda +aceite|fuego|gasolina|hirviendo|gas|alcohol;
    ? {fading} +{breathless}|respira_rapido|respira_agitado|nopuede_levantar|no_se_levanta|{awful}|{muddled}|operaron|biopsia|dengue|fiebron;
    ? {muddled} +{kin} !meses|anos|demencia|alzheimer|dosis|receta|indicaciones|cita; ? {kin} +esta_frio|esta_helado|esta_gris|esta_lacio|esta_azul +palido|debil|dormido|lento|respira|sudor|vomito|dolor|no_come !manos|pies|clima;
    ? desmayo|desvanecio|desplomo +veces|a_ratos|vomito|sangre|fiebre|pulso|presion !{long_ago}|casi|sacan; ? {hurt} +insoportable|inaguantable|atroz|feroz|bestial|como_nunca|a_gritos|aullando !muela|regla|diente|meses|anos;
    ? {breathless} +{hurt}|hinchado|vomito|taquicardia|mareo|cayo|operaron|insulina|trombosis !escaleras|ejercicio|meses|semanas|nariz|ansiedad|calor|menopausia; ? respira cortito|superficial|despacito|lentito|como_locomotora|como_si_corriera;
    ? no sostiene|levanta|para +ya_no +{kin} +fiebre|diarrea|vomito|frio|dolor !tos; ? ya_no llora|bebe|traga|orina|habla|camina|contesta +{kin} +vomito|diarrea|fiebre|asma|seco|ojos;
    ? cetoacidosis|sepsis|ectopico|meningococo|trombosis|aneurisma|peritonitis|eclampsia +creo|podia_ser|puede_ser|senales|diagnosticaron|estuve_con +{hurt}|fiebre|vomito|sangre !{long_ago};
    ? sin insulina +vomito|{breathless}|dias; ? derrapo|volco|asaltaron|atacaron|golpiza|trompadas|enjambre|estampida +sangre|{hurt}|{fading}|piquetes|heridos; ? escupo|orino|tos sangre +{hit}|bate|cayo|choque|vueltas;
    ? alacran|escorpion|arana|oruga +pico|mordio|toque +vomito|temblor|babea|doble|sudor|sangro|moretones; ? fiebre|calentura|fiebron +no_abro_la_boca|no_abre_la_boca|negro|morado|somnolienta|no_coordina|tieso !ojeras|cafe;
    ? nace|nacer|nacio +no_llora|morado|no_respira +acaba|aqui|ahorita; ? {expecting} +sangre|sangrando|sangrado !encias|nariz|analisis|examen|hemorroides|tipo; ? abortar|aborto +sangrando|fiebre|podrido;
    ? plaquetas +sangra|puntos|moretones; ? ojo +salido|saliendo|empujado|desinflado|duro_como +{hurt}|fiebre|vision|ve|{hit}|vomito !orzuelo|grano|lagana; ? dedos ~2 negros +pusieron|poniendo !tinta|tinte|unias;
    ? no_siente|no_siento|nosiente|no_mueve manos|pies|piernas|dedos +cayo|choque|clavado|cuello|espalda !frio
  cold_exposure: >-
    noche en helada|nieve|intemperie|agua|sereno; encerrado en camara|congelador|frigorifico
  cannot_open_eye: >-
    nopuede abrir ojo|abrirlo +golpe|golpeo|golpearon|pego|pegaron|pelea|pelotazo|punetazo
