ear_pain:
  name: Otalgia
  common: Dolor de oído
  noun: el dolor de oído
  means: Dolor en el oído o a su alrededor.
  ask: ¿Le duele el oído?
  synonyms: [me duele el oído, dolor de oreja, me duele la oreja, punzadas en el oído, me punza el oído, mal de oído, me dio un aire en el oído]
ear_pain_on_pulling:
  name: Signo del trago
  common: Duele al tirar de la oreja o presionarla
  noun: el dolor al tocar la oreja
  means: Dolor al mover o presionar la oreja.
  ask: ¿Le duele al tirar de la oreja o presionarla?
  synonyms: [duele al jalar la oreja, duele al tocar la oreja, dolor a la tracción del pabellón]
ear_tugging:
  name: Tirarse de la oreja
  noun: los tirones de oreja
  means: Un niño pequeño se tira o se frota la oreja una y otra vez.
  ask: ¿Se tira o se frota la oreja a cada rato?
  synonyms: [se jala la oreja, se agarra la oreja, se toca mucho el oído]
swelling_behind_ear:
  name: Tumefacción mastoidea
  common: Hinchazón roja y dolorosa detrás de la oreja
  noun: la hinchazón detrás de la oreja
  means: Hinchazón o dolor del hueso que está detrás de la oreja.
  ask: ¿El hueso detrás de la oreja está rojo, hinchado o duele al tocarlo?
  synonyms: [hinchado detrás de la oreja, rojo detrás de la oreja, dolor mastoideo, edema retroauricular]
ear_pushed_forward:
  name: Pabellón desplazado
  common: Oreja empujada hacia adelante
  noun: la oreja desplazada
  means: Una oreja sobresale más que antes.
  ask: ¿Una oreja sobresale más de lo normal?
  synonyms: [oreja despegada, oreja hacia adelante, oreja más salida]
outer_ear_swelling:
  name: Inflamación del pabellón auricular
  common: Oreja roja o hinchada
  noun: la hinchazón de la oreja
  means: Enrojecimiento o hinchazón de la parte visible del oído.
  ask: ¿Tiene la oreja roja o hinchada?
  synonyms: [oreja roja, oreja hinchada, oreja inflamada]
swollen_ear_canal:
  name: Edema del conducto auditivo
  common: Conducto del oído hinchado
  means: El conducto del oído está rojo y estrecho.
  synonyms: [conducto auditivo edematoso, conducto auditivo eritematoso]
ear_canal_granulation:
  name: Tejido de granulación en el conducto auditivo
  common: Tejido en carne viva en el oído
  means: Tejido carnoso en el piso del conducto del oído.
  synonyms: [granulación en el conducto auditivo]
ear_discharge:
  name: Otorrea
  common: Líquido que sale del oído
  noun: la secreción del oído
  means: Sale líquido o pus del oído.
  ask: ¿Le sale líquido o pus del oído?
  synonyms: [me supura el oído, pus en el oído, sale líquido del oído, sale pus del oído, secreción del oído, me escurre el oído, me llora el oído, se le reventó el oído, oído con materia, mancha la almohada el oído, me sale agua del oído, bota agua por el oído]
smelly_ear_discharge:
  name: Otorrea fétida
  common: Líquido maloliente del oído
  noun: la secreción maloliente del oído
  means: Secreción del oído que huele mal.
  ask: ¿Huele mal el líquido del oído?
  synonyms: [el oído huele mal, mal olor en el oído]
ear_bleeding:
  name: Otorragia
  common: Sangrado del oído
  noun: el sangrado del oído
  means: Sale sangre del oído.
  ask: ¿Le sale sangre del oído?
  synonyms: [sangre en el oído, me sangra el oído, sangre por el oído]
itchy_ear:
  name: Prurito ótico
  common: Picazón en el oído
  noun: la picazón en el oído
  means: Picazón dentro del oído.
  ask: ¿Le pica el oído por dentro?
  synonyms: [me pica el oído, comezón en el oído]
ear_fullness:
  name: Plenitud ótica
  common: Oído tapado
  noun: el oído tapado
  means: Sensación de tener el oído lleno o taponado.
  ask: ¿Siente el oído tapado?
  synonyms: [oído taponado, presión en el oído, se me tapan los oídos, oído bloqueado, oído abombado, oigo como bajo el agua, agua en el oído, oído ensordecido, oigo como en un tubo, siento líquido en el oído]
ear_popping:
  name: Chasquidos en el oído
  noun: los chasquidos en el oído
  means: Chasquidos o crujidos al tragar o bostezar.
  ask: ¿Nota chasquidos o crujidos en el oído?
  synonyms: [me truena el oído, me cruje el oído, se me destapan los oídos, me chasquea el oído]
