broad_beans_or_antimalarials:
  name: Habas o fármacos oxidantes
  means: Alimentos o medicinas que pueden romper glóbulos rojos sensibles.
  ask: ¿Ha comido habas o tomado primaquina en los últimos días?
  synonyms: [habas, primaquina, dapsona]
