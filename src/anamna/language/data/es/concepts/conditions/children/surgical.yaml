pyloric_stenosis:
  name: Estenosis pilórica
  common: Salida del estómago estrecha en un bebé
  hint: Lleve a su bebé al hospital hoy para recibir suero y hacerle una ecografía.
  synonyms: [estenosis hipertrófica del píloro]
intussusception:
  name: Invaginación intestinal
  common: Intestino metido dentro de sí mismo
  hint: Lleve a su hijo a urgencias ahora.
  synonyms: [intususcepción]
midgut_volvulus:
  name: Malrotación con vólvulo intestinal
  common: Intestino torcido en un bebé
  hint: 'El vómito verde en un bebé es una emergencia: llame a una ambulancia y no lo alimente.'
duodenal_atresia:
  name: Atresia duodenal
  common: Intestino alto obstruido en un recién nacido
  hint: 'El vómito verde en un recién nacido es una emergencia: llame a una ambulancia y no lo alimente.'
oesophageal_atresia:
  name: Atresia esofágica con fístula traqueoesofágica
  common: Esófago incompleto de nacimiento
  hint: No alimente al bebé y llame a una ambulancia.
hirschsprung_disease:
  name: Enfermedad de Hirschsprung
  hint: Lleve a su hijo al médico hoy, y al hospital de inmediato si tiene vómito verde, fiebre o el abdomen duro e hinchado.
  synonyms: [megacolon congénito]
meckel_diverticulum:
  name: Divertículo de Meckel
  common: Bolsa del intestino delgado que sangra
  hint: Lleve a su hijo a urgencias hoy para buscar de dónde viene el sangrado.
mesenteric_adenitis:
  name: Adenitis mesentérica
  common: Ganglios inflamados en el abdomen
  hint: Lleve hoy a su hijo a revisar, pues puede ser idéntica a una apendicitis.
