# Everyday mishaps and nuisances. What their words must not be taken for is in misreadings.yaml.
word_classes:
  # With one of these, a bitten tongue may belong to a seizure.
  attack: >-
    convulsion convulsiono convulsionando ataque crisis epilepsia desmayo desmaye inconsciente conocimiento sacudidas temblando tieso rigido desperte
    desperto amaneci amanecio dormido durmiendo almohada orine orino confundido recuerdo acuerdo piso suelo
  at_table: comiendo comer masticando masticar almorzando cenando desayunando chicle hablando sin_querer
  mild_irritant: champu shampoo acondicionador jabon bloqueador protector_solar maquillaje rimel delineador sudor agua_de_mar agua_salada cebolla
  harsh_irritant: "{caustic} lavavajillas trastes ropa polvo horno industrial tinte piojos pulgas"
sayings:
  bitten_tongue: mordi|mordio lengua +{at_table} !{attack}
  scalded_mouth: >-
    queme|quemo|escalde lengua|paladar|boca|labio +cafe|te_caliente|sopa|caldo|pizza|chocolate|atole|mate|comida|comiendo|caliente !{caustic}|fuego|vapor|cable|pila|hirviendo|garganta|cara|como_si
  food_between_teeth: atoro|atorado|metio|metido|quedo|atasco ~4 entre dientes|muelas +comida|carne|palomita|cascara|semilla|pollo|algo
  eye_irritant: >-
    {mild_irritant} ~2 en|a|al ojo !{harsh_irritant};
    pestania|pestana|arena|polvo|basurita|mosquito ~2 en|a|al ojo +ya_salio|ya_me_la_saque|ya_me_lo_saque !metal|vidrio|{caustic}|todavia|sigue|borroso;
    ojo ~2 rojo|irritado|arden +piscina|alberca|pileta|nadar !lentes|pastilla|polvo|quimico|salpico|pus
  razor_rash: irritado|irrito|arde|ardor|rojo|sarpullido|comezon ~5 afeitarme|rasurarme|depilarme|afeitado|afeitarse|rasurarse !corte|pus|fiebre|ampollas
  overfull: comi demasiado|muchisimo +lleno|llena|pesado|pesadez|inflado|reventar !{drugs}|siempre
  finger_injury: pellizque|agarre|pille|atrape dedo con|en ~1 cajon|tapa|cierre|pinza|ventana
