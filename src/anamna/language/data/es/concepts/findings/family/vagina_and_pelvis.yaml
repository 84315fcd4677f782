vaginal_bleeding:
  name: Sangrado vaginal
  common: Sangrado vaginal inesperado
  noun: el sangrado vaginal
  means: Sangre por la vagina que no es una regla normal.
  ask: ¿Tiene algún sangrado vaginal que no sea una menstruación normal?
  synonyms: [sangro por la vagina, sangre por la vagina, sangrado transvaginal, pérdidas de sangre vaginales, sangrado por abajo, sangrado genital, sangrado uterino anormal, ginecorragia, genitorragia, sangro por mis partes]
vaginal_spotting:
  name: Manchado vaginal
  common: Manchado leve de sangre
  noun: el manchado
  means: Unas gotas o hilos de sangre por la vagina.
  ask: ¿El sangrado es solo un manchado leve?
  synonyms: [estoy manchando, sangrado vaginal leve, manchitas de sangre en la ropa interior, manchita en el calzón, manchado café, gotitas de sangre en la pantaleta, manché la bombacha, manchita de sangre en el panty]
heavy_vaginal_bleeding:
  name: Sangrado vaginal abundante
  common: Empapa una toalla por hora
  noun: el sangrado vaginal abundante
  means: Sangrado vaginal que empapa una toalla o un tampón cada hora.
  ask: ¿Empapa una toalla o un tampón cada hora?
  synonyms: [hemorragia vaginal, una toalla cada hora, una compresa cada hora, empapo las toallas, mucha sangre por la vagina, sangrado vaginal intenso, mucho sangrado vaginal]
vaginal_clots:
  name: Coágulos vaginales
  noun: los coágulos
  means: Salen grumos de sangre espesa por la vagina.
  ask: ¿Expulsa coágulos de sangre por la vagina?
  synonyms: [regla con coágulos, coágulos menstruales, coágulos por la vagina, me bajan cuajos, cuajarones, me bajan coágulos, pedazos como de hígado]
intermenstrual_bleeding:
  name: Sangrado intermenstrual
  common: Sangrado entre reglas
  noun: el sangrado entre reglas
  means: Sangrado o manchado cuando no toca la regla.
  ask: ¿Sangra entre una menstruación y otra?
  synonyms: [metrorragia, sangrado entre periodos, sangrado fuera de la regla, mancho a mitad de ciclo, me bajó dos veces este mes, sangrado fuera de fecha]
postcoital_bleeding:
  name: Sangrado poscoital
  common: Sangrado tras las relaciones
  noun: el sangrado tras las relaciones
  means: Sangrado vaginal durante o después de las relaciones sexuales.
  ask: ¿Sangra después de las relaciones sexuales?
  synonyms: [sangro después de tener relaciones, sinusorragia, sangrado después del sexo, mancho después de tener relaciones]
postmenopausal_bleeding:
  name: Sangrado posmenopáusico
  common: Sangrado después de la menopausia
  noun: el sangrado tras la menopausia
  means: Cualquier sangrado vaginal un año o más después de la última regla.
  ask: ¿Ha tenido algún sangrado desde la menopausia?
  synonyms: [sangrado postmenopáusico, metrorragia posmenopáusica]
vaginal_discharge:
  name: Flujo vaginal
  common: Flujo vaginal anormal
  noun: el flujo vaginal
  means: Flujo distinto del habitual en cantidad, color u olor.
  ask: ¿Tiene un flujo vaginal distinto del habitual?
  synonyms: [leucorrea, secreción vaginal, flujo raro, mucho flujo, desecho vaginal, flujo blanco, descenso vaginal, flores blancas]
curdy_discharge:
  name: Flujo vaginal blanco y espeso
  common: Flujo blanco y espeso
  noun: el flujo blanco y espeso
  means: Un flujo blanco y grumoso, como requesón.
  ask: ¿El flujo es espeso y blanco, como requesón?
  synonyms: [flujo como requesón, flujo grumoso, flujo como leche cortada, flujo blanco espeso]
thin_grey_discharge:
  name: Flujo vaginal grisáceo
  common: Flujo fluido y grisáceo
  noun: el flujo grisáceo
  means: Un flujo poco espeso, grisáceo o blanquecino.
  ask: ¿El flujo es poco espeso y de color blanco grisáceo?
  synonyms: [flujo gris, flujo grisáceo]
