knee_osteoarthritis:
  name: Artrosis de rodilla
  common: Desgaste de la rodilla
  hint: Siga haciendo actividad y consulte sobre ejercicio, peso y alivio del dolor.
  synonyms: [gonartrosis]
patellofemoral_pain:
  name: Síndrome de dolor patelofemoral
  common: Rodilla del corredor
  hint: Corra y póngase en cuclillas menos, y fortalezca los músculos del muslo y la cadera.
  synonyms: [condromalacia rotuliana]
meniscus_tear:
  name: Rotura de menisco
  common: Menisco roto
  hint: Repose, aplique hielo y consulte, en menos de un día si la rodilla se traba o no aguanta el peso.
acl_tear:
  name: Rotura del ligamento cruzado anterior
  common: Ligamento cruzado roto
  hint: No apoye la pierna, aplique hielo en la rodilla y consulte en menos de un día.
knee_sprain:
  name: Esguince de ligamento colateral de la rodilla
  common: Esguince de rodilla
  hint: Repose, aplique hielo y vende la rodilla; consulte si se vence o no aguanta el peso.
patellar_tendinopathy:
  name: Tendinopatía rotuliana
  common: Rodilla del saltador
  hint: Reduzca los saltos y aumente poco a poco los ejercicios lentos de fuerza.
osgood_schlatter_disease:
  name: Enfermedad de Osgood-Schlatter
  common: Dolor bajo la rodilla por el crecimiento
  hint: Reduzca el deporte mientras duela y aplique hielo después; se quita al terminar de crecer.
iliotibial_band_syndrome:
  name: Síndrome de la banda iliotibial
  common: Dolor de la banda iliotibial
  hint: Corra o pedalee menos por un tiempo y fortalezca los músculos de la cadera.
prepatellar_bursitis:
  name: Bursitis prerrotuliana
  common: Bolsa inflamada delante de la rodilla
  hint: Evite arrodillarse y consulte en menos de un día si la hinchazón se pone roja o caliente.
bakers_cyst:
  name: Quiste de Baker
  common: Quiste de líquido detrás de la rodilla
  hint: Consulte al médico, en menos de un día si se hincha la pantorrilla, pues un coágulo puede verse igual.
