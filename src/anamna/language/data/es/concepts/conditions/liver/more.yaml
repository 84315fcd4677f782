liver_metastases:
  name: Metástasis hepáticas
  common: Cáncer extendido al hígado
  hint: Consulte al médico o llame a su equipo de oncología en menos de un día.
portal_vein_thrombosis:
  name: Trombosis de la vena porta
  common: Coágulo en la vena que va al hígado
  hint: Vaya a urgencias para un estudio de los vasos del hígado.
hepatorenal_syndrome:
  name: Síndrome hepatorrenal
  common: Fallo del riñón causado por una enfermedad del hígado
  hint: Vaya a urgencias ahora, porque orinar poco con una enfermedad del hígado requiere atención hospitalaria.
sphincter_of_oddi_dysfunction:
  name: Disfunción del esfínter de Oddi
  common: Espasmo de la válvula del conducto biliar
  hint: Pida una cita para análisis del hígado y una ecografía, pues hay que descartar un cálculo en el conducto biliar.
