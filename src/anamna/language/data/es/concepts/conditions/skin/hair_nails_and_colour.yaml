androgenetic_alopecia:
  name: Alopecia androgenética
  common: Calvicie común
  hint: Es inofensiva; un farmacéutico o médico puede indicarle tratamientos que la frenan.
alopecia_areata:
  name: Alopecia areata
  common: Caída del pelo en parches
  hint: Consulte para confirmarla; el pelo suele volver a crecer.
telogen_effluvium:
  name: Efluvio telógeno
  common: Caída temporal del pelo
  hint: El pelo suele volver a crecer en unos meses; pregunte al médico por análisis de hierro y tiroides.
ingrown_toenail:
  name: Uña encarnada
  hint: Remoje el pie, use calzado amplio y corte las uñas rectas; consulte si hay pus.
  synonyms: [uña enterrada, onicocriptosis]
vitiligo:
  name: Vitíligo
  common: Pérdida del color de la piel en parches
  hint: Proteja las manchas del sol y consulte sobre el tratamiento y un análisis de tiroides.
pityriasis_alba:
  name: Pitiriasis alba
  common: Manchas claras y secas en la cara de un niño
  hint: Use crema hidratante y protector solar; el color vuelve solo.
melasma:
  name: Melasma
  common: Paño del embarazo
  hint: Use a diario un protector solar alto; el médico puede recetar cremas que lo aclaran.
  synonyms: [cloasma]
acanthosis_nigricans:
  name: Acantosis nigricans
  common: Pliegues oscuros y aterciopelados
  hint: Consulte para un análisis de azúcar, pues suele indicar resistencia a la insulina.
morphoea:
  name: Morfea
  common: Placa de piel endurecida
  hint: Consulte, pues el tratamiento temprano limita el endurecimiento.
traction_alopecia:
  name: Alopecia por tracción
  common: Caída del pelo por peinados tirantes
  hint: Lleve el pelo suelto y consulte si no vuelve a crecer en unos meses.
post_inflammatory_hyperpigmentation:
  name: Hiperpigmentación posinflamatoria
  common: Manchas oscuras tras granos o sarpullido
  hint: Use protector solar y no se pellizque; las manchas se aclaran con los meses.
