endometrial_hyperplasia:
  name: Hiperplasia endometrial
  common: Revestimiento del útero engrosado
  hint: Consulte antes de dos semanas, pues un sangrado inusual requiere revisar el interior del útero.
cervical_polyp:
  name: Pólipo cervical
  hint: Consulte al médico, que puede revisar el cuello del útero y quitar el pólipo con facilidad.
pelvic_congestion_syndrome:
  name: Síndrome de congestión pélvica
  common: Várices en la pelvis
  hint: Consulte al médico por un dolor pélvico que lleva meses.
labial_adhesions:
  name: Sinequia vulvar
  common: Labios menores adheridos
  hint: No separe la piel a la fuerza y consulte al médico, pues suele abrirse sola o con una crema.
