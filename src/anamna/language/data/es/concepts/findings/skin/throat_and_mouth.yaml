sore_throat:
  name: Dolor de garganta
  noun: el dolor de garganta
  means: Dolor o irritación en la garganta.
  ask: ¿Le duele la garganta?
  synonyms: [me duele la garganta, me arde la garganta, ardor de garganta, garganta irritada, me raspa la garganta, garganta rasposa, molestia en la garganta, mal de garganta, me duelen las anginas, garganta inflamada, dolor faríngeo, garganta tomada, garganta en carne viva, faringodinia, garganta lastimada, estoy mal de las anginas, garganta como lija]
recurrent_sore_throats:
  name: Dolor de garganta recurrente
  common: Dolores de garganta frecuentes
  noun: los dolores de garganta frecuentes
  means: Varias infecciones de garganta en un año.
  ask: ¿Le duele la garganta varias veces al año?
  synonyms: [amigdalitis de repetición, anginas frecuentes, amigdalitis recurrente]
itchy_throat:
  name: Picazón de garganta
  noun: la picazón de garganta
  means: Picazón o cosquilleo en la garganta o el paladar.
  ask: ¿Le pica la garganta o el paladar?
  synonyms: [me pica la garganta, cosquilleo en la garganta, picor de garganta, comezón en el paladar]
red_throat:
  name: Eritema faríngeo
  common: Garganta roja
  noun: la garganta roja
  means: El fondo de la garganta se ve rojo.
  ask: ¿Se le ve rojo el fondo de la garganta?
  synonyms: [faringe eritematosa, garganta enrojecida, faringe hiperémica, faringe congestiva, orofaringe eritematosa]
swollen_tonsils:
  name: Hipertrofia amigdalina
  common: Amígdalas hinchadas
  noun: la hinchazón de las amígdalas
  means: Amígdalas más grandes de lo normal.
  ask: ¿Tiene las amígdalas hinchadas?
  synonyms: [amígdalas inflamadas, anginas inflamadas, amígdalas grandes]
tonsil_exudate:
  name: Exudado amigdalino
  common: Placas blancas en las amígdalas
  noun: las placas en las amígdalas
  means: Pus blanco o amarillo en las amígdalas.
  ask: ¿Tiene placas blancas o pus en las amígdalas?
  synonyms: [placas en la garganta, pus en la garganta, pus en las amígdalas, puntos blancos en la garganta, puntos blancos en las amígdalas, placas de pus, puntos blancos en las anginas, algo blanco en la garganta, anginas con pus, algo blanco al fondo de la garganta]
one_sided_tonsil_swelling:
  name: Abombamiento periamigdalino
  common: Hinchazón de un lado de la garganta
  noun: la hinchazón de un lado de la garganta
  means: Una amígdala sobresale y puede desviar la campanilla.
  ask: ¿Un lado de la garganta está mucho más hinchado que el otro?
  synonyms: [úvula desviada, campanilla desviada, una amígdala más grande que la otra]
throat_wall_bulge:
  name: Abombamiento faríngeo posterior
  common: Bulto en el fondo de la garganta
  means: Hinchazón de la pared posterior de la garganta.
  synonyms: [abombamiento retrofaríngeo]
grey_throat_membrane:
  name: Seudomembrana faríngea
  common: Capa gris en la garganta
  noun: la capa gris en la garganta
  means: Una capa gris y resistente sobre las amígdalas y la garganta.
  ask: ¿Tiene una capa gris y gruesa en el fondo de la garganta?
  synonyms: [membrana gris, pseudomembrana, membrana grisácea]
palatal_petechiae:
  name: Petequias palatinas
  common: Puntos rojos en el paladar
  noun: los puntos rojos en el paladar
  means: Puntitos rojos en el paladar.
  ask: ¿Tiene puntitos rojos en el paladar?
  synonyms: [petequias en el paladar, puntitos rojos en el paladar]
