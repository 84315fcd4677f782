# Regular expressions over a sentence's words, with a space between each. Earlier patterns win.
quantities:
  terms:
    n: '(?P<n>{amount})'
    number: '(?P<n>\d+(?:\.\d+)?)'
    about: '(?:(?:como|casi|ya|aproximadamente|aprox|cerca de|alrededor de|mas o menos|mas de|menos de|al menos|apenas|solo|unos|unas|los|las|ultimos|ultimas) ){0,4}'
    time: '(?:\d+ (?:-|a|o|u) )?{n} (?P<unit>{unit})'
    plural: '(?P<plural>minutos|horas|dias|semanas|meses|anos)'
    is: '(?:(?:es|era|fue|esta|estaba|de|en|a|me|le|se|la|tengo|tiene|tenia|marca|marco|marcando|marcaba|dice|da|pone|sale|anda|quedo|salio|dio|subio|bajo|llego|llega|hasta|como|casi|mas|ahora|solo|alta|alto|baja|muy|arterial|corporal|axilar|sangre|por encima|:|=|-|,|\() ){0,5}'
    whose: '(?:de (?:mi|su|la|el) \w+ )?'
    no_other_unit: '(?! (?:{unit}|kilos?|kg|libras|cm|centimetros|metros|km|mg|ml|pesos|dolares|%|/|de (?!fiebre|temperatura|calentura)\w+) )'
    degrees: '(?:grados? )?(?:c|f|celsius|centigrados|fahrenheit)|grados?'
    born: '(?:naci|nacio|nacido|nacida|nacimiento|cumpleanos) (?:(?:es|fue|el|en|dia|:|-) ){0,3}'
    day: '(?P<day>\d\d?)'
    year: '(?P<year>(?:19|20)\d\d)'
    date: '(?P<date>\d{1,4}[./-]\d{1,2}[./-]\d{2,4})'
    written_date: '{day} (?:de )?(?P<month>{month}) (?:del? |, )?{year}'
    person: 'hij[oa]|hijit[oa]|nin[oa]|nen[ea]|beb[ea]|bebit[oa]|chic[oa]|lactante|adolescente|nacid[oa]|neonato|joven|paciente|hombre|varon|mujer|masculino|femenin[oa]|senora?|ancian[oa]|adult[oa]|mayor|muchach[oa]|mami|madre|papa|padre|abuel(?:it)?[oa]|espos[oa]|marido|herman(?:it)?[oa]|niet[oa]|sobrin[oa]|ti[oa]|novi[oa]|amig[oa]|pareja|suegr[oa]|vecin[oa]|escolar|preescolar|estudiante|primigesta|gestante|guagua'
    # "Tengo 3 días con fiebre" and "tiene 2 años tosiendo" are times, not ages.
    not_a_time: '(?! (?:que|sin|asi|enferm[oa]|\w+[ae]ndo|de (?:evolucion|embarazo|retraso|atraso|operad[oa])) )'
    taken: '(?<!no )(?<!no me )(?<!no he )(?<!nunca )(?:tome|tomo|toma|tomado|tomando|trague|trago|llevo|ingeri|ingirio) (?:(?:como|unos|unas|mas de|casi|hasta|ya) ){0,2}(?:\d+ (?:-|a|o) )?'
    dose: '(?:(?:(?P<grams>g|gr|gramos?)|(?P<mg>mg|miligramos)) |(?:(?:pastillas?|tabletas?|comprimidos?|capsulas?) )?(?:de (?P<strength>\d{3,4}) (?:mg )?)?)(?:de )?'
    paracetamol: '(?:paracetamol(?:es)?|acetaminofen(?:es)?|tylenol|panadol(?:es)?|tempra|tafirol|dolex)(?: de \d{3,4}(?: mg)?)?'
    not_spread: '(?! (?:\w+ ){0,3}?(?:en|durante|esta|este|a la|por|al) (?:(?:el|la|los|las|ultim[oa]s?|\d+) ){0,3}(?:dias|semanas?|mes|meses) )'
  patterns:
    - paracetamol: '{taken}{number} {dose}{paracetamol} (?:\w+ ){0,3}?cada (?P<every>\d\d?)(?: (?:-|a|o) \d+)? (?:horas|hrs|hs|h)'
    - paracetamol: '{taken}{number} {dose}{paracetamol} (?:\w+ ){0,2}?(?P<times>\d\d?) veces (?:al dia|por dia|hoy|ayer)'
    - paracetamol: '{taken}{number} {dose}{paracetamol} (?:(?:al|por|cada) dia|diari[oa]s?)'
    - paracetamol: '{taken}{number} {dose}{paracetamol}{not_spread}'
    - birth: '{born}{date}'
    - birth: '{born}{written_date}'
    - birth: '{born}(?:(?P<month>{month}) (?:del? )?)?{year}'
    - birth: '(?<=^ ){date}(?= \. $)'
    - birth: '(?<=^ )(?:el )?{written_date}(?= \. $)'
    - other: '(?:a|desde|hasta) (?:los|la edad de) {number}(?: anos)?'
    - other: '(?:cuando|desde que) tenia {number}(?: anos| meses)?'
    - delivery: '(?:nacio|nacid[oa]|parto|cesarea) (?:\w+ )?(?:a las|de|con) {number} (?P<unit>semanas)'
    - births: '(?:g|gesta|gestas) \d+ (?:, )?(?:p|para|partos) (?P<n>\d)'
    - coma_scale: 'glasgow {is}(?P<n>\d\d?)(?: / 15)?'
    - gestation: '{number} (?P<unit>semanas?|mes|meses|sem)(?: y \d dias?)? (?:de )?(?:embarazo|embarazada|gestacion|encinta)'
    - gestation: '(?:embarazada|embarazo|gestacion|gestante|gestacional|encinta|primigesta) (?:(?:de|con|en|la|tengo|y|,|\() ){0,3}{number} (?P<unit>semanas?|mes|meses)'
    - gestation: '(?P<unit>semana|mes) {number} del? (?:mi |su )?(?:embarazo|gestacion)'
    - gestation: '(?:estoy|esta|voy) (?:de|en las) {number} (?P<unit>semanas|meses)'
    - gestation: '{number} sdg'
    - missed_period: '(?:ultim[oa] (?:regla|menstruacion|periodo)|fum|fur) (?:(?:fue|:|hace|como|unas|unos) ){0,4}{number} (?P<unit>{unit})'
    - since_birth: '(?:di a luz|dio a luz|pari|me alivie|tuv[eo] (?:a )?(?:un|mi|su) (?:bebe|hij[oa])|tuv[eo] (?:una? )?(?:cesarea|parto))(?: \w+){0,3}? hace {about}{time}'
    - since_birth: 'hace {about}{time} (?:que )?(?:di a luz|dio a luz|pari|tuv[eo] (?:a )?(?:mi|su) bebe)'
    - since_birth: '{time} (?:de )?(?:pos ?parto|post ?parto|puerperio|parida|despues del? (?:parto|dar a luz|(?:la|una) cesarea))'
    - age: '{n} (?P<unit>{unit}) de (?:edad|vida|nacid[oa])'
    - age: 'edad (?:es |: |de ){0,2}{number}(?: (?P<unit>{unit}))?'
    - age: '(?:{person}) (?:, |\( )?(?:de |, )(?:apenas |solo |casi )?{n} (?P<unit>{unit})'
    - age: '(?:{person}) (?:\( )?{number} (?P<unit>anos)'
    - age: '(?:tengo|tiene|cumpli|cumplio|de cumplir) (?:apenas |solo |casi |ya )?(?P<n>\d\d+) (?P<unit>anos){not_a_time}'
    - age: '(?:tengo|tiene|cumpli|cumplio|de cumplir) (?:apenas |solo |casi |ya )?{n} (?P<unit>anos|anio|mes|meses){not_a_time}(?! (?:con|de) )'
    - age: '(?<=bebe )tiene (?:apenas |solo )?{n} (?P<unit>dias?|semanas?){not_a_time}(?! (?:con|de) )'
    - age: '(?<=^ )(?P<n>\d\d+) (?P<unit>anos)(?= (?:,|y|{sex}) )'
    - bmi: '(?:imc|masa corporal) {is}{number}'
    - score: '(?P<n>10|\d) (?:/|de|sobre) 10(?! (?:/ \d|{unit} ))'
    - score: '(?:dolor|intensidad|eva) (?:es |de |nivel |: |como ){0,3}(?:un )?(?P<n>10|\d)(?= (?:\.|,|y) )'
    - pressure: '(?:presion|tension|tensiometro|baumanometro|ta|pa) {whose}{is}{number} (?:/|sobre|con|-) (?P<second>\d+)'
    - pressure: '(?P<n>\d{2,3}) (?:con|sobre|/) (?P<second>\d{2,3}) de (?:presion|tension)'
    - pressure: '(?P<n>\d{2,3}) (?:/|sobre) (?P<second>\d{2,3})(?! /)'
    - glucose: '(?:azucar|glucosa|glucemia|glicemia|glucometro) {whose}{is}{number}(?: (?:(?P<mmol>mmol)|(?P<mg>mg)))?(?! {unit} )'
    - glucose: '{number} de (?:azucar|glucosa|glucemia|glicemia)'
    - oxygen: '(?:spo 2|sao 2|sato 2|o 2|sat|saturacion|satura|saturo|saturando|oxigeno|oxigenacion|oximetro|oximetria|saturometro|pulsioximetro|(?:aparat(?:it)?o|pinza|pincita) del dedo) {whose}{is}(?P<n>\d{2,3})'
    - oxygen: '(?P<n>\d{2,3}) (?:% )?de (?:saturacion|oxigeno|oxigenacion)'
    - breathing_rate: '(?:fr|frecuencia respiratoria|respiraciones) {is}{number}(?! {unit} )'
    - breathing_rate: '{number} (?:respiraciones|rpm)'
    - other: '(?:trotando|corriendo|entrenando|pedaleando|haciendo ejercicio|al (?:correr|trotar|entrenar)|cuando (?:corro|troto|entreno)) (?:\w+ ){0,3}?1[2-8]\d (?:lpm|latidos|pulsaciones|de pulso)'
    - pulse: '(?:pulso|fc|frecuencia cardiaca|ritmo cardiaco|pulsaciones|latidos|corazon(?: me| le)?(?: late| va)?) {whose}{is}{number}(?! {unit} )'
    - pulse: '{number} (?:lpm|latidos|pulsaciones|de pulso)'
    - temperature: '(?:temp|temperatura|fiebre|fiebres|calentura|febricula|febril|t|termometro) {whose}{is}{number}(?! {unit} )(?: {degrees})?'
    - temperature: '{number} (?:y medio )?(?:{degrees}|de (?:fiebre|temperatura|calentura))'
    # With a decimal point, a bare figure in this range is seldom anything but a temperature.
    - other: '(?:peso|pesa|bascula|balanza|talla|calzo|calza|cintura|hematocrito|semanas?) (?:\w+ ){0,2}?(?:3[7-9]|4[012])\.\d'
    - temperature: '(?:tengo|tiene|marca|marco|con|llego a|subio a) (?P<n>(?:3[7-9]|4[012])\.\d){no_other_unit}'
    - age: '(?<=^ )(?P<n>\d\d?) (?:[,/] )?(?P<sex>{sex})'
    - age: '(?:yo|soy) (?P<sex>hombre|mujer|varon) (?:, )?(?P<n>[1-9]\d)(?! {unit} )'
    - age: '(?<=^ )(?P<sex>{sex}) (?:[,/] )?(?P<n>\d\d?)(?! {unit} )'
    - age: '(?:{person}) (?:de|,|\() (?P<n>\d\d?)(?= (?:[,).]|y|con|tiene|esta|se) )'
    - age: '(?:tengo|tiene) (?P<n>[12]\d|[4-9]\d|3[0-6]|\d)(?= (?:\.|,|y|soy) )'
    - other: '(?:veces|vez|cajetillas?|cigarros|cigarrillos|cervezas|copas|vasos|tazas|episodios|deposiciones|evacuaciones|toallas|noches|dias) (?:al|a la|por|cada|/) (?P<unit>{unit})'
    - other: '(?:cada|despues de|luego de|dentro de|proxim[oa]s|a las) {about}(?:{time}|{unit})'
    - other: '{time} (?:despues|mas tarde|antes de|de sueno|al dia|por (?:dia|noche|semana)|de (?:retraso|atraso|vuelo|viaje))'
    - other: '(?:vuelo|viaje|duermo|duerme) (?:de )?{about}{time}'
    - other: '(?:buen[oa]s|todos los|todas las) {unit}'
    - spell: '(?:dura|duran|duro|duraron|duraba|duracion de) (?:(?:como|solo|hasta|menos de|unos|unas|entre|de|aproximadamente) ){0,2}(?:\d+ y )?{time}'
    - spell: '{time} (?:de duracion|cada vez)'
    - spell: '(?:por|durante) {about}{n} (?P<unit>segundos?)'
    - duration: 'desde hace {about}(?:{time}|{plural})'
    - duration: 'hace {about}{time} que'
    - ago: 'hace {about}(?:{time}|{plural})'
    - ago: '{about}{time} (?:atras|antes)'
    - duration: '(?:llevo|lleva|por|durante|desde|de) {about}{time}'
    - duration: '(?:en|durante|desde) (?:el|la) ultim[oa] (?P<unit>{unit})'
    - duration: '(?:llevo|lleva|por|durante|ultim[oa]s) {plural}'
    - duration: '{time}'
    - duration: '(?<=^ ){plural}(?= \. $)'
    - duration: '(?:desde|empezo|comenzo|inicio) (?:el |en |este )?(?:(?P<weekday>{weekday})|(?P<month>{month})|{year})'
    - duration: '(?:(?:desde|empezo|comenzo) )?(?P<moment>{moment})'
  hints: amaneci amanecio naci nacio nacimiento ayer anteayer anoche antenoche hoy manana tarde noche madrugada rato momento infancia
  amounts: {un: 1, una: 1, unos: 3, unas: 3, pocos: 3, pocas: 3, algunos: 3, algunas: 3, varios: 4, varias: 4, muchos: 6, muchas: 6, medio: 0.5, media: 0.5}
  units:
    "0.0000116": segundo segundos seg
    "0.000694": minuto minutos min mins
    "0.0417": hora horas hr hrs hs h
    "1": dia dias noches
    "7": semana semanas sem
    "30.4375": mes meses mesecitos
    "365.25": anio anos
  moments: {hace un momento: 0.01, hace un rato: 0.05, esta manana: 0.25, esta madrugada: 0.4, hoy en la manana: 0.25, hoy por la manana: 0.25, desde la manana: 0.25, esta tarde: 0.1,
    hoy amaneci: 0.25, hoy amanecio: 0.25, hoy temprano: 0.25, desde hoy: 0.25, empezo hoy: 0.25, esta noche: 0.1, anoche: 0.6, ayer: 1.2, antenoche: 1.6, anteayer: 2.2, el fin de semana: 3, la semana pasada: 8, desde el mes pasado: 35,
    desde el anio pasado: 365, desde la infancia: 3650}
  weekdays: [lunes, martes, miercoles, jueves, viernes, sabado, domingo]
  months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre setiembre, octubre, noviembre, diciembre]
  # "M" is left out: it stands for both "mujer" and "masculino".
  sexes: {male: hombre varon masculino nino chico, female: f mujer femenino femenina nina chica}
