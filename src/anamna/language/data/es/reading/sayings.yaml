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
  changing_mole: lunar ~8 oscurecido|mas_oscuro|crecido|crecio|creciendo|mas_grande|cambiado|cambio
  very_high_blood_pressure: presion|tension ~2 muy_alta|altisima_ya|por_las_nubes|disparada
  heavy_drinking: >-
    # cervezas|copas|tragos|latas|botellas|caguamas ~2 al_dia|diarias|cada_noche|por_dia|por_noche|todos_los_dias;
    botella|litro de vino|vodka|whisky|ron|tequila|aguardiente|pisco al_dia|diaria|cada|por_dia|todos_los_dias
  postmenopausal: menopausia ~1 hace|a_los|desde
  born_premature: nacio|nacido ~1 24|25|26|27|28|29|30|31|32|33|34|35|36 semanas
  smoking: "# cigarros|cigarrillos|cajetillas al_dia|diarios|por_dia"
  loss_of_appetite: >-
    no ~1 comer bien|nada|casi !nopuede; casi_no comer; come muy_poco|menos; no quiere comer; quito|fue|perder hambre|apetito
