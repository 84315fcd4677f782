choking:
  name: Atragantamiento
  noun: el atragantamiento
  means: Algo está bloqueando la tráquea en este momento.
  ask: ¿Se está atragantando con algo en este momento?
  synonyms: [se está atragantando, me estoy atragantando, se está atorando, se está ahogando con comida, se ahoga con la comida, se está asfixiando con comida, atorado y no respira, atragantado y no puede respirar, cuerpo extraño en la vía aérea, heimlich]
inhaled_object:
  name: Episodio de atragantamiento
  common: Se atragantó con algo antes
  noun: el episodio de atragantamiento
  means: Un ahogo repentino al comer o al jugar con un objeto pequeño.
  ask: ¿Esto empezó al atragantarse con comida o con un objeto pequeño?
  synonyms: [se atragantó con, se atoró comiendo, aspiró un maní, aspiró un cacahuate, se fue por el camino viejo, aspiración de cuerpo extraño]
swallowed_object:
  name: Ingestión de un objeto
  common: Se tragó un objeto
  noun: el objeto tragado
  means: Se ha tragado algo que no es comida.
  ask: ¿Se tragó algún objeto que no sea comida?
  synonyms: [se tragó una moneda, se tragó un juguete, se tragó una canica, se tragó un botón, se tragó una pieza, se comió una moneda, ingestión de cuerpo extraño]
swallowed_battery_or_magnet:
  name: Ingestión de pila, imán u objeto punzante
  common: Se tragó una pila, un imán o algo filoso
  noun: la ingestión de una pila, un imán o algo filoso
  means: Es posible que se haya tragado una pila, un imán o algo filoso.
  ask: ¿Pudo haber sido una pila, un imán o algo filoso?
  synonyms: [pila de botón, batería de botón, se tragó una pila, se comió una pila, se tragó una batería, se tragó un imán, se comió un imán, se tragó imanes, se tragó una aguja, se tragó un alfiler, se tragó un clavo, se tragó un vidrio]
near_drowning:
  name: Sumersión
  common: Casi se ahoga en el agua
  noun: el ahogamiento en el agua
  means: Estar bajo el agua el tiempo suficiente para aspirarla.
  ask: ¿Estuvo bajo el agua sin poder respirar?
  synonyms: [ahogamiento, casi ahogamiento, se ahogó en la piscina, se ahogó en la alberca, se ahogó en la pileta, se ahogó en el mar, se ahogó en el río, se ahogó en la bañera, se ahogó en la tina, lo sacamos del agua, se hundió en el agua]
electric_shock:
  name: Lesión por electricidad
  common: Descarga eléctrica
  noun: la descarga eléctrica
  means: Una corriente eléctrica ha pasado por el cuerpo.
  ask: ¿Recibió una descarga de la red eléctrica o de un rayo?
  synonyms: [se electrocutó, electrocución, electrocutado, le dio la corriente, lo agarró la corriente, le pasó corriente, le cayó un rayo, metió los dedos en el enchufe, tocó un cable pelado, me pateó la corriente, me cogió la corriente, se quedó pegado al cable]
smoke_inhalation:
  name: Inhalación de humo
  common: Respiró humo
  noun: la inhalación de humo
  means: Se ha respirado el humo de un incendio.
  ask: ¿Respiró el humo de un incendio?
  synonyms: [inhaló humo, tragó humo, aspiró humo, se incendió la casa, incendio en la casa, estuvo en un incendio, intoxicado por humo]
fume_inhalation:
  name: Inhalación de vapores químicos
  common: Respiró gases o vapores
  noun: la inhalación de vapores
  means: Se ha respirado un gas o vapor dañino.
  ask: ¿Respiró gases o vapores químicos?
  synonyms: [inhaló gas, respiró gas, inhaló vapores, inhaló cloro, mezclé cloro con amoníaco, mezclé lavandina, mezclé lejía, fuga de gas, escape de gas, gases tóxicos]
carbon_monoxide_source:
  name: Posible fuente de monóxido de carbono
  common: Cerca de un calentador defectuoso o de un escape
  noun: la posible exposición a monóxido de carbono
  means: Haber estado en un lugar cerrado con algo que quema mal el combustible.
  ask: ¿Estuvo en un lugar cerrado con un calentador, una estufa o un generador defectuosos, o con un motor encendido?
  synonyms: [monóxido de carbono, monóxido, alarma de monóxido, brasero encendido, anafre encendido, calefón defectuoso, calentador defectuoso, estufa de gas en mal estado, generador dentro de la casa, motor encendido en el garaje]
better_away_from_home:
  name: Síntomas que mejoran fuera de casa
  noun: la mejoría fuera de casa
  means: Sentirse mal en un edificio y mejorar al salir.
  ask: ¿Se siente mejor cuando está fuera de casa?
  synonyms: [mejoro al salir de casa, mejora fuera de casa, solo me pasa en casa]
cherry_red_skin:
  name: Piel rojo cereza
  means: Piel y labios de un rosa o rojo inusualmente vivo.
  synonyms: [labios rojo cereza, piel color cereza, coloración rojo cereza]
frozen_skin:
  name: Piel congelada
  common: Piel dura, cerosa y sin sensibilidad
  noun: la piel congelada
  means: Piel que se ha puesto dura, pálida e insensible con el frío.
  ask: ¿Alguna parte de la piel se puso dura, como de cera e insensible con el frío?
  synonyms: [dedos congelados por la nieve, piel blanca y cerosa, piel dura por el frío]
