postpartum_haemorrhage:
  name: Hemorragia posparto
  common: Sangrado abundante tras el parto
  hint: Llame a una ambulancia y acuéstese con las piernas en alto.
postpartum_endometritis:
  name: Endometritis posparto
  common: Infección del útero tras el parto
  hint: Vaya hoy a la maternidad o a urgencias, pues necesita antibióticos cuanto antes.
baby_blues:
  name: Tristeza posparto
  hint: Descanse y acepte ayuda; hable con su partera o médico si dura más de dos semanas o siente que no puede más.
retained_products_of_conception:
  name: Retención de restos ovulares
  common: Restos del embarazo en el útero
  hint: Llame hoy a la maternidad o a su médico, pues puede necesitar una ecografía.
postpartum_eclampsia:
  name: Eclampsia posparto
  common: Convulsión después del parto
  hint: Llame a una ambulancia, acuéstela de lado y diga que acaba de dar a luz.
