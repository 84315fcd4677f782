heat_exhaustion:
  name: Agotamiento por calor
  hint: Vaya a un lugar fresco, beba y mójese la piel; llame a emergencias si no mejora en treinta minutos.
heat_stroke:
  name: Golpe de calor
  hint: Llame a una ambulancia y enfríe rápido a la persona con agua fría y abanicándola.
accidental_hypothermia:
  name: Hipotermia accidental
  common: Temperatura del cuerpo peligrosamente baja
  hint: Llame a una ambulancia, quite la ropa mojada y caliente a la persona poco a poco con mantas.
frostbite:
  name: Congelación
  hint: Salga del frío, no frote la piel y vaya al hospital para recalentar la zona.
acute_mountain_sickness:
  name: Mal agudo de montaña
  common: Mal de altura
  hint: No suba más, descanse y descienda si empeora, le falta el aire o pierde el equilibrio.
  synonyms: [soroche, apunamiento]
high_altitude_oedema:
  name: Edema pulmonar o cerebral de altura
  common: Mal de altura grave
  hint: Descienda de inmediato, con oxígeno si lo hay, y pida rescate.
decompression_sickness:
  name: Enfermedad por descompresión
  common: Enfermedad de los buzos
  hint: Llame a una ambulancia, acuéstese y respire oxígeno si lo hay.
drowning_injury:
  name: Ahogamiento no mortal
  hint: Llame a una ambulancia y, si la persona no respira, empiece respiraciones de rescate y compresiones en el pecho.
electrical_injury:
  name: Lesión eléctrica
  common: Lesión por descarga eléctrica
  hint: Corte la corriente antes de tocar a la persona y luego busque atención de urgencia.
airway_foreign_body:
  name: Aspiración de cuerpo extraño
  common: Atragantamiento u objeto aspirado
  hint: Si la persona no puede toser ni respirar, dele golpes en la espalda y llame a una ambulancia; en otro caso, vaya al hospital ahora.
swallowed_foreign_body:
  name: Ingestión de cuerpo extraño
  common: Objeto tragado
  hint: Consulte hoy y vaya al hospital de inmediato si es una pila, un imán o algo filoso.
