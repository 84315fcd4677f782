family_heart_disease:
  name: Enfermedad del corazón en la familia
  means: Padres o hermanos con enfermedad del corazón.
  ask: ¿Algún familiar cercano ha tenido una enfermedad del corazón?
family_sudden_death:
  name: Muerte súbita en la familia
  means: Un familiar que murió de repente siendo joven.
  ask: ¿Algún familiar cercano murió de repente siendo joven?
  synonyms: [muerte súbita]
family_hypertension:
  name: Hipertensión en la familia
  means: Padres o hermanos con presión alta.
  ask: ¿Algún familiar cercano ha tenido presión alta?
family_high_cholesterol:
  name: Colesterol alto en la familia
  means: Padres o hermanos con colesterol alto.
  ask: ¿Algún familiar cercano ha tenido colesterol alto?
family_stroke:
  name: Derrame cerebral en la familia
  means: Padres o hermanos que tuvieron un derrame.
  ask: ¿Algún familiar cercano ha tenido un derrame cerebral?
family_aneurysm:
  name: Aneurisma en la familia
  means: Un familiar con una arteria dilatada.
  ask: ¿Algún familiar cercano ha tenido un aneurisma?
  synonyms: [familiar con aneurisma, aneurismas familiares]
family_blood_clots:
  name: Trombosis en la familia
  means: Un familiar con coágulos en una pierna o un pulmón.
  ask: ¿Algún familiar cercano ha tenido un coágulo en una pierna o un pulmón?
family_bleeding_disorder:
  name: Trastorno de la coagulación en la familia
  means: Un familiar que sangra con demasiada facilidad.
  ask: ¿Algún familiar cercano tiene un trastorno de la coagulación?
family_anaemia:
  name: Anemia en la familia
  means: Un familiar con una anemia hereditaria.
  ask: ¿Algún familiar cercano ha tenido una anemia hereditaria?
family_sickle_cell:
  name: Anemia falciforme en la familia
  means: Un familiar con la enfermedad o que es portador.
  ask: ¿Algún familiar cercano tiene anemia falciforme?
family_diabetes:
  name: Diabetes en la familia
  means: Padres o hermanos con diabetes.
  ask: ¿Algún familiar cercano ha tenido diabetes?
family_thyroid_disease:
  name: Enfermedad de la tiroides en la familia
  means: Un familiar con la tiroides lenta o acelerada.
  ask: ¿Algún familiar cercano ha tenido una enfermedad de la tiroides?
  synonyms: [hipotiroidismo en la familia, problemas de tiroides en la familia]
family_autoimmune_disease:
  name: Enfermedad autoinmune en la familia
  means: Un familiar con lupus, artritis reumatoide o algo parecido.
  ask: ¿Algún familiar cercano tiene una enfermedad autoinmune?
family_atopy:
  name: Alergias en la familia
  means: Un familiar con rinitis alérgica o eccema.
  ask: ¿Algún familiar cercano tiene alergias, rinitis o eccema?
family_asthma:
  name: Asma en la familia
  means: Padres o hermanos con asma.
  ask: ¿Algún familiar cercano ha tenido asma?
family_psoriasis:
  name: Psoriasis en la familia
  means: Padres o hermanos con psoriasis.
  ask: ¿Algún familiar cercano ha tenido psoriasis?
family_cancer:
  name: Cáncer en la familia
  means: Padres, hermanos o hijos con cáncer.
  ask: ¿Algún familiar cercano ha tenido cáncer?
family_breast_cancer:
  name: Cáncer de mama en la familia
  means: Madre, hermana o hija con cáncer de mama.
  ask: ¿Algún familiar cercano ha tenido cáncer de mama?
family_ovarian_cancer:
  name: Cáncer de ovario en la familia
  means: Madre, hermana o hija con cáncer de ovario.
  ask: ¿Alguna familiar cercana ha tenido cáncer de ovario?
family_bowel_cancer:
  name: Cáncer de colon en la familia
  means: Un familiar con cáncer de colon o de recto.
  ask: ¿Algún familiar cercano ha tenido cáncer de colon?
family_prostate_cancer:
  name: Cáncer de próstata en la familia
  means: Padre o hermano con cáncer de próstata.
  ask: ¿Algún familiar cercano ha tenido cáncer de próstata?
family_skin_cancer:
  name: Cáncer de piel en la familia
  means: Un familiar con melanoma u otro cáncer de piel.
  ask: ¿Algún familiar cercano ha tenido cáncer de piel?
family_ibd:
  name: Enfermedad inflamatoria intestinal en la familia
  means: Un familiar con enfermedad de Crohn o colitis ulcerosa.
  ask: ¿Algún familiar cercano tiene enfermedad de Crohn o colitis ulcerosa?
family_coeliac:
  name: Enfermedad celíaca en la familia
  means: Un familiar al que el gluten le daña el intestino.
  ask: ¿Algún familiar cercano tiene enfermedad celíaca?
family_liver_disease:
  name: Enfermedad del hígado en la familia
  means: Un familiar con cirrosis u otro problema del hígado.
  ask: ¿Algún familiar cercano ha tenido una enfermedad del hígado?
family_kidney_disease:
  name: Enfermedad renal en la familia
  means: Un familiar con quistes o falla de los riñones.
  ask: ¿Algún familiar cercano ha tenido una enfermedad de los riñones?
family_migraine:
  name: Migraña en la familia
  means: Padres o hermanos con migraña.
  ask: ¿Algún familiar cercano ha tenido migraña?
family_epilepsy:
  name: Epilepsia en la familia
  means: Un familiar con convulsiones.
  ask: ¿Algún familiar cercano ha tenido convulsiones?
family_dementia:
  name: Demencia en la familia
  means: Un familiar con Alzheimer u otra demencia.
  ask: ¿Algún familiar cercano ha tenido demencia?
family_mental_illness:
  name: Enfermedad mental en la familia
  means: Un familiar con depresión, trastorno bipolar o psicosis.
  ask: ¿Algún familiar cercano ha tenido una enfermedad mental?
  synonyms: [esquizofrenia en la familia, depresión en la familia, bipolaridad en la familia]
family_glaucoma:
  name: Glaucoma en la familia
  means: Padres o hermanos con glaucoma.
  ask: ¿Algún familiar cercano ha tenido glaucoma?
family_osteoporosis:
  name: Osteoporosis en la familia
  means: Un familiar con huesos frágiles.
  ask: ¿Algún familiar cercano ha tenido osteoporosis?
family_same_problem:
  name: El mismo problema en la familia
  means: Otros familiares tienen o tuvieron lo mismo.
  ask: ¿Hay otras personas en su familia con el mismo problema?
  synonyms: [viene de familia, mi mamá sufre de lo mismo, es hereditario en mi familia]
related_parents:
  name: Padres consanguíneos
  means: El padre y la madre son parientes de sangre.
  ask: ¿Sus padres son parientes de sangre?
  synonyms: [consanguinidad, los papás son primos, padres primos hermanos]
