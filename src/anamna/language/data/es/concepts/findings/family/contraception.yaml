needs_emergency_contraception:
  name: Riesgo de un embarazo no deseado
  noun: el riesgo de embarazo
  means: Relaciones en los últimos cinco días sin anticonceptivo, o con uno que falló, cuando no se desea un embarazo.
  ask: ¿Tuvo en los últimos cinco días relaciones que podrían causar un embarazo no deseado?
  synonyms: [anticoncepción de emergencia, anticonceptivo de emergencia, necesito la pastilla del día siguiente, quiero la pastilla del día siguiente, necesito la pastilla del día después, necesito la píldora del día después, necesito la pastilla de emergencia]
