pigment_beyond_nail:
  name: Signo de Hutchinson ungueal
  common: Raya oscura de la uña que se ensancha o llega a la piel
  means: Una raya oscura en una uña que se ensancha o se extiende a la piel de al lado.
  ask: ¿La raya se está ensanchando o se extiende a la piel que rodea la uña?
  synonyms: [pigmentación periungueal, la raya de la uña se ensancha]
sore_in_old_scar:
  name: Lesión sobre una cicatriz antigua
  common: Llaga o bulto en una cicatriz antigua
  means: Una llaga o un bulto que aparece en una cicatriz de quemadura u otra de hace muchos años.
  synonyms: [úlcera de marjolin, llaga en una cicatriz antigua, llaga sobre una vieja quemadura]
itchy_genital_nodules:
  name: Nódulos genitales con picor
  common: Bultos que pican en el pene o el escroto
  means: Bultos pequeños, firmes y rojos que pican en la piel del pene o del escroto.
  synonyms: [nódulos en el escroto, granos que pican en el escroto]
worse_with_steroid_cream:
  name: Erupción que empeora con corticoide tópico
  common: La erupción se extiende o rebrota con crema de corticoide
  means: Una erupción que se extiende con una crema de corticoide o vuelve peor al dejarla.
  synonyms: [empeoró con la crema de corticoide, peor con hidrocortisona, tiña incógnita]
better_in_sun:
  name: Erupción que mejora con el sol
  common: La erupción se aclara con el sol
  means: Una erupción que se atenúa en verano o al tomar el sol.
  synonyms: [mejora con el sol, se aclara en verano]
matted_lymph_nodes:
  name: Adenopatías conglomeradas
  common: Ganglios hinchados y pegados entre sí
  means: Ganglios hinchados que se han unido en una sola masa.
  synonyms: [conglomerado ganglionar, ganglios pegados entre sí]
cold_abscess:
  name: Absceso frío
  common: Bulto blando que supura sin calor
  means: Un bulto que se ablanda y suelta pus sin estar caliente ni doler mucho.
  synonyms: [escrofulodermia, secreción caseosa, el ganglio se ablandó y reventó]
ragged_cuticles:
  name: Cutículas deshilachadas con cambios capilares
  common: Cutículas rojas y deshilachadas
  means: Cutículas crecidas y deshilachadas con pequeños vasos visibles.
  synonyms: [cutículas deshilachadas, telangiectasias periungueales]
