small_for_dates:
  name: Útero pequeño para la edad gestacional
  common: Vientre más pequeño de lo esperado
  means: El útero es más pequeño de lo que corresponde a esta etapa del embarazo.
  synonyms: [altura uterina menor de lo esperado, oligohidramnios, la barriga dejó de crecer]
pregnancy_symptoms_gone:
  name: Desaparición de los síntomas del embarazo
  common: Ya no se siente embarazada
  means: Las náuseas y la sensibilidad de los senos del embarazo cesaron de golpe.
  ask: ¿Ha dejado de sentirse embarazada de repente?
  synonyms: [ya no me siento embarazada, se me quitaron los síntomas del embarazo]
fetal_heartbeat_absent:
  name: Ausencia de latido fetal
  common: No se encuentra el latido del bebé
  means: La ecografía o el doppler no encuentran latido dentro del útero.
  synonyms: [sin latido fetal, foco fetal ausente, no encontraron el latido del bebé]
abnormal_fetal_lie:
  name: Situación fetal anómala
  common: Bebé atravesado o alto
  means: Al final del embarazo el bebé está atravesado, o su cabeza sigue por encima de la pelvis.
  synonyms: [situación transversa, el bebé está atravesado, el bebé viene de nalgas]
fetal_parts_easily_felt:
  name: Partes fetales fácilmente palpables
  common: El bebé se palpa con demasiada facilidad
  means: Las extremidades del bebé se notan justo bajo la pared del vientre.
  synonyms: [se palpan las partes fetales, ascenso de la presentación]
