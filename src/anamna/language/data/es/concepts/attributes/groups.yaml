duration:
  ask: ¿Desde hace cuánto tiene {symptom}?
onset:
  ask: 'Sobre {symptom}: ¿cómo fue el comienzo?'
severity:
  ask: ¿Con qué intensidad siente {symptom}?
pattern:
  ask: ¿Tiene {symptom} todo el tiempo, o solo por momentos?
spell:
  ask: 'Sobre {symptom}: ¿cuánto dura cada episodio?'
sides:
  ask: ¿Tiene {symptom} de un solo lado o de los dos?
side:
  ask: ¿De qué lado tiene {symptom}?
trend:
  ask: 'Sobre {symptom}: ¿cómo ha ido cambiando?'
character:
  ask: ¿Cómo describiría {symptom}?
timing:
  ask: ¿Cuándo nota más {symptom}?
activity:
  ask: ¿Qué actividades provocan o empeoran {symptom}?
posture:
  ask: ¿Qué posturas empeoran {symptom}?
trigger:
  ask: ¿Qué empeora {symptom}?
food:
  ask: 'Sobre {symptom}: ¿cómo influyen la comida y la bebida?'
relief:
  ask: ¿Qué alivia {symptom}?
spread:
  ask: ¿Hacia dónde siente que se extiende {symptom}?
feel:
  ask: 'Sobre {symptom}: ¿qué características tiene?'
