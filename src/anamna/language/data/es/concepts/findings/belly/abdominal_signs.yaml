bloating:
  name: Hinchazón abdominal
  common: Sensación de hinchazón
  noun: la sensación de hinchazón abdominal
  means: El abdomen se siente lleno, tenso o inflado.
  ask: ¿Siente el abdomen inflado?
  synonyms: [panza inflada, estómago inflamado, estómago hinchado, me siento inflado, aventado, embuchado, meteorismo, panza inflamada, empanzado, empachado, estómago inflado, me inflo después de comer, panza soplada, la comida me infla, me inflo, se me infla la panza, se me infla el estómago]
abdominal_distension:
  name: Distensión abdominal
  common: Abdomen hinchado
  noun: el abdomen hinchado
  means: El abdomen se ve más grande que de costumbre.
  ask: ¿Se le ve el abdomen hinchado?
  synonyms: [abdomen distendido, barriga hinchada, panza hinchada, vientre abultado, guata hinchada, panza como un tambor, barriga como un globo, abdomen globoso, le creció la panza, barriga templada, abdomen timpánico]
ascites:
  name: Ascitis
  common: Líquido en el abdomen
  means: Líquido acumulado dentro del abdomen.
  synonyms: [matidez cambiante, oleada ascítica, agua en la barriga, líquido en la panza, líquido libre en abdomen, onda ascítica]
flatulence:
  name: Flatulencia
  common: Muchos gases
  noun: los gases
  means: Expulsar más gases que de costumbre.
  ask: ¿Expulsa más gases que de costumbre?
  synonyms: [tengo gases, pedos, ventosidades, flatos, pedorro, pedorrera, lleno de gases, gasiento, aires en la panza, aires en el estómago]
belching:
  name: Eructos
  noun: los eructos
  means: Expulsar aire del estómago por la boca.
  ask: ¿Eructa mucho?
  synonyms: [eructar, eructando, erutos, eructadera, repito la comida]
hiccups:
  name: Hipo
  noun: el hipo
  means: Sacudidas repetidas del músculo de la respiración.
  ask: ¿Tiene hipo?
  synonyms: [singulto, hipando, no se me quita el hipo]
stomach_rumbling:
  name: Borborigmos
  common: Ruidos en la barriga
  noun: los ruidos en la barriga
  means: Ruidos fuertes del intestino.
  ask: ¿Le suenan mucho las tripas?
  synonyms: [me suenan las tripas, me gruñe el estómago, ruidos en el estómago, me rugen las tripas, me chillan las tripas, me cruje la panza]
high_pitched_bowel_sounds:
  name: Ruidos intestinales metálicos
  means: Ruidos agudos del intestino que se oyen con el estetoscopio.
  synonyms: [peristalsis de lucha, ruidos hidroaéreos metálicos]
absent_bowel_sounds:
  name: Ruidos intestinales ausentes
  means: Intestino silencioso al escucharlo con el estetoscopio.
  synonyms: [silencio abdominal, ruidos hidroaéreos disminuidos, peristalsis ausente]
visible_peristalsis:
  name: Peristaltismo visible
  means: Ondas del intestino que se ven a través de la pared abdominal.
  synonyms: [ondas peristálticas]
succussion_splash:
  name: Bazuqueo gástrico
  means: Ruido de chapoteo de un estómago que no se vacía.
  synonyms: [chapoteo gástrico]
abdominal_mass:
  name: Masa abdominal
  common: Bulto en el abdomen
  noun: el bulto en el abdomen
  means: Un bulto que se palpa en el abdomen.
  ask: ¿Se siente un bulto al tocar el abdomen?
  synonyms: [bola en la panza, bulto en la barriga, bola en el estómago]
upper_abdominal_mass:
  name: Masa en abdomen superior
  means: Un bulto que se palpa en la parte alta del abdomen.
  synonyms: [masa epigástrica, masa en hipocondrio derecho]
sausage_mass:
  name: Masa abdominal en forma de salchicha
  means: Un bulto alargado que se palpa en el abdomen de un niño.
  synonyms: [masa en salchicha, signo de la morcilla]
right_lower_abdominal_mass:
  name: Masa en fosa ilíaca derecha
  means: Un bulto que se palpa abajo a la derecha del abdomen.
  synonyms: [plastrón apendicular, masa en cuadrante inferior derecho]
pulsatile_abdominal_mass:
  name: Masa abdominal pulsátil
  common: Bulto que late en el abdomen
  noun: el bulto que late en el abdomen
  means: Un bulto en el abdomen que late con el pulso.
  ask: ¿Tiene en el abdomen un bulto que late?
  synonyms: [masa pulsátil, bola que late en la barriga, bulto que palpita en el abdomen]
flank_mass:
  name: Masa en el flanco
  common: Bulto en el costado
  means: Un bulto que se palpa sobre un riñón.
  synonyms: [masa renal, riñón palpable]
palpable_gallbladder:
  name: Vesícula palpable
  means: Vesícula tan grande que se puede palpar.
  synonyms: [courvoisier]
abdominal_bruit:
  name: Soplo abdominal
  means: Un soplo sobre una arteria del abdomen.
  synonyms: [soplo renal, soplo epigástrico]
flank_bruising:
  name: Equimosis en flancos o periumbilical
  means: Moretones en los costados o alrededor del ombligo por un sangrado interno.
  synonyms: [grey turner, signo de cullen]
groin_lump:
  name: Bulto inguinal
  common: Bulto en la ingle
  noun: el bulto en la ingle
  means: Un bulto donde el abdomen se une con el muslo.
  ask: ¿Tiene un bulto en la ingle?
  synonyms: [bola en la ingle, bolita en la ingle, masa inguinal]
lump_below_groin_crease:
  name: Bulto bajo el ligamento inguinal
  means: Un bulto en la parte más alta e interna del muslo.
  synonyms: [debajo del ligamento inguinal, masa crural]
navel_bulge:
  name: Abultamiento umbilical
  common: Bulto en el ombligo
  noun: el bulto en el ombligo
  means: Un bulto que sobresale en el ombligo o cerca de él.
  ask: ¿Tiene un bulto en el ombligo?
  synonyms: [ombligo salido, ombligo saltado, bolita en el ombligo]
abdominal_wall_bulge:
  name: Abultamiento de la pared abdominal
  common: Bulto en la pared del abdomen
  noun: el bulto en la pared del abdomen
  means: Un bulto en la parte delantera del abdomen, a menudo bajo una cicatriz.
  ask: ¿Tiene un bulto en la pared del abdomen o bajo una cicatriz?
  synonyms: [bulto en la cicatriz, bola en la cicatriz]
reducible_lump:
  name: Bulto reducible
  common: Bulto que entra y sale
  noun: el bulto que entra y sale
  means: Un bulto que sale al ponerse de pie o hacer fuerza y vuelve a meterse.
  ask: ¿El bulto se mete al acostarse o al presionarlo?
  synonyms: [reducible, reductible, desaparece al acostarme]
irreducible_lump:
  name: Bulto irreducible
  common: Bulto que ya no se mete
  noun: el bulto que ya no se mete
  means: El bulto de una hernia que se ha quedado atascado.
  ask: ¿Tiene un bulto atascado que ya no se mete?
  synonyms: [irreducible, irreductible, la hernia no se mete, la hernia no entra, hernia atorada, no puedo meter la hernia]
navel_discharge:
  name: Secreción umbilical
  common: Ombligo que supura
  noun: la secreción del ombligo
  means: Líquido o pus que sale del ombligo.
  ask: ¿Le supura el ombligo?
  synonyms: [pus en el ombligo, ombligo con mal olor]
