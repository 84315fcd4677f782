coal_mining:
  name: Coal mining
  kind: exposure
  parent: dust_exposure
  means: Having worked in a coal mine or with coal dust.
  ask: "{Have you} ever worked in a coal mine?"
  synonyms: [coal miner, coal mine, coal dust, coal worker, coalface, colliery, collier, coalminer, underground in the pits, down the pit]
  background: rare
heart_surgery:
  name: Heart surgery
  kind: history
  parent: heart_disease
  means: An operation in which the chest was opened to reach the heart.
  ask: "{Have you} ever had open heart surgery?"
  synonyms: [open heart surgery, cardiac surgery, sternotomy, heart operation, pericardiotomy, after valve surgery, after bypass surgery]
  background: rare
earlier_pericarditis:
  name: Earlier pericarditis
  kind: history
  means: A past inflammation of the sac around the heart.
  ask: "{Have you} had pericarditis before?"
  synonyms: [history of pericarditis, previous pericarditis, prior pericarditis, recurrent pericarditis,
    episode of pericarditis, tuberculous pericarditis]
  background: rare
childhood_lung_infection:
  name: Severe lung infection in childhood
  kind: history
  means: Bad pneumonia, whooping cough or measles as a child, which can scar the airways.
  ask: "Did {you} have a severe lung infection as a child?"
  synonyms: [whooping cough as a child, pertussis as a child, childhood pertussis, childhood whooping cough, pneumonia as a child,
    childhood pneumonia, pneumonia in childhood, pneumonia in infancy, severe measles, measles pneumonia, pertussis in childhood,
    whooping cough in childhood, in hospital after measles, hospitalized with measles, whooping cough as a baby, severe chest infection as a child,
    severe measles as a child, bad whooping cough as a child]
  background: rare
family_emphysema:
  name: Family history of emphysema
  kind: family
  of: copd_history
  means: A close relative who has had emphysema or COPD.
  ask: "Has anyone in {your} close family had emphysema?"
  synonyms: [family history of copd, emphysema runs in the family, father died of emphysema,
    mother died of emphysema, family history of lung disease]
  background: uncommon
family_cardiomyopathy:
  name: Family history of cardiomyopathy
  kind: family
  parent: family_heart_disease
  means: A close relative with a thickened or enlarged heart muscle.
  ask: "Has anyone in {your} close family had a thickened or enlarged heart?"
  synonyms: [father has cardiomyopathy, mother has cardiomyopathy, brother has cardiomyopathy, sister has cardiomyopathy,
    father has a thickened heart, mother has a thickened heart, brother had an enlarged heart, father had an enlarged heart, familial cardiomyopathy,
    brother has a defibrillator, father has a defibrillator, sister has a defibrillator, mother has a defibrillator, father had a heart transplant,
    brother had a heart transplant, mother had a heart transplant, mother has a thick heart, father has a thick heart, brother has a thick heart,
    sister has a thick heart, thick heart muscle in the family, family history of hcm, family history of hocm, mother had an enlarged heart,
    sister had an enlarged heart]
  background: rare
anaemia_despite_iron:
  name: Anaemia despite iron
  kind: history
  parent: anaemia_history
  implies: [iron_tablets]
  means: A low blood count that iron tablets did not put right.
  synonyms: [iron never corrected, not corrected by iron, unresponsive to iron, refractory to iron, did not respond to iron, no response to iron,
    iron did not help, iron tablets made no difference, despite iron supplementation, despite iron therapy, despite iron tablets,
    no improvement with iron, iron stays low despite tablets, iron never helped, iron never works, iron makes no difference, iron made no difference,
    iron does not work, despite courses of iron, despite oral iron, failed oral iron, anaemic despite iron]
  background: rare
african_ancestry:
  name: African ancestry
  kind: history
  means: Family roots in Africa, where some inherited blood conditions are more common.
  synonyms: [african american, afro caribbean, african descent, black woman, black man, black male, black female, black boy, black girl, african boy,
    african girl, african man, african woman, african child, african origin, nigerian descent, west african, jamaican descent, parents from nigeria,
    parents from ghana, family from nigeria, family from ghana, parents from jamaica, african parents, african heritage, black british, black african,
    caribbean descent, ghanaian origin, nigerian origin, jamaican origin, caribbean origin, african caribbean, nigerian born, born in nigeria,
    of nigerian descent, born in ghana, of west african descent, of jamaican descent, congolese descent, haitian descent, senegalese descent,
    cameroonian descent]
  background: common
mediterranean_ancestry:
  name: Mediterranean ancestry
  kind: history
  means: Family roots around the Mediterranean, where some inherited blood conditions are more common.
  synonyms: [mediterranean descent, mediterranean origin, greek descent, greek origin, greek ancestry, italian descent, italian origin,
    italian ancestry, cypriot, sardinian, sicilian, greek parents, italian parents, greek family, mediterranean family, mediterranean background,
    mediterranean heritage, turkish descent, greek heritage, italian heritage, egyptian boy, greek boy, italian boy, greek man, greek girl,
    greek woman, family from greece, parents from greece, family from italy, family from lebanon, middle eastern descent, middle eastern origin,
    arab descent, iranian descent, sephardic, egyptian descent, family from sardinia, family from sicily, lebanese descent, kurdish descent]
  background: occasional
