shingles:
  name: Herpes zóster
  common: Culebrilla
  hint: Consulte en menos de un día, pues los antivirales funcionan mejor en los primeros tres días.
eczema_herpeticum:
  name: Eccema herpético
  common: Eccema infectado por herpes
  hint: Vaya al hospital hoy, pues requiere tratamiento antiviral de inmediato.
herpetic_whitlow:
  name: Panadizo herpético
  common: Herpes en un dedo
  hint: Cubra el dedo, no reviente las ampollas y pregunte por un tratamiento antiviral.
common_warts:
  name: Verrugas comunes
  common: Verrugas
  hint: La mayoría se quita sola; un tratamiento de farmacia puede acelerarlo.
  synonyms: [mezquinos]
plantar_wart:
  name: Verruga plantar
  common: Verruga en la planta del pie
  hint: Use un tratamiento de farmacia para verrugas y cúbrala al nadar.
molluscum_contagiosum:
  name: Molusco contagioso
  hint: Los granitos se quitan solos en unos meses; no los exprima ni comparta toallas.
pityriasis_rosea:
  name: Pitiriasis rosada
  hint: Se quita sola en seis a ocho semanas; una crema hidratante alivia la picazón.
