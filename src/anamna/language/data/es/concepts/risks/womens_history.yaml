earlier_ectopic:
  name: Embarazo ectópico previo
  means: Un embarazo anterior fuera del útero.
  ask: ¿Ha tenido alguna vez un embarazo ectópico?
  synonyms: [tuve un ectópico]
earlier_miscarriage:
  name: Aborto espontáneo previo
  means: Haber perdido un embarazo en el pasado.
  ask: ¿Ha tenido alguna vez un aborto espontáneo?
  synonyms: [abortos previos, pérdidas anteriores, abortos espontáneos anteriores, abortos a repetición]
earlier_preeclampsia:
  name: Preeclampsia previa
  means: Presión alta en un embarazo anterior.
  ask: ¿Ha tenido preeclampsia antes?
  synonyms: [tuve preeclampsia]
earlier_pelvic_infection:
  name: Infección pélvica previa
  means: Una infección anterior del útero o las trompas.
  ask: ¿Ha tenido enfermedad inflamatoria pélvica?
  synonyms: [salpingitis previa]
pcos_history:
  name: Ovario poliquístico conocido
  means: Un desequilibrio hormonal que altera la regla.
  ask: ¿Tiene síndrome de ovario poliquístico?
  synonyms: [ovarios poliquísticos, sop, ovario poliquístico, poliquistosis ovárica]
endometriosis_history:
  name: Endometriosis conocida
  means: Tejido como el del útero que crece fuera de él.
  ask: ¿Tiene endometriosis?
  synonyms: [endometriosis]
fibroids_history:
  name: Miomas conocidos
  means: Bultos benignos en el músculo del útero.
  ask: ¿Tiene miomas?
  synonyms: [miomas, fibromas]
ovarian_cyst_history:
  name: Quiste de ovario conocido
  means: Una bolsa de líquido en un ovario.
  ask: ¿Ha tenido un quiste de ovario?
  synonyms: [quiste en el ovario]
