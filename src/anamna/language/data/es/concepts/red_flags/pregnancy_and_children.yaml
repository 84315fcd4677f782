ectopic_pregnancy:
  reason: El dolor en el bajo vientre con un posible embarazo puede ser un embarazo ectópico.
pain_and_bleeding_in_pregnancy:
  reason: El dolor con sangrado en el embarazo requiere una ecografía de inmediato.
collapse_in_pregnancy:
  reason: Sentir desmayo con dolor o sangrado en el embarazo puede indicar una hemorragia interna.
heavy_bleeding_around_pregnancy:
  reason: El sangrado abundante durante el embarazo o después de él puede poner en riesgo la vida.
late_pregnancy_warning:
  reason: El sangrado o el dolor constante en un embarazo avanzado pueden indicar un problema de la placenta.
torn_womb:
  reason: Estos signos al final del embarazo pueden indicar un desgarro del útero.
bleeding_with_a_low_placenta:
  reason: Con la placenta baja, el sangrado o las contracciones pueden llevar pronto a una gran pérdida de sangre.
baby_moving_less:
  reason: Si el bebé se mueve menos, hay que revisarlo de inmediato en la maternidad.
no_fetal_heartbeat:
  reason: Cuando no se encuentra el latido en un embarazo, hay que revisarlo en el hospital de inmediato.
labour:
  reason: Si se rompió la fuente o hay contracciones regulares, hay que ir ahora a la maternidad.
birth_is_imminent:
  reason: Las ganas de pujar indican que el bebé está por nacer.
cord_prolapse:
  reason: Un cordón que sale primero puede dejar al bebé sin oxígeno.
pre_eclampsia:
  reason: En un embarazo avanzado o poco después del parto, esto puede ser preeclampsia.
headache_and_sight_in_pregnancy:
  reason: En el embarazo, el dolor de cabeza con estas señales puede ser preeclampsia.
injury_in_pregnancy:
  reason: En el embarazo, hasta un choque, una caída o un golpe leves pueden dañar la placenta.
infection_after_birth:
  reason: La fiebre y el dolor tras un parto o una pérdida pueden ser una infección del útero.
symptoms_in_pregnancy:
  reason: En el embarazo, esto debe revisarse el mismo día.
heavy_vaginal_bleeding:
  reason: El sangrado abundante con sensación de desmayo indica que se está perdiendo demasiada sangre.
fever_in_a_young_baby:
  reason: Antes de los tres meses, toda fiebre o temperatura baja puede ser una infección grave.
high_fever_in_a_baby:
  reason: La fiebre alta en un bebé debe valorarse hoy.
unwell_newborn:
  reason: Un recién nacido que come mal o respira rápido puede empeorar en muy poco tiempo.
floppy_or_bulging:
  reason: Un bebé flácido, una mollera abultada o un llanto muy agudo pueden indicar meningitis o sepsis.
dehydrated_child:
  reason: En los primeros años, estas señales indican deshidratación, y puede hacer falta suero por vena.
intussusception:
  reason: En la infancia, las heces con sangre y aspecto de jalea pueden indicar que el intestino se metió dentro de sí mismo.
projectile_vomiting_in_a_baby:
  reason: El vómito a chorro en un bebé pequeño puede ser una obstrucción de la salida del estómago.
very_unwell_child:
  reason: Un niño o una niña que se ve tan mal necesita atención de inmediato.
limping_child_with_fever:
  reason: Un niño o una niña con fiebre que no usa una extremidad puede tener una infección de hueso o de articulación.
baby_not_feeding:
  reason: Un bebé que come menos o que no se calma debe ser atendido hoy.
newborn_blisters:
  reason: Las ampollas en un recién nacido pueden ser una infección por herpes, que avanza rápido.
jaundice_on_the_first_day:
  reason: La ictericia en el primer día de vida puede subir a niveles peligrosos.
white_pupil:
  reason: Una pupila blanca requiere un examen urgente de los ojos.
chickenpox_in_pregnancy:
  reason: La varicela en el embarazo requiere tratamiento pronto.
faint_with_a_missed_period:
  reason: Sentir desmayo con dolor o sangrado tras un retraso de la regla puede ser un embarazo ectópico.
scarlet_fever:
  reason: La fiebre con dolor de garganta y sarpullido puede ser escarlatina.
shoulder_tip_pain_in_early_pregnancy:
  reason: El dolor de hombro al inicio del embarazo puede ser el sangrado de un embarazo ectópico.
one_sided_pain_in_early_pregnancy:
  reason: El dolor con sensación de desmayo al inicio del embarazo puede ser un embarazo ectópico.
flooding_after_birth:
  reason: El sangrado con sensación de desmayo tras un parto puede ser una pérdida peligrosa de sangre.
