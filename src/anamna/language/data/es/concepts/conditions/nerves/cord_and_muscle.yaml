multiple_sclerosis:
  name: Esclerosis múltiple
  hint: Consulte pronto para un examen y un estudio de imagen.
guillain_barre_syndrome:
  name: Síndrome de Guillain-Barré
  hint: Vaya a urgencias ahora, pues la debilidad puede llegar a los músculos de la respiración.
myasthenia_gravis:
  name: Miastenia gravis
  hint: Consulte en menos de un día y llame a una ambulancia si le cuesta respirar o tragar.
lambert_eaton_syndrome:
  name: Síndrome miasténico de Lambert-Eaton
  hint: Consulte pronto para estudios de los nervios y una tomografía de tórax.
motor_neurone_disease:
  name: Esclerosis lateral amiotrófica
  common: Enfermedad de la neurona motora
  hint: Consulte pronto y pida cita con el neurólogo.
myotonic_dystrophy:
  name: Distrofia miotónica
  hint: Pida cita con el neurólogo y un electrocardiograma.
spinal_cord_compression:
  name: Compresión medular
  hint: Vaya a urgencias ahora, pues el tratamiento temprano protege la capacidad de caminar y de controlar la orina.
cervical_myelopathy:
  name: Mielopatía cervical
  common: Presión sobre la médula en el cuello
  hint: Consulte pronto para un estudio de imagen del cuello, y antes si camina peor o controla menos la orina.
transverse_myelitis:
  name: Mielitis transversa
  common: Inflamación de la médula espinal
  hint: Vaya a urgencias ahora para un estudio de imagen de la columna.
syringomyelia:
  name: Siringomielia
  common: Quiste en la médula espinal
  hint: Pida cita con el neurólogo y proteja de quemaduras la piel sin sensibilidad.