tonsil_debris:
  name: Cáseum amigdalino
  common: Bolitas blancas en las amígdalas
  noun: las bolitas blancas en las amígdalas
  means: Grumos malolientes alojados en las amígdalas.
  ask: ¿Le salen bolitas blancas y malolientes de las amígdalas?
  synonyms: [cáseum, bolitas blancas que huelen mal]
throat_swelling:
  name: Hinchazón de garganta
  common: La garganta se cierra
  noun: la sensación de que se cierra la garganta
  means: Sensación de que la garganta se hincha y se cierra.
  ask: ¿Siente que la garganta se le hincha o se le cierra?
  synonyms: [se me cierra la garganta, se le está cerrando la garganta, se me cerró la garganta, garganta cerrada, se me hincha la garganta, garganta hinchada, garganta apretada, opresión en la garganta, edema de glotis, edema laríngeo, se me tranca la garganta]
lump_in_throat_feeling:
  name: Globo faríngeo
  common: Sensación de nudo en la garganta
  noun: el nudo en la garganta
  means: Sensación de tener algo en la garganta, aunque la comida pasa.
  ask: ¿Siente como un nudo en la garganta?
  synonyms: [nudo en la garganta, siento una bola en la garganta, siento algo en la garganta, siempre algo en la garganta, como un tapón en la garganta, como un pelo en la garganta, taco en la garganta, tarugo en la garganta]
throat_clearing:
  name: Carraspeo
  noun: el carraspeo
  means: Necesidad repetida de aclararse la garganta.
  ask: ¿Carraspea a cada rato?
  synonyms: [carraspera, me aclaro la garganta, carraspeando, ando carraspeando, garraspera]
dry_throat:
  name: Garganta seca
  noun: la sequedad de garganta
  means: Sensación de resequedad en la garganta.
  ask: ¿Tiene la garganta seca?
  synonyms: [garganta reseca, sequedad de garganta]
hoarseness:
  name: Disfonía
  common: Ronquera
  noun: la ronquera
  means: Voz áspera, débil o perdida.
  ask: ¿Tiene la voz ronca?
  synonyms: [voz ronca, estoy ronco, está ronca, afonía, afónico, perdí la voz, sin voz, se me fue la voz, se me quiebra la voz, voz de gallo, se me apaga la voz, disfónico, voz carrasposa]
persistent_hoarseness:
  name: Disfonía persistente
  common: Ronquera de más de tres semanas
  means: Ronquera que dura más de tres semanas.
  synonyms: [ronquera crónica, ronquera persistente, ronquera que no se quita]
breathy_voice:
  name: Voz soplada
  common: Voz débil y con aire
  noun: la voz débil
  means: Una voz con escape de aire que se cansa pronto.
  ask: ¿Su voz suena débil y con aire?
  synonyms: [fatiga vocal, se me cansa la voz]
muffled_voice:
  name: Voz apagada
  noun: la voz apagada
  means: Voz pastosa, como con una papa caliente en la boca.
  ask: ¿Su voz suena apagada, como si tuviera la boca llena?
  synonyms: [voz de papa caliente, voz de patata caliente, voz engolada, habla como con una papa en la boca]
drooling:
  name: Sialorrea
  common: Babeo
  noun: el babeo
  means: La saliva se sale de la boca.
  ask: ¿Babea más de lo normal?
  synonyms: [babea, se le cae la baba, mucha baba, se le sale la saliva, salivación excesiva, le escurre la saliva]
cannot_swallow_saliva:
  name: Incapacidad para tragar saliva
  common: No puede tragar saliva
  noun: la incapacidad para tragar saliva
  means: La saliva se acumula o hay que escupirla porque no se puede tragar.
  ask: ¿Le resulta imposible tragar su propia saliva?
  synonyms: [no puedo tragar saliva, no puedo tragar ni saliva, no puede pasar saliva, no puedo pasar ni la saliva, no traga ni su saliva, tiene que escupir la saliva]
