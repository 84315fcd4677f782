acne_vulgaris:
  name: Acné vulgar
  common: Acné
  hint: Lávese con suavidad y pruebe un gel de farmacia; consulte si deja cicatrices o no mejora en dos meses.
rosacea:
  name: Rosácea
  hint: Use protector solar, evite lo que le enrojece la cara y consulte sobre el tratamiento.
perioral_dermatitis:
  name: Dermatitis perioral
  common: Granitos alrededor de la boca
  hint: Deje las cremas faciales espesas y consulte antes de suspender una crema con corticoide recetada.
miliaria:
  name: Miliaria
  common: Sarpullido por calor
  hint: Mantenga la piel fresca y use ropa holgada de algodón; se quita en pocos días.
  synonyms: [sudamina]
primary_hyperhidrosis:
  name: Hiperhidrosis focal primaria
  common: Sudoración excesiva
  hint: Pruebe un antitranspirante fuerte por la noche y consulte si el sudor altera su vida diaria.
pseudofolliculitis_barbae:
  name: Seudofoliculitis de la barba
  common: Granos por pelos encarnados
  hint: Deje de afeitarse unas semanas, o use recortadora y aféitese en el sentido del pelo.
