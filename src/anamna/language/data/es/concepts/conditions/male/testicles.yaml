testicular_torsion:
  name: Torsión testicular
  common: Testículo torcido
  hint: Vaya a urgencias ahora, pues el testículo puede perderse en horas.
testicular_appendage_torsion:
  name: Torsión de un apéndice testicular
  common: Pequeño apéndice del testículo torcido
  hint: Vaya a urgencias, pues solo un examen puede descartar que el testículo esté torcido.
epididymitis:
  name: Epididimitis
  common: Infección detrás del testículo
  hint: Consulte hoy y vaya a urgencias si el dolor es repentino o intenso.
orchitis:
  name: Orquitis
  common: Testículo inflamado
  hint: Consulte hoy y repose con el escroto sostenido.
testicular_cancer:
  name: Cáncer de testículo
  hint: Consulte en pocos días para un examen y una ecografía.
hydrocele:
  name: Hidrocele
  common: Líquido alrededor de un testículo
  hint: Pida una cita de rutina para confirmar que la hinchazón es solo líquido.
varicocele:
  name: Varicocele
  common: Venas dilatadas en el escroto
  hint: Use ropa interior que dé soporte y pida una cita de rutina.
epididymal_cyst:
  name: Quiste de epidídimo
  common: Quiste inofensivo junto a un testículo
  hint: Pida una cita, pues todo bulto en el escroto debe examinarse.
  synonyms: [espermatocele]
undescended_testicle:
  name: Criptorquidia
  common: Testículo no descendido
  hint: Pida una cita, pues el testículo debe bajarse a temprana edad.
fournier_gangrene:
  name: Gangrena de Fournier
  common: Infección que destruye el tejido de los genitales
  hint: Llame a una ambulancia, pues requiere cirugía de inmediato.
male_infertility:
  name: Infertilidad masculina
  common: Espermatozoides escasos o de baja calidad
  hint: Pida una cita para un análisis de semen, y que revisen a su pareja al mismo tiempo.
