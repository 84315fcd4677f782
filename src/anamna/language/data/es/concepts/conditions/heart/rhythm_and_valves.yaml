atrial_fibrillation:
  name: Fibrilación auricular
  common: Ritmo irregular del corazón
  hint: Hágase hoy un electrocardiograma, y llame a una ambulancia ante dolor de pecho, desmayo o señales de derrame cerebral.
atrial_flutter:
  name: Aleteo auricular
  hint: Hágase hoy un electrocardiograma en urgencias.
supraventricular_tachycardia:
  name: Taquicardia supraventricular
  common: Crisis de latidos muy rápidos
  hint: Consulte para un electrocardiograma, y vaya a urgencias si una crisis no cede.
wolff_parkinson_white:
  name: Síndrome de Wolff-Parkinson-White
  hint: Evite el deporte hasta tener un electrocardiograma.
ventricular_tachycardia:
  name: Taquicardia ventricular
  common: Ritmo rápido y peligroso del corazón
  hint: Llame ahora a una ambulancia y acuéstese.
cardiac_arrest:
  name: Paro cardíaco
  hint: Llame a una ambulancia, empiece las compresiones en el pecho y use un desfibrilador si hay uno cerca.
ectopic_beats:
  name: Extrasístoles
  common: Latidos adicionales inofensivos
  hint: Reduzca la cafeína y el alcohol, y pida un electrocardiograma si se repiten.
heart_block:
  name: Bloqueo auriculoventricular
  common: Bloqueo cardíaco
  hint: Vaya ahora a urgencias y no conduzca.
sick_sinus_syndrome:
  name: Síndrome del seno enfermo
  common: Falla del marcapasos natural
  hint: Hágase un electrocardiograma en menos de un día y no conduzca hasta entonces.
long_qt_syndrome:
  name: Síndrome de QT largo
  common: Trastorno hereditario del ritmo cardíaco
  hint: Hágase hoy un electrocardiograma y, hasta entonces, no nade, conduzca ni haga ejercicio.
brugada_syndrome:
  name: Síndrome de Brugada
  hint: Hágase hoy un electrocardiograma y no conduzca hasta entonces.
aortic_stenosis:
  name: Estenosis aórtica
  common: Válvula aórtica estrecha
  hint: Evite los esfuerzos y consulte pronto para un ecocardiograma.
aortic_regurgitation:
  name: Insuficiencia aórtica
  common: Válvula aórtica que no cierra bien
  hint: Consulte pronto para un ecocardiograma.
mitral_stenosis:
  name: Estenosis mitral
  common: Válvula mitral estrecha
  hint: Consulte pronto para un ecocardiograma.
mitral_regurgitation:
  name: Insuficiencia mitral
  common: Válvula mitral que no cierra bien
  hint: Consulte pronto para un ecocardiograma.
mitral_valve_prolapse:
  name: Prolapso de la válvula mitral
  hint: Pida una revisión de rutina, pues un ecocardiograma puede confirmarlo.
tricuspid_regurgitation:
  name: Insuficiencia tricuspídea
  common: Válvula tricúspide que no cierra bien
  hint: Consulte pronto para un ecocardiograma.
