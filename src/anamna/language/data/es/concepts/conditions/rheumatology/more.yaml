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
inclusion_body_myositis:
  name: Miositis por cuerpos de inclusión
  hint: Consulte a un médico por la debilidad y, mientras tanto, tenga cuidado en las escaleras.
cryoglobulinaemic_vasculitis:
  name: Vasculitis crioglobulinémica
  hint: Abríguese y consulte a un médico en el plazo de un día para hacerse análisis de sangre y orina.
sweet_syndrome:
  name: Síndrome de Sweet
  hint: Consulte hoy a un médico, pues un sarpullido doloroso con fiebre requiere exploración y análisis.
enteropathic_arthritis:
  name: Artritis enteropática
  common: Artritis de la enfermedad inflamatoria intestinal
  hint: Hable de sus articulaciones con su equipo de digestivo y consulte antes de tomar antiinflamatorios.
