malaria:
  name: Malaria
  common: Paludismo
  hint: Vaya al hospital hoy para una prueba de malaria y diga adónde viajó.
dengue:
  name: Dengue
  hint: Consulte hoy, beba mucho líquido y evite la aspirina y el ibuprofeno.
  synonyms: [fiebre quebrantahuesos]
chikungunya:
  name: Chikunguña
  hint: Consulte hoy para descartar malaria y dengue.
  synonyms: [chikungunya]
zika:
  name: Infección por el virus del Zika
  common: Zika
  hint: Consulte en menos de un día; mientras tanto, use condón y evite las picaduras de mosquito.
yellow_fever:
  name: Fiebre amarilla
  hint: Vaya al hospital ahora y diga adónde viajó.
viral_haemorrhagic_fever:
  name: Fiebre hemorrágica viral
  hint: Aléjese de los demás, llame a una ambulancia y diga adónde viajó.
  synonyms: [ébola]
typhoid_fever:
  name: Fiebre tifoidea
  hint: Consulte hoy para cultivos de sangre y diga adónde viajó.
  synonyms: [tifoidea]
visceral_leishmaniasis:
  name: Leishmaniasis visceral
  hint: Consulte pronto y diga dónde ha vivido o viajado.
chagas_disease:
  name: Enfermedad de Chagas
  hint: Pida un análisis de sangre y un electrocardiograma, y diga dónde ha vivido.
  synonyms: [mal de chagas]
sleeping_sickness:
  name: Tripanosomiasis africana
  common: Enfermedad del sueño
  hint: Vaya al hospital hoy y diga adónde viajó.
leprosy:
  name: Lepra
  hint: Pida una cita, pues los antibióticos la curan y evitan el daño de los nervios.
  synonyms: [enfermedad de hansen]
cutaneous_leishmaniasis:
  name: Leishmaniasis cutánea
  common: Llaga por picadura de flebótomo
  hint: Consulte al médico por la llaga y diga adónde viajó.
  synonyms: [úlcera del chiclero]
