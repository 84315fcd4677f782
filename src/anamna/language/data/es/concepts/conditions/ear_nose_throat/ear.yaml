acute_otitis_media:
  name: Otitis media aguda
  common: Infección del oído medio
  hint: Dé un analgésico y haga revisar el oído en un día, más o menos.
  synonyms: [otitis, infección de oído]
otitis_media_with_effusion:
  name: Otitis media con derrame
  common: Líquido en el oído medio
  hint: Pida una revisión del oído y la audición, aunque el líquido suele irse en tres meses.
  synonyms: [otitis serosa]
otitis_externa:
  name: Otitis externa
  common: Oído de nadador
  hint: Mantenga el oído seco, no meta nada y consulte para que le receten gotas.
necrotising_otitis_externa:
  name: Otitis externa necrosante
  common: Infección del oído que se extiende al hueso
  hint: Vaya al hospital hoy, pues esta infección requiere estudios de imagen y antibióticos por la vena.
  synonyms: [otitis externa maligna]
mastoiditis:
  name: Mastoiditis aguda
  common: Infección del hueso detrás de la oreja
  hint: Vaya a urgencias ahora, pues la infección puede extenderse hacia el cerebro.
  synonyms: [mastoiditis]
earwax_impaction:
  name: Tapón de cerumen
  common: Tapón de cera
  hint: Ablande la cera con gotas de la farmacia y no use hisopos.
eustachian_tube_dysfunction:
  name: Disfunción de la trompa de Eustaquio
  common: Trompa del oído tapada
  hint: Trague, bostece o destape los oídos con suavidad, y consulte si dura más de tres semanas.
ear_barotrauma:
  name: Barotrauma del oído
  common: Oído de avión
  hint: Tome un analgésico y evite volar o bucear hasta que el oído se destape.
perforated_eardrum:
  name: Perforación timpánica
  common: Tímpano roto
  hint: Mantenga el oído seco, no use gotas y hágalo revisar en menos de un día.
  synonyms: [tímpano perforado]
chronic_suppurative_otitis_media:
  name: Otitis media crónica supurada
  common: Oído que supura desde hace tiempo
  hint: Mantenga el oído seco y consulte al médico para limpiarlo y tratarlo.
cholesteatoma:
  name: Colesteatoma
  common: Crecimiento de piel en el oído medio
  hint: Pida cita con el otorrino, pues este crecimiento daña el oído poco a poco.
ear_foreign_body:
  name: Cuerpo extraño en el oído
  common: Objeto atorado en el oído
  hint: No intente sacarlo; deje que lo retire un profesional y vaya de inmediato si es una pila.
auricular_perichondritis:
  name: Pericondritis auricular
  common: Infección de la oreja
  hint: Quítese los aretes y consulte hoy, pues el cartílago de la oreja se daña con facilidad.
otomycosis:
  name: Otomicosis
  common: Hongos en el oído
  hint: Mantenga el oído seco y consulte para que lo limpien y le receten gotas contra los hongos.
auricular_haematoma:
  name: Hematoma auricular
  common: Sangre acumulada en la oreja
  hint: Busque atención hoy, pues hay que drenar la sangre para que la oreja no se deforme.
  synonyms: [otohematoma]
