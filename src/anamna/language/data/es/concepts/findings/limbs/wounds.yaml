wound:
  name: Herida
  common: Corte o herida
  noun: la herida
  means: Una rotura de la piel por una lesión.
  ask: ¿Tiene un corte o una herida en la piel?
  synonyms: [me corté, cortada, cortadura, tajo, laceración, me hice un corte, se hizo un corte, rajada, me tajeé, me abrí la piel, me rebané, me hice una rajadura]
head_wound:
  name: Herida en la cabeza
  common: Corte en la cabeza
  noun: el corte en la cabeza
  means: Un corte en el cuero cabelludo o en la frente.
  ask: ¿Tiene un corte en la cabeza?
  synonyms: [descalabrado, descalabradura, se abrió la cabeza]
graze:
  name: Abrasión
  common: Raspón
  noun: el raspón
  means: Se ha raspado la capa superficial de la piel.
  ask: ¿Es solo un raspón superficial?
  synonyms: [raspadura, me raspé, rasguño, raspada, rasmillón, arañazo, peladura, me pelé la rodilla, chollón, escoriación, dermoabrasión, me guayé]
deep_wound:
  name: Herida profunda
  common: Corte profundo o abierto
  noun: la herida profunda
  means: Un corte con los bordes separados o que deja ver grasa o músculo.
  ask: ¿El corte es profundo o tiene los bordes separados?
  synonyms: [corte profundo, cortada profunda, tajo profundo, se ve la carne, se ve la grasa, necesita puntos, herida muy abierta, se ve el tendón, cortada honda, se le ve lo blanco a la herida]
puncture_wound:
  name: Herida punzante
  noun: la herida punzante
  means: Un orificio estrecho y profundo hecho por algo puntiagudo.
  ask: ¿Se le clavó algo puntiagudo en la piel?
  synonyms: [pisé un clavo, me clavé un clavo, clavo oxidado, me enterré un clavo]
dirty_wound:
  name: Herida contaminada
  common: Herida sucia
  noun: la herida sucia
  means: Una herida con tierra, óxido o arenilla.
  ask: ¿La herida tiene tierra u óxido?
  synonyms: [tierra en la herida, herida con tierra, piedritas en la herida, lata oxidada, alambre oxidado, fierro oxidado, clavo mohoso]
object_in_skin:
  name: Cuerpo extraño en la piel
  common: Astilla u objeto en la piel
  noun: el objeto clavado en la piel
  means: Algo está clavado en la piel o debajo de ella.
  ask: ¿Tiene algo clavado en la piel?
  synonyms: [astilla, espina clavada, vidrio clavado, vidrio enterrado, anzuelo clavado]
stab_wound:
  name: Herida por arma blanca
  common: Puñalada
  noun: la puñalada
  means: Una herida profunda por una hoja o punta clavada en el cuerpo.
  ask: ¿Recibió una puñalada o se le incrustó algún objeto?
  synonyms: [lo apuñalaron, apuñalado, lo acuchillaron, acuchillado, navajazo, machetazo, le clavaron un cuchillo, arma blanca, empalado]
gunshot_wound:
  name: Herida por arma de fuego
  common: Herida de bala
  noun: la herida de bala
  means: Una herida de bala o perdigones.
  ask: ¿Recibió un disparo?
  synonyms: [le dispararon, balazo, lo balearon, baleado, le dieron un tiro, le pegaron un tiro, recibió un disparo, impacto de bala, plomazo, escopetazo]
amputation_injury:
  name: Amputación traumática
  common: Parte del cuerpo cortada
  noun: la amputación
  means: Un dedo o una extremidad se ha cortado en parte o por completo.
  ask: ¿Se le desprendió alguna parte del cuerpo por el corte?
  synonyms: [se amputó el dedo, dedo amputado, se mochó el dedo, se arrancó el dedo, se voló el dedo, dedo colgando, se cortó el dedo por completo, mano amputada, cercenado]
wound_bleeding:
  name: Sangrado de una herida
  noun: el sangrado de la herida
  means: Sale sangre de un corte o una lesión.
  ask: ¿La herida está sangrando?
  synonyms: [la herida sangra, el corte sangra, sale sangre de la herida, la cortada sangra]
