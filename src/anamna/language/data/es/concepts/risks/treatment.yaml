treatment_failed:
  name: El tratamiento no ha funcionado
  means: Se probó una crema, un tratamiento u otro remedio durante un tiempo razonable y la molestia no mejora.
  synonyms: [falla del tratamiento, fracaso del tratamiento, ya probé de todo, he probado de todo]
