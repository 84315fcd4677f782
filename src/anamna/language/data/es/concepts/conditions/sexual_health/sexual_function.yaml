vaginismus:
  name: Vaginismo
  common: Contracción de la vagina en las relaciones
  hint: Consulte, pues la terapia del piso pélvico y el apoyo psicológico ayudan a la mayoría.
low_sexual_desire:
  name: Bajo deseo o excitación sexual
  common: Pérdida del interés sexual
  hint: Consulte para revisar medicamentos, ánimo y hormonas, y considere el apoyo psicológico.
unexplained_infertility:
  name: Infertilidad
  common: Dificultad para concebir
  hint: Consulte con su pareja para hacerse estudios, tras seis meses de intentarlo si tiene más de 35 años.
