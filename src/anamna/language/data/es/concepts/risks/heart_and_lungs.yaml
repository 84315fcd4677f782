hypertension:
  name: Hipertensión conocida
  means: Presión arterial alta ya diagnosticada.
  ask: ¿Le han diagnosticado presión alta?
  synonyms: [hipertensión, hipertenso, hta, sufro de la presión, padezco de la presión, enfermo de la presión, sufro de la tensión, soy de presión alta]
high_cholesterol:
  name: Colesterol alto
  means: Demasiada grasa en la sangre.
  ask: ¿Tiene el colesterol alto?
  synonyms: [dislipidemia, hipercolesterolemia, triglicéridos altos, grasa en la sangre, dislipémico, sufro del colesterol]
heart_disease:
  name: Enfermedad del corazón
  means: Cualquier problema cardíaco ya diagnosticado.
  ask: ¿Tiene alguna enfermedad del corazón?
  synonyms: [cardiopatía, problemas del corazón, cardiópata, enfermo del corazón, sufro del corazón, padezco del corazón, estoy mal del corazón]
coronary_disease:
  name: Enfermedad coronaria
  means: Arterias del corazón estrechadas.
  ask: ¿Tiene angina de pecho o las arterias del corazón estrechas?
  synonyms: [cardiopatía isquémica, stent, bypass coronario, arterias tapadas, me destaparon una arteria, tengo bypass, me pusieron mallas en el corazón]
earlier_heart_attack:
  name: Infarto previo
  means: Haber tenido un ataque al corazón.
  ask: ¿Ha tenido alguna vez un infarto?
  synonyms: [tuve un infarto, tuvo un infarto, antecedente de infarto, tuvo un ataque al corazón]
heart_failure_history:
  name: Insuficiencia cardíaca conocida
  means: Un corazón que bombea con poca fuerza.
  ask: ¿Le han diagnosticado insuficiencia cardíaca?
  synonyms: [insuficiencia cardíaca, corazón crecido, corazón grande, corazón débil, icc]
atrial_fibrillation_history:
  name: Fibrilación auricular conocida
  means: Un ritmo irregular del corazón ya diagnosticado.
  ask: ¿Le han diagnosticado fibrilación auricular?
  synonyms: [fibrilación auricular, fibrilación atrial, aleteo auricular, flutter auricular]
valve_disease:
  name: Enfermedad de una válvula del corazón
  means: Una válvula estrecha o que no cierra bien.
  ask: ¿Tiene un problema en una válvula del corazón?
  synonyms: [valvulopatía, válvula del corazón dañada, estenosis aórtica conocida, prolapso mitral]
artificial_valve:
  name: Válvula cardíaca artificial
  means: Una válvula del corazón reemplazada.
  ask: ¿Le han reemplazado una válvula del corazón?
  synonyms: [prótesis valvular]
congenital_heart_disease:
  name: Cardiopatía congénita
  means: Un defecto del corazón de nacimiento.
  ask: ¿Nació con un defecto del corazón?
  synonyms: [defecto cardíaco de nacimiento, nació con un problema del corazón, nació con un hueco en el corazón, malformación del corazón]
pacemaker:
  name: Marcapasos
  means: Un aparato implantado que regula los latidos.
  ask: ¿Tiene un marcapasos o un desfibrilador implantado?
  synonyms: [desfibrilador implantado]
rheumatic_fever_history:
  name: Fiebre reumática previa
  means: Una inflamación tras una infección de garganta, que puede dañar el corazón.
  ask: ¿Ha tenido alguna vez fiebre reumática?
  synonyms: [tuvo fiebre reumática]
vascular_disease:
  name: Enfermedad arterial conocida
  means: Arterias estrechas o dilatadas fuera del corazón.
  ask: ¿Tiene alguna enfermedad de las arterias?
  synonyms: [aterosclerosis, enfermedad arterial periférica, mala circulación en las arterias, arterias de las piernas tapadas]
earlier_blood_clot:
  name: Trombosis previa
  means: Haber tenido un coágulo en una pierna o un pulmón.
  ask: ¿Ha tenido alguna vez un coágulo en una pierna o un pulmón?
  synonyms: [tuve una trombosis, antecedente de trombosis, tuve un trombo, me dio una trombosis en la pierna]
