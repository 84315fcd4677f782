vision_change:
  name: Alteración visual
  common: Cambio en la vista
  noun: el cambio en la vista
  means: Cualquier problema nuevo de la vista.
  ask: ¿Ha notado cambios en la vista?
  synonyms: [cambios en la visión, problemas de visión, veo mal, no veo bien, me falla la vista, ando mal de la vista, veo raro, problemas de la vista]
blurred_vision:
  name: Visión borrosa
  noun: la visión borrosa
  means: Las cosas se ven poco nítidas o desenfocadas.
  ask: ¿Ve borroso?
  synonyms: [veo borroso, ve borroso, vista borrosa, veo desenfocado, veo turbio, veo como con humo, veo difuso, se me empaña la vista, veo con neblina]
cloudy_vision:
  name: Visión nublada
  noun: la visión nublada
  means: Ver con niebla, como a través de un vidrio sucio.
  ask: ¿Ve nublado o empañado?
  synonyms: [veo nublado, vista nublada, veo empañado, se me nubla la vista, como una tela en la vista, como un vidrio sucio, veo como entre niebla]
blurred_near_vision:
  name: Visión borrosa de cerca
  common: Dificultad para ver de cerca
  noun: la dificultad para ver de cerca
  means: Cuesta ver lo cercano, como las letras.
  ask: ¿Le cuesta ver de cerca?
  synonyms: [no veo de cerca, no veo bien de cerca, no veo la letra pequeña, no leo las letras chiquitas, no alcanzo a leer las letras, alejo el celular para leer, no puedo ensartar la aguja]
blurred_distance_vision:
  name: Visión borrosa de lejos
  common: Dificultad para ver de lejos
  noun: la dificultad para ver de lejos
  means: Cuesta ver lo lejano, como los letreros.
  ask: ¿Le cuesta ver de lejos?
  synonyms: [no veo de lejos, no veo bien de lejos, no ve el pizarrón]
vision_loss:
  name: Pérdida de visión
  noun: la pérdida de visión
  means: Se ha perdido parte de la vista o toda.
  ask: ¿Ha perdido parte o toda la vista de un ojo?
  synonyms: [perdí la vista, perdió la vista, pérdida de la vista, no veo de un ojo, no veo con un ojo, me quedé ciego, dejé de ver, ceguera, no veo con el ojo derecho, no veo con el ojo izquierdo, perdí la visión, cada vez veo menos, se me está acabando la vista, baja visual, disminución de la agudeza visual]
transient_vision_loss:
  name: Pérdida transitoria de visión
  common: Pérdida breve de la vista
  noun: la pérdida breve de la vista
  means: La vista se va por segundos o minutos y luego vuelve.
  ask: ¿Perdió la vista por un momento y luego la recuperó?
  synonyms: [amaurosis fugaz, se me fue la vista un momento, ceguera temporal]
curtain_over_vision:
  name: Cortina en la visión
  noun: la sombra que tapa la vista
  means: Una sombra oscura avanza sobre la vista de un ojo.
  ask: ¿Una cortina o sombra oscura le tapa parte de la vista?
  synonyms: [cortina en el ojo, cortina negra, como una cortina, sombra en la visión, sombra en el ojo, telón negro, velo negro]
central_vision_loss:
  name: Escotoma central
  common: Mancha en el centro de la vista
  noun: la mancha en el centro de la vista
  means: Una mancha oscura o borrosa dondequiera que se mire.
  ask: ¿Ve una mancha oscura o borrosa en el centro de la vista?
  synonyms: [pérdida de visión central, mancha en el centro de la visión]
peripheral_vision_loss:
  name: Pérdida del campo visual periférico
  common: Pérdida de la visión lateral
  noun: la pérdida de la visión lateral
  means: No se ve lo que está a los lados.
  ask: ¿Ha dejado de ver lo que está a los lados?
  synonyms: [visión de túnel, no veo por los lados, pérdida de visión periférica]
hemianopia:
  name: Hemianopsia homónima
  common: Pérdida de la mitad del campo visual
  noun: la pérdida de la mitad de la vista
  means: Se pierde la misma mitad del campo visual en ambos ojos.
  ask: ¿Le falta la mitad de lo que ve en ambos ojos?
  synonyms: [hemianopsia, solo veo la mitad]
