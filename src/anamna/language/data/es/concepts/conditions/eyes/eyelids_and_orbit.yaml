stye:
  name: Orzuelo
  hint: Póngase una compresa tibia en el párpado varias veces al día y no lo exprima.
  synonyms: [perrilla]
chalazion:
  name: Chalazión
  common: Quiste del párpado
  hint: Use compresas tibias y masaje suave, y hágalo revisar si dura más de un mes.
blepharitis:
  name: Blefaritis
  common: Bordes de los párpados inflamados
  hint: Aplique calor, masajee y limpie el borde de los párpados todos los días.
preseptal_cellulitis:
  name: Celulitis preseptal
  common: Infección de la piel alrededor del ojo
  hint: Consulte hoy al médico para recibir antibióticos.
  synonyms: [celulitis periorbitaria]
orbital_cellulitis:
  name: Celulitis orbitaria
  common: Infección detrás del ojo
  hint: Vaya a urgencias ahora, pues puede poner en riesgo la vista.
dacryocystitis:
  name: Dacriocistitis
  common: Infección del saco lagrimal
  hint: Use compresas tibias y consulte hoy para recibir antibióticos.
blocked_tear_duct:
  name: Obstrucción del conducto nasolagrimal
  common: Lagrimal tapado
  hint: Limpie el ojo y masajee junto a la nariz; consulte si se enrojece o se hincha.
entropion:
  name: Entropión
  common: Párpado doblado hacia adentro
  hint: Use gotas lubricantes y pida cita con el oftalmólogo, pues las pestañas pueden raspar el ojo.
ectropion:
  name: Ectropión
  common: Párpado doblado hacia afuera
  hint: Use gotas lubricantes y pida cita con el oftalmólogo.
thyroid_eye_disease:
  name: Enfermedad ocular tiroidea
  hint: Deje de fumar, use gotas lubricantes y pida cita con el oftalmólogo.
  synonyms: [oftalmopatía de graves]
