epidermoid_cyst:
  name: Quiste epidermoide
  common: Quiste de la piel
  hint: No lo exprima y consulte si crece, se enrojece o duele.
  synonyms: [quiste sebáceo]
lipoma:
  name: Lipoma
  common: Bulto de grasa
  hint: Suele ser inofensivo, pero haga revisar una vez cualquier bulto nuevo.
dermatofibroma:
  name: Dermatofibroma
  common: Bultito firme e inofensivo de la piel
  hint: Es inofensivo; hágalo revisar si crece o cambia.
skin_tags:
  name: Acrocordones
  common: Colgajitos de piel
  hint: Son inofensivos, y un profesional puede quitar los que se enganchen o sangren.
  synonyms: [fibromas blandos]
cherry_angioma:
  name: Angioma rubí
  common: Puntos rojos inofensivos
  hint: Son inofensivos; haga revisar el que cambie o sangre una y otra vez.
pyogenic_granuloma:
  name: Granuloma piógeno
  common: Bulto rojo que sangra con facilidad
  hint: Presione si sangra y consulte para que lo revisen y lo quiten.
keloid:
  name: Queloide
  common: Cicatriz abultada
  hint: Es inofensivo; el médico puede ofrecer un tratamiento para aplanarlo.
milia:
  name: Milios
  common: Puntitos blancos de la piel
  hint: Son inofensivos y suelen quitarse solos; no los exprima.
corns_and_calluses:
  name: Callos y durezas
  hint: Use calzado amplio, lime la piel dura y use almohadillas.
friction_blister:
  name: Ampolla por fricción
  common: Ampolla por roce
  hint: Cúbrala con un apósito acolchado y no la reviente.
venous_leg_ulcer:
  name: Úlcera venosa de la pierna
  hint: Cúbrala, eleve la pierna y consulte sobre el tratamiento de compresión.
  synonyms: [úlcera varicosa]
diabetic_foot_ulcer:
  name: Úlcera de pie diabético
  hint: No apoye el pie y hágalo revisar en menos de un día.
  synonyms: [pie diabético]
pressure_ulcer:
  name: Úlcera por presión
  common: Escara
  hint: Evite la presión sobre la zona y haga que una enfermera o un médico la vea en menos de un día.
pyoderma_gangrenosum:
  name: Pioderma gangrenoso
  hint: Consulte en menos de un día, pues esta úlcera crece rápido y requiere tratamiento especializado.
senile_purpura:
  name: Púrpura actínica
  common: Moretones fáciles en la piel envejecida
  hint: Proteja los brazos de golpes y del sol, y haga revisar una vez los moretones nuevos.
  synonyms: [púrpura senil]
necrobiosis_lipoidica:
  name: Necrobiosis lipoídica
  hint: Proteja de golpes la parte delantera de las piernas y consulte para tratamiento y un análisis de azúcar.
soft_tissue_sarcoma:
  name: Sarcoma de tejidos blandos
  hint: Hágalo revisar antes de dos semanas, pues un bulto profundo que sigue creciendo requiere un estudio de imagen.
