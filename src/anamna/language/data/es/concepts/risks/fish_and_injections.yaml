reef_fish:
  name: Consumo de pescado de arrecife
  common: Comió un pez grande de arrecife tropical
  means: Una comida reciente con un pez grande de arrecife de aguas cálidas.
  ask: ¿Acaba de comer pescado de arrecife tropical, como barracuda o mero?
  synonyms: [pescado de arrecife, picúa, medregal]
dark_fleshed_fish:
  name: Consumo de pescado azul
  common: Comió atún, caballa o un pescado parecido
  means: Una comida reciente con un pescado que acumula histamina si no se mantiene frío.
  ask: ¿Acaba de comer atún, caballa o un pescado parecido?
  synonyms: [comió atún, comió caballa, el pescado picaba]
joint_injection:
  name: Infiltración articular reciente
  common: Un pinchazo reciente en una articulación
  means: Una inyección en una articulación, o una artroscopia, en las últimas semanas.
  ask: ¿Le han puesto una inyección en la articulación en las últimas semanas?
  synonyms: [le infiltraron la rodilla, infiltración en el hombro, artroscopia reciente]
