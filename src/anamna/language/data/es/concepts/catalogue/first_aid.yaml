cpr:
  advice: 'Si no responde y no respira con normalidad, empiece las compresiones: presione fuerte y rápido en el centro del pecho. Quien atienda la llamada le guiará.'
recovery_position:
  advice: Si no despierta pero respira, debe quedar de costado, sin recibir nada por la boca.
choking:
  advice: Si la tos no lo expulsa, dé cinco golpes firmes en la espalda, entre los omóplatos, y luego cinco compresiones en el abdomen (en el pecho, si es un bebé). Repita.
adrenaline:
  advice: Si hay un autoinyector de adrenalina (epinefrina), úselo ahora en la parte externa del muslo. Debe acostarse, o sentarse si le cuesta respirar.
heart:
  advice: Debe sentarse y no hacer esfuerzos. Pregunte a quien atienda la llamada si conviene masticar una aspirina.
breathing:
  advice: Debe sentarse con la espalda recta y usar su propio inhalador de rescate, si lo tiene.
keep_child_calm:
  advice: Procure que esté en posición erguida y en calma, y no le revise la garganta.
stroke:
  advice: Anote la hora en que empezó. Nada de comida, bebida ni aspirina.
seizure:
  advice: Durante una convulsión, aparte los objetos duros y no ponga nada en la boca. Después debe quedar de costado.
bleeding:
  advice: Presione fuerte la herida con un paño y no deje de presionar. Si hay algo clavado, no lo saque.
lie_down:
  advice: Debe acostarse y abrigarse.
keep_still:
  advice: No debe moverse ni dejar que l{o/a} muevan, salvo que sea peligroso quedarse ahí.
burn:
  advice: Enfríe la quemadura con agua corriente durante 20 minutos, y quite los anillos y la ropa que no esté pegada. No use hielo ni cremas.
rinse:
  advice: Enjuague de inmediato con abundante agua corriente, durante al menos 20 minutos.
poison:
  advice: No provoque el vómito. Guarde la caja o el envase para mostrárselo al personal de salud.
naloxone:
  advice: Si tiene naloxona a mano, adminístrela ahora.
fresh_air:
  advice: Saque a todos al aire libre ahora.
sugar:
  advice: Si puede tragar sin riesgo, debe tomar ahora una bebida azucarada.
cool_down:
  advice: Busque un lugar fresco, quite la ropa que sobre y refresque la piel con agua y un ventilador.
warm_up:
  advice: Busque un lugar cálido, quite la ropa mojada y use mantas para abrigar. Nada de fricciones ni baños calientes.
snake:
  advice: Mantenga quieta la extremidad y quite anillos y relojes. No corte ni chupe la mordedura, ni ponga un torniquete.
nosebleed:
  advice: Incline la cabeza hacia adelante y apriete la parte blanda de la nariz sin soltar.
power_off:
  advice: Corte la corriente antes de tocar a nadie.
stay_safe:
  advice: Por favor, ponga fuera de alcance todo lo que pueda causar daño, y procure que alguien le acompañe hasta que llegue la ayuda.
cord:
  advice: Debe ponerse de rodillas, con el pecho abajo y las caderas en alto, y no empujar el cordón hacia adentro.
