swollen_lymph_nodes:
  name: Lymphadenopathy
  common: Swollen glands
  means: Enlarged lymph nodes in the neck, armpits or groin.
  ask: "{Do you} have swollen glands in the neck, armpits or groin?"
  synonyms: [swollen lymph nodes, enlarged lymph nodes, adenopathy, glands are up, enlarged glands, swollen nodes, palpable lymph nodes,
    enlarged nodes, lymph node enlargement, lymph node swelling, raised glands, regional lymphadenopathy, lymph nodes are enlarged,
    lymph nodes are palpable, palpable nodes, big glands, lymph glands swollen, enlarged lymph glands, lymphadenopathies, shotty nodes,
    lymph node mass, prominent lymph nodes, enlarging nodes, growing lymph node, ln enlargement, firm gland, gland that did not shrink, lymphadenitis,
    glands like golf balls, glands like marbles]
  background: occasional
  is: [glands swelling, glands lump]
  snomed: 30746006
cervical_lymphadenopathy:
  name: Cervical lymphadenopathy
  common: Swollen neck glands
  parent: swollen_lymph_nodes
  implies: [neck_lump]
  means: Enlarged lymph nodes in the neck.
  ask: "Are the glands in {your} neck swollen?"
  synonyms: [swollen glands in neck, cervical adenopathy, enlarged cervical lymph nodes, anterior cervical lymphadenopathy, cervical lymph nodes,
    cervical nodes, submandibular lymphadenopathy, swollen lymph nodes in neck, neck nodes, enlarged neck glands, swollen neck nodes, neck lymph nodes,
    neck lymphadenopathy, gland in my neck, glands under jaw, node under the jaw, submandibular nodes, submental nodes, jugulodigastric nodes,
    tonsillar nodes, nodes in the neck, cervical glands, gland in the neck]
  background: occasional
  snomed: 127086001
posterior_lymphadenopathy:
  name: Posterior cervical lymphadenopathy
  common: Swollen glands at the back of the neck
  parent: cervical_lymphadenopathy
  means: Enlarged lymph nodes behind the ears or at the back of the neck.
  ask: "Are there swollen glands behind {your} ears or at the back of {your} neck?"
  synonyms: [postauricular lymphadenopathy, suboccipital lymphadenopathy, occipital lymphadenopathy, posterior auricular lymphadenopathy,
    posterior cervical adenopathy, swollen glands behind ears, posterior cervical lymph nodes, occipital nodes, postauricular nodes,
    retroauricular lymphadenopathy, nodes behind the ears, posterior cervical nodes, swellings behind ears, lumps behind ears, glands behind ears,
    glands at back of neck, nodes at back of head, tender lumps at the back of the head, lumps behind the ears, glands behind the ears,
    glands behind head, glands at the back of the neck]
  background: rare
supraclavicular_lymphadenopathy:
  name: Supraclavicular lymphadenopathy
  common: Lump above the collarbone
  parent: swollen_lymph_nodes
  means: An enlarged lymph node just above the collarbone.
  ask: "Is there a lump just above {your} collarbone?"
  synonyms: [supraclavicular node, supraclavicular lymph node, virchow node, supraclavicular mass, supraclavicular adenopathy, troisier sign,
    swelling above the collarbone, lump above the clavicle, node above the clavicle, supraclavicular swelling, supraclavicular lump,
    mass above the collarbone, lump above left collar bone, lump above the collar bone, lump above left collarbone, lump above right collarbone,
    gland above the collarbone, node above the collarbone, lump behind the collarbone, lump in the hollow of the collarbone]
  background: rare
axillary_lymphadenopathy:
  name: Axillary lymphadenopathy
  common: Swollen armpit glands
  parent: swollen_lymph_nodes
  means: Enlarged lymph nodes in the armpit.
  ask: "Are the glands in {your} armpit swollen?"
  synonyms: [axillary nodes, axillary lymph nodes, axillary adenopathy, swollen glands in armpit, swollen lymph node in armpit,
    epitrochlear lymphadenopathy, armpit nodes, armpit glands, nodes in the axilla, underarm lymph nodes, epitrochlear nodes, tender lump in armpit,
    swelling in the armpit, swelling in axilla, axillary swelling, axillary mass, swellings in the armpit, lump under the arm, lump in the axilla,
    axillary lump, gland under the arm]
  snomed: 127189005
inguinal_lymphadenopathy:
  name: Inguinal lymphadenopathy
  common: Swollen groin glands
  parent: swollen_lymph_nodes
  implies: [groin_lump]
  means: Enlarged lymph nodes in the groin.
  ask: "Are the glands in {your} groin swollen?"
  synonyms: [inguinal nodes, inguinal lymph nodes, inguinal adenopathy, swollen glands in groin, bubo, buboes, swollen lymph nodes in groin, groin nodes, groin glands, groin lymph nodes, femoral lymphadenopathy, groin lymphadenopathy]
  snomed: 127199000
