head:
  synonyms: [cabeza, cráneo, cefálico]
scalp:
  synonyms: [cuero cabelludo]
face:
  synonyms: [cara, rostro, facial]
forehead:
  synonyms: [la frente]
temple:
  synonyms: [sien, sienes]
cheek:
  synonyms: [mejilla, cachete, pómulo]
eye:
  synonyms: [ojo, ocular]
eyelid:
  synonyms: [párpado]
ear:
  synonyms: [oído, oreja]
nose:
  synonyms: [nariz, nasal, fosa nasal, ñata]
sinus:
  synonyms: [senos paranasales, senos nasales]
mouth:
  synonyms: [boca, bucal, paladar, jeta, cielo de la boca]
lip:
  synonyms: [labio, bemba]
tongue:
  synonyms: [lengua]
gum:
  synonyms: [encía]
tooth:
  synonyms: [diente, muela, dental]
jaw:
  synonyms: [mandíbula, quijada, maxilar, carraca, mentón, barbilla]
throat:
  synonyms: [garganta, faringe, amígdalas, gaznate, gañote]
neck:
  synonyms: [cuello, nuca, cervicales, pescuezo, cogote, cervical, cerviz]
shoulder:
  synonyms: [hombro, omóplato, paleta]
armpit:
  synonyms: [axila, sobaco, axilar]
arm:
  synonyms: [brazo, extremidad superior, miembro superior]
upper_arm:
  synonyms: [parte alta del brazo, bíceps]
elbow:
  synonyms: [codo]
forearm:
  synonyms: [antebrazo]
wrist:
  synonyms: [muñeca]
hand:
  synonyms: [mano]
palm:
  synonyms: [palma]
finger:
  synonyms: [dedo, nudillo, dedo de la mano, meñique, dedo índice, falange]
fingertip:
  synonyms: [yema del dedo, punta del dedo]
thumb:
  synonyms: [pulgar]
nail:
  synonyms: [uñas]
chest:
  synonyms: [pecho, tórax, torácico, esternón, pechito, precordial, retroesternal, precordio, hemitórax]
rib:
  synonyms: [costilla, costal]
breast:
  synonyms: [seno, mama, busto, teta, chichi, mamario, bubis, lolas, pechugas]
nipple:
  synonyms: [pezón]
back:
  synonyms: [espalda, columna, lomo]
upper_back:
  synonyms: [espalda alta, parte alta de la espalda, dorsal, paletilla, entre las paletas, interescapular]
lower_back:
  synonyms: [espalda baja, parte baja de la espalda, cintura, lumbar, lumbares, lumbosacro, parte de abajo de la espalda]
tailbone:
  synonyms: [coxis, cóccix, rabadilla, huesito de la cola, cóxis]
flank:
  synonyms: [costado, flanco, riñón, riñones]
abdomen:
  synonyms: [abdomen, abdominal, estómago, barriga, panza, vientre, guata, tripa, pancita, barriguita, guatita, estomacal, buche, timba, tripita, tripas]
upper_abdomen:
  synonyms: [boca del estómago, epigastrio, parte alta del abdomen, abdomen superior, parte superior del abdomen, parte de arriba del abdomen, parte de arriba de la panza, parte de arriba del estómago, epigástrico]
lower_abdomen:
  synonyms: [bajo vientre, parte baja del abdomen, abdomen bajo, abdomen inferior, hipogastrio, vientre bajo, parte de abajo de la panza, parte de abajo del abdomen, parte de abajo del estómago, bajo abdomen, hipogástrico]
right_upper_abdomen:
  synonyms: [hipocondrio derecho, cuadrante superior derecho, debajo de las costillas derechas, parte superior derecha del abdomen]
left_upper_abdomen:
  synonyms: [hipocondrio izquierdo, cuadrante superior izquierdo, parte superior izquierda del abdomen]
right_lower_abdomen:
  synonyms: [fosa ilíaca derecha, cuadrante inferior derecho, parte baja derecha del abdomen, parte inferior derecha del abdomen, lado del apéndice, fid]
left_lower_abdomen:
  synonyms: [fosa ilíaca izquierda, cuadrante inferior izquierdo, parte baja izquierda del abdomen, parte inferior izquierda del abdomen, fii]
navel:
  synonyms: [ombligo, umbilical, mesogastrio, periumbilical]
pelvis:
  synonyms: [pelvis, pélvico, ovarios, matriz, útero]
bladder:
  synonyms: [vejiga]
groin:
  synonyms: [ingle, inguinal, entrepierna, verija]
genitals:
  synonyms: [genitales, partes íntimas, zona íntima, mis partes, sus partes, parte íntima]
penis:
  synonyms: [pene, glande, prepucio, pito, pilín, pirulín, cabeza del pene, miembro viril]
testicle:
  synonyms: [testículo, escroto, testicular, compañones, bolsa escrotal]
vagina:
  synonyms: [vagina, vaginal]
vulva:
  synonyms: [vulva, vulvar]
anus:
  synonyms: [ano, anal, recto, rectal, colita, la cola, perianal, culo]
buttock:
  synonyms: [nalga, glúteo, trasero, pompa, poto, pompis, cachas, sentaderas]
hip:
  synonyms: [cadera]
leg:
  synonyms: [pierna, extremidad inferior, miembro inferior]
thigh:
  synonyms: [muslo]
knee:
  synonyms: [rodilla, rótula, choquezuela]
calf:
  synonyms: [pantorrilla, gemelo, chamorro, batata de la pierna, camote de la pierna, pantorra]
shin:
  synonyms: [espinilla de la pierna, canilla, tibia]
ankle:
  synonyms: [tobillo, maléolo]
foot:
  synonyms: [pie, pies, empeine]
heel:
  synonyms: [talón, calcáneo]
sole:
  synonyms: [planta del pie, plantas de los pies]
toe:
  synonyms: [dedo del pie, ortejo]
big_toe:
  synonyms: [dedo gordo, dedo gordo del pie]
joint:
  synonyms: [articulación, coyuntura, articular]
muscle:
  synonyms: [músculo, muscular]
bone:
  synonyms: [hueso, óseo]
skin:
  synonyms: [piel, cutáneo, cutis]
glands:
  synonyms: [ganglio, glándula]
trunk:
  synonyms: [tronco, torso]
body:
  synonyms: [cuerpo, todo el cuerpo]
