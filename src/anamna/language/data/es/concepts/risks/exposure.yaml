sick_contact:
  name: Contacto con una persona enferma
  means: Haber estado cerca de alguien con síntomas parecidos.
  ask: ¿Ha estado cerca de alguien con una enfermedad parecida?
  synonyms: [tiene lo mismo, contacto con enfermos, también están enfermos, mismos síntomas, todos están enfermos en la casa, hay un virus en la escuela, me lo contagiaron, anda un virus, varios en el trabajo están igual]
covid_contact:
  name: Contacto con COVID-19
  means: Haber estado cerca de alguien con COVID-19.
  ask: ¿Ha estado cerca de alguien con COVID-19?
  synonyms: [positivo a covid, contacto con covid]
tuberculosis_contact:
  name: Contacto con tuberculosis
  means: Haber convivido con alguien con tuberculosis.
  ask: ¿Ha estado cerca de alguien con tuberculosis?
  synonyms: [expuesto a tuberculosis]
chickenpox_contact:
  name: Contacto con varicela
  means: Haber estado cerca de alguien con varicela.
  ask: ¿Ha estado cerca de alguien con varicela?
  synonyms: [expuesto a varicela]
strep_contact:
  name: Contacto con faringitis estreptocócica
  means: Haber estado cerca de alguien con esa infección de garganta.
  ask: ¿Ha estado cerca de alguien con infección de garganta por estreptococo?
  synonyms: [contacto con estreptococo]
daycare:
  name: Guardería
  means: Asistir a una guardería o trabajar en ella.
  ask: ¿Asiste a una guardería o trabaja en una?
  synonyms: [jardín infantil, kínder, preescolar, jardín maternal, sala cuna, jardín de infantes, estancia infantil, va al nido]
crowded_living:
  name: Vivienda con hacinamiento
  means: Compartir el espacio con mucha gente.
  ask: ¿Vive en una residencia, un cuartel u otro lugar con mucha gente?
  synonyms: [hacinamiento, cárcel, albergue, cuartel, vivimos amontonados, dormimos todos en un cuarto, estuve preso]
care_home:
  name: Residencia de mayores
  means: Vivir en un centro de cuidados.
  ask: ¿Vive en una residencia de mayores?
  synonyms: [asilo, geriátrico, hogar de ancianos]
homeless:
  name: Situación de calle
  means: No tener un lugar fijo donde vivir.
  ask: ¿Está en situación de calle?
  synonyms: [sin hogar, indigente, vivo en la calle, duermo en la calle, habitante de calle]
healthcare_work:
  name: Trabajo en salud
  means: Trabajar en contacto con pacientes.
  ask: ¿Trabaja con pacientes?
  synonyms: [personal de salud, soy enfermera, trabajo en un hospital, soy paramédico, soy camillero, trabajo en una clínica]
tattoo_or_piercing:
  name: Tatuaje o perforación reciente
  means: Un tatuaje o una perforación de las últimas semanas.
  ask: ¿Se ha hecho un tatuaje o una perforación últimamente?
  synonyms: [tatuaje, piercing]
animal_contact:
  name: Contacto con animales
  means: Tocar animales o convivir con ellos.
  ask: ¿Ha tenido contacto cercano con animales?
  synonyms: [mascotas, veterinario]
cat_contact:
  name: Contacto con gatos
  means: Tocar gatos o su arena.
  ask: ¿Ha estado tocando gatos o su arena?
  synonyms: [arena de gato, gatito]
bird_contact:
  name: Contacto con aves
  means: Estar cerca de aves o de su excremento.
  ask: ¿Ha estado cerca de aves o de su excremento?
  synonyms: [loros, gallinas, criadero de palomas]
farm_animals:
  name: Contacto con animales de granja
  means: Estar cerca de vacas, cabras, ovejas o cerdos.
  ask: ¿Ha estado cerca de animales de granja?
  synonyms: [granja, ganadero, cabras, ovejas, matadero, crío chivos, cuido ganado, ordeño vacas, crío cerdos, tengo chanchos, trabajo en un rancho]
