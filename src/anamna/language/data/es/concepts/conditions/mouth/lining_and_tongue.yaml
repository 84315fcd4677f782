aphthous_ulcers:
  name: Úlceras aftosas
  common: Aftas
  hint: Use un gel calmante y evite la comida dura o picante; hágase revisar cualquier llaga que dure tres semanas.
  synonyms: [estomatitis aftosa]
cold_sores:
  name: Herpes labial
  common: Fuegos en los labios
  hint: Empiece pronto una crema antiviral y no dé besos, sobre todo a bebés, hasta que sane.
herpetic_gingivostomatitis:
  name: Gingivoestomatitis herpética
  common: Primera infección de herpes en la boca
  hint: Dé un analgésico y bebidas frías a menudo, y consulte en menos de un día.
oral_candidiasis:
  name: Candidiasis oral
  common: Hongos en la boca
  hint: Consulte para que le receten un antimicótico y enjuáguese la boca tras usar un inhalador con corticoide.
  synonyms: [algodoncillo, muguet]
oral_leukoplakia:
  name: Leucoplasia oral
  common: Mancha blanca en la boca
  hint: Hágase revisar pronto la mancha, pues algunas se vuelven cáncer, y deje el tabaco.
oral_cancer:
  name: Cáncer oral
  common: Cáncer de boca
  hint: Pida un examen urgente de la boca, pues una llaga o un bulto que dura tres semanas requiere biopsia.
oral_lichen_planus:
  name: Liquen plano oral
  hint: Evite el picante y hágase revisar la boca.
angular_cheilitis:
  name: Queilitis angular
  common: Boqueras
  hint: Proteja las comisuras con una pomada y consulte si no sanan en dos semanas.
geographic_tongue:
  name: Lengua geográfica
  hint: Es inofensiva; evite los alimentos que le causen ardor.
burning_mouth_syndrome:
  name: Síndrome de boca ardiente
  hint: Consulte al dentista o al médico para descartar hongos y falta de vitaminas.
oral_mucocele:
  name: Mucocele oral
  common: Quiste de saliva en el labio
  hint: Evite morderlo y consulte al dentista si sigue ahí a las tres semanas.
intraoral_halitosis:
  name: Halitosis de origen bucal
  common: Mal aliento que viene de la boca
  hint: Limpie a diario la lengua y entre los dientes, y consulte al dentista si continúa.
oral_hairy_leukoplakia:
  name: Leucoplasia vellosa oral
  hint: Consulte pronto para una prueba de VIH, pues estas manchas indican defensas bajas.
oral_allergy_syndrome:
  name: Síndrome de alergia oral
  hint: Evite los alimentos crudos que lo provocan y consulte; llame a una ambulancia si se hincha la garganta o le cuesta respirar.
chapped_lips:
  name: Queilitis simple
  common: Labios partidos
  hint: Use a menudo un bálsamo labial sencillo y trate de no lamerse los labios.
