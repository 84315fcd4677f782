long_journey:
  name: Viaje largo reciente
  means: Más de cuatro horas sin levantarse del asiento.
  ask: ¿Ha hecho últimamente un viaje de más de cuatro horas?
  synonyms: [vuelo largo, viaje largo, muchas horas sentado en el bus, muchas horas manejando, vuelo transatlántico, viajé toda la noche]
recent_flight:
  name: Vuelo reciente
  means: Un viaje en avión en los últimos días.
  ask: ¿Ha viajado en avión en los últimos días?
  synonyms: [viaje en avión, acabo de volar, me bajé del avión, después del vuelo]
recent_travel:
  name: Viaje reciente al extranjero
  means: Haber estado en otro país en los últimos meses.
  ask: ¿Ha estado en el extranjero en los últimos meses?
  synonyms: [viajé al extranjero, acabo de volver de viaje, regresé de viaje, estuve en el extranjero, volví de vacaciones, anduve de viaje]
travel_africa:
  name: Viaje al África subsahariana
  means: Una región con malaria y otras infecciones tropicales.
  ask: ¿Ha estado últimamente en África, al sur del Sahara?
  synonyms: [áfrica, nigeria, kenia, ghana, tanzania, angola, congo, senegal, uganda, etiopía, guinea ecuatorial, mozambique]
travel_south_asia:
  name: Viaje al sur de Asia
  means: La India y los países vecinos.
  ask: ¿Ha estado últimamente en la India o en un país vecino?
  synonyms: [india, pakistán, bangladés, nepal, sri lanka]
travel_southeast_asia:
  name: Viaje al sudeste asiático
  means: Tailandia, Vietnam, Indonesia y países cercanos.
  ask: ¿Ha estado últimamente en el sudeste asiático?
  synonyms: [tailandia, vietnam, indonesia, filipinas, camboya, malasia, bali]
travel_east_asia:
  name: Viaje al este de Asia
  means: China, Japón, Corea y países cercanos.
  ask: ¿Ha estado últimamente en el este de Asia?
  synonyms: [japón, corea, taiwán, viaje a china]
travel_latin_america:
  name: Estancia en América Latina o el Caribe
  means: Una región con dengue y otras infecciones tropicales.
  ask: ¿Ha estado últimamente en América Latina o el Caribe?
  synonyms: [méxico, brasil, colombia, perú, bolivia, venezuela, ecuador, guatemala, honduras, nicaragua, costa rica, panamá, cuba, república dominicana, paraguay, amazonas, caribe]
travel_middle_east:
  name: Viaje a Medio Oriente o al norte de África
  means: Desde Marruecos hasta Irán.
  ask: ¿Ha estado últimamente en Medio Oriente o el norte de África?
  synonyms: [egipto, marruecos, turquía, arabia saudita, irak]
travel_europe:
  name: Viaje al sur o al este de Europa
  means: El Mediterráneo y Europa oriental.
  ask: ¿Ha estado últimamente en el sur o el este de Europa?
  synonyms: [grecia, italia, rumania, polonia, viaje a españa]
travel_us_southwest:
  name: Estancia en el suroeste de Estados Unidos
  means: Zonas desérticas donde un hongo vive en el polvo.
  ask: ¿Ha estado últimamente en el suroeste de Estados Unidos?
  synonyms: [arizona, nuevo méxico]
travel_us_river_valleys:
  name: Estancia en el valle del Ohio o del Misisipi
  means: Zonas donde algunos hongos viven en el suelo.
  ask: ¿Ha estado últimamente en el valle del Ohio o del Misisipi?
  synonyms: [ohio, misisipi, misuri]
travel_us_northeast:
  name: Estancia en el noreste de Estados Unidos
  means: Una zona con garrapatas que transmiten infecciones.
  ask: ¿Ha estado últimamente en el noreste de Estados Unidos?
  synonyms: [connecticut, massachusetts, nueva inglaterra]
