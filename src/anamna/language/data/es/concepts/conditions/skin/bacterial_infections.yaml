cellulitis:
  name: Celulitis infecciosa
  common: Infección de la piel
  hint: Marque el borde de la zona roja y consulte hoy para recibir antibióticos.
erysipelas:
  name: Erisipela
  hint: Consulte hoy al médico para recibir antibióticos.
acute_lymphangitis:
  name: Linfangitis aguda
  common: Infección que sube por una extremidad
  hint: Busque atención en las próximas horas, pues la infección se está extendiendo y necesita antibióticos.
necrotising_fasciitis:
  name: Fascitis necrosante
  common: Infección que destruye los tejidos
  hint: Llame a una ambulancia, pues esta infección avanza en horas y requiere cirugía.
skin_abscess:
  name: Absceso cutáneo
  common: Forúnculo
  hint: Use compresas tibias, no lo exprima y consulte, pues puede hacer falta drenarlo.
impetigo:
  name: Impétigo
  common: Infección de la piel con costras
  hint: Consulte para recibir antibióticos y no comparta toallas.
folliculitis:
  name: Foliculitis
  common: Raíces del vello inflamadas
  hint: No afeite la zona, lávela con suavidad y consulte si se extiende o persiste.
paronychia:
  name: Paroniquia
  common: Infección junto a una uña
  hint: Remoje el dedo en agua tibia varias veces al día y consulte si se junta pus o se extiende.
erythrasma:
  name: Eritrasma
  common: Manchas marrones en los pliegues
  hint: Mantenga secos los pliegues y consulte para que le receten una crema antibiótica.
pilonidal_disease:
  name: Enfermedad pilonidal
  common: Quiste pilonidal
  hint: Mantenga limpia la zona y consulte pronto, pues si hay un bulto doloroso puede hacer falta drenarlo.
hidradenitis_suppurativa:
  name: Hidradenitis supurativa
  common: Abscesos repetidos en axilas o ingles
  hint: Consulte, pues el tratamiento temprano reduce las cicatrices.
  synonyms: [golondrinos]
felon:
  name: Panadizo
  common: Absceso en la yema del dedo
  hint: Eleve la mano y busque atención hoy, pues puede hacer falta drenar la yema.
pitted_keratolysis:
  name: Queratólisis punteada
  hint: Mantenga los pies secos, cambie a menudo de calcetines y pregunte por un gel antibiótico.
