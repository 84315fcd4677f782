myocardial_infarction:
  name: Infarto de miocardio
  common: Ataque al corazón
  hint: Llame ahora a una ambulancia, quédese en reposo y no conduzca.
  synonyms: [infarto, ataque cardíaco]
unstable_angina:
  name: Angina inestable
  hint: Un dolor de pecho nuevo, que empeora o que aparece en reposo requiere una ambulancia ahora.
stable_angina:
  name: Angina estable
  common: Angina de pecho
  hint: Evite los esfuerzos hasta que le revisen, y llame a una ambulancia si duele en reposo o más de diez minutos.
vasospastic_angina:
  name: Angina vasoespástica
  common: Espasmo de una arteria coronaria
  hint: El dolor de pecho en reposo requiere un electrocardiograma hoy, así que vaya a urgencias.
takotsubo_cardiomyopathy:
  name: Miocardiopatía de takotsubo
  common: Síndrome del corazón roto
  hint: Llame a una ambulancia, pues solo en el hospital se puede distinguir de un infarto.
aortic_dissection:
  name: Disección aórtica
  common: Desgarro de la arteria principal
  hint: Llame ahora a una ambulancia y no se mueva.
abdominal_aortic_aneurysm:
  name: Aneurisma de la aorta abdominal
  hint: Hágase pronto una ecografía, y llame a una ambulancia ante un dolor repentino de abdomen o espalda.
ruptured_aortic_aneurysm:
  name: Rotura de aneurisma de la aorta abdominal
  common: Rotura de la arteria principal del abdomen
  hint: Llame ahora a una ambulancia, acuéstese y no coma ni beba nada.
thoracic_aortic_aneurysm:
  name: Aneurisma de la aorta torácica
  hint: Consulte pronto para un estudio del tórax, y llame a una ambulancia ante un dolor repentino.
coarctation_of_aorta:
  name: Coartación de la aorta
  common: Arteria principal estrecha
  hint: Consulte para que comparen la presión de los brazos y las piernas.