earwax:
  name: Cerumen visible
  common: Cera en el oído
  noun: la cera en el oído
  means: Acumulación de cera en el conducto del oído.
  ask: ¿Tiene mucha cera en el oído?
  synonyms: [cerumen, cerilla en el oído, mucha cera]
object_in_ear:
  name: Objeto en el oído
  noun: el objeto en el oído
  means: Hay algo metido en el conducto del oído.
  ask: ¿Podría tener algo metido en el oído?
  synonyms: [se metió algo en el oído, insecto en el oído, bicho en el oído, algodón en el oído]
ear_blisters:
  name: Vesículas auriculares
  common: Ampollas en la oreja o el oído
  noun: las ampollas en la oreja
  means: Ampollitas en la oreja o en su conducto.
  ask: ¿Tiene ampollas o sarpullido en la oreja o dentro del oído?
  synonyms: [ampollas en la oreja, ampollas en el oído, vesículas en el pabellón]
bulging_eardrum:
  name: Tímpano abombado
  common: Tímpano rojo y abombado
  means: Un tímpano inflamado, visto con otoscopio.
  synonyms: [membrana timpánica abombada, tímpano eritematoso, tímpano rojo]
fluid_behind_eardrum:
  name: Derrame del oído medio
  common: Líquido detrás del tímpano
  means: Un tímpano opaco o retraído con líquido detrás.
  synonyms: [tímpano retraído, tímpano opaco]
hole_in_eardrum:
  name: Perforación timpánica visible
  common: Agujero en el tímpano
  means: Un agujero en el tímpano, visto con otoscopio.
  synonyms: [tímpano perforado, membrana timpánica perforada]
white_mass_behind_eardrum:
  name: Masa blanca en el tímpano
  means: Una masa nacarada o costra en la parte alta del tímpano.
  synonyms: [bolsa de retracción, costra atical]
hearing_loss:
  name: Hipoacusia
  common: Dificultad para oír
  noun: la pérdida de audición
  means: Oír peor que antes.
  ask: ¿Le cuesta oír?
  synonyms: [sordera, no oigo bien, no oye bien, no escucho bien, oigo menos, escucho menos, pérdida de audición, oigo apagado, estoy sordo, me estoy quedando sordo, duro de oído, tengo que subirle a la tele, pido que me repitan, se me fue el oído, problemas para oír, problemas de audición, oigo lejos, baja auditiva]
sudden_hearing_loss:
  name: Hipoacusia súbita
  common: Pérdida repentina de audición
  noun: la pérdida repentina de audición
  means: La audición baja en un plazo de tres días.
  ask: ¿Perdió audición de repente, en tres días o menos?
  synonyms: [sordera súbita, sordera repentina, quedé sordo de repente, dejé de oír de repente, dejé de escuchar de golpe, amanecí sordo]
fluctuating_hearing:
  name: Hipoacusia fluctuante
  common: Audición que va y viene
  noun: la audición que va y viene
  means: La audición empeora por episodios y luego se recupera.
  ask: ¿Oye peor por episodios y luego se recupera?
  synonyms: [audición fluctuante, sordera que va y viene]
trouble_hearing_in_noise:
  name: Mala discriminación del habla
  common: Cuesta entender con ruido
  noun: la dificultad para entender con ruido
  means: Cuesta seguir una conversación con ruido de fondo.
  ask: ¿Le cuesta seguir una conversación en lugares ruidosos?
  synonyms: [oigo pero no entiendo, no entiendo cuando hay ruido]
conductive_hearing_loss:
  name: Hipoacusia conductiva
  means: Pérdida de audición porque el sonido no se transmite por el oído.
  synonyms: [hipoacusia de transmisión, rinne negativo]
sensorineural_hearing_loss:
  name: Hipoacusia neurosensorial
  means: Pérdida de audición originada en el oído interno o su nervio.
  synonyms: [sordera neurosensorial, hipoacusia de percepción]
tinnitus:
  name: Acúfenos
  common: Zumbido en los oídos
  noun: el zumbido de oídos
  means: Oír un pitido o zumbido que no viene de afuera.
  ask: ¿Oye un zumbido o pitido en los oídos?
  synonyms: [tinnitus, me zumban los oídos, pitido en el oído, me pitan los oídos, silbido en el oído, ruido en el oído, me chillan los oídos, grillos en el oído, chicharra en el oído, me suena el oído, zumbadera, campanitas en los oídos, pitillo en el oído, oigo un pitido, escucho un zumbido, oigo un pito, oigo un chillido]
pulsatile_tinnitus:
  name: Acúfeno pulsátil
  common: Oír los latidos en el oído
  noun: el latido en el oído
  means: Un soplido en el oído al ritmo del pulso.
  ask: ¿El ruido va al ritmo de sus latidos?
  synonyms: [tinnitus pulsátil, latido en el oído, oigo el corazón en el oído]
