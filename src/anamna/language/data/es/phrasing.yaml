# Todo lo que Anamna dice en español. Trata de usted y omite el sujeto, de modo que una misma frase
# sirve para el paciente y para quien consulta por él. {o/a} concuerda con el sexo del paciente.

persons:
  usted: {self: usted, male: él, female: ella, unknown: la persona}
second_verb_form: [male, female, unknown]
proper_names: [Alzheimer, Parkinson]

list: {and: " y ", or: " o ", comma: ", ", semicolon: "; "}
# Conjunciones que cambian ante ciertos sonidos: "fiebre e hinchazón", "ardor u opresión".
list_before: {and: {"(?i)h?i(?![aeo])": " e "}, or: {"(?i)h?o": " u "}}
choices: {present: Sí, absent: "No", unknown: No sé, none: Nada de esto}
states: {present: Presente, absent: Ausente, unknown: No sabe}

patient:
  male: Sexo masculino
  female: Sexo femenino
  someone_else: " (otra persona)"
  only_someone_else: Otra persona
  only_self: Usted
  year: {one: 1 año, many: "{count} años"}
  month: {one: 1 mes, many: "{count} meses"}
  week: {one: 1 semana, many: "{count} semanas"}
  day: {one: 1 día, many: "{count} días"}

remarks:
  welcome: Hola. Soy Anamna, un evaluador automático de síntomas. Le haré unas preguntas y luego le sugeriré qué hacer.
  greeting: Hola. Estoy aquí para ayudarle a decidir qué hacer ante un problema de salud.
  thanks: Con gusto.
  worried: ["Entiendo que le preocupe. Vamos a revisarlo con calma.", "Sé que esto angustia. Vamos paso a paso."]
  progress: Casi todas las consultas llevan unas diez preguntas en total. Puede decir "dígame ya" para terminar antes.
  dose: No puedo aconsejar sobre medicamentos ni dosis. En la farmacia pueden orientarle, y el instructivo del envase indica la dosis habitual.
  off_topic: Soy un evaluador automático de síntomas, así que solo puedo ayudar con problemas de salud.
  not_understood: ["Perdón, no le entendí.", "Disculpe, no me quedó claro."]
  unmatched: Lo anoté con sus propias palabras, pero no pude relacionarlo con un síntoma que conozca.
  corrected: Gracias, ya lo corregí.
  went_back: Claro. Volvamos atrás.
  cannot_go_back: No hay una pregunta anterior a la cual volver.
  skipped: No hay problema, podemos omitirla.
  need_more: Necesito saber un poco más para poder orientarle con seguridad.
  which: ¿Cuáles? Puede nombrarlos, o decir "todos".
sympathy: [Lamento saberlo., Gracias por contarme.]
handoff:
  stop_intent_detected: Por supuesto. Ya avisé que desea otro tipo de ayuda. Podemos continuar aquí cuando quiera.
  pre_triage_request_detected: Eso está fuera de lo que hago, así que ya pasé su solicitud. Si quiere revisar algún síntoma, cuénteme.

questions:
  who: ¿Para quién es la consulta? ¿Para usted, para su hijo o hija, o para otra persona?
  age_and_sex: ¿Qué edad tiene {usted}, y es mujer u hombre?
  age: ¿Qué edad tiene {usted}?
  sex: ¿Qué sexo se le asignó a {usted} al nacer, femenino o masculino?
  complaint: ¿Qué molestias tiene {usted} hoy? Cuéntemelo con sus propias palabras.
  details: Cuénteme un poco más. ¿Cómo fue el comienzo y qué más ha notado?
  history: ¿Tiene {usted} alguna enfermedad o toma algún medicamento? Dígame cuáles, y si hace poco hubo una enfermedad, una operación o un viaje.
  anything_else: ¿Ha notado algo más, aunque parezca no tener relación?
  correction: ¿Qué debo cambiar? Puede agregar un síntoma o decirme qué está mal.
  patient_changed: "Tengo anotado esto: {patient}. ¿Es un error? En ese caso habrá que empezar una consulta nueva."
for_a_child:
  age_and_sex: ¿Qué edad tiene, y es niña o niño?
  sex: ¿Es niña o niño?
