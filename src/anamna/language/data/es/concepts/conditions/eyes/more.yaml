amblyopia:
  name: Ambliopía
  common: Ojo perezoso
  hint: Pida pronto un examen de la vista, pues el tratamiento funciona mejor en los primeros años.
posterior_uveitis:
  name: Uveítis posterior
  common: Inflamación del fondo del ojo
  hint: Consulte hoy al oftalmólogo, pues el tratamiento temprano protege la vista.
  synonyms: [coriorretinitis]
congenital_glaucoma:
  name: Glaucoma congénito
  common: Glaucoma en un bebé
  hint: Lleve hoy a su hijo al oftalmólogo.
macular_hole:
  name: Agujero macular
  hint: Hágase revisar los ojos en menos de un día si ve torcido o le falta el centro de la imagen.
trachoma:
  name: Tracoma
  hint: Pida una revisión de los ojos, pues un antibiótico o una pequeña cirugía del párpado protegen la vista.
