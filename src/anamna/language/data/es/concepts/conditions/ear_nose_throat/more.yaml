chronic_tonsillitis:
  name: Amigdalitis crónica
  common: Amigdalitis que se repite
  hint: Anote cada episodio y pregunte al médico si conviene quitar las amígdalas.
chronic_laryngitis:
  name: Laringitis crónica
  common: Inflamación duradera de la laringe
  hint: Hágase revisar la laringe si lleva más de tres semanas con ronquera.
ototoxicity:
  name: Ototoxicidad
  common: Daño del oído interno por un medicamento
  hint: Hable con quien se lo recetó en menos de un día y no suspenda un medicamento vital sin consejo.
lemierre_syndrome:
  name: Síndrome de Lemierre
  common: Coágulo infectado en una vena del cuello
  hint: Vaya a urgencias ahora, pues necesita un estudio de imagen y antibióticos por vena.
sinonasal_cancer:
  name: Cáncer nasosinusal
  common: Cáncer de la nariz o los senos paranasales
  hint: Consulte en dos semanas, pues hay que mirar por dentro una nariz que se tapa o sangra siempre del mismo lado.
glomus_tumour_of_ear:
  name: Paraganglioma yugulotimpánico
  common: Tumor glómico del oído
  hint: Pida una revisión del oído, pues un ruido pulsátil en un solo oído suele requerir un estudio de imagen.
chronic_pharyngitis:
  name: Faringitis crónica
  common: Dolor de garganta persistente
  hint: Evite el humo y pida cita, pues hay que examinar una garganta que duele durante semanas.
