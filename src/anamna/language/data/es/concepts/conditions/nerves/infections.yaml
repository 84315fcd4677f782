bacterial_meningitis:
  name: Meningitis bacteriana
  hint: Llame a una ambulancia ahora, pues se necesitan antibióticos sin demora.
  synonyms: [meningitis]
viral_meningitis:
  name: Meningitis viral
  hint: Vaya a urgencias ahora, pues solo los estudios la distinguen de una meningitis bacteriana.
cryptococcal_meningitis:
  name: Meningitis criptocócica
  common: Meningitis por hongos
  hint: Vaya a urgencias hoy y mencione cualquier cosa que le baje las defensas.
encephalitis:
  name: Encefalitis
  common: Inflamación del cerebro
  hint: Llame a una ambulancia ahora si hay fiebre con confusión, conducta extraña o una convulsión.
autoimmune_encephalitis:
  name: Encefalitis autoinmune
  hint: Vaya a urgencias ahora por cambios rápidos de conducta con convulsiones o movimientos extraños.
brain_abscess:
  name: Absceso cerebral
  hint: Vaya a urgencias ahora para un estudio de imagen del cerebro.
spinal_epidural_abscess:
  name: Absceso epidural espinal
  common: Absceso junto a la médula espinal
  hint: Vaya a urgencias ahora por dolor de espalda con fiebre o debilidad.
tuberculous_meningitis:
  name: Meningitis tuberculosa
  hint: Vaya a urgencias ahora y mencione cualquier contacto con la tuberculosis.
neurosyphilis:
  name: Neurosífilis
  common: Sífilis del sistema nervioso
  hint: Consulte pronto para análisis de sangre, pues los antibióticos detienen el daño.
