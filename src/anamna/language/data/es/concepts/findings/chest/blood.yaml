swollen_lymph_nodes:
  name: Adenopatías
  common: Ganglios inflamados
  noun: los ganglios inflamados
  means: Ganglios agrandados en el cuello, las axilas o las ingles.
  ask: ¿Tiene ganglios inflamados en el cuello, las axilas o las ingles?
  synonyms: [linfadenopatía, ganglios hinchados, adenomegalias, ganglios crecidos, incordio, ganglios palpables, ganglios saltados]
cervical_lymphadenopathy:
  name: Adenopatías cervicales
  common: Ganglios inflamados en el cuello
  noun: los ganglios inflamados del cuello
  means: Ganglios agrandados en el cuello.
  ask: ¿Tiene inflamados los ganglios del cuello?
  synonyms: [ganglios del cuello inflamados, ganglios en el cuello, linfadenopatía cervical, secas en el cuello, adenomegalias cervicales, bolitas detrás de la oreja]
posterior_lymphadenopathy:
  name: Adenopatías cervicales posteriores
  common: Ganglios inflamados en la nuca
  noun: los ganglios inflamados de la nuca
  means: Ganglios agrandados detrás de las orejas o en la nuca.
  ask: ¿Tiene ganglios inflamados detrás de las orejas o en la nuca?
  synonyms: [adenopatías retroauriculares, adenopatías occipitales, ganglios detrás de las orejas]
supraclavicular_lymphadenopathy:
  name: Adenopatía supraclavicular
  common: Bulto sobre la clavícula
  noun: el bulto sobre la clavícula
  means: Un ganglio agrandado justo encima de la clavícula.
  ask: ¿Tiene un bulto justo encima de la clavícula?
  synonyms: [ganglio supraclavicular, ganglio de virchow]
axillary_lymphadenopathy:
  name: Adenopatías axilares
  common: Ganglios inflamados en la axila
  noun: los ganglios inflamados de la axila
  means: Ganglios agrandados en la axila.
  ask: ¿Tiene inflamados los ganglios de la axila?
  synonyms: [ganglios axilares, ganglio en la axila, seca en la axila]
inguinal_lymphadenopathy:
  name: Adenopatías inguinales
  common: Ganglios inflamados en la ingle
  noun: los ganglios inflamados de la ingle
  means: Ganglios agrandados en la ingle.
  ask: ¿Tiene inflamados los ganglios de la ingle?
  synonyms: [ganglios inguinales, ganglio en la ingle, bubón]
generalised_lymphadenopathy:
  name: Adenopatías generalizadas
  common: Ganglios inflamados en varias zonas
  noun: los ganglios inflamados en varias zonas
  means: Ganglios agrandados en más de una parte del cuerpo.
  ask: ¿Tiene ganglios inflamados en más de una parte del cuerpo?
  synonyms: [poliadenopatías, linfadenopatía generalizada]
tender_lymph_nodes:
  name: Adenopatías dolorosas
  common: Ganglios dolorosos
  noun: el dolor en los ganglios
  means: Ganglios inflamados que duelen al tocarlos.
  ask: ¿Los ganglios inflamados le duelen al tocarlos?
  synonyms: [me duelen los ganglios, ganglios sensibles, ganglios adoloridos, me duelen las secas]
painless_lymph_nodes:
  name: Adenopatías indoloras
  common: Ganglios duros que no duelen
  noun: los ganglios duros e indoloros
  means: Ganglios inflamados que están firmes y no duelen.
  ask: ¿Los ganglios inflamados están duros y no duelen?
  synonyms: [ganglios indoloros, adenopatías no dolorosas, ganglio que no duele]
bleeding_tendency:
  name: Tendencia al sangrado
  common: Sangrar con facilidad
  noun: la facilidad para sangrar
  means: Sangrar con más facilidad o por más tiempo de lo normal.
  ask: ¿Sangra con más facilidad o por más tiempo de lo normal?
  synonyms: [sangro fácilmente, diátesis hemorrágica, sangro por cualquier cosa, tardo en coagular]
