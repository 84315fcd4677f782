dental_caries:
  name: Caries dental
  common: Caries
  hint: Pida cita con el dentista, reduzca el azúcar y cepíllese con pasta con flúor.
pulpitis:
  name: Pulpitis
  common: Nervio del diente inflamado
  hint: Tome un analgésico y vaya al dentista en un día, más o menos.
dental_abscess:
  name: Absceso dental
  common: Absceso en un diente
  hint: Vaya hoy al dentista, pues hay que drenar el absceso.
ludwig_angina:
  name: Angina de Ludwig
  common: Infección que se extiende bajo la lengua
  hint: Llame a una ambulancia y no se acueste, pues la hinchazón puede cerrar el paso del aire.
cracked_tooth:
  name: Diente fisurado
  common: Diente agrietado o roto
  hint: Mastique del otro lado y pida cita con el dentista en los próximos días.
dentine_hypersensitivity:
  name: Hipersensibilidad dentinaria
  common: Dientes sensibles
  hint: Use pasta para dientes sensibles y menciónelo en su próxima revisión dental.
pericoronitis:
  name: Pericoronitis
  common: Encía infectada junto a una muela del juicio
  hint: Enjuáguese con agua tibia con sal y vaya al dentista en un día, más o menos.
dry_socket:
  name: Osteítis alveolar
  common: Alveolitis seca
  hint: Vuelva al dentista en menos de un día para que limpie y cure el hueco de la muela.
gingivitis:
  name: Gingivitis
  common: Encías inflamadas
  hint: Cepíllese y limpie entre los dientes a diario, y pida una revisión dental.
periodontitis:
  name: Periodontitis
  common: Enfermedad avanzada de las encías
  hint: Vaya al dentista, pues el tratamiento puede evitar que pierda dientes.
  synonyms: [piorrea]
necrotising_gingivitis:
  name: Gingivitis ulcerosa necrosante
  common: Infección grave de las encías
  hint: Vaya al dentista en menos de un día para una limpieza y antibióticos.
