ischaemic_stroke:
  name: Accidente cerebrovascular isquémico
  common: Infarto cerebral
  hint: Llame a una ambulancia ahora y anote la hora en que empezaron los síntomas.
  synonyms: [derrame cerebral, acv, ictus]
posterior_circulation_stroke:
  name: Accidente cerebrovascular de circulación posterior
  common: Infarto en la parte de atrás del cerebro
  hint: Llame a una ambulancia ahora y anote la hora en que empezaron los síntomas.
transient_ischaemic_attack:
  name: Ataque isquémico transitorio
  common: Miniderrame cerebral
  hint: Busque atención de urgencia ahora aunque los síntomas hayan pasado, pues puede venir un infarto cerebral.
  synonyms: [isquemia cerebral transitoria]
intracerebral_haemorrhage:
  name: Hemorragia intracerebral
  common: Sangrado en el cerebro
  hint: Llame a una ambulancia ahora y no dé nada por la boca, ni siquiera aspirina.
  synonyms: [hemorragia cerebral]
subarachnoid_haemorrhage:
  name: Hemorragia subaracnoidea
  common: Sangrado alrededor del cerebro
  hint: Llame a una ambulancia ahora por un dolor de cabeza repentino y fortísimo.
chronic_subdural_haematoma:
  name: Hematoma subdural crónico
  common: Sangrado lento en la superficie del cerebro
  hint: Vaya a urgencias para un estudio de imagen del cerebro, aunque el golpe haya sido hace semanas.
cerebral_venous_thrombosis:
  name: Trombosis de senos venosos cerebrales
  common: Coágulo en una vena del cerebro
  hint: Vaya a urgencias ahora para un estudio de imagen del cerebro.
cavernous_sinus_thrombosis:
  name: Trombosis del seno cavernoso
  common: Coágulo infectado detrás del ojo
  hint: Llame a una ambulancia ahora, pues requiere tratamiento urgente en el hospital.
cervical_artery_dissection:
  name: Disección arterial cervical
  common: Desgarro de una arteria del cuello
  hint: Llame a una ambulancia ahora, pues una arteria del cuello desgarrada puede causar un infarto cerebral.
brain_tumour:
  name: Tumor cerebral
  hint: Consulte en menos de un día para un examen y para programar un estudio de imagen del cerebro.
normal_pressure_hydrocephalus:
  name: Hidrocefalia normotensiva
  hint: Pida un estudio de imagen del cerebro, pues esta causa de problemas de marcha y memoria tiene tratamiento.
raised_pressure_hydrocephalus:
  name: Hidrocefalia obstructiva
  common: Líquido acumulado en el cerebro
  hint: Vaya a urgencias ahora y diga si tiene una válvula de derivación.
posterior_fossa_tumour:
  name: Meduloblastoma
  common: Tumor cerebral infantil
  hint: Lleve hoy al niño al médico por dolores de cabeza matutinos con vómito o falta de equilibrio.