prolonged_bleeding:
  name: Sangrado prolongado tras cortes o intervenciones
  noun: el sangrado prolongado
  means: Sangrado que dura mucho tras un corte pequeño, un tratamiento dental o una cirugía.
  ask: ¿Ha sangrado por más tiempo de lo normal tras cortes pequeños, tratamientos dentales o cirugías?
  synonyms: [sangrado prolongado, tardo en dejar de sangrar, tardo en coagular, cualquier cortadita sangra mucho, no me cuaja la sangre]
oozing_from_many_sites:
  name: Sangrado por varios sitios
  noun: el sangrado por varios sitios
  means: Sale sangre de varias partes del cuerpo a la vez.
  ask: ¿Sangra por varios sitios a la vez?
  synonyms: [sangra por todos lados, sangrado en sitios de punción]
bleeding_into_joints:
  name: Hemartrosis
  common: Sangrado en articulaciones o músculos
  noun: el sangrado en articulaciones o músculos
  means: Hinchazón dolorosa por sangre dentro de una articulación o un músculo.
  ask: ¿Ha tenido sangrado dentro de una articulación o un músculo con un golpe mínimo o sin él?
  synonyms: [hemartros, sangrado articular]
erythromelalgia:
  name: Eritromelalgia
  common: Manos o pies rojos y ardientes
  noun: los ataques de ardor y enrojecimiento en manos o pies
  means: Ataques en que las manos o los pies se ponen rojos, calientes y dolorosos.
  ask: ¿Tiene ataques en que las manos o los pies se ponen rojos, calientes y le arden?
  synonyms: [pies rojos y ardientes, manos rojas y ardientes]
anaemia_on_test:
  name: Hemoglobina baja
  means: Análisis de sangre con pocos glóbulos rojos.
  synonyms: [anemia, anémico, hematocrito bajo, glóbulos rojos bajos]
microcytosis:
  name: Anemia microcítica o hierro bajo
  means: Análisis de sangre con glóbulos rojos pequeños o poco hierro.
  synonyms: [anemia microcítica, microcitosis, hierro bajo, ferritina baja]
macrocytosis:
  name: Anemia macrocítica
  means: Análisis de sangre con glóbulos rojos grandes.
  synonyms: [macrocitosis, vcm elevado]
haemolysis_on_test:
  name: Hemólisis en los análisis
  means: Análisis que indican destrucción de glóbulos rojos.
  synonyms: [hemólisis, esquistocitos, haptoglobina baja]
high_haemoglobin:
  name: Hemoglobina alta
  means: Análisis de sangre con demasiados glóbulos rojos.
  synonyms: [hematocrito elevado, poliglobulia]
low_platelets:
  name: Plaquetas bajas
  means: Análisis de sangre con pocas células de la coagulación.
  synonyms: [trombocitopenia, plaquetopenia, me bajaron las plaquetas, pocas plaquetas, plaquetas por el suelo]
high_platelets:
  name: Plaquetas altas
  means: Análisis de sangre con demasiadas células de la coagulación.
  synonyms: [trombocitosis, plaquetas elevadas]
high_white_count:
  name: Glóbulos blancos altos
  means: Análisis de sangre con exceso de glóbulos blancos.
  synonyms: [leucocitosis, leucocitos altos, glóbulos blancos elevados, leucocitos elevados]
low_white_count:
  name: Glóbulos blancos bajos
  means: Análisis de sangre con pocos glóbulos blancos.
  synonyms: [leucopenia, leucocitos bajos, neutrófilos bajos]
pancytopenia:
  name: Pancitopenia
  means: Análisis con pocas células sanguíneas de todos los tipos.
  synonyms: [las tres series bajas]
eosinophilia:
  name: Eosinofilia
  means: Análisis con exceso de las células de la alergia y los parásitos.
  synonyms: [eosinófilos altos]
raised_inflammatory_markers:
  name: Marcadores de inflamación elevados
  means: Análisis de sangre que indican inflamación.
  synonyms: [vsg elevada, proteína c reactiva elevada, reactantes de fase aguda elevados]
pica:
  name: Pica alimentaria
  common: Antojo de hielo o de cosas no comestibles
  noun: el antojo de cosas no comestibles
  means: Ganas de comer hielo, tierra, papel u otras cosas que no son comida.
  ask: ¿Tiene antojo de hielo o de cosas que no son comida?
  synonyms: [pagofagia, ganas de comer hielo, come tierra, antojo de hielo]
