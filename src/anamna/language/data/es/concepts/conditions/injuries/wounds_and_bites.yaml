minor_wound:
  name: Cortada o raspón leve
  hint: Enjuague bien, presione hasta que deje de sangrar y cubra con un apósito limpio.
laceration:
  name: Laceración
  common: Cortada profunda
  hint: Presione con firmeza la herida y busque atención urgente ahora, pues puede necesitar puntos.
puncture_injury:
  name: Herida punzante o astilla
  hint: Saque la astilla si es pequeña y lave la piel, pero haga revisar un pinchazo profundo o sucio en menos de un día.
wound_infection:
  name: Infección de herida
  common: Herida infectada
  hint: Consulte hoy, pues puede necesitar antibióticos.
needlestick_exposure:
  name: Pinchazo accidental con aguja
  common: Herida con una aguja usada
  hint: Lave la herida y busque atención ahora, pues el medicamento que previene el VIH funciona mejor en las primeras horas.
minor_burn:
  name: Quemadura leve
  hint: Enfríela con agua corriente veinte minutos y cúbrala sin apretar con plástico de cocina.
serious_burn:
  name: Quemadura grave
  hint: Enfríe la quemadura con agua corriente veinte minutos, abrigue a la persona y busque atención de urgencia.
chemical_burn:
  name: Quemadura química
  hint: Quítese la ropa empapada, enjuague con agua corriente al menos veinte minutos y vaya al hospital.
mammal_bite:
  name: Mordedura de animal o de persona
  hint: Lave bien la mordedura y consulte hoy sobre antibióticos, tétanos y rabia.
sting_reaction:
  name: Reacción local a una picadura
  common: Reacción a picadura de abeja o avispa
  hint: Saque el aguijón raspando y aplique frío, pero llame a una ambulancia si le cuesta respirar.
uncomplicated_tick_bite:
  name: Picadura de garrapata sin enfermedad
  hint: Saque la garrapata tirando recto con pinzas finas y consulte si aparece sarpullido o fiebre en el mes siguiente.
snake_envenomation:
  name: Envenenamiento por mordedura de serpiente
  common: Mordedura de serpiente venenosa
  hint: Llame a una ambulancia y mantenga quieta la extremidad, sin cortar, chupar ni amarrar.
  synonyms: [accidente ofídico]
spider_envenomation:
  name: Mordedura de araña venenosa
  hint: Lave la zona, aplique frío y vaya al hospital si empiezan calambres o sudoración.
  synonyms: [loxoscelismo, latrodectismo]
scorpion_envenomation:
  name: Envenenamiento por escorpión
  common: Reacción a picadura de alacrán
  hint: Llame ahora a un centro de toxicología y, si es un niño, llévelo directo al hospital.
  synonyms: [alacranismo]
marine_envenomation:
  name: Picadura de medusa o de pez
  hint: Enjuague con agua de mar, retire los tentáculos y sumerja la piel en agua caliente que no queme.
