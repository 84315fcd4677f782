peripartum_cardiomyopathy:
  name: Miocardiopatía periparto
  common: Debilidad del corazón cerca del parto
  hint: Vaya hoy al hospital y diga que está embarazada o que dio a luz hace poco.
