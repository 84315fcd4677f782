cerebral_palsy:
  name: Parálisis cerebral
  hint: Pida al médico una evaluación del desarrollo, pues la terapia temprana ayuda.
duchenne_muscular_dystrophy:
  name: Distrofia muscular de Duchenne
  hint: Consulte pronto para un examen y un análisis de enzimas musculares.
spinal_muscular_atrophy:
  name: Atrofia muscular espinal
  hint: Lleve pronto a su bebé al médico, pues el tratamiento funciona mejor si empieza temprano.
west_syndrome:
  name: Espasmos infantiles
  hint: Grabe un episodio y lleve a su bebé al hospital hoy, pues el tratamiento temprano protege el desarrollo.
  synonyms: [síndrome de west]
infant_hydrocephalus:
  name: Hidrocefalia del lactante
  common: Líquido en el cerebro del bebé
  hint: Lleve a su bebé al hospital hoy para un estudio de imagen de la cabeza.
rett_syndrome:
  name: Síndrome de Rett
  hint: Consulte al médico en pocos días por cualquier pérdida de habilidades.
tay_sachs_disease:
  name: Enfermedad de Tay-Sachs
  hint: Consulte pronto al médico por cualquier pérdida de habilidades.
acute_cerebellar_ataxia:
  name: Ataxia cerebelosa aguda
  common: Inestabilidad tras una infección
  hint: Vaya a urgencias ahora, pues primero hay que descartar una intoxicación o una enfermedad del cerebro.
