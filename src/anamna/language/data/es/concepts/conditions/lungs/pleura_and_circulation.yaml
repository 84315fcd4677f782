pulmonary_embolism:
  name: Embolia pulmonar
  common: Coágulo en el pulmón
  hint: Llame ahora a una ambulancia y no conduzca.
pneumothorax:
  name: Neumotórax espontáneo
  common: Pulmón colapsado
  hint: Vaya ahora a urgencias, y no viaje en avión ni bucee.
tension_pneumothorax:
  name: Neumotórax a tensión
  common: Pulmón colapsado a presión
  hint: Llame ahora a una ambulancia.
pleural_effusion:
  name: Derrame pleural
  common: Líquido alrededor del pulmón
  hint: Consulte en menos de un día para una radiografía de tórax.
pleurisy:
  name: Pleuritis
  common: Inflamación de la envoltura del pulmón
  hint: Consulte hoy para descartar un coágulo o una neumonía.
pneumomediastinum:
  name: Neumomediastino
  common: Aire en el centro del pecho
  hint: Vaya a urgencias para una radiografía de tórax.
pulmonary_hypertension:
  name: Hipertensión pulmonar
  common: Presión alta en las arterias del pulmón
  hint: Consulte pronto para un ecocardiograma.
cor_pulmonale:
  name: Cor pulmonale
  common: Sobrecarga del corazón por enfermedad pulmonar
  hint: Consulte en menos de un día para revisar su oxígeno y su corazón.
acute_respiratory_distress_syndrome:
  name: Síndrome de dificultad respiratoria aguda
  common: Falla repentina de los pulmones
  hint: Llame ahora a una ambulancia.
atelectasis:
  name: Atelectasia
  common: Parte del pulmón desinflada
  hint: Respire hondo con regularidad y avise hoy a su cirujano o a su médico.
obesity_hypoventilation:
  name: Síndrome de hipoventilación por obesidad
  hint: Consulte sobre un estudio del sueño y no conduzca con somnolencia.
fat_embolism:
  name: Síndrome de embolia grasa
  common: Grasa en la sangre tras una fractura
  hint: Llame a una ambulancia ante falta de aire o confusión en los días siguientes a una fractura de pierna o pelvis.
