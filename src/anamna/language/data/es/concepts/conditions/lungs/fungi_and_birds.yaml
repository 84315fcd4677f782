histoplasmosis:
  name: Histoplasmosis
  hint: Consulte pronto y mencione si estuvo en cuevas o cerca de excremento de aves.
coccidioidomycosis:
  name: Coccidioidomicosis
  common: Fiebre del valle
  hint: Consulte pronto y mencione si estuvo en el desierto.
blastomycosis:
  name: Blastomicosis
  hint: Consulte pronto y mencione si estuvo en bosques o junto a ríos.
psittacosis:
  name: Psitacosis
  common: Fiebre de los loros
  hint: Consulte hoy y mencione cualquier contacto con aves.
