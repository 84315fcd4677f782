cervical_insufficiency:
  name: Insuficiencia cervical
  common: Cuello del útero débil
  hint: Llame a la maternidad ahora y vaya a que la revisen.
polyhydramnios:
  name: Polihidramnios
  common: Demasiado líquido alrededor del bebé
  hint: Llame hoy a su partera o a la maternidad para programar una ecografía.
choriocarcinoma:
  name: Coriocarcinoma
  common: Cáncer del tejido de la placenta
  hint: Consulte hoy y pida un análisis de la hormona del embarazo.
stillbirth:
  name: Muerte fetal intrauterina
  common: Pérdida del bebé dentro del útero
  hint: Vaya ahora a la maternidad, pues solo una ecografía puede mostrar cómo está el bebé.
