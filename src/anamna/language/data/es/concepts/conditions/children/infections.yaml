croup:
  name: Crup
  hint: Mantenga a su hijo tranquilo y erguido y consulte hoy; vaya a urgencias si respira con ruido en reposo.
  synonyms: [laringotraqueítis, falso crup]
bronchiolitis:
  name: Bronquiolitis
  hint: Ofrezca tomas pequeñas y frecuentes y consulte hoy; vaya a urgencias si respira con esfuerzo o come la mitad de lo habitual.
  synonyms: [virus sincitial respiratorio]
viral_wheeze:
  name: Sibilancias inducidas por virus
  common: Silbidos en el pecho con un resfriado
  hint: Consulte hoy, use el inhalador recetado según lo indicado y vaya a urgencias si respira con esfuerzo.
bacterial_tracheitis:
  name: Traqueítis bacteriana
  common: Infección bacteriana de la tráquea
  hint: Llame a una ambulancia y mantenga a su hijo erguido y tranquilo.
chickenpox:
  name: Varicela
  hint: Alivie la picazón, evite el ibuprofeno y aléjese de embarazadas y personas frágiles hasta que todas las ampollas tengan costra.
  synonyms: [lechina, peste cristal]
measles:
  name: Sarampión
  hint: Llame hoy al médico antes de ir, pues el sarampión se contagia muy fácil, y aléjese de bebés y embarazadas.
rubella:
  name: Rubéola
  hint: Llame al médico antes de ir y aléjese de cualquier embarazada.
  synonyms: [sarampión alemán]
roseola:
  name: Roséola
  hint: Dé abundantes líquidos; el sarpullido se quita solo en pocos días.
  synonyms: [exantema súbito, sexta enfermedad]
fifth_disease:
  name: Eritema infeccioso
  common: Enfermedad de la bofetada
  hint: Bastan reposo y líquidos, pero quien haya tenido contacto y esté embarazada o tenga una enfermedad de la sangre debe llamar al médico.
  synonyms: [quinta enfermedad]
hand_foot_and_mouth_disease:
  name: Enfermedad de manos, pies y boca
  hint: Dé bebidas frías y comida blanda, y consulte si su hijo bebe muy poco.
  synonyms: [boca mano pie, mano pie boca]
herpangina:
  name: Herpangina
  common: Ampollas virales en la garganta
  hint: Dé bebidas frías y comida blanda, y consulte si su hijo bebe muy poco.
scarlet_fever:
  name: Escarlatina
  hint: Consulte en menos de un día, pues los antibióticos la acortan y evitan complicaciones.
mumps:
  name: Parotiditis
  common: Paperas
  hint: Llame al médico antes de ir y quédese en casa cinco días desde que empezó la hinchazón.
viral_exanthem:
  name: Exantema viral
  common: Sarpullido por un virus
  hint: Dé líquidos y reposo, y vaya a urgencias si las manchas no desaparecen al presionarlas con un vaso de vidrio.
kawasaki_disease:
  name: Enfermedad de Kawasaki
  hint: Lleve a su hijo al hospital hoy, pues el tratamiento temprano protege el corazón.
multisystem_inflammatory_syndrome:
  name: Síndrome inflamatorio multisistémico pediátrico
  common: Inflamación después de la COVID-19
  hint: Lleve a su hijo a urgencias ahora.
febrile_seizure:
  name: Convulsión febril
  common: Convulsión por fiebre
  hint: Acueste a su hijo de lado y tome el tiempo; llame a una ambulancia si pasa de cinco minutos y, si es la primera, busque atención de inmediato.
reye_syndrome:
  name: Síndrome de Reye
  hint: Llame a una ambulancia y diga si su hijo tomó aspirina.
infant_botulism:
  name: Botulismo del lactante
  hint: Llame a una ambulancia, pues la debilidad puede llegar a los músculos de la respiración.