heavy_bleeding:
  name: Hemorragia no controlada
  common: Sangrado que no para
  noun: el sangrado que no para
  means: Sangre que sale a chorros o sigue saliendo tras diez minutos de presión firme.
  ask: ¿La sangre sale a chorros, o sigue saliendo tras diez minutos de presión firme?
  synonyms: [no puedo parar la sangre, sangra a chorros, chorros de sangre, sangre a borbotones, se está desangrando, charco de sangre]
infected_wound_signs:
  name: Herida inflamada
  common: Herida roja, caliente o hinchada
  noun: la inflamación de la herida
  means: Una herida cada vez más roja, caliente y dolorosa.
  ask: ¿La herida se está poniendo roja, caliente o hinchada?
  synonyms: [herida infectada, se infectó la herida, corte infectado, herida roja, herida hinchada, se enconó, herida enconada, la herida huele mal, se me puso fea la herida]
wound_pus:
  name: Pus en una herida
  noun: el pus de la herida
  means: Sale de una herida un líquido espeso amarillo o verde.
  ask: ¿Sale pus de la herida?
  synonyms: [la herida supura, herida con pus, sale pus de la herida, herida con materia, la herida bota materia, la herida madura, la herida echa pus]
wound_reopened:
  name: Dehiscencia de herida
  common: La herida se abrió
  noun: la herida reabierta
  means: Una herida cerrada o suturada se ha vuelto a abrir.
  ask: ¿Se volvió a abrir la herida?
  synonyms: [se abrieron los puntos, se soltaron los puntos, se abrió la herida]
needlestick:
  name: Pinchazo con aguja usada
  noun: el pinchazo con una aguja usada
  means: Una aguja usada por otra persona atravesó la piel.
  ask: ¿Se pinchó con una aguja usada?
  synonyms: [me pinché con una aguja, me piqué con una jeringa, accidente punzocortante]
burn:
  name: Quemadura
  noun: la quemadura
  means: Piel dañada por calor, fuego o un líquido caliente.
  ask: ¿Sufrió una quemadura?
  synonyms: [me quemé, se quemó, escaldadura, le cayó agua hirviendo, me cayó aceite caliente, le cayó agua caliente, quemada con la plancha, me chamusqué, me escaldé, me achicharré, me salpicó aceite]
blistering_burn:
  name: Quemadura con ampollas
  noun: la quemadura con ampollas
  means: Una quemadura que ha formado ampollas.
  ask: ¿La quemadura tiene ampollas?
  synonyms: [quemadura de segundo grado, se ampolló la quemadura, quemadura ampollada]
deep_burn:
  name: Quemadura profunda
  common: Quemadura blanca, acartonada o carbonizada
  noun: la quemadura profunda
  means: Una quemadura blanca, como cuero o negra, que puede no tener sensibilidad.
  ask: ¿La quemadura se ve blanca, como cuero o carbonizada?
  synonyms: [quemadura de tercer grado, piel carbonizada, quemadura blanca, quemadura negra, piel achicharrada]
large_burn:
  name: Quemadura extensa
  common: Quemadura más grande que la mano
  noun: la quemadura extensa
  means: Una quemadura que cubre más piel que la mano de la persona.
  ask: ¿La quemadura es más grande que su mano?
  synonyms: [quemadura grande, quemaduras en todo el cuerpo, se quemó todo el cuerpo, se quemó todo el brazo, se quemó toda la pierna, se prendió fuego]
burn_on_delicate_area:
  name: Quemadura en la cara o los genitales
  noun: la quemadura en la cara o los genitales
  means: Una quemadura en la cara, el cuello o las partes íntimas.
  ask: ¿La quemadura está en la cara, el cuello o los genitales?
  synonyms: [quemadura en la cara, se quemó la cara, quemadura facial, quemadura en el cuello, quemadura en los genitales]
chemical_on_skin:
  name: Producto químico en la piel
  noun: el contacto con un químico
  means: Un químico fuerte ha tocado la piel.
  ask: ¿Le cayó un químico fuerte en la piel?
  synonyms: [me cayó ácido, ácido en la piel, quemadura química, me cayó soda cáustica]
