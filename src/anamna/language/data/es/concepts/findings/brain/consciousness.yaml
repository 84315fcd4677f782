dizziness:
  name: Mareo
  noun: el mareo
  means: Sentir la cabeza ligera, falta de equilibrio o que todo gira.
  ask: ¿Se siente maread{o/a}?
  synonyms: [mareado, me mareo, me marié, atarantado, mareadera, aturdido, tarantas, atontado, abombado de la cabeza, zurumbo, borrachera en la cabeza, almareado, sonso de la cabeza]
vertigo:
  name: Vértigo
  common: Sensación de que todo gira
  noun: el vértigo
  means: Falsa sensación de que uno o la habitación se mueve.
  ask: ¿Siente que todo le da vueltas?
  synonyms: [todo me da vueltas, todo gira, me da vueltas la cabeza, el cuarto da vueltas, mareo giratorio, la habitación gira, se me mueve el piso, el techo gira, como en un carrusel, la cabeza me empieza a dar vueltas, giro de objetos, sensación rotatoria, se me va el mundo]
positional_vertigo:
  name: Vértigo posicional
  common: Vértigo al girar en la cama
  noun: el vértigo al cambiar de posición
  means: Vértigo breve al cambiar la posición de la cabeza.
  ask: ¿El vértigo empieza al darse la vuelta en la cama o al mirar hacia arriba?
  synonyms: [me mareo al voltearme en la cama, mareo al girar en la cama, mareo al mover la cabeza, vértigo postural]
lightheadedness:
  name: Presíncope
  common: Sensación de desmayo
  noun: la sensación de desmayo
  means: Sentir que está a punto de desmayarse.
  ask: ¿Siente que se va a desmayar?
  synonyms: [casi me desmayo, me voy a desmayar, a punto de desmayarme, vahído, cabeza ligera, se va a desmayar, se me va la cabeza, veo estrellitas al pararme, se me nubla la vista al pararme, vaguido, váguido, sensación de desvanecimiento, me quiere dar el desmayo]
motion_sickness:
  name: Mareo al viajar
  noun: el mareo al viajar
  means: Náuseas o mareo en un vehículo en movimiento.
  ask: ¿Se marea en auto, barco o avión?
  synonyms: [me mareo en el carro, me mareo en el coche, me mareo en los viajes]
fainting:
  name: Síncope
  common: Desmayo
  noun: el desmayo
  means: Pérdida breve del conocimiento, con recuperación completa.
  ask: ¿Se ha desmayado o ha perdido el conocimiento?
  synonyms: [me desmayé, se desmayó, perdí el conocimiento, perdió el conocimiento, pérdida de conocimiento, pérdida de conciencia, se desvaneció, desvanecimiento, lipotimia, se desplomó, soponcio, perdió el sentido, patatús, me dio un yeyo, le dio un telele, cayó como un saco, pérdida del estado de alerta, episodio sincopal, se quedó sin sentido]
exertional_syncope:
  name: Síncope de esfuerzo
  common: Desmayo durante el ejercicio
  noun: el desmayo durante el ejercicio
  means: Desmayarse en pleno esfuerzo físico.
  ask: ¿Se desmayó en pleno ejercicio?
  synonyms: [se desmayó corriendo, me desmayé haciendo ejercicio, se desplomó jugando, se desmayó entrenando]
syncope_without_warning:
  name: Síncope sin pródromos
  common: Desmayo sin aviso
  noun: el desmayo sin aviso
  means: Desmayarse sin sentir nada antes.
  ask: ¿Se desmayó sin ningún aviso?
  synonyms: [me desmayé sin previo aviso, cayó redondo, síncope brusco]
reflex_faint:
  name: Desmayo con desencadenante típico
  noun: el desmayo con un desencadenante
  means: Desmayarse por un susto, una aguja, dolor o estar de pie con calor.
  ask: ¿Se desmayó por una aguja, al ver sangre, por un susto o por estar de pie con calor?
  synonyms: [me desmayé al ver sangre, se desmayó al sacarle sangre, se desmayó del susto]
quick_recovery:
  name: Recuperación rápida de la conciencia
  common: Volvió en sí enseguida
  noun: la recuperación rápida
  means: Estar totalmente alerta uno o dos minutos después del desmayo.
  ask: ¿Estaba totalmente alerta uno o dos minutos después del desmayo?
  synonyms: [recuperó el conocimiento enseguida, volvió en sí rápido, se recuperó en segundos, reaccionó al ratito, se recuperó al momento, despertó luego luego]
drowsiness:
  name: Somnolencia
  common: Mucho sueño
  noun: la somnolencia
  means: Tener o aparentar más sueño que de costumbre.
  ask: ¿Tiene más sueño que de costumbre?
  synonyms: [somnoliento, soñoliento, adormilado, modorra, solo quiere dormir, puro dormir, amodorrado, aturdido de sueño, tendencia al sueño, hipoactivo]
reduced_consciousness:
  name: Disminución de la conciencia
  common: Cuesta despertarle
  noun: la dificultad para despertar
  means: Sueño anormal y lentitud para responder.
  ask: ¿Tiene un sueño anormal o cuesta despertarle?
  synonyms: [difícil de despertar, casi no responde, apenas responde, apenas reacciona, casi no reacciona, semiinconsciente, medio inconsciente, estuporoso, obnubilado, letárgico]
unresponsive:
  name: Inconsciencia
  common: No despierta
  noun: la falta de respuesta
  means: No despierta ni responde al llamarle o moverle.
  ask: ¿Es imposible despertarle?
  synonyms: [inconsciente, no responde, no reacciona, no lo puedo despertar, no puedo despertarla, no logro despertarlo, no vuelve en sí, en coma, sin conocimiento, está desmayado, no recupera el conocimiento]
