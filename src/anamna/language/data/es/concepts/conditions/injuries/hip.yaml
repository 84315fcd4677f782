hip_dislocation:
  name: Luxación traumática de cadera
  common: Cadera fuera de su sitio
  hint: Llame a una ambulancia, no se mueva y no intente estirar la pierna.
