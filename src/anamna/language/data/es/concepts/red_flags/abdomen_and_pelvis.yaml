vomiting_blood:
  reason: La sangre en el vómito indica un sangrado interno, que puede volverse abundante sin aviso.
gut_bleeding:
  reason: Las heces negras o el sangrado abundante por el ano indican una hemorragia digestiva.
gut_bleeding_with_shock:
  reason: Sentir desmayo con un sangrado digestivo indica que se ha perdido mucha sangre.
peritonitis:
  reason: Un abdomen duro o muy doloroso puede indicar que algo se perforó o se quedó sin riego de sangre.
unwell_after_bile_duct_procedure:
  reason: Tras una intervención en la vía biliar, estos síntomas pueden indicar un páncreas inflamado, una infección o un desgarro.
cloudy_dialysis_fluid:
  reason: El líquido de diálisis turbio puede indicar una infección dentro del abdomen, que debe tratarse en pocas horas.
severe_abdominal_pain:
  reason: Un dolor abdominal tan fuerte puede requerir cirugía.
severe_abdominal_pain_in_later_life:
  reason: A edad avanzada, un dolor abdominal fuerte suele ser grave.
leaking_aneurysm:
  reason: El dolor de abdomen o de espalda con desmayo o con un bulto que late puede ser una arteria que se está rompiendo.
appendicitis:
  reason: El dolor en la parte baja derecha del abdomen con fiebre o vómito puede ser apendicitis.
blocked_bowel:
  reason: Vomitar sin poder evacuar, o con una hernia atrapada, puede indicar una obstrucción.
green_vomit:
  reason: El vómito verde o fétido puede indicar una obstrucción intestinal.
trapped_hernia:
  reason: Una hernia que duele y no vuelve a entrar puede quedarse sin riego de sangre.
infected_bile_duct:
  reason: La piel amarilla con fiebre o confusión puede ser una infección de la vía biliar o una falla del hígado.
jaundice:
  reason: La piel o los ojos amarillos requieren análisis de sangre pronto.
severe_flank_pain:
  reason: Un dolor así puede ser un cálculo que obstruye el riñón.
urinary_retention:
  reason: Una vejiga que no puede vaciarse necesita drenaje.
testicular_torsion:
  reason: Un testículo torcido solo puede salvarse en unas seis horas.
testicular_pain:
  reason: Un testículo que duele debe revisarse pronto.
penile_emergency:
  reason: Esto puede dejar daño permanente si no se trata en pocas horas.
bloody_diarrhoea:
  reason: La diarrea con sangre requiere análisis pronto, y a veces tratamiento.
diarrhoea_with_high_fever:
  reason: La diarrea con fiebre alta puede ser una infección bacteriana que requiere un análisis o tratamiento.
possible_cancer_bleeding:
  reason: Un sangrado así no suele ser grave, pero siempre debe revisarse.
possible_cancer_lump:
  reason: Un bulto nuevo, un lunar que cambia o una llaga que no sana siempre deben revisarse.
possible_cancer_symptom:
  reason: Un síntoma así requiere estudios para encontrar su causa.
twisted_bowel:
  reason: Un abdomen hinchado, sin heces ni gases, puede indicar un intestino obstruido o torcido.
infected_stone:
  reason: La fiebre con un cálculo renal puede indicar un riñón obstruido e infectado.
failing_liver:
  reason: Con cirrosis, la fiebre o la confusión pueden ser una infección peligrosa o una falla del hígado.
pain_low_on_the_right:
  reason: El dolor en la parte baja derecha del abdomen debe revisarse hoy, por si es una apendicitis que empieza.
blood_in_urine:
  reason: La sangre en la orina requiere un análisis pronto.
new_abdominal_pain_in_old_age:
  reason: En la vejez, las causas graves de dolor abdominal pueden sentirse leves.
lasting_gut_change:
  reason: A partir de los 50 años, un cambio persistente en la digestión debe estudiarse.
unbearable_abdominal_pain:
  reason: Un dolor abdominal tan intenso puede requerir una operación.
sudden_testicle_pain:
  reason: Un testículo torcido debe corregirse en pocas horas.
stuck_hernia:
  reason: Una hernia atrapada puede cortar el riego de sangre del intestino.
twisted_ovary_or_ectopic:
  reason: Un dolor fuerte en un lado del bajo vientre puede ser un ovario torcido o un embarazo ectópico.
blood_in_stool_in_later_life:
  reason: A esta edad, la sangre en las heces debe estudiarse para descartar un cáncer de intestino.
