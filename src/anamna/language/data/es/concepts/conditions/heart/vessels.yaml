deep_vein_thrombosis:
  name: Trombosis venosa profunda
  common: Coágulo en la pierna
  hint: Hágase hoy una ecografía, y llame a una ambulancia si le falta el aire o le duele el pecho.
superficial_thrombophlebitis:
  name: Tromboflebitis superficial
  common: Vena superficial inflamada
  hint: Manténgase en movimiento, eleve la extremidad y consulte en menos de un día para descartar un coágulo profundo.
  synonyms: [flebitis]
varicose_veins:
  name: Várices
  hint: Eleve las piernas al descansar, camine y pida una revisión si le duelen.
chronic_venous_insufficiency:
  name: Insuficiencia venosa crónica
  common: Mala circulación venosa en las piernas
  hint: Eleve las piernas, camine a diario y pregunte si le convienen medias de compresión.
dependent_oedema:
  name: Edema postural
  common: Tobillos hinchados por la postura o el calor
  hint: Eleve las piernas y muévase, y consulte si persiste o si se hincha una sola pierna.
acute_limb_ischaemia:
  name: Isquemia aguda de una extremidad
  common: Arteria tapada en un brazo o una pierna
  hint: Llame ahora a una ambulancia, pues la extremidad puede perderse en horas.
buerger_disease:
  name: Enfermedad de Buerger
  hint: Deje todo tipo de tabaco y consulte pronto.
subclavian_steal:
  name: Síndrome de robo de la subclavia
  hint: Consulte para que comparen la presión de los dos brazos.
superior_vena_cava_syndrome:
  name: Síndrome de la vena cava superior
  common: Vena principal del pecho obstruida
  hint: Vaya hoy a urgencias y mantenga el torso erguido.
lipoedema:
  name: Lipedema
  common: Acumulación dolorosa de grasa en las piernas
  hint: Haga actividad física y pida una revisión, pues las prendas de compresión pueden aliviar.
lymphoedema:
  name: Linfedema
  hint: Cuide la piel y pregunte al médico por el tratamiento de compresión.
peripheral_arterial_disease:
  name: Enfermedad arterial periférica
  common: Arterias de las piernas estrechas
  hint: Deje de fumar, siga caminando y pida una revisión de la circulación de las piernas.
arm_vein_thrombosis:
  name: Trombosis venosa profunda del miembro superior
  common: Coágulo en el brazo
  hint: Hágase hoy una ecografía, y llame a una ambulancia si le falta el aire o le duele el pecho.
ischaemic_gangrene:
  name: Gangrena
  common: Muerte de tejido por mala circulación
  hint: Vaya a urgencias ahora y mantenga la zona seca, cubierta y lejos del calor.