lucid_interval:
  name: Intervalo lúcido
  means: Parecer estar bien un tiempo tras un golpe en la cabeza y luego empeorar.
  synonyms: [periodo lúcido, parecía bien después del golpe y luego empeoró]
confusion:
  name: Confusión
  noun: la confusión
  means: Pensamiento confuso de inicio reciente, o no saber la fecha o el lugar.
  ask: ¿Está confundid{o/a} o desorientad{o/a} desde hace poco?
  synonyms: [confundido, confuso, desorientado, desorientación, no sabe dónde está, dice incoherencias, habla incoherencias, desvaría, está delirando, dice cosas sin sentido, no nos reconoce, alteración del estado mental, no sabe ni qué día es, no coordina las ideas, está desubicado, confunde a las personas, habla puras incoherencias, está disvariando, no sabe cómo se llama]
fluctuating_confusion:
  name: Confusión fluctuante
  common: Confusión que va y viene
  noun: la confusión que va y viene
  means: El estado de alerta y la lucidez cambian en horas o días.
  ask: ¿Alterna ratos de lucidez con ratos de confusión?
  synonyms: [confundido a ratos, estado mental fluctuante, cognición fluctuante]
seizure:
  name: Convulsión
  noun: las convulsiones
  means: Un ataque con sacudidas, rigidez o pérdida de la conciencia.
  ask: ¿Ha tenido una convulsión?
  synonyms: [convulsionó, convulsiona, convulsionando, convulsionado, crisis convulsiva, ataque epiléptico, crisis epiléptica, ataque de epilepsia, crisis comicial, alferecía, le dio el mal de ataques, convulsivó]
tonic_clonic_seizure:
  name: Crisis tónico-clónica
  common: Convulsión de todo el cuerpo
  noun: la convulsión de todo el cuerpo
  means: Un ataque en el que todo el cuerpo se pone rígido y luego se sacude.
  ask: ¿Se le puso rígido todo el cuerpo y luego empezó a sacudirse?
  synonyms: [convulsión generalizada, gran mal, se puso tieso y se sacudía, convulsión tónico clónica, movimientos tónico clónicos]
focal_seizure:
  name: Crisis focal
  common: Convulsión en una parte del cuerpo
  noun: la convulsión en una parte del cuerpo
  means: Un ataque que afecta a una parte del cuerpo o empieza en ella.
  ask: ¿Las sacudidas empezaron solo en un brazo, una pierna o un lado de la cara?
  synonyms: [crisis parcial, convulsión focal, marcha jacksoniana]
prolonged_seizure:
  name: Convulsión prolongada
  common: Convulsión que no para
  noun: la convulsión prolongada
  means: Un ataque de más de cinco minutos, o varios sin despertar entre ellos.
  ask: ¿La convulsión ha durado más de cinco minutos o se repitió antes de que despertara?
  synonyms: [sigue convulsionando, no para de convulsionar, no deja de convulsionar, una convulsión tras otra, convulsiones seguidas, todavía está convulsionando]
postictal_state:
  name: Estado posictal
  common: Aturdimiento tras un ataque
  noun: el aturdimiento tras el ataque
  means: Confusión o sueño durante un rato después de una convulsión.
  ask: ¿Quedó con confusión o mucho sueño un rato después del ataque?
  synonyms: [postictal, poscrítico, confundido después del ataque]
tongue_biting:
  name: Mordedura de lengua en una crisis
  common: Lengua mordida
  noun: la mordedura de lengua
  means: Morderse la lengua durante una pérdida de conocimiento.
  ask: ¿Se mordió la lengua durante un desmayo o mientras dormía?
  synonyms: [se mordió la lengua, me mordí la lengua, mordedura de lengua]
staring_spells:
  name: Episodios de mirada fija
  noun: los episodios de mirada fija
  means: Momentos breves de quedarse en blanco sin responder.
  ask: ¿Tiene momentos breves en que se queda con la mirada perdida?
  synonyms: [se queda ido, mirada perdida, se queda mirando al vacío, episodios de desconexión, se queda en blanco, se queda pasmado, se desconecta unos segundos, se queda mirando a la nada, se queda lelo]
automatisms:
  name: Automatismos
  common: Chupeteo o manoseo durante un ataque
  noun: los movimientos automáticos
  means: Movimientos repetidos que se hacen sin darse cuenta.
  ask: ¿Chasquea los labios, parpadea o mueve las manos sin sentido durante los episodios?
  synonyms: [chupeteo, chasquea los labios, movimientos de masticación]
epileptic_aura:
  name: Aura epiléptica
  common: Sensación rara antes de un ataque
  noun: la sensación rara antes del ataque
  means: Un olor, una sensación o una familiaridad extraños justo antes de una convulsión.
  ask: ¿Antes del ataque nota un olor raro, algo que le sube del estómago o que ya vivió ese momento?
  synonyms: [deja vu, jamais vu, sensación epigástrica ascendente]
nonepileptic_features:
  name: Rasgos de crisis no epiléptica
  means: Ojos cerrados y sacudidas irregulares durante un ataque.
  synonyms: [movimientos pélvicos, resistencia a la apertura ocular, sacudidas asincrónicas]
myoclonus:
  name: Mioclonías
  common: Sacudidas musculares repentinas
  noun: las sacudidas musculares
  means: Sacudidas breves de un músculo o una extremidad, como descargas.
  ask: ¿Tiene sacudidas repentinas de los brazos o las piernas?
  synonyms: [sacudidas mioclónicas, sacudidas musculares, mioclono]
