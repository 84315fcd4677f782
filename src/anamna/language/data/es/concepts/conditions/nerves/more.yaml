cerebral_aneurysm:
  name: Aneurisma cerebral no roto
  common: Abultamiento de una arteria del cerebro
  hint: Vaya a urgencias si con el dolor de cabeza aparece un párpado caído, una pupila dilatada o visión doble.
meningioma:
  name: Meningioma
  common: Tumor de las membranas del cerebro
  hint: Consulte en menos de un día para programar un estudio de imagen del cerebro.
acute_subdural_haematoma:
  name: Hematoma subdural agudo
  common: Sangrado sobre el cerebro tras un golpe
  hint: Llame a una ambulancia y mantenga quieta a la persona.
occipital_neuralgia:
  name: Neuralgia occipital
  common: Dolor de un nervio detrás de la cabeza
  hint: Pida una cita; mientras tanto, aplique calor y mueva el cuello con suavidad.
  synonyms: [neuralgia de arnold]
glossopharyngeal_neuralgia:
  name: Neuralgia del glosofaríngeo
  common: Dolor de un nervio de la garganta
  hint: Pida una cita para revisar la garganta y tratar el dolor.
sixth_nerve_palsy:
  name: Parálisis del sexto par craneal
  common: Debilidad para mover el ojo hacia afuera
  hint: Haga revisar hoy una visión doble nueva y no maneje.
alcoholic_cerebellar_degeneration:
  name: Degeneración cerebelosa alcohólica
  common: Daño del equilibrio por el alcohol
  hint: Pida una cita para recibir vitaminas y ayuda para beber menos sin riesgo.
korsakoff_syndrome:
  name: Síndrome de Korsakoff
  common: Daño de la memoria por falta de vitamina B1
  hint: Consulte en menos de un día, pues el tratamiento con vitamina B1 no debe esperar.
neuromyelitis_optica:
  name: Neuromielitis óptica
  hint: Vaya a urgencias, pues el tratamiento rápido protege la vista y el movimiento.
hypokalaemic_periodic_paralysis:
  name: Parálisis periódica hipopotasémica
  common: Ataques de debilidad con potasio bajo
  hint: Vaya a urgencias para un análisis de potasio y un electrocardiograma.
hemifacial_spasm:
  name: Espasmo hemifacial
  hint: Pida una cita, pues un estudio de imagen puede buscar la causa y unas inyecciones calman los tirones.
essential_blepharospasm:
  name: Blefaroespasmo esencial benigno
  common: Espasmos que cierran los ojos
  hint: Pida una cita y no conduzca mientras los ojos se le cierren sin aviso.
drug_induced_akathisia:
  name: Acatisia por medicamentos
  common: Inquietud causada por un medicamento
  hint: Hable en menos de un día con quien lo recetó y no cambie la dosis por su cuenta.
brain_metastases:
  name: Metástasis cerebrales
  common: Cáncer extendido al cerebro
  hint: Vaya hoy a urgencias y avise a su equipo de oncología, pues necesita un estudio de imagen del cerebro.
vertebrobasilar_insufficiency:
  name: Insuficiencia vertebrobasilar
  common: Falta de riego en la parte posterior del cerebro
  hint: Vaya a urgencias ahora, aunque el episodio haya pasado, pues puede anunciar un ictus.
spinal_cord_infarction:
  name: Infarto medular
  common: Ictus de la médula espinal
  hint: Llame a una ambulancia ahora, pues la debilidad repentina de ambas piernas requiere un estudio urgente.
