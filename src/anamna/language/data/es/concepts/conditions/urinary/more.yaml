overflow_incontinence:
  name: Incontinencia por rebosamiento
  common: Escapes de orina por vejiga demasiado llena
  hint: Consulte en menos de un día para medir cuánta orina queda en la vejiga.
urge_incontinence:
  name: Incontinencia de urgencia
  common: Escapes con ganas repentinas de orinar
  hint: Reduzca la cafeína y pida cita para un análisis de orina y para empezar a entrenar la vejiga.
urogenital_fistula:
  name: Fístula urogenital
  common: Abertura entre la vejiga y la vagina
  hint: Consulte pronto o llame a su equipo de cirugía si tuvo una operación reciente.
childhood_urinary_infection:
  name: Infección urinaria en niños pequeños
  common: Infección de orina en un bebé o niño pequeño
  hint: Lleve hoy a su hijo al médico para un análisis de orina.
vesicoureteral_reflux:
  name: Reflujo vesicoureteral
  common: Orina que regresa a los riñones
  hint: Pregunte al médico por estudios de los riñones si su hijo tiene infecciones de orina repetidas.
diabetic_nephropathy:
  name: Nefropatía diabética
  common: Daño de los riñones por diabetes
  hint: Pida análisis de sangre y orina para los riñones y hágase tomar la presión.
renal_abscess:
  name: Absceso renal
  common: Pus dentro o alrededor de un riñón
  hint: Vaya a urgencias para un estudio de imagen y antibióticos por la vena.
mixed_incontinence:
  name: Incontinencia urinaria mixta
  common: Pérdidas de orina por esfuerzo y por urgencia
  hint: Haga ejercicios del suelo pélvico, reduzca la cafeína y consulte al médico sobre el entrenamiento de la vejiga.
lupus_nephritis:
  name: Nefritis lúpica
  common: Inflamación de los riñones por lupus
  hint: Comuníquese con su equipo de lupus o con un médico en menos de un día para hacerse análisis de sangre y orina.
chronic_glomerulonephritis:
  name: Glomerulonefritis crónica
  common: Inflamación prolongada de los filtros del riñón
  hint: Consulte en menos de un día para medir la presión y hacer análisis de orina y sangre.
renal_papillary_necrosis:
  name: Necrosis papilar renal
  common: Daño de las puntas internas del riñón
  hint: Deje los antiinflamatorios y consulte en menos de un día para un análisis de orina y un estudio de imagen.
