giant_cell_arteritis:
  name: Arteritis de células gigantes
  common: Arterias de la sien inflamadas
  hint: Busque atención hoy, pues el tratamiento rápido evita perder la vista.
  synonyms: [arteritis temporal]
granulomatosis_with_polyangiitis:
  name: Granulomatosis con poliangitis
  hint: Consulte en menos de un día para análisis de sangre y orina y una radiografía de tórax.
  synonyms: [granulomatosis de wegener]
eosinophilic_granulomatosis:
  name: Granulomatosis eosinofílica con poliangitis
  hint: Consulte en menos de un día para análisis de sangre.
  synonyms: [síndrome de churg-strauss]
polyarteritis_nodosa:
  name: Poliarteritis nudosa
  hint: Consulte en menos de un día para análisis de sangre y orina.
takayasu_arteritis:
  name: Arteritis de Takayasu
  common: Enfermedad sin pulso
  hint: Consulte en uno o dos días para análisis de sangre y un estudio de las arterias.
behcet_disease:
  name: Enfermedad de Behçet
  hint: Pida al médico cita con el especialista, y consulte el mismo día si le duele un ojo o ve borroso.
small_vessel_skin_vasculitis:
  name: Vasculitis cutánea de vasos pequeños
  common: Vasos sanguíneos de la piel inflamados
  hint: Unas manchas que no desaparecen al presionarlas deben revisarse hoy.
