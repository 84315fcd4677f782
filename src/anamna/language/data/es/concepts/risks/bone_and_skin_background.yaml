recent_fracture:
  name: Fractura reciente
  common: Un hueso roto en las últimas semanas
  means: Un hueso que se rompió, se colocó o se enyesó en las últimas semanas.
  ask: ¿Se ha roto algún hueso en las últimas semanas?
  synonyms: [le pusieron un yeso, le quitaron el yeso, le pusieron una escayola]
bone_hardware:
  name: Material de osteosíntesis
  common: Placa, clavo o tornillos en un hueso
  means: Una placa, un clavo o tornillos colocados para sujetar un hueso roto.
  ask: ¿Lleva una placa, un clavo o tornillos en algún hueso?
  synonyms: [placa y tornillos, clavo intramedular, fijador externo]
earlier_dislocation:
  name: Antecedente de luxación
  common: Una articulación que ya se salió antes
  means: Una articulación que se ha dislocado en el pasado.
  ask: ¿Se le ha dislocado alguna articulación antes?
  synonyms: [luxación previa, ya se le había salido]
parathyroid_disease:
  name: Antecedente de enfermedad paratiroidea
  common: Paratiroides hiperactiva conocida
  means: Una glándula del cuello que trabaja de más y sube el calcio de la sangre, ya diagnosticada.
  ask: ¿Le han dicho que tiene una glándula paratiroides hiperactiva?
  synonyms: [hiperparatiroidismo conocido, paratiroidectomía]
sarcoma_predisposition:
  name: Predisposición a sarcoma
  common: Cáncer de ojo en la infancia o síndrome de cáncer hereditario
  means: Un retinoblastoma previo o una afección hereditaria que hace más probable el cáncer de hueso.
  synonyms: [antecedente de retinoblastoma, síndrome de li fraumeni]
family_spondylitis:
  name: Espondilitis anquilosante en la familia
  means: Un familiar cercano con la columna inflamada o fusionada.
  ask: ¿Algún familiar cercano ha tenido espondilitis anquilosante o la columna fusionada?
  synonyms: [antecedentes familiares de espondilitis]
family_gout:
  name: Gota en la familia
  means: Padres o hermanos con gota.
  ask: ¿Algún familiar cercano ha tenido gota?
  synonyms: [antecedentes familiares de gota]
lupus_inducing_drugs:
  name: Medicamentos que pueden causar lupus
  means: Medicamentos como la hidralazina y la procainamida, que pueden provocar un cuadro parecido al lupus.
  ask: ¿Toma hidralazina, procainamida o quinidina?
  synonyms: [procainamida, quinidina, penicilamina]
gliptins:
  name: Inhibidores de la DPP-4
  common: Pastillas de gliptina para la diabetes
  means: Pastillas para la diabetes cuyo nombre termina en gliptina.
  ask: ¿Toma alguna pastilla para la diabetes cuyo nombre termine en gliptina?
  synonyms: [gliptina, vildagliptina, saxagliptina, alogliptina]
earlier_cellulitis:
  name: Antecedente de celulitis infecciosa
  common: Infección extensa de la piel en el pasado
  means: Un episodio anterior de una infección que se extiende por la piel.
  ask: ¿Ha tenido antes una infección que se extendía por la piel (celulitis)?
  synonyms: [celulitis previa, erisipela previa]
