angiodysplasia:
  name: Angiodisplasia de colon
  common: Vasos sanguíneos frágiles en el intestino
  hint: Consulte en menos de un día para un hemograma y para programar un estudio del colon.
oesophageal_candidiasis:
  name: Candidiasis esofágica
  common: Hongos en el esófago
  hint: Consulte en menos de un día, pues hacen falta pastillas contra los hongos y buscar la causa.
familial_adenomatous_polyposis:
  name: Poliposis adenomatosa familiar
  common: Pólipos hereditarios del colon
  hint: Pida una cita y cuente al médico si hay pólipos o cáncer de colon en su familia.
peutz_jeghers_syndrome:
  name: Síndrome de Peutz-Jeghers
  hint: Pida una cita para que valoren en conjunto las manchas oscuras y los síntomas intestinales.
tropical_sprue:
  name: Esprúe tropical
  hint: Pida análisis de heces y de sangre, y diga al médico dónde ha vivido.
colonic_pseudo_obstruction:
  name: Seudoobstrucción aguda del colon
  common: Colon paralizado
  hint: Vaya a urgencias y no coma ni tome laxantes.
  synonyms: [síndrome de ogilvie]
shigellosis:
  name: Shigelosis
  common: Disentería bacilar
  hint: Consulte en menos de un día para un análisis de heces y siga bebiendo líquidos.
salmonellosis:
  name: Gastroenteritis por salmonela
  common: Salmonelosis
  hint: Siga bebiendo líquidos y hable con un médico en menos de un día por la diarrea con fiebre.
  synonyms: [salmonella]
short_bowel_syndrome:
  name: Síndrome de intestino corto
  common: Mala absorción tras una cirugía intestinal
  hint: Tome suero oral a sorbos y contacte con su equipo médico para análisis y consejos de dieta.
rectovaginal_fistula:
  name: Fístula rectovaginal
  common: Abertura entre el intestino y la vagina
  hint: Pida una cita para una exploración, ya que la abertura suele poder repararse.
