pernicious_anaemia:
  name: Anemia perniciosa
  hint: Pida un análisis de vitamina B12, pues las inyecciones a tiempo evitan daños duraderos en los nervios.
burkitt_lymphoma:
  name: Linfoma de Burkitt
  hint: Consulte hoy por cualquier bulto que crezca con rapidez.
splenic_infarction:
  name: Infarto esplénico
  common: Falta de riego en el bazo
  hint: Vaya a urgencias para un estudio de imagen.
