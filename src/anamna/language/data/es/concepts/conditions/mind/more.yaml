cyclothymia:
  name: Trastorno ciclotímico
  common: Altibajos del ánimo de larga duración
  hint: Pida una cita y anote su ánimo cada día hasta entonces.
  synonyms: [ciclotimia]
paranoid_personality_disorder:
  name: Trastorno paranoide de la personalidad
  hint: Pida una cita para hablar de cómo la desconfianza afecta su vida.
avoidant_personality_disorder:
  name: Trastorno evitativo de la personalidad
  hint: Pida una cita para preguntar por psicoterapia.
intermittent_explosive_disorder:
  name: Trastorno explosivo intermitente
  common: Arranques de ira
  hint: Pida una cita para preguntar por terapia de manejo de la ira.
specific_learning_disorder:
  name: Trastorno específico del aprendizaje
  common: Dislexia y dificultades parecidas
  hint: Pida a la escuela una evaluación del aprendizaje y haga revisar la vista y el oído.
  synonyms: [dislexia]
avoidant_restrictive_food_intake:
  name: Trastorno de evitación o restricción de alimentos
  common: Alimentación extremadamente limitada
  hint: Pida una cita para revisar el peso, el crecimiento y las vitaminas.
cannabis_use_disorder:
  name: Trastorno por consumo de cannabis
  common: Dependencia de la marihuana
  hint: Pida una cita o busque un servicio de adicciones que le ayude a reducir el consumo.
histrionic_personality_disorder:
  name: Trastorno histriónico de la personalidad
  hint: Pida una evaluación, pues la psicoterapia puede dar estabilidad a las relaciones.
dependent_personality_disorder:
  name: Trastorno de la personalidad dependiente
  hint: Pida una evaluación, pues la psicoterapia ayuda a confiar en las propias decisiones.
selective_mutism:
  name: Mutismo selectivo
  hint: Pida una evaluación y, mientras tanto, no presione al niño para que hable.
idiopathic_hypersomnia:
  name: Hipersomnia idiopática
  common: Sueño excesivo de causa desconocida
  hint: Pida cita para valorar un estudio del sueño y no conduzca con sueño.
