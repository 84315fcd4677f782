lyme_disease:
  name: Enfermedad de Lyme
  hint: Tome una foto de cualquier mancha y consulte en uno o dos días, pues los antibióticos a tiempo la curan.
rocky_mountain_spotted_fever:
  name: Fiebre manchada de las Montañas Rocosas
  hint: Vaya a urgencias ahora, pues los antibióticos deben empezarse cuanto antes.
ehrlichiosis:
  name: Ehrlichiosis o anaplasmosis
  hint: Consulte hoy y mencione cualquier picadura de garrapata.
babesiosis:
  name: Babesiosis
  hint: Consulte hoy y mencione cualquier picadura de garrapata.
typhus:
  name: Tifus
  hint: Consulte hoy y diga dónde ha estado.
leptospirosis:
  name: Leptospirosis
  hint: Consulte hoy y mencione el contacto con agua dulce o animales.
brucellosis:
  name: Brucelosis
  hint: Consulte pronto y diga si tomó leche cruda o trabaja con animales.
  synonyms: [fiebre de malta]
q_fever:
  name: Fiebre Q
  hint: Consulte hoy y mencione el contacto con animales de granja.
cat_scratch_disease:
  name: Enfermedad por arañazo de gato
  hint: Use compresas tibias y pida una cita para revisar los ganglios.
toxoplasmosis:
  name: Toxoplasmosis
  hint: Pida un análisis de sangre, hoy mismo si hay embarazo o defensas bajas.
tularaemia:
  name: Tularemia
  hint: Consulte hoy y mencione el contacto con animales silvestres o garrapatas.
plague:
  name: Peste
  hint: Vaya a urgencias ahora y mencione el contacto con roedores o pulgas.
  synonyms: [peste bubónica]
anthrax:
  name: Carbunco
  common: Ántrax
  hint: Vaya al hospital hoy y diga si trabaja con animales, lana o cueros.
hantavirus_infection:
  name: Síndrome pulmonar por hantavirus
  hint: Vaya a urgencias ahora y mencione el contacto con roedores.
  synonyms: [hantavirus]
rabies:
  name: Rabia
  hint: Llame a una ambulancia y mencione cualquier mordedura de animal, por antigua que sea.
west_nile_fever:
  name: Infección por el virus del Nilo Occidental
  common: Fiebre del Nilo Occidental
  hint: Consulte en menos de un día y vaya al hospital si hay confusión, cuello rígido o debilidad en brazos o piernas.