bitemporal_hemianopia:
  name: Hemianopsia bitemporal
  means: Se pierde la mitad externa del campo visual de cada ojo.
  synonyms: [pérdida de los campos temporales]
double_vision:
  name: Diplopía
  common: Visión doble
  noun: la visión doble
  means: Ver dos imágenes de una misma cosa.
  ask: ¿Ve doble?
  synonyms: [veo doble, ve doble, viendo doble, vista doble, veo dos de todo, veo las cosas duplicadas, veo dos imágenes, se me duplica la imagen, veo encimado]
distorted_vision:
  name: Metamorfopsia
  common: Las líneas rectas se ven onduladas
  noun: la visión distorsionada
  means: Las líneas rectas se ven torcidas u onduladas.
  ask: ¿Ve las líneas rectas onduladas o torcidas?
  synonyms: [visión distorsionada, líneas onduladas, líneas torcidas, veo las líneas chuecas, veo las cosas deformes]
floaters:
  name: Miodesopsias
  common: Moscas volantes
  noun: las moscas volantes
  means: Puntos o hilos que flotan en la vista.
  ask: ¿Ve puntos o telarañas nuevos que flotan en la vista?
  synonyms: [veo puntos negros, veo manchas negras, veo telarañas, mosquitas en la vista, cuerpos flotantes, mosquitas volando en la vista, veo mosquitas, veo mosquitos que no están, veo basuritas flotando, veo hilitos flotando, veo pelusas]
flashes:
  name: Fotopsias
  common: Destellos de luz
  noun: los destellos de luz
  means: Destellos o chispas breves que no existen.
  ask: ¿Ve destellos de luz?
  synonyms: [destellos, veo lucecitas, veo luces, fosfenos, veo relámpagos, veo chispas, veo centellas, veo rayitos de luz, veo candelillas, veo flashazos]
visual_aura:
  name: Aura visual
  common: Zigzags o brillos en la vista
  noun: los zigzags o brillos en la vista
  means: Formas brillantes que se extienden en minutos y luego desaparecen.
  ask: ¿Ve zigzags o brillos que se extienden y desaparecen en menos de una hora?
  synonyms: [aura, líneas en zigzag, escotoma centelleante, veo zigzag, veo culebritas brillantes, veo luces antes del dolor]
halos:
  name: Halos alrededor de las luces
  noun: los halos alrededor de las luces
  means: Se ven anillos alrededor de las luces.
  ask: ¿Ve anillos o halos alrededor de las luces?
  synonyms: [halos, aros alrededor de las luces]
glare:
  name: Deslumbramiento
  noun: el deslumbramiento
  means: Las luces fuertes deslumbran y borran la imagen.
  ask: ¿Le deslumbran los faros o el sol fuerte?
  synonyms: [me encandilan las luces, me deslumbran los faros, encandilamiento]
night_blindness:
  name: Ceguera nocturna
  noun: la mala visión nocturna
  means: Mala visión con poca luz.
  ask: ¿Le cuesta más de lo normal ver con poca luz?
  synonyms: [nictalopía, no veo de noche, veo mal de noche, no veo en la oscuridad]
colour_vision_loss:
  name: Discromatopsia
  common: Los colores se ven apagados
  noun: la visión apagada de los colores
  means: Los colores se ven desteñidos o cuesta distinguirlos.
  ask: ¿Ve los colores apagados?
  synonyms: [colores apagados, no distingo los colores, colores desteñidos]
photophobia:
  name: Fotofobia
  common: Sensibilidad a la luz
  noun: la molestia con la luz
  means: La luz lastima o molesta a los ojos.
  ask: ¿La luz le lastima o le molesta en los ojos?
  synonyms: [me molesta la luz, no soporto la luz, no tolero la luz, me lastima la luz, no aguanto la luz, me molesta la claridad, la claridad me hace daño, me encandila la luz, muy sensible a la luz, me ofende la luz, tengo que estar a oscuras, me hiere la luz]
