acute_urticaria:
  name: Urticaria aguda
  common: Ronchas
  hint: Tome un antihistamínico y llame a una ambulancia si se hincha la lengua o la garganta o le cuesta respirar.
  synonyms: [urticaria]
chronic_urticaria:
  name: Urticaria crónica
  common: Ronchas de larga duración
  hint: Tome a diario un antihistamínico que no dé sueño y consulte al médico.
angioedema:
  name: Angioedema
  common: Hinchazón repentina y profunda de los labios o la cara
  hint: Busque atención de urgencia ahora y llame a una ambulancia si se está hinchando la lengua o la garganta.
hereditary_angioedema:
  name: Angioedema hereditario
  common: Ataques hereditarios de hinchazón
  hint: Busque atención de urgencia ante cualquier ataque que afecte la cara, la garganta o el abdomen.
morbilliform_drug_eruption:
  name: Exantema morbiliforme por medicamentos
  common: Sarpullido por un medicamento
  hint: Hable hoy con quien lo recetó antes de tomar la próxima dosis.
fixed_drug_eruption:
  name: Eritema fijo medicamentoso
  common: Mancha por un medicamento que vuelve al mismo sitio
  hint: Pregunte al médico o al farmacéutico qué medicamento debe evitar.
dress_syndrome:
  name: Reacción a medicamentos con eosinofilia y síntomas sistémicos
  common: Reacción grave a un medicamento (DRESS)
  hint: Vaya a urgencias y lleve todos sus medicamentos.
  synonyms: [síndrome dress]
stevens_johnson_syndrome:
  name: Síndrome de Stevens-Johnson
  common: Reacción grave de la piel con ampollas
  hint: Busque atención de urgencia ahora, no tome más ningún medicamento nuevo y lleve todos sus medicamentos.
erythema_multiforme:
  name: Eritema multiforme
  common: Sarpullido en forma de diana
  hint: Consulte en menos de un día para confirmarlo y buscar qué lo provocó.
erythema_nodosum:
  name: Eritema nudoso
  common: Bultos rojos y dolorosos en las piernas
  hint: Repose con las piernas en alto y consulte para buscar la causa.
polymorphic_light_eruption:
  name: Erupción polimorfa lumínica
  common: Alergia al sol
  hint: Evite el sol y use un protector solar alto; se quita en una semana, más o menos.
bullous_pemphigoid:
  name: Penfigoide ampolloso
  hint: Consulte en menos de un día y no reviente las ampollas.
pemphigus_vulgaris:
  name: Pénfigo vulgar
  hint: Consulte hoy, pues esta enfermedad con ampollas requiere pronto un tratamiento especializado.
dermatitis_herpetiformis:
  name: Dermatitis herpetiforme
  common: Sarpullido por gluten
  hint: Consulte para hacerse estudios antes de dejar el gluten.
porphyria_cutanea_tarda:
  name: Porfiria cutánea tarda
  hint: Evite el sol y el alcohol, y consulte para análisis de sangre y orina.
discoid_lupus:
  name: Lupus eritematoso discoide
  common: Lupus de la piel
  hint: Proteja la piel del sol y consulte pronto, pues el tratamiento evita cicatrices.
granuloma_annulare:
  name: Granuloma anular
  common: Anillo liso de bultitos
  hint: Es inofensivo y suele quitarse solo; un médico puede confirmarlo.
sunburn:
  name: Quemadura solar
  hint: Refresque la piel, beba mucho líquido y evite el sol hasta que sane.
insect_bite_reaction:
  name: Reacción a picaduras de insectos
  common: Picaduras de insectos
  hint: Lave las picaduras, use compresas frías y pruebe un antihistamínico para la picazón.
chilblains:
  name: Perniosis
  common: Sabañones
  hint: Mantenga manos y pies abrigados y secos, caliéntelos poco a poco y consulte si no se quita en tres semanas.
