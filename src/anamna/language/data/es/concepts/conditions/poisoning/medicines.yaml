medicine_side_effect:
  name: Efecto secundario de un medicamento
  hint: Pregunte al farmacéutico o a quien lo recetó antes de dejar o cambiar el medicamento.
single_extra_dose:
  name: Dosis extra accidental de un medicamento
  hint: Llame ahora a un farmacéutico o centro de toxicología con el nombre y la concentración del medicamento.
vaccine_reaction:
  name: Reacción común a una vacuna
  hint: Descanse, beba mucho líquido y consulte si dura más de dos días.
statin_myopathy:
  name: Síntomas musculares por estatinas
  common: Dolor muscular por una estatina
  hint: Pida al médico un análisis de sangre y pregunte si debe cambiar la estatina.
serotonin_syndrome:
  name: Síndrome serotoninérgico
  hint: No tome más el medicamento y vaya al hospital ahora.
neuroleptic_malignant_syndrome:
  name: Síndrome neuroléptico maligno
  hint: Llame a una ambulancia y no dé más el medicamento.
anticholinergic_toxicity:
  name: Intoxicación anticolinérgica
  hint: Vaya al hospital ahora y lleve los envases o las plantas que pudieron causarla.
lithium_toxicity:
  name: Intoxicación por litio
  hint: No tome más litio y vaya al hospital ahora para medirlo en sangre.
digoxin_toxicity:
  name: Intoxicación por digoxina
  hint: No tome más digoxina y vaya al hospital ahora para un electrocardiograma y para medirla en sangre.
  synonyms: [intoxicación digitálica]
iron_poisoning:
  name: Intoxicación por hierro
  common: Sobredosis de pastillas de hierro
  hint: Vaya al hospital ahora con el envase, aunque la persona parezca recuperarse.
heart_drug_overdose:
  name: Sobredosis de betabloqueadores o bloqueadores del calcio
  common: Sobredosis de pastillas para el corazón
  hint: Llame a una ambulancia y mantenga acostada a la persona.
