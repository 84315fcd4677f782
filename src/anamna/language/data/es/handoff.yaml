# Expresiones regulares sobre una oración, en minúsculas y sin tildes. <nombre> es el patrón de ese nombre en `words`.
words:
  gap: (?:\w+ ){0,4}
  staff: humano|ser humano|persona|alguien|agente|operadora?|representante|asesora?|asistente|ejecutiv[oa]|recepcionista|recepcion|encargad[oa]|supervisora?|personal|(?:atencion|servicio) al cliente|soporte
  clinician: medic[oa]|doctora?|enfermer[oa]|profesional|especialista
  talk: hablar|conversar|chatear|platicar|comunicarme|contactar|contactarme|hablo|comunico|contacto
  pass: paseme|pasame|pasenme|pasarme|comuniqueme|comunicame|transfierame|transfiereme|transferirme|conecteme|conectame|pongame|ponme|deriveme|me (?:pasa|pasas|comunica|comunicas|transfiere|conecta)|me (?:puede|puedes|podria) (?:pasar|comunicar|transferir|conectar)
  machine: bot|chatbot|robot|ia|inteligencia artificial|maquina|computadora|sistema automatico|contestadora
  wish: quiero|quisiera|necesito|deseo|prefiero|preferiria|puedo|podria|gustaria|como|dejeme|dejame|intento|ayuda para|ayudeme a
  this: consulta|chat|conversacion|evaluacion|entrevista|preguntas|cuestionario
stop:
  - '<wish> <gap><talk> (?:directamente )?(?:con|a|al) <gap>(?:<staff>|<clinician>)'
  - '^(?:por favor )?<talk> (?:con|a|al) <gap>(?:<staff>|<clinician>)'
  - '<pass> (?:por favor )?(?:con|a|al) <gap>(?:<staff>|<clinician>)'
  - '(?:quiero|necesito|prefiero|hay) (?:a )?(?:un |una |algun |alguna )(?:humano|agente|operadora?|asesora?|representante|(?:<staff>|<clinician>) (?:real|de verdad))'
  - '^(?:un |una )?(?:humano|persona|agente|operadora?|asesora?|representante|(?:atencion|servicio) al cliente)(?: real| por favor| ya)*$'
  - '(?:no quiero|no deseo|no confio|me niego|hart[oa]|cansad[oa]) <gap><machine>'
  - '(?:parar|detener|terminar|cancelar|salir de|deten|detenga|cancela|cancele) (?:el|la|las|este|esta|estas) <this>'
  - '^(?:por favor |quiero |ya )?(?:parar|alto|basta|salir|cancelar|dejame en paz|dejeme en paz)(?: por favor| ya)*$'
  - 'no (?:quiero|deseo) (?:continuar|seguir)(?: con (?:el|la|las|este|esta|estas) <this>)?$'
  - 'que (?:me llame|me atienda) <gap>(?:<staff>|<clinician>)'
not_stop:
  - '(?:al|cuando|mientras) (?:\w+ ){0,2}<talk>'
  - '(?:duele|cuesta|dificil|dificultad|miedo|ansiedad|evito|estuve en|tuve|no puedo) (?:\w+ ){0,2}<talk>'
  - 'no (?:quiero|necesito|deseo) (?:<talk> con )?(?:un |una |el |la |ningun )?(?:<staff>|<clinician>)'
  - '(?:debo|deberia|tengo que) <talk>'
something_else:
  - '(?:agendar|pedir|sacar|programar|reservar|cancelar|cambiar|reprogramar|confirmar|necesito|quiero|cuando es) <gap>(?:cita|turno|chequeo)'
  - '(?:renovar|resurtir|repetir|surtir|recoger|necesito) <gap>recetas?'
  - 'facturas?|facturacion|reembolso|copago|deducible|cobertura|mi (?:seguro|poliza|cuenta|pago|pedido)'
  - 'cuanto (?:cuesta|cobran|vale|sale)'
  - 'horarios?|a que hora (?:abren|cierran|abre|cierra)|estan abiertos|estacionamiento|su direccion|como llegar'
  - 'donde (?:esta|queda|estan) <gap>(?:clinica|consultorio|hospital|farmacia|ubicados)'
  - '(?:mis|los) resultados|historia clinica|expediente|(?:certificado|justificante|licencia|incapacidad) medic[oa]'
  - 'contrasena|iniciar sesion|registrarme|darme de baja'
  - '(?:cambiar|actualizar) (?:mi|mis) (?:direccion|datos|telefono|correo|medico)'
  - '(?:poner|presentar|hacer) (?:una queja|un reclamo)'
often_mistyped: [hablar, quiero, necesito, persona, alguien, operador, agente, humano, asesor, representante, contactar, receta]
