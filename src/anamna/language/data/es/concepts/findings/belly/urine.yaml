painful_urination:
  name: Disuria
  common: Dolor al orinar
  noun: el dolor al orinar
  means: Ardor, escozor o dolor al orinar.
  ask: ¿Le arde o le duele al orinar?
  synonyms: [ardor al orinar, me arde al orinar, me arde cuando orino, me duele al orinar, escozor al orinar, arde al hacer pipí, duele al hacer pipí, arde al hacer pis, duele al hacer pis, mal de orín, me quema al orinar, molestias al orinar, arde al mear, chistata, orino caliente, me escuece al orinar, ardor miccional, como orinar vidrios, llora cuando hace pipí, me pica al orinar, ardor al terminar de orinar]
frequent_urination:
  name: Polaquiuria
  common: Orinar muy seguido
  noun: las ganas frecuentes de orinar
  means: Necesidad de orinar más veces que de costumbre.
  ask: ¿Orina más seguido que de costumbre?
  synonyms: [orino a cada rato, orino muy seguido, orino mucho, orinar con frecuencia, micción frecuente, hago pipí a cada rato, ganas de orinar a cada rato, frecuencia urinaria, orino muchas veces, ganas de orinar todo el tiempo, meadera, orinadera, me la paso orinando, vivo en el baño orinando]
polyuria:
  name: Poliuria
  common: Orinar en gran cantidad
  noun: la orina abundante
  means: Producir mucha más orina que de costumbre.
  ask: ¿Orina en cantidades mucho mayores que de costumbre?
  synonyms: [orina abundante, orino grandes cantidades, orino litros, orino en cantidad, orino montones, diuresis aumentada]
nocturia:
  name: Nicturia
  common: Levantarse de noche a orinar
  noun: las ganas de orinar de noche
  means: Despertarse para orinar.
  ask: ¿Se levanta más de una vez por noche a orinar?
  synonyms: [nocturia, me levanto a orinar, orino de noche, despierto para orinar]
urinary_urgency:
  name: Urgencia urinaria
  common: Ganas repentinas de orinar
  noun: la urgencia para orinar
  means: Ganas repentinas de orinar que cuesta aguantar.
  ask: ¿Le dan ganas repentinas de orinar que no puede aguantar?
  synonyms: [urgencia miccional, urgencia para orinar, no aguanto las ganas de orinar, ganas urgentes de orinar, me anda del baño a cada rato, tengo que correr a orinar, apuro para orinar]
urinary_incontinence:
  name: Incontinencia urinaria
  common: Escapes de orina
  noun: los escapes de orina
  means: La orina se escapa sin control.
  ask: ¿Se le escapa la orina?
  synonyms: [se me escapa el pipí, se me escapa la orina, pérdidas de orina, me orino encima, se orinó encima, no controlo la orina, incontinencia, se me chispotea la orina, no retengo la orina, mojo el calzón, uso pañal por la orina]
leaking_on_effort:
  name: Escape de orina con el esfuerzo
  common: Escapes al toser o hacer fuerza
  noun: los escapes de orina con el esfuerzo
  means: La orina se escapa al toser, estornudar, reír o cargar peso.
  ask: ¿Se le escapa la orina al toser, reír o cargar peso?
  synonyms: [me orino al toser, se me sale la orina al estornudar, me orino al reír, se me escapa la orina al toser, se me escapa el pis cuando me río, me orino al estornudar, se me sale el pipí al brincar, me orino de la risa]
leaking_with_urgency:
  name: Escape de orina con urgencia
  common: Escapes antes de llegar al baño
  noun: los escapes antes de llegar al baño
  means: La orina se escapa tras unas ganas repentinas.
  ask: ¿Se le escapa la orina antes de llegar al baño?
  synonyms: [me orino antes de llegar al baño, me gana la orina, no alcanzo a llegar al baño a orinar]
constant_urine_leak:
  name: Escape continuo de orina
  common: Goteo constante de orina
  noun: el goteo constante de orina
  means: La orina gotea todo el tiempo.
  ask: ¿Le gotea la orina todo el tiempo?
  synonyms: [goteo continuo de orina, incontinencia continua]
difficulty_urinating:
  name: Dificultad miccional
  common: Dificultad para orinar
  noun: la dificultad para orinar
  means: Cuesta que salga la orina.
  ask: ¿Le cuesta orinar?
  synonyms: [me cuesta orinar, problemas para orinar, batallo para orinar, no puedo orinar bien, orino con trabajo, orino a gotas, orino por gotitas, hago fuerza para orinar, pujo vesical]
