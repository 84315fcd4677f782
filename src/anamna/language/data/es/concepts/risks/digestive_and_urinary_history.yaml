bile_duct_disease:
  name: Enfermedad o prótesis de las vías biliares
  means: Estrechez de los conductos que drenan el hígado, o un tubo colocado para mantenerlos abiertos.
  ask: ¿Ha tenido una estrechez de las vías biliares o una prótesis biliar?
  synonyms: [prótesis biliar, stent biliar, estenosis biliar]
prostate_procedure:
  name: Operación o biopsia de próstata
  means: Una cirugía de la próstata o la toma de una muestra con aguja.
  ask: ¿Le han operado de la próstata o le han hecho una biopsia de próstata?
  synonyms: [biopsia de próstata, prostatectomía, cirugía de próstata]
earlier_urethral_injury:
  name: Lesión previa de la uretra
  means: Un daño anterior en el conducto por el que sale la orina.
  ask: ¿Ha tenido una lesión o una operación en la uretra?
  synonyms: [traumatismo uretral, cirugía de uretra]
contrast_dye:
  name: Medio de contraste reciente
  means: Un líquido inyectado en un vaso sanguíneo para un estudio de imagen o del corazón.
  ask: ¿Le inyectaron contraste para un estudio en la última semana?
  synonyms: [contraste yodado, contraste intravenoso]
earlier_anal_abscess:
  name: Absceso anal previo
  means: Una acumulación de pus junto al ano en el pasado.
  ask: ¿Ha tenido alguna vez un absceso junto al ano?
  synonyms: [absceso perianal previo, drenaje de absceso perianal]
bowel_resection:
  name: Extirpación de parte del intestino delgado
  means: Una operación en la que se quitó un tramo del intestino delgado.
  ask: ¿Le han quitado parte del intestino delgado?
  synonyms: [resección intestinal, resección ileal]
