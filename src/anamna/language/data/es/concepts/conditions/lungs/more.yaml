haemothorax:
  name: Hemotórax
  common: Sangre alrededor del pulmón
  hint: Llame a una ambulancia y mantenga el torso erguido si puede.
exercise_induced_bronchoconstriction:
  name: Broncoconstricción inducida por ejercicio
  common: Asma de esfuerzo
  hint: Pida una espirometría, pues un inhalador antes del ejercicio suele controlarla.
coal_workers_pneumoconiosis:
  name: Neumoconiosis de los mineros del carbón
  common: Pulmón negro
  hint: Pida una radiografía y pruebas pulmonares, y cuéntele al médico sobre su trabajo.
bronchial_carcinoid:
  name: Tumor carcinoide bronquial
  common: Tumor de crecimiento lento en un bronquio
  hint: Pida una tomografía si la tos persiste o la neumonía se repite.
chronic_bronchitis:
  name: Bronquitis crónica
  common: Tos con flema de larga duración
  hint: Pida una espirometría y una radiografía, y ayuda para dejar de fumar.