again:
  who: ¿Los síntomas son suyos, de su hijo o hija, o de otra persona?
  age_and_sex: Por favor, dígame la edad y el sexo, por ejemplo "34, mujer".
  age: Por favor, dígame la edad, por ejemplo "34" u "8 meses".
  sex: Por favor, diga femenino o masculino. Algunas enfermedades dependen de ello.
  complaint: ¿Cuál es la molestia principal y dónde está? Bastan unas palabras, como "dolor de garganta" o "me duele la rodilla".
  history: ¿Qué enfermedades o medicamentos? Bastan los nombres.
  anything_else: ¿Qué más ha notado?
hints:
  history: ["No"]
  anything_else: ["No"]
  who: [Para mí, Mi hijo o hija, Otra persona]
  sex: [Femenino, Masculino]

summary:
  lead: Esto es lo que tengo hasta ahora.
  lead_again: Así queda la lista.
  line: "{title}: {items}."
  ask: ¿Es correcto?
  unmatched_title: Con sus propias palabras
  unmatched_note: No pude relacionar esto con un síntoma que conozca, así que coménteselo al personal de salud.
read_back:
  present: ["Agregué {items}.", "Anotado: {items}."]
  absent: "Anoté que no tiene esto: {items}."
  unknown: "Dejé esto como dudoso: {items}."

forms:
  guess: Quiero confirmar que entendí bien. ¿Tiene algo de esto?
  risks: ["Unos antecedentes. ¿Algo de esto es su caso?", "¿Algo de esto es su caso?"]
  travel: ¿Algo de esto corresponde a sus viajes recientes?
  red_flags: ["Por precaución, ¿tiene algo de esto?", "Para su seguridad: ¿presenta algo de esto?", "¿Y alguna de estas señales de alarma?"]
  symptoms: ["¿Ha notado algo de esto?", "¿Tiene también algo de esto?", "¿Y algo de lo siguiente?", "¿Presenta algo de esto?"]
  bullet: "- {item}"
  double_check: Es fácil olvidar algo, así que quiero confirmarlo. ¿Algo de esto es su caso?
  double_check_one: "Solo para confirmar. {question}"
  guess_one: "Quiero confirmar que entendí bien. {question}"
  danger: "{question} Si es así, es una emergencia: llame ahora al {number}."
  plain: "¿Es su caso: {item}?"
  options: "{question} ¿{options}?"
  spoken_options: "{question} Puede decir: {options}."

define:
  term: "{term}: {means}"
  nothing: No sé decirlo de forma más sencilla. Si tiene dudas, basta con decir "no sé".
why:
  patient: La edad y el sexo cambian qué enfermedades son probables y qué tan urgentes son.
  record: Quiero confirmar que entendí bien, porque mi recomendación depende de ello.
  duration: Saber cuánto tiempo lleva ayuda mucho a precisar la causa.
  background: Los antecedentes pueden hacer más probables algunas causas, o exigir atención más pronto.
  red_flags: Pueden ser señales de algo que necesita atención urgente. Se lo pregunto a todas las personas con esta molestia.
  symptoms: Me ayuda a distinguir entre las posibles causas.
  between: Me ayuda a distinguir entre posibles causas, como {conditions}.

emergency:
  any_number: número local de emergencias
  emergency_ambulance: Llame ahora al {number} y pida una ambulancia.
  emergency: Acuda ahora a un servicio de urgencias. Si no puede llegar rápido y sin riesgo, llame al {number}.
crisis:
  self_harm: >-
    Lamento mucho que las cosas estén tan difíciles, y me alegra que lo haya dicho. Nadie debería enfrentar esto a solas.
    Por favor, comuníquese ahora con {line} para hablar con alguien. Si alguien corre peligro en este momento, llame al {number}.
  abuse: >-
    Gracias por contármelo. Nadie merece que le hagan daño ni vivir con miedo, y no es su culpa.
    Puede hablar de forma confidencial con {line}. Si alguien corre peligro en este momento, llame al {number}.
  minor: >-
    Me alegra mucho que me lo hayas contado. No es tu culpa y mereces ayuda. Habla con una persona adulta de tu confianza,
    como alguien de tu escuela o del centro de salud, y comunícate con {child_line}. También puedes comunicarte con {line}.
    Si corres peligro en este momento, llama al {number}.
  lines:
    self_harm: una línea de crisis (en findahelpline.com hay líneas gratuitas por país)
    abuse: una línea de ayuda contra la violencia (en findahelpline.com hay líneas gratuitas por país)
    child: una línea de ayuda para niños y adolescentes (en childhelplineinternational.org están por país)

