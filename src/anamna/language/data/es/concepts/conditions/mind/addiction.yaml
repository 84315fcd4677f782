alcohol_use_disorder:
  name: Trastorno por consumo de alcohol
  common: Dependencia del alcohol
  hint: Pida ayuda a un médico para reducirlo, pues dejarlo de golpe puede ser peligroso.
  synonyms: [alcoholismo]
alcohol_withdrawal:
  name: Abstinencia alcohólica
  hint: Busque atención médica ahora, pues la abstinencia de alcohol puede causar convulsiones.
  synonyms: [delirium tremens]
opioid_use_disorder:
  name: Trastorno por consumo de opioides
  common: Adicción a los opioides
  hint: Pregunte por un tratamiento que calme las ansias de consumir y tenga naloxona a mano.
opioid_withdrawal:
  name: Abstinencia de opioides
  hint: Busque tratamiento hoy y beba líquidos; tenga presente que la dosis de antes ahora puede ser una sobredosis.
sedative_withdrawal:
  name: Abstinencia de benzodiacepinas
  common: Abstinencia de sedantes
  hint: Hable hoy con un médico, pues estos medicamentos deben reducirse poco a poco.
substance_use_disorder:
  name: Trastorno por consumo de drogas
  common: Adicción a las drogas
  hint: Hable con un médico o un servicio de adicciones, que pueden ayudarle de forma confidencial.
  synonyms: [drogadicción]
nicotine_dependence:
  name: Dependencia de la nicotina
  hint: Combine los sustitutos de nicotina con un programa para dejar de fumar; así es más probable lograrlo.
gambling_disorder:
  name: Trastorno por juego
  common: Adicción al juego
  hint: Bloquee su acceso a las apuestas y busque un servicio de ayuda para jugadores.
  synonyms: [ludopatía]
antidepressant_discontinuation:
  name: Síndrome de discontinuación de antidepresivos
  common: Abstinencia de antidepresivos
  hint: Pregunte a quien lo recetó si debe retomarlo y luego bajar la dosis poco a poco.
