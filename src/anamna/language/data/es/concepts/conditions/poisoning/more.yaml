cyanide_poisoning:
  name: Intoxicación por cianuro
  hint: Salga al aire libre y llame a una ambulancia.
mushroom_poisoning:
  name: Intoxicación por hongos venenosos
  hint: Vaya a urgencias y lleve una muestra o una foto del hongo.
scombroid_poisoning:
  name: Escombroidosis
  common: Intoxicación por histamina del pescado
  hint: Consulte hoy a un médico y llame a una ambulancia ante cualquier dificultad para respirar.
methanol_poisoning:
  name: Intoxicación por metanol
  common: Intoxicación por alcohol de madera
  hint: Llame ya a una ambulancia; el tratamiento temprano puede salvar la vista y la vida.