termination:
  minor_alone: >-
    Gracias por contármelo, y siento que no estés bien. No puedo hacer esta consulta a solas con alguien de tu edad.
    Pide ayuda a una persona adulta de tu confianza: puede empezar una consulta nueva por ti o llamar a un médico.
    Si no tienes a quién acudir, comunícate con {child_line}. Si te sientes muy mal o en peligro, llama al {number}.
  patient_too_young: >-
    Lo siento, este servicio no puede evaluar a alguien de tan corta edad. Comuníquese hoy con un médico o con enfermería.
    Si se ve muy mal, llame al {number}.
  patient_changed: >-
    La edad y el sexo influyen en todas las preguntas, así que debo detenerme aquí. Por favor, empiece una consulta nueva con los datos correctos.
    En una emergencia, llame al {number}.

levels:
  self_care: {title: Cuidados en casa, advice: Lo más probable es que pueda atenderse en casa. En la farmacia también pueden orientarle.}
  consultation: {title: Consulte a un médico, advice: Pida una cita para las próximas dos semanas.}
  consultation_24: {title: Consulte a un médico en menos de 24 horas, advice: "Deben revisarl{o/a} hoy o mañana. Si su consultorio está cerrado, use un servicio de guardia o de atención inmediata."}
  emergency: {title: Acuda a urgencias, advice: Necesita atención ahora. Que conduzca otra persona.}
  emergency_ambulance: {title: Llame a una ambulancia, advice: "Esto no puede esperar. No conduzca al hospital: el tratamiento puede empezar en el camino."}
recommendation:
  specialist: "Con quién consultar: {specialist}."
  service: "Dónde: {name}."
  service_with_link: "Dónde: {name} ({link})."
  likely: "Causa más probable: {condition}."
  possible: "Las respuestas no señalan una sola causa con claridad. La que mejor encaja: {condition}."
  grave: "El médico querrá descartar esto: {condition}. Solo los estudios pueden saberlo, y a menudo encuentran algo menos grave."
  others: "También es posible: {conditions}."
  to_check: "El equipo médico querrá descartar esto: {conditions}. Solo una revisión puede saberlo."
  cause_unknown: Solo una revisión médica puede encontrar la causa. No espere, aunque parezca algo leve.
  grounds:
    left_open: "Es más seguro consultar, porque no pude descartar algunas cosas, entre ellas: {signs}."
    no_age: Sin saber la edad, no puedo decir si es seguro atenderlo en casa.
    longstanding: Esto ya lleva más de un mes, así que conviene que lo revisen.
    differential: "Lo recomiendo porque hay que descartar esto: {condition}."
    named: "Mencionó algo que no puede esperar: {condition}."
    vulnerable: "Lo recomiendo por precaución: con su edad o sus antecedentes, un problema leve puede complicarse."
    unscreened: No pude descartar todas las señales de alarma, así que es más seguro consultar.
    not_understood: No pude entender todo lo que ocurre, así que es más seguro que lo valore el personal de salud.
  sooner: "Busque ayuda antes si empeora o si aparece algo de esto: {signs}."
  sooner_in_crisis: Puede comunicarse con {line} a cualquier hora. Si los pensamientos se vuelven más fuertes o ya no se siente a salvo, llame de inmediato al {number}.
  sooner_plain: Busque ayuda antes si empeora o si aparece algo nuevo.
  home: Consulte a un médico si no mejora en una semana, más o menos.
  home_for_long: Como ya lleva tiempo, pida una cita si los cuidados en casa no lo han controlado.
  worse: Si empeora en el camino o durante la espera, llame de inmediato al {number}.
  disclaimer: >-
    Esto es una orientación y no un diagnóstico. El conocimiento de Anamna fue escrito por un modelo de lenguaje, ningún
    profesional de la salud lo ha revisado y no es un dispositivo médico certificado.

terminal:
  supporting: "Por qué {condition}: concuerda con {items}."
  foreign: "No explica esto: {items}."
  missing: "Suele acompañarse de esto, que no tiene: {items}."
  go_on: Si algo cambió, escríbalo para continuar en una consulta nueva. Pulse Intro para terminar.
  too_long: El mensaje es demasiado largo. Por favor, use menos de {limit} caracteres.
