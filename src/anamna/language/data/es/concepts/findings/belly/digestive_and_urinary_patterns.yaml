blood_after_retching:
  name: Sangre tras vómitos repetidos
  common: Sangre que salió solo tras varios vómitos
  noun: sangrado
  means: Hilos o un poco de sangre fresca, tras vómitos anteriores que no la tenían.
  ask: ¿La sangre salió solo después de varios vómitos o arcadas?
  synonyms: [sangre después de las arcadas, hematemesis tras arcadas]
chest_pain_after_vomiting:
  name: Dolor de pecho que empezó al vomitar
  noun: dolor de pecho
  means: Dolor de pecho que comenzó durante un vómito fuerte o justo después.
  ask: ¿El dolor de pecho empezó al vomitar o justo después?
  synonyms: [dolor de pecho después de vomitar, dolor torácico tras vómitos]
swallowing_manoeuvres:
  name: Maniobras para que pase la comida
  common: Necesita levantarse o estirarse para que baje la comida
  noun: dificultad para tragar
  means: Ponerse de pie, caminar, arquear la espalda o alzar los brazos para que baje lo tragado.
  synonyms: [levanta los brazos para tragar, se pone de pie para tragar]
frothy_sour_stools:
  name: Heces espumosas y agrias
  noun: diarrea
  means: Heces sueltas, con burbujas y olor agrio, por azúcar que no se absorbió.
  ask: ¿Las heces son espumosas o huelen agrio?
  synonyms: [diarrea espumosa, heces ácidas]
sulphur_burps:
  name: Eructos fétidos
  common: Eructos con olor a huevo podrido
  noun: eructos
  means: Eructos que huelen o saben a huevo podrido.
  ask: ¿Sus eructos huelen a huevo podrido?
  synonyms: [eructos con olor a azufre]
tender_rectal_swelling:
  name: Abombamiento doloroso en el tacto rectal
  means: Una hinchazón blanda y dolorosa en la pared del recto, que se nota con el dedo al explorar.
  synonyms: [masa rectal fluctuante]
sterile_urine_cultures:
  name: Síntomas urinarios con cultivos estériles
  common: Análisis de orina que siempre salen limpios
  noun: análisis de orina
  means: Orina enviada al laboratorio por molestias de vejiga, en la que no crecieron gérmenes.
  synonyms: [piuria estéril, urocultivos negativos]
bladder_food_triggers:
  name: Molestias de vejiga provocadas por comidas o bebidas
  noun: molestia de vejiga
  means: Dolor de vejiga o urgencia que empeora tras cítricos, tomate, café o picante.
  ask: ¿Los cítricos, el tomate o el café le empeoran la vejiga?
  synonyms: [el café me irrita la vejiga]
positional_urine_stream:
  name: Chorro de orina que se corta de golpe
  noun: chorro
  means: Un chorro que se interrumpe a la mitad y vuelve al cambiar de postura.
  ask: ¿El chorro se corta de golpe y vuelve al cambiar de postura?
  synonyms: [cambia de postura para orinar]
haematuria_with_infections:
  name: Hematuria sinfaríngea
  common: Sangre en la orina con cada resfriado
  noun: sangre en la orina
  means: Orina roja o marrón que aparece uno o dos días después de empezar un resfriado o un dolor de garganta.
  ask: ¿La orina se pone roja o marrón a la vez que los resfriados o el dolor de garganta?
  synonyms: [hematuria con los catarros]
cloudy_dialysis_fluid:
  name: Líquido de diálisis peritoneal turbio
  common: Bolsas de diálisis turbias
  noun: líquido turbio
  means: Líquido que sale turbio del vientre durante la diálisis en casa.
  synonyms: [efluente turbio, dializado turbio]
tissue_in_urine:
  name: Fragmentos de tejido en la orina
  common: Trocitos de carne en la orina
  noun: trocitos en la orina
  means: Trozos pequeños y blandos de tejido que salen con la orina.
  synonyms: [tejido en la orina]
