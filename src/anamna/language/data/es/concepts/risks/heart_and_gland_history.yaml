earlier_chemotherapy:
  name: Quimioterapia en el pasado
  means: Fármacos contra el cáncer recibidos años atrás, que pueden debilitar el corazón o la médula.
  ask: ¿Recibió quimioterapia hace años?
  synonyms: [antraciclinas, quimioterapia hace años, quimioterapia roja]
recent_heart_procedure:
  name: Intervención cardíaca reciente
  means: Un catéter, cable o válvula colocados en el corazón o sus arterias en las últimas semanas.
  ask: ¿Le han hecho un cateterismo o una ablación, o puesto un marcapasos, en las últimas semanas?
  synonyms: [cateterismo cardíaco reciente, ablación cardíaca, marcapasos recién puesto]
appetite_suppressants:
  name: Pastillas para adelgazar
  means: Estimulantes que se toman para bajar de peso.
  ask: ¿Ha tomado pastillas para adelgazar?
  synonyms: [anorexígenos, fenfluramina, fentermina, quemagrasas]
oxidant_drugs:
  name: Fármacos o químicos oxidantes
  means: Anestésicos locales, nitritos y tintes que impiden a la sangre llevar oxígeno.
  ask: ¿Ha usado un aerosol o gel anestésico, o poppers?
  synonyms: [benzocaína, prilocaína, nitrito de amilo]
liquorice:
  name: Regaliz
  means: Regaliz auténtico, tomado a menudo, que hace perder potasio.
  ask: ¿Toma regaliz a menudo?
  synonyms: [té de regaliz, orozuz]
potassium_raising_drugs:
  name: Suplementos de potasio
  means: Potasio tomado en pastillas o como sustituto de la sal.
  ask: ¿Toma pastillas de potasio o usa un sustituto de la sal?
  synonyms: [cloruro de potasio, sal de potasio]
gliflozins:
  name: Gliflozinas
  means: Pastillas para la diabetes que eliminan azúcar por la orina.
  ask: ¿Toma una pastilla para la diabetes cuyo nombre acaba en -gliflozina?
  synonyms: [inhibidor de sglt2, canagliflozina]
cancer_immunotherapy:
  name: Inmunoterapia contra el cáncer
  means: Fármacos que liberan al sistema inmunitario, que puede atacar glándulas, pulmones o corazón.
  ask: ¿Recibe inmunoterapia contra el cáncer?
  synonyms: [inhibidor de puntos de control]
marrow_disorder_history:
  name: Trastorno medular conocido
  means: Un trastorno lento en el que la médula produce muy pocas o demasiadas células.
  ask: ¿Le han dicho que tiene un trastorno de la médula ósea?
  synonyms: [antecedente de mielodisplasia, trastorno mieloproliferativo]
earlier_plasma_exchange:
  name: Recambio plasmático previo
  means: Una enfermedad tratada con una máquina que sustituyó el plasma de la sangre.
  ask: ¿Le han tratado alguna vez con recambio de plasma?
  synonyms: [plasmaféresis]
jaundice_as_newborn:
  name: Ictericia intensa al nacer
  means: Ictericia tras el parto que necesitó fototerapia o un recambio de sangre.
  ask: ¿Necesitó tratamiento por ictericia al nacer?
  synonyms: [fototerapia al nacer, exanguinotransfusión]
asian_ancestry:
  name: Ascendencia del sur o sudeste de Asia
  means: Orígenes familiares en el sur o el sudeste de Asia.
  ask: ¿Su familia procede del sur o del sudeste de Asia?
  synonyms: [origen indio, origen asiático]
family_endocrine_tumours:
  name: Tumores glandulares en la familia
  means: Un familiar cercano con un tumor de paratiroides, hipófisis, suprarrenal o tiroides.
  ask: ¿Algún familiar cercano ha tenido un tumor de una glándula?
  synonyms: [antecedentes familiares de feocromocitoma, antecedentes familiares de cáncer de tiroides]
family_lung_fibrosis:
  name: Fibrosis pulmonar en la familia
  means: Un familiar cercano con cicatrices en los pulmones.
  ask: ¿Algún familiar cercano ha tenido fibrosis pulmonar?
  synonyms: [antecedentes familiares de fibrosis pulmonar]
earlier_birth_haemorrhage:
  name: Hemorragia en un parto anterior
  means: Un parto pasado con una pérdida grave de sangre.
  ask: ¿Perdió mucha sangre en un parto anterior?
  synonyms: [antecedente de hemorragia posparto]
recent_aspiration:
  name: Aspiración reciente de vómito
  means: Vómito o contenido del estómago que pudo pasar a los pulmones.
  ask: ¿Pudo pasarle vómito a los pulmones hace poco?
  synonyms: [broncoaspiración de vómito, vomitó estando inconsciente]
