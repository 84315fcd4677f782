mild_eye_irritation:
  name: Irritación ocular pasajera
  common: Irritación leve del ojo
  hint: Enjuague el ojo con mucha agua limpia y no lo frote, y consulte si mañana no ha mejorado.
under_eye_bags:
  name: Hinchazón periorbitaria fisiológica
  common: Ojeras y bolsas por cansancio
  hint: Póngase un paño fresco sobre los ojos cerrados, recupere sueño y modere la sal y el alcohol.
