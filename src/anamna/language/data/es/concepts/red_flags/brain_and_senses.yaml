unresponsive:
  reason: Quien no despierta necesita atención de emergencia de inmediato.
reduced_consciousness:
  reason: La dificultad para despertar o para seguir alerta indica que el cerebro está afectado.
stroke:
  reason: La cara caída, la debilidad de un lado o un cambio en el habla pueden ser un derrame cerebral, y cada minuto cuenta.
sudden_loss_of_function:
  reason: La debilidad, el adormecimiento, la inestabilidad o la dificultad para hablar que aparecen de repente pueden ser un derrame cerebral.
new_limb_weakness:
  reason: Una extremidad que perdió fuerza hoy puede indicar un derrame cerebral o presión sobre la médula espinal.
vertigo_with_brain_signs:
  reason: El vértigo con estas señales puede ser un derrame en la parte posterior del cerebro.
passing_stroke:
  reason: Las señales de derrame cerebral que se pasan solas avisan de que puede venir uno.
thunderclap_headache:
  reason: Un dolor de cabeza que llega al máximo en instantes, o que es el peor de la vida, puede ser una hemorragia cerebral.
sudden_severe_headache:
  reason: Un dolor de cabeza repentino y fuerte puede ser una hemorragia cerebral.
meningism:
  reason: La fiebre con rigidez de cuello puede ser meningitis.
fever_headache_and_light:
  reason: La fiebre y el dolor de cabeza con molestia por la luz pueden ser meningitis.
confusion_with_illness:
  reason: Una confusión nueva puede indicar un derrame cerebral, una infección grave o un nivel peligroso de azúcar.
confusion_for_days:
  reason: La confusión que aparece en unos días es señal de una enfermedad grave.
confusion:
  reason: La confusión requiere una valoración médica pronto.
long_seizure:
  reason: Una convulsión que no cede, o que se repite, puede dañar el cerebro.
seizure_with_warning_signs:
  reason: Una convulsión en estas circunstancias puede tener una causa peligrosa.
seizure:
  reason: Una convulsión debe valorarse en urgencias, salvo que sea como las ya conocidas y haya un plan acordado.
spreading_weakness:
  reason: La debilidad o el adormecimiento que avanzan pueden llegar a los músculos de la respiración.
cauda_equina:
  reason: El dolor de espalda con cambios al orinar, al evacuar o en las piernas puede indicar que los nervios de la columna están comprimidos.
saddle_numbness:
  reason: El adormecimiento entre las piernas puede indicar que los nervios de la columna están comprimidos.
spinal_infection_or_tumour:
  reason: Con estos antecedentes, el dolor de espalda puede ser una infección o un tumor que presiona la médula espinal.
sudden_loss_of_sight:
  reason: Cuando la vista se pierde o se vuelve doble de repente, solo un tratamiento rápido puede salvarla.
painful_eye_with_sight_change:
  reason: Un ojo rojo y doloroso, con cambios en la vista o vómito, puede causar ceguera en horas.
infection_behind_the_eye:
  reason: Un ojo hinchado, con fiebre y dolor al moverlo, puede ser una infección de la órbita.
giant_cell_arteritis:
  reason: Una sien dolorosa con cambios en la vista puede ser una arteria inflamada que pone en riesgo el ojo.
jaw_tiring_with_chewing:
  reason: Una mandíbula que duele más con cada bocado puede indicar una arteria inflamada, que debe tratarse antes de que dañe la vista.
retinal_tear:
  reason: Las moscas volantes o los destellos nuevos pueden ser un desgarro de la retina.
loss_of_sight:
  reason: La pérdida de visión o la visión doble deben revisarse pronto.
red_eye_with_warning_signs:
  reason: Un ojo rojo con esto puede ser una infección o una inflamación que deja cicatriz.
sudden_deafness:
  reason: La pérdida repentina de audición responde mejor si se trata en los primeros días.
mastoiditis:
  reason: La hinchazón detrás de un oído infectado puede indicar que la infección llegó al hueso.
fainting:
  reason: Un desmayo debe estudiarse, con un electrocardiograma.
sight_gone:
  reason: La pérdida repentina de la vista requiere tratamiento en pocas horas.
balance_gone:
  reason: Perder el equilibrio de repente puede ser un derrame cerebral.
new_confusion:
  reason: La confusión que aparece en horas puede ser un derrame cerebral, una infección grave o azúcar baja.
both_legs_failing:
  reason: Una debilidad nueva en ambas piernas puede ser presión sobre la médula espinal o inflamación de los nervios.
sudden_headache_and_vomiting:
  reason: Un dolor de cabeza repentino con vómito puede ser un sangrado alrededor del cerebro.
blocked_shunt:
  reason: Estas pueden ser señales de que la válvula está obstruida.
acute_glaucoma:
  reason: Un dolor fuerte de ojo con vista nublada o náuseas puede ser una subida repentina de la presión del ojo.
