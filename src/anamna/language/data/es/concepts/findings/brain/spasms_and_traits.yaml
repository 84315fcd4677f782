facial_spasms:
  name: Espasmos faciales
  common: Tirones en un lado de la cara
  noun: los tirones en la cara
  means: Ráfagas de contracciones del párpado, la mejilla y la boca en un lado.
  ask: ¿Tiene tirones en un lado de la cara, que llegan a la mejilla o la boca?
  synonyms: [espasmos en la cara, me brinca la mejilla]
forced_eye_closure:
  name: Cierre forzado de los ojos
  common: Los ojos se cierran solos con fuerza
  noun: el cierre de los ojos
  means: Espasmos que cierran los dos ojos sin querer.
  ask: ¿Se le cierran los ojos solos y con fuerza?
  synonyms: [cierre involuntario de los párpados]
attention_seeking:
  name: Búsqueda de atención
  common: Necesidad de ser el centro de atención
  noun: la necesidad de atención
  means: Necesidad duradera de hacerse notar, con conducta dramática o provocativa.
  ask: ¿Siente incomodidad cuando no es el centro de atención?
  synonyms: [siempre quiere llamar la atención, conducta teatral]
dependence_on_others:
  name: Dependencia de los demás
  common: Necesidad de que otros decidan
  noun: la necesidad de que otros decidan
  means: Necesidad duradera de recibir cuidados y de que otros tomen las decisiones diarias.
  ask: ¿Necesita que otra persona tome sus decisiones de cada día?
  synonyms: [deja que otros decidan todo, conducta sumisa]
silent_outside_home:
  name: Mutismo situacional
  common: Habla en casa pero no fuera
  noun: el silencio fuera de casa
  means: Hablar con soltura en casa y callar en la escuela o ante extraños.
  ask: ¿Habla con soltura en casa pero calla en la escuela o ante extraños?
  synonyms: [no habla en la escuela, solo habla en casa]
