diarrhoea:
  name: Diarrea
  noun: la diarrea
  means: Heces blandas o líquidas, más frecuentes que de costumbre.
  ask: ¿Tiene diarrea?
  synonyms: [chorrillo, cursera, cagalera, churrias, soltura de estómago, estómago suelto, suelto del estómago, heces blandas, heces sueltas, caca aguada, deposiciones diarreicas, obradera, flojo del estómago, seguidilla, correquetealcanza, currutaca, daño de estómago, descompuesto del estómago, churreta, evacuaciones diarreicas, evacuaciones disminuidas de consistencia, heces pastosas, suelto de la panza, flojo de la guata, me estoy vaciando por abajo]
watery_diarrhoea:
  name: Diarrea acuosa
  noun: la diarrea acuosa
  means: Heces que son casi pura agua.
  ask: ¿Las heces son como agua?
  synonyms: [diarrea líquida, heces líquidas, deposiciones líquidas, evacuaciones líquidas, caca como agua, diarrea como agua, hago pura agua, obro pura agua, deposiciones acuosas, cago agua]
profuse_diarrhoea:
  name: Diarrea profusa
  common: Diarrea muy frecuente
  noun: la diarrea abundante
  means: Heces líquidas muy abundantes o muy frecuentes.
  ask: ¿Ha tenido más de ocho evacuaciones líquidas en un día?
  synonyms: [diarrea abundante, diarrea que no para, muchísima diarrea]
rice_water_stool:
  name: Heces en agua de arroz
  noun: las heces como agua de arroz
  means: Heces líquidas, turbias y sin color, con grumos blancos.
  ask: ¿Las heces parecen agua de arroz?
  synonyms: [como agua de arroz, diarrea riciforme]
bloody_diarrhoea:
  name: Diarrea con sangre
  noun: la diarrea con sangre
  means: Heces líquidas que llevan sangre.
  ask: ¿Hay sangre en la diarrea?
  synonyms: [diarrea sanguinolenta, sangre en la diarrea, diarrea con moco y sangre, diarrea disentérica, diarrea con pintas de sangre, evacuaciones con moco y sangre]
chronic_diarrhoea:
  name: Diarrea crónica
  common: Diarrea de más de cuatro semanas
  means: Heces blandas durante más de cuatro semanas.
  synonyms: [diarrea persistente, diarrea de larga evolución, diarrea crónica, meses con diarrea]
constipation:
  name: Estreñimiento
  noun: el estreñimiento
  means: Heces poco frecuentes o difíciles de expulsar.
  ask: ¿Tiene estreñimiento?
  synonyms: [estreñido, estítico, estitiquez, no puedo hacer caca, no puedo hacer popó, no puedo evacuar, no puedo obrar, me cuesta evacuar, no hago del baño, constipación intestinal, no puedo ir de cuerpo, tapado del estómago, trancado del estómago, estoy seco de vientre, duro del estómago, tránsito lento, llevo días trancado]
hard_stools:
  name: Heces duras
  noun: las heces duras
  means: Heces secas, grumosas o en bolitas.
  ask: ¿Las heces son duras o en bolitas?
  synonyms: [caca dura, popó duro, heces caprinas, caca en bolitas, heces como piedras, bolitas de chivo, bolitas como de chivo, caca de cabra, caca de conejo, escíbalos]
straining_at_stool:
  name: Esfuerzo al defecar
  common: Pujar mucho en el baño
  noun: el esfuerzo al evacuar
  means: Tener que pujar mucho para evacuar.
  ask: ¿Tiene que pujar mucho para evacuar?
  synonyms: [pujo mucho para evacuar, esfuerzo defecatorio, hago fuerza para defecar, tengo que pujar, fuerza para obrar, fuerza para defecar, fuerza para evacuar, pujar para ir al baño]
obstipation:
  name: Obstipación
  common: No expulsa heces ni gases
  noun: la falta de heces y gases
  means: No salen heces ni gases.
  ask: ¿Ha dejado de expulsar tanto heces como gases?
  synonyms: [no puedo expulsar gases, no canaliza gases, no elimina gases, no me salen los gases, no puedo tirarme pedos]
faecal_loading:
  name: Retención fecal
  means: Masa de heces duras que se palpa en el abdomen o el recto.
  synonyms: [fecaloma, heces impactadas, coprostasis]
change_in_bowel_habit:
  name: Cambio del hábito intestinal
  noun: el cambio en las evacuaciones
  means: Cambio duradero en la frecuencia o el aspecto de las heces.
  ask: ¿Ha notado un cambio duradero en sus evacuaciones?
  synonyms: [cambio del ritmo intestinal, alteración del hábito intestinal, no voy al baño como antes, cambió mi forma de evacuar, cambió mi ritmo para ir al baño, cambio del hábito evacuatorio]
alternating_bowel_habit:
  name: Alternancia de diarrea y estreñimiento
  noun: la alternancia de diarrea y estreñimiento
  means: Temporadas de diarrea y otras de estreñimiento.
  ask: ¿Alterna entre diarrea y estreñimiento?
  synonyms: [a veces diarrea y a veces estreñimiento, alterno diarrea y estreñimiento, alterna estreñimiento con diarrea, unos días estreñido y otros con diarrea, paso del estreñimiento a la diarrea, a veces estreñido y a veces suelto]
