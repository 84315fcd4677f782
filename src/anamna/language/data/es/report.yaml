title: Resumen de la evaluación de síntomas
subtitle: Lo que el paciente refirió a Anamna, un evaluador automático de síntomas. Nadie ha examinado al paciente.
patient: Paciente
patient_unknown: No se indicaron la edad ni el sexo
completed: Finalizada
time: "%Y-%m-%d %H:%M UTC"
reference: Referencia
advice: Recomendación
serious: Señales de alarma referidas
conditions: Posibles causas
conditions_note: Estimaciones basadas solo en las respuestas. Ninguna es un diagnóstico.
no_conditions: Las respuestas no bastaron para sugerir una causa.
icd10: CIE-10-MC
likelihood: Probabilidad
percent: "{number} %"
under_one_percent: "<1 %"
over_ninety_nine_percent: ">99 %"
findings: Lo que se refirió
states: {present: Presente, absent: Negado, unknown: No sabe}
unmatched: Con sus propias palabras
unmatched_note: El evaluador no reconoció esto, por lo que no figura en las estimaciones anteriores.
with_details: "{name} ({details})"
more: "y {count} más, omitidos por falta de espacio"
unprintable: "[texto no imprimible]"
unprintable_note: Parte del texto está en una escritura que esta página no puede imprimir. Por favor, consúltelo con el paciente.

age: Edad
inferred: Se deduce de otras respuestas.
