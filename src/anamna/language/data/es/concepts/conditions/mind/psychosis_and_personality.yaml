schizophrenia:
  name: Esquizofrenia
  hint: Comuníquese hoy con un médico o equipo de salud mental, o con emergencias si alguien está en peligro.
acute_psychosis:
  name: Trastorno psicótico breve
  common: Psicosis repentina
  hint: Acompañe a la persona, mantenga la calma y busque hoy una evaluación de urgencia.
  synonyms: [brote psicótico]
substance_induced_psychosis:
  name: Psicosis inducida por sustancias
  common: Psicosis por drogas
  hint: Busque atención de urgencia ahora y diga al personal qué consumió.
schizoaffective_disorder:
  name: Trastorno esquizoafectivo
  hint: Comuníquese hoy con un médico o equipo de salud mental.
delusional_disorder:
  name: Trastorno delirante
  hint: Evite discutir sobre la creencia y anime a la persona a ver a un médico de confianza.
borderline_personality_disorder:
  name: Trastorno límite de la personalidad
  hint: Pida una cita de psicoterapia especializada y prepare un plan para las crisis.
  synonyms: [tlp]
antisocial_personality_disorder:
  name: Trastorno antisocial de la personalidad
  hint: Pida una evaluación de salud mental, con ayuda para la ira, el alcohol o las drogas.
postpartum_psychosis:
  name: Psicosis posparto
  hint: Busque atención de urgencia ahora y no deje a la madre sola con el bebé.
  synonyms: [psicosis puerperal]
narcissistic_personality_disorder:
  name: Trastorno narcisista de la personalidad
  hint: Pregunte al médico por psicoterapia si estas conductas dañan su trabajo o sus relaciones.
obsessive_compulsive_personality_disorder:
  name: Trastorno obsesivo-compulsivo de la personalidad
  hint: Pregunte al médico por psicoterapia si la necesidad de orden daña su trabajo o sus relaciones.
schizoid_personality_disorder:
  name: Trastorno esquizoide de la personalidad
  hint: Consulte si el aislamiento le causa malestar o si antes no era así.
schizotypal_personality_disorder:
  name: Trastorno esquizotípico de la personalidad
  hint: Consulte para una evaluación, y antes si aparecen voces o ideas fijas.
