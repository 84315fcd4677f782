# Words that a saying takes together as {name}. An underscore joins the words of one choice.
word_classes:
  cant: nopuede apenas apenas_puede apenas_puedo casi_no
  kin: >-
    mami madre papa padre abuelo abuela esposo esposa marido pareja novio novia hijo hija bebe nino nina nene hermano hermana amigo amiga vecino tio suegro nieto senor senora
    abuelita abuelito viejito viejita nena guagua tia suegra nieta sobrino sobrina
    primo prima cunado cunada nuera yerno madrina padrino ahijado ahijada compadre comadre companero companera vecina hermanito hermanita padrastro madrastra bisabuelo
    bisabuela viejo tata taita nona nono polola pololo roomie muchacho muchacha chiquito chiquita pibe wawa lactante
  baby: >-
    bebe beba guagua recien_nacido recien_nacida
    wawa lactante neonato newborn
  hurt: >-
    dolor doloroso adolorido punzada colico retortijon puntada torzon retorcijon
    doloron
  awful: >-
    insoportable inaguantable terrible horrible espantoso atroz brutal tremendo fuertisimo muy_fuerte muy_intenso el_peor no_aguanto no_aguanta gritando grita retuerce retuerzo
    bestial feroz diez_de_diez 10_de_10 aullando a_gritos no_soporto no_soporta
  sudden: >-
    subitamente en_segundos de_un_segundo
    de_un_segundo_a_otro al_instante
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
    benadryl difenhidramina digoxina fenobarbital valproato pregabalina gabapentina olanzapina risperidona haloperidol venlafaxina escitalopram paroxetina atenolol
    metoprolol colchicina buscapina advil pills gotas_para_dormir
  poison: >-
    cloro lejia lavandina blanqueador veneno pesticida plaguicida insecticida herbicida raticida matarratas anticongelante limpiador detergente desinfectante
    destapacanos desengrasante aguarras tiner thinner disolvente solvente querosen queroseno kerosene gasolina bencina nafta diesel acido sosa soda_caustica quimico
    producto_de_limpieza liquido_de_limpieza liquido_del_vape acetona naftalina metanol amoniaco paraquat gramoxone cloralex clorox fabuloso pinol
    liquido_del_cigarro liquido_de_vapear nicotina_liquida
    creolina varsol diablo_rojo racumin tres_pasitos fosfuro pastilla_de_curar matamaleza matayuyos glifosato baygon garrapaticida acido_muriatico hipoclorito kerosen
    liquido_para_fumigar veneno_de_fumigar
    cianuro mercurio adelfa polvora alcohol_industrial alcohol_de_quemar pastilla_para_curar pastilla_del_maiz carbofuran furadan lannate
  caustic: "{poison} cemento cal yeso pegamento peroxido fertilizante gas_pimienta"
  chest: pecho torax esternon
  squeeze: >-
    elefante prensa ladrillo piedra un_peso aplasta aplastante aplastando oprime opresion opresivo estruja exprime presion pesado faja cinturon puno sentado_encima
    losa lapida yunque garra
    cemento tonelada tenaza apachurra
  limb: brazo pierna mano pie
  side: izquierdo derecho un_lado un_solo_lado mitad medio_cuerpo
  useless: >-
    muerto inutil flojo flacido paralizado sin_fuerza no_responde no_funciona no_mueve no_obedece cuelga colgando arrastra aflojo trapo sin_movimiento
    guindando no_le_sirve no_me_sirve como_ajeno desguanzado no_me_hace_caso no_le_hace_caso no_me_obedece no_le_obedece no_me_responde
  askew: caer torcer chueco desviado ladeado descolgado colgado de_lado para_un_lado de_un_lado enchueco virado
  swollen: hinchado inflamado enorme gigante inflado
  blue: >-
    azul azulado morado amoratado violaceo gris grisaceo cianotico
    plomizo
  vomit: >-
    vomito devolver arrojar guacarear volver_el_estomago buitrear guacara emesis
  stool: >-
    heces deposicion evacuacion defecar diarrea cagar obrar cagada obrada excretas
    obrando deponiendo
  bottom: ano recto cola trasero culo poto
  pouring: >-
    chorro chorros borbotones chorrea brota mares salpica a_presion
    manguera llave_abierta chisguete manar
  testicle: testiculo escroto huevos bolas pelotas cocos un_huevo
  crotch: entrepierna genitales partes_intimas ingle perine entre_las_piernas nalgas gluteos ano ahi_abajo
  belly: >-
    panza barriga estomago abdomen vientre guata tripa guatita barriguita
  hit: >-
    golpe pego pegue pegaron patada patearon punetazo porrazo trancazo azoto estrello
    totazo batacazo mameyazo piedrazo pedrada cachazo batazo martillazo botellazo cabezazo madrazo chingadazo guamazo descalabro conmocion tubazo
  vehicle: >-
    carro auto coche camion camioneta autobus bus micro colectivo tren tractor moto motocicleta vehiculo taxi combi buseta trailer mototaxi troca omnibus
    pickup cuatrimoto montacargas lancha
  height: >-
    techo tejado azotea andamio balcon ventana arbol barranco caballo puente terraza escalera_de_mano segundo_piso tercer_piso
    litera tirolesa poste grua acantilado precipicio lo_alto camion_andando cuarto_piso quinto_piso
  expecting: >-
    embarazada embarazo encinta gestacion semanas trimestre
    de_encargo gestante prenada
  long_ago: hace_anos anio_pasado de_nino hace_meses
  simile: como_si como_un como_que
  partner: esposo esposa marido novio novia pareja ex exnovio exmarido pololo conviviente
  abuser: "{partner} padrastro papa tio alguien hombre"
  beats: pega golpea maltrata amenaza patea empuja abofetea encierra agrede agredio lastima ahorco
  often: cada_rato seguido a_menudo todo_el_tiempo muchas_veces frecuencia cada_hora cada_momento
  wound: herida cortada corte raspon llaga puntos tajo
  period: regla periodo menstruacion
  sex: relaciones sexo intimidad coito penetracion hacer_el_amor
  breathless: >-
    falta_el_aire falta_de_aire falta_aire ahogo sin_aire sin_aliento disnea dificultad_respirar dificultad_para_respirar
    asfixia jadea falta_el_aliento no_jalo_aire no_agarro_aire no_me_llega_el_aire no_le_llega_el_aire no_me_entra_aire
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
  breathe: >-
    respirar respiracion resollar resuello jalar_aire agarrar_aire tomar_aire
  clammy: >-
    sudor_frio sudores_frios empapado_en_sudor banado_en_sudor sudor_a_chorros escurre_sudor cenizo color_ceniza frio_y_pegajoso blanco_como_papel blanco_como_un_papel
  fading: >-
    desmayo desvanece desfallecer desplomo me_voy_a_caer sin_color palido {clammy} esta_blanco esta_blanca no_se_puede_parar nopuede_parar_de_pie casi_no_contesta
    veo_lucecitas
  muddled: >-
    confundido confuso desorientado delirando desvariando incoherencias no_reconoce no_sabe_donde no_sabe_quien como_ida como_ido
  face: >-
    cara boca sonrisa rostro jeta
  skull: >-
    cabeza craneo sien nuca coronilla mollera
  trunk: >-
    pecho {belly} cuello garganta espalda costado costillas ingle
  food: >-
    comida carne bistec pollo uva dulce caramelo chicle malvavisco bombon gomita salchicha chorizo mani cacahuate pan tortilla taco manzana papilla bocado pedazo trozo
    hueso globo canica moneda juguete mamoncillo semilla
  allergen: >-
    abeja avispa avispon hormigas mani cacahuate nuez nueces almendras mariscos camarones jaiba cangrejo ceviche pescado kiwi ajonjoli latex contraste penicilina
    amoxicilina antibiotico dipirona metamizol diclofenaco aspirina ibuprofeno inyeccion vacuna
  welts: >-
    ronchas enronchado urticaria brotado hives pica_todo_el_cuerpo picazon_general
  fit_drug: >-
    diazepam midazolam
  means: >-
    pistola arma escopeta revolver rifle soga cuerda lazo mecate veneno navaja pastillas frasco
  farewell: >-
    adios despidio despedida despedirse despedirme lo_perdonemos la_perdonemos me_perdonen perdonenme gracias_por_todo ya_lo_decidi tome_la_decision una_carga no_doy_mas
    nopuedo_mas deje_las_cartas escribi_la_nota deje_una_carta mejor_sin_mi no_voy_a_estar
  to_die: >-
    morirme matarme suicidarme suicidal dejar_de_existir no_quiero_vivir acabar_con_todo quitarme_la_vida quitarse_la_vida mejor_sin_mi no_amanecer desvivirme
  snake: >-
    serpiente vibora culebra cascabel coralillo nauyaca yarara terciopelo mapana
  scalding: >-
    aceite asfalto freidora cazo olla caldera radiador brasas fogata lumbre agua_hirviendo
  machine: >-
    amoladora esmeril sierra motosierra machete hacha trapiche molino helice guadana desbrozadora
  alarming: >-
    desplomo desvanecio desfallece fulminado inerte agoniza moribundo boqueando boqueadas estertores espumarajos babaza sacudones amoratado cenizo grisaceo plomizo
    violaceo marmolado jaspeado desguanzado desmadejado desvanecido delira desvaria incoherencias disparates desorientado aletargado asfixiandose sofocandose resollar
    jadeando intubado desangra borbotones reguero torniquete bala balazo balearon escopeta pistola revolver punal navajazo machete motosierra amoladora hacha barranco
    derrumbo escombros sepultado explosion estallo incendio llamas flamazo achicharrado calcinado electrocuto voltios alta_tension arrollo embistio volco volcadura craneo
    destrozo descarno triturado cercenado narcan naloxona fentanilo cianuro adulterado enjambre
  failing: >-
    {muddled} palido palidisimo sin_color blanco_como esta_blanco esta_gris puso_gris puso_blanco sudor_frio empapado_en_sudor banado_en_sudor esta_frio esta_helado
    piel_fria desmayo sin_sentido sin_fuerza lacio flacido muy_dormido somnoliento adormilado se_me_duerme mirada_perdida ojos_en_blanco tambalea no_contesta
    no_se_levanta no_se_sostiene no_se_para nopuede_parar nopuede_levantar nopuede_hablar nopuede_caminar apenas_habla casi_no_habla no_abre_los_ojos ya_no_llora
    ya_ni_llora no_orina respira_rapido respira_agitado respira_raro respira_mal respira_lento respiracion_agitada sin_aire
  ailing: >-
    {hurt} fiebre calentura fiebron hirviendo tiritando vomito diarrea sangre {hit} cayo choque accidente {breathless} hinchado temblor herida pus quemo pico mordio
    operaron operacion cirugia quimio dialisis dengue neumonia infeccion diabetico insulina azucar corazon pulso presion {expecting} parto {baby}
  frail: >-
    quimio quimioterapia dialisis trasplante inmunosupresores defensas_bajas anticoagulante warfarina apixaban rivaroxaban drepanocitosis addison cirrosis stent
    marcapasos aneurisma recien_operado recien_parida recien_nacido
  bad_breathing: >-
    ruido esfuerzo trabajo dificultad apenas rapidisimo agitado lento despacio raro feo cortito superficial hunde chillido pausas desesperado lucha
