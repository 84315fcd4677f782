opsoclonus:
  name: Opsoclono
  common: Movimientos oculares rápidos y caóticos
  means: Los ojos saltan sin control en todas direcciones.
  synonyms: [opsoclonus, ojos danzantes]
mass_crossing_midline:
  name: Masa abdominal que cruza la línea media
  means: Un bulto en el abdomen que abarca ambos lados.
  synonyms: [masa que cruza la línea media]
scaphoid_abdomen:
  name: Abdomen excavado
  common: Vientre hundido
  means: El abdomen se ve hundido en vez de redondeado.
  synonyms: [abdomen escafoide, ruidos intestinales en el tórax]
rocker_bottom_feet:
  name: Pies en mecedora
  means: Las plantas se curvan hacia afuera como la base de una mecedora.
  synonyms: [talones prominentes]
overlapping_fingers:
  name: Dedos superpuestos
  means: Los puños siguen cerrados, con los dedos montados unos sobre otros.
  synonyms: [dedos cabalgados, occipucio prominente]
extra_digits:
  name: Polidactilia
  common: Dedos de más
  means: Más de cinco dedos en una mano o un pie.
  synonyms: [seis dedos, dedo supernumerario]
port_wine_stain:
  name: Mancha en vino de Oporto
  common: Mancha de nacimiento roja o morada
  noun: la mancha de nacimiento
  means: Una mancha plana, roja o morada, presente desde el nacimiento.
  ask: ¿Tiene una mancha de nacimiento plana, roja o morada?
  synonyms: [nevus flammeus, malformación capilar]
blueberry_muffin_rash:
  name: Exantema en panecillo de arándanos
  means: Manchas azules o moradas por todo el cuerpo de un recién nacido.
  synonyms: [blueberry muffin]
skull_ridge:
  name: Sutura craneal prominente
  common: Cresta dura en la cabeza
  noun: la cresta en la cabeza
  means: Una cresta dura donde dos huesos del cráneo del bebé se unieron antes de tiempo.
  ask: ¿Tiene una cresta dura a lo largo de la cabeza?
  synonyms: [escafocefalia, trigonocefalia, se cerró la mollera antes de tiempo]
navel_granulation:
  name: Bultito húmedo en el ombligo
  noun: el bultito del ombligo
  means: Un bultito rosado y húmedo que queda al caerse el cordón.
  ask: ¿Tiene un bultito rosado y húmedo en el ombligo?
  synonyms: [carnita en el ombligo, bolita roja en el ombligo]
navel_redness:
  name: Eritema periumbilical
  common: Piel roja alrededor del ombligo
  noun: el enrojecimiento del ombligo
  means: La piel que rodea el ombligo del bebé está roja.
  ask: ¿Tiene roja la piel alrededor del ombligo?
  synonyms: [ombligo rojo, ombligo infectado, rojo alrededor del cordón]
