childhood_adversity:
  name: Adversidad en la infancia
  means: Abandono, maltrato o falta de un hogar estable durante la niñez.
  ask: ¿Sufrió abandono o maltrato en la infancia, o vivió en acogida?
  synonyms: [infancia difícil, hogar de acogida]
earlier_brain_injury:
  name: Antecedente de lesión cerebral
  means: Un golpe grave en la cabeza, una infección o una operación del cerebro, hace meses o años.
  ask: ¿Ha tenido alguna vez una lesión grave en la cabeza o una operación del cerebro?
  synonyms: [craneotomía, cirugía cerebral]
slimness_pursuit:
  name: Actividad que premia la delgadez
  common: Danza, gimnasia o modelaje
  means: Un deporte o trabajo en el que se valora pesar poco.
  ask: ¿Tiene un deporte o trabajo en el que importa pesar poco, como la danza o el modelaje?
  synonyms: [modelo de pasarela]
contact_lens_misuse:
  name: Mal uso de lentes de contacto
  means: Llevar los lentes de contacto de noche o en el agua, o lavarlos con agua del grifo.
  ask: ¿Duerme o nada con lentes de contacto, o los enjuaga con agua del grifo?
  synonyms: [duermo con las lentillas puestas]
pupil_widening:
  name: Dilatación reciente de las pupilas
  means: Gotas para dilatar o poca luz justo antes de empezar el problema.
  ask: ¿Empezó tras unas gotas para dilatar, o en un lugar oscuro como un cine?
  synonyms: [gotas para dilatar, tropicamida]
jaw_overuse:
  name: Sobreuso de la mandíbula
  means: Un hábito que mantiene la mandíbula trabajando, como mascar chicle.
  ask: ¿Masca chicle o muerde bolígrafos buena parte del día?
  synonyms: [masco chicle]
leaning_on_elbows:
  name: Apoyarse en los codos
  means: Largos ratos con el codo sobre algo duro o muy doblado.
  ask: ¿Pasa largos ratos con los codos apoyados o doblados?
pressure_beside_knee:
  name: Presión junto a la rodilla
  means: Presión prolongada en el lado externo de la rodilla, por cruzar las piernas, un yeso o una férula.
  ask: ¿Pasa largos ratos con las piernas cruzadas, o lleva un yeso o una férula en la rodilla?
tight_waistband:
  name: Cinturón o cintura apretados
  means: Un cinturón o una prenda que presiona la parte delantera de la cadera.
  ask: ¿Usa un cinturón apretado o pesado, o pantalones muy ajustados?
family_bipolar_disorder:
  name: Trastorno bipolar en la familia
  means: Un familiar cercano con trastorno bipolar.
  ask: ¿Algún familiar cercano ha tenido trastorno bipolar?
family_schizophrenia:
  name: Esquizofrenia en la familia
  means: Un familiar cercano con esquizofrenia o una psicosis parecida.
  ask: ¿Algún familiar cercano ha tenido esquizofrenia?
