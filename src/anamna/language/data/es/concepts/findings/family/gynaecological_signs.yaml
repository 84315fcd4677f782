vaginal_splinting:
  name: Digitación vaginal
  common: Presionar la vagina para evacuar u orinar
  means: Tener que presionar la pared vaginal para terminar de evacuar u orinar.
  ask: ¿Tiene que presionar la vagina o cerca de ella para evacuar u orinar?
  synonyms: [meto el dedo en la vagina para evacuar, empujo el bulto para orinar]
withdrawal_bleed_absent:
  name: Ausencia de sangrado por deprivación
  common: Sin regla tras las pastillas de hormonas
  means: Un ciclo de pastillas de hormonas no logra que baje la regla.
  synonyms: [prueba de progesterona negativa, no me bajó con la progesterona]
single_duct_discharge:
  name: Secreción por un solo conducto del pezón
  common: Líquido por un solo punto del pezón
  means: El líquido sale siempre por el mismo orificio de un pezón.
  ask: ¿El líquido sale siempre por el mismo punto del pezón?
  synonyms: [secreción uniorificial, sale por un solo poro del pezón]
fused_labia:
  name: Fusión de los labios menores
  common: Labios vaginales pegados
  means: Los labios menores de la vulva se han unido en el centro.
  ask: ¿Los labios menores de la vulva parecen pegados?
  synonyms: [labios menores pegados, tiene la vagina cerrada]
