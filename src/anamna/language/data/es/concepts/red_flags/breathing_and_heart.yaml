cardiac_arrest:
  reason: Quien no respira o no tiene pulso necesita reanimación de inmediato.
choking:
  reason: Una vía respiratoria obstruida puede causar la muerte en minutos.
breathing_failure:
  reason: Tanta dificultad para respirar indica que al cuerpo puede faltarle oxígeno.
cyanosis:
  reason: Los labios o la piel azules o grises son señal de falta de oxígeno.
stridor:
  reason: Un ruido áspero al tomar aire indica que la vía respiratoria está estrecha.
upper_airway_blockage:
  reason: Una garganta estrecha, con babeo o falta de aire, puede cerrarse rápido.
cannot_swallow:
  reason: No poder tragar puede indicar que la garganta o el esófago están obstruidos.
deep_throat_infection:
  reason: No poder abrir la boca o tener la voz apagada puede indicar un absceso cerca de la vía respiratoria.
sore_throat_with_drooling:
  reason: El babeo con dolor de garganta y fiebre puede indicar hinchazón cerca de la vía respiratoria.
child_drooling_and_not_swallowing:
  reason: Un niño que babea y casi no puede tragar puede tener una hinchazón o un objeto cerca de la vía respiratoria.
airway_swelling:
  reason: Una lengua o una garganta que se hinchan pueden impedir el paso del aire.
anaphylaxis:
  reason: Una reacción alérgica que afecta la respiración o la circulación puede ser anafilaxia.
sudden_breathlessness:
  reason: La falta de aire repentina o en reposo puede venir del corazón o de los pulmones.
breathless_with_low_oxygen:
  reason: La falta de aire con el oxígeno bajo puede requerir tratamiento con oxígeno.
lung_clot:
  reason: Con estos antecedentes, la falta de aire o el dolor al respirar pueden ser un coágulo en el pulmón.
coughing_much_blood:
  reason: Toser mucha sangre o espuma rosada indica que los pulmones se están llenando.
inhaled_object:
  reason: Un objeto aspirado puede moverse y tapar la vía respiratoria.
breathing_pauses_in_a_baby:
  reason: Las pausas en la respiración de un bebé deben valorarse en urgencias.
heart_attack:
  reason: El dolor de pecho con sudor o sensación de desmayo, o que se extiende al brazo o a la mandíbula, puede ser un infarto.
pressing_chest_pain:
  reason: La presión o la sensación de aplastamiento en el pecho pueden ser un infarto.
chest_tightness_like_a_heart_attack:
  reason: El pecho apretado con sudor, o con molestia hacia el brazo o la mandíbula, puede ser un infarto.
chest_pressure:
  reason: La presión u opresión en el pecho requiere un electrocardiograma sin demora.
severe_chest_pain:
  reason: Un dolor fuerte de pecho puede venir del corazón, de la aorta o de un pulmón.
sudden_chest_pain:
  reason: Un dolor de pecho así requiere hoy un electrocardiograma y análisis.
chest_pain_and_breathlessness:
  reason: El dolor de pecho con falta de aire puede venir del corazón o de un pulmón.
unwell_after_gullet_procedure:
  reason: Tras una intervención en el esófago, estos síntomas pueden indicar un desgarro.
torn_gullet:
  reason: El dolor de pecho que empieza al vomitar con fuerza puede ser un desgarro del esófago.
silent_heart_attack:
  reason: A edad avanzada, un infarto puede presentarse como sudor frío, con poco o ningún dolor de pecho.
unstable_rhythm:
  reason: Las palpitaciones con desmayo o dolor de pecho pueden ser una arritmia peligrosa.
extreme_pulse:
  reason: Un pulso tan alejado de lo normal requiere un electrocardiograma ahora.
slow_pulse_with_symptoms:
  reason: Un pulso lento que causa síntomas puede ser un bloqueo cardíaco.
cardiac_faint:
  reason: Un desmayo durante un esfuerzo o sin aviso puede venir del corazón.
faint_with_warning_signs:
  reason: Un desmayo con esto puede indicar un problema del corazón o un sangrado oculto.
faint_in_later_life:
  reason: A edad avanzada, un desmayo a menudo viene del corazón.
shock:
  reason: La presión muy baja o el pulso débil pueden indicar un estado de choque.
hypertensive_emergency:
  reason: La presión muy alta con síntomas puede estar dañando el cerebro, el corazón o los ojos.
limb_without_blood:
  reason: Una extremidad fría, dolorosa o adormecida puede haberse quedado sin riego de sangre.
blue_toes_without_blood:
  reason: Los dedos del pie azules con estos signos pueden indicar una arteria tapada.
breathlessness:
  reason: Una falta de aire nueva debe ser valorada por el personal de salud.
new_breathlessness:
  reason: Una falta de aire tan reciente debe revisarse en menos de un día.
chest_pain_in_later_life:
  reason: A partir de la mediana edad, el dolor de pecho debe revisarse pronto.
coughing_blood:
  reason: Toser sangre siempre requiere una revisión pronto.
leg_clot:
  reason: Una sola pantorrilla hinchada o dolorosa puede ser un coágulo.
abnormal_readings:
  reason: Una medición tan alejada de lo normal debe revisarse hoy.
lung_clot_with_risk:
  reason: Con estos antecedentes, el dolor al respirar puede ser un coágulo en el pulmón.
looks_like_a_heart_attack:
  reason: Un dolor de pecho así puede ser un infarto.
torn_artery:
  reason: Un dolor desgarrante en el pecho o la espalda puede ser un desgarro de la arteria principal.
defibrillator_fired:
  reason: Una descarga del aparato indica que el corazón pudo tener un ritmo peligroso.
racing_heart_and_near_faint:
  reason: Estar a punto de desmayarse con el corazón acelerado puede ser una arritmia peligrosa.
very_slow_pulse_and_dizzy:
  reason: Un pulso muy lento puede no llevar suficiente sangre al cerebro.
severe_allergy:
  reason: Esto puede ser anafilaxia, una reacción alérgica grave.
after_an_adrenaline_pen:
  reason: Una reacción grave puede volver cuando pasa el efecto de la adrenalina.
breathless_with_heart_or_lung_disease:
  reason: Con insuficiencia cardíaca o EPOC, respirar peor que de costumbre puede agravarse rápido.
limb_suddenly_cold:
  reason: Una arteria obstruida debe abrirse en pocas horas para salvar la extremidad.
bleeding_tonsil_bed:
  reason: El sangrado tras una operación de amígdalas puede volverse abundante sin aviso.
swollen_floor_of_mouth:
  reason: La hinchazón debajo de la mandíbula puede cerrar la vía respiratoria.
danger_sign_confirmed:
  reason: Una señal de peligro así requiere atención de emergencia de inmediato.
chest_pain_in_the_young:
  reason: Un dolor de pecho así puede venir del corazón, incluso en personas jóvenes.
