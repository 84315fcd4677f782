hydrophobia:
  name: Hidrofobia
  common: Espasmos de garganta al intentar beber
  noun: los espasmos al intentar beber
  means: Intentar beber o una corriente de aire provoca espasmos de garganta y terror.
  ask: ¿Intentar beber le provoca espasmos en la garganta?
  synonyms: [miedo al agua, aerofobia]
body_spasms:
  name: Espasmos musculares generalizados
  common: Espasmos dolorosos de todo el cuerpo
  noun: los espasmos de todo el cuerpo
  means: Todo el cuerpo se pone rígido y se arquea, sin perder la conciencia.
  ask: ¿Tiene espasmos dolorosos que le ponen rígido o le arquean todo el cuerpo?
  synonyms: [opistótonos, se le arquea todo el cuerpo]
risus_sardonicus:
  name: Risa sardónica
  means: Una sonrisa fija por espasmo de los músculos de la cara.
  synonyms: [sonrisa sardónica]
rose_spots:
  name: Roséola tífica
  means: Unas pocas manchas rosadas y tenues en el tronco durante una fiebre larga.
  synonyms: [roséola tifoídica]
relative_bradycardia:
  name: Bradicardia relativa
  means: Pulso más lento de lo esperable para la fiebre.
  synonyms: [signo de faget, disociación pulso temperatura]
stepwise_fever:
  name: Fiebre escalonada
  means: Fiebre que sube un poco más cada día.
  synonyms: [fiebre en escalera]
conjunctival_suffusion:
  name: Sufusión conjuntival
  means: Enrojecimiento de ambos ojos, sin secreción, durante una fiebre.
  synonyms: [sufusión de las conjuntivas]
limb_elephantiasis:
  name: Elefantiasis
  common: Hinchazón enorme con piel gruesa
  means: Una extremidad o el escroto ha crecido mucho, con la piel gruesa y dura.
  synonyms: [pierna de elefante]
positive_tourniquet_test:
  name: Prueba del torniquete positiva
  means: Puntitos de sangre en la piel tras inflar el manguito de la presión.
  synonyms: [prueba del lazo positiva, rumpel leede]
atypical_lymphocytes:
  name: Linfocitos atípicos
  means: Glóbulos blancos activados en un frotis, o prueba de mononucleosis positiva.
  synonyms: [linfocitos reactivos, monotest positivo]
rash_after_amoxicillin:
  name: Erupción tras amoxicilina
  noun: la erupción tras la amoxicilina
  means: Una erupción extensa después de tomar amoxicilina o ampicilina.
  ask: ¿La erupción empezó después de tomar amoxicilina?
  synonyms: [exantema por amoxicilina, sarpullido después de la amoxicilina]
