parkinsons_disease:
  name: Enfermedad de Parkinson
  hint: Pida cita con el neurólogo, pues el tratamiento alivia los síntomas.
  synonyms: [párkinson]
essential_tremor:
  name: Temblor esencial
  hint: Reduzca la cafeína y consulte si el temblor le estorba en la vida diaria.
physiological_tremor:
  name: Temblor fisiológico aumentado
  common: Temblor común
  hint: Reduzca la cafeína, coma y duerma con regularidad, y consulte si persiste o empezó con un medicamento.
progressive_supranuclear_palsy:
  name: Parálisis supranuclear progresiva
  hint: Pida cita con el neurólogo y adapte la casa para evitar caídas.
multiple_system_atrophy:
  name: Atrofia multisistémica
  hint: Pida cita con el neurólogo y levántese despacio para evitar desmayos.
huntingtons_disease:
  name: Enfermedad de Huntington
  hint: Pida cita con el neurólogo y asesoría genética.
tourette_syndrome:
  name: Síndrome de Tourette
  common: Trastorno de tics
  hint: Trate de no llamar la atención sobre los tics y consulte si persisten o causan malestar.
cervical_dystonia:
  name: Distonía cervical
  common: Torsión involuntaria del cuello
  hint: Pida cita con el neurólogo, pues hay inyecciones que relajan los músculos.
tardive_dyskinesia:
  name: Discinesia tardía
  hint: Pida a quien se los recetó que revise sus medicamentos y no los deje por su cuenta.
restless_legs_syndrome:
  name: Síndrome de piernas inquietas
  hint: Reduzca la cafeína y el alcohol, y pida al médico un análisis de hierro.
friedreich_ataxia:
  name: Ataxia de Friedreich
  hint: Pida cita con el neurólogo y una revisión del corazón.
creutzfeldt_jakob_disease:
  name: Enfermedad de Creutzfeldt-Jakob
  hint: Consulte en menos de un día por una pérdida de memoria que empeora de semana en semana.
wernicke_encephalopathy:
  name: Encefalopatía de Wernicke
  common: Daño cerebral por falta de vitamina B1
  hint: Vaya a urgencias ahora, pues las inyecciones de vitamina pueden evitar un daño permanente.
acute_dystonic_reaction:
  name: Reacción distónica aguda
  common: Espasmo muscular por un medicamento
  hint: No tome más el medicamento y vaya a urgencias, donde se alivia con una inyección.
travel_sickness:
  name: Cinetosis
  common: Mareo al viajar
  hint: Mire al horizonte, tome aire fresco y pregunte en la farmacia por pastillas antes del próximo viaje.
sydenham_chorea:
  name: Corea de Sydenham
  hint: Lleve al niño al médico en menos de un día, pues también hay que revisar el corazón.
drug_induced_parkinsonism:
  name: Parkinsonismo por medicamentos
  common: Lentitud y rigidez por un medicamento
  hint: Pida a quien se los recetó que revise sus medicamentos y no los deje por su cuenta.
