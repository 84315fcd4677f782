functional_dyspepsia:
  name: Dispepsia funcional
  common: Indigestión
  hint: Coma menos cantidad y más ligero, reduzca el café y el alcohol, y consulte si se repite.
gastritis:
  name: Gastritis
  common: Inflamación del estómago
  hint: Evite el alcohol y los antiinflamatorios, pruebe un antiácido y pida una cita.
peptic_ulcer:
  name: Úlcera péptica
  common: Úlcera del estómago o del duodeno
  hint: Deje los antiinflamatorios y consulte pronto para estudios y tratamiento.
  synonyms: [úlcera gástrica, úlcera duodenal]
upper_gastrointestinal_bleeding:
  name: Hemorragia digestiva alta
  common: Sangrado del estómago
  hint: Vaya a urgencias ahora y llame a una ambulancia si siente que se va a desmayar.
perforated_ulcer:
  name: Úlcera péptica perforada
  common: Úlcera del estómago perforada
  hint: Llame a una ambulancia y no tome nada por la boca.
stomach_cancer:
  name: Cáncer gástrico
  common: Cáncer de estómago
  hint: Consulte en pocos días para programar una endoscopia urgente.
gastroparesis:
  name: Gastroparesia
  common: Vaciamiento lento del estómago
  hint: Haga comidas pequeñas y con poca grasa, y pida una cita.
gastric_outlet_obstruction:
  name: Obstrucción de la salida gástrica
  common: Salida del estómago tapada
  hint: Vaya a urgencias para recibir suero y hacerse estudios.
  synonyms: [síndrome pilórico]
cyclic_vomiting:
  name: Síndrome de vómitos cíclicos
  hint: Durante las crisis tome sorbos de líquido en un cuarto oscuro y tranquilo, y pida una cita para prevenirlas.
cannabinoid_hyperemesis:
  name: Síndrome de hiperémesis cannabinoide
  common: Vómitos por consumo habitual de marihuana
  hint: Deje la marihuana, tome sorbos de líquido y consulte en menos de un día.
dumping_syndrome:
  name: Síndrome de dumping
  hint: Haga comidas pequeñas con poca azúcar, beba entre comidas y avise a su equipo de cirugía.
simple_hiccups:
  name: Hipo
  hint: Tome sorbos de agua fría o aguante un momento la respiración, y consulte si dura más de dos días.
