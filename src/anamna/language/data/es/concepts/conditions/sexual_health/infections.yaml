chlamydia:
  name: Clamidia
  hint: Hágase la prueba en una clínica de salud sexual en los próximos días y evite las relaciones hasta que usted y sus parejas se traten.
gonorrhoea:
  name: Gonorrea
  hint: Vaya a una clínica de salud sexual en uno o dos días y evite las relaciones hasta que usted y sus parejas se traten.
  synonyms: [blenorragia]
disseminated_gonorrhoea:
  name: Infección gonocócica diseminada
  common: Gonorrea extendida a articulaciones y piel
  hint: Vaya a urgencias hoy, pues requiere antibióticos inyectados.
trichomoniasis:
  name: Tricomoniasis
  hint: Hágase la prueba en los próximos días y evite las relaciones hasta que usted y sus parejas se traten.
genital_herpes:
  name: Herpes genital
  hint: Consulte en uno o dos días, pues los antivirales funcionan mejor al inicio, y evite las relaciones hasta que sanen las llagas.
genital_warts:
  name: Verrugas genitales
  hint: Hágalas revisar en una clínica de salud sexual y no use productos para verrugas de manos o pies.
  synonyms: [condilomas]
primary_syphilis:
  name: Sífilis primaria
  common: Sífilis temprana
  hint: Vaya a una clínica de salud sexual en uno o dos días aunque la llaga esté sanando, y evite las relaciones hasta tratarse.
  synonyms: [sífilis]
secondary_syphilis:
  name: Sífilis secundaria
  hint: Vaya a una clínica de salud sexual en uno o dos días para un análisis de sangre y evite las relaciones hasta tratarse.
chancroid:
  name: Chancroide
  hint: Vaya a una clínica de salud sexual en uno o dos días y evite las relaciones hasta que sanen las llagas.
  synonyms: [chancro blando]
lymphogranuloma_venereum:
  name: Linfogranuloma venéreo
  hint: Vaya a una clínica de salud sexual en uno o dos días y evite las relaciones hasta tratarse.
donovanosis:
  name: Granuloma inguinal
  common: Donovanosis
  hint: Vaya a una clínica de salud sexual en los próximos días y evite las relaciones hasta tratarse.
pubic_lice:
  name: Pediculosis púbica
  common: Ladillas
  hint: Use un tratamiento de farmacia para piojos, lave la ropa de cama con agua caliente, avise a sus parejas y hágase pruebas de otras infecciones.
