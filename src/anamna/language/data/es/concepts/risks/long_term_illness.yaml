diabetes:
  name: Diabetes
  means: Azúcar alta en la sangre de forma duradera.
  ask: ¿Tiene diabetes?
  synonyms: [diabético, diabetes mellitus, padezco del azúcar, sufro del azúcar, enfermo del azúcar, tengo azúcar en la sangre]
type_1_diabetes:
  name: Diabetes tipo 1
  means: El cuerpo no produce insulina.
  ask: ¿Tiene diabetes tipo 1?
  synonyms: [diabético tipo 1, diabetes juvenil, diabética tipo 1, insulinodependiente]
type_2_diabetes:
  name: Diabetes tipo 2
  means: El cuerpo no aprovecha bien la insulina.
  ask: ¿Tiene diabetes tipo 2?
  synonyms: [diabético tipo 2, diabética tipo 2, diabetes del adulto]
prediabetes:
  name: Prediabetes
  means: Azúcar algo alta, sin llegar a diabetes.
  ask: ¿Tiene prediabetes?
  synonyms: [resistencia a la insulina]
obesity:
  name: Sobrepeso
  means: Un peso muy por encima del saludable.
  ask: ¿Tiene mucho sobrepeso?
  synonyms: [obesidad, obeso, pasado de peso, soy gordito, estoy gorda, kilos de más, soy llenita, exceso de peso]
thyroid_disease:
  name: Enfermedad tiroidea conocida
  means: Una tiroides lenta o acelerada.
  ask: ¿Tiene alguna enfermedad de la tiroides?
  synonyms: [hipotiroidismo, hipertiroidismo, problemas de tiroides, sufro de la tiroides, enferma de la tiroides, tiroides lenta, enfermedad de la tiroides]
adrenal_insufficiency_history:
  name: Insuficiencia suprarrenal conocida
  means: El cuerpo produce muy poco cortisol.
  ask: ¿Tiene enfermedad de Addison?
  synonyms: [enfermedad de addison]
kidney_disease:
  name: Enfermedad renal crónica
  means: Riñones que filtran mal de forma duradera.
  ask: ¿Tiene alguna enfermedad de los riñones?
  synonyms: [insuficiencia renal, sufro de los riñones, enfermo de los riñones, me fallan los riñones, nefrópata, erc, irc]
dialysis:
  name: Diálisis
  means: Un tratamiento que limpia la sangre en lugar de los riñones.
  ask: ¿Está en diálisis?
  synonyms: [hemodiálisis, me dializan, me dializo, me lavan la sangre]
earlier_kidney_stones:
  name: Cálculos renales previos
  means: Haber tenido piedras en los riñones.
  ask: ¿Ha tenido antes piedras en los riñones?
  synonyms: [tuve cálculos renales, he botado piedras, he arrojado cálculos, sufro de cálculos, he tenido arenilla]
earlier_uti:
  name: Infecciones urinarias previas
  means: Haber tenido infecciones de orina.
  ask: ¿Ha tenido antes infecciones de orina?
  synonyms: [infecciones urinarias frecuentes, infecciones de orina seguido, ivu de repetición, itu a repetición]
enlarged_prostate:
  name: Próstata agrandada conocida
  means: Un crecimiento benigno de la próstata.
  ask: ¿Tiene la próstata agrandada?
  synonyms: [hiperplasia prostática, próstata grande, próstata crecida, crecimiento de la próstata, hiperplasia benigna de próstata]
undescended_testicle_history:
  name: Testículo no descendido en la infancia
  means: Un testículo que no bajó al escroto al nacer.
  ask: ¿Nació con un testículo sin descender?
  synonyms: [antecedente de criptorquidia]
liver_disease:
  name: Enfermedad hepática crónica
  means: Un daño duradero del hígado.
  ask: ¿Tiene alguna enfermedad del hígado?
  synonyms: [hígado graso, hepatopatía, enfermo del hígado, enfermedad del hígado, sufro del hígado]
cirrhosis_history:
  name: Cirrosis conocida
  means: Un hígado con cicatrices permanentes.
  ask: ¿Tiene cirrosis?
  synonyms: [cirrosis, cirrótico, hígado cirrótico, daño hepático crónico]
viral_hepatitis_history:
  name: Hepatitis B o C conocida
  means: Una infección duradera del hígado.
  ask: ¿Tiene hepatitis B o C?
  synonyms: [hepatitis b, hepatitis c]