purulent_vaginal_discharge:
  name: Flujo vaginal purulento
  common: Flujo amarillo o verde
  noun: el flujo amarillo o verde
  means: Un flujo amarillo, verde o parecido al pus.
  ask: ¿El flujo vaginal es amarillo o verde?
  synonyms: [flujo amarillo, flujo verde, flujo verdoso, flujo amarillento]
frothy_discharge:
  name: Flujo vaginal espumoso
  common: Flujo espumoso
  noun: el flujo espumoso
  means: Un flujo con burbujas o espuma.
  ask: ¿El flujo es espumoso?
  synonyms: [flujo con burbujas]
smelly_vaginal_discharge:
  name: Flujo vaginal fétido
  common: Flujo con mal olor
  noun: el mal olor vaginal
  means: Flujo u olor vaginal desagradable.
  ask: ¿Tiene mal olor vaginal?
  synonyms: [mal olor vaginal, flujo maloliente, el flujo huele mal, me huele feo ahí abajo, flujo hediondo, flujo fétido, descenso con mal olor]
fishy_vaginal_odour:
  name: Olor vaginal a pescado
  common: Olor a pescado
  noun: el olor a pescado
  means: Olor a pescado, a menudo más fuerte tras las relaciones.
  ask: ¿El flujo huele a pescado?
  synonyms: [huele a pescado]
bloody_vaginal_discharge:
  name: Flujo vaginal sanguinolento
  common: Flujo marrón o con sangre
  noun: el flujo con sangre
  means: Un flujo rosado, marrón o con hilos de sangre.
  ask: ¿El flujo es rosado, marrón o tiene hilos de sangre?
  synonyms: [flujo marrón, flujo café, flujo con sangre, flujo rosado]
watery_vaginal_discharge:
  name: Flujo vaginal acuoso
  common: Flujo claro o aguado
  noun: el flujo aguado
  means: Un flujo transparente, líquido o elástico.
  ask: ¿El flujo es transparente o aguado?
  synonyms: [flujo transparente, flujo como clara de huevo]
vulval_itch:
  name: Prurito vulvar
  common: Picazón en la vagina o alrededor
  noun: la picazón vaginal
  means: Picazón de la vagina o de la piel que rodea su entrada.
  ask: ¿Tiene picazón en la vagina o a su alrededor?
  synonyms: [picazón vaginal, comezón vaginal, picor vaginal, me pica la vagina, me pica la vulva]
vulval_pain:
  name: Dolor vulvar
  common: Dolor o ardor en la vagina o alrededor
  noun: el ardor vaginal
  means: Dolor, ardor o irritación de la vagina o de la piel que la rodea.
  ask: ¿Tiene dolor o ardor en la vagina o a su alrededor?
  synonyms: [ardor vaginal, me arde la vagina, dolor vaginal, irritación vaginal]
vulval_redness:
  name: Eritema vulvar
  common: Enrojecimiento alrededor de la vagina
  noun: el enrojecimiento de la vulva
  means: Piel roja e inflamada en la entrada de la vagina.
  ask: ¿Tiene roja la piel alrededor de la vagina?
  synonyms: [vulva roja, vulva enrojecida]
vulval_swelling:
  name: Edema vulvar
  common: Hinchazón alrededor de la vagina
  noun: la hinchazón de la vulva
  means: Hinchazón de los labios que rodean la vagina.
  ask: ¿Tiene hinchazón alrededor de la entrada de la vagina?
  synonyms: [vulva hinchada, labios vaginales inflamados, labios vaginales hinchados]
vulval_lump:
  name: Bulto vulvar
  common: Bulto junto a la vagina
  noun: el bulto en la vulva
  means: Un bulto en los labios de la vagina o junto a su entrada.
  ask: ¿Tiene un bulto en la entrada de la vagina o a un lado?
  synonyms: [bolita en la vulva, bola en el labio vaginal, masa vulvar]
vulval_white_patches:
  name: Placas blancas vulvares
  common: Manchas blancas alrededor de la vagina
  noun: las manchas blancas de la vulva
  means: Piel pálida, brillante o arrugada alrededor de la vagina y el ano.
  ask: ¿Tiene manchas blancas y brillantes en la piel alrededor de la vagina?
  synonyms: [manchas blancas en la vulva]
vaginal_dryness:
  name: Sequedad vaginal
  noun: la sequedad vaginal
  means: Falta de humedad natural en la vagina.
  ask: ¿Tiene sequedad vaginal?
  synonyms: [resequedad vaginal, no lubrico, me falta lubricación, estoy reseca ahí abajo]
