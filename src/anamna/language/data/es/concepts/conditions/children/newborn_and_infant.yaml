neonatal_jaundice:
  name: Ictericia neonatal
  common: Piel amarilla del recién nacido
  hint: Alimente al bebé con frecuencia y llévelo hoy a medir la bilirrubina.
haemolytic_disease_of_newborn:
  name: Enfermedad hemolítica del recién nacido
  common: Ictericia por grupo sanguíneo
  hint: La piel amarilla en el primer día de vida requiere análisis en el hospital de inmediato.
  synonyms: [incompatibilidad rh]
biliary_atresia:
  name: Atresia biliar
  common: Vías biliares obstruidas en un bebé
  hint: Lleve hoy a su bebé a un análisis de sangre, pues la cirugía temprana funciona mejor.
neonatal_sepsis:
  name: Sepsis neonatal
  common: Infección grave en un bebé pequeño
  hint: Llame a una ambulancia, pues los bebés pequeños pueden empeorar muy rápido.
omphalitis:
  name: Onfalitis
  common: Infección del cordón umbilical
  hint: Lleve a su bebé al hospital ahora, pues la infección del ombligo puede extenderse rápido.
newborn_respiratory_distress:
  name: Síndrome de dificultad respiratoria del recién nacido
  common: Pulmones inmaduros
  hint: Llame a una ambulancia ahora y mantenga abrigado al bebé.
  synonyms: [enfermedad de membrana hialina]
transient_tachypnoea_of_newborn:
  name: Taquipnea transitoria del recién nacido
  common: Pulmón húmedo al nacer
  hint: Un recién nacido que respira rápido debe ser revisado en el hospital de inmediato.
necrotising_enterocolitis:
  name: Enterocolitis necrosante
  common: Intestino inflamado en un bebé prematuro
  hint: Llame a una ambulancia y no alimente al bebé hasta que lo revisen.
neonatal_abstinence_syndrome:
  name: Síndrome de abstinencia neonatal
  common: Abstinencia de drogas en un recién nacido
  hint: Lleve a su bebé al hospital hoy para vigilancia y cuidados.
infant_colic:
  name: Cólico del lactante
  common: Cólicos del bebé
  hint: Cargue y calme a su bebé y tómese descansos; consulte si tiene fiebre, vomita, come mal o llora distinto.
infant_reflux:
  name: Reflujo gastroesofágico del lactante
  common: Reflujo del bebé
  hint: Dé tomas más pequeñas y mantenga erguido al bebé después; consulte si sube poco de peso o vomita con fuerza.
cows_milk_allergy:
  name: Alergia a la proteína de la leche de vaca
  common: Alergia a la leche en un bebé
  hint: Consulte antes de cambiar de leche, pues se confirma retirando la leche de vaca bajo supervisión.
  synonyms: [aplv]
teething:
  name: Dentición
  common: Salida de los dientes
  hint: Ofrezca un mordedor frío y busque otra causa si hay fiebre verdadera o su bebé parece enfermo.
tongue_tie:
  name: Anquiloglosia
  common: Frenillo corto de la lengua
  hint: Pida a una partera o asesora de lactancia que observe una toma y revise la lengua.
erythema_toxicum:
  name: Eritema tóxico neonatal
  common: Sarpullido inofensivo del recién nacido
  hint: Se quita solo en dos semanas, pero busque atención de inmediato si hay fiebre, ampollas o el bebé come mal.
positional_plagiocephaly:
  name: Plagiocefalia postural
  common: Cabeza plana del bebé
  hint: Ponga al bebé ratos boca abajo bajo vigilancia, siga acostándolo boca arriba para dormir y pida que le revisen la cabeza en su control.
laryngomalacia:
  name: Laringomalacia
  common: Laringe blanda
  hint: Haga revisar la respiración ruidosa y vaya a urgencias si su bebé se pone morado o le cuesta respirar.
brief_resolved_unexplained_event:
  name: Evento breve resuelto e inexplicado
  common: Episodio breve y alarmante en un bebé
  hint: Lleve a su bebé al hospital ahora, aunque ya parezca estar bien.
