lung_cancer:
  name: Cáncer de pulmón
  hint: Consulte en pocos días y pida una radiografía de tórax.
pancoast_tumour:
  name: Tumor de Pancoast
  common: Cáncer en la punta del pulmón
  hint: Consulte en pocos días y pida una radiografía de tórax.
mesothelioma:
  name: Mesotelioma pleural
  common: Cáncer de la pleura por asbesto
  hint: Consulte en pocos días y mencione si trabajó con asbesto.
idiopathic_pulmonary_fibrosis:
  name: Fibrosis pulmonar idiopática
  common: Cicatrices en los pulmones
  hint: Consulte pronto para pruebas pulmonares y una tomografía.
asbestosis:
  name: Asbestosis
  hint: Consulte para una radiografía de tórax y mencione sus trabajos anteriores.
silicosis:
  name: Silicosis
  common: Enfermedad pulmonar por polvo
  hint: Evite respirar más polvo y consulte para una radiografía de tórax.
hypersensitivity_pneumonitis:
  name: Neumonitis por hipersensibilidad
  common: Inflamación alérgica de los pulmones
  hint: Aléjese de las aves, el heno y el moho, y consulte pronto.
sarcoidosis:
  name: Sarcoidosis
  hint: Consulte para una radiografía de tórax y análisis de sangre.
radiation_pneumonitis:
  name: Neumonitis por radiación
  common: Inflamación del pulmón tras la radioterapia
  hint: Llame hoy a su equipo de oncología, porque una infección o un coágulo en el pulmón pueden sentirse igual.