runny_nose:
  name: Rinorrea
  common: Goteo nasal
  noun: el goteo nasal
  means: Sale moco por la nariz.
  ask: ¿Le gotea la nariz?
  synonyms: [mocos, moqueo, moquera, moquillo, escurrimiento nasal, me escurre la nariz, me gotea la nariz, secreción nasal, mucosidad nasal, romadizo, moqueadera, flujo nasal, me chorrea la nariz, moquiento, nariz aguada, me fluye la nariz, coriza, catarro nasal, me llora la nariz, no paro de sonarme la nariz, me sueno a cada rato, moqueando]
watery_nasal_discharge:
  name: Rinorrea acuosa
  common: Moco claro y aguado
  noun: el moco aguado
  means: Líquido claro y fluido por la nariz.
  ask: ¿El moco es claro y aguado?
  synonyms: [moco transparente, moco claro, moco aguado, agüita por la nariz, rinorrea hialina]
thick_nasal_discharge:
  name: Rinorrea purulenta
  common: Moco espeso amarillo o verde
  noun: el moco espeso
  means: Moco nasal espeso y con color.
  ask: ¿El moco de la nariz es espeso y amarillo o verde?
  synonyms: [mocos verdes, mocos amarillos, moco espeso, secreción nasal purulenta]
smelly_nasal_discharge:
  name: Rinorrea fétida
  common: Secreción maloliente por una fosa nasal
  noun: la secreción nasal maloliente
  means: Moco que huele mal, por lo general de un solo lado.
  ask: ¿Le sale una secreción maloliente por un lado de la nariz?
  synonyms: [moco con mal olor, mal olor en la nariz, rinorrea unilateral]
nasal_congestion:
  name: Congestión nasal
  common: Nariz tapada
  noun: la congestión nasal
  means: Dificultad para respirar por la nariz.
  ask: ¿Tiene la nariz tapada?
  synonyms: [congestionado, nariz congestionada, nariz taponada, mormado, nariz tupida, obstrucción nasal, no puedo respirar por la nariz, se me tapa la nariz, nariz trancada, mormada, tupición, estoy tupido, gangoso de la gripa]
one_blocked_nostril:
  name: Obstrucción nasal unilateral
  common: Un lado de la nariz siempre tapado
  noun: la obstrucción de un lado de la nariz
  means: Una obstrucción que se queda en el mismo lado de la nariz.
  ask: ¿Tiene siempre tapado el mismo lado de la nariz?
  synonyms: [una fosa nasal tapada, un lado de la nariz tapado]
sneezing:
  name: Estornudos
  noun: los estornudos
  means: Salidas bruscas de aire por la nariz.
  ask: ¿Estornuda mucho?
  synonyms: [estornudo, estornudar, estornudadera, no paro de estornudar]
itchy_nose:
  name: Prurito nasal
  common: Picazón de nariz
  noun: la picazón de nariz
  means: Picazón dentro de la nariz.
  ask: ¿Le pica la nariz?
  synonyms: [me pica la nariz, comezón en la nariz]
postnasal_drip:
  name: Goteo posnasal
  common: Moco que baja por la garganta
  noun: el moco que baja por la garganta
  means: Moco que escurre de la parte de atrás de la nariz a la garganta.
  ask: ¿Siente que le baja moco por la garganta?
  synonyms: [goteo retronasal, descarga posterior, moco en la garganta, goteo postnasal, moco atrás de la garganta, me trago los mocos, me escurre por atrás, descarga retronasal]
sinus_pain:
  name: Dolor sinusal
  common: Dolor o presión en los pómulos o la frente
  noun: la presión en la cara
  means: Dolor o presión alrededor de la nariz, los pómulos o la frente.
  ask: ¿Siente dolor o presión alrededor de la nariz, los pómulos o la frente?
  synonyms: [presión en la cara, presión facial, dolor en los senos paranasales, dolor en los pómulos, presión en los senos nasales, presión entre las cejas, me duele el entrecejo, pesadez en los pómulos, cara cargada]
worse_after_improving:
  name: Doble empeoramiento
  common: Empeoró tras empezar a mejorar
  noun: la recaída
  means: Un resfriado que empezó a ceder y luego empeoró.
  ask: ¿Empezó a mejorar y luego volvió a empeorar?
  synonyms: [mejoré y luego empeoré, estaba mejorando y empeoró]
loss_of_smell:
  name: Anosmia
  common: Pérdida del olfato
  noun: la pérdida del olfato
  means: Olfato disminuido o ausente.
  ask: ¿Ha perdido el olfato, en parte o del todo?
  synonyms: [no huelo nada, perdí el olfato, no siento los olores, sin olfato, hiposmia, no puedo oler, no me llegan los olores, no percibo olores, nada me huele, se me fue el olfato, no distingo olores]
