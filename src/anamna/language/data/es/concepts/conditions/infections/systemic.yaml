sepsis:
  name: Sepsis
  common: Infección generalizada
  hint: Llame a una ambulancia, pues cada hora sin antibióticos cuenta.
  synonyms: [septicemia]
toxic_shock_syndrome:
  name: Síndrome de choque tóxico
  hint: Retire cualquier tampón o taponamiento y llame a una ambulancia.
  synonyms: [síndrome de shock tóxico]
infectious_mononucleosis:
  name: Mononucleosis infecciosa
  common: Enfermedad del beso
  hint: Descanse, beba mucho líquido, evite los deportes de contacto y pida un análisis de sangre.
  synonyms: [mononucleosis]
cytomegalovirus_infection:
  name: Infección por citomegalovirus
  hint: Descanse y pida cita para análisis de sangre.
acute_hiv_infection:
  name: Infección aguda por VIH
  hint: Hágase una prueba de VIH en uno o dos días y evite las relaciones hasta tener el resultado.
advanced_hiv_infection:
  name: Infección por VIH y sida
  common: Infección avanzada por VIH
  hint: Hágase una prueba de VIH en los próximos días, pues el tratamiento funciona bien.
  synonyms: [sida]
tetanus:
  name: Tétanos
  hint: Llame a una ambulancia y mantenga el cuarto en silencio y con poca luz.
botulism:
  name: Botulismo
  hint: Llame a una ambulancia, pues pueden fallar los músculos de la respiración.
listeriosis:
  name: Listeriosis
  hint: Consulte hoy y diga qué comió.
mpox:
  name: Mpox
  hint: Aléjese de los demás, cubra las lesiones y llame a la clínica antes de ir.
  synonyms: [viruela símica, viruela del mono]
tuberculous_lymphadenitis:
  name: Linfadenitis tuberculosa
  common: Tuberculosis de los ganglios
  hint: Consulte antes de dos semanas y mencione cualquier contacto con la tuberculosis.
poliomyelitis:
  name: Poliomielitis
  common: Polio
  hint: Vaya a urgencias ahora y diga qué vacunas faltan.
