ankle_sprain:
  name: Esguince de tobillo
  common: Tobillo torcido
  hint: Repose, aplique hielo y eleve el tobillo; hágase una radiografía si no puede dar cuatro pasos.
ankle_fracture:
  name: Fractura de tobillo
  common: Tobillo roto
  hint: No apoye el tobillo y hágase una radiografía hoy.
foot_fracture:
  name: Fractura del pie
  common: Pie roto
  hint: No apoye el pie y hágase una radiografía en menos de un día.
toe_injury_minor:
  name: Dedo del pie golpeado o roto
  hint: Sujételo con cinta al dedo vecino y use zapatos firmes, pero consulte si está torcido o es el dedo gordo.
leg_fracture:
  name: Fractura de pierna
  common: Pierna rota
  hint: No mueva la pierna y vaya al hospital ahora, en ambulancia si está deformada.
hip_fracture:
  name: Fractura de cadera
  common: Cadera rota
  hint: Llame a una ambulancia, abrigue a la persona y no intente ponerla de pie.
wrist_fracture:
  name: Fractura del radio distal
  common: Muñeca rota
  hint: Inmovilice la muñeca, quítese los anillos y hágase una radiografía hoy.
  synonyms: [fractura de muñeca]
scaphoid_fracture:
  name: Fractura de escafoides
  common: Hueso roto en la base del pulgar
  hint: Hágase una radiografía de la muñeca en menos de un día, pues esta fractura sana mal si pasa inadvertida.
wrist_sprain:
  name: Esguince de muñeca
  common: Muñeca torcida
  hint: Repose la muñeca y aplique hielo; hágase una radiografía si duele mucho o no mejora en unos días.
arm_fracture:
  name: Fractura del brazo o del codo
  common: Brazo roto
  hint: Sostenga el brazo con un cabestrillo y vaya al hospital ahora.
hand_fracture:
  name: Fractura de la mano o de un dedo
  common: Mano o dedo rotos
  hint: Quítese los anillos, eleve la mano y hágase una radiografía en menos de un día.
finger_sprain:
  name: Esguince de un dedo de la mano
  common: Dedo torcido
  hint: Aplique hielo y sujételo con cinta al dedo vecino, pero consulte si está desviado o no se estira.
mallet_finger:
  name: Dedo en martillo
  common: Tendón roto en la punta del dedo
  hint: Mantenga recta la punta del dedo y haga que le pongan una férula en uno o dos días.
subungual_haematoma:
  name: Hematoma subungueal
  common: Sangre bajo la uña
  hint: Aplique hielo y eleve el dedo; consulte en menos de un día si late con mucho dolor, pues se puede drenar la sangre.
clavicle_fracture:
  name: Fractura de clavícula
  common: Clavícula rota
  hint: Sostenga el brazo con un cabestrillo y hágase una radiografía hoy.
shoulder_dislocation:
  name: Luxación de hombro
  common: Hombro dislocado
  hint: Sostenga el brazo y vaya al hospital ahora, sin intentar acomodarlo.
acromioclavicular_sprain:
  name: Lesión acromioclavicular
  common: Hombro separado
  hint: Use cabestrillo y hielo, y hágase revisar el hombro en menos de un día.
patellar_dislocation:
  name: Luxación de rótula
  common: Rótula dislocada
  hint: No mueva la pierna y vaya al hospital, aunque la rótula haya vuelto a su lugar.
compartment_syndrome:
  name: Síndrome compartimental agudo
  common: Presión peligrosa dentro de una extremidad
  hint: Vaya al hospital de inmediato, pues hay que operar la extremidad en cuestión de horas.
contusion:
  name: Contusión
  common: Moretón
  hint: Aplique frío y repose; debería desaparecer en unas dos semanas.
pelvic_fracture:
  name: Fractura de pelvis
  common: Pelvis rota
  hint: Llame a una ambulancia y mantenga a la persona acostada, quieta y abrigada.
elbow_dislocation:
  name: Luxación de codo
  common: Codo dislocado
  hint: Sostenga el brazo tal como está y vaya ya al hospital, sin intentar estirarlo.