trismus:
  name: Trismo
  common: No puede abrir bien la boca
  noun: la dificultad para abrir la boca
  means: La mandíbula está demasiado rígida o dolorida para abrirse del todo.
  ask: ¿Le cuesta abrir bien la boca?
  synonyms: [trismus, no puedo abrir la boca, me cuesta abrir la boca, mandíbula rígida, apenas abro la boca, quijada trancada, apertura bucal limitada]
jaw_pain:
  name: Dolor de mandíbula
  noun: el dolor de mandíbula
  means: Dolor en la mandíbula o su articulación.
  ask: ¿Le duele la mandíbula?
  synonyms: [dolor de quijada, me duele la quijada, dolor mandibular]
jaw_clicking:
  name: Chasquido mandibular
  common: Mandíbula que truena o se traba
  noun: el chasquido de la mandíbula
  means: Un chasquido o trabón al abrir la boca.
  ask: ¿La mandíbula le hace chasquidos o se le traba?
  synonyms: [me truena la mandíbula, me cruje la mandíbula, se me traba la mandíbula]
jaw_stuck_open:
  name: Mandíbula trabada abierta
  common: No puede cerrar la boca
  noun: la mandíbula trabada
  means: La boca se ha quedado abierta.
  ask: ¿Se le quedó la boca abierta sin poder cerrarla?
  synonyms: [no puedo cerrar la boca, mandíbula desencajada, se me zafó la quijada, me quedé con la boca abierta trabada]
jaw_swelling:
  name: Hinchazón mandibular
  common: Mandíbula hinchada
  noun: la hinchazón de la mandíbula
  means: Hinchazón a lo largo de la mandíbula.
  ask: ¿Tiene la mandíbula hinchada?
  synonyms: [quijada hinchada, bulto en la mandíbula]
parotid_swelling:
  name: Tumefacción parotídea
  common: Hinchazón delante de la oreja
  noun: la hinchazón delante de la oreja
  means: Hinchazón de la glándula salival que está delante y debajo de la oreja.
  ask: ¿Tiene hinchazón justo delante o debajo de la oreja?
  synonyms: [parótida inflamada, parótidas hinchadas, hinchado debajo de la oreja, cara de paperas]
swelling_under_jaw:
  name: Tumefacción submandibular
  common: Hinchazón bajo la mandíbula
  noun: la hinchazón bajo la mandíbula
  means: Hinchazón debajo de la mandíbula o el mentón.
  ask: ¿Tiene hinchazón debajo de la mandíbula o el mentón?
  synonyms: [bulto debajo de la mandíbula, bola debajo de la quijada, masa submandibular]
swelling_at_mealtimes:
  name: Hinchazón glandular al comer
  noun: la hinchazón al comer
  means: Una glándula junto a la mandíbula se hincha y duele con las comidas.
  ask: ¿La hinchazón crece o duele al comer?
  synonyms: [la glándula se hincha al comer, cólico salival]
pus_from_saliva_duct:
  name: Pus por un conducto salival
  means: Sale pus a la boca al presionar una glándula salival.
  synonyms: [pus por el conducto de stenon, pus por el conducto de wharton]
raised_floor_of_mouth:
  name: Tumefacción del piso de la boca
  common: Hinchazón bajo la lengua
  noun: la hinchazón bajo la lengua
  means: Hinchazón firme bajo la lengua que la empuja hacia arriba.
  ask: ¿Tiene una hinchazón bajo la lengua que la empuja hacia arriba?
  synonyms: [hinchado debajo de la lengua, piso de la boca elevado, lengua elevada]
teeth_grinding:
  name: Rechinar de dientes
  common: Rechinar o apretar los dientes
  noun: el rechinar de dientes
  means: Rechinar o apretar los dientes, a menudo al dormir.
  ask: ¿Rechina o aprieta los dientes?
  synonyms: [rechino los dientes, aprieto los dientes, aprieto la mandíbula]