eye_strain:
  name: Fatiga visual
  noun: la fatiga visual
  means: Ojos cansados y doloridos tras leer o usar pantallas.
  ask: ¿Se le cansan o le duelen los ojos tras leer o usar pantallas?
  synonyms: [ojos cansados, astenopía, se me cansa la vista]
nystagmus:
  name: Nistagmo
  common: Movimientos rápidos de los ojos
  means: Los ojos se mueven solos de un lado a otro.
  synonyms: [nistagmus, le bailan los ojos]
ophthalmoplegia:
  name: Oftalmoplejía
  means: Un ojo no puede moverse por completo en todas las direcciones.
  synonyms: [movimientos oculares limitados, oftalmoparesia]
vertical_gaze_palsy:
  name: Parálisis de la mirada vertical
  means: Los ojos no pueden mirar hacia arriba o hacia abajo.
  synonyms: [no puede mirar hacia abajo, limitación de la mirada vertical]
squint:
  name: Estrabismo
  common: Ojo desviado
  noun: la desviación del ojo
  means: Los ojos no apuntan en la misma dirección.
  ask: ¿Se le desvía un ojo hacia dentro o hacia fuera?
  synonyms: [bizco, se le desvía un ojo, turnio, se le va un ojo, ojo volteado, ojo virolo, tuerce los ojos]
abnormal_pupil:
  name: Pupila anormal
  common: Pupilas desiguales o deformes
  noun: las pupilas desiguales
  means: El centro negro del ojo tiene un tamaño o una forma extraños.
  ask: ¿Tiene las pupilas de distinto tamaño o con una forma rara?
  synonyms: [anisocoria, pupilas desiguales, una pupila más grande, la niña del ojo más grande, pupilas disparejas]
fixed_dilated_pupil:
  name: Pupila fija y dilatada
  means: Una pupila está grande y no se achica con la luz.
  synonyms: [midriasis arreactiva, midriasis media, pupila fija]
afferent_pupil_defect:
  name: Defecto pupilar aferente relativo
  means: Una pupila reacciona poco porque su ojo percibe menos luz.
  synonyms: [dpar, marcus gunn]
dilated_pupils:
  name: Midriasis
  common: Pupilas grandes
  noun: las pupilas dilatadas
  means: Ambas pupilas están más grandes de lo normal.
  ask: ¿Tiene las pupilas más grandes de lo normal?
  synonyms: [pupilas dilatadas, pupilas midriáticas, pupilas grandotas, pupilas enormes, midriasis]
pinpoint_pupils:
  name: Miosis
  common: Pupilas muy pequeñas
  noun: las pupilas muy pequeñas
  means: Las pupilas están más pequeñas de lo normal.
  ask: ¿Tiene las pupilas diminutas, como puntas de alfiler?
  synonyms: [pupilas puntiformes, pupilas chiquitas, pupilas contraídas]
papilloedema:
  name: Papiledema
  means: El nervio óptico está hinchado en el fondo del ojo.
  synonyms: [edema de papila]
optic_disc_cupping:
  name: Excavación papilar
  means: La cabeza del nervio óptico está ahuecada.
  synonyms: [papila excavada, relación copa disco aumentada]
raised_eye_pressure:
  name: Presión intraocular elevada
  means: La presión dentro del ojo está alta.
  synonyms: [presión alta en el ojo, hipertensión ocular]
retinal_haemorrhages:
  name: Hemorragias retinianas
  means: Se ve sangrado en el fondo del ojo.
  synonyms: [hemorragias en llama, hemorragia en la retina]
cherry_red_spot:
  name: Mancha rojo cereza
  means: El fondo del ojo está pálido, con el centro rojo.
  synonyms: [mácula rojo cereza, retina pálida]
drusen:
  name: Drusas
  means: Se ven depósitos amarillos en el fondo del ojo.
  synonyms: [drusas maculares]
white_pupil:
  name: Leucocoria
  common: Pupila blanca o turbia
  noun: la pupila blanca
  means: La pupila se ve blanca o gris en vez de negra.
  ask: ¿Alguna pupila se ve blanca o turbia?
  synonyms: [pupila blanca, reflejo blanco en el ojo, el ojo le sale blanco en las fotos, la niña del ojo blanca]
