ever_smoked:
  name: Antecedente de tabaquismo
  means: Fumar o haber fumado con regularidad.
  ask: ¿Ha fumado alguna vez con regularidad?
  synonyms: [fumaba, fumó, paquetes año]
smoking:
  name: Tabaquismo
  means: Fumar tabaco actualmente.
  ask: ¿Fuma?
  synonyms: [fumo, fuma, fumador, fumadora, cigarrillos, cigarros, puchos, echo humo como chimenea, fumo tabaco]
ex_smoker:
  name: Haber dejado de fumar
  means: Fumó en el pasado y ya no lo hace.
  ask: ¿Dejó de fumar?
  synonyms: [exfumador, ex fumador, dejé de fumar, dejé el cigarro, dejé el pucho, ya no fumo, extabaquista, tabaquismo suspendido, antes fumaba]
passive_smoking:
  name: Humo de tabaco en casa
  means: Respirar el humo de quienes fuman cerca.
  ask: ¿Alguien fuma en su casa?
  synonyms: [fumador pasivo, fuman en mi casa, humo de segunda mano, vivo con fumadores]
vaping:
  name: Vapeo
  means: Usar cigarrillos electrónicos.
  ask: ¿Vapea?
  synonyms: [vapeador, cigarrillo electrónico]
chewing_tobacco:
  name: Tabaco de mascar
  means: Mascar tabaco o nuez de betel.
  ask: ¿Masca tabaco o nuez de betel?
  synonyms: [masco tabaco]
heavy_drinking:
  name: Consumo alto de alcohol
  means: Beber más de lo recomendado casi todas las semanas.
  ask: ¿Bebe mucho alcohol?
  synonyms: [alcohólico, alcoholismo, bebedor, bebo mucho alcohol, tomo mucho alcohol, le entra duro al trago, es muy tomador, etilismo crónico, enolismo, toma hasta emborracharse, agarra la jarra]
alcohol_binge:
  name: Borrachera reciente
  means: Beber mucho alcohol en pocas horas.
  ask: ¿Ha bebido mucho alcohol en los últimos dos días?
  synonyms: [borrachera, me emborraché, borracho, ebrio, me fui de peda, me pegué una juma, me puse hasta atrás, me fui de farra, me pasé de copas, me pasé de tragos]
stopped_drinking:
  name: Haber dejado el alcohol hace poco
  means: Cortar de golpe un consumo alto de alcohol.
  ask: ¿Acaba de dejar o reducir un consumo alto de alcohol?
  synonyms: [dejé de beber, abstinencia de alcohol]
drug_use:
  name: Consumo de drogas
  means: Usar drogas con fines recreativos.
  ask: ¿Consume drogas?
  synonyms: [me drogo, drogadicto, drogadicción, consumo sustancias, toxicomanías, le hace a las drogas, anda en drogas, falopa]
injecting_drugs:
  name: Drogas inyectadas
  means: Inyectarse drogas.
  ask: ¿Se inyecta drogas?
  synonyms: [heroína, drogas intravenosas, comparto jeringas]
stimulant_use:
  name: Cocaína o anfetaminas
  means: Drogas que aceleran el cuerpo.
  ask: ¿Ha consumido cocaína o anfetaminas?
  synonyms: [cocaína, metanfetamina, crack, éxtasis, bazuco, pasta base, fumo piedra, fumo paco, foco de cristal]
cannabis:
  name: Consumo de cannabis
  means: Fumar o comer marihuana.
  ask: ¿Consume marihuana?
  synonyms: [marihuana, mota, porro]
caffeine:
  name: Mucha cafeína
  means: Tomar mucho café o bebidas energéticas.
  ask: ¿Toma mucho café o bebidas energéticas?
  synonyms: [mucho café, bebidas energéticas, cafeína, tomo mucho tinto, mucho mate, varias tazas de café, tomo energizantes, soy muy cafetero]
poor_diet:
  name: Alimentación deficiente
  means: Comer poco o con muy poca variedad.
  ask: ¿Su alimentación es muy limitada?
  synonyms: [mala alimentación, desnutrición, como pura chatarra, me malpaso, como muy salado, cosas muy saladas, como a deshoras, pura comida rápida]
vegan_diet:
  name: Dieta vegana o vegetariana
  means: No comer carne, o ningún producto animal.
  ask: ¿Lleva una dieta vegana o vegetariana?
  synonyms: [vegano, vegetariano, vegana, vegetariana, dieta basada en plantas]
low_fibre_diet:
  name: Dieta con poca fibra
  means: Comer pocas frutas, verduras y granos enteros.
  ask: ¿Come pocas frutas, verduras o granos enteros?
  synonyms: [poca fibra]
