eye_pain:
  name: Dolor ocular
  common: Dolor de ojo
  noun: el dolor de ojo
  means: Dolor en un ojo o a su alrededor.
  ask: ¿Le duele un ojo o la zona de alrededor?
  synonyms: [me duele el ojo, punzadas en el ojo]
pain_behind_eye:
  name: Dolor retroocular
  common: Dolor detrás del ojo
  noun: el dolor detrás del ojo
  means: Dolor profundo detrás o alrededor del ojo.
  ask: ¿El dolor es profundo, detrás o alrededor del ojo?
  synonyms: [dolor retroorbitario, dolor alrededor del ojo, me duele detrás de los ojos, dolor atrás de los ojos]
pain_on_eye_movement:
  name: Dolor al mover el ojo
  noun: el dolor al mover el ojo
  means: Duele al mirar de un lado a otro.
  ask: ¿Le duele al mover el ojo?
  synonyms: [me duele mover los ojos, dolor con los movimientos oculares]
red_eye:
  name: Ojo rojo
  noun: el ojo rojo
  means: La parte blanca del ojo está roja o rosada.
  ask: ¿Tiene roja la parte blanca del ojo?
  synonyms: [ojos enrojecidos, ojos colorados, inyección conjuntival, hiperemia conjuntival, ojo inyectado, ojos como tomate, ojos ensangrentados]
ciliary_flush:
  name: Inyección ciliar
  common: Anillo rojo alrededor del iris
  noun: el anillo rojo alrededor del iris
  means: Enrojecimiento más intenso alrededor de la parte de color del ojo.
  ask: ¿El enrojecimiento es más intenso en un anillo alrededor de la parte de color del ojo?
  synonyms: [inyección periquerática, hiperemia ciliar]
sectoral_red_eye:
  name: Enrojecimiento ocular sectorial
  common: Una zona roja en el ojo
  noun: la zona roja en el ojo
  means: Solo una parte de lo blanco del ojo está inflamada.
  ask: ¿Solo una zona de lo blanco del ojo está roja?
  synonyms: [hiperemia sectorial, una parte del ojo roja]
blood_patch_on_eye:
  name: Sangre en lo blanco del ojo
  noun: la mancha de sangre en el ojo
  means: Una mancha plana de sangre roja brillante en el ojo.
  ask: ¿Tiene una mancha roja brillante y uniforme en lo blanco del ojo?
  synonyms: [derrame en el ojo, sangre en el ojo, se me reventó una venita del ojo, derrame ocular]
blood_in_front_of_iris:
  name: Sangre delante del iris
  noun: la sangre delante del iris
  means: La sangre se acumula en la parte transparente del ojo.
  ask: ¿Se ve sangre delante de la parte de color del ojo?
  synonyms: [hifema, sangre en cámara anterior]
hypopyon:
  name: Hipopion
  means: Pus o células inflamatorias acumuladas en la parte delantera del ojo.
  synonyms: [pus en cámara anterior, tyndall positivo]
corneal_opacity:
  name: Opacidad corneal
  common: Nube o mancha blanca en el ojo
  noun: la mancha blanca en el ojo
  means: La parte transparente del ojo está turbia o tiene una mancha blanca.
  ask: ¿La parte transparente del ojo está turbia o tiene una mancha blanca?
  synonyms: [córnea turbia, córnea opaca, nube en el ojo]
corneal_staining:
  name: Tinción corneal
  means: El colorante muestra una lesión en la superficie del ojo.
  synonyms: [fluoresceína positiva, defecto epitelial corneal]
dendritic_ulcer:
  name: Úlcera dendrítica
  means: El colorante muestra una llaga ramificada en la superficie del ojo.
  synonyms: [lesión dendrítica]
eye_discharge:
  name: Secreción ocular
  common: Lagañas
  noun: las lagañas
  means: Sale moco o pus del ojo.
  ask: ¿Le sale secreción del ojo?
  synonyms: [legañas, ojo lagañoso, secreción en el ojo, chinguiñas, cheles en los ojos]
