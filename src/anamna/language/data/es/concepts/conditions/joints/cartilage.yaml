hallux_rigidus:
  name: Hallux rígidus
  common: Dedo gordo del pie rígido y desgastado
  hint: Use calzado amplio de suela rígida y consulte si le sigue doliendo al caminar.
shoulder_labral_tear:
  name: Rotura del labrum del hombro
  common: Desgarro del borde de la cavidad del hombro
  hint: Deje de lanzar y de levantar peso en alto, y consulte sobre la fisioterapia.
