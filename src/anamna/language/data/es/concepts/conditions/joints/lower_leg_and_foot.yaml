plantar_fasciitis:
  name: Fascitis plantar
  common: Dolor de talón por el ligamento del arco
  hint: Use calzado acolchado, estire a diario la pantorrilla y la planta, y consulte si dura varias semanas.
  synonyms: [espolón calcáneo]
achilles_tendinopathy:
  name: Tendinopatía de Aquiles
  common: Tendón de Aquiles adolorido
  hint: Corra y salte menos, y fortalezca poco a poco la pantorrilla.
achilles_rupture:
  name: Rotura del tendón de Aquiles
  common: Tendón de Aquiles roto
  hint: No apoye la pierna y busque atención urgente hoy.
sever_disease:
  name: Apofisitis del calcáneo
  common: Enfermedad de Sever
  hint: Use taloneras y corra menos; se quita al terminar de crecer.
shin_splints:
  name: Síndrome de estrés tibial medial
  common: Periostitis tibial
  hint: Deje de correr unas semanas, aplique hielo y retome poco a poco.
stress_fracture:
  name: Fractura por estrés
  common: Fisura del hueso por sobrecarga
  hint: Suspenda la actividad, no apoye la extremidad y consulte para un estudio de imagen.
morton_neuroma:
  name: Neuroma de Morton
  common: Nervio comprimido entre los dedos del pie
  hint: Use zapatos anchos y bajos con una almohadilla, y consulte al podólogo.
metatarsalgia:
  name: Metatarsalgia
  common: Sobrecarga de la parte delantera del pie
  hint: Repose el pie y use calzado amplio y acolchado.
bunion:
  name: Hallux valgus
  common: Juanete
  hint: Use zapatos anchos y consulte al podólogo si duele.
flat_foot:
  name: Pie plano sintomático
  common: Arcos caídos con dolor
  hint: Ayudan el calzado firme y las plantillas; un podólogo puede orientarle.
