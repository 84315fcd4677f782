corneal_abrasion:
  name: Abrasión corneal
  common: Rasguño en el ojo
  hint: No se frote el ojo ni use lentes de contacto, y hágalo revisar hoy.
eye_foreign_body:
  name: Cuerpo extraño en el ojo
  common: Algo dentro del ojo
  hint: Enjuague con agua limpia sin frotar y busque atención hoy si no sale.
chemical_eye_injury:
  name: Lesión química del ojo
  common: Producto químico en el ojo
  hint: Enjuague el ojo con agua corriente al menos veinte minutos y luego vaya a urgencias.
photokeratitis:
  name: Fotoqueratitis
  common: Quemadura del ojo por luz
  hint: Descanse los ojos con poca luz y sin lentes de contacto, y hágalos revisar hoy.
serious_eye_injury:
  name: Trauma ocular abierto o hifema
  common: Lesión grave del ojo
  hint: Proteja el ojo sin presionarlo, no saque nada y vaya a urgencias ahora.
