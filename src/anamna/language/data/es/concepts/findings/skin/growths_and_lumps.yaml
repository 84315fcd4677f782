skin_lesion:
  name: Lesión cutánea
  common: Mancha, marca o bulto en la piel
  noun: la lesión de la piel
  means: Una mancha o crecimiento distinto de la piel que lo rodea.
  ask: ¿Tiene una mancha, marca o crecimiento en la piel?
  synonyms: [lesión en la piel, marca en la piel, crecimiento en la piel, me salió una cosa en la piel, lesión dérmica, carnosidad en la piel]
mole:
  name: Lesión pigmentada
  common: Lunar o mancha oscura
  noun: el lunar
  means: Una mancha marrón o negra en la piel.
  ask: ¿Es un lunar o una mancha marrón o negra?
  synonyms: [lunar, nevo, nevus]
changing_mole:
  name: Lunar que cambia
  noun: el cambio del lunar
  means: Un lunar que cambia de tamaño, forma o color.
  ask: ¿El lunar ha cambiado de tamaño, forma o color?
  synonyms: [el lunar ha crecido, lunar que crece, el lunar cambió de color, el lunar ha cambiado, lunar más grande]
irregular_mole:
  name: Borde irregular
  common: Mancha de forma o borde irregular
  noun: la mancha irregular
  means: Una mancha oscura asimétrica o de borde dentado.
  ask: ¿La mancha tiene una forma desigual o un borde irregular?
  synonyms: [lunar asimétrico, lunar irregular, lunar disparejo, lunar deforme, lunar con orillas irregulares]
multicoloured_mole:
  name: Color abigarrado
  common: Mancha de varios colores
  noun: la mancha de varios colores
  means: Una mancha oscura que mezcla marrones, negro, rojo o azul.
  ask: ¿La mancha tiene más de un color?
  synonyms: [lunar de varios colores, lunar de dos colores]
bleeding_lesion:
  name: Lesión cutánea sangrante
  common: Mancha que sangra fácilmente
  noun: el sangrado de la lesión
  means: Una mancha o bulto que sangra solo o al rozarlo.
  ask: ¿La lesión sangra con facilidad?
  synonyms: [lunar que sangra, me sangra el lunar]
lesion_on_sun_exposed_skin:
  name: Lesión en piel fotoexpuesta
  common: Lesión en cara, oreja, cuero cabelludo o dorso de la mano
  noun: la lesión en piel expuesta al sol
  means: Una mancha o bulto donde la piel recibe más sol.
  ask: ¿Está en la cara, una oreja, el cuero cabelludo o el dorso de una mano?
  synonyms: [zona fotoexpuesta, lesión en la frente]
pearly_nodule:
  name: Pápula perlada
  common: Bultito brillante, como una perla
  noun: el bultito perlado
  means: Un bultito liso, brillante y algo translúcido.
  ask: ¿Es un bultito brillante, como una perla?
  synonyms: [nódulo perlado, borde perlado]
rough_scaly_spot:
  name: Mácula queratósica
  common: Manchita áspera
  noun: la manchita áspera
  means: Una manchita seca que se palpa mejor de lo que se ve.
  ask: ¿Es una manchita áspera, como con arena?
  synonyms: [mancha rasposa, mancha áspera]
crusted_nodule:
  name: Nódulo hiperqueratósico
  common: Bulto firme con costra
  noun: el bulto con costra
  means: Un bulto firme con la superficie gruesa, escamosa o córnea.
  ask: ¿Es un bulto firme con una costra gruesa?
  synonyms: [cuerno cutáneo, nódulo queratósico]
crater_nodule:
  name: Nódulo crateriforme
  common: Bulto con un tapón central
  noun: el bulto con un tapón central
  means: Un bulto redondeado con un tapón duro en un cráter central.
  ask: ¿Es un bulto redondeado con un tapón duro en el centro?
  synonyms: [tapón de queratina, cráter central]
stuck_on_growth:
  name: Lesión de aspecto pegado
  common: Bulto ceroso que parece pegado
  noun: el bulto ceroso
  means: Un crecimiento marrón y ceroso que parece puesto sobre la piel.
  ask: ¿Parece de cera, como pegado sobre la piel?
  synonyms: [parece pegado a la piel]
