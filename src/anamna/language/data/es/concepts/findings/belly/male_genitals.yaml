testicular_pain:
  name: Dolor testicular
  common: Dolor en un testículo
  noun: el dolor de testículo
  means: Dolor en un testículo o en el escroto.
  ask: ¿Le duele un testículo?
  synonyms: [me duele un testículo, dolor escrotal, me duelen los huevos, dolor de huevos, me duelen las bolas, orquialgia]
testicular_tenderness:
  name: Dolor testicular a la palpación
  common: Testículo sensible al tacto
  noun: el dolor al tocar el testículo
  means: Un testículo duele al tocarlo.
  ask: ¿Le duele el testículo al tocarlo?
  synonyms: [testículo sensible, duele al tocar el testículo]
epididymal_tenderness:
  name: Epidídimo doloroso
  means: Dolor al tocar el conducto enrollado detrás del testículo.
  synonyms: [epidídimo engrosado, epidídimo sensible]
pain_eased_by_scrotal_lift:
  name: Signo de Prehn
  common: Dolor que mejora al levantar el escroto
  noun: el alivio al levantar el escroto
  means: Dolor de testículo que mejora al sostener el escroto.
  ask: ¿El dolor mejora al levantar el escroto?
  synonyms: [prehn positivo]
scrotal_swelling:
  name: Hinchazón escrotal
  common: Escroto o testículo hinchado
  noun: la hinchazón del escroto
  means: El escroto o un testículo está más grande que de costumbre.
  ask: ¿Tiene hinchado el escroto o un testículo?
  synonyms: [testículo hinchado, testículo inflamado, escroto hinchado, huevo hinchado, bolas hinchadas, un testículo más grande]
testicular_lump:
  name: Masa testicular
  common: Bulto en un testículo
  noun: el bulto en el testículo
  means: Un bulto en un testículo o en el escroto.
  ask: ¿Se siente un bulto en un testículo o en el escroto?
  synonyms: [bolita en el testículo, nódulo testicular, bulto en el escroto]
lump_separate_from_testicle:
  name: Bulto separado del testículo
  common: Bulto encima o detrás del testículo
  noun: el bulto junto al testículo
  means: Un bulto liso que no forma parte del testículo.
  ask: ¿El bulto está encima o detrás del testículo, separado de él?
  synonyms: [separado del testículo, bolita encima del testículo]
bag_of_worms:
  name: Venas escrotales dilatadas
  common: Escroto como una bolsa de gusanos
  noun: las venas dilatadas del escroto
  means: Venas blandas y retorcidas sobre un testículo.
  ask: ¿El escroto se siente como una bolsa de gusanos?
  synonyms: [bolsa de gusanos, venas hinchadas en el escroto]
scrotal_transillumination:
  name: Transiluminación escrotal
  means: Una hinchazón que deja pasar la luz.
  synonyms: [transiluminación positiva]
scrotal_heaviness:
  name: Pesadez escrotal
  noun: la pesadez en el escroto
  means: Sensación de peso o tirón en el escroto.
  ask: ¿Siente peso o tirantez en el escroto?
  synonyms: [pesadez en los testículos, testículo pesado]
scrotal_redness:
  name: Eritema escrotal
  common: Escroto rojo
  noun: el enrojecimiento del escroto
  means: La piel del escroto está roja o caliente.
  ask: ¿Tiene la piel del escroto roja o caliente?
  synonyms: [escroto enrojecido, testículo rojo]
high_riding_testicle:
  name: Testículo ascendido
  common: Testículo más alto o atravesado
  noun: el testículo más alto
  means: Un testículo está más alto que de costumbre o de lado.
  ask: ¿Tiene un testículo más alto que de costumbre o atravesado?
  synonyms: [testículo horizontalizado, se me subió un testículo]
absent_cremasteric_reflex:
  name: Reflejo cremastérico ausente
  means: El testículo no sube al rozar el muslo.
  synonyms: [reflejo cremastérico abolido]
blue_dot_sign:
  name: Signo del punto azul
  means: Un puntito azul que se ve a través de la piel sobre el testículo.
  synonyms: [punto azul en el escroto]
empty_scrotum:
  name: Testículo no palpable
  common: Falta un testículo en el escroto
  noun: la falta de un testículo en el escroto
  means: No se palpa un testículo en el escroto.
  ask: ¿Falta un testículo en el escroto?
  synonyms: [escroto vacío, no le ha bajado un testículo]
small_testicles:
  name: Atrofia testicular
  common: Testículos pequeños
  noun: los testículos pequeños
  means: Testículos pequeños o que han disminuido.
  ask: ¿Tiene los testículos más pequeños de lo normal?
  synonyms: [testículos atróficos, testículos encogidos]
penile_pain:
  name: Dolor peneano
  common: Dolor en el pene
  noun: el dolor en el pene
  means: Dolor o molestia en el pene.
  ask: ¿Le duele el pene?
  synonyms: [me duele el pene, dolor en el glande]
painful_erection:
  name: Erección dolorosa
  noun: el dolor con la erección
  means: Erecciones que duelen.
  ask: ¿Le duelen las erecciones?
  synonyms: [dolor con la erección]
penile_swelling:
  name: Hinchazón del pene
  common: Pene o prepucio hinchado
  noun: la hinchazón del pene
  means: El pene o el prepucio está hinchado.
  ask: ¿Tiene hinchado el pene o el prepucio?
  synonyms: [pene hinchado, prepucio hinchado, glande hinchado]