narrow_stools:
  name: Heces delgadas
  noun: las heces delgadas
  means: Heces que se han vuelto finas como un lápiz.
  ask: ¿Las heces se han vuelto delgadas como un lápiz?
  synonyms: [heces acintadas, heces finas, heces como lápiz]
frequent_stools:
  name: Evacuaciones frecuentes
  noun: las evacuaciones frecuentes
  means: Evacuar más veces que de costumbre.
  ask: ¿Evacúa más veces que de costumbre?
  synonyms: [hiperdefecación, deposiciones frecuentes, hago caca muchas veces, evacuo muchas veces, defeco a cada rato, obra muy seguido]
blood_in_stool:
  name: Sangrado rectal
  common: Sangre en las heces
  noun: la sangre en las heces
  means: Sangre en las heces o que sale por el ano.
  ask: ¿Ha visto sangre en las heces o que salga por el ano?
  synonyms: [rectorragia, hematoquecia, heces con sangre, caca con sangre, popó con sangre, sangre en la caca, sangre en el excremento, sangre al defecar, sangre al evacuar, sangrado por el ano, sangre por el recto, deposiciones con sangre]
blood_on_wiping:
  name: Sangre roja al limpiarse
  noun: la sangre al limpiarse
  means: Un poco de sangre roja en el papel o por fuera de las heces.
  ask: ¿La sangre es roja brillante y solo está en el papel o por fuera de las heces?
  synonyms: [sangre en el papel higiénico, sangre al limpiarme, mancho el papel de sangre, sangre en el papel de baño, sangre en el confort, el papel sale rojo, sangre cuando me limpio la cola]
blood_mixed_with_stool:
  name: Sangre mezclada con las heces
  noun: la sangre mezclada con las heces
  means: Sangre más oscura mezclada con las heces.
  ask: ¿La sangre está mezclada con las heces?
  synonyms: [heces mezcladas con sangre, sangre revuelta con la caca]
heavy_rectal_bleeding:
  name: Sangrado rectal abundante
  noun: el sangrado abundante por el ano
  means: Mucha sangre o coágulos por el ano.
  ask: ¿Sale mucha sangre o coágulos por el ano?
  synonyms: [mucha sangre por el ano, coágulos por el ano, inodoro lleno de sangre, taza llena de sangre, rectorragia masiva, mucha sangre en las heces]
currant_jelly_stool:
  name: Heces en jalea de grosella
  common: Heces como jalea roja
  noun: las heces como jalea roja
  means: Heces de sangre y moco que parecen jalea roja.
  ask: ¿Las heces parecen jalea roja?
  synonyms: [jalea de grosella, caca como mermelada, caca como gelatina roja]
black_stool:
  name: Melena
  common: Heces negras como alquitrán
  noun: las heces negras
  means: Heces negras y pegajosas de sangre digerida.
  ask: ¿Las heces son negras y pegajosas, como alquitrán?
  synonyms: [heces negras, caca negra, popó negro, deposiciones negras, evacuaciones negras, excremento negro, heces alquitranadas, heces como petróleo, heces como chapopote, materia fecal negra, hago negro como carbón, hago negro como brea, obro negro, heces como borra de café, caca como carbón]
occult_blood_in_stool:
  name: Sangre oculta en heces
  means: Sangre no visible que detecta un análisis de heces.
  synonyms: [sangre oculta positiva, guayaco positivo]
mucus_in_stool:
  name: Moco en las heces
  noun: el moco en las heces
  means: Mucosidad en las heces.
  ask: ¿Hay moco en las heces?
  synonyms: [heces con moco, caca con moco, diarrea con moco, popó con flema, caca con baba, heces con gelatina, diarrea con flema, heces mucosas]
pale_stools:
  name: Heces pálidas
  noun: las heces pálidas
  means: Heces del color de la arcilla o la masilla.
  ask: ¿Las heces son muy pálidas, como arcilla?
  synonyms: [acolia, heces blancas, heces claras, caca blanca, caca color masilla, heces como arcilla, popó blanquecina, heces hipocólicas]
fatty_stools:
  name: Esteatorrea
  common: Heces grasosas que flotan
  noun: las heces grasosas
  means: Heces abundantes y aceitosas que cuesta que se vayan del inodoro.
  ask: ¿Las heces son grasosas, flotan o cuesta que se vayan del inodoro?
  synonyms: [heces grasosas, heces que flotan, heces aceitosas, heces brillosas]
foul_smelling_stools:
  name: Heces fétidas
  common: Heces con muy mal olor
  noun: el mal olor de las heces
  means: Heces que huelen mucho peor que de costumbre.
  ask: ¿Las heces huelen mucho peor que de costumbre?
  synonyms: [heces malolientes, diarrea fétida, caca apestosa, la caca huele a podrido, heces hediondas]
