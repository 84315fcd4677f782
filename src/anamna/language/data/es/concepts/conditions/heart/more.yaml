carotid_artery_stenosis:
  name: Estenosis carotídea
  common: Arteria del cuello estrecha
  hint: Busque hoy atención de urgencia ante cualquier pérdida de visión, debilidad o habla confusa, aunque ya haya pasado.
pericardial_effusion:
  name: Derrame pericárdico
  common: Líquido alrededor del corazón
  hint: Vaya a urgencias para un ecocardiograma.
pulmonary_stenosis:
  name: Estenosis de la válvula pulmonar
  common: Válvula pulmonar estrecha
  hint: Pida una cita para que le escuchen el corazón y le hagan un ecocardiograma.
