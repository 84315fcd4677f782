waiters_tip_arm:
  name: Postura en propina de camarero
  common: Brazo del bebé flácido y girado hacia dentro
  means: Un brazo queda estirado y girado hacia dentro, con la muñeca doblada.
  ask: ¿Un brazo queda flácido junto al cuerpo, girado hacia dentro?
  synonyms: [mano en propina, reflejo de moro asimétrico]
swelling_within_sutures:
  name: Tumefacción limitada por las suturas
  common: Hinchazón sobre un solo hueso del cráneo
  means: Un recién nacido tiene una hinchazón que termina en los bordes de un hueso del cráneo.
  synonyms: [no cruza las suturas, respeta las suturas]
