east_asian_ancestry:
  name: Ascendencia del este de Asia
  means: Orígenes familiares en China, Japón, Corea o países cercanos.
  ask: ¿Su familia procede de China, Japón, Corea o un país cercano?
  synonyms: [origen chino, origen japonés, origen coreano]
sjogren_history:
  name: Síndrome de Sjögren conocido
  means: Una enfermedad de las defensas que seca los ojos y la boca.
  ask: ¿Le han diagnosticado síndrome de Sjögren?
  synonyms: [tengo sjögren, antecedente de sjögren]
scleroderma_history:
  name: Esclerosis sistémica conocida
  means: Una enfermedad de las defensas que engrosa la piel y puede dañar órganos internos.
  ask: ¿Le han diagnosticado esclerodermia?
  synonyms: [tengo esclerodermia, antecedente de esclerodermia]
