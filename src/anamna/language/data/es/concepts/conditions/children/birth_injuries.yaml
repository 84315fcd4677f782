erb_palsy:
  name: Parálisis braquial obstétrica
  common: Lesión de los nervios del brazo al nacer
  hint: Sostenga el brazo al levantar al bebé y consulte en un día para revisar los nervios y la clavícula.
cephalhaematoma:
  name: Cefalohematoma
  common: Hematoma del parto sobre un hueso del cráneo
  hint: No presione ni drene la hinchazón, y lleve al bebé a revisión en un día, también por la ictericia.
