melanoma:
  name: Melanoma
  hint: Hágase revisar la mancha antes de dos semanas, pues el melanoma se cura si se quita a tiempo.
basal_cell_carcinoma:
  name: Carcinoma basocelular
  common: Cáncer de piel basocelular
  hint: Hágalo revisar pronto; crece despacio y casi siempre se cura al quitarlo.
cutaneous_squamous_cell_carcinoma:
  name: Carcinoma escamoso de la piel
  common: Cáncer de piel de células escamosas
  hint: Hágalo revisar antes de dos semanas, pues hay que quitarlo.
  synonyms: [carcinoma espinocelular]
actinic_keratosis:
  name: Queratosis actínica
  common: Manchas ásperas por el sol
  hint: Use protector solar y hágase revisar las manchas, pues algunas se vuelven cáncer de piel.
keratoacanthoma:
  name: Queratoacantoma
  common: Bulto de la piel que crece rápido
  hint: Hágalo revisar antes de dos semanas, pues se parece a un cáncer de piel y suele quitarse con cirugía.
kaposi_sarcoma:
  name: Sarcoma de Kaposi
  hint: Consulte pronto para una biopsia de piel y una prueba de VIH.
mycosis_fungoides:
  name: Micosis fungoide
  common: Linfoma de la piel
  hint: Pida cita con el dermatólogo, pues las manchas que resisten años de tratamiento requieren biopsia.
benign_mole:
  name: Nevo melanocítico
  common: Lunar benigno
  hint: Tómele una foto de vez en cuando y hágalo revisar si cambia, pica o sangra.
seborrhoeic_keratosis:
  name: Queratosis seborreica
  common: Verruga inofensiva de la edad
  hint: Son inofensivas, pero haga revisar una vez cualquier lesión oscura nueva o que cambie.
solar_lentigo:
  name: Lentigo solar
  common: Manchas de la edad
  hint: Use protector solar y haga revisar cualquier mancha que crezca o tenga color disparejo.
bowen_disease:
  name: Enfermedad de Bowen
  hint: Hágase revisar la mancha, pues es un cáncer de piel muy inicial y fácil de tratar.