rich_meal:
  name: Comida pesada reciente
  means: Una comida abundante o grasosa antes de los síntomas.
  ask: ¿Empezó después de una comida abundante y pesada?
  synonyms: [comilona, comí demasiado, atracón de comida, comí muy pesado, comí mucha grasa, comida muy grasosa]
fasting:
  name: Comidas omitidas
  means: Pasar muchas horas sin comer.
  ask: ¿Se ha saltado comidas o ha estado en ayuno?
  synonyms: [ayuno, no desayuné, me salté el desayuno, me salto comidas, ayuno intermitente]
low_fluid_intake:
  name: Poco consumo de líquidos
  means: Beber poca agua de forma habitual.
  ask: ¿Suele beber poca agua?
  synonyms: [tomo poca agua, casi no tomo agua, bebo poca agua, tomo poco líquido, se me olvida tomar agua]
sedentary:
  name: Vida sedentaria
  means: Hacer muy poca actividad física.
  ask: ¿Pasa sentad{o/a} la mayor parte del día?
  synonyms: [sedentario, sedentarismo, no hago ejercicio, no hago deporte, paso el día sentado, casi no me ejercito]
sleep_deprivation:
  name: Falta de sueño o trabajo por turnos
  means: Dormir menos de lo necesario o a deshoras.
  ask: ¿Ha estado trabajando por turnos o durmiendo muy poco?
  synonyms: [desvelado, turno de noche, trasnochado]
sexually_active:
  name: Vida sexual activa
  means: Tener relaciones sexuales.
  ask: ¿Tiene vida sexual activa?
  synonyms: [sexualmente activa, tuve relaciones, tuve sexo]
unprotected_sex:
  name: Relaciones sin protección
  means: Tener relaciones sexuales sin condón.
  ask: ¿Ha tenido relaciones sin condón últimamente?
  synonyms: [sin condón, sin preservativo, sexo sin protección, relaciones sin cuidarme, no nos cuidamos, sin forro, lo hicimos a pelo, se rompió el condón, sin gorrito, no usamos protección]
new_sexual_partner:
  name: Pareja sexual nueva o varias parejas
  means: Una pareja reciente, o más de una.
  ask: ¿Ha tenido últimamente una pareja sexual nueva, o más de una?
  synonyms: [nueva pareja, varias parejas, estoy saliendo con alguien nuevo, me acosté con un desconocido, tuve una aventura, sexo casual]
sex_between_men:
  name: Sexo entre hombres
  means: Un hombre que tiene relaciones con hombres.
  ask: ¿Tiene relaciones sexuales con hombres?
  synonyms: [sexo con hombres]
anal_sex:
  name: Sexo anal
  means: Relaciones sexuales por el ano.
  ask: ¿Ha tenido sexo anal últimamente?
  synonyms: [relaciones anales]
tampon_use:
  name: Uso de tampones
  means: Usar tampones durante la menstruación.
  ask: ¿Ha estado usando tampones?
  synonyms: [tampón]
douching:
  name: Duchas vaginales
  means: Lavar el interior de la vagina.
  ask: ¿Se lava el interior de la vagina?
  synonyms: [lavados vaginales]
shaving:
  name: Afeitado o depilación
  means: Quitar el vello con rasuradora o cera.
  ask: ¿Se afeita o depila esa zona?
  synonyms: [rasurarme, depilación, afeitarme]
ear_cleaning:
  name: Meter objetos en el oído
  means: Usar hisopos o tapones.
  ask: ¿Se mete hisopos o tapones en los oídos?
  synonyms: [hisopos, cotonetes, copitos]
poor_dental_care:
  name: Poco cuidado dental
  means: Descuidar el cepillado o las visitas al dentista.
  ask: ¿Lleva mucho tiempo sin atención dental?
  synonyms: [mala higiene dental, casi no me lavo los dientes, años sin ir al dentista, no uso hilo dental]
screen_use:
  name: Muchas horas de pantalla
  means: Mirar una pantalla gran parte del día.
  ask: ¿Pasa muchas horas al día frente a una pantalla?
  synonyms: [frente a la computadora, todo el día en la compu, muchas horas en el celular, todo el día en el celular, pegado a la pantalla]
tight_shoes:
  name: Zapatos apretados o de tacón
  means: Calzado que comprime el pie.
  ask: ¿Usa zapatos apretados, nuevos o de tacón?
  synonyms: [tacones, zapatos nuevos, zapatos apretados, me aprietan los zapatos, zapatos de punta]
