language: Español
title: "Evaluador de síntomas {name}"
needs_scripts: Este evaluador de síntomas necesita JavaScript. En una emergencia, llame al {number}.
emergency: En una emergencia, llame al {number}.
close: Cerrar
cancel: Cancelar
percent_under: menos de {percent}

menu:
  title: Menú
  language: Idioma
  again: Empezar de nuevo
  reasoning: Mostrar el razonamiento
  erase: Borrar mi conversación

welcome:
  title: ¿Qué molestias tiene hoy?
  lead: Dígalo con sus palabras, sea para usted o para alguien a su cuidado. Tras unas preguntas sabrá qué hacer y qué tan pronto.
  examples_title: Por ejemplo
  examples: [Dolor de garganta y fiebre, A mi hijo le duele el oído, Me lastimé el tobillo]
  guided: ¿Prefiere no escribir?
  guided_start: Elegir de una lista
  stored_title: Qué se guarda
  stored: Sus respuestas y el resultado. Antes se eliminan los nombres y datos de contacto, pero es mejor no incluirlos.
  kept: Se borran {period} después de su última respuesta. Puede borrarlos antes desde el menú, mientras esta pestaña siga abierta.
  kept_for_good: Se conservan hasta que se borren. Puede hacerlo desde el menú, mientras esta pestaña siga abierta.
  limits_title: Qué es esto
  erased: Su conversación se borró.

chat:
  title: Su conversación
  you: Usted
  label: Su mensaje
  first: Describa qué le pasa
  next: Escriba su respuesta
  changed: Diga qué cambió
  ended: Esta consulta terminó
  send: Enviar
  waiting: Un momento
  replies: Respuestas sugeridas
  noted: Anotado
  new: Nuevo
  all: "{answer} a todo"
  rest: "{answer} al resto"
  send_answers: Enviar respuestas
  unanswered: Por favor, responda cada línea o escriba lo que quiera decir.
  carried: Esta consulta nueva continúa la anterior. Conserva los síntomas y vuelve a preguntar lo demás.
  repeat: Repita la pregunta

guided:
  title: Paso a paso
  about: ¿Para quién es esta consulta?
  who: {self: Para mí, child: Mi hijo o hija, other: Otra persona}
  age: Edad
  unit: Contada en
  units: {year: Años, month: Meses}
  bad_age: Por favor, indique la edad con un número entero. Para un bebé menor de un año, elija meses.
  start: Empezar la consulta
  next: Continuar
  none: Nada de esto
  back: Atrás
  to_chat: Prefiero escribir
  progress: Avance
  search: Busque un síntoma
  found: "Coincidencias: {count}"
  nothing_found: No hay coincidencias. Pruebe con una palabra más sencilla, como "tos" o "dolor".
  pick: Por favor, elija una respuesta.
  pick_fewer: Por favor, no elija más de {count}.
  tick_all: Por favor, marque cada casilla para continuar.
  describe: Por favor, describa los síntomas en pocas palabras.
  too_long: Por favor, describa los síntomas más brevemente.

result:
  urgency: {self_care: Puede atenderse en casa, consultation: No urgente, consultation_24: Urgente, emergency: Emergencia, emergency_ambulance: Emergencia}
  call: Llamar al {number}
  serious: Señales de alarma que mencionó
  causes: Posibles causas
  causes_note: Los porcentajes son estimaciones aproximadas a partir de sus respuestas.
  less_likely: Causas menos probables
  why: ¿Por qué?
  supporting: Concuerda con
  not_explained: No explica
  missing: Habitual, pero ausente aquí
  no_reasons: Ninguna respuesta apunta a esto por sí sola. Aparece porque no se puede descartar.
  usual_care: "Urgencia habitual: {urgency}"
  article: Leer más
  sooner: Cuándo buscar ayuda antes
  worse: Si empeora
  pdf: Guardar como PDF
  pdf_name: resumen.pdf
  changed: ¿Cambió algo?
  go_on: Una consulta nueva continuará a partir de esta, sin tener que empezar de cero.

reasoning:
  title: Razonamiento
  note: Para profesionales de la salud e integradores. Las estimaciones cambian con cada respuesta y no son un diagnóstico.
  empty: El diagnóstico diferencial aparece aquí cuando se conocen la edad, el sexo y un síntoma.
  plot: El diagnóstico diferencial, turno a turno
  plot_alt: Una línea por cada diagnóstico principal. La tabla siguiente da las cifras.
  turn: Turno
  condition: Diagnóstico
  first: Al inicio
  now: Ahora
  evidence: Hallazgos
  states: {present: Presente, absent: Ausente, unknown: No sabe}

erase:
  title: ¿Borrar su conversación?
  text: Todas las consultas hechas en esta pestaña, con sus respuestas y resultados, se borrarán del servidor. No se puede deshacer.
  confirm: Borrar
again:
  title: ¿Empezar una consulta nueva?
  text: No podrá volver a esta.

errors:
  retry: Reintentar
  reconnecting: Se perdió la conexión. Reintentando…
  offline: No puedo conectarme con el servicio. Revise su conexión y vuelva a intentarlo.
  too_long: El mensaje es demasiado largo. Por favor, use menos de {limit} caracteres.
  busy: Fueron muchas solicitudes seguidas. Espere un momento y vuelva a intentarlo.
  ended: Esta consulta terminó. Elija "Empezar de nuevo" para iniciar otra.
  gone: Esa consulta ya no está guardada. Por favor, empiece una nueva.
  other: Algo falló de nuestro lado. Por favor, vuelva a intentarlo.
