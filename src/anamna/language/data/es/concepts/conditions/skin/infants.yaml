nappy_rash:
  name: Dermatitis del pañal
  common: Rozadura del pañal
  hint: Cambie el pañal a menudo, deje la piel al aire y use una crema protectora.
  synonyms: [pañalitis]
candidal_nappy_rash:
  name: Dermatitis del pañal por cándida
  common: Rozadura del pañal por hongos
  hint: Mantenga seca la zona y consulte para que le receten una crema antimicótica.
cradle_cap:
  name: Dermatitis seborreica del lactante
  common: Costra láctea
  hint: Ablande las escamas con un emoliente y cepille con suavidad; se quita sola.
infantile_haemangioma:
  name: Hemangioma infantil
  common: Marca de nacimiento en fresa
  hint: La mayoría se borra con los años; hágalo revisar pronto, sobre todo si está cerca del ojo, la nariz o la boca.
staphylococcal_scalded_skin_syndrome:
  name: Síndrome de piel escaldada estafilocócica
  common: Infección que deja la piel como quemada
  hint: Vaya a urgencias ahora, pues requiere antibióticos por la vena.
port_wine_birthmark:
  name: Mancha en vino de Oporto
  hint: Hágala revisar, y pronto si cubre la frente o un párpado, pues puede hacer falta estudiar el ojo y el cerebro.