nosebleed:
  name: Epistaxis
  common: Sangrado de nariz
  noun: el sangrado de nariz
  means: Sale sangre de la nariz.
  ask: ¿Le ha sangrado la nariz?
  synonyms: [me sangra la nariz, sangre por la nariz, sangrado nasal, hemorragia nasal, me sale sangre de la nariz, se me reventó la nariz, me sale mole de la nariz]
recurrent_nosebleeds:
  name: Epistaxis recurrente
  common: Sangrados de nariz frecuentes
  noun: los sangrados de nariz frecuentes
  means: Sangrados de nariz que se repiten.
  ask: ¿Le sangra la nariz con frecuencia?
  synonyms: [me sangra la nariz seguido, sangrados nasales frecuentes, epistaxis de repetición]
unstoppable_nosebleed:
  name: Epistaxis no controlada
  common: Sangrado de nariz que no para
  noun: el sangrado de nariz que no para
  means: Sangrado que sigue tras apretar la nariz 15 minutos.
  ask: ¿Sigue sangrando tras apretar la nariz con firmeza durante 15 minutos?
  synonyms: [la nariz no para de sangrar, no deja de sangrar la nariz, no para de sangrar la nariz, hemorragia nasal que no para]
nasal_crusting:
  name: Costras nasales
  common: Nariz seca, con costras o llagas
  noun: las costras en la nariz
  means: Costras o llagas dentro de la nariz.
  ask: ¿Tiene costras o llagas dentro de la nariz?
  synonyms: [costras en la nariz, nariz reseca, nariz seca]
nose_pain:
  name: Dolor nasal
  common: Dolor de nariz
  noun: el dolor de nariz
  means: Dolor en la nariz, por dentro o por fuera.
  ask: ¿Le duele la nariz?
  synonyms: [me duele la nariz, nariz adolorida]
nose_swelling:
  name: Hinchazón nasal
  common: Nariz hinchada
  noun: la hinchazón de la nariz
  means: Hinchazón de la parte externa de la nariz.
  ask: ¿Tiene la nariz hinchada?
  synonyms: [nariz inflamada, edema nasal]
crooked_nose:
  name: Desviación nasal
  common: Nariz torcida
  noun: la desviación de la nariz
  means: La nariz, o su tabique, se desvía hacia un lado.
  ask: ¿La nariz se ve torcida?
  synonyms: [nariz chueca, nariz desviada]
saddle_nose:
  name: Nariz en silla de montar
  common: Puente de la nariz hundido
  means: Hundimiento del puente de la nariz o agujero en el tabique.
  synonyms: [perforación septal, tabique perforado]
nasal_growth:
  name: Masa nasal
  common: Bulto dentro de la nariz
  means: Un crecimiento carnoso que se ve dentro de una fosa nasal.
  synonyms: [pólipos en la nariz, carnosidad en la nariz]
pale_nasal_lining:
  name: Cornetes pálidos y edematosos
  common: Interior de la nariz pálido e hinchado
  means: El interior de la nariz se ve pálido e hinchado.
  synonyms: [cornetes pálidos, mucosa nasal pálida]
object_in_nose:
  name: Objeto en la nariz
  noun: el objeto en la nariz
  means: Hay algo metido en una fosa nasal.
  ask: ¿Podría tener algo metido en la nariz?
  synonyms: [se metió algo en la nariz, se metió un frijol en la nariz, se metió una bolita en la nariz]
mouth_breathing:
  name: Respiración bucal
  common: Respirar por la boca
  noun: la respiración por la boca
  means: Respirar por la boca la mayor parte del tiempo.
  ask: ¿Respira casi siempre por la boca?
  synonyms: [respira por la boca, respirador bucal, duerme con la boca abierta, anda con la boca abierta]
nasal_voice:
  name: Voz hiponasal
  common: Voz gangosa
  noun: la voz gangosa
  means: Una voz que suena como con la nariz apretada.
  ask: ¿Su voz suena como si tuviera la nariz apretada?
  synonyms: [voz nasal, habla gangoso, rinolalia]
mould_in_ear:
  name: Restos algodonosos en el conducto auditivo
  means: Material blanco, gris o negro, como papel mojado, en el oído.
  synonyms: [puntos negros en el oído, hifas en el conducto]
black_patch_in_nose:
  name: Mancha negra en la nariz o el paladar
  noun: la mancha negra en la nariz o el paladar
  means: Tejido negro y muerto dentro de la nariz o en el paladar.
  ask: ¿Tiene una mancha negra dentro de la nariz o en el paladar?
  synonyms: [escara negra en el paladar, cornetes necróticos, mancha negra en el paladar]
