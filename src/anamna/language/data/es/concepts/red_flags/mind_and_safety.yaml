suicide_attempt:
  reason: Tras un intento de suicidio, tanto el cuerpo como la mente necesitan atención de emergencia.
suicide_plan:
  reason: Tener un plan o los medios para quitarse la vida requiere ayuda ahora mismo.
overdose_in_a_crisis:
  reason: Una sobredosis puede ser mortal aunque al principio la persona se sienta bien.
suicidal_and_at_high_risk:
  reason: Los pensamientos suicidas en estas circunstancias requieren ayuda ahora mismo.
suicidal_thoughts:
  reason: Quien piensa en el suicidio o en hacerse daño merece apoyo hoy mismo.
danger_to_others:
  reason: Los impulsos o las voces que empujan a hacer daño requieren ayuda ahora mismo.
psychosis_after_birth:
  reason: Perder el contacto con la realidad tras un parto es una emergencia para la madre y el bebé.
psychosis_with_agitation:
  reason: Una persona tan alterada puede estar en peligro.
psychosis:
  reason: Perder el contacto con la realidad requiere una valoración urgente.
lasting_low_mood:
  reason: Un ánimo bajo que dura semanas puede ser una depresión, y tiene tratamiento.
alcohol_withdrawal:
  reason: La abstinencia grave de alcohol puede ser mortal.
sexual_assault:
  reason: Tras una agresión sexual, la atención pronta protege la salud y deja abiertas las opciones.
injured_by_abuse:
  reason: Las lesiones por una agresión deben atenderse ahora, en un lugar seguro.
abuse:
  reason: Toda persona que sufre daño o amenazas merece ayuda hoy mismo.
violent:
  reason: Una persona violenta que no logra calmarse puede estar muy enferma. Primero póngase usted a salvo.
