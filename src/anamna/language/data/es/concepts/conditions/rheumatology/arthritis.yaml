gout:
  name: Gota
  hint: Repose y eleve la articulación, y consulte pronto, pues el tratamiento temprano acorta el ataque.
  synonyms: [artritis gotosa]
pseudogout:
  name: Seudogota
  common: Artritis por cristales de calcio
  hint: Consulte en menos de un día, pues en una articulación caliente hay que descartar infección.
  synonyms: [condrocalcinosis]
rheumatoid_arthritis:
  name: Artritis reumatoide
  hint: Consulte esta semana, pues el tratamiento temprano evita el daño de las articulaciones.
  synonyms: [artritis reumatoidea]
psoriatic_arthritis:
  name: Artritis psoriásica
  hint: Pida al médico cita con el especialista, pues el tratamiento protege las articulaciones.
ankylosing_spondylitis:
  name: Espondilitis anquilosante
  common: Artritis inflamatoria de la columna
  hint: Siga haciendo ejercicio y consulte para análisis de sangre y un estudio de imagen.
reactive_arthritis:
  name: Artritis reactiva
  common: Artritis tras una infección
  hint: Consulte en menos de un día para revisar la articulación y cualquier infección.
juvenile_idiopathic_arthritis:
  name: Artritis idiopática juvenil
  common: Artritis infantil
  hint: Consulte esta semana; el niño también necesitará un examen de los ojos.
adult_still_disease:
  name: Enfermedad de Still del adulto
  hint: La fiebre diaria con sarpullido y dolor de articulaciones requiere estudios en menos de un día.
polymyalgia_rheumatica:
  name: Polimialgia reumática
  hint: Consulte esta semana, y de inmediato si tiene dolor de cabeza o cualquier cambio en la vista.
fibromyalgia:
  name: Fibromialgia
  hint: Consulte para descartar otras causas y planear ejercicio suave y un mejor descanso.
