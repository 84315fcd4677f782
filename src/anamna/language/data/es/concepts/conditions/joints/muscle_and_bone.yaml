muscle_strain:
  name: Distensión muscular
  common: Tirón muscular
  hint: Repose, aplique hielo y eleve la extremidad dos días; luego retome la actividad con suavidad.
  synonyms: [desgarro muscular]
exercise_muscle_soreness:
  name: Dolor muscular de aparición tardía
  common: Músculos adoloridos tras el ejercicio
  hint: Ayudan el movimiento suave y los líquidos; debería quitarse en cinco días.
  synonyms: [agujetas]
benign_leg_cramps:
  name: Calambres nocturnos de las piernas
  common: Calambres comunes de las piernas
  hint: Estire las pantorrillas antes de acostarse y consulte si los calambres le despiertan a menudo.
growing_pains:
  name: Dolores de crecimiento
  hint: Ayudan el masaje y el calor, pero consulte si hay cojera, hinchazón o dolor en una sola pierna.
rhabdomyolysis:
  name: Rabdomiólisis
  common: Destrucción del músculo
  hint: Vaya al hospital ahora para análisis de sangre y suero que proteja los riñones.
septic_arthritis:
  name: Artritis séptica
  common: Articulación infectada
  hint: Una articulación caliente e hinchada requiere estudios y tratamiento en el hospital hoy.
osteomyelitis:
  name: Osteomielitis
  common: Infección del hueso
  hint: Vaya al hospital hoy, pues una infección del hueso requiere estudios de imagen y antibióticos por la vena.
osteoporosis:
  name: Osteoporosis
  common: Huesos frágiles
  hint: Pregunte al médico por una densitometría y un tratamiento para prevenir fracturas.
paget_bone_disease:
  name: Enfermedad de Paget del hueso
  hint: Consulte para un análisis de sangre y radiografías, pues el tratamiento alivia el dolor.
osteosarcoma:
  name: Osteosarcoma
  common: Cáncer de hueso
  hint: El dolor de huesos por la noche o un bulto que crece en un hueso requieren una radiografía antes de dos días.
ewing_sarcoma:
  name: Sarcoma de Ewing
  hint: Un dolor de huesos persistente con hinchazón o fiebre requiere una radiografía antes de dos días.
osteoid_osteoma:
  name: Osteoma osteoide
  common: Pequeño tumor benigno del hueso
  hint: Consulte para una radiografía, pues se cura con una intervención menor.
bone_metastases:
  name: Metástasis óseas
  common: Cáncer extendido a los huesos
  hint: Consulte en menos de un día y vaya al hospital de inmediato si se debilitan las piernas.
complex_regional_pain_syndrome:
  name: Síndrome de dolor regional complejo
  hint: Consulte pronto, pues la fisioterapia temprana da la mejor recuperación.
  synonyms: [distrofia simpática refleja]
