stool_from_vagina:
  name: Salida de heces o gases por la vagina
  common: Heces o gases por la vagina
  noun: fuga
  means: Heces o gases del intestino que salen por la vagina.
  ask: ¿Le salen heces o gases del intestino por la vagina?
  synonyms: [heces por la vagina, gases por la vagina]
