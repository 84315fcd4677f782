appendicitis:
  name: Apendicitis aguda
  common: Apendicitis
  hint: Vaya a urgencias y no coma ni beba nada en el camino.
diverticulitis:
  name: Diverticulitis
  hint: Consulte hoy al médico y tome solo líquidos hasta entonces.
small_bowel_obstruction:
  name: Obstrucción del intestino delgado
  common: Intestino obstruido
  hint: Vaya a urgencias y no coma ni beba nada.
  synonyms: [obstrucción intestinal, oclusión intestinal]
large_bowel_obstruction:
  name: Obstrucción del intestino grueso
  common: Colon obstruido
  hint: Vaya a urgencias y no coma ni beba nada.
paralytic_ileus:
  name: Íleo paralítico
  common: Intestino que dejó de moverse
  hint: Comuníquese ahora con su equipo de cirugía o vaya a urgencias.
acute_mesenteric_ischaemia:
  name: Isquemia mesentérica aguda
  common: Arteria del intestino tapada
  hint: Llame a una ambulancia, pues el intestino necesita recuperar el riego de sangre cuanto antes.
  synonyms: [infarto intestinal]
peritonitis:
  name: Peritonitis aguda
  common: Infección del revestimiento del abdomen
  hint: Llame a una ambulancia y no tome nada por la boca.
  synonyms: [peritonitis]
abdominal_wall_strain:
  name: Distensión muscular abdominal
  common: Tirón en un músculo del abdomen
  hint: Evite cargar peso y hacer abdominales unos días, y aplique calor.
sigmoid_volvulus:
  name: Vólvulo de sigmoides
  common: Intestino torcido
  hint: Vaya a urgencias ahora y no coma, beba ni tome laxantes.
intra_abdominal_abscess:
  name: Absceso intraabdominal
  common: Absceso dentro del abdomen
  hint: Vaya a urgencias, pues hace falta un estudio de imagen y quizá drenar el pus.
