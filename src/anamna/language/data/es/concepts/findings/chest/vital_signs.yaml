tachycardia:
  name: Taquicardia
  common: Pulso rápido
  noun: el pulso rápido
  means: Frecuencia cardíaca en reposo más alta de lo normal para la edad.
  ask: ¿Tiene el pulso rápido incluso en reposo?
  synonyms: [taquicárdico, pulso acelerado, pulsaciones altas, frecuencia cardíaca alta]
very_fast_pulse:
  name: Taquicardia extrema
  common: Pulso muy rápido
  noun: el pulso muy rápido
  means: Pulso en reposo de 140 o más en un adulto, o muy por encima de lo normal en un niño.
  ask: ¿El pulso en reposo está muy por encima de lo normal (140 por minuto o más en un adulto)?
  synonyms: [pulso incontable, pulso rapidísimo]
bradycardia:
  name: Bradicardia
  common: Pulso lento
  noun: el pulso lento
  means: Frecuencia cardíaca más baja de lo normal para la edad.
  ask: ¿Tiene el pulso más lento de lo normal?
  synonyms: [bradicárdico, pulsaciones bajas, el corazón late lento]
very_slow_pulse:
  name: Bradicardia grave
  common: Pulso muy lento
  noun: el pulso muy lento
  means: Pulso de menos de 42 por minuto.
  ask: ¿Tiene unas 40 pulsaciones por minuto o menos?
  synonyms: [bradicardia severa, bradicardia extrema]
tachypnoea:
  name: Taquipnea
  common: Respiración rápida
  noun: la respiración rápida
  means: Respirar más rápido de lo normal para la edad.
  ask: ¿Respira más rápido que de costumbre en reposo?
  synonyms: [respira rápido, respira muy rápido, respiración agitada, respiración acelerada, polipnea, taquipneico, respira como perrito, respira muy seguido]
hyperventilation:
  name: Hiperventilación
  common: Respirar de más
  noun: la hiperventilación
  means: Respirar más rápido y hondo de lo que el cuerpo necesita.
  ask: ¿Respira rápido y hondo sin poder frenarlo?
  synonyms: [hiperventilando, hiperventilo]
kussmaul_breathing:
  name: Respiración de Kussmaul
  common: Respiración profunda y pesada
  noun: la respiración profunda y pesada
  means: Respiraciones hondas y constantes por exceso de ácido en la sangre.
  ask: ¿Respira todo el tiempo de forma más honda y pesada de lo normal?
  synonyms: [kussmaul, respiración acidótica]
slow_breathing:
  name: Bradipnea
  common: Respiración lenta o superficial
  noun: la respiración lenta
  means: Respiraciones demasiado escasas o débiles.
  ask: ¿Respira muy despacio o apenas se le nota la respiración?
  synonyms: [respira muy lento, respira muy despacio, apenas respira, casi no respira, respiración lenta, depresión respiratoria, respiración muy débil]
high_blood_pressure:
  name: Medición de presión arterial alta
  noun: la presión alta
  means: Presión arterial de 140/90 o más al medirla ahora.
  ask: ¿Ha tenido la presión en 140/90 o más durante esta enfermedad?
  synonyms: [se me subió la presión, presión elevada, se me subió la tensión, la presión salió alta, traigo la presión arriba, se me disparó la presión, cifras tensionales elevadas, subida de presión]
very_high_blood_pressure:
  name: Presión arterial gravemente elevada
  common: Presión muy alta
  noun: la presión muy alta
  means: Presión arterial de 180/120 o más.
  ask: ¿Ha tenido la presión en 180/120 o más?
  synonyms: [presión altísima, presión por las nubes, tensión muy alta, hipertensión severa]
resistant_high_blood_pressure:
  name: Hipertensión resistente
  common: Presión que no se controla con pastillas
  noun: la presión difícil de controlar
  means: Presión que sigue alta con varios medicamentos.
  ask: ¿La presión sigue alta a pesar de varios medicamentos?
  synonyms: [hipertensión refractaria, la presión no baja con las pastillas]
labile_blood_pressure:
  name: Hipertensión paroxística
  common: Subidas bruscas de presión
  noun: las subidas bruscas de presión
  means: Presión que se dispara por ataques.
  ask: ¿La presión se le dispara por ataques?
  synonyms: [picos de presión, hipertensión lábil]
low_blood_pressure:
  name: Hipotensión
  common: Presión baja
  noun: la presión baja
  means: Cifra superior de la presión por debajo de unos 100 en un adulto.
  ask: ¿Ha tenido la presión más baja de lo normal?
  synonyms: [hipotenso, se me bajó la presión, tensión baja, bajón de tensión, bajón de presión, presión por el piso, se me cayó la presión]
very_low_blood_pressure:
  name: Hipotensión grave
  common: Presión muy baja
  noun: la presión muy baja
  means: Cifra superior de la presión por debajo de 90 en un adulto.
  ask: ¿La cifra superior de la presión está por debajo de 90?
  synonyms: [hipotensión severa, presión bajísima, hemodinámicamente inestable, tensión muy baja]
postural_blood_pressure_drop:
  name: Caída postural de la presión
  means: Presión que baja al ponerse de pie.
  synonyms: [hipotensión ortostática, hipotensión postural]
blood_pressure_difference:
  name: Presión o pulsos desiguales
  means: Presión o pulsos que difieren entre las extremidades.
  synonyms: [pulsos asimétricos, diferencia de presión entre los brazos]
low_oxygen:
  name: Hipoxemia
  common: Oxígeno bajo
  noun: el oxígeno bajo
  means: Medición de oxígeno por debajo del 95 %.
  ask: ¿Un oxímetro de dedo ha marcado menos del 95 % de oxígeno?
  synonyms: [hipoxia, saturación baja, oxigenación baja, desaturación, oxigena poco]
very_low_oxygen:
  name: Hipoxemia grave
  common: Oxígeno muy bajo
  noun: el oxígeno muy bajo
  means: Medición de oxígeno por debajo del 91 %.
  ask: ¿Un oxímetro de dedo ha marcado un 90 % de oxígeno o menos?
  synonyms: [hipoxemia severa, saturación muy baja, oxigenación muy baja]
high_blood_sugar:
  name: Hiperglucemia
  common: Azúcar alta en la sangre
  noun: el azúcar alta
  means: Medición de azúcar en la sangre por encima de lo normal.
  ask: ¿Le ha salido alta el azúcar en la sangre?
  synonyms: [azúcar alta, glucosa alta, se me subió el azúcar, hiperglicemia, glucemia elevada, se me disparó el azúcar, azúcar descontrolada, azúcar arriba, descontrol glucémico]
very_high_blood_sugar:
  name: Hiperglucemia grave
  common: Azúcar muy alta en la sangre
  noun: el azúcar muy alta
  means: Azúcar en la sangre de 300 mg/dL (16.7 mmol/L) o más.
  ask: ¿Ha tenido el azúcar en 300 mg/dL (16.7 mmol/L) o más?
  synonyms: [azúcar muy alta, glucosa muy alta, el glucómetro marca hi, azúcar por las nubes]
low_blood_sugar:
  name: Medición de azúcar baja
  noun: el azúcar baja
  means: Azúcar en la sangre por debajo de 70 mg/dL (3.9 mmol/L).
  ask: ¿Ha tenido el azúcar por debajo de 70 mg/dL (3.9 mmol/L)?
  synonyms: [azúcar baja, glucosa baja, se me bajó el azúcar, bajón de azúcar, hipoglucémico]