toothache:
  name: Dolor dental
  common: Dolor de muela o diente
  noun: el dolor de muela
  means: Dolor en un diente o a su alrededor.
  ask: ¿Le duele una muela o un diente?
  synonyms: [dolor de muela, dolor de diente, me duele una muela, me duele un diente, odontalgia, me late la muela]
tooth_sensitivity:
  name: Sensibilidad dental
  common: Dientes sensibles al frío, al calor o al dulce
  noun: la sensibilidad dental
  means: Una punzada en un diente con lo caliente, lo frío o lo dulce.
  ask: ¿Le duele algún diente con lo caliente, lo frío o lo dulce?
  synonyms: [dientes sensibles, se me destemplan los dientes, duele el diente con el frío, dentera]
pain_on_biting:
  name: Dolor al morder
  noun: el dolor al morder
  means: Un diente duele al morder o al darle golpecitos.
  ask: ¿Le duele el diente al morder?
  synonyms: [duele al morder, dolor a la percusión dental]
wisdom_tooth_pain:
  name: Dolor de la muela del juicio
  noun: el dolor de la muela del juicio
  means: Dolor al fondo de la encía.
  ask: ¿El dolor está al fondo, junto a una muela del juicio?
  synonyms: [muela del juicio, cordal, tercer molar]
tooth_decay:
  name: Caries visible
  common: Agujero o mancha oscura en un diente
  noun: el diente picado
  means: Un agujero o una zona marrón o negra en un diente.
  ask: ¿Se ve un agujero o una mancha oscura en algún diente?
  synonyms: [muela picada, diente picado, muela podrida, hoyo en la muela]
broken_tooth:
  name: Diente roto
  noun: el diente roto
  means: Un diente astillado, partido o que perdió un empaste.
  ask: ¿Tiene un diente astillado, partido o sin su empaste?
  synonyms: [muela rota, se me partió un diente, se me quebró una muela, se me cayó el empaste, se me cayó la calza]
worn_teeth:
  name: Desgaste dental
  common: Dientes desgastados
  noun: el desgaste de los dientes
  means: Dientes aplanados o que han perdido el esmalte.
  ask: ¿Sus dientes se ven desgastados?
  synonyms: [erosión dental, erosión del esmalte]
loose_teeth:
  name: Movilidad dental
  common: Dientes flojos
  noun: los dientes flojos
  means: Dientes permanentes que se mueven.
  ask: ¿Tiene flojo algún diente permanente?
  synonyms: [se me mueve un diente, diente suelto, muela floja]
empty_socket_pain:
  name: Dolor en el alvéolo tras una extracción
  common: Dolor donde se sacó un diente
  noun: el dolor donde se sacó el diente
  means: Dolor en el hueco que dejó un diente extraído.
  ask: ¿Le duele donde le sacaron un diente hace poco?
  synonyms: [duele donde me sacaron la muela, dolor tras extracción dental]
gum_pain:
  name: Dolor de encías
  noun: el dolor de encías
  means: Dolor en las encías.
  ask: ¿Le duelen las encías?
  synonyms: [me duelen las encías, encías sensibles]
gum_swelling:
  name: Inflamación gingival
  common: Encías rojas o hinchadas
  noun: la hinchazón de las encías
  means: Encías abultadas o rojas.
  ask: ¿Tiene las encías rojas o hinchadas?
  synonyms: [encías inflamadas, encías hinchadas, encías rojas]
gum_boil:
  name: Párulis
  common: Bolita de pus en la encía
  noun: la bolita de pus en la encía
  means: Un bulto en la encía del que puede salir pus.
  ask: ¿Tiene un bulto o pus en la encía?
  synonyms: [postemilla, flemón, pus en la encía, grano en la encía]
bleeding_gums:
  name: Gingivorragia
  common: Sangrado de encías
  noun: el sangrado de encías
  means: Encías que sangran solas o al cepillarse.
  ask: ¿Le sangran las encías?
  synonyms: [me sangran las encías, sangre al cepillarme, encías sangrantes]
