painful_sex:
  name: Dispareunia
  common: Dolor en las relaciones sexuales
  noun: el dolor en las relaciones
  means: Dolor durante las relaciones sexuales o justo después.
  ask: ¿Tiene dolor durante las relaciones sexuales?
  synonyms: [dolor al tener relaciones, me duele al tener sexo, relaciones dolorosas, dolor con la penetración]
deep_dyspareunia:
  name: Dispareunia profunda
  common: Dolor profundo en las relaciones
  noun: el dolor profundo en las relaciones
  means: Dolor en lo profundo de la pelvis durante las relaciones.
  ask: ¿El dolor en las relaciones se siente muy adentro?
  synonyms: [dolor con la penetración profunda]
low_libido:
  name: Libido baja
  common: Poco deseo sexual
  noun: la falta de deseo sexual
  means: Menos interés en el sexo que antes.
  ask: ¿Ha perdido el interés en el sexo?
  synonyms: [falta de deseo sexual, sin ganas de tener relaciones, disminución de la libido, no me dan ganas de sexo, perdí el deseo, no se me antoja el sexo, no tengo apetito sexual, no me provoca tener relaciones]
anorgasmia:
  name: Anorgasmia
  common: Dificultad para llegar al orgasmo
  noun: la dificultad para llegar al orgasmo
  means: El orgasmo no llega o tarda mucho.
  ask: ¿Le cuesta llegar al orgasmo?
  synonyms: [no llego al orgasmo, no tengo orgasmos]
infertility:
  name: Infertilidad
  common: Dificultad para concebir
  noun: la dificultad para concebir
  means: No lograr un embarazo tras un año de relaciones regulares sin anticonceptivos.
  ask: ¿Lleva un año o más buscando un embarazo sin lograrlo?
  synonyms: [no puedo quedar embarazada, no logro embarazarme, esterilidad, no podemos tener hijos, no puedo encargar, no quedo embarazada, buscando bebé y nada, buscando embarazo sin éxito, no he podido concebir]
genital_itch:
  name: Prurito genital
  common: Picazón en los genitales
  noun: la picazón genital
  means: Picazón en las partes íntimas.
  ask: ¿Tiene picazón en la zona genital?
  synonyms: [comezón en mis partes, picazón en la zona íntima, me pica ahí abajo, comezón en mi parte]
pubic_itch:
  name: Prurito púbico
  common: Picazón en el vello púbico
  noun: la picazón en el pubis
  means: Picazón donde crece el vello púbico.
  ask: ¿La picazón está sobre todo en el vello púbico?
  synonyms: [me pica el pubis, comezón en el pubis]
lice_in_pubic_hair:
  name: Piojos en el vello púbico
  common: Bichitos o huevos en el vello púbico
  noun: los bichitos en el vello púbico
  means: Pequeños insectos o sus huevos adheridos al vello púbico.
  ask: ¿Ve bichitos o huevecillos en el vello púbico?
  synonyms: [liendres en el pubis, bichos en el pubis]
genital_sore:
  name: Úlcera genital
  common: Llaga en los genitales
  noun: la llaga genital
  means: Una llaga abierta en las partes íntimas.
  ask: ¿Tiene llagas o úlceras en los genitales?
  synonyms: [llaga en el pene, llaga en la vulva, úlcera en el pene, llagas en mis partes]
painless_genital_ulcer:
  name: Úlcera genital indolora
  common: Llaga genital que no duele
  noun: la llaga genital que no duele
  means: Una llaga firme en las partes íntimas que no duele.
  ask: ¿La llaga de los genitales es firme y no duele?
  synonyms: [chancro, úlcera indolora en el pene]
genital_blisters:
  name: Vesículas genitales
  common: Ampollas en los genitales
  noun: las ampollas genitales
  means: Ampollitas con líquido en las partes íntimas.
  ask: ¿Tiene ampollitas en los genitales?
  synonyms: [ampollas en el pene, ampollas en la vulva, ampollas en la vagina]
genital_lump:
  name: Bulto genital
  common: Bultitos en los genitales
  noun: los bultitos genitales
  means: Un bulto o granito en la piel de las partes íntimas.
  ask: ¿Tiene bultos o granitos en los genitales?
  synonyms: [granitos en el pene, granitos en mis partes, bolitas en los genitales, granitos en las partes íntimas]
warty_genital_growths:
  name: Lesiones genitales verrugosas
  common: Bultitos como verrugas en los genitales
  noun: las verrugas genitales
  means: Bultitos carnosos o como coliflor en los genitales o alrededor del ano.
  ask: ¿Los bultitos son carnosos o ásperos, como pequeñas verrugas?
  synonyms: [verrugas en el pene, verrugas en la vulva, lesiones en coliflor, crestas de gallo]
