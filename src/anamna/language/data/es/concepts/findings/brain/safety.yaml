suicidal_thoughts:
  name: Ideación suicida
  common: Pensamientos de suicidio
  noun: los pensamientos de suicidio
  means: Pensar en quitarse la vida o en que sería mejor morir.
  ask: ¿Ha pensado en quitarse la vida?
  synonyms: [suicida, suicidarme, suicidio, me quiero morir, se quiere morir, me quiero matar, se quiere matar, quiero matarme, quitarme la vida, no quiero vivir, no quiere vivir, no quiero seguir viviendo, acabar con mi vida, terminar con mi vida, estarían mejor sin mí, no vale la pena vivir, ideas de muerte, ganas de morirme, pienso en matarme, ojalá no despertara]
suicide_plan:
  name: Plan o intención suicida
  common: Un plan para quitarse la vida
  noun: el plan de quitarse la vida
  means: Tener un plan, los medios o la intención de quitarse la vida.
  ask: ¿Ha hecho un plan para quitarse la vida o tiene los medios a mano?
  synonyms: [plan suicida, se va a matar, voy a matarme, voy a suicidarme, voy a quitarme la vida, me voy a quitar la vida, nota de suicidio, carta de despedida, plan para matarme]
suicide_attempt:
  name: Intento de suicidio
  noun: el intento de suicidio
  means: Acabar de hacer algo para quitarse la vida.
  ask: ¿Acaba de hacer algo para intentar quitarse la vida?
  synonyms: [intenté suicidarme, intentó suicidarse, intentó matarse, intenté matarme, trató de matarse, intentó quitarse la vida, se intentó suicidar, se cortó las venas, intentó ahorcarse, se ahorcó, intento autolítico, trató de suicidarse]
self_harm:
  name: Autolesión
  common: Hacerse daño a propósito
  noun: las autolesiones
  means: Hacerse daño a propósito o sentir el impulso de hacerlo.
  ask: ¿Se ha hecho daño a propósito o ha sentido ganas de hacerlo?
  synonyms: [me autolesiono, me corto a propósito, ganas de cortarme, quiero hacerme daño, me lastimo a propósito, cutting, ganas de hacerme daño]
thoughts_of_harming_others:
  name: Ideación homicida
  common: Pensamientos de dañar a otros
  noun: los pensamientos de dañar a otros
  means: Pensar en herir o matar a alguien.
  ask: ¿Ha pensado en hacerle daño a otra persona?
  synonyms: [quiero matar a alguien, hacerle daño a alguien, lastimar a alguien, ideas homicidas, hacerle daño a mi bebé, amenaza con matarnos]
abuse:
  name: Maltrato
  common: Alguien le hace daño o le amenaza
  noun: el maltrato
  means: Sufrir daño, control o intimidación por parte de otra persona.
  ask: ¿Alguien le hace daño, le amenaza o le controla?
  synonyms: [me maltratan, maltratado, sufro violencia, violencia intrafamiliar, me pegan en casa]
partner_abuse:
  name: Violencia de pareja
  common: Maltrato por la pareja
  noun: la violencia de pareja
  means: Sufrir daño, control o intimidación por parte de la pareja.
  ask: ¿Su pareja le ha hecho daño, le ha amenazado o le ha causado miedo?
  synonyms: [violencia doméstica, violencia de género, mi esposo me pega, mi marido me pega, mi pareja me pega, mi novio me pega, mi pareja me golpea, mi esposo me golpeó, tengo miedo de mi pareja, mi pareja me amenaza, mi esposa me pega]
child_abuse:
  name: Sospecha de maltrato o abandono infantil
  means: Señales o aviso de que se está dañando a un menor.
  synonyms: [maltrato infantil, abuso infantil, negligencia infantil, niño maltratado]
elder_abuse:
  name: Sospecha de maltrato a un adulto dependiente
  means: Señales o aviso de que un cuidador daña a un adulto.
  synonyms: [maltrato al adulto mayor, maltrato a ancianos, su cuidador le pega]
sexual_assault:
  name: Agresión sexual
  noun: la agresión sexual
  means: Cualquier acto sexual sin consentimiento.
  ask: ¿Alguien le ha forzado o presionado a un acto sexual?
  synonyms: [violación, me violaron, me violó, fui violada, abuso sexual, abusaron de mí, abusó de mí, me obligó a tener sexo, me forzó a tener relaciones, sexo sin consentimiento]
