chronic_fatigue_syndrome:
  name: Síndrome de fatiga crónica
  hint: Dosifique su actividad y pida análisis de sangre para descartar otras causas.
  synonyms: [encefalomielitis miálgica]
