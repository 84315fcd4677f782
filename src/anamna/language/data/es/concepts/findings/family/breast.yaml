breast_pain:
  name: Dolor mamario
  common: Dolor en los senos
  noun: el dolor de senos
  means: Dolor o sensibilidad en uno o ambos senos.
  ask: ¿Tiene dolor o sensibilidad en un seno?
  synonyms: [mastalgia, mastodinia, me duelen los senos, senos sensibles, me duelen las tetas, me duelen las bubis, me duelen las lolas]
breast_lump:
  name: Bulto mamario
  common: Bulto en el seno
  noun: el bulto en el seno
  means: Un bulto o una zona engrosada en el seno.
  ask: ¿Se palpa un bulto en un seno?
  synonyms: [bolita en el seno, bola en el seno, bulto en la mama, nódulo mamario, masa mamaria, bulto en la teta]
rubbery_breast_lump:
  name: Bulto mamario elástico
  common: Bulto liso y gomoso en el seno
  noun: el bulto liso del seno
  means: Un bulto liso y bien definido que se desliza bajo los dedos.
  ask: ¿El bulto del seno es liso, como de goma, y se desliza bajo los dedos?
  synonyms: [nódulo mamario móvil, bolita que se mueve en el seno]
irregular_breast_lump:
  name: Bulto mamario irregular
  common: Bulto duro e irregular en el seno
  noun: el bulto duro del seno
  means: Un bulto duro de bordes desiguales en el seno.
  ask: ¿El bulto del seno es duro y de bordes irregulares?
  synonyms: [masa mamaria espiculada, bulto duro en el seno]
lumpy_breasts:
  name: Nodularidad mamaria
  common: Senos con muchos bultitos
  noun: los bultitos en los senos
  means: Muchos bultitos o cordones, por lo general en ambos senos.
  ask: ¿Nota muchos bultitos en ambos senos?
  synonyms: [mamas nodulares, varias bolitas en los senos]
breast_swelling:
  name: Hinchazón mamaria
  common: Seno hinchado
  noun: la hinchazón del seno
  means: Uno o ambos senos están hinchados o demasiado llenos.
  ask: ¿Tiene un seno hinchado?
  synonyms: [senos inflamados, senos congestionados, pechos cargados, se me llenaron los senos]
breast_redness:
  name: Eritema mamario
  common: Zona roja y caliente en el seno
  noun: el enrojecimiento del seno
  means: Una zona del seno está roja o caliente.
  ask: ¿Tiene una parte del seno roja o caliente?
  synonyms: [seno rojo, seno caliente, mama enrojecida]
breast_skin_dimpling:
  name: Retracción de la piel de la mama
  common: Piel del seno hundida o fruncida
  noun: el hundimiento en la piel del seno
  means: La piel del seno está retraída o con hoyuelos.
  ask: ¿La piel del seno tiene hoyuelos o está fruncida?
  synonyms: [hoyuelo en el seno, hundimiento en el seno]
peau_d_orange:
  name: Piel de naranja en la mama
  common: Piel del seno como cáscara de naranja
  noun: la piel de naranja del seno
  means: Piel del seno gruesa y con hoyitos, como cáscara de naranja.
  ask: ¿La piel del seno parece cáscara de naranja?
  synonyms: [piel de naranja en el seno]
nipple_discharge:
  name: Secreción por el pezón
  noun: la secreción del pezón
  means: Sale líquido de un pezón fuera de la lactancia.
  ask: ¿Le sale líquido de un pezón?
  synonyms: [telorrea, líquido por el pezón, sale líquido del seno]
galactorrhoea:
  name: Galactorrea
  common: Secreción lechosa por el pezón
  noun: la secreción lechosa
  means: Sale leche de los senos sin estar amamantando.
  ask: ¿El líquido del pezón es lechoso?
  synonyms: [me sale leche sin estar embarazada, leche por los pezones, boto leche de los senos]
bloody_nipple_discharge:
  name: Telorragia
  common: Sangre por el pezón
  noun: el sangrado del pezón
  means: Sale sangre o líquido con sangre de un pezón.
  ask: ¿El líquido del pezón tiene sangre?
  synonyms: [me sangra el pezón]
thick_nipple_discharge:
  name: Secreción espesa por el pezón
  common: Secreción verde o cremosa por el pezón
  noun: la secreción espesa del pezón
  means: Sale del pezón un líquido pegajoso verde, marrón o como pus.
  ask: ¿El líquido del pezón es espeso, verde o como pus?
  synonyms: [pus por el pezón, líquido verde por el pezón]
nipple_retraction:
  name: Retracción del pezón
  common: Pezón hundido hace poco
  noun: el hundimiento del pezón
  means: Un pezón se ha metido hacia adentro.
  ask: ¿Se le ha hundido un pezón hace poco?
  synonyms: [pezón invertido, pezón hundido]
nipple_pain:
  name: Dolor de pezón
  noun: el dolor de pezón
  means: Dolor o irritación de un pezón.
  ask: ¿Le duele un pezón?
  synonyms: [me duelen los pezones, pezones sensibles]
cracked_nipple:
  name: Fisura del pezón
  common: Pezón agrietado
  noun: la grieta del pezón
  means: Una grieta en la piel del pezón.
  ask: ¿Tiene agrietada la piel de un pezón?
  synonyms: [grietas en los pezones, pezones partidos]
nipple_rash:
  name: Erupción del pezón
  common: Pezón con escamas o picazón
  noun: la erupción del pezón
  means: El pezón o la areola tienen escamas, costras o picazón.
  ask: ¿La piel de un pezón tiene escamas, costras o picazón?
  synonyms: [eccema del pezón, me pica el pezón, costras en el pezón]
gynaecomastia:
  name: Ginecomastia
  common: Crecimiento de las mamas en un varón
  noun: el crecimiento de las mamas
  means: El tejido mamario crece en un niño o un hombre.
  ask: ¿Ha notado que le crezca el tejido de las mamas?
  synonyms: [pechos de mujer, me crecen las tetillas, tetillas crecidas, tetillas abultadas]
