liver_metastases:
  name: Metástasis hepáticas
  common: Cáncer extendido al hígado
  hint: Consulte al médico o llame a su equipo de oncología en menos de un día.
portal_vein_thrombosis:
  name: Trombosis de la vena porta
  common: Coágulo en la vena que va al hígado
  hint: Vaya a urgencias para un estudio de los vasos del hígado.
