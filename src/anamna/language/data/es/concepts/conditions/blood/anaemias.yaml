iron_deficiency_anaemia:
  name: Anemia ferropénica
  common: Anemia por falta de hierro
  hint: Pida un análisis de sangre, pues también hay que hallar por qué falta hierro.
vitamin_b12_deficiency:
  name: Deficiencia de vitamina B12
  common: Falta de vitamina B12
  hint: Pida pronto un análisis de sangre, pues tratarla a tiempo protege los nervios.
folate_deficiency:
  name: Anemia por deficiencia de folato
  hint: Hágase un análisis de sangre antes de empezar con suplementos.
anaemia_of_chronic_disease:
  name: Anemia de enfermedad crónica
  hint: Pida un análisis de sangre y una revisión de su enfermedad de base.
autoimmune_haemolytic_anaemia:
  name: Anemia hemolítica autoinmune
  hint: Hágase hoy un análisis de sangre.
g6pd_deficiency:
  name: Deficiencia de G6PD
  common: Destrucción de glóbulos rojos por habas o medicamentos
  hint: Vaya hoy al hospital y lleve cualquier medicamento que haya empezado hace poco.
  synonyms: [favismo]
hereditary_spherocytosis:
  name: Esferocitosis hereditaria
  hint: Pida un análisis de sangre y mencione si a algún familiar le quitaron el bazo.
thalassaemia:
  name: Talasemia
  hint: Pida un análisis de sangre y no tome hierro a menos que el resultado lo indique.
sickle_cell_crisis:
  name: Crisis dolorosa por anemia falciforme
  common: Crisis falciforme
  hint: Siga su plan para el dolor, beba mucho líquido y vaya al hospital si el dolor es fuerte o hay fiebre.
acute_chest_syndrome:
  name: Síndrome torácico agudo
  common: Crisis pulmonar de la anemia falciforme
  hint: Llame a una ambulancia y diga que tiene anemia falciforme.
aplastic_anaemia:
  name: Anemia aplásica
  common: Falla de la médula ósea
  hint: Hágase hoy un análisis de sangre y vaya al hospital ante cualquier fiebre o sangrado.
paroxysmal_nocturnal_haemoglobinuria:
  name: Hemoglobinuria paroxística nocturna
  hint: Consulte pronto para hacerse análisis de sangre y orina.
methaemoglobinaemia:
  name: Metahemoglobinemia
  hint: Llame a una ambulancia y diga qué medicamentos o químicos se usaron.
acute_intermittent_porphyria:
  name: Porfiria aguda intermitente
  hint: Vaya al hospital con la lista de sus medicamentos.
splenic_sequestration:
  name: Crisis de secuestro esplénico
  common: Sangre atrapada en el bazo
  hint: Llame a una ambulancia, pues la palidez repentina con el bazo crecido requiere una transfusión rápida.
