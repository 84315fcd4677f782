ate_honey:
  name: Miel dada a un bebé
  means: La miel puede causar botulismo antes del año de edad.
  ask: ¿Le han dado miel?
  synonyms: [le di miel]
