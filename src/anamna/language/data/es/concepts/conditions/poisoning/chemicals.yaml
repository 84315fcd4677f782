carbon_monoxide_poisoning:
  name: Intoxicación por monóxido de carbono
  hint: Saque a todos al aire libre de inmediato y luego vaya al hospital.
inhalation_injury:
  name: Lesión por inhalación de humo o gases
  hint: Salga al aire libre y vaya al hospital, pues las vías respiratorias pueden hincharse horas después.
caustic_ingestion:
  name: Ingestión de cáusticos
  common: Producto corrosivo tragado
  hint: Vaya al hospital ahora con el envase y no provoque el vómito.
toxic_alcohol_poisoning:
  name: Intoxicación por metanol o etilenglicol
  common: Intoxicación por anticongelante o metanol
  hint: Llame a una ambulancia, pues se necesita un antídoto cuanto antes.
organophosphate_poisoning:
  name: Intoxicación por organofosforados
  common: Intoxicación por plaguicidas
  hint: Llame a una ambulancia y quite la ropa contaminada sin tocarla con las manos descubiertas.
lead_poisoning:
  name: Intoxicación por plomo
  hint: Consulte para un análisis de plomo en sangre y aléjese de la posible fuente.
  synonyms: [saturnismo]
