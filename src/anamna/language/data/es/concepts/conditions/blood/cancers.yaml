acute_lymphoblastic_leukaemia:
  name: Leucemia linfoblástica aguda
  hint: Hágase hoy un hemograma en el hospital.
acute_myeloid_leukaemia:
  name: Leucemia mieloide aguda
  hint: Hágase hoy un hemograma en el hospital.
chronic_lymphocytic_leukaemia:
  name: Leucemia linfocítica crónica
  hint: Pida un hemograma esta semana.
chronic_myeloid_leukaemia:
  name: Leucemia mieloide crónica
  hint: Hágase un hemograma en menos de un día.
hairy_cell_leukaemia:
  name: Leucemia de células pilosas
  hint: Pida un hemograma esta semana.
hodgkin_lymphoma:
  name: Linfoma de Hodgkin
  hint: Consulte en pocos días por cualquier ganglio que siga inflamado.
non_hodgkin_lymphoma:
  name: Linfoma no Hodgkin
  hint: Consulte en pocos días por cualquier ganglio que siga inflamado.
multiple_myeloma:
  name: Mieloma múltiple
  hint: Consulte en pocos días para hacerse análisis de sangre y orina.
waldenstrom_macroglobulinaemia:
  name: Macroglobulinemia de Waldenström
  hint: Consulte pronto para hacerse análisis de sangre.
myelodysplastic_syndrome:
  name: Síndrome mielodisplásico
  hint: Pida un hemograma esta semana.
polycythaemia_vera:
  name: Policitemia vera
  common: Exceso de glóbulos rojos
  hint: Pida un hemograma esta semana.
essential_thrombocythaemia:
  name: Trombocitemia esencial
  common: Exceso de plaquetas
  hint: Pida un hemograma esta semana.
myelofibrosis:
  name: Mielofibrosis primaria
  common: Cicatrices en la médula ósea
  hint: Pida un hemograma esta semana.
amyloidosis:
  name: Amiloidosis sistémica
  hint: Consulte pronto para estudios de sangre, orina y corazón.
systemic_mastocytosis:
  name: Mastocitosis sistémica
  hint: Anote qué desencadena las crisis y pida que le envíen con un especialista.
