thick_neck:
  name: Cuello grueso
  means: Un cuello de más de unos 43 cm en hombres o 40 cm en mujeres.
  synonyms: [cuello ancho, perímetro cervical aumentado]
pleural_fluid:
  name: Líquido alrededor del pulmón
  means: Líquido entre el pulmón y la pared del pecho, visto en una prueba o extraído.
  synonyms: [toracocentesis, líquido pleural]
blue_toes:
  name: Dedos del pie azules
  means: Uno o más dedos del pie que se han puesto azules o morados y siguen así.
  ask: ¿Se le ha puesto azul o morado algún dedo del pie?
  synonyms: [dedos del pie morados, síndrome del dedo azul]
