coal_mining:
  name: Minería del carbón
  means: Haber trabajado en una mina de carbón o con polvo de carbón.
  ask: ¿Ha trabajado alguna vez en una mina de carbón?
  synonyms: [mina de carbón, polvo de carbón, minero del carbón]
heart_surgery:
  name: Cirugía cardíaca
  means: Una operación en la que se abrió el pecho para llegar al corazón.
  ask: ¿Ha tenido alguna operación a corazón abierto?
  synonyms: [operación a corazón abierto, cirugía a corazón abierto, esternotomía]
earlier_pericarditis:
  name: Pericarditis previa
  means: Una inflamación anterior del saco que rodea el corazón.
  ask: ¿Ha tenido pericarditis antes?
  synonyms: [antecedente de pericarditis, pericarditis recurrente]
childhood_lung_infection:
  name: Infección pulmonar grave en la infancia
  means: Neumonía, tos ferina o sarampión graves en la infancia, que pueden dañar los bronquios.
  ask: ¿Tuvo una infección pulmonar grave en la infancia?
  synonyms: [tos ferina en la infancia, neumonía en la infancia]
family_emphysema:
  name: Antecedentes familiares de enfisema
  means: Un familiar cercano que ha tenido enfisema o EPOC.
  ask: ¿Algún familiar cercano ha tenido enfisema?
  synonyms: [enfisema en la familia, antecedentes familiares de epoc]
family_cardiomyopathy:
  name: Antecedentes familiares de miocardiopatía
  means: Un familiar cercano con el músculo del corazón engrosado o dilatado.
  ask: ¿Algún familiar cercano ha tenido el corazón engrosado o dilatado?
  synonyms: [miocardiopatía familiar, miocardiopatía en la familia]
anaemia_despite_iron:
  name: Anemia a pesar del hierro
  means: Una anemia que no se corrigió con pastillas de hierro.
  synonyms: [anemia que no responde al hierro, anemia refractaria al hierro]
african_ancestry:
  name: Ascendencia africana
  means: Raíces familiares en África, donde algunas enfermedades hereditarias de la sangre son más comunes.
  synonyms: [afroamericano, afroamericana, afrodescendiente]
mediterranean_ancestry:
  name: Ascendencia mediterránea
  means: Raíces familiares en el Mediterráneo, donde algunas enfermedades hereditarias de la sangre son más comunes.
  synonyms: [origen mediterráneo, ascendencia griega, ascendencia italiana]
