pre_eclampsia:
  name: Preeclampsia
  hint: Vaya a la maternidad ahora para que revisen su presión, su orina y al bebé.
postpartum_pre_eclampsia:
  name: Preeclampsia posparto
  common: Presión alta después del parto
  hint: Vaya ahora a la maternidad o a urgencias para que le tomen la presión.
eclampsia:
  name: Eclampsia
  common: Convulsión en el embarazo
  hint: Llame a una ambulancia y acuéstela sobre el lado izquierdo.
hellp_syndrome:
  name: Síndrome HELLP
  common: Preeclampsia grave que afecta el hígado y la sangre
  hint: Vaya a la maternidad ahora para análisis de sangre urgentes.
acute_fatty_liver_of_pregnancy:
  name: Hígado graso agudo del embarazo
  hint: Vaya a la maternidad ahora para análisis de sangre urgentes.
cholestasis_of_pregnancy:
  name: Colestasis intrahepática del embarazo
  common: Picazón por el hígado en el embarazo
  hint: Llame hoy a su partera o a la maternidad para un análisis de sangre.
polymorphic_eruption_of_pregnancy:
  name: Erupción polimorfa del embarazo
  common: Sarpullido con picazón al final del embarazo
  hint: Use baños frescos y crema hidratante, y avise a su partera o médico para descartar otras causas de picazón.
gestational_diabetes:
  name: Diabetes gestacional
  common: Diabetes del embarazo
  hint: Pida a su partera o médico un análisis de azúcar en los próximos días.
placental_abruption:
  name: Desprendimiento prematuro de placenta
  common: Placenta que se despega antes de tiempo
  hint: Llame a una ambulancia y acuéstese sobre el lado izquierdo.
placenta_praevia:
  name: Placenta previa
  common: Placenta baja
  hint: Llame a una ambulancia o vaya directo a la maternidad, y no introduzca nada en la vagina.
uterine_rupture:
  name: Rotura uterina
  common: Desgarro del útero
  hint: Llame a una ambulancia ahora.
labour:
  name: Trabajo de parto
  hint: Llame a la maternidad ahora, y a una ambulancia si siente ganas de pujar.
preterm_labour:
  name: Parto prematuro
  common: Parto antes de las 37 semanas
  hint: Si tiene menos de 37 semanas, vaya a la maternidad ahora, pues el tratamiento puede proteger al bebé.
  synonyms: [parto pretérmino]
braxton_hicks:
  name: Contracciones de Braxton Hicks
  common: Contracciones de práctica
  hint: Descanse, beba agua y cambie de postura; llame a la maternidad si se vuelven regulares o dolorosas.
prelabour_rupture_of_membranes:
  name: Rotura prematura de membranas
  common: Fuente rota antes del parto
  hint: Póngase una toalla sanitaria, fíjese en el color del líquido y vaya a la maternidad ahora.
cord_prolapse:
  name: Prolapso del cordón umbilical
  common: Cordón que sale antes que el bebé
  hint: Llame a una ambulancia, arrodíllese con el pecho abajo y las caderas en alto, y no empuje el cordón hacia adentro.
chorioamnionitis:
  name: Corioamnionitis
  common: Infección alrededor del bebé
  hint: Vaya a la maternidad ahora, pues usted y el bebé necesitan antibióticos y vigilancia.
fetal_compromise:
  name: Disminución de los movimientos fetales
  common: El bebé se mueve menos de lo habitual
  hint: Llame a la maternidad ahora para que revisen los latidos del bebé; no espere a mañana.
round_ligament_pain:
  name: Dolor del ligamento redondo
  common: Dolor por estiramiento en el embarazo
  hint: Muévase despacio y descanse; llame a su partera si el dolor persiste o hay sangrado, fiebre o contracciones.
pelvic_girdle_pain:
  name: Dolor de la cintura pélvica en el embarazo
  common: Dolor de las articulaciones de la pelvis en el embarazo
  hint: Mantenga las rodillas juntas al girarse o bajar del auto, y pida fisioterapia a su partera.
gestational_hypertension:
  name: Hipertensión gestacional
  common: Presión alta en el embarazo
  hint: Llame hoy a la maternidad para que revisen su presión y su orina.
amniotic_fluid_embolism:
  name: Embolia de líquido amniótico
  hint: Llame a una ambulancia ahora.
pemphigoid_gestationis:
  name: Penfigoide gestacional
  common: Sarpullido con ampollas del embarazo
  hint: Llame hoy a la maternidad, pues hay que tratar el sarpullido y revisar al bebé.
late_pregnancy_discomfort:
  name: Molestias del final del embarazo
  common: Dolores e hinchazón habituales del final del embarazo
  hint: Descanse con los pies en alto y pregunte hoy a su partera si deben revisarle la presión y la orina.
