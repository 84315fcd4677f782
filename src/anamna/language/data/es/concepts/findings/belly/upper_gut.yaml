nausea:
  name: Náuseas
  common: Ganas de vomitar
  noun: las náuseas
  means: Sensación de estar a punto de vomitar.
  ask: ¿Tiene náuseas o ganas de vomitar?
  synonyms: [asco, ganas de devolver, estómago revuelto, se me revuelve el estómago, nauseoso, basca, revoltura, ganas de arrojar, siento que voy a vomitar, ascos, asquiento, ganas de guacarear, ganas de volver el estómago]
vomiting:
  name: Vómitos
  noun: los vómitos
  means: Expulsar por la boca lo que hay en el estómago.
  ask: ¿Ha vomitado?
  synonyms: [vomitar, vomité, vomitando, vomitado, emesis, devolví la comida, devolver el estómago, volver el estómago, guacarear, vomitadera, trasbocar, buitrear, lanzó la leche, lanzó la comida, boté la comida, episodios eméticos, eché todo para afuera, botó la leche por la boca]
persistent_vomiting:
  name: Vómitos persistentes
  common: No retiene ni los líquidos
  noun: los vómitos persistentes
  means: Vomitar tanto que no se retienen ni los líquidos.
  ask: ¿Vomita tanto que no retiene ni los líquidos?
  synonyms: [vomita todo, no retengo nada, no para de vomitar, no paro de vomitar, no deja de vomitar, vomito hasta el agua, no tolera líquidos, vómitos incoercibles, intolerancia a la vía oral, todo lo devuelve, todo lo que toma lo bota, todo lo que como lo devuelvo, no le para nada en el estómago, no me cae nada en el estómago, no tolera la vía oral, no retiene ni el suero]
vomiting_blood:
  name: Hematemesis
  common: Vómito con sangre
  noun: el vómito con sangre
  means: Vómito con sangre roja u oscura.
  ask: ¿Ha vomitado sangre o algo parecido a café molido?
  synonyms: [vomité sangre, vomitando sangre, vomita sangre, vómito de sangre, sangre en el vómito, vomitado sangre, devolvió sangre, vomitó coágulos, vómito sanguinolento]
coffee_ground_vomit:
  name: Vómito en posos de café
  common: Vómito como café molido
  noun: el vómito como café molido
  means: Vómito oscuro y granuloso de sangre digerida.
  ask: ¿El vómito es oscuro y granuloso, como café molido?
  synonyms: [borra de café, posos de café, vómito negro, cuncho de café, asientos de café]
bilious_vomiting:
  name: Vómito bilioso
  common: Vómito verde
  noun: el vómito verde
  means: Vómito de color verde oscuro por la bilis.
  ask: ¿El vómito es verde oscuro?
  synonyms: [vómito verdoso, vomita bilis, vomitando verde]
faeculent_vomiting:
  name: Vómito fecaloide
  common: Vómito con olor a heces
  noun: el vómito con olor a heces
  means: Vómito marrón que huele a heces.
  ask: ¿El vómito huele a heces?
  synonyms: [el vómito huele a caca, vomita excremento]
projectile_vomiting:
  name: Vómito en proyectil
  common: Vómito a chorro
  noun: el vómito a chorro
  means: Vómito que sale disparado con fuerza.
  ask: ¿El vómito sale disparado con fuerza?
  synonyms: [vómito en escopetazo, vómito explosivo, vómito en chorro, vomita con fuerza, el vómito sale disparado, vomita como manguera]
vomiting_undigested_food:
  name: Vómito de comida sin digerir
  noun: el vómito de comida sin digerir
  means: Vomitar lo que se comió horas antes.
  ask: ¿Vomita comida que comió horas antes?
  synonyms: [vómito de retención, vomito la comida entera]
vomiting_eased_by_hot_showers:
  name: Vómitos que mejoran con duchas calientes
  noun: los vómitos que mejoran con agua caliente
  means: Náuseas que solo se alivian con agua caliente.
  ask: ¿Las duchas o los baños calientes le alivian las náuseas?
  synonyms: [las duchas calientes alivian las náuseas, duchas calientes compulsivas]
retching:
  name: Arcadas
  noun: las arcadas
  means: Esfuerzos como para vomitar.
  ask: ¿Ha tenido arcadas?
  synonyms: [arqueadas, vómito seco, ansias de vómito, hago por vomitar y no sale]
heartburn:
  name: Pirosis
  common: Acidez
  noun: la acidez
  means: Ardor que sube por detrás del esternón.
  ask: ¿Siente un ardor que le sube por el centro del pecho?
  synonyms: [agruras, agrieras, acidez estomacal, ardor de estómago, vinagrera, ardor que sube a la garganta, acedía, fuego en el esófago, quemazón después de comer, ácido que quema, tengo reflujo]
regurgitation:
  name: Regurgitación
  common: Comida o ácido que regresa a la boca
  noun: la regurgitación
  means: El contenido del estómago vuelve a la boca sin arcadas.
  ask: ¿Le regresa comida o un líquido agrio a la boca?
  synonyms: [se me regresa la comida, me sube el ácido, sabor agrio, sabor ácido en la boca, se me devuelve la comida, se me sube la comida, se me viene la comida a la boca, me sube un líquido agrio, buches ácidos, se me devuelve el ácido]
