shoulder_osteoarthritis:
  name: Artrosis de hombro
  common: Desgaste del hombro
  hint: Siga moviendo el hombro y consulte sobre ejercicios y alivio del dolor.
calcific_tendinitis:
  name: Tendinitis calcificante del hombro
  common: Calcio en un tendón del hombro
  hint: Consulte en menos de un día para aliviar el dolor y hacerse una radiografía.
osteochondritis_dissecans:
  name: Osteocondritis disecante
  common: Fragmento suelto de hueso y cartílago
  hint: Suspenda el deporte y consulte para una radiografía.
pes_anserine_bursitis:
  name: Bursitis de la pata de ganso
  common: Bursitis bajo la cara interna de la rodilla
  hint: Aplique hielo, reduzca las escaleras y las carreras, y acuda a un fisioterapeuta.
charcot_foot:
  name: Pie de Charcot
  common: Pie que se hunde por la diabetes
  hint: No apoye el pie para nada y consulte en menos de un día.
osteogenesis_imperfecta:
  name: Osteogénesis imperfecta
  common: Huesos de cristal
  hint: Consulte por huesos que se rompen con facilidad y haga revisar cualquier lesión nueva el mismo día.
thoracic_outlet_syndrome:
  name: Síndrome del desfiladero torácico
  common: Nervios o vasos comprimidos bajo la clavícula
  hint: Pregunte al médico por fisioterapia y vaya al hospital si el brazo se hincha o se pone frío.
