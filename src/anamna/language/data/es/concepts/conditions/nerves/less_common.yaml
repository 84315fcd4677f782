paroxysmal_hemicrania:
  name: Hemicránea paroxística
  hint: Anote cuánto dura cada crisis y cuántas tiene al día, y consulte, pues un medicamento suele detenerlas.
hemiplegic_migraine:
  name: Migraña hemipléjica
  hint: Llame a una ambulancia, porque solo un hospital puede distinguirla de un ataque cerebral.
spinocerebellar_ataxia:
  name: Ataxia espinocerebelosa
  hint: Consulte para un examen neurológico y diga si algún familiar tuvo problemas para caminar.
progressive_multifocal_leukoencephalopathy:
  name: Leucoencefalopatía multifocal progresiva
  hint: Vaya ahora a urgencias para un estudio del cerebro y lleve la lista de sus medicamentos.
