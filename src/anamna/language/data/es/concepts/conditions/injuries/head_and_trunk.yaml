minor_head_injury:
  name: Traumatismo craneal leve
  common: Golpe leve en la cabeza
  hint: Aplique frío, tenga a un adulto cerca durante un día y vaya al hospital si hay vómito o somnolencia.
concussion:
  name: Conmoción cerebral
  hint: Suspenda el deporte, descanse y hágase revisar hoy; vaya al hospital si los síntomas empeoran.
epidural_haematoma:
  name: Hematoma epidural
  common: Sangrado dentro del cráneo tras un golpe
  hint: Llame a una ambulancia ahora y mantenga quieta a la persona.
skull_fracture:
  name: Fractura de cráneo
  hint: Llame a una ambulancia y no tapone el líquido que salga del oído o la nariz.
nasal_fracture:
  name: Fractura nasal
  common: Nariz rota
  hint: Aplique frío y hágase revisar la nariz en menos de un día.
facial_fracture:
  name: Fractura facial
  common: Mandíbula, pómulo u órbita rotos
  hint: Vaya al hospital ahora y no se suene la nariz.
whiplash:
  name: Esguince cervical
  common: Latigazo cervical
  hint: Hágase revisar el cuello en menos de un día y después siga moviéndolo con suavidad.
spinal_injury:
  name: Fractura vertebral o lesión medular
  common: Cuello o columna rotos
  hint: Llame a una ambulancia y no mueva a la persona salvo que esté en peligro.
rib_fracture:
  name: Fractura o contusión costal
  common: Costilla rota o golpeada
  hint: Tome un analgésico, respire hondo cada hora y vaya al hospital si le falta el aire.
internal_abdominal_injury:
  name: Trauma abdominal cerrado con hemorragia interna
  common: Rotura del bazo u otra lesión interna
  hint: Llame a una ambulancia, acuéstese sin moverse y no coma ni beba nada.
major_trauma:
  name: Traumatismo grave
  common: Lesión grave o penetrante
  hint: Llame a una ambulancia, presione fuerte donde sangre y no saque ningún objeto clavado.
  synonyms: [politraumatismo]
splenic_rupture:
  name: Rotura esplénica
  common: Bazo roto
  hint: Llame a una ambulancia, acuéstese y no coma ni beba nada.
