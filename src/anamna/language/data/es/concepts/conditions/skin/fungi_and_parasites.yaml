tinea_corporis:
  name: Tiña corporal
  common: Tiña
  hint: Use una crema antimicótica de la farmacia y consulte si no mejora en dos semanas.
tinea_pedis:
  name: Tiña de los pies
  common: Pie de atleta
  hint: Mantenga los pies secos y use una crema antimicótica de la farmacia.
tinea_cruris:
  name: Tiña inguinal
  common: Hongos en la ingle
  hint: Mantenga seca la ingle y use una crema antimicótica de la farmacia.
tinea_capitis:
  name: Tiña de la cabeza
  common: Hongos en el cuero cabelludo
  hint: Consulte, pues la tiña de la cabeza necesita un antimicótico por la boca.
onychomycosis:
  name: Onicomicosis
  common: Hongos en las uñas
  hint: Mantenga las uñas cortas y secas, y pregunte al farmacéutico o al médico por un antimicótico.
tinea_versicolor:
  name: Pitiriasis versicolor
  common: Tiña versicolor
  hint: Use un champú antimicótico sobre la piel; el color tarda meses en emparejarse.
candidal_intertrigo:
  name: Intertrigo candidiásico
  common: Hongos en los pliegues de la piel
  hint: Mantenga los pliegues limpios y secos, y use una crema antimicótica de la farmacia.
sporotrichosis:
  name: Esporotricosis
  common: Enfermedad del jardinero
  hint: Consulte, pues requiere un tratamiento largo con pastillas contra los hongos.
scabies:
  name: Escabiosis
  common: Sarna
  hint: Consulte al médico o farmacéutico y trate a todos en casa el mismo día.
head_lice:
  name: Pediculosis de la cabeza
  common: Piojos
  hint: Pase un peine fino por el pelo mojado o use un tratamiento de farmacia, y revise a todos en casa.
bedbug_bites:
  name: Picaduras de chinches
  hint: Calme la picazón con una crema de la farmacia y haga fumigar la cama y el cuarto.
cutaneous_larva_migrans:
  name: Larva migrans cutánea
  common: Surco de una larva en la piel
  hint: Consulte, pues se cura con un tratamiento corto de pastillas.
