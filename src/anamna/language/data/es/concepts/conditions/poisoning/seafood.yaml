ciguatera_poisoning:
  name: Intoxicación por ciguatera
  common: Intoxicación por pescado de arrecife
  hint: Beba líquidos, llame a un centro de toxicología y consulte hoy, o de inmediato si nota desmayo o debilidad.
