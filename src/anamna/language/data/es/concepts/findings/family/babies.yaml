poor_feeding:
  name: Rechazo del alimento
  common: Come muy poco
  noun: el rechazo del alimento
  means: Un bebé toma mucha menos leche o comida de lo habitual.
  ask: ¿Está comiendo mucho menos de lo habitual?
  synonyms: [no quiere mamar, no mama, rechaza el pecho, no quiere el pecho, rechaza el biberón, no quiere el biberón, no quiere la mamadera, no quiere el tetero, no quiere la teta, no quiere tomar leche, rechaza las tomas, no quiere lactar, no toma pecho, rechaza la teta, suelta el pecho enseguida, no quiere la mema, no quiere la pacha]
weak_suck:
  name: Succión débil
  noun: la succión débil
  means: Un bebé succiona con muy poca fuerza para alimentarse bien.
  ask: ¿Succiona con poca fuerza?
  synonyms: [no tiene fuerza para mamar, chupa sin fuerza, mala succión, no succiona]
tires_with_feeds:
  name: Fatiga con las tomas
  common: Suda o se agita al comer
  noun: el cansancio en las tomas
  means: Un bebé suda, jadea o se agota durante las tomas.
  ask: ¿Suda, se agita o se agota durante las tomas?
  synonyms: [se cansa al mamar, suda al mamar, suda con las tomas]
poor_latch:
  name: Mal agarre
  common: Le cuesta prenderse al pecho
  noun: el mal agarre
  means: Un bebé no logra o no mantiene un buen agarre del pecho.
  ask: ¿Le cuesta prenderse al pecho?
  synonyms: [no se prende al pecho, no agarra bien el pecho, se suelta del pezón]
tethered_tongue:
  name: Lengua anclada
  common: Lengua sujeta por el frenillo
  noun: la lengua anclada
  means: Una banda tirante bajo la lengua impide levantarla o sacarla.
  ask: ¿La lengua se ve sujeta por debajo o con forma de corazón?
  synonyms: [lengua en forma de corazón, frenillo lingual corto, no puede sacar la lengua]
chokes_on_feeds:
  name: Atragantamiento con las tomas
  common: Tose y se atora al comer
  noun: la tos en las tomas
  means: Un bebé tose, se atora o se pone azul en cada toma.
  ask: ¿Tose o se atora en cada toma?
  synonyms: [tose al mamar, se atora con la leche, tose con las tomas]
hungry_after_vomiting:
  name: Hambre tras vomitar
  noun: el hambre tras vomitar
  means: Un bebé quiere comer de nuevo justo después de vomitar.
  ask: ¿Tiene hambre justo después de vomitar?
  synonyms: [vomita y queda con hambre, quiere comer después de vomitar]
olive_mass:
  name: Oliva pilórica
  means: Un bultito firme en la parte alta del abdomen de un bebé, al examinarlo.
  synonyms: [oliva palpable, masa en forma de aceituna]
spitting_up:
  name: Regurgitación del lactante
  common: Devuelve leche
  noun: las regurgitaciones
  means: Un bebé devuelve un poco de leche sin esfuerzo tras las tomas.
  ask: ¿Devuelve un poco de leche después de las tomas?
  synonyms: [devuelve la leche, buches de leche, bocanadas de leche, regurgita leche]
back_arching:
  name: Arqueo de la espalda
  noun: el arqueo de la espalda
  means: Un bebé se pone rígido y se dobla hacia atrás, a menudo con las tomas.
  ask: ¿Arquea la espalda durante las tomas o después?
  synonyms: [se arquea, arquea la espalda]
excessive_crying:
  name: Llanto excesivo
  common: Llora más de lo habitual
  noun: el llanto
  means: Un bebé o niño pequeño llora o se queja mucho más de lo habitual.
  ask: ¿Llora o se queja mucho más de lo habitual?
  synonyms: [bebé llora mucho, muy llorón, bebé irritable, está chípil, bebé quejoso, llora y llora, está muy chillón, se la pasa llorando el bebé]
inconsolable_crying:
  name: Llanto inconsolable
  common: Llanto que no se calma
  noun: el llanto inconsolable
  means: Nada calma el llanto, ni comer ni estar en brazos.
  ask: ¿Llora sin parar, se haga lo que se haga?
  synonyms: [inconsolable, bebé no para de llorar, bebé no deja de llorar, llora y nada lo calma, no se consuela, no lo puedo calmar, llora a gritos, llora y no se calma con nada, no hay cómo calmarlo]
high_pitched_cry:
  name: Llanto agudo
  noun: el llanto agudo
  means: Un llanto chillón, distinto del habitual.
  ask: ¿Su llanto es agudo o distinto del habitual?
  synonyms: [llanto chillón, llanto estridente, llanto muy agudo, llora con un chillido]
weak_cry:
  name: Llanto débil
  noun: el llanto débil
  means: Un llanto sin fuerza o un quejido en lugar del llanto normal.
  ask: ¿Su llanto es débil o parece más un quejido?
  synonyms: [llora sin fuerza, no tiene fuerza para llorar, llora bajito, apenas se queja al llorar, llanto apagado]
hoarse_cry:
  name: Llanto ronco
  means: El llanto del bebé es grave y áspero.
  synonyms: [llora ronco]
drawing_up_legs:
  name: Encoge las piernas
  common: Encoge las piernas al llorar
  noun: el encogimiento de piernas
  means: Un bebé lleva las rodillas al abdomen en las crisis de llanto.
  ask: ¿Lleva las rodillas al abdomen cuando llora?
  synonyms: [encoge las piernitas, rodillas al pecho]