thrombophilia:
  name: Tendencia a formar coágulos
  means: Sangre que se coagula con demasiada facilidad.
  ask: ¿Tiene un trastorno que hace que la sangre se coagule con facilidad?
  synonyms: [trombofilia, factor v leiden]
bleeding_disorder:
  name: Trastorno de la coagulación conocido
  means: Sangre que tarda en coagular.
  ask: ¿Tiene un trastorno de la coagulación?
  synonyms: [hemofilia, hemofílico, von willebrand]
sickle_cell:
  name: Anemia falciforme
  means: Una enfermedad hereditaria de los glóbulos rojos.
  ask: ¿Tiene anemia falciforme?
  synonyms: [drepanocitosis, células falciformes, sicklemia, falcemia, anemia drepanocítica]
anaemia_history:
  name: Anemia previa
  means: Haber tenido la hemoglobina baja.
  ask: ¿Le han tratado antes por anemia?
  synonyms: [antecedente de anemia, siempre he sido anémica, tuve anemia, sufro de anemia]
lung_disease:
  name: Enfermedad pulmonar crónica
  means: Un problema duradero de los pulmones.
  ask: ¿Tiene una enfermedad crónica de los pulmones?
  synonyms: [enfermedad pulmonar, problemas de los pulmones, enfermo de los pulmones, fibrosis pulmonar, sufro de los pulmones]
asthma_history:
  name: Asma conocida
  means: Bronquios sensibles que se cierran por temporadas.
  ask: ¿Tiene asma?
  synonyms: [asma, asmático, asmática, sufro de asma, asma bronquial]
copd_history:
  name: EPOC conocida
  means: Daño pulmonar duradero, casi siempre por humo.
  ask: ¿Tiene EPOC o enfisema?
  synonyms: [epoc, enfisema, uso oxígeno en casa]
cystic_fibrosis_history:
  name: Fibrosis quística conocida
  means: Una enfermedad hereditaria que espesa el moco.
  ask: ¿Tiene fibrosis quística?
  synonyms: [fibrosis quística]
earlier_pneumothorax:
  name: Neumotórax previo
  means: Haber tenido un pulmón colapsado.
  ask: ¿Ha tenido alguna vez un pulmón colapsado?
  synonyms: [antecedente de neumotórax]
tuberculosis_history:
  name: Tuberculosis previa
  means: Haber tenido tuberculosis.
  ask: ¿Ha tenido alguna vez tuberculosis?
  synonyms: [tuve tuberculosis, tuve tbc, me trataron por tuberculosis]
sleep_apnoea_history:
  name: Apnea del sueño conocida
  means: Pausas al respirar durante el sueño, ya diagnosticadas.
  ask: ¿Le han diagnosticado apnea del sueño?
  synonyms: [cpap, duermo con cpap, apnea diagnosticada]
atopy:
  name: Alergias
  means: Tendencia a la rinitis, el eccema o el asma.
  ask: ¿Tiene alergias, rinitis alérgica o eccema?
  synonyms: [alérgico, atopia]
hay_fever_history:
  name: Rinitis alérgica conocida
  means: Alergia de la nariz al polen o al polvo.
  ask: ¿Tiene rinitis alérgica?
  synonyms: [fiebre del heno, alergia al polen, alergia estacional, alergia primaveral]
eczema_history:
  name: Eccema conocido
  means: Piel seca que pica, por temporadas.
  ask: ¿Ha tenido eccema alguna vez?
  synonyms: [antecedente de eccema, piel atópica, sufro de eccema, dermatitis desde niño]
food_allergy_history:
  name: Alergia alimentaria conocida
  means: Una reacción alérgica a algún alimento.
  ask: ¿Tiene alergia a algún alimento?
  synonyms: [alergia a los mariscos, alergia al maní, alergia al huevo]
earlier_anaphylaxis:
  name: Anafilaxia previa
  means: Haber tenido una reacción alérgica grave.
  ask: ¿Ha tenido alguna vez una reacción alérgica grave?
  synonyms: [antecedente de anafilaxia]
drug_allergy:
  name: Alergia a medicamentos
  means: Una reacción alérgica a algún fármaco.
  ask: ¿Tiene alergia a algún medicamento?
  synonyms: [alérgico a la penicilina]
