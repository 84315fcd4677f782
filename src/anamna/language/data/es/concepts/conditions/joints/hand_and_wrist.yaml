de_quervain_tenosynovitis:
  name: Tenosinovitis de De Quervain
  common: Tendones del pulgar inflamados
  hint: Repose el pulgar con una férula y consulte si no mejora.
wrist_overuse:
  name: Tendinitis de muñeca
  common: Lesión de muñeca o mano por movimientos repetidos
  hint: Haga pausas en la tarea que la provoca y consulte si dura varias semanas.
trigger_finger:
  name: Dedo en gatillo
  hint: Repose el dedo y consulte, pues una férula o una inyección suelen destrabarlo.
  synonyms: [dedo en resorte]
dupuytren_contracture:
  name: Contractura de Dupuytren
  hint: Consulte cuando ya no pueda poner la mano plana sobre una mesa.
ganglion_cyst:
  name: Ganglión
  common: Quiste sinovial
  hint: Es inofensivo y suele irse solo; consulte únicamente si duele o crece.
hand_osteoarthritis:
  name: Artrosis de manos
  common: Desgaste de las articulaciones de las manos
  hint: Pregunte al médico por ejercicios, férulas y un gel para el dolor.
flexor_sheath_infection:
  name: Tenosinovitis flexora infecciosa
  common: Infección profunda de un dedo
  hint: Vaya al hospital ahora, pues el dedo puede necesitar una operación urgente.