floppy_baby:
  name: Hipotonía
  common: Cuerpo flácido
  noun: la flacidez
  means: Un bebé o niño se siente flojo, como un muñeco de trapo.
  ask: ¿Tiene el cuerpo flojo o sin fuerza al tomarle en brazos?
  synonyms: [hipotónico, bebé flácido, está flácido, como un muñeco de trapo, como un trapo, desmadejado, sin tono muscular]
head_lag:
  name: Falta de sostén cefálico
  common: No sostiene la cabeza
  noun: la falta de sostén de la cabeza
  means: Un bebé no sostiene la cabeza a la edad esperada.
  ask: ¿Le cuesta sostener la cabeza?
  synonyms: [se le va la cabeza hacia atrás, sin control cefálico]
bulging_fontanelle:
  name: Fontanela abombada
  common: Mollera abultada
  noun: la mollera abultada
  means: La parte blanda de la cabeza del bebé está tensa y elevada.
  ask: ¿Tiene abultada la mollera, la parte blanda de la cabeza?
  synonyms: [mollera hinchada, mollera abombada, mollera levantada, mollera salida, mollera inflamada, fontanela tensa, fontanela abultada, fontanela hinchada]
sunken_fontanelle:
  name: Fontanela hundida
  common: Mollera hundida
  noun: la mollera hundida
  means: La parte blanda de la cabeza del bebé está hundida.
  ask: ¿Tiene hundida la mollera, la parte blanda de la cabeza?
  synonyms: [mollera caída, mollera sumida, fontanela deprimida]
large_fontanelle:
  name: Fontanela amplia
  common: Mollera muy ancha
  means: La mollera es más ancha, o cierra más tarde, de lo esperado.
  synonyms: [cierre tardío de la fontanela, suturas separadas]
sunset_eyes:
  name: Ojos en sol poniente
  common: Mirada fija hacia abajo
  means: Los ojos del bebé miran hacia abajo y se ve lo blanco por arriba.
  synonyms: [ojos en puesta de sol]
fewer_wet_nappies:
  name: Menos pañales mojados
  noun: la falta de pañales mojados
  means: Un bebé orina mucho menos de lo habitual.
  ask: ¿Moja muchos menos pañales de lo habitual?
  synonyms: [no moja pañales, no ha mojado el pañal, pañal seco, moja menos pañales, casi no moja el pañal, pocos pañales mojados, le cambio menos pañales]
delayed_meconium:
  name: Retraso en la expulsión del meconio
  common: Sin primera deposición en dos días
  noun: el retraso de la primera deposición
  means: Un recién nacido no hizo la primera deposición oscura en dos días.
  ask: ¿Tardó más de dos días desde el nacimiento en hacer la primera deposición?
  synonyms: [no expulsó meconio, íleo meconial, no ha hecho caca desde que nació]
explosive_stool_on_examination:
  name: Deposición explosiva tras tacto rectal
  means: Salen gases y heces de golpe cuando un médico examina el recto.
  synonyms: [ampolla rectal vacía, salida explosiva de heces]
breath_holding:
  name: Apnea con el llanto
  common: Se queda sin respirar al llorar
  noun: la pausa al llorar
  means: Un niño pequeño llora, deja de respirar y se pone azul o pálido un momento.
  ask: ¿Ocurre justo después de llorar o de un susto, conteniendo la respiración?
  synonyms: [se priva al llorar, se encana, se pone morado al llorar]
squatting_spells:
  name: Acuclillamiento
  common: Se pone en cuclillas al faltarle el aire
  noun: la necesidad de acuclillarse
  means: Un niño se acuclilla para aliviar la falta de aire o el color azul.
  ask: ¿Se pone en cuclillas cuando le falta el aire?
  synonyms: [crisis hipóxicas, se acuclilla al jugar]
infantile_spasms:
  name: Espasmos en flexión
  common: Series de encogimientos bruscos
  noun: los espasmos
  means: Un bebé se dobla hacia adelante y abre los brazos de golpe, muchas veces seguidas.
  ask: ¿Tiene series de sacudidas en las que el cuerpo se dobla hacia adelante?
  synonyms: [espasmos en salvas, hipsarritmia]
teething_signs:
  name: Mordisqueo y frotado de encías
  common: Lo muerde todo
  noun: el mordisqueo
  means: Un bebé muerde cosas y se frota las encías al salirle un diente.
  ask: ¿Muerde cosas o se frota las encías más de lo habitual?
  synonyms: [le están saliendo los dientes, se muerde los puños, muerde todo]
rash_after_fever:
  name: Exantema al ceder la fiebre
  common: Sarpullido al irse la fiebre
  noun: el sarpullido tras la fiebre
  means: Sale una erupción justo al terminar varios días de fiebre.
  ask: ¿El sarpullido salió justo cuando se fue la fiebre?
  synonyms: [sarpullido después de la fiebre, se brotó al bajar la fiebre]
bedwetting:
  name: Enuresis nocturna
  common: Moja la cama
  noun: el problema de mojar la cama
  means: Orinarse durante el sueño después de los cinco años.
  ask: ¿Moja la cama?
  synonyms: [enuresis, se orina en la cama, se hace pipí en la cama, se hace pis en la cama, amanece orinado, se orina dormido]
stool_withholding:
  name: Retención de heces
  common: Se aguanta la caca
  noun: la retención de heces
  means: Un niño se tensa, se esconde o cruza las piernas para no evacuar.
  ask: ¿Se aguanta las ganas de hacer caca?
  synonyms: [se aguanta el popó, miedo a hacer caca, no quiere hacer popó]
