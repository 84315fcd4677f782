insomnia:
  name: Insomnio
  common: Dificultad para dormir
  noun: el insomnio
  means: Dificultad para dormirse o seguir durmiendo.
  ask: ¿Le cuesta dormir?
  synonyms: [no puedo dormir, duermo mal, problemas para dormir, no duermo bien, no pego ojo, me cuesta dormir, duerme mal, noches en vela, noches en blanco, se me espanta el sueño, se me va el sueño, me desvelo sin querer, no pego pestaña, perdí el sueño, no me viene el sueño, no me llega el sueño, no me da sueño en la noche]
trouble_falling_asleep:
  name: Insomnio de conciliación
  common: Dificultad para conciliar el sueño
  noun: la dificultad para conciliar el sueño
  means: Pasar mucho tiempo en la cama antes de dormirse.
  ask: ¿Tarda mucho en dormirse?
  synonyms: [tardo en dormirme, me cuesta conciliar el sueño, no puedo conciliar el sueño, no agarro el sueño, no cojo el sueño, doy vueltas en la cama, tardo horas en dormirme, me cuesta quedarme dormido, me cuesta agarrar el sueño]
broken_sleep:
  name: Insomnio de mantenimiento
  common: Despertar muchas veces de noche
  noun: los despertares nocturnos
  means: Despertarse una y otra vez durante la noche.
  ask: ¿Se despierta muchas veces en la noche?
  synonyms: [despertares nocturnos, sueño interrumpido, me despierto a cada rato, duermo a ratos, duermo a saltos, sueño entrecortado, duermo por pedazos, sueño muy liviano, no duermo de corrido]
early_waking:
  name: Despertar precoz
  common: Despertar demasiado temprano
  noun: el despertar demasiado temprano
  means: Despertar horas antes de tiempo y no volver a dormirse.
  ask: ¿Se despierta demasiado temprano y ya no puede dormir?
  synonyms: [me despierto muy temprano, insomnio terminal, me despierto de madrugada y ya no duermo, despierto antes de que amanezca]
shifted_sleep:
  name: Horario de sueño desplazado
  noun: el horario de sueño cambiado
  means: Dormir bien, pero a deshoras.
  ask: ¿Duerme bien, pero solo a deshoras?
  synonyms: [sueño cambiado, jet lag, noctámbulo]
daytime_sleepiness:
  name: Somnolencia diurna
  common: Sueño durante el día
  noun: el sueño durante el día
  means: Dificultad para no dormirse de día.
  ask: ¿Tiene mucho sueño durante el día?
  synonyms: [sueño todo el día, me duermo de día, hipersomnia diurna, cabeceando de sueño, ando cabeceando, me caigo de sueño, me duermo en cualquier parte, me duermo manejando, me gana el sueño]
sleep_attacks:
  name: Ataques de sueño
  noun: los ataques de sueño
  means: Dormirse de repente en medio de una actividad.
  ask: ¿Se duerme de repente, incluso hablando o comiendo?
  synonyms: [me duermo de repente, sueño irresistible]
oversleeping:
  name: Hipersomnia
  common: Dormir demasiado
  noun: el exceso de sueño
  means: Dormir mucho más que de costumbre.
  ask: ¿Duerme mucho más que de costumbre?
  synonyms: [duermo demasiado, duerme todo el día, duermo mucho]
unrefreshing_sleep:
  name: Sueño no reparador
  noun: el sueño no reparador
  means: Despertar con cansancio tras dormir toda la noche.
  ask: ¿Se despierta sin haber descansado?
  synonyms: [me despierto cansado, amanezco cansado, me levanto cansado]
snoring:
  name: Ronquidos
  noun: los ronquidos
  means: Respiración ruidosa al dormir.
  ask: ¿Ronca fuerte?
  synonyms: [ronco mucho, ronca fuerte, ronca de noche, ronca al dormir, roncador, ronco como oso]
sleep_apnoeas:
  name: Apneas presenciadas
  common: Pausas en la respiración al dormir
  noun: las pausas en la respiración al dormir
  means: La respiración se detiene al dormir y vuelve con una bocanada.
  ask: ¿Alguien ha notado que hace pausas o se ahoga al respirar mientras duerme?
  synonyms: [deja de respirar al dormir, dejo de respirar cuando duermo, dejo de respirar mientras duermo, apneas nocturnas, se queda sin respirar dormido, se ahoga cuando ronca, se le corta la respiración dormido]
cataplexy:
  name: Cataplejía
  common: Aflojarse al reír
  noun: la pérdida de fuerza al reír
  means: Debilidad breve y repentina por una emoción, sin dormirse.
  ask: ¿Se le aflojan las rodillas o la cara al reír?
  synonyms: [cataplexia, se me doblan las rodillas al reír, pierdo la fuerza al reír]
sleep_paralysis:
  name: Parálisis del sueño
  noun: la parálisis del sueño
  means: No poder moverse por un momento al despertar o al dormirse.
  ask: ¿A veces no puede moverse al despertar o al quedarse dormid{o/a}?
  synonyms: [se me sube el muerto, no puedo moverme al despertar]
hypnagogic_hallucinations:
  name: Alucinaciones hipnagógicas
  common: Visiones al dormirse o despertar
  noun: las visiones al dormirse
  means: Imágenes o sonidos como de sueño al dormirse o despertar.
  ask: ¿Ve u oye cosas justo al quedarse dormid{o/a}?
  synonyms: [alucinaciones hipnopómpicas, alucinaciones al dormirme]
nightmares:
  name: Pesadillas
  noun: las pesadillas
  means: Sueños aterradores que se recuerdan.
  ask: ¿Tiene pesadillas con frecuencia?
  synonyms: [malos sueños, sueños feos, sueños vívidos]
night_terrors:
  name: Terrores nocturnos
  noun: los terrores nocturnos
  means: Gritar de terror durante el sueño, sin recordarlo.
  ask: ¿Grita de terror mientras duerme y luego no lo recuerda?
  synonyms: [grita dormido, pavor nocturno]
sleepwalking:
  name: Sonambulismo
  noun: el sonambulismo
  means: Levantarse y andar durante el sueño.
  ask: ¿Camina mientras duerme?
  synonyms: [sonámbulo, camina dormido]
dream_enactment:
  name: Actuación de los sueños
  common: Moverse como en el sueño
  noun: los movimientos al soñar
  means: Golpear, patear o gritar al soñar.
  ask: ¿Golpea, patea o grita mientras sueña?
  synonyms: [actúa sus sueños, da golpes dormido, patea dormido]
