immune_thrombocytopenia:
  name: Trombocitopenia inmunitaria
  common: Plaquetas bajas por las defensas
  hint: Hágase hoy un hemograma y evite la aspirina, el ibuprofeno y los deportes de contacto.
thrombotic_thrombocytopenic_purpura:
  name: Púrpura trombocitopénica trombótica
  hint: Llame a una ambulancia, pues necesita tratamiento en cuestión de horas.
disseminated_intravascular_coagulation:
  name: Coagulación intravascular diseminada
  hint: Llame ahora a una ambulancia.
heparin_induced_thrombocytopenia:
  name: Trombocitopenia inducida por heparina
  hint: Vaya ahora al hospital y diga que recibió heparina.
haemophilia:
  name: Hemofilia
  hint: Consulte hoy para hacerse pruebas de coagulación y evite la aspirina y el ibuprofeno.
von_willebrand_disease:
  name: Enfermedad de Von Willebrand
  hint: Pida pruebas de coagulación y, mientras tanto, evite la aspirina y el ibuprofeno.
anticoagulant_bleeding:
  name: Sangrado por anticoagulantes
  hint: Llame hoy al equipo que controla su anticoagulante.
vitamin_k_deficiency:
  name: Sangrado por deficiencia de vitamina K
  hint: Hágase hoy pruebas de coagulación; si es un bebé que sangra, llévelo al hospital de inmediato.
hereditary_haemorrhagic_telangiectasia:
  name: Telangiectasia hemorrágica hereditaria
  hint: Pida un hemograma y mencione si hay familiares con sangrados de nariz frecuentes.
febrile_neutropenia:
  name: Neutropenia febril
  common: Fiebre con glóbulos blancos bajos
  hint: Vaya ahora al hospital, pues se necesitan antibióticos en menos de una hora.
common_variable_immunodeficiency:
  name: Inmunodeficiencia común variable
  common: Falta de anticuerpos
  hint: Pregunte a un médico por análisis de sus defensas.
severe_combined_immunodeficiency:
  name: Inmunodeficiencia combinada grave
  hint: Lleve hoy al bebé a consulta y posponga hasta entonces las vacunas de virus vivos.
reactive_lymphadenopathy:
  name: Adenopatía reactiva
  common: Ganglios inflamados por una infección leve
  hint: Los ganglios suelen bajar en dos semanas; consulte si duran más o siguen creciendo.
transfusion_reaction:
  name: Reacción transfusional
  hint: Avise de inmediato al equipo que hizo la transfusión o vaya a urgencias.
