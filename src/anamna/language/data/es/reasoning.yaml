added:
  present: "Referido en este turno: {items}."
  absent: "Negado en este turno: {items}."
  unknown: "En duda en este turno: {items}."
nothing_added: Este turno no agregó ningún hallazgo.
candidate: "{name} ({percent} %)"
leading: "Diagnósticos más probables: {conditions}."
none_leading: Aún no se considera ningún diagnóstico.
asking:
  patient: La siguiente pregunta es sobre quién es el paciente.
  complaint: La siguiente pregunta es sobre el motivo de consulta.
  history: La siguiente pregunta es sobre enfermedades y medicamentos.
  record: La siguiente pregunta confirma lo registrado.
  guess: "La siguiente pregunta confirma una lectura dudosa: {items}."
  danger: "La siguiente pregunta confirma una posible emergencia: {items}."
  duration: La siguiente pregunta es sobre el tiempo de evolución.
  risks: "La siguiente pregunta es sobre factores de riesgo: {items}."
  double_check: "La siguiente pregunta revisa lo que el paciente pudo olvidar: {items}."
  travel: "La siguiente pregunta es sobre viajes: {items}."
  red_flags: "La siguiente pregunta busca señales de alarma: {items}."
  symptoms: "La siguiente pregunta distingue entre los diagnósticos: {items}."
  attributes: "La siguiente pregunta precisa un síntoma: {items}."
advised: "Recomendación: {level}."
grounds:
  red_flag: "Una regla de alarma fijó el nivel. {reason}"
  differential: Los diagnósticos considerados fijaron el nivel.
  driver: "El nivel se debe a la probabilidad de {condition}."
  named: "El paciente mencionó {condition}, lo que fijó el nivel."
  vulnerable: El nivel es el mínimo para un paciente vulnerable.
  unscreened: No se descartaron todas las señales de alarma, por lo que no se recomendaron cuidados en casa.
  not_understood: No se entendió parte del motivo de consulta, por lo que no se recomendaron cuidados en casa.
terminated:
  minor_alone: La conversación se detuvo porque la usaba a solas una persona menor de edad.
  patient_too_young: La conversación se detuvo porque el paciente es demasiado joven para este servicio.
  cancelled: La aplicación canceló la entrevista.
  patient_changed: La conversación se detuvo porque la edad o el sexo registrados eran incorrectos.