bite_or_sting:
  name: Mordedura o picadura
  noun: la mordedura o picadura
  means: La mordedura o picadura de cualquier animal.
  ask: ¿Le mordió o le picó algún animal?
  synonyms: [picadura, mordedura, mordida, algo me picó, algo me mordió]
animal_bite:
  name: Mordedura de animal
  noun: la mordedura
  means: La mordedura de un perro, un gato u otro mamífero.
  ask: ¿Le mordió un animal?
  synonyms: [me mordió un perro, mordedura de perro, mordida de perro, un perro lo mordió, me mordió una rata, lo atacó un perro, un perro me tiró una mordida, tarascón, me agarró un perro, me clavó los colmillos]
cat_bite:
  name: Mordedura de gato
  noun: la mordedura de gato
  means: La mordedura de un gato.
  ask: ¿Le mordió un gato?
  synonyms: [me mordió un gato, mordida de gato, el gato me mordió]
wild_animal_bite:
  name: Mordedura de animal salvaje o callejero
  noun: la mordedura de un animal salvaje o callejero
  means: La mordedura de un murciélago o de un animal salvaje o callejero.
  ask: ¿Fue un murciélago o un animal salvaje o callejero?
  synonyms: [me mordió un murciélago, mordedura de murciélago, me mordió un perro callejero, me mordió un mono, me mordió un mapache, me mordió un zorro]
human_bite:
  name: Mordedura humana
  noun: la mordedura humana
  means: Una herida hecha por los dientes de otra persona.
  ask: ¿Los dientes de otra persona le rompieron la piel?
  synonyms: [me mordió una persona, lo mordió otro niño, mordida humana]
insect_bite:
  name: Picadura de insecto
  noun: la picadura de insecto
  means: La picadura de un mosquito, una pulga u otro insecto.
  ask: ¿Le picó un insecto?
  synonyms: [picadura de mosquito, me picó un mosquito, me picó un zancudo, piquete de mosco, me picó un bicho, picaduras de pulga, picaduras de chinche, me picó un insecto, piquetes de zancudo, me picó un animalito]
insect_sting:
  name: Picadura de abeja o avispa
  noun: la picadura de abeja o avispa
  means: La picadura de una abeja, una avispa o un avispón.
  ask: ¿Le picó una abeja o una avispa?
  synonyms: [me picó una abeja, me picó una avispa, picadura de abeja, picadura de avispa, piquete de abeja, una abeja lo picó, aguijón]
tick_bite:
  name: Picadura de garrapata
  noun: la picadura de garrapata
  means: Una garrapata se ha prendido a la piel.
  ask: ¿Le picó una garrapata?
  synonyms: [garrapata, me picó una garrapata, garrapata pegada]
spider_bite:
  name: Picadura de araña
  noun: la picadura de araña
  means: La picadura de una araña.
  ask: ¿Le picó una araña?
  synonyms: [me picó una araña, me mordió una araña, mordedura de araña, viuda negra, araña violinista, araña de rincón]
snake_bite:
  name: Mordedura de serpiente
  noun: la mordedura de serpiente
  means: La mordedura de una serpiente.
  ask: ¿Le mordió una serpiente?
  synonyms: [lo mordió una serpiente, lo mordió una víbora, lo mordió una culebra, me picó una víbora, me picó una culebra, me picó una serpiente, mordedura de víbora, accidente ofídico, lo mordió una cascabel, una serpiente lo mordió]
scorpion_sting:
  name: Picadura de alacrán
  noun: la picadura de alacrán
  means: La picadura de un alacrán o escorpión.
  ask: ¿Le picó un alacrán o escorpión?
  synonyms: [alacrán, me picó un alacrán, me picó un escorpión, picadura de escorpión]
marine_sting:
  name: Picadura de animal marino
  noun: la picadura de un animal marino
  means: La picadura de una medusa, una raya o un pez con espinas.
  ask: ¿Le picó algo en el mar?
  synonyms: [medusa, aguamala, aguaviva, me picó una raya, erizo de mar]
