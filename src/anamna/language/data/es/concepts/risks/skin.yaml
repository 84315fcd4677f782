cold_sore_history:
  name: Antecedente de herpes labial
  means: Haber tenido fuegos en los labios.
  ask: ¿Ha tenido herpes labial últimamente?
  synonyms: [herpes labial reciente]
steroid_cream:
  name: Crema con corticoide
  means: Una pomada con cortisona.
  ask: ¿Se ha estado poniendo ahí una crema con corticoide?
  synonyms: [hidrocortisona, betametasona, clobetasol]
wet_work:
  name: Manos mojadas o en detergente
  means: Mojarse o lavarse las manos muchas veces al día.
  ask: ¿Tiene a menudo las manos en agua, jabón o detergente?
  synonyms: [lavar platos]
nail_biting:
  name: Morderse las uñas
  means: Morder o arrancar las uñas y su piel.
  ask: ¿Se muerde o se arranca las uñas?
  synonyms: [me como las uñas]
nose_picking:
  name: Hurgarse la nariz
  means: Meterse el dedo en la nariz.
  ask: ¿Se hurga la nariz?
  synonyms: [se saca los mocos]
walking_barefoot:
  name: Caminar sin zapatos al aire libre
  means: Pisar arena o tierra sin calzado.
  ask: ¿Ha caminado sin zapatos sobre arena o tierra?
  synonyms: [descalzo]
unfamiliar_bed:
  name: Dormir en hotel o en cama usada
  means: Una cama ajena, donde puede haber chinches.
  ask: ¿Ha dormido últimamente en un hotel, un hostal o una cama usada?
  synonyms: [hostal]
tight_hairstyle:
  name: Peinado tirante
  means: Un peinado que jala el cabello.
  ask: ¿Usa trenzas, colas o extensiones tirantes?
  synonyms: [trenzas apretadas]