sticky_eye:
  name: Secreción ocular purulenta
  common: Ojo pegado y con pus
  noun: el pus en el ojo
  means: Secreción espesa, amarilla o verde, que pega los párpados.
  ask: ¿Tiene una secreción amarilla y espesa que le pega los párpados?
  synonyms: [ojos pegados, pus en el ojo, lagañas amarillas, lagañas verdes, pestañas pegadas, no puede abrir los ojos por las lagañas, párpados pegados]
watery_eyes:
  name: Epífora
  common: Ojos llorosos
  noun: el lagrimeo
  means: Salen lágrimas sin estar llorando.
  ask: ¿Le lloran los ojos?
  synonyms: [lagrimeo, me lloran los ojos, me lagrimea el ojo, ojos aguados, me chillan los ojos]
itchy_eyes:
  name: Prurito ocular
  common: Picazón en los ojos
  noun: la picazón en los ojos
  means: Pican los ojos o los párpados.
  ask: ¿Le pican los ojos?
  synonyms: [me pican los ojos, comezón en los ojos, picor de ojos, me tallo los ojos, se restriega los ojos, se refriega los ojos, se frota los ojos]
dry_eyes:
  name: Ojos secos
  noun: la sequedad de ojos
  means: Los ojos se sienten secos.
  ask: ¿Siente los ojos secos?
  synonyms: [sequedad ocular, resequedad en los ojos, xeroftalmia]
gritty_eye:
  name: Sensación de cuerpo extraño ocular
  common: Arenilla o ardor en el ojo
  noun: la sensación de arenilla en el ojo
  means: El ojo raspa, como si tuviera algo dentro.
  ask: ¿Siente como arenilla o algo dentro del ojo?
  synonyms: [arenilla en los ojos, arena en los ojos, me arden los ojos, siento algo en el ojo, tierrita en el ojo, me raspa el ojo, como un pelo en el ojo, como algo metido en el ojo, irritación en los ojos]
eyelid_swelling:
  name: Edema palpebral
  common: Párpado hinchado
  noun: la hinchazón del párpado
  means: Un párpado abultado o hinchado.
  ask: ¿Tiene el párpado hinchado?
  synonyms: [ojos hinchados, edema periorbitario, párpado inflamado]
eyelid_redness:
  name: Eritema palpebral
  common: Párpado rojo
  noun: el enrojecimiento del párpado
  means: El párpado o la piel alrededor del ojo están rojos.
  ask: ¿Tiene el párpado rojo?
  synonyms: [párpado enrojecido, eritema periorbitario]
eyelid_pain:
  name: Dolor palpebral
  common: Dolor en el párpado
  noun: el dolor en el párpado
  means: El párpado duele o está sensible.
  ask: ¿Le duele el párpado al tocarlo?
  synonyms: [me duele el párpado, duele al parpadear]
eyelid_lump:
  name: Bulto en el párpado
  noun: el bulto en el párpado
  means: Una bolita sobre el párpado o dentro de él.
  ask: ¿Tiene un bulto en el párpado?
  synonyms: [bolita en el párpado, grano en el párpado, nódulo palpebral]
eyelid_crusting:
  name: Costras palpebrales
  common: Costras en las pestañas
  noun: las costras en las pestañas
  means: Escamas o costras en la raíz de las pestañas.
  ask: ¿Tiene escamas o costras en las pestañas?
  synonyms: [caspa en las pestañas, escamas en los párpados]
eyelid_twitch:
  name: Temblor del párpado
  noun: el temblor del párpado
  means: Pequeños saltos del párpado.
  ask: ¿Le tiembla el párpado?
  synonyms: [me tiembla el ojo, me brinca el párpado, me tiembla el párpado]
ptosis:
  name: Ptosis
  common: Párpado caído
  noun: el párpado caído
  means: El párpado superior cuelga más de lo normal.
  ask: ¿Tiene un párpado caído?
  synonyms: [se me cae el párpado, ptosis palpebral, se me cierra solo un párpado, ojo más chiquito, párpado gacho, no puedo levantar el párpado]
