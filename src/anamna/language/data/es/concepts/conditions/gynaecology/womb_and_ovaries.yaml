endometriosis:
  name: Endometriosis
  hint: Anote el dolor a lo largo del ciclo y consulte, pues el tratamiento puede aliviarlo.
uterine_fibroids:
  name: Miomas uterinos
  common: Miomas
  hint: Consulte para un examen, un hemograma y una ecografía.
  synonyms: [fibromas uterinos, miomatosis]
adenomyosis:
  name: Adenomiosis
  hint: Consulte para un examen y una ecografía, pues el tratamiento puede reducir el sangrado y el dolor.
endometrial_polyp:
  name: Pólipo endometrial o cervical
  common: Pólipo del útero
  hint: Consulte para un examen; los pólipos suelen ser inofensivos y fáciles de quitar.
endometrial_cancer:
  name: Cáncer de endometrio
  common: Cáncer de útero
  hint: Consulte en pocos días por cualquier sangrado después de la menopausia, pues requiere una ecografía.
  synonyms: [cáncer de matriz]
cervical_cancer:
  name: Cáncer de cuello uterino
  hint: Consulte en pocos días para revisar el cuello del útero, aunque su último Papanicolaou haya sido normal.
  synonyms: [cáncer cervicouterino]
cervical_ectropion:
  name: Ectropión cervical
  common: Células delicadas en el cuello del útero
  hint: Hágase revisar el sangrado tras las relaciones, aunque esta causa es inofensiva y suele quitarse sola.
ovarian_cancer:
  name: Cáncer de ovario
  hint: Consulte en pocos días por una hinchazón o llenura que no se quita, y pregunte por un análisis de sangre y una ecografía.
ovarian_cyst:
  name: Quiste de ovario
  hint: Consulte para un examen y una ecografía, y vaya a urgencias si el dolor se vuelve repentino e intenso.
  synonyms: [quiste ovárico]
ruptured_ovarian_cyst:
  name: Rotura de quiste ovárico
  common: Quiste de ovario reventado
  hint: Vaya a urgencias para una prueba de embarazo y una ecografía.
ovarian_torsion:
  name: Torsión ovárica
  common: Ovario torcido
  hint: Vaya a urgencias ahora, pues una cirugía rápida puede salvar el ovario.
mittelschmerz:
  name: Dolor ovulatorio
  common: Dolor de la ovulación
  hint: Aplique calor y tome un analgésico de venta libre; consulte si es intenso o dura más de dos días.
ovarian_hyperstimulation:
  name: Síndrome de hiperestimulación ovárica
  common: Ovarios sobreestimulados
  hint: Llame ahora a su clínica de fertilidad o vaya a urgencias si no logra comunicarse.
pelvic_inflammatory_disease:
  name: Enfermedad pélvica inflamatoria
  common: Infección pélvica
  hint: Consulte hoy para una prueba de embarazo, muestras y antibióticos, y evite las relaciones hasta que usted y su pareja se traten.
  synonyms: [salpingitis]
tubo_ovarian_abscess:
  name: Absceso tuboovárico
  common: Absceso de la trompa y el ovario
  hint: Vaya a urgencias, pues requiere un estudio de imagen y antibióticos por la vena.
pelvic_organ_prolapse:
  name: Prolapso de órganos pélvicos
  common: Descenso del útero o de la pared vaginal
  hint: Empiece ejercicios del piso pélvico, evite pujar y pregunte al médico por un pesario u otro tratamiento.
  synonyms: [matriz caída, vejiga caída]
cervicitis:
  name: Cervicitis
  common: Inflamación del cuello del útero
  hint: Hágase pruebas de infecciones de transmisión sexual y evite las relaciones hasta tener los resultados.