penile_redness:
  name: Glande inflamado
  common: Cabeza del pene roja
  noun: el enrojecimiento del glande
  means: La cabeza del pene o el prepucio está rojo.
  ask: ¿Tiene la cabeza del pene roja o inflamada?
  synonyms: [glande rojo, prepucio rojo, glande irritado]
penile_itching:
  name: Prurito peneano
  common: Picazón en el pene
  noun: la picazón en el pene
  means: Picazón en el pene o el prepucio.
  ask: ¿Le pica el pene?
  synonyms: [comezón en el pene, me pica el glande]
discharge_under_foreskin:
  name: Secreción subprepucial
  common: Secreción bajo el prepucio
  noun: la secreción bajo el prepucio
  means: Sustancia espesa o maloliente bajo el prepucio.
  ask: ¿Tiene una secreción espesa o maloliente bajo el prepucio?
  synonyms: [esmegma, algo blanco debajo del prepucio]
tight_foreskin:
  name: Prepucio no retráctil
  common: Prepucio estrecho
  noun: el prepucio estrecho
  means: El prepucio no se puede echar hacia atrás.
  ask: ¿El prepucio está tan apretado que no se puede echar hacia atrás?
  synonyms: [no me baja el prepucio, no puedo retraer el prepucio, prepucio apretado]
trapped_foreskin:
  name: Prepucio retraído y atrapado
  common: Prepucio atascado detrás del glande
  noun: el prepucio atascado
  means: El prepucio está hacia atrás y no vuelve a su sitio.
  ask: ¿El prepucio se quedó atascado detrás de la cabeza del pene?
  synonyms: [prepucio atorado, prepucio atascado, el prepucio no regresa, el prepucio no vuelve, el cuerito no regresa, el forro del pene se quedó atrás]
prolonged_erection:
  name: Erección prolongada
  common: Erección que no baja
  noun: la erección que no baja
  means: Una erección que dura horas.
  ask: ¿Lleva más de dos horas con una erección que no baja?
  synonyms: [no se me baja la erección, erección persistente, la erección no se quita]
penile_curvature:
  name: Curvatura del pene
  common: Pene torcido
  noun: la curvatura del pene
  means: El pene se dobla en erección.
  ask: ¿El pene ha empezado a curvarse en erección?
  synonyms: [pene curvo, pene chueco]
penile_lump:
  name: Bulto en el pene
  noun: el bulto en el pene
  means: Un bulto o una zona dura en el pene.
  ask: ¿Tiene un bulto o una zona dura en el pene?
  synonyms: [bolita en el pene, placa en el pene]
penile_snap:
  name: Chasquido del pene en erección
  noun: el chasquido del pene
  means: Un crujido durante el sexo, con pérdida inmediata de la erección.
  ask: ¿Hubo un crujido en el pene erecto, con dolor repentino?
  synonyms: [me tronó el pene, crujido en el pene, se me rompió el pene]
erectile_difficulty:
  name: Dificultad eréctil
  common: Problemas de erección
  noun: los problemas de erección
  means: Dificultad para lograr o mantener una erección.
  ask: ¿Le cuesta lograr o mantener una erección?
  synonyms: [disfunción eréctil, impotencia sexual, no mantengo la erección, no tengo erecciones, no se me levanta el pene, no se me pone duro, no logro la erección, pierdo la erección, no funciono en la cama, no se me para el pene, no se me para el miembro]
early_ejaculation:
  name: Eyaculación temprana
  noun: la eyaculación temprana
  means: Eyacular antes de lo deseado.
  ask: ¿Eyacula antes de lo que quisiera?
  synonyms: [eyaculación precoz, eyaculo muy rápido]
painful_ejaculation:
  name: Eyaculación dolorosa
  noun: el dolor al eyacular
  means: Dolor durante o después de la eyaculación.
  ask: ¿Le duele al eyacular?
  synonyms: [dolor al eyacular, ardor al eyacular]
blood_in_semen:
  name: Hematospermia
  common: Sangre en el semen
  noun: la sangre en el semen
  means: Semen rosado, rojo o marrón por la sangre.
  ask: ¿Ha visto sangre en el semen?
  synonyms: [hemospermia, semen con sangre, eyaculo sangre]
perineal_pain:
  name: Dolor perineal
  common: Dolor entre los genitales y el ano
  noun: el dolor entre los genitales y el ano
  means: Dolor en la zona entre los genitales y el ano.
  ask: ¿Le duele entre los genitales y el ano?
  synonyms: [dolor en el periné, dolor entre los testículos y el ano]
enlarged_prostate_on_examination:
  name: Próstata agrandada al tacto
  means: Próstata que se palpa grande y lisa.
  synonyms: [próstata aumentada de tamaño, prostatomegalia]
tender_prostate:
  name: Próstata dolorosa
  means: Próstata que duele al examinarla.
  synonyms: [próstata sensible al tacto]
prostate_nodule:
  name: Nódulo prostático
  means: Una zona dura o irregular en la próstata.
  synonyms: [próstata pétrea, próstata nodular]
raised_psa:
  name: Antígeno prostático elevado
  means: Análisis de sangre de la próstata con resultado alto.
  synonyms: [psa alto, psa elevado, antígeno prostático alto]
genital_skin_necrosis:
  name: Necrosis de la piel perineal
  common: Piel que se ennegrece en los genitales
  noun: la piel ennegrecida en los genitales
  means: La piel de los genitales o la entrepierna se pone morada o negra.
  ask: ¿La piel de los genitales se está poniendo morada o negra?
  synonyms: [necrosis escrotal, escroto negro, piel negra en los genitales]
