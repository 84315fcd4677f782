delayed_puberty:
  name: Pubertad retrasada
  common: Pubertad tardía
  noun: el retraso de la pubertad
  means: La pubertad no ha empezado a los trece años en una niña o a los catorce en un niño.
  ask: ¿La pubertad está tardando en empezar?
  synonyms: [retraso puberal, sin caracteres sexuales secundarios]
early_puberty:
  name: Pubertad temprana
  common: Signos tempranos de pubertad
  noun: la pubertad temprana
  means: Senos, vello púbico o crecimiento genital antes de los ocho años en niñas o los nueve en niños.
  ask: ¿Tiene signos tempranos de pubertad, como senos o vello púbico?
  synonyms: [telarquia precoz, pubarquia precoz]
ambiguous_genitalia:
  name: Genitales ambiguos
  common: Genitales no claramente masculinos ni femeninos
  means: Los genitales no tienen el aspecto típico de niño ni de niña.
  synonyms: [genitales atípicos, clitoromegalia]
failure_to_thrive:
  name: Fallo de medro
  common: No sube de peso
  noun: la poca ganancia de peso
  means: Un niño gana mucho menos peso de lo esperado.
  ask: ¿Sube de peso menos de lo esperado?
  synonyms: [no gana peso, falla de medro, poca ganancia de peso, no agarra peso, está bajo de peso para su edad, no engorda el bebé, está desnutrido, no progresa de peso]
short_stature:
  name: Talla baja
  common: Estatura mucho menor que la de otros
  noun: la talla baja
  means: Estatura muy inferior a la de otros de su edad.
  ask: ¿Mide mucho menos que otros de su edad?
  synonyms: [baja estatura, retraso del crecimiento, muy bajito para su edad, es el más chaparrito, no se estira, es el más bajito del salón, es muy petiso]
tall_stature:
  name: Talla alta
  common: Estatura inusualmente alta
  noun: la talla alta
  means: Estatura muy superior a la de otros de su edad.
  ask: ¿Es inusualmente alt{o/a}, con brazos y piernas largos?
  synonyms: [muy alto para su edad]
developmental_delay:
  name: Retraso del desarrollo
  noun: el retraso del desarrollo
  means: Un niño aprende a sentarse, caminar, hablar o jugar más tarde de lo esperado.
  ask: ¿Ha tardado en lograr cosas como sentarse, caminar o hablar?
  synonyms: [retraso psicomotor, retraso madurativo, va atrasado para su edad, no hace lo que otros niños de su edad]
motor_delay:
  name: Retraso motor
  common: Tarda en sentarse o caminar
  noun: el retraso motor
  means: Un niño tarda en darse vuelta, sentarse, gatear o caminar.
  ask: ¿Tardó en sentarse, gatear o caminar?
  synonyms: [todavía no camina, aún no gatea, tardó en caminar, todavía no gatea, aún no se sienta solo, no sostiene la cabecita, todavía no da pasos]
speech_delay:
  name: Retraso del habla
  common: Tarda en hablar
  noun: el retraso del habla
  means: Un niño usa menos palabras de lo esperado para su edad.
  ask: ¿Tardó en empezar a hablar?
  synonyms: [retraso del lenguaje, todavía no habla, dice pocas palabras]
developmental_regression:
  name: Regresión del desarrollo
  common: Pérdida de habilidades
  noun: la pérdida de habilidades
  means: Un niño pierde habilidades que ya había aprendido.
  ask: ¿Ha perdido habilidades que ya había aprendido?
  synonyms: [regresión psicomotora, pérdida de hitos]
learning_difficulty:
  name: Dificultad de aprendizaje
  noun: la dificultad de aprendizaje
  means: Dificultad duradera para aprender y comprender frente a otros de su edad.
  ask: ¿Tiene alguna dificultad de aprendizaje?
  synonyms: [discapacidad intelectual, problemas de aprendizaje, le cuesta aprender, no aprende a leer, lento aprendizaje]
large_head:
  name: Macrocefalia
  common: Cabeza inusualmente grande
  noun: el tamaño grande de la cabeza
  means: La cabeza es más grande, o crece más rápido, de lo esperado.
  ask: ¿Su cabeza es inusualmente grande o crece muy rápido?
  synonyms: [cabeza muy grande, aumento del perímetro cefálico]
small_head:
  name: Microcefalia
  common: Cabeza inusualmente pequeña
  means: La cabeza es mucho más pequeña de lo esperado.
  synonyms: [cabeza muy pequeña]
