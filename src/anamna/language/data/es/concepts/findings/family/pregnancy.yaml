contractions:
  name: Contracciones uterinas
  common: Contracciones
  noun: las contracciones
  means: El útero se tensa y se relaja por oleadas durante el embarazo.
  ask: ¿Tiene contracciones o se le endurece el vientre?
  synonyms: [tengo contracciones, contracciones de embarazo, actividad uterina, dinámica uterina]
regular_contractions:
  name: Contracciones regulares
  common: Contracciones regulares y cada vez más fuertes
  noun: las contracciones regulares
  means: Contracciones a intervalos constantes y cada vez más fuertes.
  ask: ¿Las contracciones son regulares y cada vez más fuertes?
  synonyms: [dolores de parto, contracciones cada 5 minutos, contracciones cada cinco minutos, contracciones seguidas, contracciones cada vez más seguidas, contracciones dolorosas]
irregular_contractions:
  name: Contracciones irregulares
  common: Contracciones leves e irregulares
  noun: las contracciones irregulares
  means: Contracciones sin ritmo que ceden con el reposo.
  ask: ¿Las contracciones son irregulares y ceden con el reposo?
  synonyms: [contracciones de práctica, contracciones esporádicas]
urge_to_push:
  name: Ganas de pujar
  common: Siente que ya viene el bebé
  noun: las ganas de pujar
  means: Una fuerte necesidad de pujar, señal de que el parto está cerca.
  ask: ¿Siente muchas ganas de pujar, o ya se ve el bebé?
  synonyms: [se ve la cabeza del bebé, ya se le ve la cabecita al bebé]
waters_broken:
  name: Pérdida de líquido amniótico
  common: Se rompió la fuente
  noun: la pérdida de líquido
  means: Un chorro o goteo continuo de líquido por la vagina en el embarazo.
  ask: ¿Le ha salido un chorro o un goteo de líquido por la vagina?
  synonyms: [rompí fuente, rompí aguas, rompí bolsa, se me rompió la bolsa, se me reventó la fuente, ruptura de membranas, rotura de membranas, pierdo líquido por la vagina, salida de líquido transvaginal, hidrorrea]
bloody_show:
  name: Expulsión del tapón mucoso
  noun: la salida del tapón mucoso
  means: Sale moco espeso, rosado o con sangre, por la vagina al final del embarazo.
  ask: ¿Ha expulsado un tapón de moco espeso con hilos de sangre?
  synonyms: [tapón mucoso, boté el tapón]
cord_visible:
  name: Cordón prolapsado
  common: Cordón umbilical en la vagina
  noun: la salida del cordón
  means: El cordón del bebé se ve o se toca antes del parto.
  ask: ¿Se ve o se toca el cordón en la vagina?
  synonyms: [se salió el cordón, se ve el cordón, cordón colgando, siento el cordón]
reduced_fetal_movements:
  name: Disminución de los movimientos fetales
  common: El bebé se mueve menos en el vientre
  noun: la disminución de los movimientos del bebé
  means: El bebé por nacer se mueve menos de lo habitual o nada.
  ask: ¿El bebé se mueve menos de lo habitual en el vientre?
  synonyms: [no siento al bebé, no siento moverse al bebé, no siento que se mueva el bebé, el bebé se mueve menos, el bebé no patea, no siento pataditas, el bebé dejó de patear, no he sentido al bebé, no siento los movimientos del bebé, ausencia de movimientos fetales, hipomotilidad fetal, no percibe movimientos fetales]
fetal_distress:
  name: Sufrimiento fetal
  means: El latido del bebé por nacer es anormal en el monitoreo.
  synonyms: [bradicardia fetal, desaceleraciones tardías, taquicardia fetal]
rigid_uterus:
  name: Útero rígido
  common: Vientre duro que no se relaja
  noun: el vientre duro que no se relaja
  means: El útero gestante está duro, duele y no se relaja.
  ask: ¿El vientre está duro y dolorido todo el tiempo, sin relajarse?
  synonyms: [útero leñoso, hipertonía uterina, panza dura que no se relaja]
passing_tissue:
  name: Expulsión de tejido gestacional
  common: Salida de tejido por la vagina
  noun: la salida de tejido
  means: Sale material sólido gris o rosado con el sangrado vaginal.
  ask: ¿Ha expulsado algún tejido sólido por la vagina?
  synonyms: [expulsé tejido, expulsé el saco, restos ovulares, coágulos y tejido]
grape_like_vesicles:
  name: Expulsión de vesículas
  common: Salida de bolsitas como uvas
  means: Salen bolsitas con líquido por la vagina en el embarazo.
  synonyms: [vesículas como uvas, imagen en tormenta de nieve]
large_for_dates:
  name: Útero grande para la edad gestacional
  common: Vientre más grande de lo esperado
  means: El útero es mayor de lo que corresponde a esta etapa del embarazo.
  synonyms: [altura uterina mayor a la esperada]
open_cervix:
  name: Cuello uterino dilatado
  common: Cuello del útero abierto
  means: El cuello del útero se ha abierto durante el embarazo.
  synonyms: [dilatación cervical, orificio cervical abierto]
foul_lochia:
  name: Loquios fétidos
  common: Sangrado maloliente tras el parto
  noun: el sangrado maloliente tras el parto
  means: El sangrado normal tras el parto ha empezado a oler mal.
  ask: ¿El sangrado que tiene desde el parto huele mal?
  synonyms: [loquios malolientes, loquios purulentos]
low_milk_supply:
  name: Hipogalactia
  common: Poca o ninguna leche materna
  noun: la falta de leche
  means: Los pechos producen muy poca leche tras el parto.
  ask: ¿Produce poca leche o ninguna?
  synonyms: [no me baja la leche, tengo poca leche, agalactia]
poor_bonding:
  name: Dificultad para vincularse
  common: No se siente cerca del bebé
  noun: la dificultad para sentirse cerca del bebé
  means: Una madre reciente se siente distante de su bebé o incapaz de cuidarlo.
  ask: ¿Le cuesta sentirse cerca de su bebé?
  synonyms: [no siento nada por mi bebé, no conecto con mi bebé, me siento mala madre]
bleeding_in_pregnancy:
  name: Sangrado en el embarazo
  means: Sangre por la vagina durante el embarazo.
  synonyms: [embarazada y sangrando, embarazada y estoy sangrando, embarazada y tengo sangrado, embarazada con sangrado, embarazada y empecé a sangrar, sangrado durante el embarazo, embarazada y manchando]
bleeding_after_birth:
  name: Sangrado tras el parto
  means: Sangre por la vagina en las semanas posteriores al parto.
  synonyms: [sangrado posparto, sangrado postparto, sangrado después del parto, sangrado después de dar a luz, sangrado después de la cesárea]
