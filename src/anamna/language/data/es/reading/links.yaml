# The words of triggers. ../../links.yaml holds the links that every language shares.
links:
  # Bare words that are a trigger after "empeora con" or "mejora con".
  worse:
    exertion: ejercicio; esfuerzo; actividad; correr; deporte; subida; loma; trotar; entrenar; apurarme
    movement: movimiento; mover; girar
    walking: caminar; pisar; apoyar
    after_meals: comer; comida; alimentos; picante
    fatty_food: grasa; grasosa; frito; fritanga; frituras; chicharron
    breathing: respirar; respiracion; inspiracion; inhalar
    coughing: toser; estornudar
    swallowing: tragar; deglucion
    chewing: masticar; morder
    touch: tocar; tacto; palpacion; presionar
    cold: frio; invierno
    heat: calor; agua caliente
    sunlight: sol
    stress: estres; nervios
    alcohol: alcohol; vino; cerveza
    dairy: leche; lacteos; queso
    lying_down: acostar; cama; decubito
    standing_up: levantarme; pararme; me paro; me levanto; incorporarme; bipedestacion
    sitting: sentarse; sedestacion
    bending: agachar
    lifting: cargar; pujar
    at_night: noche
    morning: manana; amanecer
    evening: atardecer
    stairs: escaleras; gradas; escalones; arrodillarme; hincarme
    gripping: agarrar; exprimir
    empty_stomach: hambre; ayunas; ayuno
    with_periods: menstruacion; regla; periodo
  better:
    better_rest: reposo; descanso; detenerme; sentarse
    better_movement: movimiento; mover; actividad; ejercicio; caminar
    better_leaning_forward: adelante
    better_lying: acostar
    better_eating: comer; comida; leche
    better_antacids: antiacidos; omeprazol; bicarbonato
    better_stool: defecar; evacuar; defecacion; ir al bano; expulsar gases
    better_elevation: elevar; elevacion
  # Words that name an illness only as an item of a history.
  listed:
    hypertension: presion; tension
    diabetes: azucar
    high_cholesterol: colesterol
    heart_disease: corazon
    thyroid_disease: tiroides
    kidney_disease: rinones
    osteoarthritis_history: artritis; reuma; reumas
    earlier_blood_clot: coagulos; trombos
