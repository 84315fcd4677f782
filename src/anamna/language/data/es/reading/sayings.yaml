# Open-ended ways of saying a finding. docs/understanding.md gives their form.
sayings:
  recent_surgery: >-
    operaron|operado|cirugia|operacion ~3 hace ~1 dia|dias|semana|semanas; operaron ~2 ayer|anteayer|semana_pasada; desde|despues_de operacion|cirugia;
    sacaron|quitaron|extirparon ~1 vesicula|apendice|matriz|utero|amigdalas|prostata|quiste|tumor ~1 hace ~1 dia|dias|semana|semanas
  recent_sore_throat: tuve amigdalitis|faringitis|anginas ~2 semana|semanas
  recent_cold: >-
    tuve resfriado|gripe|gripa|catarro ~2 semana|semanas; despues_de resfriado|catarro|gripe;
    tuve|estuve|anduve|dio ~1 resfriado|gripe|gripa|catarro ~1 hace_poco|recientemente|hace_unos_dias
  graze: gato|perro|rama|espina arano|rasguno
  postmenopausal_bleeding: sangrado|manchado +menopausia +volvio|otra_vez|despues|anos
  weight_loss: >-
    baje|bajado|rebaje|perder|adelgace ~2 # kg|kilos|kilogramos|libras; ropa|pantalones ~2 floja|holgada|queda_grande
  weight_gain: >-
    subi|subido|aumente|engorde|gane ~2 # kg|kilos|kilogramos|libras
  blood_in_urine: >-
    orina|orinar ~3 roja|rosada|rojiza|colorada|con_sangre; orine|orinar +agua|inodoro|taza|excusado +roja|rosada !betabel|remolacha|regla|heces
  changing_mole: lunar +oscurecido|mas_oscuro|crecido|crecio|creciendo|mas_grande|cambiado|cambio|poniendo_raro|puso_raro|poniendo_feo|distinto|diferente
  very_high_blood_pressure: >-
    presion|tension ~2 muy_alta|altisima|por_las_nubes|disparada; presion +altisima|por_las_nubes|disparada;
    tenia|salio|marco|traigo|estaba muy_alta +presion_arterial !fiebre|azucar|temperatura|glucosa
  heavy_drinking: >-
    # cervezas|copas|tragos|latas|botellas|caguamas ~2 al_dia|diarias|cada_noche|por_dia|por_noche|todos_los_dias;
    botella|litro de vino|vodka|whisky|ron|tequila|aguardiente|pisco al_dia|diaria|cada|por_dia|todos_los_dias;
    tomo|bebo|chupo|pisteo ~1 cerveza|alcohol|trago|licor|aguardiente|ron|tequila|vino todos_los_dias|diario|a_diario !copa|copita|vaso;
    chupo|pisteo|emborracho todos_los_dias|diario|a_diario !dedo|pastillas|dulces;
    six|caguama|litro_de_cerveza|botella ~1 todas_las_noches|todos_los_dias|diario !agua|refresco|leche|jugo|coca
  postmenopausal: menopausia ~1 hace|a_los|desde
  born_premature: nacio|nacido ~1 24|25|26|27|28|29|30|31|32|33|34|35|36 semanas
  smoking: "#|una|media cigarros|cigarrillos|cajetillas|atado|puchos al_dia|diarios|por_dia"
  loss_of_appetite: >-
    no ~1 comer bien|nada|casi !nopuede|raro|diferente|nuevo; casi_no comer; come muy_poco|menos; no quiere comer; quito|fue|perder hambre|apetito
  paranoia: >-
    gente|todos|alguien|vecinos ~1 vigila|espia|persigue|habla_de_mi|hablan_de_mi|quiere_hacer_dano; me vigilan|espian|persiguen
  low_mood: >-
    animo ~2 bajo|suelos|piso|caido; ando|estoy por los suelos; sin animo|animos; nada ~1 levanta|sube animo; me siento|ando vacio|apagado|decaido_de_animo
  noisy_breathing: >-
    respiracion|respira ~2 ruido|ruidosa|suena; ruido ~1 respirar
  wheeze: >-
    silba|chifla|pita|pitea pecho|pechito; pecho|pechito silba|chifla|pita; silbido|pitido|chiflido cuando bota|saca|suelta|echa aire
  chills: >-
    da|dio mucho? frio !manos|pies; temblor de frio; frio y calor
  blurred_vision: >-
    ojos|vista|vision|veo ~1 nublado|borroso|empanado|opaco|desenfocado
  double_vision: >-
    veo ~1 doble
  epigastric_pain: >-
    {hurt}|ardor ~1 arriba|alta|superior de estomago !derecha|izquierda; {hurt} ~1 arriba|encima de ombligo
  lower_abdominal_pain: >-
    {hurt} ~1 abajo|baja|inferior de {belly} !derecha|izquierda; {hurt} ~1 debajo|abajo de ombligo !derecha|izquierda
  right_lower_abdominal_pain: >-
    {belly}|ombligo +{hurt} +abajo_a_la_derecha|abajo_del_lado_derecho|parte_baja_derecha|derecho_abajo|inferior_derecha|derecho_de_abajo|bajo_vientre_derecho;
    {belly} +{hurt} +abajo|parte_baja|bajo_vientre +lado_derecho|a_la_derecha !izquierdo|costillas|espalda|arriba
  left_lower_abdominal_pain: >-
    {belly}|ombligo +{hurt} +abajo_a_la_izquierda|abajo_del_lado_izquierdo|parte_baja_izquierda|izquierdo_abajo|inferior_izquierda|izquierdo_de_abajo;
    {belly} +{hurt} +abajo|parte_baja|bajo_vientre +lado_izquierdo|a_la_izquierda !derecho|costillas|espalda|arriba
  right_upper_abdominal_pain: >-
    {hurt} ~1 debajo|bajo costillas +derecho; {belly} +{hurt} +arriba_a_la_derecha|arriba_del_lado_derecho|alta_derecha|superior_derecha
  lower_back_pain: >-
    {hurt} ~1 abajo|baja|inferior de espalda
  blood_in_stool: >-
    {stool} ~2 sangre !orina|vomito; sangre ~2 {stool} !orina|vagina|vaginal|analisis|papel|limpiarme
  diarrhoea: >-
    {stool} ~1 liquido|aguado|suelto|flojo|como_agua; estomago suelto|flojo; voy|va al bano liquido|aguado|suelto;
    tengo|tiene|traigo|trae|ando_con|anda_con|dio chorro !orina|orinar|sangre|pipi|debil|agua_del|nariz
  constipation: >-
    nopuede|dificultad defecar|evacuar|obrar|ir_al_bano !orinar; dias sin defecar|evacuar|obrar|ir_al_bano|hacer_popo; {stool} duras|secas|como_bolitas;
    dificultad ~2 hacer heces
  frequent_urination: >-
    orinar ~1 cada_rato|seguido|a_menudo|todo_el_tiempo|muchas_veces|mas_de_lo_normal|frecuencia|cada_hora|cada_momento; voy_al_bano cada_rato|seguido +orinar;
    {often} ~1 orinar !noche|sangre|ardor|dolor|arde; voy|yendo|va mucho ~1 bano a orinar;
    voy|va a_cada_rato|muy_seguido +orinar !diarrea|heces
  spreading_redness: rojo|roja|enrojecimiento ~3 extiende|extendiendo|expande|regando|corriendo|avanza +rasguno|aranazo|arano|herida|cortada|raspon|picadura|lo_rojo
  nocturia: >-
    levanto|despierto ~4 a|para orinar
  painful_urination: >-
    orinar ~1 arde|duele|quema; ardor|{hurt} ~1 final|terminar|empezar|principio de|a ~1 orinar
  dark_urine: >-
    orina ~1 oscura|cafe|marron|color_te|coca_cola
  exertional_breathlessness: >-
    falta_el_aire|falta_de_aire|ahogo|agito|sofoco|dificultad_respirar|dificultad_para_respirar|sin_aire|sin_aliento ~2 caminar|subir|esfuerzo|ejercicio|correr;
    subo|camino|subir|caminar ~3 y {breathless}|agito|sofoco
  thirst: >-
    mucha|tanta|demasiada sed; tomo|bebo mucha|muchisima agua +sed
  insomnia: >-
    no|nopuede|dificultad ~1 dormir|conciliar|pegar_el_ojo|pegar_un_ojo !bebe|lado|acostado; duermo mal|poco|muy_poco
  hearing_loss: >-
    no|casi_no oigo|escucho bien|nada|casi; no oigo|escucho de|con|por oido|lado; casi_no oigo|escucho; oigo|escucho menos|mal|poco|peor
  nasal_congestion: >-
    nariz ~1 tapada|trancada|congestionada|constipada|obstruida; tapa nariz; nopuede|no respirar por nariz
  runny_nose: >-
    nariz ~1 escurre|gotea|chorrea|moquea; escurre|gotea|chorrea nariz
  hoarseness: >-
    voz ~1 ronca|rasposa|tomada|afonica; fue|perdi voz; sin voz
  swollen_lymph_nodes: >-
    ganglios ~1 grandes|crecidos|agrandados; salio|salieron|tengo|inflamaron una|unas|las secas +cuello|axila|ingle|oreja !piel|manchas|ronchas|tos
  palpitations: >-
    corazon ~2 brinca|salta|vuelcos|late_fuerte|late_raro|se_me_sale
  racing_heart: >-
    corazon ~2 rapido|acelerado|a_mil; acelera corazon
  hair_loss: >-
    cae|cayendo|perdiendo pelo; pelo cae|cayendo; quedando calvo
  jaundice: >-
    ojos|piel ~2 amarillo; puso|ve|esta amarillo +ojos|piel|{baby}
  memory_loss: >-
    olvidan|olvida cosas|todo|nombres|citas; falla memoria
  poor_concentration: >-
    no|nopuede|dificultad ~1 concentrar|enfocarme
  vertigo: >-
    todo|cuarto|habitacion|cabeza ~1 vueltas|gira; todo me baila !ropa; todo se_me_mueve; da_vueltas|gira todo|cuarto|habitacion
  cannot_bear_weight: >-
    nopuede apoyar|pisar|afirmar|asentar !cabeza|codo|mano|espalda; nopuede parar|levantar|caminar|poner_de_pie +cayo|resbalo|tropezo|torci|golpe !brazo|hombro|mano|de_llorar
  limited_joint_movement: >-
    nopuede doblar|estirar|extender|flexionar codo|muneca|brazo|pierna|tobillo
  night_sweats: >-
    sudor ~2 noche|noches|dormir; despierto empapado|banado|mojado +sudor
  missed_period: >-
    no ~1 baja|bajado|llega|llegado|viene|venido regla|periodo|menstruacion; regla|periodo|menstruacion no baja|bajado|llega|llegado|viene|venido;
    tengo un? retraso|atraso !lenguaje|desarrollo|mental|habla|crecimiento|vuelo|pago;
    no me viene|baja|llega desde? hace ~1 mes|meses|semanas !fiebre|presion|azucar|hinchazon|leche|dolor|bolita
  heavy_periods: >-
    regla|periodo|menstruacion ~1 abundante|mucha_sangre; {period} ~2 chorros|mares|montones
  difficulty_swallowing: >-
    atora|atasca|queda ~1 comida +garganta|tragar|pecho; dificultad ~1 pasar comida|alimentos|bocado;
    comida|bocado ~1 detiene|traba|atranca|estanca|atora +garganta|pecho|tragar|esofago
  purulent_sputum: >-
    flema ~1 verde|amarilla|amarillenta
  thick_nasal_discharge: >-
    moco ~1 verde|amarillo|espeso +nariz
  fatigue: >-
    no|sin energia|energias|pilas
  generalized_weakness: >-
    sin fuerzas para nada; cuerpo ~1 debil|flojo
  blood_on_wiping: sangre|sangrado ~4 papel|confort|limpiarme !orina|vagina|vaginal|embarazada|nariz|regla|flujo; papel|limpiarme ~3 sangre !orina|vagina|vaginal|embarazada|nariz|regla|flujo
  bloody_diarrhoea: diarrea ~2 con|tiene|trae|tenga sangre
  mucus_in_stool: >-
    {stool} ~3 con|y moco|mocos|baba|flema !tos|nariz|gripe|fiebre|garganta
  tenesmus: quedo|sigo con ganas ~1 {stool}
  pain_moved_to_right_lower_abdomen: paso|corrio|bajo|movio|fue|migro ~3 derecha|fosa_iliaca_derecha +ombligo|epigastrio|periumbilical +{hurt} +empezo|primero|inicio|ahora|luego|despues !espalda|pierna|hombro
  rebound_tenderness: dolor ~1 cuando suelto|soltar|quito_la_mano +{belly}|apretar|presiono
  abdominal_guarding: no deja|aguanta ~1 tocar|toquen ~1 {belly}
  flank_pain: >-
    {hurt} ~3 entre ~1 costillas|axila y cadera
  incomplete_bladder_emptying: orinar ~2 quedo|sigo con ganas
  erectile_difficulty: no para|levanta +pene|miembro|relaciones|sexo|ereccion !sangre|dolor|flujo
  trapped_foreskin: prepucio|cuerito|forro|pellejo +atras|retraido +no_regresa|no_vuelve|no_baja|atorado|atascado|trabado|nopuede_regresar|nopuede_bajar !unia|dedo
  swallowed_object: paso|comio|mando ~1 canica|moneda|boton|tornillo|arete|lego|clip|bolita_de_vidrio +{kin} !chocolate|nariz|oido
  contractions: panza|barriga|vientre|guata ~1 dura +{often}|ratos|cada +{expecting}|meses; pone|endurece dura? panza|barriga|vientre|guata +{often}|ratos|cada +{expecting}|estoy_de
  vaginal_discharge: baja|sale|tengo ~1 flujo !nariz|nasal|oido|ojo|pene|pezon|menstrual|sangre|orina
  postcoital_bleeding: sangro|mancho|sangrado ~1 despues|tras|luego|cuando ~2 {sex}|estar_con_mi_pareja|estar_con_mi_esposo|estar_con_mi_novio !ano|anal|pene|semen
  painful_sex: >-
    {hurt}|ardor|lastima ~1 cuando|durante|en|con ~1 {sex} !pecho|cabeza|espalda|rodilla|cadera
  painful_periods: >-
    {hurt}|colicos ~1 cuando me baja|viene|llega !presion|azucar|fiebre|comida|hacia|por_la|pierna|tos
  recent_pregnancy_loss: perdi bebe|embarazo|guagua !peso|anos|{long_ago}|miedo
  sciatic_pain: baja|corre|va|irradia ~1 nalga|gluteo ~2 pie|pierna|talon|pantorrilla +{hurt}|corriente|calambre
  early_waking: despierto temprano|madrugada|3|4|5 +no_duermo|no_me_duermo|nopuede_volver|no_vuelvo|nopuede_dormir !bebe|tos|dolor|orinar
  snoring: que ronco|ronca !voz|garganta|pecho; ronco|ronca mucho|fuerte|dormido|en_la_noche|de_noche|cuando_duermo !voz|garganta|pecho|estoy|ando|tos|amaneci|quede
  irritability: ando|estoy de malas
  hot_flushes: dan los calores
  behaviour_change: ya_no_es el_mismo|la_misma !dolor|olor|color|voz|vista|fuerza|rodilla|pierna|chorro|regla
  sick_contact: todos|varios ~2 andan|estan|tienen igual|lo_mismo|enfermos|malos +casa|familia|trabajo|escuela|salon|oficina
  suspect_food: comi ~3 calle|puesto|mercado|fonda|feria +mal|diarrea|vomito|{belly}
  long_journey: >-
    vuelo|viaje|bus|autobus|avion|carretera|manejando ~1 4|5|6|7|8|9|10|11|12|13|14|15|16|18|20|24 horas !hace;
    4|5|6|7|8|9|10|11|12|13|14|15|16|18|20|24 horas de|en ~1 vuelo|viaje|bus|autobus|avion|carretera|camion|micro
  itchy_eyes: pica|pican|picazon ~1 y ~1 ojos !alrededor|parpado
  chest_tightness: siento|tengo lo? apretado|cerrado|trancado +pecho +silba|asma|tos|chifla|inhalador
  joint_warmth: rodilla|tobillo|codo|muneca|articulacion ~2 caliente !agua|compresa|pano|bolsa
  insect_bite: comieron|picaron|acribillaron|devoraron {mosquito}
  boil: salio|tengo un nacido !recien|bebe|hijo
  missed_medicine: deje|suspendi|olvide|olvido de? tomar|ponerme|inyectarme|usar pastillas|medicamento|medicina|insulina|tratamiento|remedios|inhalador|prednisona|levotiroxina !vitaminas
  wound_pus: >-
    {wound} ~2 pus|materia|supura !garganta|anginas|amigdalas|boca
  flexural_rash: picazon|pica|sarpullido|eccema|ronchas|seca ~6 detras|atras|pliegue|doblez|corvas ~1 rodillas|codos
  purpura: manchas|puntos ~3 moradas|violetas +piernas|cuerpo|piel|brazos !golpe|pegue|cai|estrias|venas
  lightheadedness: nubla|oscurece vista +levanto|pararme|me_paro
  infertility: anos|anio|meses buscando|intentando|tratando ~1 bebe|embarazo|embarazarme|hijo|encargar
  ex_smoker: fumaba +lo_deje|ya_deje !volvi|otra_vez|nopuede|quiero
  dirty_wound: corte|raspe|rasgune ~1 clavo|fierro|lata|alambre oxidado|mohoso; ? pise|enterre|clave|pinche ~1 clavo|fierro|alambre oxidado|mohoso
  delusions: cree que es ~1 enviado|elegido|mesias|profeta|jesucristo
  self_neglect: ya ni bana|asea|arregla
  paroxysmal_nocturnal_dyspnoea: despierto ~2 ahogando|asfixiando|sin_aire +noche|madrugada|noches
  shortness_of_breath: >-
    no jalo|agarro|cojo|tomo|meto bien|suficiente aire; fatiga|cansancio cuando|para respirar; dificultad agarrar|jalar|coger|tomar|meter aire
  high_fever: vuela|volando|ardiendo|hirviendo|prendido en|de fiebre|calentura
  deep_burn: quemadura ~2 blanca|negra|carbonizada|acartonada|cuero !ampolla|crema|pomada
  animal_bite: mordisqueo|tarasqueo|prendio ~1 perro
  calf_swelling: pantorrilla|chamorro mas_gorda|mas_grande|mas_gruesa
  panic_attacks: ataques|crisis +vuelvo_loca|vuelvo_loco|perder_el_control|pierdo_el_control
  painful_defecation: rajo|desgarro|corta|vidrios ~1 cuando ~1 heces|defecar|evacuar|obrar
  lifting_strain: levante|cargue|alce|movi ~1 bulto|costal|saco|caja|garrafon|mueble|bolsa|balde|cubeta|nevera|refrigerador +{hurt} +espalda|cintura|lumbar|hombro|ingle
  pain_behind_eye: detras|atras de ojos +{hurt}
  sticky_eye: ojo ~3 pegoteado|pegado|pegajoso
  tinnitus: oido ~3 zumba|pita|chilla|silba
  watery_diarrhoea: hago|obro|evacuo como|pura agua
  excessive_crying: >-
    {baby} llora mucho|demasiado|todo_el_dia|toda_la_noche
  eye_pain: ojo ~3 con dolor !dolor_de_cabeza|dolor_de_garganta|dolor_de_oido|dolor_muscular|dolor_de_cuerpo|dolor_en
  red_rash: ronchas|puntitos|brote|sarpullido rojos|colorados|rosados
  worse_after_improving: volvio|regreso|otra_vez|recai +estaba_mejorando|iba_mejorando|iba_mejor|habia_mejorado|iba_saliendo +fiebre|gripe|gripa|resfriado|mocos|congestion|tos
  vaginal_bleeding: >-
    manche|manchando con|de? sangre +{expecting}|estoy_de|calzon|ropa_interior|pantaleta !nariz|tos|papel|heces;
    baja|bajando sangre +{expecting}
  infected_wound_signs: >-
    {wound} ~3 infectando|infecto|enconando
  slow_healing: >-
    {wound} +no_cierra|no_me_cierra|no_sana|no_me_sana|no_cicatriza +semanas|dias|mes
  foot_pain: no aguanto pies !frios|olor|calientes|comezon
  treatment_failed: >-
    crema|pomada|gotas|tratamiento|antibiotico|antibioticos|antiacido|laxante ~3 no funciona|funciono|sirve|sirvio|ayuda|ayudo
  needs_emergency_contraception: >-
    rompio|salio|zafo condon|preservativo +embarazo|embarazada|embarazarme|pastilla|anoche|ayer !semanas|mes|meses|retraso|atraso