wild_animals:
  name: Contacto con roedores o animales silvestres
  means: Estar cerca de ratas, ratones o fauna silvestre.
  ask: ¿Ha estado cerca de ratas, ratones o animales silvestres?
  synonyms: [roedores, ratones, cazador]
bats_or_caves:
  name: Murciélagos o cuevas
  means: Entrar en cuevas o estar cerca de murciélagos.
  ask: ¿Ha estado en una cueva o cerca de murciélagos?
  synonyms: [murciélago, cueva]
outdoors:
  name: Estancia en bosque o pastizal
  means: Pasar tiempo donde hay garrapatas.
  ask: ¿Ha estado últimamente en el bosque o entre pasto alto?
  synonyms: [acampando, campamento, senderismo, bosque, anduve en el monte, fui al cerro, anduve en la selva, estuve en la finca, anduve en el potrero]
plants_or_soil:
  name: Contacto con plantas o tierra
  means: Hacer jardinería o tocar plantas silvestres.
  ask: ¿Ha hecho jardinería o tocado plantas silvestres?
  synonyms: [jardinería, hiedra venenosa, trabajando en el jardín, estuve podando, trabajo la tierra, estuve chapeando, desyerbando, trabajo en la milpa, trabajo en la chacra]
swimming:
  name: Natación reciente
  means: Haber nadado en los últimos días.
  ask: ¿Ha nadado últimamente?
  synonyms: [nadando, piscina, alberca, pileta]
fresh_water:
  name: Contacto con agua dulce
  means: Meterse en lagos, ríos o agua de inundación.
  ask: ¿Ha estado en un lago, un río o agua de inundación?
  synonyms: [nadé en un lago, inundación, nadé en el río]
hot_tub:
  name: Jacuzzi o vapor de agua
  means: Usar una bañera de hidromasaje.
  ask: ¿Ha usado últimamente un jacuzzi o un spa?
  synonyms: [jacuzzi, hidromasaje]
communal_showers:
  name: Duchas compartidas
  means: Usar duchas o vestidores públicos.
  ask: ¿Usa duchas o vestidores compartidos?
  synonyms: [vestidores, duchas públicas]
unsafe_water:
  name: Agua sin tratar
  means: Beber agua sin hervir ni potabilizar.
  ask: ¿Ha bebido agua sin tratar?
  synonyms: [agua de pozo, agua contaminada, agua sin hervir, agua de la llave, agua de la canilla, agua del caño, agua del río para tomar]
suspect_food:
  name: Comida sospechosa
  means: Alimentos que pudieron estar en mal estado.
  ask: ¿Ha comido algo que pudiera estar en mal estado?
  synonyms: [comida en mal estado, comida callejera, me cayó mal, echada a perder, comí en la calle, comida vencida, algo que comí, comida recalentada, tacos de la calle, comida de un día de campo]
undercooked_meat:
  name: Carne o huevo poco cocidos
  means: Carne o huevo crudos o a medio cocer.
  ask: ¿Ha comido carne o huevo poco cocidos?
  synonyms: [pollo mal cocido, pollo crudo, carne cruda, pollo poco cocido, huevo crudo, pollo rosado por dentro, carne a medio cocer, hamburguesa cruda]
raw_seafood:
  name: Pescado o mariscos crudos
  means: Productos del mar sin cocinar.
  ask: ¿Ha comido pescado o mariscos crudos?
  synonyms: [ceviche, ostiones, sushi, comí aguachile, conchas negras]
unpasteurised_dairy:
  name: Lácteos sin pasteurizar
  means: Leche cruda o queso hecho con ella.
  ask: ¿Ha tomado leche cruda o queso sin pasteurizar?
  synonyms: [leche bronca, leche cruda]
