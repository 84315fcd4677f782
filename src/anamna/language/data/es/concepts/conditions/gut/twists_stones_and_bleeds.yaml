gallstone_ileus:
  name: Íleo biliar
  common: Intestino obstruido por un cálculo biliar
  hint: Vaya a urgencias ahora y no coma ni beba por el camino.
gastric_volvulus:
  name: Vólvulo gástrico
  common: Torsión del estómago
  hint: Vaya a urgencias ahora, pues un estómago torcido puede quedarse sin riego.
rectus_sheath_haematoma:
  name: Hematoma de la vaina de los rectos
  common: Sangrado en los músculos del vientre
  hint: Vaya a urgencias ahora y lleve la lista de sus anticoagulantes, si los toma.
