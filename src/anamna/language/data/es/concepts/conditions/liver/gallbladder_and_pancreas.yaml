biliary_colic:
  name: Cólico biliar
  common: Piedras en la vesícula
  hint: Evite las grasas y pida una ecografía; busque atención urgente si el dolor dura más de seis horas.
  synonyms: [colelitiasis, cálculos biliares]
acute_cholecystitis:
  name: Colecistitis aguda
  common: Vesícula inflamada
  hint: Vaya a urgencias y no coma en el camino.
  synonyms: [colecistitis]
bile_duct_stone:
  name: Coledocolitiasis
  common: Piedra en el conducto biliar
  hint: Vaya al hospital hoy para análisis de sangre y un estudio de imagen.
acute_cholangitis:
  name: Colangitis aguda
  common: Infección de las vías biliares
  hint: Vaya a urgencias ahora, pues requiere antibióticos y drenaje.
acute_pancreatitis:
  name: Pancreatitis aguda
  common: Páncreas inflamado
  hint: Vaya a urgencias y no coma ni tome alcohol.
  synonyms: [pancreatitis]
chronic_pancreatitis:
  name: Pancreatitis crónica
  common: Daño duradero del páncreas
  hint: Deje el alcohol y el tabaco, y pida cita para estudios del páncreas.
pancreatic_cancer:
  name: Cáncer de páncreas
  hint: Consulte pronto para análisis de sangre y un estudio de imagen urgente.
bile_duct_cancer:
  name: Colangiocarcinoma
  common: Cáncer de las vías biliares
  hint: Consulte pronto para análisis de sangre y un estudio de imagen urgente.
primary_biliary_cholangitis:
  name: Colangitis biliar primaria
  hint: Pida cita para análisis del hígado.
primary_sclerosing_cholangitis:
  name: Colangitis esclerosante primaria
  hint: Consulte pronto para análisis del hígado y un estudio de imagen.
gallbladder_cancer:
  name: Cáncer de vesícula
  hint: Consulte pronto para análisis de sangre y un estudio de imagen.
pancreatic_pseudocyst:
  name: Seudoquiste pancreático
  common: Líquido acumulado junto al páncreas
  hint: Consulte en menos de un día, pues el dolor o la llenura que siguen tras una pancreatitis requieren un estudio de imagen.
