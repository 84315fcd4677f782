# Open-ended ways of saying a finding. docs/understanding.md gives their form.
sayings:
  recent_surgery: operaron|operado|cirugia|operacion ~3 hace ~1 dia|dias|semana|semanas; operaron ~2 ayer|anteayer|semana_pasada; desde|despues_de operacion|cirugia
  recent_sore_throat: tuve amigdalitis|faringitis|anginas ~2 semana|semanas
  recent_cold: tuve resfriado|gripe|gripa|catarro ~2 semana|semanas; despues_de resfriado|catarro|gripe
  graze: gato|perro|rama|espina arano|rasguno
  postmenopausal_bleeding: sangrado|manchado +menopausia +volvio|otra_vez|despues|anos
  weight_loss: >-
    baje|bajado|perder|adelgace ~2 # kg|kilos|kilogramos|libras; ropa|pantalones ~2 floja|holgada|queda_grande
  weight_gain: >-
    subi|subido|aumente|engorde|gane ~2 # kg|kilos|kilogramos|libras
  blood_in_urine: orina ~3 roja|rosada|rojiza|con_sangre
  changing_mole: lunar +oscurecido|mas_oscuro|crecido|crecio|creciendo|mas_grande|cambiado|cambio
  very_high_blood_pressure: >-
    presion|tension ~2 muy_alta|altisima|por_las_nubes|disparada; presion +altisima|por_las_nubes|disparada
  heavy_drinking: >-
    # cervezas|copas|tragos|latas|botellas|caguamas ~2 al_dia|diarias|cada_noche|por_dia|por_noche|todos_los_dias;
    botella|litro de vino|vodka|whisky|ron|tequila|aguardiente|pisco al_dia|diaria|cada|por_dia|todos_los_dias
  postmenopausal: menopausia ~1 hace|a_los|desde
  born_premature: nacio|nacido ~1 24|25|26|27|28|29|30|31|32|33|34|35|36 semanas
  smoking: "# cigarros|cigarrillos|cajetillas al_dia|diarios|por_dia"
  loss_of_appetite: >-
    no ~1 comer bien|nada|casi !nopuede; casi_no comer; come muy_poco|menos; no quiere comer; quito|fue|perder hambre|apetito
  paranoia: >-
    gente|todos|alguien|vecinos ~1 vigila|espia|persigue|habla_de_mi|hablan_de_mi|quiere_hacer_dano; me vigilan|espian|persiguen
  low_mood: >-
    animo ~2 bajo|suelos|piso|caido; sin animo|animos; nada ~1 levanta|sube animo; me siento|ando vacio|apagado|decaido_de_animo
  noisy_breathing: >-
    respiracion|respira ~2 ruido|ruidosa|suena; ruido ~1 respirar
  wheeze: >-
    silba|chifla|pita pecho; pecho silba|chifla|pita
  chills: >-
    da|dio mucho? frio !manos|pies; temblor de frio; frio y calor
  blurred_vision: >-
    ojos|vista|vision|veo ~1 nublado|borroso|empanado|opaco|desenfocado
  double_vision: >-
    veo ~1 doble
  epigastric_pain: >-
    {hurt}|ardor ~1 arriba|alta|superior de estomago|panza|barriga|abdomen !derecha|izquierda; {hurt} ~1 arriba|encima de ombligo
  lower_abdominal_pain: >-
    {hurt} ~1 abajo|baja|inferior de {belly} !derecha|izquierda; {hurt} ~1 debajo|abajo de ombligo !derecha|izquierda
  right_lower_abdominal_pain: >-
    {belly}|ombligo +{hurt} +abajo_a_la_derecha|abajo_del_lado_derecho|parte_baja_derecha|derecho_abajo|inferior_derecha|derecho_de_abajo|bajo_vientre_derecho
  left_lower_abdominal_pain: >-
    {belly}|ombligo +{hurt} +abajo_a_la_izquierda|abajo_del_lado_izquierdo|parte_baja_izquierda|izquierdo_abajo|inferior_izquierda|izquierdo_de_abajo
  right_upper_abdominal_pain: >-
    {hurt} ~1 debajo|bajo costillas +derecho; {belly} +{hurt} +arriba_a_la_derecha|arriba_del_lado_derecho|alta_derecha|superior_derecha
  lower_back_pain: >-
    {hurt} ~1 abajo|baja|inferior de espalda
  blood_in_stool: >-
    {stool} ~2 sangre !orina|vomito; sangre ~2 {stool}|papel_higienico|limpiarme !orina|vagina|vaginal|analisis
  diarrhoea: >-
    {stool} ~1 liquido|aguado|suelto|flojo|como_agua; estomago suelto|flojo
  constipation: >-
    nopuede|dificultad defecar|evacuar|obrar|ir_al_bano !orinar; dias sin defecar|evacuar|obrar|ir_al_bano|hacer_popo; {stool} duras|secas|como_bolitas
  frequent_urination: >-
    orinar ~1 cada_rato|seguido|a_menudo|todo_el_tiempo|muchas_veces|mas_de_lo_normal|frecuencia|cada_hora|cada_momento; voy_al_bano cada_rato|seguido +orinar
  spreading_redness: rojo|roja|enrojecimiento ~3 extiende|extendiendo|expande +rasguno|aranazo|arano|herida|cortada|raspon|picadura
  nocturia: >-
    levanto|despierto ~4 a|para orinar
  painful_urination: >-
    orinar ~1 arde|duele|quema
  dark_urine: >-
    orina ~1 oscura|cafe|marron|color_te|coca_cola
  exertional_breathlessness: >-
    falta_el_aire|falta_de_aire|ahogo|agito|sofoco|dificultad_respirar|dificultad_para_respirar|sin_aire|sin_aliento ~2 caminar|subir|esfuerzo|ejercicio|correr
  thirst: >-
    mucha|tanta|demasiada sed; tomo|bebo mucha|muchisima agua +sed
  insomnia: >-
    no|nopuede|dificultad ~1 dormir|conciliar|pegar_el_ojo|pegar_un_ojo !bebe|lado|acostado; duermo mal|poco|muy_poco
  hearing_loss: >-
    no|casi_no oigo|escucho bien|nada|casi; oigo|escucho menos|mal|poco
  nasal_congestion: >-
    nariz ~1 tapada|trancada|congestionada|constipada|obstruida; tapa nariz; nopuede|no respirar por nariz
  runny_nose: >-
    nariz ~1 escurre|gotea|chorrea|moquea; escurre|gotea|chorrea nariz
  hoarseness: >-
    voz ~1 ronca|rasposa|tomada|afonica; fue|perdi voz; sin voz
  swollen_lymph_nodes: >-
    ganglios ~1 grandes|crecidos|agrandados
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
    todo|cuarto|habitacion|cabeza ~1 vueltas|gira; da_vueltas|gira todo|cuarto|habitacion
  cannot_bear_weight: >-
    nopuede apoyar|pisar|afirmar|asentar !cabeza|codo|mano|espalda; nopuede parar|levantar|caminar|poner_de_pie +cayo|torci|golpe !brazo|hombro|mano|de_llorar
  limited_joint_movement: >-
    nopuede doblar|estirar|extender|flexionar codo|muneca|brazo|pierna|tobillo
  night_sweats: >-
    sudor ~2 noche|noches|dormir; despierto empapado|banado|mojado +sudor
  missed_period: >-
    no ~1 baja|bajado|llega|llegado|viene|venido regla|periodo|menstruacion; regla|periodo|menstruacion no baja|bajado|llega|llegado|viene|venido;
    tengo un? retraso|atraso !lenguaje|desarrollo|mental|habla|crecimiento|vuelo|pago
  heavy_periods: >-
    regla|periodo|menstruacion ~1 abundante|mucha_sangre
  difficulty_swallowing: >-
    atora|atasca|queda ~1 comida +garganta|tragar|pecho; dificultad ~1 pasar comida|alimentos|bocado
  purulent_sputum: >-
    flema ~1 verde|amarilla|amarillenta
  thick_nasal_discharge: >-
    moco ~1 verde|amarillo|espeso +nariz
  fatigue: >-
    no|sin energia|energias|pilas
  generalized_weakness: >-
    sin fuerzas para nada; cuerpo ~1 debil|flojo
