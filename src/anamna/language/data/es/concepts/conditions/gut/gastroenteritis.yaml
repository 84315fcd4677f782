viral_gastroenteritis:
  name: Gastroenteritis viral
  common: Virus estomacal
  hint: Tome sorbos de líquido a menudo, descanse y lávese bien las manos; suele pasar en pocos días.
  synonyms: [gastroenteritis, rotavirus, norovirus]
food_poisoning:
  name: Intoxicación alimentaria
  hint: Tome sorbos de líquido a menudo y descanse; suele pasar en uno o dos días.
bacterial_gastroenteritis:
  name: Gastroenteritis bacteriana
  common: Infección intestinal por bacterias
  hint: Beba mucho líquido y consulte en menos de un día si hay sangre en las heces, fiebre alta o signos de deshidratación.
travellers_diarrhoea:
  name: Diarrea del viajero
  hint: Tome suero oral y consulte si hay sangre, fiebre o no mejora en tres días.
c_difficile_colitis:
  name: Colitis por Clostridioides difficile
  common: Infección intestinal tras antibióticos
  hint: Consulte en menos de un día para un análisis de heces y evite los medicamentos que cortan la diarrea.
  synonyms: [colitis seudomembranosa]
giardiasis:
  name: Giardiasis
  hint: Beba mucho líquido y pida un análisis de heces, pues se cura con tratamiento.
  synonyms: [giardia]
cryptosporidiosis:
  name: Criptosporidiosis
  hint: Tome suero oral, no entre a piscinas y consulte para un análisis de heces.
amoebic_dysentery:
  name: Amebiasis
  common: Disentería por amebas
  hint: Consulte en menos de un día para un análisis de heces y mencione cualquier viaje.
  synonyms: [amibiasis]
cholera:
  name: Cólera
  hint: Empiece a tomar suero oral de inmediato y vaya a urgencias.
antibiotic_associated_diarrhoea:
  name: Diarrea asociada a antibióticos
  common: Heces blandas por antibióticos
  hint: Beba mucho líquido y pregunte al farmacéutico o a quien lo recetó antes de dejar el antibiótico.
