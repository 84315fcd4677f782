# Runs of words that change how a mention is read, after the rewrites of vocabulary.yaml.
cues:
  # Denial. `deny` governs a whole list, and `not` only the next thing said. A cue takes in its clitics and its verb.
  deny: >-
    sin; niega|niego|nego|niegan tener|presentar?; negativo|negativa para; ausencia|libre de; nada de; cero; ningun|ninguna; no se observa|observan|palpa|palpan|aprecia|aprecian|evidencia|asocia|acompana;
    no|ni|tampoco|nunca|jamas tengo|tiene|tenia|tuve|tuvo|hay|hubo|presenta|presento|refiere|reporta|padezco|padece|sufro|sufre|noto|traigo|trae|muestra;
    no|ni|tampoco|nunca|jamas he|ha|habia tenido|presentado|notado|sentido|habido|padecido|sufrido|visto; no me|le ha|han dado|salido; no me|le dio|da; ni; tampoco; se descarto|descarta;
    no|nunca he|ha vuelto a; no volvi|volvio a; todos|todas|todo menos|excepto|salvo;
    no|nunca|tampoco ha|he registrado|manifestado|referido; no registra|registro|manifiesta|evidencia|cursa; no se ha|han presentado; no me|le ha|han agarrado|venido|aparecido;
    no me|le agarro|aparecio|aparecieron; no se me|le ha|han notado|visto; no le? he|hemos visto|notado; descartaron; negando; no|nunca|tampoco he|ha estado|andado con;
    no estoy|esta|ando|anda con; no viene|vino|sale con
  formal: niega|niego|nego|niegan; negativo|negativa para; ausencia de; sin antecedentes|evidencia|signos|datos|historia
  narrow: sin
  not: >-
    no|nunca|jamas|tampoco|ni; no|nunca|jamas|tampoco|ni me|le|se|lo|la; no|nunca|tampoco|ni se me|le;
    no|nunca|tampoco|ni estoy|estaba|estuve|ando|anda|estamos; no|nunca|tampoco|ni he|ha estado|andado; no|nunca|tampoco|ni me|le|se|lo|la estoy|esta|he|ha|han;
    no llegue|llego|alcance|alcanzo a; no es que me|le|se?; no siento|siente que me|se? vaya|voy|va a; nunca|jamas me|le ha pasado|ocurrido|sucedido;
    no he|ha llegado|alcanzado a
  prefix: non
  verb: acude|presenta
  unchanged: sin cambio|cambios en|de
  carrier: >-
    tomado|usado|tomar|recibido|creo|cree|parece|tomo|toma|tomando|uso|usa|usando|causa|produce|provoca|asociado|relacionado|con|por|cuando|al|actualmente|veo|ve|padezco;
    tratando|intentando|pensando|consumiendo|consumo|consume|sentido|puesto|hecho|quiero|ganas
  denied_after: >-
    : no|ninguno|ninguna|negativo|negativa|ausente|negado|niega; - no|negativo|ausente; ? no; = no; ausente|ausentes|negado|negados|negadas|descartado|descartada;
    no .; no ,; no tengo|tiene .|,; no he|ha tenido .|,; tampoco .|,; no tengo|tiene pero; no le|me ha dado .|,; no presenta|refiere .|,; ninguno|ninguna .|,;
    no hizo|tuvo|tuve|hubo|presento .|,; no ha hecho .|,
  no_denial: >-
    no se? me|le? quita|quitan|pasa|calma|alivia|cede|mejora|mejoro|baja|bajo|ayuda|ayudo|funciona|sirve|sirvio|desaparece|cura|sana; no se me|le? va|van|fue; no se? me|le? ha quitado|pasado|bajado|mejorado|ido|cedido;
    no solo|solamente; no se si|que|por|porque|como|cuando|cuanto; no aguanto|aguanta|soporto|soporta; no me|le deja|dejan|permite; sin motivo|razon|causa|querer|explicacion|mejoria|alivio|aviso|exito|embargo|duda|proponermelo|intentarlo;
    sin ningun|ninguna motivo|razon|causa|mejoria; nunca|jamas me|le? habia|he|ha sentido|tenido|dolido|dado un|una|algo|tanto|tan|asi; no me|se siento|siente|encuentro|encuentra bien; no estoy|esta bien; ni idea|siquiera; ni con; ni en;
    no se puede descartar; no es normal; no , ni;
    no me|le ha|han dejado|soltado; no me|le suelta|afloja; no se me|le corta|compone|baja|acaba; no hay forma|manera|modo; no se? me|le hace|hizo|hacen nada|efecto; no doy|da mas;
    no estoy|esta muy? seguro|segura; no estoy|ando|esta|anda nada|muy bien; no estoy|esta mejorando|mejor;
    nunca|jamas me|le ha pasado|ocurrido|sucedido un|una|algo|esto|eso|tanto|tan|asi|que|lo; no me|le suele|suelen; no suelo|suele tener;
    no hay|habia nadie; sin casco|cinturon|saber
  turn: pero; aunque; sin embargo; excepto; salvo; aparte de; porque; asi que; sino; solo; solamente; unicamente; nomas; hasta que; debido a; secundario a; en cambio; eso si
  speaker: >-
    yo; ella; aquel; paciente; tengo|tiene|estoy|hay|nopuedo|nopuede; mi|mis|su|sus; y|, me|le;
    y|, se? esta|acaba
  affirm: >-
    positivo|positiva para; refiere|reporta|presenta|presento|consulta|acude|describe|desarrollo|manifiesta; se queja; : si; con un|una|mucho|mucha; y|, con; y|, me|le|se|esta|siento|siente|ahora|si|todavia|sigo|sigue|ando|anda|traigo|trae|hoy;
    al examen; a la exploracion; mucho|mucha|muchos|muchas
  feels: siento|siente|sentia|senti|sintio|noto|esta|estoy|estaba|estado|anda|ando
  stated: es|esta|estoy|tengo|tiene|siento|siente|duele|duelen|me|le|muy|mucho|mucha|fuerte|terrible|intenso|todavia|ahora|sigue
  onset: empezo|empezaron|empece|comenzo|comenzaron|comence|inicio|desde|aparecio|aparecieron|note|empeorando|empeoro|llevo|lleva|evolucion
  resolved: >-
    ya? se me|le? quito|quitaron|paso|pasaron|curo; ya se me|le? fue|fueron; ya? se me|le? ha|han quitado|pasado; desaparecio|desaparecieron|cedio|remitio; se resolvio|recupero; ya paso; ya no .|,; ya estoy|esta bien|normal;
    ya no lo|la|los|las tengo|tiene; ya se me|le? corto|compuso|alivio|deshincho; ya sano|sane
  doubt: no sabria si; no me he fijado si; no me fije si; no recuerdo|acuerdo si; no se si; no estoy|esta seguro|segura de? si|que; no sabria decir si; me pregunto si; ni idea de? si; no sabemos|sabe si
  doubted_after: ": no se; : quizas|quiza; : tal vez"
  maybe: >-
    quiza|quizas|talvez|posiblemente|posible; tal vez; a lo mejor; puede que|ser; podria ser|tener; sospecha de; capaz que; chance y|que; igual y
  supposed: >-
    que pasa|hago si; y si me|le da; en caso de; por si; miedo|temor de|a? que me|le de; miedo de|a tener|contagiarme; me preocupa que me|le de; si me|le llega a dar; si llego|llega a tener; si me|le da|diera;
    para prevenir|evitar; riesgo de; vacuna contra|de|del; como prevenir|evitar
  fears: preocupado|preocupada por
  simile: como si; como si me|le? hubiera|hubieran|estuviera|estuvieran|tuviera|fuera; igual que si
  seems: parece|parecia
  if: si acaso; a menos que
  # Time.
  history: antecedentes|antecedente de|:; antecedentes personales|medicos|patologicos|quirurgicos; historia|historial de; diagnosticado|diagnosticada con|de; me|le diagnosticaron; padezco|padece de?; sufro|sufre de; conocido|conocida por
  had: tuve|tuvo|tenia|estuve|estuvo|sufri|sufrio|padeci|padecio|era; me|le dio|daba|daban
  past: >-
    anio pasado; de nino|nina|chico|chica|joven|pequeno|pequena; en el pasado; en la|mi|su infancia|ninez; solia; hace anos; hace muchos anos; cuando era; anos atras; el verano|invierno pasado; antes tenia|me|fumaba|tomaba;
    a los 2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23|24|25|26|27|28|29|30 anos se? me|le|tuve|tuvo|sufri|sufrio
  bygone: cuando|mientras yo|ella? estaba|estuve|estuvo embarazada; en|durante mi|su|el|un anterior embarazo; en|durante mi|su|el|un embarazo anterior|pasado
  preceded: despues de un episodio de; tras un episodio de; recuperado|recuperada|recupero de
  slow_onset: >-
    empezo|comenzo|vino|aparecio|inicio gradualmente|lentamente|despacio|gradual|lento; empezo|comenzo|vino|aparecio|inicio poco a poco; empezo|comenzo|vino de a poco;
    fue|ha|vino ido? apareciendo|aumentando|subiendo|creciendo|empeorando poco a poco; fue|ha ido? apareciendo|aumentando|subiendo gradualmente|lentamente;
    fue apareciendo|aumentando de a poco; inicio|comienzo|instauracion gradual|insidioso|paulatino|progresivo|progresiva
  abrupt_onset: subitamente|subito|repentino|instante|segundos|minuto|minutos|trueno|explosion|estallido|exploto|estallo|revento|martillazo|golpe
  usually: normalmente|siempre|suele|suelen|otros|migranas
  # Times that put even a danger sign in the past, and nearer ones that leave it in doubt.
  # "De niño" and "de bebé" are left to misreadings.yaml, since a syrup may be "de niño" too.
  long_ago: >-
    anio|verano|invierno pasado; hace muchos|muchisimos|varios|tantos? anos; anos|decadas atras; hace una? decada|decadas|siglos|anales|anares; hace 2|3|4|5|varios veranos|inviernos|decadas;
    de joven|jovencito|jovencita|muchacho|muchacha|adolescente|chiquito|chiquita|chavo|chava|chamaco|chamaca|pibe|piba|soltero|soltera|estudiante;
    cuando yo|aquel|ella? era|estaba un|una|mas|muy? nino|nina|bebe|chico|chica|chiquito|chiquita|pequeno|pequena|joven|adolescente|muchacho|muchacha|soltero|soltera|estudiante;
    en la|mi|su infancia|ninez|juventud|adolescencia; en los anos? 60|70|80|90 .|,|y; en los anos 60|70|80|90;
    en el? 2000|2001|2002|2003|2004|2005|2006|2007|2008|2009|2010|2011|2012|2013|2014|2015|2016|2017|2018|2019|2020|2021|2022|2023
  # The unit is needed: "a los diez minutos" and "cuando tenía 39 de fiebre" are no ages.
  aged: >-
    cuando tenia 1 anio; cuando tenia 2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23|24|25|26|27|28|29|30 anos;
    a los 2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23|24|25|26|27|28|29|30 anos; a la edad de
  a_while_ago: >-
    de chico|chica|pequeno|pequena; mes pasado; hace unos|varios|algunos? meses; meses atras; hace mucho|bastante|harto? tiempo; hace mucho .|,|y; tiempo atras; navidad pasada;
    en enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre
  not_since: >-
    nunca mas .|,|y|pero; no|nunca se? me|le? volvio a pasar|dar|repetir; no|nunca se? me|le? ha vuelto a pasar|dar|repetir; no se ha? repitio|repetido;
    sin secuelas; nunca|no tuve|tuvo|quedaron secuelas; me|se recupere|recupero por? completo|completa|completamente
  not_dating: como|desde|que; igual|parecido|parecida|peor a|al|que
  tense_now: >-
    esta|estoy|estan|estamos|ahora|ahorita|hoy|anoche|ayer|recien|todavia|aun|sigue|sigo|acaba|acabo|amanecio|amaneci|subitamente|incesante|nopuedo|nopuede|siento|siente|nosiente;
    respira|responde|reacciona|despierta|convulsiona|convulsionando|sangra|sangrando|vomita|vomitando|duele|quiero|quiere|voy|va
  recurs: >-
    otra vez; de nuevo; nuevamente; lo mismo; ahora|ahorita|hoy|esta|estoy|siento igual|igualito; igual|igualito que|a|al; como hace|cuando|aquella|esa; me|le esta pasando|dando|repitiendo; me|le volvio; se me|le? repitio|repite; volvio|volvi|vuelve|vuelto a;
    ahora|ahorita|hoy|anoche tambien|otro|otra; ahora|ahorita|hoy|anoche me|le? dio|tuvo|tuve|tiene otro|otra|1; acaba de dar|darle|tener|pasar|pasarle
  # Frames in which a danger sign may be nobody's.
  made_up: >-
    en la|una|el|un|mi|esa|ese novela|telenovela|serie|pelicula|peli|tele|television|documental|reportaje|video|videojuego|podcast|libro|cuento|simulacro|pesadilla; en las noticias; en tiktok|youtube|netflix|facebook|instagram;
    vi|vimos|vio un|una video|documental|reportaje|pelicula|serie|tiktok; sone|sono que; escribo|escribiendo un|una cuento|novela|guion|historia; mi personaje;
    curso|cursos|taller|clase|capacitacion de rcp|reanimacion; primeros auxilios sobre; lei|leyendo sobre; tarea|exposicion|exponer|ensayo|charla sobre;
    juega|jugaba|jugando a que; por pura? curiosidad; hipoteticamente
  in_general: >-
    cuales son los|las sintomas|senales|signos; es cierto|verdad|mito que; cual es la diferencia; como se? reconoce|reconocer|detecta|detectar|previene|prevenir|evitar|identificar;
    como saber|se si alguien; se puede uno? morir de|por; si algun dia; si alguna vez; miedo|terror|fobia|panico a|al; que hacer ante
  jest: jaja|jajaja|jajajaja|jajaj|jajajaj|jaj|jeje|jejeje|jiji|jsjs|jsjsjs|xd|lol; ja ja; es broma|chiste|joda; es un decir; en sentido figurado
  recovered: >-
    ya esta|estoy|quedo|anda|respira|respiro bien|normal|tranquilo|tranquila|jugando|comiendo; ahora|ahorita esta|estoy|respira bien|normal|jugando; ya lo|la escupio|escupi|boto|expulso|saco|saque|sacamos;
    como si nada; ya paro .|,|y; ya dejo de sangrar
  # A pet needs its verb, since "el gato me cierra la garganta" is about a person.
  no_person: >-
    mi|su|nuestro|nuestra|el|la perro|perra|perrito|perrita|gato|gata|gatito|mascota|hamster|conejo|loro|tortuga tuvo|tiene|esta|hizo|se|sufrio;
    a mi|su|nuestro|nuestra perro|perra|perrito|perrita|gato|gata|gatito|mascota le;
    mi|su|el|la|este celular|telefono|computadora|compu|laptop|app|aplicacion|pagina|pantalla|sistema|portal|impresora|tablet
  # Clauses from which no symptom is guessed.
  request: >-
    que me|le? recomienda|recomiendan|recomiendas|sirve|conviene; que me|le? puedo tomar|poner|dar|usar|hacer; que me|le tomo|pongo|doy|unto; cada cuanto; donde|cuando puedo;
    puedo|podria tomar|usar|comer|ir|pedir|agendar|sacar|seguir; es seguro; algun consejo|remedio|tip; quiero|quisiera|necesito saber|agendar|renovar|pedir|sacar
  all_well: normal|normalmente|sano|sana|contento|contenta|feliz; todo|estoy|esta|siento|come|duerme bien
  still_able: todavia|aun|si puedo|puede
  not_past: >-
    como|que el anio pasado; desde el anio pasado; desde hace muchos? anos; desde el verano|invierno pasado; desde de? nino|nina; desde cuando era; mama|mami|papa|madre|padre de nino|nina;
    desde|no hace mucho|bastante|harto? tiempo; desde|no hace mucho; desde hace unos|varios|algunos? meses; desde el mes pasado; desde de? joven|chico|chica|chiquito|chiquita|pequeno|pequena; desde cuando tenia;
    de joven|muchacho|muchacha|adolescente|chico|chica|estudiante de; de pequeno|pequena tamano|altura|calibre|cantidad; como|que cuando era|tenia|estaba; como|que a los
  ongoing: >-
    desde; todavia; aun; otra vez; de nuevo; sigo|sigue|siguen; llevo|lleva; he|ha estado|tenido; ahora; continua; tengo|tiene; que me|le; vengo|viene|ando|anda; ya van;
    convulsionando; se|me esta|estoy
  present: ahora|ahorita|hoy|actualmente; esta manana|tarde|noche; acude|presenta
  background: "antecedentes personales|medicos|patologicos? :"
  spells: episodios|ataques|crisis|intermitente; va y viene
  counts: episodios|ocasional|ocasionales
  lately: mes pasado; semana pasada; hace poco
  habitual: dura|duran
  keeps: no para de
  since: desde
  so_far: desde|ultimos|ultimas|hace
  span_of: de
  # People.
  my: mi|mis|nuestro|nuestra
  i_am: soy; es un|una?; sexo|genero :?
  myself: yo; para mi .|,|y|mismo|misma; mi .; soy; mio|mios|mia|mias; tengo; a mi .
  someone_else: otra persona; alguien mas?; no es para mi .; no soy yo; otro|otra; un familiar|conocido
  family: antecedentes|antecedente|historia familiares|familiar|heredofamiliares; en la|mi|su familia; de familia
  reports: >-
    dice|dijo|cree|piensa|noto|refiere|reporta|cuenta|conto|trajo|trae|llevo|encontro|vio|describe|menciona|observo|llamo|comenta|insiste;
    se queja; me dice|dijo; nota|ve|escucha|oye|asegura|manifiesta|relata|informa|indica|niega
  in_role: madre|mama|mami lactante|primeriza|soltera
  beside: con|segun|como; traido|traida|llevado|llevada|acompanado|acompanada|referido|referida|contagiado|contagiada por|de
  upon: en|sobre|bajo|detras|alrededor
  same: mismos sintomas; sintomas similares|parecidos; tiene|tuvo lo mismo
  crop: granos|granitos|ronchas|ronchitas|placas|lesiones|puntitos|pintitas
  which: que
  observes: recuerda|recuerdan
  the: el|este|ese|mi|mis|su|sus
  it: eso|esto|es
  symptoms: sintoma|sintomas|episodio|episodios|crisis|cuadro|problema
  alongside: con; acompanado|acompanada|acompana de|por
  normal: normal|normales
  earlier: similar|similares|parecido|parecidos; episodio|episodios previo|previos|anterior|anteriores
  # Attributes.
  spreads: >-
    irradia|irradiado|irradiada|irradiacion|irradiaba|extiende|corre|recorre|baja|sube|llega|va|pasa|viaja|atraviesa|propaga a|al|hacia|hasta|por|para; irradia|irradiado|irradiada|irradiacion;
    irradiandose|extendiendose|corriendose|agarra|jala|dispara a|al|hacia|hasta; se me|le riega|rego a|al|hacia|hasta|por
  origin: desde
  towards: a|al|hacia|hasta|por|para
  grows: creciendo|crece
  worse: >-
    peor|empeora|empeoran|empeoro|aumenta|aumentan|agrava|exacerba|intensifica|desencadena|desencadenado|provoca|provocado; duele|duelen|molesta mas; sobre todo; cuando|al|durante|despues|tras|mientras; cada vez que;
    se me|le? pone peor; arrecia|arrecian; me|le agarra|viene|da cuando|al|con; nada mas de; en cuanto; mas que nada; principalmente|especialmente con|al|en|de|por|cuando
  when: cuando|al|durante|despues|tras|mientras; cada vez que
  only: solo|solamente
  provoked: peor|empeora|empeoran|aumenta|agrava|exacerba|intensifica con|al|cuando|si; duele|duelen mas? al|cuando|si
  gave_up: >-
    pero lo? deje|dejo; pero ya lo? deje|dejo; y|(|, ya? lo deje|dejo; pero ya no
  allergic: alergico|alergica|alergia a|al
  compared: que el|la
  fluids: sangre|orina|flema|vomito|agua es|era|esta
  seldom: ocasional|ocasionalmente|social|socialmente; rara vez; de vez en cuando; con moderacion; casi nunca
  better: >-
    mejor|mejora|mejoran|mejoro|alivia|alivian|alivio|calma|calman|cede|ayuda|ayudo|disminuye; se me|le? quita|quitan;
    se me|le? pasa|calma|compone con|al|cuando|si; aminora|atenua|atenuante|remite|afloja
  # Sayings that hold a symptom's words and do not mean it.
  idiom: >-
    presion arterial|alta|baja|sanguinea; harto|harta|cansado|cansada de; analisis|examen|examenes|prueba|pruebas|estudio|estudios|resultados|tipo|donar|done de? sangre; sacaron sangre;
    agua|bebida|bebidas|comida|ducha|bano|clima|aire|compresa|compresas caliente|calientes|fria|frias|frio|helada|heladas; golpe de calor|suerte|tos; muero|muere|muriendo|muerto|muerta de la|del? risa|hambre|sueno|ganas|verguenza|aburrimiento|frio|calor;
    ataque|ataques de risa|tos|estornudos|llanto|celos|rabia; casi me da|dio un infarto; jarabe|pastillas|medicina|medicamento para la|el tos|dolor|fiebre; vacuna de|del|contra la|el? gripe|influenza|tetanos|tetano|rabia|meningitis;
    prueba|test de embarazo|esfuerzo; radiografia|placa de torax|pecho; de pie; de pies a cabeza; de la cabeza a los pies; cayo|caido|caen|cae mal|pesado|pesada; por otro lado; periodo|periodos de tiempo; contracciones musculares;
    ahogado|ahogada|ahogo|ahogando en deudas|trabajo|tareas; sintomas|senales|signos de un|una? infarto|derrame|sepsis|meningitis; sudor|sudores frio|frios; como una? descarga|descargas|corriente; dar|doy|da|dando el? pecho|seno|teta;
    quedar|quedarme embarazada; me desperte|despierto|levante con; se desperto|despierta con; no responde|respondio a|al tratamiento|antibioticos|medicamento; en serio; derecho a; fiebre del oro; me cae|caen bien; a corto plazo;
    morir|morirme de la|del? risa|verguenza|pena|aburrimiento; pego|pegaron la|el|un|una|su gripe|gripa|resfriado|catarro|tos|covid|virus|infeccion;
    no se? despierta|despierto en|por|durante la|las noche|noches|manana|mananas|madrugada; no respira|respiro por; no responde a|al su|los? nombre|tratamiento|medicamento|medicamentos|antibiotico|antibioticos|sonidos|mensajes;
    me cuesta mucho? despertar|despertarme; cuesta mucho? despertarme; no quiero vivir con este|esta|el|tanto; dientes chuecos|torcidos;
    como|siento|siente una|unas? punalada|punaladas|cuchillada|cuchilladas|navajazo; comido nada raro;
    nada fuera de lo normal|comun; en general; como|comer|comi|comio|tomo|tome un? helado|helados;
    corte|corto|cortar|cortarme|cortarle las|el unias|pelo|cabello; a largo plazo; no responde|contesta los|mis|el|las mensajes|llamadas|telefono|celular|whatsapp;
    derrame en el|un ojo; derrame ocular|articular; hubiera|hubiese tomado|tragado|bebido acido|cloro|fuego|gasolina; a pie; al pie de la letra; echar|echo|da una mano; en frente;
    frente a|al; no se despierta en toda la noche; disparo|dispararon la|el|las|los|mi alergia|asma|migrana|ansiedad|colesterol|tos;
    cae|caia|cayo|caer la cara de la? verguenza|pena; coma alimenticio|alimentario; mala sangre; sude|sudar|sudando sangre; ahoga|ahogo|ahogando en un vaso; muerto|muerta|muero de cansancio|nervios|envidia|celos|amor;
    ataque|ataques de hambre|limpieza|hipo|antojo|antojos|cosquillas|flojera; fiebre de|del mundial|futbol; sangre falsa|artificial; hierve la sangre; ojo de la cara; quemando|queme las pestanas; paro de transporte|maestros|medicos|camiones|buses;
    toca ir|venir|pagar|esperar|llamar; tomo|tomar|comer|como|bebo|beber algo|cosas|agua helado|helada|heladas; dejo|quede|quedo helado|helada
  happening: esta|estoy dando|teniendo|sufriendo; acaba|acabo de dar|tener|sufrir; creo|creemos|parece que es|tengo|tiene; creo|creemos|parece que me|le dio|da; sera; puede|podria ser
  has_illness: tengo|tiene|teniendo|dando|dio|creo|es|sea|sera|ser|parece|sospecho|sospecha|con|diagnosticaron|posible|quizas|sufriendo|tuve|tuvo
  asks_meaning: que significa|significan; que quiere|quieres decir; a que se|te refiere|refieres con
  what: que es|son
  # Corrections.
  retract: nunca|no dije|mencione; no he dicho; quite|borre|borra|elimine|elimina|olvide|olvida|ignore|ignora lo|la|el; quita|saque|saca lo de; me equivoque con|en; no quise decir
  "(": (
  ")": )
# Spanish leaves its subjects out, so clitics and verbs stand for them.
people:
  - {words: yo me mi mis conmigo tengo estoy soy siento nopuedo tuve llevo, role: speaker}
  - {words: aquel, role: pronoun, sex: male}
  - {words: ella, role: pronoun, sex: female}
  - {words: le su sus tiene tuvo siente nopuede, role: pronoun}
  - {words: paciente, role: patient}
  - {words: hombre varon masculino senor caballero muchacho anciano, role: patient, sex: male}
  - {words: mujer femenino femenina senora senorita dama muchacha anciana, role: patient, sex: female}
  - {words: hijo hijito nino nene chico chiquito bebito hijastro chamaco chavito escuincle pibe guri chamo carajito cipote patojo chibolo ninito, role: child, sex: male}
  - {words: hija hijita nina nena chica chiquita beba bebita hijastra chamaca chavita piba gurisa chama carajita cipota patoja chibola ninita, role: child, sex: female}
  - {words: bebe guagua lactante adolescente criatura neonato peque wawa huahua guaguita bb, role: child}
  - {words: padre papa papi hermano hermanito abuelo abuelito tata nono tio nieto nietito sobrino sobrinito primo padrino, role: relative, sex: male}
  - {words: madre mami hermana hermanita abuela abuelita abue nona tia nieta nietita sobrina sobrinita prima madrina mamita, role: relative, sex: female}
  - {words: padres papas hermanos hermanas abuelos pariente parientes, role: relative}
  - {words: esposo marido novio pololo amigo vecino companero suegro cunado yerno compadre enamorado, role: contact, sex: male}
  - {words: esposa novia polola amiga vecina companera suegra cunada nuera comadre enamorada, role: contact, sex: female}
  - {words: pareja amigos amigas companeros colega roomie, role: contact}
