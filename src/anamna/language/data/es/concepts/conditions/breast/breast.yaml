breast_cancer:
  name: Cáncer de mama
  hint: Consulte al médico en pocos días por cualquier bulto o cambio nuevo en el seno, pues el tratamiento temprano funciona mejor.
  synonyms: [cáncer de seno, carcinoma de mama]
inflammatory_breast_cancer:
  name: Cáncer de mama inflamatorio
  hint: Consulte pronto al médico por un seno rojo e hinchado, sobre todo si no mejoró con antibióticos.
paget_disease_of_breast:
  name: Enfermedad de Paget de la mama
  common: Cáncer del pezón
  hint: Consulte al médico en pocos días por un sarpullido en un pezón que no sana.
fibroadenoma:
  name: Fibroadenoma
  common: Bulto benigno del seno
  hint: Hágase revisar cualquier bulto nuevo en el seno antes de dos semanas, aunque este tipo es inofensivo.
fibrocystic_breast_changes:
  name: Cambios fibroquísticos de la mama
  common: Senos con bultos y sensibles
  hint: Use un sostén firme y hágase revisar cualquier bulto que siga después de la menstruación.
  synonyms: [mastopatía fibroquística]
breast_cyst:
  name: Quiste mamario
  hint: Hágase revisar el bulto antes de dos semanas, pues una ecografía puede confirmar que solo es líquido.
  synonyms: [quiste en el seno]
cyclical_breast_pain:
  name: Mastalgia
  common: Dolor hormonal de los senos
  hint: Use un sostén de su talla y un analgésico común, y consulte si hay un bulto o un dolor fijo en un punto.
  synonyms: [mastodinia]
mastitis:
  name: Mastitis
  common: Infección del seno
  hint: Siga amamantando o sacándose leche como siempre, use compresas frías y consulte al médico en menos de un día.
breast_abscess:
  name: Absceso mamario
  hint: Busque atención hoy, pues además de antibióticos suele hacer falta drenar el pus.
breast_engorgement:
  name: Ingurgitación mamaria o conducto obstruido
  common: Seno muy lleno o conducto de leche tapado
  hint: Amamante a libre demanda, aplique frío entre tomas y consulte si hay fiebre, enrojecimiento o un bulto que no se va.
  synonyms: [congestión mamaria]
sore_nipples_from_feeding:
  name: Lesión del pezón por lactancia
  common: Pezones adoloridos o agrietados
  hint: Pida a una partera o asesora de lactancia que revise el agarre, y consulte al médico si hay fiebre o el seno se enrojece.
  synonyms: [grietas del pezón]
intraductal_papilloma:
  name: Papiloma intraductal
  common: Crecimiento benigno en un conducto de leche
  hint: Consulte al médico en pocos días, pues la sangre por el pezón siempre requiere estudios.
duct_ectasia:
  name: Ectasia ductal mamaria
  common: Conductos de leche dilatados
  hint: Consulte al médico antes de dos semanas para revisar la secreción.
breast_fat_necrosis:
  name: Necrosis grasa de la mama
  common: Bulto en el seno tras un golpe
  hint: Hágase revisar el bulto antes de dos semanas, pues solo los estudios lo distinguen de un cáncer.
phyllodes_tumour:
  name: Tumor filodes
  common: Bulto del seno que crece rápido
  hint: Consulte al médico en pocos días por un bulto del seno que está creciendo.
benign_gynaecomastia:
  name: Ginecomastia
  common: Crecimiento de las mamas en el hombre
  hint: Consulte al médico para buscar la causa, aunque en adolescentes casi siempre se quita sola.
galactocele:
  name: Galactocele
  common: Quiste de leche
  hint: Siga amamantando como siempre y hágase revisar el bulto antes de dos semanas.
