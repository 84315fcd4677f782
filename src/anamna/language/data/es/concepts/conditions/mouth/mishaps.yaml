bitten_mouth:
  name: Lesión por mordedura del labio, la mejilla o la lengua
  common: Mordida accidental en la boca
  hint: Presione si sangra, ponga algo frío y enjuáguese con agua con sal después de comer.
mouth_scald:
  name: Quemadura térmica leve de la boca
  common: Boca quemada con algo caliente
  hint: Tome sorbos de agua fresca y coma cosas blandas y sin picante por unos días.
trapped_food_gum_irritation:
  name: Irritación de la encía por comida retenida
  common: Encía adolorida por comida atorada
  hint: Sáquela con hilo dental y enjuáguese con agua tibia con sal, y vaya al dentista si sigue doliendo a los dos días.