generalised_lymphadenopathy:
  name: Generalised lymphadenopathy
  common: Swollen glands in several places
  parent: swollen_lymph_nodes
  means: Enlarged lymph nodes in more than one part of the body.
  ask: "Are glands swollen in more than one part of {your} body?"
  synonyms: [generalized lymphadenopathy, diffuse lymphadenopathy, widespread lymphadenopathy, swollen glands all over, swollen glands everywhere,
    multiple enlarged lymph nodes, generalized adenopathy, generalized lymph node enlargement, diffuse adenopathy, polyadenopathy,
    neck armpits and groins, neck axillae and groin, neck armpit and groin, nodes all over the body, glands in neck and groin,
    glands in neck and armpits, lumps in neck and armpit, nodes in neck and axilla, nodes in neck and groin, lumps in neck armpits and groin,
    glands everywhere, glands all over, nodes everywhere, nodes all over]
  background: rare
tender_lymph_nodes:
  name: Tender lymph nodes
  follows_from: [swollen_lymph_nodes.painful]
  restates: [painful]
  common: Sore glands
  parent: swollen_lymph_nodes
  means: Swollen glands that hurt when touched.
  ask: "Are the swollen glands sore to touch?"
  synonyms: [tender lymphadenopathy, painful lymph nodes, painful lymphadenopathy, tender glands, tender nodes, tender adenopathy, sore lymph nodes,
    painful nodes, painful swollen glands, node is tender, lymph node pain, tender lumps below the jaw, tender lumps under the jaw angles,
    sore lumps in the neck, tender glands under the jaw]
  background: occasional
  is: [glands pain, glands tenderness]
painless_lymph_nodes:
  name: Painless lymphadenopathy
  follows_from: [swollen_lymph_nodes.painless]
  restates: [painless]
  common: Firm, painless glands
  parent: swollen_lymph_nodes
  means: Swollen glands that are firm and do not hurt.
  ask: "Are the swollen glands firm and painless?"
  synonyms: [nontender lymphadenopathy, non tender lymphadenopathy, rubbery lymph nodes, painless lymph node, nontender lymph nodes, rubbery nodes,
    hard lymph node, painless swollen glands, painless nodes, non tender nodes, firm lymph nodes, fixed lymph nodes, hard nodes, painless adenopathy,
    rubbery lymphadenopathy, rubbery glands, non tender gland, nontender gland, painless gland, painless rubbery swellings, painless rubbery lumps,
    firm rubbery node, rubbery lymph node, rubbery neck lump, rubbery lump in neck, rubbery gland in neck]
  background: rare
bleeding_tendency:
  name: Bleeding tendency
  common: Bleeding easily
  means: Bleeding more easily or for longer than normal.
  ask: "{Do you} bleed more easily or for longer than normal?"
  synonyms: [easy bleeding, bleeds easily, bleeding diathesis, mucosal bleeding, mucocutaneous bleeding, abnormal bleeding tendency, spontaneous bleeding, tendency to bleed, bleeding manifestations, bleed a lot from small cuts]
prolonged_bleeding:
  name: Prolonged bleeding after cuts or procedures
  parent: bleeding_tendency
  means: Bleeding that goes on long after a small cut, dental work or surgery.
  ask: "{Have you} bled for unusually long after small cuts, dental work or surgery?"
  synonyms: [prolonged bleeding, bleeding after dental extraction, bleeding after tooth extraction, bleeding after circumcision,
    excessive bleeding after surgery, cuts bleed for a long time, excessive bleeding from minor cuts, bled for a long time,
    bleeding after dental work, bleeding after tonsillectomy, cuts take long to stop bleeding, bleeds longer than normal,
    excessive bleeding after minor trauma, oozing after extraction, delayed bleeding, bled long after, bled after circumcision,
    bleeding does not stop easily, bleeds for a long time, excessive bleeding after, oozed for days, oozed for two days,
    bled heavily after a tooth was pulled, bleeding after a tooth was pulled, bleeding after wisdom tooth removal, prolonged oozing,
    persistent oozing after, shaving cuts bleed for long, bleeding after heel prick, hematoma after vaccination, back to theatre for bleeding,
    socket bled all night, needed packing after extraction, cuts bleed for hours, cut bled for hours]
  background: rare
  noun: bleeding
oozing_from_many_sites:
  name: Bleeding from several places
  parent: bleeding_tendency
  means: Blood oozing from several parts of the body at once.
  ask: "{Are you} bleeding from several places at once?"
  synonyms: [oozing from venipuncture sites, bleeding from iv sites, oozing from puncture sites, bleeding from multiple sites,
    oozing from catheter sites, bleeding from everywhere, bleeding from many sites, bleeding from venipuncture sites, oozing from iv sites,
    bleeding from injection sites, oozing from cannula sites, bleeding from puncture sites, oozes from drip sites]
  background: rare
  noun: bleeding
bleeding_into_joints:
  name: Haemarthrosis
  common: Bleeding into joints or muscles
  parent: bleeding_tendency
  implies: [joint_swelling]
  means: Painful swelling from blood inside a joint or muscle.
  ask: "{Have you} had bleeding into a joint or muscle after little or no injury?"
  synonyms: [hemarthrosis, hemarthroses, joint bleeds, muscle hematoma, intramuscular hematoma, bleeding into joints, haemarthroses, blood in the joint, bleeding into muscles, muscle bleeds, deep hematoma, spontaneous joint swelling]
  background: rare
  noun: bleeding
  snomed: 81808003
