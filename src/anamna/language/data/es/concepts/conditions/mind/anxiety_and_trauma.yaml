generalised_anxiety_disorder:
  name: Trastorno de ansiedad generalizada
  common: Ansiedad
  hint: Reduzca la cafeína y el alcohol, y pregunte al médico por psicoterapia.
panic_disorder:
  name: Trastorno de pánico
  common: Ataques de pánico
  hint: Respire despacio hasta que pase y consulte para descartar otras causas y empezar un tratamiento.
  synonyms: [crisis de angustia]
social_anxiety_disorder:
  name: Trastorno de ansiedad social
  hint: Pregunte al médico por la terapia cognitivo-conductual, que funciona bien en estos casos.
  synonyms: [fobia social]
agoraphobia:
  name: Agorafobia
  common: Miedo a salir
  hint: Pregunte por psicoterapia, que puede empezar por teléfono o video.
specific_phobia:
  name: Fobia específica
  common: Fobia
  hint: Pregunte por la terapia de exposición si el miedo limita su vida.
separation_anxiety_disorder:
  name: Trastorno de ansiedad por separación
  hint: Haga las despedidas tranquilas y breves, mantenga la asistencia a la escuela y pregunte al médico por terapia.
obsessive_compulsive_disorder:
  name: Trastorno obsesivo-compulsivo
  hint: Pregunte al médico por la terapia de exposición y los medicamentos; ambos ayudan.
  synonyms: [toc]
body_dysmorphic_disorder:
  name: Trastorno dismórfico corporal
  hint: Pregunte por psicoterapia antes de pensar en un tratamiento estético.
trichotillomania:
  name: Tricotilomanía
  common: Impulso de arrancarse el pelo
  hint: Pregunte por la terapia de reversión de hábitos.
post_traumatic_stress_disorder:
  name: Trastorno de estrés postraumático
  hint: Pregunte al médico por una terapia centrada en el trauma.
  synonyms: [tept]
acute_stress_disorder:
  name: Trastorno de estrés agudo
  common: Reacción temprana a un trauma
  hint: Quédese cerca de personas de confianza y consulte si la angustia no empieza a ceder.
illness_anxiety_disorder:
  name: Trastorno de ansiedad por enfermedad
  common: Ansiedad por la salud
  hint: Acuda siempre al mismo médico, limite las revisiones y búsquedas, y pregunte por psicoterapia.
  synonyms: [hipocondría]
somatic_symptom_disorder:
  name: Trastorno de síntomas somáticos
  common: Síntomas físicos persistentes
  hint: Programe citas regulares con un mismo médico, pues los síntomas son reales y pueden aliviarse.
functional_neurological_disorder:
  name: Trastorno neurológico funcional
  hint: Haga revisar de inmediato cualquier nueva debilidad o pérdida de visión, pues primero hay que descartar otras causas.
  synonyms: [trastorno de conversión]
dissociative_disorder:
  name: Trastorno disociativo
  hint: Consulte para descartar causas físicas y empezar psicoterapia.
violence_or_abuse:
  name: Violencia doméstica o maltrato
  hint: Llame a emergencias si está en peligro ahora, o a una línea de ayuda contra la violencia desde un teléfono seguro.
  synonyms: [violencia intrafamiliar]
recent_sexual_assault:
  name: Agresión sexual
  hint: Póngase a salvo y luego vaya a urgencias o a un centro para víctimas de violencia sexual para recibir atención y apoyo.
child_maltreatment:
  name: Maltrato o negligencia infantil
  common: Daño a un niño
  hint: Ponga al niño a salvo y llévelo al médico ahora; llame a protección infantil o a emergencias.