gallstones_history:
  name: Cálculos biliares conocidos
  means: Piedras en la vesícula.
  ask: ¿Ha tenido piedras en la vesícula?
  synonyms: [piedras en la vesícula, cálculos en la vesícula, lodo biliar, barro biliar]
earlier_pancreatitis:
  name: Pancreatitis previa
  means: Haber tenido el páncreas inflamado.
  ask: ¿Ha tenido alguna vez pancreatitis?
  synonyms: [tuve pancreatitis]
reflux_history:
  name: Enfermedad por reflujo conocida
  means: Ácido que sube del estómago, ya diagnosticado.
  ask: ¿Le han diagnosticado enfermedad por reflujo?
  synonyms: [erge, hernia de hiato, hernia hiatal, reflujo diagnosticado, esofagitis por reflujo]
earlier_peptic_ulcer:
  name: Úlcera de estómago previa
  means: Haber tenido una llaga en el estómago o el duodeno.
  ask: ¿Ha tenido alguna vez una úlcera de estómago?
  synonyms: [helicobacter, tuve úlcera gástrica, tuve una úlcera en el estómago, tuve úlcera duodenal]
inflammatory_bowel_disease:
  name: Enfermedad inflamatoria intestinal
  means: Enfermedad de Crohn o colitis ulcerosa.
  ask: ¿Tiene enfermedad de Crohn o colitis ulcerosa?
  synonyms: [crohn, colitis ulcerosa, cuci]
ibs_history:
  name: Intestino irritable conocido
  means: Un intestino sensible, sin daño visible.
  ask: ¿Le han diagnosticado intestino irritable?
  synonyms: [colon irritable, colitis nerviosa, colon nervioso, colon espástico]
coeliac_history:
  name: Enfermedad celíaca conocida
  means: El gluten daña el intestino.
  ask: ¿Tiene enfermedad celíaca?
  synonyms: [celíaco, celiaquía, celíaca, intolerante al gluten]
diverticular_disease:
  name: Enfermedad diverticular conocida
  means: Pequeñas bolsas en la pared del colon.
  ask: ¿Tiene divertículos?
  synonyms: [divertículos]
bowel_polyps:
  name: Pólipos en el colon
  means: Pequeños crecimientos dentro del intestino.
  ask: ¿Ha tenido pólipos en el colon?
  synonyms: [poliposis]
autoimmune_disease:
  name: Enfermedad autoinmune
  means: Las defensas atacan al propio cuerpo.
  ask: ¿Tiene una enfermedad autoinmune?
  synonyms: [autoinmunidad, enfermedad autoinmunitaria, problema autoinmune]
rheumatoid_arthritis_history:
  name: Artritis reumatoide conocida
  means: Inflamación autoinmune de las articulaciones.
  ask: ¿Tiene artritis reumatoide?
  synonyms: [artritis reumatoide, artritis reumatoidea, artritis deformante]
lupus_history:
  name: Lupus conocido
  means: Una enfermedad autoinmune de varios órganos.
  ask: ¿Tiene lupus?
  synonyms: [lupus]
polymyalgia_history:
  name: Polimialgia reumática conocida
  means: Dolor y rigidez inflamatorios de hombros y caderas.
  ask: ¿Ha tenido polimialgia reumática?
  synonyms: [antecedente de polimialgia]
spondylitis_history:
  name: Espondilitis anquilosante conocida
  means: Inflamación crónica de la columna.
  ask: ¿Tiene espondilitis anquilosante?
  synonyms: [espondilitis]
psoriasis_history:
  name: Psoriasis conocida
  means: Placas con escamas en la piel.
  ask: ¿Tiene psoriasis?
  synonyms: [psoriasis]
osteoarthritis_history:
  name: Artrosis conocida
  means: Desgaste de las articulaciones.
  ask: ¿Tiene artrosis?
  synonyms: [artrosis, osteoartritis, desgaste de cartílago, desgaste en las rodillas, desgaste de cadera, gonartrosis]
osteoporosis_history:
  name: Osteoporosis conocida
  means: Huesos frágiles.
  ask: ¿Tiene osteoporosis?
  synonyms: [osteoporosis, osteopenia, descalcificación de los huesos, huesos descalcificados, huesos porosos]