green_stools:
  name: Heces verdes
  noun: las heces verdes
  means: Heces de color verde.
  ask: ¿Las heces son verdes?
  synonyms: [caca verde, popó verde, diarrea verde]
worms_in_stool:
  name: Lombrices en las heces
  noun: las lombrices en las heces
  means: Lombrices o trozos de ellas en las heces o alrededor del ano.
  ask: ¿Ha visto lombrices en las heces o alrededor del ano?
  synonyms: [gusanos en la caca, gusanitos blancos, gusanos en las heces, lombrices en el ano]
worm_segments_in_stool:
  name: Segmentos de lombriz en las heces
  noun: los trozos de lombriz en las heces
  means: Trozos planos y claros, como arroz o fideos, en las heces.
  ask: ¿Ha visto en las heces trozos planos y claros, como arroz o fideos?
  synonyms: [proglótides, segmentos de tenia, pedazos de solitaria]
bowel_urgency:
  name: Urgencia fecal
  common: Tener que correr a evacuar
  noun: la urgencia para evacuar
  means: Ganas repentinas de evacuar que no pueden esperar.
  ask: ¿Tiene que correr al baño para evacuar?
  synonyms: [urgencia defecatoria, ganas urgentes de evacuar, corriendo al baño a defecar, no aguanto las ganas de defecar, me gana la popó, urgencia para evacuar]
tenesmus:
  name: Tenesmo rectal
  common: Sensación de no terminar de evacuar
  noun: la sensación de no terminar de evacuar
  means: Ganas de evacuar aunque salga poco o nada.
  ask: ¿Siente que nunca termina de evacuar?
  synonyms: [tenesmo, evacuación incompleta, me quedo con ganas de evacuar, ganas de evacuar y no sale nada, pujo rectal, no termino de evacuar, me quedo con ganas de defecar]
faecal_incontinence:
  name: Incontinencia fecal
  common: Pérdida del control de las heces
  noun: la pérdida del control de las heces
  means: Las heces se escapan sin control.
  ask: ¿Se le escapan las heces sin poder controlarlo?
  synonyms: [se me escapan las heces, me hago caca encima, se hizo popó encima, no controlo las heces, me cago encima, mancho el calzón de caca, no controlo el esfínter anal, se ensucia encima]
anal_pain:
  name: Dolor anal
  common: Dolor en el ano
  noun: el dolor en el ano
  means: Dolor en el ano o a su alrededor.
  ask: ¿Le duele el ano o la zona de alrededor?
  synonyms: [dolor rectal, proctalgia, me duele el ano, dolor perianal]
painful_defecation:
  name: Defecación dolorosa
  common: Dolor al evacuar
  noun: el dolor al evacuar
  means: Duele el ano al salir las heces.
  ask: ¿Le duele el ano al evacuar?
  synonyms: [dolor al defecar, disquecia, duele al hacer caca, duele al hacer popó]
anal_itching:
  name: Prurito anal
  common: Picazón en el ano
  noun: la picazón en el ano
  means: Picazón alrededor del ano.
  ask: ¿Le pica alrededor del ano?
  synonyms: [comezón en el ano, me pica el ano, le pica la colita, picor anal]
anal_lump:
  name: Bulto perianal
  common: Bulto en el ano
  noun: el bulto en el ano
  means: Un bulto o hinchazón en el borde del ano.
  ask: ¿Tiene un bulto en el ano?
  synonyms: [bolita en el ano, masa perianal, almorrana salida, pellejito en el ano, carnosidad en el ano]
rectal_protrusion:
  name: Tejido que sale por el ano
  noun: el tejido que sale por el ano
  means: Algo baja y asoma por el ano.
  ask: ¿Nota que algo se le sale por el ano?
  synonyms: [se me sale el recto, masa que protruye por el ano]
rectal_mass:
  name: Masa rectal
  means: Un bulto que se palpa dentro del recto.
  synonyms: [masa al tacto rectal, masa en el recto]
anal_discharge:
  name: Secreción anal
  noun: la secreción por el ano
  means: Pus o líquido que sale del ano o de su lado.
  ask: ¿Le sale pus o líquido del ano o de al lado?
  synonyms: [pus por el ano, secreción rectal, supuración perianal]
perianal_opening:
  name: Orificio fistuloso perianal
  common: Agujerito junto al ano
  noun: el agujerito junto al ano
  means: Un pequeño orificio que supura cerca del ano.
  ask: ¿Tiene junto al ano un agujerito que supura?
  synonyms: [orificio perianal, hoyito junto al ano]
anal_tear:
  name: Desgarro anal visible
  common: Grieta en la piel del ano
  noun: la grieta en el ano
  means: Una pequeña grieta en el borde del ano.
  ask: ¿Tiene una pequeña grieta en la piel del ano?
  synonyms: [grieta en el ano, cortada en el ano, desgarro anal]
perianal_redness:
  name: Eritema perianal
  common: Enrojecimiento alrededor del ano
  noun: el enrojecimiento alrededor del ano
  means: Piel roja e irritada alrededor del ano.
  ask: ¿Tiene roja la piel alrededor del ano?
  synonyms: [ano rojo, ano irritado]