home_canned_food:
  name: Conservas caseras
  means: Alimentos envasados en casa.
  ask: ¿Ha comido conservas caseras?
  synonyms: [envasado en casa]
allergen_exposure:
  name: Contacto con un posible alérgeno
  means: Algo que suele causar alergia, poco antes de los síntomas.
  ask: ¿Empezó tras comer frutos secos, mariscos u otra cosa que cause alergia?
  synonyms: [cacahuate, maní, nueces, camarones, mariscos]
new_skin_product:
  name: Producto nuevo en la piel
  means: Un jabón, una crema o una joya que no usaba antes.
  ask: ¿Esa piel ha tocado un jabón, una crema o una joya nuevos?
  synonyms: [jabón nuevo, detergente nuevo, crema nueva, tinte de pelo]
sun_exposure:
  name: Exposición al sol
  means: Pasar mucho tiempo bajo el sol.
  ask: ¿Ha pasado mucho tiempo al sol?
  synonyms: [asoleado, tomar el sol, mucho sol, me asoleé, me insolé, trabajo al rayo del sol]
heat_exposure:
  name: Exposición al calor
  means: Estar en un ambiente muy caluroso.
  ask: ¿Ha estado en un lugar muy caluroso?
  synonyms: [ola de calor, calor extremo, en pleno solazo, trabajando con mucho calor]
cold_exposure:
  name: Exposición al frío
  means: Estar a la intemperie con frío intenso.
  ask: ¿Ha estado a la intemperie con frío intenso?
  synonyms: [frío extremo, agua helada, en la nieve, pasó la noche a la intemperie, estuvo horas en el frío]
high_altitude:
  name: Gran altitud
  means: Subir a más de unos 2500 metros.
  ask: ¿Ha estado últimamente a gran altitud?
  synonyms: [alta montaña, altiplano, subí a cusco, llegué a la paz, subí al nevado, subí el volcán, en el páramo]
diving:
  name: Buceo reciente
  means: Bucear con tanque en los últimos días.
  ask: ¿Ha buceado últimamente?
  synonyms: [buceo, buceando]
loud_noise:
  name: Exposición a ruido fuerte
  means: Estar cerca de máquinas, disparos o música muy alta.
  ask: ¿Ha estado cerca de ruidos muy fuertes?
  synonyms: [música muy alta, concierto, trabajo ruidoso]
asbestos:
  name: Exposición al asbesto
  means: Haber trabajado con esa fibra aislante.
  ask: ¿Ha trabajado alguna vez con asbesto?
  synonyms: [asbesto, amianto, astillero]
dust_exposure:
  name: Polvo en el trabajo
  means: Respirar polvo de piedra, carbón o arena.
  ask: ¿Ha trabajado entre mucho polvo?
  synonyms: [minero, sílice, cantera, trabajo en la mina, trabajo con cemento, cocino con leña, humo de leña]
mould_exposure:
  name: Exposición al moho
  means: Respirar moho en casa o en el campo.
  ask: ¿Ha estado cerca de moho o de heno enmohecido?
  synonyms: [moho]
chemical_exposure:
  name: Químicos en el trabajo
  means: Manejar solventes, pinturas o pesticidas.
  ask: ¿Trabaja con productos químicos?
  synonyms: [solventes, pesticidas, agroquímicos, estuve fumigando, aplico plaguicidas]
lead_exposure:
  name: Exposición al plomo
  means: Contacto con pintura vieja, baterías o loza vidriada.
  ask: ¿Ha estado cerca de pintura vieja u otra fuente de plomo?
  synonyms: [pintura con plomo, barro vidriado]
faulty_heater:
  name: Calefactor de combustión
  means: Un aparato de gas, leña o gasolina que puede soltar monóxido.
  ask: ¿Hay un calefactor de gas o leña, o un generador, donde vive?
  synonyms: [brasero, calentador de gas, estufa de gas, calefón, generador, estufa con llama amarilla, anafre en el cuarto, fuga del boiler]