flat_head:
  name: Cabeza aplanada
  common: Zona plana en la cabeza
  noun: el aplanamiento de la cabeza
  means: Un lado o la parte de atrás de la cabeza del bebé está plana.
  ask: ¿Tiene aplanado un lado o la parte de atrás de la cabeza?
  synonyms: [cabeza plana, cabeza achatada]
dysmorphic_features:
  name: Rasgos dismórficos
  common: Rasgos faciales inusuales
  means: Rasgos de la cara o el cuerpo que sugieren una afección de nacimiento.
  synonyms: [dismorfia facial, facies dismórfica]
upslanting_eyes:
  name: Ojos oblicuos con cara plana
  means: Ojos inclinados hacia arriba en una cara plana de nariz pequeña.
  synonyms: [fisuras palpebrales oblicuas, perfil facial plano]
single_palmar_crease:
  name: Pliegue palmar único
  means: Un solo pliegue cruza toda la palma.
  synonyms: [pliegue palmar transverso]
webbed_neck:
  name: Cuello alado
  means: Pliegues de piel que van del cuello a los hombros.
  synonyms: [pterigium colli, implantación baja del cabello]
shield_chest:
  name: Tórax en escudo
  means: Un pecho ancho con los pezones muy separados.
  synonyms: [pezones separados, teletelia]
long_face_large_ears:
  name: Cara alargada con orejas grandes
  means: Una cara larga y estrecha, con orejas grandes y mandíbula prominente.
  synonyms: [cara alargada, orejas grandes]
large_testes:
  name: Macroorquidia
  common: Testículos inusualmente grandes
  means: Ambos testículos son mucho más grandes de lo esperado, sin dolor.
  synonyms: [macroorquidismo]
smooth_philtrum:
  name: Filtro nasolabial liso
  means: El surco sobre el labio superior es plano y el labio es fino.
  synonyms: [filtrum liso, labio superior fino]
elfin_face:
  name: Facies de duende
  means: Nariz pequeña y respingada, labios gruesos y boca ancha.
  synonyms: [cara de duende, iris estrellado]
overfriendliness:
  name: Sociabilidad excesiva
  common: Demasiada confianza con extraños
  means: Un niño no muestra ninguna reserva con los desconocidos.
  synonyms: [hipersociable, demasiado amigable con extraños]
cleft_palate:
  name: Labio o paladar hendido
  means: Una abertura de nacimiento en el labio superior o el paladar.
  synonyms: [paladar hendido, labio leporino, fisura palatina, úvula bífida]
short_limbs:
  name: Extremidades cortas
  means: Los brazos y las piernas son cortos respecto al tronco.
  synonyms: [rizomelia, manos en tridente]
hand_wringing:
  name: Estereotipias de manos
  common: Se retuerce las manos sin parar
  means: Movimientos constantes de retorcer o lavar las manos en un niño.
  synonyms: [movimientos de lavado de manos, se retuerce las manos]
frequent_laughter:
  name: Risa inmotivada
  common: Risa frecuente sin motivo
  means: Un niño ríe o sonríe muy a menudo sin causa.
  synonyms: [se ríe sin motivo, ataques de risa]
musty_odour:
  name: Olor corporal a moho
  means: La piel o la orina huelen a moho o a ratón.
  synonyms: [olor a ratón, orina con olor a moho]
exaggerated_startle:
  name: Sobresalto exagerado
  common: Se sobresalta mucho con los ruidos
  means: Un sobresalto inusualmente fuerte con ruidos corrientes.
  synonyms: [reflejo de sobresalto exagerado]
toe_walking:
  name: Marcha de puntillas
  common: Camina de puntillas
  noun: la marcha de puntillas
  means: Un niño camina sobre los dedos sin apoyar los talones.
  ask: ¿Suele caminar de puntillas?
  synonyms: [camina de puntitas, camina en puntas de pie, marcha equina]
early_hand_preference:
  name: Preferencia manual precoz
  common: Usa solo una mano siendo bebé
  means: Un bebé prefiere una mano antes de cumplir un año.
  synonyms: [solo usa una mano, reflejos primitivos persistentes, piernas en tijera]
gowers_sign:
  name: Signo de Gowers
  common: Se apoya en las piernas para levantarse
  noun: la dificultad para levantarse del suelo
  means: Un niño se empuja los muslos con las manos para levantarse del suelo.
  ask: ¿Se apoya con las manos en los muslos para levantarse del suelo?
  synonyms: [gowers, trepa sobre sí mismo]
large_calves:
  name: Seudohipertrofia de pantorrillas
  common: Pantorrillas muy voluminosas
  means: Ambas pantorrillas se ven grandes aunque están débiles.
  synonyms: [pseudohipertrofia, pantorrillas grandes]
