irritable_bowel_syndrome:
  name: Síndrome de intestino irritable
  common: Colon irritable
  hint: Anote sus comidas y síntomas, y pida una cita de rutina para confirmar la causa.
  synonyms: [colitis nerviosa]
functional_constipation:
  name: Estreñimiento
  hint: Beba más líquido, coma más fibra, haga actividad y pregunte en la farmacia por un laxante.
  synonyms: [estreñimiento funcional]
faecal_impaction:
  name: Impactación fecal
  common: Intestino tapado por heces duras
  hint: Consulte a un médico o enfermera en menos de un día, pues no bastan los laxantes comunes.
  synonyms: [fecaloma]
intestinal_gas:
  name: Gases intestinales
  common: Gases atrapados
  hint: Coma despacio, reduzca las bebidas con gas y los frijoles, y dé un paseo suave.
  synonyms: [meteorismo]
lactose_intolerance:
  name: Intolerancia a la lactosa
  hint: Deje la leche dos semanas para ver si mejora y obtenga el calcio de otros alimentos.
coeliac_disease:
  name: Enfermedad celíaca
  hint: Pida un análisis de sangre y siga comiendo gluten hasta hacérselo.
  synonyms: [celiaquía]
crohns_disease:
  name: Enfermedad de Crohn
  hint: Consulte pronto para análisis de sangre y de heces.
ulcerative_colitis:
  name: Colitis ulcerosa
  hint: Consulte en un día, más o menos, pues la diarrea con sangre requiere estudios y tratamiento.
  synonyms: [colitis ulcerativa, cuci]
toxic_megacolon:
  name: Megacolon tóxico
  common: Colon peligrosamente dilatado e inflamado
  hint: Llame a una ambulancia, pues el intestino puede romperse.
microscopic_colitis:
  name: Colitis microscópica
  hint: Beba suficiente líquido y pida una cita para revisar sus medicamentos y programar un estudio del colon.
bacterial_overgrowth:
  name: Sobrecrecimiento bacteriano del intestino delgado
  hint: Pida una cita para hablar de una prueba de aliento.
  synonyms: [sibo]
whipples_disease:
  name: Enfermedad de Whipple
  hint: Consulte pronto para estudiar cómo absorbe los alimentos el intestino.
colorectal_cancer:
  name: Cáncer colorrectal
  common: Cáncer de colon
  hint: Consulte en pocos días para programar un estudio urgente del colon.
  synonyms: [cáncer de recto]
diverticular_bleeding:
  name: Hemorragia diverticular
  common: Sangrado del colon
  hint: Vaya a urgencias, pues el sangrado puede ser abundante.
ischaemic_colitis:
  name: Colitis isquémica
  common: Falta de riego del colon
  hint: Vaya a urgencias.
chronic_mesenteric_ischaemia:
  name: Isquemia mesentérica crónica
  common: Arterias del intestino estrechas
  hint: Consulte pronto para un estudio de las arterias y vaya a urgencias si el dolor no cede.
diverticulosis:
  name: Enfermedad diverticular
  common: Divertículos en el colon
  hint: Coma más fibra, beba suficiente líquido y consulte para que le revisen el colon.
  synonyms: [diverticulosis]
colorectal_polyps:
  name: Pólipos colorrectales
  common: Pólipos en el colon
  hint: Consulte antes de dos semanas, pues el sangrado intestinal requiere una colonoscopia.
bile_acid_diarrhoea:
  name: Diarrea por ácidos biliares
  hint: Reduzca las grasas y consulte, pues suele ayudar un medicamento que atrapa la bilis.