erythromelalgia:
  name: Erythromelalgia
  common: Red, burning hands or feet
  means: Attacks in which the hands or feet turn red, hot and painful.
  ask: "{Do you} get attacks of red, hot, burning hands or feet?"
  synonyms: [burning red feet, burning red hands, burning pain and redness of the extremities, red hot painful feet, red hot painful hands,
    red hot painful toes, burning red toes, burning red fingers, burning hands, burning in hands and feet, burning pain and redness in the hands,
    burning pain and redness in the feet, burning and redness of the fingers, burning and redness of the toes, red burning palms]
  background: rare
  snomed: 37151006
anaemia_on_test:
  name: Low haemoglobin
  means: A blood test that shows too few red cells.
  synonyms: [anaemia, anemia, anaemic, anemic, low hemoglobin, low hb, low blood count, low hematocrit, normocytic anemia, hemoglobin is low,
    haemoglobin dropped, low red cell count, low red blood cells, haemoglobin is less, hb is less, doctor said blood is less]
  background: occasional
  snomed: 165397008
microcytosis:
  name: Microcytic anaemia or low iron
  parent: anaemia_on_test
  means: A blood test that shows small red cells or low iron.
  synonyms: [microcytic anemia, microcytic anaemia, microcytosis, low ferritin, low iron, low mcv, hypochromic, iron is low, iron deficient, low serum iron, low iron levels, microcytic]
  snomed: 234349007
macrocytosis:
  name: Macrocytic anaemia
  parent: anaemia_on_test
  means: A blood test that shows large red cells.
  synonyms: [macrocytic anemia, macrocytosis, high mcv, megaloblastic, hypersegmented neutrophils, low b12, low folate, macrocytic, raised mcv, low vitamin b12]
  background: rare
  snomed: 83414005
haemolysis_on_test:
  name: Haemolysis on blood tests
  parent: anaemia_on_test
  means: Blood tests that show red cells breaking down.
  synonyms: [hemolysis, haemolysis, schistocytes, spherocytes, reticulocytosis, low haptoglobin, positive coombs test, heinz bodies, bite cells,
    red cells breaking, red cells break down, red cells being destroyed, coombs negative hemolysis]
  background: rare
high_haemoglobin:
  name: High haemoglobin
  means: A blood test that shows too many red cells.
  synonyms: [elevated hemoglobin, elevated hematocrit, high hematocrit, erythrocytosis, raised haematocrit, too many red cells,
    haemoglobin too high to donate, polycythemic]
  background: rare
  snomed: 127062003
low_platelets:
  name: Low platelets
  means: A blood test that shows too few clotting cells.
  synonyms: [thrombocytopenia, thrombocytopenic, low platelet count, platelets are low]
  background: rare
high_platelets:
  name: High platelets
  means: A blood test that shows too many clotting cells.
  synonyms: [thrombocytosis, elevated platelet count, raised platelets, high platelet count]
  background: rare
  snomed: 6631009
high_white_count:
  name: High white cell count
  means: A blood test that shows extra white cells.
  synonyms: [leukocytosis, leucocytosis, elevated white blood cell count, elevated wbc, raised white cells, neutrophilia, lymphocytosis, high wbc,
    white cells are high, high white cells, too many white cells, raised lymphocytes, high lymphocytes, white count is up]
  snomed: 111583006
low_white_count:
  name: Low white cell count
  means: A blood test that shows too few white cells.
  synonyms: [leukopenia, leucopenia, low wbc, low neutrophils, lymphopenia]
  background: rare
  snomed: 84828003
pancytopenia:
  name: Pancytopenia
  means: A blood test that shows too few of every kind of blood cell.
  synonyms: [pancytopenic, all blood counts low]
  background: rare
  implies: [anaemia_on_test, low_platelets, low_white_count]
  snomed: 127034005
eosinophilia:
  name: Eosinophilia
  means: A blood test that shows extra allergy and parasite cells.
  synonyms: [high eosinophils, elevated eosinophils, raised eosinophil count]
  background: rare
  snomed: 386789004
raised_inflammatory_markers:
  name: Raised inflammatory markers
  means: Blood tests that show inflammation.
  synonyms: [elevated esr, raised esr, high esr, elevated crp, raised crp, high crp, elevated sedimentation rate, elevated c reactive protein, elevated inflammatory markers]
pica:
  name: Pica
  common: Craving ice or non-foods
  means: An urge to eat ice, clay, paper or other things that are not food.
  ask: "{Do you} crave ice, or things that are not food?"
  synonyms: [pagophagia, craving ice, chewing ice, eating ice, eating clay, eating dirt, geophagia, eats paint chips, chews ice, craves ice,
    crunching ice, eats soil, craving clay, eating chalk, craving dirt, eats paper, craving starch, eats non food items, craving for non food,
    puts dirt in mouth, eats paint, craving for clay, craving raw rice, eats raw rice, craving for chalk, craving for starch, craving for ice,
    chews ice constantly]
  background: rare
