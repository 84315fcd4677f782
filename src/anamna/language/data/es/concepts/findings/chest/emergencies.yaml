heart_attack_picture:
  name: Dolor de pecho con signos de infarto
  noun: el dolor de pecho con signos de infarto
  means: Dolor de pecho con piel gris y sudor frío, o que se extiende, o que no cede con la medicina para la angina.
  ask: ¿Tiene un dolor de pecho que no cede, que viene con sudor frío o que se extiende a un brazo?
tearing_trunk_pain:
  name: Dolor desgarrante en el pecho o la espalda alta
  noun: el dolor desgarrante
  means: Dolor como si algo se rasgara dentro del pecho o entre los omóplatos.
  ask: ¿Tiene un dolor repentino, como un desgarro, en el pecho o entre los omóplatos?
defibrillator_shock:
  name: Descarga de un desfibrilador implantado
  noun: la descarga del desfibrilador
  means: Un aparato implantado para corregir el latido ha dado una descarga.
  ask: ¿Le ha dado una descarga un desfibrilador implantado?
  synonyms: [descarga del desfibrilador, descarga del dai, se disparó el desfibrilador, el desfibrilador me dio una descarga]
near_faint_with_racing_heart:
  name: Casi desmayo con el corazón acelerado
  noun: la sensación de desmayo con el corazón acelerado
  means: Estar a punto de desmayarse mientras el corazón se acelera o se salta latidos.
  ask: ¿Siente que se va a desmayar mientras el corazón se acelera o se salta latidos?
severe_allergic_reaction:
  name: Reacción alérgica que afecta la respiración o la conciencia
  noun: la reacción alérgica grave
  means: Dificultad para respirar o tragar, o sensación de desmayo, poco después de un alimento, un medicamento o una picadura.
  ask: ¿Siente que se desmaya, o le cuesta respirar o tragar, tras un alimento, un medicamento o una picadura?
adrenaline_pen_used:
  name: Uso del autoinyector de adrenalina
  noun: el uso del autoinyector de adrenalina
  means: Se acaba de usar un autoinyector de adrenalina (epinefrina) por una reacción alérgica.
  ask: ¿Acaba de necesitar un autoinyector de adrenalina (epinefrina)?
  synonyms: [usé el epipen, le puse el epipen, le inyecté adrenalina]
sudden_sight_loss:
  name: Pérdida repentina de la vista
  noun: la pérdida repentina de la vista
  means: La vista de un ojo o de ambos se perdió en minutos u horas.
  ask: ¿Ha perdido de repente la vista de un ojo?
  synonyms: [ceguera súbita, pérdida súbita de visión]
sudden_imbalance:
  name: Pérdida repentina del equilibrio
  noun: la pérdida repentina del equilibrio
  means: No poder, de un momento a otro, mantenerse de pie o caminar derecho.
  ask: ¿De repente ya no puede mantenerse de pie o caminar derecho?
sudden_confusion:
  name: Confusión que empezó hoy
  noun: la confusión repentina
  means: Confusión que aparece en horas y no es habitual en la persona.
  ask: ¿La confusión apareció en el último día?
  synonyms: [confusión súbita, confusión repentina]
unbearable_belly_pain:
  name: Dolor abdominal insoportable
  noun: el dolor abdominal insoportable
  means: Dolor de abdomen tan fuerte que impide moverse o estar de pie.
  ask: ¿El dolor de abdomen es insoportable?
acute_testicle_pain:
  name: Dolor de testículo repentino o intenso
  noun: el dolor repentino o intenso de testículo
  means: Dolor en un testículo que apareció rápido o es muy fuerte.
  ask: ¿Tiene un dolor repentino o muy fuerte en un testículo?
limb_gone_cold:
  name: Extremidad fría y pálida de repente
  noun: el enfriamiento repentino de una extremidad
  means: Un brazo o una pierna se enfrió y se puso blanco o azul con rapidez, con dolor o adormecimiento.
  ask: ¿Se le ha puesto de repente un brazo o una pierna fría y pálida, con dolor o adormecimiento?
bleeding_after_throat_surgery:
  name: Sangrado tras cirugía de amígdalas
  noun: el sangrado tras la cirugía de amígdalas
  means: Sangre fresca de la garganta en las semanas siguientes a quitar las amígdalas.
  ask: ¿Le sangra la garganta tras una operación reciente de amígdalas?
  synonyms: [sangrado posamigdalectomía]
