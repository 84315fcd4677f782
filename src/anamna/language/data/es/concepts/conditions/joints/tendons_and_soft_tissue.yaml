biceps_tendon_rupture:
  name: Rotura del tendón del bíceps
  common: Tendón del bíceps roto
  hint: Repose el brazo y consulte en menos de un día, pues una rotura en el codo se repara mejor cuanto antes.
knee_extensor_rupture:
  name: Rotura del tendón del cuádriceps o rotuliano
  common: Tendón roto junto a la rótula
  hint: Mantenga la pierna estirada y vaya a urgencias, pues el tendón suele necesitar cirugía.
myofascial_pain_syndrome:
  name: Síndrome de dolor miofascial
  common: Nudos musculares dolorosos
  hint: Use calor y estiramientos suaves, y acuda a un fisioterapeuta.
