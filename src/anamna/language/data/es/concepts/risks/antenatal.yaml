excess_amniotic_fluid:
  name: Exceso de líquido amniótico
  means: Demasiado líquido alrededor del bebé en el embarazo.
  synonyms: [polihidramnios]
meconium_in_waters:
  name: Meconio en el líquido amniótico
  means: El bebé evacuó antes de nacer y tiñó el líquido.
  ask: ¿El líquido era verde o café cuando nació?
  synonyms: [líquido meconial]
alcohol_before_birth:
  name: Alcohol durante el embarazo de la madre
  means: La madre bebió alcohol durante el embarazo.
  synonyms: [exposición prenatal al alcohol]
drugs_before_birth:
  name: Opioides durante el embarazo de la madre
  means: La madre usó opioides durante el embarazo.
  synonyms: [exposición prenatal a opioides]
missed_cervical_screening:
  name: Papanicolaou atrasado
  means: Llevar años sin la prueba del cuello del útero.
  ask: ¿Hace más de cinco años de su último Papanicolaou?
  synonyms: [nunca me he hecho el papanicolaou]
