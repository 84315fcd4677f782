head:
  synonyms: [cabeza, cráneo]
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
  synonyms: [nariz, nasal, fosa nasal]
sinus:
  synonyms: [senos paranasales, senos nasales]
mouth:
  synonyms: [boca, bucal, paladar]
lip:
  synonyms: [labio]
tongue:
  synonyms: [lengua]
gum:
  synonyms: [encía]
tooth:
  synonyms: [diente, muela, dental]
jaw:
  synonyms: [mandíbula, quijada, maxilar]
throat:
  synonyms: [garganta, faringe, amígdalas]
neck:
  synonyms: [cuello, nuca, cervicales, pescuezo]
shoulder:
  synonyms: [hombro, omóplato, paleta]
armpit:
  synonyms: [axila, sobaco]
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
  synonyms: [dedo, nudillo, dedo de la mano, meñique, dedo índice]
thumb:
  synonyms: [pulgar]
nail:
  synonyms: [uñas]
chest:
  synonyms: [pecho, tórax, torácico, esternón, pechito]
rib:
  synonyms: [costilla, costal]
breast:
  synonyms: [seno, mama, busto, teta, chichi, mamario]
nipple:
  synonyms: [pezón]
back:
  synonyms: [espalda, columna, lomo]
upper_back:
  synonyms: [espalda alta, parte alta de la espalda, dorsal]
lower_back:
  synonyms: [espalda baja, parte baja de la espalda, cintura, lumbar, lumbares]
tailbone:
  synonyms: [coxis, cóccix, rabadilla]
flank:
  synonyms: [costado, flanco, riñón, riñones]
abdomen:
  synonyms: [abdomen, abdominal, estómago, barriga, panza, vientre, guata, tripa, pancita, barriguita, guatita, estomacal]
upper_abdomen:
  synonyms: [boca del estómago, epigastrio, parte alta del abdomen, abdomen superior, parte superior del abdomen]
lower_abdomen:
  synonyms: [bajo vientre, parte baja del abdomen, abdomen bajo, abdomen inferior, hipogastrio, vientre bajo]
right_upper_abdomen:
  synonyms: [hipocondrio derecho, cuadrante superior derecho, debajo de las costillas derechas, parte superior derecha del abdomen]
left_upper_abdomen:
  synonyms: [hipocondrio izquierdo, cuadrante superior izquierdo, parte superior izquierda del abdomen]
right_lower_abdomen:
  synonyms: [fosa ilíaca derecha, cuadrante inferior derecho, parte baja derecha del abdomen, parte inferior derecha del abdomen]
left_lower_abdomen:
  synonyms: [fosa ilíaca izquierda, cuadrante inferior izquierdo, parte baja izquierda del abdomen, parte inferior izquierda del abdomen]
navel:
  synonyms: [ombligo, umbilical]
pelvis:
  synonyms: [pelvis, pélvico, ovarios]
bladder:
  synonyms: [vejiga]
groin:
  synonyms: [ingle, inguinal, entrepierna]
genitals:
  synonyms: [genitales, partes íntimas, zona íntima]
penis:
  synonyms: [pene, glande, prepucio]
testicle:
  synonyms: [testículo, escroto, testicular]
vagina:
  synonyms: [vagina, vaginal]
vulva:
  synonyms: [vulva, vulvar]
anus:
  synonyms: [ano, anal, recto, rectal]
buttock:
  synonyms: [nalga, glúteo, trasero, pompa]
hip:
  synonyms: [cadera]
leg:
  synonyms: [pierna, extremidad inferior, miembro inferior]
thigh:
  synonyms: [muslo]
knee:
  synonyms: [rodilla, rótula]
calf:
  synonyms: [pantorrilla, gemelo, chamorro]
shin:
  synonyms: [espinilla de la pierna, canilla, tibia]
ankle:
  synonyms: [tobillo]
foot:
  synonyms: [pie, pies, empeine]
heel:
  synonyms: [talón]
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
