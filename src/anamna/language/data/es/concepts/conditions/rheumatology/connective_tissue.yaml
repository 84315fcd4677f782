systemic_lupus:
  name: Lupus eritematoso sistémico
  common: Lupus
  hint: Consulte esta semana para análisis de sangre y orina.
sjogren_syndrome:
  name: Síndrome de Sjögren
  hint: Use lágrimas artificiales, vaya al dentista con regularidad y pida al médico análisis de sangre.
systemic_sclerosis:
  name: Esclerosis sistémica
  common: Esclerodermia
  hint: Pida al médico cita con el especialista y revisiones de los pulmones, los riñones y la presión.
primary_raynaud:
  name: Enfermedad de Raynaud
  hint: Abríguese todo el cuerpo y no fume; consulte si aparecen llagas o empieza después de los 30 años.
dermatomyositis:
  name: Dermatomiositis
  hint: Consulte en uno o dos días, y de inmediato si le cuesta tragar o respirar.
polymyositis:
  name: Polimiositis
  common: Músculos inflamados
  hint: Consulte esta semana para análisis de enzimas musculares.
antiphospholipid_syndrome:
  name: Síndrome antifosfolípido
  common: Sangre que se coagula de más
  hint: Consulte en menos de un día y vaya al hospital de inmediato si hay falta de aire o debilidad.
marfan_syndrome:
  name: Síndrome de Marfan
  hint: Consulte para un ecocardiograma y un examen de los ojos antes de hacer deporte intenso.
ehlers_danlos_syndrome:
  name: Síndrome de Ehlers-Danlos
  common: Síndrome de hiperlaxitud
  hint: Consulte para una evaluación, pues la fisioterapia protege las articulaciones laxas.
relapsing_polychondritis:
  name: Policondritis recidivante
  common: Cartílagos inflamados
  hint: Consulte en uno o dos días, y de inmediato si la respiración se vuelve ruidosa.
familial_mediterranean_fever:
  name: Fiebre mediterránea familiar
  hint: Consulte durante una crisis, pues un tratamiento diario puede prevenirlas.
mixed_connective_tissue_disease:
  name: Enfermedad mixta del tejido conectivo
  hint: Mantenga las manos calientes y consulte para análisis de sangre.
