terms:
  title: Antes de empezar
  text: >-
    Este evaluador de síntomas sugiere qué tan pronto buscar atención y qué podría estar causando los síntomas. No
    diagnostica ni sustituye al personal de salud. El conocimiento de Anamna fue escrito por un modelo de lenguaje, ningún
    profesional de la salud lo ha revisado y no es un dispositivo médico certificado.


    **No lo use en una emergencia. Llame al {number}.**


    Quien ofrece este servicio guarda sus respuestas. Los nombres y datos de contacto se eliminan de lo que escribe
    antes de guardarlo, pero es mejor no incluirlos.
  policies:
    - Entiendo que esto es una orientación y no un diagnóstico.
    - Acepto que mis respuestas sobre salud se procesen y se guarden para realizar esta consulta.

onboarding:
  age: ¿Cuántos años tiene la persona con los síntomas?
  gender: ¿Qué sexo se le asignó al nacer?
  initial_query: ¿Cuáles son los síntomas?
  hint: Por ejemplo, dolor de garganta y fiebre desde ayer

stages:
  symptom_check: Sus síntomas
  autocomplete_start: Sus síntomas
  autocomplete_add: Sus síntomas
  clarify: Confirmo lo que entendí
  duration: Desde cuándo
  health_background: Antecedentes de salud
  questions: Unas preguntas más
  pre_diagnosis: Su informe está listo
  info_result: Terminado

confirm:
  ask: ¿Cuáles de estos síntomas tiene?
  hint: Marque todos los que correspondan.
  detailed: "{name} ({details})"
  absent: "Anoté esto como ausente: {items}."
  unknown: "Anoté esto como dudoso: {items}."
  unmatched: "No pude relacionar estas palabras con un síntoma: {items}."
more:
  ask: ¿Quiere agregar otros síntomas?
  continue_assessment: No, continuar
  add_symptoms: Sí, agregar síntomas
search:
  first: ¿Qué síntoma le molesta más?
  not_recognised: Todavía no tengo un síntoma del cual partir. Por favor, búsquelo en la lista.
  more: ¿Qué más tiene?
  hint: Empiece a escribir y elija hasta tres.
  skip: Omitir
  other_name: otro nombre de
  fillers: [yo, me, le, se, tengo, tiene, siento, siente, estoy, esta, un, una, el, la, los, las, mi, mis, su, sus, muy, mucho, mucha, en, de, del, a, al, y, con, cuando]
closing:
  title: Su informe está listo
  ok: Aceptar

levels:
  emergency_ambulance: {name: Emergencia, service: Ambulancia, when: "Si la vida corre peligro, llame al {number}."}
  emergency: {name: Emergencia, service: Servicio de urgencias, when: Para una enfermedad o lesión grave que no puede esperar.}
  consultation_24: {name: Urgente, service: Médico o atención inmediata, when: Para un problema que debe revisarse hoy o mañana.}
  consultation: {name: No urgente, service: Médico de familia, when: "Para un problema que persiste, se repite o le preocupa."}
  self_care: {name: Cuidados en casa, service: Farmacia, when: Para orientación sobre molestias leves y medicamentos.}
  no_outcome: {name: Sin resultado, title: No pude evaluar esto}
  information: {name: Información, title: Aquí tiene algo para leer}

premature:
  no_outcome: No encontré un síntoma que evaluar. Eso no significa que no pase nada.
  information: Preguntó por {topic}, así que no revisé ningún síntoma.
  where: Si hay malestar o le preocupa algo, comuníquese con el personal de salud. En una emergencia, llame al {number}.
  instructions_title: Cómo usar el evaluador de síntomas
  instructions:
    - Describa lo que siente en pocas palabras sencillas, como "dolor de cabeza y fiebre".
    - Empiece por el síntoma que más le molesta.
    - Si no se reconoce un síntoma, use el cuadro de búsqueda.

information:
  before: [que es, que son, que causa, que significa, hableme de, hablame de, cuenteme sobre, explique, explica, defina, informacion sobre,
           informacion de, quiero saber sobre, quiero saber de, sintomas de, senales de, causas de, tratamiento de, tratamiento para,
           cuales son los sintomas de, como se trata, como tratar, como prevenir, como se contagia]
  after: [informacion, significado, causas, tratamiento]
  articles: [el, la, los, las, un, una]
