pain:
  name: Dolor
  means: Dolor, sin indicar en qué parte del cuerpo.
  synonyms: [duele, doloroso, adolorido, dolorido]
joint_pain:
  name: Dolor articular
  common: Dolor en las articulaciones
  noun: el dolor de articulaciones
  means: Dolor en una o más articulaciones.
  ask: ¿Le duele alguna articulación?
  synonyms: [artralgia, me duelen las articulaciones, dolor de coyunturas, me duelen las coyunturas, reumas, dolor en las junturas]
polyarthralgia:
  name: Poliartralgia
  common: Dolor en varias articulaciones
  noun: el dolor en varias articulaciones
  means: Dolor en muchas articulaciones a la vez.
  ask: ¿Le duelen varias articulaciones?
  synonyms: [poliartritis, me duelen todas las articulaciones, me duelen todas las coyunturas, me duelen todos los huesitos]
migratory_joint_pain:
  name: Artralgia migratoria
  common: Dolor que pasa de una articulación a otra
  noun: el dolor que cambia de articulación
  means: Dolor que cede en una articulación y aparece en otra.
  ask: ¿El dolor pasa de una articulación a otra?
  synonyms: [artritis migratoria, poliartritis migratoria]
finger_joint_pain:
  name: Dolor en las articulaciones de los dedos
  noun: el dolor de nudillos
  means: Dolor en los nudillos o las articulaciones pequeñas de los dedos.
  ask: ¿Le duelen los nudillos o las articulaciones de los dedos?
  synonyms: [dolor de nudillos, me duelen los nudillos]
fingertip_joint_involvement:
  name: Dolor interfalángico distal
  common: Dolor en las articulaciones junto a las uñas
  noun: el dolor en las articulaciones junto a las uñas
  means: Dolor o hinchazón de la última articulación de los dedos.
  ask: ¿Le duelen o se le hinchan las articulaciones más cercanas a las uñas?
  synonyms: [interfalángicas distales]
shoulder_pain:
  name: Dolor de hombro
  noun: el dolor de hombro
  means: Dolor en el hombro o a su alrededor.
  ask: ¿Le duele el hombro o la zona que lo rodea?
  synonyms: [omalgia, hombro doloroso, me duele el hombro]
painful_arc:
  name: Arco doloroso
  common: Dolor de hombro al levantar el brazo de lado
  noun: el dolor al levantar el brazo
  means: Dolor de hombro a medio camino al subir el brazo de lado.
  ask: ¿Le duele el hombro al levantar el brazo hacia el lado?
  synonyms: [dolor a la abducción, duele al levantar el brazo]
top_of_shoulder_pain:
  name: Dolor acromioclavicular
  common: Dolor en el hueso de arriba del hombro
  noun: el dolor en la parte de arriba del hombro
  means: Dolor donde la clavícula se une con el hombro.
  ask: ¿El dolor está justo en el hueso de arriba del hombro?
  synonyms: [dolor encima del hombro]
front_of_shoulder_pain:
  name: Dolor anterior del hombro
  common: Dolor delante del hombro
  noun: el dolor delante del hombro
  means: Dolor delante del hombro, por donde pasa el tendón del bíceps.
  ask: ¿El dolor está en la parte de adelante del hombro?
  synonyms: [dolor en la corredera bicipital]
collarbone_pain:
  name: Dolor de clavícula
  noun: el dolor de clavícula
  means: Dolor en el hueso que va del cuello al hombro.
  ask: ¿Le duele la clavícula?
  synonyms: [dolor clavicular, me duele la clavícula]
elbow_pain:
  name: Dolor de codo
  noun: el dolor de codo
  means: Dolor en el codo o a su alrededor.
  ask: ¿Le duele el codo o la zona que lo rodea?
  synonyms: [me duele el codo, codo adolorido]
outer_elbow_pain:
  name: Dolor lateral del codo
  common: Dolor en la parte externa del codo
  noun: el dolor en la parte externa del codo
  means: Dolor en el hueso saliente del lado externo del codo.
  ask: ¿El dolor está en el lado externo del codo?
  synonyms: [epicóndilo lateral, parte de afuera del codo]
inner_elbow_pain:
  name: Dolor medial del codo
  common: Dolor en la parte interna del codo
  noun: el dolor en la parte interna del codo
  means: Dolor en el hueso saliente del lado interno del codo.
  ask: ¿El dolor está en el lado interno del codo?
  synonyms: [epitróclea, epicóndilo medial]
wrist_pain:
  name: Dolor de muñeca
  noun: el dolor de muñeca
  means: Dolor en la muñeca o a su alrededor.
  ask: ¿Le duele la muñeca o la zona que la rodea?
  synonyms: [me duele la muñeca, muñeca adolorida]
thumb_side_wrist_pain:
  name: Dolor radial de la muñeca
  common: Dolor de muñeca del lado del pulgar
  noun: el dolor de muñeca del lado del pulgar
  means: Dolor en el borde de la muñeca, debajo del pulgar.
  ask: ¿El dolor de muñeca está del lado del pulgar?
  synonyms: [estiloides radial, finkelstein positivo]