poison_ingestion:
  name: Envenenamiento o sobredosis
  noun: la intoxicación
  means: Se ha tomado algo dañino o demasiada cantidad de un medicamento.
  ask: ¿Tomó algo venenoso o demasiada cantidad de un medicamento?
  synonyms: [envenenamiento, se envenenó, envenenado, tomó veneno, comió veneno, bebió veneno, tragó veneno, ingirió veneno, veneno para ratas, raticida, matarratas, tomó algo tóxico]
overdose:
  name: Sobredosis
  common: Tomó demasiado medicamento o droga
  noun: la sobredosis
  means: Se tomó más cantidad de un medicamento o droga de la que es segura.
  ask: ¿Tomó más cantidad de un medicamento o de una droga de la que es segura?
  synonyms: [tomé demasiadas pastillas, tomó un montón de pastillas, se tomó todo el frasco, se tomó la caja entera, tomó un frasco de pastillas, se empastilló, intoxicación medicamentosa]
paracetamol_overdose:
  name: Exceso de paracetamol
  noun: el exceso de paracetamol
  means: Se tomó más paracetamol (acetaminofén) del que permite la etiqueta.
  ask: ¿Tomó más paracetamol o acetaminofén del que permite la etiqueta?
  synonyms: [sobredosis de paracetamol, sobredosis de acetaminofén, demasiado paracetamol, demasiado acetaminofén, demasiado tylenol, frasco de paracetamol, caja entera de paracetamol, muchas pastillas de paracetamol, frasco de acetaminofén]
aspirin_overdose:
  name: Exceso de aspirina
  noun: el exceso de aspirina
  means: Se tomó más aspirina de la que permite la etiqueta.
  ask: ¿Tomó más aspirina de la que permite la etiqueta?
  synonyms: [sobredosis de aspirina, demasiadas aspirinas, frasco de aspirinas, caja entera de aspirinas]
opioid_overdose_taken:
  name: Exceso de opioides
  common: Demasiada heroína o analgésico fuerte
  noun: el exceso de opioides
  means: Se consumió una gran cantidad de heroína, fentanilo o un analgésico parecido.
  ask: ¿Pudo haber consumido demasiada heroína, fentanilo o un analgésico fuerte?
  synonyms: [sobredosis de heroína, sobredosis de fentanilo, sobredosis de opioides, sobredosis de morfina, demasiado tramadol, demasiada oxicodona, demasiada morfina, demasiada heroína]
sedative_overdose_taken:
  name: Exceso de sedantes
  common: Demasiadas pastillas para dormir
  noun: el exceso de sedantes
  means: Se tomó una gran cantidad de pastillas para dormir o tranquilizantes.
  ask: ¿Tomó demasiadas pastillas para dormir o tranquilizantes?
  synonyms: [muchas pastillas para dormir, demasiado clonazepam, demasiado alprazolam, demasiado diazepam, sobredosis de clonazepam, frasco de rivotril, frasco de somníferos, sobredosis de benzodiacepinas]
antidepressant_overdose_taken:
  name: Exceso de antidepresivos
  noun: el exceso de antidepresivos
  means: Se tomó una gran cantidad de un antidepresivo.
  ask: ¿Tomó demasiadas pastillas de antidepresivo?
  synonyms: [sobredosis de antidepresivos, demasiados antidepresivos, frasco de amitriptilina, sobredosis de amitriptilina, demasiada sertralina]
swallowed_chemical:
  name: Ingestión de un producto químico
  common: Tragó un producto químico
  noun: la ingestión de un producto químico
  means: Se tragó un producto de limpieza, combustible u otro químico.
  ask: ¿Tragó un producto de limpieza u otro químico?
  synonyms: [tomó cloro, bebió cloro, tragó cloro, tomó lejía, bebió lejía, tomó lavandina, tomó detergente, tragó detergente, tomó gasolina, tomó kerosene, tomó soda cáustica, tomó sosa cáustica, tomó destapacaños, tomó insecticida, tomó producto de limpieza, bebió producto de limpieza, tomó ácido muriático]
swallowed_toxic_alcohol:
  name: Ingestión de anticongelante o metanol
  noun: la ingestión de anticongelante o metanol
  means: Se bebió anticongelante, líquido limpiaparabrisas o licor casero.
  ask: ¿Bebió anticongelante, líquido limpiaparabrisas o licor casero?
  synonyms: [anticongelante, metanol, etilenglicol, alcohol adulterado, licor adulterado, alcohol metílico]
ate_wild_plant:
  name: Ingestión de hongos o plantas silvestres
  noun: la ingestión de hongos o plantas silvestres
  means: Se comieron hongos, frutos u hojas que pueden ser venenosos.
  ask: ¿Comió hongos, frutos o plantas silvestres?
  synonyms: [hongos silvestres, setas silvestres, hongos venenosos, hongos del bosque, comió una planta venenosa, bayas silvestres]
extra_dose:
  name: Dosis extra accidental
  noun: la dosis de más
  means: Se tomó dos veces una dosis de un medicamento habitual.
  ask: ¿Tomó por error una dosis de más de un medicamento?
  synonyms: [dosis doble, doble dosis, tomé la pastilla dos veces, repetí la dosis]
