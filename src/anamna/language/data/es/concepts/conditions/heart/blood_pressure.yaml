essential_hypertension:
  name: Hipertensión esencial
  common: Presión alta
  hint: Anote sus mediciones en casa y pida una cita de rutina.
hypertensive_emergency:
  name: Emergencia hipertensiva
  common: Presión peligrosamente alta
  hint: Llame a una ambulancia, pues una presión muy alta con síntomas puede dañar el cerebro y el corazón.
renal_artery_stenosis:
  name: Estenosis de la arteria renal
  common: Arteria del riñón estrecha
  hint: Consulte pronto para revisar sus riñones y su presión.
orthostatic_hypotension:
  name: Hipotensión ortostática
  common: Baja de presión al ponerse de pie
  hint: Levántese despacio, beba suficiente líquido y pida que revisen sus medicamentos.
postural_tachycardia_syndrome:
  name: Síndrome de taquicardia postural ortostática
  hint: Beba más, levántese despacio y pida que le midan el pulso en reposo y de pie.
hypovolaemic_shock:
  name: Choque hipovolémico
  common: Choque por pérdida de sangre o líquido
  hint: Llame a una ambulancia, acuéstese con las piernas en alto y presione cualquier sangrado.
hypotension:
  name: Hipotensión arterial
  common: Presión baja persistente
  hint: Acuéstese con las piernas en alto, beba agua y pida que revisen su presión y sus medicamentos en menos de un día.
