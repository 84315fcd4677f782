ventricular_septal_defect:
  name: Comunicación interventricular
  common: Orificio entre los ventrículos del corazón
  hint: Consulte pronto para un ecocardiograma.
atrial_septal_defect:
  name: Comunicación interauricular
  common: Orificio entre las aurículas del corazón
  hint: Pida una revisión y un ecocardiograma.
patent_ductus_arteriosus:
  name: Conducto arterioso persistente
  hint: Consulte pronto para un ecocardiograma.
tetralogy_of_fallot:
  name: Tetralogía de Fallot
  hint: Si el niño se pone azul, llévele las rodillas al pecho y busque atención de urgencia.
transposition_of_great_arteries:
  name: Transposición de las grandes arterias
  hint: Llame a una ambulancia si un bebé tiene los labios o la lengua azules.
eisenmenger_syndrome:
  name: Síndrome de Eisenmenger
  hint: Consulte pronto en cardiología.
