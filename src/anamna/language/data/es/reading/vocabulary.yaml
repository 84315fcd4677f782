# Word classes. Everything is written without accents, except the keys of `accented`.
vocabulary:
  stemmer: spanish
  vowels: aeiouh
  sounds: {v: b, "(?<!c)h": "", "z|c(?=[ei])": s, "qu|c(?!h)": k, ll: "y", "g(?=[ei])": j, rr: r, "n(?=[bp])": m}
  abbreviations: dr dra sr sra srta aprox hr hrs temp pte px
  # Words that their accent alone tells from another, and what each is called in these files.
  accented: {año: anio, uña: unia, uñas: unias, mamá: mami, él: aquel}
  drops_subjects: true
  # What is meant, then how it is typed.
  rewrites:
    nopuedo: no me? puedo|pude|logro|consigo|pueod ni?; no he podido ni?; no soy capaz de
    nopuede: >-
      no se? puede|pudo|podia|pueden|podemos|logra|consigue ni?; no me podia; no ha podido ni?; no es capaz de; incapacidad|imposibilidad|incapaz para|de; sin poder
    nopuede le: no lo|la|le puedo|podemos|pueden|logro|logramos|pude; no logramos|conseguimos|logro|consigo que
    nopuedo lo: no lo|la|los|las consigo; no los|las puedo
    nosiente: no me|se? siento|siente|sentia el|la|los|las|mi|mis|su|sus
    incesante: no me|le? para|paro|paran|deja|dejo|dejan de; no me|le? para|paran|cesa; no se me|le? detiene; no ha|he parado|dejado de; no puedo|puede parar|dejar de; sin parar
    respira mal: no respira|respiro bien|normal|normalmente; no esta|estoy respirando bien|normal; no puedo|puede respirar bien|normal|hondo|profundo
    no responde: no me|nos|le responde
    no reacciona: no me|nos reacciona
    no reconoce: no me|nos reconoce|conoce
    no aguanto: no aguanto|soporto|tolero ni
    fiebre incesante: no se? me|le? baja|bajo|cede la fiebre|calentura; no se? me|le? ha bajado la fiebre|calentura; no se? me|le? esta bajando la fiebre|calentura
    # Hair that falls is no fall.
    me pierdo el pelo: se me cae|cayo mucho|harto|bastante? el pelo|cabello; se me esta cayendo mucho|harto|bastante? el pelo|cabello
    le pierde el pelo: se le cae|cayo mucho|harto|bastante? el pelo|cabello; se le esta cayendo mucho|harto|bastante? el pelo|cabello
    no tiene sangre: no me|le ha salido sangre; no me|le sale|salio sangre
    no comer: no como; no me come
    cuando comer: cuando como
    que comer: todo? lo que como
    sin hacer nada: sin hacer ningun? esfuerzo
    subitamente: de repente|pronto|golpe; derrepente|derepente; de la nada; de un momento a|para otro
    mi mami: mi mama|ma|ama|jefita|viejita
    su mami: su mama
    seno derecho: mi mama derecha
    seno izquierdo: mi mama izquierda
    mi esposa: mi mujer|senora
    anio pasado: ano pasado
    1 anio: un|1 ano|anio
    1 mes: un mes
    1 semana: una semana
    10 dias: una? semana y media
    criatura: hijo o hija
    medio anio: medio ano
    este anio: este ano
    ultimo anio: ultimo ano
    anos: anios|anitos|anhos
    18 meses: un|1? ano|anio y medio
    45 dias: un|1? mes y medio
    las unias: las|mis|sus unas
    la unia: la|mi|su una
    "2": un par de
    porque: xq|pq|porq|xk|porke; ya que
    que: q|k|ke
    tambien: tmb|tb|tbn
    para: pa
    estoy: toy
    por favor: porfa|xfa|porfavor|porfis
    paciente: pte|px
    "y": "&; +; asi como"
    a veces: aveces
    anteayer: antier; antes de ayer
    izquierdo: izq|izqdo
    derecho: dcho|dcha
    hace: ase|hase|ace; desde hacia
    se paro: se me|le paro
    presion arterial: la|mi|su presion|tension arterial?
    opresion en el: la presion en el|la|los; la presion del
    al presionar: a la presion
    tension muscular: la tension muscular
    defecar: >-
      hago|hace|hice|hizo|hacer|haciendo|hecho del bano|cuerpo|dos; hago|hace|hice|hizo|hacer|haciendo|hecho de vientre;
      ir|voy|va|ido|yendo|dar|doy de|del cuerpo; ir|voy|va|ido de vientre; mover|muevo|movido el vientre
    yo voy a suicidarme: me voy a matar|ahorcar|colgar|suicidar
    va a suicidarse: se va a matar|ahorcar|colgar|suicidar; va a matarse|ahorcarse
    yo quiero suicidarme: me quiero matar|ahorcar
    quiere suicidarse: se quiere matar|ahorcar
    sangran las encias: no me|le? para|paran|deja|dejan de sangrar la|las encia|encias
    hemorragia nasal incesante: no me|le? para|deja de sangrar la|por nariz
    los senos: los|mis|sus pechos
    # A second verb goes on about the same part: "se me hinchó la rodilla y me duele".
    "* y duele": hinchado|hinchada|hinchados|hinchadas|inflamado|inflamada|inflamo|hincho|rojo|roja|caliente|pica|arde y me|le duele|duelen
    "* y pica": hinchado|hinchada|inflamado|inflamada|rojo|roja|rojos|rojas|duele|arde y me|le pica|pican
    "* y arde": hinchado|hinchada|inflamado|inflamada|rojo|roja|rojos|rojas|duele|pica|pican y me|le arde|arden
    "* y lloran": pican|arden|duelen|rojos y me|le lloran|lagrimean
    nopuede despertar: no hay forma|manera|modo de despertarlo|despertarla; no hay quien lo|la despierte; no hay forma|manera|modo de que reaccione|despierte
    epigastrio: boca del|de estomago; boca de la panza|barriga|guata
    sin fiebre: afebril|apiretico|apiretica
    no tiene fiebre: no ha|he hecho fiebre|temperatura; no hizo|hace|levanto|levanta fiebre|temperatura; no ha levantado fiebre|temperatura
    cuando me levanto: si|apenas me levanto|paro
    despues de comer: nada? mas termino|acabo de comer; apenas|nomas termino|acabo de comer; luego de comer; acabando|terminando de comer
    cada vez que: cada que; siempre que
    sin disnea: eupneico|eupneica
    sin ictericia: anicterico|anicterica
    diabetes tipo 2: dm|dmt 2; dm ii; dm tipo 2|ii
    diabetes tipo 1: dm|dmt 1; dm tipo 1
    antecedentes: ant|antec|antecs
    "antecedentes personales :": "app|apx :"
    "antecedentes familiares :": "ahf|apf :"
    diagnostico: dx
    tratamiento: tto|tx
    miembros inferiores: mmii|msis|eeii
    miembros superiores: mmss|eess
    a cada rato: a? cada ratito|ratico|nada|instante|tantito; a toda hora
    todo: todito|toditito
    toda: todita
    abajo: abajito
    arriba: arribita
    un poco: tantito; un poquitito|poquitico|chin|pelin|cachito
    sudor frio: sudo|suda|sudando|sudor|transpiro|transpirando helado|frio
  # Before stemming: diminutives, superlatives, and endings that the stemmer knows only with their accent.
  spellings:
    "(?<=[a-z]{3})(?<!vom)(?<!palp)(?<!irr)(?<!neces)(?<!lim)(?<!apet)(?<!paras)(?<!prur)it(?=[oa]s?$)": ""
    "(?<=[a-z]{3})isim(?=[oa]s?$)": ""
    "(?<=[a-z]{3})i(?=a[ns]?$|os?$)": ""
    "(?<=[a-z]{3})i$": o
    "(?<=[a-z]{3})[ei](?=a(r|ndo|d[oa]s?|ron|ba)$)": ""
    "(?<=[a-z]{3})e(?=[oa][ns]?$)": ""
    "(?<=[a-z]{2})qu(?=e[ns]?$|[oa]s?$)": c
    "(?<=[a-z]{2})gu(?=e[ns]?$|[oa]s?$)": g
  same:
    "no": sin nunca jamas tampoco
    nopuede: nopuedo
    me: se le te nos les
    yo: aquel ella
    tengo: tiene tienen tenia tuve tuvo tener tenido teniendo traigo trae
    estoy: estamos esta estan estaba estuve estuvo estado estar ando anda
    he: ha han habia
    es: son era fue soy
    cuando: al mientras
    de: del
    el: la los las
    un: una unos unas
    saber: sabe sabia
    mucho: mucha muchos muchas muchisimo muchisima bastante harto harta
    poco: poca pocos pocas poquito poquita
    dolor: duele duelen dolia dolian dolio doler doliendo dolido dolores dolorcito dolorcillo dolorcitos dolerme dolerle doliendome doliendole duela duelan doliera dolieron doloron dolorazo
    sentir: siento siente sienten sentia senti sintio sentido sintiendo sentirse sentirme sintiendome sintiendose
    sentarse: sentado sentada sentarme sentar sienta
    dormir: durmieron duermo duerme duermen durmio durmiendo dormi duerma dormirme dormirse durmiendose dormia
    despertar: despierto despierta despiertan despierte desperte despertarme despertarse
    morir: muriera muriese muero muere muera murio muriendo morirme morirse
    muerto: muerta muertos muertas
    morado: morada morados moradas moradito moradita moraditos
    mover: muevo mueve mueven mueva movia moverlo moverla moverse moverme
    perder: pierdo pierde perdida perdi perdio
    temblor: tiembla tiemblan tiemblo temblando temblar temblaba temblores tembladera temblorina tembleque
    apretar: aprieta aprietan aprieto apreton apretara apretaran apriete apretarme
    morder: muerde mordio mordida mordedura mordi
    cerrar: cierra cierran cierro cierre
    torcer: tuerce tuercen torci torcio torcedura
    acostar: acuesto acuesta
    dificultad: cuesta costaba costando dificil dificulta dificultades batallo batalla
    caer: cai cayo cae caen caigo caido caida caidos caidas cayendo cayeron caerse caerme caia caiga cayera
    oir: oigo oye oyen oyendo oia
    oido: oidos oidito oiditos
    ver: veo ve ven veia vi viendo visto
    oler: huele huelen huelo olia
    querer: quiero quiere quieren quisiera quise quiso queria
    pensar: pienso piensa
    poner: pongo pone ponen puse puso pusieron puesto
    hacer: haria hare hago hice hizo hecho haciendo hacen hicieron
    salir: salgo sale salen salio salieron
    dar: da dan dio dieron dado dando daba di
    ir: va van vamos iba
    venir: viene vienen venido
    decir: digo dice dicen dijo diciendo
    seguir: sigo sigue siguen
    empezar: empieza empiezo empece comenzo comienza comenzar comence
    recordar: recuerdo recuerda acuerdo acuerda
    entender: entiendo entiende entienden
    volver: vuelve vuelvo
    devolver: devuelvo devuelve
    romper: roto rota rotos rotas
    hervir: hirviendo hierve hirviente
    ingerir: ingirio ingeri ingiere
    golpe: golpea golpean golpeaba golpeando golpearme golpearse golpeas golpee golpeo golpear golpeado golpeada golpes golpearon golpazo
    mareo: mareito mareitos mareados mareadas mareamos mareos mareado mareada marea marear mareando maree mareaba marearme mareadera mareadito mareadita
    hinchado: hinchazon hinchadazo hinchadaza hinchadote hinchadota
    picazon: comezon picor picason rasquera picadera
    ardor: ardorcito quema queman arde arden ardia ardores arder ardiendome ardian ardio
    sudor: sudo suda sudan sudando sudar sudores sudoracion sudaba sudado sudada sudoroso sudorosa transpiro transpira transpirando transpiracion
    tos: toso tose toser tosiendo tosi tosio tosia tosido tosecita tosedera tosiera tosen
    orinar: pipi pis mear meo meando miccion pichi chis miar orines orin
    heces: popo caca excremento excrementos pupu cacas caquita
    panza: pancita
    cabeza: cabecita
    boca: boquita
    brazo: bracito bracitos
    pie: pies piecito piecitos
    ojo: ojos ojito ojitos
    nariz: narices naricita
    pastilla: tableta tabletas comprimido comprimidos
    bebe: bebes bebito bebita
    subito: subita subitamente repentino repentina repentinamente
    pesado: pesada pesados pesadas pesadez
    herida: heridas
    pelo: pelos cabello
    mano: manos manita manitas manito
    coma: comatoso
    hombro: hombros
    grano: granos granito granitos
    decaimiento: decaido decaida decaidito decaidita
    costado: costados
    palido: palida palidos palidas palidez palidito palidita
    pedo: pedos
    barro: barros
    lunar: lunares
    estrenido: estrenida estrenimiento
    postrado: postrada
    pulgar: pulgares
    colorado: colorada colorados coloradas
    cuchillada: cuchilladas
    balazo: balazos
    baleado: baleada balearon
    olvidadizo: olvidadiza
    rendido: rendida
    internado: internada
    oseo: oseos
    seno: senos
    callo: callos
    codo: codos
    muela: muelas
    vena: venas
    muneca: munecas
    turnio: turnia
    obeso: obesa
    confundido: confundida confundidos
    verde: verdes verdoso verdosa
    partido: partidos
    matarme: matarse
    ahorcarme: ahorcarse
    colgarme: colgarse
    lastimarme: lastimarse
    cortarme: cortarse
    envenenarme: envenenarse
    volar: vuela
    regar: riega
    detener: detiene detienen
    amanecer: amanezco amaneci amanecio amanece
    sonar: suena suenan
    tronar: truena truenan
    soltar: suelta sueltan
    reir: reirme reirse rie
    tropezar: tropiezo tropieza tropece
    atravesar: atraviesa
    retorcer: retuerce retuerzo
    revolcar: revuelco revuelca
    quebrar: quiebra quiebran
    reventar: revienta revientan
    encontrar: encuentro encuentra
    conseguir: consigo consigue
    repetir: repito repite repiten
    sostener: sostengo sostiene sostienen
    alcanzar: alcance
    vomito: vomitadera vomitona
    hormiga: hormigas hormiguita hormiguitas
    caliente: calientito calientita calentito calentita
    luz: luces lucecita lucecitas
    agua: aguita
    # These would be the stems of other words.
    obsesivocompulsivo: toc
    ovariopoliquistico: sop
    pulmonobstructivo: epoc
    purulento: pus
    sediento: sed
    golfista: golf
    puntada: puntadas
    patear: patea pateo patean pateaba patearon pateando pateado
    babeo: babea babear babeando
    abofetear: abofetea abofeteo
    cohete: cuete cuetes cohetes
    encia: encias
    afta: aftas
    olla: ollas
    gota: gotas
    echar: echa echo eche echando echaron echado
    entrar: entra entro entran entrando entrado
    afeitar: afeito afeita afeite
    alzar: alza alzo
    suicidar: suicido suicidarme suicidarse
    arma: armas
    via: vias
    irritable: irritables irritabilidad
    mosquito: mosquitos
    materia: materias
    cola: colita
    pila: pilas pilita pilitas
    aventado: aventada
    verija: verijas
    dia: dias
    chequeo: chequeos
  unstemmed: >-
    embarazos morado muerto oido bebe parto pene pena pesado herida pelo mano manera coma como cara nada mareo tos sentarse mama mami papa ano anos anio
    unia unias sien cuello masa mas nopuede nosiente pecho plantas media medio pasado gota venda sano sola solo
    hombro grano decaimiento costado palido pedo barro lunar estrenido postrado pulgar colorado cuchillada balazo baleado olvidadizo rendido internado oseo seno callo codo muela vena muneca turnio obeso confundido recto haba habas malaria bocio costal ventosidad ventosidades indice reducible mani copitos mota polio generador olvidos bali duelo lastima cinturon extremo pared gasa helado tic
    verde partido mesa mesas sala punta plano rato maria sumamente empeorando voy matarme ahorcarme colgarme lastimarme cortarme envenenarme hacia altisima altisimo puntada
    subito irritable mosquito materia cola partes calle hormiga agua presionado sonar piso plato aventado pila
  never_alone: >-
    mal malo mala bajo baja alto alta frio calor roja rojo gota regla paro ataque crisis tomo toma bebe vino sal agua aire corte peso
  unsure_alone: >-
    ataque ataques ahogado ahogada ahogamiento envenenado envenenamiento intoxicado intoxicada intoxicacion veneno paralizado paralizada aplastado choque shock derrame coma quejido quejidos
    rabia disparo disparos purpura anticongelante metanol raticida matarratas retracciones melena
  # These only share a stem with a one-word synonym: the gallbladder is no blister.
  false_stems: vesicula
  # With one of these, a condition's name is the risk of having had it.
  earlier: previo anterior antecedente antecedentes historia tuve
  kinship: familia familiar familiares madre mami padre papa hermano hermana
  sensation_nouns: dolor dolores molestia molestias sarpullido ronchas bulto ampollas llagas calambres flujo sangrado
  numbers: {cero: 0, uno: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10, once: 11, doce: 12,
    trece: 13, catorce: 14, quince: 15, dieciseis: 16, diecisiete: 17, dieciocho: 18, diecinueve: 19, veinte: 20, veintiun: 21, veintiuno: 21,
    veintidos: 22, veintitres: 23, veinticuatro: 24, veinticinco: 25, veintiseis: 26, veintisiete: 27, veintiocho: 28, veintinueve: 29,
    treinta: 30, cuarenta: 40, cincuenta: 50, sesenta: 60, setenta: 70, ochenta: 80, noventa: 90, cien: 100, ciento: 100, doscientos: 200,
    trescientos: 300, cuatrocientos: 400, quinientos: 500}
  number_links: "y"
  articles: el la los las un una unos unas
  possessives: mi mis su sus tu tus nuestro nuestra
  pronouns: yo me te se le lo les nos ella aquel ellos usted que esto eso este ese esa
  copulas: >-
    es son era fue soy ser sido estoy esta estan estaba estaban estuve estuvo estado estar ando anda estamos
  auxiliaries: tengo tiene tienen tenia tuve tuvo tener tenido teniendo traigo trae he ha han habia hay puedo puede
  places: en de del a por sobre dentro alrededor cerca entre
  links: cuando al mientras durante con tras despues para si
  inner_links: cuando al mientras durante con tras para
  fillers: >-
    muy mucho mucha muchos muchas muchisimo muchisima bastante demasiado demasiada harto harta tan tanto tanta tambien ademas ya todavia aun siempre ahora ahorita
    siento siente sienten sentia senti sintio sentido sintiendo noto nota notado pone ponen puso pusieron puesto poniendo sale salen salio salieron salido saliendo
    da dan dio dieron dado dando sigo sigue siguen empezo empezaron empece comenzo quedo queda parece presenta presento
    algo algun alguna ningun ninguna nada poco poca poquito medio super re bien mas todo toda todos todas zona area region parte lado mitad centro nivel localizado localizada tipo casi como
    amanezco amaneci amanecio amanece aca bastantito mero mera full demasiados demasiadas tantos tantas
  modifiers: >-
    izquierdo izquierda izquierdos izquierdas derecho derecha derechos derechas ambos ambas bilateral unilateral leve leves ligero ligera moderado moderada
    fuerte fuertes fuertisimo intenso intensa intensos severo severa terrible terribles horrible horribles espantoso tremendo tremenda insoportable extremo extrema feo fea
    constante constantes continuo continua persistente cronico cronica agudo aguda subito subita repentino repentina reciente nuevo nueva recurrente recurrentes intermitente
    ocasional frecuente frecuentes progresivo progresiva gradual importante marcado marcada punzante sordo opresivo pulsatil grande grandes gran pequeno pequena pequenos pequenas
    enorme raro rara extrano extrana visible varios varias multiples superior inferior interna externa profundo profunda general grave excesivo excesiva abundante incesante arterial
    barbaro barbara bravo brava fuertisima tenaz canijo cabron arrecho berraco verraco intensas
  adverb_ending: mente
  particles: ""
  negators: "no sin nunca jamas tampoco nopuedo nopuede"
  plain_negator: "no"
  conjunctions: y e pero luego entonces
  alternatives: o u ni
  faults: problema problemas sintoma sintomas cambio cambios molestia molestias dificultad alteracion alteraciones
