hair_loss:
  name: Alopecia
  common: Caída del cabello
  noun: la caída del cabello
  means: Perder más pelo de lo habitual.
  ask: ¿Se le está cayendo el pelo?
  synonyms: [se me cae el pelo, se me cae el cabello, caída del pelo, pérdida de cabello, me estoy quedando calvo, me estoy quedando pelón, me estoy quedando pelado, se me ralea el pelo, tengo el pelo ralo, se me ve el casco]
patchy_hair_loss:
  name: Alopecia en placas
  common: Zonas sin pelo
  noun: las zonas sin pelo
  means: Pérdida de pelo en una o más zonas bien definidas.
  ask: ¿Tiene zonas sin pelo?
  synonyms: [parches sin pelo, huecos en el pelo, peladas en la cabeza]
exclamation_mark_hairs:
  name: Placa alopécica lisa
  common: Zona calva, redonda y lisa
  noun: la zona calva y lisa
  means: Una zona calva de piel lisa y normal, con pelos cortos y afinados en el borde.
  ask: ¿La piel de la zona sin pelo está completamente lisa?
  synonyms: [pelos en signo de exclamación, pelos peládicos]
pattern_hair_loss:
  name: Alopecia con patrón
  common: Entradas o coronilla rala
  noun: las entradas
  means: Pérdida lenta de pelo en las sienes, la coronilla o la raya.
  ask: ¿Tiene menos pelo en las sienes, la coronilla o la raya?
  synonyms: [entradas en el pelo, poco pelo en la coronilla, se me ve el cuero cabelludo]
hair_shedding:
  name: Caída difusa del cabello
  common: El pelo se cae por toda la cabeza
  noun: la caída del pelo a mechones
  means: Caen muchos pelos de todo el cuero cabelludo.
  ask: ¿El pelo se le cae a puñados por toda la cabeza?
  synonyms: [se me cae el pelo a mechones, se me cae el pelo a puñados, se me cae por mechones, pelo en la almohada, pelos en el peine, mechones en el cepillo, se me tapa la ducha de pelo, boto mucho pelo]
broken_hairs:
  name: Pelos rotos
  noun: los pelos rotos
  means: Pelos partidos cerca del cuero cabelludo.
  ask: ¿Tiene pelos partidos cerca de la raíz?
  synonyms: [pelos de distinta longitud]
eyebrow_loss:
  name: Madarosis
  common: Pérdida de cejas o pestañas
  noun: la pérdida de cejas o pestañas
  means: Cejas o pestañas ralas o ausentes.
  ask: ¿Ha perdido pelo de las cejas o pestañas?
  synonyms: [se me caen las cejas, se me caen las pestañas]
brittle_hair:
  name: Cabello quebradizo
  common: Pelo seco y quebradizo
  noun: el pelo quebradizo
  means: Pelo áspero que se parte fácilmente.
  ask: ¿Tiene el pelo seco o quebradizo?
  synonyms: [pelo seco, cabello reseco, pelo quebradizo, se me quiebra el pelo, pelo como paja]
excess_hair:
  name: Hirsutismo
  common: Vello grueso no deseado
  noun: el exceso de vello
  means: Vello grueso en la cara, el pecho o el abdomen de una mujer.
  ask: ¿Tiene más vello grueso de lo habitual en la cara o el cuerpo?
  synonyms: [exceso de vello, vello facial, pelos en la barbilla, me sale bigote, me sale barba, muy velluda, vello en la cara]
dandruff:
  name: Descamación del cuero cabelludo
  common: Caspa
  noun: la caspa
  means: Escamas de piel del cuero cabelludo.
  ask: ¿Tiene caspa o escamas en el cuero cabelludo?
  synonyms: [escamas en la cabeza, casposo, se me descama la cabeza]
nits:
  name: Liendres
  common: Piojos o liendres en el pelo
  noun: los piojos
  means: Insectos diminutos, o sus huevos pegados al pelo.
  ask: ¿Ha visto piojos o huevecillos pegados al pelo?
  synonyms: [piojos, bichitos en el pelo]
nail_changes:
  name: Alteraciones ungueales
  common: Cambios en las uñas
  noun: los cambios en las uñas
  means: Un cambio en el aspecto o la forma de una uña.
  ask: ¿Sus uñas han cambiado de aspecto o de forma?
  synonyms: [distrofia ungueal, uñas deformes, uñas raras, uñas con rayas, se me deformó la uña]
thick_nails:
  name: Uñas engrosadas
  common: Uñas gruesas que se desmoronan
  noun: las uñas gruesas
  means: Uñas gruesas que se deshacen en el borde.
  ask: ¿La uña está gruesa o se desmorona?
  synonyms: [uñas gruesas, uña que se desmorona]
discoloured_nails:
  name: Cambio de color de las uñas
  common: Uñas amarillas, blancas o marrones
  noun: el cambio de color de las uñas
  means: Uñas que se han puesto amarillas, blancas o marrones.
  ask: ¿La uña se ha puesto amarilla, blanca o marrón?
  synonyms: [uñas amarillas, uñas amarillentas, uñas manchadas]
nail_pitting:
  name: Piqueteado ungueal
  common: Hoyitos en las uñas
  noun: los hoyitos en las uñas
  means: Pequeños hoyos en la superficie de las uñas.
  ask: ¿Sus uñas tienen hoyitos?
  synonyms: [uñas en dedal]
nail_lifting:
  name: Onicólisis
  common: Uña que se despega
  noun: la uña despegada
  means: Una uña que se separa de la piel de debajo.
  ask: ¿La uña se está despegando de la piel?
  synonyms: [se me levanta la uña, uña despegada]
brittle_nails:
  name: Uñas quebradizas
  noun: las uñas quebradizas
  means: Uñas que se abren o se rompen fácilmente.
  ask: ¿Las uñas se le abren o se le rompen con facilidad?
  synonyms: [uñas frágiles, se me quiebran las uñas, se me parten las uñas, uñas que se descaman, uñas débiles]
spoon_nails:
  name: Coiloniquia
  common: Uñas en cuchara
  noun: las uñas en cuchara
  means: Uñas finas que se curvan hacia arriba como una cuchara.
  ask: ¿Sus uñas se curvan hacia arriba como cucharas?
  synonyms: [uñas cóncavas]
dark_nail_streak:
  name: Melanoniquia
  common: Raya oscura en una uña
  noun: la raya oscura en la uña
  means: Una banda marrón o negra a lo largo de una uña.
  ask: ¿Tiene una raya oscura a lo largo de una uña?
  synonyms: [línea negra en la uña]
nail_fold_swelling:
  name: Inflamación periungueal
  common: Piel roja y dolorida junto a una uña
  noun: la inflamación junto a la uña
  means: Dolor, enrojecimiento o hinchazón de la piel que rodea una uña.
  ask: ¿La piel junto a una uña está roja, hinchada o dolorida?
  synonyms: [uñero, cutícula inflamada, pus alrededor de la uña]
nail_digging_in:
  name: Borde de la uña incrustado
  common: Uña que se clava en la piel
  noun: la uña clavada
  means: El borde de una uña del pie se mete en la carne.
  ask: ¿El borde de una uña del pie se le clava en la piel?
  synonyms: [se me entierra la uña, uña enterrada, se me clava la uña]
