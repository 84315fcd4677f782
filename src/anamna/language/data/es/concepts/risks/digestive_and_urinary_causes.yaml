recent_ercp:
  name: CPRE reciente
  common: Endoscopia reciente de la vía biliar
  means: Un procedimiento por la boca para limpiar o abrir la vía biliar, en los últimos días.
  ask: ¿Le hicieron una endoscopia de la vía biliar en la última semana?
  synonyms: [colangiopancreatografía retrógrada, esfinterotomía biliar]
oesophageal_procedure:
  name: Procedimiento reciente en el esófago
  common: Dilatación o tratamiento reciente del esófago
  means: Un procedimiento que dilató o cortó el esófago, o pasó un instrumento por él, en los últimos días.
  ask: ¿Le dilataron o trataron el esófago en la última semana?
  synonyms: [dilatación esofágica, prótesis esofágica]
earlier_caustic_injury:
  name: Lesión previa del esófago por cáusticos
  common: Tragó un producto corrosivo en el pasado
  means: Una quemadura antigua del esófago por sosa, ácido o un producto parecido.
  ask: ¿Alguna vez tragó sosa, ácido u otro producto que le quemó el esófago?
  synonyms: [estenosis cáustica, antecedente de ingesta de cáusticos]
barretts_history:
  name: Esófago de Barrett conocido
  means: Un cambio en el revestimiento del esófago, hallado tras años de reflujo.
  ask: ¿Le han dicho que tiene esófago de Barrett?
  synonyms: [metaplasia de barrett]
slimming_diet:
  name: Adelgazamiento rápido con dieta
  means: Perder mucho peso en poco tiempo y a propósito.
  ask: ¿Ha bajado mucho de peso en poco tiempo con una dieta?
  synonyms: [dieta relámpago, dieta para adelgazar, batidos para adelgazar]
high_triglycerides:
  name: Triglicéridos muy altos
  means: Un nivel muy alto de un tipo de grasa en la sangre.
  ask: ¿Le han dicho que tiene los triglicéridos muy altos?
  synonyms: [hipertrigliceridemia, fenofibrato]
earlier_c_difficile:
  name: Infección previa por C. difficile
  means: Una infección intestinal pasada por el germen que aparece tras los antibióticos.
  ask: ¿Ha tenido antes una infección intestinal por C. difficile?
  synonyms: [antecedente de clostridium, fidaxomicina]
earlier_bowel_twist:
  name: Vólvulo previo
  common: Torsión del intestino en el pasado
  means: Una torsión anterior del intestino grueso.
  ask: ¿Se le ha torcido antes el intestino?
  synonyms: [antecedente de vólvulo]
long_term_constipation:
  name: Estreñimiento de muchos años
  means: Heces duras o poco frecuentes desde hace muchos años.
  ask: ¿Tiene estreñimiento desde hace años?
  synonyms: [antecedente de estreñimiento, estreñimiento de toda la vida]