regurgitation_of_undigested_food:
  name: Regurgitación de comida sin digerir
  noun: la regurgitación de comida sin digerir
  means: La comida tragada regresa tal cual.
  ask: ¿La comida le regresa sin digerir, incluso horas después de comer?
  synonyms: [regurgita alimentos no digeridos, restos de comida en la almohada]
indigestion:
  name: Dispepsia
  common: Indigestión
  noun: la indigestión
  means: Molestia o llenura en la parte alta del abdomen después de comer.
  ask: ¿Tiene indigestión?
  synonyms: [empacho, mala digestión, digestión pesada, pesadez de estómago, malestar estomacal, llenura, digestión lenta, la comida me cae pesada, me cayó pesada la comida, no digiero bien, plenitud posprandial]
early_satiety:
  name: Saciedad precoz
  common: Llenarse enseguida
  noun: la sensación de llenarse enseguida
  means: Llenarse con muy poca comida.
  ask: ¿Se llena con unos pocos bocados?
  synonyms: [me lleno rápido, saciedad temprana, me lleno con poco, me lleno con dos bocados, me lleno de volada, plenitud precoz]
difficulty_swallowing:
  name: Disfagia
  common: Dificultad para tragar
  noun: la dificultad para tragar
  means: Cuesta pasar la comida o la bebida.
  ask: ¿Le cuesta tragar la comida o la bebida?
  synonyms: [me cuesta tragar, problemas para tragar, me cuesta pasar la comida, dificultad para deglutir, no puedo tragar bien, no me pasa la comida, no me baja la comida, la comida se me queda a medio camino, trago con trabajo]
solid_food_dysphagia:
  name: Disfagia a sólidos
  common: La comida sólida se atora
  noun: la dificultad para tragar sólidos
  means: La comida sólida se atora al bajar.
  ask: ¿La comida sólida se le atora al bajar?
  synonyms: [se me atora la comida, se me atasca la comida, me cuesta tragar sólidos, solo me pasan los líquidos, se me atora el pan, necesito agua para bajar la comida, se me traba la carne]
liquid_dysphagia:
  name: Disfagia a sólidos y líquidos
  common: También cuesta tragar líquidos
  noun: la dificultad para tragar líquidos
  means: Cuesta pasar tanto la bebida como la comida.
  ask: ¿Le cuesta tragar los líquidos además de la comida?
  synonyms: [disfagia a líquidos, me cuesta tragar agua, me cuesta tragar líquidos]
progressive_dysphagia:
  name: Disfagia progresiva
  common: Cada vez cuesta más tragar
  noun: la dificultad creciente para tragar
  means: Dificultad que empezó con los sólidos y ya afecta a la comida blanda.
  ask: ¿La dificultad empezó con los sólidos y luego pasó a la comida blanda o a los líquidos?
  synonyms: [primero sólidos y luego líquidos, cada vez me cuesta más tragar]
unable_to_swallow:
  name: Afagia
  common: No puede tragar nada
  noun: la imposibilidad de tragar
  means: No pasa ninguna comida ni bebida.
  ask: ¿Le es imposible tragar, incluso agua?
  synonyms: [no puedo tragar, no puede tragar, no puedo tragar ni agua, no me pasa ni el agua]
choking_on_swallowing:
  name: Disfagia orofaríngea
  common: Tos al tragar
  noun: la tos al tragar
  means: La comida o la bebida se va por otro lado o sale por la nariz.
  ask: ¿Tose o se atraganta al tragar?
  synonyms: [tose al comer, regurgitación nasal, se me va por otro lado, tose al beber, me atoro al tomar agua, se me va por el camino viejo, se atora con los líquidos, me ahogo con la saliva]
food_impaction:
  name: Impactación de bolo alimenticio
  common: Comida atorada en el esófago
  noun: la comida atorada
  means: Un trozo de comida quedó atorado camino al estómago.
  ask: ¿Se le quedó atorado un trozo de comida que no baja?
  synonyms: [impactación alimentaria, pedazo de carne atorado, bolo impactado]
painful_swallowing:
  name: Odinofagia
  common: Dolor al tragar
  noun: el dolor al tragar
  means: Duele al pasar la comida o la bebida.
  ask: ¿Le duele al tragar?
  synonyms: [me duele tragar, duele al pasar saliva, dolor al deglutir, duele al pasar la comida, me lastima al tragar, como tragar vidrios, como tragar navajas, me raspa al pasar saliva]
neck_gurgling:
  name: Gorgoteo en el cuello
  noun: el gorgoteo en el cuello
  means: Un gorgoteo en la garganta al tragar.
  ask: ¿Nota un gorgoteo en el cuello al tragar?
  synonyms: [gorgoteo en la garganta, signo de boyce]
worse_with_gluten:
  name: Síntomas con el gluten
  common: Peor tras comer pan o pasta
  noun: las molestias con el gluten
  means: Molestias digestivas tras comer trigo, cebada o centeno.
  ask: ¿Los síntomas empeoran con el pan, la pasta u otros alimentos de trigo?
  synonyms: [me cae mal el pan, me caen mal las harinas, peor con el gluten]
