emergency_contraception:
  name: Necesidad de anticoncepción de emergencia
  common: Momento de usar anticoncepción de emergencia
  hint: Acuda hoy a una farmacia o a una clínica de salud sexual, pues la pastilla funciona mejor cuanto antes y el DIU dentro de cinco días.
