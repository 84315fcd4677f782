# Words that a saying takes together as {name}. An underscore joins the words of one choice.
word_classes:
  cant: nopuede apenas apenas_puede apenas_puedo casi_no
  kin: >-
    mami madre papa padre abuelo abuela esposo esposa marido pareja novio novia hijo hija bebe nino nina nene hermano hermana amigo amiga vecino tio suegro nieto senor senora
    abuelita abuelito viejito viejita nena guagua tia suegra nieta sobrino sobrina
  baby: bebe beba guagua recien_nacido recien_nacida
  hurt: >-
    dolor doloroso adolorido punzada colico retortijon puntada torzon retorcijon
  awful: insoportable inaguantable terrible horrible espantoso atroz brutal tremendo fuertisimo muy_fuerte muy_intenso el_peor no_aguanto no_aguanta gritando grita retuerce retuerzo
  sudden: subitamente en_segundos de_un_segundo
  lots: >-
    mucho muchas monton montones chorro chorros bocanada bocanadas taza vaso charco abundante pura demasiada coagulos lleno a_montones
  many: >-
    muchas todas todo entero frasco caja cajas blister tira tiras punado monton demasiadas varias paquete sobredosis
    10 12 14 15 16 18 20 24 25 28 30 32 40 50 60 80 100 docena
  took: >-
    tomo tome tomado trago trague tragado comio comido bebio bebi ingirio inyecto mastico masticando consumio echo zampo empino
  mouthed: >-
    {took} sorbo chupo lamio probo mordio
  drugs: >-
    pastilla pildoras capsulas medicina medicamento remedios analgesicos paracetamol acetaminofen tylenol ibuprofeno aspirina codeina tramadol morfina
    oxicodona metadona antidepresivos sertralina amitriptilina fluoxetina diazepam clonazepam alprazolam rivotril lorazepam zolpidem insulina litio warfarina propranolol quetiapina somniferos calmantes
    dipirona metamizol naproxeno diclofenaco ketorolaco panadol tempra tafirol dolex tafil clonazepan diazepan metformina glibenclamida enalapril losartan amlodipino carbamazepina
    pepas
  poison: >-
    cloro lejia lavandina blanqueador veneno pesticida plaguicida insecticida herbicida raticida matarratas anticongelante limpiador detergente desinfectante
    destapacanos desengrasante aguarras tiner thinner disolvente solvente querosen queroseno kerosene gasolina bencina nafta diesel acido sosa soda_caustica quimico
    producto_de_limpieza liquido_de_limpieza liquido_del_vape acetona naftalina metanol amoniaco paraquat gramoxone cloralex clorox fabuloso pinol
    liquido_del_cigarro liquido_de_vapear nicotina_liquida
    creolina varsol diablo_rojo racumin tres_pasitos fosfuro pastilla_de_curar matamaleza matayuyos glifosato baygon garrapaticida acido_muriatico hipoclorito kerosen
    liquido_para_fumigar veneno_de_fumigar
  caustic: "{poison} cemento cal yeso pegamento peroxido fertilizante gas_pimienta"
  chest: pecho torax esternon
  squeeze: >-
    elefante prensa ladrillo piedra un_peso aplasta aplastante aplastando oprime opresion opresivo estruja exprime presion pesado faja cinturon puno sentado_encima
    losa lapida yunque garra
  limb: brazo pierna mano pie
  side: izquierdo derecho un_lado un_solo_lado mitad medio_cuerpo
  useless: >-
    muerto inutil flojo flacido paralizado sin_fuerza no_responde no_funciona no_mueve no_obedece cuelga colgando arrastra aflojo trapo sin_movimiento
  askew: caer torcer chueco desviado ladeado descolgado colgado de_lado para_un_lado de_un_lado enchueco virado
  swollen: hinchado inflamado enorme gigante inflado
  blue: >-
    azul azulado morado amoratado violaceo gris grisaceo cianotico
  vomit: >-
    vomito devolver arrojar guacarear volver_el_estomago buitrear guacara emesis
  stool: >-
    heces deposicion evacuacion defecar diarrea cagar obrar cagada obrada excretas
  bottom: ano recto cola trasero culo poto
  pouring: >-
    chorro chorros borbotones chorrea brota mares salpica a_presion
  testicle: testiculo escroto huevos bolas pelotas cocos un_huevo
  crotch: entrepierna genitales partes_intimas ingle perine entre_las_piernas nalgas gluteos ano ahi_abajo
  belly: >-
    panza barriga estomago abdomen vientre guata tripa guatita barriguita
  hit: golpe pego pegue pegaron patada patearon punetazo porrazo trancazo azoto estrello
  vehicle: >-
    carro auto coche camion camioneta autobus bus micro colectivo tren tractor moto motocicleta vehiculo taxi combi buseta trailer mototaxi troca omnibus
  height: techo tejado azotea andamio balcon ventana arbol barranco caballo puente terraza escalera_de_mano segundo_piso tercer_piso
  expecting: embarazada embarazo encinta gestacion semanas trimestre
  long_ago: hace_anos anio_pasado de_nino hace_meses
  simile: como_si como_un como_que
  partner: esposo esposa marido novio novia pareja ex exnovio exmarido pololo conviviente
  abuser: "{partner} padrastro papa tio alguien hombre"
  beats: pega golpea maltrata amenaza patea empuja abofetea encierra agrede agredio lastima ahorco
  often: cada_rato seguido a_menudo todo_el_tiempo muchas_veces frecuencia cada_hora cada_momento
  wound: herida cortada corte raspon llaga puntos tajo
  period: regla periodo menstruacion
  sex: relaciones sexo intimidad coito penetracion hacer_el_amor
  breathless: falta_el_aire falta_de_aire falta_aire ahogo sin_aire sin_aliento disnea dificultad_respirar dificultad_para_respirar
  mosquito: mosquito zancudos moscos jejenes pulgas chinches hormigas
  now: >-
    ahora ahorita hoy anoche ayer recien acaba otra_vez de_nuevo todavia sigue hace_un_rato minutos subitamente
  back_then: >-
    de_nino de_nina de_bebe de_recien_nacido al_nacer en_el_ejercito en_la_guerra
  treats: >-
    tacos tamales pizza chocolate dulces azucar pastel torta helado postre comida pan empanadas asado carne pozole arepas pupusas galletas golosinas mango fruta frijoles
    picante chile series tele netflix futbol trabajo estudio informacion amor ternura realidad sol
  dyes: >-
    paleta paletas chupetin chupete_de_caramelo chupeta colorante gelatina raspado granizado moras arandanos betabel remolacha betarraga chicha_morada jamaica vino_tinto
    tinta marcador plumon labial pintura betun gatorade pitahaya
  clothing: >-
    corbata camisa uniforme brasier sosten corpino faja pantalon jeans vestido cubrebocas mascarilla barbijo
  gadget: >-
    celular telefono termometro tensiometro glucometro oximetro computadora compu laptop app aplicacion pagina pantalla sistema audifono nebulizador
  unwell_breath: >-
    respira respirar respiracion aire ahogo asfixia atraganto atoro tos silba flacido aguado desmayo responde reacciona trago asma
  labour: >-
    embarazada embarazo parto contracciones pujar fuente dolores partera coronando
