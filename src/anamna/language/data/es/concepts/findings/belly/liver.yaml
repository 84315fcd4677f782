jaundice:
  name: Ictericia
  common: Piel u ojos amarillos
  noun: el color amarillo de la piel o los ojos
  means: La piel o lo blanco de los ojos se ha puesto amarillo.
  ask: ¿Se le ha puesto amarilla la piel o lo blanco de los ojos?
  synonyms: [ictérico, piel amarilla, ojos amarillos, piel amarillenta, ojos amarillentos, tiricia, está amarillo, piel color mostaza]
hepatomegaly:
  name: Hepatomegalia
  common: Hígado agrandado
  means: Hígado más grande de lo normal.
  synonyms: [hígado crecido, hígado palpable, hígado grande, hígado inflamado, hígado aumentado de tamaño]
nodular_liver:
  name: Hígado nodular
  means: Hígado que se palpa duro e irregular.
  synonyms: [hígado duro, borde hepático irregular]
splenomegaly:
  name: Esplenomegalia
  common: Bazo agrandado
  means: Bazo más grande de lo normal.
  synonyms: [bazo palpable, bazo crecido, bazo grande, bazo inflamado, bazo aumentado de tamaño]
massive_splenomegaly:
  name: Esplenomegalia masiva
  means: Bazo que llega al ombligo o más allá.
  synonyms: [esplenomegalia gigante]
hepatosplenomegaly:
  name: Hepatoesplenomegalia
  means: El hígado y el bazo son más grandes de lo normal.
  synonyms: [hígado y bazo agrandados]
spider_naevi:
  name: Arañas vasculares del tronco
  common: Marcas rojas en forma de araña
  means: Puntos rojos con vasos finos alrededor, en el pecho o la cara.
  synonyms: [nevos arácneos, angiomas en araña]
palmar_erythema:
  name: Eritema palmar
  means: Enrojecimiento duradero en los bordes de las palmas.
  synonyms: [palmas hepáticas]
caput_medusae:
  name: Cabeza de medusa
  common: Venas hinchadas en el abdomen
  means: Venas dilatadas que se extienden por el abdomen.
  synonyms: [circulación colateral abdominal]
asterixis:
  name: Asterixis
  common: Caída brusca de las manos extendidas
  means: Las manos extendidas caen y vuelven a subir de golpe.
  synonyms: [flapping, temblor aleteante]
fetor_hepaticus:
  name: Fetor hepático
  means: Aliento dulzón y rancio por fallo del hígado.
  synonyms: [aliento hepático]
raised_liver_enzymes:
  name: Enzimas hepáticas elevadas
  means: Análisis de sangre que indican que el hígado sufre.
  synonyms: [transaminasas altas, transaminasas elevadas, hipertransaminasemia]
raised_alkaline_phosphatase:
  name: Fosfatasa alcalina elevada
  means: Análisis que sube con la obstrucción biliar o las enfermedades del hueso.
  synonyms: [fosfatasa alcalina alta]
raised_lipase:
  name: Lipasa o amilasa elevadas
  means: Análisis de sangre que indica inflamación del páncreas.
  synonyms: [lipasa elevada, amilasa elevada, lipasa alta]
kayser_fleischer_rings:
  name: Anillos de Kayser-Fleischer
  means: Anillos de color cobre en el borde de la parte de color de los ojos.
  synonyms: [kayser fleischer]
