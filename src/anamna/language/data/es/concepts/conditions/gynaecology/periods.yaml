primary_dysmenorrhoea:
  name: Dismenorrea primaria
  common: Cólicos menstruales
  hint: Aplique calor y tome un analgésico de venta libre; consulte si el dolor altera su vida diaria o va en aumento.
premenstrual_syndrome:
  name: Síndrome premenstrual
  hint: Anote sus síntomas durante dos ciclos, cuide el sueño y el ejercicio, y consulte si afecta su vida diaria.
  synonyms: [spm]
premenstrual_dysphoric_disorder:
  name: Trastorno disfórico premenstrual
  common: Alteración grave del ánimo antes de la regla
  hint: Anote su ánimo a lo largo del ciclo y consulte, pues hay tratamientos eficaces.
abnormal_uterine_bleeding:
  name: Sangrado uterino anormal
  common: Reglas abundantes o irregulares
  hint: Hágase una prueba de embarazo si existe la posibilidad, anote los días de sangrado y consulte para un hemograma.
contraceptive_bleeding:
  name: Sangrado irregular por anticonceptivos
  common: Manchado por anticonceptivos hormonales
  hint: Siga con su anticonceptivo, hágase una prueba de embarazo si olvidó dosis y consulte si dura más de tres meses.
delayed_period:
  name: Retraso menstrual ocasional
  common: Regla atrasada o irregular
  hint: Hágase una prueba de embarazo si existe la posibilidad y consulte si le faltan tres reglas seguidas.
hypothalamic_amenorrhoea:
  name: Amenorrea hipotalámica funcional
  common: Falta de regla por bajo peso, ejercicio o estrés
  hint: Descarte un embarazo y consulte, pues pasar mucho tiempo sin regla debilita los huesos.
polycystic_ovary_syndrome:
  name: Síndrome de ovario poliquístico
  common: Ovario poliquístico
  hint: Consulte para análisis de hormonas y azúcar, pues el tratamiento mejora la regla, la piel y la fertilidad.
  synonyms: [sop]
menopause:
  name: Menopausia
  common: Menopausia o perimenopausia
  hint: Pida una cita de rutina para hablar de tratamiento si los síntomas le molestan, y avise de cualquier sangrado tras un año sin regla.
  synonyms: [climaterio]
primary_ovarian_insufficiency:
  name: Insuficiencia ovárica primaria
  common: Menopausia precoz
  hint: Consulte para una prueba de embarazo y análisis de hormonas, pues el tratamiento protege los huesos y el corazón.
asherman_syndrome:
  name: Síndrome de Asherman
  common: Cicatrices dentro del útero
  hint: Consulte al ginecólogo, que puede ver el interior del útero y tratar las cicatrices.
imperforate_hymen:
  name: Himen imperforado
  common: Entrada de la vagina cerrada
  hint: Consulte pronto, pues una pequeña operación deja salir la sangre menstrual retenida.
mullerian_agenesis:
  name: Agenesia mülleriana
  common: Ausencia de útero de nacimiento
  hint: Consulte para un examen y una ecografía si la regla no ha llegado a los quince años.
  synonyms: [síndrome de rokitansky]