urinary_hesitancy:
  name: Retardo miccional
  common: Dificultad para empezar a orinar
  noun: la dificultad para empezar a orinar
  means: Tener que esperar o pujar para que salga la orina.
  ask: ¿Tiene que esperar o pujar para empezar a orinar?
  synonyms: [me cuesta empezar a orinar, tarda en salir la orina, pujo para orinar, tarda en salir el chorro, demoro en empezar a orinar, tengo que esperar para que salga la orina]
weak_urine_stream:
  name: Chorro urinario débil
  common: Chorro de orina débil
  noun: el chorro de orina débil
  means: La orina sale despacio o entrecortada.
  ask: ¿El chorro de orina es débil?
  synonyms: [chorro débil, chorro flojo, chorro entrecortado, orino sin fuerza, chorro sin fuerza, chorro finito, chorro delgado, orino un hilito, el chorro se corta, disminución del calibre del chorro]
split_urine_stream:
  name: Chorro urinario disperso
  common: La orina sale en regadera o dividida
  noun: el chorro de orina dividido
  means: El chorro de orina se dispersa o se divide.
  ask: ¿El chorro de orina se dispersa o se divide?
  synonyms: [chorro bífido, chorro doble, chorro en regadera]
urine_dribbling:
  name: Goteo terminal
  common: Goteo después de orinar
  noun: el goteo después de orinar
  means: La orina sigue goteando al terminar.
  ask: ¿Le sigue goteando la orina al terminar?
  synonyms: [goteo posmiccional, goteo al terminar de orinar]
incomplete_bladder_emptying:
  name: Vaciado vesical incompleto
  common: Sensación de no vaciar la vejiga
  noun: la sensación de no vaciar la vejiga
  means: La vejiga se sigue sintiendo llena después de orinar.
  ask: ¿Sigue sintiendo la vejiga llena después de orinar?
  synonyms: [tenesmo vesical, me quedo con ganas de orinar, no vacío la vejiga, orino y me quedo con ganas, no termino de orinar, no vacío bien]
urinary_retention:
  name: Retención urinaria
  common: No puede orinar
  noun: la imposibilidad de orinar
  means: La vejiga está llena pero no sale orina.
  ask: ¿No puede orinar aunque siente la vejiga llena?
  synonyms: [no puedo orinar, no puedo hacer pipí, no puedo hacer pis, retención de orina, no puedo mear, no he podido orinar, se me tapó la orina, se me trancó la orina, globo vesical, no me sale ni una gota de orina]
distended_bladder:
  name: Globo vesical
  means: Vejiga demasiado llena que se palpa sobre el pubis.
  synonyms: [vejiga distendida, vejiga palpable]
reduced_urine_output:
  name: Oliguria
  common: Orinar poco
  noun: la disminución de la orina
  means: Producir mucha menos orina que de costumbre.
  ask: ¿Orina mucho menos que de costumbre?
  synonyms: [orino poco, orino muy poco, casi no orina, poca orina, orina menos, diuresis disminuida, casi no hace pipí, gasto urinario bajo, diuresis escasa]
no_urine_output:
  name: Anuria
  common: Medio día sin orinar
  noun: la falta de orina
  means: No producir orina en doce horas o más.
  ask: ¿Han pasado doce horas o más desde la última vez que orinó?
  synonyms: [anúrico, no ha orinado, no he orinado en todo el día, dejó de orinar, no ha hecho pipí en todo el día]
blood_in_urine:
  name: Hematuria
  common: Sangre en la orina
  noun: la sangre en la orina
  means: Orina rosada o roja por la sangre.
  ask: ¿Ha visto sangre en la orina?
  synonyms: [orino sangre, orina con sangre, orina roja, orina rosada, pipí con sangre, sangre al orinar, pis con sangre, orina como agua de carne, orina color vino, orina como jamaica, orina hemática]
painless_haematuria:
  name: Hematuria indolora
  common: Sangre en la orina sin dolor
  noun: la sangre en la orina sin dolor
  means: Sangre en la orina sin dolor ni ardor.
  ask: ¿La sangre en la orina aparece sin dolor ni ardor?
  synonyms: [orino sangre sin dolor, hematuria monosintomática]
clots_in_urine:
  name: Coágulos en la orina
  noun: los coágulos en la orina
  means: Grumos de sangre en la orina.
  ask: ¿Hay coágulos de sangre en la orina?
  synonyms: [orino coágulos, orina con coágulos]