earlier_gout:
  name: Gota previa
  means: Haber tenido ataques de gota.
  ask: ¿Ha tenido gota antes?
  synonyms: [antecedente de gota, ácido úrico alto, sufro de gota, ataques de gota anteriores]
earlier_joint_injury:
  name: Lesión articular previa
  means: Una lesión antigua de la misma articulación.
  ask: ¿Se lesionó antes esa articulación?
  synonyms: [lesión antigua, lesión vieja, esguince mal curado, esguinces anteriores]
back_problems:
  name: Problemas de espalda previos
  means: Haber tenido dolor o lesiones de columna.
  ask: ¿Ha tenido antes problemas de espalda?
  synonyms: [problemas de columna, sufro de la columna, sufro de la espalda, desviación de columna]
marfan_or_ehlers_danlos:
  name: Trastorno hereditario del tejido conectivo
  means: Tejidos más elásticos y frágiles de lo normal.
  ask: ¿Tiene síndrome de Marfan o de Ehlers-Danlos?
  synonyms: [marfan, ehlers danlos]
down_syndrome_history:
  name: Síndrome de Down conocido
  means: Nacer con un cromosoma 21 de más.
  ask: ¿Tiene síndrome de Down?
  synonyms: [síndrome de down]
cancer:
  name: Antecedente de cáncer
  means: Tener o haber tenido cáncer.
  ask: ¿Ha tenido cáncer alguna vez?
  synonyms: [cáncer, paciente oncológico, metástasis, tumor maligno, enfermedad oncológica]
breast_cancer_history:
  name: Antecedente de cáncer de mama
  means: Tener o haber tenido cáncer de mama.
  ask: ¿Ha tenido cáncer de mama?
  synonyms: [cáncer de mama, cáncer de seno]
lung_cancer_history:
  name: Antecedente de cáncer de pulmón
  means: Tener o haber tenido cáncer de pulmón.
  ask: ¿Ha tenido cáncer de pulmón?
  synonyms: [cáncer de pulmón]
bowel_cancer_history:
  name: Antecedente de cáncer de colon
  means: Tener o haber tenido cáncer de colon o recto.
  ask: ¿Ha tenido cáncer de colon?
  synonyms: [cáncer de colon]
prostate_cancer_history:
  name: Antecedente de cáncer de próstata
  means: Tener o haber tenido cáncer de próstata.
  ask: ¿Ha tenido cáncer de próstata?
  synonyms: [cáncer de próstata]
ovarian_cancer_history:
  name: Antecedente de cáncer de ovario
  means: Tener o haber tenido cáncer de ovario.
  ask: ¿Ha tenido cáncer de ovario?
  synonyms: [cáncer de ovario]
skin_cancer_history:
  name: Antecedente de cáncer de piel
  means: Tener o haber tenido cáncer de piel.
  ask: ¿Ha tenido cáncer de piel?
  synonyms: [cáncer de piel]
blood_cancer_history:
  name: Antecedente de cáncer de la sangre
  means: Tener o haber tenido leucemia, linfoma o mieloma.
  ask: ¿Ha tenido un cáncer de la sangre?
  synonyms: [leucemia, linfoma, mieloma, cáncer en la sangre, cáncer de la médula]
immunosuppressed:
  name: Defensas bajas
  means: Un sistema inmunitario debilitado por enfermedad o tratamiento.
  ask: ¿Tiene el sistema inmunitario debilitado?
  synonyms: [inmunodeprimido, inmunosuprimido, inmunocomprometido, no tengo defensas]
hiv:
  name: Infección por VIH
  means: El virus que puede causar sida.
  ask: ¿Tiene VIH?
  synonyms: [vih, sida, seropositivo]
organ_transplant:
  name: Trasplante de órgano
  means: Haber recibido un órgano o médula ósea.
  ask: ¿Ha recibido un trasplante?
  synonyms: [trasplantado, trasplante, me trasplantaron, riñón trasplantado, hígado trasplantado]
no_spleen:
  name: Sin bazo
  means: El bazo fue extirpado.
  ask: ¿Le quitaron el bazo?
  synonyms: [esplenectomía]
frail:
  name: Fragilidad
  means: Debilidad y dependencia por la edad o la enfermedad.
  ask: ¿Está frágil o necesita ayuda para las tareas diarias?
  synonyms: [anciano frágil, está muy viejito, muy ancianita, está muy acabado]