receding_gums:
  name: Recesión gingival
  common: Encías retraídas
  noun: la retracción de las encías
  means: Encías que se han retirado de los dientes.
  ask: ¿Se le han retraído las encías?
  synonyms: [retracción de encías, dientes más largos]
gum_ulcers:
  name: Ulceración gingival
  common: Llagas en las encías
  noun: las llagas en las encías
  means: Llagas grises en la encía, entre los dientes.
  ask: ¿Tiene llagas en la encía, entre los dientes?
  synonyms: [úlceras en las encías, encías necróticas]
bad_breath:
  name: Halitosis
  common: Mal aliento
  noun: el mal aliento
  means: Aliento de olor desagradable.
  ask: ¿Tiene mal aliento?
  synonyms: [me huele mal la boca, aliento fétido, me apesta la boca, me hiede la boca, aliento podrido, me huele feo la boca, tufo en la boca]
mouth_pain:
  name: Dolor bucal
  common: Dolor en la boca
  noun: el dolor de boca
  means: Dolor dentro de la boca.
  ask: ¿Le duele la boca por dentro?
  synonyms: [me duele la boca, boca adolorida]
burning_mouth:
  name: Ardor bucal
  common: Ardor en la boca o la lengua
  noun: el ardor de boca
  means: Sensación de quemadura en la boca o la lengua.
  ask: ¿Siente la boca o la lengua como quemadas?
  synonyms: [me arde la lengua, me arde la boca, lengua escaldada]
mouth_ulcers:
  name: Úlceras orales
  common: Llagas en la boca
  noun: las llagas en la boca
  means: Llagas dentro de la boca.
  ask: ¿Tiene llagas o aftas dentro de la boca?
  synonyms: [aftas, úlceras en la boca, llagas en la lengua, úlceras bucales, llaguitas en la boca, fuegos dentro de la boca, fuegos en la boca por dentro, postemillas en la lengua, sapitos en la boca, boca llagada]
recurrent_mouth_ulcers:
  name: Úlceras orales recurrentes
  common: Llagas en la boca que se repiten
  noun: las aftas repetidas
  means: Llagas en la boca varias veces al año.
  ask: ¿Le salen llagas en la boca una y otra vez?
  synonyms: [aftas recurrentes, aftas frecuentes]
persistent_mouth_ulcer:
  name: Úlcera oral que no cicatriza
  common: Llaga en la boca de más de tres semanas
  noun: la llaga de la boca que no sana
  means: Una llaga en la boca que no ha sanado en tres semanas.
  ask: ¿Tiene una llaga en la boca desde hace más de tres semanas?
  synonyms: [llaga en la boca que no sana, afta que no se cura, úlcera en la lengua que no cicatriza]
mucosal_erosions:
  name: Erosiones mucosas
  common: Labios y boca en carne viva
  noun: las erosiones de los labios y la boca
  means: Zonas amplias en carne viva en los labios y dentro de la boca.
  ask: ¿Tiene los labios y el interior de la boca en carne viva o despellejados?
  synonyms: [boca en carne viva, labios en carne viva, afectación de mucosas, erosiones orales]
throat_blisters:
  name: Vesículas orales posteriores
  common: Ampollas al fondo de la boca
  noun: las ampollas al fondo de la boca
  means: Ampollitas o llagas en el paladar blando y las amígdalas.
  ask: ¿Tiene ampollitas al fondo de la boca?
  synonyms: [ampollas en la garganta, vesículas en el paladar blando, llagas en la garganta]
lip_blisters:
  name: Vesículas labiales
  common: Ampollas o llaga en el labio
  noun: las ampollas en el labio
  means: Ampollitas o una llaga con costra en el borde del labio.
  ask: ¿Tiene ampollas o una llaga en el labio?
  synonyms: [ampollas en el labio, fuego labial, fuego en el labio, calentura en el labio, pupa en el labio, fogazo]
