costochondritis:
  name: Costocondritis
  common: Inflamación del cartílago de las costillas
  hint: No cargue peso y consulte para confirmar la causa del dolor.
chest_wall_strain:
  name: Distensión de la pared torácica
  common: Tirón en un músculo del pecho
  hint: No cargue peso, y busque ayuda urgente si le falta el aire, suda o el dolor se extiende.
cystic_fibrosis:
  name: Fibrosis quística
  hint: Consulte pronto y pregunte por la prueba del sudor.
primary_ciliary_dyskinesia:
  name: Discinesia ciliar primaria
  hint: Consulte sobre estudios por las infecciones repetidas de bronquios y senos paranasales.
precordial_catch:
  name: Síndrome de punzada precordial
  common: Punzadas breves e inofensivas en el pecho
  hint: Las punzadas de segundos en reposo son inofensivas, pero consulte si duran más o vienen con el esfuerzo.