vaginal_bulge:
  name: Bulto vaginal
  common: Algo que baja por la vagina
  noun: el bulto en la vagina
  means: Un bulto o peso en la vagina, como si algo bajara.
  ask: ¿Siente un bulto o algo que baja por la vagina?
  synonyms: [bola en la vagina, algo se me sale por la vagina, se me sale la matriz, matriz caída, vejiga caída, se me bajó la vejiga, se me descolgó la vejiga]
vaginal_tightness:
  name: Espasmo vaginal
  common: La vagina se cierra con la penetración
  noun: el espasmo vaginal
  means: Los músculos de la vagina se cierran al introducir algo.
  ask: ¿La vagina se contrae tanto que dificulta las relaciones o usar un tampón?
  synonyms: [no puedo ponerme un tampón, no logro la penetración]
object_in_vagina:
  name: Objeto en la vagina
  common: Algo atascado en la vagina
  noun: el objeto en la vagina
  means: Un tampón, condón u otro objeto quedó en la vagina.
  ask: ¿Podría haber quedado un tampón u otra cosa en la vagina?
  synonyms: [tampón atorado, tampón olvidado, se quedó el condón adentro]
pelvic_pain:
  name: Dolor pélvico
  noun: el dolor pélvico
  means: Dolor profundo en la parte más baja del abdomen, entre las caderas.
  ask: ¿Tiene un dolor profundo en la pelvis?
  synonyms: [dolor en la pelvis, dolor de ovarios, me duelen los ovarios, dolor en la matriz]
pelvic_pressure:
  name: Presión pélvica
  common: Pesadez en la pelvis
  noun: la pesadez en la pelvis
  means: Sensación de peso, llenura o tirón en el bajo vientre.
  ask: ¿Siente peso o un tirón en la parte baja de la pelvis?
  synonyms: [peso en el bajo vientre, pesadez pélvica, siento que algo se me va a salir por abajo, peso en la matriz]
pelvic_mass:
  name: Masa pélvica
  common: Bulto en la pelvis
  means: Un bulto que nace del útero o de un ovario.
  synonyms: [masa anexial, masa ovárica]
enlarged_uterus:
  name: Útero aumentado de tamaño
  common: Matriz agrandada
  means: El útero es más grande de lo normal al examinarlo.
  synonyms: [útero agrandado]
irregular_uterus:
  name: Útero agrandado e irregular
  common: Matriz con bultos
  means: El útero es firme y nodular al examinarlo.
  synonyms: [útero irregular, útero nodular]
boggy_uterus:
  name: Útero reblandecido
  common: Matriz blanda y agrandada
  means: El útero es blando y uniformemente grande al examinarlo.
  synonyms: [útero globuloso, útero blando]
uterine_tenderness:
  name: Dolor a la palpación uterina
  common: Matriz dolorosa al tacto
  means: El útero duele al presionarlo.
  synonyms: [útero doloroso]
cervical_motion_tenderness:
  name: Dolor a la movilización cervical
  means: Mover el cuello del útero durante el examen causa dolor.
  synonyms: [signo de frenkel, dolor a la movilización del cérvix]
adnexal_tenderness:
  name: Dolor anexial
  means: La zona de un ovario o una trompa duele en el examen interno.
  synonyms: [anexos dolorosos]
friable_cervix:
  name: Cérvix friable
  common: Cuello del útero inflamado
  means: El cuello del útero se ve irritado y sangra al tocarlo.
  synonyms: [cuello uterino friable]
uterosacral_nodularity:
  name: Nodularidad uterosacra
  means: Bultos dolorosos detrás del útero en el examen interno.
  synonyms: [nódulos en el fondo de saco, útero fijo en retroversión]
bulging_hymen:
  name: Himen abombado
  means: Una membrana tensa y azulada cierra la entrada de la vagina.
  synonyms: [membrana azulada en el introito]
short_vagina:
  name: Vagina en fondo de saco ciego
  means: La vagina es corta y no lleva a un útero.
  synonyms: [vagina corta, vagina ciega]
cervical_growth:
  name: Masa en el cuello uterino
  common: Bulto en el cuello del útero
  means: Un bulto o una zona ulcerada que se ve en el cuello del útero.
  synonyms: [lesión en el cérvix, masa en el cérvix]