cracked_lips:
  name: Queilitis
  common: Labios secos y agrietados
  noun: los labios agrietados
  means: Labios secos, rojos o partidos.
  ask: ¿Tiene los labios secos o agrietados?
  synonyms: [labios partidos, labios resecos, labios agrietados, labios secos]
cracked_mouth_corners:
  name: Fisuras angulares
  common: Grietas en las comisuras
  noun: las grietas en las comisuras
  means: Grietas dolorosas donde se unen los labios.
  ask: ¿Tiene grietas en las comisuras de la boca?
  synonyms: [boqueras, queilitis angular, comisuras partidas]
white_mouth_patches:
  name: Placas blancas orales
  common: Manchas blancas en la boca
  noun: las manchas blancas en la boca
  means: Zonas blancas en la lengua o por dentro de las mejillas.
  ask: ¿Tiene manchas blancas dentro de la boca?
  synonyms: [manchas blancas en la lengua, placas blancas en la boca, algodoncillo, sapito del bebé, nata blanca en la boca, muguet]
wipeable_mouth_patches:
  name: Placas blancas desprendibles
  common: Placas cremosas que se quitan al frotar
  noun: las placas que se quitan al frotar
  means: Placas cremosas que se desprenden y dejan una base roja.
  ask: ¿Las manchas blancas se quitan al frotar y dejan una zona roja?
  synonyms: [se desprenden al raspado, se quitan al raspar]
fixed_mouth_patch:
  name: Placa blanca adherida
  common: Mancha blanca que no se quita al frotar
  noun: la mancha blanca que no se quita
  means: Una mancha blanca en la boca que no se desprende al frotarla.
  ask: ¿La mancha blanca sigue ahí al frotarla?
  synonyms: [no se desprende al raspado, no se quita al raspar]
lacy_mouth_patches:
  name: Estrías de Wickham
  common: Líneas blancas como encaje en la boca
  noun: las líneas blancas en la boca
  means: Una fina red blanca por dentro de las mejillas.
  ask: ¿Tiene líneas blancas como encaje por dentro de las mejillas?
  synonyms: [red blanca en la boca]
koplik_spots:
  name: Manchas de Koplik
  common: Granitos blancos dentro de las mejillas
  means: Puntos como granos de sal por dentro de las mejillas.
  synonyms: [koplik]
red_mouth_patch:
  name: Eritroplasia
  common: Mancha roja en la boca
  noun: la mancha roja en la boca
  means: Una zona roja y aterciopelada dentro de la boca.
  ask: ¿Tiene una mancha roja dentro de la boca?
  synonyms: [placa roja en la boca, mancha roja en el paladar]
mouth_lump:
  name: Masa oral
  common: Bulto en la boca
  noun: el bulto en la boca
  means: Un bulto en el labio, la lengua o dentro de la boca.
  ask: ¿Tiene un bulto en el labio o dentro de la boca?
  synonyms: [bolita en la boca, bulto en la lengua, bolita en el labio]
bluish_lip_cyst:
  name: Quiste oral translúcido
  common: Burbuja azulada dentro del labio
  noun: la burbuja dentro del labio
  means: Un bulto blando, transparente o azulado, dentro del labio o bajo la lengua.
  ask: ¿Es una burbuja blanda, transparente o azulada?
  synonyms: [bolita transparente en el labio, burbuja en el labio]
dry_mouth:
  name: Xerostomía
  common: Boca seca
  noun: la boca seca
  means: Falta de saliva.
  ask: ¿Tiene la boca seca?
  synonyms: [sequedad de boca, boca reseca, boca pastosa, se me seca la boca, no me sale saliva, lengua pegada al paladar, boca como cartón, saliva espesa]
sore_tongue:
  name: Glosodinia
  common: Dolor de lengua
  noun: el dolor de lengua
  means: Dolor en la lengua.
  ask: ¿Le duele la lengua?
  synonyms: [me duele la lengua, lengua adolorida]
