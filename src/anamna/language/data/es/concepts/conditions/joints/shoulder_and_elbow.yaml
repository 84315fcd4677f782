rotator_cuff_tendinopathy:
  name: Tendinopatía del manguito rotador
  common: Pinzamiento del hombro
  hint: Trabaje menos con los brazos en alto, siga moviendo el hombro y acuda a un fisioterapeuta.
rotator_cuff_tear:
  name: Rotura del manguito rotador
  common: Tendón del hombro roto
  hint: Consulte pronto, pues una rotura reciente se repara mejor cuanto antes.
frozen_shoulder:
  name: Capsulitis adhesiva
  common: Hombro congelado
  hint: Consulte sobre alivio del dolor y ejercicios; mejora lentamente.
biceps_tendinopathy:
  name: Tendinopatía del bíceps
  common: Tendón del bíceps inflamado
  hint: Evite cargar peso y consulte pronto si el músculo cambió de forma.
tennis_elbow:
  name: Epicondilitis lateral
  common: Codo de tenista
  hint: Evite apretar y girar con la mano, y acuda a un fisioterapeuta si dura seis semanas.
golfers_elbow:
  name: Epicondilitis medial
  common: Codo de golfista
  hint: Evite el movimiento que duele y acuda a un fisioterapeuta si dura seis semanas.
  synonyms: [epitrocleítis]
olecranon_bursitis:
  name: Bursitis del olécranon
  common: Bolsa de líquido en el codo
  hint: Evite apoyarse en el codo y consulte en menos de un día si se pone rojo o caliente.
pulled_elbow:
  name: Subluxación de la cabeza del radio
  common: Codo de niñera
  hint: Lleve hoy al niño a revisar, pues el codo se acomoda con facilidad.
  synonyms: [pronación dolorosa]
