vaginal_thrush:
  name: Candidiasis vulvovaginal
  common: Hongos vaginales
  hint: Suele curarse con un antimicótico de la farmacia, pero consulte si es la primera vez, se repite o está embarazada.
  synonyms: [candidiasis vaginal]
bacterial_vaginosis:
  name: Vaginosis bacteriana
  hint: Evite las duchas vaginales y los jabones perfumados, y consulte para un tratamiento corto.
physiological_discharge:
  name: Flujo vaginal fisiológico
  common: Flujo vaginal normal
  hint: El flujo claro o blanco sin olor, picazón ni dolor es normal; lávese solo con agua y consulte si cambia.
atrophic_vaginitis:
  name: Vaginitis atrófica
  common: Sequedad vaginal tras la menopausia
  hint: Pruebe un hidratante vaginal, pregunte al médico por el estrógeno local y hágase revisar siempre cualquier sangrado.
irritant_vulvovaginitis:
  name: Vulvovaginitis irritativa
  common: Irritación alrededor de la vagina
  hint: Deje los jabones, toallitas y baños de espuma, use ropa interior holgada de algodón y consulte si dura más de una semana.
vaginal_foreign_body:
  name: Cuerpo extraño vaginal
  common: Tampón u otro objeto retenido
  hint: Haga que se lo retiren hoy si no lo alcanza con facilidad, y vaya a urgencias si hay fiebre, sarpullido o sensación de desmayo.
bartholin_cyst:
  name: Quiste o absceso de Bartolino
  common: Glándula hinchada junto a la vagina
  hint: Tome baños de asiento tibios varias veces al día y consulte en menos de un día si duele o crece.
  synonyms: [bartolinitis]
vulval_lichen_sclerosus:
  name: Liquen escleroso
  hint: Consulte para un examen, pues una pomada recetada lo controla y evita cicatrices.
vulvodynia:
  name: Vulvodinia
  common: Dolor duradero de la vulva
  hint: Evite los jabones y la ropa ajustada, y consulte para descartar otras causas y planear el tratamiento.
vulval_cancer:
  name: Cáncer de vulva
  hint: Consulte en pocos días por un bulto, una llaga o una picazón en la vulva que no se quita.
vaginal_cancer:
  name: Cáncer de vagina
  hint: Consulte antes de dos semanas para un examen.
