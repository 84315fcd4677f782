epilepsy:
  name: Epilepsia
  common: Crisis epiléptica
  hint: Ponga a la persona de lado y a salvo, tome el tiempo y busque atención de urgencia si es la primera crisis o pasa de cinco minutos.
focal_epilepsy:
  name: Epilepsia focal
  common: Crisis focales
  hint: Consulte en menos de un día y, hasta la evaluación, no maneje, no nade sin compañía ni suba a alturas.
absence_epilepsy:
  name: Epilepsia de ausencias
  common: Crisis de ausencia
  hint: Grabe un episodio si puede, vigile a la persona cuando nade o ande en bicicleta, y consulte al médico.
juvenile_myoclonic_epilepsy:
  name: Epilepsia mioclónica juvenil
  hint: Consulte en menos de un día, duerma con regularidad y no tome alcohol ni maneje hasta la evaluación.
status_epilepticus:
  name: Estado epiléptico
  common: Convulsión que no para
  hint: Llame a una ambulancia ahora, no le meta nada en la boca y dele el medicamento de rescate si lo tiene recetado.
functional_seizures:
  name: Crisis funcionales
  common: Crisis no epilépticas
  hint: Grabe una crisis si puede y consulte, pues son reales y tienen tratamiento.
transient_global_amnesia:
  name: Amnesia global transitoria
  common: Pérdida repentina y pasajera de la memoria
  hint: Vaya a urgencias ahora para descartar un derrame cerebral.