terminal_haematuria:
  name: Hematuria terminal
  common: Sangre al final del chorro
  noun: la sangre al terminar de orinar
  means: Sangre que solo aparece al terminar de orinar.
  ask: ¿La sangre sale justo al final del chorro?
  synonyms: [sangre al terminar de orinar, sangre al final de la micción]
microscopic_haematuria:
  name: Hematuria microscópica
  means: Sangre en la orina que solo detecta un análisis.
  synonyms: [microhematuria, hematíes en orina]
dark_urine:
  name: Orina oscura
  noun: la orina oscura
  means: Orina mucho más oscura que de costumbre.
  ask: ¿La orina es mucho más oscura que de costumbre?
  synonyms: [pipí oscuro, orina concentrada, coluria, orina cargada, orina muy amarilla, orina color ladrillo, orina anaranjada]
cola_coloured_urine:
  name: Orina color refresco de cola
  noun: la orina marrón
  means: Orina marrón como un refresco de cola o un té cargado.
  ask: ¿La orina es marrón, como refresco de cola o té cargado?
  synonyms: [orina color coca cola, orina color té, orina marrón, orina café]
cloudy_urine:
  name: Orina turbia
  noun: la orina turbia
  means: Orina de aspecto lechoso u opaco.
  ask: ¿La orina está turbia?
  synonyms: [orina lechosa, pipí turbio, orina blanquecina, orina con asiento, orina con sedimento, orina revuelta]
smelly_urine:
  name: Orina maloliente
  common: Orina con mal olor
  noun: el mal olor de la orina
  means: Orina de olor fuerte o desagradable.
  ask: ¿La orina huele fuerte o mal?
  synonyms: [orina fétida, la orina huele mal, orina con olor fuerte]
foamy_urine:
  name: Orina espumosa
  noun: la orina espumosa
  means: Orina que deja una espuma duradera.
  ask: ¿La orina hace mucha espuma?
  synonyms: [espuma en la orina, orina con espuma, la orina hace espuma, orina con burbujas, orina como cerveza]
proteinuria:
  name: Proteinuria
  means: Proteínas en un análisis de orina.
  synonyms: [proteínas en la orina, albuminuria, boto proteína por la orina, proteína en orina positiva]
raised_creatinine:
  name: Creatinina elevada
  means: Análisis de sangre que indica que los riñones filtran mal.
  synonyms: [creatinina alta, azoemia, azoados elevados]
uraemic_signs:
  name: Escarcha o aliento urémicos
  means: Cristales blancos en la piel o aliento con olor a orina.
  synonyms: [escarcha urémica, aliento urémico, fetor urémico]
air_in_urine:
  name: Neumaturia
  common: Aire o heces en la orina
  noun: el aire en la orina
  means: Sale gas o restos de heces con la orina.
  ask: ¿Le sale aire o heces con la orina?
  synonyms: [aire al orinar, fecaluria]
gravel_in_urine:
  name: Arenilla en la orina
  noun: la arenilla en la orina
  means: Arenilla o piedritas que salen con la orina.
  ask: ¿Ha expulsado arenilla o una piedrita al orinar?
  synonyms: [expulsé una piedra, piedritas en la orina, orino arena]
pain_with_full_bladder:
  name: Dolor con el llenado vesical
  common: Dolor al llenarse la vejiga
  noun: el dolor con la vejiga llena
  means: Dolor que aumenta al llenarse la vejiga y cede al vaciarla.
  ask: ¿El dolor aumenta al llenarse la vejiga y se alivia al orinar?
  synonyms: [se alivia al orinar, dolor con la vejiga llena]
urethral_discharge:
  name: Secreción uretral
  common: Secreción por el orificio de la orina
  noun: la secreción por la uretra
  means: Pus o líquido por el orificio por donde sale la orina.
  ask: ¿Le sale pus o líquido por el orificio de la orina?
  synonyms: [secreción del pene, me sale líquido del pene, flujo por el pene, exudado uretral]
purulent_urethral_discharge:
  name: Secreción uretral purulenta
  common: Pus por el orificio de la orina
  noun: el pus por la uretra
  means: Pus espeso, amarillo o verde, por el orificio de la orina.
  ask: ¿La secreción es espesa y amarilla o verde?
  synonyms: [pus por el pene, secreción amarilla del pene, secreción verdosa del pene]
urethral_itching:
  name: Irritación uretral
  common: Picazón dentro del conducto de la orina
  noun: la picazón en la uretra
  means: Picazón u hormigueo dentro del conducto de la orina.
  ask: ¿Le pica por dentro el conducto de la orina?
  synonyms: [prurito uretral, comezón en la uretra]
