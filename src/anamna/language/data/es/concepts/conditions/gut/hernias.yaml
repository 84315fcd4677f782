inguinal_hernia:
  name: Hernia inguinal
  common: Hernia en la ingle
  hint: Pida una cita y vaya a urgencias si el bulto no vuelve a entrar o duele mucho.
femoral_hernia:
  name: Hernia femoral
  hint: Consulte pronto, pues este tipo de hernia se atasca con facilidad.
  synonyms: [hernia crural]
umbilical_hernia:
  name: Hernia umbilical
  common: Hernia del ombligo
  hint: Muéstresela al médico en una cita de rutina y vaya a urgencias si no vuelve a entrar o duele.
ventral_hernia:
  name: Hernia incisional o ventral
  common: Hernia de la pared del abdomen
  hint: Evite cargar peso y pida una cita con el médico.
  synonyms: [eventración]
strangulated_hernia:
  name: Hernia encarcelada o estrangulada
  common: Hernia atascada
  hint: Vaya a urgencias ahora y no coma ni beba nada.
