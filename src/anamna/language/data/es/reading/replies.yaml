replies:
  # A whole reply, or what follows an item's label.
  choices:
    present: >-
      si|sii|siii|sip|sep|simon|aja|claro|correcto|cierto|exacto|exactamente|efectivamente|afirmativo|ok|okay|vale|dale|perfecto|definitivamente|bastante|mucho|mucha|algo|probablemente|confirmo|obvio|tambien|listo|yes;
      claro|creo|parece|pienso|supongo que si; me parece que si; un? poco|poquito; a veces|ratos|menudo; de vez en cuando; mas o menos; por supuesto; asi es; eso es|si; de acuerdo;
      si me|le duele|pasa; si lo|la? tengo|tiene; todo? es|esta todo? correcto|bien|cierto; todo correcto|bien; algunas veces; adelante|continue|continuar|sigamos
    absent: >-
      no|nop|nel|noo|nooo|nada|ninguno|ninguna|nunca|jamas|negativo|tampoco|falso|incorrecto; para nada; en absoluto; claro|creo|parece|pienso que no; me parece que no; no lo? creo;
      que yo sepa|recuerde no; no que yo sepa|recuerde; nada|ninguno|ninguna de esto|eso|estos|esos|estas|esas|ellos|ellas; nada|ninguno|ninguna de lo|los|las anterior|anteriores; nada mas;
      no lo|la? tengo|tiene; no tengo|tiene nada|ninguno|ninguna; no tengo|tiene nada de eso|esto; no me|le duele|pasa; todavia|aun|ya|realmente|ahorita|ahora|eso no; no realmente|exactamente|mucho; no es correcto|cierto|asi; esta mal; no a todo; no lo? he|ha notado|tenido
    unknown: >-
      no lo? se|sabe|sabemos|sabria; nose|quiza|quizas|talvez|posiblemente; no se bien|decirle|decir; no estoy|esta muy|tan? seguro|segura; ni idea; no tengo ni? idea; tal vez; a lo mejor; puede ser; quien sabe;
      no me|lo? acuerdo|recuerdo; no sabria decir|decirle|decirte; prefiero no decir|decirlo|responder|contestar; no me|le? la|lo? he medido|tomado|revisado|fijado; es? dificil decirlo|saberlo
  # These answer even when more words follow with no comma: "sí tengo fiebre".
  openers:
    present: si|sip|sii|aja; claro que si
    absent: nop|nel; nada|ninguno|ninguna de esto|eso|estos|esos|estas|esas
    unknown: ni idea
  padding: eh em mm mmm ah pues bueno este gracias perdon disculpe doctor doctora doc senor senora verdad la por favor sinceramente
  # An answer may run straight into one of these. No verb or clitic belongs here: "no me duele" is one statement.
  breaks: solo solamente aunque excepto porque gracias
  every: todos|todas|todo; todos|todas los|las anteriores; todo lo anterior; ambos|ambas; si a todo; los|las 2|3|4|5 cosas
  but_not: todos|todas|todo menos|excepto|salvo
  only: solo|solamente|unicamente|nomas; nada mas; lo|los|las demas no; el resto no; los|las otros|otras no; eso es todo
  ordinals: [primero primera primer primeros primeras, segundo segunda, tercero tercera tercer, cuarto cuarta, quinto quinta]
  ordinal_endings: ro ra do da er to ta
  last: ultimo ultima ultimos ultimas
  option_words: opcion opciones numero numeros no solo solamente si y pero todos excepto menos cosas
  intents:
    greeting: hola|buenas|saludos|holi; buenos|buen dias|dia; buenas tardes|noches; que tal
    thanks: gracias; le|te agradezco; muy amable
    define: >-
      que significa|significan; que quiere|quieres decir; que es|son eso|esto|esos|un|una|el|la|los|las; a que se|te refiere|refieres; no le|te? entiendo|entendi|comprendo la? pregunta?;
      expliqueme|explicame|explique; me explica|explicas; puede|puedes explicar|explicarme|explicarlo; no se que es|significa; como asi
    why: por|para que me? lo? pregunta|preguntas|necesita|necesitas|quiere|quieres; porque me? lo? pregunta|preguntas; que tiene eso? que ver; por que importa; por que es importante; por que esa pregunta
    repeat: repita|repite|repitalo|repitelo|repitame|repiteme; puede|puedes|podria repetir|repetirlo|repetirme|repetirla; me lo? repite|repites; cual era|fue la pregunta; que dijo|dijiste; como dijo|dice
    go_back: volver|vuelve|vuelva|volvamos|ir atras; regresar|regresa|regrese|regresemos|retroceder|retrocede|deshacer; pregunta anterior; cambiar mi ultima? respuesta
    skip: omitir|omitela|omitala|saltar|saltala|saltela|saltemos; siguiente|otra pregunta; pasemos a la siguiente
    finish: >-
      solo|ya digame|dime; digame|dime ya|ahora; digame|dime de una vez; digame|dime que hacer|hago|tengo; basta de preguntas; no mas preguntas; demasiadas|muchas preguntas; al grano;
      deme|dame|muestreme|muestrame|quiero ya? el|los|mi|la resultado|resultados|respuesta|recomendacion|diagnostico; ya termine; terminemos; terminar ya|ahora
    dose: >-
      que|cual dosis|medicina|medicamento|pastilla|pastillas|antibiotico|analgesico|jarabe|remedio; cual es la dosis; cuanto|cuanta|cuantos|cuantas mg|ml|miligramos|gotas|pastillas|tabletas|paracetamol|ibuprofeno|acetaminofen|aspirina|jarabe|medicina;
      que me|le? puedo|debo tomar|dar|darle; que me? tomo para; que le doy; le? puedo|debo tomar|tomarme|darle un|una|el|la? algo|paracetamol|ibuprofeno|acetaminofen|aspirina|naproxeno|omeprazol|medicina|medicamento|pastilla|pastillas|antibiotico|antibioticos|analgesico|jarabe; me puede|puedes recetar; receteme|recetame; cada cuanto tomo|le|puedo|debo
    off_topic: >-
      eres|es usted? un|una? humano|humana|bot|robot|ia|maquina; eres un|una? real|doctor|medico|persona; quien eres; quien es usted; quien te hizo|creo; como te|se llamas; un chiste; como esta el clima|tiempo; como estas;
      quien gano; escribeme|escribe un|una; que hora es; que puedes hacer; receta de cocina; capital de
    worried: >-
      estoy|estamos muy|tan|bien|super? preocupado|preocupada|preocupados|asustado|asustada|asustados|aterrado|aterrada; tengo mucho? miedo; es|sera algo? grave|cancer|peligroso; me voy a morir; debo|deberia preocuparme; ayudeme|ayudame|ayudenme|auxilio; ayuda por favor
  # How a question back begins, and the words that begin one even with no question mark.
  asks_back: que|cual|cuales|cuenta; se|te refiere|refieres a|al
  asks_unmarked: cual cuales
  # Answers about an earlier illness that do not name it.
  of_history:
    absent: nunca lo|la|los|las he|ha tenido; nunca lo|la|los|las tuve|tuvo; nunca me|le|se lo|la? han diagnosticado; nunca me|le|se lo|la? diagnosticaron; nunca me|le ha dado; nunca antes
    present: una|1|2|3|varias vez|veces antes; ya? lo|la tuve|tuvo antes; lo|la tuve|tuvo de nino|nina; ya lo|la tuve|tuvo
  # Statements that deny a finding by saying its opposite.
  denials:
    cannot_bear_weight: puedo|puede caminar|andar|pisar bien|normal|pero|aunque; si|todavia|aun puedo|puede caminar|andar|pisar; puedo|puede apoyarlo|apoyarla; puedo|puede apoyar el pie
  # Intents that count only as the whole reply.
  alone: {why: por que; porque; y eso; para que, repeat: que; como; mande; perdon; repetir; otra vez; de nuevo, go_back: atras; volver, skip: paso; siguiente, finish: terminar; basta; ya basta; suficiente}
