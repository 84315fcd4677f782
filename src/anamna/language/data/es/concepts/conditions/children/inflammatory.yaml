iga_vasculitis:
  name: Vasculitis por IgA
  common: Púrpura de Henoch-Schönlein
  hint: Unas manchas que no desaparecen al presionarlas deben revisarse de inmediato, con análisis de orina y toma de presión.
pfapa_syndrome:
  name: Síndrome PFAPA
  common: Fiebre periódica con dolor de garganta
  hint: Anote los episodios de fiebre y lleve el registro al médico.
