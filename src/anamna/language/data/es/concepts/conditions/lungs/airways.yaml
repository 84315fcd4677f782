asthma:
  name: Asma
  hint: Pida pruebas de función pulmonar, y busque ayuda de inmediato si le cuesta respirar.
asthma_attack:
  name: Crisis asmática
  common: Ataque de asma
  hint: Siéntese, use su inhalador de rescate según su plan y busque atención de urgencia si no ayuda.
copd:
  name: Enfermedad pulmonar obstructiva crónica
  common: EPOC
  hint: Deje de fumar y pida una espirometría.
copd_exacerbation:
  name: Exacerbación aguda de la EPOC
  common: Crisis de EPOC
  hint: Siga su plan para las crisis y consulte hoy.
alpha_1_antitrypsin_deficiency:
  name: Deficiencia de alfa-1 antitripsina
  common: Enfisema hereditario
  hint: Evite el humo y pida una espirometría y un análisis de sangre.
bronchiectasis:
  name: Bronquiectasias
  common: Bronquios dilatados y con flema
  hint: Consulte sobre una tomografía y ejercicios para sacar la flema.
allergic_bronchopulmonary_aspergillosis:
  name: Aspergilosis broncopulmonar alérgica
  common: Alergia de los pulmones al moho
  hint: Consulte pronto si el asma empeora a pesar del tratamiento.
anaphylaxis:
  name: Anafilaxia
  common: Reacción alérgica grave
  hint: Use un autoinyector de adrenalina si lo tiene, llame a una ambulancia y acuéstese.
  synonyms: [choque anafiláctico, shock anafiláctico]
hyperventilation_syndrome:
  name: Hiperventilación crónica
  common: Respirar de más
  hint: Respire despacio por la nariz y consulte para descartar otras causas.
vocal_cord_dysfunction:
  name: Obstrucción laríngea inducible
  common: Disfunción de las cuerdas vocales
  hint: Pida una revisión de la garganta y la respiración, y busque ayuda urgente si una crisis no pasa.
ace_inhibitor_cough:
  name: Tos por inhibidores de la ECA
  common: Tos por las pastillas de la presión
  hint: Siga tomándolas por ahora y pregunte a su médico si puede cambiarlas por otras.