warty_growth:
  name: Pápula verrugosa
  common: Bultito áspero, como verruga
  noun: la verruga
  means: Un bultito duro de superficie áspera.
  ask: ¿Es un bultito de superficie áspera, como una coliflor?
  synonyms: [verruga, mezquino, lesión verrugosa]
black_dots_in_growth:
  name: Capilares trombosados
  common: Puntitos negros en un bulto
  noun: los puntitos negros
  means: Puntitos negros dentro de una zona de piel dura.
  ask: ¿Tiene puntitos negros por dentro?
  synonyms: [verruga con puntos negros]
hard_skin_patch:
  name: Callosidad
  common: Zona de piel dura
  noun: el callo
  means: Piel gruesa y dura donde hay roce o presión.
  ask: ¿Tiene una zona de piel gruesa y dura?
  synonyms: [callo, dureza en el pie, piel dura en la planta]
stalked_growth:
  name: Pápula pediculada
  common: Colgajito de piel
  noun: el colgajito de piel
  means: Un crecimiento blando que cuelga de una base estrecha.
  ask: ¿Cuelga de un tallo fino?
  synonyms: [verruga colgante, pediculado, carnita que cuelga]
red_growth:
  name: Pápula vascular
  common: Bultito rojo vivo
  noun: el bultito rojo
  means: Un bultito rojo vivo formado por pequeños vasos sanguíneos.
  ask: ¿Es un bultito de color rojo vivo?
  synonyms: [lunar rojo, punto rubí, lunar de sangre]
purple_growths:
  name: Placas o nódulos violáceos
  common: Manchas o bultos morados que no se van
  noun: los bultos morados
  means: Marcas elevadas y duraderas, moradas o rojo oscuro.
  ask: ¿Tiene manchas o bultos morados que no desaparecen?
  synonyms: [nódulos violáceos, placas violáceas]
dimpling_nodule:
  name: Signo del hoyuelo
  common: Bultito firme que se hunde al pellizcarlo
  noun: el bultito que se hunde
  means: Un bultito firme que se hunde al apretarlo por los lados.
  ask: ¿El bultito se hunde al pellizcarlo?
  synonyms: [se hunde al pellizcar]
raised_scar:
  name: Cicatriz sobreelevada
  common: Cicatriz gruesa y abultada
  noun: la cicatriz abultada
  means: Una cicatriz que se ha vuelto gruesa, lisa y elevada.
  ask: ¿Es una cicatriz que se ha vuelto gruesa y abultada?
  synonyms: [cicatriz abultada, cicatriz que crece]
tiny_white_bumps:
  name: Pápulas blancas diminutas
  common: Granitos blancos diminutos
  noun: los granitos blancos
  means: Granitos blancos y firmes como cabezas de alfiler.
  ask: ¿Son granitos blancos y firmes, como cabezas de alfiler?
  synonyms: [granitos blancos, granitos de leche]
xanthomas:
  name: Xantomas
  common: Bultos o placas amarillas de grasa
  noun: las placas amarillas
  means: Depósitos amarillos de grasa en párpados, piel o tendones.
  ask: ¿Tiene placas amarillas en los párpados o bultos amarillos en la piel?
  synonyms: [xantelasma, xantomas tendinosos]
skin_lump:
  name: Bulto cutáneo
  common: Bulto en la piel o debajo
  noun: el bulto
  means: Un bulto que se palpa en la piel o justo debajo.
  ask: ¿Tiene un bulto en la piel o debajo de ella?
  synonyms: [bulto, bolita debajo de la piel, protuberancia, nódulo subcutáneo]
rubbery_lump:
  name: Masa subcutánea blanda
  common: Bulto blando
  noun: el bulto blando
  means: Un bulto blando que se desliza bajo los dedos.
  ask: ¿El bulto es blando, como masa, y se desliza bajo la piel?
  synonyms: [bola de grasa, bolita de grasa]
lump_with_pore:
  name: Poro central
  common: Bulto con un poro en el centro
  noun: el bulto con un poro
  means: Un bulto redondo con una pequeña abertura oscura.
  ask: ¿El bulto tiene un puntito oscuro abierto en el centro?
  synonyms: [punctum central, bolita con un punto negro]
