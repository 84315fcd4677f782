meningococcaemia:
  name: Sepsis meningocócica
  common: Infección de la sangre por meningococo
  hint: Llame a una ambulancia ahora; no espere a que se extiendan las manchas.
  synonyms: [meningococemia]
miliary_tuberculosis:
  name: Tuberculosis miliar
  common: Tuberculosis extendida por el cuerpo
  hint: Vaya al hospital hoy para una radiografía de tórax y pruebas de tuberculosis.
onchocerciasis:
  name: Oncocercosis
  common: Ceguera de los ríos
  hint: Pida una cita y diga al médico dónde ha vivido o viajado.
