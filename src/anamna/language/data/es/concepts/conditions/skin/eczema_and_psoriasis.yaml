atopic_dermatitis:
  name: Dermatitis atópica
  common: Eccema
  hint: Hidrate la piel a menudo, evite el jabón y pregunte por una crema con corticoide para los brotes.
  synonyms: [eczema]
allergic_contact_dermatitis:
  name: Dermatitis alérgica de contacto
  common: Alergia de la piel
  hint: Evite lo que la provocó y use una crema con corticoide suave; consulte si es extensa o está en la cara.
poison_ivy_dermatitis:
  name: Dermatitis por hiedra venenosa
  common: Sarpullido por hiedra venenosa
  hint: Lave la piel y la ropa, y use compresas frías y una crema con corticoide; consulte si está en la cara o es extensa.
irritant_contact_dermatitis:
  name: Dermatitis irritativa de contacto
  common: Irritación de la piel
  hint: Proteja la piel del jabón, el agua y los químicos, e hidrátela a menudo.
dyshidrotic_eczema:
  name: Eccema dishidrótico
  common: Dishidrosis
  hint: Hidrate la piel, evite los irritantes y pregunte por una crema con corticoide.
nummular_eczema:
  name: Eccema numular
  common: Eccema en forma de monedas
  hint: Hidrate la piel a menudo y pregunte por una crema con corticoide.
xerosis_cutis:
  name: Xerosis cutánea
  common: Piel seca
  hint: Tome duchas cortas y tibias, y use a diario una crema hidratante espesa.
stasis_dermatitis:
  name: Dermatitis por estasis
  common: Eccema varicoso
  hint: Eleve las piernas, hidrate la piel y pregunte por medias de compresión.
lichen_simplex_chronicus:
  name: Liquen simple crónico
  common: Piel engrosada por rascarse
  hint: Cubra la zona para dejar de rascarse y pregunte por una crema con corticoide.
  synonyms: [neurodermatitis]
seborrhoeic_dermatitis:
  name: Dermatitis seborreica
  common: Caspa y descamación de la cara
  hint: Use un champú anticaspa antimicótico y consulte si no mejora en un mes.
plaque_psoriasis:
  name: Psoriasis en placas
  common: Psoriasis
  hint: Hidrate la piel y consulte sobre el tratamiento; mencione cualquier dolor de articulaciones.
guttate_psoriasis:
  name: Psoriasis guttata
  common: Psoriasis en gotas
  hint: Hidrate la piel y consulte; suele quitarse en unos meses.
pustular_psoriasis:
  name: Psoriasis pustulosa generalizada
  hint: Vaya a urgencias, pues los granos de pus por todo el cuerpo con fiebre requieren atención en el hospital.
exfoliative_dermatitis:
  name: Dermatitis exfoliativa
  common: Piel roja y descamada en todo el cuerpo
  hint: Abríguese y vaya a urgencias, pues la piel ya no puede retener el calor ni los líquidos.
  synonyms: [eritrodermia]
lichen_planus:
  name: Liquen plano
  hint: Consulte para confirmarlo y recibir una crema con corticoide que alivie la picazón.
keratosis_pilaris:
  name: Queratosis pilar
  common: Piel de gallina permanente
  hint: Es inofensiva; una crema con urea o ácido láctico la suaviza.
ichthyosis_vulgaris:
  name: Ictiosis vulgar
  common: Piel con escamas de pez
  hint: Hidrate la piel justo después del baño y pregunte al médico por cremas más potentes.
prurigo_nodularis:
  name: Prurigo nodular
  hint: Lleve las uñas cortas, hidrate la piel y consulte, pues el tratamiento puede romper el ciclo de picazón y rascado.
