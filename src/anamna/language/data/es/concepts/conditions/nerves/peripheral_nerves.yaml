bells_palsy:
  name: Parálisis de Bell
  hint: Busque atención hoy, para descartar un derrame cerebral y porque el tratamiento funciona mejor en los primeros tres días.
  synonyms: [parálisis facial periférica]
peripheral_neuropathy:
  name: Neuropatía periférica
  common: Daño de los nervios de pies y manos
  hint: Pida análisis de sangre para buscar la causa y revísese los pies todos los días.
  synonyms: [polineuropatía]
diabetic_neuropathy:
  name: Neuropatía diabética
  common: Daño de los nervios por diabetes
  hint: Consulte a quien le controla la diabetes y revise a diario si tiene llagas en los pies.
charcot_marie_tooth_disease:
  name: Enfermedad de Charcot-Marie-Tooth
  hint: Pida cita con el neurólogo, pues las férulas y la fisioterapia ayudan a caminar.
carpal_tunnel_syndrome:
  name: Síndrome del túnel carpiano
  hint: Use una férula de muñeca por la noche y consulte si el adormecimiento persiste o la mano pierde fuerza.
  synonyms: [túnel del carpo]
ulnar_neuropathy:
  name: Neuropatía cubital
  common: Nervio comprimido en el codo
  hint: Evite apoyarse en el codo o tenerlo doblado, y consulte si la mano pierde fuerza.
radial_nerve_palsy:
  name: Parálisis del nervio radial
  common: Mano caída por un nervio comprimido
  hint: Consulte hoy para confirmar la causa y obtener una férula de muñeca.
peroneal_nerve_palsy:
  name: Parálisis del nervio peroneo
  common: Pie caído por un nervio comprimido
  hint: Evite cruzar las piernas o ponerse en cuclillas, y consulte en menos de un día.
meralgia_paraesthetica:
  name: Meralgia parestésica
  common: Nervio comprimido en la cara externa del muslo
  hint: Use ropa y cinturones holgados, y consulte si persiste o la pierna pierde fuerza.
postherpetic_neuralgia:
  name: Neuralgia posherpética
  common: Dolor de los nervios tras la culebrilla
  hint: Consulte, pues hay medicamentos y cremas para el dolor de los nervios que pueden ayudar.
pressure_paraesthesia:
  name: Parestesia transitoria por presión
  common: Hormigueo por presión
  hint: Cambie de postura y mueva la extremidad; busque ayuda de inmediato si está débil o no se recupera.
benign_fasciculations:
  name: Fasciculaciones benignas
  common: Brincos musculares inofensivos
  hint: Duerma más y tome menos cafeína; consulte si hay debilidad o dura semanas.
third_nerve_palsy:
  name: Parálisis del nervio oculomotor
  common: Parálisis del tercer par craneal
  hint: Vaya a urgencias ahora, pues hay que descartar una arteria dilatada en el cerebro.
persistent_postural_dizziness:
  name: Mareo postural perceptivo persistente
  common: Mareo e inestabilidad de larga duración
  hint: Siga haciendo actividad y pregunte por terapia del equilibrio.
cidp:
  name: Polineuropatía desmielinizante inflamatoria crónica
  common: Inflamación duradera de los nervios
  hint: Consulte pronto para estudios de los nervios, pues el tratamiento puede devolver la fuerza.
brachial_neuritis:
  name: Neuritis braquial
  common: Nervios del hombro inflamados
  hint: Consulte en menos de un día por un dolor intenso de hombro seguido de debilidad.
tarsal_tunnel_syndrome:
  name: Síndrome del túnel tarsiano
  common: Nervio comprimido en el tobillo
  hint: Use calzado firme, pase menos tiempo de pie y consulte si persiste.