boil:
  name: Nódulo fluctuante
  common: Bulto rojo y doloroso con pus
  noun: el bulto con pus
  means: Un bulto caliente y doloroso que se llena de pus.
  ask: ¿Tiene un bulto rojo y doloroso que parece tener pus?
  synonyms: [forúnculo, furúnculo, divieso, bola con pus, bulto con pus, chichote con pus, golondrino, tlacote, grano ciego, chupo infectado, postema, absceso en la piel]
recurrent_fold_lumps:
  name: Nódulos intertriginosos recurrentes
  common: Bultos dolorosos repetidos en axilas o ingles
  noun: los bultos repetidos en axilas o ingles
  means: Bultos dolorosos que vuelven a salir donde la piel roza.
  ask: ¿Le salen una y otra vez bultos dolorosos en las axilas o las ingles?
  synonyms: [golondrinos, forúnculos recurrentes]
tender_shin_nodules:
  name: Nódulos pretibiales dolorosos
  common: Bultos rojos y dolorosos en las espinillas
  noun: los bultos rojos de las piernas
  means: Bultos rojos y dolorosos, como moretones, delante de las piernas.
  ask: ¿Tiene bultos rojos y dolorosos en la parte delantera de las piernas?
  synonyms: [eritema nodoso, nódulos en las espinillas]
lumps_along_limb:
  name: Nódulos esporotricoides
  common: Fila de bultos que sube por una extremidad
  noun: la fila de bultos
  means: Bultos que salen uno tras otro subiendo por un brazo o una pierna.
  ask: ¿Le han salido bultos en fila, subiendo por la extremidad?
  synonyms: [linfangitis nodular]
tailbone_lump:
  name: Tumefacción interglútea
  common: Bulto donde empieza el pliegue de las nalgas
  noun: el bulto sobre el coxis
  means: Un bulto u hoyito en lo alto del pliegue entre las nalgas.
  ask: ¿Tiene un bulto o un hoyito en lo alto del pliegue entre las nalgas?
  synonyms: [bulto en el coxis, bola en la rabadilla, masa sacrococcígea]
scalp_lump:
  name: Bulto en el cuero cabelludo
  common: Bulto en la cabeza
  noun: el bulto en la cabeza
  means: Un bulto bajo el pelo.
  ask: ¿El bulto está en el cuero cabelludo?
  synonyms: [bolita en la cabeza]
boggy_scalp_swelling:
  name: Querion
  common: Hinchazón blanda que supura en la cabeza
  noun: la hinchazón que supura en la cabeza
  means: Una placa esponjosa y con pus en el cuero cabelludo.
  ask: ¿Tiene una hinchazón esponjosa que supura en el cuero cabelludo?
  synonyms: [querion de celso]
neck_lump:
  name: Masa cervical
  common: Bulto en el cuello
  noun: el bulto en el cuello
  means: Un bulto que se ve o se palpa en el cuello.
  ask: ¿Tiene un bulto en el cuello?
  synonyms: [bola en el cuello, bolita en el cuello, pelota en el cuello]
midline_neck_lump:
  name: Masa cervical en la línea media
  common: Bulto en el centro del cuello que se mueve con la lengua
  noun: el bulto en el centro del cuello
  means: Un bulto delante del cuello que sube al sacar la lengua.
  ask: ¿El bulto está en el centro y sube al sacar la lengua?
  synonyms: [sube al sacar la lengua]
side_neck_lump:
  name: Masa cervical lateral
  common: Bulto a un lado del cuello
  noun: el bulto a un lado del cuello
  means: Un bulto en un lado del cuello.
  ask: ¿El bulto está a un lado del cuello?
  synonyms: [masa laterocervical, bola a un lado del cuello]
neck_swelling:
  name: Hinchazón del cuello
  common: Cuello hinchado
  noun: la hinchazón del cuello
  means: Una hinchazón amplia del cuello.
  ask: ¿Tiene el cuello hinchado?
  synonyms: [cuello inflamado, cuello de toro, edema cervical]
