microscopic_polyangiitis:
  name: Poliangitis microscópica
  hint: Consulte hoy para análisis de sangre y orina.
serum_sickness:
  name: Enfermedad del suero
  hint: Hable hoy con un médico, antes de la próxima dosis de cualquier medicamento nuevo.
viral_arthritis:
  name: Artritis viral
  common: Dolor de articulaciones por un virus
  hint: Repose las articulaciones y consulte si se hinchan o el dolor persiste.
