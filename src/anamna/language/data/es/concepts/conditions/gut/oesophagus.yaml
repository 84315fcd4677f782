gastro_oesophageal_reflux:
  name: Enfermedad por reflujo gastroesofágico
  common: Reflujo ácido
  hint: Coma porciones pequeñas, no se acueste después, pida un antiácido en la farmacia y consulte si dura tres semanas.
  synonyms: [erge]
hiatus_hernia:
  name: Hernia hiatal
  hint: Coma porciones pequeñas, eleve la cabecera de la cama y pida una cita.
  synonyms: [hernia de hiato]
barretts_oesophagus:
  name: Esófago de Barrett
  hint: Pida una cita para hablar de una endoscopia, pues años de reflujo pueden alterar el revestimiento del esófago.
oesophageal_cancer:
  name: Cáncer de esófago
  hint: Consulte pronto, pues si cada vez cuesta más tragar hace falta una endoscopia urgente.
achalasia:
  name: Acalasia
  hint: Coma despacio y con líquidos, y pida una cita para estudiar cómo funciona el esófago.
oesophageal_spasm:
  name: Espasmo esofágico
  hint: Haga que un médico valore el dolor de pecho; primero descartará que sea del corazón.
oesophageal_stricture:
  name: Estenosis esofágica
  common: Estrechamiento del esófago
  hint: Elija comida blanda, mastique bien y consulte pronto para una endoscopia.
eosinophilic_oesophagitis:
  name: Esofagitis eosinofílica
  common: Inflamación alérgica del esófago
  hint: Mastique bien, beba con las comidas y pida cita para una endoscopia.
oesophagitis:
  name: Esofagitis infecciosa o por pastillas
  common: Esófago inflamado
  hint: Consulte en menos de un día y tome las pastillas sin recostarse y con un vaso lleno de agua.
  synonyms: [esofagitis]
pharyngeal_pouch:
  name: Divertículo de Zenker
  common: Bolsa en la faringe
  hint: Coma despacio y con la espalda recta, y pida cita para un estudio de la deglución.
food_bolus_obstruction:
  name: Impactación de alimento en el esófago
  common: Comida atorada en el esófago
  hint: Deje de comer y beber, y vaya a urgencias.
mallory_weiss_tear:
  name: Desgarro de Mallory-Weiss
  common: Desgarro del esófago por vomitar
  hint: Vaya a urgencias, pues la sangre en el vómito siempre debe revisarse.
oesophageal_rupture:
  name: Rotura esofágica
  common: Esófago roto
  hint: Llame a una ambulancia y no tome nada por la boca.
  synonyms: [síndrome de boerhaave]
plummer_vinson_syndrome:
  name: Síndrome de Plummer-Vinson
  common: Membrana en el esófago con falta de hierro
  hint: Consulte antes de dos semanas para un hemograma y una revisión del esófago.