snuffbox_tenderness:
  name: Dolor en la tabaquera anatómica
  common: Dolor en el hueco de la base del pulgar
  noun: el dolor en el hueco de la base del pulgar
  means: Dolor al presionar el hueco entre el pulgar y la muñeca.
  ask: ¿Le duele al presionar el hueco entre el pulgar y la muñeca?
  synonyms: [tabaquera anatómica]
hip_pain:
  name: Dolor de cadera
  noun: el dolor de cadera
  means: Dolor en la cadera o a su alrededor.
  ask: ¿Le duele la cadera o la zona que la rodea?
  synonyms: [coxalgia, me duele la cadera, dolor de cuadril]
outer_hip_pain:
  name: Dolor lateral de la cadera
  common: Dolor en el costado de la cadera
  noun: el dolor en el costado de la cadera
  means: Dolor sobre el hueso saliente del lado de la cadera.
  ask: ¿El dolor está en el lado externo de la cadera y empeora al acostarse sobre ella?
  synonyms: [trocánter mayor, dolor trocantéreo]
knee_pain:
  name: Dolor de rodilla
  noun: el dolor de rodilla
  means: Dolor en la rodilla o a su alrededor.
  ask: ¿Le duele la rodilla o la zona que la rodea?
  synonyms: [gonalgia, me duele la rodilla, rodilla adolorida]
kneecap_pain:
  name: Dolor anterior de rodilla
  common: Dolor alrededor de la rótula
  noun: el dolor de rótula
  means: Dolor delante de la rodilla, alrededor o detrás de la rótula.
  ask: ¿El dolor está alrededor o detrás de la rótula?
  synonyms: [dolor de rótula, dolor rotuliano, dolor delante de la rodilla]
below_kneecap_pain:
  name: Dolor del tendón rotuliano
  common: Dolor justo debajo de la rótula
  noun: el dolor debajo de la rótula
  means: Dolor en el tendón que baja desde la rótula.
  ask: ¿El dolor está justo debajo de la rótula?
  synonyms: [debajo de la rótula, dolor infrarrotuliano]
tibial_tuberosity_pain:
  name: Dolor en la tuberosidad tibial
  common: Bulto doloroso debajo de la rodilla
  noun: el bulto doloroso debajo de la rodilla
  means: Un bulto de hueso dolorido un poco por debajo de la rodilla.
  ask: ¿Tiene un bulto de hueso dolorido justo debajo de la rodilla?
  synonyms: [tuberosidad tibial, tuberosidad anterior de la tibia]
inner_knee_pain:
  name: Dolor medial de rodilla
  common: Dolor en la parte interna de la rodilla
  noun: el dolor en la parte interna de la rodilla
  means: Dolor en el lado de la rodilla que mira a la otra.
  ask: ¿El dolor está en el lado interno de la rodilla?
  synonyms: [cara interna de la rodilla]
outer_knee_pain:
  name: Dolor lateral de rodilla
  common: Dolor en la parte externa de la rodilla
  noun: el dolor en la parte externa de la rodilla
  means: Dolor en el lado de la rodilla que mira hacia afuera.
  ask: ¿El dolor está en el lado externo de la rodilla?
  synonyms: [cara externa de la rodilla]
back_of_knee_pain:
  name: Dolor posterior de rodilla
  common: Dolor detrás de la rodilla
  noun: el dolor detrás de la rodilla
  means: Dolor o tirantez en el hueco detrás de la rodilla.
  ask: ¿Le duele detrás de la rodilla?
  synonyms: [dolor poplíteo, dolor en la corva, me duele detrás de la rodilla]
joint_line_tenderness:
  name: Dolor en la interlínea de la rodilla
  means: Dolor al presionar el espacio entre los huesos de la rodilla.
  synonyms: [dolor en la interlínea articular]
ankle_pain:
  name: Dolor de tobillo
  noun: el dolor de tobillo
  means: Dolor en el tobillo o a su alrededor.
  ask: ¿Le duele el tobillo o la zona que lo rodea?
  synonyms: [me duele el tobillo, tobillo adolorido]
ankle_bone_tenderness:
  name: Dolor maleolar
  common: Dolor al tocar el hueso del tobillo
  noun: el dolor en el hueso del tobillo
  means: Dolor agudo al presionar el hueso saliente de un lado del tobillo.
  ask: ¿Le duele mucho al presionar el hueso saliente del tobillo?
  synonyms: [dolor en el maléolo, duele el hueso del tobillo]
big_toe_pain:
  name: Dolor del dedo gordo del pie
  noun: el dolor del dedo gordo
  means: Dolor en el dedo gordo del pie o en su base.
  ask: ¿Le duele el dedo gordo del pie?
  synonyms: [me duele el dedo gordo del pie, podagra, dolor en el primer ortejo]
