edwards_syndrome:
  name: Síndrome de Edwards
  hint: Lleve al bebé al pediatra en menos de un día.
  synonyms: [trisomía 18]
patau_syndrome:
  name: Síndrome de Patau
  hint: Lleve al bebé al pediatra en menos de un día.
  synonyms: [trisomía 13]
noonan_syndrome:
  name: Síndrome de Noonan
  hint: Pida que un pediatra revise el crecimiento y el corazón.
sturge_weber_syndrome:
  name: Síndrome de Sturge-Weber
  hint: Pida que un pediatra revise los ojos y el cerebro.
wiskott_aldrich_syndrome:
  name: Síndrome de Wiskott-Aldrich
  hint: Lleve al niño al médico en menos de un día para un hemograma.
ataxia_telangiectasia:
  name: Ataxia-telangiectasia
  hint: Consulte pronto al médico por el equilibrio del niño.
lesch_nyhan_syndrome:
  name: Síndrome de Lesch-Nyhan
  hint: Pida que un pediatra evalúe el desarrollo.
gaucher_disease:
  name: Enfermedad de Gaucher
  hint: Consulte al médico para un examen y análisis de sangre.
x_linked_agammaglobulinaemia:
  name: Agammaglobulinemia ligada al cromosoma X
  common: Falta hereditaria de anticuerpos
  hint: Pida una cita para medir los anticuerpos y consulte el mismo día si hay fiebre.
glycogen_storage_disease:
  name: Glucogenosis
  hint: Lleve al niño al médico en un plazo de un día y no deje pasar mucho tiempo entre tomas.
