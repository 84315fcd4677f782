allergic_rhinitis:
  name: Rinitis alérgica
  common: Alergia nasal
  hint: Evite lo que la provoca y pregunte en la farmacia por un antihistamínico o un espray nasal con corticoide.
  synonyms: [fiebre del heno, alergia estacional]
nonallergic_rhinitis:
  name: Rinitis no alérgica
  hint: Lave la nariz con agua salina y evite los olores o cambios de temperatura que la provocan.
  synonyms: [rinitis vasomotora]
rhinitis_medicamentosa:
  name: Rinitis medicamentosa
  common: Congestión de rebote por espray nasal
  hint: Deje el espray descongestionante y pregunte por uno con corticoide para facilitar el cambio.
acute_viral_sinusitis:
  name: Rinosinusitis viral aguda
  common: Senos nasales congestionados por un resfriado
  hint: Use lavados con agua salina y un analgésico, y consulte si dura diez días o vuelve a empeorar.
  synonyms: [sinusitis viral]
acute_bacterial_sinusitis:
  name: Sinusitis bacteriana aguda
  common: Infección de los senos nasales
  hint: Consulte en los próximos días, pues una sinusitis que dura o empeora puede necesitar antibióticos.
  synonyms: [sinusitis, sinusitis aguda]
chronic_sinusitis:
  name: Rinosinusitis crónica
  common: Sinusitis crónica
  hint: Lave la nariz a diario con agua salina y pregunte al médico por un espray con corticoide.
nasal_polyps:
  name: Pólipos nasales
  hint: Consulte al médico, pues un espray con corticoide suele reducir los pólipos.
deviated_nasal_septum:
  name: Desviación del tabique nasal
  common: Tabique desviado
  hint: Consulte si la obstrucción le impide dormir bien o hacer ejercicio.
anterior_epistaxis:
  name: Epistaxis anterior
  common: Sangrado nasal simple
  hint: Inclínese hacia adelante y apriete la parte blanda de la nariz durante 15 minutos.
posterior_epistaxis:
  name: Epistaxis posterior
  common: Sangrado abundante del fondo de la nariz
  hint: Inclínese hacia adelante, siga apretando la nariz y vaya a urgencias.
nasal_foreign_body:
  name: Cuerpo extraño nasal
  common: Objeto atorado en la nariz
  hint: No intente sacarlo; deje que un profesional lo retire hoy y vaya de inmediato si es una pila o un imán.
nasal_vestibulitis:
  name: Vestibulitis nasal
  common: Fosa nasal infectada
  hint: No lo exprima y consulte para que le receten una pomada antibiótica.
nasopharyngeal_carcinoma:
  name: Carcinoma nasofaríngeo
  common: Cáncer detrás de la nariz
  hint: Pida un examen urgente del fondo de la nariz.
juvenile_angiofibroma:
  name: Angiofibroma nasofaríngeo juvenil
  common: Tumor de vasos sanguíneos detrás de la nariz
  hint: Pida cita con el otorrino, pues los sangrados abundantes y repetidos con una fosa nasal tapada deben revisarse.
rhinocerebral_mucormycosis:
  name: Mucormicosis rinocerebral
  common: Infección invasiva por hongos de los senos nasales
  hint: Vaya a urgencias ahora, pues esta infección llega al ojo y al cerebro en pocos días.
  synonyms: [mucormicosis]
