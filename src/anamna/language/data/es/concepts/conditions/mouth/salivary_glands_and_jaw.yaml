salivary_stone:
  name: Sialolitiasis
  common: Piedra en una glándula salival
  hint: Beba mucho líquido, chupe caramelos ácidos y consulte si la hinchazón se repite.
bacterial_sialadenitis:
  name: Sialoadenitis bacteriana aguda
  common: Glándula salival infectada
  hint: Consulte hoy para recibir antibióticos y beba mucho líquido.
salivary_gland_tumour:
  name: Tumor de glándula salival
  hint: Hágase revisar pronto el bulto; la mayoría son benignos, pero requiere un estudio de imagen.
temporomandibular_disorder:
  name: Trastorno temporomandibular
  common: Dolor de la articulación de la mandíbula
  hint: Coma cosas blandas, evite el chicle y los bostezos amplios, y consulte al dentista si continúa.
bruxism:
  name: Bruxismo
  common: Rechinar los dientes
  hint: Pregunte al dentista por un protector nocturno y cuide el estrés y el sueño.
jaw_dislocation:
  name: Luxación de mandíbula
  common: Mandíbula dislocada
  hint: Sostenga la mandíbula y vaya a urgencias para que se la acomoden.