smooth_tongue:
  name: Glositis
  common: Lengua lisa y roja
  noun: la lengua lisa y roja
  means: Una lengua lisa, brillante y roja.
  ask: ¿Su lengua se ve lisa y roja?
  synonyms: [lengua depapilada, glositis atrófica, lengua lisa]
strawberry_tongue:
  name: Lengua aframbuesada
  common: Lengua roja como una fresa
  noun: la lengua como fresa
  means: Una lengua muy roja con puntos salientes.
  ask: ¿Tiene la lengua muy roja y con granitos, como una fresa?
  synonyms: [lengua de fresa, lengua de frutilla, lengua en frambuesa]
map_like_tongue:
  name: Placas linguales migratorias
  common: Manchas como un mapa en la lengua
  noun: las manchas de la lengua
  means: Manchas rojas y lisas de borde blanco que cambian de lugar.
  ask: ¿Tiene manchas rojas en la lengua que cambian de lugar?
  synonyms: [lengua como un mapa]
coated_tongue:
  name: Lengua saburral
  common: Lengua con una capa
  noun: la capa de la lengua
  means: Una capa blanca, amarilla u oscura sobre la lengua.
  ask: ¿Tiene la lengua cubierta por una capa?
  synonyms: [lengua blanca, lengua sucia, lengua amarilla]
tongue_swelling:
  name: Edema lingual
  common: Lengua hinchada
  noun: la hinchazón de la lengua
  means: La lengua se ha hinchado.
  ask: ¿Tiene la lengua hinchada?
  synonyms: [se me hinchó la lengua, se le está hinchando la lengua, lengua inflamada, siento la lengua gruesa, siento la lengua gorda, no le cabe la lengua en la boca, hinchazón de lengua]
large_tongue:
  name: Macroglosia
  common: Lengua grande
  means: Una lengua más grande de lo normal desde hace tiempo.
  synonyms: [lengua agrandada, lengua protruida]
loss_of_taste:
  name: Ageusia
  common: Pérdida del gusto
  noun: la pérdida del gusto
  means: Sentido del gusto disminuido o ausente.
  ask: ¿Ha perdido el gusto, en parte o del todo?
  synonyms: [perdí el gusto, no siento los sabores, la comida no sabe a nada, no le siento sabor a la comida, hipogeusia, todo me sabe igual, todo me sabe a cartón, todo me sabe insípido, se me fue el gusto, no le hallo sabor]
bad_taste:
  name: Disgeusia
  common: Sabor malo o raro
  noun: el mal sabor de boca
  means: Un sabor desagradable, metálico o alterado.
  ask: ¿Tiene un sabor malo o raro en la boca?
  synonyms: [sabor metálico, mal sabor de boca, sabor a metal, boca amarga, amargor de boca, sabor a fierro, sabor a moneda, sabor a cobre, boca con sabor feo]
ridged_tongue_patches:
  name: Placas blancas estriadas en los bordes de la lengua
  noun: las placas en los bordes de la lengua
  means: Placas blancas y corrugadas en los bordes de la lengua.
  ask: ¿Las manchas tienen surcos y están en los bordes de la lengua?
  synonyms: [placas blancas corrugadas]
bone_stuck_in_throat:
  name: Espina o hueso en la garganta
  noun: la espina en la garganta
  means: Un pinchazo en la garganta que empezó al comer pescado o carne.
  ask: ¿Empezó al comer algo con espinas o huesitos?
  synonyms: [espina de pescado, espina en la garganta, me tragué una espina, hueso de pollo atorado]
mouth_itch_from_raw_fruit:
  name: Picazón de boca con frutas o verduras crudas
  noun: la picazón de boca al comer fruta
  means: Picazón u hormigueo en la boca a los minutos de comer frutas, verduras o frutos secos crudos.
  ask: ¿Le pica la boca justo después de comer frutas o verduras crudas?
  synonyms: [me pica la boca al comer fruta, me pica la boca con la manzana]