serious_crush:
  name: Aplastamiento por un vehículo o una máquina
  noun: el aplastamiento
  means: El cuerpo o una extremidad quedó atrapado o destrozado por algo muy pesado.
  ask: ¿Le atrapó o le aplastó un vehículo, una máquina o algo igual de pesado?
  synonyms: [lo aplastó un carro, atrapado en una máquina]
worrying_head_injury:
  name: Malestar tras un golpe en la cabeza
  noun: el malestar tras el golpe en la cabeza
  means: Vómitos, sueño, olvidos o conducta rara tras un golpe en la cabeza o una sacudida.
  ask: ¿Ha tenido vómitos, mucho sueño u olvidos desde un golpe en la cabeza?
strangled:
  name: Estrangulamiento
  noun: el estrangulamiento
  means: Alguien o algo apretó con fuerza el cuello.
  ask: ¿Alguien o algo le ha apretado el cuello con fuerza?
  synonyms: [me estranguló, intentó estrangularme, me apretó el cuello con las manos, trató de ahorcarme con las manos]
pierced_eye:
  name: Lesión grave del ojo
  noun: la lesión grave del ojo
  means: Algo afilado o veloz entró en el ojo, o un golpe cambió su visión o su aspecto.
  ask: ¿Le entró en el ojo algo afilado o a gran velocidad, o un golpe le cambió la vista?
  synonyms: [ojo perforado, herida penetrante en el ojo, se clavó algo en el ojo, clavado en el ojo]
collapse_after_drugs:
  name: Malestar grave tras consumir drogas
  noun: el malestar grave tras consumir drogas
  means: Calentarse en exceso, ponerse rígido o desplomarse tras consumir una droga.
  ask: ¿Tras consumir una droga, se puso muy caliente o rígid{o/a}, o se desplomó?
heat_collapse:
  name: Confusión o desmayo por el calor
  noun: la confusión o el desmayo por el calor
  means: Confusión, flacidez o inconsciencia tras estar en un lugar caluroso o hacer ejercicio intenso.
  ask: ¿Ha tenido confusión o se ha desplomado con el calor?
violent_now:
  name: Conducta violenta y fuera de control
  noun: la conducta violenta
  means: Estar atacando a personas o rompiendo cosas, sin poder calmarse.
  ask: ¿Está violent{o/a} y fuera de control en este momento?
  synonyms: [violento y fuera de control]
breathless_at_rest:
  name: Disnea en reposo
  common: Falta de aire sin moverse
  noun: la falta de aire en reposo
  means: Sentir que falta el aire sin hacer ningún esfuerzo.
  ask: ¿Le falta el aire incluso estando sentad{o/a} y sin moverse?
  synonyms: [falta de aire en reposo, me falta el aire sin hacer nada, me ahogo sin hacer nada]
suspected_stroke:
  name: Sospecha de derrame cerebral reciente
  noun: el posible derrame cerebral
  means: El paciente, o quien lo acompaña, cree que acaba de ocurrir un derrame cerebral.
  ask: ¿Parece que acaba de tener un derrame cerebral?
any_danger_sign:
  name: Una señal de peligro
  noun: la señal de peligro
  means: Cualquier señal de que la vida, una extremidad o la vista pueden estar en riesgo en este momento.
  ask: ¿Corre peligro en este momento, por ejemplo por dolor de pecho, mucha dificultad para respirar, sangrado abundante, una convulsión o un desmayo, debilidad repentina, un veneno, una lesión grave o un plan para hacerse daño?
burst_wound:
  name: Dehiscencia quirúrgica completa
  common: Herida de operación abierta por completo
  noun: la herida abierta de la operación
  means: La herida de una operación se abrió por completo y puede verse lo que hay debajo.
  ask: ¿Se le ha abierto por completo la herida de una operación?
  synonyms: [evisceración]
too_much_insulin:
  name: Error en la dosis de insulina
  common: Dosis muy excesiva de insulina
  noun: el exceso de insulina
  means: Mucha más insulina de la prevista, o una rápida en lugar de una lenta.
  ask: ¿Acaba de recibir mucha más insulina de la debida, o el tipo equivocado?
  synonyms: [insulina rápida en vez de la lenta, insulina rápida en lugar de la lenta, me equivoqué de insulina]
stubborn_low_sugar:
  name: Hipoglucemia refractaria
  common: Azúcar que sigue baja pese a tomar dulce
  noun: el azúcar baja que no sube
  means: Un azúcar baja en la sangre que no sube después de tomar algo dulce.
  ask: ¿Sigue con el azúcar baja después de tomar algo dulce?
