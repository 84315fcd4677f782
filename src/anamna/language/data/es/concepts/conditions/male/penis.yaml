erectile_dysfunction:
  name: Disfunción eréctil
  common: Problemas de erección
  hint: Pida una cita de rutina, pues tiene tratamiento y puede ser un primer aviso de enfermedad del corazón o diabetes.
premature_ejaculation:
  name: Eyaculación precoz
  hint: Pida una cita de rutina, pues hay técnicas y tratamientos que ayudan a la mayoría.
balanitis:
  name: Balanitis
  common: Cabeza del pene inflamada
  hint: Lávese suavemente solo con agua, sin jabón, y consulte al médico o farmacéutico si no mejora.
phimosis:
  name: Fimosis
  common: Prepucio estrecho
  hint: No fuerce el prepucio hacia atrás y pida una cita de rutina.
paraphimosis:
  name: Parafimosis
  common: Prepucio atascado
  hint: Vaya a urgencias ahora, pues hay que regresar el prepucio a su lugar cuanto antes.
priapism:
  name: Priapismo
  common: Erección que no baja
  hint: Vaya a urgencias ahora, pues la demora puede causar daño permanente.
peyronies_disease:
  name: Enfermedad de Peyronie
  common: Pene curvado por cicatrices
  hint: Pida una cita de rutina para hablar del tratamiento.
penile_fracture:
  name: Fractura de pene
  hint: Vaya a urgencias ahora, pues debe repararse pronto.
penile_cancer:
  name: Cáncer de pene
  hint: Consulte en pocos días para un examen.