horner_syndrome:
  name: Síndrome de Horner
  means: Párpado caído con la pupila pequeña del mismo lado.
  synonyms: [ptosis y miosis, miosis y ptosis]
eyelid_turned_in:
  name: Párpado o pestañas hacia dentro
  noun: las pestañas hacia dentro
  means: El párpado se enrolla hacia dentro y las pestañas rozan el ojo.
  ask: ¿Las pestañas se le meten y le rozan el ojo?
  synonyms: [triquiasis, pestañas hacia adentro, párpado hacia adentro]
eyelid_turned_out:
  name: Párpado hacia fuera
  noun: el párpado hacia fuera
  means: El párpado inferior cuelga separado del ojo.
  ask: ¿El párpado de abajo le cuelga separado del ojo?
  synonyms: [párpado evertido, párpado volteado hacia afuera]
bulging_eye:
  name: Proptosis
  common: Ojos saltones
  noun: los ojos saltones
  means: Uno o ambos ojos sobresalen.
  ask: ¿Le sobresale un ojo o los dos?
  synonyms: [exoftalmos, ojo salido, ojos brotados, ojo saltado, ojos desorbitados, ojo botado]
lid_retraction:
  name: Retracción palpebral
  means: Los párpados superiores quedan altos y dan una mirada fija.
  synonyms: [retraso palpebral, signo de von graefe]
chemosis:
  name: Quemosis
  means: La membrana transparente sobre lo blanco del ojo está hinchada.
  synonyms: [edema conjuntival]
inner_eye_corner_swelling:
  name: Hinchazón del saco lagrimal
  common: Hinchazón junto al lagrimal
  noun: la hinchazón junto al lagrimal
  means: Un bulto doloroso entre el ojo y la nariz.
  ask: ¿Tiene hinchado entre la esquina interna del ojo y la nariz?
  synonyms: [lagrimal hinchado, bulto en el lagrimal]
growth_on_eye:
  name: Carnosidad en el ojo
  noun: la carnosidad en el ojo
  means: Una zona carnosa o amarilla en lo blanco del ojo.
  ask: ¿Tiene una carnosidad en lo blanco del ojo?
  synonyms: [telita en el ojo, carne crecida en el ojo]
object_in_eye:
  name: Objeto en el ojo
  noun: el objeto en el ojo
  means: Entró arena, metal u otra cosa en el ojo.
  ask: ¿Le saltó o le cayó algo en el ojo?
  synonyms: [me entró algo en el ojo, me cayó algo en el ojo, basurita en el ojo]
chemical_in_eye:
  name: Sustancia química en el ojo
  noun: la sustancia química en el ojo
  means: Un producto químico salpicó o roció el ojo.
  ask: ¿Le entró un producto químico en el ojo?
  synonyms: [cloro en el ojo, lejía en el ojo, lavandina en el ojo, ácido en el ojo, cal en el ojo, químico en el ojo, sosa cáustica en el ojo, soda cáustica en el ojo, amoníaco en el ojo, destapacaños en el ojo]
uv_flash_to_eyes:
  name: Luz ultravioleta en los ojos
  common: Destello de soldadura o reflejo de la nieve
  noun: la exposición de los ojos a luz ultravioleta
  means: Los ojos recibieron luz ultravioleta intensa sin protección.
  ask: ¿Estuvo cerca de una soldadura, una cama solar o nieve brillante sin protegerse los ojos?
  synonyms: [soldando sin careta, soldé sin máscara, flamazo de soldadura]
cannot_open_eye:
  name: Imposibilidad de abrir un ojo
  common: No poder abrir el ojo
  noun: la dificultad para abrir el ojo
  means: El dolor o la hinchazón mantienen el ojo cerrado.
  ask: ¿El ojo está tan adolorido o hinchado que no se puede abrir?
