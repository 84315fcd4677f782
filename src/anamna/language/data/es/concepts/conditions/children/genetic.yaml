down_syndrome:
  name: Síndrome de Down
  hint: Consulte al pediatra para un estudio de cromosomas y revisiones del corazón, la audición y la tiroides.
  synonyms: [trisomía 21]
turner_syndrome:
  name: Síndrome de Turner
  hint: Consulte al médico para un estudio de cromosomas y revisiones del crecimiento, el corazón y las hormonas.
klinefelter_syndrome:
  name: Síndrome de Klinefelter
  hint: Consulte al médico para estudios de hormonas y cromosomas.
fragile_x_syndrome:
  name: Síndrome de X frágil
  hint: Consulte al médico para una evaluación del desarrollo y una prueba genética.
prader_willi_syndrome:
  name: Síndrome de Prader-Willi
  hint: Consulte al pediatra para una prueba genética y ayuda con la alimentación y el crecimiento.
angelman_syndrome:
  name: Síndrome de Angelman
  hint: Consulte al pediatra para una evaluación del desarrollo y una prueba genética.
williams_syndrome:
  name: Síndrome de Williams
  hint: Consulte al pediatra para una prueba genética y una revisión del corazón.
digeorge_syndrome:
  name: Síndrome de DiGeorge
  hint: Consulte pronto al pediatra para revisar el corazón, el calcio y las defensas.
fetal_alcohol_syndrome:
  name: Síndrome alcohólico fetal
  hint: Pida una evaluación al pediatra, pues el apoyo temprano ayuda al aprendizaje y la conducta.
achondroplasia:
  name: Acondroplasia
  common: Enanismo de extremidades cortas
  hint: Consulte al pediatra para el diagnóstico y controles del crecimiento, la respiración y la columna.
phenylketonuria:
  name: Fenilcetonuria
  hint: Consulte en pocos días para un análisis de sangre, pues una dieta especial evita más daño.
galactosaemia:
  name: Galactosemia
  hint: Lleve a su bebé al hospital ahora para análisis de sangre.
congenital_hypothyroidism:
  name: Hipotiroidismo congénito
  common: Tiroides poco activa desde el nacimiento
  hint: Lleve pronto a su bebé a una prueba de tiroides, pues el tratamiento temprano protege el cerebro.
congenital_adrenal_hyperplasia:
  name: Hiperplasia suprarrenal congénita
  hint: Lleve a su hijo al hospital ahora, pues la pérdida de sal puede volverse peligrosa muy rápido.
androgen_insensitivity_syndrome:
  name: Síndrome de insensibilidad a los andrógenos
  hint: Consulte al médico para un examen, una ecografía y análisis de hormonas.
