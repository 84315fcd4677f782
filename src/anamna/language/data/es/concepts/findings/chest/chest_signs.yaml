crackles:
  name: Crepitantes pulmonares
  means: Crujidos que se oyen en los pulmones con el estetoscopio.
  synonyms: [crepitantes, estertores, crépitos, subcrepitantes, rales]
basal_crackles:
  name: Crepitantes en ambas bases
  means: Crujidos en la parte baja de los dos pulmones.
  synonyms: [crepitantes bibasales, estertores bibasales]
velcro_crackles:
  name: Crepitantes finos y secos
  means: Crujidos finos, como al despegar un velcro.
  synonyms: [crepitantes tipo velcro, estertores en velcro]
rhonchi:
  name: Roncus
  means: Ruidos graves por moco en las vías respiratorias grandes.
  synonyms: [roncantes]
reduced_breath_sounds:
  name: Ruidos respiratorios disminuidos
  means: Se oye entrar menos aire de lo normal al pulmón.
  synonyms: [murmullo vesicular disminuido, murmullo vesicular abolido, hipoventilación basal, entrada de aire disminuida]
consolidation_signs:
  name: Signos de consolidación pulmonar
  means: Señales de que parte de un pulmón se llenó de líquido o pus.
  synonyms: [soplo tubárico, egofonía, síndrome de condensación]
dull_percussion:
  name: Matidez a la percusión torácica
  means: Sonido apagado al golpear suavemente el pecho.
  synonyms: [matidez a la percusión, matidez basal]
hyperresonance:
  name: Hiperresonancia torácica
  means: Sonido hueco al golpear suavemente el pecho.
  synonyms: [hipersonoridad, timpanismo torácico]
tracheal_deviation:
  name: Desviación traqueal
  means: La tráquea está desplazada hacia un lado.
  synonyms: [tráquea desviada]
barrel_chest:
  name: Tórax en tonel
  means: Pecho que permanece inflado y redondeado.
  synonyms: [tórax hiperinsuflado]
prolonged_expiration:
  name: Espiración prolongada
  means: Soltar el aire lleva mucho más tiempo que tomarlo.
  synonyms: [espiración alargada, respira con labios fruncidos]
pleural_rub:
  name: Frote pleural
  means: Un roce que se oye sobre el pulmón con cada respiración.
  synonyms: [roce pleural]
heart_murmur:
  name: Soplo cardíaco
  means: Un soplido que se oye sobre el corazón.
  synonyms: [soplo en el corazón, me oyeron un soplo, soplo cardiaco funcional]
ejection_murmur:
  name: Soplo sistólico eyectivo
  means: Soplo que crece y decrece mientras el corazón bombea.
  synonyms: [soplo de eyección, crescendo decrescendo]
murmur_to_carotids:
  name: Soplo irradiado a las carótidas
  means: Soplo que se transmite hacia el cuello.
  synonyms: [irradiado a carótidas]
murmur_louder_on_straining:
  name: Soplo que aumenta con Valsalva
  means: Soplo que crece al pujar o ponerse de pie.
  synonyms: [aumenta con valsalva]
pansystolic_murmur:
  name: Soplo pansistólico
  means: Soplo que dura toda la contracción del corazón.
  synonyms: [soplo holosistólico, soplo irradiado a la axila]
diastolic_murmur:
  name: Soplo diastólico
  means: Soplo que se oye mientras el corazón se llena.
  synonyms: [soplo protodiastólico]
diastolic_rumble:
  name: Retumbo mesodiastólico
  means: Ruido grave en la punta del corazón mientras se llena.
  synonyms: [retumbo diastólico, chasquido de apertura]
continuous_murmur:
  name: Soplo continuo
  means: Soplo que nunca se interrumpe.
  synonyms: [soplo en maquinaria]
systolic_click:
  name: Clic mesosistólico
  means: Un chasquido a mitad del latido.
  synonyms: [chasquido mesosistólico]
gallop_rhythm:
  name: Ritmo de galope
  means: Un ruido adicional de un corazón sobrecargado.
  synonyms: [tercer ruido, galope ventricular]
displaced_apex:
  name: Latido de la punta desplazado
  means: Señales de que el corazón está agrandado.
  synonyms: [choque de punta desplazado, ápex desplazado]
loud_second_sound:
  name: Segundo ruido pulmonar intenso
  means: Señal de presión alta en las arterias de los pulmones.
  synonyms: [segundo ruido reforzado, p2 aumentado]
fixed_split_second_sound:
  name: Desdoblamiento fijo del segundo ruido
  means: Un ruido cardíaco doble que no cambia con la respiración.
  synonyms: [desdoblamiento fijo]
pericardial_rub:
  name: Frote pericárdico
  means: Un ruido de roce sobre el corazón.
  synonyms: [roce pericárdico]
muffled_heart_sounds:
  name: Ruidos cardíacos apagados
  means: Ruidos del corazón difíciles de oír.
  synonyms: [ruidos cardíacos velados, ruidos cardíacos hipofonéticos]
pulsus_paradoxus:
  name: Pulso paradójico
  means: Pulso que se debilita al tomar aire.
  synonyms: [la presión cae con la inspiración]
raised_jvp:
  name: Ingurgitación yugular
  common: Venas del cuello hinchadas
  noun: las venas hinchadas del cuello
  means: Venas del cuello que resaltan incluso al sentarse.
  ask: ¿Se le hinchan las venas del cuello incluso estando sentad{o/a}?
  synonyms: [plétora yugular, yugulares ingurgitadas, distensión yugular]
bounding_pulse:
  name: Pulso saltón
  means: Pulso muy fuerte que cae con rapidez.
  synonyms: [pulso en martillo de agua, pulso de corrigan]
radiofemoral_delay:
  name: Retraso radiofemoral
  means: Pulsos de la ingle débiles o tardíos.
  synonyms: [pulsos femorales débiles]
arterial_bruit:
  name: Soplo arterial
  means: Un soplido sobre una arteria estrechada.
  synonyms: [soplo carotídeo, soplo femoral]
endocarditis_stigmata:
  name: Signos de endocarditis en piel y uñas
  means: Pequeños sangrados bajo las uñas, o manchas en palmas y yemas.
  synonyms: [hemorragias en astilla, nódulos de osler, lesiones de janeway]
chest_deformity:
  name: Deformidad del esternón
  common: Esternón hundido o saliente
  noun: el esternón hundido o saliente
  means: Esternón que se hunde o sobresale.
  ask: ¿Tiene el esternón hundido o saliente?
  synonyms: [pectus excavatum, pectus carinatum, tórax en quilla]
marfanoid_build:
  name: Hábito marfanoide
  common: Cuerpo alto y delgado con dedos muy largos
  noun: la complexión alta y delgada
  means: Complexión alta y delgada, con brazos y dedos muy largos.
  ask: ¿Es muy alt{o/a} y delgad{o/a}, con brazos y dedos muy largos?
  synonyms: [marfanoide, aracnodactilia]
dextrocardia:
  name: Dextrocardia
  means: El corazón está en el lado derecho del pecho.
  synonyms: [situs inversus]
