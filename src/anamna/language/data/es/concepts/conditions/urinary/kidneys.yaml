acute_kidney_injury:
  name: Lesión renal aguda
  common: Falla repentina de los riñones
  hint: Vaya a urgencias y lleve una lista de todos sus medicamentos.
  synonyms: [insuficiencia renal aguda]
chronic_kidney_disease:
  name: Enfermedad renal crónica
  hint: Pida análisis de sangre y orina, y evite los antiinflamatorios.
  synonyms: [insuficiencia renal crónica]
nephrotic_syndrome:
  name: Síndrome nefrótico
  common: Riñones que pierden proteínas
  hint: Consulte en menos de un día para análisis de orina y sangre.
poststreptococcal_glomerulonephritis:
  name: Glomerulonefritis posestreptocócica
  common: Inflamación de los riñones tras una infección
  hint: Consulte hoy para revisar la presión, la orina y los riñones.
iga_nephropathy:
  name: Nefropatía por IgA
  hint: Consulte en uno o dos días para análisis de orina y sangre.
goodpasture_syndrome:
  name: Síndrome de Goodpasture
  hint: Vaya a urgencias, pues los pulmones y los riñones pueden fallar rápidamente.
alport_syndrome:
  name: Síndrome de Alport
  hint: Pida cita para estudios de orina, audición y ojos.
interstitial_nephritis:
  name: Nefritis intersticial aguda
  common: Inflamación alérgica de los riñones
  hint: Consulte hoy y lleve una lista de todos sus medicamentos.
haemolytic_uraemic_syndrome:
  name: Síndrome urémico hemolítico
  hint: Vaya a urgencias ahora.
polycystic_kidney_disease:
  name: Enfermedad renal poliquística
  hint: Pida cita para tomarse la presión y hacerse una ecografía de los riñones.
kidney_cancer:
  name: Carcinoma de células renales
  common: Cáncer de riñón
  hint: Consulte en pocos días para un análisis de orina y un estudio de imagen.
renal_infarction:
  name: Infarto renal
  common: Arteria del riñón tapada
  hint: Vaya a urgencias ahora, pues hace falta un estudio de imagen urgente.
