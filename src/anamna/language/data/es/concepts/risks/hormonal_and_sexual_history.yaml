infected_partner:
  name: Pareja sexual con una infección
  means: Una pareja sexual con una infección de transmisión sexual o con sus síntomas.
  ask: ¿Su pareja sexual ha tenido hace poco una infección de transmisión sexual?
  synonyms: [mi pareja tiene clamidia, mi pareja tiene gonorrea]
earlier_molar_pregnancy:
  name: Embarazo molar previo
  means: Un embarazo anterior en el que la placenta creció como una masa de quistes.
  ask: ¿Ha tenido alguna vez un embarazo molar?
  synonyms: [antecedente de mola]
aromatase_inhibitors:
  name: Inhibidores de la aromatasa
  common: Pastillas que bajan el estrógeno
  means: Medicamentos para el cáncer de mama que bajan el estrógeno.
  ask: ¿Toma anastrozol, letrozol o exemestano?
  synonyms: [anastrozol, letrozol, exemestano]
little_sunlight:
  name: Poca exposición al sol
  means: Recibir rara vez el sol en la piel.
  ask: ¿Rara vez le da el sol en la piel?
  synonyms: [casi no me da el sol]
pituitary_disease:
  name: Enfermedad conocida de la hipófisis
  means: Un tumor en la glándula hormonal situada bajo el cerebro, o un tratamiento previo de esa glándula.
  ask: ¿Ha tenido un tumor o una operación de la hipófisis?
  synonyms: [cirugía de hipófisis, cirugía transesfenoidal]
