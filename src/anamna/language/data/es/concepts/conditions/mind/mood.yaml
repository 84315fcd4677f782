depression:
  name: Trastorno depresivo mayor
  common: Depresión
  hint: Hable pronto con un médico o psicólogo y busque ayuda de inmediato si piensa en quitarse la vida.
persistent_depressive_disorder:
  name: Trastorno depresivo persistente
  common: Ánimo bajo de larga duración
  hint: Hable con un médico o psicólogo, pues incluso años de ánimo bajo tienen tratamiento.
  synonyms: [distimia]
seasonal_affective_disorder:
  name: Trastorno afectivo estacional
  common: Depresión de invierno
  hint: Salga a la luz del día cada mañana y pregunte al médico por terapia de luz y psicoterapia.
bipolar_disorder:
  name: Trastorno bipolar
  hint: Consulte hoy a un médico o equipo de salud mental, y posponga decisiones y gastos importantes.
adjustment_disorder:
  name: Trastorno de adaptación
  common: Reacción al estrés
  hint: Hable con alguien de confianza, mantenga una rutina y consulte a un médico o psicólogo si siente que no puede más.
grief_reaction:
  name: Reacción de duelo
  common: Duelo
  hint: Apóyese en sus seres queridos y consulte si no puede con la vida diaria o pierde la esperanza.
suicidal_crisis:
  name: Crisis suicida
  hint: Hable hoy con una línea de crisis o un médico, quédese con alguien y aleje cualquier cosa peligrosa.
non_suicidal_self_injury:
  name: Autolesión no suicida
  common: Autolesiones
  hint: Cuénteselo a alguien de confianza, hable hoy con un médico o una línea de crisis y haga curar cualquier herida profunda.
postpartum_depression:
  name: Depresión posparto
  hint: Dígaselo a su médico o partera esta semana y busque ayuda de inmediato si piensa en hacerse daño o hacérselo al bebé.
