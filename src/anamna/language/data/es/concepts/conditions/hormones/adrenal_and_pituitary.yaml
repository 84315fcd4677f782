cushing_syndrome:
  name: Síndrome de Cushing
  common: Exceso de cortisol
  hint: Pida análisis hormonales y no suspenda de golpe los corticoides.
addison_disease:
  name: Enfermedad de Addison
  common: Glándulas suprarrenales poco activas
  hint: Consulte pronto para hacerse análisis, y vaya al hospital si vomita o siente que se desmaya.
adrenal_crisis:
  name: Crisis suprarrenal
  hint: Use su inyección de corticoide de emergencia si la tiene y llame a una ambulancia.
phaeochromocytoma:
  name: Feocromocitoma
  common: Tumor que produce adrenalina
  hint: Consulte pronto y mídase la presión durante una crisis.
primary_aldosteronism:
  name: Hiperaldosteronismo primario
  common: Síndrome de Conn
  hint: Pida análisis de potasio y hormonas si su presión es difícil de controlar.
acromegaly:
  name: Acromegalia
  common: Exceso de hormona del crecimiento
  hint: Pida análisis hormonales y lleve fotografías suyas de años atrás.
prolactinoma:
  name: Prolactinoma
  common: Tumor de la hipófisis que produce prolactina
  hint: Hágase una prueba de embarazo si cabe esa posibilidad y pida un análisis hormonal.
hypopituitarism:
  name: Hipopituitarismo
  common: Hipófisis poco activa
  hint: Consulte pronto para análisis hormonales.
sheehan_syndrome:
  name: Síndrome de Sheehan
  common: Daño de la hipófisis tras el parto
  hint: Consulte pronto y mencione si sangró mucho en el parto.
pituitary_apoplexy:
  name: Apoplejía hipofisaria
  common: Sangrado en la hipófisis
  hint: Llame ahora a una ambulancia.
diabetes_insipidus:
  name: Diabetes insípida
  common: Trastorno hormonal que hace perder agua
  hint: Siga bebiendo según su sed y consulte pronto para análisis de sangre y orina.
siadh:
  name: Síndrome de secreción inadecuada de hormona antidiurética
  common: Sodio bajo por retención de agua
  hint: Hágase hoy un análisis de sangre, y vaya al hospital ante confusión o convulsiones.
male_hypogonadism:
  name: Hipogonadismo masculino
  common: Testosterona baja
  hint: Pida un análisis de sangre por la mañana.
kallmann_syndrome:
  name: Síndrome de Kallmann
  hint: Pida análisis hormonales y mencione la falta de olfato.
growth_hormone_deficiency:
  name: Deficiencia de hormona del crecimiento
  hint: Pida un control del crecimiento y lleve las mediciones de estatura anteriores.
carcinoid_syndrome:
  name: Síndrome carcinoide
  hint: Consulte pronto si tiene bochornos acompañados de diarrea.
zollinger_ellison_syndrome:
  name: Síndrome de Zollinger-Ellison
  hint: Consulte por las úlceras que vuelven a pesar del tratamiento.
pituitary_adenoma:
  name: Adenoma hipofisario
  common: Tumor benigno de la hipófisis
  hint: Consulte pronto para revisar su visión lateral y hacerse análisis hormonales y una resonancia.
