earlier_stroke:
  name: Derrame cerebral previo
  means: Haber tenido un accidente cerebrovascular.
  ask: ¿Ha tenido alguna vez un derrame cerebral, aunque fuera pasajero?
  synonyms: [antecedente de acv, tuvo un ictus, le dio una embolia hace años, quedó mal de un derrame, secuelas de evc, secuelas de acv]
epilepsy_history:
  name: Epilepsia conocida
  means: Tendencia a tener convulsiones.
  ask: ¿Tiene epilepsia?
  synonyms: [epilepsia, epiléptico, epiléptica, sufre de epilepsia]
migraine_history:
  name: Migraña conocida
  means: Crisis repetidas de dolor de cabeza, ya diagnosticadas.
  ask: ¿Le han diagnosticado migraña?
  synonyms: [sufro de migrañas, migrañoso, sufro de jaquecas, soy jaquecosa, migrañosa]
dementia_history:
  name: Demencia conocida
  means: Pérdida progresiva de la memoria y el juicio.
  ask: ¿Tiene demencia?
  synonyms: [demencia, alzheimer, demencia senil, alzaimer, deterioro cognitivo diagnosticado]
parkinsons_history:
  name: Enfermedad de Parkinson conocida
  means: Un trastorno que hace lentos los movimientos.
  ask: ¿Tiene enfermedad de Parkinson?
  synonyms: [parkinson, mal de parkinson, párkinson diagnosticado]
multiple_sclerosis_history:
  name: Esclerosis múltiple conocida
  means: Las defensas dañan la cubierta de los nervios.
  ask: ¿Tiene esclerosis múltiple?
  synonyms: [esclerosis múltiple]
neurological_disability:
  name: Discapacidad neurológica
  means: Un daño permanente del cerebro o la médula.
  ask: ¿Tiene una discapacidad permanente del cerebro o la médula?
  synonyms: [parálisis cerebral, parapléjico, lesión medular]
mental_illness:
  name: Antecedente de enfermedad mental
  means: Haber tenido un problema de salud mental.
  ask: ¿Ha tenido algún problema de salud mental?
  synonyms: [antecedentes psiquiátricos]
depression_history:
  name: Antecedente de depresión
  means: Haber recibido tratamiento por depresión.
  ask: ¿Le han tratado por depresión?
  synonyms: [tuve depresión, depresión diagnosticada, me trataron por depresión, estuve con depresión]
anxiety_history:
  name: Antecedente de ansiedad
  means: Haber recibido tratamiento por ansiedad.
  ask: ¿Le han tratado por ansiedad?
  synonyms: [trastorno de ansiedad, ansiedad diagnosticada]
bipolar_history:
  name: Trastorno bipolar conocido
  means: Épocas de ánimo muy alto y muy bajo.
  ask: ¿Tiene trastorno bipolar?
  synonyms: [bipolar]
schizophrenia_history:
  name: Esquizofrenia conocida
  means: Un trastorno que altera el sentido de la realidad.
  ask: ¿Tiene esquizofrenia?
  synonyms: [esquizofrenia]
eating_disorder_history:
  name: Trastorno alimentario conocido
  means: Anorexia, bulimia o atracones.
  ask: ¿Ha tenido alguna vez un trastorno alimentario?
  synonyms: [antecedente de bulimia]
earlier_suicide_attempt:
  name: Intento de suicidio previo
  means: Haber intentado quitarse la vida en el pasado.
  ask: ¿Ha intentado quitarse la vida en el pasado?
  synonyms: [intentos de suicidio anteriores]
glaucoma_history:
  name: Glaucoma conocido
  means: Daño del nervio óptico, a menudo por presión alta en el ojo.
  ask: ¿Tiene glaucoma?
  synonyms: [glaucoma]
short_sighted:
  name: Miopía
  means: Ver mal de lejos.
  ask: ¿Tiene miopía?
  synonyms: [miope]
long_sighted:
  name: Hipermetropía
  means: Ver mal de cerca.
  ask: ¿Tiene hipermetropía?
  synonyms: [hipermétrope]
fair_skin:
  name: Piel muy clara
  means: Piel que se quema con facilidad al sol.
  ask: ¿Tiene la piel clara y se quema con facilidad?
  synonyms: [tez clara, pelirrojo, piel muy blanca, soy muy güero, soy muy blanca de piel]
earlier_sti:
  name: Infección de transmisión sexual previa
  means: Haber tenido clamidia, gonorrea u otra parecida.
  ask: ¿Ha tenido alguna vez una infección de transmisión sexual?
  synonyms: [antecedente de its, tuve una venérea, tuve gonorrea, tuve clamidia, tuve sífilis]
hpv_infection:
  name: Infección por VPH
  means: El virus del papiloma humano.
  ask: ¿Ha tenido VPH o un Papanicolaou anormal?
  synonyms: [vph, virus del papiloma]
earlier_chickenpox:
  name: Varicela previa
  means: Haber pasado la varicela.
  ask: ¿Ha tenido varicela?
  synonyms: [tuve varicela]
earlier_ear_infections:
  name: Infecciones de oído previas
  means: Haber tenido otitis varias veces.
  ask: ¿Ha tenido infecciones de oído repetidas?
  synonyms: [otitis frecuentes, otitis a repetición, se enferma seguido del oído]
