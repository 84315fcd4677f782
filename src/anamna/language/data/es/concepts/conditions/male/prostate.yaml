benign_prostatic_hyperplasia:
  name: Hiperplasia prostática benigna
  common: Próstata agrandada
  hint: Beba menos por la noche y pida una cita de rutina para revisar la próstata.
prostate_cancer:
  name: Cáncer de próstata
  hint: Consulte antes de dos semanas para un examen de próstata y un análisis de sangre.
acute_prostatitis:
  name: Prostatitis bacteriana aguda
  common: Infección de la próstata
  hint: Consulte hoy, pues requiere antibióticos.
  synonyms: [prostatitis]
chronic_prostatitis:
  name: Prostatitis crónica
  common: Dolor duradero de la próstata
  hint: Los baños tibios pueden ayudar; pida una cita para descartar una infección.
benign_haematospermia:
  name: Hematospermia
  common: Sangre en el semen
  hint: Suele ser inofensiva, pero pida una revisión de rutina.
