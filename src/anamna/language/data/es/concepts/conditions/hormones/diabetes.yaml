type_2_diabetes:
  name: Diabetes mellitus tipo 2
  common: Diabetes tipo 2
  hint: Pida un análisis de azúcar esta semana y deje las bebidas azucaradas.
type_1_diabetes:
  name: Diabetes mellitus tipo 1
  common: Diabetes tipo 1
  hint: Mídase hoy el azúcar, y vaya al hospital si vomita o respira rápido.
diabetic_ketoacidosis:
  name: Cetoacidosis diabética
  hint: Busque atención de urgencia ahora y no suspenda la insulina.
hyperosmolar_hyperglycaemic_state:
  name: Estado hiperglucémico hiperosmolar
  common: Azúcar muy alta con deshidratación
  hint: Llame ahora a una ambulancia.
hypoglycaemia:
  name: Hipoglucemia
  common: Baja de azúcar
  hint: Tome ahora algo dulce, vuelva a medirse en quince minutos y avise hoy a su médico.
insulinoma:
  name: Insulinoma
  common: Tumor que produce insulina
  hint: Lleve algo dulce consigo, no conduzca y consulte pronto.
metabolic_syndrome:
  name: Síndrome metabólico
  hint: Pida un control de presión, azúcar y colesterol.
simple_obesity:
  name: Obesidad
  common: Aumento de peso por la dieta y la inactividad
  hint: Pida a su médico apoyo con la alimentación, la actividad física y el sueño.
familial_hypercholesterolaemia:
  name: Hipercolesterolemia familiar
  common: Colesterol alto hereditario
  hint: Pida un análisis de colesterol y sugiera a sus familiares cercanos que también se lo hagan.
