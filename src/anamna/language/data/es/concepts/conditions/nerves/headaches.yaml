migraine:
  name: Migraña
  hint: Descanse en un cuarto oscuro y tranquilo, tome pronto un analgésico y consulte si las crisis se repiten.
  synonyms: [jaqueca]
migraine_with_aura:
  name: Migraña con aura
  hint: Descanse y no maneje hasta que pase el aura, y consulte, sobre todo si toma pastillas anticonceptivas.
tension_headache:
  name: Cefalea tensional
  common: Dolor de cabeza por tensión
  hint: Descanse, beba agua y tome un analgésico común, no más de dos o tres días por semana.
cluster_headache:
  name: Cefalea en racimos
  hint: Consulte pronto, pues el oxígeno y los tratamientos recetados funcionan donde fallan los analgésicos comunes.
medication_overuse_headache:
  name: Cefalea por uso excesivo de medicamentos
  common: Dolor de cabeza de rebote
  hint: Pida ayuda al médico para reducir los analgésicos, que por sí mismos pueden mantener el dolor.
cervicogenic_headache:
  name: Cefalea cervicogénica
  common: Dolor de cabeza que viene del cuello
  hint: Mueva el cuello con suavidad, aplique calor y acuda a un fisioterapeuta si no mejora.
trigeminal_neuralgia:
  name: Neuralgia del trigémino
  hint: Consulte, pues los medicamentos para el dolor de los nervios ayudan donde fallan los analgésicos comunes.
idiopathic_intracranial_hypertension:
  name: Hipertensión intracraneal idiopática
  common: Presión alta alrededor del cerebro
  hint: Hágase revisar los ojos y esa presión en menos de un día, pues la vista puede dañarse.
  synonyms: [seudotumor cerebral]
low_pressure_headache:
  name: Cefalea por hipotensión intracraneal
  common: Dolor de cabeza por fuga de líquido espinal
  hint: Acuéstese, beba líquidos y comuníquese hoy con un médico o con el equipo que le haya hecho un procedimiento reciente en la columna.
  synonyms: [cefalea pospunción]
post_concussion_syndrome:
  name: Síndrome posconmocional
  common: Síntomas que persisten tras un golpe en la cabeza
  hint: Aumente la actividad paso a paso y consulte, de inmediato si los síntomas empeoran.
vestibular_migraine:
  name: Migraña vestibular
  common: Migraña con mareo
  hint: Anote las crisis, no maneje con mareo y consulte sobre cómo prevenirlas.
chiari_malformation:
  name: Malformación de Chiari
  hint: Pregunte al médico por un estudio de imagen si le duele la cabeza al toser o hacer fuerza.
